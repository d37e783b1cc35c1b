description: The 52nd card is the last secret card.
