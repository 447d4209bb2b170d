Feature: High Stakes battlefields
  What the battlefields of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.forest-clearing-hs77
  Rule: Forest Clearing gives no shields at all to a player with an empty deck
    For one card off your deck, [[HS 77]] shields every Blue character of yours.
    [[then.needs-full-resolution|Only then]] may you pay 1 resource to shield
    [[choose-target.must-be-valid|a character who is not Blue]].

    Background:
      Given the battlefield is Forest Clearing (HS 77)
      And Player 1 has Rey (AW 38), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)

    Scenario: One card shields both Blue characters, and a resource shields the trooper
      Given Player 1's deck starts with Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 claims the battlefield, choosing Rebel Trooper
      Then Rey has 1 shield
      And Padawan has 1 shield
      And Rebel Trooper has 1 shield
      And Darth Vader has 0 shields
      And Dodge is in Player 1's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have chosen Rey for Forest Clearing

    Scenario: With no resource only the Blue characters are shielded
      When Player 1 claims the battlefield
      And Player 1 uses Forest Clearing
      Then Rey has 1 shield
      And Rebel Trooper has 0 shields

    Scenario: With no deck nobody is shielded
      Given Player 1's deck is empty
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Forest Clearing
      Then Rey has 0 shields
      And Rebel Trooper has 0 shields
      And Player 1 has 1 resource

  @id:card.hangar-3-5-hs106
  Rule: Hangar 3-5 puts a resource on one card, and must take one off a card too
    Either card for [[HS 106]] may be any player's, but
    [[choose-target.must-be-valid|not a character]]. If no other card has a resource to lose,
    the new one [[abilities.as-much-as-possible|has to come off again]].

    Scenario: Your Supply Team gains a resource, and an opposing Tactical Delay loses one
      Given the battlefield is Hangar 3-5 (HS 106)
      And Player 1 has Rebel Trooper (AW 30) and Supply Team (HS 91)
      And Player 2 has Dr. Pershing (HS 13) and Tactical Delay (CM 125)
      And Dr. Pershing has 3 resources
      And Tactical Delay has 2 resources
      When Player 1 claims the battlefield, choosing Supply Team, then Tactical Delay
      Then Supply Team has 1 resource
      And Tactical Delay has 1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen Rebel Trooper, then Tactical Delay for Hangar 3-5
      And Player 1 could not have chosen Supply Team, then Dr. Pershing for Hangar 3-5

    Scenario: The only resource on a card is the new one, and it comes off
      Given the battlefield is Hangar 3-5 (HS 106)
      And Player 1 has Rebel Trooper (AW 30) and Supply Team (HS 91)
      When Player 1 claims the battlefield, choosing Supply Team, then Supply Team
      Then Supply Team has 0 resources

  @id:card.krayt-dragon-lair-hs107
  Rule: Krayt Dragon Lair lets the opponent choose between 1 resource and 2 damage
    The resource for [[HS 107]] is spent, not handed over. An opponent who will not or cannot
    pay [[indirect.opponent-distributes|shares out the damage]].

    Background:
      Given the battlefield is Krayt Dragon Lair (HS 107)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)

    Scenario: The opponent pays
      Given Player 2 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Krayt Dragon Lair
      And Player 2 uses Krayt Dragon Lair
      Then Player 2 has 1 resource
      And Player 1 has 0 resources
      And Han Solo has 0 damage
      And Padawan has 0 damage

    Scenario: The opponent keeps the resources and splits the damage
      Given Player 2 has 2 resources
      When Player 1 claims the battlefield
      And Player 1 uses Krayt Dragon Lair
      And Player 2 declines Krayt Dragon Lair
      And Player 2 assigns 1 to Han Solo and 1 to Padawan
      Then Player 2 has 2 resources
      And Han Solo has 1 damage
      And Padawan has 1 damage

    Scenario: An opponent with no resources has no choice
      When Player 1 claims the battlefield
      And Player 1 uses Krayt Dragon Lair
      And Player 2 assigns 2 to Han Solo
      Then Han Solo has 2 damage

  @id:card.mandalorian-covert-hs108
  Rule: Mandalorian Covert swaps an opponent's top card for a discard of your choice
    [[HS 108]] leaves their deck the same size. You pick
    [[choose-target.must-be-valid|any card in their discard pile]], even the one just
    discarded. An empty deck [[then.needs-full-resolution|gets nothing back]].

    Scenario: The Lightsaber is discarded and Aim is shuffled in
      Given the battlefield is Mandalorian Covert (HS 108)
      And Block (AW 153) is in Player 1's discard pile
      And Player 2's deck is Lightsaber (AW 59) and Dodge (AW 155)
      And Aim (AW 151) is in Player 2's discard pile
      When Player 1 claims the battlefield, choosing Aim
      And Player 2's deck is shuffled to Aim
      Then Player 2's deck is Aim and Dodge
      And Lightsaber is in Player 2's discard pile
      But Player 1 could not have chosen Block for Mandalorian Covert

    Scenario: With no other discard, the same card must go back
      Given the battlefield is Mandalorian Covert (HS 108)
      And Player 2's deck is Lightsaber (AW 59) and Dodge (AW 155)
      When Player 1 claims the battlefield, choosing Lightsaber
      Then Lightsaber is in Player 2's deck
      And Player 2's discard pile is empty

    Scenario: An empty deck stays empty
      Given the battlefield is Mandalorian Covert (HS 108)
      And Player 2's deck is empty
      And Aim (AW 151) is in Player 2's discard pile
      When Player 1 claims the battlefield
      And Player 1 uses Mandalorian Covert
      Then Aim is in Player 2's discard pile
      And Player 2's deck is empty
