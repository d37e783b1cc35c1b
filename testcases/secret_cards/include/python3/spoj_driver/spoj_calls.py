"""Calls the function on each round, and holds it to what SPOJ asks.

A fault is told on stderr and ends the output early, which makes it a wrong answer.
"""
from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType

# Later rounds get a list and a tuple in turn, so that the largest cases take no longer than they do for a program.
ROUNDS_WITH_BOTH = 100
MOST_PRINTED = 1 << 16
RANKS = "A23456789TJQK"
SECRETS = [str(n) for n in range(1, 11)]
# No solution ends with this status by chance, as one might with 0.
FUNCTION_IS_RIGHT = 77


class Fault(Exception):
    """The function has broken a rule."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def missing(functions: Sequence[str], names: Sequence[str]) -> str:
    text = f"there is no function {' or '.join(names)},\nand nothing reads the input"
    if not functions:
        return text
    from difflib import get_close_matches
    close = [found for name in names for found in get_close_matches(name, functions)]
    return f"{text}\nis the name {(close or functions)[0]} misspelt?"


class Caller:
    def __init__(self, name: str, function: Callable[[int, Sequence[str]], object], printed: io.BytesIO) -> None:
        self.name, self.function, self.printed = name, function, printed

    def call(self, n: int, cards: list[str], as_tuple: bool) -> list[str]:
        deck = tuple(cards) if as_tuple else cards[:]
        before = self.printed.tell()
        try:
            result = self.function(n, deck)
        except SystemExit:
            raise Fault("ends the program;\nit must return a list") from None
        except Exception:
            if as_tuple:
                import atexit
                atexit.register(say, "(the deck was a tuple, which SPOJ allows)")
            raise
        if result is None and self.printed.tell() > before:
            raise Fault("prints the cards and returns None;\nit must return them as a list")
        if not isinstance(result, list):
            found = "None" if result is None else "a " + type(result).__name__
            raise Fault(f"returns {found}{' if the deck is a tuple' * as_tuple};\nit must return a list")
        if not as_tuple and deck != cards:
            raise Fault("changes the deck;\nit must leave the list that it is given as it was")
        for card in result:
            if not isinstance(card, str) or card not in cards:
                raise Fault(f"returns a list with {card!r:.30},\nwhich is no card of the deck")
        return result[:]

    def answer(self, index: int, n: int, cards: list[str]) -> str:
        if self.printed.tell() > MOST_PRINTED:
            self.printed.truncate(self.printed.seek(0))
        if index >= ROUNDS_WITH_BOTH:
            return " ".join(self.call(n, cards, index % 2 == 1))
        result = self.call(n, cards, False)
        if self.call(n, cards, True) != result:
            raise Fault("returns other cards when it is called again,\nwith the same deck as a tuple")
        return " ".join(result)


class Printed(io.BytesIO):
    """Takes what the solution prints, which is no part of its function's answer."""

    def __init__(self) -> None:
        self.answers = open(os.dup(1), "w")
        os.dup2(2, 1)
        sys.stdout = self.stand_in = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def fileno(self) -> int:
        return 1


def rounds_in(words: list[str]) -> Iterator[tuple[int, list[str]]]:
    return ((int(words[at]), words[at + 1:at + 53]) for at in range(0, len(words), 53))


def find_function(load: Callable[[], ModuleType], names: Sequence[str],
                  printed: Printed) -> tuple[Caller | None, list[str]]:
    """The function, if the file has it, and the names of the file's own functions."""
    try:
        found = {name: value for name, value in vars(load()).items() if callable(value)}
    except SystemExit:
        say("the file ends the program before its function can be called")
        raise
    own = [name for name in found if getattr(found[name], "__module__", "") == "submission"]
    return next((Caller(name, found[name], printed) for name in names if name in found), None), own


def answer_rounds(load: Callable[[], ModuleType], names: Sequence[str]) -> None:
    """For a file that does not read the input: what its function returns is its output."""
    words = sys.stdin.read().split()
    printed = Printed()
    with printed.answers as answers:
        caller, functions = find_function(load, names, printed)
        if caller is None:
            say(missing(functions, names))
            return
        try:
            for index, (n, cards) in enumerate(rounds_in(words)):
                answers.write(caller.answer(index, n, cards) + "\n")
        except Fault as fault:
            say(f"{caller.name} {fault}")


def words_to_try() -> list[str]:
    """The input, which is left for the program to read. Typed or pasted input gives way to rounds on a sorted deck."""
    deck = [rank + suit for suit in "cdsh" for rank in RANKS]
    try:
        words = os.pread(0, os.fstat(0).st_size, 0).decode(errors="replace").split()
    except OSError:
        words = []
    cards = words[:]
    del cards[::53]
    if words and len(words) % 53 == 0 and set(words[::53]) <= set(SECRETS) and set(cards) <= set(deck):
        return words
    return [word for n in SECRETS for word in (n, *deck)]


def function_is_right(load: Callable[[], ModuleType], names: Sequence[str]) -> bool:
    """If it is not, its answers are printed up to the round at fault."""
    values = dict(zip(RANKS, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5, 5, 5)))
    words = words_to_try()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    printed = Printed()
    caller, _ = find_function(load, names, printed)
    if caller is None:
        return True
    lines = []
    try:
        for index, (n, cards) in enumerate(rounds_in(words)):
            lines.append(caller.answer(index, n, cards))
            expected = []
            while n <= len(cards):
                expected.append(cards[n - 1])
                n += values[cards[n - 1][0]]
            if lines[-1] != " ".join(expected):
                raise Fault("returns the wrong cards")
    except Fault as fault:
        say(f"{caller.name} {fault}\n(SPOJ calls the function, whatever else the file does)")
        print(*lines, sep="\n", file=printed.answers, flush=True)
        return False
    return True


def exit_unless_function_is_right(load: Callable[[], ModuleType], names: Sequence[str]) -> None:
    """For a file that is a program too. Only one output can be compared with the answer, so the function's is checked
    here. That happens in a process of its own, so that the program starts as if the file had never been loaded."""
    child = os.fork()
    if child == 0:
        os._exit(FUNCTION_IS_RIGHT if function_is_right(load, names) else 0)
    status = os.waitpid(child, 0)[1]
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    if os.WEXITSTATUS(status) != FUNCTION_IS_RIGHT:
        sys.exit(os.WEXITSTATUS(status))
