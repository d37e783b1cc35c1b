description: Five lines would take 55 cards.
