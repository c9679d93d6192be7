from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.models import User
from accounts.names.decency import validate_inoffensive
from tests.accounts.pages import PASSWORD, text

OFFENSIVE = """
Arschloch, ARSCH, Riesenarsch, Hurensohn, Scheißkopf, Scheisskerl, Wichser99, Fotzenkind, N4zi,
Schl4mpe, Nazi-Opa, fuck, Fuckface, sh1t, 5hit, $hit, b!tch, a55hole, f u c k, f.u.c.k, fuuuuck,
big_dick, BigCock, bigcock, Kiss my ass, Dumbass2010, fu\u0441k, ｆｕｃｋ, Opa ist ein Spasti
"""
INNOCENT = """
Scunthorpe, Marsch, Dickens, Barsch, Oma Inge, Jürgen, Nancy, Fanny, Mick, Nazim, Yamashita,
Cassie, Woodcock, Anneliese, Cockpit,
Titan, Hancock,
Sussex, Essex, Klasse 4a, Classic Bass, Analyse, Assistent, Cocktail, Peacock, Vögel,
Vogel, Möhre, Shiitake, Arsenal, Therapist, Grape, Anna1985, 455, A B C, Борис, 李明, محمد, Kim 🎲,
Hassan, Fischer, Sebastian, Matthias, Massimo, Titus, Kassandra, Cumberland, Spiel mit uns!
"""


def listed(names):
    return [name.strip() for name in names.split(",")]


def is_refused(name, language=""):
    try:
        validate_inoffensive(name, language)
    except ValidationError:
        return True
    return False


def test_offensive_words_are_found_in_compounds_and_disguises():
    assert [name for name in listed(OFFENSIVE) if not is_refused(name)] == []


def test_innocent_words_and_names_pass():
    assert [name for name in listed(INNOCENT) if is_refused(name)] == []


def test_an_everyday_word_of_the_texts_own_language_passes():
    assert not is_refused("Nicht dick, sondern …", "de")
    assert is_refused("Nicht dick, sondern …", "en")


def test_neither_an_account_nor_a_nickname_can_be_offensive(client, guest):
    page = client.post(reverse("set_nickname"), {"nickname": "Herr Wichser"})
    assert "“Wichser” could offend someone" in text(page)
    page = client.post(reverse("account_signup"), {"username": "sh1thead", "password1": PASSWORD})
    assert "“sh1thead” could offend someone" in text(page)
    assert not User.objects.accounts().exists()
