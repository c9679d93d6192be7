"""What players are told, how they want to hear of it, and what has yet to be sent."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Language, User
from games.models.match import Match


class Topic(models.TextChoices):
    """What a player turns on or off. Each kind of notice belongs to one."""

    TURN = "turn", _("Your turn")
    WARNING = "warning", _("Time is running out")
    CHALLENGE = "challenge", _("Challenges and open matches")
    RESULT = "result", _("The result")
    CHAT = "chat", _("Chat")
    GROUP = "group", _("Groups and leagues")
    APPEAL = "appeal", _("Your word appeals")
    REMINDER = "reminder", _("Daily reminder")


class Channel(models.TextChoices):
    SITE = "site", _("On the site")
    MAIL = "mail", _("By email")
    PUSH = "push", _("By push")


class MailPace(models.TextChoices):
    AT_ONCE = "at_once", _("Right away")
    DAILY = "daily", _("Daily digest")
    NEVER = "never", _("Never")


class Notice(models.Model):
    """Holds no text: it is put into words when it is read, from what its player may see."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    kind = models.CharField(max_length=16, help_text="The key of a NoticeKind.")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="notices")
    subject = models.CharField(
        max_length=64, blank=True, db_default="", help_text="The key of a subject that is no match."
    )
    prompted_at = models.DateTimeField(null=True, help_text="Which turn it is about.")
    deadline = models.DateTimeField(null=True, help_text="That turn's deadline at the time.")
    created_at = models.DateTimeField(db_index=True)
    seen = models.BooleanField(default=False)
    listed = models.BooleanField(default=True, help_text="Shown on the site.")
    for_digest = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=["user", "seen"], name="notices_of_a_player"),)

    def __str__(self) -> str:
        return f"{self.kind} {self.match_id or self.subject}"


class NoticeChoices(models.Model):
    """A player without a row hears of everything, right away."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    muted = models.JSONField(default=dict, help_text="The channels turned off, by topic.")
    mail_pace = models.CharField(max_length=8, choices=MailPace, default=MailPace.AT_ONCE)
    reminder_hour = models.PositiveSmallIntegerField(null=True, help_text="Null for no reminder.")
    remind_at = models.DateTimeField(null=True, db_index=True, help_text="When to look again.")
    language = models.CharField(
        max_length=2, choices=Language, blank=True, help_text="Of the page they were made on."
    )

    def __str__(self) -> str:
        return str(self.user_id)

    def muted_for(self, topic: str) -> set[str]:
        """A topic that is newer than the choices is off wherever all the others are."""
        if topic in self.muted or not self.muted:
            return set(self.muted.get(topic, ()))
        return set.intersection(*map(set, self.muted.values()))

    def wants(self, topic: str, channel: Channel) -> bool:
        if channel == Channel.MAIL and self.mail_pace == MailPace.NEVER:
            return False
        return channel not in self.muted_for(topic)


class PushDevice(models.Model):
    """One browser's push subscription."""

    user = models.ForeignKey(User, models.CASCADE, related_name="push_devices")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)

    def __str__(self) -> str:
        return str(self.pk)


class PushKeys(models.Model):
    """The site's one VAPID pair. Every subscription is bound to it."""

    private = models.CharField(max_length=64)
    public = models.CharField(max_length=128)

    def __str__(self) -> str:
        return self.public


class Delivery(models.Model):
    """A push to a device, or else a mail, that has yet to leave. Without a notice, a digest."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    notice = models.ForeignKey(Notice, models.CASCADE, null=True, related_name="deliveries")
    device = models.ForeignKey(PushDevice, models.CASCADE, null=True, related_name="+")
    planned_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True, help_text="Moved on by each attempt.")
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["user", "planned_at"],
                condition=models.Q(notice=None),
                name="one_digest_a_morning",
            ),
        )

    def __str__(self) -> str:
        return str(self.pk)
