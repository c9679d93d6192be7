"""For each check of the audit, a harm that it has to notice. All of it is rolled back."""

import json
from copy import deepcopy
from pathlib import Path

from django.db import transaction
from django.db.models import F

from games.models import Match, Move, Status
from games.models.rating import Rating
from tests.faults import audit


def lose_a_move(journal):
    Move.objects.exclude(request_id="").last().delete()


def store_a_refused_move(journal):
    move = Move.objects.exclude(request_id="").last()
    move.pk, move.number, move.request_id = None, 10_000, "refused"
    move.save()


def let_both_racers_win(journal):
    moves = audit.acknowledged(journal).values()
    winner = next(move for move in moves if move["action"]["type"] == "build")
    journal["moves"].append(winner | {"request_id": "rival"})


def swap_a_state(journal):
    first, second = audit.played(journal)[:2]
    Match.objects.filter(pk=first.pk).update(state=second.state)


def count_a_match_twice(journal):
    Rating.objects.filter(pk=Rating.objects.first().pk).update(matches=F("matches") + 1)


def nudge_a_rating(journal):
    Rating.objects.filter(pk=Rating.objects.first().pk).update(rating=F("rating") + 1)


def leave_a_match_running(journal):
    Match.objects.filter(pk=journal["last_seen"][0]["id"]).update(
        status=Status.PLAYING, ended_at=None
    )


def miss_the_last_change(journal):
    journal["last_seen"][0]["seq"] -= 1


def crash_a_request(journal):
    journal["answers"]["500"] = 1


def log_a_built_word(journal):
    build = next(move for move in journal["moves"] if move["action"]["type"] == "build")
    journal["logs"]["worker"] = repr(build["action"])


HARMS = {
    audit.every_acknowledged_move_is_stored_once: lose_a_move,
    audit.no_refused_move_is_stored: store_a_refused_move,
    audit.no_prompt_was_answered_twice: let_both_racers_win,
    audit.every_match_replays_to_its_state: swap_a_state,
    audit.every_match_was_rated_once: count_a_match_twice,
    audit.ratings_equal_a_recount: nudge_a_rating,
    audit.no_match_is_stuck: leave_a_match_running,
    audit.every_client_has_caught_up: miss_the_last_change,
    audit.no_request_crashed: crash_a_request,
    audit.no_secret_was_logged: log_a_built_word,
}


def verdict(journal_file):
    """As JSON: what each check found, the checks that missed their harm, and the counts."""
    journal = json.loads(Path(journal_file).read_text())
    found = {check.__name__: _findings(check, journal) for check in HARMS}
    blind = [check.__name__ for check, harm in HARMS.items() if not _findings(check, journal, harm)]
    wrong = {name: findings for name, findings in found.items() if findings}
    return json.dumps({"wrong": wrong, "blind": blind, "counts": audit.counts(journal)})


def _findings(check, journal, harm=None):
    with transaction.atomic():
        if harm:
            harm(journal := deepcopy(journal))
        findings = [str(finding) for finding in check(journal)]
        transaction.set_rollback(True)
    return findings
