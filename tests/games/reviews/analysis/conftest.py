import pytest

from games.rules.dictionary import Word
from games.rules.word_graph import WordGraph


class FewWords:
    language = "en"
    fold = staticmethod(str.upper)

    def __init__(self, *common, rare=(), offensive=(), umlaut=()):
        keys = [*common, *rare, *offensive]
        self.common, self.accepted = WordGraph.of(common), WordGraph.of(keys)
        self.featured = self.featured_bases = self.common
        self.word = {
            key: Word(key, (key,), -rank, known, key in offensive, key in umlaut, known, known)
            for rank, key in enumerate(keys)
            for known in [key in common]
        }.get


@pytest.fixture
def only():
    """`only("CAT", rare=["TAJ"])` is a dictionary of these words, the most frequent first."""
    return FewWords
