Feature: Ready and exhausted
  A card in play is either ready, standing upright, or exhausted, turned sideways.
  Exhausting is how a card is marked as used, and [[upkeep.ready|upkeep]] readies it again.
  Players also say untapped and tapped.

  Source: arh-1.07, Part 6, Ready; arh-1.07, Part 6, Exhausted

  @id:ready.readying
  Rule: A readied card can be exhausted again
    There is no limit of one activation a round: a character readied by a card such as
    [[AW 141]] may activate a second time. Readying does not itself roll or return any dice.

    Scenario: Leadership buys a second activation
      Given Player 1 has Leia Organa (AW 28) and Hired Gun (AW 47)
      And Hired Gun is exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Leadership, choosing Leia Organa, then Hired Gun
      Then Hired Gun is ready
      And Player 1's pool is empty
      When Player 2 passes
      And Player 1 activates Hired Gun
      Then Hired Gun is exhausted
      And Player 1's pool has 1 die

  @id:ready.not-twice
  Rule: A card that is ready cannot be readied
    An effect that tries does nothing, and no readying is stored for later. Whatever depends
    on it, such as the text [[then.needs-full-resolution|after a "then"]] on [[CM 97]],
    fails too.

    Scenario: Reciprocate earns nothing from a ready character
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Reciprocate (CM 97)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Reciprocate
      Then Player 1 has 0 resources
      And Reciprocate is in Player 1's discard pile

    Scenario: Reciprocate earns a resource from an exhausted one
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Reciprocate (CM 97)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      When Player 1 plays Reciprocate
      Then First Order Stormtrooper is ready
      And Player 1 has 1 resource

    Scenario: Bala-Tik cannot save a readying for after he activates
      Given Player 1 has Bala-Tik (AW 19) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 7 damage
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 passes
      And Player 1 activates Bala-Tik
      Then Hired Gun is defeated
      And Bala-Tik is exhausted

    Scenario: Of two characters that Final Moment would ready, only the exhausted one is readied
      Given Player 1 has Leia Organa (AW 28), Hired Gun (AW 47) and Example Reveille (EX 86)
      And Hired Gun is exhausted
      And Player 1 holds Final Moment (LEG 110)
      And Player 1 has 4 resources
      When Player 1 plays Final Moment
      Then Hired Gun is ready
      And Player 1 holds 1 card

  @id:ready.upgrades-exhaust-by-effect
  Rule: An upgrade exhausts only when card text exhausts it
    Characters and supports exhaust in order to [[activate.exhaust-and-roll|activate]]. An
    upgrade cannot be activated, and it [[upgrades.do-not-exhaust-with-host|stays ready]]
    when its character exhausts, so its own "exhaust this upgrade" action is still there to
    use.

    Scenario: A pistol cannot be activated apart from its bearer
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      Then Player 1 cannot activate DH-17 Blaster Pistol
      When Player 1 activates First Order Stormtrooper
      Then First Order Stormtrooper is exhausted
      And DH-17 Blaster Pistol is ready

    Scenario: Hunker Down exhausts through its own action
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And Hunker Down (AW 164) is attached to First Order Stormtrooper
      When Player 1 takes the action on Hunker Down
      Then Hunker Down is exhausted
      And First Order Stormtrooper has 1 shield

  @id:exhausted.exhausting
  Rule: An exhausted card stays that way until something readies it
    Exhausting a card by an effect is not activating it. No dice are rolled, and it
    [[activate.not-exhausted|cannot be activated]] until it is ready. Its other abilities
    and any dice that it has in a pool still work.

    Scenario: Noble Sacrifice costs the Stormtrooper its activation for the round
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Noble Sacrifice, choosing Padawan, then First Order Stormtrooper
      Then First Order Stormtrooper is exhausted
      And Player 2's pool is empty
      And Player 2 cannot activate First Order Stormtrooper
      When Player 2 passes
      And Player 1 passes
      Then First Order Stormtrooper is ready

  @id:exhausted.not-twice
  Rule: A card that is exhausted cannot be exhausted
    So it cannot pay for text of the form "exhaust this card to do something". That is why
    [[AW 101]] yields one resource a round, unless it is readied. Trying it again
    [[passing.empty-action|does nothing]].

    Scenario: Underworld Connections works only while it is ready
      Given Player 1 has Jabba the Hutt (AW 20) and Underworld Connections (AW 101)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource
      And Underworld Connections is exhausted
      When Player 2 activates Hired Gun
      And Player 1 takes the action on Underworld Connections
      Then Player 1 has 1 resource

    Scenario: An exhausted Leia Organa cannot pay for Leadership
      Given Player 1 has Leia Organa (AW 28) and Hired Gun (AW 47)
      And Leia Organa and Hired Gun are exhausted
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Leadership
      Then Hired Gun is exhausted
      And Leadership is in Player 1's discard pile
