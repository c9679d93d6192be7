"""Which German words suit a puzzle, judged by their part of speech and what they mean."""

import re
from collections.abc import Callable, Collection, Iterator

ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
_CONCRETE = re.compile(
    r"\b\w*([Tt]ier|[Vv]ogel|[Ff]isch|Insekt|[Pp]flanze|[Bb]aum|Blume|Strauch|[Ff]rucht|[Gg]emüse"
    r"|[Gg]ebäck|[Ss]peise|Getränk|Gewürz|[Ww]erkzeug|[Gg]erät|[Ii]nstrument|Kleidungsstück"
    r"|[Ss]chuh|Kopfbedeckung|Spielzeug|Möbel(stück)?|[Gg]efäß|Behälter|[Ff]ahrzeug|Körperteil"
    r"|Gegenstand|Figur|Niederschlag)\b"
)
_UNSUITABLE = re.compile(
    r"sexuell|Sexual|erotisch|Geschlechts|Prostitu|Droge|Rausch(gift|mittel)|alkoholisch|Branntwein"
    r"|Tabak|Tötung|töten|ermord|Folter|[Ss]chusswaffe|Feuerwaffe|nationalsozial|\bKot\b|\bUrin\b"
)
_REGULAR_ENDINGS = ("e", "st", "est", "t", "et", "te", "ete", "ten", "eten")


def suits(gloss: str, frequency: float) -> bool:
    """Print seldom names the things that every child knows, so they need far less of it.

    >>> suits("kleines Nagetier", 2.5), suits("Art der Besteuerung", 2.5), suits("eine Droge", 5)
    (True, False, False)
    """
    needed = 2.4 if _CONCRETE.search(gloss[:60]) else 3.0
    return frequency >= needed and not _UNSUITABLE.search(gloss)


def is_verb(word: str, known: Collection[str]) -> bool:
    """
    >>> is_verb("malen", {"malt", "malend"}), is_verb("oben", {"obt"})
    (True, False)
    """
    return word.endswith("n") and f"{word}d" in known


def is_adjective(word: str, known: Collection[str]) -> bool:
    """It takes every ending, and is no present participle.

    >>> is_adjective("dunkel", {f"dunkl{e}" for e in ADJECTIVE_ENDINGS}), is_adjective("oft", ())
    (True, False)
    """
    stems = {word.removesuffix("e"), re.sub("e([lr])$", r"\1", word)}
    declined = any(all(stem + e in known for e in ADJECTIVE_ENDINGS) for stem in stems)
    return declined and not word.endswith("end")


def regular_forms(verb: str, is_form: Callable[[str], bool]) -> Iterator[str]:
    """
    >>> list(regular_forms("malen", {"malt", "gemalt", "Maler"}.__contains__))
    ['malt', 'gemalt']
    """
    stem = verb.removesuffix("n").removesuffix("e")
    forms = (*(stem + ending for ending in _REGULAR_ENDINGS), f"ge{stem}t", f"ge{stem}et")
    return filter(is_form, forms)
