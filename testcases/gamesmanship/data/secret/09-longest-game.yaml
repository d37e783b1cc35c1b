description: 5,000 moves of one card each.
