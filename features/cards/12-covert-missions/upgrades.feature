Feature: Covert Missions upgrades
  What the upgrades of Covert Missions do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ancient-sith-armor-cm15
  Rule: Ancient Sith Armor blocks 1 damage, and again after each ability played on its bearer
    [[CM 15]] exhausts to block. Only an ability on that same character readies it early, and
    it [[move.upgrade-keeps-state|stays exhausted]] when it
    [[redeploy.move-on-defeat|redeploys]].

    Scenario: It blocks the first die, misses the second, and is readied by Force Choke
      Given Player 1 has Darth Vader (AW 10)
      And Ancient Sith Armor (CM 15) is attached to Darth Vader
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      When Player 2 resolves the first Luke Skywalker die on Darth Vader
      And Player 1 uses Ancient Sith Armor
      Then Darth Vader has 2 damage
      And Ancient Sith Armor is exhausted
      When Player 1 passes
      And Player 2 resolves the second Luke Skywalker die on Darth Vader
      Then Darth Vader has 4 damage
      When Player 1 plays Force Choke on Darth Vader
      And Player 1 uses Ancient Sith Armor
      Then Ancient Sith Armor is ready

    Scenario: Neither a weapon on Vader nor an ability on a teammate readies it
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Ancient Sith Armor (CM 15) is attached to Darth Vader
      And Ancient Sith Armor is exhausted
      And Player 1 holds Punch Dagger (CONV 171) and Force Choke (AW 13)
      And Player 1 has 3 resources
      When Player 1 plays Punch Dagger on Darth Vader
      And Player 2 passes
      And Player 1 plays Force Choke on Nightsister
      Then Ancient Sith Armor is exhausted

    Scenario: It does not cover a teammate, who inherits it exhausted
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 11 damage
      And Ancient Sith Armor (CM 15) is attached to Darth Vader
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      When Player 2 resolves the first Luke Skywalker die on Nightsister
      Then Nightsister has 2 damage
      When Player 1 passes
      And Player 2 resolves the second Luke Skywalker die on Darth Vader
      And Player 1 uses Ancient Sith Armor
      And Player 1 uses Redeploy on Ancient Sith Armor
      Then Darth Vader is defeated
      And Ancient Sith Armor is attached to Nightsister
      And Ancient Sith Armor is exhausted

  @id:card.death-field-cm16
  Rule: Death Field can roll twice in a round, once by its action and once with its bearer
    An exhausted [[CM 16]] [[upgrades.roll-with-host|still rolls]] when its character
    activates. It is played on [[play-restrictions.color-character|a Blue character]].

    Scenario: Only the Blue character can learn Death Field
      Given Player 1 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And Player 1 holds Death Field (CM 16)
      And Player 1 has 5 resources
      Then Player 1 cannot play Death Field on Tusken Raider
      When Player 1 plays Death Field on Nightsister
      Then Death Field is attached to Nightsister

    Scenario: The action rolls a special, and the activation rolls the die again
      Given Player 1 has Nightsister (AW 12)
      And Death Field (CM 16) is attached to Nightsister
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 takes the action on Death Field
      And the Death Field die rolls special
      Then Death Field is exhausted
      And Nightsister is ready
      When Player 2 passes
      And Player 1 resolves the Death Field die
      Then Rey has 2 damage
      And Padawan has 2 damage
      And Nightsister has 0 damage
      When Player 2 passes
      And Player 1 activates Nightsister
      Then the Death Field die is in Player 1's pool

  @id:card.pong-krells-lightsaber-cm17
  Rule: Pong Krell's Lightsaber rolls in a spare die, free if you have Krell
    Krell need not be the one who carries [[CM 17]]. Without him the
    [[power-action.once-per-round|power action]] costs 1 resource. The
    [[set-aside.referenced|spare die]] is good for one use, and its special hits
    [[choose-target.must-be-valid|one or two characters]] for 2 each.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Pong Krell's Lightsaber (CM 17) is attached to Nightsister
      And Player 1 brings a Pong Krell's Lightsaber (CM 17) die

    Scenario: Beside Krell the spare is free, and is set aside after its special
      Given Player 1 has Pong Krell (CM 3)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38), Padawan (AW 36) and Finn (AW 45)
      When Player 1 takes the power action on Pong Krell's Lightsaber, choosing the first option (spot)
      And the second Pong Krell's Lightsaber die rolls special costing 1
      Then Player 1 has 1 resource
      And the first Pong Krell's Lightsaber die is on its card
      When Player 2 passes
      And Player 1 resolves the second Pong Krell's Lightsaber die, choosing Rey and Padawan
      Then Rey has 2 damage
      And Padawan has 2 damage
      And Player 1 has 0 resources
      And the second Pong Krell's Lightsaber die is set aside
      But Player 1 could not have chosen Rey, Padawan and Finn for the second Pong Krell's Lightsaber die
      When Player 2 passes
      Then Player 1 cannot take the power action on Pong Krell's Lightsaber

    Scenario: Without Krell it costs 1, and Block sets the spare aside
      Given Player 1 has 1 resource
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 takes the power action on Pong Krell's Lightsaber, choosing the second option (spend)
      And the second Pong Krell's Lightsaber die rolls 2 melee
      Then Player 1 has 0 resources
      And the second Pong Krell's Lightsaber die shows 2 melee
      When Player 2 plays Block
      Then the second Pong Krell's Lightsaber die is set aside

    Scenario: An opposing Krell cannot be spotted, so nothing is rolled
      Given Player 2 has Pong Krell (CM 3)
      When Player 1 takes the power action on Pong Krell's Lightsaber, choosing the first option (spot)
      Then Player 1's pool is empty

  @id:card.sith-lord-cm18
  Rule: Sith Lord borrows a special from its bearer, and its die stays in the pool either way
    [[CM 18]] exhausts to use the special of its character or of
    [[choose-target.must-be-valid|a Blue ability on that character]], whose die need not be in
    the pool. Its own die is [[special.reroll-not-twice|rerolled]] and
    [[resolve-dice.once-per-action|must wait for another action]]. It is played
    [[play-restrictions.only|only on a Sith]].

    Scenario: A Blue witch cannot take the title
      Given Player 1 has Darth Bane (CM 1) and Nightsister (AW 12)
      And Player 1 holds Sith Lord (CM 18)
      And Player 1 has 4 resources
      Then Player 1 cannot play Sith Lord on Nightsister
      When Player 1 plays Sith Lord on Darth Bane
      Then Sith Lord is attached to Darth Bane

    Scenario: It uses Bane's special once, and after that only rerolls
      Given Player 1 has Darth Bane (CM 1)
      And Sith Lord (CM 18) is attached to Darth Bane
      And the Sith Lord die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Sith Lord die
      And the Sith Lord die rolls special
      And Player 1 uses Sith Lord
      Then Rey has 4 damage
      And Sith Lord is exhausted
      But Player 1 cannot also resolve the Sith Lord die
      When Player 2 passes
      And Player 1 resolves the Sith Lord die
      And the Sith Lord die rolls 3 melee
      Then the Sith Lord die shows 3 melee
      And Rey has 4 damage

    Scenario: It uses his Death Field, but not his weapon or a teammate's ability
      Given Player 1 has Darth Bane (CM 1) and Nightsister (AW 12)
      And Sith Lord (CM 18), Death Field (CM 16) and Lightsaber (AW 59) are attached to Darth Bane
      And Mind Probe (AW 60) is attached to Nightsister
      And the Sith Lord die shows special
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      When Player 1 resolves the Sith Lord die
      And Player 1 uses Sith Lord, choosing Death Field
      Then Rey has 2 damage
      And Padawan has 2 damage
      But Player 1 could not have used Sith Lord, choosing Lightsaber
      And Player 1 could not have used Sith Lord, choosing Mind Probe

  @id:card.vibro-arbir-blades-cm19
  Rule: Vibro-Arbir Blades bring one more copy, at full price
    The [[set-aside.referenced|set-aside copy]] of [[CM 19]] is not played from your hand, so
    it brings no third. It too [[play-card.choose-host|must go on]]
    [[play-restrictions.only|an elite character]], though not necessarily the same one.

    Scenario: Two elite characters get one each, and the third copy stays aside
      Given Player 1 has elite Kylo Ren (AW 11), elite Snoke's Praetorian Guard (CM 4) and Nightsister (AW 12)
      And Player 1 holds Vibro-Arbir Blades (CM 19)
      And Player 1 brings 2 copies of Vibro-Arbir Blades (CM 19)
      And Player 1 has 6 resources
      Then Player 1 cannot play the first Vibro-Arbir Blades on Nightsister
      When Player 1 plays the first Vibro-Arbir Blades on Kylo Ren
      And Player 1 uses the first Vibro-Arbir Blades, choosing the second Vibro-Arbir Blades, then Snoke's Praetorian Guard
      Then the second Vibro-Arbir Blades is attached to Snoke's Praetorian Guard
      And the third Vibro-Arbir Blades is set aside
      And Player 1 has 2 resources
      But Player 1 could not have used the first Vibro-Arbir Blades, choosing the second Vibro-Arbir Blades, then Nightsister

  @id:card.commander-pyres-blaster-cm35
  Rule: Commander Pyre's Blaster takes the battlefield without claiming it
    Played on Pyre, [[CM 35]] [[taking-battlefield.control-changes|changes control]] and no
    more. You use no Claim ability, and you go on taking turns.

    Background:
      Given Player 1 has Commander Pyre (CM 20) and First Order Stormtrooper (AW 2)
      And Player 1 holds Commander Pyre's Blaster (CM 35)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Player 2 controls the battlefield

    Scenario: Pyre takes it, sets off his own ability, and plays on
      When Player 1 plays Commander Pyre's Blaster on Commander Pyre
      And Player 1 uses Commander Pyre's Blaster
      And Player 1 uses Commander Pyre
      Then Player 1 controls the battlefield
      And Rey has 1 damage
      When Player 2 passes
      And Player 1 activates Commander Pyre
      Then Commander Pyre is exhausted

    Scenario: On a Stormtrooper beside him it takes nothing
      When Player 1 plays Commander Pyre's Blaster on First Order Stormtrooper
      Then Player 2 controls the battlefield

  @id:card.director-cm36
  Rule: Director rolls back a Red resource die that you resolved or removed yourself
    The die for [[CM 36]] can belong to any Red card of yours. An opponent's removal
    [[triggered.condition|does not trigger it]]. It is played
    [[play-restrictions.only|only on a leader]].

    Scenario: Veers takes the title and rolls a trooper's die back in
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 holds Director (CM 36)
      And Player 1 has 1 resource
      Then Player 1 cannot play Director on First Order Stormtrooper
      When Player 1 plays Director on General Veers
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die
      And Player 1 uses Director
      And the First Order Stormtrooper die rolls 2 ranged
      Then Player 1 has 1 resource
      And the First Order Stormtrooper die shows 2 ranged
      And Director is exhausted

    Scenario: A die spent on He Doesn't Like You comes back
      Given Player 1 has General Veers (AW 4)
      And Director (CM 36) is attached to General Veers
      And the General Veers die shows 1 resource
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays He Doesn't Like You
      And Player 1 uses Director
      Then the General Veers die is in Player 1's pool
      And Player 2's pool is empty

    Scenario: A Yellow resource, an opponent's removal and a Red shot all leave it ready
      Given Player 1 has elite General Veers (AW 4) and Tusken Raider (AW 22)
      And Director (CM 36) is attached to General Veers
      And the Tusken Raider die shows 1 resource
      And the first General Veers die shows 1 resource
      And the second General Veers die shows 2 ranged
      And Player 2 has Nightsister (AW 12)
      And Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources
      When Player 1 resolves the Tusken Raider die
      And Player 2 plays Subjugate, choosing the first General Veers die
      And Player 1 resolves the second General Veers die on Nightsister
      Then Player 1's pool is empty
      And Director is ready

  @id:card.e-11d-blaster-rifle-cm37
  Rule: E-11D Blaster Rifle redeploys from an elite character, and refunds 1 on a non-unique one
    [[CM 37]] has [[redeploy.move-on-defeat|Redeploy]] only while its present bearer is elite.
    The refund comes after you have [[play-card.cannot-afford|paid all 3]], and a move earns
    none.

    Scenario: A Stormtrooper earns a resource, and Veers does not
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Player 1 holds 2 copies of E-11D Blaster Rifle (CM 37)
      And Player 1 has 5 resources
      When Player 1 plays the first E-11D Blaster Rifle on First Order Stormtrooper
      And Player 1 uses the first E-11D Blaster Rifle
      Then Player 1 has 3 resources
      When Player 2 passes
      And Player 1 plays the second E-11D Blaster Rifle on General Veers
      Then Player 1 has 0 resources

    Scenario: The refund cannot be spent in advance
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds E-11D Blaster Rifle (CM 37)
      And Player 1 has 2 resources
      Then Player 1 cannot play E-11D Blaster Rifle on First Order Stormtrooper

    Scenario: It moves from elite Veers to a Stormtrooper, and loses Redeploy there
      Given Player 1 has elite General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And General Veers has 7 damage
      And E-11D Blaster Rifle (CM 37) is attached to General Veers
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on General Veers
      And Player 1 uses Redeploy on E-11D Blaster Rifle
      Then E-11D Blaster Rifle is attached to First Order Stormtrooper
      And E-11D Blaster Rifle does not have Redeploy
      And Player 1 has 0 resources

  @id:card.boba-fetts-wrist-laser-cm51
  Rule: Boba Fett's Wrist Laser costs a card each time that it fires
    Whoever carries [[CM 51]], you discard either a card from hand or the Laser after its die
    resolves, [[modifier.adds-value|as a modifier too]]. The
    [[extra-actions.use-or-lose|extra action]] is only for playing it on Boba Fett.

    Scenario: Boba straps it on and activates at once
      Given Player 1 has Boba Fett (CM 38)
      And Player 1 holds Boba Fett's Wrist Laser (CM 51)
      And Player 1 has 1 resource
      When Player 1 plays Boba Fett's Wrist Laser on Boba Fett
      And Player 1 uses Boba Fett's Wrist Laser
      And Player 1 activates Boba Fett
      Then the Boba Fett's Wrist Laser die is in Player 1's pool

    Scenario: On his teammate it gives no action
      Given Player 1 has Boba Fett (CM 38) and Tusken Raider (AW 22)
      And Player 1 holds Boba Fett's Wrist Laser (CM 51)
      And Player 1 has 1 resource
      When Player 1 plays Boba Fett's Wrist Laser on Tusken Raider
      Then Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: A discarded Dodge keeps it in play
      Given Player 1 has Boba Fett (CM 38)
      And Boba Fett's Wrist Laser (CM 51) is attached to Boba Fett
      And the Boba Fett's Wrist Laser die shows 1 ranged
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Boba Fett's Wrist Laser die on Rey
      And Player 1 uses Boba Fett's Wrist Laser, choosing Dodge
      Then Boba Fett's Wrist Laser is attached to Boba Fett
      And Dodge is in Player 1's discard pile

    Scenario: With an empty hand its +2 is its last shot
      Given Player 1 has Boba Fett (CM 38)
      And Boba Fett's Wrist Laser (CM 51) is attached to Boba Fett
      And the Boba Fett die shows 2 ranged
      And the Boba Fett's Wrist Laser die shows +2 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Boba Fett die with the Boba Fett's Wrist Laser die on Rey
      Then Rey has 4 damage
      And Boba Fett's Wrist Laser is in Player 1's discard pile

  @id:card.pyke-blaster-cm52
  Rule: Pyke Blaster redeploys from a Guardian, to any character
    What matters for [[CM 52]] is the character that it leaves, whose Guardian may be printed
    or gained. On one without the keyword it has no [[redeploy.move-on-defeat|Redeploy]].

    Scenario: It passes from the Sentinel to a Raider, and is lost with him
      Given Player 1 has Pyke Sentinel (CM 40), Tusken Raider (AW 22) and Nightsister (AW 12)
      And Pyke Sentinel has 5 damage
      And Tusken Raider has 6 damage
      And Pyke Blaster (CM 52) is attached to Pyke Sentinel
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 2 melee
      When Player 2 resolves the first Luke Skywalker die on Pyke Sentinel
      And Player 1 uses Redeploy on Pyke Blaster, choosing Tusken Raider
      Then Pyke Blaster is attached to Tusken Raider
      When Player 1 passes
      And Player 2 resolves the second Luke Skywalker die on Tusken Raider
      Then Pyke Blaster is in Player 1's discard pile

    Scenario: Guardian from Personal Escort counts
      Given Player 1 has Tusken Raider (AW 22)
      And Personal Escort (AW 78) and Pyke Blaster (CM 52) are attached to Tusken Raider
      Then Pyke Blaster has Redeploy

  @id:card.anakin-skywalkers-lightsaber-cm67
  Rule: Anakin Skywalker's Lightsaber must shield someone else's character before it shields yours
    The first shield from [[CM 67]] is [[abilities.as-much-as-possible|mandatory]], and goes to
    [[choose-target.must-be-valid|another player's character]]. The Lightsaber is discarded as
    soon as you also control Rey's Lightsaber.

    Scenario: Vader gets 1 shield and the bearer's teammate gets 2
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Player 1 holds Anakin Skywalker's Lightsaber (CM 67)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 plays Anakin Skywalker's Lightsaber on Luke Skywalker
      And Player 1 chooses Darth Vader, then Padawan for Anakin Skywalker's Lightsaber
      Then Darth Vader has 1 shield
      And Padawan has 2 shields
      But Player 1 could not have chosen Luke Skywalker, then Padawan for Anakin Skywalker's Lightsaber

    Scenario: An opposing Rey's Lightsaber is harmless, and your own discards it
      Given Player 1 has Luke Skywalker (AW 35) and Finn (AW 45)
      And Anakin Skywalker's Lightsaber (CM 67) is attached to Luke Skywalker
      And Player 1 holds Rey's Lightsaber (TPG 30)
      And Player 1 has 3 resources
      And Player 2 has Qui-Gon Jinn (AW 37) and Han Solo (AW 46)
      And Player 2 holds Rey's Lightsaber (TPG 30)
      And Player 2 has 3 resources
      When Player 2 plays Rey's Lightsaber on Han Solo
      Then Anakin Skywalker's Lightsaber is attached to Luke Skywalker
      When Player 1 plays Rey's Lightsaber on Finn
      Then Anakin Skywalker's Lightsaber is in Player 1's discard pile

    Scenario: It redeploys without giving shields again
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker has 10 damage
      And Anakin Skywalker's Lightsaber (CM 67) is attached to Luke Skywalker
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Luke Skywalker
      And Player 1 uses Redeploy on Anakin Skywalker's Lightsaber
      Then Anakin Skywalker's Lightsaber is attached to Padawan
      And Padawan has 0 shields
      And Darth Vader has 0 shields

  @id:card.kanan-jarrus-lightsaber-cm68
  Rule: Kanan Jarrus' Lightsaber answers the turning of an opposing die, whoever turned it
    The die of [[CM 68]] [[dice-on-cards.inactive|must be in the pool]]. On Kanan, and
    [[then.after-may|only if you turned that die]], it may exhaust to turn a die of his as
    well. A reroll is not a turn.

    Background:
      Given Player 1 has Kanan Jarrus (CM 55) and Padawan (AW 36)
      And the Kanan Jarrus die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 holds Aim (AW 151)
      And Player 2 has 1 resource

    Scenario: The opponent aims, and both of Kanan's dice turn
      Given Kanan Jarrus' Lightsaber (CM 68) is attached to Kanan Jarrus
      And the Kanan Jarrus' Lightsaber die shows blank
      When Player 2 plays Aim, choosing the First Order Stormtrooper die, then 2 ranged
      And Player 1 chooses +3 melee, then the Kanan Jarrus die, then 2 melee for Kanan Jarrus' Lightsaber
      Then the Kanan Jarrus' Lightsaber die shows +3 melee
      And the Kanan Jarrus die shows 2 melee
      And Kanan Jarrus' Lightsaber is exhausted

    Scenario: Its own player turns the opposing die, and on a Padawan only the Lightsaber follows
      Given Kanan Jarrus' Lightsaber (CM 68) is attached to Padawan
      And the Padawan die shows blank
      And the Kanan Jarrus' Lightsaber die shows blank
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      When Player 1 plays Use The Force, choosing the First Order Stormtrooper die, then 1 ranged
      And Player 1 uses Kanan Jarrus' Lightsaber, choosing 2 melee
      Then the Kanan Jarrus' Lightsaber die shows 2 melee
      And the Kanan Jarrus die shows blank
      And Kanan Jarrus' Lightsaber is ready

    Scenario: With the Lightsaber's die on its card, Kanan's cannot turn either
      Given Kanan Jarrus' Lightsaber (CM 68) is attached to Kanan Jarrus
      When Player 2 plays Aim, choosing the First Order Stormtrooper die, then 2 ranged
      Then the Kanan Jarrus die shows blank
      And Kanan Jarrus' Lightsaber is ready

    Scenario: Neither an opposing reroll nor the turning of your own die counts
      Given Kanan Jarrus' Lightsaber (CM 68) is attached to Kanan Jarrus
      And the Kanan Jarrus' Lightsaber die shows blank
      And the Padawan die shows 1 focus
      When Player 2 discards Aim to reroll the First Order Stormtrooper die
      And Player 1 resolves the Padawan die, choosing the Kanan Jarrus die, then 2 melee
      Then the Kanan Jarrus' Lightsaber die shows blank

  @id:card.padawan-braid-cm69
  Rule: Padawan Braid makes an apprentice, and fills the extra slot itself
    With [[CM 69]] a character keeps three other upgrades before it must
    [[upgrades.limit-three|discard for the limit]]. It is played on
    [[play-restrictions.color-character|a Blue character]], who keeps their other subtypes.

    Scenario: Luke wears it as a fourth upgrade, and a fifth is too many
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Lightsaber (AW 59), Datapad (AW 62) and Survival Gear (AW 34) are attached to Luke Skywalker
      And Player 1 holds Padawan Braid (CM 69) and Punch Dagger (CONV 171)
      And Player 1 has 1 resource
      Then Player 1 cannot play Padawan Braid on Han Solo
      When Player 1 plays Padawan Braid on Luke Skywalker
      Then Lightsaber, Datapad, Survival Gear and Padawan Braid are attached to Luke Skywalker
      And Luke Skywalker has the subtypes jedi and apprentice
      And Han Solo is not apprentice
      When Player 2 passes
      And Player 1 plays Punch Dagger on Luke Skywalker
      And Player 1 chooses Datapad for the limit
      Then Lightsaber, Punch Dagger, Survival Gear and Padawan Braid are attached to Luke Skywalker
      And Datapad is in Player 1's discard pile

  @id:card.fortitude-cm87
  Rule: Fortitude raises health and heals nothing, so losing it can be fatal
    [[CM 87]] adds 3, or 4 in all for a Wookiee. When it leaves, a character whose damage has
    reached the old number is [[damage.defeats-at-health|defeated at once]].

    Scenario: A trooper gains 3 health and a Wookiee 4
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41) and Padawan (AW 36)
      And Rebel Trooper has 2 damage
      And Player 1 holds 2 copies of Fortitude (CM 87)
      And Player 1 has 4 resources
      When Player 1 plays the first Fortitude on Rebel Trooper
      And Player 2 passes
      And Player 1 plays the second Fortitude on Wookiee Warrior
      Then Rebel Trooper has 10 health
      And Rebel Trooper has 2 damage
      And Wookiee Warrior has 14 health
      And Padawan has 7 health

    Scenario: The trooper survives a seventh damage until Fortitude is confiscated
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 6 damage
      And Fortitude (CM 87) is attached to Rebel Trooper
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 2 holds Confiscation (AW 94)
      And Player 2 has 2 resources
      When Player 2 resolves the Tusken Raider die on Rebel Trooper
      Then Rebel Trooper has 7 damage
      When Player 1 passes
      And Player 2 plays Confiscation, choosing Fortitude
      Then Rebel Trooper is defeated

  @id:card.custom-paint-job-cm101
  Rule: Custom Paint Job replaces the color of a vehicle and its die, but not of its mods
    [[CM 101]] goes on [[modify.eligible-host|a vehicle support]], which loses its old color.
    The rerolls that follow can be of [[edge.up-to-bounds|up to two]]
    [[choose-target.must-be-valid|dice in any pools]].

    Scenario: Black One turns Blue, and a die of each player is rerolled
      Given Player 1 has Han Solo (AW 46), Black One (AW 32) and Outpost (AW 53)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Han Solo die shows blank
      And the Black One die shows 3 ranged
      And Player 1 holds Custom Paint Job (CM 101)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      Then Player 1 cannot play Custom Paint Job on Han Solo
      And Player 1 cannot play Custom Paint Job on Outpost
      When Player 1 plays Custom Paint Job on Black One
      And Player 1 chooses Blue, then the Han Solo die and the Darth Vader die for Custom Paint Job
      And the Han Solo die rolls 2 ranged
      And the Darth Vader die rolls 1 shield
      Then Black One is Blue
      And Black One is not Red
      And the Black One die is Blue
      And the Dorsal Turret die is Red
      And the Han Solo die shows 2 ranged
      And the Darth Vader die shows 1 shield
      But Player 1 could not have chosen Blue, then the Han Solo die, the Darth Vader die and the Black One die for Custom Paint Job

    Scenario: A Z-95 painted Red can use Firepower
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Custom Paint Job (CM 101) and Firepower (AW 140)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Custom Paint Job on Z-95 Headhunter
      And Player 1 chooses Red, then nothing for Custom Paint Job
      And Player 2 passes
      And Player 1 plays Firepower
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 3 damage

  @id:card.shien-mastery-cm114
  Rule: Shien Mastery rolls in at once, and its special hits and parries
    [[CM 114]] deals 2 damage, and may remove a die that shows damage. It is played on
    [[play-restrictions.color-character|a Blue character]], who
    [[limits.discard-excess|keeps only one form]].

    Scenario: Han cannot learn it, and Luke gives up one copy for another
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Shien Mastery (CM 114) is attached to Luke Skywalker
      And Player 1 holds Shien Mastery (CM 114)
      And Player 1 has 4 resources
      Then Player 1 cannot play the second Shien Mastery on Han Solo
      When Player 1 plays the second Shien Mastery on Luke Skywalker
      And Player 1 chooses the first Shien Mastery for the limit
      And Player 1 declines the second Shien Mastery
      Then the first Shien Mastery is in Player 1's discard pile
      And the second Shien Mastery is attached to Luke Skywalker

    Scenario: It rolls a special on the turn that it is played
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Shien Mastery (CM 114)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Shien Mastery on Luke Skywalker
      And Player 1 uses Shien Mastery
      And the Shien Mastery die rolls special
      And Player 2 passes
      And Player 1 resolves the Shien Mastery die, choosing Darth Vader, then the Darth Vader die
      Then Darth Vader has 2 damage
      And the Darth Vader die is on its card

  @id:card.shien-training-cm115
  Rule: Shien Training deals its damage, and may then give way to a free Shien Mastery
    The special on [[CM 115]] finds [[CM 114]] in your hand or discard pile and plays it
    [[free.no-cost|free]] on the same character. The Training is played on
    [[play-restrictions.color-character|a Blue character]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Qui-Gon Jinn (AW 37) and Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Only a Blue character can train
      Given Player 1 holds Shien Training (CM 115)
      And Player 1 has 3 resources
      Then Player 1 cannot play Shien Training on Han Solo
      When Player 1 plays Shien Training on Luke Skywalker
      Then Shien Training is attached to Luke Skywalker

    Scenario Outline: Shien Mastery arrives from the <pile> and rolls in
      Given Shien Training (CM 115) is attached to Luke Skywalker
      And the Shien Training die shows special
      And Shien Mastery (CM 114) is in Player 1's <pile>
      When Player 1 resolves the Shien Training die, choosing Darth Vader, then Shien Mastery, then Luke Skywalker
      And Player 1 uses Shien Mastery
      Then Darth Vader has 2 damage
      And Shien Training is in Player 1's discard pile
      And Shien Mastery is attached to Luke Skywalker
      And the Shien Mastery die is in Player 1's pool

      Examples:
        | pile         |
        | hand         |
        | discard pile |

    Scenario: The player keeps the Training
      Given Shien Training (CM 115) is attached to Luke Skywalker
      And the Shien Training die shows special
      And Player 1 holds Shien Mastery (CM 114)
      When Player 1 resolves the Shien Training die on Darth Vader
      And Player 1 declines Shien Training
      Then Darth Vader has 2 damage
      And Shien Training is attached to Luke Skywalker
      And Player 1 holds only Shien Mastery

  @id:card.death-star-plans-cm126
  Rule: Death Star Plans works on your Death Star plot once a round
    [[CM 126]] exhausts to put a resource on the plot or to take two shields off it. An
    opponent who deals damage to its bearer may take it, even if
    [[taking-damage.blocked-still-dealt|a shield blocks the hit]].

    Scenario: A blocked blow is enough to steal the plans
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 2 shields
      And Death Star Plans (CM 126) is attached to Leia Organa
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Leia Organa
      And Player 2 uses Death Star Plans, choosing Darth Vader
      Then Leia Organa has 0 damage
      And Death Star Plans is attached to Darth Vader

    Scenario: Two shields come off
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the second option (shields)
      Then Destroy the Death Star has 18 shields

    Scenario: A resource goes on
      Given Player 1 has Leia Organa (AW 28) and Destroy the Death Star (CM 81)
      And Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 takes the action on Death Star Plans, choosing Destroy the Death Star, then the first option (resource)
      Then Destroy the Death Star has 1 resource

  @id:card.experimental-booster-cm127
  Rule: A blank on Experimental Booster destroys a vehicle that has no pilot
    Only the die of [[CM 127]] matters, and [[rolling.includes-rerolls|a reroll counts]]. Any
    pilot keeps [[modify.eligible-host|the vehicle]] safe, even one who is just taking off.

    Scenario: The ship's own blank is safe, and the Booster's reroll is not
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Experimental Booster (CM 127) and Dodge (AW 155)
      And Player 1 has 1 resource
      Then Player 1 cannot play Experimental Booster on Rebel Pilot
      When Player 1 plays Experimental Booster on Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls blank
      And the Experimental Booster die rolls 1 discard
      Then Z-95 Headhunter is in play
      When Player 2 passes
      And Player 1 discards Dodge to reroll the Experimental Booster die
      And the Experimental Booster die rolls blank
      Then Z-95 Headhunter and Experimental Booster are in Player 1's discard pile
      And Player 1's pool is empty

    Scenario: A pilot survives a blank at takeoff
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Experimental Booster (CM 127) is attached to Z-95 Headhunter
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      And the Experimental Booster die rolls blank
      Then Z-95 Headhunter is in play
      And the Experimental Booster die shows blank

  @id:card.licensed-to-fly-cm128
  Rule: Licensed to Fly gives both the pilot subtype and the Piloting keyword
    The subtype from [[CM 128]] is [[card-subtypes.no-own-rules|only a label]], which the
    character's dice share. It is the keyword that
    [[piloting.activate-vehicle|flies a vehicle]].

    Scenario: Han becomes a pilot and takes off
      Given Player 1 has Han Solo (AW 46), Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Licensed to Fly (CM 128)
      And Player 1 has 1 resource
      When Player 1 plays Licensed to Fly on Han Solo
      And Player 2 passes
      And Player 1 activates Han Solo
      And Player 1 uses Piloting on Han Solo, choosing Z-95 Headhunter
      Then Han Solo is piloting Z-95 Headhunter
      And Han Solo has the subtypes scoundrel and pilot
      And the Han Solo die is pilot
      But Finn does not have Piloting
      And Finn is not pilot

  @id:card.magna-glove-cm145
  Rule: Magna-Glove buys an opposing weapon or equipment, and a scavenger rolls it in
    You pay [[die-costs.pay-resources|for the side]] of [[CM 145]], and then the cost of
    [[choose-target.must-be-valid|the upgrade]], which
    [[ruling.magna-glove-cm145.gain-control|becomes yours]]. Its die
    [[move.upgrade-die-returns|goes back on its card]] unless you spot a scavenger, who need not be
    the one with the glove.

    Background:
      Given Player 1 has General Veers (AW 4)
      And Magna-Glove (CM 145) is attached to General Veers
      And the Magna-Glove die shows special costing 1
      And Player 2 has Rey (AW 38)
      And Datapad (AW 62), F-11D Rifle (AW 8) and Force Choke (AW 13) are attached to Rey
      And the F-11D Rifle die shows +2 ranged

    Scenario: With no scavenger of his own, Veers takes the rifle and rolls nothing
      Given Player 1 has 4 resources
      When Player 1 resolves the Magna-Glove die, choosing F-11D Rifle
      Then F-11D Rifle is attached to General Veers
      And the F-11D Rifle die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen Force Choke for the Magna-Glove die

    Scenario: Beside a Raider he takes the Datapad and rolls it in
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 has 3 resources
      When Player 1 resolves the Magna-Glove die, choosing Datapad
      Then Datapad is attached to General Veers
      And the Datapad die is in Player 1's pool
      And Player 1 has 1 resource

    Scenario: The side takes his last resource, and nothing moves
      Given Player 1 has 1 resource
      When Player 1 resolves the Magna-Glove die
      Then Datapad, F-11D Rifle and Force Choke are attached to Rey
      And Player 1 has 0 resources

  @id:card.z-6-jetpack-cm146
  Rule: Z-6 Jetpack's special deals 2 the first time, and 1 more each time after
    [[CM 146]] adds its resource before it counts them, and spends none. The token
    [[supply.tokens-come-and-go|comes from the supply]].

    Scenario: A new jetpack deals 2
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Z-6 Jetpack (CM 146)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Z-6 Jetpack on Han Solo
      Then Z-6 Jetpack has 1 resource
      When Player 2 passes
      And Player 1 activates Han Solo
      And the Z-6 Jetpack die rolls special
      And Player 2 passes
      And Player 1 resolves the Z-6 Jetpack die
      Then Darth Vader has 2 damage
      And Z-6 Jetpack has 2 resources
      And Player 1 has 1 resource

    Scenario: Its next special deals 3, shared out by the opponent
      Given Player 1 has Han Solo (AW 46)
      And Z-6 Jetpack (CM 146) is attached to Han Solo
      And Z-6 Jetpack has 2 resources
      And the Z-6 Jetpack die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Z-6 Jetpack die
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 1 damage
      And Z-6 Jetpack has 3 resources
