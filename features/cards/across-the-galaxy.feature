Feature: Across the Galaxy cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.tie-fighter-atg31
  Rule: TIE Fighter comes four to a deck, and each one fetches the next
    [[AtG 31]] has [[ambush.extra-action|Ambush]], so the copy that it finds can be played at
    once. Only a card with [[copy.same-title|the same title]] is
    [[choose-target.must-be-valid|there to be found]].

    Scenario: Four copies are legal and five are not
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is 4 copies of TIE Fighter (AtG 31)
      And Player 2 has General Veers (AW 4)
      And Player 2's deck is 5 copies of TIE Fighter (AtG 31)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is TIE Fighter (AtG 31) and 3 copies of First Order TIE Fighter (AW 6)
      Then Player 1's deck is illegal because of copies

    Scenario: It still needs a villain
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is TIE Fighter (AtG 31)
      Then Player 1's deck is illegal because of affiliation

    Scenario: One fighter calls up a second, which follows in the same turn
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds TIE Fighter (AtG 31)
      And Player 1's deck is First Order TIE Fighter (AW 6), TIE Fighter (AtG 31) and Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 plays the first TIE Fighter, choosing the second TIE Fighter
      And Player 1's deck is shuffled to Dodge
      Then Player 1 holds only the second TIE Fighter
      And Player 2 was shown the second TIE Fighter
      And Player 1's deck is Dodge and First Order TIE Fighter
      But Player 1 could not have chosen First Order TIE Fighter for the first TIE Fighter
      When Player 1 plays the second TIE Fighter
      Then the first TIE Fighter and the second TIE Fighter are in play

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

  @id:card.clone-commander-cody-atg73
  Rule: Clone Commander Cody makes Clone Troopers cheaper, and seizes and uses the battlefield
    On a team with [[AtG 73]], each [[LEG 38]] costs 1 point less, and so does
    [[card-titles.specific-printing|a reprint]]. His special is not a
    [[claim.take-control|claim]], so you go on taking turns. It can repeat a power action, though
    we take it to count as that action's [[power-action.once-per-round|use for the round]].

    Scenario: Three Clone Troopers fit at 33 printed points
      Given Player 1 has Clone Commander Cody (AtG 73), 2 copies of Clone Trooper (LEG 38) and Clone Trooper (EoD 13)
      Then Player 1's team is legal

    Scenario: A Rebel Trooper pays in full
      Given Player 1 has Clone Commander Cody (AtG 73), 2 copies of Clone Trooper (LEG 38) and Rebel Trooper (AW 30)
      Then Player 1's team is illegal because of points

    Scenario: He takes a claimed battlefield and uses its Claim ability again
      Given Player 1 has Clone Commander Cody (AtG 73)
      And the Clone Commander Cody die shows special
      And the battlefield is Command Center (AW 165)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 resolves the Clone Commander Cody die
      Then Player 1 controls the battlefield
      And Player 2's discard pile has 2 cards
      And it is round 1
      And it is Player 1's turn

    Scenario: With the battlefield already his, he repeats its power action
      Given Player 1 has Clone Commander Cody (AtG 73) and 2 copies of Rebel Trooper (AW 30)
      And the Clone Commander Cody die shows special
      And the first Rebel Trooper die shows blank
      And the second Rebel Trooper die shows blank
      And the battlefield is Defensive Perimeter (RM 73)
      When Player 1 takes the power action on Defensive Perimeter, choosing the first Rebel Trooper die, then the first Rebel Trooper
      And Player 2 passes
      And Player 1 resolves the Clone Commander Cody die
      And Player 1 chooses the second Rebel Trooper die, then the second Rebel Trooper for Defensive Perimeter
      Then the first Rebel Trooper has 2 shields
      And the second Rebel Trooper has 2 shields

    @house
    Scenario: A power action that he has used cannot then be taken as usual
      Given Player 1 has Clone Commander Cody (AtG 73) and Rebel Trooper (AW 30)
      And the Clone Commander Cody die shows special
      And the Rebel Trooper die shows blank
      And the battlefield is Defensive Perimeter (RM 73)
      And Player 2 controls the battlefield
      When Player 1 resolves the Clone Commander Cody die
      And Player 1 chooses the Rebel Trooper die, then Rebel Trooper for Defensive Perimeter
      And Player 2 passes
      Then Rebel Trooper has 2 shields
      And Player 1 cannot take the power action on Defensive Perimeter

  @id:card.lando-calrissian-atg89
  Rule: Lando Calrissian plays a Yellow vehicle for 1 less, with Ambush
    The power action on [[AtG 89]] takes [[choose-target.must-be-valid|no other color]]. If the
    vehicle is [[card-titles.any-version|a Millennium Falcon]], you may activate it too.

    Scenario: The Falcon arrives for 4 and takes off
      Given Player 1 has Lando Calrissian (AtG 89)
      And Player 1 holds Millennium Falcon (AW 49)
      And Player 1 has 4 resources
      When Player 1 takes the power action on Lando Calrissian, choosing Millennium Falcon
      And Player 1 uses Lando Calrissian
      Then the Millennium Falcon die is in Player 1's pool
      And Player 1 has 0 resources
      And Player 1 has 1 extra action

    Scenario: Another vehicle stays on the ground
      Given Player 1 has Lando Calrissian (AtG 89)
      And Player 1 holds Smuggling Freighter (SoR 47), Millennium Falcon (AW 49) and Black One (AW 32)
      And Player 1 has 4 resources
      When Player 1 takes the power action on Lando Calrissian, choosing Smuggling Freighter
      Then Smuggling Freighter is in play
      And Smuggling Freighter is ready
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Black One for Lando Calrissian

  @id:card.leia-organa-atg90
  Rule: Leia Organa takes five Yellow villain cards, and makes an opponent pay or suffer
    The special on [[AtG 90]] deals 2 damage to each of an opponent's characters unless they hand
    you 1 resource. The price is 2 if you [[spotting.must-have-in-play|spot]] a villain card.

    Scenario: Five Yellow villain cards of any type are legal, and six are not
      Given Player 1 has Leia Organa (AtG 90)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Gaffi Stick (AW 25) and Backup Muscle (AW 99)
      And Player 2 has Leia Organa (AtG 90)
      And Player 2's deck is 2 copies of Fight Dirty (AW 95), 2 copies of Gaffi Stick (AW 25) and 2 copies of Backup Muscle (AW 99)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is illegal because of affiliation

    Scenario: A Red villain card is not among them
      Given Player 1 has Leia Organa (AtG 90) and Rebel Trooper (AW 30)
      And Player 1's deck is Probe (AW 72)
      Then Player 1's deck is illegal because of affiliation

    Scenario: The opponent pays 1, since their own villains are not hers to spot
      Given Player 1 has Leia Organa (AtG 90)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then Player 1 has 1 resource
      And Player 2 has 2 resources
      And Darth Vader has 0 damage

    Scenario: The opponent refuses, and every character of theirs is hit
      Given Player 1 has Leia Organa (AtG 90)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 declines Leia Organa
      Then Darth Vader has 2 damage
      And Nightsister has 2 damage
      And Leia Organa has 0 damage
      And Player 2 has 3 resources

    Scenario: A villain support raises the price to 2
      Given Player 1 has Leia Organa (AtG 90) and Underworld Connections (AW 101)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 3 resources
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then Player 1 has 2 resources
      And Player 2 has 1 resource
      And Darth Vader has 0 damage

    Scenario: Half the price is no offer
      Given Player 1 has Leia Organa (AtG 90) and Underworld Connections (AW 101)
      And the Leia Organa die shows special
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 1 resource
      When Player 1 resolves the Leia Organa die
      Then Darth Vader has 2 damage
      And Player 2 has 1 resource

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

  @id:card.qi-ra-atg135
  Rule: Qi'Ra takes the Yellow events of both sides
    [[AtG 135]] needs no hero or villain beside her for them. Other types and colors follow
    [[deckbuilding.all-neutral-team|the usual rule]].

    Scenario: Hero and villain events share a deck
      Given Player 1 has Qi'Ra (AtG 135)
      And Player 1's deck is 2 copies of Negotiate (AW 131) and 2 copies of Fight Dirty (AW 95)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow hero upgrade stays out, and so does a Blue villain event
      Given Player 1 has Qi'Ra (AtG 135)
      And Player 1's deck is Second Chance (AW 137)
      And Player 2 has Qi'Ra (AtG 135) and Padawan (AW 36)
      And Player 2's deck is Enrage (AW 81)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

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

  @id:card.no-allegiance-atg155
  Rule: No Allegiance needs an all-neutral team, and gives each of them 1 more health
    [[AtG 155]] does nothing for an opponent's neutral characters, or for a hero or villain who
    joins you during the game.

    Scenario: Neutral characters worth 31 points are legal
      Given Player 1 has elite Enfys Nest (CONV 141), elite Lobot (RIV 2) and No Allegiance (AtG 155)
      Then Player 1's team is legal

    Scenario: One hero or one villain rules it out
      Given Player 1 has Lobot (RIV 2), Padawan (AW 36) and No Allegiance (AtG 155)
      And Player 2 has Lobot (RIV 2), Nightsister (AW 12) and No Allegiance (AtG 155)
      Then Player 1's team is illegal because of restriction
      And Player 2's team is illegal because of restriction

    Scenario: Lobot survives a ninth damage
      Given Player 1 has Ketsu Onyo (RIV 3)
      And the Ketsu Onyo die shows 2 ranged
      And Player 2 has Lobot (RIV 2), Pyke Sentinel (CM 40) and No Allegiance (AtG 155)
      And Lobot has 7 damage
      When Player 1 resolves the Ketsu Onyo die on Lobot
      Then Lobot has 1 remaining health
      But Ketsu Onyo has 9 health
      And Pyke Sentinel has 7 health

  @id:card.solidarity-atg156
  Rule: Solidarity needs a team of one color and a deck with no card twice
    [[AtG 156]] counts copies [[copy.same-title|by title]], whatever the printing.

    Scenario: Two Blue characters worth 31 points, with single copies
      Given Player 1 has elite Darth Vader (AW 10), Kylo Ren (AW 11) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: A second color rules it out
      Given Player 1 has Darth Vader (AW 10), Tusken Raider (AW 22) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      Then Player 1's team is illegal because of restriction

    Scenario: So does a second Dodge, even from another set
      Given Player 1 has Darth Vader (AW 10), Kylo Ren (AW 11) and Solidarity (AtG 156)
      And Player 1's deck is Dodge (AW 155) and Dodge (CONV 164)
      Then Player 1's deck is illegal because of restriction

  @id:card.theed-royal-palace-atg159
  Rule: Theed Royal Palace gives an extra action for a neutral character
    That part of [[AtG 159]] does not depend on [[errata.theed-royal-palace|removing a die]].

    Scenario: Enfys Nest acts again with an empty pool
      Given Player 1 has Enfys Nest (CONV 141)
      And the battlefield is Theed Royal Palace (AtG 159)
      When Player 1 takes the power action on Theed Royal Palace
      Then Player 1 has 1 extra action
      And Player 1 has 0 resources
