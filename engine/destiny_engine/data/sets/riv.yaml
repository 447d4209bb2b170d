- ref: RIV 1
  title: Anakin Skywalker
  subtitle: Conflicted Apprentice
  type: character
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 10
  points: [10, 13]
  sides: [2 melee, 2 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: RIV 2
  title: Lobot
  subtitle: Cyborg Aide
  type: character
  affiliation: neutral
  color: red
  rarity: fixed
  unique: true
  subtypes: [advisor]
  health: 9
  points: [10, 13]
  sides: [1 ranged, 1 focus, 1 shield, 1 resource, special, blank]

- ref: RIV 3
  title: Ketsu Onyo
  subtitle: Black Sun Operative
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 9
  points: [11, 14]
  sides: [2 ranged, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: RIV 4
  title: Jawa Scavenger
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [jawa, scavenger]
  health: 6
  points: [6]
  sides: [1 ranged, 2 ranged costing 1, 1 disrupt, 1 resource, blank, blank]

- ref: RIV 5
  title: Hidden Motive
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: RIV 6
  title: Crafted Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 2 melee costing 1, +3 melee, 1 resource, 1 resource, blank]

- ref: RIV 7
  title: Targeting Computer
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: RIV 8
  title: Fang Fighter
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged, 1 discard, 1 shield, 1 resource, blank]

- ref: RIV 9
  title: Tinker
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: RIV 10
  title: Verpine Sniper Rifle
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, +2 ranged, 1 focus, 1 resource, special, blank]

- ref: RIV 11
  title: Emulate
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: RIV 12
  title: Fight Back
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: RIV 13
  title: Resourceful
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: RIV 14
  title: Surprise Attack
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: RIV 15
  title: Supply Pack
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [equipment]
  cost: 1

- ref: RIV 16
  title: T-21 Repeating Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +2 ranged, 1 disrupt, 1 resource, special costing 1, blank]

- ref: RIV 17
  title: Vibrosword
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 3 melee costing 1, +2 melee, 1 discard, 1 resource, blank]

- ref: RIV 18
  title: Bespin Wing Guard
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: RIV 19
  title: Dry Fields
  subtitle: Atollon
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: RIV 20
  title: Sith Temple
  subtitle: Malachor
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
