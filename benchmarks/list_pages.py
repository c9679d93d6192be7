"""The pages that list matches, notices and people, on a site and on one ten times its size.

Run it with `python -m benchmarks.list_pages`. With DATABASE_URL set it uses scratch databases on
that server. At the larger size the player has 200 running matches, which is the limit.
"""

import sys

from benchmarks import profile_pages  # First, since it sets Django up.

# isort: split
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.lobby import challenges, listings, waiting_room
from games.models import Match, Seat
from games.models.chat import ChatMessage
from games.models.rating import Rating
from games.notices import inbox
from games.social import relations

SIZES = (20, 200)
MAX_RATIO = 2
CHAT = "benchmark"
PAGES = {
    "Your matches": "/matches/",
    "Notices": "/notices/",
    "The poll of every page": "/notices/waiting/",
    "Lobby": "/lobby/",
    "Search, with those followed": "/people/?q=player",
    "Ratings": "/ratings/stack_spell/",
    "Chat": f"/matches/{CHAT}/chat/",
}


@transaction.atomic
def store_site(size: int) -> None:
    """For each running match: 25 finished, 25 rated players, 10 messages, an offer, a challenge."""
    profile_pages.store_career(25 * size)
    ada, now = User.objects.get(username="Ada"), timezone.now()
    players = User.objects.bulk_create(User(username=f"player{n}") for n in range(25 * size))
    setup = waiting_room.Setup("stack_spell", "en", 2)
    for player in players[:size]:
        match = waiting_room.create(player, setup)
        waiting_room.join(match.pk, ada, match.invite)
        inbox.tell(ada, match, "turn", match.seats.get(user=ada))
        listings.publish(player, setup)
        challenges.challenge(player, ada, setup)
        relations.follow(ada, player)
    Rating.objects.bulk_create(
        Rating(user=one, mode="stack_spell", rated_at=now, established_until=now) for one in players
    )
    talk = Match.objects.create(
        pk=CHAT, edition=match.edition, status="aborted", started_at=now, **setup.as_fields()
    )
    seats = [
        Seat.objects.create(match=talk, number=number, user=user, active=False)
        for number, user in enumerate([ada, players[0]])
    ]
    Match.objects.filter(pk=CHAT).update(ended_at=now)
    ChatMessage.objects.bulk_create(
        ChatMessage(match=talk, seat=seats[n % 2], text="Good luck", request_id=str(n))
        for n in range(10 * size)
    )


if __name__ == "__main__":
    sys.exit(int(profile_pages.compare(store_site, SIZES, PAGES) > MAX_RATIO))
