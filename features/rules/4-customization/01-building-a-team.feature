Feature: Building a team
  You bring three things to a game: a team, a deck and a battlefield. Start with the team,
  because its affiliation and colors decide what the deck may hold. A team is your
  characters and, if you want one, [[plots.at-most-one|a plot]].

  Source: arh-1.07, Part 4, Building a Team

  @id:team.thirty-points
  Rule: A team may cost up to 30 points
    Add up every character at the [[point-value.by-dice-count|value you chose]], and your
    plot. A character with no die still costs its points. You may spend fewer than 30, but
    get nothing for the rest.

    Scenario: Exactly 30 points are legal
      Given Player 1 has elite Darth Vader (AW 10) and Tusken Raider (AW 22)
      Then Player 1's team is legal

    Scenario: 31 points are not
      Given Player 1 has elite Darth Vader (AW 10) and Kylo Ren (AW 11)
      Then Player 1's team is illegal because of points

    Scenario: Five diceless Ewok Warriors bring an elite Wicket to 30
      Given Player 1 has elite Wicket (SoH 97) and 5 copies of Ewok Warrior (SoH 95)
      Then Player 1's team is legal

    Scenario: A sixth Ewok Warrior is over the limit though he adds no die
      Given Player 1 has elite Wicket (SoH 97) and 6 copies of Ewok Warrior (SoH 95)
      Then Player 1's team is illegal because of points

  @id:team.at-least-one-character
  Rule: A team needs a character
    One is enough, however cheap. There is no minimum number of points and no maximum number
    of characters. A plot alone is not a team.

    Scenario: A lone stormtrooper is a team
      Given Player 1 has First Order Stormtrooper (AW 2)
      Then Player 1's team is legal

    Scenario: Nobody at all is not
      Given Player 1 has no characters
      Then Player 1's team is illegal because of no characters

  @id:team.no-hero-with-villain
  Rule: Heroes and villains do not share a team
    One of each is enough to make it illegal, whatever their colors. A few cards, such as
    [[HS 27]], [[golden-rule.card-wins|make their own exception]].

    Scenario: Han cannot work with a Tusken Raider
      Given Player 1 has Han Solo (AW 46) and Tusken Raider (AW 22)
      Then Player 1's team is illegal because of affiliation

    Scenario: Han can work with a Hired Gun
      Given Player 1 has Han Solo (AW 46) and Hired Gun (AW 47)
      Then Player 1's team is legal

  @id:team.neutral-anywhere @since:swdb-web
  Rule: Neutral characters join heroes, villains or each other
    They do not bridge the two sides: a hero and a villain still
    [[team.no-hero-with-villain|cannot mix]] with a neutral between them. The launch rules
    have no neutral characters.

    Scenario: Ketsu Onyo serves on a hero team and on a villain team
      Given Player 1 has Ketsu Onyo (RIV 3) and Padawan (AW 36)
      And Player 2 has Ketsu Onyo (RIV 3) and First Order Stormtrooper (AW 2)
      Then Player 1's team is legal
      And Player 2's team is legal

    Scenario: She cannot bring the two together
      Given Player 1 has Ketsu Onyo (RIV 3), Padawan (AW 36) and First Order Stormtrooper (AW 2)
      Then Player 1's team is illegal because of affiliation

  @id:team.repeat-non-unique
  Rule: Only points limit your copies of a non-unique character
    The [[deckbuilding.two-copies|two-copy limit]] is for decks and does not apply to teams.
    Each copy is a separate character, with its own die and its own points to pay.

    Scenario: Four stormtroopers make a team
      Given Player 1 has 4 copies of First Order Stormtrooper (AW 2)
      Then Player 1's team is legal

    Scenario: A fifth fails on points alone
      Given Player 1 has 5 copies of First Order Stormtrooper (AW 2)
      Then Player 1's team is illegal because of points

    Scenario: Three TIE Pilots are not too many copies
      Given Player 1 has 3 copies of TIE Pilot (SoR 4)
      Then Player 1's team is legal

  @id:team.any-colors
  Rule: A team may be one color or several
    Nothing requires colors to match or to differ. Each color that you add
    [[deckbuilding.color|opens its cards]] to your deck, which is the reason for a "rainbow"
    team.

    Scenario: A three-color team is legal and can use all three colors
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And Player 1's deck is Probe (AW 72), Enrage (AW 81) and Fight Dirty (AW 95)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: A one-color team is legal and cannot
      Given Player 1 has First Order Stormtrooper (AW 2) and General Veers (AW 4)
      And Player 1's deck is Probe (AW 72), Enrage (AW 81) and Fight Dirty (AW 95)
      Then Player 1's team is legal
      But Player 1's deck is illegal because of color

  @id:team.include-restrictions @since:arh-1.07
  Rule: Check "include only if" after Team Up has changed the points
    [[AtG 54]] needs a character of 20 points or more. A 20-point character that
    [[team-up.lowers-points|Team Up]] has brought down to 19 no longer qualifies.

    Scenario: An elite Maul at 20 points allows Retribution
      Given Player 1 has elite Maul (SoH 3), Nightsister (AW 12) and Retribution (AtG 54)
      Then Player 1's team is legal

    Scenario: Savage Opress makes him 19 and rules it out
      Given Player 1 has elite Maul (SoH 3), Savage Opress (RM 4A) and Retribution (AtG 54)
      Then Player 1's team is illegal because of restriction
