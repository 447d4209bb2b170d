Feature: Way of the Force villain events
  What the villain events of Way of the Force do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.crush-hope-wotf5
  Rule: Crush Hope counts your discards, however many blanks the opponent shows
    One opposing blank is enough to [[play-restrictions.only|allow]] [[WotF 5]], and a blank of
    yours is no use. The event has [[limbo.event-while-resolving|left your hand]], so it is not
    among the cards counted. The opponent [[indirect.opponent-distributes|shares out]] the
    damage.

    Scenario: One blank and two discards make 2 indirect damage
      Given Player 1 holds Crush Hope (WotF 5), Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows blank
      When Player 1 plays Crush Hope, choosing Dodge and Block
      And Player 2 assigns 1 to Padawan and 1 to Rey
      Then Padawan has 1 damage
      And Rey has 1 damage
      And Player 1 holds only Aim
      And the Padawan die shows blank

    Scenario: Your own blank does not allow Crush Hope
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Crush Hope (WotF 5) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      Then Player 1 cannot play Crush Hope

  @id:card.dark-ritual-wotf6
  Rule: Dark Ritual brings a character back too late to activate this round
    [[WotF 6]] returns any defeated character [[choose-target.must-be-valid|of yours]], unique
    or not, but [[activate.not-exhausted|exhausted]]. Its damage is placed and not dealt, so it
    sets off no ability that [[triggered.condition|waits for damage to be dealt]].

    Scenario: Vader returns with 6 of his 13 health gone
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Darth Vader (AW 10) is defeated
      And Player 1 holds Dark Ritual (WotF 6)
      And Player 1 has 5 resources
      And Player 2 has Rey (AW 38)
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 plays Dark Ritual, choosing Darth Vader
      Then Darth Vader is in play
      And Darth Vader is exhausted
      And Darth Vader has 6 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen Padawan for Dark Ritual

    Scenario: Dooku cannot shield himself against the damage that he returns with
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Count Dooku (AW 9) is defeated
      And Player 1 holds Dark Ritual (WotF 6) and Dodge (AW 155)
      And Player 1 has 5 resources
      When Player 1 plays Dark Ritual
      Then Count Dooku has 5 damage and 0 shields
      And Player 1 holds only Dodge

  @id:card.lack-of-faith-wotf7
  Rule: Lack of Faith looks at the points that you paid for your Blue character
    An elite character counts for [[point-value.by-dice-count|its higher value]] when you spot
    it for [[WotF 7]]. The victim loses all of its own dice, but its
    [[character-die.not-upgrade-dice|upgrades' dice]] stay.

    Scenario: Elite Dooku, at 15 points, removes both of Rey's dice
      Given Player 1 has elite Count Dooku (AW 9)
      And Player 1 holds Lack of Faith (WotF 7)
      And Player 1 has 2 resources
      And Player 2 has elite Rey (AW 38) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Rey
      And the first Rey die shows 1 melee
      And the second Rey die shows 1 discard
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Lack of Faith, choosing Rey
      Then the first Rey die and the second Rey die are on their cards
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee

    Scenario: Dooku at 11, a Red character at 15 and the opponent's Luke do not qualify
      Given Player 1 has Count Dooku (AW 9) and elite Captain Phasma (AW 1)
      And Player 1 holds Lack of Faith (WotF 7)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Lack of Faith
      Then the Luke Skywalker die shows 3 melee

  @id:card.no-escape-wotf8
  Rule: No Escape needs the opponent's hand to be empty, and you pick the victim
    [[WotF 8]] [[play-restrictions.only|cannot be played]] while they hold a card. Its damage
    goes to [[choose-target.must-be-valid|a character of that player]], and
    [[shields.must-block|shields block it]].

    Scenario: An empty hand costs Rey a shield and 1 damage
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds No Escape (WotF 8) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Rey has 1 shield
      When Player 1 plays No Escape, choosing Rey
      Then Rey has 1 damage and 0 shields
      And Padawan has 0 damage
      But Player 1 could not have chosen Nightsister for No Escape

    Scenario: One card in the opposing hand forbids No Escape
      Given Player 1 holds No Escape (WotF 8)
      And Player 1 has 1 resource
      And Player 2 holds 1 card
      Then Player 1 cannot play No Escape

  @id:card.power-from-pain-wotf9
  Rule: Power From Pain turns a die of the character that it hurts
    That character can be of any color, and the die for [[WotF 9]] must be
    [[choose-target.must-be-valid|its own or an upgrade's on it]]. Damage that a shield stops
    is [[taking-damage.blocked-still-dealt|still dealt]], so the die turns all the same.

    Scenario: With two Blue characters, a trooper bleeds to turn his rifle
      Given Player 1 has Nightsister (AW 12), Kylo Ren (AW 11) and Death Trooper (SoR 1)
      And IQA-11 Blaster Rifle (AW 55) is attached to Death Trooper
      And the IQA-11 Blaster Rifle die shows blank
      And the Death Trooper die shows 1 ranged
      And the Nightsister die shows blank
      And Player 1 holds Power From Pain (WotF 9)
      When Player 1 plays Power From Pain, choosing Death Trooper, then the IQA-11 Blaster Rifle die, then +3 ranged
      Then Death Trooper has 1 damage
      And the IQA-11 Blaster Rifle die shows +3 ranged
      But Player 1 could not have chosen Death Trooper, then the Nightsister die, then 2 ranged for Power From Pain

    Scenario: Snoke alone will do, and his shield takes the pain
      Given Player 1 has Snoke (WotF 4)
      And Snoke has 1 shield
      And the Snoke die shows blank
      And Player 1 holds Power From Pain (WotF 9)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Power From Pain, choosing Snoke, then the Snoke die, then 2 indirect
      Then Snoke has 0 damage and 0 shields
      And the Snoke die shows 2 indirect
      But Player 1 could not have chosen Rey, then the Rey die, then blank for Power From Pain

    Scenario: One Blue character on each side is not two
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Power From Pain (WotF 9)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Power From Pain
      Then Nightsister has 0 damage
      And the Nightsister die shows blank

  @id:card.triple-threat-wotf10
  Rule: Triple Threat turns a die only if it has rerolled three
    The character dice for [[WotF 10]] may come from any pools, and the one turned must be
    [[choose-target.must-be-valid|among them]]. With fewer than three you reroll what there is,
    and [[then.needs-full-resolution|turn nothing]].

    Scenario: Three dice from two pools are rerolled and one is blanked
      Given Player 1 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And the Nightsister die shows blank
      And the Kylo Ren die shows 1 shield
      And Player 1 holds Triple Threat (WotF 10)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Rey
      And the Rey die shows 1 discard
      And the Padawan die shows 1 focus
      And the Lightsaber die shows special
      When Player 1 plays Triple Threat, choosing the Nightsister die, the Rey die and the Padawan die, then the Padawan die, then blank
      And the Nightsister die rolls 2 ranged
      And the Rey die rolls 1 resource
      And the Padawan die rolls 2 melee
      Then the Nightsister die shows 2 ranged
      And the Rey die shows 1 resource
      And the Padawan die shows blank
      But Player 1 could not have chosen the Nightsister die, the Rey die and the Padawan die, then the Kylo Ren die, then special for Triple Threat
      And Player 1 could not have chosen the Nightsister die, the Lightsaber die and the Padawan die, then the Padawan die, then blank for Triple Threat

    Scenario: Two character dice are rerolled and stay as they land
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds Triple Threat (WotF 10)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 focus
      When Player 1 plays Triple Threat
      And the Nightsister die rolls 1 disrupt
      And the Padawan die rolls 2 melee
      Then the Nightsister die shows 1 disrupt
      And the Padawan die shows 2 melee

  @id:card.undermine-wotf11
  Rule: Undermine removes blanks from either pool
    [[WotF 11]] takes [[edge.up-to-two-in-all|two at most]], whoever has them. A special is
    worth 0 as a blank is, but it is [[choose-target.must-be-valid|not a legal choice]].

    Scenario: One blank from each pool goes, and a third stays
      Given Player 1 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And the Nightsister die shows blank
      And the Kylo Ren die shows special
      And Player 1 holds Undermine (WotF 11)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And the Rey die shows blank
      And the Padawan die shows blank
      When Player 1 plays Undermine, choosing the Nightsister die and the Rey die
      Then the Nightsister die and the Rey die are on their cards
      And the Padawan die shows blank
      But Player 1 could not have chosen the Kylo Ren die for Undermine
      And Player 1 could not have chosen the Nightsister die, the Rey die and the Padawan die for Undermine

  @id:card.art-of-war-wotf22
  Rule: Art of War can cost you dice of your own
    Each card that [[WotF 22]] reveals removes one die of the matching value, from any pool,
    and you [[abilities.as-much-as-possible|cannot skip one]]. A card that costs 0 matches
    [[value.blank-and-special-zero|a blank or a special]].

    Scenario: Costs of 2, 0 and 6 take their melee and your special
      Given Player 1 has Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And the Death Trooper die shows 1 ranged
      And Player 1 holds Art of War (WotF 22)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 holds Dodge (AW 155), Intimidate (AW 84) and AT-ST (AW 5)
      When Player 1 plays Art of War
      Then Player 1 was shown Dodge, Intimidate and AT-ST
      And the Padawan die and the Kylo Ren die are on their cards
      And the Death Trooper die shows 1 ranged
      And Player 2 holds 3 cards

    Scenario: One card removes only one of two matching dice
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Art of War (WotF 22)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 2 melee
      And the Rey die shows +2 melee
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Art of War, choosing the Padawan die
      Then the Padawan die is on its card
      And the Rey die shows +2 melee

    Scenario: Without a Red character of your own the hand stays hidden
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Art of War (WotF 22)
      And Player 1 has 2 resources
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Art of War
      Then Player 1 was not shown Dodge
      And the Rebel Trooper die shows 2 ranged

  @id:card.furious-assault-wotf23
  Rule: Furious Assault rolls a character's weapons without activating it
    [[WotF 23]] works on a ready or an exhausted character, and leaves it as it was. Only
    weapon dice that [[dice-on-cards.rest-on-card|rest on their cards]] are rolled. One that is
    already in the pool keeps its side.

    Scenario: Two Red characters roll in two weapons and nothing else
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Death Trooper
      And DH-17 Blaster Pistol (AW 54) is attached to General Veers
      And Player 1 holds Furious Assault (WotF 23)
      And Player 1 has 2 resources
      When Player 1 plays Furious Assault, choosing Death Trooper
      And the Hunting Rifle die rolls 1 ranged
      And the Punch Dagger die rolls 1 melee
      Then the Hunting Rifle die shows 1 ranged
      And the Punch Dagger die shows 1 melee
      And Player 1's pool has 2 dice
      And Death Trooper is ready

    Scenario: Grievous alone, exhausted, rolls the weapon that is not yet in the pool
      Given Player 1 has General Grievous (AW 3)
      And General Grievous is exhausted
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to General Grievous
      And the Hunting Rifle die shows 1 disrupt
      And Player 1 holds Furious Assault (WotF 23)
      And Player 1 has 2 resources
      When Player 1 plays Furious Assault
      And the Punch Dagger die rolls 1 melee
      Then the Punch Dagger die shows 1 melee
      And the Hunting Rifle die shows 1 disrupt

    Scenario: A lone Red trooper rolls no weapon
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Player 1 holds Furious Assault (WotF 23)
      And Player 1 has 2 resources
      When Player 1 plays Furious Assault
      Then Player 1's pool is empty

  @id:card.machine-replacement-wotf24
  Rule: Machine Replacement heals only the character that gets the upgrade
    You pay in full for the upgrade that [[WotF 24]] plays. If you cannot play one,
    [[then.needs-full-resolution|nobody heals]].

    Scenario: The new bearer heals 1
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Death Trooper has 3 damage
      And Nightsister has 3 damage
      And Player 1 holds Machine Replacement (WotF 24) and Hunting Rifle (LEG 73)
      And Player 1 has 1 resource
      When Player 1 plays Machine Replacement, choosing Hunting Rifle, then Nightsister
      Then Hunting Rifle is attached to Nightsister
      And Nightsister has 2 damage
      And Death Trooper has 3 damage
      And Player 1 has 0 resources

    Scenario: An upgrade that you cannot afford brings no healing
      Given Player 1 has Death Trooper (SoR 1)
      And Death Trooper has 3 damage
      And Player 1 holds Machine Replacement (WotF 24) and Hunting Rifle (LEG 73)
      When Player 1 plays Machine Replacement
      Then Player 1 holds only Hunting Rifle
      And Death Trooper has 3 damage

  @id:card.opening-volley-wotf25
  Rule: Opening Volley must come before any action by any player
    Once anyone has acted, [[WotF 25]] [[play-restrictions.only|must wait]] for the next round.
    A [[action-phase.one-action-or-pass|pass is not an action]], so it leaves the chance open.

    Scenario: The opponent passes and the volley still opens the round
      Given Player 1 has Rey (AW 38) and Padawan (AW 36)
      And Player 2 holds Opening Volley (WotF 25)
      And Player 2 has 2 resources
      When Player 1 passes
      And Player 2 plays Opening Volley
      And Player 1 assigns 2 to Rey and 1 to Padawan
      Then Rey has 2 damage
      And Padawan has 1 damage

    Scenario: An opposing activation holds the volley until round 2
      Given Player 1 holds Opening Volley (WotF 25)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      When Player 2 activates Padawan
      Then Player 1 cannot play Opening Volley
      When Player 1 passes
      And Player 2 passes
      And Player 1 plays Opening Volley
      Then it is round 2
      And Padawan has 3 damage

    Scenario: An Ambush action is too late for the volley
      Given Player 1 holds Street Informants (AW 136) and Opening Volley (WotF 25)
      And Player 1 has 2 resources
      When Player 1 plays Street Informants
      Then Player 1 has 1 extra action
      But Player 1 cannot play Opening Volley

  @id:card.overrun-wotf26
  Rule: Overrun takes the battlefield without claiming it
    After [[WotF 26]] you go on taking turns, and the round's
    [[claim.once-per-round|one claim]] is still to be had. To
    [[play-restrictions.only|play it]], the support dice in your pool must outnumber the
    opponent's undefeated characters.

    Scenario: Two support dice overrun one survivor, who then claims
      Given the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      And Player 1 has Death Trooper (SoR 1), Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And the Z-95 Headhunter die shows blank
      And the Dark Trooper die shows 2 melee
      And Player 1 holds Overrun (WotF 26)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 plays Overrun
      And Player 1 uses Overrun
      Then Player 1 controls the battlefield
      And Player 2's discard pile has 2 cards
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      And Player 1 activates Death Trooper
      Then Player 2 controls the battlefield
      And Death Trooper is exhausted

    Scenario: Overrun can leave the Claim ability unused
      Given the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      And Player 1 has Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And the Z-95 Headhunter die shows blank
      And the Dark Trooper die shows 2 melee
      And Player 1 holds Overrun (WotF 26)
      And Player 1 has 1 resource
      When Player 1 plays Overrun
      And Player 1 declines Overrun
      Then Player 1 controls the battlefield
      And Player 2's discard pile is empty

    Scenario: A character die and an unrolled support do not break a tie
      Given Player 1 has Death Trooper (SoR 1), Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And the Z-95 Headhunter die shows 1 ranged
      And the Death Trooper die shows 1 ranged
      And Player 1 holds Overrun (WotF 26)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      Then Player 1 cannot play Overrun

  @id:card.testing-procedure-wotf27
  Rule: Testing Procedure pays 1 resource, however many supports roll damage
    [[WotF 27]] looks only at the support dice that it has just rolled. It activates
    [[edge.up-to-bounds|no more than two]] supports, and
    [[choose-target.must-be-valid|no character]].

    Scenario: Two damage rolls gain a single resource
      Given Player 1 has Death Trooper (SoR 1), Z-95 Headhunter (EaW 56), Dark Trooper (HS 21) and Outpost (AW 53)
      And Player 1 holds Testing Procedure (WotF 27)
      When Player 1 plays Testing Procedure, choosing Z-95 Headhunter and Dark Trooper
      And the Z-95 Headhunter die rolls 1 ranged
      And the Dark Trooper die rolls 2 melee
      Then Z-95 Headhunter and Dark Trooper are exhausted
      And Player 1 has 1 resource
      But Player 1 could not have chosen Z-95 Headhunter, Dark Trooper and Outpost for Testing Procedure
      And Player 1 could not have chosen Death Trooper for Testing Procedure

    Scenario: Damage rolled earlier, or by a mod, gains nothing
      Given Player 1 has Z-95 Headhunter (EaW 56) and Dark Trooper (HS 21)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And Dark Trooper is exhausted
      And the Dark Trooper die shows 2 melee
      And Player 1 holds Testing Procedure (WotF 27)
      When Player 1 plays Testing Procedure, choosing Z-95 Headhunter
      And the Z-95 Headhunter die rolls 1 resource
      And the Dorsal Turret die rolls 1 ranged
      Then the Z-95 Headhunter die shows 1 resource
      And Player 1 has 0 resources

  @id:card.well-armed-wotf28
  Rule: Well-armed can count one character's weapons and arm another
    The [[play-card.discounts-count|discount]] from [[WotF 28]] comes from a single character
    of yours, and other kinds of upgrade add nothing to it. The card played
    [[choose-target.must-be-valid|must be a weapon]], and it
    [[play-card.waits-in-queue|waits its turn]] like any other. A scenario names the weapon, its
    host and then the character that is counted.

    Scenario: The trooper's two weapons take 2 off a rifle for Veers
      Given Player 1 has Death Trooper (SoR 1) and General Veers (AW 4)
      And Hunting Rifle (LEG 73), Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Death Trooper
      And DH-17 Blaster Pistol (AW 54) is attached to General Veers
      And Player 1 holds Well-armed (WotF 28), IQA-11 Blaster Rifle (AW 55) and Survival Gear (AW 34)
      And Player 1 has 4 resources
      When Player 1 plays Well-armed, choosing IQA-11 Blaster Rifle, then General Veers, then Death Trooper
      Then IQA-11 Blaster Rifle is attached to General Veers
      And Player 1 has 2 resources
      But Player 1 could not have chosen Survival Gear, then General Veers, then Death Trooper for Well-armed

    Scenario: The new weapon does not count itself, nor do the opponent's
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Well-armed (WotF 28) and IQA-11 Blaster Rifle (AW 55)
      And Player 1 has 4 resources
      And Player 2 has Rey (AW 38)
      And Punch Dagger (CONV 171) is attached to Rey
      When Player 1 plays Well-armed
      Then IQA-11 Blaster Rifle is attached to Death Trooper
      And Player 1 has 0 resources

    Scenario: A weapon that is a support needs no host, and gets the discount too
      Given Player 1 has Death Trooper (SoR 1)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And Player 1 holds Well-armed (WotF 28) and Improvised Explosive (EoD 158)
      And Player 1 has 1 resource
      When Player 1 plays Well-armed
      Then Improvised Explosive is in play
      And Player 1 has 0 resources

    Scenario: The rifle waits in the queue, so the plot answers the event first and ends up ready
      Given Player 1 has Death Trooper (SoR 1) and Strategic Discipline (SA 91)
      And Player 1 holds Well-armed (WotF 28) and IQA-11 Blaster Rifle (AW 55)
      And Player 1's deck is Aim (AW 151) and Flank (AW 156)
      And Player 1 has 4 resources
      When Player 1 plays Well-armed
      And Player 1 uses Strategic Discipline
      And Player 1 uses Strategic Discipline
      Then Player 1 holds only Aim
      And Strategic Discipline is ready

  @id:card.by-any-means-wotf39
  Rule: By Any Means hurts you only if it removes a die
    [[WotF 39]] [[choose-target.must-be-valid|needs a value of at least 2]], and a modifier
    will do. With no such die, [[then.needs-full-resolution|you take no damage]].

    Scenario: A +2 is removed and you pick who suffers
      Given Player 1 has Tusken Raider (AW 22) and Nightsister (AW 12)
      And Player 1 holds By Any Means (WotF 39)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And the Rey die shows +2 melee
      And the Padawan die shows 1 melee
      When Player 1 plays By Any Means, choosing the Rey die
      And Player 1 assigns 1 to Nightsister
      Then the Rey die is on its card
      And Nightsister has 1 damage
      And Tusken Raider has 0 damage
      But Player 1 could not have chosen the Padawan die for By Any Means

    Scenario: With only a 1 showing, nothing is removed and nobody is hurt
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds By Any Means (WotF 39)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 1 plays By Any Means
      Then the Padawan die shows 1 melee
      And Tusken Raider has 0 damage

  @id:card.cocky-wotf40
  Rule: Cocky takes two cards from the opponent even if you have none to lose
    Each player picks their own discards for [[WotF 40]], and
    [[abilities.as-much-as-possible|gives up what they can]]. Your discards are not a cost.

    Scenario: Both players pick two cards to discard
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Cocky (WotF 40), Intimidate (AW 84), Enrage (AW 81) and Probe (AW 72)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Cocky, choosing Intimidate and Enrage
      And Player 2 chooses Block and Aim for Cocky
      Then Player 1 holds only Probe
      And Player 2 holds only Dodge

    Scenario: Played as your last card, Cocky costs you nothing more
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Cocky (WotF 40)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Cocky
      Then Dodge and Block are in Player 2's discard pile

    Scenario: With no Yellow character of yours, nobody discards
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Cocky (WotF 40) and Enrage (AW 81)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Cocky
      Then Player 1 holds only Enrage
      And Player 2 holds only Dodge

  @id:card.extreme-hubris-wotf41
  Rule: Extreme Hubris gets two uses out of one character die
    The die that [[WotF 41]] resolves keeps its side and can be resolved again in a later
    action. Its [[through-cards.pay-cost|cost is due]] each time. An
    [[character-die.not-upgrade-dice|upgrade's die]]
    [[choose-target.must-be-valid|does not qualify]].

    Scenario: With two Yellow characters, 3 melee is paid for and dealt twice
      Given Player 1 has Tusken Raider (AW 22) and Pirate Loyalist (RM 27)
      And Punch Dagger (CONV 171) is attached to Tusken Raider
      And the Tusken Raider die shows 3 melee costing 1
      And the Punch Dagger die shows 1 resource
      And Player 1 holds Extreme Hubris (WotF 41)
      And Player 1 has 4 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Extreme Hubris, choosing the Tusken Raider die
      And Player 1 chooses Rey for the Tusken Raider die
      Then Rey has 3 damage
      And the Tusken Raider die shows 3 melee costing 1
      But Player 1 could not have chosen the Punch Dagger die for Extreme Hubris
      When Player 2 passes
      And Player 1 resolves the Tusken Raider die on Rey
      Then Rey has 6 damage
      And Player 1 has 0 resources
      And the Tusken Raider die is on its card

    Scenario: Jabba needs no second Yellow character
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 disrupt
      And Player 1 holds Extreme Hubris (WotF 41)
      And Player 1 has 2 resources
      And Player 2 has 3 resources
      When Player 1 plays Extreme Hubris
      Then Player 2 has 1 resource
      And the Jabba the Hutt die shows 2 disrupt

    Scenario: A lone Tusken Raider resolves nothing
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource
      And Player 1 holds Extreme Hubris (WotF 41)
      And Player 1 has 2 resources
      When Player 1 plays Extreme Hubris
      Then Player 1 has 0 resources

  @id:card.nefarious-deed-wotf42
  Rule: Nefarious Deed moves damage between cards of any type
    The damage for [[WotF 42]] [[choose-target.must-be-valid|must leave an opponent's card]],
    but can land on any other card in play. It
    [[move.damage-ignores-shields|goes past shields]], and [[ambush.extra-action|Ambush]] gives
    you another action.

    Scenario: Damage passes from one opposing character to a shielded one
      Given Player 1 has Tusken Raider (AW 22)
      And Tusken Raider has 2 damage
      And Player 1 holds Nefarious Deed (WotF 42)
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Rey has 2 damage
      And Padawan has 1 shield
      When Player 1 plays Nefarious Deed, choosing Rey, then Padawan
      Then Rey has 1 damage
      And Padawan has 1 damage and 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Tusken Raider, then Padawan for Nefarious Deed

    Scenario: Damage is taken off their support and put on yours
      Given Player 1 has Backup Muscle (AW 99)
      And Player 1 holds Nefarious Deed (WotF 42)
      And Player 2 has Backup Muscle (AW 99)
      And Player 2's Backup Muscle has 3 damage
      When Player 1 plays Nefarious Deed, choosing Player 2's Backup Muscle, then Player 1's Backup Muscle
      Then Player 2's Backup Muscle has 2 damage
      And Player 1's Backup Muscle has 1 damage

  @id:card.paid-off-wotf43
  Rule: Paid Off needs both resources, and the die's cost comes on top
    With only 1 resource, [[WotF 43]] gives nothing and resolves nothing. The die
    [[resolve-dice.opponents-die|works as yours]], so
    [[through-cards.pay-cost|you pay its cost]]. A support die is
    [[choose-target.must-be-valid|out of reach]].

    Scenario: Han is bribed to shoot himself
      Given Player 1 holds Paid Off (WotF 43)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Han Solo die shows 3 ranged costing 1
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 plays Paid Off, choosing the Han Solo die
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 3 damage
      And the Han Solo die is on its card
      And Player 1 has 0 resources
      And Player 2 has 2 resources
      But Player 1 could not have chosen the Z-95 Headhunter die for Paid Off

    Scenario: Their upgrade's disrupt costs them half of the bribe
      Given Player 1 holds Paid Off (WotF 43)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Hunting Rifle (LEG 73) is attached to Rey
      And the Hunting Rifle die shows 1 disrupt
      When Player 1 plays Paid Off
      Then Player 1 has 0 resources
      And Player 2 has 1 resource
      And the Hunting Rifle die is on its card

    Scenario: One resource is no bribe
      Given Player 1 holds Paid Off (WotF 43)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      When Player 1 plays Paid Off
      Then Player 1 has 1 resource
      And Player 2 has 0 resources
      And the Rey die shows 1 discard

  @id:card.partners-in-crime-wotf44 @house
  Rule: Partners in Crime swaps disrupt and indirect damage in one direction at a time
    Each die that [[WotF 44]] resolves keeps its value and does only the other symbol's job. We
    read "or vice versa" as one choice for the whole event, because it offers a second
    instruction in place of the first. Dice of the other kind are then
    [[choose-target.must-be-valid|not legal choices]], even in a list of several.

    Scenario: Two disrupt dice deal damage and take no resources
      Given Player 1 has Jabba the Hutt (AW 20), Nightsister (AW 12) and Veteran Stormtrooper (LEG 13)
      And the Jabba the Hutt die shows 2 disrupt
      And the Nightsister die shows 1 disrupt
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 1 holds Partners in Crime (WotF 44)
      And Player 2 has Rey (AW 38)
      And Player 2 has 4 resources
      When Player 1 plays Partners in Crime, choosing the first option (disrupt as indirect), then the Jabba the Hutt die and the Nightsister die
      Then Rey has 3 damage
      And Player 2 has 4 resources
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the first option, then the Jabba the Hutt die and the Veteran Stormtrooper die for Partners in Crime

    Scenario: An indirect die takes resources and deals no damage
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 1 disrupt
      And Player 1 holds Partners in Crime (WotF 44)
      And Player 2 has Rey (AW 38)
      And Player 2 has 4 resources
      When Player 1 plays Partners in Crime, choosing the second option (indirect as disrupt), then the Veteran Stormtrooper die
      Then Player 2 has 1 resource
      And Rey has 0 damage
      And the Nightsister die shows 1 disrupt

  @id:card.quarrel-wotf45
  Rule: Quarrel does nothing to an opponent who picks what they lack
    The victim of [[WotF 45]] [[choose-either.opponent-too|may take either option]], even a
    harmless one. If they discard, they pick the card.

    Scenario: The opponent pays a resource to end the quarrel
      Given Player 1 holds Quarrel (WotF 45)
      And Player 2 has 2 resources
      And Player 2 holds 2 cards
      When Player 1 plays Quarrel
      And Player 2 chooses the first option (lose a resource) for Quarrel
      Then Player 2 has 1 resource
      And Player 2 holds 2 cards
      And Player 1 has 0 resources

    Scenario: The opponent gives up a card of their choice
      Given Player 1 holds Quarrel (WotF 45)
      And Player 2 has 2 resources
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 plays Quarrel
      And Player 2 chooses the second option (discard), then Block for Quarrel
      Then Player 2 holds only Dodge
      And Player 2 has 2 resources

    Scenario: A penniless opponent keeps their hand
      Given Player 1 holds Quarrel (WotF 45)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Quarrel
      And Player 2 chooses the first option (lose a resource) for Quarrel
      Then Player 2 holds only Dodge

  @id:card.rancorous-wotf46
  Rule: Rancorous needs a blank on a character die of yours, and does not spend it
    A blank on [[character-die.not-upgrade-dice|an upgrade's die]] or an opposing die does not
    [[play-restrictions.only|allow]] [[WotF 46]]. The die removed can be of any kind.

    Scenario: A blank Tusken die stays while a support die goes
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds Rancorous (WotF 46)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32)
      And the Black One die shows 3 ranged
      When Player 1 plays Rancorous, choosing the Black One die
      Then the Black One die is on its card
      And the Tusken Raider die shows blank

    Scenario: Blanks on your weapon and their character do not allow Rancorous
      Given Player 1 has Tusken Raider (AW 22)
      And Hunting Rifle (LEG 73) is attached to Tusken Raider
      And the Tusken Raider die shows 1 melee
      And the Hunting Rifle die shows blank
      And Player 1 holds Rancorous (WotF 46)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And the Rey die shows blank
      Then Player 1 cannot play Rancorous

  @id:card.sebulba-always-wins-wotf47
  Rule: Any kind of token exposes a support to Sebulba Always Wins
    Damage and resources both count for [[WotF 47]]. A bare support is
    [[choose-target.must-be-valid|safe]], and so is an upgrade with tokens.

    Scenario: A support with damage on it is discarded
      Given Player 1 holds Sebulba Always Wins (WotF 47)
      And Player 1 has 2 resources
      And Player 2 has Tusken Raider (AW 22), Backup Muscle (AW 99) and AT-ST (AW 5)
      And Con Artist (SoR 60) is attached to Tusken Raider
      And Con Artist has 1 damage
      And Backup Muscle has 1 damage
      When Player 1 plays Sebulba Always Wins, choosing Backup Muscle
      Then Backup Muscle is in Player 2's discard pile
      But Player 1 could not have chosen AT-ST for Sebulba Always Wins
      And Player 1 could not have chosen Con Artist for Sebulba Always Wins

    Scenario: Your own support with resources on it goes if there is no other
      Given Player 1 has Tactical Delay (CM 125)
      And Tactical Delay has 2 resources
      And Player 1 holds Sebulba Always Wins (WotF 47)
      And Player 1 has 2 resources
      When Player 1 plays Sebulba Always Wins
      Then Tactical Delay is in Player 1's discard pile
      And Player 1 has 0 resources

  @id:card.sticky-situation-wotf48
  Rule: The die that the opponent picks for Sticky Situation is the safe one
    You then remove [[choose-target.must-be-valid|any other die]] with [[WotF 48]]. If all the
    others are yours, [[abilities.as-much-as-possible|one of yours must go]].

    Scenario: The opponent saves Luke's die and loses the Padawan's
      Given Player 1 holds Sticky Situation (WotF 48)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36) and BB-8 (AW 43)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the BB-8 die shows 1 focus
      When Player 1 plays Sticky Situation, choosing the Padawan die
      And Player 2 chooses the Luke Skywalker die for Sticky Situation
      Then the Padawan die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Luke Skywalker die for Sticky Situation

    Scenario: The opponent saves their only die and you lose yours
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Sticky Situation (WotF 48)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Sticky Situation
      And Player 2 chooses the Padawan die for Sticky Situation
      Then the Tusken Raider die is on its card
      And the Padawan die shows 2 melee

  @id:card.way-of-the-dark-wotf53
  Rule: Way of the Dark gives one more use of a fallen character's die
    The character [[choose-target.must-be-valid|must be yours]], and stays defeated. A die
    rolled by [[WotF 53]] [[inherent.work-without-card|keeps its special]], and is set aside
    once it has been resolved or removed.

    If another card returns the character first, the die stays in the pool and then goes back to
    that character. The books are silent on this. We read "set aside" as saying where a die with
    no card in play goes, since the character would otherwise have no die for the rest of the game.

    Scenario: Vader's die strikes once and is set aside
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Darth Vader (AW 10) is defeated
      And Player 1 holds Way of the Dark (WotF 53)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      And Player 2's Padawan (AW 36) is defeated
      When Player 1 plays Way of the Dark, choosing the Darth Vader die
      And the Darth Vader die rolls 3 melee
      Then the Darth Vader die shows 3 melee
      But Player 1 could not have chosen the Padawan die for Way of the Dark
      And Player 1 could not have chosen the Nightsister die for Way of the Dark
      When Player 2 passes
      And Player 1 resolves the Darth Vader die on Rey
      Then Rey has 3 damage
      And the Darth Vader die is set aside
      And Darth Vader is defeated

    Scenario: A fallen character's die is set aside when it is removed
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Darth Vader (AW 10) is defeated
      And Player 1 holds Way of the Dark (WotF 53)
      And Player 1 has 1 resource
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 1 plays Way of the Dark
      And the Darth Vader die rolls 3 melee
      And Player 2 plays Block
      Then the Darth Vader die is set aside

    Scenario: Phasma's special works from beyond her defeat
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Captain Phasma (TPG 2) is defeated
      And Player 1 holds Way of the Dark (WotF 53)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 plays Way of the Dark
      And the Captain Phasma die rolls special
      And Player 2 passes
      And Player 1 resolves the Captain Phasma die on Rey
      Then Rey has 2 damage

    @house
    Scenario: Vader returns while his die is in the pool, and it goes back to him
      Given Player 1 has Nightsister (AW 12)
      And Player 1's Darth Vader (AW 10) is defeated
      And Player 1 holds Way of the Dark (WotF 53) and Dark Ritual (WotF 6)
      And Player 1 has 6 resources
      And Player 2 has Rey (AW 38)
      When Player 1 plays Way of the Dark
      And the Darth Vader die rolls 3 melee
      And Player 2 passes
      And Player 1 plays Dark Ritual
      Then the Darth Vader die shows 3 melee
      When Player 2 passes
      And Player 1 resolves the Darth Vader die on Rey
      Then Rey has 3 damage
      And the Darth Vader die is on its card
