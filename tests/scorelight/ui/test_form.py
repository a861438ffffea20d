"""Numbers in a form."""

import pytest

from table import Table

ROUND = "3 3 4 # 7"  # Any game by rounds: a number for each of three players


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        ("1 2 # 0 # 0 3 #", [12, 0, -3]),
        ("1 2 * 5 # 1 # 2 #", [15, 1, 2]),
        ("4 # 5 # * * # 6 # 7 #", [4, 6, 7]),
        ("> > push < push 1 #", [2, -1, 1]),
        ("1 2 0 # 9 1 2 # 1 3 0 # 7 1 #", [12, 130, 1]),
    ],
)
def test_typing(keys, scores):
    assert Table(f"{ROUND} {keys}").scores == scores


@pytest.mark.parametrize(
    ("keys", "words"),
    [("#", "Type a number"), ("1 0 0 0 #", "at most 999"), ("0 1 0 0 0 #", "at least -999")],
)
def test_a_refused_number_is_typed_again(keys, words):
    table = Table(f"{ROUND} {keys}")
    assert words in table.screen.notice
    assert table.type(1, 2, 3).scores == [1, 2, 3]
