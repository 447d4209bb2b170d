# Look-ups as a judge might type them, each with the entries or cards that would answer it. One of
# them must be among the first three results. An id that ends in * stands for all that start so.
# The first ten must all be answered, and 19 in 20 of the whole. All are model-written.

overwrite twice: upgrades.replace-once-per-round
both milled who wins: winning.both-out-of-cards
gaurdian: guardian.take-damage-remove-die
mulligan: setup.mulligan
quigon 3 shields: ruling.qui-gon-jinn-aw37.at-max-shields
palp anger: faq.palpatine-die-resolved-by-anger
can i resolve a +2 by itself: modifier.not-alone modifier.needs-same-symbol
does PA count as pass: passing.empty-action passing.idle-card-is-pass
let the wookie win: AW-130 ruling.let-the-wookiee-win*
indirect on almost dead guy: damage.distribute-cap
padme: AW-48
aw35: AW-35
max shields: shields.limit-three
4th upgrade: upgrades.limit-three
focus opponents dice: focus.not-opponents-dice
focus to same side: turn-die.must-change-side turn-die.identical-side
tap a tapped card: exhausted.not-twice
who goes first: action-phase.controller-first setup.owner-controls-battlefield setup.roll-off
roll off tie: setup.roll-off-tie
how many cards in a deck: deckbuilding.exactly-thirty
hand limit: hand.no-maximum hand.size-five
can i look at opponents graveyard: discard-pile.open
overkill dmg: damage.excess-ignored
split a melee die: melee.one-target-per-die
what happens to upgrades when guy dies: defeated.upgrades-discarded
redploy: redeploy.move-on-defeat
ambush after claim: claim.no-extra-actions
take back an action: illegal-actions.*
hero and villain same team: team.no-hero-with-villain
two vaders: uniqueness.example-two-vaders uniqueness.ignores-subtitle
do i have to use shields: shields.must-block
move damage shields: move.damage-ignores-shields
disrupt with no money: disrupt.takes-what-is-left
play event with no effect: events.playable-without-effect
hyperspace jump nerf: errata.hyperspace-jump
triggers at the same time order: simultaneous.*
hunkerdown: AW-164
then: then.needs-full-resolution
c3po: SoR-30
fn2199: SoR-2
vader: AW-10
claim without using ability: claim.ability-optional
can i claim my own battlefield: claim.already-controlled
opponent claimed can i keep playing: claim.opponent-continues
do dice stay in pool next round: upkeep.return-dice
how many cards do i draw each round: upkeep.discard-then-draw hand.size-five
shield vs indirect: shields.block-one-each damage.distribute-cap indirect.*
does upgrade tap with character: ready.upgrades-exhaust-by-effect upgrades.do-not-exhaust-with-host
upgrade on exhausted character roll: faq.upgrade-on-exhausted-character upgrades.die-on-card upgrades.roll-with-host
two of the same upgrade on one guy: upgrades.duplicate-non-unique
how many supports can i have: supports.no-limit
neutral character in hero team: team.neutral-anywhere
gray cards in deck: deckbuilding.gray-cards
yellow card without yellow character: deckbuilding.color
resolve same die twice: resolve-dice.once-per-action
do i have to resolve all my dice: resolve-dice.same-symbol
is special optional: abilities.special-mandatory
guardian on a modifier: showing.includes-modifiers guardian.damage-symbols guardian.take-damage-remove-die
guardian before or after rolling: guardian.timing
redeploy blue only: redeploy.ignores-restrictions
is blocked damage dealt: taking-damage.blocked-still-dealt
dealt vs taken: taking-damage.*
extra action save for later: extra-actions.use-or-lose
when does the round end: action-phase.ends-on-two-passes rounds.two-phases
lose when deck is empty: winning.out-of-cards
second mulligan: setup.mulligan
loser of roll off shields: setup.two-shields
look through my deck: deck.hidden-and-ordered
spot opponents character: spotting.not-opponents
choose option that does nothing: choose-either.empty-option choose-either.opponent-too
is reroll a roll: rolling.includes-rerolls
ran out of tokens: supply.proxies
steal upgrade: controller.taken-upgrade-moves
what does elite mean: elite.two-or-more-dice point-value.elite-character
activate support with no die: activate.diceless-support
before vs after triggers: before-abilities.interrupt after-abilities.follow-trigger triggered.*
where does a renewed event go: renew.event-set-aside
