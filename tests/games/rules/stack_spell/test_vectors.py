import pytest

from games.rules.stack_spell.finder import find_paths
from games.rules.word_graph import WordGraph
from tests.support.dictionaries import real_dictionary
from tests.support.tray_vectors import tray_vectors


@pytest.mark.parametrize(("tray", "words"), list(tray_vectors()))
def test_paths_and_points_are_those_of_the_shared_vectors(tray, words):
    found = {word: {} for word in words}
    for word, path in find_paths(tray.letters, WordGraph.of(sorted(words))):
        found[word]["".join(map(str, path))] = tray.trace(word, path, real_dictionary("en")).points
    assert found == words
