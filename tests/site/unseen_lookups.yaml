# Look-ups for measuring, in the form of lookups.yaml. Never tune the search or the slang to these:
# add a look-up that you mend to lookups.yaml, and write a new one here.

can i claim twice: claim.once-per-round
act after passing: passing.may-act-later
starting money: setup.two-resources
keep resources between rounds: upkeep.gain-two
untap step: upkeep.ready
deck runs out do i reshuffle: draw.short-deck upkeep.short-deck winning.out-of-cards
three copies of a card: deckbuilding.two-copies
blue upgrade on red guy: upgrades.color-need-not-match
two weapons on one char: upgrades.any-mix-of-subtypes
damage a support: supports.no-damage
unblockible with modifier: unblockable.covers-modifiers
pay side no resources: die-costs.cannot-pay
resolve melee and ranged together: resolve-dice.same-symbol
special chaining: special.several-in-one-action resolve-dice.newly-showing
pitch to reroll with no dice: reroll.no-dice
spot a dead character: spotting.must-have-in-play
heal more than damage: heal.excess-ignored
dooku shield trigger: ruling.count-dooku* AW-9
second chance overkill: ruling.second-chance* replacement.example-second-chance faq.second-chance*
jango rey ambush: extra-actions.example-rey-and-jango
remove a blank die: removing-dice.unresolvable-counts
ffa who gets shields: free-for-all.one-shield
2v2 share resources: alliances.separate-resources
ambush stack: keywords.no-stacking
card contradicts rulebook: golden-rule.card-wins
power action twice: power-action.once-per-round
activate with die already in pool: activate.pool-dice-stay
is 0 damage dealt: damage.zero-is-none
overwrite cheaper upgrade refund: upgrades.replace-down-to-free
same unique as opponent: uniqueness.per-player
fail to find: search.may-fail
value of a special: value.blank-and-special-zero special.value-fixed
discard die random or choose: discard-symbol.random-cards
how many points team: team.thirty-points
piloting tapped vehicle: piloting.exhausted-vehicle
two plots: plots.at-most-one
milenium falcon: AW-49
vibroknife errata: errata.vibroknife*
cant beats can: negative-effects.cannot-wins
count opponents hand: hand.cards-hidden
reroll one at a time: reroll.choose-first
