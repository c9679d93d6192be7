"""Players in the admin. A host without a mail server resets passwords here."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User

# Staff use the site's log-in page, which limits guessing; the admin's own does not.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ("__str__", "is_guest", "email", "is_staff", "date_joined", "last_login")
    list_filter = ("is_guest", "is_staff", "is_active", "dictionary_language")
    search_fields = ("username", "nickname", "email")
    ordering = ("-date_joined",)
    readonly_fields = ("is_guest", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_guest", "nickname")}),
        (
            _("Preferences"),
            {"fields": ("interface_language", "dictionary_language", "table_look", "time_zone")},
        ),
        (_("Access"), {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
        (_("Dates"), {"fields": ("date_joined", "last_login")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        # A guest's generated name is not one that the form would accept.
        fixed = ("username",) if obj and obj.is_guest else ()
        return (*self.readonly_fields, *fixed)
