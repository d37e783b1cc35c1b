description: t = m + 2, the largest lost position that ends in one round.
