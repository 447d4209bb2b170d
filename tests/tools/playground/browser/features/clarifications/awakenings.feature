Feature: Awakenings clarifications

  @id:sample.hunker-down
  Rule: Hunker Down stays when shields stop the whole blow
    [[AW 164]] leaves only if its bearer takes melee damage.

    Rule in ffg-launch: Hunker Down is worded otherwise at launch

    Source: arh-1.07, Card clarifications, Hunker Down

    Scenario: Two shields stop two melee damage
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Rey (AW 38)
      And Hunker Down (AW 164) is attached to Rey
      And Rey has 2 shields
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey has 0 damage
      And Hunker Down is attached to Rey
