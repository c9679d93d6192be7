import pytest

from accounts.models import User
from games.rules.code_stack.actions import GiveUp, GuessWord
from games.rules.stack_spell.actions import PlayWord
from puzzles.models import Job
from puzzles.rules.towers import Hint
from puzzles.supply import jobs, stock
from tests.puzzles.desk.pages import decide, page_of, text_of
from tests.puzzles.desk.stock import DAY, OTHER_WORDS, SUNDAY, TUESDAY, logged, reloaded, towers_on
from tests.puzzles.samples import CAT, MONDAY, WORDS, play, stored, tray_of
from tests.support.refusals import refused


def test_towers_list_every_answer_and_warn_of_a_repeat_within_its_rest(desk):
    towers_on(MONDAY - 50 * DAY, "CAT", "LAMP", *OTHER_WORDS[2:])
    page = text_of(desk.get(page_of(towers_on(MONDAY))))
    assert '<li class="common">bar <small>' in page
    assert "Repeat: the tower of 4 stones is also set for Nov. 15, 2026." in page
    assert "tower of 3 stones" not in page


def test_a_tray_shows_its_line_up_to_the_perfect_score(desk):
    puzzle = stock.puzzle_for("de", MONDAY, "tray")
    response = desk.get(page_of(puzzle))
    line = [move.word for move in puzzle.rules.solutions.line]
    assert [step.haul.word for step in response.context["steps"]] == line
    assert "Score so far: 59" in text_of(response)


def test_approving_goes_on_to_the_next_unreviewed_puzzle(desk):
    first, _, third = (
        towers_on(MONDAY),
        towers_on(TUESDAY, review="approved"),
        towers_on(TUESDAY + DAY),
    )
    assert decide(desk, first, "approve").context["puzzle"] == third
    assert reloaded(first).review == "approved"


def test_approving_ends_with_the_week_unless_the_editor_works_ahead(desk):
    seventh, eighth, ninth = (towers_on(MONDAY + days * DAY) for days in (6, 7, 8))
    assert "Approve and go on" not in text_of(desk.get(page_of(seventh)))
    assert "The coming week is reviewed" in text_of(decide(desk, seventh, "approve"))
    assert decide(desk, eighth, "approve").context["puzzle"] == ninth


def test_nobody_approves_a_puzzle_that_was_replaced_under_their_eyes(desk):
    seen = towers_on(MONDAY)
    type(seen).objects.update(revision=2)
    assert "has changed since" in text_of(decide(desk, seen, "approve"))
    assert reloaded(seen).review == "unreviewed"


@pytest.mark.parametrize("action", ["approve", "reject", "swap", "describe"])
def test_a_frozen_puzzle_does_not_change(desk, action):
    puzzle = towers_on(SUNDAY)
    before = list(type(puzzle).objects.values())
    assert "so it is frozen" in text_of(decide(desk, puzzle, action, day=TUESDAY, theme="New"))
    assert list(type(puzzle).objects.values()) == before
    assert logged() == []


@pytest.mark.parametrize(
    ("day", "reason"),
    [(SUNDAY, "frozen"), (MONDAY, "already"), ("soon", "valid date"), ("9999-12-31", "a year")],
)
def test_a_swap_that_cannot_be_says_why(desk, day, reason):
    puzzle = towers_on(MONDAY)
    [message] = decide(desk, puzzle, "swap", day=day).context["messages"]
    assert reason in str(message)
    assert reloaded(puzzle).date == MONDAY


def test_moving_to_an_empty_day_orders_a_puzzle_for_the_day_left_behind(desk):
    decide(desk, towers_on(MONDAY), "swap", day=TUESDAY)
    assert Job.objects.get().date == MONDAY
    assert logged() == ["Moved: 2027-01-04 → 2027-01-05"]


def test_a_theme_stays_text(desk):
    response = decide(desk, towers_on(MONDAY), "describe", theme="<i>Pets", note="Miaow")
    assert "Theme and note changed: &lt;i&gt;Pets · Miaow" in response.text
    assert "<i>Pets" not in response.text


def test_only_what_is_out_is_withdrawn_and_restored_only_while_no_streak_can_suffer(desk):
    past, today, future = (towers_on(day) for day in (SUNDAY - DAY, SUNDAY, MONDAY))
    for puzzle in (past, today, future):
        decide(desk, puzzle, "withdraw")
    assert [reloaded(one).withdrawn for one in (past, today, future)] == [True, True, False]
    assert "would break streaks" in text_of(decide(desk, past, "restore"))
    decide(desk, today, "restore")
    assert [reloaded(one).withdrawn for one in (past, today)] == [True, False]
    assert logged() == ["Withdrawn", "Withdrawn", "Restored"]


def test_after_the_day_the_page_tells_how_it_went_and_names_nobody(desk):
    puzzle = towers_on(SUNDAY)
    runs = {
        "winifred": [GuessWord(word) for word in WORDS],
        "quentin": [Hint(), Hint(), GuessWord("CAT"), GuessWord("KCLP"), *[GiveUp()] * 4],
        "dorothea": [GiveUp(), GuessWord("KCLP")],
    }
    for name, actions in runs.items():
        play(puzzle, User.objects.create_user(name), *actions)
    response = desk.get(page_of(puzzle))
    seen = response.context["reception"]
    assert (seen.plays, seen.finished, seen.solved, seen.median_score) == (3, 2, 1, 13)
    assert seen.mean_hints == pytest.approx(2 / 3)
    assert [score for score, count in enumerate(seen.spread) if count] == [1, 25]
    assert "KCLP <small>2×" in text_of(response)
    assert "Cracked in 67% of plays" in text_of(response)
    assert not any(name in response.text for name in runs)


def test_a_run_of_nothing_but_refused_words_is_no_play(desk):
    puzzle = stored(tray_of(), SUNDAY)
    play(puzzle, User.objects.create_user("winifred"), CAT)
    with refused("not_a_word"):
        play(puzzle, User.objects.create_user("quentin"), PlayWord("TAC", (2, 1, 0)))
    seen = desk.get(page_of(puzzle)).context["reception"]
    assert (puzzle.attempts.count(), seen.plays, seen.refused) == (2, 1, [("TAC", 1)])


@pytest.mark.parametrize("action", ["approve", "reject"])
def test_a_theme_just_typed_outlasts_a_decision_and_the_replacement(desk, action):
    puzzle = towers_on(MONDAY)
    decide(desk, puzzle, action, theme="Advent", note="Enjoy")
    jobs.work_off()
    after = reloaded(puzzle)
    assert (after.theme, after.note) == ("Advent", "Enjoy")
    assert (after.revision > puzzle.revision) == (action == "reject")


def test_approving_in_a_stale_tab_leaves_a_newer_theme_alone(desk):
    puzzle = towers_on(MONDAY, theme="Newer")
    decide(desk, puzzle, "approve", theme="Older", **{"initial-theme": "Older"})
    assert reloaded(puzzle).theme == "Newer"


def test_a_swap_to_a_far_date_asks_first(desk):
    puzzle = towers_on(MONDAY)
    assert "45\xa0years" in text_of(decide(desk, puzzle, "swap", day="2072-01-05"))
    assert reloaded(puzzle).date == MONDAY
    decide(desk, puzzle, "swap", day="2072-01-05", confirmed="")
    assert reloaded(puzzle).date.year == 2072
