Feature: High Stakes supports
  What the supports of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fortress-vader-hs9
  Rule: Fortress Vader deals everyone a new hand and then draws cards
    [[HS 9]] needs a Sith for the new hands. Its action also gains 1 resource if an opponent
    shows a blank.

    Scenario: Both hands are refilled and the action draws a sixth card
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Fortress Vader (HS 9)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Fortress Vader
      And Player 2 passes
      And Player 1 takes the action on Fortress Vader
      Then Dodge is in Player 2's deck
      And Player 2 holds 5 cards
      And Player 1 holds 6 cards
      And Player 1 has 1 resource

  @id:card.outland-tie-fighter-hs22
  Rule: A deck may hold four Outland TIE Fighters, and one in play takes 1 off the next
    [[HS 22]] has Ambush. The discount is 1 however many you have, and
    [[spotting.not-opponents|an opponent's copy]] gives none. You must
    [[play-card.cannot-afford|be able to pay]] the rest.

    Scenario: Four copies are legal
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 4 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is legal apart from its size

    Scenario: Five are not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 5 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Outland TIE Fighter (HS 22) and 3 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: Three in a row cost 2, 1 and 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds 3 copies of Outland TIE Fighter (HS 22)
      And Player 1 has 5 resources
      When Player 1 plays the first Outland TIE Fighter
      Then Player 1 has 3 resources
      And Player 1 has 1 extra action
      When Player 1 plays the second Outland TIE Fighter
      Then Player 1 has 2 resources
      When Player 1 plays the third Outland TIE Fighter
      Then Player 1 has 1 resource

    Scenario: One resource is enough with a copy in play
      Given Player 1 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      And Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      When Player 1 plays the second Outland TIE Fighter
      Then the second Outland TIE Fighter is in play
      And Player 1 has 0 resources

    Scenario: It is not enough when the copy is the opponent's
      Given Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      Then Player 1 cannot play Player 1's Outland TIE Fighter

  @id:card.xanadu-blood-hs35
  Rule: Xanadu Blood gives Cad Bane Piloting
    [[HS 35]] helps only your own Cad Bane.

    Scenario: Only its controller's Cad Bane can pilot
      Given Player 1 has Cad Bane (HS 25) and Xanadu Blood (HS 35)
      And Player 2 has Cad Bane (HS 25)
      Then Player 1's Cad Bane has Piloting
      And Player 2's Cad Bane does not have Piloting
