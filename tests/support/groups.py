"""Groups and leagues, set up through the services."""

from datetime import date

from django.test import Client

from accounts.guests.session import remember_guest
from accounts.models import User
from games.groups import members
from games.leagues import entries, organising, progress
from games.leagues.tables import table_of
from games.lobby.waiting_room import Setup
from games.models import League
from games.notices import inbox
from games.notices.delivery.wording import worded
from tests.support.matches import account

LONG_AGO = date(2026, 12, 1)


def group_of(*people, since=LONG_AGO, name="Family"):
    """People are users or account names. The first founds it."""
    founder, *others = (account(one) if isinstance(one, str) else one for one in people)
    group = members.found(founder, name, since)
    for user in others:
        members.join(group.pk, user, group.invite, since)
    return group


def guest(nickname):
    return User.objects.create_guest(nickname=nickname)


def guests_client(user):
    client = Client()
    session = client.session
    remember_guest(session, user)
    session.save()
    return client


def owner_of(group):
    return group.memberships.filter(is_owner=True).earliest("pk")


def open_league(group, mode="stack_spell", rounds="at_once", *, rated=False, **options):
    """Every member has entered."""
    league = organising.create(owner_of(group), Setup(mode, "en", 2, options), rounds, rated=rated)
    for membership in group.memberships.order_by("pk"):
        entries.enter(league, membership.user)
    return league


def started(league):
    organising.start(owner_of(league.group), league)
    progress.catch_up(league.pk)
    return League.objects.get(pk=league.pk)


def table(league):
    return table_of(League.objects.get(pk=league.pk))


def points(league):
    return {row.player.name: row.standing.points for row in table(league).rows}


def headlines(user):
    return [one.headline for one in worded(list(inbox.listed(user)), user)]
