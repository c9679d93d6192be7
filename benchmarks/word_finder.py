"""Time the word finder against a plain nested-dict trie search, on the same trays and words.

Run `python -m benchmarks.word_finder`. It fails if the finder is the slower one.
"""

import sys
import tempfile
from pathlib import Path
from time import process_time

from games.rules.chance import Chance
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.grid import CELLS, MIDDLE, SHORTEST_WORD, STAR, touch
from games.rules.stack_spell.tray import deal
from games.words.shipped import shipped_dictionary

TRAYS = 200
REPEATS = 7
END = ""
NEIGHBOURS = [[other for other in CELLS if touch(cell, other)] for cell in CELLS]


def trie_of(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = True
    return root


def trie_words(letters, trie):
    found = set()

    def search(cells, node, prefix, used):
        for cell in cells:
            if used >> cell & 1:
                continue
            top = letters[cell]
            for letter in node if top == STAR else (top,):
                if letter and (child := node.get(letter)):
                    word = prefix + letter
                    if END in child and len(word) >= SHORTEST_WORD:
                        found.add(word)
                    search(NEIGHBOURS[cell], child, word, used | 1 << cell)

    search(CELLS, trie, "", 0)
    return found


def seconds_per_tray(search, trays, words):
    started = process_time()
    for letters in trays:
        search(letters, words)
    return (process_time() - started) / len(trays)


def compare(label, trays, graph, trie):
    """How many times as fast the finder is, by the best of several alternating runs."""
    assert all(find_words(letters, graph) == trie_words(letters, trie) for letters in trays)
    runs = [
        (seconds_per_tray(find_words, trays, graph), seconds_per_tray(trie_words, trays, trie))
        for _ in range(REPEATS)
    ]
    finder, plain = map(min, zip(*runs, strict=True))
    print(
        f"{label}: finder {finder * 1e3:.2f} ms, trie {plain * 1e3:.2f} ms, {plain / finder:.2f}x"
    )
    return plain / finder


def main():
    ratios = []
    with tempfile.TemporaryDirectory() as cache:
        for language in ("en", "de"):
            dictionary = shipped_dictionary(language, Path(cache))
            graph, trie = dictionary.accepted, trie_of(dictionary.accepted)
            full = [deal(dictionary, Chance(str(seed))).letters for seed in range(TRAYS)]
            starred = [(*tops[:MIDDLE], STAR, *tops[MIDDLE + 1 :]) for tops in full[: TRAYS // 4]]
            ratios.append(compare(f"{language}, nine tiles", full, graph, trie))
            ratios.append(compare(f"{language}, with the star", starred, graph, trie))
    if min(ratios) < 1:
        sys.exit("The finder is slower than the plain trie search.")


if __name__ == "__main__":
    main()
