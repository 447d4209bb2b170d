Feature: Timing
  When an ability resolves, and what it finds if the table has changed since it triggered.

  Source: arh-1.07, Part 7, After abilities

  @id:edge.lasting-trigger-repeats
  Rule: A lasting effect triggers again and again until it expires
    [[EX 80]] is not used up by its first payment. It pays after each of your turns
    [[effects.duration|for the rest of the round]], and each payment
    [[after-abilities.follow-trigger|follows its trigger]], ahead of the opponent's action.

    Source: arh-1.07, Part 7, Effects

    Scenario: Two turns end and pay 2 resources
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Example Stipend (EX 80)
      When Player 1 plays Example Stipend
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then Player 1 has 2 resources

  @id:edge.keyword-number-outlives-keyword @since:arh-1.07
  Rule: A keyword that has triggered keeps its number after the card loses it
    A triggered ability is [[triggered.independent-of-source|independent of its source]], so
    [[detect.number|Detect 2]] still reveals two cards and [[guardian.number|Guardian 2]]
    still takes two dice.

    Source: arh-1.07, Part 7, Triggered abilities

    Scenario: Obi-Wan loses Detect 2 and reveals two cards
      Given Player 1 has Obi-Wan Kenobi (RM 66) and Example Hush (EX 85)
      And Player 2 holds Datapad (AW 62) and Survival Gear (AW 34)
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 puts Example Hush before Detect on Obi-Wan Kenobi
      Then Obi-Wan Kenobi does not have Detect
      And Datapad and Survival Gear are detected

    Scenario: Obi-Wan loses Guardian 2 and takes two dice
      Given Player 1 has Obi-Wan Kenobi (DoP 45) and Example Hush (EX 85)
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      And the Padawan die shows 1 melee
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 puts Example Hush before Guardian on Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the Padawan die and the First Order Stormtrooper die
      Then Obi-Wan Kenobi does not have Guardian
      And Obi-Wan Kenobi has 3 damage

  @id:edge.before-ability-meets-the-rest
  Rule: A before ability still meets the discards that another one left alone
    When two cards are to be discarded and [[SA 103]] is played instead, it is too late for
    [[FA 14]] to switch it.
    [[ruling.anticipation-sa103.effect-is-spent|The other discard goes ahead]], and
    the agent can still [[before-abilities.interrupt|interrupt]] that one.

    Source: arh-1.07, Part 7, Before abilities; arh-1.07, Card clarifications, Anticipation

    Scenario: Anticipation is played, and the agent swaps Dodge for the detected Block
      Given Player 1 has ISB Agent (FA 14)
      And Player 1 holds Example Shakedown (EX 90)
      And Player 2 holds Anticipation (SA 103), Dodge (AW 155) and Block (AW 153)
      And Block is detected
      When Player 1 plays Example Shakedown
      And Player 2 chooses Anticipation and Dodge for Example Shakedown
      And Player 1 puts Anticipation before ISB Agent
      And Player 2 uses Anticipation
      And Player 1 uses ISB Agent
      Then Player 2 holds only Dodge

  @id:edge.damage-misses-former-character
  Rule: Damage does not land on a card that has just stopped being a character
    If a [[before-abilities.interrupt|before ability]] turns [[AtG 91]] into a mod, she
    [[type-change.no-health-or-points|has no health]] by the time the damage arrives.

    Source: arh-1.07, Part 7, Before abilities

    Scenario: L3-37 becomes a mod with 2 damage on its way
      Given Player 1 has First Order Stormtrooper (AW 2) and Example Trapdoor (EX 82)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      And Player 1 uses Example Trapdoor
      Then L3-37 is attached to Z-95 Headhunter
      And L3-37 has 0 damage

  @id:edge.discarded-upgrade-is-not-moved
  Rule: An upgrade that is discarded before an ability can move it stays discarded
    The [[upgrades.limit-three|upgrade limit]] applies at once, while [[EX 83]]
    [[after-abilities.follow-trigger|waits in the queue]]. It then finds nothing to move, and
    pays nothing.

    Scenario: The fourth upgrade is given up, and is not moved
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and Example Courier (EX 83)
      And 2 copies of Survival Gear (AW 34) and Datapad (AW 62) are attached to Hired Gun
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      And Player 1 chooses DH-17 Blaster Pistol for the limit
      Then DH-17 Blaster Pistol is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: Another upgrade is given up, and the fourth is moved
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and Example Courier (EX 83)
      And 2 copies of Survival Gear (AW 34) and Datapad (AW 62) are attached to Hired Gun
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      And Player 1 chooses Datapad for the limit
      Then DH-17 Blaster Pistol is attached to Rebel Trooper
      And Player 1 has 1 resource

  @id:edge.ignored-shield-triggers-nothing
  Rule: A shield side that gives no shield triggers no after ability
    At the limit the [[shield-symbol.excess-ignored|excess is ignored]], so the character has
    gained nothing for [[EX 84]] to follow.

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: A trooper with three shields earns nothing
      Given Player 1 has Rebel Trooper (AW 30) and Example Dynamo (EX 84)
      And Rebel Trooper has 3 shields
      And the Rebel Trooper die shows 1 shield
      When Player 1 resolves the Rebel Trooper die on Rebel Trooper
      Then Player 1 has 0 resources

    Scenario: A trooper with two shields earns 1 resource
      Given Player 1 has Rebel Trooper (AW 30) and Example Dynamo (EX 84)
      And Rebel Trooper has 2 shields
      And the Rebel Trooper die shows 1 shield
      When Player 1 resolves the Rebel Trooper die on Rebel Trooper
      Then Player 1 has 1 resource

  @id:edge.upkeep-triggers-resolve-in-upkeep
  Rule: An ability that triggers during upkeep resolves within the phase
    An ability [[after-abilities.follow-trigger|follows its trigger]]. One set off by
    [[upkeep.ready|readying]] comes before [[upkeep.discard-then-draw|the draw]], and one set
    off by the discard comes before the phase ends.

    Source: arh-1.07, Part 5, Upkeep phase; arh-1.07, Part 7, After abilities

    Scenario: A card drawn for readying counts towards the hand of five
      Given Player 1 has Hired Gun (AW 47) and Example Reveille (EX 86)
      And Hired Gun is exhausted
      When Player 1 passes
      And Player 2 passes
      Then Player 1 holds 5 cards

    Scenario: Ackbar's damage arrives in time to be healed
      Given Player 1 has Padawan (AW 36) and Example Infirmary (EX 87)
      And Padawan has 1 damage
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Admiral Ackbar (AW 27)
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Dodge for upkeep
      Then Padawan has 1 damage
      And it is round 2

  @id:edge.idle-card-that-triggers @only:swdb-web @house
  Rule: A card that does nothing itself is no pass if it sets off an ability
    Only in swdb-web is [[passing.idle-card-is-pass|a card played to no effect]] a pass. That
    edition does not say whether an ability that the card sets off counts as a change that
    the card made. We count it, so the damage from [[AW 27]] keeps the round going.

    Source: swdb-web, Part 5, Passing

    Scenario: A useless last card draws Ackbar's damage, and the round goes on
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has Admiral Ackbar (AW 27)
      When Player 2 passes
      And Player 1 plays Noble Sacrifice
      Then First Order Stormtrooper has 2 damage
      And it is round 1

  @id:edge.no-deck-in-first-step @since:arh-1.07
  Rule: An ability that triggers as the teams are laid out finds no deck
    Abilities work from [[setup.place-team|the first step]], but decks come to the table only
    in [[setup.draw-five|the third]]. The books do not say so outright, and we take the order
    of the steps at its word.

    Source: arh-1.07, Part 5, Setup

    @house
    Scenario: Rule of Two hurts the scrounger, who has no card to discard
      Given Player 1 has Example Scrounger (EX 89) and Rule of Two (CM 12)
      And Player 2 has Padawan (AW 36)
      When the game is set up
      And the Padawan die rolls 2 melee
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Example Scrounger has 1 damage
      And Player 1 has 2 resources

    Scenario: Once play has begun, damage earns the resource
      Given Player 1 has Example Scrounger (EX 89)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on Example Scrounger
      Then Player 1's deck has 9 cards
      And Player 1 has 1 resource

  @id:edge.queue-empties-before-the-action @house
  Rule: What is set off before an action resolves before that action
    [[EaW 33]] resolves a die
    [[ruling.kanan-jarrus-eaw33.no-declaration-needed|before you name your action]], and that can
    [[after-abilities.follow-trigger|trigger after abilities]]. The rulebook does not say whether
    they wait for the action. We resolve them first, since there is no action yet to wait for.

    Scenario: The bounty on Kanan's victim pays for the card that is then played
      Given Player 1 has Kanan Jarrus (EaW 33)
      And the Kanan Jarrus die shows 2 melee
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      And Wanted (CONV 143) is attached to First Order Stormtrooper
      When Player 1 plays DH-17 Blaster Pistol on Kanan Jarrus
      And Player 1 uses Kanan Jarrus
      And Player 1 chooses First Order Stormtrooper for the Kanan Jarrus die
      And Player 1 uses Wanted
      Then DH-17 Blaster Pistol is attached to Kanan Jarrus
      And Player 1 has 1 resource

  @id:edge.endless-loop-is-refused @house @since:arh-1.07
  Rule: An action that sets off abilities without end cannot be taken
    We know of no real cards that loop with no choice to stop, and the books do not say what
    would follow. [[EX 91]] and [[EX 92]] do. An action that sets them off can never be completed,
    so we treat it as [[illegal-actions.reversed|illegal, and undo it]]. Other actions are allowed.

    Background:
      Given Player 1 has elite Rey (AW 38)
      And the first Rey die shows 1 resource
      And the second Rey die shows 1 melee
      And Player 2 has Hired Gun (AW 47)

    Scenario: Each resource from the Echo calls for another
      Given Player 1 has Example Echo (EX 91)
      Then Player 1 cannot resolve the first Rey die
      When Player 1 resolves the second Rey die on Hired Gun
      Then Hired Gun has 1 damage

    Scenario: Each resource from the Omen must wait for another
      Given Player 1 has Example Omen (EX 92)
      Then Player 1 cannot resolve the first Rey die
      When Player 1 resolves the second Rey die on Hired Gun
      Then Hired Gun has 1 damage
