from django.db import migrations, models
from django.db.migrations.state import StateApps


def give_open_matches_the_new_rules(apps: StateApps, schema_editor: object) -> None:
    """Nothing is played in them yet, and quick pairing joins only matches of one version."""
    waiting = apps.get_model("games", "Match").objects.filter(status="open", mode_version=1)
    waiting.exclude(mode="stack_spell_solo").update(mode_version=2)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_offers_and_receipts"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="in_browser",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Has seen a live match's waiting room."
            ),
        ),
        migrations.RunPython(give_open_matches_the_new_rules, migrations.RunPython.noop),
    ]
