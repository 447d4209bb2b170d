Feature: Across the Galaxy supports
  What the supports of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.darth-vader-s-meditation-chamber-atg10
  Rule: Darth Vader's Meditation Chamber heals any Blue character, and only the draw needs Vader
    [[AtG 10]] exhausts to heal [[choose-target.must-be-valid|a Blue character]] and recycle a
    card of your choice. The draw needs [[spotting.not-opponents|a Vader of your own]], who need
    not be the one healed, and
    [[ruling.darth-vaders-meditation-chamber-atg10.then-effect|both earlier steps in full]].

    Scenario: A Nightsister is healed, and Vader looks on for the draw
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12), Death Trooper (SoR 1) and Darth Vader's Meditation Chamber (AtG 10)
      And Darth Vader has 2 damage
      And Nightsister has 2 damage
      And Death Trooper has 2 damage
      And Dodge (AW 155) and Block (AW 153) are in Player 1's discard pile
      When Player 1 takes the action on Darth Vader's Meditation Chamber, choosing Nightsister, then Block
      Then Nightsister has 1 damage
      And Player 1's deck ends with Block
      And Dodge is in Player 1's discard pile
      And Player 1 holds 1 card
      And Darth Vader's Meditation Chamber is exhausted
      But Player 1 could not have chosen Death Trooper, then Block for Darth Vader's Meditation Chamber

    Scenario: The opponent's Vader can be healed, but draws you nothing
      Given Player 1 has Death Trooper (SoR 1) and Darth Vader's Meditation Chamber (AtG 10)
      And Dodge (AW 155) is in Player 1's discard pile
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 damage
      When Player 1 takes the action on Darth Vader's Meditation Chamber
      Then Darth Vader has 1 damage
      And Player 1's deck ends with Dodge
      And Player 1 holds 0 cards

    Scenario: An exhausted chamber does nothing
      Given Player 1 has Darth Vader (AW 10) and Darth Vader's Meditation Chamber (AtG 10)
      And Darth Vader's Meditation Chamber is exhausted
      And Darth Vader has 2 damage
      And Dodge (AW 155) is in Player 1's discard pile
      When Player 1 takes the action on Darth Vader's Meditation Chamber
      Then Darth Vader has 2 damage
      And Dodge is in Player 1's discard pile

  @id:card.galactic-deception-atg11
  Rule: Galactic Deception stops opponents giving shields, and leaves the old ones alone
    Until the action phase is over, [[AtG 11]] [[negative-effects.cannot-wins|overrides]]
    their dice and cards. It looks at who gives the shield, and not at who gets it. A shield
    that is moved [[move.shields-count-as-gained|is gained]], but we take it that nobody gives it.

    Scenario: The opponent's die and event give nothing, and your own event works
      Given Player 1 has Nightsister (AW 12) and Galactic Deception (AtG 11)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Gungan Warrior (WotF 72)
      And Gungan Warrior has 1 shield
      And the Gungan Warrior die shows 1 shield
      And Player 2 holds Defensive Stance (AW 115)
      And Player 2 has 1 resource
      When Player 2 resolves the Gungan Warrior die on Gungan Warrior
      Then Gungan Warrior has 1 shield
      When Player 1 plays Take Cover, choosing Gungan Warrior
      Then Gungan Warrior has 2 shields
      When Player 2 plays Defensive Stance, choosing Nightsister
      Then Nightsister has 0 shields

    @house
    Scenario: The opponent can still move a shield
      Given Player 1 has Nightsister (AW 12) and Galactic Deception (AtG 11)
      And Nightsister has 1 shield
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Momentum Shift (SoR 129)
      And Player 2 has 1 resource
      When Player 2 plays Momentum Shift, choosing Nightsister, then Padawan
      Then Nightsister has 0 shields
      And Padawan has 1 shield

    Scenario: The deception is over by the next round
      Given Player 1 has Galactic Deception (AtG 11)
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Defensive Stance (AW 115)
      When Player 1 passes
      And Player 2 passes
      Then Galactic Deception is in Player 1's discard pile
      When Player 1 passes
      And Player 2 plays Defensive Stance, choosing Padawan
      Then Padawan has 2 shields

    Scenario: Shields that the opponent shares out are given too
      Given Player 1 has Nightsister (AW 12) and Galactic Deception (AtG 11)
      And Player 2 has Padawan (AW 36)
      And Diplomatic Immunity (AW 50) is attached to Padawan
      And the Diplomatic Immunity die shows 2 shield
      When Player 2 resolves the Diplomatic Immunity die
      Then Padawan has 0 shields
      And the Diplomatic Immunity die is on its card

  @id:card.stifle-atg12
  Rule: Stifle cancels an opponent's event after it has been paid for
    The [[play-card.pay-then-resolve|resources are gone]], and the event is
    [[events.resolve-then-discard|discarded as usual]]. [[AtG 12]] ignores your own events and
    cards of other types, and [[ruling.stifle-atg12.mandatory|cannot be held back]].

    Scenario: Block costs 2 and removes nothing
      Given Player 1 has Darth Vader (AW 10) and Stifle (AtG 12)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      Then the Darth Vader die shows 3 melee
      And Player 2 has 0 resources
      And Block is in Player 2's discard pile
      And Stifle is in Player 1's discard pile

    Scenario: Your own event and an opponent's support get past Stifle
      Given Player 1 has Darth Vader (AW 10) and Stifle (AtG 12)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 holds Z-95 Headhunter (EaW 56)
      And Player 2 has 2 resources
      When Player 1 plays Take Cover, choosing Darth Vader
      And Player 2 plays Z-95 Headhunter
      Then Darth Vader has 1 shield
      And Stifle and Z-95 Headhunter are in play

  @id:card.vader-s-fist-atg13
  Rule: Vader's Fist can roll its die three times in the round that it is played
    Neither the roll on playing [[AtG 13]] nor its [[power-action.once-per-round|power action]]
    exhausts it, so it can [[supports.roll-on-activation|still be activated]]. The power action
    also turns the die if [[spotting.not-opponents|you have]] a Darth Vader.

    Scenario: Played, powered and activated, with Vader on the wrong side
      Given Player 1 holds Vader's Fist (AtG 13)
      And Player 1 has 5 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Vader's Fist
      And Player 1 uses Vader's Fist
      And the Vader's Fist die rolls 3 ranged
      And Player 2 passes
      And Player 1 resolves the Vader's Fist die on Darth Vader
      And Player 2 passes
      And Player 1 takes the power action on Vader's Fist
      And the Vader's Fist die rolls 3 indirect
      And Player 2 passes
      And Player 1 resolves the Vader's Fist die
      And Player 2 passes
      Then Darth Vader has 6 damage
      And Player 1 cannot take the power action on Vader's Fist
      When Player 1 activates Vader's Fist
      Then the Vader's Fist die is in Player 1's pool

    Scenario: The first roll is declined, and Vader picks the side of the second
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Vader's Fist (AtG 13)
      And Player 1 has 5 resources
      When Player 1 plays Vader's Fist
      And Player 1 declines Vader's Fist
      Then the Vader's Fist die is on its card
      When Player 2 passes
      And Player 1 takes the power action on Vader's Fist, choosing 3 disrupt
      And the Vader's Fist die rolls 2 shield
      Then the Vader's Fist die shows 3 disrupt

    Scenario: Vader turns a die that was in the pool already
      Given Player 1 has Darth Vader (AW 10) and Vader's Fist (AtG 13)
      And the Vader's Fist die shows 2 shield
      When Player 1 takes the power action on Vader's Fist, choosing 3 indirect
      Then the Vader's Fist die shows 3 indirect

    Scenario: The power action does not reroll a die that is in the pool
      Given Player 1 has Vader's Fist (AtG 13)
      And the Vader's Fist die shows 3 disrupt
      When Player 1 takes the power action on Vader's Fist
      Then the Vader's Fist die shows 3 disrupt

  @id:card.black-two-atg30
  Rule: Black Two's ranged sides are 1 higher while you have "Mauler" Mithel
    The die of [[AtG 30]] has that value
    [[ongoing-abilities.always-on|as it lies in the pool]], and not just as it resolves. Its
    other sides gain nothing, and [[spotting.not-opponents|an opponent's Mithel]] is no help.

    Scenario: With Mithel its 2 ranged deals 3, and another fighter's deals 2
      Given Player 1 has "Mauler" Mithel (AtG 19), Black Two (AtG 30) and First Order TIE Fighter (AW 6)
      And the Black Two die shows 2 ranged
      And the First Order TIE Fighter die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      Then the Black Two die has a value of 3
      When Player 1 resolves the Black Two die on Hired Gun
      And Player 1 also resolves the First Order TIE Fighter die on Padawan
      Then Hired Gun has 3 damage
      And Padawan has 2 damage

    Scenario: Its indirect side is not raised
      Given Player 1 has "Mauler" Mithel (AtG 19) and Black Two (AtG 30)
      And the Black Two die shows 2 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Black Two die
      Then Hired Gun has 2 damage

    Scenario: The opponent's Mithel adds nothing
      Given Player 1 has Black Two (AtG 30)
      And the Black Two die shows 2 ranged
      And Player 2 has "Mauler" Mithel (AtG 19)
      When Player 1 resolves the Black Two die on "Mauler" Mithel
      Then "Mauler" Mithel has 2 damage

  @id:card.tie-fighter-atg31
  Rule: TIE Fighter comes four to a deck, and each one fetches the next
    [[AtG 31]] has [[ambush.extra-action|Ambush]], so the copy that it finds can be played at
    once. Only a card with [[copy.same-title|the same title]] is
    [[choose-target.must-be-valid|there to be found]].

    Scenario: Four copies are legal and five are not
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is 4 copies of TIE Fighter (AtG 31)
      And Player 2 has General Veers (AW 4)
      And Player 2's deck is 5 copies of TIE Fighter (AtG 31)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is TIE Fighter (AtG 31) and 3 copies of First Order TIE Fighter (AW 6)
      Then Player 1's deck is illegal because of copies

    Scenario: It still needs a villain
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is TIE Fighter (AtG 31)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Only one of two copies in the deck is fetched
      Given Player 1 holds TIE Fighter (AtG 31)
      And Player 1's deck is 2 copies of TIE Fighter (AtG 31)
      And Player 1 has 2 resources
      When Player 1 plays the first TIE Fighter, choosing the second TIE Fighter
      Then Player 1 holds only the second TIE Fighter
      But Player 1 could not have chosen the second TIE Fighter and the third TIE Fighter for the first TIE Fighter

    Scenario: One fighter calls up a second, which follows in the same turn
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds TIE Fighter (AtG 31)
      And Player 1's deck is First Order TIE Fighter (AW 6), TIE Fighter (AtG 31) and Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 plays the first TIE Fighter, choosing the second TIE Fighter
      And Player 1's deck is shuffled to Dodge
      Then Player 1 holds only the second TIE Fighter
      And Player 2 was shown the second TIE Fighter
      And Player 1's deck is Dodge and First Order TIE Fighter
      But Player 1 could not have chosen First Order TIE Fighter for the first TIE Fighter
      When Player 1 plays the second TIE Fighter
      Then the first TIE Fighter and the second TIE Fighter are in play

  @id:card.umbaran-hover-tank-atg32
  Rule: Umbaran Hover Tank hits a whole team, and 1 harder with any mod on it
    More mods on [[AtG 32]] add no more, and an opponent's mod on it counts like your own. The
    special side [[die-costs.pay-resources|costs 1 resource]].

    Scenario: A mod on another vehicle leaves the tank at 2 damage each
      Given Player 1 has First Order Stormtrooper (AW 2), Umbaran Hover Tank (AtG 32) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And the Umbaran Hover Tank die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the Umbaran Hover Tank die
      Then Hired Gun has 2 damage
      And Padawan has 2 damage
      And First Order Stormtrooper has 0 damage
      And Player 1 has 0 resources

    Scenario: Two mods on the tank make it 3 damage each
      Given Player 1 has Umbaran Hover Tank (AtG 32)
      And Dorsal Turret (AtG 131) and Targeting Astromech (AtG 154) are attached to Umbaran Hover Tank
      And the Umbaran Hover Tank die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the Umbaran Hover Tank die
      Then Hired Gun has 3 damage
      And Padawan has 3 damage

    Scenario: So does the opponent's Systems Malfunction
      Given Player 1 has Umbaran Hover Tank (AtG 32)
      And Systems Malfunction (CM 116) is attached to Umbaran Hover Tank
      And the Umbaran Hover Tank die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Umbaran Hover Tank die
      Then Padawan has 3 damage

  @id:card.vigilance-atg33
  Rule: Vigilance stops opponents turning any die, their own included
    For this action phase, [[AtG 33]] [[negative-effects.cannot-wins|overrides]] whatever would
    let them [[turn-die.new-side-shows|turn one]]. They can still reroll, and you can still
    turn their dice.

    Scenario: The opponent can turn a die in neither pool
      Given Player 1 has First Order Stormtrooper (AW 2) and Vigilance (AtG 33)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 holds 2 copies of Use The Force (AW 149)
      And Player 2 has 2 resources
      When Player 2 plays the first Use The Force, choosing the Padawan die, then 2 melee
      And Player 1 passes
      And Player 2 plays the second Use The Force, choosing the First Order Stormtrooper die, then blank
      Then the Padawan die shows blank
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: They reroll, you turn, and Vigilance leaves with the phase
      Given Player 1 has Count Dooku (AW 9) and Vigilance (AtG 33)
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      When Player 1 plays Use The Force, choosing the Padawan die, then blank
      Then the Padawan die shows blank
      When Player 2 passes
      And Player 1 passes
      Then Vigilance is in Player 1's discard pile

  @id:card.deja-vu-atg47 @house
  Rule: Déjà Vu repeats an event at full price, and caps that turn's extra actions at one
    [[AtG 47]] plays the event again
    [[events.resolve-then-discard|once it has been discarded]]. The
    [[negative-effects.cannot-wins|cap]] covers extra actions from any source. We apply it only
    in a turn when the support is used, because it is part of
    [[abilities.one-per-paragraph|the same ability]].

    Scenario: Defensive Stance is paid for twice, and the next event only once
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and Déjà Vu (AtG 47)
      And Player 1 holds Defensive Stance (AW 115) and Take Cover (AW 157)
      And Player 1 has 3 resources
      When Player 1 plays Defensive Stance, choosing Padawan
      And Player 1 uses Déjà Vu
      And Player 1 chooses Hired Gun for Defensive Stance
      Then Padawan has 2 shields
      And Hired Gun has 2 shields
      And Player 1 has 1 resource
      And Déjà Vu is exhausted
      And Defensive Stance is in Player 1's discard pile
      When Player 2 passes
      And Player 1 plays Take Cover, choosing Padawan
      Then Padawan has 3 shields
      And it is Player 2's turn

    Scenario: Tactical Mastery twice over gives a single extra action
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Déjà Vu (AtG 47)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 2 resources
      When Player 1 plays Tactical Mastery
      And Player 1 uses Déjà Vu
      And Player 1 activates First Order Stormtrooper
      Then Player 1 has 0 resources
      And Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: With Déjà Vu declined, Tactical Mastery gives both
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Déjà Vu (AtG 47)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 2 resources
      When Player 1 plays Tactical Mastery
      And Player 1 declines Déjà Vu
      And Player 1 activates First Order Stormtrooper
      And Player 1 activates Death Trooper
      Then Death Trooper is exhausted
      And Déjà Vu is ready

    Scenario: The cap is gone on the next turn
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Déjà Vu (AtG 47)
      And Player 1 holds Take Cover (AW 157) and Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      When Player 1 plays Take Cover, choosing Death Trooper
      And Player 1 uses Déjà Vu
      And Player 1 chooses Death Trooper for Take Cover
      And Player 2 passes
      And Player 1 plays Tactical Mastery
      And Player 1 activates First Order Stormtrooper
      And Player 1 activates Death Trooper
      Then Death Trooper is exhausted
      And Death Trooper has 2 shields

    Scenario: Neither a support nor an opponent's event is repeated
      Given Player 1 has Déjà Vu (AtG 47)
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 4 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 plays Z-95 Headhunter
      And Player 2 plays Take Cover, choosing Padawan
      Then Déjà Vu is ready
      And Padawan has 1 shield

  @id:card.firespray-31-atg48
  Rule: Firespray-31 takes 2 off a mod that is played on it through its power action
    The card [[choose-target.must-be-valid|must be a mod from your hand]], and
    [[play-card.choose-host|goes on]] [[AtG 48]] itself. The discount comes
    [[power-action.once-per-round|once a round]], and a mod played in the usual way gets none.

    Scenario: The first mod is free and the second is not
      Given Player 1 has Hired Gun (AW 47), Firespray-31 (AtG 48) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Triple Laser Turret (AtG 133), Targeting Astromech (AtG 154) and Jetpack (AW 66)
      And Cluster Missiles (RES 115) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the power action on Firespray-31, choosing Triple Laser Turret, then Firespray-31
      Then Triple Laser Turret is attached to Firespray-31
      And Player 1 has 1 resource
      But Player 1 could not have chosen Triple Laser Turret, then Z-95 Headhunter for Firespray-31
      And Player 1 could not have chosen Jetpack, then Firespray-31 for Firespray-31
      And Player 1 could not have chosen Cluster Missiles, then Firespray-31 for Firespray-31
      When Player 2 passes
      Then Player 1 cannot take the power action on Firespray-31
      When Player 1 plays Targeting Astromech on Firespray-31
      Then Player 1 has 0 resources

  @id:card.relentless-atg49
  Rule: Relentless stops an opponent's healing, even from Second Chance
    [[AtG 49]] [[negative-effects.cannot-wins|overrides]] any heal of theirs until the action
    phase is over. You can still heal, and they can still move damage, which is not
    [[heal.removes-damage|healing]].

    Scenario: Only your own Rejuvenate heals, and Relentless leaves with the phase
      Given Player 1 has Nightsister (AW 12) and Relentless (AtG 49)
      And Nightsister has 2 damage
      And Player 1 holds Rejuvenate (SoR 132)
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 damage
      And Player 2 holds Rejuvenate (SoR 132)
      When Player 2 plays Rejuvenate, choosing Padawan
      And Player 1 plays Rejuvenate, choosing Nightsister
      Then Padawan has 2 damage
      And Nightsister has 1 damage
      When Player 2 passes
      And Player 1 passes
      Then Relentless is in Player 1's discard pile

    Scenario: Willpower still moves damage away
      Given Player 1 has Nightsister (AW 12) and Relentless (AtG 49)
      And Player 2 has Padawan (AW 36)
      And Nightsister and Padawan are exhausted
      And Padawan has 2 damage
      And Player 2 holds Willpower (AW 122)
      And Player 2 has 1 resource
      When Player 2 plays Willpower
      Then Padawan has 1 damage
      And Nightsister has 1 damage

    Scenario: Second Chance heals nothing, and its bearer falls
      Given Player 1 has Nightsister (AW 12) and Relentless (AtG 49)
      And the Nightsister die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Second Chance (AW 137) is attached to Hired Gun
      And Hired Gun has 7 damage
      When Player 1 resolves the Nightsister die on Hired Gun
      Then Hired Gun is defeated
      And Second Chance is in Player 2's discard pile

  @id:card.immutability-atg67
  Rule: Immutability lets any upgrade of yours outlive its bearer, for one action phase
    [[AtG 67]] gives [[redeploy.move-on-defeat|Redeploy]] to abilities and equipment as well as
    to weapons. Each one moves [[redeploy.ignores-restrictions|whatever its play restriction]].

    Scenario: A Blue ability and a Jetpack pass to the Hired Gun
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and Immutability (AtG 67)
      And Force Throw (AW 57) and Jetpack (AW 66) are attached to Padawan
      And Padawan has 5 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      When Player 2 resolves the First Order Stormtrooper die on Padawan
      And Player 1 uses Redeploy on Force Throw
      And Player 1 uses Redeploy on Jetpack
      Then Force Throw and Jetpack are attached to Hired Gun
      And DH-17 Blaster Pistol does not have Redeploy
      When Player 1 passes
      And Player 2 passes
      Then Immutability is in Player 1's discard pile
      And Jetpack does not have Redeploy

  @id:card.armed-escort-atg83
  Rule: Armed Escort gives your whole team Guardian, for one action phase
    With [[AtG 83]] in play, each character that you activate can
    [[guardian.take-damage-remove-die|take on an opposing damage die]]. One that has Guardian
    already [[keywords.no-stacking|does not get it twice]].

    Scenario: The Hired Gun and the Rebel Trooper guard against one die each
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and Armed Escort (AtG 83)
      And Player 2 has elite Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates Hired Gun
      And Player 1 uses Guardian on Hired Gun, choosing the first Darth Vader die
      And Player 2 passes
      And Player 1 activates Rebel Trooper
      And Player 1 uses Guardian on Rebel Trooper, choosing the First Order Stormtrooper die
      Then Hired Gun has 3 damage
      And Rebel Trooper has 1 damage
      And Player 2's pool has 1 die
      And Darth Vader does not have Guardian
      When Player 2 passes
      And Player 1 passes
      Then Armed Escort is in Player 1's discard pile
      And Hired Gun does not have Guardian

  @id:card.bb-8-atg84
  Rule: BB-8 boards one vehicle a game, and readies it only if it is a Black One
    [[AtG 84]] [[type-change.loses-old-type|stops being a support]], and its die then
    [[upgrades.roll-with-host|rolls with the vehicle]], which
    [[choose-target.must-be-valid|must be yours]]. [[card-titles.any-version|Either Black One]]
    is readied. Unlike [[power-action.once-per-round|a power action]], this one
    [[card-action.follow-text|does not come back]] with the round.

    Scenario: Black One is readied and flies again with BB-8's die
      Given Player 1 has BB-8 (AtG 84), Black One (AW 32), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Black One is exhausted
      And Player 2 has AT-ST (AW 5)
      When Player 1 takes the action on BB-8, choosing Black One
      Then BB-8 is attached to Black One
      And BB-8 is an upgrade and a mod
      And BB-8 is not a support
      And Black One is ready
      But Player 1 could not have chosen Outpost for BB-8
      And Player 1 could not have chosen AT-ST for BB-8
      When Player 2 passes
      And Player 1 activates Black One
      Then the BB-8 die is in Player 1's pool

    Scenario: A Headhunter is not readied, and BB-8 cannot move on next round
      Given Player 1 has BB-8 (AtG 84), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Black One and Z-95 Headhunter are exhausted
      When Player 1 takes the action on BB-8, choosing Z-95 Headhunter
      Then BB-8 is attached to Z-95 Headhunter
      And Black One and Z-95 Headhunter are exhausted
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Player 1 cannot take the action on BB-8, choosing Black One

  @id:card.black-one-atg85
  Rule: Black One keeps its die after a special only with a droid aboard
    The droid must be attached to [[AtG 85]], and the rerolled die
    [[special.reroll-not-twice|waits for another action]]. The
    [[power-action.once-per-round|power action]] needs a Poe Dameron
    [[spotting.not-opponents|of your own]].

    Scenario: Poe sets up the special, and an astromech keeps the die in the pool
      Given Player 1 has Poe Dameron (AW 29) and Black One (AtG 85)
      And Targeting Astromech (AtG 154) is attached to Black One
      And the Black One die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the power action on Black One, choosing special
      And Player 2 passes
      And Player 1 resolves the Black One die on Hired Gun
      And the Black One die rolls 1 shield
      Then Hired Gun has 1 damage
      And the Black One die shows 1 shield
      When Player 2 passes
      Then Player 1 cannot take the power action on Black One

    Scenario: A turret aboard and a droid on the ground earn no reroll
      Given Player 1 has Black One (AtG 85) and BB-8 (AW 43)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Black One die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Black One die on Padawan
      Then Padawan has 1 damage
      And the Black One die is on its card

    Scenario: The opponent's Poe turns nothing
      Given Player 1 has Black One (AtG 85)
      And the Black One die shows blank
      And Player 2 has Poe Dameron (AW 29)
      When Player 1 takes the power action on Black One
      Then the Black One die shows blank

  @id:card.x-wing-atg86
  Rule: Each X-Wing is as strong as your whole squadron
    The X on [[AtG 86]] counts [[copy.same-title|every X-Wing]] that you have in play, itself and
    exhausted ones included, and none of an opponent's. A deck may hold four, in place of
    [[deckbuilding.two-copies|the usual two]].

    Scenario: Two X-Wings in play make it 2, whatever is in hand or across the table
      Given Player 1 has 2 copies of X-Wing (AtG 86) and Z-95 Headhunter (EaW 56)
      And the second X-Wing is exhausted
      And the first X-Wing die shows X ranged
      And Player 1 holds X-Wing (AtG 86)
      And Player 2 has Padawan (AW 36) and X-Wing (AtG 86)
      When Player 1 resolves the first X-Wing die on Padawan
      Then Padawan has 2 damage

    Scenario: Four X-Wings are legal and five are not
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is 4 copies of X-Wing (AtG 86)
      And Player 2 has Leia Organa (AW 28)
      And Player 2's deck is 5 copies of X-Wing (AtG 86)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of copies

  @id:card.escape-craft-atg102
  Rule: Escape Craft docks with a Millennium Falcon
    Any card with that title will do for the power action on [[AtG 102]].

    Scenario: The craft becomes a mod, and then a support again
      Given Player 1 has Han Solo (AW 46), Millennium Falcon (AW 49) and Escape Craft (AtG 102)
      When Player 1 takes the power action on Escape Craft
      Then Escape Craft is attached to Millennium Falcon
      And Escape Craft is an upgrade and a mod
      When Player 2 passes
      And Player 1 takes the first action on Escape Craft
      Then Escape Craft is a support

  @id:card.millennium-falcon-atg103
  Rule: The Millennium Falcon fetches Escape Craft only while it is in play
    If [[AtG 103]] is gone before its ability resolves, the craft has nothing to attach to.
    Otherwise it fetches [[choose-target.must-be-valid|a single craft]].

    Scenario: A fourth ship in Alliances is discarded before it can fetch
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses Millennium Falcon for the limit
      Then Millennium Falcon and Escape Craft are in Player 1's discard pile

    Scenario: Only one of two crafts is fetched
      Given Player 1 holds Millennium Falcon (AtG 103)
      And 2 copies of Escape Craft (AtG 102) are in Player 1's discard pile
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 uses Millennium Falcon, choosing the second option (the discard pile), then the first Escape Craft
      Then the first Escape Craft is attached to Millennium Falcon
      But Player 1 could not have chosen the second option, then the first Escape Craft and the second Escape Craft for Millennium Falcon

    Scenario: A Falcon that stays in play fetches the craft
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses the first Z-95 Headhunter for the limit
      And Player 1 uses Millennium Falcon, choosing the second option (the discard pile), then Escape Craft
      Then Escape Craft is attached to Millennium Falcon

  @id:card.on-the-mark-atg104
  Rule: On The Mark lets you aim indirect damage, but the dice still show indirect
    [[AtG 104]] changes how [[edge.substitution-named-dice|your indirect sides]] may resolve,
    for this action phase. Resolved as ranged, one
    [[modifier.needs-same-symbol|takes ranged modifiers]]. A card that looks for ranged damage
    [[showing.faceup-in-pool|showing]] passes it by. Every other die
    [[symbol.decides-effect|resolves as what it shows]].

    Scenario: An indirect die slips past Dodge and is aimed at the Padawan
      Given Player 1 has Gungan Warrior (WotF 72) and On The Mark (AtG 104)
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 resolves the Gungan Warrior die as ranged on Padawan
      Then Padawan has 2 damage
      When Player 2 passes
      And Player 1 passes
      Then On The Mark is in Player 1's discard pile

    Scenario: An aimed indirect die takes a ranged modifier
      Given Player 1 has Gungan Warrior (WotF 72) and On The Mark (AtG 104)
      And DH-17 Blaster Pistol (AW 54) is attached to Gungan Warrior
      And the Gungan Warrior die shows 2 indirect
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      When Player 1 resolves the Gungan Warrior die with the DH-17 Blaster Pistol die as ranged on Padawan
      Then Padawan has 4 damage

    Scenario: Aiming is optional, and is not for melee dice or for the opponent
      Given Player 1 has Gungan Warrior (WotF 72), Padawan (AW 36) and On The Mark (AtG 104)
      And the Gungan Warrior die shows 2 indirect
      And the Padawan die shows 2 melee
      And Player 2 has Veteran Stormtrooper (LEG 13) and Death Trooper (SoR 1)
      And the Veteran Stormtrooper die shows 3 indirect
      Then Player 1 cannot resolve the Padawan die as ranged on Death Trooper
      When Player 1 resolves the Gungan Warrior die
      And Player 2 assigns 1 to Veteran Stormtrooper and 1 to Death Trooper
      Then Death Trooper has 1 damage
      And Player 2 cannot resolve the Veteran Stormtrooper die as ranged on Padawan

  @id:card.foresight-atg116
  Rule: Foresight peeks at any one deck, and you decide on burying the card after seeing it
    Only you see the card that [[AtG 116]] finds, even in an opponent's deck. Unless you bury
    it, it [[look-at.keeps-position|stays on top]].

    Scenario: The opponent's AT-ST goes to the bottom, and there is no second look
      Given Player 1 has Foresight (AtG 116)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck is AT-ST (AW 5), Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the action on Foresight, choosing Player 2
      And Player 1 uses Foresight
      Then Player 2's deck is Dodge, Block and AT-ST
      And Player 2 was not shown AT-ST
      And Foresight is exhausted
      When Player 2 activates Padawan
      And Player 1 takes the action on Foresight
      Then Player 1 was not shown Dodge

    Scenario: Your own top card is seen and kept
      Given Player 1 has Foresight (AtG 116)
      And Player 1's deck is Lightsaber (AW 59) and Dodge (AW 155)
      When Player 1 takes the action on Foresight, choosing Player 1
      And Player 1 declines Foresight
      Then Player 1 was shown Lightsaber
      And Player 1's deck is Lightsaber and Dodge

  @id:card.nexus-of-power-atg117
  Rule: Nexus Of Power supplies a plain side for a stranded modifier
    Every side of [[AtG 117]] is a 0, but a 0 is
    [[modifier.needs-same-symbol|all that a modifier needs]]. You may pick the side straight
    after activating it.

    Scenario: It is turned to melee and carries a plus 2
      Given Player 1 has Rey (AW 38) and Nexus Of Power (AtG 117)
      And the Rey die shows +2 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates Nexus Of Power
      And the Nexus Of Power die rolls 0 shield
      And Player 1 uses Nexus Of Power, choosing 0 melee
      And Player 2 passes
      And Player 1 resolves the Nexus Of Power die with the Rey die on Hired Gun
      Then Hired Gun has 2 damage

    Scenario: The roll is kept, and another activation brings no second chance
      Given Player 1 has Rey (AW 38) and Nexus Of Power (AtG 117)
      When Player 1 activates Nexus Of Power
      And the Nexus Of Power die rolls 0 shield
      And Player 1 declines Nexus Of Power
      And Player 2 passes
      And Player 1 activates Rey
      Then the Nexus Of Power die shows 0 shield

  @id:card.senate-chamber-atg130
  Rule: Senate Chamber spends any die of yours to turn a die in any pool
    The die that pays for [[AtG 130]] [[choose-target.must-be-valid|must be yours]], and may be
    a blank. It can be done [[power-action.once-per-round|once a round]].

    Scenario: A blank is given up to spoil Vader's die
      Given Player 1 has Gungan Warrior (WotF 72) and Senate Chamber (AtG 130)
      And the Gungan Warrior die shows blank
      And the Senate Chamber die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Senate Chamber, choosing the Gungan Warrior die, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And the Gungan Warrior die is on its card
      But Player 1 could not have chosen the Darth Vader die, then the Gungan Warrior die, then 1 melee for Senate Chamber
      When Player 2 passes
      Then Player 1 cannot take the power action on Senate Chamber

    Scenario: The Chamber's own die pays to turn a friendly one
      Given Player 1 has Gungan Warrior (WotF 72) and Senate Chamber (AtG 130)
      And the Gungan Warrior die shows blank
      And the Senate Chamber die shows blank
      When Player 1 takes the power action on Senate Chamber, choosing the Senate Chamber die, then the Gungan Warrior die, then 2 indirect
      Then the Gungan Warrior die shows 2 indirect
      And the Senate Chamber die is on its card

    Scenario: With an empty pool the Chamber turns nothing
      Given Player 1 has Senate Chamber (AtG 130)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Senate Chamber
      Then the Darth Vader die shows 3 melee

  @id:card.improvised-defense-atg144
  Rule: Improvised Defense removes a die that anyone has just turned
    Your own effects set off [[AtG 144]] as well as an opponent's focus. A reroll is not
    [[turn-die.new-side-shows|a turn]].

    Scenario: A reroll passes unanswered, and a focused die is removed
      Given Player 1 has Improvised Defense (AtG 144)
      And Player 2 has Padawan (AW 36) and Darth Vader (AW 10)
      And the Padawan die shows blank
      And the Darth Vader die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Padawan die
      And the Padawan die rolls 1 focus
      And Player 1 passes
      And Player 2 resolves the Padawan die, choosing the Darth Vader die, then 3 melee
      And Player 1 uses Improvised Defense
      Then the Darth Vader die is on its card
      And Improvised Defense is in Player 1's discard pile

    Scenario: You spare your own turned die, then turn and remove the opponent's
      Given Player 1 has Padawan (AW 36) and Improvised Defense (AtG 144)
      And the Padawan die shows blank
      And Player 1 holds 2 copies of Use The Force (AW 149)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays the first Use The Force, choosing the Padawan die, then 2 melee
      And Player 1 declines Improvised Defense
      And Player 2 passes
      And Player 1 plays the second Use The Force, choosing the Darth Vader die, then blank
      And Player 1 uses Improvised Defense
      Then the Darth Vader die is on its card
      And the Padawan die shows 2 melee

  @id:card.shadow-caster-atg145
  Rule: Each mod on Shadow Caster takes 1 off the cost of its sides, down to nothing
    The discount of [[AtG 145]] counts toward [[die-costs.cannot-pay|whether you can pay]]. It
    applies to that die only, and not to the dice of the mods.

    Scenario: Two mods bring 6 ranged down to 1 resource
      Given Player 1 has Shadow Caster (AtG 145)
      And Dorsal Turret (AtG 131) and Targeting Astromech (AtG 154) are attached to Shadow Caster
      And the Shadow Caster die shows 6 ranged costing 3
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Shadow Caster die on Hired Gun
      Then Hired Gun has 6 damage
      And Player 1 has 0 resources

    Scenario: A mod on another vehicle does not close the gap
      Given Player 1 has Shadow Caster (AtG 145) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Shadow Caster
      And Targeting Astromech (AtG 154) is attached to Z-95 Headhunter
      And the Shadow Caster die shows 6 ranged costing 3
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the Shadow Caster die on Hired Gun

    Scenario: Spare discount is lost, and the turret's own cost is still due
      Given Player 1 has Shadow Caster (AtG 145)
      And Triple Laser Turret (AtG 133) and Targeting Astromech (AtG 154) are attached to Shadow Caster
      And the Shadow Caster die shows 3 ranged costing 1
      And the Triple Laser Turret die shows 3 ranged costing 1
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the Triple Laser Turret die on Hired Gun
      When Player 1 resolves the Shadow Caster die on Hired Gun
      Then Hired Gun has 3 damage
      And Player 1 has 0 resources

  @id:card.t-16-skyhopper-atg150
  Rule: T-16 Skyhopper fetches a mod at full price, and can be activated to roll its die
    [[AtG 150]] has no die, but is exempt from [[activate.diceless-support|the usual rule]].
    It finds [[choose-target.must-be-valid|a mod]] and plays it
    [[play-card.choose-host|on itself]] before the action
    from [[ambush.extra-action|Ambush]]. The deck is shuffled only if you searched it.

    Scenario: A turret comes out of the deck and is rolled in the same turn
      Given Player 1 holds T-16 Skyhopper (AtG 150)
      And Player 1 has 3 resources
      And Player 1's deck is Jetpack (AW 66), Triple Laser Turret (AtG 133) and Targeting Astromech (AtG 154)
      When Player 1 plays T-16 Skyhopper, choosing the first option (the deck), then Triple Laser Turret, then T-16 Skyhopper
      And Player 1's deck is shuffled to Targeting Astromech
      Then Triple Laser Turret is attached to T-16 Skyhopper
      And Player 1 has 0 resources
      And Player 1's deck is Targeting Astromech and Jetpack
      But Player 1 could not have chosen the first option, then Jetpack, then T-16 Skyhopper for T-16 Skyhopper
      When Player 1 activates T-16 Skyhopper
      And the Triple Laser Turret die rolls 2 ranged
      Then T-16 Skyhopper is exhausted
      And the Triple Laser Turret die shows 2 ranged

    Scenario: A mod from the discard pile goes on the Skyhopper and no other vehicle
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Player 1 holds T-16 Skyhopper (AtG 150)
      And Player 1 has 3 resources
      And Targeting Astromech (AtG 154) and Triple Laser Turret (AtG 133) are in Player 1's discard pile
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays T-16 Skyhopper, choosing the second option (the discard pile), then Targeting Astromech, then T-16 Skyhopper
      Then Targeting Astromech is attached to T-16 Skyhopper
      And Player 1 has 1 resource
      And Player 1 was not shown Dodge
      But Player 1 could not have chosen the second option, then Targeting Astromech, then Z-95 Headhunter for T-16 Skyhopper

  @id:card.x-34-landspeeder-atg151
  Rule: X-34 Landspeeder is activated for a reroll, though it has no die
    [[AtG 151]] overrides [[activate.diceless-support|the usual rule]], and
    [[activate.not-exhausted|exhausts like any other support]]. The reroll comes after the dice
    of its mods are rolled, so it can go to one of them.

    Scenario: It rerolls an opposing die, once
      Given Player 1 has X-34 Landspeeder (AtG 151)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates X-34 Landspeeder
      And Player 1 uses X-34 Landspeeder
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      When Player 2 passes
      Then Player 1 cannot activate X-34 Landspeeder

    Scenario: It rerolls the blank that its turret has just rolled
      Given Player 1 has X-34 Landspeeder (AtG 151)
      And Dorsal Turret (AtG 131) is attached to X-34 Landspeeder
      When Player 1 activates X-34 Landspeeder
      And the Dorsal Turret die rolls blank
      And Player 1 uses X-34 Landspeeder
      And the Dorsal Turret die rolls 2 indirect
      Then the Dorsal Turret die shows 2 indirect

    Scenario: The Landspeeder's reroll is optional
      Given Player 1 has X-34 Landspeeder (AtG 151)
      And Dorsal Turret (AtG 131) is attached to X-34 Landspeeder
      When Player 1 activates X-34 Landspeeder
      And the Dorsal Turret die rolls 1 ranged
      And Player 1 declines X-34 Landspeeder
      Then the Dorsal Turret die shows 1 ranged
