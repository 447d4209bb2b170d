Feature: Display of Power plots
  What the plots of Display of Power do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.shroud-of-darkness-dop11
  Rule: Shroud Of Darkness punishes the reroll action, and no other reroll
    [[DoP 11]] answers an opponent who [[reroll.discard-to-reroll|discards to reroll]]. It must
    be ready, and you need an Inquisitor or a Sith [[spotting.not-opponents|of your own]].

    Scenario Outline: With <character>, the first reroll action costs 1 damage and the second none
      Given Player 1 has <character> and Shroud Of Darkness (DoP 11)
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 2 discards Dodge to reroll the Padawan die
      And Player 1 uses Shroud Of Darkness, choosing Padawan
      And Player 1 passes
      And Player 2 discards Block to reroll the Padawan die
      Then Padawan has 1 damage
      And Shroud Of Darkness is exhausted

      Examples:
        | character               |
        | Darth Vader (AW 10)     |
        | Seventh Sister (EaW 10) |

    Scenario: Your own reroll action and an opposing event leave the shroud ready
      Given Player 1 has Darth Vader (AW 10) and Shroud Of Darkness (DoP 11)
      And the Darth Vader die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Unpredictable (AW 162)
      When Player 1 discards Dodge to reroll the Darth Vader die
      And Player 2 plays Unpredictable
      Then Shroud Of Darkness is ready

    Scenario: An opposing Sith does not power the shroud
      Given Player 1 has Nightsister (AW 12) and Shroud Of Darkness (DoP 11)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 2 holds Dodge (AW 155)
      When Player 2 discards Dodge to reroll the Darth Vader die
      Then Darth Vader has 0 damage

  @id:card.admirals-orders-dop22
  Rule: Admiral's Orders can be set aside even while exhausted
    Only the reroll on [[DoP 22]] needs a ready plot and a leader. The other action activates
    the supports that you list, each of which [[activate.diceless-support|needs a die]] and
    [[activate.not-exhausted|must be ready]]. The reroll takes
    [[choose-target.must-be-valid|only a support die]] of yours.

    Scenario: A reroll first, and then two supports at once
      Given Player 1 has General Veers (AW 4), Admiral's Orders (DoP 22), Z-95 Headhunter (EaW 56), Dark Trooper (HS 21), AT-ST (AW 5) and Hired Muscle (AoN 12)
      And the General Veers die shows blank
      And the Z-95 Headhunter die shows blank
      And the Hired Muscle die shows 2 ranged costing 1
      And Z-95 Headhunter and Hired Muscle are exhausted
      When Player 1 takes the second action on Admiral's Orders, choosing the Z-95 Headhunter die
      And the Z-95 Headhunter die rolls 1 ranged
      Then the Z-95 Headhunter die shows 1 ranged
      And Admiral's Orders is exhausted
      But Player 1 could not have chosen the General Veers die for Admiral's Orders
      When Player 2 passes
      And Player 1 takes the first action on Admiral's Orders, choosing AT-ST and Dark Trooper
      Then AT-ST and Dark Trooper are exhausted
      And Player 1's pool has 5 dice
      And Admiral's Orders is set aside

    Scenario: With no leader the support die is not rerolled
      Given Player 1 has Death Trooper (SoR 1), Admiral's Orders (DoP 22) and Z-95 Headhunter (EaW 56)
      And the Z-95 Headhunter die shows 1 resource
      When Player 1 takes the second action on Admiral's Orders
      Then the Z-95 Headhunter die shows 1 resource

  @id:card.the-path-dop82
  Rule: The Path gives Guardian to one character who is no Jedi, and heals Jedi and apprentices
    [[DoP 82]] needs a Jedi on the team. The character
    [[choose-target.must-be-valid|is chosen]] after setup, and keeps
    [[guardian.take-damage-remove-die|Guardian]] from round to round. One that leaves play and
    returns does not have it.

    Scenario: Luke may bring it
      Given Player 1 has Luke Skywalker (AW 35), Hired Gun (AW 47) and The Path (DoP 82)
      Then Player 1's team is legal

    Scenario: An apprentice may not
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and The Path (DoP 82)
      Then Player 1's team is illegal because of restriction

    Scenario: Han is chosen, and guards in the second round
      Given Player 1 has Qui-Gon Jinn (AW 37), Han Solo (AW 46) and The Path (DoP 82)
      And Player 2 has First Order Stormtrooper (AW 2)
      When the game is set up
      And the Han Solo die rolls 2 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 uses The Path, choosing Han Solo
      Then Han Solo has Guardian
      And Qui-Gon Jinn does not have Guardian
      But Player 1 could not have chosen Qui-Gon Jinn for The Path
      When Player 1 passes
      And Player 2 passes
      And Player 1 passes
      And Player 2 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 activates Han Solo
      And Player 1 uses Guardian on Han Solo, choosing the First Order Stormtrooper die
      Then Han Solo has 2 damage
      And Player 2's pool is empty

    Scenario Outline: The action heals <patient> and could not heal Han
      Given Player 1 has Qui-Gon Jinn (AW 37), Padawan (AW 36), Han Solo (AW 46) and The Path (DoP 82)
      And Qui-Gon Jinn has 2 damage
      And Padawan has 2 damage
      And Han Solo has 2 damage
      When Player 1 takes the action on The Path, choosing <patient>
      Then <patient> has 1 damage
      And The Path is exhausted
      But Player 1 could not have chosen Han Solo for The Path

      Examples:
        | patient      |
        | Qui-Gon Jinn |
        | Padawan      |

    Scenario: The character that The Path remembers has Guardian
      Given Player 1 has Qui-Gon Jinn (AW 37), Han Solo (AW 46) and The Path (DoP 82)
      And Han Solo was chosen for The Path
      Then Han Solo has Guardian
      And Qui-Gon Jinn does not have Guardian

    Scenario: A guardian who falls and returns is a new character, without the keyword
      Given Player 1 has Qui-Gon Jinn (AW 37) and The Path (DoP 82)
      And Player 2 has First Order Stormtrooper (AW 2) and Death Trooper (SoR 1)
      And Player 2's deck starts with Endless Ranks (AW 70)
      And Player 2 has 5 resources
      And First Order Stormtrooper has 6 damage
      When the game is set up
      And the Qui-Gon Jinn die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 2 assigns 2 to Death Trooper
      And Player 1 uses The Path, choosing First Order Stormtrooper
      Then First Order Stormtrooper has Guardian
      When Player 1 activates Qui-Gon Jinn
      And the Qui-Gon Jinn die rolls 2 melee
      And Player 2 passes
      And Player 1 resolves the Qui-Gon Jinn die on First Order Stormtrooper
      And Player 2 plays Endless Ranks
      Then First Order Stormtrooper is in play
      And First Order Stormtrooper does not have Guardian

  @id:card.the-father-dop87
  Rule: The Father unites The Son and The Daughter, and answers each kind of die with the other
    With [[DoP 87]], those two share a team and nobody else may join. Their deck can use
    [[deckbuilding.mixed-team|both sides' cards]]. After you resolve a character die, he may exhaust
    to [[turn-die.must-change-side|turn a character die]]: away from damage if yours showed damage,
    and to damage if it did not. We let either child come alone, with only that child's side of
    cards, since the note about the deck is [[reminder-text.not-rules|reminder text]].

    Scenario: The hero and the villain share a team and a deck
      Given Player 1 has elite The Son (DoP 4), elite The Daughter (DoP 46) and The Father (DoP 87)
      And Player 1's deck is Enrage (AW 81), Heroism (AW 117) and Deflect (AW 145)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: Without him they cannot
      Given Player 1 has The Son (DoP 4) and The Daughter (DoP 46)
      Then Player 1's team is illegal because of affiliation

    Scenario: Not even a neutral character may join them
      Given Player 1 has The Son (DoP 4), The Daughter (DoP 46), Jawa Scavenger (RIV 4) and The Father (DoP 87)
      Then Player 1's team is illegal because of restriction

    @house
    Scenario: The Son may come alone, but without hero cards
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And Player 1's deck is Heroism (AW 117)
      Then Player 1's team is legal
      But Player 1's deck is illegal because of affiliation

    Scenario: After damage, Vader's die is turned away from damage
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And The Son die shows 2 indirect
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 resolves The Son die
      And Player 1 uses The Father, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And The Father is exhausted
      But Player 1 could not have chosen the Darth Vader die, then 2 melee for The Father

    Scenario: After a resource, The Son's die is turned to damage
      Given Player 1 has The Son (DoP 4), The Daughter (DoP 46) and The Father (DoP 87)
      And The Daughter die shows 1 resource
      And The Son die shows blank
      When Player 1 resolves The Daughter die
      And Player 1 uses The Father, choosing The Son die, then 2 indirect
      Then The Son die shows 2 indirect
      But Player 1 could not have chosen The Son die, then 1 discard for The Father

    Scenario: An upgrade's die does not set him off, nor does an opponent's character die
      Given Player 1 has The Son (DoP 4) and The Father (DoP 87)
      And Force Choke (AW 13) is attached to The Son
      And the Force Choke die shows 1 resource
      And The Son die shows blank
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 resolves the Force Choke die
      And Player 2 resolves the Darth Vader die
      Then The Father is ready
      And The Son die shows blank

  @id:card.kuat-drive-yards-dop94
  Rule: Kuat Drive Yards gains a token for each Red resource die
    The token on [[DoP 94]] comes on top of the resources that the die gives you. We count a
    Red modifier as a die resolved. As you play a capital ship, you may collect up to 2 of the
    tokens, and [[then.after-may|then]] the plot is set aside.

    Scenario: Leia's resource die pays twice
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And the Leia Organa die shows 1 resource
      When Player 1 resolves the Leia Organa die
      Then Kuat Drive Yards has 1 resource
      And Player 1 has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two tokens
      Given Player 1 has elite Nute Gunray (DoP 17) and Kuat Drive Yards (DoP 94)
      And the first Nute Gunray die shows 1 resource
      And the second Nute Gunray die shows +1 resource
      When Player 1 resolves the first Nute Gunray die with the second Nute Gunray die
      Then Kuat Drive Yards has 2 resources

    Scenario: Two of three tokens help to pay for Phoenix Nest
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And Kuat Drive Yards has 3 resources
      And Player 1 holds Phoenix Nest (DoP 66)
      And Player 1 has 2 resources
      When Player 1 plays Phoenix Nest
      And Player 1 uses Kuat Drive Yards, choosing 2
      Then Phoenix Nest is in play
      And Player 1 has 0 resources
      And Kuat Drive Yards is set aside

  @id:card.base-of-operation-dop112
  Rule: Base Of Operation gives its shield only after its reroll
    [[DoP 112]] follows a power action of yours, and not a plain action or an opponent's. The
    shield needs the battlefield, and is [[then.after-may|lost if you decline]] the reroll.

    Background:
      Given Player 1 has Darth Vader (DoP 1) and Base Of Operation (DoP 112)
      And Player 2 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged

    Scenario: With the battlefield, a reroll and a shield
      When Player 1 takes the power action on Darth Vader
      And Player 1 uses Base Of Operation, choosing the Death Trooper die, then Darth Vader
      Then the Death Trooper die shows blank
      And Darth Vader has 1 shield
      And Base Of Operation is exhausted

    Scenario: Without the battlefield, only the reroll
      Given Player 2 controls the battlefield
      When Player 1 takes the power action on Darth Vader
      And Player 1 uses Base Of Operation
      Then the Death Trooper die shows blank
      And Darth Vader has 0 shields

    Scenario: Declined, the base gives no shield
      When Player 1 takes the power action on Darth Vader
      And Player 1 declines Base Of Operation
      Then Darth Vader has 0 shields
      And Base Of Operation is ready

    Scenario: A plain action and an opposing power action do not call on the base
      Given Player 1 has Underworld Connections (AW 101)
      And Player 2 has Tobias Beckett (AtG 36)
      When Player 1 takes the action on Underworld Connections
      And Player 2 takes the power action on Tobias Beckett
      Then Base Of Operation is ready
      And the Death Trooper die shows 2 ranged
