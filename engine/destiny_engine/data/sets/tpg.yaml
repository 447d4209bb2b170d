- ref: TPG 1
  title: Kylo Ren
  subtitle: Tormented One
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 12
  points: [14, 17]
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]

- ref: TPG 2
  title: Captain Phasma
  subtitle: Ruthless Tactician
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 10
  points: [9, 13]
  sides: [1 ranged, 2 ranged, 1 focus, 1 resource, special, blank]

- ref: TPG 3
  title: Droid Commandos
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 4
  sides: [2 ranged, 3 ranged, 3 ranged costing 1, 2 discard, special, blank]

- ref: TPG 4
  title: Captain Phasma's Blaster
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, +3 ranged, 1 resource, blank]

- ref: TPG 5
  title: Praetorian Guard
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 melee, 1 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: TPG 6
  title: Dark Counsel
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1
  sides: [1 focus, 1 focus, 1 resource, special, blank, blank]

- ref: TPG 7
  title: Crossguard Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, 1 resource, special, blank]

- ref: TPG 8
  title: Force Stasis
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 disrupt, 1 shield, 1 resource, special, special, blank]

- ref: TPG 9
  title: Jedi Rival
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [title]
  cost: 1

- ref: TPG 10
  title: Armored Support
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: TPG 11
  title: First Strike
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: TPG 12
  title: I Have You Now
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: TPG 13
  title: Imperial Envoy
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: TPG 14
  title: Mobilize
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 3

- ref: TPG 15
  title: Tactical Mastery
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1
  reprint_of: AW 74

- ref: TPG 16
  title: As I Have Foreseen
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: TPG 17
  title: Clash
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: TPG 18
  title: Intimidate
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0
  reprint_of: AW 84

- ref: TPG 19
  title: Your Skills Are Complete
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: TPG 20
  title: Doubt
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 0
  reprint_of: SoR 80

- ref: TPG 21
  title: Parry
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1
  reprint_of: SoR 138

- ref: TPG 22
  title: Subjugate
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 2

- ref: TPG 23
  title: Hangar Bay
  subtitle: Imperial Fleet
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: TPG 24
  title: Rey
  subtitle: Finding The Ways
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: TPG 25
  title: Poe Dameron
  subtitle: More Than A Pilot
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 11
  points: [11, 15]
  sides: [1 ranged, 2 ranged, 2 focus, 1 resource, special, blank]

- ref: TPG 26
  title: Medical Droid
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 1
  sides: [1 shield, 1 resource, special, special, blank, blank]

- ref: TPG 27
  title: Strike Team
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  cost: 5
  sides: [2 ranged, 3 ranged, 3 ranged costing 1, +4 ranged, 2 disrupt, blank]

- ref: TPG 28
  title: Teamwork
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  cost: 2
  sides: [+2 ranged, +2 melee, 1 resource, special, special, blank]

- ref: TPG 29
  title: Poe Dameron's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +2 ranged, 1 disrupt, 1 resource, special, blank]

- ref: TPG 30
  title: Rey's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee costing 1, +2 melee, 1 shield, 1 resource, blank]

- ref: TPG 31
  title: Inner Strength
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 2 shield, 1 resource, special, special, blank]

- ref: TPG 32
  title: Luke's Protection
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: TPG 33
  title: Honor Guard
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: TPG 34
  title: Direct Hit
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: TPG 35
  title: Logistics
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0
  reprint_of: AW 142

- ref: TPG 36
  title: Recon
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: TPG 37
  title: Strategic Planning
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1
  reprint_of: AW 111

- ref: TPG 38
  title: Concentrate
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: TPG 39
  title: Defensive Stance
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1
  reprint_of: AW 115

- ref: TPG 40
  title: Distraction
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: TPG 41
  title: Do Or Do Not
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: TPG 42
  title: Fierce Resolve
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 2

- ref: TPG 43
  title: Evade
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1
  reprint_of: SoR 136

- ref: TPG 44
  title: Flank
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1
  reprint_of: AW 156

- ref: TPG 45
  title: Sound The Alarm
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: TPG 46
  title: Obi-Wan's Hut
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
