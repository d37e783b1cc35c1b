"""Runs a Python checker and calls its check() if loading it has neither read nor exited.

The arguments are the checker, the input, the answer and the feedback folder, and then those that the checker would get
as a program, whatever its convention. The output is on stdin.
"""
from __future__ import annotations

import os
import sys
from types import ModuleType

from check_function import judge_by_function, wait_for_threads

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
        elif event in ("os.system", "subprocess.Popen"):
            opened.extend(file for file in sys.argv[1:] if file in str(details))

    sys.addaudithook(note_reading)
    with open(checker, "rb") as source:
        code = compile(source.read(), checker, "exec", dont_inherit=True)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = checker
    exec(code, vars(module))
    wait_for_threads()
    check = vars(module).get("check")
    if not callable(check) or opened or sys.stdin.closed or os.lseek(0, 0, os.SEEK_CUR) > 0:
        return
    open(os.path.join(feedback, MARK), "w").close()
    judge_by_function(check, input_path, answer_path, feedback)


main()
