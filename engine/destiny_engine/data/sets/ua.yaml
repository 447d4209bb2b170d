- ref: UA 1
  title: Seventh Sister
  subtitle: Cruel
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 13
  points: [12, 14]
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]

- ref: UA 2
  title: Bend To My Power
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: UA 3
  title: Fyrnock
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [creature]
  cost: 2
  sides: [2 melee, 2 indirect, 3 indirect, 1 disrupt, 1 resource, blank]

- ref: UA 4
  title: ID9 Seeker Droid
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [droid]
  cost: 1
  sides: [X melee, X focus, X disrupt, X discard, X shield, blank]

- ref: UA 5
  title: General Veers
  subtitle: Brilliant Tactician
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 13
  points: [14, 16]
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: UA 6
  title: Surface Attack
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: UA 7
  title: AT-ST
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [artillery, vehicle]
  cost: 5
  sides: [3 ranged, 4 ranged, 5 ranged costing 1, 2 shield, special, special]

- ref: UA 8
  title: Wampa
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [creature]
  cost: 3
  sides: [2 melee, 2 melee, 3 melee, 2 disrupt, 1 resource, blank]

- ref: UA 9
  title: Boba Fett
  subtitle: Deadly
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 12
  points: [12, 14]
  sides: [1 ranged, 2 ranged, 2 melee, 1 disrupt, 1 resource, blank]

- ref: UA 10
  title: There Will Be No Bargain
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: UA 11
  title: Gamorrean Guard
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [guard]
  cost: 2
  sides: [1 melee, 3 melee costing 1, +2 melee, 1 disrupt, blank, blank]

- ref: UA 12
  title: Rancor
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [creature]
  cost: 4
  sides: [3 melee, 4 melee, 4 melee costing 1, 2 disrupt, 1 resource, blank]

- ref: UA 13
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: UA 14
  title: Krykna
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [creature]
  cost: 1
  sides: [1 melee, 1 indirect, 2 indirect, 1 disrupt, blank, blank]

- ref: UA 15
  title: Ezra Bridger
  subtitle: Instinctive
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, spectre]
  health: 12
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: UA 16
  title: Uncharted Alliances
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: UA 17
  title: Dume
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 2
  sides: [2 melee, 2 melee, 1 focus, 2 shield, 1 resource, blank]

- ref: UA 18
  title: R2-D2
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]

- ref: UA 19
  title: Leia Organa
  subtitle: Commanding Presence
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 13]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 focus, 1 resource, blank]

- ref: UA 20
  title: One for One
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: UA 21
  title: C-3PO
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: UA 22
  title: Tauntaun
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [creature]
  cost: 1
  sides: [1 melee, 1 focus, 1 shield, 2 shield, 1 resource, blank]

- ref: UA 23
  title: Saw Gerrera
  subtitle: Resistance Fighter
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, partisan, trooper]
  health: 12
  points: [12, 14]
  sides: [2 indirect, 3 indirect, 1 disrupt, 1 resource, special, blank]

- ref: UA 24
  title: Save The Rebellion
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UA 25
  title: Insurgent Spy
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan]
  cost: 1

- ref: UA 26
  title: Moroff
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [creature, partisan]
  cost: 3
  sides: [2 ranged, 3 indirect, 1 shield, 1 resource, special, blank]

- ref: UA 27
  title: Porg
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  subtypes: [creature]
  cost: 0

- ref: UA 28
  title: Rebel Airspeeder
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 discard, 1 shield, special, blank]

- ref: UA 29
  title: Bendu
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 3
  sides: [3 indirect, 2 focus, 2 shield, 3 reroll, 3 resource costing 1, blank]

- ref: UA 30
  title: Omi
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 1
  sides: [1 melee, 1 focus, 1 shield, 1 reroll, special, blank]

- ref: UA 31
  title: Bodhi Rook
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  unique: true
  subtypes: [partisan]
  cost: 1
  sides: [0 ranged, 0 melee, 0 indirect, 0 resource, 0 resource, blank]

- ref: UA 32
  title: The Zillo Beast
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 4
  sides: [3 melee, 3 melee costing 1 indirect, 4 indirect, 2 disrupt, 1 resource, blank]

- ref: UA 33
  title: Krayt Dragon
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 8
  sides: [4 melee, 4 melee, 6 indirect, 6 indirect, 3 discard, 5 resource costing 2]

- ref: UA 34
  title: Nature
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: UA 35
  title: Forage
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: UA 36
  title: Hunters' Guild Target
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [bounty]
  cost: 1

- ref: UA 37
  title: Feral
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: UA 38
  title: Tamed
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0
