"""What the findings add up to. Steps are numbered from 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from games.reviews.analysis.steps import Json, Outline, Step
from games.rules.sides import side_score, side_with


@dataclass(frozen=True)
class SeatSummary:
    """How one seat did."""

    leads: tuple[int, ...]
    """After each step, over the best rival. Alone, over a player who never missed a point."""
    accuracy: int | None
    """The points scored, in per cent of the best on show."""
    bluffs: int
    lesson: int | None
    """The step with most to learn from."""


@dataclass(frozen=True)
class Summary:
    seats: tuple[SeatSummary, ...]
    turning_point: int | None
    thrown_away: bool
    """At the turning point, hindsight shows a better result than the move left."""


_Examined = Sequence[tuple[Step, Json]]


def summarise(outline: Outline, findings: Sequence[Json | None]) -> Summary:
    steps = [(step, found or {}) for step, found in zip(outline.steps, findings, strict=True)]
    seats = tuple(
        SeatSummary(
            _leads(outline, steps, seat),
            _accuracy(steps, seat),
            _bluffs(steps, seat),
            _lesson(steps, seat, side_with(seat, outline.sides)),
        )
        for seat in range(len(outline.steps[-1].scores))
    )
    if len(seats) == 1:
        return Summary(seats, None, thrown_away=False)
    if thrown := _thrown_away(steps, seats, outline.winners):
        return Summary(seats, thrown, thrown_away=True)
    return Summary(seats, _ahead_for_good(seats[outline.winners[0]].leads), thrown_away=False)


def has_failed(answer: Json) -> bool:
    """The solver had their whole chance at the round, and found no right answer."""
    played_out = ("handed_in", "gave_up", "out_of_guesses", "out_of_time")
    return answer["outcome"] in played_out and not answer["right"]


def leads_in_hindsight(lead_after: int, finding: Json) -> tuple[int, int]:
    """The mover's lead when the tray ends, with best play from before the move and after it."""
    before, hindsight = lead_after - finding["points"], finding["hindsight"]
    return before + hindsight["best"]["gain"], before + hindsight["gain"]


def _leads(outline: Outline, steps: _Examined, seat: int) -> tuple[int, ...]:
    own = side_with(seat, outline.sides)
    rivals = [side for side in outline.sides if side != own]
    if not rivals:
        return tuple(accumulate(-_shortfall(step, finding) for step, finding in steps))
    sign = -1 if outline.fewest_wins else 1
    return tuple(
        min(sign * (side_score(own, step.scores) - side_score(one, step.scores)) for one in rivals)
        for step in outline.steps
    )


def _shortfall(step: Step, finding: Json) -> int:
    if step.kind == "daily_tower":
        return int(len(step.facts["tower"]) - step.facts["points"])
    return max(0, int(finding["possible"] - finding["points"])) if finding else 0


def _accuracy(steps: _Examined, seat: int) -> int | None:
    own = [found for step, found in steps if step.kind == "turn" and step.facts["seat"] == seat]
    own = [found for found in own if found.get("verdict") != "unlisted"]
    possible: int = sum(found["possible"] for found in own)
    scored: int = sum(found["points"] for found in own)
    return 100 * scored // possible if possible else None


def _bluffs(steps: _Examined, seat: int) -> int:
    own = [found for step, found in steps if step.kind == "stone" and step.facts["seat"] == seat]
    return sum(found["stones"][-1]["bluff"] for found in own)


def _lesson(steps: _Examined, seat: int, side: Sequence[int]) -> int | None:
    regrets = [_regret(step, finding, seat, side) for step, finding in steps]
    return regrets.index(max(regrets)) + 1 if any(max(regrets)) else None


def _regret(step: Step, finding: Json, seat: int, side: Sequence[int]) -> tuple[int, int]:
    """An everyday word that was missed teaches more than any rare one."""
    match step.kind:
        case "turn" if step.facts["seat"] == seat:
            return finding["overlooked"], _shortfall(step, finding)
        case "daily_tower":
            return _shortfall(step, finding), 0
        case "round" if not step.facts["void"]:
            answers = [answer for answer in step.facts["answers"] if answer["seat"] in side]
            if any(answer["right"] for answer in answers):
                return 0, 0
            return sum(has_failed(answer) for answer in answers if answer["seat"] == seat), 0
        case "caught" if step.facts["loser"] == seat and (rescue := finding["rescue"]):
            return bool(rescue["word"] and rescue["word"]["everyday"]), rescue["way"] != "none"
        case _:
            return 0, 0


def _thrown_away(
    steps: _Examined, seats: Sequence[SeatSummary], winners: Sequence[int]
) -> int | None:
    """The last move by which a player who did not win outright gave up a win or a draw."""
    for index, (step, finding) in reversed(list(enumerate(steps))):
        if finding.get("hindsight") and step.facts["last_tray"]:
            seat = step.facts["seat"]
            best, left = leads_in_hindsight(seats[seat].leads[index], finding)
            if list(winners) != [seat] and (best > 0 >= left or best >= 0 > left):
                return index + 1
    return None


def _ahead_for_good(leads: Sequence[int]) -> int | None:
    """
    >>> _ahead_for_good([3, -1, 0, 2, 1]), _ahead_for_good([3, 0])
    (4, None)
    """
    last_behind = max((number for number, lead in enumerate(leads, 1) if lead <= 0), default=0)
    return last_behind + 1 if last_behind < len(leads) else None
