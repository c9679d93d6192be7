"""Offers sets of towers as the words of a party."""

from django.dispatch import receiver

from accounts.models import User
from games.parties.sources import WordSet, sets_wanted
from puzzles.models.puzzle import Kind
from puzzles.models.puzzle_set import PuzzleSet

MAX_OFFERED = 50


@receiver(sets_wanted)
def find_sets(set_id: str | None = None, maker: User | None = None, **_: object) -> list[WordSet]:
    towers = PuzzleSet.objects.playable().filter(kind=Kind.TOWERS).select_related("edition")
    found = towers.filter(maker=maker) if maker else towers.filter(pk=set_id)
    return [
        WordSet(one.pk, one.title, one.language, one.entries, one.exact)
        for one in found.order_by("-created_at")[:MAX_OFFERED]
    ]
