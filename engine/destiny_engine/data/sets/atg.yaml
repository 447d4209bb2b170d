- ref: AtG 10
  title: Darth Vader's Meditation Chamber
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  unique: true
  subtypes: [location]
  cost: 2

- ref: AtG 12
  title: Stifle
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 36
  title: Tobias Beckett
  subtitle: Thief For Hire
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [11, 15]
  sides: [2 ranged, 3 ranged costing 1, 1 focus, 1 disrupt, special, blank]

- ref: AtG 37
  title: Val
  subtitle: Headstrong Renegade
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [10, 14]
  sides: [2 ranged, 2 indirect, 1 discard, 1 resource, special, blank]

- ref: AtG 38
  title: Act Of Cruelty
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 50
  title: Donderbus Blaster Pistol
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: AtG 53
  title: Vow Of Vengeance
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AtG 54
  title: Retribution
  type: plot
  affiliation: villain
  color: gray
  rarity: uncommon
  points: [1]

- ref: AtG 60
  title: Finishing Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 71
  title: Qui-Gon Jinn's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +3 melee, 1 shield, 2 shield, 2 shield, blank]

- ref: AtG 86
  title: X-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [X ranged, X ranged costing 1, X indirect, 1 disrupt, 1 shield, blank]

- ref: AtG 91
  title: L3-37
  subtitle: Droid Revolutionary
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid]
  health: 8
  points: [8, 11]
  sides: [1 focus, 2 focus, 1 discard, 1 shield, 1 resource, blank]

- ref: AtG 102
  title: Escape Craft
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 1 focus, 1 shield, 1 resource, 2 resource, blank]

- ref: AtG 103
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 6
  sides: [3 ranged, 4 ranged costing 1, 4 indirect, 2 discard, 3 shield, 3 resource]

- ref: AtG 108
  title: At Odds
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AtG 115
  title: Bitter Rivalry
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [-1]

- ref: AtG 129
  title: Armored Reinforcement
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [3]

- ref: AtG 131
  title: Dorsal Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon, mod]
  cost: 1
  sides: [1 ranged, +2 ranged, 2 indirect, 1 discard, blank, blank]

- ref: AtG 132
  title: Handheld L-S1 Cannon
  type: upgrade
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +3 ranged, 3 indirect, 3 indirect costing 1, 1 disrupt, blank]

- ref: AtG 143
  title: Double Down
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [2]

- ref: AtG 154
  title: Targeting Astromech
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [droid, mod]
  cost: 1

- ref: AtG 159
  title: Theed Royal Palace
  subtitle: Naboo
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AtG 160
  title: Training Room
  subtitle: Kamino
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
