"""How long a row of dates is."""

from collections.abc import Set
from datetime import date

from puzzles.rules.calendar import ONE_DAY


def current_streak(played: Set[date], excused: Set[date], today: date) -> int:
    """An excused date neither counts nor breaks the row.

    Today's puzzle may still be to come, and a traveller may already have tomorrow's.

    >>> monday, tuesday, wednesday = (date(2027, 1, day) for day in (4, 5, 6))
    >>> current_streak({monday}, set(), wednesday), current_streak({monday}, {tuesday}, wednesday)
    (0, 1)
    """
    bridged = played | excused | {today}
    day, length = today, 0
    while day + ONE_DAY in bridged:
        day += ONE_DAY
    while day in bridged:
        length += day in played
        day -= ONE_DAY
    return length


def longest_streak(played: Set[date], excused: Set[date]) -> int:
    bridged = played | excused
    longest = length = 0
    for day in sorted(bridged):
        length = (length if day - ONE_DAY in bridged else 0) + (day in played)
        longest = max(longest, length)
    return longest
