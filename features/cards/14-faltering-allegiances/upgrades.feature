Feature: Faltering Allegiances upgrades
  What the upgrades of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.inquisitor-lightsaber-fa11
  Rule: An opponent can discard a card to reroll Inquisitor Lightsaber
    The action on [[FA 11]] is open to every player, and the die stays in its pool. On an
    Inquisitor, a blank from [[rolling.includes-rerolls|any roll or reroll]] can be rerolled by
    exhausting the upgrade, so [[exhausted.not-twice|only once]] until it readies.

    Scenario: An Inquisitor rerolls the first blank and is stuck with the second
      Given Player 1 has Ninth Sister (FA 1)
      And Inquisitor Lightsaber (FA 11) is attached to Ninth Sister
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Ninth Sister
      And the Inquisitor Lightsaber die rolls blank
      And Player 1 uses Inquisitor Lightsaber
      And the Inquisitor Lightsaber die rolls 1 melee
      Then the Inquisitor Lightsaber die shows 1 melee
      And Inquisitor Lightsaber is exhausted
      When Player 2 takes the action on Player 1's Inquisitor Lightsaber
      And the Inquisitor Lightsaber die rolls blank
      Then the Inquisitor Lightsaber die shows blank
      And the Inquisitor Lightsaber die is in Player 1's pool
      And Dodge is in Player 2's discard pile

    Scenario: Dooku is no Inquisitor, and pays a card for his reroll
      Given Player 1 has Count Dooku (AW 9)
      And Inquisitor Lightsaber (FA 11) is attached to Count Dooku
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Count Dooku
      And the Inquisitor Lightsaber die rolls blank
      Then Inquisitor Lightsaber is ready
      When Player 2 passes
      And Player 1 takes the action on Inquisitor Lightsaber, choosing Dodge
      And the Inquisitor Lightsaber die rolls 1 shield
      Then the Inquisitor Lightsaber die shows 1 shield
      And Player 1 holds only Block

    Scenario: The bearer's own blank gives no reroll, and nor does an opponent's empty hand
      Given Player 1 has Ninth Sister (FA 1)
      And Inquisitor Lightsaber (FA 11) is attached to Ninth Sister
      When Player 1 activates Ninth Sister
      And the Ninth Sister die rolls blank
      And the Inquisitor Lightsaber die rolls 1 melee
      And Player 2 takes the action on Player 1's Inquisitor Lightsaber
      Then the Inquisitor Lightsaber die shows 1 melee
      And Inquisitor Lightsaber is ready

  @id:card.sith-warblade-fa12
  Rule: Sith Warblade wounds its bearer for every side, even a modifier or a shield
    The damage from [[FA 12]] is compulsory and [[before-abilities.interrupt|comes first]], so
    the die's own shield arrives too late to block it. The weapon has
    [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Vader is hurt before he gains the shield
      Given Player 1 has Darth Vader (AW 10)
      And Sith Warblade (FA 12) is attached to Darth Vader
      And the Sith Warblade die shows 1 shield
      When Player 1 resolves the Sith Warblade die on Darth Vader
      Then Darth Vader has 1 damage and 1 shield

    Scenario: As a modifier it hurts its bearer, and his own die does not
      Given Player 1 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And Sith Warblade (FA 12) is attached to Darth Vader
      And the Sith Warblade die shows +4 melee costing 1
      And the Kylo Ren die shows 1 melee
      And the Darth Vader die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Darth Vader die
      Then Darth Vader has 0 damage
      When Player 2 passes
      And Player 1 resolves the Kylo Ren die with the Sith Warblade die on Han Solo
      Then Han Solo has 5 damage
      And Darth Vader has 1 damage
      And Kylo Ren has 0 damage

    Scenario: The Warblade passes to Vader when its bearer falls
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Sith Warblade (FA 12) is attached to Nightsister
      And Nightsister has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 uses Redeploy on Sith Warblade
      Then Sith Warblade is attached to Darth Vader

    Scenario Outline: A Warblade that defeats its bearer takes its <side> out of the pool
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Sith Warblade (FA 12) is attached to Nightsister
      And Nightsister has 6 damage
      And the Sith Warblade die shows <side>
      And the Darth Vader die shows 2 melee
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves <dice>
      And Player 1 uses Redeploy on Sith Warblade
      Then Nightsister is defeated
      And Han Solo has <damage> damage
      And Player 1 has 1 resource

      Examples:
        | side               | dice                                                       | damage |
        | 3 melee            | the Sith Warblade die                                      | 0      |
        | +4 melee costing 1 | the Darth Vader die with the Sith Warblade die on Han Solo | 2      |

  @id:card.tarons-lightsaber-fa13
  Rule: Taron's Lightsaber strips shields on any bearer, and only Taron makes room for a second
    While [[FA 13]] is on him, [[uniqueness.one-in-play|uniqueness]] does not keep out your
    other copy. Its 1 damage needs three shields removed, and lands when they are already gone.

    Scenario: Taron takes both copies, and only three shields earn the damage
      Given Player 1 has Taron Malicos (FA 4)
      And Player 1 holds 2 copies of Taron's Lightsaber (FA 13)
      And Player 1 has 6 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Han Solo has 3 shields
      And Rey has 2 shields
      When Player 1 plays the first Taron's Lightsaber on Taron Malicos
      And Player 1 chooses Rey for the first Taron's Lightsaber
      Then Rey has 0 damage and 0 shields
      And Han Solo has 3 shields
      When Player 2 passes
      And Player 1 plays the second Taron's Lightsaber on Taron Malicos
      And Player 1 chooses Han Solo for the second Taron's Lightsaber
      Then Han Solo has 1 damage and 0 shields
      And the first Taron's Lightsaber and the second Taron's Lightsaber are attached to Taron Malicos

    Scenario: On Vader it strips shields and stays unique
      Given Player 1 has Darth Vader (AW 10) and Taron Malicos (FA 4)
      And Player 1 holds 2 copies of Taron's Lightsaber (FA 13)
      And Player 1 has 6 resources
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 plays the first Taron's Lightsaber on Darth Vader
      And Player 1 chooses Han Solo for the first Taron's Lightsaber
      And Player 2 passes
      Then Han Solo has no shields
      And Player 1 cannot play the second Taron's Lightsaber on Darth Vader

  @id:card.fn-2199s-riot-baton-fa20
  Rule: FN-2199's Riot Baton hurts non-unique characters and disarms unique ones
    The special on [[FA 20]] deals 3 damage to the one or removes a die of the other. A die
    that its after ability cannot resolve is removed.

    Scenario: The special deals a Padawan 3 damage
      Given Player 1 has Darth Vader (AW 10)
      And FN-2199's Riot Baton (FA 20) is attached to Darth Vader
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the first option (damage), then Padawan
      Then Padawan has 3 damage

    Scenario: The special removes Han's die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And the FN-2199's Riot Baton die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the FN-2199's Riot Baton die, choosing the second option (remove), then the Han Solo die
      Then the Han Solo die is on its card

    Scenario: A blank rolled in answer to damage is removed
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses FN-2199's Riot Baton
      And the FN-2199's Riot Baton die rolls blank
      Then FN-2199's Riot Baton is exhausted
      And Player 1's pool is empty

  @id:card.kyuzo-petar-fa29
  Rule: On a Yellow character, Kyuzo Petar resolves alone or as a modifier
    [[FA 29]] gives you the choice each time. On any other bearer its plus sides
    [[modifier.not-alone|need a die to join]], whoever else is on the team.

    Scenario: Jango's +3 melee deals 3 by itself
      Given Player 1 has Jango Fett (AW 21)
      And Kyuzo Petar (FA 29) is attached to Jango Fett
      And the Kyuzo Petar die shows +3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Kyuzo Petar die on Han Solo
      Then Han Solo has 3 damage

    Scenario: It can still join Jango's die
      Given Player 1 has Jango Fett (AW 21)
      And Kyuzo Petar (FA 29) is attached to Jango Fett
      And the Kyuzo Petar die shows +3 melee
      And the Jango Fett die shows 1 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Jango Fett die with the Kyuzo Petar die on Han Solo
      Then Han Solo has 4 damage

    Scenario: On Vader it is an ordinary modifier
      Given Player 1 has Darth Vader (AW 10) and Jango Fett (AW 21)
      And Kyuzo Petar (FA 29) is attached to Darth Vader
      And the Kyuzo Petar die shows +3 melee
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot resolve the Kyuzo Petar die on Han Solo

  @id:card.bd-1-fa36
  Rule: BD-1 heals only its bearer, and loses its roll when it moves to a Jedi
    [[FA 36]] can start on anyone, but moves only to
    [[choose-target.must-be-valid|a Jedi of yours]],
    [[power-action.once-per-round|once a round]]. The move
    [[move.upgrade-die-returns|takes its die out of the pool]].

    Scenario: The special heals the Padawan who carries it
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And BD-1 (FA 36) is attached to Padawan
      And the BD-1 die shows special
      And Padawan has 3 damage
      And Luke Skywalker has 3 damage
      When Player 1 resolves the BD-1 die
      Then Padawan has 1 damage
      And Luke Skywalker has 3 damage

    Scenario: It hops to Luke, and its special is lost
      Given Player 1 has Padawan (AW 36), Luke Skywalker (AW 35), Qui-Gon Jinn (AW 37) and Rey (AW 38)
      And BD-1 (FA 36) is attached to Padawan
      And the BD-1 die shows special
      And Player 2 has Sifo-Dyas (FA 32)
      When Player 1 takes the power action on BD-1, choosing Luke Skywalker
      Then BD-1 is attached to Luke Skywalker
      And the BD-1 die is on its card
      But Player 1 could not have chosen Rey for BD-1
      And Player 1 could not have chosen Sifo-Dyas for BD-1
      When Player 2 passes
      Then Player 1 cannot take the power action on BD-1

  @id:card.cal-kestis-lightsaber-fa37
  Rule: Cal Kestis' Lightsaber rolls in a second die if its own shows no damage
    On Cal, [[FA 37]] turns its die first, and the new side is the one that counts. The copy is
    [[set-aside.extra-dice|a spare]], and is set aside again after one use. We let any bearer
    roll it in, because only the first sentence names Cal.

    Scenario: Cal turns it to a shield, and the copy strikes once
      Given Player 1 has Cal Kestis (FA 31)
      And Cal Kestis' Lightsaber (FA 37) is attached to Cal Kestis
      And Player 1 brings a Cal Kestis' Lightsaber (FA 37) die
      And the first Cal Kestis' Lightsaber die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cal Kestis' Lightsaber, choosing 1 shield
      And Player 1 uses Cal Kestis' Lightsaber
      And the second Cal Kestis' Lightsaber die rolls 2 melee
      Then the first Cal Kestis' Lightsaber die shows 1 shield
      When Player 2 passes
      And Player 1 resolves the second Cal Kestis' Lightsaber die on Darth Vader
      Then Darth Vader has 2 damage
      And the second Cal Kestis' Lightsaber die is set aside

    Scenario: Cal turns a blank to damage, and gets no copy
      Given Player 1 has Cal Kestis (FA 31)
      And Cal Kestis' Lightsaber (FA 37) is attached to Cal Kestis
      And Player 1 brings a Cal Kestis' Lightsaber (FA 37) die
      And the first Cal Kestis' Lightsaber die shows blank
      When Player 1 takes the power action on Cal Kestis' Lightsaber, choosing +3 melee
      Then the first Cal Kestis' Lightsaber die shows +3 melee
      And Player 1's pool has 1 die

    @house
    Scenario: Luke cannot turn the blank but gets the copy, which Parry sets aside
      Given Player 1 has Luke Skywalker (AW 35)
      And Cal Kestis' Lightsaber (FA 37) is attached to Luke Skywalker
      And Player 1 brings a Cal Kestis' Lightsaber (FA 37) die
      And the first Cal Kestis' Lightsaber die shows blank
      And Player 2 holds Parry (SoR 138)
      And Player 2 has 1 resource
      When Player 1 takes the power action on Cal Kestis' Lightsaber
      And Player 1 uses Cal Kestis' Lightsaber
      And the second Cal Kestis' Lightsaber die rolls 2 melee
      Then the first Cal Kestis' Lightsaber die shows blank
      And Player 1's pool has 2 dice
      When Player 2 plays Parry
      Then the second Cal Kestis' Lightsaber die is set aside

  @id:card.force-repulse-fa38
  Rule: Force Repulse blanks and hurts your other characters as well as the opponent's
    [[FA 38]] goes [[play-restrictions.only|only on a Jedi]], and spares its bearer and
    [[character-die.not-upgrade-dice|every upgrade die]]. A die on its only blank
    [[turn-die.must-change-side|cannot turn]], so it deals nothing. We let the other dice deal
    their damage all the same, because the card counts the dice that did turn.

    Scenario: Luke may take it and his Padawan may not
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Player 1 holds Force Repulse (FA 38)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Repulse on Padawan
      When Player 1 plays Force Repulse on Luke Skywalker
      Then Force Repulse is attached to Luke Skywalker

    Scenario: Elite Vader is dealt 2 and the Padawan 1
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Force Repulse (FA 38) is attached to Luke Skywalker
      And the Force Repulse die shows special
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 1 resource
      And the Lightsaber die shows +2 melee
      When Player 1 resolves the Force Repulse die
      Then the first Darth Vader die shows blank
      And the second Darth Vader die shows blank
      And the Padawan die shows blank
      And the Luke Skywalker die shows 3 melee
      And the Lightsaber die shows +2 melee
      And Darth Vader has 2 damage
      And Padawan has 1 damage
      And Luke Skywalker has 0 damage
      And Nightsister has 0 damage

    @house
    Scenario: A die that was blank already costs its character nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Repulse (FA 38) is attached to Luke Skywalker
      And the Force Repulse die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows blank
      And the Nightsister die shows 2 ranged
      When Player 1 resolves the Force Repulse die
      Then Darth Vader has 0 damage
      And Nightsister has 1 damage

  @id:card.jaro-tapals-lightsaber-fa39
  Rule: Jaro Tapal's Lightsaber makes way for Cal's, and never stays in play beside it
    [[FA 39]] is discarded [[ongoing-abilities.always-on|as soon as]] you control [[FA 37]], on
    any character. Its power action trades the one for the other [[free.no-cost|for free]], on
    the same bearer. It has [[redeploy.move-on-defeat|Redeploy]] only on Jaro Tapal.

    Scenario: Luke trades it for Cal's Lightsaber from hand
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Jaro Tapal's Lightsaber (FA 39) is attached to Luke Skywalker
      And Player 1 holds Cal Kestis' Lightsaber (FA 37) and Lightsaber (AW 59)
      When Player 1 takes the power action on Jaro Tapal's Lightsaber
      Then Cal Kestis' Lightsaber is attached to Luke Skywalker
      And Jaro Tapal's Lightsaber is in Player 1's discard pile
      And Player 1 holds only Lightsaber

    Scenario: An opposing copy of Cal's leaves it alone, and a teammate's discards it
      Given Player 1 has Luke Skywalker (AW 35) and Qui-Gon Jinn (AW 37)
      And Jaro Tapal's Lightsaber (FA 39) is attached to Luke Skywalker
      And Player 1 holds Cal Kestis' Lightsaber (FA 37)
      And Player 1 has 3 resources
      And Player 2 has Cal Kestis (FA 31)
      And Player 2 holds Cal Kestis' Lightsaber (FA 37)
      And Player 2 has 3 resources
      When Player 2 plays Cal Kestis' Lightsaber on Cal Kestis
      Then Jaro Tapal's Lightsaber is attached to Luke Skywalker
      When Player 1 plays Cal Kestis' Lightsaber on Qui-Gon Jinn
      Then Jaro Tapal's Lightsaber is in Player 1's discard pile

    Scenario: It redeploys from Jaro, and not from the Padawan who inherits it
      Given Player 1 has Jaro Tapal (RM 37), Padawan (AW 36) and Rey (AW 38)
      And Jaro Tapal's Lightsaber (FA 39) is attached to Jaro Tapal
      And Jaro Tapal has 12 damage
      And Padawan has 6 damage
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      When Player 2 resolves the Darth Vader die on Jaro Tapal
      And Player 1 uses Redeploy on Jaro Tapal's Lightsaber, choosing Padawan
      Then Jaro Tapal's Lightsaber is attached to Padawan
      When Player 1 passes
      And Player 2 resolves the Nightsister die on Padawan
      Then Jaro Tapal's Lightsaber is in Player 1's discard pile

  @id:card.cassians-blaster-fa46
  Rule: Cassian's Blaster gets its bonus only through its own action
    [[FA 46]] adds 1 on any bearer, and on Cassian Andor that shot
    [[unblockable.ignores-shields|goes past shields]]. The action cannot resolve
    [[through-cards.no-lone-modifier|the plus side]]. The weapon has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Cassian Andor (FA 40) and Leia Organa (AW 28)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields

    Scenario: Cassian's 2 ranged deals 3 past two shields
      Given Cassian's Blaster (FA 46) is attached to Cassian Andor
      And the Cassian's Blaster die shows 2 ranged
      When Player 1 takes the action on Cassian's Blaster
      And Player 1 chooses Darth Vader for the Cassian's Blaster die
      Then Darth Vader has 3 damage and 2 shields

    Scenario: Leia's shot gets the 1 and is blocked
      Given Cassian's Blaster (FA 46) is attached to Leia Organa
      And the Cassian's Blaster die shows 2 ranged
      When Player 1 takes the action on Cassian's Blaster
      And Player 1 chooses Darth Vader for the Cassian's Blaster die
      Then Darth Vader has 1 damage and 0 shields

    Scenario: Resolved in the usual way, Cassian's shot gets neither
      Given Cassian's Blaster (FA 46) is attached to Cassian Andor
      And the Cassian's Blaster die shows 2 ranged
      When Player 1 resolves the Cassian's Blaster die on Darth Vader
      Then Darth Vader has 0 damage and 0 shields

    Scenario Outline: The Blaster's action leaves <side> in the pool
      Given Cassian's Blaster (FA 46) is attached to Cassian Andor
      And the Cassian's Blaster die shows <side>
      And Player 1 has 1 resource
      When Player 1 takes the action on Cassian's Blaster
      Then the Cassian's Blaster die shows <side>
      And Player 1 has 1 resource

      Examples:
        | side                |
        | +3 ranged costing 1 |
        | 1 resource          |

    Scenario: The Blaster passes to Leia when Cassian falls
      Given Cassian's Blaster (FA 46) is attached to Cassian Andor
      And Cassian Andor has 8 damage
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Cassian Andor
      And Player 1 uses Redeploy on Cassian's Blaster
      Then Cassian's Blaster is attached to Leia Organa

  @id:card.jyn-ersos-blaster-fa47
  Rule: Jyn Erso's Blaster gives one option on any Red character, and can activate an opposing one
    [[FA 47]] goes [[play-restrictions.color-character|only on a Red character]]. On Jyn Erso you
    take [[ruling.jyn-ersos-blaster-fa47.choose-one-at-a-time|two options]], which must be
    [[choose-either.empty-option|different ones]]. The die that it resolves must be
    [[choose-target.must-be-valid|yours]], but the character that it activates need not be.

    Background:
      Given Player 1 has Leia Organa (AW 28), Jyn Erso (FA 42) and Hired Gun (AW 47)
      And Player 1 holds Jyn Erso's Blaster (FA 47)
      And Player 1 has 3 resources
      And Player 2 has Nightsister (AW 12) and Z-95 Headhunter (EaW 56)

    Scenario: Leia rolls the die in and does no more, and the Hired Gun cannot carry it
      Then Player 1 cannot play Jyn Erso's Blaster on Hired Gun
      When Player 1 plays Jyn Erso's Blaster on Leia Organa
      And Player 1 chooses the first option (roll) for Jyn Erso's Blaster
      And the Jyn Erso's Blaster die rolls 1 resource
      Then the Jyn Erso's Blaster die shows 1 resource
      And Player 1 has 0 resources

    Scenario: It resolves a die of yours and not the opponent's
      Given the Hired Gun die shows 1 resource
      And the Nightsister die shows 1 resource
      When Player 1 plays Jyn Erso's Blaster on Leia Organa
      And Player 1 chooses the second option (resolve), then the Hired Gun die for Jyn Erso's Blaster
      Then Player 1 has 1 resource
      But Player 1 could not have chosen the second option (resolve), then the Nightsister die for Jyn Erso's Blaster

    Scenario: It activates an opposing character, and no support
      When Player 1 plays Jyn Erso's Blaster on Leia Organa
      And Player 1 chooses the third option (activate), then Nightsister for Jyn Erso's Blaster
      Then Nightsister is exhausted
      And the Nightsister die is in Player 2's pool
      But Player 1 could not have chosen the third option (activate), then Z-95 Headhunter for Jyn Erso's Blaster

    Scenario: Jyn cannot take one option twice
      When Player 1 plays Jyn Erso's Blaster on Jyn Erso
      And Player 1 chooses the third option (activate), then Hired Gun, then the first option (roll) for Jyn Erso's Blaster
      Then Player 1's pool has 2 dice
      But Player 1 could not have chosen the third option (activate), then Hired Gun, then the third option (activate), then Nightsister for Jyn Erso's Blaster

  @id:card.master-of-disguise-fa48
  Rule: Master of Disguise can copy an opposing character's subtypes and then resolve their dice
    [[FA 48]] goes [[play-restrictions.only|only on a spy]], who keeps their own subtypes as
    well. The special resolves
    [[choose-target.must-be-valid|a character die with any one of them]], from
    [[through-cards.either-pool|either pool]].

    Scenario: Cassian poses as Vader and strikes him with his own die
      Given Player 1 has Cassian Andor (FA 40) and Leia Organa (AW 28)
      And the Leia Organa die shows 2 ranged
      And Player 1 holds Master of Disguise (FA 48)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      Then Player 1 cannot play Master of Disguise on Leia Organa
      When Player 1 plays Master of Disguise on Cassian Andor
      And Player 1 chooses Darth Vader for Master of Disguise
      Then Cassian Andor has the subtypes spy, leader and Sith
      When Player 2 passes
      And Player 1 activates Cassian Andor
      And the Master of Disguise die rolls special costing 1
      And Player 2 passes
      And Player 1 resolves the Master of Disguise die, choosing the Darth Vader die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And the Darth Vader die is on its card
      And Player 1 has 0 resources
      But Player 1 could not have chosen the First Order Stormtrooper die for the Master of Disguise die

    Scenario: The spy's printed subtype is enough for the special
      Given Player 1 has Cassian Andor (FA 40)
      And Master of Disguise (FA 48) is attached to Cassian Andor
      And the Master of Disguise die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Jyn Erso (FA 42)
      And the Jyn Erso die shows 3 indirect
      When Player 1 resolves the Master of Disguise die
      Then Jyn Erso has 3 damage
      And Cassian Andor has 0 damage

    Scenario: The disguise ends when the upgrade is replaced
      Given Player 1 has Cassian Andor (FA 40)
      And Player 1 holds Master of Disguise (FA 48) and Hunting Rifle (LEG 73)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Master of Disguise on Cassian Andor
      And Player 1 chooses Darth Vader for Master of Disguise
      And Player 2 passes
      And Player 1 plays Hunting Rifle on Cassian Andor, replacing Master of Disguise
      Then Cassian Andor has the subtype spy

  @id:card.dl-18-blaster-fa59
  Rule: DL-18 Blaster is free as a modifier and costs 1 on its own
    A ranged side of [[FA 59]] may join [[modifier.needs-same-symbol|another ranged die]], and
    only then is its [[die-costs.cannot-pay|cost]] waived. Its other sides modify nothing.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And DL-18 Blaster (FA 59) is attached to Han Solo
      And Player 2 has Darth Vader (AW 10)

    Scenario: With no resources it cannot fire alone, but it can join Han's die
      Given the DL-18 Blaster die shows 3 ranged costing 1
      And the Han Solo die shows 2 ranged
      Then Player 1 cannot resolve the DL-18 Blaster die on Darth Vader
      When Player 1 resolves the Han Solo die with the DL-18 Blaster die on Darth Vader
      Then Darth Vader has 5 damage
      And Player 1's pool is empty

    Scenario: The die that it joins is still paid for
      Given the DL-18 Blaster die shows 2 ranged costing 1
      And the Han Solo die shows 3 ranged costing 1
      And Player 1 has 2 resources
      When Player 1 resolves the Han Solo die with the DL-18 Blaster die on Darth Vader
      Then Darth Vader has 5 damage
      And Player 1 has 1 resource

    Scenario: Alone it costs 1
      Given the DL-18 Blaster die shows 3 ranged costing 1
      And Player 1 has 1 resource
      When Player 1 resolves the DL-18 Blaster die on Darth Vader
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources

    Scenario: Its resource side joins nothing
      Given the DL-18 Blaster die shows 1 resource
      And the Han Solo die shows 1 resource
      Then Player 1 cannot resolve the Han Solo die with the DL-18 Blaster die

    Scenario: It can join Han's die when All In resolves both
      Given the DL-18 Blaster die shows 3 ranged costing 1
      And the Han Solo die shows 2 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      When Player 1 plays All In, choosing the Han Solo die and the DL-18 Blaster die
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 5 damage

  @id:card.saws-rps-6-rocket-launcher-fa60
  Rule: Saw's RPS-6 Rocket Launcher hits harder the more widely you spread its damage on yourself
    The die of [[FA 60]] [[negative-effects.cannot-wins|cannot]]
    [[modifier.needs-same-symbol|join another]], and
    [[modifier.not-alone|cannot go alone]] except by the power action. That counts
    [[spotting.not-opponents|your own]] damaged characters after the blast, and deals nothing
    [[then.needs-full-resolution|unless the die was resolved]].

    Background:
      Given Player 1 has Han Solo (AW 46), Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Saw's RPS-6 Rocket Launcher (FA 60) is attached to Han Solo
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 damage

    Scenario: Three damage spread over three characters deals 4
      Given the Saw's RPS-6 Rocket Launcher die shows +3 indirect
      And the Gungan Warrior die shows 2 indirect
      Then Player 1 cannot resolve the Gungan Warrior die with the Saw's RPS-6 Rocket Launcher die
      And Player 1 cannot resolve the Saw's RPS-6 Rocket Launcher die
      When Player 1 takes the power action on Saw's RPS-6 Rocket Launcher
      And Player 1 assigns 1 to Han Solo, 1 to Gungan Warrior and 1 to Padawan
      Then Darth Vader has 5 damage
      And Padawan has 1 damage
      And the Saw's RPS-6 Rocket Launcher die is on its card

    Scenario: Five damage on Han, and an old wound on the Padawan, deal 3
      Given the Saw's RPS-6 Rocket Launcher die shows +5 indirect
      And Padawan has 1 damage
      When Player 1 takes the power action on Saw's RPS-6 Rocket Launcher
      And Player 1 assigns 5 to Han Solo
      Then Han Solo has 5 damage
      And Darth Vader has 4 damage

    Scenario Outline: With no resources, the launcher on <side> deals nothing
      Given the Saw's RPS-6 Rocket Launcher die shows <side>
      And Padawan has 1 damage
      When Player 1 takes the power action on Saw's RPS-6 Rocket Launcher
      Then Darth Vader has 1 damage
      And the Saw's RPS-6 Rocket Launcher die shows <side>

      Examples:
        | side                  |
        | blank                 |
        | +2 indirect costing 1 |

  @id:card.shii-cho-mastery-fa69
  Rule: The special on Shii-Cho Mastery must disarm one die before it arms another
    [[FA 69]] turns a die to melee [[then.needs-full-resolution|only after]] it has turned one
    [[turn-die.must-change-side|away from damage]], and either die can be in any pool. It is a form
    [[play-restrictions.color-character|for a Blue character]], who
    [[limits.discard-excess|keeps only one]]. The 2 resources that discard
    [[choose-target.must-be-valid|a weapon]] come on top of its cost.

    Scenario: Luke learns it, and pays 2 more to discard Vader's weapon
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Shii-Cho Mastery (FA 69)
      And Player 1 has 5 resources
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) and Jetpack (AW 66) are attached to Darth Vader
      Then Player 1 cannot play Shii-Cho Mastery on Han Solo
      When Player 1 plays Shii-Cho Mastery on Luke Skywalker
      And Player 1 uses Shii-Cho Mastery, choosing Lightsaber
      Then Lightsaber is in Player 2's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have used Shii-Cho Mastery, choosing Jetpack

    Scenario: It pushes out Soresu Mastery, and 1 spare resource discards no weapon
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And Player 1 holds Shii-Cho Mastery (FA 69)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      When Player 1 plays Shii-Cho Mastery on Luke Skywalker
      And Player 1 chooses Soresu Mastery for the limit
      Then Soresu Mastery is in Player 1's discard pile
      And Lightsaber is attached to Darth Vader
      And Player 1 has 1 resource

    Scenario: Vader's melee becomes a blank, and Luke's blank becomes melee
      Given Player 1 has Luke Skywalker (AW 35)
      And Shii-Cho Mastery (FA 69) is attached to Luke Skywalker
      And the Shii-Cho Mastery die shows special
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Shii-Cho Mastery die, choosing the Darth Vader die, then blank, then the Luke Skywalker die, then 3 melee
      Then the Darth Vader die shows blank
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Darth Vader die, then 2 melee, then the Luke Skywalker die, then 3 melee for the Shii-Cho Mastery die
      And Player 1 could not have chosen the Darth Vader die, then blank, then the Luke Skywalker die, then 1 focus for the Shii-Cho Mastery die

    Scenario: With no damage showing, Luke's blank stays
      Given Player 1 has Luke Skywalker (AW 35)
      And Shii-Cho Mastery (FA 69) is attached to Luke Skywalker
      And the Shii-Cho Mastery die shows special
      And the Luke Skywalker die shows blank
      When Player 1 resolves the Shii-Cho Mastery die
      Then the Luke Skywalker die shows blank

    Scenario: Luke cannot keep two copies of it
      Given Player 1 has Luke Skywalker (AW 35)
      And Shii-Cho Mastery (FA 69) is attached to Luke Skywalker
      And Player 1 holds Shii-Cho Mastery (FA 69)
      And Player 1 has 3 resources
      When Player 1 plays the second Shii-Cho Mastery on Luke Skywalker
      And Player 1 chooses the first Shii-Cho Mastery for the limit
      Then the first Shii-Cho Mastery is in Player 1's discard pile
      And the second Shii-Cho Mastery is attached to Luke Skywalker

  @id:card.shii-cho-training-fa70
  Rule: Shii-Cho Training can be traded for the Mastery even with no die to turn
    No [[then.needs-full-resolution|"then"]] joins the two halves of the special on [[FA 70]],
    so it need not turn a die [[turn-die.must-change-side|away from damage]] first.
    [[FA 69]] comes [[free.no-cost|free]] onto the same character and counts as played, so you
    may still pay it to discard a weapon. The Training needs
    [[play-restrictions.color-character|a Blue character]].

    Scenario: The Training goes on Luke and not on Han
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Player 1 holds Shii-Cho Training (FA 70)
      And Player 1 has 2 resources
      Then Player 1 cannot play Shii-Cho Training on Han Solo
      When Player 1 plays Shii-Cho Training on Luke Skywalker
      Then Shii-Cho Training is attached to Luke Skywalker

    Scenario: It blanks Vader's die, and the trade is declined
      Given Player 1 has Luke Skywalker (AW 35)
      And Shii-Cho Training (FA 70) is attached to Luke Skywalker
      And the Shii-Cho Training die shows special
      And Player 1 holds Shii-Cho Mastery (FA 69)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Shii-Cho Training die, choosing the Darth Vader die, then blank
      And Player 1 declines the Shii-Cho Training die
      Then the Darth Vader die shows blank
      And Shii-Cho Training is attached to Luke Skywalker
      And Player 1 holds only Shii-Cho Mastery
      But Player 1 could not have chosen the Darth Vader die, then 2 melee for the Shii-Cho Training die

    Scenario Outline: With no damage showing, the Mastery still comes from the <pile>
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Shii-Cho Training (FA 70) is attached to Luke Skywalker
      And the Shii-Cho Training die shows special
      And Shii-Cho Mastery (FA 69) and Soresu Mastery (CONV 119) are in Player 1's <pile>
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      When Player 1 resolves the Shii-Cho Training die
      And Player 1 uses the Shii-Cho Training die
      And Player 1 uses Shii-Cho Mastery, choosing Lightsaber
      Then Shii-Cho Mastery is attached to Luke Skywalker
      And Shii-Cho Training is in Player 1's discard pile
      And Lightsaber is in Player 2's discard pile
      And Player 1 has 0 resources

      Examples:
        | pile         |
        | hand         |
        | discard pile |

  @id:card.proton-bombs-fa74
  Rule: Proton Bombs last for two uses of their die, whoever resolves it
    [[FA 74]] is [[modify.eligible-host|a mod for a vehicle support]]. It takes its damage
    [[after-abilities.follow-trigger|after the die has done its work]], for any symbol. A die
    that is merely removed uses up nothing.

    Scenario: The Bombs are fitted, and the ship's own die uses up none of them
      Given Player 1 has Leia Organa (AW 28), Outpost (AW 53) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Proton Bombs (FA 74)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play Proton Bombs on Leia Organa
      And Player 1 cannot play Proton Bombs on Outpost
      When Player 1 plays Proton Bombs on Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 resource
      And the Proton Bombs die rolls 2 disrupt
      And Player 2 passes
      And Player 1 resolves the Z-95 Headhunter die
      Then Proton Bombs has 0 damage
      When Player 2 passes
      And Player 1 resolves the Proton Bombs die
      Then Proton Bombs has 1 damage
      And Proton Bombs is attached to Z-95 Headhunter

    Scenario: The second use deals its damage and discards them
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Proton Bombs (FA 74) is attached to Z-95 Headhunter
      And Proton Bombs has 1 damage
      And the Proton Bombs die shows 4 indirect
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Proton Bombs die
      Then Darth Vader has 4 damage
      And Proton Bombs is in Player 1's discard pile
      And Z-95 Headhunter is in play

    Scenario: An opponent who resolves the die uses them up too
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Proton Bombs (FA 74) is attached to Z-95 Headhunter
      And the Proton Bombs die shows 3 indirect
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Vicious Rebuttal (FA 8)
      And Player 2 has 1 resource
      When Player 2 plays Vicious Rebuttal
      And Player 1 declines Vicious Rebuttal
      And Player 2 uses Vicious Rebuttal
      Then Leia Organa has 3 damage
      And Proton Bombs has 1 damage

    Scenario: Removing the die leaves the last use
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Proton Bombs (FA 74) is attached to Z-95 Headhunter
      And Proton Bombs has 1 damage
      And the Proton Bombs die shows 4 indirect
      And Player 2 holds Subjugate (TPG 22)
      And Player 2 has 2 resources
      When Player 2 plays Subjugate
      Then the Proton Bombs die is on its card
      And Proton Bombs has 1 damage

  @id:card.r3-astromech-fa75
  Rule: R3 Astromech adds or removes one token on its own vehicle or that vehicle's upgrades
    [[FA 75]] is [[modify.eligible-host|a mod for a vehicle support]], and
    [[choose-target.must-be-valid|reaches no other support]]. It changes damage one point at a
    time, [[damage.token-values|whatever the token is worth]]. A scenario names add or remove,
    then the token (resource, damage, shield or charm), then the card.

    Scenario: It is fitted to a ship, and reloads the Proton Bombs there
      Given Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Backup Muscle (AW 99)
      And Proton Bombs (FA 74) is attached to Z-95 Headhunter
      And Proton Bombs has 1 damage
      And Backup Muscle has 3 damage
      And Player 1 holds R3 Astromech (FA 75)
      And Player 1 has 2 resources
      Then Player 1 cannot play R3 Astromech on Leia Organa
      And Player 1 cannot play R3 Astromech on Backup Muscle
      When Player 1 plays R3 Astromech on Z-95 Headhunter
      And Player 2 passes
      And Player 1 takes the action on R3 Astromech, choosing the second option (remove), then the second option (damage), then Proton Bombs
      Then Proton Bombs has 0 damage
      And R3 Astromech is exhausted
      And Player 1 has 1 resource
      But Player 1 could not have chosen the second option (remove), then the second option (damage), then Backup Muscle for R3 Astromech

    Scenario: It adds a token to the vehicle itself
      Given Player 1 has Han Solo (AW 46) and Razor Crest (HS 73)
      And R3 Astromech (FA 75) is attached to Razor Crest
      And Razor Crest has 1 damage
      And Player 1 has 1 resource
      When Player 1 takes the action on R3 Astromech, choosing the first option (add), then the second option (damage), then Razor Crest
      Then Razor Crest has 2 damage

    Scenario: With no resource it repairs nothing
      Given Player 1 has Han Solo (AW 46) and Razor Crest (HS 73)
      And R3 Astromech (FA 75) is attached to Razor Crest
      And Razor Crest has 1 damage
      When Player 1 takes the action on R3 Astromech
      Then Razor Crest has 1 damage
      And R3 Astromech is exhausted

    Scenario Outline: It can <change> one resource as well
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And R3 Astromech (FA 75) is attached to Z-95 Headhunter
      And Z-95 Headhunter has 2 resources
      And Player 1 has 1 resource
      When Player 1 takes the action on R3 Astromech, choosing the <option> option, then the first option (resource), then Z-95 Headhunter
      Then Z-95 Headhunter has <left> resources

      Examples:
        | change | option | left |
        | add    | first  | 3    |
        | remove | second | 1    |

  @id:card.vibrosword-fa86
  Rule: Vibrosword gains 1 for a unique bearer and 1 for an elite one, on any symbol
    The bonuses on [[FA 86]] are separate, and apply only
    [[increases.temporary|as the die resolves]]. It is [[play-card.discounts-count|cheaper]]
    when it goes on a Yellow character, and otherwise [[play-card.cannot-afford|costs 4]]. It
    has [[redeploy.move-on-defeat|Redeploy]].

    Scenario: Three resources buy it for Han and not for Leia
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Player 1 holds Vibrosword (FA 86)
      And Player 1 has 3 resources
      Then Player 1 cannot play Vibrosword on Leia Organa
      When Player 1 plays Vibrosword on Han Solo
      Then Player 1 has 0 resources

    Scenario Outline: 1 melee from <bearer> deals <damage>
      Given Player 1 has <bearer>
      And Vibrosword (FA 86) is attached to <name>
      And the Vibrosword die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      Then the Vibrosword die has a value of 1
      When Player 1 resolves the Vibrosword die on Darth Vader
      Then Darth Vader has <damage> damage

      Examples:
        | bearer                    | name        | damage |
        | Hired Gun (AW 47)         | Hired Gun   | 1      |
        | Han Solo (AW 46)          | Han Solo    | 2      |
        | elite Rebel Pilot (HS 52) | Rebel Pilot | 2      |
        | elite Han Solo (AW 46)    | Han Solo    | 3      |

    Scenario: Its discard side takes three cards for an elite Han
      Given Player 1 has elite Han Solo (AW 46)
      And Vibrosword (FA 86) is attached to Han Solo
      And the Vibrosword die shows 1 discard
      And Player 2 holds 3 cards
      When Player 1 resolves the Vibrosword die
      Then Player 2's hand is empty

    Scenario: The Vibrosword passes to Han when its bearer falls
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      And Vibrosword (FA 86) is attached to Hired Gun
      And Hired Gun has 7 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Hired Gun
      And Player 1 uses Redeploy on Vibrosword
      Then Vibrosword is attached to Han Solo

  @id:card.pirate-slugthrower-fa89 @house
  Rule: Pirate Slugthrower is cheaper for characters of one color, and cannot be discarded
    [[FA 89]] does not say what the color is shared with. We count each character of yours that
    shares one with a teammate, as the phrase does elsewhere in the set. It
    [[negative-effects.cannot-wins|cannot be discarded]], even by being
    [[upgrades.replace-for-discount|replaced]]. If its bearer falls
    and it does not [[redeploy.move-on-defeat|redeploy]], we set it aside.

    Scenario: Two Yellow characters take 2 off, and a lone Blue one nothing
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Rey (AW 38)
      And Player 1 holds Pirate Slugthrower (FA 89)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Pirate Slugthrower on Han Solo
      Then Player 1 has 2 resources

    Scenario: A team with no two of a color pays 4
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And Player 1 holds Pirate Slugthrower (FA 89)
      And Player 1 has 4 resources
      And Player 2 has Jango Fett (AW 21)
      When Player 1 plays Pirate Slugthrower on Han Solo
      Then Player 1 has 0 resources

    Scenario: A Hunting Rifle can go beside it, but cannot replace it
      Given Player 1 has Jango Fett (AW 21)
      And Pirate Slugthrower (FA 89) is attached to Jango Fett
      And Player 1 holds Hunting Rifle (LEG 73)
      And Player 1 has 1 resource
      Then Player 1 cannot play Hunting Rifle on Jango Fett, replacing Pirate Slugthrower
      When Player 1 plays Hunting Rifle on Jango Fett
      Then Pirate Slugthrower and Hunting Rifle are attached to Jango Fett

    Scenario: It redeploys once, and is set aside when it is left behind
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Padawan (AW 36)
      And Pirate Slugthrower (FA 89) is attached to Hired Gun
      And Hired Gun has 8 damage
      And Padawan has 6 damage
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows 1 ranged
      When Player 2 resolves the Darth Vader die on Hired Gun
      And Player 1 uses Redeploy on Pirate Slugthrower, choosing Padawan
      Then Pirate Slugthrower is attached to Padawan
      When Player 1 passes
      And Player 2 resolves the Nightsister die on Padawan
      And Player 1 declines Redeploy on Pirate Slugthrower
      Then Pirate Slugthrower is set aside

  @id:card.stolen-datapad-fa90
  Rule: Stolen Datapad must save the first die of yours that an opponent would remove
    [[FA 90]] has [[abilities.as-much-as-possible|no "may"]], and covers dice from any of your
    cards. The removal [[replacement.original-never-happens|never happens]]. The Datapad goes
    [[play-restrictions.only|only on a spy or a scoundrel]].

    Scenario Outline: It goes on <name> and not on Leia
      Given Player 1 has <bearer> and Leia Organa (AW 28)
      And Player 1 holds Stolen Datapad (FA 90)
      And Player 1 has 1 resource
      Then Player 1 cannot play Stolen Datapad on Leia Organa
      When Player 1 plays Stolen Datapad on <name>
      Then Stolen Datapad is attached to <name>

      Examples:
        | bearer                | name          |
        | Han Solo (AW 46)      | Han Solo      |
        | Cassian Andor (FA 40) | Cassian Andor |

    Scenario: Han's Datapad saves Leia's die once
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Stolen Datapad (FA 90) is attached to Han Solo
      And the Leia Organa die shows 2 ranged
      And Player 2 holds Evade (SoR 136) and Dodge (AW 155)
      And Player 2 has 3 resources
      When Player 2 plays Evade
      Then the Leia Organa die shows 2 ranged
      And Stolen Datapad is in Player 1's discard pile
      When Player 1 passes
      And Player 2 plays Dodge
      Then the Leia Organa die is on its card

    Scenario: Your own removals, of your die and of theirs, leave it alone
      Given Player 1 has Han Solo (AW 46)
      And Stolen Datapad (FA 90) is attached to Han Solo
      And the Han Solo die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays He Doesn't Like You
      Then Player 1's pool is empty
      And Player 2's pool is empty
      And Stolen Datapad is attached to Han Solo
