"""The admin opens on what needs doing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from accounts.login.addresses import confirmed_addresses
from accounts.models import User
from accounts.site import in_force, mail
from config.backups import folder
from config.monitoring import alerts, status
from config.staff.moderators import only_moderates
from games.chat import moderation
from games.dictionaries import rulings
from puzzles.desk import planning
from puzzles.models import ApprovalRule
from puzzles.sets import reports

OWNERS_RIGHT = "accounts.change_sitesettings"


@dataclass(frozen=True)
class Step:
    text: str
    is_done: bool
    url: str = ""


@dataclass(frozen=True)
class Chore:
    text: str
    url: str


def page(request: HttpRequest) -> HttpResponse:
    user = cast("User", request.user)
    is_owner, sees_status = user.has_perm(OWNERS_RIGHT), not only_moderates(user)
    steps = list(_steps(user)) if is_owner and not in_force.last_known().checklist_hidden else []
    reviews = list(_days_to_review()) if user.has_perm("puzzles.change_puzzle") else []
    context = {
        "title": gettext("What needs doing"),
        "steps": [] if all(step.is_done for step in steps) else steps,
        "chores": [*_queues(user), *reviews],
        "review_is_optional": reviews and not ApprovalRule.objects.exists(),
        "sees_status": sees_status,
        "backups": settings.BACKUP_DIR,
        "amiss": status.amiss_for(request) if sees_status else [],
    }
    return admin.site.index(request, context)


def _steps(user: User) -> Iterator[Step]:
    site, form = in_force.stored(), reverse("admin:accounts_sitesettings_changelist")
    yield Step(
        gettext(
            "In the server’s environment, set SITE_URL to the site’s https:// address, and leave "
            "RIDDLESTACK_DEBUG unset."
        ),
        settings.SITE_URL.startswith("https://") and not settings.DEBUG,
    )
    yield Step(gettext("Name the site, and decide who comes in."), site.reviewed, form)
    yield Step(
        gettext("Write the imprint."),
        bool(site.imprint_en or site.imprint_de),
        f"{form}#id_imprint_en",
    )
    yield Step(
        gettext("Check the privacy draft, and make it your own."),
        bool(site.privacy_en or site.privacy_de),
        f"{form}#id_privacy_en",
    )
    yield Step(
        gettext("Give your account an email address, for when something needs attention."),
        bool(alerts.owners()),
        reverse("admin:accounts_user_change", args=[user.pk]),
    )
    yield Step(
        gettext("In the server’s environment, set EMAIL_URL. Then send a test mail."),
        bool(settings.EMAIL_URL) and site.mail_tested,
    )
    if settings.EMAIL_URL:
        yield Step(
            gettext("Confirm your email address, or you cannot reset a forgotten password."),
            bool(confirmed_addresses(user)),
            reverse("account_email"),
        )
    yield Step(gettext("Wait a minute for the first backup."), folder.latest() is not None)


def _queues(user: User) -> Iterator[Chore]:
    if user.has_perm("games.add_ruling") and (count := rulings.queue().count()):
        text = ngettext("%(count)d appealed word", "%(count)d appealed words", count)
        yield Chore(text % {"count": count}, reverse("admin:games_appeal_changelist"))
    if user.has_perm("games.change_chatreport") and (count := moderation.queue().count()):
        text = ngettext("%(count)d reported message", "%(count)d reported messages", count)
        yield Chore(text % {"count": count}, reverse("admin:games_chatreport_changelist"))
    if user.has_perm("puzzles.change_setreport") and (count := reports.queue().count()):
        text = ngettext("%(count)d reported set", "%(count)d reported sets", count)
        yield Chore(text % {"count": count}, reverse("admin:puzzles_setreport_changelist"))


def _days_to_review() -> Iterator[Chore]:
    for code, name in in_force.word_languages():
        if found := list(planning.to_review(code).values_list("pk", "date")):
            count = len({day for _, day in found})
            text = ngettext(
                "%(count)d day to review (%(language)s)",
                "%(count)d days to review (%(language)s)",
                count,
            )
            url = reverse("admin:puzzles_puzzle_change", args=[found[0][0]])
            yield Chore(text % {"count": count, "language": name}, url)


@require_POST
@permission_required(OWNERS_RIGHT, raise_exception=True)
def hide_checklist(request: HttpRequest) -> HttpResponse:
    in_force.change(checklist_hidden=True)
    return redirect("admin:index")


@require_POST
@permission_required(OWNERS_RIGHT, raise_exception=True)
def send_test_mail(request: HttpRequest) -> HttpResponse:
    address = cast("User", request.user).email
    if not settings.EMAIL_URL:
        messages.error(request, gettext("This site sends no mail. Set EMAIL_URL, and restart it."))
    elif not address:
        messages.error(request, gettext("Your account has no email address to send it to."))
    else:
        try:
            mail.send(address, gettext("Test mail"), gettext("Your site can send mail."))
        except OSError as error:
            text = gettext("The mail did not leave: %(cause)s. Check EMAIL_URL and EMAIL_FROM.")
            messages.error(request, text % {"cause": mail.cause_of(error)})
        else:
            in_force.change(mail_tested=True)
            text = gettext("The mail server took a mail for %(email)s. See whether it arrives.")
            messages.success(request, text % {"email": address})
    return redirect("admin:index")
