Feature: Faltering Allegiances supports
  What the supports of Faltering Allegiances do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.painful-lessons-fa10
  Rule: Each reroll from Painful Lessons puts 1 damage on a Blue character of yours
    [[FA 10]] is stocked once, as it is played, and never exhausts. The damage is moved, so it
    [[move.damage-ignores-shields|goes past shields]], and it must go to
    [[choose-target.must-be-valid|your own Blue character]]. The die can be in any pool.

    Scenario: Two Blue characters stock it with 2
      Given Player 1 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And Player 1 holds Painful Lessons (FA 10)
      And Player 2 has Rey (AW 38)
      When Player 1 plays Painful Lessons
      And Player 1 chooses Darth Vader and Nightsister for Painful Lessons
      Then Painful Lessons has 2 damage
      And Darth Vader has 0 damage
      But Player 1 could not have chosen Darth Vader and First Order Stormtrooper for Painful Lessons
      And Player 1 could not have chosen Darth Vader and Rey for Painful Lessons

    Scenario: Two rerolls in one round empty it, and a third try does nothing
      Given Player 1 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Painful Lessons (FA 10)
      And Painful Lessons has 2 damage
      And Darth Vader has 1 shield
      And the Darth Vader die shows blank
      And Player 2 has Rey (AW 38) and Padawan (AW 36)
      And the Rey die shows 1 melee
      When Player 1 takes the action on Painful Lessons, choosing Darth Vader, then the Rey die
      And the Rey die rolls blank
      Then the Rey die shows blank
      And Darth Vader has 1 damage and 1 shield
      But Player 1 could not have chosen First Order Stormtrooper, then the Rey die for Painful Lessons
      And Player 1 could not have chosen Rey, then the Rey die for Painful Lessons
      When Player 2 passes
      And Player 1 takes the action on Painful Lessons, choosing Darth Vader, then the Darth Vader die
      And the Darth Vader die rolls 3 melee
      And Player 2 activates Padawan
      And Player 1 takes the action on Painful Lessons
      Then the Darth Vader die shows 3 melee
      And Darth Vader has 2 damage
      And Painful Lessons has 0 damage
      And Painful Lessons is in play

    Scenario: With no Blue character left to take the damage, there is no reroll
      Given Player 1 has First Order Stormtrooper (AW 2) and Painful Lessons (FA 10)
      And Painful Lessons has 2 damage
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 takes the action on Painful Lessons
      Then the Rey die shows 1 melee
      And Painful Lessons has 2 damage

  @id:card.tie-striker-fa19
  Rule: TIE Striker is free only in answer to a vehicle in the opponent's last turn
    The action on [[FA 19]] works from your hand, and takes
    [[choose-target.must-be-valid|another card]] from there. With no such activation it
    [[passing.empty-action|does nothing]]. To keep the ship
    [[ruling.tie-striker-fa19.upkeep-only-if-action-used|in that upkeep]], you must discard a full
    four cards from your deck.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds TIE Striker (FA 19)
      And Player 2 has Han Solo (AW 46) and Z-95 Headhunter (EaW 56)

    Scenario: One card pays for it, and four from the deck keep it
      Given Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 1's deck has 4 cards
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the action on TIE Striker, choosing Dodge
      Then TIE Striker is in play
      And Player 1 holds only Block
      But Player 1 could not have chosen TIE Striker for TIE Striker
      When Player 2 passes
      And Player 1 passes
      And Player 1 uses TIE Striker
      Then TIE Striker is in play
      And Player 1's discard pile has 5 cards

    Scenario: A deck of three cannot keep it
      Given Player 1 holds Dodge (AW 155)
      And Player 1's deck has 3 cards
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the action on TIE Striker, choosing Dodge
      And Player 2 passes
      And Player 1 passes
      Then TIE Striker is in Player 1's discard pile
      And Player 1 holds 3 cards

    Scenario: The opponent has since activated a character
      Given Player 1 holds Dodge (AW 155)
      When Player 2 activates Z-95 Headhunter
      And Player 1 activates First Order Stormtrooper
      And Player 2 activates Han Solo
      And Player 1 takes the action on TIE Striker
      Then Player 1 holds only TIE Striker and Dodge

    Scenario: With no other card in hand, it stays there
      When Player 2 activates Z-95 Headhunter
      And Player 1 takes the action on TIE Striker
      Then Player 1 holds only TIE Striker

  @id:card.pursuit-of-perfection-fa35
  Rule: Pursuit of Perfection must be readied before it can turn shields into resolved dice
    [[FA 35]] [[play-restrictions.only|needs a Jedi]] and arrives exhausted, so it
    [[exhausted.not-twice|cannot pay for its action]] until it readies. Each shield, from any
    of your characters, resolves [[choose-target.must-be-valid|one Blue die of yours]]. The
    symbols need not match, and [[through-cards.modifiers-need-multiple|a modifier]] takes a shield
    of its own. You must resolve as many dice as you removed shields, if you can.

    Scenario: An apprentice and an opposing Jedi do not let you play it
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Pursuit of Perfection (FA 35)
      And Player 2 has Luke Skywalker (AW 35)
      Then Player 1 cannot play Pursuit of Perfection

    Scenario: In the round that it is played, its action does nothing
      Given Player 1 has Luke Skywalker (AW 35)
      And Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 3 melee
      And Player 1 holds Pursuit of Perfection (FA 35)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Pursuit of Perfection
      Then Pursuit of Perfection is exhausted
      When Player 2 activates Han Solo
      And Player 1 takes the action on Pursuit of Perfection
      Then Pursuit of Perfection is in play
      And Luke Skywalker has 1 shield
      And the Luke Skywalker die shows 3 melee
      When Player 2 passes
      Then Pursuit of Perfection is ready

    Scenario: Two shields from two characters resolve a resource and the blow that it pays for
      Given Player 1 has Luke Skywalker (AW 35), Han Solo (AW 46) and Pursuit of Perfection (FA 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And Luke Skywalker has 2 shields
      And Han Solo has 1 shield
      And the Luke Skywalker die shows 1 resource
      And the Lightsaber die shows 3 melee costing 1
      And the Han Solo die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on Pursuit of Perfection, choosing 2, then the Luke Skywalker die and the Lightsaber die
      And Player 1 assigns 1 to Luke Skywalker and 1 to Han Solo
      And Player 1 chooses Darth Vader for the Lightsaber die
      Then Darth Vader has 3 damage
      And Luke Skywalker has 1 shield
      And Han Solo has no shields
      And Pursuit of Perfection is in Player 1's discard pile
      But Player 1 could not have chosen 2, then the Luke Skywalker die and the Han Solo die for Pursuit of Perfection

    Scenario: A Blue die takes a Blue modifier with it, for a shield each
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38) and Pursuit of Perfection (FA 35)
      And Luke Skywalker has 3 shields
      And the Luke Skywalker die shows 2 melee
      And the Rey die shows +2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the action on Pursuit of Perfection, choosing 2, then the Luke Skywalker die and the Rey die
      And Player 1 chooses Darth Vader for the Luke Skywalker die
      Then Darth Vader has 4 damage
      And Luke Skywalker has 1 shield
      But Player 1 could not have chosen 1, then the Luke Skywalker die and the Rey die for Pursuit of Perfection

    Scenario: Two shields commit you to two dice
      Given Player 1 has elite Luke Skywalker (AW 35) and Pursuit of Perfection (FA 35)
      And Luke Skywalker has 2 shields
      And the first Luke Skywalker die shows 1 resource
      And the second Luke Skywalker die shows 1 resource
      When Player 1 takes the action on Pursuit of Perfection, choosing 2, then the first Luke Skywalker die and the second Luke Skywalker die
      Then Player 1 has 2 resources
      But Player 1 could not have chosen 2, then the first Luke Skywalker die for Pursuit of Perfection

  @id:card.stinger-mantis-fa58
  Rule: Stinger Mantis cycles a card however you exhaust it
    Both [[activate.exhaust-and-roll|activating]] [[FA 58]] and its power action count, but an
    opponent's effect [[triggered.condition|does not]]. The power action rolls no die, and
    needs the ship [[exhausted.not-twice|ready]].

    Scenario: Activating it trades a card, and leaves the power action unpaid
      Given Player 1 has Han Solo (AW 46) and Stinger Mantis (FA 58)
      And Player 1 holds Dodge (AW 155)
      And Player 1's deck starts with Jetpack (AW 66)
      And Player 2 has 3 resources
      When Player 1 activates Stinger Mantis
      And Player 1 uses Stinger Mantis, choosing Dodge
      Then Player 1 holds only Jetpack
      And Dodge is in Player 1's discard pile
      When Player 2 passes
      And Player 1 takes the power action on Stinger Mantis
      Then Player 2 has 3 resources

    Scenario: With even teams the power action costs the opponent 1, and trades a card
      Given Player 1 has Han Solo (AW 46) and Stinger Mantis (FA 58)
      And Player 1 holds Dodge (AW 155)
      And Player 1's deck starts with Jetpack (AW 66)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Stinger Mantis
      And Player 1 uses Stinger Mantis, choosing Dodge
      Then Player 2 has 2 resources
      And Player 1 has 0 resources
      And Stinger Mantis is exhausted
      And Player 1's pool is empty
      And Player 1 holds only Jetpack

    Scenario: Outnumbered, it costs them 2, and an empty hand draws nothing
      Given Player 1 has Han Solo (AW 46) and Stinger Mantis (FA 58)
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 3 resources
      When Player 1 takes the power action on Stinger Mantis
      Then Player 2 has 1 resource
      And Player 1's hand is empty

    Scenario: An opposing Disable offers no trade
      Given Player 1 has Han Solo (AW 46) and Stinger Mantis (FA 58)
      And Player 1 holds Dodge (AW 155)
      And Player 2 holds Disable (EaW 137)
      When Player 2 plays Disable
      Then Stinger Mantis is exhausted
      And Player 1 holds only Dodge

  @id:card.prescient-leap-fa68
  Rule: Prescient Leap counts Blue dice within one action, modifiers included
    [[FA 68]] gains a resource for [[resolve-dice.same-symbol|an action]] that resolves two
    Blue dice. We read "2 or more" as one trigger, however many follow. Its action discards
    [[choose-target.must-be-valid|an opposing upgrade or downgrade]] that those resources
    cover, and a downgrade on your character [[downgrades.controller|is the opponent's]].

    Scenario: Two Blue dice in one action add a resource from the supply
      Given Player 1 has Rey (AW 38), Padawan (AW 36) and Prescient Leap (FA 68)
      And the Rey die shows 1 resource
      And the Padawan die shows 1 resource
      When Player 1 resolves the Rey die
      And Player 1 also resolves the Padawan die
      And Player 1 uses Prescient Leap
      Then Prescient Leap has 1 resource
      And Player 1 has 2 resources

    @house
    Scenario: A die, its modifier and a third die add just one
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38), Padawan (AW 36) and Prescient Leap (FA 68)
      And the Luke Skywalker die shows 1 resource
      And the Rey die shows +1 resource
      And the Padawan die shows 1 resource
      When Player 1 resolves the Luke Skywalker die with the Rey die
      And Player 1 uses Prescient Leap
      And Player 1 also resolves the Padawan die
      Then Prescient Leap has 1 resource

    Scenario: A Blue die with a Yellow one, and another Blue die a turn later, add none
      Given Player 1 has Rey (AW 38), Padawan (AW 36), Hired Gun (AW 47) and Prescient Leap (FA 68)
      And the Rey die shows 1 resource
      And the Padawan die shows 1 resource
      And the Hired Gun die shows 1 resource
      When Player 1 resolves the Rey die
      And Player 1 also resolves the Hired Gun die
      And Player 2 passes
      And Player 1 resolves the Padawan die
      Then Prescient Leap has 0 resources

    Scenario Outline: Two resources on it discard <target>
      Given Player 1 has Rey (AW 38) and Prescient Leap (FA 68)
      And Prescient Leap has 2 resources
      And Wounded (CONV 161) and Hunting Rifle (LEG 73) are attached to Rey
      And Player 2 has Darth Vader (AW 10)
      And Jetpack (AW 66) and Lightsaber (AW 59) are attached to Darth Vader
      When Player 1 takes the action on Prescient Leap, choosing <target>
      Then <target> is in Player 2's discard pile
      And Prescient Leap is in Player 1's discard pile
      And Player 1 has 0 resources
      But Player 1 could not have chosen Lightsaber for Prescient Leap
      And Player 1 could not have chosen Hunting Rifle for Prescient Leap

      Examples:
        | target  |
        | Jetpack |
        | Wounded |

  @id:card.kamino-cloning-facility-fa72
  Rule: Kamino Cloning Facility grows with each Red die resolved
    You may put 1 resource on [[FA 72]] each time. We count a Red modifier as a die resolved.
    At 11, its action and 2 resources of your own add
    [[choose-target.must-be-valid|a trooper of your affiliation]]. We call a
    team neutral only if it has no hero and no villain, as the rules for its deck do.
    A player who is short of the 2 [[edge.exhaust-and-spend-unpaid|still discards it]].

    Scenario: A Stormtrooper die adds a token
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the First Order Stormtrooper die
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 1 resource

    @house
    Scenario: A Red die with a Red modifier adds two
      Given Player 1 has First Order Stormtrooper (AW 2) and Kamino Cloning Facility (FA 72)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows 1 ranged
      And the DH-17 Blaster Pistol die shows +2 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the First Order Stormtrooper die with the DH-17 Blaster Pistol die on Han Solo
      And Player 1 uses Kamino Cloning Facility
      And Player 1 uses Kamino Cloning Facility
      Then Kamino Cloning Facility has 2 resources

    Scenario Outline: With <stored> resources on it and <own> to spend, the trooper is <state>
      Given Player 1 has Darth Vader (AW 10) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has <stored> resources
      And Player 1 has <own> resources
      And Player 1 brings First Order Stormtrooper (AW 2) and Rebel Trooper (AW 30)
      When Player 1 takes the action on Kamino Cloning Facility
      Then First Order Stormtrooper is <state>
      And Rebel Trooper is set aside
      And Kamino Cloning Facility is <facility>
      And Player 1 has <left> resources

      Examples:
        | stored | own | state     | facility    | left |
        | 11     | 3   | in play   | not in play | 1    |
        | 10     | 3   | set aside | in play     | 3    |
        | 11     | 1   | set aside | not in play | 1    |

    @house
    Scenario: A neutral teammate does not let a villain team add a neutral trooper
      Given Player 1 has Darth Vader (AW 10), Greef Karga (HS 96) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 11 resources
      And Player 1 has 2 resources
      And Player 1 brings First Order Stormtrooper (AW 2) and Senate Guard (AF 90)
      When Player 1 takes the action on Kamino Cloning Facility, choosing First Order Stormtrooper
      Then First Order Stormtrooper is in play
      But Player 1 could not have chosen Senate Guard for Kamino Cloning Facility

    @house
    Scenario: An all-neutral team adds a neutral trooper
      Given Player 1 has Greef Karga (HS 96) and Kamino Cloning Facility (FA 72)
      And Kamino Cloning Facility has 11 resources
      And Player 1 has 2 resources
      And Player 1 brings First Order Stormtrooper (AW 2) and Senate Guard (AF 90)
      When Player 1 takes the action on Kamino Cloning Facility
      Then Senate Guard is in play
      And First Order Stormtrooper is set aside

  @id:card.tactical-advantage-fa73
  Rule: Tactical Advantage gives one action to a player who has already claimed
    [[FA 73]] overrides [[claim.no-extra-actions|the rule that a claimer declines]], for that
    action alone. You take it [[extra-actions.out-of-turn|straight after the opponent's]].
    Controlling the battlefield is not enough, and a pass is no action to answer.

    Scenario: The claimer lets one action go, answers the next, and is then silent again
      Given Player 1 has Leia Organa (AW 28) and Tactical Advantage (FA 73)
      And the Leia Organa die shows 2 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      When Player 1 claims the battlefield
      And Player 2 activates First Order Stormtrooper
      And Player 1 declines Tactical Advantage
      And Player 2 activates Nightsister
      And Player 1 uses Tactical Advantage
      Then Tactical Advantage is set aside
      And Player 1 has 1 extra action
      When Player 1 resolves the Leia Organa die on Nightsister
      Then Nightsister has 2 damage
      And it is Player 2's turn
      When Player 2 passes
      Then it is round 2

    Scenario: Neither holding the battlefield nor an opposing claim sets it off
      Given Player 1 has Leia Organa (AW 28) and Tactical Advantage (FA 73)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 2 activates First Order Stormtrooper
      And Player 1 activates Leia Organa
      And Player 2 claims the battlefield
      Then Tactical Advantage is in play
      And Player 1 has 0 extra actions

    Scenario: The opponent passes, and the claim does not carry into the next round
      Given Player 1 has Leia Organa (AW 28) and Tactical Advantage (FA 73)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 2 passes
      Then it is round 2
      When Player 1 activates Leia Organa
      And Player 2 activates First Order Stormtrooper
      Then Tactical Advantage is in play
      And Player 1 has 0 extra actions

  @id:card.incendiary-stockpile-fa84
  Rule: Incendiary Stockpile stores Yellow resource and disrupt sides as damage for later
    A die resolved against [[FA 84]] does nothing else. The change of
    [[symbol.decides-effect|symbol]] holds
    [[edge.substitution-named-dice|only for those dice]] and
    [[choose-target.must-be-valid|only against this support]], which other dice
    [[supports.no-damage|still cannot attack]]. So a Yellow resource modifier
    [[modifier.needs-same-symbol|cannot join]] an attack on a character.

    Scenario: A disrupt and a resource are stored, and then dealt as 3 indirect damage
      Given Player 1 has Han Solo (AW 46), Hired Gun (AW 47) and Incendiary Stockpile (FA 84)
      And the Han Solo die shows 2 disrupt
      And the Hired Gun die shows 1 resource
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Player 2 has 2 resources
      When Player 1 resolves the Han Solo die as melee on Incendiary Stockpile
      And Player 1 also resolves the Hired Gun die as melee on Incendiary Stockpile
      Then Incendiary Stockpile has 3 damage
      And Player 1 has 0 resources
      And Player 2 has 2 resources
      When Player 2 passes
      And Player 1 takes the action on Incendiary Stockpile
      And Player 2 assigns 2 to Darth Vader and 1 to Nightsister
      Then Darth Vader has 2 damage
      And Nightsister has 1 damage
      And Incendiary Stockpile is in Player 1's discard pile

    Scenario: No other die can fill it, and no character can be hit this way
      Given Player 1 has Han Solo (AW 46), Finn (AW 45), Padawan (AW 36) and Incendiary Stockpile (FA 84)
      And the Han Solo die shows 1 resource
      And the Finn die shows 1 melee
      And the Padawan die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Han Solo die as melee on Darth Vader
      And Player 1 cannot resolve the Padawan die as melee on Incendiary Stockpile
      And Player 1 cannot resolve the Finn die on Incendiary Stockpile
      When Player 1 resolves the Han Solo die
      Then Player 1 has 1 resource
      And Incendiary Stockpile has 0 damage

    Scenario: A Yellow +2 resource adds to the pile, and not to a real attack
      Given Player 1 has Bazine Netal (FA 22), Finn (AW 45), Hired Gun (AW 47) and Incendiary Stockpile (FA 84)
      And the Bazine Netal die shows +2 resource
      And the Finn die shows 1 melee
      And the Hired Gun die shows 1 resource
      And Player 2 has Darth Vader (AW 10)
      Then Player 1 cannot resolve the Finn die with the Bazine Netal die on Darth Vader
      When Player 1 resolves the Hired Gun die with the Bazine Netal die as melee on Incendiary Stockpile
      Then Incendiary Stockpile has 3 damage

  @id:card.sliced-terminal-fa85
  Rule: Sliced Terminal stops a card of any type, and its player gets a free card in return
    [[FA 85]] steps in [[play-card.pay-then-resolve|after the card is paid for]], and nothing
    is refunded. The stopped card [[replacement.original-never-happens|never resolves]] or
    enters play. We give it no [[ambush.extra-action|Ambush]] action, because the keyword waits
    for the card to resolve.

    Scenario: Dodge is stopped, and the opponent plays an AT-ST for free
      Given Player 1 has Han Solo (AW 46) and Sliced Terminal (FA 85)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Dodge (AW 155) and AT-ST (AW 5)
      And Player 2 has 3 resources
      When Player 2 plays Dodge
      And Player 1 uses Sliced Terminal
      And Player 2 uses Sliced Terminal, choosing AT-ST
      Then the Han Solo die shows 2 ranged
      And Dodge is in Player 2's discard pile
      And Sliced Terminal is in Player 1's discard pile
      And AT-ST is in play
      And Player 2 has 1 resource

    @house
    Scenario: A stopped Holdout Blaster is not attached and gives no action
      Given Player 1 has Han Solo (AW 46) and Sliced Terminal (FA 85)
      And Player 2 has Darth Vader (AW 10)
      And Player 2 holds Holdout Blaster (AW 63) and AT-ST (AW 5)
      And Player 2 has 2 resources
      When Player 2 plays Holdout Blaster on Darth Vader
      And Player 1 uses Sliced Terminal
      And Player 2 declines Sliced Terminal
      Then Holdout Blaster is in Player 2's discard pile
      And Player 2 holds only AT-ST
      And it is Player 1's turn

    Scenario: It ignores your own card, and may be saved for a later one
      Given Player 1 has Han Solo (AW 46) and Sliced Terminal (FA 85)
      And Player 1 holds Hunker Down (AW 164)
      And Player 2 holds Z-95 Headhunter (EaW 56) and AT-ST (AW 5)
      And Player 2 has 2 resources
      When Player 1 plays Hunker Down on Han Solo
      And Player 2 plays Z-95 Headhunter
      And Player 1 declines Sliced Terminal
      Then Hunker Down, Z-95 Headhunter and Sliced Terminal are in play
      And Player 2 holds only AT-ST
