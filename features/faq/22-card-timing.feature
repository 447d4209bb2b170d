Feature: Cards and the queue
  What happens first when one card sets off another. Before abilities interrupt; after
  abilities wait their turn, and in arh-1.07 so do most cards that an ability plays.

  Source: arh-1.07, FAQ; ffg-1.7, FAQ

  @id:faq.dooku-versus-ackbar @since:swdb-web
  Rule: Can Count Dooku fall to Admiral Ackbar's damage and so dodge the die?
    No. [[AW 9]] [[before-abilities.interrupt|interrupts]] the die to discard his player's
    last card, but the ability of [[AW 27]] that this triggers
    [[queue.added-goes-last|queues behind]] the die. On 1 remaining health Dooku falls to a
    die showing 2, despite his new shield, and Ackbar's 2 damage
    [[choose-target.must-be-valid|must go to a survivor]].

    Scenario: Dooku falls to the die and a trooper takes Ackbar's damage
      Given Player 1 has Admiral Ackbar (AW 27) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9), First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And Count Dooku has 9 damage
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Rebel Trooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      And Player 2 chooses First Order Stormtrooper for Admiral Ackbar
      Then Count Dooku is defeated
      And First Order Stormtrooper has 2 damage
      But Player 2 could not have chosen Count Dooku for Admiral Ackbar

    Scenario: A Dooku who survives the die can take Ackbar's damage
      Given Player 1 has Admiral Ackbar (AW 27) and Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 2 has Count Dooku (AW 9) and First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Rebel Trooper die on Count Dooku
      And Player 2 uses Count Dooku, choosing Dodge
      And Player 2 chooses Count Dooku for Admiral Ackbar
      Then Count Dooku has 3 damage

  @id:faq.obi-wan-healed-while-defeated
  Rule: Can Obi-Wan Kenobi save himself by playing a healing card?
    No. [[SoR 37]] plays his card when [[damage.defeats-at-health|the defeat has already begun]],
    and healing such as [[SoR 132]] does not call it off. Only a
    [[replacement.original-never-happens|replacement effect]] does.

    Scenario: Rejuvenate heals him and he is defeated anyway
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      And Player 2 has Obi-Wan Kenobi (SoR 37) and Hired Gun (AW 47)
      And Obi-Wan Kenobi has 10 damage
      And Player 2 holds Rejuvenate (SoR 132)
      When Player 1 resolves the Death Trooper die on Obi-Wan Kenobi
      And Player 2 uses Obi-Wan Kenobi, choosing Rejuvenate
      And Player 2 chooses Obi-Wan Kenobi for Rejuvenate
      Then Rejuvenate is in Player 2's discard pile
      And Obi-Wan Kenobi is defeated

    Scenario: Rejuvenate played a turn earlier keeps him alive
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 1 ranged
      And Player 2 has Obi-Wan Kenobi (SoR 37)
      And Obi-Wan Kenobi has 10 damage
      And Player 2 holds Rejuvenate (SoR 132)
      When Player 2 plays Rejuvenate, choosing Obi-Wan Kenobi
      And Player 1 resolves the Death Trooper die on Obi-Wan Kenobi
      Then Obi-Wan Kenobi has 1 remaining health

  @id:faq.obi-wan-chaining-noble-sacrifice
  Rule: Can Obi-Wan Kenobi chain two copies of Noble Sacrifice?
    Yes, but only one exhausts a character. Each [[AW 118]] starts to defeat [[SoR 37]] afresh,
    so his ability [[before-abilities.interrupt|interrupts]] again and can play the next, and
    then a third Blue card. The second copy defeats him; the first finds him gone and fails.

    Scenario: Three free cards, and one character exhausted
      Given Player 1 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And the Death Trooper die shows 1 ranged
      And Player 2 has Obi-Wan Kenobi (SoR 37) and Hired Gun (AW 47)
      And Obi-Wan Kenobi has 10 damage
      And 2 copies of Noble Sacrifice (AW 118) are in Player 2's discard pile
      And Player 2 holds Defensive Stance (AW 115)
      When Player 1 resolves the Death Trooper die on Obi-Wan Kenobi
      And Player 2 uses Obi-Wan Kenobi, choosing the first Noble Sacrifice
      And Player 2 uses Obi-Wan Kenobi, choosing the second Noble Sacrifice
      And Player 2 uses Obi-Wan Kenobi, choosing Defensive Stance
      And Player 2 chooses Hired Gun for Defensive Stance
      And Player 2 chooses Obi-Wan Kenobi, then First Order Stormtrooper for the second Noble Sacrifice
      Then Obi-Wan Kenobi is defeated
      And Hired Gun has 2 shields
      And First Order Stormtrooper is exhausted
      And Death Trooper and Hired Gun are ready

  @id:faq.blackmail-with-fast-hands
  Rule: Can Fast Hands resolve Blackmail before the opponent buys it off?
    Yes. The opponent does the paying, but the ability on [[SoR 23]] is yours, as is [[SoR 150]].
    They trigger together, and [[simultaneous.own-order|you put them in order]] whoever has the
    battlefield.

    Scenario: Fast Hands goes first
      Given Player 1 has Hired Gun (AW 47)
      And Blackmail (SoR 23) and Fast Hands (SoR 150) are attached to Hired Gun
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 has 4 resources
      And Player 2 controls the battlefield
      When Player 1 activates Hired Gun
      And the Blackmail die rolls 3 disrupt
      And Player 1 puts Fast Hands before Blackmail
      And Player 1 uses Fast Hands, choosing the Blackmail die
      Then Player 2 has 1 resource
      And Player 1 has 0 resources

    Scenario: In the other order the opponent pays it off
      Given Player 1 has Hired Gun (AW 47)
      And Blackmail (SoR 23) and Fast Hands (SoR 150) are attached to Hired Gun
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 has 4 resources
      When Player 1 activates Hired Gun
      And the Blackmail die rolls 3 disrupt
      And Player 1 puts Blackmail before Fast Hands
      And Player 2 uses Blackmail
      Then Player 2 has 3 resources
      And Player 1 has 1 resource
      And the Blackmail die is on its card

  @id:faq.riot-baton-on-fn-2199
  Rule: Can FN-2199 reroll a Z6 Riot Control Baton and then resolve it?
    No, it is one or the other. The reroll of [[SoR 8]]
    [[after-abilities.wait-for-whole-ability|waits]] until [[SoR 2]] has finished, offer to
    resolve and all. If he does resolve the die, nothing is left to reroll.

    Scenario: The rerolled die has missed its chance
      Given Player 1 has FN-2199 (SoR 2)
      And Player 1 holds Z6 Riot Control Baton (SoR 8)
      And Player 1 has 3 resources
      When Player 1 plays Z6 Riot Control Baton on FN-2199
      And the Z6 Riot Control Baton die rolls blank
      And Player 1 uses Z6 Riot Control Baton
      And the Z6 Riot Control Baton die rolls 2 melee
      Then the Z6 Riot Control Baton die shows 2 melee
      And it is Player 2's turn

    Scenario: The resolved die is not rerolled
      Given Player 1 has FN-2199 (SoR 2)
      And Player 1 holds Z6 Riot Control Baton (SoR 8)
      And Player 1 has 3 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Z6 Riot Control Baton on FN-2199
      And the Z6 Riot Control Baton die rolls 2 melee
      And Player 1 uses FN-2199
      And Player 1 chooses Hired Gun for the Z6 Riot Control Baton die
      Then Hired Gun has 2 damage
      And the Z6 Riot Control Baton die is on its card

  @id:faq.smuggler-and-discarded-last-card
  Rule: Does Outer Rim Smuggler pay when Smuggling discards my last card?
    No. [[SoR 46]] [[triggered.condition|looks for]] the last card being played. [[AW 134]] was
    not your last card when you played it, and the last one was discarded instead.

    Scenario: Only Smuggling's own resource is gained
      Given Player 1 has Outer Rim Smuggler (SoR 46)
      And Player 1 holds Smuggling (AW 134) and Take Cover (AW 157)
      When Player 1 plays Smuggling, choosing Take Cover
      Then Player 1's hand is empty
      And Player 1 has 1 resource

    Scenario: Playing the last card does pay
      Given Player 1 has Outer Rim Smuggler (SoR 46)
      And Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Outer Rim Smuggler
      Then Player 1 has 1 resource

  @id:faq.outmaneuver-played-by-docking-bay
  Rule: Does Outmaneuver pay for the Docking Bay claim that played it?
    No. [[SoR 149]] was [[out-of-play.abilities-inactive|not yet in play]] when you claimed
    [[SoR 153]], so it never triggered. It pays from your next claim on.

    Scenario: The support arrives too late for this claim
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 holds Outmaneuver (SoR 149)
      When Player 1 claims the battlefield, choosing Outmaneuver
      Then Outmaneuver is in play
      And Player 1 has 0 resources

    Scenario: A copy already in play pays
      Given the battlefield is Docking Bay (SoR 153)
      And Player 1 has Outmaneuver (SoR 149)
      When Player 1 claims the battlefield
      And Player 1 declines Docking Bay
      Then Player 1 has 1 resource

  @id:faq.profiteering-with-grand-entrance
  Rule: Can Profiteering resolve a die that Grand Entrance rerolled off its resource side?
    Yes. [[CONV 151]] triggers each time a scoundrel die of yours rolls a resource, and
    [[after-abilities.wait-for-whole-ability|waits]] for [[WotF 122]] to finish. You may then
    resolve that die on whatever side it has come to show.

    Source: arh-1.07, FAQ

    Scenario: A resource rerolled to ranged is resolved as ranged
      Given Player 1 has Han Solo (AW 46) and Profiteering (CONV 151)
      And Player 1 holds Grand Entrance (WotF 122)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Grand Entrance, choosing Han Solo, then the Han Solo die, then nothing
      And the Han Solo die rolls 1 resource
      And the Han Solo die rolls 2 ranged
      And Player 1 uses Profiteering
      And Player 1 chooses Death Trooper for the Han Solo die
      Then Death Trooper has 2 damage
      And Player 1 has 0 resources

    Scenario: A die that never rolled a resource stays in the pool
      Given Player 1 has Han Solo (AW 46) and Profiteering (CONV 151)
      And Player 1 holds Grand Entrance (WotF 122)
      And Player 1 has 1 resource
      When Player 1 plays Grand Entrance, choosing Han Solo, then the Han Solo die, then nothing
      And the Han Solo die rolls blank
      And the Han Solo die rolls 2 ranged
      Then the Han Solo die shows 2 ranged

  @id:faq.mace-windu-playing-knighthood
  Rule: Does Mace Windu give a shield to a character that his Knighthood makes a Jedi?
    No. When [[CONV 56]] checks for a Jedi, [[AoN 5]] is still
    [[play-card.waits-in-queue|waiting in the queue]]. Knighthood's own shield is a separate
    matter, and is offered as usual.

    Source: arh-1.07, FAQ

    Scenario: A Padawan becomes a Jedi too late for Mace's shield
      Given Player 1 has Mace Windu (CONV 56) and Padawan (AW 36)
      And Player 1's deck is Knighthood (AoN 5)
      When Player 1 takes the power action on Mace Windu, choosing Knighthood, then Padawan
      And Player 1 declines Knighthood
      Then Padawan is a Jedi
      And Padawan has 0 shields

    Scenario: A character who was a Jedi already gets it
      Given Player 1 has Mace Windu (CONV 56) and Luke Skywalker (AW 35)
      And Player 1's deck is Knighthood (AoN 5)
      When Player 1 takes the power action on Mace Windu, choosing Knighthood, then Luke Skywalker
      And Player 1 declines Knighthood
      Then Luke Skywalker has 1 shield

  @id:faq.rule-of-two-with-doctor-aphra
  Rule: Does Doctor Aphra draw a card when Rule of Two fails during setup?
    No. Without its Sith and apprentice, [[CM 12]] is set aside and deals you 1 indirect damage
    in [[setup.steps-in-order|the first step of setup]]. [[LEG 20]] does trigger, but your deck
    arrives only in the third step.

    Source: arh-1.07, FAQ

    Scenario: She starts with 1 damage and the usual five cards
      Given Player 1 has Doctor Aphra (LEG 20) and Rule of Two (CM 12)
      When the game is set up
      And Player 1 uses Doctor Aphra
      And the Doctor Aphra die rolls 2 shield
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then Rule of Two is set aside
      And Doctor Aphra has 1 damage
      And Player 1 holds 5 cards
      And Player 1's deck has 5 cards

    Scenario: Once the game is under way, the same damage draws a card
      Given Player 1 has Doctor Aphra (LEG 20) and Defiant Uprising (UH 79)
      And the Defiant Uprising die shows 3 indirect costing 1 indirect
      When Player 1 resolves the Defiant Uprising die
      And Player 1 uses Doctor Aphra
      Then Doctor Aphra has 1 damage
      And Player 1 holds 1 card
