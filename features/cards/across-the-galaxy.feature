Feature: Across the Galaxy cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.tobias-beckett-atg36
  Rule: Tobias Beckett's power action gives every player a resource
    [[AtG 36]] pays the opponent too, which leaves his special something to take.

    Scenario: Both players gain 1
      Given Player 1 has Tobias Beckett (AtG 36)
      When Player 1 takes the power action on Tobias Beckett
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

  @id:card.act-of-cruelty-atg38
  Rule: Act Of Cruelty hurts the damaged and discards for the defeated
    [[AtG 38]] counts defeated characters after its own unblockable damage.

    Scenario: The Padawan falls behind her shield and costs a card
      Given Player 1 holds Act Of Cruelty (AtG 38)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 6 damage and 1 shield
      And Player 2 holds 3 cards
      When Player 1 plays Act Of Cruelty
      Then Padawan is defeated
      And Rey has 0 damage
      And Player 2 holds 2 cards

  @id:card.donderbus-blaster-pistol-atg50
  Rule: Playing Donderbus Blaster Pistol may activate its bearer
    [[AtG 50]] is already attached by then, so its die is rolled too.

    Scenario: Jango rolls both dice
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Donderbus Blaster Pistol (AtG 50)
      And Player 1 has 2 resources
      When Player 1 plays Donderbus Blaster Pistol on Jango Fett
      And Player 1 uses Donderbus Blaster Pistol
      Then Player 1's pool has 2 dice

  @id:card.retribution-atg54
  Rule: Retribution deals 1 when an opponent removes your character dice
    [[AtG 54]] triggers once for dice that are removed together.

    Scenario: Two dice blocked deal 1
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10) and Retribution (AtG 54)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 plays Block
      And Player 2 uses Retribution, choosing Rey
      Then Rey has 1 damage

  @id:card.l3-37-atg91
  Rule: L3-37 readies a Millennium Falcon, and is set aside with her vehicle
    As an upgrade, [[AtG 91]] never reaches the discard pile.

    Scenario: She boards the Falcon, which an AT-ST then destroys
      Given Player 1 has General Veers (AW 4) and AT-ST (AW 5)
      And the General Veers die shows 2 ranged
      And the AT-ST die shows special
      And Player 2 has L3-37 (AtG 91), Han Solo (AW 46) and Millennium Falcon (AW 49)
      And L3-37 has 6 damage
      And Millennium Falcon is exhausted
      When Player 1 resolves the General Veers die on L3-37
      Then Millennium Falcon is ready
      When Player 2 passes
      And Player 1 resolves the AT-ST die, choosing Millennium Falcon
      Then L3-37 is set aside
      And L3-37 is not defeated

  @id:card.escape-craft-atg102
  Rule: Escape Craft docks with a Millennium Falcon
    Any card with that title will do for the power action on [[AtG 102]].

    Scenario: The craft becomes a mod, and then a support again
      Given Player 1 has Han Solo (AW 46), Millennium Falcon (AW 49) and Escape Craft (AtG 102)
      When Player 1 takes the power action on Escape Craft
      Then Escape Craft is attached to Millennium Falcon
      And Escape Craft is an upgrade and a mod
      When Player 2 passes
      And Player 1 takes the first action on Escape Craft
      Then Escape Craft is a support

  @id:card.millennium-falcon-atg103
  Rule: The Millennium Falcon fetches Escape Craft only while it is in play
    If [[AtG 103]] is gone before its ability resolves, the craft has nothing to attach to.

    Scenario: A fourth ship in Alliances is discarded before it can fetch
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses Millennium Falcon for the limit
      Then Millennium Falcon and Escape Craft are in Player 1's discard pile

    Scenario: A Falcon that stays in play fetches the craft
      Given four players play Alliances
      And Player 1 has Han Solo (AW 46) and 3 copies of Z-95 Headhunter (EaW 56)
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 chooses the first Z-95 Headhunter for the limit
      And Player 1 uses Millennium Falcon, choosing the second option (the discard pile), then Escape Craft
      Then Escape Craft is attached to Millennium Falcon

  @id:card.bitter-rivalry-atg115
  Rule: Bitter Rivalry starts you 2 damage down and an opponent a card up
    The opponent picks who takes the damage from [[AtG 115]], and setup shields do not stop it.

    Scenario: The opponent hits the shielded Rey
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Bitter Rivalry (AtG 115)
      And Player 2 has Darth Vader (AW 10)
      When the game is set up
      And the Darth Vader die rolls 3 melee
      And Player 2 chooses Player 2's Open Ground for the battlefield
      And Player 1 assigns 2 to Rey
      And Player 2 chooses Rey for Bitter Rivalry
      Then Rey has 2 damage and 2 shields
      And Player 2 holds 6 cards

  @id:card.dorsal-turret-atg131
  Rule: Dorsal Turret may roll in as it is played
    [[AtG 131]] does not wait for its vehicle, which stays ready.

    Scenario: The turret rolls and the Z-95 does not
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Dorsal Turret (AtG 131)
      And Player 1 has 1 resource
      When Player 1 plays Dorsal Turret on Z-95 Headhunter
      And Player 1 uses Dorsal Turret
      Then the Dorsal Turret die is in Player 1's pool
      And Z-95 Headhunter is ready

  @id:card.targeting-astromech-atg154
  Rule: Targeting Astromech turns its vehicle's die
    [[AtG 154]] exhausts to do it, and the side is your choice.

    Scenario: A blank becomes a shot
      Given Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Targeting Astromech (AtG 154) is attached to Z-95 Headhunter
      And the Z-95 Headhunter die shows blank
      When Player 1 takes the action on Targeting Astromech, choosing the Z-95 Headhunter die, then 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      And Targeting Astromech is exhausted

  @id:card.theed-royal-palace-atg159
  Rule: Theed Royal Palace gives an extra action for a neutral character
    That part of [[AtG 159]] does not depend on [[errata.theed-royal-palace|removing a die]].

    Scenario: Enfys Nest acts again with an empty pool
      Given Player 1 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 extra action
      And Player 1 has 0 resources
