"""Why a mail or push did not leave. The messages are logged, so they name no address."""

from games.kit.work_queue import GiveUp, RetryLater


class Undeliverable(GiveUp):
    """Another attempt would end the same way."""


class ServerAway(RetryLater):
    """The server takes nothing for now, so its other deliveries wait too."""
