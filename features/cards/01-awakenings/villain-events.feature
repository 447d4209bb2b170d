Feature: Awakenings villain events
  What the villain events of Awakenings do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.cannon-fodder-aw68
  Rule: Cannon Fodder throws a non-unique character in front of a die
    [[AW 68]] deals the value of an opposing damage die to
    [[choose-target.must-be-valid|a non-unique character]] of yours, then removes the die.
    [[showing.damage-kinds|Indirect damage counts]], though the card is older than that
    symbol.

    Scenario: The trooper takes the hit, and Phasma could not
      Given Player 1 has First Order Stormtrooper (AW 2) and Captain Phasma (AW 1)
      And Player 1 holds Cannon Fodder (AW 68)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Cannon Fodder, choosing First Order Stormtrooper, then the Luke Skywalker die
      Then First Order Stormtrooper has 3 damage
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen Captain Phasma, then the Luke Skywalker die for Cannon Fodder

    Scenario: A team of unique characters has nobody to throw
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Cannon Fodder (AW 68)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Cannon Fodder
      Then General Veers has 0 damage
      And the Luke Skywalker die shows 3 melee
      And Cannon Fodder is in Player 1's discard pile

    Scenario: An indirect die can be taken, and a resource die cannot
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Cannon Fodder (AW 68)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 1 resource
      When Player 1 plays Cannon Fodder, choosing First Order Stormtrooper, then the Veteran Stormtrooper die
      Then First Order Stormtrooper has 3 damage
      And the Veteran Stormtrooper die is on its card
      But Player 1 could not have chosen First Order Stormtrooper, then the Nightsister die for Cannon Fodder

  @id:card.closing-the-net-aw69
  Rule: Closing the Net costs an opponent a die and can return to the deck
    The opponent picks the die, and [[choose-target.must-be-valid|must pick one]] if they
    can. You may put [[AW 69]] on the bottom of your deck in place of discarding it, even if
    no die was removed.

    Scenario: The event goes under the deck
      Given Player 1 holds Closing the Net (AW 69)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows blank
      When Player 1 plays Closing the Net
      And Player 2 chooses the Padawan die for Closing the Net
      And Player 1 uses Closing the Net
      Then the Padawan die is on its card
      And Player 1's deck ends with Closing the Net
      And Player 1's discard pile is empty

    Scenario: Its player can let it be discarded as usual
      Given Player 1 holds Closing the Net (AW 69)
      And Player 1 has 1 resource
      When Player 1 plays Closing the Net
      And Player 1 declines Closing the Net
      Then Closing the Net is in Player 1's discard pile

    Scenario: The opponent cannot refuse
      Given Player 1 holds Closing the Net (AW 69)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Closing the Net
      And Player 2 chooses the Padawan die for Closing the Net
      And Player 1 declines Closing the Net
      Then Player 2's pool has 1 die
      But Player 2 could not have chosen nothing for Closing the Net

    Scenario: It goes under the deck even against an empty pool
      Given Player 1 holds Closing the Net (AW 69)
      And Player 1 has 1 resource
      When Player 1 plays Closing the Net
      And Player 1 uses Closing the Net
      Then Player 1's deck ends with Closing the Net

  @id:card.endless-ranks-aw70
  Rule: Endless Ranks brings back a defeated non-unique Red character
    The character that [[AW 70]] returns has no damage, is ready, and
    [[defeated.returned-not-defeated|no longer counts as defeated]]. A unique one, or one
    of another color, is [[choose-target.must-be-valid|not a legal choice]].

    Scenario: A Stormtrooper returns and activates
      Given Player 1 has General Veers (AW 4)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 5 resources
      When Player 1 plays Endless Ranks, choosing First Order Stormtrooper
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      Then First Order Stormtrooper has 0 damage
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: Neither Phasma nor a Nightsister could have returned
      Given Player 1 has General Veers (AW 4)
      And Player 1's First Order Stormtrooper (AW 2) is defeated
      And Player 1's Captain Phasma (AW 1) is defeated
      And Player 1's Nightsister (AW 12) is defeated
      And Player 1 holds Endless Ranks (AW 70)
      And Player 1 has 5 resources
      When Player 1 plays Endless Ranks, choosing First Order Stormtrooper
      Then First Order Stormtrooper is in play
      But Player 1 could not have chosen Captain Phasma for Endless Ranks
      And Player 1 could not have chosen Nightsister for Endless Ranks

  @id:card.occupation-aw71
  Rule: Occupation takes away all of an opponent's resources
    [[AW 71]] can be played [[play-restrictions.only|only]] by the battlefield's
    controller.

    Scenario: The controller empties the opponent's purse
      Given Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      And Player 2 has 5 resources
      When Player 1 plays Occupation
      Then Player 2 has 0 resources

    Scenario: Without the battlefield it cannot be played
      Given Player 2 controls the battlefield
      And Player 1 holds Occupation (AW 71)
      And Player 1 has 2 resources
      Then Player 1 cannot play Occupation

  @id:card.probe-aw72
  Rule: Probe looks at two random cards and discards the events
    Any other card that [[AW 72]] turns up [[look-at.keeps-position|stays in hand]].

    Scenario: One of the two cards seen is an event
      Given Player 1 holds Probe (AW 72)
      And Player 2 holds Dodge (AW 155), Jetpack (AW 66) and Block (AW 153)
      When Player 1 plays Probe
      And Dodge and Jetpack are picked at random
      Then Player 2 holds only Jetpack and Block
      And Player 1 was shown Jetpack
      And Player 1 was not shown Block

  @id:card.sweep-the-area-aw73
  Rule: Sweep the Area rerolls an opposing die for each ready Red character
    [[AW 73]] counts only your own ready Red characters. You reroll
    [[choose-target.must-be-valid|exactly that many]] of one opponent's dice, or all of them
    if they have fewer.

    Scenario: One of two Red characters is ready, so one die is rerolled
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And General Veers is exhausted
      And Player 1 holds Sweep the Area (AW 73)
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Sweep the Area, choosing the Rebel Trooper die
      And the Rebel Trooper die rolls 1 shield
      Then the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen the Rebel Trooper die and the Padawan die for Sweep the Area

    Scenario: Two ready Red characters must reroll two dice
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1 holds Sweep the Area (AW 73)
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows blank
      When Player 1 plays Sweep the Area, choosing the Rebel Trooper die and the Padawan die
      And the Rebel Trooper die rolls 1 shield
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      But Player 1 could not have chosen the Rebel Trooper die for Sweep the Area

  @id:card.tactical-mastery-aw74
  Rule: Tactical Mastery gives two extra actions
    [[AW 74]] needs you to [[spotting.must-have-in-play|spot]] a Red character. Either
    action may be declined.

    Scenario: A trooper rolls and fires in one turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Tactical Mastery
      And Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan has 2 damage
      And it is Player 2's turn

    Scenario: Without a Red character the turn just ends
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Tactical Mastery (AW 74)
      And Player 1 has 1 resource
      When Player 1 plays Tactical Mastery
      Then it is Player 2's turn

  @id:card.tactical-mastery-tpg15
  Rule: Tactical Mastery gives two extra actions
    [[TPG 15]] reprints [[AW 74]], and needs a Red character of yours to
    [[spotting.must-have-in-play|spot]].

    Scenario: A trooper activates and shoots in one turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (TPG 15)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Tactical Mastery
      Then Player 1 has 2 extra actions
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage

  @id:card.the-best-defense-aw75
  Rule: The Best Defense... hurts a Red character to remove up to two dice
    [[AW 75]] deals 3 to one of your Red characters to remove
    [[choose-target.must-be-valid|at most two]] of an opponent's dice.
    [[taking-damage.blocked-still-dealt|Blocked damage]] still pays for the removal.

    Scenario: Shields soften the price
      Given Player 1 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      And Player 1 holds The Best Defense... (AW 75)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays The Best Defense..., choosing First Order Stormtrooper, then the Rebel Trooper die and the Padawan die
      Then First Order Stormtrooper has 1 damage
      And Player 2's pool is empty

    Scenario: With no Red character to hurt, no die goes
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds The Best Defense... (AW 75)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays The Best Defense...
      Then the Rebel Trooper die shows 2 ranged
      And Player 1 has 0 resources

    Scenario: One die is allowed, and three are not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds The Best Defense... (AW 75)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30), Padawan (AW 36) and Rey (AW 38)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      When Player 1 plays The Best Defense..., choosing First Order Stormtrooper, then the Rey die
      Then First Order Stormtrooper has 3 damage
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen First Order Stormtrooper, then the Rebel Trooper die, the Padawan die and the Rey die for The Best Defense...

  @id:card.abandon-all-hope-aw79
  Rule: Abandon All Hope takes an opponent's resources or their hand
    The victim of [[AW 79]] [[choose-either.opponent-too|decides which]], and may pick
    [[ruling.abandon-all-hope-aw79.either-option|an option that costs them nothing]].

    Scenario: The opponent gives up resources and keeps the hand
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      And Player 2 holds 2 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the first option (lose all resources) for Abandon All Hope
      Then Player 2 has 0 resources
      And Player 2 holds 2 cards

    Scenario: The opponent gives up the hand and keeps the resources
      Given Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      And Player 2 holds 2 cards
      When Player 1 plays Abandon All Hope
      And Player 2 chooses the second option (discard the hand) for Abandon All Hope
      Then Player 2 has 3 resources
      And Player 2's hand is empty

  @id:card.boundless-ambition-aw80
  Rule: Boundless Ambition draws up to your hand size
    [[AW 80]] draws
    [[ruling.boundless-ambition-aw80.up-to-hand-size|only until your hand is full]], and
    follows any change to your [[hand.size-five|hand size]].

    Scenario: With Emperor's Favor it draws six
      Given Player 1 has Emperor's Favor (AW 88)
      And Player 1 holds Boundless Ambition (AW 80)
      And Player 1 has 1 resource
      When Player 1 plays Boundless Ambition
      Then Player 1 holds 6 cards

    Scenario: A hand that is over its size neither draws nor discards
      Given Player 1 holds Boundless Ambition (AW 80)
      And Player 1 holds 7 cards
      And Player 1 has 1 resource
      When Player 1 plays Boundless Ambition
      Then Player 1 holds 6 cards
      And Player 1's deck has 10 cards

  @id:card.enrage-aw81
  Rule: Enrage hurts a Blue character for a resource
    [[AW 81]] deals 1 damage to one of your Blue characters. With none, you gain nothing.

    Scenario: A Nightsister bleeds for a resource
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage, choosing Nightsister
      Then Nightsister has 1 damage
      And Player 1 has 1 resource

    Scenario: A Red team gains nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      Then First Order Stormtrooper has 0 damage
      And Player 1 has 0 resources

  @id:card.feel-your-anger-aw82
  Rule: Feel Your Anger removes a die for each opposing blank
    [[AW 82]] counts the blanks in one opponent's pool, and you remove that many dice from
    it. They need not be the blanks.

    Scenario: One blank costs the opponent their damage die
      Given Player 1 holds Feel Your Anger (AW 82)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows blank
      When Player 1 plays Feel Your Anger, choosing the Rebel Trooper die
      Then the Rebel Trooper die is on its card
      And the Padawan die shows blank

    Scenario: Your own blank does not count
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Feel Your Anger (AW 82)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Feel Your Anger
      Then the Rebel Trooper die shows 2 ranged

  @id:card.force-strike-aw83
  Rule: Force Strike turns a Blue die to melee and may resolve it
    [[AW 83]] turns [[choose-target.must-be-valid|a Blue die of yours]] to a melee side. You
    may resolve it only if it was [[then.needs-full-resolution|really turned]]. The die
    [[edge.turn-needs-such-a-side|must have a melee side to turn to]].

    Scenario: Vader's blank deals 3
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Force Strike, choosing the Darth Vader die, then 3 melee
      And Player 1 uses Force Strike
      And Player 1 chooses Rebel Trooper for the Darth Vader die
      Then Rebel Trooper has 3 damage

    Scenario: A die with no melee side does not turn and is not resolved
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Force Strike, choosing the Nightsister die
      Then the Nightsister die shows 2 ranged
      And Rebel Trooper has 0 damage

    @house
    Scenario: A die with no melee side is passed over for one that has one
      Given Player 1 has Nightsister (AW 12) and Darth Vader (AW 10)
      And the Nightsister die shows 2 ranged
      And the Darth Vader die shows blank
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      When Player 1 plays Force Strike
      And Player 1 declines Force Strike
      And Player 1 chooses the Darth Vader die, then 3 melee for Force Strike
      Then the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the Nightsister die for Force Strike

    Scenario: The turned die can be left in the pool
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      When Player 1 plays Force Strike, choosing the Darth Vader die, then 3 melee
      And Player 1 declines Force Strike
      Then the Darth Vader die shows 3 melee

    Scenario: A Yellow die is not turned
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds Force Strike (AW 83)
      And Player 1 has 1 resource
      When Player 1 plays Force Strike
      Then the Tusken Raider die shows blank

  @id:card.intimidate-aw84
  Rule: Intimidate removes all of a character's shields
    [[AW 84]] deals no damage and reaches one character.

    Scenario: Three shields vanish
      Given Player 1 holds Intimidate (AW 84)
      And Player 2 has Rebel Trooper (AW 30)
      And Rebel Trooper has 3 shields
      When Player 1 plays Intimidate, choosing Rebel Trooper
      Then Rebel Trooper has 0 damage and 0 shields

    Scenario: A teammate keeps its shields
      Given Player 1 holds Intimidate (AW 84)
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 1 shield
      And Padawan has 2 shields
      When Player 1 plays Intimidate, choosing Rebel Trooper
      Then Rebel Trooper has 0 shields
      And Padawan has 2 shields

  @id:card.intimidate-tpg18
  Rule: Intimidate strips one character's shields
    [[TPG 18]] reprints [[AW 84]].

    Scenario: Three shields go at once
      Given Player 1 holds Intimidate (TPG 18)
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 plays Intimidate, choosing Padawan
      Then Padawan has 0 shields

  @id:card.isolation-aw85
  Rule: Isolation removes a character die
    [[AW 85]] needs you to [[spotting.must-have-in-play|spot]] a Blue character. An
    upgrade's die is [[choose-target.must-be-valid|not a legal choice]].

    Scenario: A Nightsister removes a trooper's die
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Isolation, choosing the Rebel Trooper die
      Then the Rebel Trooper die is on its card

    Scenario: An opponent's Blue character is no help
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Isolation
      Then the Padawan die shows 2 melee

    Scenario: The trooper's die can go, and his pistol's cannot
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows blank
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Isolation, choosing the Rebel Trooper die
      Then the DH-17 Blaster Pistol die shows 1 ranged
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Isolation

  @id:card.no-mercy-aw86
  Rule: No Mercy adds 1 damage for each Blue card discarded
    [[AW 86]] resolves one damage die of yours, even if you discard
    [[choose-target.any-number-zero|nothing]].
    [[choose-target.must-be-valid|Only Blue cards]] can be discarded, but the die can be any
    color.

    Scenario: Two Blue cards lift 3 melee to 5
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds No Mercy (AW 86), Intimidate (AW 84) and Enrage (AW 81)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays No Mercy, choosing Intimidate and Enrage, then the Darth Vader die
      And Player 1 chooses Rebel Trooper for the Darth Vader die
      Then Rebel Trooper has 5 damage
      And Player 1's hand is empty

    Scenario: With nothing discarded the die deals its own value
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 holds No Mercy (AW 86) and Intimidate (AW 84)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays No Mercy, choosing nothing, then the Darth Vader die
      And Player 1 chooses Rebel Trooper for the Darth Vader die
      Then Rebel Trooper has 3 damage

    Scenario: A Red die gains 1, but not from a Gray card, and a resource die gains nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 resource
      And Player 1 holds No Mercy (AW 86), Intimidate (AW 84) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays No Mercy, choosing Intimidate, then the First Order Stormtrooper die
      And Player 1 chooses Rebel Trooper for the First Order Stormtrooper die
      Then Rebel Trooper has 3 damage
      But Player 1 could not have chosen Dodge, then the First Order Stormtrooper die for No Mercy
      And Player 1 could not have chosen Intimidate, then the Nightsister die for No Mercy

  @id:card.pulling-the-strings-aw87
  Rule: Pulling the Strings rearranges the top three cards of a deck
    [[AW 87]] sends each card to the top or the bottom, in any order. If the deck has fewer
    than three cards you look at them, but [[then.needs-full-resolution|cannot move them]].
    A scenario names the deck, then the cards left on top, then those put underneath, each
    list from the top down.

    Scenario: Two cards swap places and the third is buried
      Given Player 1 holds Pulling the Strings (AW 87)
      And Player 2's deck starts with Millennium Falcon (AW 49), Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Pulling the Strings, choosing Player 2, then Block and Dodge, then Millennium Falcon
      Then Player 2's deck starts with Block and Dodge
      And Player 2's deck ends with Millennium Falcon

    Scenario: A deck of exactly three can be rearranged
      Given Player 1 holds Pulling the Strings (AW 87)
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Pulling the Strings, choosing Player 1, then Aim, then Block and Dodge
      Then Player 1's deck is Aim, Block and Dodge

    Scenario: A deck of two is seen and keeps its order
      Given Player 1 holds Pulling the Strings (AW 87)
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Pulling the Strings, choosing Player 2
      Then Player 1 was shown Dodge and Block
      And Player 2's deck is Dodge and Block

  @id:card.nowhere-to-run-aw91
  Rule: Nowhere to Run turns all your blanks
    [[AW 91]] picks a side for each blank die of yours and leaves the others alone.

    Scenario: Two blanks become damage
      Given Player 1 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the Nightsister die shows 1 disrupt
      And the First Order Stormtrooper die shows blank
      And the Tusken Raider die shows blank
      And Player 1 holds Nowhere to Run (AW 91)
      And Player 1 has 2 resources
      When Player 1 plays Nowhere to Run, choosing 2 ranged, then 1 melee
      Then the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows 1 disrupt

  @id:card.ace-in-the-hole-aw92
  Rule: Ace in the Hole rolls in the die of a Yellow upgrade from hand
    [[AW 92]] discards [[choose-target.must-be-valid|a Yellow upgrade]] from your hand. Its
    die serves once and is set aside when resolved or removed. The die
    [[ruling.ace-in-the-hole-aw92.inherent-abilities-work|keeps its special]], but
    [[ruling.ace-in-the-hole-aw92.other-abilities-do-not-apply|not the card's other abilities]].

    Scenario: A removed die does not come back
      Given Player 1 holds Ace in the Hole (AW 92) and Jetpack (AW 66)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 plays Ace in the Hole, choosing Jetpack
      And the Jetpack die rolls +3 ranged
      Then the Jetpack die shows +3 ranged
      When Player 2 plays Dodge
      Then the Jetpack die is set aside

    Scenario: A resolved die is set aside too
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Ace in the Hole (AW 92) and Jetpack (AW 66)
      When Player 1 plays Ace in the Hole, choosing Jetpack
      And the Jetpack die rolls 2 shield
      And Player 2 passes
      And Player 1 resolves the Jetpack die on Tusken Raider
      Then Tusken Raider has 2 shields
      And the Jetpack die is set aside
      And Jetpack is in Player 1's discard pile

    Scenario: An upgrade with no die rolls nothing, and a Blue one cannot be discarded
      Given Player 1 holds Ace in the Hole (AW 92), Second Chance (AW 137) and Lightsaber (AW 59)
      When Player 1 plays Ace in the Hole, choosing Second Chance
      Then Second Chance is in Player 1's discard pile
      And Player 1's pool is empty
      But Player 1 could not have chosen Lightsaber for Ace in the Hole

  @id:card.armed-to-the-teeth-aw93
  Rule: Armed to the Teeth throws a Yellow character's upgrades for damage
    [[AW 93]] deals 1 for each upgrade discarded from that one character, as a single hit.

    Scenario: Two upgrades deal 2
      Given Player 1 has Tusken Raider (AW 22)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to Tusken Raider
      And Player 1 holds Armed to the Teeth (AW 93)
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Armed to the Teeth, choosing Tusken Raider, then DH-17 Blaster Pistol and Survival Gear, then Rebel Trooper
      Then Rebel Trooper has 2 damage
      And DH-17 Blaster Pistol and Survival Gear are in Player 1's discard pile

    Scenario: A Red character's upgrade is not thrown
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Player 1 holds Armed to the Teeth (AW 93)
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Armed to the Teeth
      Then DH-17 Blaster Pistol is attached to First Order Stormtrooper
      And Padawan has 0 damage
      And Armed to the Teeth is in Player 1's discard pile

  @id:card.confiscation-aw94
  Rule: Confiscation pays an opposing upgrade's cost to return it to hand
    [[AW 94]] itself is free, but you must
    [[choose-target.must-be-valid|afford the upgrade]] you pick.

    Scenario: Two resources bounce the gear and could not bounce the saber
      Given Player 1 holds Confiscation (AW 94)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And Survival Gear (AW 34) and Lightsaber (AW 59) are attached to Rebel Trooper
      When Player 1 plays Confiscation, choosing Survival Gear
      Then Player 2 holds only Survival Gear
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber for Confiscation

    Scenario: Part of the cost buys nothing and is not spent
      Given Player 1 holds Confiscation (AW 94)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      When Player 1 plays Confiscation
      Then Lightsaber is attached to Padawan
      And Player 1 has 2 resources
      And Confiscation is in Player 1's discard pile

  @id:card.fight-dirty-aw95
  Rule: Fight Dirty deals 1 for each of your Yellow dice removed
    [[AW 95]] counts dice, not their values, and takes
    [[choose-target.must-be-valid|only Yellow ones]]. All the damage goes to one character.

    Scenario: Two blanks deal 2
      Given Player 1 has Tusken Raider (AW 22) and Jabba the Hutt (AW 20)
      And the Tusken Raider die shows blank
      And the Jabba the Hutt die shows blank
      And Player 1 holds Fight Dirty (AW 95)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Fight Dirty, choosing the Tusken Raider die and the Jabba the Hutt die, then Rebel Trooper
      Then Rebel Trooper has 2 damage
      And Player 1's pool is empty

    Scenario: A die worth 2 deals 1, and a Red die cannot join it
      Given Player 1 has Jabba the Hutt (AW 20) and First Order Stormtrooper (AW 2)
      And the Jabba the Hutt die shows 2 disrupt
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Fight Dirty (AW 95)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Fight Dirty, choosing the Jabba the Hutt die, then Rebel Trooper
      Then Rebel Trooper has 1 damage
      But Player 1 could not have chosen the Jabba the Hutt die and the First Order Stormtrooper die, then Rebel Trooper for Fight Dirty

  @id:card.go-for-the-kill-aw96
  Rule: Go for the Kill makes a ranged die unblockable
    [[AW 96]] resolves one of your ranged dice
    [[unblockable.ignores-shields|past any shields]].

    Scenario: Two ranged damage skips two shields
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Go for the Kill (AW 96)
      And Player 2 has Rebel Trooper (AW 30)
      And Rebel Trooper has 2 shields
      When Player 1 plays Go for the Kill, choosing the First Order Stormtrooper die
      And Player 1 chooses Rebel Trooper for the First Order Stormtrooper die
      Then Rebel Trooper has 2 damage and 2 shields

    Scenario: A melee die is left in the pool
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Go for the Kill (AW 96)
      When Player 1 plays Go for the Kill
      Then the Tusken Raider die shows 1 melee

  @id:card.he-doesnt-like-you-aw97
  Rule: He Doesn't Like You trades one of your dice for an opponent's
    [[AW 97]] does nothing unless you [[removing-dice.pool-only|have a die in your pool]]
    to give up.

    Scenario: A blank takes a damage die with it
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays He Doesn't Like You, choosing the Tusken Raider die, then the Rebel Trooper die
      Then the Tusken Raider die and the Rebel Trooper die are on their cards

    Scenario: An empty pool removes nothing
      Given Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      Then the Rebel Trooper die shows 2 ranged

  @id:card.lying-in-wait-aw98
  Rule: Lying in Wait cuts an opponent's hand to the size of yours
    [[AW 98]] has left your hand when you count. The opponent picks their discards.

    Scenario: One card left in hand leaves the opponent with one
      Given Player 1 holds Lying in Wait (AW 98) and Intimidate (AW 84)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Lying in Wait
      And Player 2 chooses Block and Aim for Lying in Wait
      Then Player 2 holds only Dodge

    Scenario: A smaller hand loses nothing
      Given Player 1 holds Lying in Wait (AW 98), Intimidate (AW 84) and Enrage (AW 81)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Lying in Wait
      Then Player 2 holds only Dodge
      And Player 1 holds 2 cards
