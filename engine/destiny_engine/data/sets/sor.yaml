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

- ref: SoR 6
  title: Imperial Discipline
  type: upgrade
  affiliation: villain
  color: red
  rarity: rare
  subtypes: [ability]
  cost: 1
  sides: [+1 ranged, +1 melee, 1 shield, 1 resource, +1 resource, blank]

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

- ref: SoR 14
  title: Force Lightning
  type: upgrade
  affiliation: villain
  color: blue
  rarity: legendary
  subtypes: [ability]
  cost: 4
  sides: [2 ranged, 3 ranged costing 1, 4 ranged costing 1, special, special, blank]

- ref: SoR 16
  title: Lure of Power
  type: upgrade
  affiliation: villain
  color: blue
  rarity: rare
  cost: 2
  sides: ["+1", "+1", "+2", 1 resource, blank, blank]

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

- ref: SoR 57
  title: Vibroknife
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: rare
  subtypes: [weapon]
  cost: 2
  sides: [1 melee, 1 melee, +2 melee, 1 discard, 1 resource, blank]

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

- ref: SoR 80
  title: Doubt
  type: event
  affiliation: villain
  color: gray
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

- ref: SoR 101
  title: Destiny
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

- ref: SoR 121
  title: Salvo
  type: event
  affiliation: neutral
  color: red
  rarity: uncommon
  cost: 2

- ref: SoR 123
  title: Aftermath
  type: support
  affiliation: neutral
  color: red
  rarity: common
  cost: 0

- ref: SoR 125
  title: Training
  type: upgrade
  affiliation: neutral
  color: red
  rarity: uncommon
  subtypes: [ability]
  cost: 2

- ref: SoR 129
  title: Momentum Shift
  type: event
  affiliation: neutral
  color: blue
  rarity: uncommon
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

- ref: SoR 141
  title: Ammo Belt
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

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
