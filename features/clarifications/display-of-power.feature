Feature: Clarifications: Display of Power
  Rulings on single cards of this set: dice that change their matching card, counting
  rerolls, and a support that carries a weapon like a character.

  Source: arh-1.07, Card clarifications

  @id:ruling.aayla-secura-dop56.dice-are-both-colors
  Rule: Aayla Secura's dice are both Red and Blue
    [[DoP 56]] gains Blue after setup without losing Red, and her dice
    [[dice.share-card-traits|share her colors]]. Cards that ask for either color can use them.

    Source: arh-1.07, Card clarifications, Aayla Secura

    Scenario: One die is turned as a Red die and then as a Blue die
      Given Player 1 has Aayla Secura (DoP 56)
      And Player 1's deck starts with It's a Trap! (AW 107) and Force Strike (AW 83)
      And Player 2 has Han Solo (AW 46)
      When the game is set up
      And the Aayla Secura die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 activates Aayla Secura
      And Player 2 activates Han Solo
      And the Han Solo die rolls 1 resource
      And Player 1 plays It's a Trap!, choosing resource, then the Aayla Secura die, then 1 resource
      Then the Aayla Secura die shows 1 resource
      When Player 2 passes
      And Player 1 plays Force Strike
      And Player 1 declines Force Strike
      Then the Aayla Secura die shows 2 melee

  @id:ruling.chain-of-command-dop97.gains-die-before-redeploy
  Rule: Chain Of Command takes a die before it redeploys
    [[DoP 97]] gains its die before the bearer is defeated, and
    [[redeploy.move-on-defeat|Redeploy]] comes later. The die therefore travels with it to the
    next character.

    Source: arh-1.07, Card clarifications, Chain of Command

    Scenario: The fallen trooper's die goes to Vader with the upgrade
      Given Player 1 has First Order Stormtrooper (AW 2) and Darth Vader (AW 10)
      And Chain Of Command (DoP 97) is attached to First Order Stormtrooper
      And First Order Stormtrooper has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      And Player 1 uses Redeploy on Chain Of Command
      Then Chain Of Command is attached to Darth Vader
      And the First Order Stormtrooper die matches Chain Of Command

  @id:ruling.chain-of-command-dop97.die-becomes-red-upgrade-die
  Rule: The die on Chain Of Command is a Red upgrade die
    [[DoP 97]] is now its matching card, and a die [[dice.share-card-traits|takes its traits]]
    from that card. It loses its old subtypes and any color but Red, and cards that ask for a
    [[character-die.not-upgrade-dice|character die]] miss it.

    Source: arh-1.07, Card clarifications, Chain of Command

    Scenario: Luke's old die is no longer a Blue Jedi character die
      Given Player 1 has Luke Skywalker (AW 35) and Han Solo (AW 46)
      And Chain Of Command (DoP 97) is attached to Luke Skywalker
      And Luke Skywalker has 10 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      And Player 2 holds Your Skills Are Complete (TPG 19)
      When Player 2 resolves the Darth Vader die on Luke Skywalker
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates Han Solo
      And the Luke Skywalker die rolls 3 melee
      Then the Luke Skywalker die is Red and an upgrade
      And the Luke Skywalker die is not Blue, a Jedi and a character
      When Player 2 plays Your Skills Are Complete
      Then the Luke Skywalker die shows blank

  @id:ruling.chain-of-command-dop97.specials-stay-with-die
  Rule: The die on Chain Of Command keeps its special
    [[DoP 97]] prints no special, but the die's own is
    [[inherent.kept-on-new-card|inherent to it]] and works after its character is gone.

    Source: arh-1.07, Card clarifications, Chain of Command

    Scenario: Phasma's special outlives her
      Given Player 1 has Captain Phasma (TPG 2) and First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to Captain Phasma
      And Captain Phasma has 8 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Captain Phasma
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates First Order Stormtrooper
      And the Captain Phasma die rolls special
      And Player 2 passes
      And Player 1 resolves the Captain Phasma die on Han Solo
      Then Han Solo has 2 damage

  @id:ruling.chain-of-command-dop97.this-card-means-upgrade
  Rule: In a special on Chain Of Command's die, "this card" is Chain Of Command
    [[self-reference.this-card-only|"This card"]] follows the die to its new matching card,
    [[DoP 97]]. It is neither the defeated character nor the new bearer.

    Source: arh-1.07, Card clarifications, Chain of Command

    Scenario: Padmé's special puts its resource on the upgrade
      Given Player 1 has Padmé Amidala (UH 73) and Han Solo (AW 46)
      And Chain Of Command (DoP 97) is attached to Padmé Amidala
      And Padmé Amidala has 10 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padmé Amidala
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates Han Solo
      And the Padmé Amidala die rolls special
      And Player 2 passes
      And Player 1 resolves the Padmé Amidala die, choosing Player 2
      Then Chain Of Command has 1 resource
      And Han Solo has 0 resources

  @id:ruling.chain-of-command-dop97.this-character-means-bearer
  Rule: In a special on Chain Of Command's die, "this character" is the bearer
    [[DoP 97]] is an upgrade, so an [[inherent.kept-on-new-card|inherited special]] that speaks
    of "this character" acts on whoever it is attached to, for better or worse.

    Source: arh-1.07, Card clarifications, Chain of Command

    Scenario: Vader's special hurts the trooper who carries his die
      Given Player 1 has Darth Vader (SoR 10) and First Order Stormtrooper (AW 2)
      And Chain Of Command (DoP 97) is attached to Darth Vader
      And Darth Vader has 9 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Darth Vader
      And Player 1 uses Redeploy on Chain Of Command
      And Player 1 activates First Order Stormtrooper
      And the Darth Vader die rolls special
      And Player 2 passes
      And Player 1 resolves the Darth Vader die on Han Solo
      Then Han Solo has 3 damage
      And First Order Stormtrooper has 1 damage

  @id:ruling.executor-dop23.cannot-be-activated
  Rule: Executor cannot be activated, even by Jun Sato
    [[DoP 23]] has no matching die, and a [[activate.diceless-support|diceless support]] cannot
    be activated by an action or by an effect. [[DoP 57]] cannot force it to exhaust, so it
    stays ready for its own ability.

    Source: arh-1.07, Card clarifications, Executor

    Scenario: Executor ignores the order and later exhausts for its own ability
      Given Player 1 has Jun Sato (DoP 57)
      And Player 2 has Captain Phasma (AW 1) and Executor (DoP 23)
      And the Captain Phasma die shows 1 resource
      And Player 2 brings a Planetary Bombardment (WotF 33) die
      When Player 1 takes the power action on Jun Sato, choosing Executor, then Jun Sato
      Then Executor is ready
      And Player 2 cannot activate Executor
      When Player 2 resolves the Captain Phasma die
      And Player 2 uses Executor
      Then the Planetary Bombardment die is in Player 2's pool

    Scenario: A capital ship with a die obeys
      Given Player 1 has Jun Sato (DoP 57)
      And Player 2 has Home One (RES 65)
      When Player 1 takes the power action on Jun Sato, choosing Home One, then Jun Sato
      And Player 1 uses Jun Sato
      Then Home One and Jun Sato are exhausted
      And the Home One die is in Player 2's pool

  @id:ruling.guardians-of-peace-dop51.counts-whole-turn
  Rule: Guardians Of Peace counts rerolls from every action of the turn
    [[DoP 51]] asks what you rerolled this turn, and
    [[extra-actions.use-or-lose|extra actions]] are part of the same turn. The count starts
    again with each new turn.

    Source: arh-1.07, Card clarifications, Guardians of Peace

    Scenario: One reroll and then two in the Ambush action earn 2 shields
      Given Player 1 has Tera Sinube (DoP 47), elite Han Solo (AW 46), Rey (AW 38) and Guardians Of Peace (DoP 51)
      And the Tera Sinube die shows 2 reroll
      And the Rey die shows blank
      And the first Han Solo die shows blank
      And the second Han Solo die shows blank
      And Player 1 holds Unpredictable (AW 162)
      When Player 1 plays Unpredictable, choosing the Rey die
      And Player 1 declines Han Solo
      And Player 1 resolves the Tera Sinube die, choosing the first Han Solo die and the second Han Solo die
      And Player 1 uses Guardians Of Peace, choosing Rey
      Then Rey has 2 shields

    Scenario: A reroll on an earlier turn does not count
      Given Player 1 has Tera Sinube (DoP 47), elite Luke Skywalker (AW 35) and Guardians Of Peace (DoP 51)
      And the Tera Sinube die shows 2 reroll
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And Player 1 holds Dodge (AW 155)
      When Player 1 discards Dodge to reroll the first Luke Skywalker die
      And Player 2 passes
      And Player 1 resolves the Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 uses Guardians Of Peace, choosing Luke Skywalker
      Then Luke Skywalker has 1 shield

  @id:ruling.guardians-of-peace-dop51.same-die-counts-twice
  Rule: A die rerolled twice counts twice for Guardians Of Peace
    [[DoP 51]] counts [[rolling.includes-rerolls|rerolls]], not different dice. Two dice are
    enough for 2 shields if one of them goes again.

    Source: arh-1.07, Card clarifications, Guardians of Peace

    Scenario: Three rerolls of two dice earn 2 shields
      Given Player 1 has Tera Sinube (DoP 47), elite Luke Skywalker (AW 35) and Guardians Of Peace (DoP 51)
      And the Tera Sinube die shows 2 reroll
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And Player 1 holds Unpredictable (AW 162)
      When Player 1 plays Unpredictable, choosing the first Luke Skywalker die
      And Player 1 resolves the Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 uses Guardians Of Peace, choosing Luke Skywalker
      Then Luke Skywalker has 2 shields

  @id:ruling.guardians-of-peace-dop51.example-two-actions
  Rule: Swift's two actions add up for Guardians Of Peace
    Two dice rerolled in one action and two in the next earn both shields from [[DoP 51]]. The
    rulebook's example resolves the reroll die directly, which [[UH 78]]
    [[negative-effects.cannot-wins|forbids]]. Resolve it
    [[ruling.swift-uh78.effects-may-resolve-dice|through a card]] and the outcome stands.

    Source: arh-1.07, Card clarifications, Guardians of Peace

    Scenario: A discard to reroll and then All In earn 2 shields
      Given Player 1 has Tera Sinube (DoP 47), elite Luke Skywalker (AW 35) and Guardians Of Peace (DoP 51)
      And the Tera Sinube die shows 2 reroll
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      And Player 1 holds Swift (UH 78), Dodge (AW 155) and All In (AW 152)
      And Player 1 has 1 resource
      When Player 1 plays Swift
      And Player 1 discards Dodge to reroll the first Luke Skywalker die and the second Luke Skywalker die
      Then Player 1 cannot resolve the Tera Sinube die
      When Player 1 plays All In, choosing the Tera Sinube die
      And Player 1 chooses the first Luke Skywalker die and the second Luke Skywalker die for the Tera Sinube die
      And Player 1 uses Guardians Of Peace, choosing Luke Skywalker
      Then Luke Skywalker has 2 shields

  @id:ruling.guardians-of-peace-dop51.example-tera-sinube
  Rule: Tera Sinube's additional reroll counts for Guardians Of Peace
    [[DoP 51]] triggers when the die resolves but
    [[after-abilities.wait-for-whole-ability|waits]] for the whole power action on [[DoP 47]]. By
    then his additional reroll has made three. His own die has no disrupt side, so the
    example needs another Blue die.

    Source: arh-1.07, Card clarifications, Guardians of Peace

    Scenario: Two rerolls and one more earn 2 shields
      Given Player 1 has Tera Sinube (DoP 47), Rey (AW 38) and Guardians Of Peace (DoP 51)
      And Force Throw (AW 57) is attached to Rey
      And the Force Throw die shows 2 disrupt
      And the Tera Sinube die shows blank
      And the Rey die shows blank
      When Player 1 takes the power action on Tera Sinube, choosing the Force Throw die, then the Rey die
      And Player 1 chooses the Tera Sinube die and the Rey die for the Force Throw die
      And Player 1 uses Guardians Of Peace, choosing Rey
      Then Rey has 2 shields

    Scenario: Without the additional reroll it is 1 shield
      Given Player 1 has Tera Sinube (DoP 47), Rey (AW 38) and Guardians Of Peace (DoP 51)
      And Force Throw (AW 57) is attached to Rey
      And the Force Throw die shows 2 disrupt
      And the Tera Sinube die shows blank
      And the Rey die shows blank
      When Player 1 takes the power action on Tera Sinube, choosing the Force Throw die, then nothing
      And Player 1 chooses the Tera Sinube die and the Rey die for the Force Throw die
      And Player 1 uses Guardians Of Peace, choosing Rey
      Then Rey has 1 shield

  @id:ruling.guardians-of-peace-dop51.example-two-reroll-dice
  Rule: Guardians Of Peace can wait for the second reroll die
    Dice resolve [[resolve-dice.one-at-a-time|one at a time]], and each triggers [[DoP 51]].
    Decline after the first 2 reroll and use it after the second for 2 shields; use it
    early and you get 1.

    Source: arh-1.07, Card clarifications, Guardians of Peace

    Scenario: Waiting for the second die earns 2 shields
      Given Player 1 has elite Tera Sinube (DoP 47), elite Luke Skywalker (AW 35) and Guardians Of Peace (DoP 51)
      And the first Tera Sinube die shows 2 reroll
      And the second Tera Sinube die shows 2 reroll
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      When Player 1 resolves the first Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 declines Guardians Of Peace
      And Player 1 also resolves the second Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 uses Guardians Of Peace, choosing Luke Skywalker
      Then Luke Skywalker has 2 shields

    Scenario: Using it after the first die earns 1
      Given Player 1 has elite Tera Sinube (DoP 47), elite Luke Skywalker (AW 35) and Guardians Of Peace (DoP 51)
      And the first Tera Sinube die shows 2 reroll
      And the second Tera Sinube die shows 2 reroll
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows blank
      When Player 1 resolves the first Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      And Player 1 uses Guardians Of Peace, choosing Luke Skywalker
      And Player 1 also resolves the second Tera Sinube die, choosing the first Luke Skywalker die and the second Luke Skywalker die
      Then Luke Skywalker has 1 shield

  @id:ruling.fifth-brother-dop2.no-target-no-turn
  Rule: Fifth Brother turns nothing if the opponent has no character die in their pool
    [[DoP 2]] must first choose such a die. With [[choose-target.none-valid|no valid target]] his
    ability ends there, and he does not get his special as a consolation.

    Source: arh-1.07, Card clarifications, Fifth Brother

    Scenario: Against an upgrade die alone, his die stays as rolled
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the DH-17 Blaster Pistol die shows 1 ranged
      When Player 1 activates Fifth Brother
      And the Fifth Brother die rolls 1 melee
      Then the Fifth Brother die shows 1 melee
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: A character die is turned to its blank
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Fifth Brother
      And the Fifth Brother die rolls 1 melee
      Then the Han Solo die shows blank
      And the Fifth Brother die shows 1 melee

  @id:ruling.fifth-brother-dop2.no-blank-side
  Rule: A die with no blank side gives Fifth Brother his special
    [[DoP 2]] may choose a die that has no blank. The opponent cannot
    [[turn-die.new-side-shows|turn]] it, so it stays and one of his dice turns to a special.

    Source: arh-1.07, Card clarifications, Fifth Brother

    Scenario: He picks the die that has no blank
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has Black Krrsantan (SA 29) and First Order Stormtrooper (AW 2)
      And the Black Krrsantan die shows 3 melee
      And the First Order Stormtrooper die shows 1 ranged
      When Player 1 activates Fifth Brother, choosing the Black Krrsantan die, then the Fifth Brother die, then special
      Then the Black Krrsantan die shows 3 melee
      And the Fifth Brother die shows special

  @id:ruling.fifth-brother-dop2.only-blank-already-showing
  Rule: A die already on its only blank gives Fifth Brother his special
    Turning [[turn-die.must-change-side|must change the side]], so the opponent fails and
    [[DoP 2]] turns to a special. A die with two blanks just
    [[turn-die.identical-side|turns to the other]], and he gets nothing.

    Source: arh-1.07, Card clarifications, Fifth Brother

    Scenario: Han's die has one blank and cannot be turned
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      When Player 1 activates Fifth Brother
      And the Fifth Brother die rolls 1 melee
      Then the Fifth Brother die shows special

    Scenario: A Stormtrooper's die has a second blank
      Given Player 1 has Fifth Brother (DoP 2)
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows blank
      When Player 1 activates Fifth Brother
      And the Fifth Brother die rolls 1 melee
      Then the Fifth Brother die shows 1 melee

  @id:ruling.ig-rm-thug-droid-dop29.dice-pass-to-scoundrel
  Rule: IG-RM Thug Droid's die becomes the scoundrel's own
    Just before [[DoP 29]] is defeated, its character dice move to a scoundrel character or
    support of yours. They [[activate.all-dice|roll with that card]] and count as its dice for
    every effect.

    Source: arh-1.07, Card clarifications, IG-RM Thug Droid

    Scenario: Bala-Tik rolls the droid's die as his own
      Given Player 1 has Ig-Rm Thug Droid (DoP 29) and Bala-Tik (AW 19)
      And Ig-Rm Thug Droid has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Ig-Rm Thug Droid
      And Player 1 activates Bala-Tik
      Then Player 1's pool has 2 dice
      And the Ig-Rm Thug Droid die matches Bala-Tik
      And the Ig-Rm Thug Droid die is a scoundrel and a character

  @id:ruling.ig-rm-thug-droid-dop29.becomes-support-die
  Rule: On a support, IG-RM Thug Droid's die is a support die
    The die from [[DoP 29]] [[dice.share-card-traits|takes the type]] of its new card. On a
    scoundrel support it stops being a character die, and effects on support dice reach it.

    Source: arh-1.07, Card clarifications, IG-RM Thug Droid

    Scenario: General Veers turns the die that Hired Muscle inherited
      Given Player 1 has Ig-Rm Thug Droid (DoP 29), General Veers (AW 4) and Hired Muscle (AoN 12)
      And Ig-Rm Thug Droid has 5 damage
      And the General Veers die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on Ig-Rm Thug Droid
      And Player 1 activates Hired Muscle
      And Player 2 passes
      And Player 1 takes the action on General Veers, choosing the Ig-Rm Thug Droid die, then 2 melee
      Then the Ig-Rm Thug Droid die shows 2 melee
      And the Ig-Rm Thug Droid die is not a character

  @id:ruling.jawa-trade-route-dop116.must-bring-jawa-die
  Rule: Jawa Trade Route must come with a Jawa Scavenger die
    [[set-aside.referenced|Dice that a card names]] are usually optional. With [[DoP 116]] a
    set-aside [[RIV 4]] die is required, because either player may need it.

    Source: arh-1.07, Card clarifications, Jawa Trade Route

    Scenario: The battlefield without the die is not enough
      Given Player 1 brings Jawa Trade Route (DoP 116)
      Then Player 1's kit is illegal because of restriction

    Scenario: With the die the kit is complete
      Given Player 1 brings Jawa Trade Route (DoP 116) and a Jawa Scavenger (RIV 4) die
      Then Player 1's kit is legal

  @id:ruling.jawa-trade-route-dop116.lend-die-to-opponent
  Rule: An opponent who claims Jawa Trade Route borrows your Jawa die
    Whoever brought [[DoP 116]] [[opponents-card.owner-supplies-extras|must lend]] the [[RIV 4]] die
    when asked. The claimer needs none of their own.

    Source: arh-1.07, Card clarifications, Jawa Trade Route

    Scenario: The borrowed die shoots at its owner's team
      Given Player 1 has Han Solo (AW 46)
      And the battlefield is Jawa Trade Route (DoP 116)
      And Player 1 brings a Jawa Scavenger (RIV 4) die
      When Player 2 claims the battlefield
      And Player 2 uses Jawa Trade Route
      And the Jawa Scavenger die rolls 1 ranged
      And Player 2 chooses Han Solo for the Jawa Scavenger die
      Then Han Solo has 1 damage
      And the Jawa Scavenger die is set aside
      And Player 1 owns the Jawa Scavenger die

  @id:ruling.jedi-temple-dop91.played-card-waits
  Rule: A card played with Jedi Temple resolves after the rerolls and the shield
    The card [[play-card.waits-in-queue|waits in the queue]] until the power action on
    [[DoP 91]] has finished, so it can use the new die faces and the new shield.

    Source: arh-1.07, Card clarifications, Jedi Temple

    Scenario: Riposte spends the shield that the Temple gave
      Given Player 1 has Luke Skywalker (AW 35)
      And the battlefield is Jedi Temple (DoP 91)
      And Player 1 holds Riposte (AW 121)
      And Player 2 has Darth Vader (AW 10)
      When Player 1 takes the power action on Jedi Temple, choosing Riposte, then Luke Skywalker
      And Player 1 chooses Luke Skywalker, then 1, then Darth Vader for Riposte
      Then Darth Vader has 1 damage
      And Luke Skywalker has 0 shields

    Scenario: Natural Talent resolves the die that the Temple rerolled
      Given Player 1 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows blank
      And the battlefield is Jedi Temple (DoP 91)
      And Player 1 holds Natural Talent (AW 108)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Jedi Temple, choosing Natural Talent, then the Luke Skywalker die, then Luke Skywalker
      And the Luke Skywalker die rolls 1 resource
      Then Player 1 has 2 resources
      And Luke Skywalker has 1 shield

  @id:ruling.maul-dop31.dice-are-both-colors
  Rule: Maul's dice are both Yellow and Blue
    After setup [[DoP 31]] is Blue as well as Yellow, and [[dice.share-card-traits|so are his dice]].
    Effects on dice of either color can pick them.

    Source: arh-1.07, Card clarifications, Maul

    Scenario: One die is turned as a Blue die and removed as a Yellow die
      Given Player 1 has Maul (DoP 31)
      And Player 1's deck starts with Force Strike (AW 83) and Fight Dirty (AW 95)
      And Player 2 has Han Solo (AW 46)
      When the game is set up
      And the Maul die rolls 2 melee
      And Player 1 chooses Player 1's Open Ground for the battlefield
      And Player 1 activates Maul
      And Player 2 passes
      And Player 1 plays Force Strike
      And Player 1 declines Force Strike
      Then the Maul die shows 2 melee
      When Player 2 passes
      And Player 1 plays Fight Dirty, choosing the Maul die, then Han Solo
      Then the Maul die is on its card

  @id:ruling.nute-gunray-dop17.upkeep-only
  Rule: Nute Gunray lowers hand size only during upkeep
    [[DoP 17]] makes an opponent who refuses the damage [[upkeep.discard-then-draw|draw up]]
    to one card fewer. Their [[hand.size-five|hand size]] is back to normal for the action
    phase. The ruling says "hand" once where it means hand size.

    Source: arh-1.07, Card clarifications, Nute Gunray

    Scenario: Upkeep draws to four and Boundless Ambition then draws to five
      Given Player 1 has Nute Gunray (DoP 17)
      And Player 2 holds Boundless Ambition (AW 80)
      When Player 1 passes
      And Player 2 passes
      And Player 2 declines Nute Gunray
      Then Player 2 holds 4 cards
      When Player 1 passes
      And Player 2 plays Boundless Ambition
      Then Player 2 holds 5 cards

  @id:ruling.the-upper-hand-dop38.counts-itself
  Rule: The Upper Hand counts itself among the cards in your hand
    For its [[play-restrictions.only|play restriction]], count your hand with [[DoP 38]] still in
    it. Five against four is enough, though you hold only four once it is played.

    Source: arh-1.07, Card clarifications, The Upper Hand

    Scenario: Five cards with it beat four
      Given Player 1 holds The Upper Hand (DoP 38) and 4 copies of Take Cover (AW 157)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155) and 3 copies of Take Cover (AW 157)
      When Player 1 plays The Upper Hand, choosing Han Solo, then Dodge
      Then Han Solo has 1 damage
      And Dodge is in Player 2's discard pile

    Scenario: Four cards with it do not
      Given Player 1 holds The Upper Hand (DoP 38) and 3 copies of Take Cover (AW 157)
      And Player 1 has 1 resource
      And Player 2 holds 4 cards
      Then Player 1 cannot play The Upper Hand

  @id:ruling.twilek-resistance-fighter-dop78.redeploy-on-discard
  Rule: A weapon can Redeploy from a discarded Twi'lek Resistance Fighter
    You may move weapons from [[DoP 78]] as from a character, so its discard from play stands
    in for the defeat that [[redeploy.move-on-defeat|Redeploy]] needs.

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: The blaster passes to Han when the support is destroyed
      Given Player 1 has AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Han Solo (AW 46) and Twi'lek Resistance Fighter (DoP 78)
      And Holdout Blaster (AW 63) is attached to Twi'lek Resistance Fighter
      When Player 1 resolves the AT-ST die on Twi'lek Resistance Fighter
      And Player 2 uses Redeploy on Holdout Blaster
      Then Twi'lek Resistance Fighter is in Player 2's discard pile
      And Holdout Blaster is attached to Han Solo

  @id:ruling.twilek-resistance-fighter-dop78.darksaber-can-be-taken
  Rule: An opponent who discards Twi'lek Resistance Fighter may take its Darksaber
    For a weapon on [[DoP 78]], the discard counts as its bearer's defeat. [[HS 103]] therefore
    offers itself to the opponent whose effect did it,
    [[ruling.darksaber-hs103.before-redeploy|ahead of Redeploy]].

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: The AT-ST's side takes the Darksaber
      Given Player 1 has Darth Vader (AW 10) and AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Han Solo (AW 46) and Twi'lek Resistance Fighter (DoP 78)
      And Darksaber (HS 103) is attached to Twi'lek Resistance Fighter
      When Player 1 resolves the AT-ST die on Twi'lek Resistance Fighter
      And Player 1 uses Darksaber
      Then Darksaber is attached to Darth Vader

  @id:ruling.twilek-resistance-fighter-dop78.cad-bane-cannot-take
  Rule: Cad Bane takes no weapon from a discarded Twi'lek Resistance Fighter
    [[DoP 78]] stands in for a character only to its [[controller.your|controller]] and to the
    weapon on it. To an opposing [[HS 25]] it is a support being discarded, not a character
    being defeated. The rulebook numbers him 26.

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: The blaster redeploys with no offer to Cad Bane
      Given Player 1 has Cad Bane (HS 25) and AT-ST (AW 5)
      And the AT-ST die shows special
      And Player 2 has Han Solo (AW 46) and Twi'lek Resistance Fighter (DoP 78)
      And Holdout Blaster (AW 63) is attached to Twi'lek Resistance Fighter
      When Player 1 resolves the AT-ST die on Twi'lek Resistance Fighter
      And Player 2 uses Redeploy on Holdout Blaster
      Then Holdout Blaster is attached to Han Solo

    Scenario: From a real character he takes it
      Given Player 1 has Cad Bane (HS 25)
      And the Cad Bane die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Holdout Blaster (AW 63) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Cad Bane die on Padawan
      And Player 1 uses Cad Bane
      Then Holdout Blaster is attached to Cad Bane

  @id:ruling.twilek-resistance-fighter-dop78.xanadu-blood-cannot-move
  Rule: Xanadu Blood cannot move a weapon to or from an opposing Twi'lek Resistance Fighter
    "You may" on [[DoP 78]] speaks to its controller alone. For an opponent's [[HS 35]] it is no
    character, and so no [[choose-target.must-be-valid|valid]] end of the move. Your own copy is.

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: The opponent's support neither gives nor receives
      Given Player 1 has Xanadu Blood (HS 35)
      And the Xanadu Blood die shows blank
      And Player 2 has Han Solo (AW 46), Padawan (AW 36) and Twi'lek Resistance Fighter (DoP 78)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And Hunting Rifle (LEG 73) is attached to Twi'lek Resistance Fighter
      When Player 1 takes the power action on Xanadu Blood, choosing DH-17 Blaster Pistol, then Padawan
      Then DH-17 Blaster Pistol is attached to Padawan
      But Player 1 could not have chosen DH-17 Blaster Pistol, then Twi'lek Resistance Fighter for Xanadu Blood
      And Player 1 could not have chosen Hunting Rifle, then Padawan for Xanadu Blood

    Scenario: A player's own support receives the weapon
      Given Player 1 has Han Solo (AW 46), Xanadu Blood (HS 35) and Twi'lek Resistance Fighter (DoP 78)
      And the Xanadu Blood die shows blank
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      When Player 1 takes the power action on Xanadu Blood, choosing DH-17 Blaster Pistol, then Twi'lek Resistance Fighter
      Then DH-17 Blaster Pistol is attached to Twi'lek Resistance Fighter

  @id:ruling.twilek-resistance-fighter-dop78.arrival-triggers-fire
  Rule: A weapon's arrival ability triggers on Twi'lek Resistance Fighter
    [[DoP 78]] is a character for as long as a weapon is being played on it or moved to it.
    An [[after-abilities.follow-trigger|after ability]] on that arrival, like the one on
    [[SA 93]], triggers as usual.

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: Standard Issue Blaster rolls in when played on the support
      Given Player 1 has Twi'lek Resistance Fighter (DoP 78)
      And Player 1 holds Standard Issue Blaster (SA 93)
      And Player 1 has 2 resources
      When Player 1 plays Standard Issue Blaster on Twi'lek Resistance Fighter
      And Player 1 uses Standard Issue Blaster
      Then the Standard Issue Blaster die is in Player 1's pool

    Scenario: It rolls in when it redeploys to the support
      Given Player 1 has Padawan (AW 36), Han Solo (AW 46) and Twi'lek Resistance Fighter (DoP 78)
      And Standard Issue Blaster (SA 93) is attached to Padawan
      And Padawan has 5 damage
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 2 melee
      When Player 2 resolves the Darth Vader die on Padawan
      And Player 1 uses Redeploy on Standard Issue Blaster, choosing Twi'lek Resistance Fighter
      And Player 1 uses Standard Issue Blaster
      Then Standard Issue Blaster is attached to Twi'lek Resistance Fighter
      And the Standard Issue Blaster die is in Player 1's pool

  @id:ruling.twilek-resistance-fighter-dop78.attached-character-abilities-silent
  Rule: Most "attached character" abilities do nothing on Twi'lek Resistance Fighter
    Except while a weapon is played or moved, [[DoP 78]] is only a support. [[HS 95]] still
    [[upgrades.roll-with-host|rolls with it]], but has no attached character whose activation
    could trigger its damage. An ability that moves the weapon, like the
    [[ruling.twilek-resistance-fighter-dop78.darksaber-can-be-taken|Darksaber's]], does work.

    Source: arh-1.07, Card clarifications, Twi'lek Resistance Fighter

    Scenario: On the support the Westar-35 rolls and deals nothing
      Given Player 1 has Twi'lek Resistance Fighter (DoP 78)
      And Player 1 holds Westar-35 Blaster Pistol (HS 95)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Westar-35 Blaster Pistol on Twi'lek Resistance Fighter
      And Player 2 passes
      And Player 1 activates Twi'lek Resistance Fighter
      Then the Westar-35 Blaster Pistol die is in Player 1's pool
      And Darth Vader has 0 damage

    Scenario: On a character it deals 1 damage
      Given Player 1 has Han Solo (AW 46)
      And Westar-35 Blaster Pistol (HS 95) is attached to Han Solo
      And Player 2 has Darth Vader (AW 10)
      When Player 1 activates Han Solo
      And Player 1 uses Westar-35 Blaster Pistol, choosing Darth Vader
      Then Darth Vader has 1 damage

  @id:ruling.tydirium-dop96.character-subtypes-only
  Rule: Tydirium can give only a character subtype
    [[DoP 96]] chooses from the [[choosing-subtypes.fixed-list|fixed list]] of character subtypes.
    Vehicle, weapon and the like are not [[choose-target.must-be-valid|valid choices]].

    Source: arh-1.07, Card clarifications, Tydirium

    Scenario: Leia can become a Jedi but not a vehicle
      Given Player 1 has Leia Organa (AW 28) and Tydirium (DoP 96)
      When Player 1 activates Tydirium, choosing Leia Organa, then Jedi
      Then Leia Organa is a Jedi and a leader
      But Player 1 could not have chosen Leia Organa, then vehicle for Tydirium

  @id:ruling.kuat-drive-yards-dop94.unaffordable-ship
  Rule: Kuat Drive Yards pays out even if the capital ship is still too expensive
    If you cash in [[DoP 94]] and [[play-card.cannot-afford|cannot afford]] the ship, it stays
    in your hand, you keep the resources and the plot stays set aside. This is an exception to
    [[illegal-actions.reversed|reversing an illegal action]]. The rulebook numbers the plot 23.
    Its "reveal" is the first step of any play, in which you show the card.

    Source: arh-1.07, Card clarifications, Kuat Drive Yards

    Scenario: Four resources do not buy Home One, but they are kept
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And Kuat Drive Yards has 2 resources
      And Player 1 holds Home One (RES 65)
      And Player 1 has 2 resources
      When Player 1 plays Home One
      And Player 1 uses Kuat Drive Yards, choosing 2
      Then Home One is in Player 1's hand
      And Player 1 has 4 resources
      And Kuat Drive Yards is set aside

    Scenario: Five resources buy it
      Given Player 1 has Leia Organa (AW 28) and Kuat Drive Yards (DoP 94)
      And Kuat Drive Yards has 2 resources
      And Player 1 holds Home One (RES 65)
      And Player 1 has 3 resources
      When Player 1 plays Home One
      And Player 1 uses Kuat Drive Yards, choosing 2
      Then Home One is in play
      And Player 1 has 0 resources
