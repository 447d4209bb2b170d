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
