"""What the privacy page can say for certain, taken from the code wherever the code knows it."""

from collections.abc import Callable, Iterable
from datetime import timedelta

from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.guests.housekeeping import IDLE_GUESTS_STAY
from accounts.preferences import browser
from accounts.privacy.registry import registry
from config.backups import folder
from games.notices.web_push.addresses import BROWSER_SERVICES
from games.parties.hosting import KEPT_FOR

# Every section of a player's export is named here. A test holds new features to that.
STORED = {
    ("email_addresses",): _("Your email address, if you give one, and whether it is confirmed."),
    ("matches", "moves", "vacations"): _("Your matches, with your moves and their times."),
    ("daily_puzzles", "practice_runs", "streaks"): _("Your runs at puzzles, and your streaks."),
    ("ratings", "records", "head_to_head"): _("Your ratings, and your wins and losses."),
    ("lobby_listings", "challenges"): _("Matches that you offer, and challenges to you."),
    ("chat_messages", "muted_chats", "chat_reports"): _(
        "Your chat messages, the chats that you mute and the messages that you report."
    ),
    ("following", "blocking"): _("Whom you follow, and whom you block."),
    ("sets", "set_runs", "set_reports"): _(
        "Sets that you make or report, and your runs at sets. A set’s maker sees your run."
    ),
    ("memberships", "seasons", "league_entries", "league_results_entered"): _(
        "Your groups, and your results in their seasons and leagues."
    ),
    ("parties_hosted", "parties_joined"): _("Parties that you host or join, with your answers."),
    ("device_matches",): _("Matches on one device, with the names that you enter for them."),
    ("login_cards",): _(
        "If you are a pupil: your first name and the codes on your card. Your teachers see these "
        "and your results, and can delete them all."
    ),
    ("word_appeals",): _("Words that you appeal."),
    ("notices", "notice_choices"): _("Your notices, and how you want to get them."),
    ("push_devices",): _("The push address of each device on which you turn pushes on."),
    ("api_tokens",): _("The names of your API tokens, and a hash of each."),
    ("groups", "permissions", "staff_actions", "approval_rules", "puzzle_orders"): _(
        "If you help to run the site: your rights, and what you changed."
    ),
}

COOKIES = {
    settings.SESSION_COOKIE_NAME: _("Recognises you, once you play, log in or open an invitation."),
    settings.CSRF_COOKIE_NAME: _("Keeps other sites from sending forms in your name."),
    "riddlestack_messages": _("Carries a message to the next page, and is then deleted."),
    browser.OWNED_COOKIE: _(
        "Marks the preferences as a player’s, so that logging out clears them."
    ),
    settings.LANGUAGE_COOKIE_NAME: _("The language of the site, if you choose one."),
    browser.DICTIONARY_COOKIE: _("The language of the words, if you choose one."),
    browser.THEME_COOKIE: _("The colour scheme, if you choose one."),
    browser.TABLE_LOOK_COOKIE: _("The look of the stones, if you choose one."),
    browser.TIME_ZONE_COOKIE: _("Your device’s time zone, so that your day begins at midnight."),
    browser.CHOSEN_TIME_ZONE_COOKIE: _("Another time zone, if you choose one."),
}


def stored_data() -> Iterable[str]:
    yield gettext(
        "Your name, a hash of your password, your preferences and time zone, when you joined and "
        "last logged in, and the reason if you are suspended. Guests have no password."
    )
    for sections, line in STORED.items():
        if not registry.sections.keys().isdisjoint(sections):
            yield str(line)
    yield gettext(
        "For a pupil: the first name that the teacher entered, the class and the log-in card. "
        "Teachers see their pupils’ results, and nobody outside the class does."
    )


def cookies() -> Iterable[str]:
    return (f"`{name}`: {purpose}" for name, purpose in COOKIES.items())


def retention() -> Iterable[str]:
    yield gettext("Your account and what you have played: until you delete them.")
    yield gettext(
        "Finished matches, ratings, seasons and leagues stay after that, without your name."
    )
    yield gettext("A reported chat message stays until the report is dealt with.")
    yield gettext("A link for another device: it works for ten minutes, and only its hash is kept.")
    yield gettext("A pupil: until the teacher removes them or deletes the class.")
    yield gettext("A party: %(days)d days after its last round.") % {"days": KEPT_FOR.days}
    yield gettext("A guest who has played nothing: about %(days)d days.") % {
        "days": IDLE_GUESTS_STAY.days
    }
    yield gettext("Sessions and cookies: up to %(days)d days after they were last renewed.") % {
        "days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days
    }
    yield gettext(
        "Backups, which also hold what was deleted since: the last %(daily)d daily and %(weekly)d "
        "weekly ones, and for %(days)d days those made before an upgrade."
    ) % {"daily": folder.DAILY, "weekly": folder.WEEKLY, "days": folder.UPGRADES_STAY.days}
    yield gettext("Your IP address: up to an hour, in memory, to limit abuse.")


def push_services() -> Iterable[str]:
    return (f"`{host}`" for host in (*BROWSER_SERVICES, *settings.PUSH_HOSTS))


LISTS: dict[str, Callable[[], Iterable[str]]] = {
    "stored-data": stored_data,
    "cookies": cookies,
    "retention": retention,
    "push-services": push_services,
}
