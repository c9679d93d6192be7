from datetime import timedelta
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def count_earlier_runs(apps: Any, schema_editor: object) -> None:
    """Unfinished runs count too, as they do from now on."""
    span_model = apps.get_model("puzzles", "StreakSpan")
    scored = apps.get_model("puzzles", "Attempt").objects.filter(on_time=True, score__gt=0)
    days = scored.values_list("user", "puzzle__date").distinct().order_by("user", "puzzle__date")
    spans: list[Any] = []
    for user_id, day in days:
        if spans and (spans[-1].user_id, spans[-1].last_day) == (user_id, day - timedelta(days=1)):
            spans[-1].last_day = day
        else:
            spans.append(span_model(user_id=user_id, first_day=day, last_day=day))
    span_model.objects.bulk_create(spans, 500)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_work_queues"),
        ("puzzles", "0002_work_queues"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PracticeRun",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("state", models.JSONField()),
                ("score", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="StreakSpan",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                fields=["puzzle", "on_time", "finished_at", "user", "score", "tie_break"],
                name="results_of_a_puzzle",
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["date"], name="puzzle_date"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("withdrawn", True)), fields=["date"], name="puzzle_withdrawn"
            ),
        ),
        migrations.AddField(
            model_name="practicerun",
            name="puzzle",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="practice_runs",
                to="puzzles.puzzle",
            ),
        ),
        migrations.AddField(
            model_name="practicerun",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="practice_runs",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="streakspan",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="streak_spans",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(count_earlier_runs, migrations.RunPython.noop),
    ]
