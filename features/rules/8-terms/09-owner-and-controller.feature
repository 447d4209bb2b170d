Feature: Owner and controller
  The owner of a card is whoever brought it, and that never changes. Its controller is
  whoever has the use of it now. They are the same player until the card changes hands.

  Source: arh-1.07, Part 8, Controller

  @id:owner.who-brought-it
  Rule: You own the cards and dice that you brought to the game
    Losing control of one does not change that. When a stolen card is discarded, it goes
    to [[out-of-play.owner-only|its owner's discard pile]].

    Source: arh-1.07, Part 8, Owner

    Scenario: A claimed battlefield keeps its owner
      Given the battlefield is Player 1's Echo Base (AW 166)
      When Player 2 claims the battlefield
      And Player 2 declines Echo Base
      Then Player 2 controls the battlefield
      And Player 1 owns Echo Base

    Scenario: A stolen pistol is discarded to the player who brought it
      Given Player 1 has General Grievous (AW 3)
      And Player 2's DH-17 Blaster Pistol (AW 54) is attached to General Grievous
      And Player 1 holds Datapad (AW 62)
      When Player 1 plays Datapad on General Grievous, replacing DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 2's discard pile

  @id:controller.by-area
  Rule: You control the cards and dice in your play area
    An upgrade that moves to your character becomes yours to use, and its die rolls into
    your pool. Downgrades are the exception:
    [[downgrades.controller|whoever played one controls it]], across the table.

    Scenario: General Grievous rolls the pistol that he took
      Given Player 1 has General Grievous (AW 3)
      And the General Grievous die shows 2 melee
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)
      And Rebel Trooper has 5 damage
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      When Player 1 resolves the General Grievous die on Rebel Trooper
      And Player 1 uses General Grievous
      And Player 2 passes
      And Player 1 activates General Grievous
      Then Player 1 controls DH-17 Blaster Pistol
      And the DH-17 Blaster Pistol die is in Player 1's pool

    Scenario: A downgrade stays under the control of its player
      Given Player 1 holds Wounded (CONV 161)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Wounded on First Order Stormtrooper
      Then Wounded is attached to First Order Stormtrooper
      And Player 1 controls Wounded

  @id:controller.your
  Rule: "Your" means the cards and dice that you control
    Ownership does not come into it. A stolen die is one of the thief's dice, and
    [[choose-target.must-be-valid|no longer a valid choice]] for its owner's "your dice"
    effects.

    Scenario: The thief can Aim a stolen pistol
      Given Player 1 has General Grievous (AW 3)
      And Player 2's DH-17 Blaster Pistol (AW 54) is attached to General Grievous
      And the DH-17 Blaster Pistol die shows blank
      And Player 1 holds Aim (AW 151)
      And Player 1 has 1 resource
      When Player 1 plays Aim, choosing the DH-17 Blaster Pistol die, then 1 ranged
      Then the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: Its owner cannot
      Given Player 1 has General Grievous (AW 3)
      And Player 2's DH-17 Blaster Pistol (AW 54) is attached to General Grievous
      And the DH-17 Blaster Pistol die shows blank
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows blank
      And Player 2 holds Aim (AW 151)
      And Player 2 has 1 resource
      When Player 2 plays Aim, choosing the Rebel Trooper die, then 1 ranged
      Then the Rebel Trooper die shows 1 ranged
      But Player 2 could not have chosen the DH-17 Blaster Pistol die, then 1 ranged for Aim

  @id:controller.taken-upgrade-moves @since:arh-1.07
  Rule: An upgrade that you take control of moves to your card of the same type
    This applies when the ability names no destination. An upgrade taken from a support
    must go on one of your supports, and your characters are
    [[choose-target.must-be-valid|not valid hosts]].

    Scenario: A Z-95 taken off Home One goes on a support
      Given Player 1 has Home One (RES 65) and Z-95 (UH 113)
      And Player 2 has First Order Stormtrooper (AW 2) and Underworld Connections (AW 101)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the first power action on Home One
      And Player 2 takes the action on Z-95, choosing Dodge and Block, then Underworld Connections
      Then Z-95 is attached to Underworld Connections
      And Player 2 controls Z-95
      But Player 2 could not have chosen Dodge and Block, then First Order Stormtrooper for Z-95

  @id:controller.taken-upgrade-no-host @since:arh-1.07
  Rule: With no card of that type to hold it, you do not get the upgrade
    It is not discarded. It stays attached where it was, under the opponent's control, and
    whatever you paid is lost.

    Scenario: A player with no support discards two cards for nothing
      Given Player 1 has Home One (RES 65) and Z-95 (UH 113)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 takes the first power action on Home One
      And Player 2 takes the action on Z-95
      Then Player 2's hand is empty
      And Z-95 is attached to Home One
      And Player 1 controls Z-95

  @id:opponents-card.owner-supplies-die @since:arh-1.07
  Rule: When you play or take an opponent's card, they hand over its die
    The die comes from their set-aside zone, so you need not own a copy. It is yours to
    roll while you control the card.

    Source: arh-1.07, Part 8, Playing a card owned by an opponent

    Scenario: A borrowed Z-95 Headhunter comes with its owner's die
      Given Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Z-95 Headhunter (EaW 56) is in Player 2's discard pile
      When Player 1 plays Take Control
      And Player 2 passes
      And Player 1 activates Z-95 Headhunter
      Then the Z-95 Headhunter die is in Player 1's pool
      And Player 2 owns the Z-95 Headhunter die

  @id:opponents-card.owner-supplies-extras @since:arh-1.07
  Rule: The owner also lends any set-aside dice that the card calls for
    That includes a second die to make it elite. They must lend what they brought, but if
    they brought none, that part of the card does nothing.

    Source: arh-1.07, Part 8, Playing a card owned by an opponent

    Scenario: A borrowed Redemption rolls its owner's Medical Droid dice
      Given Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Redemption (RM 57) is in Player 2's discard pile
      And Player 2 brings 2 Medical Droid (TPG 26) dice
      When Player 1 plays Take Control
      And Player 2 passes
      And Player 1 activates Redemption
      Then Player 1's pool has 3 dice

    Scenario: The owner brought none, so it rolls alone
      Given Player 1 holds Take Control (SoH 85)
      And Player 1 has 1 resource
      And Redemption (RM 57) is in Player 2's discard pile
      When Player 1 plays Take Control
      And Player 2 passes
      And Player 1 activates Redemption
      Then Player 1's pool has 1 die

  @id:opponents-card.be-courteous @since:arh-1.07 @prose
  Rule: At a real table, cooperate when an opponent needs one of your dice
    Lending dice is simple online. In person it depends on good manners: when an opponent
    is entitled to one of your dice, help them get it.

    Source: arh-1.07, Part 8, Playing a card owned by an opponent
