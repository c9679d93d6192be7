import logging

from celery.signals import task_failure, worker_init, worker_shutdown
from django.apps import AppConfig, apps
from django.conf import settings
from django.db.models.signals import post_migrate

from config.runtime.catalogues import compile_stale_catalogues

logger = logging.getLogger(__name__)


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from config.backups.automatic import back_up_before_migrating
        from config.staff import moderators
        from games.kit import batch, failures
        from games.management.database import about_to_migrate

        about_to_migrate.connect(back_up_before_migrating)
        post_migrate.connect(moderators.group.after_migrating, apps.get_app_config("puzzles"))
        worker_init.connect(batch.open_lane)
        worker_shutdown.connect(batch.stop_lane)
        task_failure.connect(failures.record_task)
        try:
            compile_stale_catalogues(settings.ASSETS_DIR / "locale")
        except OSError as error:
            logger.warning("Translations may be missing, as they cannot be compiled: %s", error)
