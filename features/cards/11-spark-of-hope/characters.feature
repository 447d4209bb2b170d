Feature: Spark of Hope characters
  What the characters of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.dark-mystic-soh1
  Rule: Dark Mystic plays a Blue upgrade at full cost and rolls its die at once
    The special on [[SoH 1]] takes [[choose-target.must-be-valid|a Blue upgrade]] from hand or
    discard pile, for [[play-card.choose-host|any host that could usually have it]]. If the new
    die rolls a special, it [[resolve-dice.newly-showing|can join the same action]].

    Scenario: A discarded Lightsaber goes to a teammate and strikes in the same action
      Given Player 1 has Dark Mystic (SoH 1) and First Order Stormtrooper (AW 2)
      And the Dark Mystic die shows special
      And Lightsaber (AW 59) is in Player 1's discard pile
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dark Mystic die, choosing Lightsaber, then First Order Stormtrooper
      And the Lightsaber die rolls special
      And Player 1 also resolves the Lightsaber die on Han Solo
      Then Lightsaber is attached to First Order Stormtrooper
      And Han Solo has 2 damage
      And Player 1 has 0 resources

    Scenario: From hand it takes a Blue ability, which still needs a Blue host
      Given Player 1 has Dark Mystic (SoH 1) and First Order Stormtrooper (AW 2)
      And the Dark Mystic die shows special
      And Player 1 holds Force Choke (AW 13), Immobilize (AW 14) and Datapad (AW 62)
      And Player 1 has 3 resources
      When Player 1 resolves the Dark Mystic die, choosing Force Choke, then Dark Mystic
      And the Force Choke die rolls 2 disrupt
      Then the Force Choke die shows 2 disrupt
      And Player 1 has 1 resource
      But Player 1 could not have chosen Datapad, then Dark Mystic for Dark Mystic
      And Player 1 could not have chosen Force Choke, then First Order Stormtrooper for Dark Mystic

    Scenario: One resource short, the Mystic plays and rolls nothing
      Given Player 1 has Dark Mystic (SoH 1)
      And the Dark Mystic die shows special
      And Lightsaber (AW 59) is in Player 1's discard pile
      And Player 1 has 2 resources
      When Player 1 resolves the Dark Mystic die
      Then Lightsaber is in Player 1's discard pile
      And Player 1's pool is empty
      And Player 1 has 2 resources

  @id:card.kylo-ren-soh2
  Rule: Kylo Ren deals damage for shielding a hero, and keeps a special that is blocked
    The shield that [[SoH 2]] moves can go to either team, but the damage
    [[then.needs-full-resolution|follows]] only if a hero received it. His special is rerolled
    when anything [[shields.order-with-other-blocks|blocks]] it, whether a shield or a card.

    Scenario: A shield for Rey is followed by 1 damage
      Given Player 1 has Kylo Ren (SoH 2) and Rey (AW 38)
      And Kylo Ren has 2 shields
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Kylo Ren, choosing Rey, then Darth Vader
      Then Kylo Ren has 1 shield
      And Rey has 1 shield
      And Darth Vader has 1 damage

    Scenario: A shield for a villain is only moved
      Given Player 1 has Kylo Ren (SoH 2) and Nightsister (AW 12)
      And Kylo Ren has 1 shield
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Kylo Ren, choosing Nightsister
      Then Kylo Ren has 0 shields
      And Nightsister has 1 shield
      And Han Solo has 0 damage

    Scenario: With no shield to move, Kylo deals nothing
      Given Player 1 has Kylo Ren (SoH 2)
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Kylo Ren
      Then Han Solo has 0 damage and 0 shields

    Scenario: One shield keeps Kylo's first die, and a clean hit spends his second
      Given Player 1 has elite Kylo Ren (SoH 2)
      And the first Kylo Ren die shows special
      And the second Kylo Ren die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 resolves the first Kylo Ren die on Han Solo
      And the first Kylo Ren die rolls 2 melee
      And Player 1 also resolves the second Kylo Ren die on Han Solo
      Then Han Solo has 3 damage and 0 shields
      And the first Kylo Ren die shows 2 melee
      And the second Kylo Ren die is on its card

    Scenario: Damage beyond the Padawan's health is not blocked, so Kylo's die is spent
      Given Player 1 has Kylo Ren (SoH 2)
      And the Kylo Ren die shows special
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Padawan has 6 damage
      When Player 1 resolves the Kylo Ren die on Padawan
      Then Padawan is defeated
      And the Kylo Ren die is on its card

    Scenario: A block by Force Illusion keeps Kylo's die too
      Given Player 1 has Kylo Ren (SoH 2)
      And the Kylo Ren die shows special
      And Player 2 has Han Solo (AW 46)
      And Force Illusion (SoR 135) is attached to Han Solo
      When Player 1 resolves the Kylo Ren die on Han Solo
      And Player 2 uses Force Illusion
      And the Kylo Ren die rolls 1 melee
      Then Han Solo has 0 damage
      And the Kylo Ren die shows 1 melee

  @id:card.maul-soh3
  Rule: Maul rerolls for melee damage and hits two characters with it
    The power action on [[SoH 3]] allows a second reroll for a discard. The damage goes to
    [[choose-target.must-be-valid|exactly two characters]].

    Scenario: The second reroll finds a 3
      Given Player 1 has Maul (SoH 3)
      And the Maul die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 takes the power action on Maul, choosing the Maul die, then Dodge, then Rey and Finn
      And the Maul die rolls 1 resource
      And the Maul die rolls 3 melee
      Then Rey has 3 damage
      And Finn has 3 damage
      And the Maul die is on its card
      But Player 1 could not have chosen the Maul die, then Dodge, then Rey, Finn and Maul for Maul

  @id:card.nightsister-zombie-soh4
  Rule: A Nightsister Zombie bites a cursed character
    [[SoH 4]] has no die, but activating it beside another witch may deal 1 damage. Indirect
    damage [[damage.distribute-cap|goes to it last]].

    Scenario: Indirect damage cannot be put on the Zombie while the Nightsister has room
      Given Player 1 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Player 2 has Wicket (SoH 97)
      And the Wicket die shows 2 indirect
      When Player 2 resolves the Wicket die
      Then Nightsister has 2 damage
      And Nightsister Zombie has 0 damage

    Scenario: A Zombie with no other witch does not bite
      Given Player 1 has Nightsister Zombie (SoH 4) and Darth Vader (AW 10)
      And Player 2 has Rey (AW 38)
      And Hex (SoH 7) is attached to Rey
      When Player 1 activates Nightsister Zombie
      Then Rey has 0 damage

    Scenario: The Zombie bites the cursed Rey
      Given Player 1 has Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Recurring Nightmare (CM 5) is attached to Rey
      When Player 1 activates Nightsister Zombie
      And Player 1 uses Nightsister Zombie
      Then Rey has 1 damage

  @id:card.old-daka-soh5
  Rule: Old Daka raises Zombies for 1 resource
    [[SoH 5]] adds one exhausted Zombie, or two if she is elite. Her Zombies leave play when she
    is defeated.

    Scenario: Her defeat sets her Zombie aside, and not the opponent's
      Given Player 1 has Old Daka (SoH 5), Nightsister Zombie (SoH 4) and Nightsister (AW 12)
      And Old Daka has 7 damage
      And Player 2 has Darth Vader (AW 10) and Nightsister Zombie (SoH 4)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Old Daka
      Then Player 1's Nightsister Zombie is set aside
      And Player 2's Nightsister Zombie and Nightsister are in play

    Scenario: Elite Old Daka raises two
      Given Player 1 has elite Old Daka (SoH 5)
      And Player 1 brings 3 copies of Nightsister Zombie (SoH 4)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Old Daka, choosing the first Nightsister Zombie and the second Nightsister Zombie
      Then the first Nightsister Zombie and the second Nightsister Zombie are in play
      And the first Nightsister Zombie is exhausted
      And Player 1 has 0 resources

    Scenario: With one die she raises one
      Given Player 1 has Old Daka (SoH 5)
      And Player 1 brings 2 copies of Nightsister Zombie (SoH 4)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Old Daka
      Then the first Nightsister Zombie is in play
      And the second Nightsister Zombie is set aside

    Scenario: With no resource she raises nobody
      Given Player 1 has Old Daka (SoH 5)
      And Player 1 brings Nightsister Zombie (SoH 4)
      When Player 1 takes the power action on Old Daka
      Then Nightsister Zombie is set aside

  @id:card.conan-motti-soh20
  Rule: Conan Motti's discard sides let you trade a card for a die
    [[SoH 20]] [[triggered.condition|triggers]] when his own die is resolved as a discard, even
    against an empty hand. You need a card in your own hand to pay for the removal.

    Scenario: A discard against an empty hand still removes Han's die
      Given Player 1 has Conan Motti (SoH 20)
      And the Conan Motti die shows 1 discard
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Conan Motti die
      And Player 1 uses Conan Motti, choosing Dodge, then the Han Solo die
      Then the Han Solo die is on its card
      And Player 1 holds only Block

    Scenario: Motti's resource side and a teammate's discard side offer nothing
      Given Player 1 has Conan Motti (SoH 20) and Nightsister (AW 12)
      And the Conan Motti die shows 1 resource
      And the Nightsister die shows 1 discard
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Conan Motti die
      And Player 2 passes
      And Player 1 resolves the Nightsister die
      Then the Han Solo die shows 2 ranged
      And Player 1 holds Dodge

    Scenario: With no card to give up, Motti removes nothing
      Given Player 1 has Conan Motti (SoH 20)
      And the Conan Motti die shows 1 discard
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Conan Motti die
      Then Dodge is in Player 2's discard pile
      And the Han Solo die shows 2 ranged

  @id:card.gideon-hask-soh21
  Rule: Gideon Hask rolls in a trooper die without activating its card
    While you have the battlefield, [[SoH 21]] takes
    [[choose-target.must-be-valid|a trooper die that rests on a card of yours]], ready or
    exhausted. A trooper support's die [[dice.share-card-traits|counts]], and the die of a
    trooper's weapon does not.

    Scenario: An exhausted Stormtrooper's die comes back without its pistol's
      Given Player 1 has Gideon Hask (SoH 21), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And First Order Stormtrooper is exhausted
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 takes the power action on Gideon Hask, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Gideon Hask
      And Player 1 could not have chosen the Nightsister die for Gideon Hask
      And Player 1 could not have chosen the Rebel Trooper die for Gideon Hask

    Scenario: A trooper support stays ready, and a die in the pool cannot be picked
      Given Player 1 has Gideon Hask (SoH 21), First Order Stormtrooper (AW 2) and Dark Trooper (HS 21)
      And the First Order Stormtrooper die shows blank
      When Player 1 takes the power action on Gideon Hask, choosing the Dark Trooper die
      And the Dark Trooper die rolls 3 ranged
      Then the Dark Trooper die shows 3 ranged
      And Dark Trooper is ready
      But Player 1 could not have chosen the First Order Stormtrooper die for Gideon Hask

    Scenario: Without the battlefield Gideon rolls nothing
      Given Player 1 has Gideon Hask (SoH 21)
      And Player 2 controls the battlefield
      When Player 1 takes the power action on Gideon Hask
      Then Player 1's pool is empty

  @id:card.mudtrooper-soh22
  Rule: Mudtrooper rerolls any blank of yours after it or a leader activates
    The die for [[SoH 22]] can be [[choose-target.must-be-valid|any blank in your pool]], new
    or old. A leader's activation [[triggered.condition|triggers it]] even while the Mudtrooper
    is exhausted, provided that you are the one activating.

    Scenario: The Mudtrooper's activation rerolls a teammate's old blank
      Given Player 1 has Mudtrooper (SoH 22), First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows blank
      And the Nightsister die shows 1 ranged
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 activates Mudtrooper
      And the Mudtrooper die rolls blank
      And Player 1 uses Mudtrooper, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the Mudtrooper die shows blank
      But Player 1 could not have chosen the Nightsister die for Mudtrooper
      And Player 1 could not have chosen the Han Solo die for Mudtrooper

    Scenario: Veers earns a reroll, unlike a Stormtrooper or an opposing leader
      Given Player 1 has Mudtrooper (SoH 22), First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Mudtrooper is exhausted
      And Player 2 has Leia Organa (AW 28)
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls blank
      And Player 2 activates Leia Organa
      Then the First Order Stormtrooper die shows blank
      When Player 1 activates General Veers
      And the General Veers die rolls blank
      And Player 1 uses Mudtrooper, choosing the General Veers die
      And the General Veers die rolls 2 ranged
      Then the General Veers die shows 2 ranged

    Scenario: A Mudtrooper that is a leader itself still rerolls only once
      Given Player 1 has Mudtrooper (SoH 22) and General Veers (AW 4)
      And the General Veers die shows blank
      And Player 1 holds Unify (SoH 148)
      And Player 1 has 1 resource
      When Player 1 plays Unify, choosing leader
      And Player 2 passes
      And Player 1 activates Mudtrooper
      And the Mudtrooper die rolls blank
      And Player 1 uses Mudtrooper, choosing the General Veers die
      And the General Veers die rolls 2 ranged
      Then the General Veers die shows 2 ranged
      And the Mudtrooper die shows blank

  @id:card.thrawn-soh23
  Rule: Thrawn studies a deck, and spots an opponent's cards to play their event
    Activating [[SoH 23]] may show you the top four cards of any deck, in private. His power
    action reveals an opponent's top four and may play one event from them.

    Scenario: Only his player sees the card
      Given Player 1 has Thrawn (SoH 23)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing Player 2
      Then Player 1 was shown Dodge
      But Player 2 was not shown Dodge

    Scenario: Both of his abilities stop at the fourth card
      Given Player 1 has Thrawn (SoH 23)
      And Player 2's deck starts with Datapad (AW 62), Comlink (AW 61), Jetpack (AW 66), Lightsaber (AW 59) and Hunker Down (AW 164)
      When Player 1 activates Thrawn
      And Player 1 uses Thrawn, choosing Player 2
      Then Player 1 was shown Lightsaber
      But Player 1 was not shown Hunker Down
      When Player 2 passes
      And Player 1 takes the power action on Thrawn
      Then Player 2 was shown Lightsaber
      But Player 2 was not shown Hunker Down

    Scenario: He spots Luke to play Isolation on him
      Given Player 1 has Thrawn (SoH 23)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2's deck starts with Isolation (AW 85)
      When Player 1 takes the power action on Thrawn, choosing Isolation
      Then the Luke Skywalker die is on its card

  @id:card.4-lom-soh38
  Rule: 4-LOM takes your bounties back, after they pay or when they are discarded early
    [[SoH 38]] recovers a bounty however it was discarded from play, and a defeated host's
    bounty still pays. It must be one that [[downgrades.controller|you played]], so a bounty on
    your own team is not his to take.

    Scenario: Wanted pays and returns, while Wounded stays discarded
      Given Player 1 has 4-LOM (SoH 38)
      And the 4-LOM die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Wanted (CONV 143) and Wounded (CONV 161) are attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the 4-LOM die on Padawan
      And Player 1 uses Wanted
      And Player 1 uses 4-LOM
      Then Player 1 has 2 resources
      And Player 1 holds only Wanted
      And Wounded is in Player 1's discard pile

    Scenario: A bounty that the opponent disassembles comes back
      Given Player 1 has 4-LOM (SoH 38)
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      And Player 2 holds Disassemble (SoH 140)
      And Player 2 has 2 resources
      When Player 2 plays Disassemble
      And Player 1 uses 4-LOM
      Then Player 1 holds Wanted
      And Player 1 has 0 resources

    Scenario: The opponent's bounty on 4-LOM goes to their discard pile
      Given Player 1 has 4-LOM (SoH 38)
      And Wanted (CONV 143) is attached to 4-LOM
      And Player 1 holds Disassemble (SoH 140)
      And Player 1 has 2 resources
      When Player 1 plays Disassemble
      Then Wanted is in Player 2's discard pile
      And Player 1's hand is empty

  @id:card.ig-88-soh39
  Rule: IG-88 deals one die's full damage to each bounty target that you pick
    The power action on [[SoH 39]] takes
    [[choose-target.must-be-valid|a melee or ranged die of any bounty hunter of yours]], and
    reaches only characters with a bounty. The die's [[through-cards.pay-cost|cost]] is paid
    once, however many are hit.

    Scenario: One resource pays for 3 damage to each of two targets
      Given Player 1 has elite IG-88 (SoH 39) and First Order Stormtrooper (AW 2)
      And the first IG-88 die shows 3 ranged costing 1
      And the second IG-88 die shows 2 disrupt
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46), Rey (AW 38) and Padawan (AW 36)
      And Wanted (CONV 143) is attached to Han Solo
      And Death Mark (CONV 39) is attached to Rey
      And Wounded (CONV 161) is attached to Padawan
      When Player 1 takes the power action on IG-88, choosing the first IG-88 die, then Han Solo and Rey
      Then Han Solo has 3 damage
      And Rey has 3 damage
      And Padawan has 0 damage
      And Player 1 has 1 resource
      And the first IG-88 die is on its card
      But Player 1 could not have chosen the first IG-88 die, then Han Solo and Padawan for IG-88
      And Player 1 could not have chosen the second IG-88 die, then Han Solo for IG-88
      And Player 1 could not have chosen the First Order Stormtrooper die, then Han Solo for IG-88

    Scenario: Another hunter's melee die will do, and a target can be spared
      Given Player 1 has IG-88 (SoH 39) and Ketsu Onyo (RIV 3)
      And the IG-88 die shows 2 ranged
      And the Ketsu Onyo die shows 2 melee
      And Player 2 has Han Solo (AW 46) and Boba Fett (LEG 19)
      And the Boba Fett die shows 2 ranged
      And Wanted (CONV 143) is attached to Han Solo
      And Death Mark (CONV 39) is attached to Boba Fett
      When Player 1 takes the power action on IG-88, choosing the Ketsu Onyo die, then Han Solo
      Then Han Solo has 2 damage
      And Boba Fett has 0 damage
      But Player 1 could not have chosen the Boba Fett die, then Han Solo for IG-88

  @id:card.jango-fett-soh40
  Rule: Jango Fett carries any amount of equipment, and the first piece each round pays 1
    [[SoH 40]] still has a [[upgrades.limit-three|limit of three]] for his other upgrades. The
    resource comes [[after-abilities.follow-trigger|after the play]], so it cannot pay for that
    equipment, and declining it does not save it for the next.

    Scenario: Two pieces of equipment join three weapons, and only the first of a round pays
      Given Player 1 has Jango Fett (SoH 40)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73) and DH-17 Blaster Pistol (AW 54) are attached to Jango Fett
      And Player 1 holds Datapad (AW 62), Jetpack (AW 66) and Survival Gear (AW 34)
      And Player 1 has 2 resources
      When Player 1 plays Datapad on Jango Fett
      And Player 1 uses Jango Fett
      And Player 2 passes
      And Player 1 plays Jetpack on Jango Fett
      Then Player 1 has 0 resources
      And Punch Dagger, Hunting Rifle, DH-17 Blaster Pistol, Datapad and Jetpack are attached to Jango Fett
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays Survival Gear on Jango Fett
      And Player 1 uses Jango Fett
      Then Player 1 has 1 resource

    Scenario: A fourth weapon is over Jango's limit and pays nothing
      Given Player 1 has Jango Fett (SoH 40)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73), DH-17 Blaster Pistol (AW 54) and Datapad (AW 62) are attached to Jango Fett
      And Player 1 holds DC-17 Hand Blaster (RM 85)
      And Player 1 has 1 resource
      When Player 1 plays DC-17 Hand Blaster on Jango Fett
      And Player 1 chooses Punch Dagger for the limit
      Then Punch Dagger is in Player 1's discard pile
      And Hunting Rifle, DH-17 Blaster Pistol, DC-17 Hand Blaster and Datapad are attached to Jango Fett
      And Player 1 has 0 resources

    Scenario: Equipment on a teammate counts as usual, and leaves Jango his resource
      Given Player 1 has Jango Fett (SoH 40) and First Order Stormtrooper (AW 2)
      And Punch Dagger (CONV 171), Hunting Rifle (LEG 73) and DH-17 Blaster Pistol (AW 54) are attached to First Order Stormtrooper
      And Player 1 holds Datapad (AW 62) and Jetpack (AW 66)
      And Player 1 has 3 resources
      When Player 1 plays Datapad on First Order Stormtrooper
      And Player 1 chooses Punch Dagger for the limit
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 plays Jetpack on Jango Fett
      And Player 1 uses Jango Fett
      Then Player 1 has 1 resource

    Scenario: A declined resource is not offered for Jango's second piece
      Given Player 1 has Jango Fett (SoH 40)
      And Player 1 holds Datapad (AW 62) and Jetpack (AW 66)
      And Player 1 has 3 resources
      When Player 1 plays Datapad on Jango Fett
      And Player 1 declines Jango Fett
      And Player 2 passes
      And Player 1 plays Jetpack on Jango Fett
      Then Player 1 has 0 resources

  @id:card.zuckuss-soh41 @house
  Rule: Zuckuss collects a bounty while its target still stands
    The special on [[SoH 41]] gains 1 resource, or pays out and discards
    [[choose-target.must-be-valid|a bounty that you control]]. We read it as resolving that one
    ability with nobody defeated, because the card defeats no one. Other abilities that
    [[triggered.condition|wait for a defeat]] do not trigger.

    Scenario: Zuckuss takes a resource and leaves the bounty
      Given Player 1 has Zuckuss (SoH 41)
      And the Zuckuss die shows special
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143) is attached to Han Solo
      When Player 1 resolves the Zuckuss die, choosing the first option (resource)
      Then Player 1 has 1 resource
      And Wanted is attached to Han Solo

    Scenario: Wanted pays early, while Death Mark and Aftermath keep waiting
      Given Player 1 has Zuckuss (SoH 41) and Aftermath (SoR 123)
      And the Zuckuss die shows special
      And Chancellor's Edict (SoH 6) is attached to Zuckuss
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      When Player 1 resolves the Zuckuss die, choosing the second option (bounty), then Wanted
      And Player 1 uses Wanted
      Then Player 1 has 2 resources
      And Wanted is in Player 1's discard pile
      And Death Mark is attached to Han Solo
      And Player 1's hand is empty
      And Aftermath is ready
      But Player 1 could not have chosen the second option, then Chancellor's Edict for Zuckuss
      And Player 1 could not have chosen the second option, then Wounded for Zuckuss

    Scenario: Of the two rewards on Dead Or Alive, Zuckuss collects only the one for a defeat
      Given Player 1 has Zuckuss (SoH 41)
      And the Zuckuss die shows special
      And Player 2 has Han Solo (AW 46)
      And Dead Or Alive (SoH 138) is attached to Han Solo
      When Player 1 resolves the Zuckuss die, choosing the second option (bounty), then Dead Or Alive
      And Player 1 uses Dead Or Alive
      Then Player 1 has 1 resource
      And Dead Or Alive is in Player 1's discard pile

  @id:card.r2-d2-soh56
  Rule: R2-D2 turns a die to its first side, or to any side beside C-3PO
    The first side for [[SoH 56]] is the top one in
    [[dice-reference.six-sides|the card's list]], and he turns only
    [[choose-target.must-be-valid|your dice]]. [[card-titles.any-version|Any C-3PO]] of yours
    frees the choice, even the support. Blue abilities
    [[negative-effects.cannot-wins|cannot be played]] on him, though other Blue upgrades can.

    Scenario: Opposite a C-3PO, R2-D2 turns his blank only to its first side
      Given Player 1 has R2-D2 (SoH 56)
      And Player 2 has C-3PO (SoH 77)
      And the C-3PO die shows blank
      When Player 1 activates R2-D2
      And the R2-D2 die rolls blank
      And Player 1 uses R2-D2
      Then the R2-D2 die shows 1 melee
      And the C-3PO die shows blank

    Scenario: With the C-3PO support he turns Luke's die to its best side
      Given Player 1 has R2-D2 (SoH 56), Luke Skywalker (AW 35) and C-3PO (SoR 30)
      And the Luke Skywalker die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates R2-D2
      And Player 1 uses R2-D2, choosing the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      But Player 1 could not have chosen the Darth Vader die, then blank for R2-D2

    Scenario: R2-D2 takes a Blue weapon and a Red ability, but no Blue ability
      Given Player 1 has R2-D2 (SoH 56) and Luke Skywalker (AW 35)
      And Player 1 holds Force Throw (AW 57), Lightsaber (AW 59) and Scout (AW 33)
      And Player 1 has 7 resources
      Then Player 1 cannot play Force Throw on R2-D2
      When Player 1 plays Lightsaber on R2-D2
      And Player 2 passes
      And Player 1 plays Scout on R2-D2
      And Player 2 passes
      And Player 1 plays Force Throw on Luke Skywalker
      Then Lightsaber and Scout are attached to R2-D2
      And Force Throw is attached to Luke Skywalker

  @id:card.rey-soh57
  Rule: Rey rerolls any character die, but turns only a villain's
    The power action on [[SoH 57]] turns
    [[choose-target.must-be-valid|a villain character die]] to
    [[turn-die.must-change-side|another side]] worth 0, which can be
    [[value.blank-and-special-zero|a special as well as a blank]]. Her special counts the
    shields after giving its two.

    Scenario: Rey rerolls a hero's die, and not an upgrade's
      Given Player 1 has Rey (SoH 57)
      And the Rey die shows blank
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 takes the power action on Rey, choosing the first option (reroll), then the Han Solo die
      And the Han Solo die rolls 2 disrupt
      Then the Han Solo die shows 2 disrupt
      But Player 1 could not have chosen the first option, then the DH-17 Blaster Pistol die for Rey

    Scenario: Rey turns her own Kylo Ren to his special
      Given Player 1 has Rey (SoH 57) and Kylo Ren (SoH 2)
      And the Rey die shows 1 melee
      And the Kylo Ren die shows 1 discard
      And Player 2 has Darth Vader (AW 10)
      And Force Choke (AW 13) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Force Choke die shows 2 disrupt
      When Player 1 takes the power action on Rey, choosing the second option (turn), then the Kylo Ren die, then special
      Then the Kylo Ren die shows special
      But Player 1 could not have chosen the second option, then the Kylo Ren die, then 2 melee for Rey
      And Player 1 could not have chosen the second option, then the Rey die, then special for Rey
      And Player 1 could not have chosen the second option, then the Force Choke die, then blank for Rey

    Scenario: Reaching three shields keeps Rey's die, and reaching two does not
      Given Player 1 has elite Rey (SoH 57) and Padawan (AW 36)
      And the first Rey die shows special
      And the second Rey die shows special
      And Padawan has 1 shield
      When Player 1 resolves the first Rey die on Padawan
      And the first Rey die rolls 2 melee
      And Player 1 also resolves the second Rey die on Rey
      Then Padawan has 3 shields
      And Rey has 2 shields
      And the first Rey die shows 2 melee
      And the second Rey die is on its card

    Scenario: A character who has room for only one of her shields still keeps Rey's die
      Given Player 1 has Rey (SoH 57)
      And the Rey die shows special
      And Rey has 2 shields
      When Player 1 resolves the Rey die on Rey
      And the Rey die rolls 2 melee
      Then Rey has 3 shields
      And the Rey die shows 2 melee

  @id:card.yoda-soh58 @house
  Rule: Yoda holds six shields, and may spend them on an apprentice
    [[SoH 58]] [[shields.limit-can-change|raises only his own limit]]. His shields
    [[shields.must-block|must block]] for him, but we read their use for an apprentice as his
    player's choice, because the card only says that they can be used. They do nothing against
    [[unblockable.ignores-shields|unblockable damage]].

    Scenario: Yoda stops at six shields, and his Padawan at three
      Given Player 1 has elite Yoda (SoH 58) and Padawan (AW 36)
      And Yoda has 3 shields
      And the first Yoda die shows 4 shield costing 1
      And the second Yoda die shows 4 shield costing 1
      And Player 1 has 2 resources
      When Player 1 resolves the first Yoda die on Yoda
      And Player 1 also resolves the second Yoda die on Padawan
      Then Yoda has 6 shields
      And Padawan has 3 shields

    Scenario: Yoda's two shields stop two of the three damage to a Padawan
      Given Player 1 has Yoda (SoH 58) and Padawan (AW 36)
      And Yoda has 2 shields
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Yoda, choosing 2
      Then Padawan has 1 damage
      And Yoda has 0 damage and 0 shields

    Scenario: Yoda may keep his shields
      Given Player 1 has Yoda (SoH 58) and Padawan (AW 36)
      And Yoda has 2 shields
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 declines Yoda
      Then Padawan has 3 damage
      And Yoda has 2 shields

    Scenario: Yoda cannot cover a trooper, or stop an unblockable hit on a Padawan
      Given Player 1 has Yoda (SoH 58), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Yoda has 2 shields
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows special
      When Player 2 resolves the Darth Vader die on Rebel Trooper
      And Player 1 passes
      And Player 2 resolves the Lightsaber die on Padawan
      Then Rebel Trooper has 3 damage
      And Padawan has 2 damage
      And Yoda has 2 shields

  @id:card.youngling-soh59
  Rule: Youngling needs a Jedi, and takes a Blue upgrade for 1 less
    The power action on [[SoH 59]] plays
    [[choose-target.must-be-valid|a Blue upgrade from your hand]], and the Youngling is its
    [[play-card.choose-host|only possible host]].

    Scenario: A Jedi will do, and another apprentice will not
      Given Player 1 has Luke Skywalker (AW 35) and Youngling (SoH 59)
      And Player 2 has Padawan (AW 36) and Youngling (SoH 59)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: A Lightsaber costs 2
      Given Player 1 has Luke Skywalker (AW 35) and Youngling (SoH 59)
      And Player 1 holds Lightsaber (AW 59), Comlink (AW 61) and Defensive Stance (AW 115)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Youngling, choosing Lightsaber, then Youngling
      Then Lightsaber is attached to Youngling
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber, then Luke Skywalker for Youngling
      And Player 1 could not have chosen Comlink, then Youngling for Youngling
      And Player 1 could not have chosen Defensive Stance for Youngling

  @id:card.amilyn-holdo-soh75
  Rule: Amilyn Holdo plays a vehicle for 2 less, and readies one as she falls
    The special on [[SoH 75]] gives the resource or the discount, never both, and plays only
    [[choose-target.must-be-valid|a vehicle from your hand]]. Her own defeat readies a vehicle
    [[triggered.independent-of-source|although she has left play]].

    Scenario: One Holdo die gains the resource that the other spends on Black One
      Given Player 1 has elite Amilyn Holdo (SoH 75)
      And the first Amilyn Holdo die shows special
      And the second Amilyn Holdo die shows special
      And Player 1 holds Black One (AW 32), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Smuggling Freighter (SoR 47) is in Player 1's discard pile
      And Player 1 has 1 resource
      When Player 1 resolves the first Amilyn Holdo die, choosing the first option (resource)
      Then Player 1 has 2 resources
      When Player 2 passes
      And Player 1 resolves the second Amilyn Holdo die, choosing the second option (vehicle), then Black One
      Then Black One is in play
      And Player 1 has 0 resources
      But Player 1 could not have chosen the second option, then Outpost for Amilyn Holdo
      And Player 1 could not have chosen the second option, then Smuggling Freighter for Amilyn Holdo

    Scenario: Holdo's defeat readies a vehicle, and a teammate's does not
      Given Player 1 has Amilyn Holdo (SoH 75), Padawan (AW 36), Rey (AW 38), Black One (AW 32), Z-95 Headhunter (EaW 56) and Outpost (AW 53)
      And Black One, Z-95 Headhunter and Outpost are exhausted
      And Amilyn Holdo has 7 damage
      And Padawan has 5 damage
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 2 melee
      When Player 2 resolves the first Darth Vader die on Padawan
      Then Black One is exhausted
      When Player 1 passes
      And Player 2 resolves the second Darth Vader die on Amilyn Holdo
      And Player 1 uses Amilyn Holdo, choosing Black One
      Then Black One is ready
      And Z-95 Headhunter is exhausted
      But Player 1 could not have chosen Outpost for Amilyn Holdo

  @id:card.bail-organa-soh76
  Rule: Bail Organa discounts one title a round, and rerolls a subtype in every pool
    For [[SoH 76]], a title is a card with that [[card-subtypes.no-own-rules|subtype]], on any
    host. His special rerolls dice
    [[dice.share-card-traits|whose cards have the chosen subtype]], and the die that he then
    turns [[choose-target.must-be-valid|must be one of those rerolled]].

    Scenario: Only the first title of each round costs less
      Given Player 1 has Bail Organa (SoH 76) and Padawan (AW 36)
      And Player 1 holds Datapad (AW 62), Renowned (DoP 80) and 2 copies of Jedi Rival (TPG 9)
      And Player 1 has 2 resources
      When Player 1 plays Datapad on Padawan
      And Player 2 passes
      And Player 1 plays Renowned on Bail Organa
      Then Player 1 has 1 resource
      When Player 2 passes
      And Player 1 plays the first Jedi Rival on Bail Organa
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays the second Jedi Rival on Padawan
      Then Player 1 has 2 resources

    Scenario: An opponent's title gets no discount from Bail
      Given Player 1 has Bail Organa (SoH 76)
      And Player 2 has Kylo Ren (AW 11)
      And Player 2 holds Jedi Rival (TPG 9)
      And Player 2 has 1 resource
      When Player 2 plays Jedi Rival on Kylo Ren
      Then Player 2 has 0 resources

    Scenario: Bail rerolls troopers on both sides and turns one of them
      Given Player 1 has Bail Organa (SoH 76), Rebel Trooper (AW 30) and Padawan (AW 36)
      And the Bail Organa die shows special
      And the Rebel Trooper die shows blank
      And the Padawan die shows blank
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And the First Order Stormtrooper die shows 2 ranged
      And the Death Trooper die shows 1 disrupt
      When Player 1 resolves the Bail Organa die, choosing trooper, then the Rebel Trooper die and the First Order Stormtrooper die, then the Rebel Trooper die, then 2 ranged
      And the Rebel Trooper die rolls 1 shield
      And the First Order Stormtrooper die rolls 1 resource
      Then the Rebel Trooper die shows 2 ranged
      And the First Order Stormtrooper die shows 1 resource
      And the Death Trooper die shows 1 disrupt
      But Player 1 could not have chosen trooper, then the Rebel Trooper die and the Padawan die, then the Rebel Trooper die, then 2 ranged for Bail Organa
      And Player 1 could not have chosen trooper, then the Rebel Trooper die and the First Order Stormtrooper die, then the Death Trooper die, then blank for Bail Organa

  @id:card.c-3po-soh77
  Rule: C-3PO resolves a die as he activates, with or without the bonus
    [[SoH 77]] resolves [[choose-target.must-be-valid|any one die of yours]], including the one
    that he just rolled. A resource or [[spotting.not-opponents|your own R2-D2]] adds 1 to it,
    and having both still adds only 1.

    Scenario: A resource raises Han's shot to 3
      Given Player 1 has C-3PO (SoH 77) and Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 activates C-3PO
      And the C-3PO die rolls 1 resource
      And Player 1 uses C-3PO, choosing the Han Solo die, then the first option (spend)
      And Player 1 chooses Darth Vader for the Han Solo die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Darth Vader die, then the first option for C-3PO

    Scenario: R2-D2 raises C-3PO's fresh roll for nothing
      Given Player 1 has C-3PO (SoH 77) and R2-D2 (SoH 56)
      And Player 1 has 1 resource
      When Player 1 activates C-3PO
      And the C-3PO die rolls 1 resource
      And Player 1 uses C-3PO, choosing the C-3PO die, then the second option (spot)
      Then Player 1 has 3 resources

    Scenario: With no resource and R2-D2 on the other team, the die resolves at its own value
      Given Player 1 has C-3PO (SoH 77)
      And Player 2 has R2-D2 (SoH 56)
      When Player 1 activates C-3PO
      And the C-3PO die rolls 1 resource
      And Player 1 uses C-3PO, choosing the C-3PO die, then the second option (spot)
      Then Player 1 has 1 resource
      And the C-3PO die is on its card

  @id:card.hoth-trooper-soh78
  Rule: Hoth Trooper shoots only a character that is still ready
    [[SoH 78]] has [[diceless.no-matching-die|no die]], but it can be activated like any
    character. Its target [[choose-target.must-be-valid|must be ready]], which the Trooper
    itself no longer is.

    Scenario: The ready Vader is hit and the exhausted Nightsister is safe
      Given Player 1 has Hoth Trooper (SoH 78) and Padawan (AW 36)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister is exhausted
      When Player 1 activates Hoth Trooper
      And Player 1 uses Hoth Trooper, choosing Darth Vader
      Then Darth Vader has 1 damage
      But Player 1 could not have chosen Nightsister for Hoth Trooper
      And Player 1 could not have chosen Hoth Trooper for Hoth Trooper

    Scenario: With only a friend ready, the Hoth Trooper holds its fire
      Given Player 1 has Hoth Trooper (SoH 78) and Padawan (AW 36)
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader is exhausted
      When Player 1 activates Hoth Trooper
      And Player 1 declines Hoth Trooper
      Then Padawan has 0 damage
      And Darth Vader has 0 damage

  @id:card.chief-chirpa-soh93
  Rule: Chief Chirpa brings one Ewok Warrior, and counts himself among the four Ewoks
    The Warrior for [[SoH 93]] joins [[setup.after-setup-abilities|after setup]], and must have
    been [[set-aside.referenced|set aside]]. His special counts only the Ewoks that you
    [[spotting.must-have-in-play|still have in play]].

    Scenario: One of two set-aside Warriors joins Chirpa
      Given Player 1 has Chief Chirpa (SoH 93)
      And Player 1 brings 2 copies of Ewok Warrior (SoH 95)
      When the game is set up
      And the Chief Chirpa die rolls 1 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Ewok Warrior is in play
      And the first Ewok Warrior is ready
      And the second Ewok Warrior is set aside

    Scenario: Chirpa and three other Ewoks deal 3
      Given Player 1 has Chief Chirpa (SoH 93), Wicket (SoH 97) and 2 copies of Ewok Warrior (SoH 95)
      And the Chief Chirpa die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 resolves the Chief Chirpa die
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 1 damage

    Scenario: A defeated Ewok, an opposing one and a Padawan do not make a fourth
      Given Player 1 has Chief Chirpa (SoH 93), 3 copies of Ewok Warrior (SoH 95) and Padawan (AW 36)
      And the third Ewok Warrior is defeated
      And the Chief Chirpa die shows special
      And Player 2 has Wicket (SoH 97)
      When Player 1 resolves the Chief Chirpa die
      Then Wicket has 2 damage

  @id:card.chopper-soh94
  Rule: Chopper plays mods on himself for 1 less
    [[SoH 94]] takes one from your hand or discard pile, though he is no vehicle.

    Scenario: He bolts on a discarded turret
      Given Player 1 has Chopper (SoH 94)
      And Dorsal Turret (AtG 131) is in Player 1's discard pile
      When Player 1 takes the power action on Chopper
      And Player 1 declines Dorsal Turret
      Then Dorsal Turret is attached to Chopper

  @id:card.ewok-warrior-soh95
  Rule: Ewok Warrior deals 1 indirect damage on activating
    [[SoH 95]] can join only a team that has a unique Ewok.

    Scenario: The diceless Ewok still hurts
      Given Player 1 has Ewok Warrior (SoH 95) and Wicket (SoH 97)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Ewok Warrior
      And Player 1 uses Ewok Warrior
      Then Darth Vader has 1 damage

    Scenario: Ewok Warriors alone are not a team
      Given Player 1 has 2 copies of Ewok Warrior (SoH 95)
      Then Player 1's team is illegal because of restriction

  @id:card.han-solo-soh96
  Rule: Han Solo turns a scoundrel's resource side, and resolves it free only for a Wookiee
    The die for [[SoH 96]] must be
    [[choose-target.must-be-valid|yours, a scoundrel's and on a resource]], so a Wookiee who is
    no scoundrel is out of reach. A Wookiee scoundrel's die may then resolve
    [[free.no-cost|without its cost]].

    Scenario: Han's own die is turned and stays in the pool
      Given Player 1 has elite Han Solo (SoH 96) and Wookiee Warrior (EaW 41)
      And the first Han Solo die shows 1 resource
      And the second Han Solo die shows blank
      And the Wookiee Warrior die shows 1 resource
      And Player 2 has Bala-Tik (AW 19)
      And the Bala-Tik die shows 1 resource
      When Player 1 takes the power action on Han Solo, choosing the first Han Solo die, then 2 ranged
      Then the first Han Solo die shows 2 ranged
      And Bala-Tik has 0 damage
      But Player 1 could not have chosen the second Han Solo die, then 2 ranged for Han Solo
      And Player 1 could not have chosen the Wookiee Warrior die, then 1 shield for Han Solo
      And Player 1 could not have chosen the Bala-Tik die, then blank for Han Solo

    Scenario: Chewbacca's paid side resolves with no resources
      Given Player 1 has Han Solo (SoH 96) and Chewbacca (CONV 88)
      And the Chewbacca die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Han Solo, choosing the Chewbacca die, then 2 melee costing 1
      And Player 1 uses Han Solo
      And Player 1 chooses Darth Vader for the Chewbacca die
      Then Darth Vader has 2 damage
      And the Chewbacca die is on its card

    Scenario: Left for later, Chewbacca's side has its cost again
      Given Player 1 has Han Solo (SoH 96) and Chewbacca (CONV 88)
      And the Chewbacca die shows 1 resource
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Han Solo, choosing the Chewbacca die, then 2 melee costing 1
      And Player 1 declines Han Solo
      And Player 2 passes
      And Player 1 resolves the Chewbacca die on Darth Vader
      Then Player 1 has 0 resources

  @id:card.wicket-soh97
  Rule: Wicket sets a trap as he activates
    [[SoH 97]] can play it from your discard pile, at its usual cost.

    Scenario: A used net is set again
      Given Player 1 has Wicket (SoH 97)
      And Net Trap (SoH 99) is in Player 1's discard pile
      And Player 1 has 1 resource
      And Player 2 has Kylo Ren (AW 11)
      When Player 1 activates Wicket
      And Player 1 uses Wicket
      Then Net Trap is attached to Kylo Ren
      And Player 1 has 0 resources
