Feature: Way of the Force plots
  What the plots of Way of the Force do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.home-turf-advantage-wotf127
  Rule: Home Turf Advantage has you bring two battlefields
    With [[WotF 127]] the second battlefield is required, not optional.

    Scenario: Two battlefields are legal
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      Then Player 1's kit is legal

    Scenario: One is too few
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166)
      Then Player 1's kit is illegal because of battlefields
