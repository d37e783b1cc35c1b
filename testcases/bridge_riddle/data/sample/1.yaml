description: The classic. With one deck and three lines it is the 7th card.
