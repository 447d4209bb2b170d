Feature: Specials and blanks
  Neither of these sides has a printed number. A special does whatever its card says beside
  the special symbol. A blank does nothing at all.

  Source: arh-1.07, Part 2, Dice Symbols

  @id:special.uses-card-ability
  Rule: A special side carries out the special ability on its card
    Rolling the special does nothing yet: resolve it as you would any other symbol, and the
    die returns to its card. Unless the ability says to exhaust it, the card does not
    exhaust, and may be [[faq.special-on-exhausted-card|exhausted already]].

    Scenario: An exhausted TIE Fighter's special strips the opposing shields
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And First Order TIE Fighter is exhausted
      And the First Order TIE Fighter die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      When Player 1 resolves the First Order TIE Fighter die
      Then Hired Gun has 0 shields
      And the First Order TIE Fighter die is on its card

    Scenario: The Lightsaber's special waits to be resolved and leaves the card ready
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) is attached to First Order Stormtrooper
      And Player 2 has Hired Gun (AW 47)
      When Player 1 activates First Order Stormtrooper
      And the Lightsaber die rolls special
      Then Hired Gun has 0 damage
      When Player 2 passes
      And Player 1 resolves the Lightsaber die on Hired Gun
      Then Hired Gun has 2 damage
      And Lightsaber is ready

  @id:special.value-fixed
  Rule: A special's value stays 0 whatever would change it
    A card that resolves a die and increases its value, such as [[AW 108]], may resolve a
    special but adds nothing. Numbers in the ability's text are not the die's value.

    Scenario: Natural Talent does not turn the Lightsaber's 2 damage into 3
      Given Player 1 has Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Lightsaber die shows special
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent, choosing the Lightsaber die
      And Player 1 chooses First Order Stormtrooper for Lightsaber
      Then First Order Stormtrooper has 2 damage

    Scenario: Natural Talent does turn 2 melee into 3
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 plays Natural Talent, choosing the Luke Skywalker die
      And Player 1 chooses First Order Stormtrooper for the Luke Skywalker die
      Then First Order Stormtrooper has 3 damage

  @id:special.own-card-only
  Rule: A special side cannot be spent on another card's ability
    All specials look alike, but each works only the ability of the die's own card, even
    when one character carries several. Borrowing another card's special takes text that
    says so, like that of [[AW 65]].

    Scenario: The Lightsaber's special does not set off the grenades beside it
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) and Infantry Grenades (AW 17) are attached to First Order Stormtrooper
      And the Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      When Player 1 resolves the Lightsaber die on Hired Gun
      Then Hired Gun has 2 damage
      And Rey has 0 damage
      And Infantry Grenades is attached to First Order Stormtrooper

    Scenario: The grenades' own die sets them off
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Lightsaber (AW 59) and Infantry Grenades (AW 17) are attached to First Order Stormtrooper
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47) and Rey (AW 38)
      When Player 1 resolves the Infantry Grenades die
      Then Hired Gun has 2 damage
      And Rey has 2 damage
      And Infantry Grenades is in Player 1's discard pile

  @id:special.several-in-one-action
  Rule: Several specials can be resolved in one action, in any order
    Special is [[resolve-dice.same-symbol|one symbol]], however different the abilities are.
    Each ability finishes before the next starts, so the order can change the result. Using
    one special to [[resolve-dice.newly-showing|turn up the next]] is known as chaining
    specials.

    Scenario: Stripping the shields first lets the grenades through
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And the First Order TIE Fighter die shows special
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      When Player 1 resolves the First Order TIE Fighter die
      And Player 1 also resolves the Infantry Grenades die
      Then Hired Gun has 2 damage and 0 shields

    Scenario: Throwing the grenades first wastes them on the shields
      Given Player 1 has First Order Stormtrooper (AW 2) and First Order TIE Fighter (AW 6)
      And Infantry Grenades (AW 17) is attached to First Order Stormtrooper
      And the First Order TIE Fighter die shows special
      And the Infantry Grenades die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 3 shields
      When Player 1 resolves the Infantry Grenades die
      And Player 1 also resolves the First Order TIE Fighter die
      Then Hired Gun has 0 damage and 0 shields

  @id:special.reroll-not-twice
  Rule: A special that rerolls its own die cannot go again in that action
    If [[AW 32]] lands on its special again, the die has still been
    [[resolve-dice.once-per-action|resolved once]] and must wait for another action. The
    rule is not printed in ffg-launch, and we apply it there too.

    Rule in ffg-launch: the same

    @since:swdb-web
    Scenario: Black One rolls a second special and waits a turn
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And the Black One die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 resolves the Black One die on First Order Stormtrooper
      And the Black One die rolls special
      Then Player 1 cannot also resolve the Black One die on First Order Stormtrooper
      And First Order Stormtrooper has 1 damage
      When Player 2 passes
      And Player 1 resolves the Black One die on First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage

    @only:ffg-launch @house
    Scenario: At launch too, the second special must wait
      Given Player 1 has Hired Gun (AW 47) and Black One (AW 32)
      And the Black One die shows special
      And Player 2 has Nightsister (AW 12)
      When Player 1 resolves the Black One die on Nightsister
      And the Black One die rolls special
      Then Player 1 cannot also resolve the Black One die on Nightsister
      And Nightsister has 1 damage

  @id:blank.cannot-resolve
  Rule: A blank cannot be resolved
    You cannot spend an action on a blank to stall, or to put the die back on its card. It
    stays in your pool, where it can be rerolled, turned or removed like any other die.

    Scenario: The blank stays behind while the other die is resolved
      Given Player 1 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54) is attached to First Order Stormtrooper
      And the First Order Stormtrooper die shows blank
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 has Hired Gun (AW 47)
      Then Player 1 cannot resolve the First Order Stormtrooper die
      When Player 1 resolves the DH-17 Blaster Pistol die on Hired Gun
      Then Hired Gun has 1 damage
      And the First Order Stormtrooper die shows blank

    Scenario: A blank can be removed to pay for a card
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds He Doesn't Like You (AW 97)
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 3 ranged costing 1
      When Player 1 plays He Doesn't Like You
      Then the First Order Stormtrooper die and the Hired Gun die are on their cards

  @id:blank.value-fixed
  Rule: A blank's value stays 0 whatever would change it
    An effect that raises or lowers the value of dice passes a blank by. This matters to
    cards that read a value without resolving the die, such as [[AW 57]]. The invented
    [[EX 20]] adds 1 to each of its player's dice.

    Scenario: Force Throw gets nothing from a boosted blank
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Force Throw die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Example Amplifier (EX 20)
      And the First Order Stormtrooper die shows blank
      Then the First Order Stormtrooper die has a value of 0
      When Player 1 resolves the Force Throw die, choosing the First Order Stormtrooper die, then First Order Stormtrooper
      Then First Order Stormtrooper has 0 damage
      And the First Order Stormtrooper die is on its card

    Scenario: Force Throw gets 2 from a boosted 1
      Given Player 1 has Luke Skywalker (AW 35)
      And Force Throw (AW 57) is attached to Luke Skywalker
      And the Force Throw die shows special
      And Player 2 has First Order Stormtrooper (AW 2) and Example Amplifier (EX 20)
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 resolves the Force Throw die, choosing the First Order Stormtrooper die, then First Order Stormtrooper
      Then First Order Stormtrooper has 2 damage
