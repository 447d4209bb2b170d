- ref: CM 5
  title: Recurring Nightmare
  type: downgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [curse]
  cost: 2
  sides: [1 melee, 1 melee, 2 melee, 3 melee costing 1, blank, blank]

- ref: CM 12
  title: Rule of Two
  type: plot
  affiliation: villain
  color: blue
  rarity: uncommon
  points: [0]

- ref: CM 20
  title: Commander Pyre
  subtitle: Harsh Negotiator
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 focus, 1 resource, blank]

- ref: CM 23
  title: Imperial Death Trooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 9
  points: [8, 11]
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 resource, +1 resource, blank]

- ref: CM 24
  title: Imperial Pilot
  type: character
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [pilot]
  health: 7
  points: [6]

- ref: CM 25
  title: Cruel Methods
  type: downgrade
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: CM 34
  title: Viper Probe Droid
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [droid]
  cost: 0

- ref: CM 40
  title: Pyke Sentinel
  type: character
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [guard, scoundrel]
  health: 7
  points: [6]

- ref: CM 63
  title: Trust Your Feelings
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: CM 65
  title: Jedi Trials
  type: plot
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [mission]
  points: [2]

- ref: CM 81
  title: Destroy the Death Star
  type: plot
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [death star, mission]
  points: [2]

- ref: CM 83
  title: Ghost
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 shield, 1 resource]

- ref: CM 84
  title: Phantom
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 1
  sides: [1 ranged, +1 ranged, 1 indirect, 1 disrupt, 1 shield, blank]

- ref: CM 97
  title: Reciprocate
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: CM 114
  title: Shien Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 4
  sides: [3 melee, 2 shield, 2 shield, 2 resource, special, special]

- ref: CM 116
  title: Systems Malfunction
  type: downgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 indirect, 1 disrupt, 1 discard, special, blank, blank]

- ref: CM 125
  title: Tactical Delay
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 126
  title: Death Star Plans
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  unique: true
  cost: 1

- ref: CM 139
  title: Coaxium Heist
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  subtypes: [mission]
  points: [0]

- ref: CM 145
  title: Magna-Glove
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [equipment]
  cost: 2
  sides: [2 disrupt, 2 disrupt, 1 resource, 1 resource, special costing 1, blank]

- ref: CM 149
  title: Eject
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 0
