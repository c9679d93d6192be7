"""Which words crack a tower, and why another does not."""

from dataclasses import dataclass, field

from games.rules.code_stack.stones import COLOUR_OF, LETTERS, Tower
from games.rules.dictionary import Dictionary, Word
from games.rules.errors import Details, Illegal
from games.rules.typed_words import fold_word, not_listed, spelling_of


@dataclass(frozen=True)
class Guess:
    word: str
    spelling: str
    reason: str | None = None
    """Why it is wrong, as a refusal code. None when it is right."""
    details: Details = field(default_factory=dict)

    @property
    def right(self) -> bool:
        return self.reason is None


def pattern(tower: Tower) -> list[str]:
    return [LETTERS[colour] for colour in tower]


def answers(
    tower: Tower, dictionary: Dictionary, *, common: bool = False, umlauts: bool = True
) -> list[Word]:
    """Every word that fits, offensive ones too, sorted by key."""
    graph = dictionary.common if common else dictionary.accepted
    words = (dictionary.word(key) for key in graph.matching(pattern(tower)))
    return [word for word in words if word and (umlauts or not word.needs_umlaut)]


def answers_to_show(tower: Tower, dictionary: Dictionary, *, umlauts: bool = True) -> list[Word]:
    """The answers that the site may offer, the most familiar first."""
    words = [word for word in answers(tower, dictionary, umlauts=umlauts) if not word.offensive]
    return sorted(words, key=lambda word: word.familiarity, reverse=True)


def require_colours(key: str, tower: Tower) -> None:
    """The word's first letters must have the tower's colours."""
    for position, (letter, colour) in enumerate(zip(key, tower, strict=False), start=1):
        if letter not in COLOUR_OF:
            raise Illegal("no_stone", letter=letter)
        if COLOUR_OF[letter] != colour:
            raise Illegal("wrong_colour", position=position, letter=letter, colour=colour)


def require_listed(key: str, dictionary: Dictionary, *, umlauts: bool = True) -> None:
    word = dictionary.word(key)
    if word is None:
        raise not_listed(key, dictionary)
    if word.needs_umlaut and not umlauts:
        raise Illegal("umlauts_off", word=word.spellings[0])


def judge(text: str, tower: Tower, dictionary: Dictionary, *, umlauts: bool = True) -> Guess:
    """A wrong word is a guess like any other. Only text that is no word at all is refused."""
    key = fold_word(text, dictionary)
    if len(key) != len(tower):
        return Guess(key, key, "wrong_length", {"letters": len(key), "stones": len(tower)})
    try:
        require_colours(key, tower)
        require_listed(key, dictionary, umlauts=umlauts)
    except Illegal as wrong:
        return Guess(key, key, wrong.code, wrong.details)
    return Guess(key, spelling_of(key, dictionary))
