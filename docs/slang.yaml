# What players type, and the words that the book uses for it.
#
#   what is typed, other ways to type it: the book's words, other words that it may mean
#
# Case, accents, punctuation and endings such as -s, -ed and -ing do not matter. The words as
# typed are searched for too. Put quotes round a line's left side if it starts with a sign.

# Playing cards
overwrite, overwritten, override, play over, write over, swap out: replace upgrade
cheaper, discount, reduce, reduction, cost less: decrease cost, discount
tax, cost more, more expensive: increase cost
cast, drop, summon, deploy: play
equip, gear up, stick on: attach, upgrade
attachment: upgrade, downgrade
gun, blaster, stick: weapon
ship: vehicle
debuff: downgrade
broke, no money, no resources, cant afford, too expensive: cannot pay, cannot afford, too few
money, cash, credits, mana, gold, bucks, res, econ, ramp: resource
fizzle, whiff, does nothing, for nothing, no effect, useless: no effect, nothing, without effect
bounce: return hand, leaves play
steal, stolen, mind control: take control, take, control
tutor, fetch, dig: search deck
scry, peek: look
cantrip: draw
recur, recursion: discard pile, renew
cheat out, cheat in: play free

# Zones
graveyard, grave, yard, bin, trash, gy: discard pile
library, draw pile: deck
exile, banish, rfg, removed from game: set aside
sideboard: set aside
board, field, table: in play
bf, battle field, location: battlefield
stack, chain: queue
stay in pool, leftover dice, unused dice: unresolved dice, stay pool
etb, comes into play: enters play
ltb: leaves play
hand limit, max hand: hand size
public, open info: open information, anyone may
secret, private: hidden

# Winning and losing
mill, deck out, decked, no cards left, run out of cards, empty deck, deck is empty, runs out, fatigue: out of cards
reshuffle, recycle: short deck, empty deck
tie, tied, draw game, stalemate: tie, both
wipe, wiped, tabled: no characters
victory, winner, won: win
lost, loss, loser: lose
kill, dead, dies, died, death, ko, knock out, destroy, murder, lethal: defeat
almost dead, nearly dead, about to die, low health, one hp, dying: remaining health, dying
overkill, spill over, carry over, overflow, trample: excess, beyond
revive, resurrect, rez, bring back, comes back: returned, back into play

# Characters and damage
guy, dude, char, toon, unit, model: character
hp, life, hit points, toughness: health
dmg, wound, hurt, hit, ping, attack: damage
split, spread, divide, share out, allocate: distribute, assign, split
soak, absorb, prevent, stop: block
armor, armour: shield
pierce, piercing, true damage, go through shields, bypass: unblockable, ignores shields
tank, taunt, bodyguard: guardian
restore, recover, repair, cure: heal
id: indirect
md, sword: melee
rd, range, shoot, shot: ranged
aoe: each character
baddie, bad guy, dark side: villain
good guy, light side: hero
faction: affiliation, color
two dice character, 2 die: elite
non unique, generic, nonunique: non unique

# Dice
"+1, +2, +3, +4, plus, plus side, blue side, mod side, modified, modded": modifier
by itself, on its own, alone, solo, naked, without a base: alone, lone
base side, black side, unmodified: plain, non modifier
pay side, paid side, cost side: side cost, resource cost
mitigate, mitigation, removal, control dice: remove die
flip a die, change a die, fix dice, set a die, rotate: turn die
face: side
roll out, rollout, roll in: activate, roll
pitch, ditch, toss, chuck, dump: discard
re roll, rr: reroll
spend a die, use a die, cash in: resolve die
special chain, special chaining, chain specials: several specials, special turn
dash, miss, nothing side: blank
sp, spec: special
same side, same face: side already, identical side, change side
spare dice, extra dice: spare, set aside dice

# Turns and timing
tap, kneel, sideways: exhaust
untap, unexhaust, refresh, stand up, straighten: ready
pa, pow action: power action
action cheat, action cheating, bonus action, free action, double action, go again, another action: extra action, additional action
skip, do nothing: pass
stall, stalling, waste an action: pass, no effect
initiative, go first, goes first, first player, who starts: first turn, battlefield controller
take the battlefield, grab: claim, take battlefield
cleanup, end of round, end step: upkeep, round ends
mull, mully, redraw, opening hand, starting hand: mulligan, opening hand
roll off, rolloff, opening roll, start of game, pregame: setup, roll off
same time, at once, tiebreak, priority, apnap: simultaneous, order, at once
proc, fire, go off, goes off, set off: trigger
respond, response, react, reaction, interrupt: before ability, after ability, interrupt
instead, instead of, would be: replacement, instead
passive, static, constant, aura: ongoing
optional, voluntary: may, optional, mandatory
without using, not use, not using: optional, skip
own battlefield, my battlefield: already control battlefield
one at a time, one by one: one at a time, singly, together
each round, every round, next round, between rounds: round, upkeep
mandatory, forced, have to, required, compulsory: must, compulsory, mandatory
take back, takeback, undo, rewind, misplay, mistake: illegal action, reversed, undone
opt: once per round
twice, two times, again, more than once, repeat: once, twice, second
max, maximum, cap, at most, too many: limit, at most
how many: limit, exactly, up
4th, fourth: fourth, limit three
2nd: second
3rd: third
1st: first
cant, can not, not allowed: cannot
opp, oppo, enemy, other player, rival: opponent
double up, stacking, stacks: stack, twice
contradict, conflict, trump: golden rule, overrides

# Building and formats
dupe, duplicate, playset, same card, same name: copy, same title, duplicate
name: title
deckbuilding, deck building, decklist, deck list: deck, deckbuilding
deck size: deck 30 cards, deck thirty
30: thirty
thirty: "30"
pts, point cost, point limit: points
lineup, pairing, squad, roster: team
blue only, red only, yellow only: play restriction
splash, off color, rainbow, mono: color
colour: color
grey, colorless: gray
legend rule, diamond: unique
tribe, trait, tag: subtype
ffa, multiplayer, three player, 3p, 4p: free for all
2v2, two headed giant, doubles, team game: alliances
partner, ally, buddy: teammate
nerf, nerfed, errata, erratum, errataed, changed, balance: errata, erratum
transform, transformation, flip card, dfc: double sided, flip
proxy, out of tokens, not enough tokens: proxies, tokens run
rrg, rulebook: rules reference

# Characters
palp, palps, palpy, sheev, emperor, the senate: palpatine
quigon, qgj, qui gone: qui gon
obi, obiwan, ben, ben kenobi: obi wan
ani, annie: anakin
kylo, ben solo: kylo ren
chewie, chewy: chewbacca
wookie: wookiee
threepio, 3po, c3p0: c 3po
artoo, r2: r2 d2
nines, fn, tr8r, traitor: fn 2199
k2, kaytoo: k 2so
triple zero, 000, trip zero: 0 0 0
bala, balatik: bala tik
dooku, tyranus: count dooku
gg, grevious, greivous: grievous
asoka, ashoka, snips: ahsoka
ventress, assaj: asajj ventress
amidala: padme
mando: din djarin, mandalorian
baby yoda, the child: grogu
jarjar: jar jar
fost, fo trooper, stormie: stormtrooper
sand people: tusken raider
gi: grand inquisitor
7th sister: seventh sister
5th brother: fifth brother
maz: maz kanata
ackbar, akbar: admiral ackbar
aphra: doctor aphra
talzin: mother talzin
bh: bounty hunter

# Other cards
saber, sabre, lightsabre, light saber: lightsaber
falcon: millennium falcon
holocron: sith holocron, holocron
holdout: holdout blaster
vibro: vibroknife
owtf: one with the force
ibat: it binds all things
hdly: he doesnt like you
ltww: let the wookiee win
aith: ace in the hole
hsj, hyperjump: hyperspace jump
dl44: dl 44
atst, chicken walker: at st
