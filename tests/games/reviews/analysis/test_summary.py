from games.reviews.analysis.steps import Outline, Step
from games.reviews.analysis.summary import summarise


def summary_of(*turns, winners=(0,)):
    """Two seats take turns: points, the best everyday word, the best of all, perhaps hindsight."""
    scores, steps, findings = [0, 0], [], []
    for index, (points, everyday, best, *gains) in enumerate(turns):
        scores[index % 2] += points
        steps.append(Step("turn", tuple(scores), facts={"seat": index % 2, "last_tray": True}))
        hindsight = gains and {"best": {"gain": gains[0]}, "gain": gains[1]}
        overlooked = max(0, everyday - points)
        findings.append(
            {"points": points, "possible": best, "overlooked": overlooked, "hindsight": hindsight}
        )
    return summarise(Outline(tuple(steps), winners), findings)


def test_accuracy_is_the_share_of_the_points_on_show():
    summary = summary_of((3, 3, 6), (4, 4, 4), (6, 6, 6))
    assert [seat.accuracy for seat in summary.seats] == [75, 100]


def test_the_lesson_is_the_everyday_word_missed_by_most():
    summary = summary_of((3, 3, 9), (4, 4, 4), (3, 5, 5))
    assert [seat.lesson for seat in summary.seats] == [3, None]


def test_the_turning_point_is_where_the_winner_went_ahead_for_good():
    summary = summary_of((3, 3, 3), (4, 4, 4), (7, 7, 7), (3, 3, 3))
    assert summary.seats[0].leads == (3, -1, 6, 3)
    assert (summary.turning_point, summary.thrown_away) == (3, False)


def test_a_win_thrown_away_in_the_endgame_is_the_turning_point():
    summary = summary_of((5, 5, 5), (3, 3, 3, 6, 0), (3, 3, 3, 3, 3))
    assert (summary.turning_point, summary.thrown_away) == (2, True)


def test_a_winner_who_was_behind_when_the_rival_left_has_no_turning_point():
    assert summary_of((3, 3, 3), (5, 5, 5)).turning_point is None


def test_the_lead_is_over_the_other_team_and_minus_points_count_against_it():
    steps = (Step("end", (2, 1, 2, 1)),)
    teams = summarise(Outline(steps, (0, 2), teams=((0, 2), (1, 3))), [None])
    minus = summarise(Outline(steps, (1, 3), fewest_wins=True), [None])
    assert [seat.leads for seat in teams.seats] == [(1,), (-1,), (1,), (-1,)]
    assert [seat.leads for seat in minus.seats] == [(-1,), (0,), (-1,), (0,)]
