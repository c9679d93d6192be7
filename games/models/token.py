from django.db import models

from accounts.models import User


class Token(models.Model):
    """Lets a program play as an account. Only the hash of its secret is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    request_digest = models.CharField(max_length=64, blank=True, help_text="Of the request's id.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.label
