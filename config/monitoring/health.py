"""Whether the site can serve."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.monitoring.readings import redis_fault
from config.monitoring.status import amiss_for
from games.matches.clocks.outages import LONGEST_SILENCE
from games.models import Pulse


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 without the database. Without Redis or the scheduler, moves still count.

    With ?strict=1, also 503 when anything on the status page needs attention.
    """
    checks = {"database": _database_answers()}
    if settings.REDIS_URL:
        checks["redis"] = redis_fault() is None
    if not checks["database"]:
        return JsonResponse({"status": "down", **checks}, status=503)
    if pulse := Pulse.objects.first():
        checks["scheduler"] = abs(timezone.now() - pulse.at) <= LONGEST_SILENCE
    if request.GET.get("strict") != "1":
        return JsonResponse({"status": "ok" if all(checks.values()) else "degraded", **checks})
    # Anyone can ask, so the advice stays out: it names folders and rows.
    failing = [{"key": one.key, "name": one.name, "value": one.value} for one in amiss_for(request)]
    verdict = {"status": "degraded" if failing else "ok", **checks, "failing": failing}
    response = JsonResponse(verdict, status=503 if failing else 200)
    # Or Django would log an error each time that the monitor asks.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return False
    return True
