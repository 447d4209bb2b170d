- ref: HS 9
  title: Fortress Vader
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 2

- ref: HS 18
  title: Intel Breach
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: HS 21
  title: Dark Trooper
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper, droid]
  cost: 3
  sides: [2 ranged, 3 ranged, 2 melee, 3 melee costing 1, 1 discard, blank]
  textless: true

- ref: HS 25
  title: Cad Bane
  subtitle: Callous Outlaw
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 13
  points: [14, 17]
  sides: [2 ranged, 3 ranged, 2 discard, 1 resource, 2 resource costing 1, blank]

- ref: HS 27
  title: IG-11
  subtitle: Programmable Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, droid]
  health: 10
  points: [10, 13]
  sides: [1 ranged, 2 ranged, +2 ranged, 1 disrupt, 1 resource, blank]

- ref: HS 30
  title: Grab
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 34
  title: Hostage Situation
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 35
  title: Xanadu Blood
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 indirect, 2 disrupt costing 1, 1 shield, 1 resource, blank]

- ref: HS 49
  title: Ahsoka Tano's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: HS 51
  title: Cara Dune
  subtitle: Vengeance Of Alderaan
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 11
  points: [11, 14]
  sides: [1 melee, 2 melee, 2 melee, 1 shield, 1 resource, blank]

- ref: HS 52
  title: Rebel Pilot
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [pilot]
  health: 8
  points: [8, 10]
  sides: [1 ranged, 2 ranged, 1 shield, 1 resource, blank, blank]

- ref: HS 53
  title: Wedge Antilles
  subtitle: Flight Instructor
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, +1 ranged, 1 resource, blank]

- ref: HS 57
  title: Roll In The Mud
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: HS 63
  title: Din Djarin
  subtitle: The Mandalorian
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 14
  points: [14, 18, 22]
  sides: [2 ranged, 3 ranged, 2 melee, 2 disrupt, 2 shield, blank]

- ref: HS 65
  title: Kuiil
  subtitle: Free Of Servitude
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer]
  health: 9
  points: [8, 10]
  sides: [1 focus, 1 focus, 1 shield, 1 resource, 2 resource costing 1, blank]

- ref: HS 73
  title: Razor Crest
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 2 focus, 1 shield, 1 resource, blank]

- ref: HS 75
  title: Whistling Birds
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 discard, 1 resource, blank]

- ref: HS 78
  title: Contentious Opportunity
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 0

- ref: HS 79
  title: Kyber Quest
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 83
  title: Learned From My Master
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 84
  title: Makashi Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability, form]
  cost: 3
  sides: [1 melee, 2 melee, 2 shield, 1 resource, special, special]

- ref: HS 95
  title: Westar-35 Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +2 ranged, 2 indirect, 1 shield, 1 resource, blank]
  parallel_die: WotF 87

- ref: HS 96
  title: Greef Karga
  subtitle: Guild Expeditor
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 2 ranged costing 1, 1 focus, 1 resource, 2 resource costing 1, blank]

- ref: HS 100
  title: Slice
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: HS 103
  title: Darksaber
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 3 melee, 2 focus, 1 discard, 1 shield, 1 resource]
  parallel_die: WotF 142
