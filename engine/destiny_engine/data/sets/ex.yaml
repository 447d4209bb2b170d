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

- ref: EX 55
  title: Example Muster
  type: event
  affiliation: neutral
  color: gray
  rarity: fixed
  cost: 0
