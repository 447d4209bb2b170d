Feature: Seeking Answers supports
  What the supports of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.krayt-dragon-bones-sa109
  Rule: Krayt Dragon Bones turns a die on a cost of 0 and removes one on a cost of 3
    [[SA 109]] goes by the card that it reveals.

    Scenario: A 0-cost card turns the die
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Take Cover (AW 157)
      When Player 1 takes the action on Krayt Dragon Bones, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank

    Scenario: A 3-cost card removes it
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Lightsaber (AW 59)
      When Player 1 takes the action on Krayt Dragon Bones
      Then the Han Solo die is on its card
