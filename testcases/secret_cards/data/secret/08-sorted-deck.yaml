description: A deck in order of rank, and the same reversed.
