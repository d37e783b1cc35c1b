"""Calls a checker that is a function. `judge export` quotes this file at the end of such a checker."""
from __future__ import annotations

import os
import sys
from collections.abc import Callable


def wait_for_threads() -> None:
    """A checker that is a program may do its work in a thread, to have a large stack."""
    if "threading" in sys.modules:
        import threading
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()


def judge_by_function(check: Callable[..., object], input_path: str, answer_path: str, feedback: str) -> None:
    """Ends as an ICPC package's output validator does. The output is on stdin."""
    accepts, rejects, is_broken = 42, 43, 44

    def text_of(file: str | int) -> str:
        with open(file, encoding="utf-8", errors="replace") as stream:
            return stream.read()

    def end(status: int, message: str = "") -> None:
        path = os.path.join(feedback, "judgemessage.txt")
        with open(path, "w", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(message)
        os._exit(status)

    def described(fault: BaseException) -> str:
        if isinstance(fault, AssertionError) and str(fault):
            return str(fault)
        from traceback import extract_tb  # This takes longer than most checks do.
        frames = extract_tb(fault.__traceback__)[1:]
        own = [frame for frame in frames if frame.filename == frames[0].filename]
        if isinstance(fault, AssertionError) and own:
            return f"`{own[-1].line}` fails"
        return f"{type(fault).__name__}: {fault}" + (f" (checker, line {own[-1].lineno})" if own else "")

    if not __debug__:
        end(is_broken, "Python's -O has turned its asserts off")
    given, answer = text_of(input_path), text_of(answer_path)

    # The call on the answer has a process of its own, so that the other call finds nothing left over from it.
    accepted_values: list[object] = [None, True]
    if os.fork() == 0:
        try:
            value = check(given, answer, answer)
        except BaseException as fault:
            end(is_broken, "it fails on the answer itself: " + described(fault))
        if value is not None and value is not True:
            end(is_broken, f"it returns {value!r} for the answer itself, and not True or None")
        os._exit(accepted_values.index(value))
    status = os.wait()[1]
    if not os.WIFEXITED(status):
        end(is_broken, "it crashes on the answer itself")
    if os.WEXITSTATUS(status) >= len(accepted_values):
        os._exit(is_broken)
    accepted = accepted_values[os.WEXITSTATUS(status)]

    output = text_of(0)
    try:
        value = check(given, output, answer)
    except BaseException as fault:
        end(rejects, described(fault))
    if value is accepted:
        end(accepts)
    if value is None or isinstance(value, bool):
        end(rejects, f"check() returns {value}" + ("" if value is False else f", and {accepted} for the answer"))
    end(is_broken, f"it returns {value!r}, and not True, False or None")
