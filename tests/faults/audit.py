"""Holds the clients' journal against the database. It runs in the site's own environment.

Each check yields what is wrong. Its twin in `damage.py` proves that it can.
"""

import re
from collections import Counter

from django.db.models import Q

from games.models import Match, Move, Seat, Status
from games.models.rating import Entry, Rating, Result
from games.ratings.ledger import entries
from games.rules import codec
from tests.support.replays import replay

KEEP_THEIR_PROMPT = {"guess", "name", "no_word"}
EXPECTED_ANSWERS = {"200", "201", "409", "422", "503", "no answer", "socket lost", "socket 503"}


def played(journal):
    return Match.objects.filter(pk__in={seen["id"] for seen in journal["last_seen"]})


def acknowledged(journal):
    moves = (move for move in journal["moves"] if move["acknowledged"])
    return {(move["match"], move["seat"], move["request_id"]): move for move in moves}


def every_acknowledged_move_is_stored_once(journal):
    rows = Move.objects.exclude(request_id="")
    stored = Counter(rows.values_list("match", "seat", "request_id", "action__type"))
    for key, move in acknowledged(journal).items():
        if (count := stored[*key, move["action"]["type"]]) != 1:
            yield f"{move} is stored {count} times"


def no_refused_move_is_stored(journal):
    stored = Move.objects.exclude(request_id="").values_list("match", "seat", "request_id")
    yield from set(stored) - acknowledged(journal).keys()


def no_prompt_was_answered_twice(journal):
    answers = Counter(
        (move["match"], move["seat"], move["prompt_id"])
        for move in acknowledged(journal).values()
        if move["action"]["type"] not in KEEP_THEIR_PROMPT
    )
    yield from (prompt for prompt, count in answers.items() if count > 1)


def every_match_replays_to_its_state(journal):
    for match in Match.objects.filter(started_at__isnull=False):
        steps = list(replay(match))
        if [move.number for move, _ in steps] != list(range(match.move_count)):
            yield f"{match} has a gap in its moves"
        if codec.dump(steps[-1][1]) != match.state:
            yield f"{match} replays to another state"


def every_match_was_rated_once(journal):
    finished = Match.objects.filter(status=Status.FINISHED, seat_count__gt=1)
    if sorted(finished.values_list("pk")) != sorted(Entry.objects.values_list("match")):
        yield "the ledger does not hold just the finished matches"
    seats = Seat.objects.filter(match__in=finished, match__rated=True)
    changes = Result.objects.filter(change__isnull=False).values_list("user", "entry__match")
    if sorted(changes) != sorted(seats.values_list("user", "match")):
        yield "the rating changes are not one for each rated seat"
    counted = {(one.user_id, one.mode): one.matches for one in Rating.objects.all()}
    if counted != Counter(seats.values_list("user", "match__mode")):
        yield "ratings count other matches than were played"


def ratings_equal_a_recount(journal):
    if changed := entries.rebuild():
        yield f"{changed} ratings and tallies differ"


def no_match_is_stuck(journal):
    yield from played(journal).filter(Q(ended_at=None) | Q(wake_at__isnull=False))
    waiting = Q(active=True) | Q(think_at__isnull=False) | Q(plan_at__isnull=False)
    yield from Seat.objects.filter(waiting, match__in=played(journal))


def every_client_has_caught_up(journal):
    for seen in journal["last_seen"]:
        match = Match.objects.get(pk=seen["id"])
        viewer = match if seen["seat"] is None else match.seats.get(number=seen["seat"])
        if (seen["seq"], seen["status"]) != (viewer.seq, match.status):
            yield f"{seen} is behind {viewer.seq}"


def no_request_crashed(journal):
    yield from journal["answers"].keys() - EXPECTED_ANSWERS
    yield from (
        name for name, log in journal["logs"].items() if "web" in name and "Traceback" in log
    )


def no_secret_was_logged(journal):
    logs = "\n".join(journal["logs"].values())
    secrets = {text for pair in Match.objects.values_list("seed", "invite") for text in pair}
    yield from (secret for secret in secrets | set(journal["secrets"]) if secret in logs)
    # A bare word could be any log's own.
    words = {move["action"].get("word", "").upper() for move in journal["moves"]}
    yield from words & set(
        re.findall(r"(?:WORD|SPELLING)[\\'\"]*[:=] ?[\\'\"]+(\w+)", logs.upper())
    )


def counts(journal):
    matches = played(journal)
    finished = matches.filter(status=Status.FINISHED)
    sent = Counter(move["request_id"] for move in journal["moves"])
    return {
        "matches": matches.count(),
        "by mode": Counter(matches.values_list("mode", flat=True)),
        "finished": finished.count(),
        "rated": finished.filter(rated=True).count(),
        "live": matches.filter(options__pace="live").count(),
        "with bots": matches.filter(seats__user__bot_level__gt="").distinct().count(),
        "clients": len(journal["last_seen"]),
        "acknowledged moves": len(acknowledged(journal)),
        "duplicate requests": sent.total() - len(sent),
        "refused moves": len(sent) - len(acknowledged(journal)),
        "party answers": Move.objects.filter(match__mode="party", action__type="guess").count(),
        "timeouts": Move.objects.filter(action__type="timeout").count(),
        "answers": journal["answers"],
    }
