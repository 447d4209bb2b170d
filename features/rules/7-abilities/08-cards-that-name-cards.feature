Feature: Cards that name cards
  Card text points at a card in four ways: as "this" card, as its copies, by title, or by
  title and number. Each reaches a different set of cards.

  Source: arh-1.07, Part 7, Self-referential effects

  @id:self-reference.this-card-only
  Rule: "This character" and "this upgrade" mean that one card
    Another copy with the same title is a different card. It has the same ability for
    itself, and is neither triggered nor affected by its twin's.

    Scenario: Only the Nightsister who acts takes the damage
      Given Player 1 has 2 copies of Nightsister (AW 12)
      And the first Nightsister die shows blank
      When Player 1 takes the action on the second Nightsister
      Then the second Nightsister has 1 damage
      And the first Nightsister has 0 damage

    Scenario: Only the Infantry Grenades that went off are discarded
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And Infantry Grenades (AW 17) is attached to Tusken Raider
      And the second Infantry Grenades die shows special
      When Player 1 resolves the second Infantry Grenades die
      Then the second Infantry Grenades is in Player 1's discard pile
      And the first Infantry Grenades is attached to First Order Stormtrooper

  @id:self-reference.copies-any-type
  Rule: "Copies of this support" counts the title, whatever the card type
    The type word only identifies the card that is speaking. A [[copy.same-title|copy]]
    that has turned into an upgrade still counts.

    Scenario: An X-Wing docked on Home One as an upgrade still adds to X
      Given Player 1 has Home One (RES 65) and 2 copies of X-Wing (AtG 86)
      And the first X-Wing die shows X ranged
      When Player 1 takes the first power action on Home One, choosing the second X-Wing
      Then the second X-Wing is an upgrade
      And the first X-Wing die has a value of 2

  @id:card-titles.any-version
  Rule: A title alone means any card with exactly that title
    Set, subtitle and text do not matter, so a signature weapon rewards every version of
    the character that it names. A title that merely contains the name is a different
    title.

    Source: arh-1.07, Part 7, Effects that reference card titles

    Scenario: Poe Dameron's Blaster rewards a Poe Dameron from another set
      Given Player 1 has Poe Dameron (AW 29)
      And Poe Dameron's Blaster (TPG 29) is attached to Poe Dameron
      And the Poe Dameron's Blaster die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Poe Dameron's Blaster die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage

    Scenario: It gives no bonus on anyone else
      Given Player 1 has Leia Organa (AW 28)
      And Poe Dameron's Blaster (TPG 29) is attached to Leia Organa
      And the Poe Dameron's Blaster die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Poe Dameron's Blaster die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

  @id:card-titles.specific-printing @since:arh-1.07
  Rule: A title with a set and number means that card or an identical reprint
    Another version with the same title will not do. This is the one case in which
    [[reminder-text.not-rules|text in parentheses]] is binding.

    Source: arh-1.07, Part 7, Effects that reference card titles

    Scenario: Captain Phasma accepts Stormtrooper dice from an identical printing
      Given Player 1 has Captain Phasma (CONV 18)
      And Player 1 brings 2 First Order Stormtrooper (AW 2) dice
      When Player 1 takes the power action on Captain Phasma
      Then Player 1's pool has 2 dice

    Scenario: Rey finds the Luke Skywalker die that she names
      Given Player 1 has Rey (SA 45B)
      And Player 1 brings a Luke Skywalker (AW 35) die
      When Player 1 activates Rey
      Then the Luke Skywalker die is in Player 1's pool

    Scenario: The die of a different Luke Skywalker stays set aside
      Given Player 1 has Rey (SA 45B)
      And Player 1 brings a Luke Skywalker (LEG 31) die
      When Player 1 activates Rey
      Then the Luke Skywalker die is set aside
      And Player 1's pool has 1 die
