Feature: Way of the Force plots
  What the plots of Way of the Force do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.blockade-wotf29
  Rule: Blockade costs the opponent one of their two starting resources, and no later income
    [[WotF 29]] [[setup.after-setup-abilities|waits until]] the players have
    [[setup.two-resources|their resources]]. The resource is lost and not taken, so you gain
    nothing.

    Scenario: The opponent starts with 1 resource, and gains the usual 2 in upkeep
      Given Player 1 has General Veers (AW 4) and Blockade (WotF 29)
      And Player 1 brings Command Center (AW 165)
      And Player 2 has Rey (AW 38)
      When the game is set up
      And the General Veers die rolls 1 resource
      And the Rey die rolls blank
      And Player 1 chooses Command Center for the battlefield
      Then Player 1 has 2 resources
      And Player 2 has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then Player 2 has 3 resources

  @id:card.long-term-plan-wotf81
  Rule: Long-Term Plan keeps its resources when it raises a die
    Each use of [[WotF 81]] either adds a resource
    [[supply.tokens-come-and-go|from the supply]] or resolves
    [[choose-target.must-be-valid|a die of yours]]. It exhausts either way, so you get one or
    the other until it [[upkeep.ready|readies]].

    Scenario: A resource placed in one round adds 1 in the next
      Given Player 1 has Leia Organa (AW 28) and Long-Term Plan (WotF 81)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 takes the action on Long-Term Plan, choosing the first option (place a resource)
      Then Long-Term Plan has 1 resource
      And Long-Term Plan is exhausted
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Leia Organa
      And the Leia Organa die rolls 1 ranged
      And Player 2 passes
      And Player 1 takes the action on Long-Term Plan, choosing the second option (resolve), then the Leia Organa die
      And Player 1 chooses Kylo Ren for the Leia Organa die
      Then Kylo Ren has 2 damage

    Scenario: Three resources add 3 and stay on the plot
      Given Player 1 has Leia Organa (AW 28) and Long-Term Plan (WotF 81)
      And Long-Term Plan has 3 resources
      And the Leia Organa die shows 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 resource
      When Player 1 takes the action on Long-Term Plan, choosing the second option (resolve), then the Leia Organa die
      Then Player 1 has 4 resources
      And Long-Term Plan has 3 resources
      And Long-Term Plan is exhausted
      But Player 1 could not have chosen the second option, then the Kylo Ren die for Long-Term Plan

    Scenario: An exhausted plan gets no further resource
      Given Player 1 has Leia Organa (AW 28) and Long-Term Plan (WotF 81)
      And Long-Term Plan has 1 resource
      And Long-Term Plan is exhausted
      When Player 1 takes the action on Long-Term Plan
      Then Long-Term Plan has 1 resource

  @id:card.built-to-last-wotf115
  Rule: Built to Last refunds a resource only after the unique upgrade is paid for
    The resource from [[WotF 115]] [[after-abilities.follow-trigger|comes too late]] to help
    you [[play-card.cannot-afford|afford]] the card. Your unique upgrades have
    [[redeploy.move-on-defeat|Redeploy]] whether the plot is ready or exhausted.

    Scenario: A unique staff gains a resource, and a common rifle does not
      Given Player 1 has Luke Skywalker (AW 35) and Built to Last (WotF 115)
      And Player 1 holds Hunting Rifle (LEG 73) and Rey's Staff (AW 44)
      And Player 1 has 3 resources
      When Player 1 plays Hunting Rifle on Luke Skywalker
      Then Built to Last is ready
      When Player 2 passes
      And Player 1 plays Rey's Staff on Luke Skywalker
      And Player 1 uses Built to Last
      Then Player 1 has 1 resource
      And Built to Last is exhausted

    Scenario: One resource does not buy the staff
      Given Player 1 has Luke Skywalker (AW 35) and Built to Last (WotF 115)
      And Player 1 holds Rey's Staff (AW 44)
      And Player 1 has 1 resource
      Then Player 1 cannot play Rey's Staff on Luke Skywalker

    Scenario: The staff outlasts its bearer and the rifle is lost
      Given Player 1 has Padawan (AW 36), Luke Skywalker (AW 35) and Built to Last (WotF 115)
      And Built to Last is exhausted
      And Rey's Staff (AW 44) and Hunting Rifle (LEG 73) are attached to Padawan
      And Padawan has 6 damage
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 2 resolves the Kylo Ren die on Padawan
      And Player 1 uses Redeploy on Rey's Staff
      Then Rey's Staff is attached to Luke Skywalker
      And Hunting Rifle is in Player 1's discard pile

    Scenario: An opponent's unique upgrade gets neither benefit
      Given Player 1 has Luke Skywalker (AW 35) and Built to Last (WotF 115)
      And Player 2 has Kylo Ren (AW 11)
      And Player 2 holds Kylo Ren's Lightsaber (AW 15)
      And Player 2 has 3 resources
      When Player 2 plays Kylo Ren's Lightsaber on Kylo Ren
      Then Kylo Ren's Lightsaber does not have Redeploy
      And Built to Last is ready
      And Player 1 has 0 resources

  @id:card.home-turf-advantage-wotf127
  Rule: Home Turf Advantage has you bring two battlefields
    With [[WotF 127]] the second battlefield is required, not optional. If setup settles on yours,
    you say which, and the other
    [[ruling.home-turf-advantage-wotf127.extra-battlefield-available|can be switched in]] later.

    Scenario: Two battlefields are legal
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      Then Player 1's kit is legal

    Scenario: The opponent picks your side of the table, and you pick the battlefield
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      And Player 2 has Darth Vader (AW 10)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And Player 2 chooses Command Center for the battlefield
      And Player 1 chooses Echo Base for Home Turf Advantage
      Then the battlefield is Echo Base
      And Command Center is set aside

    Scenario: One is too few
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166)
      Then Player 1's kit is illegal because of battlefields

  @id:card.calling-in-favors-wotf138
  Rule: Calling in Favors takes 2 off once you are down to one character
    [[WotF 138]] counts the characters still in play, not those you began with. It works
    [[play-card.apply-modifiers|before you pay]], so it can bring an event
    [[play-card.discounts-count|within reach]]. Cheaper events and other card types get no
    offer.

    Scenario: With two characters, Reversal costs 2
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Calling in Favors (WotF 138)
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 2 resources
      When Player 1 plays Reversal
      And Player 1 uses Calling in Favors
      Then Player 1 has 0 resources
      And Calling in Favors is exhausted
      And Reversal is in Player 1's discard pile

    Scenario: With one survivor, Reversal costs 1
      Given Player 1 has Han Solo (AW 46) and Calling in Favors (WotF 138)
      And Player 1's Padawan (AW 36) is defeated
      And Player 1 holds Reversal (AW 160)
      And Player 1 has 3 resources
      When Player 1 plays Reversal
      And Player 1 uses Calling in Favors
      Then Player 1 has 2 resources

    Scenario: No favor covers a cheap event, a support or the opponent's event
      Given Player 1 has Han Solo (AW 46) and Calling in Favors (WotF 138)
      And Player 1 holds Dodge (AW 155) and Black Market (AW 64)
      And Player 1 has 5 resources
      And Player 2 holds Reversal (AW 160)
      And Player 2 has 3 resources
      When Player 1 plays Dodge
      And Player 2 plays Reversal
      And Player 1 plays Black Market
      Then Player 1 has 0 resources
      And Player 2 has 0 resources
      And Calling in Favors is ready

  @id:card.boonta-eve-classic-wotf155
  Rule: The first podracer to reach 4 resources ends the Boonta Eve Classic for everyone
    [[self-reference.copies-any-type|Every copy]] of [[WotF 155]] is set aside, but only the
    winner gains resources. Each podracer keeps its own count, and the tokens stay on it. Other
    vehicles [[triggered.condition|do not race]]. An ability that is already waiting
    [[triggered.independent-of-source|still resolves]] once the plot has gone.

    Scenario: The fourth resource wins the race and sets both plots aside
      Given Player 1 has Han Solo (AW 46), Podracer (WotF 153) and Boonta Eve Classic (WotF 155)
      And Podracer has 3 resources
      And the Podracer die shows 1 disrupt
      And Player 2 has Kylo Ren (AW 11) and Boonta Eve Classic (WotF 155)
      When Player 1 resolves the Podracer die
      And Player 1 uses Player 1's Boonta Eve Classic
      Then Player 1 has 4 resources
      And Player 2 has 0 resources
      And Podracer has 4 resources
      And Player 1's Boonta Eve Classic and Player 2's Boonta Eve Classic are set aside

    Scenario: Two podracers that one event resolves both collect the prize
      Given Player 1 has Han Solo (AW 46), 2 copies of Podracer (WotF 153) and Boonta Eve Classic (WotF 155)
      And the first Podracer has 3 resources
      And the second Podracer has 3 resources
      And the first Podracer die shows 1 disrupt
      And the second Podracer die shows 1 disrupt
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      When Player 1 plays All In, choosing the first Podracer die and the second Podracer die
      And Player 1 uses Boonta Eve Classic
      And Player 1 uses Boonta Eve Classic
      Then the second Podracer has 4 resources
      And Player 1 has 8 resources
      And Boonta Eve Classic is set aside

    Scenario: Three on one podracer and two on another win nothing
      Given Player 1 has Han Solo (AW 46), 2 copies of Podracer (WotF 153) and Boonta Eve Classic (WotF 155)
      And the first Podracer has 2 resources
      And the second Podracer has 2 resources
      And the first Podracer die shows 1 disrupt
      When Player 1 resolves the first Podracer die
      And Player 1 uses Boonta Eve Classic
      Then the first Podracer has 3 resources
      And the second Podracer has 2 resources
      And Player 1 has 0 resources
      And Boonta Eve Classic is in play

    Scenario: Your starfighter and their podracer are not in your race
      Given Player 1 has Han Solo (AW 46), Black One (AW 32) and Boonta Eve Classic (WotF 155)
      And the Black One die shows 1 disrupt
      And Player 2 has Podracer (WotF 153)
      And the Podracer die shows 1 disrupt
      When Player 1 resolves the Black One die
      And Player 2 resolves the Podracer die
      Then Black One has 0 resources
      And Podracer has 0 resources
