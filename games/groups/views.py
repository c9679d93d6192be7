"""A player's groups, the invitation, the members and the owner's tools."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from accounts.players import current_player, named_player
from accounts.preferences import in_force
from games.groups import members
from games.groups.access import membership_or_404
from games.groups.forms import GroupForm
from games.groups.roster import roster_of
from games.kit.paging import page_of
from games.kit.responses import refusals_as_errors, refusals_as_messages
from games.lobby import challenges, receipts
from games.lobby.forms.seating import SeatingForm
from games.lobby.views.waiting_room import QUICK_MODE
from games.lobby.waiting_room import Setup
from games.models import Group, Membership
from games.ratings.standings import RATED_MODES
from games.rules.errors import Malformed


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    form = GroupForm(request.POST if request.method == "POST" else None)
    if request.user.is_authenticated and form.is_valid():
        key = receipts.request_key(request.user, receipts.request_id_of(request))
        with refusals_as_errors(form):
            name, today = form.cleaned_data["name"], in_force.local_today(request)
            return redirect(members.found(request.user, name, today, key))
    return render(request, "groups/index.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invite: str) -> HttpResponse:
    player, group = (
        current_player(request),
        Group.objects.filter(invite=invite, is_class=False).first(),
    )
    if group is None:
        return render(request, "groups/dead_link.html", status=404)
    if player and group.memberships.filter(user=player).exists():
        return redirect(group)
    form = SeatingForm(request.POST if request.method == "POST" else None, player=player)
    if form.is_valid():
        with refusals_as_errors(form):
            members.require_room(group)  # First, so that nobody becomes a guest in vain.
            newcomer = named_player(request, form)
            members.join(group.pk, newcomer, invite, in_force.local_today(request))
            _tell_if_numbered(request, group, newcomer)
            return redirect(group)
    context = {"group": group, "form": form, "size": len(roster_of(group))}
    return render(request, "groups/join.html", context)


@require_safe
@never_cache
def member_list(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    return _members_page(request, own, GroupForm(initial={"name": own.group.name}))


@require_safe
def play_in_group(request: HttpRequest) -> HttpResponse:
    """To the members of the player's group. Whoever has none or several gets the list."""
    player = current_player(request)
    match list(player.memberships.values_list("group", flat=True)) if player else []:
        case [only]:
            return redirect("group_members", only)
    return redirect("groups")


@require_POST
def challenge(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    mode, language = request.POST.get("mode", QUICK_MODE), in_force.dictionary_language(request)
    with refusals_as_messages(request):
        other, setup = _chosen_member(request, own), Setup(mode, language, 2, group=group_id)
        return redirect(
            receipts.once_per_form(
                request, own.user, lambda: challenges.challenge(own.user, other, setup)
            )
        )
    return redirect("group_members", group_id)


@require_POST
def leave(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    with refusals_as_messages(request):
        members.leave(own.group, own.user)
        messages.success(request, gettext("You have left the group."))
    return redirect("groups")


@require_POST
def manage(request: HttpRequest, group_id: str) -> HttpResponse:
    own = membership_or_404(request, group_id)
    with refusals_as_messages(request):
        match request.POST.get("change"):
            case "rename":
                if not (form := GroupForm(request.POST)).is_valid():
                    return _members_page(request, own, form)
                members.rename(own, form.cleaned_data["name"])
                done = gettext("Saved.")
            case "invite":
                members.replace_invite(own)
                done = gettext("Here is the new link. The old one no longer works.")
            case "appoint":
                members.appoint(own, other := _chosen_member(request, own))
                done = gettext("%(name)s is an owner now.") % {"name": _name_in(own.group, other)}
            case "remove":
                name = _name_in(own.group, other := _chosen_member(request, own))
                members.leave(own.group, other, removed_by=own)
                done = gettext(
                    "%(name)s is removed. Replace the link, or they can join again with it."
                ) % {"name": name}
            case "delete":
                members.delete(own)
                messages.success(request, gettext("The group is deleted."))
                return redirect("groups")
            case _:
                raise Malformed("field_invalid", field="change")
        messages.success(request, done)
    return redirect("group_members", group_id)


def _tell_if_numbered(request: HttpRequest, group: Group, newcomer: User) -> None:
    """Their own rows say "You", so they would never see the number."""
    if (name := _name_in(group, newcomer)) != newcomer.display_name:
        text = gettext(
            "Someone here has the same name, so the others see you as %(name)s. "
            "You can change your name under Me."
        )
        messages.info(request, text % {"name": name})


def _name_in(group: Group, user: User) -> str:
    member = roster_of(group).get(user.pk)
    return member.name if member else user.display_name


def _chosen_member(request: HttpRequest, own: Membership) -> User:
    asked = request.POST.get("member", "")
    others = User.objects.filter(memberships__group=own.group_id).exclude(pk=own.user_id)
    if other := next((one for one in others if str(one.pk) == asked), None):
        return other
    raise Malformed("not_a_member")


def _members_page(request: HttpRequest, own: Membership, form: GroupForm) -> HttpResponse:
    by_name = sorted(roster_of(own.group).values(), key=lambda one: one.name.casefold())
    context = {
        "own": own,
        "group": own.group,
        "size": len(by_name),
        "page": page_of(by_name, request),
        "others": [one for one in by_name if one.id != own.user_id],
        "form": form,
        "modes": sorted(RATED_MODES, key=lambda mode: mode != QUICK_MODE),
    }
    return render(request, "groups/members.html", context)
