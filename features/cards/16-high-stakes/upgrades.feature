Feature: High Stakes upgrades
  What the upgrades of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.ahsoka-tanos-lightsaber-hs49
  Rule: Ahsoka Tano can carry two of her Lightsabers
    While one [[HS 49]] is on her, your copies escape the
    [[uniqueness.one-in-play|uniqueness rule]].

    Scenario: A second copy is played on Ahsoka
      Given Player 1 has Ahsoka Tano (EaW 31)
      And Ahsoka Tano's Lightsaber (HS 49) is attached to Ahsoka Tano
      And Player 1 holds Ahsoka Tano's Lightsaber (HS 49)
      And Player 1 has 2 resources
      When Player 1 plays the second Ahsoka Tano's Lightsaber on Ahsoka Tano
      Then the first Ahsoka Tano's Lightsaber and the second Ahsoka Tano's Lightsaber are attached to Ahsoka Tano

  @id:card.whistling-birds-hs75
  Rule: Whistling Birds comes loaded with 1 resource
    [[HS 75]] has it from the moment it enters play.

    Scenario: The token arrives with the upgrade
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Whistling Birds (HS 75)
      And Player 1 has 2 resources
      When Player 1 plays Whistling Birds on Han Solo
      Then Whistling Birds has 1 resource

  @id:card.makashi-mastery-hs84
  Rule: Makashi Mastery parries a melee die and turns any damage die to your use
    The special on [[HS 84]] costs a card from your hand.

    Scenario: Playing it removes a melee die
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Makashi Mastery (HS 84)
      And Player 1 has 3 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Makashi Mastery on Luke Skywalker
      And Player 1 uses Makashi Mastery
      Then the Darth Vader die is on its card

    Scenario: The special strikes Vader with his own die
      Given Player 1 has Luke Skywalker (AW 35)
      And Makashi Mastery (HS 84) is attached to Luke Skywalker
      And the Makashi Mastery die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Makashi Mastery die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And Player 1's hand is empty

  @id:card.darksaber-hs103
  Rule: The Darksaber cannot be discarded from play
    Only uniqueness discards [[HS 103]], so it cannot even be
    [[upgrades.replace-for-discount|replaced]]. No book says where it goes if its bearer falls and
    nobody takes it; we set it aside.

    Scenario: It cannot be replaced, though the pistol beside it can
      Given Player 1 has Jango Fett (AW 21)
      And Darksaber (HS 103) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      And Player 1 holds Hunting Rifle (LEG 73)
      Then Player 1 cannot play Hunting Rifle on Jango Fett, replacing Darksaber
      When Player 1 plays Hunting Rifle on Jango Fett, replacing DH-17 Blaster Pistol
      Then Hunting Rifle is attached to Jango Fett

    @house
    Scenario: Left on a defeated character, it is set aside
      Given Player 1 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 6 damage
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      And Player 1 declines Redeploy on Darksaber
      Then Darksaber is set aside
