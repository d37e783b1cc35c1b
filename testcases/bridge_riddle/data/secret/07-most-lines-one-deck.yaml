description: The cards run out long before the lines do.
