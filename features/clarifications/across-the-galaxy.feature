Feature: Across the Galaxy clarifications
  Rulings on single cards from Across the Galaxy. Four of them settle whether a second
  sentence depends on the first, as it would after [[then.needs-full-resolution|"then"]].

  Source: arh-1.07, Card clarifications

  @id:ruling.at-odds-atg108.owners-deck
  Rule: At Odds goes to the bottom of its owner's deck
    [[AtG 108]] says "your deck", but if you play an opponent's copy it returns to theirs.
    A card [[out-of-play.owner-only|never enters]] another player's deck.

    Source: arh-1.07, Card clarifications, At Odds

    Scenario: Thrawn borrows At Odds and it goes back to the lender
      Given Player 1 has Thrawn (SoH 23)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      And Player 2's deck starts with At Odds (AtG 108)
      When Player 1 takes the power action on Thrawn, choosing At Odds
      And Player 1 uses At Odds
      Then the Luke Skywalker die is on its card
      And Player 2's deck ends with At Odds
      And Player 1's deck has 10 cards

  @id:ruling.darth-vaders-meditation-chamber-atg10.then-effect
  Rule: Darth Vader's Meditation Chamber draws only after healing and returning a card
    Read the last sentence of [[AtG 10]] as a [[then.needs-full-resolution|"then" effect]],
    though the word is not printed. With [[heal.none-removed|no damage to heal]] or an empty
    discard pile, spotting [[AW 10]] draws nothing.

    Source: arh-1.07, Card clarifications, Darth Vader's Meditation Chamber

    Scenario: Vader heals, returns a card and draws
      Given Player 1 has Darth Vader (AW 10) and Darth Vader's Meditation Chamber (AtG 10)
      And Darth Vader has 2 damage
      And Dodge (AW 155) is in Player 1's discard pile
      When Player 1 takes the action on Darth Vader's Meditation Chamber
      Then Darth Vader has 1 damage
      And Player 1's deck ends with Dodge
      And Player 1 holds 1 card

    Scenario: With nothing to heal there is no draw
      Given Player 1 has Darth Vader (AW 10) and Darth Vader's Meditation Chamber (AtG 10)
      And Dodge (AW 155) is in Player 1's discard pile
      When Player 1 takes the action on Darth Vader's Meditation Chamber
      Then Player 1's deck ends with Dodge
      And Player 1 holds 0 cards

    Scenario: With nothing to return there is no draw
      Given Player 1 has Darth Vader (AW 10) and Darth Vader's Meditation Chamber (AtG 10)
      And Darth Vader has 2 damage
      When Player 1 takes the action on Darth Vader's Meditation Chamber
      Then Darth Vader has 1 damage
      And Player 1 holds 0 cards

  @id:ruling.double-down-atg143.five-x-wings
  Rule: Double Down allows a fifth X-Wing
    [[AtG 143]] allows one more copy each of up to two cards. [[AtG 86]] raises its own limit
    from [[deckbuilding.two-copies|two]] to four, so a hero deck with the plot may hold five.

    Source: arh-1.07, Card clarifications, Double Down

    Scenario: Five X-Wings are legal with the plot
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Double Down (AtG 143)
      And Player 1's deck is 5 copies of X-Wing (AtG 86)
      Then Player 1's deck is legal apart from its size

    Scenario: Six are too many even so
      Given Player 1 has Leia Organa (AW 28), Han Solo (AW 46) and Double Down (AtG 143)
      And Player 1's deck is 6 copies of X-Wing (AtG 86)
      Then Player 1's deck is illegal because of copies

    Scenario: Five are too many without the plot
      Given Player 1 has Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1's deck is 5 copies of X-Wing (AtG 86)
      Then Player 1's deck is illegal because of copies

  @id:ruling.escape-craft-atg102.enters-despite-uniqueness
  Rule: The Millennium Falcon can fetch a second Escape Craft
    A second [[AtG 102]] [[uniqueness.one-in-play|cannot be played]], but [[AtG 103]] attaches
    it without playing it. You then [[uniqueness.discard-duplicate|discard either copy]].
    The rulebook gives the Falcon's number as 101; it is 103.

    Source: arh-1.07, Card clarifications, Escape Craft

    Scenario: A fresh craft takes the place of an exhausted one
      Given Player 1 has Han Solo (AW 46) and Escape Craft (AtG 102)
      And Escape Craft is exhausted
      And Escape Craft (AtG 102) is in Player 1's discard pile
      And Player 1 holds Millennium Falcon (AtG 103)
      And Player 1 has 6 resources
      When Player 1 plays Millennium Falcon
      And Player 1 uses Millennium Falcon, choosing the second option (the discard pile), then the second Escape Craft
      And Player 1 chooses the first Escape Craft for uniqueness
      Then the second Escape Craft is attached to Millennium Falcon
      And the first Escape Craft is in Player 1's discard pile
      When Player 2 passes
      And Player 1 takes the first action on the second Escape Craft
      Then the second Escape Craft is a support
      And the second Escape Craft is ready

    Scenario: A second craft cannot be played from hand
      Given Player 1 has Han Solo (AW 46) and Escape Craft (AtG 102)
      And Player 1 holds Escape Craft (AtG 102)
      And Player 1 has 2 resources
      Then Player 1 cannot play the second Escape Craft

  @id:ruling.l3-37-atg91.not-defeated
  Rule: L3-37 is not defeated when she becomes an upgrade
    [[AtG 91]] does not say "instead", but her ability works like a
    [[replacement.original-never-happens|replacement]]: once she is on a vehicle there is no
    defeat, and nothing that waits for one triggers.

    Source: arh-1.07, Card clarifications, L3-37

    Scenario: She boards a vehicle and Bala-Tik stays exhausted
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has L3-37 (AtG 91), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And L3-37 has 7 damage
      When Player 1 resolves the Bala-Tik die on L3-37
      Then L3-37 is attached to Z-95 Headhunter
      And L3-37 is not defeated
      And Bala-Tik is exhausted

    Scenario: With no vehicle she is defeated and Bala-Tik readies
      Given Player 1 has Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 ranged
      And Player 2 has L3-37 (AtG 91) and Han Solo (AW 46)
      And L3-37 has 7 damage
      When Player 1 resolves the Bala-Tik die on L3-37
      And Player 1 uses Bala-Tik
      Then L3-37 is defeated
      And Bala-Tik is ready

  @id:ruling.l3-37-atg91.elite-keeps-both-dice
  Rule: An elite L3-37 keeps both dice as an upgrade
    [[AtG 91]] stays [[elite.two-or-more-dice|elite]] when she changes type, and both dice are
    [[upgrades.roll-with-host|rolled with the vehicle]].

    Source: arh-1.07, Card clarifications, L3-37

    Scenario: The Z-95 rolls its own die and both of hers
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 has elite L3-37 (AtG 91), Han Solo (AW 46) and Z-95 Headhunter (EaW 56)
      And L3-37 has 6 damage
      When Player 1 resolves the Darth Vader die on L3-37
      And Player 2 activates Z-95 Headhunter
      Then L3-37 is elite and an upgrade
      And Player 2's pool has 3 dice

  @id:ruling.qui-gon-jinns-lightsaber-atg71.then-effect
  Rule: Qui-Gon Jinn's Lightsaber draws a card only if it gave the shield
    Read the last sentence of [[AtG 71]] as a [[then.after-may|"then" effect]], though the
    word is not printed. [[AW 37]] draws nothing if you decline or the upgrade is already
    exhausted.

    Source: arh-1.07, Card clarifications, Qui-Gon Jinn's Lightsaber

    Scenario: The shield comes back and a card is drawn
      Given Player 1 holds Intimidate (AW 84)
      And Player 2 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Qui-Gon Jinn
      And Qui-Gon Jinn has 2 shields
      When Player 1 plays Intimidate, choosing Qui-Gon Jinn
      And Player 2 uses Qui-Gon Jinn's Lightsaber
      And Player 2 uses Qui-Gon Jinn's Lightsaber
      Then Qui-Gon Jinn has 1 shield
      And Player 2 holds 1 card

    Scenario: Declining the shield forgoes the card
      Given Player 1 holds Intimidate (AW 84)
      And Player 2 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Qui-Gon Jinn
      And Qui-Gon Jinn has 2 shields
      When Player 1 plays Intimidate, choosing Qui-Gon Jinn
      And Player 2 declines Qui-Gon Jinn's Lightsaber
      Then Qui-Gon Jinn's Lightsaber is ready
      And Player 2 holds 0 cards

    Scenario: An exhausted lightsaber gives neither shield nor card
      Given Player 1 holds Intimidate (AW 84)
      And Player 2 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Qui-Gon Jinn
      And Qui-Gon Jinn's Lightsaber is exhausted
      And Qui-Gon Jinn has 2 shields
      When Player 1 plays Intimidate, choosing Qui-Gon Jinn
      Then Qui-Gon Jinn has 0 shields
      And Player 2 holds 0 cards

  @id:ruling.stifle-atg12.mandatory
  Rule: Stifle must cancel the first event that an opponent plays
    [[AtG 12]] has no "may", so it is [[abilities.as-much-as-possible|compulsory]]. You cannot
    save it for a better event, and an opponent can bait it out with a cheap one.

    Source: arh-1.07, Card clarifications, Stifle

    Scenario: Take Cover uses up Stifle and Block gets through
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Take Cover (AW 157) and Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Stifle (AtG 12)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Take Cover
      Then Rey has 0 shields
      And Stifle is in Player 2's discard pile
      When Player 2 passes
      And Player 1 plays Block
      Then the Darth Vader die is on its card

  @id:ruling.tobias-beckett-atg36.no-take-needed
  Rule: Tobias Beckett's special gains 1 even with nothing to take
    The two sentences on [[AtG 36]] are not joined by [[then.needs-full-resolution|"then"]].
    The second asks only whether the opponent has none left once you have tried to
    [[taking-resources.transfer|take]] a resource.

    Source: arh-1.07, Card clarifications, Tobias Beckett

    Scenario: An opponent with no resources still yields 1
      Given Player 1 has Tobias Beckett (AtG 36)
      And the Tobias Beckett die shows special
      When Player 1 resolves the Tobias Beckett die
      Then Player 1 has 1 resource

    Scenario: Taking the opponent's last resource yields 2
      Given Player 1 has Tobias Beckett (AtG 36)
      And the Tobias Beckett die shows special
      And Player 2 has 1 resource
      When Player 1 resolves the Tobias Beckett die
      Then Player 1 has 2 resources
      And Player 2 has 0 resources

  @id:ruling.val-atg37.no-take-needed
  Rule: Val's special deals 2 damage even with nothing to take
    No [[then.needs-full-resolution|"then"]] ties the damage on [[AtG 37]] to
    [[taking-resources.transfer|taking]] a resource. It is dealt whenever the opponent ends
    up with none.

    Source: arh-1.07, Card clarifications, Val

    Scenario: An opponent with no resources is dealt 2
      Given Player 1 has Val (AtG 37)
      And the Val die shows special
      And Player 2 has Rey (AW 38)
      When Player 1 resolves the Val die
      Then Rey has 2 damage
      And Player 1 has 0 resources

    Scenario: An opponent with a resource to spare is only robbed
      Given Player 1 has Val (AtG 37)
      And the Val die shows special
      And Player 2 has Rey (AW 38)
      And Player 2 has 2 resources
      When Player 1 resolves the Val die
      Then Rey has 0 damage
      And Player 1 has 1 resource
