- ref: EoD 1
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

- ref: EoD 2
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

- ref: EoD 3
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

- ref: EoD 4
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

- ref: EoD 5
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

- ref: EoD 6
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

- ref: EoD 7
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

- ref: EoD 8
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

- ref: EoD 9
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

- ref: EoD 10
  title: Aayla Secura
  subtitle: Jedi General
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [jedi, leader, twilek]
  health: 10
  points: [9, 12]
  sides: [1 melee, 2 melee, 2 indirect, 1 resource, special, blank]
  reprint_of: LEG 29

- ref: EoD 11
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

- ref: EoD 12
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

- ref: EoD 13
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

- ref: EoD 14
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

- ref: EoD 15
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

- ref: EoD 16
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

- ref: EoD 17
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

- ref: EoD 18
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

- ref: EoD 19
  title: Doubt
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 0
  reprint_of: SoR 80

- ref: EoD 20
  title: Endless Ranks
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 5
  reprint_of: AW 70

- ref: EoD 21
  title: Enrage
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0
  reprint_of: AW 81

- ref: EoD 22
  title: Fight Dirty
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 95

- ref: EoD 23
  title: Isolation
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: AW 85

- ref: EoD 24
  title: Loose Ends
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2
  reprint_of: SoR 84

- ref: EoD 25
  title: Probe
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0
  reprint_of: AW 72

- ref: EoD 26
  title: Rise Again
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 5
  reprint_of: SoR 76

- ref: EoD 27
  title: Take Prisoner
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: EaW 68

- ref: EoD 28
  title: The Best Defense...
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: AW 75

- ref: EoD 29
  title: Twin Shadows
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 2
  reprint_of: EaW 84

- ref: EoD 30
  title: Witch Magick
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: LEG 82

- ref: EoD 31
  title: Against The Odds
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 107

- ref: EoD 32
  title: Commando Raid
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: AW 103

- ref: EoD 33
  title: Defensive Racing
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 0
  reprint_of: WotF 94

- ref: EoD 34
  title: Do Or Do Not
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 0
  reprint_of: TPG 41

- ref: EoD 35
  title: Draw Attention
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AW 128

- ref: EoD 36
  title: Field Medic
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1
  reprint_of: AW 105

- ref: EoD 37
  title: First Aid
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 1
  reprint_of: WotF 77

- ref: EoD 38
  title: Synchronicity
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0
  reprint_of: SoR 106

- ref: EoD 39
  title: Loth-Wolf Bond
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1
  reprint_of: WotF 59

- ref: EoD 40
  title: Local Patrol
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 112

- ref: EoD 41
  title: Pacify
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 0
  reprint_of: WotF 61

- ref: EoD 42
  title: Way of the Light
  type: event
  affiliation: hero
  color: gray
  rarity: common
  cost: 1
  reprint_of: WotF 106

- ref: EoD 43
  title: At Odds
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: AtG 108

- ref: EoD 44
  title: Automated Defense
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: CONV 122

- ref: EoD 45
  title: Beguile
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 2
  reprint_of: WotF 109

- ref: EoD 46
  title: Block
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 153

- ref: EoD 47
  title: Crash Landing
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0
  reprint_of: LEG 137

- ref: EoD 48
  title: Dodge
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AW 155

- ref: EoD 49
  title: Electroshock
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: AW 159

- ref: EoD 50
  title: Flank
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 1
  reprint_of: AW 156

- ref: EoD 51
  title: Hasty Exit
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: LEG 153

- ref: EoD 52
  title: High Ground
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: SoR 128

- ref: EoD 53
  title: Lightsaber Pull
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0
  reprint_of: EaW 130

- ref: EoD 54
  title: Sabotage
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: SoR 147

- ref: EoD 55
  title: Truce
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: EaW 142

- ref: EoD 56
  title: Armored Reinforcement
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [3]
  reprint_of: AtG 129

- ref: EoD 57
  title: Unshackle
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1
  reprint_of: CONV 167

- ref: EoD 58
  title: No Allegiance
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]
  reprint_of: AtG 155

- ref: EoD 59
  title: Solidarity
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [-1]
  reprint_of: AtG 156

- ref: EoD 60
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

- ref: EoD 61
  title: Separatist Landing Craft
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [1 shield, 2 shield, 1 resource, 1 resource, special, blank]
  reprint_of: LEG 14

- ref: EoD 62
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

- ref: EoD 63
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

- ref: EoD 64
  title: Awakening
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1
  reprint_of: AW 124

- ref: EoD 65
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

- ref: EoD 66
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

- ref: EoD 67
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

- ref: EoD 68
  title: Suppressive Fire
  type: support
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0
  reprint_of: WotF 84

- ref: EoD 69
  title: Bubble Shield
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: LEG 145

- ref: EoD 70
  title: Lightsaber Throw
  type: event
  affiliation: villain
  color: blue
  rarity: legendary
  cost: 1
  reprint_of: SoR 72

- ref: EoD 71
  title: It Binds All Things
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1
  reprint_of: AW 150

- ref: EoD 72
  title: Modified HWK-290
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 3 ranged costing 1, 3 indirect, 4 indirect costing 1, 1 resource, blank]
  reprint_of: LEG 70

- ref: EoD 73
  title: Blackmail
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: legendary
  cost: 3
  sides: [2 discard, 3 discard, 2 disrupt, 3 disrupt, 3 shield, blank]
  reprint_of: SoR 23

- ref: EoD 74
  title: Crossguard Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, 1 resource, special, blank]
  reprint_of: TPG 7

- ref: EoD 75
  title: Energy Bow
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 1
  sides: [1 ranged, +2 ranged, 1 disrupt, 1 resource, blank, blank]
  reprint_of: AtG 17

- ref: EoD 76
  title: F-11D Rifle
  type: upgrade
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [2 ranged costing 1, +1 ranged, +2 ranged, 1 resource, special, blank]
  reprint_of: AW 8

- ref: EoD 77
  title: Grand Moff
  type: upgrade
  affiliation: villain
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [2 indirect, 3 indirect, 2 focus, 3 focus, 2 discard, 2 resource]
  reprint_of: LEG 16

- ref: EoD 78
  title: ID9 Seeker Droid
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  cost: 2
  sides: [X melee, X focus, X disrupt, X discard, X shield, blank]
  reprint_of: EaW 13

- ref: EoD 79
  title: On The Hunt
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 discard, special, special, blank]
  reprint_of: AW 26

- ref: EoD 80
  title: Handcrafted Light Bow
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 2 melee, 1 shield, 1 discard, special, blank]
  reprint_of: SoR 39

- ref: EoD 81
  title: Lone Operative
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: rare
  subtypes: [ability]
  cost: 3
  sides: [2 melee, 2 discard, 1 resource, special, special, blank]
  reprint_of: SoR 49

- ref: EoD 82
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

- ref: EoD 83
  title: Shoto Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +1 melee, +2 melee, 1 shield, 1 resource, blank]
  reprint_of: EaW 51

- ref: EoD 84
  title: Arc Caster
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [mod, weapon]
  cost: 2
  sides: [1 ranged, +2 ranged, 3 indirect, 1 disrupt, 1 shield, blank]
  reprint_of: AtG 146

- ref: EoD 85
  title: Dorsal Turret
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [mod, weapon]
  cost: 1
  sides: [1 ranged, +2 ranged, 2 indirect, 1 discard, blank, blank]
  reprint_of: AtG 131

- ref: EoD 86
  title: Force Wave
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 3
  sides: [2 indirect, 2 indirect, 1 resource, special costing 1, special costing 1, blank]
  reprint_of: LEG 57

- ref: EoD 87
  title: Heirloom Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, 3 melee, 1 shield, 1 resource, blank]
  reprint_of: LEG 58

- ref: EoD 88
  title: Hidden Agenda
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: EaW 144

- ref: EoD 89
  title: Holdout Blaster
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 shield, 1 resource, blank]
  reprint_of: AW 63

- ref: EoD 90
  title: Hunker Down
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [ability]
  cost: 0
  reprint_of: AW 164

- ref: EoD 91
  title: Mandalorian Vambraces
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 ranged, 1 melee, 1 disrupt, 1 discard, 1 shield, 1 resource]
  reprint_of: WotF 143

- ref: EoD 92
  title: Mind Probe
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [ability]
  cost: 4
  sides: [3 ranged costing 1, 2 disrupt, 2 discard, special, special, blank]
  reprint_of: AW 60

- ref: EoD 93
  title: Promotion
  type: upgrade
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 focus, 1 shield, 1 resource, blank]
  reprint_of: AW 56

- ref: EoD 94
  title: Riot Shield
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [equipment]
  cost: 1
  reprint_of: CONV 140

- ref: EoD 95
  title: Carbon-freezing Chamber
  subtitle: Bespin
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: SoR 151

- ref: EoD 96
  title: Comm Tower
  subtitle: Scarif
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
  reprint_of: WotF 158

- ref: EoD 97
  title: Command Center
  subtitle: Lothal
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: AW 165

- ref: EoD 98
  title: Emperor's Throne Room
  subtitle: Death Star II
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: AW 167

- ref: EoD 99
  title: Rebel War Room
  subtitle: Yavin IV
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: common
  reprint_of: AW 171

- ref: EoD 100
  title: Rift Valley
  subtitle: Dathomir
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: WotF 160

- ref: EoD 101
  title: Retribution
  type: plot
  affiliation: villain
  color: gray
  rarity: uncommon
  points: [1]
  reprint_of: AtG 54

- ref: EoD 102
  title: Wanted
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0
  reprint_of: CONV 143

- ref: EoD 103
  title: Armor Plating
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 1
  reprint_of: SoR 89

- ref: EoD 104
  title: Hunt Them Down
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 1
  reprint_of: CONV 46

- ref: EoD 105
  title: Qui-Gon Jinn's Spirit
  type: support
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [jedi]
  cost: 1
  sides: [1 focus, 1 shield, +2 shield, 1 resource, special, blank]
  reprint_of: SoH 70

- ref: EoD 106
  title: Luke Skywalker's Lightning Rod
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [equipment]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, 1 shield, 1 resource, blank]
  reprint_of: WotF 69

- ref: EoD 107
  title: Motivate
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0
  reprint_of: WotF 79

- ref: EoD 108
  title: Indifferent
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 1
  reprint_of: AtG 140

- ref: EoD 109
  title: Jetpack
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [equipment]
  cost: 2
  sides: [+2 ranged, +3 ranged, 1 disrupt, 2 shield, special, blank]
  reprint_of: AW 66

- ref: EoD 110
  title: Jabba's Palace
  subtitle: Tatooine
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: uncommon
  reprint_of: SoH 158

- ref: EoD 111
  title: Profitable Connection
  type: plot
  affiliation: neutral
  color: gray
  rarity: uncommon
  points: [3]
  reprint_of: LEG 171

- ref: EoD 112
  title: Extract
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0
  reprint_of: WotF 146

- ref: EoD 113
  title: Overload
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: WotF 124

- ref: EoD 114
  title: Hex
  type: downgrade
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [curse]
  cost: 1
  reprint_of: SoH 7

- ref: EoD 115
  title: Dead Or Alive
  type: downgrade
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 1
  reprint_of: SoH 138

- ref: EoD 116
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
  reprint_of: SoH 2

- ref: EoD 117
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
  reprint_of: SoH 57

- ref: EoD 118
  title: A99 Aquata Breather
  type: upgrade
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [equipment]
  cost: 0
  reprint_of: WotF 66

- ref: EoD 119
  title: Darth Vader's Lightsaber
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, +2 melee, +3 melee, +4 melee, 2 shield, blank]
  reprint_of: AtG 16

- ref: EoD 120
  title: Jedi Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, +2 melee, 1 shield, 1 shield, 1 resource, blank]
  reprint_of: SoH 72

- ref: EoD 121
  title: Yoda's Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 1
  sides: [1 melee, +1 melee, 1 shield, 1 resource, special, special]
  reprint_of: SoH 74

- ref: EoD 122
  title: "\"Fair\" Trade"
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 0
  reprint_of: SoR 145

- ref: EoD 123
  title: Force Strike
  type: event
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 1
  reprint_of: AW 83

- ref: EoD 124
  title: Jedi Mind Trick
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  cost: 2
  reprint_of: SoH 65

- ref: EoD 125
  title: Polarity
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: SoH 117

- ref: EoD 126
  title: Scorched Earth
  type: event
  affiliation: villain
  color: red
  rarity: uncommon
  cost: 2
  reprint_of: LEG 87

- ref: EoD 127
  title: Steadfast
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 1
  reprint_of: WotF 64

- ref: EoD 128
  title: Temporary Truce
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [0]
  reprint_of: SoH 119

- ref: EoD 129
  title: New Orders
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 2
  reprint_of: SoR 137

- ref: EoD 130
  title: Refit
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0
  reprint_of: LEG 113

- ref: EoD 131
  title: Ezra Bridger
  subtitle: Aspiring Jedi
  type: character
  affiliation: hero
  color: blue
  rarity: rare
  unique: true
  subtypes: [spectre]
  health: 8
  points: [8, 11]
  sides: [1 melee, 2 melee, 1 disrupt, 1 discard, 1 resource, blank]
  reprint_of: WotF 54

- ref: EoD 132
  title: Sentinel Messenger
  type: character
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [droid]
  health: 8
  points: [8]
  sides: [2 melee, 1 focus, 1 focus, 1 shield, 1 resource, blank]
  reprint_of: CONV 3

- ref: EoD 133
  title: Salvaged Arm
  type: upgrade
  affiliation: hero
  color: red
  rarity: uncommon
  subtypes: [mod]
  cost: 1
  reprint_of: SoH 91

- ref: EoD 134
  title: Grappling Arm
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [mod]
  cost: 1
  sides: [1 melee, +2 melee, 1 focus, 1 disrupt, blank, blank]
  reprint_of: SoH 155

- ref: EoD 135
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
  reprint_of: SoH 94

- ref: EoD 136A
  title: Mortis (Day)
  subtitle: Ethereal Space
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
  backs: [EoD 136B]
  reprint_of: TR 10A

- ref: EoD 136B
  title: Mortis (Night)
  subtitle: Ethereal Space
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
  reprint_of: TR 10B

- ref: EoD 137
  title: Rule of Two
  type: plot
  affiliation: villain
  color: blue
  rarity: uncommon
  points: [0]
  reprint_of: CM 12

- ref: EoD 138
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
  reprint_of: CM 1

- ref: EoD 139
  title: Trap the Blade
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: CM 10

- ref: EoD 140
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
  reprint_of: CM 20

- ref: EoD 141
  title: Commander Pyre's Blaster
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [+2 ranged, +2 ranged, +3 ranged, 1 disrupt, 1 resource, blank]
  reprint_of: CM 35

- ref: EoD 142
  title: Taking Charge
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 1
  reprint_of: CM 29

- ref: EoD 143
  title: Cruel Methods
  type: downgrade
  affiliation: villain
  color: red
  rarity: common
  cost: 1
  reprint_of: CM 25

- ref: EoD 144
  title: Forced Labor
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: common
  subtypes: [bounty]
  cost: 0
  reprint_of: CM 43

- ref: EoD 145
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
  reprint_of: CM 55

- ref: EoD 146
  title: Nullify
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 0
  reprint_of: CM 60

- ref: EoD 147
  title: Fresh Start
  type: event
  affiliation: hero
  color: blue
  rarity: common
  cost: 2
  reprint_of: CM 58

- ref: EoD 148
  title: Hera Syndulla
  subtitle: Seasoned Captain
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader, pilot, spectre, twilek]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 focus, 1 focus, 1 resource, blank]
  reprint_of: CM 70

- ref: EoD 149
  title: Ghost
  type: support
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, +3 ranged, 2 disrupt, 1 shield, 1 resource]
  reprint_of: CM 83

- ref: EoD 150
  title: As One
  type: event
  affiliation: hero
  color: yellow
  rarity: common
  cost: 0
  reprint_of: CM 93

- ref: EoD 151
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
  reprint_of: CM 89

- ref: EoD 152
  title: Spectre Cell
  type: plot
  affiliation: hero
  color: gray
  rarity: uncommon
  points: [-1]
  reprint_of: CM 104

- ref: EoD 153
  title: Fluid Riposte
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 1
  reprint_of: CM 109

- ref: EoD 154
  title: On Guard
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 0
  reprint_of: CM 111

- ref: EoD 155
  title: Assail
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: CM 117

- ref: EoD 156
  title: Flanked by Wingmen
  type: event
  affiliation: neutral
  color: red
  rarity: common
  cost: 0
  reprint_of: CM 121

- ref: EoD 157
  title: Think on Your Feet
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: CM 138

- ref: EoD 158
  title: Improvised Explosive
  type: support
  affiliation: neutral
  color: yellow
  rarity: common
  subtypes: [weapon]
  cost: 1
  reprint_of: CM 142

- ref: EoD 159
  title: Eject
  type: event
  affiliation: neutral
  color: gray
  rarity: uncommon
  cost: 0
  reprint_of: CM 149

- ref: EoD 160
  title: Jawa Junk Dealer
  type: character
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [jawa, scavenger]
  health: 5
  points: [5]
  reprint_of: CM 147

- ref: EoD 161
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
  reprint_of: AtG 35

- ref: EoD 162
  title: One With The Force
  type: upgrade
  affiliation: hero
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 2 focus, 3 focus, 3 disrupt, 2 shield, 2 resource]
  reprint_of: AW 42

- ref: EoD 163
  title: Slave I
  type: support
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]
  reprint_of: CM 50

- ref: EoD 164
  title: Salvaged Parts
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 0
  reprint_of: CM 151

- ref: EoD 165
  title: Imperialis
  type: support
  affiliation: villain
  color: blue
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 focus, 2 focus, 1 shield, 1 resource, special, blank]
  reprint_of: CONV 13

- ref: EoD 166
  title: Enfys Nest's Electroripper
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [2 melee, 3 melee costing 1, 1 shield, 1 resource, special, blank]
  reprint_of: CONV 156

- ref: EoD 167
  title: Dangerous Maneuver
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: LEG 150

- ref: EoD 168
  title: Resistance Trench Fighters
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  cost: 3
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 3 indirect, 1 resource, blank]
  reprint_of: SoH 89

- ref: EoD 169
  title: EL-16 Heavy Field Blaster
  type: upgrade
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [+1 ranged, +2 ranged, +3 ranged, +3 indirect, +1 resource, blank]
  reprint_of: SoH 90

- ref: EoD 170
  title: Ancient Magicks
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 disrupt, 1 resource, special, special, blank]
  reprint_of: SoH 17

- ref: EoD 171
  title: Canto Bight Security
  type: support
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [guard]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 ranged costing 1, 1 discard, 1 resource, blank]
  reprint_of: SoH 150

- ref: EoD 172
  title: AT-RT
  type: support
  affiliation: neutral
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: ["+1", "+1", "+2", "+2", +3 costing 1, blank]
  reprint_of: SoH 134

- ref: EoD 173
  title: Kashyyyk Warrior
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper, wookiee]
  health: 10
  points: [8, 11]
  sides: [1 melee, 1 melee, 2 melee costing 1, 1 disrupt, 1 resource, blank]
  reprint_of: CM 71

- ref: EoD 174
  title: Fortitude
  type: upgrade
  affiliation: hero
  color: red
  rarity: common
  subtypes: [ability]
  cost: 2
  reprint_of: CM 87

- ref: EoD 175
  title: Valorous Tribe
  type: plot
  affiliation: hero
  color: gray
  rarity: uncommon
  points: [3]
  reprint_of: CM 105

- ref: EoD 176
  title: Finishing Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 1
  reprint_of: AtG 60

- ref: EoD 177
  title: Nexus Of Power
  type: support
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [location]
  cost: 1
  sides: [0 ranged, 0 melee, 0 indirect, 0 discard, 0 shield, 0 resource]
  reprint_of: AtG 117

- ref: EoD 178
  title: Shakedown
  type: event
  affiliation: villain
  color: yellow
  rarity: common
  cost: 0
  reprint_of: AtG 44

- ref: EoD 179
  title: Laser Cannon
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [mod, weapon]
  cost: 1
  reprint_of: AtG 152

- ref: EoD 180
  title: Inferno Squad ID10 Seeker Droid
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [droid]
  cost: 1
  sides: [1 melee, 1 focus, 1 focus, 1 resource, special, special]
  reprint_of: AtG 34

- ref: EoD 181
  title: Outgun
  type: event
  affiliation: hero
  color: red
  rarity: common
  cost: 0
  reprint_of: AtG 81

- ref: EoD 182
  title: LR-57 Combat Droid
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [droid]
  cost: 3
  sides: [2 indirect, 1 discard, 1 resource, special, special costing 1, blank]
  reprint_of: AoN 17

- ref: EoD 183
  title: Rearm
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 0
  reprint_of: AW 109

- ref: EoD 184
  title: Twin Strike
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  subtypes: [move]
  cost: 0
  reprint_of: CONV 111

- ref: EoD 185
  title: Sith Teachings
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [+2 melee, 1 discard, 1 resource, special, special, blank]
  reprint_of: CONV 17

- ref: EoD 186
  title: Diatium Power Cell
  type: support
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 1
  reprint_of: CONV 115

- ref: EoD 187
  title: Convergence
  type: event
  affiliation: hero
  color: yellow
  rarity: uncommon
  cost: 2
  reprint_of: CONV 93

- ref: EoD 188
  title: Chewbacca's Blaster Rifle
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 3 ranged, 4 ranged costing 1, 1 disrupt, 1 discard, blank]
  reprint_of: CONV 102

- ref: EoD 189
  title: Custom Bandolier
  type: upgrade
  affiliation: hero
  color: yellow
  rarity: common
  subtypes: [equipment]
  cost: 0
  reprint_of: CONV 103

- ref: EoD 190
  title: Punishing One
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [1 ranged, 2 ranged, 2 indirect, 1 disrupt, 1 resource, blank]
  reprint_of: CONV 48

- ref: EoD 191
  title: Conveyex Robbery
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 3
  reprint_of: CONV 42

- ref: EoD 192
  title: Grievance Striker
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 indirect, 2 indirect, 1 disrupt, 1 shield, blank]
  reprint_of: CONV 169

- ref: EoD 193
  title: Hampered
  type: downgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [injury]
  cost: 0
  reprint_of: CONV 121

- ref: EoD 194
  title: Stap Droid
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [droid]
  cost: 1
  sides: [1 ranged, 1 indirect, 3 indirect costing 1, 1 discard, blank, blank]
  reprint_of: CONV 32

- ref: EoD 195
  title: Z-6 Jetpack
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: legendary
  subtypes: [equipment]
  cost: 2
  sides: [2 ranged, 2 ranged costing 1, 1 disrupt, 1 shield, special, blank]
  reprint_of: CM 146

- ref: EoD 196
  title: Wretched Hive
  type: support
  affiliation: neutral
  color: gray
  rarity: uncommon
  subtypes: [location]
  cost: 1
  reprint_of: CM 156

- ref: EoD 197
  title: Tie Bomber
  type: support
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 3
  sides: [2 disrupt, 2 disrupt, special, special, blank, blank]
  reprint_of: CM 33

- ref: EoD 198
  title: Insidious
  type: support
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: EaW 76

- ref: EoD 199
  title: Deadly
  type: upgrade
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [ability]
  cost: 2
  reprint_of: EaW 86

- ref: EoD 200
  title: Drop Zone
  type: support
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 1
  reprint_of: EaW 126

- ref: EoD 201
  title: Free-For-All
  type: event
  affiliation: villain
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: LEG 93

- ref: EoD 202
  title: Chancellor's Edict
  type: downgrade
  affiliation: villain
  color: blue
  rarity: common
  subtypes: [bounty]
  cost: 1
  reprint_of: SoH 6

- ref: EoD 203
  title: Bounty Hunters' Guild
  type: support
  affiliation: villain
  color: yellow
  rarity: uncommon
  subtypes: [location]
  cost: 0
  reprint_of: SoH 46

- ref: EoD 204
  title: DX-2 Disruptor Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 ranged, 2 ranged, +2 ranged, 1 disrupt, 1 disrupt, blank]
  reprint_of: SoH 153

- ref: EoD 205
  title: Counterintelligence
  type: event
  affiliation: villain
  color: red
  rarity: common
  cost: 0
  reprint_of: SoH 25

- ref: EoD 206
  title: Mastermind
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 focus, 1 focus, 1 resource, special, special, blank]
  reprint_of: SoH 36

- ref: EoD 207
  title: Cultural Records
  type: support
  affiliation: villain
  color: red
  rarity: rare
  cost: 2
  sides: [1 focus, 2 focus, 1 resource, special, special, blank]
  reprint_of: SoH 31

- ref: EoD 208
  title: Air Superiority
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 1
  reprint_of: SoR 124

- ref: EoD 209
  title: Undermine
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 1
  reprint_of: WotF 11

- ref: EoD 210
  title: Bardottan Sphere
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [equipment]
  cost: 1
  sides: [1 discard, 1 resource, special, special, blank, blank]
  reprint_of: WotF 14

- ref: EoD 211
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
  reprint_of: FA 3

- ref: EoD 212
  title: The Inquisitorius
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [1]
  reprint_of: FA 9

- ref: EoD 213
  title: Cal Kestis' Lightsaber
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee costing 1, +3 melee, 1 shield, 2 shield costing 1, blank]
  reprint_of: FA 37

- ref: EoD 214
  title: BD-1
  type: upgrade
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [droid, equipment]
  cost: 1
  sides: [1 melee, 1 focus, 1 shield, 1 shield, special, blank]
  reprint_of: FA 36

- ref: EoD 215
  title: Apt Lesson
  type: event
  affiliation: hero
  color: blue
  rarity: fixed
  cost: 1
  reprint_of: FA 33

- ref: EoD 216
  title: Incendiary Stockpile
  type: support
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0
  reprint_of: FA 84

- ref: EoD 217
  title: Faltering Allegiances
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 0
  reprint_of: FA 79

- ref: EoD 218
  title: Bounty Averted
  type: event
  affiliation: villain
  color: yellow
  rarity: fixed
  cost: 1
  reprint_of: FA 27

- ref: EoD 219
  title: Darth Zannah
  subtitle: Student of the Sith
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [8]
  reprint_of: RM 1

- ref: EoD 220
  title: Darth Vader
  subtitle: Unrelenting Apprentice
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice, sith]
  health: 12
  points: [12, 16]
  sides: [1 ranged, 2 melee, 3 melee costing 1, 1 discard, special, blank]
  parallel_die: SoR 10
  reprint_of: RM 10B

- ref: EoD 221
  title: Nightsister Assassins
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [witch]
  cost: 2
  sides: [2 melee, 2 melee, 1 discard, 1 shield, 1 resource, blank]
  reprint_of: RM 12

- ref: EoD 222
  title: The Haunted
  type: downgrade
  affiliation: villain
  color: blue
  rarity: fixed
  subtypes: [curse]
  cost: 1
  reprint_of: RM 6

- ref: EoD 223
  title: Watch Your Career With Great Interest
  type: plot
  affiliation: villain
  color: blue
  rarity: fixed
  points: [3]
  backs: [EoD 220]
  reprint_of: RM 10A

- ref: EoD 224
  title: Leia Organa
  subtitle: Adept Student
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 11
  points: [12, 15]
  sides: [2 melee, 2 melee, 1 shield, 2 shield, 1 resource, blank]
  reprint_of: RM 39

- ref: EoD 225
  title: Quilloned Lightsaber
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 3
  sides: [1 melee, 2 melee, +3 melee, 1 shield, 1 resource, blank]
  reprint_of: RM 79

- ref: EoD 226
  title: Lightsaber Tonfa
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: fixed
  subtypes: [weapon]
  cost: 1
  sides: [0 melee, 1 melee, +1 melee, 0 shield, 1 shield, blank]
  reprint_of: RM 78

- ref: EoD 227
  title: Doctor Aphra
  subtitle: Archaeologist
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [engineer, scavenger]
  health: 11
  points: [10, 13]
  sides: [1 ranged, 2 ranged, 1 shield, 2 shield, 1 resource, blank]
  reprint_of: RM 87

- ref: EoD 228
  title: Hondo Ohnaka
  subtitle: Ultimate Pragmatist
  type: character
  affiliation: neutral
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [leader, pirate, scoundrel]
  health: 14
  points: [17, 21]
  sides: [1 focus, 2 disrupt, 1 discard, special, special, blank]
  parallel_die: LEG 65
  reprint_of: RM 88

- ref: EoD 229
  title: The Ultimate Heist
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [2]
  backs: [RM 92B]
  reprint_of: RM 92A

- ref: EoD 230
  title: Black Market Arm
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [equipment]
  cost: 3
  sides: [1 melee, 2 melee, 2 melee, 1 shield, 1 resource, blank]
  reprint_of: RM 93

- ref: EoD 231
  title: Benthic
  subtitle: "\"Two Tubes\""
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [partisan, pilot]
  health: 11
  points: [12, 15]
  sides: [2 indirect, 3 indirect, 2 shield, 1 disrupt, 1 resource, blank]
  reprint_of: RM 63

- ref: EoD 232
  title: Outrider
  type: support
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [3 ranged, 3 ranged, 2 discard, 2 resource, special, special]
  reprint_of: RM 72

- ref: EoD 233
  title: Rallying Cry
  type: event
  affiliation: hero
  color: yellow
  rarity: fixed
  cost: 0
  reprint_of: RM 70

- ref: EoD 234
  title: Pirate Loyalist
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [pirate, scoundrel]
  health: 7
  points: [7]
  sides: [2 melee, 2 ranged, 1 resource, blank, blank, blank]
  reprint_of: RM 27
  textless: true

- ref: EoD 235
  title: Skreek
  subtitle: Warbird Enforcer
  type: character
  affiliation: villain
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, pirate]
  health: 8
  points: [8, 11]
  sides: [2 ranged, 2 ranged, 1 resource, blank, blank, blank]
  reprint_of: RM 28

- ref: EoD 236
  title: Pirate Crew Member
  type: support
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [pirate]
  cost: 1
  sides: [0 ranged, 1 ranged, +1 ranged, 1 disrupt, blank, blank]
  reprint_of: RM 35

- ref: EoD 237
  title: General Veers
  subtitle: Death Squadron General
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader]
  health: 10
  points: [14, 17]
  sides: [1 ranged, 2 ranged, 2 focus, 1 resource, 1 resource, blank]
  reprint_of: RM 13

- ref: EoD 238
  title: Snowtrooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 8
  points: [7]
  sides: [1 ranged, 2 ranged costing 1, +2 ranged, 1 resource, blank, blank]
  reprint_of: RM 15

- ref: EoD 239
  title: 501st Assault Team
  type: support
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  cost: 4
  reprint_of: RM 22

- ref: EoD 240
  title: Relentless Advance
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [4]
  reprint_of: RM 21

- ref: EoD 241
  title: Admiral Ackbar
  subtitle: Brilliant Tactician
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, pilot]
  health: 18
  points: [21, 28]
  sides: [2 ranged, 2 focus, 2 discard, 1 resource, 1 resource, blank]
  reprint_of: RM 49

- ref: EoD 242
  title: Dak Ralter
  subtitle: Rogue Gunner
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [pilot]
  health: 11
  points: [12, 15]
  sides: [2 ranged, 2 ranged, +2 ranged, 1 shield, 1 resource, blank]
  reprint_of: RM 52

- ref: EoD 243
  title: Redemption
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, 2 focus, 2 shield, 2 shield, 2 resource, blank]
  reprint_of: RM 57

- ref: EoD 244
  title: Rogue Two
  type: support
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 focus, 1 shield, 1 resource, blank]
  reprint_of: RM 59

- ref: EoD 245
  title: Veteran of War
  type: upgrade
  affiliation: hero
  color: red
  rarity: fixed
  subtypes: [title]
  cost: 2
  sides: [2 ranged, 1 focus, 1 resource, special, special, blank]
  reprint_of: RM 62

- ref: EoD 246
  title: Small Battles Won
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 0
  reprint_of: RM 81

- ref: EoD 247
  title: Power of the Tribe
  type: event
  affiliation: neutral
  color: red
  rarity: fixed
  cost: 2
  reprint_of: RM 80

- ref: EoD 248
  title: Fury
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 1
  reprint_of: RM 96

- ref: EoD 249
  title: Mandalorian Executioner Vibro-Ax
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 2 melee, 2 melee, special, blank, blank]
  reprint_of: RM 97

- ref: EoD 250
  title: Cyber Center
  subtitle: Anexes
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
  reprint_of: RM 99

- ref: EoD 251
  title: Forbidden Lore
  type: support
  affiliation: villain
  color: blue
  rarity: fixed
  cost: 0
  reprint_of: CONV 12

- ref: EoD 252
  title: T-16 Skyhopper
  type: support
  affiliation: neutral
  color: gray
  rarity: common
  subtypes: [vehicle]
  cost: 1
  reprint_of: AtG 150

- ref: EoD 253
  title: Pirate Ship
  type: support
  affiliation: villain
  color: yellow
  rarity: rare
  subtypes: [vehicle]
  cost: 4
  sides: [2 ranged, +2 ranged, 3 indirect costing 1, 2 disrupt, 1 shield, blank]
  reprint_of: CM 49

- ref: EoD 254
  title: T-47 Airspeeder
  type: support
  affiliation: hero
  color: gray
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [2 ranged, 2 ranged, 1 discard, 1 shield, special, blank]
  reprint_of: EaW 45

- ref: EoD 255
  title: X-Wing
  type: support
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [vehicle]
  cost: 2
  sides: [X ranged, X ranged costing 1, X indirect, 1 disrupt, 1 shield, blank]
  reprint_of: AtG 86

- ref: EoD 256
  title: Blue Ace
  type: support
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [1 ranged, 2 indirect, 2 disrupt, 2 shield, 1 resource, blank]
  reprint_of: CM 98

- ref: EoD 257
  title: Separatist Embargo
  type: support
  affiliation: villain
  color: red
  rarity: uncommon
  unique: true
  cost: 1
  reprint_of: SoH 33

- ref: EoD 258
  title: Lotho Minor Junkers
  type: support
  affiliation: neutral
  color: gray
  rarity: rare
  cost: 2
  sides: [2 ranged, 1 disrupt, 1 discard, special, special, blank]
  reprint_of: WotF 152

- ref: EoD 259
  title: Elrik Vonreg's TIE Interceptor
  type: support
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [vehicle]
  cost: 3
  sides: [2 ranged, +3 ranged, 2 indirect, 3 disrupt, 1 resource, blank]
  reprint_of: CM 31

- ref: EoD 260
  title: Rebellion Leader
  type: upgrade
  affiliation: hero
  color: red
  rarity: legendary
  subtypes: [title]
  cost: 4
  sides: [2 indirect, 2 focus, 3 focus, 2 discard, 3 shield, 2 resource]
  reprint_of: LEG 45

- ref: EoD 261
  title: Force Storm
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [3 ranged, 3 ranged, 4 indirect, 2 discard, 2 shield, special]
  reprint_of: CONV 14

- ref: EoD 262
  title: Training
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [ability]
  cost: 2
  reprint_of: SoR 125

- ref: EoD 263
  title: Dagger of Mortis
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  unique: true
  subtypes: [weapon]
  cost: 3
  sides: [2 melee, 2 melee, +3 melee, 1 shield, 1 resource, blank]
  reprint_of: WotF 117

- ref: EoD 264
  title: Soresu Training
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 2
  sides: [1 focus, 1 shield, 1 resource, special, special, blank]
  reprint_of: CONV 120

- ref: EoD 265
  title: Soresu Mastery
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: legendary
  subtypes: [ability, form]
  cost: 3
  sides: [2 focus, 2 shield, 2 shield, 1 resource, special, special]
  reprint_of: CONV 119

- ref: EoD 266
  title: Force Jump
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 shield, 1 shield, special, special, blank, blank]
  reprint_of: WotF 118

- ref: EoD 267
  title: Temptation
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [1 disrupt, 1 discard, special, special, blank, blank]
  reprint_of: EaW 14

- ref: EoD 268
  title: Black Sun Blaster Pistol
  type: upgrade
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [weapon]
  cost: 3
  sides: [2 ranged, 1 disrupt, 1 resource, special, special, blank]
  reprint_of: AtG 147

- ref: EoD 269
  title: Way of the Force
  type: upgrade
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [ability]
  cost: 3
  reprint_of: WotF 119

- ref: EoD 270
  title: Recurring Nightmare
  type: downgrade
  affiliation: villain
  color: blue
  rarity: rare
  subtypes: [curse]
  cost: 2
  sides: [1 melee, 1 melee, 2 melee, 3 melee costing 1, blank, blank]
  reprint_of: CM 5

- ref: EoD 271
  title: Mind Extraction
  type: downgrade
  affiliation: villain
  color: blue
  rarity: uncommon
  cost: 2
  reprint_of: CONV 5

- ref: EoD 272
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
  reprint_of: CONV 4

- ref: EoD 273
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
  reprint_of: AtG 135

- ref: EoD 274
  title: Veteran Stormtrooper
  type: character
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [trooper]
  health: 9
  points: [9]
  sides: [1 ranged, 2 ranged, 3 indirect, 1 resource, blank, blank]
  reprint_of: LEG 13
  textless: true

- ref: EoD 275
  title: General Grievous
  subtitle: Fearsome Cyborg
  type: character
  affiliation: villain
  color: red
  rarity: legendary
  unique: true
  subtypes: [leader]
  health: 13
  points: [15, 20]
  sides: [1 melee, 2 melee, 3 melee, 2 disrupt, 1 resource, blank]
  reprint_of: WotF 21

- ref: EoD 276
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
  reprint_of: AtG 58

- ref: EoD 277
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
  reprint_of: SoH 5

- ref: EoD 278
  title: Enfys Nest's Marauder
  type: character
  affiliation: neutral
  color: yellow
  rarity: rare
  subtypes: [scavenger, scoundrel]
  health: 9
  points: [8]
  sides: [1 melee costing 1, 2 melee costing 1, +2 melee, 1 shield, 2 resource costing 1, blank]
  reprint_of: CONV 142

- ref: EoD 279
  title: Elrik Vonreg
  subtitle: Major Baron
  type: character
  affiliation: villain
  color: red
  rarity: rare
  unique: true
  subtypes: [pilot]
  health: 12
  points: [12, 15]
  sides: [1 ranged, 2 ranged, 3 ranged costing 1, 1 disrupt, 1 resource, blank]
  reprint_of: CM 22

- ref: EoD 280
  title: Clawdite Shapeshifter
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [shapeshifter]
  health: 6
  points: [6]
  sides: [1 indirect, 2 indirect, 1 disrupt, 1 resource, blank, blank]
  reprint_of: AoN 13

- ref: EoD 281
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
  reprint_of: AtG 134

- ref: EoD 282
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
  reprint_of: SoH 76

- ref: EoD 283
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
  reprint_of: CONV 55

- ref: EoD 284
  title: Doctor Aphra
  subtitle: Artifact Hunter
  type: character
  affiliation: villain
  color: yellow
  rarity: legendary
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [11, 14]
  sides: [2 ranged costing 1, 2 indirect, 1 discard, 2 shield, 1 resource, blank]
  reprint_of: LEG 20

- ref: EoD 285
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
  reprint_of: SoR 21

- ref: EoD 286
  title: Youngling
  type: character
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [apprentice]
  health: 4
  points: [4]
  reprint_of: SoH 59

- ref: EoD 287
  title: Clone Commander Wolffe
  subtitle: Staunch Strategist
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [leader, trooper]
  health: 8
  points: [8, 11]
  reprint_of: TR 5D

- ref: EoD 288
  title: K-2SO
  subtitle: Reprogrammed Droid
  type: character
  affiliation: hero
  color: red
  rarity: legendary
  unique: true
  subtypes: [droid]
  health: 12
  points: [15, 20]
  sides: [2 melee, 3 melee, 1 discard, 2 shield, 1 resource, blank]
  reprint_of: EaW 26

- ref: EoD 289
  title: Finn
  subtitle: First Order Defector
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [scoundrel]
  health: 10
  points: [13, 16]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]
  reprint_of: AW 45

- ref: EoD 290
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
  reprint_of: CM 91

- ref: EoD 291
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
  reprint_of: CONV 141

- ref: EoD 292
  title: Jar Jar Binks
  subtitle: Clumsy Outcast
  type: character
  affiliation: hero
  color: yellow
  rarity: rare
  unique: true
  subtypes: [gungan]
  health: 7
  points: [7, 9]
  sides: [1 indirect, 1 disrupt, 1 discard, 1 shield, 1 resource, blank]
  reprint_of: LEG 47

- ref: EoD 293
  title: General Rieekan
  subtitle: Defensive Mastermind
  type: character
  affiliation: hero
  color: red
  rarity: rare
  unique: true
  subtypes: [leader]
  health: 11
  points: [12, 15]
  sides: [1 focus, 2 focus, 1 shield, 2 shield, 1 resource, blank]
  reprint_of: EaW 24

- ref: EoD 294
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
  reprint_of: CM 73

- ref: EoD 295
  title: Allies of Necessity
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [-2]
  reprint_of: AoN 16

- ref: EoD 296
  title: Intelligence Operation
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [mission]
  points: [-1]
  reprint_of: FA 62

- ref: EoD 297
  title: Advanced Training
  type: plot
  affiliation: neutral
  color: red
  rarity: uncommon
  points: [2]
  reprint_of: CONV 133

- ref: EoD 298
  title: Jedi Trials
  type: plot
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [mission]
  points: [2]
  reprint_of: CM 65

- ref: EoD 299
  title: Lightsaber Mastery
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [2]
  reprint_of: CONV 114

- ref: EoD 300
  title: Long-Term Plan
  type: plot
  affiliation: hero
  color: red
  rarity: uncommon
  points: [3]
  reprint_of: WotF 81

- ref: EoD 301
  title: Calling in Favors
  type: plot
  affiliation: neutral
  color: yellow
  rarity: uncommon
  points: [4]
  reprint_of: WotF 138

- ref: EoD 302
  title: Separatist Conspiracy
  type: plot
  affiliation: villain
  color: gray
  rarity: uncommon
  points: [2]
  reprint_of: CONV 52

- ref: EoD 303
  title: Built to Last
  type: plot
  affiliation: neutral
  color: blue
  rarity: uncommon
  points: [4]
  reprint_of: WotF 115

- ref: EoD 304
  title: Sweeper Droid Infiltration
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [3, 5]
  backs: [TR 4B]
  reprint_of: TR 4A

- ref: EoD 305
  title: Extra Firepower
  type: plot
  affiliation: neutral
  color: red
  rarity: fixed
  points: [3]
  reprint_of: RM 83

- ref: EoD 306
  title: Extremist Campaign
  type: plot
  affiliation: neutral
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [-1]
  reprint_of: FA 83

- ref: EoD 307
  title: Deflecting Slash
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 1
  reprint_of: CONV 108

- ref: EoD 308
  title: Shriek
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 2
  reprint_of: AtG 149

- ref: EoD 309
  title: Entangle
  type: event
  affiliation: neutral
  color: yellow
  rarity: fixed
  cost: 2
  reprint_of: LEG 151

- ref: EoD 310
  title: Friends in Low Places
  type: event
  affiliation: neutral
  color: yellow
  rarity: common
  cost: 0
  reprint_of: SoR 146

- ref: EoD 311
  title: Vandalize
  type: event
  affiliation: neutral
  color: yellow
  rarity: uncommon
  cost: 1
  reprint_of: LEG 156

- ref: EoD 312
  title: Hidden Motive
  type: event
  affiliation: neutral
  color: blue
  rarity: fixed
  cost: 0
  reprint_of: RIV 5

- ref: EoD 313
  title: As You Command
  type: event
  affiliation: villain
  color: blue
  rarity: common
  cost: 0
  reprint_of: EaW 70

- ref: EoD 314
  title: Mind Trick
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
  cost: 2
  reprint_of: AW 147

- ref: EoD 315
  title: Clever Distraction
  type: event
  affiliation: neutral
  color: blue
  rarity: common
  cost: 1
  reprint_of: SoH 113

- ref: EoD 316
  title: Mend
  type: event
  affiliation: hero
  color: red
  rarity: uncommon
  cost: 2
  reprint_of: LEG 112
