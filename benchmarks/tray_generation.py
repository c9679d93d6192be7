"""Time the making of a daily tray: dealing, the search for its perfect line, and the replay.

Run `python -m benchmarks.tray_generation`. It fails if a language's median is over two seconds.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from games.words.languages import LANGUAGES
from games.words.source import DictionarySource
from puzzles.generators.drafts import draft_puzzle
from puzzles.generators.familiarity import rarity
from puzzles.rules.calendar import FIRST_DAY

MAX_SECONDS = 2


def measure(source, trays):
    dictionary = source.open()
    seconds, lines = [], []
    for seed in range(trays):
        start = process_time()
        draft = draft_puzzle(source, "tray", FIRST_DAY, {}, f"benchmark {seed}")
        seconds.append(process_time() - start)
        lines.append(draft.rules.solutions.line)
    words = [move.word for line in lines for move in line]
    known = sum(not rarity(dictionary, word) for word in words) / len(words)
    print(
        f"{source.language}: {trays} trays, median {median(seconds):.2f} s of CPU time, "
        f"slowest {max(seconds):.2f} s; lines of {min(map(len, lines))} to "
        f"{max(map(len, lines))} words, {known:.0%} of them well known"
    )
    return median(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trays", type=int, default=50, help="for each language")
    trays = parser.parse_args().trays
    with tempfile.TemporaryDirectory() as cache:
        medians = [measure(DictionarySource(one, Path(cache)), trays) for one in LANGUAGES]
    if max(medians) > MAX_SECONDS:
        sys.exit(f"A median is over {MAX_SECONDS} s.")


if __name__ == "__main__":
    main()
