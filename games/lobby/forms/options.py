"""What each option is called and which values the set-up screen offers for it."""

from dataclasses import dataclass

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.kit.durations import in_words

OFF_ON: dict[object, StrOrPromise] = {False: _("Off"), True: _("On")}


@dataclass(frozen=True)
class Setting:
    label: StrOrPromise
    choices: dict[object, StrOrPromise]
    help: StrOrPromise = ""

    def field(self, default: object) -> forms.Field:
        """Left out, it takes the default, so that a short request is a valid one."""
        values = {str(value): value for value in self.choices}
        return forms.TypedChoiceField(
            label=self.label,
            help_text=self.help,
            choices=[(str(value), label) for value, label in self.choices.items()],
            coerce=values.get,
            initial=str(default),
            required=False,
            empty_value=default,  # type: ignore[arg-type]
            widget=forms.RadioSelect,
        )


def seconds(*values: int | None) -> dict[object, StrOrPromise]:
    return {value: lazy(in_words, str)(value) for value in values}


def numbers(*values: int) -> dict[object, StrOrPromise]:
    return {value: str(value) for value in values}


PACE = Setting(
    _("Pace"),
    {"correspondence": _("Take your time"), "live": _("Live")},
    _("Live is for playing together right now. Otherwise each of you moves when it suits."),
)
STAKES = Setting(
    _("Type of match"),
    {False: pgettext_lazy("match", "Casual"), True: pgettext_lazy("match", "Rated")},
)

SETTINGS = {
    "trays": Setting(
        _("Trays"),
        {"each": _("One for each player"), "one": _("A single tray")},
        _("Whoever starts a tray usually wins it, so it is fairer if everyone starts one."),
    ),
    "challenges": Setting(
        _("Challenges"),
        OFF_ON,
        _("On: any letters can be laid, and it is up to the others to doubt them."),
    ),
    "solving_time": Setting(
        _("Time to solve"),
        {**seconds(30, 60, 120, 300), None: _("No race")},
        _("With no race, speed does not matter and every right answer scores."),
    ),
    "letters": Setting(_("Stones in a tower"), numbers(3, 4, 5, 6)),
    "stones": Setting(_("Stones in a tower"), numbers(*range(4, 11))),
    "target": Setting(_("Points to win"), numbers(1, 2, 3, 5, 7, 10)),
    "rounds": Setting(_("Rounds"), numbers(1, 2, 3, 5, 7, 10)),
    "towers": Setting(_("Towers"), numbers(1, 3, 5, 10, 15)),
    "shared_box": Setting(
        _("Shared box"),
        {None: _("Only when live"), **OFF_ON},
        _("On: everyone builds from the same 28 stones, and what is left is in plain view."),
    ),
    "vocabulary": Setting(
        _("Towers must fit"),
        {"everyday": _("An everyday word"), "any": _("Any word")},
        _("Whichever you pick, any word in the dictionary solves a tower."),
    ),
    "invented_words": Setting(
        _("Invented words"),
        OFF_ON,
        _("On: a word that is not in the dictionary stands if most of the others vote for it."),
    ),
    "blind_draw": Setting(
        _("True blind draw"), OFF_ON, _("On: many towers have no word, and you may say so.")
    ),
    "umlauts": Setting(
        _("Umlauts"), OFF_ON, _("For German words. An umlaut takes two stones: AE, OE or UE.")
    ),
}
# Not folded away, so that players who cannot race find it at once.
UNFOLDED = ("seats", "solving_time", "stones")
