description: 11m = 52n, so the very last card turns up.
