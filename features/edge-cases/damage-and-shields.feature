Feature: Damage, shields and resources
  Amounts of zero, costs that cannot be met, and damage that only just fits.

  Source: arh-1.07, Part 6, Damage

  @id:edge.spend-to-needs-resources
  Rule: "Spend to" does nothing for a player who cannot pay
    The [[resources.currency|resources]] are the price of what follows "to". Much as with
    [[then.needs-full-resolution|"then"]], that part does not happen without the first.

    Source: arh-1.07, Part 6, Resources

    Scenario: Obi-Wan's Hut gives no shield on credit
      Given Player 1 has Hired Gun (AW 47)
      And the battlefield is Obi-Wan's Hut (TPG 46)
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield, choosing the second option
      Then Hired Gun has 0 shields
      And Player 1 has 0 resources
      And Player 1 controls the battlefield

    Scenario: One resource buys the shield
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And the battlefield is Obi-Wan's Hut (TPG 46)
      When Player 1 claims the battlefield, choosing the second option, then Hired Gun
      Then Hired Gun has 1 shield
      And Player 1 has 0 resources

  @id:edge.exhaust-and-spend-unpaid @house
  Rule: "Exhaust this card and spend" exhausts the card even if you cannot pay
    You [[abilities.as-much-as-possible|do as much as you can]], and the books let you exhaust a
    card for an action that you cannot finish. They do not say whether two prices joined by
    "and" stand or fall together. We pay them in the order written, and stop at the first that
    fails. So the card exhausts, you keep your resources, and
    [[edge.spend-to-needs-resources|nothing after "to" happens]]. A card that is already
    exhausted costs you nothing. The same goes for a card that discards itself first, or whose
    second price is resources kept on it. An ability with "you may" is not offered unless you
    can pay both.

    Source: arh-1.07, Part 7, Abilities

    Scenario: R2 Astromech exhausts for nothing when its player is 1 short
      Given Player 1 has Z-95 Headhunter (EaW 56)
      And R2 Astromech (AtG 88) is attached to Z-95 Headhunter
      And Z-95 Headhunter is exhausted
      And Player 1 has 1 resource
      When Player 1 takes the action on R2 Astromech
      Then R2 Astromech is exhausted
      And Z-95 Headhunter is exhausted
      And Player 1 has 1 resource

    Scenario: An unpaid Wing Guard exhausts and takes no card
      Given Player 1 has Bespin Wing Guard (RIV 18)
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Bespin Wing Guard
      Then Bespin Wing Guard is exhausted
      And Player 2 holds only Dodge

    Scenario: A Wing Guard that is already exhausted takes no payment
      Given Player 1 has Bespin Wing Guard (RIV 18)
      And Bespin Wing Guard is exhausted
      And Player 1 has 1 resource
      When Player 1 takes the action on Bespin Wing Guard
      Then Player 1 has 1 resource

    Scenario: Dr. Pershing exhausts and keeps the three resources that are too few
      Given Player 1 has Dr. Pershing (HS 13)
      And Dr. Pershing has 3 resources
      And Player 1's Darth Vader (AW 10) is defeated
      When Player 1 takes the power action on Dr. Pershing
      Then Dr. Pershing is exhausted
      And Dr. Pershing has 3 resources
      And Darth Vader is defeated

  @id:edge.damage-cost-needs-character
  Rule: Damage that pays for an effect needs a character to be dealt to
    With no Blue character to hurt, [[AW 81]] gains nothing. Much as with
    [[then.needs-full-resolution|"then"]], the part after "to" depends on the part before it.

    Source: arh-1.07, Part 7, Abilities

    Scenario: Enrage has no Blue character
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      Then Player 1 has 0 resources
      And Enrage is in Player 1's discard pile

    Scenario: Enrage hurts a Nightsister for 1 resource
      Given Player 1 has Nightsister (AW 12)
      And Player 1 holds Enrage (AW 81)
      When Player 1 plays Enrage
      Then Nightsister has 1 damage
      And Player 1 has 1 resource

  @id:edge.gaining-zero
  Rule: An effect that gains 0 resources triggers nothing that asks for 1 or more
    [[DoP 69]] answers the [[resources.currency|resources]] that an opponent really gains, and
    not the attempt.

    Source: arh-1.07, Part 6, Resources

    Scenario: The first Long Con gives Cham Syndulla nothing
      Given Player 1 holds Long Con (SoR 113)
      And Player 2 has Cham Syndulla (DoP 69)
      When Player 1 plays Long Con
      Then Cham Syndulla has 0 resources
      And Long Con is in Player 1's discard pile

    Scenario: The second Long Con gives him a token
      Given Player 1 holds Long Con (SoR 113)
      And Long Con (SoR 113) is in Player 1's discard pile
      And Player 2 has Cham Syndulla (DoP 69)
      When Player 1 plays the first Long Con
      Then Player 1 has 1 resource
      And Cham Syndulla has 1 resource

  @id:edge.losing-zero
  Rule: A player with no resources loses none
    Disrupt [[disrupt.takes-what-is-left|takes what is there]], so [[SoH 151]] has nothing
    to answer.

    Source: arh-1.07, Part 2, Dice Symbols

    Scenario: Disrupting an empty supply wakes no TIE Fighter
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has First Order Stormtrooper (AW 2) and Mining Guild TIE Fighter (SoH 151)
      When Player 1 resolves the Hired Gun die
      Then Mining Guild TIE Fighter is ready
      And the Hired Gun die is on its card

    Scenario: Disrupting 1 resource sends it into action
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has First Order Stormtrooper (AW 2) and Mining Guild TIE Fighter (SoH 151)
      And Player 2 has 1 resource
      When Player 1 resolves the Hired Gun die
      And Player 2 uses Mining Guild TIE Fighter
      Then Mining Guild TIE Fighter is exhausted
      And Hired Gun has 1 damage

  @id:edge.no-indirect-cost
  Rule: A die with no indirect cost deals its player no indirect damage
    [[damage.zero-is-none|Zero damage is none]], so [[LEG 20]] draws nothing. A side that has
    such a cost [[faq.indirect-damage-dealer|does let her draw]].

    Source: arh-1.07, Part 6, Damage

    Scenario: Doctor Aphra gains a resource and no card
      Given Player 1 has Doctor Aphra (LEG 20)
      And the Doctor Aphra die shows 1 resource
      When Player 1 resolves the Doctor Aphra die
      Then Player 1 has 1 resource
      And Player 1's hand is empty

  @id:edge.zero-not-increased
  Rule: Zero damage cannot be increased
    [[damage.zero-is-none|No damage is dealt]], so there is nothing for the weakness of
    [[UH 16]] to add to.

    Source: arh-1.07, Part 6, Damage

    Scenario: Mind Probe against an empty hand leaves a Droideka whole
      Given Player 1 has Rey (AW 38)
      And Mind Probe (AW 60) is attached to Rey
      And the Mind Probe die shows special
      And Player 2 has Droideka (UH 16)
      When Player 1 resolves the Mind Probe die on Droideka
      Then Droideka has 0 damage
      And the Mind Probe die is on its card

    Scenario: Mind Probe against one card deals it 2
      Given Player 1 has Rey (AW 38)
      And Mind Probe (AW 60) is attached to Rey
      And the Mind Probe die shows special
      And Player 2 has Droideka (UH 16)
      And Player 2 holds 1 card
      When Player 1 resolves the Mind Probe die on Droideka
      Then Droideka has 2 damage

  @id:edge.nothing-blocked
  Rule: Damage to an unshielded character is not blocked
    [[AW 15]] stays in the pool only if a [[shields.block-one-each|shield blocks]] some of
    its damage.

    Source: arh-1.07, Part 6, Shields

    Scenario: Kylo Ren's Lightsaber hits cleanly and leaves the pool
      Given Player 1 has Rey (AW 38)
      And Kylo Ren's Lightsaber (AW 15) is attached to Rey
      And the Kylo Ren's Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Kylo Ren's Lightsaber die on Hired Gun
      Then Hired Gun has 2 damage
      And the Kylo Ren's Lightsaber die is on its card

    Scenario: One shield keeps the die in the pool
      Given Player 1 has Rey (AW 38)
      And Kylo Ren's Lightsaber (AW 15) is attached to Rey
      And the Kylo Ren's Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the Kylo Ren's Lightsaber die on Hired Gun
      And the Kylo Ren's Lightsaber die rolls 1 shield
      Then Hired Gun has 1 damage
      And the Kylo Ren's Lightsaber die shows 1 shield

  @id:edge.distributed-damage-blockable
  Rule: Shields block distributed damage
    Damage that a player [[damage.distribute-assign|shares out]] for [[SoR 11]] is ordinary
    damage.

    Source: arh-1.07, Part 6, Damage

    Scenario: Two shields stop Palpatine's extra damage
      Given Player 1 has Palpatine (SoR 11)
      And the Palpatine die shows 1 resource
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      When Player 1 resolves the Palpatine die
      Then Hired Gun has 0 damage and 0 shields

  @id:edge.assign-first-exact
  Rule: A character who must be assigned damage first takes all that fits
    When the [[indirect.opponent-distributes|indirect damage]] equals the remaining health
    of the host of [[CONV 76]], [[damage.distribute-cap|all of it goes there]].

    Source: arh-1.07, Part 6, Damage

    Scenario: Three indirect damage finishes a target with 3 health left
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 6 damage
      And Target Acquired (CONV 76) is attached to Hired Gun
      When Player 1 resolves the Veteran Stormtrooper die
      Then Hired Gun is defeated
      And Rey has 0 damage
      And Player 2 could not have assigned 2 to Hired Gun and 1 to Rey

  @id:edge.assign-order-indirect-only
  Rule: An order for indirect damage does not bind other distributed damage
    [[CONV 76]] names indirect damage. The damage from [[SoR 11]] is
    [[damage.distribute-assign|shared out freely]].

    Source: arh-1.07, Part 6, Damage

    Scenario: Palpatine's extra damage avoids the target
      Given Player 1 has Palpatine (SoR 11)
      And the Palpatine die shows 1 resource
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      And Hired Gun has 1 damage
      And Target Acquired (CONV 76) is attached to Hired Gun
      When Player 1 resolves the Palpatine die
      And Player 2 assigns 2 to Rey
      Then Rey has 2 damage
      And Hired Gun has 1 damage

  @id:edge.defeated-twice
  Rule: A character that returns to play can be defeated again
    [[AW 70]] brings back [[defeated.returned-not-defeated|a character like any other]].

    Source: arh-1.07, Part 6, Defeated Characters

    Scenario: A Stormtrooper falls, returns and falls again
      Given Player 1 has Hired Gun (AW 47) and Darth Vader (AW 10)
      And Mind Probe (AW 60) is attached to Darth Vader
      And the Mind Probe die shows special
      And the Darth Vader die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Rey (AW 38)
      And First Order Stormtrooper has 6 damage
      And Player 2 holds Endless Ranks (AW 70)
      And Player 2 holds 8 cards
      And Player 2 has 5 resources
      When Player 1 resolves the Darth Vader die on First Order Stormtrooper
      And Player 2 plays Endless Ranks, choosing First Order Stormtrooper
      And Player 1 resolves the Mind Probe die on First Order Stormtrooper
      Then First Order Stormtrooper is defeated

  @id:edge.defeat-by-effect
  Rule: A defeat by an effect is not a defeat by damage
    [[EaW 3]] puts off only [[damage.defeats-at-health|the defeat that damage causes]].
    [[EaW 34]] defeats it on the spot, and [[AW 23]] at the end of the round.

    Source: arh-1.07, Part 6, Defeated Characters

    Scenario: Mace Windu defeats a MagnaGuard in mid-round
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows 2 melee
      And Player 2 has MagnaGuard (EaW 3) and First Order Stormtrooper (AW 2)
      And MagnaGuard has 6 damage
      When Player 1 takes the action on Mace Windu, choosing MagnaGuard
      Then MagnaGuard is defeated
      And it is round 1

    Scenario: The same die resolved as damage leaves it standing
      Given Player 1 has Mace Windu (EaW 34)
      And the Mace Windu die shows 2 melee
      And Player 2 has MagnaGuard (EaW 3) and First Order Stormtrooper (AW 2)
      And MagnaGuard has 6 damage
      When Player 1 resolves the Mace Windu die on MagnaGuard
      Then MagnaGuard has 8 damage
      And MagnaGuard is in play

    Scenario: Crime Lord defeats a MagnaGuard on time
      Given Player 1 has Hired Gun (AW 47)
      And Crime Lord (AW 23) is attached to Hired Gun
      And the Crime Lord die shows special
      And Player 1 has 5 resources
      And Player 2 has MagnaGuard (EaW 3) and First Order Stormtrooper (AW 2)
      When Player 1 resolves the Crime Lord die, choosing MagnaGuard
      And Player 2 passes
      And Player 1 passes
      Then MagnaGuard is defeated

  @id:edge.damage-move-needs-taker
  Rule: Damage is not moved if nobody can receive it
    [[AW 122]] needs [[move.somewhere-else|somewhere to move it]], and heals nobody.

    Source: arh-1.07, Part 8, Move

    Scenario: Willpower finds no exhausted opponent
      Given Player 1 has Rey (AW 38)
      And Rey is exhausted
      And Rey has 2 damage
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      When Player 1 plays Willpower
      Then Rey has 2 damage
      And Willpower is in Player 1's discard pile

    Scenario: Willpower finds an exhausted opponent
      Given Player 1 has Rey (AW 38)
      And Player 2 has Hired Gun (AW 47)
      And Rey and Hired Gun are exhausted
      And Rey has 2 damage
      And Player 1 holds Willpower (AW 122)
      And Player 1 has 1 resource
      When Player 1 plays Willpower
      Then Rey has 1 damage
      And Hired Gun has 1 damage

  @id:edge.shields-shared-exactly
  Rule: Shields that are distributed can all go to one character
    [[AW 139]] gives 3, [[shields.limit-three|which one character can hold]].

    Source: arh-1.07, Part 6, Shields

    Scenario: Dug In favors Rey
      Given Player 1 has Rey (AW 38) and Hired Gun (AW 47)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 1 holds Dug In (AW 139)
      And Player 1 has 1 resource
      When Player 1 plays Dug In
      And Player 1 assigns 3 to Rey
      Then Rey has 3 shields
      And Hired Gun has 0 shields

  @id:edge.replaced-damage-stops-then
  Rule: Damage that is replaced does not satisfy a "then"
    It [[replacement.original-never-happens|was never dealt]], so when [[RM 33]] takes the
    damage from [[AW 13]], [[then.needs-full-resolution|no die is turned]].

    Source: arh-1.07, Part 7, "Then" effects

    Scenario: The choke is diverted and the die stays as it is
      Given Player 1 has Rey (AW 38)
      And Force Choke (AW 13) is attached to Rey
      And the Force Choke die shows special
      And Player 2 has Hired Gun (AW 47) and Den of Thieves (RM 33)
      And the Hired Gun die shows 1 disrupt
      When Player 1 resolves the Force Choke die on Hired Gun
      And Player 2 uses Den of Thieves
      Then Den of Thieves has 1 damage
      And the Hired Gun die shows 1 disrupt

    Scenario: The choke lands and the die is turned
      Given Player 1 has Rey (AW 38)
      And Force Choke (AW 13) is attached to Rey
      And the Force Choke die shows special
      And Player 2 has Hired Gun (AW 47) and Den of Thieves (RM 33)
      And the Hired Gun die shows 1 disrupt
      When Player 1 resolves the Force Choke die, choosing Hired Gun, then the Hired Gun die, then blank
      And Player 2 declines Den of Thieves
      Then Hired Gun has 1 damage
      And the Hired Gun die shows blank

  @id:edge.assign-last-gets-overflow
  Rule: A character who is assigned damage last gets only what the others cannot hold
    [[SoH 4]] is spared until every other character has
    [[damage.distribute-cap|all the damage that fits]].

    Source: arh-1.07, Part 6, Damage

    Scenario: The Zombie takes the one damage left over
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Hired Gun (AW 47) and Nightsister Zombie (SoH 4)
      And Hired Gun has 7 damage
      When Player 1 resolves the Veteran Stormtrooper die
      Then Hired Gun is defeated
      And Nightsister Zombie has 1 damage

  @id:edge.plot-shields-and-no-damage
  Rule: Damage strips a plot's shields and goes no further
    The [[shields.block-one-each|shields]] on [[CM 81]] block to the last one. The plot has
    no health, so the rest is lost.

    Source: arh-1.07, Part 6, Shields

    Scenario: Two damage meets the last shield
      Given Player 1 has Hired Gun (AW 47), Z-95 Headhunter (EaW 56) and Destroy the Death Star (CM 81)
      And Destroy the Death Star has 1 shield
      And Player 1 has 1 resource
      And the Z-95 Headhunter die shows 2 ranged costing 1
      When Player 1 resolves the Z-95 Headhunter die on Destroy the Death Star
      Then Destroy the Death Star has 0 shields and 0 damage

  @id:edge.one-shield-shared
  Rule: A single shield to distribute is still given
    The 1 shield side of [[AW 50]] [[shield-symbol.gives-value|gives its shield]] to any one
    of its player's characters.

    Source: arh-1.07, Part 6, Shields

    Scenario: Diplomatic Immunity shields Rey
      Given Player 1 has Hired Gun (AW 47) and Rey (AW 38)
      And Diplomatic Immunity (AW 50) is attached to Hired Gun
      And the Diplomatic Immunity die shows 1 shield
      When Player 1 resolves the Diplomatic Immunity die
      And Player 1 assigns 1 to Rey
      Then Rey has 1 shield
