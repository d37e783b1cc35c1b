description: 11m = 26n + 1, so the first card of the seen half turns up.
