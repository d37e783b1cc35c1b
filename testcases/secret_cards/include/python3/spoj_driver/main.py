"""Starts a Python solution: as the function that SPOJ asks for, as a program that reads the input, or as both.

This lies in a folder of its own, since an included file would overwrite a solution that is called main.py too.
"""
from __future__ import annotations

import os
import sys
from types import CodeType, ModuleType, TracebackType

DRIVER = os.path.dirname(os.path.abspath(__file__))
HOME = os.path.dirname(DRIVER)
NAMES = ("secret_cards", "geheime_kaarten")
# Every way to read that spoj_reading.py knows has one of these in it.
READING_WORDS = (b"input", b"open", b"stdin", b"read", b"FileIO", b"mmap", b"fd/0")


def own_sources() -> dict[str, bytes]:
    """The solution's files by path, the main one first."""
    texts = {}
    for folder, _, names in os.walk(HOME):
        for name in sorted(names):
            if folder != DRIVER and name.lower().endswith((".py", ".py3")):
                with open(os.path.join(folder, name), "rb") as file:
                    texts[os.path.join(folder, name)] = file.read()

    def rank(path: str) -> tuple[bool, bool, bool]:
        # Our judge says which is the main one. On others, go by the names.
        stem = os.fsencode(os.path.splitext(os.path.basename(path))[0])
        return (path != os.path.join(HOME, os.environ.get("JUDGE_SOLUTION", "")), stem not in (b"main", b"__main__"),
                any(b"import " + stem in text or b"from " + stem in text for text in texts.values()))

    return {path: texts[path] for path in sorted(texts, key=rank)}


def print_own_traceback(kind: type[BaseException], fault: BaseException, trace: TracebackType | None) -> None:
    while trace is not None and os.path.abspath(trace.tb_frame.f_code.co_filename).startswith(DRIVER + os.sep):
        trace = trace.tb_next
    sys.__excepthook__(kind, fault.with_traceback(trace), trace)


def new_module(path: str, name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = sys.argv[0] = path
    vars(module)["__builtins__"] = sys.modules["builtins"]
    sys.path[0] = os.path.dirname(path)
    return module


def run(path: str, text: bytes, name: str) -> ModuleType:
    module = new_module(path, name)
    exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    return module


def run_without_reading(path: str, statements: list[CodeType | None]) -> ModuleType:
    """Imports the file, but for the statements that read the input, which are given as None."""
    module = new_module(path, "submission")
    lacks_input = False
    hard_exit = os._exit
    setattr(os, "_exit", sys.exit)  # The part that reads may end with it.
    for statement in statements:
        try:
            if statement is None:
                lacks_input = True
            else:
                exec(statement, vars(module))
        except (Exception, SystemExit):
            if not lacks_input:
                raise
    setattr(os, "_exit", hard_exit)
    return module


def main() -> None:
    sys.excepthook = print_own_traceback
    sources = own_sources()
    path, text = next(iter(sources.items()))
    may_have_function = any(name.encode() in source for name in NAMES for source in sources.values())
    may_read = any(word in source for word in READING_WORDS for source in sources.values())
    # Most files can be only one of the two, which saves them the time that the imports below take.
    if not may_have_function and (b"input(" in text or b"stdin" in text or b"open(0" in text):
        run(path, text, "__main__")
        return

    import spoj_calls
    if may_have_function and not may_read:
        spoj_calls.answer_rounds(lambda: run(path, text, "submission"), NAMES)
        return

    import spoj_reading
    outline = spoj_reading.Outline(list(sources.values()))
    has_function = not outline.names.isdisjoint(NAMES)
    reads = outline.reads(outline.eager)
    if has_function and not reads:
        spoj_calls.answer_rounds(lambda: run(path, text, "submission"), NAMES)
        return
    if has_function:
        statements = outline.compile_for_import(path, text)
        spoj_calls.exit_unless_function_is_right(lambda: run_without_reading(path, statements), NAMES)
    run(path, text, "__main__")
    if not reads:
        spoj_calls.say(spoj_calls.missing(outline.functions, NAMES))


if __name__ == "__main__":
    main()
