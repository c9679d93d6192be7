"""Finished matches, and their reviews worked out without a worker."""

from games.dictionaries.editions import current_edition
from games.lobby import waiting_room
from games.models import Match, Status
from games.models.review import Review
from games.reviews import jobs
from games.rules import codec
from games.rules.stack_spell.finder import find_paths
from tests.support.dictionaries import real_dictionary
from tests.support.matches import PASS, StoredMatch, account


def work_off():
    while due := list(Review.objects.filter(due_at__isnull=False, failures=0)):
        for review in due:
            jobs.advance(review.pk)


def played_out(mode="stack_spell", seats=2, **options):
    """Each player takes the first everyday word that the finder meets."""
    match = StoredMatch(mode, seats, seated=1, **options)
    for user in match.users[1:]:
        Match.objects.filter(pk=match.id).update(seed="1")
        waiting_room.join(match.id, user, match.invite)
    while not (state := match.state).table.result:
        words = find_paths(state.tray.letters, real_dictionary("en").common)
        word = words and {"type": "word", "word": words[0][0], "path": words[0][1]}
        match.act(state.turn, word or PASS)
    return match


def stored(driver):
    """The rows that a driver's finished match would have left."""
    mode, language, names = driver.mode, driver.dictionary.language, driver.seating.names
    match = Match.objects.create(
        mode=mode.key,
        mode_version=mode.version,
        language=language,
        edition=current_edition(language),
        options=codec.dump(driver.options),
        seat_count=len(names),
        seed=driver.seed,
        status=Status.FINISHED,
        ended_at=driver.now,
    )
    for seat, name in enumerate(names):
        score, rank = driver.scores[seat], driver.ranks[seat]
        match.seats.create(number=seat, user=account(name), score=score, rank=rank, active=False)
    before = None
    for number, state in enumerate([driver.opening, *(step.after for step in driver.steps)]):
        sight = mode.sight(state, None)
        seen = None if sight == before else codec.dump(sight)
        match.moves.create(number=number, action={}, sight=seen, at=driver.now)
        before = sight
    return match


def reviewed(row):
    review = jobs.request_review(row)
    work_off()
    review.refresh_from_db()
    return review
