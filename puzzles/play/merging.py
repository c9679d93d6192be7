"""A guest's runs follow them into their account."""

from django.dispatch import receiver
from django.utils.translation import ngettext

from accounts.guests.merging import guest_merging
from accounts.models import User
from puzzles.models import Attempt, PracticeRun
from puzzles.play import streaks
from puzzles.play.signals import runs_changed


@receiver(guest_merging)
def move_attempts(guest: User, account: User, **_: object) -> str | None:
    """Where both ran one puzzle, the run begun first is scored. Returns what to tell the player."""
    account.lock()
    for span in streaks.spans_of(guest):
        streaks.add_span(account.pk, span)
    guests = Attempt.objects.select_for_update().filter(user=guest)
    own = Attempt.objects.select_for_update().filter(user=account)
    set_aside = 0
    for run in own.filter(puzzle__in=Attempt.objects.filter(user=guest).values("puzzle")):
        pair = (run, guests.get(puzzle=run.puzzle_id))
        # A row without a move only holds words that were refused.
        first, later = sorted(pair, key=lambda one: (not one.seq, one.started_at))
        if later.seq:
            set_aside += 1
            _keep_as_practice(later, account)
        _absorb(first, later)
    guests.update(user=account)
    runs_changed.send(Attempt, user_id=account.pk)
    if not set_aside:
        return None
    return ngettext(
        "You had played %(count)s puzzle both as a guest and with this account. The run that you "
        "began first is scored, and the other is kept as practice. Streak and crowns are safe.",
        "You had played %(count)s puzzles both as a guest and with this account. The runs that you "
        "began first are scored, and the others are kept as practice. Streak and crowns are safe.",
        set_aside,
    ) % {"count": set_aside}


def _keep_as_practice(run: Attempt, account: User) -> None:
    PracticeRun.objects.create(
        puzzle_id=run.puzzle_id,
        user=account,
        state=run.state,
        score=run.score,
        started_at=run.started_at,
        finished_at=run.finished_at,
    )


def _absorb(scored: Attempt, other: Attempt) -> None:
    """Perfecting is no part of the score, so it goes on from the try that got further."""
    if other.perfecting and (other.crowned > scored.crowned or not scored.perfecting):
        scored.perfecting = other.perfecting
    scored.crowned |= other.crowned
    if other.starred > scored.starred:
        scored.starred, scored.state["thread"] = True, other.state["thread"]
    scored.refused_words = list(dict.fromkeys([*scored.refused_words, *other.refused_words]))
    scored.save(update_fields=["perfecting", "crowned", "starred", "state", "refused_words"])
    other.delete()
