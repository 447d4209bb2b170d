Feature: Allies of Necessity upgrades
  What the upgrades of Allies of Necessity do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.count-dookus-lightsaber-aon2 @house
  Rule: Count Dooku's Lightsaber gives Dooku the damage or the discard, and not both
    On any Sith, [[AoN 2]] may hit a character [[choose-target.must-be-valid|without shields]].
    [[card-titles.any-version|Any Count Dooku]] may take the discard in its place. We read that
    as a card of the opponent's choice, because the text does not make it random. Another
    Sith who picks the discard [[choose-either.empty-option|gets nothing]].

    Background:
      Given Player 1 holds Count Dooku's Lightsaber (AoN 2)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Rey has 1 shield
      And Player 2 holds Dodge (AW 155) and Block (AW 153)

    Scenario: Dooku takes the damage, which cannot be aimed at a shield
      Given Player 1 has Count Dooku (AoN 1)
      When Player 1 plays Count Dooku's Lightsaber on Count Dooku
      And Player 1 uses Count Dooku's Lightsaber, choosing the first option (damage), then Han Solo
      Then Han Solo has 1 damage
      And Player 2 holds 2 cards
      But Player 1 could not have used Count Dooku's Lightsaber, choosing the first option, then Rey

    Scenario: The Awakenings Dooku takes the discard
      Given Player 1 has Count Dooku (AW 9)
      When Player 1 plays Count Dooku's Lightsaber on Count Dooku
      And Player 1 uses Count Dooku's Lightsaber, choosing the second option (discard)
      And Player 2 chooses Block for Count Dooku's Lightsaber
      Then Player 2 holds only Dodge
      And Han Solo has 0 damage

    Scenario: Dooku takes neither
      Given Player 1 has Count Dooku (AoN 1)
      When Player 1 plays Count Dooku's Lightsaber on Count Dooku
      And Player 1 declines Count Dooku's Lightsaber
      Then Han Solo has 0 damage
      And Player 2 holds 2 cards

    Scenario: Another Sith has only the damage
      Given Player 1 has Darth Vader (AW 10)
      When Player 1 plays Count Dooku's Lightsaber on Darth Vader
      And Player 1 uses Count Dooku's Lightsaber, choosing the first option (damage), then Han Solo
      Then Han Solo has 1 damage
      And Player 2 holds 2 cards

    Scenario: Another Sith who picks the discard gets nothing
      Given Player 1 has Darth Vader (AW 10)
      When Player 1 plays Count Dooku's Lightsaber on Darth Vader
      And Player 1 uses Count Dooku's Lightsaber, choosing the second option (discard)
      Then Player 2 holds 2 cards
      And Han Solo has 0 damage

    Scenario: A witch gets nothing, even with Dooku beside her
      Given Player 1 has Nightsister (AW 12) and Count Dooku (AoN 1)
      When Player 1 plays Count Dooku's Lightsaber on Nightsister
      Then Han Solo has 0 damage
      And Player 2 holds 2 cards

  @id:card.knighthood-aon5
  Rule: Knighthood makes a Blue character a Jedi, and its shield may go to anyone
    [[AoN 5]] is [[play-restrictions.color-character|for a Blue character only]]. The subtype
    comes [[faq.mace-windu-playing-knighthood|only once the card is in play]], and
    [[edge.gained-subtype-meets-a-condition|counts for other cards]] from then on.

    Background:
      Given Player 1 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 1 holds Knighthood (AoN 5)

    Scenario: The Padawan is knighted, and the Trooper gets the shield
      When Player 1 plays Knighthood on Padawan
      And Player 1 uses Knighthood, choosing Rebel Trooper
      Then Padawan is a Jedi
      And Rebel Trooper has 1 shield
      But Rebel Trooper is not a Jedi
      And Padawan has 0 shields

    Scenario: The shield may be declined
      When Player 1 plays Knighthood on Padawan
      And Player 1 declines Knighthood
      Then Padawan is a Jedi
      And Padawan has 0 shields

    Scenario: A Red character cannot be knighted
      Then Player 1 cannot play Knighthood on Rebel Trooper

  @id:card.electro-sword-aon18
  Rule: All damage from the Electro Sword's die is unblockable, and none from its bearer's
    That covers the ranged side of [[AoN 18]], and any
    [[unblockable.covers-modifiers|modifier that joins the die]]. The sword can also
    [[redeploy.move-on-defeat|redeploy]].

    Scenario: The sword and a modifier deal 4 past two shields
      Given Player 1 has Rey (AW 38)
      And Electro Sword (AoN 18) is attached to Rey
      And the Electro Sword die shows 2 melee
      And the Rey die shows +2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 shields
      When Player 1 resolves the Electro Sword die with the Rey die on Death Trooper
      Then Death Trooper has 4 damage and 2 shields

    Scenario: Its ranged side gets through, and its bearer's is blocked
      Given Player 1 has Han Solo (AW 46)
      And Electro Sword (AoN 18) is attached to Han Solo
      And the Electro Sword die shows 1 ranged
      And the Han Solo die shows 2 ranged
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 3 shields
      When Player 1 resolves the Electro Sword die on Death Trooper
      And Player 1 also resolves the Han Solo die on Death Trooper
      Then Death Trooper has 1 damage and 1 shield

    Scenario: The sword passes to a teammate
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Hired Gun has 7 damage
      And Electro Sword (AoN 18) is attached to Hired Gun
      When Player 1 resolves the Death Trooper die on Hired Gun
      And Player 2 uses Redeploy on Electro Sword, choosing Padawan
      Then Electro Sword is attached to Padawan
