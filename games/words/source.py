"""Where a dictionary's words are, in a form that can be sent to another process."""

from dataclasses import dataclass
from pathlib import Path

from games.rules.dictionary import Dictionary
from games.words.shipped import shipped_dictionary


@dataclass(frozen=True)
class DictionarySource:
    language: str
    cache_dir: Path

    def open(self) -> Dictionary:
        return shipped_dictionary(self.language, self.cache_dir)
