"""Reads the first names that a teacher pastes."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts.names.decency import validate_inoffensive
from accounts.names.nicknames import tidied
from accounts.names.usernames import MAX_NAME_LENGTH
from games.words.list_rows import NUMBERING
from games.words.list_text import lines_of

MAX_PUPILS = 40
_SEPARATORS = re.compile(r"[,;\t]")
_HEADER = re.compile(r"(first ?|vor)?name[ns]?:?|pupils?:?|schüler(innen)?:?", re.IGNORECASE)


def clean_name(text: str) -> str:
    """Unlike a nickname it may resemble an account's name, which nobody in a class meets."""
    name = tidied(text)
    if len(name) > MAX_NAME_LENGTH:
        raise ValidationError(
            gettext("A name can have at most %(most)s characters.") % {"most": MAX_NAME_LENGTH}
        )
    validate_inoffensive(name)
    return name


def read_names(text: str) -> list[str]:
    r"""A name a line, or names with commas. Raises ValidationError, naming each fault.

    >>> read_names("Vorname\n1. Mia\n2. Jan Ole\n"), read_names("Mia, Jan Ole; Gül")
    (['Mia', 'Jan Ole'], ['Mia', 'Jan Ole', 'Gül'])
    """
    rows = list(filter(None, map(_cells_of, lines_of(text))))
    if len(rows) > 1 and all(len(row) == 2 for row in rows):  # Which one is the surname?
        problem = gettext("“%(text)s” has two columns. Paste only the first names, one a line.")
        raise ValidationError(problem % {"text": ", ".join(rows[0])[:60]})
    typed = [cell for row in rows for cell in row]
    if typed and _HEADER.fullmatch(typed[0]):
        del typed[0]
    if not 1 <= len(typed) <= MAX_PUPILS:
        problem = gettext("A class has 1 to %(most)s pupils, and this list has %(count)s.")
        raise ValidationError(problem % {"most": MAX_PUPILS, "count": len(typed)})
    names, problems = [], []
    for cell in typed:
        try:
            names.append(clean_name(cell))
        except ValidationError as error:
            values = {"text": cell[:40], "reason": error.messages[0].rstrip(".")}
            problems.append(gettext("“%(text)s”: %(reason)s.") % values)
    if problems:
        raise ValidationError(problems)
    return names


def _cells_of(line: str) -> list[str]:
    numbered = NUMBERING.match(line)
    cells = (
        cell.strip().strip('"')
        for cell in _SEPARATORS.split(line[numbered.end() if numbered else 0 :])
    )
    return [cell for cell in cells if cell and not cell.rstrip(".").isdecimal()]
