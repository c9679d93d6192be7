"""What the site itself calls players, in any of its languages. Nobody may pass for those."""

from functools import cache
from string import digits

from django.utils import timezone, translation

from accounts.models import BotLevel, Language, User
from accounts.names.lookalikes import skeleton


def is_reserved(name: str) -> bool:
    # A second bot of one level has a number after its name.
    return not _reserved().isdisjoint({_letters(name), _letters(name.rstrip(digits))})


@cache
def _reserved() -> frozenset[str]:
    nameless = [
        User(is_guest=True),
        User(deleted_at=timezone.now()),
        *(User(username="bot:1", bot_level=level) for level in BotLevel.values),
    ]
    names = ["Riddlestack"]
    for language in Language.values:
        with translation.override(language):
            names += [translation.gettext("You"), *(user.display_name for user in nameless)]
    return frozenset(map(_letters, names))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, skeleton(name)))
