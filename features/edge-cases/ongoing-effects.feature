Feature: Several ongoing effects at once
  The books do not say how ongoing effects combine when two of them change the same thing. These
  are our readings. They keep the result from depending on which card was played first, wherever
  that can be done.

  Source: arh-1.07, Part 7, Ongoing abilities

  @id:edge.set-then-increase @house
  Rule: An effect that sets a number applies before any increase or decrease
    [[EX 22]] makes a die worth 5, and [[EX 20]] adds 1. Both are
    [[ongoing-abilities.always-on|always on]], so the die is worth 6 whichever came into play
    first. The books are silent, and this reading lets each card do something.

    Scenario: The Leveller comes second
      Given Player 1 has Hired Gun (AW 47) and Example Amplifier (EX 20)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Leveller (EX 22)
      When Player 1 plays Example Leveller
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 6 resources

    Scenario: The Amplifier comes second
      Given Player 1 has Hired Gun (AW 47) and Example Leveller (EX 22)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Amplifier (EX 20)
      When Player 1 plays Example Amplifier
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 6 resources

  @id:edge.limit-applies-last @house
  Rule: An effect that limits a number applies after all the others
    [[EX 24]] lets no die be worth more than 3. [[EX 20]] cannot lift a die past that, even if it
    came into play later. The books do not cover limits, but they let
    [[negative-effects.cannot-wins|"cannot" win over "can"]].

    Scenario: A later increase stops at the limit
      Given Player 1 has Hired Gun (AW 47), Example Leveller (EX 22) and Example Governor (EX 24)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Amplifier (EX 20)
      When Player 1 plays Example Amplifier
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 3 resources

    Scenario: Below the limit, the increase counts
      Given Player 1 has Hired Gun (AW 47) and Example Governor (EX 24)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Amplifier (EX 20)
      When Player 1 plays Example Amplifier
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 2 resources

  @id:edge.later-setting-wins @house
  Rule: Of two effects that set the same number, the later wins
    [[EX 22]] makes a die worth 5, and [[EX 23]] makes it worth 2 [[effects.duration|for the round]].
    They cannot both hold, and the books do not pick one. We let the one that began later prevail,
    whether it comes from a card in play or was left behind by an event.

    Scenario: The event comes after the support
      Given Player 1 has Hired Gun (AW 47) and Example Leveller (EX 22)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Rationing (EX 23)
      When Player 1 plays Example Rationing
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 2 resources

    Scenario: The support comes after the event
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 resource
      And Player 1 holds Example Rationing (EX 23) and Example Leveller (EX 22)
      When Player 1 plays Example Rationing
      And Player 2 passes
      And Player 1 plays Example Leveller
      And Player 2 passes
      And Player 1 resolves the Hired Gun die
      Then Player 1 has 5 resources

  @id:edge.gained-subtype-meets-a-condition @house
  Rule: A subtype gained from one effect counts for the condition of another
    [[EX 25]] makes your Jedi leaders. A character that [[AoN 5]] makes a Jedi is one of them, even
    though the Council was in play first. The books are silent on such chains. In our reading, an
    [[ongoing-abilities.always-on|ongoing ability's]] condition sees the result of every other
    ability, but never its own.

    Scenario: Knighthood makes Rey a Jedi, and so a leader
      Given Player 1 has Rey (AW 38), Hired Gun (AW 47) and Example Council (EX 25)
      And Player 1 holds Knighthood (AoN 5)
      And Player 1 has 2 resources
      When Player 1 plays Knighthood on Rey
      And Player 1 declines Knighthood
      And Player 1 declines Rey
      Then Rey is a Jedi and a leader
      And Hired Gun is not a leader

    @since:arh-1.07
    Scenario: A new pilot gets Co-Pilot's health in time for the next hit
      Given Player 1 has elite Rey (AW 38)
      And the first Rey die shows 1 melee
      And the second Rey die shows 1 melee
      And Player 2 has Nien Nunb (GS 20) and Hired Gun (AW 47)
      And Co-Pilot (GS 26) is attached to Nien Nunb
      And Hired Gun has 7 damage
      And Player 2 holds Licensed to Fly (CM 128)
      And Player 2 has 1 resource
      When Player 1 resolves the first Rey die on Hired Gun
      Then Hired Gun has 9 health
      When Player 2 plays Licensed to Fly on Hired Gun
      And Player 1 resolves the second Rey die on Hired Gun
      Then Hired Gun has 9 damage
      And Hired Gun has 10 health

    Scenario: Two Councils, each of which sees the other's result, still promote only the Jedi
      Given Player 1 has Rey (AW 38), Hired Gun (AW 47) and 2 copies of Example Council (EX 25)
      And Knighthood (AoN 5) is attached to Rey
      Then Rey is a Jedi and a leader
      And Hired Gun is not a leader

  @id:edge.mind-extraction-on-a-spent-magnaguard @house
  Rule: Mind Extraction defeats a MagnaGuard whose damage already equals its health
    It falls as soon as [[CONV 5]] is attached. A character with that much damage is
    [[defeated.leaves-with-dice|defeated at once]], and only its own ability keeps putting that off for
    [[EaW 3]]. No ruling covers losing the ability in between. We read its delayed defeat as
    still due when the round ends, and not as a protection until then.

    Source: arh-1.07, Part 6, Defeated characters; arh-1.07, Card clarifications, MagnaGuard

    Scenario: The MagnaGuard holds on until it loses its ability
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 1 holds Mind Extraction (CONV 5)
      And Player 1 has 2 resources
      And Player 2 has MagnaGuard (EaW 3) and First Order Stormtrooper (AW 2)
      And MagnaGuard has 6 damage
      When Player 1 resolves the Darth Vader die on MagnaGuard
      Then MagnaGuard is in play
      When Player 2 passes
      And Player 1 plays Mind Extraction on MagnaGuard
      Then MagnaGuard is defeated

    Scenario: On its teammate, Mind Extraction changes nothing for it
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 1 holds Mind Extraction (CONV 5)
      And Player 1 has 2 resources
      And Player 2 has MagnaGuard (EaW 3) and First Order Stormtrooper (AW 2)
      And MagnaGuard has 6 damage
      When Player 1 resolves the Darth Vader die on MagnaGuard
      And Player 2 passes
      And Player 1 plays Mind Extraction on First Order Stormtrooper
      Then MagnaGuard is in play

  @id:edge.side-is-valued-as-if-showing @house
  Rule: A side that a die could be turned to has the value that it would show
    [[AtG 53]] raises a die only while it shows damage. When [[AtG 126]] looks for a side of a
    certain value, we count that increase for the damage sides, because it
    [[ongoing-abilities.always-on|applies the moment the die is turned]]. No other side
    [[turn-die.must-change-side|may be picked]]. The rulebook does not cover this.

    Background:
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Vow Of Vengeance (AtG 53) is attached to Darth Vader
      And Nightsister is defeated
      And the Darth Vader die shows 2 disrupt
      And Player 1 holds Revised Order (AtG 126)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource

    Scenario: One step up from 2 disrupt is the printed 2 melee, which is worth 3
      When Player 1 plays Revised Order, choosing the Darth Vader die, then 2 melee
      Then the Darth Vader die has a value of 3
      But Player 1 could not have chosen the Darth Vader die, then 3 melee for Revised Order

    Scenario: A die whose sides were only considered stays as it lies
      When Player 1 plays Revised Order, choosing the First Order Stormtrooper die, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      And the Darth Vader die shows 2 disrupt
