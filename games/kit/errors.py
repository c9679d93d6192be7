"""Refusals that the services add to those of the rules."""

from games.rules.errors import Refused


class Stale(Refused):
    """The action answers a prompt that is no longer open."""

    def __init__(self, code: str = "stale_prompt", cause: str | None = None) -> None:
        """`cause` is the code of a more exact message. Programs still get `code`."""
        super().__init__(code, cause=cause or code)


class Forbidden(Refused):
    """This player may not do that."""


class TooLarge(Refused):
    """The request is past a stated limit, and was not looked at."""


class TooMany(Refused):
    """The player has reached a limit, and may try again once something has ended."""
