Feature: Spirit of Rebellion hero events
  What the hero events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.emergency-evacuation-sor90
  Rule: Emergency Evacuation empties your own pool too
    [[SoR 90]] sends every die in every pool [[removing-dice.back-to-card|back to its card]],
    whatever it shows. Nobody is readied.

    Scenario: Character, upgrade and support dice all go
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper is exhausted
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Emergency Evacuation (SoR 90)
      And Player 1 has 4 resources
      And Player 2 has Death Trooper (SoR 1) and AT-ST (AW 5)
      And F-11D Rifle (AW 8) is attached to Death Trooper
      And the Death Trooper die shows blank
      And the F-11D Rifle die shows special
      And the AT-ST die shows 4 ranged
      When Player 1 plays Emergency Evacuation
      Then Player 1's pool is empty
      And Player 2's pool is empty
      And the AT-ST die is on its card
      And Rebel Trooper is exhausted

  @id:card.friendly-fire-sor91 @house
  Rule: Friendly Fire turns one opposing ranged die against any character
    [[SoR 91]] [[removing-dice.unresolvable-counts|removes]] the die and does not resolve it,
    so no cost on the side is paid. You must [[spotting.must-have-in-play|spot]] a Red
    character. Our text of the card says "an opponent's dice". We read that as
    [[choose-target.must-be-valid|one die]], because it gives no number and does not say "all".

    Background:
      Given Player 1 holds Friendly Fire (SoR 91)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1), Tusken Raider (AW 22) and AT-ST (AW 5)
      And the AT-ST die shows 5 ranged costing 1
      And the Death Trooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee

    Scenario: The AT-ST hits its own side for 5
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      When Player 1 plays Friendly Fire, choosing the AT-ST die, then Tusken Raider
      Then Tusken Raider has 5 damage
      And the AT-ST die is on its card
      And the Death Trooper die shows 2 ranged
      But Player 1 could not have chosen the Tusken Raider die, then Tusken Raider for Friendly Fire
      And Player 1 could not have chosen the Rebel Trooper die, then Tusken Raider for Friendly Fire

    Scenario: With no Red character the AT-ST keeps its shot
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Friendly Fire
      Then Player 2's pool has 3 dice
      And Tusken Raider has 0 damage

  @id:card.guerrilla-warfare-sor92
  Rule: Guerrilla Warfare trades any Red die for 1 damage
    The side does not matter to [[SoR 92]], so a blank will do. An upgrade's die
    [[dice.share-card-traits|has the upgrade's color]], not its bearer's.

    Background:
      Given Player 1 holds Guerrilla Warfare (SoR 92)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: A Red pistol's blank on a Blue character deals 1
      Given Player 1 has Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And the DH-17 Blaster Pistol die shows blank
      When Player 1 plays Guerrilla Warfare, choosing the DH-17 Blaster Pistol die, then Death Trooper
      Then Death Trooper has 1 damage
      And the DH-17 Blaster Pistol die is on its card
      And Player 1 has 1 extra action

    Scenario: A Gray blaster on a Red character deals none
      Given Player 1 has Rebel Trooper (AW 30)
      And Holdout Blaster (AW 63) is attached to Rebel Trooper
      And the Holdout Blaster die shows 1 ranged
      When Player 1 plays Guerrilla Warfare
      Then Death Trooper has 0 damage
      And the Holdout Blaster die shows 1 ranged
      And the Death Trooper die shows 2 ranged

  @id:card.our-only-hope-sor93
  Rule: Our Only Hope lets you play, sell or keep the card that you draw
    Both offers of [[SoR 93]] are [[abilities.may-is-optional|optional]], and they cover the
    drawn card alone. An [[draw.short-deck|empty deck]] leaves nothing to sell.

    Background:
      Given Player 1 holds Our Only Hope (SoR 93) and Dodge (AW 155)
      And Player 1 has 2 resources

    Scenario: The Falcon is drawn and played for free
      Given Player 1's deck starts with Millennium Falcon (AW 49)
      When Player 1 plays Our Only Hope, choosing the first option (play it)
      Then Millennium Falcon is in play
      And Player 1 has 0 resources
      And Player 1 holds only Dodge

    Scenario: The Falcon is discarded for 2 resources
      Given Player 1's deck starts with Millennium Falcon (AW 49)
      When Player 1 plays Our Only Hope, choosing the second option (discard it)
      Then Millennium Falcon is in Player 1's discard pile
      And Player 1 has 2 resources
      And Player 1 holds only Dodge

    Scenario: The Falcon stays in hand
      Given Player 1's deck starts with Millennium Falcon (AW 49)
      When Player 1 plays Our Only Hope
      And Player 1 declines Our Only Hope
      Then Player 1 holds only Dodge and Millennium Falcon
      And Player 1 has 0 resources

    Scenario: With no card to draw, no resources are gained
      Given Player 1's deck is empty
      When Player 1 plays Our Only Hope
      Then Player 1 holds only Dodge
      And Player 1 has 0 resources

  @id:card.rebel-assault-sor94
  Rule: Rebel Assault can remove a special, but no kind of damage
    [[SoR 94]] [[choose-target.must-be-valid|cannot take]] a
    [[showing.damage-kinds|melee, ranged or indirect]] side, as its reprint [[SoH 83]] spells
    out. The ranged die that [[play-restrictions.only|lets you play it]] stays in your pool.

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Rebel Assault (SoR 94)

    Scenario: Kylo's special goes and the damage dice stay
      Given the Rebel Trooper die shows +1 ranged
      And Player 2 has Kylo Ren (AW 11), Nightsister (AW 12), Tusken Raider (AW 22) and Death Trooper (SoR 1)
      And the Kylo Ren die shows special
      And the Nightsister die shows 1 resource
      And the Tusken Raider die shows 1 melee
      And the Death Trooper die shows +2 ranged
      When Player 1 plays Rebel Assault, choosing the Kylo Ren die
      Then the Kylo Ren die is on its card
      And the Rebel Trooper die shows +1 ranged
      But Player 1 could not have chosen the Tusken Raider die for Rebel Assault
      And Player 1 could not have chosen the Death Trooper die for Rebel Assault

    Scenario: An indirect die is safe from the assault
      Given the Rebel Trooper die shows 1 ranged
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Rebel Assault
      Then the Veteran Stormtrooper die shows 3 indirect

    Scenario: Only the opponent shows ranged damage, so there is no assault
      Given the Rebel Trooper die shows 1 shield
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      Then Player 1 cannot play Rebel Assault

  @id:card.sensor-placement-sor95
  Rule: Sensor Placement makes an opposing die work for you
    With [[SoR 95]] the die [[resolve-dice.opponents-die|acts as if it were in your pool]]: you
    pay its cost, and its disrupt or discard hits its owner. A damage side is
    [[choose-target.must-be-valid|not a valid choice]].

    Scenario: Vader's disrupt drains his own player
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Sensor Placement (SoR 95)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 disrupt
      And the Nightsister die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And Player 2 has 3 resources
      When Player 1 plays Sensor Placement, choosing the Darth Vader die
      Then Player 2 has 1 resource
      And Player 1 has 1 resource
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Death Trooper die for Sensor Placement
      And Player 1 could not have chosen the Rebel Trooper die for Sensor Placement

    Scenario: The event's player pays for Dooku's discard side
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Sensor Placement (SoR 95)
      And Player 1 has 3 resources
      And Player 2 has Count Dooku (AW 9)
      And the Count Dooku die shows 2 discard costing 1
      And Player 2 holds 2 cards
      And Player 2 has 1 resource
      When Player 1 plays Sensor Placement
      Then Player 2's hand is empty
      And Player 1 has 0 resources
      And Player 2 has 1 resource

    Scenario: With no Red character of your own, no die is borrowed
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Sensor Placement (SoR 95)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4)
      And the General Veers die shows 1 resource
      When Player 1 plays Sensor Placement
      Then the General Veers die shows 1 resource
      And Player 1 has 0 resources

  @id:card.spirit-of-rebellion-sor96
  Rule: The second Spirit of Rebellion gives 2 shields, not 3
    [[SoR 96]] [[limbo.event-while-resolving|does not count itself]], and the other copy must
    be in your own discard pile. Both shields go to one character.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)

    Scenario: One shield from the first copy and two from the second
      Given Player 1 holds 2 copies of Spirit of Rebellion (SoR 96)
      When Player 1 plays the first Spirit of Rebellion, choosing Rebel Trooper
      And Player 2 passes
      And Player 1 plays the second Spirit of Rebellion, choosing Padawan
      Then Rebel Trooper has 1 shield
      And Padawan has 2 shields

    Scenario: The opponent's discarded copy adds no shield
      Given Player 1 holds Spirit of Rebellion (SoR 96)
      And Spirit of Rebellion (SoR 96) is in Player 2's discard pile
      When Player 1 plays Spirit of Rebellion, choosing Padawan
      Then Padawan has 1 shield

  @id:card.caution-sor100
  Rule: Caution cannot shield the character whose die it removes
    The shields from [[SoR 100]] [[choose-target.must-be-valid|must go to someone else]]. The
    die may show anything, but [[character-die.not-upgrade-dice|an upgrade's die will not do]].

    Background:
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Player 1 holds Caution (SoR 100)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: The Padawan's blank gives Luke 3 shields
      Given the Padawan die shows blank
      When Player 1 plays Caution, choosing the Padawan die, then Luke Skywalker
      Then Luke Skywalker has 3 shields
      And the Padawan die is on its card
      But Player 1 could not have chosen the Padawan die, then Padawan for Caution

    Scenario: A Lightsaber die gives no shields
      Given Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows blank
      When Player 1 plays Caution
      Then Luke Skywalker has 0 shields
      And the Lightsaber die shows blank
      And the Death Trooper die shows 2 ranged

  @id:card.destiny-sor101
  Rule: Destiny can play a card that costs 0 by removing a blank
    A blank [[value.blank-and-special-zero|is worth 0]] to [[SoR 101]], so
    [[choose-target.must-be-valid|a dearer card is out of reach]]. No ruling on Destiny
    covers removing no dice. We follow
    [[ruling.surgical-strike-aw112.zero-dice|the one on Surgical Strike]]: with no dice there is
    no value, so nothing is played.

    Scenario: A blank buys Hunker Down and not Survival Gear
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Destiny (SoR 101), Hunker Down (AW 164) and Survival Gear (AW 34)
      When Player 1 plays Destiny, choosing the Padawan die, then Hunker Down, then Padawan
      Then Hunker Down is attached to Padawan
      And the Padawan die is on its card
      But Player 1 could not have chosen the Padawan die, then Survival Gear, then Padawan for Destiny

    @house
    Scenario: An empty pool does not buy even Hunker Down
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Destiny (SoR 101) and Hunker Down (AW 164)
      When Player 1 plays Destiny
      Then Hunker Down is in Player 1's hand
      And Destiny is in Player 1's discard pile

  @id:card.determination-sor102
  Rule: Determination can change the focus die itself, or any other die of yours
    A focus side [[play-restrictions.only|lets you play]] [[SoR 102]] and need not be spent.
    The new symbol [[choose-target.must-be-valid|must differ]] from the one showing, and the
    value stays the same.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Admiral Ackbar (AW 27)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Determination (SoR 102)
      And Player 2 has Count Dooku (AW 9) and Death Trooper (SoR 1)
      And the Count Dooku die shows 1 focus

    Scenario: Luke's 3 melee become 3 resources
      Given the Admiral Ackbar die shows 2 focus
      When Player 1 plays Determination, choosing the Luke Skywalker die
      And Player 1 chooses resource for the Luke Skywalker die
      Then Player 1 has 3 resources
      And the Luke Skywalker die is on its card
      And the Admiral Ackbar die shows 2 focus
      But Player 1 could not have chosen melee, then Death Trooper for the Luke Skywalker die
      And Player 1 could not have chosen the Count Dooku die for Determination

    Scenario: The 2 focus becomes 2 ranged damage
      Given the Admiral Ackbar die shows 2 focus
      When Player 1 plays Determination, choosing the Admiral Ackbar die
      And Player 1 chooses ranged, then Death Trooper for the Admiral Ackbar die
      Then Death Trooper has 2 damage

    Scenario: An opposing focus side is no help
      Then Player 1 cannot play Determination

  @id:card.guard-sor103
  Rule: Guard removes as many opposing dice as your melee die is worth
    The values of the opposing dice do not matter to [[SoR 103]]. Your die
    [[choose-target.must-be-valid|must be Blue and show melee]], and
    [[removing-dice.unresolvable-counts|a modifier will do]]. If the opponent has too few dice,
    [[abilities.as-much-as-possible|they lose what they have]].

    Background:
      Given Player 1 holds Guard (SoR 103)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged

    Scenario: A +2 removes exactly two of three dice
      Given Player 1 has Rey (AW 38)
      And the Rey die shows +2 melee
      And the Death Trooper die shows 1 disrupt
      When Player 1 plays Guard, choosing the Rey die, then the Darth Vader die and the Nightsister die
      Then the Rey die, the Darth Vader die and the Nightsister die are on their cards
      And the Death Trooper die shows 1 disrupt
      But Player 1 could not have chosen the Rey die, then the Darth Vader die, the Nightsister die and the Death Trooper die for Guard
      And Player 1 could not have chosen the Rey die, then the Darth Vader die for Guard

    Scenario: A 3 clears a pool of two
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Guard
      Then Player 1's pool is empty
      And Player 2's pool is empty

    Scenario: Neither a Gray melee die nor a Blue focus die can guard
      Given Player 1 has Padawan (AW 36)
      And Rey's Staff (AW 44) is attached to Padawan
      And the Rey's Staff die shows 1 melee
      And the Padawan die shows 1 focus
      When Player 1 plays Guard
      Then Player 1's pool has 2 dice
      And Player 2's pool has 2 dice

  @id:card.krayt-dragon-howl-sor104
  Rule: With Krayt Dragon Howl you pick the die and the opponent picks the penalty
    An opponent with no deck can answer [[SoR 104]] with
    [[choose-either.opponent-too|the option that costs nothing]]. Without
    [[choose-target.none-valid|a die to pick]] or a Blue character to spot, no cards are
    discarded.

    Background:
      Given Player 1 holds Krayt Dragon Howl (SoR 104)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: The opponent gives up Vader's die
      Given Player 1 has Padawan (AW 36)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows blank
      When Player 1 plays Krayt Dragon Howl, choosing the Darth Vader die
      And Player 2 chooses the first option (remove it) for Krayt Dragon Howl
      Then the Darth Vader die is on its card
      And the Nightsister die shows blank
      And Player 2's deck has 10 cards

    Scenario Outline: The opponent keeps the die with a deck of <before>
      Given Player 1 has Padawan (AW 36)
      And the Darth Vader die shows 3 melee
      And Player 2's deck has <before> cards
      When Player 1 plays Krayt Dragon Howl
      And Player 2 chooses the second option (discard) for Krayt Dragon Howl
      Then the Darth Vader die shows 3 melee
      And Player 2's deck has <after> cards

      Examples:
        | before | after |
        | 10     | 8     |
        | 0      | 0     |

    Scenario: An empty opposing pool makes the howl harmless
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays Krayt Dragon Howl
      Then Player 2's deck has 10 cards

    Scenario: A Yellow team cannot howl
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Krayt Dragon Howl
      Then the Darth Vader die shows 3 melee
      And Player 2's deck has 10 cards

  @id:card.my-ally-is-the-force-sor105
  Rule: My Ally Is The Force lets one Blue die resolve twice in a turn
    The die keeps its side after [[SoR 105]], and the [[ambush.extra-action|extra action]] can
    resolve it again. It [[choose-target.must-be-valid|must be Blue and yours]], and a modifier
    [[through-cards.no-lone-modifier|will not do]]. For a focus side, see
    [[ruling.my-ally-is-the-force-sor105.focus-turns-itself|the ruling]].

    Scenario: Luke's 3 melee lands twice before the opponent acts
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38) and Rebel Trooper (AW 30)
      And the Luke Skywalker die shows 3 melee
      And the Rey die shows +2 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds My Ally Is The Force (SoR 105)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 plays My Ally Is The Force, choosing the Luke Skywalker die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 3 damage
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Rebel Trooper die for My Ally Is The Force
      And Player 1 could not have chosen the Rey die for My Ally Is The Force
      And Player 1 could not have chosen the Darth Vader die for My Ally Is The Force
      When Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 6 damage
      And the Luke Skywalker die is on its card

  @id:card.synchronicity-sor106
  Rule: Synchronicity needs both a melee side and a shield side in your pool
    The two dice [[play-restrictions.only|let you play]] [[SoR 106]], and neither is spent. Its
    damage [[unblockable.ignores-shields|leaves the target's shields in place]].

    Background:
      Given Player 1 has Padawan (AW 36) and Luke Skywalker (AW 35)
      And Player 1 holds Synchronicity (SoR 106)
      And Player 2 has Tusken Raider (AW 22)

    Scenario: Two damage goes past two shields
      Given the Padawan die shows 1 melee
      And the Luke Skywalker die shows 1 shield
      And Tusken Raider has 2 shields
      When Player 1 plays Synchronicity, choosing Tusken Raider
      Then Tusken Raider has 2 damage and 2 shields
      And Player 1's pool has 2 dice

    Scenario Outline: Your <yours> and the opponent's <theirs> are no pair
      Given the Luke Skywalker die shows <yours>
      And the Tusken Raider die shows <theirs>
      Then Player 1 cannot play Synchronicity

      Examples:
        | yours    | theirs   |
        | 2 melee  | 1 shield |
        | 1 shield | 1 melee  |

  @id:card.confidence-sor109
  Rule: Confidence makes the opponent resolve a die now, on their own terms
    The opponent picks the target for the die that [[SoR 109]] names, and
    [[through-cards.pay-cost|must pay its cost]] if they can. No modifier
    [[through-cards.modifiers-need-multiple|may join it]]. A die that they
    [[die-costs.cannot-pay|cannot pay for]] stays in the pool.

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Confidence (SoR 109)
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged costing 1

    Scenario: The opponent pays and fires, and the modifier is stranded
      Given the Death Trooper die shows +2 ranged
      And Player 2 has 1 resource
      When Player 1 plays Confidence, choosing the First Order Stormtrooper die
      And Player 2 chooses Padawan for the First Order Stormtrooper die
      Then Padawan has 2 damage
      And Player 2 has 0 resources
      And the First Order Stormtrooper die is on its card
      And the Death Trooper die shows +2 ranged

    Scenario: An opponent who cannot pay keeps the die
      Given Player 1 has 1 resource
      And the Padawan die shows 1 resource
      When Player 1 plays Confidence
      Then the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 1 has 1 resource

  @id:card.garbagell-do-sor110
  Rule: Garbage'll Do shields your whole team for any one vehicle die
    The die's side does not matter to [[SoR 110]], but
    [[dice.share-card-traits|its card must be a vehicle]]. Another support's die gives nothing.

    Background:
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36), Black One (AW 32) and BB-8 (AW 43)
      And the BB-8 die shows 1 shield
      And Player 1 holds Garbage'll Do (SoR 110)
      And Player 2 has Death Trooper (SoR 1) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged

    Scenario: Black One's blank shields both characters
      Given the Black One die shows blank
      When Player 1 plays Garbage'll Do
      Then Hired Gun has 1 shield
      And Padawan has 1 shield
      And Death Trooper has 0 shields
      And the Black One die is on its card
      And Player 1 has 1 extra action

    Scenario: A droid and an opposing vehicle shield nobody
      When Player 1 plays Garbage'll Do
      Then Hired Gun has 0 shields
      And the BB-8 die shows 1 shield
      And the AT-ST die shows 4 ranged

  @id:card.hold-on-sor111
  Rule: Hold On! moves shields from one character of yours to one other character
    [[SoR 111]] may move [[edge.any-number-bounds|some or all]] of them. It
    [[choose-target.must-be-valid|cannot take an opponent's]].

    Scenario: Two of three shields pass to the Padawan
      Given Player 1 has Hired Gun (AW 47), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Hired Gun has 3 shields
      And Rebel Trooper has 1 shield
      And Player 1 holds Hold On! (SoR 111)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 shields
      When Player 1 plays Hold On!, choosing Hired Gun, then 2, then Padawan
      Then Hired Gun has 1 shield
      And Padawan has 2 shields
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Death Trooper, then 2, then Padawan for Hold On!
      And Player 1 could not have chosen Rebel Trooper, then 2, then Padawan for Hold On!

  @id:card.rebel-sor112
  Rule: Rebel plays a discarded card for 1 less
    [[SoR 112]] is [[play-restrictions.only|playable only]] while a die of yours shows discard.

    Scenario: A discard side brings BB-8 back for the price of the event
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Rebel (SoR 112)
      And Player 1 has 2 resources
      And BB-8 (AW 43) is in Player 1's discard pile
      Then Player 1 cannot play Rebel
      When Player 1 activates Rey
      And the Rey die rolls 1 discard
      And Player 2 passes
      And Player 1 plays Rebel, choosing BB-8
      Then BB-8 is in play
      And Player 1 has 1 resource

  @id:card.long-con-sor113
  Rule: Long Con counts only the copies in your own discard pile
    [[SoR 113]] [[limbo.event-while-resolving|does not count itself]], nor a copy in your hand or
    an opponent's pile. What a discarded copy is worth changed with
    [[errata.long-con|its erratum]].

    Scenario: A copy in hand and one in the opposing pile pay nothing
      Given Player 1 holds 2 copies of Long Con (SoR 113)
      And Long Con (SoR 113) is in Player 2's discard pile
      When Player 1 plays the first Long Con
      Then Player 1 has 0 resources

    @since:arh-1.07
    Scenario: A copy that was discarded for a reroll pays 1
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds 2 copies of Long Con (SoR 113)
      When Player 1 discards the first Long Con to reroll the Padawan die
      And Player 2 passes
      And Player 1 plays the second Long Con
      Then Player 1 has 1 resource

  @id:card.loth-cat-and-mouse-sor114
  Rule: With Loth-Cat and Mouse each player picks the die that the other loses
    The opponent goes first on [[SoR 114]], which [[CM 95]] reprints. If you have no die to
    lose, [[then.needs-full-resolution|they lose none either]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Loth-Cat and Mouse (SoR 114)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows blank

    Scenario: Each side loses its better die
      Given the Padawan die shows 2 melee
      And the Hired Gun die shows blank
      When Player 1 plays Loth-Cat and Mouse, choosing the Darth Vader die
      And Player 2 chooses the Padawan die for Loth-Cat and Mouse
      Then the Padawan die and the Darth Vader die are on their cards
      And the Hired Gun die shows blank
      And the Nightsister die shows blank

    Scenario: A player with no dice removes none
      When Player 1 plays Loth-Cat and Mouse
      Then Player 2's pool has 2 dice

  @id:card.never-tell-me-the-odds-sor115
  Rule: Never Tell Me The Odds turns the dice of one Yellow character, upgrades included
    The upgrades may be of any color for [[SoR 115]]. Another character's dice are
    [[choose-target.must-be-valid|out of reach]], even if that character is Yellow too.

    Scenario: Han and his Red pistol turn, and nobody else's dice can
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) and Jetpack (AW 66) are attached to Han Solo
      And the Han Solo die shows blank
      And the DH-17 Blaster Pistol die shows 1 shield
      And the Jetpack die shows 2 shield
      And the Hired Gun die shows blank
      And the Padawan die shows blank
      And Player 1 holds Never Tell Me The Odds (SoR 115)
      And Player 1 has 3 resources
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Never Tell Me The Odds, choosing Han Solo, then the Han Solo die and the DH-17 Blaster Pistol die, then 2 ranged, then +2 ranged
      Then the Han Solo die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Jetpack die shows 2 shield
      But Player 1 could not have chosen Han Solo, then the Hired Gun die, then 1 disrupt for Never Tell Me The Odds
      And Player 1 could not have chosen Padawan, then the Padawan die, then 2 melee for Never Tell Me The Odds
      And Player 1 could not have chosen Tusken Raider, then the Tusken Raider die, then blank for Never Tell Me The Odds

  @id:card.planned-explosion-sor116
  Rule: Planned Explosion costs your whole pool and always deals 10
    [[SoR 116]] [[play-restrictions.only|needs]] a [[combined-value.sum|total]] of 10 in any
    mix of symbols. Dice beyond that go too, and add no damage.
    [[shields.block-one-each|Shields block]] as usual.

    Background:
      Given Player 1 has elite Luke Skywalker (AW 35), Padawan (AW 36) and Millennium Falcon (AW 49)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 1 holds Planned Explosion (SoR 116)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Nine is too little, and a focus makes ten
      Given the Millennium Falcon die shows 3 discard
      And Darth Vader has 1 shield
      Then Player 1 cannot play Planned Explosion
      When Player 1 activates Padawan
      And the Padawan die rolls 1 focus
      And Player 2 passes
      And Player 1 plays Planned Explosion, choosing Darth Vader
      Then Darth Vader has 9 damage and 0 shields
      And Player 1's pool is empty
      And the Darth Vader die shows 3 melee

    Scenario: A pool worth twelve is all removed for 10 damage
      Given the Millennium Falcon die shows 4 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Planned Explosion, choosing Darth Vader
      Then Darth Vader has 10 damage
      And Player 1's pool is empty
