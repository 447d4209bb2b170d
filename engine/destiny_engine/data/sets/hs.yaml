- ref: HS 1
  title: Alazmec Colonist
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  health: 6
  points: [7]
  sides: [1 ranged, 2 indirect, 1 disrupt, 1 resource, blank, blank]

- ref: HS 2A
  title: Darth Momin
  subtitle: Force Savant
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [sith]
  health: 11
  points: [12, 14]
  sides: [1 melee, 2 melee, 2 focus, 1 discard, 1 resource, blank]
  backs: [HS 2B]

- ref: HS 2B
  title: Mask Of Momin
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [equipment]
  cost: 4

- ref: HS 3
  title: Grand Inquisitor
  subtitle: Inquisitorius Leader
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor, leader]
  health: 13
  points: [14, 17]
  sides: [2 melee, 3 melee, 2 shield, 1 resource, special, blank]

- ref: HS 4
  title: No Second Chances
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 5
  title: Dark Contrition
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 6
  title: Dark Dispatch
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: HS 7
  title: Why Take The Chance
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 8
  title: Sith Eternal Cultist
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1
  sides: [1 disrupt, 1 discard, 1 discard, 1 resource, blank, blank]

- ref: HS 9
  title: Fortress Vader
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 2

- ref: HS 10
  title: Force Crush
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 3
  sides: [2 disrupt, 1 discard, 1 resource, special, special, blank]
  parallel_die: AW 13

- ref: HS 11
  title: Grand Inquisitor's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [3 melee, 3 melee costing 1, +3 melee, 2 shield, special, blank]
  parallel_die: EaW 15

- ref: HS 12
  title: Sith Wayfinder
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [equipment]
  cost: 1

- ref: HS 13
  title: Dr. Pershing
  subtitle: Remnant Scientist
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  health: 9
  points: [9, 12]
  sides: [1 focus, 2 focus, 1 disrupt, 1 resource, 2 resource costing 1, blank]

- ref: HS 14
  title: Incinerator Trooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 7
  points: [7]
  sides: [2 indirect, 2 indirect, 3 indirect, 1 resource, blank, blank]

- ref: HS 15
  title: Moff Gideon
  subtitle: Ruthless Mastermind
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [13, 16]
  sides: [2 focus, 1 disrupt, 2 discard, 1 resource, 2 resource, blank]

- ref: HS 16
  title: Danger Close
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: HS 17
  title: Deserted
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: HS 18
  title: Intel Breach
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: HS 19
  title: Overwhelming Forces
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 3

- ref: HS 20
  title: Rewritten History
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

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

- ref: HS 22
  title: Outland TIE Fighter
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 shield, blank]

- ref: HS 23
  title: MSE-6 Droid
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: X

- ref: HS 24
  title: Cruel Tactician
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [2 indirect, 1 focus, 2 focus, 1 discard, 1 discard, blank]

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

- ref: HS 26
  title: Gamorrean Fighter
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  health: 10
  points: [9, 12]
  sides: [1 melee, 3 melee costing 1, +2 melee, 1 disrupt, blank, blank]
  parallel_die: EaW 19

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

- ref: HS 28
  title: Now It's Personal
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [bounty]
  cost: 0

- ref: HS 29
  title: Chemical Strike
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 30
  title: Grab
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 31
  title: Interdiction Field
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 32
  title: Self-Destruct
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 33
  title: Smash
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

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

- ref: HS 36
  title: Gas Bomb
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 indirect, 2 indirect, 1 disrupt, blank, blank, blank]

- ref: HS 37
  title: Path Engine
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [mod]
  cost: 1
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 disrupt, 1 shield, blank]

- ref: HS 38
  title: Ahsoka Tano
  subtitle: Searching The Galaxy
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  health: 12
  points: [14, 17]
  sides: [2 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]
  parallel_die: EaW 31

- ref: HS 39A
  title: Grogu
  subtitle: The Child
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 6
  points: [7]
  backs: [HS 39B]

- ref: HS 39B
  title: Force Experiments
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed

- ref: HS 40
  title: Guardian Of The Whills
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [partisan]
  health: 9
  points: [8, 11]
  sides: [1 ranged, 2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: HS 41
  title: Ki-Adi-Mundi
  subtitle: Methodical Master
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 11
  points: [12, 14]
  sides: [1 melee, 2 melee, 1 focus, 2 focus, 1 resource, blank]

- ref: HS 42
  title: Dissuade
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: HS 43
  title: I Sense A Trap
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: HS 44
  title: Tranquility
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: HS 45
  title: Protect The Child
  type: plot
  affiliation: hero
  color: blue
  rarity: fixed
  points: [1]

- ref: HS 46
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, 3 indirect, 2 shield, 1 resource, blank]

- ref: HS 47
  title: Renewal
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: HS 48
  title: Seeing Stone
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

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

- ref: HS 50
  title: Ki-Adi-Mundi's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, +1 melee, 1 shield, 1 resource, blank, blank]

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

- ref: HS 54
  title: Contraband Seizure
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: HS 55
  title: Coordinated Strike
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: HS 56
  title: Pitch In
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: HS 57
  title: Roll In The Mud
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: HS 58
  title: Strategic Strike
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: HS 59
  title: Armory
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: HS 60
  title: R2-D2
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 focus, 1 disrupt, 1 shield, 1 resource, special]

- ref: HS 61
  title: Wedge's X-Wing
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 indirect, 2 indirect, 1 shield, blank]

- ref: HS 62
  title: Cara Dune's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, +2 ranged, 1 shield, blank]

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

- ref: HS 64
  title: Han Solo
  subtitle: Tk-710
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [spy, trooper]
  health: 10
  points: [8, 12]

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

- ref: HS 66
  title: Fly Casual
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 67
  title: I Have Spoken
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 68
  title: I Like Those Odds
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 69
  title: I'm Alright Pal
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 70
  title: Nimble Fingers
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 71
  title: Uprising
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 72
  title: Stay Ahead
  type: plot
  affiliation: hero
  color: yellow
  rarity: fixed
  points: [2]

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

- ref: HS 74
  title: Beskar Spear
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, 3 melee costing 1, 2 shield, 1 resource, blank]

- ref: HS 75
  title: Whistling Birds
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 discard, 1 resource, blank]

- ref: HS 76
  title: C-3PO
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 focus, 1 discard, 1 resource, special, blank]

- ref: HS 77
  title: Forest Clearing
  subtitle: Corvus
  type: battlefield
  affiliation: hero
  color: gray
  rarity: fixed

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

- ref: HS 80
  title: Makashi Riposte
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 0

- ref: HS 81
  title: Lightsaber Ignition
  type: plot
  affiliation: neutral
  color: blue
  rarity: fixed
  points: [1]

- ref: HS 82
  title: Force Telekinesis
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 2 focus, 2 focus, 1 shield, special, blank]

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

- ref: HS 85
  title: Makashi Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 melee, 2 shield, 1 resource, special, special, blank]

- ref: HS 86
  title: Come To Aid
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: HS 87
  title: Military Prowess
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: HS 88
  title: Plan Ahead
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: HS 89
  title: Target Their Supplies
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: HS 90
  title: Fortified Position
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [1]

- ref: HS 91
  title: Supply Team
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0

- ref: HS 92
  title: General
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 4
  sides: [3 ranged, 3 indirect, 2 focus, 2 discard, 3 shield, 2 resource]

- ref: HS 93
  title: Medal Of Bravery
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2

- ref: HS 94
  title: Proton Grenades
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 indirect, 1 indirect, 1 indirect, 2 indirect, 3 indirect, blank]
  parallel_die: LEG 15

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

- ref: HS 97
  title: Boring Conversation Anyway
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 1

- ref: HS 98
  title: Fake Your Own Death
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: HS 99
  title: Rally The Covert
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 3

- ref: HS 100
  title: Slice
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: HS 101
  title: High Stakes
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  points: [1]

- ref: HS 102
  title: Ugly
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [vehicle]
  cost: 1
  sides: [2 indirect, 2 indirect, 3 indirect, 1 disrupt, 2 resource costing 1, blank]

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

- ref: HS 104
  title: Amban Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, +2 ranged, 1 discard, special, blank]

- ref: HS 105
  title: Vibroblade
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +2 melee, 1 discard, 1 resource, blank]
  parallel_die: SoR 57

- ref: HS 106
  title: Hangar 3-5
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: HS 107
  title: Krayt Dragon Lair
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: HS 108
  title: Mandalorian Covert
  subtitle: Nevarro
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
