# Look-ups for measuring, most of them about cards, in the form of lookups.yaml.
# Never tune the search, the slang or the questions to these. All are model-written, without sight of
# any of those.

# General
can i use a +2 on its own: modifier.not-alone modifier.needs-same-symbol
plus melee with a gun side: modifier.needs-same-symbol
two modifers on one base die: modifier.adds-value
3 ranged on one die can i spread it over two guys: ranged.one-target-per-die
guns and swords in the same action?: faq.damage-types-separate-actions resolve-dice.same-symbol ranged.deals-value
do i have to use all my damage dice at once: faq.resolve-some-dice resolve-dice.same-symbol
who assigns indirect: faq.indirect-damage-distributed indirect.opponent-distributes
opp wants to put 5 indirect on a dude with 1 hp left: damage.distribute-cap faq.indirect-damage-distributed
max sheilds: shields.limit-three shield-symbol.excess-ignored
do shields go away at end of round: shields.block-one-each shield-symbol.gives-value upkeep.ready
can i choose not to use my shield: faq.shields-are-mandatory shields.must-block
does unblockable knock the shields off too: unblockable.ignores-shields faq.shields-are-mandatory
focus into another focus and keep going: resolve-dice.newly-showing
can i focus his die to a blank: focus.not-opponents-dice
what number does a special count as: value.blank-and-special-zero special.value-fixed
special chaining: special.several-in-one-action resolve-dice.newly-showing
no money for the yellow box on my die: die-costs.cannot-pay
does disrupt give me the money: disrupt.loses-value
discard side who picks the card: discard-symbol.random-cards
how many dice can i reroll for one card: reroll.discard-to-reroll
overwrite twice in a round: upgrades.replace-once-per-round
overwriting a 3 cost with a 2 cost do i get a resource back: faq.replace-with-cheaper-upgrade upgrades.replace-down-to-free
4th upgarde on a character: upgrades.limit-three upgrades.limit-discard-no-discount
played a gun on a tapped character, do i roll it: faq.upgrade-on-exhausted-character upgrades.die-on-card activate.not-exhausted
can a red guy hold a blue upgrade: upgrades.color-need-not-match play-restrictions.color-character
my character died with dice still in the pool: defeated.leaves-with-dice
blue guy is dead can i still play my blue cards: deckbuilding.color
does spot work on opponents characters: spotting.not-opponents spotting.must-have-in-play
passed and then he did something, can i still go: passing.may-act-later edge.no-acting-out-of-turn
can i resolve dice after i cliam: claim.auto-pass
claim when its already on my side: claim.already-controlled
am i forced to do the battlefield effect: claim.ability-optional
nobody claimed who starts next round: battlefields.one-controller action-phase.controller-first
who gets the 2 shields at the start: setup.two-shields
do plus sides count in the roll off: setup.roll-off
mulligan shuffle first or draw first: setup.mulligan
does money carry over: upkeep.gain-two resources.currency
7 cards in hand at end of round do i discard down: faq.hand-above-hand-size hand.no-maximum upkeep.full-hand-no-draw
deck ran out do i reshuffle: draw.short-deck deck.undrawn-cards upkeep.short-deck
we both got milled same round who wins: winning.both-out-of-cards
can i look thru his discard: discard-pile.open
ambush into ambush: ambush.extra-action
gaurdian before or after i roll: guardian.timing
redeploy weapon was showing damage does the die stay: redeploy.die-leaves-pool move.upgrade-die-returns
two copies of a card, do i get both power actions: power-action.per-card
we both have a trigger at the same time whos first: simultaneous.between-players
couldnt do the first half of the card, do i still get the then part: then.needs-full-resolution then.failure-ends-ability
play an event with no target just to stall: faq.useless-play-is-not-a-pass events.playable-without-effect passing.idle-card-is-pass
do weapon dice count as character dice: faq.character-die-meaning character-die.not-upgrade-dice
untapped my character and activated again, do the old dice get rerolled: faq.reactivating-rolls-only-returned-dice activate.pool-dice-stay
opponent has the same unique out as me: faq.uniqueness-per-player uniqueness.per-player
can i run 31 cards: deckbuilding.exactly-thirty
all nuetral team can i use villain cards: deckbuilding.all-neutral-team deckbuilding.affiliation
how does a minus 1 plot work: plots.negative-points
how many cards off the restricted list can i play: formats.restricted
old printing of a reprinted card ok in standard?: formats.sets
can i roll a vehicle the same round i play it: supports.roll-on-activation
pilot a ship thats already tapped: piloting.exhausted-vehicle
whose pool does a downgrade die go in: downgrades.die-rolls-for-controller
does damage stay when my character flips: double-sided.flip-keeps-state
dealt vs taken: taking-damage.blocked-still-dealt taking-damage.tokens-placed shields.block-one-each
can i renew the same event agian: renew.event-set-aside
am i allowed to play the card he detected: detected.still-usable
2v2 can i give my partner resources: alliances.separate-resources
3 player game who does my disrupt hit: free-for-all.choose-opponent

# One card and a question
medic do exhausted red guys count for the spot: spotting.must-have-in-play
rex took the battlefield do i get the claim ability: claim.use-ability
sabines lightsaber redeploys to sabine do i get the action: card.sabines-lightsaber-af80
throne room on a die thats already showing special: card.emperors-throne-room-aw167 turn-die.must-change-side turn-die.identical-side
thrawn call the number before or after looking: card.thrawn-eaw4 EaW-4
krayt howl opponent has no deck left can he pick the mill: card.krayt-dragon-howl-sor104 choose-either.opponent-too
is bespin wing gaurd discard random: card.bespin-wing-guard-riv18 RIV-18
on the hunt can i remove a die if he has no shields: card.on-the-hunt-aw26
does zuckuss special count as defeating the character: card.zuckuss-soh41
darth bane can i save the discount for a later ability: card.darth-bane-cm1
enfys nest pa twice if i ready her: power-action.once-per-round
rebel commando special when im broke: card.rebel-commando-sor28 die-costs.cannot-pay
krrsantan power action when opponent stole his die: ruling.black-krrsantan-sa29.die-from-opponents-pool edge.roll-in-from-opposing-pool
do embos shields block the hit that triggered him: card.embo-dop101
glancing shot with a 1 damage die still removes?: card.glancing-shot-wotf121
paid off who pays for the pay side: card.paid-off-wotf43 resolve-dice.opponents-die
n-1 starfighter do i get both specials: card.din-djarins-n-1-starfighter-sa79 special.choose-among-several
how many mudtroopers can i have on a team: team.repeat-non-unique
deployment with a unique vehicle: card.deployment-atg123
friends in low places no yellow character do i still see the hand: card.friends-in-low-places-sor146 spotting.failure-does-nothing
can bix use her power action while exhausted: card-action.follow-text exhausted.exhausting
practice makes perfect do i have to roll all 5: card.practice-makes-perfect-soh145 SoH-145
remnant stormtrooper cell tokens come from my resources?: card.remnant-stormtrooper-cell-sa40
explosive coctail with only a plus indirect: card.explosive-cocktail-fa54 through-cards.no-lone-modifier
never tell me the odds does it turn gray upgrade dice: card.never-tell-me-the-odds-sor115
mazs castle puts me at 6 cards do i have to bottom one: card.mazs-castle-sor155 hand.no-maximum faq.hand-above-hand-size
can plo koons ship turn plos own die: card.plo-koons-starfighter-wotf65
ezra instinctive move damage thru shields: move.damage-ignores-shields
armory discount plus overwrite: edge.replace-through-effect play-card.apply-modifiers
can i overwrite pirate slugthrower: card.pirate-slugthrower-fa89
secluded beach on a +2 ranged: card.secluded-beach-sor158 showing.includes-modifiers removing-dice.unresolvable-counts
does order 66 take lightsaber dice too: card.execute-order-66-soh27 dice.share-card-traits
destiny fulfilled what happens to the dead guys upgrades: defeated.upgrades-discarded upgrades.stay-until-host-leaves
vow of vengance boost weapon dice?: card.vow-of-vengeance-atg53 character-die.not-upgrade-dice faq.character-die-meaning
hidden agenda has no die does it take an upgrade slot: upgrades.limit-three
consular teachings roll in after redeploy: card.consular-teachings-res54 edge.redeploy-is-a-move
manipulate when my die is already blank: card.manipulate-sor73 turn-die.must-change-side turn-die.identical-side
training got discarded which die do i lose: ruling.training-sor125.choose-die-when-it-leaves
net trap on a special that does damage: showing.damage-kinds
military prowess can i spot trooper supports: card.military-prowess-hs87
plagueis do i pay the die cost to heal: card.darth-plagueis-af3
can sy snootles spend charm tokens my opponent put down: charm.tokens-shared
hold fast pay with a die thats still on the card: removing-dice.pool-only dice-on-cards.inactive
does crafted lightsaber fall off when he readies: card.crafted-lightsaber-riv6 play-restrictions.checked-once
padme milled his last card does he lose right away: winning.out-of-cards draw.short-deck
pincer movment with only one ready blue: card.pincer-movement-cm8 then.needs-full-resolution
roger roger on droid supports: card.roger-roger-conv27 dice.share-card-traits
does aphra draw when my opponent hits me with indirect: ruling.doctor-aphra-leg20.not-opponents-indirect card.doctor-aphra-leg20 LEG-20
leias saber what value is it for removal: card.leia-organas-lightsaber-rm48
boundless ambition draw 5 or up to 5: ruling.boundless-ambition-aw80.up-to-hand-size card.boundless-ambition-aw80
tides of battle can i save the ambush action for later: extra-actions.use-or-lose
imperial inspection trigger off a reroll?: card.imperial-inspection-sor70 rolling.includes-rerolls
shien mastery on a guy who already has a form: limits.discard-excess
planetary bombardment 7 indirect is more than my whole team has left: damage.distribute-overflow
burst of lightning on my own character: card.burst-of-lightning-atg5
sabotage a support while its die is in the pool: dice-leaving-play.set-aside
barris offee 2 copies of the same hero event: card.barriss-offee-res2
lookout post lost the battlefield does it stay: card.lookout-post-leg61
tactical retreat without the battlefeild: card.tactical-retreat-rm82
drop zone blocked by shields?: card.drop-zone-eaw126 move.damage-ignores-shields EaW-126
motivate on a special does it add 1: special.value-fixed
black stall station does resolving count as removing: card.black-stall-station-uh40
force throw my own die: card.force-throw-aw57
can electroshock hit a special: card.electroshock-aw159 value.blank-and-special-zero
does dodge get modifiers: showing.includes-modifiers removing-dice.unresolvable-counts
holocron do i pay for the force power i swap in: ruling.sith-holocron-aw16.switch-is-free
second chance overkill damage: ruling.second-chance-aw137.excess-damage-ignored damage.excess-ignored
force ilusion with 2 cards left in deck and 4 damage coming: ruling.force-illusion-sor135.short-deck-blocks-nothing card.force-illusion-sor135
vibroknife does all my melee go thru shields: errata.vibroknife SoR-57
snoke pa on a resource side: errata.snoke WotF-4
does jango trigger when they activate a vehicle: card.jango-fett-aw21 triggered.condition
dooku two dice same action two shields?: ruling.count-dooku-aw9.separate-dice damage.separate-per-die
nines do i have to resolve the weapon die right away: ruling.fn-2199-sor2.unresolved-die-stays card.fn-2199-sor2
maz resolve a focus and then the damage die: card.maz-kanata-sor45
hunker down melee hit only took shields: ruling.hunker-down-aw164.fully-blocked-melee taking-damage.example-hunker-down taking-damage.tokens-placed
yoda special take 2 resources: card.yoda-leg33 LEG-33
force speed special then other specials before the extra actions: card.force-speed-sor55 extra-actions.wait-for-triggers
easy pickings 2 ranged and +2 ranged: card.easy-pickings-leg117 LEG-117
fist how many times can it roll the round it comes down: card.vader-s-fist-atg13
talzin flips a 0 cost is that odd: card.mother-talzin-leg3 faq.zero-is-even
force wave vs 2 characters do i have to hit myself: card.force-wave-leg57
hidden motive can i call blank: card.hidden-motive-riv5
killed the guy with crime lord after he paid 5, does mine still die: ruling.crime-lord-aw23.outlives-its-card
hyperspace jump who goes first next round: ruling.hyperspace-jump-aw129.control-unchanged card.hyperspace-jump-aw129
qui gon at 3 shields can he still ping: ruling.qui-gon-jinn-aw37.at-max-shields
ahsoka ready cost include her sabers: ruling.ahsoka-tano-eaw31.upgrade-dice-count card.ahsoka-tano-eaw31
can backup muscle finish off a character: move.damage-ignores-shields move.damage-cap
double shoto both trigger?: card.shoto-lightsaber-eaw51
mace kill on 2 health with 3 sheilds: ruling.mace-windu-eaw34.shields-not-health card.mace-windu-eaw34 remaining-health.health-minus-damage
do i need to bring extra stormie dice for megablasters: set-aside.referenced card.megablaster-troopers-conv31 CONV-31

# Two cards
holdout blaster on rey how many actions: ruling.rey-aw38.ambush-gives-two-actions extra-actions.example-rey-and-jango
grievous vs second chance: replacement.example-grievous replacement.would-be-first
poe pitching black one do i get the die: faq.poe-with-black-one
cunning on his thermal detonater: faq.cunning-with-opposing-grenades
holocron onto royal guard: faq.sith-holocron-onto-royal-guard
dodge with a tie pilot die out: faq.dodge-versus-one-tie-pilot faq.dodge-versus-two-tie-pilots
i anger palps die who takes the extra 2: faq.palpatine-die-resolved-by-anger
war room crime lord free?: faq.rebel-war-room-with-crime-lord
nines riot baton reroll then resolve: faq.riot-baton-on-fn-2199
fast hands blackmail can he pay first: faq.blackmail-with-fast-hands
tusken activates and jango responds who resolves first: simultaneous.example-tusken-and-jango simultaneous.between-players
does second chance stop crime lord: replacement.example-second-chance card.second-chance-aw137
bala tik ready if second chance saves them: replacement.original-never-happens replacement.example-second-chance card.second-chance-aw137
force illusion against lightsaber special: unblockable.ignores-card-blocks
can force illusion block backup muscle: move.damage-not-taken
falcon replay hyperspace jump loop: errata.hyperspace-jump card.hyperspace-jump-aw129
it binds all things with destiny: ruling.destiny-sor101.no-before-discounts
target aquired on a nightsister zombie: ruling.nightsister-zombie-soh4.target-acquired-overrides
force throw removes mauls die does he get one of mine: ruling.maul-leg2.special-not-card-effect card.maul-leg2
obi wan dying plays rejuvenate on himself: faq.obi-wan-healed-while-defeated

# A card
eaw 40: EaW-40
eod 200: EoD-200 EaW-126
vader terror to behold: AtG-1
kylo tormented: TPG-1
plantary bombardmnet: WotF-33
saws rocket: FA-60
t-6 shuttle: AF-53
vet stormtrooper: LEG-13
two tubes: RM-63
han charming smuggler: DoP-71
daughters of ferix: RES-86
jango lethal mercenary points: AW-21
how many points is elite yoda wizened master: LEG-33
fast hands errata: errata.fast-hands SoR-150
theed palace nerf: errata.theed-royal-palace AtG-159
is dodge banned in arh standard: AW-155 formats.banned
vaders fist legal in infinite?: AtG-13

# Not covered
how long is a swiss round: not-covered*
time called who wins: not-covered*
cocked die reroll?: not-covered*
die fell off the table: not-covered*
penalty for drawing an extra card by accident: not-covered*
opponent slow playing what does the judge do: not-covered*
how many packs for a draft: not-covered*
sealed deck size and color rules: not-covered*
