"""Words for what the rules of SETI refuse."""

REASONS = {
    "passed": "Has passed already",
    "space_full": "That space is full",
    "tile_closed": "That tile is taken",
    "rival_first": "Rival: 1st value only",
    "rival_busy": "Rival has one waiting",
    "rival_done": "Rival has had all 3",
    "species_known": "It is already named",
    "no_species": "Name species first",
    "no_cards": "No card left to play",
    "no_message": "No message there",
    "reward_taken": "That reward is gone",
    "no_reminder": "No reminder is set",
    "pushed": "Pushed once a round",
}
