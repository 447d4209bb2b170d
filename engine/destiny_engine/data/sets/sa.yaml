- ref: SA 3
  title: Mother Talzin
  subtitle: Witch Of Dathomir
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, witch]
  health: 12
  points: [14, 17]
  sides: [2 ranged, 3 melee, 1 focus, 2 shield, 1 resource, blank]

- ref: SA 5A
  title: Snoke
  subtitle: Genetic Strandcast
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 13]
  sides: [2 indirect, 1 focus, 2 focus, 1 disrupt, 1 resource, blank]
  backs: [SA 5B]
  parallel_die: WotF 4

- ref: SA 5B
  title: Sith Citadel Laboratory
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 4
  sides: [1 focus, 1 focus, 1 discard, 1 shield, 1 resource, blank]

- ref: SA 10
  title: No Room For Failure
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [3]

- ref: SA 29
  title: Black Krrsantan
  subtitle: Ferocious Gladiator
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, wookiee]
  health: 19
  points: [22, 29]
  sides: [2 ranged, 3 melee, 3 indirect, 2 discard, 2 shield, 2 resource]

- ref: SA 32
  title: Sy Snootles
  subtitle: Unpredictable Pa'lowick
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, musician]
  health: 8
  points: [9, 11]
  sides: [2 ranged, 1 focus, 1 discard, 2 resource costing 1, +2 resource, blank]

- ref: SA 33
  title: Most Wanted
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty]
  cost: 1

- ref: SA 45A
  title: Rey
  subtitle: Jedi In Waiting
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 13
  points: [14, 18]
  sides: [2 melee, 3 melee, 1 focus, 2 reroll, 1 resource, blank]
  backs: [SA 45B]

- ref: SA 45B
  title: Rey
  subtitle: All The Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 18
  points: [21, 29]
  sides: [2 melee, 2 melee, 3 melee, 2 focus, 2 shield, 2 resource]

- ref: SA 52
  title: Greed Can Be A Powerful Ally
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  cost: 0

- ref: SA 53
  title: Jedi Temple Guards
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [guard, jedi]
  cost: 3
  sides: [2 melee, 2 melee, 1 shield, 2 reroll, 1 resource, blank]

- ref: SA 57
  title: Finn
  subtitle: Risk Taker
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 reroll, 2 reroll, 1 resource, blank]

- ref: SA 59
  title: Kallus
  subtitle: Fulcrum
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, spy]
  health: 10
  points: [11, 13]
  sides: [2 ranged, 2 melee, 1 discard, 1 discard, 1 resource, blank]

- ref: SA 74
  title: The Armorer
  subtitle: Wise Leader
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 shield costing 1, 1 resource, special, blank]

- ref: SA 81
  title: Sabine's Westar
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 2 disrupt, 1 resource, blank]

- ref: SA 84
  title: Lightsaber Feint
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: SA 93
  title: Standard Issue Blaster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 shield, 1 resource, blank]
  parallel_die: LEG 63

- ref: SA 96
  title: Garsa Fwip
  subtitle: Respected Twi'lek
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [twilek]
  health: 10
  points: [9, 12]
  sides: [1 discard, 2 discard costing 1 indirect, 1 shield, 2 shield, 1 resource, blank]

- ref: SA 99
  title: Tusken Camp
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [location]
  cost: 3
  sides: [2 indirect, 1 disrupt, 2 disrupt, 1 resource, +1 resource, blank]

- ref: SA 103
  title: Anticipation
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: SA 104
  title: Charm Offensive
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: SA 109
  title: Krayt Dragon Bones
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1
