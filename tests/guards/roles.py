"""Who knocks."""

STRANGER = "stranger"  # No cookie.
GUEST = "guest"  # Has a cookie, and no part in anything.
SPECTATOR = "spectator"  # Has an account, and no part in anything.
RIVAL = "rival"  # The other player in the owner's matches.
OWNER = "owner"  # Hosts the matches, and owns the token and the mail address.
EDITOR = "editor"
ADMIN = "admin"  # Runs the site.

ALL = (OWNER, RIVAL, SPECTATOR, GUEST, STRANGER, EDITOR, ADMIN)
KNOWN = tuple(role for role in ALL if role != STRANGER)
ACCOUNTS = tuple(role for role in KNOWN if role != GUEST)
VISITORS = (STRANGER, GUEST)
PLAYERS = (OWNER, RIVAL)
STAFF = (EDITOR, ADMIN)
NOBODY = ()


def all_but(*roles, among=ALL):
    return tuple(role for role in among if role not in roles)
