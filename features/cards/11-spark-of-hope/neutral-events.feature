Feature: Spark of Hope neutral events
  What the neutral events of Spark of Hope do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.alter-fate-soh112
  Rule: Alter Fate clears all three kinds of damage from one opposing pool
    [[SoH 112]] takes [[removing-dice.unresolvable-counts|modifiers and sides with a cost]]
    too. A special stays, even one that would deal damage, as it is not
    [[showing.damage-kinds|showing damage]].

    Scenario: Melee, indirect and a ranged modifier go, and the special stays
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Alter Fate (SoH 112)
      And Player 1 has 3 resources
      And Player 2 has elite Kylo Ren (AW 11), Veteran Stormtrooper (LEG 13) and Death Trooper (SoR 1)
      And the first Kylo Ren die shows 2 melee costing 1
      And the second Kylo Ren die shows special
      And the Veteran Stormtrooper die shows 3 indirect
      And the Death Trooper die shows +2 ranged
      When Player 1 plays Alter Fate
      Then Player 2's pool has 1 die
      And the second Kylo Ren die shows special
      And the Padawan die shows 2 melee

  @id:card.clever-distraction-soh113
  Rule: Clever Distraction does one of three things, and each needs a Blue character
    [[SoH 113]] turns [[choose-target.must-be-valid|only a die of yours]], but may discard from
    either deck. A trooper die is one whose [[dice.share-card-traits|own card is a trooper]],
    which leaves out the weapon that a trooper carries.

    Background:
      Given Player 1 has Padawan (AW 36) and Finn (AW 45)
      And the Finn die shows blank
      And Player 1 holds Clever Distraction (SoH 113)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the Death Trooper die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged

    Scenario: A die of yours is turned, whatever its color
      When Player 1 plays Clever Distraction, choosing the first option (turn), then the Finn die, then 2 ranged
      Then the Finn die shows 2 ranged
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the first option, then the Death Trooper die, then blank for Clever Distraction

    Scenario: The opponent's deck loses its top two cards
      Given Player 2's deck is Dodge (AW 155), Block (AW 153) and Flank (AW 156)
      When Player 1 plays Clever Distraction, choosing the second option (discard), then Player 2
      Then Dodge and Block are in Player 2's discard pile
      And Player 2's deck is Flank

    Scenario: Your own deck can be the one
      When Player 1 plays Clever Distraction, choosing the second option (discard), then Player 1
      Then Player 1's deck has 8 cards
      And Player 2's deck has 10 cards

    Scenario: The trooper's die is removed, and his rifle's cannot be
      When Player 1 plays Clever Distraction, choosing the third option (remove), then the Death Trooper die
      Then the Death Trooper die is on its card
      But Player 1 could not have chosen the third option, then the Hunting Rifle die for Clever Distraction

    Scenario: With your Blue character defeated there is no distraction
      Given Padawan is defeated
      When Player 1 plays Clever Distraction
      Then Player 2's pool has 2 dice
      And Player 2's deck has 10 cards
      And the Finn die shows blank

  @id:card.dark-reflections-soh114
  Rule: Dark Reflections lines up as many as three dice, in any pools, on one symbol and value
    The first die for [[SoH 114]] [[choose-target.must-be-valid|cannot go]] to a blank or a
    special, which are [[value.blank-and-special-zero|worth 0]]. The others must match its new
    side in both respects.
    Every die that is turned [[turn-die.must-change-side|must change side]].

    Background:
      Given Player 1 has elite Luke Skywalker (AW 35) and Padawan (AW 36)
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Dark Reflections (SoH 114)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Three blanks become 2 melee each
      When Player 1 plays Dark Reflections, choosing the Padawan die, then 2 melee, then the first Luke Skywalker die and the second Luke Skywalker die, then 2 melee, then 2 melee
      Then the Padawan die shows 2 melee
      And the first Luke Skywalker die shows 2 melee
      And the second Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen the Padawan die, then 2 melee, then the first Luke Skywalker die, then 3 melee for Dark Reflections
      And Player 1 could not have chosen the Padawan die, then 2 melee, then the Darth Vader die, then 2 disrupt for Dark Reflections
      And Player 1 could not have chosen the Padawan die, then 2 melee, then the first Luke Skywalker die, the second Luke Skywalker die and the Darth Vader die, then 2 melee, then 2 melee, then 2 melee for Dark Reflections

    Scenario: An opposing die leads and one of yours follows
      When Player 1 plays Dark Reflections, choosing the Darth Vader die, then 1 resource, then the Padawan die, then 1 resource
      Then the Darth Vader die shows 1 resource
      And the Padawan die shows 1 resource
      And the first Luke Skywalker die shows blank
      But Player 1 could not have chosen the Darth Vader die, then blank, then nothing for Dark Reflections

  @id:card.draw-closer-soh116
  Rule: Draw Closer resolves a melee die and leaves it in the pool for later
    [[SoH 116]] takes [[choose-target.must-be-valid|a character or upgrade die of yours]]. It
    adds 2 only if [[SoH 122]] is on that die's own character, and
    [[increases.temporary|only for this resolution]].

    Background:
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Dark Trooper (HS 21)
      And Niman Mastery (SoH 122) and Punch Dagger (CONV 171) are attached to Luke Skywalker
      And Player 1 holds Draw Closer (SoH 116)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Padawan die shows 2 melee

    Scenario: With Niman Mastery a 3 hits for 5, and later for 3
      Given the Luke Skywalker die shows 3 melee
      When Player 1 plays Draw Closer, choosing the Luke Skywalker die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 5 damage
      And the Luke Skywalker die shows 3 melee
      When Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 8 damage

    Scenario: The master's weapon gets the bonus too
      Given the Punch Dagger die shows 1 melee
      When Player 1 plays Draw Closer, choosing the Punch Dagger die
      And Player 1 chooses Darth Vader for the Punch Dagger die
      Then Darth Vader has 3 damage
      And the Punch Dagger die shows 1 melee

    Scenario: A teammate's die gets no bonus, and other dice cannot be chosen
      Given the Dark Trooper die shows 2 melee
      And the Luke Skywalker die shows 1 resource
      And the Punch Dagger die shows 1 melee
      And the Darth Vader die shows 3 melee
      When Player 1 plays Draw Closer, choosing the Padawan die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 2 damage
      And the Padawan die shows 2 melee
      But Player 1 could not have chosen the Dark Trooper die for Draw Closer
      And Player 1 could not have chosen the Luke Skywalker die for Draw Closer
      And Player 1 could not have chosen the Darth Vader die for Draw Closer

  @id:card.polarity-soh117
  Rule: Polarity gives a shield for a hero and deals damage for a villain, each by itself
    A mixed team gets both halves of [[SoH 117]], the shield first. A neutral team gets
    neither, since opposing characters [[spotting.not-opponents|cannot be spotted]], but it
    still has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 holds Polarity (SoH 117)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Nightsister (AW 12)

    Scenario: A hero alone gives the shield
      Given Player 1 has Rey (AW 38)
      When Player 1 plays Polarity, choosing Rey
      Then Rey has 1 shield
      And Han Solo has 0 damage

    Scenario: A villain alone deals the damage
      Given Player 1 has Kylo Ren (AW 11)
      When Player 1 plays Polarity, choosing Han Solo
      Then Han Solo has 1 damage and 0 shields
      And Kylo Ren has 0 shields

    Scenario: A hero and a villain together do both
      Given Player 1 has Rey (AW 38) and Kylo Ren (AW 11)
      When Player 1 plays Polarity, choosing Kylo Ren, then Han Solo
      Then Kylo Ren has 1 shield
      And Han Solo has 1 damage

    Scenario: A neutral character earns only the extra action
      Given Player 1 has Anakin Skywalker (RIV 1)
      When Player 1 plays Polarity
      Then Anakin Skywalker has 0 shields
      And Han Solo has 0 damage
      And Player 1 has 1 extra action

  @id:card.pushing-slash-soh118
  Rule: Pushing Slash resolves a die of any symbol, and turns one only afterwards
    The die for [[SoH 118]] [[choose-target.must-be-valid|must come]] from the Blue character
    just activated or from its upgrades. With [[SoH 122]] on that character you may turn a die
    in any pool, even if you resolved none. With no activation,
    [[then.failure-ends-ability|nothing follows]].

    Background:
      Given Player 1 has Padawan (AW 36), Rey (AW 38) and Finn (AW 45)
      And Niman Mastery (SoH 122) is attached to Rey
      And the Finn die shows 2 ranged
      And Player 1 holds Pushing Slash (SoH 118)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The Padawan strikes, and Rey's form is no help to it
      When Player 1 plays Pushing Slash, choosing Padawan, then the Padawan die
      And the Padawan die rolls 2 melee
      And Player 1 chooses Darth Vader for the Padawan die
      Then Padawan is exhausted
      And Darth Vader has 2 damage
      And the Darth Vader die shows 3 melee
      But Player 1 could not have chosen Padawan, then the Finn die for Pushing Slash
      And Player 1 could not have chosen Finn, then nothing for Pushing Slash

    Scenario: Rey resolves an upgrade die and blanks Vader
      When Player 1 plays Pushing Slash, choosing Rey, then the Niman Mastery die, then the Darth Vader die, then blank
      And the Rey die rolls 1 melee
      And the Niman Mastery die rolls 1 resource
      Then Player 1 has 1 resource
      And the Rey die shows 1 melee
      And the Darth Vader die shows blank

    Scenario: Rey resolves nothing and still turns a die
      When Player 1 plays Pushing Slash, choosing Rey, then nothing, then the Rey die, then +2 melee
      And the Rey die rolls 1 discard
      And the Niman Mastery die rolls 2 melee
      Then the Rey die shows +2 melee
      And the Niman Mastery die shows 2 melee

    Scenario: With every Blue character exhausted no die is resolved or turned
      Given Padawan and Rey are exhausted
      And the Rey die shows 1 melee
      When Player 1 plays Pushing Slash
      Then the Rey die shows 1 melee
      And the Darth Vader die shows 3 melee

  @id:card.chain-lightning-soh125
  Rule: Chain Lightning jumps to a different character with a subtype in common
    The second hit of [[SoH 125]] costs 1 more resource, and
    [[choose-target.must-be-valid|cannot return]] to the first target. It is still on offer if
    a shield stopped the first, as that damage [[taking-damage.blocked-still-dealt|was dealt]].

    Background:
      Given Player 1 has Leia Organa (AW 28)
      And Player 1 holds Chain Lightning (SoH 125)
      And Player 2 has First Order Stormtrooper (AW 2), Captain Phasma (TPG 2) and Nightsister (AW 12)

    Scenario: It passes from a shielded trooper to another trooper
      Given Player 1 has 2 resources
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Chain Lightning, choosing First Order Stormtrooper, then Captain Phasma
      Then First Order Stormtrooper has 0 damage and 0 shields
      And Captain Phasma has 2 damage
      And Player 1 has 0 resources
      But Player 1 could not have chosen First Order Stormtrooper, then Nightsister for Chain Lightning
      And Player 1 could not have chosen First Order Stormtrooper, then First Order Stormtrooper for Chain Lightning

    Scenario: It jumps on from a character that it has defeated
      Given Player 1 has 2 resources
      And First Order Stormtrooper has 6 damage
      When Player 1 plays Chain Lightning, choosing First Order Stormtrooper, then Captain Phasma
      Then First Order Stormtrooper is defeated
      And Captain Phasma has 2 damage

    Scenario: The second resource may be kept
      Given Player 1 has 2 resources
      When Player 1 plays Chain Lightning, choosing First Order Stormtrooper, then nothing
      Then First Order Stormtrooper has 1 damage
      And Captain Phasma has 0 damage
      And Player 1 has 1 resource

    Scenario: With no resource left it stops at the first target
      Given Player 1 has 1 resource
      When Player 1 plays Chain Lightning, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Captain Phasma has 0 damage

  @id:card.focused-fire-soh126
  Rule: Focused Fire adds 1 to each of two ranged dice, which must share a target
    [[SoH 126]] takes [[choose-target.must-be-valid|two ranged dice of yours at most]]. One of
    them [[through-cards.modifiers-need-multiple|may be a modifier]], and it is increased like
    the other.

    Background:
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and Padawan (AW 36)
      And DH-17 Blaster Pistol (AW 54) is attached to Leia Organa
      And the Leia Organa die shows 2 ranged
      And the Rebel Trooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the Padawan die shows 2 melee
      And Player 1 holds Focused Fire (SoH 126)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Nightsister die shows 2 ranged

    Scenario: A 2 and a 1 deal 5 to one character
      When Player 1 plays Focused Fire, choosing the Leia Organa die and the Rebel Trooper die
      And Player 1 chooses Darth Vader for the Leia Organa die
      And Player 1 chooses Darth Vader for the Rebel Trooper die
      Then Darth Vader has 5 damage
      And Player 1's pool has 2 dice
      But Player 1 could not have chosen Nightsister for the Rebel Trooper die
      And Player 1 could not have chosen the Leia Organa die, the DH-17 Blaster Pistol die and the Rebel Trooper die for Focused Fire

    Scenario: A 2 and a +2 deal 6
      When Player 1 plays Focused Fire, choosing the Leia Organa die and the DH-17 Blaster Pistol die
      And Player 1 chooses Darth Vader for the Leia Organa die
      Then Darth Vader has 6 damage
      But Player 1 could not have chosen the Leia Organa die and the Padawan die for Focused Fire
      And Player 1 could not have chosen the Leia Organa die and the Nightsister die for Focused Fire

  @id:card.hull-breach-soh127
  Rule: Hull Breach removes its die, so a cost or a plus sign is no obstacle
    [[SoH 127]] [[removing-dice.unresolvable-counts|never resolves the die]] and only reads its
    value. That is the most that the support [[choose-target.must-be-valid|may cost]], or else
    the amount of indirect damage.

    Background:
      Given Player 1 has Han Solo (AW 46) and Rey (AW 38)
      And Player 1 holds Hull Breach (SoH 127)
      And Player 1 has 1 resource
      And Player 2 has General Veers (AW 4), Nightsister (AW 12), First Order TIE Fighter (AW 6), Droid Commandos (TPG 3) and Z-95 Headhunter (EaW 56)
      And the General Veers die shows 2 ranged

    Scenario: An unpaid 3 discards a support that costs 3, but not one that costs 4
      Given the Han Solo die shows 3 ranged costing 1
      When Player 1 plays Hull Breach, choosing the Han Solo die, then the first option (discard), then First Order TIE Fighter
      Then First Order TIE Fighter is in Player 2's discard pile
      And the Han Solo die is on its card
      And General Veers has 0 damage
      But Player 1 could not have chosen the Han Solo die, then the first option, then Droid Commandos for Hull Breach

    Scenario: A lone melee modifier becomes 2 indirect damage
      Given the Rey die shows +2 melee
      When Player 1 plays Hull Breach, choosing the Rey die, then the second option (indirect damage)
      And Player 2 assigns 1 to General Veers and 1 to Nightsister
      Then General Veers has 1 damage
      And Nightsister has 1 damage
      And the Rey die is on its card
      And Z-95 Headhunter is in play

    Scenario: With no damage showing in your own pool there is no breach
      Given the Han Solo die shows 2 disrupt
      When Player 1 plays Hull Breach
      Then the Han Solo die shows 2 disrupt
      And the General Veers die shows 2 ranged
      And Player 2's discard pile is empty

  @id:card.off-the-sensors-soh128
  Rule: Off The Sensors needs a Red character, but the cards and dice it affects can be any color
    [[SoH 128]] resolves and activates [[choose-target.must-be-valid|only what is yours]], and
    may pair a character with a support. A scoundrel support's die
    [[dice.share-card-traits|is a scoundrel die]].

    Background:
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36), Rey (AW 38) and Z-95 Headhunter (EaW 56)
      And the Rey die shows 1 resource
      And Player 1 holds Off The Sensors (SoH 128)
      And Player 1 has 1 resource
      And Player 2 has General Veers (AW 4) and Hired Muscle (AoN 12)
      And the General Veers die shows 1 resource
      And the Hired Muscle die shows 3 melee costing 1

    Scenario: A Blue die gains 2 resources in place of 1
      When Player 1 plays Off The Sensors, choosing the first option (resolve), then the Rey die
      Then Player 1 has 2 resources
      And the Rey die is on its card
      But Player 1 could not have chosen the first option, then the General Veers die for Off The Sensors

    Scenario: A character and a support are activated together
      When Player 1 plays Off The Sensors, choosing the second option (activate), then Padawan and Z-95 Headhunter
      Then Padawan and Z-95 Headhunter are exhausted
      And Player 1's pool has 3 dice
      But Player 1 could not have chosen the second option, then Padawan, Leia Organa and Z-95 Headhunter for Off The Sensors
      And Player 1 could not have chosen the second option, then Padawan and General Veers for Off The Sensors

    Scenario: Hired Muscle loses its die, and a leader cannot
      When Player 1 plays Off The Sensors, choosing the third option (remove), then the Hired Muscle die
      Then the Hired Muscle die is on its card
      But Player 1 could not have chosen the third option, then the General Veers die for Off The Sensors

    Scenario: With your Red character defeated no option is offered
      Given Leia Organa is defeated
      When Player 1 plays Off The Sensors
      Then Player 1's pool has 1 die
      And Player 2's pool has 2 dice

  @id:card.seizing-territory-soh129
  Rule: Seizing Territory needs a trooper for the battlefield, but not for Ambush
    [[SoH 129]] gives its extra action even when there is no trooper to spot.

    Scenario: A Rebel Trooper takes the battlefield
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 1 controls the battlefield

    Scenario: A Padawan gets only the extra action
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Seizing Territory (SoH 129)
      And Player 2 controls the battlefield
      When Player 1 plays Seizing Territory
      Then Player 2 controls the battlefield
      And Player 1 has 1 extra action

  @id:card.shields-are-down-soh130
  Rule: Shields Are Down cares only about the shields of the die's own character
    A single shield puts a character [[choose-target.must-be-valid|out of reach]] of
    [[SoH 130]], but does not cover its teammates.
    [[character-die.not-upgrade-dice|Upgrade dice]] are safe.

    Scenario: Unshielded Vader loses one die beside a shielded Nightsister
      Given Player 1 holds Shields Are Down (SoH 130)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And Nightsister has 1 shield
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Lightsaber die shows +2 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Shields Are Down, choosing Darth Vader, then the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Player 2's pool has 3 dice
      But Player 1 could not have chosen Nightsister, then the Nightsister die for Shields Are Down
      And Player 1 could not have chosen Darth Vader, then the Lightsaber die for Shields Are Down
      And Player 1 could not have chosen Darth Vader, then the Nightsister die for Shields Are Down

  @id:card.shortcut-soh131
  Rule: Shortcut changes the battlefield but not who controls it
    [[SoH 131]] brings in [[setup.set-aside-battlefield|a set-aside battlefield]], whoever owns
    it, and does not use its Claim ability. The vehicle may be an upgrade or a support, but it
    [[spotting.not-opponents|must be yours]].

    Scenario: A speeder bike swaps the opponent's battlefield for yours
      Given the battlefield is Command Center (AW 165)
      And Player 2 controls the battlefield
      And Player 1 has Leia Organa (AW 28)
      And 74-Z Speeder Bike (LEG 64) is attached to Leia Organa
      And Player 1 brings Echo Base (AW 166)
      And Player 1 holds Shortcut (SoH 131)
      And Player 1 has 1 resource
      When Player 1 plays Shortcut
      Then the battlefield is Echo Base
      And Command Center is set aside
      And Player 2 controls the battlefield
      And Leia Organa has 0 shields

    Scenario: A vehicle support fetches the battlefield that the opponent brought
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Leia Organa (AW 28) and Z-95 Headhunter (EaW 56)
      And Player 2 brings Echo Base (AW 166)
      And Player 1 holds Shortcut (SoH 131)
      And Player 1 has 1 resource
      When Player 1 plays Shortcut
      Then the battlefield is Echo Base
      And Player 1 controls the battlefield

    Scenario: An opposing vehicle offers no shortcut
      Given the battlefield is Command Center (AW 165)
      And Player 1 has Leia Organa (AW 28) and BB-8 (AW 43)
      And Player 2 has Z-95 Headhunter (EaW 56)
      And Player 2 brings Echo Base (AW 166)
      And Player 1 holds Shortcut (SoH 131)
      And Player 1 has 1 resource
      When Player 1 plays Shortcut
      Then the battlefield is Command Center

  @id:card.you-are-in-command-now-soh132
  Rule: You Are In Command Now puts a title on a character who could not normally hold it
    "Title" on [[SoH 132]] is [[choose-target.must-be-valid|the subtype]]. The card costs 1
    less and skips its [[play-restrictions.only|"only" line]], and
    [[ambush.extra-action|Ambush]] follows.

    Scenario: A non-unique Yellow character becomes a Veteran of War for 1
      Given Player 1 has Wookiee Warrior (EaW 41)
      And Player 1 holds You Are In Command Now (SoH 132), Veteran of War (RM 62) and Datapad (AW 62)
      And Player 1 has 1 resource
      When Player 1 plays You Are In Command Now, choosing Veteran of War, then Wookiee Warrior
      Then Veteran of War is attached to Wookiee Warrior
      And Player 1 has 0 resources
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Datapad, then Wookiee Warrior for You Are In Command Now

    Scenario: A title comes back from your own discard pile for nothing
      Given Player 1 has Wookiee Warrior (EaW 41) and Rebel Trooper (AW 30)
      And Player 1 holds You Are In Command Now (SoH 132)
      And Renowned (DoP 80) is in Player 1's discard pile
      And Jedi Rival (TPG 9) is in Player 2's discard pile
      When Player 1 plays You Are In Command Now, choosing Renowned, then Rebel Trooper
      Then Renowned is attached to Rebel Trooper
      But Player 1 could not have chosen Jedi Rival, then Rebel Trooper for You Are In Command Now

  @id:card.bad-credit-soh139
  Rule: Bad Credit removes resource dice, and leaves resources already gained alone
    [[SoH 139]] takes [[showing.includes-modifiers|resource modifiers]] as well. A side that
    merely costs a resource does not show that symbol.

    Scenario: A resource side and its modifier go, and a side with a cost stays
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 1 resource
      And Player 1 holds Bad Credit (SoH 139)
      And Player 1 has 2 resources
      And Player 2 has elite Rey (AW 38) and Han Solo (AW 46)
      And the first Rey die shows 1 resource
      And the second Rey die shows +1 resource
      And the Han Solo die shows 3 ranged costing 1
      And Player 2 has 2 resources
      When Player 1 plays Bad Credit
      Then Player 2's pool has 1 die
      And the Han Solo die shows 3 ranged costing 1
      And Player 2 has 2 resources
      And the Finn die shows 1 resource

  @id:card.disassemble-soh140
  Rule: Disassemble spares every card that has a die, whatever its type
    [[diceless.no-matching-die|Diceless]] governs all three types that [[SoH 140]] names, so an
    upgrade or downgrade with a die is [[choose-target.must-be-valid|no target]], and nor is a
    plot. The card may be either player's.

    Background:
      Given Player 1 has Finn (AW 45)
      And Wounded (CONV 161) and Recurring Nightmare (CM 5) are attached to Finn
      And Player 1 holds Disassemble (SoH 140)
      And Player 1 has 2 resources
      And Player 2 has Jango Fett (AW 21), Underworld Connections (AW 101) and Any Means Necessary (SoH 149)
      And Hunker Down (AW 164) and Jetpack (AW 66) are attached to Jango Fett

    Scenario Outline: <target> is discarded
      When Player 1 plays Disassemble, choosing <target>
      Then <target> is in Player 2's discard pile

      Examples:
        | target                 |
        | Underworld Connections |
        | Hunker Down            |
        | Wounded                |

    Scenario: Your own support can go, but no plot and no card with a die
      Given Player 1 has Awakening (AW 124)
      When Player 1 plays Disassemble, choosing Awakening
      Then Awakening is in Player 1's discard pile
      But Player 1 could not have chosen Jetpack for Disassemble
      And Player 1 could not have chosen Recurring Nightmare for Disassemble
      And Player 1 could not have chosen Any Means Necessary for Disassemble

  @id:card.encircle-soh141
  Rule: Encircle removes your own character dice along with the opponent's
    All three exhausted characters for [[SoH 141]] [[spotting.not-opponents|must be yours]].
    [[character-die.not-upgrade-dice|Upgrade dice]] and support dice stay.

    Background:
      Given Player 1 has Finn (AW 45), Padawan (AW 36), Rebel Trooper (AW 30) and Z-95 Headhunter (EaW 56)
      And Finn, Padawan and Z-95 Headhunter are exhausted
      And the Finn die shows 2 ranged
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Encircle (SoH 141)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And Darth Vader is exhausted
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 1 resource
      And the Lightsaber die shows +2 melee

    Scenario: Three exhausted characters clear both pools of character dice
      Given Rebel Trooper is exhausted
      When Player 1 plays Encircle
      Then Player 1's pool has 1 die
      And Player 2's pool has 1 die
      And the Z-95 Headhunter die shows 1 ranged
      And the Lightsaber die shows +2 melee

    Scenario: Neither a support nor an enemy makes the third
      When Player 1 plays Encircle
      Then Player 1's pool has 2 dice
      And Player 2's pool has 3 dice

  @id:card.i-performed-violence-soh142
  Rule: I Performed Violence works for any character or droid, and best for Mr. Bones
    [[SoH 142]] adds 1 to the melee die, or 2 in all for [[SoH 106]], and the damage
    [[unblockable.ignores-shields|goes past shields]]. An ordinary weapon's die is
    [[choose-target.must-be-valid|no target]]. It has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Padawan (AW 36), Finn (AW 45) and Chopper (EaW 42)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Punch Dagger die shows 1 melee
      And the Finn die shows 2 ranged
      And the Chopper die shows 1 melee
      And Player 1 holds I Performed Violence (SoH 142)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And Darth Vader has 2 shields
      And the Darth Vader die shows 3 melee

    Scenario: A character's 2 melee deals 3 through shields
      When Player 1 plays I Performed Violence, choosing the Padawan die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 3 damage and 2 shields
      And the Padawan die is on its card
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Punch Dagger die for I Performed Violence
      And Player 1 could not have chosen the Finn die for I Performed Violence
      And Player 1 could not have chosen the Darth Vader die for I Performed Violence

    Scenario: A droid support's 1 melee deals 2
      When Player 1 plays I Performed Violence, choosing the Chopper die
      And Player 1 chooses Darth Vader for the Chopper die
      Then Darth Vader has 2 damage and 2 shields

    Scenario: Mr. Bones turns 2 melee into 4
      Given Player 1 has Mr. Bones (SoH 106)
      And the Mr. Bones die shows 2 melee
      When Player 1 plays I Performed Violence, choosing the Mr. Bones die
      And Player 1 chooses Darth Vader for the Mr. Bones die
      Then Darth Vader has 4 damage and 2 shields

  @id:card.kinship-soh143
  Rule: Kinship needs one subtype that runs through all the characters counted
    [[SoH 143]] pays 1 for three such characters and 2, not 3, for six. Supports do not count,
    and [[spotting.not-opponents|nor does the other team]].

    Scenario Outline: A team of <troopers> troopers gains <gain>
      Given Player 1 has <troopers> copies of First Order Stormtrooper (AW 2) and Dark Trooper (HS 21)
      And Player 1 holds Kinship (SoH 143)
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Kinship
      Then Player 1 has <gain> resources

      Examples:
        | troopers | gain |
        | 2        | 0    |
        | 3        | 1    |
        | 5        | 1    |
        | 6        | 2    |

    Scenario: Chewbacca does not make kin of a Wookiee and a scoundrel
      Given Player 1 has Wookiee Warrior (EaW 41), Chewbacca (CONV 88) and Finn (AW 45)
      And Player 1 holds Kinship (SoH 143)
      When Player 1 plays Kinship
      Then Player 1 has 0 resources

    Scenario: Two families of three gain only 1
      Given Player 1 has 3 copies of First Order Stormtrooper (AW 2) and 3 copies of Nightsister (AW 12)
      And Player 1 holds Kinship (SoH 143)
      When Player 1 plays Kinship
      Then Player 1 has 1 resource

  @id:card.outpace-soh144
  Rule: Outpace can mix dice from both pools in its reroll
    [[SoH 144]] does one of its three things if you [[spotting.must-have-in-play|spot]] a
    Yellow character. The resource that the opponent loses does not come to you, and the die to
    remove [[choose-target.must-be-valid|must be a leader's]].

    Background:
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And the Padawan die shows blank
      And Player 1 holds Outpace (SoH 144)
      And Player 1 has 1 resource
      And Player 2 has elite Darth Vader (AW 10) and Tusken Raider (AW 22)
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 melee
      And the Tusken Raider die shows 1 ranged
      And Player 2 has 2 resources

    Scenario: One die of yours and two of theirs are rerolled
      When Player 1 plays Outpace, choosing the first option (reroll), then the Padawan die, the first Darth Vader die and the second Darth Vader die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And the first Darth Vader die shows blank
      And the second Darth Vader die shows blank
      And Player 2 has 2 resources
      But Player 1 could not have chosen the first option, then the Padawan die, the first Darth Vader die, the second Darth Vader die and the Tusken Raider die for Outpace

    Scenario: The opponent is 1 resource poorer and you are no richer
      When Player 1 plays Outpace, choosing the second option (lose a resource)
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: One of Vader's dice is removed, and the Raider's cannot be
      When Player 1 plays Outpace, choosing the third option (remove), then the first Darth Vader die
      Then the first Darth Vader die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the third option, then the Tusken Raider die for Outpace

    Scenario: With your Yellow character defeated nobody is outpaced
      Given Finn is defeated
      When Player 1 plays Outpace
      Then Player 2 has 2 resources
      And Player 2's pool has 3 dice

  @id:card.practice-makes-perfect-soh145 @house
  Rule: Practice Makes Perfect lets you stop as soon as you like the roll
    [[SoH 145]] keeps to one die, from [[dice-pool.manipulable|either pool]]. We read it as a
    fresh decision before each reroll, because fixing the number in advance would be no better
    than a single roll. A scenario answers each with "uses" or "declines".

    Background:
      Given Player 1 has Finn (AW 45)
      And the Finn die shows blank
      And Player 1 holds Practice Makes Perfect (SoH 145)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: The second try is good enough
      When Player 1 plays Practice Makes Perfect, choosing the Finn die
      And Player 1 uses Practice Makes Perfect
      And the Finn die rolls 1 shield
      And Player 1 uses Practice Makes Perfect
      And the Finn die rolls 2 ranged
      And Player 1 declines Practice Makes Perfect
      Then the Finn die shows 2 ranged
      And the Darth Vader die shows 3 melee

    Scenario: The fifth roll of an opposing die stands
      When Player 1 plays Practice Makes Perfect, choosing the Darth Vader die
      And Player 1 uses Practice Makes Perfect
      And the Darth Vader die rolls 3 melee
      And Player 1 uses Practice Makes Perfect
      And the Darth Vader die rolls 2 disrupt
      And Player 1 uses Practice Makes Perfect
      And the Darth Vader die rolls 1 shield
      And Player 1 uses Practice Makes Perfect
      And the Darth Vader die rolls 1 resource
      And Player 1 uses Practice Makes Perfect
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee
      And it is Player 2's turn

  @id:card.simple-mistake-soh147
  Rule: With Simple Mistake the battlefield's controller picks the die, and you decide its fate
    The die for [[SoH 147]] comes from [[choose-target.must-be-valid|that player's own pool]],
    which is yours if you hold the battlefield. If you resolve it, you
    [[resolve-dice.opponents-die|pay for it and aim it]].

    Background:
      Given Player 1 has Finn (AW 45)
      And the Finn die shows 1 resource
      And Player 1 holds Simple Mistake (SoH 147)
      And Player 1 has 3 resources
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 3 ranged costing 1
      And the second Han Solo die shows 2 ranged
      And Player 2 has 1 resource

    Scenario: You pay for the opponent's shot and turn it on him
      Given Player 2 controls the battlefield
      When Player 1 plays Simple Mistake, choosing the second option (resolve it)
      And Player 2 chooses the first Han Solo die for Simple Mistake
      And Player 1 chooses Han Solo for the first Han Solo die
      Then Han Solo has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And the first Han Solo die is on its card
      But Player 2 could not have chosen the Finn die for Simple Mistake

    Scenario: The die that the opponent offers is simply removed
      Given Player 2 controls the battlefield
      When Player 1 plays Simple Mistake, choosing the first option (remove it)
      And Player 2 chooses the second Han Solo die for Simple Mistake
      Then the second Han Solo die is on its card
      And Han Solo has 0 damage
      And Player 2's pool has 1 die

    Scenario: Holding the battlefield, you reach only your own die
      Given Player 1 controls the battlefield
      When Player 1 plays Simple Mistake, choosing the Finn die, then the second option (resolve it)
      Then Player 1 has 2 resources
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the first Han Solo die, then the first option for Simple Mistake

  @id:card.unify-soh148
  Rule: Unify spreads a subtype that your team already has, for this round
    The subtype for [[SoH 148]]
    [[choose-target.must-be-valid|must be on a character of yours]]. The others keep what they
    had, and [[dice.share-card-traits|their dice]] gain it too. Supports and opposing
    characters do not.

    Background:
      Given Player 1 has Finn (AW 45), Padawan (AW 36), Rebel Trooper (AW 30) and BB-8 (AW 43)
      And Player 1 holds Unify (SoH 148) and Kinship (SoH 143)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)

    Scenario: Everyone on the team is a trooper until the round ends
      When Player 1 plays Unify, choosing trooper
      Then Finn has the subtypes scoundrel and trooper
      And the Padawan die has the subtypes apprentice and trooper
      And BB-8 has the subtype droid
      And Nightsister has the subtype witch
      But Player 1 could not have chosen witch for Unify
      And Player 1 could not have chosen droid for Unify
      When Player 2 passes
      And Player 1 passes
      Then it is round 2
      And Finn has the subtype scoundrel
      And Rebel Trooper has the subtype trooper

    Scenario: Three strangers now satisfy Kinship
      When Player 1 plays Unify, choosing scoundrel
      And Player 2 passes
      And Player 1 plays Kinship
      Then Player 1 has 1 resource

  @id:card.inflict-pain-soh154
  Rule: Inflict Pain works even if shields absorb your share, and returns if lost from the deck
    [[SoH 154]] asks only that the damage to [[choose-target.must-be-valid|your own character]]
    be [[taking-damage.blocked-still-dealt|dealt]]. Its second ability
    [[abilities.from-out-of-play|works from out of play]], but only on a discard from the deck.

    Scenario: A shield softens your half and the opponent shares out 2
      Given Player 1 has Finn (AW 45) and Padawan (AW 36)
      And Finn has 1 shield
      And Player 1 holds Inflict Pain (SoH 154)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      When Player 1 plays Inflict Pain, choosing Finn
      And Player 2 assigns 1 to Darth Vader and 1 to Nightsister
      Then Finn has 1 damage and 0 shields
      And Darth Vader has 1 damage
      And Nightsister has 1 damage
      And Inflict Pain is in Player 1's discard pile
      But Player 1 could not have chosen Darth Vader for Inflict Pain

    Scenario: Discarded from the deck by an opponent, it goes to hand
      Given the battlefield is Command Center (AW 165)
      And Player 1's deck starts with Inflict Pain (SoH 154) and Dodge (AW 155)
      When Player 2 claims the battlefield
      And Player 2 uses Command Center
      And Player 1 uses Inflict Pain
      Then Player 1 holds only Inflict Pain
      And Dodge is in Player 1's discard pile

    Scenario: Discarded from hand, it stays in the discard pile
      Given Player 1 has Finn (AW 45)
      And the Finn die shows blank
      And Player 1 holds Inflict Pain (SoH 154)
      When Player 1 discards Inflict Pain to reroll the Finn die
      Then Inflict Pain is in Player 1's discard pile
