Feature: Convergence characters
  What the characters of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.asajj-ventress-conv1
  Rule: Asajj Ventress removes a die only if her own die gets damage past the shields
    The target of [[CONV 1]] must carry a downgrade and [[taking-damage.tokens-placed|take]]
    some of the damage. A card from your hand then removes a die
    [[choose-target.must-be-valid|of that character or of one of its upgrades]].

    Scenario: A discard removes the pistol die of a wanted Han
      Given Player 1 has Asajj Ventress (CONV 1)
      And the Asajj Ventress die shows 2 melee
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) and DH-17 Blaster Pistol (AW 54) are attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Padawan die shows 2 melee
      When Player 1 resolves the Asajj Ventress die on Han Solo
      And Player 1 uses Asajj Ventress, choosing Dodge, then the DH-17 Blaster Pistol die
      Then the DH-17 Blaster Pistol die is on its card
      And the Han Solo die shows 2 ranged
      And Han Solo has 2 damage
      And Player 1 holds only Block
      But Player 1 could not have used Asajj Ventress, choosing Dodge, then the Padawan die

    Scenario: Neither a blocked blow, a target with no downgrade nor a dagger's damage counts
      Given Player 1 has elite Asajj Ventress (CONV 1)
      And Punch Dagger (CONV 171) is attached to Asajj Ventress
      And the first Asajj Ventress die shows 2 melee
      And the second Asajj Ventress die shows 1 melee
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      And Han Solo has 2 shields
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 resolves the first Asajj Ventress die on Han Solo
      And Player 1 also resolves the second Asajj Ventress die on Padawan
      And Player 1 also resolves the Punch Dagger die on Han Solo
      Then Han Solo has 1 damage and 0 shields
      And Player 2's pool has 2 dice
      And Player 1 holds Dodge

    Scenario: With an empty hand Asajj Ventress removes nothing
      Given Player 1 has Asajj Ventress (CONV 1)
      And the Asajj Ventress die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Asajj Ventress die on Han Solo
      Then the Han Solo die shows 2 ranged

  @id:card.palpatine-conv2
  Rule: Palpatine carries any number of abilities, and losing one can defeat him
    Each ability upgrade adds 1 health to [[CONV 2]] for as long as it is attached, and only his
    other upgrades fill [[upgrades.limit-three|the limit of three]]. His
    [[power-action.once-per-round|power action]] rolls in a die that is
    [[choose-target.must-be-valid|resting on one of his own abilities]].

    Scenario: Abilities go on beside three other upgrades, and a fourth other does not
      Given Player 1 has Palpatine (CONV 2)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73), Datapad (AW 62) and Force Choke (AW 13) are attached to Palpatine
      And Player 1 holds Immobilize (AW 14) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 3 resources
      When Player 1 plays Immobilize on Palpatine
      Then Punch Dagger, Hunting Rifle, Datapad, Force Choke and Immobilize are attached to Palpatine
      And Palpatine has 12 health
      When Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Palpatine
      And Player 1 chooses Datapad for the limit
      Then Datapad is in Player 1's discard pile
      And Palpatine has 12 health
      But Player 1 could not have chosen Force Choke for the limit

    Scenario: Palpatine falls with the ability that kept him standing
      Given Player 1 has Palpatine (CONV 2) and Nightsister (AW 12)
      And Force Choke (AW 13) is attached to Palpatine
      And Immobilize (AW 14) is attached to Nightsister
      And Palpatine has 10 damage
      And the battlefield is Mos Eisley Spaceport (AW 172)
      When Player 1 claims the battlefield, choosing Force Choke
      Then Palpatine is defeated
      And Nightsister has 7 health

    Scenario: Once a round he rolls in the die of one of his own abilities
      Given Player 1 has Palpatine (CONV 2) and Nightsister (AW 12)
      And Force Choke (AW 13), Immobilize (AW 14), Force Throw (AW 57) and Punch Dagger (CONV 171) are attached to Palpatine
      And Mind Probe (AW 60) is attached to Nightsister
      And the Force Throw die shows blank
      When Player 1 takes the power action on Palpatine, choosing the Force Choke die
      And the Force Choke die rolls 1 resource
      Then the Force Choke die shows 1 resource
      And the Immobilize die is on its card
      And Palpatine is ready
      But Player 1 could not have chosen the Punch Dagger die for Palpatine
      And Player 1 could not have chosen the Mind Probe die for Palpatine
      And Player 1 could not have chosen the Force Throw die for Palpatine
      When Player 2 passes
      Then Player 1 cannot take the power action on Palpatine

  @id:card.sentinel-messenger-conv3
  Rule: Sentinel Messenger always looks at your top card, and leaves it there unless you play it
    The card that [[CONV 3]] finds is paid for as usual, and one that you decline or cannot
    afford [[look-at.keeps-position|stays on top]]. You
    [[negative-effects.cannot-wins|cannot play]] a Blue ability on the Messenger, but other Blue
    upgrades and other abilities are allowed.

    Scenario: The Messenger refuses only an upgrade that is both Blue and an ability
      Given Player 1 has Sentinel Messenger (CONV 3) and Nightsister (AW 12)
      And Player 1 holds Force Choke (AW 13), Sith Holocron (AW 16) and Hunker Down (AW 164)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Choke on Sentinel Messenger
      When Player 1 plays Sith Holocron on Sentinel Messenger
      And Player 2 passes
      And Player 1 plays Hunker Down on Sentinel Messenger
      And Player 2 passes
      And Player 1 plays Force Choke on Nightsister
      Then Sith Holocron and Hunker Down are attached to Sentinel Messenger
      And Force Choke is attached to Nightsister

    Scenario: The Messenger plays a vehicle off the deck at its cost
      Given Player 1 has Sentinel Messenger (CONV 3)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 3 resources
      When Player 1 activates Sentinel Messenger
      And Player 1 uses Sentinel Messenger
      Then Z-95 Headhunter is in play
      And Player 1 has 1 resource

    Scenario: A top card that the Messenger declines stays private and on top
      Given Player 1 has Sentinel Messenger (CONV 3)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      When Player 1 activates Sentinel Messenger
      And Player 1 declines Sentinel Messenger
      Then Player 1 was shown Z-95 Headhunter
      And Player 2 was not shown Z-95 Headhunter
      And Player 1's deck starts with Z-95 Headhunter

    Scenario: A top card that costs too much is only seen
      Given Player 1 has Sentinel Messenger (CONV 3)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 activates Sentinel Messenger
      Then Player 1 was shown Z-95 Headhunter
      And Player 1's deck starts with Z-95 Headhunter

  @id:card.sly-moore-conv4
  Rule: Sly Moore's special discards a card even when there is no die to turn
    The two halves of the special on [[CONV 4]] are joined by "and", so each
    [[abilities.as-much-as-possible|happens if it can]]. Her reroll on activating is for
    [[choose-target.must-be-valid|a Sith die of yours]], which her own die is not.

    Scenario: Sly Moore rerolls her own side's Sith and no other die
      Given Player 1 has Sly Moore (CONV 4) and Count Dooku (AW 9)
      And the Count Dooku die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Sly Moore
      And Player 1 uses Sly Moore, choosing the Count Dooku die
      And the Count Dooku die rolls 2 melee
      Then the Count Dooku die shows 2 melee
      But Player 1 could not have used Sly Moore, choosing the Darth Vader die
      And Player 1 could not have used Sly Moore, choosing the Sly Moore die

    Scenario: Sly Moore blanks a die and discards a card
      Given Player 1 has Sly Moore (CONV 4)
      And the Sly Moore die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Sly Moore die, choosing the Han Solo die, then blank
      And Block is picked at random
      Then the Han Solo die shows blank
      And Player 2 holds only Dodge

    Scenario: With no other die out Sly Moore still discards
      Given Player 1 has Sly Moore (CONV 4)
      And the Sly Moore die shows special
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Sly Moore die
      Then Dodge is in Player 2's discard pile

  @id:card.captain-phasma-conv18
  Rule: Captain Phasma's two spare dice are trooper dice, so they too can deal melee damage
    [[CONV 18]] lets any trooper die of yours that shows damage count as melee, and
    [[symbol.decides-effect|no other die]]. An opposing one that you resolve
    [[resolve-dice.opponents-die|counts as yours]]. Her [[power-action.once-per-round|power action]]
    rolls in two [[ruling.captain-phasma-conv18.identical-reprints|Stormtrooper dice]], which are
    set aside again once resolved or removed.

    Scenario: A trooper's ranged and indirect dice strike as melee in one action
      Given Player 1 has Captain Phasma (CONV 18) and Veteran Stormtrooper (LEG 13)
      And the Captain Phasma die shows 2 ranged
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 resolves the Captain Phasma die as melee on Han Solo
      And Player 1 also resolves the Veteran Stormtrooper die as melee on Han Solo
      Then Han Solo has 5 damage

    Scenario: Phasma makes melee of neither a resource, a witch's die nor an opposing trooper's
      Given Player 1 has Captain Phasma (CONV 18) and Nightsister (AW 12)
      And the Captain Phasma die shows 1 resource
      And the Nightsister die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      Then Player 1 cannot resolve the Captain Phasma die as melee on Rebel Trooper
      And Player 1 cannot resolve the Nightsister die as melee on Rebel Trooper
      When Player 1 passes
      Then Player 2 cannot resolve the Rebel Trooper die as melee on Nightsister

    Scenario: Two of three spare dice roll in, and are set aside when resolved or removed
      Given Player 1 has Captain Phasma (CONV 18)
      And Player 1 brings 3 First Order Stormtrooper (CONV 20) dice
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 takes the power action on Captain Phasma
      And the first First Order Stormtrooper die rolls 2 ranged
      And the second First Order Stormtrooper die rolls 1 ranged
      Then Player 1's pool has 2 dice
      When Player 2 passes
      And Player 1 resolves the first First Order Stormtrooper die as melee on Han Solo
      And Player 2 plays Dodge
      Then Han Solo has 2 damage
      And the first First Order Stormtrooper die and the second First Order Stormtrooper die are set aside
      And Player 1 cannot take the power action on Captain Phasma

    Scenario: An opposing trooper's die that Phasma's side resolves can be melee too
      Given Player 1 has Captain Phasma (CONV 18) and Nightsister (AW 12)
      And Force Pull (CONV 117) is attached to Nightsister
      And the Force Pull die shows special
      And Player 2 has Veteran Stormtrooper (LEG 13) and Battle Droid (LEG 9)
      When Player 1 resolves the Force Pull die, choosing Veteran Stormtrooper, then the Veteran Stormtrooper die
      And the Veteran Stormtrooper die rolls 3 indirect
      And Player 1 chooses melee, then Battle Droid for the Veteran Stormtrooper die
      Then Battle Droid has 3 damage

  @id:card.commando-droid-conv19
  Rule: Commando Droids can activate one another in a chain
    A second [[CONV 19]] that the first activates [[triggered.resolves-on-condition|triggers]]
    in its turn, all within one action. Each picks
    [[choose-target.must-be-valid|a droid of yours]], whether a character or a support.

    Scenario: Two Commando Droids and a droid support activate in one action
      Given Player 1 has 2 copies of Commando Droid (CONV 19), Dark Trooper (HS 21) and First Order Stormtrooper (AW 2)
      When Player 1 activates the first Commando Droid
      And Player 1 uses the first Commando Droid, choosing the second Commando Droid
      And Player 1 uses the second Commando Droid, choosing Dark Trooper
      Then the second Commando Droid and Dark Trooper are exhausted
      And Player 1's pool has 3 dice
      And it is Player 2's turn

    Scenario: A Commando Droid passes over other supports and opposing droids
      Given Player 1 has Commando Droid (CONV 19), Dark Trooper (HS 21), Z-95 Headhunter (EaW 56) and First Order Stormtrooper (AW 2)
      And Player 2 has Battle Droid (LEG 9)
      When Player 1 activates Commando Droid
      And Player 1 declines Commando Droid
      Then Dark Trooper is ready
      But Player 1 could not have used Commando Droid, choosing Z-95 Headhunter
      And Player 1 could not have used Commando Droid, choosing First Order Stormtrooper
      And Player 1 could not have used Commando Droid, choosing Battle Droid

  @id:card.general-grievous-conv21
  Rule: General Grievous makes droids cheaper, and rerolls their dice
    Each droid costs 1 point less on a team with [[CONV 21]]. His power action reaches
    [[choose-target.must-be-valid|only your own droid dice]], those of supports included.

    Scenario: Three droids fit at 33 printed points
      Given Player 1 has elite General Grievous (CONV 21), MagnaGuard (EaW 3) and 2 copies of Battle Droid (LEG 9)
      Then Player 1's team is legal

    Scenario: A Tusken Raider in the MagnaGuard's place pays in full
      Given Player 1 has elite General Grievous (CONV 21), Tusken Raider (AW 22) and 2 copies of Battle Droid (LEG 9)
      Then Player 1's team is illegal because of points

    Scenario: A character and a support are rerolled together
      Given Player 1 has General Grievous (CONV 21), MagnaGuard (EaW 3) and Droid Commandos (TPG 3)
      And the General Grievous die shows blank
      And the MagnaGuard die shows blank
      And the Droid Commandos die shows 2 discard
      And Player 2 has Battle Droid (LEG 9)
      And the Battle Droid die shows 1 ranged
      When Player 1 takes the power action on General Grievous, choosing the MagnaGuard die and the Droid Commandos die
      And the MagnaGuard die rolls 1 melee
      And the Droid Commandos die rolls 3 ranged
      Then the MagnaGuard die shows 1 melee
      And the Droid Commandos die shows 3 ranged
      But Player 1 could not have chosen the General Grievous die for General Grievous
      And Player 1 could not have chosen the Battle Droid die for General Grievous

  @id:card.wat-tambor-conv22
  Rule: Wat Tambor rolls in a new support's die without activating the support
    The [[power-action.once-per-round|power action]] of [[CONV 22]] plays
    [[errata.wat-tambor|a Red support]] at its full cost, and the support stays ready. If you
    cannot pay for one, [[then.needs-full-resolution|no die is rolled]].

    Scenario: The fighter fires, and can still activate in the same round
      Given Player 1 has Wat Tambor (CONV 22)
      And Player 1 holds First Order TIE Fighter (AW 6)
      And Player 1 has 4 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Wat Tambor
      And the First Order TIE Fighter die rolls 2 ranged
      And Player 2 passes
      Then Player 1 has 1 resource
      And Player 1 cannot take the power action on Wat Tambor
      When Player 1 resolves the First Order TIE Fighter die on Han Solo
      And Player 2 passes
      And Player 1 activates First Order TIE Fighter
      Then Han Solo has 2 damage
      And the First Order TIE Fighter die is in Player 1's pool

    Scenario: Wat Tambor plays neither a support that costs too much nor a Red upgrade
      Given Player 1 has Wat Tambor (CONV 22)
      And Player 1 holds First Order TIE Fighter (AW 6) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Wat Tambor
      Then Player 1 holds only First Order TIE Fighter and DH-17 Blaster Pistol
      And Player 1's pool is empty

  @id:card.dengar-conv35
  Rule: Dengar's activation damages only a character with a bounty
    [[CONV 35]] deals the damage whatever he rolls. A downgrade that is not a bounty
    [[choose-target.must-be-valid|does not make its host a target]].

    Scenario: Dengar hits the wanted character and not the wounded one
      Given Player 1 has Dengar (CONV 35)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      And Wounded (CONV 161) is attached to Padawan
      When Player 1 activates Dengar
      And Player 1 uses Dengar, choosing Han Solo
      Then Han Solo has 1 damage
      But Player 1 could not have used Dengar, choosing Padawan

    Scenario: Activating Dengar's teammate deals nothing
      Given Player 1 has Dengar (CONV 35) and First Order Stormtrooper (AW 2)
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      When Player 1 activates First Order Stormtrooper
      Then Han Solo has 0 damage

  @id:card.jabba-the-hutt-conv36
  Rule: Jabba The Hutt buries the cards that he looks at and does not take
    [[CONV 36]] takes [[choose-target.must-be-valid|one bounty or Yellow event]] from your top
    four cards, and only that card is [[reveal.shown-to-all|shown]]. All four go under the deck
    if none fits. If you decline to look, the deck is untouched.

    Scenario: Jabba takes a bounty and orders the other three
      Given Player 1 has Jabba The Hutt (CONV 36)
      And Player 1's deck starts with Dodge (AW 155), Wanted (CONV 143), Jetpack (AW 66), Electroshock (AW 159) and Scramble (AW 161)
      When Player 1 activates Jabba The Hutt
      And Player 1 uses Jabba The Hutt, choosing Wanted, then Electroshock, Dodge and Jetpack
      Then Player 1 holds only Wanted
      And Player 2 was shown Wanted
      And Player 2 was not shown Electroshock
      And Player 1's deck starts with Scramble
      And Player 1's deck ends with Electroshock, Dodge and Jetpack
      But Player 1 could not have used Jabba The Hutt, choosing Jetpack, then Electroshock, Dodge and Wanted
      And Player 1 could not have used Jabba The Hutt, choosing Dodge, then Electroshock, Jetpack and Wanted

    Scenario: Jabba takes a Yellow event
      Given Player 1 has Jabba The Hutt (CONV 36)
      And Player 1's deck starts with Dodge (AW 155), Wanted (CONV 143), Jetpack (AW 66) and Electroshock (AW 159)
      When Player 1 activates Jabba The Hutt
      And Player 1 uses Jabba The Hutt, choosing Electroshock, then Dodge, Wanted and Jetpack
      Then Player 1 holds only Electroshock

    Scenario: Jabba finds nothing and buries all four
      Given Player 1 has Jabba The Hutt (CONV 36)
      And Player 1's deck starts with Dodge (AW 155), Wounded (CONV 161), Jetpack (AW 66), Block (AW 153) and Wanted (CONV 143)
      When Player 1 activates Jabba The Hutt
      And Player 1 uses Jabba The Hutt, choosing Block, Jetpack, Wounded and Dodge
      Then Player 1's hand is empty
      And Player 1's deck starts with Wanted
      And Player 1's deck ends with Block, Jetpack, Wounded and Dodge

    Scenario: Jabba declines to look and buries nothing
      Given Player 1 has Jabba The Hutt (CONV 36)
      And Player 1's deck starts with Wanted (CONV 143) and Dodge (AW 155)
      When Player 1 activates Jabba The Hutt
      And Player 1 declines Jabba The Hutt
      Then Player 1's deck starts with Wanted and Dodge
      And Player 1 was not shown Wanted

  @id:card.quarren-tracker-conv37
  Rule: Quarren Tracker may deal just 2 to a character with a bounty
    The special on [[CONV 37]] offers two options, and the larger is not forced. The option of 3
    damage [[choose-target.must-be-valid|needs a target with a bounty]].

    Scenario: The Tracker deals 3 only where there is a bounty
      Given Player 1 has Quarren Tracker (CONV 37)
      And the Quarren Tracker die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      And Wounded (CONV 161) is attached to Padawan
      When Player 1 resolves the Quarren Tracker die, choosing the second option (3 damage), then Han Solo
      Then Han Solo has 3 damage
      But Player 1 could not have chosen the second option, then Padawan for Quarren Tracker

    Scenario: Two Trackers deal 2 each, bounty or not
      Given Player 1 has 2 copies of Quarren Tracker (CONV 37)
      And the first Quarren Tracker die shows special
      And the second Quarren Tracker die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      When Player 1 resolves the first Quarren Tracker die, choosing the first option (2 damage), then Han Solo
      And Player 1 also resolves the second Quarren Tracker die, choosing the first option (2 damage), then Padawan
      Then Han Solo has 2 damage
      And Padawan has 2 damage

  @id:card.watto-conv38
  Rule: Watto bets 1 resource on a reroll to win 2
    You name a symbol for the power action on [[CONV 38]], then reroll any die. An
    opponent's [[errata.watto|Blue event]] cannot remove his character dice.

    Scenario: The bet comes off
      Given Player 1 has Watto (CONV 38)
      And the Watto die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the power action on Watto, choosing resource, then the Watto die
      And the Watto die rolls +2 resource
      Then Player 1 has 2 resources

    Scenario: The bet is lost
      Given Player 1 has Watto (CONV 38)
      And the Watto die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the power action on Watto, choosing resource, then the Watto die
      And the Watto die rolls 2 disrupt
      Then Player 1 has 0 resources

    Scenario: Isolation cannot take Watto's die
      Given Player 1 has Count Dooku (AW 9)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Watto (CONV 38)
      And the Watto die shows 2 disrupt
      When Player 1 plays Isolation
      Then the Watto die shows 2 disrupt

    Scenario: With no resource to bet Watto rerolls nothing
      Given Player 1 has Watto (CONV 38)
      And the Watto die shows 2 disrupt
      When Player 1 takes the power action on Watto
      Then the Watto die shows 2 disrupt

  @id:card.ahsoka-tano-conv54
  Rule: Ahsoka Tano resolves a die, even a lone modifier, when you activate a Jedi
    The die must be [[choose-target.must-be-valid|that of]] [[CONV 54]] or of an upgrade on her.
    Her text lifts the rule against [[through-cards.no-lone-modifier|lone modifiers]]. A Jedi
    support triggers her too, but she is no Jedi herself.

    Scenario: Qui-Gon's activation lets Ahsoka strike with a plus side
      Given Player 1 has Ahsoka Tano (CONV 54) and Qui-Gon Jinn (AW 37)
      And the Ahsoka Tano die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 activates Qui-Gon Jinn
      And the Qui-Gon Jinn die rolls 1 resource
      And Player 1 uses Ahsoka Tano, choosing the Ahsoka Tano die
      And Player 1 chooses First Order Stormtrooper for the Ahsoka Tano die
      Then First Order Stormtrooper has 2 damage
      And the Ahsoka Tano die is on its card
      But Player 1 could not have used Ahsoka Tano, choosing the Qui-Gon Jinn die

    Scenario: A Jedi support lets Ahsoka resolve an upgrade's plain side
      Given Player 1 has Ahsoka Tano (CONV 54) and Yoda's Spirit (CONV 67)
      And Punch Dagger (CONV 171) is attached to Ahsoka Tano
      And the Ahsoka Tano die shows 1 melee
      And the Punch Dagger die shows 1 resource
      When Player 1 activates Yoda's Spirit
      And Player 1 uses Ahsoka Tano, choosing the Punch Dagger die
      Then Player 1 has 1 resource
      And the Ahsoka Tano die shows 1 melee

    Scenario: Neither Ahsoka's own activation nor an opposing Jedi's counts
      Given Player 1 has Ahsoka Tano (CONV 54)
      And Player 2 has Qui-Gon Jinn (AW 37)
      When Player 1 activates Ahsoka Tano
      And the Ahsoka Tano die rolls 1 resource
      And Player 2 activates Qui-Gon Jinn
      Then the Ahsoka Tano die shows 1 resource
      And Player 1 has 0 resources

  @id:card.lor-san-tekka-conv55
  Rule: Lor San Tekka needs three cards in the discard pile, and the opponent picks your card
    The [[power-action.once-per-round|power action]] of [[CONV 55]] returns one of
    [[choose-target.must-be-valid|the three that you name]] and sets the others aside. With
    fewer than three, [[then.failure-ends-ability|the "then" fails]] and no card moves.

    Scenario: The opponent hands back one of three
      Given Player 1 has Lor San Tekka (CONV 55)
      And Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156) are in Player 1's discard pile
      When Player 1 takes the power action on Lor San Tekka, choosing Dodge, Block and Aim
      And Player 2 chooses Aim for Lor San Tekka
      Then Player 1 holds only Aim
      And Dodge and Block are set aside
      And Flank is in Player 1's discard pile
      But Player 2 could not have chosen Flank for Lor San Tekka
      And Player 1 could not have chosen Dodge, Block, Aim and Flank for Lor San Tekka
      When Player 2 passes
      Then Player 1 cannot take the power action on Lor San Tekka

    Scenario: Two discarded cards are too few for Lor San Tekka
      Given Player 1 has Lor San Tekka (CONV 55)
      And Dodge (AW 155) and Block (AW 153) are in Player 1's discard pile
      And Aim (AW 151) is in Player 2's discard pile
      When Player 1 takes the power action on Lor San Tekka
      Then Player 1's hand is empty
      And Dodge and Block are in Player 1's discard pile

  @id:card.mace-windu-conv56
  Rule: Mace Windu buries the cards that he sees, whether or not he plays an upgrade
    The [[power-action.once-per-round|power action]] of [[CONV 56]] may play
    [[choose-target.must-be-valid|one upgrade of your top four cards]], at its cost and on any
    character of yours. Only a host that is [[faq.mace-windu-playing-knighthood|already a Jedi]]
    gets the shield.

    Scenario: Mace pays for a saber, takes a shield and orders the other three
      Given Player 1 has Mace Windu (CONV 56) and Padawan (AW 36)
      And Player 1's deck starts with Dodge (AW 155), Outpost (AW 53), Block (AW 153), Lightsaber (AW 59) and Hunting Rifle (LEG 73)
      And Player 1 has 4 resources
      When Player 1 takes the power action on Mace Windu, choosing Lightsaber, then Mace Windu, then Block, Dodge and Outpost
      Then Lightsaber is attached to Mace Windu
      And Mace Windu has 1 shield
      And Player 1 has 1 resource
      And Player 1's deck starts with Hunting Rifle
      And Player 1's deck ends with Block, Dodge and Outpost
      But Player 1 could not have chosen Hunting Rifle, then Mace Windu, then Block, Dodge and Outpost for Mace Windu
      And Player 1 could not have chosen Outpost, then Block, Dodge and Lightsaber for Mace Windu
      When Player 2 passes
      Then Player 1 cannot take the power action on Mace Windu

    Scenario: An upgrade on the Padawan shields nobody
      Given Player 1 has Mace Windu (CONV 56) and Padawan (AW 36)
      And Player 1's deck is Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Mace Windu, choosing Force Throw, then Padawan
      Then Force Throw is attached to Padawan
      And Padawan has 0 shields
      And Mace Windu has 0 shields

    Scenario: Mace declines the saber and buries all four
      Given Player 1 has Mace Windu (CONV 56)
      And Player 1's deck starts with Dodge (AW 155), Outpost (AW 53), Block (AW 153) and Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 takes the power action on Mace Windu
      And Player 1 declines Mace Windu
      Then Player 1's deck ends with Dodge, Outpost, Block and Lightsaber
      And Player 2 was not shown Lightsaber
      And Mace Windu has 0 shields

  @id:card.obi-wan-kenobi-conv57
  Rule: Obi-Wan Kenobi adds 1 to any die of yours that already shows at least 2
    The [[power-action.once-per-round|power action]] of [[CONV 57]] takes any symbol, but
    [[choose-target.must-be-valid|not a 1 or an opponent's die]], and not
    [[through-cards.no-lone-modifier|a modifier]]. You [[through-cards.pay-cost|pay its cost]].

    Scenario: Obi-Wan raises a teammate's 2 to 3
      Given Player 1 has Obi-Wan Kenobi (CONV 57), Padawan (AW 36) and Rey (AW 38)
      And the Obi-Wan Kenobi die shows 1 resource
      And the Padawan die shows 2 melee
      And the Rey die shows +2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the power action on Obi-Wan Kenobi, choosing the Padawan die
      And Player 1 chooses First Order Stormtrooper for the Padawan die
      Then First Order Stormtrooper has 3 damage
      But Player 1 could not have chosen the Obi-Wan Kenobi die for Obi-Wan Kenobi
      And Player 1 could not have chosen the Rey die for Obi-Wan Kenobi
      And Player 1 could not have chosen the First Order Stormtrooper die for Obi-Wan Kenobi
      When Player 2 passes
      Then Player 1 cannot take the power action on Obi-Wan Kenobi

    Scenario: Obi-Wan pays for his own 3 and deals 4
      Given Player 1 has Obi-Wan Kenobi (CONV 57)
      And the Obi-Wan Kenobi die shows 3 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the power action on Obi-Wan Kenobi
      And Player 1 chooses First Order Stormtrooper for the Obi-Wan Kenobi die
      Then First Order Stormtrooper has 4 damage
      And Player 1 has 0 resources

  @id:card.vigilant-jedi-conv58
  Rule: Vigilant Jedi deals damage only after removing a damage die
    The special on [[CONV 58]] removes [[choose-target.must-be-valid|a die that shows damage]]
    from either pool, and must take yours if there is no other. With none,
    [[then.needs-full-resolution|no damage follows]].

    Scenario: The Vigilant Jedi removes indirect damage and strikes anyone
      Given Player 1 has Vigilant Jedi (CONV 58)
      And the Vigilant Jedi die shows special
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 1 disrupt
      When Player 1 resolves the Vigilant Jedi die, choosing the Veteran Stormtrooper die, then Nightsister
      Then the Veteran Stormtrooper die is on its card
      And Nightsister has 1 damage
      But Player 1 could not have chosen the Nightsister die, then Nightsister for Vigilant Jedi

    Scenario: The Vigilant Jedi removes a teammate's die when it is the only damage
      Given Player 1 has Vigilant Jedi (CONV 58) and Padawan (AW 36)
      And the Vigilant Jedi die shows special
      And the Padawan die shows 2 melee
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Vigilant Jedi die, choosing the Padawan die, then Nightsister
      Then Player 1's pool is empty
      And Nightsister has 1 damage

    Scenario: With no damage showing the Vigilant Jedi does nothing
      Given Player 1 has Vigilant Jedi (CONV 58)
      And the Vigilant Jedi die shows special
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 disrupt
      When Player 1 resolves the Vigilant Jedi die
      Then Nightsister has 0 damage
      And the Nightsister die shows 1 disrupt

  @id:card.k-2so-conv72
  Rule: K-2SO's further rerolls go by the new value, and reach either pool
    The [[power-action.once-per-round|power action]] of [[CONV 72]] starts with
    [[choose-target.must-be-valid|a die of yours]], and what that rolls caps the rest. A
    [[value.blank-and-special-zero|blank]] allows none. His defeat lets you end the action
    phase, so that unresolved dice are [[upkeep.return-dice|lost]].

    Scenario: K-2SO rolls a 2 and rerolls a die in each pool
      Given Player 1 has K-2SO (CONV 72) and Rebel Trooper (AW 30)
      And the K-2SO die shows blank
      And the Rebel Trooper die shows blank
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 takes the power action on K-2SO, choosing the K-2SO die, then the Rebel Trooper die and the Darth Vader die
      And the K-2SO die rolls 2 melee
      And the Rebel Trooper die rolls 2 ranged
      And the Darth Vader die rolls 1 shield
      Then the K-2SO die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      And the Darth Vader die shows 1 shield
      But Player 1 could not have chosen the K-2SO die, then the Rebel Trooper die, the Darth Vader die and the Nightsister die for K-2SO
      And Player 1 could not have chosen the Darth Vader die, then the Rebel Trooper die for K-2SO
      When Player 2 passes
      Then Player 1 cannot take the power action on K-2SO

    Scenario: K-2SO rerolls a 2 into a blank and stops there
      Given Player 1 has K-2SO (CONV 72)
      And the K-2SO die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on K-2SO
      And the K-2SO die rolls blank
      Then the Darth Vader die shows 3 melee

    Scenario: K-2SO's defeat ends the phase with damage still showing
      Given Player 1 has K-2SO (CONV 72) and Rebel Trooper (AW 30)
      And K-2SO has 9 damage
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 2 resolves the Darth Vader die on K-2SO
      And Player 1 uses K-2SO
      Then it is round 2
      And the Nightsister die is on its card

    Scenario: The phase goes on after a teammate's defeat, and if K-2SO declines
      Given Player 1 has K-2SO (CONV 72), Rebel Trooper (AW 30) and Padawan (AW 36)
      And K-2SO has 9 damage
      And Padawan has 5 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Padawan
      And Player 2 also resolves the second Darth Vader die on K-2SO
      And Player 1 declines K-2SO
      Then Padawan and K-2SO are defeated
      And it is round 1

    Scenario: K-2SO rolls a 2 and may reroll nothing more
      Given Player 1 has K-2SO (CONV 72)
      And the K-2SO die shows blank
      When Player 1 takes the power action on K-2SO, choosing the K-2SO die, then nothing
      And the K-2SO die rolls 2 melee
      Then the K-2SO die shows 2 melee

  @id:card.kes-dameron-conv73
  Rule: Kes Dameron resolves trooper dice of different symbols in one action
    The action on [[CONV 73]] can be repeated, and takes
    [[choose-target.must-be-valid|only your trooper dice]], which a trooper's weapon die is not.
    [[through-cards.modifiers-need-multiple|Modifiers can join in]], and
    [[edge.earlier-die-pays|one die can pay for the next]].

    Scenario: A trooper's resource pays for Kes's modified shot
      Given Player 1 has Kes Dameron (CONV 73), Rebel Trooper (AW 30) and Conscript Squad (CONV 134)
      And the Rebel Trooper die shows 1 resource
      And the Kes Dameron die shows 3 ranged costing 1
      And the Conscript Squad die shows +2 ranged
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the action on Kes Dameron, choosing the Rebel Trooper die, the Kes Dameron die and the Conscript Squad die
      And Player 1 chooses Death Trooper for the Kes Dameron die
      Then Death Trooper has 5 damage
      And Player 1 has 0 resources
      And Player 1's pool is empty

    Scenario: Kes acts twice, and reaches neither a weapon nor an opposing trooper
      Given Player 1 has Kes Dameron (CONV 73) and Rebel Trooper (AW 30)
      And Hunting Rifle (LEG 73) is attached to Rebel Trooper
      And the Kes Dameron die shows 1 resource
      And the Rebel Trooper die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the action on Kes Dameron, choosing the Kes Dameron die
      Then Player 1 could not have chosen the Hunting Rifle die for Kes Dameron
      And Player 1 could not have chosen the First Order Stormtrooper die for Kes Dameron
      When Player 2 passes
      And Player 1 takes the action on Kes Dameron, choosing the Rebel Trooper die
      Then Player 1 has 2 resources

  @id:card.naboo-palace-guard-conv74
  Rule: Naboo Palace Guard has Guardian only while you control a leader
    Any leader card of yours gives [[CONV 74]] [[guardian.take-damage-remove-die|Guardian]], a
    support included. The keyword [[ongoing-abilities.always-on|goes when the last leader does]].

    Scenario: The Palace Guard takes a blow for Leia
      Given Player 1 has Naboo Palace Guard (CONV 74) and Leia Organa (AW 28)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Naboo Palace Guard
      And Player 1 uses Guardian on Naboo Palace Guard, choosing the Darth Vader die
      Then Naboo Palace Guard has 3 damage
      And the Darth Vader die is on its card
      And Leia Organa does not have Guardian

    Scenario: Once Leia falls, an opposing leader does not keep the Guard guarding
      Given Player 1 has Naboo Palace Guard (CONV 74) and Leia Organa (AW 28)
      And Leia Organa has 9 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Leia Organa
      Then Naboo Palace Guard does not have Guardian

    Scenario: A leader support is enough for the Palace Guard
      Given Player 1 has Naboo Palace Guard (CONV 74) and Imperial Officer (CONV 30)
      Then Naboo Palace Guard has Guardian

  @id:card.padme-amidala-conv75
  Rule: Padmé Amidala turns any focus of yours into indirect damage, if you wish
    [[CONV 75]] covers all your dice, and you decide die by die. A focus used this way turns
    nothing, and [[resolve-dice.same-symbol|shares an action]] with indirect dice.
    Other symbols, and dice that an opponent resolves, are [[symbol.decides-effect|unchanged]].

    Scenario: Two focus dice and an indirect die deal damage in one action
      Given Player 1 has Padmé Amidala (CONV 75), Padawan (AW 36) and Gungan Warrior (WotF 72)
      And the Padmé Amidala die shows 3 focus
      And the Padawan die shows 1 focus
      And the Gungan Warrior die shows 2 indirect
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Padmé Amidala die as indirect
      And Player 1 also resolves the Padawan die as indirect
      And Player 1 also resolves the Gungan Warrior die
      Then Death Trooper has 6 damage

    Scenario: Padmé's focus can still turn a die, and nothing else becomes indirect
      Given Player 1 has Padmé Amidala (CONV 75) and Padawan (AW 36)
      And the Padmé Amidala die shows 1 focus
      And the Padawan die shows 1 resource
      And Player 2 has Count Dooku (AW 9)
      And the Count Dooku die shows 1 focus
      Then Player 1 cannot resolve the Padawan die as indirect
      When Player 1 resolves the Padmé Amidala die, choosing the Padawan die, then 2 melee
      Then the Padawan die shows 2 melee
      And Count Dooku has 0 damage
      And Player 2 cannot resolve the Count Dooku die as indirect

    Scenario: A focus that Ezra borrows can be indirect damage too
      Given Player 1 has Padmé Amidala (CONV 75) and Ezra Bridger (CONV 89)
      And Player 2 has Count Dooku (AW 9)
      And the Count Dooku die shows 1 focus
      When Player 2 claims the battlefield
      And Player 1 resolves the Count Dooku die as indirect
      Then Count Dooku has 1 damage

  @id:card.chewbacca-conv88
  Rule: Chewbacca has Guardian beside another scoundrel, and hits harder when hurt
    For Guardian, [[CONV 88]] does not count himself or an opposing scoundrel. With 6 or
    more damage on him, each of his character dice showing damage gains 1 as you resolve it,
    a modifier too.

    Scenario: Only the Chewbacca who has Han is a Guardian
      Given Player 1 has Chewbacca (CONV 88) and Han Solo (AW 46)
      And Player 2 has Chewbacca (CONV 88)
      Then Player 1's Chewbacca has Guardian
      But Player 2's Chewbacca does not have Guardian

    Scenario: His 1 and his +2 deal 5 together
      Given Player 1 has elite Chewbacca (CONV 88)
      And Chewbacca has 6 damage
      And the first Chewbacca die shows 1 ranged
      And the second Chewbacca die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the first Chewbacca die with the second Chewbacca die on Darth Vader
      Then Darth Vader has 5 damage

    Scenario: A hurt Chewbacca's resource side gains nothing extra
      Given Player 1 has Chewbacca (CONV 88)
      And Chewbacca has 6 damage
      And the Chewbacca die shows 1 resource
      When Player 1 resolves the Chewbacca die
      Then Player 1 has 1 resource

  @id:card.ezra-bridger-conv89
  Rule: Ezra Bridger resolves the dice that an opponent leaves behind by claiming
    With [[CONV 89]], your resolve action goes beyond [[resolve-dice.own-pool-only|your own pool]]
    to that of a player who claimed this round. Those dice
    [[resolve-dice.opponents-die|work as yours]]. He also takes Blue upgrades, and no others,
    regardless of [[play-restrictions.only|play restrictions]] such as
    [[play-restrictions.color-character|a color]]. A claim made through a card is not the action
    that he asks for.

    Scenario: Ezra ignores the restrictions of Blue upgrades, and only on himself
      Given Player 1 has Ezra Bridger (CONV 89) and Hired Gun (AW 47)
      And Player 1 holds Force Throw (AW 57), Jedi Holocron (CONV 68) and Promotion (AW 56)
      And Player 1 has 4 resources
      Then Player 1 cannot play Force Throw on Hired Gun
      And Player 1 cannot play Promotion on Ezra Bridger
      When Player 1 plays Force Throw on Ezra Bridger
      And Player 2 passes
      And Player 1 plays Jedi Holocron on Ezra Bridger
      Then Force Throw and Jedi Holocron are attached to Ezra Bridger
      And Player 1 has 0 resources

    Scenario: After the opponent claims, Ezra spends their dice as his own
      Given Player 1 has Ezra Bridger (CONV 89)
      And the Ezra Bridger die shows 1 ranged
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 resource
      When Player 2 claims the battlefield
      And Player 1 resolves the Nightsister die
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      When Player 1 resolves the Ezra Bridger die with the Death Trooper die on Nightsister
      Then Nightsister has 3 damage
      And Player 2's pool is empty

    Scenario: Last round's claim opens no pool to Ezra
      Given Player 1 has Ezra Bridger (CONV 89)
      And Player 2 has Nightsister (AW 12)
      When Player 2 claims the battlefield
      And Player 1 passes
      And Player 2 activates Nightsister
      And the Nightsister die rolls 1 resource
      Then it is round 2
      And Player 1 cannot resolve the Nightsister die

    Scenario: A claim through Harvest opens no pool to Ezra
      Given Player 1 has Ezra Bridger (CONV 89)
      And Player 2 has Padawan (AW 36) and Uneti Force Tree (CONV 66)
      And the Padawan die shows 1 resource
      And Player 2 holds Harvest (SA 106)
      And Player 2 has 1 resource
      When Player 2 plays Harvest
      Then Player 2 controls the battlefield
      And Player 1 cannot resolve the Padawan die

    Scenario: Ezra's opponent gets nothing from his claim
      Given Player 1 has Ezra Bridger (CONV 89)
      And the Ezra Bridger die shows 1 resource
      When Player 1 claims the battlefield
      Then Player 2 cannot resolve the Ezra Bridger die

  @id:card.maz-kanata-conv90
  Rule: Maz Kanata gives an opponent one of her four effects, and you two others
    The opponent [[ruling.maz-kanata-conv90.opponent-first-as-own|goes first]] in the
    [[power-action.once-per-round|power action]] of [[CONV 90]], and so can aim the indirect damage
    at you. You take [[ruling.maz-kanata-conv90.two-of-the-rest|two of the rest]], each on
    [[choose-target.must-be-valid|the dice that it names]].

    Scenario: The opponent deals the damage, and Maz turns their die and rerolls two of hers
      Given Player 1 has elite Maz Kanata (CONV 90)
      And the first Maz Kanata die shows blank
      And the second Maz Kanata die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Maz Kanata, choosing the second option (turn), then the Darth Vader die, then blank, then the third option (reroll), then the first Maz Kanata die and the second Maz Kanata die
      And Player 2 chooses the first option (damage), then Player 1 for Maz Kanata
      And the first Maz Kanata die rolls 2 ranged
      And the second Maz Kanata die rolls 1 shield
      Then Maz Kanata has 1 damage
      And the Darth Vader die shows blank
      And the first Maz Kanata die shows 2 ranged
      And the second Maz Kanata die shows 1 shield
      And Player 1's hand is empty
      But Player 1 could not have chosen the second option, then the first Maz Kanata die, then 2 ranged, then the fourth option for Maz Kanata
      And Player 1 could not have chosen the second option, then the Darth Vader die, then blank, then the third option, then the Darth Vader die for Maz Kanata

    Scenario: Maz deals the damage and draws, once a round
      Given Player 1 has Maz Kanata (CONV 90)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Maz Kanata, choosing the first option (damage), then Player 2, then the fourth option (draw)
      And Player 2 chooses the second option (turn) for Maz Kanata
      And Player 2 passes
      Then Darth Vader has 1 damage
      And Player 1 holds 1 card
      And Player 1 cannot take the power action on Maz Kanata

  @id:card.satine-kryze-conv91
  Rule: Satine Kryze can reroll the die that she has just rolled
    The reroll from [[CONV 91]] comes [[after-abilities.follow-trigger|after her roll]], and takes
    [[choose-target.must-be-valid|any one die of yours]].

    Scenario: Satine rerolls her own blank, and could not reroll an opposing die
      Given Player 1 has Satine Kryze (CONV 91)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Satine Kryze
      And the Satine Kryze die rolls blank
      And Player 1 uses Satine Kryze, choosing the Satine Kryze die
      And the Satine Kryze die rolls 2 indirect
      Then the Satine Kryze die shows 2 indirect
      But Player 1 could not have used Satine Kryze, choosing the Darth Vader die

    Scenario: Satine rerolls a teammate's die, but not when the teammate activates
      Given Player 1 has Satine Kryze (CONV 91) and Padawan (AW 36)
      When Player 1 activates Padawan
      Then the Padawan die shows blank
      When Player 2 passes
      And Player 1 activates Satine Kryze
      And Player 1 uses Satine Kryze, choosing the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee

  @id:card.enfys-nest-conv141
  Rule: Enfys Nest resolves up to three scoundrel dice for free
    The dice for the power action on [[CONV 141]] must share a symbol. She also admits
    [[deckbuilding.example-enfys-nest|two hero and two villain cards]] to your deck.

    Scenario: Two costly sides are resolved with no resources
      Given Player 1 has elite Enfys Nest (CONV 141)
      And the first Enfys Nest die shows 2 melee costing 1
      And the second Enfys Nest die shows 3 melee costing 1
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Enfys Nest, choosing the first Enfys Nest die and the second Enfys Nest die
      And Player 1 chooses Rey for the first Enfys Nest die
      And Player 1 chooses Rey for the second Enfys Nest die
      Then Rey has 5 damage

    Scenario: Enfys alone admits two cards of each side
      Given Player 1 has Enfys Nest (CONV 141)
      And Player 1's deck is 2 copies of Negotiate (AW 131) and 2 copies of Fight Dirty (AW 95)
      Then Player 1's deck is legal apart from its size

    Scenario: A third hero card is too many for Enfys
      Given Player 1 has Enfys Nest (CONV 141)
      And Player 1's deck is 2 copies of Negotiate (AW 131) and Scavenge (AW 132)
      Then Player 1's deck is illegal because of affiliation

  @id:card.enfys-nests-marauder-conv142
  Rule: Enfys Nest's Marauder may deal 1 indirect damage after a side with a cost
    [[CONV 142]] does this for any symbol, and never for a side that shows no cost. Each Marauder
    also admits [[deckbuilding.example-enfys-nest|one hero and one villain card]] to your deck.

    Scenario: A paid resource side also hurts
      Given Player 1 has Enfys Nest's Marauder (CONV 142)
      And the Enfys Nest's Marauder die shows 2 resource costing 1
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Enfys Nest's Marauder die
      And Player 1 uses Enfys Nest's Marauder
      Then Rey has 1 damage

    Scenario: A shield side with no cost does not
      Given Player 1 has Enfys Nest's Marauder (CONV 142)
      And the Enfys Nest's Marauder die shows 1 shield
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Enfys Nest's Marauder die on Enfys Nest's Marauder
      Then Rey has 0 damage

    Scenario: Its modifier does not borrow another die's cost
      Given Player 1 has Enfys Nest's Marauder (CONV 142) and Kylo Ren (TPG 1)
      And the Enfys Nest's Marauder die shows +2 melee
      And the Kylo Ren die shows 2 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 resolves the Kylo Ren die with the Enfys Nest's Marauder die on Luke Skywalker
      Then Luke Skywalker has 4 damage

    Scenario: One Marauder admits one card of each side
      Given Player 1 has Enfys Nest's Marauder (CONV 142)
      And Player 1's deck is Negotiate (AW 131) and Fight Dirty (AW 95)
      Then Player 1's deck is legal apart from its size

    Scenario: A second villain card is too many for one Marauder
      Given Player 1 has Enfys Nest's Marauder (CONV 142)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95)
      Then Player 1's deck is illegal because of affiliation
