Feature: Galactic Struggle upgrades
  What the upgrades of Galactic Struggle do. Errata and clarifications have entries of their
  own.

  Source: the cards' own text

  @id:card.emperor-gs3
  Rule: Emperor adds 2 indirect damage to each character die of its bearer, whatever the symbol
    The die of [[GS 3]] itself is [[character-die.not-upgrade-dice|not a character die]]. The
    bearer [[play-restrictions.only|must be]] unique, a leader, and Red or Blue. Its shields
    [[shields.limit-three|stop at the limit]].

    Scenario: Of four characters, only the unique Red leader qualifies
      Given Player 1 has General Veers (AW 4), Imperial Navy Squad Leader (GS 2), Jabba the Hutt (AW 20) and Kylo Ren (AW 11)
      And Player 1 holds Emperor (GS 3)
      And Player 1 has 5 resources
      Then Player 1 cannot play Emperor on Imperial Navy Squad Leader
      And Player 1 cannot play Emperor on Jabba the Hutt
      And Player 1 cannot play Emperor on Kylo Ren
      When Player 1 plays Emperor on General Veers
      Then General Veers has 3 shields

    Scenario: A Blue leader with one shield ends with three
      Given Player 1 has Darth Vader (AW 10)
      And Darth Vader has 1 shield
      And Player 1 holds Emperor (GS 3)
      And Player 1 has 5 resources
      When Player 1 plays Emperor on Darth Vader
      Then Darth Vader has 3 shields

    Scenario: Each of two resource dice deals 2
      Given Player 1 has elite Darth Vader (AW 10)
      And Emperor (GS 3) is attached to Darth Vader
      And the first Darth Vader die shows 1 resource
      And the second Darth Vader die shows 1 resource
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      When Player 1 resolves the first Darth Vader die
      And Player 1 uses Emperor
      And Player 2 assigns 1 to Han Solo and 1 to Rey
      And Player 1 also resolves the second Darth Vader die
      And Player 1 uses Emperor
      And Player 2 assigns 2 to Han Solo
      Then Han Solo has 3 damage
      And Rey has 1 damage
      And Player 1 has 2 resources

    Scenario: Its own die, a teammate's die and a declined chance deal nothing
      Given Player 1 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Emperor (GS 3) is attached to Darth Vader
      And the Emperor die shows 2 resource
      And the Nightsister die shows 1 resource
      And the Darth Vader die shows 1 shield
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Emperor die
      And Player 1 also resolves the Nightsister die
      And Player 2 passes
      And Player 1 resolves the Darth Vader die on Darth Vader
      And Player 1 declines Emperor
      Then Han Solo has 0 damage
      And Player 1 has 3 resources

  @id:card.devious-gs7
  Rule: Devious turns a die of the character that it hits, even if a shield blocks
    Blocked damage is [[taking-damage.blocked-still-dealt|still dealt]], so the "then" on
    [[GS 7]] is met. The turn is not optional, and takes
    [[choose-target.must-be-valid|only a character die]] of the target, who may be yours.

    Background:
      Given Player 1 has Darth Vader (AW 10)
      And Devious (GS 7) is attached to Darth Vader
      And the Devious die shows special
      And the Darth Vader die shows blank
      And Player 2 has elite Han Solo (AW 46) and Rey (AW 38)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the first Han Solo die shows 2 ranged
      And the second Han Solo die shows 2 disrupt
      And the Hunting Rifle die shows 1 ranged
      And the Rey die shows 1 melee

    Scenario: Han's shield blocks, and one of his dice is blanked
      Given Han Solo has 1 shield
      When Player 1 resolves the Devious die, choosing Han Solo, then the first Han Solo die, then blank
      Then Han Solo has 0 damage and 0 shields
      And the first Han Solo die shows blank
      And the second Han Solo die shows 2 disrupt
      But Player 1 could not have chosen Han Solo, then the Hunting Rifle die, then blank for Devious
      And Player 1 could not have chosen Han Solo, then the Rey die, then blank for Devious

    Scenario: Vader takes 1 to fix his own blank
      When Player 1 resolves the Devious die, choosing Darth Vader, then the Darth Vader die, then 3 melee
      Then Darth Vader has 1 damage
      And the Darth Vader die shows 3 melee

  @id:card.lando-calrissians-blaster-gs24
  Rule: Lando Calrissian's Blaster works the same for any bearer
    [[GS 24]] does not ask for Lando. Its [[ambush.extra-action|Ambush]] lets a ready bearer
    roll it at once, and its special gives [[unblockable.ignores-shields|unblockable damage]]
    or a resource, never both.

    Scenario: It is played and rolled in one turn, and later deals 2 past a shield
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Lando Calrissian's Blaster (GS 24)
      And Player 1 has 2 resources
      And Player 2 has Death Trooper (SoR 1)
      And Death Trooper has 1 shield
      When Player 1 plays Lando Calrissian's Blaster on Hired Gun
      Then Player 1 has 1 extra action
      When Player 1 activates Hired Gun
      And the Lando Calrissian's Blaster die rolls special
      And Player 2 passes
      And Player 1 resolves the Lando Calrissian's Blaster die, choosing the first option (damage), then Death Trooper
      Then Death Trooper has 2 damage and 1 shield
      And Player 1 has 0 resources

    Scenario: The special gains a resource in place of the damage
      Given Player 1 has Hired Gun (AW 47)
      And Lando Calrissian's Blaster (GS 24) is attached to Hired Gun
      And the Lando Calrissian's Blaster die shows special
      And Player 2 has Death Trooper (SoR 1)
      When Player 1 resolves the Lando Calrissian's Blaster die, choosing the second option (resource)
      Then Player 1 has 1 resource
      And Death Trooper has 0 damage

  @id:card.dh-17-blaster-pistol-gs25
  Rule: This DH-17 Blaster Pistol redeploys from a Red character, to a character of any color
    Only the color of the falling bearer decides whether [[GS 25]] has
    [[redeploy.move-on-defeat|Redeploy]].

    Background:
      Given Player 1 has Death Trooper (SoR 1)
      And the Death Trooper die shows 2 ranged
      And Player 2 has Rebel Trooper (AW 30) and Hired Gun (AW 47)

    Scenario: It passes from a Red character to a Yellow one, and loses the keyword
      Given DH-17 Blaster Pistol (GS 25) is attached to Rebel Trooper
      And Rebel Trooper has 5 damage
      When Player 1 resolves the Death Trooper die on Rebel Trooper
      And Player 2 uses Redeploy on DH-17 Blaster Pistol, choosing Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And DH-17 Blaster Pistol does not have Redeploy

    Scenario: It falls with a Yellow character, though a Red one is left
      Given DH-17 Blaster Pistol (GS 25) is attached to Hired Gun
      And Hired Gun has 7 damage
      When Player 1 resolves the Death Trooper die on Hired Gun
      Then DH-17 Blaster Pistol is in Player 2's discard pile

  @id:card.co-pilot-gs26
  Rule: Co-Pilot gives 1 health to every pilot of yours, its bearer included
    You [[play-restrictions.only|must already have a pilot]] to play [[GS 26]]. Its bearer
    becomes another, with [[piloting.activate-vehicle|Piloting]]. The health
    [[ongoing-abilities.always-on|goes when the upgrade does]], which can defeat a wounded
    pilot.

    Scenario: A Hired Gun becomes a pilot and takes off
      Given Player 1 has Rebel Pilot (HS 52), Hired Gun (AW 47), Padawan (AW 36) and Z-95 Headhunter (EaW 56)
      And Player 1 holds Co-Pilot (GS 26)
      And Player 1 has 1 resource
      And Player 2 has Imperial Navy Squad Leader (GS 2)
      When Player 1 plays Co-Pilot on Hired Gun
      Then Hired Gun has the subtypes pilot and scoundrel
      And Hired Gun has 10 health
      And Rebel Pilot has 9 health
      And Padawan has 7 health
      And Imperial Navy Squad Leader has 9 health
      And Padawan does not have Piloting
      When Player 2 passes
      And Player 1 activates Hired Gun
      And Player 1 uses Piloting on Hired Gun, choosing Z-95 Headhunter
      Then Hired Gun is piloting Z-95 Headhunter
      And the Z-95 Headhunter die is in Player 1's pool

    Scenario: An opposing pilot does not let it be played
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Co-Pilot (GS 26)
      And Player 1 has 1 resource
      And Player 2 has Imperial Navy Squad Leader (GS 2)
      Then Player 1 cannot play Co-Pilot on Hired Gun

    Scenario: A pilot on his last point of health falls with the co-pilot
      Given Player 1 has Death Trooper (SoR 1) and Nightsister (AW 12)
      And the Death Trooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And Player 2 has Rebel Pilot (HS 52), Hired Gun (AW 47) and Padawan (AW 36)
      And Co-Pilot (GS 26) is attached to Hired Gun
      And Hired Gun has 8 damage
      And Rebel Pilot has 7 damage
      When Player 1 resolves the Nightsister die on Rebel Pilot
      Then Rebel Pilot has 1 remaining health
      When Player 2 passes
      And Player 1 resolves the Death Trooper die on Hired Gun
      Then Hired Gun and Rebel Pilot are defeated

  @id:card.lavish-cape-gs27
  Rule: Lavish Cape's shield is mandatory, and its card is optional
    The two halves of [[GS 27]] are [[then.needs-full-resolution|not joined by "then"]], so you
    may draw even when the bearer has [[shields.limit-three|no room for the shield]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Lavish Cape (GS 27)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Death Trooper (SoR 1)

    Scenario: The card is declined and the shield still given
      When Player 1 plays Lavish Cape on Hired Gun
      And Player 1 declines Lavish Cape
      Then Hired Gun has 1 shield
      And Player 1's hand is empty

    Scenario: A bearer with three shields still draws
      Given Hired Gun has 3 shields
      When Player 1 plays Lavish Cape on Hired Gun
      And Player 1 uses Lavish Cape
      Then Hired Gun has 3 shields
      And Player 1 holds only Dodge
