"""Why an appeal, a ruling or a word list was refused, in words."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    # Appeals and rulings
    "no_key": _("A word has 2 to %(most)s letters, and no other characters."),
    "already_a_word": _("%(word)s is already in the dictionary."),
    "already_no_word": _("%(word)s is not in the dictionary, so there is nothing to report."),
    "other_letters": _(
        "“%(spelling)s” has other letters than %(word)s. Its spelling can differ only in capitals, "
        "umlauts and accents. To rule on another word, use the form at the end of the page."
    ),
    "too_many_appeals": _("You can send %(most)s words a day. Please try again tomorrow."),
    "player_gone": _("You have logged in elsewhere. Please reload the page."),
    # Files
    "too_large": _("The file is larger than 50 MB."),
    "too_many_lines": _("The file has more than 1.2 million lines."),
    "long_line": _("A line has more than 100,000 characters. Put each word on a line of its own."),
    "not_text": _(
        "This is not a plain text file, or it is damaged. Save it as text or CSV in UTF-8."
    ),
    "wrong_column": _("The header puts the words in another column. Move them to the first."),
    "no_words": _("No line has a word of two or more letters in its first column."),
    "few_words": _(
        "Over 200,000 lines hold hardly a word. Put the words alone in the first column."
    ),
    "list_moved_on": _("This list has been dealt with in the meantime."),
    "out_of_room": _("The server ran out of memory or disk space. Its log says more."),
    "crashed": _("The list could not be worked on. The server’s log says why."),
    # Editions
    "too_varied": _("These words are too many and too unlike each other to be stored."),
    "too_few_towers": _(
        "The daily puzzles need %(needed)s towers of %(height)s stones with an everyday answer, "
        "and this would leave %(left)s."
    ),
    "no_daily_tray": _("This would leave too few everyday words to clear a Daily Tray."),
}

SKIP_REASONS = {
    "heading": _("A title, header or total"),
    "several_words": _("More than one word"),
    "garbled": _("Letters damaged by a wrong encoding"),
    "not_letters": _("A character that is not a Latin letter"),
    "too_short": _("Fewer than two letters in the first column"),
    "too_long": _("Too many letters for a word"),
}


def explain_problem(code: str, details: Mapping[str, object] | None = None) -> str:
    return str(PROBLEMS[code]) % dict(details or {})
