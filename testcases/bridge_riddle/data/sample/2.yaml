description: Two lines take 22 cards, which are all in the other half.
