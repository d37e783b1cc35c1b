description: A lost start, and the opponent slips at once.
