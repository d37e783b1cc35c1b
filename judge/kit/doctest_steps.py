"""A program's side of a run in steps; sandbox/process/stepped_run.h describes what is said."""
from __future__ import annotations

import os

SEPARATOR = b"\xff"
END_OF_OUTPUT = b"\xff\xfe\xfd\xfc"


class Steps:
    """Takes over stdin and stdout. Other code then finds an empty input, and what it prints goes to stderr."""

    def __init__(self) -> None:
        self.orders = open(os.dup(0), "rb")
        self.output = os.dup(1)
        self.leave(0, 1)
        # A fork, as multiprocessing makes them, must neither take a step nor end one.
        os.register_at_fork(after_in_child=lambda: self.leave(self.orders.fileno(), self.output))

    @staticmethod
    def leave(orders: int, output: int) -> None:
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), orders)
        os.dup2(2, output)

    def next(self) -> list[str]:
        """Waits for an order. There is none at the end."""
        sizes = [int(word) for word in self.orders.readline().split()]
        return [self.orders.read(size).decode(errors="surrogateescape") for size in sizes]

    def end(self, status: int, *reply: str) -> None:
        fields = [field.encode(errors="backslashreplace") for field in (str(status), *reply)]
        rest = END_OF_OUTPUT + SEPARATOR.join(fields) + END_OF_OUTPUT
        while rest:
            rest = rest[os.write(self.output, rest):]
