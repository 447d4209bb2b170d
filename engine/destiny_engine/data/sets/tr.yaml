- ref: TR 1A
  title: Anakin Skywalker
  subtitle: Reckless One
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi, leader]
  health: 10
  points: [12, 15]
  sides: [1 melee, 2 melee, 4 melee costing 1, 1 shield, 1 resource, blank]
  backs: [TR 1B]
  parallel_die: CM 53

- ref: TR 1B
  title: Darth Vader
  subtitle: Driven By Anger
  type: character
  affiliation: villain
  color: blue
  rarity: fixed
  unique: true
  subtypes: [sith]
  health: 15
  points: [17, 21]
  sides: [2 melee, 3 melee, 2 disrupt, 1 shield, 1 resource, blank]
  parallel_die: AW 10

- ref: TR 2A
  title: Luke Skywalker
  subtitle: Seeking The Path
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [apprentice]
  health: 9
  points: [9, 12]
  sides: [1 ranged, 2 ranged, 1 melee, 1 shield, 1 resource, blank]
  backs: [TR 2B]
  parallel_die: LEG 31

- ref: TR 2B
  title: Luke Skywalker
  subtitle: Fulfilling His Destiny
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 15
  points: [17, 20]
  sides: [2 melee, 3 melee, 1 focus, 1 shield, 1 resource, blank]
  parallel_die: AW 35

- ref: TR 3A
  title: Obi-Wan Kenobi
  subtitle: Wise Protector
  type: character
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  health: 10
  points: [9, 12]
  backs: [TR 3B]

- ref: TR 3B
  title: Obi-Wan Kenobi's Spirit
  type: support
  affiliation: hero
  color: blue
  rarity: fixed
  unique: true
  subtypes: [jedi]
  cost: 4
  sides: [3 ranged, 2 focus, 3 focus, 3 disrupt, 2 shield, 2 resource]
  parallel_die: AW 42

- ref: TR 4A
  title: Sweeper Droid Infiltration
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  points: [3, 5]
  backs: [TR 4B]

- ref: TR 4B
  title: Demolition Droid
  type: plot
  affiliation: villain
  color: red
  rarity: fixed
  subtypes: [bomb]

- ref: TR 5A
  title: Send in the Troopers
  type: plot
  affiliation: hero
  color: red
  rarity: fixed
  points: [4]
  backs: [TR 5B, TR 5C, TR 5D]

- ref: TR 5B
  title: Arc Trooper Echo
  subtitle: Courageous and Resolute
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 8
  points: [8, 11]

- ref: TR 5C
  title: Arc Trooper Fives
  subtitle: ARC-5555
  type: character
  affiliation: hero
  color: red
  rarity: fixed
  unique: true
  subtypes: [trooper]
  health: 9
  points: [8, 11]

- ref: TR 5D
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

- ref: TR 6A
  title: Closing In
  type: plot
  affiliation: villain
  color: yellow
  rarity: fixed
  points: [4]
  backs: [TR 6B]

- ref: TR 6B
  title: Captured
  type: downgrade
  affiliation: villain
  color: yellow
  rarity: fixed
  subtypes: [bounty]
  cost: 0

- ref: TR 7A
  title: Rescue Han Solo
  type: plot
  affiliation: hero
  color: yellow
  rarity: fixed
  subtypes: [mission]
  points: [2, 3]
  backs: [TR 7B]

- ref: TR 7B
  title: Han Solo
  subtitle: Cool and Confident
  type: character
  affiliation: hero
  color: yellow
  rarity: fixed
  unique: true
  subtypes: [pilot, scoundrel]
  health: 12
  points: [10, 13]
  sides: [2 ranged, 3 ranged costing 1, 2 disrupt, 1 resource, 1 resource, blank]
  parallel_die: AW 46

- ref: TR 8A
  title: Choose Your Destiny
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [-1]
  backs: [TR 8B]

- ref: TR 8B
  title: I Will Not Turn
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: TR 9A
  title: United
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [0, 1]
  backs: [TR 9B]

- ref: TR 9B
  title: We Stand
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed

- ref: TR 10A
  title: Mortis (Day)
  subtitle: Ethereal Space
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
  backs: [TR 10B]

- ref: TR 10B
  title: Mortis (Night)
  subtitle: Ethereal Space
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
