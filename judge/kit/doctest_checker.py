"""Says whether what an example gave is as good as what it shows, for evaluate/examples/example_checker.cpp.

It never runs a solution's code, and evaluates nothing that one printed. Each step is one question, and its status is 0
for yes. Beyond doctest's own rules, a set may come in any order, and a tolerance reaches the numbers outside strings.
"""
from __future__ import annotations

import doctest
import re
from itertools import islice
from typing import NamedTuple, Sequence, Union

from doctest_steps import Steps

NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
TOKEN = re.compile(
    rf"""(?<!\w)b?(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")  # An apostrophe in a word opens no string.
    | <[\w.|]+:\ [^<>\n]*>  # This is a member of an Enum, whose colon makes no dict.
    | (?<!\.)(?:{NUMBER.pattern})(?=j?(?!\w|\.\d))
    | \w+ | \s+ | .""",
    re.VERBOSE,
)
CLOSING = {"(": ")", "[": "]", "{": "}"}

# A part is a token, or the parts from an opening bracket to its closing one.
Part = Union[str, Sequence["Part"]]


def parts_of(text: str, most_tokens: int | None = None) -> list[Part]:
    open_groups: list[list[Part]] = [[]]
    for found in islice(TOKEN.finditer(text), most_tokens):
        token = found[0]
        if token in CLOSING:
            open_groups.append([])
        open_groups[-1].append(token)
        if len(open_groups) > 1 and token == CLOSING[str(open_groups[-1][0])]:
            group = open_groups.pop()
            open_groups[-1].append(group)
    return [part for group in open_groups for part in group]


def is_space(part: Part) -> bool:
    return isinstance(part, str) and part.isspace()


def members_of(group: Sequence[Part]) -> list[list[Part]]:
    members: list[list[Part]] = [[]]
    for part in group[1:-1]:
        if part == ",":
            members.append([])
        elif members[-1] or not is_space(part):
            members[-1].append(part)
    return sorted(members, key=str)


def is_printed_set(group: Sequence[Part]) -> bool:
    after_commas = (after for part, after in zip(group, group[1:]) if part == ",")
    return group[0] == "{" and not is_space(group[1]) and ":" not in group and all(map(is_space, after_commas))


class Leeway(NamedTuple):
    has_sets: bool
    tolerance: tuple[float, ...]  # It is empty, or has the absolute and the relative one.

    def allows_all(self, want: Sequence[Part], got: Sequence[Part]) -> bool:
        return len(want) == len(got) and all(map(self.allows, want, got))

    def allows(self, want: Part, got: Part) -> bool:
        if isinstance(want, str) or isinstance(got, str):
            return want == got or (isinstance(want, str) and isinstance(got, str) and self.allows_number(want, got))
        if self.has_sets and want[0] == "{" and is_printed_set(got):
            return self.allows_in_any_order(members_of(want), members_of(got))
        return self.allows_all(want, got)

    def allows_number(self, want: str, got: str) -> bool:
        if not (self.tolerance and NUMBER.fullmatch(want) and NUMBER.fullmatch(got)):
            return False
        if (want.lstrip("+-") + got.lstrip("+-")).isdigit():
            return False  # Two ints have no rounding error between them.
        absolute, relative = self.tolerance
        return abs(float(got) - float(want)) <= max(absolute, relative * abs(float(want))) < float("inf")

    def allows_in_any_order(self, want: list[list[Part]], got: list[list[Part]]) -> bool:
        for member in want:
            partner = next((at for at, other in enumerate(got) if self.allows_all(member, other)), None)
            if partner is None:
                return False
            del got[partner]
        return not got


def normalized(text: str, spacing: str, ignores_case: bool) -> str:
    if spacing == "tokens":
        text = " ".join(text.split())
    elif spacing == "lines":
        text = "\n".join(" ".join(line.split()) for line in text.rstrip().split("\n"))
    return text.lower() if ignores_case else text


def as_exceptions(want: str, got: str, module: str, flags: int) -> tuple[str, str]:
    """The solution's own exceptions match with or without the name of a module, since that depends on its file's."""
    if flags & doctest.IGNORE_EXCEPTION_DETAIL:
        want, got = (re.split("[:\n]", text)[0].rpartition(".")[2] for text in (want, got))
    elif module and got.startswith(module + "."):
        got = got[len(module) + 1:]
        name = re.split("[:\n]", got)[0]
        want = re.sub(rf"\A[\w.]+\.(?={re.escape(name)}[:\n])", "", want)
    return want, got


def accepts(want: str, got: str, kind: str, module: str, directives: str, spacing: str, case: str, errors: str) -> bool:
    flags = int(directives)
    if kind == "raised":
        want, got = as_exceptions(want, got, module, flags)
    if doctest.OutputChecker().check_output(want, got, flags):
        return True
    spacing = "tokens" if flags & doctest.NORMALIZE_WHITESPACE else spacing
    want, got = (normalized(text, spacing, case == "ignore") for text in (want, got))
    if doctest.OutputChecker().check_output(want, got, flags):
        return True
    leeway = Leeway(kind != "ordered", () if kind == "raised" else tuple(map(float, errors.split())))
    try:
        # A set that is written without spaces has fewer tokens than it is printed with, but not half as few.
        return leeway.allows_all(parts_of(want), parts_of(got, 2 * len(want) + 1))
    except RecursionError:
        return False


def main() -> None:
    steps = Steps()
    while order := steps.next():
        steps.end(0 if accepts(*order) else 1)


if __name__ == "__main__":
    main()
