from django.apps.registry import Apps
from django.db import migrations
from django.db.models.functions import Lower


def unconfirm_replaced_addresses(apps: Apps, schema_editor: object) -> None:
    """The admin used to change `User.email` alone, which left the old address confirmed."""
    addresses = apps.get_model("account", "EmailAddress").objects
    replaced = addresses.filter(primary=True).exclude(email=Lower("user__email"))
    addresses.filter(pk__in=replaced.values("pk")).update(verified=False, primary=False)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]

    operations = [migrations.RunPython(unconfirm_replaced_addresses, migrations.RunPython.noop)]
