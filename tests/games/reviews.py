"""Finished matches, and their reviews worked out without a worker."""

from games.models.review import Review
from games.rules.stack_spell.finder import find_paths
from games.services import reviews
from tests.games.matches import PASS, StoredMatch
from tests.support.dictionaries import real_dictionary


def work_off():
    while due := list(Review.objects.filter(due_at__isnull=False, failures=0)):
        for review in due:
            reviews.advance(review.pk)


def played_out(mode="stack_spell", seats=2, **options):
    """Each player takes the first everyday word that the finder meets."""
    match = StoredMatch(mode, seats, **options)
    while not (state := match.state).table.result:
        words = find_paths(state.tray.letters, real_dictionary("en").common)
        word = words and {"type": "word", "word": words[0][0], "path": words[0][1]}
        match.act(state.turn, word or PASS)
    return match


def reviewed(row):
    review = reviews.request_review(row)
    work_off()
    review.refresh_from_db()
    return review
