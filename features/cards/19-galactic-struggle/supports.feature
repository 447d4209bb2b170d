Feature: Galactic Struggle supports
  What the supports of Galactic Struggle do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.tie-fighter-squadron-gs4
  Rule: A card from your hand rolls the TIE Fighter Squadron die back in
    You may pay each time the die of [[GS 4]] is resolved or removed, by either player. It cannot be
    resolved [[resolve-dice.once-per-action|twice in one action]].

    Scenario: It fires, comes back for a card, and fires again on the next turn
      Given Player 1 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 2 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the TIE Fighter Squadron die on Han Solo
      And Player 1 uses TIE Fighter Squadron, choosing Dodge
      And the TIE Fighter Squadron die rolls 1 ranged
      Then Dodge is in Player 1's discard pile
      And Player 1 cannot also resolve the TIE Fighter Squadron die on Han Solo
      When Player 2 passes
      And Player 1 resolves the TIE Fighter Squadron die on Han Solo
      Then Han Solo has 3 damage
      And the TIE Fighter Squadron die is on its card

    Scenario: It comes back from an opponent's Dodge
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 2 ranged
      And the General Veers die shows 1 ranged
      And Player 2 holds Aim (AW 151) and Block (AW 153)
      When Player 1 plays Dodge
      And Player 2 uses TIE Fighter Squadron, choosing Aim
      And the TIE Fighter Squadron die rolls 2 indirect
      Then the TIE Fighter Squadron die is in Player 2's pool
      And Player 2's pool has 1 die
      And Player 2 holds only Block

    Scenario: It stays out if you keep the card
      Given Player 1 has General Veers (AW 4) and TIE Fighter Squadron (GS 4)
      And the TIE Fighter Squadron die shows 1 disrupt
      And Player 1 holds Dodge (AW 155)
      When Player 1 resolves the TIE Fighter Squadron die
      And Player 1 declines TIE Fighter Squadron
      Then the TIE Fighter Squadron die is on its card
      And Player 1 holds only Dodge

  @id:card.xx-9-heavy-turbolaser-gs5
  Rule: The XX-9 Heavy Turbolaser shoots down only support dice, and yours if it must
    The special on [[GS 5]] [[choose-target.must-be-valid|takes a support's die]] with
    [[showing.damage-kinds|any kind of damage]] showing. It names no owner, and is
    [[abilities.special-mandatory|not optional]].

    Background:
      Given Player 1 has Death Trooper (SoR 1) and XX-9 Heavy Turbolaser (GS 5)
      And the XX-9 Heavy Turbolaser die shows special
      And Player 2 has Han Solo (AW 46) and Black One (AW 32)
      And the Han Solo die shows 2 ranged
      And the Black One die shows 2 shield

    Scenario: A Y-Wing's indirect damage is removed
      Given Player 2 has Y-Wing (GS 23) and Z-95 Headhunter (EaW 56)
      And the Y-Wing die shows 2 indirect
      And the Z-95 Headhunter die shows 1 ranged
      When Player 1 resolves the XX-9 Heavy Turbolaser die, choosing the Y-Wing die
      Then the Y-Wing die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the Han Solo die for XX-9 Heavy Turbolaser
      And Player 1 could not have chosen the Black One die for XX-9 Heavy Turbolaser

    Scenario: The only target is its own side's Dark Trooper
      Given Player 1 has Dark Trooper (HS 21)
      And the Dark Trooper die shows 2 melee
      When Player 1 resolves the XX-9 Heavy Turbolaser die
      Then Player 1's pool is empty
      And Player 2's pool has 2 dice

  @id:card.tie-interceptor-gs6
  Rule: A TIE Interceptor hits harder only while somebody is piloting it
    Having a pilot on the team is not enough for [[GS 6]]: one must have
    [[piloting.activate-vehicle|boarded it]] this round. The extra 1 is optional, and is for
    damage sides alone. We give it to the modifier too, because that also
    [[showing.includes-modifiers|shows damage]] and is resolved.

    Background:
      Given Player 1 has Imperial Navy Squad Leader (GS 2) and TIE Interceptor (GS 6)
      And Player 2 has Han Solo (AW 46)

    Scenario: Piloted, its 2 ranged deals 3, and the pilot's die gains nothing
      Given Imperial Navy Squad Leader is piloting TIE Interceptor
      And the TIE Interceptor die shows 2 ranged
      And the Imperial Navy Squad Leader die shows 1 ranged
      When Player 1 resolves the TIE Interceptor die on Han Solo
      And Player 1 uses TIE Interceptor
      And Player 1 also resolves the Imperial Navy Squad Leader die on Han Solo
      Then Han Solo has 4 damage

    Scenario: The increase is declined
      Given Imperial Navy Squad Leader is piloting TIE Interceptor
      And the TIE Interceptor die shows 2 ranged
      When Player 1 resolves the TIE Interceptor die on Han Solo
      And Player 1 declines TIE Interceptor
      Then Han Solo has 2 damage

    Scenario: With the pilot in another ship it deals 2
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Imperial Navy Squad Leader is piloting Z-95 Headhunter
      And the TIE Interceptor die shows 2 ranged
      When Player 1 resolves the TIE Interceptor die on Han Solo
      Then Han Solo has 2 damage

    Scenario: Its resource side is not increased
      Given Imperial Navy Squad Leader is piloting TIE Interceptor
      And the TIE Interceptor die shows 1 resource
      When Player 1 resolves the TIE Interceptor die
      Then Player 1 has 1 resource

    @house
    Scenario: Its +2 adds 3 to the pilot's die
      Given Imperial Navy Squad Leader is piloting TIE Interceptor
      And the TIE Interceptor die shows +2 ranged
      And the Imperial Navy Squad Leader die shows 1 ranged
      When Player 1 resolves the Imperial Navy Squad Leader die with the TIE Interceptor die on Han Solo
      And Player 1 uses TIE Interceptor
      Then Han Solo has 4 damage

  @id:card.resupply-gs8
  Rule: Resupply gives nothing without a resource die to resolve
    [[GS 8]] adds 1 to [[choose-target.must-be-valid|one such die of yours]], of any color. A
    [[through-cards.no-lone-modifier|lone modifier]] will not do.

    Background:
      Given Player 1 has Hired Gun (AW 47), Rey (AW 38), Padawan (AW 36) and Resupply (GS 8)
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource

    Scenario: One of two resource dice pays 2
      Given the Hired Gun die shows 1 resource
      And the Rey die shows 1 resource
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Resupply, choosing the Hired Gun die
      Then Player 1 has 2 resources
      And the Hired Gun die is on its card
      And the Rey die shows 1 resource
      And Resupply is exhausted
      But Player 1 could not have chosen the Padawan die for Resupply
      And Player 1 could not have chosen the Tusken Raider die for Resupply

    Scenario: A lone +1 resource pays nothing
      Given the Rey die shows +1 resource
      When Player 1 takes the action on Resupply
      Then Player 1 has 0 resources
      And the Rey die shows +1 resource

    Scenario: An exhausted Resupply resolves nothing
      Given the Hired Gun die shows 1 resource
      And Resupply is exhausted
      When Player 1 takes the action on Resupply
      Then Player 1 has 0 resources
      And the Hired Gun die shows 1 resource

  @id:card.millennium-falcon-gs21
  Rule: This Millennium Falcon's special needs a shield somewhere to remove
    With no shield in play, [[GS 21]] [[then.needs-full-resolution|resolves no second side]].
    The shield can be on any card, even a plot or your own character. The side that follows
    [[choose-target.must-be-valid|cannot be the special]].

    Background:
      Given Player 1 has Han Solo (AW 46) and Millennium Falcon (GS 21)
      And the Millennium Falcon die shows special
      And Player 2 has Death Trooper (SoR 1)

    Scenario: One of two shields comes off, and 3 ranged follows
      Given Death Trooper has 2 shields
      When Player 1 resolves the Millennium Falcon die, choosing Death Trooper, then 3 ranged, then Death Trooper
      Then Death Trooper has 2 damage and 0 shields
      And the Millennium Falcon die is on its card
      But Player 1 could not have chosen Death Trooper, then special for the Millennium Falcon die

    Scenario: Han's own shield is traded for two
      Given Han Solo has 1 shield
      When Player 1 resolves the Millennium Falcon die, choosing Han Solo, then 2 shield, then Han Solo
      Then Han Solo has 2 shields

    Scenario: A shield on a plot will do
      Given Player 1 has Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      When Player 1 resolves the Millennium Falcon die, choosing Destroy the Death Star, then 1 resource
      Then Destroy the Death Star has 19 shields
      And Player 1 has 1 resource

    Scenario: With no shield in play the die is wasted
      When Player 1 resolves the Millennium Falcon die
      Then the Millennium Falcon die is on its card
      And Death Trooper has 0 damage
      And Player 1 has 0 resources

  @id:card.t-65-x-wing-gs22
  Rule: A T-65 X-Wing can be cashed in even when it is exhausted
    The action on [[GS 22]] does not exhaust it. Its die is
    [[dice-leaving-play.set-aside|set aside]] and its mods are discarded. The card
    [[out-of-play.owner-only|goes to its owner]], and the resource to the player who acts.

    Scenario: The ship goes home, and its roll and its turret are lost
      Given Player 1 has T-65 X-Wing (GS 22)
      And Dorsal Turret (AtG 131) is attached to T-65 X-Wing
      And T-65 X-Wing is exhausted
      And the T-65 X-Wing die shows 2 ranged
      When Player 1 takes the action on T-65 X-Wing
      Then Player 1 holds only T-65 X-Wing
      And Player 1 has 1 resource
      And the T-65 X-Wing die is set aside
      And Dorsal Turret is in Player 1's discard pile

    Scenario: A stolen ship pays the thief and returns to its owner
      Given Player 2 has T-65 X-Wing (GS 22)
      And Player 1 controls T-65 X-Wing
      When Player 1 takes the action on T-65 X-Wing
      Then T-65 X-Wing is in Player 2's hand
      And Player 1 has 1 resource
      And Player 2 has 0 resources

  @id:card.y-wing-gs23
  Rule: The Y-Wing's special hits the whole team of one opponent
    The damage from [[GS 23]] is not indirect, so nobody distributes it, and
    [[shields.block-one-each|shields block it]]. In a free-for-all you
    [[edge.one-opponent|pick one opponent]].

    Scenario: Each opposing character is dealt 1, and one blocks it
      Given Player 1 has Han Solo (AW 46) and Y-Wing (GS 23)
      And the Y-Wing die shows special
      And Player 2 has Death Trooper (SoR 1), Nightsister (AW 12) and Tusken Raider (AW 22)
      And Tusken Raider has 2 shields
      When Player 1 resolves the Y-Wing die
      Then Death Trooper has 1 damage
      And Nightsister has 1 damage
      And Tusken Raider has 0 damage and 1 shield
      And Han Solo has 0 damage

    Scenario: The other opponent is spared
      Given there are 3 players
      And Player 1 has Han Solo (AW 46) and Y-Wing (GS 23)
      And the Y-Wing die shows special
      And Player 2 has Death Trooper (SoR 1)
      And Player 3 has Nightsister (AW 12)
      When Player 1 resolves the Y-Wing die, choosing Player 3
      Then Nightsister has 1 damage
      And Death Trooper has 0 damage
