Feature: What cards remember
  Some cards have a player choose or name something, and go on referring to it. Others work only
  once a game.

  Source: arh-1.07, Part 3, In play and out of play

  @id:edge.cards-remember @house
  Rule: A card keeps what was chosen for it until it leaves play
    The choice outlasts the round, and so does having used a once-a-game ability. The books do
    not say what happens when such a card leaves play and comes back. We take it to be
    [[out-of-play.leaves-play|a new card]], which remembers nothing. Until then, a named card
    [[negative-effects.cannot-wins|stays barred]] by [[SoH 33]].

    Scenario: The embargo names a card, and still bars it a round later
      Given Player 1 holds Separatist Embargo (SoH 33)
      And Player 1 has 1 resource
      And Player 2 holds Aim (AW 151)
      When Player 1 plays Separatist Embargo, choosing Aim
      And Player 2 passes
      And Player 1 passes
      And Player 1 passes
      Then it is round 2
      And Aim was chosen for Separatist Embargo
      And Player 2 cannot play Aim

    Scenario: Returned to hand and played again, it bars only the card named afresh
      Given Player 1 has Separatist Embargo (SoH 33)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Force Lift (AtG 118) is attached to Padawan
      And the Force Lift die shows special
      And Player 2 holds Aim (AW 151) and Block (AW 153)
      And Player 2 has 1 resource
      And Aim was chosen for Separatist Embargo
      When Player 2 resolves the Force Lift die, choosing the second option, then Separatist Embargo
      And Player 1 plays Separatist Embargo, choosing Block
      Then Block was chosen for Separatist Embargo
      When Player 2 plays Aim
      Then Aim is in Player 2's discard pile

    Scenario: K-2SO is readied by his first weapon, and marked for it
      Given Player 1 has K-2SO (EaW 26)
      And K-2SO is exhausted
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 3 resources
      When Player 1 plays DH-17 Blaster Pistol on K-2SO
      Then K-2SO is ready
      And K-2SO has been used this game

    Scenario: Once marked, K-2SO stays exhausted
      Given Player 1 has K-2SO (EaW 26)
      And K-2SO is exhausted
      And K-2SO has been used this game
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 3 resources
      When Player 1 plays DH-17 Blaster Pistol on K-2SO
      Then K-2SO is exhausted

    Scenario: Played again, Cultural Records has forgotten the card that it set aside
      Given Player 1 has Cultural Records (SoH 31)
      And the Cultural Records die shows special
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Force Lift (AtG 118) is attached to Padawan
      And the Force Lift die shows special
      And Player 2 holds 2 copies of Hunker Down (AW 164)
      When Player 1 resolves the Cultural Records die, choosing the first Hunker Down
      And Player 1 declines an extra action
      And Player 2 resolves the Force Lift die, choosing the second option, then Cultural Records
      And Player 1 plays Cultural Records
      And Player 2 plays the second Hunker Down on Padawan
      Then the first Hunker Down is set aside
      And Player 1 has 0 resources
