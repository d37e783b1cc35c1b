"""Imports the solution, which lies beside this file, under the name that the examples know it by."""
from __future__ import annotations

import builtins
import os
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from types import ModuleType

TYPE_CHECKING = False  # Importing typing takes longer than most examples do.
if TYPE_CHECKING:
    from typing import Any

USUAL_NAME = "solution"
FOLDER = os.path.dirname(__file__)


class Unfit(Exception):
    """The examples cannot test this solution."""


def exists(name: str) -> bool:
    try:
        return name in sys.modules or find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def is_other_file(name: str) -> bool:
    """Whether this is another of the solution's modules."""
    path = os.path.join(FOLDER, *name.split("."))
    return name not in ("", USUAL_NAME) and (os.path.isfile(path + ".py") or os.path.isfile(path + "/__init__.py"))


def is_own(module: str) -> bool:
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return module != "__main__" and file.startswith(FOLDER + os.sep)


def is_needed(path: str, taken: set[str], expected: set[str]) -> bool:
    """Whether the examples may mean anything in the main file. If not, it may be a program that asks for input."""
    import symtable
    with open(path, "rb") as file:
        symbols = symtable.symtable(file.read().decode(errors="replace"), path, "exec").get_symbols()
    defined = {symbol.get_name() for symbol in symbols if symbol.is_namespace()}
    return bool(expected - vars(builtins).keys() or defined & (expected | taken))


def keep_installed_module_for_others(name: str, solution: ModuleType, scopes: list[dict[str, object]]) -> None:
    """The standard library, and the solution itself, still get the module whose name the solution has taken."""
    usual = builtins.__import__
    installed = {name: sys.modules[name]} if name in sys.modules else {}

    def find(wanted: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> ModuleType:
        asker = (globals or {}).get("__name__", "")
        means_solution = not asker or any(globals is scope for scope in scopes) or (asker != name and is_own(asker))
        if wanted.partition(".")[0] != name or means_solution or sys.modules.get(name) is not solution:
            return usual(wanted, globals, locals, fromlist, level)
        del sys.modules[name]
        sys.modules.update(installed)
        try:
            return usual(wanted, globals, locals, fromlist, level)
        finally:
            installed.update({name: sys.modules[name]} if name in sys.modules else {})
            sys.modules[name] = solution

    vars(builtins)["__import__"] = find


def put_into_packages(name: str) -> None:
    """A name such as geometry.shapes needs a package, which a single file does not bring."""
    package, _, last = name.rpartition(".")
    if not package:
        return
    if not exists(package):
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = []
        put_into_packages(package)
    vars(import_module(package)).setdefault(last, sys.modules[name])


def import_other_files(modules: list[str]) -> None:
    """What they print meanwhile is then no example's output, just as with the main file."""
    for name in filter(is_other_file, modules):
        try:
            import_module(name)
        except BaseException:
            pass  # The example that imports it will say so.


def require_use_of(solution: ModuleType, taken: set[str], expected: set[str]) -> None:
    """Examples that find all their names in other modules would pass whatever the solution does."""
    own = {name for name, value in vars(solution).items() if getattr(value, "__module__", "") == solution.__name__}
    advice = "if the solution is to be a module that they import, give it that name"
    if own & taken and not own & expected:
        raise Unfit(f"the examples take {min(own & taken)} from another module; {advice}")
    if not expected & vars(solution).keys() and expected <= vars(builtins).keys():
        raise Unfit("the examples use nothing that the solution defines" + (f"; {advice}" if taken else ""))


def load(path: str, file: str, home: str, modules: list[str], taken: set[str], expected: set[str],
         scopes: list[dict[str, object]]) -> dict[str, object]:
    """Returns the names in the main file at `path`, which its author called `file`. If the examples are docstrings,
    `home` is their module. The next three are as doctest_reader.py finds them. The examples will run in `scopes`."""
    own_names = [name for name in (file, home) if name and not is_other_file(name)]
    unknown = (name for name in sorted(modules, key=lambda name: "." in name) if not exists(name))
    imported = next((name for name in [*own_names, USUAL_NAME] if name in modules), "") or next(unknown, "")
    if not imported and any(map(is_other_file, modules)) and not is_needed(path, taken, expected):
        import_other_files(modules)
        return {"__name__": USUAL_NAME}

    name = imported or (home if home in own_names and home.isidentifier() else USUAL_NAME)
    loader = SourceFileLoader(name, path)
    spec = spec_from_loader(name, loader)
    assert spec is not None
    solution = module_from_spec(spec)
    if name != USUAL_NAME and exists(name):
        keep_installed_module_for_others(name, solution, scopes)
    aliases = [alias for alias in own_names if alias.isidentifier() and not exists(alias)]
    sys.modules.update(dict.fromkeys([name, USUAL_NAME, *aliases], solution))
    exec(loader.source_to_code(loader.get_data(path), path), vars(solution))
    put_into_packages(name)
    import_other_files(modules)
    if not imported and file != home and not any(map(is_other_file, modules)):
        require_use_of(solution, taken, expected)
    # A solution's own `sum` or `sorted` must not take the place of Python's, unless it can be the very exercise.
    return {key: value for key, value in vars(solution).items()
            if home or key not in vars(builtins) or (callable(value) and not imported)}
