"""Requests that matches and puzzles refuse alike."""

import pytest

from tests.support.matches import CAT


def _cases(**cases):
    return [pytest.param(*case, id=name) for name, case in cases.items()]


def _nested(depth):
    return b'{"request_id": "1", "action": {"type": "word", "word": %s}}' % (
        b"[" * depth + b"]" * depth
    )


BAD_BODIES = _cases(
    empty=(b"", 400, "could not be read"),
    no_json=(b"word=CAT", 400, "could not be read"),
    no_utf8=(b'{"request_id": "\xff"}', 400, "could not be read"),
    a_list=(b"[]", 400, "could not be read"),
    endless_number=(b"9" * 5000, 400, "could not be read"),
    nested=(_nested(500), 413, "nested too deeply"),
    deeply_nested=(_nested(100_000), 413, "nested too deeply"),
    huge=(b" " * 3_000_000, 413, "too large"),
    no_request_id=({"action": CAT}, 400, "lacks “request_id”"),
    no_action=({"request_id": "1"}, 400, "lacks “action”"),
    empty_request_id=({"request_id": "", "action": CAT}, 400, "“request_id”"),
    long_request_id=({"request_id": "x" * 129, "action": CAT}, 400, "“request_id”"),
    nul_request_id=({"request_id": "\0", "action": CAT}, 400, "“request_id”"),
    surrogate_request_id=({"request_id": "\ud800", "action": CAT}, 400, "could not be read"),
    number_for_prompt=({"request_id": "1", "prompt_id": 1, "action": CAT}, 400, "“prompt_id”"),
    text_for_action=({"request_id": "1", "action": "pass"}, 400, "“action”"),
)

# On a tray with CAT in the top row and a hole in cell 3.
BAD_TRAY_ACTIONS = _cases(
    no_type=({}, 400, "no such action"),
    list_for_type=({"type": []}, 400, "no such action"),
    timeout=({"type": "timeout"}, 400, "no such action"),
    no_word=({"type": "word", "path": []}, 400, "lacks “word”"),
    empty_word=(CAT | {"word": " "}, 422, "Enter a word"),
    long_word=(CAT | {"word": "A" * 100_000}, 400, "too long"),
    emoji=(CAT | {"word": "C🐱T"}, 422, "letters only"),
    markup=(CAT | {"word": "<b>"}, 422, "letters only"),
    nul=(CAT | {"word": "C\0T"}, 400, "“word”"),
    surrogate=(CAT | {"word": "C\udc00T"}, 400, "could not be read"),
    short_word=(CAT | {"word": "AT", "path": [1, 2]}, 422, "at least 3"),
    no_such_word=(CAT | {"word": "ATQ", "path": [1, 2, 4]}, 422, "ATQ is not in the English"),
    wrong_tile=(CAT | {"word": "BAT"}, 422, "that tile shows C"),
    repeated_cell=(CAT | {"word": "TAT", "path": [2, 1, 2]}, 422, "only once"),
    jump=(CAT | {"word": "ACT", "path": [1, 0, 2]}, 422, "C and T don’t touch"),
    hole=(CAT | {"path": [0, 1, 3]}, 422, "hole"),
    negative_cell=(CAT | {"path": [0, 1, -7]}, 422, "leaves the tray"),
    vast_cell=(CAT | {"path": [0, 1, 10**40]}, 422, "leaves the tray"),
    long_path=(CAT | {"path": [0] * 100_000}, 422, "only once"),
    true_for_cell=(CAT | {"path": [0, True, 2]}, 400, "“path”"),
    nan_for_cell=(CAT | {"path": [0, 1, float("nan")]}, 400, "“path”"),
)
