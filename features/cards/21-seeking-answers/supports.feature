Feature: Seeking Answers supports
  What the supports of Seeking Answers do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.night-buzzard-sa11
  Rule: Night Buzzard makes a pilot of your Kylo Ren, and trades your health for damage
    [[card-titles.any-version|Any Kylo Ren]] of yours gains
    [[piloting.activate-vehicle|Piloting]]. The indirect damage that raises the die of
    [[SA 11]] comes on top of [[die-costs.indirect|any cost on the side]].

    Scenario: Your Kylo flies the Buzzard, and nobody else gains Piloting
      Given Player 1 has Kylo Ren (AW 11), Death Trooper (SoR 1) and Night Buzzard (SA 11)
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 activates Kylo Ren
      And Player 1 uses Piloting on Kylo Ren
      Then Player 1's Kylo Ren is piloting Night Buzzard
      And Player 2's Kylo Ren does not have Piloting
      And Death Trooper does not have Piloting

    Scenario: The Buzzard deals 4 and costs its player 2
      Given Player 1 has Death Trooper (SoR 1) and Night Buzzard (SA 11)
      And the Night Buzzard die shows 3 ranged costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Night Buzzard die on Han Solo
      And Player 1 uses Night Buzzard
      Then Han Solo has 4 damage
      And Death Trooper has 2 damage

    Scenario: The Buzzard's shield side cannot be raised
      Given Player 1 has Death Trooper (SoR 1) and Night Buzzard (SA 11)
      And the Night Buzzard die shows 2 shield
      When Player 1 resolves the Night Buzzard die on Death Trooper
      Then Death Trooper has 0 damage and 2 shields

  @id:card.imperial-class-star-destroyer-sa24
  Rule: An Imperial-Class Star Destroyer activates without a die, and launches three TIE dice
    [[SA 24]] is an exception to [[activate.diceless-support|the rule on diceless supports]].
    You must [[set-aside.referenced|bring]] the [[AtG 31]] dice, but the resource does not
    depend on them. [[negative-effects.cannot-wins|No discount]] applies to it.

    Scenario: Three of four TIE dice launch, with a resource
      Given Player 1 has Imperial-Class Star Destroyer (SA 24)
      And Player 1 brings 4 TIE Fighter (AtG 31) dice
      When Player 1 activates Imperial-Class Star Destroyer
      And Player 1 uses Imperial-Class Star Destroyer
      Then Player 1's pool has 3 dice
      And Player 1 has 1 resource
      And Imperial-Class Star Destroyer is exhausted

    Scenario: With no TIE dice the destroyer still pays
      Given Player 1 has Imperial-Class Star Destroyer (SA 24)
      When Player 1 activates Imperial-Class Star Destroyer
      And Player 1 uses Imperial-Class Star Destroyer
      Then Player 1's pool is empty
      And Player 1 has 1 resource

    Scenario: Docking Bay plays the Imperial-Class for the full 6
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 holds Imperial-Class Star Destroyer (SA 24)
      And Player 1 has 6 resources
      When Player 1 claims the battlefield, choosing Imperial-Class Star Destroyer
      Then Imperial-Class Star Destroyer is in play
      And Player 1 has 0 resources

  @id:card.scout-trooper-sa25
  Rule: Once Scout Trooper looks, the opponent loses one card and is given the other
    [[SA 25]] [[abilities.may-is-optional|may]] leave the deck alone, but cannot
    [[look-at.keeps-position|look]] and then put the cards back. You pick which is discarded.

    Background:
      Given Player 1 has Scout Trooper (SA 25)
      And Player 2's deck is Dodge (AW 155), Millennium Falcon (AW 49) and Block (AW 153)

    Scenario: The scout discards the Falcon and hands over Dodge
      When Player 1 activates Scout Trooper
      And Player 1 uses Scout Trooper, choosing Millennium Falcon
      Then Millennium Falcon is in Player 2's discard pile
      And Player 2 holds only Dodge
      And Player 2's deck is Block

    Scenario: A scout who declines sees nothing
      When Player 1 activates Scout Trooper
      And Player 1 declines Scout Trooper
      Then Player 1 was not shown Dodge
      And Player 2's deck has 3 cards

  @id:card.siege-sa26
  Rule: An opponent lifts Siege by claiming, in time for that round's draw
    [[SA 26]] lowers only the number that they [[upkeep.discard-then-draw|draw up to]], and
    [[hand.no-maximum|makes nobody discard]]. Your own claim leaves it in play.

    Scenario: The besieger claims, and the opponent draws to 4
      Given Player 1 has Siege (SA 26)
      When Player 1 claims the battlefield
      And Player 2 passes
      Then Player 1 holds 5 cards
      And Player 2 holds 4 cards
      And Siege is in play

    Scenario: The besieged player claims and draws to 5
      Given Player 1 has Siege (SA 26)
      When Player 2 claims the battlefield
      Then Siege is set aside
      When Player 1 passes
      Then Player 2 holds 5 cards

  @id:card.125-z-treadspeeder-bike-sa27
  Rule: The Treadspeeder's die is worth 1 more only while a trooper character's die is beside it
    [[SA 27]] may activate [[choose-target.must-be-valid|a trooper]] of either card type. The text
    names no owner, so we allow an opponent's too. A
    support's die is no [[character-die.matches-character|character die]]. The bonus is 1
    however many troopers you have, and [[ongoing-abilities.always-on|ends]] when their dice
    leave the pool.

    Scenario: The bike brings a trooper, whose die raises it until it is spent
      Given Player 1 has 125-Z Treadspeeder Bike (SA 27), Death Trooper (SoR 1) and General Veers (AW 4)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates 125-Z Treadspeeder Bike
      And the 125-Z Treadspeeder Bike die rolls 1 shield
      And Player 1 uses 125-Z Treadspeeder Bike, choosing Death Trooper
      And the Death Trooper die rolls 1 ranged
      Then the 125-Z Treadspeeder Bike die has a value of 2
      But Player 1 could not have used 125-Z Treadspeeder Bike, choosing General Veers
      When Player 2 passes
      And Player 1 resolves the Death Trooper die on Han Solo
      Then the 125-Z Treadspeeder Bike die has a value of 1

    Scenario: Two troopers raise the bike's shot by just 1
      Given Player 1 has 125-Z Treadspeeder Bike (SA 27), Death Trooper (SoR 1) and Veteran Stormtrooper (LEG 13)
      And the 125-Z Treadspeeder Bike die shows 1 ranged
      And the Death Trooper die shows blank
      And the Veteran Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the 125-Z Treadspeeder Bike die on Han Solo
      Then Han Solo has 2 damage

    @house
    Scenario: An opposing trooper rolls into its own pool, and adds nothing
      Given Player 1 has 125-Z Treadspeeder Bike (SA 27) and General Veers (AW 4)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates 125-Z Treadspeeder Bike
      And the 125-Z Treadspeeder Bike die rolls 1 ranged
      And Player 1 uses 125-Z Treadspeeder Bike, choosing Death Trooper
      Then Death Trooper is exhausted
      And the Death Trooper die is in Player 2's pool
      And the 125-Z Treadspeeder Bike die has a value of 1

    Scenario: A trooper support comes along and adds nothing
      Given Player 1 has 125-Z Treadspeeder Bike (SA 27), General Veers (AW 4) and Dark Trooper (HS 21)
      And Player 2 has Rebel Trooper (AW 30)
      And Rebel Trooper is exhausted
      And the Rebel Trooper die shows blank
      When Player 1 activates 125-Z Treadspeeder Bike
      And the 125-Z Treadspeeder Bike die rolls 1 ranged
      And Player 1 uses 125-Z Treadspeeder Bike, choosing Dark Trooper
      Then the Dark Trooper die is in Player 1's pool
      And the 125-Z Treadspeeder Bike die has a value of 1

  @id:card.desolate-deed-sa38
  Rule: Desolate Deed counts every die that you remove, your own included
    Resolving a die is not [[removing-dice.back-to-card|removing]] it. The action on [[SA 38]]
    goes by the damage that it held when discarded, and reaches
    [[choose-target.must-be-valid|an opposing support]] that costs no more.

    Scenario: A trade of dice adds 2 damage, enough for a 2-cost fighter
      Given Player 1 has Pirate Loyalist (RM 27) and Desolate Deed (SA 38)
      And the Pirate Loyalist die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Han Solo (AW 46), Z-95 Headhunter (EaW 56), Infamous (AW 163) and Black Market (AW 64)
      And the Han Solo die shows 2 ranged
      When Player 1 plays He Doesn't Like You
      Then Desolate Deed has 2 damage
      When Player 2 passes
      And Player 1 takes the action on Desolate Deed, choosing Z-95 Headhunter
      Then Z-95 Headhunter is in Player 2's discard pile
      And Desolate Deed is in Player 1's discard pile
      But Player 1 could not have chosen Black Market for Desolate Deed

    Scenario: A resolved die and an opponent's removal add nothing to the Deed
      Given Player 1 has Pirate Loyalist (RM 27), Death Trooper (SoR 1) and Desolate Deed (SA 38)
      And the Pirate Loyalist die shows 1 resource
      And the Death Trooper die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 1 resolves the Pirate Loyalist die
      And Player 2 plays Dodge
      Then Desolate Deed has 0 damage

  @id:card.nikto-sand-riders-sa39
  Rule: The opponent can pay off Nikto Sand Riders after seeing which support is at stake
    The resource goes to the player of [[SA 39]], and an opponent with none cannot save the
    support. Exhausting it [[activate.not-exhausted|stops it activating]] and rolls no die.

    Background:
      Given Player 1 has Nikto Sand Riders (SA 39)
      And Player 2 has Z-95 Headhunter (EaW 56) and Black One (AW 32)

    Scenario: The opponent pays the riders
      Given Player 2 has 1 resource
      When Player 1 activates Nikto Sand Riders
      And Player 1 uses Nikto Sand Riders, choosing Black One
      And Player 2 uses Nikto Sand Riders
      Then Black One is ready
      And Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: The opponent keeps the resource and loses the ship's turn
      Given Player 2 has 1 resource
      When Player 1 activates Nikto Sand Riders
      And Player 1 uses Nikto Sand Riders, choosing Black One
      And Player 2 declines Nikto Sand Riders
      Then Black One is exhausted
      And Z-95 Headhunter is ready
      And Player 2's pool is empty
      And Player 2 has 1 resource

    Scenario: A penniless opponent has no say against the riders
      When Player 1 activates Nikto Sand Riders
      And Player 1 uses Nikto Sand Riders, choosing Black One
      Then Black One is exhausted
      And Player 1 has 0 resources

  @id:card.remnant-stormtrooper-cell-sa40
  Rule: Remnant Stormtrooper Cell readies itself with the tokens of two activations
    The tokens on [[SA 40]] come from [[supply.tokens-come-and-go|the supply]], and your own
    resources cannot make up the two that it needs to [[ready.readying|ready]].

    Scenario: The second token readies the Cell
      Given Player 1 has Remnant Stormtrooper Cell (SA 40)
      And Remnant Stormtrooper Cell has 1 resource
      When Player 1 activates Remnant Stormtrooper Cell
      And Player 1 uses Remnant Stormtrooper Cell
      Then Remnant Stormtrooper Cell has 2 resources
      When Player 2 passes
      And Player 1 takes the power action on Remnant Stormtrooper Cell
      Then Remnant Stormtrooper Cell is ready
      And Remnant Stormtrooper Cell has 0 resources

    Scenario: One token and a full purse leave the Cell exhausted
      Given Player 1 has Remnant Stormtrooper Cell (SA 40)
      And Remnant Stormtrooper Cell is exhausted
      And Remnant Stormtrooper Cell has 1 resource
      And Player 1 has 2 resources
      When Player 1 takes the power action on Remnant Stormtrooper Cell
      Then Remnant Stormtrooper Cell is exhausted
      And Player 1 has 2 resources

  @id:card.8d8-sa41
  Rule: 8D8 brings back one droid or equipment for 1 less, and is gone for good
    [[SA 41]] is set aside, so a second copy cannot fetch it. The card must be
    [[choose-target.must-be-valid|in your own discard pile]], and a weapon is not equipment.

    Background:
      Given Player 1 has Pirate Loyalist (RM 27) and 8D8 (SA 41)
      And Jetpack (AW 66), Dark Trooper (HS 21) and Hunting Rifle (LEG 73) are in Player 1's discard pile
      And Player 1 has 2 resources

    Scenario: 8D8 repairs a Jetpack for 1
      Given Player 1 holds Datapad (AW 62)
      When Player 1 takes the action on 8D8, choosing Jetpack, then Pirate Loyalist
      Then Jetpack is attached to Pirate Loyalist
      And Player 1 has 1 resource
      And 8D8 is set aside
      But Player 1 could not have chosen Hunting Rifle, then Pirate Loyalist for 8D8
      And Player 1 could not have chosen Datapad, then Pirate Loyalist for 8D8

    Scenario: 8D8 repairs a Dark Trooper for 2
      When Player 1 takes the action on 8D8, choosing Dark Trooper
      Then Dark Trooper is in play
      And Player 1 has 0 resources

  @id:card.greed-can-be-a-powerful-ally-sa52
  Rule: Greed Can Be A Powerful Ally is set aside even if its action cannot be paid for
    [[SA 52]] collects
    [[ruling.greed-can-be-a-powerful-ally-sa52.any-increase-is-a-gain|what an opponent gains]]
    in [[errata.greed-can-be-a-powerful-ally|the action phase]]. Readying
    [[choose-target.must-be-valid|a Blue character]] takes all five tokens and all 4 resources.
    Setting it aside is a sentence of its own, which
    [[abilities.as-much-as-possible|happens regardless]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Han Solo (AW 46) and Greed Can Be A Powerful Ally (SA 52)
      And Luke Skywalker and Han Solo are exhausted

    Scenario: An opposing gain of 2 adds two tokens, and your own gain none
      Given the Han Solo die shows 1 resource
      And Player 2 has Black Krrsantan (SA 29)
      And the Black Krrsantan die shows 2 resource
      When Player 1 resolves the Han Solo die
      And Player 2 resolves the Black Krrsantan die
      Then Greed Can Be A Powerful Ally has 2 resources
      And Player 2 has 2 resources

    Scenario: The full price readies Luke, and could not ready Han
      Given Greed Can Be A Powerful Ally has 5 resources
      And Player 1 has 4 resources
      When Player 1 takes the action on Greed Can Be A Powerful Ally, choosing Luke Skywalker
      Then Luke Skywalker is ready
      And Greed Can Be A Powerful Ally is set aside
      But Player 1 could not have chosen Han Solo for Greed Can Be A Powerful Ally

    Scenario: Four tokens ready nobody, and the support is lost
      Given Greed Can Be A Powerful Ally has 4 resources
      And Player 1 has 4 resources
      When Player 1 takes the action on Greed Can Be A Powerful Ally
      Then Luke Skywalker is exhausted
      And Player 1 has 4 resources
      And Greed Can Be A Powerful Ally is set aside

  @id:card.jedi-temple-guards-sa53
  Rule: Jedi Temple Guards need a spare die to become elite, and reroll a die even while exhausted
    [[SA 53]] look for [[errata.jedi-temple-guards|a Jedi or apprentice character]] of
    [[spotting.not-opponents|yours]] as they are played. The second die must be
    [[elite.needs-spare-die|one that you brought]]. The reroll works
    [[power-action.once-per-round|once a round]].

    Scenario: Beside Luke the Guards roll two dice
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1 brings a Jedi Temple Guards (SA 53) die
      And Player 1 has 3 resources
      When Player 1 plays Jedi Temple Guards
      And Player 2 passes
      And Player 1 activates Jedi Temple Guards
      Then Player 1's pool has 2 dice

    Scenario: With no spare die the Guards keep one
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Jedi Temple Guards (SA 53)
      And Player 1 has 3 resources
      When Player 1 plays Jedi Temple Guards
      Then Jedi Temple Guards has 1 die

    Scenario: Exhausted Guards reroll their own blank, once
      Given Player 1 has Jedi Temple Guards (SA 53)
      And Jedi Temple Guards is exhausted
      And the Jedi Temple Guards die shows blank
      When Player 1 takes the power action on Jedi Temple Guards
      And the Jedi Temple Guards die rolls 1 shield
      And Player 2 passes
      Then the Jedi Temple Guards die shows 1 shield
      And Player 1 cannot take the power action on Jedi Temple Guards

  @id:card.luke-skywalkers-spirit-sa54
  Rule: Luke Skywalker's Spirit can be played beside Luke, but is discarded at once
    [[SA 54]] stays if the only Luke is [[controller.your|an opponent's]]. Its power action
    turns [[choose-target.must-be-valid|a Blue shield die]] from any card of yours into melee
    damage.

    Scenario: The Spirit will not stay while Luke lives
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 1 holds Luke Skywalker's Spirit (SA 54)
      And Player 1 has 2 resources
      When Player 1 plays Luke Skywalker's Spirit
      Then Luke Skywalker's Spirit is in Player 1's discard pile
      And Player 1 has 0 resources

    Scenario: Qui-Gon's shields strike an opposing Luke
      Given Player 1 has Qui-Gon Jinn (AW 37), Wookiee Warrior (EaW 41), Padawan (AW 36) and Luke Skywalker's Spirit (SA 54)
      And the Qui-Gon Jinn die shows 2 shield
      And the Luke Skywalker's Spirit die shows 2 shield
      And the Wookiee Warrior die shows 1 shield
      And the Padawan die shows 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 takes the power action on Luke Skywalker's Spirit, choosing the Qui-Gon Jinn die
      And Player 1 chooses Luke Skywalker for the Qui-Gon Jinn die
      Then Luke Skywalker has 2 damage and 0 shields
      And Luke Skywalker's Spirit is in play
      But Player 1 could not have chosen the Wookiee Warrior die for Luke Skywalker's Spirit
      And Player 1 could not have chosen the Padawan die for Luke Skywalker's Spirit

  @id:card.venator-class-star-destroyer-sa67
  Rule: A Venator activates without a die, and launches two ARC-170 dice
    [[SA 67]] is an exception to [[activate.diceless-support|the rule on diceless supports]].
    You must [[set-aside.referenced|bring]] the [[WotF 129]] dice, and the draw is optional.
    [[negative-effects.cannot-wins|No discount]] applies to it.

    Scenario: Two of three ARC-170 dice launch, with a card
      Given Player 1 has Venator-Class Star Destroyer (SA 67)
      And Player 1 brings 3 ARC-170 Starfighter (WotF 129) dice
      When Player 1 activates Venator-Class Star Destroyer
      And Player 1 uses Venator-Class Star Destroyer
      Then Player 1's pool has 2 dice
      And Player 1 holds 1 card

    Scenario: The fighters launch even if the draw is declined
      Given Player 1 has Venator-Class Star Destroyer (SA 67)
      And Player 1 brings 2 ARC-170 Starfighter (WotF 129) dice
      When Player 1 activates Venator-Class Star Destroyer
      And Player 1 declines Venator-Class Star Destroyer
      Then Player 1's pool has 2 dice
      And Player 1's hand is empty

    Scenario: Docking Bay plays the Venator for the full 5
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 holds Venator-Class Star Destroyer (SA 67)
      And Player 1 has 5 resources
      When Player 1 claims the battlefield, choosing Venator-Class Star Destroyer
      Then Venator-Class Star Destroyer is in play
      And Player 1 has 0 resources

  @id:card.r5-d4-sa68
  Rule: R5-D4's third use still works, though it discards him
    Each use exhausts [[SA 68]] and adds 1 damage. He draws a card, or turns a die in either
    pool to [[turn-die.must-change-side|another side of value 1]].

    Scenario: R5-D4 turns Vader's 3 to a 1 and stays on 2 damage
      Given Player 1 has R5-D4 (SA 68)
      And R5-D4 has 1 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on R5-D4, choosing the second option (turn), then the Darth Vader die, then 1 shield
      Then the Darth Vader die shows 1 shield
      And R5-D4 has 2 damage
      And R5-D4 is exhausted
      And Player 1's hand is empty
      But Player 1 could not have chosen the second option (turn), then the Darth Vader die, then blank for R5-D4

    Scenario: R5-D4 draws a card as he breaks down
      Given Player 1 has R5-D4 (SA 68)
      And R5-D4 has 2 damage
      When Player 1 takes the action on R5-D4, choosing the first option (draw)
      Then Player 1 holds 1 card
      And R5-D4 is in Player 1's discard pile

  @id:card.tantive-iv-sa69
  Rule: Tantive IV brings one Red vehicle along when it activates
    [[SA 69]] may activate it in the same action. It must be
    [[choose-target.must-be-valid|yours, Red and a vehicle]], and nobody
    [[piloting.activate-vehicle|pilots]] it.

    Scenario: Black One launches, and a Gray ship, a Red droid or an opposing ship cannot
      Given Player 1 has Tantive IV (SA 69), Black One (AW 32), Z-95 Headhunter (EaW 56) and Medical Droid (TPG 26)
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 activates Tantive IV
      And Player 1 uses Tantive IV, choosing Black One
      Then Black One is exhausted
      And Player 1's pool has 2 dice
      But Player 1 could not have used Tantive IV, choosing Z-95 Headhunter
      And Player 1 could not have used Tantive IV, choosing Medical Droid
      And Player 1 could not have used Tantive IV, choosing First Order TIE Fighter

  @id:card.din-djarins-n-1-starfighter-sa79
  Rule: The N-1's special is two extra actions or any other side of its die
    You [[special.choose-among-several|pick one]] of the two as you resolve [[SA 79]]. It also
    gives [[piloting.activate-vehicle|Piloting]] to your Din Djarin, and to nobody else.

    Scenario: Din flies the N-1 and takes two more actions from its special
      Given Player 1 has Din Djarin (HS 63), Padawan (AW 36) and Din Djarin's N-1 Starfighter (SA 79)
      And Player 2 has Din Djarin (HS 63)
      When Player 1 activates Din Djarin
      And Player 1 uses Piloting on Din Djarin
      And the Din Djarin's N-1 Starfighter die rolls special
      Then Player 1's Din Djarin is piloting Din Djarin's N-1 Starfighter
      And Player 2's Din Djarin does not have Piloting
      And Padawan does not have Piloting
      When Player 2 passes
      And Player 1 resolves the Din Djarin's N-1 Starfighter die, choosing the first option
      Then Player 1 has 2 extra actions

    Scenario: The N-1's special fires its ranged side
      Given Player 1 has Din Djarin's N-1 Starfighter (SA 79)
      And the Din Djarin's N-1 Starfighter die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Din Djarin's N-1 Starfighter die, choosing the second option, then 2 ranged, then Darth Vader
      Then Darth Vader has 2 damage
      And Player 1's pool is empty
      And Player 1 has 0 extra actions

  @id:card.partisan-u-wing-sa80
  Rule: Partisan U-Wing rolls in a partisan's die, and is no partisan itself
    [[SA 80]] goes by [[dice.share-card-traits|subtype]] and not by title. It takes
    [[choose-target.must-be-valid|a die resting on a card of yours]], which may be exhausted.

    Scenario: Exhausted Cham rolls again
      Given Player 1 has Cham Syndulla (DoP 69), Twi'lek Resistance Fighter (DoP 78) and Partisan U-Wing (SA 80)
      And Cham Syndulla is exhausted
      And Player 2 has Saw Gerrera (FA 52)
      When Player 1 takes the power action on Partisan U-Wing, choosing the Cham Syndulla die
      And the Cham Syndulla die rolls 2 ranged
      Then the Cham Syndulla die shows 2 ranged
      And Partisan U-Wing is ready
      But Player 1 could not have chosen the Partisan U-Wing die for Partisan U-Wing
      And Player 1 could not have chosen the Saw Gerrera die for Partisan U-Wing

    Scenario: A partisan die already in the pool is not rerolled
      Given Player 1 has Cham Syndulla (DoP 69) and Partisan U-Wing (SA 80)
      And the Cham Syndulla die shows 1 focus
      When Player 1 takes the power action on Partisan U-Wing
      Then the Cham Syndulla die shows 1 focus

  @id:card.bestoon-legacy-sa86
  Rule: Bestoon Legacy must be paid for again each time that it readies
    [[SA 86]] arrives exhausted and [[golden-rule.card-wins|sits out]]
    [[upkeep.ready|the readying in upkeep]]. Its power action takes 1 resource, or a discard if
    you [[spotting.must-have-in-play|have Ochi of Bestoon]].

    Scenario: The ship stays exhausted into the next round, until a resource readies it
      Given Player 1 holds Bestoon Legacy (SA 86)
      And Player 1 has 1 resource
      When Player 1 plays Bestoon Legacy
      Then Bestoon Legacy is exhausted
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Bestoon Legacy is exhausted
      When Player 1 takes the power action on Bestoon Legacy, choosing the first option (a resource)
      Then Bestoon Legacy is ready
      And Player 1 has 1 resource

    Scenario: Ochi readies his ship with a discard
      Given Player 1 has Ochi Of Bestoon (SA 4) and Bestoon Legacy (SA 86)
      And Bestoon Legacy is exhausted
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Bestoon Legacy, choosing the second option (a discard), then Dodge
      Then Bestoon Legacy is ready
      And Player 1 holds only Block
      And Player 1 has 1 resource

    Scenario: Without Ochi a discard does not ready the ship
      Given Player 1 has Darth Vader (AW 10) and Bestoon Legacy (SA 86)
      And Bestoon Legacy is exhausted
      And Player 1 holds Dodge (AW 155)
      When Player 1 takes the power action on Bestoon Legacy, choosing the second option (a discard)
      Then Bestoon Legacy is exhausted
      And Player 1 holds Dodge

  @id:card.tusken-camp-sa99
  Rule: Tusken Camp pays its resource only for both Raider dice
    You see what the dice rolled before [[SA 99]] [[errata.tusken-camp|offers the trade]]. With
    only one [[AW 22]] die [[set-aside.referenced|set aside]], that one is rolled and
    [[then.needs-full-resolution|there is no trade]]. The Yellow character is
    [[play-restrictions.only|needed only to play it]].

    Scenario: The Raider dice are sold and the Camp's own die stays
      Given Player 1 has Padawan (AW 36) and Tusken Camp (SA 99)
      And Player 1 brings 2 Tusken Raider (AW 22) dice
      When Player 1 activates Tusken Camp
      And Player 1 uses Tusken Camp
      Then Player 1 has 1 resource
      And Player 1's pool has 1 die

    Scenario: A single Raider die cannot be sold
      Given Player 1 has Tusken Camp (SA 99)
      And Player 1 brings a Tusken Raider (AW 22) die
      When Player 1 activates Tusken Camp
      Then Player 1 has 0 resources
      And Player 1's pool has 2 dice

    Scenario: An opposing Yellow character does not let the Camp be played
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Tusken Camp (SA 99)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      Then Player 1 cannot play Tusken Camp

  @id:card.krayt-dragon-bones-sa109
  Rule: Krayt Dragon Bones turns a die on a cost of 0 and removes one on a cost of 3
    [[SA 109]] goes by the card that it reveals.

    Scenario: A 0-cost card turns the die
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Take Cover (AW 157)
      When Player 1 takes the action on Krayt Dragon Bones, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank

    Scenario: A 3-cost card removes it
      Given Player 1 has Krayt Dragon Bones (SA 109)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Lightsaber (AW 59)
      When Player 1 takes the action on Krayt Dragon Bones
      Then the Han Solo die is on its card

  @id:card.moisture-farm-sa110
  Rule: Moisture Farm adds a card to a resource die, which still pays out
    The die has [[through-cards.normal-effect|its usual effect]]. [[SA 110]] draws nothing
    unless a resource die of yours is resolved, and
    [[through-cards.no-lone-modifier|a lone modifier]] cannot be.

    Scenario: The farm gains a resource and draws
      Given Player 1 has Padawan (AW 36) and Moisture Farm (SA 110)
      And the Padawan die shows 1 resource
      When Player 1 takes the action on Moisture Farm
      Then Player 1 has 1 resource
      And Player 1 holds 1 card
      And Moisture Farm is exhausted

    Scenario: A modifier, a melee side and an opposing resource yield no crop
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and Moisture Farm (SA 110)
      And the Rey die shows +1 resource
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 takes the action on Moisture Farm
      Then Player 1's hand is empty
      And Player 1 has 0 resources

  @id:card.the-modal-nodes-sa111
  Rule: The Modal Nodes charm by themselves, but need Figrin D'an to turn a die
    [[SA 111]] has [[charm.place-token|Charm]], though it is a support. Its power action turns
    [[choose-target.must-be-valid|a die of yours]] to [[turn-die.must-change-side|a resource side]],
    and does not resolve it.

    Scenario: The band charms Vader, and Figrin turns its blank to 2 resources
      Given Player 1 has Figrin D'an (SA 102) and The Modal Nodes (SA 111)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates The Modal Nodes
      And Player 1 uses Charm on The Modal Nodes, choosing Darth Vader
      Then Darth Vader has 1 charm token
      When Player 2 passes
      And Player 1 takes the power action on The Modal Nodes, choosing the The Modal Nodes die, then 2 resource
      Then the The Modal Nodes die shows 2 resource
      And Player 1 has 0 resources
      But Player 1 could not have chosen the The Modal Nodes die, then 2 shield for The Modal Nodes
      And Player 1 could not have chosen the Darth Vader die, then 1 resource for The Modal Nodes

    Scenario: Another musician cannot lead the band
      Given Player 1 has Max Rebo (DoP 108) and The Modal Nodes (SA 111)
      And the Max Rebo die shows blank
      When Player 1 takes the power action on The Modal Nodes
      Then the Max Rebo die shows blank
