- ref: EoD1 1
  title: Captain Phasma
  subtitle: Ruthless Tactician
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 10
  points: [9, 13]
  sides: [1 ranged, 2 ranged, 1 focus, 1 resource, special, blank]
  reprint_of: TPG 2

- ref: EoD1 2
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

- ref: EoD1 3
  title: Greedo
  subtitle: Unlucky Mercenary
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [bounty hunter]
  health: 7
  points: [7, 11]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, blank, blank]
  reprint_of: LEG 21

- ref: EoD1 4
  title: Guavian Enforcer
  type: character
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 9
  points: [8]
  sides: [1 ranged, 2 ranged, +1 ranged, +1 resource, +1 resource, blank]
  reprint_of: SoR 19

- ref: EoD1 5
  title: Kylo Ren
  subtitle: Tormented One
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 12
  points: [14, 17]
  sides: [1 melee, 2 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]
  reprint_of: TPG 1

- ref: EoD1 6
  title: Mother Talzin
  subtitle: Nightsister Matriarch
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [witch]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 focus, 1 discard, 1 resource, blank]
  reprint_of: LEG 3

- ref: EoD1 7
  title: Seventh Sister
  subtitle: Agile Inquisitor
  type: character
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [inquisitor]
  health: 10
  points: [11, 14]
  sides: [1 melee, 2 melee, 1 disrupt, 1 shield, 1 resource, blank]
  reprint_of: EaW 10

- ref: EoD1 8
  title: Thrawn
  subtitle: Master Strategist
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 12
  points: [14, 17]
  sides: [1 focus, 2 focus, 1 disrupt, 1 shield, 2 resource, blank]
  reprint_of: EaW 4

- ref: EoD1 9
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
  reprint_of: AtG 36

- ref: EoD1 10
  title: Aayla Secura
  subtitle: Jedi General
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, twilek, leader]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 indirect, 1 resource, special, blank]
  reprint_of: LEG 29

- ref: EoD1 11
  title: Anakin Skywalker
  subtitle: Podracing Prodigy
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 7
  points: [7, 10]
  sides: [1 discard, 1 shield, 1 resource, 1 resource, 1 resource, blank]
  reprint_of: WotF 88

- ref: EoD1 12
  title: Cassian Andor
  subtitle: Rebellion Operative
  type: character
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 10
  points: [10, 14]
  sides: [1 ranged, 2 ranged, 1 discard, 1 discard, 1 resource, blank]
  reprint_of: WotF 90

- ref: EoD1 13
  title: Clone Trooper
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 resource, blank, blank]
  reprint_of: LEG 38

- ref: EoD1 14
  title: Hired Gun
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [scoundrel]
  health: 9
  points: [8]
  sides: [2 ranged costing 1, 3 ranged costing 1, 1 disrupt, 1 resource, 1 resource, blank]
  reprint_of: AW 47
  textless: true

- ref: EoD1 15
  title: Luke Skywalker
  subtitle: Reluctant Instructor
  type: character
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  health: 12
  points: [12, 15]
  sides: [1 focus, 1 shield, 2 shield, 2 shield, 1 resource, blank]
  reprint_of: WotF 56

- ref: EoD1 16
  title: Poe Dameron
  subtitle: More Than A Pilot
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 11
  points: [11, 15]
  sides: [1 ranged, 2 ranged, 2 focus, 1 resource, special, blank]
  reprint_of: TPG 25

- ref: EoD1 17
  title: Rey
  subtitle: Finding The Ways
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [12, 15]
  sides: [1 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]
  reprint_of: TPG 24

- ref: EoD1 18
  title: Rose
  subtitle: Skilled Mechanic
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [engineer]
  health: 9
  points: [8, 11]
  sides: [2 indirect, 1 disrupt, 1 discard, special, special, blank]
  reprint_of: LEG 40

- ref: EoD1 19
  title: Doubt
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 0
  reprint_of: SoR 80

- ref: EoD1 20
  title: Endless Ranks
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 5
  reprint_of: AW 70

- ref: EoD1 21
  title: Enrage
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0
  reprint_of: AW 81

- ref: EoD1 22
  title: Fight Dirty
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 95

- ref: EoD1 23
  title: Isolation
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: AW 85

- ref: EoD1 24
  title: Loose Ends
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2
  reprint_of: SoR 84

- ref: EoD1 25
  title: Probe
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0
  reprint_of: AW 72

- ref: EoD1 26
  title: Rise Again
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 5
  reprint_of: SoR 76

- ref: EoD1 27
  title: Take Prisoner
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: EaW 68

- ref: EoD1 28
  title: The Best Defense...
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: AW 75

- ref: EoD1 29
  title: Twin Shadows
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2
  reprint_of: EaW 84

- ref: EoD1 30
  title: Witch Magick
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: LEG 82

- ref: EoD1 31
  title: Against The Odds
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 107

- ref: EoD1 32
  title: Commando Raid
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: AW 103

- ref: EoD1 33
  title: Defensive Racing
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0
  reprint_of: WotF 94

- ref: EoD1 34
  title: Do Or Do Not
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0
  reprint_of: TPG 41

- ref: EoD1 35
  title: Draw Attention
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AW 128

- ref: EoD1 36
  title: Field Medic
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1
  reprint_of: AW 105

- ref: EoD1 37
  title: First Aid
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1
  reprint_of: WotF 77

- ref: EoD1 38
  title: Krayt Dragon Howl
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0
  reprint_of: SoR 104

- ref: EoD1 39
  title: Loth-Wolf Bond
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1
  reprint_of: WotF 59

- ref: EoD1 40
  title: Negotiate
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 1
  reprint_of: AW 131

- ref: EoD1 41
  title: Pacify
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0
  reprint_of: WotF 61

- ref: EoD1 42
  title: Way of the Light
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 1
  reprint_of: WotF 106

- ref: EoD1 43
  title: At Odds
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: AtG 108

- ref: EoD1 44
  title: Automated Defense
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: CONV 122

- ref: EoD1 45
  title: Beguile
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2
  reprint_of: WotF 109

- ref: EoD1 46
  title: Block
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 153

- ref: EoD1 47
  title: Crash Landing
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0
  reprint_of: LEG 137

- ref: EoD1 48
  title: Dodge
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 155

- ref: EoD1 49
  title: Electroshock
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 159

- ref: EoD1 50
  title: Flank
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1
  reprint_of: AW 156

- ref: EoD1 51
  title: Hasty Exit
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: LEG 153

- ref: EoD1 52
  title: High Ground
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: SoR 128

- ref: EoD1 53
  title: Lightsaber Pull
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0
  reprint_of: EaW 130

- ref: EoD1 54
  title: Sabotage
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: SoR 147

- ref: EoD1 55
  title: Truce
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 142

- ref: EoD1 56
  title: Armored Reinforcement
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [3]
  reprint_of: AtG 129

- ref: EoD1 57
  title: Espionage
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [1]
  reprint_of: LEG 168

- ref: EoD1 58
  title: No Allegiance
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]
  reprint_of: AtG 155

- ref: EoD1 59
  title: Solidarity
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]
  reprint_of: AtG 156

- ref: EoD1 60
  title: Hound's Tooth
  type: support
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 disrupt, 1 shield, 3 shield costing 1, 2 resource costing 1, 4 resource costing 2, blank]
  reprint_of: EaW 20

- ref: EoD1 61
  title: Separatist Landing Craft
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 1 resource, 1 resource, special, blank]
  reprint_of: LEG 14

- ref: EoD1 62
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 indirect, 3 indirect costing 1, 1 shield, 1 resource, blank]
  reprint_of: LEG 25

- ref: EoD1 63
  title: Anakin Skywalker's Podracer
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [podracer, vehicle]
  cost: 2
  sides: [1 disrupt, 1 discard, 1 shield, 2 shield, +1 resource, blank]
  reprint_of: WotF 102

- ref: EoD1 64
  title: Awakening
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1
  reprint_of: AW 124

- ref: EoD1 65
  title: BB-8
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 focus, 1 focus, 1 focus, 1 shield, 1 resource, +1 resource]
  reprint_of: AtG 84

- ref: EoD1 66
  title: Black One
  type: support
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 1 indirect, 1 shield, special, blank]
  reprint_of: AtG 85

- ref: EoD1 67
  title: Millennium Falcon
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged, 4 indirect costing 1, 2 shield, 2 resource, blank]
  reprint_of: LEG 52

- ref: EoD1 68
  title: Suppressive Fire
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0
  reprint_of: WotF 84

- ref: EoD1 69
  title: Bubble Shield
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: LEG 145

- ref: EoD1 70
  title: Hailfire Droid Tank
  type: support
  affiliation: neutral
  color: red
  rarity: legendary
  subtypes: [droid, vehicle]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, 2 indirect, 3 indirect, 2 disrupt, 1 shield]
  reprint_of: WotF 130

- ref: EoD1 71
  title: It Binds All Things
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1
  reprint_of: AW 150

- ref: EoD1 72
  title: Modified HWK-290
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 4 indirect costing 1, 1 resource, blank]
  reprint_of: LEG 70

- ref: EoD1 73
  title: Crime Lord
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [2 focus, 3 disrupt costing 1, 2 shield, 2 resource, special, special]
  reprint_of: AW 23

- ref: EoD1 74
  title: Crossguard Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, 1 resource, special, blank]
  reprint_of: TPG 7

- ref: EoD1 75
  title: Energy Bow
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, +2 ranged, 1 disrupt, 1 resource, blank, blank]
  reprint_of: AtG 17

- ref: EoD1 76
  title: F-11D Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, +1 ranged, +2 ranged, 1 resource, special, blank]
  reprint_of: AW 8

- ref: EoD1 77
  title: Grand Moff
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [2 indirect, 3 indirect, 2 focus, 3 focus, 2 discard, 2 resource]
  reprint_of: LEG 16

- ref: EoD1 78
  title: ID9 Seeker Droid
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [X melee, X focus, X disrupt, X discard, X shield, blank]
  reprint_of: EaW 13

- ref: EoD1 79
  title: On The Hunt
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 discard, special, special, blank]
  reprint_of: AW 26

- ref: EoD1 80
  title: Handcrafted Light Bow
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 melee, 1 shield, 1 discard, special, blank]
  reprint_of: SoR 39

- ref: EoD1 81
  title: Lone Operative
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 melee, 2 discard, 1 resource, special, special, blank]
  reprint_of: SoR 49

- ref: EoD1 82
  title: Overkill
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+1 ranged, +2 ranged, +3 ranged, +3 ranged, blank, blank]
  reprint_of: SoR 33
  textless: true

- ref: EoD1 83
  title: Rey's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 3 melee costing 1, +2 melee, 1 shield, 1 resource, blank]
  reprint_of: TPG 30

- ref: EoD1 84
  title: Arc Caster
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [mod, weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 3 indirect, 1 disrupt, 1 shield, blank]
  reprint_of: AtG 146

- ref: EoD1 85
  title: Dorsal Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod, weapon]
  cost: 1
  sides: [1 ranged, +2 ranged, 2 indirect, 1 discard, blank, blank]
  reprint_of: AtG 131

- ref: EoD1 86
  title: Force Wave
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 2 indirect, 1 resource, special costing 1, special costing 1, blank]
  reprint_of: LEG 57

- ref: EoD1 87
  title: Heirloom Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 3 melee, 1 shield, 1 resource, blank]
  reprint_of: LEG 58

- ref: EoD1 88
  title: Hidden Agenda
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: EaW 144

- ref: EoD1 89
  title: Holdout Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 shield, 1 resource, blank]
  reprint_of: AW 63

- ref: EoD1 90
  title: Hunker Down
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [ability]
  cost: 0
  reprint_of: AW 164

- ref: EoD1 91
  title: Mandalorian Vambraces
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 ranged, 1 melee, 1 disrupt, 1 discard, 1 shield, 1 resource]
  reprint_of: WotF 143

- ref: EoD1 92
  title: Mind Probe
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 4
  sides: [3 ranged costing 1, 2 disrupt, 2 discard, special, special, blank]
  reprint_of: AW 60

- ref: EoD1 93
  title: Promotion
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 focus, 1 shield, 1 resource, blank]
  reprint_of: AW 56

- ref: EoD1 94
  title: Riot Shield
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [equipment]
  cost: 1
  reprint_of: CONV 140

- ref: EoD1 95
  title: Carbon-freezing Chamber
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: SoR 151

- ref: EoD1 96
  title: Comm Tower
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
  reprint_of: WotF 158

- ref: EoD1 97
  title: Command Center
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: AW 165

- ref: EoD1 98
  title: Emperor's Throne Room
  subtitle: Death Star II
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: AW 167

- ref: EoD1 99
  title: Rebel War Room
  subtitle: Yavin IV
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
  reprint_of: AW 171

- ref: EoD1 100
  title: Rift Valley
  subtitle: Dathomir
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: WotF 160
