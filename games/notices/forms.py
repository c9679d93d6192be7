"""What a player wants to be told, and a browser's push subscription."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models.notice import Channel, MailPace, NoticeChoices, Topic
from games.notices.web_push.addresses import is_push_address

_HELP = {
    Topic.TURN: _(
        "Not once you have seen the turn. In a live match, only if its start waits for you."
    ),
    Topic.WARNING: _("When a fifth of your time is left, even if you have seen the turn."),
}


class NoticeChoicesForm(forms.Form):
    """The channels for each topic. Without an address, choices about mail stay as they are."""

    def __init__(self, data: Any, choices: NoticeChoices, *, gets_mail: bool) -> None:
        super().__init__(data)
        self._choices = choices
        self._offered = [one for one in Channel if gets_mail or one != Channel.MAIL]
        for topic in Topic:
            self.fields[topic.value] = forms.MultipleChoiceField(
                label=topic.label,
                help_text=_HELP.get(topic, ""),
                choices=[(channel.value, channel.label) for channel in self._offered_for(topic)],
                initial=[one.value for one in Channel if one not in choices.muted_for(topic)],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        self.fields["reminder_hour"] = forms.TypedChoiceField(
            label=_("Remind me at"),
            help_text=_("Only on a day when you have not played yet."),
            choices=[("", _("Never")), *((hour, f"{hour}:00") for hour in range(24))],
            coerce=int,
            empty_value=None,
            initial=choices.reminder_hour,
            required=False,
        )
        if gets_mail:
            self.fields["mail_pace"] = forms.ChoiceField(
                label=_("When to send email"),
                help_text=_("The digest comes at 8 in the morning. Warnings never wait for it."),
                choices=MailPace.choices,
                initial=choices.mail_pace,
                widget=forms.RadioSelect,
            )

    def choices_made(self) -> dict[str, object]:
        muted = {
            topic.value: [channel.value for channel in Channel if self._is_muted(topic, channel)]
            for topic in Topic
        }
        pace = self.cleaned_data.get("mail_pace", self._choices.mail_pace)
        made = {"muted": muted, "mail_pace": pace}
        if (hour := self.cleaned_data["reminder_hour"]) != self._choices.reminder_hour:
            made |= {"reminder_hour": hour, "remind_at": None if hour is None else timezone.now()}
        return made

    def _offered_for(self, topic: Topic) -> list[Channel]:
        """On the site, a reminder to come to the site would be no use."""
        return [one for one in self._offered if (topic, one) != (Topic.REMINDER, Channel.SITE)]

    def _is_muted(self, topic: Topic, channel: Channel) -> bool:
        if channel in self._offered_for(topic):
            return channel not in self.cleaned_data[topic]
        return channel in self._choices.muted_for(topic)


def _key_field(pattern: str) -> forms.RegexField:
    unreadable = _("This browser sent a push key that cannot be read.")
    return forms.RegexField(pattern, error_messages={"invalid": unreadable, "required": unreadable})


class PushDeviceForm(forms.Form):
    endpoint = forms.CharField(max_length=2000)
    # In base64url: 65 bytes that start with 4, and 16 bytes.
    p256dh = _key_field(r"\AB[A-P][A-Za-z0-9_-]{85}=?\Z")
    auth = _key_field(r"\A[A-Za-z0-9_-]{22}(==)?\Z")

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_push_address(endpoint, settings.PUSH_HOSTS):
            raise forms.ValidationError(
                gettext("This browser uses a push service that the site does not know.")
            )
        return endpoint
