Feature: Redemption plots
  What the plots of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.watch-your-career-with-great-interest-rm10a
  Rule: Watch Your Career With Great Interest counts each die that you turn or remove
    Resolving and rerolling add nothing to [[RM 10A]], and nor does an opponent's removal. Its
    action trades six tokens and [[choose-target.must-be-valid|a Sith or apprentice of yours]]
    for [[RM 10B]], who is elite if that character was. With fewer tokens it
    [[then.needs-full-resolution|does not flip]].

    Scenario: A turned die and two removed dice make three tokens
      Given Player 1 has Count Dooku (AW 9), Death Trooper (SoR 1) and Watch Your Career With Great Interest (RM 10A)
      And the Count Dooku die shows 1 focus
      And the Death Trooper die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      When Player 1 resolves the Count Dooku die, choosing the Death Trooper die, then 2 ranged
      Then Watch Your Career With Great Interest has 1 resource
      When Player 2 passes
      And Player 1 plays Dodge
      Then Watch Your Career With Great Interest has 3 resources

    Scenario: A reroll and an opponent's removal add no token
      Given Player 1 has Nightsister (AW 12) and Watch Your Career With Great Interest (RM 10A)
      And the Nightsister die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 discards Aim to reroll the Nightsister die
      And the Nightsister die rolls 2 ranged
      And Player 2 plays Dodge
      Then Watch Your Career With Great Interest has 0 resources

    Scenario: A non-elite Sith makes way for a Vader with one die
      Given Player 1 has Count Dooku (AW 9), Death Trooper (SoR 1) and Watch Your Career With Great Interest (RM 10A)
      And Player 1 brings a Darth Vader (RM 10B) die
      And Watch Your Career With Great Interest has 6 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 takes the action on Watch Your Career With Great Interest, choosing Count Dooku
      Then Count Dooku is defeated
      And Darth Vader is a character
      And Darth Vader has 1 die
      And Darth Vader has 0 resources
      But Player 1 could not have chosen Death Trooper for Watch Your Career With Great Interest
      And Player 1 could not have chosen Padawan for Watch Your Career With Great Interest

    Scenario: An elite apprentice makes way for an elite Vader
      Given Player 1 has elite Kylo Ren (AW 11), Death Trooper (SoR 1) and Watch Your Career With Great Interest (RM 10A)
      And Player 1 brings a Darth Vader (RM 10B) die
      And Watch Your Career With Great Interest has 6 resources
      When Player 1 takes the action on Watch Your Career With Great Interest, choosing Kylo Ren
      Then Darth Vader is elite
      And Darth Vader has 2 dice

    Scenario: Five tokens do not flip the plot
      Given Player 1 has Kylo Ren (AW 11), Death Trooper (SoR 1) and Watch Your Career With Great Interest (RM 10A)
      And Watch Your Career With Great Interest has 5 resources
      When Player 1 takes the action on Watch Your Career With Great Interest
      Then Watch Your Career With Great Interest is not flipped

  @id:card.darth-vader-rm10b
  Rule: Darth Vader's special plays an ability for 2 less, on any character, and rolls its die
    [[RM 10B]] takes [[choose-target.must-be-valid|an upgrade with the ability subtype]] from
    your hand or discard pile. You pay what is left of its cost.

    Scenario: A discarded Force Throw goes on a friend for 1 resource
      Given Player 1 has Darth Vader (RM 10B) and Nightsister (AW 12)
      And the Darth Vader die shows special
      And Force Throw (AW 57) and Lightsaber (AW 59) are in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 resolves the Darth Vader die, choosing Force Throw, then Nightsister
      And the Force Throw die rolls 2 disrupt
      Then Force Throw is attached to Nightsister
      And the Force Throw die shows 2 disrupt
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber, then Nightsister for Darth Vader

    Scenario: Force Choke from hand is free
      Given Player 1 has Darth Vader (RM 10B)
      And the Darth Vader die shows special
      And Player 1 holds Force Choke (AW 13)
      When Player 1 resolves the Darth Vader die, choosing Force Choke, then Darth Vader
      Then Force Choke is attached to Darth Vader
      And the Force Choke die is in Player 1's pool

  @id:card.relentless-advance-rm21
  Rule: Relentless Advance stores damage, and releases it as indirect damage
    [[RM 21]] gains 1 damage as each round ends, and each time that you
    [[taking-battlefield.control-changes|take control of the battlefield]]. Its action spends
    [[choose-target.must-be-valid|as much of that as you like]]. It has
    [[team-up.lowers-points|Team Up]] for troopers and General Veers.

    Scenario: Veers and two troopers fit at 33 printed points
      Given Player 1 has elite General Veers (AW 4), First Order Stormtrooper (AW 2), Imperial Death Trooper (CM 23) and Relentless Advance (RM 21)
      Then Player 1's team is legal

    Scenario: A TIE Pilot in a trooper's place pays in full
      Given Player 1 has elite General Veers (AW 4), First Order Stormtrooper (AW 2), TIE Pilot (SoR 4) and Relentless Advance (RM 21)
      Then Player 1's team is illegal because of points

    Scenario: Taking the battlefield adds 1, and the end of the round another
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      Then Relentless Advance has 1 damage
      When Player 2 passes
      Then Relentless Advance has 2 damage

    Scenario: Claiming a battlefield that is already yours adds nothing
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Player 1 controls the battlefield
      When Player 1 claims the battlefield
      Then Relentless Advance has 0 damage

    Scenario: Nor does losing it
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      When Player 2 claims the battlefield
      Then Relentless Advance has 0 damage

    Scenario: Three of four damage are released, and the opponent shares them out
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Relentless Advance has 4 damage
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 takes the action on Relentless Advance, choosing 3
      And Player 2 assigns 2 to Rey and 1 to Finn
      Then Rey has 2 damage
      And Finn has 1 damage
      And Relentless Advance has 1 damage
      But Player 1 could not have chosen 5 for Relentless Advance

  @id:card.the-jedi-code-rm46
  Rule: The Jedi Code needs Jedi and apprentices, and trades a shield die for a damage die
    You exhaust [[RM 46]] and remove [[choose-target.must-be-valid|a shield die of yours]] to remove
    an opponent's damage die.

    Scenario: A Jedi and an apprentice may take it, and a Jedi and a scavenger may not
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and The Jedi Code (RM 46)
      And Player 2 has Luke Skywalker (AW 35), Rey (AW 38) and The Jedi Code (RM 46)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: A shield removes Darth Vader's melee
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and The Jedi Code (RM 46)
      And the Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 focus
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 disrupt
      When Player 1 takes the action on The Jedi Code, choosing the Luke Skywalker die, then the Darth Vader die
      Then the Luke Skywalker die and the Darth Vader die are on their cards
      And The Jedi Code is exhausted
      But Player 1 could not have chosen the Padawan die, then the Darth Vader die for The Jedi Code
      And Player 1 could not have chosen the Luke Skywalker die, then the Nightsister die for The Jedi Code

    Scenario Outline: The die stays when the plot is <state> and Luke shows <side>
      Given Player 1 has Luke Skywalker (AW 35) and The Jedi Code (RM 46)
      And The Jedi Code is <state>
      And the Luke Skywalker die shows <side>
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on The Jedi Code
      Then the Darth Vader die shows 3 melee

      Examples:
        | state     | side     |
        | exhausted | 1 shield |
        | ready     | 1 focus  |

  @id:card.sound-the-horn-rm71
  Rule: Sound the Horn counts traps, and three of them call four wounded Ewok Warriors
    [[RM 71]] needs an Ewok on the team, and gains a resource for each trap that you play. The call
    costs the plot and 3 resources of your own. We read "has 3" as 3 or more, since the count cannot
    be stopped.

    Scenario: Wicket may take it and bring the Warriors, and Han Solo may not take it
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings Echo Base (AW 166) and 4 copies of Ewok Warrior (SoH 95)
      And Player 2 has Han Solo (AW 46) and Sound the Horn (RM 71)
      Then Player 1's team is legal
      And Player 1's kit is legal
      And Player 2's team is illegal because of restriction

    Scenario: Your trap counts, but not an opponent's or another downgrade
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 holds Net Trap (SoH 99) and Wanted (CONV 143)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Net Trap (SoH 99)
      And Player 2 has 1 resource
      When Player 1 plays Net Trap on Han Solo
      Then Sound the Horn has 1 resource
      When Player 2 plays Net Trap on Wicket
      And Player 1 plays Wanted on Han Solo
      Then Sound the Horn has 1 resource

    Scenario: Four Warriors arrive with 3 damage each
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 5 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has 3 resources
      And Player 1 has 4 resources
      When Player 1 takes the action on Sound the Horn
      And Player 1 uses Sound the Horn
      Then the first Ewok Warrior has 3 damage
      And the fourth Ewok Warrior has 3 damage
      And the fourth Ewok Warrior is ready
      And the fifth Ewok Warrior and Sound the Horn are set aside
      And Wicket has 0 damage
      And Player 1 has 1 resource

    @house
    Scenario: A fourth trap does not spoil it
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 4 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has 4 resources
      And Player 1 has 3 resources
      When Player 1 takes the action on Sound the Horn
      And Player 1 uses Sound the Horn
      Then the fourth Ewok Warrior is in play

    Scenario Outline: Nobody comes for <traps> traps and <resources> resources
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 4 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has <traps> resources
      And Player 1 has <resources> resources
      When Player 1 takes the action on Sound the Horn
      Then the first Ewok Warrior is set aside
      And Sound the Horn is in play
      And Player 1 has <resources> resources

      Examples:
        | traps | resources |
        | 2     | 3         |
        | 3     | 2         |

  @id:card.extra-firepower-rm83
  Rule: Extra Firepower adds 1 to each of two dice, once a game
    [[choose-target.must-be-valid|The dice]] for [[RM 83]] need not share a symbol, but
    [[edge.up-to-two-in-all|two is the limit]]. A modifier
    [[through-cards.modifiers-need-multiple|may be the second]], and gets its own increase.

    Scenario: A shot and a resource side each grow by 1
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2), Nightsister (AW 12) and Extra Firepower (RM 83)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 1 resource
      And the Nightsister die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Extra Firepower, choosing the Death Trooper die and the First Order Stormtrooper die
      And Player 1 chooses Hired Gun for the Death Trooper die
      Then Hired Gun has 3 damage
      And Player 1 has 2 resources
      And Extra Firepower is set aside
      But Player 1 could not have chosen the Death Trooper die, the First Order Stormtrooper die and the Nightsister die for Extra Firepower

    Scenario: A 1 and a +2 deal 5
      Given Player 1 has Death Trooper (SoR 1), First Order Stormtrooper (AW 2) and Extra Firepower (RM 83)
      And the First Order Stormtrooper die shows 1 ranged
      And the Death Trooper die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Extra Firepower, choosing the First Order Stormtrooper die and the Death Trooper die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      Then Hired Gun has 5 damage

  @id:card.the-ultimate-heist-rm92a
  Rule: The Ultimate Heist counts the resources that you cost opponents, and at 4 crowns a pirate
    [[RM 92A]] counts what was really lost, [[taking-resources.counts-as-lost|or taken]]. It then
    flips to [[RM 92B]] on [[choose-target.must-be-valid|a pirate character of yours]]. It has
    [[team-up.lowers-points|Team Up]] for pirates. The books do not define giving a resource, and we
    treat it as a loss for the giver and a gain for the other.

    Scenario: Three pirates fit at 33 printed points
      Given Player 1 has Hondo Ohnaka (RM 88), 2 copies of Pirate Loyalist (RM 27) and The Ultimate Heist (RM 92A)
      Then Player 1's team is legal

    Scenario: Greedo in a pirate's place pays in full
      Given Player 1 has Hondo Ohnaka (RM 88), Pirate Loyalist (RM 27), Greedo (LEG 21) and The Ultimate Heist (RM 92A)
      Then Player 1's team is illegal because of points

    Scenario: A disrupt of 2 that finds 1 resource counts 1
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 2 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 1 resource
      When Player 1 resolves the Hondo Ohnaka die
      Then The Ultimate Heist has 3 resources
      And The Ultimate Heist is not flipped

    Scenario: An opponent's spending and your own loss count nothing
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 holds Emperor's Favor (AW 88)
      And Player 2 has 1 resource
      When Player 2 plays Emperor's Favor
      And Player 1 passes
      And Player 2 resolves the Darth Vader die
      Then The Ultimate Heist has 0 resources

    Scenario: Nor does what one opponent costs another
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has 2 resources
      And Player 3 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      When Player 1 resolves the Darth Vader die, choosing Player 2
      Then Player 2 has 0 resources
      And The Ultimate Heist has 0 resources

    @house
    Scenario: A resource that your card makes an opponent give you is lost to them
      Given Player 1 has Leia Organa (AtG 90) and The Ultimate Heist (RM 92A)
      And the Leia Organa die shows special
      And Player 2 has 1 resource
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then The Ultimate Heist has 1 resource

    Scenario: The fourth resource makes a Loyalist Master of Pirates, with a die to roll
      Given Player 1 has Hondo Ohnaka (RM 88), Pirate Loyalist (RM 27), Greedo (LEG 21) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 2 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die
      And Player 1 chooses Pirate Loyalist for The Ultimate Heist
      Then Master of Pirates is attached to Pirate Loyalist
      But Player 1 could not have chosen Greedo for The Ultimate Heist
      When Player 2 passes
      And Player 1 activates Pirate Loyalist
      Then the Master of Pirates die is in Player 1's pool

    Scenario: On a pirate with three upgrades it is a fourth, and one must go
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And Comlink (AW 61), Datapad (AW 62) and Jetpack (AW 66) are attached to Hondo Ohnaka
      And The Ultimate Heist has 3 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die
      And Player 1 chooses Datapad for the limit
      Then Master of Pirates is attached to Hondo Ohnaka
      And Datapad is in Player 1's discard pile

    Scenario: With no pirate it stays a plot
      Given Player 1 has Han Solo (AW 46) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 3 resources
      And the Han Solo die shows 2 disrupt
      And Player 2 has Pirate Loyalist (RM 27)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die
      Then The Ultimate Heist has 5 resources
      And The Ultimate Heist is not flipped

  @id:card.master-of-pirates-rm92b
  Rule: Master of Pirates takes a resource, or gives one to resolve any die and act again
    The power action on [[RM 92B]] [[taking-resources.transfer|takes]] 1 resource. Its special
    [[then.needs-full-resolution|needs a resource to give]], and resolves an opponent's die
    [[resolve-dice.opponents-die|as if it were yours]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And Master of Pirates (RM 92B) is attached to Pirate Loyalist
      And Player 2 has Darth Vader (AW 10)

    Scenario: The power action moves a resource across the table
      Given Player 2 has 2 resources
      When Player 1 takes the power action on Master of Pirates
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: One resource turns Darth Vader's die on him
      Given the Master of Pirates die shows special
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die, choosing the Darth Vader die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And Player 1 has 1 extra action

    Scenario: Your own die will do as well
      Given the Master of Pirates die shows special
      And the Pirate Loyalist die shows 2 ranged
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die, choosing the Pirate Loyalist die
      And Player 1 chooses Darth Vader for the Pirate Loyalist die
      Then Darth Vader has 2 damage

    Scenario: With no die to resolve, the action is still gained
      Given the Master of Pirates die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die
      Then Player 2 has 1 resource
      And Player 1 has 1 extra action

    Scenario: With nothing to give, nothing follows
      Given the Master of Pirates die shows special
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Master of Pirates die
      Then the Darth Vader die shows 3 melee
      And it is Player 2's turn

  @id:card.death-of-ct-4040-rm101 @house
  Rule: Death of CT-4040 makes a game of 40 points and 40 cards
    [[RM 101]] is worth -10 points, allows one more plot, and is set aside before setup. We count
    its 10 extra cards as part of the deck, which must then have exactly 40. It is
    [[formats.card-names-a-format|for the 40/40 format]] alone.

    Scenario: Forty points with a second plot
      Given Player 1 has elite Darth Vader (AW 10), Nightsister (AW 12), Tusken Raider (AW 22), Fortify (LEG 169) and Death of CT-4040 (RM 101)
      Then Player 1's team is legal

    Scenario: Forty-one are too many
      Given Player 1 has elite Darth Vader (AW 10), Kylo Ren (AW 11), Nightsister (AW 12), Fortify (LEG 169) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of points

    Scenario: So is a third plot
      Given Player 1 has Darth Vader (AW 10), Fortify (LEG 169), Stolen Intel (LEG 172) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of plots

    Scenario: A format that has its set still does not allow it
      Given the format is Galactic Infinite
      And Player 1 has Darth Vader (AW 10) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of not in format

    Scenario: Forty cards are legal
      Given Player 1 has Han Solo (AW 46) and Death of CT-4040 (RM 101)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      And 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132), 2 copies of Shoot First (AW 133), 2 copies of Smuggling (AW 134) and 2 copies of Second Chance (AW 137) are in Player 1's deck
      Then Player 1's deck is legal

    Scenario: Thirty are too few
      Given Player 1 has Han Solo (AW 46) and Death of CT-4040 (RM 101)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      Then Player 1's deck is illegal because of size

    Scenario: It is set aside, and the other plot stays
      Given Player 1 has General Veers (AW 4), Stolen Intel (LEG 172) and Death of CT-4040 (RM 101)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Death of CT-4040 is set aside
      And Stolen Intel is in play
