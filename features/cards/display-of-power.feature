Feature: Display of Power cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.fifth-brother-dop2
  Rule: Fifth Brother's special deals 2 damage and may remove a blank
    [[DoP 2]] can take the blank from any pool.

    Scenario: Han is hurt and loses his blank
      Given Player 1 has Fifth Brother (DoP 2)
      And the Fifth Brother die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Fifth Brother die, choosing Han Solo, then the Han Solo die
      Then Han Solo has 2 damage
      And the Han Solo die is on its card

  @id:card.general-kalani-dop16
  Rule: General Kalani makes each other droid a point cheaper
    The [[team-up.lowers-points|Team Up]] on [[DoP 16]] does not lower his own points.

    Scenario: Two droids bring 32 points down to 30
      Given Player 1 has elite General Kalani (DoP 16), elite Droideka (UH 16) and Droideka (UH 16)
      Then Player 1's team is legal

    Scenario: One point more is too many
      Given Player 1 has General Kalani (DoP 16), elite IG-11 (HS 27) and Tusken Raider (AW 22)
      Then Player 1's team is illegal because of points

  @id:card.nute-gunray-dop17
  Rule: An opponent can pay Nute Gunray in damage to keep their hand size
    [[DoP 17]] asks 1 damage, or 2 if he is elite.

    Scenario: Two damage buy a full hand from an elite Nute
      Given Player 1 has elite Nute Gunray (DoP 17)
      And Player 2 has Han Solo (AW 46)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Han Solo has 2 damage
      And Player 2 holds 5 cards

  @id:card.executor-dop23
  Rule: Executor's power action bombards or destroys a support
    [[DoP 23]] rolls in a [[WotF 33]] die, or discards a support for 2 resources.

    Scenario: The bombardment die rolls in
      Given Player 1 has Executor (DoP 23)
      And Player 1 brings a Planetary Bombardment (WotF 33) die
      When Player 1 takes the power action on Executor, choosing the first option (roll)
      Then the Planetary Bombardment die is in Player 1's pool

    Scenario: Two resources discard the Headhunter
      Given Player 1 has Executor (DoP 23)
      And Player 1 has 2 resources
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Executor, choosing the second option (discard), then Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Player 1 has 0 resources

  @id:card.maul-dop31
  Rule: Maul draws from self-inflicted damage and punishes uneven hands
    [[DoP 31]] may draw the first time in each action phase that you deal damage to a
    character of yours. His power action deals at most 4.

    Scenario: Paying an indirect cost draws a card
      Given Player 1 has Maul (DoP 31)
      And the Maul die shows 2 discard costing 1 indirect
      When Player 1 resolves the Maul die
      And Player 1 uses Maul
      Then Player 1 holds 1 card

    Scenario: A gap of five cards deals 4
      Given Player 1 has Maul (DoP 31)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 5 cards
      When Player 1 takes the power action on Maul
      Then Han Solo has 4 damage

  @id:card.obi-wan-kenobi-dop45
  Rule: Obi-Wan Kenobi shields a character and rerolls its dice
    [[DoP 45]] may also resolve his discard sides as melee.

    Scenario: He rerolls into a discard side and strikes with it
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And the Obi-Wan Kenobi die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Obi-Wan Kenobi, choosing Obi-Wan Kenobi, then the Obi-Wan Kenobi die
      And the Obi-Wan Kenobi die rolls 2 discard
      And Player 2 passes
      And Player 1 resolves the Obi-Wan Kenobi die as melee on Darth Vader
      Then Obi-Wan Kenobi has 1 shield
      And Darth Vader has 2 damage

  @id:card.aayla-secura-dop56
  Rule: Aayla Secura rolls in a Clone Trooper die
    [[DoP 56]] may reroll it once.

    Scenario: A blank is rerolled into 2 ranged
      Given Player 1 has Aayla Secura (DoP 56)
      And Player 1 brings a Clone Trooper (LEG 38) die
      When Player 1 takes the power action on Aayla Secura
      And the Clone Trooper die rolls blank
      And Player 1 uses Aayla Secura
      And the Clone Trooper die rolls 2 ranged
      Then the Clone Trooper die shows 2 ranged

  @id:card.cham-syndulla-dop69
  Rule: Cham Syndulla turns his tokens into indirect damage
    [[DoP 69]] can spend up to 3 at a time.

    Scenario: Three of four tokens deal 3 damage
      Given Player 1 has Cham Syndulla (DoP 69)
      And Cham Syndulla has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cham Syndulla, choosing 3
      Then Darth Vader has 3 damage
      And Cham Syndulla has 1 resource

  @id:card.renowned-dop80
  Rule: Renowned adds 1 to any symbol on its character's own dice
    The bare modifiers of [[DoP 80]] [[modifier.needs-same-symbol|cannot join]] another card's die.

    Scenario: It raises Han's resource and not Leia's
      Given Player 1 has Han Solo (AW 46) and Leia Organa (AW 28)
      And Renowned (DoP 80) is attached to Han Solo
      And the Renowned die shows +1
      And the Han Solo die shows 1 resource
      And the Leia Organa die shows 1 resource
      Then Player 1 cannot resolve the Leia Organa die with the Renowned die
      When Player 1 resolves the Han Solo die with the Renowned die
      Then Player 1 has 2 resources

  @id:card.kuat-drive-yards-dop94
  Rule: Kuat Drive Yards gains a token for each Red resource die
    The token on [[DoP 94]] comes on top of the resources that the die gives you. We count a
    Red modifier as a die resolved.

    Scenario: Leia's resource die pays twice
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And the Leia Organa die shows 1 resource
      When Player 1 resolves the Leia Organa die
      Then Kuat Drive Yards has 1 resource
      And Player 1 has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two tokens
      Given Player 1 has elite Nute Gunray (DoP 17) and Kuat Drive Yards (DoP 94)
      And the first Nute Gunray die shows 1 resource
      And the second Nute Gunray die shows +1 resource
      When Player 1 resolves the first Nute Gunray die with the second Nute Gunray die
      Then Kuat Drive Yards has 2 resources

  @id:card.chain-of-command-dop97
  Rule: Chain Of Command makes its character a leader
    The subtype comes with [[DoP 97]] wherever it is attached.

    Scenario: A Stormtrooper is promoted
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      Then First Order Stormtrooper is a leader and a trooper

  @id:card.max-rebo-dop108
  Rule: Max Rebo turns a charmed character's die into shields
    [[DoP 108]] spends the charm token and leaves the die in its pool.

    Scenario: Vader's 3 melee shields Max Rebo
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Max Rebo
      And Player 1 chooses Max Rebo for the Darth Vader die
      Then Max Rebo has 3 shields
      And the Darth Vader die is in Player 2's pool
      And Darth Vader has 0 charm tokens

  @id:card.jawa-trade-route-dop116
  Rule: Jawa Trade Route takes a resource if its die cannot be resolved
    [[DoP 116]] removes the die to do so.

    Scenario: A blank takes 1 resource
      Given the battlefield is Jawa Trade Route (DoP 116)
      And Player 1 brings a Jawa Scavenger (RIV 4) die
      And Player 2 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses Jawa Trade Route
      And the Jawa Scavenger die rolls blank
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

  @id:card.the-son-dop4
  Rule: The Son turns three Blue abilities into another die
    [[DoP 4]] gains a token for each Blue ability that you play on him. His action spends three for
    a spare die, until he has three dice. With fewer tokens it
    [[abilities.as-much-as-possible|takes those that he has]] and
    [[then.needs-full-resolution|gives nothing]].

    Scenario: Only a Blue ability played on him adds a token
      Given Player 1 has The Son (DoP 4) and Nightsister (AW 12)
      And Player 1 holds Force Choke (AW 13), Immobilize (AW 14) and Lightsaber (AW 59)
      And Player 1 has 7 resources
      When Player 1 plays Force Choke on The Son
      Then The Son has 1 resource
      When Player 2 passes
      And Player 1 plays Immobilize on Nightsister
      And Player 2 passes
      And Player 1 plays Lightsaber on The Son
      Then The Son has 1 resource

    Scenario: He gains a third die and no fourth, and an upgrade's die is not counted
      Given Player 1 has elite The Son (DoP 4)
      And Force Choke (AW 13) is attached to The Son
      And The Son has 6 resources
      And Player 1 brings 2 The Son (DoP 4) dice
      And Player 2 holds Take Cover (AW 157)
      When Player 1 takes the action on The Son
      Then The Son has 3 dice
      And The Son has 3 resources
      And Player 1's pool is empty
      When Player 2 plays Take Cover, choosing The Son
      And Player 1 takes the action on The Son
      Then The Son has 3 dice
      And The Son has 3 resources

    Scenario: Two tokens are lost for nothing
      Given Player 1 has The Son (DoP 4)
      And The Son has 2 resources
      And Player 1 brings a The Son (DoP 4) die
      When Player 1 takes the action on The Son
      Then The Son has 1 die
      And The Son has 0 resources

  @id:card.the-daughter-dop46
  Rule: The Daughter heals after Blue abilities, and spends charm tokens to discard from a deck
    [[DoP 46]] has [[charm.place-token|Charm]]. Her power action takes a token from any character,
    whose controller loses the top card of their deck. She may also heal that character.

    Scenario: A Blue ability on anyone heals 1, and a Blue weapon does not
      Given Player 1 has The Daughter (DoP 46) and Rebel Trooper (AW 30)
      And Rebel Trooper has 3 damage
      And Player 1 holds Force Training (AW 58) and Lightsaber (AW 59)
      And Player 1 has 5 resources
      When Player 1 plays Force Training on Rebel Trooper
      And Player 1 uses The Daughter, choosing Rebel Trooper
      Then Rebel Trooper has 2 damage
      When Player 2 passes
      And Player 1 plays Lightsaber on The Daughter
      Then Rebel Trooper has 2 damage

    Scenario: She charms Vader, discards from his deck and leaves him hurt
      Given Player 1 has The Daughter (DoP 46)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 damage
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 activates The Daughter
      And Player 1 uses Charm on The Daughter, choosing Darth Vader
      And Player 2 passes
      And Player 1 takes the power action on The Daughter, choosing Darth Vader
      And Player 1 declines The Daughter
      Then Dodge is in Player 2's discard pile
      And Player 2's deck is Block
      And Darth Vader has 0 charm tokens
      And Darth Vader has 2 damage

    Scenario: Healing your own character costs a card of your own deck
      Given Player 1 has The Daughter (DoP 46) and Padawan (AW 36)
      And Padawan has 2 charm tokens
      And Padawan has 2 damage
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the power action on The Daughter, choosing Padawan
      And Player 1 uses The Daughter
      Then Player 1's deck is Block
      And Padawan has 1 charm token
      And Padawan has 1 damage

    Scenario: With no token in play, nothing is discarded or healed
      Given Player 1 has The Daughter (DoP 46)
      And The Daughter has 2 damage
      When Player 1 takes the power action on The Daughter
      Then Player 1's discard pile is empty
      And Player 2's discard pile is empty
      And The Daughter has 2 damage

  @id:card.the-path-dop82
  Rule: The Path gives Guardian to one character who is no Jedi, and heals Jedi and apprentices
    [[DoP 82]] needs a Jedi on the team. The character [[choose-target.must-be-valid|is chosen]]
    after setup, and keeps [[guardian.take-damage-remove-die|Guardian]] from round to round.

    Scenario: Luke may bring it
      Given Player 1 has Luke Skywalker (AW 35), Hired Gun (AW 47) and The Path (DoP 82)
      Then Player 1's team is legal

    Scenario: An apprentice may not
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and The Path (DoP 82)
      Then Player 1's team is illegal because of restriction

    Scenario: Han is chosen, and guards in the second round
      Given Player 1 has Qui-Gon Jinn (AW 37), Han Solo (AW 46) and The Path (DoP 82)
      And Player 2 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the Han Solo die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses The Path, choosing Han Solo
      Then Han Solo has Guardian
      And Qui-Gon Jinn does not have Guardian
      But Player 1 could not have chosen Qui-Gon Jinn for The Path
      When Player 1 passes
      And Player 2 passes
      And Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 activates Han Solo
      And Player 1 uses Guardian on Han Solo, choosing the First Order Stormtrooper die
      Then Han Solo has 2 damage
      And Player 2's pool is empty

    Scenario Outline: The action heals <patient> and could not heal Han
      Given Player 1 has Qui-Gon Jinn (AW 37), Padawan (AW 36), Han Solo (AW 46) and The Path (DoP 82)
      And Qui-Gon Jinn has 2 damage
      And Padawan has 2 damage
      And Han Solo has 2 damage
      When Player 1 takes the action on The Path, choosing <patient>
      Then <patient> has 1 damage
      And The Path is exhausted
      But Player 1 could not have chosen Han Solo for The Path

      Examples:
        | patient      |
        | Qui-Gon Jinn |
        | Padawan      |

  @id:card.the-father-dop87
  Rule: The Father unites The Son and The Daughter, and answers each kind of die with the other
    With [[DoP 87]], those two share a team and nobody else may join. Their deck can use
    [[deckbuilding.mixed-team|both sides' cards]]. After you resolve a character die, he may exhaust
    to [[turn-die.must-change-side|turn a character die]]: away from damage if yours showed damage,
    and to damage if it did not. We let either child come alone, with only that child's side of
    cards, since the note about the deck is [[reminder-text.not-rules|reminder text]].

    Scenario: The hero and the villain share a team and a deck
      Given Player 1 has elite The Son (DoP 4), elite The Daughter (DoP 46) and The Father (DoP 87)
      And Player 1's deck is Enrage (AW 81), Heroism (AW 117) and Deflect (AW 145)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: Without him they cannot
      Given Player 1 has The Son (DoP 4) and The Daughter (DoP 46)
      Then Player 1's team is illegal because of affiliation

    Scenario: Not even a neutral character may join them
      Given Player 1 has The Son (DoP 4), The Daughter (DoP 46), Jawa Scavenger (RIV 4) and The Father (DoP 87)
      Then Player 1's team is illegal because of restriction

    @house
    Scenario: The Son may come alone, but without hero cards
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And Player 1's deck is Heroism (AW 117)
      Then Player 1's team is legal
      But Player 1's deck is illegal because of affiliation

    Scenario: After damage, Vader's die is turned away from damage
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And The Son die shows 2 indirect
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves The Son die
      And Player 1 uses The Father, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And The Father is exhausted
      But Player 1 could not have chosen the Darth Vader die, then 2 melee for The Father

    Scenario: After a resource, The Son's die is turned to damage
      Given Player 1 has The Son (DoP 4), The Daughter (DoP 46) and The Father (DoP 87)
      And The Daughter die shows 1 resource
      And The Son die shows blank
      When Player 1 resolves The Daughter die
      And Player 1 uses The Father, choosing The Son die, then 2 indirect
      Then The Son die shows 2 indirect
      But Player 1 could not have chosen The Son die, then 1 discard for The Father

    Scenario: An upgrade's die does not set him off, nor does an opponent's character die
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And Force Choke (AW 13) is attached to The Son
      And the Force Choke die shows 1 resource
      And The Son die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 resolves the Force Choke die
      And Player 2 resolves the Darth Vader die
      Then The Father is ready
      And The Son die shows blank
