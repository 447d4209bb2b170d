Feature: Faltering Allegiances downgrades
  What the downgrades of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.extort-cooperation-fa25
  Rule: Extort Cooperation saves up its die's resources
    Resources from the die of [[FA 25]] go on the card, and its action does nothing until they
    reach the character's points.

    Scenario: Three resources are banked, which is too few
      Given Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Extort Cooperation (FA 25) is attached to Han Solo
      And the Extort Cooperation die shows 3 resource costing 1
      When Player 1 resolves the Extort Cooperation die
      And Player 2 activates Han Solo
      And Player 1 takes the action on Extort Cooperation
      Then Extort Cooperation has 3 resources
      And Player 1 has 0 resources
      And Player 2 controls Han Solo

    Scenario: Resources equal to Padawan's 8 points buy him
      Given Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Extort Cooperation (FA 25) is attached to Padawan
      And Extort Cooperation has 8 resources
      When Player 1 takes the action on Extort Cooperation
      Then Player 1 controls Padawan
      And Extort Cooperation is in Player 1's discard pile

  @id:card.burned-fa76
  Rule: Burned can be bought off for 2 resources, and otherwise keeps its host free of titles
    Either player may pay, and then [[FA 76]]
    [[replacement.original-never-happens|never arrives]] and discards nothing. Its second
    ability is [[ongoing-abilities.always-on|ongoing]], so a title played on that character
    later is lost too.

    Scenario: Vader loses his title and a later one, and keeps his weapon
      Given Player 1 holds Burned (FA 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Leia Organa (AW 28)
      And Jedi Rival (TPG 9) and Lightsaber (AW 59) are attached to Darth Vader
      And Medic (AF 67) is attached to Leia Organa
      And Player 2 holds Renowned (DoP 80)
      And Player 2 has 1 resource
      When Player 1 plays Burned on Darth Vader
      Then Jedi Rival is in Player 2's discard pile
      And Burned and Lightsaber are attached to Darth Vader
      And Medic is attached to Leia Organa
      When Player 2 plays Renowned on Darth Vader
      Then Renowned is in Player 2's discard pile

    Scenario: The opponent pays 2 and keeps the title
      Given Player 1 holds Burned (FA 76)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Jedi Rival (TPG 9) is attached to Darth Vader
      And Player 2 has 3 resources
      When Player 1 plays Burned on Darth Vader
      And Player 2 uses Burned
      Then Burned is in Player 1's discard pile
      And Jedi Rival is attached to Darth Vader
      And Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: Both players can afford it, and both decline
      Given Player 1 holds Burned (FA 76)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 2 resources
      When Player 1 plays Burned on Darth Vader
      And Player 1 declines Burned
      And Player 2 declines Burned
      Then Burned is attached to Darth Vader
      And Player 1 has 2 resources
      And Player 2 has 2 resources

  @id:card.tailed-fa77
  Rule: Tailed turns a die of its host, which the host's player picks
    After the host of [[FA 77]] activates, its player picks
    [[choose-target.must-be-valid|one of its character dice]]. You may turn that die if you
    [[spotting.not-opponents|spot an exhausted character of your own]], or else by discarding Tailed.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has elite Luke Skywalker (AW 35)
      And Lightsaber (AW 59) and Tailed (FA 77) are attached to Luke Skywalker

    Scenario: An exhausted Han turns the die and keeps Tailed
      Given Han Solo is exhausted
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is attached to Luke Skywalker
      But Player 2 could not have chosen the Lightsaber die for Tailed

    Scenario: With Han ready, spotting turns nothing
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the first option (spot)
      Then the second Luke Skywalker die shows 3 melee

    Scenario: Discarding Tailed turns it instead
      When Player 2 activates Luke Skywalker
      And the second Luke Skywalker die rolls 3 melee
      And Player 2 chooses the second Luke Skywalker die for Tailed
      And Player 1 uses Tailed, choosing the second option (discard), then 1 shield
      Then the second Luke Skywalker die shows 1 shield
      And Tailed is in Player 1's discard pile

  @id:card.restraining-bolt-fa87
  Rule: Restraining Bolt stops both players from turning a droid's dice, but not from rerolling them
    A focus or a card [[negative-effects.cannot-wins|leaves the die as it is]] under [[FA 87]].
    We read "droid" as describing [[modify.eligible-host|both kinds of host]], since one word
    stands before the pair.

    @house
    Scenario: It fits an opposing droid support, and no other support, character or side
      Given Player 1 has Han Solo (AW 46) and Medical Droid (TPG 26)
      And Player 1 holds Restraining Bolt (FA 87)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Dark Trooper (HS 21) and AT-ST (AW 5)
      Then Player 1 cannot play Restraining Bolt on Darth Vader
      And Player 1 cannot play Restraining Bolt on AT-ST
      And Player 1 cannot play Restraining Bolt on Medical Droid
      When Player 1 plays Restraining Bolt on Dark Trooper
      Then Restraining Bolt is attached to Dark Trooper

    Scenario: A bolted Battle Droid ignores a focus, and is rerolled instead
      Given Player 1 holds Restraining Bolt (FA 87)
      And Player 1 has 1 resource
      And Player 2 has Battle Droid (LEG 9) and Count Dooku (AW 9)
      And the Battle Droid die shows blank
      And the Count Dooku die shows 1 focus
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Restraining Bolt on Battle Droid
      And Player 2 resolves the Count Dooku die, choosing the Battle Droid die, then 1 ranged
      Then the Battle Droid die shows blank
      When Player 1 passes
      And Player 2 discards Dodge to reroll the Battle Droid die
      And the Battle Droid die rolls 1 ranged
      Then the Battle Droid die shows 1 ranged

    Scenario: Its own player cannot turn the die either, while another droid's turns freely
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Use The Force (AW 149)
      And Player 1 has 1 resource
      And Player 2 has Battle Droid (LEG 9) and Dark Trooper (HS 21)
      And Restraining Bolt (FA 87) is attached to Dark Trooper
      And the Dark Trooper die shows 3 ranged
      And the Battle Droid die shows blank
      And Player 2 holds Aim (AW 151)
      And Player 2 has 1 resource
      When Player 1 plays Use The Force, choosing the Dark Trooper die, then blank
      And Player 2 plays Aim, choosing the Battle Droid die, then 1 ranged
      Then the Dark Trooper die shows 3 ranged
      And the Battle Droid die shows 1 ranged
