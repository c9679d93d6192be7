"""What worker and beat must get done, wherever they run."""

import json

from websockets.sync.client import connect

from tests.site import wait_until


def days_in_stock(site):
    return int(
        site.python("""
            from puzzles.models import Puzzle
            print(Puzzle.objects.dates("date", "day").count())
        """)
    )


def wait_for_stock(site):
    """One process waits: starting one for each look would starve the low-priority generator."""
    site.python("""
        import time
        from puzzles.models import Puzzle
        while Puzzle.objects.dates("date", "day").count() <= 2:
            time.sleep(0.5)
    """)  # Fails when the command times out.


def assert_deadline_is_swept(site):
    """A clock runs out while nobody loads a page, and a spectator's socket is told."""
    match = site.python("""
        from accounts.models import User
        from games.lobby import waiting_room
        host, friend = (User.objects.create_user(name) for name in ("host", "friend"))
        options = {"pace": "live", "turn_seconds": 300}
        match = waiting_room.create(host, waiting_room.Setup("stack_spell", "en", 2, options))
        print(waiting_room.join(match.pk, friend, match.invite).pk)
    """)
    address = f"{site.url.replace('http', 'ws')}/ws/matches/{match}"
    origin = site.environment.get("SITE_URL", site.url).rstrip("/")
    with connect(address, origin=origin, proxy=None) as socket:
        before = json.loads(socket.recv(timeout=30))["seq"]
        # This process has no worker, so only the site's own can apply the timeout.
        site.python(f"""
            import json
            from games.models import Match
            match = Match.objects.get(pk={match!r})
            deadline = match.wake_at.isoformat()[:19]
            state = json.dumps(match.state)
            assert deadline in state
            match.state = json.loads(state.replace(deadline, "2020-01-01T00:00:00"))
            match.wake_at = "2020-01-01T00:00:00Z"
            match.save()
        """)
        wait_until(lambda: json.loads(socket.recv(timeout=60))["seq"] > before)  # Past heartbeats.
