Feature: Reading a card
  Besides its abilities, a card prints a handful of traits. Some decide which teams and
  decks may hold it, some are there for other cards to refer to, and some matter only to
  collectors.

  Source: arh-1.07, Part 1, Card Types & Colors

  @id:cards.components
  Rule: A card is made of traits, text and sometimes a die
    The parts to look for are title, uniqueness, type, subtypes, affiliation, color,
    abilities, flavor text, ID, rarity and die reference. Not every card has them all: an
    event has no die, and [[AW 54]] has no ability.

    Scenario: A Lightsaber shows nearly every part
      Then Lightsaber (AW 59) is neutral, Blue, non-unique, fixed and an upgrade
      And Lightsaber (AW 59) has the subtype weapon
      And Lightsaber (AW 59) has Redeploy
      And Lightsaber (AW 59) has the sides 3 melee costing 1, +2 melee, 1 shield, 1 resource, special and blank

    Scenario: An event does without several
      Then Dodge (AW 155) is diceless and an event
      And Dodge (AW 155) has no subtypes
      And Dodge (AW 155) has no health

  @id:cards.layout @prose
  Rule: Where to find each part on the card
    Read the cost in the top left corner, the type and subtypes on the line over the text,
    and the affiliation and color along the bottom edge. A battlefield prints no type line.

  @id:card-types.one-type
  Rule: A card has one type at a time
    The seven types are character, battlefield, plot, event, support, upgrade and downgrade.
    The launch rules have no plots, and only arh-1.07 has downgrades, although its own list
    forgets them. A card that [[type-change.loses-old-type|takes a new type]] gives up the
    old one.

    Source: arh-1.07, Part 1, Type & Subtype

    Scenario: A droid is a support if its card says so
      Then BB-8 (AW 43) is a support
      But BB-8 (AW 43) is not a character
      And Echo Base (AW 166) is a battlefield
      But Echo Base (AW 166) is not a support

    Scenario: A plot is not a support
      Then Fortify (LEG 169) is a plot
      But Fortify (LEG 169) is not a support

    Scenario: A downgrade is not a kind of upgrade
      Then Wounded (CONV 161) is a downgrade
      But Wounded (CONV 161) is not an upgrade

  @id:card-types.may-have-subtypes
  Rule: Subtypes follow the type, and a card may have any number
    Weapon, vehicle and Jedi are subtypes. A card with several counts as each of them, and a
    card with none is missed by every effect that asks for one. Characters had no subtypes
    under the launch rules.

    Source: arh-1.07, Part 1, Type & Subtype

    Scenario: One upgrade has a subtype and another has none
      Then DH-17 Blaster Pistol (AW 54) has the subtype weapon
      And Prized Possession (AW 102) has no subtypes

    Scenario: A Wookiee Warrior has two
      Then Wookiee Warrior (EaW 41) has the subtypes Wookiee and trooper

  @id:card-subtypes.no-own-rules
  Rule: A subtype is only a label for other cards to name
    Being a weapon, equipment or an ability changes nothing about how an upgrade is played
    or rolled. It counts when text asks: [[AW 158]] discards a weapon or equipment, so an
    ability is [[choose-target.must-be-valid|not a valid target]].

    Source: arh-1.07, Part 1, Subtypes

    Scenario: Disarm reaches a weapon but not an ability of the same cost
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      And Player 1 holds Disarm (AW 158)
      And Player 1 has 1 resource
      And Player 2 has First Order Stormtrooper (AW 2)
      And DH-17 Blaster Pistol (AW 54), Datapad (AW 62) and Promotion (AW 56) are attached to First Order Stormtrooper
      When Player 1 plays Disarm, choosing the Hired Gun die, then DH-17 Blaster Pistol
      Then DH-17 Blaster Pistol is in Player 2's discard pile
      But Player 1 could not have chosen the Hired Gun die, then Promotion for Disarm

  @id:card-subtypes.no-duplicates
  Rule: Subtypes do not stack
    A card either is a trooper or is not. Giving it a subtype that it already has adds
    nothing, so an effect that counts troopers, such as [[RES 64]], counts it once.

    Source: arh-1.07, Part 1, Subtypes

    Scenario: A printed trooper with Stealthy still counts as one trooper
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Troopers' Advance (RES 64)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Troopers' Advance, choosing the Rebel Trooper die
      And Player 1 chooses Nightsister for the Rebel Trooper die
      Then Rebel Trooper has the subtype trooper
      And Nightsister has 2 damage

    Scenario: Stealthy on a scoundrel makes a second trooper
      Given Player 1 has Rebel Trooper (AW 30) and Han Solo (AW 46)
      And Stealthy (WotF 105) is attached to Han Solo
      And the Rebel Trooper die shows 1 ranged
      And Player 1 holds Troopers' Advance (RES 64)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      When Player 1 plays Troopers' Advance, choosing the Rebel Trooper die
      And Player 1 chooses Nightsister for the Rebel Trooper die
      Then Han Solo has the subtypes scoundrel and trooper
      And Nightsister has 3 damage

  @id:card-subtypes.printed-bold @prose
  Rule: Bold type in an ability marks a subtype
    The bold word sends you to a card's type line, not to its title or picture. This is how
    to tell the subtype "ability" from the everyday sense of the word.

    Source: arh-1.07, Part 1, Subtypes

  @id:affiliation.three-kinds
  Rule: A card is hero, villain or neutral
    Neutral is a third affiliation, not both of the others at once. Affiliation decides
    [[team.no-hero-with-villain|who may share a team]] and
    [[deckbuilding.affiliation|what its deck may hold]]. It does not decide who may fight
    whom: two hero teams can meet.

    Source: arh-1.07, Part 1, Affiliation

    Scenario: Three lightsabers have three affiliations
      Then Luke Skywalker's Lightsaber (AW 41) is hero
      And Kylo Ren's Lightsaber (AW 15) is villain
      And Lightsaber (AW 59) is neutral
      But Lightsaber (AW 59) is not hero and villain

  @id:colors.four-colors
  Rule: A card is Red, Blue, Yellow or Gray
    Gray is a color in its own right, not a wildcard: a Gray card is never "a Red card".
    Color is separate from affiliation, so a Gray card can still be hero or villain. Your
    characters' colors [[deckbuilding.color|open up your deck]].

    Source: arh-1.07, Part 1, Colors

    Scenario: Four upgrades show the four colors
      Then DH-17 Blaster Pistol (AW 54) is Red
      And Lightsaber (AW 59) is Blue
      And Jetpack (AW 66) is Yellow
      And Infantry Grenades (AW 17) is Gray and villain
      But Infantry Grenades (AW 17) is not Red, Blue and Yellow

  @id:colors.themes @prose
  Rule: Each color has a name and a theme
    Red is called Command (armies and their supply lines), Blue is Force (those who wield
    it), Yellow is Rogue (the underworld) and Gray is General (all the rest). Card text
    always uses the color, never these names.

    Source: arh-1.07, Part 1, Colors

  @id:subtitle.tells-versions-apart
  Rule: A subtitle is not part of the title
    On a character the subtitle says which version this is, and on a battlefield it says
    where the place lies. Rules about copies and [[uniqueness.ignores-subtitle|uniqueness]]
    read the title alone.

    Source: arh-1.07, Part 1, Subtitle

    Scenario: A battlefield's subtitle is its planet
      Then Echo Base (AW 166) is titled "Echo Base"
      And Echo Base (AW 166) is subtitled "Hoth"

    Scenario: Two versions of Rey share a title
      Then Rey (AW 38) is subtitled "Force Prodigy"
      And Rey (TPG 24) is subtitled "Finding The Ways"
      And Rey (TPG 24) is titled "Rey"

  @id:dice-reference.six-sides
  Rule: A card with a die prints all six of its sides
    Read the boxes on the card to learn what the die can roll or be turned to, without
    picking it up. A side that the die has twice is printed twice. A card with no boxes is
    [[diceless.no-matching-die|diceless]].

    Source: arh-1.07, Part 1, Dice Reference

    Scenario: The card and its die agree, repeated blanks included
      Given Player 1 has First Order Stormtrooper (AW 2)
      Then First Order Stormtrooper has the sides 1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank and blank
      And the First Order Stormtrooper die has the sides 1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank and blank

  @id:identification.set-and-number
  Rule: A set symbol and a collector number identify a card
    The same ID is printed on [[dice.id-matches-card|the card's die]], which is how you pair
    them when titles repeat. This book writes the symbol as a set code: [[AW 38]] is card 38
    of Awakenings.

    Source: arh-1.07, Part 1, Identification

    Scenario: Each Rey has her own number and her own die
      Given Player 1 has Rey (AW 38)
      And Player 2 has Rey (TPG 24)
      Then Player 1's Rey is numbered AW 38
      And Player 2's Rey is numbered TPG 24
      And Player 2's Rey die is numbered TPG 24

  @id:rarity.five-levels
  Rule: There are five rarities
    The patch of color behind the collector number shows which: gray for fixed, blue for
    common, yellow for uncommon, green for rare and purple for legendary. That patch is
    unrelated to the card's own color, and rarity puts no limit on a deck.

    Source: arh-1.07, Part 1, Rarity

    Scenario: Awakenings has cards of every rarity
      Then Rey (AW 38) is fixed
      And Dodge (AW 155) is common
      And Second Chance (AW 137) is uncommon
      And Count Dooku (AW 9) is rare
      And Luke Skywalker (AW 35) is legendary

  @id:rarity.die-shares-card
  Rule: A die is as rare as its card
    The two are packed together and have one rarity between them. An upgrade's die takes it
    from the upgrade, whichever character rolls it.

    Source: arh-1.07, Part 1, Rarity

    Scenario: A rare pistol's die stays rare on a legendary character
      Given Player 1 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      Then the Han Solo die is legendary
      And the DH-17 Blaster Pistol die is rare

  @id:rarity.distribution @prose
  Rule: Rarity tells you where a card is found
    A booster pack has five cards: three common, one uncommon, and one with a die. That last
    is legendary in a sixth of packs and rare in the others. Fixed cards are not random, and
    come in products with set contents, such as starters.

    Source: arh-1.07, Part 1, Rarity

  @id:flavor.no-effect @prose
  Rule: Flavor text is not game text
    A quotation or line of story on a card is never an ability, and cannot settle what one
    means. [[reminder-text.not-rules|Reminder text]] in parentheses is a different thing.

    Source: arh-1.07, Part 1, Flavor Text
