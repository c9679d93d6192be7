from django.contrib import admin
from django.urls import path

from config.staff import front_page, suspensions

for_staff = admin.site.admin_view

urlpatterns = [
    path("", for_staff(front_page.page)),
    path("checklist/hide/", for_staff(front_page.hide_checklist), name="hide_checklist"),
    path("test-mail/", for_staff(front_page.send_test_mail), name="send_test_mail"),
    path("suspensions/", for_staff(suspensions.page), name="suspensions"),
]
