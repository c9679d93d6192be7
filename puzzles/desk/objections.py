"""Why the desk refuses something, in words."""

from django.utils.translation import gettext_lazy as _

from games.kit.refusals import explain
from games.rules.errors import Refused

MESSAGES = {
    "frozen": _("That day is already open somewhere in the world, so it is frozen."),
    "changed": _("The puzzle has changed since this page was drawn. Please look at it again."),
    "selection_changed": _("Some of these puzzles have changed meanwhile, so nothing was done."),
    "not_out_yet": _("It has not gone out yet. Reject it instead."),
    "ended_somewhere": _("Its day has ended somewhere, and restoring it would break streaks."),
    "being_replaced": _("A rejected puzzle can’t be moved. Wait for its replacement."),
    "same_day": _("The puzzle is on that day already."),
    "uneven_swap": _("To swap, select an even number of towers or of trays."),
    "offensive": _("%(word)s is marked as offensive."),
    "uncommon": _("%(word)s is not a common word, and daily puzzles use only those."),
    "uncommon_tower": _("%(word)s is not a common word. These have the same tower: %(others)s."),
    "offensive_fits": _("The offensive word %(other)s fits the tower of %(word)s too."),
    "tray_word_length": _("%(word)s does not have three to nine letters."),
    "word_needs_tiles": _(
        "For %(word)s the tiles lack %(letters)s, and the star stands for only one letter."
    ),
    "words_need_tiles": _(
        "For all these words together the tiles lack %(letters)s, "
        "and the star stands for only one letter in each word."
    ),
    "no_room_for_lengths": _(
        "These words leave %(left)s tiles: too few for the length bonuses %(lengths)s. "
        "Drop a word, or vary their lengths."
    ),
    "no_tray_found": _(
        "No perfect line was found: the tiles that these words leave make no common words. "
        "Drop a word or change one."
    ),
    "crashed": _("The generator failed. The server’s log has the details."),
}


def objection(refusal: Refused) -> str:
    if refusal.code in MESSAGES:
        return str(MESSAGES[refusal.code]) % refusal.details
    return explain(refusal.code, refusal.details)
