- ref: SA 1
  title: Cultist Of The Sith Eternal
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  health: 5
  points: [5]

- ref: SA 2
  title: Emperor's Royal Guard
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [guard]
  health: 10
  points: [9, 11]
  sides: [1 melee, 2 melee costing 1 indirect, 2 melee costing 1 indirect, 1 discard, 1 resource, blank]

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

- ref: SA 4
  title: Ochi Of Bestoon
  subtitle: Sith Order Assassin
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [pilot, scavenger]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 melee costing 1 indirect, 1 disrupt, 2 discard costing 1 indirect, 1 resource, blank]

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

- ref: SA 6
  title: Poison Dart
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 2

- ref: SA 7
  title: Apology Accepted
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: SA 8
  title: Desecration
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: SA 9
  title: Magical Ichor
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: SA 10
  title: No Room For Failure
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [3]

- ref: SA 11
  title: Night Buzzard
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1 indirect, 1 focus, 2 shield, 1 resource, blank]

- ref: SA 12
  title: Ichor Sword
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 3 melee, 2 shield, 1 resource, blank]

- ref: SA 13
  title: Sith Dagger
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, 1 melee, 1 focus, 1 resource, blank, blank]

- ref: SA 14
  title: Lorth Needa
  subtitle: Incredulous Captain
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 12]
  sides: [2 ranged, 2 focus, 1 discard, 1 resource, 1 resource, blank]

- ref: SA 15
  title: Rukh
  subtitle: Noghri Assassin
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [guard]
  health: 10
  points: [9, 12]
  sides: [1 melee, 1 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]

- ref: SA 16
  title: Soontir Fel
  subtitle: Baron Of The Empire
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 11
  points: [12, 15]
  sides: [1 ranged, 2 ranged, 3 indirect, 1 disrupt, 1 resource, blank]

- ref: SA 17
  title: Thrawn
  subtitle: Military Strategist
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [10, 13]
  sides: [1 disrupt, 2 disrupt, 1 discard, 2 discard, 1 resource, blank]

- ref: SA 18
  title: Espionage
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 1

- ref: SA 19
  title: Only Stormtroopers Are So Precise
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: SA 20
  title: Scanning Crew
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: SA 21
  title: Shield Recharge
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: SA 22
  title: You're Far Too Trusting
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: SA 23
  title: Losing The War
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [2]

- ref: SA 24
  title: Imperial-Class Star Destroyer
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [capital ship]
  cost: 6

- ref: SA 25
  title: Scout Trooper
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 2
  sides: [1 ranged, 1 ranged, 1 discard, 1 discard, 1 resource, blank]

- ref: SA 26
  title: Siege
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  cost: 1

- ref: SA 27
  title: 125-Z Treadspeeder Bike
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 1 ranged, +2 ranged, 1 disrupt, 1 shield, blank]

- ref: SA 28
  title: Architect Of War
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 3
  sides: [2 focus, 2 discard, 2 shield, 1 resource, special, special]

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

- ref: SA 30
  title: Cornelius Evazan
  subtitle: Mutilator Of Milvayne
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel]
  health: 12
  points: [11, 14]
  sides: [2 ranged, 2 indirect, 2 disrupt, 2 discard costing 1 indirect, 1 resource, blank]

- ref: SA 31
  title: Ponda Baba
  subtitle: Aqualish Thug
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel]
  health: 12
  points: [11, 14]
  sides: [2 ranged, 2 ranged, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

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

- ref: SA 34
  title: E Chu Ta!
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: SA 35
  title: Prizefighter
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 3

- ref: SA 36
  title: Swindle
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: SA 37
  title: Underworld
  type: plot
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [intel]
  points: [2]

- ref: SA 38
  title: Desolate Deed
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  cost: 1

- ref: SA 39
  title: Nikto Sand Riders
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [scoundrel]
  cost: 3
  sides: [2 melee, 3 indirect, 3 indirect, 3 disrupt costing 1, 1 resource, blank]

- ref: SA 40
  title: Remnant Stormtrooper Cell
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [trooper]
  cost: 2
  sides: [1 ranged, 2 indirect, 2 indirect, 1 shield, blank, blank]

- ref: SA 41
  title: 8D8
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 0

- ref: SA 42
  title: Vibroknuckle Duster
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 discard, 1 resource, blank]

- ref: SA 43
  title: Ben Solo
  subtitle: Free Of Torment
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]
  parallel_die: TPG 1

- ref: SA 44
  title: Beru Lars
  subtitle: Luke's Guardian
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  health: 8
  points: [7]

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

- ref: SA 46
  title: Yoda
  subtitle: Patient Jedi Master
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 14
  points: [17, 20]
  sides: [2 melee, 1 focus, 2 shield, 1 resource, special, special]

- ref: SA 47
  title: In Harmony
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: SA 48
  title: Luke's Offer
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: SA 49
  title: Proficient Attack
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: SA 50
  title: Seeking Answers
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: SA 51
  title: The Way Of The Jedi
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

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

- ref: SA 54
  title: Luke Skywalker's Spirit
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  cost: 2
  sides: [2 focus, 2 shield, 2 reroll, 2 reroll, 1 resource, blank]

- ref: SA 55
  title: Legacy Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 1 shield, 2 reroll, 1 resource, blank]

- ref: SA 56
  title: Qui-Gon Jinn's Teachings
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [ability]
  cost: 3
  sides: [1 melee, 2 melee, 1 shield, 2 shield, 1 resource, blank]
  parallel_die: AW 37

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

- ref: SA 58
  title: Jannah
  subtitle: Defected Stormtrooper
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [engineer, trooper]
  health: 12
  points: [13, 15]
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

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

- ref: SA 60
  title: Leia Organa
  subtitle: The Princess
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [12, 14]
  sides: [1 discard, 2 discard, 1 shield, 2 reroll, 1 resource, blank]

- ref: SA 61
  title: Tallissan Lintra
  subtitle: Protecting The Peace
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot]
  health: 9
  points: [8, 11]

- ref: SA 62
  title: Behind Enemy Lines
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: SA 63
  title: Code K-One-Zero
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 3

- ref: SA 64
  title: Contingency Plan
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: SA 65
  title: Deploy
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: SA 66
  title: Lightspeed Skipping
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: SA 67
  title: Venator-Class Star Destroyer
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [capital ship]
  cost: 5

- ref: SA 68
  title: R5-D4
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1

- ref: SA 69
  title: Tantive IV
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 3
  sides: [3 ranged, 1 focus, 2 focus, 2 shield, 2 resource, blank]

- ref: SA 70
  title: Finn's Glie-44 Blaster Pistol
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 3 ranged, 2 reroll, 2 reroll, 1 resource, blank]

- ref: SA 71
  title: Cobb Vanth
  subtitle: The Marshal
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [guard]
  health: 11
  points: [10, 13]
  sides: [2 ranged, 2 ranged, 1 focus, 1 shield, 1 resource, blank]

- ref: SA 72
  title: Owen Lars
  subtitle: Moisture Farmer
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer]
  health: 8
  points: [7]

- ref: SA 73
  title: Sabine Wren
  subtitle: Mandalorian Warrior
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [spectre]
  health: 14
  points: [14, 18]
  sides: [2 ranged, 3 ranged, 2 disrupt, 1 resource, special, blank]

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

- ref: SA 75
  title: Zorii Bliss
  subtitle: Spice Runner Of Kijimi
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 11
  points: [11, 14]
  sides: [2 indirect, 2 indirect, 3 indirect, 1 discard, 1 resource, blank]

- ref: SA 76
  title: Get Around
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: SA 77
  title: So Long, Sky Trash
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: SA 78
  title: This Is The Way
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: SA 79
  title: Din Djarin's N-1 Starfighter
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 indirect, 2 shield, 1 resource, special, blank]

- ref: SA 80
  title: Partisan U-Wing
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged, 3 indirect, 1 focus, 1 resource, blank]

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
  unlisted_erratum: true

- ref: SA 82
  title: Insurgent Group
  type: plot
  affiliation: hero
  color: gray
  rarity: fixed
  points: [0]

- ref: SA 83
  title: Blue Milk
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: SA 84
  title: Lightsaber Feint
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: SA 85
  title: Methodical
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: SA 86
  title: Bestoon Legacy
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 1
  sides: [2 ranged, 3 ranged, 1 disrupt, 2 shield, 1 resource, blank]

- ref: SA 87
  title: Force Assistance
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 1
  sides: [0 ranged, 0 melee, 0 shield, 0 resource, special, blank]

- ref: SA 88
  title: Monastery
  subtitle: Mortis
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed

- ref: SA 89
  title: Presence
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: SA 90
  title: War Is Inevitable
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: SA 91
  title: Strategic Discipline
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [3]

- ref: SA 92
  title: Special Operative
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 1
  sides: [1 ranged, 1 melee, 1 focus, 1 discard, 1 resource, blank]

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

- ref: SA 94
  title: Death Star II Wreckage
  subtitle: Kef Bir
  type: battlefield
  affiliation: neutral
  color: red
  rarity: fixed

- ref: SA 95
  title: Boba Fett
  subtitle: Daimyo Of Tatooine
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [14, 16]
  sides: [1 ranged, 2 ranged, 2 melee, 2 shield, 1 resource, blank]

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

- ref: SA 97
  title: Cheap Shot
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: SA 98
  title: Sabacc
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: SA 99
  title: Tusken Camp
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [location]
  cost: 3
  sides: [2 indirect, 1 disrupt, 2 disrupt, 1 resource, +1 resource, blank]

- ref: SA 100
  title: Gaderffii
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 melee costing 1, +2 melee, 1 disrupt, 1 resource, special, blank]
  parallel_die: AW 25

- ref: SA 101
  title: The Dune Sea
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: yellow
  rarity: fixed

- ref: SA 102
  title: Figrin D'an
  subtitle: Bith For Hire
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [musician]
  health: 7
  points: [7, 9]
  sides: [1 focus, 1 focus, 1 resource, +1 resource, blank, blank]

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

- ref: SA 105
  title: Dank Farrik
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: SA 106
  title: Harvest
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: SA 107
  title: Mad About Me
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: SA 108
  title: Solitary
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: SA 109
  title: Krayt Dragon Bones
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1

- ref: SA 110
  title: Moisture Farm
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [location]
  cost: 0

- ref: SA 111
  title: The Modal Nodes
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [musician]
  cost: 3
  sides: [1 focus, 2 shield, 1 resource, 2 resource, 3 resource costing 1, blank]

- ref: SA 112
  title: IB-94 Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: SA 113
  title: Substrata
  subtitle: Glavis
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
