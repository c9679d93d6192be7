"""Mails the owners once about each thing that needs attention, and at most once a day."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation

from accounts.models import User
from accounts.site import incidents, mail
from accounts.site.in_force import site_settings
from accounts.site.models import Incident
from config.monitoring import readings
from games.notices.delivery.origin import for_links

logger = logging.getLogger(__name__)

PATIENCE = timedelta(minutes=15)
"""Most of what is amiss after a start or in a busy moment mends itself."""
QUIET = timedelta(days=1)
"""Between two mails. It is also how long a reading must be fine before it can be news again."""
PREFIX = "reading:"


def owners() -> list[User]:
    return list(User.objects.filter(is_superuser=True, is_active=True).exclude(email=""))


def mail_owners_if_needed() -> None:
    now, known = timezone.now(), Incident.objects.filter(key__startswith=PREFIX)
    amiss = [PREFIX + one.key for one in readings.of_the_site() if not one.is_fine]
    known.exclude(key__in=amiss).filter(Q(mailed_at=None) | Q(seen_at__lt=now - QUIET)).delete()
    for key in amiss:
        incidents.note(key)
    if not settings.EMAIL_URL or known.filter(mailed_at__gt=now - QUIET).exists():
        return
    untold = known.filter(mailed_at=None)
    # Claimed before sending, so that two workers send one mail.
    if untold.filter(began_at__lte=now - PATIENCE).exists() and untold.update(mailed_at=now):
        told = [owner for owner in owners() if _tell(owner)]
        if not told:
            known.filter(mailed_at=now).update(mailed_at=None)


def _tell(owner: User) -> bool:
    with translation.override(site_settings().page_language(owner.interface_language)):
        context = {
            "readings": [one for one in readings.of_the_site() if not one.is_fine],
            "status_url": for_links() + reverse("status"),
        }
        topic = translation.gettext("Something needs attention")
        try:
            mail.send(owner.email, topic, render_to_string("staff/alert.txt", context))
        except OSError as error:
            logger.warning("Could not mail the owner: %s", mail.cause_of(error))
            return False
    return True
