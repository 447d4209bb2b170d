Feature: Galactic Struggle characters
  What the characters of Galactic Struggle do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.palpatine-gs1
  Rule: Palpatine's special counts support dice in his pool, or plays a support for 2 less
    [[GS 1]] counts dice and not cards, whatever they show, and they stay in the pool. A
    [[dice.share-card-traits|mod's die is an upgrade die]]. The discount is
    [[choose-target.must-be-valid|for a support only]].

    Background:
      Given Player 1 has Palpatine (GS 1)
      And the Palpatine die shows special

    Scenario: Two rolled supports deal 2, and no other die adds to it
      Given Player 1 has First Order TIE Fighter (AW 6), Dark Trooper (HS 21) and AT-ST (AW 5)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      And the First Order TIE Fighter die shows blank
      And the Dark Trooper die shows 3 ranged
      And the Dorsal Turret die shows 1 ranged
      And Player 2 has Han Solo (AW 46) and Black One (AW 32)
      And the Black One die shows 2 ranged
      When Player 1 resolves the Palpatine die, choosing the first option (damage), then Han Solo
      Then Han Solo has 2 damage
      And Player 1's pool has 3 dice

    Scenario: A support that costs 3 is played for 1, and no damage is dealt
      Given Player 1 has Dark Trooper (HS 21)
      And the Dark Trooper die shows blank
      And Player 1 holds First Order TIE Fighter (AW 6), Drudge Work (AW 76) and Hunting Rifle (LEG 73)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Palpatine die, choosing the second option (support), then First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And Player 1 has 1 resource
      And Han Solo has 0 damage
      But Player 1 could not have chosen the second option, then Hunting Rifle, then Palpatine for Palpatine

    Scenario: A support that is still too dear stays in hand
      Given Player 1 holds First Order TIE Fighter (AW 6)
      When Player 1 resolves the Palpatine die, choosing the second option (support)
      Then Player 1 holds only First Order TIE Fighter
      And the Palpatine die is on its card

  @id:card.imperial-navy-squad-leader-gs2
  Rule: The Imperial Navy Squad Leader can bring one vehicle along when it activates
    [[GS 2]] has [[piloting.activate-vehicle|Piloting]], which works with a vehicle of any
    color but [[choose-target.must-be-valid|with no other support]].

    Scenario: One action rolls the leader and a Gray ship
      Given Player 1 has Imperial Navy Squad Leader (GS 2), Z-95 Headhunter (EaW 56), First Order TIE Fighter (AW 6) and Dark Trooper (HS 21)
      When Player 1 activates Imperial Navy Squad Leader
      And Player 1 uses Piloting on Imperial Navy Squad Leader, choosing Z-95 Headhunter
      Then Imperial Navy Squad Leader is piloting Z-95 Headhunter
      And the Z-95 Headhunter die is in Player 1's pool
      And First Order TIE Fighter is ready
      But Player 1 could not have used Piloting on Imperial Navy Squad Leader, choosing Dark Trooper

  @id:card.lando-calrissian-gs19
  Rule: Lando Calrissian starts with his own set's Millennium Falcon in play
    [[GS 19]] [[choose-target.must-be-valid|can find]] [[card-titles.specific-printing|only]]
    [[GS 21]], which the discount makes free. It leaves the deck before you
    [[setup.draw-five|draw]], so you still start with five cards and 2 resources.

    Scenario: The Falcon is in play, and the deck is shuffled again before the draw
      Given Player 1 has Lando Calrissian (GS 19)
      And Player 1's deck is 6 copies of Take Cover (AW 157), Dodge (AW 155), Block (AW 153) and Millennium Falcon (GS 21)
      When the game is set up
      And Player 1's deck is shuffled to Dodge
      And Player 1 chooses Millennium Falcon for Lando Calrissian
      And Player 1's deck is shuffled to Block
      And the Lando Calrissian die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Millennium Falcon is in play
      And Player 1 holds 5 cards
      And Player 1 holds Dodge and Block
      And Player 1's deck has 3 cards
      And Player 1 has 2 resources

    Scenario: The Awakenings Falcon cannot be found
      Given Player 1 has Lando Calrissian (GS 19)
      And Player 1's deck is Millennium Falcon (AW 49), Millennium Falcon (GS 21) and 6 copies of Take Cover (AW 157)
      When the game is set up
      And Player 1 chooses Millennium Falcon (GS 21) for Lando Calrissian
      And the Lando Calrissian die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Millennium Falcon (GS 21) is in play
      But Player 1 could not have chosen Millennium Falcon (AW 49) for Lando Calrissian

    Scenario: He may search and find nothing
      Given Player 1 has Lando Calrissian (GS 19)
      And Player 1's deck starts with Millennium Falcon (GS 21)
      When the game is set up
      And Player 1 uses Lando Calrissian, choosing nothing
      And the Lando Calrissian die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds Millennium Falcon

    Scenario: He may leave the Falcon to be drawn
      Given Player 1 has Lando Calrissian (GS 19)
      And Player 1's deck starts with Millennium Falcon (GS 21)
      When the game is set up
      And Player 1 declines Lando Calrissian
      And the Lando Calrissian die rolls 2 indirect
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 holds Millennium Falcon

  @id:card.nien-nunb-gs20
  Rule: Nien Nunb rerolls a pilot's die when he boards, and not the vehicle's
    The reroll on [[GS 20]] follows his own [[piloting.activate-vehicle|Piloting]], even of an
    [[piloting.exhausted-vehicle|exhausted vehicle]]. It takes
    [[choose-target.must-be-valid|one pilot die of yours]], which may be the one he just
    rolled.

    Background:
      Given Player 1 has Nien Nunb (GS 20), Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)

    Scenario: He boards and rerolls his own blank
      Given the Rebel Pilot die shows 1 shield
      And Player 2 has Imperial Navy Squad Leader (GS 2)
      And the Imperial Navy Squad Leader die shows 2 ranged
      When Player 1 activates Nien Nunb
      And the Nien Nunb die rolls blank
      And Player 1 uses Piloting on Nien Nunb, choosing Z-95 Headhunter
      And Player 1 uses Nien Nunb, choosing the Nien Nunb die
      And the Nien Nunb die rolls 2 ranged
      Then Nien Nunb is piloting Z-95 Headhunter
      And the Z-95 Headhunter die is in Player 1's pool
      And the Nien Nunb die shows 2 ranged
      But Player 1 could not have used Nien Nunb, choosing the Z-95 Headhunter die
      And Player 1 could not have used Nien Nunb, choosing the Imperial Navy Squad Leader die

    Scenario: He boards an exhausted ship and rerolls another pilot's die
      Given Z-95 Headhunter is exhausted
      And the Rebel Pilot die shows blank
      When Player 1 activates Nien Nunb
      And Player 1 uses Piloting on Nien Nunb, choosing Z-95 Headhunter
      And Player 1 uses Nien Nunb, choosing the Rebel Pilot die
      And the Rebel Pilot die rolls 2 ranged
      Then the Rebel Pilot die shows 2 ranged

    Scenario: There is no reroll when he stays on the ground and another pilot boards
      When Player 1 activates Nien Nunb
      And the Nien Nunb die rolls 1 shield
      And Player 1 declines Piloting on Nien Nunb
      And Player 2 passes
      And Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Z-95 Headhunter
      Then the Nien Nunb die shows 1 shield
      And Nien Nunb is piloting nothing
