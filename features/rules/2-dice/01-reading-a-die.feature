Feature: Reading a die
  Most characters, and many upgrades and supports, come with a six-sided die. Only the side
  that is showing in a pool counts. Read its symbol for what the die does and its value for
  how much.

  Source: arh-1.07, Part 2, Dice & Dice Symbols

  @id:dice.components
  Rule: Every die belongs to a card, and each side is read by itself
    A side may carry a [[value.number-on-side|value]], a [[symbol.decides-effect|symbol]], a
    [[die-costs.pay-resources|cost]] and a [[modifier.adds-value|plus sign]]. Two sides of
    one die can agree in value and symbol and still differ in cost. The card that a die
    belongs to is its matching card.

    Scenario: The Stormtrooper's free 2 ranged is not the side that costs 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 has 1 resource
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      Then the First Order Stormtrooper die has the sides 1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank and blank
      And the First Order Stormtrooper die matches First Order Stormtrooper
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And Player 1 has 1 resource

  @id:dice.id-matches-card
  Rule: The set and number on a die tell which card it goes with
    Match a die by its ID, the set symbol and collector number, and not by the name or
    picture. Two versions of one character have different dice, unless one borrows the
    other's as a [[parallel-die.borrowed-die|parallel die]].

    Source: arh-1.07, Part 2, Identification (ID)

    Scenario: An upgrade's die bears the upgrade's number and goes back to that card
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 shield
      Then the DH-17 Blaster Pistol die is numbered AW 54
      And the First Order Stormtrooper die is numbered AW 2
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then the DH-17 Blaster Pistol die is on its card
      And the DH-17 Blaster Pistol die matches DH-17 Blaster Pistol

    Scenario: Two versions of Rey have different dice
      Given Player 1 has Rey (AW 38)
      And Player 2 has Rey (TPG 24)
      Then Player 1's Rey die is numbered AW 38
      And Player 2's Rey die is numbered TPG 24

  @id:dice.share-card-traits
  Rule: A die has the color, type and other traits of its card
    It also shares the card's affiliation, subtypes, title, uniqueness and rarity. So a "Red
    die" or "vehicle die" is the die of a Red card or a vehicle, and only such a die is a
    [[choose-target.must-be-valid|valid target]] for text that asks for one. An upgrade die
    takes nothing from the character who carries it.

    Source: arh-1.07, Part 2, Rarity, Affiliation, Color, Type, Subtypes, Title, and Uniqueness

    Scenario: A Red weapon on a Yellow character rolls a Red die
      Given Player 1 has Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And the Hired Gun die shows 2 ranged costing 1
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 1 holds Firepower (AW 140)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      Then the DH-17 Blaster Pistol die is Red, neutral, non-unique, an upgrade and a weapon
      And the DH-17 Blaster Pistol die is not Yellow
      When Player 1 plays Firepower, choosing the DH-17 Blaster Pistol die
      And Player 1 chooses First Order Stormtrooper for the DH-17 Blaster Pistol die
      Then First Order Stormtrooper has 2 damage
      But Player 1 could not have chosen the Hired Gun die for Firepower

    Scenario: Firepower adds 2 to the die of a vehicle
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 1 ranged
      And Player 1 holds Firepower (AW 140)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Firepower
      And Player 1 chooses Hired Gun for the First Order TIE Fighter die
      Then Hired Gun has 3 damage

  @id:value.number-on-side
  Rule: The value is the number above the symbol
    It says how much the side does: how much damage, how many shields, how many resources.
    The number in the box at the foot of a side is its [[die-costs.pay-resources|cost]],
    which is no part of the value.

    Source: arh-1.07, Part 2, Value

    Scenario: A value of 1 deals 1 damage
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 1 damage

    Scenario: A cost of 1 neither adds to a value of 3 nor takes from it
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Hired Gun die on First Order Stormtrooper
      Then First Order Stormtrooper has 3 damage

  @id:value.blank-and-special-zero
  Rule: Blanks and specials have a value of 0
    No number is printed on them, but 0 is a value all the same. An effect such as
    [[AW 159]] that removes a die showing a value of 2 or lower can
    [[choose-target.must-be-valid|choose]] either. A special is worth 0 however much damage
    its ability deals.

    Source: arh-1.07, Part 2, Value

    Scenario: Electroshock reaches a blank, but not a 3
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And the First Order Stormtrooper die shows blank
      And the Darth Vader die shows 3 melee
      When Player 1 plays Electroshock, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the Darth Vader die for Electroshock

    Scenario: A special that deals 3 damage is still worth 0
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And Gaffi Stick (AW 25) is attached to Tusken Raider
      And the Gaffi Stick die shows special
      Then the Gaffi Stick die has a value of 0
      When Player 1 plays Electroshock, choosing the Gaffi Stick die
      Then the Gaffi Stick die is on its card

  @id:symbol.decides-effect
  Rule: The symbol showing decides what a die does
    The kind of card makes no difference: a blaster showing a shield gives a shield, and a
    soldier showing a resource gains one. The five sides that are not
    [[showing.faceup-in-pool|showing]] do nothing.

    Source: arh-1.07, Part 2, Symbol

    Scenario: A pistol showing ranged damage hurts its target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 1 damage and 0 shields

    Scenario: The same pistol showing a shield protects its target
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 shield
      When Player 1 resolves the DH-17 Blaster Pistol die on First Order Stormtrooper
      Then First Order Stormtrooper has 0 damage and 1 shield

  @id:symbol.side-without-symbol @since:swdb-web
  Rule: Some sides have a value and no symbol
    Such a side is not a blank, and its card says how to use it. The bare +1 and +2 of
    [[SoR 16]] modify any symbol, though like every modifier they
    [[modifier.not-alone|cannot be resolved alone]].

    Source: arh-1.07, Part 2, Symbol

    Scenario: A bare +2 joins a resource side
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Lure of Power (SoR 16) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 resource
      And the Lure of Power die shows +2
      Then Player 1 cannot resolve the Lure of Power die
      When Player 1 resolves the First Order Stormtrooper die with the Lure of Power die
      Then Player 1 has 3 resources

    Scenario: Feel Your Anger counts a blank and overlooks a bare +2
      Given Player 1 has Count Dooku (AW 9)
      And Player 1 holds Feel Your Anger (AW 82)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And Lure of Power (SoR 16) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      And the Lure of Power die shows +2
      When Player 1 plays Feel Your Anger, choosing the Lure of Power die
      Then the Lure of Power die is on its card
      And the First Order Stormtrooper die shows blank
