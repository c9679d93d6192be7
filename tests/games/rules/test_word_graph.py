from hypothesis import given
from hypothesis import strategies as st

from games.rules.word_graph import WordGraph

word = st.text("ABZ", min_size=1, max_size=5)
words = st.lists(word, max_size=30)
patterns = st.lists(st.sampled_from(["A", "ZB", "ABZ", "C"]), max_size=4)


@given(words, word)
def test_the_graph_holds_exactly_its_words(listed, other):
    graph = WordGraph.of(listed)
    assert list(graph) == sorted(set(listed))
    assert all(word in graph for word in listed)
    assert (other in graph) == (other in listed)


@given(words, patterns)
def test_patterns_find_what_a_scan_finds(listed, pattern):
    graph = WordGraph.of(listed)
    beginning = [
        word
        for word in sorted(set(listed))
        if len(word) >= len(pattern) and all(map(str.__contains__, pattern, word))
    ]
    assert list(graph.starting_with(pattern)) == beginning
    assert graph.matching(pattern) == [word for word in beginning if len(word) == len(pattern)]


def test_other_text_is_simply_not_in_the_graph():
    graph = WordGraph.of(["CAT"])
    assert not any(text in graph for text in ("", "cat", "CAT!", "🐈"))
