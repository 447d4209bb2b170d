Feature: Way of the Force neutral events
  What the neutral events of Way of the Force do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.become-one-wotf108
  Rule: Become One adds one die's value to another, whatever their symbols
    Only the die removed for [[WotF 108]] [[choose-target.must-be-valid|has to be Blue]], and
    it may be [[removing-dice.unresolvable-counts|a side that you could not resolve]]. With no
    Blue die to remove, [[then.needs-full-resolution|nothing is resolved]].

    Scenario: An unpaid 3 melee makes 2 ranged into 5
      Given Player 1 has Han Solo (AW 46)
      And Lightsaber (AW 59) is attached to Han Solo
      And the Lightsaber die shows 3 melee costing 1
      And the Han Solo die shows 2 ranged
      And Player 1 holds Become One (WotF 108)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows 1 melee
      When Player 1 plays Become One, choosing the Lightsaber die, then the Han Solo die
      And Player 1 chooses Kylo Ren for the Han Solo die
      Then Kylo Ren has 5 damage
      And Player 1's pool is empty
      But Player 1 could not have chosen the Kylo Ren die, then the Han Solo die for Become One

    Scenario: Yellow dice alone do not become one
      Given Player 1 has elite Han Solo (AW 46)
      And the first Han Solo die shows 1 resource
      And the second Han Solo die shows 2 disrupt
      And Player 1 holds Become One (WotF 108)
      And Player 1 has 1 resource
      When Player 1 plays Become One
      Then Player 1's pool has 2 dice
      And Player 1 has 0 resources

  @id:card.beguile-wotf109
  Rule: Beguile can pick a different die for each of its three steps
    All the dice for [[WotF 109]] are [[choose-target.must-be-valid|one opponent's]], and you see
    the reroll before you pick the next. [[then.failure-ends-ability|A step that fails]] ends the
    event. The steps are
    [[ruling.count-dooku-uh2.triggers-per-effect|separate effects]].

    Scenario: One die is rerolled, a second blanked and a third removed
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And Player 1 holds Beguile (WotF 109)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And Holdout Blaster (AW 63) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      And the Holdout Blaster die shows 1 ranged
      When Player 1 plays Beguile, choosing the Holdout Blaster die, then the First Order Stormtrooper die, then blank, then the Darth Vader die
      And the Holdout Blaster die rolls 1 shield
      Then the Holdout Blaster die shows 1 shield
      And the First Order Stormtrooper die shows blank
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Holdout Blaster die, then the Luke Skywalker die, then 3 melee, then the Darth Vader die for Beguile

    Scenario: A die that cannot be turned is rerolled, and nothing is removed
      Given Player 1 holds Beguile (WotF 109)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Vigilance (AtG 33)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Beguile, choosing the Darth Vader die, then the Darth Vader die, then blank
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee

    Scenario: Against an empty pool, your own die is left alone
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Beguile (WotF 109)
      And Player 1 has 2 resources
      When Player 1 plays Beguile
      Then the Luke Skywalker die shows 3 melee

  @id:card.control-wotf110
  Rule: Control turns every die in every pool, even one that you like as it is
    You pick all the sides for [[WotF 110]], and each die
    [[turn-die.must-change-side|must leave the side that it shows]]. Dice
    [[dice-on-cards.inactive|on their cards]] are untouched.

    Scenario: Vader's die is blanked, and Luke's cannot keep its 3
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Control (WotF 110)
      And Player 1 has 4 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      When Player 1 plays Control, choosing the Luke Skywalker die and the Darth Vader die, then 2 melee, then blank
      Then the Luke Skywalker die shows 2 melee
      And the Darth Vader die shows blank
      And the Padawan die is on its card
      But Player 1 could not have chosen the Luke Skywalker die and the Darth Vader die, then 3 melee, then blank for Control

  @id:card.division-in-the-force-wotf111
  Rule: Division in the Force matches the value, not the symbol
    [[WotF 111]] resolves [[choose-target.must-be-valid|a Blue die of yours]], and the die
    removed must show the same number. If no die is resolved,
    [[then.needs-full-resolution|none goes]].
    We match the value that the first die was resolved for, with any increase. The text looks
    back to that resolution, and does not ask what the die was showing.

    Scenario: A 2 melee removes a 2 disrupt
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And the Padawan die shows 2 melee
      And the Han Solo die shows 1 resource
      And Player 1 holds Division in the Force (WotF 111)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Tusken Raider (AW 22)
      And the Darth Vader die shows 2 disrupt
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Division in the Force, choosing the Padawan die, then the Darth Vader die
      And Player 1 chooses Tusken Raider for the Padawan die
      Then Tusken Raider has 2 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Padawan die, then the Tusken Raider die for Division in the Force
      And Player 1 could not have chosen the Han Solo die, then the Tusken Raider die for Division in the Force

    Scenario: A lone Blue modifier is not resolved and removes nothing
      Given Player 1 has Rey (AW 38)
      And the Rey die shows +2 melee
      And Player 1 holds Division in the Force (WotF 111)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 plays Division in the Force
      Then the Darth Vader die shows 2 melee
      And the Rey die shows +2 melee

    @house
    Scenario: A Jedi Acolyte's 1, raised to 2, removes a 2 and not a 1
      Given Player 1 has Jedi Acolyte (SoR 34) and Han Solo (AW 46)
      And the Jedi Acolyte die shows 1 resource
      And the Han Solo die shows 1 resource
      And Player 1 holds Division in the Force (WotF 111)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Tusken Raider (AW 22)
      And the Darth Vader die shows 2 disrupt
      And the Tusken Raider die shows 1 melee
      When Player 1 plays Division in the Force, choosing the Jedi Acolyte die, then the Darth Vader die
      Then Player 1 has 2 resources
      And the Darth Vader die is on its card
      But Player 1 could not have chosen the Jedi Acolyte die, then the Tusken Raider die for Division in the Force

  @id:card.flames-of-the-past-wotf112
  Rule: Flames of the Past can use a copy in your own discard pile
    Any discard pile serves for [[WotF 112]], and a copy is
    [[copy.same-title|any card with that title]]. A card with no copy in one is
    [[choose-target.must-be-valid|safe]]. The text names no card type, so even a character can
    go. We spare the battlefield, because the rules cannot start a round without one.

    Scenario: Your discarded Lightsaber burns theirs
      Given Player 1 holds Flames of the Past (WotF 112) and Black One (AW 32)
      And Player 1 has 2 resources
      And Lightsaber (AW 59) is in Player 1's discard pile
      And Player 2 has Rey (AW 38) and Black One (AW 32)
      And Player 2's Lightsaber (AW 59) is attached to Rey
      When Player 1 plays Flames of the Past, choosing Player 2's Lightsaber
      Then Player 2's Lightsaber is in Player 2's discard pile
      But Player 1 could not have chosen Player 2's Black One for Flames of the Past

    Scenario: A different BB-8 in their pile burns the one in play
      Given Player 1 holds Flames of the Past (WotF 112)
      And Player 1 has 2 resources
      And Player 2 has BB-8 (AW 43)
      And BB-8 (UH 86) is in Player 2's discard pile
      When Player 1 plays Flames of the Past
      Then Player 2's discard pile has 2 cards

    Scenario: A support in the pile burns the character of that title
      Given Player 1 holds Flames of the Past (WotF 112)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Gamorrean Guard (EaW 19)
      And Gamorrean Guard (UA 11) is in Player 1's discard pile
      When Player 1 plays Flames of the Past
      Then Player 2's Gamorrean Guard is in Player 2's discard pile

    @house
    Scenario: The battlefield does not burn
      Given the battlefield is Echo Base (AW 166)
      And Player 1 holds Flames of the Past (WotF 112)
      And Player 1 has 2 resources
      And Player 2's Echo Base (DoP 64) is in Player 2's discard pile
      When Player 1 plays Flames of the Past
      Then Player 1's Echo Base is in play

  @id:card.peace-and-quiet-wotf113
  Rule: Peace and Quiet can turn your own die to a special
    [[value.blank-and-special-zero|Blanks and specials]] are both worth 0, so [[WotF 113]] can
    help you as well as hinder an opponent. The [[turn-die.must-change-side|new side]] cannot
    have a higher value.

    Scenario: Your blank becomes a special
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows blank
      And Player 1 holds Peace and Quiet (WotF 113)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Peace and Quiet, choosing the Kylo Ren die, then special
      Then the Kylo Ren die shows special
      But Player 1 could not have chosen the Kylo Ren die, then 1 melee for Peace and Quiet

    Scenario: Their training staff is turned to a printed 0
      Given Player 1 holds Peace and Quiet (WotF 113)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Lightsaber Training Staff (AtG 69) is attached to Rey
      And the Lightsaber Training Staff die shows 1 melee
      When Player 1 plays Peace and Quiet, choosing the Lightsaber Training Staff die, then 0 melee
      Then the Lightsaber Training Staff die shows 0 melee

  @id:card.turn-the-tide-wotf114
  Rule: Turn the Tide strips all of one character's shields, even those you have no room for
    [[WotF 114]] moves them from [[choose-target.must-be-valid|an opposing character]] to a
    single character of yours, who then [[move.shields-to-full|discards down to the limit]].

    Scenario: Two shields cross to the Padawan
      Given Player 1 has Padawan (AW 36) and Rey (AW 38)
      And Rey has 1 shield
      And Player 1 holds Turn the Tide (WotF 114)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And Kylo Ren has 2 shields
      And Nightsister has 1 shield
      When Player 1 plays Turn the Tide, choosing Kylo Ren, then Padawan
      Then Kylo Ren has 0 shields
      And Padawan has 2 shields
      And Nightsister has 1 shield
      But Player 1 could not have chosen Rey, then Padawan for Turn the Tide
      And Player 1 could not have chosen Kylo Ren, then Nightsister for Turn the Tide

    Scenario: Three shields leave though only one fits
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 shields
      And Player 1 holds Turn the Tide (WotF 114)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11)
      And Kylo Ren has 3 shields
      When Player 1 plays Turn the Tide
      Then Kylo Ren has 0 shields
      And Padawan has 3 shields

  @id:card.change-of-fate-wotf120
  Rule: With Change of Fate you pick the dice and the opponent picks the sides
    The dice for [[WotF 120]] can be in any pool. The opponent
    [[turn-die.must-change-side|cannot leave one as it is]], so a blank of yours has to improve
    unless the die has [[turn-die.identical-side|a second blank]].

    Scenario: Your blank and their 3 melee both have to change
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Change of Fate (WotF 120)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows blank
      When Player 1 plays Change of Fate, choosing the Han Solo die and the Darth Vader die
      And Player 2 chooses 2 disrupt, then 2 melee for Change of Fate
      Then the Han Solo die shows 2 disrupt
      And the Darth Vader die shows 2 melee
      And the Nightsister die shows blank
      But Player 2 could not have chosen blank, then 2 melee for Change of Fate
      And Player 2 could not have chosen 2 disrupt, then 3 melee for Change of Fate

  @id:card.glancing-shot-wotf121
  Rule: Glancing Shot removes a die even if its own damage falls to 0
    [[WotF 121]] [[then.needs-full-resolution|needs a damage die to be resolved]], not damage
    to be dealt. The die that it then removes can show anything.

    Scenario: A 2 ranged deals 1 and removes a special
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Glancing Shot (WotF 121)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And the Kylo Ren die shows special
      And the Nightsister die shows 2 ranged
      When Player 1 plays Glancing Shot, choosing the Han Solo die, then the Kylo Ren die
      And Player 1 chooses Nightsister for the Han Solo die
      Then Nightsister has 1 damage
      And the Kylo Ren die is on its card
      And the Nightsister die shows 2 ranged

    Scenario: A 1 indirect deals nothing and still removes a die
      Given Player 1 has Battle Droid (LEG 9)
      And the Battle Droid die shows 1 indirect
      And Player 1 holds Glancing Shot (WotF 121)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Glancing Shot
      Then Padawan has 0 damage
      And the Battle Droid die and the Padawan die are on their cards

    Scenario: With no damage showing there is no shot and no removal
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Glancing Shot (WotF 121)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Glancing Shot
      Then the Han Solo die shows 2 disrupt
      And the Padawan die shows 2 melee

  @id:card.grand-entrance-wotf122
  Rule: Grand Entrance rerolls twice, and the second pick need not match the first
    [[WotF 122]] reaches [[choose-target.must-be-valid|only the dice of the character that it activates]]
    and of its upgrades, including any that were in the pool already. Either reroll
    [[choose-target.any-number-zero|can be of no dice]]. After abilities
    [[faq.profiteering-with-grand-entrance|wait until both are over]].

    Scenario: Han's die is rerolled first, and the blaster's second
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And Holdout Blaster (AW 63) is attached to Han Solo
      And the Holdout Blaster die shows blank
      And the Rey die shows blank
      And Player 1 holds Grand Entrance (WotF 122)
      And Player 1 has 1 resource
      When Player 1 plays Grand Entrance, choosing Han Solo, then the Han Solo die, then the Holdout Blaster die
      And the Han Solo die rolls blank
      And the Han Solo die rolls 2 ranged
      And the Holdout Blaster die rolls +2 ranged
      Then Han Solo is exhausted
      And the Han Solo die shows 2 ranged
      And the Holdout Blaster die shows +2 ranged
      But Player 1 could not have chosen Han Solo, then the Rey die, then nothing for Grand Entrance

    Scenario: Skipping the first reroll leaves the second
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Grand Entrance (WotF 122)
      And Player 1 has 1 resource
      When Player 1 plays Grand Entrance, choosing Han Solo, then nothing, then the Han Solo die
      And the Han Solo die rolls blank
      And the Han Solo die rolls 2 ranged
      Then the Han Solo die shows 2 ranged

    Scenario: An exhausted character makes no entrance
      Given Player 1 has Han Solo (AW 46)
      And Han Solo is exhausted
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Grand Entrance (WotF 122)
      And Player 1 has 1 resource
      When Player 1 plays Grand Entrance
      Then the Han Solo die shows 2 disrupt

  @id:card.hostile-takeover-wotf123
  Rule: Hostile Takeover uses your die only to name the symbol
    Your die stays in the pool, and may be [[showing.includes-modifiers|a modifier]].
    [[WotF 123]] resolves [[choose-target.must-be-valid|an opposing die with that symbol]]
    [[resolve-dice.opponents-die|for you]], and
    [[play-restrictions.only|needs the battlefield]].

    Scenario: Rey's +2 melee turns Vader's blade on him
      Given Player 1 has Rey (AW 38)
      And the Rey die shows +2 melee
      And Player 1 holds Hostile Takeover (WotF 123)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 resource
      When Player 1 plays Hostile Takeover, choosing melee, then the Darth Vader die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And the Darth Vader die is on its card
      And the Rey die shows +2 melee
      But Player 1 could not have chosen resource, then the Nightsister die for Hostile Takeover
      And Player 1 could not have chosen melee, then the Nightsister die for Hostile Takeover

    Scenario: There is no takeover without the battlefield
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 melee
      And Player 1 holds Hostile Takeover (WotF 123)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 controls the battlefield
      Then Player 1 cannot play Hostile Takeover

  @id:card.overload-wotf124
  Rule: Overload counts all the damage on a support, wherever it came from
    [[WotF 124]] places its damage although supports
    [[supports.no-damage|cannot be attacked]], and the token stays if the support does. The
    discard is [[abilities.may-is-optional|optional]].

    Scenario: A support that costs 2 survives one Overload and not two
      Given Player 1 holds 2 copies of Overload (WotF 124)
      And Player 1 has 2 resources
      And Player 2 has Z-95 Headhunter (EaW 56) and BB-8 (AW 43)
      When Player 1 plays the first Overload, choosing Z-95 Headhunter
      Then Z-95 Headhunter has 1 damage
      When Player 2 passes
      And Player 1 plays the second Overload, choosing Z-95 Headhunter
      And Player 1 uses the second Overload
      Then Z-95 Headhunter is in Player 2's discard pile
      And BB-8 is in play

    Scenario: Backup Muscle's own damage takes it past its cost
      Given Player 1 holds Overload (WotF 124)
      And Player 1 has 1 resource
      And Player 2 has Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      When Player 1 plays Overload
      And Player 1 uses Overload
      Then Backup Muscle is in Player 2's discard pile

    Scenario: You top up your own Backup Muscle and keep it
      Given Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 1 damage
      And Player 1 holds Overload (WotF 124)
      And Player 1 has 1 resource
      When Player 1 plays Overload
      And Player 1 declines Overload
      Then Backup Muscle is in play
      And Backup Muscle has 2 damage

  @id:card.reconstruct-wotf125
  Rule: Reconstruct returns a support to your hand, not to play
    [[WotF 125]] takes [[choose-target.must-be-valid|a support from your own pile]], of any
    color. You still have to [[cost.pay-to-play|play it and pay for it]].

    Scenario: BB-8 comes back to hand
      Given Player 1 holds Reconstruct (WotF 125)
      And Player 1 has 2 resources
      And BB-8 (AW 43), Black One (AW 32) and Jetpack (AW 66) are in Player 1's discard pile
      And AT-ST (AW 5) is in Player 2's discard pile
      When Player 1 plays Reconstruct, choosing BB-8
      Then Player 1 holds only BB-8
      And Player 1 has 1 resource
      But Player 1 could not have chosen Jetpack for Reconstruct
      And Player 1 could not have chosen AT-ST for Reconstruct

  @id:card.take-the-fight-to-them-wotf126
  Rule: Take the Fight to Them resolves melee, ranged and indirect dice in one action
    [[WotF 126]] takes [[choose-target.must-be-valid|only damage dice of yours]]. A modifier
    [[through-cards.modifiers-need-multiple|can join]] a die, but still
    [[modifier.needs-same-symbol|needs its own symbol]].

    Scenario: Three kinds of damage land together, one of them modified
      Given Player 1 has Padawan (AW 36), Rey (AW 38), Han Solo (AW 46), Gungan Warrior (WotF 72) and BB-8 (AW 43)
      And the Padawan die shows 1 melee
      And the Rey die shows +2 melee
      And the Han Solo die shows 2 ranged
      And the Gungan Warrior die shows 2 indirect
      And the BB-8 die shows 1 resource
      And Player 1 holds Take the Fight to Them (WotF 126)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 plays Take the Fight to Them, choosing the Han Solo die, the Padawan die, the Rey die and the Gungan Warrior die
      And Player 1 chooses Kylo Ren for the Han Solo die
      And Player 1 chooses Kylo Ren for the Padawan die
      Then Kylo Ren has 7 damage
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the BB-8 die for Take the Fight to Them
      And Player 1 could not have chosen the Han Solo die and the Rey die for Take the Fight to Them

  @id:card.friend-or-foe-wotf132
  Rule: Friend or Foe hurts or shields the character whose die it rerolls
    [[WotF 132]] takes [[choose-target.must-be-valid|a character die]] in any pool, and the die
    stays there. Any damage side, [[showing.includes-modifiers|even a modifier]], deals exactly
    1. Every other side gives a shield, even to an opponent.

    Scenario: A +2 melee deals its own character 1
      Given Player 1 holds Friend or Foe (WotF 132)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Rey
      And the Rey die shows 1 discard
      And the Padawan die shows 1 focus
      And the Lightsaber die shows special
      When Player 1 plays Friend or Foe, choosing the Rey die
      And the Rey die rolls +2 melee
      Then Rey has 1 damage and 0 shields
      And the Rey die shows +2 melee
      But Player 1 could not have chosen the Lightsaber die for Friend or Foe

    Scenario: A blank shields the opposing character
      Given Player 1 holds Friend or Foe (WotF 132)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Friend or Foe
      And the Rey die rolls blank
      Then Rey has 0 damage and 1 shield

  @id:card.in-the-crosshairs-wotf133
  Rule: In The Crosshairs lets you spare your own dice
    You pick which dice [[choose-target.must-be-valid|with the one symbol]] [[WotF 133]]
    removes, [[showing.includes-modifiers|modifiers included]]. Melee and ranged are different
    symbols. [[ambush.extra-action|Ambush]] then lets you use the dice that you kept.

    Scenario: Their melee is removed and yours is resolved at once
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds In The Crosshairs (WotF 133)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays In The Crosshairs, choosing melee, then the Darth Vader die and the Lightsaber die
      Then the Darth Vader die and the Lightsaber die are on their cards
      But Player 1 could not have chosen melee, then the Darth Vader die and the Nightsister die for In The Crosshairs
      When Player 1 resolves the Padawan die on Nightsister
      Then Nightsister has 2 damage

  @id:card.podracer-betting-wotf134
  Rule: Podracer Betting pays on the value rolled, and 0 is a fair bet
    The number for [[WotF 134]] is chosen before the roll, and
    [[value.blank-and-special-zero|a blank or special]] matches 0. Any
    [[choose-target.must-be-valid|vehicle die of yours]] will do, and a podracer pays 3 in
    place of 2.

    Scenario: A bet on 0 wins 2 when a starfighter rolls a blank
      Given Player 1 has Black One (AW 32) and BB-8 (AW 43)
      And the Black One die shows 1 disrupt
      And the BB-8 die shows 1 focus
      And Player 1 holds Podracer Betting (WotF 134)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      When Player 1 plays Podracer Betting, choosing 0, then the Black One die
      And the Black One die rolls blank
      Then Player 1 has 2 resources
      And the Black One die shows blank
      But Player 1 could not have chosen 0, then the BB-8 die for Podracer Betting
      And Player 1 could not have chosen 0, then the AT-ST die for Podracer Betting

    Scenario: A bet on 1 wins 3 with a podracer
      Given Player 1 has Podracer (WotF 153)
      And the Podracer die shows 2 indirect
      And Player 1 holds Podracer Betting (WotF 134)
      And Player 1 has 1 resource
      When Player 1 plays Podracer Betting, choosing 1, then the Podracer die
      And the Podracer die rolls 1 shield
      Then Player 1 has 3 resources

    Scenario: A roll above the bet wins nothing
      Given Player 1 has Black One (AW 32)
      And the Black One die shows 2 ranged
      And Player 1 holds Podracer Betting (WotF 134)
      And Player 1 has 1 resource
      When Player 1 plays Podracer Betting, choosing 2, then the Black One die
      And the Black One die rolls 3 ranged
      Then Player 1 has 0 resources
      And the Black One die shows 3 ranged

  @id:card.reprogram-wotf135
  Rule: Reprogram takes 1 off a droid, be it a support or an upgrade
    The card for [[WotF 135]] must be [[choose-target.must-be-valid|a droid in your hand]], and
    you need [[play-card.discounts-count|only the lower cost]].

    Scenario: Two resources buy a Dark Trooper
      Given Player 1 holds Reprogram (WotF 135), Dark Trooper (HS 21) and Z-95 Headhunter (EaW 56)
      And BB-8 (AW 43) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 plays Reprogram, choosing Dark Trooper
      Then Dark Trooper is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen Z-95 Headhunter for Reprogram
      And Player 1 could not have chosen BB-8 for Reprogram

    Scenario: A seeker droid is attached for 1
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Reprogram (WotF 135) and ID9 Seeker Droid (EaW 13)
      And Player 1 has 2 resources
      When Player 1 plays Reprogram, choosing ID9 Seeker Droid, then Nightsister
      Then ID9 Seeker Droid is attached to Nightsister
      And Player 1 has 1 resource

  @id:card.risky-move-wotf136
  Rule: Risky Move gives the opponent Ambush even if it removes nothing
    The second sentence of [[WotF 136]]
    [[spotting.failure-does-nothing|does not hang on the spot]]. The
    [[ambush.extra-action|Ambush]] waits through other actions for one card of theirs, and
    [[effects.duration|lapses]] when the round ends.

    Scenario: A die is removed, and only their next card has Ambush
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Risky Move (WotF 136) and Aim (AW 151)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 2 melee
      And Player 2 holds BB-8 (AW 43) and Z-95 Headhunter (EaW 56)
      And Player 2 has 3 resources
      When Player 1 plays Risky Move
      Then the Padawan die is on its card
      When Player 2 activates Rey
      And Player 1 plays Aim
      Then it is Player 2's turn
      When Player 2 plays BB-8
      Then Player 2 has 1 extra action
      When Player 2 plays Z-95 Headhunter
      Then Player 2 has 0 extra actions
      And it is Player 1's turn

    Scenario: With no Yellow character you get only the risk
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Risky Move (WotF 136)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 holds BB-8 (AW 43)
      And Player 2 has 1 resource
      When Player 1 plays Risky Move
      And Player 2 plays BB-8
      Then the Padawan die shows 2 melee
      And Player 2 has 1 extra action

    Scenario: The risk is over in the next round
      Given Player 1 holds Risky Move (WotF 136)
      And Player 1 has 1 resource
      And Player 2 holds BB-8 (AW 43)
      When Player 1 plays Risky Move
      And Player 2 passes
      And Player 1 passes
      And Player 1 passes
      And Player 2 plays BB-8
      Then it is round 2
      And Player 2 has 0 extra actions

  @id:card.start-your-engines-wotf137
  Rule: Start Your Engines! shuffles your deck whether or not it finds a podracer
    [[WotF 137]] fetches [[choose-target.must-be-valid|no other vehicle]], and you
    [[search.may-fail|may find nothing]]. The opponent [[search.private-look|sees only]] the
    card that you take.

    Scenario: A podracer is fetched from the bottom of the deck
      Given Player 1 holds Start Your Engines! (WotF 137)
      And Player 1's deck is Dodge (AW 155), Black One (AW 32) and Podracer (WotF 153)
      When Player 1 plays Start Your Engines!, choosing Podracer
      And Player 1's deck is shuffled to Black One and Dodge
      Then Player 1 holds only Podracer
      And Player 1's deck is Black One and Dodge
      And Player 2 was shown Podracer
      And Player 2 was not shown Black One
      But Player 1 could not have chosen Black One for Start Your Engines!

    Scenario: A deck with no podracer is shuffled all the same
      Given Player 1 holds Start Your Engines! (WotF 137)
      And Player 1's deck is Dodge (AW 155) and Black One (AW 32)
      When Player 1 plays Start Your Engines!
      And Player 1's deck is shuffled to Black One and Dodge
      Then Player 1 holds 0 cards
      And Player 1's deck is Black One and Dodge

  @id:card.extract-wotf146
  Rule: Extract takes its cards from a single discard pile
    The pile for [[WotF 146]] can be anyone's, but you
    [[choose-target.must-be-valid|cannot mix piles or take a fourth card]]. The cards
    [[set-aside.open-during-play|stay public]], and Extract itself is discarded as usual.

    Scenario: Three of the opponent's four discards are set aside
      Given Player 1 holds Extract (WotF 146)
      And Jetpack (AW 66) is in Player 1's discard pile
      And Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156) are in Player 2's discard pile
      When Player 1 plays Extract, choosing Player 2, then Dodge, Block and Aim
      Then Dodge, Block and Aim are set aside
      And Flank is in Player 2's discard pile
      And Extract is in Player 1's discard pile
      But Player 1 could not have chosen Player 2, then Dodge and Jetpack for Extract
      And Player 1 could not have chosen Player 2, then Dodge, Block, Aim and Flank for Extract

    Scenario: One card is extracted from your own pile
      Given Player 1 holds Extract (WotF 146)
      And Jetpack (AW 66) and Block (AW 153) are in Player 1's discard pile
      And Dodge (AW 155) is in Player 2's discard pile
      When Player 1 plays Extract, choosing Player 1, then Jetpack
      Then Jetpack is set aside
      And Block is in Player 1's discard pile

  @id:card.free-fall-wotf147
  Rule: The opponent picks the die that Free Fall removes
    It must be [[choose-target.must-be-valid|one of their own]], and a blank will do.
    [[WotF 147]] has [[ambush.extra-action|Ambush]], so you act again.

    Scenario: The opponent gives up a blank
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Free Fall (WotF 147)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows blank
      When Player 1 plays Free Fall
      And Player 2 chooses the Nightsister die for Free Fall
      Then the Nightsister die is on its card
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 extra action
      But Player 2 could not have chosen the Padawan die for Free Fall

  @id:card.made-to-suffer-wotf148
  Rule: Made to Suffer punishes your blanks too
    With [[WotF 148]], each player counts the blanks
    [[showing.faceup-in-pool|in their own pool]] and loses that many cards off their own deck.
    A special is not a blank, and the dice stay.

    Scenario: One blank costs you a card, and two cost the opponent two
      Given Player 1 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And the Kylo Ren die shows special
      And the Nightsister die shows blank
      And Player 1 holds Made to Suffer (WotF 148)
      And Player 1 has 1 resource
      And Player 1's deck is Enrage (AW 81) and Probe (AW 72)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And the Rey die shows blank
      And the Padawan die shows blank
      And Player 2's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Made to Suffer
      Then Player 1's deck is Probe
      And Player 2's deck is Aim
      And Dodge and Block are in Player 2's discard pile
      And Player 2's pool has 2 dice

  @id:card.natures-charm-wotf149
  Rule: Nature's Charm can reroll one die from each pool
    [[WotF 149]] stops at [[edge.up-to-two-in-all|two dice in all]], and
    [[choose-target.must-be-valid|a third is refused]]. Both are
    [[choose-target.simultaneous|chosen before either is rolled]].

    Scenario: Your blank and their 3 melee are rerolled together
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Nature's Charm (WotF 149)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Nature's Charm, choosing the Padawan die and the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 1 shield
      Then the Padawan die shows 2 melee
      And the Darth Vader die shows 1 shield
      And the Nightsister die shows 2 ranged
      But Player 1 could not have chosen the Padawan die, the Darth Vader die and the Nightsister die for Nature's Charm

  @id:card.quell-wotf150
  Rule: Quell clears one opponent's indirect damage, modifiers and all
    A plus side [[showing.includes-modifiers|shows its symbol]], so [[WotF 150]] takes it too.
    Other kinds of damage stay, as do your own dice.

    Scenario: Their 3 and +2 indirect go, and their ranged and your indirect stay
      Given Player 1 has Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 2 indirect
      And Player 1 holds Quell (WotF 150)
      And Player 1 has 2 resources
      And Player 2 has Veteran Stormtrooper (LEG 13), Battle Droid (LEG 9) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Battle Droid die shows +2 indirect
      And the Nightsister die shows 2 ranged
      When Player 1 plays Quell
      Then the Veteran Stormtrooper die and the Battle Droid die are on their cards
      And the Nightsister die shows 2 ranged
      And the Gungan Warrior die shows 2 indirect

  @id:card.under-attack-wotf151
  Rule: Under Attack lets you decide where the opponent's damage lands
    You pick [[choose-target.must-be-valid|which of their damage dice]] [[WotF 151]] removes,
    and [[indirect.may-split|share out]] the [[combined-value.sum|total]] among your
    characters. Dice that you leave add nothing.

    Scenario: Five damage from two dice is split between two characters
      Given Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Under Attack (WotF 151)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10), Death Trooper (SoR 1), Nightsister (AW 12) and Outpost (AW 53)
      And the Darth Vader die shows 3 melee
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 ranged
      And the Outpost die shows 2 disrupt
      When Player 1 plays Under Attack, choosing the Darth Vader die and the Death Trooper die
      And Player 1 assigns 4 to Han Solo and 1 to Padawan
      Then Han Solo has 4 damage
      And Padawan has 1 damage
      And the Darth Vader die and the Death Trooper die are on their cards
      And the Nightsister die shows 1 ranged
      But Player 1 could not have chosen the Outpost die for Under Attack
      And Player 1 could not have chosen the Padawan die for Under Attack
