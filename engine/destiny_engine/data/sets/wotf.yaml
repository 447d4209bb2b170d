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

- ref: WotF 17
  title: Torment
  type: upgrade
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: WotF 29
  title: Blockade
  type: plot
  affiliation: villain
  color: red
  rarity: uncommon
  points: [3]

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

- ref: WotF 61
  title: Pacify
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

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

- ref: WotF 92
  title: Clandestine Operation
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: WotF 105
  title: Stealthy
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 2 shield, 1 resource, special, special, blank]

- ref: WotF 109
  title: Beguile
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: WotF 119
  title: Way of the Force
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 3

- ref: WotF 122
  title: Grand Entrance
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: WotF 127
  title: Home Turf Advantage
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [2]
