"""Choosing a nickname."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names.nicknames import NicknameField


class NicknameForm(forms.Form):
    nickname = NicknameField(help_text=_("The others in your matches see this name."))
