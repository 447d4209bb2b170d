- ref: RES 1
  title: Allya
  subtitle: The First Witch
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, witch]
  health: 15
  points: [17, 21]
  sides: [3 ranged, 3 melee, 3 shield costing 1 indirect, 1 resource, special, blank]

- ref: RES 2
  title: Barriss Offee
  subtitle: Fallen Friend
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, partisan]
  health: 12
  points: [12, 14]
  sides: [2 melee, 2 melee costing 1 indirect, 1 shield, 2 reroll, 1 resource, blank]

- ref: RES 3
  title: The Hunter
  subtitle: Ruthless Pursuer
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 11
  points: [11, 14]
  sides: [3 melee costing 1, 3 indirect costing 1 indirect, 2 disrupt, 1 discard, 1 resource costing 1 indirect, blank]

- ref: RES 4
  title: Sith Acolyte
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [apprentice]
  health: 9
  points: [9, 11]
  sides: [1 ranged, 2 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: RES 5
  title: Life Drain
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 1

- ref: RES 6
  title: Anger And Power
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: RES 7
  title: Dark Forces
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: RES 8
  title: Just Reward
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: RES 9
  title: Corruption
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 0

- ref: RES 10
  title: Nightsister Fortress
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 2
  sides: [1 melee, 1 focus, 1 focus, 2 shield, 2 reroll, blank]

- ref: RES 11
  title: Dark Devastation
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 1 discard, 1 resource, special, special, blank]

- ref: RES 12
  title: Darth Vader's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [+1 melee, +2 melee, +3 melee, 1 discard, 1 discard, blank]

- ref: RES 13
  title: Pyrokinesis
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [3 indirect, 3 indirect, 1 resource, special, special, blank]

- ref: RES 14
  title: Crosshair
  subtitle: Expert Marksman
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 12
  points: [11, 14]
  sides: [2 ranged, 2 ranged, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

- ref: RES 15
  title: Dedra Meero
  subtitle: Ambitious Agent
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, spy]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 2 indirect, 1 discard, 1 resource, blank]

- ref: RES 16
  title: Linus Mosk
  subtitle: Pre-Mor Enforcement
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [10, 13]
  sides: [2 ranged, +2 ranged, 1 focus, 2 focus, 1 resource, blank]

- ref: RES 17
  title: Major Partagaz
  subtitle: ISB Major
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, spy]
  health: 12
  points: [11, 14]
  sides: [2 indirect, 3 indirect, 1 disrupt, 2 discard, 1 resource, blank]

- ref: RES 18
  title: Palpatine
  subtitle: Master Of Manipulation
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 10
  points: [10, 12]
  sides: [2 indirect, 1 focus, 1 disrupt, 1 discard, 1 shield, 1 resource]

- ref: RES 19
  title: Effective Intelligence
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: RES 20
  title: Reserve Attack
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: RES 21
  title: Uncharted Tactics
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: RES 22
  title: Surveillance And Seizure
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [mission]
  points: [1]

- ref: RES 23
  title: Aldhani Outpost
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 focus, 1 resource, 1 resource, blank]

- ref: RES 24
  title: Arrestor Cruiser
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [capital ship]
  cost: 4
  sides: [3 ranged, 3 indirect, 2 resource, special, special, blank]

- ref: RES 25
  title: ISB Central Office
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1

- ref: RES 26
  title: Pre-Mor Enforcers
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  cost: 3
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: RES 27
  title: Imperial Rule
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 2 indirect, 3 indirect, 2 focus, 1 resource, blank]

- ref: RES 28
  title: Tyrant
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 4
  sides: [2 ranged, 3 indirect, 3 indirect, 2 focus, 3 shield, 2 resource]

- ref: RES 29
  title: Bib Fortuna
  subtitle: Cunning Twi'lek
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel, twilek]
  health: 8
  points: [7, 9]
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]
  parallel_die: LEG 18

- ref: RES 30
  title: Dryden Vos
  subtitle: Crimson Dawn
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 13
  points: [12, 15]
  sides: [2 melee, 2 melee costing 1 indirect, 2 focus costing 1 indirect, 1 discard, 1 resource, blank]

- ref: RES 31
  title: Jango Fett
  subtitle: Expert Fighter
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 14
  points: [15, 18]
  sides: [3 ranged, 2 melee, 3 indirect, 2 disrupt, 1 resource, blank]

- ref: RES 32
  title: Moralo Eval
  subtitle: Criminal Mastermind
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [11, 14]
  sides: [2 ranged costing 1, 2 discard costing 1 indirect, 1 resource, special, special, blank]

- ref: RES 33
  title: Zam Wesell
  subtitle: Shapeshifter For Hire
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, shapeshifter]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 disrupt, 1 resource, blank]

- ref: RES 34
  title: Clear Target
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty, intel]
  cost: 1

- ref: RES 35
  title: Raise The Stakes
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 36
  title: Scum And Villainy
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 37
  title: Unlucky For Some
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: RES 38
  title: Annihilator Droid
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [droid]
  cost: 6
  sides: [1 ranged, 2 ranged, 2 indirect, 3 shield, 1 resource, blank]

- ref: RES 39
  title: C-21 Highsinger
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, droid]
  cost: 3
  sides: [2 ranged, +2 ranged, 2 melee, 1 resource, special, blank]

- ref: RES 40
  title: Salacious B. Crumb
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [creature, scoundrel]
  cost: 1

- ref: RES 41
  title: The Khetanna
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 indirect, 1 focus, 2 focus, 1 resource, +1 resource, blank]

- ref: RES 42
  title: Jango Fett's Westar-34
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [equipment, weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]

- ref: RES 43
  title: Projectile Rifle
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [+2 ranged, 2 disrupt, 2 shield, special, special, blank]

- ref: RES 44
  title: Deceit
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 0

- ref: RES 45
  title: Anakin Skywalker
  subtitle: Overconfident Student
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [11, 14]
  sides: [1 melee, 2 melee costing 1 indirect, 3 melee costing 1, 1 shield, 1 resource, blank]

- ref: RES 46
  title: Gungi
  subtitle: Protective Friend
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, wookiee]
  health: 9
  points: [8, 11]
  sides: [2 melee, 2 reroll, 1 resource, special, special, blank]

- ref: RES 47
  title: Shaak Ti
  subtitle: Skilled Combatant
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, leader]
  health: 11
  points: [10, 13]
  sides: [2 melee, 2 melee, 1 focus, 2 reroll, 1 resource, blank]

- ref: RES 48
  title: Yaddle
  subtitle: Valiant Master
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 12
  points: [12, 15]
  sides: [2 melee, 2 focus, 2 shield, 1 resource, special, blank]

- ref: RES 49
  title: Desperate Power
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: RES 50
  title: Healing Touch
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: RES 51
  title: Sanctuary
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 2

- ref: RES 52
  title: DC0052 Speeder
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [vehicle]
  cost: 1
  sides: [1 focus, 1 shield, 1 shield, 1 resource, +1 resource, blank]

- ref: RES 53
  title: Jedi Archives
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 0

- ref: RES 54
  title: Consular Teachings
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 melee, +2 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: RES 55
  title: Morichro
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [3 ranged, 2 shield, 1 resource, special, special, blank]

- ref: RES 56
  title: Obi-Wan's Teachings
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 1

- ref: RES 57
  title: Shaak Ti's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, +2 melee, 1 resource, special, blank, blank]

- ref: RES 58
  title: Hunter
  subtitle: Commanding Officer
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 melee, 1 focus, 1 resource, blank]

- ref: RES 59
  title: Luthen Rael
  subtitle: Axis
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, partisan]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 3 indirect costing 1, 1 discard, 1 resource costing 1 indirect, blank]

- ref: RES 60
  title: Mon Mothma
  subtitle: Revolutionary Leader
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 11
  points: [11, 13]
  sides: [1 focus, 1 discard, 2 shield, 1 resource, +1 resource, blank]

- ref: RES 61
  title: Wrecker
  subtitle: Demolitions Expert
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 indirect, 3 indirect costing 1 indirect, 2 disrupt, blank, blank]

- ref: RES 62
  title: Endure
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RES 63
  title: Resurgence
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RES 64
  title: Troopers' Advance
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: RES 65
  title: Home One
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 5
  sides: [3 ranged, 4 ranged, 4 indirect, 3 shield, 2 resource, blank]

- ref: RES 66
  title: Jetpack Trooper
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, +2 indirect, 1 resource, blank]

- ref: RES 67
  title: Luthen's Haulcraft
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [3 ranged costing 1 indirect, 2 indirect, 3 indirect costing 1 indirect, 2 shield, 1 resource, blank]

- ref: RES 68
  title: Marauder
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 disrupt, 2 shield, 1 resource, blank]

- ref: RES 69
  title: DC-17M Blaster Rifle
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [0 ranged, 1 ranged, +2 ranged, 1 shield, 0 resource, blank]

- ref: RES 70
  title: Bix Caleen
  subtitle: Ferrix Mechanic
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer, scoundrel]
  health: 9
  points: [8, 11]
  sides: [2 ranged, +1 ranged, 1 focus, 1 discard, 1 resource, blank]

- ref: RES 71
  title: Cassian Andor
  subtitle: Alliance Loyalist
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 3 ranged costing 1, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

- ref: RES 72
  title: Enfys Nest
  subtitle: Infamous Marauder
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 15
  points: [16, 20]
  sides: [2 ranged, 4 melee costing 1, 2 shield, 2 resource, special, blank]

- ref: RES 73
  title: Karis Nemik
  subtitle: Freedom Fighter
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan, trooper]
  health: 9
  points: [8, 10]
  sides: [1 ranged, 2 indirect, 1 focus, 1 shield, 2 resource costing 1, blank]

- ref: RES 74
  title: Maarva Andor
  subtitle: Fighting The Empire
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  health: 8
  points: [7]

- ref: RES 75
  title: For The Greater Good
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 76
  title: Nobody's Listening!
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 2

- ref: RES 77
  title: The Axe Forgets
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 78
  title: Aldhani Heist
  type: plot
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [0]

- ref: RES 79
  title: Alliance Pathfinders
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [partisan, trooper]
  cost: 3
  sides: [2 ranged, 2 ranged, 3 indirect costing 1, 1 discard, 1 resource, blank]

- ref: RES 80
  title: B2EMO
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1

- ref: RES 81
  title: Cloud-Riders
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pirate, scoundrel]
  cost: 4
  sides: [3 ranged, 3 melee, 2 focus, 2 resource, special, special]

- ref: RES 82
  title: Partisan X-Wing
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, 3 indirect, 1 shield, 1 resource, blank]

- ref: RES 83
  title: Courage
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [ability]
  cost: 1
  sides: [1 ranged, 1 indirect, 1 indirect, 1 shield, blank, blank]

- ref: RES 84
  title: Nemik's Manifesto
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [equipment]
  cost: 1

- ref: RES 85
  title: Partisan Rifle
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 1 discard, 1 resource, blank]

- ref: RES 86
  title: Daughters of Ferrix
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  cost: 1

- ref: RES 87
  title: Asajj Ventress
  subtitle: Relentless Hunter
  type: character
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, witch]
  health: 12
  points: [11, 14]
  sides: [1 melee, 2 melee, 3 melee costing 1, 1 discard, 1 resource, blank]
  parallel_die: CONV 1

- ref: RES 88
  title: Count Dooku
  subtitle: Determined Idealist
  type: character
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, spy]
  health: 13
  points: [14, 18]
  sides: [2 melee, 3 melee, 1 discard, 2 shield, 1 resource, special]

- ref: RES 89
  title: Force Advantage
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: RES 90
  title: Vergence
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [location]
  cost: 2
  sides: [1 focus, 2 shield, 2 reroll, 1 resource, special, special]

- ref: RES 91
  title: Battle Meditation
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [2 melee, 2 reroll, 1 resource, special, special, blank]

- ref: RES 92
  title: Count Dooku's Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 discard, 1 discard, blank]
  parallel_die: AoN 2

- ref: RES 93
  title: The Tower
  subtitle: Coruscant
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed

- ref: RES 94
  title: Cost Of War
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: RES 95
  title: Tactical Sacrifice
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 1

- ref: RES 96
  title: The Long Game
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: RES 97
  title: Flexible Leadership
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [1]

- ref: RES 98
  title: Preemptive Defense
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: RES 99
  title: Automated Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [artillery, mod, weapon]
  cost: 1

- ref: RES 100
  title: Commander
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 focus, 1 resource, blank]
  parallel_die: WotF 74

- ref: RES 101
  title: Imperial Prison Complex
  subtitle: Narkina 5
  type: battlefield
  affiliation: neutral
  color: red
  rarity: fixed

- ref: RES 102
  title: Droopy McCool
  subtitle: Snit
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [musician]
  health: 8
  points: [7, 9]
  sides: [1 focus, 1 focus, 2 discard costing 1, 1 resource, blank, blank]

- ref: RES 103
  title: Asteroid Field
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 104
  title: As You Wish
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 105
  title: Going Somewhere, Solo?
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: RES 106
  title: One Last Trick
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  points: [1]

- ref: RES 107
  title: Skyblade Swoop Bike
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 focus, 1 discard, 1 resource, blank]

- ref: RES 108
  title: Bryar Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1 indirect, 1 shield, 1 resource, blank]

- ref: RES 109
  title: Garsa's Sanctuary
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: yellow
  rarity: fixed

- ref: RES 110
  title: Lekku Warning
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: RES 111
  title: Mechanical Efficiency
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: RES 112
  title: Suspicion
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: RES 113
  title: Leverage
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [2]

- ref: RES 114
  title: Blaster Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, +1 ranged, 2 indirect, 1 shield, blank]

- ref: RES 115
  title: Cluster Missiles
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [artillery, mod, weapon]
  cost: 1

- ref: RES 116
  title: Heavy Laser Cannon
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [artillery, mod, weapon]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 1 shield, +1 resource, blank]

- ref: RES 117
  title: Resilience
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [ability]
  cost: 0

- ref: RES 118
  title: Rix Road
  subtitle: Ferrix
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
