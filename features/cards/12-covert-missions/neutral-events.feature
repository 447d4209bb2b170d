Feature: Covert Missions neutral events
  What the neutral events of Covert Missions do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.acute-awareness-cm106
  Rule: Acute Awareness answers only a die turned on the opponent's latest turn
    [[CM 106]] can turn [[choose-target.must-be-valid|that die]] in either pool, and to
    [[turn-die.new-side-shows|any other side]]. Rerolling is not turning, and the opponent's
    next turn closes the window even if they pass.

    Background:
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Acute Awareness (CM 106)
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And the Padawan die shows 1 focus
      And the Finn die shows 1 shield

    Scenario: A blanked die comes back better than it was
      Given Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 2 plays Use The Force, choosing the Luke Skywalker die, then blank
      And Player 1 plays Acute Awareness, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Finn die, then blank for Acute Awareness

    Scenario: The opponent's focus is undone
      When Player 2 resolves the Padawan die, choosing the Finn die, then 2 ranged
      And Player 1 plays Acute Awareness, choosing the Finn die, then blank
      Then the Finn die shows blank

    Scenario: A turn later it is too late
      When Player 2 resolves the Padawan die, choosing the Finn die, then 2 ranged
      And Player 1 resolves the Luke Skywalker die on Finn
      And Player 2 passes
      And Player 1 plays Acute Awareness
      Then the Finn die shows 2 ranged

    Scenario: A rerolled die was not turned
      Given Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Finn die
      And the Finn die rolls 2 ranged
      And Player 1 plays Acute Awareness
      Then the Finn die shows 2 ranged

  @id:card.bestow-wisdom-cm107
  Rule: Bestow Wisdom passes abilities from one teacher to one apprentice
    [[CM 107]] moves [[choose-target.must-be-valid|only Blue abilities]], and two at most. A
    moved ability's die [[move.upgrade-die-returns|leaves the pool]].

    Background:
      Given Player 1 holds Bestow Wisdom (CM 107)
      And Player 1 has 1 resource

    Scenario: A Jedi hands two of three abilities to the Padawan
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Rey (AW 38)
      And Force Throw (AW 57), Force Training (AW 58) and Mind Probe (AW 60) are attached to Luke Skywalker
      And the Force Throw die shows special
      When Player 1 plays Bestow Wisdom, choosing Luke Skywalker, then Force Throw and Mind Probe, then Padawan
      Then Force Throw and Mind Probe are attached to Padawan
      And Force Training is attached to Luke Skywalker
      And the Force Throw die is on its card
      But Player 1 could not have chosen Luke Skywalker, then Force Throw, Force Training and Mind Probe, then Padawan for Bestow Wisdom
      And Player 1 could not have chosen Luke Skywalker, then Force Throw, then Rey for Bestow Wisdom

    Scenario: A Sith teaches too, but keeps a Blue weapon and a Yellow ability
      Given Player 1 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And Force Choke (AW 13), Lightsaber (AW 59) and On The Hunt (AW 26) are attached to Darth Vader
      When Player 1 plays Bestow Wisdom, choosing Darth Vader, then Force Choke, then Kylo Ren
      Then Force Choke is attached to Kylo Ren
      But Player 1 could not have chosen Darth Vader, then Lightsaber, then Kylo Ren for Bestow Wisdom
      And Player 1 could not have chosen Darth Vader, then On The Hunt, then Kylo Ren for Bestow Wisdom

    Scenario: A witch is no teacher
      Given Player 1 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And Force Choke (AW 13) is attached to Nightsister
      When Player 1 plays Bestow Wisdom
      Then Force Choke is attached to Nightsister

  @id:card.falling-avalanche-cm108
  Rule: Falling Avalanche adds 4 only for the character who carries Shien Mastery
    The dice of that character's upgrades qualify too. Any other
    [[choose-target.must-be-valid|melee die of yours]] gets 3 from [[CM 108]], and
    [[through-cards.no-lone-modifier|a modifier]] cannot be chosen.

    Background:
      Given Player 1 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Shien Mastery (CM 114), Punch Dagger (CONV 171) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 1 melee
      And Player 1 holds Falling Avalanche (CM 108)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The master's own die gains 4
      When Player 1 plays Falling Avalanche, choosing the first Luke Skywalker die
      And Player 1 chooses Darth Vader for the first Luke Skywalker die
      Then Darth Vader has 6 damage
      But Player 1 could not have chosen the second Luke Skywalker die for Falling Avalanche
      And Player 1 could not have chosen the Lightsaber die for Falling Avalanche
      And Player 1 could not have chosen the Darth Vader die for Falling Avalanche

    Scenario: His dagger gains 4 as well
      When Player 1 plays Falling Avalanche, choosing the Punch Dagger die
      And Player 1 chooses Darth Vader for the Punch Dagger die
      Then Darth Vader has 5 damage

    Scenario: His teammate's die gains 3
      When Player 1 plays Falling Avalanche, choosing the Padawan die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 4 damage

    Scenario: A die that is rolled in without its card has no master, and gains 3
      Given Player 1 has elite Senate Guard (AF 90)
      And Player 1 brings a Stun Baton (LEG 74) die
      When Player 1 activates Senate Guard
      And Player 1 declines Guardian on Senate Guard
      And the Stun Baton die rolls 2 melee
      And Player 2 passes
      And Player 1 plays Falling Avalanche, choosing the Stun Baton die
      And Player 1 chooses Darth Vader for the Stun Baton die
      Then Darth Vader has 5 damage

  @id:card.fluid-riposte-cm109
  Rule: Fluid Riposte strikes back only if the spotted character has Shien Mastery
    The 1 damage from [[CM 109]] can go to any character, but only
    [[then.needs-full-resolution|after]] [[choose-target.must-be-valid|a damage die]] was
    removed.

    Background:
      Given Player 1 holds Fluid Riposte (CM 109)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Veteran Stormtrooper (LEG 13)
      And the Darth Vader die shows 2 disrupt

    Scenario: The master parries the trooper and cuts Vader
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Shien Mastery (CM 114) is attached to Luke Skywalker
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Fluid Riposte, choosing Luke Skywalker, then the Veteran Stormtrooper die, then Darth Vader
      Then the Veteran Stormtrooper die is on its card
      And Darth Vader has 1 damage
      But Player 1 could not have chosen Luke Skywalker, then the Darth Vader die, then Darth Vader for Fluid Riposte

    Scenario: Spotting his teammate only parries
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Shien Mastery (CM 114) is attached to Luke Skywalker
      And the Veteran Stormtrooper die shows 2 ranged
      When Player 1 plays Fluid Riposte, choosing Padawan, then the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Darth Vader has 0 damage
      And Veteran Stormtrooper has 0 damage

    Scenario: With nothing to parry there is no riposte
      Given Player 1 has Luke Skywalker (AW 35)
      And Shien Mastery (CM 114) is attached to Luke Skywalker
      When Player 1 plays Fluid Riposte
      Then the Darth Vader die shows 2 disrupt
      And Darth Vader has 0 damage

    Scenario: A Yellow team cannot parry
      Given Player 1 has Finn (AW 45)
      And the Veteran Stormtrooper die shows 2 ranged
      When Player 1 plays Fluid Riposte
      Then the Veteran Stormtrooper die shows 2 ranged

  @id:card.infuse-the-force-cm110
  Rule: Infuse the Force gives every effect that your team qualifies for
    The three lines of [[CM 110]] are [[abilities.one-per-paragraph|independent]], and one
    character can meet several. Each happens once, and
    [[spotting.not-opponents|opposing characters]] meet none.

    Background:
      Given Player 1 holds Infuse the Force (CM 110)
      And Player 1 has 1 resource

    Scenario: A Sith apprentice deals damage and draws
      Given Player 1 has Darth Vader (SoR 10)
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Infuse the Force, choosing Luke Skywalker
      Then Luke Skywalker has 1 damage and 0 shields
      And Darth Vader has no shields
      And Player 1 holds 1 card

    Scenario: Two Jedi give a single shield, to anyone
      Given Player 1 has Luke Skywalker (AW 35), Mace Windu (EaW 34) and Finn (AW 45)
      And Player 2 has Darth Vader (SoR 10)
      When Player 1 plays Infuse the Force, choosing Finn
      Then Finn has 0 damage and 1 shield
      And Darth Vader has 0 damage
      And Player 1's hand is empty

    Scenario: A lone apprentice still draws
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Infuse the Force
      Then Player 1 holds 1 card
      And Padawan has 0 damage and 0 shields

  @id:card.on-guard-cm111
  Rule: On Guard charges its resource only for readying an upgrade
    The shield from [[CM 111]] is free, and you get one effect or the other.
    [[ambush.extra-action|Ambush]] lets you use a [[ready.readying|readied]] upgrade at once.

    Background:
      Given Player 1 has Padawan (AW 36)
      And Hunker Down (AW 164) is attached to Padawan
      And Hunker Down is exhausted
      And Player 1 holds On Guard (CM 111)

    Scenario: The shield costs nothing
      Given Player 1 has 1 resource
      When Player 1 plays On Guard, choosing the first option (a shield), then Padawan
      Then Padawan has 1 shield
      And Hunker Down is exhausted
      And Player 1 has 1 resource
      And Player 1 has 1 extra action

    Scenario: A resource readies Hunker Down for the extra action
      Given Player 1 has 1 resource
      When Player 1 plays On Guard, choosing the second option (ready an upgrade), then Hunker Down
      Then Hunker Down is ready
      And Padawan has no shields
      And Player 1 has 0 resources
      When Player 1 takes the action on Hunker Down
      Then Padawan has 1 shield

    Scenario: With no resource, the upgrade stays exhausted
      When Player 1 plays On Guard, choosing the second option (ready an upgrade)
      Then Hunker Down is exhausted
      And Padawan has no shields

  @id:card.side-by-side-cm112
  Rule: Side By Side matches the new value, whatever the symbols
    [[CM 112]] may remove [[choose-target.must-be-valid|any other die of that value]], but not
    the one that it rerolled. A blank matches a special, since
    [[value.blank-and-special-zero|both are 0]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      And Player 1 holds Side By Side (CM 112)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Kylo Ren die shows special
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 1 ranged

    Scenario: A new 2 melee removes a 2 ranged
      When Player 1 plays Side By Side, choosing the Padawan die, then the Nightsister die
      And the Padawan die rolls 2 melee
      Then the Nightsister die is on its card
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Padawan die, then the Death Trooper die for Side By Side
      And Player 1 could not have chosen the Padawan die, then the Padawan die for Side By Side

    Scenario: An opposing die rolls a blank and takes a special with it
      When Player 1 plays Side By Side, choosing the Nightsister die, then the Kylo Ren die
      And the Nightsister die rolls blank
      Then the Kylo Ren die is on its card
      And the Nightsister die shows blank

    Scenario: The matching die may be left alone
      When Player 1 plays Side By Side, choosing the Death Trooper die
      And the Death Trooper die rolls 1 disrupt
      And Player 1 declines Side By Side
      Then the Padawan die shows 1 focus

  @id:card.assail-cm117
  Rule: Assail needs a vehicle that is being piloted this round
    Having a pilot and a vehicle is not enough for [[CM 117]]: one must be
    [[piloting.activate-vehicle|piloting]] the other, [[spotting.not-opponents|on your side]].
    Ambush works either way.

    Background:
      Given Player 1 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Assail (CM 117)
      And Player 1 has 1 resource
      And Player 2 has Imperial Pilot (CM 24) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged

    Scenario: A piloted Headhunter removes a die
      Given Rebel Pilot is piloting Z-95 Headhunter
      When Player 1 plays Assail
      Then the First Order TIE Fighter die is on its card
      And Player 1 has 1 extra action

    Scenario: Only the opponent's ship is piloted
      Given Imperial Pilot is piloting First Order TIE Fighter
      When Player 1 plays Assail
      Then the First Order TIE Fighter die shows 2 ranged
      And Player 1 has 1 extra action

  @id:card.command-and-conquer-cm118
  Rule: Command and Conquer can roll, turn and resolve the same die
    The lines of [[CM 118]] resolve in order, and
    [[abilities.one-per-paragraph|each stands alone]]. The die need not be the leader's or the
    trooper's, but only [[choose-target.must-be-valid|a character die of yours]] can be turned.

    Background:
      Given Player 1 holds Command and Conquer (CM 118)
      And Player 1 has 1 resource

    Scenario: A pilot, a leader and a trooper turn a blank roll into 2 damage
      Given Player 1 has Poe Dameron (AW 29), General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And Player 2 has Finn (AW 45)
      When Player 1 plays Command and Conquer, choosing Poe Dameron, then the Poe Dameron die, then 2 ranged, then the Poe Dameron die
      And the Poe Dameron die rolls blank
      And Player 1 chooses Finn for the Poe Dameron die
      Then Poe Dameron is exhausted
      And Finn has 2 damage
      And Player 1's pool is empty

    Scenario: A leader alone only turns a character die
      Given Player 1 has General Veers (AW 4) and Z-95 Headhunter (EaW 56)
      And the General Veers die shows blank
      And the Z-95 Headhunter die shows 1 resource
      And Player 2 has Poe Dameron (AW 29) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Command and Conquer, choosing the General Veers die, then 2 ranged
      Then the General Veers die shows 2 ranged
      And General Veers and Poe Dameron are ready
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Z-95 Headhunter die, then 1 ranged for Command and Conquer
      And Player 1 could not have chosen the Rebel Trooper die, then blank for Command and Conquer

    Scenario: A trooper alone only resolves a die, which may be a support's
      Given Player 1 has First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      And the First Order Stormtrooper die shows 1 ranged
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Command and Conquer, choosing the Z-95 Headhunter die
      Then Player 1 has 1 resource
      And the First Order Stormtrooper die shows 1 ranged

  @id:card.covert-mission-cm119
  Rule: Covert Mission fetches any card, and does not show it
    The [[search.private-look|search]] needs a mission plot of your own. Without one,
    [[CM 119]] [[abilities.as-much-as-possible|still]] gives its shield and shuffles your deck.

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Covert Mission (CM 119)
      And Player 1 has 1 resource
      And Player 1's deck is Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)

    Scenario: A mission finds the Jetpack in secret
      Given Player 1 has Jedi Trials (CM 65)
      When Player 1 plays Covert Mission, choosing Padawan, then Jetpack
      And Player 1's deck is shuffled to Block
      Then Padawan has 1 shield
      And Player 1 holds only Jetpack
      And Player 1's deck is Block and Dodge
      And Player 2 was not shown Jetpack

    Scenario: The opponent's mission allows no search
      Given Player 2 has Jedi Trials (CM 65)
      When Player 1 plays Covert Mission, choosing Padawan
      And Player 1's deck is shuffled to Block
      Then Padawan has 1 shield
      And Player 1's hand is empty
      And Player 1's deck is Block, Dodge and Jetpack

  @id:card.embark-cm120
  Rule: Embark counts your dice after the activation
    With five or more, [[CM 120]] turns any one of them to
    [[turn-die.must-change-side|a symbol that your pool lacks]], so not to a better side of
    its own symbol. With nothing to activate, [[then.needs-full-resolution|no die turns]].

    Background:
      Given Player 1 has elite Finn (AW 45), Rebel Trooper (AW 30) and Z-95 Headhunter (EaW 56)
      And Finn is exhausted
      And the first Finn die shows 1 melee
      And the second Finn die shows blank
      And Player 1 holds Embark (CM 120)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield

    Scenario: The ship's die is the fifth, and a blank turns to a shield
      Given Hunting Rifle (LEG 73) is attached to Rebel Trooper
      And Rebel Trooper is exhausted
      And the Rebel Trooper die shows 1 ranged
      And the Hunting Rifle die shows 1 disrupt
      When Player 1 plays Embark, choosing Z-95 Headhunter, then the second Finn die, then 1 shield
      And the Z-95 Headhunter die rolls 1 resource
      Then Z-95 Headhunter is exhausted
      And the second Finn die shows 1 shield
      But Player 1 could not have chosen Z-95 Headhunter, then the second Finn die, then 1 resource for Embark
      And Player 1 could not have chosen Z-95 Headhunter, then the Rebel Trooper die, then 2 ranged for Embark

    Scenario: A character's die is only the fourth
      Given the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Embark, choosing Rebel Trooper
      And the Rebel Trooper die rolls 1 ranged
      Then Rebel Trooper is exhausted
      And the Rebel Trooper die shows 1 ranged
      And the second Finn die shows blank

    Scenario: Five dice are no use with everything exhausted
      Given Hunting Rifle (LEG 73) is attached to Rebel Trooper
      And Rebel Trooper and Z-95 Headhunter are exhausted
      And the Rebel Trooper die shows 1 ranged
      And the Hunting Rifle die shows 1 disrupt
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Embark
      Then the second Finn die shows blank

  @id:card.flanked-by-wingmen-cm121
  Rule: Flanked by Wingmen shields only a character that it activates
    [[CM 121]] has nothing for a team that is [[activate.not-exhausted|all exhausted]]. The
    character need not be a pilot, but can be one of the two that
    [[spotting.must-have-in-play|you spot]].

    Background:
      Given Player 1 holds Flanked by Wingmen (CM 121)

    Scenario: Poe and one wingman make two pilots
      Given Player 1 has Poe Dameron (AW 29) and Rebel Pilot (HS 52)
      When Player 1 plays Flanked by Wingmen, choosing Poe Dameron
      Then Poe Dameron is exhausted
      And the Poe Dameron die is in Player 1's pool
      And Poe Dameron has 2 shields
      And Rebel Pilot has no shields

    Scenario: An opposing pilot is no wingman
      Given Player 1 has Poe Dameron (AW 29) and Finn (AW 45)
      And Player 2 has TIE Pilot (SoR 4)
      When Player 1 plays Flanked by Wingmen, choosing Finn
      Then Finn is exhausted
      And Finn has 1 shield

    Scenario: An exhausted character gets no shield
      Given Player 1 has Finn (AW 45)
      And Finn is exhausted
      When Player 1 plays Flanked by Wingmen
      Then Finn has no shields

  @id:card.joint-maneuver-cm122
  Rule: Joint Maneuver counts only those who are piloting that very vehicle
    [[CM 122]] adds 1 for [[piloting.several-pilots|each of them]].
    [[choose-target.must-be-valid|A vehicle's damage die]] with no pilot still resolves, at its
    plain value.

    Background:
      Given Player 1 has 3 copies of Rebel Pilot (HS 52), Black One (AW 32), Z-95 Headhunter (EaW 56) and Millennium Falcon (AW 49)
      And the first Rebel Pilot is piloting Black One
      And the second Rebel Pilot is piloting Black One
      And the third Rebel Pilot is piloting Millennium Falcon
      And the Black One die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Millennium Falcon die shows 2 resource
      And the first Rebel Pilot die shows 2 ranged
      And Player 1 holds Joint Maneuver (CM 122)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Two of three pilots are aboard
      When Player 1 plays Joint Maneuver, choosing the Black One die
      And Player 1 chooses Darth Vader for the Black One die
      Then Darth Vader has 4 damage
      But Player 1 could not have chosen the Millennium Falcon die for Joint Maneuver
      And Player 1 could not have chosen the first Rebel Pilot die for Joint Maneuver

    Scenario: Nobody is aboard
      When Player 1 plays Joint Maneuver, choosing the Z-95 Headhunter die
      And Player 1 chooses Darth Vader for the Z-95 Headhunter die
      Then Darth Vader has 1 damage

  @id:card.sneak-attack-cm123
  Rule: The vehicle from Sneak Attack is back in hand before you draw in upkeep
    [[CM 123]] plays [[choose-target.must-be-valid|a Red vehicle]], support or upgrade, and
    Ambush lets you activate straight away. The [[delayed-effects.happen-later|delayed return]]
    does not fetch a vehicle that has left play.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Sneak Attack (CM 123)
      And Player 1 has 2 resources

    Scenario: An AT-ST comes free for one round
      Given Player 1 holds AT-ST (AW 5), First Order TIE Fighter (AW 6), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      When Player 1 plays Sneak Attack, choosing AT-ST
      Then AT-ST is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Sneak Attack
      And Player 1 could not have chosen Outpost for Sneak Attack
      When Player 1 activates AT-ST
      And Player 2 passes
      And Player 1 passes
      Then AT-ST is in Player 1's hand
      And Player 1 holds 5 cards
      And Player 1's deck has 9 cards

    Scenario: A vehicle upgrade comes and goes too
      Given Player 1 holds 74-Z Speeder Bike (LEG 64)
      When Player 1 plays Sneak Attack
      Then 74-Z Speeder Bike is attached to First Order Stormtrooper
      When Player 1 declines an extra action
      And Player 2 passes
      And Player 1 passes
      Then 74-Z Speeder Bike is in Player 1's hand

    Scenario: A vehicle that is shot down stays discarded
      Given Player 1 holds First Order TIE Fighter (AW 6)
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 plays Sneak Attack
      And Player 1 declines an extra action
      And Player 2 resolves the AT-ST die, choosing First Order TIE Fighter
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And First Order TIE Fighter is in Player 1's discard pile

  @id:card.under-fire-cm124
  Rule: Under Fire removes a die even if a shield blocks its damage
    Blocked damage [[taking-damage.blocked-still-dealt|was still dealt]]. With no
    [[choose-target.must-be-valid|Red character of your own]], [[CM 124]]
    [[then.needs-full-resolution|removes nothing]].

    Background:
      Given Player 1 holds Under Fire (CM 124)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: Leia takes 1 and a die goes
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      When Player 1 plays Under Fire, choosing Leia Organa, then the Death Trooper die
      Then Leia Organa has 1 damage
      And the Death Trooper die is on its card
      But Player 1 could not have chosen Hired Gun, then the Death Trooper die for Under Fire
      And Player 1 could not have chosen Death Trooper, then the Death Trooper die for Under Fire

    Scenario: A shield takes the fire
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 1 shield
      When Player 1 plays Under Fire
      Then Leia Organa has 0 damage and 0 shields
      And the Death Trooper die is on its card

    Scenario: Nobody Red can draw the fire
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Under Fire
      Then the Death Trooper die shows 2 ranged
      And Hired Gun has 0 damage

  @id:card.controlled-chaos-cm130 @house
  Rule: Controlled Chaos counts its dice once, after the last reroll
    [[CM 130]] rerolls [[choose-target.must-be-valid|five dice at most]], from any pools, and
    deals [[indirect.opponent-distributes|indirect damage]] for those alone. We read its count
    as covering all of them, even if you pay to roll only some again, because that payment is
    optional.

    Background:
      Given Player 1 has elite Finn (AW 45) and Hired Gun (AW 47)
      And the first Finn die shows blank
      And the second Finn die shows blank
      And the Hired Gun die shows 1 resource
      And Player 1 holds Controlled Chaos (CM 130)
      And Player 2 has elite Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Lightsaber die shows +2 melee

    Scenario: Two of three rerolls hit, and a die left alone does not count
      Given Player 1 has 1 resource
      When Player 1 plays Controlled Chaos, choosing resource, then the first Finn die, the second Finn die and the first Darth Vader die
      And the first Finn die rolls 1 resource
      And the second Finn die rolls 2 ranged
      And the first Darth Vader die rolls 1 resource
      Then Darth Vader has 2 damage
      And the first Finn die shows 1 resource
      But Player 1 could not have chosen resource, then the first Finn die, the second Finn die, the Hired Gun die, the first Darth Vader die, the second Darth Vader die and the Lightsaber die for Controlled Chaos

    Scenario: A resource buys a second try for the miss, and the first hit still counts
      Given Player 1 has 2 resources
      When Player 1 plays Controlled Chaos, choosing ranged, then the first Finn die and the second Finn die, then the second Finn die
      And the first Finn die rolls 2 ranged
      And the second Finn die rolls 1 shield
      And the second Finn die rolls 1 ranged
      Then Darth Vader has 2 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen ranged, then the first Finn die and the second Finn die, then the Hired Gun die for Controlled Chaos

    Scenario: Declining the second try keeps the damage
      Given Player 1 has 2 resources
      When Player 1 plays Controlled Chaos, choosing ranged, then the first Finn die
      And the first Finn die rolls 2 ranged
      And Player 1 declines Controlled Chaos
      Then Darth Vader has 1 damage
      And Player 1 has 1 resource

  @id:card.dangerous-escape-cm131
  Rule: The downgrades are gone before Dangerous Escape deals its damage
    Lost health is back by then, and a bounty [[out-of-play.abilities-inactive|pays nothing]]
    if the damage defeats. [[CM 131]] works on a character of either team.

    Background:
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Player 1 holds Dangerous Escape (CM 131)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12) and Death Trooper (SoR 1)

    Scenario: Finn sheds Wounded in time to survive
      Given Wounded (CONV 161) and Wanted (CONV 143) are attached to Finn
      And Hunting Rifle (LEG 73) is attached to Finn
      And Death Mark (CONV 39) is attached to Padawan
      And Finn has 7 damage
      When Player 1 plays Dangerous Escape, choosing Finn
      Then Finn has 9 damage
      And Wounded and Wanted are in Player 2's discard pile
      And Hunting Rifle is attached to Finn
      And Death Mark is attached to Padawan

    Scenario: An opposing character falls, and its bounty is lost
      Given Wanted (CONV 143) is attached to Nightsister
      And Death Mark (CONV 39) is attached to Padawan
      And Nightsister has 6 damage
      When Player 1 plays Dangerous Escape, choosing Nightsister
      Then Nightsister is defeated
      And Wanted is in Player 1's discard pile
      And Player 1 has 0 resources

  @id:card.deadlock-cm132
  Rule: Deadlock takes its resources from the supply, and needs no support of yours
    [[CM 132]] puts one on [[choose-target.must-be-valid|a support on each side]], where nobody
    can spend it. Each half happens [[abilities.as-much-as-possible|without the other]].

    Background:
      Given Player 1 holds Deadlock (CM 132)
      And Player 1 has 1 resource
      And Player 2 has Tactical Delay (CM 125)
      And Tactical Delay has 1 resource

    Scenario: One support on each side gains a resource
      Given Player 1 has Outpost (AW 53) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Deadlock, choosing Outpost, then Tactical Delay
      Then Outpost has 1 resource
      And Tactical Delay has 2 resources
      And Player 1 has 1 resource
      But Player 1 could not have chosen Outpost, then Z-95 Headhunter for Deadlock
      And Player 1 could not have chosen Tactical Delay, then Tactical Delay for Deadlock

    Scenario: A player with no support still delays the opponent's
      When Player 1 plays Deadlock
      Then Tactical Delay has 2 resources
      And Player 1 has 1 resource

  @id:card.monopolize-cm133
  Rule: Monopolize counts your resources after you have paid for it
    Each penniless opponent takes 1 off the cost of [[CM 133]]. The refund needs three
    resources [[play-card.pay-then-resolve|left over]], and
    [[then.needs-full-resolution|a removed die]].

    Background:
      Given Player 1 holds Monopolize (CM 133)

    Scenario Outline: With <before> resources against <theirs>, Monopolize leaves <after>
      Given Player 1 has <before> resources
      And Player 2 has Finn (AW 45)
      And the Finn die shows 2 ranged
      And Player 2 has <theirs> resources
      When Player 1 plays Monopolize
      Then the Finn die is on its card
      And Player 1 has <after> resources

      Examples:
        | before | theirs | after |
        | 1      | 0      | 0     |
        | 4      | 0      | 4     |
        | 4      | 1      | 2     |
        | 5      | 1      | 4     |

    Scenario: Two penniless opponents make it free
      Given there are 3 players
      And Player 2 has Finn (AW 45)
      And the Finn die shows 2 ranged
      When Player 1 plays Monopolize
      Then the Finn die is on its card
      And Player 1 has 0 resources

    Scenario: No die, no refund
      Given Player 1 has 4 resources
      When Player 1 plays Monopolize
      Then Player 1 has 3 resources

  @id:card.reap-cm134
  Rule: Reap only turns the die, and Ambush lets you cash it at once
    [[CM 134]] turns [[choose-target.must-be-valid|a die of yours]] to
    [[turn-die.must-change-side|any other resource side]], [[showing.includes-modifiers|even a modifier]].

    Scenario: Rey's blank becomes a modifier for the Hired Gun's resource
      Given Player 1 has Rey (AW 38) and Hired Gun (AW 47)
      And the Rey die shows blank
      And the Hired Gun die shows 1 resource
      And Player 1 holds Reap (CM 134)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Reap, choosing the Rey die, then +1 resource
      Then the Rey die shows +1 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Rey die, then 1 melee for Reap
      And Player 1 could not have chosen the Darth Vader die, then 1 resource for Reap
      When Player 1 resolves the Hired Gun die with the Rey die
      Then Player 1 has 2 resources

  @id:card.rogue-tendencies-cm135
  Rule: Rogue Tendencies gives each effect once, for each kind of rogue that you have
    The lines of [[CM 135]] are [[abilities.one-per-paragraph|independent]], and one character
    can meet several. The [[edge.up-to-bounds|three rerolls]] can come from
    [[choose-target.must-be-valid|any pools]].

    Background:
      Given Player 1 holds Rogue Tendencies (CM 135)
      And Player 1 has 1 resource
      And Player 2 has elite Jango Fett (AW 21) and Bala-Tik (AW 19)
      And the first Jango Fett die shows 2 ranged
      And the second Jango Fett die shows 1 melee
      And the Bala-Tik die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: The Outlaw is scavenger and scoundrel in one
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      And the Outer Rim Outlaw die shows blank
      When Player 1 plays Rogue Tendencies, choosing the Outer Rim Outlaw die, the first Jango Fett die and the second Jango Fett die
      And the Outer Rim Outlaw die rolls 2 ranged
      And the first Jango Fett die rolls blank
      And the second Jango Fett die rolls 1 resource
      Then Player 1 has 1 resource
      And the Outer Rim Outlaw die shows 2 ranged
      And the first Jango Fett die shows blank
      And the second Jango Fett die shows 1 resource
      And Player 2 holds 2 cards
      But Player 1 could not have chosen the Outer Rim Outlaw die, the first Jango Fett die, the second Jango Fett die and the Bala-Tik die for Rogue Tendencies

    Scenario: A bounty hunter alone only discards
      Given Player 1 has Ketsu Onyo (RIV 3)
      When Player 1 plays Rogue Tendencies
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 1 has 0 resources
      And the first Jango Fett die shows 2 ranged

    Scenario: Two scavengers gain a single resource
      Given Player 1 has 2 copies of Tusken Raider (AW 22)
      When Player 1 plays Rogue Tendencies
      Then Player 1 has 1 resource
      And Player 2 holds 2 cards

  @id:card.survival-instinct-cm136
  Rule: Survival Instinct removes a die only if you had the battlefield to give
    Otherwise [[CM 136]] [[then.needs-full-resolution|does nothing]]. The die may show any
    symbol at [[choose-target.must-be-valid|a value no higher than 2]], which includes
    [[value.blank-and-special-zero|a special]].

    Background:
      Given Player 1 holds Survival Instinct (CM 136)
      And Player 2 has elite Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the Kylo Ren die shows special

    Scenario: The battlefield buys off a 2, but not a 3
      Given Player 1 controls the battlefield
      When Player 1 plays Survival Instinct, choosing the first Darth Vader die
      Then Player 2 controls the battlefield
      And the first Darth Vader die is on its card
      But Player 1 could not have chosen the second Darth Vader die for Survival Instinct

    Scenario: The battlefield buys off a special
      Given Player 1 controls the battlefield
      When Player 1 plays Survival Instinct, choosing the Kylo Ren die
      Then the Kylo Ren die is on its card

    Scenario: The opponent already has the battlefield
      Given Player 2 controls the battlefield
      When Player 1 plays Survival Instinct
      Then Player 2's pool has 3 dice
      And Player 2 controls the battlefield

  @id:card.taken-by-surprise-cm137
  Rule: The 2 damage from Taken by Surprise does not need a ready target
    [[CM 137]] has two options, each with
    [[choose-target.must-be-valid|its own kind of target]]. The second asks only for a mission
    plot and a [[diceless.no-matching-die|diceless]] character, who stays diceless while
    carrying an upgrade with a die.

    Background:
      Given Player 1 holds Taken by Surprise (CM 137)
      And Player 2 has Imperial Pilot (CM 24), Pyke Sentinel (CM 40) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Imperial Pilot
      And Imperial Pilot is exhausted

    Scenario: Anyone can deal 1 to a ready character
      When Player 1 plays Taken by Surprise, choosing the first option (1 damage), then Death Trooper
      Then Death Trooper has 1 damage
      But Player 1 could not have chosen the first option (1 damage), then Imperial Pilot for Taken by Surprise

    Scenario: A mission deals 2 to an exhausted diceless character
      Given Player 1 has Jedi Trials (CM 65)
      When Player 1 plays Taken by Surprise, choosing the second option (2 damage), then Imperial Pilot
      Then Imperial Pilot has 2 damage
      And Death Trooper has 0 damage
      But Player 1 could not have chosen the second option (2 damage), then Death Trooper for Taken by Surprise

    Scenario: With no mission, the second option is wasted
      When Player 1 plays Taken by Surprise, choosing the second option (2 damage)
      Then Imperial Pilot has 0 damage
      And Pyke Sentinel has 0 damage

  @id:card.think-on-your-feet-cm138
  Rule: Think on Your Feet is paid from a card, never from your own stock
    The resource for [[CM 138]] comes off
    [[choose-target.must-be-valid|a card of yours other than a plot]] and
    [[supply.tokens-come-and-go|returns to the supply]]. With no such resource, no die is
    removed.

    Background:
      Given Player 1 has Construct the Death Star (CM 30)
      And Construct the Death Star has 4 resources
      And Player 1 holds Think on Your Feet (CM 138)
      And Player 1 has 2 resources
      And Player 2 has elite Finn (AW 45), Padawan (AW 36) and Outpost (AW 53)
      And Outpost has 1 resource
      And the first Finn die shows 2 ranged
      And the second Finn die shows 1 shield
      And the Padawan die shows 2 melee

    Scenario: A resource from Tactical Delay removes a damage die
      Given Player 1 has Tactical Delay (CM 125)
      And Tactical Delay has 2 resources
      When Player 1 plays Think on Your Feet, choosing Tactical Delay, then the first Finn die
      Then the first Finn die is on its card
      And Tactical Delay has 1 resource
      And Player 1 has 2 resources
      But Player 1 could not have chosen Tactical Delay, then the second Finn die for Think on Your Feet

    Scenario: The plot, the stock and the opponent's support cannot pay
      When Player 1 plays Think on Your Feet
      Then Player 2's pool has 3 dice
      And Construct the Death Star has 4 resources
      And Outpost has 1 resource
      And Player 1 has 2 resources

  @id:card.eject-cm149
  Rule: Eject saves one pilot, and shields even an unhurt one
    [[CM 149]] discards a vehicle of yours [[errata.eject|that has a die]]. The heal and both
    shields go to [[choose-target.must-be-valid|one character who was piloting it]], and
    [[ambush.extra-action|Ambush]] follows either way.

    Background:
      Given Player 1 has 2 copies of Rebel Pilot (HS 52), Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Finn has 3 damage
      And Player 1 holds Eject (CM 149)

    Scenario: One of two pilots gets out
      Given the first Rebel Pilot is piloting Z-95 Headhunter
      And the second Rebel Pilot is piloting Z-95 Headhunter
      And the first Rebel Pilot has 3 damage
      And the second Rebel Pilot has 3 damage
      When Player 1 plays Eject, choosing Z-95 Headhunter, then the second Rebel Pilot
      Then Z-95 Headhunter is in Player 1's discard pile
      And the second Rebel Pilot has 1 damage and 2 shields
      And the first Rebel Pilot has 3 damage and 0 shields
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Z-95 Headhunter, then Finn for Eject

    Scenario: An unhurt pilot still gains the shields
      Given the first Rebel Pilot is piloting Z-95 Headhunter
      When Player 1 plays Eject
      Then the first Rebel Pilot has 0 damage and 2 shields

    Scenario: An empty vehicle saves nobody
      When Player 1 plays Eject
      Then Finn has 3 damage and 0 shields
      And the first Rebel Pilot has no shields
      And Player 1 has 1 extra action

  @id:card.harmless-trick-cm150
  Rule: Harmless Trick needs a Gray character, and neutral is not the same as Gray
    [[CM 150]] looks at [[colors.four-colors|color]], and only
    [[spotting.not-opponents|on your own team]]. A Gray support does not do.

    Background:
      Given Player 1 holds Harmless Trick (CM 150)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A Jawa plays the trick
      Given Player 1 has Jawa Scavenger (RIV 4)
      When Player 1 plays Harmless Trick
      Then the Darth Vader die is on its card

    Scenario: A neutral Yellow character with a Gray ship cannot
      Given Player 1 has Ketsu Onyo (RIV 3) and Z-95 Headhunter (EaW 56)
      And Player 2 has Jawa Scavenger (RIV 4)
      When Player 1 plays Harmless Trick
      Then the Darth Vader die shows 3 melee

  @id:card.salvaged-parts-cm151
  Rule: Salvaged Parts pays only if it sets aside two cards
    [[CM 151]] takes [[choose-target.must-be-valid|cards other than events]] from a single
    discard pile, yours or an opponent's. If it finds just one, that card goes and
    [[then.needs-full-resolution|you gain nothing]].

    Background:
      Given Player 1 holds Salvaged Parts (CM 151)
      And Jetpack (AW 66) and Dodge (AW 155) are in Player 2's discard pile

    Scenario: A scavenger strips the opponent's pile for a resource
      Given Player 1 has Tusken Raider (AW 22)
      And Datapad (AW 62) is in Player 1's discard pile
      And Outpost (AW 53) and Comlink (AW 61) are in Player 2's discard pile
      When Player 1 plays Salvaged Parts, choosing Player 2, then Jetpack and Outpost
      Then Jetpack and Outpost are set aside
      And Comlink and Dodge are in Player 2's discard pile
      And Player 1 has 1 resource
      But Player 1 could not have chosen Player 2, then Jetpack and Dodge for Salvaged Parts
      And Player 1 could not have chosen Player 2, then Jetpack and Datapad for Salvaged Parts

    Scenario: With no scavenger, two of the player's own cards go for nothing
      Given Player 1 has Finn (AW 45)
      And Datapad (AW 62) and Comlink (AW 61) are in Player 1's discard pile
      When Player 1 plays Salvaged Parts, choosing Player 1, then Datapad and Comlink
      Then Datapad and Comlink are set aside
      And Player 1 has 0 resources

    Scenario: One part is not enough
      Given Player 1 has Tusken Raider (AW 22)
      When Player 1 plays Salvaged Parts, choosing Player 2, then Jetpack
      Then Jetpack is set aside
      And Player 1 has 0 resources

  @id:card.standoff-cm152
  Rule: Standoff shields the opponent's characters too
    [[CM 152]] gives nothing to a character [[shields.limit-three|at the limit]]. The shields
    are in place before your action from [[ambush.extra-action|Ambush]].

    Scenario: Everyone with room gains a shield, which blocks the follow-up
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And the Finn die shows 2 ranged
      And Padawan has 1 shield
      And Player 1 holds Standoff (CM 152)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader has 3 shields
      When Player 1 plays Standoff
      Then Finn has 1 shield
      And Padawan has 2 shields
      And Nightsister has 1 shield
      And Darth Vader has 3 shields
      When Player 1 resolves the Finn die on Nightsister
      Then Nightsister has 1 damage and 0 shields

  @id:card.utinni-cm153
  Rule: Utinni! discards a card for each Jawa, but a fifth Jawa adds nothing
    [[CM 153]] counts [[choose-target.must-be-valid|your own Jawa characters]], and takes all
    the cards from [[edge.one-deck|one deck]], which may be yours.

    Background:
      Given Player 1 holds Utinni! (CM 153)
      And Player 1 has 1 resource

    Scenario: Five Jawas discard four cards
      Given Player 1 has 5 copies of Jawa Scavenger (RIV 4)
      When Player 1 plays Utinni!, choosing the first Jawa Scavenger, the second Jawa Scavenger, the third Jawa Scavenger and the fourth Jawa Scavenger, then Player 2
      Then Player 2's discard pile has 4 cards
      And Player 1's deck has 10 cards
      But Player 1 could not have chosen the first Jawa Scavenger, the second Jawa Scavenger, the third Jawa Scavenger, the fourth Jawa Scavenger and the fifth Jawa Scavenger, then Player 2 for Utinni!

    Scenario: One Jawa discards one card of the player's own
      Given Player 1 has Jawa Scavenger (RIV 4) and Tusken Raider (AW 22)
      When Player 1 plays Utinni!, choosing Jawa Scavenger, then Player 1
      Then Player 1's deck has 9 cards
      And Player 2's deck has 10 cards
      But Player 1 could not have chosen Jawa Scavenger and Tusken Raider, then Player 1 for Utinni!
