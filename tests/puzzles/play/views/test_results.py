import re
from datetime import UTC, datetime, timedelta
from itertools import islice, product

import pytest
from django.utils import timezone

from accounts.models import User
from puzzles.models import Attempt, Puzzle
from puzzles.play import attempts
from puzzles.play.statistics import statistics_of
from tests.accounts.pages import text
from tests.puzzles.play.views.pages import act, card, finished_run, guess, url_of, word
from tests.puzzles.samples import MONDAY, WORDS, stored, towers_of, tray_of
from tests.support.matches import StoredMatch, post_json

HINT, GIVE_UP, PASS = ({"type": name} for name in ("hint", "give_up", "pass"))
TWENTY = [guess(WORDS[0]), GIVE_UP, HINT, *map(guess, WORDS[2:])]


def run(client, puzzle, actions):
    return [act(client, puzzle, action) for action in actions][-1]


def share_text(page):
    return re.search(r"<textarea.*?>(.*)</textarea>", page.text, re.DOTALL)[1]


def test_the_result_and_its_share_text_mark_each_tower_and_give_no_word_away(client, towers, tray):
    page = run(client, towers, [guess("ccr"), *TWENTY])
    marks = ["several", "given_up", "hinted", "first", "first"]
    assert re.findall(r'data-mark="(\w+)"', page.text) == marks
    *lines, link = share_text(page).splitlines()
    assert lines == [
        "Riddlestack · Daily Towers No. 35 · English words · 20/25 · 0:00",
        "🟨⬜💡🟩🟩",
    ]
    assert link.startswith(f"http://testserver{url_of(towers)}?from=")


def test_the_tray_shares_a_row_for_each_word_and_explains_the_loss(client, towers):
    tray = stored(tray_of(lengths=(3, 6, 4, 5)))
    page = run(client, tray, [word("CAT"), word("DOG")])
    assert share_text(page).splitlines()[1:3] == ["🟧📏", "🟧"]
    assert "6 of 44 tiles" in text(page)
    assert "The bonus “6 letters” was not won, and 2 more lay under it." in text(page)


def test_another_one_starts_practice_in_the_puzzles_language(client):
    page = client.post("/matches/now/", {"practice": "solo", "language": "de"}, follow=True)
    match = page.context["match"]
    assert (match.mode, match.language, match.status) == ("solo", "de", "playing")


def test_a_guest_has_statistics_and_sees_where_they_would_stand(client, towers, tray):
    finished_run(towers, "best", 25)
    finished_run(towers, "worst", 3)
    run(client, towers, TWENTY)
    (figures,) = statistics_of(User.objects.get(is_guest=True))
    assert (figures.played, figures.average, figures.best_time) == (1, 20, None)
    assert figures.spread == [(25, 25, 0), (22, 24, 0), (19, 21, 1), (16, 18, 0), (0, 15, 0)]
    assert "Longest streak: 1" in text(client.get("/profile/"))
    assert "would be in place 2" in text(client.get(f"/daily/en/leaderboard/{MONDAY}/"))


def test_the_chart_sets_the_score_among_those_who_finished_on_time(client, towers, tray):
    for score in (5, 5, 19, 25) * 5:
        finished_run(towers, User.objects.create_guest(), score)
    finished_run(towers, "late", 1, on_time=False)
    finished_run(towers, "busy", 3, finished_at=None)
    page = run(client, towers, TWENTY)
    assert "Ahead of 75% of the day’s 20 other players." in text(page)
    filled = re.findall(r"<title>(\d+): ([1-9]\d?)</title>", page.text)
    assert filled == [("5", "10"), ("19", "5"), ("20", "1"), ("25", "5")]
    assert 'class="own"><title>20:' in page.text


def test_a_few_results_are_named_and_not_drawn(client, towers, tray):
    finished_run(towers, "Inge", 25)
    finished_run(towers, User.objects.create_guest(nickname="Secret"), 24)
    finished_run(towers, User.objects.create_user("Shy", visibility="private"), 23)
    page = run(client, towers, TWENTY)
    assert "3 other players have finished. On the leaderboard: Inge 25." in text(page)
    assert 'class="chart"' not in page.text


@pytest.mark.parametrize(
    ("days_ago", "score", "is_best"), [(7, 19, True), (7, 21, False), (6, 19, False)]
)
def test_a_run_that_beats_those_of_its_weekday_says_so(
    client, towers, tray, days_ago, score, is_best
):
    client.force_login(ada := User.objects.create_user("Ada"))
    finished_run(stored(towers_of(), MONDAY - timedelta(days_ago)), ada, score)
    assert ("Your best Monday so far" in text(run(client, towers, TWENTY))) == is_best


def test_a_result_leads_on_to_the_other_puzzle_while_that_is_open(client, towers, tray):
    page = run(client, towers, TWENTY)
    assert "Next: Daily Tray" in text(page)
    assert "1-day streak" in text(page)
    assert url_of(towers, "review/") in page.text
    assert "Next:" not in text(act(client, tray, PASS))
    assert "New puzzles in" in text(client.get("/"))


def test_a_waiting_match_comes_first_once_both_puzzles_are_done(towers, tray):
    match = StoredMatch()
    mover, other = match.client(match.state.turn), match.client(1 - match.state.turn)
    assert "matches-first" not in mover.get("/").text
    for client in (mover, other):
        run(client, towers, TWENTY)
        act(client, tray, PASS)
    assert "matches-first" in mover.get("/").text
    assert "matches-first" not in other.get("/").text


def test_the_tray_shows_a_better_word_with_its_meaning_only_afterwards(client, towers, tray):
    assert "could have used" not in act(client, tray, word("CAT")).text
    page = act(client, tray, PASS)
    missed = page.context["outcome"].missed
    assert missed[0]["haul"]["points"] == 4  # Three tiles and the star make four letters.
    assert missed[0]["instead_of"] is None
    assert re.search(r'id="missed".*?<p class="muted" lang="en">\w', page.text, re.DOTALL)


@pytest.mark.parametrize(
    ("midnight", "hours"),
    [(datetime(2027, 3, 27, 23, tzinfo=UTC), 23), (datetime(2027, 10, 30, 22, tzinfo=UTC), 25)],
)
def test_the_countdown_knows_short_and_long_days(client, monkeypatch, midnight, hours):
    monkeypatch.setattr("django.utils.timezone.now", lambda: midnight)
    client.cookies["time_zone"] = "Europe/Berlin"
    day = midnight.date() + timedelta(1)
    stored(towers_of(), day)
    outcome = act(client, stored(tray_of(), day), PASS).context["outcome"]
    assert outcome.next_at - timezone.now() == timedelta(hours=hours)


def test_a_late_run_is_announced_and_marked(client):
    towers, _ = (stored(rules, MONDAY - timedelta(2)) for rules in (towers_of(), tray_of()))
    assert "This day has passed" in text(client.get(url_of(towers)))
    page = run(client, towers, TWENTY)
    assert "Finished late" in text(page)
    assert "20/25 · 0:00 (late)" in share_text(page)


def test_the_theme_shows_at_once_and_the_note_after_the_run_both_as_text(client, towers, tray):
    Puzzle.objects.update(theme="<b>Pets</b>", note="<i>Woof</i>")
    for url in ("/", url_of(tray)):
        assert "&lt;b&gt;Pets" in client.get(url).text
        assert "Woof" not in client.get(url).text
    assert "&lt;i&gt;Woof" in act(client, tray, PASS).text


def test_a_withdrawn_puzzle_shows_a_notice_and_takes_no_action(client, towers, tray):
    before = act(client, tray, word("CAT")).context["card"]
    Puzzle.objects.update(withdrawn=True)
    refusal = act(client, tray, word("DOG"))
    assert (refusal.status_code, refusal.json()["code"]) == (409, "puzzle_withdrawn")
    assert Attempt.objects.get().score == 4
    assert card(client, tray).seq > before.seq
    for url in ("/", url_of(tray), url_of(towers, "fragment/")):
        page = client.get(url).text
        assert "withdrawn this puzzle" in page
        assert "data-action=" not in page.partition('id="lesson"')[0]


def test_hints_and_unknown_words_are_counted_once_each(client, towers):
    run(client, towers, [HINT, guess("cbt"), guess("ZZZ"), guess("CAT"), HINT, guess("KKKK")])
    assert Attempt.objects.values_list("hints", "refused_words").get() == (2, ["CBT"])


def test_a_refused_tray_word_is_kept_and_changes_nothing_else(client, tray, monkeypatch):
    monkeypatch.setattr(attempts, "MAX_REFUSED_WORDS", 2)
    before = card(client, tray)
    for unknown in ("taq", "TAQ", "TAZ", "TAZ", "TOOLONG", "CAQ"):
        path = (0, 1, 4) if unknown == "CAQ" else (2, 1, 4)
        assert act(client, tray, word(unknown, path)).status_code == 422
    assert Attempt.objects.get().refused_words == ["TAZ", "CAQ"]
    assert card(client, tray) == before


def test_the_fortieth_guess_is_named_as_the_cause_and_is_no_success(client, towers, monkeypatch):
    monkeypatch.setattr("games.rules.code_stack.guesses.MAX_PER_SECOND", 100)
    for first, second in islice(product("DEFGHIK", repeat=2), 40):
        page = act(client, towers, guess(f"{first}{second}T"))
    assert "That was the last of your 40 guesses." in page.text
    assert 'class="feedback"' in page.text


def test_no_crown_is_offered_once_the_line_was_shown(client, towers, tray):
    assert "Go for the crown" in act(client, tray, {"type": "pass"}).text
    body = {"request_id": "one", "prompt_id": "0", "action": {"type": "give_up"}}
    post_json(client, url_of(tray, "perfecting/actions/"), body)
    page = client.get(url_of(tray)).text
    assert "Go for the crown" not in page
    assert "this tray earns no crown" in page


def test_german_puzzles_name_their_language_and_explain_umlauts(client):
    for puzzle in [stored(rules, language="de") for rules in (towers_of(), tray_of())]:
        page = client.get(url_of(puzzle)).text
        assert "German words" in page
        assert "count as two letters" in page
    for url in (f"{MONDAY}/", f"leaderboard/{MONDAY}/", "archive/"):
        assert "German words" in client.get(f"/daily/de/{url}").text


def test_the_leaderboard_leads_to_no_withdrawn_puzzle(client, towers, tray):
    Puzzle.objects.filter(kind="tray").update(withdrawn=True)
    for part in ("", "week/"):
        page = client.get(f"/daily/en/leaderboard/{MONDAY}/{part}").text
        assert (url_of(towers) in page, url_of(tray) in page) == (True, False)
