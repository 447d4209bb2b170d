Feature: Unlikely Heroes supports
  What the supports of Unlikely Heroes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.asajjs-ginivex-class-starfighter-uh9
  Rule: Asajj's Ginivex-Class Starfighter rolls in her die without activating her
    [[UH 9]] works for [[card-titles.any-version|any Asajj Ventress]] of yours, even an
    exhausted one. It takes [[choose-target.must-be-valid|her own die]], and not an upgrade's.
    That die may be in [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: An exhausted Asajj gets her die back
      Given Player 1 has Asajj Ventress (SoR 9) and Asajj's Ginivex-Class Starfighter (UH 9)
      And Punch Dagger (CONV 171) is attached to Asajj Ventress
      And Asajj Ventress is exhausted
      When Player 1 takes the power action on Asajj's Ginivex-Class Starfighter, choosing the Asajj Ventress die
      And the Asajj Ventress die rolls 2 melee
      Then the Asajj Ventress die shows 2 melee
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Punch Dagger die for Asajj's Ginivex-Class Starfighter

    Scenario: The opponent's Asajj cannot be spotted
      Given Player 1 has Darth Vader (AW 10) and Asajj's Ginivex-Class Starfighter (UH 9)
      And Player 2 has Asajj Ventress (SoR 9)
      When Player 1 takes the power action on Asajj's Ginivex-Class Starfighter
      Then Player 1's pool is empty
      And Player 2's pool is empty

    Scenario: The starfighter retrieves her die from the opponent
      Given Player 1 has Asajj Ventress (SoR 9) and Asajj's Ginivex-Class Starfighter (UH 9)
      And the Asajj Ventress die is in Player 2's pool
      When Player 1 takes the power action on Asajj's Ginivex-Class Starfighter
      Then the Asajj Ventress die is in Player 1's pool

  @id:card.force-concealment-uh10
  Rule: Force Concealment saves up a discount of 3 at most
    [[UH 10]] gains a token when you turn or remove an opposing die, but not when you reroll
    one. Its action [[decreases.temporary|discounts]] a Blue card that is
    [[choose-target.must-be-valid|an ability or an event]], and tokens beyond the third are
    lost.

    Background:
      Given Player 1 has Darth Vader (AW 10) and Force Concealment (UH 10)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: A turn and a removal each add a token
      Given Player 1 holds Use The Force (AW 149) and Isolation (AW 85)
      And Player 1 has 2 resources
      When Player 1 plays Use The Force, choosing the Luke Skywalker die, then blank
      Then Force Concealment has 1 resource
      When Player 2 passes
      And Player 1 plays Isolation
      Then Force Concealment has 2 resources

    Scenario: Your own die, a reroll and the opponent's removal add none
      Given the Darth Vader die shows blank
      And Player 1 holds Use The Force (AW 149) and Disturbance in the Force (AW 146)
      And Player 1 has 2 resources
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 plays Use The Force, choosing the Darth Vader die, then 3 melee
      And Player 2 plays Block
      And Player 1 plays Disturbance in the Force
      Then Force Concealment has 0 resources

    Scenario: Four tokens take only 3 off Mind Probe
      Given Force Concealment has 4 resources
      And Player 1 holds Mind Probe (AW 60), Lightsaber (AW 59) and Dodge (AW 155)
      And Player 1 has 3 resources
      When Player 1 takes the action on Force Concealment, choosing Mind Probe, then Darth Vader
      Then Mind Probe is attached to Darth Vader
      And Player 1 has 2 resources
      And Force Concealment is in Player 1's discard pile
      But Player 1 could not have chosen Lightsaber, then Darth Vader for Force Concealment
      And Player 1 could not have chosen Dodge for Force Concealment

    Scenario: One token pays for a Blue event
      Given Force Concealment has 1 resource
      And Player 1 holds Isolation (AW 85)
      When Player 1 takes the action on Force Concealment, choosing Isolation
      Then the Luke Skywalker die is on its card

  @id:card.armored-assault-tank-uh26
  Rule: With a leader, Armored Assault Tank can roll its die twice a round
    The [[power-action.once-per-round|power action]] on [[UH 26]] is no activation. It neither
    exhausts the tank nor needs it ready.
    Unlike an activation, it reaches a die in
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: The tank rolls by power action and again by activating
      Given Player 1 has General Veers (AW 4) and Armored Assault Tank (UH 26)
      When Player 1 takes the power action on Armored Assault Tank
      And the Armored Assault Tank die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Armored Assault Tank die
      And Player 2 passes
      Then Player 1 cannot take the power action on Armored Assault Tank
      When Player 1 activates Armored Assault Tank
      Then the Armored Assault Tank die is in Player 1's pool
      And Player 1 has 1 resource

    Scenario: An opposing leader does not command the tank
      Given Player 1 has Death Trooper (SoR 1) and Armored Assault Tank (UH 26)
      And Player 2 has General Veers (AW 4)
      When Player 1 takes the power action on Armored Assault Tank
      Then Player 1's pool is empty

    Scenario: The tank's die returns from the opponent's pool
      Given Player 1 has General Veers (AW 4) and Armored Assault Tank (UH 26)
      And the Armored Assault Tank die is in Player 2's pool
      When Player 1 takes the power action on Armored Assault Tank
      Then the Armored Assault Tank die is in Player 1's pool

  @id:card.separatist-supply-ship-uh27
  Rule: Separatist Supply Ship brings back only a Red support that has a die
    [[UH 27]] exhausts to play [[choose-target.must-be-valid|such a support]] from your discard
    pile for 1 less. [[ruling.separatist-supply-ship-uh27.no-stacking|Two ships do not add up]].

    Background:
      Given Player 1 has Separatist Supply Ship (UH 27)
      And First Order TIE Fighter (AW 6), Z-95 Headhunter (EaW 56) and Separatist Supply Ship (UH 27) are in Player 1's discard pile
      And Player 1 has 2 resources

    Scenario: The fighter returns for 2, and neither a Gray nor a diceless support can
      When Player 1 takes the action on the first Separatist Supply Ship, choosing First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for the first Separatist Supply Ship
      And Player 1 could not have chosen the second Separatist Supply Ship for the first Separatist Supply Ship

    Scenario: An exhausted ship supplies nothing
      Given the first Separatist Supply Ship is exhausted
      When Player 1 takes the action on the first Separatist Supply Ship
      Then First Order TIE Fighter is in Player 1's discard pile

  @id:card.tactical-droid-uh28
  Rule: Tactical Droid turns a die to any symbol but the one just resolved
    [[UH 28]] first resolves [[choose-target.must-be-valid|a side with a cost]], which
    [[through-cards.pay-cost|you pay]]. If you cannot,
    [[then.needs-full-resolution|no die turns]]. Otherwise one turns to
    [[turn-die.must-change-side|a side]] with another symbol.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2), General Veers (AW 4) and Tactical Droid (UH 28)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the General Veers die shows 1 resource
      And Player 2 has Hired Gun (AW 47)

    Scenario: After a ranged die, the next turns to a shield and not to ranged
      Given Player 1 has 1 resource
      When Player 1 takes the power action on Tactical Droid, choosing the First Order Stormtrooper die, then the General Veers die, then 1 shield
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 2 damage
      And Player 1 has 0 resources
      And the General Veers die shows 1 shield
      But Player 1 could not have chosen the First Order Stormtrooper die, then the General Veers die, then 2 ranged for Tactical Droid
      And Player 1 could not have chosen the General Veers die, then the First Order Stormtrooper die, then 1 ranged for Tactical Droid

    Scenario: An unpaid cost turns nothing
      When Player 1 takes the power action on Tactical Droid
      Then the General Veers die shows 1 resource
      And Hired Gun has 0 damage

  @id:card.black-stall-station-uh40
  Rule: Black Stall Station deals 1 however many of your dice you remove at once
    [[UH 40]] [[triggered.condition|waits for]] you to remove your own dice, and needs a Yellow
    character. Resolving a die does not count, nor does an opponent's removal.

    Background:
      Given Player 1 has Black Stall Station (UH 40)
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: Two dice removed together deal 1
      Given Player 1 has elite Jango Fett (AW 21)
      And the first Jango Fett die and the second Jango Fett die are in Player 1's pool
      And Player 1 holds Patience (AW 119)
      And Player 1 has 1 resource
      When Player 1 plays Patience, choosing the first Jango Fett die and the second Jango Fett die
      And Player 1 uses Black Stall Station
      Then Luke Skywalker has 1 damage

    Scenario: Resolving, losing a die and removing an opposing die deal nothing
      Given Player 1 has elite Jango Fett (AW 21)
      And the first Jango Fett die shows 1 resource
      And the second Jango Fett die shows 2 ranged
      And Player 1 holds Electroshock (AW 159)
      And the Luke Skywalker die shows 2 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the first Jango Fett die
      And Player 2 plays Dodge
      And Player 1 plays Electroshock
      Then Player 2's pool is empty
      And Luke Skywalker has 0 damage

    Scenario: The station is idle without a Yellow character
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds He Doesn't Like You (AW 97)
      When Player 1 plays He Doesn't Like You
      Then the Death Trooper die is on its card
      And Luke Skywalker has 0 damage

  @id:card.gauntlet-fighter-uh41
  Rule: Gauntlet Fighter can arrive, roll and fire in one turn
    [[UH 41]] has [[ambush.extra-action|Ambush]]. Resolving its die as it activates costs
    [[choose-target.must-be-valid|another die of yours]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: A blank pays for the fighter's first shot
      Given the Pirate Loyalist die shows blank
      And Player 1 holds Gauntlet Fighter (UH 41)
      And Player 1 has 3 resources
      When Player 1 plays Gauntlet Fighter
      And Player 1 activates Gauntlet Fighter
      And the Gauntlet Fighter die rolls 2 ranged
      And Player 1 uses Gauntlet Fighter, choosing the Pirate Loyalist die
      And Player 1 chooses Luke Skywalker for the Gauntlet Fighter die
      Then Luke Skywalker has 2 damage
      And Player 1's pool is empty
      But Player 1 could not have used Gauntlet Fighter, choosing the Luke Skywalker die

    Scenario: The fighter's die cannot pay for itself
      Given Player 1 has Gauntlet Fighter (UH 41)
      When Player 1 activates Gauntlet Fighter
      And the Gauntlet Fighter die rolls 2 ranged
      Then the Gauntlet Fighter die shows 2 ranged

  @id:card.elite-mercenary-uh45
  Rule: Elite Mercenary counts your resources, up to 3, without spending them
    The [[x.defined-by-card|X]] of [[UH 45]] follows your resources as they change.

    Background:
      Given Player 1 has Pirate Loyalist (RM 27) and Elite Mercenary (UH 45)
      And the Elite Mercenary die shows X ranged
      And Player 2 has Darth Vader (AW 10)

    Scenario: Five resources deal 3
      Given Player 1 has 5 resources
      When Player 1 resolves the Elite Mercenary die on Darth Vader
      Then Darth Vader has 3 damage
      And Player 1 has 5 resources

    Scenario: A disrupt lowers the mercenary's value
      Given Player 1 has 3 resources
      And Player 2 has 2 resources
      And the Darth Vader die shows 2 disrupt
      When Player 2 resolves the Darth Vader die
      And Player 1 resolves the Elite Mercenary die on Darth Vader
      Then Darth Vader has 1 damage

  @id:card.plo-koons-starfighter-uh57
  Rule: Plo Koon's Starfighter gives one shield a round, for its first pilot
    [[UH 57]] must be [[piloting.activate-vehicle|piloted]], and not merely activated. The
    shield goes to [[choose-target.must-be-valid|a Red character]], or to any if Plo Koon is
    the pilot.

    Background:
      Given Player 1 has Plo Koon (UH 49), Rebel Pilot (HS 52) and Plo Koon's Starfighter (UH 57)

    Scenario: Another pilot shields a Red character, and a second pilot adds nothing
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Plo Koon's Starfighter
      And Player 1 uses Plo Koon's Starfighter, choosing Rebel Pilot
      Then Rebel Pilot has 1 shield
      But Player 1 could not have used Plo Koon's Starfighter, choosing Plo Koon
      When Player 2 passes
      And Player 1 activates Plo Koon
      And Player 1 uses Piloting on Plo Koon, choosing Plo Koon's Starfighter
      Then Plo Koon has 0 shields
      And Rebel Pilot has 1 shield

    Scenario: Activation gives no shield, and Plo Koon then earns one for himself
      When Player 1 activates Plo Koon's Starfighter
      Then Rebel Pilot has 0 shields
      When Player 2 passes
      And Player 1 activates Plo Koon
      And Player 1 uses Piloting on Plo Koon, choosing Plo Koon's Starfighter
      And Player 1 uses Plo Koon's Starfighter, choosing Plo Koon
      Then Plo Koon has 1 shield
      And Rebel Pilot has 0 shields

  @id:card.at-te-uh67
  Rule: AT-TE keeps its die once a round
    The [[power-action.once-per-round|power action]] on [[UH 67]] resolves any side that can be
    resolved, its special included, and rerolls the die. A blank
    [[blank.cannot-resolve|does not resolve]], so it is not rerolled.

    Background:
      Given Player 1 has Rebel Pilot (HS 52) and AT-TE (UH 67)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)

    Scenario: The walker fires its special and then its reroll
      Given the AT-TE die shows special
      When Player 1 takes the power action on AT-TE
      And the AT-TE die rolls 2 ranged
      And Player 2 passes
      Then Darth Vader has 1 damage
      And Death Trooper has 1 damage
      And Rebel Pilot has 0 damage
      And Player 1 cannot take the power action on AT-TE
      When Player 1 resolves the AT-TE die on Darth Vader
      Then Darth Vader has 3 damage
      And the AT-TE die is on its card

    Scenario: The walker's blank is not rerolled
      Given the AT-TE die shows blank
      When Player 1 takes the power action on AT-TE
      Then the AT-TE die shows blank

  @id:card.the-bad-batch-uh68
  Rule: The Bad Batch rolls in one spare die, or two with a leader
    The second choice on [[UH 68]] may repeat the first. The dice are
    [[set-aside.referenced|spares that you bring]], and return to the set-aside zone once used.

    Background:
      Given Player 1 has The Bad Batch (UH 68)
      And Player 1 brings 2 Clone Trooper (LEG 38) dice
      And Player 1 brings a Rebel Engineer (AtG 75) die

    Scenario: With no leader of its own, the squad adds one die
      Given Player 2 has General Veers (AW 4)
      When Player 1 activates The Bad Batch, choosing the second option (engineer)
      And the Rebel Engineer die rolls 2 indirect
      Then Player 1's pool has 2 dice
      When Player 2 passes
      And Player 1 resolves the Rebel Engineer die
      Then General Veers has 2 damage
      And the Rebel Engineer die is set aside

    Scenario: With a leader, the squad adds two troopers
      Given Player 1 has Leia Organa (AW 28)
      When Player 1 activates The Bad Batch, choosing the first option (trooper), then the first option (trooper)
      Then Player 1's pool has 3 dice
      And the Rebel Engineer die is set aside

  @id:card.defiant-uprising-uh79
  Rule: Defiant Uprising may activate after a Blue or Red character
    A character of neither color does not stir [[UH 79]].

    Scenario: It ignores Han and follows Leia
      Given Player 1 has Han Solo (AW 46), Leia Organa (AW 28) and Defiant Uprising (UH 79)
      When Player 1 activates Han Solo
      Then Defiant Uprising is ready
      When Player 2 passes
      And Player 1 activates Leia Organa
      And Player 1 uses Defiant Uprising
      Then the Defiant Uprising die is in Player 1's pool

  @id:card.mandalorian-vault-uh80
  Rule: Mandalorian Vault removes two dice in its life
    The second use of [[UH 80]] discards it, and still removes
    [[choose-target.must-be-valid|a character die]]. Its damage is only a count:
    [[supports.no-damage|nobody can attack it]].

    Background:
      Given Player 1 has Mandalorian Vault (UH 80)
      And Player 2 has Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Hunting Rifle die shows 1 ranged

    Scenario: The first use leaves the vault in play
      Given Player 1 has Padawan (AW 36)
      When Player 1 takes the action on Mandalorian Vault, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Mandalorian Vault has 1 damage
      And Mandalorian Vault is exhausted
      But Player 1 could not have chosen the Hunting Rifle die for Mandalorian Vault

    Scenario: The second use removes a die and discards the vault
      Given Player 1 has Padawan (AW 36)
      And Mandalorian Vault has 1 damage
      When Player 1 takes the action on Mandalorian Vault
      Then the Darth Vader die is on its card
      And Mandalorian Vault is in Player 1's discard pile

    Scenario: An exhausted vault removes nothing
      Given Player 1 has Padawan (AW 36)
      And Mandalorian Vault is exhausted
      When Player 1 takes the action on Mandalorian Vault
      Then the Darth Vader die shows 3 melee

    Scenario: The vault stays shut without a Blue character
      When Player 1 takes the action on Mandalorian Vault
      Then the Darth Vader die shows 3 melee

  @id:card.new-base-uh81
  Rule: New Base finds a partner for a modifier
    [[UH 81]] [[turn-die.must-change-side|turns]] a die to
    [[choose-target.must-be-valid|the symbol]] that some other die
    [[showing.includes-modifiers|shows with a plus]]. The value need not match.

    Background:
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and New Base (UH 81)
      And the Padawan die shows 1 focus

    Scenario: Plus 2 melee calls up a melee side
      Given the Rey die shows +2 melee
      When Player 1 takes the action on New Base, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee
      And New Base is exhausted
      But Player 1 could not have chosen the Padawan die, then 1 resource for New Base
      And Player 1 could not have chosen the Rey die, then 1 melee for New Base

    Scenario: A plain melee side calls up nothing
      Given the Rey die shows 1 melee
      When Player 1 takes the action on New Base
      Then the Padawan die shows 1 focus

  @id:card.partisan-recruit-uh82 @house
  Rule: Partisan Recruit soaks up 3 indirect damage
    You may assign it to [[UH 82]] [[damage.distribute-cap|up to that cap]], but the recruit
    [[supports.no-damage|cannot be attacked]], being [[choose-target.must-be-valid|no target]]
    for melee or ranged. We read "dealt to yourself" as indirect damage from any source, because
    the text does not say who deals it.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Partisan Recruit (UH 82)
      And Player 2 has Veteran Stormtrooper (LEG 13)

    Scenario: The recruit takes 2 of 3 and stays
      Given the Veteran Stormtrooper die shows 3 indirect
      When Player 2 resolves the Veteran Stormtrooper die
      And Player 1 assigns 2 to Partisan Recruit and 1 to Hired Gun
      Then Partisan Recruit has 2 damage
      And Partisan Recruit is in play
      And Hired Gun has 1 damage

    Scenario: The third damage discards the recruit, and it can take no fourth
      Given Partisan Recruit has 1 damage
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 2 resolves the Veteran Stormtrooper die
      And Player 1 assigns 2 to Partisan Recruit and 1 to Hired Gun
      Then Partisan Recruit is in Player 1's discard pile
      But Player 1 could not have assigned 3 to Partisan Recruit

    Scenario: The recruit takes the indirect damage of your own event
      Given Player 1 holds Dangerous Maneuver (LEG 150)
      And Player 1 has 1 resource
      And Hired Gun has 2 damage
      When Player 1 plays Dangerous Maneuver
      And Player 1 assigns 2 to Partisan Recruit
      Then Hired Gun has 0 damage
      And Partisan Recruit has 2 damage

    Scenario: Ranged damage cannot reach the recruit
      Given the Veteran Stormtrooper die shows 2 ranged
      Then Player 2 cannot resolve the Veteran Stormtrooper die on Partisan Recruit

  @id:card.xs-freighter-uh83
  Rule: XS Freighter fetches a mod only when a pilot activates it
    [[piloting.activate-vehicle|Piloting]] lets [[UH 83]] play
    [[choose-target.must-be-valid|a mod]] from the deck on itself for 1 less. Its special rolls
    in the die of one of its own mods.

    Background:
      Given Player 1 has Rebel Pilot (HS 52) and XS Freighter (UH 83)
      And Player 1's deck is Datapad (AW 62), Smuggling Compartment (UH 84) and Block (AW 153)
      And Player 1 has 2 resources

    Scenario: A pilot fits a mod of cost 2 for 1
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing XS Freighter
      And Player 1 uses XS Freighter, choosing Smuggling Compartment, then XS Freighter
      And Player 1's deck is shuffled to Block
      Then Smuggling Compartment is attached to XS Freighter
      And Player 1 has 1 resource
      And Player 1's deck is Block and Datapad
      But Player 1 could not have used XS Freighter, choosing Datapad

    Scenario: Activating the freighter by itself makes no search
      When Player 1 activates XS Freighter
      Then Player 1's deck has 3 cards

    Scenario: Piloting an exhausted freighter makes no search
      Given XS Freighter is exhausted
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing XS Freighter
      Then Player 1's deck has 3 cards

    Scenario: The freighter's special rolls in its own mod and no other vehicle's
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to XS Freighter
      And Smuggling Compartment (UH 84) is attached to Z-95 Headhunter
      And the XS Freighter die shows special
      When Player 1 resolves the XS Freighter die
      Then the Dorsal Turret die is in Player 1's pool
      And Player 1's pool has 1 die

  @id:card.bb-8-uh86
  Rule: BB-8 can be made elite only as it is played
    That takes 1 more resource and [[elite.needs-spare-die|a spare die]] for [[UH 86]]. Each of
    its specials [[errata.bb-8|draws a card]].

    Background:
      Given Player 1 holds BB-8 (UH 86)
      And Player 1 brings a BB-8 (UH 86) die

    Scenario: Two resources buy two dice, whose specials draw two cards
      Given Player 1 has 2 resources
      When Player 1 plays BB-8
      And Player 1 uses BB-8
      And Player 2 passes
      And Player 1 activates BB-8
      And the first BB-8 die rolls special
      And the second BB-8 die rolls special
      And Player 2 passes
      And Player 1 resolves the first BB-8 die
      And Player 1 also resolves the second BB-8 die
      Then Player 1 holds 2 cards
      And Player 1 has 0 resources

    Scenario: With its last resource spent on BB-8, a player gets one die
      Given Player 1 has 1 resource
      When Player 1 plays BB-8
      Then BB-8 has 1 die

  @id:card.security-droid-uh99
  Rule: Security Droid can follow its own damage with a paid removal
    [[after-abilities.follow-trigger|After]] a damage side of [[UH 99]] resolves, 1 resource
    removes [[choose-target.must-be-valid|a damage die]]. That is on top of any cost on the
    side.

    Background:
      Given Player 1 has Security Droid (UH 99)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 disrupt

    Scenario: The droid strikes and pays to remove 3 melee
      Given the Security Droid die shows 2 melee
      When Player 1 resolves the Security Droid die on Darth Vader
      And Player 1 uses Security Droid, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have used Security Droid, choosing the Death Trooper die

    Scenario: The side's cost leaves nothing for the removal
      Given the Security Droid die shows 2 ranged costing 1
      When Player 1 resolves the Security Droid die on Darth Vader
      Then the Darth Vader die shows 3 melee

    Scenario: The droid's resource side offers no removal
      Given the Security Droid die shows 1 resource
      When Player 1 resolves the Security Droid die
      Then the Darth Vader die shows 3 melee
      And Player 1 has 2 resources

  @id:card.gozanti-cruiser-uh112
  Rule: Gozanti Cruiser trades any shield die of yours for one random discard
    The die for [[UH 112]] [[choose-target.must-be-valid|must show a shield]]. Its value does
    not matter, and [[removing-dice.unresolvable-counts|its cost is not paid]].

    Background:
      Given Player 1 has Padawan (AW 36) and Gozanti Cruiser (UH 112)
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: Two shields with a cost discard one card
      Given the Gozanti Cruiser die shows 2 shield costing 1
      When Player 1 takes the power action on Gozanti Cruiser, choosing the Gozanti Cruiser die
      And Block is picked at random
      Then Player 2 holds only Dodge
      And the Gozanti Cruiser die is on its card
      But Player 1 could not have chosen the Padawan die for Gozanti Cruiser

    Scenario: The opponent's shield die cannot pay for the cruiser
      When Player 1 takes the power action on Gozanti Cruiser
      Then Player 2 holds 2 cards
      And the Darth Vader die shows 1 shield

  @id:card.z-95-uh113
  Rule: Activating the Z-95 costs 1 indirect damage
    [[UH 113]] deals it to whoever activates it. Any player may take its action, and
    [[controller.by-area|take control]] of it for two cards from hand.

    Scenario: Han takes the damage
      Given Player 1 has Han Solo (AW 46) and Z-95 (UH 113)
      When Player 1 activates Z-95
      Then Han Solo has 1 damage

    Scenario: The opponent buys it for two cards, and takes the damage
      Given Player 1 has Han Solo (AW 46) and Z-95 (UH 113)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds 2 cards
      When Player 2 takes the action on Z-95
      And Player 1 passes
      And Player 2 activates Z-95
      Then Player 2 controls Z-95
      And Player 2 holds 0 cards
      And Darth Vader has 1 damage
      And Han Solo has 0 damage

    Scenario: One card does not buy it
      Given Player 1 has Han Solo (AW 46) and Z-95 (UH 113)
      And Player 2 holds 1 card
      When Player 2 takes the action on Z-95
      Then Player 1 controls Z-95
      And Player 2 holds 1 card
