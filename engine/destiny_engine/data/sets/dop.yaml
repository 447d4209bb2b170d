- ref: DoP 1
  title: Darth Vader
  subtitle: Driven By Revenge
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 14
  points: [14, 18]
  sides: [2 melee, 3 melee, 4 melee costing 1, 1 discard, 1 resource, blank]

- ref: DoP 2
  title: Fifth Brother
  subtitle: Jedi Hunter
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [inquisitor]
  health: 11
  points: [10, 13]
  sides: [1 melee, 2 melee, 1 discard, 1 resource, special, blank]
  parallel_die: WotF 2

- ref: DoP 3
  title: Reva
  subtitle: Third Sister
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, inquisitor]
  health: 13
  points: [13, 16]
  sides: [2 melee, 3 melee costing 1 indirect, +2 melee, 2 shield costing 1 indirect, 1 resource, blank]

- ref: DoP 4
  title: The Son
  subtitle: The Dark Side
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  health: 12
  points: [12, 15]
  sides: [2 indirect, 3 indirect costing 1 indirect, 4 indirect costing 1 indirect, 1 discard, 1 resource, blank]

- ref: DoP 5
  title: Weak Mind
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 0
  sides: [1 focus, 1 focus, 1 focus, 1 shield, blank, blank]

- ref: DoP 6
  title: Display Of Power
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 7
  title: Force Destruction
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 8
  title: Hate Grows In You
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0

- ref: DoP 9
  title: Mercy Doesn't Defeat The Enemy
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 10
  title: Sanction
  type: event
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 2

- ref: DoP 11
  title: Shroud Of Darkness
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [2]

- ref: DoP 12
  title: Scythe
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 1
  sides: [1 ranged, 2 indirect, 1 shield, special, special, blank]

- ref: DoP 13
  title: Double-Bladed Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, +2 melee, 1 discard, 1 resource, blank]

- ref: DoP 14
  title: Force Retaliation
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 3 ranged, 4 indirect, 3 disrupt, 2 shield, 2 resource]

- ref: DoP 15
  title: Gar Saxon
  subtitle: Imperial Mandalorian
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 13
  points: [14, 17]
  sides: [2 ranged, 2 melee, 3 indirect, 2 shield, 1 resource, blank]

- ref: DoP 16
  title: General Kalani
  subtitle: Super Tactical Droid
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid, leader]
  health: 11
  points: [10, 13]
  sides: [2 indirect, 2 focus, 2 discard costing 1 indirect, 1 resource, 1 resource costing 1 indirect, blank]

- ref: DoP 17
  title: Nute Gunray
  subtitle: Deceitful Viceroy
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 11]
  sides: [1 indirect, 1 focus, 2 disrupt, 1 resource, +1 resource, blank]
  parallel_die: LEG 11

- ref: DoP 18
  title: Tiaan Jerjerrod
  subtitle: Moff
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 9
  points: [8, 10]
  sides: [1 focus, 1 disrupt, 2 discard costing 1, 2 resource costing 1, +1 resource, blank]

- ref: DoP 19
  title: Fire Across The Galaxy
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 0

- ref: DoP 20
  title: Imperial Justice
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 21
  title: Sinister Motives
  type: event
  affiliation: villain
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 22
  title: Admiral's Orders
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [2]

- ref: DoP 23
  title: Executor
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 7

- ref: DoP 24
  title: Imperial Checkpoint
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [location]
  cost: 2
  sides: [2 ranged, 1 focus, 2 focus, 1 disrupt, 1 resource, blank]

- ref: DoP 25
  title: Seeker Droid
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 1

- ref: DoP 26
  title: Stranded
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  cost: 1

- ref: DoP 27
  title: Light Repeating Blaster
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, +2 ranged, 2 indirect, 1 shield, special costing 1 indirect, blank]

- ref: DoP 28
  title: Military Strategist
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [+1 ranged, +1 melee, +1 indirect, 1 focus, 1 discard, 1 resource]

- ref: DoP 29
  title: Ig-Rm Thug Droid
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [droid, guard]
  health: 7
  points: [7]
  sides: [1 ranged, 1 ranged, 2 melee, 1 shield, blank, blank]

- ref: DoP 30
  title: Jabba The Hutt
  subtitle: Feared And Respected
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 12
  points: [11, 14]
  sides: [2 focus, 1 disrupt, 1 discard, 1 resource, +2 resource, blank]
  parallel_die: CONV 36

- ref: DoP 31
  title: Maul
  subtitle: From The Shadows
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, sith]
  health: 13
  points: [14, 17]
  sides: [2 melee, 2 melee, 1 discard, 2 discard costing 1 indirect, 1 resource, blank]

- ref: DoP 32
  title: Qi'ra
  subtitle: Crimson Dawn Lieutenant
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 11
  points: [11, 13]
  sides: [2 ranged, 1 melee, 2 melee costing 1 indirect, 1 discard, 1 discard, blank]

- ref: DoP 33
  title: Rook Kast
  subtitle: Super Commando
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 11
  points: [9, 13]

- ref: DoP 34
  title: Xi'an
  subtitle: Blade Expert
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel, twilek]
  health: 9
  points: [8, 10]
  sides: [1 melee, 1 melee, +2 melee, 1 discard, 2 resource costing 1, blank]

- ref: DoP 35
  title: No Witnesses
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [bounty]
  cost: 0

- ref: DoP 36
  title: Await The Dawn
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 0

- ref: DoP 37
  title: Infamy
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 2

- ref: DoP 38
  title: The Upper Hand
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1

- ref: DoP 39
  title: First Light
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [3 indirect, 2 discard costing 1 indirect, 3 shield costing 1 indirect, 1 resource, +2 resource costing 1 indirect, blank]

- ref: DoP 40
  title: Hylobon Enforcers
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [guard]
  cost: 2
  sides: [2 ranged, +3 ranged costing 1 indirect, 2 melee, special, special costing 1 indirect, blank]

- ref: DoP 41
  title: Dauntless
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [2 melee, 1 shield, 2 shield, special, special, blank]
  parallel_die: WotF 51

- ref: DoP 42
  title: Vambrace Flame Thrower
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 3
  sides: [2 melee, 4 melee costing 1, 1 disrupt, 1 resource, special, blank]
  parallel_die: AW 24

- ref: DoP 43
  title: Kanan Jarrus
  subtitle: Focused Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, spectre]
  health: 11
  points: [10, 13]
  sides: [2 melee, +2 melee, 2 reroll, 1 resource, special, blank]

- ref: DoP 44
  title: Luke Skywalker
  subtitle: One With The Force
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 13
  points: [14, 17]
  sides: [2 melee, 2 melee, 2 focus, 1 resource, special, blank]

- ref: DoP 45
  title: Obi-Wan Kenobi
  subtitle: Jedi Guardian
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 12
  points: [13, 15]
  sides: [3 melee costing 1, 1 discard, 2 discard, 2 shield, 1 resource, blank]

- ref: DoP 46
  title: The Daughter
  subtitle: The Light Side
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  health: 12
  points: [12, 15]
  sides: [1 discard, 2 discard, 3 shield costing 1, 3 reroll, 1 resource, blank]

- ref: DoP 47
  title: Tera Sinube
  subtitle: Jedi Investigator
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 9
  points: [8, 10]
  sides: [1 melee, +2 melee, 2 reroll, 2 reroll, 1 resource, blank]

- ref: DoP 48
  title: Binary Force
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: DoP 49
  title: May The Force Be With You
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0

- ref: DoP 50
  title: Wield The Force
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 51
  title: Guardians Of Peace
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 52
  title: Morai
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [creature]
  cost: 2
  sides: [1 focus, 1 focus, 2 shield, 2 shield, 1 resource, blank]

- ref: DoP 53
  title: Jedi Cloak
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  subtypes: [equipment]
  cost: 1
  sides: [1 focus, 1 reroll, 2 reroll, 2 reroll, 1 resource, blank]

- ref: DoP 54
  title: Luke's Teachings
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 2 shield, 2 shield, 1 resource, blank]
  parallel_die: WotF 56

- ref: DoP 55
  title: Obi-Wan Kenobi's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, +2 melee, 1 focus, 1 resource, blank]

- ref: DoP 56
  title: Aayla Secura
  subtitle: General
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [jedi, leader, twilek]
  health: 13
  points: [14, 17]
  sides: [2 melee, 2 melee, 2 indirect, 3 reroll, 1 resource, blank]

- ref: DoP 57
  title: Jun Sato
  subtitle: Phoenix Cell Commander
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 12
  points: [10, 13]
  sides: [1 ranged, 2 indirect, 3 shield costing 1, 1 resource, 1 resource, blank]

- ref: DoP 58
  title: Fenn Rau
  subtitle: Protector Of Concord Dawn
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot, trooper]
  health: 10
  points: [10, 13]
  sides: [2 ranged, 2 ranged, 1 focus, 1 shield, 1 resource, blank]
  parallel_die: AoN 6

- ref: DoP 59
  title: Hera Syndulla
  subtitle: Revolutionary Leader
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot, spectre, twilek]
  health: 12
  points: [12, 15]
  sides: [2 indirect, 3 indirect, 2 focus, 1 disrupt, 1 resource, blank]

- ref: DoP 60
  title: Tala Durith
  subtitle: Imperial Defector
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [spy]
  health: 10
  points: [9, 11]
  sides: [2 ranged, 1 focus, 1 resource, special, special, blank]

- ref: DoP 61
  title: Reckless Advance
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 0

- ref: DoP 62
  title: This Is Our Rebellion
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 63
  title: Vision Of Hope
  type: event
  affiliation: hero
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 64
  title: Echo Base
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [location]
  cost: 1

- ref: DoP 65
  title: Hera's Prototype B6
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, +2 indirect, 2 shield, 1 resource, blank]

- ref: DoP 66
  title: Phoenix Nest
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [capital ship]
  cost: 4
  sides: [3 ranged, 3 ranged, 3 indirect, 2 disrupt, 1 resource, blank]

- ref: DoP 67
  title: Aayla Secura's Lightsaber
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, +2 melee, 2 indirect, 2 reroll, 1 resource, blank]

- ref: DoP 68
  title: LO-LA59
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 1

- ref: DoP 69
  title: Cham Syndulla
  subtitle: The Hammer Of Ryloth
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, partisan, twilek]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 3 indirect costing 1 indirect, 1 focus, 1 disrupt, 1 resource, blank]

- ref: DoP 70
  title: Ezra Bridger
  subtitle: Freedom Fighter
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [apprentice, spectre]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 reroll, 2 reroll, 1 resource, blank]

- ref: DoP 71
  title: Han Solo
  subtitle: Charming Smuggler
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 11
  points: [11, 13]
  sides: [1 ranged, 2 ranged, 1 discard, 1 resource, 1 resource, blank]
  parallel_die: SoH 96

- ref: DoP 72
  title: Kawlan Roken
  subtitle: Jedi Protector
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [9, 11]
  sides: [1 ranged, 2 indirect, 1 shield, 2 shield, 1 resource, blank]

- ref: DoP 73
  title: A Step Ahead
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: DoP 74
  title: Asteroid Sanctuary
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: DoP 75
  title: Fight For The Cause
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0

- ref: DoP 76
  title: Quite The Mercenary
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 1

- ref: DoP 77
  title: Chopper
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [droid, spectre]
  cost: 1
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]
  parallel_die: SoH 94

- ref: DoP 78
  title: Twi'lek Resistance Fighter
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [partisan, trooper, twilek]
  cost: 2
  sides: [3 ranged costing 1, 2 indirect, 2 indirect, +2 indirect, 1 disrupt, blank]

- ref: DoP 79
  title: Beskar Hammer
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 1 shield, 1 shield, 1 resource, blank]

- ref: DoP 80
  title: Renowned
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [title]
  cost: 1
  sides: ["+1", "+1", "+1", 1 focus, 1 shield, blank]

- ref: DoP 81
  title: Street Smart
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [ability]
  cost: 0

- ref: DoP 82
  title: The Path
  type: plot
  affiliation: hero
  color: gray
  rarity: fixed
  points: [2]

- ref: DoP 83
  title: NED-B
  type: support
  affiliation: hero
  color: gray
  rarity: fixed
  unique: true
  subtypes: [droid]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 melee, +3 melee costing 1, 1 shield, blank]

- ref: DoP 84
  title: Balance The Force
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 1

- ref: DoP 85
  title: Lightsaber Reflection
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [move]
  cost: 1

- ref: DoP 86
  title: Suppress Your Fears
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0

- ref: DoP 87
  title: The Father
  type: plot
  affiliation: neutral
  color: blue
  rarity: fixed
  points: [0]

- ref: DoP 88
  title: Absorb Energy
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 2
  sides: [1 ranged, 1 ranged, 2 ranged costing 1, 2 indirect, 1 shield, 0 resource]

- ref: DoP 89
  title: Force Sense
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 4
  sides: [3 melee, 3 melee, 2 shield, 2 resource, special, special]

- ref: DoP 90
  title: Training Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [+1 melee, +1 melee, 1 shield, special, special, blank]
  unlisted_erratum: true

- ref: DoP 91
  title: Jedi Temple
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: blue
  rarity: fixed

- ref: DoP 92
  title: Battle Tactic
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 93
  title: Name The System
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: DoP 94
  title: Kuat Drive Yards
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [3]

- ref: DoP 95
  title: Surprise Tactics
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [intel]
  cost: 0

- ref: DoP 96
  title: Tydirium
  type: support
  affiliation: neutral
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 2 focus, 2 discard costing 1, 1 resource, +1 resource, blank]

- ref: DoP 97
  title: Chain Of Command
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 1

- ref: DoP 98
  title: Se-14r Light Blaster
  type: upgrade
  affiliation: neutral
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 3 ranged costing 1, +2 ranged, 1 focus, 1 resource costing 1 indirect, blank]

- ref: DoP 99
  title: Hangar Bay
  subtitle: Jabiim
  type: battlefield
  affiliation: neutral
  color: red
  rarity: fixed

- ref: DoP 100
  title: Cikatro Vizago
  subtitle: Devaronian Crime Lord
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, scoundrel]
  health: 13
  points: [14, 16]
  sides: [2 ranged, 3 indirect costing 1, 2 disrupt, 2 discard costing 1 indirect, 1 resource costing 1 indirect, blank]

- ref: DoP 101
  title: Embo
  subtitle: Stoic Kyuzo
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty hunter]
  health: 12
  points: [12, 15]
  sides: [2 ranged, 2 ranged, 1 melee, 2 disrupt, 1 resource, blank]

- ref: DoP 102
  title: Public Enemy
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [bounty, intel]
  cost: 1

- ref: DoP 103
  title: Dejarik
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0

- ref: DoP 104
  title: Broken Horn
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 3 indirect costing 1, 2 shield costing 1 indirect, 1 resource, 2 resource costing 1, blank]

- ref: DoP 105
  title: Oola
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [twilek]
  cost: 1

- ref: DoP 106
  title: E-851 Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 indirect, 2 indirect, +3 indirect, 1 discard, 1 resource, blank]

- ref: DoP 107
  title: Daiyu City
  subtitle: Daiyu
  type: battlefield
  affiliation: neutral
  color: yellow
  rarity: fixed

- ref: DoP 108
  title: Max Rebo
  subtitle: Popular Ortolan
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [musician]
  health: 7
  points: [8, 10]
  sides: [2 focus costing 1, 1 discard, +1 discard, 1 resource, 2 resource costing 1, blank]

- ref: DoP 109
  title: Guarded
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: DoP 110
  title: Mimic
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1

- ref: DoP 111
  title: Outwit
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: DoP 112
  title: Base Of Operation
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [2]

- ref: DoP 113
  title: Kalikori
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [equipment]
  cost: 1

- ref: DoP 114
  title: Wuher
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  cost: 2
  sides: [2 focus, 1 disrupt, 2 discard costing 1, special, special, blank]

- ref: DoP 115
  title: MK Sniper Rifle
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 3 ranged costing 1, +3 ranged, 1 focus, 1 resource, blank]

- ref: DoP 116
  title: Jawa Trade Route
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
