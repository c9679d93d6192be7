import pytest

from games.rules.dictionary import Word
from games.rules.word_graph import WordGraph


class FewWords:
    language = "en"
    fold = staticmethod(str.upper)

    def __init__(self, *common, rare=(), offensive=(), umlaut=()):
        keys = [*common, *rare, *offensive]
        self.common, self.accepted = WordGraph.of(common), WordGraph.of(keys)
        self.word = {
            key: Word(key, (key,), -rank, key in common, key in offensive, key in umlaut)
            for rank, key in enumerate(keys)
        }.get


@pytest.fixture
def only():
    """`only("CAT", rare=["TAJ"])` is a dictionary of these words, the most frequent first."""
    return FewWords
