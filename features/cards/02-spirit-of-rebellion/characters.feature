Feature: Spirit of Rebellion characters
  What the characters of Spirit of Rebellion do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.fn-2199-sor2
  Rule: FN-2199 fires a weapon as it is played on him, without activating
    [[SoR 2]] must roll the new weapon's die, even while he is exhausted. Resolving it is
    [[abilities.may-is-optional|optional]] and [[through-cards.pay-cost|not free]], and a die
    that he passes up [[ruling.fn-2199-sor2.unresolved-die-stays|stays in the pool]].

    Background:
      Given Player 1 has FN-2199 (SoR 2) and First Order Stormtrooper (AW 2)
      And Player 1 holds DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)

    Scenario: Exhausted, he pays for a shot from his new pistol
      Given FN-2199 is exhausted
      When Player 1 plays DH-17 Blaster Pistol on FN-2199
      And the DH-17 Blaster Pistol die rolls 2 ranged costing 1
      And Player 1 uses FN-2199
      And Player 1 chooses Padawan for the DH-17 Blaster Pistol die
      Then Padawan has 2 damage
      And Player 1 has 0 resources
      And Player 1's pool is empty

    Scenario: His equipment and a teammate's weapon roll nothing
      When Player 1 plays Datapad on FN-2199
      And Player 2 passes
      And Player 1 plays DH-17 Blaster Pistol on First Order Stormtrooper
      Then Player 1's pool is empty

  @id:card.director-krennic-sor3
  Rule: Director Krennic needs the battlefield for his Death Trooper die
    [[SoR 3]] checks who controls it when his ability resolves.

    Scenario: The die is rolled only once the battlefield is his
      Given Player 1 has Director Krennic (SoR 3)
      And Player 1 brings a Death Trooper (SoR 1) die
      And Player 2 controls the battlefield
      When Player 1 activates Director Krennic
      Then the Death Trooper die is set aside
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 2 passes
      And Player 1 activates Director Krennic
      Then Player 1's pool has 2 dice

  @id:card.tie-pilot-sor4
  Rule: TIE Pilot stops a removal only if an opponent carries it out
    [[SoR 4]] asks who removes the die, not whose card makes them do it. No ruling covers a
    forced removal, so this reading is ours: a die that you are made to remove is not
    protected, and one that your own card has an opponent remove is.

    Scenario: An opponent's Subjugate removes a melee die and fails on a ranged one
      Given Player 1 holds 2 copies of Subjugate (TPG 22)
      And Player 1 has 4 resources
      And Player 2 has TIE Pilot (SoR 4), Death Trooper (SoR 1), Tusken Raider (AW 22) and Padawan (AW 36)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      And the Tusken Raider die shows 1 melee
      When Player 1 plays the first Subjugate, choosing the Tusken Raider die
      And Player 2 activates Padawan
      And Player 1 plays the second Subjugate, choosing the Death Trooper die
      Then the Death Trooper die shows 2 ranged
      And the Tusken Raider die is on its card

    @house
    Scenario: Hutt Ties makes the pilot's player remove a ranged die
      Given Player 1 has Hutt Ties (EaW 85)
      And Player 2 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      When Player 1 takes the action on Hutt Ties
      And Player 2 chooses the second option (remove a die), then the Death Trooper die for Hutt Ties
      Then the Death Trooper die is on its card

    @house
    Scenario: The opponent cannot remove it for the pilot's own Distraction
      Given Player 1 has TIE Pilot (SoR 4) and Death Trooper (SoR 1)
      And the TIE Pilot die shows blank
      And the Death Trooper die shows 2 ranged
      And Player 1 holds Distraction (TPG 40)
      And Player 1 has 1 resource
      When Player 1 plays Distraction
      And Player 2 chooses the Death Trooper die for Distraction
      Then the Death Trooper die shows 2 ranged
      And Distraction is in Player 1's discard pile

  @id:card.asajj-ventress-sor9
  Rule: Asajj Ventress taxes only an opponent's reroll action
    [[SoR 9]] answers the card that [[reroll.discard-to-reroll|pays for a reroll]], and the
    opponent picks [[ruling.asajj-ventress-sor9.additional-discard|the second card]]. Other
    discards, and your own rerolls, do not set her off.

    Background:
      Given Player 1 has Asajj Ventress (SoR 9)
      And the Asajj Ventress die shows blank
      And Player 2 has Tusken Raider (AW 22) and Padawan (AW 36)
      And the Padawan die shows blank
      And Player 2 holds Dodge (AW 155), Block (AW 153) and Aim (AW 151)

    Scenario: One reroll costs the opponent two cards
      When Player 2 discards Dodge to reroll the Padawan die
      And Player 1 uses Asajj Ventress
      And Player 2 chooses Aim for Asajj Ventress
      Then Player 2 holds only Block

    Scenario: Her own reroll and a Tusken Raider's discard cost nothing more
      Given Player 1 holds 2 cards
      When Player 1 discards the first Take Cover to reroll the Asajj Ventress die
      And Player 2 activates Tusken Raider
      And the Tusken Raider die rolls 1 resource
      And Player 2 uses Tusken Raider, choosing Dodge, then the Tusken Raider die
      Then Player 1 holds 1 card
      And Player 2 holds only Block and Aim

  @id:card.darth-vader-sor10
  Rule: Darth Vader's special deals 3 damage and costs him 1
    The second part of the special on [[SoR 10]] is not optional.

    Scenario: Both characters are hurt
      Given Player 1 has Darth Vader (SoR 10)
      And the Darth Vader die shows special
      And Player 2 has Hired Gun (AW 47)
      When Player 1 resolves the Darth Vader die on Hired Gun
      Then Hired Gun has 3 damage
      And Darth Vader has 1 damage

  @id:card.palpatine-sor11
  Rule: Palpatine adds 2 damage to each of his dice, whatever it shows
    [[SoR 11]] triggers for [[self-reference.this-card-only|his character dice]] alone, and only
    if [[faq.palpatine-die-resolved-by-anger|you resolve them]]. The opponent
    [[damage.distribute-assign|shares the damage out]].

    Background:
      Given Player 1 has elite Palpatine (SoR 11)
      And Player 2 has Padawan (AW 36) and Rey (AW 38)

    Scenario: His resource side hurts two characters
      Given the first Palpatine die shows 1 resource
      When Player 1 resolves the first Palpatine die
      And Player 2 assigns 1 to Padawan and 1 to Rey
      Then Player 1 has 1 resource
      And Padawan has 1 damage
      And Rey has 1 damage

    Scenario: It is the opponent who deals the damage, as their HK-87 notices
      Given Player 2 has HK-87 Assassin Droid (AF 42)
      And the first Palpatine die shows 1 resource
      When Player 1 resolves the first Palpatine die
      And Player 2 assigns 2 to Rey
      Then Rey has 2 damage
      And HK-87 Assassin Droid has 1 resource

    Scenario: The die of his upgrade adds nothing
      Given Datapad (AW 62) is attached to Palpatine
      And the Datapad die shows 1 resource
      When Player 1 resolves the Datapad die
      Then Padawan has 0 damage
      And Rey has 0 damage

  @id:card.royal-guard-sor12
  Rule: Royal Guard has Guardian and refuses Blue abilities only
    A Blue upgrade that is no ability, such as a weapon, can be played on [[SoR 12]]. The
    [[negative-effects.cannot-wins|ban]] says "you", so it does not bind a teammate in Alliances.

    Scenario: The Guard takes a Lightsaber and then a hit
      Given Player 1 has Royal Guard (SoR 12)
      And Player 1 holds Lightsaber (AW 59)
      And Player 1 has 3 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Lightsaber on Royal Guard
      And Player 2 passes
      And Player 1 activates Royal Guard
      And Player 1 uses Guardian on Royal Guard, choosing the Padawan die
      Then Lightsaber is attached to Royal Guard
      And Royal Guard has 2 damage

    @since:arh-1.07
    Scenario: A teammate can give him a Blue ability
      Given four players play Alliances
      And Player 1 has Royal Guard (SoR 12)
      And Player 1 holds Force Illusion (SoR 135)
      And Player 1 has 1 resource
      And Player 3 holds Force Choke (AW 13)
      And Player 3 has 2 resources
      Then Player 1 cannot play Force Illusion on Royal Guard
      When Player 1 passes
      And Player 2 passes
      And Player 3 plays Force Choke on Royal Guard
      Then Force Choke is attached to Royal Guard

  @id:card.aurra-sing-sor18
  Rule: Aurra Sing can discard one card for each of her dice, on any symbol
    [[SoR 18]] is asked [[before-abilities.interrupt|just before]] each of her character dice
    resolves. The dice of her upgrades [[self-reference.this-card-only|get nothing]].

    Scenario: She boosts her first shot and not her second
      Given Player 1 has elite Aurra Sing (SoR 18)
      And the first Aurra Sing die shows 2 ranged
      And the second Aurra Sing die shows 2 ranged
      And Player 1 holds Dodge (AW 155) and Block (AW 153)
      And Player 2 has Padawan (AW 36) and Rey (AW 38)
      When Player 1 resolves the first Aurra Sing die on Padawan
      And Player 1 uses Aurra Sing, choosing Dodge
      And Player 1 also resolves the second Aurra Sing die on Rey
      And Player 1 declines Aurra Sing
      Then Padawan has 3 damage
      And Rey has 2 damage
      And Player 1 holds only Block
      And Dodge is in Player 1's discard pile

    Scenario: Her pistol gets no boost, but her resource side does
      Given Player 1 has Aurra Sing (SoR 18)
      And DH-17 Blaster Pistol (AW 54) is attached to Aurra Sing
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Aurra Sing die shows 1 resource
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the DH-17 Blaster Pistol die on Padawan
      And Player 2 passes
      And Player 1 resolves the Aurra Sing die
      And Player 1 uses Aurra Sing, choosing Dodge
      Then Padawan has 1 damage
      And Player 1 has 2 resources

    Scenario: With an empty hand her 2 is a 2
      Given Player 1 has Aurra Sing (SoR 18)
      And the Aurra Sing die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      When Player 1 resolves the Aurra Sing die on Padawan
      Then Padawan has 2 damage

  @id:card.guavian-enforcer-sor19
  Rule: Guavian Enforcer trades his die for one shield, whatever its value
    The action on [[SoR 19]] needs his die [[removing-dice.pool-only|in the pool]]. Removing a
    shield deals no damage.

    Scenario: His 2 ranged strips one shield, and he cannot do it twice
      Given Player 1 has Guavian Enforcer (SoR 19)
      And the Guavian Enforcer die shows 2 ranged
      And Player 2 has Padawan (AW 36)
      And Padawan has 3 shields
      When Player 1 takes the action on Guavian Enforcer, choosing Padawan
      Then Padawan has 0 damage and 2 shields
      And the Guavian Enforcer die is on its card
      When Player 2 activates Padawan
      And Player 1 takes the action on Guavian Enforcer
      Then Padawan has 2 shields

  @id:card.ig-88-sor20
  Rule: IG-88 rearms himself from your discard pile for 2 less
    The card for [[SoR 20]] must be
    [[choose-target.must-be-valid|Yellow, and a weapon or equipment]]. It goes
    [[play-card.choose-host|on him alone]], and its die [[upgrades.die-on-card|waits on the card]].

    Scenario: A Flame Thrower costs 1, and other cards are out of reach
      Given Player 1 has IG-88 (SoR 20) and Tusken Raider (AW 22)
      And the IG-88 die shows special
      And Flame Thrower (AW 24), Gaffi Stick (AW 25), On The Hunt (AW 26) and DH-17 Blaster Pistol (AW 54) are in Player 1's discard pile
      And Player 1 holds Jetpack (AW 66)
      And Player 1 has 2 resources
      When Player 1 resolves the IG-88 die, choosing Flame Thrower, then IG-88
      Then Flame Thrower is attached to IG-88
      And the Flame Thrower die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen On The Hunt, then IG-88 for IG-88
      And Player 1 could not have chosen DH-17 Blaster Pistol, then IG-88 for IG-88
      And Player 1 could not have chosen Jetpack, then IG-88 for IG-88
      And Player 1 could not have chosen Flame Thrower, then Tusken Raider for IG-88

    Scenario: A Jetpack comes back for nothing
      Given Player 1 has IG-88 (SoR 20)
      And the IG-88 die shows special
      And Jetpack (AW 66) is in Player 1's discard pile
      When Player 1 resolves the IG-88 die
      Then Jetpack is attached to IG-88
      And Player 1 has 0 resources

    Scenario: A weapon that he still cannot afford stays discarded
      Given Player 1 has IG-88 (SoR 20)
      And the IG-88 die shows special
      And Flame Thrower (AW 24) is in Player 1's discard pile
      When Player 1 resolves the IG-88 die
      Then Flame Thrower is in Player 1's discard pile
      And the IG-88 die is on its card

  @id:card.unkar-plutt-sor21
  Rule: Unkar Plutt sells any dice of yours that add up to 3
    The symbols do not matter to [[SoR 21]], and his own die need not be one of them. The dice
    [[choose-target.must-be-valid|must reach]] a [[combined-value.sum|total]] of 3, or
    [[then.needs-full-resolution|nothing follows]]. You gain the cost of the discarded card,
    not the value of the dice.

    Background:
      Given Player 1 has Unkar Plutt (SoR 21), Guavian Enforcer (SoR 19) and Tusken Raider (AW 22)
      And the Guavian Enforcer die shows +1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: A disrupt and a modifier scrap the Falcon for 5
      Given the Unkar Plutt die shows 2 disrupt
      And the Tusken Raider die shows 1 melee
      And Player 2 holds Millennium Falcon (AW 49) and Dodge (AW 155)
      When Player 1 takes the action on Unkar Plutt, choosing the Unkar Plutt die and the Guavian Enforcer die
      And Millennium Falcon is picked at random
      Then Millennium Falcon is in Player 2's discard pile
      And Player 2 holds only Dodge
      And Player 1 has 5 resources
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Guavian Enforcer die and the Tusken Raider die for Unkar Plutt
      And Player 1 could not have chosen the Guavian Enforcer die and the Padawan die for Unkar Plutt

    Scenario: Teammates' dice worth 4 still take one card
      Given the Tusken Raider die shows 3 melee costing 1
      And Player 2 holds Dodge (AW 155) and Aim (AW 151)
      When Player 1 takes the action on Unkar Plutt, choosing the Tusken Raider die and the Guavian Enforcer die
      And Aim is picked at random
      Then Player 2 holds only Dodge
      And Player 1 has 1 resource
      And Player 1's pool is empty

    Scenario: A pool worth 2 buys nothing
      Given the Tusken Raider die shows 1 melee
      And Player 2 holds Dodge (AW 155)
      When Player 1 takes the action on Unkar Plutt
      Then Player 2 holds only Dodge
      And Player 1 has 0 resources
      And Player 1's pool has 2 dice

  @id:card.baze-malbus-sor26
  Rule: Baze Malbus sprays one opponent's whole team
    The special on [[SoR 26]] deals 1 to each of those characters, and
    [[shields.block-one-each|a shield stops it]]. With several opponents, you
    [[edge.one-opponent|pick one]].

    Scenario: Two enemies are hit and a third loses a shield
      Given Player 1 has Baze Malbus (SoR 26)
      And the Baze Malbus die shows special
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Tusken Raider (AW 22)
      And Tusken Raider has 1 shield
      When Player 1 resolves the Baze Malbus die
      Then First Order Stormtrooper has 1 damage
      And Nightsister has 1 damage
      And Tusken Raider has 0 damage and 0 shields
      And Baze Malbus has 0 damage

    Scenario: Baze leaves the other opponent alone
      Given there are 3 players
      And Player 1 has Baze Malbus (SoR 26)
      And the Baze Malbus die shows special
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 3 has Nightsister (AW 12)
      When Player 1 resolves the Baze Malbus die, choosing Player 3
      Then Nightsister has 1 damage
      And First Order Stormtrooper has 0 damage

  @id:card.mon-mothma-sor27
  Rule: Mon Mothma rerolls a die in any pool that matches her event's color
    [[SoR 27]] waits [[after-abilities.follow-trigger|until your event has resolved]]. The die
    must [[choose-target.must-be-valid|share its color]], and
    [[colors.four-colors|Gray is one]].

    Background:
      Given Player 1 has Mon Mothma (SoR 27) and BB-8 (AW 43)
      And the BB-8 die shows blank
      And Player 2 has First Order Stormtrooper (AW 2) and Nightsister (AW 12)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 2 ranged

    Scenario: A Red event rerolls the opposing trooper, and not the Nightsister
      Given Mon Mothma has 2 damage
      And Player 1 holds Field Medic (AW 105)
      And Player 1 has 1 resource
      When Player 1 plays Field Medic, choosing Mon Mothma
      And Player 1 uses Mon Mothma, choosing the First Order Stormtrooper die
      And the First Order Stormtrooper die rolls 1 resource
      Then the First Order Stormtrooper die shows 1 resource
      But Player 1 could not have chosen the Nightsister die for Mon Mothma

    Scenario: A Gray event rerolls BB-8, and no Red die
      Given Player 1 holds Take Cover (AW 157)
      When Player 1 plays Take Cover, choosing Mon Mothma
      And Player 1 uses Mon Mothma, choosing the BB-8 die
      And the BB-8 die rolls 1 shield
      Then the BB-8 die shows 1 shield
      But Player 1 could not have chosen the First Order Stormtrooper die for Mon Mothma

    Scenario: Her Red upgrade and the opponent's Blue event reroll nothing
      Given Player 1 holds DH-17 Blaster Pistol (AW 54)
      And Player 1 has 1 resource
      And Player 2 holds Defensive Stance (AW 115)
      And Player 2 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on Mon Mothma
      And Player 2 plays Defensive Stance, choosing Nightsister
      Then the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 2 ranged

  @id:card.rebel-commando-sor28
  Rule: Rebel Commando removes any opposing die, for the resource on his special side
    [[SoR 28]] [[die-costs.cannot-pay|must pay 1]] to resolve that side. The target can show
    anything, but must be [[choose-target.must-be-valid|an opponent's]].

    Background:
      Given Player 1 has Rebel Commando (SoR 28) and Padawan (AW 36)
      And the Rebel Commando die shows special costing 1
      And the Padawan die shows blank
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the First Order Stormtrooper die shows 2 ranged
      And the AT-ST die shows special

    Scenario: One resource takes out the AT-ST die
      Given Player 1 has 1 resource
      When Player 1 resolves the Rebel Commando die, choosing the AT-ST die
      Then the AT-ST die is on its card
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 has 0 resources
      But Player 1 could not have chosen the Padawan die for Rebel Commando

    Scenario: The Commando does not work for nothing
      Then Player 1 cannot resolve the Rebel Commando die, choosing the AT-ST die

  @id:card.temmin-snap-wexley-sor29
  Rule: Snap Wexley charges 1 for a claim, with one die in the pool or two
    Any side of [[SoR 29]] will do. An opponent who cannot spend the resource
    [[golden-rule.card-wins|cannot claim]], and you
    [[ongoing-abilities.always-on|never pay it yourself]].

    Background:
      Given Player 1 has elite Temmin "Snap" Wexley (SoR 29)

    Scenario: Two of his dice cost the claimer only 1
      Given the first Temmin "Snap" Wexley die shows blank
      And the second Temmin "Snap" Wexley die shows 1 ranged
      And Player 2 has 3 resources
      When Player 2 claims the battlefield
      Then Player 2 controls the battlefield
      And Player 2 has 2 resources
      And Player 1 has 0 resources

    Scenario: A penniless opponent must wait until his die is spent
      Given the first Temmin "Snap" Wexley die shows 1 resource
      Then Player 2 cannot claim the battlefield
      When Player 2 passes
      And Player 1 resolves the first Temmin "Snap" Wexley die
      And Player 2 claims the battlefield
      Then Player 2 controls the battlefield

    Scenario: Snap's own player claims for free
      Given the first Temmin "Snap" Wexley die shows blank
      And Player 1 has 1 resource
      And Player 2 controls the battlefield
      When Player 1 claims the battlefield
      Then Player 1 controls the battlefield
      And Player 1 has 1 resource

  @id:card.jedi-acolyte-sor34
  Rule: Jedi Acolyte gains 1 only while a matching die is still in your pool
    [[SoR 34]] checks [[before-abilities.interrupt|just before]] the die resolves, and dice go
    [[resolve-dice.one-at-a-time|one at a time]], so resolve it first. More matches add no
    more, and [[showing.includes-modifiers|a modifier is a match]].

    Background:
      Given Player 1 has Jedi Acolyte (SoR 34), Padawan (AW 36) and Rey (AW 38)
      And Player 2 has Darth Vader (AW 10)

    Scenario: Beside two melee dice, the Acolyte's 1 deals 2
      Given the Jedi Acolyte die shows 1 melee
      And the Padawan die shows 2 melee
      And the Rey die shows 1 melee
      When Player 1 resolves the Jedi Acolyte die on Darth Vader
      Then Darth Vader has 2 damage

    Scenario: Resolved last it deals 1, whatever the opponent shows
      Given the Jedi Acolyte die shows 1 melee
      And the Padawan die shows 2 melee
      And the Rey die shows 1 discard
      And the Darth Vader die shows 2 melee
      When Player 1 resolves the Padawan die on Darth Vader
      And Player 1 also resolves the Jedi Acolyte die on Darth Vader
      Then Darth Vader has 3 damage

    Scenario: An unused resource modifier doubles the Acolyte's resource
      Given the Jedi Acolyte die shows 1 resource
      And the Rey die shows +1 resource
      When Player 1 resolves the Jedi Acolyte die
      Then Player 1 has 2 resources
      And the Rey die shows +1 resource

  @id:card.chirrut-imwe-sor35
  Rule: Chirrut Îmwe rerolls all of your blanks or none of them
    When [[SoR 35]] activates, the offer covers your whole pool,
    [[after-abilities.follow-trigger|his fresh roll included]]. You
    [[negative-effects.cannot-wins|cannot play]] a Blue ability on him, but other Blue upgrades
    and other abilities are fine.

    Background:
      Given Player 1 has Chirrut Îmwe (SoR 35), Padawan (AW 36) and Rebel Trooper (AW 30)
      And Player 2 has First Order Stormtrooper (AW 2)

    Scenario: His blank and the Padawan's roll again
      Given the Padawan die shows blank
      And the Rebel Trooper die shows 1 shield
      And the First Order Stormtrooper die shows blank
      When Player 1 activates Chirrut Îmwe
      And the Chirrut Îmwe die rolls blank
      And Player 1 uses Chirrut Îmwe
      And the Chirrut Îmwe die rolls 2 melee
      And the Padawan die rolls 1 focus
      Then the Chirrut Îmwe die shows 2 melee
      And the Padawan die shows 1 focus
      And the Rebel Trooper die shows 1 shield
      And the First Order Stormtrooper die shows blank

    Scenario: A teammate's activation offers no reroll, and his own can be declined
      When Player 1 activates Padawan
      And the Padawan die rolls blank
      And Player 2 passes
      And Player 1 activates Chirrut Îmwe
      And the Chirrut Îmwe die rolls 1 ranged
      And Player 1 declines Chirrut Îmwe
      Then the Padawan die shows blank

    Scenario: He takes a Blue weapon and a Red ability, and leaves Force Throw to the Padawan
      Given Player 1 holds Force Throw (AW 57), Lightsaber (AW 59) and Scout (AW 33)
      And Player 1 has 7 resources
      Then Player 1 cannot play Force Throw on Chirrut Îmwe
      When Player 1 plays Lightsaber on Chirrut Îmwe
      And Player 2 passes
      And Player 1 plays Scout on Chirrut Îmwe
      And Player 2 passes
      And Player 1 plays Force Throw on Padawan
      Then Lightsaber and Scout are attached to Chirrut Îmwe
      And Force Throw is attached to Padawan

  @id:card.luminara-unduli-sor36
  Rule: Luminara Unduli adds 2 to a unique character's die and 3 to any other character's
    The special on [[SoR 36]] resolves
    [[choose-target.must-be-valid|a character die of yours]], and her second die is one.
    [[character-die.not-upgrade-dice|An upgrade's die is not]]. A die that was
    [[resolve-dice.once-per-action|already resolved in that action]] cannot go again.

    Background:
      Given Player 1 has elite Luminara Unduli (SoR 36) and Padawan (AW 36)
      And the first Luminara Unduli die shows special
      And the second Luminara Unduli die shows 2 melee
      And Player 2 has Darth Vader (AW 10)

    Scenario: Her other die deals 4, where a weapon's or an enemy's could not be picked
      Given Rey's Staff (AW 44) is attached to Padawan
      And the Rey's Staff die shows 1 melee
      And the Darth Vader die shows 3 melee
      When Player 1 resolves the first Luminara Unduli die, choosing the second Luminara Unduli die
      And Player 1 chooses Darth Vader for the second Luminara Unduli die
      Then Darth Vader has 4 damage
      But Player 1 could not have chosen the Rey's Staff die for Luminara Unduli
      And Player 1 could not have chosen the Darth Vader die for Luminara Unduli

    Scenario: The Padawan's 1 resource gains 4
      Given the Padawan die shows 1 resource
      When Player 1 resolves the first Luminara Unduli die, choosing the Padawan die
      Then Player 1 has 4 resources
      And the Padawan die is on its card
      And the second Luminara Unduli die shows 2 melee

    Scenario: Rey's special has rerolled her die, which cannot go again
      Given Player 1 has Rey (SoH 57)
      And Rey has 1 shield
      And the Rey die shows special
      And the Padawan die shows 1 resource
      When Player 1 resolves the Rey die, choosing Rey
      And the Rey die rolls 1 resource
      And Player 1 also resolves the first Luminara Unduli die, choosing the Padawan die
      Then Player 1 has 4 resources
      And the Rey die shows 1 resource
      But Player 1 could not have chosen the Rey die for Luminara Unduli

  @id:card.obi-wan-kenobi-sor37
  Rule: Obi-Wan Kenobi can fall as a Guardian and still play his card
    [[SoR 37]] plays a Blue card free whatever defeats him, his own Guardian included.

    Scenario: His last stand arms the Padawan
      Given Player 1 has Obi-Wan Kenobi (SoR 37) and Padawan (AW 36)
      And Obi-Wan Kenobi has 9 damage
      And Player 1 holds Lightsaber (AW 59)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 activates Obi-Wan Kenobi
      And Player 1 uses Guardian on Obi-Wan Kenobi, choosing the Darth Vader die
      And Player 1 uses Obi-Wan Kenobi, choosing Lightsaber, then Padawan
      Then Obi-Wan Kenobi is defeated
      And Lightsaber is attached to Padawan

  @id:card.chewbacca-sor43
  Rule: Chewbacca leaves the opponent holding the damage side that he used
    [[SoR 43]] turns [[choose-target.must-be-valid|an opposing die to damage]] and deals its
    value. He does not resolve it, so it stays in their pool, no cost is paid and
    [[showing.includes-modifiers|a modifier works]]. It
    [[turn-die.must-change-side|must change sides]].

    Background:
      Given Player 1 has Chewbacca (SoR 43) and Padawan (AW 36)
      And the Chewbacca die shows special
      And the Padawan die shows blank

    Scenario: A Hired Gun is shot with his own 3, unpaid
      Given Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 2 ranged costing 1
      When Player 1 resolves the Chewbacca die, choosing the Hired Gun die, then 3 ranged costing 1, then Hired Gun
      Then Hired Gun has 3 damage
      And the Hired Gun die shows 3 ranged costing 1
      And the Hired Gun die is in Player 2's pool
      But Player 1 could not have chosen the Hired Gun die, then 2 ranged costing 1, then Hired Gun for Chewbacca
      And Player 1 could not have chosen the Hired Gun die, then 1 disrupt, then Hired Gun for Chewbacca
      And Player 1 could not have chosen the Padawan die, then 2 melee, then Hired Gun for Chewbacca

    Scenario: Rey's +2 melee hits her teammate
      Given Player 2 has Rey (AW 38) and Rebel Trooper (AW 30)
      And the Rey die shows 1 melee
      When Player 1 resolves the Chewbacca die, choosing the Rey die, then +2 melee, then Rebel Trooper
      Then Rebel Trooper has 2 damage
      And the Rey die shows +2 melee

    Scenario: A die with no damage side gives him nothing
      Given Player 2 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows 2 disrupt
      When Player 1 resolves the Chewbacca die
      Then Jabba the Hutt has 0 damage
      And the Jabba the Hutt die shows 2 disrupt

  @id:card.jyn-erso-sor44
  Rule: Jyn Erso discounts the first Yellow event of a round
    [[SoR 44]] takes 1 off its cost. Later ones that round are paid for in full.

    Scenario: Two Electroshocks cost 1 in all
      Given Player 1 has Jyn Erso (SoR 44)
      And Player 1 holds 2 copies of Electroshock (AW 159)
      And Player 1 has 2 resources
      When Player 1 plays the first Electroshock
      Then Player 1 has 2 resources
      When Player 2 activates Hired Gun
      And Player 1 plays the second Electroshock
      Then Player 1 has 1 resource

  @id:card.maz-kanata-sor45
  Rule: Maz Kanata resolves any two of your dice, whatever their symbols
    [[SoR 45]] reaches your whole pool,
    [[after-abilities.follow-trigger|her new roll included]].
    [[through-cards.modifiers-need-multiple|A modifier]] may join a die, and counts as one of
    [[choose-target.must-be-valid|the two]].

    Background:
      Given Player 1 has Maz Kanata (SoR 45), Padawan (AW 36) and Rey (AW 38)
      And the Padawan die shows 2 melee
      And the Rey die shows +2 melee
      And Player 2 has Darth Vader (AW 10)

    Scenario: She takes a resource and a melee hit together
      When Player 1 activates Maz Kanata
      And the Maz Kanata die rolls 1 resource
      And Player 1 uses Maz Kanata, choosing the Maz Kanata die and the Padawan die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Player 1 has 1 resource
      And Darth Vader has 2 damage
      And the Rey die shows +2 melee

    Scenario: A die and its modifier use up both of her picks
      When Player 1 activates Maz Kanata
      And the Maz Kanata die rolls 1 resource
      And Player 1 uses Maz Kanata, choosing the Padawan die and the Rey die
      And Player 1 chooses Darth Vader for the Padawan die
      Then Darth Vader has 4 damage
      And the Maz Kanata die shows 1 resource
      But Player 1 could not have chosen the Padawan die, the Rey die and the Maz Kanata die for Maz Kanata

  @id:card.outer-rim-smuggler-sor46
  Rule: Outer Rim Smuggler pays when you play your hand empty
    [[SoR 46]] needs the last card to be [[cost.pay-to-play|played]] by you, and
    [[faq.smuggler-and-discarded-last-card|not discarded]]. Each Smuggler pays separately.

    Scenario: Two Smugglers pay for your last card, and for no other
      Given Player 1 has 2 copies of Outer Rim Smuggler (SoR 46)
      And Player 1 holds Datapad (AW 62) and DH-17 Blaster Pistol (AW 54)
      And Player 1 has 2 resources
      And Player 2 holds Hunker Down (AW 164)
      When Player 1 plays Datapad on the first Outer Rim Smuggler
      And Player 2 plays Hunker Down on Hired Gun
      Then Player 1 has 1 resource
      When Player 1 plays DH-17 Blaster Pistol on the first Outer Rim Smuggler
      Then Player 1 has 2 resources
