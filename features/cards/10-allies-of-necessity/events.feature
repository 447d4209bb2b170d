Feature: Allies of Necessity events
  What the events of Allies of Necessity do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.test-of-character-aon7
  Rule: Test of Character works on any two dice with a subtype in common
    Dice [[dice.share-card-traits|have their cards' subtypes]], so two weapons suit [[AoN 7]]
    as well as two troopers. You pick which of the [[choose-target.must-be-valid|pair]] is
    turned, and the other must be rerolled. Without a pair,
    [[then.needs-full-resolution|no die moves]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Test of Character (AoN 7)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Rebel Trooper die shows blank

    Scenario: One trooper is turned and the opposing one rerolled
      Given the Death Trooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      And Hunting Rifle (LEG 73) is attached to Rebel Trooper
      And IQA-11 Blaster Rifle (AW 55) is attached to Death Trooper
      And the Hunting Rifle die shows 1 ranged
      And the IQA-11 Blaster Rifle die shows 2 ranged
      When Player 1 plays Test of Character, choosing the Rebel Trooper die and the Death Trooper die, then the Rebel Trooper die, then 2 ranged
      And the Death Trooper die rolls 1 disrupt
      Then the Rebel Trooper die shows 2 ranged
      And the Death Trooper die shows 1 disrupt
      But Player 1 could not have chosen the Rebel Trooper die and the Nightsister die, then the Rebel Trooper die, then 2 ranged for Test of Character

    Scenario: An opposing weapon is blanked and the player's own is rerolled
      Given Hunting Rifle (LEG 73) is attached to Rebel Trooper
      And IQA-11 Blaster Rifle (AW 55) is attached to Death Trooper
      And the Hunting Rifle die shows 1 ranged
      And the IQA-11 Blaster Rifle die shows 2 ranged
      When Player 1 plays Test of Character, choosing the Hunting Rifle die and the IQA-11 Blaster Rifle die, then the IQA-11 Blaster Rifle die, then blank
      And the Hunting Rifle die rolls 1 resource
      Then the IQA-11 Blaster Rifle die shows blank
      And the Hunting Rifle die shows 1 resource

    Scenario: The only two dice in the pools are a pair
      Given the Death Trooper die shows 2 ranged
      When Player 1 plays Test of Character, choosing the Rebel Trooper die and the Death Trooper die, then the Death Trooper die, then blank
      And the Rebel Trooper die rolls 2 ranged
      Then the Death Trooper die shows blank
      And the Rebel Trooper die shows 2 ranged

    Scenario: A lone die is no pair
      When Player 1 plays Test of Character
      Then the Rebel Trooper die shows blank

    Scenario: A trooper and a witch are no pair
      Given the Nightsister die shows 2 ranged
      When Player 1 plays Test of Character
      Then the Rebel Trooper die shows blank
      And the Nightsister die shows 2 ranged

  @id:card.chance-encounter-aon14
  Rule: Chance Encounter gives one effect, however many of its subtypes you have
    Each option on [[AoN 14]] [[spotting.failure-does-nothing|needs its own spot]], which may
    be a support, and reaches both pools. The trooper removes
    [[choose-target.must-be-valid|nothing above 1]], but a special or blank is
    [[value.blank-and-special-zero|worth 0]].

    Background:
      Given Player 1 holds Chance Encounter (AoN 14)
      And Player 1 has 1 resource
      And Player 2 has Captain Phasma (AW 1), Bala-Tik (AW 19) and Kylo Ren (AW 11)
      And the Captain Phasma die shows 2 ranged
      And the Bala-Tik die shows 1 ranged
      And the Kylo Ren die shows special

    Scenario: A team with all three subtypes turns a die and does no more
      Given Player 1 has Leia Organa (AW 28), Hired Gun (AW 47) and Rebel Trooper (AW 30)
      When Player 1 plays Chance Encounter, choosing the first option (leader), then the Captain Phasma die, then blank
      Then the Captain Phasma die shows blank
      And the Bala-Tik die shows 1 ranged
      And the Kylo Ren die shows special

    Scenario: A scoundrel rerolls three dice from both pools, but not four
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      When Player 1 plays Chance Encounter, choosing the second option (scoundrel), then the Hired Gun die, the Captain Phasma die and the Kylo Ren die
      And the Hired Gun die rolls 1 resource
      And the Captain Phasma die rolls 1 focus
      And the Kylo Ren die rolls 1 shield
      Then the Hired Gun die shows 1 resource
      And the Captain Phasma die shows 1 focus
      And the Kylo Ren die shows 1 shield
      And the Bala-Tik die shows 1 ranged
      But Player 1 could not have chosen the second option, then the Hired Gun die, the Captain Phasma die, the Bala-Tik die and the Kylo Ren die for Chance Encounter

    Scenario: A trooper removes a 1, but not a 2
      Given Player 1 has Rebel Trooper (AW 30)
      When Player 1 plays Chance Encounter, choosing the third option (trooper), then the Bala-Tik die
      Then the Bala-Tik die is on its card
      But Player 1 could not have chosen the third option, then the Captain Phasma die for Chance Encounter

    Scenario: A trooper support removes a special
      Given Player 1 has Nightsister (AW 12) and Dark Trooper (HS 21)
      When Player 1 plays Chance Encounter, choosing the third option (trooper), then the Kylo Ren die
      Then the Kylo Ren die is on its card

    Scenario Outline: The <which> option does nothing for <team>
      Given Player 1 has <team>
      When Player 1 plays Chance Encounter, choosing the <which> option
      Then the Captain Phasma die shows 2 ranged
      And the Bala-Tik die shows 1 ranged
      And the Kylo Ren die shows special

      Examples:
        | which  | team                                          |
        | first  | Hired Gun (AW 47) and Rebel Trooper (AW 30)   |
        | second | Leia Organa (AW 28) and Rebel Trooper (AW 30) |
        | third  | Leia Organa (AW 28) and Hired Gun (AW 47)     |
