"""Words for what the rules of Marine refuse."""

REASONS = {
    "not_above": "%d is not above %d",
    "no_turns": "No need to end turns",
}
