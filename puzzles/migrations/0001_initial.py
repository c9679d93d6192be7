import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ApprovalRule",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        choices=[("en", "English"), ("de", "Deutsch")], max_length=2, unique=True
                    ),
                ),
                ("first_day", models.DateField()),
                (
                    "editor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(choices=[("en", "English"), ("de", "Deutsch")], max_length=2),
                ),
                ("date", models.DateField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("towers", "Daily Towers"), ("tray", "Daily Tray")], max_length=8
                    ),
                ),
                ("words", models.JSONField(default=list)),
                ("theme", models.CharField(blank=True, max_length=60)),
                ("note", models.CharField(blank=True, max_length=300)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("failure", models.CharField(blank=True, max_length=32)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("claimed_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "editor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(choices=[("en", "English"), ("de", "Deutsch")], max_length=2),
                ),
                ("date", models.DateField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("towers", "Daily Towers"), ("tray", "Daily Tray")], max_length=8
                    ),
                ),
                ("content", models.JSONField()),
                ("solutions", models.JSONField()),
                ("difficulty", models.PositiveSmallIntegerField()),
                ("theme", models.CharField(blank=True, max_length=60, verbose_name="theme")),
                ("note", models.CharField(blank=True, max_length=300, verbose_name="note")),
                ("withdrawn", models.BooleanField(default=False, verbose_name="withdrawn")),
                (
                    "review",
                    models.CharField(
                        choices=[
                            ("unreviewed", "Unreviewed"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                            ("fallback", "Fallback"),
                        ],
                        default="unreviewed",
                        max_length=10,
                    ),
                ),
                ("composed_of", models.JSONField(blank=True, default=list)),
                ("flagged", models.BooleanField(default=False)),
                ("concern_count", models.PositiveSmallIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "edition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="puzzles",
                        to="games.edition",
                    ),
                ),
            ],
            options={
                "verbose_name": "daily puzzle",
                "verbose_name_plural": "daily puzzles",
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("state", models.JSONField()),
                ("score", models.PositiveSmallIntegerField(default=0)),
                ("tie_break", models.PositiveBigIntegerField(blank=True, null=True)),
                ("on_time", models.BooleanField()),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("refused_words", models.JSONField(default=list)),
                ("perfecting", models.JSONField(blank=True, null=True)),
                ("crowned", models.BooleanField(default=False)),
                ("seq", models.PositiveIntegerField(default=0)),
                ("request_ids", models.JSONField(default=list)),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="puzzles.puzzle",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                fields=("language", "kind", "date"), name="one_puzzle_a_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("puzzle", "user"), name="one_run_each"),
        ),
    ]
