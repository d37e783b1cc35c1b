"""Reads >>> examples with doctest's own parser, and prints them as JSON for package/examples/doctest.cpp.

Its arguments are a clean copy of the file, and the name that the user knows it by. It runs none of the file's code.
"""
from __future__ import annotations

import ast
import doctest
import json
import os
import re
import sys
from importlib.util import decode_source
from typing import Iterator

FENCE = re.compile(r"^[ \t]*```[ \t]*$", re.MULTILINE)
CLOSING_QUOTES = re.compile(r"^[ \t]*(\"\"\"|''')[ \t]*$", re.MULTILINE)
PROMPT = re.compile(r"""\s*([rRuU]?("{3}|'{3})\s*)?>>>""")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Slip(Exception):
    """Its arguments are a line of the file, and what is wrong there."""


class Passage:
    """A whole text or one docstring. Its examples share their names."""

    def __init__(self, text: str, first_line: int = 1, as_written: list[str] | None = None) -> None:
        self.text = FENCE.sub("", text)
        self.first_line = first_line
        # An escape in a docstring may add a line or take one away, so its prompts are matched with those in the file.
        own = [at for at, line in enumerate(text.split("\n")) if PROMPT.match(line)]
        written = [at for at, line in enumerate(as_written or []) if PROMPT.match(line)]
        self.moved = dict(zip(own, written)) if len(own) == len(written) else {}

    def line_of(self, offset: int) -> int:
        return self.first_line + self.moved.get(offset, offset)

    def examples(self) -> Iterator[doctest.Example]:
        try:
            examples = doctest.DocTestParser().get_examples(self.text, "it")
        except ValueError as fault:
            said = re.match(r"line (\d+) of the \w+ for it (.*)", str(fault))
            offset, complaint = (int(said[1]) - 1, said[2]) if said else (0, str(fault))
            raise Slip(self.line_of(offset), f"by doctest's rules, this line {complaint}") from None
        for example in examples:
            example.lineno = self.line_of(example.lineno)
            if re.search("[\udc80-\udcff]", example.source + example.want):
                raise Slip(example.lineno, "this example is not in UTF-8; save the file as that")
            if not example.options.get(doctest.SKIP):
                yield example


def docstrings_in(node: ast.AST) -> Iterator[ast.AST]:
    """Finds the strings that doctest would, which leaves out those inside functions."""
    if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)) and node.body and isinstance(node.body[0], ast.Expr):
        yield node.body[0].value
    for child in [] if isinstance(node, FUNCTIONS) else ast.iter_child_nodes(node):
        yield from docstrings_in(child)


def listed_tests_in(tree: ast.Module) -> Iterator[ast.AST]:
    """Finds the strings in the dict __test__, which doctest runs too."""
    values = {getattr(node.targets[0], "id", ""): node.value for node in tree.body if isinstance(node, ast.Assign)}
    for value in getattr(values.get("__test__"), "values", []):
        yield values.get(value.id, value) if isinstance(value, ast.Name) else value


def passages_of_module(text: str, name: str, notes: list[str]) -> list[Passage]:
    tree, lines = ast.parse(text), text.split("\n")
    docstrings = {*docstrings_in(tree), *listed_tests_in(tree)}
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    passages = []
    for node in sorted(strings, key=lambda node: node.lineno):
        if node in docstrings:
            passages.append(Passage(str(node.value), node.lineno, lines[node.lineno - 1:node.end_lineno]))
        elif re.search(r"\n\s*>>> ", str(node.value)):
            notes.append(f"{name}:{node.lineno}: the examples in this string are left out, since it is no docstring "
                         "of the module, of a class, or of a function outside functions")
    return passages


def statements_of(example: doctest.Example) -> list[ast.stmt]:
    try:
        return ast.parse(example.source).body
    except (SyntaxError, ValueError):
        return []  # Its own case will say so.


def is_preparation(example: doctest.Example) -> bool:
    """Whether it is there for its effect alone, as an assignment or an import is."""
    statements = statements_of(example)
    return not example.want and bool(statements) and not isinstance(statements[0], (ast.Expr, ast.Assert))


def described(example: doctest.Example, scope: int, is_last: bool) -> dict[str, object]:
    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    answer = example.want
    if not flags & doctest.DONT_ACCEPT_BLANKLINE:
        answer = re.sub(r"(?m)^<BLANKLINE>[ \t]*$", "", answer)
    return {"line": example.lineno, "scope": scope, "source": example.source, "answer": example.exc_msg or answer,
            "raises": example.exc_msg is not None, "flags": flags, "is_case": is_last or not is_preparation(example)}


def names_in(examples: list[doctest.Example]) -> list[list[str]]:
    """Lists the modules that they import, the names that they take from any, and those that they expect to find."""
    importing = [example for example in examples if not (example.exc_msg or "").startswith("ModuleNotFoundError")]
    modules, taken, bound = [], set(), set()
    used: set[str] = set()
    for node in (node for example in importing for top in statements_of(example) for node in ast.walk(top)):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
        elif isinstance(node, ast.alias):
            taken.add(node.name)
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Attribute):
            taken.add(node.attr)
        elif isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, (ast.ClassDef, ast.arg, *FUNCTIONS)):
            bound.add(node.arg if isinstance(node, ast.arg) else node.name)
    return [list(dict.fromkeys(modules)), sorted(taken), sorted(used - bound - {"_"})]


def decoded(data: bytes, is_python: bool) -> str:
    """Prose may be in any charset, and a Python file may name its own."""
    try:
        return decode_source(data) if is_python else data.decode()
    except (SyntaxError, ValueError):
        return data.decode(errors="surrogateescape")


def read(data: bytes, name: str) -> dict[str, object]:
    module, extension = os.path.splitext(os.path.basename(name))
    is_python = extension.lower() in (".py", ".py3")
    text = decoded(data, is_python)
    notes: list[str] = []
    passages = None
    try:
        passages = passages_of_module(text, name, notes) if is_python else None
    except (SyntaxError, ValueError) as fault:
        notes.append(f"{name} is read as plain text, since it is not valid Python: {fault}")
    if passages is None:
        module, passages = "", [Passage(CLOSING_QUOTES.sub("", text))]
    scopes = [list(passage.examples()) for passage in passages]
    examples = [example for scope in scopes for example in scope]
    for before, example in zip(examples, examples[1:]):
        example.lineno = max(example.lineno, before.lineno + 1)  # Cases are named by their lines.
    return {"examples": [described(example, number, example is scope[-1])
                         for number, scope in enumerate(scopes) for example in scope],
            "names": [module, *(" ".join(names) for names in names_in(examples))],
            "notes": notes}


def main() -> None:
    copy, name = sys.argv[1:]
    with open(copy, "rb") as file:
        data = file.read()
    try:
        found = read(data, name)
    except Slip as slip:
        found = {"slip": f"{name}:{slip.args[0]}: {slip.args[1]}"}
    sys.stdout.buffer.write(json.dumps(found, ensure_ascii=False).encode(errors="replace"))


if __name__ == "__main__":
    main()
