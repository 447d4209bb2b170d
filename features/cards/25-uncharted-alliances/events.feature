Feature: Uncharted Alliances events
  What the events of Uncharted Alliances do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.bend-to-my-power-ua2
  Rule: Bend To My Power needs more damage on one Blue character than the die shows
    A value equal to the damage is [[choose-target.must-be-valid|too high]] for [[UA 2]].
    Damage on two characters is not added up, and with none at all even
    [[value.blank-and-special-zero|a special]] is safe.

    Background:
      Given Player 1 has Kylo Ren (AW 11), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And First Order Stormtrooper has 5 damage
      And Player 1 holds Bend To My Power (UA 2)
      And Player 2 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And Luke Skywalker has 5 damage
      And the Luke Skywalker die shows 3 melee
      And the Han Solo die shows 2 ranged
      And the Lightsaber die shows special

    Scenario: Kylo's 3 damage removes a 2 and not a 3
      Given Kylo Ren has 3 damage
      And Nightsister has 2 damage
      When Player 1 plays Bend To My Power, choosing the Han Solo die
      Then the Han Solo die is on its card
      But Player 1 could not have chosen the Luke Skywalker die for Bend To My Power

    Scenario: Damage on a Red friend and a Blue enemy removes nothing
      When Player 1 plays Bend To My Power
      Then Player 2's pool has 3 dice

  @id:card.surface-attack-ua6
  Rule: Surface Attack hurts each player for their own damage dice, you included
    [[UA 6]] counts after the reroll, 1 for each die whatever its value.
    [[showing.includes-modifiers|Modifiers count]].

    Scenario: You roll one damage die and the opponent two
      Given Player 1 has General Veers (AW 4) and First Order Stormtrooper (AW 2)
      And the General Veers die shows 2 ranged
      And the First Order Stormtrooper die shows 1 ranged
      And Player 1 holds Surface Attack (UA 6)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Rey (AW 38)
      And the Luke Skywalker die shows blank
      And the Rey die shows blank
      When Player 1 plays Surface Attack
      And the General Veers die rolls 1 shield
      And the First Order Stormtrooper die rolls 2 ranged
      And the Luke Skywalker die rolls 3 melee
      And the Rey die rolls +2 melee
      And Player 1 assigns 1 to General Veers
      And Player 2 assigns 1 to Luke Skywalker and 1 to Rey
      Then General Veers has 1 damage
      And Luke Skywalker has 1 damage
      And Rey has 1 damage
      And the Luke Skywalker die shows 3 melee
      And the General Veers die shows 1 shield

  @id:card.there-will-be-no-bargain-ua10
  Rule: There Will Be No Bargain makes the opponent lose the die or pay twice to keep it
    The opponent [[abilities.may-is-optional|decides]]. If the die stays, [[UA 10]] deals its
    value as indirect damage, and you pick [[choose-target.must-be-valid|some other die]] to
    remove.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 melee
      And Player 1 holds There Will Be No Bargain (UA 10)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Lightsaber die shows +2 melee

    Scenario: The opponent gives the die up
      When Player 1 plays There Will Be No Bargain, choosing the Luke Skywalker die
      And Player 2 uses There Will Be No Bargain
      Then the Luke Skywalker die is on its card
      And the Lightsaber die shows +2 melee
      And Luke Skywalker has 0 damage
      But Player 1 could not have chosen the Tusken Raider die for There Will Be No Bargain

    Scenario: Keeping it costs 3 damage and the Lightsaber die
      When Player 1 plays There Will Be No Bargain, choosing the Luke Skywalker die, then the Lightsaber die
      And Player 2 declines There Will Be No Bargain
      Then the Luke Skywalker die shows 3 melee
      And the Lightsaber die is on its card
      And Luke Skywalker has 3 damage
      But Player 1 could not have chosen the Luke Skywalker die, then the Luke Skywalker die for There Will Be No Bargain

  @id:card.uncharted-alliances-ua16
  Rule: Each half of Uncharted Alliances works without the other
    A Blue character lets [[UA 16]] turn a creature's die, and a creature lets it turn
    [[choose-target.must-be-valid|a character die]]. The dice may be anybody's, but
    [[spotting.not-opponents|what you spot must be yours]].

    Background:
      Given Player 1 holds Uncharted Alliances (UA 16)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Wampa (UA 8)
      And the Darth Vader die shows 3 melee
      And the Wampa die shows 3 melee

    Scenario: Rey and a Krykna turn one die of each kind
      Given Player 1 has Rey (AW 38) and Krykna (UA 14)
      And the Rey die shows blank
      And the Krykna die shows blank
      When Player 1 plays Uncharted Alliances, choosing the Krykna die, then 2 indirect, then the Darth Vader die, then blank
      Then the Krykna die shows 2 indirect
      And the Darth Vader die shows blank
      But Player 1 could not have chosen the Rey die, then 1 melee, then the Darth Vader die, then blank for Uncharted Alliances
      And Player 1 could not have chosen the Krykna die, then 2 indirect, then the Wampa die, then blank for Uncharted Alliances

    Scenario: Rey alone turns only the Wampa's die
      Given Player 1 has Rey (AW 38)
      When Player 1 plays Uncharted Alliances, choosing the Wampa die, then blank
      Then the Wampa die shows blank
      And the Darth Vader die shows 3 melee

    Scenario: A Krykna with no Blue character turns only Vader's die
      Given Player 1 has Finn (AW 45) and Krykna (UA 14)
      When Player 1 plays Uncharted Alliances, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      And the Wampa die shows 3 melee

  @id:card.one-for-one-ua20
  Rule: One for One needs a Red 1 in your pool, and does not spend it
    That die is only the [[play-restrictions.only|condition for playing]] [[UA 20]]. The die
    removed can be of any color, with [[choose-target.must-be-valid|a value of exactly 1]].

    Background:
      Given Player 1 has Leia Organa (AW 28) and Finn (AW 45)
      And the Finn die shows 1 ranged
      And Player 1 holds One for One (UA 20)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and First Order Stormtrooper (AW 2)
      And the Darth Vader die shows blank
      And the Nightsister die shows 1 discard
      And the First Order Stormtrooper die shows 1 ranged

    Scenario: Leia's 1 stays while the Nightsister's goes
      Given the Leia Organa die shows 1 resource
      When Player 1 plays One for One, choosing the Nightsister die
      Then the Nightsister die is on its card
      And the Leia Organa die shows 1 resource
      But Player 1 could not have chosen the Darth Vader die for One for One

    Scenario: A Red 2, a Yellow 1 and an opposing Red 1 do not allow it
      Given the Leia Organa die shows 2 ranged
      Then Player 1 cannot play One for One

  @id:card.save-the-rebellion-ua24 @house
  Rule: Save The Rebellion spends a token from a card to resolve a side that is not showing
    [[UA 24]] needs a token on a card of yours, not one from your stock, and
    [[choose-target.must-be-valid|a partisan die]] in your pool. We read the die as spent
    afterwards, because [[through-cards.normal-effect|it has been resolved]] and nothing says
    that it stays.

    Background:
      Given Player 1 has Saw Gerrera (UA 23), Finn (AW 45) and Moroff (UA 26)
      And the Saw Gerrera die shows 2 indirect
      And the Moroff die shows blank
      And the Finn die shows blank
      And Player 1 holds Save The Rebellion (UA 24)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10) and Tactical Delay (CM 125)
      And Tactical Delay has 2 resources

    Scenario: Saw's token fires the ranged side of Moroff's blank die
      Given Saw Gerrera has 1 resource
      When Player 1 plays Save The Rebellion, choosing Saw Gerrera, then the Moroff die
      And Player 1 chooses 2 ranged, then Darth Vader for the Moroff die
      Then Darth Vader has 2 damage
      And Saw Gerrera has 0 resources
      And Player 1 has 2 resources
      And the Moroff die is on its card
      But Player 1 could not have chosen Saw Gerrera, then the Finn die for Save The Rebellion

    Scenario: The side that is showing cannot be the one
      Given Saw Gerrera has 1 resource
      When Player 1 plays Save The Rebellion, choosing Saw Gerrera, then the Saw Gerrera die
      And Player 1 chooses 3 indirect for the Saw Gerrera die
      Then Darth Vader has 3 damage
      But Player 1 could not have chosen 2 indirect for the Saw Gerrera die

    Scenario: Neither your stock nor an opposing card can pay
      When Player 1 plays Save The Rebellion
      Then Player 1's pool has 3 dice
      And Player 1 has 2 resources
      And Tactical Delay has 2 resources

    Scenario: The other side can be a special, which counts the tokens that are left
      Given Saw Gerrera has 2 resources
      When Player 1 plays Save The Rebellion, choosing Saw Gerrera, then the Saw Gerrera die
      And Player 1 chooses special for the Saw Gerrera die
      Then Darth Vader has 1 damage
      And the Saw Gerrera die is on its card

  @id:card.nature-ua34
  Rule: Any creature of yours is enough for Nature, even an exhausted one with no die
    [[UA 34]] asks only that it be [[spotting.must-have-in-play|in play on your side]].

    Background:
      Given Player 1 has Finn (AW 45)
      And Player 1 holds Nature (UA 34)
      And Player 2 has Darth Vader (AW 10) and Wampa (UA 8)
      And the Darth Vader die shows 3 melee

    Scenario: An exhausted Porg removes Vader's die
      Given Player 1 has Porg (UA 27)
      And Porg is exhausted
      When Player 1 plays Nature
      Then the Darth Vader die is on its card

    Scenario: The opponent's Wampa removes nothing
      When Player 1 plays Nature
      Then the Darth Vader die shows 3 melee

  @id:card.forage-ua35 @house
  Rule: Forage plays one of four cards at full price, and the rest stay together
    [[UA 35]] needs a scavenger or a creature [[spotting.not-opponents|of your own]], and
    [[choose-target.must-be-valid|cannot pick]] a card that you
    [[play-card.cannot-afford|cannot afford]]. We read the rest as all going
    to one end of the deck, because [[AW 87]] says "and/or" where cards may be split.

    Background:
      Given Player 1 holds Forage (UA 35)
      And Player 1 has 2 resources
      And Player 1's deck starts with Black One (AW 32), Outpost (AW 53), Dodge (AW 155), BB-8 (AW 43) and Aim (AW 151)
      And Player 2 has Tusken Raider (AW 22) and Wampa (UA 8)

    Scenario: Rey buys the Outpost and buries the rest
      Given Player 1 has Rey (AW 38)
      When Player 1 plays Forage, choosing Outpost, then bottom, then Dodge, BB-8 and Black One
      Then Outpost is in play
      And Player 1 has 0 resources
      And Player 1's deck starts with Aim
      And Player 1's deck ends with Dodge, BB-8 and Black One
      But Player 1 could not have chosen Black One, then bottom, then Dodge, BB-8 and Outpost for Forage

    Scenario: A Porg finds nothing worth playing and reorders the top
      Given Player 1 has Finn (AW 45) and Porg (UA 27)
      When Player 1 plays Forage, choosing nothing, then top, then BB-8, Dodge, Outpost and Black One
      Then Player 1's deck starts with BB-8, Dodge, Outpost, Black One and Aim
      And Player 2 was shown BB-8, Dodge, Outpost and Black One
      And Player 2 was not shown Aim
      And Player 1 has 2 resources

    Scenario: An opposing scavenger and creature reveal nothing
      Given Player 1 has Finn (AW 45)
      When Player 1 plays Forage
      Then Player 1 was not shown Black One
      And Player 1's deck starts with Black One and Outpost
