description: 5 secret cards, the fewest that a deck allows.
