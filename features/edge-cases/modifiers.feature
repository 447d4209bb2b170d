Feature: Modifiers
  Which die a modifier joins, when a card resolves it or its own card is absent.

  Source: arh-1.07, Part 2, Modifier

  @id:edge.modifier-named-first @house
  Rule: A modifier may be named before the die that it joins
    The two [[modifier.adds-value|resolve at the same time]], and the books give no order for
    naming them. We add a modifier at the head of a list to the first plain die alone.

    Scenario: All In adds the pistol to the first die and not to the second
      Given Player 1 has First Order Stormtrooper (AW 2) and Bala-Tik (AW 19)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows +2 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And the Bala-Tik die shows 1 ranged
      And Player 1 holds All In (AW 152)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      When Player 1 plays All In, choosing the DH-17 Blaster Pistol die, the First Order Stormtrooper die and the Bala-Tik die
      And Player 1 chooses Hired Gun for the First Order Stormtrooper die
      And Player 1 chooses Rey for the Bala-Tik die
      Then Hired Gun has 4 damage
      And Rey has 1 damage

  @id:edge.bare-modifier-without-its-card
  Rule: A side with no symbol modifies a die even without its card
    The text of [[SoR 16]] is [[inherent.work-without-card|inherent to the die]], so its plus
    sides join any symbol while the card is out of play.

    Rule in ffg-launch: A side with no symbol modifies nothing without its card
    The launch rules are older than [[SoR 16]], and keep
    [[inherent.which-abilities|only specials]] with a die. So we leave its plus sides with
    [[modifier.needs-same-symbol|nothing to match]].

    Source: arh-1.07, Part 7, Inherent dice abilities

    Scenario: The Lure of Power die adds 2 with no card in play
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource
      And Player 1 brings a Lure of Power (SoR 16) die
      And the Lure of Power die shows +2
      When Player 1 resolves the Tusken Raider die with the Lure of Power die
      Then Player 1 has 3 resources

    @only:ffg-launch @house
    Scenario: Under the launch rules it adds nothing without its card
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 resource
      And Player 1 brings a Lure of Power (SoR 16) die
      And the Lure of Power die shows +2
      Then Player 1 cannot resolve the Tusken Raider die with the Lure of Power die
      When Player 1 resolves the Tusken Raider die
      Then Player 1 has 1 resource

  @id:edge.each-die-triggers @house
  Rule: A die and its modifier each trigger an ability that waits for a die to be resolved
    The two [[modifier.adds-value|resolve at the same time]], and the books do not say whether
    "before" or "after you resolve a die" then triggers once or twice. Each is a resolved die,
    so we trigger it once for each that fits the text, with a separate choice for any "may".
    Their damage is still dealt as one amount.

    Scenario: Poison Dart hurts Rey for her die and again for her modifier
      Given Player 1 has elite Rey (AW 38)
      And Player 2 has Nightsister (AW 12) and Hired Gun (AW 47)
      And Player 2's Poison Dart (SA 6) is attached to Rey
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee
      When Player 1 resolves the first Rey die with the second Rey die on Hired Gun
      Then Hired Gun has 3 damage
      And Rey has 2 damage

    Scenario: Bloodlust is offered for each of Rey's dice and not for her Lightsaber's
      Given Player 1 has elite Rey (AW 38)
      And Bloodlust (AtG 14) is attached to Rey
      And Lightsaber (AW 59) is attached to Rey
      And the first Rey die shows 1 melee
      And the second Rey die shows +2 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Nightsister (AW 12) and Hired Gun (AW 47)
      When Player 1 resolves the first Rey die with the second Rey die and the Lightsaber die on Hired Gun
      And Player 1 uses Bloodlust, choosing Nightsister
      And Player 1 uses Bloodlust, choosing Hired Gun
      Then Hired Gun has 6 damage
      And Nightsister has 1 damage
