- ref: SoR 1
  title: Death Trooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 10
  points: [10]
  sides: [1 ranged, 1 ranged, 2 ranged, +2 ranged, 1 disrupt, blank]
  textless: true

- ref: SoR 2
  title: FN-2199
  subtitle: Loyal Trooper
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [trooper]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 1 melee, 2 melee costing 1, 1 shield, 1 resource, blank]

- ref: SoR 3
  title: Director Krennic
  subtitle: Cruel but Brilliant
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 12
  points: [15, 19]
  sides: [2 ranged, 1 focus, 2 disrupt, 2 discard, 1 resource, blank]

- ref: SoR 4
  title: TIE Pilot
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [pilot]
  health: 7
  points: [8]
  sides: [+1 ranged, +2 ranged, +3 ranged costing 1, 1 focus, 1 resource, blank]

- ref: SoR 5
  title: E-Web Emplacement
  type: support
  affiliation: villain
  color: red
  rarity: rare
  cost: 3
  sides: [1 ranged, 1 ranged costing 1, 2 ranged, 2 ranged costing 1, 2 shield, blank]

- ref: SoR 6
  title: Imperial Discipline
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 shield, 1 resource, +1 resource, blank]

- ref: SoR 7
  title: DT-29 Heavy Blaster Pistol
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, +2 ranged, 1 shield, special, blank]

- ref: SoR 8
  title: Z6 Riot Control Baton
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, 3 melee costing 1, 1 resource, blank, blank]

- ref: SoR 9
  title: Asajj Ventress
  subtitle: Force Assassin
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 focus, 1 disrupt, 1 resource, blank]

- ref: SoR 10
  title: Darth Vader
  subtitle: Dark Apprentice
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice, sith]
  health: 11
  points: [13, 17]
  sides: [1 ranged, 2 melee, 3 melee costing 1, 1 discard, special, blank]

- ref: SoR 11
  title: Palpatine
  subtitle: Galactic Emperor
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [leader, sith]
  health: 15
  points: [21, 28]
  sides: [2 ranged, 3 ranged, 2 discard, 2 shield, 1 resource, blank]

- ref: SoR 12
  title: Royal Guard
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [guard]
  health: 8
  points: [9]
  sides: [1 melee, 2 melee, +2 melee, 1 shield, 1 shield, blank]

- ref: SoR 13
  title: Command Shuttle
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 shield, 1 resource, special, special, blank]

- ref: SoR 14
  title: Force Lightning
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, 4 ranged costing 1, special, special, blank]

- ref: SoR 15
  title: Lightsaber Pike
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, +2 melee, +4 melee costing 1, 1 shield, 1 resource, blank]

- ref: SoR 16
  title: Lure of Power
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  cost: 2
  sides: ["+1", "+1", "+2", 1 resource, blank, blank]

- ref: SoR 17
  title: Interrogation Droid
  type: support
  affiliation: villain
  color: gray
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [1 disrupt, 1 discard, 1 discard, 1 discard, 1 resource, blank]

- ref: SoR 18
  title: Aurra Sing
  subtitle: Deadly Shot
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [bounty hunter]
  health: 10
  points: [14, 18]
  sides: [1 ranged, 2 ranged, 2 ranged, 1 disrupt, 1 resource, blank]

- ref: SoR 19
  title: Guavian Enforcer
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 9
  points: [8]
  sides: [1 ranged, 2 ranged, +1 ranged, +1 resource, +1 resource, blank]

- ref: SoR 20
  title: IG-88
  subtitle: Assassin Droid
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter, droid]
  health: 12
  points: [15, 20]
  sides: [2 ranged, 3 ranged, 1 shield, 2 shield costing 1, special, blank]

- ref: SoR 21
  title: Unkar Plutt
  subtitle: Junk Dealer
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scavenger]
  health: 10
  points: [10, 13]
  sides: [1 focus, 1 disrupt, 2 disrupt, 1 resource, +2 resource, blank]

- ref: SoR 22
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged, 4 ranged costing 1, 1 resource, special, blank]

- ref: SoR 23
  title: Blackmail
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  cost: 3
  sides: [2 discard, 3 discard, 2 disrupt, 3 disrupt, 3 shield, blank]

- ref: SoR 24
  title: Personal Shield
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 shield, 2 shield, 3 shield costing 1, 1 resource, blank, blank]

- ref: SoR 25
  title: Vibroknucklers
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 1 melee, 2 melee, 1 discard, 2 discard, blank]

- ref: SoR 26
  title: Baze Malbus
  subtitle: Crack Shot
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [guard]
  health: 11
  points: [14, 18]
  sides: [2 ranged, 3 ranged costing 1, +2 ranged, 1 resource, special, blank]

- ref: SoR 27
  title: Mon Mothma
  subtitle: Skilled Politician
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 9
  points: [11, 14]
  sides: [1 focus, 2 focus, 1 shield, 1 resource, 1 resource, blank]

- ref: SoR 28
  title: Rebel Commando
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 10
  points: [10]
  sides: [1 ranged, 2 ranged, 1 discard, 1 resource, special costing 1, blank]

- ref: SoR 29
  title: "Temmin \"Snap\" Wexley"
  subtitle: Recon Specialist
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 8
  points: [9, 12]
  sides: [1 ranged, 1 disrupt, 2 disrupt, 1 discard, 1 resource, blank]

- ref: SoR 30
  title: C-3PO
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 discard, 1 resource, 1 resource, blank, blank]

- ref: SoR 31
  title: U-Wing
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [vehicle]
  cost: 5
  sides: [3 ranged, 3 ranged, 2 focus, 2 resource, special, special]

- ref: SoR 32
  title: A180 Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +2 ranged, 1 disrupt, special, special, blank]

- ref: SoR 33
  title: Overkill
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+1 ranged, +2 ranged, +3 ranged, +3 ranged, blank, blank]
  textless: true

- ref: SoR 34
  title: Jedi Acolyte
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [apprentice]
  health: 7
  points: [9]
  sides: [1 melee, 1 focus, 2 focus, 1 discard, 1 resource, blank]

- ref: SoR 35
  title: Chirrut Îmwe
  subtitle: Blind Warrior
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [guard]
  health: 11
  points: [12, 16]
  sides: [1 ranged, +2 ranged, 2 melee, +1 melee, 1 resource, blank]

- ref: SoR 36
  title: Luminara Unduli
  subtitle: Inspiring Commander
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader]
  health: 10
  points: [13, 17]
  sides: [1 melee, 2 melee, 1 focus, 1 resource, special, blank]

- ref: SoR 37
  title: Obi-Wan Kenobi
  subtitle: Mysterious Hermit
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 11
  points: [16, 20]
  sides: [1 melee, 3 melee, 1 focus, 2 focus, 1 resource, blank]

- ref: SoR 38
  title: Delta-7 Interceptor
  type: support
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, 1 focus, 1 shield, special, blank]

- ref: SoR 39
  title: Handcrafted Light Bow
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 melee, 1 shield, 1 discard, special, blank]

- ref: SoR 40
  title: Force Heal
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 shield, 1 resource, 1 resource, special, special, blank]

- ref: SoR 41
  title: Journals of Ben Kenobi
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  cost: 1
  sides: [+1 melee, 1 resource, 1 resource, blank, blank, blank]

- ref: SoR 42
  title: R2-D2
  type: support
  affiliation: hero
  color: gray
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 2
  sides: [1 melee, 1 focus, 1 disrupt, 1 resource, special, special]

- ref: SoR 43
  title: Chewbacca
  subtitle: Loyal Friend
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [wookiee, scoundrel]
  health: 12
  points: [12, 16]
  sides: [1 ranged, 2 ranged costing 1, 2 melee, 1 resource, special, blank]

- ref: SoR 44
  title: Jyn Erso
  subtitle: Reckless Operative
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 11
  points: [15, 20]
  sides: [2 ranged, 2 ranged, 1 discard, 2 discard, 1 resource, blank]

- ref: SoR 45
  title: Maz Kanata
  subtitle: Pirate Queen
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 8
  points: [8, 11]
  sides: [1 ranged, 1 focus, 1 focus, 1 shield, 1 resource, blank]

- ref: SoR 46
  title: Outer Rim Smuggler
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 7
  points: [8]
  sides: [1 ranged, 2 ranged, 1 disrupt, 1 discard, 1 resource, blank]

- ref: SoR 47
  title: Smuggling Freighter
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 1
  sides: [1 disrupt, 2 disrupt, 1 resource, 2 resource, blank, blank]

- ref: SoR 48
  title: Bowcaster
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  subtypes: [weapon]
  cost: 4
  sides: [2 ranged, 4 ranged costing 1, +3 ranged, 2 disrupt, special, blank]

- ref: SoR 49
  title: Lone Operative
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 melee, 2 discard, 1 resource, special, special, blank]

- ref: SoR 50
  title: Maz's Goggles
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 2 focus, 1 resource, 1 resource, special, blank]

- ref: SoR 51
  title: Supply Line
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  cost: 1
  sides: [1 focus, 1 resource, +1 resource, +1 resource, special, blank]

- ref: SoR 52
  title: Astromech
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [1 focus, 2 focus, 1 shield, 1 resource, blank, blank]

- ref: SoR 53
  title: Rocket Launcher
  type: upgrade
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, 3 ranged costing 1, 4 ranged costing 1, special costing 1, blank, blank]

- ref: SoR 54
  title: Force Push
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 ranged, 2 ranged, 2 discard, special, special, blank]

- ref: SoR 55
  title: Force Speed
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 0
  sides: [1 focus, 1 shield, special, special, special, blank]

- ref: SoR 56
  title: Makashi Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+1 melee, +2 melee, +2 melee, 1 shield, 1 resource, blank]

- ref: SoR 57
  title: Vibroknife
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +2 melee, 1 discard, 1 resource, blank]

- ref: SoR 58
  title: Quadjumper
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [vehicle]
  cost: 3
  sides: [2 focus, 1 shield, 2 shield, 1 resource, 1 resource, blank]

- ref: SoR 59
  title: Ascension Gun
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 focus, 2 discard costing 1, special, blank]

- ref: SoR 60
  title: Con Artist
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  cost: 2
  sides: [2 disrupt, 2 disrupt, 1 discard, special, special, blank]

- ref: SoR 61
  title: Battle Formation
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoR 62
  title: Imperial War Machine
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 0

- ref: SoR 63
  title: Lockdown
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoR 64
  title: Sustained Fire
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: SoR 65
  title: Traitor!
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1

- ref: SoR 66
  title: Trench Warfare
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoR 67
  title: Undying Loyalty
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: SoR 68
  title: We Have Them Now
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 69
  title: Attrition
  type: support
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: SoR 70
  title: Imperial Inspection
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 0

- ref: SoR 71
  title: Anger
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 72
  title: Lightsaber Throw
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoR 73
  title: Manipulate
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: SoR 74
  title: No Disintegrations
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: SoR 75
  title: Now You Will Die
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: SoR 76
  title: Rise Again
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 5

- ref: SoR 77
  title: The Price of Failure
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: SoR 78
  title: Dark Presence
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 79
  title: Now I Am The Master
  type: upgrade
  affiliation: villain
  color: blue
  rarity: common
  cost: 1

- ref: SoR 80
  title: Doubt
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 0

- ref: SoR 81
  title: Arms Deal
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 82
  title: Bait and Switch
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 83
  title: Friends in High Places
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoR 84
  title: Loose Ends
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: SoR 85
  title: One-Quarter Portion
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: SoR 86
  title: Relentless Pursuit
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 87
  title: Scrap Buy
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoR 88
  title: Salvage Stand
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 89
  title: Armor Plating
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [equipment]
  cost: 1

- ref: SoR 90
  title: Emergency Evacuation
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 4

- ref: SoR 91
  title: Friendly Fire
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 92
  title: Guerrilla Warfare
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: SoR 93
  title: Our Only Hope
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 94
  title: Rebel Assault
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: SoR 95
  title: Sensor Placement
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 96
  title: Spirit of Rebellion
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: SoR 97
  title: Planetary Uprising
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 98
  title: Spy Net
  type: support
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: SoR 99
  title: Tactical Aptitude
  type: upgrade
  affiliation: hero
  color: red
  rarity: common
  subtypes: [ability]
  cost: 0

- ref: SoR 100
  title: Caution
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 101
  title: Destiny
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoR 102
  title: Determination
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoR 103
  title: Guard
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 104
  title: Krayt Dragon Howl
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoR 105
  title: My Ally Is The Force
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2

- ref: SoR 106
  title: Synchronicity
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoR 107
  title: Your Eyes Can Deceive You
  type: support
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoR 108
  title: Protective Mentor
  type: upgrade
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: SoR 109
  title: Confidence
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 0

- ref: SoR 110
  title: Garbage'll Do
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 111
  title: Hold On!
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 112
  title: Rebel
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoR 113
  title: Long Con
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 114
  title: Loth-Cat and Mouse
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 115
  title: Never Tell Me The Odds
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 3

- ref: SoR 116
  title: Planned Explosion
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoR 117
  title: Double-Dealing
  type: support
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: SoR 118
  title: Life Debt
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoR 119
  title: Bombing Run
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 0

- ref: SoR 120
  title: Collateral Damage
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoR 121
  title: Salvo
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 122
  title: Suppression
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoR 123
  title: Aftermath
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoR 124
  title: Air Superiority
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: SoR 125
  title: Training
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [ability]
  cost: 2

- ref: SoR 126
  title: Wingman
  type: upgrade
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoR 127
  title: Decisive Blow
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 3

- ref: SoR 128
  title: High Ground
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: SoR 129
  title: Momentum Shift
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: SoR 130
  title: Overconfidence
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: SoR 131
  title: Premonitions
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 132
  title: Rejuvenate
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: SoR 133
  title: Trust Your Instincts
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 0

- ref: SoR 134
  title: Meditate
  type: support
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: SoR 135
  title: Force Illusion
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 1

- ref: SoR 136
  title: Evade
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: SoR 137
  title: New Orders
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 2

- ref: SoR 138
  title: Parry
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: SoR 139
  title: Swiftness
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: SoR 140
  title: Resolve
  type: support
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1

- ref: SoR 141
  title: Ammo Belt
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: SoR 142
  title: Bolt Hole
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 143
  title: Cheat
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoR 144
  title: Diversion
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoR 145
  title: "\"Fair\" Trade"
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: SoR 146
  title: Friends in Low Places
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 147
  title: Sabotage
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1

- ref: SoR 148
  title: Improvisation
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: SoR 149
  title: Outmaneuver
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: SoR 150
  title: Fast Hands
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: uncommon
  subtypes: [ability]
  cost: 0

- ref: SoR 151
  title: Carbon-freezing Chamber
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoR 152
  title: Cargo Hold
  subtitle: Eravana
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoR 153
  title: Docking Bay
  subtitle: Finalizer
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoR 154
  title: Ewok Village
  subtitle: Endor
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoR 155
  title: Maz's Castle
  subtitle: Takodana
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoR 156
  title: Moisture Farm
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoR 157
  title: Otoh Gunga
  subtitle: Naboo
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoR 158
  title: Secluded Beach
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common

- ref: SoR 159
  title: Secret Facility
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: SoR 160
  title: War-Torn Streets
  subtitle: Jedha
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
