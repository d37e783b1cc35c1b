description: The remainder is 0, so the solution must choose to be second.
