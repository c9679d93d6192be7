import pytest

from config.runtime.embedded_workers import THREADS
from tests.site import PreparedSite, Site


def test_beat_and_quick_tasks_go_on_while_every_heavy_thread_is_busy(tmp_path):
    printed = Site(tmp_path).python("from tests.services.busy_workers import main; main()")
    assert printed == f"{THREADS['heavy']} busy, ticking=True"


@pytest.mark.parametrize("as_serve", [True, False], ids=["embedded", "without a child for bots"])
def test_a_bot_moves_on_one_thread_while_an_import_and_the_stock_never_end(tmp_path, as_serve):
    program = f"from tests.services.blocked_batch import main; main({as_serve=})"
    site = PreparedSite(tmp_path, DJANGO_SETTINGS_MODULE="config.settings")
    assert site.python(program) == "build overlapping: False"


def test_a_new_worker_knows_every_scheduled_task(tmp_path):
    """In a process of its own, since the tests' imports register tasks too."""
    unknown = Site(tmp_path).python("""
        from config.celery import app
        app.loader.import_default_modules()
        print({entry["task"] for entry in app.conf.beat_schedule.values()} - app.tasks.keys())
    """)
    assert unknown == "set()"
