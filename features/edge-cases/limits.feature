Feature: Limits and lasting states
  Who is elite, how many upgrades fit, and what a card forgets when it leaves play.

  Source: arh-1.07, Part 8, Elite

  @id:edge.elite-effect-reaches-one-card
  Rule: An upgrade that makes its bearer elite does nothing for the others
    [[elite.gains-set-aside-die|Spare dice]] stay set aside until an effect calls for them.

    Scenario: Training on one trooper leaves the other with one die
      Given Player 1 has Death Trooper (SoR 1) and First Order Stormtrooper (AW 2)
      And Player 1 brings a Death Trooper (SoR 1) die and a First Order Stormtrooper (AW 2) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on Death Trooper
      Then Death Trooper has 2 dice
      And First Order Stormtrooper has 1 die

  @id:edge.diceless-character-and-elite
  Rule: A character printed without a die is elite once it has two
    Being elite is a matter of [[elite.two-or-more-dice|how many dice it has]], wherever they
    came from.

    Scenario: Darth Zannah inherits both of Palpatine's dice
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has elite Palpatine (SoR 11) and Darth Zannah (RM 1)
      And Palpatine has 13 damage
      When Player 1 resolves the First Order Stormtrooper die on Palpatine
      Then Darth Zannah has 2 dice
      And Darth Zannah is elite

  @id:edge.elite-ends-with-its-upgrade @house
  Rule: A diceless character is elite for as long as an upgrade says so
    The books clash. They define elite as [[elite.two-or-more-dice|having two dice]], and
    [[ruling.training-sor125.die-from-set-aside|Training does nothing without a spare]], yet
    [[TR 5A]] makes a diceless character elite. We let [[WotF 119]] do the same. The character
    gains no die, and stops being elite when that
    [[ongoing-abilities.always-on|ongoing effect]] ends.

    Source: arh-1.07, Part 8, Elite; arh-1.07, Card clarifications, Training

    Scenario: Way of the Force goes back to hand
      Given Player 1 has Darth Zannah (RM 1)
      And the battlefield is Mos Eisley Spaceport (AW 172)
      And Player 1 holds Way of the Force (WotF 119)
      And Player 1 has 3 resources
      When Player 1 plays Way of the Force on Darth Zannah
      Then Darth Zannah has 0 dice
      And Darth Zannah is elite
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 1 uses Mos Eisley Spaceport, choosing Way of the Force
      Then Player 1 holds Way of the Force
      And Darth Zannah is non-elite

    Scenario: Way of the Force is discarded as its bearer is defeated
      Given Player 1 has Darth Zannah (RM 1) and Tusken Raider (AW 22)
      And Darth Zannah has 7 damage
      And Player 1 holds Way of the Force (WotF 119)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Way of the Force on Darth Zannah
      And Player 2 resolves the Padawan die on Darth Zannah
      Then Darth Zannah is defeated
      And Darth Zannah is non-elite

  @id:edge.replayed-card-starts-afresh
  Rule: A card that comes back into play is ready and has only its own dice
    It is [[in-play.new-instance|a new card]], whatever state it left in.

    Source: arh-1.07, Part 3, In-Play

    Scenario: A trooper defeated while exhausted returns ready
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
      And First Order Stormtrooper has 5 damage
      And First Order Stormtrooper is exhausted
      And Player 2 holds Endless Ranks (AW 70)
      And Player 2 has 5 resources
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 plays Endless Ranks
      Then First Order Stormtrooper is in play
      And First Order Stormtrooper is ready

    Scenario: BB-8 was made elite, and returns with one die
      Given Player 1 holds BB-8 (UH 86)
      And Player 1 brings a BB-8 (UH 86) die
      And Player 1 has 2 resources
      And the battlefield is Docking Bay (SoR 153)
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 1 plays BB-8
      And Player 1 uses BB-8
      Then BB-8 has 2 dice
      When Player 2 resolves the AT-ST die, choosing BB-8
      And Player 1 claims the battlefield
      And Player 1 uses Docking Bay, choosing BB-8
      Then BB-8 is in play
      And BB-8 has 1 die

    Scenario: A support discarded while exhausted is played again ready
      Given Player 1 has Hired Gun (AW 47) and Outpost (AW 53)
      And Outpost is exhausted
      And Player 1 has 1 resource
      And the battlefield is Docking Bay (SoR 153)
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows special
      When Player 2 resolves the AT-ST die, choosing Outpost
      And Player 1 claims the battlefield
      And Player 1 uses Docking Bay, choosing Outpost
      Then Outpost is in play
      And Outpost is ready

  @id:edge.redeploy-declined
  Rule: An upgrade that is not redeployed is discarded
    [[redeploy.move-on-defeat|Redeploy]] is optional, but the upgrade cannot stay in play on
    nothing.

    Source: arh-1.07, Part 7, Redeploy

    Scenario: A Holdout Blaster that is not moved is discarded
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 5 damage
      And Holdout Blaster (AW 63) is attached to Padawan
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 2 declines Redeploy on Holdout Blaster
      Then Holdout Blaster is in Player 2's discard pile

  @id:edge.stacks-are-separate
  Rule: A card reaches only the cards that are under itself
    Each [[CONV 114]] plays the events under itself, and
    [[choose-target.must-be-valid|not those]] under another copy.

    Source: arh-1.07, Part 7, Self-referential effects

    Scenario: The opponent's move stays under the opponent's plot
      Given Player 1 has Padawan (AW 36) and Lightsaber Mastery (CONV 114)
      And Player 2 has Rey (AW 38) and Lightsaber Mastery (CONV 114)
      And Twin Strike (CONV 111) is under Player 2's Lightsaber Mastery
      When Player 1 takes the action on Lightsaber Mastery
      Then Player 1's Lightsaber Mastery is exhausted
      And Twin Strike is under Player 2's Lightsaber Mastery
      When Player 2 takes the action on Lightsaber Mastery
      Then Twin Strike is set aside

  @id:edge.cost-zero-is-zero
  Rule: A card that costs 0 counts for nothing where an effect uses its cost
    [[AW 11]] deals [[damage.zero-is-none|no damage]] for it.

    Source: arh-1.07, Part 1, Cost

    Scenario: Kylo Ren finds Take Cover
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Take Cover (AW 157)
      When Player 1 resolves the Kylo Ren die, choosing Padawan
      Then Padawan has 0 damage
      And the Kylo Ren die is on its card

    Scenario: Kylo Ren finds Dodge
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      When Player 1 resolves the Kylo Ren die, choosing Padawan
      Then Padawan has 2 damage
