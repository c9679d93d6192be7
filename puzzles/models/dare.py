from django.db import models

from puzzles.models.attempt import Attempt


class Dare(models.Model):
    """A friend's run, begun or carried on from the link in a shared result."""

    sent = models.ForeignKey(Attempt, models.CASCADE, related_name="dares_sent")
    answer = models.ForeignKey(Attempt, models.CASCADE, related_name="dares_taken")
    told = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("sent", "answer"), name="one_dare_a_pair"),)

    def __str__(self) -> str:
        return f"{self.sent_id} → {self.answer_id}"
