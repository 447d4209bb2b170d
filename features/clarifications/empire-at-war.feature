Feature: Empire at War clarifications
  Official rulings on single cards of Empire at War, in order of title. The cards' text is
  unchanged; each ruling says how the rules apply to it.

  Source: arh-1.07, Card clarifications, Empire at War

  @id:ruling.ahsoka-tano-eaw31.upgrade-dice-count
  Rule: Ahsoka Tano pays for her upgrade dice too
    Readying [[EaW 31]] costs 1 resource for every die that the activation rolled, and
    [[activate.exhaust-and-roll|that includes her upgrades' dice]].

    Source: arh-1.07, Card clarifications, Ahsoka Tano

    Scenario: Her die and a blaster's cost 2 resources
      Given Player 1 has Ahsoka Tano (EaW 31)
      And DH-17 Blaster Pistol (AW 54) is attached to Ahsoka Tano
      And Player 1 has 2 resources
      When Player 1 activates Ahsoka Tano
      And Player 1 uses Ahsoka Tano
      Then Ahsoka Tano is ready
      And Player 1 has 0 resources

    Scenario: One resource is not enough
      Given Player 1 has Ahsoka Tano (EaW 31)
      And DH-17 Blaster Pistol (AW 54) is attached to Ahsoka Tano
      And Player 1 has 1 resource
      When Player 1 activates Ahsoka Tano
      Then Ahsoka Tano is exhausted
      And Player 1 has 1 resource

  @id:ruling.ancient-lightsaber-eaw49.owners-deck
  Rule: Ancient Lightsaber goes under its owner's deck
    [[EaW 49]] says "your deck", but a card [[out-of-play.owner-only|never enters an opponent's deck]].
    A player who has stolen it still heals with it, and it then returns to its owner.

    Source: arh-1.07, Card clarifications, Ancient Lightsaber

    Scenario: Grievous heals with a stolen saber and gives it back
      Given Player 1 has General Grievous (AW 3)
      And Player 2's Ancient Lightsaber (EaW 49) is attached to General Grievous
      And Player 1 controls Ancient Lightsaber
      And General Grievous has 3 damage
      When Player 1 takes the action on Ancient Lightsaber
      Then General Grievous has 1 damage
      And Player 2's deck ends with Ancient Lightsaber
      And Player 1's deck has 10 cards

  @id:ruling.battle-of-wills-eaw128.tie-for-lowest
  Rule: A tie in Battle of Wills costs every tied player their dice
    With [[EaW 128]], equal [[combined-value.sum|totals]] are both the lowest, so both players
    remove the character dice that they just rolled. Upgrade dice neither count nor go.

    Source: arh-1.07, Card clarifications, Battle of Wills

    Scenario: Two against two removes both character dice
      Given Player 1 has Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Battle of Wills
      And the Padawan die rolls 2 melee
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And the Death Trooper die rolls 2 ranged
      Then the Padawan die and the Death Trooper die are on their cards
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: Two against one removes only the lower
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Battle of Wills (EaW 128)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Battle of Wills
      And the Padawan die rolls 2 melee
      And the Death Trooper die rolls 1 ranged
      Then the Padawan die shows 2 melee
      And the Death Trooper die is on its card
      And Death Trooper is exhausted

  @id:ruling.coercion-eaw81.unplayable-event
  Rule: Coercion does not bind a player who cannot play the event
    [[EaW 81]] says "if able". A player who [[play-card.cannot-afford|cannot pay]] for the event, or
    meet its [[play-restrictions.only|play restriction]], may take any action; one who can
    play it [[golden-rule.card-wins|must do so]] or pass.

    Source: arh-1.07, Card clarifications, Coercion

    Scenario: A player 1 resource short activates freely
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 1 resource
      When Player 1 plays Coercion, choosing Dodge
      And Player 2 activates Death Trooper
      Then Death Trooper is exhausted
      And Player 2 holds Dodge

    Scenario: An event that needs the battlefield binds nobody without it
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Defensive Position (AW 104)
      And Player 2 has 1 resource
      When Player 1 plays Coercion, choosing Defensive Position
      And Player 2 activates Death Trooper
      Then Death Trooper is exhausted

    Scenario: A player who can pay cannot activate
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Coercion, choosing Dodge
      Then Player 2 cannot activate Death Trooper
      When Player 2 plays Dodge
      Then Dodge is in Player 2's discard pile

  @id:ruling.coercion-eaw81.must-play-useless-event
  Rule: Coercion forces an event even when it will do nothing
    An event [[events.playable-without-effect|needs no effect to be playable]], so [[EaW 81]]
    [[golden-rule.card-wins|makes its holder pay]] for it and
    [[abilities.as-much-as-possible|do as much as they can]], helpful or not.

    Source: arh-1.07, Card clarifications, Coercion

    Scenario: Dodge is wasted on an empty pool
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155) and Take Cover (AW 157)
      And Player 2 has 2 resources
      When Player 1 plays Coercion, choosing Dodge
      Then Player 2 cannot play Take Cover
      When Player 2 plays Dodge
      Then Player 2 has 0 resources
      When Player 1 activates Hired Gun
      And Player 2 plays Take Cover, choosing Death Trooper
      Then Death Trooper has 1 shield

  @id:ruling.coercion-eaw81.passing-defers
  Rule: Passing puts Coercion off but does not escape it
    [[action-phase.one-action-or-pass|A pass is not an action]], so the target of [[EaW 81]] may
    pass. Their next action that round [[golden-rule.card-wins|must still be the event]], if
    they can play it. The demand ends with the round.

    Source: arh-1.07, Card clarifications, Coercion

    Scenario: After a pass the event is still due
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Coercion, choosing Dodge
      And Player 2 passes
      And Player 1 activates Hired Gun
      Then Player 2 cannot activate Death Trooper
      When Player 2 plays Dodge
      Then Dodge is in Player 2's discard pile

    Scenario: Passing out the round saves the event
      Given Player 1 holds Coercion (EaW 81)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Coercion, choosing Dodge
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates Hired Gun
      And Player 2 activates Death Trooper
      Then it is round 2
      And Player 2 holds Dodge

  @id:ruling.emp-grenades-eaw58.not-droid-characters
  Rule: EMP Grenades cannot discard a droid character
    The special on [[EaW 58]] takes a droid or vehicle that is a support or an upgrade. A
    character with the droid subtype is [[choose-target.must-be-valid|no target]].

    Source: arh-1.07, Card clarifications, EMP Grenades

    Scenario: BB-8 can be hit and the MagnaGuard cannot
      Given Player 1 has Death Trooper (SoR 1)
      And EMP Grenades (EaW 58) is attached to Death Trooper
      And the EMP Grenades die shows special
      And Player 2 has MagnaGuard (EaW 3) and BB-8 (AW 43)
      When Player 1 resolves the EMP Grenades die, choosing BB-8
      Then BB-8 is in Player 2's discard pile
      And EMP Grenades is in Player 1's discard pile
      But Player 1 could not have chosen MagnaGuard for EMP Grenades

  @id:ruling.general-hux-eaw2.defeated-not-counted
  Rule: General Hux does not count defeated characters
    The special on [[EaW 2]] takes 1 off the event's cost for each character that you have in
    play, Hux included. [[defeated.leaves-with-dice|Defeated ones have left play]].

    Source: arh-1.07, Card clarifications, General Hux

    Scenario: Two survivors leave 1 to pay for Mobilize
      Given Player 1 has General Hux (EaW 2) and First Order Stormtrooper (AW 2)
      And Player 1's Death Trooper (SoR 1) is defeated
      And the General Hux die shows special
      And Player 1 holds Mobilize (TPG 14)
      And Player 1 has 1 resource
      When Player 1 resolves the General Hux die, choosing Mobilize
      Then Player 1 has 4 resources

    Scenario: With all three alive it costs nothing
      Given Player 1 has General Hux (EaW 2), First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the General Hux die shows special
      And Player 1 holds Mobilize (TPG 14)
      And Player 1 has 1 resource
      When Player 1 resolves the General Hux die, choosing Mobilize
      Then Player 1 has 5 resources

  @id:ruling.grand-inquisitors-lightsaber-eaw15.reroll-without-turning
  Rule: Grand Inquisitor's Lightsaber rerolls even if it turns no die
    No "then" joins the two sentences of the special on [[EaW 15]], so
    [[abilities.as-much-as-possible|the second happens without the first]]: the die is rerolled
    and stays in the pool.

    Source: arh-1.07, Card clarifications, Grand Inquisitor's Lightsaber

    Scenario: No character die is in any pool
      Given Player 1 has Nightsister (AW 12)
      And Grand Inquisitor's Lightsaber (EaW 15) is attached to Nightsister
      And the Grand Inquisitor's Lightsaber die shows special
      When Player 1 resolves the Grand Inquisitor's Lightsaber die
      And the Grand Inquisitor's Lightsaber die rolls 3 melee
      Then the Grand Inquisitor's Lightsaber die shows 3 melee

    Scenario: A character die is blanked, and the reroll is the same
      Given Player 1 has Nightsister (AW 12)
      And Grand Inquisitor's Lightsaber (EaW 15) is attached to Nightsister
      And the Grand Inquisitor's Lightsaber die shows special
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Grand Inquisitor's Lightsaber die
      And the Grand Inquisitor's Lightsaber die rolls 3 melee
      Then the Death Trooper die shows blank
      And the Grand Inquisitor's Lightsaber die shows 3 melee

  @id:ruling.hutt-ties-eaw85.either-option
  Rule: The opponent may answer Hutt Ties with the option that costs nothing
    [[EaW 85]] offers a [[choose-either.opponent-too|free choice]]. A player with no resources
    may pick losing one, and a player with an empty pool may pick removing a die.

    Source: arh-1.07, Card clarifications, Hutt Ties

    Scenario: A player with no resources keeps their die
      Given Player 1 has Hutt Ties (EaW 85)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the first option (lose a resource) for Hutt Ties
      Then the Death Trooper die shows 2 ranged
      And Hutt Ties is exhausted

    Scenario: A player with no dice keeps their resource
      Given Player 1 has Hutt Ties (EaW 85)
      And Player 2 has 1 resource
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the second option (remove a die) for Hutt Ties
      Then Player 2 has 1 resource
      And Hutt Ties is exhausted

    Scenario: A player with both loses what they pick
      Given Player 1 has Hutt Ties (EaW 85)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has 1 resource
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the second option (remove a die), then the Death Trooper die for Hutt Ties
      Then the Death Trooper die is on its card
      And Player 2 has 1 resource

  @id:ruling.id9-seeker-droid-eaw13.inherent
  Rule: The X on an ID9 Seeker Droid die works without the card
    The X of [[EaW 13]] is [[inherent.work-without-card|inherent to the die]], so a spare one
    rolled in by [[EaW 10]] has a value like any other. The rulebooks spell the title ID-9, and
    arh-1.07 moves the point into its [[inherent.listed-dice|list of inherent dice]].

    Source: ffg-1.7, Card clarifications, ID-9 Seeker Droid; arh-1.07, Part 7, Inherent Dice Abilities

    Scenario: The Seventh Sister's spare die deals 1
      Given Player 1 has Seventh Sister (EaW 10)
      And Player 1 brings an ID9 Seeker Droid (EaW 13) die
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Seventh Sister
      And Player 1 uses Seventh Sister
      And the ID9 Seeker Droid die rolls X melee
      And Player 2 passes
      And Player 1 resolves the ID9 Seeker Droid die on Death Trooper
      Then Death Trooper has 1 damage
      And the ID9 Seeker Droid die is set aside

  @id:ruling.id9-seeker-droid-eaw13.value-rechecked
  Rule: An ID9 Seeker Droid die loses value as the others leave
    The X of [[EaW 13]] (ID-9 in the rulebooks) is counted afresh at every moment. Dice
    [[resolve-dice.one-at-a-time|resolve one at a time]], so two of them in one action deal 2
    and then 1, not 2 and 2.

    Source: arh-1.07, Card clarifications, ID-9 Seeker Droid

    Scenario: Two seekers deal 3 between them
      Given Player 1 has Nightsister (AW 12)
      And 2 copies of ID9 Seeker Droid (EaW 13) are attached to Nightsister
      And the first ID9 Seeker Droid die shows X melee
      And the second ID9 Seeker Droid die shows X melee
      And Player 2 has Death Trooper (SoR 1) and Hired Gun (AW 47)
      When Player 1 resolves the first ID9 Seeker Droid die on Death Trooper
      And Player 1 also resolves the second ID9 Seeker Droid die on Hired Gun
      Then Death Trooper has 2 damage
      And Hired Gun has 1 damage

  @id:ruling.kanan-jarrus-eaw33.no-declaration-needed
  Rule: Kanan Jarrus resolves his die before you name your action
    [[EaW 33]] comes ahead of [[actions.declare-first|the declaration]]. Resolve his die, see how
    things stand, and then pick any action, even one that was impossible a moment earlier.

    Source: arh-1.07, Card clarifications, Kanan Jarrus

    Scenario: His resource pays for a card that was out of reach
      Given Player 1 has Kanan Jarrus (EaW 33)
      And the Kanan Jarrus die shows 1 resource
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 plays DH-17 Blaster Pistol on Kanan Jarrus
      And Player 1 uses Kanan Jarrus
      Then DH-17 Blaster Pistol is attached to Kanan Jarrus
      And the Kanan Jarrus die is on its card

    Scenario: His focus turns a blank, which the action then resolves
      Given Player 1 has Kanan Jarrus (EaW 33) and Rebel Trooper (AW 30)
      And the Kanan Jarrus die shows 1 focus
      And the Rebel Trooper die shows blank
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Rebel Trooper die on Death Trooper
      And Player 1 uses Kanan Jarrus
      And Player 1 chooses the Rebel Trooper die, then 2 ranged for the Kanan Jarrus die
      Then Death Trooper has 2 damage

  @id:ruling.mace-windu-eaw34.shields-not-health
  Rule: Shields do not protect a character from Mace Windu
    [[EaW 34]] [[choose-target.must-be-valid|picks a character]] with 2 or less
    [[remaining-health.health-minus-damage|remaining health]], which is health less damage.
    Shields add nothing to it.

    Source: arh-1.07, Card clarifications, Mace Windu

    Scenario: Two health behind three shields falls, and three health does not
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows blank
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And Death Trooper has 8 damage and 3 shields
      And First Order Stormtrooper has 4 damage
      When Player 1 takes the action on Mace Windu, choosing Death Trooper
      Then Death Trooper is defeated
      But Player 1 could not have chosen First Order Stormtrooper for Mace Windu

  @id:ruling.magnaguard-eaw3.healing-does-not-save
  Rule: Healing does not cancel a MagnaGuard's postponed defeat
    Lethal damage on [[EaW 3]] creates a [[delayed-effects.happen-later|delayed defeat]] that
    no longer looks at its damage. To save it, heal it before the blow.

    Source: arh-1.07, Card clarifications, MagnaGuard

    Scenario: Healed after the lethal hit, it still falls when the round ends
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 6 damage
      And Player 2 holds Field Medic (AW 105)
      And Player 2 has 1 resource
      When Player 1 resolves the Luke Skywalker die on MagnaGuard
      And Player 2 plays Field Medic, choosing MagnaGuard
      Then MagnaGuard has 6 damage
      When Player 1 passes
      And Player 2 passes
      Then MagnaGuard is defeated

    Scenario: Healed before the hit, it sees the next round
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 6 damage
      And Player 2 holds Field Medic (AW 105)
      And Player 2 has 1 resource
      When Player 2 plays Field Medic, choosing MagnaGuard
      And Player 1 resolves the Luke Skywalker die on MagnaGuard
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And MagnaGuard has 6 damage

  @id:ruling.magnaguard-eaw3.damage-at-full
  Rule: A MagnaGuard with 8 damage can still be dealt more
    While it waits for the end of the round, [[EaW 3]] is a target like any other character.
    It never holds more than 8 damage, since [[damage.excess-ignored|the excess is lost]].

    Source: arh-1.07, Card clarifications, MagnaGuard

    Scenario: A second hit lands and adds nothing
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 2 has MagnaGuard (EaW 3)
      And MagnaGuard has 6 damage
      When Player 1 resolves the first Luke Skywalker die on MagnaGuard
      And Player 1 also resolves the second Luke Skywalker die on MagnaGuard
      Then MagnaGuard is in play
      And MagnaGuard has 8 damage
      And Player 1's pool is empty

  @id:ruling.magnaguard-eaw3.distribution-unchanged
  Rule: A MagnaGuard cannot soak up distributed damage
    [[EaW 3]] outlasts lethal damage, but [[damage.distribute-cap|the cap on assigning]] holds:
    no more than its remaining health and shields while another character has room. The page
    number in arh-1.07 is out of date; the rule is in Part 6.

    Rule in swdb-web: A MagnaGuard can soak up distributed damage
    [[damage.distribute-cap|Any split is legal]], so [[EaW 3]] can be assigned all of the
    damage, however little health it has left.

    Source: arh-1.07, Card clarifications, MagnaGuard

    @since:ffg-1.7
    Scenario: With 1 health left it can be given only 1 of 3 indirect damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 7 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to MagnaGuard and 2 to Death Trooper
      Then MagnaGuard is in play
      And Death Trooper has 2 damage
      But Player 2 could not have assigned 3 to MagnaGuard

    @only:swdb-web
    Scenario: With no cap, it took all three
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has MagnaGuard (EaW 3) and Death Trooper (SoR 1)
      And MagnaGuard has 7 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to MagnaGuard
      Then MagnaGuard has 8 damage
      And Death Trooper has 0 damage

  @id:ruling.port-district-eaw159.reduced-cost-no-ambush
  Rule: Port District gives no Ambush to a card discounted below 3
    [[EaW 159]] looks at the cost [[play-card.apply-modifiers|after discounts]], not the printed
    one. A card played [[free.no-cost|for free]] gets no Ambush either, in any edition.

    Source: arh-1.07, Card clarifications, Port District

    Scenario: A Lightsaber at full price has Ambush
      Given the battlefield is Port District (EaW 159)
      And Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Luke Skywalker
      And Player 1 declines It Binds All Things
      Then Player 1 has 1 extra action

    Scenario: Discounted to 2, it has none
      Given the battlefield is Port District (EaW 159)
      And Player 1 has Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Luke Skywalker
      And Player 1 uses It Binds All Things
      Then Player 1 has 1 resource
      And it is Player 2's turn

    Scenario: Played for free, it has none
      Given the battlefield is Port District (EaW 159)
      And Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Destiny (SoR 101) and Lightsaber (AW 59)
      When Player 1 plays Destiny, choosing the Luke Skywalker die, then Lightsaber, then Luke Skywalker
      Then Lightsaber is attached to Luke Skywalker
      And it is Player 2's turn

  @id:ruling.running-interference-eaw115.two-copies-one-turn
  Rule: Two copies of Running Interference bar one turn, not two
    Used after the same action, both copies of [[EaW 115]] name the same next turn. The
    opponent [[negative-effects.cannot-wins|cannot]] take that action then, and is free on the
    turn after.

    Source: arh-1.07, Card clarifications, Running Interference

    Scenario: The opponent activates on their second turn
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and 2 copies of Running Interference (EaW 115)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 activates Hired Gun
      And Player 1 uses the first Running Interference
      And Player 1 uses the second Running Interference
      Then Player 2 cannot activate Death Trooper
      When Player 2 plays Take Cover, choosing Death Trooper
      And Player 1 activates Rebel Trooper
      And Player 2 activates Death Trooper
      Then Death Trooper is exhausted

  @id:ruling.running-interference-eaw115.six-actions-only
  Rule: Running Interference sees only the six actions
    [[EaW 115]] answers, and [[negative-effects.cannot-wins|bars]], one of
    [[actions.six-kinds|the six actions]] of Part 5. Dice resolved through an ability, such as
    that of [[SoR 45]], are not a resolve action for either purpose. arh-1.07 gives an outdated
    page number for the list.

    Source: arh-1.07, Card clarifications, Running Interference

    Scenario: Activating Maz bars activating, not resolving
      Given Player 1 has Maz Kanata (SoR 45) and Running Interference (EaW 115)
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Maz Kanata
      And the Maz Kanata die rolls 1 resource
      And Player 1 uses Maz Kanata, choosing the Maz Kanata die
      And Player 1 uses Running Interference
      Then Player 1 has 1 resource
      And Player 2 cannot activate First Order Stormtrooper
      When Player 2 resolves the Death Trooper die on Maz Kanata
      Then Maz Kanata has 2 damage

    Scenario: A player barred from resolving still resolves through Maz
      Given Player 1 has Hired Gun (AW 47) and Running Interference (EaW 115)
      And the Hired Gun die shows 1 resource
      And Player 2 has Maz Kanata (SoR 45) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Hired Gun die
      And Player 1 uses Running Interference
      Then Player 2 cannot resolve the Rebel Trooper die on Hired Gun
      When Player 2 activates Maz Kanata
      And Player 2 uses Maz Kanata, choosing the Rebel Trooper die
      And Player 2 chooses Hired Gun for the Rebel Trooper die
      Then Hired Gun has 2 damage

  @id:ruling.running-interference-eaw115.pass-uses-it-up
  Rule: Passing waits out Running Interference
    [[EaW 115]] [[negative-effects.cannot-wins|bars an action]] for one turn, and
    [[action-phase.one-action-or-pass|a pass is a turn]]. Compare
    [[ruling.coercion-eaw81.passing-defers|Coercion]], which waits for an action.

    Source: arh-1.07, Card clarifications, Running Interference

    Scenario: The opponent passes once and then activates
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and Running Interference (EaW 115)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Hired Gun
      And Player 1 uses Running Interference
      Then Player 2 cannot activate Death Trooper
      When Player 2 passes
      And Player 1 activates Rebel Trooper
      And Player 2 activates Death Trooper
      Then Death Trooper is exhausted
