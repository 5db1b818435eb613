"""Each yaku: a hand that has it, and one that just misses."""

import pytest

from scoring import RULESETS, parse, score
from scoring.explain.misses import scores
from scoring.rules import ALL_LOCAL, changed
from scoring.yaku import ENTRIES, SCORED, YAKU
from tests.support.hands import deals

EVERYTHING = changed(RULESETS["tenhou"], ((ALL_LOCAL, True),))
PLAIN = "345m11789p234s46s +5s"  # Closed, with no yaku of its own.
OPEN = "345m11789p46s +5s (234s)"

# The yaku, its han, a hand with it, and a near miss.
CASES = [
    ("riichi", 1, f"{PLAIN} riichi", f"{PLAIN} double riichi"),
    ("double_riichi", 2, f"{PLAIN} double riichi", f"{PLAIN} riichi"),
    ("ippatsu", 1, f"{PLAIN} riichi ippatsu", f"{PLAIN} riichi"),
    ("menzen_tsumo", 1, "345m11789p46s +5s [2222s] tsumo", f"{OPEN} tsumo"),
    ("haitei", 1, f"{OPEN} haitei", f"{OPEN} houtei"),
    ("houtei", 1, f"{OPEN} houtei", f"{OPEN} haitei"),
    ("rinshan", 1, "345m11789p46s +5s (2222s) rinshan", "345m11789p46s +5s (2222s) tsumo"),
    ("chankan", 1, f"{OPEN} chankan", OPEN),
    ("nagashi_mangan", 5, "nagashi discards 19m1z", "nagashi discards 19m2p"),
    ("pinfu", 1, "345m789p23456s33z +7s", "345m789p23456s22z +7s"),
    ("pinfu", 1, "345m11789p23423s +1s", "345m11789p56712s +3s"),
    ("pinfu", 1, "345m11789p23478s +9s", "345m11789p23489s +7s"),
    ("tanyao", 1, "345m22678p78s +6s (234s)", "345m22678p78s +9s (234s)"),
    ("iipeikou", 1, "334455m11789p46s +5s", "334455m11p46s +5s (789p)"),
    ("haku", 1, "345m11789p55z +5z (234s)", "345m789p11s55z +1s (234s)"),
    ("hatsu", 1, "345m11789p66z +6z (234s)", "345m789p11s66z +1s (234s)"),
    ("chun", 1, "345m11789p77z +7z (234s)", "345m789p11s77z +1s (234s)"),
    ("seat_wind", 1, "345m11789p46s +5s (333z) seat west", "345m11789p46s +5s (333z) round west"),
    ("round_wind", 1, "345m11789p46s +5s (333z) round west", "345m11789p46s +5s (333z) seat west"),
    ("chiitoitsu", 2, "2299m3377p1155s6z +6z", "2222m3377p1155s6z +6z"),
    ("sanshoku", 2, "678m678p11167s22z +8s", "678m678p11167s22z +5s"),
    ("sanshoku", 1, "678p11167s22z +8s (678m)", "678p11167s22z +8s (567m)"),
    ("ittsu", 2, "23456789m111p22z +1m", "23456789m111p22z +4m"),
    ("ittsu", 1, "23456m111p22z +1m (789m)", "23456m111p22z +1m (789p)"),
    ("chanta", 2, "23789m111p789s33z +1m", "23789m111p789s33z +4m"),
    ("chanta", 1, "23m111p789s33z +1m (789m)", "11m111p999s33z +1m (999m)"),
    ("toitoi", 2, "333m77p22s444z +2s (888s)", "333m77p23s444z +4s (888s)"),
    ("sanankou", 2, "333m77p22s444z +2s (678s) tsumo", "333m77p22s444z +2s (678s) ron"),
    ("sanshoku_doukou", 2, "777m777p77s33z +7s (123m)", "777m777p77s33z +3z (123m)"),
    ("sankantsu", 2, "11p46s +5s [2222m] (8888m) (3333z)", "11p46s +5s [2222m] (8888m) (333z)"),
    ("honroutou", 2, "1199m1199p11s334z +4z", "1199m1199p22s334z +4z"),
    ("shousangen", 2, "234m78p55666777z +9p", "234m78p44666777z +9p"),
    ("honitsu", 3, "11134578m33344z +9m", "11134578m333z44p +9m"),
    ("honitsu", 2, "11178m33344z +9m (345m)", "11178m33344z +9m (345p)"),
    ("junchan", 3, "23789m111p78999s +1m", "23789m111p789s33z +1m"),
    ("junchan", 2, "23m111p78999s +1m (789m)", "23m111p78999s +4m (789m)"),
    ("ryanpeikou", 3, "112233m55667s44z +7s", "112233m55667s44z +4s"),
    ("ryanpeikou", 3, "11112222333m44z +3m", "111222333m55z78p +9p"),
    ("chinitsu", 6, "1112345556778m +9m", "11123456778m22z +9m"),
    ("chinitsu", 5, "1115567789m +5m (234m)", "1115567789m +5m (234s)"),
    ("kokushi", 13, "19m19p19s1234566z +7z", "19m19p19s1234566z +6z"),
    ("suuankou", 13, "333m777p22288s44z +8s tsumo", "333m777p22288s44z +8s ron"),
    ("suuankou", 13, "333m777p222888s4z +4z ron", "333m777p222s4z +4z (888s) tsumo"),
    ("daisangen", 13, "234m99p55666777z +5z", "234m99p55666777z +9p"),
    ("shousuushii", 13, "23m11122233344z +4m", "23m11122233355z +4m"),
    ("daisuushii", 13, "22m11122233344z +4z", "22m11122233344z +2m"),
    ("tsuuiisou", 13, "1112223355566z +6z", "112233445566z1m +1m"),
    ("chinroutou", 13, "111999m11199p11s +1s", "111999m11199p11z +1z"),
    ("ryuuiisou", 13, "2222334466688s +8s", "2233446668877s +7s"),
    ("chuuren", 13, "1112345677899p +9p", "2345677899p +9p [1111p]"),
    (
        "suukantsu",
        13,
        "1p +1p [2222m] (8888m) (3333z) (4444s)",
        "1p +1p [2222m] (8888m) (3333z) (444s)",
    ),
    ("tenhou", 13, f"{PLAIN} heavenly hand", f"{PLAIN} tenhou tsumo dealer"),
    ("chiihou", 13, f"{PLAIN} chiihou", f"{PLAIN} tsumo"),
    ("open_riichi", 2, f"{PLAIN} open riichi", f"{PLAIN} riichi"),
    ("renhou", 5, f"{PLAIN} renhou", "1112345556778m +9m renhou"),
    ("sanshoku_shoudoukou", 2, "777m777p77s23m +1m (456s)", "777m777p88s23m +1m (456s)"),
    ("sanrenkou", 2, "777888m11p23s +4s (999m)", "888999m22p23s +4s (111p)"),
    ("iishoku_sanjun", 2, "667788m11p23s +4s (678m)", "667788m11p23s +4s (789m)"),
    ("suurenkou", 13, "666777888m1p +1p (999m)", "555777888m1p +1p (999m)"),
    ("iishoku_suujun", 13, "666777888m1p +1p (678m)", "666777888m1p +1p (789m)"),
    ("tsubame_gaeshi", 1, f"{OPEN} tsubame gaeshi", OPEN),
    ("kanburi", 1, f"{OPEN} kanburi", OPEN),
    (
        "shiiaru_raotai",
        1,
        "1p +1p (234m) (888m) (333z) (456s)",
        "1p +1p (234m) [8888m] (333z) (456s)",
    ),
    ("uumensai", 2, "345m789p46s77z +5s (333z)", "345m789p46s44z +5s (333z)"),
    ("iipin_raoyue", 5, "345m23p11789s +1p (234s) haitei", "345m23p11789s +4p (234s) haitei"),
    ("chuupin_raoyui", 5, "345m78p11789s +9p (234s) houtei", "345m78p11789s +9p (234s) haitei"),
    ("daichikurin", 13, "2334455667788s +2s", "2334455667788p +2p"),
    ("daisuurin", 13, "2334455667788m +2m", "1223344556677m +1m"),
    ("ishinouenimo_sannen", 13, f"{PLAIN} double riichi houtei", f"{PLAIN} riichi houtei"),
    ("daichisei", 13, "1122334455667z +7z", "1112223355566z +6z"),
    ("daisharin", 13, "2334455667788p +2p", "2334455667788s +2s"),
    (
        "shiisanpuutaa",
        13,
        "159m147p269s1266z +7z shiisanpuutaa",
        "159m137p269s1266z +7z shiisanpuutaa",
    ),
    ("paarenchan", 13, f"{PLAIN} riichi paarenchan", f"{PLAIN} paarenchan"),
]


@pytest.mark.parametrize(("yaku", "han", "has", "misses"), CASES)
def test_a_hand_with_it_and_a_near_miss(yaku, han, has, misses):
    rules = EVERYTHING if YAKU[yaku].local else RULESETS["tenhou"]
    assert score(parse(has), rules).yaku[yaku] == han
    missed = score(parse(misses), rules)
    assert yaku not in missed.yaku
    assert missed.outcome != "not_complete" or yaku in ("chiitoitsu", "kokushi", "shiisanpuutaa")


def test_every_yaku_has_a_case():
    assert {case[0] for case in CASES} == {yaku.id for yaku in SCORED}


def test_the_reference_has_39_standard_and_20_local_yaku():
    assert [sum(yaku.local == local for yaku in ENTRIES) for local in (False, True)] == [39, 20]


@pytest.mark.parametrize("yaku", ENTRIES, ids=lambda yaku: yaku.id)
def test_the_example_on_a_card_has_its_yaku(yaku):
    rules = changed(RULESETS["tenhou"], ((yaku.id, True),) if yaku.local else ())
    assert scores(score(parse(yaku.example), rules), yaku)


@pytest.mark.parametrize("yaku", [y for y in ENTRIES if y.local], ids=lambda yaku: yaku.id)
def test_a_local_yaku_is_off_until_asked_for(yaku):
    assert yaku.id not in score(parse(yaku.example)).yaku
    assert yaku.id in score(parse(f"{yaku.example} local")).yaku


def test_what_a_card_says_cannot_join_never_does():
    for deal in deals(seed=6, count=3000):
        result = score(parse(deal.text), EVERYTHING)
        for yaku in map(YAKU.get, result.yaku):
            barred = [*yaku.never_with, *yaku.replaces]
            assert not any(scores(result, YAKU[other]) for other in barred), deal.text
