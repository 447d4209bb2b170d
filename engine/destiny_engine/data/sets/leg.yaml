- ref: LEG 1
  title: Dark Advisor
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [advisor]
  health: 8
  points: [8]
  sides: [1 indirect, 2 indirect, 1 focus, 1 resource, special, blank]

- ref: LEG 2
  title: Maul
  subtitle: Vengeful One
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [scavenger, sith]
  health: 11
  points: [12, 16]
  sides: [2 melee, 3 melee costing 1, 1 disrupt, 1 discard, 1 resource, blank]

- ref: LEG 3
  title: Mother Talzin
  subtitle: Nightsister Matriarch
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [witch]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 focus, 1 discard, 1 resource, blank]

- ref: LEG 4
  title: Palpatine
  subtitle: Darth Sidious
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [sith]
  health: 12
  points: [16, 20]
  sides: [2 ranged, 2 melee, 2 indirect, 1 resource, 1 resource, blank]

- ref: LEG 5
  title: Kylo Ren's Starfighter
  type: support
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 shield, special, special, blank]

- ref: LEG 6
  title: Crystal Ball
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 focus, 1 resource, +1 resource, blank, blank]

- ref: LEG 7
  title: Force Rend
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 ranged, +2 ranged, 1 resource, special, special, blank]

- ref: LEG 8
  title: Maul's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +2 melee, +3 melee, +4 melee, 1 resource, blank]

- ref: LEG 9
  title: Battle Droid
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [droid]
  health: 6
  points: [6]
  sides: [1 ranged, 1 indirect, 1 indirect, +2 indirect, blank, blank]

- ref: LEG 10
  title: Kallus
  subtitle: Agent of the Empire
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [14, 18]
  sides: [1 ranged, 2 ranged, 1 melee, 3 melee costing 1, 1 resource, blank]

- ref: LEG 11
  title: Nute Gunray
  subtitle: Separatist Viceroy
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 8
  points: [8, 11]
  sides: [1 indirect, 1 focus, 2 disrupt, 1 resource, +1 resource, blank]

- ref: LEG 12
  title: Tarkin
  subtitle: Grand Moff
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 11
  points: [13, 16]
  sides: [2 indirect, 1 focus, 2 focus, 2 discard, 1 resource, blank]

- ref: LEG 13
  title: Veteran Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 3 indirect, 1 resource, blank, blank]
  textless: true

- ref: LEG 14
  title: Separatist Landing Craft
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 1 resource, 1 resource, special, blank]

- ref: LEG 15
  title: Fragmentation Grenade
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 indirect, 1 indirect, 1 indirect, 2 indirect, 3 indirect, blank]

- ref: LEG 16
  title: Grand Moff
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [2 indirect, 3 indirect, 2 focus, 3 focus, 2 discard, 2 resource]

- ref: LEG 17
  title: Kallus' Bo-Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +4 ranged costing 1, +3 melee, +3 melee, 1 resource, blank]

- ref: LEG 18
  title: Bib Fortuna
  subtitle: Majordomo
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [advisor, twilek]
  health: 9
  points: [9, 12]
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]

- ref: LEG 19
  title: Boba Fett
  subtitle: Deadly Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [12, 16]
  sides: [2 ranged, 2 melee, 1 disrupt, 1 resource, special, blank]

- ref: LEG 20
  title: Doctor Aphra
  subtitle: Artifact Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [11, 14]
  sides: [2 ranged costing 1, 2 indirect, 1 discard, 2 shield, 1 resource, blank]

- ref: LEG 21
  title: Greedo
  subtitle: Unlucky Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 7
  points: [7, 11]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, blank, blank]

- ref: LEG 22
  title: Rebel Traitor
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  health: 8
  points: [8]
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: LEG 23
  title: Ark Angel
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, 1 shield, 2 shield costing 1, 1 resource, blank]

- ref: LEG 24
  title: BT-1
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 2
  sides: [1 melee, 3 melee costing 1, 1 indirect, 2 indirect, 1 disrupt, blank]

- ref: LEG 25
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, 3 indirect costing 1, 1 shield, 1 resource, blank]

- ref: LEG 26
  title: Hunter Instinct
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]

- ref: LEG 27
  title: Wrist Rockets
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 4 indirect costing 1, 1 discard, 1 resource, special, blank]

- ref: LEG 28
  title: BB-9E
  type: support
  affiliation: villain
  color: gray
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 indirect, 1 disrupt, 1 discard, special, blank]

- ref: LEG 29
  title: Aayla Secura
  subtitle: Jedi General
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, twilek, leader]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 indirect, 1 resource, special, blank]

- ref: LEG 30
  title: Jedi Temple Guard
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [jedi]
  health: 8
  points: [8]
  sides: [1 melee, +2 melee, 1 shield, 2 shield, 1 resource, blank]

- ref: LEG 31
  title: Luke Skywalker
  subtitle: Unlikely Hero
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]

- ref: LEG 32
  title: Obi-Wan Kenobi
  subtitle: Jedi Master
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi]
  health: 12
  points: [15, 19]
  sides: [3 melee, 3 melee costing 1, 1 shield, 1 shield, 1 resource, blank]

- ref: LEG 33
  title: Yoda
  subtitle: Wizened Master
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 10
  points: [10, 13]
  sides: [2 focus, 1 disrupt, 1 discard, 1 shield, special, special]

- ref: LEG 34
  title: ETA-2 Interceptor
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 indirect, 1 shield, 1 resource, blank]

- ref: LEG 35
  title: R2-D2
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 disrupt, 1 shield, 1 resource, special, special]

- ref: LEG 36
  title: Force Meditation
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 1 resource, special, special, blank]

- ref: LEG 37
  title: Obi-Wan Kenobi's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +3 melee, 2 shield, 2 shield, special, blank]

- ref: LEG 38
  title: Clone Trooper
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 resource, blank, blank]

- ref: LEG 39
  title: Finn
  subtitle: Soldier of Necessity
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [trooper]
  health: 11
  points: [12, 16]
  sides: [2 ranged, +2 ranged, 3 indirect, 1 resource, special, blank]

- ref: LEG 40
  title: Rose
  subtitle: Skilled Mechanic
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [engineer]
  health: 9
  points: [8, 11]
  sides: [2 indirect, 1 disrupt, 1 discard, special, special, blank]

- ref: LEG 41
  title: Wedge Antilles
  subtitle: Squad Leader
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 11
  points: [11, 15]
  sides: [2 indirect, +3 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: LEG 42
  title: Mortar Team
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [artillery]
  cost: 2
  sides: [1 indirect, 1 indirect, 2 indirect, 2 indirect, 1 disrupt, blank]

- ref: LEG 43
  title: Resistance Bomber
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [3 indirect, 3 indirect, 6 indirect costing 2, 2 disrupt, blank, blank]

- ref: LEG 44
  title: Camouflaged Rifle
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, +3 ranged, 1 shield, 1 resource, special, blank]

- ref: LEG 45
  title: Rebellion Leader
  type: upgrade
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [2 indirect, 2 focus, 3 focus, 2 discard, 3 shield, 2 resource]

- ref: LEG 46
  title: Han Solo
  subtitle: Savvy Smuggler
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [11, 14]
  sides: [2 ranged, 2 ranged costing 1, 1 discard, 1 resource, +1 resource, blank]

- ref: LEG 47
  title: Jar Jar Binks
  subtitle: Clumsy Outcast
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [gungan]
  health: 7
  points: [7, 9]
  sides: [1 indirect, 1 disrupt, 1 discard, 1 shield, 1 resource, blank]

- ref: LEG 48
  title: Jedha Partisan
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  health: 8
  points: [8]
  sides: [2 indirect, 2 indirect, 1 disrupt, 1 discard, 1 resource, blank]

- ref: LEG 49
  title: Saw Gerrera
  subtitle: Extremist Leader
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 11
  points: [12, 16]
  sides: [2 indirect, 3 indirect, 1 disrupt, 1 resource, special, blank]

- ref: LEG 50
  title: Zeb Orrelios
  subtitle: The Last Lasat
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [spectre]
  health: 12
  points: [13, 17]
  sides: [1 melee, 2 melee, 3 melee costing 1, 1 shield, 1 resource, blank]

- ref: LEG 51
  title: Runaway Boomas
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [artillery]
  cost: 3
  sides: [2 indirect, 2 indirect, 3 indirect, blank, blank, blank]

- ref: LEG 52
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged, 4 indirect costing 1, 2 shield, 2 resource, blank]

- ref: LEG 53
  title: Roguish Charm
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 disrupt, 1 discard, 1 resource, special, special, blank]

- ref: LEG 54
  title: Zeb Orrelios' Bo-Rifle
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [+2 ranged, +3 ranged, +2 melee, +3 melee, 1 resource, blank]

- ref: LEG 55
  title: Republic Cruiser
  type: support
  affiliation: hero
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 1 resource, 1 resource, special, special, blank]

- ref: LEG 56
  title: Force Focus
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 shield, 1 resource, 1 resource, special, special, blank]

- ref: LEG 57
  title: Force Wave
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 2 indirect, 1 resource, special costing 1, special costing 1, blank]

- ref: LEG 58
  title: Heirloom Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 3 melee, 1 shield, 1 resource, blank]

- ref: LEG 59
  title: Hush-98 Comlink
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 focus, 2 focus, 1 shield, 1 resource, +1 resource, blank]

- ref: LEG 60
  title: Ground Battalion
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  cost: 4
  sides: [2 ranged, 2 indirect, 3 indirect, 4 indirect costing 1, 1 shield, blank]

- ref: LEG 61
  title: Lookout Post
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [location]
  cost: 2
  sides: [+2 indirect, +3 indirect, +3 indirect, 1 shield, 1 resource, blank]

- ref: LEG 62
  title: Auto Cannon
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, +4 ranged costing 1, 3 indirect, +4 indirect, 1 resource, blank]
  textless: true

- ref: LEG 63
  title: E-11 Blaster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 shield, 1 resource, blank]

- ref: LEG 64
  title: "74-Z Speeder Bike"
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged costing 1, 1 focus, 1 focus, 1 shield, 1 resource, blank]

- ref: LEG 65
  title: Hondo Ohnaka
  subtitle: Respected Businessman
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel, pirate]
  health: 10
  points: [12, 15]
  sides: [1 focus, 2 disrupt, 1 discard, special, special, blank]

- ref: LEG 66
  title: Pirate Speeder Tank
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [vehicle]
  cost: 5
  sides: [3 ranged, 4 indirect, 5 indirect costing 1, 2 shield, special, blank]

- ref: LEG 67
  title: Bartering
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 discard, 1 resource, +1 resource, special, blank]

- ref: LEG 68
  title: Gang Up
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 3
  sides: [X indirect, X indirect, X focus, X disrupt, X shield, blank]

- ref: LEG 69
  title: Vibrocutlass
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 4
  sides: [2 melee, 3 melee costing 1, 4 melee costing 1, 2 disrupt, 2 shield, blank]

- ref: LEG 70
  title: Modified HWK-290
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 4 indirect costing 1, 1 resource, blank]

- ref: LEG 71
  title: Canto Bight Pistol
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, 2 indirect, 1 shield, 1 resource, special, blank]

- ref: LEG 72
  title: Hidden Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, +2 ranged, 1 disrupt, 1 resource, blank]

- ref: LEG 73
  title: Hunting Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 2 ranged costing 1, 1 disrupt, 1 resource, blank, blank]
  textless: true

- ref: LEG 74
  title: Stun Baton
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]

- ref: LEG 75
  title: Consumed By The Dark Side
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: LEG 76
  title: Dark Scheme
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: LEG 77
  title: Double Strike
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: LEG 78
  title: Frighten
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: LEG 79
  title: I Am Your Father
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: LEG 80
  title: Snare
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 3

- ref: LEG 81
  title: Spell of Removal
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: LEG 82
  title: Witch Magick
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: LEG 83
  title: Nightsister Coven
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: LEG 84
  title: Battle Fatigue
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: LEG 85
  title: Crush the Rebellion
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: LEG 86
  title: Imperial Might
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: LEG 87
  title: Scorched Earth
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: LEG 88
  title: Shrapnel Blast
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: LEG 89
  title: Target Practice
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: LEG 90
  title: Three Steps Ahead
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 3

- ref: LEG 91
  title: Command Bridge
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [location]
  cost: 1

- ref: LEG 92
  title: Delve
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 3

- ref: LEG 93
  title: Free-For-All
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 94
  title: In Pursuit
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: LEG 95
  title: No Good To Me Dead
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 96
  title: Rumors
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: LEG 97
  title: Subdue
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: LEG 98
  title: Take Flight
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 99
  title: Outnumber
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 1

- ref: LEG 100
  title: Adapt
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: LEG 101
  title: Ataru Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: LEG 102
  title: Heightened Awareness
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 2

- ref: LEG 103
  title: Investigate
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: LEG 104
  title: Strength Through Weakness
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 3

- ref: LEG 105
  title: Unbreakable
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: LEG 106
  title: Defensive Teaching
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: LEG 107
  title: Yoda's Hut
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  unique: true
  cost: 2

- ref: LEG 108
  title: Attack Run
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: LEG 109
  title: Equip
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: LEG 110
  title: Final Moment
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 4

- ref: LEG 111
  title: Light 'Em Up
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: LEG 112
  title: Mend
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: LEG 113
  title: Refit
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: LEG 114
  title: Special Modification
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: LEG 115
  title: Suppression Field
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: LEG 116
  title: Bravado
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 3

- ref: LEG 117
  title: Easy Pickings
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 118
  title: Explosive Tactics
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: LEG 119
  title: Impulsive
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 120
  title: Scruffy Looking Nerf-Herder
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: LEG 121
  title: Smuggler's Run
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 122
  title: Maz's Vault
  type: support
  affiliation: hero
  color: yellow
  rarity: uncommon
  unique: true
  subtypes: [location]
  cost: 0

- ref: LEG 123
  title: Diplomatic Protection
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 124
  title: Into The Garbage Chute
  type: event
  affiliation: hero
  color: gray
  rarity: uncommon
  cost: 1

- ref: LEG 125
  title: Alter
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: LEG 126
  title: Ancient Wisdom
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: LEG 127
  title: Feel The Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: LEG 128
  title: Invigorate
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: LEG 129
  title: Legacies
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 0

- ref: LEG 130
  title: Mislead
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: LEG 131
  title: Respite
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: LEG 132
  title: Stronger You Have Become
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 0

- ref: LEG 133
  title: The Force Is With Me
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: LEG 134
  title: Perseverance
  type: support
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: LEG 135
  title: Resilient
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 2

- ref: LEG 136
  title: Crackdown
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: LEG 137
  title: Crash Landing
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: LEG 138
  title: Law and Order
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 3

- ref: LEG 139
  title: Locked and Loaded
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: LEG 140
  title: Reinforce
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: LEG 141
  title: Strength in Numbers
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 2

- ref: LEG 142
  title: Sudden Impact
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: LEG 143
  title: Superior Position
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: LEG 144
  title: Target Intel
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: LEG 145
  title: Bubble Shield
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: LEG 146
  title: Cover Team
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: LEG 147
  title: Bamboozle
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 148
  title: Cantina Brawl
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 149
  title: Counter Strike
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: LEG 150
  title: Dangerous Maneuver
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 151
  title: Entangle
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2

- ref: LEG 152
  title: Face-Off
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: LEG 153
  title: Hasty Exit
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 154
  title: Lure
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 155
  title: Quick Draw
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 156
  title: Vandalize
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 157
  title: Well-Connected
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 158
  title: Defend
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: LEG 159
  title: Dive
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: LEG 160
  title: Ice Storm
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: LEG 161
  title: No Cheating
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 0

- ref: LEG 162
  title: Shelter
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: LEG 163
  title: Backup Specialist
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: LEG 164
  title: Remote Stockpile
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [location]
  cost: 1

- ref: LEG 165
  title: Scrap Heap
  type: support
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [location]
  cost: 1

- ref: LEG 166
  title: Bodyguard
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [title]
  cost: 1

- ref: LEG 167
  title: Quickdraw Holster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [equipment]
  cost: 0

- ref: LEG 168
  title: Espionage
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [1]

- ref: LEG 169
  title: Fortify
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [2]

- ref: LEG 170
  title: Preemptive Strike
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [3]

- ref: LEG 171
  title: Profitable Connection
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [3]

- ref: LEG 172
  title: Stolen Intel
  type: plot
  affiliation: neutral
  color: gray
  rarity: common
  points: [2]

- ref: LEG 173
  title: Taking Ground
  type: plot
  affiliation: neutral
  color: gray
  rarity: common
  points: [2]

- ref: LEG 174
  title: Arid Wasteland
  subtitle: Geonosis
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: LEG 175
  title: Citadel Landing Zone
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: LEG 176
  title: Imperial Palace
  subtitle: Coruscant
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: LEG 177
  title: Launch Deck
  subtitle: Home One
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: LEG 178
  title: Outer Rim Outpost
  subtitle: Nal Hutta
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: LEG 179
  title: Petranaki Arena
  subtitle: Geonosis
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: LEG 180
  title: Power Generator Trench
  subtitle: Death Star I
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
