# More look-ups for tuning, most of them about cards, in the form of lookups.yaml. All are model-written.

# General
can i overwrite twice in a round: upgrades.replace-once-per-round
overwrite a 3 cost with a 2 cost do i get money back: upgrades.replace-down-to-free faq.replace-with-cheaper-upgrade
4th upgrade on a guy: upgrades.limit-three upgrades.limit-discard-no-discount
both of us decked same round who wins: winning.both-out-of-cards
deck ran out do i reshuffle: draw.short-deck upkeep.short-deck deck.undrawn-cards
only have plus sides showing can i use them: modifier.not-alone modifier.needs-same-symbol
+2 gun on a melee die: modifier.needs-same-symbol
split 3 ranged between two dudes: ranged.one-target-per-die
max sheilds: shields.limit-three shield-symbol.excess-ignored
can he put all the indirect on his guy with 1 hp left: damage.distribute-cap faq.indirect-damage-distributed
who goes first at the start of the game: setup.roll-off setup.owner-controls-battlefield
same total on opening roll: setup.roll-off-tie
how many cards can i mull: setup.mulligan
i passed and he did something, can i still go: passing.may-act-later action-phase.ends-on-two-passes
claimed with dice still in my pool: claim.auto-pass
do i have to use the battlefield text when i claim: claim.ability-optional
claim my own battlefield again: claim.already-controlled
pitch a card how many dice do i get to reroll: reroll.discard-to-reroll
reroll one see the result then reroll another: reroll.choose-first
focus his die to a blank: focus.not-opponents-dice
focus into focus same action: resolve-dice.newly-showing
special chaining: special.several-in-one-action resolve-dice.newly-showing
what number does a special count as: value.blank-and-special-zero special.value-fixed
no money for the pay side: die-costs.cannot-pay
red box on the bottom of a die side: die-costs.indirect
disrupt when they're broke: disrupt.takes-what-is-left
who picks the card for a discard side: discard-symbol.random-cards
character died with dice rolled out can i still use them: defeated.leaves-with-dice
does overkill carry over to the next character: damage.excess-ignored
gaurdian before or after i roll: guardian.timing
can guardian eat a modifier: guardian.damage-symbols showing.includes-modifiers
redeploy weapon does the die stay in the pool: redeploy.die-leaves-pool
ambush into another ambush card: ambush.extra-action
skipped my ambush action, does the round end if he passes: extra-actions.declining-not-pass
PA again after readying the character: power-action.once-per-round
two different power actions in one round: power-action.per-card
we both have a trigger at the same time who resolves first: simultaneous.between-players
is there a stack like in magic: queue.first-in-first-out
dealt vs taken: taking-damage.blocked-still-dealt taking-damage.tokens-placed shields.block-one-each
does unblockable knock off shields: unblockable.ignores-shields
can i spot a dead character: spotting.must-have-in-play spotting.example-use-the-force
my blue guy is dead can i still play blue cards: deckbuilding.color
play an event just to stall: faq.useless-play-is-not-a-pass passing.idle-card-is-pass events.playable-without-effect
can i look thru opponents discard: discard-pile.open
does he have to tell me how many cards hes holding: hand.cards-hidden
7 cards in hand at end of round do i discard down: hand.no-maximum faq.hand-above-hand-size upkeep.full-hand-no-draw
do unspent resources carry over: upkeep.gain-two resources.currency
31 card deck legal?: deckbuilding.exactly-thirty
all neutral characters can i run villain cards: deckbuilding.all-neutral-team
minus 1 plot 31 points of characters: plots.negative-points
two copies of a uniqe in my deck: deckbuilding.two-copies faq.uniqueness-per-player
opponent has the same unique out as me: uniqueness.per-player faq.uniqueness-per-player
what do the two numbers with a slash mean on a character: point-value.by-dice-count
put a gun on a tapped character does it roll: faq.upgrade-on-exhausted-character activate.not-exhausted upgrades.die-on-card
can i use a vehicle the round i play it: supports.roll-on-activation supports.enter-play
shoot at a vehicle: supports.no-damage
untapped my character and rolled again, what about dice already out: activate.pool-dice-stay faq.reactivating-rolls-only-returned-dice
who rolls a downgrade die: downgrades.die-rolls-for-controller
does damage stay when a character flips: double-sided.flip-keeps-state
two pilots one ship: piloting.several-pilots
pilot a vehicle thats already tapped: piloting.exhausted-vehicle
renew same event over and over: renew.event-set-aside
how long do detcted cards stay face up: detect.until-phase-ends detected.ends
can i spend charm tokens my opponent placed: charm.tokens-shared
does resilience cover upgrade dice: resilience.one-die-per-action
how does team up work with elite: team-up.lowers-points
couldnt do the first half of the card do i get the then part: then.needs-full-resolution then.failure-ends-ability
player played a card he couldnt afford, rewind?: illegal-actions.reversed play-card.cannot-afford illegal-actions.act-again
card says one thing rulebook says another: golden-rule.card-wins
does turning a die count as rolling it: rolling.includes-rerolls
does moving damage get stopped by shields: move.damage-ignores-shields
do i have to show my dice box to my opponent: set-aside.dice-at-start
how many restricted list cards can i run: formats.restricted
old printing of a reprinted card ok in standard: formats.sets
2v2 can i give my partner money: alliances.separate-resources
three player game how many starting shields: free-for-all.one-shield
ffa guy holding the battlefield got knocked out: free-for-all.battlefield-uncontrolled free-for-all.no-second-claim free-for-all.left-player-orders
what does the purple mark by the card number mean: rarity.five-levels
can i fail to find when tutoring: search.may-fail
stolen upgrade gets discarded whose pile: owner.who-brought-it out-of-play.owner-only
# One card and a question
seeking the truth with no dice in my pool can i still reroll his: card.seeking-the-truth-conv153 then.needs-full-resolution
funeral pyre blue only upgrade onto a red character: card.funeral-pyre-eaw104 move.ignores-restrictions
force focus do i lose the card i reveal: card.force-focus-leg56 reveal.shown-to-all
gungi pick damage twice: card.gungi-res46
kamino cloning can the trooper come in elite: ruling.kamino-cloning-facility-fa72.non-elite-only FA-72
thrawn look at hand before naming the number?: card.thrawn-eaw4 EaW-4
partisan pistol die got removed do i lose a counter: card.partisan-pistol-af79 removing-dice.back-to-card
loth wolf bond on an exhausted character: card.loth-wolf-bond-wotf59 activate.not-exhausted
opportune strike he only has a +2 showing: card.opportune-strike-cm46 showing.includes-modifiers
can i put net trap on my own guy: downgrades.attach-to-opponent edge.downgrade-wrong-side
resilient upgrade die removed by a special: ruling.resilient-leg135.special-not-card-effect card.resilient-leg135
dagobah system but i already have a plot: ruling.you-will-go-to-the-dagobah-system-rm45.several-plots card.you-will-go-to-the-dagobah-system-rm45 plots.at-most-one
can i start the game as vader driven by anger: double-sided.build-with-side-a
no survivors do shields stop it: card.no-survivors-eaw87 shields.block-one-each
speeder bike scout save the extra action for later: extra-actions.use-or-lose
overwrite pirate slugthrower: card.pirate-slugthrower-fa89
droideka 1 shield gets hit for 3 is it +1: ruling.droideka-uh16.no-increase-mid-hit
savage opress can i pass first instead of activating: card.savage-opress-atg4
convergence event on a 0 cost support: ruling.convergence-conv93.spot-zero card.convergence-conv93
conveyex robery who pays for the die: card.conveyex-robbery-conv42 resolve-dice.opponents-die
slave 1 power action with no yellow dice is that a pass: faq.useless-power-action-is-not-a-pass power-action.once-per-round
joint maneuver with nobody piloting: card.joint-maneuver-cm122
battle confidence 5 upgrades do i get 5 shields: shields.limit-three
way of the force didnt bring an extra die: card.way-of-the-force-wotf119 elite.gains-set-aside-die set-aside.extra-dice
glancing shot with a 1 damage side still removes?: card.glancing-shot-wotf121
two con artists on one character which die is which: dice-leaving-play.twins-untracked edge.twins-in-different-states
sarlacc sweep using a modifier: card.sarlaac-sweep-fa66 removing-dice.unresolvable-counts
magna glove stolen weapon where does it go when my guy dies: owner.who-brought-it out-of-play.owner-only defeated.upgrades-discarded
finn risk taker ping when i pitch to reroll: card.finn-sa57
move along does it use elite points: card.move-along-rm44
patient padawan 2 shield side mill 2?: card.patient-padawan-uh48
run to safety first target has no damage: card.run-to-safety-cm78 heal.none-removed
comm tower does opponents plot count: card.comm-tower-wotf158 spotting.not-opponents
sor vader special can i skip the self damage: card.darth-vader-sor10 abilities.special-mandatory
face off both roll the same number: card.face-off-leg152 LEG-152
zillo beast how many dice max: card.the-zillo-beast-ua32 UA-32
kragan gorr steal without another pirate: card.kragan-gorr-cm39
can i claim after quick escape: card.quick-escape-eaw113
training got discarded which die do i lose: ruling.training-sor125.choose-die-when-it-leaves
starter rey does the ping use up her shield: card.rey-tpg24
riot shield vs unblockable: card.riot-shield-conv140 unblockable.ignores-card-blocks
target their supplies do i get the resources he loses: disrupt.loses-value
boss nass count his own blanks: card.boss-nass-wotf71
a step ahead off opponents pay side: card.a-step-ahead-dop73 spotting.not-opponents
diatium cell twice in a round: card.diatium-power-cell-conv115 exhausted.not-twice
hold the line same number of dice: card.hold-the-line-uh64 UH-64
weapon master once per round?: card.weapon-master-wotf131 card-action.follow-text
5th brother die is already blank: ruling.fifth-brother-dop2.only-blank-already-showing
tico pendant when the wearer has shields: card.tico-pendant-soh92 move.damage-ignores-shields
impersonate dump all damage on one guy past his health: card.impersonate-eaw111 move.damage-cap EaW-111
street smart still work after i claimed: claim.abilities-still-work
can bossk kill with the moved damage: move.damage-ignores-shields move.damage-cap
lightsaber ignition missed the reroll do i keep the plot: card.lightsaber-ignition-hs81 HS-81
equip onto someone who has 3 upgrades already: move.attachments-to-full
yaddle copy an ability special without its die rolled: card.yaddle-res48
quilloned saber trigger on redeploy: card.quilloned-lightsaber-rm79 edge.redeploy-is-a-move
the father plot hero and villain cards in deck: card.the-father-dop87 deckbuilding.mixed-team
falling avalanch on a +2 melee: card.falling-avalanche-cm108 through-cards.no-lone-modifier
narrow escape holding both copies: card.narrow-escape-wotf97
bounty averted whose discard do the bounties go to: card.bounty-averted-fa27
blue milk choose heal with no damage on anyone: heal.none-removed choose-either.empty-option
vaders fist how many times can it roll the turn it comes down: card.vader-s-fist-atg13
cqa do plus sides count: card.close-quarters-assault-aw154 showing.includes-modifiers
wasaka berry only for wookiees?: card.wasaka-berry-plant-rm60 RM-60
await the dawn shields soak the indirect still remove: card.await-the-dawn-dop36
tactical sacrifice hit a downgrade: card.tactical-sacrifice-res95 RES-95
baze special kills two at once can weapon redeploy between them: redeploy.not-to-dying-character
free fall can he just pick a blank: card.free-fall-wotf147
systems gauge on a vehicle upgrade: modify.type-must-match card.systems-gauge-atg153
dark contrition is the discard random: card.dark-contrition-hs5 discard-symbol.random-cards
the chosen one with upgrade dice in the pool too: card.the-chosen-one-af8 character-die.not-upgrade-dice
kanan jedi exile two other spectres 2 points off?: card.kanan-jarrus-cm55
citadel landing zone add a modifier to the die: card.citadel-landing-zone-leg175 through-cards.modifiers-need-multiple
double agent who takes the 2 damage: card.double-agent-cm141
surgical strike zero cost support without removing a die: ruling.surgical-strike-aw112.zero-dice card.surgical-strike-aw112
legacy of the sith dead character was one die does elite cost count: card.legacy-of-the-sith-cm7
droid commandos special while its exhausted: faq.special-on-exhausted-card special.uses-card-ability
executioners axe if someone else got the kill: card.executioners-axe-wotf34
legacy lightsaber take the shield off the enemy: card.legacy-lightsaber-sa55
turn the tables no damage dice to remove: card.turn-the-tables-atg82 then.needs-full-resolution
dc0052 activate opponents jedi: card.dc0052-speeder-res52
tarkin two blanks: card.tarkin-leg12
tarkin pa twice if i have 4 matching dice: power-action.once-per-round card.tarkin-leg12
bravado just for the damage when he has no dice: card.bravado-leg116 then.needs-full-resolution
hutt ties he has 0 resources and picks lose one: ruling.hutt-ties-eaw85.either-option card.hutt-ties-eaw85 choose-either.opponent-too
7th sister do i need the seeker droid in my deck: card.seventh-sister-eaw10 set-aside.referenced
chewie loyal companion 2 resources rolled 2 charm tokens?: card.chewbacca-af69
canto bight security pitched to reroll is it free: card.canto-bight-security-soh150
strike a deal on a special: card.strike-a-deal-uh77 value.blank-and-special-zero
supporting fire do i still pay for the side: through-cards.pay-cost
superlaser cannon spend only some of the resources on it: card.superlaser-siege-cannon-soh34
spy net trigger on rerolls: rolling.includes-rerolls
vibrocutlas redeploys do i keep the roll: redeploy.die-leaves-pool move.upgrade-die-returns
loth cat and mouse with an empty pool: card.loth-cat-and-mouse-sor114 then.needs-full-resolution
torra doza does the ship roll before her ability: card.torra-doza-cm91
black one with droid rolls special again can i keep going: card.black-one-atg85 special.reroll-not-twice resolve-dice.once-per-action
explosive tactics on my own deck: card.explosive-tactics-leg118 LEG-118
mill leia remove another characters die: card.leia-organa-wotf73 WotF-73
restore where does it go after i renew it: renew.event-set-aside
medpack heal 2 with only 1 damage left over: heal.excess-ignored
ordinance launcher all plus sides how do i resolve it: card.ordnance-launcher-conv158 CONV-158
han savvy smuggler reroll the die he just rolled: card.han-solo-leg46 after-abilities.follow-trigger
stun baton all damage blocked by shields: card.stun-baton-leg74 taking-damage.tokens-placed
can i discount blizzard 1: card.blizzard-1-rm23 RM-23
infiltrate reroll one then decide on the second: choose-target.simultaneous
smuggling ring extra action with the resource i just got: card.smuggling-ring-conv154
bestoon legacy untap in upkeep: card.bestoon-legacy-sa86 SA-86
defensive perimeter with no dice: card.defensive-perimeter-rm73
guarded but my guard already activated: card.guarded-dop109 activate.not-exhausted
cara dunes blaster blank on her character die: card.cara-dunes-blaster-hs62
what happens when baby yoda dies: card.grogu-hs39a HS-39A
colossus taken by piloting am i out for the round: card.colossus-cm158
auto cannon +4 do i pay for both dice: die-costs.pay-resources
aayla special turn her own die: card.aayla-secura-leg29
best defense on a trooper with shields: card.the-best-defense-aw75
force wave opponent only has 2 characters: card.force-wave-leg57
flank tied on ready characters: card.flank-aw156 AW-156
separatist embargo named card already on the table: card.separatist-embargo-soh33
hasty exit without the battlefield: ruling.hasty-exit-leg153.must-control-battlefield
yoda 2 resources off one special: card.yoda-leg33 LEG-33
force illusion 2 cards left in deck 4 damage: ruling.force-illusion-sor135.short-deck-blocks-nothing card.force-illusion-sor135
force ilusion or shields first: ruling.force-illusion-sor135.order-with-shields shields.order-with-other-blocks
second chance overkill how much health left: ruling.second-chance-aw137.excess-damage-ignored damage.excess-ignored
electroshock a special: card.electroshock-aw159 value.blank-and-special-zero
easy pickings 2 and +2: card.easy-pickings-leg117 LEG-117
hdly with no dice of my own: card.he-doesnt-like-you-aw97
holocron do i pay for the ability i swap in: ruling.sith-holocron-aw16.switch-is-free
force throw itself: card.force-throw-aw57
force speed special then other specials before the actions: card.force-speed-sor55 extra-actions.wait-for-triggers
does vibroknife make all my melee unblockable: errata.vibroknife SoR-57
snoke pa on a resource side: errata.snoke WotF-4
snoke damage kills my own guy do i still get the die: ruling.snoke-wotf4.defeated-by-the-damage
talzin reveals a zero cost: card.mother-talzin-leg3 faq.zero-is-even
dodge get the plus ranged dice too?: showing.includes-modifiers
deflect on a 3 round up or down: card.deflect-aw145 AW-145
mind trick can one pile be empty: card.mind-trick-aw147
hiden motive name blank: card.hidden-motive-riv5
overconfidence my die rolled lower: card.overconfidence-sor130
maz resolve a die plus modifier is that both: card.maz-kanata-sor45
nines weapon roll while exhausted: card.fn-2199-sor2
sabine overwrite unique gun with second copy from discard: faq.replace-unique-with-its-copy uniqueness.one-in-play
qui gon already at 3 shields: ruling.qui-gon-jinn-aw37.at-max-shields
dooku discard for each die or once: ruling.count-dooku-aw9.separate-dice ruling.count-dooku-aw9.modified-die-one-source damage.separate-per-die
palp trigger off upgrade dice: card.palpatine-sor11
jango activate off a support: card.jango-fett-aw21 triggered.condition
crime lord guy died before end of round: ruling.crime-lord-aw23.outlives-its-card
hyperspace jump who starts next round: ruling.hyperspace-jump-aw129.control-unchanged card.hyperspace-jump-aw129
hondo special and i have no money: card.hondo-ohnaka-leg65
aphra draw when opponent hits me with indirect: ruling.doctor-aphra-leg20.not-opponents-indirect card.doctor-aphra-leg20
mace kill through shields: ruling.mace-windu-eaw34.shields-not-health card.mace-windu-eaw34 remaining-health.health-minus-damage
double shoto do both trigger: card.shoto-lightsaber-eaw51
ancient saber heal with no damage just to avoid mill: card.ancient-lightsaber-eaw49
entourage count itself: card.entourage-conv152
heal magnaguard after lethal: ruling.magnaguard-eaw3.healing-does-not-save
ig11 with heroes what cards can i use: ruling.ig-11-hs27.villain-cards-any-team-color deckbuilding.mixed-team ruling.ig-11-hs27.villain-plots
is awakenings vader a leader: subtypes.awakenings
planetary uprising when i already have the battlefield: card.planetary-uprising-sor97 claim.already-controlled
discord can i still act next turn: card.discord-fa30 FA-30
hunker down shields blocked all the melee does it fall off: ruling.hunker-down-aw164.fully-blocked-melee taking-damage.example-hunker-down card.hunker-down-aw164
all in use a resource die to pay for a later die: edge.earlier-die-pays
# Two cards
rey holdout blaster how many actions: ruling.rey-aw38.ambush-gives-two-actions extra-actions.example-rey-and-jango
grievous steal from a guy with second chance: replacement.example-grievous replacement.would-be-first
dodge vs tie pilot: faq.dodge-versus-one-tie-pilot faq.dodge-versus-two-tie-pilots
cunning on his thermal det: faq.cunning-with-opposing-grenades
holocron force throw onto a non blue character: ruling.sith-holocron-aw16.ignores-blue-restriction AW-16
nines riot baton reroll then resolve: faq.riot-baton-on-fn-2199
blackmail fast hands: faq.blackmail-with-fast-hands
anger on palp die does he deal 2: faq.palpatine-die-resolved-by-anger card.palpatine-sor11
ace in the hole crimelord: faq.crime-lord-via-ace-in-the-hole
war room crime lord free?: faq.rebel-war-room-with-crime-lord
poe discards black one does it get rolled: faq.poe-with-black-one
obi wan noble sac loop: faq.obi-wan-chaining-noble-sacrifice
tusken and jango who triggers first: simultaneous.example-tusken-and-jango simultaneous.between-players
vibroknife through force illusion: unblockable.ignores-card-blocks
force illusion against backup muscle: move.damage-not-taken
does second chance stop crime lord: replacement.example-second-chance card.second-chance-aw137
bala tik ready if second chance saves them: replacement.original-never-happens replacement.example-second-chance card.second-chance-aw137
deflect damage vs personal shield: damage.example-deflect
it binds all things with destiny: ruling.destiny-sor101.no-before-discounts
cad bane take holdout blaster before it redeploys: ruling.cad-bane-hs25.before-redeploy
dj with easy pickings one hit or two: ruling.dj-wotf35.one-source
target aquired on nightsister zombie: ruling.nightsister-zombie-soh4.target-acquired-overrides
double down x wing how many: ruling.double-down-atg143.five-x-wings
old stormtrooper dice for megablasters: ruling.captain-phasma-conv18.identical-reprints card-titles.specific-printing
krennic with a death trooper on the team share the die: ruling.director-krennic-sor3.needs-extra-dice
luke shield side ataru strike: faq.luke-shield-side-with-melee-events
imperial armory upgrade on rey extra action: faq.rey-after-claiming-imperial-armory claim.no-extra-actions
falcon replay hyperspace jump every round: errata.hyperspace-jump card.hyperspace-jump-aw129
mind extraction on magna guard at 8 damage: edge.mind-extraction-on-a-spent-magnaguard
pacify zannah die who gets shields: faq.pacify-on-darth-zannah-die
endurance prized posession: faq.endurance-after-prized-possession
jarkai on vergence: ruling.vergence-res90.jarkai-inert
no mercy with lure of power added: through-cards.modifiers-need-multiple
electroshock on watto: errata.watto CONV-38 card.watto-conv38
padawan discount when overwriting holdout blaster: ruling.padawan-aw36.no-discount-when-replacing upgrades.replaced-leaves-on-entry
running interference does it stop maz resolving dice: ruling.running-interference-eaw115.six-actions-only
way of the force vader can he take fury: point-value.fixed-in-game
anakin transformations and vader on same team: double-sided.back-title-unique
beguile makashi dooku how much damage: ruling.count-dooku-uh2.triggers-per-effect
leadership on bala do his dice come back: faq.readying-leaves-dice-in-pool faq.reactivating-rolls-only-returned-dice ready.readying
# A card
sor 11: SoR-11
conv 144: CONV-144 AW-159
eod 178: EoD-178 AtG-44
leg33: LEG-33
vader terror to behold: AtG-1
kylo tormented one: TPG-1
boushh: AtG-90
rako hardeen: RM-66
salacious crumb: RES-40
dl44: AW-51
x8 sniper: EaW-55
z6 baton: SoR-8
hailfire: WotF-130
fickle mercs: CONV-168
shadowcaster: AtG-145
dagger of mortus: WotF-117
gungan warior: WotF-72
palpatine unlimited power: CONV-2
friends in low: SoR-146
mando the mandalorian high stakes: HS-63
jarjar: LEG-47
fast hands errata: errata.fast-hands SoR-150
theed palace nerf: errata.theed-royal-palace AtG-159
what changed on its a trap: errata.its-a-trap
wat tambor current text: errata.wat-tambor CONV-22
force storm eratta: errata.force-storm CONV-14
snoke supreme leader points: WotF-4
poe ace pilot elite cost in infinite: AW-29 formats.points
is dodge banned in arh: AW-155 formats.banned
is vaders fist legal in standard: AtG-13
# Not covered
how long is a swiss round: not-covered*
time called who wins: not-covered*
die fell off the table: not-covered*
cocked die leaning on a card reroll?: not-covered*
slow play penalty: not-covered*
how many packs for draft: not-covered*
sealed deck size and team rules: not-covered*
decklist error game loss: not-covered*
opponent 10 min late to the table: not-covered*
top cut tiebreakers strenght of schedule: not-covered*

# A card, and a question that only a general rule settles
commanding presence on my blue guy if i have a red guy too: play-restrictions.color-character
firespray already has a mod, can i trade it in toward a bigger one: upgrades.replace-for-discount
he has no blue guy left, can he still throw away mind trick: spotting.failure-does-nothing events.playable-without-effect faq.useless-play-is-not-a-pass
does he get to see what scanning crew saw in his deck: search.private-look
n-1 starfighter fourth ship in doubles: alliances.three-dice-supports
wampa 2 disrupt, do i get the money: disrupt.loses-value supply.tokens-come-and-go
nightbrohter discard side, do i get to pick what he loses: discard-symbol.random-cards
holocron die showing blank and no cards in hand, can i still reroll: reroll.discard-to-reroll edge.reroll-needs-card-in-hand
can i stick systems guage on a speeder bike my guy is riding: modify.type-must-match
republic senator got stood back up, can she do her thing again: power-action.once-per-round
t-6 shuttle already tapped, can ahsoka still hop in: piloting.exhausted-vehicle
maruader just hit the table, do i have to wait a round to roll it: supports.roll-on-activation supports.enter-play
already swapped a gun this round, can holdout overwrite on my other guy: upgrades.replace-once-per-round
hit and run, i dont want the bonus action, he passes, is the round over: extra-actions.declining-not-pass
palpatien mirror both out of cards at end of round, draw: winning.both-out-of-cards
savage opress jumping in front of a special: guardian.damage-symbols showing.damage-kinds
laat gunship 2 shields, one each: shield-symbol.one-target-per-die
jabba 2 discard and hes holding one card, rest off the deck: discard-symbol.takes-what-is-left
drop your weapon on a gun with redeploy, does it hop over: redeploy.move-on-defeat
acceptable losses kill my whole team for money, can my ships keep fighting: winning.no-characters
c-3po already out, can i play a second just to have a fresh one: uniqueness.one-in-play faq.uniqueness-per-player
sabines tie fighter +2 on a die from a totally different card: modifier.needs-same-symbol dice-pool.own-pool
planetary uprsing x2, can i claim twice: claim.once-per-round
i claimed already, does cham still collect when he makes money: claim.abilities-still-work
mauls lightsaber +4 after i already cashed the base die: modifier.example-ranged modifier.not-alone
can he just shoot my outrdier: supports.no-damage
snoke and talzin only 27 points, legal: team.thirty-points
mazs vault, is there a cap on how much cash i can bank: resource-symbol.gains-value upkeep.gain-two resources.currency
armored assault tank, my leader is dead but he has one: spotting.not-opponents spotting.must-have-in-play
fight back, is the die i gave up gone for the whole game: removing-dice.back-to-card
backup muscle kills a guy with force illusion on, can he mill to stop it: move.damage-not-taken
yoda flips my other yoda die to special, can i use it straight away: resolve-dice.newly-showing special.several-in-one-action
reprogram and overwrite an old upgrade at once, both discounts: edge.replace-through-effect play-card.apply-modifiers
defensive perimeter i already used it, he takes the field, can he use it too: power-action.survives-control-change
two executoners and one dies, can i pull the worse of their dice: faq.track-dice-per-character
Emperor on a guy with 2 shields, does he go to 5?: shields.limit-three
bossk shoving 2 damage onto a guy with 1 life left: move.damage-cap
commanding presence on a red special, does it hit 2 harder: special.value-fixed
imperial rule peek, i didnt draw it, does it stay face up: reveal.shown-to-all
uneti force tree puts me at 6 cards, do i discard: hand.no-maximum faq.hand-above-hand-size draw.top-card
hylobon enforcers is tapped, can i still use the special: faq.special-on-exhausted-card special.uses-card-ability
vile machinations in doubles, partner has the yellow guy: alliances.no-spotting-teammate
no mercy counting itself as one of the blue cards: limbo.event-while-resolving
overrun, do i go first next round now: action-phase.controller-first battlefields.one-controller
two se-14r on the same trooper, legal: upgrades.duplicate-non-unique
we both have the millenium falcon, can i still drop mine: uniqueness.per-player faq.uniqueness-per-player
a-300 guy dies and my other dude is already holding three things: faq.redeploy-onto-full-character move.attachments-to-full
moralo eval died with money on him, do i get to keep it: out-of-play.tokens-removed
pyres blaster rolled +2 and my other die is +3, can they go together: modifier.not-alone modifier.needs-same-symbol
seperatist embargo named darksaber, does that stop the one from the other set: copy.same-title card-titles.any-version
only yellow dude is tapped, is reversal still live: spotting.must-have-in-play
harmless trick in a deck with no gray guy, legal: deckbuilding.gray-cards
shadow caster 6 damage, can i do 3 and 3: ranged.one-target-per-die
sold a gun at wattos shop, does its rolled die stay: dice-leaving-play.set-aside
won the roll, picked his frozen wastes, who gets the shields: setup.two-shields
at peace blanked everything, can i spend a turn just clearing a blank: blank.cannot-resolve
maz focused vader to 3 melee, swing same action: focus.turns-dice resolve-dice.newly-showing
lightsaber pike on a red trooper, allowed: upgrades.color-need-not-match play-restrictions.color-character
one blue rey enough for twenty blue cards with han: deckbuilding.color
fortress vader draw with no deck left, do i lose: draw.short-deck winning.out-of-cards
two quarren trackers both on special, one go or two turns: special.several-in-one-action resolve-dice.same-symbol
come to aid, does the guy i tap get to roll: exhausted.exhausting
didnt use my darksaber die, can i keep it for next round: upkeep.return-dice
force speed off ezra onto maz by cargo hold, die was out: move.upgrade-die-returns
phasma died, do my stormtroopers still get to bodyguard: out-of-play.abilities-inactive ongoing-abilities.always-on in-play.abilities-usable
luke draws my last card and my deck is empty, reshuffle: draw.short-deck deck.undrawn-cards upkeep.short-deck
can i check his discard for rebel targets or is that private: discard-pile.open
field medic in response to lethal: damage.defeats-at-health action-phase.alternate
is truce a card i can play in the middle of his turn: action-phase.alternate
pitch a card to reroll vader, see it, then add the saber die: reroll.choose-first
crash landing on a 3 that costs 1, do i have to pay the 1: removing-dice.unresolvable-counts
fall back killed my saber, if i replay it do i get the die back: dice-leaving-play.can-return
systems gauge as a fourth thing on my ship: modify.limit-three upgrades.limit-three
become one bonus, can i split the total over two guys: melee.one-target-per-die ranged.one-target-per-die
canto bight pistol special, does that count as getting shot with ranged: damage.untyped-by-default
arrestor cruiser taps his ship, does its die leave the pool: exhausted.exhausting
decisive blow kills him, do his gun dice stay in the pool: defeated.leaves-with-dice
senate guard steps in front of a shot, before or after i see my roll: guardian.timing
my last guy tala died, her ping would kill his last, who wins: winning.no-characters
chirrut has +2 ranged and 2 melee out, is that 4: modifier.needs-same-symbol
on the hunt special, can i skip stripping shields when only my guy has any: abilities.special-mandatory abilities.as-much-as-possible
two shoto triggers and rey ping all at once, what order: simultaneous.own-order
need to count his hand before mind probe, he wont say: hand.cards-hidden
flipping maul with his dice still out: double-sided.flip-sets-dice-aside
droopy mccool using hearts the other player put down: charm.tokens-shared
counter strike on a +2 with nothing else out: through-cards.no-lone-modifier modifier.not-alone
humble service on dice still sitting on my cards: dice-on-cards.inactive
servant of the dark side grabs a tapped upgrade, does it come over fresh: move.upgrade-keeps-state
force speed as a fourth upgrade, its free so does it count: upgrades.limit-three
reckless ambush on the die from his lightsaber, he says it counts as lukes: character-die.not-upgrade-dice faq.character-die-meaning
talzin player keeps peeking at his own top card between turns: deck.hidden-and-ordered
dark counsel landed on special again, keep going right away: special.reroll-not-twice resolve-dice.once-per-action
uncontrolable rage ping, can he take it and keep his shield: shields.must-block faq.shields-are-mandatory
opportunistic offense with a gun that would go on his character: upgrades.attach-to-own-character
boba fett copying a special for damage: value.blank-and-special-zero
padawan already rolled this round, i give him a saber, does it get rolled now: faq.upgrade-on-exhausted-character upgrades.die-on-card activate.not-exhausted
shatterpoint guy is about to lose his gun, can he fire it off first: dice-leaving-play.set-aside
testing procedure on a support that has no die: activate.diceless-support supports.roll-on-activation
force rend has ranged and special, can my other cards special set it off: special.own-card-only
force throw on my own 3 for 1 side with no money: removing-dice.unresolvable-counts
he claimed, how many more goes do i get with my ewok warriors: claim.opponent-continues
ancient lightsabr heal 2 with only 1 damage on, extra become a shield: heal.excess-ignored
tides of battle in 2v2, my partner has the battlefield: alliances.one-controller
heirloom saber plus shoto plus ancient, three swords on one guy ok: upgrades.any-mix-of-subtypes
Qira with only neutral friends, can i add hero guns: deckbuilding.all-neutral-team deckbuilding.affiliation
can i run four padawans or is it max two: team.repeat-non-unique
r5-d4 got discarded and i replayed him, does he still have the damage: out-of-play.tokens-removed in-play.new-instance
x-8 night sniper, can i save the free action for later: extra-actions.use-or-lose
beskar hamer jumps to my guy who hasnt gone, roll it again this round: redeploy.die-leaves-pool move.upgrade-die-returns
at-st 5 damage side and im broke, can i do less for free: die-costs.cannot-pay
pre vizla rolled ranged and melee, fire both at once: faq.damage-types-separate-actions resolve-dice.same-symbol
claimed with vader dice still out, can i cash them: claim.auto-pass
entangle on a 3 and a special together: combined-value.sum value.blank-and-special-zero
maarva andor has no die, what do i roll to see who starts: setup.roll-off setup.roll-off-undecidable
ditching vibrosword for a 2 drop, do i get the difference back: upgrades.replace-down-to-free faq.replace-with-cheaper-upgrade
electroshok his unrolled die: removing-dice.pool-only dice-on-cards.inactive
tactical mastery, can he respond with an event between my two actions: action-phase.alternate
i took throne room last round and still have it, can i grab it again: claim.already-controlled
guavian enforcer showing +1 money and nothing else, can i take it: modifier.not-alone
he played a jetpack he couldnt afford on cad bane, lose his turn: illegal-actions.act-again illegal-actions.reversed play-card.cannot-afford
dropped jetpack for the limit, do i get its cost off the new one: upgrades.limit-discard-no-discount
agressive negotiations for 6, can he dump it all on his 1 hp guy: damage.distribute-cap faq.indirect-damage-distributed
can i buy my teammate a lightsaber in 2v2: alliances.upgrade-teammate
mind probe for 5 on a guy with 2 left, rest go to his buddy: damage.excess-ignored
vader 3 plus heirloom 2, one hit or two: damage.separate-per-die melee.dice-may-differ resolve-dice.one-at-a-time
closing the deal, i sit out and he passes once, round over: action-phase.ends-on-two-passes
baze kills two at once, can the e-11 hop from one to the other: redeploy.not-to-dying-character
can ahsoka and huyang both fly the t-6 jedi shuttle: piloting.several-pilots
shock collar on my own guy to turn on my damage stuff: downgrades.attach-to-opponent edge.downgrade-wrong-side
best defense kills my trooper, what happens to his guns: defeated.upgrades-discarded
there is no try came up the same face, he says thats a pass: faq.reroll-to-same-side-is-not-a-pass passing.empty-action
ezra swipes a buck, does cham see that as gaining: taking-resources.counts-as-gained
nien nunb still in the ship next round: piloting.ends-with-round
hostile takover on his 3 for 1 side, who pays: resolve-dice.opponents-die through-cards.pay-cost
lost courage and now his damage equals his printed health: damage.defeats-at-health increases.temporary
nightsister coven flips a 0 cost card, is that odd: faq.zero-is-even
ascention gun focus side on his die: focus.not-opponents-dice
impersonate damage onto dooku, does he get to react: move.damage-not-taken
guy with chancellors edict dies, whose bin does the card go in: downgrades.stay-until-host-leaves out-of-play.owner-only
venator off an effect that says play it for free: free.no-cost
grappling arm overwrite with rocket booster, different kind ok: upgrades.replace-for-discount faq.replace-across-colors
easy pickings with partners yellow guy: alliances.no-spotting-teammate
i stole fickle mercs, do i need my own die for it: opponents-card.owner-supplies-die edge.control-brings-die
thermal detonater wipes both my guys, can holdout go anywhere: redeploy.not-to-dying-character
battle droid dies, where does the card go, my discard: defeated.leaves-with-dice set-aside.defeated-and-unused
nien nunbs ship got blown up by at-st, does he die with it: piloting.vehicle-leaves
does shock colar go away at end of round: downgrades.stay-until-host-leaves
triple laser turret says cant remove, he doesnt like you says remove, which wins: negative-effects.cannot-wins golden-rule.card-wins
phasma gives guardian to a guy who already has it, two dice: keywords.no-stacking
defensive stnace shields still there next round: shields.block-one-each upkeep.ready
fast hands, can i throw it away at end of round to draw more: upkeep.discard-then-draw
bendu 3 reroll side, can i hit his dice with it: reroll-symbol.any-pools
nexus of power 0 melee into dooku, can he pitch for a sheild: damage.zero-is-none
jar jar rerolls my die, does that count for stuff that says when you roll: rolling.includes-rerolls
he has a fresh guy, can i burn crackdown anyway just to stall: play-restrictions.only
force illusion vs the lightsaber special: unblockable.ignores-card-blocks
loth wolf bond, can i leave the saber die home when he rolls: activate.all-dice
snoke 2 focus, only want to fix one die: focus.up-to-value
i put net trap on his vader, which of us gets to use it: downgrades.controller controller.by-area
secret mission milled his last card, do i win now: winning.out-of-cards
