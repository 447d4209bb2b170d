- ref: CM 1
  title: Darth Bane
  subtitle: Ancient Master
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [sith]
  health: 14
  points: [17, 22]
  sides: [2 ranged, 3 melee, 2 shield, 1 resource, special, blank]

- ref: CM 2
  title: Darth Vader
  subtitle: Victor Leader
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [leader, pilot, sith]
  health: 12
  points: [12, 15]
  sides: [2 discard, 1 shield, 1 resource, special, special, blank]

- ref: CM 3
  title: Pong Krell
  subtitle: Deadly Imposter
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader]
  health: 11
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 focus, 1 discard, 1 resource, blank]

- ref: CM 4
  title: Snoke's Praetorian Guard
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [guard]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 shield, 1 resource, blank]

- ref: CM 5
  title: Recurring Nightmare
  type: downgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [curse]
  cost: 2
  sides: [1 melee, 1 melee, 2 melee, 3 melee costing 1, blank, blank]

- ref: CM 6
  title: Entropic Blast
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 2

- ref: CM 7
  title: Legacy of the Sith
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: CM 8
  title: Pincer Movement
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 1

- ref: CM 9
  title: Quad Slam
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: CM 10
  title: Trap the Blade
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: CM 11
  title: Treason
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: CM 12
  title: Rule of Two
  type: plot
  affiliation: villain
  color: blue
  rarity: uncommon
  points: [0]

- ref: CM 13
  title: Bloodletting
  type: support
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: CM 14
  title: Darth Vader's Tie Advanced
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [3 indirect, 2 disrupt, 2 discard, special, special, blank]

- ref: CM 15
  title: Ancient Sith Armor
  type: upgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  subtypes: [equipment]
  cost: 2

- ref: CM 16
  title: Death Field
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 5
  sides: [2 indirect, 3 indirect, 3 indirect, 4 indirect costing 1, 2 discard, special]

- ref: CM 17
  title: Pong Krell's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +2 melee, 1 shield, 1 resource, special costing 1, blank]

- ref: CM 18
  title: Sith Lord
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [title]
  cost: 4
  sides: [3 ranged, 3 melee, 3 indirect, 2 focus, 2 shield, special]

- ref: CM 19
  title: Vibro-Arbir Blades
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 shield, blank]

- ref: CM 20
  title: Commander Pyre
  subtitle: Harsh Negotiator
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 focus, 1 resource, blank]

- ref: CM 21
  title: Director Krennic
  subtitle: Death Star Mastermind
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 13]
  sides: [2 focus, 1 discard, 2 discard, 1 resource, 1 resource, blank]

- ref: CM 22
  title: Elrik Vonreg
  subtitle: Major Baron
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 12
  points: [13, 16]
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 1 disrupt, 1 resource, blank]

- ref: CM 23
  title: Imperial Death Trooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 9
  points: [8, 11]
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 resource, +1 resource, blank]

- ref: CM 24
  title: Imperial Pilot
  type: character
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [pilot]
  health: 7
  points: [6]

- ref: CM 25
  title: Cruel Methods
  type: downgrade
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: CM 26
  title: Call to Action
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: CM 27
  title: Face the Enemy
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 0

- ref: CM 28
  title: I'll Handle This Myself
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: CM 29
  title: Taking Charge
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: CM 30
  title: Construct the Death Star
  type: plot
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [death star, mission]
  points: [2]

- ref: CM 31
  title: Elrik Vonreg's TIE Interceptor
  type: support
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 2 indirect, 3 disrupt, 1 resource, blank]

- ref: CM 32
  title: The "Duchess"
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [artillery]
  cost: 4
  sides: [3 ranged, 4 ranged costing 1, 2 discard, special, special, blank]

- ref: CM 33
  title: Tie Bomber
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 disrupt, 2 disrupt, special, special, blank, blank]

- ref: CM 34
  title: Viper Probe Droid
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  subtypes: [droid]
  cost: 0

- ref: CM 35
  title: Commander Pyre's Blaster
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [+2 ranged, +2 ranged, +3 ranged, 1 disrupt, 1 resource, blank]

- ref: CM 36
  title: Director
  type: upgrade
  affiliation: villain
  color: red
  rarity: uncommon
  unique: true
  subtypes: [title]
  cost: 1

- ref: CM 37
  title: E-11D Blaster Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, +3 ranged, 1 disrupt, 1 discard, blank]

- ref: CM 38
  title: Boba Fett
  subtitle: Infamous And Ruthless
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 melee, 1 disrupt, 1 resource, blank]

- ref: CM 39
  title: Kragan Gorr
  subtitle: Pirate Captain
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 11
  points: [13, 16]
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 1 disrupt, 1 resource, blank]

- ref: CM 40
  title: Pyke Sentinel
  type: character
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [guard, scoundrel]
  health: 7
  points: [6]

- ref: CM 41
  title: Synara San
  subtitle: Opportunistic Infiltrator
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pirate, scoundrel]
  health: 10
  points: [12, 14]
  sides: [2 ranged, 2 indirect, 1 disrupt, 1 discard, 1 resource, blank]

- ref: CM 42
  title: Trandoshan Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [bounty hunter]
  health: 8
  points: [9, 11]
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 1 disrupt, 1 discard, blank]

- ref: CM 43
  title: Forced Labor
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: CM 44
  title: Pestering
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: rare
  cost: 1
  sides: [1 indirect, 1 disrupt, 1 discard, 1 resource, blank, blank]

- ref: CM 45
  title: Change of Fortune
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 2

- ref: CM 46
  title: Opportune Strike
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: CM 47
  title: Plunder
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CM 48
  title: Warning Shot
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: CM 49
  title: Pirate Ship
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, +2 ranged, 3 indirect costing 1, 2 disrupt, 1 shield, blank]

- ref: CM 50
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: CM 51
  title: Boba Fett's Wrist Laser
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [equipment]
  cost: 1
  sides: [1 ranged, 1 ranged, +2 ranged, +2 ranged, 1 disrupt, blank]

- ref: CM 52
  title: Pyke Blaster
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 1 ranged, 2 ranged costing 1, 1 shield, blank, blank]

- ref: CM 53
  title: Anakin Skywalker
  subtitle: Dedicated Mentor
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi, leader]
  health: 13
  points: [15, 19]
  sides: [1 melee, 2 melee, 4 melee costing 1, 1 shield, 1 resource, blank]

- ref: CM 54
  title: Jedi Knight
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [jedi]
  health: 10
  points: [12, 15]
  sides: [2 melee, 3 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: CM 55
  title: Kanan Jarrus
  subtitle: Jedi Exile
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, spectre]
  health: 9
  points: [9, 12]
  sides: [1 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: CM 56
  title: Luke Skywalker
  subtitle: Red Five
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice, pilot]
  health: 10
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, +2 ranged, 1 resource, blank]

- ref: CM 57
  title: Forestall
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: CM 58
  title: Fresh Start
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2

- ref: CM 59
  title: Luminous Beings Are We
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: CM 60
  title: Nullify
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: CM 61
  title: Skillful Deterrence
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: CM 62
  title: Stand Firm
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: CM 63
  title: Trust Your Feelings
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: CM 64
  title: Valiant Deed
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: CM 65
  title: Jedi Trials
  type: plot
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [mission]
  points: [2]

- ref: CM 66
  title: Luke Skywalker's X-Wing
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, +2 ranged, 1 shield, blank]

- ref: CM 67
  title: Anakin Skywalker's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, +2 melee, 2 shield, 1 resource, blank]

- ref: CM 68
  title: Kanan Jarrus' Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee costing 1, +3 melee, 1 shield, +2 shield, blank]

- ref: CM 69
  title: Padawan Braid
  type: upgrade
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: CM 70
  title: Hera Syndulla
  subtitle: Seasoned Captain
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, pilot, spectre]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 focus, 1 focus, 1 resource, blank]

- ref: CM 71
  title: Kashyyyk Warrior
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper, wookiee]
  health: 10
  points: [8, 11]
  sides: [1 melee, 1 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]

- ref: CM 72
  title: Kazuda Xiono
  subtitle: Naive Hotshot
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 8
  points: [8, 11]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 shield, 1 resource, blank]

- ref: CM 73
  title: Poe Dameron
  subtitle: Reckless Aviator
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [pilot]
  health: 12
  points: [14, 17]
  sides: [2 ranged, 2 ranged, 2 indirect, 1 discard, 1 resource, blank]

- ref: CM 74
  title: Tarfful
  subtitle: Chieftain of Kachirho
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, wookiee]
  health: 11
  points: [11, 14]
  sides: [1 ranged, 1 melee, 2 melee, 2 focus, 1 resource, blank]

- ref: CM 75
  title: Feat of Strength
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: CM 76
  title: Imposing Figure
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: CM 77
  title: Plan of Attack
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: CM 78
  title: Run to Safety
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: CM 79
  title: Swing In
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 2

- ref: CM 80
  title: Trench Run
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: CM 81
  title: Destroy the Death Star
  type: plot
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [death star, mission]
  points: [2]

- ref: CM 82
  title: Fireball
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, +3 ranged, 2 indirect, 1 disrupt, 1 shield, blank]

- ref: CM 83
  title: Ghost
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 shield, 1 resource]

- ref: CM 84
  title: Phantom
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 1
  sides: [1 ranged, +1 ranged, 1 indirect, 1 disrupt, 1 shield, blank]

- ref: CM 85
  title: Rebel Hangar
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [location]
  cost: 6
  sides: [2 indirect, 1 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: CM 86
  title: Wookiee Protection
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: CM 87
  title: Fortitude
  type: upgrade
  affiliation: hero
  color: red
  rarity: common
  cost: 2

- ref: CM 88
  title: Master Smuggler
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 10
  points: [10, 13]
  sides: [1 ranged, 3 ranged costing 1, 1 disrupt, 1 discard, 1 shield, blank]

- ref: CM 89
  title: Sabine Wren
  subtitle: Artistic and Resourceful
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pilot, spectre]
  health: 10
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 1 shield, 1 resource, special, blank]

- ref: CM 90
  title: Sinjir Rath Velus
  subtitle: Ex-Loyalty Officer
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 12
  points: [14, 17]
  sides: [2 melee, 2 indirect, 1 discard, 1 shield, 1 resource, blank]

- ref: CM 91
  title: Torra Doza
  subtitle: Energetic Thrill-Seeker
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 2 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: CM 92
  title: Vengeful Wookiee
  type: character
  affiliation: hero
  color: yellow
  rarity: uncommon
  subtypes: [wookiee]
  health: 9
  points: [7]

- ref: CM 93
  title: As One
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: CM 94
  title: Lead from the Front
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 7

- ref: CM 95
  title: Loth-Cat and Mouse
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: SoR 114

- ref: CM 96
  title: Pride and Joy
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CM 97
  title: Reciprocate
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: CM 98
  title: Blue Ace
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 indirect, 2 disrupt, 2 shield, 1 resource, blank]

- ref: CM 99
  title: Bucket
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 shield, special, special, blank, blank]

- ref: CM 100
  title: Sabine Wren's TIE Fighter
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, +2 ranged, +2 ranged, 1 disrupt, 1 resource, blank]

- ref: CM 101
  title: Custom Paint Job
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  subtypes: [mod]
  cost: 0

- ref: CM 102
  title: Fling
  type: event
  affiliation: hero
  color: gray
  rarity: uncommon
  cost: 3

- ref: CM 103
  title: Wookiee Rage
  type: event
  affiliation: hero
  color: gray
  rarity: uncommon
  cost: 0

- ref: CM 104
  title: Spectre Cell
  type: plot
  affiliation: hero
  color: gray
  rarity: uncommon
  points: [-1]

- ref: CM 105
  title: Valorous Tribe
  type: plot
  affiliation: hero
  color: gray
  rarity: uncommon
  points: [3]

- ref: CM 106
  title: Acute Awareness
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: CM 107
  title: Bestow Wisdom
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: CM 108
  title: Falling Avalanche
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 3

- ref: CM 109
  title: Fluid Riposte
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 1

- ref: CM 110
  title: Infuse the Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: CM 111
  title: On Guard
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: CM 112
  title: Side By Side
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: CM 113
  title: Seeking Knowledge
  type: support
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: CM 114
  title: Shien Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 4
  sides: [3 melee, 2 shield, 2 shield, 2 resource, special, special]

- ref: CM 115
  title: Shien Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 melee, 2 shield, 1 resource, special, special, blank]

- ref: CM 116
  title: Systems Malfunction
  type: downgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 indirect, 1 disrupt, 1 discard, special, blank, blank]

- ref: CM 117
  title: Assail
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 118
  title: Command and Conquer
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 119
  title: Covert Mission
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 120
  title: Embark
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: CM 121
  title: Flanked by Wingmen
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: CM 122
  title: Joint Maneuver
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 0

- ref: CM 123
  title: Sneak Attack
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: CM 124
  title: Under Fire
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 125
  title: Tactical Delay
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 126
  title: Death Star Plans
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  unique: true
  cost: 1

- ref: CM 127
  title: Experimental Booster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 indirect, 2 indirect, 2 indirect, 1 discard, 1 shield, blank]

- ref: CM 128
  title: Licensed to Fly
  type: upgrade
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CM 129
  title: Nar Shaddaa Thief
  type: character
  affiliation: neutral
  color: yellow
  rarity: uncommon
  subtypes: [scavenger, scoundrel]
  health: 7
  points: [7]

- ref: CM 130
  title: Controlled Chaos
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CM 131
  title: Dangerous Escape
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CM 132
  title: Deadlock
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CM 133
  title: Monopolize
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 2

- ref: CM 134
  title: Reap
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CM 135
  title: Rogue Tendencies
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CM 136
  title: Survival Instinct
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CM 137
  title: Taken by Surprise
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CM 138
  title: Think on Your Feet
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CM 139
  title: Coaxium Heist
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  subtypes: [mission]
  points: [0]

- ref: CM 140
  title: Cloud Car
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, 1 disrupt, 2 shield, 1 resource, blank]

- ref: CM 141
  title: Double Agent
  type: support
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CM 142
  title: Improvised Explosive
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CM 143
  title: Raiding Party
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [pirate, scoundrel]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 discard, 1 discard, blank]

- ref: CM 144
  title: Repurposing
  type: support
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: CM 145
  title: Magna-Glove
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [equipment]
  cost: 2
  sides: [2 disrupt, 2 disrupt, 1 resource, 1 resource, special costing 1, blank]

- ref: CM 146
  title: Z-6 Jetpack
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [equipment]
  cost: 2
  sides: [2 ranged, 2 ranged costing 1, 1 disrupt, 1 shield, special, blank]

- ref: CM 147
  title: Jawa Junk Dealer
  type: character
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [jawa, scavenger]
  health: 5
  points: [5]

- ref: CM 148
  title: Outdated Tech
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [mod]
  cost: 1

- ref: CM 149
  title: Eject
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 0

- ref: CM 150
  title: Harmless Trick
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: CM 151
  title: Salvaged Parts
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: CM 152
  title: Standoff
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: CM 153
  title: Utinni!
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: CM 154
  title: Merchant Freighter
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [vehicle]
  cost: 1

- ref: CM 155
  title: Sandcrawler
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 2 shield, 1 resource, special, blank]

- ref: CM 156
  title: Wretched Hive
  type: support
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [location]
  cost: 1

- ref: CM 157
  title: Abandoned Refinery
  subtitle: Savereen
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CM 158
  title: Colossus
  subtitle: Castilon
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CM 159
  title: Pyke Syndicate Mine
  subtitle: Kessel
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CM 160
  title: Valley of the Dark Lords
  subtitle: Moraband
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
