# Look-ups as a judge might type them, each with the entries or cards that would answer it. One of
# them must be among the first three results. An id that ends in * stands for all that start so.
# The first ten must all be answered, and nine in ten of the whole. All are model-written.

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
card says one thing rulebook says another: golden-rule.*
two copies of same unique upgrade: uniqueness.one-in-play faq.uniqueness-per-player faq.replace-unique-with-its-copy uniqueness.discard-duplicate
mirror match uniques: uniqueness.per-player faq.uniqueness-per-player faq.same-affiliation-opponents
2 different vaders same team: uniqueness.example-two-vaders uniqueness.ignores-subtitle uniqueness.one-per-team
what does the diamond mean: uniqueness.unique-or-not
what color is a battlefield: battlefields.are-gray
can i run 2 plots: plots.at-most-one ruling.you-will-go*
minus 1 plot 31 pts: plots.negative-points
two numbers in corner of character: point-value.by-dice-count
play event just to dump it: events.playable-without-effect faq.useless-play-is-not-a-pass
downgrade on my own guy: downgrades.attach-to-opponent
who gets downgrade die: downgrades.die-rolls-for-controller
support cap: supports.no-limit
blue upgrade on red dude: upgrades.color-need-not-match play-restrictions.color-character
three guns on one char: upgrades.any-mix-of-subtypes
tapped upgrade still rolls: upgrades.roll-with-host
does flipping keep dmg: double-sided.flip-keeps-state
red box on die: die-costs.indirect
plus side with no base: modifier.needs-same-symbol modifier.not-alone modifier.example-ranged
+1 melee on ranged: modifier.needs-same-symbol
melee dice different targets: melee.dice-may-differ
split sheilds from one die: shield-symbol.one-target-per-die
disrupt when broke: disrupt.takes-what-is-left
focus opp dice: focus.not-opponents-dice
special chaining: special.several-in-one-action resolve-dice.newly-showing special.reroll-not-twice
event resolves die still pay?: through-cards.pay-cost
upgrade destroyed die in pool: dice-leaving-play.set-aside
bounce and replay power action: in-play.new-instance
ask how many cards in hand: hand.cards-hidden
look through opp graveyard: discard-pile.open
count my deck: deck.count-open
forgot a die: set-aside.required-dice
mix light side and dark side: team.no-hero-with-villain deckbuilding.affiliation
deck size: deckbuilding.exactly-thirty
3 of a card in deck: deckbuilding.two-copies
all neutral team hero cards: deckbuilding.all-neutral-team
starting hand size: setup.draw-five hand.size-five
when does round end: action-phase.ends-on-two-passes rounds.two-phases
unresolved dice end of round: upkeep.return-dice
income per round: upkeep.gain-two
toss cards before drawing: upkeep.discard-then-draw
reshuffle when deck runs out: upkeep.short-deck draw.short-deck winning.out-of-cards
roll only some dice when activating: activate.all-dice
activate and resolve same turn: activate.resolve-later
melee and ranged together: faq.damage-types-separate-actions resolve-dice.same-symbol
pitch to reroll: reroll.discard-to-reroll
PA twice: power-action.once-per-round
two copies each power action: power-action.per-card
claim my own bf: claim.already-controlled
do stuff after claiming: claim.auto-pass claim.no-extra-actions claim.abilities-still-work
is claim ability mandatory: claim.ability-optional
take backs: illegal-actions.*
played card couldnt afford rewind: illegal-actions.reversed play-card.cannot-afford
save ambush action for later: extra-actions.use-or-lose
action cheating: extra-actions.* ambush.extra-action
passed can i come back in: passing.may-act-later
two forms on one character: limits.*
text in brackets: reminder-text.not-rules keywords.rules-beat-reminder
how do you win: winning.*
decked out: winning.out-of-cards winning.both-out-of-cards
overkill: damage.excess-ignored
0 dmg count as dealt: damage.zero-is-none
dump all indirect on one guy with 1hp: damage.distribute-cap damage.example-f-11d
deflect damage type: damage.example-deflect damage.untyped-by-default
char dies what happens to upgrades: defeated.upgrades-discarded
dead guys dice still in pool: defeated.leaves-with-dice
choose not to use shields: shields.must-block faq.shields-are-mandatory
draw from empty deck: draw.short-deck
tap something already tapped: exhausted.not-twice
fifo: queue.first-in-first-out
inherant ability: inherent.*
double ambush: keywords.no-stacking ruling.rey-aw38.ambush-gives-two-actions
charm token: charm.*
how long does detect last: detect.until-phase-ends
guardian indirect: guardian.damage-symbols
two pilots one ship: piloting.several-pilots
pilot tapped vehicle: piloting.exhausted-vehicle
redeploy both die at same time: redeploy.not-to-dying-character
play from discard pile: renew.*
teamup: team-up.*
both trigger same time who first: simultaneous.*
before vs after: before-abilities.* after-abilities.* triggered.resolves-on-condition
source dies trigger still resolves: triggered.independent-of-source
two instead effects: replacement.own-order replacement.between-players replacement.only-one-applies
cant beats can: negative-effects.cannot-wins
cant do first part do i get the then: then.*
upgrade dice count as character dice: character-die.* faq.character-die-meaning
pick option that does nothing: choose-either.* ruling.*.either-option
move dmg thru shields: move.damage-ignores-shields
moving upgrade blue only: move.ignores-restrictions ruling.cargo-hold-sor152.ignores-play-restrictions
hp left: remaining-health.*
fail to find: search.may-fail
spot dead character: spotting.must-have-in-play spotting.example-use-the-force
spot opponents yellow: spotting.not-opponents
steal resources count as gain: taking-resources.*
turn die to same face: turn-die.must-change-side turn-die.identical-side
unblockable vs force illusion: unblockable.ignores-card-blocks
3 player game: free-for-all.*
fast hands nerf: errata.fast-hands
ammo belt second chance: errata.ammo-belt
snoke PA on focus: errata.snoke
wat errata: errata.wat-tambor
can watto dice be removed: errata.watto
its a trap: errata.its-a-trap AW-107
imp inspection: errata.imperial-inspection
dooku shield each die: ruling.count-dooku-aw9.*
crime lord killed before end of round: ruling.crime-lord-aw23.outlives-its-card
grevious steal redeploy: ruling.general-grievous-aw3.before-redeploy
hunker down shields block melee: ruling.hunker-down-aw164.* taking-damage.example-hunker-down
nightsister suicide: ruling.nightsister-aw12.*
2nd chance x2: ruling.second-chance-aw137.only-one-copy-resolves
force illusion not enough cards: ruling.force-illusion-sor135.short-deck-blocks-nothing
illusion or shields first: ruling.force-illusion-sor135.order-with-shields shields.order-with-other-blocks
mace kill thru shields: ruling.mace-windu-eaw34.*
magna guard heal: ruling.magnaguard-eaw3.healing-does-not-save
seeker droid x: ruling.id9-seeker-droid-eaw13.*
double running interference: ruling.running-interference-eaw115.two-copies-one-turn
jarjar reroll: ruling.jar-jar-binks-leg47.no-dice-rerolls-all
vandalise 0 cost: ruling.vandalize-leg156.*
snoke kills own guy: ruling.snoke-wotf4.*
l337 dies: ruling.l3-37-atg91.*
zombies indirect: ruling.nightsister-zombie-soh4.*
ig11 in hero deck: ruling.ig-11-hs27.*
iden villian plot: ruling.iden-versio-uh18.villain-plots
whistling birds plus: ruling.whistling-birds-hs75.*
5th brother no blank: ruling.fifth-brother-dop2.no-blank-side
dark saber redeploy: ruling.darksaber-hs103.* ruling.twilek-resistance-fighter-dop78.darksaber-can-be-taken
villain vs villain: faq.same-affiliation-opponents
difference between melee and ranged: faq.ranged-and-melee-otherwise-alike
turn vs round: faq.turn-versus-round
rerolled same result pass?: faq.reroll-to-same-side-is-not-a-pass
untap character dice still out: faq.readying-leaves-dice-in-pool faq.reactivating-rolls-only-returned-dice activate.pool-dice-stay
obiwan noble sac: faq.obi-wan-chaining-noble-sacrifice
dodge tie pilot: faq.dodge-versus-*
is 0 odd or even: faq.zero-is-even
akbar dooku: faq.dooku-versus-ackbar
overwrite unique with itself: faq.replace-unique-with-its-copy
sor 11: SoR-11
eVader: AW-10 SoR-10
chewie: SoR-43 CONV-88
shields.limit-three: shields.limit-three
replace-once-per-round: upgrades.replace-once-per-round
bala: AW-19
what is ambush: ambush.extra-action
redeploy: redeploy.move-on-defeat
shield enemy character: shield-symbol.gives-value
stack cost reducers: play-card.apply-modifiers play-card.discounts-count ruling.separatist-supply-ship-uh27.*
activate support without die: activate.diceless-support
vehicle summoning sickness: supports.roll-on-activation in-play.abilities-usable supports.enter-play
reroll counts as roll: rolling.includes-rerolls
peek at facedown deck: deck.hidden-and-ordered
resurrected char still defeated: defeated.returned-not-defeated
flavour text: flavor.no-effect
grey cards any deck: deckbuilding.gray-cards
multiple stormtroopers on team: team.repeat-non-unique
readied bala die still in pool: activate.pool-dice-stay faq.readying-leaves* faq.reactivating* card.bala-tik*
dooku trigger if shield blocks: taking-damage.blocked-still-dealt card.count-dooku-aw9* ruling.count-dooku-aw9*
vader discard random?: card.darth-vader-aw10*
upkeep discards go where: upkeep.discard-then-draw
guardian a +2: showing.includes-modifiers guardian.damage-symbols guardian.take-damage-remove-die
3 tie pilots legal: team.repeat-non-unique
2 of a unique in deck: faq.uniqueness-per-player deckbuilding.two-copies uniqueness.one-in-play
reprint counts as same card: copy.same-title card-titles.* deckbuilding.two-copies
elite non unique: point-value.* team.repeat-non-unique
can i pass then play: passing.may-act-later
both pass: action-phase.ends-on-two-passes
opp claimed how many actions do i get: claim.opponent-continues
nobody claimed who starts next round: action-phase.controller-first battlefields.one-controller
claim then guardian: claim.abilities-still-work
resources carry over: upkeep.gain-two resources.currency
do shields go away end of round: shields.block-one-each
does damage heal between rounds: damage.placed-on-character
4 shields: shields.limit-three shield-symbol.excess-ignored
shield above max with qui gon: ruling.qui-gon-jinn-aw37.*
focus into a focus: resolve-dice.newly-showing focus.turns-dice
focus then resolve same action: resolve-dice.newly-showing resolve-dice.same-symbol focus.turns-dice
two plus sides no black: modifier.not-alone modifier.needs-same-symbol
multiple modifiers on one die: modifier.adds-value modifier.needs-same-symbol
can u resolve blanks: blank.cannot-resolve
special worth how much: value.blank-and-special-zero special.value-fixed
reroll opponents dice with discard: reroll.discard-to-reroll
how many dice can i reroll: reroll.discard-to-reroll reroll-symbol.up-to-value
reroll with no cards in hand: reroll.discard-to-reroll
discard side opp has no hand: discard-symbol.takes-what-is-left
does disrupt give me the money: disrupt.loses-value
can shields stop indirect: shields.block-one-each damage.distribute-* indirect.*
spread indirect: indirect.may-split faq.indirect-damage-distributed indirect.opponent-distributes
overassign: damage.distribute-cap
last guy dies: winning.no-characters
no deck but cards in hand do i lose: winning.out-of-cards
when do i lose to mill: winning.out-of-cards
overwirte: upgrades.replace-*
muligan: setup.mulligan
ambsuh: ambush.extra-action
unblockabel: unblockable.*
batlefeild: battlefields.*
exaust: exhausted.*
simultanious triggers: simultaneous.*
indirekt dammage: indirect.* faq.indirect*
modifer alone: modifier.not-alone
uniqe rule: uniqueness.*
redepoly restrictions: redeploy.ignores-restrictions
pilotting: piloting.*
palpatien anger: faq.palpatine-die-resolved-by-anger
dose ambush stack: keywords.no-stacking
poweraction: power-action.*
setaside zone: set-aside.*
up keep: upkeep.*
re deploy: redeploy.*
over write cheaper: upgrades.replace-down-to-free faq.replace-with-cheaper-upgrade
overwrite a different color: faq.replace-across-colors
overwrite a support: upgrades.replace-for-discount
overwritten upgrade die: dice-leaving-play.set-aside upgrades.replace*
overwrite limit: upgrades.replace-once-per-round
upgrade slots: upgrades.limit-three upgrades.any-mix-of-subtypes
how many upgrades: upgrades.limit-three
upgrade on opponents guy: upgrades.attach-to-own-character
use support same turn i play it: in-play.abilities-usable supports.enter-play faq.support-action-not-on-play
do supports untap: upkeep.ready
activate twice: activate.not-exhausted faq.reactivating* ready.readying
how many actions per turn: action-phase.one-action-or-pass
ambush into ambush: ambush.extra-action extra-actions.* keywords.no-stacking
ambush optional: ambush.extra-action extra-actions.declining-not-pass extra-actions.use-or-lose
who picks battlefield: setup.roll-off
do modifiers count in roll off: setup.roll-off
mulligan before or after rolloff: setup.steps-in-order
split setup shields: setup.two-shields
how to set up: setup.steps-in-order
starting resources: setup.two-resources
under 30 points ok: team.thirty-points
31 cards: deckbuilding.exactly-thirty
villain card in hero deck: deckbuilding.affiliation
red guy dead can i still play red cards: deckbuilding.color spotting.* play-restrictions.*
is set aside public: set-aside.open-during-play set-aside.dice-at-start
hide my money: resources.open-information
reorder discard: discard-pile.order-irrelevant
6 cards in hand: hand.no-maximum faq.hand-above-hand-size upkeep.full-hand-no-draw
is an event in play: in-play.events-never
event still in hand while resolving: limbo.*
exhausted guy can be spotted: spotting.must-have-in-play
heal full hp guy: heal.none-removed heal.excess-ignored
health vs remaining health: health.means-total remaining-health.*
kill with moved damage: move.damage-*
is special damage ranged: damage.untyped-by-default
one big hit or separate: damage.separate-per-die
remove die not in pool: removing-dice.pool-only
turn a die thats on the card: dice-on-cards.inactive
what counts as showing damage: showing.damage-kinds
what color is an upgrade die: dice.share-card-traits
x side: x.defined-by-card
would be defeated vs before defeated: replacement.would-be-first replacement.example-grievous
order of my own triggers: simultaneous.own-order
nested triggers: queue.* after-abilities.wait-for-whole-ability faq.after-ability-from-before-ability
can i respond to an event: before-abilities.interrupt queue.* action-phase.*
partial resolve: abilities.as-much-as-possible choose-either.resolve-fully faq.resolve-some-dice
amap: abilities.as-much-as-possible
is may optional: abilities.may-is-optional
guardian kills himself: guardian.take-damage-remove-die queue.example-squad-tactics
guardian with shields: guardian.take-damage-remove-die
do mods count toward 3: modify.limit-three
pilot dies: piloting.pilots-leave
renew from hand effect: renew.not-from-named-area
detected card pitch: detected.still-usable
flip untaps?: double-sided.flip-keeps-state
steal a unique i already have: uniqueness.discard-duplicate uniqueness.duplicate-character-defeated
play opps card who has the die: opponents-card.*
list of subtypes: choosing-subtypes.fixed-list subtypes.*
is old vader a sith: subtypes.awakenings subtypes.spirit-of-rebellion
knocked out in multiplayer: free-for-all.eliminated-* free-for-all.cards-removed
focus teammates dice: alliances.focus-teammate
vibroknife shields: errata.vibroknife unblockable.*
RI errata: errata.running-interference
maul saber errata: errata.mauls-lightsaber
theed nerf: errata.theed-royal-palace
laat: errata.laat-gunship CONV-*
2nd chance overkill: ruling.second-chance-aw137.excess-damage-ignored
ltww no dice: ruling.let-the-wookiee-win*
aith crime lord: faq.crime-lord-via-ace-in-the-hole
poe black 1: faq.poe-with-black-one
ePalp anger: faq.palpatine-die-resolved-by-anger
vader2: AW-10 SoR-10
rule of 2 aphra: faq.rule-of-two-with-doctor-aphra
slave 1 PA: faq.useless-power-action-is-not-a-pass
kanan declare: ruling.kanan-jarrus*
hans dice loop: ruling.han-solos-dice*
thrawn event restrictions: ruling.thrawn-soh23.play-restrictions-apply
krrsantan: SA-29 ruling.black-krrsantan*
kersantan pa: ruling.black-krrsantan*
ig 88: SoR-20
k2so: EaW-26
f11d: AW-8
aw37 shields: ruling.qui-gon-jinn-aw37.*
sor135 shields: ruling.force-illusion-sor135.order-with-shields
legacies 21: LEG-21
"01035": AW-35
ruling.rey-aw38: ruling.rey-aw38.*
upgrades.replace-once-per-rond: upgrades.replace-once-per-round
training twice: ruling.training-sor125.second-copy-does-nothing
premonitions look at card: ruling.premonitions-sor131.no-peeking
stifle optional: ruling.stifle-atg12.mandatory
retreat who keeps bf: ruling.retreat-aw110.control-unchanged
greedo dies roll: ruling.greedo-leg21.*
dj multiple dice: ruling.dj-wotf35.one-source
razorcrest 3 dmg: ruling.razor-crest*
two rex pistols: ruling.rexs-blaster-pistol*
salvo pay once: ruling.salvo*
droideka shield bonus: ruling.droideka*
do i lose a shield on unblockable: unblockable.ignores-shields
can you overwrite more then once: upgrades.replace-once-per-round
my opponent ran outta cards: winning.out-of-cards
both of us have 0 cards: winning.both-out-of-cards
only have plus sides: modifier.not-alone modifier.needs-same-symbol
blue number on die: modifier.*
putting indirect on a guy thats gonna die: damage.distribute-cap
is using a power action a pass: faq.useless-power-action-is-not-a-pass passing.*
quigon at max shields ping: ruling.qui-gon-jinn-aw37.*
anger on palpatines die: faq.palpatine-die-resolved-by-anger
redraw hand: setup.mulligan
wookie win no exhausted chars: ruling.let-the-wookiee-win*
dice go away when upgrade discarded: dice-leaving-play.set-aside
replace exhausted upgrade: upgrades.replace-*
when do i get resources: upkeep.gain-two
draw at end of turn: upkeep.discard-then-draw faq.turn-versus-round
can both players claim: claim.once-per-round
does claiming end the round: claim.opponent-continues claim.auto-pass
battlefield ability without claiming: claim.use-ability
who resolves first on ties: simultaneous.*
shield then damage same action: resolve-dice.same-symbol
resolve 2 specials: special.several-in-one-action
focus a die to special: focus.turns-dice
focus itself: focus.* ruling.my-ally*
remove my own die: removing-dice.* dice-pool.manipulable
can dice be removed from exhausted: removing-dice.pool-only
two unique lightsabers diff characters: uniqueness.one-in-play
luke and luke: uniqueness.one-per-team uniqueness.ignores-subtitle
chopper support and character: uniqueness.character-blocks-copy
plot color requirement: plots.color
do plots cost points: plots.count-toward-points
battlefield part of 30: deckbuilding.card-types
can i play a card i cant resolve: events.playable-without-effect faq.useless-play-is-not-a-pass
play spot card w/o the character: spotting.failure-does-nothing spotting.example-use-the-force
free card with cost increase: free.no-cost
heal above starting hp: heal.excess-ignored
prevented damage triggers: taking-damage.*
leftover damage to next character: damage.excess-ignored
ambush when opponent claimed: ambush.extra-action claim.opponent-continues
guardian twice: keywords.no-stacking guardian.number
guardian special side: guardian.damage-symbols
redeploy no other character: redeploy.move-on-defeat
redeploy does it count as playing: redeploy.*
moved upgrade die: move.upgrade-die-returns
look at vs reveal: look-at.counts-as-reveal
shuffle after search: search.*
cancel an event: ruling.stifle*
delayed effect card gone: delayed-effects.* ruling.crime-lord-aw23.outlives-its-card triggered.independent-of-source
owner vs controller: owner.* controller.*
whats a parallel die: parallel-die.*
diceless char roll off: setup.roll-off*
holocron swap die: card.sith-holocron* ruling.sith-holocron*
force throw modifier: card.force-throw*
electroshok special: card.electroshock*
hdly: AW-97
jango ambush: extra-actions.example-rey-and-jango
han ambush shield: card.han-solo-aw46*
phasma guardian: card.captain-phasma-aw1* ongoing-abilities.*
backup muscle shields: card.backup-muscle* move.damage-ignores-shields
all in focus: card.all-in* through-cards.*
sabine infinite: card.sabine* errata.running-interference faq.lure-with-sabine-wren
emperors throne room special: card.emperors-throne-room*
poe falcon: card.poe-dameron* ruling.poe-dameron*
mind probe hand size: card.mind-probe*
talzin odd cost zero: faq.zero-is-even card.mother-talzin*
which cards have errata: errata.*
it's a trap: errata.its-a-trap
rey errata: errata.rey
banned: formats.banned*
standard ban list: arh-standard ffg-standard
eod261 errata: errata.force-storm
my die fell off the table: not-covered.cocked-dice
can electroshok remove a die that is still on its card: removing-dice.pool-only
eod1 73 special: card.crime-lord-aw23 faq.crime-lord*
block: AW-153
