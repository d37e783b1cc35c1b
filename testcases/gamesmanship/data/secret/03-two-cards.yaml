description: The only winning move leaves one card, though both could be taken.
