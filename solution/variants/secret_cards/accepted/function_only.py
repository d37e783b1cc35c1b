"""Only the function, as SPOJ takes it."""
from __future__ import annotations

from collections.abc import Sequence


def geheime_kaarten(n: int, deck: Sequence[str]) -> list[str]:
    cards = []
    while n <= len(deck):
        cards.append(deck[n - 1])
        rank = deck[n - 1][0]
        n += 5 if rank in "JQK" else "A23456789T".index(rank) + 1
    return cards
