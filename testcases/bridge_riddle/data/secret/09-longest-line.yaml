description: The first line opens with an ace, and so is as long as a line can be.
