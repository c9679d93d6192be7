"""The desk's difficulty by weekday, over a generated year: `python -m benchmarks.week_shape`."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

from games.words.languages import LANGUAGES
from games.words.source import DictionarySource
from puzzles.generators.drafts import draft_puzzle
from puzzles.generators.thread_book import shipped_threads
from puzzles.generators.threaded_towers import THREAD_REST_DAYS, Book
from puzzles.rules.calendar import FIRST_DAY, days_from


def year_of(source, kind):
    """Each day with its draft. It keeps the rests, as the stock does."""
    towers_used, threads_used, dealt = {}, {}, set()
    for day in days_from(FIRST_DAY, 364):
        nearby = {tower: (day - used).days for tower, used in towers_used.items()}
        resting = {name for name, on in threads_used.items() if (day - on).days <= THREAD_REST_DAYS}
        rested = [one for one in shipped_threads(source.language) if one.name not in resting]
        draft = draft_puzzle(source, kind, day, nearby, f"{day}", Book(rested, frozenset(dealt)))
        if kind == "towers":
            towers_used |= dict.fromkeys(draft.rules.content.towers, day)
            threads_used[draft.rules.solutions.thread.spelling] = day
            dealt.add(draft.rules.solutions.words)
        yield day, draft


def report(source, kind):
    by_weekday = defaultdict(list)
    for day, draft in year_of(source, kind):
        by_weekday[day.weekday()].append(draft.difficulty)
    means = ", ".join(f"{fmean(by_weekday[weekday]):.0f}" for weekday in range(7))
    quartiles = quantiles([one for figures in by_weekday.values() for one in figures])
    print(
        f"{source.language} {kind}, Monday to Sunday: {means}. Quartiles: {quartiles}", flush=True
    )


if __name__ == "__main__":
    with TemporaryDirectory() as cache:
        for kind in ("towers", "tray"):
            for language in LANGUAGES:
                report(DictionarySource(language, Path(cache)), kind)
