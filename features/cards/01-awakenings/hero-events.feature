Feature: Awakenings hero events
  What the hero events of Awakenings do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.commando-raid-aw103
  Rule: Commando Raid resolves a Red discard die at 2 more and draws
    The draw from [[AW 103]] comes only
    [[then.needs-full-resolution|if a die was resolved]].

    Scenario: One discard takes three cards
      Given Player 1 has Captain Phasma (AW 1)
      And the Captain Phasma die shows 1 discard
      And Player 1 holds Commando Raid (AW 103)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155), Block (AW 153), Aim (AW 151) and Flank (AW 156)
      When Player 1 plays Commando Raid, choosing the Captain Phasma die
      And Dodge, Block and Aim are picked at random
      Then Player 2 holds only Flank
      And Player 1 holds 1 card

    Scenario: With no such die there is no draw
      Given Player 1 holds Commando Raid (AW 103)
      And Player 1 has 1 resource
      When Player 1 plays Commando Raid
      Then Player 1's hand is empty

    Scenario: A Blue discard die will not do
      Given Player 1 has Rey (AW 38)
      And the Rey die shows 1 discard
      And Player 1 holds Commando Raid (AW 103)
      And Player 1 has 1 resource
      When Player 1 plays Commando Raid
      Then the Rey die shows 1 discard
      And Player 1's hand is empty

  @id:card.defensive-position-aw104
  Rule: Defensive Position removes all of an opponent's dice worth 2 or more
    [[AW 104]] can be played [[play-restrictions.only|only]] by the battlefield's
    controller, and hits any symbol.

    Scenario: The 2 goes and the 1 stays
      Given Player 1 holds Defensive Position (AW 104)
      And Player 1 has 1 resource
      And Player 2 has Jabba the Hutt (AW 20) and First Order Stormtrooper (AW 2)
      And the Jabba the Hutt die shows 2 disrupt
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Defensive Position
      Then the Jabba the Hutt die is on its card
      And the First Order Stormtrooper die shows 1 ranged

    Scenario: The player without the battlefield has no position to defend
      Given Player 2 controls the battlefield
      And Player 1 holds Defensive Position (AW 104)
      And Player 1 has 1 resource
      Then Player 1 cannot play Defensive Position

  @id:card.field-medic-aw105
  Rule: Field Medic heals 2 damage
    [[AW 105]] [[heal.removes-damage|heals]] any one character. The community database words
    it as removing damage, which we read as healing.

    Scenario: Three damage drops to one
      Given Player 1 has Rebel Trooper (AW 30)
      And Rebel Trooper has 3 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Rebel Trooper has 1 damage

    Scenario: Healing that is left over goes to nobody else
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Rebel Trooper has 1 damage
      And Padawan has 1 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Rebel Trooper
      Then Rebel Trooper has 0 damage
      And Padawan has 1 damage

  @id:card.hit-and-run-aw106
  Rule: Hit and Run activates a Red character and acts again
    [[AW 106]] activates a ready Red character of yours. With its
    [[ambush.extra-action|Ambush]], you can resolve the roll before an opponent can reply.

    Scenario: Leia rolls and fires in one turn
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Hit and Run (AW 106)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Hit and Run, choosing Leia Organa
      And the Leia Organa die rolls 2 ranged
      And Player 1 resolves the Leia Organa die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
      And Leia Organa is exhausted

    Scenario: With no ready Red character, only the extra action is left
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Leia Organa is exhausted
      And Player 1 holds Hit and Run (AW 106)
      When Player 1 plays Hit and Run
      Then Padawan is ready
      And Player 1's pool is empty
      And Player 1 has 1 extra action

  @id:card.its-a-trap-aw107
  Rule: It's a Trap! turns Red dice to a symbol that an opponent shows
    [[AW 107]] copies the symbol, not the value. The symbol must be
    [[choose-target.must-be-valid|in an opposing pool]], and the dice must be Red dice of
    yours. From swdb-web on, [[errata.its-a-trap|its erratum]] limits it to two dice and takes
    away its Ambush.

    Scenario: An opposing resource side allows resources but not ranged damage
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds It's a Trap! (AW 107)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays It's a Trap!, choosing resource, then the Rebel Trooper die, then 1 resource
      Then the Rebel Trooper die shows 1 resource
      But Player 1 could not have chosen ranged, then the Rebel Trooper die, then 2 ranged for It's a Trap!

    Scenario: An empty opposing pool offers no symbol
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 1 holds It's a Trap! (AW 107)
      And Player 1 has 1 resource
      When Player 1 plays It's a Trap!
      Then the Rebel Trooper die shows blank
      And Player 1 has 0 resources

    Scenario: A Blue die cannot be turned
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      And Player 1 holds It's a Trap! (AW 107)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 plays It's a Trap!, choosing resource, then the Rebel Trooper die, then 1 resource
      Then the Padawan die shows blank
      But Player 1 could not have chosen resource, then the Padawan die, then 1 resource for It's a Trap!

  @id:card.natural-talent-aw108
  Rule: Natural Talent resolves a die at 1 more
    [[AW 108]] works on any die of yours that
    [[through-cards.no-lone-modifier|could resolve alone]].

    Scenario: One resource becomes two
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 resource
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      When Player 1 plays Natural Talent, choosing the Rebel Trooper die
      Then Player 1 has 2 resources

    Scenario: A lone modifier stays in the pool
      Given Player 1 has Rey (AW 38)
      And the Rey die shows +1 resource
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      When Player 1 plays Natural Talent
      Then the Rey die shows +1 resource
      And Player 1 has 0 resources

  @id:card.rearm-aw109
  Rule: Rearm replays a Red upgrade for 1 less
    [[AW 109]] plays a Red upgrade from your discard pile, and
    [[dice-leaving-play.can-return|its die comes back]]. You must still pay the rest of its
    cost.

    Scenario: Survival Gear returns for 1
      Given Player 1 has Rebel Trooper (AW 30)
      And Survival Gear (AW 34) is in Player 1's discard pile
      And Player 1 holds Rearm (AW 109)
      And Player 1 has 1 resource
      When Player 1 plays Rearm, choosing Survival Gear, then Rebel Trooper
      Then Survival Gear is attached to Rebel Trooper
      And Player 1 has 0 resources

    Scenario: With no resource, Survival Gear stays discarded
      Given Player 1 has Rebel Trooper (AW 30)
      And Survival Gear (AW 34) is in Player 1's discard pile
      And Player 1 holds Rearm (AW 109)
      When Player 1 plays Rearm
      Then Survival Gear is in Player 1's discard pile

    Scenario: A Yellow upgrade stays discarded
      Given Player 1 has Rebel Trooper (AW 30)
      And Jetpack (AW 66) is in Player 1's discard pile
      And Player 1 holds Rearm (AW 109)
      And Player 1 has 2 resources
      When Player 1 plays Rearm
      Then Jetpack is in Player 1's discard pile

  @id:card.retreat-aw110
  Rule: Retreat gives an opponent one action and ends the phase
    The phase ends
    [[ruling.retreat-aw110.delayed-end-of-phase|once the opponent has taken or declined]]
    the action from [[AW 110]]. Dice still in a pool after it are
    [[upkeep.return-dice|returned in upkeep]] unused.

    Scenario: A last activation comes to nothing
      Given Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Retreat
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      Then it is round 2
      And Player 2's pool is empty

    Scenario: Declining the action does not keep the phase going
      Given Player 1 holds Retreat (AW 110)
      And Player 1 has 2 resources
      When Player 1 plays Retreat
      Then it is round 1
      When Player 2 declines an extra action
      Then it is round 2

  @id:card.strategic-planning-aw111
  Rule: Strategic Planning readies or exhausts a support
    [[AW 111]] reaches any player's support, and
    [[choose-target.must-be-valid|no other kind of card]].
    From arh-1.07, [[errata.strategic-planning|its erratum]] keeps it from readying one with a
    mod.

    Scenario: It readies your vehicle
      Given Player 1 has Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Strategic Planning (AW 111)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready), then Black One
      Then Black One is ready

    Scenario: It exhausts an opposing vehicle without a roll
      Given Player 1 holds Strategic Planning (AW 111)
      And Player 1 has 1 resource
      And Player 2 has AT-ST (AW 5)
      When Player 1 plays Strategic Planning, choosing the second option (exhaust), then AT-ST
      Then AT-ST is exhausted
      And Player 2's pool is empty

    Scenario: A character cannot be readied
      Given Player 1 has Rebel Trooper (AW 30) and Black One (AW 32)
      And Rebel Trooper and Black One are exhausted
      And Player 1 holds Strategic Planning (AW 111)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready), then Black One
      Then Rebel Trooper is exhausted
      But Player 1 could not have chosen the first option (ready), then Rebel Trooper for Strategic Planning

  @id:card.strategic-planning-tpg37
  Rule: Strategic Planning readies or exhausts a support
    [[TPG 37]] reprints [[AW 111]] and shares [[errata.strategic-planning|its erratum]].

    Scenario: A spent support is readied
      Given Player 1 has Black One (AW 32)
      And Black One is exhausted
      And Player 1 holds Strategic Planning (TPG 37)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready a support), then Black One
      Then Black One is ready

  @id:card.surgical-strike-aw112
  Rule: Surgical Strike spends Red ranged dice to discard a support
    Each die that [[AW 112]] removes counts for its value plus 1, and the support must
    [[choose-target.must-be-valid|cost no more than the total]]. You must remove
    [[ruling.surgical-strike-aw112.zero-dice|at least one die]], and every die that you
    pick. If [[resilience.resolver-chooses|Resilience]] saves one of them, no support is
    discarded.

    Scenario: A 2 and a 1 reach a cost of 5 but not 6
      Given Player 1 has Rebel Trooper (AW 30) and Leia Organa (AW 28)
      And the Rebel Trooper die shows 2 ranged
      And the Leia Organa die shows 1 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has Launch Bay (AW 31) and AT-ST (AW 5)
      When Player 1 plays Surgical Strike, choosing the Rebel Trooper die and the Leia Organa die, then Launch Bay
      Then Launch Bay is in Player 2's discard pile
      And Player 1's pool is empty
      But Player 1 could not have chosen the Rebel Trooper die and the Leia Organa die, then AT-ST for Surgical Strike

    Scenario: A Yellow ranged die cannot be spent
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 plays Surgical Strike
      Then the Han Solo die shows 2 ranged
      And First Order TIE Fighter is in play

    Scenario: One of Gideon's dice brings down a fighter
      Given Player 1 has elite Moff Gideon (AF 17)
      And the first Moff Gideon die shows 2 ranged
      And the second Moff Gideon die shows 2 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 plays Surgical Strike, choosing the first Moff Gideon die, then First Order TIE Fighter
      Then First Order TIE Fighter is in Player 2's discard pile

    Scenario: Picking both of Gideon's dice removes one and spares the fighter
      Given Player 1 has elite Moff Gideon (AF 17)
      And the first Moff Gideon die shows 2 ranged
      And the second Moff Gideon die shows 2 ranged
      And Player 1 holds Surgical Strike (AW 112)
      And Player 1 has 1 resource
      And Player 2 has First Order TIE Fighter (AW 6)
      When Player 1 plays Surgical Strike, choosing the first Moff Gideon die and the second Moff Gideon die, then the first Moff Gideon die
      Then Player 1's pool has 1 die
      And First Order TIE Fighter is in play

  @id:card.anticipate-aw114
  Rule: Anticipate makes an opponent use their dice now or lose them
    The victim of [[AW 114]] resolves what they like, of any symbols, and the rest is
    removed. A die that they resolved is spared, even if it is back in their pool.

    Scenario: The opponent fires one die and loses the blank
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Anticipate (AW 114)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And the First Order Stormtrooper die shows 1 ranged
      And the Tusken Raider die shows blank
      When Player 1 plays Anticipate
      And Player 2 chooses the First Order Stormtrooper die for Anticipate
      And Player 2 chooses Padawan for the First Order Stormtrooper die
      Then Padawan has 1 damage
      And Player 2's pool is empty

    Scenario: Resolving nothing loses everything, and your own pool is untouched
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Anticipate (AW 114)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays Anticipate
      And Player 2 chooses nothing for Anticipate
      Then Player 2's pool is empty
      And the Padawan die shows 2 melee

    Scenario: A special that rerolls its die keeps it in the pool
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Anticipate (AW 114)
      And Player 1 has 2 resources
      And Player 2 has Black One (AW 32)
      And the Black One die shows special
      When Player 1 plays Anticipate
      And Player 2 chooses the Black One die for Anticipate
      And Player 2 chooses Padawan for the Black One die
      And the Black One die rolls 3 ranged
      Then Padawan has 1 damage
      And the Black One die shows 3 ranged

  @id:card.defensive-stance-aw115
  Rule: Defensive Stance gives 2 shields
    Both shields from [[AW 115]] go to one character, even if it has room for only one.

    Scenario: A Padawan gains two
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Padawan has 2 shields

    Scenario: The shield that does not fit goes to nobody else
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Padawan has 2 shields
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Padawan has 3 shields
      And Rebel Trooper has 0 shields

  @id:card.defensive-stance-tpg39
  Rule: Defensive Stance gives 2 shields
    [[TPG 39]] reprints [[AW 115]]. Both shields go to one character.

    Scenario: The Padawan gains both shields
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Defensive Stance (TPG 39)
      And Player 1 has 1 resource
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Padawan has 2 shields

  @id:card.force-misdirection-aw116
  Rule: Force Misdirection removes opposing dice that match a Blue die's symbol
    Your own die stays in the pool when [[AW 116]] names its symbol.

    Scenario: Melee goes and ranged stays
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 1 holds Force Misdirection (AW 116)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows 3 melee
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Force Misdirection, choosing melee
      Then the Darth Vader die is on its card
      And the First Order Stormtrooper die shows 2 ranged
      And the Padawan die shows 1 melee

    Scenario: A Red die's symbol will not do
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Force Misdirection (AW 116)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Force Misdirection
      Then the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 0 resources

  @id:card.heroism-aw117
  Rule: Heroism puts a unique character in front of a die
    [[AW 117]] deals the value of an opposing damage die to
    [[choose-target.must-be-valid|a unique character]] of yours, then removes the die.
    [[taking-damage.blocked-still-dealt|Blocked damage]] is still dealt, but with nobody to
    deal it to, [[then.needs-full-resolution|the die stays]].

    Scenario: Luke takes the hit, and the Padawan could not
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And Player 1 holds Heroism (AW 117)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Heroism, choosing Luke Skywalker, then the First Order Stormtrooper die
      Then Luke Skywalker has 2 damage
      And the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen Padawan, then the First Order Stormtrooper die for Heroism

    Scenario: Shields block all the damage, and the die still goes
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 2 shields
      And Player 1 holds Heroism (AW 117)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Heroism, choosing Luke Skywalker, then the First Order Stormtrooper die
      Then Luke Skywalker has 0 damage and 0 shields
      And the First Order Stormtrooper die is on its card

    Scenario: With no unique character the die stays
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Heroism (AW 117)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Heroism
      Then Padawan has 0 damage
      And the First Order Stormtrooper die shows 2 ranged

  @id:card.noble-sacrifice-aw118
  Rule: Noble Sacrifice defeats your Blue character to exhaust any character
    The character that [[AW 118]] [[exhausted.exhausting|exhausts]] rolls no dice. Nobody is
    exhausted unless your Blue character is really defeated.

    Scenario: A Padawan dies to keep Vader down
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Noble Sacrifice, choosing Padawan, then Darth Vader
      Then Padawan is defeated
      And Darth Vader is exhausted
      And Player 2's pool is empty

    Scenario: A Red team has nobody to sacrifice
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Noble Sacrifice
      Then Rebel Trooper is in play
      And Darth Vader is ready

    Scenario: Second Chance saves the Padawan, so Vader stays ready
      Given Player 1 has Padawan (AW 36)
      And Second Chance (AW 137) is attached to Padawan
      And Padawan has 5 damage
      And Player 1 holds Noble Sacrifice (AW 118)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Noble Sacrifice, choosing Padawan
      Then Padawan has 0 damage
      And Darth Vader is ready

  @id:card.patience-aw119
  Rule: Patience mills a card for each of your dice removed
    [[AW 119]] discards from the top of an opponent's deck. It counts the dice that you
    remove, not their values.

    Scenario: Two blanks mill two cards
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows blank
      And the Rebel Trooper die shows blank
      And Player 1 holds Patience (AW 119)
      And Player 1 has 1 resource
      When Player 1 plays Patience, choosing the Padawan die and the Rebel Trooper die
      Then Player 2's deck has 8 cards
      And Player 1's pool is empty

    Scenario: A die worth 2 mills one card, and the die that is kept mills none
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Patience (AW 119)
      And Player 1 has 1 resource
      When Player 1 plays Patience, choosing the Padawan die
      Then Player 2's deck has 9 cards
      And the Rebel Trooper die shows 2 ranged

  @id:card.return-of-the-jedi-aw120
  Rule: Return of the Jedi takes back a Blue event
    [[AW 120]] is [[limbo.event-while-resolving|not yet in the discard pile]], so it
    [[choose-target.must-be-valid|cannot fetch itself]].

    Scenario: Deflect returns, where the event itself could not
      Given Player 1 holds Return of the Jedi (AW 120)
      And Player 1 has 1 resource
      And Deflect (AW 145) is in Player 1's discard pile
      When Player 1 plays Return of the Jedi, choosing Deflect
      Then Player 1 holds only Deflect
      But Player 1 could not have chosen Return of the Jedi for Return of the Jedi

    Scenario: A Gray event and a Blue upgrade stay discarded
      Given Player 1 holds Return of the Jedi (AW 120)
      And Player 1 has 1 resource
      And Dodge (AW 155) and Lightsaber (AW 59) are in Player 1's discard pile
      When Player 1 plays Return of the Jedi
      Then Player 1's hand is empty

  @id:card.riposte-aw121
  Rule: Riposte turns your shields into damage
    [[AW 121]] takes any number of shields from
    [[choose-target.must-be-valid|one of your own characters]], and deals that much damage
    to any one character.

    Scenario: Two of three shields are thrown
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 shields
      And Player 1 holds Riposte (AW 121)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Riposte, choosing Padawan, then 2, then First Order Stormtrooper
      Then Padawan has 1 shield
      And First Order Stormtrooper has 2 damage

    Scenario: An opponent's shields block the damage, and cannot be thrown
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 shields
      And Player 1 holds Riposte (AW 121)
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Riposte, choosing Padawan, then 2, then First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage and 0 shields
      But Player 1 could not have chosen First Order Stormtrooper, then 1, then First Order Stormtrooper for Riposte

  @id:card.willpower-aw122
  Rule: Willpower moves 1 damage between exhausted characters
    [[AW 122]] moves it from yours to an opponent's,
    [[move.damage-ignores-shields|past shields]]. Both must be exhausted.

    Scenario: The damage crosses over
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 damage
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      And Padawan and First Order Stormtrooper are exhausted
      When Player 1 plays Willpower, choosing Padawan, then First Order Stormtrooper
      Then Padawan has 1 damage
      And First Order Stormtrooper has 1 damage and 1 shield

    Scenario: A ready opponent is safe
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 damage
      And Padawan is exhausted
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Willpower
      Then Padawan has 2 damage
      And First Order Stormtrooper has 0 damage

  @id:card.daring-escape-aw126
  Rule: Daring Escape rerolls opposing dice and removes the blanks
    [[AW 126]] removes every blank in that opponent's pool,
    [[ruling.daring-escape-aw126.removes-unrerolled-blanks|rerolled or not]]. It has
    [[ambush.extra-action|Ambush]].

    Scenario: A die rerolled to a blank is removed
      Given Player 1 holds Daring Escape (AW 126)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Daring Escape, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then the First Order Stormtrooper die is on its card
      And Player 1 has 1 extra action

    Scenario: A die rerolled to another symbol stays, and so does your own blank
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Daring Escape (AW 126)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Daring Escape, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      And the Padawan die shows blank

  @id:card.dont-get-cocky-aw127
  Rule: Don't Get Cocky has every player draw two
    Nobody can refuse the cards from [[AW 127]], even with a full hand. A player with a
    short deck draws what is left.

    Scenario: Both players draw
      Given Player 1 holds Don't Get Cocky (AW 127)
      When Player 1 plays Don't Get Cocky
      Then Player 1 holds 2 cards
      And Player 2 holds 2 cards

    Scenario: A full hand draws two, and a deck of one gives one
      Given Player 1 holds Don't Get Cocky (AW 127)
      And Player 1's deck is Dodge (AW 155)
      And Player 2 holds 5 cards
      When Player 1 plays Don't Get Cocky
      Then Player 1 holds only Dodge
      And Player 2 holds 7 cards

  @id:card.draw-attention-aw128
  Rule: Draw Attention moves up to 2 damage within your team
    Damage that [[AW 128]] moves [[move.damage-ignores-shields|ignores shields]].

    Scenario: Two damage moves to a shielded friend
      Given Player 1 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Han Solo has 3 damage
      And Rebel Trooper has 1 shield
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention, choosing 2, then Han Solo, then Rebel Trooper
      Then Han Solo has 1 damage
      And Rebel Trooper has 2 damage and 1 shield

    Scenario: A lone character keeps its damage
      Given Player 1 has Hired Gun (AW 47)
      And Hired Gun has 2 damage
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention
      Then Hired Gun has 2 damage
      And Draw Attention is in Player 1's discard pile

  @id:card.hyperspace-jump-aw129
  Rule: Hyperspace Jump ends the action phase and may switch battlefields
    Dice still in the pools are [[upkeep.return-dice|lost]] to [[AW 129]]. The switch is
    optional, and
    [[ruling.hyperspace-jump-aw129.control-unchanged|control does not change]]. Under
    [[errata.hyperspace-jump|its erratum]] the event is set aside, not discarded.

    Scenario: The opponent's damage is never resolved
      Given Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 brings Echo Base (AW 166)
      When Player 1 plays Hyperspace Jump
      And Player 1 uses Hyperspace Jump
      Then it is round 2
      And the First Order Stormtrooper die is on its card
      And the battlefield is Echo Base

    Scenario: The phase ends without a switch
      Given Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 brings Echo Base (AW 166)
      When Player 1 plays Hyperspace Jump
      And Player 1 declines Hyperspace Jump
      Then it is round 2
      And Echo Base is set aside

  @id:card.let-the-wookiee-win-aw130
  Rule: Let The Wookiee Win costs an opponent 2 damage or two dice
    The victim of [[AW 130]] [[choose-either.opponent-too|decides]], and picks the exhausted
    character or the dice. They may pick
    [[ruling.let-the-wookiee-win-aw130.either-option|an option that does nothing]].

    Scenario: The opponent takes the damage and keeps the die
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the first option (2 damage), then First Order Stormtrooper for Let The Wookiee Win
      Then First Order Stormtrooper has 2 damage
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: The opponent gives up two dice of three
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Nightsister (AW 12)
      And First Order Stormtrooper is exhausted
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows blank
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the second option (remove 2 dice), then the Tusken Raider die and the Nightsister die for Let The Wookiee Win
      Then the Tusken Raider die and the Nightsister die are on their cards
      And the First Order Stormtrooper die shows 2 ranged
      And First Order Stormtrooper has 0 damage

    Scenario: A ready character is not dealt the damage
      Given Player 1 holds Let The Wookiee Win (AW 130)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Let The Wookiee Win
      And Player 2 chooses the first option (2 damage) for Let The Wookiee Win
      Then First Order Stormtrooper has 0 damage

  @id:card.negotiate-aw131
  Rule: Negotiate trades your character die for two opposing dice
    [[AW 131]] does nothing unless you remove a character die of yours. The opponent picks
    the two dice that they lose.

    Scenario: The opponent keeps their best die
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Negotiate (AW 131)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2), Tusken Raider (AW 22) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows blank
      When Player 1 plays Negotiate, choosing the Han Solo die
      And Player 2 chooses the Tusken Raider die and the Nightsister die for Negotiate
      Then the Han Solo die, the Tusken Raider die and the Nightsister die are on their cards
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: An upgrade die buys nothing
      Given Player 1 has Rebel Trooper (AW 30)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Negotiate (AW 131)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Negotiate
      Then the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows blank

  @id:card.scavenge-aw132
  Rule: Scavenge mills three of your cards and recovers an upgrade or support
    The card that [[AW 132]] recovers need not be one of the three, but
    [[then.example-scavenge|all three must be discarded]]. It
    [[choose-target.must-be-valid|cannot be an event]].

    Scenario: An upgrade discarded earlier comes back
      Given Player 1 holds Scavenge (AW 132)
      And Jetpack (AW 66) is in Player 1's discard pile
      When Player 1 plays Scavenge, choosing Jetpack
      Then Player 1 holds only Jetpack
      And Player 1's deck has 7 cards

    Scenario: A support that was just discarded comes back, where an event could not
      Given Player 1 holds Scavenge (AW 132)
      And Player 1's deck starts with Dodge (AW 155), Black One (AW 32) and Block (AW 153)
      When Player 1 plays Scavenge, choosing Black One
      Then Player 1 holds only Black One
      But Player 1 could not have chosen Dodge for Scavenge

  @id:card.shoot-first-aw133
  Rule: Shoot First fires a Yellow ranged die and removes an opposing one
    [[AW 133]] removes a die only [[then.needs-full-resolution|if yours resolved]]. It has
    [[ambush.extra-action|Ambush]].

    Scenario: Han shoots and the reply never comes
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Shoot First (AW 133)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Shoot First, choosing the Han Solo die, then the First Order Stormtrooper die
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      And Player 1 declines Han Solo
      Then First Order Stormtrooper has 2 damage
      And the First Order Stormtrooper die is on its card
      And Player 1 has 1 extra action

    Scenario: With no shot of its own the Hired Gun removes nothing
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Shoot First (AW 133)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Shoot First
      Then the First Order Stormtrooper die shows 2 ranged

  @id:card.smuggling-aw134
  Rule: Smuggling sells a card for a resource
    [[AW 134]] needs both a Yellow character to [[spotting.must-have-in-play|spot]] and
    another card to discard.

    Scenario: A spare card earns 1
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Smuggling (AW 134) and Dodge (AW 155)
      When Player 1 plays Smuggling, choosing Dodge
      Then Player 1 has 1 resource
      And Player 1's hand is empty

    Scenario: An empty hand earns nothing
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Smuggling (AW 134)
      When Player 1 plays Smuggling
      Then Player 1 has 0 resources

    Scenario: Without a Yellow character the card is kept and nothing is earned
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Smuggling (AW 134) and Dodge (AW 155)
      When Player 1 plays Smuggling
      Then Player 1 has 0 resources
      And Player 1 holds only Dodge
