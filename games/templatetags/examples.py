"""The small playable examples that teach each game."""

from typing import Any

from django import template

from games.dictionaries.editions import base_dictionary
from games.rules import codec
from games.rules.code_stack.stones import Tower, tower_for
from games.rules.code_stack.towers import answers
from games.rules.languages import PROFILES
from games.rules.stack_spell.finder import find_words
from games.rules.stack_spell.tiles import TILE_COLOURS
from games.rules.stack_spell.tray import Cell

register = template.Library()


@register.inclusion_tag("pieces/tower_example.html")
def tower_example(language: str) -> dict[str, Any]:
    word = PROFILES[language].examples.tower
    tower = tower_for(word)
    keys = [answer.key for answer in answers(tower, base_dictionary(language))]
    return {"language": language, "word": word, "tower": tower, "answers": " ".join(keys)}


@register.inclusion_tag("pieces/tray_example.html")
def tray_example(language: str) -> dict[str, Any]:
    examples = PROFILES[language].examples
    word, letters = examples.tray_word, examples.tray
    cells = [
        codec.dump(Cell(letter, TILE_COLOURS[2 * cell % len(TILE_COLOURS)], height=2))
        for cell, letter in enumerate(letters)
    ]
    words = find_words(letters, base_dictionary(language).accepted)
    return {"language": language, "word": word, "tray": cells, "answers": " ".join(sorted(words))}


@register.simple_tag
def growing_tower(language: str) -> list[tuple[Tower, str]]:
    words = PROFILES[language].examples.growing_tower
    return [(tower_for(word[:height]), word) for height, word in enumerate(words, start=1)]
