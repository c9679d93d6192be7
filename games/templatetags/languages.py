"""What pages say, and what their scripts must know, about the letters of a language."""

from django import template
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext

from games.kit.language_names import dictionary_name
from games.rules.languages import PROFILES
from games.words.folding import fold

register = template.Library()
register.filter(dictionary_name)


@register.simple_tag
def spelled_out_script() -> SafeString:
    """Read by static/js/pieces/folding.js."""
    letters = {code: dict(profile.spelled_out) for code, profile in PROFILES.items()}
    return json_script(letters, "spelled-out")


@register.simple_tag
def spelled_out_note(language: str) -> str:
    spelled_out = PROFILES[language].spelled_out
    if not spelled_out:
        return ""
    note = gettext("%(letters)s count as two letters: %(pairs)s.") % {
        "letters": get_text_list(list(spelled_out), gettext("and")),
        "pairs": get_text_list(list(spelled_out.values()), gettext("and")),
    }
    if word := PROFILES[language].examples.spelled_out:
        example = {"word": word, "letters": "-".join(fold(word, language))}
        note += " " + gettext("So %(word)s is spelled %(letters)s.") % example
    return format_html("<p>{}</p>", note)
