from collections import Counter
from itertools import combinations

import pytest

from games.leagues.schedule import after_promotion, divisions_of, round_robin
from games.leagues.standings import Result, standings_of


@pytest.mark.parametrize("entrants", range(2, 41))
def test_everyone_in_a_division_meets_everyone_once_and_starts_about_as_often(entrants):
    divisions = divisions_of(range(entrants))
    assert [one for division in divisions for one in division] == list(range(entrants))
    sizes = list(map(len, divisions))
    assert 2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= 8  # noqa: PT018
    for division in divisions:
        rounds = list(round_robin(division))
        pairs = [pair for one in rounds for pair in one]
        assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(division, 2))
        for one in rounds:
            assert len({player for pair in one for player in pair}) == len(division) // 2 * 2
        starts = Counter(dict.fromkeys(division, 0) | Counter(first for first, _ in pairs))
        assert max(starts.values()) - min(starts.values()) <= 1


@pytest.mark.parametrize("entrants", range(9, 41))
def test_the_next_season_moves_two_up_and_two_down(entrants):
    before = divisions_of(range(entrants))
    after = divisions_of(after_promotion(before))
    for upper, lower, new_upper, new_lower in zip(
        before, before[1:], after, after[1:], strict=False
    ):
        assert set(new_upper) & set(lower) == set(lower[:2])
        assert set(new_lower) & set(upper) == set(upper[-2:])


def order(scores, *, fewest_wins=False):
    results = {
        pair: Result.of_scores(*two, fewest_wins=fewest_wins) for pair, two in scores.items()
    }
    players = sorted({player for pair in scores for player in pair})
    return [
        (row.entrant, row.place) for row in standings_of(players, results, fewest_wins=fewest_wins)
    ]


def test_the_match_between_two_tied_players_outweighs_their_score_difference():
    scores = {
        (1, 2): (0, 1),
        (1, 3): (50, 0),
        (1, 4): (50, 0),
        (2, 3): (0, 1),
        (2, 4): (1, 0),
        (3, 4): (0, 1),
    }
    assert order(scores) == [(2, 1), (1, 2), (4, 3), (3, 4)]


def test_a_circle_of_wins_goes_by_score_difference_in_the_games_own_direction():
    scores = {(1, 2): (3, 2), (2, 3): (9, 1), (3, 1): (5, 2)}
    assert order(scores) == [(2, 1), (1, 2), (3, 3)]
    assert order(scores, fewest_wins=True) == [(3, 1), (1, 2), (2, 3)]


@pytest.mark.parametrize(("fewest_wins", "ahead"), [(False, (5, 0)), (True, (0, 5))])
def test_whoever_leaves_a_match_keeps_a_deficit_and_loses_a_lead(fewest_wins, ahead):
    def differences(scores):
        rows = standings_of([1, 2], {(1, 2): Result((0, 2), scores)}, fewest_wins=fewest_wins)
        return {row.entrant: row.difference for row in rows}

    assert differences(ahead) == {1: 0, 2: 0}
    assert differences(ahead[::-1]) == {1: -5, 2: 5}


def test_equals_share_a_place():
    assert order({(1, 2): (4, 4)}) == [(1, 1), (2, 1)]
