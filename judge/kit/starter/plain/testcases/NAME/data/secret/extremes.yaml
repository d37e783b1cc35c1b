description: Both ends of the range.
