Feature: Way of the Force clarifications
  Rulings on single cards from Way of the Force, among them who counts as removing a die
  and when two copies of a unique pistol can be in play.

  Source: arh-1.07, Card clarifications

  @id:ruling.clandestine-operation-wotf92.newly-showing-dice
  Rule: Clandestine Operation can resolve dice that turn to the symbol along the way
    The dice for [[WotF 92]] are not fixed when it is played. As in a
    [[resolve-dice.newly-showing|resolve action]], a die that comes to show the symbol can
    join in, and it counts toward the cards discarded.

    Source: arh-1.07, Card clarifications, Clandestine Operation

    Scenario: One focus side makes another, and both are resolved
      Given Player 1 has elite Padme Amidala (AW 48) and Han Solo (AW 46)
      And the first Padme Amidala die shows 2 focus
      And the second Padme Amidala die shows blank
      And the Han Solo die shows blank
      And Player 1 holds Clandestine Operation (WotF 92)
      And Player 1 has 1 resource
      When Player 1 plays Clandestine Operation, choosing the first Padme Amidala die, then the second Padme Amidala die, then Player 2
      And Player 1 chooses the second Padme Amidala die, then 2 focus for the first Padme Amidala die
      And Player 1 chooses the Han Solo die, then 2 ranged for the second Padme Amidala die
      Then the Han Solo die shows 2 ranged
      And Player 2's discard pile has 2 cards

  @id:ruling.dj-wotf35.one-source
  Rule: DJ deals one hit for all the dice removed together
    When you remove several dice at once, [[WotF 35]] triggers once and deals that much
    indirect damage [[damage.distribute-simultaneous|in one go]]. An ability that answers
    damage gets one chance, not one for each die.

    Source: arh-1.07, Card clarifications, DJ

    Scenario: Two dice blocked give Count Dooku one chance to shield himself
      Given Player 1 has DJ (WotF 35)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Count Dooku (AW 9)
      And the first Count Dooku die shows 1 melee
      And the second Count Dooku die shows 2 melee
      And Player 2 holds Dodge (AW 155) and Flank (AW 156)
      When Player 1 plays Block
      And Player 1 uses DJ
      And Player 2 uses Count Dooku, choosing Dodge
      Then Count Dooku has 1 damage
      And Player 2 holds only Flank

  @id:ruling.dj-wotf35.only-your-removals
  Rule: DJ does not trigger when the opponent removes their own die
    [[WotF 35]] needs you to be the one who [[removing-dice.back-to-card|removes the die]].
    If your card forces the opponent to remove it, the removal is theirs.

    Source: arh-1.07, Card clarifications, DJ

    Scenario: A removal forced by Closing the Net deals nothing
      Given Player 1 has DJ (WotF 35)
      And Player 1 holds Closing the Net (AW 69)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Closing the Net
      And Player 1 declines Closing the Net
      Then the Han Solo die is on its card
      And Han Solo has 0 damage

    Scenario: A removal by Electroshock deals 1
      Given Player 1 has DJ (WotF 35)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Electroshock
      And Player 1 uses DJ
      Then Han Solo has 1 damage

  @id:ruling.dj-wotf35.not-game-removals
  Rule: DJ does not trigger on dice that leave play with their card
    Defeating a character or discarding an upgrade or support does not set off [[WotF 35]].
    The game [[dice-leaving-play.set-aside|takes those dice]] out of the pool; no player does.

    Source: arh-1.07, Card clarifications, DJ

    Scenario: A defeated character's die deals nothing
      Given Player 1 has DJ (WotF 35)
      And the DJ die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Padawan has 5 damage
      And the Padawan die shows 2 melee
      When Player 1 resolves the DJ die on Padawan
      Then the Padawan die is set aside
      And Han Solo has 0 damage

    Scenario: A discarded pistol's die deals nothing
      Given Player 1 has DJ (WotF 35)
      And the DJ die shows 2 ranged
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Disarm, choosing the DJ die, then DH-17 Blaster Pistol
      Then the DH-17 Blaster Pistol die is set aside
      And Han Solo has 0 damage

    Scenario: Removing the pistol's die itself deals 1
      Given Player 1 has DJ (WotF 35)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 plays Electroshock
      And Player 1 uses DJ
      Then Han Solo has 1 damage

  @id:ruling.home-turf-advantage-wotf127.extra-battlefield-available
  Rule: The spare battlefield from Home Turf Advantage can be switched in
    Both battlefields brought for [[WotF 127]] count as brought to the game. Whichever is
    [[set-aside.defeated-and-unused|set aside]] is open to [[AW 129]], [[SoR 137]] and the
    like, along with the opponent's.

    Source: arh-1.07, Card clarifications, Home Turf Advantage

    Scenario: New Orders fetches the battlefield passed over in setup
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      And Player 1's deck starts with New Orders (SoR 137)
      And Player 2 has Darth Vader (AW 10)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And Player 2 chooses Echo Base for the battlefield
      And Player 1 chooses Command Center for Home Turf Advantage
      Then the battlefield is Command Center
      When Player 1 plays New Orders, choosing Echo Base
      And Player 1 chooses Leia Organa for Echo Base
      Then the battlefield is Echo Base
      And Leia Organa has 1 shield

    Scenario: Hyperspace Jump has two battlefields to pick from
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Home Turf Advantage (WotF 127)
      And the battlefield is Echo Base (AW 166)
      And Player 1 brings Command Center (AW 165)
      And Player 2 brings Frozen Wastes (AW 168)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      When Player 1 plays Hyperspace Jump, choosing Command Center
      Then the battlefield is Command Center
      And Frozen Wastes is set aside

  @id:ruling.plo-koon-wotf57.duplicate-abilities-stack
  Rule: Plo Koon has an ability twice if two of your characters have it
    [[WotF 57]] copies each non-unique character separately, so two Padawans give him two
    discounts. Keywords are the exception, since they [[keywords.no-stacking|never stack]].

    Source: arh-1.07, Card clarifications, Plo Koon

    Scenario: Two Padawans take 2 off his first weapon
      Given Player 1 has Plo Koon (WotF 57) and 2 copies of Padawan (AW 36)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Plo Koon
      Then Player 1 has 2 resources

    Scenario: Two Rebel Troopers give him Guardian only once
      Given Player 1 has Plo Koon (WotF 57) and 2 copies of Rebel Trooper (AW 30)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 activates Plo Koon
      And Player 1 uses Guardian on Plo Koon, choosing the first Darth Vader die
      Then Plo Koon has 2 damage
      And the second Darth Vader die shows 3 melee

  @id:ruling.rexs-blaster-pistol-wotf87.second-copy-when-on-rex
  Rule: With Rex's Blaster Pistol on Rex, a second copy can go on anyone
    While one [[WotF 87]] is on [[WotF 74]], all your copies are non-unique, the one in your
    hand included. [[uniqueness.one-in-play|Uniqueness]] has nothing to stop.

    Source: arh-1.07, Card clarifications, Rex's Blaster Pistol

    Scenario: Leia takes the second pistol
      Given Player 1 has Rex (WotF 74) and Leia Organa (AW 28)
      And Rex's Blaster Pistol (WotF 87) is attached to Rex
      And Player 1 holds Rex's Blaster Pistol (WotF 87)
      And Player 1 has 2 resources
      When Player 1 plays the second Rex's Blaster Pistol on Leia Organa
      Then the second Rex's Blaster Pistol is attached to Leia Organa
      And the first Rex's Blaster Pistol is attached to Rex
      And the second Rex's Blaster Pistol is non-unique

  @id:ruling.rexs-blaster-pistol-wotf87.unique-when-not-on-rex
  Rule: With Rex's Blaster Pistol on anyone else, a second copy cannot be played
    Until Rex carries one, [[WotF 87]] is [[uniqueness.one-in-play|unique as usual]].
    You cannot even play the second copy on [[WotF 74]], because it would have to be on him
    already. Arm Rex first.

    Source: arh-1.07, Card clarifications, Rex's Blaster Pistol

    Scenario: Arming Leia first shuts out the second pistol
      Given Player 1 has Rex (WotF 74) and Leia Organa (AW 28)
      And Player 1 holds 2 copies of Rex's Blaster Pistol (WotF 87)
      And Player 1 has 4 resources
      When Player 1 plays the first Rex's Blaster Pistol on Leia Organa
      And Player 2 passes
      Then Player 1 cannot play the second Rex's Blaster Pistol on Rex
      And Player 1 cannot play the second Rex's Blaster Pistol on Leia Organa

    Scenario: Arming Rex first lets him carry both
      Given Player 1 has Rex (WotF 74) and Leia Organa (AW 28)
      And Player 1 holds 2 copies of Rex's Blaster Pistol (WotF 87)
      And Player 1 has 4 resources
      When Player 1 plays the first Rex's Blaster Pistol on Rex
      Then the second Rex's Blaster Pistol is non-unique
      When Player 2 passes
      And Player 1 plays the second Rex's Blaster Pistol on Rex
      Then the first Rex's Blaster Pistol and the second Rex's Blaster Pistol are attached to Rex

  @id:ruling.snoke-wotf4.defeated-by-the-damage
  Rule: A character that Snoke's damage defeats resolves no die
    [[WotF 4]] deals his 1 damage first. If that is lethal, the character's dice
    [[defeated.leaves-with-dice|are set aside]] before he can resolve one.

    Source: arh-1.07, Card clarifications, Snoke

    Scenario: A Stormtrooper on 1 health falls without firing
      Given Player 1 has Snoke (WotF 4) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 6 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Snoke
      Then First Order Stormtrooper is defeated
      And Rey has 0 damage

    Scenario: A Stormtrooper on 2 health fires for 4
      Given Player 1 has Snoke (WotF 4) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 5 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Snoke
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then Rey has 4 damage
