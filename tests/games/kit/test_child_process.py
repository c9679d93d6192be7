import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from games.kit.child_process import ChildDied, Interrupted, heavy_work_in_child, run_heavy
from tests.games.kit import heavy_jobs
from tests.site import ROOT, has_ended, wait_until


@pytest.fixture
def child():
    with heavy_work_in_child() as child:
        yield child


def spinning_process(pid_file):
    return psutil.Process(int(wait_until(lambda: pid_file.exists() and pid_file.read_text())))


def test_outside_serve_work_runs_inline():
    assert run_heavy(os.getpid) == os.getpid()


def test_one_child_of_low_priority_does_all_the_work(child):
    pid = run_heavy(os.getpid)
    assert pid == run_heavy(os.getpid) != os.getpid()
    assert psutil.Process(pid).nice() == min(os.nice(0) + 10, 19)


def test_the_child_loads_no_framework(child):
    assert not run_heavy(heavy_jobs.loaded_packages) & {"django", "celery", "config"}


def test_callers_on_many_threads_get_their_own_results(child):
    with ThreadPoolExecutor(8) as threads:
        squares = threads.map(lambda number: run_heavy(pow, number, 2), range(50))
    assert list(squares) == [number**2 for number in range(50)]


def test_large_values_and_stray_prints_do_no_harm(child):
    assert run_heavy(print, "stray") is None
    assert run_heavy(bytes.upper, b"a" * 1_000_000) == b"A" * 1_000_000


def test_errors_reach_the_caller(child):
    with pytest.raises(ValueError, match="seven"):
        run_heavy(int, "seven")
    with pytest.raises(RuntimeError, match="salt and pepper"):
        run_heavy(heavy_jobs.fail_fussily)


def test_an_idle_child_goes_and_another_comes_on_demand():
    with heavy_work_in_child(idle_seconds=0.1):
        first = run_heavy(os.getpid)
        wait_until(lambda: not psutil.pid_exists(first))
        assert run_heavy(os.getpid) not in (first, os.getpid())


def test_work_survives_a_child_killed_at_rest_or_in_mid_job(child, tmp_path):
    psutil.Process(run_heavy(os.getpid)).kill()
    assert run_heavy(abs, -1) == 1
    assert run_heavy(heavy_jobs.die_the_first_time, tmp_path / "marker") == "done"


def test_work_that_kills_every_child_fails_alone(child):
    with pytest.raises(ChildDied):
        run_heavy(heavy_jobs.die)
    assert run_heavy(abs, -1) == 1


def test_stopping_interrupts_running_and_later_work(child, tmp_path):
    with ThreadPoolExecutor() as threads:
        running = threads.submit(run_heavy, heavy_jobs.spin, tmp_path / "pid")
        process = spinning_process(tmp_path / "pid")
        child.stop()
        assert isinstance(running.exception(), Interrupted)
    assert has_ended(process)
    with pytest.raises(Interrupted):
        run_heavy(abs, -1)


def test_a_busy_child_ends_when_its_parent_is_killed(tmp_path):
    program = f"""if True:
        from pathlib import Path
        from games.kit.child_process import heavy_work_in_child, run_heavy
        from tests.games.kit.heavy_jobs import spin
        with heavy_work_in_child():
            run_heavy(spin, Path({str(tmp_path / "pid")!r}))
    """
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT) as parent:
        try:
            process = spinning_process(tmp_path / "pid")
        finally:
            parent.kill()
    assert wait_until(lambda: has_ended(process))
