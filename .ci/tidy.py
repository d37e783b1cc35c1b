"""Runs clang-tidy on all C++: what Meson builds, and the variants and the problems' programs, which judge builds.

Usage: tidy.py BUILD_FOLDER
"""
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def commands_for_modules(build: Path) -> list[list[str]]:
    """One for each of Meson's unity files, since parsing the libraries' headers is most of the work."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = (build / entry["file"]).resolve()
        flags = [word for word in shlex.split(entry["command"]) if word.startswith(("-I", "-D", "-std", "-isystem"))]
        if source.is_relative_to(build):
            # The static analyzer looks into included sources only if the including file has such a name.
            text = source.read_text()
            source = build / f"UnifiedSource-{source.name}"
            source.write_text(text)
        commands[source] = [f"--config-file={ROOT / '.clang-tidy'}", str(source), "--", *flags]
        if "_tests-" in source.name:
            # It would spend minutes on the paths through GoogleTest's macros.
            commands[source].insert(0, "--checks=-clang-analyzer-*")
    return list(commands.values())


def commands_for_standalone_programs() -> list[list[str]]:
    patterns = ["solution/variants/*.cpp", "testcases/*.cpp", "judge/kit/starter/*.cpp", "docs/*.cpp"]
    listing = subprocess.check_output(["git", "ls-files", *patterns], cwd=ROOT)
    return [[str(ROOT / name), "--", "-std=c++17", f"-I{ROOT}/judge/kit"] for name in listing.decode().splitlines()]


def main() -> int:
    build = Path(sys.argv[1]).resolve()

    def is_clean(arguments: list[str]) -> bool:
        result = subprocess.run(["clang-tidy-22", "--quiet", *arguments], cwd=build, capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(is_clean, commands_for_modules(build) + commands_for_standalone_programs()))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
