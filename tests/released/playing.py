"""Random play through the services, on a clock of its own. Runs in a site's process."""

import json
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch
from uuid import uuid4

from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.dictionaries.editions import dictionary_of
from games.kit.submissions import Submission
from games.lobby import waiting_room
from games.matches import bot_turns, play
from games.matches.clocks import deadlines
from games.models import Match, Status
from games.models.review import Review
from games.reviews import jobs
from games.rules.errors import Illegal
from games.rules.registry import MODES
from games.rules.stack_spell.actions import Pass
from puzzles.models import Attempt, Kind
from puzzles.play import attempts
from puzzles.supply import stock
from tests.puzzles import samples
from tests.released import together
from tests.support.players import propose

RECORDED_AT = datetime(2027, 1, 4, 12, 0, 0, 123456, UTC)
MAX_TRIES = 3000
MATCHES = Match.objects.filter(mode__in=list(MODES))
"""Without parties."""
SHORT = {
    "classic": {"target": 1},
    "duel": {"target": 2},
    "all_or_nothing": {"rounds": 1},
    "bluff": {"towers": 2},
    "stack_spell": {"trays": "one"},
}


class Clock:
    def __init__(self, now):
        self.now = now


@contextmanager
def clock_at(start):
    clock = Clock(start)
    with patch("django.utils.timezone.now", lambda: clock.now):
        yield clock


def play_until(match, enough, clock, random):
    """Nobody resigns, and no player's clock runs out."""
    for _ in range(MAX_TRIES):
        match.refresh_from_db()
        if match.ended or enough(match):
            return
        clock.now += timedelta(seconds=1, microseconds=1)
        deadlines.settle(match.pk)
        match.refresh_from_db()
        if not match.ended:
            _one_move(match, random)
    raise AssertionError(f"{match} does not end")


def _one_move(match, random):
    state = match.load_state()
    asked = [one for one in match.seats.all() if state.table.prompt_for(one.number)]
    if not asked:
        return
    seat = random.choice(asked)
    if seat.user.is_bot:
        bot_turns.think(seat.pk)
        return
    action = propose(match.rules, state, seat.number, dictionary_of(match.edition), random)
    submission = Submission(uuid4().hex, action, state.table.prompt_for(seat.number).id)
    with suppress(Illegal):
        play.act(match.pk, seat.user, submission)


def populate():
    """Accounts, a guest, both dailies, and a finished and a running match of every mode."""
    random = Random("populate")
    with clock_at(RECORDED_AT) as clock:
        users = [
            User.objects.create_user(name, password=name * 4) for name in ("Ada", "Ben", "Cem")
        ]
        guest = User.objects.create_guest(None)
        for key in MODES:
            while not Match.objects.filter(mode=key, status=Status.FINISHED).exists():
                play_until(_start(key, users, "en"), lambda _: False, clock, random)
            while not Match.objects.filter(mode=key, status=Status.PLAYING).exists():
                running = _start(key, users, "de")  # Its first moves may end it.
                play_until(running, lambda match: match.move_count > 2, clock, random)
        setup = waiting_room.Setup("classic", "en", 2, SHORT["classic"], bots="beginner")
        waiting_room.create(guest, setup)
        waiting_room.create(users[0], waiting_room.Setup("duel", "en", 2))
        together.populate(users, guest)
        for kind in Kind.values:
            puzzle = stock.puzzle_for("en", RECORDED_AT.date(), kind)
            _finish_daily(puzzle, users[0])
            samples.play(puzzle, guest, _opening(puzzle))


def _start(key, users, language):
    mode = MODES[key]
    seats = min(mode.seat_counts)
    options = SHORT.get(key, {})
    setup = waiting_room.Setup(
        key, language, seats, options, mode.parse_options(options, seats).ratable
    )
    match = waiting_room.create(users[0], setup)
    for user in users[1:seats]:
        waiting_room.join(match.pk, user, match.invite)
    return match


def _opening(puzzle):
    if puzzle.kind == Kind.TRAY:
        return puzzle.rules.solutions.line[0]
    return puzzle.rules.parse({"type": "hint"})


def _finish_daily(puzzle, user):
    action = Pass() if puzzle.kind == Kind.TRAY else puzzle.rules.parse({"type": "give_up"})
    while attempts.look(puzzle, user).prompt:
        samples.play(puzzle, user, action)


def play_on():
    """Ends all that was running, and prints what happened as JSON."""
    random = Random("play on")
    before = {status: _modes(status) for status in (Status.PLAYING, Status.FINISHED)}
    with clock_at(RECORDED_AT + timedelta(hours=12)) as clock:
        client = Client(headers={"host": "localhost"})
        logs_in = client.login(username="Ada", password="Ada" * 4)
        pages = {client.get(match.get_absolute_url()).status_code for match in MATCHES.all()}
        played = list(MATCHES.filter(status=Status.PLAYING))
        for match in played:
            play_until(match, lambda _: False, clock, random)
        pages |= _review_pages(client)
        dailies = list(Attempt.objects.filter(finished_at=None))
        for attempt in dailies:
            _finish_daily(attempt.puzzle, attempt.user)
        with_others = together.play_on(client, clock)
    report = {
        "together": with_others,
        "were": before,
        "logs_in": logs_in,
        "pages": sorted(pages),
        "ends": sorted({match.status for match in played}),
        "dailies": sorted(attempt.puzzle.kind for attempt in dailies),
        "unfinished_dailies": Attempt.objects.filter(finished_at=None).count(),
    }
    print(json.dumps(report))  # noqa: T201


def _review_pages(client):
    """The statuses of every step of every match's review."""
    statuses = set()
    for match in Match.objects.filter(status=Status.FINISHED):
        while (review := jobs.request_review(match)) and not review.summary:
            assert not review.failures
            Review.objects.filter(pk=review.pk).update(due_at=timezone.now())
            jobs.advance(review.pk)
        for number in range(len(review.findings) if review else 0):
            answer = client.get(f"{match.get_absolute_url()}review/", {"move": number + 1})
            statuses.add(answer.status_code)
    return statuses


def _modes(status):
    return sorted(set(Match.objects.filter(status=status).values_list("mode", flat=True)))
