- ref: EaW 1
  title: Ciena Ree
  subtitle: Adept Pilot
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 9
  points: [8, 11]
  sides: [1 ranged, +2 ranged, 1 disrupt, 1 resource, 1 resource, blank]

- ref: EaW 2
  title: General Hux
  subtitle: Aspiring Commander
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 focus, 1 discard, 1 resource, special, blank]

- ref: EaW 3
  title: MagnaGuard
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [droid, guard]
  health: 8
  points: [9]
  sides: [1 melee, 2 melee costing 1, 2 melee costing 1, 1 shield, 1 resource, blank]

- ref: EaW 4
  title: Thrawn
  subtitle: Master Strategist
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 12
  points: [14, 17]
  sides: [1 focus, 2 focus, 1 disrupt, 1 shield, 2 resource, blank]

- ref: EaW 5
  title: AT-DP
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +2 ranged, 3 ranged costing 1, 1 shield, special, blank]

- ref: EaW 6
  title: Probe Droid
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [droid]
  cost: 1
  sides: [1 disrupt, 1 disrupt, 1 resource, special, blank, blank]

- ref: EaW 7
  title: T-7 Ion Disruptor Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 5
  sides: [1 ranged, 2 ranged, 3 ranged, 4 ranged costing 1, 5 ranged costing 1, blank]

- ref: EaW 8
  title: Quinlan Vos
  subtitle: Dark Disciple
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [12, 15]
  sides: [2 melee, +2 melee, 1 discard, 1 resource, special, blank]

- ref: EaW 9
  title: Servant of the Dark Side
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [scavenger]
  health: 7
  points: [8]
  sides: [1 melee, 3 melee costing 1, 1 focus, 1 shield, 1 resource, blank]

- ref: EaW 10
  title: Seventh Sister
  subtitle: Agile Inquisitor
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [inquisitor]
  health: 10
  points: [11, 14]
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]

- ref: EaW 11
  title: Grand Inquisitor
  subtitle: Sith Loyalist
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [inquisitor]
  health: 12
  points: [14, 19]
  sides: [2 melee, 3 melee costing 1, 2 focus, 1 resource, special, blank]

- ref: EaW 12
  title: Darth Vader's TIE Advanced
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, +3 ranged, 2 shield, special, blank]

- ref: EaW 13
  title: ID9 Seeker Droid
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [X melee, X focus, X disrupt, X discard, X shield, blank]

- ref: EaW 14
  title: Temptation
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 disrupt, 1 discard, special, special, blank, blank]

- ref: EaW 15
  title: Grand Inquisitor's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 4
  sides: [3 melee, 3 melee costing 1, +3 melee, 2 shield, special, blank]

- ref: EaW 16
  title: Bazine Netal
  subtitle: Master Manipulator
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [advisor]
  health: 8
  points: [7, 10]
  sides: [1 disrupt, 1 discard, 2 shield costing 1, 1 resource, special, blank]

- ref: EaW 17
  title: Bossk
  subtitle: Wookiee Slayer
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [11, 15]
  sides: [1 ranged, +2 ranged, 3 melee costing 1, 1 disrupt, 1 resource, blank]

- ref: EaW 18
  title: Cad Bane
  subtitle: Vicious Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 12
  points: [13, 17]
  sides: [2 ranged, 3 ranged costing 1, 2 discard costing 1, 1 shield, 1 resource, blank]

- ref: EaW 19
  title: Gamorrean Guard
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [guard]
  health: 11
  points: [10]
  sides: [1 melee, 3 melee costing 1, +2 melee, 1 disrupt, blank, blank]

- ref: EaW 20
  title: Hound's Tooth
  type: support
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 disrupt, 1 shield, 3 shield costing 1, 2 resource costing 1, 4 resource costing 2, blank]

- ref: EaW 21
  title: Cable Launcher
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 disrupt, 1 discard, 1 resource, special, special, blank]

- ref: EaW 22
  title: LL-30 Blaster Pistol
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 1 ranged, +2 ranged, 1 shield, special, blank]

- ref: EaW 23
  title: Relby-V10 Mortar Gun
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 resource, blank]

- ref: EaW 24
  title: General Rieekan
  subtitle: Defensive Mastermind
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 11
  points: [12, 15]
  sides: [1 focus, 2 focus, 1 shield, 2 shield, 1 resource, blank]

- ref: EaW 25
  title: Hera Syndulla
  subtitle: Phoenix Leader
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, pilot, spectre, twilek]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 1 focus, 1 shield, 1 resource, special, blank]

- ref: EaW 26
  title: K-2SO
  subtitle: Reprogrammed Droid
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [droid]
  health: 12
  points: [15, 20]
  sides: [2 melee, 3 melee, 1 discard, 2 shield, 1 resource, blank]

- ref: EaW 27
  title: Rookie Pilot
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [pilot]
  health: 7
  points: [7]
  sides: [+2 ranged, +2 ranged, 1 shield, 1 resource, blank, blank]

- ref: EaW 28
  title: Ghost
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, 2 disrupt, 2 shield, 2 resource, special]

- ref: EaW 29
  title: Y-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 disrupt, special, special, blank, blank]

- ref: EaW 30
  title: A280 Blaster Rifle
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, +1 ranged, +2 ranged, 1 resource, special, blank]

- ref: EaW 31
  title: Ahsoka Tano
  subtitle: Force Operative
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  health: 11
  points: [13, 17]
  sides: [2 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: EaW 32
  title: Jedi Instructor
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [jedi]
  health: 9
  points: [8]
  sides: [1 ranged, 1 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: EaW 33
  title: Kanan Jarrus
  subtitle: Rebel Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, spectre]
  health: 10
  points: [10, 13]
  sides: [1 ranged, 2 melee, 1 focus, 1 disrupt, 1 resource, blank]

- ref: EaW 34
  title: Mace Windu
  subtitle: Jedi Champion
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi, leader]
  health: 12
  points: [16, 22]
  sides: [2 melee, 2 melee, 4 melee costing 1, 1 shield, 1 resource, blank]

- ref: EaW 35
  title: Training Remote
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  cost: 1
  sides: ["+1", "+1", "+1", +2 costing 1, blank, blank]

- ref: EaW 36
  title: Master of the Council
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [title]
  cost: 4
  sides: [+3 melee, +4 melee, 2 shield, 2 resource, special, special]

- ref: EaW 37
  title: Coordination
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 focus, 1 resource, special, special, blank]

- ref: EaW 38
  title: Ezra Bridger
  subtitle: Force-sensitive Thief
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scavenger]
  health: 7
  points: [7, 10]
  sides: [1 ranged, +2 ranged, 1 disrupt, 1 resource, special, blank]

- ref: EaW 39
  title: Lando Calrissian
  subtitle: Galactic Entrepreneur
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 11
  points: [13, 16]
  sides: [1 ranged, 1 focus, 2 discard costing 1, 1 resource, 3 resource costing 1, blank]

- ref: EaW 40
  title: Sabine Wren
  subtitle: Explosives Expert
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [spectre]
  health: 11
  points: [15, 20]
  sides: [2 ranged, 3 ranged, 3 disrupt costing 1, 1 shield, 1 resource, blank]

- ref: EaW 41
  title: Wookiee Warrior
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [wookiee, trooper]
  health: 10
  points: [9]
  sides: [2 melee costing 1, 3 melee costing 1, 1 discard, 1 shield, 1 resource, blank]
  textless: true

- ref: EaW 42
  title: Chopper
  type: support
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 melee, 1 disrupt, 1 resource, special, blank]

- ref: EaW 43
  title: Energy Slingshot
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 1 ranged, 1 disrupt, 1 disrupt, 1 discard, blank]

- ref: EaW 44
  title: Tough Haggler
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 disrupt, 1 resource, +2 resource, special, special, blank]

- ref: EaW 45
  title: T-47 Airspeeder
  type: support
  affiliation: hero
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 discard, 1 shield, special, blank]

- ref: EaW 46
  title: LR1K Sonic Cannon
  type: support
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [artillery]
  cost: 5
  sides: [3 ranged, 4 ranged costing 1, 5 ranged costing 2, 6 ranged costing 3, blank, blank]

- ref: EaW 47
  title: Electrostaff
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [+1 melee, +2 melee, +3 melee, 1 disrupt, 1 shield, blank]

- ref: EaW 48
  title: Natural Pilot
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 4
  sides: [+2 ranged, +3 ranged, 2 focus, 2 disrupt, 2 shield, blank]

- ref: EaW 49
  title: Ancient Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +3 melee, 1 shield, 1 resource, blank]

- ref: EaW 50
  title: Psychometry
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [1 focus, 2 disrupt, 1 resource, special, special, blank]

- ref: EaW 51
  title: Shoto Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +1 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: EaW 52
  title: Weapons Cache
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 2
  sides: [+2 ranged, 1 focus, 1 resource, special, special, blank]

- ref: EaW 53
  title: BD-1 Cutter Vibro-AX
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee costing 1, 3 melee costing 1, 1 resource, blank, blank]

- ref: EaW 54
  title: Extortion
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 1
  sides: [1 discard, 1 resource, +1 resource, special, special, blank]

- ref: EaW 55
  title: X-8 Night Sniper
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 3 ranged costing 1, +2 ranged, 1 disrupt, 1 resource, blank]

- ref: EaW 56
  title: Z-95 Headhunter
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, 3 ranged costing 1, 1 resource, blank, blank]
  textless: true

- ref: EaW 57
  title: Chance Cube
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [equipment]
  cost: 0
  sides: [1 resource, 2 resource, 3 resource, blank, blank, blank]

- ref: EaW 58
  title: EMP Grenades
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 disrupt, 2 disrupt, 2 discard costing 1, 1 resource, special, blank]

- ref: EaW 59
  title: Lead by Example
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+1 ranged, +2 ranged, 1 focus, 1 focus, 1 resource, blank]

- ref: EaW 60
  title: Scatterblaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +3 ranged, 1 disrupt, special, special, blank]

- ref: EaW 61
  title: Commandeer
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: EaW 62
  title: Crossfire
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: EaW 63
  title: Drop Your Weapon!
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: EaW 64
  title: Imperial Backing
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: EaW 65
  title: Prepare for War
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: EaW 66
  title: Red Alert
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 3

- ref: EaW 67
  title: Ruthless Tactics
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: EaW 68
  title: Take Prisoner
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 69
  title: Imperial HQ
  type: support
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: EaW 70
  title: As You Command
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: EaW 71
  title: Cornered Prey
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 2

- ref: EaW 72
  title: Indomitable
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: EaW 73
  title: It Will All Be Mine
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 3

- ref: EaW 74
  title: Kill Them All
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: EaW 75
  title: Unyielding
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 76
  title: Insidious
  type: support
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: EaW 77
  title: Hate
  type: upgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 78
  title: Anarchy
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 3

- ref: EaW 79
  title: Bounty Postings
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 80
  title: Buy Out
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: EaW 81
  title: Coercion
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 82
  title: Only Business Matters
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 83
  title: Pilfered Goods
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 5

- ref: EaW 84
  title: Twin Shadows
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: EaW 85
  title: Hutt Ties
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 86
  title: Deadly
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [ability]
  cost: 2

- ref: EaW 87
  title: No Survivors
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 1

- ref: EaW 88
  title: Detention Center
  type: support
  affiliation: villain
  color: gray
  rarity: uncommon
  cost: 3

- ref: EaW 89
  title: All Quiet On The Front
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 90
  title: Entrenched
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 3

- ref: EaW 91
  title: Fortuitous Strike
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: EaW 92
  title: Rearguard
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: EaW 93
  title: Reckless Reentry
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 94
  title: Strike Briefing
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: EaW 95
  title: Swift Strike
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: EaW 96
  title: Rally Aid
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 97
  title: Shield Generator
  type: support
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: EaW 98
  title: At Peace
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2

- ref: EaW 99
  title: Bestow
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: EaW 100
  title: Bring Balance
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 101
  title: Reaping The Crystal
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: EaW 102
  title: Secret Mission
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: EaW 103
  title: Trust The Force
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: EaW 104
  title: Funeral Pyre
  type: support
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: EaW 105
  title: Yoda's Quarters
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  unique: true
  cost: 3

- ref: EaW 106
  title: Fearless
  type: upgrade
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 2

- ref: EaW 107
  title: Against The Odds
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 108
  title: Appraise
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 109
  title: Bad Feeling
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 110
  title: Double-Cross
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: EaW 111
  title: Impersonate
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: EaW 112
  title: Local Patrol
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 113
  title: Quick Escape
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 114
  title: Tenacity
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 3

- ref: EaW 115
  title: Running Interference
  type: support
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: EaW 116
  title: Thermal Paint
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [weapon]
  cost: 2

- ref: EaW 117
  title: Defiance
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 1

- ref: EaW 118
  title: Covering Fire
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: EaW 119
  title: Deploy Squadron
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: EaW 120
  title: Fall Back
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 4

- ref: EaW 121
  title: Feint
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 122
  title: Flanking Maneuver
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: EaW 123
  title: Heat Of Battle
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 2

- ref: EaW 124
  title: Pinned Down
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: EaW 125
  title: The Day is Ours
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 2

- ref: EaW 126
  title: Drop Zone
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: EaW 127
  title: Tech Team
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: EaW 128
  title: Battle of Wills
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 129
  title: Force Vision
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: EaW 130
  title: Lightsaber Pull
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: EaW 131
  title: Lightsaber Training
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: EaW 132
  title: No Surrender
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: EaW 133
  title: Something Familiar
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 134
  title: Voices Cry Out
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: EaW 135
  title: Keen Instincts
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 0

- ref: EaW 136
  title: Battle Rage
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 137
  title: Disable
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 138
  title: Persuade
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 139
  title: Pickpocket
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 140
  title: Threaten
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 141
  title: Trickery
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 142
  title: Truce
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 143
  title: Stolen Cache
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: EaW 144
  title: Hidden Agenda
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 145
  title: Mandalorian Armor
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 1

- ref: EaW 146
  title: Dangerous Mission
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: EaW 147
  title: Endurance
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: EaW 148
  title: Partnership
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: EaW 149
  title: Recycle
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: EaW 150
  title: Rend
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: EaW 151
  title: Roll On
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: EaW 152
  title: Plastoid Armor
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [equipment]
  cost: 0

- ref: EaW 153
  title: B'Omarr Monastery
  subtitle: Teth
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: EaW 154
  title: Fort Anaxes
  subtitle: Anaxes
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: EaW 155
  title: Garel Spaceport
  subtitle: Garel
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: EaW 156
  title: Imperial Academy
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: EaW 157
  title: Main Plaza
  subtitle: Vashka
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: EaW 158
  title: Medical Center
  subtitle: Kaliida Shoals
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: EaW 159
  title: Port District
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: EaW 160
  title: Weapons Factory Alpha
  subtitle: Cymoon 1
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
