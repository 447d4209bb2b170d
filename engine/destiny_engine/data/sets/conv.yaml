- ref: CONV 5
  title: Mind Extraction
  type: downgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: CONV 14
  title: Force Storm
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 3 ranged, 4 indirect, 2 discard, 2 shield, special]

- ref: CONV 18
  title: Captain Phasma
  subtitle: Stormtrooper Commander
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [18, 21]
  sides: [1 ranged, 2 ranged, 2 focus, 1 shield, 1 resource, blank]

- ref: CONV 20
  title: First Order Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 7
  points: [7]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank, blank]
  reprint_of: AW 2
  textless: true

- ref: CONV 22
  title: Wat Tambor
  subtitle: Techno Union Foreman
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [9, 12]
  sides: [1 indirect, 1 focus, 2 focus, 1 resource, 1 resource, blank]

- ref: CONV 31
  title: Megablaster Troopers
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [trooper]
  cost: 4
  sides: [1 ranged, 2 ranged, 3 indirect, 2 disrupt, blank, blank]

- ref: CONV 38
  title: Watto
  subtitle: Stubborn Gambler
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scavenger, scoundrel]
  health: 9
  points: [9, 12]
  sides: [2 disrupt, 1 discard, 1 resource, 2 resource costing 1, +2 resource, blank]

- ref: CONV 39
  title: Death Mark
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: CONV 41
  title: Barter With Blood
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 47
  title: Bounty Board
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 56
  title: Mace Windu
  subtitle: Inspiring Master
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader]
  health: 11
  points: [12, 16]
  sides: [1 melee, 2 melee, 2 melee, 2 focus, 1 resource, blank]

- ref: CONV 66
  title: Uneti Force Tree
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [location]
  cost: 1

- ref: CONV 76
  title: Target Acquired
  type: downgrade
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [intel]
  cost: 1

- ref: CONV 84
  title: LAAT Gunship
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 indirect, 2 shield, 2 resource, special, special costing 1]

- ref: CONV 88
  title: Chewbacca
  subtitle: The Beast
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [wookiee, scoundrel]
  health: 13
  points: [12, 15]
  sides: [1 ranged, +2 ranged, 2 melee costing 1, 1 discard, 1 resource, blank]

- ref: CONV 90
  title: Maz Kanata
  subtitle: Canny Negotiator
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [10, 13]
  sides: [2 ranged, 2 indirect, 1 focus, 1 shield, 1 resource, blank]

- ref: CONV 93
  title: Convergence
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 97
  title: Reap the Reward
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 107
  title: Circle of Shelter
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 0

- ref: CONV 111
  title: Twin Strike
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 0

- ref: CONV 114
  title: Lightsaber Mastery
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [2]

- ref: CONV 119
  title: Soresu Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 3
  sides: [2 focus, 2 shield, 2 shield, 1 resource, special, special]

- ref: CONV 121
  title: Hampered
  type: downgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [injury]
  cost: 0

- ref: CONV 128
  title: No Answer
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 133
  title: Advanced Training
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [2]

- ref: CONV 141
  title: Enfys Nest
  subtitle: Fearsome Outlaw
  type: character
  affiliation: neutral
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 12
  points: [14, 18]
  sides: [1 melee, 2 melee costing 1, 3 melee costing 1, 1 shield, 2 resource costing 1, blank]

- ref: CONV 142
  title: Enfys Nest's Marauder
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [scavenger, scoundrel]
  health: 9
  points: [8]
  sides: [1 melee costing 1, 2 melee costing 1, +2 melee, 1 shield, 2 resource costing 1, blank]

- ref: CONV 143
  title: Wanted
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: CONV 151
  title: Profiteering
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [2]

- ref: CONV 161
  title: Wounded
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [injury]
  cost: 1
