from django.urls import path

from games.notices.views import choices, devices, inbox, installing

urlpatterns = [
    path("notices/", inbox.notices_page, name="notices"),
    path("notices/waiting/", inbox.waiting, name="waiting"),
    path("notices/settings/", choices.settings_page, name="notice_settings"),
    path("notices/unsubscribe/<str:token>/", choices.unsubscribe, name="unsubscribe"),
    path("notices/push/on/", devices.subscribe, name="push_on"),
    path("notices/push/off/", devices.unsubscribe, name="push_off"),
    path("notices/push/renewal/", devices.renewal, name="push_renewal"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline, name="offline"),
]
