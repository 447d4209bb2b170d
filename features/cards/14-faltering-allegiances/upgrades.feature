Feature: Faltering Allegiances upgrades
  What the upgrades of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.fn-2199s-riot-baton-fa20
  Rule: FN-2199's Riot Baton hurts non-unique characters and disarms unique ones
    The special on [[FA 20]] deals 3 damage to the one or removes a die of the other. A die
    that its after ability cannot resolve is removed.

    Scenario: The special deals a Padawan 3 damage
      Given Player 1 has Darth Vader (AW 10)
      And FN-2199's Riot Baton (FA 20) is attached to Darth Vader
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the first option (damage), then Padawan
      Then Padawan has 3 damage

    Scenario: The special removes Han's die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the second option (remove), then the Han Solo die
      Then the Han Solo die is on its card

    Scenario: A blank rolled in answer to damage is removed
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses FN-2199's Riot Baton
      And the FN-2199's Riot Baton die rolls blank
      Then FN-2199's Riot Baton is exhausted
      And Player 1's pool is empty
