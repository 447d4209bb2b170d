Feature: Resurgence events
  What the events of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.anger-and-power-res6
  Rule: Anger And Power strikes for the damage taken, so shields weaken it
    Only what [[taking-damage.tokens-placed|lands on your character]] counts for [[RES 6]]. The
    blank [[choose-target.must-be-valid|must be]] on a character or upgrade die of yours, not
    necessarily one of the character that was hurt.

    Scenario: A trooper takes 3 and Vader's blank deals 3
      Given Player 1 has Darth Vader (AW 10), Death Trooper (SoR 1) and Z-95 Headhunter (EaW 56)
      And the Darth Vader die shows blank
      And the Death Trooper die shows blank
      And the Z-95 Headhunter die shows blank
      And Player 1 holds Anger And Power (RES 6)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Anger And Power, choosing 3, then Death Trooper, then the Darth Vader die
      And Player 1 chooses Han Solo for the Darth Vader die
      Then Death Trooper has 3 damage
      And Han Solo has 3 damage
      And the Darth Vader die is on its card
      But Player 1 could not have chosen 3, then Death Trooper, then the Z-95 Headhunter die for Anger And Power
      And Player 1 could not have chosen 4, then Death Trooper, then the Darth Vader die for Anger And Power

    Scenario: A shield blocks 1 of 2, and the rifle's blank deals 1
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the Darth Vader die shows 1 resource
      And the Hunting Rifle die shows blank
      And Player 1 holds Anger And Power (RES 6)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Anger And Power, choosing 2, then Darth Vader, then the Hunting Rifle die
      And Player 1 chooses Han Solo for the Hunting Rifle die
      Then Darth Vader has 1 damage and 0 shields
      And Han Solo has 1 damage
      But Player 1 could not have chosen 2, then Darth Vader, then the Darth Vader die for Anger And Power

  @id:card.dark-forces-res7
  Rule: Dark Forces removes a second die only if you pay to blank one of your own
    The extra resource for [[RES 7]] can blank a die in any pool, but an opponent's ends the
    effect there. The first die [[choose-target.must-be-valid|must show]] damage and needs
    [[spotting.failure-does-nothing|a Blue character]]. The last must be worth 2 at most. It also
    [[then.needs-full-resolution|needs the first removal]], though the blank does not.

    Background:
      Given Player 1 holds Dark Forces (RES 7)
      And Player 2 has elite Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 disrupt

    Scenario: Vader blanks his own die and removes two
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 shield
      And Player 1 has 2 resources
      When Player 1 plays Dark Forces, choosing the first Luke Skywalker die, then the Darth Vader die, then blank, then the Han Solo die
      Then the Darth Vader die shows blank
      And the first Luke Skywalker die and the Han Solo die are on their cards
      And Player 1 has 0 resources
      But Player 1 could not have chosen the first Luke Skywalker die, then the Darth Vader die, then blank, then the second Luke Skywalker die for Dark Forces

    Scenario: Vader blanks Luke's other die and removes no more
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 has 2 resources
      When Player 1 plays Dark Forces, choosing the first Luke Skywalker die, then the second Luke Skywalker die, then blank
      Then the second Luke Skywalker die shows blank
      And Player 2's pool has 2 dice
      And Player 1 has 0 resources

    Scenario: With no resource to spare Dark Forces removes one damage die
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 has 1 resource
      When Player 1 plays Dark Forces, choosing the first Luke Skywalker die
      Then Player 2's pool has 2 dice
      But Player 1 could not have chosen the Han Solo die for Dark Forces

    Scenario: With no Blue character Dark Forces removes nothing
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 has 1 resource
      When Player 1 plays Dark Forces
      Then Player 2's pool has 3 dice

    Scenario: With no Blue character the trooper's blank earns no removal
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      And Player 1 has 2 resources
      When Player 1 plays Dark Forces, choosing the Death Trooper die, then blank
      Then the Death Trooper die shows blank
      And Player 2's pool has 3 dice

  @id:card.just-reward-res8
  Rule: Just Reward lets the opponent use the die before you deal its value
    The opponent aims the die for [[RES 8]] and [[free.no-cost|pays nothing]]. It
    [[choose-target.must-be-valid|must be]] worth 3 at most, and one that cannot be resolved
    [[then.needs-full-resolution|earns no damage]]. You [[play-restrictions.only|need]] a Blue
    character to play the event.

    Background:
      Given Player 1 holds Just Reward (RES 8)
      And Player 1 has 1 resource

    Scenario: Han shoots for free and is dealt 3 in return
      Given Player 1 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Millennium Falcon (AW 49)
      And the Han Solo die shows 3 ranged costing 1
      And the Padawan die shows 1 resource
      And the Millennium Falcon die shows 4 ranged
      When Player 1 plays Just Reward, choosing the Han Solo die, then Han Solo
      And Player 2 chooses Death Trooper for the Han Solo die
      Then Death Trooper has 3 damage
      And Han Solo has 3 damage
      But Player 1 could not have chosen the Millennium Falcon die, then Han Solo for Just Reward

    Scenario: A lone modifier is not resolved and earns nothing
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee
      When Player 1 plays Just Reward
      Then the Rey die shows +2 melee
      And Rey has 0 damage

    Scenario: An opposing Blue character does not allow Just Reward
      Given Player 1 has Death Trooper (SoR 1)
      And Player 2 has Padawan (AW 36)
      Then Player 1 cannot play Just Reward

  @id:card.effective-intelligence-res19 @house
  Rule: Effective Intelligence costs a card only if two in the hand share a cost
    [[RES 19]] [[reveal.shown-to-all|shows the hand]] either way. We read it as leaving the
    opponent to pick among [[choose-target.must-be-valid|the cards that match]], because they
    do the discarding and the text gives you no choice.

    Scenario: Dodge and Block both cost 2, and the opponent lets Block go
      Given Player 1 holds Effective Intelligence (RES 19)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Effective Intelligence
      And Player 2 chooses Block for Effective Intelligence
      Then Player 2 holds only Dodge and Aim
      And Player 1 was shown Aim
      But Player 2 could not have chosen Aim for Effective Intelligence

    Scenario: A hand of different costs is shown and kept
      Given Player 1 holds Effective Intelligence (RES 19)
      And Player 2 holds Dodge (AW 155) and Aim (AW 151)
      When Player 1 plays Effective Intelligence
      Then Player 2 holds only Dodge and Aim
      And Player 1 was shown Dodge and Aim

  @id:card.reserve-attack-res20
  Rule: Reserve Attack must be your last card, played before anyone claims
    [[RES 20]] has [[play-restrictions.only|both conditions]]. It does not matter who controls
    the battlefield. It has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And Player 1 holds Reserve Attack (RES 20)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)

    Scenario: The last card in hand deals 2 and leaves an action
      Given Player 2 controls the battlefield
      When Player 1 plays Reserve Attack, choosing Han Solo
      Then Han Solo has 2 damage
      And Player 1 has 1 extra action

    Scenario: A second card in hand forbids Reserve Attack
      Given Player 1 holds Dodge (AW 155)
      Then Player 1 cannot play Reserve Attack, choosing Han Solo

    Scenario: An opponent's claim forbids Reserve Attack
      When Player 2 claims the battlefield
      Then Player 1 cannot play Reserve Attack, choosing Han Solo

  @id:card.uncharted-tactics-res21
  Rule: Uncharted Tactics picks its die after you have seen your top card
    That card is discarded, and its cost is the [[choose-target.must-be-valid|highest value]]
    that [[RES 21]] can remove. With no Red character,
    [[spotting.failure-does-nothing|nothing happens]].

    Background:
      Given Player 1 holds Uncharted Tactics (RES 21)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 melee

    Scenario: Dodge off the deck removes a 2 and not a 3
      Given Player 1 has Death Trooper (SoR 1)
      When Player 1 plays Uncharted Tactics, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen the second Luke Skywalker die for Uncharted Tactics

    Scenario: With no Red character Dodge stays hidden on the deck
      Given Player 1 has Darth Vader (AW 10)
      When Player 1 plays Uncharted Tactics
      Then Player 1's deck starts with Dodge
      And Player 2 was not shown Dodge
      And Player 2's pool has 3 dice

  @id:card.raise-the-stakes-res35
  Rule: Raise The Stakes names both victims before the die is rerolled
    Each takes the new value for [[RES 35]], whatever the symbol, and the die is removed even
    on [[value.blank-and-special-zero|a blank]]. We read a character named by both players as
    dealt the damage once, because it is still only one of the chosen characters.

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      And Player 1 holds Raise The Stakes (RES 35)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1

    Scenario: A 2 disrupt deals 2 to each side's pick
      When Player 1 plays Raise The Stakes, choosing Han Solo, then the Han Solo die
      And Player 2 chooses Death Trooper for Raise The Stakes
      And the Han Solo die rolls 2 disrupt
      Then Han Solo has 2 damage
      And Death Trooper has 2 damage
      And the Han Solo die is on its card

    Scenario: A blank hurts nobody and is still removed
      When Player 1 plays Raise The Stakes, choosing Han Solo, then the Han Solo die
      And Player 2 chooses Death Trooper for Raise The Stakes
      And the Han Solo die rolls blank
      Then Han Solo has 0 damage
      And the Han Solo die is on its card

    @house
    Scenario: Han is named twice and hit once
      When Player 1 plays Raise The Stakes, choosing Han Solo, then the Death Trooper die
      And Player 2 chooses Han Solo for Raise The Stakes
      And the Death Trooper die rolls 2 ranged
      Then Han Solo has 2 damage
      And Death Trooper has 0 damage

  @id:card.scum-and-villainy-res36
  Rule: Only a second Scum And Villainy can remove two dice
    [[RES 36]] is [[limbo.event-while-resolving|not in the discard pile]] as it resolves. The
    second removal costs a card from hand and [[then.needs-full-resolution|needs the first]].
    It takes [[choose-target.must-be-valid|a value up to 2]], on any symbol.

    Background:
      Given Player 1 holds Scum And Villainy (RES 36) and Aim (AW 151)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Han Solo (AW 46)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 disrupt

    Scenario: A scoundrel's first copy removes one opposing damage die
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows 2 melee
      When Player 1 plays Scum And Villainy, choosing the first Luke Skywalker die
      Then Player 2's pool has 2 dice
      And Player 1 holds Aim
      But Player 1 could not have chosen the Han Solo die for Scum And Villainy
      And Player 1 could not have chosen the Pirate Loyalist die for Scum And Villainy

    Scenario: A bounty hunter's second copy trades Aim for Han's die too
      Given Player 1 has Cad Bane (HS 25)
      And Scum And Villainy (RES 36) is in Player 1's discard pile
      When Player 1 plays the first Scum And Villainy, choosing the first Luke Skywalker die, then Aim, then the Han Solo die
      Then Player 2's pool has 1 die
      And the second Luke Skywalker die shows 3 melee
      And Aim is in Player 1's discard pile
      But Player 1 could not have chosen the first Luke Skywalker die, then Aim, then the second Luke Skywalker die for the first Scum And Villainy

    Scenario: With neither subtype a second copy removes nothing
      Given Player 1 has Tusken Raider (AW 22)
      And Scum And Villainy (RES 36) is in Player 1's discard pile
      When Player 1 plays the first Scum And Villainy
      Then Player 2's pool has 3 dice
      And Player 1 holds Aim

  @id:card.unlucky-for-some-res37
  Rule: Unlucky For Some needs a blank on the die of a Yellow character of yours
    The blank of [[character-die.not-upgrade-dice|a Yellow upgrade]] cannot pay for [[RES 37]].
    The opponent [[indirect.opponent-distributes|shares out]] the 2 damage.

    Scenario: The pirate's blank deals 2 indirect damage
      Given Player 1 has Pirate Loyalist (RM 27)
      And the Pirate Loyalist die shows blank
      And Player 1 holds Unlucky For Some (RES 37)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 plays Unlucky For Some
      And Player 2 assigns 1 to Han Solo and 1 to Padawan
      Then Han Solo has 1 damage
      And Padawan has 1 damage
      And Player 1's pool is empty

    Scenario: Blanks on a Jetpack, a Red trooper and an opposing Han pay for nothing
      Given Player 1 has Pirate Loyalist (RM 27) and Death Trooper (SoR 1)
      And Jetpack (AW 66) is attached to Pirate Loyalist
      And the Pirate Loyalist die shows 1 resource
      And the Jetpack die shows blank
      And the Death Trooper die shows blank
      And Player 1 holds Unlucky For Some (RES 37)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 plays Unlucky For Some
      Then Han Solo has 0 damage
      And Player 1's pool has 3 dice

  @id:card.deceit-res44
  Rule: Deceit turns two discard sides into damage in place of their discards
    [[choose-target.must-be-valid|Each die]] that [[RES 44]] resolves keeps its value and
    [[through-cards.pay-cost|its cost]]. It takes [[edge.up-to-two-in-all|two at most]], and
    [[edge.named-symbol-through-card|no other symbol]]. A discard modifier
    [[through-cards.modifiers-need-multiple|can join]] a plain discard as one of the two.

    Scenario: Jabba's and Dooku's discards deal 4, and the hand is untouched
      Given Player 1 has Jabba the Hutt (AW 20), Count Dooku (AW 9), Nightsister (AW 12) and Death Trooper (SoR 1)
      And the Jabba the Hutt die shows 2 discard
      And the Count Dooku die shows 2 discard costing 1
      And the Nightsister die shows 1 discard
      And the Death Trooper die shows 1 disrupt
      And Player 1 holds Deceit (RES 44)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Deceit, choosing the Jabba the Hutt die and the Count Dooku die
      Then Han Solo has 4 damage
      And Player 2 holds Dodge
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Death Trooper die for Deceit
      And Player 1 could not have chosen the Jabba the Hutt die, the Count Dooku die and the Nightsister die for Deceit

  @id:card.desperate-power-res49
  Rule: Desperate Power lends you a Force Retaliation die for one use
    You must [[set-aside.referenced|bring the die]] for [[RES 49]], and it is set aside again
    once spent. The damage may be [[taking-damage.blocked-still-dealt|blocked]], but with no
    Blue character to deal it to, [[then.needs-full-resolution|no die is rolled]].

    Background:
      Given Player 1 holds Desperate Power (RES 49)
      And Player 1 has 1 resource
      And Player 1 brings a Force Retaliation (DoP 14) die

    Scenario: The Padawan takes 1 for a die that deals 3
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Desperate Power
      And the Force Retaliation die rolls 3 ranged
      And Player 2 passes
      And Player 1 resolves the Force Retaliation die on Darth Vader
      Then Padawan has 1 damage
      And Darth Vader has 3 damage
      And the Force Retaliation die is set aside

    Scenario: A shield pays for Desperate Power
      Given Player 1 has Padawan (AW 36)
      And Padawan has 1 shield
      When Player 1 plays Desperate Power
      Then Padawan has 0 damage and 0 shields
      And the Force Retaliation die is in Player 1's pool

    Scenario: Han alone rolls no Force Retaliation die
      Given Player 1 has Han Solo (AW 46)
      When Player 1 plays Desperate Power
      Then Han Solo has 0 damage
      And Player 1's pool is empty

  @id:card.healing-touch-res50
  Rule: Healing Touch removes a die only from an opposing character that it really heals
    An undamaged character [[heal.none-removed|is not healed]], so [[RES 50]] stops there. The
    die [[choose-target.must-be-valid|must be]] that character's own. The event can be
    [[renew.play-from-discard|renewed]] for 1.

    Background:
      Given Player 2 has elite Darth Vader (AW 10)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Hunting Rifle die shows 1 ranged

    Scenario: Vader is healed and loses a die, and again by Renew
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Healing Touch (RES 50)
      And Player 1 has 1 resource
      And Darth Vader has 3 damage
      When Player 1 plays Healing Touch, choosing Darth Vader, then the first Darth Vader die
      Then Darth Vader has 2 damage
      And the first Darth Vader die is on its card
      But Player 1 could not have chosen Darth Vader, then the Hunting Rifle die for Healing Touch
      When Player 2 passes
      And Player 1 plays Healing Touch
      Then Darth Vader has 1 damage
      And the second Darth Vader die is on its card
      And Player 1 has 0 resources
      And Healing Touch is set aside

    Scenario: An unhurt Vader keeps his dice, and your own character is not healed
      Given Player 1 has Padawan (AW 36)
      And Padawan has 1 damage
      And Player 1 holds Healing Touch (RES 50)
      When Player 1 plays Healing Touch
      Then Player 2's pool has 3 dice
      And Padawan has 1 damage

    Scenario: Without a Blue character Healing Touch does nothing
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Healing Touch (RES 50)
      And Darth Vader has 3 damage
      When Player 1 plays Healing Touch
      Then Darth Vader has 3 damage
      And Player 2's pool has 3 dice

  @id:card.sanctuary-res51
  Rule: Sanctuary trades any die for its value in shields
    [[RES 51]] reads a die in any pool, whatever its symbol. With no die there is
    [[then.needs-full-resolution|nothing to give or remove]]. From the discard pile it
    [[renew.play-from-discard|costs 3]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Vader's 2 disrupt becomes two shields for Han
      Given Player 1 holds Sanctuary (RES 51)
      And Player 1 has 2 resources
      And the Darth Vader die shows 2 disrupt
      When Player 1 plays Sanctuary, choosing Han Solo, then the Darth Vader die
      Then Han Solo has 2 shields
      And the Darth Vader die is on its card
      And Sanctuary is in Player 1's discard pile

    Scenario: Renewed for 3, Sanctuary works again and is set aside
      Given Sanctuary (RES 51) is in Player 1's discard pile
      And Player 1 has 3 resources
      And the Darth Vader die shows 3 melee
      When Player 1 plays Sanctuary, choosing Han Solo, then the Darth Vader die
      Then Han Solo has 3 shields
      And Player 1 has 0 resources
      And Sanctuary is set aside

    Scenario: With no die in a pool Sanctuary gives no shield
      Given Player 1 holds Sanctuary (RES 51)
      And Player 1 has 2 resources
      When Player 1 plays Sanctuary, choosing Han Solo
      Then Han Solo has 0 shields

  @id:card.endure-res62
  Rule: Endure makes the opponent spend two damage dice at 1 less each
    You pick the dice for [[RES 62]], and the opponent aims them. Each
    [[choose-target.must-be-valid|must show]] damage on a side with no cost. It needs
    [[spotting.failure-does-nothing|a Red character]]. A modifier is resolved only with
    [[modifier.needs-same-symbol|a chosen die that it fits]], and each loses 1.

    Background:
      Given Player 1 holds Endure (RES 62)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Death Trooper die shows 2 ranged
      And Player 2 has 1 resource

    Scenario: A 3 and a 2 land as 2 and 1
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      When Player 1 plays Endure, choosing the first Darth Vader die and the Death Trooper die
      And Player 2 chooses Leia Organa for the first Darth Vader die
      And Player 2 chooses Han Solo for the Death Trooper die
      Then Leia Organa has 2 damage
      And Han Solo has 1 damage
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the First Order Stormtrooper die for Endure
      And Player 1 could not have chosen the second Darth Vader die for Endure

    Scenario: Without a Red character Endure forces nothing
      Given Player 1 has Han Solo (AW 46)
      When Player 1 plays Endure
      Then Player 2's pool has 4 dice

    Scenario: A 3 and its +2 land together as 3
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee
      When Player 1 plays Endure, choosing the first Darth Vader die and the Rey die
      And Player 2 chooses Leia Organa for the first Darth Vader die
      Then Leia Organa has 3 damage
      And the Rey die is on its card

    Scenario: A modifier of another symbol stays in the pool
      Given Player 1 has Leia Organa (AW 28)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee
      When Player 1 plays Endure, choosing the Death Trooper die and the Rey die
      And Player 2 chooses Leia Organa for the Death Trooper die
      Then Leia Organa has 1 damage
      And the Rey die shows +2 melee

  @id:card.resurgence-res63
  Rule: Resurgence is free only after a heal that removes damage
    [[RES 63]] waits in your hand for the heal, and an unhurt character
    [[heal.none-removed|is not healed]]. Its two turns are
    [[abilities.as-much-as-possible|independent]]: one of your dice goes to damage, and an
    opposing one leaves it.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Field Medic (AW 105) and Resurgence (RES 63)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Field Medic heals Han, and Resurgence turns two dice for free
      Given Han Solo has 2 damage
      And the Han Solo die shows blank
      When Player 1 plays Field Medic, choosing Han Solo
      And Player 1 uses Resurgence
      And Player 1 chooses the Han Solo die, then 2 ranged, then the Darth Vader die, then blank for Resurgence
      Then the Han Solo die shows 2 ranged
      And the Darth Vader die shows blank
      And Resurgence is in Player 1's discard pile

    Scenario: Field Medic on an unhurt Han offers nothing
      When Player 1 plays Field Medic, choosing Han Solo
      Then Player 1 holds only Resurgence

    Scenario: With Han already on damage, only Vader's die turns
      Given the Han Solo die shows 2 ranged
      When Player 1 plays Resurgence, choosing the Darth Vader die, then 1 shield
      Then the Han Solo die shows 2 ranged
      And the Darth Vader die shows 1 shield
      And Player 1 has 0 resources

  @id:card.troopers-advance-res64
  Rule: Troopers' Advance counts the die's own trooper, and adds 2 at most
    The cap on [[RES 64]] limits the bonus, not the total. Only
    [[spotting.must-have-in-play|your troopers]] count, and the die must be a trooper's that
    [[showing.damage-kinds|shows damage]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Player 1 holds Troopers' Advance (RES 64)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)

    Scenario: A lone trooper adds 1
      Given the Rebel Trooper die shows 2 ranged
      When Player 1 plays Troopers' Advance
      And Player 1 chooses Death Trooper for the Rebel Trooper die
      Then Death Trooper has 3 damage

    Scenario: Three troopers add 2
      Given Player 1 has Clone Trooper (LEG 38) and Jetpack Trooper (RES 66)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Troopers' Advance
      And Player 1 chooses Death Trooper for the Rebel Trooper die
      Then Death Trooper has 4 damage

    Scenario: Neither a trooper's resource nor Han's shot advances
      Given the Rebel Trooper die shows 1 resource
      And the Han Solo die shows 2 ranged
      When Player 1 plays Troopers' Advance
      Then Player 1's pool has 2 dice

  @id:card.for-the-greater-good-res75 @house
  Rule: For The Greater Good can remove the lower of the two opposing dice that it rerolls
    We read "those dice" on [[RES 75]] as the opponent's two, because they are the last dice
    named. Your own reroll only pays for theirs. If the opponent has just one die, it is
    rerolled and [[then.needs-full-resolution|cannot be removed]]. The higher of the two is
    [[choose-target.must-be-valid|no valid choice]].

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds For The Greater Good (RES 75)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 melee

    Scenario: The trooper's 2 goes, though Han rolled lower
      Given the Han Solo die shows blank
      And the Death Trooper die shows 1 ranged
      When Player 1 plays For The Greater Good, choosing the Han Solo die, then the Darth Vader die and the Death Trooper die, then the Death Trooper die
      And the Han Solo die rolls 1 resource
      And the Darth Vader die rolls 3 melee
      And the Death Trooper die rolls 2 ranged
      Then the Han Solo die shows 1 resource
      And the Darth Vader die shows 3 melee
      And the Death Trooper die is on its card
      But Player 1 could not have chosen the Han Solo die, then the Darth Vader die and the Death Trooper die, then the Darth Vader die for For The Greater Good

    Scenario: You pick between two dice that tie
      Given the Han Solo die shows blank
      And the Death Trooper die shows 2 ranged
      When Player 1 plays For The Greater Good, choosing the Han Solo die, then the Darth Vader die and the Death Trooper die, then the Darth Vader die
      And the Han Solo die rolls 2 ranged
      And the Darth Vader die rolls 1 resource
      And the Death Trooper die rolls 1 disrupt
      Then the Darth Vader die is on its card
      And the Death Trooper die shows 1 disrupt

    Scenario: A lone opposing die is rerolled and stays
      Given the Han Solo die shows blank
      When Player 1 plays For The Greater Good
      And the Han Solo die rolls 2 ranged
      And the Darth Vader die rolls 1 resource
      Then the Darth Vader die shows 1 resource

    Scenario: With no die of your own nothing is rerolled
      Given the Death Trooper die shows 2 ranged
      When Player 1 plays For The Greater Good
      Then the Darth Vader die shows 2 melee
      And the Death Trooper die shows 2 ranged

  @id:card.nobodys-listening-res76
  Rule: Nobody's Listening! gives its three extras only after it removes a die
    With no opposing die, [[RES 76]] [[then.needs-full-resolution|does nothing]]. The resource
    goes on a card, from [[supply.tokens-come-and-go|the supply]], and is not yours to spend.

    Background:
      Given Player 1 has Han Solo (AW 46) and Cham Syndulla (DoP 69)
      And Han Solo has 2 damage
      And the Han Solo die shows blank
      And Player 1 holds Nobody's Listening! (RES 76)
      And Player 1 has 2 resources
      And Player 1's deck starts with Aim (AW 151)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Vader's die goes, Aim is drawn, Han heals and Cham gets a resource
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Nobody's Listening!, choosing the Darth Vader die, then Han Solo, then Cham Syndulla
      Then the Darth Vader die is on its card
      And Player 1 holds only Aim
      And Han Solo has 1 damage
      And Cham Syndulla has 1 resource
      And Player 1 has 0 resources

    Scenario: The extras can be declined
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Nobody's Listening!
      And Player 1 declines Nobody's Listening!
      Then the Darth Vader die is on its card
      And Player 1 holds 0 cards
      And Han Solo has 2 damage

    Scenario: With only your own die in a pool there are no extras
      When Player 1 plays Nobody's Listening!
      Then the Han Solo die shows blank
      And Player 1 holds 0 cards
      And Han Solo has 2 damage

  @id:card.the-axe-forgets-res77
  Rule: The Axe Forgets must answer the damage straight away
    [[RES 77]] [[play-restrictions.only|can be played]] only if the opponent's latest turn this
    round dealt damage to your character. [[taking-damage.blocked-still-dealt|Blocked damage]]
    is enough.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds The Axe Forgets (RES 77)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the Darth Vader die shows 2 melee
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      And Player 2's deck starts with Aim (AW 151)

    Scenario: A blow that shields stopped costs Vader two cards
      Given Han Solo has 2 shields
      When Player 2 resolves the Darth Vader die on Han Solo
      And Player 1 plays The Axe Forgets
      And Block is picked at random
      Then Block and Aim are in Player 2's discard pile
      And Player 2 holds only Dodge

    Scenario: One turn later the blow is forgotten
      When Player 2 resolves the Darth Vader die on Han Solo
      And Player 1 activates Han Solo
      And Player 2 activates Death Trooper
      Then Player 1 cannot play The Axe Forgets

    Scenario: Damage to the opponent's own trooper is no grievance
      When Player 2 resolves the Darth Vader die on Death Trooper
      Then Player 1 cannot play The Axe Forgets

  @id:card.force-advantage-res89
  Rule: Force Advantage answers a reroll, and not an activation's roll
    [[RES 89]] [[play-restrictions.only|needs a reroll]] in the opponent's latest turn this
    round. You exhaust a ready Blue ability, and its cost is the
    [[choose-target.must-be-valid|highest value]] that you can remove.

    Background:
      Given Player 1 has Padawan (AW 36)
      And Force Training (AW 58), Force Throw (AW 57) and Lightsaber (AW 59) are attached to Padawan
      And Player 1 holds Force Advantage (RES 89)
      And Player 2 has elite Han Solo (AW 46) and Death Trooper (SoR 1)
      And the first Han Solo die shows blank
      And the second Han Solo die shows 3 ranged costing 1
      And the Death Trooper die shows 1 ranged
      And Player 2 holds Dodge (AW 155)

    Scenario: Force Training exhausts to remove a 2 and not a 3
      When Player 2 discards Dodge to reroll the first Han Solo die
      And the first Han Solo die rolls 2 ranged
      And Player 1 plays Force Advantage, choosing Force Training, then the first Han Solo die
      Then the first Han Solo die is on its card
      And Force Training is exhausted
      But Player 1 could not have chosen Force Training, then the second Han Solo die for Force Advantage
      And Player 1 could not have chosen Lightsaber, then the first Han Solo die for Force Advantage

    Scenario: Exhausted abilities remove nothing
      Given Force Training and Force Throw are exhausted
      When Player 2 discards Dodge to reroll the first Han Solo die
      And Player 1 plays Force Advantage
      Then Player 2's pool has 3 dice

    Scenario: An activation after the reroll closes the window
      Given Player 2 has Z-95 Headhunter (EaW 56)
      When Player 2 discards Dodge to reroll the first Han Solo die
      And Player 1 activates Padawan
      And Player 2 activates Z-95 Headhunter
      Then Player 1 cannot play Force Advantage, choosing Force Training, then the first Han Solo die

  @id:card.cost-of-war-res94
  Rule: Cost Of War spends a die with a cost or a plus, and you do not pay that cost
    The die for [[RES 94]] is removed, so it may be
    [[removing-dice.unresolvable-counts|one that you could not resolve]]. Either kind of cost
    will do, but it must be on [[showing.faceup-in-pool|the side that shows]].

    Background:
      Given Player 1 holds Cost Of War (RES 94)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario Outline: A side of <side> buys Vader's die
      Given Player 1 has Han Solo (AW 46) and Twi'lek Resistance Fighter (DoP 78)
      And Player 1 has Defiant Uprising (UH 79)
      And the <card> die shows <side>
      When Player 1 plays Cost Of War
      Then Player 1's pool is empty
      And Player 2's pool is empty
      And Han Solo has 0 damage

      Examples:
        | card                       | side                          |
        | Han Solo                   | 3 ranged costing 1            |
        | Defiant Uprising           | 3 indirect costing 1 indirect |
        | Twi'lek Resistance Fighter | +2 indirect                   |

    Scenario: A plain side buys nothing
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Cost Of War
      Then the Han Solo die shows 2 ranged
      And the Darth Vader die shows 3 melee

  @id:card.tactical-sacrifice-res95
  Rule: Tactical Sacrifice reaches no higher than the cost of the support that you give up
    That support [[choose-target.must-be-valid|must be]] Red and cost 3 at most. [[RES 95]]
    then discards a support, upgrade or downgrade of any color, on either side.

    Scenario Outline: Supporting Fire is traded for <card>
      Given Player 1 has Leia Organa (AW 28), Supporting Fire (AW 144) and Honor Guard (TPG 33)
      And Wounded (CONV 161) is attached to Leia Organa
      And Player 1 holds Tactical Sacrifice (RES 95)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Underworld Connections (AW 101)
      And Force Choke (AW 13) and Lightsaber (AW 59) are attached to Darth Vader
      When Player 1 plays Tactical Sacrifice, choosing Supporting Fire, then <card>
      Then Supporting Fire is in Player 1's discard pile
      And <card> is in Player 2's discard pile
      But Player 1 could not have chosen Supporting Fire, then Lightsaber for Tactical Sacrifice

      Examples:
        | card                   |
        | Underworld Connections |
        | Force Choke            |
        | Wounded                |

    Scenario: A Red support of cost 4 and a Gray one cannot be sacrificed
      Given Player 1 has Leia Organa (AW 28), Black One (AW 32) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Tactical Sacrifice (RES 95)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Drudge Work (AW 76)
      When Player 1 plays Tactical Sacrifice
      Then Black One, Z-95 Headhunter and Drudge Work are in play

  @id:card.the-long-game-res96
  Rule: The Long Game gives its discount only if two dice really turn
    [[RES 96]] takes [[choose-target.must-be-valid|trooper or vehicle dice]] of yours in any
    mix. A die already on its only blank [[turn-die.must-change-side|cannot be turned to it]],
    and one die is [[then.needs-full-resolution|not enough]].

    Background:
      Given Player 1 has Death Trooper (SoR 1), Darth Vader (AW 10) and First Order TIE Fighter (AW 6)
      And the Darth Vader die shows 1 shield
      And the First Order TIE Fighter die shows 1 disrupt
      And Player 1 holds The Long Game (RES 96) and Underworld Connections (AW 101)
      And Player 1 has 1 resource

    Scenario: A trooper and a TIE go blank, and a support of cost 2 is played for 1
      Given the Death Trooper die shows 1 ranged
      When Player 1 plays The Long Game
      Then the Death Trooper die shows blank
      And the First Order TIE Fighter die shows blank
      And the Darth Vader die shows 1 shield
      And Underworld Connections is in play
      And Player 1 has 0 resources

    Scenario: With the trooper already blank, the TIE turns for nothing
      Given the Death Trooper die shows blank
      When Player 1 plays The Long Game
      Then the First Order TIE Fighter die shows blank
      And Player 1 holds Underworld Connections
      And Player 1 has 1 resource

  @id:card.asteroid-field-res103
  Rule: Asteroid Field punishes your own blanks too
    Each player counts only their own pool for [[RES 103]], up to 4, and the blanks stay there.
    It [[play-restrictions.only|needs]] a vehicle die in your pool, on any side.

    Background:
      Given Player 1 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And the Han Solo die shows blank
      And Player 1 holds Asteroid Field (RES 103)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10), Death Trooper (SoR 1), Nightsister (AW 12) and First Order TIE Fighter (AW 6)
      And the first Darth Vader die shows blank
      And the second Darth Vader die shows blank
      And the Death Trooper die shows blank
      And the Nightsister die shows blank
      And the First Order TIE Fighter die shows blank

    Scenario: One blank deals 1, and five deal 4
      Given the Z-95 Headhunter die shows 1 ranged
      When Player 1 plays Asteroid Field
      And Player 2 assigns 3 to Darth Vader and 1 to Death Trooper
      Then Han Solo has 1 damage
      And Darth Vader has 3 damage
      And Death Trooper has 1 damage
      And Player 2's pool has 5 dice

    Scenario: A vehicle whose die is on its card does not allow Asteroid Field
      Then Player 1 cannot play Asteroid Field

  @id:card.as-you-wish-res104
  Rule: As You Wish spots a bounty that you played, not one on your own character
    A downgrade [[downgrades.controller|belongs to whoever played it]]. [[RES 104]] rolls in
    [[choose-target.must-be-valid|a bounty hunter die]] of yours without readying or activating
    its card.

    Background:
      Given Player 1 has Cad Bane (HS 25), IG-11 (HS 27) and Death Trooper (SoR 1)
      And Cad Bane is exhausted
      And Player 1 holds As You Wish (RES 104)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)

    Scenario: A bounty on Han rolls in Cad Bane's die
      Given Wanted (CONV 143) is attached to Han Solo
      When Player 1 plays As You Wish, choosing the Cad Bane die
      And the Cad Bane die rolls 3 ranged
      Then the Cad Bane die shows 3 ranged
      And Cad Bane is exhausted
      But Player 1 could not have chosen the Death Trooper die for As You Wish

    Scenario: An injury on Han and a bounty on Cad Bane roll nothing
      Given Wounded (CONV 161) is attached to Han Solo
      And Wanted (CONV 143) is attached to Cad Bane
      When Player 1 plays As You Wish
      Then Player 1's pool is empty

  @id:card.going-somewhere-solo-res105
  Rule: Going Somewhere, Solo? rolls in Greedo for a villain or Han for a hero, never both
    [[RES 105]] first needs a scoundrel of yours and
    [[choose-target.must-be-valid|an opposing die worth 0 or 1]].
    [[then.needs-full-resolution|Only then]] does it roll one of the dice that you
    [[set-aside.referenced|brought]]. A team of neutrals gets neither.

    Background:
      Given Player 1 holds Going Somewhere, Solo? (RES 105)
      And Player 1 has 1 resource
      And Player 1 brings a Greedo (LEG 21) die and a Han Solo (SoH 96) die
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows blank
      And the Death Trooper die shows 1 ranged

    Scenario: A villain scoundrel removes a 1 and calls Greedo
      Given Player 1 has Pirate Loyalist (RM 27)
      When Player 1 plays Going Somewhere, Solo?, choosing the Death Trooper die, then the first option (Greedo)
      Then the Death Trooper die is on its card
      And the Greedo die is in Player 1's pool
      And the Han Solo die is set aside

    Scenario: A hero scoundrel removes a blank and calls Han
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Going Somewhere, Solo?, choosing the second Darth Vader die, then the second option (Han)
      Then the second Darth Vader die is on its card
      And the Han Solo die is in Player 1's pool
      And the Greedo die is set aside

    Scenario: A neutral scoundrel calls nobody, and cannot remove a 2
      Given Player 1 has Outer Rim Outlaw (AoN 9)
      When Player 1 plays Going Somewhere, Solo?, choosing the Death Trooper die
      Then the Death Trooper die is on its card
      And Player 1's pool is empty
      But Player 1 could not have chosen the first Darth Vader die for Going Somewhere, Solo?

    Scenario: A villain who is no scoundrel removes nothing and calls nobody
      Given Player 1 has Tusken Raider (AW 22)
      When Player 1 plays Going Somewhere, Solo?
      Then Player 2's pool has 3 dice
      And Player 1's pool is empty

  @id:card.lekku-warning-res110
  Rule: Lekku Warning pays for itself with a second Twi'lek
    Any Twi'lek card [[spotting.must-have-in-play|that you control]] will do for [[RES 110]],
    supports included. The resource [[then.needs-full-resolution|needs the removal]].

    Background:
      Given Player 1 holds Lekku Warning (RES 110)
      And Player 1 has 1 resource
      And Player 2 has Cham Syndulla (DoP 69) and Luke Skywalker (AW 35)

    Scenario: Garsa and a Twi'lek support remove a die and gain 1
      Given Player 1 has Garsa Fwip (SA 96) and Twi'lek Resistance Fighter (DoP 78)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Lekku Warning
      And Player 1 uses Lekku Warning
      Then the Luke Skywalker die is on its card
      And Player 1 has 1 resource

    Scenario: Garsa alone only removes the die
      Given Player 1 has Garsa Fwip (SA 96)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Lekku Warning
      Then the Luke Skywalker die is on its card
      And Player 1 has 0 resources

    Scenario: Two Twi'leks with no die to remove gain nothing
      Given Player 1 has Garsa Fwip (SA 96) and Twi'lek Resistance Fighter (DoP 78)
      When Player 1 plays Lekku Warning
      Then Player 1 has 0 resources

    Scenario: The opponent's Twi'lek gives no warning
      Given the Luke Skywalker die shows 3 melee
      When Player 1 plays Lekku Warning
      Then the Luke Skywalker die shows 3 melee

  @id:card.mechanical-efficiency-res111
  Rule: Mechanical Efficiency boosts a droid's or a mod's die, not the vehicle's
    A die has [[dice.share-card-traits|the subtypes of its own card]], so a mod does not make
    its host [[choose-target.must-be-valid|a valid choice]] for [[RES 111]]. Any symbol gets
    the +1.

    Background:
      Given Player 1 has IG-11 (HS 27) and Z-95 Headhunter (EaW 56)
      And Dorsal Turret (AtG 131) is attached to Z-95 Headhunter
      And the IG-11 die shows 1 resource
      And the Dorsal Turret die shows 2 indirect
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds Mechanical Efficiency (RES 111)
      And Player 2 has Han Solo (AW 46)

    Scenario: IG-11 gains 2 resources
      When Player 1 plays Mechanical Efficiency, choosing the IG-11 die
      Then Player 1 has 2 resources

    Scenario: The turret deals 3, and its ship cannot be chosen
      When Player 1 plays Mechanical Efficiency, choosing the Dorsal Turret die
      Then Han Solo has 3 damage
      But Player 1 could not have chosen the Z-95 Headhunter die for Mechanical Efficiency

  @id:card.suspicion-res112
  Rule: Suspicion can hurt a different character from the one that loses the tokens
    [[RES 112]] clears one character of charm tokens,
    [[charm.tokens-shared|whoever placed them]]. Two or more deal a flat 2 damage.

    Background:
      Given Player 1 has Han Solo (AW 46)
      And Han Solo has 3 charm tokens
      And Player 1 holds Suspicion (RES 112)
      And Player 2 has Darth Vader (AW 10) and Death Trooper (SoR 1)
      And Darth Vader has 1 charm token
      And Death Trooper has 2 charm tokens

    Scenario Outline: The tokens on <character> deal 2 to Vader
      When Player 1 plays Suspicion, choosing <character>, then Darth Vader
      Then <character> has 0 charm tokens
      And Darth Vader has 2 damage and 1 charm token

      Examples:
        | character     |
        | Han Solo      |
        | Death Trooper |

    Scenario: Vader's single token is removed for no damage
      When Player 1 plays Suspicion, choosing Darth Vader
      Then Darth Vader has 0 damage and 0 charm tokens
      And Han Solo has 3 charm tokens
