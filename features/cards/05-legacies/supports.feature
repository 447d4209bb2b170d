Feature: Legacies supports
  What the supports of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.kylo-rens-starfighter-leg5
  Rule: Kylo Ren's Starfighter names its color before the hand is shown
    The special on [[LEG 5]] deals 1 [[indirect.opponent-distributes|indirect damage]] for each
    card of that color in the opponent's hand. [[colors.four-colors|Gray is a color]]. A wrong
    guess deals nothing, but you still see the hand.

    Scenario: Gray matches two of the opponent's three cards
      Given Player 1 has Kylo Ren's Starfighter (LEG 5)
      And the Kylo Ren's Starfighter die shows special
      And Player 1 holds Aim (AW 151)
      And Player 2 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Field Medic (AW 105)
      When Player 1 resolves the Kylo Ren's Starfighter die, choosing Gray
      And Player 2 assigns 1 to Padawan and 1 to Gungan Warrior
      Then Padawan has 1 damage
      And Gungan Warrior has 1 damage
      And Player 2 holds only Dodge, Block and Field Medic

    Scenario: Blue matches none, and the hand is seen all the same
      Given Player 1 has Kylo Ren's Starfighter (LEG 5)
      And the Kylo Ren's Starfighter die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Field Medic (AW 105)
      When Player 1 resolves the Kylo Ren's Starfighter die, choosing Blue
      Then Padawan has 0 damage
      And Player 1 was shown Dodge and Field Medic

  @id:card.separatist-landing-craft-leg14
  Rule: Separatist Landing Craft lands a spare Battle Droid or a defeated one
    [[LEG 14]] takes either from your set-aside zone. A defeated droid that comes back
    no longer counts as defeated.

    Scenario: A spare lands and the fallen droid stays defeated
      Given Player 1 has General Veers (AW 4), Battle Droid (LEG 9) and Separatist Landing Craft (LEG 14)
      And Battle Droid is defeated
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 2 resources
      When Player 1 resolves the Separatist Landing Craft die, choosing the second Battle Droid
      Then the second Battle Droid is in play
      And the first Battle Droid is defeated

    Scenario: The fallen droid lands in place of the spare
      Given Player 1 has General Veers (AW 4), Battle Droid (LEG 9) and Separatist Landing Craft (LEG 14)
      And Battle Droid is defeated
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 2 resources
      When Player 1 resolves the Separatist Landing Craft die, choosing the first Battle Droid
      Then the first Battle Droid is in play
      And the second Battle Droid is set aside

    Scenario: With 1 resource no droid lands, and the craft is still discarded
      Given Player 1 has Separatist Landing Craft (LEG 14)
      And Player 1 brings Battle Droid (LEG 9)
      And the Separatist Landing Craft die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Separatist Landing Craft die
      Then Battle Droid is set aside
      And Separatist Landing Craft is in Player 1's discard pile
      And Player 1 has 1 resource

  @id:card.ark-angel-leg23
  Rule: Ark Angel brings up to two more supports with it
    The supports that follow [[LEG 23]] are really activated, so their own abilities trigger.
    They must be [[choose-target.must-be-valid|yours]], [[activate.not-exhausted|ready]] and
    [[activate.diceless-support|have a die]]. You may pick
    [[edge.up-to-bounds|two, one or none]].

    Scenario: Two of three follow it, and BT-1 triggers
      Given Player 1 has Pirate Loyalist (RM 27), Ark Angel (LEG 23), BT-1 (LEG 24), Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Ark Angel
      And Player 1 chooses Z-95 Headhunter and BT-1 for Ark Angel
      Then Z-95 Headhunter and BT-1 are exhausted
      And Dark Trooper is ready
      And Player 1's pool has 3 dice
      And Padawan has 1 damage
      But Player 1 could not have chosen Z-95 Headhunter, BT-1 and Dark Trooper for Ark Angel

    Scenario: It may fly alone, and takes no character, diceless, exhausted or opposing support
      Given Player 1 has Pirate Loyalist (RM 27), Ark Angel (LEG 23), Z-95 Headhunter (EaW 56), Dark Trooper (HS 21) and Underworld Connections (AW 101)
      And Dark Trooper is exhausted
      And Player 2 has Hired Muscle (AoN 12)
      When Player 1 activates Ark Angel
      And Player 1 chooses nothing for Ark Angel
      Then Z-95 Headhunter is ready
      And Player 1's pool has 1 die
      But Player 1 could not have chosen Pirate Loyalist for Ark Angel
      And Player 1 could not have chosen Underworld Connections for Ark Angel
      And Player 1 could not have chosen Dark Trooper for Ark Angel
      And Player 1 could not have chosen Hired Muscle for Ark Angel

  @id:card.bt-1-leg24
  Rule: BT-1 hurts you first, and you cannot decline
    Activating [[LEG 24]] deals 1 indirect damage to you and then 1 to an opponent. A shield on
    your side does not stop the second, because
    [[taking-damage.blocked-still-dealt|blocked damage is still dealt]]. If the first defeats
    your last character, [[winning.no-characters|you lose at once]].

    Scenario: Each player places one point
      Given Player 1 has Pirate Loyalist (RM 27), First Order Stormtrooper (AW 2) and BT-1 (LEG 24)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      When Player 1 activates BT-1
      And Player 1 assigns 1 to Pirate Loyalist
      And Player 2 assigns 1 to Hired Gun
      Then Pirate Loyalist has 1 damage
      And Hired Gun has 1 damage
      And First Order Stormtrooper has 0 damage
      And Padawan has 0 damage

    Scenario: A shield takes your point and the opponent still gets theirs
      Given Player 1 has Pirate Loyalist (RM 27) and BT-1 (LEG 24)
      And Pirate Loyalist has 1 shield
      And Player 2 has Padawan (AW 36)
      When Player 1 activates BT-1
      Then Pirate Loyalist has 0 damage and 0 shields
      And Padawan has 1 damage

    Scenario: With both sides on their last point, BT-1's player loses
      Given Player 1 has Pirate Loyalist (RM 27) and BT-1 (LEG 24)
      And Pirate Loyalist has 6 damage
      And Player 2 has Padawan (AW 36)
      And Padawan has 6 damage
      When Player 1 activates BT-1
      Then Player 2 wins

  @id:card.slave-i-leg25
  Rule: Slave I rerolls a Yellow die and may remove an opposing die of that value
    The power action on [[LEG 25]] compares values after the reroll. The symbols need not match.

    Scenario: A rerolled 2 removes a 2
      Given Player 1 has Jango Fett (AW 21) and Slave I (LEG 25)
      And the Jango Fett die shows blank
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on Slave I, choosing the Jango Fett die, then the first Luke Skywalker die
      And the Jango Fett die rolls 2 ranged
      Then the first Luke Skywalker die is on its card
      And the second Luke Skywalker die shows 3 melee

  @id:card.bb-9e-leg28
  Rule: BB-9E's special keeps its die in the pool, with or without a die to disturb
    [[LEG 28]] rerolls [[choose-target.must-be-valid|an opposing die]], if there is one, and
    its own. A [[special.reroll-not-twice|second special]] must
    [[resolve-dice.once-per-action|wait for another action]].

    Scenario: An opposing die is rerolled, and the new special has to wait
      Given Player 1 has First Order Stormtrooper (AW 2) and BB-9E (LEG 28)
      And the BB-9E die shows special
      And the First Order Stormtrooper die shows blank
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the BB-9E die, choosing the Padawan die
      And the Padawan die rolls 1 focus
      And the BB-9E die rolls special
      Then the Padawan die shows 1 focus
      And the BB-9E die shows special
      But Player 1 could not have chosen the First Order Stormtrooper die for BB-9E
      And Player 1 cannot also resolve the BB-9E die

    Scenario: Against an empty pool it just rerolls itself
      Given Player 1 has BB-9E (LEG 28)
      And the BB-9E die shows special
      When Player 1 resolves the BB-9E die
      And the BB-9E die rolls 1 melee
      Then the BB-9E die shows 1 melee

  @id:card.eta-2-interceptor-leg34
  Rule: ETA-2 Interceptor exhausts a support for its own die on any side, or for a shield die
    Any other die that pays for the action on [[LEG 34]] must be
    [[choose-target.must-be-valid|yours and show a shield]]. The Interceptor need not be ready,
    and the [[card-action.follow-text|action]] can be repeated for as long as you have dice.

    Scenario: Its own blank and then a teammate's shield ground two supports
      Given Player 1 has Gungan Warrior (WotF 72), Padawan (AW 36) and ETA-2 Interceptor (LEG 34)
      And ETA-2 Interceptor is exhausted
      And the ETA-2 Interceptor die shows blank
      And the Gungan Warrior die shows 1 shield
      And the Padawan die shows 2 melee
      And Player 2 has Wookiee Warrior (EaW 41), Z-95 Headhunter (EaW 56) and Underworld Connections (AW 101)
      And the Wookiee Warrior die shows 1 shield
      When Player 1 takes the action on ETA-2 Interceptor, choosing the ETA-2 Interceptor die, then Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      And the ETA-2 Interceptor die is on its card
      And Player 2's pool has 1 die
      But Player 1 could not have chosen the Padawan die, then Z-95 Headhunter for ETA-2 Interceptor
      And Player 1 could not have chosen the Wookiee Warrior die, then Z-95 Headhunter for ETA-2 Interceptor
      When Player 2 passes
      And Player 1 takes the action on ETA-2 Interceptor, choosing the Gungan Warrior die, then Underworld Connections
      Then Underworld Connections is exhausted
      And the Gungan Warrior die is on its card

    Scenario: With no die to pay, the support stays ready
      Given Player 1 has Padawan (AW 36) and ETA-2 Interceptor (LEG 34)
      And the Padawan die shows 2 melee
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the action on ETA-2 Interceptor
      Then Z-95 Headhunter is ready
      And the Padawan die shows 2 melee

  @id:card.r2-d2-leg35
  Rule: R2-D2 must draw, and may turn a die whether or not a card came
    The special on [[LEG 35]] has no "then", so [[draw.short-deck|an empty deck]] does not stop
    the turn. The die must be [[choose-target.must-be-valid|one of yours]].

    Scenario: He draws and turns the Padawan's die
      Given Player 1 has Padawan (AW 36) and R2-D2 (LEG 35)
      And the R2-D2 die shows special
      And the Padawan die shows blank
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the R2-D2 die, choosing the Padawan die, then 2 melee
      Then Player 1 holds only Dodge
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Pirate Loyalist die, then blank for R2-D2

    Scenario: He draws and leaves a good die alone
      Given Player 1 has Padawan (AW 36) and R2-D2 (LEG 35)
      And the R2-D2 die shows special
      And the Padawan die shows 2 melee
      When Player 1 resolves the R2-D2 die
      And Player 1 declines R2-D2
      Then Player 1 holds 1 card
      And the Padawan die shows 2 melee

    Scenario: With no card to draw he still turns a die
      Given Player 1 has Padawan (AW 36) and R2-D2 (LEG 35)
      And the R2-D2 die shows special
      And the Padawan die shows blank
      And Player 1's deck is empty
      When Player 1 resolves the R2-D2 die, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee

  @id:card.mortar-team-leg42
  Rule: Mortar Team can pick its target only while you hold the battlefield
    [[LEG 42]] checks [[battlefields.one-controller|control]] as its die is resolved. Without
    the battlefield the die [[symbol.decides-effect|is plain indirect damage]]. The choice
    covers [[edge.substitution-named-dice|no other die]].

    Scenario: The mortar is aimed, and a teammate's indirect die cannot be
      Given Player 1 has Gungan Warrior (WotF 72) and Mortar Team (LEG 42)
      And the Mortar Team die shows 2 indirect
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      Then Player 1 cannot resolve the Gungan Warrior die as ranged on Padawan
      When Player 1 resolves the Mortar Team die as ranged on Padawan
      Then Padawan has 2 damage

    Scenario: Once the opponent claims, they place the mortar's damage
      Given Player 1 has Mortar Team (LEG 42)
      And the Mortar Team die shows 2 indirect
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      When Player 2 claims the battlefield
      Then Player 1 cannot resolve the Mortar Team die as ranged on Padawan
      When Player 1 resolves the Mortar Team die
      And Player 2 assigns 2 to Hired Gun
      Then Hired Gun has 2 damage

  @id:card.resistance-bomber-leg43
  Rule: Resistance Bomber lasts for three resolutions, on any side
    [[LEG 43]] gets its damage
    [[after-abilities.follow-trigger|after the die has done its work]], so the third run lands
    in full. A die that is [[removing-dice.back-to-card|removed]] was not resolved, and adds no
    damage.

    Scenario: A disrupt side wears it too, and another die does not
      Given Player 1 has Gungan Warrior (WotF 72) and Resistance Bomber (LEG 43)
      And Resistance Bomber has 1 damage
      And the Resistance Bomber die shows 2 disrupt
      And the Gungan Warrior die shows 1 resource
      When Player 1 resolves the Resistance Bomber die
      And Player 2 passes
      And Player 1 resolves the Gungan Warrior die
      Then Resistance Bomber has 2 damage
      And Resistance Bomber is in play

    Scenario: The third run lands and the bomber is discarded
      Given Player 1 has Resistance Bomber (LEG 43)
      And Resistance Bomber has 2 damage
      And the Resistance Bomber die shows 3 indirect
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Resistance Bomber die
      Then Padawan has 3 damage
      And Resistance Bomber is in Player 1's discard pile
      And the Resistance Bomber die is set aside

    Scenario: Losing its die to Electroshock costs the bomber nothing
      Given Player 1 has Resistance Bomber (LEG 43)
      And the Resistance Bomber die shows 2 disrupt
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 2 plays Electroshock
      Then the Resistance Bomber die is on its card
      And Resistance Bomber has 0 damage

  @id:card.runaway-boomas-leg51
  Rule: Runaway Boomas buys one use of a spare die each round
    The [[power-action.once-per-round|power action]] on [[LEG 51]] rolls in a second die that
    you [[set-aside.referenced|brought for the purpose]]. The support does not activate and
    keeps its own die. The spare goes back to the set-aside zone when it leaves the pool.

    Scenario: The spare is rolled, resolved and set aside
      Given Player 1 has Runaway Boomas (LEG 51)
      And Player 1 brings a Runaway Boomas (LEG 51) die
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the power action on Runaway Boomas
      And the second Runaway Boomas die rolls 3 indirect
      Then Player 1 has 1 resource
      And Runaway Boomas is ready
      And the first Runaway Boomas die is on its card
      When Player 2 passes
      And Player 1 resolves the second Runaway Boomas die
      Then Padawan has 3 damage
      And the second Runaway Boomas die is set aside
      When Player 2 passes
      Then Player 1 cannot take the power action on Runaway Boomas

    Scenario: A spare that an opponent removes is set aside too
      Given Player 1 has Runaway Boomas (LEG 51)
      And Runaway Boomas is exhausted
      And Player 1 brings a Runaway Boomas (LEG 51) die
      And Player 1 has 1 resource
      And Player 2 holds Electroshock (AW 159)
      And Player 2 has 1 resource
      When Player 1 takes the power action on Runaway Boomas
      And the second Runaway Boomas die rolls 2 indirect
      Then the second Runaway Boomas die is in Player 1's pool
      When Player 2 plays Electroshock
      Then the second Runaway Boomas die is set aside

    Scenario: With no resource no booma rolls
      Given Player 1 has Runaway Boomas (LEG 51)
      And Player 1 brings a Runaway Boomas (LEG 51) die
      When Player 1 takes the power action on Runaway Boomas
      Then Player 1's pool is empty

  @id:card.millennium-falcon-leg52
  Rule: Millennium Falcon activates a character in the same action
    The character that follows [[LEG 52]] must be [[choose-target.must-be-valid|yours]] and
    [[activate.not-exhausted|ready]]. It is [[activate.exhaust-and-roll|a full activation]],
    with upgrade dice and triggers.

    Scenario: Luke follows the Falcon, rolls his weapon and draws
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36), Gungan Warrior (WotF 72) and Millennium Falcon (LEG 52)
      And Punch Dagger (CONV 171) is attached to Luke Skywalker
      And Gungan Warrior is exhausted
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 activates Millennium Falcon
      And Player 1 uses Millennium Falcon, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And Padawan is ready
      And Player 1's pool has 3 dice
      And Player 1 holds 1 card
      But Player 1 could not have chosen Gungan Warrior for Millennium Falcon
      And Player 1 could not have chosen Pirate Loyalist for Millennium Falcon

    Scenario: The Falcon may leave its crew behind
      Given Player 1 has Padawan (AW 36) and Millennium Falcon (LEG 52)
      When Player 1 activates Millennium Falcon
      And Player 1 declines Millennium Falcon
      Then Padawan is ready
      And Player 1's pool has 1 die

  @id:card.republic-cruiser-leg55
  Rule: Republic Cruiser's special shields unique characters only
    [[LEG 55]] gives 2 shields to [[choose-target.must-be-valid|one unique character]], or 1 to
    every [[uniqueness.unique-or-not|unique]] character on your team.

    Scenario: Rey gets both shields, and the Padawan could not
      Given Player 1 has Rey (AW 38), Finn (AW 45), Padawan (AW 36) and Republic Cruiser (LEG 55)
      And the Republic Cruiser die shows special
      When Player 1 resolves the Republic Cruiser die, choosing the first option (2 shields), then Rey
      Then Rey has 2 shields
      And Finn has 0 shields
      But Player 1 could not have chosen the first option, then Padawan for Republic Cruiser

    Scenario: One each skips the Padawan and the opposing Vader
      Given Player 1 has Rey (AW 38), Finn (AW 45), Padawan (AW 36) and Republic Cruiser (LEG 55)
      And the Republic Cruiser die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Republic Cruiser die, choosing the second option (1 each)
      Then Rey has 1 shield
      And Finn has 1 shield
      And Padawan has 0 shields
      And Darth Vader has 0 shields

  @id:card.ground-battalion-leg60
  Rule: Ground Battalion takes the battlefield without claiming it
    [[LEG 60]] only [[taking-battlefield.control-changes|changes control]]. You get no Claim
    ability and go on taking turns, and the round's [[claim.once-per-round|one claim]] is still
    open to either player. It also works after an opponent has claimed.

    Scenario: No Claim ability resolves, and the opponent claims it back
      Given Player 1 has Padawan (AW 36) and Ground Battalion (LEG 60)
      And Player 2 controls the battlefield
      And the battlefield is Command Center (AW 165)
      When Player 1 activates Ground Battalion
      And Player 1 uses Ground Battalion
      Then Player 1 controls the battlefield
      And Player 2's discard pile is empty
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      And Player 1 activates Padawan
      Then Player 2 controls the battlefield
      And Padawan is exhausted

    Scenario: Taken after the opponent's claim, it gives the first turn of the next round
      Given Player 1 has Ground Battalion (LEG 60)
      When Player 2 claims the battlefield
      And Player 1 activates Ground Battalion
      And Player 1 uses Ground Battalion
      And Player 1 passes
      Then it is round 2
      And it is Player 1's turn

    Scenario: The battalion may leave the battlefield where it is
      Given Player 1 has Ground Battalion (LEG 60)
      And Player 2 controls the battlefield
      When Player 1 activates Ground Battalion
      And Player 1 declines Ground Battalion
      Then Player 2 controls the battlefield

  @id:card.lookout-post-leg61
  Rule: Lookout Post needs the battlefield only as it is played
    [[LEG 61]] has a [[play-restrictions.only|play restriction]]. Once in play it
    [[supports.stay-in-play|stays]] and works, whoever has the battlefield.

    Scenario: The post outlasts the opponent's claim
      Given Player 1 holds Lookout Post (LEG 61)
      And Player 1 has 2 resources
      When Player 1 plays Lookout Post
      And Player 2 claims the battlefield
      And Player 1 activates Lookout Post
      Then the Lookout Post die is in Player 1's pool

    Scenario: Without the battlefield the post stays in hand
      Given Player 1 holds Lookout Post (LEG 61)
      And Player 1 has 2 resources
      And Player 2 controls the battlefield
      Then Player 1 cannot play Lookout Post

  @id:card.pirate-speeder-tank-leg66
  Rule: Pirate Speeder Tank's special does all three things
    [[LEG 66]] deals its damage and then gives its shields, and
    [[abilities.special-mandatory|neither can be skipped]]. The
    [[extra-actions.use-or-lose|extra action]] comes last.

    Scenario: Damage, shields and then an activation
      Given Player 1 has Pirate Loyalist (RM 27) and Pirate Speeder Tank (LEG 66)
      And the Pirate Speeder Tank die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Pirate Speeder Tank die, choosing Padawan, then Pirate Loyalist
      Then Padawan has 2 damage
      And Pirate Loyalist has 2 shields
      And Player 1 has 1 extra action
      When Player 1 activates Pirate Loyalist
      Then it is Player 2's turn

    Scenario: The shields come too late to block the tank's own damage
      Given Player 1 has Pirate Speeder Tank (LEG 66)
      And the Pirate Speeder Tank die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Pirate Speeder Tank die, choosing Padawan, then Padawan
      Then Padawan has 2 damage and 2 shields

  @id:card.modified-hwk-290-leg70
  Rule: Modified HWK-290 hurts you at every activation until its damage is taken off
    The 2 damage that [[LEG 70]] starts with are [[supports.no-damage|counters]], and
    activating it does not use them up. Each activation deals you as much indirect damage as is
    on it then.

    Scenario: It arrives with 2 damage, deals 2 and keeps them
      Given Player 1 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      And Player 1 holds Modified HWK-290 (LEG 70)
      And Player 1 has 2 resources
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 plays Modified HWK-290
      Then Modified HWK-290 has 2 damage
      When Player 2 passes
      And Player 1 activates Modified HWK-290
      And Player 1 assigns 1 to Padawan and 1 to Gungan Warrior
      Then Padawan has 1 damage
      And Gungan Warrior has 1 damage
      And Pirate Loyalist has 0 damage
      And Modified HWK-290 has 2 damage

    Scenario: Repaired down to 1 damage, it deals 1
      Given Player 1 has Padawan (AW 36) and Modified HWK-290 (LEG 70)
      And Modified HWK-290 has 1 damage
      When Player 1 activates Modified HWK-290
      Then Padawan has 1 damage

  @id:card.nightsister-coven-leg83
  Rule: Nightsister Coven answers a character die that rolls a blank, on either side
    [[LEG 83]] may reveal from any deck, and an odd cost deals 1 damage to the character whose
    die it was. A [[rolling.includes-rerolls|reroll counts]]. A die that is turned to a blank
    does not, nor does [[character-die.not-upgrade-dice|an upgrade's]].

    Scenario: An odd card hurts the Padawan, and the exhausted coven misses the next blank
      Given Player 1 has Nightsister Coven (LEG 83)
      And Player 1's deck starts with Aim (AW 151)
      And Player 2 has Padawan (AW 36) and Gungan Warrior (WotF 72)
      When Player 2 activates Padawan
      And the Padawan die rolls blank
      And Player 1 uses Nightsister Coven, choosing Player 1
      Then Padawan has 1 damage
      And Nightsister Coven is exhausted
      And Player 2 was shown Aim
      And Player 1's deck starts with Aim
      When Player 1 passes
      And Player 2 activates Gungan Warrior
      And the Gungan Warrior die rolls blank
      Then Gungan Warrior has 0 damage

    Scenario: A reroll to a blank triggers it, and an even card deals nothing
      Given Player 1 has Nightsister Coven (LEG 83)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 2 holds Block (AW 153)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 2 discards Block to reroll the Padawan die
      And the Padawan die rolls blank
      And Player 1 uses Nightsister Coven, choosing Player 2
      Then Player 1 was shown Dodge
      And Padawan has 0 damage
      And Nightsister Coven is exhausted

    Scenario: Its own player's blank offers it too, and may be let go
      Given Player 1 has Pirate Loyalist (RM 27) and Nightsister Coven (LEG 83)
      When Player 1 activates Pirate Loyalist
      And the Pirate Loyalist die rolls blank
      And Player 1 declines Nightsister Coven
      Then Nightsister Coven is ready

    Scenario: An upgrade's blank and a turn to a blank do not wake the coven
      Given Player 1 has Dark Advisor (LEG 1) and Nightsister Coven (LEG 83)
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      When Player 2 activates Padawan
      And the Padawan die rolls 2 melee
      And the Punch Dagger die rolls blank
      And Player 1 plays Use The Force, choosing the Padawan die, then blank
      Then Nightsister Coven is ready
      And Padawan has 0 damage

  @id:card.command-bridge-leg91
  Rule: Command Bridge activates exactly two non-unique characters if it can
    [[LEG 91]] takes two that are [[choose-target.must-be-valid|yours and non-unique]]. If only
    one is ready, it [[abilities.as-much-as-possible|activates that one]].

    Scenario: Two of three go, and neither the general nor an opponent could
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1), Pirate Loyalist (RM 27), General Veers (AW 4) and Command Bridge (LEG 91)
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Command Bridge, choosing Death Trooper and First Order Stormtrooper
      Then Death Trooper, First Order Stormtrooper and Command Bridge are exhausted
      And Pirate Loyalist is ready
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Death Trooper and General Veers for Command Bridge
      And Player 1 could not have chosen Death Trooper and Padawan for Command Bridge
      And Player 1 could not have chosen Death Trooper for Command Bridge
      And Player 1 could not have chosen Death Trooper, First Order Stormtrooper and Pirate Loyalist for Command Bridge

    Scenario: A lone trooper is activated by himself
      Given Player 1 has First Order Stormtrooper (AW 2), General Veers (AW 4) and Command Bridge (LEG 91)
      When Player 1 takes the action on Command Bridge
      Then the First Order Stormtrooper die is in Player 1's pool
      And General Veers is ready

    Scenario: An exhausted bridge activates nobody
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Command Bridge (LEG 91)
      And Command Bridge is exhausted
      When Player 1 takes the action on Command Bridge
      Then First Order Stormtrooper and Death Trooper are ready

  @id:card.defensive-teaching-leg106
  Rule: Defensive Teaching raises the shield limit of your Blue characters, and copies add up
    [[LEG 106]] gives no shields itself. It [[shields.limit-can-change|makes room]] for one
    more, which is lost if the support leaves play. Other characters
    [[shields.limit-three|still stop at 3]].

    Scenario: The Blue guard reaches 4, while a Red teammate and an opposing Padawan stay at 3
      Given Player 1 has Jedi Temple Guard (LEG 30), Gungan Warrior (WotF 72) and Defensive Teaching (LEG 106)
      And Jedi Temple Guard has 3 shields
      And Gungan Warrior has 3 shields
      And the Jedi Temple Guard die shows 2 shield
      And the Gungan Warrior die shows 1 shield
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      And Player 2 holds Defensive Stance (AW 115)
      And Player 2 has 1 resource
      When Player 1 resolves the Jedi Temple Guard die on Jedi Temple Guard
      And Player 1 also resolves the Gungan Warrior die on Gungan Warrior
      And Player 2 plays Defensive Stance, choosing Padawan
      Then Jedi Temple Guard has 4 shields
      And Gungan Warrior has 3 shields
      And Padawan has 3 shields

    Scenario: Two copies allow 5, and losing one costs the fifth
      Given Player 1 has Jedi Temple Guard (LEG 30) and 2 copies of Defensive Teaching (LEG 106)
      And Jedi Temple Guard has 3 shields
      And the Jedi Temple Guard die shows 2 shield
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 resolves the Jedi Temple Guard die on Jedi Temple Guard
      Then Jedi Temple Guard has 5 shields
      When Player 2 resolves the AT-ST die, choosing the first Defensive Teaching
      Then Jedi Temple Guard has 4 shields

  @id:card.yodas-hut-leg107
  Rule: Yoda's Hut counts shields after giving one, and pays even if there was no room for it
    [[LEG 107]] gains its resource when the character ends up with at least 3. There is no
    [[then.needs-full-resolution|"then"]], so a character already
    [[shields.limit-three|at the limit]] earns it too.

    Scenario: The third shield pays
      Given Player 1 has Padawan (AW 36) and Yoda's Hut (LEG 107)
      And Padawan has 2 shields
      When Player 1 takes the action on Yoda's Hut, choosing Padawan
      Then Padawan has 3 shields
      And Player 1 has 1 resource
      And Yoda's Hut is exhausted

    Scenario: A second shield does not pay, whatever a teammate has
      Given Player 1 has Padawan (AW 36), Gungan Warrior (WotF 72) and Yoda's Hut (LEG 107)
      And Padawan has 1 shield
      And Gungan Warrior has 3 shields
      When Player 1 takes the action on Yoda's Hut, choosing Padawan
      Then Padawan has 2 shields
      And Player 1 has 0 resources

    Scenario: An opposing character with full shields pays the hut's player
      Given Player 1 has Yoda's Hut (LEG 107)
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 takes the action on Yoda's Hut, choosing Padawan
      Then Padawan has 3 shields
      And Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: An exhausted hut pays nothing
      Given Player 1 has Padawan (AW 36) and Yoda's Hut (LEG 107)
      And Yoda's Hut is exhausted
      And Padawan has 3 shields
      When Player 1 takes the action on Yoda's Hut
      Then Player 1 has 0 resources

  @id:card.suppression-field-leg115
  Rule: Suppression Field can remove a die of any value, however worn it is
    [[LEG 115]] removes [[choose-target.must-be-valid|a damage die]] first and gets the damage
    afterwards, so a value that takes it past 3 is allowed. A
    [[showing.includes-modifiers|modifier]] will do. The damage stays from round to round.

    Scenario: A modifier is removed, and the field survives on 2
      Given Player 1 has Suppression Field (LEG 115)
      And Player 2 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And the Death Trooper die shows +2 ranged
      And the Pirate Loyalist die shows 1 resource
      When Player 1 takes the action on Suppression Field, choosing the Death Trooper die
      Then the Death Trooper die is on its card
      And Suppression Field has 2 damage
      And Suppression Field is exhausted
      But Player 1 could not have chosen the Pirate Loyalist die for Suppression Field

    Scenario: On 2 damage it still stops a 3, and is discarded
      Given Player 1 has Suppression Field (LEG 115)
      And Suppression Field has 2 damage
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 takes the action on Suppression Field
      Then the Veteran Stormtrooper die is on its card
      And Suppression Field is in Player 1's discard pile

    Scenario: Exactly 3 damage ends the field
      Given Player 1 has Suppression Field (LEG 115)
      And Suppression Field has 1 damage
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Suppression Field
      Then Suppression Field is in Player 1's discard pile

    Scenario: An exhausted field removes nothing
      Given Player 1 has Suppression Field (LEG 115)
      And Suppression Field is exhausted
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Suppression Field
      Then the Padawan die shows 2 melee
      And Suppression Field has 0 damage

  @id:card.mazs-vault-leg122
  Rule: Maz's Vault pays your opponent as well
    [[LEG 122]] adds 1 to everyone's [[upkeep.gain-two|upkeep income]]. If
    [[uniqueness.per-player|each player has a copy]], it adds 2.

    Scenario: Both players gain 3
      Given Player 1 has Maz's Vault (LEG 122)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 3 resources
      And Player 2 has 3 resources

    Scenario: A vault on each side makes it 4
      Given Player 1 has Maz's Vault (LEG 122)
      And Player 2 has Maz's Vault (LEG 122)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 4 resources
      And Player 2 has 4 resources

  @id:card.perseverance-leg134
  Rule: Perseverance gives one die up to two rerolls
    You see the first result of [[LEG 134]] before deciding on the
    [[abilities.may-is-optional|optional]] second, which is for the same die. It must be
    [[choose-target.must-be-valid|a die of yours]].

    Scenario: The second try finds 2 melee
      Given Player 1 has Padawan (AW 36) and Perseverance (LEG 134)
      And the Padawan die shows blank
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      Then Player 1 cannot take the action on Perseverance, choosing the Pirate Loyalist die
      When Player 1 takes the action on Perseverance, choosing the Padawan die
      And the Padawan die rolls 1 focus
      And Player 1 uses Perseverance
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And Perseverance is exhausted

    Scenario: A good first result is kept
      Given Player 1 has Padawan (AW 36) and Perseverance (LEG 134)
      And the Padawan die shows blank
      When Player 1 takes the action on Perseverance
      And the Padawan die rolls 2 melee
      And Player 1 declines Perseverance
      Then the Padawan die shows 2 melee

    Scenario: Exhausted, Perseverance gives neither reroll
      Given Player 1 has Padawan (AW 36) and Perseverance (LEG 134)
      And Perseverance is exhausted
      And the Padawan die shows 1 focus
      When Player 1 takes the action on Perseverance
      Then the Padawan die shows 1 focus

  @id:card.bubble-shield-leg145
  Rule: Bubble Shield soaks up 3 indirect damage in all, and no other kind
    [[LEG 145]] can be given a share of any indirect damage that you
    [[damage.distribute-assign|distribute]],
    [[damage.distribute-cap|up to the room it has left]]. For melee, ranged and
    [[damage.untyped-by-default|untyped]] damage it is
    [[supports.no-damage|a support like any other]], and
    [[choose-target.must-be-valid|cannot be picked]].

    Scenario: It takes 2 and stays, then takes its last point and goes
      Given Player 1 has Gungan Warrior (WotF 72) and Veteran Stormtrooper (LEG 13)
      And the Gungan Warrior die shows 2 indirect
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Padawan (AW 36) and Bubble Shield (LEG 145)
      When Player 1 resolves the Gungan Warrior die
      And Player 2 assigns 2 to Bubble Shield
      Then Bubble Shield has 2 damage
      And Padawan has 0 damage
      When Player 2 passes
      And Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Bubble Shield and 2 to Padawan
      Then Bubble Shield is in Player 2's discard pile
      And Padawan has 2 damage
      But Player 2 could not have assigned 2 to Bubble Shield and 1 to Padawan

    Scenario: Its player may spare it, and cannot use the opponent's
      Given Player 1 has Gungan Warrior (WotF 72) and Bubble Shield (LEG 145)
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Padawan (AW 36) and Bubble Shield (LEG 145)
      When Player 1 resolves the Gungan Warrior die
      And Player 2 assigns 2 to Padawan
      Then Padawan has 2 damage
      And Player 2's Bubble Shield has 0 damage
      But Player 2 could not have assigned 2 to Player 1's Bubble Shield

    Scenario: It takes indirect damage that its own player deals
      Given Player 1 has Padawan (AW 36), Modified HWK-290 (LEG 70) and Bubble Shield (LEG 145)
      And Modified HWK-290 has 2 damage
      When Player 1 activates Modified HWK-290
      And Player 1 assigns 2 to Bubble Shield
      Then Bubble Shield has 2 damage
      And Padawan has 0 damage

    Scenario: It takes neither a ranged die nor the F-11D Rifle's distributed damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the F-11D Rifle die shows special
      And Player 2 has Padawan (AW 36), Hired Gun (AW 47) and Bubble Shield (LEG 145)
      Then Player 1 cannot resolve the First Order Stormtrooper die on Bubble Shield
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 2 to Padawan
      Then Padawan has 2 damage
      But Player 2 could not have assigned 2 to Bubble Shield

  @id:card.cover-team-leg146
  Rule: Cover Team adds 1 to a single indirect die, whose cost is still due
    [[LEG 146]] resolves [[choose-target.must-be-valid|an indirect die of yours]]. You
    [[through-cards.pay-cost|pay for the side]] as usual, and
    [[through-cards.no-lone-modifier|a modifier will not do]].

    Scenario: A paid 4 becomes 5, and no other die could have been picked
      Given Player 1 has First Order Stormtrooper (AW 2), Ground Battalion (LEG 60), Lookout Post (LEG 61) and Cover Team (LEG 146)
      And the Ground Battalion die shows 4 indirect costing 1
      And the Lookout Post die shows +2 indirect
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 takes the action on Cover Team, choosing the Ground Battalion die
      Then Veteran Stormtrooper has 5 damage
      And Player 1 has 0 resources
      And Cover Team is exhausted
      But Player 1 could not have chosen the Lookout Post die for Cover Team
      And Player 1 could not have chosen the First Order Stormtrooper die for Cover Team
      And Player 1 could not have chosen the Veteran Stormtrooper die for Cover Team

    Scenario: An exhausted team resolves nothing
      Given Player 1 has Gungan Warrior (WotF 72) and Cover Team (LEG 146)
      And Cover Team is exhausted
      And the Gungan Warrior die shows 2 indirect
      When Player 1 takes the action on Cover Team
      Then the Gungan Warrior die shows 2 indirect

  @id:card.backup-specialist-leg163
  Rule: Backup Specialist rerolls one or two of your dice with no discard
    The dice for [[LEG 163]] are [[choose-target.simultaneous|picked together]], so you cannot
    see one result before choosing the other die. They must be
    [[choose-target.must-be-valid|your own]], and [[edge.up-to-bounds|two at most]].

    Scenario: Two of three blanks are rerolled
      Given Player 1 has Padawan (AW 36), Gungan Warrior (WotF 72), Wookiee Warrior (EaW 41) and Backup Specialist (LEG 163)
      And the Padawan die shows blank
      And the Gungan Warrior die shows blank
      And the Wookiee Warrior die shows blank
      When Player 1 takes the action on Backup Specialist, choosing the Padawan die and the Gungan Warrior die
      And the Padawan die rolls 2 melee
      And the Gungan Warrior die rolls 1 shield
      Then the Padawan die shows 2 melee
      And the Gungan Warrior die shows 1 shield
      And Backup Specialist is exhausted
      But Player 1 could not have chosen the Padawan die, the Gungan Warrior die and the Wookiee Warrior die for Backup Specialist

    Scenario: One die is enough, and an opposing die is out of reach
      Given Player 1 has Padawan (AW 36), Gungan Warrior (WotF 72) and Backup Specialist (LEG 163)
      And the Padawan die shows blank
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 takes the action on Backup Specialist, choosing the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And the Gungan Warrior die shows 2 indirect
      But Player 1 could not have chosen the Pirate Loyalist die for Backup Specialist

    Scenario: An exhausted specialist rerolls nothing
      Given Player 1 has Padawan (AW 36) and Backup Specialist (LEG 163)
      And Backup Specialist is exhausted
      And the Padawan die shows 1 focus
      When Player 1 takes the action on Backup Specialist
      Then the Padawan die shows 1 focus

    Scenario: It may be exhausted to reroll no dice
      Given Player 1 has Padawan (AW 36) and Backup Specialist (LEG 163)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Backup Specialist, choosing nothing
      Then Backup Specialist is exhausted
      And the Padawan die shows 2 melee

  @id:card.remote-stockpile-leg164
  Rule: Remote Stockpile fills from the supply, and its resources are not yours until you take them
    The resource placed on [[LEG 164]] [[supply.tokens-come-and-go|comes from the supply]] and
    costs you nothing. While it lies there it [[play-card.cannot-afford|pays for nothing]] and
    is safe from disrupt. Adding and collecting each exhaust the support.

    Scenario: The pile grows for free, safe from disrupt and out of reach
      Given Player 1 has Remote Stockpile (LEG 164)
      And Remote Stockpile has 1 resource
      And Player 1 has 1 resource
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      When Player 1 takes the action on Remote Stockpile, choosing the first option (place)
      Then Player 1 has 1 resource
      And Remote Stockpile is exhausted
      When Player 2 resolves the Darth Vader die
      Then Remote Stockpile has 2 resources
      But Player 1 cannot play Dodge

    Scenario: All three are collected and the stockpile stays
      Given Player 1 has Remote Stockpile (LEG 164)
      And Remote Stockpile has 3 resources
      When Player 1 takes the action on Remote Stockpile, choosing the second option (take)
      Then Player 1 has 3 resources
      And Remote Stockpile has 0 resources
      And Remote Stockpile is exhausted

    Scenario: An exhausted stockpile neither grows nor opens
      Given Player 1 has Remote Stockpile (LEG 164)
      And Remote Stockpile is exhausted
      And Remote Stockpile has 2 resources
      When Player 1 takes the action on Remote Stockpile
      Then Remote Stockpile has 2 resources
      And Player 1 has 0 resources

  @id:card.scrap-heap-leg165
  Rule: Scrap Heap pays 1 however many cards you discard from an opposing deck
    [[LEG 165]] [[triggered.condition|needs you to do the discarding]], and the cards to come
    from an opponent's deck. Their hand, your own deck and an opponent's discards from their
    own deck do not count.

    Scenario: Two cards pay 1, and two more pay nothing while it is exhausted
      Given Player 1 has Padawan (AW 36) and Scrap Heap (LEG 165)
      And 2 copies of Force Meditation (LEG 36) are attached to Padawan
      And the first Force Meditation die shows special
      And the second Force Meditation die shows special
      When Player 1 resolves the first Force Meditation die, choosing Player 2
      And Player 1 uses Scrap Heap
      Then Player 1 has 1 resource
      And Scrap Heap is exhausted
      When Player 2 passes
      And Player 1 resolves the second Force Meditation die, choosing Player 2
      Then Player 1 has 1 resource

    Scenario: Your own deck, their own discards and their hand leave the heap ready
      Given Player 1 has Wookiee Warrior (EaW 41) and Scrap Heap (LEG 165)
      And Force Meditation (LEG 36) is attached to Wookiee Warrior
      And the Force Meditation die shows special
      And the Wookiee Warrior die shows 1 discard
      And Player 2 holds Scavenge (AW 132) and Dodge (AW 155)
      When Player 1 resolves the Force Meditation die, choosing Player 1
      And Player 2 plays Scavenge
      And Player 1 resolves the Wookiee Warrior die
      Then Player 2's discard pile has 5 cards
      And Scrap Heap is ready
      And Player 1 has 0 resources

    Scenario: An empty deck gives no scrap
      Given Player 1 has Padawan (AW 36) and Scrap Heap (LEG 165)
      And Force Meditation (LEG 36) is attached to Padawan
      And the Force Meditation die shows special
      And Player 2's deck is empty
      When Player 1 resolves the Force Meditation die, choosing Player 2
      Then Scrap Heap is ready
      And Player 1 has 0 resources
