"""Functions for the child process to import."""

import os
import signal
import sys
import time


class FussyError(Exception):
    """Pickles, but cannot be unpickled."""

    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


def fail_fussily():
    raise FussyError("salt", "pepper")


def loaded_packages():
    return {name.partition(".")[0] for name in sys.modules}


def spin(pid_file):
    pid_file.write_text(str(os.getpid()))
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        pass


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_the_first_time(marker):
    if not marker.exists():
        marker.touch()
        die()
    return "done"


def wait_forever(marker):
    marker.touch()
    time.sleep(300)
