Feature: Limits, subtype choices and reminders
  Three kinds of wording on cards have a short rule of their own: "Limit 1", "choose a
  character subtype", and text in parentheses.

  Source: arh-1.07, Part 5, Limits

  @id:limits.per-character @since:arh-1.07
  Rule: "Limit 1 per character" counts only that character's upgrades
    It is not a limit for the team or the deck. Each of your characters may have a form of
    its own.

    Scenario: Two characters have one form each
      Given Player 1 has Luke Skywalker (AW 35) and Rey (AW 38)
      And Shien Mastery (CM 114) is attached to Rey
      And Player 1 holds Soresu Mastery (CONV 119)
      And Player 1 has 3 resources
      When Player 1 plays Soresu Mastery on Luke Skywalker
      Then Soresu Mastery is attached to Luke Skywalker
      And Shien Mastery is attached to Rey

  @id:limits.discard-excess @since:arh-1.07
  Rule: A character over such a limit discards down to it
    The limit does not stop you from playing a second form. The character's controller then
    picks which form goes, the old or the new. This is not
    [[upgrades.replace-for-discount|replacing]], so it earns no discount.

    Scenario: The old form goes, and the new one is paid for in full
      Given Player 1 has Luke Skywalker (AW 35)
      And Shien Mastery (CM 114) and DH-17 Blaster Pistol (AW 54) are attached to Luke Skywalker
      And Player 1 holds Soresu Mastery (CONV 119)
      And Player 1 has 3 resources
      When Player 1 plays Soresu Mastery on Luke Skywalker
      And Player 1 chooses Shien Mastery for the limit
      Then Shien Mastery is in Player 1's discard pile
      And Soresu Mastery and DH-17 Blaster Pistol are attached to Luke Skywalker
      And Player 1 has 0 resources

    Scenario: The new form may be the one to go
      Given Player 1 has Luke Skywalker (AW 35)
      And Shien Mastery (CM 114) is attached to Luke Skywalker
      And Player 1 holds Soresu Mastery (CONV 119)
      And Player 1 has 3 resources
      When Player 1 plays Soresu Mastery on Luke Skywalker
      And Player 1 chooses Soresu Mastery for the limit
      Then Soresu Mastery is in Player 1's discard pile
      And Shien Mastery is attached to Luke Skywalker

  @id:choosing-subtypes.fixed-list @since:arh-1.07
  Rule: "Choose a character subtype" means one of a list of 26
    It need not be on any card in play, but
    [[choose-target.must-be-valid|no other word will do]]. The list is advisor, apprentice,
    bounty hunter, droid, engineer, Ewok, guard, Gungan, Inquisitor, Jawa, Jedi, leader,
    nightbrother, partisan, pilot, pirate, scavenger, scoundrel, shapeshifter, Sith,
    Spectre, spy, trooper, Twi'lek, witch, Wookiee.

    Source: arh-1.07, Part 5, Choosing Character Subtypes

    Scenario: The Clawdite can pass for a Jawa, but not a vehicle or a musician
      Given Player 1 has Clawdite Shapeshifter (AoN 13)
      When Player 1 activates Clawdite Shapeshifter
      And Player 1 uses Clawdite Shapeshifter, choosing Jawa
      Then Clawdite Shapeshifter is a Jawa
      But Player 1 could not have used Clawdite Shapeshifter, choosing vehicle
      And Player 1 could not have used Clawdite Shapeshifter, choosing musician

  @id:reminder-text.not-rules
  Rule: Text in parentheses is only a reminder
    It adds nothing to the rules and never overrides them, so a card without the reminder
    works like one with it. [[AW 162]] notes that "a die" may be an opponent's; [[AW 12]]
    does not, and reaches just as far. The one exception is
    [[card-titles.specific-printing|a set and number after a title]].

    Source: arh-1.07, Part 5, Reminder Text

    Scenario: Unpredictable rerolls an opponent's die, as its reminder says
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Unpredictable (AW 162)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Unpredictable, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then the First Order Stormtrooper die shows blank

    Scenario: The Nightsister does the same with no reminder
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Nightsister, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls blank
      Then the First Order Stormtrooper die shows blank
