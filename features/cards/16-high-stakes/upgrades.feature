Feature: High Stakes upgrades
  What the upgrades of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.force-crush-hs10
  Rule: Force Crush deals an opposing die's value to any character, and then blanks the die
    The special of [[HS 10]] takes
    [[choose-target.must-be-valid|an opponent's character or upgrade die]], with any symbol.
    The damage is [[unblockable.ignores-shields|unblockable]]. The upgrade
    [[play-restrictions.color-character|needs a Blue character]].

    Scenario: Jetpack's +3 crushes a shielded Padawan
      Given Player 1 has Darth Vader (AW 10)
      And Force Crush (HS 10) is attached to Darth Vader
      And the Force Crush die shows special
      And the Darth Vader die shows 3 melee
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Black One (AW 32)
      And Jetpack (AW 66) is attached to Han Solo
      And Padawan has 2 shields
      And the Han Solo die shows 2 disrupt
      And the Jetpack die shows +3 ranged
      And the Black One die shows 3 ranged
      When Player 1 resolves the Force Crush die, choosing the Jetpack die, then Padawan, then blank
      Then Padawan has 3 damage and 2 shields
      And the Jetpack die shows blank
      But Player 1 could not have chosen the Black One die, then Padawan, then blank for the Force Crush die
      And Player 1 could not have chosen the Darth Vader die, then Padawan, then blank for the Force Crush die

    Scenario: A disrupt side on a character die crushes as well
      Given Player 1 has Darth Vader (AW 10)
      And Force Crush (HS 10) is attached to Darth Vader
      And the Force Crush die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      When Player 1 resolves the Force Crush die, choosing the Han Solo die, then Han Solo, then blank
      Then Han Solo has 2 damage
      And the Han Solo die shows blank

    Scenario: Vader can learn Force Crush and the Stormtrooper cannot
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Crush (HS 10)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Crush on First Order Stormtrooper
      When Player 1 plays Force Crush on Darth Vader
      Then Force Crush is attached to Darth Vader

  @id:card.grand-inquisitors-lightsaber-hs11
  Rule: The special on Grand Inquisitor's Lightsaber always rerolls its die
    [[HS 11]] keeps its die [[abilities.as-much-as-possible|whether or not the rest happens]].
    Rolling in its bearer's character die needs an opposing blank, and the upgrade
    [[exhausted.not-twice|must be ready]].

    Scenario: An opposing blank rolls Vader's die back in
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Grand Inquisitor's Lightsaber (HS 11) is attached to Darth Vader
      And Darth Vader is exhausted
      And the Grand Inquisitor's Lightsaber die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Grand Inquisitor's Lightsaber die
      And Player 1 uses Grand Inquisitor's Lightsaber
      And the Darth Vader die rolls 2 melee
      And the Grand Inquisitor's Lightsaber die rolls +3 melee
      Then the Darth Vader die shows 2 melee
      And the Grand Inquisitor's Lightsaber die shows +3 melee
      And Player 1's pool has 2 dice
      And Grand Inquisitor's Lightsaber is exhausted

    Scenario: With only a blank of your own, the special just rerolls
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Grand Inquisitor's Lightsaber (HS 11) is attached to Darth Vader
      And the Grand Inquisitor's Lightsaber die shows special
      And the First Order Stormtrooper die shows blank
      When Player 1 resolves the Grand Inquisitor's Lightsaber die
      And the Grand Inquisitor's Lightsaber die rolls 3 melee
      Then the Grand Inquisitor's Lightsaber die shows 3 melee
      And the Darth Vader die is on its card
      And Grand Inquisitor's Lightsaber is ready

    Scenario: Already exhausted, the Lightsaber just rerolls
      Given Player 1 has Darth Vader (AW 10)
      And Grand Inquisitor's Lightsaber (HS 11) is attached to Darth Vader
      And Grand Inquisitor's Lightsaber is exhausted
      And the Grand Inquisitor's Lightsaber die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Grand Inquisitor's Lightsaber die
      And the Grand Inquisitor's Lightsaber die rolls 2 shield
      Then the Grand Inquisitor's Lightsaber die shows 2 shield
      And the Darth Vader die is on its card

  @id:card.sith-wayfinder-hs12
  Rule: Sith Wayfinder blanks one of your dice to turn a different one
    Both dice for [[HS 12]] [[choose-target.must-be-valid|must be yours]]. The first
    [[turn-die.must-change-side|must really turn]], so a die that is already blank will do only
    if it has [[turn-die.identical-side|a second blank side]].

    Scenario: The Stormtrooper's second blank pays, and Vader's only blank could not
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Sith Wayfinder (HS 12) is attached to Darth Vader
      And the First Order Stormtrooper die shows blank
      And the Darth Vader die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the action on Sith Wayfinder, choosing the First Order Stormtrooper die, then blank, then the Darth Vader die, then 3 melee
      Then the Darth Vader die shows 3 melee
      And Sith Wayfinder is exhausted
      But Player 1 could not have chosen the Darth Vader die, then blank, then the First Order Stormtrooper die, then 2 ranged for Sith Wayfinder
      And Player 1 could not have chosen the Han Solo die, then blank, then the Darth Vader die, then 3 melee for Sith Wayfinder

    Scenario: A lone die is blanked and stays blank
      Given Player 1 has Darth Vader (AW 10)
      And Sith Wayfinder (HS 12) is attached to Darth Vader
      And the Darth Vader die shows 1 shield
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the action on Sith Wayfinder
      Then the Darth Vader die shows blank
      And the Han Solo die shows 2 ranged

    Scenario: An exhausted Wayfinder turns nothing
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Sith Wayfinder (HS 12) is attached to Darth Vader
      And Sith Wayfinder is exhausted
      And the First Order Stormtrooper die shows 1 ranged
      And the Darth Vader die shows 1 shield
      When Player 1 takes the action on Sith Wayfinder
      Then the First Order Stormtrooper die shows 1 ranged
      And the Darth Vader die shows 1 shield

  @id:card.cruel-tactician-hs24
  Rule: Cruel Tactician hurts any character of yours to resolve that character's die at +1
    [[HS 24]] [[play-restrictions.color-character|goes on a unique Red character]], who need not be the
    one hurt. The die must belong to
    [[choose-target.must-be-valid|the hurt character or its upgrades]].

    Scenario: Veers takes the title, and the Stormtrooper pays for a better shot
      Given Player 1 has General Veers (AW 4), First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the Hunting Rifle die shows 1 ranged
      And the First Order Stormtrooper die shows 1 resource
      And the General Veers die shows 1 resource
      And Player 1 holds Cruel Tactician (HS 24)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot play Cruel Tactician on First Order Stormtrooper
      And Player 1 cannot play Cruel Tactician on Darth Vader
      When Player 1 plays Cruel Tactician on General Veers
      And Player 1 uses Cruel Tactician, choosing First Order Stormtrooper, then the Hunting Rifle die
      And Player 1 chooses Han Solo for the Hunting Rifle die
      Then First Order Stormtrooper has 1 damage
      And General Veers has 0 damage
      And Han Solo has 2 damage
      But Player 1 could not have used Cruel Tactician, choosing First Order Stormtrooper, then the General Veers die

    Scenario: Veers hurts himself to gain 2
      Given Player 1 has General Veers (AW 4)
      And the General Veers die shows 1 resource
      And Player 1 holds Cruel Tactician (HS 24)
      And Player 1 has 2 resources
      When Player 1 plays Cruel Tactician on General Veers
      And Player 1 uses Cruel Tactician, choosing General Veers, then the General Veers die
      Then General Veers has 1 damage
      And Player 1 has 2 resources

  @id:card.gas-bomb-hs36
  Rule: Gas Bomb goes off on any blank that it rolls, like it or not
    [[HS 36]] [[abilities.as-much-as-possible|must]] be discarded, and plays your set-aside
    [[HS 29]] with no need for a Yellow character. You [[cost.pay-to-play|still pay]] for the
    event. A [[rolling.includes-rerolls|reroll]] sets the bomb off, but turning the die does
    not.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Gas Bomb (HS 36) is attached to First Order Stormtrooper
      And Player 1 brings Chemical Strike (HS 29)
      And Player 2 has Padawan (AW 36)

    Scenario: A blank gasses everyone, with no Yellow character in play
      Given Player 1 has 1 resource
      When Player 1 activates First Order Stormtrooper
      And the Gas Bomb die rolls blank
      Then First Order Stormtrooper has 2 damage
      And Padawan has 2 damage
      And Gas Bomb and Chemical Strike are in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: Rerolled to a blank with no resource to hand, the bomb is wasted
      Given the Gas Bomb die shows 1 disrupt
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Gas Bomb die
      And the Gas Bomb die rolls blank
      Then Gas Bomb is in Player 1's discard pile
      And Chemical Strike is set aside
      And Padawan has 0 damage

    Scenario: Neither its bearer's blank nor a turn to a blank sets it off
      Given Player 1 has 1 resource
      And Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls blank
      And the Gas Bomb die rolls 2 indirect
      And Player 2 plays Use The Force, choosing the Gas Bomb die, then blank
      Then Gas Bomb is attached to First Order Stormtrooper
      And Padawan has 0 damage

  @id:card.path-engine-hs37
  Rule: Path Engine readies a vehicle that was exhausted without being activated
    [[HS 37]] is a [[modify.eligible-host|mod for a vehicle support]]. It answers either
    player's effect, and [[exhausted.not-twice|must exhaust]] to do so.

    Scenario: The engine goes on the vehicle, and undoes one Disable of two
      Given Player 1 has Tusken Raider (AW 22), Z-95 Headhunter (EaW 56) and Hired Muscle (AoN 12)
      And Player 1 holds Path Engine (HS 37)
      And Player 1 has 1 resource
      And Player 2 holds 2 copies of Disable (EaW 137)
      Then Player 1 cannot play Path Engine on Tusken Raider
      And Player 1 cannot play Path Engine on Hired Muscle
      When Player 1 plays Path Engine on Z-95 Headhunter
      And Player 2 plays the first Disable, choosing Z-95 Headhunter
      And Player 1 uses Path Engine
      Then Z-95 Headhunter is ready
      And Path Engine is exhausted
      When Player 1 passes
      And Player 2 plays the second Disable, choosing Z-95 Headhunter
      Then Z-95 Headhunter is exhausted

    Scenario: Your own Interdiction Field costs the vehicle nothing
      Given Player 1 has Tusken Raider (AW 22) and Z-95 Headhunter (EaW 56)
      And Path Engine (HS 37) is attached to Z-95 Headhunter
      And Player 1 holds Interdiction Field (HS 31)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32)
      When Player 1 plays Interdiction Field, choosing Z-95 Headhunter, then Black One
      And Player 1 uses Path Engine
      Then Z-95 Headhunter is ready
      And Black One is exhausted

    Scenario: An activation does not start the engine
      Given Player 1 has Tusken Raider (AW 22) and Z-95 Headhunter (EaW 56)
      And Path Engine (HS 37) is attached to Z-95 Headhunter
      When Player 1 activates Z-95 Headhunter
      Then Z-95 Headhunter is exhausted
      And Path Engine is ready

  @id:card.ahsoka-tanos-lightsaber-hs49
  Rule: Ahsoka Tano can carry two of her Lightsabers
    While one [[HS 49]] is on her, your copies escape the
    [[uniqueness.one-in-play|uniqueness rule]]. Its die is worth 1 more on a character with exactly
    two weapons.

    Scenario: A second copy is played on Ahsoka
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Ahsoka Tano's Lightsaber (HS 49) is attached to Ahsoka Tano
      And Player 1 holds Ahsoka Tano's Lightsaber (HS 49)
      And Player 1 has 2 resources
      When Player 1 plays the second Ahsoka Tano's Lightsaber on Ahsoka Tano
      Then the first Ahsoka Tano's Lightsaber and the second Ahsoka Tano's Lightsaber are attached to Ahsoka Tano

    Scenario: A second weapon raises its die, and a third undoes that
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Ahsoka Tano's Lightsaber (HS 49) and Hunting Rifle (LEG 73) are attached to Ahsoka Tano
      And the Ahsoka Tano's Lightsaber die shows 2 melee
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      Then the Ahsoka Tano's Lightsaber die has a value of 3
      When Player 1 plays DH-17 Blaster Pistol on Ahsoka Tano
      Then the Ahsoka Tano's Lightsaber die has a value of 2

  @id:card.ki-adi-mundis-lightsaber-hs50
  Rule: Ki-Adi-Mundi's Lightsaber trades a Blue card for 2 shields on any bearer
    The offer comes once, [[after-abilities.follow-trigger|after you play]] [[HS 50]]. The
    discard must be [[choose-target.must-be-valid|a Blue card in your hand]].

    Scenario: A Blue event buys Han two shields
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 1 holds Ki-Adi-Mundi's Lightsaber (HS 50), Deflect (AW 145) and Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 plays Ki-Adi-Mundi's Lightsaber on Han Solo
      And Player 1 uses Ki-Adi-Mundi's Lightsaber, choosing Deflect
      Then Han Solo has 2 shields
      And Player 1 holds only Dodge
      But Player 1 could not have used Ki-Adi-Mundi's Lightsaber, choosing Dodge

    Scenario: A hand with no other Blue card buys no shields
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Ki-Adi-Mundi's Lightsaber (HS 50) and Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 plays Ki-Adi-Mundi's Lightsaber on Han Solo
      Then Han Solo has 0 shields
      And Player 1 holds only Dodge

  @id:card.cara-dunes-blaster-hs62
  Rule: Cara Dune's Blaster makes 1 melee of a blank on any weapon of its bearer
    That includes the die of [[HS 62]] itself. Blanks on other dice
    [[symbol.decides-effect|stay useless]]. It has [[redeploy.move-on-defeat|Redeploy]] only
    while Cara Dune carries it.

    Scenario: Two weapon blanks deal 1 each, and three other blanks deal nothing
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Cara Dune's Blaster (HS 62), Hunting Rifle (LEG 73) and Datapad (AW 62) are attached to Rebel Trooper
      And Punch Dagger (CONV 171) is attached to Han Solo
      And the Cara Dune's Blaster die shows blank
      And the Hunting Rifle die shows blank
      And the Datapad die shows blank
      And the Rebel Trooper die shows blank
      And the Punch Dagger die shows blank
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Datapad die as melee on Darth Vader
      And Player 1 cannot resolve the Rebel Trooper die as melee on Darth Vader
      And Player 1 cannot resolve the Punch Dagger die as melee on Darth Vader
      When Player 1 resolves the Cara Dune's Blaster die as melee on Darth Vader
      And Player 1 also resolves the Hunting Rifle die as melee on Darth Vader
      Then Darth Vader has 2 damage

    Scenario: The Blaster outlives Cara Dune, but not its next bearer
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And Player 2 has Cara Dune (HS 51), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Cara Dune's Blaster (HS 62) is attached to Cara Dune
      And Cara Dune has 9 damage
      And Rebel Trooper has 4 damage
      When Player 1 resolves the first Darth Vader die on Cara Dune
      And Player 2 uses Redeploy on Cara Dune's Blaster, choosing Rebel Trooper
      Then Cara Dune's Blaster is attached to Rebel Trooper
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Rebel Trooper
      Then Cara Dune's Blaster is in Player 2's discard pile

  @id:card.beskar-spear-hs74
  Rule: Beskar Spear's die goes past shields, and takes its modifiers with it
    The damage of [[HS 74]] is unblockable,
    [[unblockable.covers-modifiers|modifiers included]]. Its bearer's other dice are blocked as
    usual. It has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The Spear and a modifier deal 4 past shields that stop the next die
      Given Player 1 has Padawan (AW 36)
      And Beskar Spear (HS 74) and Lightsaber (AW 59) are attached to Padawan
      And the Beskar Spear die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      When Player 1 resolves the Beskar Spear die with the Lightsaber die on Darth Vader
      Then Darth Vader has 4 damage and 3 shields
      When Player 2 passes
      And Player 1 resolves the Padawan die on Darth Vader
      Then Darth Vader has 4 damage and 1 shield

    Scenario: The Spear passes to Han when its bearer falls
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Beskar Spear (HS 74) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 2 uses Redeploy on Beskar Spear
      Then Beskar Spear is attached to Han Solo

  @id:card.whistling-birds-hs75
  Rule: Whistling Birds comes loaded with 1 resource
    [[HS 75]] has it from the moment it enters play. Removing it lets a damage side hit any number
    of characters.

    Scenario: The token arrives with the upgrade
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Whistling Birds (HS 75)
      And Player 1 has 2 resources
      When Player 1 plays Whistling Birds on Han Solo
      Then Whistling Birds has 1 resource

    Scenario: The token sends 2 ranged at two characters
      Given Player 1 has Han Solo (AW 46)
      And Whistling Birds (HS 75) is attached to Han Solo
      And Whistling Birds has 1 resource
      And the Whistling Birds die shows 2 ranged
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Whistling Birds die
      And Player 1 uses Whistling Birds, choosing Darth Vader and Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 2 damage
      And Whistling Birds has 0 resources

  @id:card.force-telekinesis-hs82
  Rule: Force Telekinesis turns dice in any pool, at 1 damage each to its bearer
    The special of [[HS 82]] turns [[choose-target.must-be-valid|three dice at most]], and
    [[shields.block-one-each|shields can block]] the damage. The upgrade
    [[play-restrictions.color-character|needs a Blue character]].

    Scenario: Three dice turn, and a shield stops one of the 3 damage
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Force Telekinesis (HS 82) is attached to Luke Skywalker
      And Luke Skywalker has 1 shield
      And the Force Telekinesis die shows special
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Force Telekinesis die, choosing the Luke Skywalker die, the Padawan die and the Darth Vader die, then 3 melee, then 2 melee, then blank
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Darth Vader die shows blank
      And Luke Skywalker has 2 damage and 0 shields
      But Player 1 could not have chosen the Luke Skywalker die, the Padawan die, the Darth Vader die and the Nightsister die, then 3 melee, then 2 melee, then blank, then blank for the Force Telekinesis die

    Scenario: One die turned is 1 damage
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Telekinesis (HS 82) is attached to Luke Skywalker
      And the Force Telekinesis die shows special
      And the Luke Skywalker die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Force Telekinesis die, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And Luke Skywalker has 1 damage

    Scenario: Luke can learn Force Telekinesis and Han cannot
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Force Telekinesis (HS 82)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Telekinesis on Han Solo
      When Player 1 plays Force Telekinesis on Luke Skywalker
      Then Force Telekinesis is attached to Luke Skywalker

  @id:card.learned-from-my-master-hs83
  Rule: Learned From My Master gives an apprentice the abilities of a fallen Jedi or Sith
    [[HS 83]] [[play-restrictions.only|goes only on an apprentice]], who gains
    [[ruling.learned-from-my-master-hs83.gains-all-abilities|the whole text]],
    [[card-action.follow-text|actions]] included, of
    [[choose-target.must-be-valid|a defeated Jedi or Sith of yours]]. The choice is made once, as
    the upgrade is played.

    Scenario: Grogu learns Ki-Adi-Mundi's power action
      Given Player 1 has Grogu (HS 39A) and Han Solo (AW 46)
      And Player 1's Ki-Adi-Mundi (HS 41) is defeated
      And Player 1's Rebel Trooper (AW 30) is defeated
      And Player 2's Darth Momin (HS 2A) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      And Lightsaber (AW 59) is in Player 1's discard pile
      And Player 1 has 3 resources
      Then Player 1 cannot play Learned From My Master on Han Solo
      When Player 1 plays Learned From My Master on Grogu, choosing Ki-Adi-Mundi
      Then Player 1 could not have chosen Rebel Trooper for Learned From My Master
      And Player 1 could not have chosen Darth Momin for Learned From My Master
      When Player 2 passes
      And Player 1 takes the power action on Grogu, choosing Lightsaber, then Han Solo
      And Player 1 declines Grogu
      Then Lightsaber is attached to Han Solo

    Scenario: A master who is still standing teaches nothing
      Given Player 1 has Grogu (HS 39A) and Ki-Adi-Mundi (HS 41)
      And Player 1 holds Learned From My Master (HS 83)
      When Player 1 plays Learned From My Master on Grogu
      And Player 2 passes
      Then Player 1 cannot take the power action on Grogu

  @id:card.makashi-mastery-hs84
  Rule: Makashi Mastery parries a melee die and turns any damage die to your use
    The special on [[HS 84]] costs a card from your hand. The upgrade
    [[play-restrictions.color-character|needs a Blue character]], who
    [[limits.discard-excess|keeps only one form]].

    Scenario: Playing it removes a melee die
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Makashi Mastery on Luke Skywalker
      And Player 1 uses Makashi Mastery
      Then the Darth Vader die is on its card

    Scenario: The special strikes Vader with his own die
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Makashi Mastery die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Makashi Mastery die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And Player 1's hand is empty

    Scenario: Han cannot learn it, and Luke cannot keep two
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 1 has 3 resources
      Then Player 1 cannot play the second Makashi Mastery on Han Solo
      When Player 1 plays the second Makashi Mastery on Luke Skywalker
      And Player 1 chooses the first Makashi Mastery for the limit
      Then the first Makashi Mastery is in Player 1's discard pile
      And the second Makashi Mastery is attached to Luke Skywalker

  @id:card.makashi-training-hs85
  Rule: Makashi Training can become Makashi Mastery even with no melee die to remove
    The special of [[HS 85]] has [[abilities.as-much-as-possible|two separate parts]]. It
    removes a melee die, and it may give way to a [[free.no-cost|free]] [[HS 84]] out of your
    hand or discard pile. The upgrade
    [[play-restrictions.color-character|needs a Blue character]].

    Scenario: A melee die is parried, and the Mastery comes from hand
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Training (HS 85) is attached to Luke Skywalker
      And the Makashi Training die shows special
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Makashi Training die
      And Player 1 uses Makashi Training
      Then the Darth Vader die is on its card
      And the Nightsister die shows 2 ranged
      And Makashi Mastery is attached to Luke Skywalker
      And Makashi Training is in Player 1's discard pile

    Scenario: With nothing to parry, the Mastery still comes from the discard pile
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Makashi Training (HS 85) is attached to Padawan
      And the Makashi Training die shows special
      And Makashi Mastery (HS 84) is in Player 1's discard pile
      When Player 1 resolves the Makashi Training die
      And Player 1 uses Makashi Training
      Then Makashi Mastery is attached to Padawan
      And Makashi Training is in Player 1's discard pile

    Scenario: Luke parries and keeps training
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Training (HS 85) is attached to Luke Skywalker
      And the Makashi Training die shows special
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Makashi Training die
      And Player 1 declines Makashi Training
      Then the Darth Vader die is on its card
      And Makashi Training is attached to Luke Skywalker
      And Player 1 holds only Makashi Mastery

    Scenario: Luke can take up Makashi Training and Han cannot
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Makashi Training (HS 85)
      And Player 1 has 2 resources
      Then Player 1 cannot play Makashi Training on Han Solo
      When Player 1 plays Makashi Training on Luke Skywalker
      Then Makashi Training is attached to Luke Skywalker

  @id:card.general-hs92
  Rule: General changes the symbol of any character die of yours, not only its bearer's
    [[HS 92]] [[play-restrictions.only|needs a unique character]], of any color.
    [[power-action.once-per-round|Once a round]] it resolves
    [[choose-target.must-be-valid|one of your character dice]] at the same value, as a symbol
    that the die is not showing.

    Scenario: General Luke turns the Hired Gun's disrupt into a resource
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Luke Skywalker
      And the Hired Gun die shows 1 disrupt
      And the Luke Skywalker die shows 3 melee
      And the Hunting Rifle die shows 1 ranged
      And Player 1 holds General (HS 92)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play General on Hired Gun
      When Player 1 plays General on Luke Skywalker
      And Player 2 passes
      And Player 1 takes the power action on General, choosing the Hired Gun die
      And Player 1 chooses resource for the Hired Gun die
      Then Player 1 has 1 resource
      But Player 1 could not have chosen the Hunting Rifle die for General
      And Player 1 could not have chosen disrupt for the Hired Gun die
      When Player 2 passes
      Then Player 1 cannot take the power action on General

    Scenario: Three melee become three shields
      Given Player 1 has Luke Skywalker (AW 35)
      And General (HS 92) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the power action on General, choosing the Luke Skywalker die
      And Player 1 chooses shield, then Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And Player 1's pool is empty

  @id:card.medal-of-bravery-hs93
  Rule: Medal Of Bravery adds 1 to each of its bearer's character dice as it resolves
    [[HS 93]] [[play-restrictions.only|needs a unique trooper]], and helps any symbol with a
    value. A die waiting in the pool [[increases.temporary|is worth no more]], and
    [[character-die.not-upgrade-dice|upgrade dice]] gain nothing.

    Scenario: Only Phasma can wear it, and her resource side gains 2
      Given Player 1 has Captain Phasma (AW 1), First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And the Captain Phasma die shows 1 resource
      And Player 1 holds Medal Of Bravery (HS 93)
      And Player 1 has 2 resources
      Then Player 1 cannot play Medal Of Bravery on First Order Stormtrooper
      And Player 1 cannot play Medal Of Bravery on General Veers
      When Player 1 plays Medal Of Bravery on Captain Phasma
      Then the Captain Phasma die has a value of 1
      When Player 2 passes
      And Player 1 resolves the Captain Phasma die
      Then Player 1 has 2 resources

    Scenario: Both of her dice gain 1, and her rifle and her teammate do not
      Given Player 1 has elite Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And Medal Of Bravery (HS 93) and Hunting Rifle (LEG 73) are attached to Captain Phasma
      And the first Captain Phasma die shows 1 ranged
      And the second Captain Phasma die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 resolves the first Captain Phasma die on Han Solo
      And Player 1 also resolves the second Captain Phasma die on Han Solo
      And Player 1 also resolves the Hunting Rifle die on Padawan
      And Player 1 also resolves the First Order Stormtrooper die on Padawan
      Then Han Solo has 5 damage
      And Padawan has 2 damage

  @id:card.proton-grenades-hs94
  Rule: Proton Grenades deal up to 2 more if you deal yourself as much first
    You share out your own indirect damage from [[HS 94]],
    [[choose-target.must-be-valid|2 at most]]. It raises the die
    [[taking-damage.blocked-still-dealt|even if your shields stop it]].

    Scenario: Two damage to your own team, one of it blocked, raises 3 indirect to 5
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Proton Grenades (HS 94) is attached to Rebel Trooper
      And Han Solo has 1 shield
      And the Proton Grenades die shows 3 indirect
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Proton Grenades die
      And Player 1 uses Proton Grenades, choosing 2
      And Player 1 assigns 1 to Rebel Trooper and 1 to Han Solo
      Then Darth Vader has 5 damage
      And Rebel Trooper has 1 damage
      And Han Solo has 0 damage and 0 shields
      But Player 1 could not have used Proton Grenades, choosing 3

    Scenario: Declined, the Grenades deal their own value, and another die gets no offer
      Given Player 1 has Gungan Warrior (WotF 72)
      And Proton Grenades (HS 94) is attached to Gungan Warrior
      And the Proton Grenades die shows 1 indirect
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Proton Grenades die
      And Player 1 declines Proton Grenades
      And Player 1 also resolves the Gungan Warrior die
      Then Darth Vader has 3 damage
      And Gungan Warrior has 0 damage

  @id:card.westar-35-blaster-pistol-hs95
  Rule: Westar-35 Blaster Pistol deals 1 on activation while you control the battlefield
    The damage from [[HS 95]] is [[abilities.may-is-optional|optional]], and comes only when you
    activate its own bearer. It has [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Westar-35 Blaster Pistol (HS 95) is attached to Padawan
      And Player 2 has Darth Vader (AW 10)

    Scenario: The bearer's activation deals 1, and a teammate's does not
      When Player 1 activates Han Solo
      And Player 2 passes
      And Player 1 activates Padawan
      And Player 1 uses Westar-35 Blaster Pistol, choosing Darth Vader
      Then Darth Vader has 1 damage

    Scenario: Without the battlefield the Westar holds its fire
      Given Player 2 controls the battlefield
      When Player 1 activates Padawan
      Then Darth Vader has 0 damage

    Scenario: The Westar passes to Han when its bearer falls
      Given Padawan has 5 damage
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Westar-35 Blaster Pistol
      Then Westar-35 Blaster Pistol is attached to Han Solo

  @id:card.darksaber-hs103
  Rule: The Darksaber cannot be discarded from play
    Only uniqueness discards [[HS 103]], so it cannot even be
    [[upgrades.replace-for-discount|replaced]]. No book says where it goes if its bearer falls and
    nobody takes it; we set it aside. An opponent who defeats the bearer may take it ahead of its
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: It cannot be replaced, though the pistol beside it can
      Given Player 1 has Jango Fett (AW 21)
      And Darksaber (HS 103) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      And Player 1 holds Hunting Rifle (LEG 73)
      Then Player 1 cannot play Hunting Rifle on Jango Fett, replacing Darksaber
      When Player 1 plays Hunting Rifle on Jango Fett, replacing DH-17 Blaster Pistol
      Then Hunting Rifle is attached to Jango Fett

    @house
    Scenario: Left on a defeated character, it is set aside
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 6 damage
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      And Player 1 declines Redeploy on Darksaber
      Then Darksaber is set aside

    Scenario: The victor claims it
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 1 uses Darksaber
      Then Darksaber is attached to Darth Vader

    Scenario: The victor leaves it, and it redeploys
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 1 declines Darksaber
      And Player 2 uses Redeploy on Darksaber
      Then Darksaber is attached to Han Solo

  @id:card.amban-blaster-hs104
  Rule: Amban Blaster removes a character die as it is played
    [[HS 104]] cannot remove [[character-die.not-upgrade-dice|an upgrade's die]], which is
    [[choose-target.must-be-valid|no valid target]]. Its special deals 2 damage that
    [[unblockable.ignores-shields|shields cannot stop]], unlike its ranged sides.

    Scenario: Vader's die goes, and his Lightsaber's could not
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Amban Blaster (HS 104)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      When Player 1 plays Amban Blaster on Han Solo
      And Player 1 uses Amban Blaster, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      But Player 1 could not have used Amban Blaster, choosing the Lightsaber die

    Scenario: The Amban's special goes past two shields
      Given Player 1 has Han Solo (AW 46)
      And Amban Blaster (HS 104) is attached to Han Solo
      And the Amban Blaster die shows special
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 resolves the Amban Blaster die on Darth Vader
      Then Darth Vader has 2 damage and 2 shields

  @id:card.vibroblade-hs105
  Rule: Vibroblade's power action sends its melee and one other damage die past shields
    The die of [[HS 105]] resolves only if it shows melee.
    [[choose-target.must-be-valid|The one other die]] may show any damage, though a modifier
    [[modifier.needs-same-symbol|must match the blade]]. It resolves
    [[abilities.as-much-as-possible|even without the blade]]. Both are
    [[unblockable.ignores-shields|unblockable]]. Resolved in the ordinary way, the blade's die
    is blocked like any other.

    Scenario: The blade and Han's shot both ignore shields
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Vibroblade (HS 105) is attached to Han Solo
      And the Vibroblade die shows 1 melee
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      Then Player 1 cannot take the power action on Vibroblade, choosing the Vibroblade die and the Padawan die
      When Player 1 takes the power action on Vibroblade, choosing the Vibroblade die and the Han Solo die
      And Player 1 chooses Darth Vader for the Vibroblade die
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 3 damage and 3 shields

    Scenario: The other die may be a modifier on the blade, but a third cannot join
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Vibroblade (HS 105) is attached to Rey
      And the Vibroblade die shows 1 melee
      And the Rey die shows +2 melee
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      Then Player 1 cannot take the power action on Vibroblade, choosing the Vibroblade die, the Rey die and the Padawan die
      When Player 1 takes the power action on Vibroblade, choosing the Vibroblade die and the Rey die
      And Player 1 chooses Darth Vader for the Vibroblade die
      Then Darth Vader has 3 damage and 3 shields

    Scenario: The blade's own modifier needs a plain melee die, and cannot be left out
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Vibroblade (HS 105) is attached to Han Solo
      And the Vibroblade die shows +2 melee
      And the Padawan die shows 1 melee
      And the Han Solo die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 takes the power action on Vibroblade, choosing the Padawan die and the Vibroblade die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 3 damage and 1 shield
      But Player 1 could not have chosen the Padawan die for Vibroblade
      And Player 1 could not have chosen the Han Solo die and the Vibroblade die for Vibroblade

    Scenario: With no melee on the blade, the other die still resolves
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Vibroblade (HS 105) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 takes the power action on Vibroblade, choosing the Han Solo die
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 2 damage and 1 shield
      But Player 1 could not have chosen the Han Solo die and the Padawan die for Vibroblade

    Scenario: The power action leaves a resource side on the blade alone
      Given Player 1 has Han Solo (AW 46)
      And Vibroblade (HS 105) is attached to Han Solo
      And the Vibroblade die shows 1 resource
      When Player 1 takes the power action on Vibroblade
      Then the Vibroblade die shows 1 resource
      And Player 1 has 0 resources

    Scenario: Without the power action a shield stops the blade
      Given Player 1 has Han Solo (AW 46)
      And Vibroblade (HS 105) is attached to Han Solo
      And the Vibroblade die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      When Player 1 resolves the Vibroblade die on Darth Vader
      Then Darth Vader has 0 damage and 0 shields
