Feature: Uniqueness
  There is only one Han Solo, at least on your side of the table. Uniqueness goes by title.
  It is checked when you build a team, when you play a card, and whenever a second copy
  comes under your control some other way.

  Source: arh-1.07, Part 1, Uniqueness

  @id:uniqueness.unique-or-not
  Rule: The diamond beside the title marks a unique card
    Look for the ♦, not for a proper name: [[AW 88]] is unique and [[AW 101]] is not. Any
    card without the mark is non-unique, and you may have several copies of it in play.

    Scenario: Only the support with the diamond is unique
      Then Emperor's Favor (AW 88) is unique
      And Underworld Connections (AW 101) is non-unique

    Scenario: A non-unique support joins its twin
      Given Player 1 has Underworld Connections (AW 101)
      And Player 1 holds Underworld Connections (AW 101)
      And Player 1 has 2 resources
      When Player 1 plays the second Underworld Connections
      Then the first Underworld Connections and the second Underworld Connections are in play

  @id:uniqueness.one-per-team
  Rule: A team cannot have the same unique character twice
    To field two of a unique character's dice, take the
    [[point-value.elite-character|elite]] version: one card, with one health total. Only
    [[team.repeat-non-unique|non-unique characters]] can be repeated.

    Scenario: Two Count Dookus are one too many
      Given Player 1 has 2 copies of Count Dooku (AW 9)
      Then Player 1's team is illegal because of uniqueness

    Scenario: One elite Count Dooku is legal
      Given Player 1 has elite Count Dooku (AW 9)
      Then Player 1's team is legal

  @id:uniqueness.ignores-subtitle
  Rule: Different versions of a character are the same unique character
    Only the title is compared. A new subtitle, set, die or ability does not make room for a
    second version on the team.

    Scenario: The two versions of Rey cannot team up
      Given Player 1 has Rey (AW 38) and Rey (TPG 24)
      Then Player 1's team is illegal because of uniqueness

    Scenario: Rey teams up with a unique character of another title
      Given Player 1 has Rey (AW 38) and Qui-Gon Jinn (AW 37)
      Then Player 1's team is legal

  @id:uniqueness.example-two-vaders
  Rule: Example: two Darth Vaders
    [[AW 10|Sith Lord]] at 16 points and [[SoR 10|Dark Apprentice]] at 13 would fit within
    30, and both are villains. The team is illegal all the same, because both cards are
    titled Darth Vader.

    Scenario: The Sith Lord cannot bring his younger self
      Given Player 1 has Darth Vader (AW 10) and Darth Vader (SoR 10)
      Then Player 1's team is illegal because of uniqueness

    Scenario: He can bring another apprentice for the same 13 points
      Given Player 1 has Darth Vader (AW 10) and elite Kylo Ren (AW 11)
      Then Player 1's team is legal

  @id:uniqueness.one-in-play
  Rule: You cannot play a unique card while you have a copy in play
    The play itself is illegal, so you cannot play the second copy and then discard the
    first. It makes no difference which of your characters carries it. Once the first has
    left play, the second may be played. The rulebook names only supports and upgrades here,
    and we read the ban as covering downgrades too.

    Scenario: A second Rey's Staff is refused even on another character
      Given Player 1 has Padawan (AW 36) and Leia Organa (AW 28)
      And Rey's Staff (AW 44) is attached to Padawan
      And Player 1 holds Rey's Staff (AW 44)
      And Player 1 has 2 resources
      Then Player 1 cannot play the second Rey's Staff on Leia Organa

    Scenario: A unique support can follow its twin once that has been discarded
      Given Player 1 has Emperor's Favor (AW 88)
      And Player 1 holds Emperor's Favor (AW 88)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows special
      Then Player 1 cannot play the second Emperor's Favor
      When Player 1 passes
      And Player 2 resolves the AT-ST die
      And Player 2 chooses the first Emperor's Favor for AT-ST
      And Player 1 plays the second Emperor's Favor
      Then the second Emperor's Favor is in play

    @house
    Scenario: A unique downgrade is played once and its twin is then refused
      Given Player 1 has Jango Fett (AW 21)
      And Jango Fett is exhausted
      And Player 1 holds 2 copies of Most Wanted (SA 33)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Leia Organa (AW 28)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays the first Most Wanted on Padawan
      And Player 2 activates Padawan
      And Player 1 uses the first Most Wanted
      Then Dodge is in Player 2's discard pile
      But Player 1 cannot play the second Most Wanted on Leia Organa

  @id:uniqueness.character-blocks-copy
  Rule: A unique character keeps out a support or upgrade with its title
    Copies [[copy.same-title|go by title]], whatever the card type. While
    [[SoH 94|Chopper the character]] is in play for you, [[EaW 42|Chopper the support]] is
    [[uniqueness.one-in-play|a second copy]] and stays in your hand. He stops blocking it
    once he is defeated.

    Scenario: Chopper cannot be a character and a support at once
      Given Player 1 has Chopper (SoH 94) and Han Solo (AW 46)
      And Player 1 holds Chopper (EaW 42)
      And Player 1 has 1 resource
      Then Player 1 cannot play Chopper (EaW 42)

    Scenario: The support can be played after the character has fallen
      Given Player 1 has Han Solo (AW 46)
      And Player 1's Chopper (SoH 94) is defeated
      And Player 1 holds Chopper (EaW 42)
      And Player 1 has 1 resource
      When Player 1 plays Chopper (EaW 42)
      Then Chopper (EaW 42) is in play

  @id:uniqueness.per-player
  Rule: Your opponent's copy does not count against yours
    Each player is checked alone, so a mirror match with the same characters and the same
    unique cards on both sides is legal. In Alliances,
    [[alliances.shared-uniqueness|teammates are checked together]].

    Scenario: Each player has an Emperor's Favor in play
      Given Player 1 holds Emperor's Favor (AW 88)
      And Player 1 has 1 resource
      And Player 2 has Emperor's Favor (AW 88)
      When Player 1 plays Emperor's Favor
      Then Player 1's Emperor's Favor and Player 2's Emperor's Favor are in play

  @id:uniqueness.discard-duplicate
  Rule: If you gain control of a second unique copy, discard one at once
    Taking a card is not playing it, so the effect goes ahead. You then pick which copy to
    keep, old or new, and the other goes to [[out-of-play.owner-only|its owner's]] discard
    pile. The launch rules give no remedy, and we apply this one there.

    Rule in ffg-launch: the same

    @since:swdb-web
    Scenario: Grievous takes a second unique lightsaber and gives up his own
      Given Player 1 has General Grievous (AW 3)
      And Kylo Ren's Lightsaber (AW 15) is attached to General Grievous
      And the General Grievous die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And Kylo Ren's Lightsaber (AW 15) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the General Grievous die on Nightsister
      And Player 1 uses General Grievous, choosing the second Kylo Ren's Lightsaber
      And Player 1 chooses the first Kylo Ren's Lightsaber for uniqueness
      Then the second Kylo Ren's Lightsaber is attached to General Grievous
      And the first Kylo Ren's Lightsaber is in Player 1's discard pile

    @since:swdb-web
    Scenario: He keeps his own and the stolen one goes to its owner's discard pile
      Given Player 1 has General Grievous (AW 3)
      And Kylo Ren's Lightsaber (AW 15) is attached to General Grievous
      And the General Grievous die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And Kylo Ren's Lightsaber (AW 15) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the General Grievous die on Nightsister
      And Player 1 uses General Grievous, choosing the second Kylo Ren's Lightsaber
      And Player 1 chooses the second Kylo Ren's Lightsaber for uniqueness
      Then the first Kylo Ren's Lightsaber is attached to General Grievous
      And the second Kylo Ren's Lightsaber is in Player 2's discard pile

    @only:ffg-launch @house
    Scenario: At launch he gives up one of the two in the same way
      Given Player 1 has General Grievous (AW 3)
      And Kylo Ren's Lightsaber (AW 15) is attached to General Grievous
      And the General Grievous die shows 2 melee
      And Player 2 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And Kylo Ren's Lightsaber (AW 15) is attached to Nightsister
      And Nightsister has 5 damage
      When Player 1 resolves the General Grievous die on Nightsister
      And Player 1 uses General Grievous, choosing the second Kylo Ren's Lightsaber
      And Player 1 chooses the first Kylo Ren's Lightsaber for uniqueness
      Then the second Kylo Ren's Lightsaber is attached to General Grievous
      And the first Kylo Ren's Lightsaber is in Player 1's discard pile

  @id:uniqueness.duplicate-character-defeated
  Rule: A duplicate unique character is defeated
    Take control of a character whose title you already have, and the copy that you give up is
    defeated, which triggers abilities that watch for a defeat.

    Rule until ffg-1.7: A duplicate unique character is discarded, not defeated
    Take control of a character whose title you already have, and the copy that you give up goes
    [[uniqueness.discard-duplicate|like any other duplicate]]. Abilities that watch for a defeat
    do not trigger. The launch rules give no remedy, and we apply this one there.

    Source: arh-1.07, Part 1, Uniqueness; ffg-1.7, Part 1, Uniqueness

    @since:arh-1.07
    Scenario: The spare General Veers is defeated and Bala-Tik readies
      Given Player 1 has General Veers (AW 4)
      And Player 2 has General Veers (AW 4) and Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And Extort Cooperation (FA 25) is attached to the second General Veers
      And Extort Cooperation has 11 resources
      When Player 1 takes the action on Extort Cooperation
      And Player 1 chooses the second General Veers for uniqueness
      And Player 2 uses Bala-Tik
      Then the second General Veers is defeated
      And Bala-Tik is ready

    @only:swdb-web @only:ffg-1.7
    Scenario: The spare General Veers is discarded and Bala-Tik sees no defeat
      Given Player 1 has General Veers (AW 4)
      And Player 2 has General Veers (AW 4) and Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And Extort Cooperation (FA 25) is attached to the second General Veers
      And Extort Cooperation has 11 resources
      When Player 1 takes the action on Extort Cooperation
      And Player 1 chooses the second General Veers for uniqueness
      Then the second General Veers is in Player 2's discard pile
      And the second General Veers is not defeated
      And Bala-Tik is exhausted

  @id:uniqueness.not-dice
  Rule: Dice are exempt from uniqueness
    A die [[dice.share-card-traits|is unique if its card is]], but nothing limits how many
    such dice you have in play or in your pool. Otherwise no unique character could be
    elite.

    Scenario: Both of an elite Leia's unique dice stay in the pool
      Given Player 1 has elite Leia Organa (AW 28)
      When Player 1 activates Leia Organa
      Then the first Leia Organa die is unique
      And the first Leia Organa die and the second Leia Organa die are in Player 1's pool
