"""Running a learner's code so that an endless loop cannot hang the notebook, on any system."""

import ctypes
import io
import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

import numpy as np

MOST_PRINTED = 10_000


class TooSlow(BaseException):
    """Not an Exception, so that the learner's `except Exception` lets it through."""


class Printed(io.StringIO):
    """Keeps only the start of what a loop prints."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < MOST_PRINTED else len(text)


@dataclass
class Run:
    result: Any = field(default_factory=TooSlow)  # or the exception that was raised
    borrowed: set[str] = field(default_factory=set)  # the library's functions that it called
    printed: str = ""


def run(
    function: Callable[..., Any], arguments: tuple[Any, ...], seconds: float, watch: bool = True
) -> Run:
    """Call a function in a thread of its own, and stop it when its time is up."""
    outcome = Run()

    def note(frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_globals.get("__name__", "").startswith("dtlearn."):
            outcome.borrowed.add(frame.f_code.co_name)

    def work() -> None:
        try:
            sys.setprofile(note if watch else None)
            with np.errstate(all="ignore"):
                outcome.result = function(*arguments)
        except BaseException as error:
            outcome.result = error

    thread = threading.Thread(target=work, daemon=True)
    with redirect_stdout(Printed()) as printed:
        thread.start()
        try:
            thread.join(seconds)
        finally:  # also when the learner presses the stop button
            if late := thread.is_alive():
                stop(thread)
    outcome.printed = printed.getvalue()
    return Run(printed=outcome.printed) if late else outcome


def stop(thread: threading.Thread) -> None:
    """Raise TooSlow in the thread, again and again in case a bare `except:` swallows it."""
    give_up = time.monotonic() + 1
    while thread.is_alive() and time.monotonic() < give_up:
        interrupt(thread)
        thread.join(0.02)
    # In Python 3.11 an interrupt that is never delivered, as to a sleeping thread, hangs the next
    # profiled call. Delivering one here clears it.
    with suppress(TooSlow):
        interrupt(threading.current_thread())
        time.sleep(0)


def interrupt(thread: threading.Thread) -> None:
    identity = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(TooSlow))
