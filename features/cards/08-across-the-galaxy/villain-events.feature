Feature: Across the Galaxy villain events
  What the villain events of Across the Galaxy do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.act-of-cruelty-atg38
  Rule: Act Of Cruelty hurts the damaged and discards for the defeated
    [[AtG 38]] counts defeated characters after its own unblockable damage.

    Scenario: The Padawan falls behind her shield and costs a card
      Given Player 1 holds Act Of Cruelty (AtG 38)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage and 1 shield
      And Player 2 holds 3 cards
      When Player 1 plays Act Of Cruelty
      Then Padawan is defeated
      And Rey has 0 damage
      And Player 2 holds 2 cards
