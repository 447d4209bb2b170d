- ref: CONV 1
  title: Asajj Ventress
  subtitle: Swift And Cunning
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 12
  points: [13, 16]
  sides: [1 melee, 2 melee, 3 melee costing 1, 1 discard, 1 resource, blank]

- ref: CONV 2
  title: Palpatine
  subtitle: Unlimited Power
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [leader, sith]
  health: 10
  points: [14, 18]
  sides: [2 melee, 2 melee, 2 focus, 2 shield, 1 resource, blank]

- ref: CONV 3
  title: Sentinel Messenger
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  health: 8
  points: [8]
  sides: [2 melee, 1 focus, 1 focus, 1 shield, 1 resource, blank]

- ref: CONV 4
  title: Sly Moore
  subtitle: Aide to the Emperor
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [advisor]
  health: 9
  points: [9, 12]
  sides: [1 focus, 2 focus, 1 discard, 1 resource, special, blank]

- ref: CONV 5
  title: Mind Extraction
  type: downgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: CONV 6
  title: A Tale of Tragedy
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: CONV 7
  title: Breaking Bonds
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: CONV 8
  title: Fit of Rage
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 2

- ref: CONV 9
  title: Forsaken
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: CONV 10
  title: Isolation
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: AW 85

- ref: CONV 11
  title: No Mercy
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2
  reprint_of: AW 86

- ref: CONV 12
  title: Forbidden Lore
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: CONV 13
  title: Imperialis
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 2 focus, 1 shield, 1 resource, special, blank]

- ref: CONV 14
  title: Force Storm
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 3 ranged, 4 indirect, 2 discard, 2 shield, special]

- ref: CONV 15
  title: Malice
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 disrupt, 1 discard, 1 discard, special, special, blank]

- ref: CONV 16
  title: Palpatine's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: CONV 17
  title: Sith Teachings
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+2 melee, 1 discard, 1 resource, special, special, blank]

- ref: CONV 18
  title: Captain Phasma
  subtitle: Stormtrooper Commander
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [18, 21]
  sides: [1 ranged, 2 ranged, 2 focus, 1 shield, 1 resource, blank]

- ref: CONV 19
  title: Commando Droid
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  health: 7
  points: [8]
  sides: [1 ranged, 1 ranged, +2 ranged, 2 indirect, 1 resource, blank]

- ref: CONV 20
  title: First Order Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 7
  points: [7]
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 resource, blank, blank]
  reprint_of: AW 2
  textless: true

- ref: CONV 21
  title: General Grievous
  subtitle: Droid Armies Commander
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 indirect, 2 focus, 1 shield, 1 resource, blank]

- ref: CONV 22
  title: Wat Tambor
  subtitle: Techno Union Foreman
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [9, 12]
  sides: [1 indirect, 1 focus, 2 focus, 1 resource, 1 resource, blank]

- ref: CONV 23
  title: A Sinister Peace
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: CONV 24
  title: Make Demands
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: CONV 25
  title: Probe
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0
  reprint_of: AW 72

- ref: CONV 26
  title: Pulverize
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 2

- ref: CONV 27
  title: Roger, Roger
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: CONV 28
  title: The Best Defense...
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1
  reprint_of: AW 75

- ref: CONV 29
  title: Defoliator Tank
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [vehicle]
  cost: 4
  sides: [3 ranged, 4 indirect, 2 disrupt, 2 discard, special, blank]

- ref: CONV 30
  title: Imperial Officer
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [leader]
  cost: 2
  sides: [2 ranged costing 1, 1 focus, 1 focus, 1 disrupt, 1 resource, blank]

- ref: CONV 31
  title: Megablaster Troopers
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [trooper]
  cost: 4
  sides: [1 ranged, 2 ranged, 3 indirect, 2 disrupt, blank, blank]

- ref: CONV 32
  title: Stap Droid
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 1
  sides: [1 ranged, 1 indirect, 3 indirect costing 1, 1 discard, blank, blank]

- ref: CONV 33
  title: E-5 Blaster Carbine
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, +2 indirect, 1 resource, blank]

- ref: CONV 34
  title: Modular Frame
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [equipment]
  cost: 0

- ref: CONV 35
  title: Dengar
  subtitle: Ruthless Tracker
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 10
  points: [11, 14]
  sides: [1 ranged, 2 ranged, 1 melee, 1 disrupt, 1 resource, blank]

- ref: CONV 36
  title: Jabba The Hutt
  subtitle: Influential Kingpin
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 10
  points: [10, 13]
  sides: [2 focus, 1 disrupt, 1 discard, 1 resource, +2 resource, blank]

- ref: CONV 37
  title: Quarren Tracker
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [bounty hunter]
  health: 8
  points: [8]
  sides: [1 ranged, 1 disrupt, 1 discard, 1 resource, special, blank]

- ref: CONV 38
  title: Watto
  subtitle: Stubborn Gambler
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scavenger, scoundrel]
  health: 9
  points: [9, 12]
  sides: [2 disrupt, 1 discard, 1 resource, 2 resource costing 1, +2 resource, blank]

- ref: CONV 39
  title: Death Mark
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: CONV 40
  title: Enticing Reward
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [bounty]
  cost: 1

- ref: CONV 41
  title: Barter With Blood
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 42
  title: Conveyex Robbery
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 3

- ref: CONV 43
  title: Exterminate
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 44
  title: Fight Dirty
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 95

- ref: CONV 45
  title: Hard Bargain
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 46
  title: Hunt Them Down
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 47
  title: Bounty Board
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 48
  title: Punishing One
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: CONV 49
  title: Crime Lord
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [2 focus, 3 disrupt costing 1, 2 shield, 2 resource, special, special]
  reprint_of: AW 23

- ref: CONV 50
  title: Dengar's Fire Blade
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +4 melee, 2 disrupt, 2 shield, 1 resource, blank]

- ref: CONV 51
  title: Skilled Tracker
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 disrupt, 1 discard, 1 resource, special, special, blank]

- ref: CONV 52
  title: Separatist Conspiracy
  type: plot
  affiliation: villain
  color: gray
  rarity: uncommon
  points: [2]

- ref: CONV 53
  title: Assassin Droid
  type: support
  affiliation: villain
  color: gray
  rarity: fixed
  subtypes: [droid]
  cost: 3
  sides: [1 ranged, 1 ranged, 2 ranged, 1 disrupt, blank, blank]

- ref: CONV 54
  title: Ahsoka Tano
  subtitle: Brash Prodigy
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 8
  points: [8, 11]
  sides: [1 melee, +2 melee, +2 melee, +2 shield, 1 resource, blank]

- ref: CONV 55
  title: Lor San Tekka
  subtitle: True Believer
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [scavenger]
  health: 10
  points: [9, 11]
  sides: [1 focus, 2 focus, 1 discard, 1 shield, 1 resource, blank]

- ref: CONV 56
  title: Mace Windu
  subtitle: Inspiring Master
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader]
  health: 11
  points: [12, 16]
  sides: [1 melee, 2 melee, 2 melee, 2 focus, 1 resource, blank]

- ref: CONV 57
  title: Obi-Wan Kenobi
  subtitle: Ardent Avenger
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 11
  points: [14, 18]
  sides: [2 melee, 3 melee costing 1, 2 focus, 2 shield, 1 resource, blank]

- ref: CONV 58
  title: Vigilant Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [jedi]
  health: 8
  points: [8]
  sides: [2 melee, 2 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: CONV 59
  title: A Friend Lost
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: CONV 60
  title: Channel the Force
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2

- ref: CONV 61
  title: Defensive Stance
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1
  reprint_of: AW 115

- ref: CONV 62
  title: Disciplined Mind
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: CONV 63
  title: Strong Intuition
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: CONV 64
  title: Upper Hand
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: CONV 65
  title: Obi-Wan Kenobi's Interceptor
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 1 shield, 1 resource, blank]

- ref: CONV 66
  title: Uneti Force Tree
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [location]
  cost: 1

- ref: CONV 67
  title: Yoda's Spirit
  type: support
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  cost: 2
  sides: [1 focus, 1 focus, 2 focus, 2 shield, 2 shield, special]

- ref: CONV 68
  title: Jedi Holocron
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 resource, +1 resource, special, special, blank]

- ref: CONV 69
  title: Lore Hunter
  type: upgrade
  affiliation: hero
  color: blue
  rarity: common
  subtypes: [ability]
  cost: 1

- ref: CONV 70
  title: Mace Windu's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, +3 melee, 2 shield, special, blank]

- ref: CONV 71
  title: Republic Jedi Armor
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [equipment]
  cost: 2
  sides: [1 focus, 1 shield, 2 shield, 2 shield costing 1, 1 resource, blank]

- ref: CONV 72
  title: K-2SO
  subtitle: Incognito
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [droid]
  health: 11
  points: [11, 14]
  sides: [2 melee, 3 melee costing 1, 1 discard, 1 shield, 1 resource, blank]

- ref: CONV 73
  title: Kes Dameron
  subtitle: Courageous Sergeant
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [13, 16]
  sides: [2 ranged, 3 ranged costing 1, 1 focus, 2 focus, 1 resource, blank]

- ref: CONV 74
  title: Naboo Palace Guard
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [guard, trooper]
  health: 9
  points: [8]
  sides: [1 ranged, 1 ranged, +2 ranged, 1 focus, 1 shield, blank]

- ref: CONV 75
  title: Padmé Amidala
  subtitle: Resolute Senator
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 10
  points: [11, 14]
  sides: [1 focus, 2 focus, 3 focus, 1 discard, 1 resource, blank]

- ref: CONV 76
  title: Target Acquired
  type: downgrade
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [intel]
  cost: 1

- ref: CONV 77
  title: Aggressive Negotiations
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: CONV 78
  title: Field Medic
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1
  reprint_of: AW 105

- ref: CONV 79
  title: Honorable Sacrifice
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0

- ref: CONV 80
  title: Power Surge
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: CONV 81
  title: Unfetter
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 2

- ref: CONV 82
  title: A-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 1 focus, 1 disrupt, 1 disrupt, blank]

- ref: CONV 83
  title: Concerted Effort
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1

- ref: CONV 84
  title: LAAT Gunship
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 indirect, 2 shield, 2 resource, special, special costing 1]

- ref: CONV 85
  title: Padmé Amidala's Royal Starship
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 focus, 3 focus, 1 shield, 2 shield, 2 resource, blank]

- ref: CONV 86
  title: Overkill
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [ability]
  cost: 2
  sides: [+1 ranged, +2 ranged, +3 ranged, +3 ranged, blank, blank]
  reprint_of: SoR 33
  textless: true

- ref: CONV 87
  title: Resistance Ring
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 shield, +1 resource, +1 resource, special, blank]

- ref: CONV 88
  title: Chewbacca
  subtitle: The Beast
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [wookiee, scoundrel]
  health: 13
  points: [12, 15]
  sides: [1 ranged, +2 ranged, 2 melee costing 1, 1 discard, 1 resource, blank]

- ref: CONV 89
  title: Ezra Bridger
  subtitle: Resourceful Cutpurse
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scavenger, spectre]
  health: 8
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: CONV 90
  title: Maz Kanata
  subtitle: Canny Negotiator
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [10, 13]
  sides: [2 ranged, 2 indirect, 1 focus, 1 shield, 1 resource, blank]

- ref: CONV 91
  title: Satine Kryze
  subtitle: Hope of Mandalore
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 9
  points: [8, 10]
  sides: [2 indirect, 1 focus, 1 focus, 1 resource, 2 resource costing 1, blank]

- ref: CONV 92
  title: Calculated Risk
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: CONV 93
  title: Convergence
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 94
  title: Draw Attention
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AW 128

- ref: CONV 95
  title: Flee the Scene
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 96
  title: Instigate
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 97
  title: Reap the Reward
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: CONV 98
  title: Sure Shot
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 99
  title: We're Home
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 100
  title: Laser Tripwire
  type: support
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: CONV 101
  title: Rebel Cache
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [location]
  cost: 3
  sides: [+2 ranged, +3 ranged, 2 resource, special, special, blank]

- ref: CONV 102
  title: Chewbacca's Blaster Rifle
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 3 ranged, 4 ranged costing 1, 1 disrupt, 1 discard, blank]

- ref: CONV 103
  title: Custom Bandolier
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 0

- ref: CONV 104
  title: Moxie
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 1 resource, special, special, blank]

- ref: CONV 105
  title: Secrets Laid Bare
  type: downgrade
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [intel]
  cost: 0

- ref: CONV 106
  title: Attunement
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: CONV 107
  title: Circle of Shelter
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 0

- ref: CONV 108
  title: Deflecting Slash
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 1

- ref: CONV 109
  title: Fatal Blow
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 2

- ref: CONV 110
  title: Overqualified
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: CONV 111
  title: Twin Strike
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 0

- ref: CONV 112
  title: Use The Force
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: AW 149

- ref: CONV 113
  title: Force Flow
  type: plot
  affiliation: neutral
  color: blue
  rarity: fixed
  points: [2]

- ref: CONV 114
  title: Lightsaber Mastery
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [2]

- ref: CONV 115
  title: Diatium Power Cell
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: CONV 116
  title: It Binds All Things
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1
  reprint_of: AW 150

- ref: CONV 117
  title: Force Pull
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [2 indirect, 1 focus, 1 resource, special, special, blank]

- ref: CONV 118
  title: Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [3 melee costing 1, +2 melee, 1 shield, 1 resource, special, blank]
  reprint_of: AW 59

- ref: CONV 119
  title: Soresu Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 3
  sides: [2 focus, 2 shield, 2 shield, 1 resource, special, special]

- ref: CONV 120
  title: Soresu Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 1 resource, special, special, blank]

- ref: CONV 121
  title: Hampered
  type: downgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [injury]
  cost: 0

- ref: CONV 122
  title: Automated Defense
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 123
  title: Domination
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 5

- ref: CONV 124
  title: Energize
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 125
  title: Forced Compliance
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 126
  title: Fresh Supplies
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: CONV 127
  title: Measure for Measure
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: CONV 128
  title: No Answer
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 129
  title: Rout
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1

- ref: CONV 130
  title: Seize the Day
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 131
  title: Squad Tactics
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0
  reprint_of: AW 143

- ref: CONV 132
  title: Strike Back
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 133
  title: Advanced Training
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [2]

- ref: CONV 134
  title: Conscript Squad
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [trooper]
  cost: 1
  sides: [1 ranged, +1 ranged, +2 ranged, 1 disrupt, blank, blank]

- ref: CONV 135
  title: Press the Advantage
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: CONV 136
  title: Tech Team
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: EaW 127

- ref: CONV 137
  title: V-Wing
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [3 ranged, 3 ranged costing 1, 2 discard costing 1, 1 shield, 1 resource, blank]

- ref: CONV 138
  title: A-300 Blaster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 disrupt, 1 disrupt, blank]

- ref: CONV 139
  title: Quicksilver Baton
  type: upgrade
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, +1 melee, +2 melee, 1 disrupt, 1 shield, blank]

- ref: CONV 140
  title: Riot Shield
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [equipment]
  cost: 1

- ref: CONV 141
  title: Enfys Nest
  subtitle: Fearsome Outlaw
  type: character
  affiliation: neutral
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 12
  points: [14, 18]
  sides: [1 melee, 2 melee costing 1, 3 melee costing 1, 1 shield, 2 resource costing 1, blank]

- ref: CONV 142
  title: Enfys Nest's Marauder
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [scavenger, scoundrel]
  health: 9
  points: [8]
  sides: [1 melee costing 1, 2 melee costing 1, +2 melee, 1 shield, 2 resource costing 1, blank]

- ref: CONV 143
  title: Wanted
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0

- ref: CONV 144
  title: Electroshock
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 159

- ref: CONV 145
  title: For a Price
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CONV 146
  title: Prey Upon
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 147
  title: Rendezvous
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: CONV 148
  title: Skullduggery
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 149
  title: Truce
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 142

- ref: CONV 150
  title: Unpredictable
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AW 162

- ref: CONV 151
  title: Profiteering
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [2]

- ref: CONV 152
  title: Entourage
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [scoundrel]
  cost: 3
  sides: [2 indirect, 3 indirect, 2 disrupt, 2 resource, special, blank]

- ref: CONV 153
  title: Seeking The Truth
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: CONV 154
  title: Smuggling Ring
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 2

- ref: CONV 155
  title: Starviper
  type: support
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 4
  sides: [3 indirect, 2 discard, 2 shield, special, special, blank]

- ref: CONV 156
  title: Enfys Nest's Electroripper
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 3 melee costing 1, 1 shield, 1 resource, special, blank]

- ref: CONV 157
  title: Mandalorian Jetpack
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 2
  sides: [2 indirect, 1 shield, 1 shield, special, special, blank]

- ref: CONV 158
  title: Ordnance Launcher
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [+1 ranged, +2 ranged, +3 ranged, +1 discard, +2 shield, +1 resource]

- ref: CONV 159
  title: Unscrupulous
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, special, special, special, blank, blank]

- ref: CONV 160
  title: Shock Collar
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [equipment]
  cost: 2

- ref: CONV 161
  title: Wounded
  type: downgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [injury]
  cost: 1

- ref: CONV 162
  title: Bacta Therapy
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 2

- ref: CONV 163
  title: Block
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 153

- ref: CONV 164
  title: Dodge
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 155

- ref: CONV 165
  title: Electromagnetic Pulse
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0

- ref: CONV 166
  title: Near Miss
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: CONV 167
  title: Unshackle
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: CONV 168
  title: Fickle Mercenaries
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [scoundrel]
  cost: 1
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 2 disrupt, 1 discard, blank]

- ref: CONV 169
  title: Grievance Striker
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 indirect, 2 indirect, 1 disrupt, 1 shield, blank]

- ref: CONV 170
  title: Protective Suit
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [equipment]
  cost: 1

- ref: CONV 171
  title: Punch Dagger
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank, blank]
  textless: true

- ref: CONV 172
  title: Sonic Detonators
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 disrupt, 1 discard, 2 discard, special, special, blank]

- ref: CONV 173
  title: Command Center
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: AW 165

- ref: CONV 174
  title: Deathwatch Hideout
  subtitle: Concordia
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: CONV 175
  title: Fighting Pit
  subtitle: Mimban
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CONV 176
  title: Lair of General Grievous
  subtitle: Vassek 3
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: CONV 177
  title: Mean Streets
  subtitle: Correlia
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CONV 178
  title: Military Camp
  subtitle: Kaller
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CONV 179
  title: Salt Flats
  subtitle: Crait
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: CONV 180
  title: Watto's Shop
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
