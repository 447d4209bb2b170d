Feature: Unlikely Heroes plots
  What the plots of Unlikely Heroes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.crucial-intel-uh25
  Rule: Crucial Intel trades 3 tokens for 2 actions
    The power action on [[UH 25]] spends the resources on the plot. It gains one for each card
    that a card effect discards from an opponent's hand, but none for a discard side. Each
    leader on the team costs 1 point less.

    Scenario: Three tokens buy two extra actions
      Given Player 1 has Captain Phasma (AW 1) and Crucial Intel (UH 25)
      And Crucial Intel has 3 resources
      When Player 1 takes the power action on Crucial Intel
      Then Player 1 has 2 extra actions
      And Crucial Intel has 0 resources

    Scenario: Two resources stay on it and buy no action
      Given Player 1 has Crucial Intel (UH 25)
      And Crucial Intel has 2 resources
      When Player 1 takes the power action on Crucial Intel
      Then Crucial Intel has 2 resources
      And it is Player 2's turn

    Scenario: Two leaders bring 32 points down to 30
      Given Player 1 has Darth Vader (AW 10), elite General Veers (AW 4) and Crucial Intel (UH 25)
      Then Player 1's team is legal

    Scenario: Vader's ability earns a token, and a discard side does not
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and Crucial Intel (UH 25)
      And the Nightsister die shows 1 discard
      And Player 2 holds 2 cards
      When Player 1 resolves the Nightsister die
      Then Crucial Intel has 0 resources
      When Player 2 passes
      And Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      Then Player 2 holds 0 cards
      And Crucial Intel has 1 resource

  @id:card.hunt-and-eliminate-uh39
  Rule: Hunt And Eliminate costs an opponent a card when you damage a character with a bounty
    [[UH 39]] is for a team of nothing but unique bounty hunters. It must exhaust if it can, and
    the opponent picks the card. Damage that shields block
    [[taking-damage.blocked-still-dealt|was still dealt]].

    Scenario: Two unique bounty hunters may bring it
      Given Player 1 has Jango Fett (AW 21), Greedo (LEG 21) and Hunt And Eliminate (UH 39)
      Then Player 1's team is legal

    Scenario: A unique character of another trade rules it out
      Given Player 1 has Jango Fett (AW 21), Bala-Tik (AW 19) and Hunt And Eliminate (UH 39)
      Then Player 1's team is illegal because of restriction

    Scenario: The first hit on the wanted man costs a card, and the second does not
      Given Player 1 has elite Jango Fett (AW 21) and Hunt And Eliminate (UH 39)
      And the first Jango Fett die shows 2 ranged
      And the second Jango Fett die shows 1 melee
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 2 shields
      And Wanted (CONV 143) is attached to Han Solo
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the first Jango Fett die on Han Solo
      And Player 2 chooses Block for Hunt And Eliminate
      Then Block is in Player 2's discard pile
      And Hunt And Eliminate is exhausted
      When Player 2 passes
      And Player 1 resolves the second Jango Fett die on Han Solo
      Then Player 2 holds only Dodge

    Scenario: A downgrade that is no bounty does not count, nor does a teammate's bounty
      Given Player 1 has Jango Fett (AW 21) and Hunt And Eliminate (UH 39)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Han Solo
      And Wounded (CONV 161) is attached to Rey
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Jango Fett die on Rey
      Then Player 2 holds only Dodge
      And Hunt And Eliminate is ready

    Scenario: A blow that defeats the character counts, though the bounty leaves with it
      Given Player 1 has Jango Fett (AW 21) and Hunt And Eliminate (UH 39)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Han Solo has 8 damage
      And Wanted (CONV 143) is attached to Han Solo
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Jango Fett die on Han Solo
      And Player 1 declines Wanted
      Then Han Solo is defeated
      And Dodge is in Player 2's discard pile

    Scenario: Damage that the opponent deals to their own character does not count
      Given Player 1 has Jango Fett (AW 21) and Hunt And Eliminate (UH 39)
      And Player 2 has Nightsister (AW 12)
      And Wanted (CONV 143) is attached to Nightsister
      And Player 2 holds Enrage (AW 81) and Dodge (AW 155)
      When Player 2 plays Enrage
      Then Nightsister has 1 damage
      And Player 2 holds only Dodge

  @id:card.unlikely-heroes-uh85
  Rule: Unlikely Heroes gives 2 more points to a team with no unique character
    [[UH 85]] has [[plots.negative-points|a negative point value]], and does nothing in play.

    Scenario: Four Hired Guns fit at 32 points
      Given Player 1 has 4 copies of Hired Gun (AW 47) and Unlikely Heroes (UH 85)
      Then Player 1's team is legal

    Scenario: A unique character at the same points rules it out
      Given Player 1 has 3 copies of Hired Gun (AW 47), Maz Kanata (SoR 45) and Unlikely Heroes (UH 85)
      Then Player 1's team is illegal because of restriction

  @id:card.path-to-mastery-uh92 @house
  Rule: Path To Mastery starts you with a Training upgrade, which you pay for less 1
    [[UH 92]] plays [[choose-target.must-be-valid|such an upgrade]]
    [[play-card.choose-host|on a character of yours]] with your starting resources, and
    [[play-restrictions.only|its restrictions apply]]. We read the plot as letting you
    [[set-aside.referenced|set aside]] any upgrade with that word in its title, because it names
    no single card.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Hired Gun (AW 47) and Path To Mastery (UH 92)

    Scenario: Ataru Training costs 1 and goes on the Blue character
      Given Player 1 brings Ataru Training (UH 94) and Lightsaber (AW 59)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Ataru Training, then Luke Skywalker for Path To Mastery
      Then Ataru Training is attached to Luke Skywalker
      And Player 1 has 1 resource
      And Path To Mastery is set aside
      But Player 1 could not have chosen Lightsaber, then Luke Skywalker for Path To Mastery
      And Player 1 could not have chosen Ataru Training, then Player 1's Hired Gun for Path To Mastery

    Scenario: A Training upgrade in the deck is out of reach
      Given Player 1's deck ends with Ataru Training (UH 94)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Ataru Training is in Player 1's deck
      And Player 1 has 2 resources

  @id:card.ace-pilots-uh97
  Rule: Ace Pilots cheapens unique pilots, and once makes a unique vehicle elite
    You set [[UH 97]] aside and pay the cost of [[choose-target.must-be-valid|such a vehicle]]
    again. The second die is [[elite.gains-set-aside-die|a spare that you brought]].

    Scenario: Two unique pilots bring 32 points down to 30
      Given Player 1 has elite Poe Dameron (AW 29), elite Wedge Antilles (HS 53) and Ace Pilots (UH 97)
      Then Player 1's team is legal

    Scenario: A non-unique pilot pays in full, so 32 points come down only to 31
      Given Player 1 has Poe Dameron (AW 29), 2 copies of Rebel Pilot (HS 52) and Ace Pilots (UH 97)
      Then Player 1's team is illegal because of points

    Scenario: Four resources make Black One elite
      Given Player 1 has Poe Dameron (AW 29), Black One (AW 32), Z-95 Headhunter (EaW 56) and Ace Pilots (UH 97)
      And Player 1 brings a Black One (AW 32) die
      And Player 1 has 5 resources
      When Player 1 takes the action on Ace Pilots, choosing Black One
      Then Black One is elite
      And Black One has 2 dice
      And Player 1 has 1 resource
      And Ace Pilots is set aside
      But Player 1 could not have chosen Z-95 Headhunter for Ace Pilots

    Scenario: Three resources buy nothing, and the plot stays
      Given Player 1 has Poe Dameron (AW 29), Black One (AW 32) and Ace Pilots (UH 97)
      And Player 1 brings a Black One (AW 32) die
      And Player 1 has 3 resources
      When Player 1 takes the action on Ace Pilots
      Then Black One has 1 die
      And Player 1 has 3 resources
      And Ace Pilots is in play

  @id:card.the-mission-that-never-ends-uh98
  Rule: The Mission That Never Ends cheapens troopers, and gives the first to fall a last roll
    [[UH 98]] must be set aside when one of your troopers is defeated.
    [[choose-target.must-be-valid|That character's own dice]] are rolled, and any that you do
    not resolve there and then are removed.

    Scenario: Four troopers bring 34 points down to 30
      Given Player 1 has 4 copies of Rebel Trooper (AW 30) and The Mission That Never Ends (UH 98)
      Then Player 1's team is legal

    Scenario: Three bring them down only to 31
      Given Player 1 has 3 copies of Rebel Trooper (AW 30), Hired Gun (AW 47) and The Mission That Never Ends (UH 98)
      Then Player 1's team is illegal because of points

    Scenario: Phasma fires one die and loses the blank, and her upgrade's die is not rolled
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has elite Captain Phasma (AW 1), Darth Vader (AW 10) and The Mission That Never Ends (UH 98)
      And Diplomatic Immunity (AW 50) is attached to Captain Phasma
      And Captain Phasma has 9 damage
      When Player 1 resolves the Han Solo die on Captain Phasma
      And the first Captain Phasma die rolls 2 ranged
      And the second Captain Phasma die rolls blank
      And Player 2 chooses the first Captain Phasma die for The Mission That Never Ends
      And Player 2 chooses Han Solo for the first Captain Phasma die
      Then Han Solo has 2 damage
      And The Mission That Never Ends is set aside
      And Player 2's pool is empty
      And the second Captain Phasma die is set aside
      But Player 2 could not have chosen the Diplomatic Immunity die for The Mission That Never Ends

    Scenario: A die that is declined cannot be kept for later
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2), Darth Vader (AW 10) and The Mission That Never Ends (UH 98)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Han Solo die on First Order Stormtrooper
      And the First Order Stormtrooper die rolls 1 resource
      And Player 2 chooses nothing for The Mission That Never Ends
      Then Player 2 has 0 resources
      And Player 2's pool is empty
      And The Mission That Never Ends is set aside

    Scenario: Neither an opposing trooper nor your own Sith sets it off
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Rebel Trooper has 5 damage
      And the Han Solo die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2), Darth Vader (AW 10) and The Mission That Never Ends (UH 98)
      And Darth Vader has 11 damage
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Han Solo die on Darth Vader
      And Player 2 resolves the First Order Stormtrooper die on Rebel Trooper
      Then Darth Vader and Rebel Trooper are defeated
      And The Mission That Never Ends is in play
