import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.puzzles.desk.pages import CALENDAR, decide, page_of, text_of
from tests.puzzles.desk.stock import logged, towers_on
from tests.puzzles.samples import MONDAY


def addresses(puzzle):
    patterns = admin.site.get_model_admin(type(puzzle)).get_urls()
    routes = (str(one.pattern).replace("object_id", "pk") for one in patterns)
    return [CALENDAR + route.replace("<int:pk>", str(puzzle.pk)) for route in routes]


def test_migrating_makes_a_group_that_curates_and_nothing_else(db):
    rights = Group.objects.get(name="Editors").permissions
    models = set(rights.values_list("content_type__model", flat=True))
    assert {"puzzle", "edition"} <= models <= {"puzzle", "edition", "appeal", "ruling", "wordlist"}
    assert not rights.filter(codename__startswith="delete").exists()


def test_an_editor_finds_the_calendar_and_no_accounts_or_matches(desk):
    index = text_of(desk.get("/admin/"))
    assert f'<a href="{CALENDAR}">Open the calendar' in index
    for path in ("/admin/accounts/user/", "/admin/games/match/", "/admin/auth/group/"):
        assert path not in index
        assert desk.get(path).status_code == 403


@pytest.mark.parametrize(("is_staff", "status"), [(False, 302), (True, 403)])
def test_no_address_of_the_desk_opens_for_anyone_else(desk, is_staff, status):
    desk.force_login(User.objects.create_user("ada", is_staff=is_staff))
    for address in addresses(towers_on(MONDAY)):
        assert desk.get(address).status_code == desk.post(address).status_code == status


def test_staff_who_may_only_look_change_nothing(desk):
    reader = User.objects.create_user("ada", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_puzzle"))
    desk.force_login(reader)
    puzzle = towers_on(MONDAY)
    assert 'value="approve"' not in text_of(desk.get(page_of(puzzle)))
    assert decide(desk, puzzle, "approve").status_code == 403
    assert desk.get(f"{CALENDAR}add/").status_code == 403
    assert logged() == []


def test_make_editor_appoints_an_account_and_names_one_that_is_missing(db):
    User.objects.create_user("Ada")
    call_command("make_editor", "ada")
    ada = User.objects.get(username="Ada")
    assert ada.is_staff
    assert ada.has_perm("puzzles.change_puzzle")
    with pytest.raises(CommandError, match="No account is called 'bob'"):
        call_command("make_editor", "bob")
