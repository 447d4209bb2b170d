Feature: Convergence neutral events
  What the neutral events of Convergence do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.attunement-conv106
  Rule: Attunement gives each effect once, and spends no die
    [[CONV 106]] looks for three symbols in your own pool, where
    [[showing.includes-modifiers|a modifier counts]]. More dice or higher values add nothing.
    The damage and the shield are mandatory, and only the blank
    [[abilities.may-is-optional|may be declined]].

    Scenario: Melee, shield and blank all apply, with two melee dice dealing 1
      Given Player 1 has elite Luke Skywalker (AW 35), Qui-Gon Jinn (AW 37) and Padawan (AW 36)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Qui-Gon Jinn die shows 2 shield
      And the Padawan die shows blank
      And Player 1 holds Attunement (CONV 106)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Attunement, choosing Darth Vader, then Padawan, then the Darth Vader die, then blank
      Then Darth Vader has 1 damage
      And Padawan has 1 shield
      And the Darth Vader die shows blank
      And Player 1's pool has 4 dice

    Scenario: A melee modifier counts, and the opponent's shield and blank do not
      Given Player 1 has Rey (AW 38)
      And the Rey die shows +2 melee
      And Player 1 holds Attunement (CONV 106)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 1 shield
      And the second Darth Vader die shows blank
      When Player 1 plays Attunement, choosing Darth Vader
      Then Darth Vader has 1 damage
      And Rey has no shields
      And the first Darth Vader die shows 1 shield

    Scenario: With no melee there is no damage, and the blank is declined
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 1 shield
      And the second Luke Skywalker die shows blank
      And Player 1 holds Attunement (CONV 106)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Attunement, choosing Luke Skywalker
      And Player 1 declines Attunement
      Then Luke Skywalker has 1 shield
      And Darth Vader has 0 damage
      And the first Luke Skywalker die shows 1 shield

  @id:card.circle-of-shelter-conv107
  Rule: Circle of Shelter keeps the die only if its own character has Soresu Mastery
    [[CONV 107]] gives [[value.number-on-side|the die's value]] in shields to any character.
    The form on the one who is shielded does not count, and
    [[character-die.not-upgrade-dice|an upgrade's die]] is
    [[choose-target.must-be-valid|not a valid pick]]. Another card
    [[faq.luke-with-circle-of-shelter|may change the symbol again]].

    Scenario: Luke shelters a master of Soresu, and spends his die
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Soresu Mastery (CONV 119) and Rey's Staff (AW 44) are attached to Padawan
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Rey's Staff die shows 1 melee
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter, choosing the Luke Skywalker die
      And Player 1 chooses Padawan for the Luke Skywalker die
      Then Padawan has 3 shields
      And the Luke Skywalker die is on its card
      But Player 1 could not have chosen the Rey's Staff die for Circle of Shelter

    Scenario: A master of Soresu shelters Luke, and still shows melee
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Soresu Mastery (CONV 119) is attached to Padawan
      And the Padawan die shows 2 melee
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter
      And Player 1 chooses Luke Skywalker for the Padawan die
      Then Luke Skywalker has 2 shields
      And the Padawan die shows 2 melee

  @id:card.deflecting-slash-conv108
  Rule: Deflecting Slash needs a ready Blue character, and shields one who has Soresu Mastery
    The activation pays for [[CONV 108]], so [[activate.not-exhausted|an exhausted character]]
    gets nothing from it. The die must show
    [[choose-target.must-be-valid|ranged or indirect damage]]. The shields do not depend on a
    die being removed.

    Scenario: A Padawan deflects indirect damage, and gets no shields from Luke's form
      Given Player 1 has Padawan (AW 36), Luke Skywalker (AW 35) and Finn (AW 45)
      And Soresu Mastery (CONV 119) is attached to Luke Skywalker
      And Player 1 holds Deflecting Slash (CONV 108)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13), Nightsister (AW 12) and Darth Vader (AW 10)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 2 ranged
      And the Darth Vader die shows 3 melee
      When Player 1 plays Deflecting Slash, choosing Padawan, then the Veteran Stormtrooper die
      Then Padawan is exhausted
      And the Padawan die is in Player 1's pool
      And the Veteran Stormtrooper die is on its card
      And Padawan has no shields
      And Luke Skywalker has no shields
      But Player 1 could not have chosen Padawan, then the Darth Vader die for Deflecting Slash
      And Player 1 could not have chosen Finn, then the Nightsister die for Deflecting Slash

    Scenario: A master of Soresu removes a ranged die and gains 2 shields
      Given Player 1 has Padawan (AW 36)
      And Soresu Mastery (CONV 119) is attached to Padawan
      And Player 1 holds Deflecting Slash (CONV 108)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 1 plays Deflecting Slash
      Then Player 2's pool is empty
      And Padawan has 2 shields

    Scenario: The shields come with no die to deflect
      Given Player 1 has Padawan (AW 36)
      And Soresu Mastery (CONV 119) is attached to Padawan
      And Player 1 holds Deflecting Slash (CONV 108)
      And Player 1 has 1 resource
      When Player 1 plays Deflecting Slash
      Then Padawan is exhausted
      And Padawan has 2 shields

    Scenario: An exhausted master deflects nothing
      Given Player 1 has Padawan (AW 36)
      And Soresu Mastery (CONV 119) is attached to Padawan
      And Padawan is exhausted
      And Player 1 holds Deflecting Slash (CONV 108)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      When Player 1 plays Deflecting Slash
      Then the Nightsister die shows 2 ranged
      And Padawan has no shields

  @id:card.fatal-blow-conv109
  Rule: Fatal Blow counts the upgrades on the attacker
    Every upgrade on the die's own character adds 1 for [[CONV 109]], with a die or without.
    Downgrades add nothing, and [[character-die.not-upgrade-dice|an upgrade's die]] is
    [[choose-target.must-be-valid|not a valid pick]].

    Scenario: Luke's two upgrades turn 3 into 5
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Rey's Staff (AW 44), Hunker Down (AW 164) and Wanted (CONV 143) are attached to Luke Skywalker
      And Survival Gear (AW 34) is attached to Padawan
      And the Luke Skywalker die shows 3 melee
      And the Rey's Staff die shows 1 melee
      And the Padawan die shows 2 melee
      And Player 1 holds Fatal Blow (CONV 109)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 2 melee
      When Player 1 plays Fatal Blow, choosing the Luke Skywalker die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 5 damage
      But Player 1 could not have chosen the Rey's Staff die for Fatal Blow
      And Player 1 could not have chosen the Darth Vader die for Fatal Blow

    Scenario: An indirect side takes the increase, and a resource side is passed over
      Given Player 1 has Gungan Warrior (WotF 72) and Padawan (AW 36)
      And Survival Gear (AW 34) is attached to Gungan Warrior
      And the Gungan Warrior die shows 2 indirect
      And the Padawan die shows 1 resource
      And Player 1 holds Fatal Blow (CONV 109)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Fatal Blow
      Then Darth Vader has 3 damage
      And the Padawan die shows 1 resource

  @id:card.overqualified-conv110
  Rule: Overqualified keeps your die and removes a strictly lower one
    The die of yours that you choose for [[CONV 110]] only sets the bar, and the symbols need
    not match. An equal value is [[choose-target.must-be-valid|too high]], while a special is
    [[value.blank-and-special-zero|worth 0]].

    Scenario: A 2 melee outranks a 1 and not another 2
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Overqualified (CONV 110)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Nightsister die shows 1 discard
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows special
      When Player 1 plays Overqualified, choosing the Padawan die, then the Nightsister die
      Then the Nightsister die is on its card
      And the Padawan die shows 2 melee
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Padawan die, then the Death Trooper die for Overqualified

    Scenario: An opposing die cannot set the bar
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Overqualified (CONV 110)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Kylo Ren die shows special
      When Player 1 plays Overqualified
      Then Player 2's pool has 2 dice

  @id:card.twin-strike-conv111
  Rule: Twin Strike resolves up to two melee dice as unblockable
    [[CONV 111]] takes the character dice of your Blue characters.

    Scenario: Both of Luke's dice go past the shields
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 1 holds Twin Strike (CONV 111)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      When Player 1 plays Twin Strike, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 chooses Darth Vader for the first Luke Skywalker die
      And Player 1 chooses Darth Vader for the second Luke Skywalker die
      Then Darth Vader has 5 damage and 2 shields

  @id:card.automated-defense-conv122
  Rule: Any droid card of yours will do for Automated Defense
    [[CONV 122]] does not ask for a character, so a droid support or upgrade
    [[spotting.must-have-in-play|in play]] serves, ready or not.

    Scenario: An exhausted BB-8 removes Vader's die
      Given Player 1 has Rebel Trooper (AW 30) and BB-8 (AW 43)
      And BB-8 is exhausted
      And Player 1 holds Automated Defense (CONV 122)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Automated Defense, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the Nightsister die shows 2 ranged

    Scenario: A droid in hand and a droid across the table defend nobody
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Automated Defense (CONV 122) and BB-8 (AW 43)
      And Player 1 has 1 resource
      And Player 2 has Battle Droid (LEG 9)
      And the Battle Droid die shows 1 ranged
      When Player 1 plays Automated Defense
      Then the Battle Droid die shows 1 ranged

  @id:card.domination-conv123
  Rule: Domination removes just the dice that you pick, from any pools
    [[CONV 123]] can take dice of every card type and symbol, and you may leave as many as you
    like, [[choose-target.any-number-zero|even all of them]].

    Scenario: Four dice from two pools go, and two stay
      Given Player 1 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And the Rebel Trooper die shows blank
      And the Leia Organa die shows 2 ranged
      And Player 1 holds Domination (CONV 123)
      And Player 1 has 5 resources
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and AT-ST (AW 5)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      And the AT-ST die shows 4 ranged
      And the Nightsister die shows blank
      When Player 1 plays Domination, choosing the Darth Vader die, the Lightsaber die, the AT-ST die and the Rebel Trooper die
      Then Player 1's pool has 1 die
      And the Leia Organa die shows 2 ranged
      And Player 2's pool has 1 die
      And the Nightsister die shows blank

  @id:card.energize-conv124
  Rule: Energize rolls in one resting droid die without activating its card
    For [[CONV 124]] the card may be ready or exhausted, and stays so. The die has to be
    [[dice-on-cards.rest-on-card|lying on]] a character or support of yours, so one that is in
    the pool or on a droid upgrade is [[choose-target.must-be-valid|not a valid pick]].

    Scenario: An exhausted MagnaGuard rolls again, without its weapon
      Given Player 1 has MagnaGuard (EaW 3), Nightsister (AW 12) and Dark Trooper (HS 21)
      And MagnaGuard is exhausted
      And Gaffi Stick (AW 25) is attached to MagnaGuard
      And ID9 Seeker Droid (EaW 13) is attached to Nightsister
      And Player 1 holds Energize (CONV 124)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and BB-8 (AW 43)
      When Player 1 plays Energize, choosing the MagnaGuard die
      And the MagnaGuard die rolls 1 melee
      Then the MagnaGuard die shows 1 melee
      And Player 1's pool has 1 die
      And MagnaGuard is exhausted
      But Player 1 could not have chosen the Nightsister die for Energize
      And Player 1 could not have chosen the ID9 Seeker Droid die for Energize
      And Player 1 could not have chosen the BB-8 die for Energize

    Scenario: A ready support rolls and stays ready, and a die in the pool is left alone
      Given Player 1 has MagnaGuard (EaW 3) and Dark Trooper (HS 21)
      And the MagnaGuard die shows blank
      And Player 1 holds Energize (CONV 124)
      And Player 1 has 1 resource
      When Player 1 plays Energize
      And the Dark Trooper die rolls 3 ranged
      Then the Dark Trooper die shows 3 ranged
      And Dark Trooper is ready
      And the MagnaGuard die shows blank

  @id:card.forced-compliance-conv125
  Rule: Forced Compliance makes you match the symbol that you gave the opponent
    The second turn on [[CONV 125]] copies [[turn-die.must-change-side|the new symbol]], at
    any value. It is [[abilities.as-much-as-possible|mandatory]], so blanking their die blanks
    one of yours. With no opposing die, [[then.needs-full-resolution|yours does not turn]].

    Scenario: Their 1 melee allows your 3 melee
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Forced Compliance (CONV 125)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource
      When Player 1 plays Forced Compliance, choosing the Tusken Raider die, then 1 melee, then the Luke Skywalker die, then 3 melee
      Then the Tusken Raider die shows 1 melee
      And the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Tusken Raider die, then 1 melee, then the Luke Skywalker die, then 1 resource for Forced Compliance

    Scenario: Their blank costs you your own damage side
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Forced Compliance (CONV 125)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Forced Compliance, choosing the Darth Vader die, then blank, then the Rebel Trooper die, then blank
      Then the Darth Vader die shows blank
      And the Rebel Trooper die shows blank

    Scenario: A symbol that your die lacks leaves it alone
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Forced Compliance (CONV 125)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Forced Compliance, choosing the Darth Vader die, then 2 disrupt
      Then the Darth Vader die shows 2 disrupt
      And the Rebel Trooper die shows 2 ranged

    Scenario: An empty opposing pool leaves nothing to comply with
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds Forced Compliance (CONV 125)
      And Player 1 has 1 resource
      When Player 1 plays Forced Compliance
      Then the Rebel Trooper die shows blank

  @id:card.fresh-supplies-conv126
  Rule: Fresh Supplies is cut off as soon as an opponent claims
    You need not have claimed to play [[CONV 126]], but the battlefield
    [[play-restrictions.only|must be yours]] at that moment.

    Scenario: One copy is played before the opponent's claim, and the other is stranded
      Given Player 1 holds 2 copies of Fresh Supplies (CONV 126)
      And Player 1 controls the battlefield
      When Player 1 plays the first Fresh Supplies
      Then Player 1 has 1 resource
      When Player 2 claims the battlefield
      Then Player 1 cannot play the second Fresh Supplies

  @id:card.measure-for-measure-conv127
  Rule: Measure for Measure trades any trooper die of yours, even a blank, for any die
    The price of [[CONV 127]] is a die [[dice.share-card-traits|whose own card is a trooper]].
    The die of a trooper's weapon is [[choose-target.must-be-valid|not one]].

    Scenario: A trooper's blank buys Vader's 3 melee
      Given Player 1 has Rebel Trooper (AW 30) and Clone Trooper (LEG 38)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows blank
      And the Clone Trooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Measure for Measure (CONV 127)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Measure for Measure, choosing the Rebel Trooper die, then the Darth Vader die
      Then the Rebel Trooper die and the Darth Vader die are on their cards
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen the DH-17 Blaster Pistol die, then the Darth Vader die for Measure for Measure

    Scenario: The only trooper die in a pool is the opponent's
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Measure for Measure (CONV 127)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Measure for Measure
      Then Player 2's pool has 2 dice

  @id:card.no-answer-conv128
  Rule: No Answer takes three cards off the deck only when it empties the hand
    The discard for [[CONV 128]] is random. With a card still in hand the deck is safe, as it is
    if [[ruling.no-answer-conv128.then-effect|the hand was empty already]]. A short deck
    [[abilities.as-much-as-possible|loses what it has]].

    Scenario: One of two cards goes, and the deck is untouched
      Given Player 1 holds No Answer (CONV 128)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2's deck is Aim (AW 151) and Flank (AW 156)
      When Player 1 plays No Answer
      And Block is picked at random
      Then Player 2 holds only Dodge
      And Player 2's deck is Aim and Flank

    Scenario: The last card goes, and a deck of two with it
      Given Player 1 holds No Answer (CONV 128)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      And Player 2's deck is Aim (AW 151) and Flank (AW 156)
      When Player 1 plays No Answer
      Then Dodge, Aim and Flank are in Player 2's discard pile

  @id:card.rout-conv129
  Rule: Rout counts only full sets of three in your own pool
    For [[CONV 129]], five dice allow [[choose-target.must-be-valid|one removal]] and six allow
    two. The dice that you count stay where they are, and you
    [[abilities.may-is-optional|may remove fewer]].

    Background:
      Given Player 1 has elite Leia Organa (AW 28), elite Han Solo (AW 46) and elite Finn (AW 45)
      And Player 1 holds Rout (CONV 129)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 2 ranged
      And the first Leia Organa die and the second Leia Organa die are in Player 1's pool

    Scenario: Two dice rout nobody
      When Player 1 plays Rout
      Then Player 2's pool has 3 dice

    Scenario: Three dice may leave the enemy be
      Given the first Han Solo die is in Player 1's pool
      When Player 1 plays Rout, choosing nothing
      Then Player 2's pool has 3 dice
      And Player 1's pool has 3 dice

    Scenario: Five dice rout one
      Given the first Han Solo die, the second Han Solo die and the first Finn die are in Player 1's pool
      When Player 1 plays Rout, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Darth Vader die and the Nightsister die for Rout

    Scenario: Six dice rout two
      Given the first Han Solo die, the second Han Solo die, the first Finn die and the second Finn die are in Player 1's pool
      When Player 1 plays Rout, choosing the Darth Vader die and the Nightsister die
      Then Player 2's pool has 1 die
      And the Death Trooper die shows 2 ranged
      And Player 1's pool has 6 dice

  @id:card.seize-the-day-conv130
  Rule: Seize the Day gives the battlefield's controller two actions on the spot
    The actions from [[CONV 130]] are [[extra-actions.use-or-lose|taken at once or lost]].
    Without the battlefield it [[play-restrictions.only|cannot be played]].

    Scenario: Finn rolls and fires before the opponent moves
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Seize the Day (CONV 130)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Seize the Day
      Then Player 1 has 2 extra actions
      When Player 1 activates Finn
      And the Finn die rolls 2 ranged
      And Player 1 resolves the Finn die on Darth Vader
      Then Darth Vader has 2 damage
      And it is Player 2's turn

    Scenario: The day cannot be seized on the opponent's battlefield
      Given Player 1 holds Seize the Day (CONV 130)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      Then Player 1 cannot play Seize the Day

  @id:card.strike-back-conv132 @house
  Rule: The focus on Strike Back can turn up the discard that its last line needs
    [[CONV 132]] gives each effect once for a symbol
    [[showing.faceup-in-pool|showing in your pool]], and spends no die. It turns
    [[choose-target.must-be-valid|only a die of yours]]. We check each line as it is reached,
    because a card's text is followed in order. So the turn is in time for the discard and too
    late for the damage.

    Scenario: Ranged, focus and discard all apply
      Given Player 1 has elite Admiral Ackbar (AW 27), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows 2 ranged
      And the first Admiral Ackbar die shows 2 focus
      And the second Admiral Ackbar die shows 1 discard
      And the Padawan die shows blank
      And Player 1 holds Strike Back (CONV 132)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Strike Back, choosing Darth Vader, then the Padawan die, then 2 melee, then Player 2
      And Block is picked at random
      Then Darth Vader has 1 damage
      And the Padawan die shows 2 melee
      And Player 2 holds only Dodge
      And Player 1's pool has 4 dice
      But Player 1 could not have chosen Darth Vader, then the Darth Vader die, then blank, then Player 2 for Strike Back

    Scenario: The focus die turns itself to a discard, here aimed at its own player
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 focus
      And Player 1 holds Strike Back (CONV 132) and Aim (AW 151)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Strike Back, choosing the Captain Phasma die, then 1 discard, then Player 1
      Then Aim is in Player 1's discard pile
      And Player 2 holds only Dodge
      And Rey has 0 damage

    Scenario: Turning to ranged comes too late, and the opponent's discard side does not count
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 focus
      And Player 1 holds Strike Back (CONV 132)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Strike Back, choosing the Captain Phasma die, then 2 ranged
      Then the Captain Phasma die shows 2 ranged
      And Rey has 0 damage
      And Player 2 holds only Dodge

    Scenario: A ranged side alone strikes back for 1 and turns nothing
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 2 ranged
      And Player 1 holds Strike Back (CONV 132)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 plays Strike Back, choosing Rey
      Then Rey has 1 damage
      And the Captain Phasma die shows 2 ranged

  @id:card.for-a-price-conv145
  Rule: For a Price turns anyone's character die to a side with either kind of cost
    [[die-costs.indirect|An indirect damage cost]] suits [[CONV 145]] as well as a resource
    cost, and nothing is paid until the die is resolved. The die
    [[turn-die.must-change-side|cannot turn]] to a free side, and an upgrade's die is
    [[choose-target.must-be-valid|not a valid pick]].

    Scenario: Your own blank becomes a shot that is yet to be paid for
      Given Player 1 has Hired Gun (AW 47)
      And Holdout Blaster (AW 63) is attached to Hired Gun
      And the Hired Gun die shows blank
      And the Holdout Blaster die shows blank
      And Player 1 holds For a Price (CONV 145)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays For a Price, choosing the Hired Gun die, then 3 ranged costing 1
      Then the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Hired Gun die, then 1 disrupt for For a Price
      And Player 1 could not have chosen the Holdout Blaster die, then 2 ranged costing 1 for For a Price

    Scenario: An opposing die is turned to a side that costs indirect damage
      Given Player 1 holds For a Price (CONV 145)
      And Player 2 has Crosshair (RES 14)
      And the Crosshair die shows 2 ranged
      When Player 1 plays For a Price
      Then the Crosshair die shows 2 discard costing 1 indirect
      And Crosshair has 0 damage

  @id:card.prey-upon-conv146
  Rule: Any downgrade exposes a character's own dice and its upgrades' to Prey Upon
    The downgrade need not be a bounty, and [[CONV 146]] leaves it attached. A teammate with no
    downgrade is [[choose-target.must-be-valid|safe]].

    Scenario: A wounded Vader loses his Lightsaber die
      Given Player 1 holds Prey Upon (CONV 146)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And Wounded (CONV 161) and Lightsaber (AW 59) are attached to Darth Vader
      And Wanted (CONV 143) is attached to Death Trooper
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Prey Upon, choosing Darth Vader, then the Lightsaber die
      Then the Lightsaber die is on its card
      And Player 2's pool has 3 dice
      And Wounded is attached to Darth Vader
      But Player 1 could not have chosen Nightsister, then the Nightsister die for Prey Upon
      And Player 1 could not have chosen Darth Vader, then the Death Trooper die for Prey Upon

    Scenario: The character die is the prey, and the downgrade's die is not
      Given Player 1 holds Prey Upon (CONV 146)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Recurring Nightmare (CM 5) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Recurring Nightmare die shows 2 melee
      When Player 1 plays Prey Upon
      Then the Darth Vader die is on its card
      And the Recurring Nightmare die shows 2 melee

  @id:card.rendezvous-conv147 @house
  Rule: Rendezvous takes 1 off a Yellow die's cost, and you pay what is left
    [[CONV 147]] has [[ambush.extra-action|Ambush]], and resolves only
    [[choose-target.must-be-valid|a Yellow die of yours on a side with a cost]]. We read it as
    lowering [[die-costs.indirect|an indirect damage cost]] too, because it says "cost" without
    naming a kind.

    Scenario: Han fires for nothing and another action follows
      Given Player 1 has elite Han Solo (AW 46), Hired Gun (AW 47) and Z-95 Headhunter (EaW 56)
      And the first Han Solo die shows 3 ranged costing 1
      And the second Han Solo die shows 2 ranged
      And the Hired Gun die shows 2 ranged costing 1
      And the Z-95 Headhunter die shows 3 ranged costing 1
      And Player 1 holds Rendezvous (CONV 147)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Rendezvous, choosing the first Han Solo die
      And Player 1 chooses Darth Vader for the first Han Solo die
      And Player 1 declines Han Solo
      Then Darth Vader has 3 damage
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the second Han Solo die for Rendezvous
      And Player 1 could not have chosen the Z-95 Headhunter die for Rendezvous

    Scenario: A cost of 2 drops to 1
      Given Player 1 has Lando Calrissian (AtG 89)
      And the Lando Calrissian die shows 4 resource costing 2
      And Player 1 holds Rendezvous (CONV 147)
      And Player 1 has 1 resource
      When Player 1 plays Rendezvous
      Then Player 1 has 4 resources

    Scenario: With no resource for the rest, the die stays and Ambush still applies
      Given Player 1 has Lando Calrissian (AtG 89)
      And the Lando Calrissian die shows 4 resource costing 2
      And Player 1 holds Rendezvous (CONV 147)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      When Player 1 plays Rendezvous
      Then the Lando Calrissian die shows 4 resource costing 2
      And the Hired Gun die shows 3 ranged costing 1
      And Player 1 has 1 extra action

    Scenario: A cost of 2 indirect damage drops to 1
      Given Player 1 has Paz Vizsla (AF 71)
      And the Paz Vizsla die shows 4 indirect costing 2 indirect
      And Player 1 holds Rendezvous (CONV 147)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Rendezvous
      Then Paz Vizsla has 1 damage
      And Darth Vader has 4 damage

  @id:card.skullduggery-conv148
  Rule: Skullduggery gives 1 of each effect, whatever the dice are worth
    [[CONV 148]] only looks at the symbols [[showing.faceup-in-pool|showing in your pool]]. The
    dice stay there, and their costs are not paid.

    Scenario: Indirect, disrupt and resource all apply
      Given Player 1 has Gungan Warrior (WotF 72), Han Solo (AW 46) and Millennium Falcon (AW 49)
      And the Gungan Warrior die shows 2 indirect
      And the Han Solo die shows 2 disrupt
      And the Millennium Falcon die shows 2 resource
      And Player 1 holds Skullduggery (CONV 148)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 plays Skullduggery, choosing Player 2
      And Player 2 assigns 1 to Nightsister
      Then Nightsister has 1 damage
      And Player 2 has 2 resources
      And Player 1 has 2 resources
      And Player 1's pool has 3 dice

    Scenario: An indirect side that you could not pay for counts, and the opponent's dice do not
      Given Player 1 has Finn (AW 45) and Hired Muscle (AoN 12)
      And the Hired Muscle die shows 3 indirect costing 1
      And Player 1 holds Skullduggery (CONV 148)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 disrupt
      And the second Darth Vader die shows 1 resource
      And Player 2 has 3 resources
      When Player 1 plays Skullduggery
      Then Darth Vader has 1 damage
      And Player 2 has 3 resources
      And Player 1 has 0 resources

    Scenario: Two resource dice gain 1 and deal nothing
      Given Player 1 has elite Han Solo (AW 46)
      And the first Han Solo die shows 1 resource
      And the second Han Solo die shows 1 resource
      And Player 1 holds Skullduggery (CONV 148)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Skullduggery
      Then Player 1 has 1 resource
      And Darth Vader has 0 damage

  @id:card.bacta-therapy-conv162
  Rule: Bacta Therapy clears injuries even when it heals nothing
    [[CONV 162]] [[heal.removes-damage|heals]] 1 for each upgrade on the patient, and never
    more than 5. No "then" ties the discard to the healing. Downgrades that are not injuries
    stay.

    Scenario: Two upgrades heal 2, and the injury goes while the bounty stays
      Given Player 1 has Finn (AW 45) and Rey (AW 38)
      And Finn has 5 damage
      And Jetpack (AW 66), Hunker Down (AW 164), Wounded (CONV 161) and Wanted (CONV 143) are attached to Finn
      And Lightsaber (AW 59) and Hampered (CONV 121) are attached to Rey
      And Player 1 holds Bacta Therapy (CONV 162)
      And Player 1 has 2 resources
      When Player 1 plays Bacta Therapy, choosing Finn
      Then Finn has 3 damage
      And Wounded is in Player 2's discard pile
      And Wanted is attached to Finn
      And Hampered is attached to Rey

    Scenario: With no upgrades, both injuries go and the damage stays
      Given Player 1 has Finn (AW 45)
      And Finn has 5 damage
      And Wounded (CONV 161) and Hampered (CONV 121) are attached to Finn
      And Player 1 holds Bacta Therapy (CONV 162)
      And Player 1 has 2 resources
      When Player 1 plays Bacta Therapy, choosing Finn
      Then Finn has 5 damage
      And Wounded and Hampered are in Player 2's discard pile

    Scenario: Six upgrades heal 5
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 8 damage
      And Jar'Kai (RM 77), Lightsaber (AW 59), Jetpack (AW 66), Datapad (AW 62), Comlink (AW 61) and Survival Gear (AW 34) are attached to Qui-Gon Jinn
      And Player 1 holds Bacta Therapy (CONV 162)
      And Player 1 has 2 resources
      When Player 1 plays Bacta Therapy, choosing Qui-Gon Jinn
      Then Qui-Gon Jinn has 3 damage

  @id:card.electromagnetic-pulse-conv165
  Rule: Electromagnetic Pulse hits a droid or a vehicle, but not what either carries
    [[CONV 165]] goes by [[dice.share-card-traits|the subtypes of the die's own card]],
    whatever its type. A weapon mod on a vehicle is
    [[choose-target.must-be-valid|not a valid pick]].

    Scenario: One pulse stops an AT-ST and the next a droid character
      Given Player 1 holds 2 copies of Electromagnetic Pulse (CONV 165)
      And Player 2 has MagnaGuard (EaW 3), Death Trooper (SoR 1) and AT-ST (AW 5)
      And Dorsal Turret (AtG 131) is attached to AT-ST
      And the MagnaGuard die shows 1 melee
      And the Death Trooper die shows 2 ranged
      And the AT-ST die shows 4 ranged
      And the Dorsal Turret die shows +2 ranged
      When Player 1 plays the first Electromagnetic Pulse, choosing the AT-ST die
      Then the AT-ST die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen the Dorsal Turret die for the first Electromagnetic Pulse
      When Player 2 passes
      And Player 1 plays the second Electromagnetic Pulse
      Then the MagnaGuard die is on its card
      And Player 2's pool has 2 dice

  @id:card.near-miss-conv166
  Rule: Near Miss needs two characters of your own with one subtype in common
    Their other subtypes may differ. [[CONV 166]] does not count one elite character twice, nor
    a support, nor [[spotting.not-opponents|an opponent's character]].

    Scenario: A leader who is also a trooper pairs with a Stormtrooper
      Given Player 1 has Captain Phasma (AW 1) and First Order Stormtrooper (AW 2)
      And Player 1 holds Near Miss (CONV 166)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Near Miss, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      And the Padawan die shows 2 melee

    Scenario: Elite Han finds no other scoundrel character on his team
      Given Player 1 has elite Han Solo (AW 46), Padawan (AW 36) and Hired Muscle (AoN 12)
      And Player 1 holds Near Miss (CONV 166)
      And Player 1 has 1 resource
      And Player 2 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      When Player 1 plays Near Miss
      Then the Jabba the Hutt die shows 2 discard

  @id:card.unshackle-conv167
  Rule: Unshackle discards one downgrade, whichever side it is on
    The downgrade goes to [[out-of-play.owner-only|its owner's]] discard pile. [[CONV 167]] has
    [[ambush.extra-action|Ambush]], and
    [[choose-target.must-be-valid|cannot touch an upgrade]].

    Scenario: Finn is rid of one downgrade and acts again
      Given Player 1 has Finn (AW 45)
      And Wounded (CONV 161), Wanted (CONV 143) and Jetpack (AW 66) are attached to Finn
      And Player 1 holds Unshackle (CONV 167)
      And Player 1 has 1 resource
      When Player 1 plays Unshackle, choosing Wounded
      Then Wounded is in Player 2's discard pile
      And Wanted is attached to Finn
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Jetpack for Unshackle

    Scenario: If the only downgrade is your own, it has to go
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Unshackle (CONV 167)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Wanted (CONV 143) is attached to Darth Vader
      When Player 1 plays Unshackle
      Then Wanted is in Player 1's discard pile
