"""Matches between the made-up players, through the referee but on a clock of their own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from accounts.models import User
from games.bots.deciding import decide_with
from games.dictionaries.editions import dictionary_of
from games.lobby import waiting_room
from games.matches.referee import Referee, refereeing
from games.models import Match
from games.ratings.standings import RATED_MODES
from games.rules.errors import Illegal
from games.rules.registry import MODES

Levels = dict[User, str]
SHORT = {"target": 3, "rounds": 2, "towers": 5}


def finished_matches(levels: Levels, starts: Sequence[datetime], random: Random) -> Iterator[Match]:
    for number, start in enumerate(starts):
        mode = RATED_MODES[number % len(RATED_MODES)]
        players = random.sample(list(levels), MODES[mode].seat_counts[0])
        yield play_out(_seat(mode, players, random), levels, start)


def play_out(match: Match, levels: Levels, start: datetime) -> Match:
    with refereeing(match.pk) as referee:
        referee.now = referee.match.started_at = start
        while not referee.match.ended:
            _move(referee, levels)
    return referee.match


def running_matches(levels: Levels, player: User, random: Random) -> Iterator[Match]:
    """One of each mode, played on until it waits for that player."""
    for mode in RATED_MODES:
        others = [user for user in levels if user != player]
        players = [player, *random.sample(others, MODES[mode].seat_counts[0] - 1)]
        with refereeing(_seat(mode, players, random).pk) as referee:
            while referee.match.move_count < 5 or not referee.state.table.prompt_for(0):
                _move(referee, levels)
        yield referee.match


def _seat(mode: str, players: Sequence[User], random: Random) -> Match:
    options = {name: value for name, value in SHORT.items() if name in MODES[mode].option_names}
    setup = waiting_room.Setup(
        mode, random.choice(("en", "en", "de")), len(players), options, rated=True
    )
    match = waiting_room.create(players[0], setup)
    for player in players[1:]:
        waiting_room.join(match.pk, player, match.invite)
    return match


def _move(referee: Referee, levels: Levels) -> None:
    match, state = referee.match, referee.state
    prompt = max(state.table.prompts, key=lambda one: (one.duty == "solving", one.seat))
    decision = decide_with(
        dictionary_of(match.edition),
        match.mode,
        levels[referee.seats[prompt.seat].user],
        prompt.seat,
        state.options,
        match.rules.sight(state, prompt.seat),
        f"{match.pk}/{prompt.seat}",
    )
    referee.now += timedelta(seconds=decision.seconds)
    if prompt.deadline and referee.now > prompt.deadline:
        referee.catch_up()
        return
    with suppress(Illegal):  # Too quick after a wrong guess: it tries again a moment later.
        referee.apply(prompt.seat, decision.action)
