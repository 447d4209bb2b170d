- ref: AoN 1
  title: Count Dooku
  subtitle: Corrupted Politician
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 9
  points: [11, 13]
  sides: [2 melee, 2 melee, 1 focus, 1 discard, 1 resource, blank]

- ref: AoN 2
  title: Count Dooku's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 discard, 1 discard, blank]

- ref: AoN 3
  title: Sniper Team
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 2
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 4 ranged costing 2, blank, blank]

- ref: AoN 4
  title: Astrogation
  type: plot
  affiliation: hero
  color: blue
  rarity: fixed
  points: [2]

- ref: AoN 5
  title: Knighthood
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: AoN 6
  title: Fenn Rau
  subtitle: Mandalorian Protector
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot, trooper]
  health: 9
  points: [11, 13]
  sides: [2 ranged, 2 ranged, 1 focus, 1 shield, 1 resource, blank]

- ref: AoN 7
  title: Test of Character
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: AoN 8
  title: Grand Design
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [2]

- ref: AoN 9
  title: Outer Rim Outlaw
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [scavenger, scoundrel]
  health: 8
  points: [10]
  sides: [2 ranged, 2 melee costing 1, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: AoN 10
  title: Shadowed
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: AoN 11
  title: Perilous Escapade
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  points: [2]

- ref: AoN 12
  title: Hired Muscle
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [scoundrel]
  cost: 1
  sides: [2 ranged costing 1, 3 melee costing 1, 3 indirect costing 1, 3 disrupt costing 1, 2 discard costing 1, 2 shield costing 1]
  textless: true

- ref: AoN 13
  title: Clawdite Shapeshifter
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [shapeshifter]
  health: 6
  points: [6]
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 resource, blank, blank]

- ref: AoN 14
  title: Chance Encounter
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AoN 15
  title: Flank
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1
  reprint_of: AW 156

- ref: AoN 16
  title: Allies of Necessity
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [-2]

- ref: AoN 17
  title: LR-57 Combat Droid
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [droid]
  cost: 3
  sides: [2 indirect, 1 discard, 1 resource, special, special costing 1, blank]

- ref: AoN 18
  title: Electro Sword
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 melee, 3 melee costing 1, 1 discard, blank, blank]

- ref: AoN 19
  title: Chalmun's Cantina
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: AoN 20
  title: Wheeta Palace
  subtitle: Nal Hutta
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
