Feature: Spirit of Rebellion neutral events
  What the neutral events of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.parry-tpg21
  Rule: Parry removes a melee die
    [[TPG 21]] reprints [[SoR 138]]. A ranged die is [[choose-target.must-be-valid|no target]].

    Scenario: The melee die goes and the ranged die cannot
      Given Player 1 holds Parry (TPG 21)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Parry, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the Rebel Trooper die for Parry

  @id:card.evade-tpg43
  Rule: Evade removes a ranged die
    [[TPG 43]] reprints [[SoR 136]]. A melee die is [[choose-target.must-be-valid|no target]].

    Scenario: The ranged die goes and the melee die cannot
      Given Player 1 holds Evade (TPG 43)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Evade, choosing the Nightsister die
      Then the Nightsister die is on its card
      But Player 1 could not have chosen the Darth Vader die for Evade

  @id:card.bombing-run-sor119
  Rule: Bombing Run deals its damage even if the opponent has no resources to lose
    [[SoR 119]] [[then.needs-full-resolution|needs]] only that a Red disrupt die of yours
    resolves, and it does so [[disrupt.takes-what-is-left|against an empty stock]] too.

    Background:
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Nightsister die shows 1 disrupt
      And Player 1 holds Bombing Run (SoR 119)
      And Player 2 has Padawan (AW 36) and Poe Dameron (AW 29)
      And the Poe Dameron die shows 1 disrupt

    Scenario Outline: An opponent with <before> resources is bombed
      Given the Death Trooper die shows 1 disrupt
      And Player 2 has <before> resources
      When Player 1 plays Bombing Run
      Then Player 2 has <after> resources
      And Padawan has 1 damage
      And Poe Dameron has 1 damage
      And Death Trooper has 0 damage
      And the Death Trooper die is on its card

      Examples:
        | before | after |
        | 2      | 1     |
        | 0      | 0     |

    Scenario: A Blue disrupt die and a Red ranged die drop no bombs
      Given the Death Trooper die shows 2 ranged
      When Player 1 plays Bombing Run
      Then Padawan has 0 damage
      And Player 1's pool has 2 dice

  @id:card.collateral-damage-sor120
  Rule: Collateral Damage costs the opponent 1 resource, however many dice it resolves
    [[choose-target.must-be-valid|The dice]] for [[SoR 120]] are
    [[edge.same-symbol-through-card|all melee or all ranged]], and
    [[through-cards.modifiers-need-multiple|modifiers may join them]]. If none resolves,
    [[then.needs-full-resolution|no resource is lost]].

    Background:
      Given Player 1 has Nightsister (AW 12), Death Trooper (SoR 1) and Tusken Raider (AW 22)
      And Player 1 holds Collateral Damage (SoR 120)
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 has 3 resources

    Scenario: Three ranged dice hit two characters
      Given the Nightsister die shows 2 ranged
      And the Death Trooper die shows +2 ranged
      And the Tusken Raider die shows 1 ranged
      When Player 1 plays Collateral Damage, choosing the Nightsister die, the Death Trooper die and the Tusken Raider die
      And Player 1 chooses Padawan for the Nightsister die
      And Player 1 chooses Rebel Trooper for the Tusken Raider die
      Then Padawan has 4 damage
      And Rebel Trooper has 1 damage
      And Player 2 has 2 resources

    Scenario: A melee die resolves, and a ranged die cannot come along
      Given the Tusken Raider die shows 1 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Collateral Damage, choosing the Tusken Raider die
      And Player 1 chooses Padawan for the Tusken Raider die
      Then Padawan has 1 damage
      And Player 2 has 2 resources
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen the Tusken Raider die and the Nightsister die for Collateral Damage

    Scenario: A lone modifier and a disrupt side cost the opponent nothing
      Given the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 disrupt
      When Player 1 plays Collateral Damage
      Then Player 2 has 3 resources
      And Player 1's pool has 2 dice

  @id:card.salvo-sor121
  Rule: Salvo fires one ranged die, with no modifier, at a whole team
    [[SoR 121]] deals each of the opponent's characters the die's full value, and each one's
    shields [[shields.block-one-each|block for it alone]]. A modifier
    [[through-cards.modifiers-need-multiple|cannot join in]], and a cost is
    [[ruling.salvo-sor121.cost-paid-once|paid once]].

    Background:
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Death Trooper die shows +2 ranged
      And Player 1 holds Salvo (SoR 121)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)

    Scenario: Two ranged damage reaches both opponents, and the modifier stays behind
      Given the Nightsister die shows 2 ranged
      And Padawan has 1 shield
      When Player 1 plays Salvo
      Then Padawan has 1 damage and 0 shields
      And Rebel Trooper has 2 damage
      And Nightsister has 0 damage
      And the Nightsister die is on its card
      And the Death Trooper die shows +2 ranged

    Scenario: A disrupt side and a lone modifier fire no salvo
      Given the Nightsister die shows 1 disrupt
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Salvo
      Then Padawan has 0 damage
      And Player 1's pool has 2 dice

  @id:card.suppression-sor122
  Rule: Suppression trades a Red ranged die for any opposing die
    [[SoR 122]] compares no values or symbols, and takes
    [[removing-dice.unresolvable-counts|even a lone modifier]] from you. If you remove nothing,
    [[then.needs-full-resolution|the opponent loses nothing]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Suppression (SoR 122)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 1 ranged

    Scenario: A +1 ranged takes 3 melee with it
      Given the Rebel Trooper die shows +1 ranged
      When Player 1 plays Suppression, choosing the Rebel Trooper die, then the Darth Vader die
      Then the Rebel Trooper die and the Darth Vader die are on their cards
      And the Death Trooper die shows 1 ranged

    Scenario: A Yellow ranged die and a Red shield die suppress nothing
      Given the Rebel Trooper die shows 1 shield
      When Player 1 plays Suppression
      Then Player 1's pool has 2 dice
      And Player 2's pool has 2 dice

  @id:card.decisive-blow-sor127
  Rule: Decisive Blow strips its target's dice even if shields stop the hit
    Blocked damage [[taking-damage.blocked-still-dealt|is still dealt]], which is all that
    [[SoR 127]] asks. Its reprint is [[SoH 115]]. With no melee die to resolve,
    [[then.needs-full-resolution|no dice are removed]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Decisive Blow (SoR 127)
      And Player 1 has 3 resources
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 1 resource
      And the Lightsaber die shows special
      And the Nightsister die shows 2 ranged

    Scenario Outline: Vader loses his three dice with <shields> shields
      Given the Padawan die shows 2 melee
      And Darth Vader has <shields> shields
      When Player 1 plays Decisive Blow
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has <damage> damage and 0 shields
      And Player 2's pool has 1 die
      And the Nightsister die shows 2 ranged

      Examples:
        | shields | damage |
        | 0       | 2      |
        | 2       | 0      |

    Scenario: A focus side strikes no blow
      Given the Padawan die shows 1 focus
      When Player 1 plays Decisive Blow
      Then Player 2's pool has 4 dice
      And the Padawan die shows 1 focus

  @id:card.high-ground-sor128
  Rule: High Ground hurts a character only for that character's own die
    [[SoR 128]] can remove an upgrade's die, but that is
    [[character-die.not-upgrade-dice|no character die]] and the bearer is unharmed. You
    [[play-restrictions.only|must control the battlefield]], and the die
    [[choose-target.must-be-valid|must show damage]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds High Ground (SoR 128)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Holdout Blaster (AW 63) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Holdout Blaster die shows +2 ranged
      And the Nightsister die shows 1 resource

    Scenario: Vader loses his die and takes 1 damage
      When Player 1 plays High Ground, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Darth Vader has 1 damage
      But Player 1 could not have chosen the Nightsister die for High Ground
      And Player 1 could not have chosen the Padawan die for High Ground

    Scenario: His blaster's die goes without hurting him
      When Player 1 plays High Ground, choosing the Holdout Blaster die
      Then the Holdout Blaster die is on its card
      And Darth Vader has 0 damage

    Scenario: The opponent holds the battlefield and so the high ground
      Given Player 2 controls the battlefield
      Then Player 1 cannot play High Ground

  @id:card.momentum-shift-sor129
  Rule: Momentum Shift gives you a shield only if an opponent has one to lose
    [[SoR 129]] moves a single shield, and
    [[choose-target.must-be-valid|only from their side to yours]]. If your characters are all at
    the limit, [[ruling.momentum-shift-sor129.no-room-for-shield|the edition decides]].

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Rebel Trooper has 1 shield
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)

    Scenario: One of Vader's two shields passes to the Padawan
      Given Darth Vader has 2 shields
      When Player 1 plays Momentum Shift, choosing Darth Vader, then Padawan
      Then Darth Vader has 1 shield
      And Padawan has 1 shield
      But Player 1 could not have chosen Rebel Trooper, then Padawan for Momentum Shift
      And Player 1 could not have chosen Darth Vader, then Nightsister for Momentum Shift

    Scenario: An unshielded opposing team gives up nothing
      When Player 1 plays Momentum Shift
      Then Padawan has 0 shields
      And Rebel Trooper has 1 shield

  @id:card.overconfidence-sor130
  Rule: Overconfidence removes the lower of its two dice, even if that one is yours
    [[SoR 130]] rerolls dice from any pools, and you [[choose-target.must-be-valid|must take]]
    the lower result. A special [[value.blank-and-special-zero|ties with a blank]]. If there is
    only one die to reroll, [[then.needs-full-resolution|it is not removed]].

    Background:
      Given Player 1 holds Overconfidence (SoR 130)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan rolls lower than Vader and loses the die
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And the Kylo Ren die shows blank
      When Player 1 plays Overconfidence, choosing the Padawan die and the Darth Vader die, then the Padawan die
      And the Padawan die rolls 1 focus
      And the Darth Vader die rolls 2 disrupt
      Then the Padawan die is on its card
      And the Darth Vader die shows 2 disrupt
      And the Kylo Ren die shows blank
      But Player 1 could not have chosen the Padawan die and the Darth Vader die, then the Darth Vader die for Overconfidence

    Scenario: The event's player breaks a tie between a special and a blank
      Given Player 1 has Padawan (AW 36)
      And the Kylo Ren die shows 1 melee
      When Player 1 plays Overconfidence, choosing the Darth Vader die and the Kylo Ren die, then the Kylo Ren die
      And the Darth Vader die rolls blank
      And the Kylo Ren die rolls special
      Then the Kylo Ren die is on its card
      And the Darth Vader die shows blank

    Scenario: A lone die is rerolled and stays
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Overconfidence
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield

    Scenario: The opponent's Blue characters allow no reroll
      Given the Kylo Ren die shows 1 melee
      When Player 1 plays Overconfidence
      Then the Darth Vader die shows 3 melee
      And the Kylo Ren die shows 1 melee

  @id:card.premonitions-sor131
  Rule: Premonitions takes two copies to play one card for free
    The first [[SoR 131]] is set aside with a card from your hand
    [[edge.stacked-face-down|face down]]. The second plays that card [[free.no-cost|for free]],
    and both copies are discarded. One copy does only one of these things. See also the rulings on
    [[ruling.premonitions-sor131.opponents-copy|an opponent's copy]] and
    [[ruling.premonitions-sor131.unplayable-card-discarded|a card that cannot be played]].

    Scenario: An AT-ST is stacked, and later arrives without a resource spent
      Given Player 1 holds 2 copies of Premonitions (SoR 131) and AT-ST (AW 5)
      When Player 1 plays the first Premonitions, choosing the first option (stack a card), then AT-ST
      Then the first Premonitions is set aside
      And AT-ST is under the first Premonitions
      When Player 2 passes
      And Player 1 plays the second Premonitions, choosing the second option (play a stacked card), then the first Premonitions
      Then AT-ST is in play
      And the first Premonitions and the second Premonitions are in Player 1's discard pile

    Scenario: With no copy set aside, nothing is played from hand
      Given Player 1 holds Premonitions (SoR 131) and AT-ST (AW 5)
      When Player 1 plays Premonitions, choosing the second option (play a stacked card)
      Then Player 1 holds only AT-ST
      And Premonitions is in Player 1's discard pile

  @id:card.rejuvenate-sor132
  Rule: Rejuvenate heals 1 damage if you spot a Blue character
    The character that [[SoR 132]] heals may be of any color.

    Scenario: A Padawan lets the trooper heal
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 2 damage
      And Player 1 holds Rejuvenate (SoR 132)
      When Player 1 plays Rejuvenate, choosing Rebel Trooper
      Then Rebel Trooper has 1 damage

    Scenario: With no Blue character nobody heals
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 damage
      And Player 1 holds Rejuvenate (SoR 132)
      When Player 1 plays Rejuvenate
      Then Rebel Trooper has 2 damage

  @id:card.trust-your-instincts-sor133
  Rule: Trust Your Instincts can draw a card without rerolling anything
    [[SoR 133]] lets you reroll [[choose-target.any-number-zero|no dice]], but you still need a
    Blue character to [[spotting.failure-does-nothing|spot]]. It reaches
    [[choose-target.must-be-valid|only that character's dice]], with its upgrades of any color.

    Background:
      Given Player 1 holds Trust Your Instincts (SoR 133)
      And Player 1's deck starts with Dodge (AW 155)

    Scenario: Luke rerolls his die and his blaster's, then draws
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Holdout Blaster (AW 63) is attached to Luke Skywalker
      And the Luke Skywalker die shows blank
      And the Holdout Blaster die shows blank
      And the Padawan die shows blank
      Then Player 1 cannot play Trust Your Instincts, choosing Luke Skywalker, then the Luke Skywalker die and the Padawan die
      When Player 1 plays Trust Your Instincts, choosing Luke Skywalker, then the Luke Skywalker die and the Holdout Blaster die
      And the Luke Skywalker die rolls 3 melee
      And the Holdout Blaster die rolls 1 ranged
      And Player 1 uses Trust Your Instincts
      Then the Luke Skywalker die shows 3 melee
      And the Holdout Blaster die shows 1 ranged
      And Player 1 holds only Dodge

    Scenario: No die is rerolled and the card is still drawn
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Trust Your Instincts, choosing Padawan, then nothing
      And Player 1 uses Trust Your Instincts
      Then the Padawan die shows 2 melee
      And Player 1 holds only Dodge

    Scenario: The draw may be declined
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 plays Trust Your Instincts, choosing Padawan, then the Padawan die
      And the Padawan die rolls 2 melee
      And Player 1 declines Trust Your Instincts
      Then the Padawan die shows 2 melee
      And Player 1's hand is empty

    Scenario: With no Blue character there is no draw
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Trust Your Instincts
      Then Player 1's hand is empty

  @id:card.new-orders-sor137
  Rule: New Orders uses the new battlefield's Claim ability without a claim
    [[SoR 137]] [[edge.switched-battlefield-in-play|switches in]] a battlefield that either player
    brought. You use its ability, but control stays where it was, and you go on taking turns.
    The round's [[claim.once-per-round|one claim]] can still be made.

    Background:
      Given the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      And Player 1 holds New Orders (SoR 137)
      And Player 1 has 2 resources

    Scenario: Moisture Farm pays once for the event and again for a claim
      Given Player 1 brings Moisture Farm (SoR 156)
      When Player 1 plays New Orders
      Then the battlefield is Moisture Farm
      And Command Center is set aside
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 1 uses Moisture Farm
      Then Player 1 has 2 resources

    Scenario: With nothing to switch in, the old battlefield's ability is not used
      When Player 1 plays New Orders
      Then the battlefield is Command Center
      And Player 2's deck has 10 cards

  @id:card.swiftness-sor139
  Rule: Swiftness gives Ambush to one card, and only in the same turn
    Use the [[ambush.extra-action|extra action]] from [[SoR 139]] to play that card. One that
    already has Ambush [[keywords.no-stacking|gains nothing]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Swiftness (SoR 139), BB-8 (AW 43), Awakening (AW 124) and Street Informants (AW 136)
      And Player 1 has 3 resources

    Scenario: The next card earns an action and the one after does not
      When Player 1 plays Swiftness
      And Player 1 plays BB-8
      Then Player 1 has 1 extra action
      When Player 1 plays Awakening
      Then Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: The gift lapses when the turn ends
      When Player 1 plays Swiftness
      And Player 1 activates Padawan
      And Player 2 passes
      And Player 1 plays BB-8
      Then Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: A card with its own Ambush earns one action and uses up the gift
      When Player 1 plays Swiftness
      And Player 1 plays Street Informants
      Then Player 1 has 1 extra action
      When Player 1 plays BB-8
      Then it is Player 2's turn

  @id:card.bolt-hole-sor142
  Rule: Bolt Hole shields only the character whose die it removes
    [[SoR 142]] takes a Yellow character's own die on any side. A Yellow upgrade's die is
    [[character-die.not-upgrade-dice|not a character die]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Jetpack (AW 66) is attached to Hired Gun
      And the Jetpack die shows blank
      And the Padawan die shows blank
      And Player 1 holds Bolt Hole (SoR 142)
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee

    Scenario: The Hired Gun trades a blank for 2 shields
      Given the Hired Gun die shows blank
      When Player 1 plays Bolt Hole
      Then Hired Gun has 2 shields
      And Padawan has 0 shields
      And the Hired Gun die is on its card

    Scenario: A Jetpack die and a Blue character's die find no shelter
      When Player 1 plays Bolt Hole
      Then Hired Gun has 0 shields
      And Player 1's pool has 2 dice
      And the Tusken Raider die shows 1 melee

  @id:card.cheat-sor143
  Rule: Cheat needs a card on both sides of the switch
    [[SoR 143]] [[limbo.event-while-resolving|cannot be either card itself]], so as your last
    card in hand it brings nothing back. Both cards
    [[choose-target.must-be-valid|must be yours]].

    Background:
      Given Player 1 holds Cheat (SoR 143)
      And Player 1 has 1 resource

    Scenario: Dodge is traded for the Falcon
      Given Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Millennium Falcon (AW 49) and Jetpack (AW 66) are in Player 1's discard pile
      And AT-ST (AW 5) is in Player 2's discard pile
      When Player 1 plays Cheat, choosing Dodge, then Millennium Falcon
      Then Player 1 holds only Block and Millennium Falcon
      And Dodge, Jetpack and Cheat are in Player 1's discard pile
      But Player 1 could not have chosen Dodge, then AT-ST for Cheat

    Scenario: An empty hand has nothing to trade
      Given Millennium Falcon (AW 49) is in Player 1's discard pile
      When Player 1 plays Cheat
      Then Player 1's hand is empty

    Scenario: An empty discard pile takes nothing from the hand
      Given Player 1 holds Dodge (AW 155)
      When Player 1 plays Cheat
      Then Player 1 holds only Dodge

  @id:card.diversion-sor144
  Rule: The second Diversion costs the opponent 3 resources, not 4
    [[SoR 144]] [[limbo.event-while-resolving|does not count itself]], and looks only at your
    own discard pile. You gain none of what is lost.

    Scenario: Five resources fall to four and then to one
      Given Player 1 holds 2 copies of Diversion (SoR 144)
      And Player 1 has 2 resources
      And Player 2 has 5 resources
      When Player 1 plays the first Diversion
      Then Player 2 has 4 resources
      When Player 2 passes
      And Player 1 plays the second Diversion
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: The opponent's discarded Diversion does not raise the loss
      Given Player 1 holds Diversion (SoR 144)
      And Player 1 has 1 resource
      And Diversion (SoR 144) is in Player 2's discard pile
      And Player 2 has 5 resources
      When Player 1 plays Diversion
      Then Player 2 has 4 resources

  @id:card.fair-trade-sor145
  Rule: "Fair" Trade hands over the resource that its die has just made
    [[SoR 145]] resolves the die first, and the switch is not optional. With no die to resolve,
    [[then.needs-full-resolution|nothing is switched]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds "Fair" Trade (SoR 145)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource

    Scenario Outline: Two resources are traded for <theirs>
      Given the Hired Gun die shows 1 resource
      And Player 2 has <theirs> resources
      When Player 1 plays "Fair" Trade
      Then Player 1 has <theirs> resources
      And Player 2 has 2 resources
      And the Hired Gun die is on its card

      Examples:
        | theirs |
        | 5      |
        | 0      |

    Scenario: Without a resource die of your own there is no trade
      Given the Hired Gun die shows 1 disrupt
      And Player 2 has 5 resources
      When Player 1 plays "Fair" Trade
      Then Player 1 has 1 resource
      And Player 2 has 5 resources

  @id:card.friends-in-low-places-sor146
  Rule: Friends in Low Places shows you the whole hand, even if nothing in it can be discarded
    You pick the card for [[SoR 146]], which
    [[choose-target.must-be-valid|must be an event costing 0 or 1]]. Without a Yellow character
    to [[spotting.failure-does-nothing|spot]], you do not get to look.

    Background:
      Given Player 1 holds Friends in Low Places (SoR 146)
      And Player 2 has Tusken Raider (AW 22)
      And Player 2 holds Dodge (AW 155) and Datapad (AW 62)

    Scenario: One of two cheap events is discarded
      Given Player 2 holds Flank (AW 156) and Scramble (AW 161)
      When Player 1 plays Friends in Low Places, choosing Flank
      Then Flank is in Player 2's discard pile
      And Player 2 holds only Dodge, Datapad and Scramble
      But Player 1 could not have chosen Dodge for Friends in Low Places
      And Player 1 could not have chosen Datapad for Friends in Low Places

    Scenario: A hand with no cheap event is seen and kept
      When Player 1 plays Friends in Low Places
      Then Player 1 was shown Dodge and Datapad
      And Player 2 holds only Dodge and Datapad

    Scenario: A Blue team sees nothing
      Given Player 1 has Padawan (AW 36)
      And Player 2 holds Flank (AW 156)
      When Player 1 plays Friends in Low Places
      Then Player 1 was not shown Dodge
      And Player 2 holds 3 cards

  @id:card.sabotage-sor147
  Rule: Sabotage takes one card from your hand for each resource that the support costs
    The costs of the cards that you discard do not matter to [[SoR 147]], and it
    [[limbo.event-while-resolving|is not one of them]]. You
    [[choose-target.must-be-valid|must give up the full number]], which for a support that
    costs 0 [[edge.cost-zero-is-zero|is none]].

    Background:
      Given Player 1 holds Sabotage (SoR 147)
      And Player 1 has 1 resource

    Scenario: Two cards destroy a support that costs 2
      Given Player 1 holds Dodge (AW 155), Scramble (AW 161) and Jetpack (AW 66)
      And Player 2 has Underworld Connections (AW 101) and Infamous (AW 163)
      When Player 1 plays Sabotage, choosing Underworld Connections, then Dodge and Scramble
      Then Underworld Connections is in Player 2's discard pile
      And Infamous is in play
      And Player 1 holds only Jetpack
      But Player 1 could not have chosen Underworld Connections, then Dodge for Sabotage

    Scenario: One card is too few, and is kept
      Given Player 1 holds Dodge (AW 155)
      And Player 2 has Underworld Connections (AW 101)
      When Player 1 plays Sabotage
      Then Underworld Connections is in play
      And Player 1 holds only Dodge

    Scenario: An empty hand destroys a support that costs 0
      Given Player 2 has Drudge Work (AW 76)
      When Player 1 plays Sabotage
      Then Drudge Work is in Player 2's discard pile
