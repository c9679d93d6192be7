from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


def tell_of_unread_decisions(apps: Apps, schema_editor: object) -> None:
    """On the site only: these are too old for a mail."""
    notice = apps.get_model("games", "Notice")
    unread = apps.get_model("games", "Appeal").objects.filter(seen=False).exclude(outcome="open")
    notice.objects.bulk_create(
        notice(user_id=user, kind="appeal", subject=str(key), created_at=timezone.now())
        for key, user in unread.values_list("pk", "user")
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0007_notice_subjects")]

    operations = [migrations.RunPython(tell_of_unread_decisions, migrations.RunPython.noop)]
