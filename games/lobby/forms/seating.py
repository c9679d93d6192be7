from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from accounts.names.nicknames import NicknameField


class SeatingForm(forms.Form):
    """Asks a guest for a nickname, unless they have one that nobody at the table has."""

    def __init__(
        self, data: Any, *, player: User | None, taken: Iterable[str] = (), **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        self.taken = {name.casefold() for name in taken}
        is_answered = data is not None and bool(data.get("nickname"))
        if player is None or (
            player.is_guest and (is_answered or player.nickname.casefold() in {"", *self.taken})
        ):
            self.fields["nickname"] = NicknameField(label=gettext_lazy("Your nickname"))

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if nickname.casefold() in self.taken:
            raise forms.ValidationError(gettext("Someone in this match has that name already."))
        return nickname
