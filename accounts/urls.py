from django.urls import include, path

urlpatterns = [
    path("", include("accounts.preferences.urls")),
    path("", include("accounts.devices.urls")),
    path("", include("accounts.privacy.urls")),
    path("", include("accounts.site.urls")),
    path("accounts/", include("accounts.login.urls")),
]
