"""Answers the accounts' check of names and titles, from the dictionaries of all languages."""

from django.dispatch import receiver

from accounts.names.decency import text_checking
from games.dictionaries.editions import base_dictionary
from games.words.decency import offensive_part
from games.words.languages import LANGUAGES


@receiver(text_checking)
def find_offensive_word(text: str, language: str, **_: object) -> str | None:
    return offensive_part(text, [base_dictionary(one) for one in LANGUAGES], language)
