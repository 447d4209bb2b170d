Feature: Spark of Hope villain events
  What the villain events of Spark of Hope do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.act-of-betrayal-soh10
  Rule: Act of Betrayal turns any upgrade die's value into damage, whatever its symbol
    [[SoH 10]] reaches either pool, and [[removing-dice.unresolvable-counts|a modifier]] serves
    as well as a plain side. Dice of characters, supports and downgrades are
    [[choose-target.must-be-valid|no targets]].

    Scenario: An opposing modifier is removed and hurts its own bearer
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Act of Betrayal (SoH 10)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And Jetpack (AW 66) and Recurring Nightmare (CM 5) are attached to Han Solo
      And the Jetpack die shows +3 ranged
      And the Han Solo die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And the Recurring Nightmare die shows 2 melee
      When Player 1 plays Act of Betrayal, choosing the Jetpack die, then Han Solo
      Then Han Solo has 3 damage
      And the Jetpack die is on its card
      But Player 1 could not have chosen the Han Solo die, then Han Solo for Act of Betrayal
      And Player 1 could not have chosen the Z-95 Headhunter die, then Han Solo for Act of Betrayal
      And Player 1 could not have chosen the Recurring Nightmare die, then Han Solo for Act of Betrayal

    Scenario: Your own shield side is traded for 2 damage
      Given Player 1 has Nightsister (AW 12)
      And Immobilize (AW 14) is attached to Nightsister
      And the Immobilize die shows 2 shield
      And Player 1 holds Act of Betrayal (SoH 10)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Act of Betrayal, choosing the Immobilize die, then Han Solo
      Then Han Solo has 2 damage and 0 shields
      And Player 1's pool is empty

  @id:card.dark-magick-soh11
  Rule: Dark Magick hurts a cursed character even if no die is rerolled
    The damage from [[SoH 11]] depends only on the curse, and
    [[choose-target.any-number-zero|the reroll may be of no dice]]. Dice of the character's
    upgrades [[character-die.not-upgrade-dice|cannot be rerolled]].
    Nor are another character's dice [[choose-target.must-be-valid|valid targets]].

    Scenario: One die of a cursed character is rerolled and 1 damage follows
      Given Player 1 holds Dark Magick (SoH 11)
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Recurring Nightmare (CM 5) and Jetpack (AW 66) are attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the Jetpack die shows +3 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Dark Magick, choosing Han Solo, then the first Han Solo die
      And the first Han Solo die rolls 1 resource
      Then the first Han Solo die shows 1 resource
      And the second Han Solo die shows 2 disrupt
      And Han Solo has 1 damage
      But Player 1 could not have chosen Han Solo, then the Jetpack die for Dark Magick
      And Player 1 could not have chosen Han Solo, then the Padawan die for Dark Magick

    Scenario: A cursed character with no die in the pool is still dealt 1
      Given Player 1 holds Dark Magick (SoH 11)
      And Player 2 has Han Solo (AW 46)
      And Recurring Nightmare (CM 5) is attached to Han Solo
      When Player 1 plays Dark Magick, choosing Han Solo
      Then Han Solo has 1 damage

    Scenario: An injury is no curse, and a teammate's curse does not count
      Given Player 1 holds Dark Magick (SoH 11)
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Wounded (CONV 161) is attached to Han Solo
      And Recurring Nightmare (CM 5) is attached to Padawan
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      When Player 1 plays Dark Magick, choosing Han Solo, then the first Han Solo die and the second Han Solo die
      Then the first Han Solo die shows blank
      And the second Han Solo die shows blank
      And Han Solo has 0 damage
      And Padawan has 0 damage

  @id:card.sinister-ruse-soh12
  Rule: Sinister Ruse leaves the revealed card in its owner's hand
    [[SoH 12]] only [[reveal.shown-to-all|shows the card]] to read its cost. The opponent
    [[indirect.opponent-distributes|shares out]] that much damage.

    Scenario: A card that costs 3 deals 3
      Given Player 1 holds Sinister Ruse (SoH 12)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Lightsaber (AW 59)
      When Player 1 plays Sinister Ruse
      And Lightsaber is picked at random
      And Player 2 assigns 2 to Han Solo and 1 to Padawan
      Then Han Solo has 2 damage
      And Padawan has 1 damage
      And Player 2 holds only Dodge and Lightsaber
      And Player 1 was shown Lightsaber
      But Player 1 was not shown Dodge

    Scenario: An empty hand has nothing to reveal
      Given Player 1 holds Sinister Ruse (SoH 12)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Sinister Ruse
      Then Han Solo has 0 damage
      And Sinister Ruse is in Player 1's discard pile

  @id:card.tantrum-soh13
  Rule: Tantrum is paid for with a weapon or equipment of yours that is in play
    An ability, an opposing upgrade or a card in hand is
    [[choose-target.must-be-valid|no payment]] for [[SoH 13]]. With nothing discarded, no die
    is removed.

    Scenario: A Datapad is smashed to remove a die
      Given Player 1 has Nightsister (AW 12)
      And Datapad (AW 62), Punch Dagger (CONV 171) and Force Choke (AW 13) are attached to Nightsister
      And Player 1 holds Tantrum (SoH 13)
      And Player 2 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Jetpack die shows +3 ranged
      When Player 1 plays Tantrum, choosing Datapad, then the Han Solo die
      Then Datapad is in Player 1's discard pile
      And the Han Solo die is on its card
      And the Jetpack die shows +3 ranged
      But Player 1 could not have chosen Force Choke, then the Han Solo die for Tantrum
      And Player 1 could not have chosen Jetpack, then the Han Solo die for Tantrum

    Scenario: A weapon pays as well
      Given Player 1 has Nightsister (AW 12)
      And Punch Dagger (CONV 171) is attached to Nightsister
      And Player 1 holds Tantrum (SoH 13)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Tantrum
      Then Punch Dagger is in Player 1's discard pile
      And Player 2's pool is empty

    Scenario: A weapon in hand does not
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Tantrum (SoH 13) and Punch Dagger (CONV 171)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Tantrum
      Then Player 1 holds only Punch Dagger
      And the Han Solo die shows 2 ranged

  @id:card.weave-the-ichor-soh14
  Rule: Weave the Ichor heals one character by 1 for each of your witches, 3 at most
    The patient of [[SoH 14]] need not be a witch. An opponent's witches
    [[spotting.not-opponents|cannot be spotted]], and a fourth of your own is
    [[choose-target.must-be-valid|one too many]].

    Scenario: Three of four witches heal 3
      Given Player 1 has 4 copies of Nightsister (AW 12) and Darth Vader (AW 10)
      And Darth Vader has 5 damage
      And Player 1 holds Weave the Ichor (SoH 14)
      And Player 1 has 1 resource
      When Player 1 plays Weave the Ichor, choosing the first Nightsister, the second Nightsister and the third Nightsister, then Darth Vader
      Then Darth Vader has 2 damage
      But Player 1 could not have chosen the first Nightsister, the second Nightsister, the third Nightsister and the fourth Nightsister, then Darth Vader for Weave the Ichor

    Scenario: One witch heals 1, whoever sits opposite
      Given Player 1 has Nightsister (AW 12) and Darth Vader (AW 10)
      And Darth Vader has 5 damage
      And Player 1 holds Weave the Ichor (SoH 14)
      And Player 1 has 1 resource
      And Player 2 has Nightsister Acolyte (UH 3)
      When Player 1 plays Weave the Ichor, choosing Nightsister, then Darth Vader
      Then Darth Vader has 4 damage
      But Player 1 could not have chosen Nightsister and Nightsister Acolyte, then Darth Vader for Weave the Ichor
      And Player 1 could not have chosen Nightsister and Darth Vader, then Darth Vader for Weave the Ichor

  @id:card.counterintelligence-soh25
  Rule: Counterintelligence delays an event, and does not discard it
    You see the whole hand and pick the card for [[SoH 25]], but it
    [[choose-target.must-be-valid|must be an event]]. Without
    [[spotting.not-opponents|a leader of your own]] you do not even look.

    Scenario: Dodge goes back on the deck
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Counterintelligence (SoH 25)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 plays Counterintelligence, choosing Dodge
      Then Player 2's deck starts with Dodge
      And Player 2 holds only Block and Jetpack
      And Player 1 was shown Jetpack
      But Player 1 could not have chosen Jetpack for Counterintelligence

    Scenario: The only leader is the opponent's
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Counterintelligence (SoH 25)
      And Player 2 has Leia Organa (AW 28)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Counterintelligence
      Then Player 2 holds only Dodge
      And Player 1 was not shown Dodge

  @id:card.crushing-advantage-soh26
  Rule: Crushing Advantage counts dice in the pools, one type at a time
    [[SoH 26]] ignores what the dice show, and those still on their cards. A lead in one type
    takes [[ruling.crushing-advantage-soh26.one-of-each-type|one die]] of
    [[choose-target.must-be-valid|that type]], even if your pool is the smaller. A tie takes none.

    Background:
      Given Player 1 has elite General Veers (AW 4)
      And the first General Veers die shows blank
      And Player 1 holds Crushing Advantage (SoH 26)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And the Finn die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged

    Scenario: Two upgrade dice against one take the Jetpack die and no other
      Given Comlink (AW 61) and Holdout Blaster (AW 63) are attached to General Veers
      And the Comlink die shows blank
      And the Holdout Blaster die shows blank
      And Jetpack (AW 66) is attached to Finn
      And the Jetpack die shows +3 ranged
      When Player 1 plays Crushing Advantage, choosing the Jetpack die
      Then the Jetpack die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Finn die for Crushing Advantage

    Scenario: A die on its card does not break a tie
      When Player 1 plays Crushing Advantage
      Then Player 2's pool has 2 dice

  @id:card.execute-order-66-soh27
  Rule: Execute Order 66 takes Jedi dice from every pool, yours included
    A die is a Jedi die [[dice.share-card-traits|if its own card is a Jedi]], so [[SoH 27]]
    spares a Jedi's upgrades. Only dice that are removed deal damage, which matters against
    [[resilience.one-die-per-action|Resilience]]. A Jedi support loses its die and
    [[supports.no-damage|takes nothing]].

    Scenario: Each Jedi is dealt 1 for each die lost
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And the Qui-Gon Jinn die shows 1 melee
      And Player 1 holds Execute Order 66 (SoH 27)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35), Padawan (AW 36) and Mace Windu (EaW 34)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows blank
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Execute Order 66
      Then Luke Skywalker has 2 damage
      And Qui-Gon Jinn has 1 damage
      And Mace Windu has 0 damage
      And Padawan has 0 damage
      And Player 1's pool is empty
      And Player 2's pool has 2 dice
      And the Lightsaber die and the Padawan die are in Player 2's pool

    Scenario: Resilience keeps one die and halves the damage
      Given Player 1 holds Execute Order 66 (SoH 27)
      And Player 1 has 2 resources
      And Player 2 has elite Allya (RES 1)
      And the first Allya die shows 3 ranged
      And the second Allya die shows special
      When Player 1 plays Execute Order 66, choosing the first Allya die
      Then Allya has 1 damage
      And the second Allya die shows special

    Scenario: A Jedi support's die is removed with no damage
      Given Player 1 holds Execute Order 66 (SoH 27)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35) and Jedi Temple Guards (SA 53)
      And the Jedi Temple Guards die is in Player 2's pool
      When Player 1 plays Execute Order 66
      Then Player 2's pool is empty
      And Jedi Temple Guards has 0 damage
      And Luke Skywalker has 0 damage

  @id:card.rally-the-troops-soh28
  Rule: Rally the Troops rerolls anyone's dice of a subtype, but resolves only yours
    The subtype for [[SoH 28]] comes from [[choosing-subtypes.fixed-list|the character list]],
    yet a support's die [[choose-target.must-be-valid|qualifies]] if its card has it. The two
    dice that you resolve may show different symbols.
    Both must be yours, and one [[through-cards.modifiers-need-multiple|may modify the other]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2), General Veers (AW 4) and Dark Trooper (HS 21)
      And the First Order Stormtrooper die shows 1 resource
      And the General Veers die shows 1 resource
      And the Dark Trooper die shows 3 ranged
      And Player 1 holds Rally the Troops (SoH 28)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: Trooper dice in both pools are rerolled
      When Player 1 plays Rally the Troops, choosing trooper, then the first option (reroll), then the First Order Stormtrooper die and the Death Trooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows blank
      And the Dark Trooper die shows 3 ranged
      But Player 1 could not have chosen trooper, then the first option, then the General Veers die for Rally the Troops
      And Player 1 could not have chosen vehicle, then the first option for Rally the Troops

    Scenario: A trooper character and a trooper support resolve different symbols
      When Player 1 plays Rally the Troops, choosing trooper, then the second option (resolve), then the First Order Stormtrooper die and the Dark Trooper die
      And Player 1 chooses Death Trooper for the Dark Trooper die
      Then Player 1 has 1 resource
      And Death Trooper has 3 damage
      And Player 1's pool has 1 die
      But Player 1 could not have chosen trooper, then the second option, then the Dark Trooper die and the Death Trooper die for Rally the Troops
      And Player 1 could not have chosen trooper, then the second option, then the Dark Trooper die and the General Veers die for Rally the Troops

  @id:card.to-victory-soh29
  Rule: To Victory counts every defeated character of one opponent, however long ago it fell
    [[SoH 29]] looks at who is [[set-aside.defeated-and-unused|defeated now]]. Your own losses
    add nothing.

    Scenario: Two fallen enemies pay 2, and a fallen friend nothing
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is defeated
      And Player 1 holds To Victory (SoH 29)
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan and Rebel Trooper are defeated
      When Player 1 plays To Victory
      Then Player 1 has 2 resources

    Scenario: A character that is set aside without being defeated pays nothing
      Given Player 1 holds To Victory (SoH 29)
      And Player 2 has Old Daka (SoH 5)
      And Player 2 brings Nightsister Zombie (SoH 4)
      When Player 1 plays To Victory
      Then Player 1 has 0 resources

  @id:card.warning-siren-soh30
  Rule: Warning Siren matches values, not symbols, and costs you no die
    The die that [[SoH 30]] removes [[choose-target.must-be-valid|must equal]] one in your
    pool, which stays there. A blank matches a special, since
    [[value.blank-and-special-zero|both are worth 0]].

    Scenario: A 2 matches a 2 and a 3 matches nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Warning Siren (SoH 30)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      When Player 1 plays Warning Siren, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      And the Padawan die shows 2 melee
      And the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen the second Luke Skywalker die for Warning Siren

    Scenario: A blank answers a special
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Warning Siren (SoH 30)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      When Player 1 plays Warning Siren, choosing the Kylo Ren die
      Then Player 2's pool is empty

    Scenario: With an empty pool you match nothing
      Given Player 1 holds Warning Siren (SoH 30)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      When Player 1 plays Warning Siren
      Then the Kylo Ren die shows special

  @id:card.desperate-measures-soh43
  Rule: Desperate Measures hurts you only if the support is really discarded
    The damage from [[SoH 43]] is your own to share out, and it
    [[then.needs-full-resolution|follows "then"]]. A support that
    [[replacement.original-never-happens|escapes the discard]] costs you nothing.

    Scenario: A support that costs 4 is bought with 4 damage
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Player 1 holds Desperate Measures (SoH 43)
      And Player 2 has Leia Organa (AW 28), Black One (AW 32) and BB-8 (AW 43)
      When Player 1 plays Desperate Measures, choosing Black One
      And Player 1 assigns 3 to Hired Gun and 1 to First Order Stormtrooper
      Then Black One is in Player 2's discard pile
      And BB-8 is in play
      And Hired Gun has 3 damage
      And First Order Stormtrooper has 1 damage
      And Leia Organa has 0 damage

    Scenario: Razor Crest survives, and no damage comes back
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Desperate Measures (SoH 43)
      And Player 2 has Han Solo (AW 46) and Razor Crest (HS 73)
      When Player 1 plays Desperate Measures
      Then Razor Crest is in play
      And Hired Gun has 0 damage

    Scenario: Without a Yellow character of yours the support stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Desperate Measures (SoH 43)
      And Player 2 has Han Solo (AW 46) and Black One (AW 32)
      When Player 1 plays Desperate Measures
      Then Black One is in play
      And First Order Stormtrooper has 0 damage

  @id:card.misinformation-soh44
  Rule: Misinformation lets you pick and order an opponent's next two draws
    [[SoH 44]] takes cards of any type, [[choose-target.must-be-valid|from their discard pile]]
    and not from yours. In a scenario, the card named first ends up on top.

    Background:
      Given Player 1 holds Misinformation (SoH 44)
      And Flank (AW 156) is in Player 1's discard pile
      And Dodge (AW 155), Block (AW 153) and Jetpack (AW 66) are in Player 2's discard pile

    Scenario: Two cards return in the order chosen
      When Player 1 plays Misinformation, choosing Jetpack and Dodge
      Then Player 2's deck starts with Jetpack and Dodge
      And Player 2's discard pile has 1 card
      But Player 1 could not have chosen Jetpack, Dodge and Block for Misinformation
      And Player 1 could not have chosen Flank for Misinformation

    Scenario: One card is enough
      When Player 1 plays Misinformation, choosing Block
      Then Player 2's deck starts with Block
      And Player 2's deck has 11 cards

  @id:card.tireless-pursuit-soh45
  Rule: Tireless Pursuit shifts an opponent's damage onto a bounty, past any shields
    The damage that [[SoH 45]] moves [[move.damage-ignores-shields|cannot be blocked]]. It
    [[choose-target.must-be-valid|must leave]] an opposing character and land on one that
    carries a bounty. [[ambush.extra-action|Ambush]] applies even if nothing moves.
    That must be [[move.somewhere-else|a different character]].

    Scenario: Two damage lands on the wanted man
      Given Player 1 has Ketsu Onyo (RIV 3)
      And Ketsu Onyo has 2 damage
      And Player 1 holds Tireless Pursuit (SoH 45)
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Wanted (CONV 143) is attached to Han Solo
      And Wounded (CONV 161) is attached to Rebel Trooper
      And Han Solo has 1 shield
      And Padawan has 3 damage
      When Player 1 plays Tireless Pursuit, choosing 2, then Padawan, then Han Solo
      Then Padawan has 1 damage
      And Han Solo has 2 damage and 1 shield
      And Player 1 has 1 extra action
      But Player 1 could not have chosen 3, then Padawan, then Han Solo for Tireless Pursuit
      And Player 1 could not have chosen 2, then Ketsu Onyo, then Han Solo for Tireless Pursuit
      And Player 1 could not have chosen 2, then Padawan, then Rebel Trooper for Tireless Pursuit

    Scenario: With no bounty in play only the extra action is left
      Given Player 1 holds Tireless Pursuit (SoH 45)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 3 damage
      When Player 1 plays Tireless Pursuit
      Then Padawan has 3 damage
      And Player 1 has 1 extra action

  @id:card.acceptable-losses-soh55
  Rule: Acceptable Losses pays only for characters of yours that do fall
    [[SoH 55]] gains 1 resource for each, and takes
    [[choose-target.must-be-valid|three at most]]. A character whose defeat is
    [[replacement.original-never-happens|replaced]] earns nothing.

    Scenario: Three troopers are worth 3 resources
      Given Player 1 has General Veers (AW 4) and 3 copies of First Order Stormtrooper (AW 2)
      And Player 1 holds Acceptable Losses (SoH 55)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Acceptable Losses, choosing the first First Order Stormtrooper, the second First Order Stormtrooper and the third First Order Stormtrooper
      Then the first First Order Stormtrooper, the second First Order Stormtrooper and the third First Order Stormtrooper are defeated
      And Player 1 has 3 resources
      But Player 1 could not have chosen General Veers, the first First Order Stormtrooper, the second First Order Stormtrooper and the third First Order Stormtrooper for Acceptable Losses
      And Player 1 could not have chosen Han Solo for Acceptable Losses

    Scenario: Second Chance saves the victim and forfeits the resource
      Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
      And Second Chance (AW 137) is attached to Hired Gun
      And Hired Gun has 6 damage
      And Player 1 holds Acceptable Losses (SoH 55)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Acceptable Losses, choosing Hired Gun
      Then Hired Gun has 1 damage
      And Player 1 has 0 resources
