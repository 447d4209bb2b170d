Feature: Taking resources and the battlefield
  To take something is to get it from another player. These entries settle which abilities
  that sets off. Only arh-1.07 defines the terms.

  Source: arh-1.07, Part 8, Taking resources

  @id:taking-resources.transfer @since:arh-1.07
  Rule: Taking resources moves them from the other player to you
    They do not come from the supply. If the opponent has none, you steal none and gain
    none.

    Scenario: Salvage Run moves one resource across the table
      Given Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 1 plays Salvage Run
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

    Scenario: Salvage Run gets nothing from an opponent with none
      Given Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      When Player 1 plays Salvage Run
      Then Player 1 has 0 resources
      And Player 2 has 0 resources

  @id:taking-resources.counts-as-lost @since:arh-1.07
  Rule: A player whose resources are taken has lost them
    Abilities that answer losing resources trigger, as they would for a
    [[disrupt.loses-value|disrupt]].

    Scenario: Mining Guild TIE Fighter strikes back at the thief
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has Mining Guild TIE Fighter (SoH 151)
      And Player 2 has 1 resource
      When Player 1 plays Salvage Run
      And Player 2 uses Mining Guild TIE Fighter
      Then First Order Stormtrooper has 1 damage
      And Mining Guild TIE Fighter is exhausted

  @id:taking-resources.counts-as-gained @since:arh-1.07
  Rule: A player who takes resources has gained them
    Abilities that answer gaining resources trigger, although the card never says "gain"
    and nothing left the supply.

    Scenario: Cham Syndulla counts the stolen resource as a gain
      Given Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has Cham Syndulla (DoP 69)
      And Player 2 has 1 resource
      When Player 1 plays Salvage Run
      Then Cham Syndulla has 1 resource

  @id:taking-battlefield.control-changes @since:arh-1.07
  Rule: You take control of the battlefield only if you did not already have it
    Any change of control to you counts, by claim or by card. Telling the present
    controller to take control does nothing and triggers nothing.

    Source: arh-1.07, Part 8, Taking the battlefield

    Scenario: Seizing Territory from the opponent triggers Cruel Methods
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 has Hired Gun (AW 47)
      And Cruel Methods (CM 25) is attached to Hired Gun
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      And Player 1 uses Cruel Methods
      Then Player 1 controls the battlefield
      And Hired Gun has 1 damage

    Scenario: Seizing Territory that is already yours does not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 has Hired Gun (AW 47)
      And Cruel Methods (CM 25) is attached to Hired Gun
      And Player 1 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Seizing Territory is in Player 1's discard pile
      And Hired Gun has 0 damage

  @id:taking-battlefield.given-counts @since:arh-1.07
  Rule: Being given the battlefield counts as taking control of it
    It does not matter whose effect made the change. The new controller's "after you take
    control" abilities trigger, even on the opponent's turn.

    Source: arh-1.07, Part 8, Taking the battlefield

    Scenario: XJ9-CS14 hands over the battlefield and sets off Cruel Methods
      Given Player 1 has First Order Stormtrooper (AW 2) and XJ9-CS14 (RM 24)
      And Cruel Methods (CM 25) is attached to First Order Stormtrooper
      And the XJ9-CS14 die shows special
      And Player 1 controls the battlefield
      And Player 2 brings Echo Base (AW 166)
      When Player 1 resolves the XJ9-CS14 die
      And Player 2 uses Cruel Methods
      Then Player 2 controls the battlefield
      And First Order Stormtrooper has 1 damage
