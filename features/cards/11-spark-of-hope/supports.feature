Feature: Spark of Hope supports
  What the supports of Spark of Hope do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.scimitar-soh16
  Rule: Scimitar can slip away before any opposing event takes effect
    [[SoH 16]] [[before-abilities.interrupt|interrupts]] the event, which need not threaten it
    and then resolves as usual. The ship's die [[dice-leaving-play.set-aside|leaves too]]. You
    gain 1 resource, or 2 with [[card-titles.any-version|any Maul]] of yours.

    Scenario: The ship leaves, and Evade is left with the Nightsister's die
      Given Player 1 has Nightsister (AW 12) and Scimitar (SoH 16)
      And the Scimitar die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And Player 2 has Maul (LEG 2)
      And Player 2 holds Evade (SoR 136)
      And Player 2 has 1 resource
      When Player 2 plays Evade
      And Player 1 uses Scimitar
      Then Player 1 holds Scimitar
      And the Scimitar die is set aside
      And the Nightsister die is on its card
      And Player 1 has 1 resource

    Scenario: Declining pays nothing, and leaving beside Maul pays 2
      Given Player 1 has Maul (LEG 2) and Scimitar (SoH 16)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Take Cover (AW 157) and Don't Get Cocky (AW 127)
      When Player 2 plays Take Cover, choosing Han Solo
      And Player 1 declines Scimitar
      Then Player 1 has 0 resources
      When Player 1 passes
      And Player 2 plays Don't Get Cocky
      And Player 1 uses Scimitar
      Then Player 1 has 2 resources
      And Player 1 holds Scimitar

    Scenario: Your own event and an opposing upgrade leave Scimitar in play
      Given Player 1 has Nightsister (AW 12) and Scimitar (SoH 16)
      And Player 1 holds Take Cover (AW 157)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Hunker Down (AW 164)
      When Player 1 plays Take Cover, choosing Nightsister
      And Player 2 plays Hunker Down on Han Solo
      Then Scimitar is in play
      And Player 1 has 0 resources

  @id:card.cultural-records-soh31
  Rule: Cultural Records sets a card aside, and rewards each later play of its title
    The special on [[SoH 31]] also gives an [[extra-actions.use-or-lose|extra action]].
    Afterwards a [[copy.same-title|copy]] played by any player, you included, earns you a
    resource or a removal. A card that was set aside in another way does not count.

    Scenario: The opponent's second Datapad gains a resource, and their Hunker Down does not
      Given Player 1 has General Veers (AW 4) and Cultural Records (SoH 31)
      And the Cultural Records die shows special
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds 2 copies of Datapad (AW 62) and Hunker Down (AW 164)
      And Player 2 has 1 resource
      When Player 1 resolves the Cultural Records die, choosing the first Datapad
      Then the first Datapad is set aside
      And Player 1 was shown Hunker Down
      And Player 1 has 1 extra action
      When Player 1 declines an extra action
      And Player 2 plays Hunker Down on Han Solo
      Then Player 1 has 0 resources
      When Player 1 passes
      And Player 2 plays the second Datapad on Han Solo
      And Player 1 uses Cultural Records, choosing the first option (resource)
      Then Player 1 has 1 resource

    Scenario: The extra action plays your own copy and removes a die
      Given Player 1 has General Veers (AW 4) and Cultural Records (SoH 31)
      And the Cultural Records die shows special
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      And Player 2 holds Datapad (AW 62)
      When Player 1 resolves the Cultural Records die
      And Player 1 plays Datapad on General Veers
      And Player 1 uses Cultural Records, choosing the second option (remove), then the Han Solo die
      Then the Han Solo die is on its card
      And Player 1 has 0 resources

    Scenario: The reward can be declined
      Given Player 1 has General Veers (AW 4) and Cultural Records (SoH 31)
      And the Cultural Records die shows special
      And Player 1 holds Hunker Down (AW 164)
      And Player 2 holds Hunker Down (AW 164)
      When Player 1 resolves the Cultural Records die
      And Player 1 plays Hunker Down on General Veers
      And Player 1 declines Cultural Records
      Then Player 1 has 0 resources

    Scenario: A copy of a card that Mastermind set aside earns nothing
      Given Player 1 has General Veers (AW 4) and Cultural Records (SoH 31)
      And Mastermind (SoH 36) is attached to General Veers
      And the Mastermind die shows special
      And Player 2 holds Datapad (AW 62)
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      When Player 1 resolves the Mastermind die, choosing Player 2's Datapad
      And Player 2 passes
      And Player 1 plays Datapad on General Veers
      Then Player 2's Datapad is set aside
      And Player 1 has 0 resources

  @id:card.hostile-territory-soh32
  Rule: Hostile Territory hurts whoever lacks the battlefield, even its own player
    [[SoH 32]] checks [[battlefields.one-controller|control]] as each upkeep begins. The player
    who is hit [[indirect.opponent-distributes|shares out]] the 2 damage.

    Scenario: The opponent splits 2 damage in upkeep
      Given Player 1 has General Veers (AW 4) and Hostile Territory (SoH 32)
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      When Player 1 passes
      And Player 2 passes
      And Player 2 assigns 1 to Han Solo and 1 to Padawan
      Then Han Solo has 1 damage
      And Padawan has 1 damage
      And General Veers has 0 damage

    Scenario: A claim turns the territory against its player
      Given Player 1 has General Veers (AW 4) and Hostile Territory (SoH 32)
      And Player 2 has Han Solo (AW 46)
      When Player 2 claims the battlefield
      And Player 1 passes
      Then it is round 2
      And General Veers has 2 damage
      And Han Solo has 0 damage

  @id:card.separatist-embargo-soh33
  Rule: Separatist Embargo stops both players from playing the named card
    While [[SoH 33]] is in play, no [[copy.same-title|copy]] can be played,
    [[negative-effects.cannot-wins|even through another card]]. A copy that is already in play
    stays, and one in hand can still be discarded to reroll.

    Scenario: Nobody can play the named Datapad, and one in play stays
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Separatist Embargo (SoH 33) and Datapad (AW 62)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Datapad (AW 62) and Hunker Down (AW 164)
      And Datapad (AW 62) is attached to Han Solo
      And Player 2 has 1 resource
      When Player 1 plays Separatist Embargo
      And Player 1 chooses Player 1's Datapad for Separatist Embargo
      Then Player 2 cannot play Player 2's first Datapad on Han Solo
      And Player 2's second Datapad is attached to Han Solo
      When Player 2 plays Hunker Down on Han Solo
      Then Player 1 cannot play Datapad on General Veers

    Scenario: The named card pays for a reroll, but Rearm cannot bring it back
      Given Player 1 has General Veers (AW 4) and Separatist Embargo (SoH 33)
      And Player 2 has Leia Organa (AW 28)
      And the Leia Organa die shows blank
      And Player 2 holds Survival Gear (AW 34) and Rearm (AW 109)
      And Player 2 has 2 resources
      And Survival Gear was chosen for Separatist Embargo
      When Player 2 discards Survival Gear to reroll the Leia Organa die
      And Player 1 passes
      And Player 2 plays Rearm
      Then Survival Gear is in Player 2's discard pile
      And Player 2 has 2 resources

    Scenario: The ban ends when the Embargo is discarded
      Given Player 1 has General Veers (AW 4) and Separatist Embargo (SoH 33)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Datapad (AW 62) and Disassemble (SoH 140)
      And Player 2 has 3 resources
      And Datapad was chosen for Separatist Embargo
      When Player 2 plays Disassemble
      And Player 1 passes
      And Player 2 plays Datapad on Han Solo
      Then Datapad is attached to Han Solo

  @id:card.superlaser-siege-cannon-soh34
  Rule: Superlaser Siege Cannon stores resources and spends them all on one die
    The power action on [[SoH 34]] adds 1 from the supply and [[choose-target.must-be-valid|up to 4]]
    of your own. [[before-abilities.interrupt|Before its die resolves]], for disrupt as well as
    damage, you add the whole store or none of it.

    Scenario: A full charge turns 2 ranged into 7
      Given Player 1 has General Veers (AW 4) and Superlaser Siege Cannon (SoH 34)
      And the Superlaser Siege Cannon die shows 2 ranged
      And Player 1 has 5 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Superlaser Siege Cannon, choosing 4
      Then Superlaser Siege Cannon has 5 resources
      And Player 1 has 1 resource
      But Player 1 could not have chosen 5 for Superlaser Siege Cannon
      When Player 2 passes
      And Player 1 resolves the Superlaser Siege Cannon die on Han Solo
      And Player 1 uses Superlaser Siege Cannon
      Then Han Solo has 7 damage
      And Superlaser Siege Cannon has 0 resources
      And Player 1 has 1 resource

    Scenario: The free resource raises a disrupt
      Given Player 1 has General Veers (AW 4) and Superlaser Siege Cannon (SoH 34)
      And the Superlaser Siege Cannon die shows 3 disrupt
      And Player 2 has 5 resources
      When Player 1 takes the power action on Superlaser Siege Cannon
      And Player 2 passes
      And Player 1 resolves the Superlaser Siege Cannon die
      And Player 1 uses Superlaser Siege Cannon
      Then Player 2 has 1 resource

    Scenario: The charge can be saved, and is not offered to another die
      Given Player 1 has General Veers (AW 4) and Superlaser Siege Cannon (SoH 34)
      And Superlaser Siege Cannon has 3 resources
      And the Superlaser Siege Cannon die shows 2 ranged
      And the General Veers die shows 1 ranged
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Superlaser Siege Cannon die on Han Solo
      And Player 1 declines Superlaser Siege Cannon
      And Player 1 also resolves the General Veers die on Han Solo
      Then Han Solo has 3 damage
      And Superlaser Siege Cannon has 3 resources

  @id:card.bounty-hunters-guild-soh46
  Rule: Bounty Hunters' Guild makes room for a fourth downgrade, and activates a hunter after a bounty
    [[SoH 46]] raises the [[downgrades.limit-three|limit]] on opposing characters only, for
    downgrades of any kind. Only a bounty that you play activates
    [[choose-target.must-be-valid|a bounty hunter of yours]].

    Scenario: Han keeps a fourth downgrade but not a fifth
      Given Player 1 has Tusken Raider (AW 22) and Bounty Hunters' Guild (SoH 46)
      And Player 1 holds Hex (SoH 7) and Priority Target (SoH 24)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And Wanted (CONV 143), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Han Solo
      When Player 1 plays Hex on Han Solo
      Then Wanted, Death Mark, Wounded and Hex are attached to Han Solo
      When Player 2 passes
      And Player 1 plays Priority Target on Han Solo
      And Player 2 chooses Wounded for the limit
      Then Wounded is in Player 1's discard pile

    Scenario: The Guild's own hunter keeps three, and an opposing bounty does not activate her
      Given Player 1 has Ketsu Onyo (RIV 3) and Bounty Hunters' Guild (SoH 46)
      And Hex (SoH 7), Death Mark (CONV 39) and Wounded (CONV 161) are attached to Ketsu Onyo
      And Player 2 holds Wanted (CONV 143)
      When Player 2 plays Wanted on Ketsu Onyo
      And Player 1 chooses Wounded for the limit
      Then Wounded is in Player 2's discard pile
      And Ketsu Onyo is ready

    Scenario: Wanted activates Ketsu, and Wounded does not
      Given Player 1 has Ketsu Onyo (RIV 3), IG-11 (HS 27), Nightsister (AW 12) and Bounty Hunters' Guild (SoH 46)
      And Player 1 holds Wounded (CONV 161) and Wanted (CONV 143)
      And Player 1 has 1 resource
      And Player 2 has Boba Fett (LEG 19)
      When Player 1 plays Wounded on Boba Fett
      Then Ketsu Onyo is ready
      When Player 2 passes
      And Player 1 plays Wanted on Boba Fett
      And Player 1 uses Bounty Hunters' Guild, choosing Ketsu Onyo
      Then Ketsu Onyo is exhausted
      And the Ketsu Onyo die is in Player 1's pool
      But Player 1 could not have chosen Nightsister for Bounty Hunters' Guild
      And Player 1 could not have chosen Boba Fett for Bounty Hunters' Guild

  @id:card.ig-2000-soh47
  Rule: IG-2000 is a bounty hunter beside any hunter, but fires free only for IG-88
    [[SoH 47]] [[dice.share-card-traits|shares the subtype with its die]], and
    [[edge.gained-subtype-meets-a-condition|cannot meet the condition by itself]]. Without an
    IG-88 of your own, its paid side [[die-costs.cannot-pay|still needs the resource]].

    Scenario: Beside Ketsu it is a hunter and pays, until she falls
      Given Player 1 has Ketsu Onyo (RIV 3), Nightsister (AW 12) and IG-2000 (SoH 47)
      And Ketsu Onyo has 7 damage
      And the IG-2000 die shows 3 ranged costing 1
      And Player 2 has IG-88 (SoH 39)
      And the IG-88 die shows 2 ranged
      Then IG-2000 is a bounty hunter
      And Player 1 cannot resolve the IG-2000 die on IG-88
      When Player 1 passes
      And Player 2 resolves the IG-88 die on Ketsu Onyo
      Then IG-2000 is not a bounty hunter

    Scenario: IG-88 fires the ship's paid side at two bounties with no resources
      Given Player 1 has IG-88 (SoH 39) and IG-2000 (SoH 47)
      And the IG-2000 die shows 3 ranged costing 1
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143) is attached to Han Solo
      And Death Mark (CONV 39) is attached to Rey
      When Player 1 takes the power action on IG-88, choosing the IG-2000 die, then Han Solo and Rey
      Then Han Solo has 3 damage
      And Rey has 3 damage

    Scenario: The discount does not reach IG-88's own die
      Given Player 1 has IG-88 (SoH 39) and IG-2000 (SoH 47)
      And the IG-2000 die shows 3 ranged costing 1
      And the IG-88 die shows 3 ranged costing 1
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the IG-2000 die on Han Solo
      And Player 1 also resolves the IG-88 die on Han Solo
      Then Han Solo has 6 damage
      And Player 1 has 1 resource

  @id:card.impound-soh48
  Rule: Impound seizes an opposing weapon or equipment on its way to the discard pile
    [[SoH 48]] [[replacement.original-never-happens|replaces the discard]], whoever or whatever
    causes it, so it also takes from a defeated character. The upgrade goes to
    [[choose-target.must-be-valid|a bounty hunter of yours]]. Your own upgrades, and those
    discarded from a hand, are out of its reach.

    Scenario: Ketsu takes the fallen Padawan's weapon, but not the ability beside it
      Given Player 1 has Ketsu Onyo (RIV 3), IG-11 (HS 27), Nightsister (AW 12) and Impound (SoH 48)
      And the Ketsu Onyo die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Force Throw (AW 57) and Punch Dagger (CONV 171) are attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Ketsu Onyo die on Padawan
      And Player 1 uses Impound, choosing Ketsu Onyo
      Then Punch Dagger is attached to Ketsu Onyo
      And Impound is in Player 1's discard pile
      And Force Throw is in Player 2's discard pile
      But Player 1 could not have chosen Nightsister for Impound

    Scenario: One Impound takes only the first of two pieces of equipment that are discarded
      Given Player 1 has Ketsu Onyo (RIV 3) and Impound (SoH 48)
      And Player 2 has Han Solo (AW 46)
      And Bounty Hunter Mask (SoH 152) and Tico Pendant (SoH 92) are attached to Han Solo
      And Player 1 holds 2 copies of Disassemble (SoH 140)
      And Player 1 has 4 resources
      When Player 1 plays the first Disassemble, choosing Bounty Hunter Mask
      And Player 1 uses Impound
      And Player 2 passes
      And Player 1 plays the second Disassemble, choosing Tico Pendant
      Then Bounty Hunter Mask is attached to Ketsu Onyo
      And Tico Pendant is in Player 2's discard pile

    Scenario: Impound can let a weapon go
      Given Player 1 has Ketsu Onyo (RIV 3) and Impound (SoH 48)
      And the Ketsu Onyo die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Padawan (AW 36)
      And Punch Dagger (CONV 171) is attached to Padawan
      And Padawan has 5 damage
      When Player 1 resolves the Ketsu Onyo die on Padawan
      And Player 1 declines Impound
      Then Punch Dagger is in Player 2's discard pile
      And Impound is in play

    Scenario: Impound ignores your own weapon and one in the opponent's hand
      Given Player 1 has IG-88 (SoH 39), Nightsister (AW 12) and Impound (SoH 48)
      And Punch Dagger (CONV 171) is attached to Nightsister
      And Nightsister has 5 damage
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows blank
      And Player 2 holds Hunting Rifle (LEG 73)
      When Player 2 discards Hunting Rifle to reroll the Han Solo die
      And the Han Solo die rolls 2 ranged
      And Player 1 passes
      And Player 2 resolves the Han Solo die on Nightsister
      Then Hunting Rifle is in Player 2's discard pile
      And Punch Dagger is in Player 1's discard pile
      And Impound is in play

  @id:card.mist-hunter-soh49
  Rule: Mist Hunter follows any bounty hunter, and 4-LOM and Zuckuss each add a step
    4-LOM lets [[SoH 49]] reroll and Zuckuss lets it resolve, and neither needs the other or
    has to be the one activated. Both steps
    [[then.after-may|need the ship to have just activated]].

    Scenario: With both partners a blank is rerolled and fired
      Given Player 1 has 4-LOM (SoH 38), Zuckuss (SoH 41) and Mist Hunter (SoH 49)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates 4-LOM
      And Player 1 uses Mist Hunter
      And the Mist Hunter die rolls blank
      And Player 1 uses Mist Hunter
      And the Mist Hunter die rolls 2 ranged
      And Player 1 uses Mist Hunter
      And Player 1 chooses Han Solo for the Mist Hunter die
      Then Han Solo has 2 damage
      And Mist Hunter is exhausted

    Scenario: Zuckuss resolves the die with no 4-LOM to reroll it
      Given Player 1 has Ketsu Onyo (RIV 3), Zuckuss (SoH 41) and Mist Hunter (SoH 49)
      When Player 1 activates Ketsu Onyo
      And Player 1 uses Mist Hunter
      And the Mist Hunter die rolls 1 resource
      And Player 1 uses Mist Hunter
      Then Player 1 has 1 resource
      And the Mist Hunter die is on its card

    Scenario: Only your own hunter launches the ship, and opposing partners add nothing
      Given Player 1 has Ketsu Onyo (RIV 3), Nightsister (AW 12) and Mist Hunter (SoH 49)
      And Player 2 has 4-LOM (SoH 38) and Zuckuss (SoH 41)
      When Player 1 activates Nightsister
      And Player 2 activates 4-LOM
      Then Mist Hunter is ready
      When Player 1 activates Ketsu Onyo
      And Player 1 uses Mist Hunter
      And the Mist Hunter die rolls 1 resource
      Then the Mist Hunter die shows 1 resource
      And Player 1 has 0 resources

    Scenario: An exhausted Mist Hunter's die is neither rerolled nor resolved
      Given Player 1 has 4-LOM (SoH 38), Zuckuss (SoH 41) and Mist Hunter (SoH 49)
      And Mist Hunter is exhausted
      And the Mist Hunter die shows 1 resource
      When Player 1 activates Zuckuss
      Then the Mist Hunter die shows 1 resource
      And Player 1 has 0 resources

  @id:card.predatory-banker-soh50
  Rule: Predatory Banker takes from a rich opponent while you lack the battlefield
    [[SoH 50]] [[taking-resources.transfer|moves the resource to you]] from a player who has at
    least 3. The battlefield's controller [[card-action.follow-text|cannot use the action]] at
    all.

    Scenario: The first Banker takes the third resource, and the second finds too few
      Given Player 1 has Tusken Raider (AW 22) and 2 copies of Predatory Banker (SoH 50)
      And Player 2 controls the battlefield
      And Player 2 has 3 resources
      When Player 1 takes the action on the first Predatory Banker
      Then Player 1 has 1 resource
      And Player 2 has 2 resources
      And the first Predatory Banker is exhausted
      When Player 2 activates Hired Gun
      And Player 1 takes the action on the second Predatory Banker
      Then Player 1 has 1 resource
      And Player 2 has 2 resources

    Scenario: The battlefield's controller cannot call on the Banker
      Given Player 1 has Tusken Raider (AW 22) and Predatory Banker (SoH 50)
      And Player 2 has 3 resources
      Then Player 1 cannot take the action on Predatory Banker

  @id:card.caretaker-village-soh68
  Rule: Caretaker Village rolls back one apprentice or Jedi die that an opponent removed
    [[SoH 68]] goes by [[dice.share-card-traits|the die's own card]], so a Jedi's lightsaber is
    not covered. A removal by your own effect [[triggered.condition|does not trigger it]].

    Scenario: The Padawan's die returns, and the exhausted Village cannot save Luke's
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Caretaker Village (SoH 68)
      And the Luke Skywalker die shows 3 melee
      And the Padawan die shows 2 melee
      And Player 2 holds Parry (SoR 138) and Subjugate (TPG 22)
      And Player 2 has 3 resources
      When Player 2 plays Parry, choosing the Padawan die
      And Player 1 uses Caretaker Village
      And the Padawan die rolls 1 focus
      Then the Padawan die shows 1 focus
      And Caretaker Village is exhausted
      When Player 1 passes
      And Player 2 plays Subjugate, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card

    Scenario: Block takes three dice, and only the Jedi's comes back
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38) and Caretaker Village (SoH 68)
      And Lightsaber (AW 59) is attached to Luke Skywalker
      And the Luke Skywalker die shows 3 melee
      And the Rey die shows 1 melee
      And the Lightsaber die shows +2 melee
      And Player 2 holds Block (AW 153)
      And Player 2 has 2 resources
      When Player 2 plays Block
      And Player 1 uses Caretaker Village
      And the Luke Skywalker die rolls 2 melee
      Then the Luke Skywalker die shows 2 melee
      And Player 1's pool has 1 die

    Scenario: A die that you remove yourself stays out
      Given Player 1 has Luke Skywalker (AW 35) and Caretaker Village (SoH 68)
      And the Luke Skywalker die shows blank
      And Player 1 holds Patience (AW 119)
      And Player 1 has 1 resource
      When Player 1 plays Patience, choosing the Luke Skywalker die
      Then the Luke Skywalker die is on its card
      And Caretaker Village is ready

  @id:card.professor-huyang-soh69
  Rule: Professor Huyang rolls in an apprentice's new Blue weapon only if he activates
    Any Blue upgrade on an apprentice may activate [[SoH 69]]. A weapon's die
    [[then.after-may|can follow]], but not if he was already exhausted.

    Scenario: The first weapon rolls in with Huyang, and the second finds him exhausted
      Given Player 1 has Rey (TPG 24) and Professor Huyang (SoH 69)
      And Player 1 holds Lightsaber (AW 59) and Lightsaber Training Staff (AtG 69)
      And Player 1 has 4 resources
      When Player 1 plays Lightsaber on Rey
      And Player 1 uses Professor Huyang
      And the Professor Huyang die rolls 2 focus
      And Player 1 uses Professor Huyang
      And the Lightsaber die rolls +2 melee
      Then Professor Huyang is exhausted
      And the Professor Huyang die shows 2 focus
      And the Lightsaber die shows +2 melee
      When Player 2 passes
      And Player 1 plays Lightsaber Training Staff on Rey
      Then the Lightsaber Training Staff die is on its card

    Scenario: A Blue ability activates Huyang and keeps its die
      Given Player 1 has Rey (TPG 24) and Professor Huyang (SoH 69)
      And Player 1 holds Force Throw (AW 57)
      And Player 1 has 3 resources
      When Player 1 plays Force Throw on Rey
      And Player 1 uses Professor Huyang
      Then the Professor Huyang die is in Player 1's pool
      And the Force Throw die is on its card

    Scenario: Huyang ignores a Jedi's Lightsaber and an apprentice's Gray weapon
      Given Player 1 has Rey (TPG 24), Luke Skywalker (AW 35) and Professor Huyang (SoH 69)
      And Player 1 holds Lightsaber (AW 59) and Punch Dagger (CONV 171)
      And Player 1 has 4 resources
      When Player 1 plays Lightsaber on Luke Skywalker
      And Player 2 passes
      And Player 1 plays Punch Dagger on Rey
      Then Professor Huyang is ready
      And Player 1's pool is empty

  @id:card.qui-gon-jinns-spirit-soh70
  Rule: Qui-Gon Jinn's Spirit turns your team's shields into one blow
    The special on [[SoH 70]] gives its shield first, so that one can be spent too, along with
    [[edge.any-number-bounds|any number]] from
    [[choose-target.must-be-valid|your other characters]]. Beside your own
    [[card-titles.any-version|Qui-Gon Jinn]] the Spirit can be played, but is discarded at
    once.

    Scenario: The new shield and two of Luke's deal 3
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Qui-Gon Jinn's Spirit (SoH 70)
      And Luke Skywalker has 3 shields
      And the Qui-Gon Jinn's Spirit die shows special
      And Player 2 has Darth Vader (AW 10)
      When Player 1 resolves the Qui-Gon Jinn's Spirit die, choosing Padawan, then 3, then Darth Vader
      And Player 1 assigns 2 to Luke Skywalker and 1 to Padawan
      Then Darth Vader has 3 damage
      And Luke Skywalker has 1 shield
      And Padawan has 0 shields
      And Qui-Gon Jinn's Spirit is in Player 1's deck
      And the Qui-Gon Jinn's Spirit die is set aside

    Scenario: An opponent's shields cannot be spent
      Given Player 1 has Padawan (AW 36) and Qui-Gon Jinn's Spirit (SoH 70)
      And the Qui-Gon Jinn's Spirit die shows special
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister has 2 shields
      When Player 1 resolves the Qui-Gon Jinn's Spirit die, choosing Padawan, then 1, then Darth Vader
      Then Darth Vader has 1 damage
      And Nightsister has 2 shields
      But Player 1 could not have chosen Padawan, then 2, then Darth Vader for Qui-Gon Jinn's Spirit

    Scenario: Only the player who has Qui-Gon loses the Spirit
      Given Player 1 has Qui-Gon Jinn (AW 37)
      And Player 1 holds Qui-Gon Jinn's Spirit (SoH 70)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Qui-Gon Jinn's Spirit (SoH 70)
      When Player 1 plays Qui-Gon Jinn's Spirit
      Then Player 1's Qui-Gon Jinn's Spirit is in Player 1's discard pile
      And Player 2's Qui-Gon Jinn's Spirit is in play

  @id:card.three-lessons-soh71
  Rule: Three Lessons turns an apprentice die three times, while you have a Jedi
    Each use of [[SoH 71]] costs one of its own resources and none of yours. The die can be in
    [[dice-pool.manipulable|either pool]], but must be
    [[choose-target.must-be-valid|an apprentice's]], and the Jedi
    [[spotting.not-opponents|must be yours]].

    Scenario: The first lesson blanks an opposing apprentice
      Given Player 1 has Luke Skywalker (AW 35) and Padawan (AW 36)
      And the Luke Skywalker die shows blank
      And the Padawan die shows blank
      And Player 1 holds Three Lessons (SoH 71)
      And Player 1 has 2 resources
      And Player 2 has Kylo Ren (AW 11)
      And the Kylo Ren die shows special
      When Player 1 plays Three Lessons
      Then Three Lessons has 3 resources
      And Three Lessons has 0 damage
      When Player 2 passes
      And Player 1 takes the action on Three Lessons, choosing the Kylo Ren die, then blank
      Then the Kylo Ren die shows blank
      And Three Lessons has 2 resources
      And Three Lessons is exhausted
      And Player 1 has 1 resource
      But Player 1 could not have chosen the Luke Skywalker die, then 3 melee for Three Lessons

    Scenario: There is no fourth lesson
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36) and Three Lessons (SoH 71)
      And Three Lessons has 0 resources
      And Player 1 has 1 resource
      And the Padawan die shows blank
      When Player 1 takes the action on Three Lessons
      Then the Padawan die shows blank

    Scenario: An opposing Jedi gives no lesson
      Given Player 1 has Padawan (AW 36) and Three Lessons (SoH 71)
      And Three Lessons has 3 resources
      And the Padawan die shows blank
      And Player 2 has Luke Skywalker (AW 35)
      When Player 1 takes the action on Three Lessons
      Then the Padawan die shows blank

  @id:card.b-wing-soh86
  Rule: B-Wing may activate as each action phase begins, without using a turn
    [[SoH 86]] rolls in [[ruling.b-wing-soh86.before-first-turn|ahead of the first turn]], and
    is then [[activate.not-exhausted|exhausted]] like any activated support. If you decline, you
    can still activate it later as an action.

    Scenario: The B-Wing is out before round 2's first turn, and cannot go again
      Given Player 1 has Leia Organa (AW 28) and B-Wing (SoH 86)
      When Player 1 passes
      And Player 2 passes
      And Player 1 uses B-Wing
      And the B-Wing die rolls 2 ranged
      Then it is round 2
      And it is Player 1's turn
      And the B-Wing die shows 2 ranged
      And Player 1 cannot activate B-Wing

    Scenario: A B-Wing that waits is activated in the usual way
      Given Player 1 has Leia Organa (AW 28) and B-Wing (SoH 86)
      When Player 1 passes
      And Player 2 passes
      And Player 1 declines B-Wing
      Then B-Wing is ready
      When Player 1 activates B-Wing
      Then the B-Wing die is in Player 1's pool

  @id:card.firm-resolve-soh87
  Rule: Firm Resolve turns a die for each character or vehicle that you have lost
    [[SoH 87]] counts [[controller.your|your own]] losses, and a vehicle only if it was
    [[in-play.from-play|in play]]. The action does not exhaust it, so you can repeat it while
    its resources last.

    Scenario: A character and a vehicle pay for two turned dice
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36), Z-95 Headhunter (EaW 56) and Firm Resolve (SoH 87)
      And Padawan has 5 damage
      And the Leia Organa die shows blank
      And Player 2 has elite Darth Vader (AW 10) and AT-ST (AW 5)
      And the first Darth Vader die shows 2 melee
      And the second Darth Vader die shows 3 melee
      And the AT-ST die shows special
      When Player 2 resolves the first Darth Vader die on Padawan
      And Player 1 uses Firm Resolve
      And Player 1 passes
      And Player 2 resolves the AT-ST die, choosing Z-95 Headhunter
      And Player 1 uses Firm Resolve
      Then Firm Resolve has 2 resources
      When Player 1 takes the action on Firm Resolve, choosing the second Darth Vader die, then blank
      And Player 2 passes
      And Player 1 takes the action on Firm Resolve, choosing the Leia Organa die, then 2 ranged
      Then the second Darth Vader die shows blank
      And the Leia Organa die shows 2 ranged
      And Firm Resolve has 0 resources

    Scenario: An opposing defeat, a lost Outpost and a vehicle from hand add nothing
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36), Outpost (AW 53) and Firm Resolve (SoH 87)
      And the Leia Organa die shows 2 ranged
      And the Padawan die shows blank
      And Player 1 holds Z-95 Headhunter (EaW 56)
      And Player 2 has Darth Vader (AW 10), Nightsister (AW 12) and AT-ST (AW 5)
      And Nightsister has 5 damage
      And the AT-ST die shows special
      When Player 1 resolves the Leia Organa die on Nightsister
      And Player 2 resolves the AT-ST die, choosing Outpost
      And Player 1 discards Z-95 Headhunter to reroll the Padawan die
      Then Firm Resolve has 0 resources

    Scenario: Your own resources do not pay for Firm Resolve's action
      Given Player 1 has Leia Organa (AW 28) and Firm Resolve (SoH 87)
      And the Leia Organa die shows blank
      And Player 1 has 1 resource
      When Player 1 takes the action on Firm Resolve
      Then the Leia Organa die shows blank
      And Player 1 has 1 resource

  @id:card.gh-7-droid-soh88
  Rule: GH-7 Droid discards a downgrade even from an undamaged character
    The special on [[SoH 88]] does [[abilities.as-much-as-possible|as much as it can]] of its
    two parts. Both apply to [[choose-target.must-be-valid|the same character]].

    Scenario: Leia heals 1 and sheds one of two downgrades
      Given Player 1 has Leia Organa (AW 28), Padawan (AW 36) and GH-7 Droid (SoH 88)
      And Leia Organa has 3 damage
      And Wanted (CONV 143) and Death Mark (CONV 39) are attached to Leia Organa
      And Wounded (CONV 161) is attached to Padawan
      And the GH-7 Droid die shows special
      When Player 1 resolves the GH-7 Droid die, choosing Leia Organa, then Wanted
      Then Leia Organa has 2 damage
      And Wanted is in Player 2's discard pile
      And Death Mark is attached to Leia Organa
      But Player 1 could not have chosen Leia Organa, then Wounded for GH-7 Droid

    Scenario: With nothing to heal, the downgrade still goes
      Given Player 1 has Leia Organa (AW 28) and GH-7 Droid (SoH 88)
      And Wanted (CONV 143) is attached to Leia Organa
      And the GH-7 Droid die shows special
      When Player 1 resolves the GH-7 Droid die, choosing Leia Organa, then Wanted
      Then Wanted is in Player 2's discard pile

  @id:card.resistance-trench-fighters-soh89
  Rule: Resistance Trench Fighters trade their die for any die of the same value
    [[SoH 89]] ignores symbols and costs, but the values
    [[choose-target.must-be-valid|must match exactly]]. Their blank can take a special, since
    [[value.blank-and-special-zero|both are worth 0]].

    Scenario: A 2 ranged removes a +2 melee, and neither a 1 nor a 3
      Given Player 1 has Leia Organa (AW 28) and Resistance Trench Fighters (SoH 89)
      And the Resistance Trench Fighters die shows 2 ranged
      And Player 2 has elite Darth Vader (AW 10) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the first Darth Vader die shows 3 melee
      And the second Darth Vader die shows 2 disrupt
      And the Nightsister die shows 1 ranged
      And the Lightsaber die shows +2 melee
      When Player 1 takes the action on Resistance Trench Fighters, choosing the Lightsaber die
      Then the Lightsaber die is on its card
      And the Resistance Trench Fighters die is on its card
      But Player 1 could not have chosen the first Darth Vader die for Resistance Trench Fighters
      And Player 1 could not have chosen the Nightsister die for Resistance Trench Fighters

    Scenario: The Fighters remove a special only once their blank is in the pool
      Given Player 1 has Leia Organa (AW 28) and Resistance Trench Fighters (SoH 89)
      And Player 2 has Kylo Ren (AW 11) and Nightsister (AW 12)
      And the Kylo Ren die shows special
      When Player 1 takes the action on Resistance Trench Fighters
      Then the Kylo Ren die shows special
      When Player 2 activates Nightsister
      And the Nightsister die rolls 1 ranged
      And Player 1 activates Resistance Trench Fighters
      And the Resistance Trench Fighters die rolls blank
      And Player 2 passes
      And Player 1 takes the action on Resistance Trench Fighters
      Then the Kylo Ren die is on its card

  @id:card.chief-chirpas-hut-soh105
  Rule: Chief Chirpa's Hut adds a Warrior for 1, and stays only for 3 more
    The special side of [[SoH 105]] has [[die-costs.cannot-pay|a cost of its own]]. The
    [[set-aside.referenced|set-aside]] Warrior joins whether or not you go on to pay for the
    Hut.

    Scenario: Four resources add a Warrior and keep the Hut
      Given Player 1 has Wicket (SoH 97) and Chief Chirpa's Hut (SoH 105)
      And Player 1 brings Ewok Warrior (SoH 95)
      And the Chief Chirpa's Hut die shows special costing 1
      And Player 1 has 4 resources
      When Player 1 resolves the Chief Chirpa's Hut die
      And Player 1 uses Chief Chirpa's Hut
      Then Ewok Warrior and Chief Chirpa's Hut are in play
      And Ewok Warrior is ready
      And Player 1 has 0 resources

    Scenario: A player who could pay may let the Hut go
      Given Player 1 has Wicket (SoH 97) and Chief Chirpa's Hut (SoH 105)
      And Player 1 brings Ewok Warrior (SoH 95)
      And the Chief Chirpa's Hut die shows special costing 1
      And Player 1 has 4 resources
      When Player 1 resolves the Chief Chirpa's Hut die
      And Player 1 declines Chief Chirpa's Hut
      Then Ewok Warrior is in play
      And Chief Chirpa's Hut is in Player 1's discard pile
      And Player 1 has 3 resources

    Scenario: Three resources are not enough to keep the Hut
      Given Player 1 has Wicket (SoH 97) and Chief Chirpa's Hut (SoH 105)
      And Player 1 brings Ewok Warrior (SoH 95)
      And the Chief Chirpa's Hut die shows special costing 1
      And Player 1 has 3 resources
      When Player 1 resolves the Chief Chirpa's Hut die
      Then Ewok Warrior is in play
      And Chief Chirpa's Hut is in Player 1's discard pile
      And Player 1 has 2 resources

  @id:card.mr-bones-soh106
  Rule: Mr. Bones readies only when his own melee die lands the last blow
    [[SoH 106]] looks at what [[triggered.condition|his die]] has just done. Dice resolve
    [[resolve-dice.one-at-a-time|one at a time]], so a defeat by another die in the same action
    does not count.

    Scenario: Mr. Bones finishes the Nightsister and readies
      Given Player 1 has Rey (AW 38) and Mr. Bones (SoH 106)
      And Mr. Bones is exhausted
      And the Mr. Bones die shows 2 melee
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister has 5 damage
      When Player 1 resolves the Mr. Bones die on Nightsister
      And Player 1 uses Mr. Bones
      Then Nightsister is defeated
      And Mr. Bones is ready

    Scenario: Rey finishes her first, and Mr. Bones stays exhausted
      Given Player 1 has Rey (AW 38) and Mr. Bones (SoH 106)
      And Mr. Bones is exhausted
      And the Mr. Bones die shows 2 melee
      And the Rey die shows 1 melee
      And Player 2 has Darth Vader (AW 10) and Nightsister (AW 12)
      And Nightsister has 6 damage
      When Player 1 resolves the Rey die on Nightsister
      And Player 1 also resolves the Mr. Bones die on Darth Vader
      Then Darth Vader has 2 damage
      And Mr. Bones is exhausted

  @id:card.force-connection-soh120
  Rule: Force Connection turns one Blue character's die to the symbol on another's
    [[SoH 120]] needs [[spotting.not-opponents|two Blue characters of yours]], each with a
    character die in the pool. The [[turn-die.must-change-side|new side]]
    [[choose-target.must-be-valid|must match the other's symbol]], at any value.

    Scenario: The Padawan's 1 melee gives Luke his 3
      Given Player 1 has Luke Skywalker (AW 35), Padawan (AW 36), Rebel Trooper (AW 30) and Force Connection (SoH 120)
      And Lightsaber (AW 59) is attached to Padawan
      And the Luke Skywalker die shows blank
      And the Padawan die shows 1 melee
      And the Lightsaber die shows 1 shield
      And the Rebel Trooper die shows 1 resource
      When Player 1 takes the action on Force Connection, choosing Luke Skywalker and Padawan, then the Luke Skywalker die, then 3 melee
      Then the Luke Skywalker die shows 3 melee
      And Force Connection is exhausted
      But Player 1 could not have chosen Luke Skywalker and Padawan, then the Luke Skywalker die, then 1 shield for Force Connection
      And Player 1 could not have chosen Luke Skywalker and Rebel Trooper, then the Luke Skywalker die, then 1 resource for Force Connection

    Scenario: Of three Blue characters only two connect, and only on a symbol that the die has
      Given Player 1 has Luke Skywalker (AW 35), Rey (AW 38), Padawan (AW 36) and Force Connection (SoH 120)
      And the Luke Skywalker die shows 1 shield
      And the Padawan die shows 1 melee
      When Player 1 takes the action on Force Connection, choosing Luke Skywalker and Padawan, then the Luke Skywalker die, then 2 melee
      Then the Luke Skywalker die shows 2 melee
      But Player 1 could not have chosen Luke Skywalker, Rey and Padawan, then the Luke Skywalker die, then 2 melee for Force Connection
      And Player 1 could not have chosen Luke Skywalker and Padawan, then the Padawan die for Force Connection

    Scenario: Luke cannot connect with himself or with an opposing Vader
      Given Player 1 has elite Luke Skywalker (AW 35) and Force Connection (SoH 120)
      And the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows 2 melee
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee
      When Player 1 takes the action on Force Connection
      Then the first Luke Skywalker die shows blank
      And the second Luke Skywalker die shows 2 melee

  @id:card.mysteries-of-the-force-soh121
  Rule: Mysteries of the Force needs all five symbols before it plays any upgrade
    [[SoH 121]] takes five dice of yours, [[choose-target.must-be-valid|one for each symbol]],
    and [[removing-dice.unresolvable-counts|a modifier will do]]. With one missing,
    [[then.needs-full-resolution|nothing is played]]. The upgrades can be of any color, and
    from hand and discard pile in any mix.

    Scenario: Five dice buy three upgrades and not a fourth
      Given Player 1 has elite Luke Skywalker (AW 35), Padawan (AW 36) and Mysteries of the Force (SoH 121)
      And Lightsaber (AW 59) and Force Throw (AW 57) are attached to Luke Skywalker
      And the Lightsaber die shows +2 melee
      And the first Luke Skywalker die shows 1 shield
      And the second Luke Skywalker die shows 1 resource
      And the Force Throw die shows special
      And the Padawan die shows blank
      And Player 1 holds Mind Probe (AW 60) and Jetpack (AW 66)
      And Survival Gear (AW 34) and Datapad (AW 62) are in Player 1's discard pile
      When Player 1 takes the action on Mysteries of the Force, choosing the Lightsaber die, the first Luke Skywalker die, the second Luke Skywalker die, the Force Throw die and the Padawan die, then Mind Probe, Jetpack and Survival Gear, then Luke Skywalker, then Padawan, then Padawan
      Then Mind Probe is attached to Luke Skywalker
      And Jetpack and Survival Gear are attached to Padawan
      And Mysteries of the Force and Datapad are in Player 1's discard pile
      And Player 1's pool is empty
      But Player 1 could not have chosen the Lightsaber die, the first Luke Skywalker die, the second Luke Skywalker die, the Force Throw die and the Padawan die, then Mind Probe, Jetpack, Survival Gear and Datapad, then Luke Skywalker, then Padawan, then Padawan, then Padawan for Mysteries of the Force

    Scenario: Five dice with no blank buy nothing, though the opponent shows one
      Given Player 1 has elite Luke Skywalker (AW 35), Padawan (AW 36) and Mysteries of the Force (SoH 121)
      And Lightsaber (AW 59) and Force Throw (AW 57) are attached to Luke Skywalker
      And the Lightsaber die shows +2 melee
      And the first Luke Skywalker die shows 1 shield
      And the second Luke Skywalker die shows 1 resource
      And the Force Throw die shows special
      And the Padawan die shows 1 focus
      And Player 1 holds Mind Probe (AW 60)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows blank
      When Player 1 takes the action on Mysteries of the Force
      Then Player 1 holds Mind Probe
      And the Darth Vader die shows blank

  @id:card.at-rt-soh134
  Rule: AT-RT adds to any symbol on a trooper die, and to nothing else
    The plus sides of [[SoH 134]] have no symbol, so they
    [[modifier.needs-same-symbol|match no other die]] and
    [[modifier.not-alone|cannot go alone]]. A trooper support's die
    [[dice.share-card-traits|counts]], and that of a trooper's weapon does not.

    Scenario: The walker raises a trooper's resource, but not its pistol or a leader
      Given Player 1 has Rebel Trooper (AW 30), Leia Organa (AW 28) and AT-RT (SoH 134)
      And DH-17 Blaster Pistol (AW 54) is attached to Rebel Trooper
      And the Rebel Trooper die shows 1 resource
      And the Leia Organa die shows 1 resource
      And the DH-17 Blaster Pistol die shows 1 shield
      And the AT-RT die shows +2
      Then Player 1 cannot resolve the Leia Organa die with the AT-RT die
      And Player 1 cannot resolve the DH-17 Blaster Pistol die with the AT-RT die on Leia Organa
      And Player 1 cannot resolve the AT-RT die
      When Player 1 resolves the Rebel Trooper die with the AT-RT die
      Then Player 1 has 3 resources

    Scenario: The paid +3 joins a trooper support's melee
      Given Player 1 has General Veers (AW 4), Dark Trooper (HS 21) and AT-RT (SoH 134)
      And the Dark Trooper die shows 2 melee
      And the AT-RT die shows +3 costing 1
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Dark Trooper die with the AT-RT die on Han Solo
      Then Han Solo has 5 damage
      And Player 1 has 0 resources

  @id:card.coruscant-police-soh135
  Rule: Playing Coruscant Police may remove a scoundrel die
    [[SoH 135]] does not care what the die shows.

    Scenario: Han is arrested
      Given Player 1 has General Veers (AW 4)
      And Player 1 holds Coruscant Police (SoH 135)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Leia Organa (AW 28)
      And the Han Solo die shows 2 ranged
      And the Leia Organa die shows 2 ranged
      When Player 1 plays Coruscant Police
      And Player 1 uses Coruscant Police
      Then the Han Solo die is on its card
      And the Leia Organa die shows 2 ranged

  @id:card.canto-bight-security-soh150
  Rule: Canto Bight Security arrives free when an opponent discards it from your hand
    [[SoH 150]] [[abilities.from-out-of-play|works from out of play]], even if the opponent's
    effect lets you pick the card. Your own discards do not count, and nor does one from your
    deck. We count [[discard-symbol.random-cards|a discard side]], because the rulebook calls
    what a symbol does an effect.

    Scenario: Handed to Vader, the guards enter play
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Canto Bight Security (SoH 150) and Dodge (AW 155)
      And Player 2 has Darth Vader (AW 10)
      When Player 2 activates Darth Vader
      And Player 2 uses Darth Vader
      And Player 1 chooses Canto Bight Security for Darth Vader
      And Player 1 uses Canto Bight Security
      Then Canto Bight Security is in play
      And Player 1 holds only Dodge

    @house
    Scenario: A discard side calls the guards too
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Canto Bight Security (SoH 150)
      And Player 2 has Nightsister (AW 12)
      And the Nightsister die shows 1 discard
      When Player 2 resolves the Nightsister die
      And Player 1 uses Canto Bight Security
      Then Canto Bight Security is in play

    Scenario: Your own Smuggling and a discard from the deck call nobody
      Given Player 1 has Han Solo (AW 46)
      And Player 1 holds Smuggling (AW 134) and Canto Bight Security (SoH 150)
      And Player 1's deck starts with Canto Bight Security (SoH 150)
      And the battlefield is Command Center (AW 165)
      When Player 1 plays Smuggling
      And Player 2 claims the battlefield
      And Player 2 uses Command Center
      Then the first Canto Bight Security and the second Canto Bight Security are in Player 1's discard pile

  @id:card.mining-guild-tie-fighter-soh151
  Rule: Mining Guild TIE Fighter strikes back at a lost resource only if it can activate
    [[SoH 151]] answers an opponent's disrupt side, and also
    [[taking-resources.counts-as-lost|a resource that they take]]. It deals 1 however many were
    lost, and nothing if it is [[activate.not-exhausted|exhausted]]. Spending is not losing.

    Scenario: The first disrupt launches the fighter, and the second finds it exhausted
      Given Player 1 has Han Solo (AW 46) and Mining Guild TIE Fighter (SoH 151)
      And Player 1 has 4 resources
      And Player 2 has elite Darth Vader (AW 10)
      And the first Darth Vader die shows 2 disrupt
      And the second Darth Vader die shows 2 disrupt
      When Player 2 resolves the first Darth Vader die
      And Player 1 uses Mining Guild TIE Fighter
      And the Mining Guild TIE Fighter die rolls 1 ranged
      And Player 2 also resolves the second Darth Vader die
      Then Darth Vader has 1 damage
      And the Mining Guild TIE Fighter die shows 1 ranged
      And Player 1 has 0 resources

    Scenario: A resource taken by Predatory Banker launches it too
      Given Player 1 has Han Solo (AW 46) and Mining Guild TIE Fighter (SoH 151)
      And Player 1 has 3 resources
      And Player 2 has Tusken Raider (AW 22) and Predatory Banker (SoH 50)
      When Player 2 takes the action on Predatory Banker
      And Player 1 uses Mining Guild TIE Fighter
      Then Tusken Raider has 1 damage
      And Mining Guild TIE Fighter is exhausted

    Scenario: Your own spending and the opponent's loss leave the fighter ready
      Given Player 1 has Han Solo (AW 46) and Mining Guild TIE Fighter (SoH 151)
      And the Han Solo die shows 2 disrupt
      And Player 1 holds Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has 2 resources
      When Player 1 plays Datapad on Han Solo
      And Player 2 passes
      And Player 1 resolves the Han Solo die
      Then Player 2 has 0 resources
      And Mining Guild TIE Fighter is ready
