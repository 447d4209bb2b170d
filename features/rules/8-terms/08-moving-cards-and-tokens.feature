Feature: Moving cards and tokens
  To move something is to pick it up from one card and put it on another. A moved upgrade
  is not played and moved damage is not taken, so play restrictions and shields do not get
  in the way.

  Source: arh-1.07, Part 8, Move

  @id:move.somewhere-else
  Rule: A move needs somewhere else to go
    Nothing can be moved to where it already is. With no
    [[choose-target.must-be-valid|valid destination]], the move fails entirely and the
    token or card stays put.

    Scenario: Willpower finds no exhausted opponent, so the damage stays
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Padawan has 2 damage
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Willpower
      Then Player 1 has 0 resources
      And Padawan has 2 damage

    Scenario: Cargo Hold moves an upgrade to a teammate and not back onto its bearer
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing DH-17 Blaster Pistol, then Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun
      But Player 1 could not have used Cargo Hold, choosing DH-17 Blaster Pistol, then Rebel Trooper

  @id:move.upgrade-die-returns @since:ffg-1.7
  Rule: A moved upgrade's die goes back on its card
    If the die was in the pool, its result is lost. It is next rolled when the new bearer
    activates.

    Scenario: Moving an opponent's pistol takes its die out of their pool
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing DH-17 Blaster Pistol, then Tusken Raider
      Then the DH-17 Blaster Pistol die is on its card
      When Player 2 activates Tusken Raider
      Then the DH-17 Blaster Pistol die is in Player 2's pool

  @id:move.upgrade-keeps-state @since:ffg-1.7
  Rule: A moved upgrade stays ready or exhausted
    Moving does not refresh it for a second use, and it does not take on the state of its
    new bearer.

    Scenario: A spent Hunker Down stays spent on a ready character
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Rebel Trooper
      And Hunker Down is exhausted
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing Hunker Down, then Hired Gun
      Then Hunker Down is attached to Hired Gun
      And Hunker Down is exhausted

    Scenario: A ready Hunker Down stays ready on an exhausted character
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Rebel Trooper
      And Hired Gun is exhausted
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing Hunker Down, then Hired Gun
      Then Hunker Down is attached to Hired Gun
      And Hunker Down is ready

  @id:move.ignores-restrictions @since:ffg-1.7
  Rule: Moving an upgrade ignores its play restrictions
    An upgrade can end up on a character that it
    [[play-restrictions.color-character|could not be played on]], and works normally
    there.

    Scenario: Force Choke moves to a Red character
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Force Choke (AW 13) is attached to Nightsister
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing Force Choke, then First Order Stormtrooper
      Then Force Choke is attached to First Order Stormtrooper

  @id:move.attachments-to-full @since:ffg-1.7
  Rule: An upgrade or downgrade can be moved to a character who already has three
    The move happens, and the character's controller then
    [[upgrades.limit-three|discards down to the limit]]. They may discard the newcomer or
    an older card.

    Source: arh-1.07, Part 8, Move; ffg-1.7, Card clarifications, Cargo Hold

    Scenario: A fourth upgrade is moved in and its new bearer's player discards one
      Given the battlefield is Cargo Hold (SoR 152)
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And Survival Gear (AW 34), Datapad (AW 62) and Jetpack (AW 66) are attached to Tusken Raider
      When Player 1 claims the battlefield
      And Player 1 uses Cargo Hold, choosing DH-17 Blaster Pistol, then Tusken Raider
      And Player 2 chooses Datapad for the limit
      Then DH-17 Blaster Pistol is attached to Tusken Raider
      And Datapad is in Player 2's discard pile

    @house
    Scenario: A fourth downgrade arrives by Redeploy
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And Dark Memories (RM 89) is attached to Rebel Trooper
      And 2 copies of Wounded (CONV 161) and Death Mark (CONV 39) are attached to Hired Gun
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 1 uses Redeploy on Dark Memories
      And Player 2 chooses Death Mark for the limit
      Then Dark Memories is attached to Hired Gun
      And Death Mark is in Player 1's discard pile

  @id:move.damage-ignores-shields
  Rule: Moved damage goes past shields
    The tokens go straight onto the character and the shields stay. It is real damage once
    there, and can defeat.

    Scenario: Willpower defeats a character behind three shields
      Given Player 1 has Padawan (AW 36)
      And Padawan is exhausted
      And Padawan has 2 damage
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper is exhausted
      And First Order Stormtrooper has 6 damage and 3 shields
      When Player 1 plays Willpower
      Then Padawan has 1 damage
      And First Order Stormtrooper is defeated

    Scenario: Draw Attention leaves the receiver's shields in place
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 4 damage
      And Hired Gun has 2 shields
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention, choosing 2, then Rebel Trooper, then Hired Gun
      Then Rebel Trooper has 2 damage
      And Hired Gun has 2 damage and 2 shields

  @id:move.damage-not-taken
  Rule: Moved damage is not taken
    Tokens arrive, but nothing that reacts to
    [[taking-damage.tokens-placed|taking damage]] triggers, so cards cannot block it. We
    read it as not dealt either.

    Scenario: Armor Plating gets no chance against Backup Muscle
      Given Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      And Player 2 has First Order Stormtrooper (AW 2)
      And Armor Plating (SoR 89) is attached to First Order Stormtrooper
      When Player 1 takes the action on Backup Muscle, choosing First Order Stormtrooper
      Then First Order Stormtrooper has 1 damage
      And Armor Plating is attached to First Order Stormtrooper

    @house
    Scenario: Count Dooku gets no trigger from it
      Given Player 1 has Backup Muscle (AW 99)
      And Backup Muscle has 3 damage
      And Player 2 has Count Dooku (AW 9)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Backup Muscle, choosing Count Dooku
      Then Count Dooku has 1 damage and 0 shields
      And Player 2 holds Dodge

  @id:move.damage-cap @since:arh-1.07
  Rule: You cannot move more damage to a character than its remaining health
    You may move enough to defeat it, but the rest stays where it was: a dying character
    is no dumping ground. The older editions state no cap, and seem to let the excess be
    moved and lost.

    Scenario: Draw Attention moves only 1 to a character on 1 health
      Given Player 1 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 4 damage
      And Hired Gun has 8 damage
      And Player 1 holds Draw Attention (AW 128)
      When Player 1 plays Draw Attention, choosing 1, then Rebel Trooper, then Hired Gun
      Then Hired Gun is defeated
      And Rebel Trooper has 3 damage
      But Player 1 could not have chosen 2, then Rebel Trooper, then Hired Gun for Draw Attention

  @id:move.shields-to-full
  Rule: A shield can be moved to a character who already has three
    It leaves its source, and the receiver then
    [[shields.limit-three|discards down to the limit]].

    Rule until ffg-1.7: A shield cannot be moved to a character who already has three
    A full character is [[move.somewhere-else|not a valid destination]], so the shield
    stays where it is.

    Source: arh-1.07, Part 8, Move; ffg-1.7, Card clarifications, Momentum Shift

    @since:arh-1.07
    Scenario: Momentum Shift strips a shield that its player has no room for
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 shields
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Momentum Shift
      Then First Order Stormtrooper has 0 shields
      And Padawan has 3 shields

    @until:ffg-1.7
    Scenario: Momentum Shift leaves a shield that its player has no room for
      Given Player 1 has Padawan (AW 36)
      And Padawan has 3 shields
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Momentum Shift
      Then Player 1 has 0 resources
      And First Order Stormtrooper has 1 shield

  @id:move.shields-count-as-removed
  Rule: Shields moved off a character count as removed from it
    Abilities that watch that character lose shields trigger, just as they would if the
    shields had blocked damage.

    Scenario: Qui-Gon Jinn's Lightsaber replaces a stolen shield
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Padawan has 1 shield
      And Qui-Gon Jinn's Lightsaber (AtG 71) is attached to Padawan
      When Player 1 plays Momentum Shift
      And Player 2 uses Qui-Gon Jinn's Lightsaber
      Then Nightsister has 1 shield
      And Padawan has 1 shield
      And Qui-Gon Jinn's Lightsaber is exhausted

  @id:move.shields-count-as-gained
  Rule: Shields moved onto a character count as gained by it
    Shields differ from damage here. Moved damage is [[move.damage-not-taken|not taken]],
    but a moved shield sets off abilities that wait for the character to gain one.

    Scenario: A stolen shield triggers Qui-Gon Jinn
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Qui-Gon Jinn has 1 shield
      And Player 1 holds Momentum Shift (SoR 129)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 1 shield
      When Player 1 plays Momentum Shift, choosing First Order Stormtrooper, then Qui-Gon Jinn
      And Player 1 uses Qui-Gon Jinn, choosing Tusken Raider
      Then Tusken Raider has 1 damage
      And Qui-Gon Jinn has 1 shield
      And First Order Stormtrooper has 0 shields
