- ref: SoH 3
  title: Maul
  subtitle: Skilled Duelist
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [apprentice, sith]
  health: 13
  points: [16, 20]
  sides: [1 melee, 2 melee, 2 melee, 3 melee, 1 resource, blank]

- ref: SoH 4
  title: Nightsister Zombie
  type: character
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [witch]
  health: 5
  points: [5]

- ref: SoH 5
  title: Old Daka
  subtitle: Nightsister Necromancer
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [witch]
  health: 9
  points: [9, 14]
  sides: [1 ranged, 2 indirect, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoH 19
  title: Talisman of Resurrection
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [equipment]
  cost: 3
  sides: [2 focus, 1 discard, 2 shield, special, special, blank]

- ref: SoH 23
  title: Thrawn
  subtitle: Grand Admiral
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 13
  points: [15, 19]
  sides: [2 melee, 3 melee, 2 focus, 2 discard, 1 resource, blank]

- ref: SoH 26
  title: Crushing Advantage
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: SoH 48
  title: Impound
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoH 66
  title: Moving Rocks
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 3

- ref: SoH 81
  title: Lightspeed Assault
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: SoH 85
  title: Take Control
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: SoH 86
  title: B-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 1 disrupt, 2 shield, 1 resource, blank]

- ref: SoH 94
  title: Chopper
  subtitle: Metal Menace
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid, spectre]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoH 95
  title: Ewok Warrior
  type: character
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [ewok]
  health: 4
  points: [4]

- ref: SoH 97
  title: Wicket
  subtitle: Crafty Scout
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [ewok, scavenger]
  health: 7
  points: [8, 10]
  sides: [1 melee, 2 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: SoH 99
  title: Net Trap
  type: downgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [trap]
  cost: 1

- ref: SoH 109
  title: Han Solo's Dice
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [equipment]
  cost: 1
  sides: [1 resource, 1 resource, 2 resource costing 1, +1 resource, +2 resource costing 1, blank]

- ref: SoH 119
  title: Temporary Truce
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [0]

- ref: SoH 129
  title: Seizing Territory
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoH 131
  title: Shortcut
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: SoH 133
  title: Aftermath
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 0
  reprint_of: SoR 123

- ref: SoH 134
  title: AT-RT
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: ["+1", "+1", "+2", "+2", +3 costing 1, blank]

- ref: SoH 135
  title: Coruscant Police
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [1 ranged, 1 ranged, 2 indirect, 1 shield, 1 shield, 1 resource]

- ref: SoH 140
  title: Disassemble
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 2

- ref: SoH 151
  title: Mining Guild TIE Fighter
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, 1 disrupt, 2 disrupt, 1 resource, blank]
