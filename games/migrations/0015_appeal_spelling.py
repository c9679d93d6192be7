from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_verdicts_for_tiers"),
    ]

    operations = [
        migrations.AddField(
            model_name="appeal",
            name="spelling",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
    ]
