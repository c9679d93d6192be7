"""Unreviewed future puzzles without a theme or note are generated again, now with a thread."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


def order_again(apps: Apps, schema_editor: object) -> None:
    puzzles, jobs = apps.get_model("puzzles", "Puzzle"), apps.get_model("puzzles", "Job")
    last_frozen = (timezone.now() + timedelta(hours=14)).date()
    untouched = puzzles.objects.filter(date__gt=last_frozen, review="unreviewed", theme="", note="")
    jobs.objects.bulk_create(
        jobs(**place) for place in untouched.values("language", "date", "kind")
    )
    untouched.update(review="rejected")


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0005_threads")]
    operations = [migrations.RunPython(order_again, migrations.RunPython.noop)]
