"""Puts each question of the core to its player as one or more decisions with a plain list."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from destiny_engine.core.actions import Part
from destiny_engine.core.context import Context
from destiny_engine.core.decisions import May, Order, Pick, Split, T
from destiny_engine.core.state import Card, Player
from destiny_engine.narration.decider import option_of, purpose_of
from destiny_engine.narration.names import capitalized
from destiny_engine.narration.phrases import source_of
from destiny_engine.play.chance import Chance
from destiny_engine.play.steps import alike, as_option, next_picks, without
from destiny_engine.play.values import Decision, Option
from destiny_engine.play.wording import Wording, told_apart
from destiny_engine.protocol.answers.options import only_split, only_way
from destiny_engine.protocol.answers.transcript import name_of
from destiny_engine.protocol.messages import AbilitySource, Share
from destiny_engine.protocol.queries import can_see

_HIDDEN = Option("A hidden card")
_MOST_SEARCHED = 8
"""With more options, proving a pick forced takes too long, so it is written down as if chosen."""


class StepwiseDecider(Chance):
    """What has only one legal answer is never asked."""

    def may(self, question: May) -> bool:
        asker = question.asker

        def decision() -> Decision:
            words = Wording(self.game)
            prompt = f"Does {asker.you} use {option_of(asker, words.of(asker))}?"
            options = [Option("Yes", "yes"), Option("No", "no")]
            return Decision("may", asker.you.id, prompt, options, _source(asker), question.rule)

        wanted = self.chooser.ask_unless_forced(question.allowed, decision)
        if True in question.allowed:
            self.record.may(asker, wanted)
        return wanted

    def pick(self, question: Pick[T]) -> list[T]:
        forced = _only_way(question)
        if forced is not None:
            picked = forced
        elif question.most == 1 and question.options == self.game.cards:
            picked = self._name_a_card(question)
        else:
            picked = self._one_by_one(question)
        self.record.pick(question, picked, is_forced=forced is not None)
        return picked

    def split(self, question: Split) -> dict[Card, int]:
        forced, ranges = only_split(question), question.ranges
        shares = forced or {card: allowed[0] for card, allowed in ranges.items()}
        while sum(shares.values()) < question.total:
            with_room = [card for card in shares if shares[card] + 1 in ranges[card]]
            decision = partial(self._sharing, question, shares, with_room)
            room = sum(ranges[card][-1] - shares[card] for card in with_room)
            fills_all = room == question.total - sum(shares.values())
            offered = with_room[:1] if fills_all else with_room
            shares[self.chooser.ask_unless_forced(offered, decision)] += 1
        listed: list[Share] = [{"card": c.id, "amount": n} for c, n in shares.items() if n]
        if listed:
            player = question.player.id
            self.record.other(
                {"kind": "assign", "player": player, "shares": listed}, is_needed=not forced
            )
        return shares

    def order(self, question: Order) -> list[int]:
        """Abilities that a scenario could not tell apart, as two of one card, stay together."""
        groups = question.groups
        bundles: dict[tuple[str, str | None], list[int]] = {}
        for index, group in enumerate(groups):
            bundles.setdefault(name_of(group, groups), []).append(index)
        left = list(bundles)
        ordered: list[tuple[str, str | None]] = []
        while left:
            offered = [[do for n in bundles[name] for do in groups[n]] for name in left]
            decision = partial(self._ordering, question, offered, is_first=not ordered)
            ordered.append(left.pop(self.chooser.ask_unless_forced(range(len(left)), decision)))
        sources: list[AbilitySource] = [{"source": s, "keyword": k} for s, k in ordered]
        for first, then in pairwise(sources):
            player = question.player.id
            self.record.other({"kind": "order", "player": player, "first": first, "then": then})
        return (
            [index for name in ordered for index in bundles[name]]
            if len(ordered) > 1
            else [*range(len(groups))]
        )

    def _one_by_one(self, question: Pick[T]) -> list[T]:
        options = question.options
        picked: list[T] = []
        ending = next(question.selections(), []) if question.valid else []
        while endings := self.chooser.recall(partial(next_picks, question, picked, ending)):
            kinds = alike(without(options, picked), as_option)
            groups = [group for group in kinds if options.index(group[0]) in endings]
            values = [*groups, []] if question.allows(picked) else groups
            chosen = self.chooser.ask_unless_forced(
                values, partial(self._picking, question, picked, values)
            )
            if not chosen:
                break
            picked.append(chosen[0])
            ending = [options[place] for place in endings[options.index(chosen[0])]]
        return picked

    def _name_a_card(self, question: Pick[T]) -> list[T]:
        """Only the title counts, and the options must not tell where each card is."""
        by_title = {str(card): card for card in reversed(question.options)}
        titles = sorted(by_title)

        def decision() -> Decision:
            asker = question.asker
            prompt = f"Which card does {asker.you} name for {Wording(self.game).of(asker)}?"
            return Decision("choose", asker.you.id, prompt, [*map(Option, titles)], _source(asker))

        return [by_title[self.chooser.ask_unless_forced(titles, decision)]]

    def _picking(self, question: Pick[T], picked: list[T], groups: Sequence[list[T]]) -> Decision:
        words, asker = Wording(self.game), question.asker
        offered = [group for group in groups if group]
        options = [
            _HIDDEN if _is_unseen(asker.you, group) else option
            for option, group in zip(words.picks(offered), offered, strict=True)
        ]
        prompt, nothing = self._prompt(words, question)
        if picked:
            prompt += f" So far: {words.options(picked)}."
        elif question.most > 1 and asker.source_ids:
            least, most = question.least, question.most
            count = least if least == most else f"{least} to {most}" if least else f"up to {most}"
            prompt += f" Pick {count}, one at a time."
        if not groups[-1]:
            options.append(Option("Done" if picked else nothing, "done"))
        rule = question.rule if asker.source_ids else None
        return Decision("choose", asker.you.id, prompt, told_apart(options), _source(asker), rule)

    def _prompt(self, words: Wording, question: Pick[T]) -> tuple[str, str]:
        """With the label for picking nothing."""
        player, parts = question.asker.you, self.record.parts
        if question.asker.source_ids:
            purpose = purpose_of(words, question)
            resolution = question.asker.resolution
            if resolution and purpose.endswith(" die"):
                purpose += f" ({resolution.side})"
            return f"What does {player} choose {purpose}?", "Nothing"
        if isinstance(question.options[0], Part):
            return f"Does {player} resolve another die in this action?", "No more dice"
        if parts:
            return f"Does {player} add a modifier to {words.of(parts[-1].die)}?", "No modifier"
        return f"Which dice does {player} reroll?", "No dice"

    def _sharing(self, question: Split, shares: dict[Card, int], cards: list[Card]) -> Decision:
        words, player = Wording(self.game), question.player
        left = question.total - sum(shares.values())
        total = f"{question.total} damage" if question.rule.startswith("damage") else question.total
        prompt = f"{player} shares out {total}, with {left} to go. Who gets the next?"
        options = [
            Option(
                capitalized(words.of(card)) + f" ({shares[card]} so far)" * bool(shares[card]),
                things=(card.id,),
            )
            for card in cards
        ]
        return Decision("assign", player.id, prompt, told_apart(options), rule=question.rule)

    def _ordering(
        self, question: Order, offered: list[list[Context]], *, is_first: bool
    ) -> Decision:
        words, player = Wording(self.game), question.player
        options = [
            Option(
                capitalized(words.of([*dict.fromkeys(map(words.of, abilities))])),
                things=tuple(dict.fromkeys(filter(None, map(_source, abilities)))),
            )
            for abilities in offered
        ]
        prompt = (
            f"These trigger together. Which does {player} put {'first' if is_first else 'next'}?"
        )
        return Decision("order", player.id, prompt, told_apart(options), rule=question.rule)


def _only_way(question: Pick[T]) -> list[T] | None:
    if not question.options or not question.most:
        return []
    is_of_action = not question.asker.source_ids
    if question.any_number or (is_of_action and not question.least):
        return None
    if question.valid and len(question.options) > _MOST_SEARCHED:
        return None
    return only_way(question)


def _is_unseen(player: Player, alike: Sequence[object]) -> bool:
    return all(
        isinstance(each, Card) and not can_see(player, each) and each not in player.shown
        for each in alike
    )


def _source(asker: Context) -> str | None:
    source = source_of(asker)
    return source.id if source else None
