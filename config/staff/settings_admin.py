"""The site settings and the invitations, in the admin."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.site import in_force
from accounts.site.models import Invitation, Signup, SiteSettings
from config.staff.settings_form import SettingsForm
from games.notices.delivery.origin import for_links

MARKDOWN = _(
    "In Markdown: “## Heading”, “- item”, “**bold**” and “[text](https://…)”. HTML is shown as "
    "text. If one language is empty, its readers get the other."
)
MARKERS = _(
    "It starts as a draft, which is no legal advice. The site fills in [[stored-data]], "
    "[[cookies]], [[retention]] and [[push-services]], and keeps those lists up to date. "
    "If you change only one language, everyone reads that text instead of the other draft."
)


class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    """There is one row, so its form stands where the list would."""

    form = SettingsForm
    change_form_template = "staff/settings.html"
    fieldsets = (
        (
            _("Name and logo"),
            {"fields": ("name", "tagline_en", "tagline_de", "logo", "remove_logo")},
        ),
        (_("Who comes in"), {"fields": ("signup", "members_only", "guests")}),
        (_("What is on offer"), {"fields": ("lobby", "chat", "word_languages", "page_languages")}),
        (_("Imprint"), {"fields": ("imprint_en", "imprint_de"), "description": MARKDOWN}),
        (_("Privacy page"), {"fields": ("privacy_en", "privacy_de"), "description": MARKERS}),
    )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.change_view)
        return [path("", view, {"object_id": "1"}, name="accounts_sitesettings_changelist")]

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> SiteSettings:
        return in_force.stored()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        had_guests = in_force.stored().admits_guests
        obj.reviewed = True
        obj.save()
        if had_guests and not obj.admits_guests:
            _warn_of_guests_in_groups(request)

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        messages.success(request, gettext("The settings are saved, and hold from now on."))
        return redirect("admin:index")


def _warn_of_guests_in_groups(request: HttpRequest) -> None:
    guests = User.objects.filter(is_guest=True, is_active=True, memberships__isnull=False)
    if count := guests.distinct().count():
        text = ngettext(
            "%(count)d guest in a group can no longer play. With an account they keep everything, "
            "so see that they can sign up.",
            "%(count)d guests in groups can no longer play. With an account they keep everything, "
            "so see that they can sign up.",
            count,
        )
        messages.warning(request, text % {"count": count})


class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ("note", "link", "places", "expires_at")
    ordering = ("-pk",)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.name == "expires_at":  # Django leaves the two halves without a label.
            for half, label in zip(field.widget.widgets, (_("Date"), _("Time")), strict=True):
                half.attrs["aria-label"] = label
        return field

    @admin.display(description=_("Link to send"))
    def link(self, invitation: Invitation) -> str:
        if not invitation.places or invitation.expires_at <= timezone.now():
            return gettext("No longer works")
        address = for_links() + reverse("invitation", args=[invitation.token])
        return format_html('<a href="{0}">{0}</a>', address)

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if in_force.site_settings().signup == Signup.CLOSED:
            text = gettext("Sign-up is closed. The link works once you set it to “By invitation”.")
            messages.warning(request, text)
