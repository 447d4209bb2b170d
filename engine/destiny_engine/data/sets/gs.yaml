- ref: GS 1
  title: Palpatine
  subtitle: Ruling The Galaxy
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 15
  points: [15, 19]
  sides: [2 ranged, 3 indirect, 2 focus, 2 discard, 2 resource, special]

- ref: GS 2
  title: Imperial Navy Squad Leader
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [leader, pilot]
  health: 9
  points: [8, 11]
  sides: [1 ranged, 2 ranged, 1 focus, 1 disrupt, 1 resource, blank]

- ref: GS 3
  title: Emperor
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [title]
  cost: 5
  sides: [3 indirect, 2 focus, 3 focus, 3 focus, 3 shield, 2 resource]

- ref: GS 4
  title: TIE Fighter Squadron
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, blank, blank]

- ref: GS 5
  title: XX-9 Heavy Turbolaser
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [artillery]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 3 ranged costing 1, special, blank]

- ref: GS 6
  title: TIE Interceptor
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 discard, 1 resource, blank]

- ref: GS 7
  title: Devious
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 1
  sides: [1 indirect, +2 indirect, 1 disrupt, special, special, blank]

- ref: GS 8
  title: Resupply
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: GS 9
  title: Fully Operational
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: GS 10
  title: Defensive Fire
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: GS 11
  title: Command
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: GS 12
  title: I Have Been Expecting You
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: GS 13
  title: I Have Foreseen It
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: GS 14
  title: I Am Unarmed
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: GS 15
  title: Strike Me Down
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: GS 16
  title: Lack Of Vision
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: GS 17
  title: It Is Your Destiny
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 1

- ref: GS 18
  title: Emperor's Tower
  subtitle: Death Star II
  type: battlefield
  affiliation: villain
  color: gray
  rarity: fixed

- ref: GS 19
  title: Lando Calrissian
  subtitle: Joining The Rebellion
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [14, 17]
  sides: [1 ranged, 2 indirect, 1 shield, 1 resource, +2 resource, blank]

- ref: GS 20
  title: Nien Nunb
  subtitle: Gold Squadron Pilot
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 2 focus, 1 shield, 1 resource, blank]

- ref: GS 21
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged, 2 shield, 1 resource, special, blank]

- ref: GS 22
  title: T-65 X-Wing
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 shield, 1 shield, 1 resource, blank]

- ref: GS 23
  title: Y-Wing
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 indirect, 1 discard, 1 disrupt, special, special, blank]

- ref: GS 24
  title: Lando Calrissian's Blaster
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, 2 ranged costing 1, +2 ranged, 1 shield, special, blank]

- ref: GS 25
  title: DH-17 Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 2 ranged costing 1, 2 indirect, 1 shield, blank, blank]

- ref: GS 26
  title: Co-Pilot
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: GS 27
  title: Lavish Cape
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 0

- ref: GS 28
  title: Divert
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: GS 29
  title: Break Off The Attack
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: GS 30
  title: Accelerate To Attack Speed
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: GS 31
  title: Pull Up!
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: GS 32
  title: Point Blank
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: GS 33
  title: Smuggling Job
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: GS 34
  title: Fastest Hunk O' Junk
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: GS 35
  title: Rebel Alliance
  type: event
  affiliation: hero
  color: gray
  rarity: fixed
  cost: 0

- ref: GS 36
  title: Reactor Shaft
  subtitle: Death Star II
  type: battlefield
  affiliation: hero
  color: gray
  rarity: fixed
