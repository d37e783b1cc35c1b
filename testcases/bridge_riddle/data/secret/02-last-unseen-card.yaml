description: 11m = 26n, so the last card of the other half turns up.
