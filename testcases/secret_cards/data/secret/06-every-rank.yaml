description: Each rank in turn is the first secret card.
