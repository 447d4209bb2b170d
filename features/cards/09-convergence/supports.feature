Feature: Convergence supports
  What the supports of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.forbidden-lore-conv12
  Rule: Forbidden Lore draws a card only after it has been discarded for the discount
    [[CONV 12]] works on a card that is both Blue and an ability. The discount needs no Sith, but
    the draw needs [[spotting.not-opponents|one of your own]], and
    [[then.after-may|is skipped if you keep the support]].

    Scenario: Dooku gets Force Choke for 1 and draws
      Given Player 1 has Count Dooku (AW 9) and Forbidden Lore (CONV 12)
      And Player 1 holds Force Choke (AW 13)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 1 has 1 resource
      When Player 1 plays Force Choke on Count Dooku
      And Player 1 uses Forbidden Lore
      And Player 1 uses Forbidden Lore
      Then Force Choke is attached to Count Dooku
      And Forbidden Lore is in Player 1's discard pile
      And Player 1 has 0 resources
      And Player 1 holds only Dodge

    Scenario: With only an opposing Sith there is a discount and no draw
      Given Player 1 has Nightsister (AW 12) and Forbidden Lore (CONV 12)
      And Player 1 holds Force Choke (AW 13)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Force Choke on Nightsister
      And Player 1 uses Forbidden Lore
      Then Player 1 has 1 resource
      And Player 1's hand is empty

    Scenario: Forbidden Lore ignores other upgrades, and draws nothing when declined
      Given Player 1 has Count Dooku (AW 9) and Forbidden Lore (CONV 12)
      And Player 1 holds Lightsaber (AW 59), Personal Escort (AW 78) and Force Choke (AW 13)
      And Player 1 has 6 resources
      When Player 1 plays Lightsaber on Count Dooku
      And Player 2 passes
      And Player 1 plays Personal Escort on Count Dooku
      And Player 2 passes
      And Player 1 plays Force Choke on Count Dooku
      And Player 1 declines Forbidden Lore
      Then Player 1 has 0 resources
      And Forbidden Lore is in play
      And Player 1's hand is empty

  @id:card.imperialis-conv13
  Rule: Imperialis follows any Palpatine of yours, and its special costs you the ship
    [[CONV 13]] may activate after [[card-titles.any-version|any version]] of him. Resolving the
    special [[abilities.special-mandatory|commits you]] to discarding it.

    Scenario: Imperialis follows Palpatine, but not his aide or his opposing twin
      Given Player 1 has Palpatine (CONV 2), Nightsister (AW 12) and Imperialis (CONV 13)
      And Player 2 has Palpatine (SoR 11)
      When Player 1 activates Nightsister
      And Player 2 activates Palpatine
      Then Imperialis is ready
      When Player 1 activates Palpatine
      And Player 1 uses Imperialis
      Then Imperialis is exhausted
      And the Imperialis die is in Player 1's pool

    Scenario: Imperialis is discarded for 4 indirect damage
      Given Player 1 has Nightsister (AW 12) and Imperialis (CONV 13)
      And the Imperialis die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 resolves the Imperialis die
      And Player 2 assigns 3 to Han Solo and 1 to Padawan
      Then Han Solo has 3 damage
      And Padawan has 1 damage
      And Imperialis is in Player 1's discard pile

  @id:card.defoliator-tank-conv29
  Rule: Defoliator Tank hits your own characters too
    The special on [[CONV 29]] spares only droids and
    [[card-titles.any-version|any General Grievous]], on either side. Shields
    [[shields.block-one-each|block it]] as usual.

    Scenario: The Tank burns both teams, apart from droids and Grievous
      Given Player 1 has General Grievous (CONV 21), Battle Droid (LEG 9), First Order Stormtrooper (AW 2) and Defoliator Tank (CONV 29)
      And the Defoliator Tank die shows special
      And Player 2 has General Grievous (AW 3), Commando Droid (CONV 19) and Nightsister (AW 12)
      And Nightsister has 1 shield
      When Player 1 resolves the Defoliator Tank die
      Then First Order Stormtrooper has 3 damage
      And Nightsister has 2 damage and 0 shields
      And Player 1's General Grievous has 0 damage
      And Player 2's General Grievous has 0 damage
      And Battle Droid has 0 damage
      And Commando Droid has 0 damage

  @id:card.imperial-officer-conv30
  Rule: Imperial Officer turns a trooper die that is already in your pool
    [[CONV 30]] can turn the die of a trooper character or support. Its own die, a trooper's
    weapon and an opposing trooper are [[choose-target.must-be-valid|not targets]].

    Scenario: The Officer turns the Stormtrooper's die and no other
      Given Player 1 has First Order Stormtrooper (AW 2) and Imperial Officer (CONV 30)
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      And the Hunting Rifle die shows blank
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 activates Imperial Officer
      And Player 1 uses Imperial Officer, choosing the First Order Stormtrooper die, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have used Imperial Officer, choosing the Hunting Rifle die, then 1 ranged
      And Player 1 could not have used Imperial Officer, choosing the Imperial Officer die, then 1 resource
      And Player 1 could not have used Imperial Officer, choosing the Rebel Trooper die, then blank

  @id:card.megablaster-troopers-conv31
  Rule: Megablaster Troopers brings one spare Stormtrooper die, or two with a leader
    The leader must be [[spotting.not-opponents|your own]]. The
    [[ruling.captain-phasma-conv18.identical-reprints|dice]] that [[CONV 31]] rolls in match no
    card, and are set aside again once resolved or removed.

    Scenario: With only an opposing leader one die rolls in, and is set aside when resolved
      Given Player 1 has Nightsister (AW 12) and Megablaster Troopers (CONV 31)
      And Player 1 brings 2 First Order Stormtrooper (CONV 20) dice
      And Player 2 has Leia Organa (AW 28)
      When Player 1 activates Megablaster Troopers
      And the first First Order Stormtrooper die rolls 2 ranged
      Then Player 1's pool has 2 dice
      When Player 2 passes
      And Player 1 resolves the first First Order Stormtrooper die on Leia Organa
      Then Leia Organa has 2 damage
      And the first First Order Stormtrooper die is set aside

    Scenario: Veers brings two dice with the Troopers, and none by himself
      Given Player 1 has General Veers (AW 4) and Megablaster Troopers (CONV 31)
      And Player 1 brings 3 First Order Stormtrooper (CONV 20) dice
      When Player 1 activates General Veers
      Then Player 1's pool has 1 die
      When Player 2 passes
      And Player 1 activates Megablaster Troopers
      Then Player 1's pool has 4 dice
      And the third First Order Stormtrooper die is set aside

  @id:card.stap-droid-conv32
  Rule: Stap Droid can activate in the turn that it is played
    [[CONV 32]] [[supports.enter-play|enters play ready]], so the action from its
    [[ambush.extra-action|Ambush]] can roll its die.

    Scenario: The Stap Droid is played and rolled in one turn
      Given Player 1 has Battle Droid (LEG 9)
      And Player 1 holds Stap Droid (CONV 32)
      And Player 1 has 1 resource
      When Player 1 plays Stap Droid
      And Player 1 activates Stap Droid
      Then the Stap Droid die is in Player 1's pool
      And it is Player 2's turn

  @id:card.bounty-board-conv47
  Rule: Bounty Board fetches a bounty from your deck
    [[CONV 47]] shows the card to everyone, and the deck is shuffled afterwards.

    Scenario: Wanted is found at the bottom of the deck
      Given Player 1 has Jango Fett (AW 21) and Bounty Board (CONV 47)
      And Player 1's deck ends with Wanted (CONV 143)
      When Player 1 takes the action on Bounty Board, choosing Wanted
      Then Player 1 holds Wanted
      And Player 2 was shown Wanted

  @id:card.punishing-one-conv48
  Rule: Punishing One readies when a bounty is collected, and with Dengar it activates at once
    [[CONV 48]] needs the defeat of an opposing character that carried a bounty. Its two steps
    are [[abilities.may-is-optional|separate options]], so
    [[spotting.must-have-in-play|your Dengar]] can activate it even if it was ready all along.

    Scenario: With Dengar the ship readies and rolls again
      Given Player 1 has Dengar (CONV 35) and Punishing One (CONV 48)
      And Punishing One is exhausted
      And the Dengar die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Dengar die on Padawan
      And Player 1 declines Wanted
      And Player 1 uses Punishing One
      And Player 1 uses Punishing One
      Then Punishing One is exhausted
      And the Punishing One die is in Player 1's pool

    Scenario: Dengar activates a Punishing One that was already ready
      Given Player 1 has Dengar (CONV 35) and Punishing One (CONV 48)
      And the Dengar die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Dengar die on Padawan
      And Player 1 declines Wanted
      And Player 1 uses Punishing One
      Then the Punishing One die is in Player 1's pool

    Scenario: Without Dengar the ship only readies
      Given Player 1 has Pirate Loyalist (RM 27) and Punishing One (CONV 48)
      And Punishing One is exhausted
      And the Pirate Loyalist die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Pirate Loyalist die on Padawan
      And Player 1 declines Wanted
      And Player 1 uses Punishing One
      Then Punishing One is ready
      And the Punishing One die is on its card

    Scenario: Punishing One ignores a defeat with no bounty, and a bounty on its own side
      Given Player 1 has Dengar (CONV 35), Pirate Loyalist (RM 27) and Punishing One (CONV 48)
      And Punishing One is exhausted
      And the Dengar die shows 2 ranged
      And Wanted (CONV 143) is attached to Pirate Loyalist
      And Pirate Loyalist has 5 damage
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Wounded (CONV 161) is attached to Padawan
      And Padawan has 5 damage
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Dengar die on Padawan
      And Player 2 resolves the Han Solo die on Pirate Loyalist
      And Player 2 declines Wanted
      Then Padawan and Pirate Loyalist are defeated
      And Punishing One is exhausted
      And the Punishing One die is on its card

  @id:card.assassin-droid-conv53
  Rule: Assassin Droid deals 1 damage as its die enters the pool, and not on a reroll
    The side rolled does not matter to [[CONV 53]]. "Roll" alone would
    [[rolling.includes-rerolls|cover rerolls]], but this die must be rolled into the pool.

    Scenario: The Assassin Droid's blank deals 1, and its reroll deals nothing
      Given Player 1 has Battle Droid (LEG 9) and Assassin Droid (CONV 53)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Assassin Droid
      And Player 1 uses Assassin Droid, choosing Han Solo
      Then Han Solo has 1 damage
      When Player 2 passes
      And Player 1 discards Dodge to reroll the Assassin Droid die
      And the Assassin Droid die rolls 2 ranged
      And Player 2 passes
      And Player 1 activates Battle Droid
      Then Han Solo has 1 damage

  @id:card.obi-wan-kenobis-interceptor-conv65
  Rule: Obi-Wan Kenobi's Interceptor can fix the blank that it has just rolled
    [[CONV 65]] turns [[choose-target.must-be-valid|one of your blanks]] after its own roll. It
    needs an Obi-Wan Kenobi [[spotting.not-opponents|on your side]].

    Scenario: With Obi-Wan the Interceptor turns its own blank
      Given Player 1 has Obi-Wan Kenobi (CONV 57) and Obi-Wan Kenobi's Interceptor (CONV 65)
      And the Obi-Wan Kenobi die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 activates Obi-Wan Kenobi's Interceptor
      And Player 1 uses Obi-Wan Kenobi's Interceptor, choosing the Obi-Wan Kenobi's Interceptor die, then 3 indirect
      Then the Obi-Wan Kenobi's Interceptor die shows 3 indirect
      But Player 1 could not have used Obi-Wan Kenobi's Interceptor, choosing the Obi-Wan Kenobi die, then 2 melee
      And Player 1 could not have used Obi-Wan Kenobi's Interceptor, choosing the Han Solo die, then 2 disrupt

    Scenario: An opposing Obi-Wan does not help the Interceptor
      Given Player 1 has Padawan (AW 36) and Obi-Wan Kenobi's Interceptor (CONV 65)
      And Player 2 has Obi-Wan Kenobi (CONV 57)
      When Player 1 activates Obi-Wan Kenobi's Interceptor
      Then the Obi-Wan Kenobi's Interceptor die shows blank

  @id:card.uneti-force-tree-conv66
  Rule: Uneti Force Tree draws for you and one other player, who may be an ally
    [[CONV 66]] names [[choose-target.must-be-valid|any player but you]], and
    [[ruling.uneti-force-tree-conv66.then-effect|must exhaust]] for either card to be drawn.

    Scenario: The Tree draws for an ally and for neither opponent
      Given four players play alliances
      And Player 1 has Rey (AW 38) and Uneti Force Tree (CONV 66)
      When Player 1 takes the action on Uneti Force Tree, choosing Player 3
      Then Player 1 holds 1 card
      And Player 3 holds 1 card
      And Player 2's hand is empty
      And Player 4's hand is empty
      And Uneti Force Tree is exhausted
      But Player 1 could not have chosen Player 1 for Uneti Force Tree

    Scenario: The Tree draws for you though the other deck is empty
      Given Player 1 has Rey (AW 38) and Uneti Force Tree (CONV 66)
      And Player 2's deck is empty
      When Player 1 takes the action on Uneti Force Tree
      Then Player 1 holds 1 card
      And Player 2's hand is empty

  @id:card.yodas-spirit-conv67
  Rule: Yoda's Spirit can be played beside Yoda, but is discarded at once
    The first line of [[CONV 67]] is [[ongoing-abilities.always-on|ongoing]], not a play
    restriction, and looks only at your own cards. Its special sends it back into the deck for
    damage that [[unblockable.ignores-shields|goes past shields]].

    Scenario: The Spirit is paid for and discarded while Yoda lives
      Given Player 1 has Yoda (LEG 33)
      And Player 1 holds Yoda's Spirit (CONV 67)
      And Player 1 has 2 resources
      When Player 1 plays Yoda's Spirit
      Then Yoda's Spirit is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: Neither a defeated Yoda nor an opposing one banishes the Spirit
      Given Player 1 has Yoda (LEG 33) and Padawan (AW 36)
      And Yoda is defeated
      And Player 1 holds Yoda's Spirit (CONV 67)
      And Player 1 has 2 resources
      And Player 2 has Yoda (LEG 33)
      When Player 1 plays Yoda's Spirit
      Then Yoda's Spirit is in play

    Scenario: The Spirit is shuffled away for 3 unblockable damage
      Given Player 1 has Padawan (AW 36) and Yoda's Spirit (CONV 67)
      And the Yoda's Spirit die shows special
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 resolves the Yoda's Spirit die, choosing Darth Vader
      And Player 1's deck is shuffled to Block, Yoda's Spirit and Dodge
      Then Darth Vader has 3 damage and 2 shields
      And Player 1's deck is Block, Yoda's Spirit and Dodge
      And the Yoda's Spirit die is set aside

  @id:card.a-wing-conv82
  Rule: A-Wing trades a card for resolving its dice as soon as they are rolled
    [[CONV 82]] reaches [[choose-target.must-be-valid|its own die and those of its mods]], in any
    mix of symbols. [[through-cards.modifiers-need-multiple|Modifiers can join in]].

    Scenario: The A-Wing fires with its turret's modifier
      Given Player 1 has Rebel Trooper (AW 30) and A-Wing (CONV 82)
      And Dorsal Turret (AtG 131) is attached to A-Wing
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates A-Wing
      And the A-Wing die rolls 2 ranged
      And the Dorsal Turret die rolls +2 ranged
      And Player 1 uses A-Wing, choosing Dodge, then the A-Wing die and the Dorsal Turret die
      And Player 1 chooses Darth Vader for the A-Wing die
      Then Darth Vader has 4 damage
      And Player 1 holds only Block
      But Player 1 could not have used A-Wing, choosing Dodge, then the Rebel Trooper die

    Scenario: The A-Wing resolves two symbols for one card
      Given Player 1 has Rebel Trooper (AW 30) and A-Wing (CONV 82)
      And Dorsal Turret (AtG 131) is attached to A-Wing
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 2 resources
      When Player 1 activates A-Wing
      And the A-Wing die rolls 1 disrupt
      And the Dorsal Turret die rolls 2 indirect
      And Player 1 uses A-Wing, choosing Dodge, then the Dorsal Turret die and the A-Wing die
      Then Darth Vader has 2 damage
      And Player 2 has 1 resource

    Scenario: With an empty hand the A-Wing's die waits
      Given Player 1 has Rebel Trooper (AW 30) and A-Wing (CONV 82)
      When Player 1 activates A-Wing
      And the A-Wing die rolls 2 ranged
      Then the A-Wing die shows 2 ranged

  @id:card.concerted-effort-conv83
  Rule: Concerted Effort counts the dice of one turn, modifiers included
    [[CONV 83]] can be used from your third die of a turn onward, and
    [[exhausted.not-twice|only while it is ready]]. A modifier is
    [[modifier.adds-value|resolved with its die]], and so counts as one.

    Scenario: The third die deals 1 damage, and the fourth finds the support exhausted
      Given Player 1 has elite Admiral Ackbar (AW 27), 2 copies of Rebel Trooper (AW 30) and Concerted Effort (CONV 83)
      And the first Admiral Ackbar die shows 1 resource
      And the second Admiral Ackbar die shows 1 resource
      And the first Rebel Trooper die shows 1 resource
      And the second Rebel Trooper die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the first Admiral Ackbar die
      And Player 1 also resolves the second Admiral Ackbar die
      And Player 1 also resolves the first Rebel Trooper die
      And Player 1 uses Concerted Effort, choosing Darth Vader
      And Player 1 also resolves the second Rebel Trooper die
      Then Darth Vader has 1 damage
      And Concerted Effort is exhausted

    Scenario: A die with two modifiers is a concerted effort
      Given Player 1 has Rebel Trooper (AW 30), Conscript Squad (CONV 134) and Concerted Effort (CONV 83)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 ranged
      And the Conscript Squad die shows +1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Trooper die with the Conscript Squad die and the DH-17 Blaster Pistol die on Darth Vader
      And Player 1 uses Concerted Effort, choosing Darth Vader
      Then Darth Vader has 5 damage

    Scenario: Three dice over two turns are not a concerted effort
      Given Player 1 has elite Admiral Ackbar (AW 27), Rebel Trooper (AW 30) and Concerted Effort (CONV 83)
      And the first Admiral Ackbar die shows 1 resource
      And the second Admiral Ackbar die shows 1 resource
      And the Rebel Trooper die shows 1 resource
      When Player 1 resolves the first Admiral Ackbar die
      And Player 1 also resolves the second Admiral Ackbar die
      And Player 2 passes
      And Player 1 resolves the Rebel Trooper die
      Then Concerted Effort is ready

  @id:card.laat-gunship-conv84
  Rule: LAAT Gunship rerolls its own die even with no trooper die to roll in
    The special on [[CONV 84]] takes [[choose-target.must-be-valid|a die that rests on a trooper of yours]],
    ready or exhausted, character or support. That die is
    [[errata.laat-gunship|resolved or else removed]], so you must
    [[through-cards.pay-cost|pay its cost]] if you can.

    Scenario: The Gunship fires an exhausted trooper support's die, and could take no other kind
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30), Conscript Squad (CONV 134) and LAAT Gunship (CONV 84)
      And Conscript Squad is exhausted
      And the LAAT Gunship die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the LAAT Gunship die, choosing the Conscript Squad die
      And the Conscript Squad die rolls 1 ranged
      And Player 1 chooses First Order Stormtrooper for the Conscript Squad die
      And the LAAT Gunship die rolls 2 shield
      Then First Order Stormtrooper has 1 damage
      And the LAAT Gunship die shows 2 shield
      But Player 1 could not have chosen the Leia Organa die for LAAT Gunship
      And Player 1 could not have chosen the First Order Stormtrooper die for LAAT Gunship

    Scenario: A trooper die that you cannot pay for is removed
      Given Player 1 has Kes Dameron (CONV 73) and LAAT Gunship (CONV 84)
      And the LAAT Gunship die shows special
      When Player 1 resolves the LAAT Gunship die
      And the Kes Dameron die rolls 3 ranged costing 1
      Then the Kes Dameron die is on its card

    Scenario: With the trooper's die already in the pool, only the Gunship's is rolled
      Given Player 1 has Rebel Trooper (AW 30) and LAAT Gunship (CONV 84)
      And the Rebel Trooper die shows 1 resource
      And the LAAT Gunship die shows special
      When Player 1 resolves the LAAT Gunship die
      And the LAAT Gunship die rolls 2 ranged
      Then the Rebel Trooper die shows 1 resource
      And the LAAT Gunship die shows 2 ranged

  @id:card.padme-amidalas-royal-starship-conv85
  Rule: Padmé Amidala's Royal Starship must activate Padmé if it shields her
    Only the shield from [[CONV 85]] is optional, and it goes to
    [[choose-target.must-be-valid|a leader character]]. The activation
    [[abilities.as-much-as-possible|is mandatory]] for Padmé, and no other leader gets it.

    Scenario: The Starship shields Padmé and she activates
      Given Player 1 has Padmé Amidala (CONV 75), Rebel Trooper (AW 30) and Padmé Amidala's Royal Starship (CONV 85)
      When Player 1 activates Padmé Amidala's Royal Starship
      And Player 1 uses Padmé Amidala's Royal Starship, choosing Padmé Amidala
      Then Padmé Amidala has 1 shield
      And Padmé Amidala is exhausted
      And the Padmé Amidala die is in Player 1's pool
      But Player 1 could not have used Padmé Amidala's Royal Starship, choosing Rebel Trooper

    Scenario: The Starship shields Leia and nobody activates
      Given Player 1 has Padmé Amidala (CONV 75), Leia Organa (AW 28) and Padmé Amidala's Royal Starship (CONV 85)
      When Player 1 activates Padmé Amidala's Royal Starship
      And Player 1 uses Padmé Amidala's Royal Starship, choosing Leia Organa
      Then Leia Organa has 1 shield
      And Leia Organa and Padmé Amidala are ready

    Scenario: An exhausted Padmé gets only the shield
      Given Player 1 has Padmé Amidala (CONV 75) and Padmé Amidala's Royal Starship (CONV 85)
      And Padmé Amidala is exhausted
      When Player 1 activates Padmé Amidala's Royal Starship
      And Player 1 uses Padmé Amidala's Royal Starship
      Then Padmé Amidala has 1 shield
      And the Padmé Amidala die is on its card

  @id:card.laser-tripwire-conv100
  Rule: Laser Tripwire goes off for either player, its own included
    [[CONV 100]] [[abilities.as-much-as-possible|is not optional]]. It counts the dice of the
    activated character and its upgrades, and [[showing.includes-modifiers|modifiers]] show
    damage too.

    Scenario: An opposing character die and a modifier trip the wire
      Given Player 1 has Hired Gun (AW 47) and Laser Tripwire (CONV 100)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to Veteran Stormtrooper
      When Player 2 activates Veteran Stormtrooper
      And the Veteran Stormtrooper die rolls 3 indirect
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And Player 2 assigns 1 to Veteran Stormtrooper and 2 to Nightsister
      Then Veteran Stormtrooper has 1 damage
      And Nightsister has 2 damage
      And Laser Tripwire is in Player 1's discard pile

    Scenario: Han trips his own wire
      Given Player 1 has elite Han Solo (AW 46) and Laser Tripwire (CONV 100)
      And Player 2 has Nightsister (AW 12)
      When Player 1 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And the second Han Solo die rolls 2 ranged
      Then Han Solo has 3 damage
      And Nightsister has 0 damage
      And Laser Tripwire is in Player 1's discard pile

    Scenario: A teammate's damage die and a support's two do not trip the wire
      Given Player 1 has Hired Gun (AW 47) and Laser Tripwire (CONV 100)
      And Player 2 has elite General Grievous (AW 3), Nightsister (AW 12) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And the Nightsister die shows 2 ranged
      When Player 2 activates General Grievous
      And the first General Grievous die rolls 2 melee
      And the second General Grievous die rolls 1 disrupt
      And Player 1 passes
      And Player 2 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 ranged
      And the Dorsal Turret die rolls 1 ranged
      Then Laser Tripwire is in play

  @id:card.rebel-cache-conv101 @house
  Rule: Rebel Cache stores one resource for a roll, however many dice show one
    [[CONV 101]] also stores one for [[rolling.includes-rerolls|a reroll]]. Its special takes
    [[choose-target.must-be-valid|up to 2]] back. With
    [[spotting.must-have-in-play|a scoundrel of yours]] we read it as up to 3, because "instead"
    replaces only the number.

    Scenario: Two resource sides store one, and a reroll stores another
      Given Player 1 has elite Han Solo (AW 46) and Rebel Cache (CONV 101)
      And Player 1 holds Dodge (AW 155)
      When Player 1 activates Han Solo
      And the first Han Solo die rolls 1 resource
      And the second Han Solo die rolls 1 resource
      And Player 1 uses Rebel Cache
      Then Rebel Cache has 1 resource
      When Player 2 passes
      And Player 1 discards Dodge to reroll the first Han Solo die
      And the first Han Solo die rolls 1 resource
      And Player 1 uses Rebel Cache
      Then Rebel Cache has 2 resources
      And Player 1 has 0 resources

    Scenario: The Cache stores nothing for an opponent's roll or another symbol
      Given Player 1 has Han Solo (AW 46) and Rebel Cache (CONV 101)
      And Player 2 has Nightsister (AW 12)
      When Player 2 activates Nightsister
      And the Nightsister die rolls 1 resource
      And Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      Then Rebel Cache has 0 resources

    Scenario: Without a scoundrel of your own the Cache gives 2 at most
      Given Player 1 has Wookiee Warrior (EaW 41) and Rebel Cache (CONV 101)
      And Rebel Cache has 4 resources
      And the Rebel Cache die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Rebel Cache die, choosing 2
      Then Player 1 has 2 resources
      And Rebel Cache has 2 resources
      But Player 1 could not have chosen 3 for Rebel Cache

    Scenario: With a scoundrel the Cache gives 3
      Given Player 1 has Han Solo (AW 46) and Rebel Cache (CONV 101)
      And Rebel Cache has 4 resources
      And the Rebel Cache die shows special
      When Player 1 resolves the Rebel Cache die, choosing 3
      Then Player 1 has 3 resources
      And Rebel Cache has 1 resource

  @id:card.diatium-power-cell-conv115
  Rule: Diatium Power Cell boosts a weapon with "Lightsaber" anywhere in its title
    The die [[dice.share-card-traits|has the title of its card]], and must show damage.
    [[CONV 115]] [[exhausted.not-twice|exhausts]] to add the 1, so it serves one die.

    Scenario: The Cell boosts a Training Staff and has nothing left for the next saber
      Given Player 1 has Padawan (AW 36) and Diatium Power Cell (CONV 115)
      And Lightsaber Training Staff (AtG 69) and Lightsaber (AW 59) are attached to Padawan
      And the Lightsaber Training Staff die shows 1 melee
      And the Lightsaber die shows 3 melee costing 1
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Lightsaber Training Staff die on Darth Vader
      And Player 1 uses Diatium Power Cell
      And Player 1 also resolves the Lightsaber die on Darth Vader
      Then Darth Vader has 5 damage
      And Diatium Power Cell is exhausted

    Scenario: The Cell boosts a Lightsaber's modifier
      Given Player 1 has Padawan (AW 36) and Diatium Power Cell (CONV 115)
      And Lightsaber (AW 59) is attached to Padawan
      And the Padawan die shows 1 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Padawan die with the Lightsaber die on Darth Vader
      And Player 1 uses Diatium Power Cell
      Then Darth Vader has 4 damage

    Scenario: The Cell ignores a dagger, a saber's resource side and an opposing saber
      Given Player 1 has Padawan (AW 36) and Diatium Power Cell (CONV 115)
      And Punch Dagger (CONV 171) and Lightsaber (AW 59) are attached to Padawan
      And the Punch Dagger die shows 1 melee
      And the Lightsaber die shows 1 resource
      And Player 2 has Rey (AW 38)
      And Lightsaber Training Staff (AtG 69) is attached to Rey
      And the Lightsaber Training Staff die shows 1 melee
      When Player 1 resolves the Punch Dagger die on Rey
      And Player 2 resolves the Lightsaber Training Staff die on Padawan
      And Player 1 resolves the Lightsaber die
      Then Rey has 1 damage
      And Padawan has 1 damage
      And Player 1 has 1 resource
      And Diatium Power Cell is ready

  @id:card.conscript-squad-conv134
  Rule: Conscript Squad follows any leader that you activate, even a support
    [[CONV 134]] activates [[after-abilities.follow-trigger|after the leader has rolled]], without
    costing an action.

    Scenario: The Squad follows Leia, and not a Gungan or an opposing leader
      Given Player 1 has Leia Organa (AW 28), Gungan Warrior (WotF 72) and Conscript Squad (CONV 134)
      And Player 2 has General Veers (AW 4)
      When Player 1 activates Gungan Warrior
      And Player 2 activates General Veers
      Then Conscript Squad is ready
      When Player 1 activates Leia Organa
      And Player 1 uses Conscript Squad
      Then Conscript Squad is exhausted
      And the Conscript Squad die is in Player 1's pool

    Scenario: The Squad follows a leader support
      Given Player 1 has Battle Droid (LEG 9), Imperial Officer (CONV 30) and Conscript Squad (CONV 134)
      When Player 1 activates Imperial Officer
      And Player 1 uses Conscript Squad
      And the Conscript Squad die rolls 1 disrupt
      Then the Conscript Squad die shows 1 disrupt

  @id:card.press-the-advantage-conv135
  Rule: Press the Advantage gives a second reroll only to the larger pool
    [[CONV 135]] first rerolls [[choose-target.must-be-valid|a die of yours]]. If your pool is the
    larger, you may [[then.needs-full-resolution|then]] reroll any die. A tie is not enough.

    Scenario: Two dice against one also reroll Vader's
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Press the Advantage (CONV 135)
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Press the Advantage, choosing the Rebel Trooper die, then the Darth Vader die
      And the Rebel Trooper die rolls 2 ranged
      And the Darth Vader die rolls 1 shield
      Then the Rebel Trooper die shows 2 ranged
      And the Darth Vader die shows 1 shield
      And Press the Advantage is exhausted
      But Player 1 could not have chosen the Darth Vader die, then the Padawan die for Press the Advantage

    Scenario: Equal pools get one reroll, and an exhausted Press the Advantage none
      Given Player 1 has Rebel Trooper (AW 30) and Press the Advantage (CONV 135)
      And the Rebel Trooper die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Press the Advantage
      And the Rebel Trooper die rolls 2 ranged
      Then the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Rebel Trooper
      And Player 1 takes the action on Press the Advantage
      Then the Rebel Trooper die shows 2 ranged

  @id:card.v-wing-conv137
  Rule: V-Wing's die is cheaper beside a villain vehicle die, and safe beside a hero one
    The other die must be in your own pool, and [[CONV 137]] is neutral, so it does not help
    itself. Without the discount its [[die-costs.cannot-pay|cost must be paid]]. The protection
    [[negative-effects.cannot-wins|stops]] only removal by opponents.

    Scenario: A TIE Fighter die pays the V-Wing's cost but does not protect it
      Given Player 1 has First Order Stormtrooper (AW 2), 2 copies of V-Wing (CONV 137) and First Order TIE Fighter (AW 6)
      And the first V-Wing die shows 3 ranged costing 1
      And the second V-Wing die shows 3 ranged
      And the First Order TIE Fighter die shows blank
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the first V-Wing die on Han Solo
      Then Han Solo has 3 damage
      When Player 2 plays Dodge
      Then the second V-Wing die is on its card

    Scenario: Only a villain vehicle die in the V-Wing's own pool lowers its cost
      Given Player 1 has First Order Stormtrooper (AW 2), V-Wing (CONV 137), Black One (AW 32) and First Order TIE Fighter (AW 6)
      And the V-Wing die shows 3 ranged costing 1
      And the First Order Stormtrooper die shows blank
      And the Black One die shows blank
      And Player 2 has Nightsister (AW 12) and Speeder Bike Scout (AW 18)
      And the Speeder Bike Scout die shows blank
      Then Player 1 cannot resolve the V-Wing die on Nightsister

    Scenario: Black One's die shelters the V-Wing until it leaves the pool
      Given Player 1 has Rebel Trooper (AW 30), V-Wing (CONV 137) and Black One (AW 32)
      And the V-Wing die shows 3 ranged
      And the Rebel Trooper die shows 2 ranged
      And the Black One die shows 2 shield
      And Player 2 holds 2 copies of Dodge (AW 155)
      And Player 2 has 4 resources
      When Player 2 plays the first Dodge
      Then the V-Wing die shows 3 ranged
      And the Rebel Trooper die is on its card
      When Player 1 resolves the Black One die on Rebel Trooper
      And Player 2 plays the second Dodge
      Then the V-Wing die is on its card

    Scenario: The V-Wing's own player can remove a sheltered die
      Given Player 1 has Rebel Trooper (AW 30), V-Wing (CONV 137) and Black One (AW 32)
      And the V-Wing die shows blank
      And the Black One die shows 2 shield
      And the battlefield is Defensive Perimeter (RM 73)
      When Player 1 takes the power action on Defensive Perimeter, choosing the V-Wing die, then Rebel Trooper
      Then the V-Wing die is on its card
      And Rebel Trooper has 2 shields

  @id:card.entourage-conv152
  Rule: Entourage counts itself among the scoundrels that it spots
    The special on [[CONV 152]] deals 1 for each scoundrel card that
    [[spotting.must-have-in-play|you control]], character or support. When played, it may fetch
    [[choose-target.must-be-valid|a scoundrel]] from your deck, which is shuffled either way.

    Scenario: Entourage fetches Hired Muscle, shows it and shuffles
      Given Player 1 holds Entourage (CONV 152)
      And Player 1 has 3 resources
      And Player 1's deck is Dodge (AW 155), Hired Muscle (AoN 12) and Black Market (AW 64)
      When Player 1 plays Entourage
      And Player 1 uses Entourage, choosing Hired Muscle
      And Player 1's deck is shuffled to Black Market and Dodge
      Then Player 1 holds only Hired Muscle
      And Player 2 was shown Hired Muscle
      And Player 1's deck is Black Market and Dodge
      But Player 1 could not have used Entourage, choosing Black Market

    Scenario: Han, Hired Muscle and the Entourage itself deal 3
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36), Hired Muscle (AoN 12) and Entourage (CONV 152)
      And the Entourage die shows special
      And Player 2 has Pirate Loyalist (RM 27)
      When Player 1 resolves the Entourage die, choosing Han Solo, Hired Muscle and Entourage, then Pirate Loyalist
      Then Pirate Loyalist has 3 damage
      But Player 1 could not have chosen Han Solo and Pirate Loyalist, then Pirate Loyalist for Entourage
      And Player 1 could not have chosen Han Solo and Padawan, then Pirate Loyalist for Entourage

    Scenario: Entourage declines the search and still shuffles
      Given Player 1 holds Entourage (CONV 152)
      And Player 1 has 3 resources
      And Player 1's deck is Dodge (AW 155) and Hired Muscle (AoN 12)
      When Player 1 plays Entourage
      And Player 1 declines Entourage
      And Player 1's deck is shuffled to Hired Muscle and Dodge
      Then Player 1's deck is Hired Muscle and Dodge

  @id:card.seeking-the-truth-conv153
  Rule: Seeking The Truth reaches an opposing die only after rerolling one of yours
    With an empty pool, [[CONV 153]] [[then.needs-full-resolution|gives no second reroll]]. That
    reroll also needs [[spotting.not-opponents|a leader of your own]].

    Scenario: With Leia a second reroll reaches Vader's die
      Given Player 1 has Leia Organa (AW 28) and Seeking The Truth (CONV 153)
      And the Leia Organa die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Seeking The Truth, choosing the Leia Organa die, then the Darth Vader die
      And the Leia Organa die rolls 2 ranged
      And the Darth Vader die rolls 1 shield
      Then the Leia Organa die shows 2 ranged
      And the Darth Vader die shows 1 shield
      And Seeking The Truth is exhausted

    Scenario: With only an opposing leader Seeking The Truth rerolls once
      Given Player 1 has Han Solo (AW 46) and Seeking The Truth (CONV 153)
      And the Han Solo die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Seeking The Truth
      And the Han Solo die rolls 2 ranged
      Then the Han Solo die shows 2 ranged
      And the Darth Vader die shows 3 melee

    Scenario: With an empty pool Seeking The Truth rerolls nothing
      Given Player 1 has Leia Organa (AW 28) and Seeking The Truth (CONV 153)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Seeking The Truth
      Then the Darth Vader die shows 3 melee

  @id:card.smuggling-ring-conv154
  Rule: Smuggling Ring gains a resource that you can spend in the same turn
    The action from [[CONV 154]] is [[extra-actions.use-or-lose|taken at once or lost]]. An
    [[exhausted.not-twice|exhausted]] Ring gives neither benefit.

    Scenario: The Ring's resource buys a rifle in the same turn
      Given Player 1 has Han Solo (AW 46) and Smuggling Ring (CONV 154)
      And Player 1 holds Hunting Rifle (LEG 73)
      When Player 1 takes the action on Smuggling Ring
      Then Player 1 has 1 resource
      And Smuggling Ring is exhausted
      When Player 1 plays Hunting Rifle on Han Solo
      Then Hunting Rifle is attached to Han Solo
      And it is Player 2's turn

    Scenario: An exhausted Ring gives no resource and no action
      Given Player 1 has Han Solo (AW 46) and Smuggling Ring (CONV 154)
      And Smuggling Ring is exhausted
      When Player 1 takes the action on Smuggling Ring
      Then Player 1 has 0 resources
      And it is Player 2's turn

  @id:card.starviper-conv155
  Rule: Starviper can discard a cheap vehicle even if it is an upgrade
    The special on [[CONV 155]] deals 3 damage or discards
    [[choose-target.must-be-valid|any vehicle that costs no more than 3]], never both. Its
    [[ambush.extra-action|Ambush]] lets it activate on arrival.

    Scenario: Starviper arrives, rolls its special and deals 3
      Given Player 1 holds Starviper (CONV 155)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      When Player 1 plays Starviper
      And Player 1 activates Starviper
      And the Starviper die rolls special
      And Player 2 passes
      And Player 1 resolves the Starviper die, choosing the first option (damage), then Darth Vader
      Then Darth Vader has 3 damage
      And First Order TIE Fighter is in play

    Scenario: Starviper discards a vehicle that costs 3, but not one that costs 4
      Given Player 1 has Han Solo (AW 46) and Starviper (CONV 155)
      And the Starviper die shows special
      And Player 2 has Rebel Trooper (AW 30), V-Wing (CONV 137), Z-95 Headhunter (EaW 56), Black One (AW 32) and Outpost (AW 53)
      When Player 1 resolves the Starviper die, choosing the second option (discard), then V-Wing
      Then V-Wing is in Player 2's discard pile
      And Rebel Trooper has 0 damage
      But Player 1 could not have chosen the second option, then Black One for Starviper
      And Player 1 could not have chosen the second option, then Outpost for Starviper

    Scenario: Starviper discards a speeder bike from its rider
      Given Player 1 has Han Solo (AW 46) and Starviper (CONV 155)
      And the Starviper die shows special
      And Player 2 has Rebel Trooper (AW 30) and Z-95 Headhunter (EaW 56)
      And 74-Z Speeder Bike (LEG 64) is attached to Rebel Trooper
      When Player 1 resolves the Starviper die, choosing the second option (discard), then 74-Z Speeder Bike
      Then 74-Z Speeder Bike is in Player 2's discard pile

  @id:card.fickle-mercenaries-conv168
  Rule: Fickle Mercenaries change sides for 2 resources, and leave their roll behind
    Either player can buy [[controller.by-area|control]] of [[CONV 168]], as often as they
    [[edge.spend-to-needs-resources|can pay]]. The die goes back on the card, which stays ready or
    exhausted as it was.

    Scenario: The opponent buys off a roll, and the owner buys the Mercenaries back
      Given Player 1 has Han Solo (AW 46) and Fickle Mercenaries (CONV 168)
      And Fickle Mercenaries is exhausted
      And the Fickle Mercenaries die shows 2 ranged
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 2 takes the action on Fickle Mercenaries
      Then Player 2 controls Fickle Mercenaries
      And the Fickle Mercenaries die is on its card
      And Fickle Mercenaries is exhausted
      And Player 2 has 1 resource
      And Player 1 has 2 resources
      When Player 1 takes the action on Fickle Mercenaries
      Then Player 1 controls Fickle Mercenaries
      And Player 1 has 0 resources

    Scenario: One resource does not buy the Mercenaries
      Given Player 1 has Han Solo (AW 46) and Fickle Mercenaries (CONV 168)
      And the Fickle Mercenaries die shows 2 ranged
      And Player 2 has 1 resource
      When Player 2 takes the action on Fickle Mercenaries
      Then Player 1 controls Fickle Mercenaries
      And the Fickle Mercenaries die shows 2 ranged
      And Player 2 has 1 resource
