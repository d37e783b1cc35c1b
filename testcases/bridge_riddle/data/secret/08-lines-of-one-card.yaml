description: Every line opens with a card worth ten, and so has no other.
