"""Runs CPU-heavy functions where they cannot slow pages down.

One busy thread slows every page of its process, so the web server hands such work to a
low-priority child process. This module is also that child's program: keep its imports light.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from queue import SimpleQueue
from typing import IO, TypeVar, TypeVarTuple, cast

from games.words.cache import release_pages

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

NICENESS = 10
IDLE_SECONDS = 20


class Interrupted(Exception):
    """The server is stopping, so the work was dropped."""


class ChildDied(Exception):
    """The work ended two child processes in a row."""


def run_heavy(function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
    """Return `function(*args)`, or raise what it raises.

    The function must be at module level, need no Django and be safe to repeat. Its arguments
    and result must pickle. Calls take turns in their thread's child, or else in that of `serve`.
    Without either they run inline.
    """
    child = _threads_child.get() or _child
    if child is None:
        return function(*args)
    succeeded, outcome = pickle.loads(child.ask(pickle.dumps((function, args))))
    if not succeeded:
        raise outcome
    return cast("Result", outcome)


class Child:
    """A process that is started on demand and ended when idle, to give its memory back."""

    def __init__(self, idle_seconds: float = IDLE_SECONDS, niceness: int = NICENESS) -> None:
        self._niceness = niceness
        self._idle_seconds = idle_seconds
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: threading.Timer | None = None
        self._stopping = False

    def ask(self, job: bytes) -> bytes:
        with self._turn:
            for _ in range(2):
                if self._stopping:
                    break
                try:
                    return self._exchange(job)
                except (OSError, EOFError, pickle.UnpicklingError):
                    self._end()
            raise Interrupted if self._stopping else ChildDied

    def stop(self) -> None:
        """End the process now. Running and later calls raise Interrupted."""
        self._stopping = True
        # A call that is under way may be just about to start a process.
        while not self._turn.acquire(timeout=0.05):
            if process := self._process:
                process.kill()
        self._end()
        self._turn.release()

    def _exchange(self, job: bytes) -> bytes:
        if self._idle_timer:
            self._idle_timer.cancel()
        process = self._process = self._process or _start_process(self._niceness)
        assert process.stdin
        assert process.stdout
        _write(process.stdin, job)
        answer = _read(process.stdout)
        self._idle_timer = threading.Timer(self._idle_seconds, self._end_if_idle)
        self._idle_timer.daemon = True
        self._idle_timer.start()
        return answer

    def _end_if_idle(self) -> None:
        with self._turn:
            if threading.current_thread() is self._idle_timer:
                self._end()

    def _end(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:  # Closes the pipes and waits.
                process.kill()


_child: Child | None = None
_threads_child: ContextVar[Child | None] = ContextVar("child", default=None)


def use_in_this_thread(child: Child) -> None:
    _threads_child.set(child)


@contextmanager
def heavy_work_in_child(idle_seconds: float = IDLE_SECONDS) -> Iterator[Child]:
    """Within this block, `run_heavy` uses a child process."""
    global _child  # noqa: PLW0603
    child = _child = Child(idle_seconds)
    try:
        yield child
    finally:
        child.stop()
        _child = None


def _start_process(niceness: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen(  # noqa: S603
        [sys.executable, "-P", "-m", __name__, str(niceness)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        process_group=0 if os.name == "posix" else None,  # Ctrl-C is for the parent.
    )


def _write(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _read(pipe: IO[bytes]) -> bytes:
    return cast("bytes", pickle.load(pipe))


def _work_for_parent() -> None:
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not garble an answer.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    while True:
        _write(answers, _answer(jobs.get()))
        release_pages()  # The next job may well be in the other language.


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """However the parent ends, its pipe closes, and that ends the child even in mid-job."""
    try:
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                jobs.put(_read(pipe))
    finally:
        os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((True, function(*args)))
    except Exception as error:  # noqa: BLE001
        return pickle.dumps((False, _portable(error)))


def _portable(error: Exception) -> object:
    """The error with its traceback as a note, or a stand-in if it would not survive pickling."""
    trace = "".join(traceback.format_exception(error))
    error.add_note(f"In the child process:\n{trace}")
    try:
        return pickle.loads(pickle.dumps(error))
    except Exception:  # noqa: BLE001
        return RuntimeError(trace)


if __name__ == "__main__":
    _work_for_parent()
