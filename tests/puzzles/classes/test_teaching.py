import pytest
from django.core.exceptions import ValidationError

from accounts.models import User
from accounts.privacy.deletion import delete_player
from games.models import Group
from puzzles.classes import assignments, roll
from puzzles.classes.names import read_names
from puzzles.models import LoginCard, SetRun
from tests.puzzles.classes.school import playing_on
from tests.puzzles.play.views.pages import count_queries
from tests.puzzles.sets.pages import GIVE_UP, HINT, fields, make_set, play, stored_set, text_of
from tests.puzzles.sets.test_results import rows_in
from tests.support.matches import account, client_of


@pytest.mark.parametrize(
    "text",
    [
        "Mia\nJan Ole\nGül",
        "\ufeffVorname\r\n1. Mia\r\n2. Jan  Ole\r\n\r\n3. Gu\u0308l\r\n",
        "1\tMia\n2\tJan Ole\n3\tGül",
        "Mia, Jan Ole,\nGül",
        '"Mia";\n"Jan Ole";\n"Gül";',
    ],
)
def test_names_read_the_same_however_they_are_pasted(text):
    assert read_names(text) == ["Mia", "Jan Ole", "Gül"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Berg, Mia\nKoch, Jon", "has two columns"),
        ("Mia\n" * 41, "this list has 41"),
        ("Mia\nArschloch", "“Arschloch”"),
        (f"Mia\n{'Jon' * 20}", "at most"),
    ],
)
def test_a_list_of_names_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValidationError, match=cause):
        read_names(text)


def test_pasted_names_become_cards_in_the_teachers_language_once(school, teacher, client):
    account("Mia")  # An account's name is free for a pupil.
    fields = {"name": "3a", "pupils": "Mia\nMia\n<b>Jon", "request_id": "1"}
    for _ in range(2):
        url = teacher.post("/classes/new/", fields, headers={"accept-language": "de"}).url
    group = Group.objects.get(name="3a")
    sheet, pupils = teacher.get(f"{url}cards/").text, roll.pupils_of(group)
    assert len(pupils) == sheet.count('class="card-code"') == 3
    assert "Mia (2)" in sheet
    assert "&lt;b&gt;Jon" in sheet
    assert all(pupil.login_card.printed_code in sheet for pupil in pupils)
    assert not any(pupil.email or pupil.has_usable_password() for pupil in pupils)
    assert "Hallo, Mia!" in client.get(pupils[1].login_card.get_absolute_url()).text
    client.post(pupils[1].login_card.get_absolute_url())
    assert "Wer spielt?" in client.post("/card/next/", follow=True).text


def test_the_limits_are_stated_and_nothing_typed_is_lost(school, teacher, monkeypatch):
    page = teacher.post(f"{school.url}settings/", {"change": "pupils", "pupils": "Kim\n" * 39})
    assert "at most 40 pupils, so there is room for 38 more" in page.text
    assert page.text.count("Kim\n") == 39
    monkeypatch.setattr("puzzles.classes.roll.MAX_CLASSES", 1)
    page = teacher.post("/classes/new/", {"name": "3a", "pupils": "Kim"})
    assert "You teach 1 classes, which is the limit" in page.text
    assert LoginCard.objects.count() == 2


def test_assigned_sets_lead_today_until_they_are_taken_back(school, teacher):
    mia, newer = school.tablet("Mia"), make_set(teacher, "snow", title="Snow words")
    assert mia.get(newer.get_absolute_url()).status_code == 403
    teacher.post(f"{school.url}change/", {"change": "assign", "subject": newer.pk})
    today = text_of(mia.get("/"))
    assert today.index("Snow words") < today.index("Winter") < today.index("Daily Towers")
    assert "Next: Winter" in play(mia, newer, "snow").text
    assert "Snow words ✓ Done" in text_of(mia.get("/")).partition("Winter")[2]
    teacher.post(f"{school.url}change/", {"change": "withdraw", "subject": newer.pk})
    assert "Snow words" not in mia.get("/").text
    assert mia.get(newer.get_absolute_url()).status_code == 403
    refusal = mia.post(f"{newer.get_absolute_url()}actions/", {}, content_type="application/json")
    assert "Your teacher has put this set away" in refusal.json()["message"]


def test_only_a_teachers_own_set_can_be_assigned(school, teacher):
    foreign = make_set(client_of(account("Zoe")))
    teacher.post(f"{school.url}change/", {"change": "assign", "subject": foreign.pk})
    assert school.group.assignments.count() == 1


def test_the_teacher_sees_the_grid_by_pupil_and_by_word(school, teacher, client):
    play(school.tablet("Mia"), school.set, "ice", HINT, "sled", GIVE_UP)
    play(client, school.set, "ice")  # Someone with the link, who is not in the class.
    assert "Finished: 1 of 2" in teacher.get(school.url).text
    grid = f"{school.url}sets/{school.set.pk}/"
    assert "Hardest: sled, jacket" in text_of(teacher.get(grid))
    assert rows_in(teacher.get(f"{grid}results.csv"))[1:] == [
        ["Jon", "", "no", "", "", ""],
        ["Mia", "6", "yes", "first try", "1 hint", "given up"],
    ]
    page = teacher.get(f"{school.url}pupils/{school.pupils['Mia'].pk}/")
    assert "ice first try sled 1 hint jacket given up" in text_of(page)


def test_a_link_adds_one_teacher_and_a_removed_one_loses_sight_of_the_pupils(school, teacher):
    link, colleague = f"/classes/join/{school.group.invite}/", client_of(account("Kurt"))
    assert link in teacher.get(f"{school.url}settings/").text
    assert colleague.post(link).url == school.url
    assert client_of(account("Zoe")).post(link).status_code == 404
    made = make_set(colleague, "snow")
    colleague.post(f"{school.url}change/", {"change": "assign", "subject": made.pk})
    mia = school.tablet("Mia")
    play(mia, made, "snow")
    assert "Mia" in colleague.get(f"/sets/{made.pk}/results/").text

    teacher.post(f"{school.url}change/", {"change": "teacher", "subject": account("Kurt").pk})
    assert colleague.get(school.url).status_code == 404
    assert "Mia" not in colleague.get(f"/sets/{made.pk}/results/").text
    assert mia.get(made.get_absolute_url()).status_code == 403


def test_a_pupil_is_renamed_and_deleted(school, teacher):
    url, tablet = f"{school.url}pupils/{school.pupils['Mia'].pk}/", school.tablet("Mia")
    teacher.post(url, {"nickname": "Mia K."})
    assert playing_on(tablet) == "Mia K."
    teacher.post(url, {"change": "delete"})
    assert playing_on(tablet) is None
    assert [pupil.nickname for pupil in roll.pupils_of(school.group)] == ["Jon"]


@pytest.mark.parametrize("how", ["class page", "group page", "account"])
def test_pupils_go_with_their_class_however_it_ends(school, teacher, how):
    tablet, group = school.tablet("Mia"), f"/groups/{school.group.pk}/"
    play(tablet, school.set, "ice")
    tablet.post(f"{group}challenge/", {"member": school.pupils["Jon"].pk})
    if how == "account":
        delete_player(school.teacher)
    else:
        urls = {"class page": f"{school.url}change/", "group page": f"{group}manage/"}
        teacher.post(urls[how], {"change": "delete"})
    assert [model.objects.count() for model in (Group, LoginCard, SetRun)] == [0, 0, 0]
    assert not User.objects.filter(nickname__in=["Mia", "Jon"]).exists()
    assert playing_on(tablet) is None


@pytest.mark.parametrize("change", ["appoint", "remove"])
def test_a_groups_tools_neither_promote_a_pupil_nor_set_one_loose(school, teacher, change):
    mia = school.pupils["Mia"]
    teacher.post(f"/groups/{school.group.pk}/manage/", {"change": change, "member": mia.pk})
    assert not mia.memberships.get().is_owner


def test_pages_need_as_many_queries_in_a_larger_class(school, teacher):
    def queries():
        mia, grid = school.tablet("Mia"), f"{school.url}sets/{school.set.pk}/"
        pages = (school.url, f"{school.url}cards/", grid)
        counts = [count_queries(teacher, page) for page in pages]
        return [*counts, count_queries(mia, "/"), count_queries(mia, f"/sets/{school.set.pk}/")]

    play(school.tablet("Mia"), school.set, "ice")
    few = queries()
    roll.enrol(school.own, [f"Kim {number}" for number in range(5)], {}, school.own.since)
    assignments.assign(school.own, stored_set(school.teacher).pk)
    for pupil in roll.pupils_of(school.group):
        play(client_of(pupil), school.set, HINT)
    assert queries() == few


def test_the_teacher_is_told_which_equal_names_got_a_number(school, teacher):
    def add(names):
        fields = {"change": "pupils", "pupils": names}
        return teacher.post(f"{school.url}settings/", fields, follow=True).text

    assert "Equal names got a number: Leon (2), Mia (2)." in add("Leon\nLeon\nMia")
    second = school.group.memberships.latest("pk").user_id
    assert "<h1><bdi>Mia (2)</bdi>" in teacher.get(f"{school.url}pupils/{second}/").text
    assert "Equal names" not in add("Gül")


def test_a_teacher_who_corrects_a_played_word_hears_that_the_class_has_the_old_one(school, teacher):
    url, told = f"/sets/{school.set.pk}/edit/", "Your class still has the old set."
    assert told not in teacher.post(url, fields("ice\nsledd"), follow=True).text
    play(school.tablet("Mia"), school.set, "ice")
    page = teacher.post(url, fields("ice\nsled"), follow=True).text
    assert told in page
    assert 'class="button">Share the link' in page
    assert 'class="button primary" name="change" value="assign"' in page


def test_groups_lists_a_class_once_and_leads_a_new_teacher_to_sign_up(school, teacher, client):
    assert text_of(teacher.get("/groups/")).split().count("2b") == 1
    assert 'href="/accounts/signup/?next=/classes/new/"' in client.get("/groups/").text
