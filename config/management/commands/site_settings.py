import json
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils.datastructures import MultiValueDict

from accounts.site import in_force, logo
from accounts.site.models import MAX_PAGE_LENGTH, Signup, SiteSettings
from config.staff.settings_form import SettingsForm
from games.management.database import migrated_database

TEXTS = ("name", "tagline_en", "tagline_de")
SWITCHES = ("members_only", "guests", "lobby", "chat")
LANGUAGES = ("word_languages", "page_languages")
MAX_PAGE_BYTES = 4 * MAX_PAGE_LENGTH


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


class Command(BaseCommand):
    help = "Change the settings that are given, then print them all as JSON. The site may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        for field in TEXTS:
            parser.add_argument(flag(field), metavar="TEXT")
        parser.add_argument("--logo", metavar="FILE", type=Path)
        parser.add_argument("--remove-logo", action="store_true", default=None)
        parser.add_argument("--signup", choices=Signup.values)
        for field in SWITCHES:
            parser.add_argument(flag(field), choices=("on", "off"))
        for field in LANGUAGES:
            parser.add_argument(flag(field), metavar="CODES", help="Such as: en,de")
        for field in SiteSettings.LONG_FIELDS:
            parser.add_argument(flag(field), metavar="FILE", type=Path, help="Markdown, in UTF-8.")

    def handle(self, *args: str, **options: Any) -> None:
        given = {
            field: _value(field, options[field])
            for field in SettingsForm.base_fields
            if options[field] is not None
        }
        with migrated_database():
            if given:
                _save(given)
                time.sleep(settings.SITE_SETTINGS_SECONDS)  # By then every process obeys.
            self.stdout.write(json.dumps(_as_json(in_force.stored()), indent=2))


def _value(field: str, given: Any) -> object:
    if field in SWITCHES:
        return given == "on"
    if field in LANGUAGES:
        return given.replace(",", " ").split()
    if field == "logo":
        return SimpleUploadedFile("logo", _read(given, logo.MAX_MEGABYTES * 2**20))
    if field in SiteSettings.LONG_FIELDS:
        return _text_of(given)
    if isinstance(given, str) and given != given.encode(errors="replace").decode():
        raise CommandError(f"{flag(field)}: the text is not in UTF-8.")
    return given


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most:
        raise CommandError(f"{path} is too large: the limit is {most:,} bytes.")
    return data


def _text_of(path: Path) -> str:
    try:
        return "\n".join(_read(path, MAX_PAGE_BYTES).decode("utf-8-sig").splitlines())
    except UnicodeDecodeError:
        raise CommandError(f"{path} is not text in UTF-8. Save it in that encoding.") from None


@transaction.atomic
def _save(given: dict[str, Any]) -> None:
    site = SiteSettings.objects.select_for_update().first() or SiteSettings()
    files = MultiValueDict({"logo": [given.pop("logo")]} if "logo" in given else {})
    form = SettingsForm({**SettingsForm(instance=site).initial, **given}, files, instance=site)
    if not form.is_valid():
        faults = (f"{flag(field)}: {errors[0]}" for field, errors in form.errors.items())
        raise CommandError(f"Nothing was changed. {' '.join(faults)}")
    site.reviewed |= "name" in given
    form.save()


def _as_json(site: SiteSettings) -> dict[str, object]:
    return {
        **{field: getattr(site, field) for field in (*TEXTS, "signup", *SWITCHES)},
        **{field: list(getattr(site, field)) for field in LANGUAGES},
        "logo": site.icon_url("icon-512") if site.logo_digest else None,
        **{field: getattr(site, field) for field in SiteSettings.LONG_FIELDS},
    }
