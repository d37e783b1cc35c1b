"""A function with a bug, for examples.txt."""


def add(one: int, other: int) -> int:
    return one - other
