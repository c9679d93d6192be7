from itertools import pairwise, permutations

from hypothesis import given
from hypothesis import strategies as st

from games.rules.stack_spell.finder import any_word, find_paths, find_words
from games.rules.word_graph import WordGraph

# Few letters, so that random words often lie on random trays.
LETTERS = "AEZ"
words = st.sets(st.text(LETTERS, min_size=1, max_size=6), max_size=25)
tops = st.sampled_from([*LETTERS, *LETTERS, None])
trays = st.tuples(*[tops] * 4, st.sampled_from([*LETTERS, "*", "*"]), *[tops] * 4)


def neighbours(first, second):
    (row, column), (other_row, other_column) = divmod(first, 3), divmod(second, 3)
    return abs(row - other_row) <= 1 and abs(column - other_column) <= 1


PATHS = {
    length: [
        path
        for path in permutations(range(9), length)
        if all(neighbours(*pair) for pair in pairwise(path))
    ]
    for length in range(3, 7)
}


def naive_paths(letters, listed):
    return [
        (word, path)
        for word in listed
        for path in PATHS.get(len(word), ())
        if all(letters[cell] in (letter, "*") for cell, letter in zip(path, word, strict=True))
    ]


@given(trays, words)
def test_the_finder_agrees_with_trying_every_word_on_every_path(letters, listed):
    expected = naive_paths(letters, listed)
    graph = WordGraph.of(listed)
    assert sorted(find_paths(letters, graph)) == sorted(expected)
    assert find_words(letters, graph) == {word for word, _ in expected}
    assert any_word(letters, graph) == bool(expected)


def test_the_grid_has_the_known_number_of_paths():
    """10,305 in all, of which 9 have one cell and 40 have two."""
    graph = WordGraph.of("A" * length for length in range(1, 11))
    assert len(find_paths(["A"] * 9, graph)) == 10_305 - 9 - 40


def test_an_empty_dictionary_has_no_words():
    assert find_paths(list("STRE*EDLP"), WordGraph.of([])) == []
