"""What a new edition costs, beside building its word graph anew.

Run it with `python -m benchmarks.editions`.
"""

import random
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from games.rules.dictionary import Dictionary
from games.rules.stack_spell.finder import find_words
from games.rules.word_graph import WordGraph
from games.words.changes import Changes
from games.words.imports import ADD, plan_upload
from games.words.source import DictionarySource

LISTED = 300_000
TRAYS = 2_000


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def search(dictionary: Dictionary) -> None:
    chance = random.Random(1)
    for _ in range(TRAYS):
        find_words(chance.choices("EEEAINRSTLUH", k=9), dictionary.accepted)


def main(cache: Path) -> None:
    german, english = DictionarySource("de", cache), DictionarySource("en", cache)
    words = list(german.open().accepted)
    english.open()
    rebuild = seconds(partial(WordGraph.of, words))
    ruled = german.after(Changes(added={"BLOERP": "Blörp"}).packed())
    data = "\n".join(islice(words[::3], LISTED)).encode()
    costs = {
        "A ruling on the German list": seconds(ruled.open),
        f"Importing {LISTED:,} words": seconds(
            lambda: english.after(plan_upload(english, data, ADD).step).open()
        ),
    }
    for name, cost in costs.items():
        print(f"{name}: {cost:.2f} s, {cost / rebuild:.3f} of building the German graph")
    ratio = seconds(partial(search, ruled.open())) / seconds(partial(search, german.open()))
    print(f"Searching an edition: {ratio:.2f} of searching the base list")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
