"""The numbers printed on SETI's board, tiles and cards."""

LAST_ROUND = 5
FIRST_ROUND = (1, 2)  # without organizations, and with them
GOLD_MILESTONES = (25, 50, 70)
NEUTRAL_MILESTONES = (20, 30)
NEUTRAL_MARKERS = (2, 2, 1, 0)  # on each milestone, with 1-4 players
SPACE_POINTS = (5, 5, 5, 3, 3, 3)  # left purple, yellow, blue; right purple, yellow, blue

MISSION_TILE = 1
GOLD_VALUES = (  # for each side: first, second, later
    ((11, 8, 5), (7, 5, 3)),  # tech: sets, pairs
    ((4, 3, 2), (8, 6, 4)),  # mission: missions, pairs
    ((11, 8, 5), (5, 4, 3)),  # income: sets, most
    ((8, 6, 4), (8, 6, 4)),  # other: traces, wins
)
TECHS_OF_A_TYPE = 4

EXERTIAN_LEADS = (20, 40)
CENTAURIAN_LEAD = 15
CENTAURIAN_POINTS = 8
CENTAURIAN_OTHER_REWARDS = 3
CENTAURIAN_CARDS = 10
GLYPH_SETS = (1, 3, 5, 8, 11, 15, 20)  # for 1-7 different kinds
DANGER_DIVISOR = 10

FUTURESPAN_LEADS = (15, 25, 35, 45)
FUTURESPAN_PUSH = 3

RIVAL_REWARDS = 3
RIVAL_OBJECTIVE = 5
RIVAL_GLYPH = 3
