description: The winning move takes all cards but one.
