Feature: Legacies characters
  What the characters of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dark-advisor-leg1
  Rule: Dark Advisor puts a card back only if all three were drawn
    The card that the special on [[LEG 1]] returns can be
    [[choose-target.must-be-valid|any one in your hand]], newly drawn or not.
    A deck of one or two cards [[draw.short-deck|gives what it has]], and you keep everything,
    because [[then.needs-full-resolution|"then"]] needs the full draw.

    Scenario: A card that was already in hand goes to the bottom
      Given Player 1 has Dark Advisor (LEG 1)
      And the Dark Advisor die shows special
      And Player 1 holds Flank (AW 156)
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Dark Advisor die, choosing Flank, then bottom
      Then Player 1 holds only Dodge, Block and Aim
      And Player 1's deck ends with Flank
      But Player 1 could not have chosen Flank and Dodge, then bottom for the Dark Advisor die

    Scenario: One of the three goes back on top
      Given Player 1 has Dark Advisor (LEG 1)
      And the Dark Advisor die shows special
      And Player 1's deck starts with Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 1 resolves the Dark Advisor die, choosing Block, then top
      Then Player 1 holds only Dodge and Aim
      And Player 1's deck starts with Block and Flank

    Scenario: The last two cards of the deck are both kept
      Given Player 1 has Dark Advisor (LEG 1)
      And the Dark Advisor die shows special
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Dark Advisor die
      Then Player 1 holds only Dodge and Block
      And Player 1's deck is empty

  @id:card.maul-leg2
  Rule: Maul takes one die in return, however many he lost at once
    [[LEG 2]] answers when an opponent's card effect [[removing-dice.back-to-card|removes]] his
    own dice or those of his upgrades. The die he takes is
    [[choose-target.must-be-valid|one of that opponent's]]. A teammate's die does not count, nor
    does a removal by his own player or
    [[ruling.maul-leg2.special-not-card-effect|by a special]].

    Scenario: Block takes two dice and Maul takes one
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 1 shield
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Maul (LEG 2) and First Order Stormtrooper (AW 2)
      And the first Maul die shows 2 melee
      And the second Maul die shows 2 melee
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Block
      And Player 2 uses Maul, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      And the second Darth Vader die shows 1 shield
      But Player 2 could not have chosen the First Order Stormtrooper die for Maul

    Scenario: The die of his lightsaber counts, and he may let it go
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Maul (LEG 2)
      And Lightsaber (AW 59) is attached to Maul
      And the Lightsaber die shows +2 melee
      When Player 1 plays Block
      And Player 2 declines Maul
      Then the Lightsaber die is on its card
      And the Padawan die shows 2 melee

    Scenario: A stormtrooper's lost die is not avenged
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Maul (LEG 2) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Dodge
      Then the First Order Stormtrooper die is on its card
      And the Padawan die shows 2 melee

    Scenario: His own player's event does not set him off
      Given Player 1 has Maul (LEG 2)
      And the Maul die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 1 shield
      When Player 1 plays He Doesn't Like You, choosing the Maul die, then the first Darth Vader die
      Then the Maul die is on its card
      And the second Darth Vader die shows 1 shield

  @id:card.mother-talzin-leg3
  Rule: Mother Talzin turns a die of the player whose deck showed an odd cost
    You pick the deck for [[LEG 3]], and the die must be
    [[choose-target.must-be-valid|that same player's]]. Her own die
    [[after-abilities.follow-trigger|has been rolled by then]], so it can be the one. A cost of
    0 is even, and the card [[reveal.shown-to-all|stays on top]] either way.

    Scenario: Her own deck shows a 1, and she fixes her own roll
      Given Player 1 has Mother Talzin (LEG 3)
      And Player 1's deck starts with Aim (AW 151)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Mother Talzin
      And the Mother Talzin die rolls blank
      And Player 1 uses Mother Talzin, choosing Player 1, then the Mother Talzin die, then 2 ranged
      Then the Mother Talzin die shows 2 ranged
      And Player 2 was shown Aim
      And Player 1's deck starts with Aim
      But Player 1 could not have chosen Player 1, then the Padawan die, then blank for Mother Talzin

    Scenario: The opponent's deck shows a 3, and their die is blanked
      Given Player 1 has Mother Talzin (LEG 3)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2's deck starts with Lightsaber (AW 59)
      When Player 1 activates Mother Talzin
      And Player 1 uses Mother Talzin, choosing Player 2, then the Padawan die, then blank
      Then the Padawan die shows blank
      But Player 1 could not have chosen Player 2, then the Mother Talzin die, then 2 ranged for Mother Talzin

    Scenario: A card that costs 0 turns nothing
      Given Player 1 has Mother Talzin (LEG 3)
      And Player 1's deck starts with Enrage (AW 81)
      When Player 1 activates Mother Talzin
      And the Mother Talzin die rolls blank
      And Player 1 uses Mother Talzin, choosing Player 1
      Then Player 2 was shown Enrage
      And the Mother Talzin die shows blank

    Scenario: She may leave both decks hidden
      Given Player 1 has Mother Talzin (LEG 3)
      And Player 1's deck starts with Aim (AW 151)
      When Player 1 activates Mother Talzin
      And Player 1 declines Mother Talzin
      Then Player 2 was not shown Aim

  @id:card.palpatine-leg4
  Rule: Palpatine's discount counts kinds of damage, not dice
    [[LEG 4]] plays [[choose-target.must-be-valid|an event]] for 1 less for each of ranged,
    melee and indirect that shows in your pool,
    [[showing.includes-modifiers|modifiers included]]. The dice stay where they are. He does it
    [[power-action.once-per-round|once a round]].

    Scenario: All three symbols take 3 off Endless Ranks
      Given Player 1 has elite Palpatine (LEG 4) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is defeated
      And Auto Cannon (LEG 62) is attached to Palpatine
      And the first Palpatine die shows 2 ranged
      And the second Palpatine die shows 2 melee
      And the Auto Cannon die shows +4 indirect
      And Player 1 holds Endless Ranks (AW 70) and Hunting Rifle (LEG 73)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Palpatine, choosing Endless Ranks
      Then First Order Stormtrooper is in play
      And Player 1 has 0 resources
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen Hunting Rifle for Palpatine

    Scenario: Two ranged dice take off 1, and a resource and an opposing melee die nothing
      Given Player 1 has elite Palpatine (LEG 4) and First Order Stormtrooper (AW 2)
      And the first Palpatine die shows 2 ranged
      And the second Palpatine die shows 1 resource
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds Block (AW 153) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the power action on Palpatine, choosing Block
      Then the Padawan die is on its card
      And Player 1 has 1 resource
      When Player 2 passes
      Then Player 1 cannot take the power action on Palpatine

    Scenario: With no damage showing, the event is played at full cost
      Given Player 1 has Palpatine (LEG 4)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the power action on Palpatine
      Then the Padawan die is on its card
      And Player 1 has 0 resources

  @id:card.battle-droid-leg9
  Rule: A Battle Droid that rolls indirect damage may activate another
    [[LEG 9]] can set off a chain, which ends at the first die that rolls anything else.

    Scenario: The second droid rolls ranged damage and the third stays ready
      Given Player 1 has 3 copies of Battle Droid (LEG 9)
      When Player 1 activates the first Battle Droid
      And the first Battle Droid die rolls 1 indirect
      And Player 1 uses the first Battle Droid, choosing the second Battle Droid
      And the second Battle Droid die rolls 1 ranged
      Then the second Battle Droid is exhausted
      And the third Battle Droid is ready

  @id:card.kallus-leg10
  Rule: Kallus swaps one of his dice between ranged and melee
    The power action on [[LEG 10]] [[turn-die.new-side-shows|turns]] one of
    [[choose-target.must-be-valid|his own dice]] to any side with
    [[turn-die.must-change-side|the other of the two symbols]], whatever its value. A die
    that shows neither stays as it is. He does it [[power-action.once-per-round|once a round]].

    Scenario: 1 ranged becomes 3 melee, and could not become 2 ranged
      Given Player 1 has elite Kallus (LEG 10)
      And the first Kallus die shows 1 ranged
      And the second Kallus die shows 2 ranged
      When Player 1 takes the power action on Kallus, choosing the first Kallus die, then 3 melee costing 1
      Then the first Kallus die shows 3 melee costing 1
      And the second Kallus die shows 2 ranged
      But Player 1 could not have chosen the first Kallus die, then 2 ranged for Kallus
      When Player 2 passes
      Then Player 1 cannot take the power action on Kallus

    Scenario: 1 melee becomes 2 ranged
      Given Player 1 has elite Kallus (LEG 10)
      And the first Kallus die shows 1 melee
      And the second Kallus die shows 1 ranged
      When Player 1 takes the power action on Kallus, choosing the first Kallus die, then 2 ranged
      Then the first Kallus die shows 2 ranged
      But Player 1 could not have chosen the first Kallus die, then 3 melee costing 1 for Kallus

    Scenario: Neither his resource side nor a teammate's melee side is turned
      Given Player 1 has Kallus (LEG 10) and Pirate Loyalist (RM 27)
      And the Kallus die shows 1 resource
      And the Pirate Loyalist die shows 2 melee
      When Player 1 takes the power action on Kallus
      Then the Kallus die shows 1 resource
      And the Pirate Loyalist die shows 2 melee

  @id:card.nute-gunray-leg11
  Rule: Nute Gunray's opponent chooses between a resource and two cards in each upkeep
    Against [[LEG 11]], an opponent keeps their full [[upkeep.gain-two|income]] only by
    discarding two cards off their deck, which happens before they
    [[upkeep.discard-then-draw|draw]]. One card is not enough. Their income never drops below
    1.

    Scenario: The opponent keeps their cards and gains 1
      Given Player 1 has Nute Gunray (LEG 11)
      When Player 1 passes
      And Player 2 passes
      And Player 2 declines Nute Gunray
      Then Player 2 has 1 resource
      And Player 2's discard pile is empty
      And Player 1 has 2 resources

    Scenario: The opponent gives up two cards before drawing, and gains 2
      Given Player 1 has Nute Gunray (LEG 11)
      And Player 2's deck starts with Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Player 2 has 2 resources
      And Dodge and Block are in Player 2's discard pile
      And Player 2 holds Aim

    Scenario: A deck of one card cannot buy the resource back
      Given Player 1 has Nute Gunray (LEG 11)
      And Player 2's deck is Dodge (AW 155)
      When Player 1 passes
      And Player 2 passes
      Then Player 2 has 1 resource
      And Player 2 holds only Dodge

    Scenario: Beside Local Garrison he still leaves 1
      Given Player 1 has Nute Gunray (LEG 11) and Local Garrison (AW 77)
      And Player 2's deck is Dodge (AW 155)
      When Player 1 passes
      And Player 2 passes
      Then Player 2 has 1 resource

    Scenario: The last two cards of a deck are enough
      Given Player 1 has Nute Gunray (LEG 11)
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      And Player 2 holds 1 card
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Player 2 has 2 resources
      And Player 2's deck is empty

    Scenario: An income of 3 from Maz's Vault drops to 2
      Given Player 1 has Nute Gunray (LEG 11)
      And Player 2 has Maz's Vault (LEG 122)
      When Player 1 passes
      And Player 2 passes
      And Player 2 declines Nute Gunray
      Then Player 2 has 2 resources

  @id:card.tarkin-leg12
  Rule: Tarkin turns any pair of matching symbols into 4 indirect damage, even two blanks
    The two dice for [[LEG 12]] must be
    [[choose-target.must-be-valid|yours and share a symbol]]. Their values do not matter, and
    they [[removing-dice.unresolvable-counts|need not be resolvable]]. He does it
    [[power-action.once-per-round|once a round]].

    Scenario: Two blanks become 4 damage for the opponent to share out
      Given Player 1 has elite Tarkin (LEG 12) and First Order Stormtrooper (AW 2)
      And the first Tarkin die shows blank
      And the second Tarkin die shows 1 resource
      And the First Order Stormtrooper die shows blank
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows blank
      When Player 1 takes the power action on Tarkin, choosing the first Tarkin die and the First Order Stormtrooper die
      And Player 2 assigns 1 to Padawan and 3 to Hired Gun
      Then Padawan has 1 damage
      And Hired Gun has 3 damage
      And the first Tarkin die and the First Order Stormtrooper die are on their cards
      And the second Tarkin die shows 1 resource
      But Player 1 could not have chosen the first Tarkin die and the second Tarkin die for Tarkin
      And Player 1 could not have chosen the first Tarkin die and the Padawan die for Tarkin

    Scenario: A modifier pairs with a plain side of another value, once in the round
      Given Player 1 has Tarkin (LEG 12)
      And Auto Cannon (LEG 62) is attached to Tarkin
      And the Tarkin die shows 2 indirect
      And the Auto Cannon die shows +4 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the power action on Tarkin, choosing the Tarkin die and the Auto Cannon die
      Then Hired Gun has 4 damage
      And Player 1's pool is empty
      When Player 2 passes
      Then Player 1 cannot take the power action on Tarkin

    Scenario: With no pair, nothing is removed and nothing is dealt
      Given Player 1 has elite Tarkin (LEG 12)
      And the first Tarkin die shows 2 focus
      And the second Tarkin die shows 2 discard
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the power action on Tarkin
      Then Hired Gun has 0 damage
      And Player 1's pool has 2 dice

  @id:card.bib-fortuna-leg18
  Rule: Bib Fortuna rolls in a teammate's die without activating anyone
    The special on [[LEG 18]] takes one [[character-die.not-upgrade-dice|character die]] that
    is [[dice-on-cards.rest-on-card|resting on]]
    [[choose-target.must-be-valid|another character of yours]]. That character may be ready or
    exhausted, and stays so. A die already in the pool is out of his reach.

    Scenario: An exhausted trooper's die comes back, and his rifle's does not
      Given Player 1 has elite Bib Fortuna (LEG 18), First Order Stormtrooper (AW 2) and Pirate Loyalist (RM 27)
      And First Order Stormtrooper is exhausted
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And the first Bib Fortuna die shows special
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the first Bib Fortuna die, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Hunting Rifle die for Bib Fortuna
      And Player 1 could not have chosen the second Bib Fortuna die for Bib Fortuna
      And Player 1 could not have chosen the Padawan die for Bib Fortuna

    Scenario: A ready teammate lends a die and stays ready
      Given Player 1 has Bib Fortuna (LEG 18), First Order Stormtrooper (AW 2) and Pirate Loyalist (RM 27)
      And the Bib Fortuna die shows special
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Bib Fortuna die, choosing the Pirate Loyalist die
      And the Pirate Loyalist die rolls 2 melee
      Then the Pirate Loyalist die shows 2 melee
      And Pirate Loyalist is ready
      But Player 1 could not have chosen the First Order Stormtrooper die for Bib Fortuna

  @id:card.boba-fett-leg19
  Rule: Boba Fett's special deals the value of any die
    [[LEG 19]] can read an opposing die, whatever its symbol, and the die stays in its pool.

    Scenario: Vader's own 3 is turned against him
      Given Player 1 has Boba Fett (LEG 19)
      And the Boba Fett die shows special
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Boba Fett die, choosing Darth Vader, then the Darth Vader die
      Then Darth Vader has 3 damage
      And the Darth Vader die shows 3 melee

  @id:card.doctor-aphra-leg20
  Rule: Doctor Aphra takes 1 off your first droid each round
    [[LEG 20]] gives the discount to that droid only; the next is at full price. Her card
    draw needs you to deal the indirect damage to yourself.

    Scenario: BT-1 draws one card, for the damage to her own side
      Given Player 1 has Doctor Aphra (LEG 20) and BT-1 (LEG 24)
      When Player 1 activates BT-1
      And Player 1 uses Doctor Aphra
      Then Doctor Aphra has 1 damage
      And Player 1 holds 1 card

    Scenario: Two 1-cost droids cost 1 in all
      Given Player 1 has Doctor Aphra (LEG 20)
      And Player 1 holds 2 copies of Medical Droid (TPG 26)
      And Player 1 has 1 resource
      When Player 1 plays the first Medical Droid
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays the second Medical Droid
      Then Player 1 has 0 resources

    Scenario: Indirect damage to the opponent draws nothing
      Given Player 1 has Doctor Aphra (LEG 20)
      And the Doctor Aphra die shows 2 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Doctor Aphra die
      Then Hired Gun has 2 damage
      And Player 1's hand is empty

  @id:card.greedo-leg21
  Rule: Greedo fires his character dice as he falls, and is defeated all the same
    The ability on [[LEG 21]] [[before-abilities.interrupt|comes ahead of]] his defeat, even if
    he is exhausted. It reaches [[character-die.not-upgrade-dice|his character dice alone]], and
    they may show different symbols. Those in the pool
    [[ruling.greedo-leg21.only-dice-on-card|keep their sides]]. The dice that he resolves are
    [[choose-target.must-be-valid|any number]] of his own, which may be none.

    Scenario: An exhausted Greedo resolves a ranged side and a disrupt
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 1 has 2 resources
      And Player 2 has elite Greedo (LEG 21) and First Order Stormtrooper (AW 2)
      And Greedo is exhausted
      And Greedo has 4 damage
      When Player 1 resolves the Darth Vader die on Greedo
      And Player 2 chooses the first Greedo die and the second Greedo die, then the first Greedo die and the second Greedo die for Greedo
      And the first Greedo die rolls 2 ranged
      And the second Greedo die rolls 1 disrupt
      And Player 2 chooses Darth Vader for the first Greedo die
      Then Darth Vader has 2 damage
      And Player 1 has 1 resource
      And Greedo is defeated

    Scenario: With no die rolled in he still resolves the one in the pool, but not his rifle's
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 has 2 resources
      And the Darth Vader die shows 3 melee
      And Player 2 has elite Greedo (LEG 21) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73) is attached to Greedo
      And the Hunting Rifle die shows 1 resource
      And the first Greedo die shows 1 disrupt
      And Greedo has 4 damage
      When Player 1 resolves the Darth Vader die on Greedo
      And Player 2 chooses nothing, then the first Greedo die for Greedo
      Then Player 1 has 1 resource
      But Player 2 could not have chosen nothing, then the Hunting Rifle die for Greedo

    Scenario: Another character's defeat leaves his die on its card
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Greedo (LEG 21) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 4 damage
      When Player 1 resolves the Darth Vader die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And the Greedo die is on its card

  @id:card.rebel-traitor-leg22
  Rule: Rebel Traitor binds one action, and only if a character can be activated
    [[LEG 22]] [[golden-rule.card-wins|dictates]] the opponent's next action this round, and
    [[ruling.rebel-traitor-leg22.opponent-chooses|they pick the character]]. Activating a support
    will not do. An opponent whose characters are all
    [[activate.not-exhausted|exhausted]] acts freely. They may also pass, but a pass is
    [[actions.six-kinds|not an action]], so the duty waits for them.

    Scenario: A pass puts the duty off and does not end it
      Given Player 1 has Rebel Traitor (LEG 22) and First Order Stormtrooper (AW 2)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 2 passes
      And Player 1 activates First Order Stormtrooper
      Then Player 2 cannot claim the battlefield

    Scenario: A support will not do, and the action after is free
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 2 has Padawan (AW 36), Hired Gun (AW 47) and R2-D2 (LEG 35)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      Then Player 2 cannot activate R2-D2
      When Player 2 activates Padawan
      And Player 1 passes
      And Player 2 activates R2-D2
      Then R2-D2 is exhausted
      And Hired Gun is ready

    Scenario: With no ready character the opponent resolves a die
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 2 has Padawan (AW 36)
      And Padawan is exhausted
      And the Padawan die shows 2 melee
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 2 resolves the Padawan die on Rebel Traitor
      Then Rebel Traitor has 2 damage

    Scenario: Declined, it leaves the opponent free to claim
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Rebel Traitor
      And Player 1 declines Rebel Traitor
      And Player 2 claims the battlefield
      Then Player 2 controls the battlefield

  @id:card.aayla-secura-leg29
  Rule: Aayla Secura turns a die on each side of the table
    The special on [[LEG 29]] turns one
    [[choose-target.must-be-valid|Blue or Red die of yours]] and an opposing die of any color.
    Neither half is optional, and each
    [[abilities.as-much-as-possible|happens even if the other cannot]]. We hold that the die
    being resolved cannot turn itself, since it is on its way out of the pool.

    Scenario: A Red die improves and a Yellow opposing die is blanked
      Given Player 1 has Aayla Secura (LEG 29), Gungan Warrior (WotF 72) and Wookiee Warrior (EaW 41)
      And the Aayla Secura die shows special
      And the Gungan Warrior die shows blank
      And the Wookiee Warrior die shows blank
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Aayla Secura die, choosing the Gungan Warrior die, then 2 indirect, then the Pirate Loyalist die, then blank
      Then the Gungan Warrior die shows 2 indirect
      And the Pirate Loyalist die shows blank
      But Player 1 could not have chosen the Wookiee Warrior die, then 1 shield, then the Pirate Loyalist die, then blank for Aayla Secura
      And Player 1 could not have chosen the Gungan Warrior die, then 2 indirect, then the Wookiee Warrior die, then 1 shield for Aayla Secura

    Scenario: Her other Blue die turns though the opponent has no dice
      Given Player 1 has elite Aayla Secura (LEG 29)
      And the first Aayla Secura die shows special
      And the second Aayla Secura die shows blank
      When Player 1 resolves the first Aayla Secura die, choosing the second Aayla Secura die, then 2 melee
      Then the second Aayla Secura die shows 2 melee

    @house
    Scenario: With no other die of her own, she still turns the opponent's
      Given Player 1 has Aayla Secura (LEG 29)
      And the Aayla Secura die shows special
      And Player 2 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 resolves the Aayla Secura die, choosing the Pirate Loyalist die, then blank
      Then the Pirate Loyalist die shows blank
      And the Aayla Secura die is on its card

  @id:card.jedi-temple-guard-leg30
  Rule: Jedi Temple Guard can step in front of indirect damage too
    [[LEG 30]] has [[guardian.take-damage-remove-die|Guardian]], which takes
    [[guardian.damage-symbols|any of the three damage symbols]] and
    [[choose-target.must-be-valid|no other]].

    Scenario: The guard takes 3 and the indirect die goes
      Given Player 1 has Jedi Temple Guard (LEG 30)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Pirate Loyalist (RM 27)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Pirate Loyalist die shows 1 resource
      When Player 1 activates Jedi Temple Guard
      And Player 1 uses Guardian on Jedi Temple Guard, choosing the Veteran Stormtrooper die
      Then Jedi Temple Guard has 3 damage
      And the Veteran Stormtrooper die is on its card
      But Player 1 could not have used Guardian on Jedi Temple Guard, choosing the Pirate Loyalist die

  @id:card.luke-skywalker-leg31
  Rule: Luke Skywalker pays 2 to resolve a die at +2
    The power action on [[LEG 31]] takes one of his own dice or one from his upgrades.

    Scenario: One shield becomes three
      Given Player 1 has Luke Skywalker (LEG 31)
      And the Luke Skywalker die shows 1 shield
      And Player 1 has 2 resources
      When Player 1 takes the power action on Luke Skywalker
      And Player 1 chooses Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 3 shields
      And Player 1 has 0 resources

    Scenario: With 1 resource the die is not resolved
      Given Player 1 has Luke Skywalker (LEG 31)
      And the Luke Skywalker die shows 1 shield
      And Player 1 has 1 resource
      When Player 1 takes the power action on Luke Skywalker
      Then the Luke Skywalker die shows 1 shield
      And Player 1 has 1 resource

  @id:card.obi-wan-kenobi-leg32
  Rule: Obi-Wan Kenobi gives one shield an activation, to anyone
    [[LEG 32]] may shield himself or any other character, and being elite does not make it two.
    Only [[triggered.condition|his own activation]] offers it.

    Scenario: An elite Obi-Wan shields his Padawan once
      Given Player 1 has elite Obi-Wan Kenobi (LEG 32) and Padawan (AW 36)
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Obi-Wan Kenobi, choosing Padawan
      Then Padawan has 1 shield
      And Obi-Wan Kenobi has 0 shields

    Scenario: The Padawan's activation gives nothing, and his own shields himself
      Given Player 1 has Obi-Wan Kenobi (LEG 32) and Padawan (AW 36)
      When Player 1 activates Padawan
      Then Obi-Wan Kenobi has 0 shields
      When Player 2 passes
      And Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Obi-Wan Kenobi, choosing Obi-Wan Kenobi
      Then Obi-Wan Kenobi has 1 shield

    Scenario: The shield may be withheld
      Given Player 1 has Obi-Wan Kenobi (LEG 32)
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 declines Obi-Wan Kenobi
      Then Obi-Wan Kenobi has 0 shields

  @id:card.yoda-leg33
  Rule: Yoda's special gives two of a resource, a shield, a turned die and a discard from a deck
    The two picks on [[LEG 33]] must differ, though either
    [[choose-either.empty-option|may do nothing]].

    Scenario: A resource and a shield
      Given Player 1 has Yoda (LEG 33) and Padawan (AW 36)
      And the Yoda die shows special
      When Player 1 resolves the Yoda die, choosing the first option (resource) and the second option (shield), then Padawan
      Then Player 1 has 1 resource
      And Padawan has 1 shield
      But Player 1 could not have chosen the first option and the first option for Yoda

    Scenario: A turned die and the top of the opponent's deck
      Given Player 1 has Yoda (LEG 33) and Padawan (AW 36)
      And the Yoda die shows special
      And the Padawan die shows 1 focus
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 resolves the Yoda die, choosing the third option (turn) and the fourth option (discard), then the Padawan die, then 2 melee, then Player 2
      Then the Padawan die shows 2 melee
      And Dodge is in Player 2's discard pile
      And Player 1 has 0 resources

  @id:card.clone-trooper-leg38
  Rule: With the battlefield, Clone Trooper rerolls any one of your character dice
    [[LEG 38]] gives one [[abilities.may-is-optional|optional]] reroll, never two. Without the
    battlefield it is for his own die. With it, the die
    [[choose-target.must-be-valid|can be]] that of any character of yours, but
    [[character-die.not-upgrade-dice|not an upgrade's]].

    Scenario: Holding the battlefield, he rerolls the Padawan die
      Given Player 1 has Clone Trooper (LEG 38) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Clone Trooper
      And the Padawan die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Clone Trooper
      And the Clone Trooper die rolls 1 ranged
      And Player 1 uses Clone Trooper, choosing the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And the Clone Trooper die shows 1 ranged
      But Player 1 could not have chosen the Hunting Rifle die for Clone Trooper
      And Player 1 could not have chosen the Darth Vader die for Clone Trooper

    Scenario: Without the battlefield, he rerolls only his own die
      Given Player 1 has Clone Trooper (LEG 38) and Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 controls the battlefield
      When Player 1 activates Clone Trooper
      And the Clone Trooper die rolls blank
      And Player 1 uses Clone Trooper, choosing the Clone Trooper die
      And the Clone Trooper die rolls 2 ranged
      Then the Clone Trooper die shows 2 ranged
      But Player 1 could not have chosen the Padawan die for Clone Trooper

    Scenario: A good roll is kept
      Given Player 1 has Clone Trooper (LEG 38)
      When Player 1 activates Clone Trooper
      And the Clone Trooper die rolls 2 ranged
      And Player 1 declines Clone Trooper
      Then the Clone Trooper die shows 2 ranged

  @id:card.finn-leg39
  Rule: Finn moves damage between cards of any type
    The special on [[LEG 39]] can take the damage from a support or put it on one, on either
    side of the table. It [[move.damage-ignores-shields|goes past shields]]. The first card
    must [[choose-target.must-be-valid|have damage]], and the second must be
    [[move.somewhere-else|a different one]].

    Scenario: His own wound goes past an opposing shield
      Given Player 1 has Finn (LEG 39) and Padawan (AW 36)
      And Finn has 2 damage
      And the Finn die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 resolves the Finn die, choosing Finn, then First Order Stormtrooper
      Then Finn has 1 damage
      And First Order Stormtrooper has 1 damage and 1 shield
      But Player 1 could not have chosen Finn, then Finn for Finn
      And Player 1 could not have chosen Padawan, then First Order Stormtrooper for Finn

    Scenario: Damage comes off his support and onto an opposing character
      Given Player 1 has Finn (LEG 39) and Modified HWK-290 (LEG 70)
      And Modified HWK-290 has 2 damage
      And the Finn die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Finn die, choosing Modified HWK-290, then First Order Stormtrooper
      Then Modified HWK-290 has 1 damage
      And First Order Stormtrooper has 1 damage

    Scenario: A third damage wrecks an opposing Resistance Bomber
      Given Player 1 has Finn (LEG 39)
      And Finn has 1 damage
      And the Finn die shows special
      And Player 2 has Resistance Bomber (LEG 43)
      And Resistance Bomber has 2 damage
      When Player 1 resolves the Finn die, choosing Finn, then Resistance Bomber
      Then Finn has 0 damage
      And Resistance Bomber is in Player 2's discard pile

  @id:card.rose-leg40
  Rule: Rose's special gains a resource and may take damage off a support
    [[LEG 40]] can pick an opponent's support, which weakens one that stores damage to use.

    Scenario: Rose wears down Backup Muscle
      Given Player 1 has Rose (LEG 40)
      And the Rose die shows special
      And Player 2 has Jabba the Hutt (AW 20) and Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      When Player 1 resolves the Rose die, choosing Backup Muscle
      Then Player 1 has 1 resource
      And Backup Muscle has 2 damage

  @id:card.wedge-antilles-leg41
  Rule: Wedge Antilles turns the die of a vehicle upgrade as well as a vehicle support
    [[LEG 41]] needs [[choose-target.must-be-valid|a vehicle die of yours]], and a die
    [[dice.share-card-traits|has the subtypes of its card]]. His own die is not spent. He does
    it [[power-action.once-per-round|once a round]].

    Scenario: His Headhunter turns, but neither his own die nor an opposing fighter
      Given Player 1 has Wedge Antilles (LEG 41) and Z-95 Headhunter (EaW 56)
      And the Wedge Antilles die shows blank
      And the Z-95 Headhunter die shows blank
      And Player 2 has First Order TIE Fighter (AW 6)
      And the First Order TIE Fighter die shows 2 ranged
      When Player 1 takes the power action on Wedge Antilles, choosing the Z-95 Headhunter die, then 3 ranged costing 1
      Then the Z-95 Headhunter die shows 3 ranged costing 1
      And the Wedge Antilles die shows blank
      But Player 1 could not have chosen the Wedge Antilles die, then 2 indirect for Wedge Antilles
      And Player 1 could not have chosen the First Order TIE Fighter die, then blank for Wedge Antilles
      When Player 2 passes
      Then Player 1 cannot take the power action on Wedge Antilles

    Scenario: A speeder bike on a teammate counts
      Given Player 1 has Wedge Antilles (LEG 41) and Gungan Warrior (WotF 72)
      And 74-Z Speeder Bike (LEG 64) is attached to Gungan Warrior
      And the 74-Z Speeder Bike die shows blank
      When Player 1 takes the power action on Wedge Antilles, choosing the 74-Z Speeder Bike die, then 2 ranged costing 1
      Then the 74-Z Speeder Bike die shows 2 ranged costing 1

  @id:card.han-solo-leg46
  Rule: Han Solo sees his roll before he picks a die to reroll
    The ability on [[LEG 46]] [[after-abilities.follow-trigger|follows his activation]], so it
    can reroll a die that he has just rolled, or any other
    [[dice-pool.manipulable|in either pool]].

    Scenario: He rerolls his own blank
      Given Player 1 has Han Solo (LEG 46)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Han Solo
      And the Han Solo die rolls blank
      And Player 1 uses Han Solo, choosing the Han Solo die
      And the Han Solo die rolls 2 ranged
      Then the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee

    Scenario: He keeps his roll and rerolls the opponent's die
      Given Player 1 has Han Solo (LEG 46)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Han Solo, choosing the Padawan die
      And the Padawan die rolls 1 focus
      Then the Padawan die shows 1 focus
      And the Han Solo die shows 2 ranged

    Scenario: He need not reroll, and a teammate's activation offers nothing
      Given Player 1 has Han Solo (LEG 46) and Padawan (AW 36)
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 1 declines Han Solo
      And Player 2 passes
      And Player 1 activates Padawan
      And the Padawan die rolls 2 melee
      Then the Han Solo die shows 2 ranged
      And the Padawan die shows 2 melee

  @id:card.jar-jar-binks-leg47
  Rule: Jar Jar Binks rerolls every player's dice that do not match his own
    The reroll on [[LEG 47]] is [[abilities.as-much-as-possible|mandatory]], and spares only the
    symbols on [[character-die.not-upgrade-dice|his character dice]],
    [[showing.includes-modifiers|modifiers included]]. An opponent can
    [[ruling.jar-jar-binks-leg47.is-card-action|spend an action]] to set it off, since it is still
    his own player who activates him. A side with no symbol shows none that differs from his, so
    we spare it too, unless [[ruling.jar-jar-binks-leg47.no-dice-rerolls-all|he has no die in a pool]].

    @house
    Scenario: A modifier with no symbol is spared
      Given Player 1 has Jar Jar Binks (LEG 47)
      And Player 2 has Darth Vader (AW 10)
      And Lure of Power (SoR 16) is attached to Darth Vader
      And the Lure of Power die shows +2
      And the Darth Vader die shows 2 melee
      When Player 1 activates Jar Jar Binks
      And the Jar Jar Binks die rolls 1 resource
      Then the Lure of Power die shows +2
      And the Darth Vader die shows blank

    Scenario: His two symbols are spared in both pools, and his rifle's is not
      Given Player 1 has elite Jar Jar Binks (LEG 47) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Jar Jar Binks
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10) and Battle Droid (LEG 9)
      And the Darth Vader die shows 3 melee
      And the Battle Droid die shows +2 indirect
      When Player 1 activates Jar Jar Binks
      And the first Jar Jar Binks die rolls 1 indirect
      And the second Jar Jar Binks die rolls 1 resource
      And the Hunting Rifle die rolls 1 ranged
      And the Hunting Rifle die rolls 1 disrupt
      And the Darth Vader die rolls 1 shield
      Then the Hunting Rifle die shows 1 disrupt
      And the Darth Vader die shows 1 shield
      And the Padawan die shows 1 resource
      And the Battle Droid die shows +2 indirect

    Scenario: The opponent forces him in, and spoils a good die
      Given Player 2 has Jar Jar Binks (LEG 47) and Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Jar Jar Binks
      And the Jar Jar Binks die rolls 1 shield
      And the Padawan die rolls blank
      Then Jar Jar Binks is exhausted
      And the Jar Jar Binks die is in Player 2's pool
      And the Padawan die shows blank
      And it is Player 2's turn

    Scenario: Once he is exhausted, forcing him rerolls nothing
      Given Player 2 has Jar Jar Binks (LEG 47) and Padawan (AW 36)
      And Jar Jar Binks is exhausted
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Jar Jar Binks
      Then the Jar Jar Binks die is on its card
      And the Padawan die shows 2 melee

  @id:card.jedha-partisan-leg48
  Rule: Jedha Partisan has one chance a round, from any indirect damage that you deal an opponent
    The damage need not come from the die of [[LEG 48]], and it
    [[taking-damage.blocked-still-dealt|counts even if shields stop it]]. If you decline, the
    chance is gone until next round. Other damage, and indirect damage to yourself,
    [[triggered.condition|neither triggers it nor uses it up]].

    Scenario: A teammate's blocked damage discards a card, and the next die does not
      Given Player 1 has Jedha Partisan (LEG 48) and Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 2 indirect
      And the Jedha Partisan die shows 2 indirect
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      And Player 2's deck starts with Dodge (AW 155) and Block (AW 153)
      When Player 1 resolves the Gungan Warrior die
      And Player 1 uses Jedha Partisan, choosing Player 2
      Then Dodge is in Player 2's discard pile
      When Player 2 passes
      And Player 1 resolves the Jedha Partisan die
      Then Player 2's deck starts with Block

    Scenario: Declined, it is offered again only in the next round
      Given Player 1 has Jedha Partisan (LEG 48) and Gungan Warrior (WotF 72)
      And the Gungan Warrior die shows 2 indirect
      And the Jedha Partisan die shows 2 indirect
      And Player 1 holds 5 cards
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 resolves the Gungan Warrior die
      And Player 1 declines Jedha Partisan
      And Player 2 passes
      And Player 1 resolves the Jedha Partisan die
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates Jedha Partisan
      And the Jedha Partisan die rolls 2 indirect
      And Player 2 passes
      And Player 1 resolves the Jedha Partisan die
      And Player 1 uses Jedha Partisan, choosing Player 1
      Then Dodge is in Player 1's discard pile
      And Player 2's discard pile is empty

    Scenario: Ranged damage and indirect damage to the Partisan's own side leave the chance open
      Given Player 1 has Jedha Partisan (LEG 48) and Modified HWK-290 (LEG 70)
      And Modified HWK-290 has 2 damage
      And the Jedha Partisan die shows 2 indirect
      And Player 2 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      When Player 1 activates Modified HWK-290
      And the Modified HWK-290 die rolls 2 ranged
      And Player 2 resolves the Veteran Stormtrooper die
      And Player 1 resolves the Modified HWK-290 die on Veteran Stormtrooper
      Then Jedha Partisan has 5 damage
      And Player 2's discard pile is empty
      When Player 2 passes
      And Player 1 resolves the Jedha Partisan die
      And Player 1 uses Jedha Partisan, choosing Player 2
      Then Player 2's discard pile has 1 card

  @id:card.saw-gerrera-leg49
  Rule: Saw Gerrera can discard from your own hand, and an opponent still takes the damage
    The special on [[LEG 49]] discards at random from the hand that you pick. That card's cost
    becomes [[indirect.opponent-distributes|indirect damage]]. An empty hand gives
    [[then.needs-full-resolution|no discard and so no damage]].

    Scenario: The opponent loses a Lightsaber and shares out 3
      Given Player 1 has Saw Gerrera (LEG 49)
      And the Saw Gerrera die shows special
      And Player 1 holds Aim (AW 151)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Lightsaber (AW 59)
      When Player 1 resolves the Saw Gerrera die, choosing Player 2
      And Lightsaber is picked at random
      And Player 2 assigns 1 to Padawan and 2 to Hired Gun
      Then Player 2 holds only Dodge
      And Lightsaber is in Player 2's discard pile
      And Padawan has 1 damage
      And Hired Gun has 2 damage
      And Player 1 holds Aim

    Scenario: He throws away his own Falcon for 5
      Given Player 1 has Saw Gerrera (LEG 49)
      And the Saw Gerrera die shows special
      And Player 1 holds Millennium Falcon (AW 49)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Saw Gerrera die, choosing Player 1
      Then Millennium Falcon is in Player 1's discard pile
      And Hired Gun has 5 damage
      And Saw Gerrera has 0 damage

    Scenario: An empty hand yields no damage
      Given Player 1 has Saw Gerrera (LEG 49)
      And the Saw Gerrera die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Saw Gerrera die, choosing Player 2
      Then Hired Gun has 0 damage
      And Player 1 holds Dodge

  @id:card.zeb-orrelios-leg50
  Rule: Zeb Orrelios's melee sides count as ranged only while you resolve them
    Resolved as ranged, the die of [[LEG 50]] takes
    [[modifier.needs-same-symbol|ranged modifiers]] and deals ranged damage. Until then it
    [[showing.faceup-in-pool|shows melee]]. The choice covers
    [[edge.substitution-named-dice|no other die]], not even his upgrades', and his other sides
    [[symbol.decides-effect|do what they show]].

    Scenario: As ranged he takes a pistol's modifier and leaves Hunker Down in place
      Given Player 1 has Zeb Orrelios (LEG 50)
      And DH-17 Blaster Pistol (AW 54) is attached to Zeb Orrelios
      And the Zeb Orrelios die shows 2 melee
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 resolves the Zeb Orrelios die with the DH-17 Blaster Pistol die as ranged on Hired Gun
      Then Hired Gun has 4 damage
      And Hunker Down is attached to Hired Gun

    Scenario: Dodge misses his die, which can still be resolved as melee
      Given Player 1 has Zeb Orrelios (LEG 50)
      And the Zeb Orrelios die shows 2 melee
      And Player 2 has Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 resolves the Zeb Orrelios die on Hired Gun
      Then Hired Gun has 2 damage
      And Hunker Down is in Player 2's discard pile

    Scenario: Neither his dagger's melee nor his own shield side can be ranged
      Given Player 1 has Zeb Orrelios (LEG 50)
      And Punch Dagger (CONV 171) is attached to Zeb Orrelios
      And the Zeb Orrelios die shows 1 shield
      And the Punch Dagger die shows 1 melee
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the Punch Dagger die as ranged on Hired Gun
      And Player 1 cannot resolve the Zeb Orrelios die as ranged on Hired Gun

  @id:card.hondo-ohnaka-leg65
  Rule: Hondo Ohnaka's victim decides whether to pay him off
    The special on [[LEG 65]] threatens [[choose-target.must-be-valid|an opposing character]]
    of your choice. A resource paid to stop the damage goes to you and not to the supply. An
    opponent who has none takes the 3.

    Scenario: The opponent pays, and Hondo keeps the resource
      Given Player 1 has Hondo Ohnaka (LEG 65)
      And the Hondo Ohnaka die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die
      And Player 2 uses Hondo Ohnaka
      Then Padawan has 0 damage
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: The opponent refuses, and the character that Hondo picked is hit
      Given Player 1 has Hondo Ohnaka (LEG 65)
      And the Hondo Ohnaka die shows special
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die on Padawan
      And Player 2 declines Hondo Ohnaka
      Then Padawan has 3 damage
      And Hired Gun has 0 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources

    Scenario: An opponent with no resource has no say
      Given Player 1 has Hondo Ohnaka (LEG 65)
      And the Hondo Ohnaka die shows special
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      When Player 1 resolves the Hondo Ohnaka die on Hired Gun
      Then Hired Gun has 3 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen Hondo Ohnaka for Hondo Ohnaka
