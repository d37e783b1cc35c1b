description: One deck and one line.
