Feature: Display of Power characters
  What the characters of Display of Power do. Errata and clarifications have entries of their
  own.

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
