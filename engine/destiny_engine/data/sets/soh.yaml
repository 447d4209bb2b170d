- ref: SoH 1
  title: Dark Mystic
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [scavenger]
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 1 focus, 1 resource, special, blank]

- ref: SoH 2
  title: Kylo Ren
  subtitle: Bound By The Force
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [11, 15]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, special, blank]

- ref: SoH 3
  title: Maul
  subtitle: Skilled Duelist
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [apprentice, sith]
  health: 13
  points: [16, 20]
  sides: [1 melee, 2 melee, 2 melee, 3 melee, 1 resource, blank]

- ref: SoH 4
  title: Nightsister Zombie
  type: character
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [witch]
  health: 5
  points: [5]

- ref: SoH 5
  title: Old Daka
  subtitle: Nightsister Necromancer
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [witch]
  health: 9
  points: [9, 14]
  sides: [1 ranged, 2 indirect, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoH 6
  title: Chancellor's Edict
  type: downgrade
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [bounty]
  cost: 1

- ref: SoH 7
  title: Hex
  type: downgrade
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [curse]
  cost: 1

- ref: SoH 8
  title: Possessed
  type: downgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  subtypes: [curse]
  cost: 3

- ref: SoH 9
  title: Uncontrollable Rage
  type: downgrade
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [curse]
  cost: 1

- ref: SoH 10
  title: Act of Betrayal
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 2

- ref: SoH 11
  title: Dark Magick
  type: event
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [spell]
  cost: 0

- ref: SoH 12
  title: Sinister Ruse
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: SoH 13
  title: Tantrum
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: SoH 14
  title: Weave the Ichor
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: SoH 15
  title: Order 66
  type: plot
  affiliation: villain
  color: blue
  rarity: uncommon
  points: [2]

- ref: SoH 16
  title: Scimitar
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, 2 indirect, 1 shield, 2 shield, blank]

- ref: SoH 17
  title: Ancient Magicks
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]

- ref: SoH 18
  title: Recovered Sith Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: SoH 19
  title: Talisman of Resurrection
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [equipment]
  cost: 3
  sides: [2 focus, 1 discard, 2 shield, special, special, blank]

- ref: SoH 20
  title: Conan Motti
  subtitle: Overconfident Officer
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [9, 12]
  sides: [2 focus, 1 discard, 2 discard costing 1, 1 shield, 1 resource, blank]

- ref: SoH 21
  title: Gideon Hask
  subtitle: Inferno Squad Commando
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [trooper]
  health: 9
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: SoH 22
  title: Mudtrooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank, blank]

- ref: SoH 23
  title: Thrawn
  subtitle: Grand Admiral
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 13
  points: [15, 19]
  sides: [2 melee, 3 melee, 2 focus, 2 discard, 1 resource, blank]

- ref: SoH 24
  title: Priority Target
  type: downgrade
  affiliation: villain
  color: red
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: SoH 25
  title: Counterintelligence
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoH 26
  title: Crushing Advantage
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: SoH 27
  title: Execute Order 66
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: SoH 28
  title: Rally the Troops
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoH 29
  title: To Victory
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoH 30
  title: Warning Siren
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: SoH 31
  title: Cultural Records
  type: support
  affiliation: villain
  color: red
  rarity: rare
  cost: 2
  sides: [1 focus, 2 focus, 1 resource, special, special, blank]

- ref: SoH 32
  title: Hostile Territory
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  unique: true
  cost: 2

- ref: SoH 33
  title: Separatist Embargo
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  unique: true
  cost: 1

- ref: SoH 34
  title: Superlaser Siege Cannon
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [artillery]
  cost: 5
  sides: [2 ranged, 3 ranged, 4 ranged costing 1, 5 ranged costing 1, 3 disrupt, blank]

- ref: SoH 35
  title: Crimson Star
  type: upgrade
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 0

- ref: SoH 36
  title: Mastermind
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 focus, 1 resource, special, special, blank]

- ref: SoH 37
  title: TL-50 Heavy Repeater
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, +3 ranged, 1 discard, special, blank]

- ref: SoH 38
  title: 4-LOM
  subtitle: Calculating Criminal
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter, droid]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 1 disrupt, 1 disrupt, 1 resource, blank]

- ref: SoH 39
  title: IG-88
  subtitle: Single-Minded
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter, droid]
  health: 12
  points: [14, 17]
  sides: [2 ranged, 2 ranged, 3 ranged costing 1, 2 disrupt, 1 resource, blank]

- ref: SoH 40
  title: Jango Fett
  subtitle: Armed To The Teeth
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 11
  points: [12, 14]
  sides: [1 ranged, 2 ranged, 1 melee, 1 resource, 2 resource costing 1, blank]

- ref: SoH 41
  title: Zuckuss
  subtitle: The Uncanny One
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 10
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, special, blank]

- ref: SoH 42
  title: Armed To The Teeth
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AW 93

- ref: SoH 43
  title: Desperate Measures
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoH 44
  title: Misinformation
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoH 45
  title: Tireless Pursuit
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoH 46
  title: Bounty Hunters' Guild
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoH 47
  title: IG-2000
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged, 3 ranged costing 1, 1 shield, 1 resource, blank]

- ref: SoH 48
  title: Impound
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoH 49
  title: Mist Hunter
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoH 50
  title: Predatory Banker
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoH 51
  title: 0-0-0 Protocol Matrix
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 melee, 1 melee, 1 melee, 2 melee costing 1, 2 melee costing 1, blank]

- ref: SoH 52
  title: Armor Plating
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 1
  reprint_of: SoR 89

- ref: SoH 53
  title: Gauntlet Rockets
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged, +4 ranged, 2 disrupt, blank]

- ref: SoH 54
  title: Pulse Cannon
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 3 ranged costing 1, 1 disrupt, 1 disrupt costing 1]

- ref: SoH 55
  title: Acceptable Losses
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 0

- ref: SoH 56
  title: R2-D2
  subtitle: Loyal Companion
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [droid]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]

- ref: SoH 57
  title: Rey
  subtitle: Bound By The Force
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [11, 15]
  sides: [1 melee, 2 melee, 1 shield, 1 resource, special, blank]

- ref: SoH 58
  title: Yoda
  subtitle: Mystical Mentor
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader]
  health: 12
  points: [14, 18]
  sides: [1 melee, 3 melee, 2 focus, 1 shield, 4 shield costing 1, 1 resource]

- ref: SoH 59
  title: Youngling
  type: character
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [apprentice]
  health: 4
  points: [4]

- ref: SoH 60
  title: Refusal
  type: downgrade
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoH 61
  title: Destiny Fulfilled
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoH 62
  title: Exchange Of Information
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoH 63
  title: Heroic Stand
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: SoH 64
  title: Humble Service
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 3

- ref: SoH 65
  title: Jedi Mind Trick
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: SoH 66
  title: Moving Rocks
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 3

- ref: SoH 67
  title: Yoda's Protection
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: SoH 68
  title: Caretaker Village
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  unique: true
  subtypes: [location]
  cost: 2

- ref: SoH 69
  title: Professor Huyang
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 3
  sides: [1 melee, 1 melee, 2 focus, 1 shield, 2 shield, 2 resource]

- ref: SoH 70
  title: Qui-Gon Jinn's Spirit
  type: support
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  cost: 1
  sides: [1 focus, 1 shield, +2 shield, 1 resource, special, blank]

- ref: SoH 71
  title: Three Lessons
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoH 72
  title: Jedi Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, 1 shield, 1 resource, blank]

- ref: SoH 73
  title: Sacred Jedi Texts
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, +1 resource, +1 resource, special, blank, blank]

- ref: SoH 74
  title: Yoda's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, +1 melee, 1 shield, 1 resource, special, special]

- ref: SoH 75
  title: Amilyn Holdo
  subtitle: Vice Admiral
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 9
  points: [10, 13]
  sides: [2 indirect, 1 focus, 2 focus, 1 shield, special, blank]

- ref: SoH 76
  title: Bail Organa
  subtitle: Alderaanian Senator
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 12]
  sides: [2 focus, 1 discard, 1 shield, 1 resource, special, blank]

- ref: SoH 77
  title: C-3PO
  subtitle: Perfect Gentleman
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [droid]
  health: 8
  points: [8, 10]
  sides: [1 focus, 1 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: SoH 78
  title: Hoth Trooper
  type: character
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [trooper]
  health: 5
  points: [5]

- ref: SoH 79
  title: Droids' Day Out
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: SoH 80
  title: Happy Beeps
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: SoH 81
  title: Lightspeed Assault
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: SoH 82
  title: Our Situation is Desperate
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: SoH 83
  title: Rebel Assault
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0
  reprint_of: SoR 94

- ref: SoH 84
  title: Spark of Hope
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 3

- ref: SoH 85
  title: Take Control
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: SoH 86
  title: B-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 1 disrupt, 2 shield, 1 resource, blank]

- ref: SoH 87
  title: Firm Resolve
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: SoH 88
  title: GH-7 Droid
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [2 focus, 1 shield, 1 resource, 1 resource, special, special]

- ref: SoH 89
  title: Resistance Trench Fighters
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 3 indirect, 1 resource, blank]

- ref: SoH 90
  title: EL-16 Heavy Field Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [+1 ranged, +2 ranged, +3 ranged, +3 indirect, +1 resource, blank]

- ref: SoH 91
  title: Salvaged Arm
  type: upgrade
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [mod]
  cost: 1

- ref: SoH 92
  title: Tico Pendant
  type: upgrade
  affiliation: hero
  color: red
  rarity: common
  subtypes: [equipment]
  cost: 0

- ref: SoH 93
  title: Chief Chirpa
  subtitle: Bright Tree Village Elder
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [ewok, leader]
  health: 7
  points: [10, 12]
  sides: [1 melee, 1 focus, 1 disrupt, 1 resource, special, blank]

- ref: SoH 94
  title: Chopper
  subtitle: Metal Menace
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid, spectre]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoH 95
  title: Ewok Warrior
  type: character
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [ewok]
  health: 4
  points: [4]

- ref: SoH 96
  title: Han Solo
  subtitle: Old Swindler
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 discard, 1 resource, 1 resource, blank]

- ref: SoH 97
  title: Wicket
  subtitle: Crafty Scout
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [ewok, scavenger]
  health: 7
  points: [8, 10]
  sides: [1 melee, 2 indirect, 1 disrupt, 1 shield, 1 resource, blank]

- ref: SoH 98
  title: Ensnare
  type: downgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  subtypes: [trap]
  cost: 1

- ref: SoH 99
  title: Net Trap
  type: downgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [trap]
  cost: 1

- ref: SoH 100
  title: Rolling Logs
  type: downgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [trap]
  cost: 0

- ref: SoH 101
  title: Ewok Ambush
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: SoH 102
  title: Glider Attack
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoH 103
  title: Jump To Lightspeed
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 3

- ref: SoH 104
  title: Reassemble
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoH 105
  title: Chief Chirpa's Hut
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [location]
  cost: 2
  sides: [1 focus, 2 shield, 1 resource, 1 resource, special costing 1, blank]

- ref: SoH 106
  title: Mr. Bones
  type: support
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [droid]
  cost: 2
  sides: [1 melee, 1 melee, 2 melee, 3 melee costing 1, 1 disrupt, 1 discard]

- ref: SoH 107
  title: Ewok Bow
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, 1 ranged, 1 disrupt, 1 shield, 1 resource, blank]

- ref: SoH 108
  title: Han Solo's Blaster
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, +3 ranged, 1 resource, blank]

- ref: SoH 109
  title: Han Solo's Dice
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [equipment]
  cost: 1
  sides: [1 resource, 1 resource, 2 resource costing 1, +1 resource, +2 resource costing 1, blank]

- ref: SoH 110
  title: Support of the Tribe
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 2

- ref: SoH 111
  title: Fateful Companions
  type: plot
  affiliation: hero
  color: gray
  rarity: uncommon
  points: [2]

- ref: SoH 112
  title: Alter Fate
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 3

- ref: SoH 113
  title: Clever Distraction
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: SoH 114
  title: Dark Reflections
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: SoH 115
  title: Decisive Blow
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 3
  reprint_of: SoR 127

- ref: SoH 116
  title: Draw Closer
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 2

- ref: SoH 117
  title: Polarity
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: SoH 118
  title: Pushing Slash
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 1

- ref: SoH 119
  title: Temporary Truce
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [0]

- ref: SoH 120
  title: Force Connection
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoH 121
  title: Mysteries of the Force
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoH 122
  title: Niman Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 2
  sides: [2 melee, 1 focus, 1 shield, 1 resource, special, special]

- ref: SoH 123
  title: Niman Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 melee, 1 resource, special, special, blank, blank]

- ref: SoH 124
  title: Untamed Power
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+2 melee, 1 discard, 1 resource, special, special, blank]

- ref: SoH 125
  title: Chain Lightning
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoH 126
  title: Focused Fire
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoH 127
  title: Hull Breach
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoH 128
  title: Off The Sensors
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoH 129
  title: Seizing Territory
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoH 130
  title: Shields Are Down
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoH 131
  title: Shortcut
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: SoH 132
  title: You Are In Command Now
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 0

- ref: SoH 133
  title: Aftermath
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 0
  reprint_of: SoR 123

- ref: SoH 134
  title: AT-RT
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: ["+1", "+1", "+2", "+2", +3 costing 1, blank]

- ref: SoH 135
  title: Coruscant Police
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [1 ranged, 1 ranged, 2 indirect, 1 shield, 1 shield, 1 resource]

- ref: SoH 136
  title: Admiral
  type: upgrade
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [3 indirect, 2 focus, 3 focus, 3 shield, special, special]

- ref: SoH 137
  title: Communication Module
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [mod]
  cost: 1

- ref: SoH 138
  title: Dead Or Alive
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 1

- ref: SoH 139
  title: Bad Credit
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 2

- ref: SoH 140
  title: Disassemble
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 2

- ref: SoH 141
  title: Encircle
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 2

- ref: SoH 142
  title: I Performed Violence
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoH 143
  title: Kinship
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoH 144
  title: Outpace
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoH 145
  title: Practice Makes Perfect
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoH 146
  title: Reversal
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 3
  reprint_of: AW 160

- ref: SoH 147
  title: Simple Mistake
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 2

- ref: SoH 148
  title: Unify
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoH 149
  title: Any Means Necessary
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [2]

- ref: SoH 150
  title: Canto Bight Security
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [guard]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 discard, 1 resource, blank]

- ref: SoH 151
  title: Mining Guild TIE Fighter
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 indirect, 1 disrupt, 2 disrupt, 1 resource, blank]

- ref: SoH 152
  title: Bounty Hunter Mask
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 0

- ref: SoH 153
  title: DX-2 Disruptor Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 disrupt, 1 disrupt, blank]

- ref: SoH 154
  title: Inflict Pain
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 0

- ref: SoH 155
  title: Grappling Arm
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 melee, +2 melee, 1 focus, 1 disrupt, blank, blank]

- ref: SoH 156
  title: Rocket Booster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [mod]
  cost: 2
  sides: [1 ranged, 2 indirect, 3 indirect costing 1, 1 shield, 2 shield, blank]

- ref: SoH 157
  title: Canto Casino
  subtitle: Canto Bight
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoH 158
  title: Jabba's Palace
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoH 159
  title: Nightsister Lair
  subtitle: Dathomir
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoH 160
  title: Snoke's Throne Room
  subtitle: Supremacy
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
