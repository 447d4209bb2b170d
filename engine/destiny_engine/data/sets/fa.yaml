- ref: FA 1
  title: Ninth Sister
  subtitle: Brutish Empath
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 12
  points: [12, 16]
  sides: [3 melee costing 1, +3 melee, 1 discard, 1 resource, special, blank]

- ref: FA 2
  title: Purge Trooper
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [trooper]
  health: 8
  points: [8, 11]
  sides: [2 melee, 3 ranged costing 1, 1 shield, 1 resource, blank, blank]

- ref: FA 3
  title: Second Sister
  subtitle: Expert Duelist
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 11
  points: [10, 13]
  sides: [1 melee, 1 focus, 1 shield, 1 resource, special, blank]

- ref: FA 4
  title: Taron Malicos
  subtitle: Fallen Master
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, nightbrother]
  health: 11
  points: [11, 14]
  sides: [2 melee, 2 melee costing 1, 1 discard, 1 shield, 1 resource, blank]

- ref: FA 5
  title: Peace Is a Lie
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 6
  title: Siphoning Anger
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 7
  title: Unending Hate
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 8
  title: Vicious Rebuttal
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 9
  title: The Inquisitorius
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [1]

- ref: FA 10
  title: Painful Lessons
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 11
  title: Inquisitor Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee costing 1, +3 melee, 1 shield, 1 resource, blank]

- ref: FA 12
  title: Sith Warblade
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee, +4 melee costing 1, 1 shield, 1 resource, blank]

- ref: FA 13
  title: Taron's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, +2 melee, 2 shield, 1 resource, blank]

- ref: FA 14
  title: ISB Agent
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [spy]
  health: 7
  points: [7]
  sides: [1 focus, 1 discard, 1 discard, 1 disrupt, 1 resource, blank]

- ref: FA 15
  title: FN-2199
  subtitle: Fierce Fighter
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 9
  points: [10, 13]
  sides: [0 ranged, 1 melee, 2 melee, 3 melee costing 1, 1 resource, blank]

- ref: FA 16
  title: Exposing Disloyalty
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: FA 17
  title: Extermination Order
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 3

- ref: FA 18
  title: Raze
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 3

- ref: FA 19
  title: TIE Striker
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 2 indirect, 3 indirect costing 1, 2 disrupt, blank]

- ref: FA 20
  title: FN-2199's Riot Baton
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 1 melee, 2 melee, 1 disrupt, special, blank]

- ref: FA 21
  title: Bala Tik
  subtitle: Reclaiming Debts
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, spy]
  health: 12
  points: [14, 17]
  sides: [3 ranged, 4 indirect costing 1, 2 shield, 1 disrupt, 2 resource, blank]

- ref: FA 22
  title: Bazine Netal
  subtitle: First Order Informant
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [spy]
  health: 10
  points: [12, 14]
  sides: [1 focus, 1 disrupt, 2 shield, 1 resource, +2 resource, blank]

- ref: FA 23
  title: Bing
  subtitle: Cybernetic Killer
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter, droid]
  health: 10
  points: [11, 13]
  sides: [1 indirect, 1 indirect, +2 indirect, 1 disrupt, 1 resource, blank]

- ref: FA 24
  title: Haxion Brood Droid
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [droid]
  health: 11
  points: [12, 15]
  sides: [2 ranged costing 1, +3 ranged, 2 melee costing 1, 3 melee costing 1, 1 disrupt, blank]

- ref: FA 25
  title: Extort Cooperation
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 3
  sides: [1 resource costing 1, 2 resource costing 1, 2 resource costing 1, 3 resource costing 1, blank, blank]

- ref: FA 26
  title: Booby Trap
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 27
  title: Bounty Averted
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 28
  title: Rotten Deal
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: FA 29
  title: Kyuzo Petar
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [+1 melee, +2 melee, +2 melee, +3 melee, blank, blank]

- ref: FA 30
  title: Discord
  type: event
  affiliation: villain
  color: gray
  rarity: fixed
  cost: 1

- ref: FA 31
  title: Cal Kestis
  subtitle: Jedi in Hiding
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 11
  points: [11, 15]
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: FA 32
  title: Sifo-Dyas
  subtitle: Foreseer of War
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 9
  points: [9, 12]
  sides: [1 melee, 2 melee, 1 focus, 1 shield, 1 resource, blank]

- ref: FA 33
  title: Apt Lesson
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 34
  title: Protect the Younglings
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 35
  title: Pursuit of Perfection
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 36
  title: BD-1
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [droid, equipment]
  cost: 1
  sides: [1 melee, 1 focus, 1 shield, 1 shield, special, blank]

- ref: FA 37
  title: Cal Kestis' Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee costing 1, +3 melee, 1 shield, 2 shield costing 1, blank]

- ref: FA 38
  title: Force Repulse
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 3 indirect, 2 shield, special, special, blank]

- ref: FA 39
  title: Jaro Tapal's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: FA 40
  title: Cassian Andor
  subtitle: Efficient Agent
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [spy]
  health: 10
  points: [10, 12]
  sides: [+1 ranged, +2 ranged, 1 focus, 1 disrupt, 1 resource, blank]

- ref: FA 41
  title: Galen Erso
  subtitle: Conscripted Physicist
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [spy]
  health: 10
  points: [10, 12]
  sides: [1 focus, 1 focus, 1 disrupt, 1 shield, 1 shield, blank]

- ref: FA 42
  title: Jyn Erso
  subtitle: Rebellion Operative
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [spy, leader]
  health: 13
  points: [15, 19]
  sides: [2 ranged, 3 ranged, 3 indirect, 2 disrupt, 1 resource, blank]

- ref: FA 43
  title: Medic!
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: FA 44
  title: Rebel Schemes
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: FA 45
  title: Secret Mission
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: FA 46
  title: Cassian's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, +3 ranged costing 1, 1 disrupt, 1 resource, blank]

- ref: FA 47
  title: Jyn Erso's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 2 indirect, 1 resource, blank]

- ref: FA 48
  title: Master of Disguise
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [2 indirect, 1 shield, 1 resource, special costing 1, special costing 1, blank]

- ref: FA 49
  title: Babu Frik
  subtitle: Master Droidsmith
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer]
  health: 9
  points: [10, 12]
  sides: [1 indirect, 1 indirect, 2 shield, 1 disrupt, 1 resource, blank]

- ref: FA 50
  title: Greez Dritus
  subtitle: Cantankerous Pilot
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer, pilot]
  health: 8
  points: [8, 11]
  sides: [1 indirect, 1 focus, 1 discard, 1 resource, 2 resource costing 1, blank]

- ref: FA 51
  title: Rebel Partisan
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [partisan]
  health: 8
  points: [8]
  sides: [1 indirect, 2 indirect, 1 discard, 1 disrupt, 1 resource, blank]

- ref: FA 52
  title: Saw Gerrera
  subtitle: Ruthless Extremist
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan, trooper]
  health: 12
  points: [17, 15]
  sides: [3 indirect, 4 indirect, 4 indirect, 5 indirect costing 1, 3 disrupt, blank]

- ref: FA 53
  title: Change of Plans
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: FA 54
  title: Explosive Cocktail
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 55
  title: Hey Hey!
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: FA 56
  title: Reckless Ambush
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: FA 57
  title: Scrounging Parts
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 58
  title: Stinger Mantis
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [1 focus, 2 focus costing 1, 2 discard, 1 shield, 2 shield, 2 resource]

- ref: FA 59
  title: DL-18 Blaster
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, 2 ranged costing 1, 3 ranged costing 1, 1 disrupt, 1 resource, blank]

- ref: FA 60
  title: Saw's RPS-6 Rocket Launcher
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [+2 indirect costing 1, +3 indirect, +4 indirect, +5 indirect, blank, blank]

- ref: FA 61
  title: Unity
  type: event
  affiliation: hero
  color: gray
  rarity: fixed
  cost: 2

- ref: FA 62
  title: Intelligence Operation
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [mission]
  points: [-1]

- ref: FA 63
  title: Merrin
  subtitle: Nightsister Survivor
  type: character
  affiliation: neutral
  color: blue
  rarity: fixed
  unique: true
  subtypes: [witch]
  health: 9
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 1 focus, 1 discard, 1 resource, blank]

- ref: FA 64
  title: Force Affinity
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: FA 65
  title: Form Drills
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: FA 66
  title: Sarlaac Sweep
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: FA 67
  title: Will of the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: FA 68
  title: Prescient Leap
  type: support
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: FA 69
  title: Shii-Cho Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability, form]
  cost: 3
  sides: [3 indirect, 3 indirect, 3 indirect, 2 discard, special, special]

- ref: FA 70
  title: Shii-Cho Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 2 indirect, 2 indirect, special, special, blank]

- ref: FA 71
  title: Planned Operation
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: FA 72
  title: Kamino Cloning Facility
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [location]
  cost: 0

- ref: FA 73
  title: Tactical Advantage
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: FA 74
  title: Proton Bombs
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [mod]
  cost: 2
  sides: [2 indirect, 2 indirect, 3 indirect, 4 indirect, 2 disrupt, blank]

- ref: FA 75
  title: R3 Astromech
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [droid, mod]
  cost: 0

- ref: FA 76
  title: Burned
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 1

- ref: FA 77
  title: Tailed
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 1

- ref: FA 78
  title: Demand Tribute
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2

- ref: FA 79
  title: Faltering Allegiances
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: FA 80
  title: Forewarned
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: FA 81
  title: Selling Intel
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: FA 82
  title: Trash to Treasure
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: FA 83
  title: Extremist Campaign
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [-1]

- ref: FA 84
  title: Incendiary Stockpile
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: FA 85
  title: Sliced Terminal
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  cost: 1

- ref: FA 86
  title: Vibrosword
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 4
  sides: [0 melee, 1 melee, 2 melee, +3 melee costing 1, 1 discard, blank]

- ref: FA 87
  title: Restraining Bolt
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [mod]
  cost: 1

- ref: FA 88
  title: Sneaky Diversion
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: FA 89
  title: Pirate Slugthrower
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 4
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 shield, 1 resource, blank]

- ref: FA 90
  title: Stolen Datapad
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [equipment]
  cost: 1
