"""The staff's page of readings."""

from typing import cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts.models import User
from config.monitoring.readings import Reading, of_the_request, of_the_site
from config.staff.moderators import only_moderates


def status(request: HttpRequest) -> HttpResponse:
    if only_moderates(cast("User", request.user)):
        raise PermissionDenied
    readings = sorted(_readings_for(request), key=lambda one: one.is_fine)
    context = {
        "title": gettext("Status of the site"),
        "readings": readings,
        "amiss": not readings[0].is_fine,
    }
    return render(request, "admin/status.html", admin.site.each_context(request) | context)


def amiss_for(request: HttpRequest) -> list[Reading]:
    return [one for one in _readings_for(request) if not one.is_fine]


def _readings_for(request: HttpRequest) -> list[Reading]:
    return [*of_the_site(), of_the_request(request)]
