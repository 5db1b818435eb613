"""Fu, dora, the choice of reading, and outcomes other than a win."""

import pytest

from scoring import RULESETS, HandError, parse, score


@pytest.mark.parametrize(
    ("hand", "parts", "fu"),
    [
        ("345m11789p23478s +9s", [20, 10], 30),
        ("345m11789p23478s +9s tsumo", [20], 20),
        ("345m22678p78s +6s (234s)", [20, 10], 30),
        ("345m22678p78s +6s (234s) tsumo", [20, 2], 30),
        ("2299m3377p1155s6z +6z tsumo", [25], 25),
        ("345m11789p23446s +5s riichi", [20, 2, 10], 40),
        ("345m11789p23489s +7s tsumo", [20, 2, 2], 30),
        ("345m789p234567s5z +5z riichi", [20, 2, 2, 10], 40),
        ("345m789p234s99s22p +9s riichi", [20, 4, 10], 40),
        ("345m789p234s99s22p +9s tsumo", [20, 8, 2], 30),
        ("345m22p78s +6s (333s) [8888m]", [20, 2, 16], 40),
        ("345m22p78s +6s (3333s) (7777z) rinshan", [20, 8, 16, 2], 50),
        ("345m11z66z +6z [9999p] [9999s] dealer", [20, 4, 32, 32, 4, 10], 110),
    ],
)
def test_fu(hand, parts, fu):
    result = score(parse(hand))
    assert ([part.fu for part in result.fu_parts if part.fu], result.fu) == (parts, fu)


@pytest.mark.parametrize(
    ("words", "bonus"),
    [
        ("indicator 9p", (2, 0, 1, 0)),
        ("indicator 9p9p", (4, 0, 1, 0)),
        ("indicator 4m", (1, 0, 1, 0)),
        ("indicator 4z", (3, 0, 1, 0)),
        ("indicator 7z", (4, 0, 1, 0)),
        ("dora 5z ura 1p", (4, 0, 1, 0)),
        ("dora 2 ura 1p riichi", (2, 2, 1, 0)),
    ],
)
def test_dora(words, bonus):
    assert score(parse(f"340m11p78s111z +9s [5555z] {words}")).bonus == bonus


@pytest.mark.parametrize(
    ("hand", "yaku", "fu"),
    [
        ("445566m11223p99s +3p", {"ryanpeikou"}, 40),
        ("555666777p23s11m +4s", {"sanankou"}, 50),
        ("111222333p78s99m +9s", {"pinfu", "iipeikou", "junchan"}, 30),
        ("34556m11789p234s +4m", {"pinfu"}, 30),
        ("34556m789p234s55z +4m riichi", {"riichi"}, 40),
    ],
)
def test_the_reading_that_pays_most_counts(hand, yaku, fu):
    result = score(parse(hand))
    assert (set(result.yaku), result.fu) == (yaku, fu)


def test_a_yakuman_drops_ordinary_yaku_and_dora():
    result = score(parse("333m777p222888s4z +4z riichi dora 3m"))
    assert (dict(result.yaku), result.bonus.dora) == ({"suuankou": 13}, 0)
    assert (result.han, result.fu, result.points) == (None, None, 32000)


def test_a_true_yakuman_wins_a_tie_with_a_counted_one():
    assert score(parse("222333444555m6m +6m riichi tsumo dora 2m")).yakuman == 1


@pytest.mark.parametrize(
    ("hand", "outcome"),
    [
        ("345m11789p23446s +5s dora 1p", "no_yaku"),
        ("345m11789p23446s +7s", "not_complete"),
        ("11m22p33s4z +4z (555z) (666z)", "not_complete"),
        ("345m11789p23478s +9s discards 6s", "furiten"),
        ("345m11789p23478s +9s discards 6s tsumo", "win"),
        ("345m11789p23434s +2s discards 0s", "furiten"),
        ("345m11789p23478s +9s discards 5s", "win"),
    ],
)
def test_outcomes(hand, outcome):
    assert score(parse(hand)).outcome == outcome


@pytest.mark.parametrize(
    ("hand", "platform", "waits"),
    [
        ("345m11789p23478s", "tenhou", (23, 26)),
        ("9999s345m123789p", "tenhou", ()),
        ("9s345m123789p (999s)", "tenhou", (26,)),
        ("9s345m123789p (999s)", "wrc", ()),
    ],
)
def test_waits(hand, platform, waits):
    assert score(parse(hand), RULESETS[platform]).waits == waits


SANMA = "999m234567p11s78s +9s riichi"


@pytest.mark.parametrize(
    ("words", "han", "payments"),
    [
        ("sanma indicator 1m", 4, [8000]),
        ("kita 2 indicator 3z", 5, [8000]),
        ("kita 1 honba 1", 2, [2800]),
        ("kita 1 tsumo honba 1", 3, [2100, 1100]),
        ("kita 1 rinshan dealer", 4, [3900, 3900]),
    ],
)
def test_three_players(words, han, payments):
    result = score(parse(f"{SANMA} {words}"))
    assert (result.rules.id, result.han) == ("tenhou3", han)
    assert [payment.points for payment in result.payments] == payments


def test_sanma_in_the_text_picks_the_same_platform_for_three():
    assert score(parse(f"{SANMA} sanma"), RULESETS["majsoul"]).rules.id == "majsoul3"


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("345m11789p23478s +9s", "2m to 8m"),
        (f"{SANMA} indicator 5m", "2m to 8m"),
        ("999m234p11s78s +9s (567p)", "no chi"),
        (f"{SANMA} seat north", "North seat"),
    ],
)
def test_what_three_players_lack_is_refused(hand, cause):
    with pytest.raises(HandError, match=cause):
        score(parse(hand), RULESETS["tenhou3"])
