# What players type, and the words that the book uses for it.
#
#   what is typed, other ways to type it: the book's words, other words that it may mean
#
# Case, accents, punctuation and endings such as -s, -ed and -ing do not matter, nor does "a", "the"
# or "my" inside a phrase. The words as typed are searched for too. Put quotes round a line's left
# side if it starts with a sign.
#
# These need no line: slips of spelling, the start of a word (palp), spaces left out or put in
# (crimelord, dark saber), the initials of three words or more (owtf), eVader and Vader2.

# Playing cards
overwrite, overwritten, overwrote, override, play over, write over, swap out, upgrade over, trade in: replace upgrade, replace
cheaper, discount, reduce, reducer, reduction, cost less, lower: decrease, discount
tax, cost more, more expensive: increase cost
price, expensive, cmc, mana cost: cost
refund, money back, change back, rebate: no change, refund, replace cheaper
cast, drop, summon, deploy, put down: play
equip, gear up, stick on, slap on: attach, upgrade played
attachment, gear, item: upgrade, downgrade
holder, wearer, wielder, carrier, host, bearer: host, bearer
slot: limit upgrades, slots
gun, blaster, stick, pistol: weapon
ship, car, walker, speeder: vehicle
debuff, curse: downgrade
spell, instant, sorcery: event
mod: modifier, modify
broke, no money, no resources, cant afford, cant pay, too expensive, short on: cannot pay, cannot afford, too few, zero resources
afford: pay
money, cash, credits, coins, dollars, mana, gold, bucks, res, econ, economy, ramp: resource
income, allowance, get paid, get resources, get money, make money: gain resources
earn, obtain, acquire, generate, receive: gain
fizzle, whiff, cant resolve, cant do anything, does nothing, for nothing, no effect, useless, pointless, wasted: no effect, nothing, without effect
no target, no legal target, illegal target: no valid target
bounce: return hand, leaves play
replay, blink, flicker: leaves play returns, new card
steal, thief, mind control, yoink, nick: take control, take, control
retrieve, get back: return
tutor, fetch, dig: search deck
scry, peek, peak, see, view, check, inspect, browse: look
show, expose: reveal
cantrip, refill, draw up, draw back: draw
recur, recursion, flashback: discard pile, renew
cheat out, cheat in: play free
destroy, blow up, get rid of, goes away, disappear, delete, detach, unequip: discard, leaves play, defeat
sac, sack: sacrifice, discard, defeat
exchange, swap, switch, transfer, shift: move, switch
summoning sickness, haste, same turn, right away, straight away, immediately: as soon as, at once, enters play ready
alter, adjust, affect: change
reuse, use again: again, twice
buff, boost, pump, bonus, raise: increase
counter, negate: cancel
requirement, prerequisite, prereq, condition: restriction, condition

# Zones
graveyard, grave, yard, bin, trash, gy, discards pile, dp: discard pile
library, draw pile, draw deck: deck
exile, banish, rfg, removed from game, out of game: set aside
sideboard, side board: set aside
board, field, table: in play
bf, bfield, location: battlefield
stack, chain, lifo, sequence: queue
fifo: first in first out
nested, trigger chain, inside another: queue, partway
stay in pool, leftover dice, unused dice, unspent dice, left over: unresolved dice, stay pool
etb, comes into play: enters play
ltb: leaves play
hand limit, max hand: hand size
public, open info, visible, ask, know: open information, public, anyone may, may count
secret, private, hide, conceal, facedown: hidden, public, look through
reorder, rearrange, sort: order, rearrange, sort
no hand, empty hand, no cards in hand, hellbent: hand is empty, empty hand

# Winning and losing
mill, deck out, decked, no cards left, run out of cards, empty deck, deck is empty, no deck, runs out, no cards, zero cards, outta cards, fatigue: out of cards
reshuffle, recycle: short deck, empty deck
draw game, stalemate, tiebreak, tiebreaker: tie, both
wipe, tabled, last character, last guy, all dead, team dead: no characters
victory, winner, wincon, win condition, game over, game ends, end of game: win, winning
loss, loser: lose
kill, dead, dies, dying, death, ko, knock out, murder, lethal, finish off, go down, falls: defeat
suicide, kill self, kill own: defeat self, defeat
alive, living, survive, undefeated: not defeated, saved, still standing
knocked out, kicked out, drop out: eliminated
almost dead, nearly dead, near death, half dead, about to die, gonna die, going to die, would die, low health, low hp, one hp, one health, one life, dying, health left, hp left, life left: remaining health, dying
overkill, spill over, spill, overflow, trample, too much, extra damage, leftover, remainder, surplus: excess, damage beyond
overassign, overload, soak indirect, pile on: assigned more than, distribute cap
overheal: healing beyond, heal excess
revive, resurrect, rez, respawn, reanimate, bring back, comes back: returned, returns to play
otk, one turn kill, one shot, burst, nuke: damage defeat, extra action

# Characters and damage
guy, dude, char, toon, unit, model, dork, body, creature, person, people: character
hp, life, hit points, toughness: health
full health, full hp, undamaged, unhurt: no damage
dmg, dam, wound, hurt, hit, ping, attack, burn: damage
target, aim at, point at: target, choose
split, spread, divide, share out, allocate, divvy, break up: distribute, assign, split
soak, absorb, prevent, stop, reduce damage: block
armor, armour, shld, bubble: shield
pierce, true damage, go through shields, through shields, bypass, unblocked, unpreventable: unblockable, ignores shields, past shields
tank, taunt, bodyguard, guard: guardian
rescue: save
restore, recover, repair, cure, regen, lifegain: heal
id, ind: indirect
md, sword: melee
rd, range, shoot, shot: ranged
aoe, area damage, sweeper: each character
instance, packet, source of damage, one hit: separately, source, at once
baddie, bad guy, dark side, evil: villain
good guy, light side: hero
faction, alignment: affiliation, color
two dice character, 2 die: elite
generic, nonunique: non unique
wounded, injured: damage
immune, protected, invulnerable: cannot, safe, immune

# Dice
"+1, +2, +3, +4, +5, plus, plus side, blue side, blue number, blue box, mod side, modified, modded": modifier
by itself, on its own, alone, solo, naked, without a base, no base, standalone, unpaired: alone, lone
base, base side, black, black side, white side, unmodified: plain, non modifier
pay side, paid side, cost side, dollar side: side cost, resource cost
mitigate, mitigation, control dice, kill a die, soft control, hard control: remove die, remove
flip a die, change a die, fix dice, dice fixing, set a die, rotate, spin, manipulate: turn die
face, result: side
icon: symbol
worth, number on die, pips: value
roll out, rollout, roll in: activate, roll
pitch, ditch, toss, chuck, dump, throw away, cycle: discard
rr, roll again: reroll
spend a die, use a die, cash in: resolve die
special chain, chain specials: several specials, special turn
focus chain, chain focus, focus into: comes to show symbol, focus turns
dash, miss, nothing side: blank
sp, spec: special
same side, same face, same result: side already, identical side, same side
spare dice, extra dice: spare, set aside dice
missing die, lost die, forgot, forgotten, dont have the die: must bring, required
borrow, lend, loan: lend, hand over, borrowed
hand attack, hand disruption: discard random
resource denial, drain: disrupt
variable: x

# Turns and timing
tap, kneel, sideways, exert: exhaust
unready: exhausted
untap, unexhaust, refresh, stand up, straighten, reset: ready
reactivate, activate twice, activate again: activates again, exhausted cannot activated
pa, pow action: power action
action cheat, bonus action, free action, double action, go again, another action, additional action, two actions, second action, extra turn: extra action
skip, do nothing: pass, decline, skip
unpass, come back in, jump back in, act after passing, after passing: act later
stall, waste an action, slow play, burn an action: pass, no effect, stall
initiative, go first, first player, who starts, starting player: first turn, battlefield controller
take the battlefield, grab: claim, take battlefield
pick, select, decide: choose
choose: pick
in a row, consecutive, back to back, successive: in a row, twice
prior, earlier, beforehand: before
afterwards, following: after
cleanup, end of round, end of turn, end step, eor, refresh phase: upkeep, round ends
mull, mully, redraw, opening hand, starting hand, first hand: mulligan, opening hand
roll off, opening roll, initial roll, first roll, battlefield roll, roll for battlefield: roll off, opening roll
start of game, game start, pregame, beginning, starting, begin: setup, start
same time, at once, together, tiebreak, priority, apnap, simul: simultaneous, at once, together
who first, which first, what order, timing, sequencing: order, first, timing
proc, fire, go off, set off, pop: trigger
respond, response, react, reaction, interrupt: before ability, after ability, interrupt
instead, would be: replacement, instead
passive, static, constant, aura, continuous: ongoing
optional, voluntary, choose not, opt out, refuse, decline: may decline, optional, mandatory, must
without using, not use: optional, skip
mandatory, forced, have to, required, compulsory, obligatory, gotta: must, mandatory, optional
partial, partially, amap, as much as possible, do what you can: resolves as far as, much possible, resolve some
own battlefield: already control battlefield
one at a time, one by one: one at a time, singly, together
each round, every round, per round, next round, between rounds: round, upkeep
carry over, save, bank, hold on, hoard, saving: keep, save, stay
how long, duration, expire, wear off, go away, permanent, persist: last, until, stays, ends
remain, stick around: stay
take back, takeback, undo, rewind, misplay, mistake, accidentally, oops, roll back: illegal action, reversed, undone
opt: once per round
twice, two times, again, more than once, repeat, multiple times: once, twice, second
x2, 2x, double, pair: two copies, twice, second
multiple, multi, more than one, lots: several, two
max, maximum, cap, at most, too many: limit, at most
min, minimum: at least
how many: limit, exactly, up, number
loop, infinite, forever, endless: repeats, indefinitely, again
4th, fourth, four: fourth, limit three
1st: first
2nd: second
3rd: third
5th: fifth
6th: sixth
7th: seventh
can not, not allowed, unable: cannot
none, nothing: zero
thru: through
b4: before
wo: without
opp, oppo, op, enemy, other player, rival, foe: opponent
friendly, mine: own
double up, stacking, cumulative, add up: stack, twice
contradict, conflict, trump, precedence, overrule, card vs rule, card says: golden rule, overrides, beats
brackets, parens, italics: parentheses, reminder
fluff, flavour, lore, quote: flavor

# Building and formats
dupe, dup, duplicate, playset, same card, same name, reprint: copy, same title, duplicate
"2 of a, 3 of a, 4 of a": copies
name: title
ban list, banlist, holocron, balance of the force, rotation, rotated: format
deckbuilding, deck building, decklist, deck list, deck construction: deck, deckbuilding
deck size, cards in a deck, cards per deck, card deck: deck 30 cards, deck thirty
30, 29, 31, 40: thirty, 30
thirty: "30"
pts, pt, point cost, point limit, budget: points
lineup, pairing, squad, roster, party: team
run, include, field a: team, deck
mix, combine: share, both, together
mirror, mirror match, same deck: same characters, against, per player
blue only, red only, yellow only: play restriction
splash, off color, rainbow, mono, wrong color: color
colour: color
grey, colorless, colourless: gray
legend rule, diamond, legendary rule: unique
tribe, tribal, trait, tag, creature type: subtype
minus, below zero: negative
corner, top left, bottom: where find, point value
ffa, three player, 3p, 4p, four player, multi player: free for all
2v2, two headed giant, doubles, team game, four player, tag team: alliances
partner, ally, buddy, friend, team mate: teammate
nerf, errataed, changed, balance, updated, current text, new text, wording: errata
clarification, clarify: clarifications
transform, transformation, flip card, dfc, two sided, back side, reverse side: double sided, flip
proxy, out of tokens, not enough tokens: proxies, tokens run
counters, markers, chits: tokens
rrg, rr guide, rulebook: rules reference, rulebook
holocron document, holocron rules: arh
collector number, card number: set number

# Characters
palp, palps, palpy, sheev, sidious, emperor, the senate: palpatine
quigon, qgj, qui gone, qg: qui gon
obi, obiwan, ben, ben kenobi, old ben: obi wan
ani, annie: anakin
kylo, ben solo: kylo ren
dv, vaderling, baby vader, big vader: darth vader
chewie, chewy: chewbacca
wookie: wookiee
threepio, 3po, c3p0, 3p0: c 3po
artoo, r2: r2 d2
nines, 9s, fn, tr8r, traitor: fn 2199
k2, kaytoo, k2s0: k 2so
l3, leet: l3 37
ig: ig 88, ig 11
triple zero, 000, trip zero: 0 0 0
bala, balatik: bala tik
dooku, tyranus: count dooku
gg, grevious, greivous: grievous
asoka, ashoka, snips: ahsoka
ventress, assaj: asajj ventress
mando: din djarin, mandalorian
baby yoda, the child: grogu
jarjar, jj: jar jar
fost, fo trooper, stormie, stormy: stormtrooper
fo: first order
dt: death trooper
sand people: tusken raider
gi, inky: grand inquisitor
seven sis, 7s: seventh sister
sis: sister
bro: brother
ns: nightsister
maz: maz kanata
ackbar, akbar: admiral ackbar
aphra, dr: doctor
mom, mama, momma: mother talzin
santy, bk: black krrsantan
snap: temmin wexley
pig, piggy: gamorrean guard
bh: bounty hunter
gen: general
capt, cpt: captain
cmdr: commander

# Other cards
saber, sabre, lightsabre, light saber, ls: lightsaber
falcon: millennium falcon
holocron, cron, holo: sith holocron, holocron
holdout: holdout blaster
vibro, knife: vibroknife
ancient: ancient lightsaber
baton: riot baton
nade: grenades
thermal, det, td: thermal detonator
hsj, hyperjump: hyperspace jump
ri: running interference
fi: force illusion
fh: fast hands
sc: second chance
cqa: close quarters assault
dodn: do or do not
tac mastery, tac mas: tactical mastery
imp: imperial
slave 1, slave1: slave i
atst, chicken walker: at st
megas, mega blaster: megablaster troopers
ro2: rule of two
wat: wat tambor
