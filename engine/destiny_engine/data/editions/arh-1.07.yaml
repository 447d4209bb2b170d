title: Rules Reference 1.07 (A Renewed Hope)
order: 4
sets: [AW, SoR, EaW, TPG, LEG, RIV, WotF, AtG, CONV, AoN, SoH, CM, TR, FA, RM, HS, EoD1, UH, GS,
  EoD, SA, DoP, RES, AF, UA]
later_sets: [AF, UA]
errata: [AW 138, AW 129, AW 107, AW 111, SoR 123, SoR 141, SoR 150, SoR 70, SoR 113, SoR 46,
  SoR 57, EaW 1, EaW 123, EaW 115, LEG 8, WotF 4, AtG 129, AtG 159, CONV 14, CONV 84, CONV 22,
  CONV 38, CM 149, TR 6B, TR 9A, TR 9B, FA 7, FA 64, FA 83, RM 27, RM 33, RM 62, HS 63, UH 86,
  SA 10, SA 45B, SA 52, SA 53, SA 99]
switches:
  duplicate-unique-character: defeated
  point-value-order: right
  replace-limit: once
  unspecified-die-owner: either
  twin-upgrade-die: resolver
  played-card-timing: queued
  mixed-team-deck: both
  reroll-no-dice: allowed
  declined-extra-action: not-a-pass
  idle-card-is-pass: not-a-pass
  no-characters-loss: none-controlled
  over-assigning-damage: capped
  shield-overflow: discarded
  inherent-dice-abilities: listed
  guardian-timing: after
  guardian-order: damage-first
  guardian-indirect: included
  guardian-user: controller
  redeploy-timing: instead
  simultaneous-own-order: resolver
  simultaneous-between-players: by-player
  crime-lord-timing: before
  rival-replacements: resolver
  free-cost: decreased
  move-shield-to-full: allowed
  free-for-all-shields: all-but-owner
