"""Share the 44 tiles out among words: the editor's, and common ones that use up the rest."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from games.rules.chance import Chance
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.stack_spell.bonuses import LENGTHS
from games.rules.stack_spell.grid import SHORTEST_WORD
from games.rules.stack_spell.tiles import tile_set
from games.rules.stack_spell.tray import STACK_HEIGHT
from games.rules.word_graph import ALPHABET
from puzzles.generators.familiarity import rarity

TILES_ON_THE_STAR = STACK_HEIGHT - 1
MAX_RARITY = 0.4
SAMPLE = 12

Fillers = Mapping[int, Sequence[str]]
"""Familiar words by length, in random order."""


@dataclass(frozen=True)
class Share:
    """A word, and the place of the letter that the star stands for, if it does."""

    word: str
    star: int | None = None

    @property
    def tiles(self) -> str:
        star = self.star
        return self.word if star is None else self.word[:star] + self.word[star + 1 :]


def letters_of(language: str) -> Counter[str]:
    return Counter(tile.letter for tile in tile_set(language))


def ways_to_share(words: Sequence[str], language: str) -> list[tuple[Share, ...]]:
    """How the tiles can spell all these words, with the fewest stars. Illegal if they cannot."""
    letters = letters_of(language)
    for word in words:
        if (Counter(word) - letters).total() > 1:
            raise Illegal("word_needs_tiles", word=word, letters=_listed(Counter(word) - letters))
    short = Counter("".join(words)) - letters
    ways = list(_ways(words, short))
    if not ways:
        raise Illegal("words_need_tiles", letters=_listed(short))
    # Every missing length takes a word of its own, of which the star may supply one letter.
    missing = sorted(set(LENGTHS) - set(map(len, words)))
    left = (letters - Counter("".join(words))).total()
    if left < sum(missing) - len(missing):
        raise Illegal("no_room_for_lengths", lengths=", ".join(map(str, missing)), left=left)
    return ways


def fillers_of(dictionary: Dictionary, chance: Chance) -> Fillers:
    fillers = {}
    for length in LENGTHS:
        words = dictionary.featured.matching([ALPHABET] * length)
        familiar = [word for word in words if rarity(dictionary, word) < MAX_RARITY]
        fillers[length] = chance.shuffled(familiar or words)
    return fillers


def filled_up(
    shares: Sequence[Share], fillers: Fillers, language: str, chance: Chance
) -> list[Share]:
    """One try at adding words until every tile and every length bonus is taken. [] if it fails."""
    line = list(shares)
    left = letters_of(language) - Counter("".join(share.tiles for share in line))
    while left:
        missing = set(LENGTHS) - {len(share.word) for share in line}
        length = max(missing) if missing else _free_length(left.total(), chance)
        plain_words = sum(share.star is None for share in line)
        fitting = _fitting(fillers[length], left, plain_words >= TILES_ON_THE_STAR, chance)
        fresh = (one for one in fitting if all(one.word != share.word for share in line))
        sample = list(islice(fresh, SAMPLE))
        if not sample:
            return []
        line.append(min(sample, key=lambda share: _awkwardness(left - Counter(share.tiles))))
        left = left - Counter(line[-1].tiles)
    uncovers_star = sum(share.star is None for share in line) >= TILES_ON_THE_STAR
    return line if uncovers_star and {len(share.word) for share in line} >= set(LENGTHS) else []


def _listed(letters: Counter[str]) -> str:
    return ", ".join(sorted(letters.elements()))


def _ways(words: Sequence[str], short: Counter[str]) -> Iterator[tuple[Share, ...]]:
    if short.total() > len(words):
        return
    if not words:
        yield ()
        return
    word = words[0]
    for star in (None, *(word.index(letter) for letter in short if letter in word)):
        still_short = short if star is None else short - Counter(word[star])
        for rest in _ways(words[1:], still_short):
            yield (Share(word, star), *rest)


def _free_length(tiles_left: int, chance: Chance) -> int:
    return max(SHORTEST_WORD, min(chance.choice((3, 4, 5)), tiles_left + chance.below(2)))


def _fitting(
    words: Sequence[str], left: Counter[str], with_star: bool, chance: Chance
) -> Iterator[Share]:
    start, gone = chance.below(len(words)), set(ALPHABET) - set(left)
    for word in (*words[start:], *words[:start]):
        # A cheap test that rules out most words before the exact one.
        if len(gone.intersection(word)) > with_star:
            continue
        lacking = [at for at, letter in enumerate(word) if word.count(letter, at) > left[letter]]
        if len(lacking) <= with_star:
            yield Share(word, *lacking)


def _awkwardness(left: Counter[str]) -> float:
    """Rare letters should go early, and the rest should keep its share of vowels."""
    vowels = sum(left[letter] for letter in "AEIOU")
    return sum(left[letter] for letter in "BCFGHKMPUWY") + abs(vowels - 0.4 * left.total())
