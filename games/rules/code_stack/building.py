"""Which words may become a tower."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules.code_stack.options import RaceOptions
from games.rules.code_stack.stones import FULL_BOX, LETTERS, Box, Tower, tower_for
from games.rules.code_stack.towers import answers, require_listed
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.typed_words import fold_word, spelling_of
from games.rules.word_graph import COLUMN, ENDS_WORD, ROOT, WordGraph


@dataclass(frozen=True)
class Built:
    seat: int
    word: str
    spelling: str
    tower: Tower


def build(seat: int, text: str, options: RaceOptions, box: Box, dictionary: Dictionary) -> Built:
    key = fold_word(text, dictionary)
    if len(key) != options.letters:
        raise Illegal("wrong_length", letters=len(key), stones=options.letters)
    tower = tower_for(key, box)
    require_listed(key, dictionary, umlauts=options.umlauts)
    everyday = answers(tower, dictionary, common=True, umlauts=options.umlauts)
    if options.vocabulary == "everyday" and not everyday:
        raise Illegal("no_common_answer", word=key)
    return Built(seat, key, spelling_of(key, dictionary), tower)


def buildable(graph: WordGraph, stones: int, box: Box = FULL_BOX) -> Iterator[str]:
    """The words of that length for which the box has the stones, sorted.

    >>> list(buildable(WordGraph.of(["TASSE", "STARS", "TAXIS", "STRESS"]), 5))
    ['STARS', 'TASSE']
    """
    cells = graph.cells
    left = dict(box)

    def extend(prefix: str, node: int) -> Iterator[str]:
        if len(prefix) == stones:
            if cells[node + ENDS_WORD]:
                yield prefix
            return
        for colour, letters in LETTERS.items():
            if left[colour]:
                left[colour] -= 1
                for letter in letters:
                    if child := cells[node + COLUMN[letter]]:
                        yield from extend(prefix + letter, child)
                left[colour] += 1

    return extend("", ROOT)


def has_common_word(box: Box, options: RaceOptions, dictionary: Dictionary) -> bool:
    words = map(dictionary.word, buildable(dictionary.common, options.letters, box))
    return any(word and (options.umlauts or not word.needs_umlaut) for word in words)
