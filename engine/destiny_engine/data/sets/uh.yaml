- ref: UH 1
  title: Asajj Ventress
  subtitle: Sister Returned
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [witch]
  health: 10
  points: [10, 12]
  sides: [1 melee, 2 melee, 1 focus, 1 disrupt, 1 resource, blank]
  parallel_die: SoR 9

- ref: UH 2
  title: Count Dooku
  subtitle: Makashi Master
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [sith]
  health: 12
  points: [14, 16]
  sides: [2 melee, 3 melee costing 1, 1 focus, 2 shield, 1 resource, blank]
  parallel_die: WotF 1

- ref: UH 3
  title: Nightsister Acolyte
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [witch]
  health: 8
  points: [8, 10]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: UH 4
  title: Ren
  subtitle: Alluring Ideologue
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, scavenger]
  health: 13
  points: [12, 15]
  sides: [2 melee costing 1 indirect, 3 melee costing 1 indirect, 2 focus, 2 shield costing 1 indirect, 1 resource, blank]

- ref: UH 5
  title: Influence
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 1

- ref: UH 6
  title: Expunge Weakness
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 7
  title: Through Power, Gain Strength
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: UH 8
  title: Vile Machinations
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 9
  title: Asajj's Ginivex-Class Starfighter
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 disrupt, 2 shield, 1 resource, blank]

- ref: UH 10
  title: Force Concealment
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 11
  title: Asajj's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee costing 1 indirect, +2 melee, 1 discard, 2 shield costing 1 indirect, blank]

- ref: UH 12
  title: Dark Rage
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1
  sides: [1 melee, 1 melee costing 1 indirect, 1 melee costing 1 indirect, +1 melee, 1 disrupt, blank]

- ref: UH 13
  title: Deny Death
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 14
  title: Sith Master
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [title]
  cost: 3

- ref: UH 15
  title: Water Of Life
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1
  sides: [1 focus, 1 focus, 1 resource, special, blank, blank]

- ref: UH 16
  title: Droideka
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  health: 10
  points: [8, 11]
  sides: [1 ranged, 1 ranged, 3 ranged costing 2 indirect, 1 shield, 2 shield costing 1 indirect, blank]

- ref: UH 17
  title: General Grievous
  subtitle: Kaleesh Warlord
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 14]
  sides: [2 melee, 2 melee, 1 focus, 2 focus costing 1 indirect, 1 resource, blank]

- ref: UH 18
  title: Iden Versio
  subtitle: Imperial Ace
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot, trooper]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 2 focus, 1 discard, 1 resource, blank]
  parallel_die: AtG 18

- ref: UH 19
  title: Tarkin
  subtitle: Uncompromising Tactician
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [10, 13]
  sides: [2 indirect, 3 indirect costing 1 indirect, 2 focus, 1 discard, 1 resource, blank]

- ref: UH 20
  title: Inhibitor Chip
  type: downgrade
  affiliation: villain
  color: red
  rarity: fixed
  cost: 2

- ref: UH 21
  title: At All Costs
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: UH 22
  title: Casualties Of War
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: UH 23
  title: Defensive Effort
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: UH 24
  title: Good Soldiers Follow Orders
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: UH 25
  title: Crucial Intel
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  points: [2]

- ref: UH 26
  title: Armored Assault Tank
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 4
  sides: [3 ranged costing 1, 3 ranged costing 1 indirect, 4 indirect costing 1 indirect, 1 disrupt, 2 shield, 1 resource]

- ref: UH 27
  title: Separatist Supply Ship
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 1

- ref: UH 28
  title: Tactical Droid
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 3
  sides: [2 indirect, 3 indirect costing 1 indirect, 1 focus, 2 focus costing 1 indirect, 2 discard costing 1 indirect, blank]

- ref: UH 29
  title: Uncompromising
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [2 ranged, 1 focus, 2 focus, 2 discard, 2 resource, blank]

- ref: UH 30
  title: Aurra Sing
  subtitle: Merciless Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 2 ranged, 1 disrupt, 1 resource, blank]

- ref: UH 31
  title: Bossk
  subtitle: Apex Predator
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, pilot]
  health: 12
  points: [13, 16]
  sides: [2 ranged, 3 melee, 4 indirect costing 1 indirect, 1 resource, blank, blank]

- ref: UH 32
  title: Death Watch Mandalorian
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [trooper]
  health: 9
  points: [8, 11]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]

- ref: UH 33
  title: Pre Vizsla
  subtitle: Death Watch Commander
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 13
  points: [14, 17]
  sides: [2 ranged, 2 melee, 2 indirect, 1 shield, 1 resource, blank]

- ref: UH 34
  title: Data Heist
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [bounty, intel]
  cost: 0

- ref: UH 35
  title: Alternative Methods
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: UH 36
  title: For Mandalore!
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: UH 37
  title: Lawless
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: UH 38
  title: Trick
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 39
  title: Hunt And Eliminate
  type: plot
  affiliation: villain
  color: yellow
  rarity: fixed
  points: [0]

- ref: UH 40
  title: Black Stall Station
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1

- ref: UH 41
  title: Gauntlet Fighter
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, 3 ranged costing 1 indirect, 2 shield, 1 resource, blank]

- ref: UH 42
  title: Cad Bane's Ll-30
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 1 ranged, +2 ranged, 1 shield, special, blank]
  parallel_die: EaW 22

- ref: UH 43
  title: Modified Relby V-10
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 resource, blank]
  parallel_die: EaW 23

- ref: UH 44
  title: Vicious Tactics
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 0

- ref: UH 45
  title: Elite Mercenary
  type: support
  affiliation: villain
  color: gray
  rarity: fixed
  subtypes: [bounty hunter]
  cost: 2
  sides: [X ranged, X melee, X indirect, X disrupt, X shield, blank]

- ref: UH 46
  title: Chirrut Îmwe
  subtitle: Spiritual Warrior
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [partisan]
  health: 11
  points: [12, 15]
  sides: [1 ranged, +2 ranged, 2 melee, +3 melee, 1 resource, blank]

- ref: UH 47
  title: Mace Windu
  subtitle: Fearsome Duelist
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, leader]
  health: 13
  points: [13, 17]
  sides: [2 melee, 2 melee, 4 melee costing 1, 1 shield, 1 resource, blank]
  parallel_die: EaW 34

- ref: UH 48
  title: Patient Padawan
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [apprentice]
  health: 8
  points: [7]
  sides: [1 focus, 1 shield, 1 shield, 2 shield, 1 resource, blank]

- ref: UH 49
  title: Plo Koon
  subtitle: Jedi Ace
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, pilot]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 2 shield, blank]

- ref: UH 50
  title: As The Force Wills It
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 51
  title: Deep Meditation
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 52
  title: Echo Three To Echo Seven
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 53
  title: Fear Nothing
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 54
  title: I Don't Need Luck
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 55
  title: I Have You
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 56
  title: Restore
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 57
  title: Plo Koon's Starfighter
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 1 disrupt, 1 shield, 1 resource, blank]
  parallel_die: WotF 65

- ref: UH 58
  title: Sentinel Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, special, special, blank]

- ref: UH 59
  title: Yoda's Teachings
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 1 resource, special, special, blank]

- ref: UH 60
  title: Baze Malbus
  subtitle: Devoted Guardian
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [guard, partisan]
  health: 12
  points: [12, 15]
  sides: [1 ranged, 2 ranged, +3 ranged, 2 shield, 1 resource, blank]

- ref: UH 61
  title: Clone Commander Cody
  subtitle: Ardent Leader
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [14, 17]
  sides: [2 ranged, 2 ranged, 3 indirect, 1 shield, 1 resource, blank]

- ref: UH 62
  title: Republic Senator
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [leader]
  health: 9
  points: [9, 11]
  sides: [1 focus, 2 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: UH 63
  title: Rex
  subtitle: Bastion Of The Republic
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 focus, 1 resource, blank]
  parallel_die: WotF 74

- ref: UH 64
  title: Hold The Line
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: UH 65
  title: Maintain Position
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: UH 66
  title: This Is War!
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: UH 67
  title: AT-TE
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, 1 shield, 1 resource, special, blank]

- ref: UH 68
  title: The Bad Batch
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  cost: 4
  sides: [1 ranged, 2 ranged, 2 indirect, 1 shield, 2 shield, 1 resource]

- ref: UH 69
  title: Dc-15a Blaster Carbine
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 shield, 1 shield, 1 resource, blank]

- ref: UH 70
  title: Medpack
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [equipment]
  cost: 1

- ref: UH 71
  title: Meebur Gascon
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, mod]
  cost: 1

- ref: UH 72
  title: Bo-Katan Kryze
  subtitle: Rightful Ruler
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 13
  points: [13, 16]
  sides: [3 ranged, 2 melee, 1 shield, 1 resource, special, blank]
  parallel_die: WotF 89

- ref: UH 73
  title: Padmé Amidala
  subtitle: Political Idealist
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [12, 15]
  sides: [2 focus, 1 discard, 1 resource, special, special, blank]
  parallel_die: AW 48

- ref: UH 74
  title: Rebel Smuggler
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [pilot, scoundrel]
  health: 9
  points: [9, 11]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]
  parallel_die: SoR 46

- ref: UH 75
  title: Zeb Orrelios
  subtitle: Honorable Warrior
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [spectre]
  health: 13
  points: [11, 14]
  sides: [+2 ranged, +3 ranged, +2 melee, +3 melee, 1 resource, blank]
  parallel_die: LEG 54

- ref: UH 76
  title: A Gift
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 77
  title: Strike A Deal
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 78
  title: Swift
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 79
  title: Defiant Uprising
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, 3 indirect costing 1 indirect, 1 resource, blank]

- ref: UH 80
  title: Mandalorian Vault
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  cost: 1

- ref: UH 81
  title: New Base
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: UH 82
  title: Partisan Recruit
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [partisan]
  cost: 2
  sides: [2 indirect, 2 indirect, 1 disrupt, 1 discard, 1 resource, blank]
  parallel_die: LEG 48

- ref: UH 83
  title: XS Freighter
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, special, special, special, blank]
  parallel_die: WotF 141

- ref: UH 84
  title: Smuggling Compartment
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [mod]
  cost: 2
  sides: [1 disrupt, 2 disrupt, 1 resource, 2 resource, blank, blank]

- ref: UH 85
  title: Unlikely Heroes
  type: plot
  affiliation: hero
  color: gray
  rarity: fixed
  points: [-2]

- ref: UH 86
  title: BB-8
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 shield, 1 resource, special, blank]
  parallel_die: AW 43

- ref: UH 87
  title: Chirrut's Staff
  type: upgrade
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, 1 melee, 1 melee, 1 shield, 1 shield, blank]

- ref: UH 88
  title: Bendu's Foresight
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: UH 89
  title: Grow Beyond
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: UH 90
  title: Hawk-Bat Swoop
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: UH 91
  title: Saber Swarm
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: UH 92
  title: Path To Mastery
  type: plot
  affiliation: neutral
  color: blue
  rarity: fixed
  points: [2]

- ref: UH 93
  title: Ataru Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability, form]
  cost: 3
  sides: [2 melee, 2 melee, 2 shield, 1 resource, special, special]

- ref: UH 94
  title: Ataru Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 melee, 1 melee, 1 resource, special, special, blank]

- ref: UH 95
  title: Palace Of The Jedi
  subtitle: Coruscant
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed
  sides: [1 focus, 2 shield, 1 resource, special, special, blank]

- ref: UH 96
  title: I Am No Jedi
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: UH 97
  title: Ace Pilots
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [2]

- ref: UH 98
  title: The Mission That Never Ends
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [mission]
  points: [2]

- ref: UH 99
  title: Security Droid
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 2
  sides: [2 ranged costing 1, 2 melee, 2 melee costing 1 indirect, 1 disrupt, 1 resource, blank]

- ref: UH 100
  title: Deflector Shield
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [mod]
  cost: 1

- ref: UH 101
  title: Utility Belt
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 focus, 1 discard, 1 shield, 1 resource, blank]

- ref: UH 102
  title: Tipoca City
  subtitle: Kamino
  type: battlefield
  affiliation: neutral
  color: red
  rarity: fixed

- ref: UH 103
  title: Fennec Shand
  subtitle: Adept Mercenary
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 3 ranged costing 1, 2 melee, 1 focus, 1 resource, blank]

- ref: UH 104
  title: Tracked Target
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [bounty]
  cost: 1

- ref: UH 105
  title: Black Market Connection
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 106
  title: Complicated Profession
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: UH 107
  title: Greed
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: UH 108
  title: Bo-Rifle
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, 1 melee, 2 melee, 2 shield, blank]

- ref: UH 109
  title: Undercity
  subtitle: Coruscant
  type: battlefield
  affiliation: neutral
  color: yellow
  rarity: fixed

- ref: UH 110
  title: Hold Fast
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: UH 111
  title: Unique Perspectives
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: UH 112
  title: Gozanti Cruiser
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 2 shield costing 1, 1 resource, 1 resource, blank]

- ref: UH 113
  title: Z-95
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [vehicle]
  cost: 0
  sides: [1 ranged, 2 ranged costing 1, 3 ranged costing 1, 1 resource, blank, blank]
  parallel_die: EaW 56

- ref: UH 114
  title: EE-3 Carbine Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, 3 ranged costing 1 indirect, +3 ranged, blank, blank, blank]

- ref: UH 115
  title: High Valley
  subtitle: Ryloth
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
