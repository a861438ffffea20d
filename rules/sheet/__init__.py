"""Any game, and the games that a score sheet describes."""
