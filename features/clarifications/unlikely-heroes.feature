Feature: Clarifications: Unlikely Heroes
  Rulings on single cards of this set: values that change while a die's cost is paid,
  cards played in the middle of an ability, and Iden Versio among heroes.

  Source: arh-1.07, Card clarifications

  @id:ruling.a-gift-uh76.die-is-the-matching-die
  Rule: A Gift lends the opponent the support's only die
    [[UH 76]] makes no extra die. The support has [[activate.pool-dice-stay|nothing to roll]]
    until its die is resolved or removed from the opponent's pool and comes back to it.

    Source: arh-1.07, Card clarifications, A Gift

    Scenario: The Headhunter activates empty and gets its die back later
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds A Gift (UH 76) and Z-95 Headhunter (EaW 56)
      When Player 1 plays A Gift, choosing Z-95 Headhunter
      And Player 2 uses A Gift
      And the Z-95 Headhunter die rolls 1 ranged
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      Then Player 1's pool is empty
      And the Z-95 Headhunter die is in Player 2's pool
      When Player 2 resolves the Z-95 Headhunter die on Han Solo
      Then Han Solo has 1 damage
      And the Z-95 Headhunter die is on its card

  @id:ruling.alternative-methods-uh35.absolute-difference
  Rule: Alternative Methods works whichever hand is larger
    For [[UH 35]], take the smaller hand from the larger; the result is never negative. The
    event itself is [[play-card.waits-in-queue|out of your hand]] by then.

    Source: arh-1.07, Card clarifications, Alternative Methods

    Scenario: One card against four deals 3
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Alternative Methods (UH 35) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 4 cards
      When Player 1 plays Alternative Methods
      Then Han Solo has 3 damage

    Scenario: Four cards against one also deals 3
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Alternative Methods (UH 35) and 4 copies of Take Cover (AW 157)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 1 card
      When Player 1 plays Alternative Methods
      Then Han Solo has 3 damage

  @id:ruling.count-dooku-uh2.triggers-per-effect
  Rule: Count Dooku can trigger more than once from a single card
    [[UH 2]] counts effects, which usually means sentences, not cards or dice. Each must
    remove, turn or resolve an opponent's character die; a reroll does not count. [[WotF 109]]
    turns a die and then removes one, so it meets his
    [[triggered.condition|trigger condition]] twice. One sentence that removes two dice meets
    it once.

    Source: arh-1.07, Card clarifications, Count Dooku

    Scenario: Beguile's turn and removal deal 1 damage each
      Given Player 1 has Count Dooku (UH 2)
      And Player 1 holds Beguile (WotF 109)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      When Player 1 plays Beguile, choosing the first Luke Skywalker die, then the first Luke Skywalker die, then 1 focus, then the second Luke Skywalker die
      Then Luke Skywalker has 2 damage

    Scenario: Block removes two dice for 1 damage
      Given Player 1 has Count Dooku (UH 2)
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 3 melee
      When Player 1 plays Block
      Then Luke Skywalker has 1 damage

  @id:ruling.dark-rage-uh12.cost-raises-value-at-once
  Rule: Dark Rage's own cost can raise its value
    Pay the side's [[die-costs.indirect|indirect cost]] first and read the value afterwards. If
    that damage is the bearer's sixth or ninth, [[UH 12]] has the new bonus straight away.

    Source: arh-1.07, Card clarifications, Dark Rage

    Scenario: The sixth damage adds 1
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 5 damage
      And Dark Rage (UH 12) is attached to Darth Vader
      And the Dark Rage die shows 1 melee costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dark Rage die on Han Solo
      Then Darth Vader has 6 damage
      And Han Solo has 2 damage

    Scenario: The ninth damage adds 2
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 8 damage
      And Dark Rage (UH 12) is attached to Darth Vader
      And the Dark Rage die shows 1 melee costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dark Rage die on Han Solo
      Then Han Solo has 3 damage

    Scenario: The fifth damage adds nothing
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 4 damage
      And Dark Rage (UH 12) is attached to Darth Vader
      And the Dark Rage die shows 1 melee costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dark Rage die on Han Solo
      Then Han Solo has 1 damage

  @id:ruling.deny-death-uh13.ability-from-play
  Rule: Deny Death discards a Blue ability from play, not from your hand
    "One of your Blue abilities" on [[UH 13]] is one that you [[controller.your|control]]. A card
    in hand is not a [[choose-target.must-be-valid|valid choice]].

    Source: arh-1.07, Card clarifications, Deny Death

    Scenario: The attached Force Throw pays and the Mind Probe in hand cannot
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 11 damage
      And Deny Death (UH 13) and Force Throw (AW 57) are attached to Darth Vader
      And Player 1 holds Mind Probe (AW 60)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Darth Vader
      And Player 1 chooses Force Throw for Deny Death
      Then Darth Vader has 10 damage
      And Force Throw and Deny Death are in Player 1's discard pile
      But Player 1 could not have chosen Mind Probe for Deny Death

  @id:ruling.droideka-uh16.cost-drops-bonus-at-once
  Rule: A Droideka that pays with its last shield loses its bonus at once
    The side's [[die-costs.indirect|indirect cost]] is paid before its value is read. If that
    leaves [[UH 16]] unshielded, the die resolves without the +1. The rulebook's heading
    numbers the card 34.

    Source: arh-1.07, Card clarifications, Droideka

    Scenario: The cost takes both shields and the die deals 3
      Given Player 1 has Droideka (UH 16)
      And Droideka has 2 shields
      And the Droideka die shows 3 ranged costing 2 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Droideka die on Han Solo
      Then Droideka has 0 shields and 0 damage
      And Han Solo has 3 damage

    Scenario: A shield is left and the die deals 4
      Given Player 1 has Droideka (UH 16)
      And Droideka has 3 shields
      And the Droideka die shows 3 ranged costing 2 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Droideka die on Han Solo
      Then Han Solo has 4 damage

  @id:ruling.droideka-uh16.no-increase-mid-hit
  Rule: The hit that breaks a Droideka's shields is not increased
    [[UH 16]] suffers 1 extra damage only from a hit dealt while it has no shields. The amount
    is fixed before shields [[shields.block-one-each|block]], so only later hits are larger.

    Source: arh-1.07, Card clarifications, Droideka

    Scenario: The first hit leaves 2 damage and the second is increased
      Given Player 1 has elite Luke Skywalker (AW 35)
      And the first Luke Skywalker die shows 3 melee
      And the second Luke Skywalker die shows 3 melee
      And Player 2 has Droideka (UH 16)
      And Droideka has 1 shield
      When Player 1 resolves the first Luke Skywalker die on Droideka
      Then Droideka has 2 damage and 0 shields
      When Player 2 passes
      And Player 1 resolves the second Luke Skywalker die on Droideka
      Then Droideka has 6 damage

  @id:ruling.iden-versio-uh18.hero-team-with-red-leader
  Rule: Iden Versio can join a hero team that has a Red hero leader
    That leader lifts the [[team.no-hero-with-villain|ban on mixing sides]] for [[UH 18]]. A
    leader of another color does not, and nor does her own leader subtype.

    Source: arh-1.07, Card clarifications, Iden Versio

    Scenario: With Leia Organa the team is legal
      Given Player 1 has Iden Versio (UH 18) and Leia Organa (AW 28)
      Then Player 1's team is legal

    Scenario: A Yellow leader and a Red trooper are not enough
      Given Player 1 has Iden Versio (UH 18), Padme Amidala (AW 48) and Rebel Trooper (AW 30)
      Then Player 1's team is illegal because of affiliation

  @id:ruling.iden-versio-uh18.no-other-villains
  Rule: Iden Versio brings no other villain onto a hero team
    Only [[UH 18]] herself may change sides. The heroes still
    [[team.no-hero-with-villain|rule out]] any second villain character.

    Source: arh-1.07, Card clarifications, Iden Versio

    Scenario: A Stormtrooper cannot follow her onto Ackbar's team
      Given Player 1 has Iden Versio (UH 18), Admiral Ackbar (AW 27) and First Order Stormtrooper (AW 2)
      Then Player 1's team is illegal because of affiliation

    Scenario: A Hired Gun can take that place
      Given Player 1 has Iden Versio (UH 18), Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      Then Player 1's team is legal

  @id:ruling.iden-versio-uh18.villain-cards-any-team-color
  Rule: Iden Versio opens villain cards in every color on the team
    [[UH 18]] makes the team [[deckbuilding.mixed-team|part villain]], and any character can
    supply the [[deckbuilding.color|color]]. With a Yellow hero beside her, Yellow villain
    cards are legal.

    Source: arh-1.07, Card clarifications, Iden Versio

    Scenario: Hired Gun's Yellow admits a Yellow villain event
      Given Player 1 has Iden Versio (UH 18), Admiral Ackbar (AW 27) and Hired Gun (AW 47)
      And Player 1's deck is Fight Dirty (AW 95) and Field Medic (AW 105)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: An all-Red team cannot run it
      Given Player 1 has Iden Versio (UH 18) and Admiral Ackbar (AW 27)
      And Player 1's deck is Fight Dirty (AW 95)
      Then Player 1's deck is illegal because of color

  @id:ruling.iden-versio-uh18.villain-plots
  Rule: A hero team with Iden Versio may take a villain plot
    A villain plot [[plots.affiliation|needs one villain character]], and [[UH 18]] still is one
    among heroes.

    Source: arh-1.07, Card clarifications, Iden Versio

    Scenario: With Iden Versio, Crucial Intel is legal
      Given Player 1 has Iden Versio (UH 18), Leia Organa (AW 28) and Crucial Intel (UH 25)
      Then Player 1's team is legal

    Scenario: With Leia alone it is not
      Given Player 1 has Leia Organa (AW 28) and Crucial Intel (UH 25)
      Then Player 1's team is illegal because of affiliation

  @id:ruling.nightsister-acolyte-uh3.reroll-before-played-card
  Rule: Nightsister Acolyte rerolls before the card she played resolves
    The card [[play-card.waits-in-queue|waits in the queue]] until the action on [[UH 3]] is
    finished. Reroll first; the event, or any "after you play" ability, comes next.

    Source: arh-1.07, Card clarifications, Nightsister Acolyte

    Scenario: Aim turns the die that the reroll left blank
      Given Player 1 has Nightsister Acolyte (UH 3)
      And the Nightsister Acolyte die shows 1 disrupt
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      When Player 1 takes the action on Nightsister Acolyte, choosing Aim, then the Nightsister Acolyte die
      And the Nightsister Acolyte die rolls blank
      And Player 1 chooses the Nightsister Acolyte die, then 2 ranged for Aim
      Then the Nightsister Acolyte die shows 2 ranged

    Scenario: An upgrade's after ability resolves the die that the reroll improved
      Given Player 1 has Nightsister Acolyte (UH 3) and Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 1 holds Jyn Erso's Blaster (FA 47)
      And Player 1 has 3 resources
      When Player 1 takes the action on Nightsister Acolyte, choosing Jyn Erso's Blaster, then Leia Organa, then the Leia Organa die
      And the Leia Organa die rolls 1 resource
      And Player 1 chooses the second option (resolve), then the Leia Organa die for Jyn Erso's Blaster
      Then Player 1 has 1 resource

  @id:ruling.ren-uh4.must-take-damage
  Rule: Ren does not trigger on damage that is fully blocked
    [[UH 4]] must [[taking-damage.tokens-placed|take damage]]: a token has to land on him. A
    blocked hit does not use up his first time of the round either.

    Source: arh-1.07, Card clarifications, Ren

    Scenario: The blocked hit does nothing and the next one triggers him
      Given Player 1 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 ranged
      And Player 2 has Ren (UH 4)
      And Ren has 2 shields
      And Player 2 holds Dodge (AW 155)
      And Player 2 brings a Servant of the Dark Side (EaW 9) die
      When Player 1 resolves the first Han Solo die on Ren
      Then Player 2's pool is empty
      When Player 2 passes
      And Player 1 resolves the second Han Solo die on Ren
      And Player 2 uses Ren, choosing Dodge
      Then the Servant of the Dark Side die is in Player 2's pool

  @id:ruling.republic-senator-uh62.discard-before-event
  Rule: Republic Senator discards before the event resolves
    The event [[play-card.waits-in-queue|waits in the queue]] while the power action on [[UH 62]]
    finishes. The random discard therefore comes from the hand as it was before the event.

    Source: arh-1.07, Card clarifications, Republic Senator

    Scenario: The opponent loses their only card and then draws two
      Given Player 1 has Republic Senator (UH 62)
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 2 holds Dodge (AW 155)
      And Player 2's deck starts with Block (AW 153) and Jetpack (AW 66)
      When Player 1 takes the power action on Republic Senator
      Then Dodge is in Player 2's discard pile
      And Player 2 holds only Block and Jetpack

  @id:ruling.rex-uh63.once-per-round
  Rule: Rex triggers once a round, not once for each kind of card
    Weapon, equipment and vehicle share a single "first time" in the
    [[triggered.condition|trigger condition]] on [[UH 63]]. After a Red weapon, a Red equipment
    does nothing until the next round.

    Source: arh-1.07, Card clarifications, Rex

    Scenario: Equipment after a weapon does not win the battlefield back
      Given Player 1 has Rex (UH 63)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34)
      And Player 1 has 3 resources
      And Player 2 controls the battlefield
      When Player 1 plays DH-17 Blaster Pistol on Rex
      And Player 1 uses Rex
      Then Player 1 controls the battlefield
      When Player 2 claims the battlefield
      And Player 1 plays Survival Gear on Rex
      Then Player 2 controls the battlefield

    Scenario: The same equipment triggers him in the next round
      Given Player 1 has Rex (UH 63)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34)
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 plays DH-17 Blaster Pistol on Rex
      And Player 1 uses Rex
      And Player 2 claims the battlefield
      And Player 1 passes
      And Player 2 passes
      And Player 1 plays Survival Gear on Rex
      And Player 1 uses Rex
      Then Player 1 controls the battlefield

  @id:ruling.separatist-supply-ship-uh27.no-stacking
  Rule: Two Separatist Supply Ships do not add up to a discount of 2
    Each [[UH 27]] has its own [[card-action.follow-text|action]], which plays a support there
    and then for 1 less. The second ship has no way to join in.

    Source: arh-1.07, Card clarifications, Separatist Supply Ship

    Scenario: A 3-cost support still costs 2
      Given Player 1 has 2 copies of Separatist Supply Ship (UH 27)
      And First Order TIE Fighter (AW 6) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 takes the action on the first Separatist Supply Ship
      Then First Order TIE Fighter is in play
      And Player 1 has 0 resources
      And the second Separatist Supply Ship is ready

    Scenario: With 1 resource, using both ships plays nothing
      Given Player 1 has 2 copies of Separatist Supply Ship (UH 27)
      And First Order TIE Fighter (AW 6) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 takes the action on the first Separatist Supply Ship
      And Player 2 passes
      And Player 1 takes the action on the second Separatist Supply Ship
      Then First Order TIE Fighter is in Player 1's discard pile
      And the second Separatist Supply Ship is exhausted

  @id:ruling.swift-uh78.effects-may-resolve-dice
  Rule: After Swift, cards can still resolve your dice
    [[UH 78]] [[negative-effects.cannot-wins|forbids]] only the resolve dice action. An event
    or ability that [[through-cards.normal-effect|resolves a die]] is not that action, and is
    allowed.

    Source: arh-1.07, Card clarifications, Swift

    Scenario: The die cannot be resolved directly, but Natural Talent resolves it
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Swift (UH 78) and Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Swift
      Then Player 1 has 2 extra actions
      But Player 1 cannot resolve the Han Solo die on Darth Vader
      When Player 1 plays Natural Talent
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 3 damage

  @id:ruling.trick-uh38.cannot-reveal-itself
  Rule: Trick cannot reveal itself
    The [[UH 38]] that you are playing is already [[play-card.waits-in-queue|face up in the queue]],
    so it is not a [[choose-target.must-be-valid|valid card]] to reveal. To hit a die of value
    0 you need another 0-cost card in hand, such as a second Trick.

    Source: arh-1.07, Card clarifications, Trick

    Scenario: Only the second Trick can be revealed against a special
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds 2 copies of Trick (UH 38)
      And Player 2 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 1 plays the first Trick, choosing the second Trick
      Then the Padme Amidala die is on its card
      But Player 1 could not have chosen the first Trick for the first Trick

    Scenario: A lone Trick removes nothing
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Trick (UH 38)
      And Player 2 has Padme Amidala (AW 48)
      And the Padme Amidala die shows special
      When Player 1 plays Trick
      Then the Padme Amidala die shows special
