Feature: Shield, resource, disrupt and discard
  Shield and resource sides build up your own position. Disrupt and discard sides wear down
  an opponent's, by taking away resources and cards.

  Source: arh-1.07, Part 2, Dice Symbols

  @id:shield-symbol.gives-value
  Rule: A shield side gives its value in shields to one character
    Any character in play will do, even an opponent's. The shields are added to any already
    there, and stay until they [[shields.block-one-each|block damage]] or an effect removes
    them.

    Scenario: The shields go to a teammate who has one already
      Given Player 1 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 2 shield
      And Wookiee Warrior has 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Survival Gear die on Wookiee Warrior
      Then Wookiee Warrior has 3 shields
      And Hired Gun has 0 shields

    Scenario: A shield does not heal damage already taken
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 3 damage
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 shield
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage and 1 shield

    Scenario: The shield may go to an opponent's character
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 shield
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 1 shield
      And First Order Stormtrooper has 0 shields

  @id:shield-symbol.one-target-per-die
  Rule: One shield die cannot be split between characters
    All its shields, with those of any modifier, go to the same character. Splitting takes
    card text, as on [[AW 50]].

    Scenario: Two shields cannot be given one each
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 2 shield
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Survival Gear die on Hired Gun and First Order Stormtrooper
      When Player 1 resolves the Survival Gear die on Hired Gun
      Then Hired Gun has 2 shields
      And First Order Stormtrooper has 0 shields

  @id:shield-symbol.dice-may-differ
  Rule: Each shield die in an action has its own target
    To protect two characters with one action, resolve two plain shield dice and give one
    die to each.

    Scenario: Two shield dice protect two characters
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Survival Gear (AW 34) and DH-17 Blaster Pistol (AW 54) are attached to Hired Gun
      And the Survival Gear die shows 2 shield
      And the DH-17 Blaster Pistol die shows 1 shield
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Survival Gear die on Hired Gun
      And Player 1 also resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then Hired Gun has 2 shields
      And First Order Stormtrooper has 1 shield

  @id:shield-symbol.excess-ignored
  Rule: Shields from a die stop at a character's third
    The die may still be resolved on that character. The surplus is never placed, so no
    shield is removed. Part 6 of arh-1.07 has surplus shields
    [[shields.limit-three|placed and then discarded]]; we read that as covering every source
    but a die. We read the 3 as the character's shield limit, which
    [[shields.limit-can-change|a card can change]].

    Scenario: Two shields on top of two make three
      Given Player 1 has Hired Gun (AW 47) and Wookiee Warrior (EaW 41)
      And Hired Gun has 2 shields
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Survival Gear die shows 2 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Survival Gear die on Hired Gun
      Then Hired Gun has 3 shields
      And Wookiee Warrior has 0 shields

    Scenario: A die can be spent on a character who has no room
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 3 shields
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 shield
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 shields
      And the DH-17 Blaster Pistol die is on its card

    @house
    Scenario: An ability that watches for removed shields sees none
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 3 shields
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Luke Skywalker
      And the Luke Skywalker die shows 1 shield
      When Player 1 resolves the Luke Skywalker die on Luke Skywalker
      Then Luke Skywalker has 3 shields
      And Qui-Gon Jinn's Lightsaber is ready

  @id:resource-symbol.gains-value
  Rule: A resource side gains you its value in resources
    They come from the supply, not from an opponent, and there is no limit to how many you
    may have. The die has to be resolved first: a resource that is only showing
    [[die-costs.cannot-pay|cannot be spent]].

    Scenario: The resource is added to those the player has
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 has 2 resources
      And Player 2 has 2 resources
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 1 has 3 resources
      And Player 2 has 2 resources

    Scenario: A resource that is only showing does not pay a cost
      Given Player 1 has Hired Gun (AW 47)
      And Survival Gear (AW 34) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the Survival Gear die shows 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      Then Player 1 cannot resolve the Hired Gun die on First Order Stormtrooper
      When Player 1 resolves the Survival Gear die
      Then Player 1 has 1 resource

  @id:disrupt.loses-value
  Rule: A disrupt side makes an opponent lose its value in resources
    The resources go back to the supply. Disrupt does not steal them; an effect that does
    says [[taking-resources.transfer|"take"]].

    Scenario: The opponent loses 2 and nobody gains them
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has 3 resources
      When Player 1 resolves the Darth Vader die
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

  @id:disrupt.takes-what-is-left
  Rule: Disrupt stops at zero resources
    An opponent with too few loses what they have and owes nothing later. The die may be
    resolved even against an opponent who has none, and that is no loss for an ability to answer.

    Scenario: Two disrupt against 1 resource leaves no debt for upkeep
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has 1 resource
      When Player 1 resolves the Darth Vader die
      Then Player 2 has 0 resources
      When Player 2 passes
      And Player 1 passes
      Then Player 2 has 2 resources

    Scenario: Disrupt against no resources only spends the die
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die
      Then Player 2 has 0 resources
      And the Hired Gun die is on its card

    Scenario: With no resource lost, Mining Guild TIE Fighter has nothing to answer
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has Han Solo (AW 46) and Mining Guild TIE Fighter (SoH 151)
      When Player 1 resolves the Darth Vader die
      Then Mining Guild TIE Fighter is ready
      And Darth Vader has 0 damage

  @id:discard-symbol.random-cards
  Rule: A discard side discards random cards from an opponent's hand
    It takes as many as its value, and neither player picks them. Only the symbol is random
    by rule. When card text has the opponent choose and discard, as that of [[AW 10]] does,
    the opponent picks.

    Scenario: Two discard takes two cards by chance
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Jabba the Hutt die
      And Dodge and Aim are picked at random
      Then Dodge and Aim are in Player 2's discard pile
      And Player 2 holds only Block

    Scenario: Darth Vader's ability lets the opponent pick the card
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Darth Vader
      And Player 1 uses Darth Vader
      And Player 2 chooses Block for Darth Vader
      Then Block is in Player 2's discard pile
      And Player 2 holds only Dodge

  @id:discard-symbol.takes-what-is-left
  Rule: Discard stops when the hand is empty
    An opponent who holds fewer cards than the value discards them all. The shortfall is not
    taken from the deck.

    Scenario: Two discard against one card leaves the deck alone
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      And Player 2 holds Dodge (AW 155)
      And Player 2's deck has 4 cards
      When Player 1 resolves the Jabba the Hutt die
      Then Player 2's hand is empty
      And Player 2's discard pile has 1 card
      And Player 2's deck has 4 cards
