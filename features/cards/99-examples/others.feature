Feature: Other example cards
  What the made-up battlefield, upgrade, plots and character do. None is a Destiny card.

  Source: the cards' own text

  @id:card.open-ground-ex1
  Rule: Open Ground is a battlefield with no text
    Claiming [[EX 1]] [[taking-battlefield.control-changes|takes control of it]], and offers no
    ability.

    Scenario: The claim changes its controller and asks nothing
      Given the battlefield is Open Ground (EX 1)
      When Player 2 claims the battlefield
      Then Player 2 controls the battlefield

  @id:card.example-stance-ex47
  Rule: Example Stance is a form with no text
    [[EX 47]] is a free upgrade with no die.

    Scenario: It is played with no resources, and brings no die
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Example Stance (EX 47)
      When Player 1 plays Example Stance on Hired Gun
      Then Example Stance is attached to Hired Gun
      And Example Stance is a form
      And Example Stance is diceless

  @id:card.example-gambit-ex72
  Rule: Example Gambit is a plot with a die and no text
    Its one [[point-value.by-dice-count|point value]] buys [[EX 72]] one die.

    @since:arh-1.07
    Scenario: It starts the game with one die
      Given Player 1 has Hired Gun (AW 47) and Example Gambit (EX 72)
      And Player 2 has Padawan (AW 36)
      When the game is set up
      And the Padawan die rolls 2 melee
      And Player 2 chooses Player 2's Open Ground for the battlefield
      Then Example Gambit is in play
      And Example Gambit has 1 die
      And Player 1 holds 5 cards

  @id:card.example-omen-ex88 @since:ffg-1.7
  Rule: Example Omen defeats a character of yours after each action phase begins
    You pick the victim of [[EX 88]], [[choose-target.must-be-valid|from your own team]].

    Scenario: One character falls as round 2 begins, and an opponent's could not
      Given Player 1 has Rey (AW 38), Hired Gun (AW 47) and Example Omen (EX 88)
      And Player 2 has Padawan (AW 36)
      When Player 1 passes
      And Player 2 passes
      And Player 1 chooses Hired Gun for Example Omen
      Then Hired Gun is defeated
      And Rey is in play
      But Player 1 could not have chosen Padawan for Example Omen

  @id:card.example-scrounger-ex89
  Rule: Example Scrounger discards from your deck for 1 resource after it is dealt damage
    [[taking-damage.blocked-still-dealt|Blocked damage]] counts for [[EX 89]]. With no card to
    discard, you gain nothing.

    Background:
      Given Player 1 has Example Scrounger (EX 89) and Hired Gun (AW 47)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: Two blocked damage discard one card and pay 1
      Given Example Scrounger has 2 shields
      When Player 2 resolves the Padawan die on Example Scrounger
      Then Player 1's deck has 9 cards
      And Player 1 has 1 resource

    Scenario: An empty deck pays nothing
      Given Player 1's deck is empty
      When Player 2 resolves the Padawan die on Example Scrounger
      Then Example Scrounger has 2 damage
      And Player 1 has 0 resources

    Scenario: Damage to a teammate does nothing
      When Player 2 resolves the Padawan die on Hired Gun
      Then Player 1's deck has 10 cards
      And Player 1 has 0 resources
