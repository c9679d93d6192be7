"""A match's steps, read from what a spectator saw after each move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.reviews.analysis.bluffs import BluffQuestion, Loser
from games.reviews.analysis.endgame import is_endgame
from games.reviews.analysis.steps import VERSION, Json, Outline, Step
from games.reviews.analysis.towers import TowersQuestion
from games.reviews.analysis.turns import TurnQuestion
from games.rules import codec
from games.rules.registry import MODES
from games.rules.stack_spell.mode import StackSpellView
from games.rules.stack_spell.tray import Tray

_HEAD_TO_HEAD = 2


@dataclass(frozen=True)
class Record:
    mode: str
    options: Json
    sights: Sequence[tuple[int, Json]]
    """Each with the number of its move."""
    deal: Sequence[Any] = ()
    """From `Mode.deal`."""


def steps_reader(mode: str) -> Callable[[Record], Iterator[Step]] | None:
    """None for a mode without a review."""
    name = MODES[mode].reviewed_by
    return _READERS[name] if name else None


def outline_of(record: Record) -> Outline:
    read_steps = steps_reader(record.mode)
    assert read_steps
    move, last = record.sights[-1]
    return Outline(
        steps=(*read_steps(record), Step("end", tuple(last["scores"]), move)),
        winners=tuple(seat for seat, rank in enumerate(last["result"]["ranks"]) if rank == 1),
        teams=MODES[record.mode].sides(record.options, len(last["scores"])),
        fewest_wins=MODES[record.mode].fewest_wins,
        version=VERSION,
    )


def _turns(record: Record) -> Iterator[Step]:
    """A turn is shown on the tray as it lay before."""
    trays: dict[int, Tray] = dict(enumerate(record.deal, start=1))
    for (move, before), (_, after) in pairwise(record.sights):
        view = codec.load(StackSpellView, before["view"])
        for turn in codec.load(StackSpellView, after["view"]).turns[len(view.turns) :]:
            haul = turn.haul if turn.scored else None
            tray = trays.get(turn.tray_number) if len(after["scores"]) == _HEAD_TO_HEAD else None
            earlier = [one for one in view.turns if one.tray_number == turn.tray_number]
            question = TurnQuestion(
                view.tray,
                view.bonuses,
                haul,
                endgame=tray if tray and tray.cells == view.tray and is_endgame(tray) else None,
                after_pass=bool(earlier) and not earlier[-1].scored,
                unchecked=turn.outcome == "played" and record.options.get("challenges", False),
            )
            facts = codec.dump(turn) | {"last_tray": turn.tray_number == view.trays}
            yield Step("turn", tuple(after["scores"]), move, facts, question)
            if tray and haul:
                trays[turn.tray_number] = tray.without(haul)


def _rounds(record: Record) -> Iterator[Step]:
    for (_, before), (move, after) in pairwise(record.sights):
        for reveal in _new_reveals(before, after):
            towers = tuple(tuple(built["tower"]) for built in reveal["builds"])
            question = TowersQuestion(towers, record.options["umlauts"])
            yield Step("round", tuple(after["scores"]), move, reveal, question)


def _stones(record: Record) -> Iterator[Step]:
    umlauts = record.options["umlauts"]
    for (_, before), (move, after) in pairwise(record.sights):
        view, scores = after["view"], tuple(after["scores"])
        if reveals := _new_reveals(before, after):
            for reveal in reveals:
                question = BluffQuestion(tuple(reveal["tower"]), umlauts, _loser_in(reveal))
                yield Step("caught", scores, move, reveal, question)
        elif len(view["tower"]) > len(before["view"]["tower"]):
            question = BluffQuestion(tuple(view["tower"]), umlauts)
            yield Step("stone", scores, move, {"seat": view["laid_by"][-1]}, question)
        elif view["challenger"] is not None:
            yield Step("challenge", scores, move)


def _new_reveals(before: Json, after: Json) -> list[Json]:
    return list(after["view"]["reveals"][len(before["view"]["reveals"]) :])


def _loser_in(reveal: Json) -> Loser | None:
    if reveal["loser"] is None:
        return None
    if reveal["outcome"] == "named":
        return "challenger"
    return "last_to_lay" if reveal["loser"] == reveal["challenged"] else "next_to_lay"


_READERS = {"turns": _turns, "rounds": _rounds, "stones": _stones}
