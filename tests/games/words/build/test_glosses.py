import pytest

from games.words.build.glosses import LONGEST, shorten


@pytest.mark.parametrize(
    ("gloss", "short"),
    [
        ("(of wine) not sweet  ", "not sweet"),
        ("einer Glocke[1] Ähnelndes", "einer Glocke Ähnelndes"),
        ("ein Kraut[https://example.org Quelle]", "ein Kraut"),
        ("a long enough first clause here; a second", "a long enough first clause here"),
        ("the plural of `ox'", "the plural of ‘ox’"),
        ("Träger des unter [1] beschriebenen Titels", None),
        ("ein {{Vorlage}}", None),
        ("", None),
    ],
)
def test_a_gloss_is_cleaned_or_given_up(gloss, short):
    assert shorten(gloss) == short


def test_a_long_gloss_is_cut_between_words():
    short = shorten("lengthy " * 40)
    assert len(short) <= LONGEST + 1
    assert short.endswith(" lengthy …")
