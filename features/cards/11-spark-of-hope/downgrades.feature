Feature: Spark of Hope downgrades
  What the downgrades of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.chancellors-edict-soh6
  Rule: Chancellor's Edict strips shields once, and pays 2 shields on a defeat
    [[SoH 6]] removes its host's shields [[triggered.condition|only as it is played]], and does
    not stop new ones. The reward goes to [[downgrades.controller|the player who played it]],
    for a character of their choice.

    Scenario: Han loses three shields and can then gain another
      Given Player 1 holds Chancellor's Edict (SoH 6)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Han Solo has 3 shields
      And Padawan has 1 shield
      And Player 2 holds Take Cover (AW 157)
      When Player 1 plays Chancellor's Edict on Han Solo
      Then Han Solo has 0 shields
      And Padawan has 1 shield
      When Player 2 plays Take Cover, choosing Han Solo
      Then Han Solo has 1 shield

    Scenario: Only the host's defeat shields Vader
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 5 damage
      And Rebel Trooper has 5 damage
      And Chancellor's Edict (SoH 6) is attached to Padawan
      When Player 1 resolves the first Darth Vader die on Rebel Trooper
      Then Darth Vader has 0 shields
      When Player 2 passes
      And Player 1 resolves the second Darth Vader die on Padawan
      And Player 1 uses Chancellor's Edict, choosing Darth Vader
      Then Darth Vader has 2 shields

  @id:card.hex-soh7
  Rule: Hex removes its host's blank before it can be rerolled
    [[SoH 7]] takes [[choose-target.must-be-valid|one blank of the host's own]], and
    [[character-die.not-upgrade-dice|not an upgrade's]]. The action belongs to
    [[downgrades.controller|the player who played it]].

    Scenario: One of Luke's two blanks goes
      Given Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Hex (SoH 7) and Lightsaber (AW 59) are attached to Luke Skywalker
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And the Lightsaber die shows blank
      And the Padawan die shows blank
      When Player 1 takes the action on Hex, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      And Player 2's pool has 3 dice
      And Hex is exhausted
      But Player 1 could not have chosen the Lightsaber die for Hex
      And Player 1 could not have chosen the Padawan die for Hex

    Scenario: A damage side is safe from Hex
      Given Player 2 has Luke Skywalker (AW 35)
      And Hex (SoH 7) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the action on Hex
      Then the Luke Skywalker die shows 3 melee

    Scenario: An exhausted Hex removes nothing
      Given Player 2 has Luke Skywalker (AW 35)
      And Hex (SoH 7) is attached to Luke Skywalker
      And Hex is exhausted
      And the Luke Skywalker die shows blank
      When Player 1 takes the action on Hex
      Then the Luke Skywalker die shows blank

  @id:card.possessed-soh8
  Rule: Possessed resolves its host's die for you, and lasts only while you have a witch
    With [[SoH 8]] you [[resolve-dice.opponents-die|aim the die and pay its cost]], and it must
    be [[choose-target.must-be-valid|a character die of the host]]. The witch is no
    [[play-restrictions.only|play restriction]]: without one you can play the card, but it is
    discarded at once.

    Scenario: Han shoots himself at the witch's expense
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 1 resource
      And Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Player 2 has 1 resource
      And Possessed (SoH 8) and DH-17 Blaster Pistol (AW 54) are attached to Han Solo
      And the first Han Solo die shows 3 ranged costing 1
      And the second Han Solo die shows 1 resource
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Padawan die shows 2 melee
      When Player 1 takes the action on Possessed, choosing the first Han Solo die
      And Player 1 chooses Han Solo for the first Han Solo die
      Then Han Solo has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And the first Han Solo die is on its card
      And Possessed is exhausted
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Possessed
      And Player 1 could not have chosen the Padawan die for Possessed

    Scenario: The curse ends with the last witch
      Given Player 1 has Darth Vader (AW 10) and 2 copies of Nightsister (AW 12)
      And the first Nightsister has 5 damage
      And the second Nightsister has 5 damage
      And Player 2 has elite Han Solo (AW 46)
      And Possessed (SoH 8) is attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      When Player 2 resolves the first Han Solo die on the first Nightsister
      Then Possessed is attached to Han Solo
      When Player 1 passes
      And Player 2 resolves the second Han Solo die on the second Nightsister
      Then Possessed is in Player 1's discard pile

    Scenario: The opponent's witch does not keep it in play
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Possessed (SoH 8)
      And Player 1 has 3 resources
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Possessed on Nightsister
      Then Possessed is in Player 1's discard pile
      And Player 1 has 0 resources

  @id:card.uncontrollable-rage-soh9
  Rule: Uncontrollable Rage hurts a ready host, from the second turn of a round
    The action on [[SoH 9]] is [[card-action.follow-text|not allowed]] against an exhausted host
    or on the round's opening turn. If your opponent opened the round, your own first turn will
    do. [[spotting.not-opponents|A witch of yours]] makes the damage 2.

    Scenario: After the opponent's opening pass it deals 1, even to their witch
      Given Player 1 has Darth Vader (AW 10)
      And Player 2 has Nightsister (AW 12)
      And Player 2 controls the battlefield
      And Uncontrollable Rage (SoH 9) is attached to Nightsister
      When Player 2 passes
      And Player 1 takes the action on Uncontrollable Rage
      Then Nightsister has 1 damage
      And Uncontrollable Rage is exhausted

    Scenario: It cannot open round 2, and deals 2 a turn later beside a witch
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has Han Solo (AW 46)
      And Uncontrollable Rage (SoH 9) is attached to Han Solo
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Player 1 cannot take the action on Uncontrollable Rage
      When Player 1 activates Nightsister
      And Player 2 passes
      And Player 1 takes the action on Uncontrollable Rage
      Then Han Solo has 2 damage

    Scenario: Han escapes the rage by activating
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has Han Solo (AW 46)
      And Uncontrollable Rage (SoH 9) is attached to Han Solo
      When Player 1 activates Nightsister
      And Player 2 activates Han Solo
      Then Player 1 cannot take the action on Uncontrollable Rage

  @id:card.priority-target-soh24
  Rule: Priority Target wins you the battlefield and its ability without a claim
    When the host of [[SoH 24]] falls, you may use the battlefield even if it has been
    [[claim.once-per-round|claimed]] or its [[power-action.once-per-round|power action spent]].
    You have not claimed, so you [[claim.auto-pass|keep your turns]].

    Scenario: A claimed battlefield changes hands and is used again
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      And Priority Target (SoH 24) is attached to Padawan
      And the battlefield is Command Center (AW 165)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 resolves the Darth Vader die on Padawan
      And Player 1 uses Priority Target
      Then Player 1 controls the battlefield
      And Player 2's deck has 8 cards
      And it is round 1
      And it is Player 1's turn

    Scenario: The battlefield's controller repeats its power action
      Given Player 1 has elite Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the first Darth Vader die shows 2 melee
      And the Nightsister die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      And Priority Target (SoH 24) is attached to Padawan
      And the battlefield is Defensive Perimeter (RM 73)
      When Player 1 takes the power action on Defensive Perimeter, choosing the Nightsister die, then Nightsister
      And Player 2 passes
      And Player 1 resolves the first Darth Vader die on Padawan
      And Player 1 uses Priority Target
      And Player 1 chooses the First Order Stormtrooper die, then Darth Vader for Defensive Perimeter
      Then Nightsister has 2 shields
      And Darth Vader has 2 shields

    Scenario: Another character's defeat leaves the battlefield alone
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      And Priority Target (SoH 24) is attached to Han Solo
      And Player 2 controls the battlefield
      When Player 1 resolves the Darth Vader die on Padawan
      Then Padawan is defeated
      And Player 2 controls the battlefield

  @id:card.refusal-soh60 @house
  Rule: Refusal makes its host's damage sides pay resources until the host is hit
    [[SoH 60]] changes only [[character-die.not-upgrade-dice|character dice]], and goes even if
    the hit is [[taking-damage.blocked-still-dealt|blocked]]. We read it as changing the symbol
    on every such side, face up or not, and leaving the value, cost and plus sign, because it
    names only symbols.

    Scenario: Han's paid 3 gains resources, while his pistol still shoots
      Given Player 1 has Padawan (AW 36)
      And Player 2 has Han Solo (AW 46)
      And Refusal (SoH 60) and DH-17 Blaster Pistol (AW 54) are attached to Han Solo
      And the Han Solo die shows 3 ranged costing 1
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has 1 resource
      When Player 2 resolves the Han Solo die
      Then Player 2 has 3 resources
      When Player 1 passes
      And Player 2 resolves the DH-17 Blaster Pistol die on Padawan
      Then Padawan has 1 damage
      And Refusal is attached to Han Solo

    Scenario: Rey's melee modifier adds to a resource die
      Given Player 2 has Rey (AW 38) and Padawan (AW 36)
      And Refusal (SoH 60) is attached to Rey
      And the Rey die shows +2 melee
      And the Padawan die shows 1 resource
      When Player 2 resolves the Padawan die with the Rey die
      Then Player 2 has 3 resources

    Scenario: Dodge passes over the host's die and takes a teammate's
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Refusal (SoH 60) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Dodge
      Then the Han Solo die is in Player 2's pool
      And the Rebel Trooper die is on its card

    Scenario: Aim finds no ranged side on the host's die
      Given Player 2 has Han Solo (AW 46)
      And Refusal (SoH 60) is attached to Han Solo
      And the Han Solo die shows blank
      And Player 2 holds Aim (AW 151)
      And Player 2 has 1 resource
      When Player 2 plays Aim
      Then the Han Solo die shows blank

    Scenario: A blocked hit ends Refusal and restores the damage
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 2 has Darth Vader (AW 10)
      And Refusal (SoH 60) is attached to Darth Vader
      And Darth Vader has 1 shield
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Padawan die on Darth Vader
      Then Refusal is in Player 1's discard pile
      When Player 2 resolves the Darth Vader die on Padawan
      Then Padawan has 3 damage

  @id:card.ensnare-soh98
  Rule: Ensnare deals 1 for each damage die of its host, whatever their values
    [[SoH 98]] counts the dice of the host and its upgrades
    [[after-abilities.follow-trigger|once they have been rolled]], and
    [[showing.includes-modifiers|modifiers count]]. You may keep the trap for a later
    activation.

    Scenario: A 2 ranged and a modifier make 2 damage
      Given Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Ensnare (SoH 98) and Jetpack (AW 66) are attached to Han Solo
      When Player 2 activates Padawan
      And the Padawan die rolls 2 melee
      And Player 1 passes
      And Player 2 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And the second Han Solo die rolls 2 disrupt
      And the Jetpack die rolls +3 ranged
      And Player 1 uses Ensnare
      Then Han Solo has 2 damage
      And Player 2's pool has 4 dice
      And Ensnare is in Player 1's discard pile

    Scenario: A snare that is not sprung stays
      Given Player 2 has Han Solo (AW 46)
      And Ensnare (SoH 98) is attached to Han Solo
      When Player 2 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 1 declines Ensnare
      Then Han Solo has 0 damage
      And Ensnare is attached to Han Solo

  @id:card.net-trap-soh99
  Rule: Net Trap catches a damage die as its host activates
    You discard [[SoH 99]] to remove the die, which may be the host's own or an upgrade's.

    Scenario: Kylo rolls into the net
      Given Player 2 has Kylo Ren (AW 11)
      And Net Trap (SoH 99) is attached to Kylo Ren
      When Player 2 activates Kylo Ren
      And the Kylo Ren die rolls 1 melee
      And Player 1 uses Net Trap
      Then the Kylo Ren die is on its card
      And Net Trap is in Player 1's discard pile

  @id:card.rolling-logs-soh100
  Rule: Rolling Logs rerolls the dice that you pick from its host's activation
    You see the roll [[after-abilities.follow-trigger|before deciding]] to discard [[SoH 100]].
    It reaches [[choose-target.must-be-valid|only the dice of the host and its upgrades]].

    Scenario: Two good dice are rerolled and the poor one is left
      Given Player 2 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Rolling Logs (SoH 100) and Jetpack (AW 66) are attached to Han Solo
      And the Padawan die shows 2 melee
      When Player 2 activates Han Solo
      And the first Han Solo die rolls 2 ranged
      And the second Han Solo die rolls blank
      And the Jetpack die rolls +3 ranged
      And Player 1 uses Rolling Logs, choosing the first Han Solo die and the Jetpack die
      And the first Han Solo die rolls 2 disrupt
      And the Jetpack die rolls 1 disrupt
      Then the first Han Solo die shows 2 disrupt
      And the Jetpack die shows 1 disrupt
      And the second Han Solo die shows blank
      And Rolling Logs is in Player 1's discard pile
      But Player 1 could not have chosen the Padawan die for Rolling Logs

    Scenario: The logs ignore a teammate, and can be held back from the host
      Given Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Rolling Logs (SoH 100) is attached to Han Solo
      When Player 2 activates Padawan
      And Player 1 passes
      And Player 2 activates Han Solo
      And Player 1 declines Rolling Logs
      Then Rolling Logs is attached to Han Solo

  @id:card.dead-or-alive-soh138
  Rule: Dead Or Alive pays each time its host activates, and once more on its defeat
    The resources from [[SoH 138]] go to [[downgrades.controller|the player who played it]].
    You need [[play-restrictions.only|a bounty hunter of your own]] to play it, but
    [[play-restrictions.checked-once|not to keep it]].

    Scenario: Ketsu is paid for the Padawan's activation and defeat, and not for Han's activation
      Given Player 1 has Ketsu Onyo (RIV 3)
      And the Ketsu Onyo die shows 2 ranged
      And Player 1 holds Dead Or Alive (SoH 138)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 5 damage
      When Player 1 plays Dead Or Alive on Padawan
      And Player 2 activates Han Solo
      Then Player 1 has 0 resources
      When Player 1 passes
      And Player 2 activates Padawan
      And Player 1 uses Dead Or Alive
      Then Player 1 has 1 resource
      When Player 1 resolves the Ketsu Onyo die on Padawan
      And Player 1 uses Dead Or Alive
      Then Player 1 has 2 resources
      And Player 2 has 0 resources

    Scenario: An opposing bounty hunter does not allow the play
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Dead Or Alive (SoH 138)
      And Player 1 has 1 resource
      And Player 2 has Ketsu Onyo (RIV 3)
      Then Player 1 cannot play Dead Or Alive on Ketsu Onyo
