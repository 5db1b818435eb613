"""Every han and fu pair against the standard payment table, and liability."""

import pytest

from scoring import RULESETS, HandError, parse, score

# Fu, then for 1 to 4 han: ron, tsumo from a non-dealer, tsumo from the dealer, dealer's ron.
# A 0 cannot occur, and M is mangan.
TABLE = """
20   0,0,0,0             0,400,700,0          0,700,1300,0          0,1300,2600,0
25   0,0,0,0             1600,0,0,2400        3200,800,1600,4800    6400,1600,3200,9600
30   1000,300,500,1500   2000,500,1000,2900   3900,1000,2000,5800   7700,2000,3900,11600
40   1300,400,700,2000   2600,700,1300,3900   5200,1300,2600,7700   M
50   1600,400,800,2400   3200,800,1600,4800   6400,1600,3200,9600   M
60   2000,500,1000,2900  3900,1000,2000,5800  7700,2000,3900,11600  M
70   2300,600,1200,3400  4500,1200,2300,6800  M                     M
80   2600,700,1300,3900  5200,1300,2600,7700  M                     M
90   2900,800,1500,4400  5800,1500,2900,8700  M                     M
100  3200,800,1600,4800  6400,1600,3200,9600  M                     M
110  3600,0,0,5300       7100,1800,3600,10600 M                     M
"""
MANGAN = "8000,2000,4000,12000"
LIMITS = {
    (5,): MANGAN,
    (6, 7): "12000,3000,6000,18000",
    (8, 9, 10): "16000,4000,8000,24000",
    (11, 12): "24000,6000,12000,36000",
    (13, 26): "32000,8000,16000,48000",
}
CELLS = [
    (f"{han} han {fu} fu", cell.replace("M", MANGAN))
    for fu, *cells in map(str.split, TABLE.strip().splitlines())
    for han, cell in enumerate(cells, 1)
] + [
    (f"{han} han {fu}", cell)
    for hans, cell in LIMITS.items()
    for han in hans
    for fu in ("", "25 fu", "30 fu", "110 fu")
]


def paid(text, platform="tenhou"):
    return [tuple(payment) for payment in score(parse(text), RULESETS[platform]).payments]


@pytest.mark.parametrize(("value", "cell"), CELLS)
def test_the_payment_table(value, cell):
    ron, small, large, dealer_ron = map(int, cell.split(","))
    expected = {
        "ron": [("discarder", ron)],
        "tsumo": [("dealer", large), ("non_dealer", small), ("non_dealer", small)],
        "ron dealer": [("discarder", dealer_ron)],
        "tsumo dealer": [("non_dealer", large)] * 3,
    }
    for how, payments in expected.items():
        if payments[0][1]:
            assert paid(f"{value} {how}") == payments
        else:
            with pytest.raises(HandError, match="cannot occur"):
                parse(f"{value} {how}")


def test_honba_and_sticks():
    result = score(parse("2 han 30 fu tsumo 3 honba 2 sticks"))
    assert [payment.points for payment in result.payments] == [1300, 800, 800]
    assert (result.points, result.gain) == (2000, 4900)


DRAGONS = "78p11s +9p (555z) (666z) [7777z] honba 2"
WITH_HONORS = "3344z +3z (555z) (666z) (777z) honba 2"
KANS = "1p +1p [2222m] (8888m) (3333z) (4444s)"
WINDS = "5p +5p (111z) (222z) (333z) (444z)"


@pytest.mark.parametrize(
    ("hand", "platform", "payments"),
    [
        (f"{DRAGONS} tsumo pao", "wrc", {"liable": 32600}),
        (f"{DRAGONS} pao", "tenhou", {"liable": 16600, "discarder": 16000}),
        (f"{DRAGONS} pao", "ema", {"liable": 16000, "discarder": 16600}),
        (f"{WITH_HONORS} tsumo pao", "tenhou", {"liable": 64600}),
        (f"{WITH_HONORS} tsumo pao", "ema", {"liable": 32600}),
        (
            f"{WITH_HONORS} tsumo pao",
            "majsoul",
            {"liable": 40600, "dealer": 16000, "non_dealer": 8000},
        ),
        (f"{WITH_HONORS} tsumo pao east", "mleague", {"liable": 48600, "non_dealer": 8000}),
        (f"{WITH_HONORS} tsumo pao", "wrc", {"liable": 40200, "dealer": 16200, "non_dealer": 8200}),
        (f"{WITH_HONORS} pao", "mleague", {"liable": 16600, "discarder": 48000}),
        (f"{KANS} pao", "mleague", {"liable": 16000, "discarder": 16000}),
        (f"{KANS} pao", "tenhou", {"discarder": 32000}),
        (f"{WINDS} tsumo pao", "majsoul", {"liable": 64000}),
        (f"{DRAGONS} tsumo pao", "tenhou3", {"liable": 24400}),
        ("78p11s555z +9p (666z) (777z) pao", "tenhou", {"discarder": 32000}),
    ],
)
def test_liability(hand, platform, payments):
    assert dict(paid(hand, platform)) == payments
