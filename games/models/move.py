from django.db import models

from games.models.match import Match
from games.models.packed_json import PackedJSONField


class Move(models.Model):
    """One step of a match. Move 0 is the start; like a timeout, it has no seat."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    request_id = models.CharField(max_length=128, blank=True)
    action = models.JSONField()
    sight = PackedJSONField(
        null=True, help_text="What a spectator saw afterwards, or null if they saw no change."
    )
    at = models.DateTimeField()

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["match", "number"], name="move_numbered_once"),
            models.UniqueConstraint(
                fields=["match", "seat", "request_id"],
                condition=~models.Q(request_id=""),
                name="request_stored_once",
            ),
        )

    def __str__(self) -> str:
        return f"{self.match_id} move {self.number}"
