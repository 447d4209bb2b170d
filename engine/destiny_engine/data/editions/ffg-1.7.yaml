title: Rules Reference 1.7 (Fantasy Flight Games)
order: 3
sets: [AW, SoR, EaW, TPG, LEG, RIV]
errata: [AW 129, AW 107, SoR 141, SoR 150, SoR 70, SoR 46, SoR 57, EaW 123, EaW 115, LEG 8]
switches:
  duplicate-unique-character: discarded
  point-value-order: larger
  replace-limit: once
  unspecified-die-owner: own
  twin-upgrade-die: resolver
  played-card-timing: immediate
  mixed-team-deck: neither
  reroll-no-dice: allowed
  declined-extra-action: not-a-pass
  idle-card-is-pass: not-a-pass
  no-characters-loss: all-defeated
  over-assigning-damage: capped
  shield-overflow: ignored
  inherent-dice-abilities: all
  guardian-timing: before
  guardian-order: remove-first
  guardian-indirect: included
  guardian-user: owner
  redeploy-timing: instead
  simultaneous-own-order: resolver
  simultaneous-between-players: by-player
  crime-lord-timing: after
  rival-replacements: resolver
  free-cost: skipped
  move-shield-to-full: forbidden
  free-for-all-shields: all-but-owner
