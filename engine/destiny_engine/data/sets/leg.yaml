- ref: LEG 38
  title: Clone Trooper
  type: character
  affiliation: hero
  color: red
  rarity: rare
  subtypes: [trooper]
  health: 8
  points: [8]
  sides: [1 ranged, 2 ranged, 2 indirect, 1 resource, blank, blank]
