"""A group of the owner's. The rival is a member, and the spectator was one until just now."""

from accounts.devices import links
from accounts.models import Visibility
from games.groups import members
from games.leagues import entries, organising, progress
from games.lobby.waiting_room import Setup
from tests.guards.roles import (
    ACCOUNTS,
    ALL,
    KNOWN,
    NOBODY,
    OWNER,
    RIVAL,
    SPECTATOR,
    VISITORS,
)
from tests.guards.rows import AWAY, form, get, send
from tests.puzzles.desk.stock import SUNDAY
from tests.support.matches import account

MEMBER, FORMER_MEMBER = RIVAL, SPECTATOR
MEMBERS = (OWNER, MEMBER)


def add_groups(scene):
    owner, member, former = (scene.users[role] for role in (OWNER, MEMBER, FORMER_MEMBER))
    shy = account("Shy")
    shy.nickname, shy.visibility = "Wilhelmine", Visibility.GROUPS
    shy.save()
    group = members.found(owner, "Puzzling Pelicans", SUNDAY)
    for user in (member, former, shy):
        members.join(group.pk, user, group.invite, SUNDAY)
    own = group.memberships.get(user=owner)
    playing, waiting = (
        organising.create(own, Setup("duel", "en", 2), "by_button", rated=False) for _ in range(2)
    )
    for league, users in ((playing, (owner, shy, former)), (waiting, (member, shy))):
        for user in users:
            entries.enter(league, user)
    members.leave(group, former)
    organising.start(own, playing)
    progress.catch_up(playing.pk)
    pairing = playing.pairings.get()
    other = members.found(account("Dora"), "Open house", SUNDAY)
    hidden = (group.name, group.pk, group.invite, playing.pk, pairing.match_id, shy.nickname)
    scene.secrets |= dict.fromkeys(hidden, MEMBERS)
    scene.secrets[pairing.match_id] += ("admin",)
    scene.names |= {
        "family": group.pk,
        "shy": shy.pk,
        "league": playing.pk,
        "open_league": waiting.pk,
        "pairing": pairing.pk,
        "league_match": pairing.match_id,
        "open_house": other.pk,
        "open_invite": other.invite,
        "device": links.issue(account("Dora")),
    }


def _outside(member, visitors=404):
    return {role: visitors if role in VISITORS else 404 for role in ALL} | {MEMBER: member}


GROUP, LEAGUE = "/groups/{family}/", "/leagues/{league}/"
NOT_OWNER, API_OUTSIDE, API_NOT_OWNER = _outside(AWAY), _outside(404, 401), _outside(403, 401)
GROUPS = [
    get("/profile/devices/", KNOWN, AWAY),
    form("/profile/devices/", KNOWN, answer=200),
    get("/device/{device}/"),
    form("/device/{device}/"),
    get("/players/Shy/", MEMBERS, 404),
    get("/players/Shy/matches/", MEMBERS, 404),
    get("/people/", q="helm"),
    get("/groups/"),
    get("/groups/play/", answer=AWAY),
    form("/groups/", ACCOUNTS, 200, name="Family"),
    get("/groups/join/{open_invite}/"),
    form("/groups/join/{open_invite}/", nickname="Kim"),
    *(
        get(GROUP + page, MEMBERS, 404, page="1")
        for page in ("", "days/{day}/", "season/", "season/{month}/", "members/", "leagues/")
    ),
    get(GROUP + "days/{future_day}/", NOBODY, 404),
    form(GROUP + "challenge/", MEMBERS, 404, member="{shy}", mode="duel"),
    form(GROUP + "leave/", MEMBERS, 404),
    form(GROUP + "manage/", (OWNER,), NOT_OWNER, change="rename", name="Family"),
    *(
        form(GROUP + "manage/", (OWNER,), NOT_OWNER, change=change, member="{shy}")
        for change in ("invite", "appoint", "remove", "delete")
    ),
    get(GROUP + "leagues/new/", (OWNER,), NOT_OWNER),
    form(GROUP + "leagues/new/", (OWNER,), NOT_OWNER, mode="duel", language="en"),
    get(LEAGUE, MEMBERS, 404),
    get(LEAGUE + "screen/", MEMBERS, 404, since="0"),
    get(LEAGUE + "results/{pairing}/", MEMBERS, 404),
    form(
        LEAGUE + "results/{pairing}/", (OWNER,), NOT_OWNER, outcome="played", first="3", second="1"
    ),
    form(LEAGUE + "change/", (OWNER,), NOT_OWNER, change="delete"),
    form(LEAGUE + "change/", (OWNER,), NOT_OWNER, change="cut_short"),
    form(LEAGUE + "change/", (OWNER,), NOT_OWNER, change="take_out", member="{shy}"),
    form("/leagues/{open_league}/change/", (OWNER,), NOT_OWNER, change="start"),
    form("/leagues/{open_league}/change/", (OWNER,), NOT_OWNER, change="enter"),
    get("/matches/{league_match}/", MEMBERS, 404),
    get("/matches/{league_match}/fragment/", MEMBERS, 404),
    send("/api/v1/groups", ACCOUNTS, 401, answer=201, name="Family"),
    send("/api/v1/groups/{open_house}/join", ACCOUNTS, 401, invite="{open_invite}"),
    send(
        "/api/v1/groups/{family}/join", MEMBERS, API_OUTSIDE, stores=False, invite="{open_invite}"
    ),
    *(
        get(f"/api/v1/{path}", MEMBERS, API_OUTSIDE)
        for path in (
            *("groups/{family}", "groups/{family}/days/{day}", "leagues/{league}"),
            *("matches/{league_match}", "players/Shy"),
        )
    ),
    send("/api/v1/groups/{family}/leagues", (OWNER,), API_NOT_OWNER, answer=201, mode="duel"),
    send("/api/v1/leagues/{open_league}/join", MEMBERS, API_OUTSIDE, stores=False),
    send("/api/v1/leagues/{open_league}/start", (OWNER,), API_NOT_OWNER),
    send("/api/v1/leagues/{league}/rounds/1", (OWNER,), API_NOT_OWNER, stores=False),
]
