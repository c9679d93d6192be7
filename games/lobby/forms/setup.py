from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import BotLevel, User
from accounts.site.in_force import site_settings, word_languages
from games.lobby.forms.mode import ModeForm
from games.lobby.forms.options import PACE, STAKES, Setting, seconds
from games.lobby.forms.seating import SeatingForm
from games.lobby.waiting_room import Setup
from games.rules.options import CORRESPONDENCE_DAYS, DAY, DEFAULT_TURN_SECONDS
from games.rules.registry import MODES
from games.social.search import NAME_INPUT

LIVE_SECONDS = (30, 60, 90, 120, 300)
TITLES: dict[object, StrOrPromise] = {
    "friends": _("Play with a friend"),
    "bots": _("Play a bot"),
    "anyone": _("Offer a match in the lobby"),
}
EVERYONE, PLAYERS = "everyone", "players"


class SetupForm(SeatingForm):
    """The whole set-up screen. Only the chosen mode's own form counts."""

    # The browser would demand a nickname even while the field is hidden.
    use_required_attribute = False
    modes_with_others = tuple(key for key, rules in MODES.items() if not rules.practice)

    mode = forms.ChoiceField(
        label=_("Game"),
        choices=[(key, key) for key in MODES],
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Pick one of the games.")),
    )
    language = forms.ChoiceField(
        label=_("Language of the words"), choices=word_languages, widget=forms.RadioSelect
    )
    pace = PACE.field("correspondence")

    opponents = Setting(
        _("With whom?"),
        {
            "friends": pgettext_lazy("with whom", "A friend"),
            "bots": _("A bot"),
            "anyone": pgettext_lazy("with whom", "Anyone"),
        },
    ).field("friends")
    challenged = forms.CharField(
        label=_("Challenge by name"),
        help_text=_("Leave it empty to get a link that you can send."),
        required=False,
        widget=forms.TextInput(NAME_INPUT),
    )
    spread = Setting(
        _("Their rating"), {None: _("Any"), 100: "±100", 200: "±200", 400: "±400"}
    ).field(None)
    rated = STAKES.field(False)
    level = Setting(_("Level"), dict(BotLevel.choices)).field(BotLevel.CASUAL.value)

    def __init__(self, data: Any, *, player: User | None, initial: dict[str, Any]) -> None:
        if initial.get("mode") not in MODES:
            initial = initial | {"mode": next(iter(MODES))}
        self.is_practice = MODES[initial["mode"]].practice
        self.asked = initial.get("opponents")
        super().__init__(
            data, player=player, initial={**initial, "opponents": self.asked or "friends"}
        )
        if not site_settings().lobby:
            opponents: Any = self.fields["opponents"]
            opponents.choices = [one for one in opponents.choices if one[0] != "anyone"]
        self.mode_forms = {key: ModeForm(data, rules) for key, rules in MODES.items()}
        if player is None or player.is_guest:
            del self.fields["challenged"], self.fields["spread"]
        self.fields["watchers"] = _watchers(player).field(EVERYONE)
        if "nickname" in self.fields:
            self.fields["nickname"].required = self.audience in ("friends", "anyone")
        turns: dict[str, list[int | None]] = {
            "correspondence": [*(days * DAY for days in CORRESPONDENCE_DAYS), None],
            "live": list(LIVE_SECONDS),
        }
        for pace, choices in turns.items():
            setting = Setting(_("Time for each turn"), seconds(*choices))
            self.fields[f"{pace}_turn"] = setting.field(DEFAULT_TURN_SECONDS[pace])

    @property
    def asks_with_whom(self) -> bool:
        return not (self.asked or self.is_practice)

    @property
    def title(self) -> StrOrPromise:
        return _("Practise alone") if self.is_practice else TITLES.get(self.asked, _("New match"))

    @property
    def games(self) -> list[list[str]]:
        """For each game its modes, the plain one first."""
        offered = [mode for mode in MODES.values() if mode.practice == self.is_practice]
        games = dict.fromkeys(mode.game for mode in offered)
        return [[mode.key for mode in offered if mode.game == game] for game in games]

    @property
    def audience(self) -> str | None:
        """Who gets the other seats, if there are any."""
        if self["mode"].value() not in self.modes_with_others:
            return None
        return str(self["opponents"].value() or "friends")

    def clean_challenged(self) -> User | None:
        name = self.cleaned_data["challenged"]
        if not name or self.audience != "friends":
            return None
        if other := User.objects.named(name).first():
            return other
        raise forms.ValidationError(_("No player has that name."))

    def clean(self) -> None:
        if chosen := self.mode_forms.get(self.cleaned_data.get("mode", "")):
            chosen.report_to(self)

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        chosen = self.mode_forms[data["mode"]]
        clock = {"pace": data["pace"], "turn_seconds": data[f"{data['pace']}_turn"]}
        bots = data["level"] if data["opponents"] == "bots" else ""
        options = clock | chosen.options
        rated = data["rated"] and self.audience in ("friends", "anyone")
        setup = Setup(data["mode"], data["language"], chosen.seats, options, rated, bots)
        if self.audience not in ("friends", "bots") or data["watchers"] == EVERYONE:
            return setup
        group = None if data["watchers"] == PLAYERS else data["watchers"]
        return replace(setup, private=True, group=group)


def _watchers(player: User | None) -> Setting:
    groups = (
        player.memberships.exclude(group__is_class=True).values_list("group", "group__name")
        if player
        else ()
    )
    choices: dict[object, Any] = {
        EVERYONE: _("Everyone"),
        PLAYERS: _("Only its players"),
        **dict(groups),
    }
    return Setting(_("Who can watch"), choices)
