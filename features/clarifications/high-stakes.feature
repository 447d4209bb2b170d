Feature: Clarifications: High Stakes
  Rulings on single cards of this set: what comes before Redeploy, dice that were removed
  or captured, IG-11 among heroes, and activating an opponent's character.

  Source: arh-1.07, Card clarifications

  @id:ruling.ahsoka-tanos-lightsaber-hs49.other-upgrades-allowed
  Rule: Ahsoka Tano's Lightsaber counts weapons and ignores other upgrades
    [[HS 49]] gets its +1 when its bearer has exactly two weapons, itself included. A third
    upgrade spoils that only if it too has the weapon [[card-subtypes.no-own-rules|subtype]].

    Source: arh-1.07, Card clarifications, Ahsoka Tano's Lightsaber

    Scenario: Two weapons and an ability earn the bonus
      Given Player 1 has Luke Skywalker (AW 35)
      And Ahsoka Tano's Lightsaber (HS 49), DH-17 Blaster Pistol (AW 54) and Overkill (SoR 33) are attached to Luke Skywalker
      And the Ahsoka Tano's Lightsaber die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Ahsoka Tano's Lightsaber die on Darth Vader
      Then Darth Vader has 3 damage

    Scenario: Three weapons do not
      Given Player 1 has Luke Skywalker (AW 35)
      And Ahsoka Tano's Lightsaber (HS 49), DH-17 Blaster Pistol (AW 54) and Hunting Rifle (LEG 73) are attached to Luke Skywalker
      And the Ahsoka Tano's Lightsaber die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Ahsoka Tano's Lightsaber die on Darth Vader
      Then Darth Vader has 2 damage

  @id:ruling.cad-bane-hs25.before-redeploy
  Rule: Cad Bane takes an upgrade before it can Redeploy
    [[HS 25]] acts before the character is defeated, and [[redeploy.move-on-defeat|Redeploy]]
    only when the defeat would discard the upgrade. Who has the battlefield makes no
    difference.

    Source: arh-1.07, Card clarifications, Cad Bane

    Scenario: He takes one weapon and the other redeploys
      Given Player 1 has Cad Bane (HS 25)
      And the Cad Bane die shows 2 ranged
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Holdout Blaster (AW 63) and Lightsaber (AW 59) are attached to Padawan
      And Padawan has 5 damage
      And Player 2 controls the battlefield
      When Player 1 resolves the Cad Bane die on Padawan
      And Player 1 uses Cad Bane, choosing Holdout Blaster
      And Player 2 uses Redeploy on Lightsaber
      Then Holdout Blaster is attached to Cad Bane
      And Lightsaber is attached to Han Solo

  @id:ruling.contentious-opportunity-hs78.set-aside-is-not-removed
  Rule: Contentious Opportunity cannot bring back the die of a discarded upgrade
    [[HS 78]] needs a die that was [[removing-dice.back-to-card|removed]]. When an opponent
    discards the upgrade, its die is [[dice-leaving-play.set-aside|set aside]] instead, even
    from the pool.

    Source: arh-1.07, Card clarifications, Contentious Opportunity

    Scenario: The die lost to Disarm stays set aside
      Given Player 1 has Luke Skywalker (AW 35)
      And DH-17 Blaster Pistol (AW 54) is attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 1 holds Contentious Opportunity (HS 78)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Disarm (AW 158)
      And Player 2 has 1 resource
      When Player 2 plays Disarm, choosing the Han Solo die, then DH-17 Blaster Pistol
      And Player 1 plays Contentious Opportunity
      Then the DH-17 Blaster Pistol die is set aside

    Scenario: The die lost to Dodge rolls back in
      Given Player 1 has Luke Skywalker (AW 35)
      And DH-17 Blaster Pistol (AW 54) is attached to Luke Skywalker
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 1 holds Contentious Opportunity (HS 78)
      And Player 2 holds Dodge (AW 155)
      And Player 2 has 2 resources
      When Player 2 plays Dodge
      And Player 1 plays Contentious Opportunity
      And the DH-17 Blaster Pistol die rolls 1 shield
      Then the DH-17 Blaster Pistol die shows 1 shield

  @id:ruling.darksaber-hs103.before-redeploy
  Rule: The opponent may take the Darksaber before it can Redeploy
    An opponent whose effect defeats the bearer of [[HS 103]] decides first. Its
    [[redeploy.move-on-defeat|Redeploy]] matters only if they leave it.

    Source: arh-1.07, Card clarifications, Darksaber

    Scenario: The victor takes the Darksaber
      Given Player 1 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 5 damage
      And Player 2 controls the battlefield
      When Player 1 resolves the Lightsaber die on Padawan
      And Player 1 uses Darksaber
      Then Darksaber is attached to Darth Vader
      And Player 1 controls Darksaber

    Scenario: The victor declines and the Darksaber redeploys
      Given Player 1 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Lightsaber die shows special
      And Player 2 has Padawan (AW 36) and Han Solo (AW 46)
      And Darksaber (HS 103) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Lightsaber die on Padawan
      And Player 1 declines Darksaber
      And Player 2 uses Redeploy on Darksaber
      Then Darksaber is attached to Han Solo

  @id:ruling.grab-hs30.counts-dice-out-of-play
  Rule: Grab counts removed dice that have since left play
    [[HS 30]] pays for every opposing die that you [[removing-dice.back-to-card|removed]] on
    your last turn this round, wherever it is now. Such a die can also be the one its owner
    may roll back in.

    Source: arh-1.07, Card clarifications, Grab

    Scenario: The die of a replaced pistol is counted and rolled back in
      Given Player 1 holds Dodge (AW 155) and Grab (HS 30)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Hunting Rifle (LEG 73)
      When Player 1 plays Dodge
      And Player 2 plays Hunting Rifle on Han Solo, replacing DH-17 Blaster Pistol
      And Player 1 plays Grab, choosing the DH-17 Blaster Pistol die
      And Player 2 uses Grab
      And the DH-17 Blaster Pistol die rolls 1 shield
      Then Player 1 has 2 resources
      And DH-17 Blaster Pistol is in Player 2's discard pile
      And the DH-17 Blaster Pistol die shows 1 shield

  @id:ruling.grab-hs30.cardless-die-set-aside
  Rule: A die that Grab returns without its card is set aside after one use
    If the card of the die that [[HS 30]] brought back is out of play, the die has nowhere to
    [[resolve-dice.return-to-card|return to]]. Set it aside once it is resolved or removed.

    Source: arh-1.07, Card clarifications, Grab

    Scenario: The discarded pistol fires once more
      Given Player 1 has Jango Fett (AW 21)
      And Player 1 holds Dodge (AW 155) and Grab (HS 30)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Hunting Rifle (LEG 73)
      When Player 1 plays Dodge
      And Player 2 plays Hunting Rifle on Han Solo, replacing DH-17 Blaster Pistol
      And Player 1 plays Grab
      And Player 2 uses Grab
      And the DH-17 Blaster Pistol die rolls 1 ranged
      And Player 2 resolves the DH-17 Blaster Pistol die on Jango Fett
      Then Jango Fett has 1 damage
      And the DH-17 Blaster Pistol die is set aside

    Scenario: Removed again, the pistol's die is set aside unused
      Given Player 1 holds 2 copies of Dodge (AW 155) and Grab (HS 30)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Hunting Rifle (LEG 73)
      When Player 1 plays the first Dodge
      And Player 2 plays Hunting Rifle on Han Solo, replacing DH-17 Blaster Pistol
      And Player 1 plays Grab
      And Player 2 uses Grab
      And the DH-17 Blaster Pistol die rolls 1 ranged
      Then the DH-17 Blaster Pistol die is in Player 2's pool
      When Player 2 passes
      And Player 1 plays the second Dodge
      Then the DH-17 Blaster Pistol die is set aside

  @id:ruling.greef-karga-hs96.any-legal-bounties
  Rule: Greef Karga picks from as many set-aside bounties as you like
    [[set-aside.referenced|Set aside]] any bounty downgrades that the format allows. You choose
    up to two for [[HS 96]] during setup, just before you draw. Two copies of one bounty are
    not a [[choose-target.must-be-valid|valid pair]].

    Source: arh-1.07, Card clarifications, Greef Karga

    Scenario: Two of three bounties go into the deck
      Given Player 1 has Greef Karga (HS 96)
      And Player 1 brings 2 copies of Death Mark (CONV 39) and Wanted (CONV 143)
      When the game is set up
      And Player 1 chooses the first Death Mark and Wanted for Greef Karga
      And the Greef Karga die rolls 1 ranged
      And Player 1 chooses Player 1's Open Ground for the battlefield
      Then the first Death Mark and Wanted are in Player 1's deck
      And the second Death Mark is set aside
      But Player 1 could not have chosen the first Death Mark and the second Death Mark for Greef Karga

  @id:ruling.hostage-situation-hs34.held-die-not-rolled
  Rule: A die on Hostage Situation does not roll with its character
    [[activate.all-dice|Activating]] the character leaves the captured die on [[HS 34]]. It
    comes home only when the support leaves play.

    Source: arh-1.07, Card clarifications, Hostage Situation

    Scenario: Han rolls only the die that is still free
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows blank
      And Player 1 holds Hostage Situation (HS 34)
      And Player 1 has 1 resource
      And Player 2 has elite Han Solo (AW 46)
      And the first Han Solo die shows 2 ranged
      When Player 1 plays Hostage Situation
      And Player 2 activates Han Solo
      Then the first Han Solo die is held on Hostage Situation
      And the second Han Solo die is in Player 2's pool

    Scenario: Once ransomed, the die rolls again
      Given Player 1 has Jabba the Hutt (AW 20) and Hostage Situation (HS 34)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die is held on Hostage Situation
      When Player 2 takes the action on Hostage Situation
      And Player 1 passes
      And Player 2 activates Han Solo
      Then the Han Solo die is in Player 2's pool
      And Player 1 has 1 resource

  @id:ruling.hostage-situation-hs34.held-die-not-matching
  Rule: The captured die is not Hostage Situation's own
    [[HS 34]] stays [[diceless.no-matching-die|diceless]] while it holds a die, so it
    [[activate.diceless-support|cannot be activated]]. Should a card activate it anyway, as the
    made-up [[EX 55]] does, the die is not rolled.

    Source: arh-1.07, Card clarifications, Hostage Situation

    Scenario: The support holds a die and still cannot be activated
      Given Player 1 has Jabba the Hutt (AW 20)
      And the Jabba the Hutt die shows blank
      And Player 1 holds Hostage Situation (HS 34)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Hostage Situation
      And Player 2 passes
      Then the Han Solo die is held on Hostage Situation
      And Hostage Situation is diceless
      And Player 1 cannot activate Hostage Situation

    Scenario: A forced activation rolls nothing
      Given Player 1 has Jabba the Hutt (AW 20) and Hostage Situation (HS 34)
      And Player 1 holds Example Muster (EX 55)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die is held on Hostage Situation
      When Player 1 plays Example Muster
      Then Hostage Situation is exhausted
      And the Han Solo die is held on Hostage Situation

  @id:ruling.ig-11-hs27.hero-team-with-engineer
  Rule: IG-11 can join a hero team that has an engineer
    A hero engineer lifts the [[team.no-hero-with-villain|ban on mixing sides]] for [[HS 27]].
    The ruling says just "an engineer", but the card asks for a hero one, and we follow the
    card.

    Source: arh-1.07, Card clarifications, IG-11

    Scenario: With Kuiil the team is legal
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and Hired Gun (AW 47)
      Then Player 1's team is legal

    @house
    Scenario: A neutral engineer does not let him join heroes
      Given Player 1 has IG-11 (HS 27), Doctor Aphra (RM 87) and Hired Gun (AW 47)
      Then Player 1's team is illegal because of affiliation

  @id:ruling.ig-11-hs27.no-other-villains
  Rule: IG-11 brings no other villain onto a hero team
    The exception on [[HS 27]] is for him alone. Every other villain character is still
    [[team.no-hero-with-villain|barred]] by the heroes.

    Source: arh-1.07, Card clarifications, IG-11

    Scenario: A Stormtrooper cannot follow IG-11 onto Kuiil's team
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and First Order Stormtrooper (AW 2)
      Then Player 1's team is illegal because of affiliation

    Scenario: A Rebel Trooper can take that place
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and Rebel Trooper (AW 30)
      Then Player 1's team is legal

  @id:ruling.ig-11-hs27.villain-cards-any-team-color
  Rule: IG-11 opens villain cards in every color on the team
    [[deckbuilding.mixed-team|Affiliation]] and [[deckbuilding.color|color]] are checked
    separately. [[HS 27]] supplies the villain side and [[HS 51]] the Red, so with [[HS 65]]
    they may run Red villain cards. The rulebook spells Kuiil "Kuill".

    Source: arh-1.07, Card clarifications, IG-11

    Scenario: Cara Dune's Red admits a Red villain event
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and Cara Dune (HS 51)
      And Player 1's deck is Probe (AW 72) and Field Medic (AW 105)
      Then Player 1's team is legal
      And Player 1's deck is legal apart from its size

    Scenario: Nobody on that team admits a Blue villain event
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65) and Cara Dune (HS 51)
      And Player 1's deck is Intimidate (AW 84)
      Then Player 1's deck is illegal because of color

  @id:ruling.ig-11-hs27.villain-plots
  Rule: A hero team with IG-11 may take a villain plot
    [[HS 27]] is the villain character that a villain plot [[plots.affiliation|requires]]. The
    plot's color can come from a hero.

    Source: arh-1.07, Card clarifications, IG-11

    Scenario: With IG-11, Crucial Intel is legal
      Given Player 1 has IG-11 (HS 27), Kuiil (HS 65), Rebel Trooper (AW 30) and Crucial Intel (UH 25)
      Then Player 1's team is legal

    Scenario: Without IG-11 it is not
      Given Player 1 has Kuiil (HS 65), Rebel Trooper (AW 30) and Crucial Intel (UH 25)
      Then Player 1's team is illegal because of affiliation

  @id:ruling.kyber-quest-hs79.no-discount-to-qualify
  Rule: A discount cannot bring an upgrade within reach of Kyber Quest
    [[HS 79]] needs an upgrade that costs 3 or less [[choose-target.must-be-valid|when you choose it]].
    [[AW 150]] [[decreases.example-it-binds-all-things|lowers a cost]] only once the card is
    being played, which is too late for one that costs 4.

    Source: arh-1.07, Card clarifications, Kyber Quest

    Scenario: The 3-cost upgrade is free and the 4-cost one is out of reach
      Given Player 1 has elite Luke Skywalker (AW 35) and It Binds All Things (AW 150)
      And Player 1 holds Kyber Quest (HS 79), Lightsaber (AW 59) and Mind Probe (AW 60)
      When Player 1 plays Kyber Quest, choosing Luke Skywalker, then Lightsaber, then Luke Skywalker
      And Player 1 declines It Binds All Things
      Then Lightsaber is attached to Luke Skywalker
      And Luke Skywalker is exhausted
      But Player 1 could not have chosen Luke Skywalker, then Mind Probe, then Luke Skywalker for Kyber Quest

  @id:ruling.learned-from-my-master-hs83.gains-all-abilities
  Rule: Learned From My Master copies the whole text box
    The bearer of [[HS 83]] gains [[abilities.five-types|every ability]] of the defeated Jedi or
    Sith, specials included. "This character" in them now means the apprentice.

    Source: arh-1.07, Card clarifications, Learned From My Master

    Scenario: A Padawan draws a card as Luke did
      Given Player 1 has Padawan (AW 36)
      And Player 1's Luke Skywalker (AW 35) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      When Player 1 plays Learned From My Master on Padawan
      And Player 2 passes
      And Player 1 activates Padawan
      Then Player 1 holds 1 card

    Scenario: Kylo Ren uses Vader's special and takes its damage
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 1's Darth Vader (SoR 10) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Learned From My Master on Kylo Ren
      And Player 2 passes
      And Player 1 resolves the Kylo Ren die, choosing the second option (Vader's special), then Han Solo
      Then Han Solo has 3 damage
      And Kylo Ren has 1 damage

  @id:ruling.learned-from-my-master-hs83.special-needs-a-side
  Rule: A special gained through Learned From My Master needs a special side
    [[HS 83]] copies text, not die sides. If the apprentice's own die has no special, the
    gained one is out of reach: an upgrade's special side uses
    [[special.own-card-only|only that upgrade's ability]].

    Source: arh-1.07, Card clarifications, Learned From My Master

    Scenario: The Padawan's Lightsaber does not offer Vader's special
      Given Player 1 has Padawan (AW 36)
      And Lightsaber (AW 59) is attached to Padawan
      And the Lightsaber die shows special
      And Player 1's Darth Vader (SoR 10) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Learned From My Master on Padawan
      And Player 2 passes
      And Player 1 resolves the Lightsaber die on Han Solo
      Then Han Solo has 2 damage
      And the Padawan die has the sides 1 melee, 1 melee, 2 melee, 1 focus, 1 resource and blank

    Scenario: Kylo Ren's own special side does offer it
      Given Player 1 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      And Player 1's Darth Vader (SoR 10) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Learned From My Master on Kylo Ren
      And Player 2 passes
      And Player 1 resolves the Kylo Ren die, choosing the second option (Vader's special), then Han Solo
      Then Han Solo has 3 damage

  @id:ruling.learned-from-my-master-hs83.choose-among-specials
  Rule: With a second special from Learned From My Master, each die uses one of the two
    [[HS 83]] adds to the apprentice's own special without replacing it.
    [[special.choose-among-several|Choose one]] each time you resolve a special side; you
    never get both from one die.

    Source: arh-1.07, Card clarifications, Learned From My Master

    Scenario: One die takes Kylo Ren's special and the other Vader's
      Given Player 1 has elite Kylo Ren (AW 11)
      And the first Kylo Ren die shows special
      And the second Kylo Ren die shows special
      And Player 1's Darth Vader (SoR 10) is defeated
      And Player 1 holds Learned From My Master (HS 83)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Learned From My Master on Kylo Ren
      And Player 2 passes
      And Player 1 resolves the first Kylo Ren die, choosing the first option (his own), then Han Solo
      And Player 1 also resolves the second Kylo Ren die, choosing the second option (Vader's special), then Han Solo
      Then Han Solo has 5 damage
      And Kylo Ren has 1 damage

  @id:ruling.razor-crest-hs73.immune-at-three-damage
  Rule: With 3 or more damage, Razor Crest can no longer be discarded by an opponent
    [[HS 73]] stays in play, and each further attempt only adds 1 damage to it. That is because
    it gets a damage [[replacement.original-never-happens|instead of]] an opposing discard, and
    goes only if that leaves it with exactly 2. It takes another effect, such as [[HS 65]], to
    get it past that number.

    Source: arh-1.07, Card clarifications, Razor Crest

    Scenario: At 3 damage it only gains a fourth
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Razor Crest (HS 73)
      And Razor Crest has 3 damage
      When Player 1 resolves the AT-ST die on Razor Crest
      Then Razor Crest is in play
      And Razor Crest has 4 damage

    Scenario: At 1 damage it is discarded
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Razor Crest (HS 73)
      And Razor Crest has 1 damage
      When Player 1 resolves the AT-ST die on Razor Crest
      Then Razor Crest is in Player 2's discard pile

    Scenario: Kuiil adds the second damage, so the discard only adds a third
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Kuiil (HS 65) and Razor Crest (HS 73)
      And Razor Crest has 1 damage
      And the Kuiil die shows blank
      When Player 2 takes the power action on Kuiil, choosing Razor Crest, then the first option (add), then the second option (damage)
      And Player 1 resolves the AT-ST die on Razor Crest
      Then Razor Crest is in play
      And Razor Crest has 3 damage

  @id:ruling.roll-in-the-mud-hs57.you-activate-triggers-silent
  Rule: Roll In The Mud does not trigger the opponent's "after you activate" abilities
    Whoever plays [[HS 57]] activates both characters. "[[controller.your|You]]" on the
    opponent's card means the opponent, who activated nothing. Your own character's
    ability triggers as usual.

    Source: arh-1.07, Card clarifications, Roll In The Mud

    Scenario: Only the player's own Luke draws a card
      Given Player 1 has Luke Skywalker (AW 35)
      And Player 2 has Luke Skywalker (AW 35)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      When Player 1 plays Roll In The Mud, choosing Player 1's Luke Skywalker, then Player 2's Luke Skywalker, then Player 2's Luke Skywalker die
      Then Player 2's Luke Skywalker is exhausted
      And Player 1 holds 1 card
      And Player 2 holds 0 cards

  @id:ruling.roll-in-the-mud-hs57.guardian-piloting-detect-trigger
  Rule: Guardian, Piloting and Detect trigger when Roll In The Mud activates their character
    [[HS 57]] does not silence [[guardian.timing|Guardian]], [[piloting.activate-vehicle|Piloting]]
    or [[detect.reveal-random|Detect]], which ask only that the card was activated. They join
    the queue and resolve after the event has removed its die.

    Source: arh-1.07, Card clarifications, Roll In The Mud

    Scenario: The opposing Guardian removes the die just rolled
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Roll In The Mud, choosing Han Solo, then Rebel Trooper, then the Rebel Trooper die
      And the Han Solo die rolls 2 ranged
      And Player 2 uses Guardian on Rebel Trooper, choosing the Han Solo die
      Then Rebel Trooper has 2 damage
      And the Han Solo die is on its card

    Scenario: The event removes that die first and leaves Guardian nothing
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Rebel Trooper (AW 30)
      When Player 1 plays Roll In The Mud, choosing Han Solo, then Rebel Trooper, then the Han Solo die
      And the Han Solo die rolls 2 ranged
      Then Rebel Trooper has 0 damage
      And the Han Solo die is on its card

    Scenario: The opposing pilot takes off
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      And Player 2 has Rebel Pilot (HS 52) and Z-95 Headhunter (EaW 56)
      When Player 1 plays Roll In The Mud, choosing Han Solo, then Rebel Pilot, then the Rebel Pilot die
      And Player 2 uses Piloting on Rebel Pilot
      Then Rebel Pilot is piloting Z-95 Headhunter

    Scenario: The opposing spy detects a card
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Roll In The Mud (HS 57) and Dodge (AW 155)
      And Player 1 has 1 resource
      And Player 2 has Tseebo (RM 16)
      When Player 1 plays Roll In The Mud, choosing Han Solo, then Tseebo, then the Tseebo die
      Then Dodge is detected

  @id:ruling.roll-in-the-mud-hs57.charm-does-not-trigger
  Rule: An opponent's Charm does not trigger from Roll In The Mud
    Charm needs its card to be activated [[charm.controller-must-activate|by its controller]].
    With [[HS 57]] that is true of your character and not of theirs.

    Source: arh-1.07, Card clarifications, Roll In The Mud

    Scenario: Only the player's own Sy Snootles places a token
      Given Player 1 has Sy Snootles (SA 32)
      And Player 2 has Sy Snootles (SA 32)
      And Player 1 holds Roll In The Mud (HS 57)
      And Player 1 has 1 resource
      When Player 1 plays Roll In The Mud, choosing Player 1's Sy Snootles, then Player 2's Sy Snootles, then Player 2's Sy Snootles die
      And Player 1 uses Charm on Player 1's Sy Snootles, choosing Player 2's Sy Snootles
      Then Player 2's Sy Snootles has 1 charm token
      And Player 1's Sy Snootles has 0 charm tokens

  @id:ruling.wedge-antilles-hs53.only-that-pilots-dice
  Rule: Wedge Antilles counts only the pilot's own blanks
    When several characters activate at once, [[HS 53]] gives a pilot shields for the blanks on
    its own [[character-die.matches-character|character dice]], and none for the others'. The
    rulebook's heading spells him "Antiles".

    Source: arh-1.07, Card clarifications, Wedge Antilles

    Scenario: Two characters roll blanks and the pilot gains 1 shield
      Given Player 1 has Wedge Antilles (HS 53), Rebel Pilot (HS 52) and Wookiee Warrior (EaW 41)
      And Player 1 holds Squad Tactics (AW 143)
      When Player 1 plays Squad Tactics, choosing Rebel Pilot and Wookiee Warrior
      And the Rebel Pilot die rolls blank
      And the Wookiee Warrior die rolls blank
      And Player 1 uses Wedge Antilles
      Then Rebel Pilot has 1 shield
      And Wookiee Warrior has 0 shields

  @id:ruling.whistling-birds-hs75.modified-total-to-each
  Rule: Whistling Birds deals the modified total to every target
    A modifier [[modifier.adds-value|makes one new value]], and [[HS 75]] deals all of it to each
    character you choose. It is neither split nor limited to the first target.

    Source: arh-1.07, Card clarifications, Whistling Birds

    Scenario: A 2 ranged with a +3 deals 5 to each of two characters
      Given Player 1 has Han Solo (AW 46)
      And Whistling Birds (HS 75) and Overkill (SoR 33) are attached to Han Solo
      And Whistling Birds has 1 resource
      And the Whistling Birds die shows 2 ranged
      And the Overkill die shows +3 ranged
      And Player 2 has Darth Vader (AW 10) and First Order Stormtrooper (AW 2)
      When Player 1 resolves the Whistling Birds die with the Overkill die
      And Player 1 uses Whistling Birds, choosing Darth Vader and First Order Stormtrooper
      Then Darth Vader has 5 damage
      And First Order Stormtrooper has 5 damage
      And Whistling Birds has 0 resources
