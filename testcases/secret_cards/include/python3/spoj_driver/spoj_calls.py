"""Calls the function on each round, and holds it to what SPOJ asks.

A fault is told on stderr and ends the output early, which makes it a wrong answer.
"""
from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence

# Later rounds get a list and a tuple in turn, so that the largest cases take no longer than they do for a program.
ROUNDS_WITH_BOTH = 100
MOST_PRINTED = 1 << 16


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
        setattr(self.stand_in, "mode", "w")  # Templates for fast output ask for it.

    def fileno(self) -> int:
        return 1


def rounds_in(words: list[str]) -> Iterator[tuple[int, list[str]]]:
    return ((int(words[at]), words[at + 1:at + 53]) for at in range(0, len(words), 53))


def find_function(names: Sequence[str], printed: Printed) -> Caller | None:
    found = vars(sys.modules["submission"])
    return next((Caller(name, found[name], printed) for name in names if callable(found.get(name))), None)


def answer_rounds(run: Callable[[str], None], names: Sequence[str]) -> None:
    """For a file that does not read the input: what its function returns is its output."""
    words = sys.stdin.read().split()
    printed = Printed()
    with printed.answers as answers:
        try:
            run("submission")
        except SystemExit:
            say("the file ends the program before its function can be called")
            raise
        caller = find_function(names, printed)
        if caller is None:
            found = vars(sys.modules["submission"])
            say(missing([name for name in found if getattr(found[name], "__module__", "") == "submission"], names))
            return
        try:
            for index, (n, cards) in enumerate(rounds_in(words)):
                answers.write(caller.answer(index, n, cards) + "\n")
        except Fault as fault:
            say(f"{caller.name} {fault}")
