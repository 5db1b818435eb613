from itertools import combinations
from random import Random

import pytest

from scoring import RULESETS, parse, score
from scoring.game import settlement
from scoring.rules import changed
from tests.support.hands import deals

SOUTH, WEST, NORTH = (
    "mangan ron seat south",
    "1 han 40 fu ron seat west",
    "1 han 30 fu ron seat north",
)


@pytest.mark.parametrize(
    ("rules", "wins", "deltas"),
    [
        ("tenhou", (WEST, SOUTH), (-9900, 10600, 1300, 0)),
        ("wrc", (WEST, SOUTH), (-8600, 10600, 0, 0)),
        ("ema", (WEST, SOUTH), (-10500, 10600, 1900, 0)),
        ("tenhou", (SOUTH, WEST, NORTH), (0, 0, 0, 0)),
        ("majsoul", (SOUTH, WEST, NORTH), (-10900, 10600, 1300, 1000)),
        ("mleague", (NORTH, WEST), (-1900, 0, 3900, 0)),
    ],
)
def test_the_dealer_deals_into_several_with_2_honba_and_2_sticks(rules, wins, deltas):
    settled = settlement.several_rons([*map(parse, wins)], 0, RULESETS[rules], honba=2, sticks=2)
    assert settled.deltas == deltas


def test_turn_order_counts_from_the_discarder_and_ema_gives_a_winner_their_own_stick():
    wins = [parse("345m11789p23478s +9s riichi seat south"), parse(NORTH)]
    assert settlement.several_rons(wins, 2, RULESETS["ema"], sticks=3).deltas == (
        0,
        3000,
        -3000,
        3000,
    )


def test_a_ron_with_no_yaku_does_not_bump_the_next():
    wins = [parse("345m11789p23446s +5s seat south"), parse(WEST)]
    house = changed(RULESETS["tenhou"], (("double_ron", False),))
    assert settlement.several_rons(wins, 0, house).deltas == (-1300, 0, 1300, 0)


@pytest.mark.parametrize(
    ("rules", "tenpai", "deltas"),
    [
        ("tenhou", [0], (3000, -1000, -1000, -1000)),
        ("tenhou", [1, 3], (-1500, 1500, -1500, 1500)),
        ("tenhou", [0, 1, 2], (1000, 1000, 1000, -3000)),
        ("tenhou", [], (0, 0, 0, 0)),
        ("tenhou3", [2], (-1000, -1000, 2000)),
    ],
)
def test_noten_payments(rules, tenpai, deltas):
    assert settlement.noten_payments(tenpai, RULESETS[rules]) == deltas


def test_nagashi_and_the_reverse_mangan():
    assert settlement.mangan_tsumo(3, 4) == (-4000, -2000, -2000, 8000)
    assert settlement.reverse_mangan(True, 4) == (-12000, 4000, 4000, 4000)
    assert [settlement.chombo_penalty(RULESETS[id]) for id in ("wrc", "ema", "tenhou")] == [
        30000,
        20000,
        0,
    ]


def test_a_liable_dealer_pays_for_a_tsumo():
    win = parse("78p11s +9p (555z) (666z) (777z) tsumo seat west pao dealer honba 1")
    assert settlement.won(win, score(win), None) == (-32300, 0, 32300, 0)


def test_payments_sum_to_zero():
    random = Random(40)
    for deal in deals(seed=40, count=500):
        win = parse(deal.text)
        discarder = None if win.tsumo else (deal.seat + random.randrange(1, 4)) % 4
        deltas = settlement.won(win, ruling := score(win), discarder)
        assert (sum(deltas), deltas[deal.seat]) == (0, ruling.gain)
    for rules in RULESETS.values():
        for size in range(rules.players + 1):
            for tenpai in combinations(range(rules.players), size):
                assert sum(settlement.noten_payments(tenpai, rules)) == 0
