Feature: High Stakes supports
  What the supports of High Stakes do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.sith-eternal-cultist-hs8
  Rule: Sith Eternal Cultist gives up a blank to turn another of your dice
    The power action of [[HS 8]] needs a Sith of yours, and does not exhaust the support. Both
    dice [[choose-target.must-be-valid|must be yours]], and nothing turns
    [[then.needs-full-resolution|unless the blank was removed]].

    Scenario: The Cultist's blank buys Vader his 3 melee
      Given Player 1 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Sith Eternal Cultist (HS 8)
      And the Sith Eternal Cultist die shows blank
      And the Darth Vader die shows 1 shield
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 takes the power action on Sith Eternal Cultist, choosing the Sith Eternal Cultist die, then the Darth Vader die, then 3 melee
      Then the Sith Eternal Cultist die is on its card
      And the Darth Vader die shows 3 melee
      And Sith Eternal Cultist is ready
      But Player 1 could not have chosen the Han Solo die, then the Darth Vader die, then 3 melee for Sith Eternal Cultist
      And Player 1 could not have chosen the Sith Eternal Cultist die, then the Han Solo die, then 2 ranged for Sith Eternal Cultist

    Scenario: With no blank to remove, the Cultist turns nothing
      Given Player 1 has Darth Vader (AW 10) and Sith Eternal Cultist (HS 8)
      And the Sith Eternal Cultist die shows 1 discard
      And the Darth Vader die shows 1 shield
      When Player 1 takes the power action on Sith Eternal Cultist
      Then the Darth Vader die shows 1 shield
      And the Sith Eternal Cultist die shows 1 discard

    Scenario: With no Sith to serve, the Cultist keeps its blank
      Given Player 1 has Nightsister (AW 12) and Sith Eternal Cultist (HS 8)
      And the Sith Eternal Cultist die shows blank
      And the Nightsister die shows 1 disrupt
      When Player 1 takes the power action on Sith Eternal Cultist
      Then the Sith Eternal Cultist die shows blank
      And the Nightsister die shows 1 disrupt

  @id:card.fortress-vader-hs9
  Rule: Fortress Vader deals everyone a new hand and then draws cards
    [[HS 9]] needs a Sith for the new hands. Its action also gains 1 resource if an opponent
    shows a blank.

    Scenario: Both hands are refilled and the action draws a sixth card
      Given Player 1 has Darth Vader (AW 10)
      And Player 1 holds Fortress Vader (HS 9)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Fortress Vader
      And Player 2 passes
      And Player 1 takes the action on Fortress Vader
      Then Dodge is in Player 2's deck
      And Player 2 holds 5 cards
      And Player 1 holds 6 cards
      And Player 1 has 1 resource

  @id:card.outland-tie-fighter-hs22
  Rule: A deck may hold four Outland TIE Fighters, and one in play takes 1 off the next
    [[HS 22]] has Ambush. The discount is 1 however many you have, and
    [[spotting.not-opponents|an opponent's copy]] gives none. You must
    [[play-card.cannot-afford|be able to pay]] the rest.

    Scenario: Four copies are legal
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 4 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is legal apart from its size

    Scenario: Five are not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 5 copies of Outland TIE Fighter (HS 22)
      Then Player 1's deck is illegal because of copies

    Scenario: Other cards are still held to two
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Outland TIE Fighter (HS 22) and 3 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: Three in a row cost 2, 1 and 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds 3 copies of Outland TIE Fighter (HS 22)
      And Player 1 has 5 resources
      When Player 1 plays the first Outland TIE Fighter
      Then Player 1 has 3 resources
      And Player 1 has 1 extra action
      When Player 1 plays the second Outland TIE Fighter
      Then Player 1 has 2 resources
      When Player 1 plays the third Outland TIE Fighter
      Then Player 1 has 1 resource

    Scenario: One resource is enough with a copy in play
      Given Player 1 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      And Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      When Player 1 plays the second Outland TIE Fighter
      Then the second Outland TIE Fighter is in play
      And Player 1 has 0 resources

    Scenario: It is not enough when the copy is the opponent's
      Given Player 1 holds Outland TIE Fighter (HS 22)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Outland TIE Fighter (HS 22)
      Then Player 1 cannot play Player 1's Outland TIE Fighter

  @id:card.mse-6-droid-hs23
  Rule: Your first MSE-6 Droid is free, and each one works once unless a card readies it
    The [[x.defined-by-card|cost]] of [[HS 23]] counts the copies that you already have in
    play. Upkeep [[golden-rule.card-wins|does not ready it]]. Its action turns one die, in any
    pool, for each copy that you [[spotting.must-have-in-play|spot]], exhausted ones included.
    No book gives its cost outside a play; we use the same count wherever the card is.

    Scenario: The first costs 0 and the second 1, whatever the opponent has
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds 2 copies of MSE-6 Droid (HS 23)
      And Player 1 has 2 resources
      And Player 2 has General Veers (AW 4) and MSE-6 Droid (HS 23)
      When Player 1 plays Player 1's first MSE-6 Droid
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Player 1's second MSE-6 Droid
      Then Player 1 has 1 resource
      And Player 1's second MSE-6 Droid is in play

    @house
    Scenario: In play, a Droid counts itself toward its cost
      Given Player 1 has First Order Stormtrooper (AW 2) and 2 copies of MSE-6 Droid (HS 23)
      Then the first MSE-6 Droid costs 2

    Scenario: A ready Droid and a spent one turn a die in each pool
      Given Player 1 has First Order Stormtrooper (AW 2) and 2 copies of MSE-6 Droid (HS 23)
      And the second MSE-6 Droid is exhausted
      And the First Order Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the action on the first MSE-6 Droid, choosing the first MSE-6 Droid and the second MSE-6 Droid, then the First Order Stormtrooper die and the Han Solo die, then 2 ranged, then blank
      Then the First Order Stormtrooper die shows 2 ranged
      And the Han Solo die shows blank
      And the first MSE-6 Droid is exhausted

    Scenario: A spent Droid stays exhausted through upkeep, and turns nothing next round
      Given Player 1 has First Order Stormtrooper (AW 2) and MSE-6 Droid (HS 23)
      And First Order Stormtrooper and MSE-6 Droid are exhausted
      When Player 1 passes
      And Player 2 passes
      Then First Order Stormtrooper is ready
      And MSE-6 Droid is exhausted
      When Player 1 activates First Order Stormtrooper
      And Player 2 activates Hired Gun
      And Player 1 takes the action on MSE-6 Droid
      Then the First Order Stormtrooper die shows blank

  @id:card.hostage-situation-hs34
  Rule: Hostage Situation holds a character die until an opponent pays its owner to let go
    [[HS 34]] costs a die of yours, and takes
    [[choose-target.must-be-valid|an opposing character die]], which
    [[ruling.hostage-situation-hs34.held-die-not-rolled|no longer rolls]].
    [[card-action.follow-text|Only an opponent]] can use the action. The resource comes from the
    supply, and the die goes back to its card.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Hostage Situation (HS 34)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Jetpack die shows +3 ranged

    Scenario: Han's die is taken, and ransomed
      Given the Tusken Raider die shows blank
      When Player 1 plays Hostage Situation, choosing the Tusken Raider die, then the Han Solo die
      Then the Han Solo die is held on Hostage Situation
      And Player 1's pool is empty
      But Player 1 could not have chosen the Tusken Raider die, then the Jetpack die for Hostage Situation
      When Player 2 takes the action on Hostage Situation
      Then Hostage Situation is in Player 1's discard pile
      And the Han Solo die is on its card
      And Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: An empty pool takes no hostage, and its player cannot cash the support in
      When Player 1 plays Hostage Situation
      And Player 2 passes
      Then the Han Solo die shows 2 ranged
      And Player 1 cannot take the action on Hostage Situation

  @id:card.xanadu-blood-hs35
  Rule: Xanadu Blood gives Cad Bane Piloting
    [[HS 35]] helps only your own Cad Bane. Its power action gives up its die to move any upgrade
    [[choose-target.must-be-valid|between two characters of one player]].

    Scenario: Only its controller's Cad Bane can pilot
      Given Player 1 has Cad Bane (HS 25) and Xanadu Blood (HS 35)
      And Player 2 has Cad Bane (HS 25)
      Then Player 1's Cad Bane has Piloting
      And Player 2's Cad Bane does not have Piloting

    Scenario: The die moves Han's rifle to his teammate, and could not steal it
      Given Player 1 has Cad Bane (HS 25) and Xanadu Blood (HS 35)
      And the Xanadu Blood die shows blank
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      When Player 1 takes the power action on Xanadu Blood, choosing Hunting Rifle, then Padawan
      Then Hunting Rifle is attached to Padawan
      And the Xanadu Blood die is on its card
      But Player 1 could not have chosen Hunting Rifle, then Cad Bane for Xanadu Blood

    Scenario: With its die on its card, Xanadu Blood moves nothing
      Given Player 1 has Cad Bane (HS 25) and Xanadu Blood (HS 35)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      When Player 1 takes the power action on Xanadu Blood
      Then Hunting Rifle is attached to Han Solo

  @id:card.millennium-falcon-hs46
  Rule: The Millennium Falcon gives your Rey Piloting, and gives a shield for any Blue pilot
    With [[HS 46]] in play, [[card-titles.any-version|any Rey]] of yours can
    [[piloting.activate-vehicle|pilot]] any of your vehicles. The shield comes only when a Blue
    character starts to pilot the Falcon itself.

    Scenario: Rey flies the Falcon and shields Finn
      Given Player 1 has Rey (AW 38), Finn (AW 45) and Millennium Falcon (HS 46)
      And Player 2 has Rey (TPG 24)
      Then Player 2's Rey does not have Piloting
      And Finn does not have Piloting
      When Player 1 activates Player 1's Rey
      And Player 1 uses Piloting on Player 1's Rey, choosing Millennium Falcon
      And Player 1 uses Millennium Falcon, choosing Finn
      Then Player 1's Rey is piloting Millennium Falcon
      And Finn has 1 shield

    Scenario: Neither Rey in another ship nor a Red pilot in the Falcon earns a shield
      Given Player 1 has Rey (AW 38), Rebel Pilot (HS 52), Millennium Falcon (HS 46) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Rey
      And Player 1 uses Piloting on Rey, choosing Z-95 Headhunter
      And Player 2 passes
      And Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Millennium Falcon
      Then Rey is piloting Z-95 Headhunter
      And Rey has 0 shields
      And Rebel Pilot has 0 shields

  @id:card.renewal-hs47
  Rule: Renewal pays for a discard from your deck, whoever causes it
    [[HS 47]] [[exhausted.not-twice|must exhaust]], so several cards gain only 1 resource.
    Discards from your hand or an opponent's deck [[triggered.condition|do not count]].

    Scenario: The opponent discards two of your cards, and you gain 1
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Padawan (AW 36) and Renewal (HS 47)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 uses Renewal
      Then Player 1 has 1 resource
      And Renewal is exhausted

    Scenario: Discards from your hand and from the opposing deck renew nothing
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Padawan (AW 36) and Renewal (HS 47)
      And the Padawan die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the Padawan die
      And Player 2 activates Hired Gun
      And Player 1 claims the battlefield
      And Player 1 uses Command Center
      Then Player 2's deck has 8 cards
      And Player 1 has 0 resources
      And Renewal is ready

  @id:card.seeing-stone-hs48
  Rule: Seeing Stone pays for a reroll with the top card of your deck
    [[HS 48]] rerolls [[choose-target.must-be-valid|only your own dice]]. It does nothing with
    an empty deck, or if it [[then.needs-full-resolution|was already exhausted]].

    Scenario: One card off the deck rerolls two dice, once
      Given Player 1 has Padawan (AW 36), Luke Skywalker (AW 35) and Seeing Stone (HS 48)
      And the Padawan die shows blank
      And the Luke Skywalker die shows blank
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Seeing Stone, choosing the Padawan die and the Luke Skywalker die
      And the Padawan die rolls 2 melee
      And the Luke Skywalker die rolls 3 melee
      Then the Padawan die shows 2 melee
      And the Luke Skywalker die shows 3 melee
      And Dodge is in Player 1's discard pile
      And Seeing Stone is exhausted
      But Player 1 could not have chosen the Darth Vader die for Seeing Stone
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 takes the action on Seeing Stone
      Then Player 1's deck has 10 cards
      And the Padawan die shows 2 melee

    Scenario: With an empty deck the Stone exhausts for nothing
      Given Player 1 has Padawan (AW 36) and Seeing Stone (HS 48)
      And the Padawan die shows 1 focus
      And Player 1's deck is empty
      When Player 1 takes the action on Seeing Stone
      Then Seeing Stone is exhausted
      And the Padawan die shows 1 focus

  @id:card.armory-hs59
  Rule: Armory takes 1 off a weapon for anyone, and draws a card if the bearer is Red
    [[HS 59]] is discarded to play [[choose-target.must-be-valid|a weapon]]. The draw depends
    on the character's color, not the weapon's.

    Scenario: A Blue weapon on a Red character draws a card
      Given Player 1 has Rebel Trooper (AW 30), Han Solo (AW 46) and Armory (HS 59)
      And Player 1 holds Lightsaber (AW 59) and Survival Gear (AW 34)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 takes the action on Armory, choosing Lightsaber, then Rebel Trooper
      Then Lightsaber is attached to Rebel Trooper
      And Player 1 has 0 resources
      And Armory is in Player 1's discard pile
      And Player 1 holds only Survival Gear and Dodge
      But Player 1 could not have chosen Survival Gear, then Rebel Trooper for Armory

    Scenario: A Red weapon on a Yellow character draws none
      Given Player 1 has Rebel Trooper (AW 30), Han Solo (AW 46) and Armory (HS 59)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      When Player 1 takes the action on Armory, choosing DH-17 Blaster Pistol, then Han Solo
      Then DH-17 Blaster Pistol is attached to Han Solo
      And Player 1's hand is empty

  @id:card.r2-d2-hs60
  Rule: R2-D2's special stands in for any of his other five sides
    The die of [[HS 60]] has [[through-cards.normal-effect|that side's usual effect]] and
    leaves the pool. The action is still one of specials, so
    [[resolve-dice.same-symbol|dice with the borrowed symbol]] cannot follow it.

    Scenario: The special deals 1 melee, and a melee die cannot follow
      Given Player 1 has Padawan (AW 36) and R2-D2 (HS 60)
      And the R2-D2 die shows special
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the R2-D2 die, choosing 1 melee, then Darth Vader
      Then Player 1 cannot also resolve the Padawan die on Darth Vader
      And Darth Vader has 1 damage
      And the R2-D2 die is on its card

    Scenario: The special gains a resource
      Given Player 1 has Padawan (AW 36) and R2-D2 (HS 60)
      And the R2-D2 die shows special
      When Player 1 resolves the R2-D2 die, choosing 1 resource
      Then Player 1 has 1 resource
      And Player 1's pool is empty

  @id:card.wedges-x-wing-hs61
  Rule: Wedge's X-Wing wears a support or upgrade down with blanks, and then discards it
    Each blank that [[HS 61]] [[rolling.includes-rerolls|rolls or rerolls]] may put 1 damage on
    [[choose-target.must-be-valid|an opposing support or upgrade]]. The damage does nothing
    until the power action, which needs the die in your pool and at least the card's cost in
    damage. Only Wedge Antilles gets a shield for [[piloting.activate-vehicle|piloting it]].

    Scenario: Wedge takes the controls and gains a shield
      Given Player 1 has Wedge Antilles (HS 53) and Wedge's X-Wing (HS 61)
      When Player 1 activates Wedge Antilles
      And the Wedge Antilles die rolls blank
      And Player 1 uses Piloting on Wedge Antilles, choosing Wedge's X-Wing
      And Player 1 declines Wedge Antilles
      And the Wedge's X-Wing die rolls 2 ranged
      And Player 1 uses Wedge's X-Wing
      Then Wedge Antilles has 1 shield

    Scenario: Another pilot gains no shield, and a ranged roll marks nothing
      Given Player 1 has Rebel Pilot (HS 52) and Wedge's X-Wing (HS 61)
      And Player 2 has Z-95 Headhunter (EaW 56)
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing Wedge's X-Wing
      And the Wedge's X-Wing die rolls 2 ranged
      Then Rebel Pilot has 0 shields
      And Z-95 Headhunter has 0 damage

    Scenario: A blank and a rerolled blank mark two cards, and the cheaper is discarded
      Given Player 1 has Rebel Pilot (HS 52) and Wedge's X-Wing (HS 61)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10) and Z-95 Headhunter (EaW 56)
      And Hunting Rifle (LEG 73) is attached to Darth Vader
      When Player 1 activates Wedge's X-Wing
      And the Wedge's X-Wing die rolls blank
      And Player 1 uses Wedge's X-Wing, choosing Z-95 Headhunter
      Then Z-95 Headhunter has 1 damage
      But Player 1 could not have used Wedge's X-Wing, choosing Darth Vader
      When Player 2 passes
      And Player 1 discards Dodge to reroll the Wedge's X-Wing die
      And the Wedge's X-Wing die rolls blank
      And Player 1 uses Wedge's X-Wing, choosing Hunting Rifle
      Then Hunting Rifle has 1 damage
      And Hunting Rifle is attached to Darth Vader
      When Player 2 passes
      And Player 1 takes the power action on Wedge's X-Wing, choosing Hunting Rifle
      Then Hunting Rifle is in Player 2's discard pile
      And the Wedge's X-Wing die is on its card
      But Player 1 could not have chosen Z-95 Headhunter for Wedge's X-Wing

    Scenario: With the X-Wing's die on its card, a worn support survives
      Given Player 1 has Rebel Pilot (HS 52) and Wedge's X-Wing (HS 61)
      And Player 2 has Z-95 Headhunter (EaW 56)
      And Z-95 Headhunter has 2 damage
      When Player 1 takes the power action on Wedge's X-Wing
      Then Z-95 Headhunter is in play

  @id:card.razor-crest-hs73
  Rule: An opponent must discard Razor Crest twice
    The first attempt on [[HS 73]] [[replacement.original-never-happens|only damages it]], and the
    second discards it. Your own effects discard it at once. It is
    [[ruling.razor-crest-hs73.immune-at-three-damage|safe again with more damage]].

    Scenario: The first strike dents it and the second brings it down
      Given Player 1 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And the Rebel Trooper die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      And Player 1 holds 2 copies of Strategic Strike (HS 58)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Razor Crest (HS 73)
      When Player 1 plays the first Strategic Strike, choosing the Rebel Trooper die, then Razor Crest
      Then Razor Crest is in play
      And Razor Crest has 1 damage
      When Player 2 passes
      And Player 1 plays the second Strategic Strike, choosing the Leia Organa die, then Razor Crest
      Then Razor Crest is in Player 2's discard pile

    Scenario: Its own player's strike needs no second try
      Given Player 1 has Rebel Trooper (AW 30) and Razor Crest (HS 73)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Strategic Strike (HS 58)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Strike, choosing the Rebel Trooper die, then Razor Crest
      Then Razor Crest is in Player 1's discard pile

  @id:card.c-3po-hs76
  Rule: C-3PO resolves two dice even if you do not pay for the increase
    The special of [[HS 76]] takes [[choose-target.must-be-valid|at most two dice of yours]],
    with any symbols. One resource raises both by 1, and
    [[spotting.must-have-in-play|your own R2-D2]] does so for nothing.

    Background:
      Given Player 1 has Han Solo (AW 46), Padawan (AW 36), Rebel Trooper (AW 30) and C-3PO (HS 76)
      And the C-3PO die shows special
      And the Han Solo die shows 2 ranged
      And the Padawan die shows 1 melee
      And the Rebel Trooper die shows 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: One resource raises both dice
      Given Player 1 has 1 resource
      When Player 1 resolves the C-3PO die, choosing the Han Solo die and the Padawan die, then the first option (spend 1 resource)
      And Player 1 chooses Darth Vader for the Han Solo die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 5 damage
      And Player 1 has 0 resources

    Scenario: R2-D2 raises both dice for nothing
      Given Player 1 has R2-D2 (HS 60)
      When Player 1 resolves the C-3PO die, choosing the Han Solo die and the Padawan die, then the second option (spot R2-D2)
      And Player 1 chooses Darth Vader for the Han Solo die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 5 damage

    Scenario: With no resource and only an opposing R2-D2, two dice resolve as they stand
      Given Player 2 has R2-D2 (HS 60)
      When Player 1 resolves the C-3PO die, choosing the Han Solo die and the Padawan die, then the second option (spot R2-D2)
      And Player 1 chooses Darth Vader for the Han Solo die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 3 damage
      But Player 1 could not have chosen the Han Solo die, the Padawan die and the Rebel Trooper die, then the second option for the C-3PO die

    Scenario: A modifier is one of the two dice, and is raised too
      Given Player 1 has R2-D2 (HS 60)
      And Jetpack (AW 66) is attached to Han Solo
      And the Jetpack die shows +2 ranged
      When Player 1 resolves the C-3PO die, choosing the Han Solo die and the Jetpack die, then the second option (spot R2-D2)
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 6 damage

  @id:card.supply-team-hs91
  Rule: Supply Team saves up removed dice for one big die
    Each action of [[HS 91]] stores 1 resource, whatever the value of
    [[choose-target.must-be-valid|your die]].
    [[before-abilities.interrupt|As you resolve a die]], you may discard the support to add all
    that it stored. Those resources never reach your stock.

    Scenario: A blank stores a third resource, and 1 ranged deals 4
      Given Player 1 has Rebel Trooper (AW 30), Han Solo (AW 46) and Supply Team (HS 91)
      And Supply Team has 2 resources
      And the Han Solo die shows blank
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 takes the action on Supply Team, choosing the Han Solo die
      Then Supply Team has 3 resources
      And Supply Team is exhausted
      And the Han Solo die is on its card
      But Player 1 could not have chosen the Darth Vader die for Supply Team
      When Player 2 resolves the Darth Vader die on Han Solo
      Then Han Solo has 2 damage
      When Player 1 resolves the Rebel Trooper die on Darth Vader
      And Player 1 uses Supply Team
      Then Darth Vader has 4 damage
      And Supply Team is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: The supplies are kept back, and an empty pool adds none
      Given Player 1 has Rebel Trooper (AW 30) and Supply Team (HS 91)
      And Supply Team has 2 resources
      And the Rebel Trooper die shows 1 ranged
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Rebel Trooper die on Darth Vader
      And Player 1 declines Supply Team
      And Player 2 passes
      And Player 1 takes the action on Supply Team
      Then Darth Vader has 1 damage
      And Supply Team has 2 resources

    Scenario: An exhausted Supply Team stores nothing
      Given Player 1 has Rebel Trooper (AW 30) and Supply Team (HS 91)
      And Supply Team is exhausted
      And the Rebel Trooper die shows blank
      When Player 1 takes the action on Supply Team
      Then Supply Team has 0 resources
      And the Rebel Trooper die shows blank

  @id:card.ugly-hs102
  Rule: Ugly stays in play only if you saddle it with Outdated Tech
    For [[HS 102]] you [[set-aside.referenced|bring]] the [[CM 148]], and an opponent controls
    it. The action gives up the die to discard every downgrade on this support. Ugly stays, and
    your Outdated Tech [[out-of-play.owner-only|goes to your discard pile]].

    Scenario: Ugly arrives with Outdated Tech, and sheds it for a die
      Given Player 1 has Han Solo (AW 46)
      And Player 1 brings Outdated Tech (CM 148)
      And Player 1 holds Ugly (HS 102)
      And Player 1 has 1 resource
      When Player 1 plays Ugly
      And Player 1 uses Ugly
      Then Outdated Tech is attached to Ugly
      And Player 2 controls Outdated Tech
      And Player 1 has 0 resources
      When Player 2 passes
      And Player 1 activates Ugly
      And Player 2 passes
      And Player 1 takes the action on Ugly
      Then Outdated Tech is in Player 1's discard pile
      And Ugly is in play
      And the Ugly die is on its card

    Scenario: With no Outdated Tech set aside, Ugly is discarded
      Given Player 1 holds Ugly (HS 102)
      And Player 1 has 1 resource
      When Player 1 plays Ugly
      Then Ugly is in Player 1's discard pile

    Scenario: The action needs the die, and clears only Ugly's own downgrades
      Given Player 1 has Han Solo (AW 46) and Ugly (HS 102)
      And Systems Malfunction (CM 116) and Outdated Tech (CM 148) are attached to Ugly
      And Wounded (CONV 161) is attached to Han Solo
      When Player 1 takes the action on Ugly
      Then Systems Malfunction and Outdated Tech are attached to Ugly
      When Player 2 activates Hired Gun
      And Player 1 activates Ugly
      And Player 2 passes
      And Player 1 takes the action on Ugly
      Then Systems Malfunction and Outdated Tech are in Player 2's discard pile
      And Wounded is attached to Han Solo
