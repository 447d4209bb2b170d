Feature: Convergence villain events
  What the villain events of Convergence do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.a-tale-of-tragedy-conv6
  Rule: A Tale of Tragedy turns the dice of any one character but the Sith who tells it
    With [[CONV 6]] you pick a new side for each pool die of one character, yours or an
    opponent's. The spotted Sith is [[choose-target.must-be-valid|not a valid pick]], and
    [[character-die.not-upgrade-dice|upgrade dice]] stay as they are.

    Scenario: Both Luke dice turn, and his Lightsaber and his teammate do not
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds A Tale of Tragedy (CONV 6)
      And Player 1 has 1 resource
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      When Player 1 plays A Tale of Tragedy, choosing Darth Vader, then Luke Skywalker, then blank, then 1 shield
      Then the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows 1 shield
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen Darth Vader, then Darth Vader, then 3 melee for A Tale of Tragedy

    Scenario: One Sith tells the tale to another on his team
      Given Player 1 has Darth Vader (AW 10) and Count Dooku (AW 9)
      And the Darth Vader die shows blank
      And the Count Dooku die shows blank
      And Player 1 holds A Tale of Tragedy (CONV 6)
      And Player 1 has 1 resource
      When Player 1 plays A Tale of Tragedy, choosing Count Dooku, then Darth Vader, then 3 melee
      Then the Darth Vader die shows 3 melee
      And the Count Dooku die shows blank

    Scenario: The only Sith is the opponent's, and no tale is told
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows blank
      And Player 1 holds A Tale of Tragedy (CONV 6)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays A Tale of Tragedy
      Then the Nightsister die shows blank
      And the Darth Vader die shows 3 melee

  @id:card.breaking-bonds-conv7
  Rule: Breaking Bonds blanks a die if the chosen character is a Sith, downgrade or not
    [[CONV 7]] discards one downgrade from any character. No "then" joins its sentences, so a
    Sith with nothing to discard [[abilities.as-much-as-possible|still earns the blank]]. A
    Sith elsewhere on your team does not.

    Scenario: Vader sheds one of two downgrades and blanks a die
      Given Player 1 has Darth Vader (AW 10)
      And Wounded (CONV 161) and Wanted (CONV 143) are attached to Darth Vader
      And Player 1 holds Breaking Bonds (CONV 7)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Breaking Bonds, choosing Darth Vader, then Wounded, then the Han Solo die, then blank
      Then Wounded is in Player 2's discard pile
      And Wanted is attached to Darth Vader
      And the Han Solo die shows blank

    Scenario: Freeing Vader's teammate turns no die
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Wounded (CONV 161) is attached to Nightsister
      And Wanted (CONV 143) is attached to Darth Vader
      And Player 1 holds Breaking Bonds (CONV 7)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Breaking Bonds, choosing Nightsister, then Wounded
      Then Wounded is in Player 2's discard pile
      And Wanted is attached to Darth Vader
      And the Han Solo die shows 2 ranged

    Scenario: An opposing Sith with no downgrade loses his own damage side
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Breaking Bonds (CONV 7)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Breaking Bonds, choosing Darth Vader, then the Darth Vader die, then blank
      Then the Darth Vader die shows blank

    Scenario: Vader declines to blank the only die, which is his own
      Given Player 1 has Darth Vader (AW 10)
      And Wounded (CONV 161) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And Player 1 holds Breaking Bonds (CONV 7)
      And Player 1 has 1 resource
      When Player 1 plays Breaking Bonds, choosing Darth Vader, then Wounded
      And Player 1 declines Breaking Bonds
      Then Wounded is in Player 2's discard pile
      And the Darth Vader die shows 3 melee

  @id:card.fit-of-rage-conv8
  Rule: Fit of Rage strips the shields of every opponent at once
    [[CONV 8]] does not ask you to pick [[edge.one-opponent|one opponent]]. It deals no damage,
    and your own shields stay.

    Scenario: Two opponents lose every shield
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      And Player 1 holds Fit of Rage (CONV 8)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Rey has 3 shields
      And Finn has 1 shield
      And Player 3 has Han Solo (AW 46)
      And Han Solo has 2 shields
      When Player 1 plays Fit of Rage
      Then Rey has 0 damage and 0 shields
      And Finn has no shields
      And Han Solo has no shields
      And Darth Vader has 2 shields

  @id:card.forsaken-conv9
  Rule: The lone die that allows Forsaken need not be the die that it removes
    [[CONV 9]] is [[play-restrictions.only|playable]] while any player, you included, has a
    pool of just one die. It then reaches any pool, for a die
    [[choose-target.must-be-valid|worth 2 at most]].

    Scenario: Your own lone die opens up a pool of three
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 ranged
      And Player 1 holds Forsaken (CONV 9)
      And Player 2 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      And the Padawan die shows blank
      When Player 1 plays Forsaken, choosing the first Luke Skywalker die
      Then the first Luke Skywalker die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the second Luke Skywalker die for Forsaken

    Scenario: Pools of none and two forbid it, until the opponent spends a die
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Forsaken (CONV 9)
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 1 resource
      Then Player 1 cannot play Forsaken, choosing the first Luke Skywalker die
      When Player 1 passes
      And Player 2 resolves the second Luke Skywalker die
      And Player 1 plays Forsaken
      Then Player 2's pool is empty

  @id:card.a-sinister-peace-conv23
  Rule: A Sinister Peace needs a second card in hand to pay for it
    [[CONV 23]] has [[limbo.event-while-resolving|left your hand]] by the time that it asks for
    a discard. The die must be [[choose-target.must-be-valid|worth at least 2]], and may show a
    modifier.

    Scenario: A discard removes a plus 2, and could not have removed a 1
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds A Sinister Peace (CONV 23), Dodge (AW 155) and Block (AW 153)
      And Player 2 has Rey (AW 38), Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Rey die shows +2 melee
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 1 melee
      When Player 1 plays A Sinister Peace, choosing Dodge, then the Rey die
      Then the Rey die is on its card
      And Player 2's pool has 2 dice
      And Player 1 holds only Block
      And Dodge is in Player 1's discard pile
      But Player 1 could not have chosen Dodge, then the Padawan die for A Sinister Peace

    Scenario: As the last card in hand, A Sinister Peace removes nothing
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds A Sinister Peace (CONV 23)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays A Sinister Peace
      Then the Luke Skywalker die shows 3 melee

  @id:card.make-demands-conv24
  Rule: The opponent hears who is threatened by Make Demands before deciding to pay
    You name the character for [[CONV 24]], and its player either hands you a resource or lets
    the damage through. With no resource they have no say. The leader must be
    [[spotting.not-opponents|your own]], and the victim
    [[choose-target.must-be-valid|an opponent's]].

    Scenario: The opponent meets the demand
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Make Demands (CONV 24)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Player 2 has 2 resources
      When Player 1 plays Make Demands, choosing Rey
      And Player 2 uses Make Demands
      Then Rey has 0 damage
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: The opponent keeps the resource and Rey suffers
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Make Demands (CONV 24)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Player 2 has 2 resources
      When Player 1 plays Make Demands, choosing Rey
      And Player 2 declines Make Demands
      Then Rey has 2 damage
      And Finn has 0 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources
      But Player 1 could not have chosen General Veers for Make Demands

    Scenario: An opponent with no resources is not asked
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Make Demands (CONV 24)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 plays Make Demands
      Then Rey has 2 damage
      And Player 1 has 0 resources

    Scenario: An opposing leader makes no demands for you
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Make Demands (CONV 24)
      And Player 1 has 1 resource
      And Player 2 has Leia Organa (AW 28)
      When Player 1 plays Make Demands
      Then Leia Organa has 0 damage

  @id:card.pulverize-conv26
  Rule: Pulverize mixes kinds of damage, and adds 1 to a modifier too
    The dice for [[CONV 26]] need not share a symbol. A modifier
    [[through-cards.modifiers-need-multiple|may join a die]], which takes up one of the three
    places and earns its own increase. Only your damage dice are
    [[choose-target.must-be-valid|valid picks]].

    Scenario: Ranged, melee and indirect each deal 1 more
      Given Player 1 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22), Battle Droid (LEG 9) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Battle Droid die shows 1 indirect
      And the Nightsister die shows 1 ranged
      And Player 1 holds Pulverize (CONV 26)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 plays Pulverize, choosing the First Order Stormtrooper die, the Tusken Raider die and the Battle Droid die
      And Player 1 chooses Rey for the First Order Stormtrooper die
      And Player 1 chooses Finn for the Tusken Raider die
      And Player 2 assigns 1 to Rey and 1 to Finn
      Then Rey has 4 damage
      And Finn has 3 damage
      And the Nightsister die shows 1 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die, the Tusken Raider die, the Battle Droid die and the Nightsister die for Pulverize

    Scenario: A 1 and a plus 2 are pulverized into 5
      Given Player 1 has First Order Stormtrooper (AW 2), Death Trooper (SoR 1) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 1 ranged
      And the Death Trooper die shows +2 ranged
      And the Nightsister die shows 1 resource
      And Player 1 holds Pulverize (CONV 26)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 plays Pulverize, choosing the First Order Stormtrooper die and the Death Trooper die
      And Player 1 chooses Rey for the First Order Stormtrooper die
      Then Rey has 5 damage
      But Player 1 could not have chosen the Nightsister die for Pulverize
      And Player 1 could not have chosen the Rey die for Pulverize

  @id:card.roger-roger-conv27
  Rule: Roger, Roger turns droid dice of any card type
    A droid support's die serves [[CONV 27]] as well as a character's, since
    [[dice.share-card-traits|a die has its card's subtypes]]. You may pick
    [[choose-target.must-be-valid|two at most, both yours]]. The Red card that you spot has to
    be a character.

    Scenario: A Battle Droid and a Dark Trooper fall into line
      Given Player 1 has Battle Droid (LEG 9), MagnaGuard (EaW 3), First Order Stormtrooper (AW 2) and Dark Trooper (HS 21)
      And the Battle Droid die shows blank
      And the MagnaGuard die shows blank
      And the First Order Stormtrooper die shows blank
      And the Dark Trooper die shows blank
      And Player 1 holds Roger, Roger (CONV 27)
      And Player 1 has 1 resource
      And Player 2 has Rey (AW 38) and BB-8 (AW 43)
      And the BB-8 die shows 1 shield
      When Player 1 plays Roger, Roger, choosing the Battle Droid die and the Dark Trooper die, then 1 ranged, then 3 ranged
      Then the Battle Droid die shows 1 ranged
      And the Dark Trooper die shows 3 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die, then 1 ranged for Roger, Roger
      And Player 1 could not have chosen the BB-8 die, then blank for Roger, Roger
      And Player 1 could not have chosen the Battle Droid die, the Dark Trooper die and the MagnaGuard die, then 1 ranged, then 3 ranged, then 1 melee for Roger, Roger

    Scenario: A Red support is not a Red character
      Given Player 1 has Tusken Raider (AW 22) and Dark Trooper (HS 21)
      And the Dark Trooper die shows blank
      And Player 1 holds Roger, Roger (CONV 27)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Roger, Roger
      Then the Dark Trooper die shows blank

  @id:card.barter-with-blood-conv41
  Rule: Only the highest bidder on Barter With Blood bleeds and plays a card free
    A lower bid on [[CONV 41]] costs nothing and wins nothing. There is no highest allowed
    bid. Tied bidders are dealt their damage together, and if both teams fall we give the game
    to the battlefield's controller.

    Scenario: Three damage buys an AT-ST
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      And Player 2 has Rey (AW 38)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Barter With Blood, choosing 3, then AT-ST
      And Player 2 chooses 2 for Barter With Blood
      Then AT-ST is in play
      And Jango Fett has 3 damage
      And Rey has 0 damage

    Scenario: Second Chance survives a bid of 100
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Second Chance (AW 137) is attached to Han Solo
      When Player 1 plays Barter With Blood, choosing 99
      And Player 2 chooses 100 for Barter With Blood
      Then Han Solo has 5 damage
      And Jango Fett has 0 damage

    @house
    Scenario: A tie that fells both teams goes to the battlefield's controller
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 controls the battlefield
      And Player 1 holds Barter With Blood (CONV 41)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 10 for Barter With Blood
      Then Jango Fett and Han Solo are defeated
      And Player 1 wins

    Scenario: In a three-player game the others play on after a fatal bid
      Given there are 3 players
      And Player 1 has Jango Fett (AW 21)
      And Player 1 holds Barter With Blood (CONV 41) and AT-ST (AW 5)
      And Player 1 has 2 resources
      When Player 1 plays Barter With Blood, choosing 10
      And Player 2 chooses 0 for Barter With Blood
      And Player 3 chooses 0 for Barter With Blood
      Then Player 1 is eliminated
      And AT-ST is not in play
      And it is Player 2's turn

  @id:card.conveyex-robbery-conv42
  Rule: Conveyex Robbery spends one die of each opponent for your benefit
    You [[resolve-dice.opponents-die|pay the costs and make the choices]] for the dice that
    [[CONV 42]] takes. You also set their order, so one may pay for the next. Your own dice are
    [[choose-target.must-be-valid|not on offer]], and nor is
    [[through-cards.modifiers-need-multiple|a modifier with no die to join]].

    Scenario: Han is shot with his own die, at the robber's expense
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 1 resource
      And Player 1 holds Conveyex Robbery (CONV 42)
      And Player 1 has 4 resources
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 3 ranged costing 1
      And the second Han Solo die shows 2 ranged
      And Player 2 has 1 resource
      When Player 1 plays Conveyex Robbery, choosing the first Han Solo die
      And Player 1 chooses Han Solo for the first Han Solo die
      Then Han Solo has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And the first Han Solo die is on its card
      And the second Han Solo die shows 2 ranged
      But Player 1 could not have chosen the Jabba the Hutt die for Conveyex Robbery

    Scenario: One opponent's resource side pays for another's shot
      Given there are 3 players
      And Player 1 has Jabba the Hutt (AW 20)
      And Player 1 holds Conveyex Robbery (CONV 42)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      And Player 3 has Rey (AW 38)
      And the Rey die shows 1 resource
      When Player 1 plays Conveyex Robbery, choosing the Rey die and the Han Solo die
      And Player 1 chooses Rey for the Han Solo die
      Then Rey has 3 damage
      And Player 1 has 0 resources
      And Player 3 has 0 resources
      And the Han Solo die and the Rey die are on their cards

    Scenario: The victim's scoundrel does not help with the robbery
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Conveyex Robbery (CONV 42)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      When Player 1 plays Conveyex Robbery
      Then the Han Solo die shows 1 resource
      And Player 1 has 0 resources

  @id:card.exterminate-conv43
  Rule: Exterminate spares the subtypes that the opponents name
    Each opponent names one from [[choosing-subtypes.fixed-list|the list]] for [[CONV 43]], and
    any subtype named protects every opponent's dice. Your own dice are safe, and so are
    [[character-die.not-upgrade-dice|upgrade]] and support dice.

    Scenario: Naming Jedi saves Luke's die and loses the other two characters'
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Exterminate (CONV 43)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35), Padawan (AW 36), Rebel Trooper (AW 30) and BB-8 (AW 43)
      And Lightsaber (AW 59) is attached to Padawan
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows blank
      And the Lightsaber die shows +2 melee
      And the BB-8 die shows 1 shield
      When Player 1 plays Exterminate
      And Player 2 chooses Jedi for Exterminate
      Then the Padawan die and the Rebel Trooper die are on their cards
      And the Luke Skywalker die, the Lightsaber die and the BB-8 die are in Player 2's pool
      And the Tusken Raider die shows 1 melee

    Scenario: One opponent's choice shelters another's trooper
      Given there are 3 players
      And Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Exterminate (CONV 43)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Rebel Trooper (AW 30)
      And the Luke Skywalker die shows 3 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 3 has Captain Phasma (AW 1) and Nightsister (AW 12)
      And the Captain Phasma die shows 2 ranged
      And the Nightsister die shows 2 ranged
      When Player 1 plays Exterminate
      And Player 2 chooses Jedi for Exterminate
      And Player 3 chooses trooper for Exterminate
      Then Player 2's pool has 2 dice
      And the Captain Phasma die shows 2 ranged
      And the Nightsister die is on its card

  @id:card.hard-bargain-conv45
  Rule: The opponent strikes one card from a Hard Bargain, and you may play one of the other two
    Whatever you do not play for [[CONV 45]] is discarded. The card that the opponent picked is
    [[choose-target.must-be-valid|no longer on offer]]. A deck of fewer than three cards
    [[then.needs-full-resolution|fails the "then"]], and nothing is played.

    Scenario: The AT-ST is struck out and the TIE Fighter comes free
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Hard Bargain (CONV 45)
      And Player 1 has 2 resources
      And Player 1's deck is AT-ST (AW 5), First Order TIE Fighter (AW 6), Underworld Connections (AW 101) and Dodge (AW 155)
      When Player 1 plays Hard Bargain
      And Player 2 chooses AT-ST for Hard Bargain
      And Player 1 uses Hard Bargain, choosing First Order TIE Fighter
      Then First Order TIE Fighter is in play
      And Player 1 has 0 resources
      And AT-ST and Underworld Connections are in Player 1's discard pile
      And Player 1's deck is Dodge
      And Player 2 was shown AT-ST, First Order TIE Fighter and Underworld Connections
      And Player 2 was not shown Dodge
      But Player 1 could not have used Hard Bargain, choosing AT-ST

    Scenario: Walking away from the bargain loses all three cards
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Hard Bargain (CONV 45)
      And Player 1 has 2 resources
      And Player 1's deck is AT-ST (AW 5), First Order TIE Fighter (AW 6), Underworld Connections (AW 101) and Dodge (AW 155)
      When Player 1 plays Hard Bargain
      And Player 2 chooses AT-ST for Hard Bargain
      And Player 1 declines Hard Bargain
      Then AT-ST, First Order TIE Fighter and Underworld Connections are in Player 1's discard pile
      And Player 1's deck is Dodge

    Scenario: Two cards are too few to bargain with
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Hard Bargain (CONV 45)
      And Player 1 has 2 resources
      And Player 1's deck is AT-ST (AW 5) and First Order TIE Fighter (AW 6)
      When Player 1 plays Hard Bargain
      And Player 2 chooses AT-ST for Hard Bargain
      Then AT-ST is in Player 1's discard pile
      And First Order TIE Fighter is not in play

  @id:card.hunt-them-down-conv46
  Rule: Hunt Them Down counts only the bounties on the character that is hit
    Other downgrades add nothing to [[CONV 46]], and against a character with no bounty the die
    [[through-cards.normal-effect|deals its usual damage]]. An indirect side is
    [[choose-target.must-be-valid|not a valid pick]].

    Scenario: Two bounties and an injury add 2
      Given Player 1 has Jango Fett (AW 21), Tusken Raider (AW 22) and Battle Droid (LEG 9)
      And the Jango Fett die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Battle Droid die shows 1 indirect
      And Player 1 holds Hunt Them Down (CONV 46)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      When Player 1 plays Hunt Them Down, choosing the Jango Fett die
      And Player 1 chooses Han Solo for the Jango Fett die
      Then Han Solo has 4 damage
      And the Jango Fett die is on its card
      But Player 1 could not have chosen the Battle Droid die for Hunt Them Down

    Scenario: The price on Han's head adds nothing against Finn
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds Hunt Them Down (CONV 46)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Finn (AW 45)
      And the Han Solo die shows 2 ranged
      And Wanted (CONV 143) is attached to Han Solo
      When Player 1 plays Hunt Them Down
      And Player 1 chooses Finn for the Tusken Raider die
      Then Finn has 1 damage
      And the Han Solo die shows 2 ranged
