description: Two decks, where misprints of the formula go wrong.
