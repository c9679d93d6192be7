from django.contrib import admin
from django.urls import path

from accounts.site.models import Invitation, SiteSettings
from config.staff import front_page, suspensions
from config.staff.settings_admin import InvitationAdmin, SiteSettingsAdmin

# Not in an admin.py, which Django would load first: the order of apps is part of a released route.
admin.site.register(SiteSettings, SiteSettingsAdmin)
admin.site.register(Invitation, InvitationAdmin)

for_staff = admin.site.admin_view

urlpatterns = [
    path("", for_staff(front_page.page)),
    path("checklist/hide/", for_staff(front_page.hide_checklist), name="hide_checklist"),
    path("test-mail/", for_staff(front_page.send_test_mail), name="send_test_mail"),
    path("suspensions/", for_staff(suspensions.page), name="suspensions"),
]
