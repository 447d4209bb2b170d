Feature: Example supports
  What the made-up supports do. None is a Destiny card: each shows a rule that no real card can.

  Source: the cards' own text

  @id:card.example-turnstile-ex12
  Rule: Example Turnstile pays 1 resource when another card enters or leaves play
    [[EX 12]] counts any player's card that [[in-play.enters-play|enters]] or
    [[out-of-play.leaves-play|leaves]], but not itself or a battlefield.

    Scenario: Its own arrival pays nothing, and an opponent's support pays 1
      Given Player 1 holds Example Turnstile (EX 12)
      And Player 2 holds Outpost (AW 53)
      And Player 2 has 2 resources
      When Player 1 plays Example Turnstile
      Then Player 1 has 0 resources
      When Player 2 plays Outpost
      Then Player 1 has 1 resource

    Scenario: A defeated character and its upgrade pay 1 each
      Given Player 1 has First Order Stormtrooper (AW 2) and Example Turnstile (EX 12)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Survival Gear (AW 34) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan is defeated
      And Player 1 has 2 resources

    Scenario: A switch of battlefields adds nothing to the 2 from upkeep
      Given Player 1 has Hired Gun (AW 47) and Example Turnstile (EX 12)
      And Player 1 holds Hyperspace Jump (AW 129)
      And Player 1 has 3 resources
      And Player 2 brings Echo Base (AW 166)
      When Player 1 plays Hyperspace Jump, choosing Echo Base
      Then the battlefield is Echo Base
      And Player 1 has 2 resources

  @id:card.example-amplifier-ex20
  Rule: Example Amplifier adds 1 to each die in your pool
    [[EX 20]] is [[ongoing-abilities.always-on|always on]], and does nothing for an opponent.

    Scenario: Your 1 deals 2, and an opponent's deals 1
      Given Player 1 has Padawan (AW 36) and Example Amplifier (EX 20)
      And the Padawan die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 resolves the First Order Stormtrooper die on Padawan
      Then First Order Stormtrooper has 2 damage
      And Padawan has 1 damage

  @id:card.example-leveller-ex22
  Rule: Example Leveller makes each die in your pool worth 5
    [[EX 22]] replaces the printed value, and does nothing for an opponent.

    Scenario: Your 2 deals 5, and an opponent's deals 2
      Given Player 1 has Padawan (AW 36) and Example Leveller (EX 22)
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      And Player 2 resolves the First Order Stormtrooper die on Padawan
      Then First Order Stormtrooper has 5 damage
      And Padawan has 2 damage

  @id:card.example-governor-ex24
  Rule: Example Governor holds each die in your pool to a value of 3
    [[EX 24]] raises no die, and leaves an opponent's alone.

    Scenario: Your 4 falls to 3, while your 2 and an opponent's 4 stay
      Given Player 1 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the AT-ST die shows 4 ranged
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds Example Governor (EX 24)
      And Player 2 has Tusken Raider (AW 22) and AT-ST (AW 5)
      And Player 2's AT-ST die shows 4 ranged
      When Player 1 plays Example Governor
      Then Player 1's AT-ST die has a value of 3
      And the First Order Stormtrooper die has a value of 2
      And Player 2's AT-ST die has a value of 4

  @id:card.example-council-ex25
  Rule: Example Council makes your Jedi characters leaders
    They stay Jedi under [[EX 25]]. Your other characters and an opponent's Jedi gain nothing.

    @since:arh-1.07
    Scenario: Only your own Luke becomes a leader
      Given Player 1 has Luke Skywalker (AW 35) and Hired Gun (AW 47)
      And Player 1 holds Example Council (EX 25)
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 plays Example Council
      Then Player 1's Luke Skywalker is a Jedi and a leader
      And Hired Gun is not a leader
      And Player 2's Luke Skywalker is not a leader

  @id:card.example-lucky-charm-ex40
  Rule: Example Lucky Charm rerolls a die of yours for an action
    [[EX 40]] does not exhaust, so it can be used again. An opponent's die is
    [[choose-target.must-be-valid|not a legal choice]].

    Scenario: A blank is rerolled, and an opponent's die could not be
      Given Player 1 has Padawan (AW 36) and Example Lucky Charm (EX 40)
      And the Padawan die shows blank
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the action on Example Lucky Charm, choosing the Padawan die
      And the Padawan die rolls 2 melee
      Then the Padawan die shows 2 melee
      And Example Lucky Charm is ready
      But Player 1 could not have chosen the First Order Stormtrooper die for Example Lucky Charm

  @id:card.example-war-drum-ex70
  Rule: Example War Drum adds 1 to each die in your pool for the round
    Each use of [[EX 70]] adds 1 more, [[effects.duration|until the round ends]].

    Scenario: Two beats lift your 1 to 3, and leave an opponent's alone
      Given Player 1 has Padawan (AW 36) and Example War Drum (EX 70)
      And the Padawan die shows 1 melee
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 takes the action on Example War Drum
      And Player 2 passes
      And Player 1 takes the action on Example War Drum
      Then the Padawan die has a value of 3
      And the First Order Stormtrooper die has a value of 1

    Scenario: A die rolled next round has its printed value
      Given Player 1 has Padawan (AW 36) and Example War Drum (EX 70)
      When Player 1 takes the action on Example War Drum
      And Player 2 passes
      And Player 1 passes
      And Player 1 activates Padawan
      And the Padawan die rolls 1 melee
      Then it is round 2
      And the Padawan die has a value of 1

  @id:card.example-dividend-ex73
  Rule: Example Dividend places a resource on your capital ships after you gain any
    [[EX 73]] places 1 on each, however many you gained. You keep what you gained.

    Scenario: Gaining 2 places 1 on the capital ship and none on the fighter
      Given Player 1 has Hired Gun (AW 47), Home One (RES 65), Black One (AW 32) and Example Dividend (EX 73)
      And the Home One die shows 2 resource
      When Player 1 resolves the Home One die
      Then Home One has 1 resource
      And Black One has 0 resources
      And Player 1 has 2 resources

    Scenario: An opponent's gain places nothing
      Given Player 1 has Hired Gun (AW 47), Home One (RES 65) and Example Dividend (EX 73)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 1 resource
      When Player 2 resolves the Padawan die
      Then Home One has 0 resources

  @id:card.example-requisition-ex81
  Rule: Example Requisition takes control of a support for an action
    [[EX 81]] reaches any support in play, and [[choose-target.must-be-valid|no upgrade]].

    Scenario: The Outpost changes sides, and the pistol could not
      Given Player 1 has Hired Gun (AW 47) and Example Requisition (EX 81)
      And Player 2 has Padawan (AW 36) and Outpost (AW 53)
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      When Player 1 takes the action on Example Requisition, choosing Outpost
      Then Player 1 controls Outpost
      But Player 1 could not have chosen DH-17 Blaster Pistol for Example Requisition

  @id:card.example-trapdoor-ex82
  Rule: Example Trapdoor may exhaust to defeat a character that is about to be dealt damage
    [[EX 82]] [[before-abilities.interrupt|comes before]] the damage, so shields are no help. It
    [[exhausted.not-twice|must be ready]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2) and Example Trapdoor (EX 82)
      And the First Order Stormtrooper die shows 1 ranged
      And Player 2 has Padawan (AW 36) and Rey (AW 38)

    Scenario: One damage defeats a shielded Padawan
      Given Padawan has 1 shield
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 1 uses Example Trapdoor
      Then Padawan is defeated
      And Example Trapdoor is exhausted

    Scenario: Declined, it lets the damage land
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      And Player 1 declines Example Trapdoor
      Then Padawan has 1 damage
      And Example Trapdoor is ready

    Scenario: Exhausted, it is not offered
      Given Example Trapdoor is exhausted
      When Player 1 resolves the First Order Stormtrooper die on Padawan
      Then Padawan has 1 damage

  @id:card.example-courier-ex83
  Rule: Example Courier moves an upgrade that you play, to gain 1 resource
    The move for [[EX 83]] is not optional. With no other character of yours to take the upgrade,
    you gain nothing.

    Scenario: The pistol goes to the teammate
      Given Player 1 has Hired Gun (AW 47), Rebel Trooper (AW 30) and Example Courier (EX 83)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then DH-17 Blaster Pistol is attached to Rebel Trooper
      And Player 1 has 1 resource

    Scenario: A lone character keeps the pistol, and nothing is gained
      Given Player 1 has Hired Gun (AW 47) and Example Courier (EX 83)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And Player 1 has 0 resources

    Scenario: An opponent's upgrade stays where it is played
      Given Player 1 has Hired Gun (AW 47) and Example Courier (EX 83)
      And Player 2 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 2 holds DH-17 Blaster Pistol (AW 54)
      And Player 2 has 1 resource
      When Player 2 plays DH-17 Blaster Pistol on Rebel Trooper
      Then DH-17 Blaster Pistol is attached to Rebel Trooper
      And Player 1 has 0 resources

  @id:card.example-dynamo-ex84
  Rule: Example Dynamo pays 1 resource after a character of yours gains shields
    [[EX 84]] pays once, however many shields arrive together.

    Background:
      Given Player 1 has Rey (AW 38) and Example Dynamo (EX 84)
      And Player 1 holds Defensive Stance (AW 115)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)

    Scenario: Two shields for your character pay 1
      When Player 1 plays Defensive Stance, choosing Rey
      Then Player 1 has 1 resource

    Scenario: Shields for an opponent's character pay nothing
      When Player 1 plays Defensive Stance, choosing Padawan
      Then Player 1 has 0 resources

  @id:card.example-hush-ex85
  Rule: Example Hush silences an activated card for the round
    Any player's card loses its keywords and abilities to [[EX 85]]
    [[effects.duration|until the round ends]]. It keeps its specials.

    Scenario: An opponent's trooper is without Guardian until the next round
      Given Player 1 has Hired Gun (AW 47) and Example Hush (EX 85)
      And Player 2 has Rebel Trooper (AW 30)
      When Player 2 activates Rebel Trooper
      Then Rebel Trooper does not have Guardian
      When Player 1 passes
      And Player 2 passes
      Then Rebel Trooper has Guardian

    Scenario: The Padawan loses its discount
      Given Player 1 has Padawan (AW 36) and Example Hush (EX 85)
      And Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      When Player 1 activates Padawan
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on Padawan
      Then Player 1 has 0 resources

    Scenario: Black One's special still deals its damage
      Given Player 1 has Hired Gun (AW 47), Black One (AW 32) and Example Hush (EX 85)
      And Player 2 has Padawan (AW 36)
      When Player 1 activates Black One
      And the Black One die rolls special
      And Player 2 passes
      And Player 1 resolves the Black One die
      And Player 1 chooses Padawan for the Black One die
      Then Padawan has 1 damage

  @id:card.example-reveille-ex86
  Rule: Example Reveille draws a card after a character of yours is readied
    [[EX 86]] follows any [[ready.readying|readying]] of your characters, and none of an
    opponent's.

    Background:
      Given Player 1 has Leia Organa (AW 28), Hired Gun (AW 47) and Example Reveille (EX 86)
      And Player 1 holds Leadership (AW 141)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And Hired Gun and Padawan are exhausted

    Scenario: Readying your own character draws
      When Player 1 plays Leadership, choosing Leia Organa, then Hired Gun
      Then Player 1 holds 1 card

    Scenario: Readying an opponent's does not
      When Player 1 plays Leadership, choosing Leia Organa, then Padawan
      Then Padawan is ready
      And Player 1's hand is empty

  @id:card.example-infirmary-ex87
  Rule: Example Infirmary heals your characters before upkeep ends
    [[EX 87]] heals 2 damage from each, once a round.

    Scenario: Each of your characters heals up to 2, and an opponent's heals nothing
      Given Player 1 has Rey (AW 38), Hired Gun (AW 47) and Example Infirmary (EX 87)
      And Rey has 5 damage
      And Hired Gun has 1 damage
      And Player 2 has Padawan (AW 36)
      And Padawan has 2 damage
      When Player 1 passes
      And Player 2 passes
      Then Rey has 3 damage
      And Hired Gun has 0 damage
      And Padawan has 2 damage
