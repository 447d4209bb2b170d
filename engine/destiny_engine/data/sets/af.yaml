- ref: AF 67
  title: Medic
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [+1 ranged, 1 shield, 1 resource, special, special, blank]

- ref: AF 71
  title: Paz Vizsla
  subtitle: Last Man Standing
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 11
  points: [12, 14]
  sides: [2 indirect, 3 indirect, 4 indirect costing 2 indirect, 1 shield, 1 resource, blank]
