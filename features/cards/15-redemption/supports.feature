Feature: Redemption supports
  What the supports of Redemption do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.interrogation-chair-rm11
  Rule: Interrogation Chair deals its damage whenever the chosen die goes unresolved
    The opponent resolves the die for their own benefit, or keeps it and is dealt 2 indirect
    damage. [[blank.cannot-resolve|A blank]] leaves them no way out. [[RM 11]] needs an
    Inquisitor, and picks [[choose-target.must-be-valid|an opposing character die]].

    Scenario: The opponent resolves the die and escapes the damage
      Given Player 1 has Tenth Brother (RM 5) and Interrogation Chair (RM 11)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Hired Gun die shows blank
      And the Padawan die shows 1 resource
      And the Punch Dagger die shows 1 resource
      When Player 1 takes the action on Interrogation Chair, choosing the Padawan die
      And Player 2 uses Interrogation Chair
      Then Player 2 has 1 resource
      And Padawan has 0 damage
      And Interrogation Chair is exhausted
      But Player 1 could not have chosen the Punch Dagger die for Interrogation Chair

    Scenario: The opponent keeps the die and suffers
      Given Player 1 has Tenth Brother (RM 5) and Interrogation Chair (RM 11)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      When Player 1 takes the action on Interrogation Chair
      And Player 2 declines Interrogation Chair
      Then Padawan has 2 damage
      And the Padawan die shows 1 resource

    Scenario: A blank always costs 2 damage
      Given Player 1 has Tenth Brother (RM 5) and Interrogation Chair (RM 11)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 takes the action on Interrogation Chair
      Then Padawan has 2 damage

    Scenario: A Sith is no Inquisitor
      Given Player 1 has Darth Vader (AW 10) and Interrogation Chair (RM 11)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      When Player 1 takes the action on Interrogation Chair
      Then Padawan has 0 damage

  @id:card.nightsister-assassins-rm12
  Rule: One copy of Nightsister Assassins is the witch that lets you play another
    [[RM 12]] [[play-restrictions.only|needs a witch]] of any card type, who must
    [[spotting.must-have-in-play|already be in play]]. Its damage is for
    [[choose-target.must-be-valid|a character with a curse]], and no other downgrade will do.

    Scenario: They hurt the cursed character and not the wounded one
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Nightsister Assassins (RM 12)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And The Haunted (RM 6) is attached to Padawan
      And Wounded (CONV 161) is attached to Hired Gun
      When Player 1 plays Nightsister Assassins
      And Player 1 uses Nightsister Assassins, choosing Padawan
      Then Padawan has 1 damage
      But Player 1 could not have used Nightsister Assassins, choosing Hired Gun

    Scenario: They cannot spot themselves from hand
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Nightsister Assassins (RM 12)
      And Player 1 has 2 resources
      Then Player 1 cannot play Nightsister Assassins

    Scenario: A copy in play admits the second
      Given Player 1 has Darth Vader (AW 10) and Nightsister Assassins (RM 12)
      And Player 1 holds Nightsister Assassins (RM 12)
      And Player 1 has 2 resources
      When Player 1 plays the second Nightsister Assassins
      Then the second Nightsister Assassins is in play

  @id:card.501st-assault-team-rm22
  Rule: 501st Assault Team activates without a die, and its two offers are separate
    [[RM 22]] is an exception to [[activate.diceless-support|the rule for diceless supports]].
    You may play the E-Web Emplacement, move the battlefield in either direction, or do both.

    Scenario: It sets up a gun and takes the battlefield
      Given Player 1 has Death Trooper (SoR 1) and 501st Assault Team (RM 22)
      And Player 1 brings E-Web Emplacement (SoR 5)
      And Player 2 controls the battlefield
      When Player 1 activates 501st Assault Team
      And Player 1 uses 501st Assault Team
      And Player 1 uses 501st Assault Team, choosing the first option (take)
      Then 501st Assault Team is exhausted
      And E-Web Emplacement is in play
      And Player 1's pool is empty
      And Player 1 controls the battlefield

    Scenario: It skips the gun and gives the battlefield away
      Given Player 1 has Death Trooper (SoR 1) and 501st Assault Team (RM 22)
      And Player 1 brings E-Web Emplacement (SoR 5)
      When Player 1 activates 501st Assault Team
      And Player 1 declines 501st Assault Team
      And Player 1 uses 501st Assault Team, choosing the second option (give)
      Then E-Web Emplacement is set aside
      And Player 2 controls the battlefield

  @id:card.blizzard-1-rm23
  Rule: Blizzard 1 always costs 8, and rolls a second die without being elite
    A discount [[negative-effects.cannot-wins|does nothing]] for [[RM 23]]. The extra die is
    [[set-aside.extra-dice|a spare]], and goes back to the set-aside zone after one use.

    Scenario: Docking Bay plays it at full price
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 holds Blizzard 1 (RM 23)
      And Player 1 has 8 resources
      When Player 1 claims the battlefield, choosing Blizzard 1
      Then Blizzard 1 is in play
      And Player 1 has 0 resources

    Scenario: Both dice fire, and only its own returns to the card
      Given Player 1 has Blizzard 1 (RM 23)
      And Player 1 brings a Blizzard 1 (RM 23) die
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Blizzard 1
      And the first Blizzard 1 die rolls 4 indirect
      And Player 1 uses Blizzard 1
      And the second Blizzard 1 die rolls 5 indirect
      And Player 2 passes
      And Player 1 resolves the first Blizzard 1 die
      And Player 1 also resolves the second Blizzard 1 die
      Then Darth Vader has 9 damage
      And the first Blizzard 1 die is on its card
      And the second Blizzard 1 die is set aside
      And Blizzard 1 is not elite

  @id:card.xj9-cs14-rm24
  Rule: XJ9-CS14 changes the battlefield and hands it to an opponent
    The special on [[RM 24]] brings in any [[setup.set-aside-battlefield|set-aside battlefield]].
    The opponent [[taking-battlefield.given-counts|takes control]] of it, and that is no claim.

    Background:
      Given Player 1 has Death Trooper (SoR 1) and XJ9-CS14 (RM 24)
      And the XJ9-CS14 die shows special
      And the battlefield is Echo Base (AW 166)
      And Player 2 brings Command Center (AW 165)

    Scenario: The opponent gets Command Center without using it
      When Player 1 resolves the XJ9-CS14 die
      Then the battlefield is Command Center
      And Echo Base is set aside
      And Player 2 controls the battlefield
      And Player 1's discard pile is empty

    Scenario: An opponent who has the battlefield keeps the new one
      Given Player 2 controls the battlefield
      When Player 1 resolves the XJ9-CS14 die
      Then the battlefield is Command Center
      And Player 2 controls the battlefield

  @id:card.den-of-thieves-rm33
  Rule: Den of Thieves takes a whole blow for a Yellow character, however large
    [[RM 33]] [[replacement.original-never-happens|replaces]] all of the damage, so no shield is
    used, and is discarded afterwards if it has 3 or more. It sheds one
    [[errata.den-of-thieves|damage token]] for each loss by an opponent, whatever the size.

    Background:
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36) and Den of Thieves (RM 33)
      And Den of Thieves has 2 damage
      And Player 2 has Darth Vader (AW 10)

    Scenario: One point from its limit, it still takes all 3
      Given Han Solo has 1 shield
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Han Solo
      And Player 1 uses Den of Thieves
      Then Han Solo has 0 damage and 1 shield
      And Den of Thieves is in Player 1's discard pile

    Scenario: A Blue character gets no shelter
      Given the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Padawan
      Then Padawan has 3 damage
      And Den of Thieves has 2 damage

    Scenario: Its own player's loss clears nothing, and the opponent's loss of 2 clears 1
      Given the Darth Vader die shows 2 disrupt
      And the Han Solo die shows 2 disrupt
      And Player 1 has 2 resources
      And Player 2 has 2 resources
      When Player 2 resolves the Darth Vader die
      Then Den of Thieves has 2 damage
      When Player 1 resolves the Han Solo die
      Then Den of Thieves has 1 damage

  @id:card.painful-losses-rm34
  Rule: Painful Losses deals 1 damage for every two pirates or scavengers
    [[RM 34]] counts supports as well as characters, on [[spotting.not-opponents|your side]]
    only. The size of the loss makes no difference, but an opponent
    [[edge.losing-zero|with no resources]] loses none.

    Scenario: Four cards deal 2, and only once while it is exhausted
      Given Player 1 has Pirate Loyalist (RM 27), 2 copies of Tusken Raider (AW 22), Pirate Crew Member (RM 35), Outpost (AW 53) and Painful Losses (RM 34)
      And the Pirate Crew Member die shows 1 disrupt
      And the Outpost die shows 1 disrupt
      And Player 2 has Padawan (AW 36)
      And Player 2 has 2 resources
      When Player 1 resolves the Pirate Crew Member die
      And Player 1 uses Painful Losses
      And Player 2 passes
      And Player 1 resolves the Outpost die
      Then Padawan has 2 damage
      And Painful Losses is exhausted

    Scenario: Three cards deal 1, and the opponent's scavenger does not help
      Given Player 1 has Pirate Loyalist (RM 27), Tusken Raider (AW 22), Pirate Crew Member (RM 35) and Painful Losses (RM 34)
      And the Pirate Crew Member die shows 1 disrupt
      And Player 2 has Rey (AW 38)
      And Player 2 has 1 resource
      When Player 1 resolves the Pirate Crew Member die
      And Player 1 uses Painful Losses
      Then Rey has 1 damage

    Scenario: Neither spending nor a disrupt on an empty stock is a loss
      Given Player 1 has Pirate Loyalist (RM 27), Pirate Crew Member (RM 35) and Painful Losses (RM 34)
      And the Pirate Crew Member die shows 1 disrupt
      And Player 2 has Rey (AW 38)
      And Player 2 holds BB-8 (AW 43)
      And Player 2 has 1 resource
      When Player 2 plays BB-8
      And Player 1 resolves the Pirate Crew Member die
      Then Rey has 0 damage
      And Painful Losses is ready

  @id:card.pirate-crew-member-rm35
  Rule: Pirate Crew Member deals 1 more for a team of any one color
    The color need not be Yellow. [[RM 35]] adds to damage sides only,
    [[before-abilities.interrupt|as the die is resolved]], and that includes its 0.

    Scenario: A Red team turns the 0 into 1 damage
      Given Player 1 has Death Trooper (SoR 1), General Veers (AW 4) and Pirate Crew Member (RM 35)
      And the Pirate Crew Member die shows 0 ranged
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Pirate Crew Member die on Padawan
      And Player 1 uses Pirate Crew Member
      Then Padawan has 1 damage

    Scenario: A mixed team deals the printed value
      Given Player 1 has Death Trooper (SoR 1), Pirate Loyalist (RM 27) and Pirate Crew Member (RM 35)
      And the Pirate Crew Member die shows 1 ranged
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Pirate Crew Member die on Padawan
      Then Padawan has 1 damage

    Scenario: Its disrupt side is not raised
      Given Player 1 has Pirate Loyalist (RM 27) and Pirate Crew Member (RM 35)
      And the Pirate Crew Member die shows 1 disrupt
      And Player 2 has 3 resources
      When Player 1 resolves the Pirate Crew Member die
      Then Player 2 has 2 resources

  @id:card.k-3po-rm56
  Rule: K-3PO uses the battlefield without taking it, and returns when an opponent claims
    Discarding [[RM 56]] is no [[claim.take-control|claim]], and it can repeat a power action
    that was [[power-action.once-per-round|already used]]. His return
    [[abilities.from-out-of-play|works from the discard pile]], at his usual cost.

    Scenario: He uses the opponent's Command Center and comes back when they claim it
      Given Player 1 has Rebel Trooper (AW 30) and K-3PO (RM 56)
      And Player 1 has 1 resource
      And the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      When Player 1 takes the power action on K-3PO
      Then Player 2's discard pile has 2 cards
      And K-3PO is in Player 1's discard pile
      And Player 2 controls the battlefield
      When Player 2 claims the battlefield
      And Player 2 declines Command Center
      And Player 1 uses K-3PO
      Then K-3PO is in play
      And Player 1 has 0 resources

    Scenario: He repeats a power action
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and K-3PO (RM 56)
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      And the battlefield is Defensive Perimeter (RM 73)
      When Player 1 takes the power action on Defensive Perimeter, choosing the Rebel Trooper die, then Rebel Trooper
      And Player 2 passes
      And Player 1 takes the power action on K-3PO
      And Player 1 chooses the Padawan die, then Padawan for Defensive Perimeter
      Then Padawan has 2 shields

    Scenario: Your own claim does not bring him back
      Given K-3PO (RM 56) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      Then K-3PO is in Player 1's discard pile

    Scenario: Discarded from hand for a reroll, he answers the very next claim
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds K-3PO (RM 56)
      And Player 1 has 1 resource
      When Player 1 discards K-3PO to reroll the Rebel Trooper die
      And Player 2 claims the battlefield
      And Player 1 uses K-3PO
      Then K-3PO is in play
      And Player 1 has 0 resources

  @id:card.redemption-rm57
  Rule: Redemption rolls two Medical Droid dice, which heal without their card
    That is not optional for [[RM 57]], though it needs the dice to be
    [[set-aside.referenced|set aside]]. Their specials [[inherent.work-without-card|still work]],
    and each is set aside again once it is used.

    Scenario: Two of three spare dice are rolled, and one heals
      Given Player 1 has Rebel Trooper (AW 30) and Redemption (RM 57)
      And Rebel Trooper has 2 damage
      And Player 1 brings 3 Medical Droid (TPG 26) dice
      When Player 1 activates Redemption
      And the first Medical Droid die rolls special
      Then Player 1's pool has 3 dice
      When Player 2 passes
      And Player 1 resolves the first Medical Droid die on Rebel Trooper
      Then Rebel Trooper has 1 damage
      And the first Medical Droid die is set aside

    Scenario: With no spare dice it rolls only its own
      Given Player 1 has Redemption (RM 57)
      When Player 1 activates Redemption
      Then Player 1's pool has 1 die

    Scenario: Its player may bring those dice
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1's deck is Redemption (RM 57)
      And Player 1 brings 2 Medical Droid (TPG 26) dice
      Then Player 1's kit is legal

  @id:card.rogue-one-rm58
  Rule: Rogue One can remove a die only for Luke Skywalker or Dak Ralter
    With one of them [[piloting.activate-vehicle|piloting]], [[RM 58]] may remove a die in
    place of a shield. The die must [[choose-target.must-be-valid|be worth 0]], as
    [[value.blank-and-special-zero|specials and blanks]] are.

    Scenario: With no pilot it strips a shield
      Given Player 1 has Rebel Trooper (AW 30) and Rogue One (RM 58)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 shields
      When Player 1 activates Rogue One
      And Player 1 uses Rogue One, choosing the first option (shield), then Death Trooper
      Then Death Trooper has 1 shield

    Scenario: Luke flies it and removes a special
      Given Player 1 has Luke Skywalker (CM 56) and Rogue One (RM 58)
      And Player 2 has Kylo Ren (AW 11) and Death Trooper (SoR 1)
      And Kylo Ren has 1 shield
      And the Kylo Ren die shows special
      And the Death Trooper die shows 1 ranged
      When Player 1 activates Luke Skywalker
      And Player 1 uses Piloting on Luke Skywalker, choosing Rogue One
      And Player 1 uses Rogue One, choosing the second option (die), then the Kylo Ren die
      Then the Kylo Ren die is on its card
      And Kylo Ren has 1 shield
      But Player 1 could not have used Rogue One, choosing the second option (die), then the Death Trooper die

    Scenario: Dak flies it and removes a blank
      Given Player 1 has Dak Ralter (RM 52) and Rogue One (RM 58)
      And Dak Ralter is piloting Rogue One
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      When Player 1 activates Rogue One
      And Player 1 uses Rogue One, choosing the second option (die), then the Death Trooper die
      Then the Death Trooper die is on its card

    Scenario: Another pilot removes no die, even with Dak on the team
      Given Player 1 has Rebel Pilot (HS 52), Dak Ralter (RM 52) and Rogue One (RM 58)
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Rogue One
      Then the Kylo Ren die shows special

  @id:card.rogue-two-rm59
  Rule: Rogue Two rerolls a die in any pool, its own included
    [[RM 59]] must [[spotting.must-have-in-play|spot]] a character who is both unique and Red.
    That character need not be a pilot.

    Scenario: Beside Leia it rerolls Vader's die
      Given Player 1 has Leia Organa (AW 28) and Rogue Two (RM 59)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Rogue Two
      And Player 1 chooses the Darth Vader die for Rogue Two
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield

    Scenario: It rerolls its own blank
      Given Player 1 has Leia Organa (AW 28) and Rogue Two (RM 59)
      When Player 1 activates Rogue Two
      And the Rogue Two die rolls blank
      And Player 1 chooses the Rogue Two die for Rogue Two
      And the Rogue Two die rolls 2 ranged
      Then the Rogue Two die shows 2 ranged

    Scenario: A non-unique Red character and a unique Blue one are not enough
      Given Player 1 has Rebel Trooper (AW 30), Rey (AW 38) and Rogue Two (RM 59)
      And Player 2 has General Veers (AW 4)
      And the General Veers die shows 2 ranged
      When Player 1 activates Rogue Two
      And the Rogue Two die rolls 1 focus
      Then the General Veers die shows 2 ranged
      And the Rogue Two die shows 1 focus

  @id:card.wasaka-berry-plant-rm60
  Rule: Wasaka Berry Plant heals for a team with any subtype in common
    The subtype for [[RM 60]] need not be Wookiee, but every character must have it. The plant
    [[exhausted.not-twice|must be ready]].

    Scenario: Two troopers heal 2 damage, once
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41) and Wasaka Berry Plant (RM 60)
      And Rebel Trooper has 5 damage
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the action on Wasaka Berry Plant, choosing Rebel Trooper
      Then Rebel Trooper has 3 damage
      And Wasaka Berry Plant is exhausted
      When Player 2 activates Death Trooper
      And Player 1 takes the action on Wasaka Berry Plant
      Then Rebel Trooper has 3 damage

    Scenario: A trooper and an apprentice heal nothing
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36) and Wasaka Berry Plant (RM 60)
      And Rebel Trooper has 5 damage
      When Player 1 takes the action on Wasaka Berry Plant
      Then Rebel Trooper has 5 damage
      And Wasaka Berry Plant is ready

  @id:card.wookiee-fluttercraft-rm61
  Rule: Wookiee Fluttercraft carries off one damage, and no more while it has it
    [[RM 61]] takes it from [[choose-target.must-be-valid|a character with Guardian]], Wookiee
    or not. [[supports.no-damage|Supports cannot be attacked]], but this one keeps the token
    from round to round.

    Scenario: It relieves the Guardian in the first round and not in the second
      Given Player 1 has Rebel Trooper (AW 30), Wookiee Warrior (EaW 41) and Wookiee Fluttercraft (RM 61)
      And Rebel Trooper has 3 damage
      And Wookiee Warrior has 3 damage
      When Player 1 activates Wookiee Fluttercraft
      And Player 1 uses Wookiee Fluttercraft, choosing Rebel Trooper
      Then Rebel Trooper has 2 damage
      And Wookiee Fluttercraft has 1 damage
      But Player 1 could not have used Wookiee Fluttercraft, choosing Wookiee Warrior
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Wookiee Fluttercraft
      Then Rebel Trooper has 2 damage
      And Wookiee Fluttercraft has 1 damage

  @id:card.outrider-rm72
  Rule: Outrider's special can play the card that its activation put under the deck
    Activating [[RM 72]] sorts your top two cards, one to the bottom and one to your hand. Its
    special plays the bottom card [[free.no-cost|for free]], or else resolves
    [[choose-target.must-be-valid|a die of yours]] that then stays in the pool.

    Scenario: Black One goes to the bottom and is played for nothing
      Given Player 1 has Outrider (RM 72)
      And Player 1's deck starts with Black One (AW 32), Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Outrider
      And the Outrider die rolls special
      And Player 1 chooses Black One for Outrider
      Then Player 1 holds only Dodge
      And Player 1's deck starts with Block
      And Player 1's deck ends with Black One
      And Player 2 was not shown Black One
      When Player 2 passes
      And Player 1 resolves the Outrider die, choosing the first option (play)
      Then Black One is in play
      And the Outrider die is on its card

    Scenario: Han's die fires and stays
      Given Player 1 has Han Solo (AW 46) and Outrider (RM 72)
      And the Han Solo die shows 2 ranged
      And the Outrider die shows special
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 resolves the Outrider die, choosing the second option (resolve), then the Han Solo die
      And Player 1 chooses Death Trooper for the Han Solo die
      Then Death Trooper has 2 damage
      And the Han Solo die shows 2 ranged
      And the Outrider die is on its card
      And Player 1's deck has 10 cards
      But Player 1 could not have chosen the second option (resolve), then the Death Trooper die for Outrider

  @id:card.tactical-superiority-rm84
  Rule: Tactical Superiority discounts only a card that an opponent owns
    [[RM 84]] gives no leave to play such a card, so it needs an effect like that of
    [[FA 62]]. The discount is [[abilities.as-much-as-possible|not optional]], and can
    [[play-card.discounts-count|make the card affordable]].

    Scenario: Its player's own droid is full price, and the opponent's ship is 1 less
      Given Player 1 has Bothan Spy (RM 50), Intelligence Operation (FA 62) and Tactical Superiority (RM 84)
      And Player 1 holds BB-8 (AW 43)
      And Player 1 has 2 resources
      And Player 2 holds Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is detected
      When Player 1 plays BB-8
      Then Player 1 has 1 resource
      And Tactical Superiority is ready
      When Player 2 passes
      And Player 1 takes the action on Intelligence Operation, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Player 1 has 0 resources
      And Tactical Superiority is exhausted

    Scenario: Exhausted, it takes nothing off
      Given Player 1 has Bothan Spy (RM 50), Intelligence Operation (FA 62) and Tactical Superiority (RM 84)
      And Tactical Superiority is exhausted
      And Player 1 has 2 resources
      And Player 2 holds Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter is detected
      When Player 1 takes the action on Intelligence Operation, choosing Z-95 Headhunter
      Then Player 1 controls Z-95 Headhunter
      And Player 1 has 0 resources
