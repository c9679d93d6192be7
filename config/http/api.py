"""The JSON API under /api/v1/."""

from ninja import NinjaAPI

from games.api import groups, leagues, matches, parties, players, words
from games.api.auth import LimitedParser, TokenAuth
from games.api.errors import answer_errors
from games.api.reference import Reference
from puzzles.groups import api as group_days
from puzzles.play import api as puzzles
from puzzles.sets import api as sets

DESCRIPTION = """\
Send "Authorization: Bearer TOKEN" with every call. A failure has the shape Error, with status 400 \
or 422 for a malformed or illegal action, 409 for a prompt that is no longer open, 401, 403, 404, \
413, 429 or 503. A body may have 64 KiB and 20 levels of nesting.

The socket /ws/matches/ID takes the same header. It sends {"match", "seq"} on each change and \
every ten seconds. Fetch the match when seq is higher than yours."""

api = NinjaAPI(
    title="Riddlestack",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=TokenAuth(),
    parser=LimitedParser(),
    docs=Reference(),
)
answer_errors(api)
api.add_router("", sets.router)
for router in (
    matches.router,
    puzzles.router,
    players.router,
    words.router,
    groups.router,
    group_days.router,
    leagues.router,
    parties.router,
):
    api.add_router("", router)
