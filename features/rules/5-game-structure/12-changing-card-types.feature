Feature: Changing card types
  A few effects turn a card in play into a card of another type. [[AtG 91]] goes from
  character to upgrade, and [[CM 84]] from support to upgrade and back. The card does not
  leave play, but it sheds most of what it had.

  Source: arh-1.07, Part 5, Changing Card Types

  @id:type-change.loses-old-type @since:arh-1.07
  Rule: A card that becomes a new type is no longer the old one
    It follows the rules of the new type alone, and so does its die. A support that has
    become an upgrade [[ready.upgrades-exhaust-by-effect|cannot be activated]]; it
    [[activate.exhaust-and-roll|rolls with its host]].

    Scenario: The docked Phantom is an upgrade and rolls with the Ghost
      Given Player 1 has Hired Gun (AW 47), Ghost (CM 83) and Phantom (CM 84)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the power action on Phantom
      And Player 2 passes
      Then Phantom is an upgrade
      And Phantom is not a support
      And Player 1 cannot activate Phantom
      When Player 1 activates Ghost
      And the Phantom die rolls 1 ranged
      Then the Phantom die shows 1 ranged

  @id:type-change.clears-tokens-and-upgrades @since:arh-1.07
  Rule: A card that changes type loses its tokens and upgrades
    Damage, shields and any other tokens go back to the supply, and its upgrades are
    discarded. A card that [[double-sided.flip-keeps-state|merely flips]] keeps them.

    Scenario: L3-37 boards a vehicle without her damage or her pistol
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has L3-37 (AtG 91), Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And L3-37 has 6 damage
      And DH-17 Blaster Pistol (AW 54) is attached to L3-37
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then L3-37 is attached to Z-95 Headhunter
      And L3-37 has 0 damage
      And DH-17 Blaster Pistol is in Player 2's discard pile

  @id:type-change.keeps-ready-state @since:arh-1.07
  Rule: A card that changes type stays ready or exhausted, as it was
    Changing back and forth is no way to get a second activation.

    Scenario: An exhausted Phantom docks and undocks, and is still exhausted
      Given Player 1 has Hired Gun (AW 47), Ghost (CM 83) and Phantom (CM 84)
      And Phantom is exhausted
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the power action on Phantom
      And Player 2 passes
      And Player 1 takes the first action on Phantom
      Then Phantom is a support
      And Phantom is exhausted

    Scenario: A ready Phantom stays ready on an exhausted Ghost
      Given Player 1 has Hired Gun (AW 47), Ghost (CM 83) and Phantom (CM 84)
      And Ghost is exhausted
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the power action on Phantom
      Then Phantom is attached to Ghost
      And Phantom is ready

  @id:type-change.dice-return @since:arh-1.07
  Rule: A card that changes type takes its dice back
    Any that were in the pool return to the card unresolved. They are not set aside, since
    the card is still in play, so resolve them first or roll them again later.

    Scenario: The Phantom's rolled die leaves the pool and the Ghost's stays
      Given Player 1 has Hired Gun (AW 47), Ghost (CM 83) and Phantom (CM 84)
      And the Phantom die shows 1 ranged
      And the Ghost die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 takes the power action on Phantom
      Then the Phantom die is on its card
      And the Ghost die shows 2 ranged

  @id:type-change.no-health-or-points @since:arh-1.07
  Rule: A character that becomes another type has no health or points
    The numbers are still printed on the card, but no effect can read them. It is no longer
    a [[choose-target.must-be-valid|valid target]] for damage, and does not
    [[winning.no-characters|keep its player in the game]].

    Scenario: L3-37 as an upgrade cannot be shot
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has L3-37 (AtG 91), Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And L3-37 has 6 damage
      Then L3-37 has 8 health
      And L3-37 is worth 8 points
      When Player 1 resolves the First Order Stormtrooper die on L3-37
      Then Player 1 cannot also resolve the DH-17 Blaster Pistol die on L3-37
      And L3-37 has no health
      And L3-37 is worth no points

  @id:type-change.text-follows @since:arh-1.07
  Rule: When another card changes a card's type, its text follows
    A vehicle that [[RES 65]] has made an upgrade reads "this support" as "this upgrade".
    Its abilities go on working, drawbacks included.

    Scenario: The attached Landing Craft still discards itself
      Given Player 1 has First Order Stormtrooper (AW 2), Home One (RES 65) and Separatist Landing Craft (LEG 14)
      And Player 1 brings Battle Droid (LEG 9)
      And Player 1 has 2 resources
      When Player 1 takes the first power action on Home One
      And Player 2 passes
      And Player 1 activates Home One
      And the Separatist Landing Craft die rolls special
      And Player 2 passes
      And Player 1 resolves the Separatist Landing Craft die
      Then Battle Droid is in play
      And Separatist Landing Craft is in Player 1's discard pile
      And Home One is in play
