description: The last four cards are aces, and all are secret cards.
