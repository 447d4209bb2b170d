Feature: Legacies upgrades
  What the upgrades of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.74-z-speeder-bike-leg64
  Rule: 74-Z Speeder Bike resolves its die and its rider's in one action
    The two dice for [[LEG 64]] may show different symbols, and go in the order you like.

    Scenario: The rider's resource pays for the bike's shot
      Given Player 1 has Leia Organa (AW 28)
      And 74-Z Speeder Bike (LEG 64) is attached to Leia Organa
      And the Leia Organa die shows 1 resource
      And the 74-Z Speeder Bike die shows 2 ranged costing 1
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on 74-Z Speeder Bike, choosing the Leia Organa die, then the Leia Organa die and the 74-Z Speeder Bike die
      And Player 1 chooses Darth Vader for the 74-Z Speeder Bike die
      Then Darth Vader has 2 damage
      And Player 1 has 0 resources
