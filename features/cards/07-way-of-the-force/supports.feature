Feature: Way of the Force supports
  What the supports of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.planetary-bombardment-wotf33
  Rule: Planetary Bombardment arrives with 1 indirect damage for each of your vehicles
    [[WotF 33]] has Ambush, and does not count an opponent's vehicles.

    Scenario: Two vehicles deal 2
      Given Player 1 has General Veers (AW 4), AT-ST (AW 5) and First Order TIE Fighter (AW 6)
      And Player 1 holds Planetary Bombardment (WotF 33)
      And Player 1 has 6 resources
      And Player 2 has Rey (AW 38) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Planetary Bombardment
      And Player 1 uses Planetary Bombardment
      Then Rey has 2 damage
      And Player 1 has 1 extra action
