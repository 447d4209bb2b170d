Feature: Redemption characters
  What the characters of Redemption do. Errata and clarifications have entries of their own.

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
