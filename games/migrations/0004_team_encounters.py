"""An encounter with a leaver whose team won or drew was filed as a win over that leaver."""

from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import F


def file_against_the_team(apps: StateApps, schema_editor: object) -> None:
    encounters, results, tallies = (
        apps.get_model("games", name).objects for name in ("Encounter", "Result", "HeadToHead")
    )
    for one in encounters.filter(mode="duel", entry__match__seat_count__gt=2).iterator():
        right = results.get(user=one.user_id, entry=one.entry_id).outcome
        if one.outcome != right:
            encounters.filter(pk=one.pk).update(outcome=right)
            tallies.filter(user=one.user_id, opponent=one.opponent_id).update(
                **{one.outcome: F(one.outcome) - 1, right: F(right) + 1}
            )


class Migration(migrations.Migration):
    dependencies = (("games", "0003_work_queues"),)
    operations = (migrations.RunPython(file_against_the_team, migrations.RunPython.noop),)
