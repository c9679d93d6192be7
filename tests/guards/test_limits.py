import json
from urllib.parse import urlencode

import pytest
from django import forms
from django.urls import reverse

from config.http.request_size import KIB, LARGER_FOR, LARGEST_BODY
from games.kit.submissions import MAX_LEVELS
from games.models.chat import LONGEST_MESSAGE
from games.words.list_text import MAX_BYTES
from tests.guards.roles import ADMIN, STRANGER
from tests.guards.table import TABLE
from tests.guards.visits import filled, path_of

WIDEST = "🐱"
FORM_NAMES = ("form", "adminform", "nickname_form", "preferences_form")


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def forms_on(response):
    context = response.context or {}
    found = [context[key] for key in FORM_NAMES if key in context]
    found = [getattr(one, "form", one) for one in found]  # The admin wraps its forms.
    return [one for one in found if isinstance(one, forms.BaseForm)]


def test_json_may_nest_to_the_limit_and_no_further(scene, visitor):
    rows = [row for row in TABLE if row.method == "JSON" and row.who and row.data]
    features = {"daily", "matches", "parties", "sets", "words", "api", "admin"}
    assert {row.path.split("/")[1] for row in rows} == features
    for row in rows:
        data, role = filled(row.data, scene.names), row.who[0]
        within = visitor.visit(row, role, data=data | {"more": nested(MAX_LEVELS - 1)})
        assert within.outcome != 413, row
        for body in (json.dumps(data | {"more": nested(MAX_LEVELS)}), "[" * LARGEST_BODY):
            visit = visitor.visit(row, role, body=body)
            assert (visit.outcome, visit.changed) == (413, set()), row
            assert visit.response.json() == {
                "code": "too_deep",
                "message": "That request is nested too deeply: the limit is 20 levels.",
            }


def test_every_form_filled_to_the_brim_fits_into_a_request(scene, visitor):
    """A text field with no limit of its own is given 500 characters."""
    sizes, takes_files = {}, set()
    for row in TABLE:
        role = next((role for role in (ADMIN, STRANGER) if role in row.who), None)
        if row.method != "GET" or role is None:
            continue
        path = path_of(row, scene.names)
        for form in forms_on(visitor.visit(row, role).response):
            fullest = {name: fullest_value(field) for name, field in form.fields.items()}
            sizes[path] = max(sizes.get(path, 0), len(urlencode(fullest, doseq=True)))
            if form.is_multipart():
                takes_files.add(path)
    assert {"/admin/puzzles/puzzle/add/", "/admin/auth/group/add/", "/accounts/signup/"} < {*sizes}
    rooms = {path: LARGER_FOR.get(path, LARGEST_BODY) - KIB for path in sizes}
    assert {path: size for path, size in sizes.items() if size > rooms[path]} == {}
    assert takes_files == {*LARGER_FOR, "/sets/new/"}  # A set's file fits into the usual limit.


def fullest_value(field):
    if getattr(field.widget, "allow_multiple_selected", False):
        return [str(value) for value, _ in field.choices]
    if isinstance(field, forms.CharField):
        return WIDEST * (field.max_length or 500)
    return "x" * 50


@pytest.mark.parametrize(
    ("size", "room"),
    [
        (len(json.dumps(WIDEST * LONGEST_MESSAGE)), LARGEST_BODY),
        (MAX_BYTES, LARGER_FOR.get(reverse("admin:games_wordlist_add"), LARGEST_BODY)),
    ],
    ids=["chat", "word_list"],
)
def test_the_longest_message_and_the_largest_word_list_fit_too(size, room):
    assert size + 4 * KIB < room
