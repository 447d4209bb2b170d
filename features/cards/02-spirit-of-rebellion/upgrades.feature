Feature: Spirit of Rebellion upgrades
  What the upgrades of Spirit of Rebellion do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.imperial-discipline-sor6
  Rule: Imperial Discipline turns only the dice of its own bearer
    [[SoR 6]] trades its die to turn [[choose-target.must-be-valid|one of that character's]],
    an upgrade's included, [[turn-die.must-change-side|to ranged or resource]]. A plus side
    [[showing.includes-modifiers|qualifies]]. It is played on
    [[play-restrictions.color-character|a Red character]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)

    Scenario: The trooper's pistol is turned to +2 ranged, but not to a shield
      Given Imperial Discipline (SoR 6) and DH-17 Blaster Pistol (AW 54) are attached to First Order Stormtrooper
      And the Imperial Discipline die shows blank
      And the DH-17 Blaster Pistol die shows blank
      And the Nightsister die shows blank
      When Player 1 takes the action on Imperial Discipline, choosing the DH-17 Blaster Pistol die, then +2 ranged
      Then the DH-17 Blaster Pistol die shows +2 ranged
      And the Imperial Discipline die is on its card
      But Player 1 could not have chosen the DH-17 Blaster Pistol die, then 1 shield for Imperial Discipline
      And Player 1 could not have chosen the Nightsister die, then 2 ranged for Imperial Discipline

    Scenario: The trooper's own die is turned to a resource
      Given Imperial Discipline (SoR 6) is attached to First Order Stormtrooper
      And the Imperial Discipline die shows +1 melee
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the action on Imperial Discipline, choosing the First Order Stormtrooper die, then 1 resource
      Then the First Order Stormtrooper die shows 1 resource

    Scenario: Only the trooper takes discipline, and it is idle until its die is rolled
      Given Player 1 holds Imperial Discipline (SoR 6)
      And Player 1 has 1 resource
      And the First Order Stormtrooper die shows blank
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Imperial Discipline on Nightsister
      When Player 1 plays Imperial Discipline on First Order Stormtrooper
      And Player 2 activates Padawan
      And Player 1 takes the action on Imperial Discipline
      Then the First Order Stormtrooper die shows blank

  @id:card.dt-29-heavy-blaster-pistol-sor7
  Rule: DT-29 Heavy Blaster Pistol looks for a cost, not for the resource symbol
    The special on [[SoR 7]] removes [[choose-target.must-be-valid|an opposing die]] whose
    faceup side [[die-costs.pay-resources|costs resources]]. You do not pay that cost.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DT-29 Heavy Blaster Pistol (SoR 7) is attached to First Order Stormtrooper
      And the DT-29 Heavy Blaster Pistol die shows special
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And the Padawan die shows 1 resource

    Scenario: A 3 ranged costing 1 is shot away
      Given the Hired Gun die shows 3 ranged costing 1
      When Player 1 resolves the DT-29 Heavy Blaster Pistol die, choosing the Hired Gun die
      Then the Hired Gun die is on its card
      But Player 1 could not have chosen the Padawan die for DT-29 Heavy Blaster Pistol
      And Player 1 could not have chosen the First Order Stormtrooper die for DT-29 Heavy Blaster Pistol

    Scenario: A cost on a side that is not showing does not count
      Given the Hired Gun die shows 1 disrupt
      When Player 1 resolves the DT-29 Heavy Blaster Pistol die
      Then Player 2's pool has 2 dice
      And the First Order Stormtrooper die shows 2 ranged costing 1

  @id:card.z6-riot-control-baton-sor8
  Rule: Z6 Riot Control Baton gets one free reroll on its way into the pool
    The reroll of [[SoR 8]] does not earn another. The card also has Redeploy.

    Scenario: A second blank has to stand
      Given Player 1 has Death Trooper (SoR 1)
      And Z6 Riot Control Baton (SoR 8) is attached to Death Trooper
      When Player 1 activates Death Trooper
      And Player 1 uses Z6 Riot Control Baton
      Then the Z6 Riot Control Baton die shows blank
      And Z6 Riot Control Baton has Redeploy

    Scenario: A blank baton is rerolled to 2 melee
      Given Player 1 has Death Trooper (SoR 1)
      And Z6 Riot Control Baton (SoR 8) is attached to Death Trooper
      When Player 1 activates Death Trooper
      And the Z6 Riot Control Baton die rolls blank
      And Player 1 uses Z6 Riot Control Baton
      And the Z6 Riot Control Baton die rolls 2 melee
      Then the Z6 Riot Control Baton die shows 2 melee

  @id:card.force-lightning-sor14
  Rule: Force Lightning goes on a Blue character
    [[SoR 14]] [[play-restrictions.color-character|cannot be played]] on any other. Its special
    deals the 1 damage whether or not you go on to remove a blank.

    Scenario: The Nightsister can learn it and the trooper cannot
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Player 1 holds Force Lightning (SoR 14)
      And Player 1 has 4 resources
      Then Player 1 cannot play Force Lightning on Death Trooper
      When Player 1 plays Force Lightning on Nightsister
      Then Force Lightning is attached to Nightsister

    Scenario: The Nightsister's blank buys the lightning a reroll
      Given Player 1 has Nightsister (AW 12)
      And Force Lightning (SoR 14) is attached to Nightsister
      And the Force Lightning die shows special
      And the Nightsister die shows blank
      When Player 1 resolves the Force Lightning die, choosing Hired Gun, then the Nightsister die
      And the Force Lightning die rolls 2 ranged
      Then Hired Gun has 1 damage
      And the Nightsister die is on its card
      And the Force Lightning die shows 2 ranged

  @id:card.lightsaber-pike-sor15
  Rule: Lightsaber Pike shields anyone but the character who carries it
    The action on [[SoR 15]] [[removing-dice.back-to-card|removes its die]], on any side, for 1
    shield on [[choose-target.must-be-valid|another character]].

    Background:
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Lightsaber Pike (SoR 15) is attached to Nightsister

    Scenario: A stranded +4 becomes a shield for the trooper
      Given the Lightsaber Pike die shows +4 melee costing 1
      When Player 1 takes the action on Lightsaber Pike, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 shield
      And the Lightsaber Pike die is on its card
      But Player 1 could not have chosen Nightsister for Lightsaber Pike

    Scenario: A pike that has not rolled protects nobody
      When Player 1 takes the action on Lightsaber Pike
      Then First Order Stormtrooper has 0 shields

  @id:card.lure-of-power-sor16
  Rule: Lure of Power adds to any symbol, and still needs a die to join
    The plus sides of [[SoR 16]] [[symbol.side-without-symbol|have no symbol]] of their own, and
    [[modifier.not-alone|cannot be resolved alone]].

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Lure of Power (SoR 16) is attached to Nightsister
      And the Lure of Power die shows +2

    Scenario: The +2 triples a disrupt
      Given the Nightsister die shows 1 disrupt
      And Player 2 has 4 resources
      When Player 1 resolves the Nightsister die with the Lure of Power die
      Then Player 2 has 1 resource
      And Player 1's pool is empty

    Scenario: The +2 is nothing by itself
      Then Player 1 cannot resolve the Lure of Power die

  @id:card.blackmail-sor23
  Rule: Blackmail can be bought off for 1 resource, which goes to you
    The opponent [[abilities.may-is-optional|decides]] once the die of [[SoR 23]] has landed, and
    again after [[ruling.blackmail-sor23.triggers-on-reroll|each reroll]]. You cannot refuse.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Blackmail (SoR 23) is attached to First Order Stormtrooper

    Scenario: The opponent pays to be rid of a 3 discard
      Given Player 2 has 2 resources
      When Player 1 activates First Order Stormtrooper
      And the Blackmail die rolls 3 discard
      And Player 2 uses Blackmail
      Then the Blackmail die is on its card
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: An opponent with no resources cannot buy it off
      When Player 1 activates First Order Stormtrooper
      And the Blackmail die rolls 3 discard
      Then the Blackmail die shows 3 discard
      And Player 1 has 0 resources

  @id:card.personal-shield-sor24
  Rule: Personal Shield needs 2 ranged damage in a single hit
    The shield from [[SoR 24]] [[before-abilities.interrupt|arrives in time]] to block. Two dice
    are [[damage.separate-per-die|two hits]], unless one modifies the other.

    Background:
      Given Player 1 has Rebel Trooper (AW 30), Leia Organa (AW 28) and Padawan (AW 36)
      And Player 2 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And Personal Shield (SoR 24) is attached to Nightsister
      And the Leia Organa die shows 1 ranged

    Scenario: A modified shot of 2 is cut to 1
      Given the Rebel Trooper die shows +1 ranged
      When Player 1 resolves the Leia Organa die with the Rebel Trooper die on Nightsister
      And Player 2 uses Personal Shield
      Then Nightsister has 1 damage and 0 shields
      And Personal Shield is exhausted

    Scenario: Two shots of 1 and a melee 2 all land
      Given the Rebel Trooper die shows 1 ranged
      And the Padawan die shows 2 melee
      When Player 1 resolves the Leia Organa die on Nightsister
      And Player 1 also resolves the Rebel Trooper die on Nightsister
      And Player 2 passes
      And Player 1 resolves the Padawan die on Nightsister
      Then Nightsister has 4 damage
      And Personal Shield is ready

    Scenario: It does not cover a teammate
      Given the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Rebel Trooper die on Tusken Raider
      Then Tusken Raider has 2 damage
      And Nightsister has 0 shields

  @id:card.vibroknucklers-sor25
  Rule: Vibroknucklers can buy 1 more on a discard side as well as on melee
    The offer on [[SoR 25]] comes once, [[before-abilities.interrupt|just before]] its own die
    resolves. It cannot use a resource that [[die-costs.cannot-pay|a modifier's cost needs]]: the
    books do not say so, but the dice could otherwise be declared and never paid for. The weapon has
    [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 2 has Padawan (AW 36)

    Scenario: Played, rolled at once, and boosted to 3 melee
      Given Player 1 holds Vibroknucklers (SoR 25)
      And Player 1 has 5 resources
      When Player 1 plays Vibroknucklers on Hired Gun
      And Player 1 activates Hired Gun
      And the Vibroknucklers die rolls 2 melee
      And Player 2 passes
      And Player 1 resolves the Vibroknucklers die on Padawan
      And Player 1 uses Vibroknucklers
      Then Padawan has 3 damage
      And Player 1 has 1 resource

    Scenario: A resource makes 1 discard take two cards
      Given Vibroknucklers (SoR 25) is attached to Hired Gun
      And the Vibroknucklers die shows 1 discard
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Vibroknucklers die
      And Player 1 uses Vibroknucklers
      And Dodge and Block are picked at random
      Then Player 2 holds only Aim
      And Player 1 has 0 resources

    Scenario: The bearer's die gets no offer, and the knucklers' offer can be refused
      Given Vibroknucklers (SoR 25) is attached to Hired Gun
      And the Vibroknucklers die shows 2 melee
      And the Hired Gun die shows 1 resource
      And Player 1 has 1 resource
      When Player 1 resolves the Hired Gun die
      And Player 2 passes
      And Player 1 resolves the Vibroknucklers die on Padawan
      And Player 1 declines Vibroknucklers
      Then Padawan has 2 damage
      And Player 1 has 2 resources

    @house
    Scenario: A resource that the Pike's modifier needs cannot buy the boost
      Given Player 1 has Nightsister (AW 12)
      And Vibroknucklers (SoR 25) is attached to Hired Gun
      And Lightsaber Pike (SoR 15) is attached to Nightsister
      And the Vibroknucklers die shows 1 melee
      And the Lightsaber Pike die shows +4 melee costing 1
      And Player 1 has 1 resource
      When Player 1 resolves the Vibroknucklers die with the Lightsaber Pike die on Padawan
      Then Padawan has 5 damage
      And Player 1 has 0 resources

    Scenario: Two resources pay for both the modifier and the boost
      Given Player 1 has Nightsister (AW 12)
      And Vibroknucklers (SoR 25) is attached to Hired Gun
      And Lightsaber Pike (SoR 15) is attached to Nightsister
      And the Vibroknucklers die shows 1 melee
      And the Lightsaber Pike die shows +4 melee costing 1
      And Player 1 has 2 resources
      When Player 1 resolves the Vibroknucklers die with the Lightsaber Pike die on Padawan
      And Player 1 uses Vibroknucklers
      Then Padawan has 6 damage
      And Player 1 has 0 resources

  @id:card.a180-blaster-sor32
  Rule: A180 Blaster fires in one of three ways for each special
    You [[special.choose-among-several|pick one]] ability of [[SoR 32]] as you resolve the die.
    Only the third [[unblockable.ignores-shields|gets past shields]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And A180 Blaster (SoR 32) is attached to Rebel Trooper
      And the A180 Blaster die shows special
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And Nightsister has 1 shield

    Scenario: One damage and a shield for the bearer
      When Player 1 resolves the A180 Blaster die, choosing the first option, then First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Tusken Raider has 0 damage
      And Rebel Trooper has 1 shield
      And Padawan has 0 shields

    Scenario: One damage to every enemy, which a shield can stop
      When Player 1 resolves the A180 Blaster die, choosing the second option
      Then First Order Stormtrooper has 1 damage
      And Tusken Raider has 1 damage
      And Nightsister has 0 damage and 0 shields
      And Rebel Trooper has 0 damage and 0 shields

    Scenario: Two damage behind a shield
      When Player 1 resolves the A180 Blaster die, choosing the third option, then Nightsister
      Then Nightsister has 2 damage and 1 shield
      And First Order Stormtrooper has 0 damage
      And Rebel Trooper has 0 shields

  @id:card.handcrafted-light-bow-sor39
  Rule: Handcrafted Light Bow's second special deals 2 however many shields it strips
    [[SoR 39]] deals a blockable 3, [[special.choose-among-several|or]] strips a character's
    shields and deals 2. The [[then.needs-full-resolution|"then"]] is met
    [[edge.all-shields-then|even with no shield to strip]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Handcrafted Light Bow (SoR 39) is attached to Padawan
      And the Handcrafted Light Bow die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Nightsister has 2 shields

    Scenario: Two shields stop most of the bow's 3
      When Player 1 resolves the Handcrafted Light Bow die, choosing the first option, then Nightsister
      Then Nightsister has 1 damage and 0 shields

    Scenario: The bow strips both shields and lands 2
      Given First Order Stormtrooper has 1 shield
      When Player 1 resolves the Handcrafted Light Bow die, choosing the second option, then Nightsister
      Then Nightsister has 2 damage and 0 shields
      And First Order Stormtrooper has 0 damage and 1 shield

    Scenario: An unshielded target takes 2 from the second special
      When Player 1 resolves the Handcrafted Light Bow die, choosing the second option, then First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
      And Nightsister has 2 shields

  @id:card.force-heal-sor40
  Rule: Force Heal heals 1 for nothing or 2 for a resource, never 3
    The special on [[SoR 40]] can treat any character. The larger option
    [[edge.spend-to-needs-resources|does nothing unpaid]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 3 damage
      And Rebel Trooper has 4 damage

    Scenario Outline: Force Heal's <option> option, holding <before>
      Given Force Heal (SoR 40) is attached to Padawan
      And the Force Heal die shows special
      And Player 1 has <before> resources
      When Player 1 resolves the Force Heal die, choosing the <option> option, then Rebel Trooper
      Then Rebel Trooper has <damage> damage
      And Padawan has 3 damage
      And Player 1 has <after> resources

      Examples:
        | option | before | damage | after |
        | first  | 1      | 3      | 1     |
        | second | 1      | 2      | 0     |

    Scenario: With no resource the larger healing fails
      Given Force Heal (SoR 40) is attached to Padawan
      And the Force Heal die shows special
      When Player 1 resolves the Force Heal die, choosing the second option
      Then Rebel Trooper has 4 damage
      And Padawan has 3 damage

    Scenario: The Padawan can learn to heal and the trooper cannot
      Given Player 1 holds Force Heal (SoR 40)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Heal on Rebel Trooper
      When Player 1 plays Force Heal on Padawan
      Then Force Heal is attached to Padawan

  @id:card.journals-of-ben-kenobi-sor41
  Rule: Journals of Ben Kenobi draws once for each time its die enters the pool
    Any side will do for [[SoR 41]], even a blank, but the die
    [[removing-dice.pool-only|must be in the pool]] to be removed.

    Scenario: A blank draws a card, and a second try draws none
      Given Player 1 has Padawan (AW 36)
      And Journals of Ben Kenobi (SoR 41) is attached to Padawan
      And the Journals of Ben Kenobi die shows blank
      And Player 1's deck starts with Dodge (AW 155) and Block (AW 153)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the action on Journals of Ben Kenobi
      Then Player 1 holds only Dodge
      And the Journals of Ben Kenobi die is on its card
      When Player 2 activates First Order Stormtrooper
      And Player 1 takes the action on Journals of Ben Kenobi
      Then Player 1 holds only Dodge

  @id:card.bowcaster-sor48
  Rule: Bowcaster cannot put both points of its special on one character
    The two targets of [[SoR 48]] [[choose-target.must-be-valid|must differ]], and
    [[unblockable.ignores-shields|shields do not help]] them. It has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Bowcaster (SoR 48) is attached to Hired Gun
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)

    Scenario: Two enemies take 1 each, shielded or not
      Given the Bowcaster die shows special
      And Nightsister has 1 shield
      When Player 1 resolves the Bowcaster die, choosing First Order Stormtrooper and Nightsister
      Then First Order Stormtrooper has 1 damage
      And Nightsister has 1 damage and 1 shield
      And Tusken Raider has 0 damage
      But Player 1 could not have chosen Nightsister and Nightsister for Bowcaster
      And Player 1 could not have chosen First Order Stormtrooper, Nightsister and Tusken Raider for Bowcaster

    Scenario: A single target takes a single point
      Given the Bowcaster die shows special
      When Player 1 resolves the Bowcaster die, choosing Nightsister
      Then Nightsister has 1 damage

    Scenario: The bowcaster may hit nobody
      Given the Bowcaster die shows special
      When Player 1 resolves the Bowcaster die, choosing nothing
      Then Nightsister has 0 damage
      And the Bowcaster die is on its card

    Scenario: The Padawan picks up the bowcaster
      Given Hired Gun has 8 damage
      And the First Order Stormtrooper die shows 1 ranged
      When Player 2 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 uses Redeploy on Bowcaster, choosing Padawan
      Then Bowcaster is attached to Padawan

  @id:card.lone-operative-sor49
  Rule: Lone Operative heals more once the rest of your team is gone
    [[SoR 49]] [[heal.removes-damage|heals]] its bearer for 3 in place of 2 when you have no
    other character. [[defeated.leaves-with-dice|Defeated]] teammates and supports are no
    company.

    Background:
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36) and BB-8 (AW 43)
      And Lone Operative (SoR 49) is attached to Hired Gun
      And the Lone Operative die shows special
      And Hired Gun has 6 damage
      And Padawan has 6 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged

    Scenario: With a teammate standing it heals 2
      When Player 1 resolves the Lone Operative die
      Then Hired Gun has 4 damage
      And Padawan has 6 damage

    Scenario: After the teammate falls it heals 3
      When Player 2 resolves the First Order Stormtrooper die on Padawan
      And Player 1 resolves the Lone Operative die
      Then Hired Gun has 3 damage

  @id:card.mazs-goggles-sor50
  Rule: Maz's Goggles need a Yellow character on the team, but anyone can wear them
    You [[spotting.must-have-in-play|spot]] one [[play-restrictions.only|to play]] [[SoR 50]].
    The special shows you the whole hand, and you pick [[choose-target.must-be-valid|an event]]
    to discard.

    Scenario: The Padawan wears the goggles while a Hired Gun stands by
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Maz's Goggles (SoR 50)
      And Player 1 has 1 resource
      When Player 1 plays Maz's Goggles on Padawan
      Then Maz's Goggles is attached to Padawan

    Scenario: An opposing Yellow character does not unlock the goggles
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Maz's Goggles (SoR 50)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot play Maz's Goggles on Padawan

    Scenario: One of two events is discarded, and the upgrade is only seen
      Given Player 1 has Padawan (AW 36)
      And Maz's Goggles (SoR 50) is attached to Padawan
      And the Maz's Goggles die shows special
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the Maz's Goggles die, choosing Block
      Then Player 2 holds only Dodge and Jetpack
      And Block is in Player 2's discard pile
      And Player 1 was shown Jetpack
      But Player 1 could not have chosen Jetpack for Maz's Goggles

    Scenario: A hand with no events is still seen
      Given Player 1 has Padawan (AW 36)
      And Maz's Goggles (SoR 50) is attached to Padawan
      And the Maz's Goggles die shows special
      And Player 2 holds Jetpack (AW 66)
      When Player 1 resolves the Maz's Goggles die
      Then Player 1 was shown Jetpack
      And Player 2 holds only Jetpack

  @id:card.rocket-launcher-sor53
  Rule: Rocket Launcher costs 1 to fire, at a vehicle or at two characters
    [[special.choose-among-several|Either special]] of [[SoR 53]]
    [[die-costs.cannot-pay|needs the resource]]. The first takes
    [[choose-target.must-be-valid|any vehicle]], support or upgrade. The second cannot hit one
    character twice.

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Rocket Launcher (SoR 53) is attached to Rebel Trooper
      And the Rocket Launcher die shows special costing 1
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12), Tusken Raider (AW 22), AT-ST (AW 5) and Outpost (AW 53)

    Scenario: The AT-ST is destroyed, and the Outpost could not be
      Given Player 1 has 1 resource
      When Player 1 resolves the Rocket Launcher die, choosing the first option, then AT-ST
      Then AT-ST is in Player 2's discard pile
      And Player 1 has 0 resources
      And Nightsister has 0 damage
      But Player 1 could not have chosen the first option, then Outpost for Rocket Launcher

    Scenario: A speeder bike is shot from under its rider
      Given Player 1 has 1 resource
      And 74-Z Speeder Bike (LEG 64) is attached to First Order Stormtrooper
      When Player 1 resolves the Rocket Launcher die, choosing the first option, then 74-Z Speeder Bike
      Then 74-Z Speeder Bike is in Player 2's discard pile
      And AT-ST is in play

    Scenario: Two characters are dealt 2 each
      Given Player 1 has 1 resource
      And Nightsister has 1 shield
      When Player 1 resolves the Rocket Launcher die, choosing the second option, then First Order Stormtrooper and Nightsister
      Then First Order Stormtrooper has 2 damage
      And Nightsister has 1 damage and 0 shields
      And AT-ST is in play
      But Player 1 could not have chosen the second option, then Nightsister and Nightsister for Rocket Launcher
      And Player 1 could not have chosen the second option, then First Order Stormtrooper, Nightsister and Tusken Raider for Rocket Launcher

    Scenario: The rocket may hit nobody, and is still paid for
      Given Player 1 has 1 resource
      When Player 1 resolves the Rocket Launcher die, choosing the second option, then nothing
      Then Nightsister has 0 damage
      And Player 1 has 0 resources

    Scenario: No resource, no rocket
      Then Player 1 cannot resolve the Rocket Launcher die, choosing the first option, then AT-ST

  @id:card.force-push-sor54
  Rule: Force Push turns two opposing dice, each to a side of its own
    The special on [[SoR 54]] [[choose-target.must-be-valid|cannot turn your dice]], and
    [[edge.up-to-bounds|stops at two]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)

    Scenario: One die is pushed to a blank and another to a resource
      Given Force Push (SoR 54) is attached to Padawan
      And the Force Push die shows special
      And the Padawan die shows blank
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 resolves the Force Push die, choosing the First Order Stormtrooper die and the Nightsister die, then blank, then 1 resource
      Then the First Order Stormtrooper die shows blank
      And the Nightsister die shows 1 resource
      And the Tusken Raider die shows 1 melee
      But Player 1 could not have chosen the Padawan die, then 2 melee for Force Push
      And Player 1 could not have chosen the First Order Stormtrooper die, the Nightsister die and the Tusken Raider die, then blank, then blank, then blank for Force Push

    Scenario: The Padawan can learn to push and the trooper cannot
      Given Player 1 holds Force Push (SoR 54)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Push on Rebel Trooper
      When Player 1 plays Force Push on Padawan
      Then Force Push is attached to Padawan

  @id:card.force-speed-sor55
  Rule: Force Speed's two actions wait until you have finished resolving specials
    You may resolve other specials with [[SoR 55]], since
    [[extra-actions.wait-for-triggers|extra actions follow the current one]]. It is played on
    [[play-restrictions.color-character|a Blue character]].

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 has First Order Stormtrooper (AW 2)

    Scenario: A second special, an activation and a shot fit in one turn
      Given Force Speed (SoR 55) and Lightsaber (AW 59) are attached to Padawan
      And the Force Speed die shows special
      And the Lightsaber die shows special
      When Player 1 resolves the Force Speed die
      And Player 1 also resolves the Lightsaber die on First Order Stormtrooper
      Then Player 1 has 2 extra actions
      When Player 1 activates Rebel Trooper
      And the Rebel Trooper die rolls 2 ranged
      And Player 1 resolves the Rebel Trooper die on First Order Stormtrooper
      Then First Order Stormtrooper has 4 damage
      And it is Player 2's turn

    Scenario: Only the Padawan can take Force Speed
      Given Player 1 holds Force Speed (SoR 55)
      Then Player 1 cannot play Force Speed on Rebel Trooper
      When Player 1 plays Force Speed on Padawan
      Then Force Speed is attached to Padawan
      And it is Player 2's turn

  @id:card.makashi-training-sor56
  Rule: Makashi Training parries with any melee die of yours, whatever its value
    Both dice for [[SoR 56]] [[choose-target.must-be-valid|must show melee]], and
    [[removing-dice.unresolvable-counts|a lone modifier will do]]. You must
    [[spotting.must-have-in-play|spot]] a Blue character [[play-restrictions.only|to play it]],
    but anyone can carry it.

    Scenario: A +1 cancels Vader's 3
      Given Player 1 has Padawan (AW 36)
      And Makashi Training (SoR 56) is attached to Padawan
      And the Makashi Training die shows +1 melee
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Makashi Training, choosing the Makashi Training die, then the Darth Vader die
      Then the Darth Vader die is on its card
      And the Makashi Training die is on its card
      And Makashi Training is exhausted
      But Player 1 could not have chosen the Padawan die, then the Darth Vader die for Makashi Training
      And Player 1 could not have chosen the Makashi Training die, then the First Order Stormtrooper die for Makashi Training

    Scenario: Exhausted training cannot parry again
      Given Player 1 has Padawan (AW 36)
      And Makashi Training (SoR 56) is attached to Padawan
      And Makashi Training is exhausted
      And the Padawan die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Makashi Training
      Then the Darth Vader die shows 3 melee

    Scenario: With no melee of your own there is no parry
      Given Player 1 has Padawan (AW 36)
      And Makashi Training (SoR 56) is attached to Padawan
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Makashi Training
      Then the Darth Vader die shows 3 melee

    Scenario: A trooper trains beside a Padawan, whose die pays for the parry
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 1 holds Makashi Training (SoR 56)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Makashi Training on Rebel Trooper
      And Player 2 passes
      And Player 1 takes the action on Makashi Training, choosing the Padawan die, then the Darth Vader die
      Then Player 1's pool is empty
      And Player 2's pool is empty

    Scenario: An opposing Blue character teaches nobody Makashi
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Makashi Training (SoR 56)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot play Makashi Training on Rebel Trooper

  @id:card.vibroknife-sor57
  Rule: Vibroknife has Ambush
    Its [[errata.vibroknife|erratum]] leaves the keyword on [[SoR 57]]. The damage of its own die
    [[unblockable.ignores-shields|passes shields by]].

    Scenario: Playing the knife earns another action
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Vibroknife (SoR 57)
      And Player 1 has 2 resources
      When Player 1 plays Vibroknife on Death Trooper
      Then Player 1 has 1 extra action

    Scenario: The knife slips past a shield
      Given Player 1 has Death Trooper (SoR 1)
      And Vibroknife (SoR 57) is attached to Death Trooper
      And the Vibroknife die shows 1 melee
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 resolves the Vibroknife die on Padawan
      Then Padawan has 1 damage and 1 shield

  @id:card.ascension-gun-sor59
  Rule: Ascension Gun borrows a Claim ability without claiming
    [[SoR 59]] uses
    [[ruling.ascension-gun-sor59.set-aside-battlefields-only|a set-aside battlefield]], whoever
    brought it. The battlefield in play does not change hands, and you
    [[claim.auto-pass|need not pass]].

    Scenario: The opponent's Command Center mills its owner, and the round goes on
      Given Player 1 has Hired Gun (AW 47)
      And Ascension Gun (SoR 59) is attached to Hired Gun
      And the Ascension Gun die shows special
      And Player 2 brings Command Center (AW 165)
      And Player 2 controls the battlefield
      When Player 1 resolves the Ascension Gun die
      Then Player 2's discard pile has 2 cards
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 activates Player 1's Hired Gun
      Then Player 1's pool has 2 dice

  @id:card.con-artist-sor60
  Rule: Con Artist goes on a Yellow character
    [[SoR 60]] [[play-restrictions.color-character|cannot be played]] on any other. Its special
    counts the damage that it has just placed.

    Scenario: The Raider can run the con and the trooper cannot
      Given Player 1 has Tusken Raider (AW 22) and Death Trooper (SoR 1)
      And Player 1 holds Con Artist (SoR 60)
      And Player 1 has 2 resources
      Then Player 1 cannot play Con Artist on Death Trooper
      When Player 1 plays Con Artist on Tusken Raider
      Then Con Artist is attached to Tusken Raider

    Scenario: The third con takes three cards
      Given Player 1 has Tusken Raider (AW 22)
      And Con Artist (SoR 60) is attached to Tusken Raider
      And Con Artist has 2 damage
      And the Con Artist die shows special
      When Player 1 resolves the Con Artist die
      Then Con Artist has 3 damage
      And Player 2's discard pile has 3 cards

  @id:card.now-i-am-the-master-sor79
  Rule: Now I Am The Master triggers even if shields stop the damage
    [[SoR 79]] needs a die of its bearer, or of the bearer's upgrades, to deal damage, and
    [[taking-damage.blocked-still-dealt|blocked damage is dealt]]. The die that it blanks need
    not be the victim's. Damage from a special counts, because that is
    [[inherent.which-abilities|the die's own ability]]. Damage from an event does not.

    Background:
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Now I Am The Master (SoR 79) is attached to Nightsister
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 2 melee

    Scenario: A fully blocked shot at Rey blanks the Padawan
      Given the Nightsister die shows 2 ranged
      And Rey has 2 shields
      When Player 1 resolves the Nightsister die on Rey
      And Player 1 uses Now I Am The Master, choosing the Padawan die, then blank
      Then Rey has 0 damage
      And the Padawan die shows blank
      And Now I Am The Master is exhausted

    Scenario: The bearer's pistol sets it off too
      Given DH-17 Blaster Pistol (AW 54) is attached to Nightsister
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 resolves the DH-17 Blaster Pistol die on Rey
      And Player 1 uses Now I Am The Master, choosing the Padawan die, then blank
      Then the Padawan die shows blank

    Scenario: The special on the bearer's rifle sets it off
      Given IQA-11 Blaster Rifle (AW 55) is attached to Nightsister
      And the IQA-11 Blaster Rifle die shows special
      When Player 1 resolves the IQA-11 Blaster Rifle die on Rey
      And Player 1 uses Now I Am The Master, choosing the Padawan die, then blank
      Then the Padawan die shows blank

    Scenario: The damage from Enrage is no die's
      Given Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      Then Nightsister has 1 damage
      And Now I Am The Master is ready

    Scenario: A teammate's damage and the bearer's resource do not
      Given the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die on Rey
      And Player 2 passes
      And Player 1 resolves the Nightsister die
      Then the Padawan die shows 2 melee
      And Now I Am The Master is ready

  @id:card.armor-plating-sor89
  Rule: Armor Plating blocks as much as 2 damage, once
    [[SoR 89]] is discarded once used, even if its player blocks only 1.

    Scenario: The plating stops 2 of 3
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Hired Gun (AW 47)
      And Armor Plating (SoR 89) is attached to Hired Gun
      When Player 1 resolves the Luke Skywalker die on Hired Gun
      And Player 2 uses Armor Plating, choosing 2
      Then Hired Gun has 1 damage

    Scenario: The player blocks only 1 of 3
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Hired Gun (AW 47)
      And Armor Plating (SoR 89) is attached to Hired Gun
      When Player 1 resolves the Luke Skywalker die on Hired Gun
      And Player 2 uses Armor Plating, choosing 1
      Then Hired Gun has 2 damage
      And Armor Plating is in Player 2's discard pile

  @id:card.tactical-aptitude-sor99
  Rule: Tactical Aptitude puts a card back only if you drew one
    After the draw from [[SoR 99]], any card in your hand can go under the deck, the new one
    included. [[then.after-may|Decline the draw]], or
    [[then.needs-full-resolution|have no deck]], and your hand stays as it is.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Tactical Aptitude (SoR 99) is attached to Rebel Trooper
      And Player 1 holds Dodge (AW 155)

    Scenario: Block is drawn and Dodge goes to the bottom
      Given Player 1's deck is Block (AW 153) and Aim (AW 151)
      When Player 1 activates Rebel Trooper
      And Player 1 uses Tactical Aptitude, choosing Dodge
      Then Player 1 holds only Block
      And Player 1's deck is Aim and Dodge

    Scenario: The card just drawn can be the one put back
      Given Player 1's deck is Block (AW 153) and Aim (AW 151)
      When Player 1 activates Rebel Trooper
      And Player 1 uses Tactical Aptitude, choosing Block
      Then Player 1 holds only Dodge
      And Player 1's deck is Aim and Block

    Scenario: A teammate's activation offers no draw, and a declined draw moves no card
      Given Player 1's deck is Block (AW 153) and Aim (AW 151)
      When Player 1 activates Padawan
      And Player 2 passes
      And Player 1 activates Rebel Trooper
      And Player 1 declines Tactical Aptitude
      Then Player 1 holds only Dodge
      And Player 1's deck is Block and Aim

    Scenario: An empty deck cannot be restocked from hand
      Given Player 1's deck is empty
      When Player 1 activates Rebel Trooper
      And Player 1 uses Tactical Aptitude
      Then Player 1 holds only Dodge
      And Player 1's deck is empty

  @id:card.protective-mentor-sor108 @house
  Rule: Protective Mentor lets its bearer's shields cover others, if you wish
    The shields on the bearer of [[SoR 108]] still [[shields.must-block|must block]] for the
    bearer, and never stop [[unblockable.ignores-card-blocks|unblockable damage]]. For anyone
    else we let you say how many to use, because the card says "can".

    Background:
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Protective Mentor (SoR 108) is attached to Rey
      And Rey has 2 shields
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Rey's two shields leave the Padawan 1 of Vader's 3
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Protective Mentor, choosing 2
      Then Padawan has 1 damage
      And Rey has 0 damage and 0 shields

    Scenario: The mentor may keep her shields
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 declines Protective Mentor
      Then Padawan has 3 damage
      And Rey has 2 shields

    Scenario: The pupil's shields do not cover the mentor
      Given Padawan has 1 shield
      When Player 2 resolves the Darth Vader die on Rey
      Then Rey has 1 damage and 0 shields
      And Padawan has 1 shield

    Scenario: The mentor cannot stop a Lightsaber's special
      Given Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special
      When Player 2 resolves the Lightsaber die on Padawan
      Then Padawan has 2 damage
      And Rey has 2 shields

  @id:card.life-debt-sor118
  Rule: Life Debt moves a damage onto its bearer, past any shields
    "This character" on [[SoR 118]] is the bearer. The damage comes from
    [[choose-target.must-be-valid|someone else]] and
    [[move.damage-ignores-shields|cannot be blocked]]. It is played on
    [[play-restrictions.color-character|a Yellow character]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Padawan has 3 damage
      And Player 2 has First Order Stormtrooper (AW 2)

    Scenario: The Hired Gun takes on one of the Padawan's wounds
      Given Life Debt (SoR 118) is attached to Hired Gun
      And Hired Gun has 1 damage and 1 shield
      When Player 1 activates Hired Gun
      And Player 1 uses Life Debt, choosing Padawan
      Then Padawan has 2 damage
      And Hired Gun has 2 damage and 1 shield
      But Player 1 could not have chosen Hired Gun for Life Debt

    Scenario: The debt is not due when a teammate activates, and may be declined
      Given Life Debt (SoR 118) is attached to Hired Gun
      When Player 1 activates Padawan
      And Player 2 passes
      And Player 1 activates Hired Gun
      And Player 1 declines Life Debt
      Then Padawan has 3 damage
      And Hired Gun has 0 damage

    Scenario: Only the Yellow character can owe it
      Given Player 1 holds Life Debt (SoR 118)
      Then Player 1 cannot play Life Debt on Padawan
      When Player 1 plays Life Debt on Hired Gun
      Then Life Debt is attached to Hired Gun

  @id:card.training-sor125
  Rule: Training is for non-unique Red characters
    [[SoR 125]] [[play-restrictions.color-character|cannot be played]] on any other. The second
    die is [[elite.needs-spare-die|a spare that you brought]].

    Scenario: Of three characters only the trooper can be trained
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      Then Player 1 cannot play Training on Leia Organa
      And Player 1 cannot play Training on Padawan
      When Player 1 plays Training on Rebel Trooper
      Then Training is attached to Rebel Trooper

    Scenario: A trained trooper takes the spare die
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 brings a Rebel Trooper (AW 30) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on Rebel Trooper
      Then Rebel Trooper has 2 dice

  @id:card.wingman-sor126
  Rule: Wingman's bearer follows another Red character in, and does not lead
    [[SoR 126]] activates its bearer within the same action when
    [[triggered.condition|you activate a Red character]]. A Red support or an opposing
    character does not count. It is played on
    [[play-restrictions.color-character|a Red character]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2), General Veers (AW 4) and Nightsister (AW 12)
      And Player 2 has Leia Organa (AW 28)

    Scenario: The trooper rolls in behind Veers
      Given Wingman (SoR 126) is attached to First Order Stormtrooper
      When Player 1 activates General Veers
      And Player 1 uses Wingman
      And the First Order Stormtrooper die rolls 2 ranged
      Then First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      And it is Player 2's turn

    Scenario: He follows no Blue character, enemy or support, and brings nobody with him
      Given Wingman (SoR 126) is attached to First Order Stormtrooper
      And Player 1 has First Order TIE Fighter (AW 6)
      When Player 1 activates Nightsister
      And Player 2 activates Leia Organa
      And Player 1 activates First Order TIE Fighter
      Then First Order Stormtrooper is ready
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then General Veers is ready

    Scenario: A Nightsister cannot be a wingman
      Given Player 1 holds Wingman (SoR 126)
      Then Player 1 cannot play Wingman on Nightsister
      When Player 1 plays Wingman on General Veers
      Then Wingman is attached to General Veers

  @id:card.force-illusion-sor135
  Rule: Force Illusion blocks a whole hit, and leaves only if it does
    [[SoR 135]] costs a card from your deck for each damage. If you decline, or
    [[ruling.force-illusion-sor135.short-deck-blocks-nothing|the deck falls short]], the
    [[then.after-may|"then"]] fails and it stays in play.

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Force Illusion (SoR 135) is attached to Padawan

    Scenario: Three cards stop Vader's 3
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 2 uses Force Illusion
      Then Padawan has 0 damage
      And Player 2's deck has 7 cards
      And Force Illusion is in Player 2's discard pile

    Scenario: A declined illusion is kept for later
      When Player 1 resolves the Darth Vader die on Padawan
      And Player 2 declines Force Illusion
      Then Padawan has 3 damage
      And Player 2's deck has 10 cards
      And Force Illusion is attached to Padawan

    Scenario: No illusion stops a Lightsaber's unblockable special
      Given Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special
      When Player 1 resolves the Lightsaber die on Padawan
      Then Padawan has 2 damage
      And Force Illusion is attached to Padawan

    Scenario: The illusion does not hide Rey
      When Player 1 resolves the Darth Vader die on Rey
      Then Rey has 3 damage

  @id:card.ammo-belt-sor141
  Rule: Ammo Belt goes in place of a weapon, and of no other upgrade
    When a card's effect would discard a weapon from the same character, [[SoR 141]] can
    [[replacement.original-never-happens|be discarded instead]].

    Background:
      Given Player 1 has Tusken Raider (AW 22) and Jango Fett (AW 21)
      And Ammo Belt (SoR 141) and Datapad (AW 62) are attached to Tusken Raider
      And Player 1 holds Armed to the Teeth (AW 93)

    Scenario: The belt saves a Gaffi Stick from Armed to the Teeth
      Given Gaffi Stick (AW 25) is attached to Tusken Raider
      When Player 1 plays Armed to the Teeth, choosing Tusken Raider, then Gaffi Stick
      And Player 1 uses Ammo Belt
      Then Gaffi Stick is attached to Tusken Raider
      And Ammo Belt is in Player 1's discard pile

    Scenario: The belt cannot save a Datapad
      When Player 1 plays Armed to the Teeth, choosing Tusken Raider, then Datapad, then Hired Gun
      Then Datapad is in Player 1's discard pile
      And Ammo Belt is attached to Tusken Raider

    Scenario: The belt cannot save a teammate's weapon
      Given Gaffi Stick (AW 25) is attached to Jango Fett
      When Player 1 plays Armed to the Teeth, choosing Jango Fett, then Gaffi Stick, then Hired Gun
      Then Gaffi Stick is in Player 1's discard pile
      And Ammo Belt is attached to Tusken Raider

  @id:card.fast-hands-sor150
  Rule: Fast Hands resolves one die of its own character, before the opponent can act
    [[SoR 150]] follows [[after-abilities.follow-trigger|the activation]]. The die must be
    [[choose-target.must-be-valid|that character's or one of its upgrades']]. Since
    [[errata.fast-hands|its erratum]], it is played on
    [[play-restrictions.color-character|a Yellow character]].

    Scenario: The Hired Gun shoots his pistol on the draw, but not Leia's die
      Given Player 1 has Hired Gun (AW 47) and Leia Organa (AW 28)
      And Fast Hands (SoR 150) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Leia Organa die shows 1 resource
      And Player 2 has Nightsister (AW 12)
      When Player 1 activates Hired Gun
      And the Hired Gun die rolls 1 resource
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 uses Fast Hands, choosing the DH-17 Blaster Pistol die
      And Player 1 chooses Nightsister for the DH-17 Blaster Pistol die
      Then Nightsister has 1 damage
      And the Hired Gun die shows 1 resource
      But Player 1 could not have chosen the Leia Organa die for Fast Hands

    Scenario: Leia is too slow for Fast Hands
      Given Player 1 has Hired Gun (AW 47) and Leia Organa (AW 28)
      And Player 1 holds Fast Hands (SoR 150)
      Then Player 1 cannot play Fast Hands on Leia Organa
