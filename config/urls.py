from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import TemplateView

from config.api import api
from config.health import healthz
from config.refused_requests import bad_request
from config.status import status
from config.unavailable import server_error
from games.api.errors import not_found

handler400 = bad_request
handler500 = server_error

urlpatterns = [
    path("", include("puzzles.urls")),
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("api/v1/", api.urls),
    re_path("^api/", not_found),
    path("admin/status/", admin.site.admin_view(status), name="status"),
    path("admin/", admin.site.urls),
    path("credits/", TemplateView.as_view(template_name="credits.html"), name="credits"),
    path("healthz", healthz, name="healthz"),
]
