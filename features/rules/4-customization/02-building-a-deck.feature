Feature: Building a deck and choosing a battlefield
  Each card in a deck must pass two separate tests against your team, one for affiliation
  and one for color. The rules also limit the size of the deck, the number of copies and the
  card types.

  Source: arh-1.07, Part 4, Building a Deck

  @id:deckbuilding.exactly-thirty
  Rule: A deck is exactly 30 cards
    Thirty is the maximum as well as the minimum, so you cannot pad a deck against being
    milled. Your team, battlefield and set-aside cards are not counted.

    Scenario: Thirty cards are legal
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      Then Player 1's deck is legal

    Scenario: Twenty-nine are too few
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      Then Player 1's deck is illegal because of size

    Scenario: Thirty-one are too many
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is 2 copies of Aim (AW 151), 2 copies of All In (AW 152), 2 copies of Block (AW 153), 2 copies of Dodge (AW 155) and 2 copies of Flank (AW 156)
      And 2 copies of Disarm (AW 158), 2 copies of Electroshock (AW 159), 2 copies of Reversal (AW 160), 2 copies of Scramble (AW 161) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And 2 copies of Comlink (AW 61), 2 copies of Datapad (AW 62), 2 copies of Holdout Blaster (AW 63), 2 copies of Cunning (AW 65) and 2 copies of Jetpack (AW 66) are in Player 1's deck
      And Hunker Down (AW 164) is in Player 1's deck
      Then Player 1's deck is illegal because of size

  @id:deckbuilding.two-copies
  Rule: No more than two copies of a card go in a deck
    Copies [[copy.same-title|go by title]], so printings from different sets count together.
    A unique card may have two copies like any other, since uniqueness limits only
    [[uniqueness.one-in-play|what is in play]].

    Scenario: A third Dodge is illegal
      Given Player 1's deck is 3 copies of Dodge (AW 155)
      Then Player 1's deck is illegal because of copies

    Scenario: Two copies are legal even of a unique support
      Given Player 1 has Darth Vader (AW 10)
      And Player 1's deck is 2 copies of Dodge (AW 155) and 2 copies of Emperor's Favor (AW 88)
      Then Player 1's deck is legal apart from its size

    Scenario: Two Aftermaths from each of two sets make four copies
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is 2 copies of Aftermath (SoR 123) and 2 copies of Aftermath (SoH 133)
      Then Player 1's deck is illegal because of copies

  @id:deckbuilding.card-types
  Rule: A deck is made of events, upgrades, supports and downgrades
    Any mix will do, with or without dice. Characters, plots and battlefields start on the
    table, and cannot be shuffled in to be drawn later.

    Scenario: An event, an upgrade and a support belong in a deck
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is Probe (AW 72), F-11D Rifle (AW 8) and AT-ST (AW 5)
      Then Player 1's deck is legal apart from its size

    Scenario: So does a downgrade
      Given Player 1's deck is Wounded (CONV 161)
      Then Player 1's deck is legal apart from its size

    Scenario: A character does not
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1's deck is General Veers (AW 4)
      Then Player 1's deck is illegal because of card type

    Scenario: Nor does a battlefield
      Given Player 1's deck is Echo Base (AW 166)
      Then Player 1's deck is illegal because of card type

    Scenario: Nor does a plot
      Given Player 1's deck is Fortify (LEG 169)
      Then Player 1's deck is illegal because of card type

  @id:deckbuilding.affiliation
  Rule: Hero cards need a hero on the team, and villain cards a villain
    The right color does not excuse the wrong side. Text such as that of [[AW 45]] can let
    particular cards in.

    Scenario: A hero takes the hero event of her color
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is Field Medic (AW 105)
      Then Player 1's deck is legal apart from its size

    Scenario: Neither side can borrow the other's Red event
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is Probe (AW 72)
      And Player 2 has General Veers (AW 4)
      And Player 2's deck is Field Medic (AW 105)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

  @id:deckbuilding.neutral-cards
  Rule: Neutral cards are open to every affiliation
    You need no neutral character for them. They must still pass the
    [[deckbuilding.color|color]] test.

    Scenario: A hero and a villain both carry the neutral DH-17
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is DH-17 Blaster Pistol (AW 54)
      And Player 2 has General Veers (AW 4)
      And Player 2's deck is DH-17 Blaster Pistol (AW 54)
      Then Player 1's deck is legal apart from its size
      And Player 2's deck is legal apart from its size

    Scenario: The DH-17 is still Red
      Given Player 1 has Han Solo (AW 46)
      And Player 1's deck is DH-17 Blaster Pistol (AW 54)
      Then Player 1's deck is illegal because of color

  @id:deckbuilding.all-neutral-team @since:swdb-web
  Rule: An all-neutral team is limited to neutral cards
    It does not get to pick a side. Add a single hero or villain, and that side's cards open
    up in every color on the team.

    Scenario: Ketsu Onyo alone cannot take a Yellow card of either side
      Given Player 1 has Ketsu Onyo (RIV 3)
      And Player 1's deck is Negotiate (AW 131)
      And Player 2 has Ketsu Onyo (RIV 3)
      And Player 2's deck is Fight Dirty (AW 95)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

    Scenario: A Blue hero beside her unlocks Yellow hero cards
      Given Player 1 has Ketsu Onyo (RIV 3) and Padawan (AW 36)
      And Player 1's deck is Negotiate (AW 131)
      Then Player 1's deck is legal apart from its size

  @id:deckbuilding.mixed-team
  Rule: A team with both heroes and villains can use both sides' cards
    Such a team needs a card's permission, like that of [[HS 27]]. Its deck may then hold hero
    cards and villain cards together.

    Rule until ffg-1.7: A team with both heroes and villains can use neither side's cards
    The rule is worded as a ban: a hero shuts out villain cards, and a villain hero cards. That
    would leave the mixed team of a later card, such as [[HS 27]], with neutral cards alone,
    whatever its [[reminder-text.not-rules|reminder text]] says.

    Source: arh-1.07, Part 4, Building a Deck; ffg-1.7, Part 4, Building a Deck

    @since:arh-1.07
    Scenario: IG-11 and Rose draw on hero and villain cards
      Given Player 1 has IG-11 (HS 27) and Rose (LEG 40)
      And Player 1's deck is Field Medic (AW 105) and Probe (AW 72)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    @only:ffg-launch @only:swdb-web @only:ffg-1.7
    Scenario: Under the older wording IG-11 and Rose can use neither
      Given Player 1 has IG-11 (HS 27) and Rose (LEG 40)
      And Player 1's deck is Field Medic (AW 105)
      And Player 2 has IG-11 (HS 27) and Rose (LEG 40)
      And Player 2's deck is Probe (AW 72)
      Then Player 1's deck is illegal because of affiliation
      And Player 2's deck is illegal because of affiliation

  @id:deckbuilding.color
  Rule: A Blue, Red or Yellow card needs a character of its color on the team
    One Blue character, however cheap, allows any number of Blue cards, and the same goes
    for Red and Yellow. This is checked only when you build: you can still play those cards
    after that character is defeated.

    Scenario: A Red team cannot include a Lightsaber
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is illegal because of color

    Scenario: One Padawan makes it legal
      Given Player 1 has Leia Organa (AW 28) and Padawan (AW 36)
      And Player 1's deck is Lightsaber (AW 59)
      Then Player 1's deck is legal apart from its size

    Scenario: The Lightsaber is still playable with the Padawan gone
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's Padawan (AW 36) is defeated
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      When Player 1 plays Lightsaber on Leia Organa
      Then Lightsaber is attached to Leia Organa

  @id:deckbuilding.gray-cards
  Rule: Gray cards need no Gray character
    They pass the color test for every team. A Gray card that is hero or villain must still
    pass the [[deckbuilding.affiliation|affiliation]] test.

    Scenario: A Red villain takes Gray villain grenades
      Given Player 1 has General Veers (AW 4)
      And Player 1's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is legal apart from its size

    Scenario: A Red hero cannot
      Given Player 1 has Leia Organa (AW 28)
      And Player 1's deck is Infantry Grenades (AW 17)
      Then Player 1's deck is illegal because of affiliation

  @id:deckbuilding.abilities-separate
  Rule: Deck-building abilities add up but do not combine
    Each one makes its own exception to the ordinary rules. Two that admit villain cards
    admit the sum of their allowances, but no ability can build on a card that only another
    lets in.

    Scenario: Enfys Nest's two villain cards and a Marauder's one make three
      Given Player 1 has Enfys Nest (CONV 141) and Enfys Nest's Marauder (CONV 142)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95) and Go for the Kill (AW 96)
      Then Player 1's deck is legal apart from its size

    Scenario: Unused hero allowance does not buy a fourth villain card
      Given Player 1 has Enfys Nest (CONV 141) and Enfys Nest's Marauder (CONV 142)
      And Player 1's deck is 2 copies of Fight Dirty (AW 95) and 2 copies of Go for the Kill (AW 96)
      Then Player 1's deck is illegal because of affiliation

  @id:deckbuilding.example-enfys-nest
  Rule: Example: Enfys Nest, her Marauders and Double Down
    [[CONV 141]] admits two cards from each side and each [[CONV 142]] one more, so with two
    Marauders you get four hero and four villain cards. [[AtG 143]] can add a third copy of
    a neutral card, but not of those. All four together would cost 32 points, so the Double
    Down scenarios drop a Marauder.

    Scenario: The gang takes four hero and four villain cards
      Given Player 1 has Enfys Nest (CONV 141) and 2 copies of Enfys Nest's Marauder (CONV 142)
      And Player 1's deck is 2 copies of Negotiate (AW 131), 2 copies of Scavenge (AW 132), 2 copies of Fight Dirty (AW 95) and 2 copies of Go for the Kill (AW 96)
      Then Player 1's deck is legal apart from its size

    Scenario: Double Down allows a third copy of a neutral card
      Given Player 1 has Enfys Nest (CONV 141), Enfys Nest's Marauder (CONV 142) and Double Down (AtG 143)
      And Player 1's deck is 3 copies of Electroshock (AW 159)
      Then Player 1's deck is legal apart from its size

    Scenario: Double Down does not allow a third copy of a villain card
      Given Player 1 has Enfys Nest (CONV 141), Enfys Nest's Marauder (CONV 142) and Double Down (AtG 143)
      And Player 1's deck is 3 copies of Fight Dirty (AW 95)
      Then Player 1's deck is illegal because of copies

  @id:battlefields.bring-one
  Rule: You bring one battlefield
    It costs no points and is not one of your 30 cards. You cannot go without, or bring a
    spare to pick from after seeing your opponent's team.

    Source: arh-1.07, Part 4, Selecting a Battlefield

    Scenario: One battlefield is right
      Given Player 1 brings Echo Base (AW 166)
      Then Player 1's kit is legal

    Scenario: Two are too many
      Given Player 1 brings Echo Base (AW 166) and Command Center (AW 165)
      Then Player 1's kit is illegal because of battlefields

    Scenario: None is too few
      Given Player 1 brings no battlefield
      Then Player 1's kit is illegal because of battlefields

  @id:deckbuilding.example-leia-and-han
  Rule: Example: building around Leia and Han
    An elite [[AW 28]] (16) and a one-die [[AW 46]] (14) use all 30 points. Their deck can
    hold hero and neutral cards in Red, Yellow and Gray, and ten or more with dice is a
    sound start. [[AW 171]] suits them, since claiming it resolves Han's best side for free.

    Source: arh-1.07, Part 4, Selecting a Battlefield

    Scenario: The team, a full deck and the battlefield are legal
      Given Player 1 has elite Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1's deck is 2 copies of DH-17 Blaster Pistol (AW 54), 2 copies of Holdout Blaster (AW 63), 2 copies of Jetpack (AW 66), 2 copies of Survival Gear (AW 34) and 2 copies of Comlink (AW 61)
      And 2 copies of Hit and Run (AW 106), 2 copies of Field Medic (AW 105), 2 copies of Logistics (AW 142), 2 copies of Dodge (AW 155) and 2 copies of Aim (AW 151) are in Player 1's deck
      And 2 copies of Negotiate (AW 131), 2 copies of Shoot First (AW 133), 2 copies of Second Chance (AW 137), 2 copies of Electroshock (AW 159) and 2 copies of Infamous (AW 163) are in Player 1's deck
      And Player 1 brings Rebel War Room (AW 171)
      Then Player 1's team is legal
      And Player 1's deck is legal
      And Player 1's kit is legal

    Scenario: A Blue villain card fails both tests
      Given Player 1 has elite Leia Organa (AW 28) and Han Solo (AW 46)
      And Player 1's deck is Force Choke (AW 13)
      Then Player 1's deck is illegal because of affiliation and color

    Scenario: Rebel War Room fires Han's costly side with no resources
      Given Player 1 has elite Leia Organa (AW 28) and Han Solo (AW 46)
      And the Han Solo die shows 3 ranged costing 1
      And the battlefield is Rebel War Room (AW 171)
      And Player 2 has First Order Stormtrooper (AW 2)
      When Player 1 claims the battlefield
      And Player 1 uses Rebel War Room, choosing the Han Solo die
      And Player 1 chooses First Order Stormtrooper for the Han Solo die
      Then First Order Stormtrooper has 3 damage
