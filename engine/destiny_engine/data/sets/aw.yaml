- ref: AW 1
  title: Captain Phasma
  subtitle: Elite Trooper
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [12, 15]
  sides: [1 ranged, 2 ranged, 1 focus, 1 discard, 1 resource, blank]

- ref: AW 2
  title: First Order Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 7
  points: [7]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank, blank]
  textless: true

- ref: AW 3
  title: General Grievous
  subtitle: Jedi Hunter
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 10
  points: [13, 18]
  sides: [2 melee, 2 melee, 3 melee costing 1, 1 disrupt, 1 resource, blank]

- ref: AW 4
  title: General Veers
  subtitle: Field Commander
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [11, 14]
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: AW 5
  title: AT-ST
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [vehicle]
  cost: 6
  sides: [3 ranged, 4 ranged, 5 ranged costing 1, 2 shield, special, special]

- ref: AW 6
  title: First Order TIE Fighter
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 1 disrupt, special, blank]

- ref: AW 7
  title: Commanding Presence
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [ability]
  cost: 3
  sides: [1 focus, 2 focus, 2 disrupt, 1 resource, special, special]

- ref: AW 8
  title: F-11D Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, +1 ranged, +2 ranged, 1 resource, special, blank]

- ref: AW 9
  title: Count Dooku
  subtitle: Devious Strategist
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [sith]
  health: 10
  points: [11, 15]
  sides: [1 melee, 2 melee, 1 focus, 2 discard costing 1, 1 resource, blank]

- ref: AW 10
  title: Darth Vader
  subtitle: Sith Lord
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [sith, leader]
  health: 13
  points: [16, 21]
  sides: [2 melee, 3 melee, 2 disrupt, 1 shield, 1 resource, blank]

- ref: AW 11
  title: Kylo Ren
  subtitle: Vader's Disciple
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [10, 13]
  sides: [1 melee, 2 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: AW 12
  title: Nightsister
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [witch]
  health: 7
  points: [8]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: AW 13
  title: Force Choke
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 2
  sides: [2 disrupt, 1 discard, 1 resource, special, special, blank]

- ref: AW 14
  title: Immobilize
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 disrupt, 1 shield, 1 shield, 2 shield, 1 resource, blank]

- ref: AW 15
  title: Kylo Ren's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [3 melee costing 1, +2 melee, +3 melee, 1 shield, special, blank]

- ref: AW 16
  title: Sith Holocron
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 0
  sides: [1 focus, +1 resource, special, special, blank, blank]

- ref: AW 17
  title: Infantry Grenades
  type: upgrade
  affiliation: villain
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, 1 resource, special, blank, blank]

- ref: AW 18
  title: Speeder Bike Scout
  type: support
  affiliation: villain
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, 1 disrupt, 1 shield, special, blank]

- ref: AW 19
  title: Bala-Tik
  subtitle: Gang Leader
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [leader, scoundrel]
  health: 8
  points: [8, 11]
  sides: [1 ranged, +2 ranged, 1 focus, 1 shield, 1 resource, blank]

- ref: AW 20
  title: Jabba the Hutt
  subtitle: The Great and Mighty
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [11, 14]
  sides: [1 focus, 1 focus, 2 disrupt, 2 discard, 1 resource, blank]

- ref: AW 21
  title: Jango Fett
  subtitle: Lethal Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 10
  points: [12, 16]
  sides: [1 ranged, 2 ranged, 1 melee, 1 resource, +1 resource, blank]

- ref: AW 22
  title: Tusken Raider
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [scavenger]
  health: 8
  points: [9]
  sides: [1 ranged, 1 melee, 3 melee costing 1, 1 shield, 1 resource, blank]

- ref: AW 23
  title: Crime Lord
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [2 focus, 3 disrupt costing 1, 2 shield, 2 resource, special, special]

- ref: AW 24
  title: Flame Thrower
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 4 melee costing 1, 1 disrupt, 1 resource, special, blank]

- ref: AW 25
  title: Gaffi Stick
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [2 melee costing 1, +2 melee, 1 disrupt, 1 resource, special, blank]

- ref: AW 26
  title: On The Hunt
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 discard, special, special, blank]

- ref: AW 27
  title: Admiral Ackbar
  subtitle: Perceptive Tactician
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [10, 14]
  sides: [1 ranged, 2 focus, 1 discard, 1 resource, 1 resource, blank]

- ref: AW 28
  title: Leia Organa
  subtitle: Born Leader
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 11
  points: [12, 16]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 focus, 1 resource, blank]

- ref: AW 29
  title: Poe Dameron
  subtitle: Ace Pilot
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [pilot]
  health: 12
  points: [14, 18]
  sides: [2 ranged, 3 ranged costing 1, 1 disrupt, 1 resource, special, blank]

- ref: AW 30
  title: Rebel Trooper
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 7
  points: [8]
  sides: [1 ranged, 2 ranged, +1 ranged, 1 shield, 1 resource, blank]

- ref: AW 31
  title: Launch Bay
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  cost: 5
  sides: [X ranged, X ranged, X disrupt, X shield, X discard, blank]

- ref: AW 32
  title: Black One
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged, 1 disrupt, 2 shield, special, blank]

- ref: AW 33
  title: Scout
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 2 disrupt costing 1, 1 resource, special, special, blank]

- ref: AW 34
  title: Survival Gear
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 melee, 1 focus, 1 shield, 2 shield, 1 resource, +1 resource]
  textless: true

- ref: AW 35
  title: Luke Skywalker
  subtitle: Jedi Knight
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 12
  points: [15, 20]
  sides: [2 melee, 3 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: AW 36
  title: Padawan
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [apprentice]
  health: 7
  points: [8]
  sides: [1 melee, 1 melee, 2 melee, 1 focus, 1 resource, blank]

- ref: AW 37
  title: Qui-Gon Jinn
  subtitle: Ataru Master
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi]
  health: 11
  points: [13, 17]
  sides: [1 melee, 2 melee, 1 shield, 2 shield, 1 resource, blank]

- ref: AW 38
  title: Rey
  subtitle: Force Prodigy
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [scavenger]
  health: 10
  points: [9, 12]
  sides: [1 melee, +2 melee, 1 discard, 1 resource, +1 resource, blank]

- ref: AW 39
  title: Force Protection
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [1 disrupt, 1 discard, 1 resource, special, special, blank]

- ref: AW 40
  title: Jedi Robes
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 focus, 1 focus, 1 disrupt, 1 resource, +1 resource, blank]

- ref: AW 41
  title: Luke Skywalker's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [3 melee costing 1, +3 melee, 2 shield, 1 resource, special, blank]

- ref: AW 42
  title: One With The Force
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 2 focus, 3 focus, 3 disrupt, 2 shield, 2 resource]

- ref: AW 43
  title: BB-8
  type: support
  affiliation: hero
  color: gray
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 shield, 1 resource, special, blank]

- ref: AW 44
  title: Rey's Staff
  type: upgrade
  affiliation: hero
  color: gray
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, 3 melee costing 1, 1 resource, special, blank]

- ref: AW 45
  title: Finn
  subtitle: First Order Defector
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [13, 16]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]

- ref: AW 46
  title: Han Solo
  subtitle: Scoundrel
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [14, 18]
  sides: [2 ranged, 3 ranged costing 1, 2 disrupt, 1 resource, 1 resource, blank]

- ref: AW 47
  title: Hired Gun
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 9
  points: [8]
  sides: [2 ranged costing 1, 3 ranged costing 1, 1 disrupt, 1 resource, 1 resource, blank]
  textless: true

- ref: AW 48
  title: Padme Amidala
  subtitle: Queen of Naboo
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 14]
  sides: [2 focus, 1 discard, 1 resource, special, special, blank]

- ref: AW 49
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 5
  sides: [3 ranged, 4 ranged, 2 focus, 3 discard, 2 resource, special]

- ref: AW 50
  title: Diplomatic Immunity
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 4
  sides: [2 focus, 1 shield, 2 shield, 3 shield, 4 shield, 2 disrupt]

- ref: AW 51
  title: DL-44 Heavy Blaster Pistol
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged, 3 ranged costing 1, +2 ranged, 1 resource, blank, blank]

- ref: AW 52
  title: Infiltrate
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 disrupt, 1 shield, 1 resource, special, special, blank]

- ref: AW 53
  title: Outpost
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  cost: 2
  sides: [1 focus, 1 disrupt, 2 disrupt, 1 shield, special, blank]

- ref: AW 54
  title: DH-17 Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 shield, blank, blank]
  textless: true

- ref: AW 55
  title: IQA-11 Blaster Rifle
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +3 ranged, 1 disrupt, 1 resource, special, blank]

- ref: AW 56
  title: Promotion
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: AW 57
  title: Force Throw
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [1 ranged, 1 disrupt, 2 disrupt, special, special, blank]

- ref: AW 58
  title: Force Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 ranged, +2 melee, 1 focus, 1 resource, special, blank]

- ref: AW 59
  title: Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [3 melee costing 1, +2 melee, 1 shield, 1 resource, special, blank]

- ref: AW 60
  title: Mind Probe
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 4
  sides: [3 ranged costing 1, 2 disrupt, 2 discard, special, special, blank]

- ref: AW 61
  title: Comlink
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 focus, 1 focus, 1 shield, 1 resource, +1 resource, blank]

- ref: AW 62
  title: Datapad
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 resource, +1 resource, +1 resource, special, blank, blank]

- ref: AW 63
  title: Holdout Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 shield, 1 resource, blank]

- ref: AW 64
  title: Black Market
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 3
  sides: [+2 ranged, 2 focus, 2 shield, 1 resource, special, blank]

- ref: AW 65
  title: Cunning
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 disrupt, 1 discard, 1 resource, special, blank]

- ref: AW 66
  title: Jetpack
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [+2 ranged, +3 ranged, 1 disrupt, 2 shield, special, blank]

- ref: AW 67
  title: Thermal Detonator
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [1 discard, 2 discard, 1 resource, special, special costing 1, blank]

- ref: AW 68
  title: Cannon Fodder
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: AW 69
  title: Closing the Net
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AW 70
  title: Endless Ranks
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 5

- ref: AW 71
  title: Occupation
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: AW 72
  title: Probe
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: AW 73
  title: Sweep the Area
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: AW 74
  title: Tactical Mastery
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 75
  title: The Best Defense...
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 76
  title: Drudge Work
  type: support
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: AW 77
  title: Local Garrison
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 3

- ref: AW 78
  title: Personal Escort
  type: upgrade
  affiliation: villain
  color: red
  rarity: common
  subtypes: [ability]
  cost: 1

- ref: AW 79
  title: Abandon All Hope
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: AW 80
  title: Boundless Ambition
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: AW 81
  title: Enrage
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: AW 82
  title: Feel Your Anger
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: AW 83
  title: Force Strike
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: AW 84
  title: Intimidate
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: AW 85
  title: Isolation
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: AW 86
  title: No Mercy
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: AW 87
  title: Pulling the Strings
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: AW 88
  title: Emperor's Favor
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  unique: true
  cost: 1

- ref: AW 89
  title: Power of the Dark Side
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: AW 90
  title: Hidden In Shadow
  type: upgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 1

- ref: AW 91
  title: Nowhere to Run
  type: event
  affiliation: villain
  color: gray
  rarity: uncommon
  cost: 2

- ref: AW 92
  title: Ace in the Hole
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: AW 93
  title: Armed to the Teeth
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AW 94
  title: Confiscation
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: AW 95
  title: Fight Dirty
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 96
  title: Go for the Kill
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AW 97
  title: He Doesn't Like You
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AW 98
  title: Lying in Wait
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AW 99
  title: Backup Muscle
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AW 100
  title: My Kind of Scum
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AW 101
  title: Underworld Connections
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AW 102
  title: Prized Possession
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  unique: true
  cost: 4

- ref: AW 103
  title: Commando Raid
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 104
  title: Defensive Position
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AW 105
  title: Field Medic
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AW 106
  title: Hit and Run
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: AW 107
  title: It's a Trap!
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 108
  title: Natural Talent
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AW 109
  title: Rearm
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: AW 110
  title: Retreat
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: AW 111
  title: Strategic Planning
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AW 112
  title: Surgical Strike
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AW 113
  title: Resistance HQ
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  unique: true
  cost: 2

- ref: AW 114
  title: Anticipate
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: AW 115
  title: Defensive Stance
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AW 116
  title: Force Misdirection
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AW 117
  title: Heroism
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AW 118
  title: Noble Sacrifice
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AW 119
  title: Patience
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AW 120
  title: Return of the Jedi
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: AW 121
  title: Riposte
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AW 122
  title: Willpower
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: AW 123
  title: Jedi Council
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  unique: true
  cost: 2

- ref: AW 124
  title: Awakening
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: AW 125
  title: The Force is Strong
  type: support
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AW 126
  title: Daring Escape
  type: event
  affiliation: hero
  color: gray
  rarity: uncommon
  cost: 2

- ref: AW 127
  title: Don't Get Cocky
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AW 128
  title: Draw Attention
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AW 129
  title: Hyperspace Jump
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 3

- ref: AW 130
  title: Let The Wookiee Win
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 131
  title: Negotiate
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: AW 132
  title: Scavenge
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AW 133
  title: Shoot First
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 134
  title: Smuggling
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AW 135
  title: Play the Odds
  type: support
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 136
  title: Street Informants
  type: support
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AW 137
  title: Second Chance
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  subtypes: [ability]
  cost: 3

- ref: AW 138
  title: Award Ceremony
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AW 139
  title: Dug in
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 140
  title: Firepower
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AW 141
  title: Leadership
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: AW 142
  title: Logistics
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: AW 143
  title: Squad Tactics
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: AW 144
  title: Supporting Fire
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: AW 145
  title: Deflect
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AW 146
  title: Disturbance in the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AW 147
  title: Mind Trick
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 2

- ref: AW 148
  title: The Power of the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AW 149
  title: Use The Force
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: AW 150
  title: It Binds All Things
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: AW 151
  title: Aim
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: AW 152
  title: All In
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: AW 153
  title: Block
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: AW 154
  title: Close Quarters Assault
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: AW 155
  title: Dodge
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: AW 156
  title: Flank
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: AW 157
  title: Take Cover
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: AW 158
  title: Disarm
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: AW 159
  title: Electroshock
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 160
  title: Reversal
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 3

- ref: AW 161
  title: Scramble
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: AW 162
  title: Unpredictable
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: AW 163
  title: Infamous
  type: support
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AW 164
  title: Hunker Down
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [ability]
  cost: 0

- ref: AW 165
  title: Command Center
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AW 166
  title: Echo Base
  subtitle: Hoth
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AW 167
  title: Emperor's Throne Room
  subtitle: Death Star II
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AW 168
  title: Frozen Wastes
  subtitle: Starkiller Base
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: AW 169
  title: Imperial Armory
  subtitle: Death Star
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: AW 170
  title: Jedi Temple
  subtitle: Coruscant
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: AW 171
  title: Rebel War Room
  subtitle: Yavin IV
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: AW 172
  title: Mos Eisley Spaceport
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: AW 173
  title: Separatist Base
  subtitle: Mustafar
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: AW 174
  title: Starship Graveyard
  subtitle: Jakku
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
