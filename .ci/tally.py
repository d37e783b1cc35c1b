"""Counts single tests in Meson's logs, where a whole GoogleTest program is one test.

It fails if a test failed, if none passed, or if one skipped for a reason that is not listed here.

Usage: tally.py TESTLOG_JSON...
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path

# No package can mend these. The tests ask the system itself about each, and never the harness: see testing/machine.h.
CAUSED_BY_THE_MACHINE = {
    "this kernel has no Landlock",
    "this system refuses namespaces to this user",
    "nothing can be mounted here",
    "only root can run a test as another user",
}

ENDING = re.compile(r"^\[ +(OK|FAILED|SKIPPED) +\] (\S+).* \(\d+ ms\)$")


def endings_in(output: str) -> list[tuple[str, str, str]]:
    """How each test ended, its name, and the last line that it printed."""
    endings = []
    last = ""
    for line in filter(None, output.splitlines()):
        if found := ENDING.match(line):
            endings.append((found[1], found[2], last))
        last = line
    return endings


def main() -> int:
    tally: Counter[str] = Counter()
    for log in sys.argv[1:]:
        for line in Path(log).read_text().splitlines():
            test = json.loads(line)
            endings = endings_in(test.get("stdout", ""))
            # A program may fail between its tests, or be no GoogleTest program.
            if not endings or (test["result"] != "OK" and all(ending != "FAILED" for ending, _, _ in endings)):
                endings.append(("OK" if test["result"] == "OK" else "FAILED", test["name"], ""))
            for ending, name, reason in endings:
                if ending == "SKIPPED":
                    is_allowed = reason in CAUSED_BY_THE_MACHINE
                    print(f"{name} skipped: {reason}{'' if is_allowed else ' (this counts as a failure)'}")
                    ending = ending if is_allowed else "FAILED"
                tally[ending] += 1
    print(f"{tally['OK']} passed, {tally['FAILED']} failed, {tally['SKIPPED']} skipped")
    return 1 if tally["FAILED"] or not tally["OK"] else 0


if __name__ == "__main__":
    sys.exit(main())
