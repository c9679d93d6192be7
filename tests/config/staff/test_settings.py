"""Changing the site settings in the admin and by the command, and where they then show."""

import json
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from PIL import Image

from accounts.site import in_force, logo
from accounts.site.models import SiteIcon, SiteSettings
from games.tasks.notices import sweep_notices
from tests.accounts.pages import text
from tests.games.notices.servers import text_of
from tests.puzzles.desk.stock import towers_on
from tests.support.groups import group_of, guest
from tests.support.matches import CAT, known_tray_match

pytestmark = pytest.mark.django_db

URL = "/admin/accounts/sitesettings/"
NAME = 'Ömchen’s <b>"Club"</b>, & Co'
ESCAPED = "Ömchen’s &lt;b&gt;&quot;Club&quot;&lt;/b&gt;, &amp; Co"


def command(*arguments):
    printed = StringIO()
    call_command("site_settings", *arguments, stdout=printed)
    return json.loads(printed.getvalue())


def save(client, **changes):
    """Sends the form as a browser would."""
    initial = client.get(URL).context["adminform"].form.initial
    fields = {name: value for name, value in (initial | changes).items() if value is not False}
    for name in SiteSettings.LONG_FIELDS:
        fields[name] = fields[name].replace("\n", "\r\n")
    return client.post(URL, fields, follow=True)


def picture(kind="PNG", size=(300, 200), mode="RGB", colour="red", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def test_the_defaults_are_an_open_site_and_printing_them_stores_nothing():
    printed = command()
    assert (printed["name"], printed["signup"], printed["logo"]) == ("Riddlestack", "open", None)
    switches = [printed[name] for name in ("members_only", "guests", "lobby", "chat")]
    assert switches == [False, True, True, True]
    assert printed["word_languages"] == printed["page_languages"] == ["en", "de"]
    assert not SiteSettings.objects.exists()


def test_saving_the_form_untouched_changes_nothing(owner):
    before = command()
    assert "The settings are saved" in text(save(owner))
    assert command() == before


def test_the_command_changes_only_what_is_given(tmp_path):
    (tmp_path / "imprint.md").write_bytes("\ufeffJürgen\r\nBerlin\r\n".encode())
    first = command("--name", "Club", "--chat", "off", "--imprint-de", tmp_path / "imprint.md")
    assert (first["name"], first["chat"], first["imprint_de"]) == ("Club", False, "Jürgen\nBerlin")
    second = command("--signup", "closed", "--members-only", "on", "--word-languages", "de")
    assert second == first | {"signup": "closed", "members_only": True, "word_languages": ["de"]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--name", " "], "--name: This field is required"),
        (["--name", "x" * 41], "at most 40 characters"),
        (["--name", "Club\nBcc: x@example.org"], "control characters"),
        (["--name", "B\udce4r"], "not in UTF-8"),
        (["--page-languages", ""], "at least one language"),
        (["--word-languages", "fr"], "fr is not one of"),
        (["--logo", "missing.png"], "Cannot read missing.png"),
        (["--logo", __file__], "not a PNG"),
    ],
)
def test_a_bad_value_is_named_and_changes_nothing(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        command("--chat", "off", *arguments)
    assert not SiteSettings.objects.exists()


def test_the_name_tagline_and_logo_show_wherever_the_site_names_itself(owner, clock):
    towers = towers_on(clock.now.date(), "CAT", "LAMP", "HOUSE", "GARDEN", "GIRAFFE")
    unfurled = f"/daily/en/{towers.date}/towers/picture.png"
    visitor = Client()
    before = visitor.get(unfurled).content
    upload = SimpleUploadedFile("logo.jpg", picture("JPEG"))
    save(owner, name=NAME, tagline_en="Words on Fridays", tagline_de="Freitags", logo=upload)

    icon = in_force.site_settings().icon_url()
    for path in ("/", "/offline/", "/nowhere/", "/accounts/login/"):
        page = visitor.get(path).text
        assert f"· {ESCAPED}</title>" in page
        assert icon in page
        assert "Riddlestack" not in page
    assert ESCAPED in owner.get("/admin/").text
    assert '"og:description" content="Words on Fridays"' in visitor.get("/").text
    assert visitor.get(unfurled).content != before
    app = visitor.get("/manifest.webmanifest?language=de").json()
    assert (app["name"], app["description"]) == (NAME, "Freitags")
    for listed in app["icons"]:
        served = Image.open(BytesIO(visitor.get(listed["src"]).content))
        assert "{}x{}".format(*served.size) == listed["sizes"]

    save(owner, remove_logo=True)
    assert "/logo/" not in visitor.get("/").text
    assert not SiteIcon.objects.exists()


def test_mails_carry_the_name(smtp, clock):
    in_force.change(name=NAME)
    Client().post("/accounts/password/reset/", {"email": "ben@example.org"})
    known_tray_match().act(0, CAT)
    for _ in range(2):
        sweep_notices()
        clock.wait(minutes=5)
    assert len(smtp.mails) == 2
    for mail in smtp.mails:
        assert mail["From"].addresses[0].display_name == NAME
        assert NAME in mail["Subject"]
        assert NAME in text_of(mail)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "not a PNG"),
        (lambda: picture()[:200], "damaged"),
        (lambda: picture("TIFF"), "not a PNG"),
        (lambda: picture(size=(4097, 1)), "at most 4096 pixels"),
        (lambda: picture() + bytes(5 * 2**20), "at most 5 MB"),
    ],
)
def test_a_bad_logo_is_refused_and_nothing_typed_is_lost(owner, data, cause):
    page = save(owner, logo=SimpleUploadedFile("logo.png", data()), imprint_en="Typed at length")
    assert cause in text(page)
    assert "Typed at length" in page.text
    assert not SiteSettings.objects.exists()


def test_a_logo_is_turned_upright_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "planted artist"})  # Held sideways.
    icons = logo.icons_from(BytesIO(picture("JPEG", exif=exif) + b"planted tail"))
    assert not any(b"planted" in png for png in icons.values())
    left, top, right, bottom = Image.open(BytesIO(icons["icon-512"])).getbbox()
    assert (right - left, bottom - top) == (341, 512)


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("GIF", "P", "#808080"),
        ("WEBP", "RGBA", "#808080"),
        ("PNG", "I;16", 0x8080),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
    ],
)
def test_a_grey_logo_stays_grey_however_it_was_saved(kind, mode, colour):
    icon = logo.icons_from(BytesIO(picture(kind, (16, 16), mode, colour)))["icon"]
    assert Image.open(BytesIO(icon)).getpixel((48, 48)) == pytest.approx((128,) * 3 + (255,), abs=3)


def test_shutting_guests_out_says_once_how_many_are_in_groups(owner):
    inge = guest("Inge")
    group_of("Ada", inge, guest("Jürgen"))
    group_of("Ben", inge)
    guest("Alone")
    assert "can no longer play" not in text(save(owner))
    assert "2 guests in groups can no longer play" in text(save(owner, members_only=True))
    assert "can no longer play" not in text(save(owner, guests=False))
