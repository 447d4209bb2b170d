Feature: Display of Power characters
  What the characters of Display of Power do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.darth-vader-dop1
  Rule: Removing Darth Vader's dice costs an opponent one card, however many dice go
    [[DoP 1]] reacts only to an opponent's removal, and
    [[character-die.not-upgrade-dice|not for an upgrade's die]]. His power action looks at the
    hand of the player whose character it hits: 1 damage at three cards or fewer, and 2 in
    place of that at none.

    Scenario: Block takes both of Vader's dice and costs one card
      Given Player 1 has elite Darth Vader (DoP 1)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And Player 2 holds Block (AW 153), Dodge (AW 155) and Aim (AW 151)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Aim is picked at random
      Then Player 1's pool is empty
      And Player 2 holds only Dodge

    Scenario: Neither his weapon's die nor his own player's removal sets Vader off
      Given Player 1 has Darth Vader (DoP 1)
      And Punch Dagger (CONV 171) is attached to Darth Vader
      And the Darth Vader die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Subjugate (TPG 22) and Aim (AW 151)
      And Player 1 has 2 resources
      And Player 2 holds Block (AW 153) and Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 plays Subjugate
      Then Player 1's pool is empty
      And Player 2 holds only Dodge
      And Player 1 holds only Aim

    Scenario Outline: Vader deals <damage> against a hand of <cards>
      Given Player 1 has Darth Vader (DoP 1)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds <cards> cards
      When Player 1 takes the power action on Darth Vader
      Then Death Trooper has <damage> damage
      And Darth Vader has 0 damage

      Examples:
        | cards | damage |
        | 4     | 0      |
        | 3     | 1      |
        | 1     | 1      |
        | 0     | 2      |

  @id:card.fifth-brother-dop2
  Rule: Fifth Brother's special deals 2 damage and may remove a blank
    [[DoP 2]] can take the blank from any pool. After you activate him, the opponent blanks the
    character die that you pick. If [[turn-die.must-change-side|they cannot]], he gets a
    special.

    Scenario: Han is hurt and loses his blank
      Given Player 1 has Fifth Brother (DoP 2)
      And the Fifth Brother die shows special
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 resolves the Fifth Brother die, choosing Han Solo, then the Han Solo die
      Then Han Solo has 2 damage
      And the Han Solo die is on its card

    Scenario: His activation blanks a trooper's die and leaves his own alone
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Fifth Brother
      And the Fifth Brother die rolls 1 melee
      Then the Death Trooper die shows blank
      And the Fifth Brother die shows 1 melee

    Scenario: With one die on his special already, the other is turned
      Given Player 1 has elite Fifth Brother (DoP 2)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows blank
      When Player 1 activates Fifth Brother
      And the first Fifth Brother die rolls special
      And the second Fifth Brother die rolls 1 melee
      Then the second Fifth Brother die shows special

  @id:card.reva-dop3
  Rule: Reva must follow the character that she marked in setup
    [[DoP 3]] picks her quarry [[setup.after-setup-abilities|before the first turn]]. Once it
    activates, your next action has to be her activation, unless she
    [[activate.not-exhausted|is exhausted]]. Any activation of hers lets you resolve one of her
    own dice, [[through-cards.pay-cost|cost and all]]. A die of
    [[choose-target.must-be-valid|her upgrades]] does not qualify, and the duty to activate her
    [[golden-rule.card-wins|rules out]] even a claim.

    Scenario: Only the marked character ties Reva's hands
      Given Player 1 has Reva (DoP 3)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      When the game is set up
      And the Reva die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Wookiee Warrior
      And Player 1 chooses Padawan for Reva
      And Player 1 passes
      And Player 2 activates Wookiee Warrior
      And Player 1 plays Z-95 Headhunter
      And Player 2 activates Padawan
      Then Z-95 Headhunter is in play
      And Reva is ready
      And Player 1 cannot claim the battlefield
      When Player 1 activates Reva
      Then Reva is exhausted

    Scenario: An exhausted Reva leaves her player free
      Given Player 1 has Reva (DoP 3)
      And Player 2 has Padawan (AW 36)
      When the game is set up
      And the Reva die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 activates Reva
      And Player 2 activates Padawan
      And Player 1 claims the battlefield
      Then it is Player 2's turn

    Scenario: Reva strikes as she activates, but not with her weapon's die
      Given Player 1 has elite Reva (DoP 3)
      And Punch Dagger (CONV 171) is attached to Reva
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Reva
      And the first Reva die rolls 3 melee costing 1 indirect
      And the second Reva die rolls 2 melee
      And the Punch Dagger die rolls 1 melee
      And Player 1 uses Reva, choosing the first Reva die
      And Player 1 chooses Death Trooper for the first Reva die
      Then Death Trooper has 3 damage
      And Reva has 1 damage
      And the second Reva die shows 2 melee
      But Player 1 could not have used Reva, choosing the Punch Dagger die

    Scenario: A quarry who activates during your action binds your next one
      Given Player 1 has Reva (DoP 3) and First Order Stormtrooper (AW 2)
      And Player 2 has Jango Fett (AW 21)
      And Jango Fett was chosen for Reva
      When Player 1 activates First Order Stormtrooper
      And Player 2 uses Jango Fett
      And Player 2 passes
      Then Player 1 cannot claim the battlefield
      When Player 1 activates Reva
      Then Reva is exhausted

  @id:card.the-son-dop4
  Rule: The Son turns three Blue abilities into another die
    [[DoP 4]] gains a token for each Blue ability that you play on him. His action spends three for
    a spare die, until he has three dice. With fewer tokens it
    [[abilities.as-much-as-possible|takes those that he has]] and
    [[then.needs-full-resolution|gives nothing]].

    Scenario: Only a Blue ability played on him adds a token
      Given Player 1 has The Son (DoP 4) and Nightsister (AW 12)
      And Player 1 holds Force Choke (AW 13), Immobilize (AW 14) and Lightsaber (AW 59)
      And Player 1 has 7 resources
      When Player 1 plays Force Choke on The Son
      Then The Son has 1 resource
      When Player 2 passes
      And Player 1 plays Immobilize on Nightsister
      And Player 2 passes
      And Player 1 plays Lightsaber on The Son
      Then The Son has 1 resource

    Scenario: He gains a third die and no fourth, and an upgrade's die is not counted
      Given Player 1 has elite The Son (DoP 4)
      And Force Choke (AW 13) is attached to The Son
      And The Son has 6 resources
      And Player 1 brings 2 The Son (DoP 4) dice
      And Player 2 holds Take Cover (AW 157)
      When Player 1 takes the action on The Son
      Then The Son has 3 dice
      And The Son has 3 resources
      And Player 1's pool is empty
      When Player 2 plays Take Cover, choosing The Son
      And Player 1 takes the action on The Son
      Then The Son has 3 dice
      And The Son has 3 resources

    Scenario: Two tokens are lost for nothing
      Given Player 1 has The Son (DoP 4)
      And The Son has 2 resources
      And Player 1 brings a The Son (DoP 4) die
      When Player 1 takes the action on The Son
      Then The Son has 1 die
      And The Son has 0 resources

  @id:card.gar-saxon-dop15
  Rule: Gar Saxon's damage goes past shields, and needs a Red event that costs something
    [[DoP 15]] ignores events of cost 0, other colors, other card types and the opponent's
    events. The opponent places the damage, and it is
    [[unblockable.ignores-shields|unblockable]].

    Scenario: Dug In sends 1 damage through a shield
      Given Player 1 has Gar Saxon (DoP 15)
      And Player 1 holds Dug In (AW 139)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Wookiee Warrior (EaW 41)
      And Padawan has 1 shield
      When Player 1 plays Dug In
      And Player 2 assigns 1 to Padawan
      Then Padawan has 1 damage and 1 shield
      And Wookiee Warrior has 0 damage

    Scenario: A free Red event, a Gray event, a Red upgrade and an opposing event deal nothing
      Given Player 1 has Gar Saxon (DoP 15)
      And the Gar Saxon die shows 1 resource
      And Player 1 holds Logistics (AW 142), Dodge (AW 155) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 3 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 holds Firepower (AW 140)
      And Player 2 has 1 resource
      When Player 1 plays Logistics
      And Player 2 passes
      And Player 1 plays Dodge
      And Player 2 plays Firepower
      And Player 1 plays DH-17 Blaster Pistol on Gar Saxon
      Then Death Trooper has 0 damage
      And Gar Saxon has 0 damage

  @id:card.general-kalani-dop16
  Rule: General Kalani makes each other droid a point cheaper
    The [[team-up.lowers-points|Team Up]] on [[DoP 16]] does not lower his own points. An
    opponent's draw in the action phase has him deal 1 damage, however many cards are
    [[draw.top-card|drawn]]. The draw in upkeep does not.

    Scenario: Two droids bring 32 points down to 30
      Given Player 1 has elite General Kalani (DoP 16), elite Droideka (UH 16) and Droideka (UH 16)
      Then Player 1's team is legal

    Scenario: One point more is too many
      Given Player 1 has General Kalani (DoP 16), elite IG-11 (HS 27) and Tusken Raider (AW 22)
      Then Player 1's team is illegal because of points

    Scenario: A draw in the action phase costs 1 damage, and four in upkeep cost none
      Given Player 1 has General Kalani (DoP 16)
      And Player 2 has Padawan (AW 36)
      And Luke's Teachings (DoP 54) is attached to Padawan
      When Player 2 activates Padawan
      And Player 1 chooses Padawan for General Kalani
      Then Padawan has 1 damage
      When Player 1 passes
      And Player 2 passes
      Then Player 2 holds 5 cards
      And Padawan has 1 damage

  @id:card.nute-gunray-dop17
  Rule: An opponent can pay Nute Gunray in damage to keep their hand size
    [[DoP 17]] asks 1 damage, or 2 if he is elite.

    Scenario: Two damage buy a full hand from an elite Nute
      Given Player 1 has elite Nute Gunray (DoP 17)
      And Player 2 has Han Solo (AW 46)
      When Player 1 passes
      And Player 2 passes
      And Player 2 uses Nute Gunray
      Then Han Solo has 2 damage
      And Player 2 holds 5 cards

  @id:card.tiaan-jerjerrod-dop18
  Rule: Tiaan Jerjerrod draws only if the card that he discards is not an event
    [[DoP 18]] pays with a resource die of yours, and
    [[removing-dice.unresolvable-counts|a modifier will do]]. The deck may be your own. With no
    such die, nothing is discarded and [[then.needs-full-resolution|nothing is drawn]]. An
    opponent's die [[choose-target.must-be-valid|cannot pay]].

    Scenario: A modifier discards an upgrade from the opposing deck and draws
      Given Player 1 has Tiaan Jerjerrod (DoP 18) and Death Trooper (SoR 1)
      And the Tiaan Jerjerrod die shows +1 resource
      And the Death Trooper die shows 2 ranged
      And Player 2's deck starts with Jetpack (AW 66)
      When Player 1 takes the power action on Tiaan Jerjerrod, choosing the Tiaan Jerjerrod die, then the first option (deck), then Player 2
      Then Jetpack is in Player 2's discard pile
      And the Tiaan Jerjerrod die is on its card
      And Player 1 holds 1 card
      But Player 1 could not have chosen the Death Trooper die, then the first option, then Player 2 for Tiaan Jerjerrod

    Scenario Outline: Jerjerrod hits <card> in hand and draws <drawn>
      Given Player 1 has Tiaan Jerjerrod (DoP 18)
      And the Tiaan Jerjerrod die shows 2 resource costing 1
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 takes the power action on Tiaan Jerjerrod, choosing the Tiaan Jerjerrod die, then the second option (hand)
      And <card> is picked at random
      Then <card> is in Player 2's discard pile
      And Player 2 holds 1 card
      And Player 1 holds <drawn> cards

      Examples:
        | card    | drawn |
        | Dodge   | 0     |
        | Jetpack | 1     |

    Scenario: An opponent's resource die cannot pay for Jerjerrod
      Given Player 1 has Tiaan Jerjerrod (DoP 18)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      And Player 2 holds Jetpack (AW 66)
      When Player 1 takes the power action on Tiaan Jerjerrod
      Then the Padawan die shows 1 resource
      And Player 2's discard pile is empty
      And Player 1's hand is empty

  @id:card.ig-rm-thug-droid-dop29
  Rule: IG-RM Thug Droid leaves its die only to a scoundrel of yours
    The die of [[DoP 29]] [[ruling.ig-rm-thug-droid-dop29.dice-pass-to-scoundrel|changes cards]]
    just before it falls, even to its own [[guardian.take-damage-remove-die|Guardian]]. You
    [[spotting.not-opponents|cannot spot]] an opposing scoundrel for it.

    Scenario: The droid guards to the death, and a Hired Gun inherits its die
      Given Player 1 has IG-RM Thug Droid (DoP 29) and Hired Gun (AW 47)
      And IG-RM Thug Droid has 5 damage
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates IG-RM Thug Droid
      And Player 1 uses Guardian on IG-RM Thug Droid, choosing the Death Trooper die
      Then IG-RM Thug Droid is defeated
      And Player 2's pool is empty
      And Hired Gun has 2 dice

    Scenario: An opposing scoundrel inherits nothing
      Given Player 1 has IG-RM Thug Droid (DoP 29) and Death Trooper (SoR 1)
      And IG-RM Thug Droid has 6 damage
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And the Padawan die shows 1 melee
      When Player 2 resolves the Padawan die on IG-RM Thug Droid
      Then the IG-RM Thug Droid die is set aside
      And Hired Gun has 1 die

  @id:card.jabba-the-hutt-dop30
  Rule: Jabba The Hutt can roll back the very die that he removes
    [[DoP 30]] first sends a die [[removing-dice.back-to-card|back to its card]]. He then rolls
    in any bounty hunter or scoundrel die that rests on a card of yours, be it a character or
    a support. [[choose-target.must-be-valid|Other dice]] stay where they are.

    Scenario Outline: Jabba trades his blank for the <card> die
      Given Player 1 has Jabba The Hutt (DoP 30), Jango Fett (AW 21), Death Trooper (SoR 1) and Hired Muscle (AoN 12)
      And the Jabba The Hutt die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the power action on Jabba The Hutt, choosing the Jabba The Hutt die, then the <card> die
      And the <card> die rolls <side>
      Then the <card> die shows <side>
      And Player 1's pool has 1 die
      And <card> is ready
      But Player 1 could not have chosen the Jabba The Hutt die, then the Death Trooper die for Jabba The Hutt
      And Player 1 could not have chosen the Jabba The Hutt die, then the Hired Gun die for Jabba The Hutt

      Examples:
        | card           | side               |
        | Jango Fett     | 2 ranged           |
        | Hired Muscle   | 2 ranged costing 1 |
        | Jabba The Hutt | 2 focus            |

    Scenario: With an empty pool Jabba rolls nothing
      Given Player 1 has Jabba The Hutt (DoP 30)
      When Player 1 takes the power action on Jabba The Hutt
      Then Player 1's pool is empty

  @id:card.maul-dop31
  Rule: Maul draws from self-inflicted damage and punishes uneven hands
    [[DoP 31]] may draw the first time in each action phase that you deal damage to a character
    of yours. His power action deals at most 4. He turns Blue
    [[setup.after-setup-abilities|after setup]].
    A support that can be dealt damage, such as [[RES 23]], is not one of your characters.

    Scenario: Paying an indirect cost draws a card
      Given Player 1 has Maul (DoP 31)
      And the Maul die shows 2 discard costing 1 indirect
      When Player 1 resolves the Maul die
      And Player 1 uses Maul
      Then Player 1 holds 1 card

    Scenario: A gap of five cards deals 4
      Given Player 1 has Maul (DoP 31)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 5 cards
      When Player 1 takes the power action on Maul
      Then Han Solo has 4 damage

    Scenario: Maul is Blue as well once setup is over
      Given Player 1 has Maul (DoP 31)
      When the game is set up
      And the Maul die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Maul is Blue and Yellow

    Scenario: Striking your own Aldhani Outpost draws nothing, and leaves the draw for later
      Given Player 1 has elite Maul (DoP 31) and Aldhani Outpost (RES 23)
      And the first Maul die shows 2 melee
      And the second Maul die shows 2 discard costing 1 indirect
      When Player 1 resolves the first Maul die on Aldhani Outpost
      Then Aldhani Outpost has 2 damage
      And Player 1 holds 0 cards
      When Player 2 passes
      And Player 1 resolves the second Maul die
      And Player 1 uses Maul
      Then Player 1 holds 1 card

  @id:card.qira-dop32
  Rule: Qi'ra earns 1 resource a round for damage that you deal to your own Yellow characters
    A die's [[die-costs.indirect|indirect cost]] counts for [[DoP 32]], and so does her own
    power action. Damage from an opponent does not. She has [[charm.place-token|Charm]], and
    her power action needs [[choose-target.must-be-valid|a character with a token]].

    Scenario: Qi'ra charms an enemy and cashes the token for 1 damage
      Given Player 1 has Qi'ra (DoP 32)
      And Qi'ra has 1 charm token
      And Player 2 has Wookiee Warrior (EaW 41) and Padawan (AW 36)
      When Player 1 activates Qi'ra
      And Player 1 uses Charm on Qi'ra, choosing Wookiee Warrior
      And Player 2 passes
      And Player 1 takes the power action on Qi'ra, choosing Wookiee Warrior
      Then Wookiee Warrior has 1 damage and 0 charm tokens
      And Player 1 has 0 resources
      But Player 1 could not have chosen Padawan for Qi'ra

    Scenario: Only the first self-inflicted damage of each action phase pays
      Given Player 1 has Qi'ra (DoP 32)
      And Qi'ra has 2 charm tokens
      And the Qi'ra die shows 2 melee costing 1 indirect
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Qi'ra die on Death Trooper
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 takes the power action on Qi'ra
      Then Qi'ra has 2 damage
      And Player 1 has 1 resource
      When Player 2 passes
      And Player 1 passes
      And Player 1 takes the power action on Qi'ra
      Then Player 1 has 4 resources

    Scenario: An opponent's damage and damage to a Red teammate pay Qi'ra nothing
      Given Player 1 has Qi'ra (DoP 32) and Death Trooper (SoR 1)
      And Death Trooper has 1 charm token
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 2 resolves the Padawan die on Qi'ra
      And Player 1 takes the power action on Qi'ra
      Then Death Trooper has 1 damage
      And Player 1 has 0 resources

  @id:card.rook-kast-dop33
  Rule: Rook Kast has no die of her own, and borrows a second one when elite
    [[DoP 33]] rolls in [[set-aside.referenced|spare dice]]: that of [[WotF 37]] always, and
    that of [[SoH 3]] as well if she is elite. She has
    [[guardian.take-damage-remove-die|Guardian]] only beside a Sith of yours.

    Scenario: A non-elite Rook Kast leaves the Maul die aside
      Given Player 1 has Rook Kast (DoP 33)
      And Player 1 brings a Mandalorian Super Commando (WotF 37) die and a Maul (SoH 3) die
      When Player 1 activates Rook Kast
      And the Mandalorian Super Commando die rolls 2 ranged
      Then the Mandalorian Super Commando die shows 2 ranged
      And the Maul die is set aside

    Scenario: An elite Rook Kast rolls both
      Given Player 1 has elite Rook Kast (DoP 33)
      And Player 1 brings a Mandalorian Super Commando (WotF 37) die and a Maul (SoH 3) die
      When Player 1 activates Rook Kast
      Then the Mandalorian Super Commando die and the Maul die are in Player 1's pool
      And Player 1's pool has 2 dice

    Scenario: Rook Kast guards beside her own Sith, and not opposite one
      Given Player 1 has Rook Kast (DoP 33) and Darth Vader (AW 10)
      And Player 2 has Rook Kast (DoP 33) and Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Rook Kast
      And Player 1 uses Guardian on Player 1's Rook Kast
      Then Player 1's Rook Kast has 2 damage
      And the Death Trooper die is on its card
      But Player 2's Rook Kast does not have Guardian

  @id:card.xian-dop34
  Rule: Xi'an trades a melee die for 1 unblockable damage, whatever its value
    The die must belong to [[DoP 34]] or to an upgrade on her, and it
    [[removing-dice.unresolvable-counts|may be a lone modifier]]. The damage
    [[unblockable.ignores-shields|leaves shields in place]]. A teammate's die
    [[choose-target.must-be-valid|will not do]].

    Scenario Outline: Xi'an gives up the <card> die to cut through a shield
      Given Player 1 has Xi'an (DoP 34) and Pirate Loyalist (RM 27)
      And Punch Dagger (CONV 171) is attached to Xi'an
      And the Pirate Loyalist die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 activates Xi'an
      And the Xi'an die rolls +2 melee
      And the Punch Dagger die rolls 2 melee costing 1
      And Player 1 uses Xi'an, choosing the <card> die, then Death Trooper
      Then Death Trooper has 1 damage and 1 shield
      And the <card> die is on its card
      But Player 1 could not have used Xi'an, choosing the Pirate Loyalist die, then Death Trooper

      Examples:
        | card         |
        | Xi'an        |
        | Punch Dagger |

    Scenario: Xi'an rolls no melee and is offered nothing
      Given Player 1 has Xi'an (DoP 34)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Xi'an
      And the Xi'an die rolls 1 discard
      Then the Xi'an die shows 1 discard
      And Death Trooper has 0 damage

  @id:card.kanan-jarrus-dop43
  Rule: Kanan Jarrus earns his bonus only by playing one of the revealed cards
    The special on [[DoP 43]] gives no discount, so the card must be
    [[play-card.cannot-afford|one that you can pay for]]. Its color sets the bonus, and Gray
    has none. The other cards [[reveal.shown-to-all|stay on the deck]] in their order. He plays
    [[choose-target.must-be-valid|one of the three]], or none.

    Background:
      Given Player 1 has Kanan Jarrus (DoP 43)
      And the Kanan Jarrus die shows special
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: A Blue card brings 2 shields, and the fourth card is out of reach
      Given Player 1's deck is Launch Bay (AW 31), Awakening (AW 124), Play the Odds (AW 135) and Z-95 Headhunter (EaW 56)
      When Player 1 resolves the Kanan Jarrus die, choosing Awakening, then Kanan Jarrus
      Then Awakening is in play
      And Player 1 has 1 resource
      And Kanan Jarrus has 2 shields
      And Death Trooper has 0 damage
      And Player 1's deck is Launch Bay, Play the Odds and Z-95 Headhunter
      And Player 2 was shown Launch Bay and Play the Odds
      But Player 1 could not have chosen Z-95 Headhunter for Kanan Jarrus
      And Player 1 could not have chosen Launch Bay, then Death Trooper for Kanan Jarrus

    Scenario: A Red card brings 2 damage
      Given Player 1's deck starts with Supporting Fire (AW 144)
      When Player 1 resolves the Kanan Jarrus die, choosing Supporting Fire, then Death Trooper
      Then Death Trooper has 2 damage
      And Kanan Jarrus has 0 shields
      And Player 1 has 0 resources

    Scenario: A Yellow card turns an opposing die
      Given Player 1's deck starts with Play the Odds (AW 135)
      When Player 1 resolves the Kanan Jarrus die, choosing Play the Odds, then the Death Trooper die, then blank
      Then the Death Trooper die shows blank
      And Death Trooper has 0 damage

    Scenario: A Gray card brings nothing, whatever was revealed with it
      Given Player 1's deck starts with Z-95 Headhunter (EaW 56), Awakening (AW 124) and Supporting Fire (AW 144)
      When Player 1 resolves the Kanan Jarrus die, choosing Z-95 Headhunter
      Then Z-95 Headhunter is in play
      And Kanan Jarrus has 0 shields
      And Death Trooper has 0 damage
      And the Death Trooper die shows 2 ranged

  @id:card.luke-skywalker-dop44
  Rule: Luke Skywalker must turn an opposing die if anyone shows damage as he activates
    A die that [[DoP 44]] has just rolled counts, and the turn is
    [[abilities.as-much-as-possible|not optional]]. His special needs
    [[exhausted.not-twice|a ready upgrade]] on him for its damage or shields. The reroll is a
    separate sentence and needs no upgrade. The die that he turns is always
    [[choose-target.must-be-valid|an opposing one]].

    Scenario: Luke's own melee lets him turn an opposing die
      Given Player 1 has Luke Skywalker (DoP 44)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      When Player 1 activates Luke Skywalker
      And the Luke Skywalker die rolls 2 melee
      And Player 1 chooses the Death Trooper die, then blank for Luke Skywalker
      Then the Death Trooper die shows blank
      But Player 1 could not have chosen the Luke Skywalker die, then special for Luke Skywalker

    Scenario: An opposing damage die is enough for Luke
      Given Player 1 has Luke Skywalker (DoP 44)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows +2 ranged
      When Player 1 activates Luke Skywalker
      And Player 1 chooses the Death Trooper die, then blank for Luke Skywalker
      Then the Death Trooper die shows blank

    Scenario: With no damage showing Luke turns nothing
      Given Player 1 has Luke Skywalker (DoP 44)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 disrupt
      When Player 1 activates Luke Skywalker
      Then the Death Trooper die shows 1 disrupt

    Scenario: Two upgrades pay for damage and then shields
      Given Player 1 has Luke Skywalker (DoP 44)
      And Punch Dagger (CONV 171) and Datapad (AW 62) are attached to Luke Skywalker
      And the Luke Skywalker die shows special
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Luke Skywalker die, choosing Punch Dagger, then the first option (damage), then Death Trooper
      And Player 1 uses Luke Skywalker
      And the Luke Skywalker die rolls special
      And Player 2 passes
      And Player 1 resolves the Luke Skywalker die, choosing Datapad, then the second option (shields), then Luke Skywalker
      And Player 1 declines Luke Skywalker
      Then Death Trooper has 2 damage
      And Luke Skywalker has 2 shields
      And Punch Dagger and Datapad are exhausted
      And the Luke Skywalker die is on its card

    Scenario: A teammate's upgrade cannot pay, but Luke still rerolls
      Given Player 1 has Luke Skywalker (DoP 44) and Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Luke Skywalker die shows special
      When Player 1 resolves the Luke Skywalker die
      And Player 1 uses Luke Skywalker
      And the Luke Skywalker die rolls 2 focus
      Then Punch Dagger is ready
      And the Luke Skywalker die shows 2 focus

  @id:card.obi-wan-kenobi-dop45
  Rule: Obi-Wan Kenobi shields a character and rerolls its dice
    [[DoP 45]] may also resolve his discard sides as melee. His [[guardian.number|Guardian 2]]
    takes up to two dice.

    Scenario: He rerolls into a discard side and strikes with it
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And the Obi-Wan Kenobi die shows blank
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Obi-Wan Kenobi, choosing Obi-Wan Kenobi, then the Obi-Wan Kenobi die
      And the Obi-Wan Kenobi die rolls 2 discard
      And Player 2 passes
      And Player 1 resolves the Obi-Wan Kenobi die as melee on Darth Vader
      Then Obi-Wan Kenobi has 1 shield
      And Darth Vader has 2 damage

    Scenario: He guards against two dice at once
      Given Player 1 has Obi-Wan Kenobi (DoP 45)
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the Death Trooper die and the First Order Stormtrooper die
      Then Obi-Wan Kenobi has 3 damage
      And Player 2's pool is empty

  @id:card.the-daughter-dop46
  Rule: The Daughter heals after Blue abilities, and spends charm tokens to discard from a deck
    [[DoP 46]] has [[charm.place-token|Charm]]. Her power action takes a token from any character,
    whose controller loses the top card of their deck. She may also heal that character.

    Scenario: A Blue ability on anyone heals 1, and a Blue weapon does not
      Given Player 1 has The Daughter (DoP 46) and Rebel Trooper (AW 30)
      And Rebel Trooper has 3 damage
      And Player 1 holds Force Training (AW 58) and Lightsaber (AW 59)
      And Player 1 has 5 resources
      When Player 1 plays Force Training on Rebel Trooper
      And Player 1 uses The Daughter, choosing Rebel Trooper
      Then Rebel Trooper has 2 damage
      When Player 2 passes
      And Player 1 plays Lightsaber on The Daughter
      Then Rebel Trooper has 2 damage

    Scenario: She charms Vader, discards from his deck and leaves him hurt
      Given Player 1 has The Daughter (DoP 46)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 damage
      And Player 2's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 activates The Daughter
      And Player 1 uses Charm on The Daughter, choosing Darth Vader
      And Player 2 passes
      And Player 1 takes the power action on The Daughter, choosing Darth Vader
      And Player 1 declines The Daughter
      Then Dodge is in Player 2's discard pile
      And Player 2's deck is Block
      And Darth Vader has 0 charm tokens
      And Darth Vader has 2 damage

    Scenario: Healing your own character costs a card of your own deck
      Given Player 1 has The Daughter (DoP 46) and Padawan (AW 36)
      And Padawan has 2 charm tokens
      And Padawan has 2 damage
      And Player 1's deck is Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the power action on The Daughter, choosing Padawan
      And Player 1 uses The Daughter
      Then Player 1's deck is Block
      And Padawan has 1 charm token
      And Padawan has 1 damage

    Scenario: With no token in play, nothing is discarded or healed
      Given Player 1 has The Daughter (DoP 46)
      And The Daughter has 2 damage
      When Player 1 takes the power action on The Daughter
      Then Player 1's discard pile is empty
      And Player 2's discard pile is empty
      And The Daughter has 2 damage

  @id:card.tera-sinube-dop47
  Rule: Tera Sinube's second reroll reaches only the dice of the first
    [[DoP 47]] spends [[choose-target.must-be-valid|a Blue die of yours]] as a reroll of its value,
    which [[reroll-symbol.any-pools|reaches any pool]]. Each extra roll
    [[ruling.guardians-of-peace-dop51.example-tera-sinube|counts as a reroll]] too.

    Background:
      Given Player 1 has Tera Sinube (DoP 47), Padawan (AW 36) and Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 2 ranged

    Scenario: A 2 melee rerolls two dice, and one of them again
      Given the Padawan die shows 2 melee
      When Player 1 takes the power action on Tera Sinube, choosing the Padawan die, then the Death Trooper die
      And Player 1 chooses the Death Trooper die and the First Order Stormtrooper die for the Padawan die
      And the Death Trooper die rolls 1 ranged
      And the First Order Stormtrooper die rolls 1 resource
      And the Death Trooper die rolls 1 disrupt
      Then the Death Trooper die shows 1 disrupt
      And the First Order Stormtrooper die shows 1 resource
      And the Padawan die is on its card
      But Player 1 could not have chosen the Padawan die, then the Hired Gun die for Tera Sinube

    Scenario: A Yellow die cannot be spent
      When Player 1 takes the power action on Tera Sinube
      Then the Hired Gun die shows 1 disrupt
      And the Death Trooper die shows 2 ranged

  @id:card.aayla-secura-dop56
  Rule: Aayla Secura rolls in a Clone Trooper die
    [[DoP 56]] may reroll it once. She turns Blue [[setup.after-setup-abilities|after setup]].

    Scenario: A blank is rerolled into 2 ranged
      Given Player 1 has Aayla Secura (DoP 56)
      And Player 1 brings a Clone Trooper (LEG 38) die
      When Player 1 takes the power action on Aayla Secura
      And the Clone Trooper die rolls blank
      And Player 1 uses Aayla Secura
      And the Clone Trooper die rolls 2 ranged
      Then the Clone Trooper die shows 2 ranged

    Scenario: Aayla Secura is Blue as well once setup is over
      Given Player 1 has Aayla Secura (DoP 56)
      When the game is set up
      And the Aayla Secura die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Aayla Secura is Blue and Red

  @id:card.jun-sato-dop57
  Rule: Jun Sato gives his shield whether or not a capital ship activates
    The two sentences of the power action on [[DoP 57]]
    [[abilities.as-much-as-possible|stand alone]]. An opposing ship rolls into its own player's
    pool, and lets him activate as any capital ship does. A ship
    [[ruling.executor-dop23.cannot-be-activated|with no die]] stays ready.

    Scenario: He forces an opposing ship out, and follows it
      Given Player 1 has Jun Sato (DoP 57)
      And Player 2 has Padawan (AW 36) and Phoenix Nest (DoP 66)
      When Player 1 takes the power action on Jun Sato, choosing Phoenix Nest, then Jun Sato
      And Player 1 uses Jun Sato
      Then the Phoenix Nest die is in Player 2's pool
      And Jun Sato is exhausted
      And Jun Sato has 1 shield

    Scenario: A mere vehicle does not rouse him, and the shield comes anyway
      Given Player 1 has Jun Sato (DoP 57)
      And Player 2 has Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the power action on Jun Sato, choosing Jun Sato
      Then Jun Sato is ready
      And Jun Sato has 1 shield

  @id:card.fenn-rau-dop58
  Rule: Fenn Rau gains something whichever player claims
    An opponent's [[claim.take-control|claim]] gives [[DoP 58]] a shield, and yours does not.
    If the battlefield is yours as the next action phase opens, he deals 1 indirect damage.
    He has [[piloting.activate-vehicle|Piloting]].

    Scenario: The opponent claims, and Fenn Rau gets a shield but deals no damage
      Given Player 1 has Fenn Rau (DoP 58)
      And Player 2 has Death Trooper (SoR 1)
      When Player 2 claims the battlefield
      Then Fenn Rau has 1 shield
      When Player 1 passes
      Then it is round 2
      And Death Trooper has 0 damage

    Scenario: His player claims, and Fenn Rau deals damage but gets no shield
      Given Player 1 has Fenn Rau (DoP 58)
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      And Player 2 passes
      Then it is round 2
      And Death Trooper has 1 damage
      And Fenn Rau has 0 shields

    Scenario: Fenn Rau pilots a Headhunter
      Given Player 1 has Fenn Rau (DoP 58) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Fenn Rau
      And Player 1 uses Piloting on Fenn Rau, choosing Z-95 Headhunter
      Then Fenn Rau is piloting Z-95 Headhunter
      And the Z-95 Headhunter die is in Player 1's pool

  @id:card.hera-syndulla-dop59
  Rule: Damage from Hera Syndulla does nothing to a support until her power action
    [[DoP 59]] places the token on any support, where it just sits. Her power action spends a
    vehicle die of yours on
    [[choose-target.must-be-valid|a support whose damage has reached its cost]].
    [[piloting.activate-vehicle|Piloting]] can supply that die.

    Scenario: Hera pilots, marks a support and shoots it down
      Given Player 1 has Hera Syndulla (DoP 59) and Z-95 Headhunter (EaW 56)
      And Player 2 has Underworld Connections (AW 101), Local Garrison (AW 77) and Awakening (AW 124)
      And Underworld Connections has 1 damage
      And Local Garrison has 2 damage
      And Awakening has 2 damage
      When Player 1 activates Hera Syndulla
      And Player 1 uses Piloting on Hera Syndulla, choosing Z-95 Headhunter
      And Player 1 uses Hera Syndulla, choosing Underworld Connections
      Then Underworld Connections has 2 damage
      And Underworld Connections is in play
      When Player 2 passes
      And Player 1 takes the power action on Hera Syndulla, choosing the Z-95 Headhunter die, then Underworld Connections
      Then Underworld Connections is in Player 2's discard pile
      And the Z-95 Headhunter die is on its card
      But Player 1 could not have chosen the Z-95 Headhunter die, then Local Garrison for Hera Syndulla

    Scenario: Hera's own die cannot pay for the discard
      Given Player 1 has Hera Syndulla (DoP 59)
      And the Hera Syndulla die shows 2 indirect
      And Player 2 has Awakening (AW 124)
      And Awakening has 1 damage
      When Player 1 takes the power action on Hera Syndulla
      Then Awakening is in play
      And the Hera Syndulla die shows 2 indirect

  @id:card.tala-durith-dop60
  Rule: Tala Durith hits the whole opposing team after she has fallen
    The ability of [[DoP 60]] [[triggered.independent-of-source|resolves though she is gone]],
    and spares her teammates. Her special [[reveal.shown-to-all|reveals]] two cards, and only
    the events among them are discarded.

    Scenario: Tala's defeat deals 1 to each opposing character
      Given Player 1 has Tala Durith (DoP 60) and Padawan (AW 36)
      And Tala Durith has 8 damage
      And Player 2 has Death Trooper (SoR 1) and Pirate Loyalist (RM 27)
      And the Death Trooper die shows 2 ranged
      When Player 2 resolves the Death Trooper die on Tala Durith
      Then Tala Durith is defeated
      And Death Trooper has 1 damage
      And Pirate Loyalist has 1 damage
      And Padawan has 0 damage

    Scenario: Tala reveals an event and an upgrade, and discards the event
      Given Player 1 has Tala Durith (DoP 60)
      And the Tala Durith die shows special
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the Tala Durith die
      And Block and Jetpack are picked at random
      Then Player 2 holds only Dodge and Jetpack
      And Player 1 was shown Jetpack
      And Player 1 was not shown Dodge

    Scenario: Tala reveals two events and discards both
      Given Player 1 has Tala Durith (DoP 60)
      And the Tala Durith die shows special
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Jetpack (AW 66)
      When Player 1 resolves the Tala Durith die
      And Dodge and Block are picked at random
      Then Player 2 holds only Jetpack

  @id:card.cham-syndulla-dop69
  Rule: Cham Syndulla turns his tokens into indirect damage
    [[DoP 69]] can spend up to 3 at a time. He gains one each time that an opponent gains
    resources in the action phase, however many they gain.

    Scenario: Three of four tokens deal 3 damage
      Given Player 1 has Cham Syndulla (DoP 69)
      And Cham Syndulla has 4 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Cham Syndulla, choosing 3
      Then Darth Vader has 3 damage
      And Cham Syndulla has 1 resource

    Scenario: An opponent's 2 resources earn one token, and upkeep earns none
      Given Player 1 has Cham Syndulla (DoP 69)
      And Player 2 has Xi'an (DoP 34)
      And the Xi'an die shows 2 resource costing 1
      And Player 2 has 1 resource
      When Player 2 resolves the Xi'an die
      Then Cham Syndulla has 1 resource
      When Player 1 passes
      And Player 2 passes
      Then it is round 2
      And Cham Syndulla has 1 resource

  @id:card.ezra-bridger-dop70
  Rule: Ezra Bridger's discard needs a reroll side to be resolved first
    [[DoP 70]] resolves a reroll die of yours, which is itself rerolled and stays in the pool.
    With no such die, [[then.needs-full-resolution|nobody discards]]. He turns Blue only
    [[setup.after-setup-abilities|after setup]], too late for building the deck.

    Scenario: Setup makes Ezra Blue as well as Yellow
      Given Player 1 has Ezra Bridger (DoP 70)
      Then Ezra Bridger is not Blue
      When the game is set up
      And the Ezra Bridger die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Ezra Bridger is Yellow and Blue

    Scenario: Ezra rerolls an opposing die, keeps his own and takes a card
      Given Player 1 has Ezra Bridger (DoP 70)
      And the Ezra Bridger die shows 2 reroll
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the power action on Ezra Bridger
      And Player 1 chooses the Death Trooper die for the Ezra Bridger die
      And the Death Trooper die rolls 1 disrupt
      And the Ezra Bridger die rolls 2 melee
      And Block is picked at random
      Then the Death Trooper die shows 1 disrupt
      And the Ezra Bridger die shows 2 melee
      And Player 2 holds only Dodge

    Scenario: A melee side gives Ezra nothing
      Given Player 1 has Ezra Bridger (DoP 70)
      And the Ezra Bridger die shows 2 melee
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the power action on Ezra Bridger
      Then the Ezra Bridger die shows 2 melee
      And Player 2 holds only Dodge

  @id:card.han-solo-dop71
  Rule: Han Solo borrows the die of a card in hand, and the card stays there
    [[DoP 71]] needs two [[charm.place-token|charm tokens]] on one character, and sees the hand
    of that character's player. The card that he picks
    [[choose-target.must-be-valid|costs 3 at most]]. Its die is resolved as yours if it can
    be, and is set aside either way. He also has [[piloting.activate-vehicle|Piloting]].

    Scenario: Han charms and pilots in one activation
      Given Player 1 has Han Solo (DoP 71) and Z-95 Headhunter (EaW 56)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 activates Han Solo
      And Player 1 uses Charm on Han Solo, choosing Death Trooper
      And Player 1 uses Piloting on Han Solo, choosing Z-95 Headhunter
      Then Death Trooper has 1 charm token
      And Han Solo is piloting Z-95 Headhunter

    Scenario: Han fires a rifle from the opposing hand
      Given Player 1 has Han Solo (DoP 71)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 charm tokens
      And Player 2 holds IQA-11 Blaster Rifle (AW 55) and Mind Probe (AW 60)
      When Player 1 takes the power action on Han Solo, choosing Death Trooper, then IQA-11 Blaster Rifle
      And the IQA-11 Blaster Rifle die rolls 2 ranged
      And Player 1 chooses Death Trooper for the IQA-11 Blaster Rifle die
      Then Death Trooper has 2 damage and 1 charm token
      And Player 2 holds only IQA-11 Blaster Rifle and Mind Probe
      And Player 1 was shown Mind Probe
      And the IQA-11 Blaster Rifle die is set aside
      But Player 1 could not have chosen Death Trooper, then Mind Probe for Han Solo

    Scenario: A modifier from Han's own hand cannot resolve and is removed
      Given Player 1 has Han Solo (DoP 71)
      And Han Solo has 2 charm tokens
      And Player 1 holds Jetpack (AW 66)
      When Player 1 takes the power action on Han Solo, choosing Han Solo, then Jetpack
      And the Jetpack die rolls +3 ranged
      Then Player 1's pool is empty
      And Player 1 holds only Jetpack
      And Player 2 was shown Jetpack

    Scenario: One token shows Han nothing
      Given Player 1 has Han Solo (DoP 71)
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 charm token
      And Player 2 holds Jetpack (AW 66)
      When Player 1 takes the power action on Han Solo
      Then Player 1 was not shown Jetpack

  @id:card.kawlan-roken-dop72
  Rule: Kawlan Roken deals you his damage even when there is nothing to heal
    No "then" joins the two halves of the power action on [[DoP 72]], so
    [[abilities.as-much-as-possible|each happens if it can]]. A shield can block the damage. He
    has [[guardian.take-damage-remove-die|Guardian]] beside an apprentice or Jedi character of
    yours. He heals [[choose-target.must-be-valid|only your own characters]].

    Scenario: Kawlan heals a teammate and spends his own shield
      Given Player 1 has Kawlan Roken (DoP 72) and Wookiee Warrior (EaW 41)
      And Kawlan Roken has 1 damage and 1 shield
      And Wookiee Warrior has 3 damage
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 damage
      When Player 1 takes the power action on Kawlan Roken, choosing Wookiee Warrior
      And Player 1 assigns 1 to Kawlan Roken
      Then Wookiee Warrior has 2 damage
      And Kawlan Roken has 1 damage and 0 shields
      But Player 1 could not have chosen Death Trooper for Kawlan Roken

    Scenario: An unhurt Kawlan only hurts himself
      Given Player 1 has Kawlan Roken (DoP 72)
      When Player 1 takes the power action on Kawlan Roken
      Then Kawlan Roken has 1 damage

    Scenario Outline: Kawlan guards beside <teammate>
      Given Player 1 has Kawlan Roken (DoP 72) and <teammate>
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 activates Kawlan Roken
      And Player 1 uses Guardian on Kawlan Roken
      Then Kawlan Roken has 2 damage
      And the Death Trooper die is on its card

      Examples:
        | teammate               |
        | Padawan (AW 36)        |
        | Luke Skywalker (AW 35) |

    Scenario: A Jedi support and an opposing apprentice give Kawlan no Guardian
      Given Player 1 has Kawlan Roken (DoP 72) and Jedi Temple Guards (SA 53)
      And Player 2 has Padawan (AW 36)
      Then Kawlan Roken does not have Guardian

  @id:card.cikatro-vizago-dop100 @house
  Rule: Cikatro Vizago's die resolves only if the opponent pays its cost in full
    [[DoP 100]] passes on a cost in resources or in [[die-costs.indirect|indirect damage]]. The
    card does not say what happens to an opponent who cannot pay. We read the die as staying
    unresolved, because [[then.needs-full-resolution|"then"]] follows the payment. His reroll
    takes [[choose-target.must-be-valid|a die with no cost showing]], from any pool.

    Scenario: Vizago rerolls a plain side, and not one with either kind of cost
      Given Player 1 has Cikatro Vizago (DoP 100)
      And Player 2 has Death Trooper (SoR 1) and Hired Gun (AW 47)
      And the Death Trooper die shows 2 ranged
      And the Hired Gun die shows 3 ranged costing 1
      When Player 1 activates Cikatro Vizago
      And the Cikatro Vizago die rolls 1 resource costing 1 indirect
      And Player 1 uses Cikatro Vizago, choosing the Death Trooper die
      And the Death Trooper die rolls 1 disrupt
      Then the Death Trooper die shows 1 disrupt
      But Player 1 could not have used Cikatro Vizago, choosing the Hired Gun die
      And Player 1 could not have used Cikatro Vizago, choosing the Cikatro Vizago die

    Scenario: The opponent pays the resource and takes the 3 damage
      Given Player 1 has Cikatro Vizago (DoP 100)
      And the Cikatro Vizago die shows 3 indirect costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 has 2 resources
      When Player 1 takes the power action on Cikatro Vizago
      And Player 1 uses Cikatro Vizago
      Then Death Trooper has 3 damage
      And Player 2 has 1 resource
      And Player 1 has 1 resource

    Scenario: The opponent pays Vizago's indirect cost
      Given Player 1 has Cikatro Vizago (DoP 100)
      And the Cikatro Vizago die shows 1 resource costing 1 indirect
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Cikatro Vizago
      And Player 1 uses Cikatro Vizago
      Then Death Trooper has 1 damage
      And Cikatro Vizago has 0 damage
      And Player 1 has 1 resource

    Scenario: An opponent with no resources is spared
      Given Player 1 has Cikatro Vizago (DoP 100)
      And the Cikatro Vizago die shows 3 indirect costing 1
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 takes the power action on Cikatro Vizago
      Then Death Trooper has 0 damage
      And the Cikatro Vizago die shows 3 indirect costing 1

  @id:card.embo-dop101 @house
  Rule: Embo can turn a die into shields in time to block
    [[DoP 101]] [[before-abilities.interrupt|interrupts]] damage that he is about to take, and
    his die gives its value in shields. We read those as blocking that same damage, because
    shields [[shields.order-with-other-blocks|act at that moment too]]. His power action adds 1
    only against [[choose-target.must-be-valid|a character that bears a bounty]].

    Scenario: Embo's 2 disrupt becomes two shields against 3 damage
      Given Player 1 has Embo (DoP 101)
      And the Embo die shows 2 disrupt
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Embo
      And Player 1 uses Embo
      And Player 1 chooses Embo for the Embo die
      Then Embo has 1 damage and 0 shields
      And the Embo die is on its card

    Scenario: Embo does not react for a teammate
      Given Player 1 has Embo (DoP 101) and Wookiee Warrior (EaW 41)
      And the Embo die shows 2 disrupt
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Wookiee Warrior
      Then Wookiee Warrior has 3 damage
      And the Embo die shows 2 disrupt

    Scenario: Embo shoots a wanted character for 3, and cannot aim at a wounded one
      Given Player 1 has Embo (DoP 101)
      And the Embo die shows 2 ranged
      And Player 2 has Death Trooper (SoR 1), Pirate Loyalist (RM 27) and Veteran Stormtrooper (LEG 13)
      And Wanted (CONV 143) is attached to Death Trooper
      And Death Mark (CONV 39) is attached to Pirate Loyalist
      And Wounded (CONV 161) is attached to Veteran Stormtrooper
      When Player 1 takes the power action on Embo
      And Player 1 chooses Death Trooper for the Embo die
      Then Death Trooper has 3 damage
      But Player 1 could not have chosen Veteran Stormtrooper for the Embo die

    Scenario: Embo's power action does not resolve a disrupt side
      Given Player 1 has Embo (DoP 101)
      And the Embo die shows 2 disrupt
      And Player 2 has Death Trooper (SoR 1)
      And Wanted (CONV 143) is attached to Death Trooper
      And Player 2 has 3 resources
      When Player 1 takes the power action on Embo
      Then the Embo die shows 2 disrupt
      And Player 2 has 3 resources

  @id:card.max-rebo-dop108
  Rule: Max Rebo turns a charmed character's die into shields
    [[DoP 108]] spends the charm token and leaves the die in its pool. His own
    [[charm.place-token|Charm]] can supply the token.

    Scenario: Vader's 3 melee shields Max Rebo
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 1 charm token
      And the Darth Vader die shows 3 melee
      When Player 1 takes the power action on Max Rebo
      And Player 1 chooses Max Rebo for the Darth Vader die
      Then Max Rebo has 3 shields
      And the Darth Vader die is in Player 2's pool
      And Darth Vader has 0 charm tokens

    Scenario: Max Rebo charms Vader as he activates
      Given Player 1 has Max Rebo (DoP 108)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Max Rebo
      And Player 1 uses Charm on Max Rebo, choosing Darth Vader
      Then Darth Vader has 1 charm token
