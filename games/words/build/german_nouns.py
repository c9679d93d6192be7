"""German nouns with all their forms, and the names that look like nouns."""

import csv
from collections import defaultdict
from pathlib import Path

_NAME_TAGS = {"Vorname", "Nachname", "Toponym", "Eigenname", "Straßenname", "Abkürzung"}
_PLAIN_TAGS = {"Substantiv", "adjektivische Deklination", "Zahlklassifikator"}
_CASES = ("nominativ", "genitiv", "dativ", "akkusativ")


class Nouns:
    def __init__(self, table: Path) -> None:
        self.forms: dict[str, set[str]] = defaultdict(set)
        """By base form."""
        self.with_plural: set[str] = set()
        self.not_neuter: set[str] = set()
        self.names: set[str] = set()
        self.surnames: set[str] = set()
        with table.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                self._read(row)

    def _read(self, row: dict[str, str]) -> None:
        base, tags = row["lemma"], set(row["pos"].split(","))
        if "Nachname" in tags:
            self.surnames.add(base)
        elif tags & _NAME_TAGS:
            self.names.add(base)
        elif tags <= _PLAIN_TAGS:
            forms = {column: f for column, f in row.items() if f and column.startswith(_CASES)}
            self.forms[base] |= {base, *forms.values()}
            if any("plural" in column and form != base for column, form in forms.items()):
                self.with_plural.add(base)
            if row["genus"] in ("m", "f"):
                self.not_neuter.add(base)
