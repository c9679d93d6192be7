"""Notices by web push, and the devices that get them."""

import json
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import User
from games.kit.child_process import run_heavy
from games.models.notice import PushDevice, PushKeys
from games.notices.delivery.errors import ServerAway, Undeliverable
from games.notices.kinds.base import KINDS, Worded
from games.notices.web_push import sealing, transport
from games.notices.web_push.addresses import is_push_address

MAX_DEVICES = 10
LONGEST_TTL_SECONDS = 3 * 24 * 60 * 60
MAX_RETRY_AFTER_SECONDS = 60 * 60
GONE = (404, 410)
_THE_KEYS = 1


def site_keys() -> PushKeys:
    """Made on first use."""
    if keys := PushKeys.objects.filter(pk=_THE_KEYS).first():
        return keys
    private, public = run_heavy(sealing.new_keys)
    pair = {"private": private, "public": public}
    return PushKeys.objects.get_or_create(pk=_THE_KEYS, defaults=pair)[0]


@transaction.atomic
def subscribe(user: User, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser belongs to whoever used it last. Beyond the limit, the oldest ones go."""
    PushDevice.objects.filter(endpoint=endpoint).exclude(user=user).delete()
    keys = {"user": user, "p256dh": p256dh, "auth": auth}
    PushDevice.objects.update_or_create(endpoint=endpoint, defaults=keys)
    for device in user.push_devices.order_by("-pk")[MAX_DEVICES:]:
        device.delete()


def unsubscribe(user: User, endpoint: str) -> None:
    user.push_devices.filter(endpoint=endpoint).delete()


def send(device: PushDevice, news: Worded) -> None:
    """Raises Undeliverable, or ServerAway if another attempt may succeed."""
    if not is_push_address(device.endpoint, settings.PUSH_HOSTS):
        raise Undeliverable("The push service is no longer in PUSH_HOSTS.")
    message = {
        "title": news.headline,
        "body": news.detail,
        "path": news.path,
        "tag": KINDS[news.notice.kind].push_tag(news.notice),
        "lang": get_language(),
    }
    subscription = sealing.Subscription(device.endpoint, device.p256dh, device.auth)
    contact = settings.PUSH_CONTACT
    try:
        # Only encryption runs in the child process, where a slow request would delay the bots.
        body, headers = run_heavy(
            sealing.seal, subscription, json.dumps(message), site_keys().private, contact
        )
    except sealing.BadKey:
        device.delete()
        return
    headers |= {"TTL": str(_time_to_live(news)), "Urgency": _urgency(news)}
    try:
        status, retry_after = transport.post(device.endpoint, body, headers)
    except OSError as error:
        raise ServerAway(f"The push service cannot be reached: {error!r}") from None
    if status in GONE:
        device.delete()
    elif status in (408, 429) or status >= 500:
        pause = timedelta(seconds=min(retry_after, MAX_RETRY_AFTER_SECONDS))
        raise ServerAway(f"The push service answered {status}.", pause)
    elif status >= 300:
        raise Undeliverable(f"The push service answered {status}.")


def _urgency(news: Worded) -> str:
    """A dozing phone is woken only by "high", which is for what a clock is running on."""
    return "high" if KINDS[news.notice.kind].wakes_a_phone(news) else "normal"


def _time_to_live(news: Worded) -> int:
    """A phone that wakes up after the deadline is not told to move."""
    if news.deadline is None:
        return LONGEST_TTL_SECONDS
    left = int((news.deadline - timezone.now()).total_seconds())
    return max(1, min(left, LONGEST_TTL_SECONDS))
