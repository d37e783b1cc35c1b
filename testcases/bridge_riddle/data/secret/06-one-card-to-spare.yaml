description: 11m = 52n - 1, so one card is left.
