description: The last count ends one card past the deck.
