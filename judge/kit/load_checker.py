"""Runs a Python checker that defines check(). If that neither reads nor exits, the function is called.

The arguments are the checker, the input, the answer and the feedback folder, and then those that the checker would get
as a program, whatever its convention. The output is on stdin.
"""
from __future__ import annotations

import os
import sys
from types import ModuleType

from check_function import judge_by_function

# evaluate/jury/check_function.h has this name too.
MARK = "called-as-function"


def main() -> None:
    checker, input_path, answer_path, feedback = sys.argv[1:5]
    sys.argv[:5] = [checker]
    sys.path[0] = os.path.dirname(checker)
    case_files = {*sys.argv[1:], "/dev/stdin", "0"}
    opened: list[object] = []

    def note_reading(event: str, details: tuple[object, ...]) -> None:
        if event == "open" and str(details[0]) in case_files:
            opened.append(details[0])

    sys.addaudithook(note_reading)
    with open(checker, "rb") as source:
        code = compile(source.read(), checker, "exec", dont_inherit=True)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = checker
    exec(code, vars(module))
    # A program that needs a large stack does its work in a thread.
    if "threading" in sys.modules:
        import threading
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    if opened or sys.stdin.closed or os.lseek(0, 0, os.SEEK_CUR) > 0:
        return
    open(os.path.join(feedback, MARK), "w").close()
    judge_by_function(module.check, input_path, answer_path, feedback)


main()
