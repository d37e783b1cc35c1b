"""Secret cards (the Kruskal count), as SPOJ's problem PROG0457 asks for it: a function.

Run as a script, it reads rounds from stdin as secret_cards.cpp does.
"""
from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile

VALUES = dict(zip("A23456789TJQK", (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5, 5, 5)))


def secret_cards(n: int, deck: Sequence[str]) -> list[str]:
    """The n-th card, and each further card that the value of the one before points to.

    >>> deck = ('3c 2d Kd Ts 8d Th Jc 8c 6s 4d 3h 5d 7h Jh 2c 2h 2s 9h 5s 6c 6h Qh Ah Qd 9d Kc '
    ...         'Tc Td 5h 7c As 5c Ks 3d Qs 8h 4c Js 7s 4s 3s 6d Qc 4h Ad 7d 8s Ac 9s Jd Kh 9c').split()
    >>> secret_cards(6, deck)
    ['Th', '2h', '9h', 'Tc', '4c', '3s', '4h', 'Ac', '9s']
    >>> secret_cards(2, deck)
    ['2d', 'Ts', 'Jh', '5s', 'Qd', '5h', '3d', '4c', '3s', '4h', 'Ac', '9s']
    >>> secret_cards(10, tuple(deck))
    ['4d', 'Jh', '5s', 'Qd', '5h', '3d', '4c', '3s', '4h', 'Ac', '9s']
    """
    cards = []
    place = n - 1
    while place < len(deck):
        cards.append(deck[place])
        place += VALUES[deck[place][0]]
    return cards


geheime_kaarten = secret_cards

# Every way to write a card, and its proper form.
CARDS = {spelling + letter: rank + suit
         for rank in VALUES for spelling in (rank, rank.lower(), rank.replace("T", "10"))
         for suit in "cdsh" for letter in (suit, suit.upper())}
# Besides whitespace: the punctuation of pasted lists, a byte order mark, a zero-width space and curly quotes.
SEPARATORS = str.maketrans(dict.fromkeys(",;[](){}'\"\ufeff\u200b\u2018\u2019\u201c\u201d", " "))
SECRETS = {str(n): n for n in range(1, 11)}


def split_words(line: bytes) -> list[str]:
    return line.decode(errors="replace").translate(SEPARATORS).split()


def fault_in(words: list[str]) -> str:
    """Why these words are not a deck."""
    seen: set[str] = set()
    for word in takewhile(lambda word: not word.isdigit(), words):  # A number opens the next round.
        if word not in CARDS or CARDS[word] in seen:
            fault = "is in the deck twice" if word in CARDS else "is unknown"
            return "card {}, {!r}, {}".format(len(seen) + 1, word[:24], fault)
        seen.add(CARDS[word])
    return "the deck has only {} of 52 cards".format(len(seen))


def read_round(first: str, rest: Iterator[str]) -> tuple[int, list[str]]:
    """The secret number and the deck, or a ValueError that says what is wrong."""
    secret = SECRETS.get(first.lstrip("0"))
    if secret is None:
        raise ValueError("the secret number must be from 1 to 10, not {!r}".format(first[:24]))
    words = list(islice(rest, 52))
    deck = list(filter(None, map(CARDS.get, words)))
    if len(set(deck)) < 52:
        raise ValueError(fault_in(words))
    return secret, deck


def main() -> int:
    words = chain.from_iterable(map(split_words, sys.stdin.buffer))
    answered = 0
    try:
        for first in words:
            print(" ".join(secret_cards(*read_round(first, words))))
            answered += 1
        if not answered:
            raise ValueError("there is no input; expected a secret number and 52 cards")
    except ValueError as fault:
        print("round {}: {}".format(answered + 1, fault), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
