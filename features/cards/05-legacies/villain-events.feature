Feature: Legacies villain events
  What the villain events of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.consumed-by-the-dark-side-leg75
  Rule: Consumed By The Dark Side works even if a shield blocks its damage
    [[LEG 75]] asks that the damage be dealt, and
    [[taking-damage.blocked-still-dealt|blocked damage is]]. It must go to
    [[choose-target.must-be-valid|a Blue character of yours]], and without one
    [[edge.damage-cost-needs-character|no die turns]]. The die
    [[turn-die.must-change-side|must turn]] to a blank.

    Background:
      Given Player 1 holds Consumed By The Dark Side (LEG 75)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: A Nightsister pays 1 damage to blank a die
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Nightsister die shows 2 ranged
      When Player 1 plays Consumed By The Dark Side, choosing Nightsister, then the Padawan die, then blank
      Then Nightsister has 1 damage
      And the Padawan die shows blank
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen First Order Stormtrooper, then the Padawan die, then blank for Consumed By The Dark Side
      And Player 1 could not have chosen Nightsister, then the Padawan die, then 1 focus for Consumed By The Dark Side

    Scenario: Her shield pays in her place
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 1 shield
      When Player 1 plays Consumed By The Dark Side
      Then Nightsister has 0 damage and 0 shields
      And the Padawan die shows blank

    Scenario: The opponent's Blue character cannot pay for the blank
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 plays Consumed By The Dark Side
      Then the Padawan die shows 2 melee
      And Padawan has 0 damage
      And First Order Stormtrooper has 0 damage

  @id:card.dark-scheme-leg76
  Rule: Dark Scheme discards a card even from a deck of fewer than five
    [[LEG 76]] has no "then", so it [[abilities.as-much-as-possible|works with what is there]].
    The discard comes from [[choose-target.must-be-valid|the cards that you saw]], and the
    opponent does not see the order of the others.

    Background:
      Given Player 1 holds Dark Scheme (LEG 76)
      And Player 1 has 1 resource

    Scenario: One of five is discarded and four are restacked
      Given Player 2's deck is Dodge (AW 155), Block (AW 153), Jetpack (AW 66), Aim (AW 151), Flank (AW 156) and Comlink (AW 61)
      When Player 1 plays Dark Scheme, choosing Jetpack, then Flank, Dodge, Aim and Block
      Then Jetpack is in Player 2's discard pile
      And Player 2's deck is Flank, Dodge, Aim, Block and Comlink
      And Player 1 was shown Flank
      And Player 1 was not shown Comlink
      And Player 2 was not shown Flank
      But Player 1 could not have chosen Comlink, then Flank, Dodge, Aim and Block for Dark Scheme

    Scenario: A deck of three still loses one
      Given Player 2's deck is Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays Dark Scheme, choosing Dodge, then Jetpack and Block
      Then Dodge is in Player 2's discard pile
      And Player 2's deck is Jetpack and Block

  @id:card.double-strike-leg77
  Rule: Double Strike leaves the die on the same side, to be resolved again
    [[LEG 77]] takes [[choose-target.must-be-valid|one melee die of yours]]. A cost on the side
    [[through-cards.pay-cost|is paid]] each time that it resolves.

    Scenario: Vader strikes for 3, and for 3 more next turn
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And Player 1 holds Double Strike (LEG 77)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Double Strike, choosing the Darth Vader die
      And Player 1 chooses Padawan for the Darth Vader die
      Then Padawan has 3 damage
      And the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the Nightsister die for Double Strike
      And Player 1 could not have chosen the Padawan die for Double Strike
      When Player 2 passes
      And Player 1 resolves the Darth Vader die on Padawan
      Then Padawan has 6 damage
      And the Darth Vader die is on its card

    Scenario: A side with a cost is paid for although it stays
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 3 melee costing 1
      And Player 1 holds Double Strike (LEG 77)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Double Strike
      And Player 1 chooses Padawan for the Tusken Raider die
      Then Padawan has 3 damage
      And Player 1 has 0 resources
      And the Tusken Raider die shows 3 melee costing 1

  @id:card.frighten-leg78
  Rule: Frighten removes three shields in all, not three from each character
    You [[choose-target.must-be-valid|pick the total]] for [[LEG 78]] and share it out as you
    like. It may be smaller but [[edge.up-to-bounds|never larger]].
    [[ambush.extra-action|Ambush]] lets you attack before the shields come back.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Frighten (LEG 78)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 2 shields
      And Hired Gun has 2 shields

    Scenario: Three of four shields go, and a shot follows
      Given the Nightsister die shows 2 ranged
      Then Player 1 cannot play Frighten, choosing 4
      When Player 1 plays Frighten, choosing 3
      And Player 1 assigns 2 to Padawan and 1 to Hired Gun
      Then Padawan has 0 shields
      And Hired Gun has 1 shield
      And Player 1 has 1 extra action
      When Player 1 resolves the Nightsister die on Padawan
      Then Padawan has 2 damage

    Scenario: A single shield may be removed, and it may be your own
      Given Nightsister has 1 shield
      When Player 1 plays Frighten, choosing 1
      And Player 1 assigns 1 to Nightsister
      Then Nightsister has 0 shields
      And Padawan has 2 shields
      And Hired Gun has 2 shields

  @id:card.i-am-your-father-leg79 @house
  Rule: An opponent with no hand cannot stop I Am Your Father
    You pick [[choose-target.must-be-valid|an opposing character die]] for [[LEG 79]], and then
    its player decides whether to give up their hand. If they do not, it
    [[resolve-dice.opponents-die|resolves for you]]. We read an empty hand as unable to pay,
    because nothing would be discarded.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 holds I Am Your Father (LEG 79)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)

    Scenario: The opponent keeps their hand and Luke strikes himself
      Given DH-17 Blaster Pistol (AW 54) is attached to Luke Skywalker
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And the Luke Skywalker die shows 3 melee
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays I Am Your Father, choosing the Luke Skywalker die
      And Player 2 declines I Am Your Father
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die is on its card
      And Player 2 holds only Dodge and Block
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for I Am Your Father
      And Player 1 could not have chosen the Nightsister die for I Am Your Father

    Scenario: The opponent gives up their hand and keeps the die
      Given the Luke Skywalker die shows 3 melee
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays I Am Your Father
      And Player 2 uses I Am Your Father
      Then Dodge and Block are in Player 2's discard pile
      And the Luke Skywalker die shows 3 melee
      And Luke Skywalker has 0 damage

    Scenario: With no hand to give up, the opponent loses a resource die
      Given the Luke Skywalker die shows 1 resource
      When Player 1 plays I Am Your Father
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And the Luke Skywalker die is on its card

  @id:card.snare-leg80
  Rule: Snare exhausts a character without activating it
    The character that [[LEG 80]] [[exhausted.exhausting|exhausts]] rolls no dice. The event
    [[play-restrictions.only|cannot be played]] until a character of your own is exhausted.

    Background:
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Snare (LEG 80)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)

    Scenario: Luke loses his activation
      Given Nightsister is exhausted
      When Player 1 plays Snare, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And Padawan and First Order Stormtrooper are ready
      And Player 2's pool is empty
      And Player 2's hand is empty

    Scenario: An exhausted support or opposing character does not allow it
      Given Player 1 has AT-ST (AW 5)
      And AT-ST and Padawan are exhausted
      Then Player 1 cannot play Snare

  @id:card.spell-of-removal-leg81
  Rule: Spell of Removal may use either deck, and a cost of 0 is even
    [[LEG 81]] discards the card whatever it costs, but removes a die only for an odd cost.
    With no Blue character to [[spotting.failure-does-nothing|spot]], neither happens.

    Background:
      Given Player 1 holds Spell of Removal (LEG 81)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: A cost of 3 from your own deck removes a die
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 ranged
      And Player 1's deck starts with Lightsaber (AW 59)
      When Player 1 plays Spell of Removal, choosing Player 1, then the Padawan die
      Then Lightsaber is in Player 1's discard pile
      And the Padawan die is on its card
      And the Nightsister die shows 1 ranged
      And Player 2's discard pile is empty

    Scenario Outline: A cost of <cost> from the opposing deck removes none
      Given Player 1 has Nightsister (AW 12)
      And Player 2's deck starts with <card>
      When Player 1 plays Spell of Removal, choosing Player 2
      Then Player 2's discard pile has 1 card
      And the Padawan die shows 2 melee

      Examples:
        | cost | card           |
        | 0    | Enrage (AW 81) |
        | 2    | Dodge (AW 155) |

    Scenario: A Red team casts no spell
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Aim (AW 151)
      And Player 2's deck is Flank (AW 156)
      When Player 1 plays Spell of Removal
      Then Player 1's deck is Aim
      And Player 2's deck is Flank
      And the Padawan die shows 2 melee

  @id:card.witch-magick-leg82
  Rule: Witch Magick heals 1 for each odd cost, however high that cost is
    [[LEG 82]] [[reveal.shown-to-all|shows everyone]] your top three cards and leaves them in
    order. All the healing goes to one character, and [[faq.zero-is-even|0 is even]]. There is
    no "then", so a shorter deck [[abilities.as-much-as-possible|still heals]].

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 5 damage
      And Player 1 holds Witch Magick (LEG 82)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 damage

    Scenario: Costs of 3, 2 and 5 heal 2, and the fourth card stays hidden
      Given Player 1's deck is Lightsaber (AW 59), Dodge (AW 155), Millennium Falcon (AW 49) and Aim (AW 151)
      When Player 1 plays Witch Magick, choosing Nightsister
      Then Nightsister has 3 damage
      And Player 1's deck is Lightsaber, Dodge, Millennium Falcon and Aim
      And Player 2 was shown Lightsaber, Dodge and Millennium Falcon
      And Player 2 was not shown Aim

    Scenario: A deck of one odd card heals 1, even from an opposing character
      Given Player 1's deck is Aim (AW 151)
      When Player 1 plays Witch Magick, choosing Padawan
      Then Padawan has 2 damage
      And Nightsister has 5 damage

  @id:card.battle-fatigue-leg84
  Rule: Battle Fatigue needs damage on every character that the opponent has left
    [[LEG 84]] [[play-restrictions.only|cannot be played]] while one of them is unhurt.
    Defeated characters do not count. The die must be
    [[choose-target.must-be-valid|that opponent's]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Battle Fatigue (LEG 84)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 1 damage
      And the Padawan die shows 2 melee

    Scenario: Both survivors are hurt, so a die goes
      Given Hired Gun has 1 damage
      And Player 2's Rey (AW 38) is defeated
      When Player 1 plays Battle Fatigue, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the First Order Stormtrooper die for Battle Fatigue

    Scenario: An unhurt Hired Gun keeps Battle Fatigue in hand
      Given First Order Stormtrooper has 1 damage
      Then Player 1 cannot play Battle Fatigue

  @id:card.crush-the-rebellion-leg85
  Rule: Crush the Rebellion turns any damage die into indirect damage for half its value
    [[LEG 85]] takes [[choose-target.must-be-valid|a damage die]] from either pool and rounds
    up. The side's cost [[removing-dice.unresolvable-counts|is not paid]], and the opponent
    [[indirect.opponent-distributes|shares out the damage]].

    Background:
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And Player 1 holds Crush the Rebellion (LEG 85)
      And Player 1 has 2 resources

    Scenario: A removed 3 deals 2, which the opponent splits
      Given Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And the Hired Gun die shows 3 ranged costing 1
      And the Padawan die shows 1 resource
      When Player 1 plays Crush the Rebellion, choosing the Hired Gun die
      And Player 2 assigns 1 to Hired Gun and 1 to Padawan
      Then the Hired Gun die is on its card
      And Hired Gun has 1 damage
      And Padawan has 1 damage
      But Player 1 could not have chosen the Padawan die for Crush the Rebellion

    Scenario: A removed 2 melee deals 1
      Given Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Crush the Rebellion
      Then the Padawan die is on its card
      And Padawan has 1 damage

    Scenario: Your own indirect die still hurts the opponent
      Given the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Crush the Rebellion
      Then the Veteran Stormtrooper die is on its card
      And Padawan has 2 damage
      And Veteran Stormtrooper has 0 damage

  @id:card.imperial-might-leg86
  Rule: Imperial Might adds 2 to a die of any color or symbol
    [[LEG 86]] resolves [[choose-target.must-be-valid|a single die of yours]], so
    [[through-cards.modifiers-need-multiple|no modifier joins it]].

    Background:
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Imperial Might (LEG 86)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)

    Scenario: A 2 ranged deals 4 and its modifier stays behind
      Given DH-17 Blaster Pistol (AW 54) is attached to Nightsister
      And the Nightsister die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Imperial Might, choosing the Nightsister die
      And Player 1 chooses Padawan for the Nightsister die
      Then Padawan has 4 damage
      And the Nightsister die is on its card
      And the DH-17 Blaster Pistol die shows +2 ranged
      But Player 1 could not have chosen the Padawan die for Imperial Might

    Scenario: A 1 resource gains 3
      Given the Nightsister die shows 1 resource
      When Player 1 plays Imperial Might
      Then Player 1 has 3 resources

  @id:card.scorched-earth-leg87
  Rule: Scorched Earth counts the opponent's dice, whatever they show
    Blanks count for [[LEG 87]], and the dice stay in the pool. Dice
    [[dice-on-cards.inactive|on their cards]] do not count. You
    [[play-restrictions.only|must control the battlefield]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Scorched Earth (LEG 87)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows blank

    Scenario: A 3 and a blank deal 2
      When Player 1 plays Scorched Earth
      And Player 2 assigns 1 to Luke Skywalker and 1 to Padawan
      Then Luke Skywalker has 1 damage
      And Padawan has 1 damage
      And Player 2's pool has 2 dice

    Scenario: The opponent's battlefield cannot be scorched
      Given Player 2 controls the battlefield
      Then Player 1 cannot play Scorched Earth

  @id:card.shrapnel-blast-leg88
  Rule: The opponent decides whose die Shrapnel Blast can remove
    They [[indirect.opponent-distributes|place the damage]] from [[LEG 88]], and you may remove
    [[choose-target.must-be-valid|a character die of the one they picked]]. A shield
    [[taking-damage.blocked-still-dealt|does not protect the die]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Shrapnel Blast (LEG 88)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And the Padawan die shows 2 melee
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: The Padawan's shield blocks the damage and the die goes anyway
      Given Padawan has 1 shield
      And the Hired Gun die shows 1 resource
      When Player 1 plays Shrapnel Blast
      And Player 2 assigns 1 to Padawan
      And Player 1 chooses the Padawan die for Shrapnel Blast
      Then Padawan has 0 damage and 0 shields
      And the Padawan die is on its card
      But Player 1 could not have chosen the Hired Gun die for Shrapnel Blast
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Shrapnel Blast

    Scenario: A character with no die in the pool takes the blast safely
      When Player 1 plays Shrapnel Blast
      And Player 2 assigns 1 to Hired Gun
      Then Hired Gun has 1 damage
      And Player 2's pool has 2 dice

    Scenario: The removal may be declined
      When Player 1 plays Shrapnel Blast
      And Player 2 assigns 1 to Padawan
      And Player 1 declines Shrapnel Blast
      Then Padawan has 1 damage
      And the Padawan die shows 2 melee

  @id:card.target-practice-leg89
  Rule: Target Practice picks its second set of dice after the first has landed
    The two rerolls of [[LEG 89]] may take the same dice or different ones, as long as they are
    [[choose-target.must-be-valid|Red and yours]]. Rerolling
    [[choose-target.any-number-zero|none]] the first time still allows the second.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to Nightsister
      And the First Order Stormtrooper die shows 1 resource
      And the DH-17 Blaster Pistol die shows 1 shield
      And the Nightsister die shows blank
      And Player 1 holds Target Practice (LEG 89)
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged

    Scenario: The good result is kept and the bad one is rolled again
      When Player 1 plays Target Practice, choosing the First Order Stormtrooper die and the DH-17 Blaster Pistol die, then the First Order Stormtrooper die
      And the DH-17 Blaster Pistol die rolls +2 ranged
      And the First Order Stormtrooper die rolls blank
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      But Player 1 could not have chosen the Nightsister die, then nothing for Target Practice
      And Player 1 could not have chosen nothing, then the Nightsister die for Target Practice
      And Player 1 could not have chosen the Rebel Trooper die, then nothing for Target Practice

    Scenario: The first reroll is skipped and the second is used
      When Player 1 plays Target Practice, choosing nothing, then the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 shield

  @id:card.three-steps-ahead-leg90
  Rule: The actions from Three Steps Ahead cannot be saved for a later turn
    [[LEG 90]] gives three, and each is [[extra-actions.use-or-lose|taken at once or lost]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Three Steps Ahead (LEG 90)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)

    Scenario: Two activations and a shot come before the opponent moves
      When Player 1 plays Three Steps Ahead
      Then Player 1 has 3 extra actions
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 activates Nightsister
      And Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan has 2 damage
      And it is Player 2's turn

    Scenario: Declined actions are gone
      When Player 1 plays Three Steps Ahead
      And Player 1 activates Nightsister
      And Player 1 declines an extra action
      And Player 1 declines an extra action
      Then Player 1 has 0 extra actions
      And it is Player 2's turn

  @id:card.delve-leg92
  Rule: Delve plays a support or upgrade of any cost for 1 damage to your own team
    You place the damage from [[LEG 92]] first, and it pays
    [[taking-damage.blocked-still-dealt|even if a shield blocks it]]. The [[free.no-cost|free]]
    card must be [[choose-target.must-be-valid|a support or upgrade in your hand]] whose play
    restrictions you meet.

    Scenario: An AT-ST arrives with no resources left
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Player 1 holds Delve (LEG 92), AT-ST (AW 5) and Dodge (AW 155)
      And Black Market (AW 64) is in Player 1's discard pile
      And Player 1 has 3 resources
      When Player 1 plays Delve, choosing AT-ST
      And Player 1 assigns 1 to First Order Stormtrooper
      Then AT-ST is in play
      And First Order Stormtrooper has 1 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen Dodge for Delve
      And Player 1 could not have chosen Black Market for Delve

    Scenario: A shield pays for Crime Lord, and Mind Probe has no Blue host
      Given Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      And Player 1 holds Delve (LEG 92), Crime Lord (AW 23) and Mind Probe (AW 60)
      And Player 1 has 7 resources
      When Player 1 plays Delve, choosing Crime Lord, then Tusken Raider
      Then Crime Lord is attached to Tusken Raider
      And Tusken Raider has 0 damage and 0 shields
      And Player 1 has 4 resources
      But Player 1 could not have chosen Mind Probe, then Tusken Raider for Delve

  @id:card.free-for-all-leg93
  Rule: Free-For-All counts the dice that you remove, not their values
    [[LEG 93]] takes dice of any color and side, but
    [[choose-target.must-be-valid|only your own]]. The opponent
    [[indirect.opponent-distributes|shares out the damage]].

    Background:
      Given Player 1 has Tusken Raider (AW 22), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the Tusken Raider die shows 3 melee costing 1
      And the First Order Stormtrooper die shows blank
      And the Nightsister die shows 2 ranged
      And Player 1 holds Free-For-All (LEG 93)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee

    Scenario: Two of three dice are thrown in for 2 damage
      When Player 1 plays Free-For-All, choosing the Tusken Raider die and the First Order Stormtrooper die
      And Player 2 assigns 1 to Padawan and 1 to Hired Gun
      Then Padawan has 1 damage
      And Hired Gun has 1 damage
      And Player 1's pool has 1 die
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen the Tusken Raider die and the Padawan die for Free-For-All

    Scenario: No dice thrown in means no damage
      When Player 1 plays Free-For-All, choosing nothing
      Then Player 1's pool has 3 dice
      And Padawan has 0 damage
      And Hired Gun has 0 damage

  @id:card.in-pursuit-leg94
  Rule: In Pursuit answers only an activation on the opponent's latest turn
    [[LEG 94]] [[play-restrictions.only|cannot be played]] if that turn activated only a
    support, was a pass, or fell in an earlier round. It activates
    [[choose-target.must-be-valid|Yellow characters of yours]], as many as you pick.

    Background:
      Given Player 1 has Tusken Raider (AW 22), Bala-Tik (AW 19) and First Order Stormtrooper (AW 2)
      And Player 1 holds In Pursuit (LEG 94)
      And Player 2 has Padawan (AW 36) and Black One (AW 32)

    Scenario: Two Yellow characters follow the Padawan
      When Player 2 activates Padawan
      And Player 1 plays In Pursuit, choosing Bala-Tik and Tusken Raider
      Then Bala-Tik and Tusken Raider are exhausted
      And First Order Stormtrooper is ready
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Bala-Tik and First Order Stormtrooper for In Pursuit

    Scenario: One Yellow character may stay behind
      When Player 2 activates Padawan
      And Player 1 plays In Pursuit, choosing Bala-Tik
      Then Bala-Tik is exhausted
      And Tusken Raider is ready

    Scenario: A support is not pursued
      When Player 2 activates Black One
      Then Player 1 cannot play In Pursuit

    Scenario: A pass since the activation ends the chance
      When Player 2 activates Padawan
      And Player 1 activates First Order Stormtrooper
      And Player 2 passes
      Then Player 1 cannot play In Pursuit

    Scenario: An activation on the last turn of the round before is too old
      Given Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 brings Echo Base (AW 166)
      When Player 2 activates Padawan
      And Player 1 plays Hyperspace Jump
      And Player 1 declines Hyperspace Jump
      Then it is round 2
      And Player 1 cannot play In Pursuit

  @id:card.no-good-to-me-dead-leg95
  Rule: No Good To Me Dead pays only for damage that really comes off
    [[LEG 95]] heals [[choose-target.must-be-valid|an opposing character]] by 2 at most.
    [[heal.excess-ignored|Healing beyond its damage]] gains you nothing.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 2 damage
      And Player 1 holds No Good To Me Dead (LEG 95)
      And Player 2 has Padawan (AW 36)

    Scenario: Two damage healed gains 2 resources
      Given Padawan has 3 damage
      When Player 1 plays No Good To Me Dead, choosing 2, then Padawan
      Then Padawan has 1 damage
      And Player 1 has 2 resources
      And Player 2 has 0 resources
      But Player 1 could not have chosen 3, then Padawan for No Good To Me Dead
      And Player 1 could not have chosen 2, then Tusken Raider for No Good To Me Dead

    Scenario: You may heal just 1
      Given Padawan has 3 damage
      When Player 1 plays No Good To Me Dead, choosing 1, then Padawan
      Then Padawan has 2 damage
      And Player 1 has 1 resource

    Scenario: A character with 1 damage is worth only 1 resource
      Given Padawan has 1 damage
      When Player 1 plays No Good To Me Dead, choosing 2, then Padawan
      Then Padawan has 0 damage
      And Player 1 has 1 resource

  @id:card.rumors-leg96
  Rule: The card that an opponent picks for Rumors is the one that is safe
    [[LEG 96]] never shows you that card. You [[look-at.keeps-position|look at]] the others and
    discard [[choose-target.must-be-valid|one of those]], so a hand of one loses nothing.

    Background:
      Given Player 1 holds Rumors (LEG 96)
      And Player 1 has 1 resource

    Scenario: The Falcon stays hidden and Dodge is discarded
      Given Player 2 holds Millennium Falcon (AW 49), Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Rumors, choosing Dodge
      And Player 2 chooses Millennium Falcon for Rumors
      Then Dodge is in Player 2's discard pile
      And Player 2 holds only Millennium Falcon and Block
      And Player 1 was shown Block
      And Player 1 was not shown Millennium Falcon
      But Player 1 could not have chosen Millennium Falcon for Rumors

    Scenario: A lone card is neither seen nor lost
      Given Player 2 holds Dodge (AW 155)
      When Player 1 plays Rumors
      Then Player 2 holds only Dodge
      And Player 1 was not shown Dodge

  @id:card.subdue-leg97
  Rule: Subdue reaches the upgrade dice of a wounded character too
    [[LEG 97]] needs [[choose-target.must-be-valid|a character with at least 3 damage]], and
    removes one die that belongs to it or to an upgrade on it.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Subdue (LEG 97)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 resource
      And Hired Gun has 2 damage

    Scenario: Three damage exposes the pistol, and 2 damage exposes nothing
      Given Padawan has 3 damage
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Subdue, choosing Padawan, then the DH-17 Blaster Pistol die
      Then the DH-17 Blaster Pistol die is on its card
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen Hired Gun, then the Hired Gun die for Subdue
      And Player 1 could not have chosen Padawan, then the Hired Gun die for Subdue

    Scenario: A badly hurt Padawan loses the character die
      Given Padawan has 5 damage
      When Player 1 plays Subdue
      Then the Padawan die is on its card
      And the Hired Gun die shows 1 resource

  @id:card.take-flight-leg98
  Rule: Take Flight rerolls Yellow dice in time for you to resolve them
    [[LEG 98]] takes [[choose-target.must-be-valid|at most two Yellow dice of yours]], and has
    [[ambush.extra-action|Ambush]]. An upgrade's die has
    [[dice.share-card-traits|the upgrade's color]], whoever carries it.

    Scenario: It may be played for its Ambush alone
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 ranged
      And Player 1 holds Take Flight (LEG 98)
      When Player 1 plays Take Flight, choosing nothing
      Then the Tusken Raider die shows 1 ranged
      And Player 1 has 1 extra action

    Scenario: Two Yellow dice are rerolled and fired
      Given Player 1 has Tusken Raider (AW 22), Bala-Tik (AW 19) and First Order Stormtrooper (AW 2)
      And Jetpack (AW 66) is attached to First Order Stormtrooper
      And the Tusken Raider die shows blank
      And the Bala-Tik die shows 1 shield
      And the Jetpack die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Take Flight (LEG 98)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      When Player 1 plays Take Flight, choosing the Tusken Raider die and the Jetpack die
      And the Tusken Raider die rolls 1 ranged
      And the Jetpack die rolls +3 ranged
      Then the Bala-Tik die shows 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the First Order Stormtrooper die for Take Flight
      And Player 1 could not have chosen the Hired Gun die for Take Flight
      And Player 1 could not have chosen the Tusken Raider die, the Jetpack die and the Bala-Tik die for Take Flight
      When Player 1 resolves the Tusken Raider die with the Jetpack die on Hired Gun
      Then Hired Gun has 4 damage

  @id:card.outnumber-leg99
  Rule: Outnumber counts characters in play, ready or exhausted
    Teams of equal size [[play-restrictions.only|do not allow]] [[LEG 99]], and neither
    supports nor defeated characters count. The die must be
    [[choose-target.must-be-valid|the outnumbered player's]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Outnumber (LEG 99)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: Two exhausted characters outnumber one survivor
      Given First Order Stormtrooper and Nightsister are exhausted
      And Player 2's Rey (AW 38) is defeated
      When Player 1 plays Outnumber, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the Nightsister die for Outnumber

    Scenario: Two and a vehicle do not outnumber two
      Given Player 1 has AT-ST (AW 5)
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot play Outnumber
