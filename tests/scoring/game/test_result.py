import pytest

from scoring import RULESETS, HandError
from scoring.game.result import game_ends, standings
from scoring.rules import changed


@pytest.mark.parametrize(
    ("rules", "scores", "sticks", "results"),
    [
        ("tenhou", (38300, 14300, -2800, 50200), 0, [18.3, -25.7, -52.8, 60.2]),
        ("tenhou", (26900, 29200, 51400, -7500), 0, [-13.1, 9.2, 61.4, -57.5]),
        # Of two tied leaders, the earlier seat is first and takes the stick.
        ("tenhou", (16300, 22100, 30300, 30300), 1, [-33.7, -17.9, 41.3, 10.3]),
        ("majsoul", (43800, 24700, 20500, 11000), 0, [33.8, 4.7, -9.5, -29.0]),
        ("mleague", (41600, 35800, 12600, 10000), 0, [61.6, 15.8, -27.4, -50.0]),
        # Three share 30 + 10 − 10 and the oka of 20; a stick goes 400, 300, 300.
        ("mleague", (30000, 30000, 30000, 9000), 1, [17.1, 17.0, 16.9, -51.0]),
        ("wrc", (40000, 40000, 25000, 14000), 1, [20.0, 20.0, -10.0, -31.0]),
        ("ema", (40000, 40000, 25000, 14000), 1, [20.5, 20.5, -10.0, -31.0]),
        ("tenhou3", (50000, 30000, 25000), 0, [45.0, -10.0, -35.0]),
        ("majsoul3", (50000, 30000, 25000), 0, [30.0, -5.0, -25.0]),
    ],
)
def test_results(rules, scores, sticks, results):
    assert [
        float(one.result / 1000) for one in standings(scores, sticks, RULESETS[rules])
    ] == results


def test_house_points_and_uma():
    house = changed(
        RULESETS["wrc"], (("start_points", 25000), ("oka", True), ("uma", "10/5/-5/-10"))
    )
    assert [one.result for one in standings((40000, 30000, 20000, 10000), 0, house)] == [
        40000,
        5000,
        -15000,
        -30000,
    ]


@pytest.mark.parametrize(
    ("scores", "cause"),
    [
        ((25000, 25000, 25000, 23000), "2,000 short of 100,000.*`sticks 2`"),
        ((25000, 25000, 25000, 25300), "300 over 100,000"),
        ((30000, 30000, 30000, 30000), "starts from 25,000 each, not 30,000"),
    ],
)
def test_a_total_that_is_off_says_by_how_much(scores, cause):
    with pytest.raises(HandError, match=cause):
        standings(scores, 0, RULESETS["tenhou"])


@pytest.mark.parametrize(
    ("rules", "scores", "dealer_stays", "ends"),
    [
        ("tenhou", (32700, 28900, 18500, 19900), True, True),
        ("tenhou", (29000, 28000, 23000, 20000), True, False),
        ("tenhou", (30000, 30000, 20000, 20000), True, False),
        ("tenhou", (26000, 29900, 24100, 20000), False, False),
        ("tenhou", (26000, 30000, 24000, 20000), False, True),
        ("tenhou", (40000, 50000, 10100, -100), True, True),
        ("wrc", (60000, 30000, 30100, -100), True, False),
        ("mleague", (26000, 29900, 24100, 20000), False, True),
    ],
)
def test_whether_the_game_ends(rules, scores, dealer_stays, ends):
    assert game_ends(scores, RULESETS[rules], dealer_stays=dealer_stays) is ends
