"""German nouns with all their forms, and the names that look like nouns."""

import csv
from collections import defaultdict
from pathlib import Path

_NAME_TAGS = {"Vorname", "Nachname", "Toponym", "Eigenname", "Straßenname"}
_PLAIN_TAGS = {"Substantiv", "adjektivische Deklination", "Zahlklassifikator", "Abkürzung"}
_CASES = ("nominativ", "genitiv", "dativ", "akkusativ")


class Nouns:
    def __init__(self, table: Path) -> None:
        self.forms: dict[str, set[str]] = defaultdict(set)
        """By base form."""
        self.with_plural: set[str] = set()
        self.plurals: dict[str, str] = {}
        """The first nominative plural of each base form that has one."""
        self.not_neuter: set[str] = set()
        self.names: set[str] = set()
        self.surnames: set[str] = set()
        self.abbreviations: set[str] = set()
        with table.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                self._read(row)

    def _read(self, row: dict[str, str]) -> None:
        base, tags = row["lemma"], set(row["pos"].split(","))
        if "Nachname" in tags:
            self.surnames.add(base)
        elif "Abkürzung" in tags and not _is_clipping(row):
            self.abbreviations.add(base)
        elif tags & _NAME_TAGS:
            self.names.add(base)
        elif tags <= _PLAIN_TAGS:
            forms = {column: f for column, f in row.items() if f and column.startswith(_CASES)}
            self.forms[base] |= {base, *forms.values()}
            if any("plural" in column and form != base for column, form in forms.items()):
                self.with_plural.add(base)
            if plural := row["nominativ plural"] or row["nominativ plural 1"]:
                self.plurals.setdefault(base, plural)
            if row["genus"] in ("m", "f"):
                self.not_neuter.add(base)


def _is_clipping(row: dict[str, str]) -> bool:
    """Azubi is written and declined like any noun, unlike GmbH."""
    return row["lemma"].istitle() and bool(row["nominativ plural"] or row["nominativ plural 1"])
