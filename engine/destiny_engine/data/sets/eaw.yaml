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

- ref: EaW 13
  title: ID9 Seeker Droid
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [X melee, X focus, X disrupt, X discard, X shield, blank]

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

- ref: EaW 49
  title: Ancient Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +3 melee, 1 shield, 1 resource, blank]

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

- ref: EaW 58
  title: EMP Grenades
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 disrupt, 2 disrupt, 2 discard costing 1, 1 resource, special, blank]

- ref: EaW 81
  title: Coercion
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: EaW 85
  title: Hutt Ties
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: EaW 110
  title: Double-Cross
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: EaW 115
  title: Running Interference
  type: support
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: EaW 123
  title: Heat Of Battle
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 2

- ref: EaW 128
  title: Battle of Wills
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: EaW 130
  title: Lightsaber Pull
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: EaW 137
  title: Disable
  type: event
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

- ref: EaW 147
  title: Endurance
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: EaW 157
  title: Main Plaza
  subtitle: Vashka
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: EaW 159
  title: Port District
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
