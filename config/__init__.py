"""Settings, routes and the runtime that joins the apps into a site."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Loaded with Django, so that every @shared_task binds to this app.
from config.celery import app as celery_app

__all__ = ["celery_app"]
