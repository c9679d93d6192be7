"""A league as its pages and the API show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

from games.groups.roster import Member, roster_of, with_leavers
from games.leagues import schedule
from games.leagues.fixtures import Fixture, State, fixtures_of
from games.leagues.standings import Result, Standing, standings_of
from games.models import League
from games.models.league import Entrant, Rounds
from games.rules.registry import MODES


@dataclass(frozen=True)
class Game:
    fixture: Fixture
    first: Member
    second: Member

    @property
    def loser(self) -> Member | None:
        first, second = self.fixture.result.points if self.fixture.result else (0, 0)
        return self.first if first < second else self.second if second < first else None


@dataclass(frozen=True)
class Cell:
    """Of the cross table, as the row's player sees the game."""

    game: Game
    result: Result | None


@dataclass(frozen=True)
class Row:
    player: Member
    withdrawn: bool
    standing: Standing
    cells: list[Cell | None]
    """Against each row of the division in turn. None against itself."""


@dataclass(frozen=True)
class Round:
    number: int
    games: list[Game]
    byes: list[Member]
    starts_at: datetime | None


@dataclass(frozen=True)
class Division:
    number: int
    rows: list[Row]
    rounds: list[Round]

    @property
    def states(self) -> set[State]:
        return {game.fixture.state for one in self.rounds for game in one.games}


@dataclass(frozen=True)
class Table:
    league: League
    divisions: list[Division]

    @property
    def games(self) -> list[Game]:
        rounds = (one for division in self.divisions for one in division.rounds)
        return sorted((game for one in rounds for game in one.games), key=lambda g: g.fixture.round)

    @property
    def rows(self) -> list[Row]:
        return [row for division in self.divisions for row in division.rows]

    @property
    def champions(self) -> list[Member]:
        return [row.player for row in self.divisions[0].rows if row.standing.place == 1]

    @property
    def final_order(self) -> list[list[int]]:
        """The players of each division. Those who withdrew count as last."""
        by_division = (sorted(one.rows, key=lambda row: row.withdrawn) for one in self.divisions)
        return [[row.player.id for row in rows] for rows in by_division]

    @property
    def movers(self) -> tuple[list[int], list[int]]:
        return schedule.movers(self.final_order)


def table_of(league: League) -> Table:
    entrants = list(league.entrants.order_by("division", "seed", "pk"))
    roster = with_leavers(roster_of(league.group), (one.user_id for one in entrants))
    players = {one.pk: roster[one.user_id] for one in entrants}
    games = [Game(one, players[one.first], players[one.second]) for one in fixtures_of(league)]
    return Table(
        league,
        [
            _division(league, number, list(members), players, games)
            for number, members in groupby(entrants, key=lambda one: one.division)
        ],
    )


def round_start(league: League, number: int) -> datetime | None:
    """Known only where rounds are weekly."""
    if league.rounds != Rounds.WEEKLY or league.started_at is None:
        return None
    return league.started_at + timedelta(weeks=number - 1)


def _division(
    league: League,
    number: int,
    entrants: list[Entrant],
    players: dict[int, Member],
    all_games: list[Game],
) -> Division:
    withdrawn = {one.pk: one.withdrawn for one in entrants}
    games = [game for game in all_games if game.fixture.first in withdrawn]
    cells, results = {}, {}
    for game in games:
        pair, result = (game.fixture.first, game.fixture.second), game.fixture.result
        cells[pair], cells[pair[::-1]] = (
            Cell(game, result),
            Cell(game, result and result.mirrored()),
        )
        if result:
            results[pair] = result
    standings = standings_of(list(withdrawn), results, fewest_wins=MODES[league.mode].fewest_wins)
    rows = [
        Row(
            players[own.entrant],
            withdrawn[own.entrant],
            own,
            [cells.get((own.entrant, rival.entrant)) for rival in standings],
        )
        for own in standings
    ]
    staying = [row.player for row in rows if not row.withdrawn]
    return Division(number, rows, list(_rounds(league, games, staying)))


def _rounds(league: League, games: list[Game], players: list[Member]) -> Iterator[Round]:
    for number, grouped in groupby(games, key=lambda game: game.fixture.round):
        own = list(grouped)
        seated = {player for game in own for player in (game.first, game.second)}
        byes = [player for player in players if player not in seated]
        yield Round(number, own, byes, round_start(league, number))
