from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import BaseModel, Field, StrictBool

from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.groups.access import membership_in
from games.leagues import entries, organising, progress
from games.leagues.tables import table_of
from games.lobby.waiting_room import Setup
from games.models.league import LeagueStatus

router = Router(tags=["leagues"])


class NewLeague(shapes.Repeatable):
    mode: str = Field(description="A game for two seats.")
    language: str = "en"
    options: dict[str, Any] = Field({}, description="As for a match.")
    rounds: Literal["at_once", "weekly", "by_button"] = "at_once"
    rated: StrictBool = Field(True, description="Where the options allow it, and between accounts.")


class Pairing(BaseModel):
    players: tuple[str, str] = Field(description="The first one begins.")
    match: str | None = Field(description="Null before its round, and if it is never seated.")
    round: int
    points: tuple[int, int] | None
    entered: bool = Field(description="An owner entered the result.")


class Standing(BaseModel):
    name: str
    division: int = Field(description="From 1.")
    place: int
    played: int
    points: int
    difference: int


class League(BaseModel):
    id: str
    status: Literal["open", "playing", "finished"]
    rounds_begun: int
    pairings: list[Pairing]
    standings: list[Standing] = Field(description="By division, then by place.")


@router.post("groups/{slug:group_id}/leagues", response={201: League, **FAILURES})
def create_league(request: HttpRequest, group_id: str, body: NewLeague) -> Status[League]:
    """For the group's owners. Members then enter themselves, and so may the owner."""
    own = membership_in(group_id, caller(request))
    setup = Setup(body.mode, body.language, 2, body.options)
    league = organising.create(
        own, setup, body.rounds, rated=body.rated, request_id=body.request_id
    )
    return Status(201, get_league(request, league.pk))


@router.get("leagues/{slug:league_id}", response={200: League, **FAILURES})
def get_league(request: HttpRequest, league_id: str) -> League:
    """404 for anyone outside its group."""
    league, _ = entries.league_for(league_id, caller(request))
    table = table_of(league)
    pairings = [
        Pairing(
            players=(game.first.name, game.second.name),
            match=game.fixture.match,
            round=game.fixture.round,
            points=game.fixture.result.points if game.fixture.result else None,
            entered=game.fixture.state == "entered",
        )
        for game in table.games
    ]
    standings = [
        Standing(name=row.player.name, division=division.number, **vars(row.standing))
        for division in table.divisions
        for row in division.rows
    ]
    # A worker stores the end a moment after the last match's.
    is_over = table.games and all(game.fixture.is_decided for game in table.games)
    return League(
        id=league.pk,
        status=LeagueStatus.FINISHED.value if is_over else league.status,
        rounds_begun=league.rounds_begun,
        pairings=pairings,
        standings=standings,
    )


@router.post("leagues/{slug:league_id}/join", response={200: League, **FAILURES})
def join_league(request: HttpRequest, league_id: str) -> League:
    """Enter the caller, while the league is open. A repeat changes nothing."""
    league, own = entries.league_for(league_id, caller(request))
    entries.enter(league, own.user)
    return get_league(request, league_id)


@router.post("leagues/{slug:league_id}/start", response={200: League, **FAILURES})
def start_league(request: HttpRequest, league_id: str) -> League:
    """For owners. Draws up the pairings and begins the first round. A repeat changes nothing."""
    league, own = entries.league_for(league_id, caller(request))
    organising.start(own, league)
    progress.catch_up(league_id)
    return get_league(request, league_id)


@router.post("leagues/{slug:league_id}/rounds/{int:number}", response={200: League, **FAILURES})
def begin_round(request: HttpRequest, league_id: str, number: int) -> League:
    """For owners, where rounds start by button. A repeat changes nothing."""
    league, own = entries.league_for(league_id, caller(request))
    organising.begin_round(own, league, number)
    progress.catch_up(league_id)
    return get_league(request, league_id)
