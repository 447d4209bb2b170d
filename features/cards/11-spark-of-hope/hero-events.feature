Feature: Spark of Hope hero events
  What the hero events of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.destiny-fulfilled-soh61
  Rule: Destiny Fulfilled gives its shields only once a character of yours has fallen
    The victim of [[SoH 61]] [[choose-target.must-be-valid|must be your own]], and the
    survivors share the shields. If the defeat is
    [[replacement.original-never-happens|replaced]], there are none.

    Scenario: A Padawan falls and two friends share 3 shields
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Finn (AW 45)
      And Player 1 holds Destiny Fulfilled (SoH 61)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Destiny Fulfilled, choosing Padawan
      And Player 1 assigns 2 to Rey and 1 to Finn
      Then Padawan is defeated
      And Rey has 2 shields
      And Finn has 1 shield
      But Player 1 could not have chosen Darth Vader for Destiny Fulfilled

    Scenario: Second Chance prevents the defeat and the shields with it
      Given Player 1 has Rey (AW 38) and Finn (AW 45)
      And Second Chance (AW 137) is attached to Finn
      And Finn has 6 damage
      And Player 1 holds Destiny Fulfilled (SoH 61)
      When Player 1 plays Destiny Fulfilled, choosing Finn
      Then Finn has 1 damage and 0 shields
      And Rey has 0 shields

  @id:card.exchange-of-information-soh62
  Rule: Exchange Of Information pays you whether or not the opponent joins in
    Your half of [[SoH 62]] is [[abilities.as-much-as-possible|mandatory]], and your hand is
    shown before the opponent decides. They [[abilities.may-is-optional|may]] have a resource
    too, but only by showing theirs.

    Scenario: Both hands are shown and both players gain
      Given Player 1 holds Exchange Of Information (SoH 62) and Dodge (AW 155)
      And Player 2 holds Block (AW 153)
      When Player 1 plays Exchange Of Information
      And Player 2 uses Exchange Of Information
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And Player 2 was shown Dodge
      And Player 1 was shown Block

    Scenario: An opponent who keeps their secrets gains nothing
      Given Player 1 holds Exchange Of Information (SoH 62) and Dodge (AW 155)
      And Player 2 holds Block (AW 153)
      When Player 1 plays Exchange Of Information
      And Player 2 declines Exchange Of Information
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And Player 2 was shown Dodge
      But Player 1 was not shown Block

  @id:card.heroic-stand-soh63
  Rule: Heroic Stand needs a last survivor who faces three damage dice
    [[SoH 63]] [[play-restrictions.only|cannot be played]] unless both conditions hold.
    Defeated characters do not count against you. It counts dice and not their values, and
    [[showing.includes-modifiers|a modifier]] is one.

    Background:
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker is exhausted
      And Player 1 holds Heroic Stand (SoH 63)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Veteran Stormtrooper (LEG 13) and Death Trooper (SoR 1)
      And the Darth Vader die shows 3 melee
      And the Veteran Stormtrooper die shows 3 indirect

    Scenario: Melee, indirect and a ranged modifier let Luke ready
      Given Padawan is defeated
      And the Death Trooper die shows +2 ranged
      When Player 1 plays Heroic Stand, choosing Luke Skywalker
      Then Luke Skywalker is ready

    Scenario: A second character forbids the stand
      Given the Death Trooper die shows +2 ranged
      Then Player 1 cannot play Heroic Stand

    Scenario: Two opposing damage dice are too few, even with one of your own
      Given Padawan is defeated
      And the Death Trooper die shows 1 disrupt
      And the Luke Skywalker die shows 2 melee
      Then Player 1 cannot play Heroic Stand

  @id:card.humble-service-soh64
  Rule: Humble Service leaves no two of its dice on the same value
    Symbols may repeat under [[SoH 64]], but each new value
    [[choose-target.must-be-valid|must differ]] from the other new ones. A blank and a special
    clash, because [[value.blank-and-special-zero|both are 0]]. Dice that you leave alone are
    not compared.
    Each chosen die [[turn-die.must-change-side|must change side]].

    Background:
      Given Player 1 has elite Luke Skywalker (AW 35), Padawan (AW 36), Rey (AW 38) and BB-8 (AW 43)
      And the first Luke Skywalker die shows 1 shield
      And the second Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 focus
      And the Rey die shows 1 discard
      And the BB-8 die shows 1 disrupt
      And Player 1 holds Humble Service (SoH 64)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: Four dice go to 3, 2, 1 and 0
      When Player 1 plays Humble Service, choosing the first Luke Skywalker die, the second Luke Skywalker die, the Padawan die and the BB-8 die, then 3 melee, then 2 melee, then 1 resource, then special
      Then the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Padawan die shows 1 resource
      And the BB-8 die shows special
      And the Rey die shows 1 discard
      But Player 1 could not have chosen the first Luke Skywalker die, the second Luke Skywalker die, the Padawan die, the BB-8 die and the Rey die, then 3 melee, then 2 melee, then 1 resource, then special, then +2 melee for Humble Service

    Scenario: Two dice may be turned, but not to equal values
      When Player 1 plays Humble Service, choosing the first Luke Skywalker die and the Padawan die, then 3 melee, then 2 melee
      Then the first Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the first Luke Skywalker die and the Padawan die, then 1 focus, then 1 resource for Humble Service
      And Player 1 could not have chosen the Padawan die and the BB-8 die, then blank, then special for Humble Service
      And Player 1 could not have chosen the Han Solo die, then blank for Humble Service

  @id:card.jedi-mind-trick-soh65
  Rule: Jedi Mind Trick works on any pool, and the opponent always does the splitting
    You see the groups before you decide between removing and turning, and [[SoH 65]] affects
    [[choose-target.must-be-valid|one group only]]. It needs
    [[spotting.must-have-in-play|a Jedi of yours]], not just a Blue character. A scenario names
    the pool, then the effect, then the group.

    Scenario: The larger group is removed
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Jedi Mind Trick (SoH 65)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 2 ranged
      And the Luke Skywalker die shows 2 melee
      When Player 1 plays Jedi Mind Trick, choosing Player 2, then the first option (remove), then the second option (the other group)
      And Player 2 chooses the Darth Vader die for Jedi Mind Trick
      Then Player 2's pool has 1 die
      And the Darth Vader die shows 3 melee
      And the Luke Skywalker die shows 2 melee

    Scenario: The opponent splits your own pool, and you turn part of a group
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Rey (AW 38)
      And the Luke Skywalker die shows blank
      And the Padawan die shows 1 focus
      And the Rey die shows blank
      And Player 1 holds Jedi Mind Trick (SoH 65)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Jedi Mind Trick, choosing Player 1, then the second option (turn), then the first option (the named group), then the Luke Skywalker die, then 3 melee
      And Player 2 chooses the Luke Skywalker die and the Padawan die for Jedi Mind Trick
      Then the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 focus
      And the Rey die shows blank
      But Player 1 could not have chosen Player 1, then the second option, then the first option, then the Rey die, then 1 melee for Jedi Mind Trick

    Scenario: A Padawan facing a Jedi plays no trick
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Jedi Mind Trick (SoH 65)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Jedi Mind Trick
      Then the Luke Skywalker die shows 3 melee

  @id:card.moving-rocks-soh66
  Rule: Moving Rocks shares out shields that characters already have, and makes no new ones
    [[SoH 66]] may take some or all of the shields
    [[ruling.moving-rocks-soh66.from-characters-only|on any characters]], and
    [[move.somewhere-else|move them]] to any others. It needs
    [[spotting.not-opponents|an apprentice or a Jedi of your own]].

    Background:
      Given Player 1 holds Moving Rocks (SoH 66)
      And Player 1 has 3 resources
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 3 shields

    Scenario: An apprentice splits two of an enemy's three shields between two friends
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      When Player 1 plays Moving Rocks, choosing Luke Skywalker, then 2
      And Player 1 assigns 1 to Padawan and 1 to Finn
      Then Luke Skywalker has 1 shield
      And Padawan has 1 shield
      And Finn has 1 shield

    Scenario: Galactic Deception forbids giving shields, and not moving them
      Given Player 1 has Padawan (AW 36)
      And Player 2 has Galactic Deception (AtG 11)
      When Player 1 plays Moving Rocks, choosing Luke Skywalker, then 3
      Then Luke Skywalker has 0 shields
      And Padawan has 3 shields

    Scenario: With the only Jedi on the other side no shield moves
      Given Player 1 has Finn (AW 45)
      When Player 1 plays Moving Rocks
      Then Luke Skywalker has 3 shields
      And Finn has 0 shields

  @id:card.yodas-protection-soh67
  Rule: Yoda's Protection shields every Blue character on your side, with or without Yoda
    [[SoH 67]] gives one apiece. A shield for a character who is
    [[shields.limit-three|at the limit]] is lost, and goes to nobody else.

    Scenario: Two Blue characters gain, and a full one, a Yellow one and an enemy do not
      Given Player 1 has Padawan (AW 36), Rey (AW 38), Luke Skywalker (AW 35) and Finn (AW 45)
      And Rey has 1 shield
      And Luke Skywalker has 3 shields
      And Player 1 holds Yoda's Protection (SoH 67)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Yoda's Protection
      Then Padawan has 1 shield
      And Rey has 2 shields
      And Luke Skywalker has 3 shields
      But Finn has 0 shields
      And Darth Vader has 0 shields

  @id:card.droids-day-out-soh79
  Rule: Droids' Day Out activates droid characters and droid supports alike
    [[SoH 79]] draws only if it activated three or more itself. A droid that is
    [[activate.not-exhausted|already exhausted]] cannot make up the number, and other cards are
    [[choose-target.must-be-valid|no targets]].

    Background:
      Given Player 1 has Chopper (SoH 94), Rebel Trooper (AW 30), BB-8 (AW 43) and Medical Droid (TPG 26)
      And Player 1 holds Droids' Day Out (SoH 79)
      And Player 2 has MagnaGuard (EaW 3)

    Scenario: A character and two supports make three
      When Player 1 plays Droids' Day Out, choosing Chopper, BB-8 and Medical Droid
      Then Chopper, BB-8 and Medical Droid are exhausted
      And Player 1's pool has 3 dice
      And Player 1 holds 1 card
      But Player 1 could not have chosen Chopper and Rebel Trooper for Droids' Day Out
      And Player 1 could not have chosen Chopper and MagnaGuard for Droids' Day Out

    Scenario: Two droids draw nothing, though a third is exhausted
      Given Medical Droid is exhausted
      When Player 1 plays Droids' Day Out, choosing Chopper and BB-8
      Then Player 1's pool has 2 dice
      And Player 1 holds 0 cards
      But Player 1 could not have chosen Chopper, BB-8 and Medical Droid for Droids' Day Out

  @id:card.happy-beeps-soh80
  Rule: Happy Beeps lets a droid die copy the character die that you have just turned
    The first die for [[SoH 80]] [[choose-target.must-be-valid|must belong]] to a character of
    yours that is no droid. The second may be a support's, and needs a side that matches in
    both symbol and value. If the first is not turned,
    [[then.needs-full-resolution|neither is]].
    Each is [[turn-die.must-change-side|turned to a new side]], not left as it is.

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Chopper (SoH 94) and Dark Trooper (HS 21)
      And the Chopper die shows blank
      And the Dark Trooper die shows blank
      And Player 1 holds Happy Beeps (SoH 80)
      And Player 1 has 1 resource
      And Player 2 has MagnaGuard (EaW 3) and Darth Vader (AW 10)
      And the MagnaGuard die shows blank
      And the Darth Vader die shows 3 melee

    Scenario: A droid support follows Luke to 2 melee
      Given the Luke Skywalker die shows blank
      When Player 1 plays Happy Beeps, choosing the Luke Skywalker die, then 2 melee, then the Dark Trooper die, then 2 melee
      Then the Luke Skywalker die shows 2 melee
      And the Dark Trooper die shows 2 melee
      And the Chopper die shows blank
      But Player 1 could not have chosen the Luke Skywalker die, then 2 melee, then the Dark Trooper die, then 2 ranged for Happy Beeps
      And Player 1 could not have chosen the Luke Skywalker die, then 2 melee, then the Chopper die, then 1 melee for Happy Beeps
      And Player 1 could not have chosen the Luke Skywalker die, then 2 melee, then the MagnaGuard die, then 2 melee costing 1 for Happy Beeps

    Scenario: The droid need not follow
      Given the Luke Skywalker die shows blank
      When Player 1 plays Happy Beeps, choosing the Luke Skywalker die, then 2 melee, then nothing
      Then the Luke Skywalker die shows 2 melee
      And the Chopper die shows blank
      And the Dark Trooper die shows blank

    Scenario: With only droid dice in your pool nothing turns
      When Player 1 plays Happy Beeps
      Then the Chopper die shows blank
      And the Dark Trooper die shows blank
      And the Darth Vader die shows 3 melee

  @id:card.lightspeed-assault-soh81
  Rule: Lightspeed Assault strikes only after both your leader and your vehicle are gone
    [[SoH 81]] takes [[abilities.as-much-as-possible|whichever of the two you have]], but
    [[then.needs-full-resolution|goes on]] only if it takes both. The opponent need
    [[ruling.lightspeed-assault-soh81.no-opposing-vehicle|have no vehicle]]. A vehicle upgrade
    serves on either side.

    Background:
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Lightspeed Assault (SoH 81)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And 74-Z Speeder Bike (LEG 64) is attached to Nightsister

    Scenario: A Headhunter rams a speeder bike for 4 indirect damage
      When Player 1 plays Lightspeed Assault
      And Player 2 assigns 3 to Darth Vader and 1 to Nightsister
      Then Leia Organa is defeated
      And Z-95 Headhunter is in Player 1's discard pile
      And 74-Z Speeder Bike is in Player 2's discard pile
      And Darth Vader has 3 damage
      And Nightsister has 1 damage

    Scenario: With no leader, the vehicle is lost for nothing
      Given Leia Organa is defeated
      When Player 1 plays Lightspeed Assault
      Then Z-95 Headhunter is in Player 1's discard pile
      And 74-Z Speeder Bike is attached to Nightsister
      And Darth Vader has 0 damage

    Scenario: Second Chance saves the leader and calls off the assault
      Given Second Chance (AW 137) is attached to Leia Organa
      And Leia Organa has 5 damage
      When Player 1 plays Lightspeed Assault
      Then Leia Organa has 0 damage
      And Z-95 Headhunter is in Player 1's discard pile
      And 74-Z Speeder Bike is attached to Nightsister

  @id:card.our-situation-is-desperate-soh82
  Rule: Our Situation is Desperate removes a die for each of your characters near defeat
    [[SoH 82]] goes by [[remaining-health.health-minus-damage|health less damage]], so shields
    make no difference. Opposing characters [[spotting.not-opponents|cannot be spotted]], and
    you remove [[choose-target.must-be-valid|exactly as many]] dice as you spot characters.

    Scenario: Characters on 3 and 1 count, and one on 4 does not
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Rebel Trooper (AW 30)
      And Rey has 7 damage and 2 shields
      And Finn has 9 damage
      And Rebel Trooper has 3 damage
      And Player 1 holds Our Situation is Desperate (SoH 82)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and Death Trooper (SoR 1)
      And Nightsister has 5 damage
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      And the Death Trooper die shows 1 ranged
      When Player 1 plays Our Situation is Desperate, choosing Rey and Finn, then the Darth Vader die and the Nightsister die
      Then Player 2's pool has 1 die
      And the Death Trooper die shows 1 ranged
      But Player 1 could not have chosen Rey and Rebel Trooper, then the Darth Vader die and the Nightsister die for Our Situation is Desperate
      And Player 1 could not have chosen Rey and Nightsister, then the Darth Vader die and the Nightsister die for Our Situation is Desperate
      And Player 1 could not have chosen Rey, then the Darth Vader die and the Nightsister die for Our Situation is Desperate

    Scenario: A defeated character is not there to be spotted
      Given Player 1 has Rey (AW 38) and Finn (AW 45)
      And Finn is defeated
      And Player 1 holds Our Situation is Desperate (SoH 82)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Our Situation is Desperate
      Then the Darth Vader die shows 3 melee

  @id:card.spark-of-hope-soh84
  Rule: Spark of Hope resolves any of your dice, rerolled or not
    [[SoH 84]] [[choose-target.any-number-zero|may reroll none]] and still go on to resolve
    dice of mixed symbols, [[choose-target.must-be-valid|yours alone]]. Only your own defeated
    characters make it [[play-card.cannot-afford|easier to afford]].
    A modifier [[through-cards.modifiers-need-multiple|may join a die]] as usual.

    Scenario: Two fallen friends bring the cost down to 1
      Given Player 1 has elite Leia Organa (AW 28), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan and Rebel Trooper are defeated
      And the first Leia Organa die shows blank
      And the second Leia Organa die shows 1 resource
      And Player 1 holds Spark of Hope (SoH 84)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 plays Spark of Hope, choosing the first Leia Organa die, then the first Leia Organa die and the second Leia Organa die
      And the first Leia Organa die rolls 2 ranged
      And Player 1 chooses Darth Vader for the first Leia Organa die
      Then Darth Vader has 2 damage
      And Player 1 has 1 resource
      And Player 1's pool is empty
      But Player 1 could not have chosen the Darth Vader die, then nothing for Spark of Hope
      And Player 1 could not have chosen the first Leia Organa die, then the Darth Vader die for Spark of Hope

    Scenario: At full price, nothing is rerolled and a die is still resolved
      Given Player 1 has Leia Organa (AW 28)
      And the Leia Organa die shows 2 ranged
      And Player 1 holds Spark of Hope (SoH 84)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Spark of Hope, choosing nothing, then the Leia Organa die
      And Player 1 chooses Darth Vader for the Leia Organa die
      Then Darth Vader has 2 damage
      And Player 1 has 0 resources

    Scenario: A fallen enemy takes nothing off
      Given Player 1 holds Spark of Hope (SoH 84)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister is defeated
      Then Player 1 cannot play Spark of Hope

  @id:card.take-control-soh85
  Rule: Take Control borrows a vehicle of any cost until upkeep begins
    The vehicle for [[SoH 85]] [[choose-target.must-be-valid|must be in an opponent's pile]], and
    may be a support or an upgrade. It is [[free.no-cost|free]], and
    [[opponents-card.owner-supplies-die|comes with its die]].
    [[delayed-effects.happen-later|In upkeep]] it goes back to its owner's discard pile.

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Z-95 Headhunter (EaW 56) is in Player 1's discard pile
      And AT-ST (AW 5), 74-Z Speeder Bike (LEG 64) and Jetpack (AW 66) are in Player 2's discard pile

    Scenario: An AT-ST serves for nothing, and for one action phase
      When Player 1 plays Take Control, choosing AT-ST
      Then Player 1 controls AT-ST
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Take Control
      And Player 1 could not have chosen Jetpack, then Leia Organa for Take Control
      When Player 2 passes
      And Player 1 passes
      Then AT-ST is in Player 2's discard pile

    Scenario: A vehicle upgrade goes on a character of yours
      When Player 1 plays Take Control, choosing 74-Z Speeder Bike, then Leia Organa
      Then 74-Z Speeder Bike is attached to Leia Organa
      When Player 2 passes
      And Player 1 passes
      Then 74-Z Speeder Bike is in Player 2's discard pile

  @id:card.ewok-ambush-soh101
  Rule: Ewok Ambush can activate an elite character only if it is an Ewok
    The first option of [[SoH 101]] takes
    [[choose-target.must-be-valid|one non-elite character]] of any kind, and the second takes
    as many as three Ewoks. Either way [[ambush.extra-action|Ambush]] lets you use the dice at
    once.

    Scenario: A non-elite Padawan rolls in and strikes
      Given Player 1 has Padawan (AW 36), Finn (AW 45) and elite Wicket (SoH 97)
      And Player 1 holds Ewok Ambush (SoH 101)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Ewok Ambush, choosing the first option (non-elite), then Padawan
      And the Padawan die rolls 2 melee
      Then Padawan is exhausted
      And Player 1 could not have chosen the first option, then Wicket for Ewok Ambush
      And Player 1 could not have chosen the first option, then Darth Vader for Ewok Ambush
      When Player 1 resolves the Padawan die on Darth Vader
      Then Darth Vader has 2 damage

    Scenario: Elite Wicket leads two of three Warriors
      Given Player 1 has elite Wicket (SoH 97), 3 copies of Ewok Warrior (SoH 95) and Padawan (AW 36)
      And Player 1 holds Ewok Ambush (SoH 101)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Ewok Ambush, choosing the second option (Ewoks), then Wicket, the first Ewok Warrior and the second Ewok Warrior
      And Player 1 uses the first Ewok Warrior
      And Player 1 uses the second Ewok Warrior
      Then Player 1's pool has 2 dice
      And Darth Vader has 2 damage
      And the third Ewok Warrior is ready
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the second option, then Wicket, the first Ewok Warrior, the second Ewok Warrior and the third Ewok Warrior for Ewok Ambush
      And Player 1 could not have chosen the second option, then Wicket and Padawan for Ewok Ambush

  @id:card.glider-attack-soh102
  Rule: Glider Attack exhausts an Ewok without activating it, and can be bought off point by point
    [[SoH 102]] needs [[exhausted.not-twice|a ready Ewok]], which rolls no dice. Each resource
    that the opponent spends, [[choose-target.must-be-valid|three at most]], blocks 1 of the
    [[indirect.opponent-distributes|indirect damage]]. All 3 is shared out first, and is
    [[taking-damage.blocked-still-dealt|still dealt]]. A scenario gives a number for each character hit.

    Scenario: A penniless opponent shares out all 3
      Given Player 1 has Wicket (SoH 97), Ewok Warrior (SoH 95) and Finn (AW 45)
      And Player 1 holds Glider Attack (SoH 102)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 plays Glider Attack, choosing Wicket
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      Then Wicket is exhausted
      And Player 1's pool is empty
      And Darth Vader has 2 damage
      And Nightsister has 1 damage
      But Player 1 could not have chosen Finn for Glider Attack

    Scenario: Two resources block 2 of it
      Given Player 1 has Wicket (SoH 97)
      And Player 1 holds Glider Attack (SoH 102)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 4 resources
      When Player 1 plays Glider Attack
      And Player 2 chooses 2 for Glider Attack
      Then Darth Vader has 1 damage
      And Player 2 has 2 resources
      And Player 1 has 0 resources
      But Player 2 could not have chosen 4 for Glider Attack

    Scenario: Damage that is bought off in full still sets off Jedha Partisan
      Given Player 1 has Wicket (SoH 97) and Jedha Partisan (LEG 48)
      And Player 1 holds Glider Attack (SoH 102)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 plays Glider Attack
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      And Player 2 chooses 2, then 1 for Glider Attack
      And Player 1 uses Jedha Partisan, choosing Player 2
      Then Darth Vader has 0 damage
      And Nightsister has 0 damage
      And Player 2 has 0 resources
      And Player 2's deck has 9 cards

    Scenario: An exhausted Ewok cannot fly
      Given Player 1 has Wicket (SoH 97)
      And Wicket is exhausted
      And Player 1 holds Glider Attack (SoH 102)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Glider Attack
      Then Darth Vader has 0 damage

  @id:card.jump-to-lightspeed-soh103
  Rule: Jump To Lightspeed is set aside whether or not it ends the action phase
    [[SoH 103]] gives the opponent no last action, and their dice are
    [[upkeep.return-dice|lost to upkeep]]. A vehicle upgrade or an opposing vehicle will not
    do, and [[spotting.failure-does-nothing|a failed spot]] cancels only the first sentence.

    Scenario: A Headhunter escapes before Vader can strike
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Jump To Lightspeed (SoH 103)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Jump To Lightspeed
      Then it is round 2
      And the Darth Vader die is on its card
      And Jump To Lightspeed is set aside
      And Player 1 has 2 resources

    Scenario: A speeder bike upgrade makes no jump
      Given Player 1 has Han Solo (AW 46) and BB-8 (AW 43)
      And 74-Z Speeder Bike (LEG 64) is attached to Han Solo
      And Player 1 holds Jump To Lightspeed (SoH 103)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Jump To Lightspeed
      Then it is round 1
      And it is Player 2's turn
      And Jump To Lightspeed is set aside

  @id:card.reassemble-soh104
  Rule: Reassemble charges full price for the droid and 1 less for each of its mods
    All the cards for [[SoH 104]] come from your discard pile, and the mods
    [[choose-target.must-be-valid|must be made for droids]]. They go on the support that was
    just played, so [[then.needs-full-resolution|without one]] they stay where they are.

    Scenario: BB-8 returns with three mods
      Given Player 1 has Han Solo (AW 46)
      And BB-8 (AW 43), Z-95 Headhunter (EaW 56), Rocket Booster (SoH 156), Grappling Arm (SoH 155), Salvaged Arm (SoH 91), Communication Module (SoH 137) and Dorsal Turret (AtG 131) are in Player 1's discard pile
      And Player 1 holds Reassemble (SoH 104)
      And Player 1 has 4 resources
      When Player 1 plays Reassemble, choosing BB-8, then Rocket Booster, Grappling Arm and Salvaged Arm, then BB-8, then BB-8, then BB-8
      Then Rocket Booster, Grappling Arm and Salvaged Arm are attached to BB-8
      And Player 1 has 1 resource
      But Player 1 could not have chosen Z-95 Headhunter, then nothing for Reassemble
      And Player 1 could not have chosen BB-8, then Dorsal Turret for Reassemble
      And Player 1 could not have chosen BB-8, then Rocket Booster, Grappling Arm, Salvaged Arm and Communication Module for Reassemble

    Scenario: A droid that is too dear leaves its free mod behind
      Given Player 1 has Han Solo (AW 46) and Medical Droid (TPG 26)
      And BB-8 (AW 43) and Grappling Arm (SoH 155) are in Player 1's discard pile
      And Player 1 holds Reassemble (SoH 104)
      And Player 1 has 1 resource
      When Player 1 plays Reassemble
      Then BB-8 and Grappling Arm are in Player 1's discard pile

  @id:card.support-of-the-tribe-soh110
  Rule: Support of the Tribe counts characters of yours that all have one subtype in common
    Any subtype serves [[SoH 110]], and the patient need not have it. Characters linked only in
    pairs are [[choose-target.must-be-valid|not a tribe]], and an opponent's
    [[spotting.not-opponents|cannot be spotted]].

    Scenario: Four troopers heal Rey by 4
      Given Player 1 has Rebel Trooper (AW 30), Clone Trooper (LEG 38), Wookiee Warrior (EaW 41), Rex (UH 63) and Rey (AW 38)
      And Rey has 5 damage
      And Player 1 holds Support of the Tribe (SoH 110)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Support of the Tribe, choosing Rebel Trooper, Clone Trooper, Wookiee Warrior and Rex, then Rey
      Then Rey has 1 damage
      But Player 1 could not have chosen Rebel Trooper and Death Trooper, then Rey for Support of the Tribe

    Scenario: Two Wookiees heal 2, and a scoundrel cannot join through Chewbacca
      Given Player 1 has Wookiee Warrior (EaW 41), Chewbacca (CONV 88) and Finn (AW 45)
      And Finn has 5 damage
      And Player 1 holds Support of the Tribe (SoH 110)
      And Player 1 has 2 resources
      When Player 1 plays Support of the Tribe, choosing Wookiee Warrior and Chewbacca, then Finn
      Then Finn has 3 damage
      But Player 1 could not have chosen Wookiee Warrior, Chewbacca and Finn, then Finn for Support of the Tribe
