Feature: Copies, elite cards and diceless cards
  Cards are sorted by their titles and by how many dice they have: none for a diceless
  card, and two or more for an elite one.

  Source: arh-1.07, Part 8, Elite

  @id:copy.same-title
  Rule: Cards with the same title are copies of each other
    Set, type, text and artwork are all irrelevant. Reprints share the
    [[deckbuilding.two-copies|limit of two in a deck]], and one player
    [[uniqueness.one-in-play|cannot have two versions of a unique card in play]].

    Source: arh-1.07, Part 8, Copy (of a card)

    Scenario: Two Aftermath from each of two sets are four copies
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 2 copies of Aftermath (SoR 123) and 2 copies of Aftermath (SoH 133)
      Then Player 1's deck is illegal because of copies

    Scenario: One Aftermath from each set makes two
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Aftermath (SoR 123) and Aftermath (SoH 133)
      Then Player 1's deck is legal apart from its size

    Scenario: A BB-8 with different text is still a second BB-8
      Given Player 1 has BB-8 (AW 43)
      And Player 1 holds BB-8 (UH 86)
      And Player 1 has 1 resource
      Then Player 1 cannot play BB-8 (UH 86)

  @id:diceless.no-matching-die @since:arh-1.07
  Rule: A diceless card is one with no matching die
    A card whose die is away in the pool still has that die, so it is
    [[choose-target.must-be-valid|not a valid target]] for an effect that wants a diceless
    card.

    Source: arh-1.07, Part 8, Diceless card

    Scenario: Disassemble cannot hit a vehicle whose die is in the pool
      Given Player 1 holds Disassemble (SoH 140)
      And Player 1 has 2 resources
      And Player 2 has Underworld Connections (AW 101) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Disassemble, choosing Underworld Connections
      Then Underworld Connections is in Player 2's discard pile
      But Player 1 could not have chosen Z-95 Headhunter for Disassemble

    Scenario: Chain Of Command prints no die, but is not diceless once it has gained one
      Given Player 1 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Player 1 has Backup Muscle (AW 99)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 6 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Disassemble (SoH 140)
      And Player 2 has 2 resources
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 passes
      And Player 2 plays Disassemble, choosing Backup Muscle
      Then Backup Muscle is in Player 1's discard pile
      But Player 2 could not have chosen Chain Of Command for Disassemble

  @id:elite.two-or-more-dice @since:arh-1.07
  Rule: A card with two or more matching dice is elite
    Characters, [[supports.elite|supports]], [[upgrades.elite|upgrades]] and
    [[downgrades.elite|downgrades]] can all be elite. The dice are equally the card's own,
    and roll together. Dice from attached upgrades do not make a character elite. No
    printed card makes a downgrade elite, so [[EX 10]] stands in.

    Scenario: An elite support rolls two dice of its own
      Given Player 1 holds BB-8 (UH 86)
      And Player 1 brings a BB-8 (UH 86) die
      And Player 1 has 2 resources
      When Player 1 plays BB-8
      And Player 1 uses BB-8
      And Player 2 passes
      And Player 1 activates BB-8
      Then BB-8 is elite
      And Player 1's pool has 2 dice

    Scenario: An upgrade with a second die is elite, and its bearer is not
      Given Player 1 has Sabine Wren (EaW 40)
      And Player 1 holds Sabine's Westar (SA 81)
      And Player 1 brings a Sabine's Westar (SA 81) die
      And Player 1 has 3 resources
      When Player 1 plays Sabine's Westar on Sabine Wren
      And Player 1 uses Sabine's Westar
      Then Sabine's Westar is elite
      And the second Sabine's Westar die matches Sabine's Westar
      But Sabine Wren is non-elite

    Scenario: A downgrade is elite once it has a second die
      Given Player 1 holds Example Commendation (EX 10)
      And Player 1 brings a Recurring Nightmare (CM 5) die
      And Player 2 has Padawan (AW 36)
      And Recurring Nightmare (CM 5) is attached to Padawan
      Then Recurring Nightmare is non-elite
      When Player 1 plays Example Commendation
      Then Recurring Nightmare is elite
      And Recurring Nightmare has 2 dice

    Scenario: A character with three dice is elite too
      Given Player 1 has three-dice Din Djarin (HS 63)
      When Player 1 activates Din Djarin
      Then Player 1's pool has 3 dice
      And Din Djarin is elite

    Scenario: A character who rolls two dice thanks to an upgrade is not elite
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      When Player 1 activates First Order Stormtrooper
      Then Player 1's pool has 2 dice
      And First Order Stormtrooper is non-elite

    Scenario: A card with no die of its own is elite once it has gained two
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Chain Of Command (DoP 97) is attached to Padawan
      And Padawan has 5 damage
      And Rebel Trooper has 5 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 3 melee
      When Player 2 resolves the first Darth Vader die on Padawan
      And Player 1 uses Redeploy on Chain Of Command, choosing Rebel Trooper
      Then Chain Of Command has 1 die
      And Chain Of Command is non-elite
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Rebel Trooper
      And Player 1 uses Redeploy on Chain Of Command
      Then Chain Of Command has 2 dice
      And Chain Of Command is elite

  @id:elite.gains-set-aside-die
  Rule: A card that becomes elite gains a die from its controller's set-aside zone
    The new die is put on the card, not rolled, and waits for the next activation. If you
    [[set-aside.extra-dice|brought no spare]], the card gains nothing.

    Scenario: Training puts the spare die on the Stormtrooper
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings a First Order Stormtrooper (AW 2) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on First Order Stormtrooper
      Then First Order Stormtrooper has 2 dice
      And the second First Order Stormtrooper die is on its card

    Scenario: Training gives no die when none was brought
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on First Order Stormtrooper
      Then Training is attached to First Order Stormtrooper
      And First Order Stormtrooper has 1 die

  @id:elite.needs-spare-die @since:arh-1.07
  Rule: The second die must be a spare, not the die of another copy
    Each die card in your deck has [[set-aside.required-dice|a die reserved for it]], even
    while it is out of play. To make two copies elite, bring four dice.

    Scenario: Jedi Temple Guards cannot borrow the die of the copy in the deck
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1's deck starts with Jedi Temple Guards (SA 53)
      And Player 1 has 3 resources
      When Player 1 plays the first Jedi Temple Guards
      Then the first Jedi Temple Guards is in play
      And the first Jedi Temple Guards has 1 die

    Scenario: With a spare they become elite
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1 brings a Jedi Temple Guards (SA 53) die
      And Player 1 has 3 resources
      When Player 1 plays Jedi Temple Guards
      Then Jedi Temple Guards has 2 dice
