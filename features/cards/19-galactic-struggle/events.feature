Feature: Galactic Struggle events
  What the events of Galactic Struggle do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fully-operational-gs9
  Rule: Fully Operational fires only the dice of the supports that it has just activated
    [[GS 9]] needs [[spotting.not-opponents|a leader of yours]], and activates only Red
    supports. You may then [[through-cards.modifiers-need-multiple|resolve]] their own damage
    dice, of mixed kinds, but [[choose-target.must-be-valid|not a mod's die]], another symbol or
    an earlier roll.

    Background:
      Given Player 1 has First Order TIE Fighter (AW 6) and Dark Trooper (HS 21)
      And Player 1 holds Fully Operational (GS 9)
      And Player 1 has 2 resources
      And Player 2 has Leia Organa (AW 28)

    Scenario: Two Red supports roll and deal ranged and melee damage
      Given Player 1 has General Veers (AW 4) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Fully Operational, choosing First Order TIE Fighter and Dark Trooper, then the First Order TIE Fighter die and the Dark Trooper die
      And the First Order TIE Fighter die rolls 1 ranged
      And the Dark Trooper die rolls 2 melee
      And Player 1 chooses Leia Organa for the First Order TIE Fighter die
      And Player 1 chooses Leia Organa for the Dark Trooper die
      Then Leia Organa has 3 damage
      And First Order TIE Fighter and Dark Trooper are exhausted
      And Player 1's pool is empty
      But Player 1 could not have chosen Z-95 Headhunter for Fully Operational

    Scenario: A discard side, a turret's die and an earlier roll stay in the pool
      Given Player 1 has General Veers (AW 4) and AT-ST (AW 5)
      And AT-ST is exhausted
      And the AT-ST die shows 4 ranged
      And Dorsal Turret (AtG 131) is attached to First Order TIE Fighter
      When Player 1 plays Fully Operational, choosing First Order TIE Fighter and Dark Trooper, then the First Order TIE Fighter die
      And the First Order TIE Fighter die rolls 2 ranged
      And the Dorsal Turret die rolls 1 ranged
      And the Dark Trooper die rolls 1 discard
      And Player 1 chooses Leia Organa for the First Order TIE Fighter die
      Then Leia Organa has 2 damage
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen First Order TIE Fighter and Dark Trooper, then the Dorsal Turret die for Fully Operational
      And Player 1 could not have chosen First Order TIE Fighter and Dark Trooper, then the Dark Trooper die for Fully Operational
      And Player 1 could not have chosen First Order TIE Fighter and Dark Trooper, then the AT-ST die for Fully Operational

    Scenario: One support is activated, and its damage is kept for later
      Given Player 1 has General Veers (AW 4)
      When Player 1 plays Fully Operational, choosing Dark Trooper, then nothing
      And the Dark Trooper die rolls 3 ranged
      Then the Dark Trooper die shows 3 ranged
      And First Order TIE Fighter is ready

    Scenario: An opposing leader activates nothing
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Fully Operational
      Then First Order TIE Fighter and Dark Trooper are ready

  @id:card.defensive-fire-gs10
  Rule: Defensive Fire can spot an upgrade as well as a support
    Any artillery or vehicle card [[spotting.must-have-in-play|that you control]] serves
    [[GS 10]], with no need for its die to be rolled. The die removed
    [[choose-target.must-be-valid|must show damage]], of any kind.

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Defensive Fire (GS 10)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Veteran Stormtrooper (LEG 13) and First Order TIE Fighter (AW 6)
      And the Darth Vader die shows 3 melee
      And the Veteran Stormtrooper die shows 3 indirect
      And the First Order TIE Fighter die shows 1 disrupt

    Scenario: An artillery support removes melee damage, but not disrupt
      Given Player 1 has XX-9 Heavy Turbolaser (GS 5)
      When Player 1 plays Defensive Fire, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the First Order TIE Fighter die for Defensive Fire

    Scenario: A vehicle upgrade removes indirect damage
      Given 74-Z Speeder Bike (LEG 64) is attached to Rebel Trooper
      When Player 1 plays Defensive Fire, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card

    Scenario: An opposing vehicle removes nothing
      When Player 1 plays Defensive Fire
      Then Player 2's pool has 3 dice

  @id:card.command-gs11
  Rule: Command removes one die for each leader, and never more than two
    [[GS 11]] counts characters [[spotting.not-opponents|on your team]], so an elite leader is
    worth [[choose-target.must-be-valid|one die]]. A third leader
    [[edge.up-to-bounds|adds nothing]].

    Background:
      Given Player 1 holds Command (GS 11)
      And Player 1 has 2 resources
      And Player 2 has Leia Organa (AW 28), Han Solo (AW 46) and Black One (AW 32)
      And the Leia Organa die shows 1 focus
      And the Han Solo die shows 2 ranged
      And the Black One die shows special

    Scenario: Three leaders remove two dice
      Given Player 1 has General Veers (AW 4), Bala-Tik (AW 19) and Jabba the Hutt (AW 20)
      When Player 1 plays Command, choosing General Veers and Bala-Tik, then the Han Solo die and the Black One die
      Then the Han Solo die and the Black One die are on their cards
      And the Leia Organa die shows 1 focus
      But Player 1 could not have chosen General Veers, Bala-Tik and Jabba the Hutt, then the Han Solo die, the Black One die and the Leia Organa die for Command

    Scenario: An elite leader and a trooper remove one
      Given Player 1 has elite General Veers (AW 4) and Death Trooper (SoR 1)
      When Player 1 plays Command, choosing General Veers, then the Han Solo die
      Then the Han Solo die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen General Veers, then the Han Solo die and the Black One die for Command

    Scenario: A team with no leader removes none
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Command
      Then Player 2's pool has 3 dice

  @id:card.i-have-been-expecting-you-gs12
  Rule: I Have Been Expecting You makes the opponent use one of two dice and lose the other
    The victim of [[GS 12]] must resolve a die if either
    [[choose-target.must-be-valid|can be resolved]], and otherwise loses both. A lone die is
    only rerolled, because [[then.failure-ends-ability|the "then" fails]] without two.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds I Have Been Expecting You (GS 12)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35), Han Solo (AW 46) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee

    Scenario: The opponent resolves one new side, and the other is removed
      Given the Han Solo die shows 2 ranged
      And the Padawan die shows 1 resource
      When Player 1 plays I Have Been Expecting You, choosing the Luke Skywalker die and the Han Solo die
      And the Luke Skywalker die rolls 2 melee
      And the Han Solo die rolls 1 resource
      And Player 2 chooses the Luke Skywalker die for I Have Been Expecting You
      And Player 2 chooses Nightsister for the Luke Skywalker die
      Then Nightsister has 2 damage
      And Player 2 has 0 resources
      And the Luke Skywalker die and the Han Solo die are on their cards
      And the Padawan die shows 1 resource
      But Player 2 could not have chosen the Padawan die for I Have Been Expecting You
      And Player 1 could not have chosen the Luke Skywalker die and the Nightsister die for I Have Been Expecting You

    Scenario: Beside a blank, the resource must be taken
      Given the Han Solo die shows 2 ranged
      When Player 1 plays I Have Been Expecting You
      And the Luke Skywalker die rolls blank
      And the Han Solo die rolls 1 resource
      Then Player 2 has 1 resource
      And Player 2's pool is empty

    Scenario: A blank and a side that cannot be paid for are both removed
      Given the Han Solo die shows 2 ranged
      When Player 1 plays I Have Been Expecting You
      And the Luke Skywalker die rolls blank
      And the Han Solo die rolls 3 ranged costing 1
      Then Player 2's pool is empty
      And Nightsister has 0 damage

    Scenario: A lone die is rerolled and stays
      When Player 1 plays I Have Been Expecting You
      And the Luke Skywalker die rolls 1 resource
      Then the Luke Skywalker die shows 1 resource
      And Player 2 has 0 resources

  @id:card.i-have-foreseen-it-gs13
  Rule: I Have Foreseen It can name 0 to catch a blank or a special
    Those sides are [[value.blank-and-special-zero|worth 0]] to [[GS 13]]. Both the removal and
    the damage need a right guess about the new roll of
    [[choose-target.must-be-valid|an opposing die]]. The damage may go to any character.

    Background:
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds I Have Foreseen It (GS 13)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged

    Scenario: A 2 is foreseen and rolled, and deals 1
      When Player 1 plays I Have Foreseen It, choosing 2, then the Luke Skywalker die, then Han Solo
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die is on its card
      And Han Solo has 1 damage
      And the Han Solo die shows 2 ranged
      But Player 1 could not have chosen 2, then the Nightsister die for I Have Foreseen It

    Scenario: A 0 is foreseen and a blank rolled
      When Player 1 plays I Have Foreseen It, choosing 0, then the Luke Skywalker die, then Luke Skywalker
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die is on its card
      And Luke Skywalker has 1 damage

    Scenario: A wrong guess is only a reroll
      When Player 1 plays I Have Foreseen It, choosing 3, then the Luke Skywalker die
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die shows 2 melee
      And Luke Skywalker has 0 damage
      And Han Solo has 0 damage

  @id:card.i-am-unarmed-gs14
  Rule: I Am Unarmed forbids damage only at the moment that it is played
    Any damage side in your pool, [[showing.includes-modifiers|even a modifier]],
    [[play-restrictions.only|rules out]] [[GS 14]]. Once it is played, a focus may turn up
    damage for you to resolve next. Its [[edge.up-to-two-in-all|limit of three dice]] covers any
    mix of symbols from [[choose-target.must-be-valid|your own pool]], and
    [[through-cards.modifiers-need-multiple|counts modifiers]].

    Background:
      Given Player 1 has elite Darth Vader (AW 10), Count Dooku (AoN 1) and Death Trooper (SoR 1)
      And Player 1 holds I Am Unarmed (GS 14)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: Three of four dice resolve, whatever the opponent shows
      Given the first Darth Vader die shows 1 shield
      And the second Darth Vader die shows 2 disrupt
      And the Count Dooku die shows 1 resource
      And the Death Trooper die shows 1 disrupt
      And Player 2 has 3 resources
      When Player 1 plays I Am Unarmed, choosing the first Darth Vader die, the second Darth Vader die and the Count Dooku die
      And Player 1 chooses Darth Vader for the first Darth Vader die
      Then Darth Vader has 1 shield
      And Player 2 has 1 resource
      And Player 1 has 1 resource
      And the Death Trooper die shows 1 disrupt
      But Player 1 could not have chosen the first Darth Vader die, the second Darth Vader die, the Count Dooku die and the Death Trooper die for I Am Unarmed
      And Player 1 could not have chosen the Han Solo die for I Am Unarmed

    Scenario: A focus turns up 3 melee, which is then dealt
      Given the Count Dooku die shows 1 focus
      And the first Darth Vader die shows blank
      When Player 1 plays I Am Unarmed, choosing the Count Dooku die, then the first Darth Vader die
      And Player 1 chooses the first Darth Vader die, then 3 melee for the Count Dooku die
      And Player 1 chooses Han Solo for the first Darth Vader die
      Then Han Solo has 3 damage
      And Player 1's pool is empty

    Scenario: A ranged modifier keeps the event in hand
      Given the Count Dooku die shows 1 resource
      And the Death Trooper die shows +2 ranged
      Then Player 1 cannot play I Am Unarmed

  @id:card.strike-me-down-gs15
  Rule: Strike Me Down lets one opposing die hit, and blanks the rest of that character's dice
    The opponent picks a [[choose-target.must-be-valid|character die with damage]] for
    [[GS 15]], and aims it. If none can be resolved,
    [[then.needs-full-resolution|nothing is turned]].

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Strike Me Down (GS 15)
      And Player 1 has 1 resource

    Scenario: Luke strikes once, and his other die and his staff go blank
      Given Player 2 has elite Luke Skywalker (AW 35), Padawan (AW 36) and Hired Gun (AW 47)
      And Rey's Staff (AW 44) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Rey's Staff die shows 1 melee
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 resource
      When Player 1 plays Strike Me Down
      And Player 2 chooses the first Luke Skywalker die for Strike Me Down
      And Player 2 chooses Darth Vader for the first Luke Skywalker die
      Then Darth Vader has 3 damage
      And the first Luke Skywalker die is on its card
      And the second Luke Skywalker die shows blank
      And the Rey's Staff die shows blank
      And the Padawan die shows 2 melee
      But Player 2 could not have chosen the Rey's Staff die for Strike Me Down
      And Player 2 could not have chosen the Hired Gun die for Strike Me Down

    Scenario: A die that its player cannot pay for leaves everything as it was
      Given Player 2 has Hired Gun (AW 47)
      And Rey's Staff (AW 44) is attached to Hired Gun
      And the Hired Gun die shows 3 ranged costing 1
      And the Rey's Staff die shows 1 melee
      When Player 1 plays Strike Me Down
      Then Darth Vader has 0 damage
      And the Hired Gun die shows 3 ranged costing 1
      And the Rey's Staff die shows 1 melee

  @id:card.lack-of-vision-gs16 @house
  Rule: Lack Of Vision goes on for as long as it rolls blanks
    Each blank lets you use [[GS 16]] again, on a die in [[dice-pool.manipulable|either pool]],
    and you [[abilities.may-is-optional|may stop]]. We read a repeat as a fresh choice of die,
    with its own chance to repeat, because the text repeats the whole effect.

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Lack Of Vision (GS 16)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged

    Scenario: Two blanks buy a third reroll, which ends the run
      Given the Darth Vader die shows 1 shield
      When Player 1 plays Lack Of Vision, choosing the Han Solo die, then the Darth Vader die, then the Darth Vader die
      And the Han Solo die rolls blank
      And the Darth Vader die rolls blank
      And the Darth Vader die rolls 3 melee
      Then the Han Solo die shows blank
      And the Darth Vader die shows 3 melee

    Scenario: The player stops at the opponent's blank
      When Player 1 plays Lack Of Vision
      And the Han Solo die rolls blank
      And Player 1 declines Lack Of Vision
      Then the Han Solo die shows blank

    Scenario: A blank on some other die earns no repeat
      Given the Darth Vader die shows blank
      When Player 1 plays Lack Of Vision, choosing the Han Solo die
      And the Han Solo die rolls 1 resource
      Then the Han Solo die shows 1 resource
      And the Darth Vader die shows blank

  @id:card.it-is-your-destiny-gs17
  Rule: It Is Your Destiny must first give an opponent a damage side
    A modifier or a side with a cost will do for [[GS 17]]. If no opposing die
    [[turn-die.must-change-side|can be turned]] to damage,
    [[then.needs-full-resolution|the second turn is lost]]. That turn is for
    [[choose-target.must-be-valid|a different die]], in either pool.

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds It Is Your Destiny (GS 17)
      And Player 1 has 1 resource

    Scenario: Rey gets a modifier and Vader gets 3 melee
      Given Player 2 has Rey (AW 38) and Han Solo (AW 46)
      And the Rey die shows 1 discard
      And the Han Solo die shows 2 disrupt
      When Player 1 plays It Is Your Destiny, choosing the Rey die, then +2 melee, then the Darth Vader die, then 3 melee
      Then the Rey die shows +2 melee
      And the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the Rey die, then blank, then the Darth Vader die, then 3 melee for It Is Your Destiny
      And Player 1 could not have chosen the Rey die, then +2 melee, then the Rey die, then blank for It Is Your Destiny
      And Player 1 could not have chosen the Darth Vader die, then 3 melee, then the Rey die, then blank for It Is Your Destiny

    Scenario: One opposing die is lowered to 2 melee and another is blanked
      Given Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged
      When Player 1 plays It Is Your Destiny, choosing the Luke Skywalker die, then 2 melee, then the Han Solo die, then blank
      Then the Luke Skywalker die shows 2 melee
      And the Han Solo die shows blank

    Scenario: Jabba's die has no damage side, so neither die is turned
      Given Player 2 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 discard
      When Player 1 plays It Is Your Destiny
      Then the Jabba the Hutt die shows 2 discard
      And the Darth Vader die shows blank

  @id:card.divert-gs28
  Rule: Divert gives the shields as well as removing a die
    The shield die for [[GS 28]] is [[through-cards.normal-effect|resolved as usual]], and
    counts even if its shields are [[shield-symbol.excess-ignored|over the limit]]. It
    [[choose-target.must-be-valid|must be yours]], and without one nothing is removed.

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      And Player 1 holds Divert (GS 28)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the Darth Vader die shows 1 shield
      And the Kylo Ren die shows special

    Scenario: Two shields are given and a special is removed
      Given the Black One die shows 2 shield
      And the Rebel Trooper die shows 1 shield
      When Player 1 plays Divert, choosing the Black One die, then the Kylo Ren die
      And Player 1 chooses Rebel Trooper for the Black One die
      Then Rebel Trooper has 2 shields
      And the Black One die and the Kylo Ren die are on their cards
      And the Rebel Trooper die shows 1 shield
      But Player 1 could not have chosen the Darth Vader die, then the Kylo Ren die for Divert

    Scenario: A shield given to a full character still removes a die
      Given the Rebel Trooper die shows 1 shield
      And Rebel Trooper has 3 shields
      When Player 1 plays Divert, choosing the Rebel Trooper die, then the Kylo Ren die
      And Player 1 chooses Rebel Trooper for the Rebel Trooper die
      Then Rebel Trooper has 3 shields
      And the Kylo Ren die is on its card

    Scenario: With no shield side of the player's own, nothing is removed
      Given the Rebel Trooper die shows 1 resource
      When Player 1 plays Divert
      Then Player 2's pool has 2 dice
      And the Rebel Trooper die shows 1 resource

  @id:card.break-off-the-attack-gs29
  Rule: Break Off The Attack compares values and ignores symbols
    The second die for [[GS 29]] [[choose-target.must-be-valid|cannot show more]] than the one
    that you give up. A blank and a special are [[value.blank-and-special-zero|both 0]], so one
    can remove the other.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Break Off The Attack (GS 29)
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows 2 ranged
      And the Kylo Ren die shows special

    Scenario: 2 disrupt removes 2 ranged, but not 3 melee
      Given the Han Solo die shows 2 disrupt
      When Player 1 plays Break Off The Attack, choosing the Han Solo die, then the Death Trooper die
      Then the Han Solo die and the Death Trooper die are on their cards
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Han Solo die, then the Darth Vader die for Break Off The Attack

    Scenario: A 3 that could not be paid for removes a lower value
      Given the Han Solo die shows 3 ranged costing 1
      When Player 1 plays Break Off The Attack, choosing the Han Solo die, then the Death Trooper die
      Then the Han Solo die and the Death Trooper die are on their cards

    Scenario: A blank removes the special
      Given the Han Solo die shows blank
      When Player 1 plays Break Off The Attack
      Then the Han Solo die and the Kylo Ren die are on their cards

    Scenario: With nothing to give up, the opposing dice all stay
      When Player 1 plays Break Off The Attack
      Then Player 2's pool has 3 dice

  @id:card.accelerate-to-attack-speed-gs30
  Rule: Accelerate To Attack Speed turns one die for each piloted vehicle that you pay for
    [[GS 30]] counts vehicles, not pilots, and
    [[choose-target.must-be-valid|only those]] that somebody has
    [[piloting.activate-vehicle|boarded]]. You may spot fewer than you have, and must
    [[edge.spend-to-needs-resources|pay for each]]. The dice can be in either pool.

    Background:
      Given Player 1 has Rebel Pilot (HS 52), Nien Nunb (GS 20), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Rebel Pilot is piloting Black One
      And the Black One die shows blank
      And Player 1 holds Accelerate To Attack Speed (GS 30)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Two piloted ships and 2 resources turn a die in each pool
      Given Nien Nunb is piloting Z-95 Headhunter
      And Player 1 has 3 resources
      When Player 1 plays Accelerate To Attack Speed, choosing Black One and Z-95 Headhunter, then the Black One die and the Darth Vader die, then 3 ranged, then blank
      Then the Black One die shows 3 ranged
      And the Darth Vader die shows blank
      And Player 1 has 1 resource

    Scenario: Two pilots in one ship turn one die, and the empty ship none
      Given Nien Nunb is piloting Black One
      And Player 1 has 2 resources
      When Player 1 plays Accelerate To Attack Speed, choosing Black One, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And the Black One die shows blank
      And Player 1 has 1 resource
      But Player 1 could not have chosen Black One and Z-95 Headhunter, then the Black One die and the Darth Vader die, then 3 ranged, then blank for Accelerate To Attack Speed

    Scenario: A player with 1 resource spots just one of two piloted ships
      Given Nien Nunb is piloting Z-95 Headhunter
      And Player 1 has 1 resource
      When Player 1 plays Accelerate To Attack Speed, choosing Z-95 Headhunter, then the Black One die, then 3 ranged
      Then the Black One die shows 3 ranged
      And Player 1 has 0 resources

    Scenario: A ship that is spotted and not paid for turns nothing
      When Player 1 plays Accelerate To Attack Speed, choosing Black One
      Then the Black One die shows blank
      And the Darth Vader die shows 3 melee

  @id:card.pull-up-gs31
  Rule: Pull Up! needs a pilot but no vehicle, and cannot stop melee
    [[GS 31]] asks only for the subtype, [[spotting.not-opponents|on your own side]]. It
    removes [[choose-target.must-be-valid|ranged or indirect damage]],
    [[showing.includes-modifiers|modifiers included]].

    Background:
      Given Player 1 holds Pull Up! (GS 31)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13), Death Trooper (SoR 1), Darth Vader (AW 10) and Imperial Navy Squad Leader (GS 2)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Death Trooper die shows +2 ranged
      And the Darth Vader die shows 3 melee

    Scenario: A pilot on foot removes indirect damage, but not melee
      Given Player 1 has Rebel Pilot (HS 52)
      When Player 1 plays Pull Up!, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Darth Vader die for Pull Up!

    Scenario: A pilot removes a ranged modifier
      Given Player 1 has Rebel Pilot (HS 52)
      When Player 1 plays Pull Up!, choosing the Death Trooper die
      Then the Death Trooper die is on its card

    Scenario: A vehicle and an opposing pilot remove nothing
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      When Player 1 plays Pull Up!
      Then Player 2's pool has 3 dice

  @id:card.point-blank-gs32
  Rule: Point Blank adds 2 only to the last die in your pool
    Any other die of yours, even a blank, holds [[GS 32]] to 1. You
    [[spotting.not-opponents|need a scoundrel]], but the die can be
    [[choose-target.must-be-valid|any ranged die of yours]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Point Blank (GS 32)
      And Player 1 has 1 resource
      And Player 2 has Bala-Tik (AW 19)
      And the Bala-Tik die shows 1 ranged

    Scenario: A lone 2 ranged deals 4, whatever the opponent's pool holds
      Given Player 1 has Han Solo (AW 46)
      When Player 1 plays Point Blank
      And Player 1 chooses Bala-Tik for the Rebel Trooper die
      Then Bala-Tik has 4 damage

    Scenario: Beside a blank it deals 3
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 plays Point Blank
      And Player 1 chooses Bala-Tik for the Rebel Trooper die
      Then Bala-Tik has 3 damage

    Scenario: One of two ranged dice is fired, and melee cannot be
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Point Blank, choosing the Han Solo die
      And Player 1 chooses Bala-Tik for the Han Solo die
      Then Bala-Tik has 3 damage
      And the Rebel Trooper die shows 2 ranged
      But Player 1 could not have chosen the Padawan die for Point Blank

    Scenario: An opposing scoundrel fires nothing
      When Player 1 plays Point Blank
      Then Bala-Tik has 0 damage
      And the Rebel Trooper die shows 2 ranged

  @id:card.smuggling-job-gs33
  Rule: Smuggling Job pays the value of a vehicle die, in place of its usual effect
    [[GS 33]] needs [[spotting.not-opponents|a Yellow character of yours]], and
    [[choose-target.must-be-valid|the die of your own vehicle support]]. A side's
    [[through-cards.pay-cost|cost is still due]].

    Background:
      Given Player 1 has Black One (AW 32)
      And the Black One die shows 3 ranged
      And Player 1 holds Smuggling Job (GS 33)
      And Player 2 has Tusken Raider (AW 22) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged

    Scenario: 3 ranged becomes 3 resources
      Given Player 1 has Han Solo (AW 46), T-65 X-Wing (GS 22) and Dark Trooper (HS 21)
      And Dorsal Turret (AtG 131) is attached to Black One
      And the T-65 X-Wing die shows 1 shield
      And the Dark Trooper die shows 2 ranged
      And the Dorsal Turret die shows 2 indirect
      And Player 1 has 1 resource
      When Player 1 plays Smuggling Job, choosing the Black One die
      Then Player 1 has 3 resources
      And the Black One die is on its card
      And Tusken Raider has 0 damage
      But Player 1 could not have chosen the Dark Trooper die for Smuggling Job
      And Player 1 could not have chosen the Dorsal Turret die for Smuggling Job
      And Player 1 could not have chosen the AT-ST die for Smuggling Job

    Scenario: A 3 that costs 1 is paid for first
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 3 ranged costing 1
      And Player 1 has 2 resources
      When Player 1 plays Smuggling Job, choosing the Z-95 Headhunter die
      Then Player 1 has 3 resources

    Scenario: A team with no Yellow character smuggles nothing
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 has 1 resource
      When Player 1 plays Smuggling Job
      Then Player 1 has 0 resources
      And the Black One die shows 3 ranged

  @id:card.fastest-hunk-o-junk-gs34
  Rule: Fastest Hunk O' Junk removes a die only when the vehicle's own roll is not damage
    A mod's roll makes no difference to [[GS 34]]. It takes
    [[choose-target.must-be-valid|any vehicle support of yours]], but an exhausted one does not
    activate, so [[then.needs-full-resolution|nothing is removed]].

    Background:
      Given Player 1 has Han Solo (AW 46) and Black One (AW 32)
      And Player 1 holds Fastest Hunk O' Junk (GS 34)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The ship rolls shields and a die is removed, though its turret rolls damage
      Given Player 1 has Z-95 Headhunter (EaW 56) and Hired Muscle (AoN 12)
      And Dorsal Turret (AtG 131) is attached to Black One
      When Player 1 plays Fastest Hunk O' Junk, choosing Black One, then the Darth Vader die
      And the Black One die rolls 2 shield
      And the Dorsal Turret die rolls 1 ranged
      Then Black One is exhausted
      And the Black One die shows 2 shield
      And the Darth Vader die is on its card
      But Player 1 could not have chosen Hired Muscle, then the Darth Vader die for Fastest Hunk O' Junk

    Scenario: The removal is turned down
      When Player 1 plays Fastest Hunk O' Junk, choosing Black One, then nothing
      And the Black One die rolls blank
      Then the Black One die shows blank
      And the Darth Vader die shows 3 melee

    Scenario: The ship rolls damage and nothing is removed
      When Player 1 plays Fastest Hunk O' Junk
      And the Black One die rolls 2 ranged
      Then the Black One die shows 2 ranged
      And the Darth Vader die shows 3 melee

    Scenario: An exhausted ship's old blank removes nothing
      Given Black One is exhausted
      And the Black One die shows blank
      When Player 1 plays Fastest Hunk O' Junk
      Then the Darth Vader die shows 3 melee

  @id:card.rebel-alliance-gs35
  Rule: Rebel Alliance heals once for each color, and may have to heal an opponent
    Each sentence of [[GS 35]] is [[abilities.as-much-as-possible|mandatory]], and takes
    [[choose-target.must-be-valid|one character of its color]] from either team. A missing
    color does not stop the others.

    Scenario: One character of each color heals 1
      Given Player 1 has Padawan (AW 36), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Padawan has 2 damage
      And Rebel Trooper has 2 damage
      And Hired Gun has 2 damage
      And Player 1 holds Rebel Alliance (GS 35)
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 damage
      When Player 1 plays Rebel Alliance, choosing Padawan, then Rebel Trooper, then Hired Gun
      Then Padawan has 1 damage
      And Rebel Trooper has 1 damage
      And Hired Gun has 1 damage
      And Nightsister has 2 damage
      But Player 1 could not have chosen Hired Gun, then Rebel Trooper, then Hired Gun for Rebel Alliance

    Scenario: Nobody is Blue, the only Red character is the opponent's, and Gray gets nothing
      Given Player 1 has Hired Gun (AW 47) and Jawa Scavenger (RIV 4)
      And Hired Gun has 2 damage
      And Jawa Scavenger has 2 damage
      And Player 1 holds Rebel Alliance (GS 35)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 damage
      When Player 1 plays Rebel Alliance
      Then Hired Gun has 1 damage
      And Death Trooper has 1 damage
      And Jawa Scavenger has 2 damage
