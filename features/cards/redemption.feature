Feature: Redemption cards
  What some cards of this set do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.darth-zannah-rm1
  Rule: Darth Zannah hurts another Sith to roll in its die
    After you activate [[RM 1]] this is not optional.

    Scenario: Vader takes 1 damage and rolls without activating
      Given Player 1 has Darth Zannah (RM 1) and Darth Vader (AW 10)
      When Player 1 activates Darth Zannah
      Then Darth Vader has 1 damage
      And the Darth Vader die is in Player 1's pool
      And Darth Vader is ready

  @id:card.maul-rm3a
  Rule: Maul counts your events and may flip from the seventh on
    [[RM 3A]] costs 2 resources to flip.

    Scenario: The seventh event flips him
      Given Player 1 has Maul (RM 3A)
      And Maul has 6 resources
      And Player 1 holds Don't Get Cocky (AW 127)
      And Player 1 has 2 resources
      When Player 1 plays Don't Get Cocky
      And Player 1 uses Maul
      Then Maul is flipped
      And Maul has 7 resources
      And Player 1 has 0 resources

  @id:card.maul-rm3b
  Rule: The flipped Maul discounts an even-cost Blue event and can use both halves of his special
    The discount on [[RM 3B]] takes his power action. He goes on counting events, and needs
    7 or more resources on him for both halves.

    Scenario: A 2-cost event is played for 1
      Given Player 1 has Maul (RM 3B)
      And Player 1 holds Abandon All Hope (AW 79)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Maul
      And Player 2 chooses the first option for Abandon All Hope
      Then Player 1 has 0 resources
      And Maul has 1 resource

    Scenario: With 7 tokens he gains resources and then pays for a die
      Given Player 1 has Maul (RM 3B)
      And Maul has 7 resources
      And the Maul die shows special costing 1
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      When Player 1 resolves the Maul die, choosing the first option and the second option, then the Han Solo die
      And Player 1 chooses Han Solo for the Han Solo die
      Then Han Solo has 3 damage
      And Player 1 has 1 resource

  @id:card.savage-opress-rm4a
  Rule: Savage Opress flips for a card and 3 resources
    The back of [[RM 4A]] has a special that deals 2 damage or turns a die to a value of 0,
    and may do both while he has 6 or more damage.

    Scenario: He flips and uses both halves of his special
      Given Player 1 has Savage Opress (RM 4A)
      And Savage Opress has 6 damage
      And Player 1 holds Dodge (AW 155)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Savage Opress
      And Player 2 activates Han Solo
      And the Han Solo die rolls 1 resource
      And Player 1 activates Savage Opress
      And the Savage Opress (RM 4B) die rolls special
      And Player 2 passes
      And Player 1 resolves the Savage Opress (RM 4B) die, choosing the first option and the second option, then Han Solo, then the Han Solo die, then blank
      Then Han Solo has 2 damage
      And the Han Solo die shows blank

    Scenario: A resource short, he loses the card and does not flip
      Given Player 1 has Savage Opress (RM 4A)
      And Player 1 holds only Dodge (AW 155)
      And Player 1 has 2 resources
      When Player 1 takes the power action on Savage Opress, choosing Dodge
      Then Dodge is in Player 1's discard pile
      And Savage Opress is not flipped

  @id:card.tseebo-rm16
  Rule: Tseebo shields an opposing character when he detects a hero card
    The drawback on [[RM 16]] is not optional.

    Scenario: Detecting Field Medic gives Han 2 shields
      Given Player 1 has Tseebo (RM 16)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Field Medic (AW 105)
      When Player 1 activates Tseebo
      Then Han Solo has 2 shields

  @id:card.relentless-advance-rm21
  Rule: Relentless Advance stores damage, and releases it as indirect damage
    [[RM 21]] gains 1 damage as each round ends, and each time that you
    [[taking-battlefield.control-changes|take control of the battlefield]]. Its action spends
    [[choose-target.must-be-valid|as much of that as you like]]. It has
    [[team-up.lowers-points|Team Up]] for troopers and General Veers.

    Scenario: Veers and two troopers fit at 33 printed points
      Given Player 1 has elite General Veers (AW 4), First Order Stormtrooper (AW 2), Imperial Death Trooper (CM 23) and Relentless Advance (RM 21)
      Then Player 1's team is legal

    Scenario: A TIE Pilot in a trooper's place pays in full
      Given Player 1 has elite General Veers (AW 4), First Order Stormtrooper (AW 2), TIE Pilot (SoR 4) and Relentless Advance (RM 21)
      Then Player 1's team is illegal because of points

    Scenario: Taking the battlefield adds 1, and the end of the round another
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      Then Relentless Advance has 1 damage
      When Player 2 passes
      Then Relentless Advance has 2 damage

    Scenario: Claiming a battlefield that is already yours adds nothing
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Player 1 controls the battlefield
      When Player 1 claims the battlefield
      Then Relentless Advance has 0 damage

    Scenario: Nor does losing it
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      When Player 2 claims the battlefield
      Then Relentless Advance has 0 damage

    Scenario: Three of four damage are released, and the opponent shares them out
      Given Player 1 has General Veers (AW 4) and Relentless Advance (RM 21)
      And Relentless Advance has 4 damage
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      When Player 1 takes the action on Relentless Advance, choosing 3
      And Player 2 assigns 2 to Rey and 1 to Finn
      Then Rey has 2 damage
      And Finn has 1 damage
      And Relentless Advance has 1 damage
      But Player 1 could not have chosen 5 for Relentless Advance

  @id:card.salvage-run-rm31
  Rule: Salvage Run takes a resource and, with a scoundrel or pirate, a small die
    [[RM 31]] removes an opposing die of value 2 or less.

    Scenario: The 2 melee goes and the 3 melee stays
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Salvage Run (RM 31)
      And Player 1 has 2 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      When Player 1 plays Salvage Run
      Then the first Darth Vader die is on its card
      And the second Darth Vader die shows 3 melee

  @id:card.jaro-tapal-rm37
  Rule: Jaro Tapal strikes back just before he takes damage
    You may resolve [[choose-target.must-be-valid|one of his own damage dice]] whenever [[RM 37]] is
    about to [[taking-damage.tokens-placed|take damage]], even from his own
    [[guardian.take-damage-remove-die|Guardian]]. He has [[team-up.lowers-points|Team Up]] for Cal
    Kestis.

    Scenario: Cal Kestis fits at 31 printed points, and Luke Skywalker does not
      Given Player 1 has elite Jaro Tapal (RM 37) and elite Cal Kestis (FA 31)
      And Player 2 has elite Jaro Tapal (RM 37) and Luke Skywalker (AW 35)
      Then Player 1's team is legal
      And Player 2's team is illegal because of points

    Scenario: He answers the blow that defeats him
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has elite Jaro Tapal (RM 37) and Padawan (AW 36)
      And Jaro Tapal has 10 damage
      And the first Jaro Tapal die shows 2 melee
      And the second Jaro Tapal die shows 1 shield
      And the Padawan die shows 1 melee
      When Player 1 resolves the Darth Vader die on Jaro Tapal
      And Player 2 uses Jaro Tapal, choosing the first Jaro Tapal die
      And Player 2 chooses Darth Vader for the first Jaro Tapal die
      Then Darth Vader has 2 damage
      And Jaro Tapal is defeated
      But Player 2 could not have used Jaro Tapal, choosing the second Jaro Tapal die
      And Player 2 could not have used Jaro Tapal, choosing the Padawan die

    Scenario: A blow that his shields stop gives no chance
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has Jaro Tapal (RM 37)
      And Jaro Tapal has 2 shields
      And the Jaro Tapal die shows 2 melee
      When Player 1 resolves the Darth Vader die on Jaro Tapal
      Then the Jaro Tapal die shows 2 melee
      And Darth Vader has 0 damage

    Scenario: Guardian lets him resolve the die that he has just rolled
      Given Player 1 has Jaro Tapal (RM 37)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Jaro Tapal
      And the Jaro Tapal die rolls 2 melee
      And Player 1 uses Guardian on Jaro Tapal, choosing the Darth Vader die
      And Player 1 uses Jaro Tapal, choosing the Jaro Tapal die
      And Player 1 chooses Darth Vader for the Jaro Tapal die
      Then Jaro Tapal has 3 damage
      And Darth Vader has 2 damage
      And Player 2's pool is empty

  @id:card.jedi-apprentice-rm38
  Rule: Jedi Apprentice needs a Jedi, and passes weapons on
    A weapon has [[redeploy.move-on-defeat|Redeploy]] while it is on [[RM 38]], and no longer.

    Scenario: A Jedi will do, and another apprentice will not
      Given Player 1 has Luke Skywalker (AW 35) and Jedi Apprentice (RM 38)
      And Player 2 has Padawan (AW 36) and Jedi Apprentice (RM 38)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: The staff goes to Luke and the robes are lost
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Jedi Apprentice (RM 38) and Luke Skywalker (AW 35)
      And Rey's Staff (AW 44) and Jedi Robes (AW 40) are attached to Jedi Apprentice
      And Punch Dagger (CONV 171) is attached to Luke Skywalker
      And Jedi Apprentice has 4 damage
      Then Punch Dagger does not have Redeploy
      When Player 1 resolves the Darth Vader die on Jedi Apprentice
      And Player 2 uses Redeploy on Rey's Staff, choosing Luke Skywalker
      Then Rey's Staff is attached to Luke Skywalker
      And Jedi Robes is in Player 2's discard pile
      And Rey's Staff does not have Redeploy

  @id:card.leia-organa-rm39
  Rule: Leia Organa gives shields equal to the cost of your top card
    [[RM 39]] reveals it after you activate her.

    Scenario: A 2-cost card gives 2 shields
      Given Player 1 has Leia Organa (RM 39)
      And Player 1's deck starts with Dodge (AW 155)
      When Player 1 activates Leia Organa, choosing Leia Organa
      Then Leia Organa has 2 shields
      And Player 2 was shown Dodge

  @id:card.luminara-unduli-rm40
  Rule: Luminara Unduli toughens apprentices and rolls their dice
    [[RM 40]] gives each of yours +1 health.

    Scenario: The Padawan is shielded and rolled in
      Given Player 1 has Luminara Unduli (RM 40) and Padawan (AW 36)
      And the Luminara Unduli die shows special
      When Player 1 resolves the Luminara Unduli die, choosing the second option and the third option, then Padawan, then the Padawan die
      Then Padawan has 1 shield
      And the Padawan die is in Player 1's pool
      And Padawan has 8 health

  @id:card.qui-gon-jinn-rm41
  Rule: Qui-Gon Jinn sells a third shield for a resource
    The power action on [[RM 41]] needs a character with 3 or more.

    Scenario: Three shields become two and a resource
      Given Player 1 has Qui-Gon Jinn (RM 41)
      And Qui-Gon Jinn has 3 shields
      When Player 1 takes the power action on Qui-Gon Jinn
      Then Qui-Gon Jinn has 2 shields
      And Player 1 has 1 resource

  @id:card.the-jedi-code-rm46
  Rule: The Jedi Code needs Jedi and apprentices, and trades a shield die for a damage die
    You exhaust [[RM 46]] and remove [[choose-target.must-be-valid|a shield die of yours]] to remove
    an opponent's damage die.

    Scenario: A Jedi and an apprentice may take it, and a Jedi and a scavenger may not
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and The Jedi Code (RM 46)
      And Player 2 has Luke Skywalker (AW 35), Rey (AW 38) and The Jedi Code (RM 46)
      Then Player 1's team is legal
      And Player 2's team is illegal because of restriction

    Scenario: A shield removes Darth Vader's melee
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and The Jedi Code (RM 46)
      And the Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 focus
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Nightsister die shows 1 disrupt
      When Player 1 takes the action on The Jedi Code, choosing the Luke Skywalker die, then the Darth Vader die
      Then the Luke Skywalker die and the Darth Vader die are on their cards
      And The Jedi Code is exhausted
      But Player 1 could not have chosen the Padawan die, then the Darth Vader die for The Jedi Code
      And Player 1 could not have chosen the Luke Skywalker die, then the Nightsister die for The Jedi Code

    Scenario Outline: The die stays when the plot is <state> and Luke shows <side>
      Given Player 1 has Luke Skywalker (AW 35) and The Jedi Code (RM 46)
      And The Jedi Code is <state>
      And the Luke Skywalker die shows <side>
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on The Jedi Code
      Then the Darth Vader die shows 3 melee

      Examples:
        | state     | side     |
        | exhausted | 1 shield |
        | ready     | 1 focus  |

  @id:card.veteran-of-war-rm62
  Rule: Veteran of War's special boosts a Red die and removes an opposing one
    [[RM 62]] resolves your die at +1.

    Scenario: Leia's resource die pays 2 and Vader's die goes
      Given Player 1 has Leia Organa (AW 28)
      And Veteran of War (RM 62) is attached to Leia Organa
      And the Veteran of War die shows special
      And the Leia Organa die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Veteran of War die
      Then Player 1 has 2 resources
      And the Darth Vader die is on its card

  @id:card.obi-wan-kenobi-rm66
  Rule: Obi-Wan Kenobi profits from a detected event and takes any Blue upgrade
    [[RM 66]] can detect the event himself in the same activation.

    Scenario: He detects Dodge and gains 1 resource
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Obi-Wan Kenobi
      Then Player 1 has 1 resource

    Scenario: Though Yellow, he can take a Blue-only upgrade
      Given Player 1 has Obi-Wan Kenobi (RM 66)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Throw on Obi-Wan Kenobi
      Then Force Throw is attached to Obi-Wan Kenobi

  @id:card.sound-the-horn-rm71
  Rule: Sound the Horn counts traps, and three of them call four wounded Ewok Warriors
    [[RM 71]] needs an Ewok on the team, and gains a resource for each trap that you play. The call
    costs the plot and 3 resources of your own. We read "has 3" as 3 or more, since the count cannot
    be stopped.

    Scenario: Wicket may take it and bring the Warriors, and Han Solo may not take it
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings Echo Base (AW 166) and 4 copies of Ewok Warrior (SoH 95)
      And Player 2 has Han Solo (AW 46) and Sound the Horn (RM 71)
      Then Player 1's team is legal
      And Player 1's kit is legal
      And Player 2's team is illegal because of restriction

    Scenario: Your trap counts, but not an opponent's or another downgrade
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 holds Net Trap (SoH 99) and Wanted (CONV 143)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Net Trap (SoH 99)
      And Player 2 has 1 resource
      When Player 1 plays Net Trap on Han Solo
      Then Sound the Horn has 1 resource
      When Player 2 plays Net Trap on Wicket
      And Player 1 plays Wanted on Han Solo
      Then Sound the Horn has 1 resource

    Scenario: Four Warriors arrive with 3 damage each
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 5 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has 3 resources
      And Player 1 has 4 resources
      When Player 1 takes the action on Sound the Horn
      And Player 1 uses Sound the Horn
      Then the first Ewok Warrior has 3 damage
      And the fourth Ewok Warrior has 3 damage
      And the fourth Ewok Warrior is ready
      And the fifth Ewok Warrior and Sound the Horn are set aside
      And Wicket has 0 damage
      And Player 1 has 1 resource

    @house
    Scenario: A fourth trap does not spoil it
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 4 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has 4 resources
      And Player 1 has 3 resources
      When Player 1 takes the action on Sound the Horn
      And Player 1 uses Sound the Horn
      Then the fourth Ewok Warrior is in play

    Scenario Outline: Nobody comes for <traps> traps and <resources> resources
      Given Player 1 has Wicket (SoH 97) and Sound the Horn (RM 71)
      And Player 1 brings 4 copies of Ewok Warrior (SoH 95)
      And Sound the Horn has <traps> resources
      And Player 1 has <resources> resources
      When Player 1 takes the action on Sound the Horn
      Then the first Ewok Warrior is set aside
      And Sound the Horn is in play
      And Player 1 has <resources> resources

      Examples:
        | traps | resources |
        | 2     | 3         |
        | 3     | 2         |

  @id:card.jarkai-rm77
  Rule: Jar'Kai adds 1 to weapon dice when its character has two or more weapons
    [[RM 77]] does nothing for the character's own die.

    Scenario: The pistol deals 2 and Luke's die its printed 2
      Given Player 1 has Luke Skywalker (AW 35)
      And Jar'Kai (RM 77), DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73) are attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Luke Skywalker die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the DH-17 Blaster Pistol die on Darth Vader
      And Player 2 passes
      And Player 1 resolves the Luke Skywalker die on Darth Vader
      Then Darth Vader has 4 damage

  @id:card.doctor-aphra-rm87
  Rule: Doctor Aphra deals 1 indirect damage for each droid you play
    The damage from [[RM 87]] is optional.

    Scenario: BB-8's arrival hurts Vader
      Given Player 1 has Doctor Aphra (RM 87)
      And Player 1 holds BB-8 (AW 43)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays BB-8
      And Player 1 uses Doctor Aphra
      Then Darth Vader has 1 damage

  @id:card.hondo-ohnaka-rm88
  Rule: Hondo Ohnaka's special deals 3 damage once you have cost an opponent resources
    Until then in a round, [[RM 88]] deals 2.

    Scenario: The special deals 2 before a disrupt and 3 after it
      Given Player 1 has elite Hondo Ohnaka (RM 88) and Han Solo (AW 46)
      And the first Hondo Ohnaka die shows special
      And the second Hondo Ohnaka die shows special
      And the Han Solo die shows 2 disrupt
      And Player 2 has Darth Vader (AW 10)
      And Player 2 has 1 resource
      When Player 1 resolves the first Hondo Ohnaka die
      And Player 2 passes
      And Player 1 resolves the Han Solo die
      And Player 2 passes
      And Player 1 resolves the second Hondo Ohnaka die
      Then Darth Vader has 5 damage

  @id:card.the-ultimate-heist-rm92a
  Rule: The Ultimate Heist counts the resources that you cost opponents, and at 4 crowns a pirate
    [[RM 92A]] counts what was really lost, [[taking-resources.counts-as-lost|or taken]]. It then
    flips to [[RM 92B]] on [[choose-target.must-be-valid|a pirate character of yours]]. It has
    [[team-up.lowers-points|Team Up]] for pirates. The books do not define giving a resource, and we
    treat it as one being taken.

    Scenario: Three pirates fit at 33 printed points
      Given Player 1 has Hondo Ohnaka (RM 88), 2 copies of Pirate Loyalist (RM 27) and The Ultimate Heist (RM 92A)
      Then Player 1's team is legal

    Scenario: Greedo in a pirate's place pays in full
      Given Player 1 has Hondo Ohnaka (RM 88), Pirate Loyalist (RM 27), Greedo (LEG 21) and The Ultimate Heist (RM 92A)
      Then Player 1's team is illegal because of points

    Scenario: A disrupt of 2 that finds 1 resource counts 1
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 2 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 1 resource
      When Player 1 resolves the Hondo Ohnaka die
      Then The Ultimate Heist has 3 resources
      And The Ultimate Heist is not flipped

    Scenario: An opponent's spending and your own loss count nothing
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 holds Emperor's Favor (AW 88)
      And Player 2 has 1 resource
      When Player 2 plays Emperor's Favor
      And Player 1 passes
      And Player 2 resolves the Darth Vader die
      Then The Ultimate Heist has 0 resources

    Scenario: Nor does what one opponent costs another
      Given there are 3 players
      And Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 disrupt
      And Player 2 has 2 resources
      And Player 3 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      When Player 1 resolves the Darth Vader die, choosing Player 2
      Then Player 2 has 0 resources
      And The Ultimate Heist has 0 resources

    @house
    Scenario: A resource that your card makes an opponent give you is lost to them
      Given Player 1 has Leia Organa (AtG 90) and The Ultimate Heist (RM 92A)
      And the Leia Organa die shows special
      And Player 2 has 1 resource
      When Player 1 resolves the Leia Organa die
      And Player 2 uses Leia Organa
      Then The Ultimate Heist has 1 resource

    Scenario: The fourth resource makes a Loyalist Master of Pirates, with a die to roll
      Given Player 1 has Hondo Ohnaka (RM 88), Pirate Loyalist (RM 27), Greedo (LEG 21) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 2 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die
      And Player 1 chooses Pirate Loyalist for The Ultimate Heist
      Then Master of Pirates is attached to Pirate Loyalist
      But Player 1 could not have chosen Greedo for The Ultimate Heist
      When Player 2 passes
      And Player 1 activates Pirate Loyalist
      Then the Master of Pirates die is in Player 1's pool

    Scenario: On a pirate with three upgrades it is a fourth, and one must go
      Given Player 1 has Hondo Ohnaka (RM 88) and The Ultimate Heist (RM 92A)
      And Comlink (AW 61), Datapad (AW 62) and Jetpack (AW 66) are attached to Hondo Ohnaka
      And The Ultimate Heist has 3 resources
      And the Hondo Ohnaka die shows 2 disrupt
      And Player 2 has 2 resources
      When Player 1 resolves the Hondo Ohnaka die
      And Player 1 chooses Datapad for the limit
      Then Master of Pirates is attached to Hondo Ohnaka
      And Datapad is in Player 1's discard pile

    Scenario: With no pirate it stays a plot
      Given Player 1 has Han Solo (AW 46) and The Ultimate Heist (RM 92A)
      And The Ultimate Heist has 3 resources
      And the Han Solo die shows 2 disrupt
      And Player 2 has Pirate Loyalist (RM 27)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die
      Then The Ultimate Heist has 5 resources
      And The Ultimate Heist is not flipped

  @id:card.master-of-pirates-rm92b
  Rule: Master of Pirates takes a resource, or gives one to resolve any die and act again
    The power action on [[RM 92B]] [[taking-resources.transfer|takes]] 1 resource. Its special
    [[then.needs-full-resolution|needs a resource to give]], and resolves an opponent's die
    [[resolve-dice.opponents-die|as if it were yours]].

    Background:
      Given Player 1 has Pirate Loyalist (RM 27)
      And Master of Pirates (RM 92B) is attached to Pirate Loyalist
      And Player 2 has Darth Vader (AW 10)

    Scenario: The power action moves a resource across the table
      Given Player 2 has 2 resources
      When Player 1 takes the power action on Master of Pirates
      Then Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: One resource turns Darth Vader's die on him
      Given the Master of Pirates die shows special
      And the Darth Vader die shows 3 melee
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die, choosing the Darth Vader die
      And Player 1 chooses Darth Vader for the Darth Vader die
      Then Darth Vader has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 1 resource
      And Player 1 has 1 extra action

    Scenario: Your own die will do as well
      Given the Master of Pirates die shows special
      And the Pirate Loyalist die shows 2 ranged
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die, choosing the Pirate Loyalist die
      And Player 1 chooses Darth Vader for the Pirate Loyalist die
      Then Darth Vader has 2 damage

    Scenario: With no die to resolve, the action is still gained
      Given the Master of Pirates die shows special
      And Player 1 has 1 resource
      When Player 1 resolves the Master of Pirates die
      Then Player 2 has 1 resource
      And Player 1 has 1 extra action

    Scenario: With nothing to give, nothing follows
      Given the Master of Pirates die shows special
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Master of Pirates die
      Then the Darth Vader die shows 3 melee
      And it is Player 2's turn

  @id:card.mandalorian-executioner-vibro-ax-rm97
  Rule: Mandalorian Executioner Vibro-Ax deals 2 unblockable damage
    The special on [[RM 97]] [[unblockable.ignores-shields|ignores shields]].

    Scenario: Han's shield does not help
      Given Player 1 has Darth Vader (AW 10)
      And Mandalorian Executioner Vibro-Ax (RM 97) is attached to Darth Vader
      And the Mandalorian Executioner Vibro-Ax die shows special
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      When Player 1 resolves the Mandalorian Executioner Vibro-Ax die on Han Solo
      Then Han Solo has 2 damage and 1 shield

  @id:card.perimeter-outpost-rm100
  Rule: Perimeter Outpost needs two Red characters, and is given away for two actions
    The opponent who receives [[RM 100]] [[power-action.survives-control-change|cannot use it]]
    until [[power-action.once-per-round|the next round]], but needs no Red characters to do so.

    Scenario: Two Red characters may bring it, and one may not
      Given Player 1 has 2 copies of Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 brings Perimeter Outpost (RM 100)
      And Player 2 has elite Leia Organa (AW 28) and Padawan (AW 36)
      And Player 2 brings Perimeter Outpost (RM 100)
      Then Player 1's kit is legal
      And Player 2's kit is illegal because of restriction

    Scenario: Two activations cost the battlefield, which comes back the same way
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And the battlefield is Perimeter Outpost (RM 100)
      When Player 1 takes the power action on Perimeter Outpost
      Then Player 2 controls the battlefield
      And Player 1 has 2 extra actions
      When Player 1 activates Leia Organa
      And Player 1 activates Rebel Trooper
      Then Player 2 cannot take the power action on Perimeter Outpost
      When Player 2 passes
      And Player 1 passes
      And Player 2 takes the power action on Perimeter Outpost
      Then Player 1 controls the battlefield
      And Player 2 has 2 extra actions

    Scenario: Used from the set-aside zone in Alliances, it hands nothing over
      Given four players play Alliances
      And Player 3 brings Perimeter Outpost (RM 100)
      When Player 1 claims the battlefield
      And Player 1 chooses Perimeter Outpost for the battlefield
      And Player 1 uses Perimeter Outpost
      Then Player 1 controls the battlefield

  @id:card.death-of-ct-4040-rm101 @house
  Rule: Death of CT-4040 makes a game of 40 points and 40 cards
    [[RM 101]] is worth -10 points, allows one more plot, and is set aside before setup. We count
    its 10 extra cards as part of the deck, which must then have exactly 40. It is
    [[formats.card-names-a-format|for the 40/40 format]] alone.

    Scenario: Forty points with a second plot
      Given Player 1 has elite Darth Vader (AW 10), Nightsister (AW 12), Tusken Raider (AW 22), Fortify (LEG 169) and Death of CT-4040 (RM 101)
      Then Player 1's team is legal

    Scenario: Forty-one are too many
      Given Player 1 has elite Darth Vader (AW 10), Kylo Ren (AW 11), Nightsister (AW 12), Fortify (LEG 169) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of points

    Scenario: So is a third plot
      Given Player 1 has Darth Vader (AW 10), Fortify (LEG 169), Stolen Intel (LEG 172) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of plots

    Scenario: A format that has its set still does not allow it
      Given the format is Galactic Infinite
      And Player 1 has Darth Vader (AW 10) and Death of CT-4040 (RM 101)
      Then Player 1's team is illegal because of not in format

    Scenario: Forty cards are legal
      Given Player 1 has Han Solo (AW 46) and Death of CT-4040 (RM 101)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      And 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132), 2 copies of Shoot First (AW 133), 2 copies of Smuggling (AW 134) and 2 copies of Second Chance (AW 137) are in Player 1's deck
      Then Player 1's deck is legal

    Scenario: Thirty are too few
      Given Player 1 has Han Solo (AW 46) and Death of CT-4040 (RM 101)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      Then Player 1's deck is illegal because of size

    Scenario: It is set aside, and the other plot stays
      Given Player 1 has General Veers (AW 4), Stolen Intel (LEG 172) and Death of CT-4040 (RM 101)
      When the game is set up
      And the General Veers die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Death of CT-4040 is set aside
      And Stolen Intel is in play
