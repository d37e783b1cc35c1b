description: Start, take 4, and then fill every take up to 6.
