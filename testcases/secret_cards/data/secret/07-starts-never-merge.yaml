description: 5 starts in one deck whose walks share no card, so the trick fails.
