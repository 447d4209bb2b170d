"""Parts of effects that several cards have in common."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import combinations

from destiny_engine.core import stats
from destiny_engine.core.abilities import Effect
from destiny_engine.core.decisions import Hopeful, T
from destiny_engine.core.do import Do
from destiny_engine.core.events import EnteredPlay, Event
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.verbs.done import Done
from destiny_engine.dsl.abilities import before
from destiny_engine.dsl.dice import roll_die_of, rollable
from destiny_engine.facts import DAMAGE, SUBTYPES, Color, Trait
from destiny_engine.terms import USED_THIS_GAME

# Damage and tokens


def half_rounded_up(number: int) -> int:
    """Half of a number. To round down, write `number // 2`."""
    return (number + 1) // 2


def deal_two_unblockable(do: Do) -> None:
    """Deal 2 unblockable damage to a character of your choice."""
    do.deal_to_one(2, unblockable=True)


def deal_two_to_two(do: Do) -> None:
    """Deal 2 damage to each of up to 2 characters of your choice."""
    do.deal(do.choose_cards(do.open_to(None), 0, 2), 2)


def deal_gap_between_hands(do: Do, most: int) -> None:
    """Deal an opponent the difference between their hand and yours as indirect damage."""
    opponent = do.opponent()
    do.deal_indirect(min(most, abs(len(do.hand) - len(opponent.hand))), opponent)


def force_to_deal(do: Do, player: Player, amount: int) -> None:
    """The player deals this much damage to their own characters, shared out as they wish."""
    do.acting(player).distribute(amount, player)


def opponents_all_damaged(do: Do) -> list[Player]:
    """The opponents who have characters, each with damage on it."""
    return [
        each
        for each in do.you.opponents
        if 0 < len(each.characters.damaged) == len(each.characters)
    ]


def take_the_hit(do: Do, uniqueness: Trait) -> None:
    """Deal one of your characters the value of an opposing damage die, then remove the die."""
    character = do.choose(do.my_characters.that(uniqueness))
    die = character and do.choose(do.their_dice.showing(*DAMAGE))
    if die and do.deal(character, die.value):
        do.remove(die)


def shield_and_reroll(do: Do, characters: Cards) -> None:
    """Give one of them a shield, and reroll any dice of that character and its upgrades."""
    if character := do.choose(characters):
        do.give_shields(character, 1)
        do.reroll(do.choose_dice(character.all_dice.in_pool))


def remove_any_shields(do: Do, cards: Cards, most: int | None = None) -> Done[Card]:
    """ "Remove any number of shields", or up to `most`: you choose the total, then share it out."""
    shields = {each: each.shields for each in cards.shielded}
    there = sum(shields.values())
    shares = do.share_out(do.choose_number(there if most is None else min(most, there)), shields)
    removals = {each: do.remove_shields(each, count) for each, count in shares.items()}
    stripped = [each for each, removed in removals.items() if removed.amount]
    return Done(all(removals.values()), stripped, sum(each.amount for each in removals.values()))


def shift_damage(do: Do, givers: Cards, amount: int = 1) -> None:
    """Move damage off one of these characters and onto any other character."""
    if giver := do.choose(givers.damaged):
        taker = do.choose(do.characters.other_than(giver), rule="move.somewhere-else")
        do.move_damage(amount, giver, taker)


def save_or_cash_in(do: Do, resources: int) -> None:
    """Either place this many resources on this card, or take all that are on it."""
    if do.either(f"place {resources} on it", "take its resources"):
        do.place(do.this, resources=resources)
    else:
        do.gain(do.place(do.this, resources=-do.this.resources).amount)


def exhaust_and_spend(do: Do, resources: int) -> bool:
    """ "Exhaust this card and spend ... to". It exhausts even if you then cannot pay."""
    return bool(do.exhaust(do.this) and do.spend(resources))


def spend_from_this(do: Do, resources: int) -> bool:
    """Take resources off this card: all of them or none."""
    return do.this.resources >= resources and bool(do.place(do.this, resources=-resources))


def spend_charm(do: Do, characters: Cards, tokens: int = 1) -> Card | None:
    """Take charm tokens off one of the characters, and return that character."""
    charmed = do.choose(characters.where(lambda each: each.charm >= tokens))
    return charmed if do.place(charmed, charm=-tokens) else None


# Cards


def is_on(do: Do, title: str) -> bool:
    """Whether this card is attached to one with that title."""
    return do.host is not None and do.host.titled(title)


def spots_two(do: Do, color: Color) -> bool:
    """Whether you spot 2 characters of this color."""
    return len(do.spot(color, "character")) >= 2


def spots_two_or(do: Do, color: Color, title: str) -> bool:
    """Whether you spot 2 characters of this color, or else a card with this title."""
    return spots_two(do, color) or bool(do.spot().titled(title))


def stays_in_play(card: Card) -> Callable[[], bool]:
    """A test for a delayed effect, which loses a card that leaves play even if that comes back.

    A card that is not in play yet is followed from its next entry.
    """
    instance = card.instance if card.in_play else card.instance + 1
    return lambda: card.in_play and card.instance == instance


def note_card(do: Do, card: Card) -> None:
    """Remember a card in play. If it leaves and comes back, it is a new card, and is forgotten."""
    do.note(card)
    do.later(before(EnteredPlay, lambda _, entry: entry.card is card)(lambda do, _: do.note()))


def titles_differ(cards: Sequence[Card]) -> bool:
    """Whether no two of the cards share a title."""
    return len({each.facts.title_key for each in cards}) == len(cards)


def share_a_title(cards: Sequence[Card | Die]) -> bool:
    """Whether the cards or dice are all copies of one another, as none at all are."""
    return all(each.titled(cards[0].title) for each in cards)


def outnumber_an_opponent(do: Do, *traits: Trait) -> bool:
    """Whether you have more cards with these traits in play than some opponent has."""
    mine = len(do.my_cards.that(*traits))
    return any(mine > len(each.cards.that(*traits)) for each in do.you.opponents)


def share_a_color(cards: Sequence[Card]) -> bool:
    """Whether some one color is on all of the cards."""
    return bool(cards) and any(all(each.has(one) for each in cards) for one in cards[0].colors)


def share_a_subtype(cards: Sequence[Card | Die]) -> bool:
    """Whether some one subtype is on all of the cards or dice."""
    return bool(cards) and any(all(each.has(one) for each in cards) for one in cards[0].subtypes)


def spot_by_subtype(do: Do) -> list[Cards]:
    """For each subtype, the characters that you can spot as having it."""
    return [do.spot("character", subtype) for subtype in SUBTYPES]


def any_two(cards: Sequence[Card], test: Callable[[Sequence[Card]], object]) -> bool:
    """Whether some pair of the cards passes a test, such as `share_a_color`."""
    return any(map(test, combinations(cards, 2)))


def so_far(valid: Callable[[list[T]], object]) -> Hopeful[T]:
    """The `hopeful` of a test that no pick can come to pass by having more added to it."""
    return lambda begun, left, more: not begun or valid(begun)


def reveal_two_of_one_cost(do: Do) -> Card | None:
    """Reveal 2 cards in your hand that have the same cost, and return one of them."""

    def match(cards: Sequence[Card]) -> bool:
        return len({each.cost for each in cards}) == 1

    if not any_two(do.hand, match):
        return None
    pair = do.choose_cards(do.hand, 2, 2, valid=match)
    return pair[0] if do.reveal(pair) else None


def reveals_odd_cost(do: Do, player: Player) -> bool:
    """Reveal the top card of a player's deck, and say whether its cost is odd."""
    return any(each.cost % 2 for each in do.reveal(player.deck.first(1)).items)


def discard_this_from_play(do: Do) -> bool:
    """Discard this card, unless it has left play by the time the ability resolves."""
    return do.this.in_play and bool(do.discard(do.this))


def flip_from(do: Do, ref: str) -> bool:
    """Flip this card, unless another trigger has turned that face down since this one fired."""
    return do.this.facts.original == ref and bool(do.flip(do.this))


def force_discard(do: Do, player: Player, count: int = 1) -> Done[Card]:
    """The player discards this many cards from hand, and picks which."""
    forced = do.acting(player)
    return forced.discard(forced.choose_cards(forced.hand, count, count))


def is_first_use(do: Do) -> bool:
    """ "Once per game": true if this card has not been used so yet, and from now on it has."""
    is_first = USED_THIS_GAME not in do.this.notes
    if is_first:
        do.note(USED_THIS_GAME)
    return is_first


def all_discards(do: Do) -> Cards:
    """The cards of every player's discard pile."""
    return Cards(each for player in do.players for each in player.discard_pile)


def has_discarded_copy(do: Do) -> bool:
    """Whether another copy of this card is in your discard pile."""
    return bool(do.discard_pile.titled(do.this.title).other_than(do.this))


def is_badly_hurt(do: Do) -> bool:
    """A before ability's "if this character has 6 or more damage", which a card can reword."""
    return do.this.damage >= do.stat(stats.DAMAGE_THRESHOLD, do.this, 6)


def fetch(do: Do, *traits: Trait) -> None:
    """Search your deck for a card, show it and take it into hand. This does not shuffle."""
    found = do.search(*traits)
    do.reveal(found)
    do.return_to_hand(found)


def put_on_top_or_bottom(do: Do, cards: Cards) -> None:
    """Put all of the cards at the one end of their deck that you choose, in any order."""
    if cards:
        put = do.put_on_top if do.choose_word(("top", "bottom")) == "top" else do.put_on_bottom
        put(do.in_any_order(cards))


@contextmanager
def deck_or_discard_pile(do: Do) -> Iterator[Cards]:
    """The one that you choose to search. A deck is shuffled afterwards."""
    in_deck = do.either("search the deck", "search the discard pile")
    yield do.look_at(do.deck) if in_deck else do.discard_pile
    if in_deck:
        do.shuffle()


def set_aside_copies(do: Do, ref: str, count: int = 1) -> list[Card]:
    """Cards to add to a team. Defeated copies will do, but are the last to go without saying."""
    copies = sorted(do.you.aside.printed_as(ref), key=lambda each: each.defeated)
    return do.choose_some(copies, count, count, usual=copies[:count])


# Options


def carry_out(
    do: Do, options: Mapping[str, Effect], count: int = 1, besides: Sequence[int] = ()
) -> list[int]:
    """Choose different options and do them in that order. Returns their numbers, from 1."""
    effects = list(options.values())
    chosen = do.choose_options(*options, count=count, besides=besides)
    for number in chosen:
        effects[number - 1](do)
    return chosen


# Whole effects for a trigger, whatever its event


def may_draw(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may draw a card."""
    if do.may():
        do.draw()


def may_gain_one(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may gain 1 resource."""
    if do.may():
        do.gain(1)


def may_place_resource(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may place 1 resource on this card."""
    if do.may(do.this.in_play):
        do.place(do.this, resources=1)


def may_give_shield(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may give a character 1 shield."""
    do.give_shields(do.may_choose(do.characters), 1)


def may_deal_one_indirect(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may deal an opponent 1 indirect damage."""
    if do.may():
        do.deal_indirect(1, do.opponent())


def may_activate_this(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may activate this card."""
    if do.may(do.this.ready):
        do.activate(do.this)


def may_roll_this_die(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may roll in one of this card's dice."""
    if do.may(rollable(do, do.this.dice)):
        roll_die_of(do, do.this)


def may_pay_for_elite(do: Do, _: Event) -> None:
    """A whole effect for any trigger: you may spend 1 resource to make this card elite."""
    if do.may_spend(1):
        do.make_elite(do.this)
