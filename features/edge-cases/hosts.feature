Feature: Upgrades and their hosts
  What an upgrade asks of the card that it is played on or moved to.

  Source: arh-1.07, Part 8, Play restrictions

  @id:edge.stand-in-keeps-its-color @house
  Rule: A support that stands in for a character keeps its own color
    [[DoP 78]] is Yellow, and takes weapons as if it were a non-unique character. The books
    do not say which [[play-restrictions.color-character|color restrictions]] it meets. Nothing
    takes its color away, so we treat it as a Yellow character.

    Scenario: The Twi'lek takes a Yellow character's weapon and not a Blue character's
      Given Player 1 has Padawan (AW 36) and Twi'lek Resistance Fighter (DoP 78)
      And Twi'lek Resistance Fighter is exhausted
      And Player 1 holds Luke Skywalker's Lightsaber (AW 41) and Donderbus Blaster Pistol (AtG 50)
      And Player 1 has 3 resources
      Then Player 1 cannot play Luke Skywalker's Lightsaber on Twi'lek Resistance Fighter
      When Player 1 plays Donderbus Blaster Pistol on Twi'lek Resistance Fighter
      Then Donderbus Blaster Pistol is attached to Twi'lek Resistance Fighter

  @id:edge.redeploy-is-a-move
  Rule: An upgrade that redeploys has been moved to a character
    [[redeploy.move-on-defeat|Redeploy]] moves it, so [[SA 93]] may roll its die in.

    Source: arh-1.07, Part 7, Redeploy

    Scenario: The blaster reaches Rey and rolls
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 7 damage
      And Standard Issue Blaster (SA 93) is attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 uses Redeploy on Standard Issue Blaster
      And Player 2 uses Standard Issue Blaster
      And the Standard Issue Blaster die rolls 1 ranged
      Then Standard Issue Blaster is attached to Rey
      And the Standard Issue Blaster die shows 1 ranged

  @id:edge.elite-only-once @since:arh-1.07
  Rule: A card that is already elite gains no further die
    Only a non-elite card [[elite.gains-set-aside-die|gains a die by becoming elite]], so
    [[EX 10]] finds nothing to do.

    Source: arh-1.07, Part 8, Elite

    Scenario: An elite pistol stays at two dice with a third to spare
      Given Player 1 has Hired Gun (AW 47)
      And elite DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
      And Player 1 brings a DH-17 Blaster Pistol (AW 54) die
      And Player 1 holds Example Commendation (EX 10)
      When Player 1 plays Example Commendation
      Then Example Commendation is in Player 1's discard pile
      And DH-17 Blaster Pistol has 2 dice
