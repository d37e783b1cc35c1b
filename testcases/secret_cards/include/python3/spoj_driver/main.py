"""Starts a Python solution: as a program if it reads the input, else as the function that SPOJ asks for.

This lies in a folder of its own, since an included file would overwrite a solution that is called main.py too.
"""
from __future__ import annotations

import os
import sys
from types import ModuleType, TracebackType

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


def run(path: str, text: bytes, name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = sys.argv[0] = path
    vars(module)["__builtins__"] = sys.modules["builtins"]
    sys.path[0] = os.path.dirname(path)
    exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    return module


def main() -> None:
    sys.excepthook = print_own_traceback
    sources = own_sources()
    path, text = next(iter(sources.items()))
    is_named = any(name.encode() in source for name in NAMES for source in sources.values())
    # Most programs can be told at a glance, which saves them the time that the imports below take.
    if not is_named and (b"input(" in text or b"stdin" in text or b"open(0" in text):
        run(path, text, "__main__")
        return

    import spoj_calls
    if is_named and not any(word in source for word in READING_WORDS for source in sources.values()):
        spoj_calls.answer_rounds(lambda: run(path, text, "submission"), NAMES)
        return

    import spoj_reading
    outline = spoj_reading.Outline(list(sources.values()))
    line = outline.line_that_reads()
    if line is None and is_named:
        spoj_calls.answer_rounds(lambda: run(path, text, "submission"), NAMES)
        return
    if line is not None and is_named:
        spoj_calls.say(f"(run as a program, not as a function: line {line} reads input)")
    run(path, text, "__main__")
    if line is None:
        spoj_calls.say(spoj_calls.missing(outline.functions, NAMES))


if __name__ == "__main__":
    main()
