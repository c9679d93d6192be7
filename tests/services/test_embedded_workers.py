from config.embedded.workers import THREADS
from tests.site import Site


def test_beat_and_quick_tasks_go_on_while_every_heavy_thread_is_busy(tmp_path):
    printed = Site(tmp_path).python("from tests.services.busy_workers import main; main()")
    assert printed == f"{THREADS['heavy']} busy, ticking=True"
