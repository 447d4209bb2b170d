Feature: Rivals upgrades
  What the upgrades of Rivals do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.crafted-lightsaber-riv6
  Rule: Crafted Lightsaber needs an exhausted bearer only as it is played
    [[RIV 6]] [[play-restrictions.only|cannot be played]] on a ready character, so its die
    usually waits for the next round. It [[play-restrictions.checked-once|stays on]] when the
    character readies.

    Scenario: It goes on the exhausted character and is rolled a round later
      Given Player 1 has Hired Gun (AW 47) and Qui-Gon Jinn (AW 37)
      And Hired Gun is exhausted
      And Player 1 holds Crafted Lightsaber (RIV 6)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      Then Player 1 cannot play Crafted Lightsaber on Qui-Gon Jinn
      When Player 1 plays Crafted Lightsaber on Hired Gun
      Then the Crafted Lightsaber die is on its card
      When Player 2 passes
      And Player 1 passes
      And Player 1 activates Hired Gun
      Then Crafted Lightsaber is attached to Hired Gun
      And the Crafted Lightsaber die is in Player 1's pool

  @id:card.verpine-sniper-rifle-riv10
  Rule: Only the special of the Verpine Sniper Rifle gets past shields
    The special on [[RIV 10]] [[unblockable.ignores-shields|leaves the shields in place]]. Its
    ranged sides are blocked like any others.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Verpine Sniper Rifle (RIV 10) is attached to Hired Gun
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 2 shields

    Scenario: The special deals 2 through two shields
      Given the Verpine Sniper Rifle die shows special
      When Player 1 resolves the Verpine Sniper Rifle die on Death Trooper
      Then Death Trooper has 2 damage and 2 shields

    Scenario: The ranged side is stopped by them
      Given the Verpine Sniper Rifle die shows 2 ranged costing 1
      And Player 1 has 1 resource
      When Player 1 resolves the Verpine Sniper Rifle die on Death Trooper
      Then Death Trooper has 0 damage and 0 shields

  @id:card.supply-pack-riv15
  Rule: Supply Pack rerolls the dice of its bearer and of the bearer's upgrades
    [[RIV 15]] [[choose-target.must-be-valid|cannot reach]] a teammate's dice. It exhausts
    itself and [[upgrades.do-not-exhaust-with-host|not with its bearer]], so you can use it
    after activating.

    Background:
      Given Player 1 has elite Han Solo (AW 46) and Padawan (AW 36)
      And Supply Pack (RIV 15) and Hunting Rifle (LEG 73) are attached to Han Solo
      And Han Solo is exhausted
      And the first Han Solo die shows blank
      And the second Han Solo die shows 2 disrupt
      And the Hunting Rifle die shows 1 disrupt
      And the Padawan die shows blank

    Scenario: One of Han's dice and his rifle's die are rerolled
      When Player 1 takes the action on Supply Pack, choosing the first Han Solo die and the Hunting Rifle die
      And the first Han Solo die rolls 2 ranged
      And the Hunting Rifle die rolls 1 ranged
      Then the first Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      And the second Han Solo die shows 2 disrupt
      And Supply Pack is exhausted
      But Player 1 could not have chosen the Padawan die for Supply Pack

    Scenario: An exhausted pack rerolls nothing
      Given Supply Pack is exhausted
      When Player 1 takes the action on Supply Pack
      Then the second Han Solo die shows 2 disrupt
      And the Hunting Rifle die shows 1 disrupt

  @id:card.t-21-repeating-blaster-riv16
  Rule: The T-21 Repeating Blaster can keep its die, but fires once an action
    After the special on [[RIV 16]] you choose whether the die is rerolled or leaves the pool.
    A second special [[special.reroll-not-twice|waits]] for
    [[resolve-dice.once-per-action|a later action]], and
    [[die-costs.cannot-pay|costs 1 again]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And T-21 Repeating Blaster (RIV 16) is attached to Hired Gun
      And the T-21 Repeating Blaster die shows special costing 1
      And Player 2 has Death Trooper (SoR 1)

    Scenario: It fires, rolls the special again, and fires on the next turn
      Given Player 1 has 2 resources
      When Player 1 resolves the T-21 Repeating Blaster die on Death Trooper
      And Player 1 uses T-21 Repeating Blaster
      And the T-21 Repeating Blaster die rolls special costing 1
      Then Death Trooper has 2 damage
      And Player 1 has 1 resource
      And Player 1 cannot also resolve the T-21 Repeating Blaster die on Death Trooper
      When Player 2 passes
      And Player 1 resolves the T-21 Repeating Blaster die on Death Trooper
      And Player 1 uses T-21 Repeating Blaster
      And the T-21 Repeating Blaster die rolls 2 ranged
      Then Death Trooper has 4 damage
      And Player 1 has 0 resources
      And the T-21 Repeating Blaster die shows 2 ranged

    Scenario: Without the reroll the die goes back to its card
      Given Player 1 has 1 resource
      When Player 1 resolves the T-21 Repeating Blaster die on Death Trooper
      And Player 1 declines T-21 Repeating Blaster
      Then Death Trooper has 2 damage
      And the T-21 Repeating Blaster die is on its card

    Scenario: With no resource it cannot fire
      Then Player 1 cannot resolve the T-21 Repeating Blaster die on Death Trooper

  @id:card.vibrosword-riv17
  Rule: A Vibrosword survives its bearer, but its roll does not
    [[RIV 17]] can [[redeploy.move-on-defeat|redeploy]] to a teammate. Its die
    [[redeploy.die-leaves-pool|leaves the pool]] as it moves.

    Scenario: The sword passes to the Padawan with its die on the card
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Hired Gun (AW 47) and Padawan (AW 36)
      And Hired Gun has 7 damage
      And Vibrosword (RIV 17) is attached to Hired Gun
      And the Vibrosword die shows 1 melee
      When Player 1 resolves the Death Trooper die on Hired Gun
      And Player 2 uses Redeploy on Vibrosword, choosing Padawan
      Then Hired Gun is defeated
      And Vibrosword is attached to Padawan
      And the Vibrosword die is on its card
