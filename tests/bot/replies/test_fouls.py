"""Rulings that the rulebooks and referees have published, asked as a player would."""

import pytest

from bot.terminal.prompt import answer_line
from bot.terminal.text import as_text


@pytest.mark.parametrize(
    ("line", "first", "more"),
    [
        # EMA 6.5.4: "ron, no, pon" with two tiles shown.
        ("/rules misspoke rules:ema", "cannot be taken back: dead hand, or chombo if", "(6.5.4)"),
        # M-League: 20 points off the standings at a draw, and nothing if another player wins.
        ("/rules noten riichi rules:mleague", "Chombo if the hand ends in a draw", "costs 20,000"),
        (
            "/rules noten riichi rules:mleague",
            "M-League",
            "If another player wins, it costs nothing",
        ),
        ("what happens on a false ron under wrc?", "WRC: Chombo (12.3.3)", "costs 30,000"),
    ],
)
def test_the_penalty_comes_first(line, first, more):
    reply = answer_line(line)
    assert first in reply.lead[0].replace("*", "")
    assert more in as_text(reply)


def test_a_discard_that_completes_no_wait_is_no_furiten():
    # EMA 3.3.9: the waits are 1p and 4p, so a discarded 7p does not matter.
    for tile, title in (("7p", "2,000"), ("1p", "Furiten")):
        assert title in answer_line(f"/score 33m123123456s23p +4p discards {tile}").title
