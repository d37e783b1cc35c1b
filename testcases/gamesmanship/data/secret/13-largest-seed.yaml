description: The largest seed that an opponent may have.
