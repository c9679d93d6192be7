"""Gives back what a refused tower answer would have scored."""

from collections import Counter
from zoneinfo import ZoneInfo

from django.dispatch import receiver

from games.dictionaries.appeals import refused_words_wanted, word_upheld
from games.rules import codec
from games.rules.code_stack.stones import COLOUR_OF
from games.rules.dictionary import Word
from puzzles.models import Attempt, Kind, Puzzle
from puzzles.play import streaks
from puzzles.play.signals import runs_changed
from puzzles.rules.calendar import ends_on_time
from puzzles.rules.credit import credited
from puzzles.rules.towers import DailyTowers


@receiver(word_upheld)
def give_credit(language: str, word: Word, **_: object) -> Counter[int]:
    """To everyone who tried the word, whether or not they appealed. The points, by player."""
    stones = [COLOUR_OF.get(letter) for letter in word.key]
    puzzles = Puzzle.objects.filter(language=language, kind=Kind.TOWERS)
    contents = puzzles.values_list("pk", "content")
    fitting = [pk for pk, content in contents if stones in content["towers"]]
    tried = Attempt.objects.filter(puzzle__in=fitting, state__refused__icontains=f'"{word.key}"')
    points: Counter[int] = Counter()
    for attempt in tried.select_for_update().order_by("pk"):
        points[attempt.user_id] += _credit(attempt, word)
    return +points


@receiver(refused_words_wanted)
def refused_answers(language: str, **_: object) -> set[str]:
    """Of the runs that fall short of a perfect score."""
    runs = Attempt.objects.filter(puzzle__language=language, puzzle__kind=Kind.TOWERS)
    short = runs.filter(score__lt=DailyTowers.perfect).exclude(refused_words=[])
    tried = short.values_list("state__refused", flat=True).iterator()
    return {one["word"] for refused in tried for one in refused}


def _credit(attempt: Attempt, word: Word) -> int:
    rules = attempt.puzzle.rules
    assert isinstance(rules, DailyTowers)
    before = rules.load_state(attempt.state)
    state = credited(rules, before, word)
    gain = rules.score(state) - attempt.score
    if gain <= 0:
        return 0
    attempt.state, attempt.score = codec.dump(state), rules.score(state)
    attempt.hints = rules.hints_taken(state)
    attempt.seq += 1
    if attempt.finished_at is None and rules.prompt(state) is None:
        # The run ends with its last guess: the wait for a ruling is not the player's time.
        ended = attempt.finished_at = max(attempt.started_at, *before.guesses.recent)
        attempt.tie_break = rules.tie_break(state, ended - attempt.started_at)
        day = ended.astimezone(ZoneInfo(attempt.time_zone or "UTC")).date()
        attempt.on_time &= ends_on_time(attempt.puzzle.date, day, ended)
    attempt.save()
    streaks.count_run(attempt)
    runs_changed.send(Attempt, user_id=attempt.user_id)
    return gain
