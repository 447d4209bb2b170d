Feature: Awaiting Fate supports
  What the supports of Awaiting Fate do. Errata and clarifications have entries of their own.

  Source: the cards' own text

  @id:card.great-mothers-af11
  Rule: Great Mothers heal once for an odd cost, and again only after they are readied
    [[AF 11]] must [[exhausted.not-twice|be ready]] to heal. A curse that you play readies them
    whatever it costs, and no other downgrade does.

    Scenario: Your 1 heals, where your 2 and the opponent's 1 do not
      Given Player 1 has Nightsister (AW 12) and Great Mothers (AF 11)
      And Nightsister has 3 damage
      And Player 1 holds Z-95 Headhunter (EaW 56) and Punch Dagger (CONV 171)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Hunting Rifle (LEG 73)
      And Player 2 has 1 resource
      When Player 1 plays Z-95 Headhunter
      And Player 2 plays Hunting Rifle on Han Solo
      Then Nightsister has 3 damage
      When Player 1 plays Punch Dagger on Nightsister
      And Player 1 uses Great Mothers, choosing Nightsister
      Then Nightsister has 2 damage
      And Great Mothers is exhausted

    Scenario: Exhausted, they ignore an injury, and are readied by a curse
      Given Player 1 has Nightsister (AW 12) and Great Mothers (AF 11)
      And Great Mothers is exhausted
      And Nightsister has 3 damage
      And Player 1 holds Wounded (CONV 161) and Recurring Nightmare (CM 5)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Wounded on Han Solo
      Then Great Mothers is exhausted
      When Player 2 passes
      And Player 1 plays Recurring Nightmare on Han Solo
      And Player 1 uses Great Mothers
      Then Great Mothers is ready
      And Nightsister has 3 damage

  @id:card.power-af12
  Rule: Power removes only a die whose value is below its tokens
    Each melee die that you resolve adds one token to [[AF 12]], whatever its value, and
    [[showing.includes-modifiers|a modifier is such a die]]. The action goes by the tokens that
    it held when discarded, and an equal value is [[choose-target.must-be-valid|out of reach]].
    A die and its modifier [[edge.each-die-triggers|trigger it once each]].

    @house
    Scenario: A melee die and its modifier add two tokens
      Given Player 1 has Darth Vader (AW 10) and Power (AF 12)
      And Lightsaber (AW 59) is attached to Darth Vader
      And the Darth Vader die shows 3 melee
      And the Lightsaber die shows +2 melee
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the Darth Vader die with the Lightsaber die on Han Solo
      Then Power has 2 resources
      And Player 1 has 0 resources

    Scenario: Your ranged die and an opposing melee die add none
      Given Player 1 has Nightsister (AW 12) and Power (AF 12)
      And the Nightsister die shows 2 ranged
      And Player 2 has Rey (AW 38)
      And the Rey die shows 1 melee
      When Player 1 resolves the Nightsister die on Rey
      And Player 2 resolves the Rey die on Nightsister
      Then Power has 0 resources

    Scenario: Three tokens remove a 2 and not a 3
      Given Player 1 has Nightsister (AW 12) and Power (AF 12)
      And Power has 3 resources
      And Player 2 has Han Solo (AW 46) and Luke Skywalker (AW 35)
      And the Han Solo die shows 2 ranged
      And the Luke Skywalker die shows 3 melee
      When Player 1 takes the action on Power, choosing the Han Solo die
      Then the Han Solo die is on its card
      And Power is in Player 1's discard pile
      But Player 1 could not have chosen the Luke Skywalker die for Power

  @id:card.rp82-fiend-fighter-af13
  Rule: RP82 Fiend Fighter needs Shin Hati as its pilot, and a real blank for its third damage
    When she [[piloting.activate-vehicle|pilots]] [[AF 13]], you may
    [[turn-die.must-change-side|turn]]
    [[choose-target.must-be-valid|a character die]] in either pool to
    [[value.blank-and-special-zero|a blank or a special]]. For the fighter's own special only a
    blank counts, and it may be yours.

    Scenario: Shin boards and blanks Han, and the special deals 3
      Given Player 1 has Shin Hati (AF 5) and RP82 Fiend Fighter (AF 13)
      And Player 2 has Han Solo (AW 46)
      And Hunting Rifle (LEG 73) is attached to Han Solo
      And the Han Solo die shows 2 ranged
      And the Hunting Rifle die shows 1 ranged
      When Player 1 activates Shin Hati
      And the Shin Hati die rolls 1 melee
      And Player 1 uses Piloting on Shin Hati, choosing RP82 Fiend Fighter
      And the RP82 Fiend Fighter die rolls special
      And Player 1 uses RP82 Fiend Fighter, choosing the Han Solo die, then blank
      Then the Han Solo die shows blank
      But Player 1 could not have used RP82 Fiend Fighter, choosing the Hunting Rifle die, then blank
      And Player 1 could not have used RP82 Fiend Fighter, choosing the Han Solo die, then 1 resource
      When Player 2 passes
      And Player 1 resolves the RP82 Fiend Fighter die on Han Solo
      Then Han Solo has 3 damage

    Scenario: Another pilot turns nothing, though Shin is on the team
      Given Player 1 has Shin Hati (AF 5), Rebel Pilot (HS 52) and RP82 Fiend Fighter (AF 13)
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 activates Rebel Pilot
      And Player 1 uses Piloting on Rebel Pilot, choosing RP82 Fiend Fighter
      Then the Han Solo die shows 2 ranged

    Scenario Outline: Beside your own <side> the fighter deals <damage>
      Given Player 1 has Shin Hati (AF 5) and RP82 Fiend Fighter (AF 13)
      And the Shin Hati die shows <side>
      And the RP82 Fiend Fighter die shows special
      And Player 2 has Han Solo (AW 46)
      When Player 1 resolves the RP82 Fiend Fighter die on Han Solo
      Then Han Solo has <damage> damage

      Examples:
        | side    | damage |
        | blank   | 3      |
        | special | 2      |

  @id:card.chimaera-af24
  Rule: Chimaera plays the top card at full price, and an opponent's only with Thrawn
    The power action on [[AF 24]] leaves a card that you decline or
    [[play-card.cannot-afford|cannot afford]] on its deck. You must
    [[spotting.not-opponents|control the Thrawn]]. Activating the ship discards a card unless
    it rolls damage, and [[showing.damage-kinds|indirect damage counts]].

    Scenario: A roll of shields costs the opponent a card
      Given Player 1 has First Order Stormtrooper (AW 2) and Chimaera (AF 24)
      And Player 2 holds Dodge (AW 155) and Block (AW 153)
      When Player 1 activates Chimaera
      And the Chimaera die rolls 2 shield
      And Dodge is picked at random
      Then Player 2 holds only Block

    Scenario: A roll of indirect damage does not
      Given Player 1 has First Order Stormtrooper (AW 2) and Chimaera (AF 24)
      And Player 2 holds Dodge (AW 155)
      When Player 1 activates Chimaera
      And the Chimaera die rolls 3 indirect
      Then Player 2 holds only Dodge

    Scenario: Facing a Thrawn, Chimaera has only its own deck to play from
      Given Player 1 has First Order Stormtrooper (AW 2) and Chimaera (AF 24)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 3 resources
      And Player 2 has Thrawn (AF 19)
      When Player 1 takes the power action on Chimaera
      And Player 1 uses Chimaera
      Then Z-95 Headhunter is in play
      And Player 1 has 1 resource

    Scenario: A card that costs too much is seen and stays on top
      Given Player 1 has First Order Stormtrooper (AW 2) and Chimaera (AF 24)
      And Player 1's deck starts with Z-95 Headhunter (EaW 56)
      And Player 1 has 1 resource
      When Player 1 takes the power action on Chimaera
      Then Player 2 was shown Z-95 Headhunter
      And Player 1's deck starts with Z-95 Headhunter
      And Player 1 has 1 resource

    Scenario: With Thrawn, Chimaera plays the opponent's ship
      Given Player 1 has Thrawn (AF 19) and Chimaera (AF 24)
      And Player 1 has 2 resources
      And Player 2's deck starts with Z-95 Headhunter (EaW 56)
      When Player 1 takes the power action on Chimaera, choosing Player 2
      And Player 1 uses Chimaera
      Then Player 1 controls Z-95 Headhunter
      And Player 2 owns Z-95 Headhunter
      And Player 1 has 0 resources

  @id:card.night-troopers-af25
  Rule: Night Troopers take over one die from each trooper that you lose
    The die then belongs with [[AF 25]], and
    [[supports.roll-on-activation|rolls when they do]]. The fallen trooper's
    [[character-die.not-upgrade-dice|upgrade dice]] are not on offer, and an opposing trooper
    gives nothing.

    Scenario: A fallen Stormtrooper's die rolls with the support
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Night Troopers (AF 25)
      And First Order Stormtrooper has 5 damage
      And Hunting Rifle (LEG 73) is attached to First Order Stormtrooper
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 2 resolves the Han Solo die on First Order Stormtrooper
      Then the First Order Stormtrooper die matches Night Troopers
      And the Hunting Rifle die is set aside
      When Player 1 activates Night Troopers
      Then the Night Troopers die and the First Order Stormtrooper die are in Player 1's pool

    Scenario: An elite trooper leaves just one of two dice
      Given Player 1 has elite Captain Phasma (TPG 2), Nightsister (AW 12) and Night Troopers (AF 25)
      And Captain Phasma has 9 damage
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 3 melee
      When Player 2 resolves the Luke Skywalker die on Captain Phasma
      And Player 1 chooses the first Captain Phasma die for Night Troopers
      Then Night Troopers has 2 dice
      And the second Captain Phasma die is set aside

    Scenario: Your witch and an opposing trooper leave no dice
      Given Player 1 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and Night Troopers (AF 25)
      And Nightsister has 5 damage
      And the First Order Stormtrooper die shows 2 ranged
      And Player 2 has Han Solo (AW 46) and Rebel Trooper (AW 30)
      And Rebel Trooper has 5 damage
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the First Order Stormtrooper die on Rebel Trooper
      And Player 2 resolves the Han Solo die on Nightsister
      Then Rebel Trooper and Nightsister are defeated
      And Night Troopers has 1 die

  @id:card.cumulus-class-corsair-af37
  Rule: Cumulus-Class Corsair brings one more card with it, character or support
    That card must be [[choose-target.must-be-valid|your own pirate, scoundrel or vehicle]].
    The power action on [[AF 37]] works while it is exhausted, and needs a
    [[set-aside.referenced|spare]] [[AF 38]] die, not the card.

    Scenario Outline: The Corsair activates <card>
      Given Player 1 has Pirate Loyalist (RM 27), Hired Gun (AW 47), First Order Stormtrooper (AW 2), Z-95 Headhunter (EaW 56) and Cumulus-Class Corsair (AF 37)
      And Player 2 has Han Solo (AW 46)
      When Player 1 activates Cumulus-Class Corsair
      And Player 1 uses Cumulus-Class Corsair, choosing <card>
      Then <card> is exhausted
      And Player 1's pool has 2 dice
      But Player 1 could not have used Cumulus-Class Corsair, choosing First Order Stormtrooper
      And Player 1 could not have used Cumulus-Class Corsair, choosing Han Solo

      Examples:
        | card            |
        | Pirate Loyalist |
        | Hired Gun       |
        | Z-95 Headhunter |

    Scenario: An exhausted Corsair launches a Snub Fighter die for one use
      Given Player 1 has Pirate Loyalist (RM 27) and Cumulus-Class Corsair (AF 37)
      And Cumulus-Class Corsair is exhausted
      And Player 1 brings a Pirate Snub Fighter (AF 38) die
      And Player 2 has Han Solo (AW 46)
      When Player 1 takes the power action on Cumulus-Class Corsair
      And the Pirate Snub Fighter die rolls 2 ranged
      And Player 2 passes
      And Player 1 resolves the Pirate Snub Fighter die on Han Solo
      Then Han Solo has 2 damage
      And the Pirate Snub Fighter die is set aside

  @id:card.pirate-snub-fighter-af38
  Rule: Pirate Snub Fighter can spend an opponent's disrupt die against them
    The power action on [[AF 38]] names no owner, so it
    [[through-cards.either-pool|reaches either pool]]. The die must
    [[choose-target.must-be-valid|show disrupt]], and has its usual effect before you turn
    another. The fighter has [[ambush.extra-action|Ambush]].

    Scenario: The fighter is played and at once disrupts and turns a die
      Given Player 1 has Hired Gun (AW 47) and Pirate Loyalist (RM 27)
      And the Hired Gun die shows 1 disrupt
      And the Pirate Loyalist die shows 1 resource
      And Player 1 holds Pirate Snub Fighter (AF 38)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46)
      And Player 2 has 2 resources
      When Player 1 plays Pirate Snub Fighter
      Then Player 1 has 1 extra action
      When Player 1 takes the power action on Pirate Snub Fighter, choosing the Hired Gun die, then the Pirate Loyalist die, then 2 melee
      Then Player 2 has 1 resource
      And the Hired Gun die is on its card
      And the Pirate Loyalist die shows 2 melee
      But Player 1 could not have chosen the Pirate Loyalist die, then the Hired Gun die, then blank for Pirate Snub Fighter

    Scenario: Han's disrupt costs his own player 2 and blanks Rey
      Given Player 1 has Pirate Loyalist (RM 27) and Pirate Snub Fighter (AF 38)
      And Player 1 has 2 resources
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Player 2 has 3 resources
      And the Han Solo die shows 2 disrupt
      And the Rey die shows 1 melee
      When Player 1 takes the power action on Pirate Snub Fighter, choosing the Han Solo die, then the Rey die, then blank
      Then Player 2 has 1 resource
      And Player 1 has 2 resources
      And the Rey die shows blank

    Scenario: With no disrupt showing the fighter turns nothing
      Given Player 1 has Pirate Loyalist (RM 27) and Pirate Snub Fighter (AF 38)
      And the Pirate Loyalist die shows blank
      When Player 1 takes the power action on Pirate Snub Fighter
      Then the Pirate Loyalist die shows blank

  @id:card.zuckuss-af39
  Rule: Zuckuss can spot a 4-LOM that you attached to an opposing character
    [[AF 39]] is readied by [[card-titles.any-version|any card with that title]], and
    [[downgrades.controller|a downgrade is its player's]]. His special counts the downgrades on
    the one character that it hits.

    Scenario: Your 4-LOM on Han readies Zuckuss
      Given Player 1 has Pirate Loyalist (RM 27) and Zuckuss (AF 39)
      And Zuckuss is exhausted
      And Player 2 has Han Solo (AW 46)
      And 4-LOM (AF 32) is attached to Han Solo
      When Player 1 takes the power action on Zuckuss
      Then Zuckuss is ready

    Scenario: The opponent's 4-LOM on your character does not
      Given Player 1 has Pirate Loyalist (RM 27) and Zuckuss (AF 39)
      And Zuckuss is exhausted
      And 4-LOM (AF 32) is attached to Pirate Loyalist
      When Player 1 takes the power action on Zuckuss
      Then Zuckuss is exhausted

    Scenario: Zuckuss's special gains a resource
      Given Player 1 has Pirate Loyalist (RM 27) and Zuckuss (AF 39)
      And the Zuckuss die shows special
      When Player 1 resolves the Zuckuss die, choosing the first option (resource)
      Then Player 1 has 1 resource

    Scenario: Han's two downgrades deal 2, and his upgrade and Rey's downgrade add nothing
      Given Player 1 has Pirate Loyalist (RM 27) and Zuckuss (AF 39)
      And the Zuckuss die shows special
      And Player 2 has Han Solo (AW 46) and Rey (AW 38)
      And Wanted (CONV 143), Wounded (CONV 161) and Hunting Rifle (LEG 73) are attached to Han Solo
      And Death Mark (CONV 39) is attached to Rey
      When Player 1 resolves the Zuckuss die, choosing the second option (damage), then Han Solo
      Then Han Solo has 2 damage
      And Player 1 has 0 resources

  @id:card.ahsoka-tanos-t-6-jedi-shuttle-af53
  Rule: Ahsoka Tano's T-6 Jedi Shuttle lets Ahsoka and Huyang pilot any vehicle of yours
    [[AF 53]] gives [[piloting.activate-vehicle|Piloting]] to
    [[card-titles.any-version|any version]] of the two that you control. Its special either
    heals, or plays [[choose-target.must-be-valid|a Lightsaber by title]] for 1 less.

    Scenario: Ahsoka pilots the shuttle and Huyang a Headhunter
      Given Player 1 has Ahsoka Tano (AF 44), Professor Huyang (AF 46), Ahsoka Tano's T-6 Jedi Shuttle (AF 53) and Z-95 Headhunter (EaW 56)
      When Player 1 activates Ahsoka Tano
      And Player 1 uses Piloting on Ahsoka Tano, choosing Ahsoka Tano's T-6 Jedi Shuttle
      And Player 2 passes
      And Player 1 activates Professor Huyang
      And Player 1 uses Piloting on Professor Huyang, choosing Z-95 Headhunter
      Then Ahsoka Tano is piloting Ahsoka Tano's T-6 Jedi Shuttle
      And Professor Huyang is piloting Z-95 Headhunter
      And Player 1's pool has 4 dice

    Scenario: An older Ahsoka gains Piloting, and a Padawan or an opposing Huyang does not
      Given Player 1 has Ahsoka Tano (EaW 31), Padawan (AW 36) and Ahsoka Tano's T-6 Jedi Shuttle (AF 53)
      And Player 2 has Professor Huyang (AF 46)
      Then Ahsoka Tano has Piloting
      But Padawan does not have Piloting
      And Professor Huyang does not have Piloting

    Scenario: The shuttle heals 1 damage
      Given Player 1 has Padawan (AW 36) and Ahsoka Tano's T-6 Jedi Shuttle (AF 53)
      And Padawan has 3 damage
      And the Ahsoka Tano's T-6 Jedi Shuttle die shows special
      When Player 1 resolves the Ahsoka Tano's T-6 Jedi Shuttle die, choosing the first option (heal), then Padawan
      Then Padawan has 2 damage

    Scenario Outline: The shuttle plays a saber from the <pile> for 1 less, and no dagger
      Given Player 1 has Luke Skywalker (AW 35) and Ahsoka Tano's T-6 Jedi Shuttle (AF 53)
      And the Ahsoka Tano's T-6 Jedi Shuttle die shows special
      And Ancient Lightsaber (EaW 49) and Punch Dagger (CONV 171) are in Player 1's <pile>
      And Player 1 has 2 resources
      When Player 1 resolves the Ahsoka Tano's T-6 Jedi Shuttle die, choosing the second option (play), then Ancient Lightsaber, then Luke Skywalker
      Then Ancient Lightsaber is attached to Luke Skywalker
      And Player 1 has 1 resource
      But Player 1 could not have chosen the second option, then Punch Dagger, then Luke Skywalker for Ahsoka Tano's T-6 Jedi Shuttle

      Examples:
        | pile         |
        | hand         |
        | discard pile |

  @id:card.a-wing-af64
  Rule: A pair of A-Wings can each roll in without activating
    Each [[AF 64]] has [[power-action.per-card|its own power action]], which rolls only its own
    die and leaves it ready. The other copy [[spotting.not-opponents|must be yours]]. It has
    [[ambush.extra-action|Ambush]].
    The die is rolled in even from
    [[ruling.sy-snootles-sa32.from-opponents-pool|an opponent's pool]].

    Scenario: A second A-Wing ambushes, and both roll in
      Given Player 1 has Rebel Trooper (AW 30) and A-Wing (AF 64)
      And Player 1 holds A-Wing (AF 64)
      And Player 1 has 1 resource
      When Player 1 plays the second A-Wing
      And Player 1 takes the power action on the second A-Wing
      Then the second A-Wing die is in Player 1's pool
      And the first A-Wing die is on its card
      And the second A-Wing is ready
      When Player 2 passes
      And Player 1 takes the power action on the first A-Wing
      Then Player 1's pool has 2 dice

    Scenario: An opposing A-Wing is no wingman
      Given Player 1 has Rebel Trooper (AW 30), A-Wing (AF 64) and Z-95 Headhunter (EaW 56)
      And Player 2 has A-Wing (AF 64)
      When Player 1 takes the power action on Player 1's A-Wing
      Then Player 1's pool is empty

    Scenario: An A-Wing takes back the die that A Gift gave away
      Given Player 1 has Rebel Trooper (AW 30) and A-Wing (AF 64)
      And Player 1 holds A Gift (UH 76) and A-Wing (AF 64)
      And Player 1 has 1 resource
      When Player 1 plays A Gift
      And Player 2 uses A Gift
      Then the second A-Wing die is in Player 2's pool
      When Player 1 takes the power action on the second A-Wing
      Then the second A-Wing die is in Player 1's pool

  @id:card.hammerhead-corvette-af65
  Rule: Hammerhead Corvette draws a card whichever way it is spent
    [[AF 65]] is discarded, [[dice-leaving-play.set-aside|with its die]], to take out
    [[choose-target.must-be-valid|one support]] or
    [[edge.up-to-bounds|at most two dice]]. The draw is a sentence of its own, so it
    happens [[abilities.as-much-as-possible|even if nothing is hit]].

    Scenario: The Corvette rams an AT-ST
      Given Player 1 has Rebel Trooper (AW 30) and Hammerhead Corvette (AF 65)
      And the Hammerhead Corvette die shows 3 ranged
      And Player 2 has First Order Stormtrooper (AW 2) and AT-ST (AW 5)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 takes the power action on Hammerhead Corvette, choosing the first option (support), then AT-ST
      Then AT-ST is in Player 2's discard pile
      And Hammerhead Corvette is in Player 1's discard pile
      And the Hammerhead Corvette die is set aside
      And the First Order Stormtrooper die shows 2 ranged
      And Player 1 holds 1 card

    Scenario: The Corvette removes two dice and not three
      Given Player 1 has Rebel Trooper (AW 30) and Hammerhead Corvette (AF 65)
      And Player 2 has First Order Stormtrooper (AW 2), Nightsister (AW 12) and AT-ST (AW 5)
      And the First Order Stormtrooper die shows 2 ranged
      And the Nightsister die shows 1 ranged
      And the AT-ST die shows 4 ranged
      When Player 1 takes the power action on Hammerhead Corvette, choosing the second option (dice), then the First Order Stormtrooper die and the AT-ST die
      Then Player 2's pool has 1 die
      And AT-ST is in play
      And Hammerhead Corvette is in Player 1's discard pile
      And Player 1 holds 1 card
      But Player 1 could not have chosen the second option, then the First Order Stormtrooper die, the Nightsister die and the AT-ST die for Hammerhead Corvette

    Scenario: The Corvette removes no dice and still draws
      Given Player 1 has Rebel Trooper (AW 30) and Hammerhead Corvette (AF 65)
      And the Rebel Trooper die shows 2 ranged
      When Player 1 takes the power action on Hammerhead Corvette, choosing the second option (dice), then nothing
      Then the Rebel Trooper die shows 2 ranged
      And Player 1 holds 1 card

  @id:card.grogu-af77
  Rule: Grogu is a Blue character for spotting and for nothing else
    [[AF 77]] lets you [[spotting.must-have-in-play|spot]] one, but cannot
    [[upgrades.attach-to-own-character|carry an upgrade]]. His special removes
    [[choose-target.must-be-valid|an opposing die]], heals, and shields your Din Djarin, each
    [[abilities.as-much-as-possible|whether or not the others happen]]. We let him be spotted as a
    Yellow support or as a Blue character, never as a mix of the two, since the card names both
    the color and the type.

    Scenario: Grogu lets a Yellow team use the Force, but takes no Blue upgrade
      Given Player 1 has Hired Gun (AW 47) and Grogu (AF 77)
      And the Hired Gun die shows blank
      And Player 1 holds Use The Force (AW 149) and Force Throw (AW 57)
      And Player 1 has 3 resources
      Then Player 1 cannot play Force Throw on Grogu
      When Player 1 plays Use The Force, choosing the Hired Gun die, then 1 disrupt
      Then the Hired Gun die shows 1 disrupt

    @house
    Scenario: Grogu is not spotted as a Yellow character
      Given Player 1 has Rey (AW 38) and Grogu (AF 77)
      And Player 1 holds Electroshock (AW 159)
      And Player 1 has 1 resource
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 plays Electroshock
      Then the Han Solo die shows 2 ranged

    Scenario: The opponent cannot spot Grogu
      Given Player 1 has Hired Gun (AW 47) and Grogu (AF 77)
      And the Hired Gun die shows 1 disrupt
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Use The Force (AW 149)
      And Player 2 has 1 resource
      When Player 2 plays Use The Force
      Then the Hired Gun die shows 1 disrupt

    Scenario: Grogu removes a die, heals a teammate and shields Din
      Given Player 1 has Din Djarin (AF 70), Hired Gun (AW 47) and Grogu (AF 77)
      And Hired Gun has 2 damage
      And the Grogu die shows special
      And the Hired Gun die shows blank
      And Player 2 has Han Solo (AW 46)
      And the Han Solo die shows 2 ranged
      When Player 1 resolves the Grogu die, choosing the Han Solo die, then Hired Gun, then Din Djarin
      Then the Han Solo die is on its card
      And Hired Gun has 1 damage and 0 shields
      And Din Djarin has 1 shield
      But Player 1 could not have chosen the Hired Gun die, then Hired Gun, then Din Djarin for Grogu

    Scenario: With no die to remove Grogu still heals, and an opposing Din gets nothing
      Given Player 1 has Hired Gun (AW 47) and Grogu (AF 77)
      And Hired Gun has 2 damage
      And the Grogu die shows special
      And Player 2 has Din Djarin (AF 70)
      When Player 1 resolves the Grogu die on Hired Gun
      Then Hired Gun has 1 damage
      And Din Djarin has 0 shields

  @id:card.komrk-class-fighter-af78
  Rule: Kom'rk-Class Fighter hands out its three shields one a round
    [[AF 78]] moves a shield to [[choose-target.must-be-valid|any other card but a plot]],
    [[power-action.once-per-round|once a round]]. A character
    [[move.shields-count-as-gained|gains]] the shield that it receives.

    Scenario: The fighter arrives with three shields and passes one to a character
      Given Player 1 has Hired Gun (AW 47) and Fortify (LEG 169)
      And Player 1 holds Kom'rk-Class Fighter (AF 78)
      And Player 1 has 3 resources
      And Player 2 has Han Solo (AW 46)
      When Player 1 plays Kom'rk-Class Fighter
      Then Kom'rk-Class Fighter has 3 shields
      When Player 2 passes
      And Player 1 takes the power action on Kom'rk-Class Fighter, choosing Hired Gun
      Then Hired Gun has 1 shield
      And Kom'rk-Class Fighter has 2 shields
      But Player 1 could not have chosen Fortify for Kom'rk-Class Fighter
      When Player 2 passes
      Then Player 1 cannot take the power action on Kom'rk-Class Fighter, choosing Hired Gun

    Scenario: The last shield refills another support
      Given Player 1 has Padawan (AW 36), Kom'rk-Class Fighter (AF 78) and Unconventional Form (AF 86)
      And Kom'rk-Class Fighter has 1 shield
      When Player 1 takes the power action on Kom'rk-Class Fighter, choosing Unconventional Form
      Then Unconventional Form has 1 shield
      And Kom'rk-Class Fighter has 0 shields

    Scenario: An empty fighter gives nothing
      Given Player 1 has Padawan (AW 36) and Kom'rk-Class Fighter (AF 78)
      When Player 1 takes the power action on Kom'rk-Class Fighter
      Then Padawan has 0 shields

  @id:card.noti-villager-af82
  Rule: Noti Villager follows a reroll by a die or a card, not the reroll action
    [[AF 82]] turns the rerolled [[character-die.not-upgrade-dice|character die]], in either
    pool, to [[turn-die.must-change-side|another side]] that is
    [[choose-target.must-be-valid|worth at most 2]].
    [[reroll.discard-to-reroll|Discarding to reroll]] is a rule of the game and does not
    trigger it.

    Scenario: Ahsoka's reroll side gives Luke a 3, which the villager blanks
      Given Player 1 has Ahsoka Tano (AF 44) and Noti Villager (AF 82)
      And the Ahsoka Tano die shows 3 reroll
      And Player 2 has Luke Skywalker (AW 35)
      And the Luke Skywalker die shows 2 melee
      When Player 1 resolves the Ahsoka Tano die, choosing the Luke Skywalker die
      And the Luke Skywalker die rolls 3 melee
      And Player 1 uses Noti Villager, choosing blank
      Then the Luke Skywalker die shows blank
      And Noti Villager is exhausted

    Scenario: After the opponent's Scramble the villager can restore a 2 but not a 3
      Given Player 1 has Luke Skywalker (AW 35) and Noti Villager (AF 82)
      And the Luke Skywalker die shows 3 melee
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Scramble (AW 161)
      When Player 2 plays Scramble
      And the Luke Skywalker die rolls blank
      And Player 1 uses Noti Villager, choosing 2 melee
      Then the Luke Skywalker die shows 2 melee
      But Player 1 could not have used Noti Villager, choosing 3 melee

    Scenario: The villager ignores a scrambled upgrade die, an activation and a reroll action
      Given Player 1 has Padawan (AW 36) and Noti Villager (AF 82)
      And Punch Dagger (CONV 171) is attached to Padawan
      And the Punch Dagger die shows 1 melee
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Han Solo (AW 46)
      And Player 2 holds Scramble (AW 161)
      When Player 2 plays Scramble
      And Player 1 activates Padawan
      And Player 2 passes
      And Player 1 discards Dodge to reroll the Padawan die
      Then the Padawan die shows blank
      And the Punch Dagger die shows blank
      And Noti Villager is ready

  @id:card.anakin-skywalkers-spirit-af85
  Rule: Anakin Skywalker's Spirit can be played beside Anakin or Vader, and is discarded at once
    The text of [[AF 85]] is [[ongoing-abilities.always-on|ongoing]], and no play restriction.
    It ignores an opposing Anakin or Vader, and the [[set-aside.referenced|spare]] [[AtG 1]]
    die that its special rolls in.

    Scenario Outline: Beside <character> the Spirit is paid for and lost
      Given Player 1 has <character>
      And Player 1 holds Anakin Skywalker's Spirit (AF 85)
      And Player 1 has 2 resources
      When Player 1 plays Anakin Skywalker's Spirit
      Then Anakin Skywalker's Spirit is in Player 1's discard pile
      And Player 1 has 0 resources

      Examples:
        | character                |
        | Anakin Skywalker (RIV 1) |
        | Darth Vader (AW 10)      |

    Scenario: The Spirit stays opposite Vader
      Given Player 1 has Padawan (AW 36)
      And Player 1 holds Anakin Skywalker's Spirit (AF 85)
      And Player 1 has 2 resources
      And Player 2 has Darth Vader (AW 10)
      When Player 1 plays Anakin Skywalker's Spirit
      Then Anakin Skywalker's Spirit is in play

    Scenario: The special lends Vader's die, and the Spirit stays
      Given Player 1 has Padawan (AW 36) and Anakin Skywalker's Spirit (AF 85)
      And Player 1 brings a Darth Vader (AtG 1) die
      And the Anakin Skywalker's Spirit die shows special
      When Player 1 resolves the Anakin Skywalker's Spirit die
      And the Darth Vader die rolls 2 resource
      Then the Darth Vader die is in Player 1's pool
      And Anakin Skywalker's Spirit is in play
      When Player 2 passes
      And Player 1 resolves the Darth Vader die
      Then Player 1 has 2 resources
      And the Darth Vader die is set aside

  @id:card.unconventional-form-af86
  Rule: Unconventional Form answers a melee roll by turning a different die to ranged
    [[AF 86]] needs to be ready and to have a shield left. A
    [[rolling.includes-rerolls|reroll counts as a roll]], and the die turned must be
    [[choose-target.must-be-valid|another of yours]], and
    [[turn-die.must-change-side|go to a ranged side]].

    Scenario: The Form arrives with two shields and spends one on Finn's rifle
      Given Player 1 has Finn (AW 45)
      And Hunting Rifle (LEG 73) is attached to Finn
      And Player 1 holds Unconventional Form (AF 86)
      And Player 1 has 1 resource
      When Player 1 plays Unconventional Form
      Then Unconventional Form has 2 shields
      When Player 2 passes
      And Player 1 activates Finn
      And the Finn die rolls 1 melee
      And the Hunting Rifle die rolls blank
      And Player 1 uses Unconventional Form, choosing the Hunting Rifle die, then 1 ranged
      Then the Hunting Rifle die shows 1 ranged
      And Unconventional Form has 1 shield
      And Unconventional Form is exhausted
      But Player 1 could not have used Unconventional Form, choosing the Finn die, then 2 ranged
      And Player 1 could not have used Unconventional Form, choosing the Hunting Rifle die, then 1 resource

    Scenario: Your reroll into melee triggers the Form, where other rolls did not
      Given Player 1 has Padawan (AW 36), First Order Stormtrooper (AW 2) and Unconventional Form (AF 86)
      And Unconventional Form has 2 shields
      And the First Order Stormtrooper die shows blank
      And Player 1 holds Dodge (AW 155)
      And Player 2 has Rey (AW 38)
      When Player 1 activates Padawan
      And the Padawan die rolls 1 focus
      And Player 2 activates Rey
      And the Rey die rolls 1 melee
      Then Unconventional Form is ready
      When Player 1 discards Dodge to reroll the Padawan die
      And the Padawan die rolls 2 melee
      And Player 1 uses Unconventional Form, choosing the First Order Stormtrooper die, then 2 ranged
      Then the First Order Stormtrooper die shows 2 ranged

    Scenario Outline: The Form turns nothing when <state> with <shields> shields
      Given Player 1 has Padawan (AW 36), First Order Stormtrooper (AW 2) and Unconventional Form (AF 86)
      And Unconventional Form has <shields> shields
      And Unconventional Form is <state>
      And the First Order Stormtrooper die shows blank
      When Player 1 activates Padawan
      And the Padawan die rolls 2 melee
      Then the First Order Stormtrooper die shows blank
      And Unconventional Form has <shields> shields

      Examples:
        | state     | shields |
        | ready     | 0       |
        | exhausted | 2       |

  @id:card.gnk-droid-af111
  Rule: GNK Droid picks the die, and the card's printing picks the side
    After any side of the [[AF 111]] die resolves, you may turn a die in either pool to the top
    side of its [[dice-reference.six-sides|dice reference]].

    Scenario: The droid's resource turns Luke's blank to 2 melee
      Given Player 1 has Luke Skywalker (AW 35) and GNK Droid (AF 111)
      And the GNK Droid die shows 1 resource
      And the Luke Skywalker die shows blank
      When Player 1 resolves the GNK Droid die
      And Player 1 uses GNK Droid, choosing the Luke Skywalker die
      Then the Luke Skywalker die shows 2 melee
      And Player 1 has 1 resource

    Scenario: The droid's shield turns an opposing 2 ranged down to 1, and another die's does not
      Given Player 1 has Luke Skywalker (AW 35) and GNK Droid (AF 111)
      And the Luke Skywalker die shows 1 shield
      And the GNK Droid die shows 1 shield
      And Player 2 has First Order Stormtrooper (AW 2)
      And the First Order Stormtrooper die shows 2 ranged
      When Player 1 resolves the Luke Skywalker die on Luke Skywalker
      Then the First Order Stormtrooper die shows 2 ranged
      When Player 2 passes
      And Player 1 resolves the GNK Droid die on Luke Skywalker
      And Player 1 uses GNK Droid, choosing the First Order Stormtrooper die
      Then the First Order Stormtrooper die shows 1 ranged

    Scenario: The turn is declined, and Luke's blank stays
      Given Player 1 has Luke Skywalker (AW 35) and GNK Droid (AF 111)
      And the GNK Droid die shows 1 resource
      And the Luke Skywalker die shows blank
      When Player 1 resolves the GNK Droid die
      And Player 1 declines GNK Droid
      Then the Luke Skywalker die shows blank
      And Player 1 has 1 resource
