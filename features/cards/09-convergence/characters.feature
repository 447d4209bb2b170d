Feature: Convergence characters
  What the characters of Convergence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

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
