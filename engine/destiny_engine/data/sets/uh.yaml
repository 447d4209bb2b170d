- ref: UH 2
  title: Count Dooku
  subtitle: Makashi Master
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [sith]
  health: 12
  points: [14, 16]
  sides: [2 melee, 3 melee costing 1, 1 focus, 2 shield, 1 resource, blank]
  parallel_die: WotF 1

- ref: UH 3
  title: Nightsister Acolyte
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [witch]
  health: 8
  points: [8, 10]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: UH 4
  title: Ren
  subtitle: Alluring Ideologue
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, scavenger]
  health: 13
  points: [12, 15]
  sides: [2 melee costing 1 indirect, 3 melee costing 1 indirect, 2 focus, 2 shield costing 1 indirect, 1 resource, blank]

- ref: UH 12
  title: Dark Rage
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1
  sides: [1 melee, 1 melee costing 1 indirect, 1 melee costing 1 indirect, +1 melee, 1 disrupt, blank]

- ref: UH 13
  title: Deny Death
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 16
  title: Droideka
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  health: 10
  points: [8, 11]
  sides: [1 ranged, 1 ranged, 3 ranged costing 2 indirect, 1 shield, 2 shield costing 1 indirect, blank]

- ref: UH 18
  title: Iden Versio
  subtitle: Imperial Ace
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot, trooper]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 2 focus, 1 discard, 1 resource, blank]
  parallel_die: AtG 18

- ref: UH 20
  title: Inhibitor Chip
  type: downgrade
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: UH 25
  title: Crucial Intel
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  points: [2]

- ref: UH 27
  title: Separatist Supply Ship
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 1

- ref: UH 35
  title: Alternative Methods
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: UH 38
  title: Trick
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 43
  title: Modified Relby V-10
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 resource, blank]
  parallel_die: EaW 23

- ref: UH 53
  title: Fear Nothing
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 62
  title: Republic Senator
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [leader]
  health: 9
  points: [9, 11]
  sides: [1 focus, 2 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: UH 63
  title: Rex
  subtitle: Bastion Of The Republic
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 focus, 1 resource, blank]
  parallel_die: WotF 74

- ref: UH 73
  title: Padmé Amidala
  subtitle: Political Idealist
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [12, 15]
  sides: [2 focus, 1 discard, 1 resource, special, special, blank]
  parallel_die: AW 48

- ref: UH 76
  title: A Gift
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 78
  title: Swift
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 79
  title: Defiant Uprising
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, 3 indirect costing 1 indirect, 1 resource, blank]

- ref: UH 86
  title: BB-8
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 shield, 1 resource, special, blank]
  parallel_die: AW 43

- ref: UH 89
  title: Grow Beyond
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 107
  title: Greed
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 113
  title: Z-95
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [vehicle]
  cost: 0
  sides: [1 ranged, 2 ranged costing 1, 3 ranged costing 1, 1 resource, blank, blank]
  parallel_die: EaW 56
