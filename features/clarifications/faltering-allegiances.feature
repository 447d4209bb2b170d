Feature: Clarifications: Faltering Allegiances
  Rulings on single cards of this set: taking over a character, choosing from set-aside
  cards, and playing TIE Striker out of the hand.

  Source: arh-1.07, Card clarifications

  @id:ruling.extort-cooperation-fa25.upgrades-change-control
  Rule: A character taken with Extort Cooperation brings its upgrades along
    When [[FA 25]] takes a character, you [[controller.by-area|control]] its upgrades too and
    roll their dice into your pool. Who [[owner.who-brought-it|owns]] them does not change.

    Source: arh-1.07, Card clarifications, Extort Cooperation

    Scenario: The stolen trooper's pistol rolls for its new side
      Given Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Extort Cooperation (FA 25) is attached to First Order Stormtrooper
      And Extort Cooperation has 7 resources
      When Player 1 takes the action on Extort Cooperation
      Then Player 1 controls First Order Stormtrooper and DH-17 Blaster Pistol
      And Player 2 owns DH-17 Blaster Pistol
      When Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then the DH-17 Blaster Pistol die is in Player 1's pool

  @id:ruling.extort-cooperation-fa25.tokens-stay
  Rule: A character taken with Extort Cooperation keeps its damage and shields
    [[FA 25]] changes who controls the character, and every token stays on it. The character
    does not [[out-of-play.tokens-removed|leave play]], which would clear them.

    Source: arh-1.07, Card clarifications, Extort Cooperation

    Scenario: The trooper changes sides wounded, shielded and charmed
      Given Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And First Order Stormtrooper has 3 damage, 2 shields and 1 charm token
      And Extort Cooperation (FA 25) is attached to First Order Stormtrooper
      And Extort Cooperation has 7 resources
      When Player 1 takes the action on Extort Cooperation
      Then Player 1 controls First Order Stormtrooper
      And First Order Stormtrooper has 3 damage, 2 shields and 1 charm token

  @id:ruling.extort-cooperation-fa25.own-downgrades-discarded
  Rule: Your own downgrades fall off a character you take with Extort Cooperation
    Once [[FA 25]] makes the character yours, discard every downgrade on it that you
    [[downgrades.controller|control]]. A third player's downgrade stays where it is.

    Source: arh-1.07, Card clarifications, Extort Cooperation

    Scenario: The taker's Wounded is discarded
      Given Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Extort Cooperation (FA 25) and Wounded (CONV 161) are attached to First Order Stormtrooper
      And Extort Cooperation has 7 resources
      When Player 1 takes the action on Extort Cooperation
      Then Wounded is in Player 1's discard pile
      And First Order Stormtrooper has 7 health

    Scenario: A third player's Wounded stays
      Given there are 3 players
      And Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Player 1's Extort Cooperation (FA 25) is attached to First Order Stormtrooper
      And Player 3's Wounded (CONV 161) is attached to First Order Stormtrooper
      And Extort Cooperation has 7 resources
      When Player 1 takes the action on Extort Cooperation
      Then Player 1 controls First Order Stormtrooper
      And Wounded is attached to First Order Stormtrooper

  @id:ruling.fn-2199s-riot-baton-fa20.die-already-in-pool
  Rule: FN-2199's Riot Baton can strike back with a die that is already in the pool
    The after ability on [[FA 20]] works whether its die is on the card or in your pool. The
    ruling does not mention the roll. A die
    [[ruling.sy-snootles-sa32.not-from-own-pool|cannot be rolled into the pool it is in]], so
    we resolve the side that it shows.

    Source: arh-1.07, Card clarifications, FN-2199's Riot Baton

    Scenario: The ability is offered with the die in the pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And the FN-2199's Riot Baton die shows 1 disrupt
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses FN-2199's Riot Baton
      Then FN-2199's Riot Baton is exhausted
      And the FN-2199's Riot Baton die is on its card

    @house
    Scenario: The pooled die is resolved as it lies
      Given Player 1 has First Order Stormtrooper (AW 2)
      And FN-2199's Riot Baton (FA 20) is attached to First Order Stormtrooper
      And the FN-2199's Riot Baton die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses FN-2199's Riot Baton
      And Player 1 chooses Han Solo for the FN-2199's Riot Baton die
      Then Han Solo has 2 damage
      And FN-2199's Riot Baton is exhausted

  @id:ruling.form-drills-fa65.any-legal-moves
  Rule: Form Drills picks from as many set-aside moves as you like
    Bring any move events that the format allows in your
    [[set-aside.referenced|set-aside zone]]. You decide which two [[FA 65]] shuffles in when
    it resolves, not before the game. Two copies of one move are not a
    [[choose-target.must-be-valid|valid pair]].

    Source: arh-1.07, Card clarifications, Form Drills

    Scenario: Two of three different moves are picked during the game
      Given Player 1 holds Form Drills (FA 65)
      And Player 1 brings Contentious Opportunity (HS 78), Lightsaber Feint (SA 84) and 2 copies of Twin Strike (CONV 111)
      When Player 1 plays Form Drills, choosing Lightsaber Feint and the first Twin Strike
      Then Lightsaber Feint and the first Twin Strike are in Player 1's deck
      And Contentious Opportunity is set aside
      And Player 2 was shown Lightsaber Feint
      But Player 1 could not have chosen the first Twin Strike and the second Twin Strike for Form Drills

  @id:ruling.jyn-ersos-blaster-fa47.choose-one-at-a-time
  Rule: On Jyn Erso, her Blaster's second option is chosen after the first is done
    With two options to take from [[FA 47]], you may see how the first turns out before you
    name the second: roll the die in, and then decide whether to
    [[through-cards.normal-effect|resolve]] it. The rulebook's heading gives no number, but
    only this Blaster has options.

    Source: arh-1.07, Card clarifications, Jyn Erso's Blaster

    Scenario: A good roll is followed by resolving it
      Given Player 1 has Jyn Erso (FA 42)
      And Player 1 holds Jyn Erso's Blaster (FA 47)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Jyn Erso's Blaster on Jyn Erso
      And Player 1 chooses the first option (roll), then the second option (resolve), then the Jyn Erso's Blaster die for Jyn Erso's Blaster
      And the Jyn Erso's Blaster die rolls 2 ranged
      And Player 1 chooses Darth Vader for the Jyn Erso's Blaster die
      Then Darth Vader has 2 damage

    Scenario: A blank is followed by activating a character
      Given Player 1 has Jyn Erso (FA 42) and Hired Gun (AW 47)
      And Player 1 holds Jyn Erso's Blaster (FA 47)
      And Player 1 has 3 resources
      When Player 1 plays Jyn Erso's Blaster on Jyn Erso
      And Player 1 chooses the first option (roll), then the third option (activate), then Player 1's Hired Gun for Jyn Erso's Blaster
      And the Jyn Erso's Blaster die rolls blank
      Then the Jyn Erso's Blaster die shows blank
      And Player 1's Hired Gun is exhausted

  @id:ruling.kamino-cloning-facility-fa72.non-elite-only
  Rule: Kamino Cloning Facility adds its trooper with one die
    The character that [[FA 72]] adds is never [[point-value.elite-character|elite]], even if
    it has an elite point value and you brought a second die. A defeated trooper is set aside
    too. The ruling does not cover one that fell as an elite character; we treat it as no
    [[choose-target.must-be-valid|valid choice]].

    Source: arh-1.07, Card clarifications, Kamino Cloning Facility

    Scenario: A trooper who could be elite arrives non-elite
      Given Player 1 has Darth Vader (AW 10) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 11 resources
      And Player 1 has 2 resources
      And Player 1 brings Imperial Death Trooper (CM 23) and an Imperial Death Trooper (CM 23) die
      When Player 1 takes the action on Kamino Cloning Facility
      Then Imperial Death Trooper is in play
      And Imperial Death Trooper is non-elite
      And Imperial Death Trooper has 1 die

    @house
    Scenario: A trooper who fell as an elite character cannot be the one added
      Given Player 1 has Darth Vader (AW 10) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 11 resources
      And Player 1 has 2 resources
      And Player 1's elite Imperial Death Trooper (CM 23) is defeated
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      When Player 1 takes the action on Kamino Cloning Facility, choosing First Order Stormtrooper
      Then First Order Stormtrooper is in play
      But Player 1 could not have chosen Imperial Death Trooper for Kamino Cloning Facility

  @id:ruling.kamino-cloning-facility-fa72.any-legal-troopers
  Rule: Kamino Cloning Facility picks from as many set-aside troopers as you like
    [[set-aside.referenced|Set aside]] any troopers that the format allows, and decide which
    one [[FA 72]] adds when you use it. To be a [[choose-target.must-be-valid|valid choice]]
    it must match your team's affiliation and, as the card says though the ruling does not,
    be non-unique.

    Source: arh-1.07, Card clarifications, Kamino Cloning Facility

    Scenario: A villain team picks one of its non-unique villain troopers
      Given Player 1 has Darth Vader (AW 10) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 11 resources
      And Player 1 has 2 resources
      And Player 1 brings First Order Stormtrooper (AW 2), Veteran Stormtrooper (LEG 13), Rebel Trooper (AW 30) and Captain Phasma (AW 1)
      When Player 1 takes the action on Kamino Cloning Facility, choosing Veteran Stormtrooper
      Then Veteran Stormtrooper is in play
      And First Order Stormtrooper is set aside
      But Player 1 could not have chosen Rebel Trooper for Kamino Cloning Facility
      And Player 1 could not have chosen Captain Phasma for Kamino Cloning Facility

  @id:ruling.rotten-deal-fa28.opponent-picks-reveal
  Rule: The opponent chooses which card Rotten Deal reveals
    They [[look-at.keeps-position|look at]] both cards and [[reveal.shown-to-all|reveal]] the one
    they like. Whoever played [[FA 28]] sees only that one before deciding.

    Source: arh-1.07, Card clarifications, Rotten Deal

    Scenario: The opponent shows the second card and hides the first
      Given Player 1 holds Rotten Deal (FA 28)
      And Player 1 has 2 resources
      And Player 2's deck starts with Jetpack (AW 66) and Dodge (AW 155)
      When Player 1 plays Rotten Deal
      And Player 2 chooses Dodge for Rotten Deal
      And Player 1 declines Rotten Deal
      Then Player 1 was shown Dodge
      And Player 1 was not shown Jetpack
      And Player 2 was shown Jetpack and Dodge

  @id:ruling.second-sister-fa3.may-choose-to-fail
  Rule: Second Sister may pick two dice that leave nothing to turn
    For [[FA 3]], pick an opponent's die and one of hers, and only then see whether it can be
    [[turn-die.new-side-shows|turned]] to her symbol. Her ability is not optional, but you
    may pick a pair that fails on purpose.

    Source: arh-1.07, Card clarifications, Second Sister

    Scenario: A die with no melee side is picked and stays as it is
      Given Player 1 has Second Sister (FA 3)
      And Player 2 has Han Solo (AW 46) and Luke Skywalker (AW 35)
      And the Han Solo die shows 1 resource
      And the Luke Skywalker die shows blank
      When Player 1 activates Second Sister, choosing the Han Solo die, then the Second Sister die
      And the Second Sister die rolls 1 melee
      Then the Han Solo die shows 1 resource
      And the Luke Skywalker die shows blank

    Scenario: A die with a melee side is picked and turned
      Given Player 1 has Second Sister (FA 3)
      And Player 2 has Han Solo (AW 46) and Luke Skywalker (AW 35)
      And the Han Solo die shows 1 resource
      And the Luke Skywalker die shows blank
      When Player 1 activates Second Sister, choosing the Luke Skywalker die, then the Second Sister die, then 2 melee
      And the Second Sister die rolls 1 melee
      Then the Luke Skywalker die shows 2 melee

  @id:ruling.tie-striker-fa19.upkeep-only-if-action-used
  Rule: TIE Striker faces its upkeep discard only if its own action played it
    The upkeep sentence on [[FA 19]] is a [[delayed-effects.happen-later|delayed effect]] of
    the action that plays it for free. Pay its cost in the usual way and it simply stays.

    Source: arh-1.07, Card clarifications, TIE Striker

    Scenario: Played for free, it is discarded in upkeep
      Given Player 1 holds TIE Striker (FA 19) and Dodge (AW 155)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the action on TIE Striker, choosing Dodge
      Then TIE Striker is in play
      When Player 2 passes
      And Player 1 passes
      And Player 1 declines TIE Striker
      Then TIE Striker is in Player 1's discard pile

    Scenario: Paid for, it stays and costs no cards
      Given Player 1 holds TIE Striker (FA 19)
      And Player 1 has 3 resources
      When Player 1 plays TIE Striker
      And Player 2 passes
      And Player 1 passes
      Then it is round 2
      And TIE Striker is in play
      And Player 1's discard pile is empty

    Scenario: Shot down and played again another way, it stays
      Given Player 1 has Separatist Supply Ship (UH 27)
      And Player 1 holds TIE Striker (FA 19) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has AT-ST (AW 5)
      When Player 2 activates AT-ST
      And the AT-ST die rolls special
      And Player 1 takes the action on TIE Striker, choosing Dodge
      And Player 2 resolves the AT-ST die on TIE Striker
      And Player 1 takes the action on Separatist Supply Ship
      And Player 2 passes
      And Player 1 passes
      Then TIE Striker is in play
      And Player 1's discard pile has 1 card

  @id:ruling.tie-striker-fa19.upkeep-only-once
  Rule: TIE Striker's upkeep discard comes only in the round it was played
    Discard four cards from your deck once and [[FA 19]] is yours to keep. The
    [[delayed-effects.happen-later|delayed effect]] does not return in later rounds.

    Source: arh-1.07, Card clarifications, TIE Striker

    Scenario: The second upkeep asks for nothing
      Given Player 1 holds TIE Striker (FA 19) and Dodge (AW 155)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the action on TIE Striker, choosing Dodge
      And Player 2 passes
      And Player 1 passes
      And Player 1 uses TIE Striker
      Then Player 1's discard pile has 5 cards
      When Player 1 passes
      And Player 2 passes
      Then it is round 3
      And TIE Striker is in play
      And Player 1's discard pile has 5 cards
