"""Where the pupils' animals are on the projector's track."""

from collections.abc import Sequence
from datetime import UTC
from math import ceil, inf
from typing import NamedTuple

from app.engine.game import Game, Status
from app.services.results.progress import Completion, Count
from app.services.results.ranking import pack_size
from app.services.rooms import boards
from app.storage.games import StoredGame
from app.storage.models import Room, Seat

FINISH = 12  # strides from the start, whatever the word. track.css has a rule for each


class Runner(NamedTuple):
    seat: Seat
    stride: int
    hops: int = 0  # goes up when they should hop on the spot


def race_runners(room: Room, seats: Sequence[Seat]) -> list[Runner]:
    """In the order of `seats`. With the ranking hidden, the class keeps together."""
    at_word = {stored.seat_id: stored for stored in boards.at_word(room, room.word_index)}
    stored = [at_word.get(seat.id) for seat in seats]
    strides = [_stride_of(it.game) if it else 0 for it in stored]
    if not room.shows_ranking:
        together = _stride(sum(strides), FINISH * len(seats))
        return [Runner(seat, together) for seat in seats]
    fastest_first = sorted(range(len(seats)), key=lambda at: (-strides[at], _arrival(stored[at])))
    shown = dict(zip(fastest_first, _with_pack([strides[at] for at in fastest_first]), strict=True))
    return [Runner(seat, shown[at]) for at, seat in enumerate(seats)]


def class_walk(seats: Sequence[Seat], completion: Completion) -> list[Runner]:
    """Everyone side by side, as far as the class has got. Each hops on ending a word."""
    stride = _stride(completion.total.played_out, completion.total.to_do)
    return [Runner(it, stride, completion.by_seat.get(it.id, Count()).played_out) for it in seats]


def _with_pack(strides: list[int]) -> list[int]:
    """The slowest keep up with the best of them and finish together.

    So nobody is ever seen to be last. `strides` are in order, the furthest first.
    """
    size = pack_size(len(strides))
    leaders, pack = strides[:-size], strides[-size:]
    furthest = FINISH if all(stride == FINISH for stride in pack) else FINISH - 1
    return leaders + [min(pack[0], furthest) for _ in pack]


def _stride_of(game: Game) -> int:
    """By keys and not tiles, or a long stride would tell of a double letter."""
    if not game.rules.task.asks_guessing:
        return FINISH if game.is_over else 0  # handed in, whether right or wrong
    keys, given = set(game.word.keys), Game(game.word, game.rules).found
    return _stride(len(game.found - given), len(keys - given))


def _stride(done: int, out_of: int) -> int:
    """Anything done leaves the start, and only everything reaches the finish."""
    if done == 0:
        return 0
    return FINISH if done >= out_of else min(ceil(FINISH * done / out_of), FINISH - 1)


def _arrival(stored: StoredGame | None) -> float:
    """Someone who got there after running out of lives comes behind every winner."""
    if stored is None or stored.moved_at is None:
        return inf
    is_playing_on = stored.game.rules.task.asks_guessing and stored.game.status is Status.LOST
    return inf if is_playing_on else stored.moved_at.replace(tzinfo=UTC).timestamp()
