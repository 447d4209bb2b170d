Feature: Legacies clarifications
  Rulings on single cards from Legacies. Several turn on who or what caused an effect:
  which player dealt the damage, or whether a card or a die removed something.

  Source: arh-1.07, Card clarifications

  @id:ruling.cantina-brawl-leg148.repeats-indefinitely
  Rule: Cantina Brawl goes on for as long as the players keep discarding
    [[LEG 148]] has no limit of one repeat. Each repeat includes the offer to hit back, so the
    brawl ends only when the player just hit [[abilities.may-is-optional|declines]] or has
    no card to discard.

    Source: arh-1.07, Card clarifications, Cantina Brawl; ffg-1.7, Card clarifications, Cantina Brawl

    Scenario: Three discards make four blows
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Cantina Brawl (LEG 148) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      And Player 2 holds Block (AW 153) and Flank (AW 156)
      When Player 1 plays Cantina Brawl
      And Player 2 uses Cantina Brawl, choosing Block, then Han Solo
      And Player 1 uses Cantina Brawl, choosing Dodge, then Jango Fett
      And Player 2 uses Cantina Brawl, choosing Flank, then Han Solo
      Then Jango Fett has 2 damage
      And Han Solo has 2 damage

    Scenario: A player who declines ends the brawl
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Cantina Brawl (LEG 148) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      And Player 2 holds Block (AW 153)
      When Player 1 plays Cantina Brawl
      And Player 2 declines Cantina Brawl
      Then Jango Fett has 1 damage
      And Han Solo has 0 damage

  @id:ruling.doctor-aphra-leg20.not-opponents-indirect
  Rule: Doctor Aphra does not draw for an opponent's indirect damage
    [[LEG 20]] draws only when you deal indirect damage to yourself. You
    [[indirect.opponent-distributes|distribute]] the damage of an opposing die or card, but
    the opponent deals it. An answer in the ffg-1.7 FAQ loosely says that the victim deals it;
    this ruling is the more specific and wins.

    Source: arh-1.07, Card clarifications, Doctor Aphra; ffg-1.7, Card clarifications, Doctor Aphra

    Scenario: An opposing indirect die draws nothing
      Given Player 1 has Veteran Stormtrooper (LEG 13)
      And the Veteran Stormtrooper die shows 3 indirect
      And Player 2 has Doctor Aphra (LEG 20)
      When Player 1 resolves the Veteran Stormtrooper die
      Then Doctor Aphra has 3 damage
      And Player 2 holds 0 cards

    Scenario: An opposing card's indirect damage draws nothing
      Given Player 1 has Ewok Warrior (SoH 95) and Wicket (SoH 97)
      And Player 2 has Doctor Aphra (LEG 20)
      When Player 1 activates Ewok Warrior
      And Player 1 uses Ewok Warrior
      Then Doctor Aphra has 1 damage
      And Player 2 holds 0 cards

    Scenario: Her own Dangerous Maneuver draws a card
      Given Player 1 has Doctor Aphra (LEG 20)
      And Player 1 holds Dangerous Maneuver (LEG 150)
      When Player 1 plays Dangerous Maneuver
      And Player 1 uses Doctor Aphra
      Then Doctor Aphra has 2 damage
      And Player 1 holds 1 card

  @id:ruling.greedo-leg21.only-dice-on-card
  Rule: Greedo's last shot does not reroll his dice that are already in the pool
    Before [[LEG 21]] is defeated, only the dice [[dice-on-cards.rest-on-card|on his card]]
    [[choose-target.must-be-valid|can be]] rolled in. One already in the pool keeps its side,
    and he may still resolve it.

    Source: arh-1.07, Card clarifications, Greedo; ffg-1.7, Card clarifications, Greedo

    Scenario: One die is rolled in and both are resolved
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 has elite Greedo (LEG 21) and Tusken Raider (AW 22)
      And Greedo has 5 damage
      And the first Greedo die shows 2 ranged
      When Player 1 resolves the Han Solo die on Greedo
      And Player 2 chooses the second Greedo die, then the first Greedo die and the second Greedo die for Greedo
      And the second Greedo die rolls 1 ranged
      And Player 2 chooses Han Solo for the first Greedo die
      And Player 2 chooses Han Solo for the second Greedo die
      Then Han Solo has 3 damage
      And Greedo is defeated
      But Player 2 could not have chosen the first Greedo die and the second Greedo die for Greedo

  @id:ruling.hasty-exit-leg153.must-control-battlefield
  Rule: Hasty Exit removes a die only if you have the battlefield to give away
    Handing over the battlefield is the price of [[LEG 153]], and only its
    [[battlefields.one-controller|controller]] can pay it. Anyone else may still
    [[events.playable-without-effect|play the event]], to no effect.

    Source: arh-1.07, Card clarifications, Hasty Exit; ffg-1.7, Card clarifications, Hasty Exit

    Scenario: The controller trades the battlefield for a die
      Given Player 1 controls the battlefield
      And Player 1 holds Hasty Exit (LEG 153)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Hasty Exit
      Then the Darth Vader die is on its card
      And Player 2 controls the battlefield

    Scenario: A player without the battlefield removes nothing
      Given Player 2 controls the battlefield
      And Player 1 holds Hasty Exit (LEG 153)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 plays Hasty Exit
      Then the Darth Vader die shows 3 melee

  @id:ruling.jar-jar-binks-leg47.is-card-action
  Rule: Forcing Jar Jar Binks to activate is a card action
    The first ability of [[LEG 47]] counts as [[card-action.follow-text|using a card action]],
    not as the activate action. That matters to cards that watch the
    [[actions.six-kinds|kind of action]], such as [[EaW 115]]
    ([[negative-effects.cannot-wins|which forbids]] the same kind next turn).

    Source: arh-1.07, Card clarifications, Jar Jar Binks; ffg-1.7, Card clarifications, Jar Jar Binks

    Scenario: Running Interference then bars card actions, and not activations
      Given Player 1 has Han Solo (AW 46) and Running Interference (EaW 115)
      And Player 2 has Jar Jar Binks (LEG 47) and Hired Gun (AW 47)
      And Hunker Down (AW 164) is attached to Hired Gun
      When Player 1 takes the action on Jar Jar Binks
      And Player 1 uses Running Interference
      Then Jar Jar Binks is exhausted
      But Player 2 cannot take the action on Hunker Down
      When Player 2 activates Hired Gun
      Then Hired Gun is exhausted

  @id:ruling.jar-jar-binks-leg47.no-dice-rerolls-all
  Rule: With none of his dice in a pool, Jar Jar Binks rerolls every die
    [[LEG 47]] spares only the symbols that his character dice show when the ability resolves.
    A die that has left the pool [[dice-on-cards.inactive|shows nothing]], so nothing is spared.

    Source: arh-1.07, Card clarifications, Jar Jar Binks; ffg-1.7, Card clarifications, Jar Jar Binks

    Scenario: Fast Hands resolves his die first, so even a matching die is rerolled
      Given Player 1 has Jar Jar Binks (LEG 47)
      And Fast Hands (SoR 150) is attached to Jar Jar Binks
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 1 resource
      When Player 1 activates Jar Jar Binks
      And the Jar Jar Binks die rolls 1 resource
      And Player 1 puts Fast Hands before Jar Jar Binks
      And Player 1 uses Fast Hands
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee

    Scenario: While his die shows a resource, other resource sides are spared
      Given Player 1 has Jar Jar Binks (LEG 47)
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 1 resource
      And the second Darth Vader die shows 3 melee
      When Player 1 activates Jar Jar Binks
      And the Jar Jar Binks die rolls 1 resource
      And the second Darth Vader die rolls blank
      Then the first Darth Vader die shows 1 resource
      And the second Darth Vader die shows blank

  @id:ruling.maul-leg2.special-not-card-effect
  Rule: Maul does not strike back when a special removes his die
    [[LEG 2]] answers an opponent's card effects. A special is
    [[inherent.which-abilities|inherent to its die]], so it is a die's effect and not a card's.

    Source: arh-1.07, Card clarifications, Maul; ffg-1.7, Card clarifications, Maul

    Scenario: The Jetpack special goes unpunished
      Given Player 1 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      And the Jetpack die shows special
      And the Han Solo die shows 2 ranged
      And Player 2 has Maul (LEG 2)
      And the Maul die shows 2 melee
      When Player 1 resolves the Jetpack die
      Then the Maul die is on its card
      And the Han Solo die shows 2 ranged

    Scenario: An event costs its player a die
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Maul (LEG 2)
      And the Maul die shows 2 melee
      When Player 1 plays Block
      And Player 2 uses Maul, choosing the Han Solo die
      Then the Maul die and the Han Solo die are on their cards

  @id:ruling.rebel-traitor-leg22.opponent-chooses
  Rule: The opponent picks which character Rebel Traitor makes them activate
    [[LEG 22]] [[golden-rule.card-wins|dictates]] the [[actions.six-kinds|kind of action]]
    that the opponent takes next: activating a character, if they can. Any of their ready
    characters will satisfy it.

    Source: arh-1.07, Card clarifications, Rebel Traitor; ffg-1.7, Card clarifications, Rebel Traitor

    Scenario: The opponent must activate, and picks Han
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 2 has Leia Organa (AW 28) and Han Solo (AW 46)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      Then Player 2 cannot claim the battlefield
      When Player 2 activates Han Solo
      Then Han Solo is exhausted
      And Leia Organa is ready

    Scenario: The opponent may as well pick Leia
      Given Player 1 has Rebel Traitor (LEG 22)
      And Player 2 has Leia Organa (AW 28) and Han Solo (AW 46)
      When Player 1 activates Rebel Traitor
      And Player 1 uses Rebel Traitor
      And Player 2 activates Leia Organa
      Then Leia Organa is exhausted
      And Han Solo is ready

  @id:ruling.resilient-leg135.special-not-card-effect
  Rule: Resilient does not bring back a die that a special removed
    [[LEG 135]] needs the removal to come from an opponent's card effect. A special belongs
    [[inherent.which-abilities|to its die]] and does not count as one.

    Source: arh-1.07, Card clarifications, Resilient; ffg-1.7, Card clarifications, Resilient

    Scenario: A die lost to the Jetpack special stays lost
      Given Player 1 has Han Solo (AW 46)
      And Jetpack (AW 66) is attached to Han Solo
      And the Jetpack die shows special
      And Player 2 has Darth Vader (AW 10)
      And Resilient (LEG 135) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the Jetpack die
      Then the Darth Vader die is on its card
      And Resilient is ready

    Scenario: A die lost to an event is rolled back in
      Given Player 1 holds Block (AW 153)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And Resilient (LEG 135) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      When Player 1 plays Block
      And Player 2 uses Resilient
      And the Darth Vader die rolls 2 melee
      Then the Darth Vader die shows 2 melee
      And Resilient is exhausted

  @id:ruling.unbreakable-leg105.zero-value-no-shields
  Rule: Unbreakable can remove a value of 0 when you have no shields
    No shields is a count of 0, so [[LEG 105]] still reaches a special or a blank, which
    [[value.blank-and-special-zero|are worth 0]]. Any higher value is
    [[choose-target.must-be-valid|out of reach]].

    Source: arh-1.07, Card clarifications, Unbreakable; ffg-1.7, Card clarifications, Unbreakable

    Scenario: The special goes, and the 1 could not
      Given Player 1 has Rey (AW 38)
      And Player 1 holds Unbreakable (LEG 105)
      And Player 1 has 1 resource
      And Player 2 has elite Kylo Ren (AW 11)
      And the first Kylo Ren die shows special
      And the second Kylo Ren die shows 1 melee
      When Player 1 plays Unbreakable, choosing the first Kylo Ren die
      Then the first Kylo Ren die is on its card
      But Player 1 could not have chosen the second Kylo Ren die for Unbreakable

  @id:ruling.vandalize-leg156.zero-cost-no-dice
  Rule: Vandalize discards a 0-cost card without removing a die
    [[LEG 156]] takes one character die for each resource in the target's
    [[cost.pay-to-play|cost]]. A support or upgrade that costs 0 takes none, so your pool may
    even be empty.

    Source: arh-1.07, Card clarifications, Vandalize; ffg-1.7, Card clarifications, Vandalize

    Scenario: Hunker Down goes for no dice
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Vandalize (LEG 156)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      And Hunker Down (AW 164) is attached to Jango Fett
      When Player 1 plays Vandalize, choosing Hunker Down
      Then Hunker Down is in Player 2's discard pile
      And the Han Solo die shows blank

    Scenario: A 1-cost pistol takes one die
      Given Player 1 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 1 holds Vandalize (LEG 156)
      And Player 1 has 1 resource
      And Player 2 has Jango Fett (AW 21)
      And DH-17 Blaster Pistol (AW 54) is attached to Jango Fett
      When Player 1 plays Vandalize, choosing DH-17 Blaster Pistol, then the Han Solo die
      Then DH-17 Blaster Pistol is in Player 2's discard pile
      And the Han Solo die is on its card
