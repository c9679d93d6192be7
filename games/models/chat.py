"""What the players of a match say to each other. Rows hang on seats, and so follow a guest's."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.models.match import Match
from games.models.seat import Seat

LONGEST_MESSAGE = 300


class ChatMessage(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="chat_messages")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="chat_messages", db_index=False)
    text = models.CharField(max_length=LONGEST_MESSAGE)
    request_id = models.CharField(max_length=128)
    removed = models.BooleanField(default=False, help_text="By staff.")
    sent_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["seat", "request_id"], name="said_once"),)

    def __str__(self) -> str:
        return f"{self.match_id} message {self.pk}"


class ChatMute(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.seat_id)


class Decision(models.TextChoices):
    DISMISS = "dismiss", pgettext_lazy("chat report", "Dismiss")
    REMOVE = "remove", _("Remove the message")
    SUSPEND = "suspend", _("Remove it and suspend the author")


class ChatReport(models.Model):
    message = models.ForeignKey(ChatMessage, models.CASCADE, "reports", db_index=False)
    reporter = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    decision = models.CharField(max_length=8, choices=Decision, blank=True, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("chat report")
        verbose_name_plural = _("chat reports")
        default_permissions = ("view", "change")
        constraints = (
            models.UniqueConstraint(fields=["message", "reporter"], name="reported_once"),
        )

    def __str__(self) -> str:
        return f"#{self.pk}"
