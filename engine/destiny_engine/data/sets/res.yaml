- ref: RES 14
  title: Crosshair
  subtitle: Expert Marksman
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 12
  points: [11, 14]
  sides: [2 ranged, 2 ranged, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

- ref: RES 18
  title: Palpatine
  subtitle: Master Of Manipulation
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 10
  points: [10, 12]
  sides: [2 indirect, 1 focus, 1 disrupt, 1 discard, 1 shield, 1 resource]

- ref: RES 25
  title: ISB Central Office
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1

- ref: RES 51
  title: Sanctuary
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 2

- ref: RES 63
  title: Resurgence
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RES 64
  title: Troopers' Advance
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RES 65
  title: Home One
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 5
  sides: [3 ranged, 4 ranged, 4 indirect, 3 shield, 2 resource, blank]

- ref: RES 72
  title: Enfys Nest
  subtitle: Infamous Marauder
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 15
  points: [16, 20]
  sides: [2 ranged, 4 melee costing 1, 2 shield, 2 resource, special, blank]

- ref: RES 84
  title: Nemik's Manifesto
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [equipment]
  cost: 1

- ref: RES 90
  title: Vergence
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [location]
  cost: 2
  sides: [1 focus, 2 shield, 2 reroll, 1 resource, special, special]
