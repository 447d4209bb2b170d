Feature: The set-aside zone and the supply
  Your set-aside zone holds what is waiting to come into the game, such as the dice for the
  cards in your deck, and what has dropped out of it, such as defeated characters. Tokens
  wait in a common supply.

  Source: arh-1.07, Part 3, Set-Aside Zone

  @id:set-aside.dice-at-start
  Rule: Dice for your deck start set aside, and you may hide them
    Keep them in a bag or box, since they would give away what you are playing. Each comes
    out when its card does. In arh-1.07, cards that you bring for other cards to fetch can
    be hidden with them.

    Scenario: The opponent first sees the Jetpack die when the Jetpack is played
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Jetpack (AW 66)
      And Player 1 has 2 resources
      Then the Jetpack die is set aside
      And Player 1 can see the Jetpack die
      But Player 2 cannot see the Jetpack die
      When Player 1 plays Jetpack on Han Solo
      Then Player 2 can see the Jetpack die

  @id:set-aside.required-dice
  Rule: You must bring a die for every card that has one
    That means each die you paid for on your team, and one for each copy of a card in your
    deck. Two copies cannot share a die.

    Scenario: Two Jetpacks come with two dice
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is 2 copies of Jetpack (AW 66)
      Then Player 1's kit is legal

    Scenario: Two Jetpacks with one die between them are illegal
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is 2 copies of Jetpack (AW 66)
      And the second Jetpack die is out of the game
      Then Player 1's kit is illegal because of dice

    Scenario: An elite character needs both dice
      Given Player 1 has elite Han Solo (AW 46)
      And the second Han Solo die is out of the game
      Then Player 1's kit is illegal because of dice

  @id:set-aside.extra-dice
  Rule: You may bring spare copies of your own cards' dice
    There is no limit, and they cost no points. Bring them if anything might make a card
    elite, because [[elite.needs-spare-die|without a spare]] it gains no die. We read the
    books as allowing no other dice, except
    [[set-aside.referenced|those that your cards name]].

    Scenario: Spare stormtrooper dice are legal beside a stormtrooper
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings 3 First Order Stormtrooper (AW 2) dice
      Then Player 1's kit is legal

    @house
    Scenario: A die that matches none of the player's cards is illegal
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings a Darth Vader (AW 10) die
      Then Player 1's kit is illegal because of dice

    Scenario: Training puts a spare to use
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 brings a First Order Stormtrooper (AW 2) die
      And Player 1 holds Training (SoR 125)
      And Player 1 has 2 resources
      When Player 1 plays Training on First Order Stormtrooper
      Then the second First Order Stormtrooper die is on its card

  @id:set-aside.referenced
  Rule: You may bring the dice and cards that your own cards name
    They need not be on your team or in your deck, and you may bring any number. [[SoR 3]]
    rolls a Death Trooper die with no Death Trooper in sight, and [[LEG 14]] adds a Battle
    Droid. Only arh-1.07 mentions cards as well as dice. No book forbids bringing dice that
    nothing of yours names or matches, but we take what they allow to be the whole list.

    Scenario: Director Krennic brings Death Trooper dice
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings 2 Death Trooper (SoR 1) dice
      Then Player 1's kit is legal

    Scenario: He rolls one in from the set-aside zone
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings a Death Trooper (SoR 1) die
      Then the Death Trooper die is set aside
      When Player 1 activates Director Krennic
      Then the Death Trooper die is in Player 1's pool

    @house
    Scenario: General Veers has no claim to Death Trooper dice
      Given Player 1 has General Veers (AW 4)
      And Player 1 brings 2 Death Trooper (SoR 1) dice
      Then Player 1's kit is illegal because of dice

    Scenario: A Landing Craft in the deck lets a Battle Droid wait outside the team
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is Separatist Landing Craft (LEG 14)
      And Player 1 brings Battle Droid (LEG 9)
      Then Player 1's kit is legal

  @id:set-aside.open-during-play @since:ffg-1.7
  Rule: A card set aside during the game stays public
    The right to hide covers only what began there. Anything added later is faceup unless
    the effect says otherwise, as [[SoR 131]] does for the card stacked on it.

    Scenario: Premonitions is set aside in the open and its stacked card is not
      Given Player 1 holds Premonitions (SoR 131) and Dodge (AW 155)
      When Player 1 plays Premonitions, choosing the first option, then Dodge
      Then Premonitions is set aside
      And Player 2 can see Premonitions
      But Player 2 cannot see Dodge

  @id:set-aside.defeated-and-unused
  Rule: Defeated characters and the unused battlefield are set aside
    Neither goes to a discard pile, and cards such as [[AW 70]] and [[AW 129]] can bring
    them back. The two oldest editions say "removed from the game", which we treat as the
    same place.

    Rule until swdb-web: the same

    @since:ffg-1.7
    Scenario: A defeated character does not go to the discard pile
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And First Order Stormtrooper has 5 damage
      When Player 1 resolves the Padawan die on First Order Stormtrooper
      Then First Order Stormtrooper is set aside
      And Player 2's discard pile is empty

    @since:ffg-1.7
    Scenario: The battlefield that was passed over stays set aside
      Given Player 1 has Padawan (AW 36)
      And Player 1 brings Echo Base (AW 166)
      And Player 2 brings Command Center (AW 165)
      When the game is set up
      And the Padawan die rolls 2 melee
      And Player 1 chooses Echo Base for the battlefield
      Then Command Center is set aside
      But Echo Base is not set aside

    @until:swdb-web @house
    Scenario: A character that is removed from the game is set aside
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      And Padawan has 4 damage
      When Player 1 resolves the Darth Vader die on Padawan
      Then Padawan is set aside

  @id:resources.open-information
  Rule: Your resources are public
    Keep the tokens in view beside your cards. Your opponent may ask for the count at any
    time, for instance to work out whether you can afford an event.

    Source: arh-1.07, Part 3, Resources

    Scenario: The opponent sees the total go up
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 1 resource
      And Player 1 has 2 resources
      When Player 1 resolves the First Order Stormtrooper die
      Then Player 2 can see that Player 1 has 3 resources

  @id:supply.tokens-come-and-go @prose
  Rule: Tokens come from the supply and go back to it
    Damage, shields and resources all start in one shared heap. Resources that you spend or
    lose return there and do not go to your opponent. So do healed damage and removed
    shields.

    Source: arh-1.07, Part 3, Supply

  @id:supply.proxies @prose
  Rule: The supply never runs out
    The number of tokens in the box limits nothing. Use coins, beads or anything else that
    both players can read.

    Source: arh-1.07, Part 3, Supply
