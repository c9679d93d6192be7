"""A teacher's pages."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from accounts.names.apart import names_by_id
from accounts.players import current_player
from accounts.preferences import in_force
from accounts.privacy.deletion import delete_player
from games.groups import members
from games.kit.loopback import is_loopback
from games.kit.responses import refusals_as_errors, refusals_as_messages
from games.lobby.receipts import request_id_of, request_key
from games.models import Group, Membership
from games.rules.errors import Malformed
from puzzles.classes import assignments, cards, roll
from puzzles.classes.forms import NewClassForm, PupilNameForm, PupilsForm, SettingsForm
from puzzles.models import LoginCard, PuzzleSet
from puzzles.sets import results
from puzzles.sets.views.making import grid_download

CARDS_A_PAGE = 10
SETS_IN_THE_TABLE = 8
RECENT_SETS = 20


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest) -> HttpResponse:
    form = NewClassForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        teacher, today = cast("User", request.user), in_force.local_today(request)
        key = request_key(teacher, request_id_of(request))
        with refusals_as_errors(form):
            with transaction.atomic():
                own = roll.found(teacher, form.cleaned_data["name"], today, key)
                _enrol(request, own, form)
            return redirect("class", own.group_id)
    return render(request, "classes/new.html", {"form": form})


@require_safe
@never_cache
def home(request: HttpRequest, class_id: str) -> HttpResponse:
    own = _teacher(request, class_id)
    pupils = roll.pupils_of(own.group)
    progress, names = assignments.progress_of(own.group, pupils), names_by_id(pupils)
    latest = progress[:SETS_IN_THE_TABLE]
    free = PuzzleSet.objects.playable().filter(maker=own.user).exclude(assignments__group=own.group)
    context = {
        "group": own.group,
        "progress": progress,
        "latest": [one.puzzle_set for one in latest],
        "rows": [
            (pupil, names[pupil.pk], [one.runs[place] for one in latest])
            for place, pupil in enumerate(pupils)
        ],
        "is_new": not any(pupil.last_login for pupil in pupils),
        "free_sets": free.order_by("-created_at").values_list("pk", "title"),
    }
    return render(request, "classes/home.html", context)


@require_safe
@never_cache
def print_cards(request: HttpRequest, class_id: str, pupil_id: int | None = None) -> HttpResponse:
    group = _teacher(request, class_id).group
    pupils = roll.pupils_of(group)
    names, stored = names_by_id(pupils), LoginCard.objects.in_bulk([one.pk for one in pupils])
    chosen = pupils if pupil_id is None else [_pupil_in(group, pupil_id)]
    named = [(names[pupil.pk], stored[pupil.pk]) for pupil in chosen]
    pages = [named[start : start + CARDS_A_PAGE] for start in range(0, len(named), CARDS_A_PAGE)]
    is_local = not settings.SITE_URL and is_loopback(request.get_host())
    context = {"group": group, "pages": pages, "is_local": is_local}
    return render(request, "classes/cards.html", context)


@require_safe
@never_cache
def grid(
    request: HttpRequest, class_id: str, set_id: str, as_file: bool = False
) -> HttpResponseBase:
    group = _teacher(request, class_id).group
    assigned = get_object_or_404(assignments.assigned_to(group), pk=set_id)
    table = results.grid_of(assigned, roll.pupils_of(group))
    if as_file:
        return grid_download(request, table, f"{group.name} {assigned.title}")
    context = {"group": group, "set": assigned, "grid": table}
    return render(request, "classes/assignment.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def pupil_page(request: HttpRequest, class_id: str, pupil_id: int) -> HttpResponse:
    group = _teacher(request, class_id).group
    pupil, change = _pupil_in(group, pupil_id), request.POST.get("change")
    if change == "card":
        cards.replace(pupil)
        messages.success(request, gettext("Here is the new card. The old one no longer works."))
        return redirect("class_cards", class_id, pupil_id)
    if change == "delete":
        delete_player(pupil)
        messages.success(request, gettext("%(name)s is deleted.") % {"name": pupil.nickname})
        return redirect("class", class_id)
    form = PupilNameForm(request.POST or None, initial={"nickname": pupil.nickname})
    if form.is_valid():
        User.objects.filter(pk=pupil_id, is_pupil=True).update(**form.cleaned_data)
        messages.success(request, gettext("Saved."))
        _warn_of_namesakes(request, group, [form.cleaned_data["nickname"]])
        return redirect(request.path)
    sets = assignments.assigned_to(group)[:RECENT_SETS]
    grids = [(one, results.grid_of(one, [pupil])) for one in sets]
    name = names_by_id([pupil, *roll.pupils_of(group)])[pupil.pk]
    context = {"group": group, "pupil": pupil, "name": name, "form": form, "grids": grids}
    return render(request, "classes/pupil.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings_page(request: HttpRequest, class_id: str) -> HttpResponse:
    own, change = _teacher(request, class_id), request.POST.get("change")
    group = own.group
    values = {"name": group.name, "shows_rankings": group.shows_rankings}
    form = SettingsForm(request.POST if change == "settings" else None, initial=values)
    more = PupilsForm(request.POST if change == "pupils" else None)
    if form.is_valid():
        Group.objects.filter(pk=group.pk).update(**form.cleaned_data)
        messages.success(request, gettext("Saved."))
        return redirect("class", class_id)
    if more.is_valid():
        with refusals_as_errors(more, "pupils"):
            _enrol(request, own, more)
            messages.success(request, gettext("They are in the class. Print their cards next."))
            return redirect("class", class_id)
    context: dict[str, Any] = {"group": group, "settings_form": form, "pupils_form": more}
    return render(request, "classes/settings.html", context | {"teachers": roll.teachers_of(group)})


@require_POST
def change(request: HttpRequest, class_id: str) -> HttpResponse:
    own, subject = _teacher(request, class_id), request.POST.get("subject", "")
    with refusals_as_messages(request):
        match request.POST.get("change"):
            case "assign":
                title = assignments.assign(own, subject).title
                told = gettext("“%(title)s” now comes first for your pupils.") % {"title": title}
                messages.success(request, told)
            case "withdraw":
                own.group.assignments.filter(
                    puzzle_set=subject if subject.isalnum() else ""
                ).delete()
                messages.success(request, gettext("Your pupils no longer see that set."))
            case "invite":
                members.replace_invite(own)
                messages.success(
                    request, gettext("Here is the new link. The old one no longer works.")
                )
                return redirect("class_settings", class_id)
            case "teacher":
                return _remove_teacher(request, own, subject)
            case "delete":
                members.delete(own)
                messages.success(request, gettext("The class and its pupils are deleted."))
                return redirect("groups")
            case _:
                raise Malformed("field_invalid", field="change")
    return redirect("class", class_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def join(request: HttpRequest, invite: str) -> HttpResponse:
    group = Group.objects.filter(is_class=True, invite=invite).first()
    if group is None:
        return render(request, "classes/join.html", status=404)
    if request.method == "POST":
        with refusals_as_messages(request):
            roll.add_teacher(invite, cast("User", request.user), in_force.local_today(request))
            return redirect("class", group.pk)
    return render(request, "classes/join.html", {"group": group})


def _teacher(request: HttpRequest, class_id: str) -> Membership:
    return roll.teacher_in(class_id, current_player(request))


def _pupil_in(group: Group, pupil_id: int) -> User:
    return get_object_or_404(User, pk=pupil_id, is_pupil=True, memberships__group=group)


def _enrol(request: HttpRequest, own: Membership, form: PupilsForm) -> None:
    """Pupils start with their teacher's languages, whatever a school's tablet is set to."""
    preferences = {
        "interface_language": request.LANGUAGE_CODE,
        "dictionary_language": in_force.dictionary_language(request),
        "time_zone": own.user.time_zone,
    }
    key, today = request_key(own.user, request_id_of(request)), in_force.local_today(request)
    roll.enrol(own, form.cleaned_data["pupils"], preferences, today, key)
    _warn_of_namesakes(request, own.group, form.cleaned_data["pupils"])


def _warn_of_namesakes(request: HttpRequest, group: Group, typed: list[str]) -> None:
    pupils, new = roll.pupils_of(group), {name.casefold() for name in typed}
    names = names_by_id(pupils)
    numbered = [one for one in pupils if names[one.pk] != one.nickname]
    if shown := [names[one.pk] for one in numbered if one.nickname.casefold() in new]:
        text = gettext(
            "Equal names got a number: %(names)s. To add an initial instead, choose the name in "
            "the class’s list before you print the cards."
        )
        messages.warning(request, text % {"names": ", ".join(shown)})


def _remove_teacher(request: HttpRequest, own: Membership, subject: str) -> HttpResponse:
    teachers = list(roll.teachers_of(own.group))
    leaving = next((one for one in teachers if str(one.pk) == subject), None)
    if leaving is None:
        raise Malformed("not_a_member")
    members.leave(own.group, leaving, removed_by=own)
    told = gettext("%(name)s no longer teaches this class.") % {"name": leaving.display_name}
    messages.success(request, told)
    return redirect("groups" if leaving == own.user else reverse("class", args=[own.group_id]))
