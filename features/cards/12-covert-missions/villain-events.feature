Feature: Covert Missions villain events
  What the villain events of Covert Missions do. Errata and clarifications have entries of
  their own.

  Source: the cards' own text

  @id:card.entropic-blast-cm6
  Rule: Entropic Blast hits your own characters too, and each character only once
    [[CM 6]] deals 2 damage however many of a character's dice are in a pool. A character with
    [[character-die.not-upgrade-dice|only an upgrade die]] there is spared.

    Scenario: One die and two dice draw the same damage, on both teams
      Given Player 1 has Nightsister (AW 12) and Kylo Ren (AW 11)
      And the Nightsister die shows blank
      And Player 1 holds Entropic Blast (CM 6)
      And Player 1 has 2 resources
      And Player 2 has elite Leia Organa (AW 28) and Finn (AW 45)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Finn is exhausted
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 1 focus
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Entropic Blast
      Then Nightsister has 2 damage
      And Leia Organa has 2 damage
      But Kylo Ren has 0 damage
      And Finn has 0 damage

    Scenario: A die in the other player's pool still exposes its character
      Given Player 1 has Kylo Ren (AW 11)
      And Player 1 holds Entropic Blast (CM 6)
      And Player 1 has 2 resources
      And Player 2 has Finn (AW 45)
      And the Finn die is in Player 1's pool
      When Player 1 plays Entropic Blast
      Then Finn has 2 damage
      And Kylo Ren has 0 damage

  @id:card.legacy-of-the-sith-cm7
  Rule: Legacy of the Sith charges full price until you have lost a 20-point character
    [[CM 7]] replays [[choose-target.must-be-valid|a discarded Blue upgrade of yours]]. To see
    whether it is [[free.no-cost|free]], use the [[point-value.by-dice-count|point value]] at
    which your defeated character was taken.

    Scenario: A fallen elite Luke is worth exactly 20, so the upgrade is free
      Given Player 1 has elite Luke Skywalker (AW 35) and Nightsister (AW 12)
      And Luke Skywalker is defeated
      And Force Throw (AW 57), Force Choke (AW 13) and Hunting Rifle (LEG 73) are in Player 1's discard pile
      And Player 1 holds Legacy of the Sith (CM 7) and Immobilize (AW 14)
      And Player 1 has 1 resource
      When Player 1 plays Legacy of the Sith, choosing Force Throw, then Nightsister
      Then Force Throw is attached to Nightsister
      And Player 1 has 1 resource
      But Player 1 could not have chosen Hunting Rifle, then Nightsister for Legacy of the Sith
      And Player 1 could not have chosen Immobilize, then Nightsister for Legacy of the Sith

    Scenario: A fallen one-die Vader and the opponent's fallen Palpatine save nothing
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Darth Vader is defeated
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 holds Legacy of the Sith (CM 7)
      And Player 1 has 3 resources
      And Player 2 has Palpatine (SoR 11) and First Order Stormtrooper (AW 2)
      And Palpatine is defeated
      When Player 1 plays Legacy of the Sith
      Then Force Throw is attached to Nightsister
      And Player 1 has 0 resources

    Scenario: A 21-point character who still stands does not make it affordable
      Given Player 1 has elite Darth Vader (AW 10)
      And Force Throw (AW 57) is in Player 1's discard pile
      And Player 1 holds Legacy of the Sith (CM 7)
      And Player 1 has 2 resources
      When Player 1 plays Legacy of the Sith
      Then Force Throw is in Player 1's discard pile
      And Player 1 has 2 resources

  @id:card.pincer-movement-cm8
  Rule: Pincer Movement blanks nothing unless two Blue characters activate
    With [[choose-target.must-be-valid|one ready Blue character]], [[CM 8]] activates it and
    [[then.needs-full-resolution|stops there]]. With two, it goes on to blank the dice of one
    character and of that character's upgrades.

    Scenario: Two activations blank Finn and his Lightsaber
      Given Player 1 has Kylo Ren (AW 11), Nightsister (AW 12), Padawan (AW 36) and First Order Stormtrooper (AW 2)
      And Player 1 holds Pincer Movement (CM 8)
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45) and Leia Organa (AW 28)
      And Lightsaber (AW 59) is attached to Finn
      And the Finn die shows 2 ranged
      And the Lightsaber die shows +2 melee
      And the Leia Organa die shows 2 ranged
      When Player 1 plays Pincer Movement, choosing Kylo Ren and Nightsister, then Finn, then blank, then blank
      And the Kylo Ren die rolls 1 melee
      And the Nightsister die rolls 2 ranged
      Then Kylo Ren and Nightsister are exhausted
      And the Kylo Ren die shows 1 melee
      And the Nightsister die shows 2 ranged
      And the Finn die shows blank
      And the Lightsaber die shows blank
      And the Leia Organa die shows 2 ranged
      But Player 1 could not have chosen Kylo Ren and First Order Stormtrooper, then Finn for Pincer Movement

    Scenario: Half a pincer only activates
      Given Player 1 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And Nightsister is exhausted
      And Player 1 holds Pincer Movement (CM 8)
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45)
      And the Finn die shows 2 ranged
      When Player 1 plays Pincer Movement
      And the Kylo Ren die rolls 1 melee
      Then Kylo Ren is exhausted
      And the Kylo Ren die shows 1 melee
      And the Finn die shows 2 ranged

  @id:card.quad-slam-cm9
  Rule: Quad Slam takes one die from each character, never two from one
    [[CM 9]] reaches [[edge.up-to-bounds|four characters at most]], on any team. The die
    [[choose-target.must-be-valid|has to be]] the character's own and
    [[character-die.not-upgrade-dice|not an upgrade's]].

    Scenario: Four characters lose a die each, and a fifth is too many
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 1 ranged
      And Player 1 holds Quad Slam (CM 9)
      And Player 1 has 2 resources
      And Player 2 has Gungan Warrior (WotF 72), Padawan (AW 36), Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And the Gungan Warrior die shows 1 melee
      And the Padawan die shows 2 melee
      And the Hired Gun die shows 1 resource
      And the Rebel Trooper die shows 2 ranged
      When Player 1 plays Quad Slam, choosing Gungan Warrior, Padawan, Hired Gun and Rebel Trooper, then the Gungan Warrior die, then the Padawan die, then the Hired Gun die, then the Rebel Trooper die
      Then Player 2's pool is empty
      And the Nightsister die shows 1 ranged
      But Player 1 could not have chosen Gungan Warrior, Padawan, Hired Gun, Rebel Trooper and Nightsister for Quad Slam

    Scenario: An elite character keeps her other die and her weapon's
      Given Player 1 holds Quad Slam (CM 9)
      And Player 1 has 2 resources
      And Player 2 has elite Leia Organa (AW 28)
      And Hunting Rifle (LEG 73) is attached to Leia Organa
      And the first Leia Organa die shows 1 ranged
      And the second Leia Organa die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Quad Slam, choosing Leia Organa, then the second Leia Organa die
      Then the second Leia Organa die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen Leia Organa, then the Hunting Rifle die for Quad Slam

  @id:card.trap-the-blade-cm10
  Rule: Trap the Blade needs a Blue character only to discard the upgrade
    Any team can use [[CM 10]] to remove [[choose-target.must-be-valid|a melee die]], and
    [[showing.includes-modifiers|a modifier will do]]. Discarding the upgrade is optional and
    takes a resource on top of the event's cost.

    Background:
      Given Player 2 has Finn (AW 45) and Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Finn
      And the Lightsaber die shows +2 melee
      And the Padawan die shows 2 melee
      And the Finn die shows 2 ranged
      And Player 1 holds Trap the Blade (CM 10)

    Scenario: A second resource discards the Lightsaber
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 2 resources
      When Player 1 plays Trap the Blade, choosing the Lightsaber die
      And Player 1 uses Trap the Blade
      Then Lightsaber is in Player 2's discard pile
      And Player 1 has 0 resources

    Scenario: The player keeps the resource and leaves the Lightsaber
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 2 resources
      When Player 1 plays Trap the Blade, choosing the Lightsaber die
      And Player 1 declines Trap the Blade
      Then the Lightsaber die is on its card
      And Player 1 has 1 resource

    Scenario: A trapped character die puts no card at risk
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 2 resources
      When Player 1 plays Trap the Blade, choosing the Padawan die
      Then the Padawan die is on its card
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Finn die for Trap the Blade

    Scenario: A Red team only removes the die
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 has 2 resources
      When Player 1 plays Trap the Blade, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      And Lightsaber is attached to Finn
      And Player 1 has 1 resource

    Scenario: So does a Blue team with no resource left
      Given Player 1 has Nightsister (AW 12)
      And Player 1 has 1 resource
      When Player 1 plays Trap the Blade, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      And Lightsaber is attached to Finn

  @id:card.treason-cm11
  Rule: With Treason you pick the die, and the opponent picks who suffers
    The damage from [[CM 11]] all goes to one character, who need not be the die's. Only
    [[choose-target.must-be-valid|an opposing character die]] that
    [[showing.damage-kinds|shows damage]] can be taken.

    Scenario: The veteran's 3 indirect lands on a teammate
      Given Player 1 has Nightsister (AW 12)
      And the Nightsister die shows 2 ranged
      And Player 1 holds Treason (CM 11)
      And Player 1 has 2 resources
      And Player 2 has Veteran Stormtrooper (LEG 13), Death Trooper (SoR 1) and Kylo Ren (AW 11)
      And Hunting Rifle (LEG 73) is attached to Death Trooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the Death Trooper die shows 1 ranged
      And the Kylo Ren die shows 1 shield
      And the Hunting Rifle die shows 1 ranged
      When Player 1 plays Treason, choosing the Veteran Stormtrooper die
      And Player 2 chooses Kylo Ren for Treason
      Then the Veteran Stormtrooper die is on its card
      And Kylo Ren has 3 damage
      And Veteran Stormtrooper has 0 damage
      But Player 1 could not have chosen the Hunting Rifle die for Treason
      And Player 1 could not have chosen the Kylo Ren die for Treason
      And Player 1 could not have chosen the Nightsister die for Treason
      And Player 2 could not have chosen Nightsister for Treason

    Scenario: No Blue character, no treason
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Treason (CM 11)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Treason
      Then the Padawan die shows 2 melee
      And Padawan has 0 damage

  @id:card.call-to-action-cm26
  Rule: Call to Action rolls a character's own dice without activating it
    The character for [[CM 26]] may be ready or exhausted, and stays that way. Its
    [[character-die.not-upgrade-dice|upgrade dice]] are not rolled. It
    [[choose-target.must-be-valid|must be yours]], and taken at
    [[point-value.by-dice-count|a point value]] no higher than 15.

    Scenario: An exhausted elite Phasma, at 15 points, rolls both dice again
      Given Player 1 has elite Captain Phasma (AW 1), elite Leia Organa (AW 28) and First Order Stormtrooper (AW 2)
      And Hunting Rifle (LEG 73) is attached to Captain Phasma
      And Captain Phasma is exhausted
      And Player 1 holds Call to Action (CM 26)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Call to Action, choosing Captain Phasma
      And the first Captain Phasma die rolls 2 ranged
      And the second Captain Phasma die rolls 1 focus
      Then the first Captain Phasma die shows 2 ranged
      And the second Captain Phasma die shows 1 focus
      And the Hunting Rifle die is on its card
      And Captain Phasma is exhausted
      But Player 1 could not have chosen Leia Organa for Call to Action
      And Player 1 could not have chosen Padawan for Call to Action

    Scenario: A ready character who answers the call stays ready
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Call to Action (CM 26)
      And Player 1 has 2 resources
      When Player 1 plays Call to Action
      Then the First Order Stormtrooper die is in Player 1's pool
      And First Order Stormtrooper is ready

  @id:card.face-the-enemy-cm27
  Rule: Face the Enemy shows you the hand only if the opponent draws both cards
    [[CM 27]] can put back any cards of that hand, old or new. A deck with one card gives it
    up, and [[then.needs-full-resolution|nothing more happens]]. The exhausted character
    [[spotting.not-opponents|has to be yours]].

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Face the Enemy (CM 27)
      And Player 2 has Finn (AW 45)
      And Player 2 holds Jetpack (AW 66) and Aim (AW 151)

    Scenario: An old card and a new one go back on the deck
      Given First Order Stormtrooper is exhausted
      And Player 2's deck is Dodge (AW 155), Block (AW 153) and Flank (AW 156)
      When Player 1 plays Face the Enemy, choosing Block and Jetpack
      Then Player 2's deck is Block, Jetpack and Flank
      And Player 2 holds only Aim and Dodge
      And Player 1 was shown Aim and Dodge

    Scenario: The player looks and puts nothing back
      Given First Order Stormtrooper is exhausted
      When Player 1 plays Face the Enemy, choosing nothing
      Then Player 2 holds 4 cards
      And Player 1 was shown Jetpack

    Scenario: A one-card deck keeps the hand hidden
      Given First Order Stormtrooper is exhausted
      And Player 2's deck is Dodge (AW 155)
      When Player 1 plays Face the Enemy
      Then Player 2 holds only Jetpack, Aim and Dodge
      And Player 1 was not shown Jetpack

    Scenario: An exhausted enemy cannot be spotted
      Given Finn is exhausted
      When Player 1 plays Face the Enemy
      Then Player 2 holds only Jetpack and Aim
      And Player 1 was not shown Jetpack

  @id:card.ill-handle-this-myself-cm28
  Rule: I'll Handle This Myself resolves the die only for a lone character
    Any team can turn [[choose-target.must-be-valid|a character die of its own]] with
    [[CM 28]]. Supports and [[defeated.leaves-with-dice|defeated characters]] do not spoil the
    count of one.

    Background:
      Given Player 1 has Darth Vader (AW 10), First Order Stormtrooper (AW 2) and Z-95 Headhunter (EaW 56)
      And the Darth Vader die shows blank
      And the Z-95 Headhunter die shows 1 resource
      And Player 1 holds I'll Handle This Myself (CM 28)
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45)
      And the Finn die shows 1 melee

    Scenario: The last survivor turns his die and strikes
      Given First Order Stormtrooper is defeated
      When Player 1 plays I'll Handle This Myself, choosing the Darth Vader die, then 3 melee
      And Player 1 uses I'll Handle This Myself
      And Player 1 chooses Finn for the Darth Vader die
      Then Finn has 3 damage
      And the Darth Vader die is on its card

    Scenario: The last survivor may keep the die for later
      Given First Order Stormtrooper is defeated
      When Player 1 plays I'll Handle This Myself, choosing the Darth Vader die, then 3 melee
      And Player 1 declines I'll Handle This Myself
      Then the Darth Vader die shows 3 melee

    Scenario: With a teammate standing, the die only turns
      When Player 1 plays I'll Handle This Myself, choosing the Darth Vader die, then 3 melee
      Then the Darth Vader die shows 3 melee
      And Finn has 0 damage
      But Player 1 could not have chosen the Z-95 Headhunter die, then 1 ranged for I'll Handle This Myself
      And Player 1 could not have chosen the Finn die, then blank for I'll Handle This Myself

  @id:card.taking-charge-cm29
  Rule: Taking Charge either removes a die or takes the battlefield, never both
    What counts is who has the battlefield as [[CM 29]] begins to resolve.
    [[taking-battlefield.control-changes|Taking it]] is not a claim, so you keep the action
    from [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 holds Taking Charge (CM 29)
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45) and Padawan (AW 36)
      And the Finn die shows 2 ranged
      And the Padawan die shows 2 melee

    Scenario: The battlefield's controller removes a die
      Given Player 1 controls the battlefield
      When Player 1 plays Taking Charge, choosing the Finn die
      Then the Finn die is on its card
      And the Padawan die shows 2 melee
      And Player 1 has 1 extra action

    Scenario: The other player takes the battlefield and rerolls a die
      Given Player 2 controls the battlefield
      When Player 1 plays Taking Charge, choosing the Finn die
      And the Finn die rolls 1 shield
      Then Player 1 controls the battlefield
      And the Finn die shows 1 shield
      And the Padawan die shows 2 melee
      And Player 1 has 1 extra action

    Scenario: The battlefield changes hands even if the reroll is declined
      Given Player 2 controls the battlefield
      When Player 1 plays Taking Charge
      And Player 1 declines Taking Charge
      Then Player 1 controls the battlefield
      And the Finn die shows 2 ranged

  @id:card.change-of-fortune-cm45
  Rule: Change of Fortune removes only dice that it rerolled
    Name the symbol for [[CM 45]] before you reroll
    [[choose-target.must-be-valid|the opponent's dice]]. A die that you leave alone is safe
    even if it shows that symbol. [[showing.includes-modifiers|A modifier]] that comes up is
    removed.

    Scenario: Two of three rerolls come up ranged
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows 1 shield
      And Player 1 holds Change of Fortune (CM 45)
      And Player 1 has 2 resources
      And Player 2 has elite Finn (AW 45), Rebel Trooper (AW 30) and Gungan Warrior (WotF 72)
      And the first Finn die shows 1 melee
      And the second Finn die shows 1 ranged
      And the Rebel Trooper die shows 1 shield
      And the Gungan Warrior die shows 2 indirect
      When Player 1 plays Change of Fortune, choosing ranged, then the first Finn die, the Rebel Trooper die and the Gungan Warrior die
      And the first Finn die rolls 2 ranged
      And the Rebel Trooper die rolls +1 ranged
      And the Gungan Warrior die rolls 1 melee
      Then the first Finn die is on its card
      And the Rebel Trooper die is on its card
      And the Gungan Warrior die shows 1 melee
      And the second Finn die shows 1 ranged
      But Player 1 could not have chosen ranged, then the Tusken Raider die for Change of Fortune

  @id:card.opportune-strike-cm46
  Rule: Opportune Strike fails if any opponent is fully ready or shows damage
    One exhausted character for each opponent is enough for [[CM 46]], and your own dice do not
    matter. Even [[showing.includes-modifiers|a lone damage modifier]] in an opposing pool
    stops it.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Opportune Strike (CM 46)
      And Player 1 has 1 resource

    Scenario: One exhausted character with a harmless die lets it through
      Given the Tusken Raider die shows 1 melee
      And Player 2 has Rey (AW 38) and Finn (AW 45)
      And Rey is exhausted
      And the Rey die shows 1 discard
      When Player 1 plays Opportune Strike
      And Player 2 assigns 1 to Rey and 1 to Finn
      Then Rey has 1 damage
      And Finn has 1 damage

    Scenario: A melee modifier spoils the opportunity
      Given Player 2 has Rey (AW 38)
      And Rey is exhausted
      And the Rey die shows +2 melee
      When Player 1 plays Opportune Strike
      Then Rey has 0 damage

    Scenario: Two open opponents are dealt 2 each
      Given there are 3 players
      And Player 2 has Rey (AW 38)
      And Player 3 has Finn (AW 45)
      And Rey and Finn are exhausted
      When Player 1 plays Opportune Strike
      Then Rey has 2 damage
      And Finn has 2 damage

    Scenario: One ready opponent protects both
      Given there are 3 players
      And Player 2 has Rey (AW 38)
      And Player 3 has Finn (AW 45)
      And Rey and Tusken Raider are exhausted
      When Player 1 plays Opportune Strike
      Then Rey has 0 damage
      And Finn has 0 damage

  @id:card.plunder-cm47
  Rule: Plunder takes a resource for each of your pirates, as far as the opponent has them
    The battlefield's controller [[play-restrictions.only|cannot play]] [[CM 47]]. You gain
    only what you [[taking-resources.transfer|really take]], and
    [[spotting.not-opponents|opposing pirates]] are [[choose-target.must-be-valid|not among]] those
    that you can spot.

    Background:
      Given Player 1 has 2 copies of Pirate Loyalist (RM 27) and Tusken Raider (AW 22)
      And Player 1 holds Plunder (CM 47)
      And Player 1 has 1 resource
      And Player 2 has Hondo Ohnaka (RM 88)

    Scenario: Two pirates take two of three resources
      Given Player 2 controls the battlefield
      And Player 2 has 3 resources
      When Player 1 plays Plunder, choosing the first Pirate Loyalist and the second Pirate Loyalist
      Then Player 1 has 2 resources
      And Player 2 has 1 resource
      But Player 1 could not have chosen Tusken Raider for Plunder
      And Player 1 could not have chosen Hondo Ohnaka for Plunder

    Scenario: Two pirates find only one resource
      Given Player 2 controls the battlefield
      And Player 2 has 1 resource
      When Player 1 plays Plunder, choosing the first Pirate Loyalist and the second Pirate Loyalist
      Then Player 1 has 1 resource
      And Player 2 has 0 resources

    Scenario: There is no plundering from the battlefield
      Given Player 1 controls the battlefield
      And Player 2 has 3 resources
      Then Player 1 cannot play Plunder

  @id:card.warning-shot-cm48
  Rule: The opponent decides whether to ransom the die that Warning Shot picks
    You choose [[choose-target.must-be-valid|an opposing die]] for [[CM 48]] first. The ransom
    goes to you and not to the supply, and a player with no resources cannot offer it.

    Background:
      Given Player 1 has Tusken Raider (AW 22)
      And the Tusken Raider die shows blank
      And Player 1 holds Warning Shot (CM 48)
      And Player 1 has 1 resource
      And Player 2 has Finn (AW 45) and Padawan (AW 36)
      And the Finn die shows 2 ranged
      And the Padawan die shows 1 melee

    Scenario: The ransom is paid
      Given Player 2 has 2 resources
      When Player 1 plays Warning Shot, choosing the Finn die
      And Player 2 uses Warning Shot
      Then the Finn die shows 2 ranged
      And Player 1 has 1 resource
      And Player 2 has 1 resource

    Scenario: The ransom is refused
      Given Player 2 has 2 resources
      When Player 1 plays Warning Shot, choosing the Finn die
      And Player 2 declines Warning Shot
      Then the Finn die is on its card
      And Player 1 has 0 resources
      And Player 2 has 2 resources

    Scenario: There is nothing to pay the ransom with
      When Player 1 plays Warning Shot, choosing the Finn die
      Then the Finn die is on its card
      And the Padawan die shows 1 melee
      But Player 1 could not have chosen the Tusken Raider die for Warning Shot
