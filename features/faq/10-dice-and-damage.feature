Feature: Questions about dice and damage
  What new players ask about resolving dice, the three kinds of damage, and shields.

  Source: arh-1.07, FAQ

  @id:faq.shields-are-mandatory
  Rule: Can I take the damage and save my shields?
    No. Shields [[shields.must-block|block whenever they can]]. They stay in place if the
    damage is [[unblockable.ignores-shields|unblockable]], moved or
    [[replacement.original-never-happens|replaced]], or if
    [[shields.order-with-other-blocks|another effect blocks all of it first]].

    Scenario: The shield is spent without a question being asked
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 1 damage and 0 shields

    Scenario: Unblockable damage is the case where it stays
      Given Player 1 has First Order Stormtrooper (AW 2)
      And IQA-11 Blaster Rifle (AW 55) is attached to First Order Stormtrooper
      And the IQA-11 Blaster Rifle die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the IQA-11 Blaster Rifle die on Hired Gun
      Then Hired Gun has 2 damage and 1 shield

  @id:faq.damage-types-separate-actions
  Rule: Can I resolve melee and ranged damage in one action?
    No. Melee, ranged and indirect are three different symbols, and an action resolves
    [[resolve-dice.same-symbol|only one symbol]].

    Scenario: A second ranged die can join the action, but a melee die cannot
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) and Survival Gear (AW 34) are attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Survival Gear die shows 1 melee
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 1 also resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 3 damage
      But Player 1 cannot also resolve the Survival Gear die on Hired Gun

    Scenario: Indirect damage needs an action of its own too
      Given Player 1 has First Order Stormtrooper (AW 2) and Veteran Stormtrooper (LEG 13)
      And the First Order Stormtrooper die shows 2 ranged
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Player 1 cannot also resolve the Veteran Stormtrooper die
      When Player 2 passes
      And Player 1 resolves the Veteran Stormtrooper die
      Then Hired Gun has 5 damage

  @id:faq.ranged-and-melee-otherwise-alike
  Rule: Is there any other difference between melee and ranged damage?
    Besides [[faq.damage-types-separate-actions|needing separate actions]], only that some
    cards name one and not the other. [[melee.deals-value|Melee]] and
    [[ranged.deals-value|ranged]] reach the same characters and meet the same shields: there
    is no distance in this game.

    Source: ffg-1.7, FAQ

    Scenario: Two of either kind does the same to a shielded character
      Given Player 1 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      And the Padawan die shows 2 melee
      And Player 2 has Hired Gun (AW 47) and Tusken Raider (AW 22)
      And Hired Gun has 1 shield
      And Tusken Raider has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      And Player 2 passes
      And Player 1 resolves the Padawan die on Tusken Raider
      Then Hired Gun has 1 damage and 0 shields
      And Tusken Raider has 1 damage and 0 shields

    Scenario: Dodge tells them apart
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has First Order Stormtrooper (AW 2) and Padawan (AW 36)
      And the First Order Stormtrooper die shows 2 ranged
      And the Padawan die shows 2 melee
      When Player 1 plays Dodge
      Then the First Order Stormtrooper die is on its card
      And the Padawan die shows 2 melee

  @id:faq.indirect-damage-distributed @since:swdb-web
  Rule: Who decides where indirect damage goes?
    The opponent who receives it. They [[indirect.opponent-distributes|share it out]] among
    their own characters, all on one or [[indirect.may-split|split]]. Since ffg-1.7 no
    character can be given [[damage.distribute-cap|more than it can hold]] while another has
    room.

    Scenario: The receiving player splits three damage
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Hired Gun and 1 to Padawan
      Then Hired Gun has 2 damage
      And Padawan has 1 damage

  @id:faq.indirect-damage-dealer @since:swdb-web
  Rule: Who counts as dealing indirect damage?
    The player whose die or card caused it, although the victim
    [[indirect.opponent-distributes|assigns it]]. ffg-1.7 words its answer as if the
    victim dealt it, but its ruling on Doctor Aphra agrees with arh-1.07.

    Source: arh-1.07, FAQ; ffg-1.7, FAQ

    Scenario: Assigning an opponent's damage is not dealing it to yourself
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Doctor Aphra (LEG 20) and First Order Stormtrooper (AW 2)
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 1 to Doctor Aphra and 2 to First Order Stormtrooper
      Then Doctor Aphra has 1 damage
      And Player 2's hand is empty
      And it is Player 2's turn

    @since:arh-1.07
    Scenario: Paying the indirect cost of your own die is dealing it to yourself
      Given Player 1 has Doctor Aphra (LEG 20) and Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Defiant Uprising die
      And Player 1 uses Doctor Aphra
      Then Doctor Aphra has 1 damage
      And Player 1 holds 1 card

  @id:faq.special-on-exhausted-card
  Rule: Does a special work while its card is exhausted?
    Yes. A [[special.uses-card-ability|special]] needs only its die, and a character or
    support is nearly always exhausted by the time that die is in the pool. The exception
    is a special that must exhaust its card, which
    [[exhausted.not-twice|cannot be done twice]].

    Scenario: An exhausted TIE Fighter strips shields
      Given Player 1 has First Order TIE Fighter (AW 6)
      And First Order TIE Fighter is exhausted
      And the First Order TIE Fighter die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 2 shields
      When Player 1 resolves the First Order TIE Fighter die
      Then First Order Stormtrooper has 0 shields

    Scenario: A ready Force Storm exhausts to add a resource and deals 2
      Given Player 1 has Nightsister (AW 12)
      And Force Storm (CONV 14) is attached to Nightsister
      And Force Storm has 1 resource
      And the Force Storm die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Force Storm die on Hired Gun
      Then Force Storm has 2 resources
      And Hired Gun has 2 damage

    Scenario: An exhausted Force Storm loses the part that needs exhausting
      Given Player 1 has Nightsister (AW 12)
      And Force Storm (CONV 14) is attached to Nightsister
      And Force Storm has 1 resource
      And Force Storm is exhausted
      And the Force Storm die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Force Storm die on Hired Gun
      Then Force Storm has 1 resource
      And Hired Gun has 1 damage

  @id:faq.resolve-some-dice
  Rule: Must I resolve every die that shows the symbol?
    No. Resolve [[resolve-dice.same-symbol|as many as you like]], at least one. The others
    stay in the pool for a later action.

    Scenario: One ranged die is held back for the next turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage
      And the DH-17 Blaster Pistol die shows 1 ranged
      And it is Player 2's turn
      When Player 2 passes
      And Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 3 damage

  @id:faq.track-dice-per-character
  Rule: With two copies of a character, does it matter whose die is whose?
    Yes, so keep them apart on the table. A defeated character
    [[defeated.leaves-with-dice|takes its own die]] out of the pool, and its player cannot
    give up the twin's worse roll instead.

    Scenario: The fallen trooper takes the good roll with it
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 1 melee
      And Player 2 has 2 copies of First Order Stormtrooper (AW 2)
      And the first First Order Stormtrooper has 6 damage
      And the first First Order Stormtrooper die shows 2 ranged
      And the second First Order Stormtrooper die shows blank
      When Player 1 resolves the Padawan die on the first First Order Stormtrooper
      Then the first First Order Stormtrooper die is set aside
      And the second First Order Stormtrooper die shows blank

  @id:faq.character-die-meaning
  Rule: Is an upgrade's die a character die?
    No. A [[character-die.matches-character|character die]] matches the character card
    itself. Dice of its upgrades roll with it but are
    [[character-die.not-upgrade-dice|upgrade dice]], and so
    [[choose-target.must-be-valid|not a legal choice]] for a card that asks for a
    character die.

    Scenario: Isolation reaches the trooper's die and not the pistol's
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Isolation (AW 85)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      When Player 1 plays Isolation, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die is on its card
      But Player 1 could not have chosen the DH-17 Blaster Pistol die for Isolation

  @id:faq.zero-is-even
  Rule: Is zero odd or even?
    Even. A card that costs 0 never satisfies an effect that looks for an odd number, and
    neither does [[value.blank-and-special-zero|a blank or a special]].

    Scenario: Witch Magick counts a cost of 1 but not costs of 0 or 2
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 4 damage
      And Player 1 holds Witch Magick (LEG 82)
      And Player 1 has 1 resource
      And Player 1's deck is Intimidate (AW 84), Aim (AW 151) and Dodge (AW 155)
      When Player 1 plays Witch Magick, choosing Nightsister
      Then Nightsister has 3 damage
