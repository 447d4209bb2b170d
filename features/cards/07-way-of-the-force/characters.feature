Feature: Way of the Force characters
  What the characters of Way of the Force do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.luke-skywalker-wotf56
  Rule: Luke Skywalker passes a Blue ability to another Blue character
    The power action on [[WotF 56]] moves the upgrade, so nothing is paid for it.

    Scenario: Rey learns Force Throw
      Given Player 1 has Luke Skywalker (WotF 56), Rey (AW 38) and Hired Gun (AW 47)
      And Force Throw (AW 57) and Lightsaber (AW 59) are attached to Luke Skywalker
      When Player 1 takes the power action on Luke Skywalker
      Then Force Throw is attached to Rey
      And Lightsaber is attached to Luke Skywalker

  @id:card.rex-wotf74
  Rule: Rex may take the battlefield as he activates
    [[WotF 74]] does it for 1 resource, or for nothing beside a Clone Trooper.

    Scenario: Alone he pays
      Given Player 1 has Rex (WotF 74)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex
      Then Player 1 controls the battlefield
      And Player 1 has 0 resources

    Scenario: With a Clone Trooper he does not
      Given Player 1 has Rex (WotF 74) and Clone Trooper (LEG 38)
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      And Player 1 uses Rex
      Then Player 1 controls the battlefield

    Scenario: Alone and penniless, he leaves the battlefield where it is
      Given Player 1 has Rex (WotF 74)
      And Player 2 controls the battlefield
      When Player 1 activates Rex
      Then Rex is exhausted
      And Player 2 controls the battlefield

  @id:card.bo-katan-kryze-wotf89
  Rule: Bo-Katan Kryze takes Yellow villain upgrades, and hits harder with one
    [[WotF 89]] lets any number of them into the deck. Her special deals 2 damage, or 3 if she
    herself carries a villain upgrade.

    Scenario: Yellow villain upgrades are allowed
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Player 1's deck is 2 copies of Gaffi Stick (AW 25), 2 copies of Flame Thrower (AW 24) and 2 copies of On The Hunt (AW 26)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow villain event is not, and nor is a Red villain upgrade
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Player 1's deck is Fight Dirty (AW 95)
      And Player 2 has Bo-Katan Kryze (WotF 89) and Rebel Trooper (AW 30)
      And Player 2's deck is F-11D Rifle (AW 8)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: With a Gaffi Stick she deals 3
      Given Player 1 has Bo-Katan Kryze (WotF 89)
      And Gaffi Stick (AW 25) is attached to Bo-Katan Kryze
      And the Bo-Katan Kryze die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Bo-Katan Kryze die, choosing Darth Vader
      Then Darth Vader has 3 damage

    Scenario: A neutral upgrade, a villain downgrade and a teammate's Gaffi Stick leave it at 2
      Given Player 1 has Bo-Katan Kryze (WotF 89) and Rebel Trooper (AW 30)
      And Jetpack (AW 66) and Death Mark (CONV 39) are attached to Bo-Katan Kryze
      And Gaffi Stick (AW 25) is attached to Rebel Trooper
      And the Bo-Katan Kryze die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Bo-Katan Kryze die, choosing Darth Vader
      Then Darth Vader has 2 damage
