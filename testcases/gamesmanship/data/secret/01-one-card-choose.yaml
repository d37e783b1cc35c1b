description: Whoever starts must take the only card.
