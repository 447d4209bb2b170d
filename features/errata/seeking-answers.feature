Feature: Errata: Seeking Answers
  Five cards of this set have corrected text. The rulebook gives only the new wording,
  and the printed wording is unknown to this book, so each entry shows the card as it
  plays now.

  Source: arh-1.07, Errata

  @id:errata.no-room-for-failure
  Rule: No Room For Failure forbids rerolls and adds 1 to a damage die
    With [[SA 10]] your character dice [[negative-effects.cannot-wins|cannot]] be rerolled.
    Its action resolves one of them that shows damage, at +1. Upgrade dice get neither
    the ban nor the bonus. The printed wording is unknown.

    Source: arh-1.07, Errata, No Room For Failure

    Scenario: The action turns 2 melee into 3 damage
      Given Player 1 has Darth Vader (AW 10) and No Room For Failure (SA 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on No Room For Failure, choosing the Darth Vader die
      And Player 1 chooses Han Solo for the Darth Vader die
      Then Han Solo has 3 damage

    Scenario: Rerolling all dice reaches only the upgrade die
      Given Player 1 has Darth Vader (AW 10) and No Room For Failure (SA 10)
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And the Darth Vader die shows 1 shield
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Disturbance in the Force (AW 146)
      And Player 1 has 1 resource
      When Player 1 plays Disturbance in the Force
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And the Darth Vader die shows 1 shield

  @id:errata.rey
  Rule: Rey brings Luke's die, and Leia's too if she is elite
    Activating [[SA 45B]] rolls in a [[set-aside.referenced|set-aside]] [[AW 35]] die, and for an
    elite Rey a [[RM 39]] die as well. Her power action removes one of her character dice and
    heals her by its value. The printed wording is unknown. The rulebook writes the two
    references as AWK35 and RED39.

    Source: arh-1.07, Errata, Rey

    Scenario: A non-elite Rey rolls in only Luke's die
      Given Player 1 has Rey (SA 45B)
      And Player 1 brings a Luke Skywalker (AW 35) die and a Leia Organa (RM 39) die
      When Player 1 activates Rey
      And the Luke Skywalker die rolls 3 melee
      Then the Luke Skywalker die shows 3 melee
      And the Leia Organa die is set aside

    Scenario: An elite Rey rolls in both
      Given Player 1 has elite Rey (SA 45B)
      And Player 1 brings a Luke Skywalker (AW 35) die and a Leia Organa (RM 39) die
      When Player 1 activates Rey
      And the Leia Organa die rolls 2 shield
      Then the Leia Organa die shows 2 shield
      And Player 1's pool has 4 dice

    Scenario: Her 3 melee heals 3 damage
      Given Player 1 has Rey (SA 45B)
      And Rey has 5 damage
      And the Rey die shows 3 melee
      When Player 1 takes the power action on Rey
      Then Rey has 2 damage
      And the Rey die is on its card

  @id:errata.greed-can-be-a-powerful-ally
  Rule: Greed Can Be A Powerful Ally counts only resources gained in the action phase
    [[SA 52]] collects a token for each resource that an opponent gains in the action phase,
    and none for [[upkeep.gain-two|upkeep]]. Five tokens and 4 resources ready a Blue
    character, and the support is set aside. The printed wording is unknown.

    Source: arh-1.07, Errata, Greed Can Be A Powerful Ally

    Scenario: A resource die counts and upkeep does not
      Given Player 1 has Luke Skywalker (AW 35) and Greed Can Be A Powerful Ally (SA 52)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 2 resolves the Hired Gun die
      And Player 1 passes
      And Player 2 passes
      Then Player 2 has 3 resources
      And Greed Can Be A Powerful Ally has 1 resource

    Scenario: Five tokens and 4 resources ready Luke
      Given Player 1 has Luke Skywalker (AW 35) and Greed Can Be A Powerful Ally (SA 52)
      And Luke Skywalker is exhausted
      And Greed Can Be A Powerful Ally has 5 resources
      And Player 1 has 4 resources
      When Player 1 takes the action on Greed Can Be A Powerful Ally
      Then Luke Skywalker is ready
      And Player 1 has 0 resources
      And Greed Can Be A Powerful Ally is set aside

  @id:errata.jedi-temple-guards
  Rule: Jedi Temple Guards become elite beside a Jedi or apprentice character
    [[SA 53]] [[supports.elite|gain a second die]] when played if you spot a Jedi or
    apprentice character. They are Jedi but not a character, so they cannot spot themselves.
    Their power action rerolls any one die. The printed wording is unknown.

    Source: arh-1.07, Errata, Jedi Temple Guards

    Scenario: An apprentice makes them elite
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1 brings a Jedi Temple Guards (SA 53) die
      And Player 1 has 3 resources
      When Player 1 plays Jedi Temple Guards
      Then Jedi Temple Guards has 2 dice

    Scenario: Their own Jedi subtype is not enough
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1 brings a Jedi Temple Guards (SA 53) die
      And Player 1 has 3 resources
      When Player 1 plays Jedi Temple Guards
      Then Jedi Temple Guards has 1 die

    Scenario: The power action rerolls an opponent's die
      Given Player 1 has Rey (AW 38) and Jedi Temple Guards (SA 53)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Jedi Temple Guards
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield

  @id:errata.tusken-camp
  Rule: Tusken Camp rolls in two Tusken Raider dice, which may be sold for 1 resource
    [[SA 99]] can be played [[play-restrictions.only|only]] if you spot a Yellow character.
    Activating it rolls in two set-aside [[AW 22]] dice, and you may then remove both to gain
    1 resource. The printed wording is unknown.

    Source: arh-1.07, Errata, Tusken Camp

    Scenario: Without a Yellow character the Camp cannot be played
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Tusken Camp (SA 99)
      And Player 1 has 3 resources
      Then Player 1 cannot play Tusken Camp

    Scenario: The Camp is played and its Raider dice are kept
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Tusken Camp (SA 99)
      And Player 1 brings 2 Tusken Raider (AW 22) dice
      And Player 1 has 3 resources
      When Player 1 plays Tusken Camp
      And Player 2 passes
      And Player 1 activates Tusken Camp
      And Player 1 declines Tusken Camp
      Then Player 1's pool has 3 dice

    Scenario: Both Raider dice are removed for 1 resource
      Given Player 1 has Han Solo (AW 46) and Tusken Camp (SA 99)
      And Player 1 brings 2 Tusken Raider (AW 22) dice
      When Player 1 activates Tusken Camp
      And Player 1 uses Tusken Camp
      Then Player 1 has 1 resource
      And the first Tusken Raider die and the second Tusken Raider die are set aside
