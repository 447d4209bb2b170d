- ref: EoD 176
  title: Finishing Strike
  type: event
  affiliation: hero
  color: blue
  rarity: uncommon
  subtypes: [move]
  cost: 1
  reprint_of: AtG 60
