"""The rows of the site settings, the legal pages and the moderators' tools."""

from accounts.site.models import Invitation, SiteIcon
from tests.guards.roles import ADMIN, ALL, EDITOR
from tests.guards.rows import AWAY, LOG_IN, form, get

NOT_STAFF = dict.fromkeys(ALL, LOG_IN) | {EDITOR: 403}
SETTINGS = {"name": "Club", "signup": "open", "word_languages": "en", "page_languages": "en"}

ROWS = [
    get("/imprint/"),
    get("/privacy/"),
    get("/robots.txt"),
    get("/logo/{user}/{icon}.png"),
    get("/invitation/{invitation_token}/", answer=AWAY),
    get("/admin/accounts/sitesettings/", (ADMIN,), NOT_STAFF),
    form("/admin/accounts/sitesettings/", (ADMIN,), NOT_STAFF, **SETTINGS),
    form("/admin/checklist/hide/", (ADMIN,), NOT_STAFF),
    form("/admin/test-mail/", (ADMIN,), NOT_STAFF, stores=False),
    get("/admin/suspensions/", (ADMIN,), NOT_STAFF, q="Ad", page="1"),
    form(
        "/admin/suspensions/", (ADMIN,), NOT_STAFF, player="{user}", decision="suspend", reason="No"
    ),
]


def furnish(scene):
    invitation = Invitation.objects.create(note="Kim")
    SiteIcon.objects.create(name="icon", png=b"pixels")
    scene.secrets[invitation.token] = (ADMIN,)
    scene.names |= {"invitation": invitation.pk, "invitation_token": invitation.token}
    scene.names["icon"] = "icon"
