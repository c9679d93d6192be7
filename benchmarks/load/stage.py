"""Sets the scene in a site's database. It runs in a process of its own: see sites.py."""

from datetime import timedelta
from itertools import count
from random import Random
from time import perf_counter
from uuid import uuid4

from django.db import connection
from django.test import Client
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import User
from games.kit.submissions import Submission
from games.lobby import listings, waiting_room
from games.management.database import migrate
from games.matches import play
from games.matches.referee import context_of
from games.models import Match, Move, Seat
from games.parties import hosting, playing
from games.rules import codec
from games.rules.chance import Chance
from games.tasks.deadlines import sweep_deadlines
from games.tasks.notices import sweep_notices
from puzzles.classes import assignments, roll
from puzzles.models import Puzzle
from puzzles.play import streaks
from tests.puzzles.sets.pages import stored_set
from tests.support.players import propose

__all__ = ["migrate"]

PACES = {"live": {"pace": "live", "turn_seconds": 300}, "correspondence": {}}
_numbers = count()


def new_players(how_many):
    """Each one's name and session key."""
    players = []
    for _ in range(how_many):
        user, client = User.objects.create_user(f"player{next(_numbers)}"), Client()
        client.force_login(user)
        players.append((user.username, client.session.session_key))
    return players


def new_match(names, pace, played=0):
    """Rated Stack Spell, the mode with the largest state and board. Its id and remaining moves."""
    users = [User.objects.get(username=name) for name in names]
    match = waiting_room.create(
        users[0], waiting_room.Setup("stack_spell", "en", 2, PACES[pace], rated=True)
    )
    match = waiting_room.join(match.pk, users[1], match.invite)
    moves = list(_words_to_the_end(match))
    for seat, move in moves[:played]:
        play.act(match.pk, users[seat], Submission(**move))
    return match.pk, moves[played:]


def full_table(names):
    """Live Code Stack!, which has just begun. Its id."""
    host, *others = (User.objects.get(username=name) for name in names)
    setup = waiting_room.Setup("classic", "en", len(names), PACES["live"] | {"target": 20})
    match = waiting_room.create(host, setup)
    for user in others:
        waiting_room.join(match.pk, user, match.invite)
    return match.pk


def new_party(names, rounds):
    """The first hosts. Its code and its words."""
    host, *players = (User.objects.get(username=name) for name in names)
    match = hosting.create(host, "en", {"rounds": rounds})
    for user in players:
        playing.join(match.party, user)
    return match.pk, [riddle.key for riddle in match.load_state().riddles]


def _words_to_the_end(match):
    state, context, random = match.load_state(), context_of(match, timezone.now()), Random(1)
    while not state.table.result:
        seat = state.turn
        action = propose(match.rules, state, seat, context.dictionary, random)
        if action["type"] != "word" or action["word"].upper() not in context.dictionary.accepted:
            continue
        prompt_id = state.table.prompt_for(seat).id
        state = match.rules.apply(state, seat, match.rules.parse(action), context)
        yield seat, {"request_id": uuid4().hex, "prompt_id": prompt_id, "action": action}


def give_a_streak(name, days):
    """Finished runs on each of the days before today."""
    user, now = User.objects.get(username=name), timezone.now()
    for puzzle in Puzzle.objects.filter(language="en", date=timezone.localdate()):
        state = codec.dump(puzzle.rules.start())
        for _ in range(days):
            puzzle.pk, puzzle.date = None, puzzle.date - timedelta(days=1)
            puzzle.save()
            puzzle.attempts.create(
                user=user, state=state, score=9, on_time=True, started_at=now, finished_at=now
            )
        streaks.add_span(user.pk, (puzzle.date, timezone.localdate() - timedelta(days=1)))


def match_against_master(name):
    """Its id, and a first move for the player."""
    user = User.objects.get(username=name)
    match = waiting_room.create(user, waiting_room.Setup("stack_spell", "en", 2))
    seeds = (uuid4().hex for _ in count())
    match.seed = next(seed for seed in seeds if Chance(seed).stream("starter").below(2) == 0)
    match.save()
    waiting_room.add_bot(match.pk, user, "master")
    match.refresh_from_db()
    return match.pk, next(_words_to_the_end(match))[1]


def a_bot_thinks():
    return Seat.objects.filter(think_at__isnull=False).exists()


def running_matches(pairs, each):
    """Copies of a real match for each pair of names. Their ids, by pair."""
    ids = []
    for names in pairs:
        match_id, _ = new_match(names, "correspondence")
        with connection.cursor() as cursor:
            _copy(cursor, Match, "id", match_id, each - 1)
            _copy(cursor, Seat, "match_id", match_id, each - 1)
        ids.append([match_id, *(f"{match_id[:4]}{number:06}" for number in range(1, each))])
    connection.cursor().execute("ANALYZE")  # As autovacuum would have long since.
    return ids


def _copy(cursor, model, key, match_id, copies):
    fresh_id = f"left({key}, 4) || lpad(copy::text, 6, '0')"
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    columns = [f'"{field.column}"' for field in fields]
    values = [fresh_id if name in (f'"{key}"', '"invite"') else name for name in columns]
    cursor.execute(
        f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) SELECT {', '.join(values)} "
        f"FROM {model._meta.db_table}, generate_series(1, %s) AS copy WHERE {key} = %s",
        [copies, match_id],
    )


def sweep_seconds(due_ids):
    """Lets the clocks of these matches run out, and times the task that applies them."""
    past = timezone.now() - timedelta(seconds=1)
    for match in Match.objects.filter(pk__in=due_ids):
        for prompt in match.state["table"]["prompts"]:
            prompt["deadline"] = past.isoformat()
        match.wake_at = past
        match.save()
    started = perf_counter()
    sweep_deadlines()
    seconds = perf_counter() - started
    timeouts = Move.objects.filter(match__in=due_ids, action__type="timeout")
    assert timeouts.count() == len(due_ids)
    return seconds


def crowd(size):
    """So many running and listed correspondence matches. Each has a long-standing guest."""
    names = [name for name, _ in new_players(2)]
    running = Match.objects.get(pk=new_match(names, "correspondence", played=1)[0])
    listed = listings.publish(
        User.objects.get(username=names[0]), waiting_room.Setup("duel", "en", 2)
    )
    sweep_notices()  # The copies then have no news.
    joined = timezone.now() - timedelta(days=30)
    guests = User.objects.bulk_create(
        User(username=f"guest{number}", is_guest=True, date_joined=joined) for number in range(size)
    )
    for match in (running, listed):
        ids = [f"{match.pk[:4]}{number:06}" for number in range(size)]
        _clone(match, [{"id": one, "invite": one} for one in ids])
        for seat in match.seats.all():
            users = guests if seat.number == 0 else [seat.user] * size
            pairs = zip(ids, users, strict=True)
            _clone(seat, [{"id": None, "match_id": one, "user_id": user.pk} for one, user in pairs])
    _clone(listed.listing, [{"id": None, "match_id": one} for one in ids])
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def _clone(row, differences):
    model = type(row)
    values = {field.attname: getattr(row, field.attname) for field in model._meta.fields}
    model.objects.bulk_create((model(**values | own) for own in differences), batch_size=2000)


def task_seconds(name):
    task, started = import_string(name), perf_counter()
    task()
    return perf_counter() - started


def new_class(size, words):
    """With a set assigned. For each pupil the card's address, and a match for the bare POST."""
    teacher, today = User.objects.create_user(f"teacher{next(_numbers)}"), timezone.localdate()
    own = roll.found(teacher, "Class", today, None)
    roll.enrol(own, [f"Pupil {number}" for number in range(size)], {}, today)
    assignments.assign(own, stored_set(teacher, "\n".join(words)).pk)
    setup = waiting_room.Setup("duel", "en", 2, group=own.group_id)
    pupils = roll.pupils_of(own.group)
    return [(one.login_card.get_absolute_url(), setup.new_match().pk) for one in pupils]
