"""Tells from Python's own syntax tree which parts of a solution read the input."""
from __future__ import annotations

import __future__
import ast
from collections.abc import Sequence
from types import CodeType

BUILT_IN_READERS = {"input", "open"}
READERS = {"stdin", "__stdin__", "fileinput", "fdopen", "FileIO", "mmap"}
READING_MEMBERS = BUILT_IN_READERS | READERS | {"read", "read_text", "read_bytes"}
INPUT_FILES = ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "'__main__'" in ast.dump(statement.test)


def variables_of(statements: list[ast.AST]) -> set[str]:
    """The names that they give a meaning of their own, as a list that is called `input` has."""
    nodes = [node for statement in statements for node in ast.walk(statement)]
    called = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
    return ({node.arg for node in nodes if isinstance(node, ast.arg)}
            | {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}) - called


def names_in(statement: ast.AST) -> list[str]:
    found = (getattr(node, field, None) for node in ast.walk(statement) for field in ("id", "name", "asname"))
    return [name for name in found if isinstance(name, str)]


def names_given_by(statement: ast.stmt) -> list[str]:
    """The names whose use runs the statement's code. It has none if it runs at once."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [] if statement.decorator_list or getattr(statement, "keywords", None) else [statement.name]
    if isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Attribute, ast.Lambda, ast.Name)):
        # As in `input = sys.stdin.readline`, which reads nothing yet.
        return [target.id for target in statement.targets if isinstance(target, ast.Name)]
    return []


def parts_run_at_once(statement: ast.stmt) -> list[ast.AST]:
    if not names_given_by(statement):
        return [statement]
    if isinstance(statement, ast.FunctionDef):
        return [value for value in statement.args.defaults if isinstance(value, ast.Call)]
    if isinstance(statement, ast.ClassDef):
        return [member for member in statement.body if not isinstance(member, ast.FunctionDef)]
    return []


class Outline:
    """The code that runs at once, and by name the code that runs only if that name is used."""

    def __init__(self, sources: list[bytes]) -> None:
        self.eager: list[ast.AST] = []
        self.lazy: dict[str, list[ast.AST]] = {}
        self.functions: list[str] = []
        self.names: set[str] = set()  # All that the code defines or uses.
        for place, text in enumerate(sources):
            try:
                body = ast.parse(text).body
            except (SyntaxError, ValueError):
                continue  # If it is ever run, Python will say so.
            for statement in body:
                self.names.update(names_in(statement))
                if place == 0 or not is_main_guard(statement):
                    self.add(statement)

    def add(self, statement: ast.stmt) -> None:
        self.eager += parts_run_at_once(statement)
        if isinstance(statement, ast.FunctionDef):
            self.functions.append(statement.name)
        for name in names_given_by(statement):
            self.lazy.setdefault(name, []).append(statement)
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                self.lazy.setdefault(alias.asname or alias.name, []).append(
                    ast.Attribute(ast.Name("", ast.Load()), alias.name, ast.Load()))

    def compile_for_import(self, path: str, text: bytes) -> list[CodeType | None]:
        """Each statement of the main file that an import runs, or None in its place if it would read the input."""
        compiled: list[CodeType | None] = []
        flags = 0
        for statement in ast.parse(text, path).body:
            if not is_main_guard(statement) and self.reads(parts_run_at_once(statement)):
                compiled.append(None)
                continue
            code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            compiled.append(code)
        return compiled

    def reads(self, code: Sequence[ast.AST]) -> bool:
        """Whether this code reads the input, itself or through the names that it uses."""
        unused = dict(self.lazy)
        scopes = [list(code)]
        for scope in scopes:
            readers = READERS | (BUILT_IN_READERS - variables_of(scope))
            for node in (node for statement in scope for node in ast.walk(statement)):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                    name, reads = node.id, node.id in readers
                elif isinstance(node, ast.Attribute):
                    name, reads = node.attr, node.attr in READING_MEMBERS
                elif isinstance(node, ast.Constant):
                    name, reads = "", node.value in INPUT_FILES
                else:
                    continue
                if reads:
                    return True
                if name in unused:
                    scopes.append(unused.pop(name))
        return False
