from django.http import HttpRequest
from ninja import Router, Status
from pydantic import BaseModel, Field

from accounts.preferences import in_force
from games.api import shapes
from games.api.auth import caller
from games.api.errors import FAILURES
from games.groups import members
from games.groups.access import membership_in
from games.groups.forms import GroupForm
from games.groups.roster import roster_of
from games.lobby.receipts import request_key
from games.models import Group as GroupRow
from games.rules.errors import Malformed

router = Router(tags=["groups"])


class NewGroup(shapes.Repeatable):
    name: str


class Member(BaseModel):
    name: str
    is_guest: bool
    is_owner: bool


class Group(BaseModel):
    id: str
    name: str
    invite: str
    members: list[Member]
    leagues: list[str] = Field(description="Their ids, the newest first.")


@router.post("groups", response={201: Group, **FAILURES})
def create_group(request: HttpRequest, body: NewGroup) -> Status[Group]:
    """Found a group and become its owner. Pass its id and invite on to the others."""
    founder, form = caller(request), GroupForm({"name": body.name})
    if not form.is_valid():
        raise Malformed(
            "field_invalid", field="name", cause="field_refused", why=str(form.errors["name"][0])
        )
    name, today = form.cleaned_data["name"], in_force.local_today(request)
    group = members.found(founder, name, today, request_key(founder, body.request_id))
    return Status(201, _shown(membership_in(group.pk, founder).group))


@router.post("groups/{slug:group_id}/join", response={200: Group, **FAILURES})
def join_group(request: HttpRequest, group_id: str, body: shapes.Invitation) -> Group:
    """A wrong invite is a 404, as an unknown group is."""
    today = in_force.local_today(request)
    return _shown(members.join(group_id, caller(request), body.invite, today))


@router.get("groups/{slug:group_id}", response={200: Group, **FAILURES})
def get_group(request: HttpRequest, group_id: str) -> Group:
    """404 for anyone but a member."""
    return _shown(membership_in(group_id, caller(request)).group)


def _shown(group: GroupRow) -> Group:
    return Group(
        id=group.pk,
        name=group.name,
        invite=group.invite,
        members=[Member(**member._asdict()) for member in roster_of(group).values()],
        leagues=list(group.leagues.order_by("-created_at").values_list("pk", flat=True)),
    )
