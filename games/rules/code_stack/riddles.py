"""A tower made of a given word, which need not be in the dictionary or fit in the box."""

from dataclasses import dataclass

from games.rules.code_stack.stones import COLOUR_OF, LETTERS
from games.rules.code_stack.towers import Guess
from games.rules.dictionary import Dictionary
from games.rules.typed_words import fold_word, spelling_of


@dataclass(frozen=True)
class Riddle:
    key: str
    spelling: str
    clue: str = ""

    @property
    def tower(self) -> tuple[str, ...]:
        """A letter without a colour stands as itself.

        >>> Riddle("JAY", "jay").tower
        ('J', 'green', 'Y')
        """
        return tuple(COLOUR_OF.get(letter, letter) for letter in self.key)

    def judge(self, text: str, dictionary: Dictionary, *, exact: bool) -> Guess:
        """With `exact`, no other word counts, even if it fits."""
        key, tower = fold_word(text, dictionary), self.tower
        if key == self.key:
            return Guess(key, self.spelling)
        if len(key) != len(tower):
            return Guess(key, key, "wrong_length", {"letters": len(key), "stones": len(tower)})
        for position, (letter, stone) in enumerate(zip(key, tower, strict=True), start=1):
            if stone not in LETTERS and letter != stone:
                return Guess(key, key, "plain_letter", {"position": position, "letter": stone})
            if stone in LETTERS and COLOUR_OF.get(letter) != stone:
                where = {"position": position, "letter": letter, "colour": stone}
                return Guess(key, key, "wrong_colour", where)  # type: ignore[arg-type]
        word = dictionary.word(key)
        if word is None or word.offensive:
            return Guess(key, key, "not_the_word", {"word": key})
        if exact:
            return Guess(key, key, "also_fits", {"word": key})
        return Guess(key, spelling_of(key, dictionary))
