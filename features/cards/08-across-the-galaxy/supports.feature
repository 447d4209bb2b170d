Feature: Across the Galaxy supports
  What the supports of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.tie-fighter-atg31
  Rule: TIE Fighter comes four to a deck, and each one fetches the next
    [[AtG 31]] has [[ambush.extra-action|Ambush]], so the copy that it finds can be played at
    once. Only a card with [[copy.same-title|the same title]] is
    [[choose-target.must-be-valid|there to be found]].

    Scenario: Four copies are legal and five are not
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is 4 copies of TIE Fighter (AtG 31)
      And Player 2 has General Veers (AW 4)
      And Player 2's deck is 5 copies of TIE Fighter (AtG 31)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is TIE Fighter (AtG 31) and 3 copies of First Order TIE Fighter (AW 6)
      Then Player 1's deck is illegal because of copies

    Scenario: It still needs a villain
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is TIE Fighter (AtG 31)
      Then Player 1's deck is illegal because of affiliation

    Scenario: One fighter calls up a second, which follows in the same turn
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds TIE Fighter (AtG 31)
      And Player 1's deck is First Order TIE Fighter (AW 6), TIE Fighter (AtG 31) and Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 plays the first TIE Fighter, choosing the second TIE Fighter
      And Player 1's deck is shuffled to Dodge
      Then Player 1 holds only the second TIE Fighter
      And Player 2 was shown the second TIE Fighter
      And Player 1's deck is Dodge and First Order TIE Fighter
      But Player 1 could not have chosen First Order TIE Fighter for the first TIE Fighter
      When Player 1 plays the second TIE Fighter
      Then the first TIE Fighter and the second TIE Fighter are in play

  @id:card.escape-craft-atg102
  Rule: Escape Craft docks with a Millennium Falcon
    Any card with that title will do for the power action on [[AtG 102]].

    Scenario: The craft becomes a mod, and then a support again
      Given Player 1 has Han Solo (AW 46), Millennium Falcon (AW 49) and Escape Craft (AtG 102)
      When Player 1 takes the power action on Escape Craft
      Then Escape Craft is attached to Millennium Falcon
      And Escape Craft is an upgrade and a mod
      When Player 2 passes
      And Player 1 takes the first action on Escape Craft
      Then Escape Craft is a support

  @id:card.millennium-falcon-atg103
  Rule: The Millennium Falcon fetches Escape Craft only while it is in play
    If [[AtG 103]] is gone before its ability resolves, the craft has nothing to attach to.

    Scenario: A fourth ship in Alliances is discarded before it can fetch
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses Millennium Falcon for the limit
      Then Millennium Falcon and Escape Craft are in Player 1's discard pile

    Scenario: A Falcon that stays in play fetches the craft
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses the first Z-95 Headhunter for the limit
      And Player 1 uses Millennium Falcon, choosing the second option (the discard pile), then Escape Craft
      Then Escape Craft is attached to Millennium Falcon
