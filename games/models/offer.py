"""The ways in which an open match is offered to people: to all, to one, or once more."""

from django.db import models

from accounts.models import User
from games.models.match import Match


class Listing(models.Model):
    """An open match in the lobby. The row goes when the match starts or is called off."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="listing")
    host = models.ForeignKey(User, models.CASCADE, related_name="listings")
    lowest = models.SmallIntegerField(null=True, help_text="The range of ratings, if there is one.")
    highest = models.SmallIntegerField(null=True)
    attended_until = models.DateTimeField(
        null=True, db_index=True, help_text="Live only. The host's open page keeps moving it on."
    )
    quick = models.BooleanField(default=False, help_text="Its host takes any equal offer instead.")
    prefers_rated = models.BooleanField(
        default=False, help_text="Casual, unless it is paired with someone who wants it rated."
    )

    class Meta:
        indexes = (
            models.Index(fields=["id"], condition=models.Q(quick=True), name="listing_quick"),
        )

    def __str__(self) -> str:
        return self.match_id

    def admits(self, rating: int | None) -> bool:
        """A guest has no rating, and so is outside every range."""
        if self.lowest is None or self.highest is None:
            return True
        return rating is not None and self.lowest <= rating <= self.highest


class Challenge(models.Model):
    """A seat kept for one player. Only a declined one outlasts the waiting room."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="challenges", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="challenges")
    seat = models.PositiveSmallIntegerField()
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["match", "user"], name="challenged_once"),)

    def __str__(self) -> str:
        return f"{self.match_id} #{self.seat}"


class Rematch(models.Model):
    """The latest offer to play a match again."""

    previous = models.OneToOneField(Match, models.CASCADE, related_name="rematch")
    match = models.OneToOneField(Match, models.CASCADE, related_name="rematch_of")

    def __str__(self) -> str:
        return f"{self.match_id} after {self.previous_id}"


class CallOff(models.Model):
    """Why a match never started."""

    class Reason(models.TextChoices):
        CANCELLED = "cancelled"
        DECLINED = "declined"
        EXPIRED = "expired"
        PAIRED = "paired"

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="call_off")
    reason = models.CharField(max_length=16, choices=Reason)
    seat = models.PositiveSmallIntegerField(null=True, help_text="Of the player who cancelled.")
    successor = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="+", help_text="Where pairing led its host."
    )

    def __str__(self) -> str:
        return f"{self.match_id} {self.reason}"


class Receipt(models.Model):
    """The match that a request led to, so that a repeat of the request leads there too."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["user", "key"], name="requested_once"),)

    def __str__(self) -> str:
        return self.key


class Pool(models.Model):
    """A row to lock, so that two who ask for an opponent at once do not both sit down to wait."""

    mode = models.CharField(primary_key=True, max_length=32)

    def __str__(self) -> str:
        return self.mode
