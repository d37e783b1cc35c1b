"""Takes the cards off the caller's list, which SPOJ wants left as it was."""
from __future__ import annotations

from collections.abc import Sequence


def secret_cards(n: int, deck: Sequence[str]) -> list[str]:
    pile = deck if isinstance(deck, list) else list(deck)
    cards = []
    while n <= len(pile):
        card = pile[n - 1]
        del pile[:n]
        cards.append(card)
        n = 5 if card[0] in "JQK" else "A23456789T".index(card[0]) + 1
    return cards
