Feature: Display of Power supports
  What the supports of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.scythe-dop12
  Rule: Scythe's special blanks any die, and then turns an Inquisitor or Sith die
    The two turns on [[DoP 12]] are
    [[abilities.as-much-as-possible|independent and mandatory]]. Either may be made in any
    pool. The second needs [[choose-target.must-be-valid|a die with one of those subtypes]].

    Scenario Outline: Scythe blanks a trooper and turns <name>
      Given Player 1 has <name> (<number>) and Scythe (DoP 12)
      And the Scythe die shows special
      And the <name> die shows blank
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Scythe die, choosing the Death Trooper die, then blank, then the <name> die, then 2 melee
      Then the Death Trooper die shows blank
      And the <name> die shows 2 melee
      But Player 1 could not have chosen the Death Trooper die, then blank, then the Death Trooper die, then 1 disrupt for Scythe

      Examples:
        | name           | number |
        | Seventh Sister | EaW 10 |
        | Darth Vader    | AW 10  |

    Scenario: With no Inquisitor or Sith die, the blank still happens
      Given Player 1 has Nightsister (AW 12) and Scythe (DoP 12)
      And the Scythe die shows special
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Scythe die, choosing the Death Trooper die, then blank
      Then the Death Trooper die shows blank

  @id:card.executor-dop23
  Rule: Executor's power action bombards or destroys a support
    [[DoP 23]] rolls in a [[WotF 33]] die, or discards a support for 2 resources. Resolving a
    Red leader's die lets it exhaust to roll one in too.

    Scenario: The bombardment die rolls in
      Given Player 1 has Executor (DoP 23)
      And Player 1 brings a Planetary Bombardment (WotF 33) die
      When Player 1 takes the power action on Executor, choosing the first option (roll)
      Then the Planetary Bombardment die is in Player 1's pool

    Scenario: Two resources discard the Headhunter
      Given Player 1 has Executor (DoP 23)
      And Player 1 has 2 resources
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Executor, choosing the second option (discard), then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Player 1 has 0 resources

    Scenario: A Red leader's die calls in the bombardment, and a trooper's does not
      Given Player 1 has Tiaan Jerjerrod (DoP 18), First Order Stormtrooper (AW 2) and Executor (DoP 23)
      And Player 1 brings a Planetary Bombardment (WotF 33) die
      And the First Order Stormtrooper die shows 1 resource
      And the Tiaan Jerjerrod die shows 1 disrupt
      When Player 1 resolves the First Order Stormtrooper die
      Then Executor is ready
      When Player 2 passes
      And Player 1 resolves the Tiaan Jerjerrod die
      And Player 1 uses Executor
      Then the Planetary Bombardment die is in Player 1's pool
      And Executor is exhausted

  @id:card.imperial-checkpoint-dop24
  Rule: Imperial Checkpoint activates on the opponent's turn, and costs you no action
    [[DoP 24]] [[triggered.condition|answers]] the activation of an opposing character, and not
    that of a support or of your own character.

    Scenario: Only the opposing character opens the checkpoint
      Given Player 1 has Death Trooper (SoR 1) and Imperial Checkpoint (DoP 24)
      And Player 2 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 activates Death Trooper
      Then Imperial Checkpoint is ready
      When Player 2 activates Padawan
      And Player 1 uses Imperial Checkpoint
      And the Imperial Checkpoint die rolls 2 ranged
      Then Imperial Checkpoint is exhausted
      And the Imperial Checkpoint die shows 2 ranged
      And it is Player 1's turn

  @id:card.seeker-droid-dop25
  Rule: Seeker Droid readies when its discard hits anything but an event
    [[DoP 25]] resolves a discard die of yours [[through-cards.normal-effect|as usual]] and
    adds 1 damage. With no such die it deals none.

    Scenario Outline: The droid finds <card> and ends <state>
      Given Player 1 has Nightsister (AW 12) and Seeker Droid (DoP 25)
      And the Nightsister die shows 1 discard
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 takes the action on Seeker Droid, choosing the Nightsister die, then Padawan
      And <card> is picked at random
      Then <card> is in Player 2's discard pile
      And Padawan has 1 damage
      And Seeker Droid is <state>

      Examples:
        | card    | state     |
        | Jetpack | ready     |
        | Dodge   | exhausted |

    Scenario: A disrupt side does not feed the droid
      Given Player 1 has Nightsister (AW 12) and Seeker Droid (DoP 25)
      And the Nightsister die shows 1 disrupt
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Seeker Droid
      Then Padawan has 0 damage
      And the Nightsister die shows 1 disrupt

  @id:card.stranded-dop26
  Rule: Stranded counts leftover dice before upkeep returns them
    [[DoP 26]] resolves ahead of [[upkeep.return-dice|that step]]. It counts the whole pool of
    the chosen character's player, and deals 2 at most.

    Scenario: Three leftover dice deal 2 to a character that owns none of them
      Given Player 1 has Death Trooper (SoR 1) and Stranded (DoP 26)
      And Player 2 has elite Finn (AW 45), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And the first Finn die, the second Finn die and the Z-95 Headhunter die are in Player 2's pool
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Padawan for Stranded
      Then Padawan has 2 damage

    Scenario: One leftover die deals 1, and your own do not add to it
      Given Player 1 has Death Trooper (SoR 1) and Stranded (DoP 26)
      And the Death Trooper die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Padawan for Stranded
      Then Padawan has 1 damage
      And Death Trooper has 0 damage

  @id:card.first-light-dop39
  Rule: First Light draws even against an empty hand, and rolls a die of any Qi'ra
    The discard and the draw on [[DoP 39]]
    [[abilities.as-much-as-possible|do not depend on each other]]. Its power action takes
    [[card-titles.any-version|any version]] of Qi'ra that you control, ready or exhausted.
    Her die may be in [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: First Light arrives, takes a card and draws one
      Given Player 1 holds First Light (DoP 39)
      And Player 1 has 3 resources
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays First Light
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 1 holds 1 card

    Scenario: First Light draws with nothing to discard
      Given Player 1 holds First Light (DoP 39)
      And Player 1 has 3 resources
      When Player 1 plays First Light
      Then First Light is in play
      And Player 1 holds 1 card

    Scenario: An exhausted Qi'ra of another set rolls one die
      Given Player 1 has elite Qi'ra (AtG 135) and First Light (DoP 39)
      And Qi'ra is exhausted
      When Player 1 takes the power action on First Light, choosing the first Qi'ra die
      And the first Qi'ra die rolls 2 ranged
      Then the first Qi'ra die shows 2 ranged
      And Player 1's pool has 1 die

    Scenario: An opposing Qi'ra rolls nothing
      Given Player 1 has First Light (DoP 39)
      And Player 2 has Qi'ra (DoP 32)
      When Player 1 takes the power action on First Light
      Then the Qi'ra die is on its card

    Scenario: Qi'ra's die is fetched out of the opponent's pool
      Given Player 1 has Qi'ra (DoP 32) and First Light (DoP 39)
      And the Qi'ra die is in Player 2's pool
      When Player 1 takes the power action on First Light
      Then the Qi'ra die is in Player 1's pool

  @id:card.hylobon-enforcers-dop40
  Rule: Hylobon Enforcers reroll only damage, but their special removes any opposing die
    The reroll on [[DoP 40]] needs [[choose-target.must-be-valid|an opposing damage die]]. One
    of the two special sides has [[die-costs.indirect|an indirect cost]], and does the same as
    the other.

    Scenario: The enforcers reroll a damage die, and then bleed to remove a resource die
      Given Player 1 has Pirate Loyalist (RM 27) and Hylobon Enforcers (DoP 40)
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Death Trooper (SoR 1) and Padawan (AW 36)
      And the Death Trooper die shows 2 ranged
      And the Padawan die shows 1 resource
      When Player 1 activates Hylobon Enforcers
      And the Hylobon Enforcers die rolls special costing 1 indirect
      And Player 1 uses Hylobon Enforcers, choosing the Death Trooper die
      Then the Death Trooper die shows blank
      But Player 1 could not have used Hylobon Enforcers, choosing the Padawan die
      And Player 1 could not have used Hylobon Enforcers, choosing the Pirate Loyalist die
      When Player 2 passes
      And Player 1 resolves the Hylobon Enforcers die, choosing the Padawan die
      Then the Padawan die is on its card
      And Pirate Loyalist has 1 damage
      But Player 1 could not have chosen the Pirate Loyalist die for Hylobon Enforcers

  @id:card.guardians-of-peace-dop51
  Rule: Guardians Of Peace needs a reroll side, and counts dice to set its shields
    [[DoP 51]] gives 2 shields in place of 1 once you have rerolled three dice
    [[ruling.guardians-of-peace-dop51.counts-whole-turn|in the turn]].
    [[reroll.discard-to-reroll|Discarding to reroll]] does not set it off.

    Background:
      Given Player 1 has The Daughter (DoP 46), Padawan (AW 36) and Guardians Of Peace (DoP 51)
      And the Daughter die shows 3 reroll
      And the Padawan die shows blank
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Two dice rerolled give 1 shield
      When Player 1 resolves the Daughter die, choosing the Padawan die and the Death Trooper die
      And Player 1 uses Guardians Of Peace, choosing Padawan
      Then Padawan has 1 shield
      And Guardians Of Peace is exhausted

    Scenario: Three dice rerolled give 2
      When Player 1 resolves the Daughter die, choosing the Padawan die, the Death Trooper die and the First Order Stormtrooper die
      And Player 1 uses Guardians Of Peace, choosing Padawan
      Then Padawan has 2 shields

    Scenario: The reroll action gives none
      Given Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Padawan die
      Then Guardians Of Peace is ready
      And Padawan has 0 shields

  @id:card.morai-dop52
  Rule: Morai's shields arrive in time to block the damage that woke her
    [[DoP 52]] [[before-abilities.interrupt|interrupts]] damage to a Blue character of yours.
    That activation sets off her [[charm.place-token|Charm]]. If she is exhausted, her die
    [[then.after-may|cannot be resolved this way]].

    Background:
      Given Player 1 has Padawan (AW 36), Wookiee Warrior (EaW 41) and Morai (DoP 52)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Morai blocks 2 of 3 and charms the attacker
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Morai
      And the Morai die rolls 2 shield
      And Player 1 uses Morai
      And Player 1 chooses Padawan for the Morai die
      And Player 1 uses Charm on Morai, choosing Darth Vader
      Then Padawan has 1 damage and 0 shields
      And Morai is exhausted
      And Darth Vader has 1 charm token

    Scenario: Morai ignores a Yellow character
      When Player 2 resolves the Darth Vader die on Wookiee Warrior
      Then Wookiee Warrior has 3 damage
      And Morai is ready

    Scenario: An exhausted Morai cannot use the die that she already shows
      Given Morai is exhausted
      And the Morai die shows 2 shield
      When Player 2 resolves the Darth Vader die on Padawan
      Then Padawan has 3 damage
      And the Morai die shows 2 shield

  @id:card.echo-base-dop64
  Rule: Echo Base gives shields for the new value of any player's vehicle die
    [[DoP 64]] rerolls [[choose-target.must-be-valid|a vehicle die]], which stays in its pool.
    With none to reroll, [[then.needs-full-resolution|it gives no shields]].

    Scenario: An opposing Headhunter rerolls to a 2 and gives 2 shields
      Given Player 1 has Gungan Warrior (WotF 72) and Echo Base (DoP 64)
      And Player 2 has Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 3 ranged costing 1
      When Player 1 takes the action on Echo Base, choosing the Z-95 Headhunter die, then Gungan Warrior
      And the Z-95 Headhunter die rolls 2 ranged costing 1
      Then Gungan Warrior has 2 shields
      And the Z-95 Headhunter die shows 2 ranged costing 1
      And Echo Base is exhausted

    Scenario: A character die is no use to Echo Base
      Given Player 1 has Gungan Warrior (WotF 72) and Echo Base (DoP 64)
      And the Gungan Warrior die shows 2 indirect
      When Player 1 takes the action on Echo Base
      Then the Gungan Warrior die shows 2 indirect
      And Gungan Warrior has 0 shields

  @id:card.heras-prototype-b6-dop65
  Rule: Hera's Prototype B6 can load itself with damage and fire it later
    Resolving any side of [[DoP 65]] [[abilities.as-much-as-possible|must place]] a token on a
    support, itself included. The power action spends as many of its own tokens as you like. It
    has [[ambush.extra-action|Ambush]]. It [[choose-target.must-be-valid|cannot spend more]]
    than it has.

    Scenario: The B6 activates at once, and a resource side marks an opposing support
      Given Player 1 has Gungan Warrior (WotF 72)
      And Player 1 holds Hera's Prototype B6 (DoP 65)
      And Player 1 has 3 resources
      And Player 2 has Awakening (AW 124)
      When Player 1 plays Hera's Prototype B6
      And Player 1 activates Hera's Prototype B6
      And the Hera's Prototype B6 die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Hera's Prototype B6 die
      And Player 1 chooses Awakening for Hera's Prototype B6
      Then Awakening has 1 damage
      And Hera's Prototype B6 has 0 damage

    Scenario: The B6 takes a third token and fires two
      Given Player 1 has Hera's Prototype B6 (DoP 65)
      And Hera's Prototype B6 has 2 damage
      And the Hera's Prototype B6 die shows 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Hera's Prototype B6 die
      And Player 2 passes
      And Player 1 takes the power action on Hera's Prototype B6, choosing 2
      Then Death Trooper has 2 damage
      And Hera's Prototype B6 has 1 damage
      But Player 1 could not have chosen 4 for Hera's Prototype B6

  @id:card.phoenix-nest-dop66
  Rule: Phoenix Nest can be sacrificed while exhausted, and its die goes with it
    [[DoP 66]] is set aside and not discarded. An unresolved die
    [[dice-leaving-play.set-aside|leaves the pool]].

    Scenario: The exhausted carrier deals 3 for the opponent to share out
      Given Player 1 has Phoenix Nest (DoP 66)
      And Phoenix Nest is exhausted
      And the Phoenix Nest die shows 3 ranged
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      When Player 1 takes the action on Phoenix Nest
      And Player 2 assigns 2 to Death Trooper and 1 to Nightsister
      Then Death Trooper has 2 damage
      And Nightsister has 1 damage
      And Phoenix Nest is set aside
      And Player 1's pool is empty

  @id:card.chopper-dop77
  Rule: Chopper's die sets the limit for his removal, and is not spent
    [[DoP 77]] needs 1 resource and [[spotting.must-have-in-play|a Spectre of yours]] other
    than himself. His die must be [[showing.faceup-in-pool|in the pool]] to show a value. A die
    with a higher value is [[choose-target.must-be-valid|out of reach]].

    Background:
      Given Player 1 has Chopper (DoP 77)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 disrupt
      And the second Darth Vader die shows 3 melee

    Scenario: Chopper's 2 removes a 2, and not a 3
      Given Player 1 has Hera Syndulla (DoP 59)
      And the Hera Syndulla die shows blank
      And the Chopper die shows 2 melee
      And Player 1 has 1 resource
      When Player 1 takes the power action on Chopper, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      And the Chopper die shows 2 melee
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second Darth Vader die for Chopper

    Scenario: Chopper cannot spot himself
      Given Player 1 has Wookiee Warrior (EaW 41)
      And the Chopper die shows 2 melee
      And Player 1 has 1 resource
      When Player 1 takes the power action on Chopper
      Then Player 2's pool has 2 dice

    Scenario: Chopper removes nothing without the resource
      Given Player 1 has Hera Syndulla (DoP 59)
      And the Chopper die shows 2 melee
      When Player 1 takes the power action on Chopper
      Then Player 2's pool has 2 dice

    Scenario: A Chopper die on its card cannot even remove a blank
      Given Player 1 has Hera Syndulla (DoP 59)
      And the Hera Syndulla die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the power action on Chopper
      Then the Hera Syndulla die shows blank
      And Player 2's pool has 2 dice

  @id:card.twilek-resistance-fighter-dop78
  Rule: Twi'lek Resistance Fighter carries one weapon, and no other upgrade
    [[DoP 78]] stands in for a character only towards weapons, so equipment
    [[upgrades.attach-to-own-character|cannot go on it]]. A second weapon breaks its
    [[upgrades.limit-three|limit]] of one. A weapon can
    [[ruling.twilek-resistance-fighter-dop78.redeploy-on-discard|redeploy from it]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Twi'lek Resistance Fighter (DoP 78)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34)
      And Player 1 has 2 resources

    Scenario: The fighter takes a pistol and rolls its die
      Then Player 1 cannot play Survival Gear on Twi'lek Resistance Fighter
      When Player 1 plays DH-17 Blaster Pistol on Twi'lek Resistance Fighter
      And Player 2 passes
      And Player 1 activates Twi'lek Resistance Fighter
      Then the DH-17 Blaster Pistol die is in Player 1's pool

    Scenario: One of two weapons must go
      Given Punch Dagger (CONV 171) is attached to Twi'lek Resistance Fighter
      When Player 1 plays DH-17 Blaster Pistol on Twi'lek Resistance Fighter
      And Player 1 chooses Punch Dagger for the limit
      Then Punch Dagger is in Player 1's discard pile
      And DH-17 Blaster Pistol is attached to Twi'lek Resistance Fighter

  @id:card.ned-b-dop83
  Rule: NED-B can give his shields after he has activated
    [[DoP 83]] need not be ready to be set aside, but a die of his that is still in the pool
    [[dice-leaving-play.set-aside|is lost]].

    Scenario: NED-B rolls a blank and leaves 2 shields behind
      Given Player 1 has Padawan (AW 36) and NED-B (DoP 83)
      When Player 1 activates NED-B
      And Player 2 passes
      And Player 1 takes the action on NED-B, choosing Padawan
      Then Padawan has 2 shields
      And NED-B is set aside
      And Player 1's pool is empty

  @id:card.surprise-tactics-dop95
  Rule: Surprise Tactics takes the battlefield in upkeep, even from a player who claimed it
    [[DoP 95]] is not a claim and uses no Claim ability. It wins you
    [[action-phase.controller-first|the first turn]] of the next round.

    Background:
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Surprise Tactics (DoP 95)

    Scenario: The claimer loses the first turn, and no cards
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      And Player 1 passes
      And Player 1 uses Surprise Tactics
      Then Player 1 controls the battlefield
      And it is Player 1's turn
      And Surprise Tactics is set aside
      And Player 2's discard pile is empty

    Scenario: Declined, Surprise Tactics waits for another round
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      And Player 1 passes
      And Player 1 declines Surprise Tactics
      Then Player 2 controls the battlefield
      And Surprise Tactics is in play

  @id:card.tydirium-dop96
  Rule: The subtype from Tydirium lasts until the action phase ends
    [[DoP 96]] adds [[ruling.tydirium-dop96.character-subtypes-only|a character subtype]] to
    [[choose-target.must-be-valid|a unique character]] of any player, who keeps those that it had.

    Scenario: An opposing Han is a droid for one phase
      Given Player 1 has Death Trooper (SoR 1) and Tydirium (DoP 96)
      And Player 2 has Han Solo (AW 46) and Leia Organa (AW 28)
      When Player 1 activates Tydirium, choosing Han Solo, then droid
      Then Han Solo is a droid and a scoundrel
      But Player 1 could not have chosen Death Trooper, then droid for Tydirium
      When Player 2 passes
      And Player 1 passes
      Then Han Solo is not a droid

  @id:card.broken-horn-dop104
  Rule: Broken Horn adds its side's cost to the value, and you still pay that cost
    [[DoP 104]] needs Cikatro Vizago or a discard. Either kind of cost counts for the increase,
    and [[through-cards.pay-cost|neither is waived]].

    Scenario: With Vizago, 3 indirect costing 1 deals 4
      Given Player 1 has Cikatro Vizago (DoP 100) and Broken Horn (DoP 104)
      And the Broken Horn die shows 3 indirect costing 1
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Broken Horn, choosing the first option (spot)
      Then Death Trooper has 4 damage
      And Player 1 has 0 resources
      And Player 1 holds only Dodge

    Scenario: For a discard, 2 shields with an indirect cost become 3
      Given Player 1 has Wookiee Warrior (EaW 41) and Broken Horn (DoP 104)
      And the Broken Horn die shows 2 shield costing 1 indirect
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the power action on Broken Horn, choosing the second option (discard), then Dodge
      And Player 1 chooses Wookiee Warrior for the Broken Horn die
      Then Wookiee Warrior has 1 damage and 3 shields
      And Player 1 holds only Block

    Scenario: With no Vizago and no cards, the die stays
      Given Player 1 has Wookiee Warrior (EaW 41) and Broken Horn (DoP 104)
      And the Broken Horn die shows 1 resource
      When Player 1 takes the power action on Broken Horn, choosing the first option (spot)
      Then the Broken Horn die shows 1 resource
      And Player 1 has 0 resources

  @id:card.oola-dop105
  Rule: Oola activates without a die, and must reroll two dice if there are two
    [[DoP 105]] is an exception to the rule on [[activate.diceless-support|diceless supports]],
    which lets her use [[charm.place-token|Charm]]. The dice may come from any pools. With only
    one, [[abilities.as-much-as-possible|she rerolls that]]. She
    [[choose-target.must-be-valid|cannot stop at one]] if there are more.

    Scenario: Oola charms and rerolls a die in each pool
      Given Player 1 has Padawan (AW 36) and Oola (DoP 105)
      And the Padawan die shows blank
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 discard
      When Player 1 activates Oola
      And Player 1 uses Charm on Oola, choosing Nightsister
      And Player 1 chooses the Padawan die and the Death Trooper die for Oola
      And the Padawan die rolls 2 melee
      Then Oola is exhausted
      And Nightsister has 1 charm token
      And the Padawan die shows 2 melee
      And the Death Trooper die shows blank
      And the Nightsister die shows 1 discard
      But Player 1 could not have chosen the Death Trooper die for Oola

    Scenario: Oola rerolls the only die, though it is her player's
      Given Player 1 has Padawan (AW 36) and Oola (DoP 105)
      And the Padawan die shows 2 melee
      When Player 1 activates Oola
      And Player 1 declines Charm on Oola
      Then the Padawan die shows blank

  @id:card.kalikori-dop113
  Rule: Kalikori stores a shield for each Twi'lek or Kanan Jarrus that you activate
    A Twi'lek support counts for [[DoP 113]], and so does
    [[card-titles.any-version|any version]] of Kanan. The shields protect nobody until its
    action [[move.shields-count-as-gained|moves them]], two at most, to one character. A third
    shield [[choose-target.must-be-valid|must wait]].

    Scenario: Kanan and a Twi'lek support add shields, and others do not
      Given Player 1 has Kanan Jarrus (DoP 43), Padawan (AW 36), Twi'lek Resistance Fighter (DoP 78) and Kalikori (DoP 113)
      And Player 2 has Aayla Secura (DoP 56)
      When Player 1 activates Padawan
      And Player 2 activates Aayla Secura
      Then Kalikori has 0 shields
      When Player 1 activates Kanan Jarrus
      And Player 2 passes
      And Player 1 activates Twi'lek Resistance Fighter
      Then Kalikori has 2 shields

    Scenario: Two of three shields move to the Padawan
      Given Player 1 has Padawan (AW 36) and Kalikori (DoP 113)
      And Kalikori has 3 shields
      When Player 1 takes the action on Kalikori, choosing 2, then Padawan
      Then Padawan has 2 shields
      And Kalikori has 1 shield
      And Kalikori is exhausted
      But Player 1 could not have chosen 3, then Padawan for Kalikori

  @id:card.wuher-dop114
  Rule: Wuher's special does two different things out of three
    [[DoP 114]] cannot take one option twice. The die that he removes must be
    [[choose-target.must-be-valid|a droid's]]. He has [[charm.place-token|Charm]]. He may pick
    an option that [[choose-either.empty-option|will do nothing]].

    Background:
      Given Player 1 has Padawan (AW 36) and Wuher (DoP 114)
      And Padawan has 2 damage
      And Player 2 has Battle Droid (LEG 9), Death Trooper (SoR 1) and Dark Trooper (HS 21)
      And the Battle Droid die shows 1 ranged
      And the Death Trooper die shows 2 ranged
      And the Dark Trooper die shows 3 ranged

    Scenario: Wuher charms, and then heals and gains a resource
      When Player 1 activates Wuher
      And the Wuher die rolls special
      And Player 1 uses Charm on Wuher, choosing Death Trooper
      And Player 2 passes
      And Player 1 resolves the Wuher die, choosing the first option (heal) and the third option (resource), then Padawan
      Then Death Trooper has 1 charm token
      And Padawan has 1 damage
      And Player 1 has 1 resource
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the third option and the third option for Wuher

    Scenario: Wuher throws out a droid
      Given the Wuher die shows special
      When Player 1 resolves the Wuher die, choosing the second option (droid) and the third option (resource), then the Dark Trooper die
      Then the Dark Trooper die is on its card
      And Padawan has 2 damage
      But Player 1 could not have chosen the second option and the third option, then the Death Trooper die for Wuher
