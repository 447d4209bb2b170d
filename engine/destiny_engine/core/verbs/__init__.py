"""What effects can do. Each module adds verbs to the context of the one before it."""
