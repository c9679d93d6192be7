from django.db import migrations

import games.models.packed_json


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_appeal_notices"),
    ]

    # The columns keep their type, and SQLite would copy the whole table of moves for nothing.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="move",
                    name="sight",
                    field=games.models.packed_json.PackedJSONField(
                        help_text="What a spectator saw afterwards, or null if they saw no change.",
                        null=True,
                    ),
                ),
                migrations.AlterField(
                    model_name="review",
                    name="findings",
                    field=games.models.packed_json.PackedJSONField(
                        default=list, help_text="One for each step examined so far."
                    ),
                ),
                migrations.AlterField(
                    model_name="review",
                    name="outline",
                    field=games.models.packed_json.PackedJSONField(
                        help_text="The steps, and what to work out for each.", null=True
                    ),
                ),
            ]
        )
    ]
