import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.dictionary import Word
from games.words.build.entries import Entry, Meaning
from games.words.build.packing import pack
from games.words.folding import fold
from games.words.packed import PackedDictionary

BEAR = Meaning("Bär", "großes Tier")
ENTRIES = {
    "BAER": Entry(("Bär",), 4.0, common=True, meaning=BEAR, featured=True, featured_base=True),
    "BAEREN": Entry(("Bären",), 3.87, meaning=BEAR),
    "MASSE": Entry(("Masse", "Maße")),
    "MIST": Entry(("Mist",), common=True, offensive=True, meaning=Meaning("Mist", "Dung")),
}


@pytest.fixture
def packed():
    return PackedDictionary("de", pack(ENTRIES))


def test_a_word_comes_back_with_all_its_facts(packed):
    assert packed.word("BAEREN") == Word("BAEREN", ("Bären",), 3.87, False, False, True)
    assert packed.word("MASSE").spellings == ("Masse", "Maße")


def test_only_an_inflected_form_names_its_base(packed):
    assert packed.definition("BAER") == "großes Tier"
    assert packed.definition("BAEREN") == "Bär: großes Tier"
    assert packed.definition("MASSE") is None


def test_an_offensive_word_is_neither_common_nor_defined(packed):
    assert list(packed.common) == ["BAER"]
    assert (packed.word("MIST").common, packed.definition("MIST")) == (False, None)


def test_each_tier_lies_within_the_one_before():
    entries = {
        "CAT": Entry(("cat",), common=True, featured=True, featured_base=True),
        "CATS": Entry(("cats",), common=True, featured=True),
        "THE": Entry(("the",), common=True, featured_base=True),
        "CATKIN": Entry(("catkin",), featured=True, featured_base=True),
    }
    packed = PackedDictionary("en", pack(entries))
    assert (list(packed.featured), list(packed.featured_bases)) == (["CAT", "CATS"], ["CAT"])
    assert (packed.word("CATS").featured, packed.word("CATS").featured_base) == (True, False)


def test_a_name_that_is_also_a_word_is_no_name():
    packed = PackedDictionary("de", pack(ENTRIES, names=["BERLIN", "BAER"]))
    assert [packed.is_name(key) for key in ("BERLIN", "BAER", "BERL", "🐻")] == [1, 0, 0, 0]


@pytest.mark.parametrize("key", ["", "BAE", "BAERENS", "baer", "BÄR", "🐻", "Z" * 1000])
def test_anything_else_is_no_word(packed, key):
    assert (packed.word(key), packed.definition(key)) == (None, None)


@given(st.lists(st.text("abzAäÖßé", min_size=2, max_size=5), max_size=40))
def test_every_word_finds_its_own_facts(spellings):
    entries = {
        fold(spelling, "de"): Entry((spelling,), number / 100, meaning=Meaning(spelling, spelling))
        for number, spelling in enumerate(spellings)
    }
    packed = PackedDictionary("de", pack(entries))
    for key, entry in entries.items():
        word = packed.word(key)
        assert (word.spellings, word.frequency) == (entry.spellings, entry.frequency)
        assert packed.definition(key) == entry.meaning.text
