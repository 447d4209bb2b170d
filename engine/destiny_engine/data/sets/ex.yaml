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
