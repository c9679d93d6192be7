"""The sixth tower, which spells what a day's five words have in common."""

from dataclasses import dataclass, replace

from games.rules.actions import Action, Text
from games.rules.code_stack.stones import COLOUR_OF
from games.rules.dictionary import Dictionary
from games.rules.errors import Illegal
from games.rules.typed_words import fold_word

TRIES = 3
SHORTEST, LONGEST = 4, 12


@dataclass(frozen=True)
class NameThread(Action):
    type = "thread"
    answers = ()

    word: Text


@dataclass(frozen=True)
class ShowThread(Action):
    type = "show_thread"
    answers = ()


@dataclass(frozen=True)
class ThreadName:
    key: str
    spelling: str

    @classmethod
    def of(cls, text: str, dictionary: Dictionary) -> "ThreadName":
        """It may be a proper name, so it need not be in the dictionary. Raises Illegal."""
        key = fold_word(text, dictionary)
        if not SHORTEST <= len(key) <= LONGEST:
            raise Illegal("thread_length", shortest=SHORTEST, longest=LONGEST)
        if (word := dictionary.word(key)) and word.offensive:
            raise Illegal("offensive", word=key)
        return cls(key, text.strip())

    @property
    def tower(self) -> tuple[str, ...]:
        """
        >>> ThreadName("KEYS", "Keys").tower
        ('blue', 'yellow', 'Y', 'pink')
        """
        return tuple(COLOUR_OF.get(letter, letter) for letter in self.key)


@dataclass(frozen=True)
class ThreadState:
    tried: tuple[str, ...] = ()
    gave_up: bool = False


@dataclass(frozen=True)
class ThreadView:
    tower: tuple[str, ...]
    """Colours, and J, Q, X and Y as themselves."""
    tries_left: int
    star: bool
    word: str | None
    """None until it is found or lost."""
    spelling: str | None
    wrong: tuple[str, ...]

    @property
    def prompt_id(self) -> str | None:
        return None if self.word else f"thread-{self.tries_left}"


def view_of(name: ThreadName, state: ThreadState) -> ThreadView:
    star = name.key in state.tried
    tries_left = 0 if state.gave_up else TRIES - len(state.tried)
    is_over = star or not tries_left
    return ThreadView(
        tower=name.tower,
        tries_left=tries_left,
        star=star,
        word=name.key if is_over else None,
        spelling=name.spelling if is_over else None,
        wrong=tuple(key for key in state.tried if key != name.key),
    )


def after(
    state: ThreadState, action: NameThread | ShowThread, dictionary: Dictionary
) -> ThreadState:
    if isinstance(action, ShowThread):
        return replace(state, gave_up=True)
    return replace(state, tried=(*state.tried, fold_word(action.word, dictionary)))
