"""Which code the board loads together. No choice here changes what the firmware does."""

# Imported by a script, or by a name that is worked out: these keep their paths and public names.
OPEN = ("hardware.boot", "hardware.faults", "hardware.boards*", "scorelight.app.start")

# Each line is a file, with all that its modules import, unless a line names it or has taken it.
# Every other module is a file by itself, so that it can be let go of by itself.
IN_PLAY = (  # these stay loaded
    ("hardware.faults",),
    ("hardware.boards", "hardware.display"),
    ("scorelight.app.start",),
    # All that the first picture needs but the game, and then the rest of what scoring needs.
    (
        "scorelight.app.main",
        "hardware.device",
        "hardware.settings",
        "scorelight.screens.game",
        "scorelight.store.setup",
        "scorelight.ui.digits",
        "scorelight.ui.palette",
        "rules.tally",
    ),
    ("scorelight.screens.home", "scorelight.ui.navigator", "scorelight.app.lights_and_sound"),
    ("scorelight.screens.points",),
    ("scorelight.games.marine.names",),  # its set-up needs these, and not the game
    ("scorelight.games.seti.game",),
    ("scorelight.games.marine.game",),
    ("scorelight.games.sheet.game",),
)
TOGETHER = (  # pages that are used together, as every import takes some milliseconds
    ("scorelight.ui.choice",),
    ("scorelight.ui.form",),
    ("scorelight.ui.paged",),
    ("scorelight.ui.working",),
    ("rules.result",),
    ("scorelight.screens.menu", "scorelight.screens.history", "scorelight.screens.standings"),
    ("scorelight.screens.doubt",),
    ("scorelight.screens.result",),
    ("scorelight.screens.new_game",),
    ("scorelight.screens.seating",),
    ("scorelight.store.play",),
    ("scorelight.screens.outline",),
    ("scorelight.screens.saving",),
    ("scorelight.store.opening", "scorelight.store.archive", "scorelight.store.shelf"),
    ("scorelight.screens.tally",),
    ("scorelight.games.seti.closing",),
    ("rules.seti.tally",),
    (
        "scorelight.games.marine.ranking",
        "scorelight.games.marine.card",
        "scorelight.games.marine.words",
    ),
    ("rules.sheet.scoring",),
)

# Functions that leave their modules' files: for each new home, their modules and their names.
# The home is a module's file or one of its own. It loads the files of all that it takes from.
LATE = {
    "hardware.settings_file": {  # and all else that only starting up needs
        "hardware.clock": "*.__init__",
        "hardware.device": "Device.__init__",
        "hardware.keys": "*.__init__",
        "hardware.settings": "*.__init__",
        "hardware.storage": "*.__init__",
        "rules.replay": "*.__init__ *.start",
        "scorelight.app.host": "*.__init__ *.open_game",
        "scorelight.app.main": "*.__init__",
        "scorelight.games": "load",
        "scorelight.screens.game": "*.__init__ *.name_players",
        "scorelight.store.journal": "*.__init__ *._load *._whole_steps",
        "scorelight.store.records": "decode",
        "scorelight.store.session": "*.__init__ *.measure",
        "scorelight.store.setup": "read_setup",
        "scorelight.ui.canvas": "*.__init__",
    },
    "starting_lights": {
        "hardware.leds": "*.__init__",
        "hardware.pixels": "*.__init__",
        "scorelight.app.lights_and_sound": "*.__init__",
        "scorelight.screens.home": "*.__init__",
        "scorelight.ui.lights": "*.__init__",
        "scorelight.ui.navigator": "*.__init__ *.resume *.close_all_but_top *._unfinished_prompt",
    },
    "scorelight.app.upkeep": {"scorelight.app.main": "*._check_archive *._rest"},
    "scorelight.ui.choice": {
        "scorelight.screens.game": "*.ask_player *.begin *.fetch_words *.describe* *.is_listed",
        "scorelight.screens.home": "*._undo",
        "scorelight.store.session": "*.step_start *.undo *._seek",
        "scorelight.ui.navigator": "*.work",
        "rules.game": "*.continues",
        "scorelight.ui.layout": "_lines _second_column _bar _notice_lines",
    },
    "scorelight.ui.form": {"scorelight.ui.layout": "_form"},
    "scorelight.screens.new_game": {
        "scorelight.app.host": "*.set_up *.rematch",
        "scorelight.games": "setups_of",
    },
    "scorelight.screens.saving": {
        "hardware.storage": "*.erase",
        "scorelight.screens.game": "*.save_setup",
        "scorelight.store.journal": "_text* text_records _packed *.set_texts *_records "
        "*._game_data *.replace *._erase",
        "scorelight.store.setup": "*.texts",
    },
    "scorelight.screens.outline": {"scorelight.app.host": "*.put_game_aside"},
    "scorelight.store.opening": {"scorelight.app.host": "*.open_shelf"},
    "volume": {"hardware.drive": "_Volume.* *.whole_sectors"},
    "writing": {
        "hardware.drive": "*.write",
        "scorelight.store.archive": "_sector _json_pieces blank *.put *.commit *._write",
        "scorelight.store.shelf": "*.park *.unpark *.keep *.delete *.remember _latest_first "
        "*._put_lines",
    },
    "correcting": {
        "rules.game": "*.change *.can_strike *.strike_entry *.doubt_*",
        "scorelight.store.session": "*.redo *._check_room",
        "scorelight.store.journal": "*.set_number",
    },
    "scorelight.screens.tally": {"rules.tally": "*.supposing"},
    "starting_seti": {
        "rules.seti.aliens": "*.__init__",
        "rules.seti.gold": "*.__init__",
        "rules.seti.milestones": "*.__init__",
        "rules.seti.state": "*.__init__",
    },
    "rules.seti.turn_end": {
        "rules.seti.aliens": "*.next_empty *.reward_is_left",
        "rules.seti.gold": "*.best_free *.mark *.put",
        "rules.seti.game": "*.turn_ended_after *.mark_gold *.move_neutral *.acknowledge "
        "*.take_reward *.skip_milestone *._due *._resolve *._expect_topic *.pass_turn *.trace "
        "*.end_play",
        "rules.seti.state": "*.start_turn",
    },
    "placing_seti": {
        "rules.seti.game": "*.send_message *.name_species *._expect_card *._expect_species",
        "rules.seti.milestones": "*.held *.unresolved",
        "rules.seti.state": "*.scores_at *.reach_from *.place_species *.anchor*",
    },
    "rules.seti.corrections": {
        "rules.seti.game": "*.review *.check_strike *.taken_back",
        "rules.seti.reviews": "_was_overtaken still_standing",
        "rules.seti.state": "*.reopen",
    },
    "by_hand_seti": {
        "rules.seti.game": "*.set_* *.drop_message *._move_relay *.push_reminder *.remind",
    },
    "scorelight.games.seti.words": {
        "scorelight.games.seti.board": "*._place* *.tile_name",
        "scorelight.games.seti.game": "*._pass *._message *._trace",
    },
    "starting_marine": {"rules.marine.game": "*.__init__"},
    "ending_marine": {
        "rules.marine.game": "*.check_strike *.taken_back *._ended_play *.end_play *.result "
        "*.final_tile *.finish_tiles *.set_*",
    },
    "starting_sheet": {
        "rules.sheet.game": "*.__init__",
        "rules.sheet.sheet": "*.__init__",
        "scorelight.games.sheet.board": "*.__init__",
    },
    "rules.sheet.scoring": {
        "rules.sheet.game": "*.row_* *.rows_in_play *.sources *.needed *.result *._tie_* "
        "*._merits *._leaders *._doubled *.round_at *.end_round *.score_row *.play_again "
        "*.join *.leave *.taken_back *.reopen",
        "scorelight.games.sheet.board": "*.count_label *.explain",
    },
}
