Feature: Awakenings upgrades
  What the upgrades of Awakenings do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.commanding-presence-aw7
  Rule: Commanding Presence boosts your Red die or removes an opponent's
    The special on [[AW 7]] resolves a Red die of yours at 2 more, or removes an opposing
    Red die. It is played on [[play-restrictions.color-character|a Red character]]. A die
    [[resolve-dice.once-per-action|already resolved in that action]] does not go again.

    Scenario: Your 1 ranged deals 3
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Commanding Presence (AW 7) is attached to First Order Stormtrooper
      And the Commanding Presence die shows special
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Commanding Presence die, choosing the First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 3 damage

    Scenario: An opposing Red die is removed
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Commanding Presence (AW 7) is attached to First Order Stormtrooper
      And the Commanding Presence die shows special
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Commanding Presence die, choosing the Rebel Trooper die
      Then the Rebel Trooper die is on its card
      And First Order Stormtrooper has 0 damage

    Scenario: It goes on the trooper and not the Raider
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Commanding Presence (AW 7)
      And Player 1 has 3 resources
      Then Player 1 cannot play Commanding Presence on Tusken Raider
      When Player 1 plays Commanding Presence on First Order Stormtrooper
      Then Commanding Presence is attached to First Order Stormtrooper

    Scenario: A Yellow die is neither resolved nor removed
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Commanding Presence (AW 7) is attached to First Order Stormtrooper
      And the Commanding Presence die shows special
      And the Tusken Raider die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 resolves the Commanding Presence die
      Then the Tusken Raider die shows 1 resource
      And the Hired Gun die shows 1 disrupt

    Scenario: Black One has fired and rerolled, and is not resolved a second time
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      And Commanding Presence (AW 7) is attached to Rebel Trooper
      And the Commanding Presence die shows special
      And the Black One die shows special
      And Player 2 has Hired Gun (AW 47)
      And Player 2 has 3 resources
      When Player 1 resolves the Black One die on Hired Gun
      And the Black One die rolls 1 disrupt
      And Player 1 also resolves the Commanding Presence die
      Then Player 2 has 3 resources
      And the Black One die shows 1 disrupt

  @id:card.f-11d-rifle-aw8
  Rule: F-11D Rifle makes an opponent share out 2 damage
    The opponent [[damage.distribute-assign|distributes]] the special of [[AW 8]] among
    their own characters. The rifle has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The opponent splits the damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
      And the F-11D Rifle die shows special
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the F-11D Rifle die
      And Player 2 assigns 1 to Hired Gun and 1 to Padawan
      Then Hired Gun has 1 damage
      And Padawan has 1 damage
      And F-11D Rifle has Redeploy

  @id:card.force-choke-aw13
  Rule: Force Choke deals 1 unblockable damage and turns the victim's die
    [[AW 13]] hits any character [[choose-target.must-be-valid|but its bearer]], and may
    then turn one of the victim's character or upgrade dice. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: The victim's shield is ignored and its die is blanked
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AW 13) is attached to Nightsister
      And the Force Choke die shows special
      And Player 2 has Rebel Trooper (AW 30)
      And Rebel Trooper has 1 shield
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Force Choke die, choosing Rebel Trooper, then the Rebel Trooper die, then blank
      Then Rebel Trooper has 1 damage and 1 shield
      And the Rebel Trooper die shows blank
      But Player 1 could not have chosen Nightsister for Force Choke

    Scenario: Only the Blue character can learn it
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on First Order Stormtrooper
      When Player 1 plays Force Choke on Nightsister
      Then Force Choke is attached to Nightsister

    Scenario: The victim's upgrade die can be turned, and a bystander's die cannot
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AW 13) is attached to Nightsister
      And the Force Choke die shows special
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Padawan die shows 2 melee
      When Player 1 resolves the Force Choke die, choosing Rebel Trooper, then the DH-17 Blaster Pistol die, then 1 shield
      Then the DH-17 Blaster Pistol die shows 1 shield
      But Player 1 could not have chosen Rebel Trooper, then the Padawan die, then blank for Force Choke

    Scenario: Gamorrean Guard can be choked, but its support die is not turned
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AW 13) is attached to Nightsister
      And the Force Choke die shows special
      And Player 2 has Gamorrean Guard (UA 11)
      And the Gamorrean Guard die shows 1 melee
      When Player 1 resolves the Force Choke die on Gamorrean Guard
      Then Gamorrean Guard has 1 damage
      And the Gamorrean Guard die shows 1 melee

  @id:card.immobilize-aw14
  Rule: Immobilize trades its die to blank another
    The action on [[AW 14]] removes its die, whatever it shows, and
    [[turn-die.new-side-shows|turns]] any die to a blank. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: An opposing 2 ranged becomes a blank
      Given Player 1 has Nightsister (AW 12)
      And Immobilize (AW 14) is attached to Nightsister
      And the Immobilize die shows 1 shield
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Immobilize, choosing the Rebel Trooper die, then blank
      Then the Rebel Trooper die shows blank
      And the Immobilize die is on its card

    Scenario: A Raider cannot be given it, but a Nightsister can
      Given Player 1 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And Player 1 holds Immobilize (AW 14)
      And Player 1 has 2 resources
      Then Player 1 cannot play Immobilize on Tusken Raider
      When Player 1 plays Immobilize on Nightsister
      Then Immobilize is attached to Nightsister

    Scenario: With its die on the card there is nothing to trade
      Given Player 1 has Nightsister (AW 12)
      And Immobilize (AW 14) is attached to Nightsister
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the action on Immobilize
      Then the Rebel Trooper die shows 2 ranged

  @id:card.kylo-rens-lightsaber-aw15
  Rule: Kylo Ren's Lightsaber rolls again when shields get in its way
    The special on [[AW 15]] deals 2. If [[shields.block-one-each|a shield blocks]] any of
    it, the die is rerolled and stays in the pool. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: A blocked point keeps the die in play
      Given Player 1 has Nightsister (AW 12)
      And Kylo Ren's Lightsaber (AW 15) is attached to Nightsister
      And the Kylo Ren's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Kylo Ren's Lightsaber die on First Order Stormtrooper
      And the Kylo Ren's Lightsaber die rolls +3 melee
      Then First Order Stormtrooper has 1 damage
      And the Kylo Ren's Lightsaber die shows +3 melee

    Scenario: A clean hit spends it
      Given Player 1 has Nightsister (AW 12)
      And Kylo Ren's Lightsaber (AW 15) is attached to Nightsister
      And the Kylo Ren's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Kylo Ren's Lightsaber die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
      And the Kylo Ren's Lightsaber die is on its card

    Scenario: A trooper cannot be handed it
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Kylo Ren's Lightsaber (AW 15)
      And Player 1 has 3 resources
      Then Player 1 cannot play Kylo Ren's Lightsaber on First Order Stormtrooper
      When Player 1 plays Kylo Ren's Lightsaber on Nightsister
      Then Kylo Ren's Lightsaber is attached to Nightsister

  @id:card.sith-holocron-aw16
  Rule: Sith Holocron swaps itself for a Blue ability in hand
    [[AW 16]] returns to your hand and
    [[choose-target.must-be-valid|a Blue ability upgrade]] takes its place. For 1 resource
    the new die is rolled at once.

    Scenario: An ability comes in, where a Blue weapon could not
      Given Player 1 has Nightsister (AW 12)
      And Sith Holocron (AW 16) is attached to Nightsister
      And the Sith Holocron die shows special
      And Player 1 holds Force Throw (AW 57), Mind Probe (AW 60) and Lightsaber (AW 59)
      When Player 1 resolves the Sith Holocron die, choosing Force Throw
      Then Force Throw is attached to Nightsister
      And Player 1 holds only Sith Holocron, Mind Probe and Lightsaber
      And the Sith Holocron die is set aside
      But Player 1 could not have chosen Lightsaber for Sith Holocron

    Scenario: Fired from hand by Poe Dameron, it has nothing to switch
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Sith Holocron (AW 16) and Force Throw (AW 57)
      When Player 1 resolves the Poe Dameron die, choosing Sith Holocron, then special
      Then Sith Holocron is in Player 1's discard pile
      And Player 1 holds only Force Throw

    Scenario: One resource rolls the new die
      Given Player 1 has Nightsister (AW 12)
      And Sith Holocron (AW 16) is attached to Nightsister
      And the Sith Holocron die shows special
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 1 resource
      When Player 1 resolves the Sith Holocron die, choosing Force Throw
      And Player 1 uses Sith Holocron
      And the Force Throw die rolls 2 disrupt
      Then the Force Throw die shows 2 disrupt
      And Player 1 has 0 resources

  @id:card.infantry-grenades-aw17
  Rule: Infantry Grenades deal 2 to every enemy and are used up
    The special on [[AW 17]] hits all of one opponent's characters at once. Discarding the
    upgrade is [[abilities.special-mandatory|compulsory]].

    Scenario: Both enemies are hit and the grenades are gone
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the Infantry Grenades die
      Then Hired Gun has 2 damage
      And Padawan has 2 damage
      And First Order Stormtrooper has 0 damage
      And Infantry Grenades is in Player 1's discard pile

  @id:card.crime-lord-aw23
  Rule: Crime Lord pays 5 resources to defeat a character as the round ends
    [[AW 23]] sets up a [[delayed-effects.happen-later|delayed defeat]] that ignores health and
    shields. The payment is optional, as
    [[delayed-effects.example-crime-lord|the rulebook quotes the card]], but without it nothing
    happens. It is played on [[play-restrictions.color-character|a Yellow character]].

    Scenario: A healthy character falls at the end of the round
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      When Player 1 resolves the Crime Lord die, choosing Padawan
      Then Player 1 has 0 resources
      And Padawan is in play
      When Player 2 passes
      And Player 1 passes
      Then Padawan is defeated

    Scenario: Four resources buy nothing
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 4 resources
      When Player 1 resolves the Crime Lord die
      Then Player 1 has 4 resources
      And the Crime Lord die is on its card

    Scenario: A player who has the five can keep them
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      When Player 1 resolves the Crime Lord die, choosing nothing
      Then Player 1 has 5 resources
      And the Crime Lord die is on its card

    Scenario: Only a Yellow character becomes a crime lord
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds Crime Lord (AW 23)
      And Player 1 has 4 resources
      Then Player 1 cannot play Crime Lord on First Order Stormtrooper
      When Player 1 plays Crime Lord on Tusken Raider
      Then Crime Lord is attached to Tusken Raider

    @since:arh-1.07
    Scenario: A character who has died and returned is no longer marked
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And the Crime Lord die shows special
      And the Tusken Raider die shows 1 melee
      And Player 1 has 5 resources
      And Player 2 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And First Order Stormtrooper has 6 damage
      And Player 2 holds Endless Ranks (AW 70)
      And Player 2 has 5 resources
      When Player 1 resolves the Crime Lord die, choosing First Order Stormtrooper
      And Player 2 activates General Veers
      And Player 1 resolves the Tusken Raider die on First Order Stormtrooper
      And Player 2 plays Endless Ranks, choosing First Order Stormtrooper
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And First Order Stormtrooper is in play

  @id:card.flame-thrower-aw24
  Rule: Flame Thrower deals 1 damage each to as many as three characters
    The targets of [[AW 24]] [[choose-target.must-be-valid|must differ]], and are
    [[choose-target.simultaneous|chosen together]].

    Scenario: Two of three enemies are singed
      Given Player 1 has Tusken Raider (AW 22)
      And Flame Thrower (AW 24) is attached to Tusken Raider
      And the Flame Thrower die shows special
      And Player 2 has First Order Stormtrooper (AW 2), Padawan (AW 36) and Rebel Trooper (AW 30)
      When Player 1 resolves the Flame Thrower die, choosing First Order Stormtrooper and Padawan
      Then First Order Stormtrooper has 1 damage
      And Padawan has 1 damage
      And Rebel Trooper has 0 damage

    Scenario: It reaches three, but neither four nor one of them twice
      Given Player 1 has Tusken Raider (AW 22)
      And Flame Thrower (AW 24) is attached to Tusken Raider
      And the Flame Thrower die shows special
      And Player 2 has Hired Gun (AW 47), Padawan (AW 36), Rebel Trooper (AW 30) and Rey (AW 38)
      When Player 1 resolves the Flame Thrower die, choosing Hired Gun, Padawan and Rey
      Then Rey has 1 damage
      But Player 1 could not have chosen Hired Gun, Padawan, Rebel Trooper and Rey for Flame Thrower
      And Player 1 could not have chosen Rey and Rey for Flame Thrower

    Scenario: Gamorrean Guard can be one of the three
      Given Player 1 has Tusken Raider (AW 22)
      And Flame Thrower (AW 24) is attached to Tusken Raider
      And the Flame Thrower die shows special
      And Player 2 has Nightsister (AW 12) and Gamorrean Guard (UA 11)
      When Player 1 resolves the Flame Thrower die, choosing Nightsister and Gamorrean Guard
      Then Nightsister has 1 damage
      And Gamorrean Guard has 1 damage

  @id:card.gaffi-stick-aw25
  Rule: Gaffi Stick turns a melee die into 3 damage
    The special on [[AW 25]] removes one of your dice showing melee,
    [[removing-dice.unresolvable-counts|even one you cannot resolve]]. The stick has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: An unaffordable melee side pays for the hit
      Given Player 1 has Tusken Raider (AW 22)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Gaffi Stick die shows special
      And the Tusken Raider die shows 3 melee costing 1
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Gaffi Stick die, choosing the Tusken Raider die, then First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage
      And the Tusken Raider die is on its card
      And Gaffi Stick has Redeploy

    Scenario: With no melee die there is no hit
      Given Player 1 has Tusken Raider (AW 22)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Gaffi Stick die shows special
      And the Tusken Raider die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Gaffi Stick die
      Then First Order Stormtrooper has 0 damage
      And the Tusken Raider die shows 1 ranged

    Scenario: An opposing melee die cannot pay
      Given Player 1 has Tusken Raider (AW 22)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Gaffi Stick die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Gaffi Stick die
      Then Padawan has 0 damage
      And the Padawan die shows 2 melee

  @id:card.on-the-hunt-aw26
  Rule: On The Hunt strips a character's shields and can remove its die
    The special on [[AW 26]] takes every shield from one character. For 1 resource it may also
    remove a character or upgrade die of that same character,
    [[abilities.as-much-as-possible|whether or not]] there were shields to take.

    Scenario: The shields go, and a resource takes an upgrade die too
      Given Player 1 has Tusken Raider (AW 22)
      And On The Hunt (AW 26) is attached to Tusken Raider
      And the On The Hunt die shows special
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 resolves the On The Hunt die, choosing First Order Stormtrooper, then the DH-17 Blaster Pistol die
      Then First Order Stormtrooper has 0 shields
      And the DH-17 Blaster Pistol die is on its card
      And Player 1 has 0 resources

    Scenario: A character with no shields can still lose a die
      Given Player 1 has Tusken Raider (AW 22)
      And On The Hunt (AW 26) is attached to Tusken Raider
      And the On The Hunt die shows special
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the On The Hunt die, choosing First Order Stormtrooper, then the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card

    Scenario: With no resource the shields go and the die stays
      Given Player 1 has Hired Gun (AW 47)
      And On The Hunt (AW 26) is attached to Hired Gun
      And the On The Hunt die shows special
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 shields
      And the Padawan die shows 2 melee
      When Player 1 resolves the On The Hunt die on Padawan
      Then Padawan has 0 shields
      And the Padawan die shows 2 melee

    Scenario: Another character's die is not for sale
      Given Player 1 has Tusken Raider (AW 22)
      And On The Hunt (AW 26) is attached to Tusken Raider
      And the On The Hunt die shows special
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the On The Hunt die on Rebel Trooper
      Then the Padawan die shows 2 melee
      And Player 1 has 1 resource

  @id:card.scout-aw33
  Rule: Scout discards the cheapest card in an opponent's hand
    [[AW 33]] shows you the whole hand. You break ties for
    [[cheapest.lowest-cost|cheapest]], but
    [[choose-target.must-be-valid|cannot pick a dearer card]].

    Scenario: The scout's player breaks a tie between two 1-cost cards
      Given Player 1 has Rebel Trooper (AW 30)
      And Scout (AW 33) is attached to Rebel Trooper
      And the Scout die shows special
      And Player 2 holds Aim (AW 151), Flank (AW 156) and Dodge (AW 155)
      When Player 1 resolves the Scout die, choosing Flank
      Then Player 2 holds only Aim and Dodge
      And Player 1 was shown Dodge
      But Player 1 could not have chosen Dodge for Scout

  @id:card.survival-gear-aw34
  Rule: Survival Gear adds a die with no blank
    [[AW 34]] has no abilities. Its die [[upgrades.roll-with-host|rolls with its bearer]].

    Scenario: The gear rolls in and gives 2 shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to First Order Stormtrooper
      When Player 1 activates First Order Stormtrooper
      And the Survival Gear die rolls 2 shield
      And Player 2 passes
      And Player 1 resolves the Survival Gear die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 shields

  @id:card.force-protection-aw39
  Rule: Force Protection shares 3 shields among your characters
    Unlike [[shield-symbol.one-target-per-die|a shield side]], the special on [[AW 39]] can
    be split. It is played on [[play-restrictions.color-character|a Blue character]].

    Scenario: Two go to one character and one to another
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Force Protection (AW 39) is attached to Padawan
      And the Force Protection die shows special
      When Player 1 resolves the Force Protection die
      And Player 1 assigns 2 to Padawan and 1 to Rebel Trooper
      Then Padawan has 2 shields
      And Rebel Trooper has 1 shield

    Scenario: The Padawan can take it and the trooper cannot
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Force Protection (AW 39)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Protection on Rebel Trooper
      When Player 1 plays Force Protection on Padawan
      Then Force Protection is attached to Padawan

    Scenario: A lone bearer gets all three, and an opposing character none
      Given Player 1 has Padawan (AW 36)
      And Force Protection (AW 39) is attached to Padawan
      And the Force Protection die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Force Protection die
      Then Padawan has 3 shields
      And First Order Stormtrooper has 0 shields

  @id:card.jedi-robes-aw40
  Rule: Jedi Robes give a shield on arrival, or two in round 1
    [[AW 40]] reward an early play. The shields go to the character who wears them.

    Scenario: Round 1 gives two shields
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Jedi Robes (AW 40)
      And Player 1 has 2 resources
      When Player 1 plays Jedi Robes on Rebel Trooper
      Then Rebel Trooper has 2 shields

    Scenario: Round 2 gives one
      Given it is round 2
      And Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Jedi Robes (AW 40)
      And Player 1 has 2 resources
      When Player 1 plays Jedi Robes on Rebel Trooper
      Then Rebel Trooper has 1 shield

  @id:card.luke-skywalkers-lightsaber-aw41
  Rule: Luke Skywalker's Lightsaber gives 2 shields or deals 2 unblockable damage
    The special on [[AW 41]] does one or the other. Its damage
    [[unblockable.ignores-shields|leaves shields in place]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: It defends
      Given Player 1 has Padawan (AW 36)
      And Luke Skywalker's Lightsaber (AW 41) is attached to Padawan
      And the Luke Skywalker's Lightsaber die shows special
      When Player 1 resolves the Luke Skywalker's Lightsaber die, choosing the first option (shields), then Padawan
      Then Padawan has 2 shields

    Scenario: It cuts past a shield
      Given Player 1 has Padawan (AW 36)
      And Luke Skywalker's Lightsaber (AW 41) is attached to Padawan
      And the Luke Skywalker's Lightsaber die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Luke Skywalker's Lightsaber die, choosing the second option (damage), then First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage and 1 shield

    Scenario: A Hired Gun cannot be handed it
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Luke Skywalker's Lightsaber (AW 41)
      And Player 1 has 3 resources
      Then Player 1 cannot play Luke Skywalker's Lightsaber on Hired Gun
      When Player 1 plays Luke Skywalker's Lightsaber on Padawan
      Then Luke Skywalker's Lightsaber is attached to Padawan

  @id:card.one-with-the-force-aw42
  Rule: One With The Force outlives its bearer as a support
    [[AW 42]] [[type-change.loses-old-type|stops being an upgrade]] just before the defeat,
    and starts ready even if the bearer was exhausted. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: It stays in play, ready, when its exhausted bearer falls
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 6 damage
      And Padawan is exhausted
      And One With The Force (AW 42) is attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then One With The Force is in play
      And One With The Force is ready
      And One With The Force is a support
      And One With The Force is not an upgrade

    Scenario: It cannot be played on a Red character
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds One With The Force (AW 42)
      And Player 1 has 4 resources
      Then Player 1 cannot play One With The Force on Rebel Trooper
      When Player 1 plays One With The Force on Padawan
      Then One With The Force is attached to Padawan

  @id:card.reys-staff-aw44
  Rule: Rey's Staff removes a damage die
    The special on [[AW 44]] needs [[choose-target.must-be-valid|a die showing damage]].
    Its reminder text predates indirect damage, which
    [[showing.damage-kinds|counts as well]].

    Scenario: It removes a damage die and not a resource die
      Given Player 1 has Padawan (AW 36)
      And Rey's Staff (AW 44) is attached to Padawan
      And the Rey's Staff die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 resource
      When Player 1 resolves the Rey's Staff die, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the Tusken Raider die for Rey's Staff

    Scenario: It removes an indirect damage die
      Given Player 1 has Padawan (AW 36)
      And Rey's Staff (AW 44) is attached to Padawan
      And the Rey's Staff die shows special
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 resolves the Rey's Staff die, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card

  @id:card.diplomatic-immunity-aw50
  Rule: Diplomatic Immunity lets its shields be split
    The shield sides of [[AW 50]] can be shared among your characters, an exception to
    [[shield-symbol.one-target-per-die|one target for each die]].

    Scenario: Four shields cover two characters
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Diplomatic Immunity (AW 50) is attached to Hired Gun
      And the Diplomatic Immunity die shows 4 shield
      When Player 1 resolves the Diplomatic Immunity die
      And Player 1 assigns 3 to Hired Gun and 1 to Rebel Trooper
      Then Hired Gun has 3 shields
      And Rebel Trooper has 1 shield

    Scenario: Its disrupt side works as any other does
      Given Player 1 has Hired Gun (AW 47)
      And Diplomatic Immunity (AW 50) is attached to Hired Gun
      And the Diplomatic Immunity die shows 2 disrupt
      And Player 2 has 3 resources
      When Player 1 resolves the Diplomatic Immunity die
      Then Player 2 has 1 resource
      And Hired Gun has 0 shields

  @id:card.dl-44-heavy-blaster-pistol-aw51
  Rule: DL-44 Heavy Blaster Pistol costs an opponent a die as it arrives
    The opponent picks the die lost to [[AW 51]]. The pistol has
    [[ambush.extra-action|Ambush]].

    Scenario: The opponent gives up their blank
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds DL-44 Heavy Blaster Pistol (AW 51)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows blank
      When Player 1 plays DL-44 Heavy Blaster Pistol on Rebel Trooper
      And Player 2 chooses the Tusken Raider die for DL-44 Heavy Blaster Pistol
      Then the Tusken Raider die is on its card
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 1 extra action

  @id:card.infiltrate-aw52
  Rule: Infiltrate rerolls up to two opposing dice
    The special on [[AW 52]] takes both dice from
    [[choose-target.must-be-valid|one opponent's pool]]. When you resolve an opponent's Infiltrate
    die, it [[resolve-dice.opponents-die|counts as yours]] and is not among them.

    Scenario: Two damage dice are rolled again
      Given Player 1 has Rebel Trooper (AW 30)
      And Infiltrate (AW 52) is attached to Rebel Trooper
      And the Infiltrate die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 resolves the Infiltrate die, choosing the First Order Stormtrooper die and the Tusken Raider die
      And the First Order Stormtrooper die rolls 1 resource
      And the Tusken Raider die rolls 1 shield
      Then the First Order Stormtrooper die shows 1 resource
      And the Tusken Raider die shows 1 shield

    Scenario: With three players it cannot take one die from each opponent
      Given there are 3 players
      And Player 1 has Rebel Trooper (AW 30)
      And Infiltrate (AW 52) is attached to Rebel Trooper
      And the Infiltrate die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 3 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 resolves the Infiltrate die, choosing Player 3, then the Tusken Raider die
      And the Tusken Raider die rolls 1 shield
      Then the Tusken Raider die shows 1 shield
      But Player 1 could not have chosen Player 3, then the Tusken Raider die and the First Order Stormtrooper die for Infiltrate

    Scenario: A borrowed Infiltrate die cannot reroll itself
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      And Player 1 has 3 resources
      And Player 2 has Rebel Trooper (AW 30)
      And Infiltrate (AW 52) is attached to Rebel Trooper
      And the Infiltrate die shows special
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Double-Cross, choosing the Hired Gun die, then the Infiltrate die
      And Player 1 chooses the Rebel Trooper die for Infiltrate
      And the Rebel Trooper die rolls 1 shield
      Then the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen the Infiltrate die for Infiltrate

  @id:card.dh-17-blaster-pistol-aw54
  Rule: DH-17 Blaster Pistol is a plain 1-cost weapon
    [[AW 54]] has no abilities. Its +2 ranged side
    [[modifier.needs-same-symbol|needs a plain ranged die]] to join.

    Scenario: The modifier lifts 1 ranged to 3
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 3 damage

  @id:card.iqa-11-blaster-rifle-aw55
  Rule: IQA-11 Blaster Rifle deals 2 unblockable damage
    The special on [[AW 55]] [[unblockable.ignores-shields|goes past shields]] and leaves
    them there.

    Scenario: Three shields do not help
      Given Player 1 has First Order Stormtrooper (AW 2)
      And IQA-11 Blaster Rifle (AW 55) is attached to First Order Stormtrooper
      And the IQA-11 Blaster Rifle die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      When Player 1 resolves the IQA-11 Blaster Rifle die on Hired Gun
      Then Hired Gun has 2 damage and 3 shields

  @id:card.promotion-aw56
  Rule: Promotion may draw a card as it arrives
    [[AW 56]] is played only on [[play-restrictions.color-character|a Red character]].

    Scenario: It goes on the Red character and replaces itself
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Promotion (AW 56)
      And Player 1 has 1 resource
      And Player 1's deck starts with Dodge (AW 155)
      Then Player 1 cannot play Promotion on Padawan
      When Player 1 plays Promotion on Rebel Trooper
      And Player 1 uses Promotion
      Then Player 1 holds only Dodge

    Scenario: The draw can be declined to spare the deck
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Promotion (AW 56)
      And Player 1 has 1 resource
      When Player 1 plays Promotion on Rebel Trooper
      And Player 1 declines Promotion
      Then Promotion is attached to Rebel Trooper
      And Player 1's hand is empty

  @id:card.force-throw-aw57
  Rule: Force Throw removes a die and deals its value
    The special on [[AW 57]] works on any symbol in either pool.
    [[value.blank-and-special-zero|Blanks and specials]] deal nothing. It is played on
    [[play-restrictions.color-character|a Blue character]]. The rulebooks do not say whether
    it can remove its own die; we hold that it cannot.

    Scenario: An opposing 2 focus becomes 2 damage
      Given Player 1 has Nightsister (AW 12)
      And Force Throw (AW 57) is attached to Nightsister
      And the Force Throw die shows special
      And Player 2 has Admiral Ackbar (AW 27)
      And the Admiral Ackbar die shows 2 focus
      When Player 1 resolves the Force Throw die, choosing the Admiral Ackbar die, then Admiral Ackbar
      Then the Admiral Ackbar die is on its card
      And Admiral Ackbar has 2 damage

    Scenario: A special is removed for no damage
      Given Player 1 has Nightsister (AW 12)
      And Force Throw (AW 57) is attached to Nightsister
      And the Force Throw die shows special
      And Player 2 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 1 resolves the Force Throw die, choosing the Padme Amidala die, then Padme Amidala
      Then the Padme Amidala die is on its card
      And Padme Amidala has 0 damage

    Scenario: The Padawan learns it and the Hired Gun cannot
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Throw on Hired Gun
      When Player 1 plays Force Throw on Padawan
      Then Force Throw is attached to Padawan

    @house
    Scenario: Alone in the pools, it cannot throw its own die
      Given Player 1 has Padawan (AW 36)
      And Force Throw (AW 57) is attached to Padawan
      And the Force Throw die shows special
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Force Throw die
      Then Nightsister has 0 damage
      And the Force Throw die is on its card

  @id:card.force-training-aw58
  Rule: Force Training gives two of damage, a resource and a shield
    [[AW 58]] can go on any character, but you must [[spotting.must-have-in-play|spot]] a
    Blue one [[play-restrictions.only|to play it]].

    Scenario: The special gains a resource and gives a shield
      Given Player 1 has Padawan (AW 36)
      And Force Training (AW 58) is attached to Padawan
      And the Force Training die shows special
      When Player 1 resolves the Force Training die, choosing the second option and the third option, then Padawan
      Then Player 1 has 1 resource
      And Padawan has 1 shield

    Scenario: A Blue friend lets a trooper train
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Force Training (AW 58)
      And Player 1 has 2 resources
      When Player 1 plays Force Training on Rebel Trooper
      Then Force Training is attached to Rebel Trooper

    Scenario: A trooper alone cannot train
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Force Training (AW 58)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Training on Rebel Trooper

  @id:card.lightsaber-aw59
  Rule: Lightsaber deals 2 unblockable damage
    The special on [[AW 59]] [[unblockable.ignores-shields|ignores shields]]. Anyone can
    carry the weapon, and it has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: A trooper cuts past a shield with it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) is attached to First Order Stormtrooper
      And the Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the Lightsaber die on Hired Gun
      Then Hired Gun has 2 damage and 1 shield
      And Lightsaber has Redeploy

  @id:card.mind-probe-aw60
  Rule: Mind Probe deals damage for each card in an opponent's hand
    The special on [[AW 60]] deals it as one hit, to
    [[choose-target.must-be-valid|a character of that opponent]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Four cards mean 4 damage
      Given Player 1 has Nightsister (AW 12)
      And Mind Probe (AW 60) is attached to Nightsister
      And the Mind Probe die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds 4 cards
      When Player 1 resolves the Mind Probe die on First Order Stormtrooper
      Then First Order Stormtrooper has 4 damage

    Scenario: It cannot be played on a Yellow character
      Given Player 1 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And Player 1 holds Mind Probe (AW 60)
      And Player 1 has 4 resources
      Then Player 1 cannot play Mind Probe on Tusken Raider
      When Player 1 plays Mind Probe on Nightsister
      Then Mind Probe is attached to Nightsister

    Scenario: Your own hand and your own characters are no part of it
      Given Player 1 has Nightsister (AW 12)
      And Mind Probe (AW 60) is attached to Nightsister
      And the Mind Probe die shows special
      And Player 1 holds 3 cards
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Mind Probe die on First Order Stormtrooper
      Then First Order Stormtrooper has 0 damage
      But Player 1 could not have chosen Nightsister for Mind Probe

    Scenario: Three cards are enough to discard Gamorrean Guard
      Given Player 1 has Nightsister (AW 12)
      And Mind Probe (AW 60) is attached to Nightsister
      And the Mind Probe die shows special
      And Player 2 has Gamorrean Guard (UA 11)
      And Player 2 holds 3 cards
      When Player 1 resolves the Mind Probe die on Gamorrean Guard
      Then Gamorrean Guard is in Player 2's discard pile

  @id:card.comlink-aw61
  Rule: Comlink rerolls dice in one pool as it arrives
    [[AW 61]] rerolls any number of your dice or of an opponent's,
    [[choose-target.must-be-valid|never some of each]].

    Scenario: It rerolls your own blank
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds Comlink (AW 61)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Comlink on Rebel Trooper
      And Player 1 uses Comlink, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 2 ranged
      Then the Rebel Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: It rerolls an opposing die
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds Comlink (AW 61)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Comlink on Rebel Trooper
      And Player 1 uses Comlink, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      But Player 1 could not have used Comlink, choosing the First Order Stormtrooper die and the Rebel Trooper die

    Scenario: A good roll can be left alone
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Comlink (AW 61)
      And Player 1 has 2 resources
      When Player 1 plays Comlink on Rebel Trooper
      And Player 1 declines Comlink
      Then Comlink is attached to Rebel Trooper
      And the Rebel Trooper die shows 2 ranged

  @id:card.datapad-aw62
  Rule: Datapad turns your die to anything but damage
    The special on [[AW 62]] [[turn-die.must-change-side|turns the die to a new side]],
    which cannot show damage.

    Scenario: A blank can become a shield but not damage
      Given Player 1 has Rebel Trooper (AW 30)
      And Datapad (AW 62) is attached to Rebel Trooper
      And the Datapad die shows special
      And the Rebel Trooper die shows blank
      When Player 1 resolves the Datapad die, choosing the Rebel Trooper die, then 1 shield
      Then the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen the Rebel Trooper die, then 2 ranged for Datapad

    Scenario: An opposing die is not turned
      Given Player 1 has Rebel Trooper (AW 30)
      And Datapad (AW 62) is attached to Rebel Trooper
      And the Datapad die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Datapad die
      Then the Padawan die shows 2 melee

  @id:card.holdout-blaster-aw63
  Rule: Holdout Blaster has Ambush and Redeploy
    [[AW 63]] gives [[ambush.extra-action|an extra action]] when played and
    [[redeploy.move-on-defeat|moves on]] when its bearer falls.

    Scenario: It is played and rolled in one turn
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Holdout Blaster (AW 63)
      And Player 1 has 2 resources
      When Player 1 plays Holdout Blaster on Rebel Trooper
      And Player 1 activates Rebel Trooper
      And the Holdout Blaster die rolls 1 ranged
      Then the Holdout Blaster die shows 1 ranged
      And Holdout Blaster has Redeploy

  @id:card.cunning-aw65
  Rule: Cunning borrows the special of another card in play
    [[AW 65]] can use any player's card, and that card's die need not be in a pool. "You"
    in the borrowed text means Cunning's player. It is played on
    [[play-restrictions.color-character|a Yellow character]]. The rulebooks do not say
    whether the borrowed text can act on Cunning's own die; we hold that a die being
    resolved is [[choose-target.must-be-valid|no target]].

    Scenario: An opposing TIE Fighter strips its own side's shields
      Given Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And First Order Stormtrooper has 2 shields
      When Player 1 resolves the Cunning die, choosing First Order TIE Fighter
      Then First Order Stormtrooper has 0 shields
      And Tusken Raider has 1 shield

    Scenario: Only the Yellow character is cunning enough
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Player 1 holds Cunning (AW 65)
      And Player 1 has 2 resources
      Then Player 1 cannot play Cunning on Nightsister
      When Player 1 plays Cunning on Tusken Raider
      Then Cunning is attached to Tusken Raider

    @house
    Scenario: A borrowed Force Throw cannot throw Cunning's own die
      Given Player 1 has Tusken Raider (AW 22)
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 2 has Padawan (AW 36)
      And Force Throw (AW 57) is attached to Padawan
      And the Padawan die shows 2 melee
      When Player 1 resolves the Cunning die, choosing Force Throw
      And Player 1 chooses the Padawan die, then Padawan for Force Throw
      Then Padawan has 2 damage
      But Player 1 could not have chosen the Cunning die, then Padawan for Force Throw

    Scenario: A special in hand or in the discard pile cannot be borrowed
      Given Player 1 has Tusken Raider (AW 22)
      And Cunning (AW 65) is attached to Tusken Raider
      And the Cunning die shows special
      And Player 1 holds Infantry Grenades (AW 17)
      And Thermal Detonator (AW 67) is in Player 1's discard pile
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Cunning die
      Then Padawan has 0 damage

  @id:card.jetpack-aw66
  Rule: Jetpack removes a melee die and shields its bearer
    The special on [[AW 66]] [[abilities.as-much-as-possible|gives the shield]] even when
    no melee die is showing.

    Scenario: A melee die goes and a shield arrives
      Given Player 1 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Rebel Trooper
      And the Jetpack die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Jetpack die, choosing the Padawan die
      Then the Padawan die is on its card
      And Rebel Trooper has 1 shield

    Scenario: The shield comes without a die to remove
      Given Player 1 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Rebel Trooper
      And the Jetpack die shows special
      When Player 1 resolves the Jetpack die
      Then Rebel Trooper has 1 shield

    Scenario: A ranged die stays in the pool
      Given Player 1 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is attached to Rebel Trooper
      And the Jetpack die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Jetpack die
      Then the First Order Stormtrooper die shows 2 ranged

  @id:card.thermal-detonator-aw67
  Rule: Thermal Detonator deals 3 to every enemy and is used up
    [[AW 67]] hits all of one opponent's characters at once. You must spot a Yellow
    character [[play-restrictions.only|to play it]].

    Scenario: Both enemies take 3 and the detonator is gone
      Given Player 1 has Tusken Raider (AW 22)
      And Thermal Detonator (AW 67) is attached to Tusken Raider
      And the Thermal Detonator die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      When Player 1 resolves the Thermal Detonator die
      Then First Order Stormtrooper has 3 damage
      And Padawan has 3 damage
      And Thermal Detonator is in Player 1's discard pile

    Scenario: A Yellow friend lets a trooper carry it
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Player 1 holds Thermal Detonator (AW 67)
      And Player 1 has 3 resources
      When Player 1 plays Thermal Detonator on First Order Stormtrooper
      Then Thermal Detonator is attached to First Order Stormtrooper

    Scenario: A trooper alone cannot be given it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Thermal Detonator (AW 67)
      And Player 1 has 3 resources
      Then Player 1 cannot play Thermal Detonator on First Order Stormtrooper

  @id:card.personal-escort-aw78
  Rule: Personal Escort gives its bearer Guardian
    [[AW 78]] grants [[guardian.take-damage-remove-die|Guardian]] to the attached
    character only.

    Scenario: The escorted trooper absorbs a die
      Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Personal Escort (AW 78) is attached to First Order Stormtrooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates First Order Stormtrooper
      And Player 1 uses Guardian on First Order Stormtrooper, choosing the Padawan die
      Then First Order Stormtrooper has 2 damage
      And the Padawan die is on its card
      And Tusken Raider does not have Guardian

  @id:card.hidden-in-shadow-aw90
  Rule: Hidden In Shadow gives a shield to a bearer who has none
    [[AW 90]] [[ready.upgrades-exhaust-by-effect|exhausts]] for the shield, so it works
    once a round.

    Scenario: An unshielded bearer gains one
      Given Player 1 has Nightsister (AW 12)
      And Hidden In Shadow (AW 90) is attached to Nightsister
      When Player 1 takes the action on Hidden In Shadow
      Then Nightsister has 1 shield
      And Hidden In Shadow is exhausted

    Scenario: A shielded bearer gains nothing
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      And Hidden In Shadow (AW 90) is attached to Nightsister
      When Player 1 takes the action on Hidden In Shadow
      Then Nightsister has 1 shield
      And Hidden In Shadow is ready

    Scenario: Exhausted, it gives no shield
      Given Player 1 has Nightsister (AW 12)
      And Hidden In Shadow (AW 90) is attached to Nightsister
      And Hidden In Shadow is exhausted
      When Player 1 takes the action on Hidden In Shadow
      Then Nightsister has 0 shields

  @id:card.prized-possession-aw102
  Rule: Prized Possession holds an opposing character die hostage
    A die taken by [[AW 102]] is not rolled by anyone, and goes home only when the upgrade
    leaves play. It must be an opponent's [[character-die.not-upgrade-dice|character die]], and
    [[removing-dice.pool-only|in a pool]].

    Scenario: The die stays captive when its character activates
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Prized Possession (AW 102)
      And Player 1 has 4 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Prized Possession on Tusken Raider
      And Player 1 uses Prized Possession, choosing the First Order Stormtrooper die
      And Player 2 activates First Order Stormtrooper
      And Player 1 activates Tusken Raider
      Then the First Order Stormtrooper die is held on Prized Possession
      And Player 2's pool is empty

    Scenario: The die goes home when the captor falls
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Tusken Raider has 7 damage
      And Prized Possession (AW 102) is attached to Tusken Raider
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die is held on Prized Possession
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on Tusken Raider
      Then the First Order Stormtrooper die is on its card

    Scenario: A captive die is set aside with its defeated character
      Given Player 1 has Tusken Raider (AW 22)
      And Prized Possession (AW 102) is attached to Tusken Raider
      And the Tusken Raider die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And First Order Stormtrooper has 6 damage
      And the First Order Stormtrooper die is held on Prized Possession
      When Player 1 resolves the Tusken Raider die on First Order Stormtrooper
      Then the First Order Stormtrooper die is set aside

    Scenario: An opposing upgrade die and your own character die cannot be taken
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds Prized Possession (AW 102)
      And Player 1 has 4 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Prized Possession on Tusken Raider
      Then the DH-17 Blaster Pistol die shows 1 ranged
      And the Tusken Raider die shows blank

  @id:card.second-chance-aw137
  Rule: Second Chance heals 5 in place of a defeat
    [[AW 137]] is discarded and the character
    [[replacement.original-never-happens|was never defeated]], so it keeps its other
    upgrades. It is played on [[play-restrictions.color-character|a Yellow character]].

    Scenario: The bearer survives with its pistol
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 8 damage
      And Second Chance (AW 137) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 4 damage
      And DH-17 Blaster Pistol is attached to Hired Gun
      And Second Chance is in Player 2's discard pile

    Scenario: The Hired Gun can have one and the trooper cannot
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Player 1 holds Second Chance (AW 137)
      And Player 1 has 3 resources
      Then Player 1 cannot play Second Chance on Rebel Trooper
      When Player 1 plays Second Chance on Hired Gun
      Then Second Chance is attached to Hired Gun

  @id:card.hunker-down-aw164
  Rule: Hunker Down gives a shield each round until melee damage lands
    [[AW 164]] exhausts for a shield. Only [[damage.untyped-by-default|melee damage]] that
    its bearer takes will discard it.

    Scenario: It gives a shield and survives ranged damage
      Given Player 1 has Rebel Trooper (AW 30)
      And Hunker Down (AW 164) is attached to Rebel Trooper
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Hunker Down
      And Player 2 resolves the First Order Stormtrooper die on Rebel Trooper
      Then Rebel Trooper has 1 damage
      And Hunker Down is attached to Rebel Trooper
      And Hunker Down is exhausted

    Scenario: One melee damage discards it
      Given Player 1 has Rebel Trooper (AW 30)
      And Hunker Down (AW 164) is attached to Rebel Trooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on Rebel Trooper
      Then Hunker Down is in Player 1's discard pile

    Scenario: A second use in one round gives nothing
      Given Player 1 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the action on Hunker Down
      And Player 2 resolves the First Order Stormtrooper die
      And Player 1 takes the action on Hunker Down
      Then Hired Gun has 1 shield
