Feature: Awaiting Fate upgrades
  What the upgrades of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dagan-geras-lightsaber-af14
  Rule: Dagan Gera's Lightsaber rolls in any bearer's die, and gives only Dagan another action
    The two cards must [[choose-target.must-be-valid|cost the same]], and stay in your hand.
    Dagan's action does not depend on the reveal, but
    [[then.failure-ends-ability|nothing happens]] if [[AF 14]] was already exhausted. It has
    [[redeploy.move-on-defeat|Redeploy]].
    It can take the die back from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: A pair rolls in Dagan's die, and he acts again
      Given Player 1 has Dagan Gera (AF 2)
      And Dagan Gera is exhausted
      And Dagan Gera's Lightsaber (AF 14) is attached to Dagan Gera
      And Player 1 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 takes the action on Dagan Gera's Lightsaber, choosing Dodge and Block, then the Dagan Gera die
      Then the Dagan Gera die is in Player 1's pool
      And the Dagan Gera's Lightsaber die is on its card
      And Dagan Gera's Lightsaber is exhausted
      And Player 2 was shown Dodge and Block
      And Player 1 holds 3 cards
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Dodge and Aim, then the Dagan Gera die for Dagan Gera's Lightsaber

    Scenario: With no pair Dagan rolls nothing and still acts again
      Given Player 1 has Dagan Gera (AF 2)
      And Dagan Gera's Lightsaber (AF 14) is attached to Dagan Gera
      And Player 1 holds Dodge (AW 155) and Aim (AW 151)
      When Player 1 takes the action on Dagan Gera's Lightsaber
      Then Player 1's pool is empty
      And Player 1 has 1 extra action

    Scenario: An exhausted saber gives Dagan neither die nor action
      Given Player 1 has Dagan Gera (AF 2)
      And Dagan Gera's Lightsaber (AF 14) is attached to Dagan Gera
      And Dagan Gera's Lightsaber is exhausted
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the action on Dagan Gera's Lightsaber
      Then Player 1's pool is empty
      And it is Player 2's turn

    Scenario: Redeployed from Dagan, the saber rolls a Nightsister's die and ends the turn
      Given Player 1 has Dagan Gera (AF 2) and Nightsister (AW 12)
      And Dagan Gera has 10 damage
      And Dagan Gera's Lightsaber (AF 14) is attached to Dagan Gera
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Dagan Gera
      And Player 1 uses Redeploy on Dagan Gera's Lightsaber
      And Player 1 takes the action on Dagan Gera's Lightsaber
      Then the Nightsister die is in Player 1's pool
      And it is Player 2's turn

    Scenario: A pair wins back the die that Inhibitor Chip took
      Given Player 1 has Nightsister (AW 12)
      And Dagan Gera's Lightsaber (AF 14) and Inhibitor Chip (UH 20) are attached to Nightsister
      And Inhibitor Chip has 1 resource
      And the Nightsister die shows blank
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 2 takes the action on Inhibitor Chip
      Then the Nightsister die is in Player 2's pool
      When Player 1 takes the action on Dagan Gera's Lightsaber
      Then the Nightsister die is in Player 1's pool

  @id:card.force-choke-af15
  Rule: Force Choke removes a die that is being turned to a blank, not one that rolls it
    [[AF 15]] [[replacement.original-never-happens|replaces the turn]], whoever makes it and
    whoever's die it is. It must be played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Force Choke goes on the Nightsister and not the trooper
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Force Choke (AF 15)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Choke on First Order Stormtrooper
      When Player 1 plays Force Choke on Nightsister
      Then Force Choke is attached to Nightsister

    Scenario: The first die to be blanked is removed, and the second only blanked
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AF 15) is attached to Nightsister
      And Player 1 holds 2 copies of Use The Force (AW 149)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 2 ranged
      And the Rey die shows 1 melee
      When Player 1 plays the first Use The Force, choosing the Han Solo die, then blank
      And Player 1 uses Force Choke
      Then the Han Solo die is on its card
      And Force Choke is exhausted
      When Player 2 passes
      And Player 1 plays the second Use The Force, choosing the Rey die, then blank
      Then the Rey die shows blank

    Scenario: Force Choke answers an opponent who blanks your die
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AF 15) is attached to Nightsister
      And the Nightsister die shows 2 ranged
      And Player 2 has Rey (AW 38)
      And Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 2 plays Use The Force, choosing the Nightsister die, then blank
      And Player 1 uses Force Choke
      Then the Nightsister die is on its card

    Scenario: A rolled blank and a turn to a special leave Force Choke ready
      Given Player 1 has Nightsister (AW 12)
      And Force Choke (AF 15) is attached to Nightsister
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      When Player 2 activates Kylo Ren
      And the Kylo Ren die rolls blank
      And Player 1 plays Use The Force, choosing the Kylo Ren die, then special
      Then the Kylo Ren die shows special
      And Force Choke is ready

  @id:card.electrostaff-af26
  Rule: Electrostaff's modifiers can stand alone on Moff Gideon or a guard
    On them the [[AF 26]] die may resolve by itself, or still modify another. On anyone else it
    [[modifier.not-alone|needs a plain melee side]]. It has [[ambush.extra-action|Ambush]] and
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Gideon is armed and activated in one turn, and the +3 strikes alone
      Given Player 1 has Moff Gideon (AF 17)
      And Player 1 holds Electrostaff (AF 26)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Electrostaff on Moff Gideon
      And Player 1 activates Moff Gideon
      And the Electrostaff die rolls +3 melee
      And Player 2 passes
      And Player 1 resolves the Electrostaff die on Rey
      Then Rey has 3 damage

    Scenario: On a guard the staff strikes alone, and another modifier cannot
      Given Player 1 has Marrok (AF 4)
      And Electrostaff (AF 26) is attached to Marrok
      And the Marrok die shows +1 melee
      And the Electrostaff die shows +2 melee
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot resolve the Marrok die on Rey
      When Player 1 resolves the Electrostaff die on Rey
      Then Rey has 2 damage

    Scenario: On a guard the staff may still modify
      Given Player 1 has Marrok (AF 4)
      And Electrostaff (AF 26) is attached to Marrok
      And the Marrok die shows 2 melee
      And the Electrostaff die shows +2 melee
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Marrok die with the Electrostaff die on Rey
      Then Rey has 4 damage

    Scenario: On Gideon's trooper the staff is stranded, until it redeploys
      Given Player 1 has Moff Gideon (AF 17) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And Electrostaff (AF 26) is attached to First Order Stormtrooper
      And the Electrostaff die shows +2 melee
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      Then Player 1 cannot resolve the Electrostaff die on Rey
      When Player 1 passes
      And Player 2 resolves the Rey die on First Order Stormtrooper
      And Player 1 uses Redeploy on Electrostaff
      Then Electrostaff is attached to Moff Gideon

  @id:card.imperial-control-af27
  Rule: Imperial Control is set off by a discard from any hand, your own included
    A die or a card must cause the discard, so [[reroll.discard-to-reroll|the reroll action]]
    does not count. [[AF 27]] then resolves
    [[choose-target.must-be-valid|a damage die of yours]] for 1 more, even on an opponent's
    turn.

    Scenario: Two opposing cards discarded resolve one die for 1 more
      Given Player 1 has Jabba the Hutt (AW 20), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Imperial Control (AF 27) is attached to Jabba the Hutt
      And the Jabba the Hutt die shows 2 discard
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Jabba the Hutt die
      And Player 1 uses Imperial Control, choosing the First Order Stormtrooper die
      And Player 1 chooses Han Solo for the First Order Stormtrooper die
      Then Han Solo has 3 damage
      And Imperial Control is exhausted
      And the Nightsister die shows 1 ranged

    Scenario: Vader makes you discard, and is shot on his own turn
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Imperial Control (AF 27) is attached to Nightsister
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 resource
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 2 activates Darth Vader
      And Player 2 uses Darth Vader
      And Player 1 uses Imperial Control, choosing the First Order Stormtrooper die
      And Player 1 chooses Darth Vader for the First Order Stormtrooper die
      Then Darth Vader has 3 damage
      But Player 1 could not have used Imperial Control, choosing the Nightsister die

    Scenario: A reroll action and a discard from a deck leave Imperial Control ready
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Imperial Control (AF 27) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the battlefield is Command Center (AW 165)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Han Solo die
      And Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Imperial Control is ready
      And Han Solo has 0 damage

  @id:card.swindler-af40
  Rule: Swindler deals the gap in resources, whichever player is richer
    The special on [[AF 40]] measures the gap after the gain or loss, and deals at most 4. A
    player with nothing [[edge.losing-zero|loses nothing]], and
    [[then.needs-full-resolution|then no damage follows]]. It must be played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: Swindler goes on the pirate and not the trooper
      Given Player 1 has Pirate Loyalist (RM 27) and First Order Stormtrooper (AW 2)
      And Player 1 holds Swindler (AF 40)
      And Player 1 has 2 resources
      Then Player 1 cannot play Swindler on First Order Stormtrooper
      When Player 1 plays Swindler on Pirate Loyalist
      Then Swindler is attached to Pirate Loyalist

    Scenario Outline: From <mine> resources against <theirs>, <player> is made to <change> one
      Given Player 1 has Pirate Loyalist (RM 27)
      And Swindler (AF 40) is attached to Pirate Loyalist
      And the Swindler die shows special
      And Player 1 has <mine> resources
      And Player 2 has Han Solo (AW 46)
      And Player 2 has <theirs> resources
      When Player 1 resolves the Swindler die, choosing <player>, then the <option> option
      Then <player> has <left> resources
      And Han Solo has <damage> damage
      And Pirate Loyalist has 0 damage

      Examples:
        | mine | theirs | player   | change | option | left | damage |
        | 2    | 1      | Player 1 | gain   | first  | 3    | 2      |
        | 3    | 1      | Player 2 | lose   | second | 0    | 3      |
        | 0    | 2      | Player 2 | gain   | first  | 3    | 3      |
        | 1    | 5      | Player 1 | lose   | second | 0    | 4      |
        | 3    | 0      | Player 2 | lose   | second | 0    | 0      |

  @id:card.nihil-lightsaber-af41
  Rule: Nihil Lightsaber rerolls a die the first time that you hurt its own bearer
    Damage from an opponent, or to a teammate, does not count for [[AF 41]]. Your own does even
    if [[taking-damage.blocked-still-dealt|a shield blocks it]], but once an action phase. It
    has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The saber's blocked cost rerolls Han's die, and a later Enrage does not
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      And Nihil Lightsaber (AF 41) is attached to Nightsister
      And the Nihil Lightsaber die shows 2 melee costing 1 indirect
      And Player 1 holds Enrage (AW 81)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Nihil Lightsaber die on Han Solo
      And Player 1 uses Nihil Lightsaber, choosing the Han Solo die
      And the Han Solo die rolls 2 disrupt
      Then Nightsister has 0 damage and 0 shields
      When Player 2 passes
      And Player 1 plays Enrage
      Then Nightsister has 1 damage
      And the Han Solo die shows 2 disrupt

    Scenario: Hurting a teammate and being shot leave the saber's reroll for later
      Given Player 1 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And Nihil Lightsaber (AF 41) is attached to Kylo Ren
      And the Kylo Ren die shows blank
      And Player 1 holds 2 copies of Enrage (AW 81)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays the first Enrage, choosing Nightsister
      And Player 2 resolves the Han Solo die on Kylo Ren
      And Player 1 plays the second Enrage, choosing Kylo Ren
      And Player 1 uses Nihil Lightsaber, choosing the Kylo Ren die
      And the Kylo Ren die rolls 1 melee
      Then the Kylo Ren die shows 1 melee

    Scenario: The Nihil Lightsaber outlives its pirate
      Given Player 1 has Pirate Loyalist (RM 27) and Nightsister (AW 12)
      And Pirate Loyalist has 5 damage
      And Nihil Lightsaber (AF 41) is attached to Pirate Loyalist
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Pirate Loyalist
      And Player 1 uses Redeploy on Nihil Lightsaber
      Then Nihil Lightsaber is attached to Nightsister

  @id:card.a350-blaster-rifle-af43
  Rule: An A350 Blaster Rifle on a non-unique character fetches a second for anyone
    The search finds [[choose-target.must-be-valid|only another copy]] of [[AF 43]], which
    costs 1 less and may go on a unique character. [[redeploy.move-on-defeat|Redeploy]] is
    [[edge.redeploy-is-a-move|a move]] and not a play, so it fetches nothing.

    Scenario: A trooper's rifle fetches Veers one from the deck, which is shuffled
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1 holds A350 Blaster Rifle (AF 43)
      And Player 1's deck is Hunting Rifle (LEG 73), A350 Blaster Rifle (AF 43) and Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 plays the first A350 Blaster Rifle on First Order Stormtrooper
      And Player 1 uses the first A350 Blaster Rifle, choosing the first option (the deck), then the second A350 Blaster Rifle, then General Veers
      And Player 1's deck is shuffled to Dodge
      Then the second A350 Blaster Rifle is attached to General Veers
      And Player 1 has 1 resource
      And Player 1's deck is Dodge and Hunting Rifle
      But Player 1 could not have used the first A350 Blaster Rifle, choosing the first option, then Hunting Rifle, then General Veers

    Scenario: The second rifle can come from the discard pile
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1 holds A350 Blaster Rifle (AF 43)
      And A350 Blaster Rifle (AF 43) is in Player 1's discard pile
      And Player 1 has 3 resources
      When Player 1 plays the first A350 Blaster Rifle on First Order Stormtrooper
      And Player 1 uses the first A350 Blaster Rifle, choosing the second option (the discard pile), then the second A350 Blaster Rifle, then General Veers
      Then the second A350 Blaster Rifle is attached to General Veers
      And Player 1 has 0 resources

    Scenario: A rifle played on Veers fetches nothing, nor when it redeploys to a trooper
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And General Veers has 7 damage
      And Player 1 holds A350 Blaster Rifle (AF 43)
      And A350 Blaster Rifle (AF 43) is in Player 1's discard pile
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays the first A350 Blaster Rifle on General Veers
      And Player 2 resolves the Han Solo die on General Veers
      And Player 1 uses Redeploy on the first A350 Blaster Rifle
      Then the first A350 Blaster Rifle is attached to First Order Stormtrooper
      And the second A350 Blaster Rifle is in Player 1's discard pile
      And Player 1 has 1 resource

  @id:card.bokken-saber-af54
  Rule: Bokken Saber's modifiers stand alone on any apprentice, even a unique one
    Any other bearer of [[AF 54]] must be both Blue and non-unique, or its modifiers
    [[modifier.not-alone|need a die to join]]. The leave covers its resource modifier too.

    Scenario: Kylo Ren, a unique apprentice, strikes with a lone +2
      Given Player 1 has Kylo Ren (AW 11)
      And Bokken Saber (AF 54) is attached to Kylo Ren
      And the Bokken Saber die shows +2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Bokken Saber die on Han Solo
      Then Han Solo has 2 damage

    Scenario: A Nightsister, who is no apprentice, cashes a lone +1 resource
      Given Player 1 has Nightsister (AW 12)
      And Bokken Saber (AF 54) is attached to Nightsister
      And the Bokken Saber die shows +1 resource
      When Player 1 resolves the Bokken Saber die
      Then Player 1 has 1 resource

    Scenario: On a Padawan the saber may still modify
      Given Player 1 has Padawan (AW 36)
      And Bokken Saber (AF 54) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Bokken Saber die shows +2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Padawan die with the Bokken Saber die on Han Solo
      Then Han Solo has 4 damage

    Scenario Outline: On <bearer> a lone +2 is stranded, even beside a Padawan
      Given Player 1 has <bearer> (<number>) and Padawan (AW 36)
      And Bokken Saber (AF 54) is attached to <bearer>
      And the Bokken Saber die shows +2 melee
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot resolve the Bokken Saber die on Han Solo

      Examples:
        | bearer         | number |
        | Luke Skywalker | AW 35  |
        | Hired Gun      | AW 47  |

  @id:card.luke-skywalkers-lightsaber-af55
  Rule: Luke Skywalker's Lightsaber needs another card to exhaust it
    [[AF 55]] has no way to [[ready.upgrades-exhaust-by-effect|exhaust itself]], and rolls its
    die in when an effect of yours does so. It gives
    [[resilience.one-die-per-action|Resilience]] to Luke alone, which does not cover its own
    die, and has [[redeploy.move-on-defeat|Redeploy]].
    The die may be rolled in from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: Block takes the saber's die and just one of Luke's
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35)
      And Luke Skywalker's Lightsaber (AF 55) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Luke Skywalker's Lightsaber die shows 2 melee
      When Player 1 plays Block, choosing the first Luke Skywalker die
      Then the second Luke Skywalker die shows 2 melee
      And Player 2's pool has 1 die

    Scenario: Nobody has Resilience until the saber redeploys from Rey to Luke
      Given Player 1 has Rey (AW 38) and Luke Skywalker (AW 35)
      And Rey has 8 damage
      And Luke Skywalker's Lightsaber (AF 55) is attached to Rey
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      Then Rey does not have Resilience
      And Luke Skywalker does not have Resilience
      When Player 2 resolves the Han Solo die on Rey
      And Player 1 uses Redeploy on Luke Skywalker's Lightsaber
      Then Luke Skywalker has Resilience

    Scenario: Hunker Down's shield lets Din exhaust the saber, which rolls in
      Given Player 1 has Din Djarin (AF 70)
      And Luke Skywalker's Lightsaber (AF 55) and Hunker Down (AW 164) are attached to Din Djarin
      And the Din Djarin die shows blank
      When Player 1 takes the action on Hunker Down
      And Player 1 uses Din Djarin, choosing Luke Skywalker's Lightsaber, then the Din Djarin die
      And Player 1 uses Luke Skywalker's Lightsaber
      And the Luke Skywalker's Lightsaber die rolls 2 melee
      Then the Luke Skywalker's Lightsaber die shows 2 melee
      And Luke Skywalker's Lightsaber is exhausted

    Scenario: Exhausted for Neutralize, the saber calls its die back from the opponent
      Given Player 1 has Rey (AW 38)
      And Luke Skywalker's Lightsaber (AF 55) is attached to Rey
      And the Luke Skywalker's Lightsaber die is in Player 2's pool
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Neutralize (AF 106)
      And Player 1 has 2 resources
      When Player 1 plays Neutralize, choosing Luke Skywalker's Lightsaber, then the Han Solo die
      And Player 1 uses Luke Skywalker's Lightsaber
      Then the Luke Skywalker's Lightsaber die is in Player 1's pool
      And Player 2's pool is empty

  @id:card.hunters-knife-af66
  Rule: Hunter's Knife uses an action printed on one of your cards, and grants no free turn
    After any side of the [[AF 66]] die resolves, you may use
    [[card-action.follow-text|a card's action]], or a power action that is
    [[power-action.once-per-round|still unused]]. It must be on
    [[choose-target.must-be-valid|a card of yours]]. The die's damage
    [[unblockable.ignores-shields|goes past shields]].

    Scenario: The knife goes past shields, and its bearer's own die does not
      Given Player 1 has Padawan (AW 36)
      And Hunter's Knife (AF 66) is attached to Padawan
      And the Hunter's Knife die shows 2 melee
      And the Padawan die shows 1 melee
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields
      When Player 1 resolves the Hunter's Knife die on Han Solo
      And Player 1 also resolves the Padawan die on Han Solo
      Then Han Solo has 2 damage and 1 shield

    Scenario: The knife's resource side uses your support's action, and not the opponent's
      Given Player 1 has Padawan (AW 36) and Underworld Connections (AW 101)
      And Hunter's Knife (AF 66) is attached to Padawan
      And the Hunter's Knife die shows 1 resource
      And Player 2 has Han Solo (AW 46) and Street Informants (AW 136)
      When Player 1 resolves the Hunter's Knife die
      And Player 1 uses Hunter's Knife, choosing Underworld Connections
      Then Player 1 has 2 resources
      And Underworld Connections is exhausted
      And it is Player 2's turn
      But Player 1 could not have used Hunter's Knife, choosing Street Informants

    Scenario: A power action used through the knife is spent for the round
      Given Player 1 has Tobias Beckett (AtG 36)
      And Hunter's Knife (AF 66) is attached to Tobias Beckett
      And the Hunter's Knife die shows 1 resource
      When Player 1 resolves the Hunter's Knife die
      And Player 1 uses Hunter's Knife, choosing Tobias Beckett
      And Player 2 passes
      Then Player 1 has 2 resources
      And Player 1 cannot take the power action on Tobias Beckett

    Scenario: The knife cannot use an action that your downgrade gives to the opponent
      Given Player 1 has Han Solo (AW 46)
      And Hunter's Knife (AF 66) is attached to Han Solo
      And the Hunter's Knife die shows 1 resource
      And Player 2 has Rey (AW 38)
      And Mind Extraction (CONV 5) is attached to Rey
      When Player 1 resolves the Hunter's Knife die
      Then Rey is ready
      And Mind Extraction is attached to Rey

    Scenario: The knife does not repeat a power action
      Given Player 1 has Tobias Beckett (AtG 36)
      And Hunter's Knife (AF 66) is attached to Tobias Beckett
      And the Hunter's Knife die shows 1 resource
      When Player 1 takes the power action on Tobias Beckett
      And Player 2 passes
      And Player 1 resolves the Hunter's Knife die
      Then Player 1 has 2 resources
      And Player 2 has 1 resource

  @id:card.medic-af67
  Rule: Medic's special heals 1 damage, and Medic can follow it with another
    The second heal from [[AF 67]] exhausts it.

    Scenario: The special and the after ability heal 2 in all
      Given Player 1 has Leia Organa (AW 28)
      And Leia Organa has 3 damage
      And Medic (AF 67) is attached to Leia Organa
      And the Medic die shows special
      When Player 1 resolves the Medic die on Leia Organa
      And Player 1 uses Medic, choosing Leia Organa
      Then Leia Organa has 1 damage
      And Medic is exhausted

  @id:card.partisan-pistol-af79
  Rule: Partisan Pistol is good for two resolutions of any side
    [[AF 79]] loses a token even for a resource side or a modifier, and is discarded
    [[after-abilities.follow-trigger|after]] the second has had its effect. A die that is
    [[removing-dice.back-to-card|removed]] costs no token.

    Scenario: The pistol arrives with two tokens, and its resource side uses one
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Partisan Pistol (AF 79)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Partisan Pistol on Hired Gun
      Then Partisan Pistol has 2 resources
      When Player 2 passes
      And Player 1 activates Hired Gun
      And the Partisan Pistol die rolls 1 resource
      And Player 2 passes
      And Player 1 resolves the Partisan Pistol die
      Then Partisan Pistol has 1 resource
      And Partisan Pistol is attached to Hired Gun
      And Player 1 has 1 resource

    Scenario: The pistol's modifier adds its 2 and uses the last token
      Given Player 1 has Han Solo (AW 46)
      And Partisan Pistol (AF 79) is attached to Han Solo
      And Partisan Pistol has 1 resource
      And the Han Solo die shows 2 ranged
      And the Partisan Pistol die shows +2 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Han Solo die with the Partisan Pistol die on Rey
      Then Rey has 4 damage
      And Partisan Pistol is in Player 1's discard pile

    Scenario: Han's own shot and a dodged pistol die use no token
      Given Player 1 has Han Solo (AW 46)
      And Partisan Pistol (AF 79) is attached to Han Solo
      And Partisan Pistol has 1 resource
      And the Han Solo die shows 2 ranged
      And the Partisan Pistol die shows 2 ranged
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die on Rey
      And Player 2 plays Dodge
      Then the Partisan Pistol die is on its card
      And Partisan Pistol has 1 resource

  @id:card.sabines-lightsaber-af80
  Rule: Sabine's Lightsaber lets any bearer's ranged sides carry its melee modifiers
    Only the [[edge.substitution-named-dice|bearer's character dice]] may be
    [[symbol.decides-effect|resolved as melee]],
    and otherwise [[modifier.needs-same-symbol|the symbols do not match]]. The extra action is
    for playing [[AF 80]] on Sabine Wren, not for [[redeploy.move-on-defeat|redeploying]] it to
    her.

    Scenario: Sabine acts again, and her 2 ranged takes the saber's +3
      Given Player 1 has Sabine Wren (EaW 40)
      And Player 1 holds Sabine's Lightsaber (AF 80)
      And Player 1 has 3 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Sabine's Lightsaber on Sabine Wren
      Then Player 1 has 1 extra action
      When Player 1 activates Sabine Wren
      And the Sabine Wren die rolls 2 ranged
      And the Sabine's Lightsaber die rolls +3 melee
      And Player 2 passes
      And Player 1 resolves the Sabine Wren die with the Sabine's Lightsaber die as melee on Rey
      Then Rey has 5 damage

    Scenario: On Finn the saber converts his die, and not his rifle's or a teammate's
      Given Player 1 has Finn (AW 45) and Han Solo (AW 46)
      And Sabine's Lightsaber (AF 80) and Hunting Rifle (LEG 73) are attached to Finn
      And the Finn die shows 2 ranged
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the Sabine's Lightsaber die shows +3 melee
      And Player 2 has Rey (AW 38)
      And Hunker Down (AW 164) is attached to Rey
      Then Player 1 cannot resolve the Hunting Rifle die with the Sabine's Lightsaber die as melee on Rey
      And Player 1 cannot resolve the Han Solo die with the Sabine's Lightsaber die as melee on Rey
      When Player 1 resolves the Finn die as melee on Rey
      Then Rey has 2 damage
      And Hunker Down is in Player 2's discard pile

    Scenario: Played on Finn and redeployed to Sabine, the saber gains no action
      Given Player 1 has Finn (AW 45) and Sabine Wren (EaW 40)
      And Finn has 9 damage
      And Player 1 holds Sabine's Lightsaber (AF 80)
      And Player 1 has 3 resources
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Sabine's Lightsaber on Finn
      Then Player 1 has 0 extra actions
      When Player 2 resolves the Rey die on Finn
      And Player 1 uses Redeploy on Sabine's Lightsaber
      Then Sabine's Lightsaber is attached to Sabine Wren
      And Player 1 has 0 extra actions

  @id:card.bygone-lightsaber-af87
  Rule: Bygone Lightsaber looks at its bearer's subtypes, not its target's
    The special on [[AF 87]] deals 3 for a Jedi or a Sith, and 2 for anyone else, a Blue
    apprentice included. It has [[redeploy.move-on-defeat|Redeploy]].

    Scenario Outline: Carried by <bearer>, the special deals a Jedi <damage>
      Given Player 1 has <bearer> (<number>)
      And Bygone Lightsaber (AF 87) is attached to <bearer>
      And the Bygone Lightsaber die shows special
      And Player 2 has Qui-Gon Jinn (AW 37)
      When Player 1 resolves the Bygone Lightsaber die on Qui-Gon Jinn
      Then Qui-Gon Jinn has <damage> damage

      Examples:
        | bearer         | number | damage |
        | Luke Skywalker | AW 35  | 3      |
        | Count Dooku    | AW 9   | 3      |
        | Padawan        | AW 36  | 2      |

    Scenario: The Bygone Lightsaber passes from a fallen Padawan to Luke
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Padawan has 5 damage
      And Bygone Lightsaber (AF 87) is attached to Padawan
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Padawan
      And Player 1 uses Redeploy on Bygone Lightsaber
      Then Bygone Lightsaber is attached to Luke Skywalker

  @id:card.strong-with-the-force-af88
  Rule: Strong With The Force rerolls its bearer's upgrade dice, its own among them
    [[AF 88]] reaches
    [[choose-target.must-be-valid|neither character dice nor a teammate's upgrades]], and only
    a die that it rerolled may be resolved for 1 more. It must be played on
    [[play-restrictions.color-character|a Blue character]].

    Scenario: Strong With The Force goes on the Padawan and not the Hired Gun
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Strong With The Force (AF 88)
      And Player 1 has 2 resources
      Then Player 1 cannot play Strong With The Force on Hired Gun
      When Player 1 plays Strong With The Force on Padawan
      Then Strong With The Force is attached to Padawan

    Scenario: Two upgrade dice are rerolled, and one of them deals 1 more
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Strong With The Force (AF 88), Punch Dagger (CONV 171) and Hunting Rifle (LEG 73) are attached to Padawan
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Strong With The Force die shows 1 focus
      And the Punch Dagger die shows blank
      And the Hunting Rifle die shows 1 ranged
      And the Padawan die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on Strong With The Force, choosing the Strong With The Force die and the Punch Dagger die, then the Strong With The Force die
      And the Strong With The Force die rolls 2 melee
      And the Punch Dagger die rolls 1 melee
      And Player 1 chooses Han Solo for the Strong With The Force die
      Then Han Solo has 3 damage
      And the Punch Dagger die shows 1 melee
      And Strong With The Force is exhausted
      But Player 1 could not have chosen the Strong With The Force die and the Punch Dagger die, then the Hunting Rifle die for Strong With The Force
      And Player 1 could not have chosen the Strong With The Force die and the Padawan die, then the Strong With The Force die for Strong With The Force
      And Player 1 could not have chosen the Strong With The Force die and the DH-17 Blaster Pistol die, then the Strong With The Force die for Strong With The Force

    Scenario: Exhausted, Strong With The Force rerolls nothing
      Given Player 1 has Padawan (AW 36)
      And Strong With The Force (AF 88) is attached to Padawan
      And Strong With The Force is exhausted
      And the Strong With The Force die shows 1 focus
      When Player 1 takes the action on Strong With The Force
      Then the Strong With The Force die shows 1 focus

  @id:card.z-6-rotary-blaster-cannon-af95
  Rule: Z-6 Rotary Blaster Cannon deals its 2 to each target, never 4 to one
    The special on [[AF 95]] hits [[choose-target.must-be-valid|one character or two]]. Played
    on a trooper, its die may be rolled in at once, where it would
    [[upgrades.die-on-card|otherwise wait]].

    Scenario: On a trooper the cannon rolls in, and hits two characters
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Z-6 Rotary Blaster Cannon (AF 95)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Padawan (AW 36)
      When Player 1 plays Z-6 Rotary Blaster Cannon on First Order Stormtrooper
      And Player 1 uses Z-6 Rotary Blaster Cannon
      And the Z-6 Rotary Blaster Cannon die rolls special
      And Player 2 passes
      And Player 1 resolves the Z-6 Rotary Blaster Cannon die on Han Solo and Rey
      Then Han Solo has 2 damage
      And Rey has 2 damage
      And First Order Stormtrooper is ready
      But Player 1 could not have chosen Rey and Rey for Z-6 Rotary Blaster Cannon
      And Player 1 could not have chosen Han Solo, Rey and Padawan for Z-6 Rotary Blaster Cannon

    Scenario: On a trooper's teammate the cannon's die waits
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Z-6 Rotary Blaster Cannon (AF 95)
      And Player 1 has 3 resources
      When Player 1 plays Z-6 Rotary Blaster Cannon on Nightsister
      Then the Z-6 Rotary Blaster Cannon die is on its card

    Scenario: Against a lone enemy the cannon need not hit your own side
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Z-6 Rotary Blaster Cannon (AF 95) is attached to First Order Stormtrooper
      And the Z-6 Rotary Blaster Cannon die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Z-6 Rotary Blaster Cannon die on Han Solo
      Then Han Solo has 2 damage
      And First Order Stormtrooper has 0 damage

  @id:card.salvaged-legacy-af103
  Rule: Salvaged Legacy copies a die's value, and leaves the die where it is
    The special on [[AF 103]] reads any symbol in either pool,
    [[showing.includes-modifiers|even a modifier]], and pays no cost shown there. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Han's costly 3 becomes 3 indirect damage for free
      Given Player 1 has Hired Gun (AW 47)
      And Salvaged Legacy (AF 103) is attached to Hired Gun
      And the Salvaged Legacy die shows special
      And the Hired Gun die shows 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 resolves the Salvaged Legacy die, choosing the Han Solo die
      And Player 2 assigns 1 to Han Solo and 2 to Rey
      Then Han Solo has 1 damage
      And Rey has 2 damage
      And the Han Solo die shows 3 ranged costing 1

    Scenario: Your own resource modifier deals 1
      Given Player 1 has Rey (AW 38)
      And Salvaged Legacy (AF 103) is attached to Rey
      And the Salvaged Legacy die shows special
      And the Rey die shows +1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Salvaged Legacy die, choosing the Rey die
      Then Han Solo has 1 damage
      And the Rey die shows +1 resource

    Scenario: Salvaged Legacy passes from a fallen Hired Gun to Rey
      Given Player 1 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 7 damage
      And Salvaged Legacy (AF 103) is attached to Hired Gun
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Hired Gun
      And Player 1 uses Redeploy on Salvaged Legacy
      Then Salvaged Legacy is attached to Rey

  @id:card.amban-sniper-rifle-af112
  Rule: Amban Sniper Rifle draws or discards whenever it is exhausted, by any card
    Its own special is one way: after 1 [[unblockable.ignores-shields|unblockable]] damage, a
    ready [[AF 112]] may exhaust to keep its die and [[special.reroll-not-twice|reroll it]]. It
    has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: The rifle shoots past a shield, rerolls and draws, and cannot stay a second time
      Given Player 1 has Hired Gun (AW 47)
      And Amban Sniper Rifle (AF 112) is attached to Hired Gun
      And the Amban Sniper Rifle die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Amban Sniper Rifle die on Han Solo
      And Player 1 uses Amban Sniper Rifle
      And the Amban Sniper Rifle die rolls special
      And Player 1 uses Amban Sniper Rifle, choosing the first option (draw)
      Then Han Solo has 1 damage and 1 shield
      And Amban Sniper Rifle is exhausted
      And Player 2 holds only Dodge
      When Player 2 passes
      And Player 1 resolves the Amban Sniper Rifle die on Han Solo
      Then Han Solo has 2 damage and 1 shield
      And the Amban Sniper Rifle die is on its card
      And Player 1 holds 1 card

    Scenario: Left ready, the rifle loses its die and draws nothing
      Given Player 1 has Hired Gun (AW 47)
      And Amban Sniper Rifle (AF 112) is attached to Hired Gun
      And the Amban Sniper Rifle die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Amban Sniper Rifle die on Han Solo
      And Player 1 declines Amban Sniper Rifle
      Then the Amban Sniper Rifle die is on its card
      And Amban Sniper Rifle is ready
      And Player 1 holds 0 cards

    Scenario: The rifle may be exhausted with no draw or discard
      Given Player 1 has Hired Gun (AW 47)
      And Amban Sniper Rifle (AF 112) is attached to Hired Gun
      And the Amban Sniper Rifle die shows special
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Amban Sniper Rifle die on Han Solo
      And Player 1 uses Amban Sniper Rifle
      And Player 1 declines Amban Sniper Rifle
      Then Amban Sniper Rifle is exhausted
      And Player 1 holds 0 cards
      And Player 2 holds only Dodge

    Scenario: Exhausted by Din, the rifle discards a random card
      Given Player 1 has Din Djarin (AF 70)
      And Amban Sniper Rifle (AF 112) is attached to Din Djarin
      And the Din Djarin die shows blank
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Defensive Stance, choosing Din Djarin
      And Player 1 uses Din Djarin, choosing Amban Sniper Rifle, then the Din Djarin die
      And Player 1 uses Amban Sniper Rifle, choosing the second option (discard)
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 1 holds 0 cards

    Scenario: The Amban Sniper Rifle passes from a fallen Padawan to Finn
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And Padawan has 5 damage
      And Amban Sniper Rifle (AF 112) is attached to Padawan
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Padawan
      And Player 1 uses Redeploy on Amban Sniper Rifle
      Then Amban Sniper Rifle is attached to Finn

  @id:card.cycler-rifle-af113
  Rule: Cycler Rifle cannot fire until the upgrade itself is exhausted
    Activating its bearer [[upgrades.do-not-exhaust-with-host|is not enough]]. Until then the
    [[AF 113]] die [[negative-effects.cannot-wins|cannot be resolved]] as a modifier or through
    a card either. Its power action pays with [[choose-target.must-be-valid|any die of yours]].

    Scenario: Giving up Han's blank lets the rifle fire
      Given Player 1 has Han Solo (AW 46)
      And Cycler Rifle (AF 113) is attached to Han Solo
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 activates Han Solo
      And the Han Solo die rolls blank
      And the Cycler Rifle die rolls 3 ranged
      And Player 2 passes
      Then Player 1 cannot resolve the Cycler Rifle die on Rey
      When Player 1 takes the power action on Cycler Rifle, choosing the Han Solo die
      Then Cycler Rifle is exhausted
      And the Han Solo die is on its card
      But Player 1 could not have chosen the Rey die for Cycler Rifle
      When Player 2 passes
      And Player 1 resolves the Cycler Rifle die on Rey
      Then Rey has 3 damage

    Scenario: A ready Cycler Rifle cannot modify
      Given Player 1 has Han Solo (AW 46)
      And Cycler Rifle (AF 113) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Cycler Rifle die shows +4 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot resolve the Han Solo die with the Cycler Rifle die on Rey
      When Player 1 resolves the Han Solo die on Rey
      Then Rey has 2 damage

    Scenario: Natural Talent cannot fire a ready Cycler Rifle
      Given Player 1 has Han Solo (AW 46)
      And Cycler Rifle (AF 113) is attached to Han Solo
      And the Cycler Rifle die shows 3 ranged
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 plays Natural Talent
      Then the Cycler Rifle die shows 3 ranged
      And Rey has 0 damage

    Scenario: With no die to give up, the Cycler Rifle stays ready
      Given Player 1 has Han Solo (AW 46)
      And Cycler Rifle (AF 113) is attached to Han Solo
      When Player 1 takes the power action on Cycler Rifle
      Then Cycler Rifle is ready
