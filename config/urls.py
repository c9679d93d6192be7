from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path, re_path
from django.views.generic import TemplateView

from config.http.api import api
from config.http.refused_requests import bad_request
from config.http.robots import robots
from config.http.unavailable import server_error
from config.monitoring.health import healthz
from config.monitoring.status import status
from games.api.errors import not_found

handler400 = bad_request
handler500 = server_error

urlpatterns = [
    path("", include("puzzles.play.urls")),
    path("", include("puzzles.sets.urls")),
    path("", include("puzzles.classes.urls")),
    path("", include("games.urls")),
    path("", include("puzzles.groups.urls")),
    path("", include("accounts.urls")),
    path("", include("config.legal.urls")),
    path("robots.txt", robots, name="robots"),
    path("api/v1/", api.urls),
    re_path("^api/", not_found),
    path("admin/status/", admin.site.admin_view(status), name="status"),
    path("admin/", include("config.staff.urls")),
    path("admin/", admin.site.urls),
    path(
        "credits/",
        login_not_required(TemplateView.as_view(template_name="credits.html")),
        name="credits",
    ),
    path("healthz", healthz, name="healthz"),
]
