Feature: Legacies neutral events
  What the neutral events of Legacies do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.alter-leg125
  Rule: Alter may turn one die in each pool
    [[LEG 125]] needs no spot, and turns [[choose-target.must-be-valid|two dice at most]]. Each
    [[turn-die.must-change-side|must end on a new side]].

    Background:
      Given Player 1 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows blank
      And the Hired Gun die shows blank
      And Player 1 holds Alter (LEG 125)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: Your blank becomes damage and Vader's damage a blank
      When Player 1 plays Alter, choosing the Padawan die and the Darth Vader die, then 2 melee, then blank
      Then the Padawan die shows 2 melee
      And the Darth Vader die shows blank
      But Player 1 could not have chosen the Padawan die, the Darth Vader die and the Hired Gun die, then 2 melee, then blank, then 1 disrupt for Alter

    Scenario: A single die may be altered
      When Player 1 plays Alter, choosing the Hired Gun die, then 1 disrupt
      Then the Hired Gun die shows 1 disrupt
      And the Darth Vader die shows 3 melee

  @id:card.ancient-wisdom-leg126
  Rule: Ancient Wisdom may draw you past your hand size
    You [[hand.no-maximum|keep every card]] from [[LEG 126]].
    [[draw.short-deck|A deck of one]] gives just that card.

    Background:
      Given Player 1 holds Ancient Wisdom (LEG 126)
      And Player 1 has 1 resource

    Scenario: A hand of five becomes six
      Given Player 1 holds 5 cards
      And Player 1's deck is Dodge (AW 155), Block (AW 153) and Aim (AW 151)
      When Player 1 plays Ancient Wisdom
      Then Player 1 holds Dodge and Block
      And Player 1 holds 6 cards
      And Player 1's deck is Aim

    Scenario: The last card is drawn and the game goes on
      Given Player 1's deck is Dodge (AW 155)
      When Player 1 plays Ancient Wisdom
      Then Player 1 holds only Dodge
      And the game goes on

  @id:card.feel-the-force-leg127
  Rule: Feel The Force needs a Blue die, not a Blue character
    [[LEG 127]] turns [[choose-target.must-be-valid|a Blue die]] in either pool. An upgrade's
    die has [[dice.share-card-traits|the upgrade's color]], whoever carries it.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Lightsaber (AW 59) is attached to Hired Gun
      And the Lightsaber die shows blank
      And Player 1 holds Feel The Force (LEG 127)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)
      And DH-17 Blaster Pistol (AW 54) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the DH-17 Blaster Pistol die shows 1 ranged

    Scenario: A Hired Gun's Lightsaber turns to its special
      When Player 1 plays Feel The Force, choosing the Lightsaber die, then special
      Then the Lightsaber die shows special

    Scenario: Vader's die can be blanked, but not his Red pistol's
      When Player 1 plays Feel The Force, choosing the Darth Vader die, then blank
      Then the Darth Vader die shows blank
      But Player 1 could not have chosen the DH-17 Blaster Pistol die, then blank for Feel The Force

  @id:card.invigorate-leg128
  Rule: Invigorate heals your whole team, whatever their colors
    One Blue character to [[spotting.must-have-in-play|spot]] is enough for [[LEG 128]], and it
    need not be damaged. Healing that a character cannot use [[heal.excess-ignored|is lost]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Hired Gun has 3 damage
      And Rebel Trooper has 1 damage
      And Player 1 holds Invigorate (LEG 128)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 damage

    Scenario: An unhurt Padawan lets both teammates heal 1
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Invigorate
      Then Hired Gun has 2 damage
      And Rebel Trooper has 0 damage
      And Nightsister has 2 damage

    Scenario: An opposing Nightsister invigorates nobody
      When Player 1 plays Invigorate
      Then Hired Gun has 3 damage
      And Rebel Trooper has 1 damage

  @id:card.legacies-leg129
  Rule: Legacies resolves a modifier with no plain die beside it
    [[LEG 129]] lifts the rule that [[modifier.not-alone|a modifier cannot resolve alone]]. The
    die may be any color, but must be [[choose-target.must-be-valid|a plus side of yours]]. You
    must [[spotting.must-have-in-play|spot]] a Blue character.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Jetpack (AW 66) is attached to Hired Gun
      And the Jetpack die shows +3 ranged
      And the Hired Gun die shows 1 resource
      And Player 1 holds Legacies (LEG 129)
      And Player 2 has Rey (AW 38)
      And the Rey die shows +2 melee

    Scenario: A lone +3 ranged deals 3
      Given Player 1 has Padawan (AW 36)
      When Player 1 plays Legacies, choosing the Jetpack die
      And Player 1 chooses Rey for the Jetpack die
      Then Rey has 3 damage
      And the Jetpack die is on its card
      But Player 1 could not have chosen the Hired Gun die for Legacies
      And Player 1 could not have chosen the Rey die for Legacies

    Scenario: With no Blue character the modifier stays stranded
      When Player 1 plays Legacies
      Then the Jetpack die shows +3 ranged
      And Rey has 0 damage

  @id:card.mislead-leg130
  Rule: Mislead can remove a character's special, but no upgrade die
    [[LEG 130]] takes [[choose-target.must-be-valid|a character die worth 2 at most]], and
    [[value.blank-and-special-zero|a special is worth 0]]. It needs no spot.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Mislead (LEG 130)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10) and Kylo Ren (AW 11)
      And the Kylo Ren die shows special

    Scenario: Kylo's special goes, while a 3 and a pistol are safe
      Given DH-17 Blaster Pistol (AW 54) is attached to Kylo Ren
      And the DH-17 Blaster Pistol die shows 1 ranged
      And the Darth Vader die shows 3 melee
      When Player 1 plays Mislead, choosing the Kylo Ren die
      Then the Kylo Ren die is on its card
      But Player 1 could not have chosen the Darth Vader die for Mislead
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Mislead

    Scenario: A 2 is low enough to mislead
      Given the Darth Vader die shows 2 melee
      When Player 1 plays Mislead, choosing the Darth Vader die
      Then the Darth Vader die is on its card
      And the Kylo Ren die shows special

  @id:card.respite-leg131
  Rule: Respite gives neither the resource nor the card without a ready character
    The character that pays for [[LEG 131]] must be [[choose-target.must-be-valid|yours]] and
    [[exhausted.not-twice|not yet exhausted]]. It may be any color, and it rolls no dice.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Respite (LEG 131)
      And Player 1's deck starts with Dodge (AW 155)
      And Player 2 has Nightsister (AW 12)

    Scenario: The Hired Gun rests for a resource and a card
      When Player 1 plays Respite, choosing Hired Gun
      Then Hired Gun is exhausted
      And Padawan is ready
      And Player 1's pool is empty
      And Player 1 has 1 resource
      And Player 1 holds only Dodge
      But Player 1 could not have chosen Nightsister for Respite

    Scenario: An exhausted team gets no respite
      Given Hired Gun and Padawan are exhausted
      When Player 1 plays Respite
      Then Player 1 has 0 resources
      And Player 1's hand is empty

  @id:card.stronger-you-have-become-leg132
  Rule: Stronger You Have Become counts all your upgrades, with or without dice
    Each upgrade that [[controller.your|you control]] lets [[LEG 132]] reroll one die in either
    pool, and [[choose-target.must-be-valid|no more]]. Supports do not count.

    Background:
      Given Player 1 has Padawan (AW 36), Hired Gun (AW 47) and BB-8 (AW 43)
      And the Padawan die shows blank
      And the Hired Gun die shows 1 disrupt
      And Player 1 holds Stronger You Have Become (LEG 132)
      And Player 2 has Darth Vader (AW 10)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee

    Scenario: Two upgrades reroll a die in each pool
      Given Hunker Down (AW 164) is attached to Padawan
      And Jetpack (AW 66) is attached to Hired Gun
      When Player 1 plays Stronger You Have Become, choosing the Padawan die and the Darth Vader die
      And the Padawan die rolls 2 melee
      And the Darth Vader die rolls 1 shield
      Then the Padawan die shows 2 melee
      And the Darth Vader die shows 1 shield
      But Player 1 could not have chosen the Padawan die, the Darth Vader die and the Hired Gun die for Stronger You Have Become

    Scenario: With no upgrade of your own nothing is rerolled
      When Player 1 plays Stronger You Have Become
      Then the Darth Vader die shows 3 melee
      And the Hired Gun die shows 1 disrupt

  @id:card.the-force-is-with-me-leg133
  Rule: The Force Is With Me stops ranged or indirect damage, but not melee
    [[LEG 133]] removes [[choose-target.must-be-valid|one such die]] of any value, and needs no
    spot. [[showing.includes-modifiers|A modifier]] will do.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds The Force Is With Me (LEG 133)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13) and Darth Vader (AW 10)
      And Jetpack (AW 66) is attached to Darth Vader
      And the Veteran Stormtrooper die shows 3 indirect
      And the Darth Vader die shows 3 melee
      And the Jetpack die shows +3 ranged

    Scenario: The indirect die goes and the melee die is out of reach
      When Player 1 plays The Force Is With Me, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Player 2's pool has 2 dice
      But Player 1 could not have chosen the Darth Vader die for The Force Is With Me

    Scenario: The ranged modifier goes instead
      When Player 1 plays The Force Is With Me, choosing the Jetpack die
      Then the Jetpack die is on its card

  @id:card.crackdown-leg136
  Rule: Crackdown gains 1 resource, however many characters are hurt
    [[LEG 136]] [[play-restrictions.only|cannot be played]] while the opponent has an undamaged
    character. Your own team's damage does not matter.

    Background:
      Given Player 1 has First Order Stormtrooper (AW 2)
      And Player 1 holds Crackdown (LEG 136)
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And Padawan has 3 damage

    Scenario: Two hurt characters are worth 1 resource
      Given Hired Gun has 1 damage
      When Player 1 plays Crackdown
      Then Player 1 has 1 resource

    Scenario: An unhurt Hired Gun prevents the crackdown
      Given First Order Stormtrooper has 1 damage
      Then Player 1 cannot play Crackdown

  @id:card.crash-landing-leg137
  Rule: Crash Landing lets you spread a die's damage over your own team
    [[LEG 137]] removes [[choose-target.must-be-valid|a damage die]], and you
    [[damage.distribute-assign|assign]] its whole value among your characters.
    [[edge.distributed-damage-blockable|Shields block it]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30) and Padawan (AW 36)
      And Player 1 holds Crash Landing (LEG 137)
      And Player 2 has Darth Vader (AW 10) and Veteran Stormtrooper (LEG 13)

    Scenario: Vader's 3 is split, and a shield takes part of it
      Given the Darth Vader die shows 3 melee
      And the Veteran Stormtrooper die shows 1 resource
      And Padawan has 1 shield
      When Player 1 plays Crash Landing, choosing the Darth Vader die
      And Player 1 assigns 2 to Rebel Trooper and 1 to Padawan
      Then the Darth Vader die is on its card
      And Rebel Trooper has 2 damage
      And Padawan has 0 damage and 0 shields
      But Player 1 could not have chosen the Veteran Stormtrooper die for Crash Landing

    Scenario Outline: A die showing <side> lands for <value>
      Given the Veteran Stormtrooper die shows <side>
      When Player 1 plays Crash Landing
      And Player 1 assigns <value> to Padawan
      Then the Veteran Stormtrooper die is on its card
      And Padawan has <value> damage

      Examples:
        | side       | value |
        | 2 ranged   | 2     |
        | 3 indirect | 3     |

  @id:card.law-and-order-leg138
  Rule: Law and Order discards an upgrade of any cost, and its die goes with it
    [[LEG 138]] needs a Red character to [[spotting.must-have-in-play|spot]], and takes
    [[choose-target.must-be-valid|an upgrade]], never a support.
    [[redeploy.move-on-defeat|Redeploy]] does not save it.

    Background:
      Given Player 1 holds Law and Order (LEG 138)
      And Player 1 has 3 resources
      And Player 2 has Nightsister (AW 12), First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And Lightsaber (AW 59) is attached to Nightsister
      And the Lightsaber die shows special

    Scenario: A Lightsaber is discarded with its special unresolved
      Given Player 1 has Rebel Trooper (AW 30)
      When Player 1 plays Law and Order, choosing Lightsaber
      Then Lightsaber is in Player 2's discard pile
      And the Lightsaber die is set aside
      But Player 1 could not have chosen AT-ST for Law and Order

    Scenario: A Yellow team enforces no law
      Given Player 1 has Hired Gun (AW 47)
      When Player 1 plays Law and Order
      Then Lightsaber is attached to Nightsister

  @id:card.locked-and-loaded-leg139
  Rule: Locked and Loaded needs a Red character, but the dice may be any color
    [[LEG 139]] turns [[choose-target.must-be-valid|at most two of your dice]], each to
    [[turn-die.must-change-side|a new side]] with indirect damage.
    [[showing.includes-modifiers|A modifier side]] with that symbol counts.

    Background:
      Given Player 1 has elite Greedo (LEG 21)
      And Auto Cannon (LEG 62) is attached to Greedo
      And the first Greedo die shows blank
      And the second Greedo die shows blank
      And the Auto Cannon die shows blank
      And Player 1 holds Locked and Loaded (LEG 139)
      And Player 1 has 1 resource
      And Player 2 has Clone Trooper (LEG 38)
      And the Clone Trooper die shows 2 ranged

    Scenario: A Yellow die and a cannon are loaded
      Given Player 1 has First Order Stormtrooper (AW 2)
      When Player 1 plays Locked and Loaded, choosing the first Greedo die and the Auto Cannon die, then 2 indirect, then +4 indirect
      Then the first Greedo die shows 2 indirect
      And the Auto Cannon die shows +4 indirect
      And the second Greedo die shows blank
      But Player 1 could not have chosen the first Greedo die, then 2 ranged for Locked and Loaded
      And Player 1 could not have chosen the Clone Trooper die, then 2 indirect for Locked and Loaded
      And Player 1 could not have chosen the first Greedo die, the second Greedo die and the Auto Cannon die, then 2 indirect, then 2 indirect, then 3 indirect for Locked and Loaded

    Scenario: A Red upgrade is no Red character
      When Player 1 plays Locked and Loaded
      Then the first Greedo die shows blank
      And the Auto Cannon die shows blank

  @id:card.reinforce-leg140
  Rule: Reinforce rolls a die from its card without activating the character
    [[LEG 140]] needs you to have two characters in play [[copy.same-title|with one title]].
    The character may be exhausted. The die must be
    [[choose-target.must-be-valid|its own, and not yet in the pool]].

    Background:
      Given Player 1 holds Reinforce (LEG 140)
      And Player 1 has 1 resource

    Scenario: An exhausted Padawan rolls again, without the pistol
      Given Player 1 has 2 copies of Padawan (AW 36) and Rebel Trooper (AW 30)
      And the first Padawan is exhausted
      And DH-17 Blaster Pistol (AW 54) is attached to the first Padawan
      When Player 1 plays Reinforce, choosing the first Padawan die
      And the first Padawan die rolls 2 melee
      Then the first Padawan die shows 2 melee
      And Player 1's pool has 1 die
      But Player 1 could not have chosen the Rebel Trooper die for Reinforce
      And Player 1 could not have chosen the DH-17 Blaster Pistol die for Reinforce

    Scenario: A ready Padawan stays ready, and a die in the pool is left alone
      Given Player 1 has 2 copies of Padawan (AW 36)
      And the first Padawan die shows 1 focus
      When Player 1 plays Reinforce, choosing the second Padawan die
      Then the second Padawan die is in Player 1's pool
      And the second Padawan is ready
      But Player 1 could not have chosen the first Padawan die for Reinforce

    Scenario: A defeated copy and an opposing copy bring no reinforcement
      Given Player 1 has 2 copies of Padawan (AW 36)
      And the second Padawan is defeated
      And Player 2 has Padawan (AW 36)
      When Player 1 plays Reinforce
      Then Player 1's pool is empty

  @id:card.strength-in-numbers-leg141
  Rule: Strength in Numbers counts only your own exhausted characters
    Ready characters, supports and the opponent's team add nothing to [[LEG 141]]. The opponent
    [[indirect.opponent-distributes|shares out the damage]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30), Padawan (AW 36), Hired Gun (AW 47) and BB-8 (AW 43)
      And Player 1 holds Strength in Numbers (LEG 141)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12) and Tusken Raider (AW 22)
      And BB-8 and Nightsister are exhausted

    Scenario: Two exhausted characters of three deal 2
      Given Rebel Trooper and Padawan are exhausted
      When Player 1 plays Strength in Numbers
      And Player 2 assigns 1 to Nightsister and 1 to Tusken Raider
      Then Nightsister has 1 damage
      And Tusken Raider has 1 damage

    Scenario: A ready team deals none
      When Player 1 plays Strength in Numbers
      Then Nightsister has 0 damage
      And Tusken Raider has 0 damage

  @id:card.sudden-impact-leg142
  Rule: Sudden Impact deals half of the die's value to every character of one opponent
    [[LEG 142]] removes [[choose-target.must-be-valid|a damage die of yours]] and rounds up.
    The die is not resolved, so [[removing-dice.unresolvable-counts|a cost or a plus sign]]
    does not matter.

    Background:
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Tusken Raider (AW 22)
      And Player 1 holds Sudden Impact (LEG 142)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36) and Hired Gun (AW 47)
      And the Padawan die shows 2 melee

    Scenario: An unpaid 3 melee deals 2 to each, less a shield
      Given the Tusken Raider die shows 3 melee costing 1
      And the Veteran Stormtrooper die shows 1 resource
      And Hired Gun has 1 shield
      When Player 1 plays Sudden Impact, choosing the Tusken Raider die
      Then the Tusken Raider die is on its card
      And Padawan has 2 damage
      And Hired Gun has 1 damage and 0 shields
      And Tusken Raider has 0 damage
      But Player 1 could not have chosen the Veteran Stormtrooper die for Sudden Impact
      And Player 1 could not have chosen the Padawan die for Sudden Impact

    Scenario Outline: A die showing <side> deals <damage> to each
      Given the Veteran Stormtrooper die shows <side>
      When Player 1 plays Sudden Impact
      Then Padawan has <damage> damage
      And Hired Gun has <damage> damage

      Examples:
        | side       | damage |
        | 2 ranged   | 1      |
        | 3 indirect | 2      |

  @id:card.superior-position-leg143
  Rule: Superior Position removes any die, for the battlefield's controller only
    [[LEG 143]] [[play-restrictions.only|cannot be played]] once an opponent
    [[claim.take-control|has claimed]], even if you brought the battlefield.

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And Player 1 holds Superior Position (LEG 143)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12) and AT-ST (AW 5)
      And the Nightsister die shows 1 ranged
      And the AT-ST die shows 4 ranged

    Scenario: The controller removes a vehicle's 4
      When Player 1 plays Superior Position, choosing the AT-ST die
      Then the AT-ST die is on its card
      And the Nightsister die shows 1 ranged

    Scenario: The opponent's claim takes the position away
      When Player 2 claims the battlefield
      Then Player 1 cannot play Superior Position

  @id:card.target-intel-leg144
  Rule: Target Intel lets you aim an indirect die
    [[LEG 144]] takes [[choose-target.must-be-valid|one indirect die of yours]]. As ranged
    damage it all goes to [[ranged.one-target-per-die|a single character]], whom you pick.

    Scenario: Three indirect damage finishes the Padawan
      Given Player 1 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Veteran Stormtrooper die shows 3 indirect
      And the Nightsister die shows 2 ranged
      And Player 1 holds Target Intel (LEG 144)
      And Player 2 has Padawan (AW 36) and Clone Trooper (LEG 38)
      And Padawan has 4 damage
      And the Clone Trooper die shows 2 indirect
      When Player 1 plays Target Intel, choosing the Veteran Stormtrooper die
      And Player 1 chooses Padawan for the Veteran Stormtrooper die
      Then Padawan is defeated
      And Clone Trooper has 0 damage
      And the Veteran Stormtrooper die is on its card
      But Player 1 could not have chosen the Nightsister die for Target Intel
      And Player 1 could not have chosen the Clone Trooper die for Target Intel

  @id:card.bamboozle-leg147
  Rule: Bamboozle pays only if the opponent has a resource to lose
    When [[LEG 147]] rerolls [[choose-target.must-be-valid|an opposing die]] to a blank, a
    resource [[taking-resources.transfer|moves from them to you]]. It never comes from the
    supply.

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      And Player 1 holds Bamboozle (LEG 147)
      And Player 2 has Darth Vader (AW 10)
      And the Darth Vader die shows 3 melee

    Scenario: A blank takes one of two resources
      Given Player 2 has 2 resources
      When Player 1 plays Bamboozle, choosing the Darth Vader die
      And the Darth Vader die rolls blank
      Then Player 1 has 1 resource
      And Player 2 has 1 resource
      And the Darth Vader die shows blank
      But Player 1 could not have chosen the Hired Gun die for Bamboozle

    Scenario: Another side takes nothing
      Given Player 2 has 2 resources
      When Player 1 plays Bamboozle
      And the Darth Vader die rolls 1 shield
      Then the Darth Vader die shows 1 shield
      And Player 1 has 0 resources
      And Player 2 has 2 resources

    Scenario: A penniless opponent has nothing to take
      When Player 1 plays Bamboozle
      And the Darth Vader die rolls blank
      Then Player 1 has 0 resources

  @id:card.cantina-brawl-leg148
  Rule: A blow that a shield blocks still lets the opponent repeat Cantina Brawl
    The damage from [[LEG 148]] [[taking-damage.blocked-still-dealt|was dealt]], so they may
    discard to hit [[choose-target.must-be-valid|a character of their own opponent's]]. It
    [[ruling.cantina-brawl-leg148.repeats-indefinitely|goes back and forth]] from there.
    Damage that is replaced [[then.needs-full-resolution|ends it]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Cantina Brawl (LEG 148)
      And Player 1 has 1 resource
      And Player 2 has Tusken Raider (AW 22) and Nightsister (AW 12)

    Scenario: The shielded Raider's player discards and hits back
      Given Tusken Raider has 1 shield
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Cantina Brawl, choosing Tusken Raider
      And Player 2 uses Cantina Brawl, choosing Dodge, then Padawan
      Then Tusken Raider has 0 damage and 0 shields
      And Dodge is in Player 2's discard pile
      And Padawan has 1 damage
      But Player 2 could not have used Cantina Brawl, choosing Dodge, then Nightsister

    Scenario: A blow that Den of Thieves diverts ends the brawl
      Given Player 2 has Den of Thieves (RM 33) and Han Solo (AW 46)
      And Player 2 holds Dodge (AW 155)
      When Player 1 plays Cantina Brawl, choosing Han Solo
      And Player 2 uses Den of Thieves
      Then Den of Thieves has 1 damage
      And Han Solo has 0 damage
      And Player 2 holds only Dodge

    Scenario: An opponent with no hand cannot hit back
      When Player 1 plays Cantina Brawl, choosing Nightsister
      Then Nightsister has 1 damage
      And Hired Gun has 0 damage
      And Padawan has 0 damage
      But Player 1 could not have chosen Padawan for Cantina Brawl

  @id:card.counter-strike-leg149
  Rule: Counter Strike adds 2 only for the same kind of damage that the opponent just resolved
    [[LEG 149]] resolves [[choose-target.must-be-valid|a damage die of yours]] with or without
    the bonus. It looks back one opposing turn, where a die
    [[through-cards.normal-effect|resolved through a card]] counts as well.

    Background:
      Given Player 1 has Tusken Raider (AW 22) and Veteran Stormtrooper (LEG 13)
      And Player 1 holds Counter Strike (LEG 149)
      And Player 1 has 1 resource
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee

    Scenario: Melee answers melee for 2 more
      Given the Tusken Raider die shows 1 melee
      And the Veteran Stormtrooper die shows 1 resource
      When Player 2 resolves the Padawan die on Tusken Raider
      And Player 1 plays Counter Strike, choosing the Tusken Raider die
      And Player 1 chooses Padawan for the Tusken Raider die
      Then Padawan has 3 damage
      But Player 1 could not have chosen the Veteran Stormtrooper die for Counter Strike

    Scenario: Indirect damage answers melee at its own value
      Given the Veteran Stormtrooper die shows 3 indirect
      When Player 2 resolves the Padawan die on Tusken Raider
      And Player 1 plays Counter Strike
      Then Padawan has 3 damage

    Scenario: A shot fired through Natural Talent earns the bonus
      Given the Tusken Raider die shows 1 ranged
      And DH-17 Blaster Pistol (AW 54) is attached to Padawan
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 2 holds Natural Talent (AW 108)
      And Player 2 has 1 resource
      When Player 2 plays Natural Talent, choosing the DH-17 Blaster Pistol die
      And Player 2 chooses Tusken Raider for the DH-17 Blaster Pistol die
      And Player 1 plays Counter Strike
      And Player 1 chooses Padawan for the Tusken Raider die
      Then Padawan has 3 damage

    Scenario: A blow from two turns ago earns none
      Given the Tusken Raider die shows 1 melee
      When Player 2 resolves the Padawan die on Tusken Raider
      And Player 1 activates Veteran Stormtrooper
      And Player 2 passes
      And Player 1 plays Counter Strike
      And Player 1 chooses Padawan for the Tusken Raider die
      Then Padawan has 1 damage

  @id:card.dangerous-maneuver-leg150
  Rule: Dangerous Maneuver deals its 2 damage even if it healed nothing
    [[LEG 150]] has no "then". It heals [[choose-target.must-be-valid|a character of yours]]
    first, and you [[damage.distribute-assign|assign]] the damage afterwards, where
    [[edge.distributed-damage-blockable|shields block it]].

    Background:
      Given Player 1 has Hired Gun (AW 47) and Padawan (AW 36)
      And Player 1 holds Dangerous Maneuver (LEG 150)
      And Player 2 has Nightsister (AW 12)
      And Nightsister has 2 damage

    Scenario: The Hired Gun heals 2 and the Padawan's shield takes half the price
      Given Hired Gun has 3 damage
      And Padawan has 1 shield
      When Player 1 plays Dangerous Maneuver, choosing Hired Gun
      And Player 1 assigns 2 to Padawan
      Then Hired Gun has 1 damage
      And Padawan has 1 damage and 0 shields
      But Player 1 could not have chosen Nightsister for Dangerous Maneuver

    Scenario: An unhurt team only takes the damage
      When Player 1 plays Dangerous Maneuver, choosing Hired Gun
      And Player 1 assigns 1 to Hired Gun and 1 to Padawan
      Then Hired Gun has 1 damage
      And Padawan has 1 damage

  @id:card.entangle-leg151
  Rule: Entangle needs a Yellow character of your own
    An opponent's Yellow character cannot be spotted for [[LEG 151]]. The event is still
    paid for. It takes [[choose-target.must-be-valid|two dice at most, worth 3 at most]].

    Scenario: Your own Hired Gun lets it remove a die
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      When Player 1 plays Entangle, choosing the Padawan die
      Then the Padawan die is on its card

    Scenario: A 3 and a blank go, but neither a total of 4 nor a third die
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Padawan (AW 36) and Nightsister (AW 12)
      And the Darth Vader die shows 3 melee
      And the Padawan die shows blank
      And the Nightsister die shows 1 ranged
      And the Hired Gun die shows blank
      When Player 1 plays Entangle, choosing the Darth Vader die and the Padawan die
      Then the Darth Vader die and the Padawan die are on their cards
      But Player 1 could not have chosen the Darth Vader die and the Nightsister die for Entangle
      And Player 1 could not have chosen the Darth Vader die, the Padawan die and the Hired Gun die for Entangle

    Scenario: A Hired Gun across the table is no help
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Entangle (LEG 151)
      And Player 1 has 2 resources
      And Player 2 has Hired Gun (AW 47)
      And the Hired Gun die shows 1 disrupt
      When Player 1 plays Entangle
      Then the Hired Gun die shows 1 disrupt
      And Player 1 has 0 resources

  @id:card.face-off-leg152
  Rule: Face-Off can hurt your own character, and hurts both on a tie
    [[LEG 152]] rerolls [[choose-target.must-be-valid|a character die from each side]] and
    compares values, whatever the symbols. [[value.blank-and-special-zero|A blank is 0]].
    Unless both dice are rerolled, [[then.needs-full-resolution|nobody is damaged]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And the Hired Gun die shows blank
      And Player 1 holds Face-Off (LEG 152)
      And Player 1 has 1 resource
      And Player 2 has Darth Vader (AW 10)

    Scenario: A resource beats Vader's blank
      Given Jetpack (AW 66) is attached to Hired Gun
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Jetpack die shows blank
      And the Lightsaber die shows special
      And the Darth Vader die shows 3 melee
      When Player 1 plays Face-Off, choosing the Hired Gun die, then the Darth Vader die
      And the Hired Gun die rolls 1 resource
      And the Darth Vader die rolls blank
      Then Darth Vader has 2 damage
      And Hired Gun has 0 damage
      And the Hired Gun die shows 1 resource
      And the Darth Vader die shows blank
      But Player 1 could not have chosen the Jetpack die, then the Darth Vader die for Face-Off
      And Player 1 could not have chosen the Hired Gun die, then the Lightsaber die for Face-Off

    Scenario: The Hired Gun rolls lower and pays for it
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Face-Off
      And the Hired Gun die rolls 1 disrupt
      And the Darth Vader die rolls 2 melee
      Then Hired Gun has 2 damage
      And Darth Vader has 0 damage

    Scenario: Equal values hurt both
      Given the Darth Vader die shows 3 melee
      When Player 1 plays Face-Off
      And the Hired Gun die rolls 1 disrupt
      And the Darth Vader die rolls 1 shield
      Then Hired Gun has 2 damage
      And Darth Vader has 2 damage

    Scenario: With no opposing die there is no loser
      When Player 1 plays Face-Off
      Then Hired Gun has 0 damage
      And Darth Vader has 0 damage

  @id:card.hasty-exit-leg153
  Rule: Hasty Exit hands over the battlefield without anyone claiming it
    You [[ruling.hasty-exit-leg153.must-control-battlefield|give it up]] to remove
    [[choose-target.must-be-valid|one damage die]] with [[LEG 153]]. Nobody uses its claim
    ability, and you may still [[claim.take-control|claim it back]] this round.

    Background:
      Given the battlefield is Outer Rim Outpost (LEG 178)
      And Player 1 holds Hasty Exit (LEG 153)
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And the Nightsister die shows 1 resource

    Scenario: An indirect die goes, and the battlefield is claimed back
      Given the Veteran Stormtrooper die shows 3 indirect
      When Player 1 plays Hasty Exit, choosing the Veteran Stormtrooper die
      Then the Veteran Stormtrooper die is on its card
      And Player 2 controls the battlefield
      And Player 2 has 0 resources
      But Player 1 could not have chosen the Nightsister die for Hasty Exit
      When Player 2 passes
      And Player 1 claims the battlefield
      And Player 1 declines Outer Rim Outpost
      Then Player 1 controls the battlefield

    Scenario: With no damage showing, the battlefield is given for nothing
      When Player 1 plays Hasty Exit
      Then Player 2 controls the battlefield
      And the Nightsister die shows 1 resource

  @id:card.lure-leg154
  Rule: Lure makes the opponent do the activating, so their abilities trigger
    [[LEG 154]] picks [[choose-target.must-be-valid|an opposing character or support]], and its
    dice go to that player's pool. [[activate.not-exhausted|An exhausted card]] does nothing.
    Your [[ambush.extra-action|Ambush]] action comes
    [[faq.lure-with-sabine-wren|before any that they gain]].

    Background:
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Lure (LEG 154)
      And Player 1 has 1 resource
      And Player 2 has Luke Skywalker (AW 35) and Black One (AW 32)

    Scenario: A lured Luke rolls, and his player draws
      When Player 1 plays Lure, choosing Luke Skywalker
      Then Luke Skywalker is exhausted
      And the Luke Skywalker die is in Player 2's pool
      And Player 2 holds 1 card
      And Player 1 has 1 extra action
      But Player 1 could not have chosen Hired Gun for Lure

    Scenario: A support can be lured
      When Player 1 plays Lure, choosing Black One
      Then Black One is exhausted
      And the Black One die is in Player 2's pool

    Scenario: An exhausted Luke may be chosen, and does not roll
      Given Luke Skywalker is exhausted
      When Player 1 plays Lure, choosing Luke Skywalker
      Then Player 2's pool is empty
      And Player 2's hand is empty
      And Player 1 has 1 extra action

  @id:card.quick-draw-leg155
  Rule: Quick Draw rolls the new weapon's die with its character
    [[LEG 155]] plays [[choose-target.must-be-valid|a weapon]] at its usual cost, on
    [[play-card.choose-host|a character of yours]]. You may activate that character, and no other.
    [[activate.not-exhausted|An exhausted one]] just keeps the weapon.

    Background:
      Given Player 1 has Hired Gun (AW 47) and Rebel Trooper (AW 30)
      And Player 1 holds Quick Draw (LEG 155), DH-17 Blaster Pistol (AW 54) and Datapad (AW 62)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12)

    Scenario: The pistol is paid for and rolled at once
      When Player 1 plays Quick Draw, choosing DH-17 Blaster Pistol, then Hired Gun
      And Player 1 uses Quick Draw
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And Player 1 has 0 resources
      And Hired Gun is exhausted
      And the Hired Gun die and the DH-17 Blaster Pistol die are in Player 1's pool
      And Rebel Trooper is ready

    Scenario: The activation may wait
      When Player 1 plays Quick Draw, choosing DH-17 Blaster Pistol, then Hired Gun
      And Player 1 declines Quick Draw
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And Hired Gun is ready

    Scenario: An exhausted character gets the pistol and no roll
      Given Hired Gun is exhausted
      When Player 1 plays Quick Draw, choosing DH-17 Blaster Pistol, then Hired Gun
      Then DH-17 Blaster Pistol is attached to Hired Gun
      And Player 1's pool is empty
      But Player 1 could not have chosen Datapad, then Hired Gun for Quick Draw
      And Player 1 could not have chosen DH-17 Blaster Pistol, then Nightsister for Quick Draw

    Scenario: With no weapon paid for, nobody activates
      Given Player 1 has 0 resources
      When Player 1 plays Quick Draw
      Then Player 1 holds only DH-17 Blaster Pistol and Datapad
      And Hired Gun and Rebel Trooper are ready

  @id:card.vandalize-leg156
  Rule: Vandalize counts character dice, whatever they show
    [[LEG 156]] takes [[choose-target.must-be-valid|one character die of yours]] for each
    resource in the cost of the support or upgrade. Upgrade dice do not pay, and
    [[ruling.vandalize-leg156.zero-cost-no-dice|a cost of 0 takes none]].

    Background:
      Given Player 1 has elite Han Solo (AW 46)
      And DH-17 Blaster Pistol (AW 54) is attached to Han Solo
      And the first Han Solo die shows blank
      And the DH-17 Blaster Pistol die shows 1 ranged
      And Player 1 holds Vandalize (LEG 156)
      And Player 1 has 1 resource
      And Player 2 has Nightsister (AW 12) and Underworld Connections (AW 101)
      And the Nightsister die shows 2 ranged

    Scenario: Two character dice wreck a support that costs 2
      Given the second Han Solo die shows 2 ranged
      When Player 1 plays Vandalize, choosing Underworld Connections, then the first Han Solo die and the second Han Solo die
      Then Underworld Connections is in Player 2's discard pile
      And Player 1's pool has 1 die
      But Player 1 could not have chosen Underworld Connections, then the first Han Solo die and the DH-17 Blaster Pistol die for Vandalize
      And Player 1 could not have chosen Underworld Connections, then the first Han Solo die and the Nightsister die for Vandalize
      And Player 1 could not have chosen Nightsister for Vandalize

    Scenario: One character die reaches only the pistol
      When Player 1 plays Vandalize, choosing DH-17 Blaster Pistol, then the first Han Solo die
      Then DH-17 Blaster Pistol is in Player 1's discard pile
      And Underworld Connections is in play
      But Player 1 could not have chosen Underworld Connections, then the first Han Solo die for Vandalize

  @id:card.well-connected-leg157
  Rule: Well-Connected offers opponents a card even if you gain nothing
    Only the resource from [[LEG 157]] [[spotting.failure-does-nothing|depends on the spot]].
    Each opponent decides for themselves whether to draw.

    Scenario: You gain a resource and the opponent draws
      Given Player 1 has Hired Gun (AW 47)
      And Player 1 holds Well-Connected (LEG 157)
      And Player 2's deck starts with Dodge (AW 155)
      When Player 1 plays Well-Connected
      And Player 2 uses Well-Connected
      Then Player 1 has 1 resource
      And Player 2 holds only Dodge
      And Player 1's hand is empty

    Scenario: A Blue team only gives away the card
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Well-Connected (LEG 157)
      When Player 1 plays Well-Connected
      And Player 2 uses Well-Connected
      Then Player 1 has 0 resources
      And Player 2 holds 1 card

    Scenario: One opponent declines and the other draws
      Given there are 3 players
      And Player 1 has Tusken Raider (AW 22)
      And Player 1 holds Well-Connected (LEG 157)
      When Player 1 plays Well-Connected
      And Player 2 declines Well-Connected
      And Player 3 uses Well-Connected
      Then Player 1 has 1 resource
      And Player 2's hand is empty
      And Player 3 holds 1 card

  @id:card.defend-leg158
  Rule: Defend removes the melee dice that you pick, three at most
    [[LEG 158]] takes [[choose-target.must-be-valid|only melee dice]],
    [[showing.includes-modifiers|modifiers included]], and you may leave your own alone. It has
    [[ambush.extra-action|Ambush]].

    Scenario: Your own die is spared when it is the only melee showing
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Defend (LEG 158)
      And Player 1 has 2 resources
      When Player 1 plays Defend, choosing nothing
      Then the Padawan die shows 2 melee

    Scenario: Three melee dice go and the Padawan strikes back
      Given Player 1 has Padawan (AW 36)
      And the Padawan die shows 2 melee
      And Player 1 holds Defend (LEG 158)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10), Tusken Raider (AW 22) and Nightsister (AW 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And the Tusken Raider die shows 1 melee
      And the Nightsister die shows 2 ranged
      When Player 1 plays Defend, choosing the Darth Vader die, the Lightsaber die and the Tusken Raider die
      Then Player 2's pool has 1 die
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Nightsister die for Defend
      And Player 1 could not have chosen the Darth Vader die, the Lightsaber die, the Tusken Raider die and the Padawan die for Defend
      When Player 1 resolves the Padawan die on Nightsister
      Then Nightsister has 2 damage

  @id:card.dive-leg159
  Rule: Dive removes up to three ranged dice, and no indirect ones
    You pick [[choose-target.must-be-valid|the ranged dice]] for [[LEG 159]], and may take
    fewer than are showing. It has [[ambush.extra-action|Ambush]].

    Background:
      Given Player 1 has Rebel Trooper (AW 30)
      And the Rebel Trooper die shows 2 ranged
      And Player 1 holds Dive (LEG 159)
      And Player 1 has 2 resources
      And Player 2 has Nightsister (AW 12), Tusken Raider (AW 22) and Veteran Stormtrooper (LEG 13)
      And Jetpack (AW 66) is attached to Nightsister
      And the Nightsister die shows 2 ranged
      And the Jetpack die shows +3 ranged
      And the Tusken Raider die shows 1 ranged
      And the Veteran Stormtrooper die shows 3 indirect

    Scenario: Three ranged dice go and the indirect die stays
      When Player 1 plays Dive, choosing the Nightsister die, the Jetpack die and the Tusken Raider die
      Then Player 2's pool has 1 die
      And the Rebel Trooper die shows 2 ranged
      And Player 1 has 1 extra action
      But Player 1 could not have chosen the Veteran Stormtrooper die for Dive
      And Player 1 could not have chosen the Nightsister die, the Jetpack die, the Tusken Raider die and the Rebel Trooper die for Dive

    Scenario: A dive may take no dice
      When Player 1 plays Dive, choosing nothing
      Then Player 2's pool has 4 dice

    Scenario: A dive may stop at one die
      When Player 1 plays Dive, choosing the Jetpack die
      Then the Jetpack die is on its card
      And Player 2's pool has 3 dice

  @id:card.ice-storm-leg160
  Rule: Ice Storm takes a shield from your own characters too
    [[LEG 160]] [[abilities.as-much-as-possible|reaches every character that has one]]. It
    deals no damage to those that have none.

    Scenario: Each shielded character on both sides loses one
      Given Player 1 has Padawan (AW 36)
      And Padawan has 2 shields
      And Player 1 holds Ice Storm (LEG 160)
      And Player 2 has Nightsister (AW 12), Tusken Raider (AW 22) and First Order Stormtrooper (AW 2)
      And Nightsister has 3 shields
      And Tusken Raider has 1 shield
      When Player 1 plays Ice Storm
      Then Padawan has 1 shield
      And Nightsister has 2 shields
      And Tusken Raider has 0 shields
      And First Order Stormtrooper has 0 damage

  @id:card.no-cheating-leg161
  Rule: No Cheating counts the extra actions that were taken, not those that were gained
    The opponent's ordinary action adds nothing to [[LEG 161]], and nor does
    [[extra-actions.use-or-lose|a declined one]]. Only their latest turn counts, and the damage
    goes to [[choose-target.must-be-valid|one of their characters]].

    Background:
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds No Cheating (LEG 161)
      And Player 2 has First Order Stormtrooper (AW 2)
      And Player 2 has 1 resource

    Scenario: Two actions from Tactical Mastery cost 2 damage
      Given Player 2 has Nightsister (AW 12)
      And Player 2 holds Tactical Mastery (AW 74)
      When Player 2 plays Tactical Mastery
      And Player 2 activates First Order Stormtrooper
      And Player 2 activates Nightsister
      And Player 1 plays No Cheating, choosing Nightsister
      Then Nightsister has 2 damage
      And First Order Stormtrooper has 0 damage
      But Player 1 could not have chosen Padawan for No Cheating

    Scenario: One action taken and one declined cost 1
      Given Player 2 holds Tactical Mastery (AW 74)
      When Player 2 plays Tactical Mastery
      And Player 2 activates First Order Stormtrooper
      And Player 2 declines an extra action
      And Player 1 plays No Cheating
      Then First Order Stormtrooper has 1 damage

    Scenario: An Ambush action is an extra action too
      Given Player 2 holds Street Informants (AW 136)
      When Player 2 plays Street Informants
      And Player 2 activates First Order Stormtrooper
      And Player 1 plays No Cheating
      Then First Order Stormtrooper has 1 damage

    Scenario: A later turn wipes the count
      Given Player 2 holds Street Informants (AW 136)
      When Player 2 plays Street Informants
      And Player 2 activates First Order Stormtrooper
      And Player 1 activates Padawan
      And Player 2 passes
      And Player 1 plays No Cheating
      Then First Order Stormtrooper has 0 damage

  @id:card.shelter-leg162
  Rule: Shelter removes one indirect die, and no other kind of damage
    [[LEG 162]] takes [[choose-target.must-be-valid|a die with that symbol]] at any value,
    [[showing.includes-modifiers|even a modifier]].

    Scenario: The cannon's +4 goes and the ranged die is out of reach
      Given Player 1 holds Shelter (LEG 162)
      And Player 1 has 1 resource
      And Player 2 has Veteran Stormtrooper (LEG 13) and Nightsister (AW 12)
      And Auto Cannon (LEG 62) is attached to Veteran Stormtrooper
      And the Veteran Stormtrooper die shows 3 indirect
      And the Auto Cannon die shows +4 indirect
      And the Nightsister die shows 2 ranged
      When Player 1 plays Shelter, choosing the Auto Cannon die
      Then the Auto Cannon die is on its card
      And the Veteran Stormtrooper die shows 3 indirect
      But Player 1 could not have chosen the Nightsister die for Shelter
