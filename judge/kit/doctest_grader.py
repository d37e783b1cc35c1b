"""Runs >>> examples on a solution, one in each step, for evaluate/examples/example_session.cpp.

The first step imports the solution. This process is never told what an example should give. A step's output is what
the example printed. If it raised an exception, the status is 1, and the reply has the exception as doctest shows it
and, if its class is the solution's own, that module's name. Otherwise the reply says whether braces keep their order.
"""
from __future__ import annotations

import builtins
import gc
import io
import os
import sys
from types import FunctionType, ModuleType

import doctest_module
from doctest_steps import Steps

MAIN_FILE = os.path.join(doctest_module.FOLDER, "solution.py")
MOST_OBJECTS_SEARCHED = 2000


def holds_set(value: object) -> bool:
    """A string or a class may show itself as {1, 2} and mean that order."""
    unseen = [value]
    seen: set[int] = set()
    while unseen and len(seen) < MOST_OBJECTS_SEARCHED:
        item = unseen.pop()
        if issubclass(type(item), (set, frozenset)):
            return True
        if id(item) not in seen and not issubclass(type(item), (type, ModuleType, FunctionType)):
            seen.add(id(item))
            unseen += filter(gc.is_tracked, gc.get_referents(item))
    return False


def flush(*streams: object) -> None:
    for stream in streams:
        try:
            stream.flush()  # type: ignore[attr-defined]
        except Exception:
            pass  # The solution may have closed it, or put anything in its place.


def report(fault: BaseException) -> list[str]:
    """Prints the traceback without the harness's frames, and returns the reply."""
    import traceback
    shown = traceback.TracebackException.from_exception(fault)
    shown.stack[:] = [frame for frame in shown.stack if frame.filename not in (__file__, doctest_module.__file__)]
    with open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False) as errors:
        errors.writelines(shown.format())
    lines = list(shown.format_exception_only())
    while lines[0].startswith(" "):  # These show the place of a SyntaxError.
        del lines[0]
    module = type(fault).__module__
    return ["".join(lines), module if doctest_module.is_own(module) else ""]


class Grader:
    def __init__(self) -> None:
        self.steps = Steps()
        self.stdout = sys.stdout = self.new_stdout()
        self.replaced: list[object] = []  # Collecting one of these would close the stream that it wraps.
        self.names: dict[str, object] = {}
        self.scopes: list[dict[str, object]] = []
        self.scope = ""
        self.is_redirected = False
        self.shown: list[object] = []
        self.usual_print = print
        vars(builtins)["print"] = self.print

    def new_stdout(self) -> io.TextIOWrapper:
        return open(self.steps.output, "w", encoding="utf-8", errors="backslashreplace", newline="\n", closefd=False)

    def restore_stdout(self) -> None:
        if sys.stdout is not self.stdout:
            self.replaced.append(sys.stdout)
        try:
            self.stdout.flush()
        except ValueError:
            self.stdout = self.new_stdout()
        sys.stdout = self.stdout

    def display(self, value: object) -> None:
        self.shown.append(value)
        sys.__displayhook__(value)

    def print(self, *values: object, **options: object) -> None:
        self.shown += filter(gc.is_tracked, values if options.get("file") in (None, sys.stdout) else ())
        del self.shown[MOST_OBJECTS_SEARCHED:]
        self.usual_print(*values, **options)  # type: ignore[call-overload]

    def load(self, file: str, home: str, modules: str, taken: str, expected: str) -> None:
        own = doctest_module.load(MAIN_FILE, file, home, modules.split(), set(taken.split()), set(expected.split()),
                                  self.scopes)
        self.names = own if home else {**own, "__name__": "__main__"}

    def run(self, line: str, scope: str, source: str) -> None:
        if scope != self.scope:
            self.scope, self.scopes[:] = scope, [dict(self.names)]
        sys.displayhook = self.display
        exec(compile(source, f"<example on line {line}>", "single", dont_inherit=True), self.scopes[0])

    def take_step(self, kind: str, *order: str) -> None:
        before = sys.stdout
        try:
            self.load(*order) if kind == "load" else self.run(*order)
            status, reply = 0, ["" if holds_set(self.shown) else "ordered"]
        except doctest_module.Unfit as cause:
            status, reply = 2, [str(cause)]
        except BaseException as fault:
            status, reply = 1, report(fault)
        self.shown.clear()
        flush(self.stdout, sys.stdout, sys.__stdout__, sys.stderr)
        # The examples may redirect it for those that follow, but a solution that does so must not spoil them.
        if sys.stdout is not before:
            self.is_redirected = kind == "run" and "stdout" in order[-1] and sys.stdout is not self.stdout
        if not self.is_redirected:
            self.restore_stdout()
        self.steps.end(status, *reply)


def main() -> None:
    if sys.argv.pop() != "--steps":
        sys.exit("only the examples in the file can be run, and no other input")
    grader = Grader()
    while order := grader.steps.next():
        grader.take_step(*order)
    os._exit(0)


if __name__ == "__main__":
    main()
