"""What a class has beside its group: the pupils' log-in cards, and the sets assigned to them."""

import secrets

from django.db import models
from django.urls import reverse

from accounts.models import User
from games.models import Group
from puzzles.models.puzzle_set import PuzzleSet

# No vowel, nothing that looks like another character, and none of F, K, S and Z, with which
# rude abbreviations would turn up.
CODE_CHARACTERS = "BCDGHJLMNPQRTVWX234579"
CODE_LENGTH = 9


def new_card_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))


def new_card_token() -> str:
    return secrets.token_hex(12)


class LoginCard(models.Model):
    """Its secrets are stored as they are, so that the teacher can print it again."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="login_card")
    # For typing. It is short, so tries are limited.
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_card_code)
    # In the QR code. It is too long to guess, so it works whatever others have typed.
    token = models.CharField(max_length=24, unique=True, default=new_card_token)
    # A digest of the request that made the pupil, so that a repeat makes no second one.
    request_key = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user_id)

    def get_absolute_url(self) -> str:
        return reverse("open_card", args=[self.token])

    @property
    def printed_code(self) -> str:
        return " ".join(self.code[start : start + 3] for start in range(0, CODE_LENGTH, 3))


class Assignment(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="assignments", db_index=False)
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, related_name="assignments")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("group", "puzzle_set"), name="assigned_once"),
        )

    def __str__(self) -> str:
        return f"{self.puzzle_set_id} for {self.group_id}"
