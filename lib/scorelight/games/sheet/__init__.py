"""The pages and words of Any game, and of every game that a score sheet describes."""
