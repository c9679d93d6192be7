from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView

from config.bad_request import bad_request
from config.health import healthz

handler400 = bad_request

urlpatterns = [
    path("", include("puzzles.urls")),
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("credits/", TemplateView.as_view(template_name="credits.html"), name="credits"),
    path("healthz", healthz, name="healthz"),
]
