"""What a finished four-player Stack Spell match stores, review included.

Run `python -m benchmarks.match_size`. It fails if a match takes over 100 KB. Every column of the
match's rows counts, as text; indexes do not. The players take a random everyday word, which is
shorter than good play's, so a match has many turns. With challenges, all three rivals accept each.
"""

# ruff: noqa: E402 - models can only be imported once Django is set up

import argparse
import os
import sys
from random import Random
from statistics import median
from uuid import uuid4

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection
from django.test.utils import setup_databases, teardown_databases

from accounts.models import User
from games.dictionaries.editions import dictionary_of
from games.kit.submissions import Submission
from games.lobby import waiting_room
from games.matches import play
from games.models import Match
from games.reviews import jobs
from games.rules.stack_spell.finder import find_paths

MAX_BYTES = 100_000
SEATS = 4
TABLES = {"match": "id", "seat": "match_id", "move": "match_id", "review": "match_id"}


def play_out(language, challenges, seed):
    users = [User.objects.get_or_create(username=f"player{seat}")[0] for seat in range(SEATS)]
    match = waiting_room.create(
        users[0], waiting_room.Setup("stack_spell", language, SEATS, {"challenges": challenges})
    )
    Match.objects.filter(pk=match.pk).update(seed=str(seed))
    for user in users[1:]:
        match = waiting_room.join(match.pk, user, match.invite)
    random = Random(seed)
    while not match.ended:
        state = match.load_state()
        prompt = state.table.prompts[-1]  # Those who need not answer come last.
        action = {"type": "accept"} if state.pending else any_word(match, state, random)
        match = play.act(
            match.pk, users[prompt.seat], Submission(uuid4().hex, action, prompt.id)
        ).match
    while not (review := jobs.request_review(match)).summary:
        assert not review.failures
        jobs.advance(review.pk)
    return match.pk


def any_word(match, state, random):
    if words := find_paths(state.tray.letters, dictionary_of(match.edition).common):
        word, path = random.choice(words)
        return {"type": "word", "word": word, "path": path}
    return {"type": "pass"}


def stored_bytes(match_id):
    values = []
    with connection.cursor() as cursor:
        for table, key in TABLES.items():
            cursor.execute(f"SELECT * FROM games_{table} WHERE {key} = %s", [match_id])
            values += [value for row in cursor.fetchall() for value in row if value is not None]
    return sum(len(str(value).encode()) for value in values)


def main(matches):
    largest = 0
    for challenges in (False, True):
        sizes = [stored_bytes(play_out(("en", "de")[n % 2], challenges, n)) for n in range(matches)]
        largest = max(largest, *sizes)
        print(
            f"Challenges {'on' if challenges else 'off'}, {matches} matches: "
            f"median {median(sizes) / 1000:.0f} KB, largest {max(sizes) / 1000:.0f} KB"
        )
    if largest > MAX_BYTES:
        sys.exit(f"A match took over {MAX_BYTES // 1000} KB.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=6, help="with and without challenges")
    matches = parser.parse_args().matches
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        main(matches)
    finally:
        teardown_databases(databases, verbosity=0)
