# The game's terms, each with its definition and the id of the entry that gives its rule.
#
#   term, other spellings:
#     entry: entry id
#     means: A definition that holds in every edition of that entry.
#
# A line of the form "term, other spellings: entry id" works too, and shows the entry's answer.
#
# The first mention of a spelling in a description links itself. One in lower case also matches
# with a capital. One in parentheses is listed in the glossary but is too common a word to link.

(action):
  entry: actions.six-kinds
  means: >-
    The one thing that you do on your turn, such as playing a card or resolving dice. There are six
    kinds.
action phase:
  entry: action-phase.alternate
  means: The first part of a round, in which the players take turns until all have passed in a row.
activate, activates, activated, activation:
  entry: activate.exhaust-and-roll
  means: >-
    To exhaust a ready character or support and roll its dice, with those of its upgrades, into your
    pool.
affiliation:
  entry: affiliation.three-kinds
  means: >-
    Whether a card is hero, villain or neutral, which limits the teams and decks that it can join.
after ability, after abilities:
  entry: after-abilities.follow-trigger
  means: >-
    A triggered ability that says "after". It waits until its trigger is over, and resolves from the
    queue.
Alliances:
  entry: alliances.two-against-two
  means: A game for two teams of two players, in which teammates win or lose together.
Ambush:
  entry: ambush.extra-action
  means: A keyword that lets you take another action once you have played the card.
(banned):
  entry: formats.banned
  means: Said of a card that a format allows in no list.
(battlefield):
  entry: battlefields.one-controller
  means: >-
    The card that stands for where the fight takes place. Its controller takes the first turn of
    each round.
before ability, before abilities:
  entry: before-abilities.interrupt
  means: A triggered ability that says "before". It interrupts, and resolves ahead of its trigger.
(blank):
  entry: blank.cannot-resolve
  means: A side of a die that has no effect and cannot be resolved.
card action, Action ability:
  entry: card-action.follow-text
  means: An ability headed "Action", which you spend your action to use.
(character):
  entry: characters.in-play-until-defeated
  means: >-
    A card of your team. It starts the game in play, rolls dice and takes damage until it is
    defeated.
character die, character dice:
  entry: character-die.matches-character
  means: A die whose card is a character.
Charm:
  entry: charm.place-token
  means: A keyword that lets you put a charm token on a character after you activate the card.
cheapest:
  entry: cheapest.lowest-cost
  means: Having the lowest cost among the cards in question.
(claim), claims the battlefield, claim the battlefield, claiming:
  entry: claim.take-control
  means: >-
    The action of taking control of the battlefield, after which you pass for the rest of the round.
Claim ability:
  entry: claim.use-ability
  means: The text on a battlefield that the player who claims it may use.
(color):
  entry: colors.four-colors
  means: >-
    Red, Blue, Yellow or Gray. The colors of your characters decide which cards your deck may hold.
combined value:
  entry: combined-value.sum
  means: The sum of the values that some dice show.
controller:
  entry: controller.by-area
  means: The player who has the use of a card or die, usually the one in whose play area it is.
(copy):
  entry: copy.same-title
  means: Any card with the same title as another.
(cost):
  entry: cost.pay-to-play
  means: >-
    The resources that you must pay to play a card, or to resolve a side of a die that shows one.
(damage):
  entry: damage.placed-on-character
  means: Tokens on a character that count toward its health. It is defeated when they reach it.
(deck):
  entry: deck.undrawn-cards
  means: The 30 cards that you bring to draw from. During a game, those that you have not yet drawn.
(decrease):
  entry: decreases.temporary
  means: A lowering of a cost or value, which lasts only as long as the effect that makes it.
defeated:
  entry: defeated.leaves-with-dice
  means: >-
    Out of the fight, usually from damage equal to its health. The character leaves play with its
    dice, and its upgrades are discarded.
delayed effect, delayed effects:
  entry: delayed-effects.happen-later
  means: An effect that an ability sets up now, to happen at a later moment that it names.
Detect:
  entry: detect.reveal-random
  means: A keyword that reveals a random card in an opponent's hand when the card is activated.
detected:
  entry: detected.revealed-by-detect
  means: Said of a card in a hand while Detect keeps it revealed.
dice pool:
  entry: dice-pool.own-pool
  means: Where your rolled dice wait until they are resolved or removed. Each player has one.
diceless:
  entry: diceless.no-matching-die
  means: Said of a card that has no die.
discard pile:
  entry: discard-pile.open
  means: A player's faceup pile of played events and discarded cards, which anyone may look through.
discard symbol, discard side:
  entry: discard-symbol.random-cards
  means: >-
    The symbol on a die that makes an opponent discard random cards from hand, as many as its value.
disrupt:
  entry: disrupt.loses-value
  means: The symbol on a die that makes an opponent lose resources, as many as its value.
distribute, distributes, distributed:
  entry: damage.distribute-assign
  means: To share an amount, usually of damage, among several characters.
double-sided:
  entry: double-sided.two-faces
  means: Said of a card with a face on each side, only one of which counts at a time.
downgrade, downgrades:
  entry: downgrades.attach-to-opponent
  means: A card that you attach to an opponent's character, to hinder it.
(draw):
  entry: draw.top-card
  means: To take the top card of your deck into your hand.
eliminated:
  entry: free-for-all.eliminated-no-characters
  means: Out of a game of more than two players, which goes on without you.
elite:
  entry: elite.two-or-more-dice
  means: Said of a card that has two or more dice of its own.
enters play, enter play, entering play:
  entry: in-play.enters-play
  means: Arrives in play from anywhere out of play, whether or not it was played.
(event):
  entry: events.resolve-then-discard
  means: A card that you play for a single effect and then discard.
exhausted:
  entry: exhausted.exhausting
  means: >-
    Turned sideways to show that it has been used. An exhausted card cannot be activated or
    exhausted again until it is readied.
extra action, extra actions, additional action:
  entry: extra-actions.use-or-lose
  means: An action that a card grants beyond the one of your turn. You take it then or lose it.
(flip):
  entry: double-sided.flip-stays-in-play
  means: To turn a double-sided card over to its other face.
focus:
  entry: focus.turns-dice
  means: >-
    The symbol on a die that turns your dice, up to its value in number, to sides of your choice.
(format):
  entry: formats.sets
  means: >-
    A set of limits on what you may bring: which sets, which cards are banned or restricted, and any
    changed points.
(free), for free:
  entry: free.no-cost
  means: Played or resolved without paying its cost.
free-for-all:
  entry: free-for-all.normal-rules
  means: A game of more than two players, each against all the others.
golden rule:
  entry: golden-rule.card-wins
  means: The rule that a card's text wins where it directly contradicts the rulebook.
Guardian:
  entry: guardian.take-damage-remove-die
  means: >-
    A keyword that lets a character, when you activate it, take the damage on an opponent's die and
    remove that die.
hand size:
  entry: hand.size-five
  means: The number of cards that you draw up to in upkeep. It is five unless a card changes it.
heal, heals, healed, healing:
  entry: heal.removes-damage
  means: To take damage off a character.
(health):
  entry: health.means-total
  means: The amount of damage that defeats a character.
illegal action:
  entry: illegal-actions.reversed
  means: An action that the rules forbid or that cannot be completed. It is undone.
(in play):
  entry: in-play.played-cards
  means: >-
    On the table and in effect, as your characters and the supports and upgrades that you have
    played are.
(increase):
  entry: increases.temporary
  means: A raising of a cost or value, which lasts only as long as the effect that makes it.
indirect damage:
  entry: indirect.opponent-distributes
  means: Damage dealt to a player, who shares it among their own characters.
inherent ability, inherent:
  entry: inherent.work-without-card
  means: Text that belongs to a die, and works even while the die's card is out of play.
keyword, keywords:
  entry: keywords.no-stacking
  means: >-
    A word on a card, such as Ambush or Guardian, that stands for an ability defined in the rules.
leaves play, leave play, leaving play:
  entry: out-of-play.leaves-play
  means: Goes from play to a hand, a deck, a discard pile or the set-aside zone.
limbo:
  entry: limbo.event-while-resolving
  means: >-
    The older editions' name for where an event is while it resolves: in neither the hand nor the
    discard pile.
(look at):
  entry: look-at.keeps-position
  means: To see hidden cards without showing them or changing their order.
(may):
  entry: abilities.may-is-optional
  means: The word that makes an effect optional.
melee damage:
  entry: melee.deals-value
  means: One of the kinds of damage on a die. It is dealt to one character of your choice.
modifier, modifiers, modified side:
  entry: modifier.needs-same-symbol
  means: >-
    A side with a plus before its value. It adds to another die that shows the same symbol, and
    cannot be resolved alone.
Modify:
  entry: modify.eligible-host
  means: A keyword that names the kind of card that an upgrade or downgrade is played on.
(move):
  entry: move.somewhere-else
  means: To take a token or card from one place and put it in another.
mulligan:
  entry: setup.mulligan
  means: >-
    Your one chance, in setup, to shuffle any of your opening hand back and draw up to five again.
ongoing ability, ongoing abilities:
  entry: ongoing-abilities.always-on
  means: Text that applies all the while its card is in play, with no trigger and no action.
out of play, out-of-play:
  entry: out-of-play.abilities-inactive
  means: >-
    In a hand, a deck, a discard pile or the set-aside zone, where a card's text normally does
    nothing.
owner:
  entry: owner.who-brought-it
  means: The player who brought a card or die to the game, whoever controls it now.
parallel die, parallel dice:
  entry: parallel-die.borrowed-die
  means: The die of another card, which a card names and uses as its own.
(pass):
  entry: passing.may-act-later
  means: To take no action on your turn. When all players pass in a row, the action phase ends.
Piloting:
  entry: piloting.activate-vehicle
  means: A keyword that lets you activate one of your vehicles after you activate the character.
play restriction, play restrictions:
  entry: play-restrictions.only
  means: A condition, marked by the word "only", that must be met for a card to be played.
plot, plots:
  entry: plots.at-most-one
  means: >-
    An optional card that you choose with your team and count in its points. It starts the game in
    play.
point value, point values:
  entry: point-value.by-dice-count
  means: >-
    What a character or plot counts toward the 30 points of a team. Of two values, one buys one die
    and the other buys two.
power action, power actions, Power Action:
  entry: power-action.once-per-round
  means: A card action that can be used only once each round.
queue:
  entry: queue.first-in-first-out
  means: The line in which effects wait to resolve, oldest first.
ranged damage:
  entry: ranged.deals-value
  means: >-
    One of the kinds of damage on a die. It works as melee damage does, but is a separate symbol.
rarity:
  entry: rarity.five-levels
  means: >-
    How scarce a card is in packs: fixed, common, uncommon, rare or legendary.
(ready):
  entry: ready.readying
  means: >-
    Upright, and so able to be activated or exhausted. To ready an exhausted card is to turn it
    upright again.
Redeploy:
  entry: redeploy.move-on-defeat
  means: A keyword that lets an upgrade move to another of your characters when its own is defeated.
remaining health:
  entry: remaining-health.health-minus-damage
  means: A character's health less the damage on it.
reminder text:
  entry: reminder-text.not-rules
  means: Words in parentheses on a card, which recall a rule and never change it.
(remove a die):
  entry: removing-dice.back-to-card
  means: To put a die from a pool back on its card without resolving it.
Renew:
  entry: renew.play-from-discard
  means: A keyword that lets you play the card from your discard pile, for the cost that it gives.
(replace an upgrade):
  entry: upgrades.replace-for-discount
  means: >-
    To discard an upgrade as you play another on the same card, and take its cost off the new one.
    Players call it overwriting.
replacement effect, replacement effects:
  entry: replacement.original-never-happens
  means: An effect, marked by the word "instead", that happens in place of something else.
(reroll), reroll action:
  entry: reroll.discard-to-reroll
  means: >-
    To roll a die in a pool again. As an action, you discard a card to reroll dice of your choice in
    your pool.
reroll symbol, reroll side:
  entry: reroll-symbol.up-to-value
  means: The symbol on a die that rerolls dice, up to its value in number.
Resilience:
  entry: resilience.one-die-per-action
  means: A keyword that keeps one action from removing more than one of the character's own dice.
(resolve dice), resolve action:
  entry: resolve-dice.same-symbol
  means: >-
    To carry out what dice in your pool show and put them back on their cards. One action resolves
    any number that show one symbol.
(resource):
  entry: resources.currency
  means: The game's currency, which pays for cards and for some abilities and sides of dice.
restricted card, restricted cards:
  entry: formats.restricted
  means: >-
    A card on a format's restricted list. A list may have only one such card, in the usual number of
    copies.
(reveal):
  entry: reveal.shown-to-all
  means: To show a hidden card to every player.
(roll):
  entry: rolling.includes-rerolls
  means: To throw a die for a random side, whether it is entering the pool or being rerolled.
(round):
  entry: rounds.two-phases
  means: An action phase and the upkeep phase that follows it.
(search):
  entry: search.private-look
  means: To look through a whole area, such as your deck, for a card.
set-aside zone, set aside:
  entry: set-aside.dice-at-start
  means: >-
    A place out of play for dice that are not yet in use, defeated characters and cards that are set
    aside.
setup:
  entry: setup.steps-in-order
  means: The steps before the first round, from laying out the teams to choosing the battlefield.
(shield):
  entry: shields.block-one-each
  means: A token on a character that blocks 1 damage and is then removed.
shield limit:
  entry: shields.limit-three
  means: The most shields that a character can keep. It is 3 unless a card changes it.
(showing):
  entry: showing.faceup-in-pool
  means: Said of the faceup side of a die in a pool.
simultaneous abilities:
  entry: simultaneous.own-order
  means: Abilities that trigger at the same moment, so that a player must put them in order.
(special), special ability:
  entry: special.uses-card-ability
  means: The symbol on a die that carries out the special ability printed on its card.
spot, spots, spotted, spotting:
  entry: spotting.must-have-in-play
  means: >-
    To point to a card or die of the named kind that you control in play, as an effect requires.
subtitle:
  entry: subtitle.tells-versions-apart
  means: >-
    The line below a title that tells versions of a character apart, or says where a battlefield
    lies.
subtype, subtypes:
  entry: card-subtypes.no-own-rules
  means: A label after a card's type, such as weapon or vehicle, that other cards can name.
(supply):
  entry: supply.tokens-come-and-go
  means: The shared heap of damage, shield and resource tokens that are not in use.
(support):
  entry: supports.enter-play
  means: >-
    A card that stays in your play area by itself once played. One that has a die is activated as a
    character is.
taking damage:
  entry: taking-damage.tokens-placed
  means: >-
    Having damage placed on the character, after shields and other effects have blocked what they
    can.
(team):
  entry: team.thirty-points
  means: The characters, and any plot, that you start the game with, worth up to 30 points in all.
Team Up:
  entry: team-up.lowers-points
  means: A keyword that lowers the points of the cards that it lists when they share a team with it.
(then):
  entry: then.needs-full-resolution
  means: The word that makes the rest of an ability depend on the part before it resolving in full.
trigger condition:
  entry: triggered.condition
  means: The happening, named after "before" or "after", that sets off a triggered ability.
triggered ability, triggered abilities:
  entry: triggered.resolves-on-condition
  means: >-
    An ability that says "before" or "after", and resolves whenever its condition is met, without an
    action.
(turn a die):
  entry: turn-die.new-side-shows
  means: To set a die in a pool to another side of your choice, without rolling it.
unblockable:
  entry: unblockable.ignores-shields
  means: Said of damage that shields and other blocking effects cannot stop.
unique, uniqueness:
  entry: uniqueness.one-in-play
  means: Said of a card with a diamond before its title. You may have only one copy of it in play.
(upgrade):
  entry: upgrades.attach-to-own-character
  means: A card that you attach to one of your characters, to give it abilities and often a die.
upgrade limit:
  entry: upgrades.limit-three
  means: The most upgrades that a card can keep. It is 3 unless a card changes it.
upkeep:
  entry: upkeep.ready
  means: >-
    The second part of a round, in which each player readies cards, takes back dice, gains 2
    resources, may discard, and draws up to hand size.
(value):
  entry: value.number-on-side
  means: The number on a side of a die, which says how much the side does.
(winning):
  entry: winning.no-characters
  means: >-
    You win when your opponent has no characters left, or ends a round with no cards in hand or
    deck.
(X):
  entry: x.defined-by-card
  means: A value that the card's text defines, in place of a printed number.
