- ref: DoP 2
  title: Fifth Brother
  subtitle: Jedi Hunter
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 11
  points: [10, 13]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, special, blank]
  parallel_die: WotF 2

- ref: DoP 16
  title: General Kalani
  subtitle: Super Tactical Droid
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid, leader]
  health: 11
  points: [10, 13]
  sides: [2 indirect, 2 focus, 2 discard costing 1 indirect, 1 resource, 1 resource costing 1 indirect, blank]

- ref: DoP 17
  title: Nute Gunray
  subtitle: Deceitful Viceroy
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 11]
  sides: [1 indirect, 1 focus, 2 disrupt, 1 resource, +1 resource, blank]
  parallel_die: LEG 11

- ref: DoP 23
  title: Executor
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 7

- ref: DoP 29
  title: Ig-Rm Thug Droid
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [droid, guard]
  health: 7
  points: [7]
  sides: [1 ranged, 1 ranged, 2 melee, 1 shield, blank, blank]

- ref: DoP 31
  title: Maul
  subtitle: From The Shadows
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 13
  points: [14, 17]
  sides: [2 melee, 2 melee, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

- ref: DoP 38
  title: The Upper Hand
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: DoP 45
  title: Obi-Wan Kenobi
  subtitle: Jedi Guardian
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 12
  points: [13, 15]
  sides: [3 melee costing 1, 1 discard, 2 discard, 2 shield, 1 resource, blank]

- ref: DoP 47
  title: Tera Sinube
  subtitle: Jedi Investigator
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 9
  points: [8, 10]
  sides: [1 melee, +2 melee, 2 reroll, 2 reroll, 1 resource, blank]

- ref: DoP 51
  title: Guardians Of Peace
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 56
  title: Aayla Secura
  subtitle: General
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [jedi, leader, twilek]
  health: 13
  points: [14, 17]
  sides: [2 melee, 2 melee, 2 indirect, 3 reroll, 1 resource, blank]

- ref: DoP 57
  title: Jun Sato
  subtitle: Phoenix Cell Commander
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [10, 13]
  sides: [1 ranged, 2 indirect, 3 shield costing 1, 1 resource, 1 resource, blank]

- ref: DoP 69
  title: Cham Syndulla
  subtitle: The Hammer Of Ryloth
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, partisan, twilek]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 3 indirect costing 1 indirect, 1 focus, 1 disrupt, 1 resource, blank]

- ref: DoP 78
  title: Twi'lek Resistance Fighter
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [partisan, trooper, twilek]
  cost: 2
  sides: [3 ranged costing 1, 2 indirect, 2 indirect, +2 indirect, 1 disrupt, blank]

- ref: DoP 80
  title: Renowned
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [title]
  cost: 1
  sides: ["+1", "+1", "+1", 1 focus, 1 shield, blank]

- ref: DoP 88
  title: Absorb Energy
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 ranged, 1 ranged, 2 ranged costing 1, 2 indirect, 1 shield, 0 resource]

- ref: DoP 91
  title: Jedi Temple
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed

- ref: DoP 94
  title: Kuat Drive Yards
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [3]

- ref: DoP 96
  title: Tydirium
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 2 focus, 2 discard costing 1, 1 resource, +1 resource, blank]

- ref: DoP 97
  title: Chain Of Command
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 108
  title: Max Rebo
  subtitle: Popular Ortolan
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [musician]
  health: 7
  points: [8, 10]
  sides: [2 focus costing 1, 1 discard, +1 discard, 1 resource, 2 resource costing 1, blank]

- ref: DoP 116
  title: Jawa Trade Route
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
