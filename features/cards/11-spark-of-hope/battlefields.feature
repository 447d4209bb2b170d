Feature: Spark of Hope battlefields
  What the battlefields of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.canto-casino-soh157
  Rule: Canto Casino pays for equal values, and two blanks hit the jackpot
    Its [[battlefields.in-controllers-area|controller]] may use [[SoH 157]]
    [[power-action.once-per-round|once a round]], on dice in any pools. Matching symbols add to
    the prize only when the values match, and
    [[value.blank-and-special-zero|blanks are worth 0]]. Fewer than two dice
    [[then.needs-full-resolution|win nothing]].
    The opponent cannot [[card-action.follow-text|use the action]].

    Background:
      Given the battlefield is Canto Casino (SoH 157)
      And Player 1 has Finn (AW 45)
      And the Finn die shows 1 shield
      And Player 2 has Han Solo (AW 46)

    Scenario Outline: <mine> and <theirs> leave <total> resources out of 2
      Given Player 1 has 2 resources
      And the Han Solo die shows 1 resource
      When Player 1 takes the power action on Canto Casino, choosing the Finn die and the Han Solo die
      And the Finn die rolls <mine>
      And the Han Solo die rolls <theirs>
      Then Player 1 has <total> resources
      And the Finn die shows <mine>
      And the Han Solo die shows <theirs>

      Examples:
        | mine     | theirs    | total |
        | 1 ranged | 2 ranged  | 1     |
        | 2 ranged | 2 disrupt | 3     |
        | 2 ranged | 2 ranged  | 4     |
        | blank    | blank     | 4     |

    Scenario: One bet a round, and only for the controller
      Given Player 1 has 2 resources
      And Player 2 has 1 resource
      And the Han Solo die shows 1 resource
      When Player 1 takes the power action on Canto Casino, choosing the Finn die and the Han Solo die
      Then Player 2 cannot take the power action on Canto Casino
      When Player 2 passes
      Then Player 1 cannot take the power action on Canto Casino

    Scenario: With no stake the dice stay as they are
      Given the Han Solo die shows 1 resource
      When Player 1 takes the power action on Canto Casino
      Then the Finn die shows 1 shield
      And Player 1 has 0 resources

    Scenario: A lone die has nothing to match
      Given Player 1 has 1 resource
      When Player 1 takes the power action on Canto Casino
      Then Player 1 has 0 resources

  @id:card.jabbas-palace-soh158
  Rule: Jabba's Palace pays anyone who claims it, and a bounty hunter adds a fine
    The resource from [[SoH 158]] comes from the supply. The opponent's loss is a separate
    [[abilities.may-is-optional|option]] that needs
    [[spotting.not-opponents|a bounty hunter of your own]].

    Background:
      Given the battlefield is Jabba's Palace (SoH 158)
      And Player 2 has Jango Fett (AW 21)
      And Player 2 has 2 resources

    Scenario: With a bounty hunter, you gain 1 and the opponent loses 1
      Given Player 1 has Ketsu Onyo (RIV 3)
      When Player 1 claims the battlefield
      And Player 1 uses Jabba's Palace
      And Player 1 uses Jabba's Palace
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: The fine can be waived
      Given Player 1 has Ketsu Onyo (RIV 3)
      When Player 1 claims the battlefield
      And Player 1 uses Jabba's Palace
      And Player 1 declines Jabba's Palace
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

    Scenario: Without one, you only gain
      Given Player 1 has Finn (AW 45)
      When Player 1 claims the battlefield
      And Player 1 uses Jabba's Palace
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

  @id:card.nightsister-lair-soh159
  Rule: Nightsister Lair pays its controller for the round's first downgrade only
    [[SoH 159]] [[edge.battlefield-ability-follows-control|serves whoever controls it]].
    Turning the resource down does not save it for a later downgrade, which
    [[triggered.condition|is not the first]].

    Background:
      Given the battlefield is Nightsister Lair (SoH 159)
      And Player 1 has Finn (AW 45)
      And Player 1 holds 2 copies of Wanted (CONV 143) and Death Mark (CONV 39)
      And Player 2 has Darth Vader (AW 10)

    Scenario: The first downgrade of each round pays, and the second does not
      When Player 1 plays the first Wanted on Darth Vader
      And Player 1 uses Nightsister Lair
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays the second Wanted on Darth Vader
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays Death Mark on Darth Vader
      And Player 1 uses Nightsister Lair
      Then it is round 2
      And Player 1 has 4 resources

    Scenario: An upgrade does not pay, and a declined offer is not repeated
      Given Player 1 holds Hunker Down (AW 164)
      When Player 1 plays Hunker Down on Finn
      And Player 2 passes
      And Player 1 plays the first Wanted on Darth Vader
      And Player 1 declines Nightsister Lair
      And Player 2 passes
      And Player 1 plays Death Mark on Darth Vader
      Then Player 1 has 0 resources

    Scenario: A downgrade played without the battlefield pays nobody
      Given Player 2 controls the battlefield
      When Player 1 plays Death Mark on Darth Vader
      Then Player 1 has 0 resources
      And Player 2 has 0 resources

  @id:card.snokes-throne-room-soh160
  Rule: Snoke's Throne Room gives a shield for a hero and strips one for a villain
    A mixed team gets both halves of [[SoH 160]], and
    [[spotting.not-opponents|the opposing team]] earns you neither. The shield that is stripped
    [[choose-target.must-be-valid|must be an opponent's]], and it does not move to you.

    Background:
      Given the battlefield is Snoke's Throne Room (SoH 160)
      And Player 2 has Han Solo (AW 46) and Nightsister (AW 12)
      And Han Solo has 2 shields
      And Nightsister has 1 shield

    Scenario: A hero team gains a shield and strips none
      Given Player 1 has Rey (AW 38)
      When Player 1 claims the battlefield, choosing Rey
      Then Rey has 1 shield
      And Han Solo has 2 shields
      And Nightsister has 1 shield

    Scenario: A villain team strips a shield and gains none
      Given Player 1 has Kylo Ren (AW 11)
      And Kylo Ren has 1 shield
      When Player 1 claims the battlefield, choosing Han Solo
      Then Han Solo has 1 shield
      And Kylo Ren has 1 shield
      But Player 1 could not have chosen Kylo Ren for Snoke's Throne Room

    Scenario: Rey and Kylo Ren together do both
      Given Player 1 has Rey (AW 38) and Kylo Ren (AW 11)
      When Player 1 claims the battlefield, choosing Kylo Ren, then Nightsister
      Then Kylo Ren has 1 shield
      And Nightsister has 0 shields
