"""How the tally asks for each count, with a word on what people miscount."""

from rules.seti.tally import COUNTS

_TECHS = "Helion's off ones too"
_TUCKED = "Not printed income."
_TRACES = "Overflow counts too."
_WORDS = {  # in 8 letters; the question; a reminder
    "card_points": ("card pts", "End-of-game cards:", "their points in all?", "Leave Solvay out."),
    "probe": ("probe", "Probe techs?", _TECHS),
    "telescope": ("scope", "Telescope techs?", _TECHS),
    "computer": ("computer", "Computer techs?", _TECHS),
    "techs": ("techs", "Techs of all types?", _TECHS),
    "missions": ("missions", "Completed missions?", "All circles covered.", "Not Exert. or Cent."),
    "end_cards": (
        "end card",
        "How many end-of-game",
        "cards, even worth 0?",
        "Not Exert. or Cent.",
    ),
    "credit": ("credit", "Tucked credit income?", _TUCKED),
    "energy": ("energy", "Tucked energy income?", _TUCKED),
    "card": ("card inc", "Tucked card income?", _TUCKED),
    "purple": ("purple", "Purple traces?", _TRACES),
    "yellow": ("yellow", "Yellow traces?", _TRACES),
    "blue": ("blue", "Blue traces?", _TRACES),
    "wins": ("wins", "Sector wins?"),
    "figures": ("figures", "Orbiters and landers?", "Landers on moons too."),
    "objectives": ("goals", "Objectives you left", "unfinished? Those", "still stacked too."),
    "exertian_points": ("Exertian", "Points from", "Exertian cards?"),
    "glyphs": ("glyphs", "Glyph tokens in all?"),
    "danger": ("danger", "Danger: Exertian", "cards and markers on", "their board?"),
}


def short_name(what: int) -> str:
    name = COUNTS[what]
    return _WORDS[name][0] if name in _WORDS else "glyph " + name[-1]


def question(what: int) -> list[str]:
    name = COUNTS[what]
    if name in _WORDS:
        return list(_WORDS[name][1:])
    return ["Glyph tokens of", "kind %s of 7?" % name[-1], "Any order of kinds."]
