"""What all games share: scoreboard, points, menu, history, result, past games and options."""
