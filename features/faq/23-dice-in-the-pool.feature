Feature: Cards and the dice in a pool
  Which dice a card can roll, reroll, remove or resolve, and what a die counts as while it does.

  Source: arh-1.07, FAQ; ffg-1.7, FAQ

  @id:faq.readying-leaves-dice-in-pool
  Rule: Does readying a character take its dice out of the pool?
    No. [[ready.readying|Readying]] only turns the card upright, whether [[AW 19]] does it
    himself or [[AW 141]] does it for him. The dice keep their sides and can still be resolved.

    Scenario: Bala-Tik readies with his die still showing
      Given Player 1 has Bala-Tik (AW 19) and First Order Stormtrooper (AW 2)
      And Bala-Tik is exhausted
      And the Bala-Tik die shows 1 shield
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 1 uses Bala-Tik
      Then Bala-Tik is ready
      And the Bala-Tik die shows 1 shield

    Scenario: Leadership leaves the die alone too
      Given Player 1 has Leia Organa (AW 28) and Hired Gun (AW 47)
      And Hired Gun is exhausted
      And the Hired Gun die shows 1 disrupt
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Leadership, choosing Leia Organa, then Hired Gun
      Then Hired Gun is ready
      And the Hired Gun die shows 1 disrupt

  @id:faq.reactivating-rolls-only-returned-dice
  Rule: Are dice in the pool rerolled when their character activates again?
    No. When [[AW 19]], or anyone readied by [[AW 141]], activates a second time, only the dice
    back on their cards are rolled. Those in the pool [[activate.pool-dice-stay|stay as they are]].

    Scenario: The spent die comes back and the unspent one keeps its side
      Given Player 1 has elite Bala-Tik (AW 19)
      And Bala-Tik is exhausted
      And the first Bala-Tik die shows 1 ranged
      And the second Bala-Tik die shows 1 shield
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 6 damage
      When Player 1 resolves the first Bala-Tik die on Padawan
      And Player 1 uses Bala-Tik
      And Player 2 passes
      And Player 1 activates Bala-Tik
      And the first Bala-Tik die rolls 1 focus
      Then the first Bala-Tik die shows 1 focus
      And the second Bala-Tik die shows 1 shield
      And Player 1's pool has 2 dice

  @id:faq.dodge-versus-one-tie-pilot
  Rule: What does Dodge remove when a TIE Pilot die is in the pool?
    Only the pilot's die, if it shows ranged. [[AW 155]] removes everything at once, and at that
    moment [[SoR 4]] [[negative-effects.cannot-wins|still protects]] the other ranged dice.
    If the pilot's die shows anything else, nothing is removed.

    Scenario: The pilot's die goes and the trooper's stays
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows +2 ranged
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Dodge
      Then the TIE Pilot die is on its card
      And the Death Trooper die shows 2 ranged

    Scenario: With the pilot's die on its card, the trooper's goes
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Dodge
      Then the Death Trooper die is on its card

    Scenario: A pilot's die on a blank protects and is not removed
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Dodge
      Then Player 2's pool has 2 dice
      And Dodge is in Player 1's discard pile

  @id:faq.dodge-versus-two-tie-pilots
  Rule: What does Dodge remove when two TIE Pilot dice are in the pool?
    Nothing. Each [[SoR 4]] die [[negative-effects.cannot-wins|protects]] all the other ranged
    dice, the second pilot's included, so [[AW 155]] is wasted. The guard is against opponents
    only.

    Scenario: The two pilots cover each other and the trooper
      Given Player 1 holds Dodge (AW 155)
      And Player 1 has 2 resources
      And Player 2 has 2 copies of TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the first TIE Pilot die shows +2 ranged
      And the second TIE Pilot die shows +1 ranged
      And the Death Trooper die shows 2 ranged
      When Player 1 plays Dodge
      Then Player 2's pool has 3 dice
      And Dodge is in Player 1's discard pile

    Scenario: Their own player can still remove a protected die
      Given Player 1 has 2 copies of TIE Pilot (SoR 4)
      And the first TIE Pilot die shows +2 ranged
      And the second TIE Pilot die shows +1 ranged
      And Player 1 holds Evade (TPG 43)
      And Player 1 has 1 resource
      When Player 1 plays Evade, choosing the second TIE Pilot die
      Then the second TIE Pilot die is on its card

  @id:faq.palpatine-die-resolved-by-anger
  Rule: Does Palpatine's ability trigger when Anger resolves his die?
    No, for neither player. The "you" on [[SoR 11]] is [[controller.your|his controller]], and
    with [[SoR 71]] it is the opponent who [[resolve-dice.opponents-die|resolves the die]].

    Scenario: The stolen die deals its own damage and no more
      Given Player 1 has Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Nightsister die shows blank
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Anger (SoR 71)
      And Player 2 has Palpatine (SoR 11)
      And the Palpatine die shows 3 ranged
      When Player 1 plays Anger, choosing the Palpatine die
      And Player 1 chooses Palpatine for the Palpatine die
      Then Palpatine has 3 damage
      And Nightsister has 0 damage
      And First Order Stormtrooper has 0 damage

    Scenario: His own player gets the extra 2
      Given Player 1 has Nightsister (AW 12)
      And Player 2 has Palpatine (SoR 11)
      And the Palpatine die shows 3 ranged
      When Player 2 resolves the Palpatine die on Nightsister
      Then Nightsister has 5 damage

  @id:faq.endurance-after-prized-possession
  Rule: Can Endurance bring back a die taken by Prized Possession?
    No. [[EaW 147]] is [[play-restrictions.only|playable only]] for a removed die of yours, and
    one held on [[AW 102]] is [[controller.by-area|under your opponent's control]].

    Scenario: The die is held on the opponent's upgrade
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Endurance (EaW 147)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22)
      And Player 2 holds Prized Possession (AW 102)
      And Player 2 has 4 resources
      When Player 2 plays Prized Possession on Tusken Raider
      And Player 2 uses Prized Possession, choosing the Rebel Trooper die
      Then the Rebel Trooper die is held on Prized Possession
      And Player 1 cannot play Endurance

    Scenario: A die removed by Dodge comes back
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Endurance (EaW 147)
      And Player 1 has 1 resource
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 plays Endurance
      And the Rebel Trooper die rolls 1 ranged
      Then the Rebel Trooper die shows 1 ranged

  @id:faq.clone-trooper-with-training
  Rule: Does a Clone Trooper with Training reroll both its dice?
    No. "This die" on [[LEG 38]], or on any card, is a single die. When [[SoR 125]] has given him
    two, you [[choose-target.must-be-valid|pick one]] of them.

    Source: arh-1.07, FAQ

    Scenario: One die is rerolled and the other keeps its blank
      Given Player 1 has Clone Trooper (LEG 38)
      And Player 1 brings a Clone Trooper (LEG 38) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      And Player 2 controls the battlefield
      When Player 1 plays Training on Clone Trooper
      And Player 2 passes
      And Player 1 activates Clone Trooper
      And the second Clone Trooper die rolls 1 resource
      And Player 1 uses Clone Trooper, choosing the second Clone Trooper die
      And the second Clone Trooper die rolls 2 ranged
      Then the second Clone Trooper die shows 2 ranged
      And the first Clone Trooper die shows blank
      But Player 1 could not have chosen the first Clone Trooper die and the second Clone Trooper die for Clone Trooper

  @id:faq.luke-shield-side-with-melee-events
  Rule: Can Ataru Strike or Finishing Strike use Luke Skywalker's shield side?
    Yes. [[WotF 56]] may resolve his shields as melee, and the die counts as showing melee
    while it is being resolved. That is enough for [[LEG 101]] and [[AtG 60]], since they
    [[through-cards.normal-effect|resolve the die]] they pick.

    Source: arh-1.07, FAQ

    Scenario: Ataru Strike adds his shields to a shield side
      Given Player 1 has Luke Skywalker (WotF 56)
      And Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 2 shield
      And Player 1 holds Ataru Strike (LEG 101)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Ataru Strike, choosing the Luke Skywalker die
      And Player 1 chooses Death Trooper for the Luke Skywalker die
      Then Death Trooper has 3 damage

    Scenario: Finishing Strike makes the same side unblockable
      Given Player 1 has Luke Skywalker (WotF 56)
      And the Luke Skywalker die shows 2 shield
      And Player 1 holds Finishing Strike (AtG 60)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 7 damage and 2 shields
      When Player 1 plays Finishing Strike, choosing the Luke Skywalker die
      And Player 1 chooses Death Trooper for the Luke Skywalker die
      Then Death Trooper is defeated

  @id:faq.luke-shield-side-not-for-removal
  Rule: Can Luke Skywalker's shield side be removed as melee damage?
    No. [[WotF 56]] changes the symbol only as the die is resolved. For an effect that removes
    dice, his own player's or an opponent's, it is [[showing.faceup-in-pool|showing a shield]],
    and so [[choose-target.must-be-valid|no target]] for one that needs damage.

    Source: arh-1.07, FAQ

    Scenario: Block misses the shield side, which then hits as melee
      Given Player 1 has Luke Skywalker (WotF 56) and Padawan (AW 36)
      And the Luke Skywalker die shows 2 shield
      And the Padawan die shows 2 melee
      And Player 2 has Death Trooper (SoR 1)
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      Then the Padawan die is on its card
      And the Luke Skywalker die shows 2 shield
      When Player 1 resolves the Luke Skywalker die as melee on Death Trooper
      Then Death Trooper has 2 damage

    Scenario: His own player cannot pay for Disarm with it
      Given Player 1 has Luke Skywalker (WotF 56) and Padawan (AW 36)
      And the Luke Skywalker die shows 2 shield
      And the Padawan die shows 2 melee
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has Death Trooper (SoR 1)
      And DH-17 Blaster Pistol (AW 54) is attached to Death Trooper
      When Player 1 plays Disarm, choosing the Padawan die, then DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 2's discard pile
      But Player 1 could not have chosen the Luke Skywalker die, then DH-17 Blaster Pistol for Disarm

  @id:faq.luke-with-circle-of-shelter
  Rule: Can Circle of Shelter make Luke Skywalker's die deal melee damage?
    Yes. The two changes chain: [[WotF 56]] may treat as melee the shield that [[CONV 107]] has
    made of his die. The [[value.number-on-side|value]] stays the same throughout.

    Source: arh-1.07, FAQ

    Scenario: A resource side ends as melee damage
      Given Player 1 has Luke Skywalker (WotF 56)
      And the Luke Skywalker die shows 1 resource
      And Player 1 holds Circle of Shelter (CONV 107)
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 plays Circle of Shelter, choosing the Luke Skywalker die
      And Player 1 chooses melee, then Death Trooper for the Luke Skywalker die
      Then Death Trooper has 1 damage
      And Player 1 has 0 resources

    Scenario: He may stop at the shield
      Given Player 1 has Luke Skywalker (WotF 56)
      And the Luke Skywalker die shows 1 resource
      And Player 1 holds Circle of Shelter (CONV 107)
      When Player 1 plays Circle of Shelter, choosing the Luke Skywalker die
      And Player 1 chooses shield, then Luke Skywalker for the Luke Skywalker die
      Then Luke Skywalker has 1 shield
