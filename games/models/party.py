from django.db import models
from django.urls import reverse

from accounts.models import User
from games.models.match import Match

CODE_LENGTH = 4


class JoinCode(models.Model):
    """Four letters that lead to a party, or to a live match with a free seat."""

    code = models.CharField(primary_key=True, max_length=CODE_LENGTH)
    match = models.OneToOneField(Match, models.CASCADE, related_name="join_code")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code


class Party(models.Model):
    """What a party has beside its match, whose id is the party's code."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="party")
    host = models.ForeignKey(User, models.PROTECT, related_name="parties")
    set_id = models.CharField(max_length=32, blank=True, db_default="")
    title = models.CharField(max_length=200, blank=True, help_text="Of the set that it plays.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.code])

    @property
    def code(self) -> str:
        return self.match_id
