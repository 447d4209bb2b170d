Feature: Covert Missions hero events
  What the hero events of Covert Missions do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.forestall-cm57
  Rule: Forestall turns dice to shields, but does not resolve them
    [[CM 57]] works on [[choose-target.must-be-valid|your own dice]], of any color or type, and
    on [[edge.up-to-bounds|two at most]]. Where a die has several shield sides, you
    [[turn-die.must-change-side|pick one]].

    Scenario: A character die and an upgrade die turn to shields
      Given Player 1 has Qui-Gon Jinn (AW 37) and Finn (AW 45)
      And Survival Gear (AW 34) is attached to Finn
      And the Qui-Gon Jinn die shows blank
      And the Survival Gear die shows 1 melee
      And the Finn die shows blank
      And Player 1 holds Forestall (CM 57)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Forestall, choosing the Qui-Gon Jinn die and the Survival Gear die, then 2 shield, then 1 shield
      Then the Qui-Gon Jinn die shows 2 shield
      And the Survival Gear die shows 1 shield
      And the Finn die shows blank
      And Qui-Gon Jinn has no shields
      But Player 1 could not have chosen the Qui-Gon Jinn die, then 2 melee for Forestall
      And Player 1 could not have chosen the Darth Vader die, then 1 shield for Forestall
      And Player 1 could not have chosen the Qui-Gon Jinn die, the Survival Gear die and the Finn die, then 2 shield, then 1 shield, then 1 shield for Forestall

  @id:card.fresh-start-cm58
  Rule: The deck for Fresh Start need not belong to the die's player
    [[CM 58]] removes [[choose-target.must-be-valid|a character die]] from any pool, whatever
    its symbol. You then pick [[edge.one-deck|one deck]], which may be your own.

    Background:
      Given Player 1 holds Fresh Start (CM 58)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows +2 melee

    Scenario: A 3 melee costs its player three cards
      Given the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      When Player 1 plays Fresh Start, choosing the first Darth Vader die, then Player 2
      Then the first Darth Vader die is on its card
      And Player 2's discard pile has 3 cards
      And Player 1's deck has 10 cards
      But Player 1 could not have chosen the Lightsaber die, then Player 2 for Fresh Start

    Scenario: An opposing 2 disrupt discards from the player's own deck
      Given the first Darth Vader die shows 2 disrupt
      When Player 1 plays Fresh Start, choosing the first Darth Vader die, then Player 1
      Then Player 1's deck has 8 cards
      And Player 2's deck has 10 cards

    Scenario: With no character die to remove, no deck is touched
      When Player 1 plays Fresh Start
      Then the Lightsaber die shows +2 melee
      And Player 1's deck has 10 cards
      And Player 2's deck has 10 cards

  @id:card.luminous-beings-are-we-cm59
  Rule: Luminous Beings Are We brings back the dice of fallen Jedi, for one use each
    The characters stay [[defeated.leaves-with-dice|defeated]]. [[CM 59]] rolls both dice of an
    elite Jedi, and nothing for other characters or for an opponent's Jedi.

    Scenario: Two fallen Jedi lend three dice, and a fallen apprentice none
      Given Player 1 has elite Luke Skywalker (AW 35), Qui-Gon Jinn (AW 37), Padawan (AW 36) and Kanan Jarrus (CM 55)
      And Luke Skywalker, Qui-Gon Jinn and Padawan are defeated
      And Player 1 holds Luminous Beings Are We (CM 59)
      And Player 1 has 2 resources
      And Player 2 has Mace Windu (EaW 34) and Finn (AW 45)
      And Mace Windu is defeated
      When Player 1 plays Luminous Beings Are We
      Then the first Luke Skywalker die, the second Luke Skywalker die and the Qui-Gon Jinn die are in Player 1's pool
      And Player 1's pool has 3 dice
      And Player 2's pool is empty
      And Luke Skywalker is defeated

    Scenario: One die is resolved and one removed, and both are set aside
      Given Player 1 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Luke Skywalker is defeated
      And Player 1 holds Luminous Beings Are We (CM 59)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45)
      And Player 2 holds Parry (SoR 138)
      And Player 2 has 1 resource
      When Player 1 plays Luminous Beings Are We
      And the first Luke Skywalker die rolls 3 melee
      And the second Luke Skywalker die rolls 2 melee
      And Player 2 plays Parry, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is set aside
      When Player 1 resolves the second Luke Skywalker die on Finn
      Then Finn has 2 damage
      And the second Luke Skywalker die is set aside

  @id:card.nullify-cm60
  Rule: Nullify removes a die only after you have handed over a shield
    With no shield on your team, [[CM 60]] [[then.needs-full-resolution|does nothing]]. The
    shield goes to [[choose-target.must-be-valid|an opposing character]], who
    [[move.shields-to-full|may already have three]].

    Background:
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And Player 1 holds Nullify (CM 60)
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee

    Scenario: A shield for the Stormtrooper buys off Vader's die
      Given Padawan has 2 shields
      When Player 1 plays Nullify, choosing Padawan, then First Order Stormtrooper, then the Darth Vader die
      Then Padawan has 1 shield
      And First Order Stormtrooper has 1 shield
      And the Darth Vader die is on its card
      But Player 1 could not have chosen Padawan, then Finn, then the Darth Vader die for Nullify

    Scenario: A fully shielded receiver gains nothing, and the die still goes
      Given Padawan has 1 shield
      And Darth Vader has 3 shields
      When Player 1 plays Nullify, choosing Padawan, then Darth Vader, then the Darth Vader die
      Then Padawan has 0 shields
      And Darth Vader has 3 shields
      And the Darth Vader die is on its card

    Scenario: The opponent's shields cannot pay for Nullify
      Given Darth Vader has 1 shield
      When Player 1 plays Nullify
      Then the Darth Vader die shows 3 melee
      And Darth Vader has 1 shield

  @id:card.skillful-deterrence-cm61
  Rule: Each die of an elite character lets Skillful Deterrence remove one matching die
    Your own dice stay in the pool, and [[CM 61]] compares
    [[choose-target.must-be-valid|symbols]] and not values. Dice of upgrades, and of characters
    who are not [[point-value.elite-character|elite]], give no removal.

    Background:
      Given Player 1 has elite Finn (AW 45) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Player 1 holds Skillful Deterrence (CM 61)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10) and Death Trooper (SoR 1)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Death Trooper die shows 2 ranged

    Scenario: A melee die and a ranged die deter one of each
      Given the first Finn die shows 1 melee
      And the second Finn die shows 1 ranged
      When Player 1 plays Skillful Deterrence, choosing the first Darth Vader die, then the Death Trooper die
      Then the first Darth Vader die is on its card
      And the Death Trooper die is on its card
      And the second Darth Vader die shows 2 melee
      And Player 1's pool has 2 dice

    Scenario: The Padawan's die and the rifle's deter nothing
      Given the first Finn die shows 1 melee
      And the Padawan die shows 2 melee
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Skillful Deterrence, choosing the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Death Trooper die for Skillful Deterrence

    Scenario: A match in your own pool need not be removed
      Given the first Finn die shows 1 resource
      And the Padawan die shows 1 resource
      When Player 1 plays Skillful Deterrence
      And Player 1 declines Skillful Deterrence
      Then Player 1's pool has 2 dice
      And Player 2's pool has 3 dice

  @id:card.stand-firm-cm62
  Rule: Stand Firm trades die for die, whatever the shields were worth
    [[CM 62]] counts [[choose-target.must-be-valid|your shield dice]] that you remove, and not
    their values. They are [[removing-dice.back-to-card|not resolved]], so nobody gains a
    shield.

    Background:
      Given Player 1 has elite Qui-Gon Jinn (AW 37) and Finn (AW 45)
      And the first Qui-Gon Jinn die shows 2 shield
      And the second Qui-Gon Jinn die shows 1 shield
      And the Finn die shows 1 melee
      And Player 1 holds Stand Firm (CM 62)
      And Player 2 has elite Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the Kylo Ren die shows 1 shield

    Scenario: Two shield dice remove two dice
      When Player 1 plays Stand Firm, choosing the first Qui-Gon Jinn die and the second Qui-Gon Jinn die, then the first Darth Vader die and the second Darth Vader die
      Then Player 1's pool has 1 die
      And Player 2's pool has 1 die
      And the Kylo Ren die shows 1 shield
      And Qui-Gon Jinn has no shields

    Scenario: A 2 shield removes just one
      When Player 1 plays Stand Firm, choosing the first Qui-Gon Jinn die, then the first Darth Vader die
      Then the first Darth Vader die is on its card
      And the second Qui-Gon Jinn die shows 1 shield
      But Player 1 could not have chosen the first Qui-Gon Jinn die, then the first Darth Vader die and the second Darth Vader die for Stand Firm
      And Player 1 could not have chosen the Finn die, then the first Darth Vader die for Stand Firm
      And Player 1 could not have chosen the Kylo Ren die, then the first Darth Vader die for Stand Firm

  @id:card.trust-your-feelings-cm63
  Rule: Trust Your Feelings reaches the plot only if you resolve a die
    [[CM 63]] rerolls [[choose-target.must-be-valid|up to two dice of your own]], or none. The die
    that you resolve need not be one of them, but [[then.after-may|declining it]] ends the event.
    The action on [[CM 81]] then costs nothing, and
    [[ruling.trust-your-feelings-cm63.plot-action-queued|waits in the queue]].

    Background:
      Given Player 1 has Poe Dameron (AW 29), Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And the Poe Dameron die shows blank
      And the Finn die shows 1 shield
      And the Z-95 Headhunter die shows blank
      And Player 1 holds Trust Your Feelings (CM 63)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: With no plot, two dice are rerolled and one resolves
      When Player 1 plays Trust Your Feelings, choosing the Poe Dameron die and the Z-95 Headhunter die, then the Poe Dameron die
      And the Poe Dameron die rolls 1 resource
      And the Z-95 Headhunter die rolls 1 ranged
      Then Player 1 has 1 resource
      And the Z-95 Headhunter die shows 1 ranged
      But Player 1 could not have chosen the Darth Vader die, then the Finn die for Trust Your Feelings
      And Player 1 could not have chosen the Poe Dameron die, the Z-95 Headhunter die and the Finn die, then the Poe Dameron die for Trust Your Feelings

    Scenario: A player with no resources rerolls nothing, resolves a shield and takes the shot
      Given Player 1 has Destroy the Death Star (CM 81)
      When Player 1 plays Trust Your Feelings, choosing nothing, then the Finn die
      And Player 1 chooses Finn for the Finn die
      And Player 1 uses Trust Your Feelings
      And the Poe Dameron die rolls 2 ranged
      And the Z-95 Headhunter die rolls 1 ranged
      Then Player 1 wins

    Scenario: With no die resolved, there is no shot
      Given Player 1 has Destroy the Death Star (CM 81)
      When Player 1 plays Trust Your Feelings, choosing nothing
      And Player 1 declines Trust Your Feelings
      Then the Poe Dameron die shows blank
      And the Finn die shows 1 shield
      And the game goes on

  @id:card.valiant-deed-cm64
  Rule: Valiant Deed rolls in an apprentice's die only after it has removed an upgrade die
    The roll from [[CM 64]] needs a mission plot and
    [[then.needs-full-resolution|a completed removal]]. It takes
    [[choose-target.must-be-valid|one apprentice die that is resting]] on a character of yours,
    and does not activate that character.

    Background:
      Given Player 1 has Padawan (AW 36), Jedi Apprentice (RM 38) and Qui-Gon Jinn (AW 37)
      And Player 1 holds Valiant Deed (CM 64)
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Nightsister
      And the Nightsister die shows 2 ranged

    Scenario: With a mission, the Padawan's die rolls in
      Given Player 1 has Jedi Trials (CM 65)
      And the Lightsaber die shows +2 melee
      When Player 1 plays Valiant Deed, choosing the Lightsaber die, then the Padawan die
      And the Padawan die rolls 2 melee
      Then the Lightsaber die is on its card
      And the Padawan die shows 2 melee
      And Player 1's pool has 1 die
      And Padawan is ready
      But Player 1 could not have chosen the Lightsaber die, then the Qui-Gon Jinn die for Valiant Deed
      And Player 1 could not have chosen the Lightsaber die, then the Kylo Ren die for Valiant Deed

    Scenario: A plot that is no mission leaves just the removal
      Given Player 1 has Fortify (LEG 169)
      And the Lightsaber die shows +2 melee
      When Player 1 plays Valiant Deed
      Then the Lightsaber die is on its card
      And Player 1's pool is empty

    Scenario: With no upgrade die in a pool, the mission is no help
      Given Player 1 has Jedi Trials (CM 65)
      When Player 1 plays Valiant Deed
      Then the Nightsister die shows 2 ranged
      And Player 1's pool is empty

  @id:card.feat-of-strength-cm75
  Rule: Feat of Strength looks at full health, however hurt the character is
    [[CM 75]] uses the [[health.means-total|total health]] of a character of yours: 10 removes
    [[choose-target.must-be-valid|one damage die]], and 15 removes as many as two.

    Background:
      Given Player 1 holds Feat of Strength (CM 75)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10), Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 2 ranged

    Scenario: A badly hurt Finn still has the 10 health for one die
      Given Player 1 has Finn (AW 45)
      And Finn has 8 damage
      When Player 1 plays Feat of Strength, choosing Finn, then the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen Finn, then the second Darth Vader die for Feat of Strength

    Scenario: 15 health removes two dice, and 14 does not
      Given Player 1 has Enfys Nest (RES 72) and Hondo Ohnaka (RM 88)
      When Player 1 plays Feat of Strength, choosing Enfys Nest, then the first Darth Vader die and the Nightsister die
      Then the first Darth Vader die is on its card
      And the Nightsister die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Hondo Ohnaka, then the first Darth Vader die and the Nightsister die for Feat of Strength
      And Player 1 could not have chosen Enfys Nest, then the first Darth Vader die, the Veteran Stormtrooper die and the Nightsister die for Feat of Strength

    Scenario: 9 health removes none
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Feat of Strength
      Then Player 2's pool has 4 dice

  @id:card.imposing-figure-cm76
  Rule: Imposing Figure ignores damage, and pays on a tie
    [[CM 76]] compares the [[health.means-total|total health]] of single characters in play.
    Effects that change health count.

    Background:
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Player 1 holds Imposing Figure (CM 76)

    Scenario: A damaged Finn ties with an unhurt Death Trooper
      Given Finn has 7 damage
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Imposing Figure
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: A damaged Kylo Ren is still the bigger figure
      Given Player 2 has Kylo Ren (AW 11)
      And Kylo Ren has 7 damage
      When Player 1 plays Imposing Figure
      Then Player 1 has 0 resources

    Scenario: Wounded cuts Kylo Ren down to a tie
      Given Player 2 has Kylo Ren (AW 11)
      And Wounded (CONV 161) is attached to Kylo Ren
      When Player 1 plays Imposing Figure
      Then Player 1 has 1 resource

  @id:card.plan-of-attack-cm77
  Rule: Plan of Attack turns a second die only while you control Death Star Plans
    [[CM 77]] cannot spot [[CM 126]] [[spotting.must-have-in-play|in your hand]] or
    [[spotting.not-opponents|on an opposing character]]. The two dice
    [[choose-target.must-be-valid|must be different, and both yours]].

    Background:
      Given Player 1 has Leia Organa (AW 28) and Finn (AW 45)
      And the Leia Organa die shows blank
      And the Finn die shows blank
      And Player 1 holds Plan of Attack (CM 77)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: With the plans, two dice turn
      Given Death Star Plans (CM 126) is attached to Leia Organa
      When Player 1 plays Plan of Attack, choosing the Leia Organa die, then 1 focus, then the Finn die, then 2 ranged
      Then the Leia Organa die shows 1 focus
      And the Finn die shows 2 ranged
      But Player 1 could not have chosen the Leia Organa die, then 1 focus, then the Leia Organa die, then 1 ranged for Plan of Attack
      And Player 1 could not have chosen the Leia Organa die, then 1 focus, then the Darth Vader die, then blank for Plan of Attack

    Scenario: With the plans in enemy hands, one die turns
      Given Death Star Plans (CM 126) is attached to Darth Vader
      When Player 1 plays Plan of Attack, choosing the Leia Organa die, then 1 focus
      Then the Leia Organa die shows 1 focus
      And the Finn die shows blank
      But Player 1 could not have chosen the Darth Vader die, then blank for Plan of Attack

  @id:card.run-to-safety-cm78
  Rule: Run to Safety heals the second character only if it really healed the first
    An undamaged character [[heal.none-removed|is not healed]], so it
    [[then.needs-full-resolution|cannot open the way]] for [[CM 78]]. The larger heal goes to
    [[choose-target.must-be-valid|a different character with a subtype in common]].

    Background:
      Given Player 1 has Finn (AW 45), Hired Gun (AW 47) and Padawan (AW 36)
      And Hired Gun has 3 damage
      And Padawan has 3 damage
      And Player 1 holds Run to Safety (CM 78)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)

    Scenario: One scoundrel heals 1 and another heals 2
      Given Finn has 3 damage
      When Player 1 plays Run to Safety, choosing Finn, then Hired Gun
      Then Finn has 2 damage
      And Hired Gun has 1 damage
      And Padawan has 3 damage
      But Player 1 could not have chosen Finn, then Padawan for Run to Safety
      And Player 1 could not have chosen Finn, then Finn for Run to Safety

    Scenario: The only apprentice heals alone
      When Player 1 plays Run to Safety, choosing Padawan
      Then Padawan has 2 damage
      And Hired Gun has 3 damage

    Scenario: An unhurt Finn leads nobody to safety
      When Player 1 plays Run to Safety, choosing Finn
      Then Hired Gun has 3 damage

  @id:card.swing-in-cm79
  Rule: Swing In rolls one die for each big character, even an elite one
    [[CM 79]] activates nobody, and works for ready and exhausted characters alike. Each
    [[choose-target.must-be-valid|must be yours]], with a [[health.means-total|total health]]
    of at least 10.

    Scenario: Leia and a damaged Finn roll a die each
      Given Player 1 has elite Leia Organa (AW 28), Finn (AW 45) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Finn has 5 damage
      And Finn is exhausted
      And Player 1 holds Swing In (CM 79)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Swing In, choosing Leia Organa and Finn, then the first Leia Organa die, then the Finn die
      And the Finn die rolls 2 ranged
      Then the first Leia Organa die is in Player 1's pool
      And the Finn die shows 2 ranged
      And Player 1's pool has 2 dice
      And Leia Organa is ready
      But Player 1 could not have chosen Hired Gun, then the Hired Gun die for Swing In
      And Player 1 could not have chosen Darth Vader, then the Darth Vader die for Swing In

  @id:card.trench-run-cm80
  Rule: Trench Run plays Trust Your Feelings only after both activations
    [[CM 80]] activates [[choose-target.must-be-valid|a pilot and a vehicle]], which is not
    [[piloting.activate-vehicle|piloting]]. If
    [[then.needs-full-resolution|either is missing]], or you have no Death Star plot, [[CM 63]]
    stays where it is.

    Background:
      Given Player 1 has Poe Dameron (AW 29), Finn (AW 45) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Trench Run (CM 80)

    Scenario: Trust Your Feelings comes from the discard pile and rerolls the pilot
      Given Player 1 has Destroy the Death Star (CM 81)
      And Trust Your Feelings (CM 63) is in Player 1's discard pile
      When Player 1 plays Trench Run, choosing Poe Dameron, then Z-95 Headhunter, then Trust Your Feelings
      And the Poe Dameron die rolls blank
      And the Z-95 Headhunter die rolls 1 ranged
      And Player 1 chooses the Poe Dameron die for Trust Your Feelings
      And the Poe Dameron die rolls 2 ranged
      And Player 1 declines Trust Your Feelings
      Then Poe Dameron and Z-95 Headhunter are exhausted
      And the Poe Dameron die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Poe Dameron is piloting nothing

    Scenario: Trust Your Feelings comes from the hand, and no other event can
      Given Player 1 has Destroy the Death Star (CM 81)
      And Player 1 holds Trust Your Feelings (CM 63) and Take Cover (AW 157)
      When Player 1 plays Trench Run, choosing Poe Dameron, then Z-95 Headhunter, then Trust Your Feelings
      And the Z-95 Headhunter die rolls 1 ranged
      And Player 1 chooses the Poe Dameron die for Trust Your Feelings
      And Player 1 declines Trust Your Feelings
      Then Trust Your Feelings is in Player 1's discard pile
      But Player 1 could not have chosen Poe Dameron, then Z-95 Headhunter, then Take Cover for Trench Run

    Scenario: Another mission allows only the activations
      Given Player 1 has Jedi Trials (CM 65)
      And Player 1 holds Trust Your Feelings (CM 63)
      When Player 1 plays Trench Run
      Then Poe Dameron and Z-95 Headhunter are exhausted
      And Finn is ready
      And Player 1 holds only Trust Your Feelings

    Scenario: With the ship already exhausted, only the pilot activates
      Given Player 1 has Destroy the Death Star (CM 81)
      And Z-95 Headhunter is exhausted
      And Player 1 holds Trust Your Feelings (CM 63)
      When Player 1 plays Trench Run
      Then Poe Dameron is exhausted
      And Player 1's pool has 1 die
      And Player 1 holds only Trust Your Feelings

  @id:card.as-one-cm93
  Rule: As One rerolls any die, and the Spectre dice that follow may show different symbols
    The reroll from [[CM 93]] can hit an opponent's die, or a die that you go on to resolve.
    Only [[choose-target.must-be-valid|three dice at most]] follow, each
    [[dice.share-card-traits|from a Spectre card]], which an ordinary upgrade on a Spectre is
    not.

    Background:
      Given Player 1 has elite Sabine Wren (EaW 40) and elite Chopper (SoH 94)
      And Hunting Rifle (LEG 73) is attached to Sabine Wren
      And the first Sabine Wren die shows 3 ranged
      And the second Sabine Wren die shows 1 resource
      And the first Chopper die shows 2 melee
      And the second Chopper die shows 1 resource
      And the Hunting Rifle die shows 1 resource
      And Player 1 holds As One (CM 93)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Vader's die is rerolled and three symbols resolve
      When Player 1 plays As One, choosing the Darth Vader die, then the first Sabine Wren die, the first Chopper die and the second Chopper die
      And the Darth Vader die rolls 1 shield
      And Player 1 chooses Darth Vader for the first Sabine Wren die
      And Player 1 chooses Darth Vader for the first Chopper die
      Then the Darth Vader die shows 1 shield
      And Darth Vader has 5 damage
      And Player 1 has 1 resource
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen the Darth Vader die, then the Hunting Rifle die for As One
      And Player 1 could not have chosen the Darth Vader die, then the first Sabine Wren die, the first Chopper die, the second Chopper die and the second Sabine Wren die for As One

    Scenario: The rerolled die resolves on its new side
      When Player 1 plays As One, choosing the second Sabine Wren die, then the second Sabine Wren die
      And the second Sabine Wren die rolls 2 ranged
      And Player 1 chooses Darth Vader for the second Sabine Wren die
      Then Darth Vader has 2 damage
      And Player 1 has 0 resources

  @id:card.lead-from-the-front-cm94
  Rule: Lead from the Front counts each symbol once, blanks included
    Only your own pool discounts [[CM 94]], and you
    [[play-card.cannot-afford|must pay the rest]] before any die resolves. Each of
    [[edge.up-to-two-in-all|three dice at most]] gains 1, and
    [[through-cards.modifiers-need-multiple|a modifier]] is one of
    [[choose-target.must-be-valid|the three]].

    Background:
      Given Player 1 has elite Finn (AW 45), Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Finn
      And the first Finn die shows 2 ranged
      And the second Finn die shows 1 melee
      And the Rebel Trooper die shows +1 ranged
      And the Hired Gun die shows 1 resource
      And the Hunting Rifle die shows blank
      And Player 1 holds Lead from the Front (CM 94)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt

    Scenario: Four symbols on five dice bring the cost to 3
      Given Player 1 has 3 resources
      When Player 1 plays Lead from the Front, choosing the first Finn die, the second Finn die and the Hired Gun die
      And Player 1 chooses Darth Vader for the first Finn die
      And Player 1 chooses Darth Vader for the second Finn die
      Then Darth Vader has 5 damage
      And Player 1 has 2 resources
      But Player 1 could not have chosen the first Finn die, the Rebel Trooper die, the second Finn die and the Hired Gun die for Lead from the Front

    Scenario: Two resources are one short
      Given Player 1 has 2 resources
      Then Player 1 cannot play Lead from the Front

    Scenario: A die and its modifier gain 1 each
      Given Player 1 has 3 resources
      When Player 1 plays Lead from the Front, choosing the first Finn die and the Rebel Trooper die
      And Player 1 chooses Darth Vader for the first Finn die
      Then Darth Vader has 5 damage
      And Player 1 has 0 resources

  @id:card.pride-and-joy-cm96
  Rule: Pride and Joy counts vehicle supports, but resolves any vehicle die of yours
    [[CM 96]] [[play-restrictions.only|cannot be played]] with two vehicle supports or with
    none. A vehicle upgrade is left out of that count, though its die
    [[choose-target.must-be-valid|can be chosen]]. The die stays in the pool on the same side.

    Background:
      Given Player 1 has Finn (AW 45)
      And 74-Z Speeder Bike (LEG 64) is attached to Finn
      And the 74-Z Speeder Bike die shows 1 resource
      And the Finn die shows 2 ranged
      And Player 1 holds Pride and Joy (CM 96)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order TIE Fighter (AW 6)

    Scenario: Black One fires twice from one roll
      Given Player 1 has Black One (AW 32) and Outpost (AW 53)
      And the Black One die shows 3 ranged
      When Player 1 plays Pride and Joy, choosing the Black One die
      And Player 1 chooses Darth Vader for the Black One die
      Then Darth Vader has 3 damage
      And the Black One die shows 3 ranged
      But Player 1 could not have chosen the Finn die for Pride and Joy
      When Player 2 passes
      And Player 1 resolves the Black One die on Darth Vader
      Then Darth Vader has 6 damage
      And the Black One die is on its card

    Scenario: The support meets the restriction and the upgrade's die resolves
      Given Player 1 has Black One (AW 32)
      When Player 1 plays Pride and Joy
      Then Player 1 has 1 resource
      And the 74-Z Speeder Bike die shows 1 resource

    Scenario: A vehicle upgrade alone is too few
      Then Player 1 cannot play Pride and Joy

    Scenario: Two vehicle supports are too many
      Given Player 1 has Black One (AW 32) and Z-95 Headhunter (EaW 56)
      Then Player 1 cannot play Pride and Joy

  @id:card.reciprocate-cm97
  Rule: Reciprocate pays only for readying an opposing character
    [[CM 97]] [[choose-target.must-be-valid|cannot ready your own]]. If no opponent has an
    exhausted character, [[then.needs-full-resolution|you gain nothing]].

    Background:
      Given Player 1 has Finn (AW 45)
      And Finn is exhausted
      And Player 1 holds Reciprocate (CM 97)
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)

    Scenario: One of two is readied, and its die stays in the pool
      Given Death Trooper and Nightsister are exhausted
      And the Nightsister die shows 2 ranged
      When Player 1 plays Reciprocate, choosing Nightsister
      Then Nightsister is ready
      And the Nightsister die shows 2 ranged
      And Death Trooper is exhausted
      And Player 1 has 1 resource
      But Player 1 could not have chosen Finn for Reciprocate

    Scenario: An opposing team that is all ready pays nothing
      When Player 1 plays Reciprocate
      Then Player 1 has 0 resources
      And Finn is exhausted

  @id:card.fling-cm102
  Rule: Fling compares full health, and a tie is not enough
    Damage makes no difference to [[CM 102]], which reads [[health.means-total|total health]]
    for both the Wookiee and [[choose-target.must-be-valid|its victim]]. The victim is
    [[exhausted.exhausting|exhausted]] without rolling.

    Background:
      Given Player 1 holds Fling (CM 102)
      And Player 1 has 3 resources
      And Player 2 has Veteran Stormtrooper (LEG 13), Death Trooper (SoR 1) and Nightsister (AW 12)

    Scenario: A hurt Wookiee of 10 health flings a 9, but not a hurt 10
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Wookiee Warrior has 6 damage
      And Death Trooper has 8 damage
      When Player 1 plays Fling, choosing Wookiee Warrior, then Veteran Stormtrooper
      Then Veteran Stormtrooper is exhausted
      And Player 2's pool is empty
      And Wookiee Warrior is ready
      But Player 1 could not have chosen Wookiee Warrior, then Death Trooper for Fling

    Scenario: Luke is big enough but no Wookiee
      Given Player 1 has Luke Skywalker (AW 35)
      When Player 1 plays Fling
      Then Veteran Stormtrooper, Death Trooper and Nightsister are ready

  @id:card.wookiee-rage-cm103
  Rule: Wookiee Rage lowers the threshold to 1 damage, so an unhurt Wookiee gains nothing
    [[CM 103]] rewrites only the [[before-abilities.interrupt|before abilities]] of your own
    Wookiees, and only for this action phase. Its [[ambush.extra-action|Ambush]] lets you
    resolve a die straight away.

    Background:
      Given Player 1 has Chewbacca (CONV 88)
      And the Chewbacca die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)

    Scenario: One damage enrages Chewbacca for this round and not the next
      Given Chewbacca has 1 damage
      And Player 1 holds Wookiee Rage (CM 103)
      When Player 1 plays Wookiee Rage
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Darth Vader has 2 damage
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Chewbacca
      And the Chewbacca die rolls 1 ranged
      And Player 2 passes
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Darth Vader has 3 damage

    Scenario: An unhurt Chewbacca stays calm
      Given Player 1 holds Wookiee Rage (CM 103)
      When Player 1 plays Wookiee Rage
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Darth Vader has 1 damage

    Scenario: At 6 damage the bonus is still only 1
      Given Chewbacca has 6 damage
      And Player 1 holds Wookiee Rage (CM 103)
      When Player 1 plays Wookiee Rage
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Darth Vader has 2 damage

    Scenario: An opponent's Wookiee Rage does nothing for him
      Given Chewbacca has 5 damage
      And Player 2 holds Wookiee Rage (CM 103)
      When Player 2 plays Wookiee Rage
      And Player 2 declines an extra action
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Darth Vader has 1 damage
