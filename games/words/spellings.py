"""A spelling as its difference from the key, so that a million words share a few thousand shapes.

In a shape `.` is the key's next letter in lower case and `^` in upper case. Any other character
stands for itself. Dots at the end are left out.
"""

from games.words.folding import fold


def shape_of(spelling: str) -> str:
    """
    >>> shape_of("Bär"), shape_of("straße"), shape_of("cat")
    ('^ä', '....ß', '')
    """
    marks = (("^" if c.isupper() else ".") if c.isascii() else c for c in spelling)
    return "".join(marks).rstrip(".")


def spell(key: str, shape: str, language: str) -> str:
    """
    >>> spell("BAEREN", "^ä", "de")
    'Bären'
    """
    spelling, used = "", 0
    for mark in shape:
        if mark.isascii():
            spelling += key[used] if mark == "^" else key[used].lower()
            used += 1
        else:
            spelling += mark
            used += len(fold(mark, language))
    return spelling + key[used:].lower()
