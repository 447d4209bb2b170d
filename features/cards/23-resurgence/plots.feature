Feature: Resurgence plots
  What the plots of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.surveillance-and-seizure-res22
  Rule: Surveillance And Seizure deals its damage unless the top card is neutral
    [[RES 22]] follows your removal of an opposing die, or your reveal of a card in an opposing
    hand, which [[look-at.counts-as-reveal|a look can be]]. The top card
    [[reveal.shown-to-all|stays on the deck]].

    Scenario Outline: Removing Vader's die turns up <side> card
      Given Player 1 has Death Trooper (SoR 1) and Surveillance And Seizure (RES 22)
      And Player 1 holds Parry (SoR 138)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2's deck starts with <card> (<number>)
      When Player 1 plays Parry
      And Player 1 uses Surveillance And Seizure
      And Player 1 uses Surveillance And Seizure, choosing Darth Vader
      Then Darth Vader has 1 damage
      And Surveillance And Seizure is exhausted
      And Player 2's deck starts with <card>

      Examples:
        | side      | card    | number |
        | a villain | Enrage  | AW 81  |
        | a hero    | Heroism | AW 117 |

    Scenario: A look at the hand turns up a neutral card, for no damage
      Given Player 1 has Death Trooper (SoR 1), Street Informants (AW 136) and Surveillance And Seizure (RES 22)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Enrage (AW 81)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 takes the action on Street Informants
      And Player 1 uses Surveillance And Seizure
      Then Player 1 was shown Dodge
      And Darth Vader has 0 damage

    Scenario: The plot ignores your own die, and a die that the opponent removes
      Given Player 1 has Death Trooper (SoR 1) and Surveillance And Seizure (RES 22)
      And the Death Trooper die shows 1 ranged
      And Player 1 holds Evade (SoR 136)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Parry (SoR 138)
      And Player 2 has 1 resource
      When Player 1 plays Evade
      And Player 2 plays Parry
      Then Surveillance And Seizure is ready

  @id:card.aldhani-heist-res78
  Rule: Aldhani Heist gives an opponent the Outpost, and pays 4 once it is gone
    [[RES 78]] needs a partisan on the team, and you bring the [[RES 23]]. It pays as upkeep starts,
    if you control the battlefield and no opponent has an Outpost, and is then set aside.

    Scenario: One partisan is enough
      Given Player 1 has Cham Syndulla (DoP 69), Hired Gun (AW 47) and Aldhani Heist (RES 78)
      Then Player 1's team is legal

    Scenario: None is not
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Aldhani Heist (RES 78)
      Then Player 1's team is illegal because of restriction

    Scenario: The opponent starts with the Outpost and can use its die
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 1 brings Aldhani Outpost (RES 23)
      When the game is set up
      And the Cham Syndulla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 2 controls Aldhani Outpost
      And Player 1 owns Aldhani Outpost
      When Player 1 passes
      And Player 2 activates Aldhani Outpost
      Then the Aldhani Outpost die is in Player 2's pool

    Scenario: Two Heists can leave one player with two Outposts, since neither can be discarded
      Given there are 3 players
      And Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 1 brings Aldhani Outpost (RES 23)
      And Player 2 has Saw Gerrera (FA 52) and Aldhani Heist (RES 78)
      And Player 2 brings Aldhani Outpost (RES 23)
      When the game is set up
      And the Cham Syndulla die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses Player 3 for Player 1's Aldhani Heist
      And Player 2 chooses Player 3 for Player 2's Aldhani Heist
      Then Player 3 controls Player 1's Aldhani Outpost and Player 2's Aldhani Outpost

    Scenario: With the Outpost destroyed, upkeep brings 4 more resources
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And the Cham Syndulla die shows 2 ranged
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      And Aldhani Outpost has 4 damage
      When Player 1 resolves the Cham Syndulla die on Aldhani Outpost
      And Player 2 passes
      And Player 1 passes
      Then Player 1 has 6 resources
      And Aldhani Heist is set aside

    Scenario: It pays nothing while the Outpost stands
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 2 has General Veers (AW 4) and Aldhani Outpost (RES 23)
      When Player 1 passes
      And Player 2 passes
      Then Player 1 has 2 resources
      And Aldhani Heist is in play

    Scenario: It pays nothing without the battlefield
      Given Player 1 has Cham Syndulla (DoP 69) and Aldhani Heist (RES 78)
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 passes
      Then Player 1 has 2 resources
      And Aldhani Heist is in play

  @id:card.flexible-leadership-res97
  Rule: Flexible Leadership saves one Red title or ability a round from a defeat
    [[RES 97]] [[choose-target.must-be-valid|cannot save]] a weapon, a unique card or a card of
    another color. The new bearer [[move.ignores-restrictions|need not meet]] the upgrade's
    play restriction.

    Scenario: Promotion passes to a Yellow character, and the pistol is lost
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Flexible Leadership (RES 97)
      And Promotion (AW 56), Overkill (SoR 33) and DH-17 Blaster Pistol (AW 54) are attached to Leia Organa
      And Leia Organa has 10 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Leia Organa
      And Player 1 uses Flexible Leadership, choosing Promotion, then Han Solo
      Then Promotion is attached to Han Solo
      And Overkill and DH-17 Blaster Pistol are in Player 1's discard pile
      And Flexible Leadership is exhausted
      But Player 1 could not have chosen DH-17 Blaster Pistol, then Han Solo for Flexible Leadership

    Scenario: A Red title passes on, and a Yellow ability cannot
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46), Padawan (AW 36) and Flexible Leadership (RES 97)
      And Medic (AF 67), Overkill (SoR 33) and Infiltrate (AW 52) are attached to Leia Organa
      And Leia Organa has 10 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Leia Organa
      And Player 1 uses Flexible Leadership, choosing Medic, then Padawan
      Then Medic is attached to Padawan
      But Player 1 could not have chosen Infiltrate, then Padawan for Flexible Leadership

  @id:card.one-last-trick-res106
  Rule: One Last Trick plays a Yellow card on the spot, even in an opponent's turn
    [[RES 106]] waits until [[after-abilities.follow-trigger|your character is gone]], and
    works once a game. The card [[choose-target.must-be-valid|must be]] Yellow and in your
    hand, and you pay whatever the discount of 2 leaves.

    Scenario: The Padawan falls and Han gets Second Chance for 1
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and One Last Trick (RES 106)
      And Padawan has 6 damage
      And Player 1 holds Second Chance (AW 137), Jetpack (AW 66) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses One Last Trick, choosing Second Chance, then Han Solo
      Then Second Chance is attached to Han Solo
      And Player 1 has 0 resources
      And One Last Trick is set aside
      And it is Player 1's turn
      But Player 1 could not have chosen Survival Gear, then Han Solo for One Last Trick

    Scenario: An opposing defeat plays no trick
      Given Player 1 has Han Solo (AW 46) and One Last Trick (RES 106)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Jetpack (AW 66)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Death Trooper has 9 damage
      When Player 1 resolves the Han Solo die on Death Trooper
      Then One Last Trick is in play
      And Player 1 holds Jetpack

  @id:card.leverage-res113
  Rule: Leverage draws a card each round, even into a full hand
    Hand size is [[hand.no-maximum|no limit]] on [[RES 113]]. The plot must be ready, and
    [[upkeep.ready|upkeep readies it]].

    Scenario: Leverage draws a sixth card, and a seventh only next round
      Given Player 1 has Han Solo (AW 46) and Leverage (RES 113)
      And Player 1 holds 5 cards
      When Player 1 takes the action on Leverage
      Then Player 1 holds 6 cards
      And Leverage is exhausted
      And it is Player 2's turn
      When Player 2 passes
      And Player 1 passes
      And Player 1 takes the action on Leverage
      Then Player 1 holds 7 cards

    Scenario: An exhausted Leverage draws nothing
      Given Player 1 has Han Solo (AW 46) and Leverage (RES 113)
      And Leverage is exhausted
      When Player 1 takes the action on Leverage
      Then Player 1 holds 0 cards
