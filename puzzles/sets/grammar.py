"""Tells a word's grammar from its clue. Shown as a clue, a word's own form would give it away."""

import re

from games.words.folding import fold
from games.words.list_entries import Style, is_article
from games.words.list_rows import SET_OFF

# What a vocabulary list puts beside a word: a plural ending, a gender, a number.
_GRAMMAR = re.compile(r"\(?(?:[-–¨\"]+\w{0,4}|[mfnv]\.?|pl\.?|sg\.?|adj\.?|adv\.?|[\d.,]+)\)?")
_MANY = re.compile("^(?:viele|zwei) ")
_END = r" *(?:$|[,;:=/–—-] *)"
_REFLEXIVE = "(?:[mds]ich|uns|euch)"
# `er ging`, `sie zieht sich an`, `ist gegangen`.
_VERB_FORM = re.compile(
    r"(?:(?:(?:ich|du|er|sie|es|wir|ihr)[ /])+(?:(?:hat|ist) )?|(?:hat|ist) )"
    rf"(?:{_REFLEXIVE} )?(?P<verb>\w+)(?: {_REFLEXIVE})?(?: (?P<particle>\w+))?{_END}",
    re.IGNORECASE,
)
_PARTICIPLE = re.compile(r"^ge(?:g(?=ess))?")
_COMPARISON = re.compile(rf"^(?:\w+er{_END})?am \w+[sß]ten{_END}")


def after_grammar(text: str, word: str, language: str) -> str:
    """
    >>> after_grammar("-n: Warms the head", "Mütze", "de")
    'Warms the head'
    """
    first, *more = SET_OFF.split(text, maxsplit=1)
    return "".join(more) if _is_grammar(first, word, language) else text


def _is_grammar(text: str, word: str, language: str) -> bool:
    """Also a form written out, as in `das Haus, die Häuser`, which would give the word away."""
    if _GRAMMAR.fullmatch(text) or is_article(text.strip("()"), language):
        return True
    written = Style(language).take(_MANY.sub("", text.strip("()")), "word")[0]
    form, stem = fold(written, ""), fold(word, "")
    return form.isalpha() and form.startswith(stem) and len(form) <= len(stem) + 3


def after_german_forms(clue: str, word: str) -> str:
    """
    >>> after_german_forms("er geht, er ging: zu Fuß", "gehen")
    'zu Fuß'
    >>> after_german_forms("besser, am besten", "gut")
    ''
    """
    if not word.islower():
        return clue
    while (form := _VERB_FORM.match(clue)) and _is_form_of(word, *form.groups("")):
        clue = clue[form.end() :]
    return _COMPARISON.sub("", clue)


def _is_form_of(word: str, verb: str, particle: str) -> bool:
    """A form begins as its verb does. That tells it from a clue such as `zittern - er friert`."""
    if not (word.endswith("n") and word.startswith(particle)):
        return False
    initials = map(_initial, (verb, _PARTICIPLE.sub("", verb)))
    return word == "sein" or _initial(word.removeprefix(particle)) in initials


def _initial(word: str) -> str:
    """All vowels count as one, since they change: essen, isst, aß."""
    return re.sub("[aeiouäöü]", "a", word[:1])
