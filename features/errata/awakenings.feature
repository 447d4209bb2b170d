Feature: Awakenings errata
  Four Awakenings events no longer work as printed. The launch rules have no errata, so
  there all four follow the printed text.

  Source: arh-1.07, Errata

  @id:errata.award-ceremony
  Rule: Award Ceremony sets aside as many cards as it draws
    [[AW 138]] draws a card for each exhausted character of yours, and you must then set the
    same number aside from your hand, old cards or new.

    Rule until ffg-1.7: Award Ceremony keeps every card that it draws
    [[AW 138]] has no erratum yet. As printed, it draws a card for each exhausted character of
    yours and sets none aside.

    Source: arh-1.07, Errata, Award Ceremony

    @since:arh-1.07
    Scenario: Two cards come in and two are set aside
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Leia Organa and Rebel Trooper are exhausted
      And Player 1 has 1 resource
      And Player 1 holds Award Ceremony (AW 138) and Dodge (AW 155)
      And Player 1's deck starts with Block (AW 153) and Aim (AW 151)
      When Player 1 plays Award Ceremony, choosing Dodge and Aim
      Then Player 1 holds only Block
      And Dodge and Aim are set aside

    @until:ffg-1.7
    Scenario: The printed card keeps everything it draws
      Given Player 1 has Leia Organa (AW 28) and Rebel Trooper (AW 30)
      And Leia Organa and Rebel Trooper are exhausted
      And Player 1 has 1 resource
      And Player 1 holds Award Ceremony (AW 138) and Dodge (AW 155)
      And Player 1's deck starts with Block (AW 153) and Aim (AW 151)
      When Player 1 plays Award Ceremony
      Then Player 1 holds only Dodge, Block and Aim

  @id:errata.hyperspace-jump
  Rule: Hyperspace Jump is set aside after use
    [[AW 129]] goes to the set-aside zone, out of reach of [[AW 49]] and anything else that
    replays events from the discard pile.

    Rule in ffg-launch: Hyperspace Jump is discarded after use
    [[AW 129]] has no erratum yet. As printed, it is
    [[events.resolve-then-discard|discarded like any event]], and so can be replayed to end
    round after round.

    Source: arh-1.07, Errata, Hyperspace Jump; ffg-1.7, Errata, Hyperspace Jump

    @since:swdb-web
    Scenario: The jump ends the round and never reaches the discard pile
      Given Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      When Player 1 plays Hyperspace Jump
      Then it is round 2
      And Hyperspace Jump is set aside
      And Player 1's discard pile is empty

    @only:ffg-launch
    Scenario: The printed jump is discarded
      Given Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      When Player 1 plays Hyperspace Jump
      Then it is round 2
      And Hyperspace Jump is in Player 1's discard pile

  @id:errata.its-a-trap
  Rule: It's a Trap! turns two dice at most and has no Ambush
    [[AW 107]] turns [[choose-target.must-be-valid|no more than two]] of your Red dice, and the
    opponent acts before you can resolve them.

    Rule in ffg-launch: It's a Trap! turns any number of dice and has Ambush
    [[AW 107]] has no erratum yet. As printed, it turns as many of your Red dice as you like,
    and [[ambush.extra-action|Ambush]] lets you resolve them at once.

    Source: arh-1.07, Errata, It's a Trap; ffg-1.7, Errata, It's a Trap

    @since:swdb-web
    Scenario: Two dice turn and the opponent is next
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and General Veers (AW 4)
      And the Leia Organa die shows blank
      And the Rebel Trooper die shows blank
      And the General Veers die shows blank
      And Player 1 holds It's a Trap! (AW 107)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays It's a Trap!, choosing ranged, then the Leia Organa die and the Rebel Trooper die, then 2 ranged, then 2 ranged
      Then the Leia Organa die shows 2 ranged
      And the Rebel Trooper die shows 2 ranged
      And it is Player 2's turn
      But Player 1 could not have chosen ranged, then the Leia Organa die, the Rebel Trooper die and the General Veers die, then 2 ranged, then 2 ranged, then 2 ranged for It's a Trap!

    @only:ffg-launch
    Scenario: The printed trap turns three dice and acts again
      Given Player 1 has Leia Organa (AW 28), Rebel Trooper (AW 30) and General Veers (AW 4)
      And the Leia Organa die shows blank
      And the Rebel Trooper die shows blank
      And the General Veers die shows blank
      And Player 1 holds It's a Trap! (AW 107)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 plays It's a Trap!, choosing ranged, then the Leia Organa die, the Rebel Trooper die and the General Veers die, then 2 ranged, then 2 ranged, then 2 ranged
      Then the General Veers die shows 2 ranged
      And Player 1 has 1 extra action

  @id:errata.strategic-planning
  Rule: Strategic Planning cannot ready a support that carries a mod
    [[AW 111]] and its reprint [[TPG 37]] ready a support only if
    [[choose-target.must-be-valid|no mod is attached]], though they still exhaust any
    support. As printed, and before arh-1.07, any support can be readied.

    Source: arh-1.07, Errata, Strategic Planning

    @since:arh-1.07
    Scenario: The modded vehicle is not a choice, but the plain one is
      Given Player 1 has Black One (AW 32) and First Order TIE Fighter (AW 6)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Black One and First Order TIE Fighter are exhausted
      And Player 1 holds Strategic Planning (AW 111)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready), then First Order TIE Fighter
      Then First Order TIE Fighter is ready
      But Player 1 could not have chosen the first option (ready), then Black One for Strategic Planning

    @since:arh-1.07
    Scenario: The reprint leaves a lone modded vehicle exhausted
      Given Player 1 has Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Black One is exhausted
      And Player 1 holds Strategic Planning (TPG 37)
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready)
      Then Black One is exhausted
      And Strategic Planning is in Player 1's discard pile

    @since:arh-1.07
    Scenario: A mod is no protection from being exhausted
      Given Player 1 holds Strategic Planning (AW 111)
      And Player 1 has 1 resource
      And Player 2 has Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Black One
      When Player 1 plays Strategic Planning, choosing the second option (exhaust), then Black One
      Then Black One is exhausted

    Scenario: As printed it readies the modded vehicle
      Given Player 1 has Black One (AW 32)
      And Dorsal Turret (AtG 131) is attached to Black One
      And Black One is exhausted
      And Player 1 holds Strategic Planning (AW 111)
      And Strategic Planning is played as printed
      And Player 1 has 1 resource
      When Player 1 plays Strategic Planning, choosing the first option (ready), then Black One
      Then Black One is ready
