Feature: Empire at War battlefields
  What the battlefields of Empire at War do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.bomarr-monastery-eaw153
  Rule: B'Omarr Monastery resolves a modifier with no die to modify
    Claiming [[EaW 153]] is an exception to the rule that
    [[modifier.not-alone|a plus side cannot resolve alone]]. It
    [[choose-target.must-be-valid|takes no plain side]], and you
    [[through-cards.pay-cost|still pay any cost]].

    Background:
      Given the battlefield is B'Omarr Monastery (EaW 153)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows +2 ranged

    Scenario: One of two modifiers deals its damage
      Given Player 1 has Rey (AW 38), Rebel Trooper (AW 30) and Han Solo (AW 46)
      And the Rey die shows +2 melee
      And the Rebel Trooper die shows +1 ranged
      And the Han Solo die shows 2 disrupt
      When Player 1 claims the battlefield
      And Player 1 uses B'Omarr Monastery, choosing the Rey die
      And Player 1 chooses Death Trooper for the Rey die
      Then Death Trooper has 2 damage
      And the Rebel Trooper die shows +1 ranged
      But Player 1 could not have used B'Omarr Monastery, choosing the Han Solo die
      And Player 1 could not have used B'Omarr Monastery, choosing the Death Trooper die

    Scenario: A modifier with a cost is paid for
      Given Player 1 has TIE Pilot (SoR 4)
      And the TIE Pilot die shows +3 ranged costing 1
      And Player 1 has 1 resource
      When Player 1 claims the battlefield
      And Player 1 uses B'Omarr Monastery
      And Player 1 chooses Death Trooper for the TIE Pilot die
      Then Death Trooper has 3 damage
      And Player 1 has 0 resources

  @id:card.fort-anaxes-eaw154
  Rule: Fort Anaxes gives Guardian to whichever team holds it now
    Every character of the player who controls [[EaW 154]] has
    [[guardian.take-damage-remove-die|Guardian]]. A claim
    [[edge.battlefield-ability-follows-control|moves the keyword]] to the other team at once.

    Background:
      Given the battlefield is Fort Anaxes (EaW 154)
      And Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And Player 2 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged

    Scenario: The controller's Han guards, and the opponent's Nightsister cannot
      When Player 1 activates Han Solo
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Guardian on Han Solo
      Then Han Solo has 2 damage
      And the Death Trooper die is on its card
      And Padawan has Guardian
      When Player 2 activates Nightsister
      Then the Han Solo die shows 2 ranged
      And Nightsister does not have Guardian

    Scenario: Once the fort is claimed away, Han guards no more
      When Player 2 claims the battlefield
      And Player 1 activates Han Solo
      Then the Death Trooper die shows 2 ranged
      And Han Solo does not have Guardian
      And Nightsister has Guardian

  @id:card.garel-spaceport-eaw155
  Rule: Garel Spaceport cashes in a die of any symbol for half its value
    [[EaW 155]] rounds up, so a 1 pays in full and only a 0 pays nothing. The die
    [[choose-target.must-be-valid|must be yours]]. It is
    [[removing-dice.unresolvable-counts|removed and not resolved]], and its cost is not due.

    Scenario Outline: A die that shows <side> pays <gained>
      Given the battlefield is Garel Spaceport (EaW 155)
      And Player 1 has Han Solo (AW 46) and Padawan (AW 36)
      And the Han Solo die shows <side>
      And the Padawan die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 claims the battlefield
      And Player 1 uses Garel Spaceport, choosing the Han Solo die
      Then Player 1 has <gained> resources
      And the Han Solo die is on its card
      And the Padawan die shows 2 melee
      But Player 1 could not have used Garel Spaceport, choosing the Darth Vader die

      Examples:
        | side               | gained |
        | 3 ranged costing 1 | 2      |
        | 2 disrupt          | 1      |
        | 1 resource         | 1      |
        | blank              | 0      |

  @id:card.imperial-academy-eaw156
  Rule: Imperial Academy offers its controller a reroll for every support activated
    [[EaW 156]] [[triggered.resolves-on-condition|triggers each time]], and rerolls only the
    die of that support. Characters get no reroll, and neither do an opponent's supports.

    Background:
      Given the battlefield is Imperial Academy (EaW 156)
      And Player 1 has Leia Organa (AW 28), Z-95 Headhunter (EaW 56) and Black One (AW 32)
      And Player 2 has AT-ST (AW 5)

    Scenario: One fighter's blank is rerolled, and the next one's roll is kept
      When Player 1 activates Z-95 Headhunter
      And the Z-95 Headhunter die rolls blank
      And Player 1 uses Imperial Academy
      And the Z-95 Headhunter die rolls 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      When Player 2 passes
      And Player 1 activates Black One
      And the Black One die rolls 3 ranged
      And Player 1 declines Imperial Academy
      Then the Black One die shows 3 ranged

    Scenario: A character and an opposing support roll only once
      When Player 1 activates Leia Organa
      And the Leia Organa die rolls 1 focus
      And Player 2 activates AT-ST
      And the AT-ST die rolls 2 shield
      Then the Leia Organa die shows 1 focus
      And the AT-ST die shows 2 shield

  @id:card.main-plaza-eaw157
  Rule: Main Plaza takes in one damage at a time, and gives it all out to any claimer
    The damage on [[EaW 157]] belongs to nobody, and
    [[faq.ascension-gun-with-main-plaza|stays even while it is set aside]]. Moved to a character,
    it [[move.damage-ignores-shields|goes past shields]], and what
    [[move.damage-cap|does not fit]] is left on the battlefield.

    Background:
      Given the battlefield is Main Plaza (EaW 157)
      And Player 1 has Han Solo (AW 46)
      And Han Solo has 3 damage
      And Player 2 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And Main Plaza has 3 damage

    Scenario: One of Han's three damage joins the pile
      When Player 1 claims the battlefield
      And Player 1 uses Main Plaza, choosing the first option (move damage here), then Han Solo
      Then Han Solo has 2 damage
      And Main Plaza has 4 damage

    Scenario: The opponent claims and sends the whole pile past Han's shields
      Given Han Solo has 2 shields
      When Player 2 claims the battlefield
      And Player 2 uses Main Plaza, choosing the second option (move damage away), then Han Solo
      Then Han Solo has 6 damage and 2 shields
      And Main Plaza has 0 damage

    Scenario: A trooper with 1 health left takes only 1 of the 3
      Given First Order Stormtrooper has 6 damage
      When Player 1 claims the battlefield
      And Player 1 uses Main Plaza, choosing the second option (move damage away), then First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Main Plaza has 2 damage

  @id:card.medical-center-eaw158
  Rule: Medical Center heals at the price of the battlefield
    [[EaW 158]] heals [[choose-target.must-be-valid|two characters at most]]. If you use it, an
    opponent controls it and [[action-phase.controller-first|starts the next round]], while you
    [[claim.auto-pass|still pass]] for the rest of this one. To keep it,
    [[claim.ability-optional|skip the whole ability]].

    Background:
      Given the battlefield is Medical Center (EaW 158)
      And Player 1 has Han Solo (AW 46), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Han Solo has 3 damage
      And Padawan has 2 damage
      And Rebel Trooper has 1 damage
      And Player 2 has Death Trooper (SoR 1)

    Scenario: Two characters heal 1 each, and the opponent goes first next round
      When Player 1 claims the battlefield
      And Player 1 uses Medical Center, choosing Han Solo and Padawan
      Then Han Solo has 2 damage
      And Padawan has 1 damage
      And Player 2 controls the battlefield
      But Player 1 could not have used Medical Center, choosing Han Solo, Padawan and Rebel Trooper
      When Player 2 activates Death Trooper
      And Player 2 passes
      Then it is round 2
      And it is Player 2's turn

    Scenario: A single character heals only 1, at the same price
      When Player 1 claims the battlefield
      And Player 1 uses Medical Center, choosing Han Solo
      Then Han Solo has 2 damage
      And Player 2 controls the battlefield

    Scenario: Without the healing, the claimer keeps the battlefield
      Given Player 2 controls the battlefield
      When Player 1 claims the battlefield
      And Player 1 declines Medical Center
      Then Han Solo has 3 damage
      And Player 1 controls the battlefield

  @id:card.port-district-eaw159
  Rule: Port District helps only its controller
    An opponent's cards get no Ambush from [[EaW 159]], whatever they cost.

    Scenario: The same event earns an extra action for one player only
      Given the battlefield is Port District (EaW 159)
      And Player 1 holds Mobilize (TPG 14)
      And Player 2 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      And Player 2 has 3 resources
      When Player 2 plays Mobilize
      Then Player 2 has 0 extra actions
      When Player 1 plays Mobilize
      Then Player 1 has 1 extra action

  @id:card.weapons-factory-alpha-eaw160
  Rule: Weapons Factory Alpha discounts only your first vehicle of the round
    It can be a support or an upgrade, and other cards played earlier do not matter. If you
    played it before [[edge.battlefield-ability-follows-control|taking control]] of
    [[EaW 160]], the discount is gone for that round.

    Background:
      Given the battlefield is Weapons Factory Alpha (EaW 160)
      And Player 1 has Rebel Trooper (AW 30)

    Scenario: One vehicle a round is cheaper, even after a droid
      Given Player 1 holds BB-8 (AW 43), Z-95 Headhunter (EaW 56), Black One (AW 32) and 74-Z Speeder Bike (LEG 64)
      And Player 1 has 6 resources
      When Player 1 plays BB-8
      Then Player 1 has 5 resources
      When Player 2 passes
      And Player 1 plays Z-95 Headhunter
      Then Player 1 has 4 resources
      When Player 2 passes
      And Player 1 plays Black One
      Then Player 1 has 0 resources
      When Player 2 passes
      And Player 1 passes
      And Player 1 plays 74-Z Speeder Bike on Rebel Trooper
      Then it is round 2
      And Player 1 has 1 resource

    Scenario: A vehicle played without the factory is full price, and still the first
      Given Player 2 controls the battlefield
      And Player 1 holds Z-95 Headhunter (EaW 56), Seizing Territory (SoH 129) and Black One (AW 32)
      And Player 1 has 6 resources
      When Player 1 plays Z-95 Headhunter
      Then Player 1 has 4 resources
      When Player 2 passes
      And Player 1 plays Seizing Territory
      And Player 1 plays Black One
      Then Player 1 controls the battlefield
      And Player 1 has 0 resources
