description: The winning move takes exactly m.
