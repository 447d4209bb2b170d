- ref: AtG 1
  title: Darth Vader
  subtitle: Terror To Behold
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [sith]
  health: 15
  points: [18, 23]
  sides: [2 melee, 3 melee, 4 melee costing 1, 2 shield, 2 resource, blank]

- ref: AtG 2
  title: Luce
  subtitle: Callous Nightsister
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [witch]
  health: 8
  points: [8, 11]
  sides: [1 ranged, 2 ranged, 1 indirect, 1 discard, 1 resource, blank]

- ref: AtG 3
  title: Nightbrother
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [nightbrother]
  health: 11
  points: [10]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]

- ref: AtG 4
  title: Savage Opress
  subtitle: Reckless Warrior
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [nightbrother]
  health: 13
  points: [11, 14]
  sides: [1 melee, 1 melee, 3 melee costing 1, +2 melee, 1 discard, blank]

- ref: AtG 5
  title: Burst Of Lightning
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 3

- ref: AtG 6
  title: Endow
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 7
  title: Fear and Dead Men
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2

- ref: AtG 8
  title: I Am The Senate
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 9
  title: Let The Hate Flow
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: AtG 10
  title: Darth Vader's Meditation Chamber
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  unique: true
  subtypes: [location]
  cost: 2

- ref: AtG 11
  title: Galactic Deception
  type: support
  affiliation: villain
  color: blue
  rarity: common
  cost: 0

- ref: AtG 12
  title: Stifle
  type: support
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 13
  title: Vader's Fist
  type: support
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [trooper]
  cost: 5
  sides: [3 ranged, 3 ranged costing 1, 3 indirect, 4 indirect costing 1, 3 disrupt, 2 shield]

- ref: AtG 14
  title: Bloodlust
  type: upgrade
  affiliation: villain
  color: blue
  rarity: common
  cost: 2

- ref: AtG 15
  title: Chain Sickle
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, 3 melee, 1 discard, blank, blank]

- ref: AtG 16
  title: Darth Vader's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, +2 melee, +3 melee, +4 melee, 2 shield, blank]

- ref: AtG 17
  title: Energy Bow
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, +2 ranged, 1 disrupt, 1 resource, blank, blank]

- ref: AtG 18
  title: Iden Versio
  subtitle: Inferno Squad Commander
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, trooper]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 2 focus, 1 discard, 1 resource, blank]

- ref: AtG 19
  title: "\"Mauler\" Mithel"
  subtitle: Vader's Wingman
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 9
  points: [9, 12]
  sides: [1 ranged, +2 ranged, +2 ranged, 1 disrupt, 1 resource, blank]

- ref: AtG 20
  title: Super Battle Droid
  type: character
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [droid]
  health: 9
  points: [9]
  sides: [1 ranged, +2 ranged, 1 indirect, 2 indirect, 1 resource, blank]

- ref: AtG 21
  title: Wullf Yularen
  subtitle: ISB Colonel
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 13]
  sides: [1 focus, 2 focus, 1 discard, 2 discard costing 1, 1 resource, blank]

- ref: AtG 22
  title: Browbeat
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AtG 23
  title: Commence Primary Ignition
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: AtG 24
  title: Drop 'Em
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2

- ref: AtG 25
  title: Hatching A Plan
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0

- ref: AtG 26
  title: Imposing Presence
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AtG 27
  title: In Tandem
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AtG 28
  title: Questioned Loyalty
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 0

- ref: AtG 29
  title: Reach The Stars
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AtG 30
  title: Black Two
  type: support
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 2 indirect, 1 disrupt, blank]

- ref: AtG 31
  title: TIE Fighter
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: AtG 32
  title: Umbaran Hover Tank
  type: support
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 indirect, 2 disrupt, 1 resource, special costing 1, blank]

- ref: AtG 33
  title: Vigilance
  type: support
  affiliation: villain
  color: red
  rarity: common
  cost: 1

- ref: AtG 34
  title: Inferno Squad ID10 Seeker Droid
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 focus, 1 focus, 1 resource, special, special]

- ref: AtG 35
  title: Dryden Vos
  subtitle: Ruthless Crime Lord
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 13
  points: [15, 20]
  sides: [2 melee, 3 melee, 2 focus, 1 resource, special, blank]

- ref: AtG 36
  title: Tobias Beckett
  subtitle: Thief For Hire
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [11, 15]
  sides: [2 ranged, 3 ranged costing 1, 1 focus, 1 disrupt, special, blank]

- ref: AtG 37
  title: Val
  subtitle: Headstrong Renegade
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [10, 14]
  sides: [2 ranged, 2 indirect, 1 discard, 1 resource, special, blank]

- ref: AtG 38
  title: Act Of Cruelty
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 39
  title: Cunning Ruse
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 40
  title: Exploit
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 41
  title: First Claim
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 3

- ref: AtG 42
  title: Heated Confrontation
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 43
  title: In a Bind
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AtG 44
  title: Shakedown
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 45
  title: Sidestep
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 0

- ref: AtG 46
  title: Wanton Destruction
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 3

- ref: AtG 47
  title: Déjà Vu
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  unique: true
  cost: 2

- ref: AtG 48
  title: Firespray-31
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, +3 ranged, 3 indirect, 4 indirect costing 1, 1 disrupt, blank]

- ref: AtG 49
  title: Relentless
  type: support
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 50
  title: Donderbus Blaster Pistol
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]

- ref: AtG 51
  title: Grappling Boa
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, 2 melee costing 1, 1 discard, 1 discard, blank]

- ref: AtG 52
  title: Tobias Beckett's Rifle
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [3 ranged costing 1, 2 disrupt, 1 resource, special, special, blank]

- ref: AtG 53
  title: Vow Of Vengeance
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AtG 54
  title: Retribution
  type: plot
  affiliation: villain
  color: gray
  rarity: uncommon
  points: [1]

- ref: AtG 55
  title: Barriss Offee
  subtitle: Studious Padawan
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [9, 12]
  sides: [1 melee, +2 melee, 1 discard, 1 shield, 1 resource, blank]

- ref: AtG 56
  title: Force Mystic
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [scavenger]
  health: 8
  points: [9]
  sides: [1 ranged, 2 indirect, 1 shield, 1 resource, special, blank]

- ref: AtG 57
  title: Kit Fisto
  subtitle: Shii-cho Master
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi]
  health: 11
  points: [13, 16]
  sides: [1 melee, 2 melee, 3 melee costing 1, 2 focus, 1 resource, blank]

- ref: AtG 58
  title: Qui-Gon Jinn
  subtitle: Defiant Jedi Master
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 12
  points: [14, 18]
  sides: [1 melee, 2 melee, 2 shield, 2 shield, 1 resource, blank]

- ref: AtG 59
  title: Bewilder
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AtG 60
  title: Finishing Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 61
  title: Gathering Intelligence
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AtG 62
  title: Hold Off
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AtG 63
  title: Insight
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0

- ref: AtG 64
  title: Into Exile
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 65
  title: Repulse
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2

- ref: AtG 66
  title: Safeguard
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AtG 67
  title: Immutability
  type: support
  affiliation: hero
  color: blue
  rarity: common
  cost: 1

- ref: AtG 68
  title: Counterstroke
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 melee, 2 melee costing 1, 1 focus, 1 discard, 1 shield, blank]

- ref: AtG 69
  title: Lightsaber Training Staff
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [0 melee, 0 melee, 0 melee, 1 melee, 1 melee, blank]
  textless: true

- ref: AtG 70
  title: Pillio Star Compass
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, +1 focus, 1 shield, 2 shield costing 1, +1 resource, blank]

- ref: AtG 71
  title: Qui-Gon Jinn's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, +3 melee, 1 shield, 2 shield, 2 shield, blank]

- ref: AtG 72
  title: Biggs Darklighter
  subtitle: Rebellion Ace
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 9
  points: [9, 12]
  sides: [2 ranged, +2 ranged, 1 indirect, 1 disrupt, 1 resource, blank]

- ref: AtG 73
  title: Clone Commander Cody
  subtitle: Loyal Strategist
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader, trooper]
  health: 9
  points: [9, 13]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 resource, special, blank]

- ref: AtG 74
  title: Jyn Erso
  subtitle: Daring Infiltrator
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 12
  points: [13, 16]
  sides: [2 ranged, 2 ranged, +2 ranged, 1 discard, 1 discard, blank]

- ref: AtG 75
  title: Rebel Engineer
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [engineer]
  health: 8
  points: [8]
  sides: [2 indirect, 1 focus, 1 focus, 1 resource, 1 resource, blank]

- ref: AtG 76
  title: Aerial Advantage
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1

- ref: AtG 77
  title: Attack of The Clones
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 5

- ref: AtG 78
  title: Dogfight
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: AtG 79
  title: Evacuate
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 4

- ref: AtG 80
  title: Inflame
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: AtG 81
  title: Outgun
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: AtG 82
  title: Turn The Tables
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2

- ref: AtG 83
  title: Armed Escort
  type: support
  affiliation: hero
  color: red
  rarity: common
  cost: 0

- ref: AtG 84
  title: BB-8
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 focus, 1 focus, 1 shield, 1 resource, +1 resource]

- ref: AtG 85
  title: Black One
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 indirect, 1 shield, special, blank]

- ref: AtG 86
  title: X-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [X ranged, X ranged costing 1, X indirect, 1 disrupt, 1 shield, blank]

- ref: AtG 87
  title: Jyn Erso's Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +3 ranged, 3 indirect, 1 discard, 1 shield, blank]

- ref: AtG 88
  title: R2 Astromech
  type: upgrade
  affiliation: hero
  color: red
  rarity: common
  subtypes: [droid, mod]
  cost: 0

- ref: AtG 89
  title: Lando Calrissian
  subtitle: Smooth and Sophisticated
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [pilot, scoundrel]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 2 indirect, 1 disrupt, 1 resource, 4 resource costing 2, blank]

- ref: AtG 90
  title: Leia Organa
  subtitle: Boushh
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 11
  points: [13, 16]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, special, blank]

- ref: AtG 91
  title: L3-37
  subtitle: Droid Revolutionary
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [droid]
  health: 8
  points: [8, 11]
  sides: [1 focus, 2 focus, 1 discard, 1 shield, 1 resource, blank]

- ref: AtG 92
  title: A Good Investment
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 3

- ref: AtG 93
  title: Aid From Above
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AtG 94
  title: Daring Gambit
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AtG 95
  title: Drop In
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 96
  title: Hijack
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AtG 97
  title: Karabast!
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 98
  title: Leverage
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 99
  title: Reluctance
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0

- ref: AtG 100
  title: Slice And Dice
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AtG 101
  title: Through The Pass
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 102
  title: Escape Craft
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 1 focus, 1 shield, 1 resource, 2 resource, blank]

- ref: AtG 103
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 6
  sides: [3 ranged, 4 ranged costing 1, 4 indirect, 2 discard, 3 shield, 3 resource]

- ref: AtG 104
  title: On The Mark
  type: support
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 105
  title: Decoy
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 1

- ref: AtG 106
  title: Energy Pike
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 1 disrupt, 1 resource, special, blank]

- ref: AtG 107
  title: Token Of Affection
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 shield, 1 resource, +1 resource, blank, blank]

- ref: AtG 108
  title: At Odds
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AtG 109
  title: Common Cause
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1

- ref: AtG 110
  title: Conflicted
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AtG 111
  title: Deadly Advance
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2

- ref: AtG 112
  title: No Questions Asked
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 0

- ref: AtG 113
  title: Relinquish
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AtG 114
  title: You Were My Friend
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1

- ref: AtG 115
  title: Bitter Rivalry
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [-1]

- ref: AtG 116
  title: Foresight
  type: support
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0

- ref: AtG 117
  title: Nexus Of Power
  type: support
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [location]
  cost: 1
  sides: [0 ranged, 0 melee, 0 indirect, 0 discard, 0 shield, 0 resource]

- ref: AtG 118
  title: Force Lift
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 1 focus, 2 focus, special, special, blank]

- ref: AtG 119
  title: Shatterpoint
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [2 ranged, 1 focus, 1 resource, special costing 1, special costing 1, blank]

- ref: AtG 120
  title: Treasured Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [+1 melee, +2 melee, 1 shield, 1 resource, special, blank]

- ref: AtG 121
  title: Attack Formation
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AtG 122
  title: Barrel Roll
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: AtG 123
  title: Deployment
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AtG 124
  title: Fleet Command
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: AtG 125
  title: Intense Fire
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AtG 126
  title: Revised Order
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1

- ref: AtG 127
  title: Snuff Out
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: AtG 128
  title: Transfer
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 0

- ref: AtG 129
  title: Armored Reinforcement
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [3]

- ref: AtG 130
  title: Senate Chamber
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  unique: true
  subtypes: [location]
  cost: 2
  sides: [2 focus, 2 focus, 1 discard, 1 resource, 1 resource, blank]

- ref: AtG 131
  title: Dorsal Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [weapon, mod]
  cost: 1
  sides: [1 ranged, +2 ranged, 2 indirect, 1 discard, blank, blank]

- ref: AtG 132
  title: Handheld L-S1 Cannon
  type: upgrade
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged, +3 ranged, 3 indirect, 3 indirect costing 1, 1 disrupt, blank]

- ref: AtG 133
  title: Triple Laser Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod, weapon]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, +2 ranged, 2 indirect, 1 shield, blank]

- ref: AtG 134
  title: Han Solo
  subtitle: Independent Hotshot
  type: character
  affiliation: neutral
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [pilot, scoundrel]
  health: 11
  points: [11, 15]
  sides: [2 ranged, 2 ranged, 1 discard, 1 resource, special, blank]

- ref: AtG 135
  title: Qi'Ra
  subtitle: Street Savvy
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  unique: true
  subtypes: [scoundrel]
  health: 11
  points: [13, 16]
  sides: [2 ranged, 3 ranged costing 1, 1 discard, 1 resource, +2 resource, blank]

- ref: AtG 136
  title: Across The Galaxy
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 137
  title: Cash Out
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 138
  title: Dismantle
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0

- ref: AtG 139
  title: Fight Fire With Fire
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 140
  title: Indifferent
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 141
  title: Quick Thinking
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0

- ref: AtG 142
  title: Shock Tactic
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 2

- ref: AtG 143
  title: Double Down
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [2]

- ref: AtG 144
  title: Improvised Defense
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1

- ref: AtG 145
  title: Shadow Caster
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [3 ranged costing 1, 6 ranged costing 3, 4 indirect costing 1, 5 indirect costing 2, 2 disrupt, 2 shield]

- ref: AtG 146
  title: Arc Caster
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [mod, weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 3 indirect, 1 disrupt, 1 shield, blank]

- ref: AtG 147
  title: Black Sun Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 1 disrupt, 1 resource, special, special, blank]

- ref: AtG 148
  title: Flame Projector
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 disrupt, blank, blank]

- ref: AtG 149
  title: Shriek
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2

- ref: AtG 150
  title: T-16 Skyhopper
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [vehicle]
  cost: 1

- ref: AtG 151
  title: X-34 Landspeeder
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [vehicle]
  cost: 1

- ref: AtG 152
  title: Laser Cannon
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [mod, weapon]
  cost: 1

- ref: AtG 153
  title: Systems Gauge
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [mod]
  cost: 1

- ref: AtG 154
  title: Targeting Astromech
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [droid, mod]
  cost: 1

- ref: AtG 155
  title: No Allegiance
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]

- ref: AtG 156
  title: Solidarity
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]

- ref: AtG 157
  title: Landing Dock
  subtitle: Scipio
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AtG 158
  title: Occupied City
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AtG 159
  title: Theed Royal Palace
  subtitle: Naboo
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon

- ref: AtG 160
  title: Training Room
  subtitle: Kamino
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
