# Made-up cards, for rules that no real card can show. None of these is a Destiny card.
- ref: EX 1
  title: Open Ground
  type: battlefield
  affiliation: neutral
  color: gray
  rarity: fixed
  textless: true

- ref: EX 40
  title: Example Lucky Charm
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 20
  title: Example Amplifier
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 21
  title: Example Blast
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 22
  title: Example Leveller
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 23
  title: Example Rationing
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 24
  title: Example Governor
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 25
  title: Example Council
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 10
  title: Example Commendation
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 11
  title: Example Demotion
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 12
  title: Example Turnstile
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 47
  title: Example Stance
  type: upgrade
  affiliation: neutral
  color: gray
  rarity: fixed
  subtypes: [form]
  cost: 0
  textless: true

- ref: EX 55
  title: Example Muster
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 70
  title: Example War Drum
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 71
  title: Example Salvage
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 72
  title: Example Gambit
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [2]
  sides: [1 focus, 1 shield, 1 resource, blank, blank, blank]
  textless: true

- ref: EX 73
  title: Example Dividend
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 80
  title: Example Stipend
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 81
  title: Example Requisition
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 82
  title: Example Trapdoor
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 83
  title: Example Courier
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 84
  title: Example Dynamo
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 85
  title: Example Hush
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 86
  title: Example Reveille
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 87
  title: Example Infirmary
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 88
  title: Example Omen
  type: plot
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [0]

- ref: EX 89
  title: Example Scrounger
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  points: [7]
  health: 7

- ref: EX 90
  title: Example Shakedown
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 91
  title: Example Echo
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0

- ref: EX 92
  title: Example Omen
  type: support
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0
