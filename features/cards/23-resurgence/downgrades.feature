Feature: Resurgence downgrades
  What the downgrades of Resurgence do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.life-drain-res5
  Rule: Life Drain answers an odd value on any character die that its victim's player resolves
    The die need not belong to the host of [[RES 5]], but
    [[character-die.not-upgrade-dice|an upgrade die]] does not count. Your witch heals even if
    a shield stops the damage, since it was [[taking-damage.blocked-still-dealt|still dealt]].

    Scenario: Luke's 3 drains Han, and the exhausted curse lets Han's 1 go by
      Given Player 1 has Nightsister (AW 12) and Death Trooper (SoR 1)
      And Nightsister has 2 damage
      And Player 2 has Han Solo (AW 46) and Luke Skywalker (AW 35)
      And Life Drain (RES 5) is attached to Han Solo
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 1 resource
      When Player 2 resolves the Luke Skywalker die on Death Trooper
      And Player 1 uses Life Drain
      And Player 1 passes
      And Player 2 resolves the Han Solo die
      Then Han Solo has 1 damage
      And Nightsister has 1 damage
      And Death Trooper has 3 damage
      And Life Drain is exhausted

    Scenario: A shield stops the drain and the witch still heals
      Given Player 1 has Nightsister (AW 12)
      And Nightsister has 2 damage
      And Player 2 has Han Solo (AW 46)
      And Han Solo has 1 shield
      And Life Drain (RES 5) is attached to Han Solo
      And the Han Solo die shows 1 resource
      When Player 2 resolves the Han Solo die
      And Player 1 uses Life Drain
      Then Han Solo has 0 damage and 0 shields
      And Nightsister has 1 damage

    Scenario: An even value, an upgrade die and the witch's own die drain nothing
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 resource
      And Player 2 has Han Solo (AW 46)
      And Life Drain (RES 5) and Hunting Rifle (LEG 73) are attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 resource
      When Player 2 resolves the Han Solo die on Nightsister
      And Player 1 resolves the Nightsister die
      And Player 2 resolves the Hunting Rifle die
      Then Han Solo has 0 damage
      And Life Drain is ready

  @id:card.clear-target-res34
  Rule: Clear Target turns a bounty hunter's other symbols into a shot at its host
    The action on [[RES 34]] belongs to [[downgrades.controller|the player who played it]]. The
    die [[choose-target.must-be-valid|must be]] a bounty hunter die of theirs that shows no
    damage. It keeps its value and [[through-cards.pay-cost|its cost]].

    Scenario: Cad Bane's 2 resource hits Han
      Given Player 1 has elite Cad Bane (HS 25), IG-11 (HS 27) and Death Trooper (SoR 1)
      And the first Cad Bane die shows 2 resource costing 1
      And the second Cad Bane die shows 3 ranged
      And the IG-11 die shows 1 disrupt
      And the Death Trooper die shows 1 disrupt
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Clear Target (RES 34) is attached to Han Solo
      When Player 1 takes the action on Clear Target
      And Player 1 uses Clear Target, choosing the first Cad Bane die
      Then Han Solo has 2 damage
      And Player 1 has 0 resources
      And Clear Target is exhausted
      But Player 1 could not have chosen the second Cad Bane die for Clear Target
      And Player 1 could not have chosen the Death Trooper die for Clear Target

    Scenario: An exhausted Clear Target fires nothing
      Given Player 1 has Cad Bane (HS 25)
      And the Cad Bane die shows 2 discard
      And Player 2 has Han Solo (AW 46)
      And Clear Target (RES 34) is attached to Han Solo
      And Clear Target is exhausted
      When Player 1 takes the action on Clear Target
      Then Han Solo has 0 damage
      And the Cad Bane die shows 2 discard
