- ref: FA 3
  title: Second Sister
  subtitle: Expert Duelist
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 11
  points: [10, 13]
  sides: [1 melee, 1 focus, 1 shield, 1 resource, special, blank]

- ref: FA 7
  title: Unending Hate
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 14
  title: ISB Agent
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [spy]
  health: 7
  points: [7]
  sides: [1 focus, 1 discard, 1 discard, 1 disrupt, 1 resource, blank]

- ref: FA 19
  title: TIE Striker
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 2 indirect, 3 indirect costing 1, 2 disrupt, blank]

- ref: FA 20
  title: FN-2199's Riot Baton
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 1 melee, 2 melee, 1 disrupt, special, blank]

- ref: FA 25
  title: Extort Cooperation
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 3
  sides: [1 resource costing 1, 2 resource costing 1, 2 resource costing 1, 3 resource costing 1, blank, blank]

- ref: FA 26
  title: Booby Trap
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 28
  title: Rotten Deal
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: FA 42
  title: Jyn Erso
  subtitle: Rebellion Operative
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [spy, leader]
  health: 13
  points: [15, 19]
  sides: [2 ranged, 3 ranged, 3 indirect, 2 disrupt, 1 resource, blank]

- ref: FA 47
  title: Jyn Erso's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 2 indirect, 1 resource, blank]

- ref: FA 52
  title: Saw Gerrera
  subtitle: Ruthless Extremist
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan, trooper]
  health: 12
  points: [17, 15]
  sides: [3 indirect, 4 indirect, 4 indirect, 5 indirect costing 1, 3 disrupt, blank]

- ref: FA 64
  title: Force Affinity
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 65
  title: Form Drills
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 72
  title: Kamino Cloning Facility
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [location]
  cost: 0

- ref: FA 83
  title: Extremist Campaign
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [-1]
