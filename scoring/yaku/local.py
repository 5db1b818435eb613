"""Yaku that only some houses play, at their commonest values. Each is its own rule option."""

from dataclasses import replace

from scoring.readings import Reading
from scoring.tiles import EAST, PIN, SUITS
from scoring.yaku import conditions as has
from scoring.yaku.entry import MANGAN, YAKUMAN, Detail, Yaku

_WHEEL = range(PIN + 1, PIN + 8)


def _consecutive_triplets(length: int) -> Detail:
    starts = [suit + first for suit in SUITS for first in range(10 - length)]
    return has.pattern(
        "triplet", (range(start, start + length) for start in starts), "triplet of numbers"
    )


def _pair_matches_two_triplets(hand: Reading) -> bool:
    number = hand.pair % 9
    return hand.pair < EAST and sum(hand.triplets >> suit + number & 1 for suit in SUITS) == 2


_ENTRIES = (
    Yaku(
        id="open_riichi",
        name="Open riichi",
        kanji="オープン立直",
        english="Open Riichi",
        aliases="オープンリーチ, 開立直, open reach",
        closed=2,
        declared=True,
        needs=(has.CLOSED, has.said("open_riichi", "open riichi")),
        rule="Declare riichi and show everyone what you are waiting on.",
        example="123m567p11345s79s +8s open riichi",
        mistake="Taking it for riichi with an open hand. The hand must still be closed.",
        replaces=("riichi",),
    ),
    Yaku(
        id="renhou",
        name="Renhou",
        kanji="人和",
        english="Blessing of Man",
        aliases="レンホー, レンホウ, renho, hand of man",
        closed=MANGAN,
        declared=True,
        stands_alone=True,
        needs=(has.NON_DEALER, has.NO_MELDS, has.BY_RON, has.said("renhou", "renhou")),
        rule="A non-dealer wins by ron before their first draw, and before any call or kan. "
        "A hand that is worth more without it is scored without it.",
        example="123m567p11345s79s +8s renhou",
        mistake="Assuming a yakuman. It is one in Mahjong Soul's friendly rooms, but a mangan "
        "here.",
    ),
    Yaku(
        id="sanshoku_shoudoukou",
        name="Sanshoku shoudoukou",
        kanji="三色小同刻",
        english="Little Three Color Triplets",
        aliases="サンショクショウドウコウ",
        closed=2,
        open=2,
        needs=(
            has.FOUR_SETS,
            has.triplets(2),
            Detail(_pair_matches_two_triplets, "no two triplets have the same number as the pair"),
        ),
        rule="One number in all three suits, as two triplets and the pair.",
        example="333678m3379s +8s (333p)",
        mistake="Not agreeing on its value first. Houses differ more on this one than on most.",
    ),
    Yaku(
        id="sanrenkou",
        name="Sanrenkou",
        kanji="三連刻",
        english="Three Consecutive Triplets",
        aliases="サンレンコー, sanrenko, three chained triplets",
        closed=2,
        open=2,
        needs=(has.FOUR_SETS, has.triplets(3), _consecutive_triplets(3)),
        rule="Three triplets of one suit whose numbers follow each other.",
        example="555m1179s +8s (333m) (444m)",
        mistake="Adding iishoku sanjun. The tiles are read as triplets or as runs, never as both.",
        never_with=("iishoku_sanjun",),
    ),
    Yaku(
        id="iishoku_sanjun",
        name="Iishoku sanjun",
        kanji="一色三順",
        english="Pure Triple Sequence",
        aliases="イーショクサンジュン, isshoku sanjun, pure triple chow",
        closed=3,
        open=2,
        needs=(has.FOUR_SETS, *has.same_run(3)),
        rule="The same run three times, in the same suit.",
        example="334455m1179s +8s (345m)",
        mistake="Adding iipeikou, which it already includes.",
        replaces=("iipeikou",),
    ),
    Yaku(
        id="suurenkou",
        name="Suurenkou",
        kanji="四連刻",
        english="Four Consecutive Triplets",
        aliases="スーレンコー, suurenko",
        closed=YAKUMAN,
        open=YAKUMAN,
        needs=(has.FOUR_SETS, has.triplets(4), _consecutive_triplets(4)),
        rule="Four triplets of one suit whose numbers follow each other.",
        example="55566m11s +6m (333m) (444m)",
        mistake="Running on from 9 to 1. The numbers do not wrap.",
        replaces=("sanrenkou",),
    ),
    Yaku(
        id="iishoku_suujun",
        name="Iishoku suujun",
        kanji="一色四順",
        english="Pure Quadruple Sequence",
        aliases="イーショクスージュン, isshoku yonjun, isshoku suujun",
        closed=YAKUMAN,
        open=YAKUMAN,
        needs=(has.FOUR_SETS, has.ALL_RUNS, *has.same_run(4)),
        rule="The same run four times, in the same suit.",
        example="333444555m1s +1s (345m)",
        mistake="Declaring a kan of one of its tiles, which breaks up the runs.",
        replaces=("iishoku_sanjun",),
    ),
    Yaku(
        id="daisharin",
        name="Daisharin",
        kanji="大車輪",
        english="Big Wheels",
        aliases="ダイシャリン",
        closed=YAKUMAN,
        needs=(
            has.only(_WHEEL, "2p to 8p"),
            has.ONE_SUIT,
            has.CLOSED,
            has.holding(lambda _: sorted([*_WHEEL] * 2)),
        ),
        rule="Two each of the 2 to 8 of circles.",
        example="2233445566778p +8p",
        mistake="Making it in another suit. Only circles count.",
    ),
    Yaku(
        id="shiisanpuutaa",
        name="Shiisanpuutaa",
        kanji="十三不塔",
        english="Thirteen Unconnected Tiles",
        aliases="シーサンプーター, シーサンプトー, shiisanputa, shiisan puutaa, shiisanbudou",
        closed=YAKUMAN,
        declared=True,
        needs=(has.said("shiisanpuutaa", "shiisanpuutaa"), has.SCATTERED),
        rule="Your first 14 tiles hold one pair, and no other two tiles that could join in a set.",
        example="147m258p369s1235z +5z shiisanpuutaa",
        mistake="Overlooking a gap such as 46. Those two could join in a run.",
    ),
    Yaku(
        id="paarenchan",
        name="Paarenchan",
        kanji="八連荘",
        english="Eight Wins in a Row",
        aliases="パーレンチャン, parenchan",
        closed=YAKUMAN,
        open=YAKUMAN,
        declared=True,
        needs_company=True,
        needs=(has.DEALER, has.said("paarenchan", "paarenchan")),
        rule="The dealer's eighth win in a row. The hand still needs a yaku of its own.",
        example="123m567p1179s +8s (777z) paarenchan",
        mistake="Going by the honba, which also count draws. It takes eight wins.",
    ),
)

LOCAL = tuple(replace(yaku, local=True, switch=yaku.id) for yaku in _ENTRIES)
