- ref: SoR 80
  title: Doubt
  type: event
  affiliation: villain
  color: gray
  rarity: common
  cost: 0

- ref: SoR 136
  title: Evade
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1

- ref: SoR 138
  title: Parry
  type: event
  affiliation: neutral
  color: gray
  rarity: common
  cost: 1
