Feature: Convergence cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.mind-extraction-conv5
  Rule: The victim of Mind Extraction can exhaust to be rid of it
    The action on [[CONV 5]] is for the attached character's player, and rolls no dice.

    Scenario: Luke gives up his activation
      Given Player 2 has Luke Skywalker (AW 35)
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Luke Skywalker is exhausted
      And Mind Extraction is in Player 1's discard pile

    Scenario: A Luke who is already exhausted has nothing to give up
      Given Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker is exhausted
      And Mind Extraction (CONV 5) is attached to Luke Skywalker
      When Player 2 takes the action on Mind Extraction
      Then Mind Extraction is attached to Luke Skywalker

  @id:card.force-storm-conv14
  Rule: Force Storm holds resources only while it is in play
    Resolved from the discard pile, the special on [[CONV 14]] has none to count.

    Scenario: Poe gets no damage out of it, even as printed
      Given Player 1 has Poe Dameron (AW 29)
      And the Poe Dameron die shows special
      And Player 1 holds Force Storm (CONV 14)
      And Force Storm is played as printed
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Poe Dameron die, choosing Force Storm, then special
      And Player 1 chooses Rey for the Force Storm die
      Then Force Storm is in Player 1's discard pile
      And Rey has 0 damage

    Scenario: In play, it adds to the resources from earlier rounds
      Given Player 1 has Darth Vader (AW 10)
      And Force Storm (CONV 14) is attached to Darth Vader
      And Force Storm has 2 resources
      And the Force Storm die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Force Storm die, choosing Rey
      Then Rey has 3 damage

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

  @id:card.watto-conv38
  Rule: Watto bets 1 resource on a reroll to win 2
    You name a symbol for the power action on [[CONV 38]], then reroll any die.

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

  @id:card.barter-with-blood-conv41
  Rule: Only the highest bidder on Barter With Blood bleeds and plays a card free
    A lower bid on [[CONV 41]] costs nothing and wins nothing. There is no highest allowed
    bid. Tied bidders are dealt their damage together, and if both teams fall we give the game
    to the battlefield's controller.

    Scenario: Three damage buys an AT-ST
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Barter With Blood, choosing 3, then AT-ST
      And Player 2 chooses 2 for Barter With Blood
      Then AT-ST is in play
      And Jango Fett has 3 damage
      And Rey has 0 damage

    Scenario: Second Chance survives a bid of 100
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Second Chance (AW 137) is attached to Han Solo
      When Player 1 plays Barter With Blood, choosing 99
      And Player 2 chooses 100 for Barter With Blood
      Then Han Solo has 5 damage
      And Jango Fett has 0 damage

    @house
    Scenario: A tie that fells both teams goes to the battlefield's controller
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 controls the battlefield
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 10 for Barter With Blood
      Then Jango Fett and Han Solo are defeated
      And Player 1 wins

    Scenario: In a three-player game the others play on after a fatal bid
      Given there are 3 players
      And Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 0 for Barter With Blood
      And Player 3 chooses 0 for Barter With Blood
      Then Player 1 is eliminated
      And AT-ST is not in play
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

  @id:card.secrets-laid-bare-conv105
  Rule: Secrets Laid Bare shows three random cards each time its host activates
    The cards that [[CONV 105]] reveals [[reveal.shown-to-all|stay in the hand]] of the host's player.

    Scenario: Three of four cards are shown
      Given Player 2 has Rey (AW 38)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 2 activates Rey
      And Dodge, Block and Flank are picked at random
      Then Player 1 was shown Dodge, Block and Flank
      And Player 1 was not shown Aim
      And Player 2 holds 4 cards

    Scenario: A teammate's activation shows nothing
      Given Player 2 has Rey (AW 38) and Finn (AW 45)
      And Secrets Laid Bare (CONV 105) is attached to Rey
      And Player 2 holds Dodge (AW 155)
      When Player 2 activates Finn
      Then Player 1 was not shown Dodge

  @id:card.twin-strike-conv111
  Rule: Twin Strike resolves up to two melee dice as unblockable
    [[CONV 111]] takes the character dice of your Blue characters.

    Scenario: Both of Luke's dice go past the shields
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 1 holds Twin Strike (CONV 111)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 plays Twin Strike, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 chooses Darth Vader for the first Luke Skywalker die
      And Player 1 chooses Darth Vader for the second Luke Skywalker die
      Then Darth Vader has 5 damage and 2 shields

  @id:card.lightsaber-mastery-conv114
  Rule: Lightsaber Mastery leaves alone the moves set aside for another card
    The limit of two on [[CONV 114]] counts only the moves brought for it. A list that also
    sets moves aside for [[FA 65]] says which ones are under the plot.

    Scenario: One move is under the plot and two wait for Form Drills
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) is under Lightsaber Mastery
      And Player 1's deck starts with Form Drills (FA 65)
      And Player 1 brings Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      When the game is set up
      And the Luke Skywalker die rolls 3 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Twin Strike is under Lightsaber Mastery
      And Circle of Shelter and Finishing Strike are set aside

    Scenario: Five moves are legal when only two are for the plot
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) and Circle of Shelter (CONV 107) are under Lightsaber Mastery
      And Player 1's deck is Form Drills (FA 65)
      And Player 1 brings Twin Strike (CONV 111), Circle of Shelter (CONV 107) and Finishing Strike (EoD 176)
      Then Player 1's kit is legal

    Scenario: Two copies of one move cannot both go under it
      Given Player 1 has Luke Skywalker (AW 35) and Lightsaber Mastery (CONV 114)
      And 2 copies of Twin Strike (CONV 111) are under Lightsaber Mastery
      Then Player 1's kit is illegal because of restriction

  @id:card.soresu-mastery-conv119
  Rule: Soresu Mastery's special removes a damage die and gives a shield
    [[CONV 119]] also lets [[CONV 107]] leave its bearer's die in the pool.

    Scenario: The special parries Vader
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Soresu Mastery die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Soresu Mastery die, choosing the Darth Vader die, then Luke Skywalker
      Then the Darth Vader die is on its card
      And Luke Skywalker has 1 shield

    Scenario: Circle of Shelter keeps a master's die
      Given Player 1 has Luke Skywalker (AW 35)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And the Luke Skywalker die shows 3 melee

  @id:card.enfys-nest-conv141
  Rule: Enfys Nest resolves up to three scoundrel dice for free
    The dice for the power action on [[CONV 141]] must share a symbol.

    Scenario: Two costly sides are resolved with no resources
      Given Player 1 has elite Enfys Nest (CONV 141)
      And the first Enfys Nest die shows 2 melee costing 1
      And the second Enfys Nest die shows 3 melee costing 1
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Enfys Nest, choosing the first Enfys Nest die and the second Enfys Nest die
      And Player 1 chooses Rey for the first Enfys Nest die
      And Player 1 chooses Rey for the second Enfys Nest die
      Then Rey has 5 damage

  @id:card.enfys-nests-marauder-conv142
  Rule: Enfys Nest's Marauder may deal 1 indirect damage after a side with a cost
    [[CONV 142]] does this for any symbol, and never for a side that shows no cost.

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

  @id:card.wanted-conv143
  Rule: Wanted pays 2 resources when its host is defeated
    [[CONV 143]] pays the player who played it.

    Scenario: Jango collects on the Padawan
      Given Player 1 has Jango Fett (AW 21)
      And the Jango Fett die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Jango Fett die on Padawan
      And Player 1 uses Wanted
      Then Player 1 has 2 resources
