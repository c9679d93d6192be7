import logging

from celery.signals import task_failure, worker_init, worker_shutdown
from django.apps import AppConfig
from django.conf import settings

from config.runtime.catalogues import compile_stale_catalogues

logger = logging.getLogger(__name__)


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from games.kit import batch, failures

        worker_init.connect(batch.open_lane)
        worker_shutdown.connect(batch.stop_lane)
        task_failure.connect(failures.record_task)
        try:
            compile_stale_catalogues(settings.ASSETS_DIR / "locale")
        except OSError as error:
            logger.warning("Translations may be missing, as they cannot be compiled: %s", error)
