description: 11m = 52n + 1, so the cards run out at the last moment.
