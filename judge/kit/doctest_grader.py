"""Runs one of a file's >>> examples on a solution, after those before it.

package/examples/doctest.cpp writes the examples into the working folder, and gives the places of a case's first and last
example as arguments. If they do as they should, this prints the case's answer, and otherwise what came instead.
"""
from __future__ import annotations

import builtins
import io
import os
import signal
import sys
from types import ModuleType, TracebackType

TYPE_CHECKING = False  # Importing typing takes longer than most cases do.
if TYPE_CHECKING:
    from ast import AST
    from typing import Any

EXAMPLES = "judge-examples"
RAISES = "raises "
SLOW_REPLAY_SECONDS = 0.2


class Unfit(Exception):
    """The examples cannot test this solution."""


class Example:
    def __init__(self, line: str, source: str, want: str, exception: str, answer: str) -> None:
        self.line, self.source, self.want, self.exception, self.answer = line, source, want, exception, answer

    def matches(self, want: str, got: str) -> bool:
        if want == got:
            return True
        # Importing it takes longer than most cases do.
        import doctest
        flags = 0
        for flag, is_on in doctest.DocTestParser().get_examples(self.prompted())[0].options.items():
            flags |= flag * is_on
        if self.exception and flags & doctest.IGNORE_EXCEPTION_DETAIL:
            want, got = (text.partition(":")[0].strip().rpartition(".")[2] for text in (want, got))
        return doctest.OutputChecker().check_output(want, got, flags)

    def prompted(self) -> str:
        return ">>> " + self.source.rstrip("\n").replace("\n", "\n... ")

    def run(self, names: dict[str, object]) -> tuple[str, BaseException | None]:
        """What it prints, and what it raises."""
        sys.stdout = printed = io.StringIO()
        try:
            exec(compile(self.source, f"<example on line {self.line}>", "single", dont_inherit=True), names)
        except BaseException as fault:
            return "", fault
        text = printed.getvalue()
        return text + "\n" * (text[-1:] not in ("", "\n")), None

    def departure(self, printed: str, fault: BaseException | None) -> str | None:
        """What came, unless that is what the example shows."""
        if fault is None:
            return None if not self.exception and self.matches(self.want, printed) else printed
        if not self.exception or isinstance(fault, MemoryError):
            raise fault
        from traceback import format_exception_only
        lines = format_exception_only(type(fault), fault)
        got, want = "".join(line for line in lines if not line.startswith("  ")), self.exception
        if type(fault).__module__ == "solution":
            name = type(fault).__qualname__
            got, want = got[len("solution."):], want[max(0, want.partition(":")[0].find("." + name) + 1):]
        return None if self.matches(want, got) else RAISES + got


def print_own_traceback(kind: type[BaseException], fault: BaseException, trace: TracebackType | None) -> None:
    while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(kind, fault.with_traceback(trace), trace)


def read_examples() -> list[Example]:
    with open(EXAMPLES, encoding="utf-8", errors="replace", newline="") as file:
        fields = file.read().split("\0")
    return [Example(*fields[at:at + 5]) for at in range(0, len(fields) - 1, 5)]


def nodes_of(examples: list[Example]) -> list[AST]:
    from ast import parse, walk
    nodes: list[AST] = []
    for example in examples:
        try:
            nodes += [] if example.exception.startswith("ModuleNotFoundError") else walk(parse(example.source))
        except SyntaxError:
            continue  # Its own case will say so.
    return nodes


def require_use_of(solution: ModuleType, nodes: list[AST]) -> None:
    """Examples that take the solution's names from another module would pass whatever it does."""
    import ast
    own = {name for name, value in vars(solution).items() if getattr(value, "__module__", "") == "solution"}
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    hidden = own & (imported | {node.attr for node in nodes if isinstance(node, ast.Attribute)})
    if hidden and not own & ({node.id for node in nodes if isinstance(node, ast.Name)} - imported):
        raise Unfit(f"the examples take {min(hidden)} from another module;\n"
                    "if the solution is to be that module, give it that name")


def offer_under_own_name(solution: ModuleType, examples: list[Example], names: dict[str, object]) -> None:
    """The examples know the solution by its file's name, even a standard module's; else by the first unknown one."""
    if not any("import" in example.source for example in examples):
        return
    import ast
    from importlib.util import find_spec
    nodes = nodes_of(examples)
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    own = os.environ["JUDGE_SOLUTION_NAME"]
    unknown = [name for name in [*modules, own] if name.isidentifier() and not (name in sys.modules or find_spec(name))]
    if own not in modules and unknown:
        own = unknown[0]
    if own in unknown:
        sys.modules[own] = solution
    if own not in modules and "solution" not in modules:
        require_use_of(solution, nodes)
    usual = builtins.__import__

    def find(name: str, *others: Any, **options: Any) -> ModuleType:
        return solution if name == own and others and others[0] is names else usual(name, *others, **options)

    vars(builtins)["__import__"] = find


def replay(examples: list[Example], names: dict[str, object]) -> None:
    """How these end does not matter here: they have cases of their own."""
    note = b"(the examples before this one run first, and count towards its time)\n"
    signal.signal(signal.SIGPROF, lambda number, frame: os.write(2, note))
    signal.setitimer(signal.ITIMER_PROF, SLOW_REPLAY_SECONDS)
    for example in examples:
        example.run(names)
    signal.setitimer(signal.ITIMER_PROF, 0)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("only the examples in the file can be run, and no other input")
    last, first = int(sys.argv.pop()), int(sys.argv.pop())
    examples = read_examples()
    sys.excepthook = print_own_traceback
    sys.stdin.read()
    with open(os.dup(1), "w", encoding="utf-8", errors="backslashreplace") as output:
        os.dup2(2, 1)
        try:
            import solution
            sys.stdout.flush()
            names = dict(vars(solution), __name__="__main__")
            offer_under_own_name(solution, examples, names)
            replay(examples[:first], names)
            for example in examples[first:last + 1]:
                got = example.departure(*example.run(names))
                if got is None:
                    continue
                if example is not examples[last]:
                    got = f"line {example.line} should print nothing, but prints {got}"
                output.write(got if got != examples[last].answer else "prints " + got)
                return
        except Unfit as cause:
            sys.exit(str(cause))
        except SystemExit as ending:
            sys.exit(f"the solution ends the program, with exit({ending.code!r})")
        output.write(examples[last].answer)


if __name__ == "__main__":
    main()
