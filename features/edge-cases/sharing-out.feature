Feature: Damage and shields with nowhere to go
  What happens when a character has first call on damage, or when nothing can hold it.

  Source: arh-1.07, Part 6, Damage

  @id:edge.assign-first-with-room
  Rule: Damage that must go to one character cannot be shared while it has room
    If all the [[indirect.opponent-distributes|indirect damage]] fits on the host of
    [[CONV 76]], [[damage.distribute-cap|not one point]] may go to another character.

    Scenario: Three indirect damage all goes to a target with 8 health left
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 1 damage
      And Target Acquired (CONV 76) is attached to Hired Gun
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 3 to Hired Gun
      Then Hired Gun has 4 damage
      But Player 2 could not have assigned 2 to Hired Gun and 1 to Rey

  @id:edge.excess-not-on-stand-in @house @since:ffg-1.7
  Rule: Excess indirect damage goes to a character, never to a support that stands in for one
    Once there is more damage than room, the rest may be
    [[damage.distribute-cap|assigned as the player wishes]]. The books do not say whether
    [[LEG 145]] can take that excess. We stop it at its health, since it is discarded there.

    Scenario: Bubble Shield takes its last point and no more
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Bubble Shield (LEG 145)
      And Hired Gun has 8 damage
      And Bubble Shield has 2 damage
      When Player 1 resolves the Veteran Stormtrooper die
      And Player 2 assigns 2 to Hired Gun and 1 to Bubble Shield
      Then Hired Gun is defeated
      But Player 2 could not have assigned 1 to Hired Gun and 2 to Bubble Shield

  @id:edge.indirect-damage-without-characters @since:arh-1.07
  Rule: Indirect damage to a player with no characters is lost
    In Alliances such a player [[alliances.no-lone-elimination|stays in the game]], but
    [[alliances.no-indirect-to-teammate|cannot pass the damage to a teammate]].

    Source: arh-1.07, Part 9, Alliances

    Scenario: The die is spent and the teammate is unhurt
      Given four players play Alliances
      And Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has no characters
      And Player 4 has Rey (AW 38)
      When Player 1 resolves the Veteran Stormtrooper die, choosing Player 2
      Then the Veteran Stormtrooper die is on its card
      And Rey has 0 damage

  @id:edge.shields-without-characters @since:arh-1.07
  Rule: Shields for "your characters" are lost if you have none
    [[AW 139]] can still be played, but a teammate's characters
    [[alliances.your-excludes-teammate|are not yours]].

    Source: arh-1.07, Part 9, Alliances

    Scenario: Dug In gives the teammate nothing
      Given four players play Alliances
      And Player 1 has no characters
      And Player 1 holds Dug In (AW 139)
      And Player 1 has 1 resource
      And Player 3 has Rey (AW 38)
      When Player 1 plays Dug In
      Then Dug In is in Player 1's discard pile
      And Rey has no shields

  @id:edge.unblockable-against-a-plot @house
  Rule: Unblockable damage does nothing to a plot
    It [[unblockable.ignores-shields|passes the shields]] on [[CM 81]], and the plot has no
    health. The books do not say what becomes of the damage, and we place none.

    Scenario: Go for the Kill leaves the Death Star as it was
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 5 shields
      And the Z-95 Headhunter die shows 1 ranged
      And Player 1 holds Go for the Kill (AW 96)
      When Player 1 plays Go for the Kill
      And Player 1 chooses Destroy the Death Star for the Z-95 Headhunter die
      Then the Z-95 Headhunter die is on its card
      And Destroy the Death Star has 5 shields and 0 damage
