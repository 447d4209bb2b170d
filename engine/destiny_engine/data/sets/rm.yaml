- ref: RM 1
  title: Darth Zannah
  subtitle: Student of the Sith
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [8]

- ref: RM 3A
  title: Maul
  subtitle: Consumed by Revenge
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, sith]
  health: 11
  points: [10, 13]
  sides: [2 melee, 3 melee costing 1, 1 disrupt, 1 discard, 1 resource, blank]
  backs: [RM 3B]
  parallel_die: LEG 2

- ref: RM 3B
  title: Maul
  subtitle: Conqueror of Mandalore
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, sith]
  health: 13
  points: [15, 19]
  sides: [2 melee, 3 melee, 1 disrupt, 1 discard, special costing 1, blank]

- ref: RM 4A
  title: Savage Opress
  subtitle: Loyal Sibling
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [8, 11]
  sides: [1 melee, 1 melee, 3 melee costing 1, +2 melee, 1 discard, blank]
  backs: [RM 4B]
  parallel_die: AtG 4

- ref: RM 4B
  title: Savage Opress
  subtitle: Dark Acolyte
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 12
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 discard, special, special, blank]

- ref: RM 14
  title: Kendal Ozzel
  subtitle: Bumbling Tactician
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 8
  points: [7, 9]
  sides: [1 indirect, 1 discard, 1 discard, 1 resource, +1 resource, blank]

- ref: RM 16
  title: Tseebo
  subtitle: Spectre Sympathizer
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [engineer, spy]
  health: 10
  points: [10, 13]
  sides: [2 focus, 2 focus, 2 disrupt, 2 discard, 1 resource, blank]

- ref: RM 24
  title: XJ9-CS14
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 ranged, 1 ranged, 1 discard, special, special, blank]

- ref: RM 27
  title: Pirate Loyalist
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [pirate, scoundrel]
  health: 7
  points: [7]
  sides: [2 melee, 2 ranged, 1 resource, blank, blank, blank]
  textless: true

- ref: RM 31
  title: Salvage Run
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: RM 33
  title: Den of Thieves
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  cost: 2

- ref: RM 39
  title: Leia Organa
  subtitle: Adept Student
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [12, 15]
  sides: [2 melee, 2 melee, 1 shield, 2 shield, 1 resource, blank]

- ref: RM 40
  title: Luminara Unduli
  subtitle: Patient Master
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 11
  points: [10, 14]
  sides: [2 melee, 2 shield, 1 resource, special, special, blank]

- ref: RM 41
  title: Qui-Gon Jinn
  subtitle: Venerable Maverick
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 14
  points: [15, 19]
  sides: [2 melee, 3 melee, 4 melee costing 1, 2 shield, 1 resource, blank]

- ref: RM 45
  title: You Will Go to the Dagobah System
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 3

- ref: RM 49
  title: Admiral Ackbar
  subtitle: Brilliant Tactician
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 18
  points: [21, 28]
  sides: [2 ranged, 2 focus, 2 discard, 1 resource, 1 resource, blank]

- ref: RM 57
  title: Redemption
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 2 focus, 2 shield, 2 shield, 2 resource, blank]

- ref: RM 62
  title: Veteran of War
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [2 ranged, 1 focus, 1 resource, special, special, blank]

- ref: RM 66
  title: Obi-Wan Kenobi
  subtitle: "\"Rako Hardeen\""
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, jedi, spy]
  health: 13
  points: [15, 19]
  sides: [2 ranged, 3 melee, 2 focus, 1 discard, 2 shield, blank]

- ref: RM 73
  title: Defensive Perimeter
  subtitle: Hoth
  type: battlefield
  affiliation: hero
  color: gray
  rarity: fixed

- ref: RM 77
  title: Jar'Kai
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [ability, form]
  cost: 1

- ref: RM 87
  title: Doctor Aphra
  subtitle: Archaeologist
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer, scavenger]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 1 shield, 2 shield, 1 resource, blank]

- ref: RM 88
  title: Hondo Ohnaka
  subtitle: Ultimate Pragmatist
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 14
  points: [17, 21]
  sides: [1 focus, 2 disrupt, 1 discard, special, special, blank]
  parallel_die: LEG 65

- ref: RM 89
  title: Dark Memories
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 3
  sides: [1 ranged, 1 ranged, 2 ranged, 1 discard, blank, blank]

- ref: RM 90
  title: Headstrong
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2

- ref: RM 96
  title: Fury
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: RM 97
  title: Mandalorian Executioner Vibro-Ax
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, special, blank, blank]
