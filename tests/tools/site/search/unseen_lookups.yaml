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
pitch to reroll with no dice: reroll.no-dice
spot a dead character: spotting.must-have-in-play
heal more than damage: heal.excess-ignored
dooku shield trigger: ruling.count-dooku* AW-9
second chance overkill: ruling.second-chance* replacement.example-second-chance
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
value of a special: value.blank-and-special-zero special.value-fixed
discard die random or choose: discard-symbol.random-cards
how many points team: team.thirty-points
piloting tapped vehicle: piloting.exhausted-vehicle
two plots: plots.at-most-one
milenium falcon: AW-49
vibroknife errata: errata.vibroknife*
count opponents hand: hand.cards-hidden
reroll one at a time: reroll.choose-first
what is elite: point-value.elite-character elite.two-or-more-dice
max downgrades: downgrades.limit-three
shoot a vehicle: supports.no-damage
overwrite with cheaper get money back: upgrades.replace-down-to-free faq.replace-with-cheaper-upgrade
equip after activating: faq.upgrade-on-exhausted-character upgrades.die-on-card
eAnakin flip dice: double-sided.example-anakin double-sided.flip-gains-dice
value of a blank: value.blank-and-special-zero blank.value-fixed
pay side no money: die-costs.cannot-pay
split 3 ranged between two guys: ranged.one-target-per-die
who assigns indirect: indirect.opponent-distributes faq.indirect-damage-distributed damage.distribute-assign
is discard random or choice: discard-symbol.random-cards
do i have to use all focus: focus.up-to-value
same special twice in a row: special.reroll-not-twice resolve-dice.once-per-action
two of same gun which die: dice-leaving-play.twins-*
point limit: team.thirty-points
off color cards: deckbuilding.color
mull twice: setup.mulligan
who mulls first: setup.mulligan-order
tie on opening roll: setup.roll-off-tie
who gets starting shields: setup.two-shields
what can i do on my turn: actions.six-kinds action-phase.one-action-or-pass
must i resolve all dice: faq.resolve-some-dice resolve-dice.same-symbol
pitch with empty pool: reroll.no-dice
skip ambush is it a pass: extra-actions.declining-not-pass
stalling with useless action: passing.empty-action passing.idle-card-is-pass faq.useless-*
missed mandatory trigger: abilities.as-much-as-possible triggered.resolves-on-condition
is there a stack: queue.*
vehicle mod on upgrade vehicle: modify.type-must-match
redeply die stays in pool: redeploy.die-leaves-pool
redeploy already has 3 upgrades: faq.redeploy-onto-full-character
resiliance: resilience.*
no legal target fizzle: choose-target.none-valid
any number incl zero: choose-target.any-number-zero
stolen card goes to whose discard: out-of-play.owner-only owner.who-brought-it
overheal: heal.excess-ignored
mitigate a modifier: removing-dice.unresolvable-counts showing.includes-modifiers
where do removed dice go: removing-dice.back-to-card
2v2: alliances.*
give partner money: alliances.separate-resources
ffa who is the opponent: free-for-all.choose-opponent
vibro knife eratta: errata.vibroknife
hyperspace jump loop: errata.hyperspace-jump
mando errata: errata.din-djarin
bb8 special: errata.bb-8
force storm current text: errata.force-storm
owtf die: ruling.one-with-the-force-aw42.* before-abilities.example-one-with-the-force
padawan overwrite discount: ruling.padawan-aw36.*
rey ambush: ruling.rey-aw38.* extra-actions.example-rey-and-jango
holocron non blue: ruling.sith-holocron-aw16.ignores-blue-restriction
holocron pay cost: ruling.sith-holocron-aw16.switch-is-free
threepio modifier: ruling.c-3po-sor30.modifier-stays-modifier
krenic death trooper die: ruling.director-krennic-sor3.*
nines weapon die: ruling.fn-2199-sor2.* faq.riot-baton-on-fn-2199
ashoka ready cost: ruling.ahsoka-tano-eaw31.*
coercion cant pay: ruling.coercion-eaw81.unplayable-event
aphra draw off enemy indirect: ruling.doctor-aphra-leg20.*
5 xwings: ruling.double-down-atg143.*
beckett opp has no money: ruling.tobias-beckett-atg36.*
zannah specials: ruling.darth-zannah-rm1.specials-stay-with-dice
twilek redeploy: ruling.twilek-resistance-fighter-dop78.redeploy-on-discard
special on tapped card: faq.special-on-exhausted-card
cunning thermal det: faq.cunning-with-opposing-grenades
war room crimelord: faq.rebel-war-room-with-crime-lord
blackmail fasthands: faq.blackmail-with-fast-hands
luke shields as melee: faq.luke-*
pacify zanna: faq.pacify-on-darth-zannah-die
"EaW #33": EaW-33
awakenings 10: AW-10
falcon: AW-49
queue.first: queue.first-in-first-out
jango: AW-21
ibat: AW-150 decreases.example-it-binds-all-things
what does spot mean: spotting.must-have-in-play
upkeep order: upkeep.*
can i hurt my own character: melee.deals-value ranged.deals-value
cost reduction below zero: upgrades.replace-down-to-free free.no-cost
