Feature: Way of the Force cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.planetary-bombardment-wotf33
  Rule: Planetary Bombardment arrives with 1 indirect damage for each of your vehicles
    [[WotF 33]] has Ambush, and does not count an opponent's vehicles.

    Scenario: Two vehicles deal 2
      Given Player 1 has General Veers (AW 4), AT-ST (AW 5) and First Order TIE Fighter (AW 6)
      And Player 1 holds Planetary Bombardment (WotF 33)
      And Player 1 has 6 resources
      And Player 2 has Rey (AW 38) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Planetary Bombardment
      And Player 1 uses Planetary Bombardment
      Then Rey has 2 damage
      And Player 1 has 1 extra action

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

  @id:card.rexs-blaster-pistol-wotf87
  Rule: Rex's Blaster Pistol activates a second character if you have the battlefield
    [[WotF 87]] does this on any bearer, not only on Rex.

    Scenario: Leia brings Han with her
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      When Player 1 activates Leia Organa
      And Player 1 uses Rex's Blaster Pistol
      Then Han Solo is exhausted

    Scenario: Without the battlefield she goes alone
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Rex's Blaster Pistol (WotF 87) is attached to Leia Organa
      And Player 2 controls the battlefield
      When Player 1 activates Leia Organa
      Then Han Solo is ready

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

  @id:card.stealthy-wotf105
  Rule: Stealthy's special discards as many cards off a deck as a character die shows
    [[WotF 105]] only reads the die, which stays in your pool.

    Scenario: Han's 2 discards two cards
      Given Player 1 has Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Han Solo
      And the Stealthy die shows special
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Stealthy die, choosing Player 2, then the Han Solo die
      Then Player 2's deck has 8 cards
      And the Han Solo die shows 2 ranged

  @id:card.home-turf-advantage-wotf127
  Rule: Home Turf Advantage has you bring two battlefields
    With [[WotF 127]] the second battlefield is required, not optional.

    Scenario: Two battlefields are legal
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      Then Player 1's kit is legal

    Scenario: One is too few
      Given Player 1 has Leia Organa (AW 28) and Home Turf Advantage (WotF 127)
      And Player 1 brings Echo Base (AW 166)
      Then Player 1's kit is illegal because of battlefields
