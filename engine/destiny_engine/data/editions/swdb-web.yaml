title: Rules Reference on SWDestinyDB
order: 2
sets: [AW, SoR, EaW, TPG, LEG, RIV]
errata: [AW 129, AW 107, SoR 141, SoR 150, SoR 70, SoR 46, SoR 57, EaW 123, EaW 115, LEG 8]
switches:
  duplicate-unique-character: discarded
  point-value-order: larger
  replace-limit: once
  unspecified-die-owner: own
  twin-upgrade-die: controller
  played-card-timing: immediate
  mixed-team-deck: neither
  reroll-no-dice: forbidden
  declined-extra-action: not-a-pass
  idle-card-is-pass: pass
  no-characters-loss: all-defeated
  over-assigning-damage: allowed
  shield-overflow: ignored
  inherent-dice-abilities: all
  guardian-timing: before
  guardian-order: remove-first
  guardian-indirect: excluded
  guardian-user: owner
  redeploy-timing: after
  simultaneous-own-order: resolver
  simultaneous-between-players: each-ability
  crime-lord-timing: after
  rival-replacements: battlefield
  free-cost: skipped
  move-shield-to-full: forbidden
  free-for-all-shields: all-but-winner
