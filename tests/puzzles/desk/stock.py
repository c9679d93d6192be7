"""What the tests of the editor's desk share."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.contrib.admin.models import LogEntry

from accounts.models import User
from games.rules.dictionary import Dictionary
from games.rules.word_graph import WordGraph
from puzzles.desk import editors
from puzzles.models import Puzzle
from tests.puzzles.samples import MONDAY, stored, towers_of

DAY = timedelta(days=1)
# Sunday has begun in Kiribati and Monday has not, so MONDAY is the first day that can change.
NOW = datetime(2027, 1, 3, 9, tzinfo=UTC)
SUNDAY, TUESDAY = MONDAY - DAY, MONDAY + DAY
OTHER_WORDS = ("ICE", "MILK", "SLEEP", "FRIEND", "BLANKET")


def new_editor(name="edda"):
    user = User.objects.create_user(name)
    editors.appoint(user)
    return user


def towers_on(day, *words, **fields):
    puzzle = stored(towers_of(*words), day)
    Puzzle.objects.filter(pk=puzzle.pk).update(**fields)
    return reloaded(puzzle)


def reloaded(row):
    return type(row).objects.get(pk=row.pk)


def logged():
    return list(LogEntry.objects.order_by("pk").values_list("change_message", flat=True))


@dataclass
class Demoted:
    """A dictionary in which one word is no longer featured."""

    base: Dictionary
    key: str

    def __post_init__(self):
        self.featured = WordGraph.of(word for word in self.base.featured if word != self.key)
        self.featured_bases = WordGraph.of(set(self.base.featured_bases) - {self.key})

    def __getattr__(self, name):
        return getattr(self.base, name)
