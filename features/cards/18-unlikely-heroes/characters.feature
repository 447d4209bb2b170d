Feature: Unlikely Heroes characters
  What the characters of Unlikely Heroes do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.asajj-ventress-uh1
  Rule: Asajj Ventress pays to roll in a weapon unless a second witch is on her side
    [[UH 1]] is a witch, but cannot [[spotting.must-have-in-play|spot]] herself for this. The
    die [[choose-target.must-be-valid|must belong to]] a weapon that she carries.

    Background:
      Given Player 1 has Asajj Ventress (UH 1)
      And Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Asajj Ventress

    Scenario: One resource rolls in her weapon, and no other die
      Given Player 1 has Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Player 1 has 2 resources
      When Player 1 takes the power action on Asajj Ventress, choosing the first option (spend), then the Punch Dagger die
      And the Punch Dagger die rolls 1 melee
      Then the Punch Dagger die shows 1 melee
      And Player 1 has 1 resource
      And Asajj Ventress is ready
      But Player 1 could not have chosen the first option, then the Datapad die for Asajj Ventress
      And Player 1 could not have chosen the first option, then the Hunting Rifle die for Asajj Ventress

    Scenario: Beside a Nightsister the roll is free
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Asajj Ventress, choosing the second option (spot), then the Punch Dagger die
      Then the Punch Dagger die is in Player 1's pool
      And Player 1 has 1 resource

    Scenario: An opposing witch is no help to Asajj
      Given Player 2 has Nightsister (AW 12)
      When Player 1 takes the power action on Asajj Ventress, choosing the second option (spot)
      Then Player 1's pool is empty

  @id:card.count-dooku-uh2
  Rule: Count Dooku hurts the character whose own die you tamper with
    [[UH 2]] reacts when you remove, turn or resolve an opposing
    [[character-die.not-upgrade-dice|character die]], and not when you reroll one. He counts
    [[ruling.count-dooku-uh2.triggers-per-effect|each effect once]], for every character that
    it touches.

    Background:
      Given Player 1 has Count Dooku (UH 2)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee

    Scenario: One removal hurts both characters that lose a die
      Given the Padawan die shows 1 melee
      And Player 1 holds Block (AW 153)
      When Player 1 plays Block
      Then Luke Skywalker has 1 damage
      And Padawan has 1 damage

    Scenario: Turning Luke's die hurts Luke alone
      Given Player 1 holds Use The Force (AW 149)
      When Player 1 plays Use The Force, choosing the Luke Skywalker die, then blank
      Then Luke Skywalker has 1 damage
      And Padawan has 0 damage

    Scenario: Resolving Luke's die adds 1 to its blow
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows blank
      And Player 1 holds Double-Cross (EaW 110)
      When Player 1 plays Double-Cross
      And Player 1 chooses Padawan for the Luke Skywalker die
      Then Padawan has 3 damage
      And Luke Skywalker has 1 damage

    Scenario: An upgrade's die and a reroll hurt nobody
      Given Lightsaber (AW 59) is attached to Luke Skywalker
      And the Lightsaber die shows 1 shield
      And Player 1 holds Use The Force (AW 149) and Disturbance in the Force (AW 146)
      When Player 1 plays Use The Force, choosing the Lightsaber die, then blank
      And Player 2 passes
      And Player 1 plays Disturbance in the Force
      Then Luke Skywalker has 0 damage

    Scenario: A modifier taken from a second opponent hurts its character too
      Given there are 3 players
      And Player 1 has Jabba the Hutt (AW 20)
      And Player 1 holds Conveyex Robbery (CONV 42)
      And Player 3 has Rey (AW 38)
      And the Rey die shows +2 melee
      When Player 1 plays Conveyex Robbery, choosing the Luke Skywalker die and the Rey die
      And Player 1 chooses Padawan for the Luke Skywalker die
      Then Padawan has 5 damage
      And Luke Skywalker has 1 damage
      And Rey has 1 damage

  @id:card.nightsister-acolyte-uh3
  Rule: Nightsister Acolyte adds a reroll to any card of odd cost
    You pay for the card as usual, and [[UH 3]] rerolls a die in either pool
    [[ruling.nightsister-acolyte-uh3.reroll-before-played-card|before that card resolves]]. A
    cost of 0 or 2 [[choose-target.must-be-valid|will not do]].

    Background:
      Given Player 1 has Nightsister Acolyte (UH 3)
      And Player 1 holds Punch Dagger (CONV 171), Dodge (AW 155) and Enrage (AW 81)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee

    Scenario: An upgrade of cost 1 rerolls an opposing die
      Given Player 1 has 2 resources
      When Player 1 takes the action on Nightsister Acolyte, choosing Punch Dagger, then Nightsister Acolyte, then the Luke Skywalker die
      And the Luke Skywalker die rolls 1 focus
      Then Punch Dagger is attached to Nightsister Acolyte
      And the Luke Skywalker die shows 1 focus
      And Player 1 has 1 resource
      But Player 1 could not have chosen Dodge, then the Luke Skywalker die for Nightsister Acolyte

    Scenario: With no odd card that she can afford, nothing is rerolled
      When Player 1 takes the action on Nightsister Acolyte
      Then the Luke Skywalker die shows 3 melee
      And Player 1 holds 3 cards

  @id:card.ren-uh4
  Rule: Ren gets one chance a round to call a servant's die
    Only the first damage that [[UH 4]] [[ruling.ren-uh4.must-take-damage|takes]] counts, even
    if you decline. The die is [[set-aside.referenced|a spare that you bring]], and costs a card
    from hand.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 2 melee
      And the Padawan die shows 1 melee
      And Player 2 has Ren (UH 4)
      And Player 2 holds Dodge (AW 155)
      And Player 2 brings a Servant of the Dark Side (EaW 9) die

    Scenario: The first blow trades a card for the die
      When Player 1 resolves the Luke Skywalker die on Ren
      And Player 2 uses Ren, choosing Dodge
      Then the Servant of the Dark Side die is in Player 2's pool
      And Dodge is in Player 2's discard pile

    Scenario: Having declined, Ren gets no offer for the second blow
      When Player 1 resolves the Luke Skywalker die on Ren
      And Player 2 declines Ren
      And Player 2 passes
      And Player 1 resolves the Padawan die on Ren
      Then Ren has 3 damage
      And Player 2's pool is empty

  @id:card.droideka-uh16
  Rule: Droideka starts the game with a shield
    [[UH 16]] gains it after setup. Its die has +1 while it has any shield, and each hit dealt
    to it has +1 while it has none. See the rulings on
    [[ruling.droideka-uh16.cost-drops-bonus-at-once|paying with the last shield]] and
    [[ruling.droideka-uh16.no-increase-mid-hit|the hit that breaks its shields]].

    Scenario: It is shielded though its own battlefield was chosen
      Given Player 1 has Droideka (UH 16)
      When the game is set up
      And the Droideka die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Droideka has 1 shield

    Scenario Outline: With <shields> shields it deals <dealt> and takes <taken> of 3 melee
      Given Player 1 has Droideka (UH 16)
      And Droideka has <shields> shields
      And the Droideka die shows 1 ranged
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 resolves the Droideka die on Luke Skywalker
      And Player 2 resolves the Luke Skywalker die on Droideka
      Then Luke Skywalker has <dealt> damage
      And Droideka has <taken> damage

      Examples:
        | shields | dealt | taken |
        | 0       | 1     | 4     |
        | 2       | 2     | 1     |

  @id:card.general-grievous-uh17
  Rule: General Grievous's larger focus turns nothing but droid dice
    Once [[UH 17]] takes the extra point, [[focus.not-opponents-dice|every die]] that the
    [[focus.up-to-value|focus]] turns must be a droid die. His power action reaches
    [[choose-target.must-be-valid|a droid card]] of any type, and you
    [[indirect.opponent-distributes|place the indirect damage]] yourself.

    Background:
      Given Player 1 has General Grievous (UH 17), Battle Droid (LEG 9) and Dark Trooper (HS 21)

    Scenario: Raised to 2, the focus turns two droids
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And the General Grievous die shows 1 focus
      And the Battle Droid die shows blank
      And the Dark Trooper die shows blank
      And the Z-95 Headhunter die shows blank
      When Player 1 resolves the General Grievous die, choosing the Battle Droid die and the Dark Trooper die, then 1 ranged, then 3 ranged
      And Player 1 uses General Grievous
      Then the Battle Droid die shows 1 ranged
      And the Dark Trooper die shows 3 ranged
      But Player 1 could not have chosen the Battle Droid die and the Z-95 Headhunter die, then 1 ranged, then 1 ranged for the General Grievous die

    Scenario: Left at 1, the focus turns any one die
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And the General Grievous die shows 1 focus
      And the Battle Droid die shows blank
      And the Z-95 Headhunter die shows blank
      When Player 1 resolves the General Grievous die, choosing the Z-95 Headhunter die, then 1 ranged
      And Player 1 declines General Grievous
      Then the Z-95 Headhunter die shows 1 ranged
      But Player 1 could not have chosen the Battle Droid die and the Z-95 Headhunter die, then 1 ranged, then 1 ranged for the General Grievous die

    Scenario: Grievous's melee side gets no increase
      Given the General Grievous die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the General Grievous die on Hired Gun
      Then Hired Gun has 2 damage

    Scenario: One damage rolls in a droid support's die
      Given Player 2 has Medical Droid (TPG 26)
      When Player 1 takes the power action on General Grievous, choosing the Dark Trooper die
      And Player 1 assigns 1 to Battle Droid
      Then the Dark Trooper die is in Player 1's pool
      And Dark Trooper is ready
      And Battle Droid has 1 damage
      But Player 1 could not have chosen the General Grievous die for General Grievous
      And Player 1 could not have chosen the Medical Droid die for General Grievous

  @id:card.iden-versio-uh18
  Rule: Iden Versio's die adds 1 to your piloted vehicles
    The bonus from [[UH 18]] lasts while her die is in your pool, and goes only to a vehicle
    that is [[piloting.activate-vehicle|being piloted]]. She has Piloting herself, and
    [[ruling.iden-versio-uh18.hero-team-with-red-leader|can join a Red hero leader]].

    Scenario: The Headhunter loses its bonus when her die is spent
      Given Player 1 has Iden Versio (UH 18) and Z-95 Headhunter (EaW 56)
      And Iden Versio is piloting Z-95 Headhunter
      And the Iden Versio die shows 1 resource
      And the Z-95 Headhunter die shows 1 ranged
      Then the Z-95 Headhunter die has a value of 2
      When Player 1 resolves the Iden Versio die
      Then the Z-95 Headhunter die has a value of 1

    Scenario: Only the vehicle that she pilots gains the bonus
      Given Player 1 has Iden Versio (UH 18), Z-95 Headhunter (EaW 56) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 1 ranged
      When Player 1 activates Iden Versio
      And Player 1 uses Piloting on Iden Versio, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      Then the Z-95 Headhunter die has a value of 2
      And the First Order TIE Fighter die has a value of 1

    Scenario: She may serve beside Admiral Ackbar
      Given Player 1 has Iden Versio (UH 18) and Admiral Ackbar (AW 27)
      Then Player 1's team is legal

  @id:card.tarkin-uh19
  Rule: Tarkin sees the hand before deciding whether to trade a card
    [[UH 19]] [[reveal.shown-to-all|reveals]] it either way. The two discarded cards
    [[choose-target.must-be-valid|must cost the same]], and you pick both.

    Background:
      Given Player 1 has Tarkin (UH 19)
      And Player 1 holds Dodge (AW 155) and Flank (AW 156)
      And Player 2 holds Block (AW 153), Jetpack (AW 66) and Aim (AW 151)

    Scenario: A card of cost 2 takes another of cost 2
      When Player 1 takes the power action on Tarkin, choosing Dodge, then Jetpack
      Then Player 1 holds only Flank
      And Player 2 holds only Block and Aim
      And Jetpack is in Player 2's discard pile
      But Player 1 could not have chosen Dodge, then Aim for Tarkin

    Scenario: Tarkin looks and keeps his cards
      When Player 1 takes the power action on Tarkin
      And Player 1 declines Tarkin
      Then Player 1 was shown Block, Jetpack and Aim
      And Player 1 holds 2 cards
      And Player 2 holds 3 cards

  @id:card.aurra-sing-uh30
  Rule: Aurra Sing gives up one die to add 1 to another, as often as she likes
    The ability of [[UH 30]] is an [[card-action.follow-text|ordinary action]]. Any die of
    yours can pay, but [[choose-target.must-be-valid|only her own dice]] are resolved, and
    [[character-die.not-upgrade-dice|not her upgrades']].

    Scenario: Two spare dice improve both of hers in one round
      Given Player 1 has elite Aurra Sing (UH 30) and Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Aurra Sing
      And the first Aurra Sing die shows 2 ranged
      And the second Aurra Sing die shows 1 resource
      And the Death Trooper die shows blank
      And the Hunting Rifle die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Aurra Sing, choosing the Death Trooper die, then the first Aurra Sing die
      And Player 1 chooses Hired Gun for the first Aurra Sing die
      Then Hired Gun has 3 damage
      And the Death Trooper die is on its card
      But Player 1 could not have chosen the Death Trooper die, then the Hunting Rifle die for Aurra Sing
      When Player 2 passes
      And Player 1 takes the action on Aurra Sing, choosing the Hunting Rifle die, then the second Aurra Sing die
      Then Player 1 has 2 resources
      And Player 1's pool is empty

    Scenario: An opposing die cannot pay for Aurra
      Given Player 1 has Aurra Sing (UH 30) and Death Trooper (SoR 1)
      And the Aurra Sing die shows 1 resource
      And the Death Trooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 takes the action on Aurra Sing, choosing the Death Trooper die, then the Aurra Sing die
      Then Player 1 has 2 resources
      But Player 1 could not have chosen the Hired Gun die, then the Aurra Sing die for Aurra Sing

  @id:card.bossk-uh31
  Rule: Bossk shifts an opponent's damage, and cannot heal his own team
    The damage that [[UH 31]] moves [[choose-target.must-be-valid|must start]] on an opposing
    character. It may end on any other, [[move.damage-ignores-shields|past its shields]]. He
    also has [[piloting.activate-vehicle|Piloting]].

    Scenario: Two moved damage defeats a shielded character
      Given Player 1 has Bossk (UH 31)
      And Bossk has 2 damage
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Darth Vader has 4 damage
      And First Order Stormtrooper has 5 damage and 2 shields
      When Player 1 takes the power action on Bossk, choosing 2, then Darth Vader, then First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Darth Vader has 2 damage
      But Player 1 could not have chosen 2, then Bossk, then Darth Vader for Bossk
      And Player 1 could not have chosen 3, then Darth Vader, then Bossk for Bossk

    Scenario: Bossk may move just 1, and onto himself
      Given Player 1 has Bossk (UH 31)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 4 damage
      When Player 1 takes the power action on Bossk, choosing 1, then Darth Vader, then Bossk
      Then Bossk has 1 damage
      And Darth Vader has 3 damage

    Scenario: Bossk takes a vehicle up with him
      Given Player 1 has Bossk (UH 31) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Bossk
      And Player 1 uses Piloting on Bossk, choosing Z-95 Headhunter
      Then Bossk is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

  @id:card.death-watch-mandalorian-uh32
  Rule: Death Watch Mandalorian strikes only when its own player removes its die
    [[UH 32]] deals nothing when an opponent [[removing-dice.back-to-card|removes]] the die, or
    when you resolve it. It has [[guardian.take-damage-remove-die|Guardian]] while a leader is
    on your side.

    Background:
      Given Player 1 has Death Watch Mandalorian (UH 32)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee

    Scenario: The Mandalorian guards for its own leader
      Given Player 1 has General Veers (AW 4)
      When Player 1 activates Death Watch Mandalorian
      And Player 1 uses Guardian on Death Watch Mandalorian, choosing the Darth Vader die
      Then Death Watch Mandalorian has 2 damage
      And the Darth Vader die is on its card
      And Darth Vader has 0 damage

    Scenario: An opposing leader gives the Mandalorian no Guardian
      When Player 1 activates Death Watch Mandalorian
      Then Death Watch Mandalorian does not have Guardian
      And the Darth Vader die shows 2 melee

    Scenario: Spending the Mandalorian's die on an event deals 1
      Given the Death Watch Mandalorian die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      When Player 1 plays He Doesn't Like You
      Then Darth Vader has 1 damage

    Scenario: An opponent removes the Mandalorian's die unharmed
      Given the Death Watch Mandalorian die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      Then the Death Watch Mandalorian die is on its card
      And Darth Vader has 0 damage
      And Death Watch Mandalorian has 0 damage

    Scenario: Resolving the Mandalorian's die is not removing it
      Given the Death Watch Mandalorian die shows 1 resource
      When Player 1 resolves the Death Watch Mandalorian die
      Then Darth Vader has 0 damage

  @id:card.pre-vizsla-uh33
  Rule: Pre Vizsla starts with the Darksaber only if you bring one
    [[UH 33]] plays [[HS 103]] from [[set-aside.referenced|the set-aside zone]], so it takes no
    place in the deck and none of your starting resources. His power action
    [[choose-target.must-be-valid|takes a die of yours]], whatever it shows.

    Background:
      Given Player 1 has Pre Vizsla (UH 33)

    Scenario: Setup arms Pre Vizsla at no cost
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 brings Darksaber (HS 103)
      When the game is set up
      And the Pre Vizsla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Darksaber is attached to Pre Vizsla
      And Player 1 has 2 resources

    Scenario: A Darksaber in the deck is not fetched
      Given Player 1's deck ends with Darksaber (HS 103)
      When the game is set up
      And the Pre Vizsla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Darksaber is in Player 1's deck

    Scenario: A teammate's blank becomes Pre Vizsla's shield
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 takes the power action on Pre Vizsla, choosing the Death Trooper die
      Then Pre Vizsla has 1 shield
      And the Death Trooper die is on its card
      But Player 1 could not have chosen the Hired Gun die for Pre Vizsla

    Scenario: With no die to remove, Pre Vizsla gets no shield
      When Player 1 takes the power action on Pre Vizsla
      Then Pre Vizsla has 0 shields

  @id:card.chirrut-imwe-uh46
  Rule: Chirrut Îmwe refuses Blue abilities, and turns a blank further with Baze Malbus
    Only an upgrade that is both Blue and an ability [[negative-effects.cannot-wins|cannot]] be
    played on [[UH 46]]. His power action [[choose-target.must-be-valid|takes a blank]] on any
    character die of yours, and is held to [[turn-die.must-change-side|a side]] with a value of
    1 unless you have [[card-titles.any-version|some Baze Malbus]].

    Background:
      Given Player 1 has Chirrut Îmwe (UH 46) and Luke Skywalker (AW 35)

    Scenario: Chirrut takes a Blue weapon and a Yellow ability, but no Blue ability
      Given Player 1 holds Force Training (AW 58), Lightsaber (AW 59) and Hunker Down (AW 164)
      And Player 1 has 5 resources
      Then Player 1 cannot play Force Training on Chirrut Îmwe
      When Player 1 plays Lightsaber on Chirrut Îmwe
      And Player 2 passes
      And Player 1 plays Hunker Down on Chirrut Îmwe
      And Player 2 passes
      And Player 1 plays Force Training on Luke Skywalker
      Then Lightsaber and Hunker Down are attached to Chirrut Îmwe
      And Force Training is attached to Luke Skywalker

    Scenario: With Baze on the other side, the blank turns to a 1
      Given Hunting Rifle (LEG 73) is attached to Chirrut Îmwe
      And the Luke Skywalker die shows blank
      And the Hunting Rifle die shows blank
      And the Chirrut Îmwe die shows 2 melee
      And Player 2 has Baze Malbus (UH 60)
      And the Baze Malbus die shows blank
      When Player 1 takes the power action on Chirrut Îmwe, choosing the Luke Skywalker die, then 1 shield
      Then the Luke Skywalker die shows 1 shield
      But Player 1 could not have chosen the Luke Skywalker die, then 3 melee for Chirrut Îmwe
      And Player 1 could not have chosen the Hunting Rifle die, then 1 ranged for Chirrut Îmwe
      And Player 1 could not have chosen the Chirrut Îmwe die, then 1 ranged for Chirrut Îmwe
      And Player 1 could not have chosen the Baze Malbus die, then 1 ranged for Chirrut Îmwe

    Scenario: With Baze beside him, the blank turns to any side
      Given Player 1 has Baze Malbus (UH 60)
      And the Luke Skywalker die shows blank
      When Player 1 takes the power action on Chirrut Îmwe, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee

  @id:card.mace-windu-uh47
  Rule: Mace Windu strikes a second time if his power action defeats a character
    The second blow from [[UH 47]] uses the same side and is [[free.no-cost|free]], though the
    first is [[through-cards.pay-cost|paid for]]. There is no third. His die is
    [[unblockable.ignores-shields|unblockable]] however it is resolved.

    Background:
      Given Player 1 has Mace Windu (UH 47)
      And Player 2 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage

    Scenario: An ordinary blow from Mace passes shields
      Given the Mace Windu die shows 2 melee
      And Darth Vader has 2 shields
      When Player 1 resolves the Mace Windu die on Darth Vader
      Then Darth Vader has 2 damage and 2 shields

    Scenario: One resource pays for two blows of 4, and no more
      Given the Mace Windu die shows 4 melee costing 1
      And Player 1 has 2 resources
      And Nightsister has 3 damage and 1 shield
      When Player 1 takes the power action on Mace Windu
      And Player 1 chooses First Order Stormtrooper for the Mace Windu die
      And Player 1 uses Mace Windu
      And Player 1 chooses Nightsister for the Mace Windu die
      Then First Order Stormtrooper and Nightsister are defeated
      And Darth Vader has 0 damage
      And Player 1 has 1 resource
      And the Mace Windu die is on its card

    Scenario: A blow that defeats nobody is not repeated
      Given the Mace Windu die shows 2 melee
      When Player 1 takes the power action on Mace Windu
      And Player 1 chooses Darth Vader for the Mace Windu die
      Then Darth Vader has 2 damage
      And the Mace Windu die is on its card

    Scenario: A defeat outside the power action earns no second blow
      Given the Mace Windu die shows 2 melee
      When Player 1 resolves the Mace Windu die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And the Mace Windu die is on its card

    Scenario: Mace's power action leaves his resource side and his weapon alone
      Given Punch Dagger (CONV 171) is attached to Mace Windu
      And the Mace Windu die shows 1 resource
      And the Punch Dagger die shows 1 melee
      When Player 1 takes the power action on Mace Windu
      Then Player 1's pool has 2 dice

  @id:card.patient-padawan-uh48
  Rule: Patient Padawan discards one card for a shield side, whatever its value
    [[UH 48]] [[after-abilities.follow-trigger|triggers]] on its own die only, and you pick
    [[edge.one-deck|the deck]].

    Background:
      Given Player 1 has Patient Padawan (UH 48)
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)

    Scenario: Two shields discard one card
      Given the Patient Padawan die shows 2 shield
      When Player 1 resolves the Patient Padawan die on Patient Padawan
      And Player 1 uses Patient Padawan, choosing Player 2
      Then Patient Padawan has 2 shields
      And Dodge is in Player 2's discard pile
      And Player 2's deck starts with Block

    Scenario: Neither its resource side nor another die's shield discards a card
      Given Player 1 has Luke Skywalker (AW 35)
      And the Patient Padawan die shows 1 resource
      And the Luke Skywalker die shows 1 shield
      When Player 1 resolves the Patient Padawan die
      And Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Patient Padawan
      Then Player 2's discard pile is empty

  @id:card.plo-koon-uh49
  Rule: Plo Koon turns any pilot's shield into a discount on a vehicle
    The shield for [[UH 49]] [[choose-target.must-be-valid|comes off a pilot of yours]], who
    need not be piloting anything. With no such shield, no vehicle is played. He has
    [[piloting.activate-vehicle|Piloting]].

    Background:
      Given Player 1 has Plo Koon (UH 49), Rebel Pilot (HS 52) and Padawan (AW 36)
      And Padawan has 1 shield
      And Player 1 holds Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Player 1 has 2 resources

    Scenario: Another pilot's shield buys a vehicle, which Plo Koon then flies
      Given Rebel Pilot has 2 shields
      When Player 1 takes the power action on Plo Koon, choosing Rebel Pilot, then Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And Player 1 has 1 resource
      And Rebel Pilot has 1 shield
      But Player 1 could not have chosen Padawan, then Z-95 Headhunter for Plo Koon
      And Player 1 could not have chosen Rebel Pilot, then Outpost for Plo Koon
      When Player 2 passes
      And Player 1 activates Plo Koon
      And Player 1 uses Piloting on Plo Koon, choosing Z-95 Headhunter
      Then Plo Koon is piloting Z-95 Headhunter

    Scenario: No pilot has a shield, so the vehicle stays in hand
      When Player 1 takes the power action on Plo Koon
      Then Player 1 holds Z-95 Headhunter
      And Padawan has 1 shield

  @id:card.baze-malbus-uh60
  Rule: Baze Malbus resolves a modifier alone, for 1 resource or for nothing beside Chirrut Îmwe
    [[UH 60]] lifts [[modifier.not-alone|the usual rule]] for any one die of yours that
    [[choose-target.must-be-valid|shows a plus]]. He has
    [[guardian.take-damage-remove-die|Guardian]].

    Background:
      Given Player 1 has Baze Malbus (UH 60)
      And Player 2 has Darth Vader (AW 10)

    Scenario: A resource turns plus 3 into 3 damage
      Given Hunting Rifle (LEG 73) is attached to Baze Malbus
      And the Baze Malbus die shows +3 ranged
      And the Hunting Rifle die shows 1 resource
      And Player 1 has 1 resource
      When Player 1 takes the power action on Baze Malbus, choosing the first option (spend), then the Baze Malbus die
      And Player 1 chooses Darth Vader for the Baze Malbus die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen the first option, then the Hunting Rifle die for Baze Malbus

    Scenario: Chirrut's own modifier resolves without payment
      Given Player 1 has Chirrut Îmwe (UH 46)
      And the Chirrut Îmwe die shows +3 melee
      And Player 1 has 1 resource
      When Player 1 takes the power action on Baze Malbus, choosing the second option (spot), then the Chirrut Îmwe die
      And Player 1 chooses Darth Vader for the Chirrut Îmwe die
      Then Darth Vader has 3 damage
      And Player 1 has 1 resource

    Scenario: Without Chirrut or a resource the modifier stays
      Given the Baze Malbus die shows +3 ranged
      When Player 1 takes the power action on Baze Malbus, choosing the second option (spot)
      Then the Baze Malbus die shows +3 ranged

    Scenario: Baze takes a blow to remove its die
      Given the Darth Vader die shows 3 melee
      When Player 1 activates Baze Malbus
      And Player 1 uses Guardian on Baze Malbus, choosing the Darth Vader die
      Then Baze Malbus has 3 damage
      And the Darth Vader die is on its card

  @id:card.clone-commander-cody-uh61
  Rule: Clone Commander Cody draws for starting a round with the battlefield, and for taking it
    The round's card from [[UH 61]] comes on top of the upkeep draw. Claiming a battlefield
    that you already hold is [[taking-battlefield.control-changes|no change of control]]. His
    power action turns [[choose-target.must-be-valid|a trooper die]] in either pool.

    Background:
      Given Player 1 has Clone Commander Cody (UH 61)

    Scenario: Taking the battlefield draws one card, and the next round a sixth
      Given Player 2 controls the battlefield
      When Player 1 claims the battlefield
      Then Player 1 holds 1 card
      When Player 2 passes
      Then it is round 2
      And Player 1 holds 6 cards

    Scenario: Keeping the battlefield by a claim draws nothing
      When Player 1 claims the battlefield
      Then Player 1 holds 0 cards

    Scenario: Losing the battlefield draws nothing, then or next round
      When Player 2 claims the battlefield
      Then Player 1 holds 0 cards
      When Player 1 passes
      Then it is round 2
      And Player 1 holds 5 cards

    Scenario: A discard blanks an opposing trooper die
      Given Player 1 holds Dodge (AW 155)
      And Player 2 has Death Trooper (SoR 1) and Darth Vader (AW 10)
      And the Death Trooper die shows 2 ranged
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Clone Commander Cody, choosing Dodge, then the Death Trooper die, then blank
      Then the Death Trooper die shows blank
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen Dodge, then the Darth Vader die, then blank for Clone Commander Cody

    Scenario: With an empty hand Cody turns nothing
      Given the Clone Commander Cody die shows blank
      When Player 1 takes the power action on Clone Commander Cody
      Then the Clone Commander Cody die shows blank

  @id:card.republic-senator-uh62
  Rule: Republic Senator adds a random discard to one event a round
    [[UH 62]] must play [[choose-target.must-be-valid|an event]] from hand, at its full cost.
    The discard comes [[ruling.republic-senator-uh62.discard-before-event|before the event resolves]].

    Background:
      Given Player 1 has Republic Senator (UH 62)
      And Player 1 holds Dodge (AW 155) and Punch Dagger (CONV 171)
      And Player 2 holds Block (AW 153) and Aim (AW 151)

    Scenario: An event is paid for and costs the opponent a card
      Given Player 1 has 2 resources
      When Player 1 takes the power action on Republic Senator, choosing Dodge
      And Aim is picked at random
      Then Player 2 holds only Block
      And Player 1 has 0 resources
      But Player 1 could not have chosen Punch Dagger for Republic Senator

    Scenario: An event beyond your means discards nothing
      Given Player 1 has 1 resource
      When Player 1 takes the power action on Republic Senator
      Then Player 2 holds 2 cards

  @id:card.rex-uh63
  Rule: Rex takes the battlefield only for equipment, weapons and vehicles that are Red
    A card of another color or kind neither triggers [[UH 63]] nor uses up his
    [[ruling.rex-uh63.once-per-round|one chance in the round]]. Taking control is not claiming,
    so you go on acting.

    Scenario: A Gray vehicle and a plain Red support pass, and a Red vehicle takes it
      Given Player 1 has Rex (UH 63)
      And Player 1 holds Z-95 Headhunter (EaW 56), Outpost (AW 53) and AT-TE (UH 67)
      And Player 1 has 7 resources
      And Player 2 controls the battlefield
      When Player 1 plays Z-95 Headhunter
      And Player 2 passes
      And Player 1 plays Outpost
      Then Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 plays AT-TE
      And Player 1 uses Rex
      And Player 2 passes
      Then Player 1 controls the battlefield
      And it is Player 1's turn
      And it is round 1

  @id:card.bo-katan-kryze-uh72
  Rule: Bo-Katan Kryze must let the opponent's blow land before she answers it
    The opponent resolves and aims [[choose-target.must-be-valid|the damage die]] that
    [[UH 72]] picks. Your own die follows, at +1,
    [[then.needs-full-resolution|only if theirs resolved]]. Her special is indirect damage that
    [[unblockable.ignores-shields|shields do not stop]].

    Background:
      Given Player 1 has Bo-Katan Kryze (UH 72)
      And Player 2 has Death Trooper (SoR 1) and Darth Vader (AW 10)

    Scenario: She takes 1 and answers with 4
      Given the Bo-Katan Kryze die shows 3 ranged
      And the Death Trooper die shows 1 ranged
      And the Darth Vader die shows 1 shield
      When Player 1 takes the power action on Bo-Katan Kryze, choosing the Death Trooper die, then the Bo-Katan Kryze die
      And Player 2 chooses Bo-Katan Kryze for the Death Trooper die
      And Player 1 chooses Darth Vader for the Bo-Katan Kryze die
      Then Bo-Katan Kryze has 1 damage
      And Darth Vader has 4 damage
      And the Death Trooper die is on its card
      But Player 1 could not have chosen the Darth Vader die, then the Bo-Katan Kryze die for Bo-Katan Kryze

    Scenario: A lone modifier cannot be resolved, so she has no answer
      Given the Bo-Katan Kryze die shows 3 ranged
      And the Death Trooper die shows +2 ranged
      When Player 1 takes the power action on Bo-Katan Kryze
      Then the Bo-Katan Kryze die shows 3 ranged
      And the Death Trooper die shows +2 ranged

    Scenario: Her special is shared out and passes shields
      Given the Bo-Katan Kryze die shows special
      And Darth Vader has 2 shields
      When Player 1 resolves the Bo-Katan Kryze die
      And Player 2 assigns 2 to Darth Vader and 1 to Death Trooper
      Then Darth Vader has 2 damage and 2 shields
      And Death Trooper has 1 damage

  @id:card.padme-amidala-uh73
  Rule: Padmé Amidala earns a free Diplomatic Immunity
    Three resources on [[UH 73]] play a set-aside [[AW 50]]. Each special puts one there, and
    discards two cards from [[edge.one-deck|one deck]]. Resources in your own supply cannot
    stand in.

    Scenario: Three tokens play the upgrade
      Given Player 1 has Padmé Amidala (UH 73)
      And Padmé Amidala has 3 resources
      And Player 1 brings Diplomatic Immunity (AW 50)
      When Player 1 takes the power action on Padmé Amidala
      Then Diplomatic Immunity is attached to Padmé Amidala
      And Padmé Amidala has 0 resources

    Scenario: Her special discards two cards, and two tokens buy nothing
      Given Player 1 has Padmé Amidala (UH 73)
      And Padmé Amidala has 1 resource
      And Player 1 has 4 resources
      And Player 1 brings Diplomatic Immunity (AW 50)
      And the Padmé Amidala die shows special
      When Player 1 resolves the Padmé Amidala die, choosing Player 2
      And Player 2 passes
      And Player 1 takes the power action on Padmé Amidala
      Then Player 2's discard pile has 2 cards
      And Padmé Amidala has 2 resources
      And Diplomatic Immunity is set aside

  @id:card.rebel-smuggler-uh74
  Rule: Rebel Smuggler earns once a round, from the vehicle that it is piloting
    Any symbol will do for [[UH 74]]. A vehicle that it is not
    [[piloting.activate-vehicle|piloting]] neither pays nor uses up the round's chance.

    Scenario: Only the first die of the piloted vehicle pays
      Given Player 1 has Rebel Smuggler (UH 74), AT-TE (UH 67) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Rebel Smuggler
      And Player 1 uses Piloting on Rebel Smuggler, choosing AT-TE
      And the AT-TE die rolls 2 indirect
      And Player 2 passes
      And Player 1 resolves the Z-95 Headhunter die on Darth Vader
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 takes the power action on AT-TE
      And the AT-TE die rolls 2 ranged
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 resolves the AT-TE die on Darth Vader
      Then Player 1 has 1 resource
      And Darth Vader has 5 damage

  @id:card.zeb-orrelios-uh75
  Rule: Zeb Orrelios draws when his die modifies a damage die
    Every damage side of [[UH 75]] is a modifier, and a modifier is
    [[modifier.adds-value|resolved along with the die that it joins]].

    Background:
      Given Player 1 has Zeb Orrelios (UH 75) and Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 2 has Darth Vader (AW 10)

    Scenario: Zeb joins a melee die and draws
      Given the Zeb Orrelios die shows +3 melee
      When Player 1 resolves the Padawan die with the Zeb Orrelios die on Darth Vader
      And Player 1 uses Zeb Orrelios
      Then Darth Vader has 4 damage
      And Player 1 holds 1 card

    Scenario: Zeb's resource side and a teammate's damage draw nothing
      Given the Zeb Orrelios die shows 1 resource
      When Player 1 resolves the Padawan die on Darth Vader
      And Player 2 passes
      And Player 1 resolves the Zeb Orrelios die
      Then Player 1 holds 0 cards

  @id:card.fennec-shand-uh103
  Rule: Fennec Shand can reroll an opponent's weapon die and still collect
    The power action of [[UH 103]] takes [[choose-target.must-be-valid|a weapon die]] in either
    pool, and gives nothing [[then.needs-full-resolution|without the reroll]]. The reroll that
    follows a Yellow event of yours is for your own dice.

    Background:
      Given Player 1 has Fennec Shand (UH 103)
      And the Fennec Shand die shows blank
      And Player 2 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper

    Scenario: Her Yellow event rerolls a die of hers
      Given the Death Trooper die shows 2 ranged
      And Player 1 holds Don't Get Cocky (AW 127)
      When Player 1 plays Don't Get Cocky
      And Player 1 uses Fennec Shand, choosing the Fennec Shand die
      And the Fennec Shand die rolls 2 melee
      Then the Fennec Shand die shows 2 melee
      But Player 1 could not have used Fennec Shand, choosing the Death Trooper die

    Scenario: A Gray event, a Yellow upgrade and an opposing Yellow event reroll nothing
      Given Player 1 holds Close Quarters Assault (AW 154) and Hunker Down (AW 164)
      And Player 2 holds Don't Get Cocky (AW 127)
      When Player 1 plays Close Quarters Assault
      And Player 2 plays Don't Get Cocky
      And Player 1 plays Hunker Down on Fennec Shand
      Then the Fennec Shand die shows blank

    Scenario: An opposing weapon rolls a damage modifier, and Fennec deals 1
      Given the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 takes the power action on Fennec Shand, choosing the DH-17 Blaster Pistol die, then Death Trooper
      And the DH-17 Blaster Pistol die rolls +2 ranged
      Then Death Trooper has 1 damage
      And Fennec Shand has 0 shields
      But Player 1 could not have chosen the Fennec Shand die for Fennec Shand

    Scenario: The weapon rolls a blank, and Fennec gains a shield
      Given the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 takes the power action on Fennec Shand
      And the DH-17 Blaster Pistol die rolls blank
      Then Fennec Shand has 1 shield
      And Death Trooper has 0 damage

    Scenario: With no weapon die in a pool, Fennec gains no shield
      When Player 1 takes the power action on Fennec Shand
      Then Fennec Shand has 0 shields
