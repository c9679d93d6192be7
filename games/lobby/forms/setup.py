from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import BotLevel, User
from accounts.site.in_force import site_settings
from games.lobby.forms.game import TURNS, TimedGameForm, turn_field
from games.lobby.forms.options import STAKES, Setting
from games.lobby.forms.seating import SeatingForm
from games.lobby.waiting_room import Setup
from games.rules.registry import MODES
from games.social.search import NAME_INPUT

TITLES: dict[object, StrOrPromise] = {
    "friends": _("Play with a friend"),
    "bots": _("Play a bot"),
    "anyone": _("Offer a match in the lobby"),
}
EVERYONE, PLAYERS = "everyone", "players"


class SetupForm(TimedGameForm, SeatingForm):
    """The whole set-up screen."""

    modes = tuple(MODES)
    asks_seats = True
    # The browser would demand a nickname even while the field is hidden.
    use_required_attribute = False
    modes_with_others = tuple(key for key, rules in MODES.items() if not rules.practice)

    correspondence_turn = turn_field("correspondence", *TURNS, None)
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
        if player is None or player.is_guest:
            del self.fields["challenged"], self.fields["spread"]
        self.fields["watchers"] = _watchers(player).field(EVERYONE)
        if "nickname" in self.fields:
            self.fields["nickname"].required = self.audience in ("friends", "anyone")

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

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        bots = data["level"] if data["opponents"] == "bots" else ""
        rated = data["rated"] and self.audience in ("friends", "anyone")
        setup = Setup(data["mode"], data["language"], self.chosen.seats, self.options, rated, bots)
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
