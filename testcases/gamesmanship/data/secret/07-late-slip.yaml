description: A lost start, and the opponent slips near the end.
