import logging

from django.apps import AppConfig
from django.conf import settings

from config.catalogues import compile_stale_catalogues

logger = logging.getLogger(__name__)


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        try:
            compile_stale_catalogues(settings.ASSETS_DIR / "locale")
        except OSError as error:
            logger.warning("Translations may be missing, as they cannot be compiled: %s", error)
