description: 19 secret cards, the most that a deck allows.
