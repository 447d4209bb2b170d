Feature: Two-Player Game, Kylo Ren's deck
  Cards 1 to 23 of the Two-Player Game: the villain team, its deck and its battlefield.

  Source: the cards' own text

  @id:card.kylo-ren-tpg1
  Rule: Kylo Ren deals 2 damage if he guesses a card's color
    After [[TPG 1]] activates, you may name a color and reveal a random card from an
    opponent's hand. A match deals 2 damage to a character.

    Scenario: Kylo guesses right
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Field Medic (AW 105)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Red, then Hired Gun
      And Field Medic is picked at random
      Then Hired Gun has 2 damage

    Scenario: Kylo guesses wrong
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 has Hired Gun (AW 47)
      And Player 2 holds Dodge (AW 155) and Field Medic (AW 105)
      When Player 1 activates Kylo Ren
      And Player 1 uses Kylo Ren, choosing Red
      And Dodge is picked at random
      Then Player 1 was shown Dodge
      And Hired Gun has 0 damage

    Scenario: With no guess, no card is revealed
      Given Player 1 has Kylo Ren (TPG 1)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Kylo Ren
      And Player 1 declines Kylo Ren
      Then Kylo Ren is exhausted
      And Player 1 was not shown Dodge

  @id:card.captain-phasma-tpg2
  Rule: Captain Phasma's special hits the wounded harder
    The special of [[TPG 2]] deals 2 damage, or 3 to a character that has at least 6.

    Scenario: Five damage draws 2, and then seven draws 3
      Given Player 1 has elite Captain Phasma (TPG 2)
      And the first Captain Phasma die shows special
      And the second Captain Phasma die shows special
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 5 damage
      When Player 1 resolves the first Captain Phasma die on Luke Skywalker
      And Player 1 also resolves the second Captain Phasma die on Luke Skywalker
      Then Luke Skywalker has 10 damage

    Scenario: Exactly six damage is enough
      Given Player 1 has Captain Phasma (TPG 2)
      And the Captain Phasma die shows special
      And Player 2 has Luke Skywalker (AW 35)
      And Luke Skywalker has 6 damage
      When Player 1 resolves the Captain Phasma die on Luke Skywalker
      Then Luke Skywalker has 9 damage

  @id:card.droid-commandos-tpg3
  Rule: Droid Commandos deal 1 damage to as many characters as you like
    The special of [[TPG 3]] hits each character that you pick once, and may spare any.

    Scenario: Two of three characters are hit
      Given Player 1 has Droid Commandos (TPG 3)
      And the Droid Commandos die shows special
      And Player 2 has Padawan (AW 36), Rebel Trooper (AW 30) and Rey (AW 38)
      When Player 1 resolves the Droid Commandos die, choosing Padawan and Rey
      Then Padawan has 1 damage
      And Rey has 1 damage
      And Rebel Trooper has 0 damage

  @id:card.captain-phasmas-blaster-tpg4
  Rule: Captain Phasma's Blaster redeploys from Phasma only
    [[TPG 4]] has [[redeploy.move-on-defeat|Redeploy]] while it is on any version of Captain
    Phasma, and loses it on its next bearer.

    Scenario: The blaster outlives Phasma and loses the keyword
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 2 has Captain Phasma (TPG 2) and First Order Stormtrooper (AW 2)
      And Captain Phasma's Blaster (TPG 4) is attached to Captain Phasma
      And Captain Phasma has 8 damage
      When Player 1 resolves the Padawan die on Captain Phasma
      And Player 2 uses Redeploy on Captain Phasma's Blaster
      Then Captain Phasma's Blaster is attached to First Order Stormtrooper
      And Captain Phasma's Blaster does not have Redeploy

  @id:card.praetorian-guard-tpg5
  Rule: Praetorian Guard makes its bearer a Guardian
    [[TPG 5]] gives [[guardian.take-damage-remove-die|Guardian]] to the character that it is on.

    Scenario: A trooper takes a die out of the opposing pool
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Praetorian Guard (TPG 5) is attached to First Order Stormtrooper
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 activates First Order Stormtrooper
      And Player 1 uses Guardian on First Order Stormtrooper, choosing the Padawan die
      Then First Order Stormtrooper has 2 damage
      And the Padawan die is on its card

  @id:card.dark-counsel-tpg6
  Rule: Dark Counsel draws a card and rolls again
    The special of [[TPG 6]] draws one card, and its die is rerolled and stays in the pool.

    Scenario: A card is drawn and the die stays
      Given Player 1 has Nightsister (AW 12)
      And Dark Counsel (TPG 6) is attached to Nightsister
      And the Dark Counsel die shows special
      When Player 1 resolves the Dark Counsel die
      And the Dark Counsel die rolls 1 focus
      Then Player 1 holds 1 card
      And the Dark Counsel die shows 1 focus

  @id:card.crossguard-lightsaber-tpg7
  Rule: Crossguard Lightsaber rewards Kylo Ren and punishes shields
    Playing [[TPG 7]] on Kylo Ren deals 1 damage. Its special deals 2, or 3 to a character with
    any shields.

    Scenario: Only the copy played on Kylo Ren deals damage
      Given Player 1 has Kylo Ren (TPG 1) and Nightsister (AW 12)
      And Player 1 holds 2 copies of Crossguard Lightsaber (TPG 7)
      And Player 1 has 4 resources
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays the first Crossguard Lightsaber on Nightsister
      And Player 2 passes
      And Player 1 plays the second Crossguard Lightsaber on Kylo Ren
      And Player 1 chooses Hired Gun for the second Crossguard Lightsaber
      Then Hired Gun has 1 damage

    Scenario: The special deals 3 against a shield and 2 once it is gone
      Given Player 1 has Nightsister (AW 12)
      And 2 copies of Crossguard Lightsaber (TPG 7) are attached to Nightsister
      And the first Crossguard Lightsaber die shows special
      And the second Crossguard Lightsaber die shows special
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 1 shield
      When Player 1 resolves the first Crossguard Lightsaber die on Hired Gun
      And Player 1 also resolves the second Crossguard Lightsaber die on Hired Gun
      Then Hired Gun has 4 damage and 0 shields

  @id:card.force-stasis-tpg8
  Rule: Force Stasis stops a ranged die and then deals 1 damage
    [[TPG 8]] goes [[play-restrictions.color-character|on a Blue character]]. Its special deals
    the damage [[then.needs-full-resolution|only if]] it has removed a ranged die.

    Scenario: The shot is stopped and returned
      Given Player 1 has Nightsister (AW 12)
      And Force Stasis (TPG 8) is attached to Nightsister
      And the Force Stasis die shows special
      And Player 2 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 resolves the Force Stasis die, choosing the Rebel Trooper die, then Rebel Trooper
      Then the Rebel Trooper die is on its card
      And Rebel Trooper has 1 damage

    Scenario: With no ranged die there is no damage
      Given Player 1 has Nightsister (AW 12)
      And Force Stasis (TPG 8) is attached to Nightsister
      And the Force Stasis die shows special
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 resolves the Force Stasis die
      Then Padawan has 0 damage
      And the Padawan die shows 2 melee

    Scenario: The Nightsister can learn it and the trooper cannot
      Given Player 1 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And Player 1 holds Force Stasis (TPG 8)
      And Player 1 has 2 resources
      Then Player 1 cannot play Force Stasis on First Order Stormtrooper
      When Player 1 plays Force Stasis on Nightsister
      Then Force Stasis is attached to Nightsister

  @id:card.jedi-rival-tpg9
  Rule: Jedi Rival strips a shield on activation
    After you activate the bearer of [[TPG 9]], you may take 1 shield off any character.

    Scenario: One of two shields goes
      Given Player 1 has Nightsister (AW 12)
      And Jedi Rival (TPG 9) is attached to Nightsister
      And Player 2 has Hired Gun (AW 47)
      And Hired Gun has 2 shields
      When Player 1 activates Nightsister
      And Player 1 uses Jedi Rival, choosing Hired Gun
      Then Hired Gun has 1 shield

  @id:card.armored-support-tpg10
  Rule: Armored Support rerolls a Red die and adds 1 damage on a hit
    Exhaust [[TPG 10]] to reroll a Red die of yours. If it lands on damage, you deal 1 and the
    die stays in the pool.

    Scenario: The reroll lands on ranged
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Armored Support, choosing the First Order Stormtrooper die, then Hired Gun
      And the First Order Stormtrooper die rolls 2 ranged
      Then Hired Gun has 1 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Armored Support is exhausted

    Scenario: The reroll lands on a resource
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And the First Order Stormtrooper die shows blank
      And Player 2 has Hired Gun (AW 47)
      When Player 1 takes the action on Armored Support
      And the First Order Stormtrooper die rolls 1 resource
      Then Hired Gun has 0 damage

    Scenario: Exhausted, it rerolls nothing
      Given Player 1 has First Order Stormtrooper (AW 2) and Armored Support (TPG 10)
      And Armored Support is exhausted
      And the First Order Stormtrooper die shows 1 resource
      When Player 1 takes the action on Armored Support
      Then the First Order Stormtrooper die shows 1 resource

  @id:card.first-strike-tpg11
  Rule: First Strike copies the value of an opposing damage die
    [[TPG 11]] deals as much damage as the die shows, and leaves the die in its pool.

    Scenario: Luke is dealt his own 3
      Given Player 1 holds First Strike (TPG 11)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays First Strike, choosing Luke Skywalker, then the Luke Skywalker die
      Then Luke Skywalker has 3 damage
      And the Luke Skywalker die shows 3 melee

    Scenario: Your own damage die is not copied
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds First Strike (TPG 11)
      And Player 1 has 2 resources
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 1 focus
      When Player 1 plays First Strike
      Then Luke Skywalker has 0 damage
      And Player 1 has 0 resources

  @id:card.i-have-you-now-tpg12
  Rule: I Have You Now turns any die to damage
    [[TPG 12]] reaches a die in either pool, and
    [[turn-die.must-change-side|turns it]] to a damage side only.

    Scenario: A blank becomes 2 ranged
      Given Player 1 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      And Player 1 holds I Have You Now (TPG 12)
      And Player 1 has 1 resource
      When Player 1 plays I Have You Now, choosing the First Order Stormtrooper die, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged
      But Player 1 could not have chosen the First Order Stormtrooper die, then 1 resource for I Have You Now

  @id:card.imperial-envoy-tpg13
  Rule: Imperial Envoy deals 1 damage for each event or support it reveals
    [[TPG 13]] reveals two random cards from an opponent's hand, and one character is dealt
    the damage. A hand of fewer than two cards
    [[then.needs-full-resolution|stops it short]].

    Scenario: An event and a support deal 2
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155), BB-8 (AW 43) and Jetpack (AW 66)
      When Player 1 plays Imperial Envoy, choosing Padawan
      And Dodge and BB-8 are picked at random
      Then Padawan has 2 damage
      And Player 2 holds 3 cards

    Scenario: An upgrade adds nothing
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 plays Imperial Envoy, choosing Padawan
      Then Padawan has 1 damage

    Scenario: A lone event is revealed and deals nothing
      Given Player 1 holds Imperial Envoy (TPG 13)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Imperial Envoy
      Then Player 1 was shown Dodge
      And Padawan has 0 damage

  @id:card.mobilize-tpg14
  Rule: Mobilize gains 4 resources
    [[TPG 14]] costs 3, so it leaves you 1 ahead.

    Scenario: Three resources become four
      Given Player 1 holds Mobilize (TPG 14)
      And Player 1 has 3 resources
      When Player 1 plays Mobilize
      Then Player 1 has 4 resources

  @id:card.tactical-mastery-tpg15
  Rule: Tactical Mastery gives two extra actions
    [[TPG 15]] reprints [[AW 74]], and needs a Red character of yours to
    [[spotting.must-have-in-play|spot]].

    Scenario: A trooper activates and shoots in one turn
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Tactical Mastery (TPG 15)
      And Player 1 has 1 resource
      And Player 2 has Hired Gun (AW 47)
      When Player 1 plays Tactical Mastery
      Then Player 1 has 2 extra actions
      When Player 1 activates First Order Stormtrooper
      And the First Order Stormtrooper die rolls 2 ranged
      And Player 1 resolves the First Order Stormtrooper die on Hired Gun
      Then Hired Gun has 2 damage

  @id:card.as-i-have-foreseen-tpg16
  Rule: As I Have Foreseen shows you every opposing hand
    [[TPG 16]] has [[ambush.extra-action|Ambush]], so you can act at once on what you saw.

    Scenario: The hand is seen and another action follows
      Given Player 1 holds As I Have Foreseen (TPG 16)
      And Player 2 holds Dodge (AW 155) and Jetpack (AW 66)
      When Player 1 plays As I Have Foreseen
      Then Player 1 was shown Dodge and Jetpack
      And Player 1 has 1 extra action

  @id:card.clash-tpg17
  Rule: Clash turns your die to melee and blanks an opposing melee die
    The two halves of [[TPG 17]] are independent, so either happens without the other.

    Scenario: Both dice turn
      Given Player 1 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      And Player 1 holds Clash (TPG 17)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Clash, choosing the Darth Vader die, then 3 melee, then the Padawan die, then blank
      Then the Darth Vader die shows 3 melee
      And the Padawan die shows blank

    Scenario: With an empty pool the opposing die is still blanked
      Given Player 1 holds Clash (TPG 17)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Clash
      Then the Padawan die shows blank

  @id:card.intimidate-tpg18
  Rule: Intimidate strips one character's shields
    [[TPG 18]] reprints [[AW 84]].

    Scenario: Three shields go at once
      Given Player 1 holds Intimidate (TPG 18)
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 plays Intimidate, choosing Padawan
      Then Padawan has 0 shields

  @id:card.your-skills-are-complete-tpg19
  Rule: Your Skills Are Complete blanks an upgrade die
    [[TPG 19]] [[choose-target.must-be-valid|cannot pick]] a character die.

    Scenario: The Lightsaber is blanked and its bearer's die is safe
      Given Player 1 holds Your Skills Are Complete (TPG 19)
      And Player 2 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Padawan die shows 2 melee
      And the Lightsaber die shows +2 melee
      When Player 1 plays Your Skills Are Complete, choosing the Lightsaber die, then blank
      Then the Lightsaber die shows blank
      But Player 1 could not have chosen the Padawan die, then blank for Your Skills Are Complete

  @id:card.doubt-tpg20
  Rule: Doubt rerolls an opposing die, which must then be used or lost
    After [[TPG 20]] rerolls the die, its player resolves it on the spot or removes it. The
    text does not say "choose", so we hold that its victim has no empty option to escape by:
    a die that cannot be resolved is removed. It reprints [[SoR 80]].

    Scenario: The opponent resolves the new side
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the first option (resolve it) for Doubt
      Then Player 2 has 1 resource
      And the Luke Skywalker die is on its card

    Scenario: The opponent gives the die up
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls 1 resource
      And Player 2 chooses the second option (remove it) for Doubt
      Then Player 2 has 0 resources
      And the Luke Skywalker die is on its card

    @house
    Scenario: A blank can only be removed
      Given Player 1 holds Doubt (TPG 20)
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 1 plays Doubt
      And the Luke Skywalker die rolls blank
      Then the Luke Skywalker die is on its card

  @id:card.parry-tpg21
  Rule: Parry removes a melee die
    [[TPG 21]] reprints [[SoR 138]]. A ranged die is [[choose-target.must-be-valid|no target]].

    Scenario: The melee die goes and the ranged die cannot
      Given Player 1 holds Parry (TPG 21)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Rebel Trooper (AW 30)
      And the Padawan die shows 2 melee
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Parry, choosing the Padawan die
      Then the Padawan die is on its card
      But Player 1 could not have chosen the Rebel Trooper die for Parry

  @id:card.subjugate-tpg22
  Rule: Subjugate removes any die
    [[TPG 22]] sets no condition on the die's card or side.

    Scenario: A support's special is removed
      Given Player 1 holds Subjugate (TPG 22)
      And Player 1 has 2 resources
      And Player 2 has Black One (AW 32)
      And the Black One die shows special
      When Player 1 plays Subjugate, choosing the Black One die
      Then the Black One die is on its card

  @id:card.hangar-bay-tpg23
  Rule: Hangar Bay deals 1 damage if the opponent's top card is an event or support
    Claiming [[TPG 23]] reveals that card, which [[reveal.shown-to-all|stays on the deck]].

    Scenario: An event on top deals 1
      Given the battlefield is Hangar Bay (TPG 23)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 claims the battlefield, choosing Padawan
      Then Padawan has 1 damage
      And Player 2's deck starts with Dodge

    Scenario: An upgrade on top deals nothing
      Given the battlefield is Hangar Bay (TPG 23)
      And Player 2 has Padawan (AW 36)
      And Player 2's deck starts with Jetpack (AW 66)
      When Player 1 claims the battlefield
      And Player 1 uses Hangar Bay
      Then Player 1 was shown Jetpack
      And Padawan has 0 damage
