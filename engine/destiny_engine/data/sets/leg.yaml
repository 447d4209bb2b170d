- ref: LEG 1
  title: Dark Advisor
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [advisor]
  health: 8
  points: [8]
  sides: [1 indirect, 2 indirect, 1 focus, 1 resource, special, blank]

- ref: LEG 2
  title: Maul
  subtitle: Vengeful One
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [scavenger, sith]
  health: 11
  points: [12, 16]
  sides: [2 melee, 3 melee costing 1, 1 disrupt, 1 discard, 1 resource, blank]

- ref: LEG 8
  title: Maul's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +2 melee, +3 melee, +4 melee, 1 resource, blank]

- ref: LEG 9
  title: Battle Droid
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [droid]
  health: 6
  points: [6]
  sides: [1 ranged, 1 indirect, 1 indirect, +2 indirect, blank, blank]

- ref: LEG 10
  title: Kallus
  subtitle: Agent of the Empire
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [14, 18]
  sides: [1 ranged, 2 ranged, 1 melee, 3 melee costing 1, 1 resource, blank]

- ref: LEG 13
  title: Veteran Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 3 indirect, 1 resource, blank, blank]
  textless: true

- ref: LEG 14
  title: Separatist Landing Craft
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 1 resource, 1 resource, special, blank]

- ref: LEG 18
  title: Bib Fortuna
  subtitle: Majordomo
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [advisor, twilek]
  health: 9
  points: [9, 12]
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]

- ref: LEG 19
  title: Boba Fett
  subtitle: Deadly Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [12, 16]
  sides: [2 ranged, 2 melee, 1 disrupt, 1 resource, special, blank]

- ref: LEG 20
  title: Doctor Aphra
  subtitle: Artifact Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [11, 14]
  sides: [2 ranged costing 1, 2 indirect, 1 discard, 2 shield, 1 resource, blank]

- ref: LEG 21
  title: Greedo
  subtitle: Unlucky Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 7
  points: [7, 11]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, blank, blank]

- ref: LEG 22
  title: Rebel Traitor
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  health: 8
  points: [8]
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: LEG 25
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, 3 indirect costing 1, 1 shield, 1 resource, blank]

- ref: LEG 29
  title: Aayla Secura
  subtitle: Jedi General
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, twilek, leader]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 indirect, 1 resource, special, blank]

- ref: LEG 31
  title: Luke Skywalker
  subtitle: Unlikely Hero
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]

- ref: LEG 38
  title: Clone Trooper
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 resource, blank, blank]

- ref: LEG 40
  title: Rose
  subtitle: Skilled Mechanic
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [engineer]
  health: 9
  points: [8, 11]
  sides: [2 indirect, 1 disrupt, 1 discard, special, special, blank]

- ref: LEG 44
  title: Camouflaged Rifle
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, +3 ranged, 1 shield, 1 resource, special, blank]

- ref: LEG 47
  title: Jar Jar Binks
  subtitle: Clumsy Outcast
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [gungan]
  health: 7
  points: [7, 9]
  sides: [1 indirect, 1 disrupt, 1 discard, 1 shield, 1 resource, blank]

- ref: LEG 62
  title: Auto Cannon
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, +4 ranged costing 1, 3 indirect, +4 indirect, 1 resource, blank]
  textless: true

- ref: LEG 64
  title: "74-Z Speeder Bike"
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged costing 1, 1 focus, 1 focus, 1 shield, 1 resource, blank]

- ref: LEG 65
  title: Hondo Ohnaka
  subtitle: Respected Businessman
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel, pirate]
  health: 10
  points: [12, 15]
  sides: [1 focus, 2 disrupt, 1 discard, special, special, blank]

- ref: LEG 68
  title: Gang Up
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 3
  sides: [X indirect, X indirect, X focus, X disrupt, X shield, blank]

- ref: LEG 73
  title: Hunting Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 2 ranged costing 1, 1 disrupt, 1 resource, blank, blank]
  textless: true

- ref: LEG 82
  title: Witch Magick
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: LEG 101
  title: Ataru Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: LEG 105
  title: Unbreakable
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: LEG 110
  title: Final Moment
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 4

- ref: LEG 135
  title: Resilient
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 2

- ref: LEG 148
  title: Cantina Brawl
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 150
  title: Dangerous Maneuver
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 151
  title: Entangle
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2

- ref: LEG 153
  title: Hasty Exit
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: LEG 154
  title: Lure
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 156
  title: Vandalize
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: LEG 169
  title: Fortify
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [2]

- ref: LEG 172
  title: Stolen Intel
  type: plot
  affiliation: neutral
  color: gray
  rarity: common
  points: [2]
