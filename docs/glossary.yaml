# The game's terms, each with the id of the entry that defines it.
#
#   term, other spellings: entry id
#
# The first mention of a spelling in a description links itself. One in lower case also matches
# with a capital. One in parentheses is listed in the glossary but is too common a word to link.

(action): actions.six-kinds
action phase: action-phase.alternate
activate, activates, activated, activation: activate.exhaust-and-roll
affiliation: affiliation.three-kinds
after ability, after abilities: after-abilities.follow-trigger
Alliances: alliances.two-against-two
Ambush: ambush.extra-action
(banned): formats.banned
(battlefield): battlefields.one-controller
before ability, before abilities: before-abilities.interrupt
(blank): blank.cannot-resolve
card action, Action ability: card-action.follow-text
(character): characters.in-play-until-defeated
character die, character dice: character-die.matches-character
Charm: charm.place-token
cheapest: cheapest.lowest-cost
(claim), claims the battlefield, claim the battlefield, claiming: claim.take-control
Claim ability: claim.use-ability
(color): colors.four-colors
combined value: combined-value.sum
controller: controller.by-area
(copy): copy.same-title
(cost): cost.pay-to-play
(damage): damage.placed-on-character
(deck): deck.undrawn-cards
(decrease): decreases.temporary
defeated: defeated.leaves-with-dice
delayed effect, delayed effects: delayed-effects.happen-later
Detect: detect.reveal-random
detected: detected.revealed-by-detect
dice pool: dice-pool.own-pool
diceless: diceless.no-matching-die
discard pile: discard-pile.open
discard symbol, discard side: discard-symbol.random-cards
disrupt: disrupt.loses-value
distribute, distributes, distributed: damage.distribute-assign
double-sided: double-sided.two-faces
downgrade, downgrades: downgrades.attach-to-opponent
(draw): draw.top-card
eliminated: free-for-all.eliminated-no-characters
elite: elite.two-or-more-dice
enters play, enter play, entering play: in-play.enters-play
(event): events.resolve-then-discard
exhausted: exhausted.exhausting
extra action, extra actions, additional action: extra-actions.use-or-lose
(flip): double-sided.flip-stays-in-play
focus: focus.turns-dice
(format): formats.sets
(free), for free: free.no-cost
free-for-all: free-for-all.normal-rules
golden rule: golden-rule.card-wins
Guardian: guardian.take-damage-remove-die
hand size: hand.size-five
heal, heals, healed, healing: heal.removes-damage
(health): health.means-total
illegal action: illegal-actions.reversed
(in play): in-play.played-cards
(increase): increases.temporary
indirect damage: indirect.opponent-distributes
inherent ability, inherent: inherent.work-without-card
keyword, keywords: keywords.no-stacking
leaves play, leave play, leaving play: out-of-play.leaves-play
limbo: limbo.event-while-resolving
(look at): look-at.keeps-position
(may): abilities.may-is-optional
melee damage: melee.deals-value
modifier, modifiers, modified side: modifier.needs-same-symbol
Modify: modify.eligible-host
(move): move.somewhere-else
mulligan: setup.mulligan
ongoing ability, ongoing abilities: ongoing-abilities.always-on
out of play, out-of-play: out-of-play.abilities-inactive
owner: owner.who-brought-it
parallel die, parallel dice: parallel-die.borrowed-die
(pass): passing.may-act-later
Piloting: piloting.activate-vehicle
play restriction, play restrictions: play-restrictions.only
plot, plots: plots.at-most-one
point value, point values: point-value.by-dice-count
power action, power actions, Power Action: power-action.once-per-round
queue: queue.first-in-first-out
ranged damage: ranged.deals-value
rarity: rarity.five-levels
(ready): ready.readying
Redeploy: redeploy.move-on-defeat
remaining health: remaining-health.health-minus-damage
reminder text: reminder-text.not-rules
(remove a die): removing-dice.back-to-card
Renew: renew.play-from-discard
(replace an upgrade): upgrades.replace-for-discount
replacement effect, replacement effects: replacement.original-never-happens
(reroll), reroll action: reroll.discard-to-reroll
reroll symbol, reroll side: reroll-symbol.up-to-value
Resilience: resilience.one-die-per-action
(resolve dice), resolve action: resolve-dice.same-symbol
(resource): resources.currency
restricted card, restricted cards: formats.restricted
(reveal): reveal.shown-to-all
(roll): rolling.includes-rerolls
(round): rounds.two-phases
(search): search.private-look
set-aside zone, set aside: set-aside.dice-at-start
setup: setup.steps-in-order
(shield): shields.block-one-each
shield limit: shields.limit-three
(showing): showing.faceup-in-pool
simultaneous abilities: simultaneous.own-order
(special), special ability: special.uses-card-ability
spot, spots, spotted, spotting: spotting.must-have-in-play
subtitle: subtitle.tells-versions-apart
subtype, subtypes: card-subtypes.no-own-rules
(supply): supply.tokens-come-and-go
(support): supports.enter-play
taking damage: taking-damage.tokens-placed
(team): team.thirty-points
Team Up: team-up.lowers-points
(then): then.needs-full-resolution
trigger condition: triggered.condition
triggered ability, triggered abilities: triggered.resolves-on-condition
(turn a die): turn-die.new-side-shows
unblockable: unblockable.ignores-shields
unique, uniqueness: uniqueness.one-in-play
(upgrade): upgrades.attach-to-own-character
upgrade limit: upgrades.limit-three
upkeep: upkeep.ready
(value): value.number-on-side
(winning): winning.no-characters
(X): x.defined-by-card
