"""Cut a dictionary's gloss down to one short, clean phrase."""

import re

LONGEST = 120
_SHORTEST_CLAUSE = 25
_ASIDE = re.compile(r"\s*(?<!\w)\([^()]*\)(?!\w)")
_LINK = re.compile(r"\[(?:https?:)?//[^\]]*\]")
_SENSE_NUMBER = re.compile(r"(?<=\w)\[\d[^\]]*\]")
_MARKUP = re.compile(r"[\[\]{}<>|=#*_\\^~→↑\t]|&\w+;|''|https?:|www\.")


def shorten(gloss: str) -> str | None:
    """None when it leans on another sense, or markup would be left.

    >>> shorten("a pet (Felis catus) that hunts mice; a hunter"), shorten("Frucht von [1]")
    ('a pet that hunts mice; a hunter', None)
    """
    text = _SENSE_NUMBER.sub("", _LINK.sub("", gloss))
    for _depth in range(2):
        text = _ASIDE.sub("", text)
    text = re.sub(r"`([^`']*)'", r"‘\1’", " ".join(text.split())).replace("`", "‘")
    kept, *clauses = text.strip(" ;:,").split("; ")
    for clause in clauses:
        if len(kept) >= _SHORTEST_CLAUSE or _MARKUP.search(clause):
            break
        kept += f"; {clause}"
    if len(kept) > LONGEST:
        kept = kept[: LONGEST - 1].rsplit(" ", 1)[0].rstrip(",;:") + " …"
    if len(kept) < 3 or _MARKUP.search(kept) or kept.count("(") != kept.count(")"):
        return None
    return kept
