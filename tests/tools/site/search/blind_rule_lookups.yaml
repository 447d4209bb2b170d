# Look-ups for measuring. Each names a card, and asks what only a general rule settles.
# Never tune the search, the slang or the questions to these. All are model-written, without sight of
# any of those.

vibroknife goes through, does he lose the shields too: unblockable.ignores-shields
vaders fist and vader terror to behold, does the fist roll when he does: supports.roll-on-activation activate.exhaust-and-roll
scanning crew, i see the card but would rather leave it in: search.may-fail
way of the force second die, do i roll it right when i play it: elite.gains-set-aside-die
hondo specials in the opening roll, what are they worth: setup.roll-off value.blank-and-special-zero
vader and kylo can they team with yoda if the points fit: team.no-hero-with-villain
my jango and his thrawn both go off on the same activation, whos first: simultaneous.between-players simultaneous.example-tusken-and-jango
its a trap from 2 ranged to the other 2 ranged: turn-die.identical-side turn-die.must-change-side
hunker down guy is tapped, can i still tap it for the shield: upgrades.do-not-exhaust-with-host ready.upgrades-exhaust-by-effect
now its personal on a bounty hunter who hasnt gone yet, two activations: ready.not-twice
aayla 2 indirect in a three player game, both of them: free-for-all.choose-opponent edge.one-opponent
target their supplies for 3 and hes only got 1, does he owe me: disrupt.takes-what-is-left
shipped second chance back in my opener and drew it again, redo: setup.mulligan
two different han solos one team: uniqueness.ignores-subtitle uniqueness.one-per-team subtitle.tells-versions-apart
slid guardian of the whills onto rey, does she get her action: triggered.condition
two old dodges and two reprint dodges in a deck: deckbuilding.two-copies copy.same-title
wampa kills the guy holding courage, refund: defeated.upgrades-discarded
kylo attack own guy: melee.deals-value
seventh sister 1 shield die and a 2 shield die on different guys: shield-symbol.dice-may-differ
ensnare plus three other nasties on his guy, who picks what falls off: downgrades.limit-three
doubt made him take his own melee, can he aim it wherever: melee.deals-value
senate chamber, can i pay with a die i havent rolled yet: removing-dice.pool-only dice-on-cards.inactive
dodge vs jetpack +3 alone: showing.includes-modifiers removing-dice.unresolvable-counts
maul consumed by revenge turns over, does he keep his damage and sabers: double-sided.flip-keeps-state
sabine pulls a holdout from the bin, extra action before or after she rolls: extra-actions.wait-for-triggers ambush.extra-action
ciena ree untaps a ship whose die is still out, do i roll it over: activate.pool-dice-stay faq.reactivating-rolls-only-returned-dice
i bought his insurgent spy and it got blown up, whose discard: owner.who-brought-it out-of-play.owner-only
red guy is dead, intense fire still playable: deckbuilding.color
both arbir blades on one guy, he blows one up, who says which die goes: dice-leaving-play.twins-choice
is the holdout die blue when luke holds it: dice.share-card-traits
cycler rifle costs me a damage to fire, can a shield soak that: die-costs.indirect
din djarin gives ambush to a holdout blaster, two actions: keywords.no-stacking
can i overwrite my darksaber with the other darksaber: faq.replace-unique-with-its-copy uniqueness.one-in-play
daiyu city is mine but he claimed it, who gets to use the power: battlefields.in-controllers-area controller.by-area card-action.follow-text
apology accepted, does my sith get his spent dice back right away: ready.readying
plunder, does his stuff that cares about losing money go off: taking-resources.counts-as-lost
first strike off his +3 sitting on its own: showing.includes-modifiers
take flight, roll one and see before picking the second: choose-target.simultaneous
xx-9 turbolaser special vs a ship showing a special that does damage: showing.damage-kinds
passed with vader still up, he did something, can i go again: passing.may-act-later
smash wants both dice off resilient jango, who picks the one that goes: resilience.resolver-chooses resilience.one-die-per-action
greivous nicks a yellow only gun, can he even hold it: move.ignores-restrictions play-restrictions.checked-once
paid for asajjs lightsaber second die but only own the one: elite.gains-set-aside-die set-aside.extra-dice
move along, my guy is printed 18 but the balance list says 16: formats.points-in-play
reaping the crystal on a 4 cost with only 3 money: play-card.discounts-count
hidden motive took my saber die, is the saber gone too: removing-dice.back-to-card
offensive position when i already have the field, does that count as taking it: taking-battlefield.control-changes
mend on a guy who just died: choose-target.must-be-valid damage.defeats-at-health
gungan warrior has been chipped for 5, does that clear next round: damage.placed-on-character characters.in-play-until-defeated
first claim on a gun i got at a discount, do i get full price: decreases.example-it-binds-all-things decreases.temporary
bait and switch into another bait and switch, do i keep going: ambush.extra-action
force wave guy isnt blue anymore, does it fall off: play-restrictions.checked-once
wounded drops him to exactly his damage, dead now or later: damage.defeats-at-health
retribution plus another plot: plots.at-most-one
e-11 2 indirect, do i pick who eats it: indirect.opponent-distributes faq.indirect-damage-distributed
covert mission search, can i look at my whole deck: search.private-look
qui gon gets a shield slid over from another guy, does he trigger: move.shields-count-as-gained
ataru mastery on a guy who already has niman mastery: limits.discard-excess
vibroknife plus a separate rey die, all through shields: unblockable.covers-modifiers
can two of my jedi each have ataru mastery: limits.per-character
