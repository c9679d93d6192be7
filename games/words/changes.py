"""What one edition of a dictionary changes in the one before it."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Literal, Self

Mark = Literal["", "offensive", "obscure", "common", "featured"]
"""The tier that an editor puts a word in. Empty gives it that of the base list again.

"common" also takes a word out of the featured ones, and "featured" makes it a featured base form.
Neither has an effect on a word that the base list calls offensive.
"""


@dataclass(frozen=True)
class Changes:
    """
    >>> Changes(added={"OEL": "Öl"}).then(Changes(removed=("OEL",))).added
    {}
    """

    afresh: bool = False
    """Every earlier word goes first. Marks stay."""
    added: dict[str, str] = field(default_factory=dict)
    """Spellings by key, with `|` between them."""
    removed: tuple[str, ...] = ()
    marks: dict[str, Mark] = field(default_factory=dict)

    def then(self, later: "Changes") -> "Changes":
        marks = self.marks | later.marks
        if later.afresh:
            return Changes(afresh=True, added=later.added, marks=marks)
        added = self.added | later.added
        for key in later.removed:
            added.pop(key, None)
        removed = (*(key for key in self.removed if key not in later.added), *later.removed)
        return Changes(self.afresh, added, removed, marks)

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(vars(self), sort_keys=True).encode())

    @classmethod
    def unpack(cls, step: bytes) -> Self:
        fields = json.loads(zlib.decompress(step))
        return cls(**fields | {"removed": tuple(fields["removed"])})
