Feature: Across the Galaxy villain events
  What the villain events of Across the Galaxy do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.burst-of-lightning-atg5
  Rule: Burst Of Lightning turns one character's shields into removed dice
    [[AtG 5]] strips every shield from one character on either side, and each shield is good
    for one die from any pool. The shields all go even if you
    [[abilities.may-is-optional|remove fewer dice]], and you
    [[choose-target.must-be-valid|cannot take more dice]] than there were shields.

    Scenario: Two shields on Luke pay for two dice, and his teammate's shield adds none
      Given Player 1 holds Burst Of Lightning (AtG 5)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Rey (AW 38)
      And Luke Skywalker has 2 shields
      And Padawan has 1 shield
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      When Player 1 plays Burst Of Lightning, choosing Luke Skywalker, then the Luke Skywalker die and the Padawan die
      Then Luke Skywalker has 0 shields
      And Padawan has 1 shield
      And the Luke Skywalker die and the Padawan die are on their cards
      And the Rey die shows 1 melee
      But Player 1 could not have chosen Luke Skywalker, then the Luke Skywalker die, the Padawan die and the Rey die for Burst Of Lightning

    Scenario: Vader loses all three of his own shields for a single die
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 3 shields
      And the Darth Vader die shows 2 melee
      And Player 1 holds Burst Of Lightning (AtG 5)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Burst Of Lightning, choosing Darth Vader, then the Luke Skywalker die
      Then Darth Vader has 0 shields
      And the Luke Skywalker die is on its card
      And the Darth Vader die shows 2 melee

  @id:card.endow-atg6
  Rule: Endow plays several Blue upgrades on one character and rolls only their dice
    You pay for [[AtG 6]] and for each upgrade. The upgrades and their single host
    [[choose-target.must-be-valid|must all be Blue]]. Rolling their dice is not
    [[activate.exhaust-and-roll|an activation]], so the host may be exhausted, and its other
    dice stay where they are. [[uniqueness.one-in-play|Uniqueness]] is checked for each in turn.

    Scenario: An exhausted Vader takes two upgrades, and both dice roll in
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Darth Vader is exhausted
      And Player 1 holds Endow (AtG 6), Force Choke (AW 13), Lightsaber (AW 59) and Datapad (AW 62)
      And Player 1 has 7 resources
      When Player 1 plays Endow, choosing Force Choke and Lightsaber, then Darth Vader
      And the Force Choke die rolls 2 disrupt
      And the Lightsaber die rolls 1 shield
      Then Force Choke and Lightsaber are attached to Darth Vader
      And the Force Choke die shows 2 disrupt
      And the Lightsaber die shows 1 shield
      And the Darth Vader die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen Lightsaber and Datapad, then Darth Vader for Endow
      And Player 1 could not have chosen Lightsaber, then First Order Stormtrooper for Endow

    Scenario: The host stays ready, and the upgrade that it already had is not rolled
      Given Player 1 has Nightsister (AW 12)
      And Force Throw (AW 57) is attached to Nightsister
      And Player 1 holds Endow (AtG 6), Force Choke (AW 13) and Immobilize (AW 14)
      And Player 1 has 3 resources
      When Player 1 plays Endow, choosing Force Choke, then Nightsister
      Then the Force Choke die is in Player 1's pool
      And Player 1's pool has 1 die
      And Nightsister is ready
      And Player 1 holds only Immobilize
      And Player 1 has 0 resources

    Scenario: The second copy of a unique upgrade stays in hand, and is not paid for
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Endow (AtG 6) and 2 copies of Count Dooku's Lightsaber (AoN 2)
      And Player 1 has 5 resources
      When Player 1 plays Endow, choosing the first Count Dooku's Lightsaber and the second Count Dooku's Lightsaber, then Nightsister
      Then the first Count Dooku's Lightsaber is attached to Nightsister
      And Player 1 holds only the second Count Dooku's Lightsaber
      And Player 1 has 2 resources

  @id:card.fear-and-dead-men-atg7
  Rule: Fear and Dead Men hits a whole team with one melee die, and waives the die's cost
    Each opposing character is dealt the full value by [[AtG 7]], and the side is
    [[free.no-cost|free]]. It takes [[choose-target.must-be-valid|one melee die of yours]], so
    [[through-cards.modifiers-need-multiple|no modifier can join]].

    Scenario: A side that costs 1 hits both opponents with no resource left to pay
      Given Player 1 has Kylo Ren (AW 11), Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Kylo Ren
      And the Kylo Ren die shows 2 melee costing 1
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Lightsaber die shows +2 melee
      And Player 1 holds Fear and Dead Men (AtG 7)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Finn (AW 45)
      And Finn has 1 shield
      And the Padawan die shows 2 melee
      When Player 1 plays Fear and Dead Men, choosing the Kylo Ren die
      Then Padawan has 2 damage
      And Finn has 1 damage and 0 shields
      And Darth Vader has 0 damage
      And the Kylo Ren die is on its card
      But Player 1 could not have chosen the Nightsister die for Fear and Dead Men
      And Player 1 could not have chosen the Padawan die for Fear and Dead Men
      And Player 1 could not have chosen the Kylo Ren die and the Lightsaber die for Fear and Dead Men

  @id:card.i-am-the-senate-atg8
  Rule: I Am The Senate matches each of your dice with one die of the same value
    Your own dice are not spent by [[AtG 8]], and each of them
    [[choose-target.must-be-valid|accounts for one removal]]. Symbols do not matter, so a blank
    [[value.blank-and-special-zero|matches a special]]. You need
    [[play-restrictions.only|a lone character]], and defeated teammates do not count.

    Scenario: A 2 and a blank remove one 2 and a special
      Given Player 1 has elite Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is defeated
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows blank
      And Player 1 holds I Am The Senate (AtG 8)
      And Player 1 has 1 resource
      And Player 2 has elite Padme Amidala (AW 48), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the first Padme Amidala die shows 2 focus
      And the second Padme Amidala die shows special
      And the Rebel Trooper die shows 2 ranged
      And the Padawan die shows 1 melee
      When Player 1 plays I Am The Senate, choosing the Rebel Trooper die and the second Padme Amidala die
      Then the Rebel Trooper die and the second Padme Amidala die are on their cards
      And Player 2's pool has 2 dice
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen the Rebel Trooper die and the first Padme Amidala die for I Am The Senate
      And Player 1 could not have chosen the Padawan die for I Am The Senate

    Scenario: A team of two cannot play I Am The Senate
      Given Player 1 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 2 melee
      And Player 1 holds I Am The Senate (AtG 8)
      And Player 1 has 1 resource
      Then Player 1 cannot play I Am The Senate

  @id:card.let-the-hate-flow-atg9
  Rule: Let The Hate Flow needs a blank of yours, and does not use it up
    The blank that [[play-restrictions.only|lets you play]] [[AtG 9]] stays in your pool. The
    die that you turn can be anyone's, but [[choose-target.must-be-valid|must end on a blank]].
    The blank must be [[turn-die.must-change-side|a side that was not already up]].

    Scenario: One blank leads to another
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Let The Hate Flow (AtG 9)
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Let The Hate Flow, choosing the Luke Skywalker die, then blank
      Then the Luke Skywalker die shows blank
      And the Nightsister die shows blank
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Luke Skywalker die, then 1 focus for Let The Hate Flow

    Scenario: Neither your special nor an opposing blank will do
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 1 holds Let The Hate Flow (AtG 9)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      Then Player 1 cannot play Let The Hate Flow

  @id:card.browbeat-atg22
  Rule: Browbeat needs the larger pool, whatever the dice show
    Blanks count for [[AtG 22]], and a tie [[play-restrictions.only|is not enough]]. The die
    removed is [[choose-target.must-be-valid|that opponent's]], and you pick it.

    Scenario: Three weak dice outnumber two strong ones, and later two only tie
      Given Player 1 has First Order Stormtrooper (AW 2) and elite General Veers (AW 4)
      And the First Order Stormtrooper die shows blank
      And the first General Veers die shows blank
      And the second General Veers die shows 1 resource
      And Player 1 holds 2 copies of Browbeat (AtG 22)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Finn (AW 45)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      When Player 1 plays the first Browbeat, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the First Order Stormtrooper die for the first Browbeat
      When Player 2 activates Finn
      And Player 1 resolves the second General Veers die
      And Player 2 passes
      Then Player 1 cannot play the second Browbeat

  @id:card.commence-primary-ignition-atg23
  Rule: Commence Primary Ignition lets a Red support's dice be used twice
    The dice that [[AtG 23]] resolves stay in the pool on the same sides, for a later action. It
    reaches [[choose-target.must-be-valid|only that support's dice and its mods']], and their
    [[through-cards.pay-cost|costs are still due]]. A modifier among them
    [[through-cards.modifiers-need-multiple|can join a plain die]], and stays too.

    Scenario: A fighter and its turret fire now, and again next turn
      Given Player 1 has First Order Stormtrooper (AW 2), First Order TIE Fighter (AW 6), AT-ST (AW 5) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds Commence Primary Ignition (AtG 23)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Commence Primary Ignition, choosing First Order TIE Fighter, then the First Order TIE Fighter die and the Dorsal Turret die
      And the First Order TIE Fighter die rolls 2 ranged
      And the Dorsal Turret die rolls +2 ranged
      And Player 1 chooses Luke Skywalker for the First Order TIE Fighter die
      Then Luke Skywalker has 4 damage
      And First Order TIE Fighter is exhausted
      But Player 1 could not have chosen First Order TIE Fighter, then the First Order Stormtrooper die for Commence Primary Ignition
      And Player 1 could not have chosen Z-95 Headhunter, then nothing for Commence Primary Ignition
      When Player 2 passes
      And Player 1 resolves the First Order TIE Fighter die with the Dorsal Turret die on Luke Skywalker
      Then Luke Skywalker has 8 damage
      And Player 1's pool has 1 die

    Scenario: The side that stays in the pool is still paid for
      Given Player 1 has AT-ST (AW 5)
      And Player 1 holds Commence Primary Ignition (AtG 23)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Commence Primary Ignition, choosing AT-ST, then the AT-ST die
      And the AT-ST die rolls 5 ranged costing 1
      And Player 1 chooses Luke Skywalker for the AT-ST die
      Then Luke Skywalker has 5 damage
      And Player 1 has 0 resources
      And the AT-ST die shows 5 ranged costing 1

    Scenario: An exhausted support is not activated, so its die is not resolved
      Given Player 1 has AT-ST (AW 5)
      And AT-ST is exhausted
      And the AT-ST die shows 4 ranged
      And Player 1 holds Commence Primary Ignition (AtG 23)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Commence Primary Ignition
      Then Luke Skywalker has 0 damage
      And the AT-ST die shows 4 ranged

  @id:card.drop-em-atg24
  Rule: Drop 'Em takes at most one weapon from each of two characters
    [[AtG 24]] [[choose-target.must-be-valid|cannot take two]] from one character, nor a weapon
    that is on a vehicle. Both Red characters [[spotting.not-opponents|must be yours]].

    Scenario: Two characters each lose a weapon, and its die
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1 holds Drop 'Em (AtG 24)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45), Padawan (AW 36) and Black One (AW 32)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Finn
      And Lightsaber (AW 59) is attached to Padawan
      And Dorsal Turret (AtG 131) is attached to Black One
      And the Lightsaber die shows special
      When Player 1 plays Drop 'Em, choosing Hunting Rifle and Lightsaber
      Then Player 2 holds only Hunting Rifle and Lightsaber
      And the Lightsaber die is set aside
      And Punch Dagger is attached to Finn
      But Player 1 could not have chosen Hunting Rifle and Punch Dagger for Drop 'Em
      And Player 1 could not have chosen Datapad and Lightsaber for Drop 'Em
      And Player 1 could not have chosen Dorsal Turret for Drop 'Em

    Scenario: One Red character on each side disarms nobody
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Drop 'Em (AtG 24)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And Hunting Rifle (LEG 73) is attached to Rebel Trooper
      When Player 1 plays Drop 'Em
      Then Hunting Rifle is attached to Rebel Trooper

  @id:card.hatching-a-plan-atg25
  Rule: Hatching A Plan works on either player's die, if it has a discard side
    [[AtG 25]] can set up your own discard or spoil [[dice-pool.manipulable|an opposing die]].
    It turns the die to [[choose-target.must-be-valid|no other symbol]], and does not resolve
    it. The discard side must be [[turn-die.must-change-side|one that was not already up]].

    Scenario: One copy spoils Rey's die and another readies a discard
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows blank
      And Player 1 holds 2 copies of Hatching A Plan (AtG 25)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee
      And Player 2 holds 2 cards
      When Player 1 plays the first Hatching A Plan, choosing the Rey die, then 1 discard
      Then the Rey die shows 1 discard
      But Player 1 could not have chosen the Rey die, then blank for the first Hatching A Plan
      When Player 2 passes
      And Player 1 plays the second Hatching A Plan, choosing the Captain Phasma die, then 1 discard
      Then the Captain Phasma die shows 1 discard
      And Player 2 holds 2 cards

  @id:card.imposing-presence-atg26
  Rule: Imposing Presence removes one die or two, never three
    An empty hand meets both conditions of [[AtG 26]], but you take only one option, and it
    [[choose-target.must-be-valid|sets how many opposing dice]] go. An option whose condition
    is not met [[choose-either.empty-option|does nothing]].

    Background:
      Given Player 1 holds Imposing Presence (AtG 26)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Finn (AW 45)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Finn die shows 2 ranged

    Scenario: A hand of three costs one die
      Given Player 2 holds 3 cards
      When Player 1 plays Imposing Presence, choosing the first option (one die), then the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      And Player 2's pool has 2 dice

    Scenario: A hand of four costs none
      Given Player 2 holds 4 cards
      When Player 1 plays Imposing Presence, choosing the first option (one die)
      Then Player 2's pool has 3 dice

    Scenario: An empty hand costs two dice
      When Player 1 plays Imposing Presence, choosing the second option (two dice), then the Luke Skywalker die and the Finn die
      Then Player 2's pool has 1 die
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the second option (two dice), then the Luke Skywalker die, the Finn die and the Padawan die for Imposing Presence

    Scenario: A single card in hand shuts off the second option
      Given Player 2 holds 1 card
      When Player 1 plays Imposing Presence, choosing the second option (two dice)
      Then Player 2's pool has 3 dice

  @id:card.in-tandem-atg27
  Rule: In Tandem turns vehicle dice of one title, each to its own side
    The dice for [[AtG 27]] must be [[choose-target.must-be-valid|vehicle dice of yours]] that
    [[dice.share-card-traits|share a title]]. They need not end on matching sides. You must
    [[spotting.failure-does-nothing|spot a Red character]].

    Scenario: Two Headhunters turn, and the TIE cannot join them
      Given Player 1 has First Order Stormtrooper (AW 2), 2 copies of Z-95 Headhunter (EaW 56) and First Order TIE Fighter (AW 6)
      And the first Z-95 Headhunter die shows blank
      And the second Z-95 Headhunter die shows blank
      And the First Order TIE Fighter die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 1 holds In Tandem (AtG 27)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32)
      And the Black One die shows 3 ranged
      When Player 1 plays In Tandem, choosing the first Z-95 Headhunter die and the second Z-95 Headhunter die, then 3 ranged costing 1, then 1 resource
      Then the first Z-95 Headhunter die shows 3 ranged costing 1
      And the second Z-95 Headhunter die shows 1 resource
      But Player 1 could not have chosen the first Z-95 Headhunter die and the First Order TIE Fighter die, then 1 resource, then 2 ranged for In Tandem
      And Player 1 could not have chosen the First Order Stormtrooper die, then 2 ranged for In Tandem
      And Player 1 could not have chosen the Black One die, then blank for In Tandem

    Scenario: A Red vehicle is no Red character
      Given Player 1 has Nightsister (AW 12) and First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows blank
      And Player 1 holds In Tandem (AtG 27)
      And Player 1 has 1 resource
      When Player 1 plays In Tandem
      Then the First Order TIE Fighter die shows blank

  @id:card.questioned-loyalty-atg28
  Rule: Questioned Loyalty makes you name the card before you see the hand
    [[AtG 28]] discards [[copy.same-title|every copy]] in that hand, and a wrong guess still
    shows you the cards. The discard side that [[play-restrictions.only|it requires]] must be
    in your own pool, and stays there.

    Scenario: Both copies of Dodge leave the hand, and the one in the deck is safe
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 discard
      And Player 1 holds Questioned Loyalty (AtG 28)
      And Player 2 holds 2 copies of Dodge (AW 155) and Block (AW 153)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays Questioned Loyalty, choosing the first Dodge
      Then Player 2 holds only Block
      And Player 2's discard pile has 2 cards
      And the Captain Phasma die shows 1 discard

    Scenario: A wrong guess earns only the look
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 discard
      And Player 1 holds Questioned Loyalty (AtG 28) and Dodge (AW 155)
      And Player 2 holds Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays Questioned Loyalty, choosing Dodge
      Then Player 1 was shown Block and Jetpack
      And Player 2 holds only Block and Jetpack
      And Player 1 holds only Dodge

    Scenario: An opposing discard side does not allow Questioned Loyalty
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 focus
      And Player 1 holds Questioned Loyalty (AtG 28)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      Then Player 1 cannot play Questioned Loyalty

  @id:card.reach-the-stars-atg29 @house
  Rule: Reach The Stars rerolls a second time on the battlefield that you brought
    Each reroll from [[AtG 29]] takes [[edge.up-to-bounds|two dice at most]], from
    [[choose-target.must-be-valid|any pool]], and a die can be in both. We read "your
    battlefield" as the one you [[owner.who-brought-it|own]], whoever controls it, because
    other cards say "control" when they mean that. The event has
    [[ambush.extra-action|Ambush]] either way.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Reach The Stars (AtG 29)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee

    Scenario: Your battlefield in the opponent's hands still gives two rounds of rerolls
      Given the battlefield is Player 1's Echo Base (AW 166)
      And Player 2 controls the battlefield
      When Player 1 plays Reach The Stars, choosing the First Order Stormtrooper die and the Luke Skywalker die, then the Luke Skywalker die and the Padawan die
      And the First Order Stormtrooper die rolls 2 ranged
      And the Luke Skywalker die rolls 2 melee
      And the Luke Skywalker die rolls 1 shield
      And the Padawan die rolls 1 focus
      Then the First Order Stormtrooper die shows 2 ranged
      And the Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 focus
      And Player 1 has 1 extra action

    Scenario: Controlling the opponent's battlefield gives one round of rerolls
      Given the battlefield is Player 2's Echo Base (AW 166)
      And Player 1 controls the battlefield
      When Player 1 plays Reach The Stars, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die shows 2 melee
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the First Order Stormtrooper die, the Luke Skywalker die and the Padawan die for Reach The Stars

  @id:card.act-of-cruelty-atg38
  Rule: Act Of Cruelty hurts the damaged and discards for the defeated
    [[AtG 38]] counts defeated characters after its own unblockable damage.
    If nobody is damaged we still discard, because an "each" that finds nothing
    [[edge.all-shields-then|has resolved in full]].

    Scenario: The Padawan falls behind her shield and costs a card
      Given Player 1 holds Act Of Cruelty (AtG 38)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage and 1 shield
      And Player 2 holds 3 cards
      When Player 1 plays Act Of Cruelty
      Then Padawan is defeated
      And Rey has 0 damage
      And Player 2 holds 2 cards

    @house
    Scenario: Two earlier defeats cost two cards, though the survivor is unhurt
      Given Player 1 holds Act Of Cruelty (AtG 38)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan is defeated
      And Rebel Trooper is defeated
      And Player 2 holds 3 cards
      When Player 1 plays Act Of Cruelty
      Then Rey has 0 damage
      And Player 2 holds 1 card

  @id:card.cunning-ruse-atg39
  Rule: Cunning Ruse deals the new value, whatever the symbol
    [[AtG 39]] hurts the character whose die was rerolled, and leaves that die in its pool. An
    upgrade's die is [[choose-target.must-be-valid|not a valid target]], and a
    [[value.blank-and-special-zero|blank]] deals nothing.

    Background:
      Given Player 1 holds Cunning Ruse (AtG 39)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 3 ranged costing 1
      And the Padawan die shows 2 melee
      And the Hunting Rifle die shows 1 ranged

    Scenario: Han rolls 2 disrupt and is dealt 2
      When Player 1 plays Cunning Ruse, choosing the Han Solo die
      And the Han Solo die rolls 2 disrupt
      Then Han Solo has 2 damage
      And Padawan has 0 damage
      And the Han Solo die shows 2 disrupt
      But Player 1 could not have chosen the Hunting Rifle die for Cunning Ruse

    Scenario: Han rolls a blank and is unhurt
      When Player 1 plays Cunning Ruse, choosing the Han Solo die
      And the Han Solo die rolls blank
      Then Han Solo has 0 damage
      And the Han Solo die shows blank

  @id:card.exploit-atg40
  Rule: Exploit needs the opponent to be out of resources
    [[AtG 40]] [[play-restrictions.only|looks at the resources that they have]], not at
    resource sides in their pool. It removes [[choose-target.must-be-valid|a die of theirs]].

    Scenario: A die goes, but once the opponent gains a resource the second copy is stuck
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds 2 copies of Exploit (AtG 40)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Finn (AW 45)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 resource
      And the Finn die shows 2 ranged
      When Player 1 plays the first Exploit, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Tusken Raider die for the first Exploit
      When Player 2 resolves the Padawan die
      Then Player 1 cannot play the second Exploit

  @id:card.first-claim-atg41
  Rule: First Claim can count the cost of either player's support or upgrade
    The card that you pick for [[AtG 41]] stays in play, and its owner loses nothing. A
    downgrade or a card in hand [[choose-target.must-be-valid|does not qualify]], and you must
    [[spotting.failure-does-nothing|spot a Yellow character]].

    Scenario: An opposing Falcon pays 5, and your own upgrade pays 4
      Given Player 1 has Tusken Raider (AW 22)
      And Crime Lord (AW 23) is attached to Tusken Raider
      And Player 1 holds 2 copies of First Claim (AtG 41) and AT-ST (AW 5)
      And Player 1 has 3 resources
      And Player 2 has Finn (AW 45) and Millennium Falcon (AW 49)
      And Wounded (CONV 161) is attached to Finn
      And Player 2 has 2 resources
      When Player 1 plays the first First Claim, choosing Millennium Falcon
      Then Player 1 has 5 resources
      And Player 2 has 2 resources
      And Millennium Falcon is in play
      But Player 1 could not have chosen Wounded for the first First Claim
      And Player 1 could not have chosen AT-ST for the first First Claim
      When Player 2 passes
      And Player 1 plays the second First Claim, choosing Crime Lord
      Then Player 1 has 6 resources

    Scenario: First Claim gains nothing without a Yellow character
      Given Player 1 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And Player 1 holds First Claim (AtG 41)
      And Player 1 has 3 resources
      When Player 1 plays First Claim
      Then Player 1 has 0 resources

  @id:card.heated-confrontation-atg42
  Rule: Heated Confrontation lets the opponent fire back with a die and target of their choice
    Each player resolves [[choose-target.must-be-valid|one damage die of their own]] for
    [[AtG 42]], you first. If you resolve none, [[then.needs-full-resolution|neither do they]].
    The action from [[ambush.extra-action|Ambush]] comes after both.

    Scenario: Finn's player answers with the better of two dice
      Given Player 1 has Pirate Loyalist (RM 27), Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Pirate Loyalist die shows 2 melee
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 1 resource
      And Player 1 holds Heated Confrontation (AtG 42)
      And Player 2 has Finn (AW 45), Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Finn die shows 1 ranged
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 resource
      When Player 1 plays Heated Confrontation, choosing the Pirate Loyalist die
      And Player 1 chooses Finn for the Pirate Loyalist die
      And Player 2 chooses the Luke Skywalker die for Heated Confrontation
      And Player 2 chooses Nightsister for the Luke Skywalker die
      Then Finn has 2 damage
      And Nightsister has 3 damage
      And the Finn die shows 1 ranged
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Nightsister die for Heated Confrontation
      And Player 2 could not have chosen the Padawan die for Heated Confrontation

    Scenario: An opponent with no damage showing takes the indirect damage unanswered
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 1 holds Heated Confrontation (AtG 42)
      And Player 2 has Finn (AW 45)
      And the Finn die shows 1 shield
      When Player 1 plays Heated Confrontation
      Then Finn has 3 damage and 0 shields
      And the Finn die shows 1 shield

    Scenario: With no damage die of yours, the opponent's stays in the pool
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 1 resource
      And Player 1 holds Heated Confrontation (AtG 42)
      And Player 2 has Finn (AW 45)
      And the Finn die shows 2 ranged
      When Player 1 plays Heated Confrontation
      Then the Finn die shows 2 ranged
      And Pirate Loyalist has 0 damage
      And Player 1 has 1 extra action

  @id:card.in-a-bind-atg43
  Rule: In a Bind leaves every choice to the opponent
    The victim of [[AtG 43]] takes [[choose-target.must-be-valid|two different options]], and
    picks the dice, the cards and where the damage goes. They may take options that
    [[choose-either.opponent-too|cost them nothing]]. An
    [[choose-either.empty-option|empty option]] still counts as one of the two.

    Background:
      Given Player 1 holds In a Bind (AtG 43)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)

    Scenario: The opponent gives up two dice and two cards
      Given the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows blank
      And the Padawan die shows 1 focus
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays In a Bind
      And Player 2 chooses the first option and the second option, then the second Luke Skywalker die and the Padawan die, then Dodge and Block for In a Bind
      Then Player 2's pool has 1 die
      And the first Luke Skywalker die shows 3 melee
      And Player 2 holds only Jetpack
      And Luke Skywalker has 0 damage
      And Padawan has 0 damage

    Scenario: The opponent keeps the hand by splitting the damage
      Given Player 2 holds 3 cards
      When Player 1 plays In a Bind
      And Player 2 chooses the first option and the third option for In a Bind
      And Player 2 assigns 1 to Luke Skywalker and 1 to Padawan
      Then Luke Skywalker has 1 damage
      And Padawan has 1 damage
      And Player 2 holds 3 cards
      But Player 2 could not have chosen the first option for In a Bind

    Scenario: An opponent with no dice and no hand escapes unhurt
      When Player 1 plays In a Bind
      And Player 2 chooses the first option and the second option for In a Bind
      Then Luke Skywalker has 0 damage
      And Padawan has 0 damage

  @id:card.shakedown-atg44
  Rule: Shakedown needs a disrupt side of yours, and removes a die worth 0 to 2
    The disrupt die that [[play-restrictions.only|allows]] [[AtG 44]] is not spent. A
    [[value.blank-and-special-zero|special]] can be removed, but
    [[choose-target.must-be-valid|a 3 cannot]].

    Scenario: One disrupt side serves two copies, for a 2 and a special
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 disrupt
      And Player 1 holds 2 copies of Shakedown (AtG 44)
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and Padme Amidala (AW 48)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Padme Amidala die shows special
      When Player 1 plays the first Shakedown, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the Luke Skywalker die for the first Shakedown
      When Player 2 passes
      And Player 1 plays the second Shakedown, choosing the Padme Amidala die
      Then the Padme Amidala die is on its card
      And the Jabba the Hutt die shows 2 disrupt

    Scenario: An opposing disrupt side does not allow Shakedown
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      And Player 1 holds Shakedown (AtG 44)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      Then Player 1 cannot play Shakedown

  @id:card.sidestep-atg45
  Rule: Sidestep exhausts one cheap support, and a second for 1 indirect damage
    Each support must [[choose-target.must-be-valid|cost 2 at most]] for [[AtG 45]], and it
    rolls no dice. The second is [[abilities.may-is-optional|optional]], and is on offer only
    if [[then.needs-full-resolution|the first was exhausted]].

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Sidestep (AtG 45)
      And Player 2 has Z-95 Headhunter (EaW 56), Hired Muscle (AoN 12), Outpost (AW 53) and Black Market (AW 64)

    Scenario: One damage buys the second support
      When Player 1 plays Sidestep, choosing Z-95 Headhunter, then Hired Muscle
      Then Z-95 Headhunter and Hired Muscle are exhausted
      And Outpost is ready
      And Tusken Raider has 1 damage
      And Player 2's pool is empty
      But Player 1 could not have chosen Black Market, then Hired Muscle for Sidestep
      And Player 1 could not have chosen Z-95 Headhunter, then Black Market for Sidestep
      And Player 1 could not have chosen Z-95 Headhunter, then Z-95 Headhunter for Sidestep

    Scenario: Stopping at one support costs nothing
      When Player 1 plays Sidestep, choosing Z-95 Headhunter
      And Player 1 declines Sidestep
      Then Z-95 Headhunter is exhausted
      And Hired Muscle and Outpost are ready
      And Tusken Raider has 0 damage

  @id:card.wanton-destruction-atg46
  Rule: Wanton Destruction turns every character's damage dice on that character, yours too
    [[AtG 46]] reads every pool, and the dice stay in them. It counts
    [[showing.includes-modifiers|modifiers]] and sides with a cost, which is not paid, but
    [[character-die.not-upgrade-dice|not upgrade or support dice]].

    Scenario: Both teams are hurt by their own character dice
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Jabba the Hutt (AW 20)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Jabba the Hutt die shows 2 disrupt
      And Player 1 holds Wanton Destruction (AtG 46)
      And Player 1 has 3 resources
      And Player 2 has elite Han Solo (AW 46), Rey (AW 38) and Black One (AW 32)
      And Hunting Rifle (LEG 73) is attached to Rey
      And Rey has 1 shield
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 3 ranged costing 1
      And the Rey die shows +2 melee
      And the Hunting Rifle die shows 1 ranged
      And the Black One die shows 3 ranged
      When Player 1 plays Wanton Destruction
      Then Han Solo has 5 damage
      And Rey has 1 damage and 0 shields
      And Veteran Stormtrooper has 3 damage
      And Jabba the Hutt has 0 damage
      And Player 1's pool has 2 dice
      And Player 2's pool has 5 dice
