import pickle
import shutil
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.errors import Illegal
from games.rules.word_graph import ROOT, ROW, WordGraph
from games.words import graph_edits
from games.words import source as sources
from games.words.changes import Changes, Mark
from games.words.graph_edits import count_words, edited
from games.words.list_text import WordListError
from games.words.source import DictionarySource

SMALL_WORDS = st.sets(st.text("ABC", min_size=1, max_size=4))
KEYS = st.sampled_from(["CAT", "CATS", "HOUSE", "ZYZZYVA", "BLORP", "BLORPS", "AAAQ"])
CHANGES = st.one_of(
    st.builds(Changes, afresh=st.booleans(), added=st.dictionaries(KEYS, st.just("x"))),
    st.builds(Changes, removed=st.tuples(KEYS)),
    st.builds(Changes, marks=st.dictionaries(KEYS, st.sampled_from(get_args(Mark)))),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def amended(folder):
    return lambda *changes: DictionarySource("en", folder, tuple(one.packed() for one in changes))


def forget(folder):
    """As a new process would find a deleted cache."""
    sources._open.clear()
    shutil.rmtree(folder / "editions", ignore_errors=True)


@given(SMALL_WORDS, SMALL_WORDS, SMALL_WORDS)
def test_an_edited_graph_has_the_wanted_words_and_no_dead_end(words, added, removed):
    before = WordGraph.of(words)
    graph = edited(before, dict.fromkeys(added, True) | dict.fromkeys(removed, False))
    wanted = (words | added) - removed
    assert (list(graph), count_words(graph)) == (sorted(wanted), len(wanted))
    assert set(before) == words
    for first, second in product(range(3), repeat=2):
        leads_on = graph.cells[graph.cells[ROOT + first] + second]
        assert bool(leads_on) == any(w.startswith("ABC"[first] + "ABC"[second]) for w in wanted)


def test_a_graph_that_would_grow_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(graph_edits, "MAX_ROWS", 5)
    with pytest.raises(Illegal, match="too_varied"):
        edited(WordGraph.of(()), {"ABCDEFGH": True})


@settings(max_examples=12)
@given(st.lists(CHANGES, min_size=2, max_size=4))
def test_a_rebuilt_edition_equals_the_one_that_grew_step_by_step(folder, history):
    def entries(dictionary):
        keys = ["CAT", "CATS", "HOUSE", "ZYZZYVA", "BLORP", "BLORPS", "AAAQ", "DOG"]
        words = [dictionary.word(key) for key in keys]
        assert [key in dictionary.common for key in keys] == [bool(w and w.common) for w in words]
        for tier, flag in (("featured", "featured"), ("featured_bases", "featured_base")):
            flags = [bool(word and getattr(word, flag)) for word in words]
            assert [key in getattr(dictionary, tier) for key in keys] == flags
        return words

    source = DictionarySource("en", folder)
    for changes in history:
        source = source.after(changes.packed())
        grown = entries(source.open())
    forget(folder)
    assert entries(pickle.loads(pickle.dumps(source)).open()) == grown


def test_listed_words_keep_the_flags_and_meanings_of_the_base_list(amended, english):
    added = {"HOUSE": "HOUSE", "FUCK": "fuck", "BLORP": "blorp"}
    dictionary = amended(Changes(afresh=True, added=added)).open()
    assert (list(dictionary.accepted), list(dictionary.common)) == (sorted(added), ["HOUSE"])
    assert dictionary.word("HOUSE") == english.word("HOUSE")
    assert dictionary.definition("HOUSE") == english.definition("HOUSE") is not None
    assert dictionary.word("FUCK").offensive
    assert dictionary.word("BLORP").spellings == ("blorp",)
    assert dictionary.word("CAT") is dictionary.definition("CAT") is None


def test_a_word_marked_offensive_stays_so_when_a_list_adds_it_again(amended):
    marked = Changes(marks={"HOUSE": "offensive"})
    dictionary = amended(marked, Changes(afresh=True, added={"HOUSE": "house"})).open()
    assert dictionary.word("HOUSE").offensive
    assert (list(dictionary.common), dictionary.definition("HOUSE")) == ([], None)


@pytest.mark.parametrize("key", ["HOUSE", "ZYZZYVA", "BLORP"])
@pytest.mark.parametrize(
    ("mark", "tiers"),
    [("obscure", [0, 0, 0]), ("common", [1, 0, 0]), ("featured", [1, 1, 1])],
)
def test_a_mark_sets_a_words_tier(amended, key, mark, tiers):
    dictionary = amended(Changes(added={"BLORP": "blorp"}), Changes(marks={key: mark})).open()
    word = dictionary.word(key)
    assert [word.common, word.featured, word.featured_base] == tiers


def test_a_mark_features_neither_an_offensive_word_nor_an_unlisted_one(amended, english):
    dictionary = amended(Changes(marks={"FUCK": "featured", "BLORP": "featured"})).open()
    assert dictionary.word("FUCK") == english.word("FUCK")
    assert "BLORP" not in dictionary.featured


def test_a_name_that_an_editor_admits_is_no_longer_refused_as_one(amended):
    dictionary = amended(Changes(added={"TUESDAY": "Tuesday"})).open()
    assert (dictionary.is_name("TUESDAY"), dictionary.is_name("MONDAY")) == (False, True)


def test_the_cache_and_the_open_editions_are_bounded(amended, folder, monkeypatch):
    forget(folder)
    monkeypatch.setattr(sources, "MAX_OPEN", 2)
    monkeypatch.setattr(sources, "MAX_CACHED_BYTES", 1)
    all_sources = [amended(Changes(added={f"BLORP{c}": "x"})) for c in "ABC"]
    first, *_ = [source.open() for source in all_sources]
    assert [bool(one.if_open(one.digest)) for one in all_sources] == [False, True, True]
    assert len(list((folder / "editions").iterdir())) == 1
    assert "BLORPA" in first.accepted
    assert "BLORPA" in all_sources[0].open().accepted


def test_a_files_fault_survives_the_way_back_from_another_process():
    assert pickle.loads(pickle.dumps(WordListError("no_words"))).code == "no_words"


@given(st.sets(st.text("ABC", min_size=1, max_size=6)))
def test_words_that_are_said_to_fit_do(words):
    rows = len(WordGraph.of(words).cells) // ROW - 2  # Without row 0 and the root.
    assert not rows or not graph_edits.fits(words, rows - 1)
    assert graph_edits.fits(words, sum(map(len, words)))
