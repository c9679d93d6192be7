"""How long a row of dates is."""

from collections.abc import Iterable, Set
from datetime import date

from puzzles.rules.calendar import ONE_DAY

Span = tuple[date, date]
"""The first and the last of some consecutive dates."""


def streak_lengths(played: Iterable[Span], excused: Set[date], today: date) -> tuple[int, int]:
    """The current streak and the longest. An excused date neither counts nor breaks the row.

    Today's puzzle may still be to come, and a later date counts only once it is reached.

    >>> monday, tuesday, wednesday = (date(2027, 1, day) for day in (4, 5, 6))
    >>> streak_lengths([(monday, monday)], set(), wednesday)
    (0, 1)
    >>> streak_lengths([(monday, monday)], {tuesday}, wednesday)
    (1, 1)
    >>> streak_lengths([(monday, wednesday)], set(), tuesday)
    (2, 2)
    """
    length = longest = 0
    end = date.min
    for first, last in sorted(span for span in played if span[0] <= today):
        if not _is_bridged(end, first, excused):
            length = 0
        start, end = max(first, end + ONE_DAY), max(end, min(last, today))
        length += (end - start).days + 1
        longest = max(longest, length)
    return length if _is_bridged(end, today, excused) else 0, longest


def _is_bridged(before: date, after: date, excused: Set[date]) -> bool:
    return all(before + ONE_DAY * offset in excused for offset in range(1, (after - before).days))
