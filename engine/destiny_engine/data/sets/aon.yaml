- ref: AoN 5
  title: Knighthood
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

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
