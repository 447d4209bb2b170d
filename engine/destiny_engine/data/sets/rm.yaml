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

- ref: RM 2
  title: Kylo Ren
  subtitle: Driven by Fear
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 12
  points: [13, 17]
  sides: [2 melee, 2 melee, +3 melee, 1 resource, blank, blank]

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

- ref: RM 5
  title: Tenth Brother
  subtitle: Tested by the Force
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 12
  points: [13, 16]
  sides: [2 melee, 2 melee, 1 discard, 1 resource, special, blank]

- ref: RM 6
  title: The Haunted
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 1

- ref: RM 7
  title: Chant of Resurrection
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: RM 8
  title: Force Drain
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 4

- ref: RM 9
  title: Your Powers Are Weak
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: RM 10A
  title: Watch Your Career With Great Interest
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [3]
  backs: [RM 10B]

- ref: RM 10B
  title: Darth Vader
  subtitle: Unrelenting Apprentice
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, sith]
  health: 12
  points: [12, 16]
  sides: [1 ranged, 2 melee, 3 melee costing 1, 1 discard, special, blank]
  parallel_die: SoR 10

- ref: RM 11
  title: Interrogation Chair
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  cost: 1

- ref: RM 12
  title: Nightsister Assassins
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [witch]
  cost: 2
  sides: [2 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: RM 13
  title: General Veers
  subtitle: Death Squadron General
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [14, 17]
  sides: [1 ranged, 2 ranged, 2 focus, 1 resource, 1 resource, blank]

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

- ref: RM 15
  title: Snowtrooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 8
  points: [7]
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 resource, blank, blank]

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

- ref: RM 17
  title: Enfilading Fire
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: RM 18
  title: Offensive Position
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: RM 19
  title: Reckless Charge
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: RM 20
  title: Salvage the Assault
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: RM 21
  title: Relentless Advance
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [4]

- ref: RM 22
  title: 501st Assault Team
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 4

- ref: RM 23
  title: Blizzard 1
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 8
  sides: [7 ranged costing 1, 4 indirect, 5 indirect, 6 indirect, 4 discard, blank]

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

- ref: RM 25
  title: Electrohammer
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 3 melee, 1 resource, blank, blank]

- ref: RM 26
  title: Garindan
  subtitle: Information Trader
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scavenger, spy]
  health: 11
  points: [11, 14]
  sides: [1 focus, 1 disrupt, 2 discard, +2 resource, special, blank]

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

- ref: RM 28
  title: Skreek
  subtitle: Warbird Enforcer
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, pirate]
  health: 8
  points: [8, 11]
  sides: [2 ranged, 2 ranged, 1 resource, blank, blank, blank]

- ref: RM 29
  title: Ziro The Hutt
  subtitle: Crime Lord
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 9
  points: [9, 11]
  sides: [2 focus costing 1, 1 discard, 1 discard, 1 resource, 2 resource costing 1, blank]

- ref: RM 30
  title: Everybody Profits
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: RM 31
  title: Salvage Run
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: RM 32
  title: Triple Dark Attack
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: RM 33
  title: Den of Thieves
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  cost: 2

- ref: RM 34
  title: Painful Losses
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  cost: 1

- ref: RM 35
  title: Pirate Crew Member
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [pirate]
  cost: 1
  sides: [0 ranged, 1 ranged, +1 ranged, 1 disrupt, blank, blank]

- ref: RM 36
  title: Burryaga Agaburry
  subtitle: Savior of Hetzal
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, wookiee]
  health: 11
  points: [11, 14]
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: RM 37
  title: Jaro Tapal
  subtitle: Selfless Master
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 13
  points: [13, 16]
  sides: [2 melee, 2 melee, 3 melee costing 1, 1 shield, 1 resource, blank]

- ref: RM 38
  title: Jedi Apprentice
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [apprentice]
  health: 7
  points: [7, 9]
  sides: [1 melee, 2 melee, 1 shield, 1 shield, 1 resource, blank]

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

- ref: RM 42
  title: Force Mirage
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: RM 43
  title: Force Reflexes
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 2

- ref: RM 44
  title: Move Along
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: RM 45
  title: You Will Go to the Dagobah System
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 3

- ref: RM 46
  title: The Jedi Code
  type: plot
  affiliation: hero
  color: blue
  rarity: fixed
  points: [1]

- ref: RM 47
  title: Force Heal
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 1
  sides: [1 shield, 1 shield, special, special, blank, blank]

- ref: RM 48
  title: Leia Organa's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [0 melee, 0 melee, +0 melee, 1 shield, 2 shield, blank]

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

- ref: RM 50
  title: Bothan Spy
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [spy]
  health: 7
  points: [7]
  sides: [1 indirect, 2 indirect, 1 focus, 1 disrupt, 1 resource, blank]

- ref: RM 51
  title: Chewbacca
  subtitle: Commanding Force
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [scoundrel, wookiee]
  health: 13
  points: [14, 17]
  sides: [2 ranged, 2 melee, 1 shield, 1 disrupt, 2 resource, blank]

- ref: RM 52
  title: Dak Ralter
  subtitle: Rogue Gunner
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: RM 53
  title: General Rieekan
  subtitle: Mastermind
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [10, 13]
  sides: [2 focus, 1 shield, 2 shield, 1 resource, 1 resource, blank]

- ref: RM 54
  title: Rebel Sniper
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 8
  points: [8, 11]
  sides: [2 ranged, 2 ranged costing 1, +2 ranged, 1 discard, 1 discard, blank]

- ref: RM 55
  title: Heroic Protector
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RM 56
  title: K-3PO
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 shield, 1 shield, 1 resource, blank, blank]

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

- ref: RM 58
  title: Rogue One
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged, 2 indirect, 1 shield, 1 resource, blank]

- ref: RM 59
  title: Rogue Two
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 focus, 1 shield, 1 resource, blank]

- ref: RM 60
  title: Wasaka Berry Plant
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  cost: 3

- ref: RM 61
  title: Wookiee Fluttercraft
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, +2 ranged, 2 indirect, 1 focus, 1 resource, blank]

- ref: RM 62
  title: Veteran of War
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [2 ranged, 1 focus, 1 resource, special, special, blank]

- ref: RM 63
  title: Benthic
  subtitle: "\"Two Tubes\""
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan, pilot]
  health: 11
  points: [12, 15]
  sides: [2 indirect, 3 indirect, 2 shield, 1 disrupt, 1 resource, blank]

- ref: RM 64
  title: Dash Rendar
  subtitle: Outer Rim Hotshot
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 12
  points: [14, 17]
  sides: [2 ranged, 2 ranged, 2 shield, 1 resource, 2 resource, blank]

- ref: RM 65
  title: Lumpawaroo
  subtitle: Chewbacca's Pride
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [wookiee]
  health: 9
  points: [8, 10]
  sides: [2 melee costing 1, 2 melee costing 1, 2 disrupt costing 1, 1 resource, blank, blank]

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

- ref: RM 67
  title: Wullffwarro
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, wookiee]
  health: 13
  points: [16, 20]
  sides: [2 melee, 2 melee, 2 disrupt, 2 shield, 1 resource, blank]

- ref: RM 68
  title: Grand Theft Speeder
  type: downgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [trap]
  cost: 1

- ref: RM 69
  title: Let's Make a Deal
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: RM 70
  title: Rallying Cry
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: RM 71
  title: Sound the Horn
  type: plot
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [0]

- ref: RM 72
  title: Outrider
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [3 ranged, 3 ranged, 2 discard, 2 resource, special, special]

- ref: RM 73
  title: Defensive Perimeter
  subtitle: Hoth
  type: battlefield
  affiliation: hero
  color: gray
  rarity: fixed

- ref: RM 74
  title: Harness the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: RM 75
  title: Rising Whirlwind
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: RM 76
  title: Force Valor
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 melee, +2 melee, 1 resource, special, special, blank]

- ref: RM 77
  title: Jar'Kai
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [ability, form]
  cost: 1

- ref: RM 78
  title: Lightsaber Tonfa
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [0 melee, 1 melee, +1 melee, 0 shield, 1 shield, blank]

- ref: RM 79
  title: Quilloned Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, +3 melee, 1 shield, 1 resource, blank]

- ref: RM 80
  title: Power of the Tribe
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: RM 81
  title: Small Battles Won
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: RM 82
  title: Tactical Retreat
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: RM 83
  title: Extra Firepower
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [3]

- ref: RM 84
  title: Tactical Superiority
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: RM 85
  title: DC-17 Hand Blaster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 2 ranged costing 1, 2 indirect, 1 resource, blank, blank]
  textless: true

- ref: RM 86
  title: Security Baton
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, 3 melee costing 1, 1 resource, blank, blank]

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

- ref: RM 91
  title: Unfair Trade
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: RM 92A
  title: The Ultimate Heist
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [2]
  backs: [RM 92B]

- ref: RM 92B
  title: Master of Pirates
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [title]
  cost: 4
  sides: [3 ranged, 3 indirect, 2 focus, 2 shield, special, special]

- ref: RM 93
  title: Black Market Arm
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 3
  sides: [1 melee, 2 melee, 2 melee, 1 shield, 1 resource, blank]

- ref: RM 94
  title: Hustling
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 focus, 1 shield, special, special, blank]

- ref: RM 95
  title: Syndicate Electrostaff
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee, +3 melee, 1 resource, blank, blank]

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

- ref: RM 98
  title: Cloud City
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: RM 99
  title: Cyber Center
  subtitle: Anexes
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: RM 100
  title: Perimeter Outpost
  subtitle: Hoth
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: RM 101
  title: Death of CT-4040
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [format]
  points: [-10]
