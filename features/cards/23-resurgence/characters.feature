Feature: Resurgence characters
  What the characters of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.allya-res1
  Rule: Allya cheapens other witches, and draws strength from curses and Blue abilities
    [[RES 1]] has [[resilience.one-die-per-action|Resilience]], and may roll in a spare [[AW 12]]
    die after you play a curse. Her special counts the curses and Blue abilities that you
    control, up to 5. A curse is [[downgrades.controller|yours if you played it]].

    Scenario: A second witch brings 31 points down to 30
      Given Player 1 has elite Allya (RES 1) and elite Nightsister Acolyte (UH 3)
      Then Player 1's team is legal

    Scenario: She takes nothing off her own points
      Given Player 1 has elite Allya (RES 1) and Kylo Ren (AW 11)
      Then Player 1's team is illegal because of points

    Scenario: Dodge removes only one of her dice
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Allya (RES 1)
      And the first Allya die shows 3 ranged
      And the second Allya die shows 3 ranged
      When Player 1 plays Dodge, choosing the first Allya die
      Then Player 2's pool has 1 die

    Scenario: A curse rolls in a Nightsister die, and another downgrade does not
      Given Player 1 has Allya (RES 1)
      And Player 1 brings a Nightsister (AW 12) die
      And Player 1 holds Wounded (CONV 161) and Recurring Nightmare (CM 5)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Wounded on Han Solo
      Then Player 1's pool is empty
      When Player 2 passes
      And Player 1 plays Recurring Nightmare on Han Solo
      And Player 1 uses Allya
      Then the Nightsister die is in Player 1's pool

    Scenario: Her curse and her ability count, but not her weapon or the opponent's ability
      Given Player 1 has Allya (RES 1)
      And Force Choke (AW 13) and Lightsaber (AW 59) are attached to Allya
      And the Allya die shows special
      And Player 2 has Rey (AW 38)
      And Recurring Nightmare (CM 5) and Force Throw (AW 57) are attached to Rey
      When Player 1 resolves the Allya die
      Then Rey has 2 damage

    Scenario: Six of them deal 5
      Given Player 1 has Allya (RES 1) and Nightsister (AW 12)
      And Force Choke (AW 13), Immobilize (AW 14) and Force Throw (AW 57) are attached to Allya
      And Force Training (AW 58) and Mind Probe (AW 60) are attached to Nightsister
      And the Allya die shows special
      And Player 2 has Rey (AW 38)
      And Recurring Nightmare (CM 5) is attached to Rey
      When Player 1 resolves the Allya die
      Then Rey has 5 damage

  @id:card.barriss-offee-res2
  Rule: Barriss Offee takes four hero events, and rewards the side of the card that she plays
    The power action of [[RES 2]] plays a card at its cost. A hero card then deals 1 damage, and a
    villain card turns a die to a blank. Her hero events must still
    [[deckbuilding.color|match a color on the team]]. They must be different, which we read as one
    copy of each.

    Scenario: Four different hero events are legal
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Heroism (AW 117), Patience (AW 119), Riposte (AW 121) and Daring Escape (AW 126)
      Then Player 1's deck is legal apart from its size

    Scenario: Five are not
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Heroism (AW 117), Patience (AW 119), Riposte (AW 121), Willpower (AW 122) and Daring Escape (AW 126)
      Then Player 1's deck is illegal because of affiliation

    @house
    Scenario: Nor are two copies of one
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is 2 copies of Heroism (AW 117)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Nor is a hero upgrade
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1's deck is Jedi Robes (AW 40)
      Then Player 1's deck is illegal because of affiliation

    Scenario: A Red hero event needs a Red teammate
      Given Player 1 has Barriss Offee (RES 2) and First Order Stormtrooper (AW 2)
      And Player 1's deck is Field Medic (AW 105)
      And Player 2 has Barriss Offee (RES 2)
      And Player 2's deck is Field Medic (AW 105)
      Then Player 1's deck is legal apart from its size
      But Player 2's deck is illegal because of color

    Scenario: A hero card is followed by 1 damage
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee, choosing Defensive Stance, then Han Solo
      And Player 1 chooses Barriss Offee for Defensive Stance
      Then Barriss Offee has 2 shields
      And Player 1 has 0 resources
      And Han Solo has 1 damage
      And the Han Solo die shows 2 ranged

    Scenario: A villain card is followed by a blank
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Backup Muscle (AW 99)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee
      Then Backup Muscle is in play
      And the Han Solo die shows blank
      And Han Solo has 0 damage

    Scenario: A neutral card is followed by neither
      Given Player 1 has Barriss Offee (RES 2)
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Barriss Offee
      Then Z-95 Headhunter is in play
      And the Han Solo die shows 2 ranged
      And Han Solo has 0 damage

  @id:card.crosshair-res14
  Rule: Crosshair has one chance a round to pick the discards
    If you decline it, [[RES 14]] discards at random for the rest of the round. The ability is
    his and not [[inherent.which-abilities|inherent to his die]].

    Scenario: Declined once, he is not asked again
      Given Player 1 has elite Crosshair (RES 14)
      And the first Crosshair die shows 1 discard
      And the second Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the first Crosshair die
      And Player 1 declines Crosshair
      And Dodge is picked at random
      And Player 1 also resolves the second Crosshair die
      And Block is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

    Scenario: Accepted, it shows him the whole hand
      Given Player 1 has Crosshair (RES 14)
      And the Crosshair die shows 1 discard
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 resolves the Crosshair die
      And Player 1 uses Crosshair, choosing Dodge
      Then Player 1 was shown Jetpack

    Scenario: On Chain Of Command his die discards at random
      Given Player 1 has Crosshair (RES 14) and First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to Crosshair
      And Crosshair has 10 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 2 resolves the Han Solo die on Crosshair
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates First Order Stormtrooper
      And the Crosshair die rolls 1 discard
      And Player 2 passes
      And Player 1 resolves the Crosshair die
      And Dodge is picked at random
      Then Player 2 holds only Jetpack
      And Player 1 was not shown Jetpack

  @id:card.palpatine-res18
  Rule: Palpatine is Blue as well as Red after setup
    [[RES 18]] does not count as Blue for building the deck.

    Scenario: Setup adds the second color
      Given Player 1 has Palpatine (RES 18)
      Then Palpatine is not Blue
      When the game is set up
      And the Palpatine die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Palpatine is Red and Blue

  @id:card.mon-mothma-res60
  Rule: Mon Mothma takes four Yellow supports, and plays troopers and partisans for 1 less
    [[RES 60]] has [[charm.place-token|Charm]]. Her power action plays
    [[choose-target.must-be-valid|a support from your hand]] that is a trooper or has "Partisan" in
    its title. The Yellow supports must still pass the [[deckbuilding.affiliation|affiliation]]
    test.

    Scenario: Four Yellow supports are legal
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is 2 copies of Play the Odds (AW 135) and 2 copies of Infamous (AW 163)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth Yellow support is not
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is 2 copies of Play the Odds (AW 135), 2 copies of Infamous (AW 163) and Black Market (AW 64)
      Then Player 1's deck is illegal because of color

    Scenario: Nor is a Yellow event, or a Yellow villain support
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1's deck is Negotiate (AW 131)
      And Player 2 has Mon Mothma (RES 60)
      And Player 2's deck is Backup Muscle (AW 99)
      Then Player 1's deck is illegal because of color
      And Player 2's deck is illegal because of affiliation

    Scenario: She charms as she activates
      Given Player 1 has Mon Mothma (RES 60)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Mon Mothma
      And Player 1 uses Charm on Mon Mothma, choosing Darth Vader
      Then Darth Vader has 1 charm token

    Scenario: A trooper support costs 1 less, and another support cannot be chosen
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1 holds Twi'lek Resistance Fighter (DoP 78) and Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Mon Mothma, choosing Twi'lek Resistance Fighter
      Then Twi'lek Resistance Fighter is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Mon Mothma

    Scenario: A support with "Partisan" in its title costs 1 less, though it is no trooper
      Given Player 1 has Mon Mothma (RES 60)
      And Player 1 holds Partisan X-Wing (RES 82)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Mon Mothma
      Then Partisan X-Wing is in play
      And Player 1 has 1 resource

  @id:card.bix-caleen-res70
  Rule: Bix Caleen takes Red mods, and plays any mod for 1 less
    The power action of [[RES 70]] takes [[choose-target.must-be-valid|only a mod]], from your hand
    or your discard pile. The mod still needs [[modify.eligible-host|a host that suits it]].

    Scenario: Red mods need no Red character, whether upgrades or downgrades
      Given Player 1 has Bix Caleen (RES 70)
      And Player 1's deck is 2 copies of Dorsal Turret (AtG 131) and 2 copies of Systems Malfunction (CM 116)
      Then Player 1's deck is legal apart from its size

    Scenario: Another Red upgrade does
      Given Player 1 has Bix Caleen (RES 70)
      And Player 1's deck is DH-17 Blaster Pistol (AW 54)
      Then Player 1's deck is illegal because of color

    Scenario Outline: A mod from the <pile> costs nothing, and a pistol cannot be chosen
      Given Player 1 has Bix Caleen (RES 70) and Z-95 Headhunter (EaW 56)
      And Targeting Astromech (AtG 154) and DH-17 Blaster Pistol (AW 54) are in Player 1's <pile>
      When Player 1 takes the power action on Bix Caleen, choosing Targeting Astromech, then Z-95 Headhunter
      Then Targeting Astromech is attached to Z-95 Headhunter
      But Player 1 could not have chosen DH-17 Blaster Pistol, then Bix Caleen for Bix Caleen

      Examples:
        | pile         |
        | hand         |
        | discard pile |

  @id:card.enfys-nest-res72
  Rule: Enfys Nest answers a lost die and preys on characters with no die in a pool
    The special on [[RES 72]] deals 2 unblockable damage, or 3 to a character with no
    character die in any pool. Upgrade dice do not count.

    Scenario: Vader takes 2 and the idle trooper 3
      Given Player 1 has elite Enfys Nest (RES 72)
      And the first Enfys Nest die shows special
      And the second Enfys Nest die shows special
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows blank
      And Darth Vader has 1 shield
      When Player 1 resolves the first Enfys Nest die on Darth Vader
      And Player 1 also resolves the second Enfys Nest die on First Order Stormtrooper
      Then Darth Vader has 2 damage and 1 shield
      And First Order Stormtrooper has 3 damage

    Scenario: A die of hers lost to Dodge costs the opponent one
      Given Player 1 has Enfys Nest (RES 72)
      And the Enfys Nest die shows 2 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 uses Enfys Nest
      Then the Darth Vader die is on its card

  @id:card.asajj-ventress-res87
  Rule: Asajj Ventress takes any four downgrades, and hurts a character that bears one
    The power action of [[RES 87]] rerolls two dice, and deals 1 unblockable damage to
    [[choose-target.must-be-valid|such a character]] if their symbols differ. She is Yellow as well
    as Blue after setup, but not for building the deck.

    Scenario: Four downgrades of other sides and colors are legal
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is 2 copies of Death Mark (CONV 39), 2 copies of Target Acquired (CONV 76) and Wounded (CONV 161)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth such downgrade is not
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is 2 copies of Death Mark (CONV 39), 2 copies of Target Acquired (CONV 76) and Net Trap (SoH 99)
      Then Player 1's deck is illegal because of affiliation and color

    Scenario: Nor is a Yellow event
      Given Player 1 has Asajj Ventress (RES 87)
      And Player 1's deck is Electroshock (AW 159)
      Then Player 1's deck is illegal because of color

    Scenario: Setup adds Yellow
      Given Player 1 has Asajj Ventress (RES 87)
      Then Asajj Ventress is not Yellow
      When the game is set up
      And the Asajj Ventress die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Asajj Ventress is Blue and Yellow

    Scenario: Melee and a blank deal 1 past the wanted man's shield
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Han Solo
      And Han Solo has 1 shield
      And the Rey die shows 1 melee
      When Player 1 takes the power action on Asajj Ventress, choosing the Asajj Ventress die and the Rey die, then Han Solo
      And the Asajj Ventress die rolls 2 melee
      And the Rey die rolls blank
      Then Han Solo has 1 damage and 1 shield
      But Player 1 could not have chosen the Asajj Ventress die and the Rey die, then Rey for Asajj Ventress

    Scenario: Melee and a melee modifier are one symbol, and deal nothing
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      And the Rey die shows 1 resource
      When Player 1 takes the power action on Asajj Ventress
      And the Asajj Ventress die rolls 1 melee
      And the Rey die rolls +2 melee
      Then the Rey die shows +2 melee
      And Rey has 0 damage

    Scenario: A lone die is rerolled, and deals nothing
      Given Player 1 has Asajj Ventress (RES 87)
      And the Asajj Ventress die shows blank
      And Player 2 has Rey (AW 38)
      And Wanted (CONV 143) is attached to Rey
      When Player 1 takes the power action on Asajj Ventress
      And the Asajj Ventress die rolls 1 melee
      Then the Asajj Ventress die shows 1 melee
      And Rey has 0 damage

  @id:card.count-dooku-res88
  Rule: Count Dooku takes four Blue upgrades from either side, and his special turns any die
    Turning a villain die makes [[RES 88]] discard 2 cards at random from a hand. Any other die
    makes him deal 2 damage, and in our reading so does having none to turn. He has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Two hero and two villain Blue upgrades are legal
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is 2 copies of Jedi Robes (AW 40), 2 copies of Force Choke (AW 13) and Lightsaber (AW 59)
      Then Player 1's deck is legal apart from its size

    Scenario: A fifth is not
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is 2 copies of Jedi Robes (AW 40), 2 copies of Force Choke (AW 13) and Immobilize (AW 14)
      Then Player 1's deck is illegal because of affiliation

    Scenario: Nor is a Blue villain event, or a Gray villain upgrade
      Given Player 1 has Count Dooku (RES 88)
      And Player 1's deck is Enrage (AW 81)
      And Player 2 has Count Dooku (RES 88)
      And Player 2's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: Block removes only one of his dice
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Count Dooku (RES 88)
      And the first Count Dooku die shows 2 melee
      And the second Count Dooku die shows 3 melee
      When Player 1 plays Block, choosing the second Count Dooku die
      Then the first Count Dooku die shows 2 melee
      And Player 2's pool has 1 die

    Scenario: Turning Vader's die discards two cards
      Given Player 1 has Count Dooku (RES 88)
      And the Count Dooku die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Count Dooku die, choosing the Darth Vader die, then blank, then Player 2
      And Dodge and Aim are picked at random
      Then the Darth Vader die shows blank
      And Player 2 holds only Block
      And Darth Vader has 0 damage

    Scenario: Turning his own neutral die deals 2 damage
      Given Player 1 has elite Count Dooku (RES 88)
      And the first Count Dooku die shows special
      And the second Count Dooku die shows 1 discard
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the first Count Dooku die, choosing the second Count Dooku die, then 3 melee, then Darth Vader
      Then the second Count Dooku die shows 3 melee
      And Darth Vader has 2 damage
      And Player 2 holds only Dodge

    @house
    Scenario: With no die to turn, none was a villain's, so he deals 2 damage
      Given Player 1 has Count Dooku (RES 88)
      And the Count Dooku die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Count Dooku die on Darth Vader
      Then Darth Vader has 2 damage
