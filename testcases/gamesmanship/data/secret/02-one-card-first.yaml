description: The solution has to take the only card, and is accepted.
