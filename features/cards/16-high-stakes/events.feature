Feature: High Stakes events
  What the events of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.intel-breach-hs18
  Rule: Intel Breach recycles a card if its random discard hits an event
    With a leader to spot, [[HS 18]] also draws, but
    [[then.needs-full-resolution|only if you did put a card back]]. It is set aside either way.

    Scenario: Jetpack goes on top of the deck and is drawn
      Given Player 1 has Captain Phasma (AW 1)
      And Player 1 holds Intel Breach (HS 18)
      And Jetpack (AW 66) is in Player 1's discard pile
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Intel Breach, choosing Jetpack
      Then Player 1 holds only Jetpack
      And Intel Breach is set aside

  @id:card.contentious-opportunity-hs78
  Rule: With Makashi Mastery, Contentious Opportunity also resolves the die
    [[HS 78]] needs [[HS 84]] on the character who lost it.

    Scenario: Luke's blocked die returns and strikes
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Contentious Opportunity (HS 78)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 plays Contentious Opportunity
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Contentious Opportunity
      And Player 1 chooses Han Solo for the Luke Skywalker die
      Then Han Solo has 3 damage

  @id:card.slice-hs100
  Rule: Slice gives up a die to detect a card of your choice
    The opponent picks the die that [[HS 100]] costs you.

    Scenario: Han's die buys a look and a detected Dodge
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Slice (HS 100)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Slice, choosing Dodge
      Then the Han Solo die is on its card
      And Dodge is detected
      And Block is not detected
