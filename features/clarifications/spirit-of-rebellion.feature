Feature: Spirit of Rebellion clarifications
  Official rulings on single cards of Spirit of Rebellion, in order of title. The cards'
  text is unchanged; each ruling says how the rules apply to it.

  Source: arh-1.07, Card clarifications, Spirit of Rebellion

  @id:ruling.asajj-ventress-sor9.additional-discard
  Rule: Asajj Ventress costs the opponent a second card
    The card [[reroll.discard-to-reroll|discarded to reroll]] stays discarded, and [[SoR 9]] takes
    one more on top of it. She does not make the opponent swap it for a different card.

    Source: arh-1.07, Card clarifications, Asajj Ventress

    Scenario: One reroll costs two cards
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 1 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      And Player 2 has Asajj Ventress (SoR 9)
      When Player 1 discards Dodge to reroll the Death Trooper die
      And the Death Trooper die rolls 2 ranged
      And Player 2 uses Asajj Ventress
      And Player 1 chooses Block for Asajj Ventress
      Then Dodge and Block are in Player 1's discard pile
      And Player 1 holds only Aim
      And the Death Trooper die shows 2 ranged

  @id:ruling.ascension-gun-sor59.set-aside-battlefields-only
  Rule: Ascension Gun reaches only a battlefield that was brought and set aside
    The special on [[SoR 59]] [[choose-target.must-be-valid|must pick]] a battlefield in a
    [[set-aside.defeated-and-unused|set-aside zone]], whoever brought it. The one in use is no
    target, and neither is one from your collection.

    Source: arh-1.07, Card clarifications, Ascension Gun

    Scenario: The opponent's unused battlefield gives a shield
      Given Player 1 has Death Trooper (SoR 1)
      And Ascension Gun (SoR 59) is attached to Death Trooper
      And the Ascension Gun die shows special
      And the battlefield is Command Center (AW 165)
      And Player 2 brings Echo Base (AW 166)
      When Player 1 resolves the Ascension Gun die, choosing Echo Base
      And Player 1 chooses Death Trooper for Echo Base
      Then Death Trooper has 1 shield
      And the battlefield is Command Center
      But Player 1 could not have chosen Command Center for Ascension Gun

    Scenario: With no battlefield set aside, the special does nothing
      Given Player 1 has Death Trooper (SoR 1)
      And Ascension Gun (SoR 59) is attached to Death Trooper
      And the Ascension Gun die shows special
      And the battlefield is Command Center (AW 165)
      When Player 1 resolves the Ascension Gun die
      Then the Ascension Gun die is on its card
      And Player 2's discard pile is empty

  @id:ruling.blackmail-sor23.triggers-on-reroll
  Rule: Blackmail can be bought off each time that you reroll it
    [[rolling.includes-rerolls|A reroll is a roll]], so each of yours gives an opponent a new
    chance to hand over 1 resource and remove the [[SoR 23]] die, even if they turned down the
    last. The card says "you roll", so an opponent's reroll gives none.

    Source: arh-1.07, Card clarifications, Blackmail

    Scenario: The opponent ignores a blank and pays after the reroll
      Given Player 1 has Death Trooper (SoR 1)
      And Blackmail (SoR 23) is attached to Death Trooper
      And Player 1 holds Dodge (AW 155)
      And Player 2 has 1 resource
      When Player 1 activates Death Trooper
      And Player 2 declines Blackmail
      And Player 2 passes
      And Player 1 discards Dodge to reroll the Blackmail die
      And the Blackmail die rolls 3 discard
      And Player 2 uses Blackmail
      Then the Blackmail die is on its card
      And Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: Turning the die is not rolling it
      Given Player 1 has Luke Skywalker (AW 35)
      And Blackmail (SoR 23) is attached to Luke Skywalker
      And the Luke Skywalker die shows 1 focus
      And the Blackmail die shows blank
      And Player 2 has 1 resource
      When Player 1 resolves the Luke Skywalker die, choosing the Blackmail die, then 3 discard
      Then the Blackmail die shows 3 discard
      And Player 2 has 1 resource

    Scenario: An opponent who rerolls the die cannot buy it off
      Given Player 1 has Death Trooper (SoR 1)
      And Blackmail (SoR 23) is attached to Death Trooper
      And the Blackmail die shows 2 discard
      And Player 2 has Nightsister (AW 12)
      And Player 2 has 1 resource
      When Player 2 takes the action on Nightsister, choosing the Blackmail die
      And the Blackmail die rolls 3 discard
      Then the Blackmail die shows 3 discard
      And Player 2 has 1 resource

  @id:ruling.c-3po-sor30.cost-still-paid
  Rule: C-3PO does not waive a die's resource cost
    [[SoR 30]] only swaps the symbol that the die resolves as. The side's
    [[through-cards.pay-cost|cost is still due]], and a die that you
    [[die-costs.cannot-pay|cannot pay for]] cannot be [[choose-target.must-be-valid|picked]].

    Source: arh-1.07, Card clarifications, C-3PO

    Scenario: Three ranged become three shields, for 1 resource
      Given Player 1 has Han Solo (AW 46) and C-3PO (SoR 30)
      And the Han Solo die shows 3 ranged costing 1
      And the C-3PO die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the action on C-3PO, choosing the Han Solo die
      And Player 1 chooses shield, then Han Solo for the Han Solo die
      Then Han Solo has 3 shields
      And Player 1 has 0 resources

    Scenario: With no resources, only the side without a cost will do
      Given Player 1 has Han Solo (AW 46), Rebel Trooper (AW 30) and C-3PO (SoR 30)
      And the Han Solo die shows 3 ranged costing 1
      And the Rebel Trooper die shows 2 ranged
      And the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the Rebel Trooper die
      And Player 1 chooses resource for the Rebel Trooper die
      Then Player 1 has 2 resources
      But Player 1 could not have chosen the Han Solo die for C-3PO

  @id:ruling.c-3po-sor30.modifier-stays-modifier
  Rule: C-3PO cannot resolve a modifier
    A plus side keeps its plus under any symbol. [[SoR 30]] resolves one die, and a
    [[through-cards.no-lone-modifier|modifier cannot go alone]], so it is
    [[choose-target.must-be-valid|no target]] for him.

    Source: arh-1.07, Card clarifications, C-3PO

    Scenario: A plain 1 becomes a resource and a +2 does not
      Given Player 1 has Rebel Trooper (AW 30) and C-3PO (SoR 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the Rebel Trooper die
      And Player 1 chooses resource for the Rebel Trooper die
      Then Player 1 has 1 resource
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for C-3PO

  @id:ruling.c-3po-sor30.as-special-value-zero
  Rule: C-3PO can resolve a die as a special, with a value of 0
    Special is a symbol like the others, so [[SoR 30]] can pick it and use the special on the
    die's card. It is the one case in which the die loses its value, because
    [[special.value-fixed|a special is always 0]]. That matters to a card such as [[SoR 47]],
    which looks for a value of 2.

    Source: arh-1.07, Card clarifications, C-3PO

    Scenario: A 3 resolved as a special does only what the special says
      Given Player 1 has Black One (AW 32) and C-3PO (SoR 30)
      And the Black One die shows 3 ranged
      And the C-3PO die shows blank
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the action on C-3PO, choosing the Black One die
      And Player 1 chooses special, then Death Trooper for the Black One die
      And the Black One die rolls 2 shield
      Then Death Trooper has 1 damage
      And the Black One die shows 2 shield

    Scenario: The same 3 resolved as melee keeps its value
      Given Player 1 has Black One (AW 32) and C-3PO (SoR 30)
      And the Black One die shows 3 ranged
      And the C-3PO die shows blank
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the action on C-3PO, choosing the Black One die
      And Player 1 chooses melee, then Death Trooper for the Black One die
      Then Death Trooper has 3 damage

    Scenario: A 2 resolved as a special is no 2, so the Freighter stays
      Given Player 1 has Smuggling Freighter (SoR 47) and C-3PO (SoR 30)
      And the Smuggling Freighter die shows 2 disrupt
      And the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the Smuggling Freighter die
      And Player 1 chooses special for the Smuggling Freighter die
      Then the Smuggling Freighter die is on its card
      And Smuggling Freighter is in play

    Scenario: The same 2 resolved as resources sends the Freighter to the deck
      Given Player 1 has Smuggling Freighter (SoR 47) and C-3PO (SoR 30)
      And the Smuggling Freighter die shows 2 disrupt
      And the C-3PO die shows blank
      When Player 1 takes the action on C-3PO, choosing the Smuggling Freighter die
      And Player 1 chooses resource for the Smuggling Freighter die
      Then Player 1 has 2 resources
      And Player 1's deck starts with Smuggling Freighter

  @id:ruling.carbon-freezing-chamber-sor151.die-outside-pool
  Rule: Carbon-freezing Chamber can freeze a die that is on its card
    The claim on [[SoR 151]] picks any [[character-die.matches-character|character die]], in a
    pool or [[dice-on-cards.rest-on-card|not]]. The die sits out the next round, though its
    character still activates and rolls the rest.

    Source: arh-1.07, Card clarifications, Carbon-Freezing Chamber

    Scenario: An unrolled die misses the next round
      Given the battlefield is Carbon-freezing Chamber (SoR 151)
      And Player 2 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      When Player 1 claims the battlefield, choosing the Death Trooper die
      And Player 2 passes
      And Player 1 passes
      And Player 2 activates Death Trooper
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the Death Trooper die is on its card
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: The die can still be rolled in the round of the claim
      Given the battlefield is Carbon-freezing Chamber (SoR 151)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 claims the battlefield, choosing the Death Trooper die
      And Player 2 activates Death Trooper
      And the Death Trooper die rolls 2 ranged
      Then the Death Trooper die shows 2 ranged

  @id:ruling.cargo-hold-sor152.move-over-limit
  Rule: Cargo Hold can move an upgrade to a character that has three
    A full character is [[move.attachments-to-full|still a destination]] for [[SoR 152]]. Its
    controller then [[upgrades.limit-three|discards one of the four]], whoever made the claim.

    Source: arh-1.07, Card clarifications, Cargo Hold

    Scenario: The opponent is made to discard down to three
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54), Survival Gear (AW 34) and Overkill (SoR 33) are attached to Death Trooper
      And Jetpack (AW 66) is attached to First Order Stormtrooper
      When Player 1 claims the battlefield, choosing Jetpack, then Death Trooper
      And Player 2 chooses Survival Gear for the limit
      Then Jetpack, DH-17 Blaster Pistol and Overkill are attached to Death Trooper
      And Survival Gear is in Player 2's discard pile

  @id:ruling.cargo-hold-sor152.ignores-play-restrictions
  Rule: Cargo Hold ignores the upgrade's play restriction
    [[SoR 152]] moves the upgrade, and [[move.ignores-restrictions|moving is not playing]]. An
    upgrade marked [[play-restrictions.color-character|for Blue characters]] can end up on a
    Red one and stay there.

    Source: arh-1.07, Card clarifications, Cargo Hold

    Scenario: Force Choke cannot be played on a trooper but can be moved to him
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on Death Trooper
      When Player 1 plays Force Choke on Nightsister
      And Player 2 passes
      And Player 1 claims the battlefield, choosing Force Choke, then Death Trooper
      Then Force Choke is attached to Death Trooper

  @id:ruling.destiny-sor101.no-before-discounts
  Rule: A discount cannot stretch Destiny to a dearer card
    [[SoR 101]] compares the dice removed with the card's cost [[choose-target.must-be-valid|when you pick it]].
    A "before you play" discount such as [[AW 150]] [[play-card.apply-modifiers|comes later]],
    too late to bring a card within reach.

    Source: arh-1.07, Card clarifications, Destiny

    Scenario: A value of 2 does not buy a Lightsaber, discount or no
      Given Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Destiny (SoR 101), Lightsaber (AW 59) and Survival Gear (AW 34)
      When Player 1 plays Destiny, choosing the Luke Skywalker die, then Survival Gear, then Luke Skywalker
      Then Survival Gear is attached to Luke Skywalker
      But Player 1 could not have chosen the Luke Skywalker die, then Lightsaber, then Luke Skywalker for Destiny

    Scenario: A value of 3 buys it
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Destiny (SoR 101) and Lightsaber (AW 59)
      When Player 1 plays Destiny, choosing the Luke Skywalker die, then Lightsaber, then Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And the Luke Skywalker die is on its card

  @id:ruling.director-krennic-sor3.die-from-set-aside
  Rule: Director Krennic's Death Trooper die comes from the set-aside zone
    [[SoR 3]] rolls a [[SoR 1]] die only if there is one in your
    [[set-aside.referenced|set-aside zone]]. The ruling is not repeated in arh-1.07, whose
    rules for the set-aside zone give the same result.

    Source: ffg-1.7, Card clarifications, Director Krennic

    Scenario: The spare die rolls in, and is set aside again once resolved
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Director Krennic
      And the Death Trooper die rolls 2 ranged
      And Player 2 passes
      And Player 1 resolves the Death Trooper die on Hired Gun
      Then Hired Gun has 2 damage
      And the Death Trooper die is set aside

    Scenario: With no spare die he rolls only his own
      Given Player 1 has Director Krennic (SoR 3)
      When Player 1 activates Director Krennic
      Then Player 1's pool has 1 die

  @id:ruling.director-krennic-sor3.needs-extra-dice
  Rule: Director Krennic cannot borrow the die of a Death Trooper on the team
    A [[SoR 3]] team that fields a [[SoR 1]] must [[set-aside.referenced|bring one more die]] for
    him. The trooper's own die [[dice-on-cards.rest-on-card|stays on its card]] until the
    trooper activates.

    Source: ffg-1.7, Card clarifications, Director Krennic

    Scenario: The trooper's die stays where it is
      Given Player 1 has Director Krennic (SoR 3) and Death Trooper (SoR 1)
      When Player 1 activates Director Krennic
      Then the Death Trooper die is on its card
      And Player 1's pool has 1 die

    Scenario: A further die is rolled beside it
      Given Player 1 has Director Krennic (SoR 3) and Death Trooper (SoR 1)
      And Player 1 brings a Death Trooper (SoR 1) die
      When Player 1 activates Director Krennic
      And the second Death Trooper die rolls 2 ranged
      Then the second Death Trooper die shows 2 ranged
      And the first Death Trooper die is on its card

  @id:ruling.fn-2199-sor2.unresolved-die-stays
  Rule: A weapon die that FN-2199 does not resolve stays in the pool
    [[SoR 2]] offers to resolve the die at once, and you may decline. The die then
    [[activate.resolve-later|waits in the pool]] like any other die.

    Source: arh-1.07, Card clarifications, FN-2199

    Scenario: The die is kept and resolved a turn later
      Given Player 1 has FN-2199 (SoR 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays DH-17 Blaster Pistol on FN-2199
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 declines FN-2199
      Then the DH-17 Blaster Pistol die shows 1 ranged
      When Player 2 passes
      And Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 1 damage

  @id:ruling.force-illusion-sor135.short-deck-blocks-nothing
  Rule: Force Illusion blocks nothing if the deck has too few cards
    [[SoR 135]] needs one card for each point of damage, and there is no partial block. The
    cards are lost, they block none of the damage, and the upgrade stays because its
    [[then.needs-full-resolution|"then"]] is not reached.

    Source: arh-1.07, Card clarifications, Force Illusion

    Scenario: Two cards do not stop any of three damage
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Death Trooper (SoR 1)
      And Force Illusion (SoR 135) is attached to Death Trooper
      And Player 2's deck has 2 cards
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      And Player 2 uses Force Illusion
      Then Death Trooper has 3 damage
      And Player 2's deck is empty
      And Force Illusion is attached to Death Trooper

    Scenario: Three cards stop it all
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Death Trooper (SoR 1)
      And Force Illusion (SoR 135) is attached to Death Trooper
      And Player 2's deck has 3 cards
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      And Player 2 uses Force Illusion
      Then Death Trooper has 0 damage
      And Player 2's deck is empty
      And Force Illusion is in Player 2's discard pile

  @id:ruling.force-illusion-sor135.order-with-shields
  Rule: Force Illusion blocks before or after shields, as its controller likes
    [[SoR 135]] and shields [[shields.order-with-other-blocks|block at the same moment]]. Put the
    upgrade first to keep the shields, or the shields first to discard fewer cards.

    Source: arh-1.07, Card clarifications, Force Illusion

    Scenario: The illusion goes first and the shields are kept
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Death Trooper (SoR 1)
      And Force Illusion (SoR 135) is attached to Death Trooper
      And Death Trooper has 2 shields
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      And Player 2 puts Force Illusion before the shields on Death Trooper
      And Player 2 uses Force Illusion
      Then Death Trooper has 0 damage and 2 shields
      And Player 2's deck has 7 cards

    Scenario: The shields go first and one card covers the rest
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Death Trooper (SoR 1)
      And Force Illusion (SoR 135) is attached to Death Trooper
      And Death Trooper has 2 shields
      When Player 1 resolves the Luke Skywalker die on Death Trooper
      And Player 2 puts the shields on Death Trooper before Force Illusion
      And Player 2 uses Force Illusion
      Then Death Trooper has 0 damage and 0 shields
      And Player 2's deck has 9 cards

  @id:ruling.force-lightning-sor14.opponents-blank
  Rule: Force Lightning can remove an opponent's blank
    The special on [[SoR 14]] does not say whose die, so a blank
    [[removing-dice.pool-only|in any pool]] pays for the reroll. With no blank removed, the
    die goes back to its card as usual.

    Source: arh-1.07, Card clarifications, Force Lightning

    Scenario: The opponent's blank buys the reroll
      Given Player 1 has Nightsister (AW 12)
      And Force Lightning (SoR 14) is attached to Nightsister
      And the Force Lightning die shows special
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      When Player 1 resolves the Force Lightning die, choosing Death Trooper, then the Death Trooper die
      And the Force Lightning die rolls 2 ranged
      Then Death Trooper has 1 damage
      And the Death Trooper die is on its card
      And the Force Lightning die shows 2 ranged

    Scenario: With no blank showing there is no reroll
      Given Player 1 has Nightsister (AW 12)
      And Force Lightning (SoR 14) is attached to Nightsister
      And the Force Lightning die shows special
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Force Lightning die on Death Trooper
      Then Death Trooper has 1 damage
      And the Force Lightning die is on its card

  @id:ruling.momentum-shift-sor129.no-room-for-shield
  Rule: Momentum Shift takes a shield even if you have no room for it
    When each of your characters has 3 shields, [[SoR 129]] still
    [[move.shields-to-full|moves one to a full character]]. The opponent loses it and you
    discard the surplus. arh-1.07 drops the older ruling to the contrary.

    Rule until ffg-1.7: Momentum Shift takes no shield if you have no room for it
    When each of your characters has 3 shields, [[SoR 129]]
    [[move.shields-to-full|moves nothing]], and the opponent keeps the shield.

    Source: ffg-1.7, Card clarifications, Momentum Shift; arh-1.07, Part 8, Move

    @until:ffg-1.7
    Scenario: The opponent kept the shield
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 3 shields
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 plays Momentum Shift
      Then Death Trooper has 1 shield
      And Luke Skywalker has 3 shields

    @since:arh-1.07
    Scenario: The opponent loses the shield and nobody keeps it
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 3 shields
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 plays Momentum Shift
      Then Death Trooper has 0 shields
      And Luke Skywalker has 3 shields

    Scenario: With room, the shield changes sides
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 2 shields
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 plays Momentum Shift
      Then Death Trooper has 0 shields
      And Luke Skywalker has 3 shields

  @id:ruling.my-ally-is-the-force-sor105.focus-turns-itself
  Rule: My Ally Is The Force lets a focus die turn itself
    [[SoR 105]] leaves the resolved die in the pool, so its own [[focus.turns-dice|focus]] can
    turn it to a side worth keeping. Without the event the die would
    [[resolve-dice.return-to-card|return to its card]].

    Source: arh-1.07, Card clarifications, My Ally Is The Force

    Scenario: Luke's focus becomes 3 melee
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 1 focus
      And Player 1 holds My Ally Is The Force (SoR 105)
      And Player 1 has 2 resources
      When Player 1 plays My Ally Is The Force, choosing the Luke Skywalker die
      And Player 1 chooses the Luke Skywalker die, then 3 melee for the Luke Skywalker die
      Then the Luke Skywalker die shows 3 melee
      And Player 1 has 1 extra action

  @id:ruling.premonitions-sor131.opponents-copy
  Rule: Premonitions can play the card stacked on an opponent's copy
    "Another copy" of [[SoR 131]] includes one that an opponent set aside. You play their
    stacked card [[free.no-cost|for free]], and their copy goes to
    [[out-of-play.owner-only|their discard pile]], as does a stacked event. The ruling's "discard
    it" could mean either card; we let a support or upgrade stay in play under your control.

    Source: arh-1.07, Card clarifications, Premonitions

    Scenario: The opponent's Mobilize pays the wrong player
      Given Player 1 holds Premonitions (SoR 131)
      And Player 2 holds Premonitions (SoR 131) and Mobilize (TPG 14)
      When Player 2 plays Premonitions, choosing the first option (stack a card), then Mobilize
      And Player 1 plays Premonitions, choosing the second option (play a stacked card), then Player 2's Premonitions
      Then Player 1 has 4 resources
      And Player 2's Premonitions and Mobilize are in Player 2's discard pile
      And Player 1's Premonitions is in Player 1's discard pile

    @house
    Scenario: A stacked support stays with the player who played it
      Given Player 1 holds Premonitions (SoR 131)
      And Player 2 holds Premonitions (SoR 131) and AT-ST (AW 5)
      When Player 2 plays Premonitions, choosing the first option (stack a card), then AT-ST
      And Player 1 plays Premonitions, choosing the second option (play a stacked card), then Player 2's Premonitions
      Then AT-ST is in play
      And Player 1 controls AT-ST
      And Player 2's Premonitions is in Player 2's discard pile

  @id:ruling.premonitions-sor131.no-peeking
  Rule: The card on an opponent's Premonitions stays hidden until you play yours
    The card is stacked face down, an exception to
    [[set-aside.open-during-play|set-aside cards being public]]. You must commit your own
    [[SoR 131]] without knowing what it will play.

    Source: arh-1.07, Card clarifications, Premonitions

    Scenario: Holding a copy gives no look at the stacked card
      Given Player 1 holds Premonitions (SoR 131)
      And Player 2 holds Premonitions (SoR 131) and Mobilize (TPG 14)
      When Player 2 plays Premonitions, choosing the first option (stack a card), then Mobilize
      Then Mobilize is under Player 2's Premonitions
      And Player 1 can see Player 2's Premonitions
      But Player 1 cannot see Mobilize
      When Player 1 plays Premonitions, choosing the second option (play a stacked card), then Player 2's Premonitions
      Then Player 1 can see Mobilize

  @id:ruling.premonitions-sor131.unplayable-card-discarded
  Rule: A card that Premonitions cannot play is discarded
    [[SoR 131]] waives the cost, not a [[play-restrictions.only|play restriction]]. If that is
    not met, the stacked card goes to its owner's discard pile with no effect; it does not
    wait for another try.

    Source: arh-1.07, Card clarifications, Premonitions

    Scenario: Without the battlefield, the stacked event is lost
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds 2 copies of Premonitions (SoR 131) and Dug in (AW 139)
      And Player 2 controls the battlefield
      When Player 1 plays the first Premonitions, choosing the first option (stack a card), then Dug in
      And Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option (play a stacked card), then the first Premonitions
      Then Luke Skywalker has 0 shields
      And Dug in is in Player 1's discard pile

    Scenario: With the battlefield, it is played
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds 2 copies of Premonitions (SoR 131) and Dug in (AW 139)
      When Player 1 plays the first Premonitions, choosing the first option (stack a card), then Dug in
      And Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option (play a stacked card), then the first Premonitions
      Then Luke Skywalker has 3 shields

  @id:ruling.salvo-sor121.cost-paid-once
  Rule: Salvo pays a die's cost once
    [[SoR 121]] resolves the die a single time with many targets, so its
    [[through-cards.pay-cost|resource cost]] is paid once and each opposing character is dealt
    the full value.

    Source: arh-1.07, Card clarifications, Salvo

    Scenario: One resource covers both targets
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 holds Salvo (SoR 121)
      And Player 1 has 4 resources
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      When Player 1 plays Salvo, choosing the Hired Gun die
      Then Death Trooper has 3 damage
      And First Order Stormtrooper has 3 damage
      And Player 1 has 1 resource

  @id:ruling.training-sor125.die-from-set-aside
  Rule: Training needs a spare die in the set-aside zone
    [[SoR 125]] takes the character's second die from those that you
    [[set-aside.extra-dice|brought as spares]]. With none there, the upgrade is attached and
    does nothing.

    Source: arh-1.07, Card clarifications, Training

    Scenario: A spare die makes the trooper elite
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on Death Trooper
      Then Death Trooper is elite
      And the second Death Trooper die is on its card

    Scenario: With no spare he keeps one die
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on Death Trooper
      Then Training is attached to Death Trooper
      And Death Trooper has 1 die

  @id:ruling.training-sor125.second-copy-does-nothing
  Rule: A second Training adds no third die
    [[SoR 125]] makes its character [[point-value.elite-character|elite]], and one that is elite
    already gains nothing, however many spare dice you brought.

    Source: arh-1.07, Card clarifications, Training

    Scenario: Two copies give two dice
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 brings 2 Death Trooper (SoR 1) dice
      And Player 1 holds 2 copies of Training (SoR 125)
      And Player 1 has 4 resources
      When Player 1 plays the first Training on Death Trooper
      And Player 2 passes
      And Player 1 plays the second Training on Death Trooper
      Then Death Trooper has 2 dice
      And the third Death Trooper die is set aside

  @id:ruling.training-sor125.added-die-is-character-die
  Rule: The die that Training adds is a character die
    It matches the character, not [[SoR 125]]. Whatever affects a
    [[character-die.matches-character|character die]] affects it, and an effect on upgrade dice
    [[choose-target.must-be-valid|cannot pick it]].

    Source: arh-1.07, Card clarifications, Training

    Scenario: Frozen Wastes removes the added die
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      And the battlefield is Frozen Wastes (AW 168)
      When Player 1 plays Training on Death Trooper
      And Player 2 passes
      And Player 1 activates Death Trooper
      And Player 2 claims the battlefield, choosing the second Death Trooper die
      Then the second Death Trooper die is on its card
      And the second Death Trooper die matches Death Trooper
      And Player 1's pool has 1 die

    Scenario: An event that blanks an upgrade die cannot reach it
      Given Player 1 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      And Player 2 holds Your Skills Are Complete (TPG 19)
      When Player 1 plays Training on Death Trooper
      And Player 2 passes
      And Player 1 activates Death Trooper
      And the second Death Trooper die rolls 2 ranged
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 2 plays Your Skills Are Complete, choosing the DH-17 Blaster Pistol die, then blank
      Then the DH-17 Blaster Pistol die shows blank
      But Player 2 could not have chosen the second Death Trooper die, then blank for Your Skills Are Complete

  @id:ruling.training-sor125.choose-die-when-it-leaves
  Rule: When Training leaves, the character's controller picks the die to lose
    Neither die is tied to [[SoR 125]]. The character's [[controller.by-area|controller]] sets
    either one aside, even when an opponent got rid of the upgrade, and so can keep the
    better roll.

    Source: arh-1.07, Card clarifications, Training

    Scenario: The original die goes and the added one stays
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      And Player 2 holds Confiscation (AW 94)
      And Player 2 has 2 resources
      When Player 1 plays Training on Death Trooper
      And Player 2 passes
      And Player 1 activates Death Trooper
      And the second Death Trooper die rolls 2 ranged
      And Player 2 plays Confiscation, choosing Training
      And Player 1 chooses the first Death Trooper die for the limit
      Then the first Death Trooper die is set aside
      And the second Death Trooper die shows 2 ranged
