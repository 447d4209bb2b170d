Feature: The queue
  The queue is the waiting line for effects.
  [[after-abilities.follow-trigger|After abilities]] join it,
  [[before-abilities.interrupt|before abilities]] cut in ahead of it, and
  [[extra-actions.wait-for-triggers|extra actions]] wait until it is empty. In ffg-launch
  only after abilities are said to queue.

  Source: arh-1.07, Part 7, Queue

  @id:queue.first-in-first-out
  Rule: The queue is first in, first out
    What triggered first resolves first. It is not a stack: a later trigger cannot respond
    ahead of an earlier one. Players get a say in the order only when abilities
    [[simultaneous.own-order|trigger at the same moment]].

    Scenario: Admiral Ackbar triggers ahead of Palpatine, and ends the game first
      Given Player 1 has Palpatine (SoR 11)
      And Palpatine has 13 damage
      And the Palpatine die shows 2 ranged
      And Player 1 holds No Mercy (AW 86) and Intimidate (AW 84)
      And Player 1 has 2 resources
      And Player 2 has Admiral Ackbar (AW 27)
      And Admiral Ackbar has 4 damage
      When Player 1 plays No Mercy, choosing Intimidate, then the Palpatine die
      And Player 1 chooses Admiral Ackbar for the Palpatine die
      Then Admiral Ackbar has 7 damage
      And Player 2 wins

    Scenario: With a card left in hand, Palpatine is at the front
      Given Player 1 has Palpatine (SoR 11)
      And Palpatine has 13 damage
      And the Palpatine die shows 2 ranged
      And Player 1 holds No Mercy (AW 86), Intimidate (AW 84) and Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has Admiral Ackbar (AW 27)
      And Admiral Ackbar has 4 damage
      When Player 1 plays No Mercy, choosing Intimidate, then the Palpatine die
      And Player 1 chooses Admiral Ackbar for the Palpatine die
      Then Player 1 wins

  @id:queue.one-at-a-time
  Rule: One queued effect finishes before the next one starts
    An ability makes its choices and pays its costs when it reaches the front, not when it
    joins. It therefore sees everything that the effects ahead of it did. In arh-1.07 a
    played card is different: its host is chosen and its cost paid
    [[play-card.waits-in-queue|before it waits]].

    Scenario: The first Tusken Raider earns the resource that the second spends
      Given Player 1 has 2 copies of Tusken Raider (AW 22)
      And Player 1 holds Squad Tactics (AW 143), Dodge (AW 155) and Block (AW 153)
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Squad Tactics, choosing the first Tusken Raider and the second Tusken Raider
      And the first Tusken Raider die rolls 1 resource
      And the second Tusken Raider die rolls 3 melee costing 1
      And Player 1 uses the first Tusken Raider, choosing Dodge, then the first Tusken Raider die
      And Player 1 uses the second Tusken Raider, choosing Block, then the second Tusken Raider die
      And Player 1 chooses Hired Gun for the second Tusken Raider die
      Then Hired Gun has 3 damage
      And Player 1 has 0 resources

  @id:queue.added-goes-last
  Rule: A new trigger goes to the back of the queue
    An ability triggered while the queue is resolving waits behind everything already
    there. It does not slip in straight after the effect that set it off.

    Scenario: Admiral Ackbar waits behind Fast Hands, which was already queued
      Given Player 1 has Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Tusken Raider has 6 damage
      And Fast Hands (SoR 150) and DH-17 Blaster Pistol (AW 54) are attached to Tusken Raider
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Admiral Ackbar (AW 27)
      When Player 1 activates Tusken Raider
      And the Tusken Raider die rolls 1 resource
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 1 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      And Player 1 uses Fast Hands, choosing the DH-17 Blaster Pistol die
      And Player 1 chooses Admiral Ackbar for the DH-17 Blaster Pistol die
      And Player 1 chooses Tusken Raider for Admiral Ackbar
      Then Admiral Ackbar has 1 damage
      And Tusken Raider is defeated

  @id:queue.example-damage @since:swdb-web
  Rule: Damage from a die joins an empty queue and lands at once
    Most of the time nothing else is waiting, so the queue goes unnoticed. The damage is
    on the character before you pick the next die of the action. If it was enough to
    defeat, that character is [[choose-target.must-be-valid|no longer a target]].

    Scenario: The first die has defeated its target before the second is aimed
      Given Player 1 has elite Leia Organa (AW 28)
      And the first Leia Organa die shows 2 ranged
      And the second Leia Organa die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the first Leia Organa die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated
      And Player 1 cannot also resolve the second Leia Organa die on First Order Stormtrooper

    Scenario: The second die is aimed at a survivor in the same action
      Given Player 1 has elite Leia Organa (AW 28)
      And the first Leia Organa die shows 2 ranged
      And the second Leia Organa die shows 1 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the first Leia Organa die on First Order Stormtrooper
      And Player 1 also resolves the second Leia Organa die on Death Trooper
      Then First Order Stormtrooper is defeated
      And Death Trooper has 1 damage

  @id:queue.example-reap-the-reward
  Rule: Chewbacca interrupts Reap the Reward and raises what it pays
    [[CONV 97]] is at the front of the queue when it resolves a die of [[CONV 88]]. His
    before ability does not wait: with 6 or more damage on him the die gains 1, and the
    event then pays out on the higher value.

    Scenario: At 6 damage a 2 is worth 3
      Given Player 1 has Chewbacca (CONV 88)
      And Chewbacca has 6 damage
      And the Chewbacca die shows 2 melee costing 1
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Reap the Reward
      And Player 1 chooses First Order Stormtrooper for the Chewbacca die
      Then First Order Stormtrooper has 3 damage
      And Player 1 has 3 resources

    Scenario: At 5 damage it stays a 2
      Given Player 1 has Chewbacca (CONV 88)
      And Chewbacca has 5 damage
      And the Chewbacca die shows 2 melee costing 1
      And Player 1 holds Reap the Reward (CONV 97)
      And Player 1 has 3 resources
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Reap the Reward
      And Player 1 chooses First Order Stormtrooper for the Chewbacca die
      Then First Order Stormtrooper has 2 damage
      And Player 1 has 2 resources

  @id:queue.example-squad-tactics
  Rule: Guardian and Redeploy pass a weapon along only after Squad Tactics has rolled it
    [[AW 143]] rolls the dice first, since [[guardian.timing|Guardian follows the roll]]. Then
    [[EaW 19]] falls to Guardian and [[AW 25]] moves to [[AW 22]], so the stick's die ends up
    back on its card.

    Rule in ffg-1.7: Guardian and Redeploy can pass a weapon along in the middle of Squad Tactics
    Both keywords interrupt [[AW 143]]: [[EaW 19]] falls to Guardian, [[AW 25]] moves, and
    [[AW 22]] rolls it. The order is that of the edition's own example: the before abilities
    first, and then the survivor's roll.

    Rule until swdb-web: Redeploy passes a weapon along too late for Squad Tactics to roll it
    Guardian interrupts [[AW 143]], and [[EaW 19]] falls to it. But
    [[redeploy.move-on-defeat|Redeploy queues]], so [[AW 25]] arrives after [[AW 22]] has
    rolled.

    Source: ffg-1.7, Part 7, Queue; arh-1.07, Part 7, Guardian; swdb-web, Part 7, Redeploy

    @only:ffg-1.7
    Scenario: The Raider rolls the Gaffi Stick and resolves it
      Given Player 1 has Gamorrean Guard (EaW 19) and Tusken Raider (AW 22)
      And Gamorrean Guard has 9 damage
      And Gaffi Stick (AW 25) is attached to Gamorrean Guard
      And Player 1 holds Squad Tactics (AW 143) and Dodge (AW 155)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Squad Tactics, choosing Gamorrean Guard and Tusken Raider
      And Player 1 uses Guardian on Gamorrean Guard
      And Player 1 uses Redeploy on Gaffi Stick
      And the Gaffi Stick die rolls 1 resource
      And Player 1 uses Tusken Raider, choosing Dodge, then the Gaffi Stick die
      Then Gaffi Stick is attached to Tusken Raider
      And Player 1 has 1 resource

    @since:arh-1.07
    Scenario: The Guard rolls the Gaffi Stick and the move takes it out of the pool
      Given Player 1 has Gamorrean Guard (EaW 19) and Tusken Raider (AW 22)
      And Gamorrean Guard has 9 damage
      And Gaffi Stick (AW 25) is attached to Gamorrean Guard
      And Player 1 holds Squad Tactics (AW 143)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Squad Tactics, choosing Gamorrean Guard and Tusken Raider
      And the Gaffi Stick die rolls 1 resource
      And Player 1 uses Guardian on Gamorrean Guard
      And Player 1 uses Redeploy on Gaffi Stick
      Then Gaffi Stick is attached to Tusken Raider
      And the Gaffi Stick die is on its card

    @until:swdb-web
    Scenario: The Gaffi Stick reaches the Raider too late to be rolled
      Given Player 1 has Gamorrean Guard (EaW 19) and Tusken Raider (AW 22)
      And Gamorrean Guard has 9 damage
      And Gaffi Stick (AW 25) is attached to Gamorrean Guard
      And Player 1 holds Squad Tactics (AW 143)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 plays Squad Tactics, choosing Gamorrean Guard and Tusken Raider
      And Player 1 uses Guardian on Gamorrean Guard
      And Player 1 uses Redeploy on Gaffi Stick
      Then Gaffi Stick is attached to Tusken Raider
      And the Gaffi Stick die is on its card
