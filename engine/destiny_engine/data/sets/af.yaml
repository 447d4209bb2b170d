- ref: AF 1
  title: Baylan Skoll
  subtitle: Seeking Higher Power
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, leader]
  health: 14
  points: [14, 18]
  sides: [3 melee, 3 melee, 2 focus, 2 shield, 1 resource, blank]

- ref: AF 2
  title: Dagan Gera
  subtitle: Jedi Knight Marauder
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, leader]
  health: 12
  points: [12, 15]
  sides: [2 melee, 3 melee costing 1 indirect, +2 melee, 2 discard costing 1 indirect, 1 resource, blank]

- ref: AF 3
  title: Darth Plagueis
  subtitle: The Wise
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [sith]
  health: 11
  points: [11, 13]
  sides: [2 indirect, 3 indirect costing 1 indirect, 2 focus costing 1 indirect, 3 reroll, 1 resource, blank]

- ref: AF 4
  title: Marrok
  subtitle: Mysterious Warrior
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [curse, guard]
  health: 8
  points: [7, 9]
  sides: [1 melee, 2 melee, +1 melee, 1 resource costing 1 indirect, blank, blank]

- ref: AF 5
  title: Shin Hati
  subtitle: Force Sensitive Mercenary
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 resource, special, special, blank]

- ref: AF 6
  title: Emergence
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: AF 7
  title: Exploit Weakness
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: AF 8
  title: The Chosen One
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: AF 9
  title: Your Thoughts Betray You
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: AF 10
  title: Awaiting Fate
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [1]

- ref: AF 11
  title: Great Mothers
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [witch]
  cost: 1

- ref: AF 12
  title: Power
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 0

- ref: AF 13
  title: RP82 Fiend Fighter
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, 1 disrupt, special, special costing 1 indirect, blank]

- ref: AF 14
  title: Dagan Gera's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 4
  sides: [2 melee, 3 melee costing 1 indirect, +3 melee, 2 discard, 1 resource, blank]

- ref: AF 15
  title: Force Choke
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [2 melee, 1 discard, 2 discard costing 1 indirect, 1 disrupt, 1 resource, blank]

- ref: AF 16
  title: Enoch
  subtitle: Captain Of The Guard
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [guard, trooper]
  health: 10
  points: [9, 12]
  sides: [2 ranged, 3 indirect costing 1 indirect, 1 focus, 1 disrupt, special, blank]

- ref: AF 17
  title: Moff Gideon
  subtitle: Remnant Warlord
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 14
  points: [15, 18]
  sides: [2 ranged, 2 melee, 2 discard, 2 shield, 2 resource, blank]

- ref: AF 18
  title: Morgan Elsbeth
  subtitle: Vindictive Witch
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, witch]
  health: 12
  points: [11, 14]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, 1 resource costing 1 indirect, blank]

- ref: AF 19
  title: Thrawn
  subtitle: Strategic Mind
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 13
  points: [13, 16]
  sides: [3 melee, 2 focus, 1 discard, 2 discard, 1 resource, blank]

- ref: AF 20
  title: Assume I Know Everything
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 1

- ref: AF 21
  title: Long Live The Empire
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: AF 22
  title: Imperial Security
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: AF 23
  title: Oppress Freedom
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: AF 24
  title: Chimaera
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 4
  sides: [3 ranged, 4 ranged, 3 indirect, 2 shield, 2 resource, blank]

- ref: AF 25
  title: Night Troopers
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: AF 26
  title: Electrostaff
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [+1 melee, +2 melee, +3 melee, 1 disrupt, 1 shield, blank]
  parallel_die: EaW 47

- ref: AF 27
  title: Imperial Control
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [ability]
  cost: 0

- ref: AF 28
  title: Dengar
  subtitle: The Demolisher
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [12, 11]
  sides: [3 ranged costing 1, 2 melee, 3 indirect costing 1 indirect, 1 focus, blank, blank]

- ref: AF 29
  title: Gorian Shard
  subtitle: Pirate King
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 13
  points: [14, 17]
  sides: [3 indirect costing 1 indirect, 2 focus, 2 discard costing 1 indirect, 1 resource, 2 resource costing 1 indirect, blank]

- ref: AF 30
  title: Rayvis
  subtitle: Gen'dai Jedi Slayer
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [13, 15]
  sides: [2 ranged, 2 melee, 2 melee costing 1 indirect, 2 shield, 1 resource costing 1 indirect, blank]

- ref: AF 31
  title: Vane
  subtitle: Nikto Captain
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, pirate, scoundrel]
  health: 11
  points: [10, 13]
  sides: [2 ranged, 3 indirect costing 1 indirect, 2 discard costing 1, 1 resource, blank, blank]

- ref: AF 32
  title: 4-LOM
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, droid]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 disrupt, 1 disrupt, 1 resource, blank]
  parallel_die: SoH 38

- ref: AF 33
  title: No Escape
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [bounty]
  cost: 0

- ref: AF 34
  title: Detonation
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: AF 35
  title: Influenced
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: AF 36
  title: Thrifty
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: AF 37
  title: Cumulus-Class Corsair
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [capital ship]
  cost: 5
  sides: [2 ranged, 3 ranged costing 1 indirect, 4 indirect costing 1 indirect, 2 shield, 2 resource costing 1, 2 resource costing 1 indirect]

- ref: AF 38
  title: Pirate Snub Fighter
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 indirect costing 1 indirect, 1 disrupt, 1 disrupt, 2 resource costing 1, blank]

- ref: AF 39
  title: Zuckuss
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, special, blank]

- ref: AF 40
  title: Swindler
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [2 ranged costing 1 indirect, 2 indirect, 1 discard, special, special, blank]

- ref: AF 41
  title: Nihil Lightsaber
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 2 melee costing 1 indirect, +3 melee, 1 resource, blank, blank]

- ref: AF 42
  title: HK-87 Assassin Droid
  type: character
  affiliation: villain
  color: gray
  rarity: fixed
  subtypes: [droid, guard, trooper]
  health: 9
  points: [8]
  sides: [1 melee, 3 melee costing 1, 2 indirect costing 1 indirect, 1 disrupt, special, blank]

- ref: AF 43
  title: A350 Blaster Rifle
  type: upgrade
  affiliation: villain
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1 indirect, +2 ranged, 1 resource costing 1 indirect, blank, blank]

- ref: AF 44
  title: Ahsoka Tano
  subtitle: Jedi Remnant
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  health: 14
  points: [15, 18]
  sides: [2 melee, 3 melee, 2 shield, 3 reroll, 1 resource, blank]

- ref: AF 45
  title: Bokken Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [jedi]
  health: 11
  points: [10]
  sides: [2 ranged, 2 melee, 1 focus, 2 reroll, 1 resource, blank]

- ref: AF 46
  title: Professor Huyang
  subtitle: Architect Droid
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [droid, engineer]
  health: 10
  points: [10, 12]
  sides: [1 melee, 1 focus, 2 shield, 1 resource, 1 resource, blank]

- ref: AF 47
  title: Cal Kestis
  subtitle: Jedi Survivor
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, scavenger]
  health: 13
  points: [14, 17]
  sides: [3 ranged, 2 melee, 2 shield, 1 resource, special, blank]

- ref: AF 48
  title: Cere Junda
  subtitle: Keeper Of The Archives
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 10
  points: [9, 12]
  sides: [2 melee, 1 shield, 2 shield, 1 resource, special, blank]

- ref: AF 49
  title: Anakin Skywalker's Teachings
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: AF 50
  title: Clarity Of Purpose
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: AF 51
  title: Shielding Stance
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: AF 52
  title: Stay Together
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: AF 53
  title: Ahsoka Tano's T-6 Jedi Shuttle
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 2 shield, special, special, blank]

- ref: AF 54
  title: Bokken Saber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [equipment, weapon]
  cost: 1
  sides: [1 melee, +1 melee, +2 melee, 1 focus, +1 resource, blank]

- ref: AF 55
  title: Luke Skywalker's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +3 melee, 1 focus, 2 shield, 1 resource, blank]

- ref: AF 56
  title: Carson Teva
  subtitle: New Republic Captain
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 3 indirect, 2 focus, 1 resource, special, blank]

- ref: AF 57
  title: Greef Karga
  subtitle: High Magistrate
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [10, 13]
  sides: [2 ranged, 1 focus, 1 discard, 1 resource, 2 resource costing 1, blank]

- ref: AF 58
  title: Jan Dodonna
  subtitle: General
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 14
  points: [24, 29]
  sides: [2 focus, 2 focus, 2 discard, 3 shield costing 1, 2 resource, blank]
  unlisted_erratum: true

- ref: AF 59
  title: Tech
  subtitle: Intellectual Soldier
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [engineer, trooper]
  health: 12
  points: [11, 14]
  sides: [2 ranged, +2 ranged, 2 focus, 1 resource, special, blank]

- ref: AF 60
  title: New Republic Bureaucracy
  type: downgrade
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: AF 61
  title: Bacta Spray
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: AF 62
  title: Opportunistic Offense
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: AF 63
  title: Warfare
  type: plot
  affiliation: hero
  color: red
  rarity: fixed
  points: [1]

- ref: AF 64
  title: A-Wing
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 1
  sides: [1 ranged, 1 ranged, 1 indirect, 1 disrupt, 1 shield, blank]

- ref: AF 65
  title: Hammerhead Corvette
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [capital ship]
  cost: 4
  sides: [3 ranged, 4 indirect, 2 focus, 3 shield, 2 resource, blank]

- ref: AF 66
  title: Hunter's Knife
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, 1 discard, 1 resource, blank]

- ref: AF 67
  title: Medic
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [+1 ranged, 1 shield, 1 resource, special, special, blank]

- ref: AF 68
  title: Bo-Katan Kryze
  subtitle: Ruler Of Mandalore
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 melee, 2 indirect, 1 focus, 1 resource, blank]

- ref: AF 69
  title: Chewbacca
  subtitle: Loyal Companion
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel, wookiee]
  health: 13
  points: [14, 17]
  sides: [2 ranged, 2 melee, 3 shield, 1 resource, 1 resource, blank]

- ref: AF 70
  title: Din Djarin
  subtitle: Mandalorian Peacemaker
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [guard]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 melee, 1 shield, 1 resource, special, blank]

- ref: AF 71
  title: Paz Vizsla
  subtitle: Last Man Standing
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 11
  points: [12, 14]
  sides: [2 indirect, 3 indirect, 4 indirect costing 2 indirect, 1 shield, 1 resource, blank]

- ref: AF 72
  title: Sabine Wren
  subtitle: Spectre Prodigy
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [apprentice, spectre]
  health: 11
  points: [10, 13]
  sides: [2 ranged, +2 ranged, 2 melee, 1 shield, 1 resource, blank]

- ref: AF 73
  title: Battle Confidence
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: AF 74
  title: Digging For Answers
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: AF 75
  title: Honor And Loyalty
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 2

- ref: AF 76
  title: Walking Carpet
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: AF 77
  title: Grogu
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  cost: 2
  sides: [2 focus, 1 shield, 3 reroll, 1 resource, special, special]

- ref: AF 78
  title: Kom'rk-Class Fighter
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [3 ranged, +3 ranged, 3 indirect, 1 disrupt, 1 resource, blank]

- ref: AF 79
  title: Partisan Pistol
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +2 ranged, 3 indirect, +4 indirect, 1 resource, blank]

- ref: AF 80
  title: Sabine's Lightsaber
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +3 melee, +3 melee, 2 shield, 1 resource, blank]

- ref: AF 81
  title: Far, Far Away
  type: plot
  affiliation: hero
  color: gray
  rarity: fixed
  subtypes: [mission]
  points: [3, 4]

- ref: AF 82
  title: Noti Villager
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [scavenger]
  cost: 1

- ref: AF 83
  title: Agility
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: AF 84
  title: The Force
  type: plot
  affiliation: neutral
  color: blue
  rarity: fixed
  points: [1]

- ref: AF 85
  title: Anakin Skywalker's Spirit
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, sith]
  cost: 2
  sides: [2 melee, 2 melee costing 1, 1 shield, 1 resource, special, blank]
  parallel_die: RIV 1

- ref: AF 86
  title: Unconventional Form
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [move]
  cost: 1

- ref: AF 87
  title: Bygone Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [3 melee costing 1, +2 melee, 1 shield, 2 shield costing 1 indirect, special, blank]

- ref: AF 88
  title: Strong With The Force
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 ranged, 2 melee, 1 shield, 1 focus, 2 reroll, 1 resource]

- ref: AF 89
  title: Astral Henge
  subtitle: Seatos
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed

- ref: AF 90
  title: Senate Guard
  type: character
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [guard, trooper]
  health: 7
  points: [6, 7]

- ref: AF 91
  title: Collateral Damage
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: AF 92
  title: Last Resort
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: AF 93
  title: Stand Down!
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: AF 94
  title: Tides Of Battle
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: AF 95
  title: Z-6 Rotary Blaster Cannon
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 indirect, 1 resource, special, special costing 1 indirect, blank]

- ref: AF 96
  title: Remnant Headquarters
  subtitle: Mandalore
  type: battlefield
  affiliation: neutral
  color: red
  rarity: fixed

- ref: AF 97
  title: Merrin
  subtitle: Adaptive Nightsister
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scavenger, witch]
  health: 10
  points: [10, 13]
  sides: [2 ranged, 2 melee, 1 disrupt, 3 reroll, 1 resource, blank]
  unlisted_erratum: true

- ref: AF 98
  title: Mok Shaiz's Majordomo
  subtitle: Negotiator
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [twilek]
  health: 8
  points: [7]

- ref: AF 99
  title: Long Shot
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: AF 100
  title: Outmaneuver
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: AF 101
  title: Prospering Galaxy
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2

- ref: AF 102
  title: Smuggler's Run
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: AF 103
  title: Salvaged Legacy
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 3
  sides: [2 ranged, 2 melee, 1 disrupt, 1 resource, special, blank]

- ref: AF 104
  title: Boba Fett's Bacta Chamber
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: yellow
  rarity: fixed

- ref: AF 105
  title: Jawa Reclaim
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AF 106
  title: Neutralize
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AF 107
  title: Plan B
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AF 108
  title: Pretty Gutsy Move, Kid!
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AF 109
  title: What Do You Sacrifice?
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: AF 110
  title: Dangerous Gambit
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [-1]

- ref: AF 111
  title: GNK Droid
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 discard, 1 shield, 1 resource, blank]

- ref: AF 112
  title: Amban Sniper Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged, 2 shield, 1 resource, special, special, blank]

- ref: AF 113
  title: Cycler Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, 3 ranged, 3 ranged costing 1 indirect, +4 ranged costing 1, 1 disrupt, blank]

- ref: AF 114
  title: Great Forge
  subtitle: Mandalore
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: AF 115
  title: Outlands
  subtitle: Peridea
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
