"""Tells from its text whether a solution reads the input when it is run."""
from __future__ import annotations

import ast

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


class Outline:
    """The code that runs at once, and by name the code that runs only if that name is used."""

    def __init__(self, sources: list[bytes]) -> None:
        self.eager: list[ast.AST] = []
        self.lazy: dict[str, list[ast.AST]] = {}
        self.functions: list[str] = []
        for place, text in enumerate(sources):
            try:
                body = ast.parse(text).body
            except (SyntaxError, ValueError):
                continue  # If it is ever run, Python will say so.
            for statement in body:
                if place == 0 or not is_main_guard(statement):
                    self.add(statement)

    def add(self, statement: ast.stmt) -> None:
        names = []
        if isinstance(statement, ast.FunctionDef):
            self.functions.append(statement.name)
            names = [] if statement.decorator_list else [statement.name]
            self.eager += [value for value in statement.args.defaults if isinstance(value, ast.Call)]
        elif isinstance(statement, ast.ClassDef) and not (statement.decorator_list or statement.keywords):
            names = [statement.name]
            self.eager += [member for member in statement.body if not isinstance(member, ast.FunctionDef)]
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Attribute, ast.Lambda, ast.Name)):
            # As in `input = sys.stdin.readline`, which reads nothing yet.
            names = [target.id for target in statement.targets if isinstance(target, ast.Name)]
        elif isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                self.lazy.setdefault(alias.asname or alias.name, []).append(
                    ast.copy_location(ast.Attribute(ast.Name("", ast.Load()), alias.name, ast.Load()), statement))
        for name in names:
            self.lazy.setdefault(name, []).append(statement)
        if not names:
            self.eager.append(statement)

    def line_that_reads(self) -> int | None:
        unused = dict(self.lazy)
        scopes = [self.eager]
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
                    return node.lineno
                if name in unused:
                    scopes.append(unused.pop(name))
        return None
