Feature: Across the Galaxy characters
  What the characters of Across the Galaxy do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.tobias-beckett-atg36
  Rule: Tobias Beckett's power action gives every player a resource
    [[AtG 36]] pays the opponent too, which leaves his special something to take.

    Scenario: Both players gain 1
      Given Player 1 has Tobias Beckett (AtG 36)
      When Player 1 takes the power action on Tobias Beckett
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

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
