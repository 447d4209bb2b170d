- ref: WotF 1
  title: Count Dooku
  subtitle: Darth Tyranus
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [sith]
  health: 12
  points: [15, 18]
  sides: [2 melee, 3 melee costing 1, 1 focus, 2 shield, 1 resource, blank]

- ref: WotF 2
  title: Fifth Brother
  subtitle: Intimidating Enforcer
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [inquisitor]
  health: 12
  points: [13, 16]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, special, blank]

- ref: WotF 3
  title: Force Sensitive Outcast
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: WotF 4
  title: Snoke
  subtitle: Supreme Leader
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 13]
  sides: [2 indirect, 1 focus, 2 focus, 1 disrupt, 1 resource, blank]

- ref: WotF 5
  title: Crush Hope
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: WotF 6
  title: Dark Ritual
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 5

- ref: WotF 7
  title: Lack of Faith
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: WotF 8
  title: No Escape
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: WotF 9
  title: Power From Pain
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: WotF 10
  title: Triple Threat
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: WotF 11
  title: Undermine
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: WotF 12
  title: Dark Empowerment
  type: support
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: WotF 13
  title: Count Dooku's Solar Sailer
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 focus, 2 focus, 1 shield, 2 shield, 2 resource, blank]

- ref: WotF 14
  title: Bardottan Sphere
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 discard, 1 resource, special, special, blank, blank]

- ref: WotF 15
  title: Fifth Brother's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [+1 melee, +2 melee, +3 melee, 1 shield, +1 resource, blank]

- ref: WotF 16
  title: Force Fear
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 1 disrupt, 1 discard, special, special, blank]

- ref: WotF 17
  title: Torment
  type: upgrade
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: WotF 18
  title: Arihnda Pryce
  subtitle: Unscrupulous Governor
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 13]
  sides: [2 melee, 1 discard, 1 resource, special, special, blank]

- ref: WotF 19
  title: Executioner
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 resource, blank, blank]

- ref: WotF 20
  title: Firmus Piett
  subtitle: Ambitious Admiral
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [9, 12]
  sides: [2 indirect, 2 indirect, 1 focus, 1 shield, 1 resource, blank]

- ref: WotF 21
  title: General Grievous
  subtitle: Fearsome Cyborg
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 13
  points: [15, 20]
  sides: [1 melee, 2 melee, 3 melee, 2 disrupt, 1 resource, blank]

- ref: WotF 22
  title: Art of War
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 23
  title: Furious Assault
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 24
  title: Machine Replacement
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: WotF 25
  title: Opening Volley
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: WotF 26
  title: Overrun
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: WotF 27
  title: Testing Procedure
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: WotF 28
  title: Well-armed
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: WotF 29
  title: Blockade
  type: plot
  affiliation: villain
  color: red
  rarity: uncommon
  points: [3]

- ref: WotF 30
  title: Climate Disruption Array
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 31
  title: General Grievous' Wheel Bike
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 melee, +3 melee, 1 disrupt, 1 discard, blank]

- ref: WotF 32
  title: Imperial Troop Transport
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [X ranged, X ranged costing 1, X indirect, X disrupt, X shield, blank]

- ref: WotF 33
  title: Planetary Bombardment
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  cost: 6
  sides: [4 indirect, 5 indirect, 6 indirect costing 1, 7 indirect costing 1, 4 disrupt, blank]

- ref: WotF 34
  title: Executioner's Axe
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee costing 1, +2 melee, 1 resource, blank, blank]

- ref: WotF 35
  title: DJ
  subtitle: Treacherous Rogue
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 11
  points: [13, 16]
  sides: [2 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: WotF 36
  title: Jabba The Hutt
  subtitle: Renowned Gangster
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [leader, scoundrel]
  health: 12
  points: [12, 16]
  sides: [2 focus, 1 resource, 1 resource, special, special, blank]

- ref: WotF 37
  title: Mandalorian Super Commando
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [trooper]
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 shield, blank]

- ref: WotF 38
  title: Sebulba
  subtitle: Cutthroat Podracer
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 9
  points: [9, 12]
  sides: [2 ranged, 2 indirect, 1 disrupt, 1 resource, special, blank]

- ref: WotF 39
  title: By Any Means
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: WotF 40
  title: Cocky
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 41
  title: Extreme Hubris
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: WotF 42
  title: Nefarious Deed
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 43
  title: Paid Off
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: WotF 44
  title: Partners in Crime
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 45
  title: Quarrel
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 46
  title: Rancorous
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 47
  title: Sebulba Always Wins
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: WotF 48
  title: Sticky Situation
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: WotF 49
  title: 0-0-0
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 disrupt, 1 discard, 1 resource]

- ref: WotF 50
  title: Sebulba's Podracer
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [podracer, vehicle]
  cost: 2
  sides: [1 indirect, 2 indirect costing 1, 1 disrupt, 1 discard, 1 shield, blank]

- ref: WotF 51
  title: Formidable
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 2
  sides: [2 melee, 1 shield, 2 shield, special, special, blank]

- ref: WotF 52
  title: Underhanded Tactics
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 ranged, 1 discard, special, special, blank]

- ref: WotF 53
  title: Way of the Dark
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 1

- ref: WotF 54
  title: Ezra Bridger
  subtitle: Aspiring Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [spectre]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: WotF 55
  title: Jedi Sentinel
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [jedi]
  health: 10
  points: [10]
  sides: [1 melee, 2 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: WotF 56
  title: Luke Skywalker
  subtitle: Reluctant Instructor
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 12
  points: [12, 15]
  sides: [1 focus, 1 shield, 2 shield, 2 shield, 1 resource, blank]

- ref: WotF 57
  title: Plo Koon
  subtitle: Jedi Protector
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi]
  health: 10
  points: [11, 14]
  sides: [1 melee, 2 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: WotF 58
  title: Fond Memories
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: WotF 59
  title: Loth-Wolf Bond
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: WotF 60
  title: Luke's Training
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: WotF 61
  title: Pacify
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: WotF 62
  title: Propel
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2

- ref: WotF 63
  title: Renewed Purpose
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: WotF 64
  title: Steadfast
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: WotF 65
  title: Plo Koon's Starfighter
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, 1 disrupt, 1 shield, 1 resource, blank]

- ref: WotF 66
  title: A99 Aquata Breather
  type: upgrade
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [equipment]
  cost: 0

- ref: WotF 67
  title: Ezra Bridger's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 melee, 1 shield, 1 resource, special, blank]

- ref: WotF 68
  title: Guardian of the Whills
  type: upgrade
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [title]
  cost: 1

- ref: WotF 69
  title: Luke Skywalker's Lightning Rod
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [equipment]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, 1 shield, 1 resource, blank]

- ref: WotF 70
  title: There Is No Try
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 melee, 2 melee costing 1, 1 focus, 2 shield costing 1, 1 resource, blank]

- ref: WotF 71
  title: Boss Nass
  subtitle: Bombastic Ruler
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [gungan, leader]
  health: 9
  points: [9, 12]
  sides: [2 indirect, 1 focus, 1 disrupt, 1 resource, blank, blank]

- ref: WotF 72
  title: Gungan Warrior
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [gungan]
  health: 6
  points: [6]
  sides: [1 melee, 2 indirect, 1 shield, 1 resource, blank, blank]
  textless: true

- ref: WotF 73
  title: Leia Organa
  subtitle: Heart of the Resistance
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 11
  points: [12, 15]
  sides: [2 focus, 1 discard, 2 discard, 1 shield, 1 resource, blank]

- ref: WotF 74
  title: Rex
  subtitle: Clone Captain
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 focus, 1 resource, blank]

- ref: WotF 75
  title: Blaze of Glory
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: WotF 76
  title: Desperate Hour
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 2

- ref: WotF 77
  title: First Aid
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: WotF 78
  title: Gungan Offensive
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 79
  title: Motivate
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: WotF 80
  title: Reposition
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: WotF 81
  title: Long-Term Plan
  type: plot
  affiliation: hero
  color: red
  rarity: uncommon
  points: [3]

- ref: WotF 82
  title: Gungan Catapult
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [artillery]
  cost: 4
  sides: [2 ranged, 4 indirect, 6 indirect costing 2, 3 disrupt, blank, blank]

- ref: WotF 83
  title: Resistance Crait Speeder
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 shield, 1 resource, blank]

- ref: WotF 84
  title: Suppressive Fire
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: WotF 85
  title: Electropole
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 2 melee costing 1, 2 disrupt, 1 shield, 1 resource, blank]

- ref: WotF 86
  title: Inspiring Presence
  type: upgrade
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 87
  title: Rex's Blaster Pistol
  type: upgrade
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +2 ranged, 2 indirect, 1 shield, 1 resource, blank]

- ref: WotF 88
  title: Anakin Skywalker
  subtitle: Podracing Prodigy
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 7
  points: [7, 10]
  sides: [1 discard, 1 shield, 1 resource, 1 resource, 1 resource, blank]

- ref: WotF 89
  title: Bo-Katan Kryze
  subtitle: Deathwatch Lieutenant
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [trooper]
  health: 12
  points: [15, 20]
  sides: [3 ranged, 2 melee, 1 shield, 1 resource, special, blank]

- ref: WotF 90
  title: Cassian Andor
  subtitle: Rebellion Operative
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 14]
  sides: [1 ranged, 2 ranged, 1 discard, 1 discard, 1 resource, blank]

- ref: WotF 91
  title: Trusted Informant
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 9
  points: [9]
  sides: [2 ranged, 2 indirect, 1 discard, 1 resource, +1 resource, blank]

- ref: WotF 92
  title: Clandestine Operation
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 93
  title: Closing the Deal
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 3

- ref: WotF 94
  title: Defensive Racing
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: WotF 95
  title: Dumb Luck
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 96
  title: Mechanical Insight
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 97
  title: Narrow Escape
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 98
  title: Rigged Detonation
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: WotF 99
  title: Righteous Cause
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 100
  title: Scoping the Target
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 101
  title: Shootout
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 3

- ref: WotF 102
  title: Anakin Skywalker's Podracer
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [podracer, vehicle]
  cost: 2
  sides: [1 disrupt, 1 discard, 1 shield, 2 shield, +1 resource, blank]

- ref: WotF 103
  title: N-1 Starfighter
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 indirect, 2 shield, 1 resource, special, blank]

- ref: WotF 104
  title: CR-2 Heavy Blaster
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +3 ranged, 1 shield, 1 resource, special, blank]

- ref: WotF 105
  title: Stealthy
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 2 shield, 1 resource, special, special, blank]

- ref: WotF 106
  title: Way of the Light
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 1

- ref: WotF 107
  title: Dex's Diner
  type: support
  affiliation: hero
  color: gray
  rarity: uncommon
  unique: true
  subtypes: [location]
  cost: 1

- ref: WotF 108
  title: Become One
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: WotF 109
  title: Beguile
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: WotF 110
  title: Control
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 4

- ref: WotF 111
  title: Division in the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: WotF 112
  title: Flames of the Past
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 2

- ref: WotF 113
  title: Peace and Quiet
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: WotF 114
  title: Turn the Tide
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: WotF 115
  title: Built to Last
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [4]

- ref: WotF 116
  title: Honed Skills
  type: support
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: WotF 117
  title: Dagger of Mortis
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, +3 melee, 1 shield, 1 resource, blank]

- ref: WotF 118
  title: Force Jump
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 shield, 1 shield, special, special, blank, blank]

- ref: WotF 119
  title: Way of the Force
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 3

- ref: WotF 120
  title: Change of Fate
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: WotF 121
  title: Glancing Shot
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 122
  title: Grand Entrance
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 123
  title: Hostile Takeover
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: WotF 124
  title: Overload
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 125
  title: Reconstruct
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 126
  title: Take the Fight to Them
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: WotF 127
  title: Home Turf Advantage
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [2]

- ref: WotF 128
  title: Ammo Reserves
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 129
  title: ARC-170 Starfighter
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, 3 indirect, 1 shield, 1 resource, blank]

- ref: WotF 130
  title: Hailfire Droid Tank
  type: support
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [droid, vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, 2 indirect, 3 indirect, 2 disrupt, 1 shield]

- ref: WotF 131
  title: Weapon Master
  type: upgrade
  affiliation: neutral
  color: red
  rarity: common
  subtypes: [ability]
  cost: 0

- ref: WotF 132
  title: Friend or Foe
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: WotF 133
  title: In The Crosshairs
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 3

- ref: WotF 134
  title: Podracer Betting
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 135
  title: Reprogram
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: WotF 136
  title: Risky Move
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 137
  title: Start Your Engines!
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: WotF 138
  title: Calling in Favors
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [4]

- ref: WotF 139
  title: Prized Goods
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: WotF 140
  title: Streetwise
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: WotF 141
  title: XS Stock Light Freighter
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, special, special, special, blank]

- ref: WotF 142
  title: Darksaber
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 4
  sides: [2 melee, 3 melee, 2 focus, 1 discard, 1 shield, 1 resource]

- ref: WotF 143
  title: Mandalorian Vambraces
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 ranged, 1 melee, 1 disrupt, 1 discard, 1 shield, 1 resource]

- ref: WotF 144
  title: Respected Businessman
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [title]
  cost: 2

- ref: WotF 145
  title: V-1 Thermal Detonator
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 disrupt, 1 discard, special, special, blank, blank]

- ref: WotF 146
  title: Extract
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: WotF 147
  title: Free Fall
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: WotF 148
  title: Made to Suffer
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: WotF 149
  title: Nature's Charm
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: WotF 150
  title: Quell
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: WotF 151
  title: Under Attack
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: WotF 152
  title: Lotho Minor Junkers
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  cost: 2
  sides: [2 ranged, 1 disrupt, 1 discard, special, special, blank]

- ref: WotF 153
  title: Podracer
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [podracer, vehicle]
  cost: 1
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 discard, 1 shield, blank]

- ref: WotF 154
  title: Macrobinoculars
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 resource, +1 resource, special, blank, blank]

- ref: WotF 155
  title: Boonta Eve Classic
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [2]

- ref: WotF 156
  title: Arena of Death
  subtitle: Nar Shaddaa
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: WotF 157
  title: Bendu's Lair
  subtitle: Atollon
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: rare
  sides: [1 ranged, 2 indirect, 1 focus, 2 shield, 1 resource, blank]

- ref: WotF 158
  title: Comm Tower
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: WotF 159
  title: Mos Espa Arena
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: WotF 160
  title: Rift Valley
  subtitle: Dathomir
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
