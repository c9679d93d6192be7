"""What every template knows about the player. Nothing is looked up until it is used."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest

from accounts.players import current_player
from accounts.preferences import in_force
from accounts.site.doors import must_log_in
from accounts.site.in_force import last_known
from accounts.site.invitations import may_sign_up


def player(request: HttpRequest) -> dict[str, Callable[[], object]]:
    # Templates call what is callable. Unlike a lazy proxy, this gives a real None and real bools.
    return {
        "player": partial(current_player, request),
        "dictionary_language": partial(in_force.dictionary_language, request),
        "table_look": partial(in_force.table_look, request),
        "theme": partial(in_force.theme, request),
        "this_site": last_known,
        "may_sign_up": partial(may_sign_up, request),
        "must_log_in": partial(must_log_in, request),
    }
