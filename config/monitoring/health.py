"""Whether the site can serve."""

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.matches.outages import LONGEST_SILENCE
from games.models import Pulse


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 without the database. Without Redis or the scheduler, moves still count."""
    checks = {"database": _database_answers()}
    if settings.REDIS_URL:
        checks["redis"] = redis_fault() is None
    if not checks["database"]:
        return JsonResponse({"status": "down", **checks}, status=503)
    if pulse := Pulse.objects.first():
        checks["scheduler"] = abs(timezone.now() - pulse.at) <= LONGEST_SILENCE
    return JsonResponse({"status": "ok" if all(checks.values()) else "degraded", **checks})


def redis_fault() -> str | None:
    """Why Redis cannot be used, if it cannot."""
    try:
        cache.get("healthz")
    except Exception as error:  # noqa: BLE001 - importing RedisError costs an embedded site 7 MB
        return str(error)
    return None


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return False
    return True
