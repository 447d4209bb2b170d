"""Listing and making moves, and passing the turn."""

from destiny_engine.core import placing, stats
from destiny_engine.core.actions import ACTIONS, DeclineExtraAction, Move, Pass
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.ending import GameOver
from destiny_engine.core.events import (
    AboutToAct,
    Acted,
    Discarded,
    Event,
    Exhausted,
    Played,
    Spent,
    TurnEnded,
)
from destiny_engine.core.flow import rounds
from destiny_engine.core.flow.setup import set_up
from destiny_engine.core.game import Game
from destiny_engine.core.state import Player
from destiny_engine.core.timing.clock import ENDLESS, MOST_EVENTS


def legal_moves(game: Game) -> list[Move]:
    """Every move that the player to act can make. Call `open_window` first."""
    player = game.player_to_act
    idle = DeclineExtraAction(player) if game.extra_actions else Pass(player)
    actions = _permitted_actions(player)
    return [*(_forced_moves(player, actions) or actions), idle]


def open_window(game: Game) -> None:
    """Let the player to act use abilities that come before they say which action they take."""
    if not game.about_to_act:
        game.about_to_act = True
        player = game.player_to_act
        with _UntilGameOver(game):
            if game.effects.under[AboutToAct]:
                game.clock.announce([AboutToAct(game.referee(player, cause="action"), player)])
            game.clock.empty_queue()


def start(game: Game) -> None:
    """Set the game up and go on to its first turn."""
    with _UntilGameOver(game):
        set_up(game)
        rounds.begin_round(game)
        _go_on(game)


def attempt(move: Move) -> None:
    """Make a move or, if it is refused at any point, undo it and raise the refusal."""
    game = move.player.game
    snapshot = game.snapshot()
    try:
        make(move)
    except Refusal:
        game.restore(snapshot)
        raise


def make(move: Move) -> None:
    """Make a move. After a refusal the game is in no fit state: see `attempt`."""
    _check_turn(move)
    begin(move.player.game, is_action=move.is_action)
    finish(move)


def begin(game: Game, *, is_action: bool) -> None:
    """The part of a move that comes before its player says which it is."""
    if not game.about_to_act:
        for player in game.everyone:
            player.shown.clear()
    game.actions_taken += 1
    if is_action:
        open_window(game)


def finish(move: Move) -> None:
    """The rest of a move, after `begin`."""
    game = move.player.game
    if not game.winners:
        _check_allowed(move)
        with _UntilGameOver(game):
            _carry_out(move)
            _go_on(game)


def has_window(game: Game) -> bool:
    """Whether any ability would resolve before the player to act says which action they take."""
    player = game.player_to_act
    event = AboutToAct(game.referee(player, cause="action"), player)
    listening = game.effects.under["before", AboutToAct]
    return any(event.heard_by(do) and trigger.when(do, event) for trigger, do in listening)


def refusal_of(move: Move) -> Refusal | None:
    """Why a move cannot be begun now."""
    try:
        _check_turn(move)
        _check_allowed(move)
    except Refusal as refusal:
        return refusal
    return None


def _check_turn(move: Move) -> None:
    game, player = move.player.game, move.player
    if game.winners:
        raise Refusal("winning.no-characters", "the game is over")
    if player is game.player_to_act:
        return
    if player.eliminated:
        raise Refusal("free-for-all.cards-removed", f"{player} has been eliminated")
    if player.has_claimed:
        raise Refusal("claim.auto-pass", f"{player} has claimed the battlefield")
    raise Refusal("action-phase.alternate", f"it is for {game.player_to_act} to act")


def _check_allowed(move: Move) -> None:
    game, player = move.player.game, move.player
    if refusal := move.obstacle():
        raise refusal
    if not move.is_action:
        return
    if game.effects.under["cannot", Acted]:
        acted = Acted(move.do, move, bool(game.extra_actions))
        if refusal := game.effects.objection(acted, "that action"):
            raise refusal
    duties = game.stat(stats.DUTIES, player, ())
    if (
        duties
        and not _forced_moves(player, [move])
        and _forced_moves(player, _permitted_actions(player))
    ):
        raise Refusal("golden-rule.card-wins", f"{player} is forced to take another action")


def _permitted_actions(player: Player) -> list[Move]:
    game = player.game
    do = game.referee(player, cause="action")
    moves: list[Move] = []
    for kind in ACTIONS:
        moves += kind.legal(do)
    if game.effects.under["cannot", Acted]:
        extra = bool(game.extra_actions)
        return [move for move in moves if not game.effects.forbid(Acted(do, move, extra))]
    return moves


def _forced_moves(player: Player, moves: list[Move]) -> list[Move]:
    duties = player.game.stat(stats.DUTIES, player, ())
    return [move for move in moves if any(duty(move) for duty in duties)] if duties else []


def _carry_out(move: Move) -> None:
    game = move.player.game
    before = len(game.history)
    was_extra = bool(game.extra_actions)
    game.resolved = []
    move.carry_out()
    extra = game.extra_actions.popleft() if was_extra else None
    game.turn_is_taken |= not was_extra
    game.about_to_act = False
    game.clock.empty_queue()
    if move.is_action:
        results = [event for event in game.history[before:] if event.is_result]
        if any(map(_not_idle, results)) or (results and not game.says("idle-card-is-pass", "pass")):
            game.turn_had_result = True
            # It is over, so a prohibition that has come into force since cannot undo it.
            acted = Acted(move.do, move, was_extra)
            game.clock.record(acted)
            game.clock.conclude(acted)
            game.clock.empty_queue()
        else:
            game.note("passing.empty-action", "Nothing happened, so that counts as a pass")
    game.resolved = None
    if extra and extra.afterwards:
        extra.afterwards()


def _not_idle(event: Event) -> bool:
    """Whether an event is more than a card being played, paid for, discarded or exhausted."""
    if isinstance(event, Exhausted):
        return event.card is not event.by.source
    if isinstance(event, Spent):
        return event.by.cause != "action"
    if isinstance(event, Discarded):
        return event.origin != "queue"
    return not isinstance(event, Played)


def _go_on(game: Game) -> None:
    """Run the game forward until a player has a move to make."""
    while True:
        game.clock.empty_queue()
        player = game.player_to_act
        if game.phase_is_over:
            rounds.end_round(game)
            rounds.begin_round(game)
        elif game.turn_is_taken and not game.extra_actions:
            _end_turn(game)
        elif game.extra_actions and not game.stat(stats.TAKES_EXTRA_ACTION, player, True):
            _forgo_extra_action(game, "negative-effects.cannot-wins")
        elif not (_sits_out(game, player) or player.eliminated):
            return
        elif game.extra_actions:
            _forgo_extra_action(game, "claim.no-extra-actions")
        else:
            game.note("claim.auto-pass", "{} has claimed, and passes", player)
            game.turn_is_taken = True


def _forgo_extra_action(game: Game, rule: str) -> None:
    game.note(rule, "{} forgoes an extra action", game.player_to_act)
    if afterwards := game.extra_actions.popleft().afterwards:
        afterwards()


def _sits_out(game: Game, player: Player) -> bool:
    return player.has_claimed and not (game.extra_actions and game.extra_actions[0].despite_claim)


def _end_turn(game: Game) -> None:
    player = game.turn
    game.happen([TurnEnded(game.referee(player), player)])
    game.turns.append(player)
    game.passes = 0 if game.turn_had_result or player.eliminated else game.passes + 1
    game.turn_is_taken = game.turn_had_result = False
    if game.passes >= len(game.players):
        game.note("action-phase.ends-on-two-passes", "Every player has passed")
        game.phase_is_over = True
    else:
        game.turn = game.player_after(player)


class _UntilGameOver:
    """A class, as this is entered twice a move and `contextmanager` takes several times as long."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __enter__(self) -> None:
        self._game.clock.events_left = MOST_EVENTS

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, RecursionError):
            raise Refusal(*ENDLESS) from None
        if not isinstance(error, GameOver):
            return False
        game = self._game
        game.clock.queue.clear()
        game.extra_actions.clear()
        for card in game.cards.where(lambda card: card.zone == "queue"):
            placing.relocate(card, "discard")
        return True
