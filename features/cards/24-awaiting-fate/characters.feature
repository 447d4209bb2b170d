Feature: Awaiting Fate characters
  What the characters of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.baylan-skoll-af1
  Rule: Baylan Skoll's power action resolves one die twice, the second time for 1 less
    [[AF 1]] rolls the die again only if
    [[then.needs-full-resolution|it resolved the first time]], and loses it if the new side
    cannot be resolved. Each damage side of his that you resolve lets you turn
    [[choose-target.must-be-valid|an opposing character die]]. He has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Block removes only one of Baylan's dice
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Baylan Skoll (AF 1)
      And the first Baylan Skoll die shows 3 melee
      And the second Baylan Skoll die shows 3 melee
      When Player 1 plays Block, choosing the first Baylan Skoll die
      Then the first Baylan Skoll die is on its card
      And the second Baylan Skoll die shows 3 melee

    Scenario: Baylan's blow blanks Han's die, and cannot reach the rifle's or a teammate's
      Given Player 1 has Baylan Skoll (AF 1) and First Order Stormtrooper (AW 2)
      And the Baylan Skoll die shows 3 melee
      And the First Order Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 resolves the Baylan Skoll die on Han Solo
      And Player 1 uses Baylan Skoll, choosing the Han Solo die, then blank
      Then Han Solo has 3 damage
      And the Han Solo die shows blank
      But Player 1 could not have used Baylan Skoll, choosing the Hunting Rifle die, then blank
      And Player 1 could not have used Baylan Skoll, choosing the First Order Stormtrooper die, then 1 ranged

    Scenario: Baylan's shields and a teammate's damage turn nothing
      Given Player 1 has Baylan Skoll (AF 1) and First Order Stormtrooper (AW 2)
      And the Baylan Skoll die shows 2 shield
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Baylan Skoll die on Baylan Skoll
      And Player 2 passes
      And Player 1 resolves the First Order Stormtrooper die on Han Solo
      Then the Han Solo die shows 2 ranged

    Scenario: Two rolls of 3 melee deal 3 and then 2
      Given Player 1 has Baylan Skoll (AF 1)
      And the Baylan Skoll die shows 3 melee
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 takes the power action on Baylan Skoll
      And Player 1 chooses Han Solo for the Baylan Skoll die
      And the Baylan Skoll die rolls 3 melee
      And Player 1 chooses Rey for the Baylan Skoll die
      Then Han Solo has 3 damage
      And Rey has 2 damage
      And the Baylan Skoll die is on its card

    Scenario: A blank on Baylan's second roll is removed
      Given Player 1 has Baylan Skoll (AF 1)
      And the Baylan Skoll die shows 1 resource
      When Player 1 takes the power action on Baylan Skoll
      And the Baylan Skoll die rolls blank
      Then Player 1 has 1 resource
      And the Baylan Skoll die is on its card

    Scenario: A Baylan die that is not in the pool is not rolled in
      Given Player 1 has Baylan Skoll (AF 1) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the power action on Baylan Skoll
      Then the Baylan Skoll die is on its card
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 has 0 resources

  @id:card.dagan-gera-af2
  Rule: Dagan Gera needs two cards of exactly one cost, and keeps them both
    The cards that [[AF 2]] shows [[reveal.shown-to-all|stay in your hand]], and their shared
    cost, not their total, picks the one reward. A 3 and a 4 are
    [[choose-target.must-be-valid|no pair]], though they would earn the same thing.

    Scenario: A pair of 0s draws a card
      Given Player 1 has Dagan Gera (AF 2)
      And Player 1 holds Enrage (AW 81), Intimidate (AW 84) and Aim (AW 151)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 takes the power action on Dagan Gera, choosing Enrage and Intimidate
      Then Player 1 holds only Enrage, Intimidate, Aim and Dodge
      And Player 2 was shown Enrage and Intimidate
      And Player 2 was not shown Aim
      And Player 1 has 0 resources
      But Player 1 could not have chosen Enrage and Aim for Dagan Gera

    Scenario: A pair of 1s deals 1 damage
      Given Player 1 has Dagan Gera (AF 2)
      And Player 1 holds Aim (AW 151) and Flank (AW 156)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Dagan Gera, choosing Aim and Flank, then Han Solo
      Then Han Solo has 1 damage
      And the Han Solo die shows 2 ranged
      And Player 1 holds only Aim and Flank

    Scenario: A pair of 2s turns an opposing die
      Given Player 1 has Dagan Gera (AF 2)
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Dagan Gera, choosing Dodge and Block, then the Han Solo die, then blank
      Then the Han Solo die shows blank
      And Han Solo has 0 damage
      And Player 1 has 0 resources

    Scenario Outline: A pair of <cost>s gains 1 resource
      Given Player 1 has Dagan Gera (AF 2)
      And Player 1 holds 2 copies of <card>
      When Player 1 takes the power action on Dagan Gera
      Then Player 1 has 1 resource
      And Player 1 holds 2 cards

      Examples:
        | cost | card                |
        | 3    | Force Throw (AW 57) |
        | 4    | Mind Probe (AW 60)  |

    Scenario: A 3 and a 4 gain nothing
      Given Player 1 has Dagan Gera (AF 2)
      And Player 1 holds Force Throw (AW 57) and Mind Probe (AW 60)
      When Player 1 takes the power action on Dagan Gera
      Then Player 1 has 0 resources

  @id:card.darth-plagueis-af3
  Rule: Darth Plagueis heals by the cost on a die, without paying it or spending the die
    [[AF 3]] reads a resource cost or [[die-costs.indirect|an indirect one]], on
    [[spotting.not-opponents|your own dice]]. The second heal needs
    [[choose-target.must-be-valid|another die and another character]], and
    [[then.needs-full-resolution|a first heal that worked]].

    Scenario: An indirect cost of 2 heals Plagueis, and a resource cost of 1 heals the trooper
      Given Player 1 has Darth Plagueis (AF 3), First Order Stormtrooper (AW 2) and Paz Vizsla (AF 71)
      And Darth Plagueis has 4 damage
      And First Order Stormtrooper has 4 damage
      And the Paz Vizsla die shows 4 indirect costing 2 indirect
      And the First Order Stormtrooper die shows 2 ranged costing 1
      When Player 1 takes the power action on Darth Plagueis, choosing the Paz Vizsla die, then Darth Plagueis, then the First Order Stormtrooper die, then First Order Stormtrooper
      Then Darth Plagueis has 2 damage
      And First Order Stormtrooper has 3 damage
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen the Paz Vizsla die, then Darth Plagueis, then the Paz Vizsla die, then First Order Stormtrooper for Darth Plagueis
      And Player 1 could not have chosen the Paz Vizsla die, then Darth Plagueis, then the First Order Stormtrooper die, then Darth Plagueis for Darth Plagueis

    Scenario: Healing an unhurt character forfeits the second heal
      Given Player 1 has Darth Plagueis (AF 3) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 4 damage
      And the Darth Plagueis die shows 2 focus costing 1 indirect
      And the First Order Stormtrooper die shows 2 ranged costing 1
      When Player 1 takes the power action on Darth Plagueis, choosing the Darth Plagueis die, then Darth Plagueis
      Then First Order Stormtrooper has 4 damage

    Scenario: A free side of his own and a costly side of the opponent's heal nothing
      Given Player 1 has Darth Plagueis (AF 3)
      And Darth Plagueis has 4 damage
      And the Darth Plagueis die shows 2 indirect
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 takes the power action on Darth Plagueis
      Then Darth Plagueis has 4 damage

  @id:card.marrok-af4
  Rule: Marrok discounts any downgrade, but only a curse earns the extra action
    [[AF 4]] pays with [[choose-target.must-be-valid|a Blue die of yours]], whatever it shows,
    and plays nothing without one. He has [[guardian.take-damage-remove-die|Guardian]].

    Scenario: Marrok guards against Han's shot
      Given Player 1 has Marrok (AF 4)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Marrok
      And Player 1 uses Guardian on Marrok
      Then Marrok has 2 damage
      And the Han Solo die is on its card

    Scenario: Marrok's blank buys a curse for 1 and another action
      Given Player 1 has Marrok (AF 4) and First Order Stormtrooper (AW 2)
      And the Marrok die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Recurring Nightmare (CM 5) and Punch Dagger (CONV 171)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Marrok, choosing the Marrok die, then Recurring Nightmare, then Han Solo
      Then Recurring Nightmare is attached to Han Solo
      And the Marrok die is on its card
      And Player 1 has 1 resource
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the First Order Stormtrooper die, then Recurring Nightmare, then Han Solo for Marrok
      And Player 1 could not have chosen the Marrok die, then Punch Dagger, then Marrok for Marrok

    Scenario: An injury is cheaper too, and ends the turn
      Given Player 1 has Marrok (AF 4)
      And the Marrok die shows 1 melee
      And Player 1 holds Wounded (CONV 161)
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Marrok
      Then Wounded is attached to Han Solo
      And Player 1 has 0 extra actions
      And it is Player 2's turn

    Scenario: With no Blue die in the pool the curse stays in hand
      Given Player 1 has Marrok (AF 4)
      And Player 1 holds Recurring Nightmare (CM 5)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Marrok
      Then Player 1 holds only Recurring Nightmare
      And Player 1 has 0 extra actions

  @id:card.shin-hati-af5 @house
  Rule: Shin Hati's special counts blanks and specials, itself included
    Both kinds of side [[value.blank-and-special-zero|are worth 0]], and the die of [[AF 5]] is
    [[resolve-dice.return-to-card|still in the pool]] as it resolves. We add up all the pools,
    because the card asks you to choose none. She has [[piloting.activate-vehicle|Piloting]].

    Scenario: Shin takes off in a Headhunter
      Given Player 1 has Shin Hati (AF 5) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Shin Hati
      And Player 1 uses Piloting on Shin Hati, choosing Z-95 Headhunter
      Then Shin Hati is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

    Scenario: Shin shields a teammate and deals nothing
      Given Player 1 has Shin Hati (AF 5) and First Order Stormtrooper (AW 2)
      And the Shin Hati die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Shin Hati die, choosing the first option (shield), then First Order Stormtrooper
      Then First Order Stormtrooper has 1 shield
      And Han Solo has 0 damage

    Scenario: Her special and Han's blank make 2, and a resource side adds nothing
      Given Player 1 has Shin Hati (AF 5) and First Order Stormtrooper (AW 2)
      And the Shin Hati die shows special
      And the First Order Stormtrooper die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Shin Hati die, choosing the second option (damage)
      Then Han Solo has 2 damage

    Scenario: Four dice worth 0 deal 3
      Given Player 1 has elite Shin Hati (AF 5) and First Order Stormtrooper (AW 2)
      And the first Shin Hati die shows special
      And the second Shin Hati die shows special
      And the First Order Stormtrooper die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the first Shin Hati die, choosing the second option (damage)
      Then Han Solo has 3 damage

  @id:card.enoch-af16 @house
  Rule: Enoch keeps a die from each opposing character that you defeat
    The die becomes [[character-die.matches-character|a character die]] of [[AF 16]]. We count
    a resolved damage die as an effect of yours, because the rulebook speaks of
    [[symbol.decides-effect|a symbol's effect]]. His special reaches
    [[choose-target.must-be-valid|only your Red upgrades and supports]] that cost at most 3.

    Scenario: A trooper's kill gives Enoch the Padawan's die
      Given Player 1 has Enoch (AF 16) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Padawan has 5 damage
      And Punch Dagger (CONV 171) is attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then the Padawan die matches Enoch
      And the Punch Dagger die is set aside
      When Player 2 passes
      And Player 1 activates Enoch
      Then the Enoch die and the Padawan die are in Player 1's pool

    Scenario: A character defeated by its own player gives Enoch nothing
      Given Player 1 has Enoch (AF 16)
      And Player 2 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Nightsister has 6 damage
      And Player 2 holds Enrage (AW 81)
      When Player 2 plays Enrage
      Then Nightsister is defeated
      And Enoch has 1 die

    Scenario: Nor does a teammate whom you defeat
      Given Player 1 has Enoch (AF 16) and Nightsister (AW 12)
      And Nightsister has 6 damage
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      Then Nightsister is defeated
      And Enoch has 1 die

    Scenario: Enoch's specials gain a resource and roll in a pistol
      Given Player 1 has elite Enoch (AF 16)
      And DH-17 Blaster Pistol (AW 54) is attached to Enoch
      And the first Enoch die shows special
      And the second Enoch die shows special
      When Player 1 resolves the first Enoch die, choosing the first option (resource)
      And Player 1 also resolves the second Enoch die, choosing the second option (roll), then the DH-17 Blaster Pistol die
      Then Player 1 has 1 resource
      And the DH-17 Blaster Pistol die is in Player 1's pool

    Scenario: A Red 3 rolls without activating, and a Red 6, a Gray 2 or an opposing card cannot
      Given Player 1 has Enoch (AF 16), First Order TIE Fighter (AW 6), AT-ST (AW 5) and Z-95 Headhunter (EaW 56)
      And the Enoch die shows special
      And Player 2 has Han Solo (AW 46) and Outpost (AW 53)
      When Player 1 resolves the Enoch die, choosing the second option (roll), then the First Order TIE Fighter die
      Then the First Order TIE Fighter die is in Player 1's pool
      And First Order TIE Fighter is ready
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option, then the AT-ST die for Enoch
      And Player 1 could not have chosen the second option, then the Z-95 Headhunter die for Enoch
      And Player 1 could not have chosen the second option, then the Outpost die for Enoch

  @id:card.moff-gideon-af17
  Rule: Moff Gideon hurts an opponent for each card that an effect discards from their hand
    [[AF 17]] [[triggered.resolves-on-condition|triggers once a card]], whoever's effect it
    was, but not for the discard that pays for [[reroll.discard-to-reroll|a reroll action]].
    His power action resolves [[choose-target.must-be-valid|a damage die of yours]] with any
    hand, and adds 1 only if yours is larger. He has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Dodge removes only one of Gideon's dice
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has elite Moff Gideon (AF 17)
      And the first Moff Gideon die shows 2 ranged
      And the second Moff Gideon die shows 2 ranged
      When Player 1 plays Dodge, choosing the first Moff Gideon die
      Then Player 2's pool has 1 die

    Scenario: Gideon's 2 discard deals 2 damage
      Given Player 1 has Moff Gideon (AF 17)
      And the Moff Gideon die shows 2 discard
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 resolves the Moff Gideon die
      And Dodge and Block are picked at random
      Then Han Solo has 2 damage
      And Moff Gideon has 0 damage

    Scenario: The opponent's reroll is safe, and their Smuggling is not
      Given Player 1 has Moff Gideon (AF 17)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Smuggling (AW 134)
      When Player 2 discards Dodge to reroll the Han Solo die
      Then Han Solo has 0 damage
      When Player 1 passes
      And Player 2 plays Smuggling, choosing Block
      Then Han Solo has 1 damage

    Scenario: A discard from Gideon's own hand hurts nobody
      Given Player 1 has Moff Gideon (AF 17)
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 discard
      When Player 2 resolves the Rey die
      Then Dodge is in Player 1's discard pile
      And Moff Gideon has 0 damage
      And Rey has 0 damage

    Scenario Outline: With <cards> cards against 2, Gideon has a trooper's 2 ranged deal <damage>
      Given Player 1 has Moff Gideon (AF 17) and First Order Stormtrooper (AW 2)
      And the Moff Gideon die shows 2 resource
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds <cards> cards
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 2 cards
      When Player 1 takes the power action on Moff Gideon, choosing the First Order Stormtrooper die
      And Player 1 chooses Han Solo for the First Order Stormtrooper die
      Then Han Solo has <damage> damage
      But Player 1 could not have chosen the Moff Gideon die for Moff Gideon

      Examples:
        | cards | damage |
        | 3     | 3      |
        | 2     | 2      |

  @id:card.morgan-elsbeth-af18
  Rule: Morgan Elsbeth takes Blue villain cards, and four odd dice call in Thrawn's
    [[AF 18]] gains a token after you resolve a die with an odd value, and her power action spends
    four to roll in a spare [[SoH 23]] die. She is Blue as well as Red only after setup, so neutral
    Blue cards stay out of her deck. We go by each die's own value when one modifies another.

    Scenario: Any number of Blue villain cards are legal
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Player 1's deck is 2 copies of Enrage (AW 81), 2 copies of Force Choke (AW 13) and 2 copies of Emperor's Favor (AW 88)
      Then Player 1's deck is legal apart from its size

    Scenario: A neutral Blue card is not
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is illegal because of color

    Scenario: Setup adds Blue
      Given Player 1 has Morgan Elsbeth (AF 18)
      Then Morgan Elsbeth is not Blue
      When the game is set up
      And the Morgan Elsbeth die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Morgan Elsbeth is Red and Blue

    Scenario: Your 3 adds a token, but not your 2 or the opponent's 1
      Given Player 1 has Morgan Elsbeth (AF 18) and Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And the Morgan Elsbeth die shows 2 melee
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 1 resource
      When Player 1 resolves the Darth Vader die on Han Solo
      Then Morgan Elsbeth has 1 resource
      When Player 2 resolves the Han Solo die
      And Player 1 resolves the Morgan Elsbeth die on Han Solo
      Then Morgan Elsbeth has 1 resource

    @house
    Scenario: A 1 and a +1 add two tokens, though their sum is even
      Given Player 1 has Morgan Elsbeth (AF 18) and Jango Fett (AW 21)
      And the Morgan Elsbeth die shows 1 resource
      And the Jango Fett die shows +1 resource
      When Player 1 resolves the Morgan Elsbeth die with the Jango Fett die
      Then Morgan Elsbeth has 2 resources
      And Morgan Elsbeth has 0 damage and 0 charm tokens

    Scenario: Four tokens roll in the Thrawn die
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Morgan Elsbeth has 5 resources
      And Player 1 brings a Thrawn (SoH 23) die
      When Player 1 takes the power action on Morgan Elsbeth
      Then the Thrawn die is in Player 1's pool
      And Morgan Elsbeth has 1 resource

    Scenario: Three do not
      Given Player 1 has Morgan Elsbeth (AF 18)
      And Morgan Elsbeth has 3 resources
      And Player 1 brings a Thrawn (SoH 23) die
      When Player 1 takes the power action on Morgan Elsbeth
      Then Player 1's pool is empty
      And Morgan Elsbeth has 3 resources

    @house
    Scenario: A 2 and a +3 add one token, for the modifier alone
      Given Player 1 has Morgan Elsbeth (AF 18) and Darth Vader (AW 10)
      And Kylo Ren's Lightsaber (AW 15) is attached to Darth Vader
      And the Morgan Elsbeth die shows 2 melee
      And the Kylo Ren's Lightsaber die shows +3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Morgan Elsbeth die with the Kylo Ren's Lightsaber die on Han Solo
      Then Han Solo has 5 damage
      And Morgan Elsbeth has 1 resource

  @id:card.thrawn-af19
  Rule: Thrawn's victim can buy the card straight back for 2 indirect damage
    The card that [[AF 19]] picks goes on top of the deck, so it is the one that
    [[draw.top-card|they would draw]]. If you [[then.after-may|decline to look]], they are
    offered no draw.

    Scenario: The opponent leaves Dodge on the deck
      Given Player 1 has Thrawn (AF 19)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing Dodge
      And Player 2 declines Thrawn
      Then Player 1 was shown Block
      And Player 2 holds only Block
      And Player 2's deck starts with Dodge
      And Han Solo has 0 damage

    Scenario: The opponent shares out 2 damage and draws Dodge again
      Given Player 1 has Thrawn (AF 19)
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing Dodge
      And Player 2 uses Thrawn
      And Player 2 assigns 1 to Han Solo and 1 to Rey
      Then Player 2 holds only Dodge and Block
      And Han Solo has 1 damage
      And Rey has 1 damage
      And Thrawn has 0 damage

    Scenario: Thrawn declines, and nothing is seen or offered
      Given Player 1 has Thrawn (AF 19)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Thrawn
      And Player 1 declines Thrawn
      Then Player 1 was not shown Dodge
      And Player 2 holds only Dodge

  @id:card.dengar-af28
  Rule: Elite Dengar costs a point less, and a resource before the first turn
    An elite [[AF 28]] is defeated [[setup.after-setup-abilities|after setup]] if you will not
    pay. His activation deals 1 damage however many of his dice roll blanks, and
    [[character-die.not-upgrade-dice|an upgrade's blank]] does not count.

    Scenario: Elite Dengar is paid and stays
      Given Player 1 has elite Dengar (AF 28) and First Order Stormtrooper (AW 2)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses Dengar
      Then Dengar is in play
      And Player 1 has 1 resource

    Scenario: Elite Dengar goes unpaid and is defeated
      Given Player 1 has elite Dengar (AF 28) and First Order Stormtrooper (AW 2)
      When the game is set up
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 declines Dengar
      Then Dengar is defeated
      And Player 1 has 2 resources

    Scenario: With one die Dengar asks for nothing
      Given Player 1 has Dengar (AF 28)
      When the game is set up
      And the Dengar die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Dengar is in play
      And Player 1 has 2 resources

    Scenario Outline: Dengar rolls a blank and <side>, and deals 1 damage
      Given Player 1 has elite Dengar (AF 28)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Dengar
      And the first Dengar die rolls blank
      And the second Dengar die rolls <side>
      And Player 1 chooses Han Solo for Dengar
      Then Han Solo has 1 damage

      Examples:
        | side    |
        | 2 melee |
        | blank   |

    Scenario: A blank on Dengar's rifle deals nothing
      Given Player 1 has Dengar (AF 28)
      And Hunting Rifle (LEG 73) is attached to Dengar
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Dengar
      And the Dengar die rolls 2 melee
      And the Hunting Rifle die rolls blank
      Then Han Solo has 0 damage

  @id:card.gorian-shard-af29
  Rule: Gorian Shard adds 1 indirect damage to every side with a cost, even one that he waives
    A resource cost and [[die-costs.indirect|an indirect cost]] both count for [[AF 29]]. His
    activation resolves [[choose-target.must-be-valid|such a side]] for 1 less, but only while
    an opponent has someone exhausted and shows no damage,
    [[showing.includes-modifiers|not even a modifier]]. When a die and its modifier both show a
    cost, we count each of them.

    @house
    Scenario: A costly die and a costly modifier add 1 damage each
      Given Player 1 has Gorian Shard (AF 29) and First Order Stormtrooper (AW 2)
      And Cycler Rifle (AF 113) is attached to First Order Stormtrooper
      And Cycler Rifle is exhausted
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And the Cycler Rifle die shows +4 ranged costing 1
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the First Order Stormtrooper die with the Cycler Rifle die on Han Solo
      Then Han Solo has 8 damage

    Scenario: Of three dice, only Gorian's player's costly one adds damage
      Given Player 1 has Gorian Shard (AF 29) and First Order Stormtrooper (AW 2)
      And the Gorian Shard die shows 1 resource
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      And Player 2 has 1 resource
      When Player 1 resolves the Gorian Shard die
      And Player 2 resolves the Han Solo die on Gorian Shard
      Then Han Solo has 0 damage
      And Gorian Shard has 3 damage
      When Player 1 resolves the First Order Stormtrooper die on Han Solo
      Then Han Solo has 3 damage
      And Player 1 has 0 resources

    Scenario: Gorian waives a trooper's resource cost
      Given Player 1 has Gorian Shard (AF 29) and First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged costing 1
      And Player 2 has Han Solo (AW 46)
      And Han Solo is exhausted
      And the Han Solo die shows 2 disrupt
      When Player 1 activates Gorian Shard
      And the Gorian Shard die rolls 1 resource
      And Player 1 uses Gorian Shard, choosing the First Order Stormtrooper die
      And Player 1 chooses Han Solo for the First Order Stormtrooper die
      Then Han Solo has 3 damage
      But Player 1 could not have used Gorian Shard, choosing the Gorian Shard die

    Scenario: Gorian waives his own indirect cost
      Given Player 1 has Gorian Shard (AF 29)
      And Player 2 has Han Solo (AW 46)
      And Han Solo is exhausted
      When Player 1 activates Gorian Shard
      And the Gorian Shard die rolls 2 resource costing 1 indirect
      And Player 1 uses Gorian Shard
      Then Player 1 has 2 resources
      And Gorian Shard has 0 damage
      And Han Solo has 1 damage

    Scenario Outline: Gorian resolves nothing while Rey is <state> and shows <side>
      Given Player 1 has Gorian Shard (AF 29)
      And Player 2 has Rey (AW 38)
      And Rey is <state>
      And the Rey die shows <side>
      When Player 1 activates Gorian Shard
      And the Gorian Shard die rolls 2 resource costing 1 indirect
      Then the Gorian Shard die is in Player 1's pool
      And Player 1 has 0 resources

      Examples:
        | state     | side     |
        | ready     | blank    |
        | exhausted | +2 melee |

  @id:card.rayvis-af30
  Rule: Rayvis answers only the first damage that you deal to your own team in an action phase
    Any character of yours will do for [[AF 30]], and so will
    [[die-costs.indirect|a die's indirect cost]]. The upgrade must be
    [[choose-target.must-be-valid|his own]], and ready. He heals 1 in every upkeep.
    The upgrade's die comes even from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: Upkeep heals Rayvis and nobody else
      Given Player 1 has Rayvis (AF 30) and First Order Stormtrooper (AW 2)
      And Rayvis has 3 damage
      And First Order Stormtrooper has 3 damage
      When Player 1 passes
      And Player 2 passes
      Then Rayvis has 2 damage
      And First Order Stormtrooper has 3 damage

    Scenario: Enrage on a teammate rolls in Rayvis's rifle, and a later cost rolls in nothing
      Given Player 1 has Rayvis (AF 30) and Nightsister (AW 12)
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Rayvis
      And DH-17 Blaster Pistol (AW 54) is attached to Nightsister
      And the Rayvis die shows 1 resource costing 1 indirect
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      And Player 1 uses Rayvis, choosing Hunting Rifle
      Then Hunting Rifle is exhausted
      And the Hunting Rifle die is in Player 1's pool
      But Player 1 could not have used Rayvis, choosing DH-17 Blaster Pistol
      When Player 2 passes
      And Player 1 resolves the Rayvis die
      And Player 1 assigns 1 to Rayvis
      Then Punch Dagger is ready
      And the Punch Dagger die is on its card

    Scenario: An opponent's hit neither triggers Rayvis nor uses up his chance
      Given Player 1 has Rayvis (AF 30)
      And Hunting Rifle (LEG 73) is attached to Rayvis
      And the Rayvis die shows 1 resource costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Rayvis
      Then the Hunting Rifle die is on its card
      When Player 1 resolves the Rayvis die
      And Player 1 uses Rayvis
      Then the Hunting Rifle die is in Player 1's pool

    Scenario: Rayvis recovers his rifle's die from the opponent
      Given Player 1 has Rayvis (AF 30)
      And Hunting Rifle (LEG 73) is attached to Rayvis
      And the Hunting Rifle die is in Player 2's pool
      And the Rayvis die shows 1 resource costing 1 indirect
      When Player 1 resolves the Rayvis die
      And Player 1 uses Rayvis
      Then the Hunting Rifle die is in Player 1's pool

  @id:card.vane-af31
  Rule: Vane swaps the values of two character dice, and you pick both new sides
    [[AF 31]] reads both values before either die turns, and takes
    [[choose-target.must-be-valid|a character die from each pool]]. A die with no
    [[turn-die.must-change-side|other side of the value]] that it needs stays as it is, while
    [[abilities.as-much-as-possible|the other still turns]]. He has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Vane takes off in a Headhunter
      Given Player 1 has Vane (AF 31) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Vane
      And Player 1 uses Piloting on Vane, choosing Z-95 Headhunter
      Then Vane is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

    Scenario: Vane's 1 becomes a 3, and Luke's 3 a 1
      Given Player 1 has Vane (AF 31)
      And Player 2 has Luke Skywalker (AW 35)
      And Hunting Rifle (LEG 73) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Hunting Rifle die shows 2 ranged costing 1
      When Player 1 activates Vane
      And the Vane die rolls 1 resource
      And Player 1 uses Vane, choosing the Vane die, then the Luke Skywalker die, then 3 indirect costing 1 indirect, then 1 shield
      Then the Vane die shows 3 indirect costing 1 indirect
      And the Luke Skywalker die shows 1 shield
      But Player 1 could not have used Vane, choosing the Vane die, then the Luke Skywalker die, then 2 ranged, then 1 shield
      And Player 1 could not have used Vane, choosing the Vane die, then the Hunting Rifle die, then 2 ranged, then 1 disrupt

    Scenario: A Padawan has no 3 to turn to, and Vane still takes her 2
      Given Player 1 has Vane (AF 31)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates Vane
      And the Vane die rolls 3 indirect costing 1 indirect
      And Player 1 uses Vane, choosing the Vane die, then the Padawan die, then 2 ranged
      Then the Vane die shows 2 ranged
      And the Padawan die shows 2 melee

  @id:card.hk-87-assassin-droid-af42
  Rule: HK-87 Assassin Droid charges up from its own Guardian
    You are the one who deals [[guardian.take-damage-remove-die|Guardian's damage]], so
    [[AF 42]] gains a token for it, as for any damage that you deal to your team. It is one
    token whatever the amount. The special spends [[edge.up-to-bounds|at most 4]] of
    [[choose-target.must-be-valid|the tokens on it]], and
    [[unblockable.ignores-shields|goes past shields]].

    Scenario: Guarding against 2 damage adds one token, and being shot adds none
      Given Player 1 has HK-87 Assassin Droid (AF 42)
      And Player 2 has Han Solo (AW 46) and First Order Stormtrooper (AW 2)
      And the Han Solo die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates HK-87 Assassin Droid
      And Player 1 uses Guardian on HK-87 Assassin Droid, choosing the Han Solo die
      Then HK-87 Assassin Droid has 2 damage and 1 resource
      And the Han Solo die is on its card
      When Player 2 resolves the First Order Stormtrooper die on HK-87 Assassin Droid
      Then HK-87 Assassin Droid has 3 damage and 1 resource

    Scenario: Each indirect cost paid by a teammate adds a token to the droid
      Given Player 1 has HK-87 Assassin Droid (AF 42) and elite Darth Plagueis (AF 3)
      And the first Darth Plagueis die shows 3 indirect costing 1 indirect
      And the second Darth Plagueis die shows 3 indirect costing 1 indirect
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the first Darth Plagueis die
      And Player 1 assigns 1 to Darth Plagueis
      And Player 1 also resolves the second Darth Plagueis die
      And Player 1 assigns 1 to Darth Plagueis
      Then HK-87 Assassin Droid has 2 resources
      And Han Solo has 6 damage

    Scenario: The droid's special gains its player a resource
      Given Player 1 has HK-87 Assassin Droid (AF 42)
      And HK-87 Assassin Droid has 2 resources
      And the HK-87 Assassin Droid die shows special
      When Player 1 resolves the HK-87 Assassin Droid die, choosing the first option (resource)
      Then Player 1 has 1 resource
      And HK-87 Assassin Droid has 2 resources

    Scenario: Four of the droid's five tokens deal 4 past a shield
      Given Player 1 has HK-87 Assassin Droid (AF 42)
      And HK-87 Assassin Droid has 5 resources
      And the HK-87 Assassin Droid die shows special
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Han Solo has 1 shield
      When Player 1 resolves the HK-87 Assassin Droid die, choosing the second option (damage), then 4
      And Player 2 assigns 3 to Han Solo and 1 to Rey
      Then Han Solo has 3 damage and 1 shield
      And Rey has 1 damage
      And HK-87 Assassin Droid has 1 resource
      But Player 1 could not have chosen the second option, then 5 for HK-87 Assassin Droid

  @id:card.ahsoka-tano-af44
  Rule: Ahsoka Tano's Lightsaber discount comes once a game, not once a round
    Only an upgrade played on [[AF 44]] herself gets the discount or uses it up. Her power
    action takes [[choose-target.must-be-valid|a weapon die]] from any card of yours, and
    either adds 1 or deals the whole value to each of two characters, with
    [[through-cards.pay-cost|its cost paid]] once. She has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Block removes only one of Ahsoka's dice
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has elite Ahsoka Tano (AF 44)
      And the first Ahsoka Tano die shows 3 melee
      And the second Ahsoka Tano die shows 2 melee
      When Player 1 plays Block, choosing the first Ahsoka Tano die
      Then the first Ahsoka Tano die is on its card
      And the second Ahsoka Tano die shows 2 melee

    Scenario: Ahsoka's first saber is cheaper, and her second is not, even a round later
      Given Player 1 has Ahsoka Tano (AF 44)
      And Player 1 holds Ancient Lightsaber (EaW 49) and Lightsaber (AW 59)
      And Player 1 has 2 resources
      When Player 1 plays Ancient Lightsaber on Ahsoka Tano
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays Lightsaber on Ahsoka Tano
      Then it is round 2
      And Player 1 has 0 resources

    Scenario: A dagger on Ahsoka and a saber on a teammate cost in full and leave the discount
      Given Player 1 has Ahsoka Tano (AF 44) and Hired Gun (AW 47)
      And Player 1 holds Punch Dagger (CONV 171), Ancient Lightsaber (EaW 49) and Lightsaber (AW 59)
      And Player 1 has 5 resources
      When Player 1 plays Punch Dagger on Ahsoka Tano
      And Player 2 passes
      And Player 1 plays Ancient Lightsaber on Hired Gun
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Lightsaber on Ahsoka Tano
      Then Player 1 has 0 resources

    Scenario: Ahsoka adds 1 to a teammate's rifle, and cannot pick her own die
      Given Player 1 has Ahsoka Tano (AF 44) and Hired Gun (AW 47)
      And Hunting Rifle (LEG 73) is attached to Hired Gun
      And Punch Dagger (CONV 171) is attached to Ahsoka Tano
      And the Hunting Rifle die shows 1 ranged
      And the Punch Dagger die shows 1 resource
      And the Ahsoka Tano die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Ahsoka Tano, choosing the Hunting Rifle die, then the first option (1 more)
      And Player 1 chooses Han Solo for the Hunting Rifle die
      Then Han Solo has 2 damage
      But Player 1 could not have chosen the Ahsoka Tano die, then the first option for Ahsoka Tano
      And Player 1 could not have chosen the Punch Dagger die, then the first option for Ahsoka Tano

    Scenario: With no weapon die Ahsoka resolves nothing
      Given Player 1 has Ahsoka Tano (AF 44)
      And the Ahsoka Tano die shows 3 melee
      When Player 1 takes the power action on Ahsoka Tano
      Then the Ahsoka Tano die shows 3 melee

    Scenario: One payment deals a Lightsaber's 3 to each of two characters
      Given Player 1 has Ahsoka Tano (AF 44)
      And Lightsaber (AW 59) is attached to Ahsoka Tano
      And the Lightsaber die shows 3 melee costing 1
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 takes the power action on Ahsoka Tano, choosing the Lightsaber die, then the second option (two characters), then Han Solo and Rey
      Then Han Solo has 3 damage
      And Rey has 3 damage
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Lightsaber die, then the second option, then Rey and Rey for Ahsoka Tano

  @id:card.bokken-jedi-af45
  Rule: Bokken Jedi can turn a die to match its own, and so earn the bonus for resolving
    An ability on [[AF 45]] allows the turn, and a weapon allows its die to
    [[through-cards.normal-effect|resolve at once]]. Each works without the other. The turn
    must be of [[choose-target.must-be-valid|your die]], to
    [[turn-die.must-change-side|the symbol that the Jedi shows]], and only your dice count as a match.
    We do not let [[SoH 111]] repeat the ability. That plot quotes the words "after you
    activate", and this ability triggers whoever activates the Jedi.

    Scenario: With an ability alone the Jedi turns a die and resolves nothing
      Given Player 1 has Bokken Jedi (AF 45) and Padawan (AW 36)
      And Hunker Down (AW 164) is attached to Bokken Jedi
      And the Padawan die shows blank
      And Player 2 has Rey (AW 38)
      And the Rey die shows blank
      When Player 1 activates Bokken Jedi
      And the Bokken Jedi die rolls 2 melee
      And Player 1 uses Bokken Jedi, choosing the Padawan die, then 1 melee
      Then the Padawan die shows 1 melee
      And the Bokken Jedi die shows 2 melee
      But Player 1 could not have used Bokken Jedi, choosing the Padawan die, then 1 focus
      And Player 1 could not have used Bokken Jedi, choosing the Rey die, then 1 melee

    Scenario Outline: With a weapon alone that rolls <side>, the Jedi's 2 ranged deals <damage>
      Given Player 1 has Bokken Jedi (AF 45)
      And Hunting Rifle (LEG 73) is attached to Bokken Jedi
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Bokken Jedi
      And the Bokken Jedi die rolls 2 ranged
      And the Hunting Rifle die rolls <side>
      And Player 1 uses Bokken Jedi
      And Player 1 chooses Han Solo for the Bokken Jedi die
      Then Han Solo has <damage> damage
      And the Hunting Rifle die shows <side>

      Examples:
        | side      | damage |
        | 1 ranged  | 3      |
        | 1 disrupt | 2      |

    Scenario: With both, the turned rifle makes the match
      Given Player 1 has Bokken Jedi (AF 45)
      And Hunker Down (AW 164) and Hunting Rifle (LEG 73) are attached to Bokken Jedi
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Bokken Jedi
      And the Bokken Jedi die rolls 2 ranged
      And the Hunting Rifle die rolls blank
      And Player 1 uses Bokken Jedi, choosing the Hunting Rifle die, then 1 ranged
      And Player 1 uses Bokken Jedi
      And Player 1 chooses Han Solo for the Bokken Jedi die
      Then Han Solo has 3 damage
      And the Hunting Rifle die shows 1 ranged

    Scenario: A teammate's weapon and ability give the Jedi nothing
      Given Player 1 has Bokken Jedi (AF 45) and Padawan (AW 36)
      And Hunker Down (AW 164) and Hunting Rifle (LEG 73) are attached to Padawan
      And the Padawan die shows blank
      When Player 1 activates Bokken Jedi
      And the Bokken Jedi die rolls 2 melee
      Then the Bokken Jedi die shows 2 melee
      And the Padawan die shows blank

    @house
    Scenario: Fateful Companions buys no second turn of a die
      Given Player 1 has Bokken Jedi (AF 45), Padawan (AW 36) and Fateful Companions (SoH 111)
      And Hunker Down (AW 164) is attached to Bokken Jedi
      And the Padawan die shows blank
      And Player 1 has 1 resource
      When Player 1 activates Bokken Jedi
      And the Bokken Jedi die rolls 2 melee
      And Player 1 uses Bokken Jedi, choosing the Padawan die, then 1 melee
      Then the Padawan die shows 1 melee
      And Fateful Companions is ready
      And Player 1 has 1 resource

  @id:card.professor-huyang-af46
  Rule: Professor Huyang turns three resolved Lightsaber dice into a second die for a unique saber
    Any symbol on such a die earns [[AF 46]] a token, whichever of your characters carries it.
    The upgrade must be [[choose-target.must-be-valid|unique and a Lightsaber by title]], and
    its new die is [[elite.gains-set-aside-die|a spare that you brought]]. You
    [[negative-effects.cannot-wins|cannot]] play a Blue ability on him. When one Lightsaber die
    modifies another, we count each of them.

    @house
    Scenario: One saber modifying another earns two tokens
      Given Player 1 has Professor Huyang (AF 46) and Rey (AW 38)
      And Lightsaber (AW 59) and Luke Skywalker's Lightsaber (AF 55) are attached to Rey
      And the Luke Skywalker's Lightsaber die shows 2 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Luke Skywalker's Lightsaber die with the Lightsaber die on Han Solo
      And Player 1 uses Professor Huyang
      And Player 1 uses Professor Huyang
      Then Professor Huyang has 2 resources

    Scenario: Huyang refuses a Blue ability, and takes a Blue weapon and a Yellow ability
      Given Player 1 has Professor Huyang (AF 46) and Padawan (AW 36)
      And Player 1 holds Force Throw (AW 57), Lightsaber (AW 59) and Hunker Down (AW 164)
      And Player 1 has 6 resources
      Then Player 1 cannot play Force Throw on Professor Huyang
      When Player 1 plays Lightsaber on Professor Huyang
      And Player 2 passes
      And Player 1 plays Hunker Down on Professor Huyang
      And Player 2 passes
      And Player 1 plays Force Throw on Padawan
      Then Lightsaber and Hunker Down are attached to Professor Huyang
      And Force Throw is attached to Padawan

    Scenario: A teammate's saber earns Huyang a token, and a dagger or an opposing saber does not
      Given Player 1 has Professor Huyang (AF 46) and Padawan (AW 36)
      And Ancient Lightsaber (EaW 49) and Punch Dagger (CONV 171) are attached to Padawan
      And the Ancient Lightsaber die shows 1 resource
      And the Punch Dagger die shows 1 resource
      And Player 2 has Rey (AW 38)
      And Lightsaber (AW 59) is attached to Rey
      And the Lightsaber die shows 1 resource
      When Player 1 resolves the Ancient Lightsaber die
      And Player 1 uses Professor Huyang
      And Player 1 also resolves the Punch Dagger die
      And Player 2 resolves the Lightsaber die
      Then Professor Huyang has 1 resource
      And Player 1 has 2 resources

    Scenario: Three of Huyang's tokens make Rey's Lightsaber elite
      Given Player 1 has Professor Huyang (AF 46) and Padawan (AW 36)
      And Professor Huyang has 4 resources
      And Rey's Lightsaber (TPG 30), Ancient Lightsaber (EaW 49) and Rey's Staff (AW 44) are attached to Padawan
      And Player 1 brings a Rey's Lightsaber (TPG 30) die
      When Player 1 takes the power action on Professor Huyang, choosing Rey's Lightsaber
      Then Rey's Lightsaber is elite
      And Rey's Lightsaber has 2 dice
      And Professor Huyang has 1 resource
      But Player 1 could not have chosen Ancient Lightsaber for Professor Huyang
      And Player 1 could not have chosen Rey's Staff for Professor Huyang

    Scenario: Two tokens are too few, however rich Huyang's player is
      Given Player 1 has Professor Huyang (AF 46)
      And Professor Huyang has 2 resources
      And Player 1 has 3 resources
      And Rey's Lightsaber (TPG 30) is attached to Professor Huyang
      And Player 1 brings a Rey's Lightsaber (TPG 30) die
      When Player 1 takes the power action on Professor Huyang
      Then Rey's Lightsaber has 1 die
      And Player 1 has 3 resources

  @id:card.cal-kestis-af47
  Rule: Cal Kestis takes Yellow upgrades, and his special does more for each color revealed
    The special of [[AF 47]] deals 1 damage. Revealing a Yellow card from your hand deals 1 more,
    and revealing a Blue one heals 1. He is Yellow as well as Blue only after setup, and the
    upgrades must still pass the [[deckbuilding.affiliation|affiliation]] test.

    Scenario: Any number of hero and neutral Yellow upgrades are legal
      Given Player 1 has Cal Kestis (AF 47)
      And Player 1's deck is 2 copies of Jetpack (AW 66), 2 copies of Cunning (AW 65) and 2 copies of Second Chance (AW 137)
      Then Player 1's deck is legal apart from its size

    Scenario: A Yellow event is not, nor is a Yellow villain upgrade
      Given Player 1 has Cal Kestis (AF 47)
      And Player 1's deck is Negotiate (AW 131)
      And Player 2 has Cal Kestis (AF 47)
      And Player 2's deck is Gaffi Stick (AW 25)
      Then Player 1's deck is illegal because of color
      And Player 2's deck is illegal because of affiliation

    Scenario: Setup adds Yellow
      Given Player 1 has Cal Kestis (AF 47)
      Then Cal Kestis is not Yellow
      When the game is set up
      And the Cal Kestis die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Cal Kestis is Blue and Yellow

    Scenario: Both colors are revealed, and stay in hand
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Jetpack (AW 66) and Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Cal Kestis die, choosing Darth Vader, then Jetpack, then Nightsister, then Lightsaber, then Cal Kestis
      Then Darth Vader has 1 damage
      And Nightsister has 1 damage
      And Cal Kestis has 1 damage
      And Player 2 was shown Jetpack and Lightsaber
      And Player 1 holds only Jetpack and Lightsaber

    Scenario: He may keep the Yellow card hidden and still heal
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Jetpack (AW 66) and Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cal Kestis die, choosing Darth Vader, then nothing, then Lightsaber, then Cal Kestis
      Then Darth Vader has 1 damage
      And Cal Kestis has 1 damage
      And Player 2 was not shown Jetpack

    Scenario: A Gray card adds nothing
      Given Player 1 has Cal Kestis (AF 47)
      And Cal Kestis has 2 damage
      And the Cal Kestis die shows special
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Cal Kestis die on Darth Vader
      Then Darth Vader has 1 damage
      And Cal Kestis has 2 damage

  @id:card.cere-junda-af48
  Rule: Cere Junda's reward goes by the side that the die ends on
    The special on [[AF 48]] turns a die in either pool and then reads it, with
    [[value.blank-and-special-zero|a blank worth 0]]. She starts with a free [[RES 53]] if you
    [[set-aside.referenced|brought one]], and has [[guardian.take-damage-remove-die|Guardian]].

    Scenario: Cere guards against Han's shot
      Given Player 1 has Cere Junda (AF 48)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Cere Junda
      And Player 1 uses Guardian on Cere Junda
      Then Cere Junda has 2 damage
      And the Han Solo die is on its card

    Scenario: The Archives are in play before the first turn
      Given Player 1 has Cere Junda (AF 48)
      And Player 1 brings Jedi Archives (RES 53)
      When the game is set up
      And the Cere Junda die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Player 1 has Jedi Archives
      And Player 1 has 2 resources

    Scenario: Cere blanks an opposing 2 and draws
      Given Player 1 has Cere Junda (AF 48)
      And Cere Junda has 2 damage
      And the Cere Junda die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Cere Junda die, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank
      And Player 1 holds 1 card
      And Cere Junda has 2 damage and 0 shields

    Scenario Outline: Cere turns Luke's blank to <side>
      Given Player 1 has Cere Junda (AF 48) and Luke Skywalker (AW 35)
      And Luke Skywalker has 2 damage
      And the Cere Junda die shows special
      And the Luke Skywalker die shows blank
      When Player 1 resolves the Cere Junda die, choosing the Luke Skywalker die, then <side>, then Luke Skywalker
      Then the Luke Skywalker die shows <side>
      And Luke Skywalker has <damage> damage and <shields> shields
      And Player 1 holds 0 cards

      Examples:
        | side    | damage | shields |
        | 1 focus | 1      | 0       |
        | 2 melee | 2      | 1       |
        | 3 melee | 2      | 1       |

  @id:card.carson-teva-af56
  Rule: Carson Teva stores damage on supports, and moves it on past shields
    [[AF 56]] reacts when a pilot die of yours is [[removing-dice.back-to-card|removed]], not
    when it is resolved. His special moves damage either way between a support and a character,
    [[choose-target.must-be-valid|never between two characters]], and
    [[move.damage-ignores-shields|shields do not stop it]]. He has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Carson takes off in a Headhunter
      Given Player 1 has Carson Teva (AF 56) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Carson Teva
      And Player 1 uses Piloting on Carson Teva, choosing Z-95 Headhunter
      Then Carson Teva is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

    Scenario: Carson's lost die puts 1 damage on a support
      Given Player 1 has Carson Teva (AF 56) and Z-95 Headhunter (EaW 56)
      And the Carson Teva die shows 2 ranged
      And Player 2 holds Evade (SoR 136)
      And Player 2 has 1 resource
      When Player 2 plays Evade
      And Player 1 uses Carson Teva, choosing the first option (damage), then Z-95 Headhunter
      Then Z-95 Headhunter has 1 damage
      And Carson Teva has 0 shields

    Scenario: Dodge takes a pilot's die and a trooper's, and Carson gives one shield
      Given Player 1 has Carson Teva (AF 56), Rebel Pilot (HS 52) and Rebel Trooper (AW 30)
      And the Rebel Pilot die shows 2 ranged
      And the Rebel Trooper die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 uses Carson Teva, choosing the second option (shield), then Rebel Trooper
      Then Rebel Trooper has 1 shield

    Scenario: Carson may let a lost die go unanswered
      Given Player 1 has Carson Teva (AF 56)
      And the Carson Teva die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 declines Carson Teva
      Then the Carson Teva die is on its card
      And Carson Teva has 0 shields

    Scenario: Carson ignores an opposing pilot's lost die, and his own resolved one
      Given Player 1 has Carson Teva (AF 56)
      And the Carson Teva die shows 1 resource
      And Player 1 holds Evade (SoR 136)
      And Player 2 has Rebel Pilot (HS 52)
      And the Rebel Pilot die shows 2 ranged
      When Player 1 resolves the Carson Teva die
      And Player 2 passes
      And Player 1 plays Evade
      Then the Rebel Pilot die is on its card
      And Carson Teva has 0 shields

    Scenario: Two specials pass Carson's damage through a ship to a shielded Han
      Given Player 1 has elite Carson Teva (AF 56) and Z-95 Headhunter (EaW 56)
      And Carson Teva has 3 damage
      And the first Carson Teva die shows special
      And the second Carson Teva die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 resolves the first Carson Teva die, choosing Carson Teva, then Z-95 Headhunter
      Then Carson Teva has 1 damage
      And Z-95 Headhunter has 2 damage
      But Player 1 could not have chosen Carson Teva, then Han Solo for Carson Teva
      When Player 2 passes
      And Player 1 resolves the second Carson Teva die, choosing Z-95 Headhunter, then Han Solo
      Then Z-95 Headhunter has 0 damage
      And Han Solo has 2 damage and 1 shield

  @id:card.greef-karga-af57
  Rule: Greef Karga can force the very draw that he profits from
    The power action on [[AF 57]] spends a [[charm.place-token|charm token]] to make that
    character's player draw. If that is an opponent's first draw of the action phase, you may
    [[through-cards.normal-effect|resolve a die]] for 1 more. Your own draws earn nothing.

    Scenario: Greef charms Han, makes his player draw, and shoots for 3
      Given Player 1 has Greef Karga (AF 57)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Greef Karga
      And the Greef Karga die rolls 2 ranged
      And Player 1 uses Charm on Greef Karga, choosing Han Solo
      Then Han Solo has 1 charm token
      When Player 2 passes
      And Player 1 takes the power action on Greef Karga
      And Player 1 uses Greef Karga
      And Player 1 chooses Han Solo for the Greef Karga die
      Then Han Solo has 3 damage and 0 charm tokens
      And Player 2 holds 1 card
      And Player 1 holds 0 cards

    Scenario: Luke's own draw pays Greef, and a second draw that round does not
      Given Player 1 has Greef Karga (AF 57) and Hired Gun (AW 47)
      And the Greef Karga die shows 2 ranged
      And the Hired Gun die shows 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 1 charm token
      When Player 2 activates Luke Skywalker
      And Player 1 uses Greef Karga, choosing the Hired Gun die
      Then Player 1 has 2 resources
      When Player 1 takes the power action on Greef Karga
      Then Player 2 holds 2 cards
      And the Greef Karga die shows 2 ranged

    Scenario: A token on Greef himself draws for his player and resolves nothing
      Given Player 1 has Greef Karga (AF 57)
      And Greef Karga has 2 charm tokens
      And the Greef Karga die shows 1 resource
      When Player 1 takes the power action on Greef Karga
      Then Player 1 holds 1 card
      And Player 2 holds 0 cards
      And Greef Karga has 1 charm token
      And the Greef Karga die shows 1 resource

    Scenario: With no charm token Greef makes nobody draw
      Given Player 1 has Greef Karga (AF 57)
      When Player 1 takes the power action on Greef Karga
      Then Player 1 holds 0 cards
      And Player 2 holds 0 cards

  @id:card.jan-dodonna-af58
  Rule: Jan Dodonna's troopers cost no points, and arrive too late for the starting roll
    [[AF 58]] adds one [[AW 30]] that you [[set-aside.referenced|brought]], or two in all if he
    is elite, [[setup.after-setup-abilities|once setup is over]]. He has
    [[resilience.one-die-per-action|Resilience]].

    Scenario: Defensive Position removes only one of Dodonna's dice
      Given Player 1 holds Defensive Position (AW 104)
      And Player 1 has 1 resource
      And Player 2 has elite Jan Dodonna (AF 58)
      And the first Jan Dodonna die shows 2 discard
      And the second Jan Dodonna die shows 2 resource
      When Player 1 plays Defensive Position, choosing the first Jan Dodonna die
      Then the first Jan Dodonna die is on its card
      And the second Jan Dodonna die shows 2 resource

    Scenario: With one die Dodonna adds one trooper
      Given Player 1 has Jan Dodonna (AF 58)
      And Player 1 brings 2 copies of Rebel Trooper (AW 30)
      When the game is set up
      And the Jan Dodonna die rolls 2 focus
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Rebel Trooper is in play
      And the first Rebel Trooper is ready
      But the second Rebel Trooper is set aside

    Scenario: Elite Dodonna adds two of the three troopers brought
      Given Player 1 has elite Jan Dodonna (AF 58)
      And Player 1 brings 3 copies of Rebel Trooper (AW 30)
      When the game is set up
      And the first Jan Dodonna die rolls 2 focus
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 chooses the first Rebel Trooper and the second Rebel Trooper for Jan Dodonna
      Then the first Rebel Trooper and the second Rebel Trooper are in play
      But the third Rebel Trooper is set aside

  @id:card.tech-af59
  Rule: Tech's special searches one pile, for a weapon or vehicle that is Red
    [[AF 59]] plays [[choose-target.must-be-valid|such a card]] for 1 less, and shuffles only
    after a search of the deck. His power action may bury the card just drawn, and buries none
    [[then.needs-full-resolution|if there was nothing to draw]]. He has
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Tech takes off in a Headhunter
      Given Player 1 has Tech (AF 59) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Tech
      And Player 1 uses Piloting on Tech, choosing Z-95 Headhunter
      Then Tech is piloting Z-95 Headhunter
      And Player 1's pool has 2 dice

    Scenario Outline: Tech draws Dodge and buries <buried>
      Given Player 1 has Tech (AF 59)
      And Player 1 holds Block (AW 153)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 takes the power action on Tech, choosing <buried>
      Then Player 1 holds only <kept>
      And Player 1's deck ends with <buried>

      Examples:
        | buried | kept  |
        | Block  | Dodge |
        | Dodge  | Block |

    Scenario: With an empty deck Tech buries nothing
      Given Player 1 has Tech (AF 59)
      And Player 1 holds Block (AW 153)
      And Player 1's deck is empty
      When Player 1 takes the power action on Tech
      Then Player 1 holds only Block

    Scenario: Tech plays a Red vehicle from the deck for 1 less, and shuffles
      Given Player 1 has Tech (AF 59)
      And the Tech die shows special
      And Player 1's deck is Z-95 Headhunter (EaW 56), Black One (AW 32), Outpost (AW 53) and Dodge (AW 155)
      And Player 1 has 4 resources
      When Player 1 resolves the Tech die, choosing the first option (the deck), then Black One
      And Player 1's deck is shuffled to Dodge
      Then Black One is in play
      And Player 1 has 1 resource
      And Player 1's deck starts with Dodge
      But Player 1 could not have chosen the first option, then Z-95 Headhunter for Tech
      And Player 1 could not have chosen the first option, then Outpost for Tech

    Scenario: Tech plays a Red weapon from the discard pile, and sees nothing of the deck
      Given Player 1 has Tech (AF 59)
      And the Tech die shows special
      And DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73) are in Player 1's discard pile
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 resolves the Tech die, choosing the second option (the discard pile), then DH-17 Blaster Pistol, then Tech
      Then DH-17 Blaster Pistol is attached to Tech
      And Player 1 was not shown Dodge
      But Player 1 could not have chosen the second option, then Hunting Rifle, then Tech for Tech

  @id:card.bo-katan-kryze-af68
  Rule: Bo-Katan Kryze gets the shield back if she spends it on her own die
    Her damage sides give a shield however they are resolved, but
    [[through-cards.after-abilities-wait|too late]] to pay for the same power action. [[AF 68]]
    takes the shield from [[choose-target.must-be-valid|any card of yours but a plot]], a
    support included.

    Scenario: Bo-Katan's indirect damage gives a shield, and her resource side does not
      Given Player 1 has elite Bo-Katan Kryze (AF 68) and Hired Gun (AW 47)
      And the first Bo-Katan Kryze die shows 2 indirect
      And the second Bo-Katan Kryze die shows 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the first Bo-Katan Kryze die
      And Player 1 uses Bo-Katan Kryze, choosing Hired Gun
      And Player 2 passes
      And Player 1 resolves the second Bo-Katan Kryze die
      Then Rey has 2 damage
      And Hired Gun has 1 shield
      And Bo-Katan Kryze has 0 shields

    Scenario: Bo-Katan spends her shield to deal 3, and gives it to a teammate
      Given Player 1 has Bo-Katan Kryze (AF 68) and Hired Gun (AW 47)
      And Bo-Katan Kryze has 1 shield
      And the Bo-Katan Kryze die shows 2 ranged
      And the Hired Gun die shows 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Bo-Katan Kryze, choosing Bo-Katan Kryze, then the Bo-Katan Kryze die
      And Player 1 chooses Rey for the Bo-Katan Kryze die
      And Player 1 uses Bo-Katan Kryze, choosing Hired Gun
      Then Rey has 3 damage
      And Bo-Katan Kryze has 0 shields
      And Hired Gun has 1 shield

    Scenario: A support's shield pays for another card's die, which gives none back
      Given Player 1 has Bo-Katan Kryze (AF 68) and Kom'rk-Class Fighter (AF 78)
      And Kom'rk-Class Fighter has 3 shields
      And the Kom'rk-Class Fighter die shows 3 indirect
      And the Bo-Katan Kryze die shows 1 resource
      And Player 2 has Rey (AW 38)
      When Player 1 takes the power action on Bo-Katan Kryze, choosing Kom'rk-Class Fighter, then the Kom'rk-Class Fighter die
      Then Rey has 4 damage
      But Player 1 could not have chosen Kom'rk-Class Fighter, then the Bo-Katan Kryze die for Bo-Katan Kryze
      And Kom'rk-Class Fighter has 2 shields
      And Bo-Katan Kryze has 0 shields

    Scenario: Shields on a plot or an opposing character pay for nothing
      Given Player 1 has Bo-Katan Kryze (AF 68) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And the Bo-Katan Kryze die shows 2 ranged
      And Player 2 has Rey (AW 38)
      And Rey has 1 shield
      When Player 1 takes the power action on Bo-Katan Kryze
      Then the Bo-Katan Kryze die shows 2 ranged
      And Destroy the Death Star has 20 shields
      And Rey has 0 damage and 1 shield

  @id:card.chewbacca-af69
  Rule: Chewbacca's charm token can go on any card, and his power action shoots with a resource
    A scoundrel that you activate earns one token, however many resources it rolls, and
    [[AF 69]] is a scoundrel himself. His power action takes
    [[choose-target.must-be-valid|a resource side of yours]], which then gains you nothing. He
    has [[guardian.take-damage-remove-die|Guardian]] and
    [[piloting.activate-vehicle|Piloting]].

    Scenario: Chewbacca guards and pilots in one activation
      Given Player 1 has Chewbacca (AF 69) and Z-95 Headhunter (EaW 56)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Chewbacca
      And Player 1 uses Guardian on Chewbacca
      And Player 1 uses Piloting on Chewbacca, choosing Z-95 Headhunter
      Then Chewbacca has 2 damage and 0 charm tokens
      And the Han Solo die is on its card
      And Chewbacca is piloting Z-95 Headhunter

    Scenario: Chewbacca's two resources place one token, on an opposing support
      Given Player 1 has elite Chewbacca (AF 69)
      And Player 2 has Rey (AW 38) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Chewbacca
      And the first Chewbacca die rolls 1 resource
      And the second Chewbacca die rolls 1 resource
      And Player 1 chooses Z-95 Headhunter for Chewbacca
      Then Z-95 Headhunter has 1 charm token

    Scenario: Another scoundrel of yours places a token, and a Padawan or an opposing one does not
      Given Player 1 has Chewbacca (AF 69), Hired Gun (AW 47) and Padawan (AW 36)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Padawan
      And the Padawan die rolls 1 resource
      And Player 2 activates Han Solo
      And the Han Solo die rolls 1 resource
      And Player 1 activates Hired Gun
      And the Hired Gun die rolls 1 resource
      And Player 1 chooses Han Solo for Chewbacca
      Then Han Solo has 1 charm token

    Scenario: Chewbacca turns a Padawan's 1 resource into 2 ranged damage
      Given Player 1 has Chewbacca (AF 69) and Padawan (AW 36)
      And the Padawan die shows 1 resource
      And the Chewbacca die shows 2 ranged
      And Player 2 has Han Solo (AW 46)
      And Hunker Down (AW 164) is attached to Han Solo
      And the Han Solo die shows 1 resource
      When Player 1 takes the power action on Chewbacca, choosing the Padawan die
      And Player 1 chooses Han Solo for the Padawan die
      Then Han Solo has 2 damage
      And Hunker Down is attached to Han Solo
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Chewbacca die for Chewbacca
      And Player 1 could not have chosen the Han Solo die for Chewbacca

  @id:card.din-djarin-af70
  Rule: Din Djarin's reroll exhausts an upgrade, which strengthens his special
    [[AF 70]] gets one reroll each time that he gains shields, however many, and pays with
    [[choose-target.must-be-valid|an upgrade of his own]]. Activating him
    [[upgrades.do-not-exhaust-with-host|does not exhaust his upgrades]], so it is not enough
    for the third damage.

    Scenario: Two shields reroll one die, and Din's special then deals 3
      Given Player 1 has Din Djarin (AF 70) and Padawan (AW 36)
      And Hunting Rifle (LEG 73) and Punch Dagger (CONV 171) are attached to Din Djarin
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And the Din Djarin die shows special
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Defensive Stance, choosing Din Djarin
      And Player 1 uses Din Djarin, choosing Hunting Rifle, then the Han Solo die
      And the Han Solo die rolls blank
      Then Hunting Rifle is exhausted
      And Punch Dagger is ready
      And the Han Solo die shows blank
      But Player 1 could not have used Din Djarin, choosing DH-17 Blaster Pistol, then the Han Solo die
      When Player 2 passes
      And Player 1 resolves the Din Djarin die on Han Solo
      Then Han Solo has 3 damage

    Scenario: A teammate's shield and exhausted upgrade do nothing for an exhausted Din
      Given Player 1 has Din Djarin (AF 70) and Padawan (AW 36)
      And Din Djarin is exhausted
      And Hunting Rifle (LEG 73) is attached to Din Djarin
      And Hunker Down (AW 164) is attached to Padawan
      And the Din Djarin die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the action on Hunker Down
      Then Padawan has 1 shield
      And Hunting Rifle is ready
      When Player 2 passes
      And Player 1 resolves the Din Djarin die on Han Solo
      Then Han Solo has 2 damage

  @id:card.paz-vizsla-af71
  Rule: Paz Vizsla fights on until the round has ended
    Damage defeats [[AF 71]] only after the round, even if he is healed in between, as is
    [[ruling.magnaguard-eaw3.healing-does-not-save|ruled for MagnaGuard]]. No book says
    whether a second lethal hit sets up a second defeat; we count only one. He has
    [[guardian.take-damage-remove-die|Guardian]].

    Source: the card's own text; arh-1.07, Card clarifications, MagnaGuard

    Scenario: Paz guards against a lethal blow, and stays for now
      Given Player 1 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 1 activates Paz Vizsla
      And Player 1 uses Guardian on Paz Vizsla
      Then the Darth Vader die is on its card
      And Paz Vizsla has 11 damage
      And Paz Vizsla is in play

    Scenario: Healed from lethal damage, he still falls after upkeep
      Given Player 1 has Paz Vizsla (AF 71) and Han Solo (AW 46)
      And Paz Vizsla has 9 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Paz Vizsla
      And Player 1 plays Field Medic, choosing Paz Vizsla
      Then Paz Vizsla has 9 damage
      When Player 2 passes
      And Player 1 passes
      Then Paz Vizsla is defeated

    @house
    Scenario: However often he is hit, one Second Chance answers the one delayed defeat
      Given Player 1 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      And Player 2 has Paz Vizsla (AF 71)
      And Paz Vizsla has 9 damage
      And Player 2 holds Second Chance (AW 137)
      And Player 2 has 3 resources
      When Player 1 resolves the first Darth Vader die on Paz Vizsla
      And Player 1 also resolves the second Darth Vader die on Paz Vizsla
      And Player 2 plays Second Chance on Paz Vizsla
      And Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Paz Vizsla is in play
      And Paz Vizsla has 6 damage

  @id:card.sabine-wren-af72
  Rule: Sabine Wren cheapens Ahsoka Tano, and her reroll deals 1 if it lands on damage
    After [[AF 72]] activates she may reroll a die in any pool, and the damage is unblockable. She
    is Blue as well as Yellow after setup, but not for building the deck.

    Scenario: Ahsoka Tano brings 31 points down to 30
      Given Player 1 has Sabine Wren (AF 72), Ahsoka Tano (EaW 31) and Hired Gun (AW 47)
      Then Player 1's team is legal

    Scenario: Another Blue hero at the same points does not
      Given Player 1 has Sabine Wren (AF 72), Qui-Gon Jinn (AW 37) and Hired Gun (AW 47)
      Then Player 1's team is illegal because of points

    Scenario: Blue comes with setup, too late for the deck
      Given Player 1 has Sabine Wren (AF 72)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is illegal because of color
      When the game is set up
      And the Sabine Wren die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Sabine Wren is Yellow and Blue

    Scenario: Vader's die lands on melee, and he is hurt through his shield
      Given Player 1 has Sabine Wren (AF 72)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And the Darth Vader die shows 1 resource
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing the Darth Vader die, then Darth Vader
      And the Darth Vader die rolls 2 melee
      Then Darth Vader has 1 damage and 1 shield

    Scenario: It lands on a resource, and nobody is hurt
      Given Player 1 has Sabine Wren (AF 72)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Sabine Wren
      And Player 1 uses Sabine Wren, choosing the Darth Vader die
      And the Darth Vader die rolls 1 resource
      Then the Darth Vader die shows 1 resource
      And Darth Vader has 0 damage

  @id:card.senate-guard-af90 @house
  Rule: Senate Guard has no die, and rolls a borrowed one if it is elite
    An elite [[AF 90]] rolls a [[LEG 74]] die that you [[set-aside.referenced|brought]]. We
    read it as elite when bought at [[point-value.by-dice-count|its second point value]],
    because that value would otherwise buy nothing. It has
    [[guardian.take-damage-remove-die|Guardian]], and leaves 2 shields behind however it is
    defeated.

    Scenario: A Senate Guard falls to its own Guardian, and shields Leia
      Given Player 1 has Senate Guard (AF 90) and Leia Organa (AW 28)
      And Senate Guard has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Senate Guard
      And Player 1 uses Guardian on Senate Guard
      And Player 1 chooses Leia Organa for Senate Guard
      Then Senate Guard is defeated
      And the Han Solo die is on its card
      And Leia Organa has 2 shields

    Scenario: A teammate's defeat gives the Senate Guard no shields to hand out
      Given Player 1 has Senate Guard (AF 90) and Padawan (AW 36)
      And Padawan has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Padawan
      Then Padawan is defeated
      And Senate Guard has 0 shields

    Scenario: An elite Senate Guard rolls in the baton
      Given Player 1 has elite Senate Guard (AF 90)
      And Player 1 brings a Stun Baton (LEG 74) die
      When Player 1 activates Senate Guard
      And the Stun Baton die rolls 1 resource
      Then the Stun Baton die is in Player 1's pool
      When Player 2 passes
      And Player 1 resolves the Stun Baton die
      Then Player 1 has 1 resource
      And the Stun Baton die is set aside

    Scenario: A plain Senate Guard rolls nothing
      Given Player 1 has Senate Guard (AF 90)
      And Player 1 brings a Stun Baton (LEG 74) die
      When Player 1 activates Senate Guard
      Then Senate Guard is exhausted
      And Player 1's pool is empty

  @id:card.merrin-af97
  Rule: Merrin can bank her shield on a support, and cannot turn a neutral die with it
    Your first card of odd cost in a round gives [[AF 97]] one shield to place, on
    [[choose-target.must-be-valid|anything but a plot]]. Her power action spends one from a
    card of yours to [[turn-die.must-change-side|turn]] a hero or villain die to
    [[value.blank-and-special-zero|a blank or a special]]. She is Blue as well as Yellow only
    after setup.

    Scenario: Setup makes Merrin Blue too
      Given Player 1 has Merrin (AF 97)
      Then Merrin is not Blue
      When the game is set up
      And the Merrin die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Merrin is Yellow and Blue

    Scenario: After a 2, the first 1 places Merrin's shield and the second does not
      Given Player 1 has Merrin (AF 97) and Fortify (LEG 169)
      And Player 1 holds Z-95 Headhunter (EaW 56), Hunting Rifle (LEG 73) and Punch Dagger (CONV 171)
      And Player 1 has 4 resources
      When Player 1 plays Z-95 Headhunter
      And Player 2 passes
      And Player 1 plays Hunting Rifle on Merrin
      And Player 1 uses Merrin, choosing Z-95 Headhunter
      Then Z-95 Headhunter has 1 shield
      But Player 1 could not have used Merrin, choosing Fortify
      When Player 2 passes
      And Player 1 plays Punch Dagger on Merrin
      Then Z-95 Headhunter has 1 shield
      And Merrin has 0 shields

    Scenario: An opponent's odd card does not count as Merrin's
      Given Player 1 has Merrin (AF 97)
      And Player 1 holds Punch Dagger (CONV 171)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Hunting Rifle (LEG 73)
      And Player 2 has 1 resource
      When Player 2 plays Hunting Rifle on Han Solo
      Then Merrin has 0 shields
      When Player 1 plays Punch Dagger on Merrin
      And Player 1 uses Merrin, choosing Merrin
      Then Merrin has 1 shield

    Scenario: A shield from Merrin's support blanks a hero die, and cannot touch a neutral one
      Given Player 1 has Merrin (AF 97) and Kom'rk-Class Fighter (AF 78)
      And Kom'rk-Class Fighter has 3 shields
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 takes the power action on Merrin, choosing Kom'rk-Class Fighter, then the Han Solo die, then blank
      Then the Han Solo die shows blank
      And Kom'rk-Class Fighter has 2 shields
      But Player 1 could not have chosen Kom'rk-Class Fighter, then the Hunting Rifle die, then blank for Merrin
      And Player 1 could not have chosen Kom'rk-Class Fighter, then the Han Solo die, then 1 resource for Merrin
      And Player 1 could not have chosen Han Solo, then the Han Solo die, then blank for Merrin

    Scenario: Merrin's own shield turns a villain teammate to his special
      Given Player 1 has Merrin (AF 97) and Kylo Ren (AW 11)
      And Merrin has 1 shield
      And the Kylo Ren die shows 1 melee
      When Player 1 takes the power action on Merrin, choosing Merrin, then the Kylo Ren die, then special
      Then the Kylo Ren die shows special
      And Merrin has 0 shields

    Scenario: With shields only on a plot Merrin turns nothing
      Given Player 1 has Merrin (AF 97) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 20 shields
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 takes the power action on Merrin
      Then the Han Solo die shows 2 ranged

  @id:card.mok-shaizs-majordomo-af98
  Rule: Whoever discards for Mok Shaiz's Majordomo gets to deal the damage
    [[AF 98]] has no die, but can be activated for [[charm.place-token|Charm]]. The charmed
    character's player picks the discard and may deal 1 damage, so a token on your own
    character makes that damage yours. An empty hand [[then.needs-full-resolution|deals none]].

    Scenario: The Majordomo charms Han, whose player discards and hits back
      Given Player 1 has Mok Shaiz's Majordomo (AF 98)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Mok Shaiz's Majordomo
      And Player 1 uses Charm on Mok Shaiz's Majordomo, choosing Han Solo
      And Player 2 passes
      And Player 1 takes the power action on Mok Shaiz's Majordomo
      And Player 2 chooses Block, then Mok Shaiz's Majordomo for Mok Shaiz's Majordomo
      Then Player 2 holds only Dodge
      And Han Solo has 0 charm tokens
      And Mok Shaiz's Majordomo has 1 damage

    Scenario: A token on the Majordomo trades his player's card for 1 damage
      Given Player 1 has Mok Shaiz's Majordomo (AF 98)
      And Mok Shaiz's Majordomo has 1 charm token
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Aim (AW 151)
      When Player 1 takes the power action on Mok Shaiz's Majordomo, choosing Mok Shaiz's Majordomo, then Block, then Han Solo
      Then Player 1 holds only Dodge
      And Player 2 holds only Aim
      And Han Solo has 1 damage

    Scenario: A charmed player with no cards deals no damage
      Given Player 1 has Mok Shaiz's Majordomo (AF 98)
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 charm token
      When Player 1 takes the power action on Mok Shaiz's Majordomo
      Then Han Solo has 0 charm tokens
      And Mok Shaiz's Majordomo has 0 damage

    Scenario: With no charm token the Majordomo makes nobody discard
      Given Player 1 has Mok Shaiz's Majordomo (AF 98)
      And Player 1 holds Block (AW 153)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the power action on Mok Shaiz's Majordomo
      Then Player 1 holds only Block
      And Player 2 holds only Dodge
