"""Text that is no hand, and hands that cannot happen: each is refused with its cause."""

import pytest

from scoring import HandError, parse

H = "345m11789p23478s +9s"
SHORT = "345m11p23478s +9s"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no tiles"),
        ("345m11789p234s", "11 tiles"),
        ("345m11789p2347s +9s", "13 tiles, the winning tile included"),
        (f"{H} 1z", "15 tiles"),
        ("345m11789p23478 +9s", "`23478` has no suit"),
        ("345m11789p23478s +9", "`9` has no suit"),
        ("345m11789p234s79z +9s", "no 9z"),
        ("345m11789p234s +789s", "one winning tile"),
        (f"{H} ron 6s", "only one"),
        ("345m11789p234789s ron 6s", "no concealed one is 6s"),
        (f"{H} indicator 1p1p1p", "5 copies of `1p` .2 in the hand and 3 as a dora indicator"),
        ("345m11p78s444z +9s (444z)", "6 copies"),
        ("999m11789p78s444z +9s kita 2", "2 as kita"),
        (f"{SHORT} (567z)", "honors cannot make a run"),
        (f"{SHORT} (7m8p9p)", "cannot mix suits"),
        (f"{SHORT} (891p)", "neither three in a row"),
        (f"{SHORT} pon 789p", "is a `chi`"),
        (f"{SHORT} (789p", "never closed"),
        (f"{SHORT} 789p]", "closes nothing"),
        (f"{SHORT} (789p riichi)", "brackets of its own"),
        (f"{H} open", "no called set"),
        (f"{H} ron tsumo", "`ron` and `tsumo` contradict"),
        (f"{H} riichi no riichi", "contradict"),
        (f"{H} wrc ema", "contradict"),
        (f"{H} not dealer seat east", "the dealer is the East seat"),
        (f"{H} east", "your seat or the round"),
        (f"{H} east 2 honba", "the hand's number or the `honba`"),
        (f"{H} dora 1p dora 1", "tiles make 2"),
        (f"{H} aka 2", "has 1 five"),
        (f"{H} honba -1", "starts at 0"),
        ("dora 3m 3m 4m 5m 1p 1p 7p 8p 9p 234789s", "takes the single tiles after it"),
        (f"{H} honba 100", "the most is 99"),
        (f"{H} dora 1z2z3z4z5z6z", "the most is 5"),
        (f"{SHORT} (789p) riichi", "needs a closed hand"),
        (f"{H} ippatsu", "needs `riichi`"),
        (f"{H} ron haitei", "goes with `tsumo`"),
        (f"{H} tsumo chankan", "goes with `ron`"),
        (f"{H} rinshan", "after a kan"),
        (f"{SHORT} [9999m] rinshan haitei", "never the wall's last"),
        (f"{SHORT} [9999m] riichi ippatsu rinshan", "ends ippatsu"),
        (f"{SHORT} [9999m] double riichi ippatsu", "with no kan"),
        (f"{H} double riichi ippatsu houtei", "last tile"),
        (f"{H} chankan houtei", "not a discard"),
        (f"{H} chankan indicator 9s", "cannot hold another"),
        (f"{H} heavenly hand seat west", "only for the dealer"),
        (f"{H} renhou dealer", "never the dealer's"),
        (f"{H} chiihou riichi", "first turn"),
        (f"{SHORT} [9999m] chiihou", "before any call"),
        (f"{H} seat west pao west", "cannot be the liable"),
        (f"{H} nagashi", "no winning tile"),
        ("999m11789p23478s +9s sanma wrc", "no rules for three"),
        ("3 han", "fu matter"),
        ("3 han 30 fu dora 2", "only the total"),
        ("\ufffd\ufffd3\x004\x005\x00m\x00", "UTF-8"),
        pytest.param("1" * 2001, "2,000", id="too long"),
        pytest.param("ﷺ" * 2000, "2,000", id="too long unfolded"),
    ],
)
def test_the_cause_is_named(typed, cause):
    with pytest.raises(HandError, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "m345p11789s234789",
        f"{SHORT} 7'89p",
        f"{SHORT} (789p1)",
        f"{SHORT} _7*77z",
        f"{SHORT} 789p-",
        "三四五①①⑦⑧⑨234789",
    ],
)
def test_another_tools_spelling_is_never_misread(typed):
    with pytest.raises(HandError):
        parse(typed)


@pytest.mark.parametrize(
    ("typed", "correction"),
    [
        (f"{H} richi", f"{H} riichi"),
        (f"{H} ippatsu", f"{H} riichi ippatsu"),
        (f"{H} ron haitei", f"{H} ron houtei"),
        (f"{SHORT} (789p", f"{SHORT} (789p)"),
        (f"{SHORT} 9999m", f"{SHORT} [9999m]"),
        (f"{SHORT} eee", "345m11p23478s111z +9s"),
        ("345m11789p234789s +9s", H),
        ("345m richi", None),
    ],
)
def test_an_obvious_correction_is_offered(typed, correction):
    with pytest.raises(HandError) as refusal:
        parse(typed)
    assert refusal.value.correction == correction
