"""Ordinary yaku that the tiles decide."""

from dataclasses import replace

from scoring.tiles import CHUN, DRAGONS, HAKU, HATSU, ORPHANS, SIMPLES, SUITS
from scoring.yaku import conditions as has
from scoring.yaku.entry import Condition, Yaku

_YAKUHAI = Yaku(
    id="yakuhai",
    name="Yakuhai",
    kanji="役牌",
    english="Value Tiles",
    aliases="ヤクハイ, fanpai, value honors, dragons, dragon pung, dragon triplet",
    closed=1,
    open=1,
    needs=(has.A_VALUE_TRIPLET,),
    rule="A triplet or kan of any dragon, of your seat wind or of the round wind. Each one counts, "
    "and a wind that is both yours and the round's counts twice.",
    example="123m567p1179s +8s (777z)",
    mistake="Calling pon on a wind that is neither yours nor the round's. It is no yaku.",
    never_with=("tanyao", "pinfu"),
)


def _value_tile(
    id: str, kanji: str, english: str, aliases: str, needs: tuple[Condition, ...]
) -> Yaku:
    name = id.replace("_", " ").capitalize()
    aliases += f", {name} triplet"
    return replace(
        _YAKUHAI, id=id, name=name, kanji=kanji, english=english, aliases=aliases, needs=needs
    )


_VALUE_TILES = (
    _value_tile("haku", "白", "White Dragon", "ハク", has.triplet_of(lambda _: HAKU)),
    _value_tile("hatsu", "發", "Green Dragon", "ハツ, 発", has.triplet_of(lambda _: HATSU)),
    _value_tile("chun", "中", "Red Dragon", "チュン", has.triplet_of(lambda _: CHUN)),
    _value_tile(
        "seat_wind",
        "自風牌",
        "Seat Wind",
        "自風, ジカゼ, jikaze, jikazehai",
        has.triplet_of(lambda hand: hand.win.seat, "your seat wind"),
    ),
    _value_tile(
        "round_wind",
        "場風牌",
        "Round Wind",
        "場風, バカゼ, bakaze, bakazehai, prevalent wind, prevailing wind",
        has.triplet_of(lambda hand: hand.win.round, "the round wind"),
    ),
)
_THREE_CONCEALED = has.concealed_triplets(3)

PATTERNS = (
    Yaku(
        id="pinfu",
        name="Pinfu",
        kanji="平和",
        english="All Sequences",
        aliases="ピンフ, no points, all runs, all chows",
        closed=1,
        needs=(has.FOUR_SETS, has.CLOSED, has.ALL_RUNS, has.PLAIN_PAIR, has.TWO_SIDED_WAIT),
        near_misses=(has.CLOSED, has.PLAIN_PAIR, has.TWO_SIDED_WAIT),
        rule="Four runs, a pair that is not a dragon, your seat wind or the round wind, and a "
        "two-sided wait such as 45 waiting on 3 or 6.",
        example="123m567p1134578s +9s",
        mistake="Winning on a closed wait (46 on 5), an edge wait (12 on 3) or the pair.",
        never_with=("yakuhai", "toitoi", "chiitoitsu"),
    ),
    Yaku(
        id="tanyao",
        name="Tanyao",
        kanji="断么九",
        english="All Simples",
        aliases="タンヤオ, 断幺九, 断ヤオ, tanyaochuu, all inside",
        closed=1,
        open=1,
        open_switch="open_tanyao",
        needs=(has.only(SIMPLES, "2 to 8"),),
        rule="Only the numbers 2 to 8: no 1, no 9, no wind and no dragon.",
        example="234m567p2234568s +7s",
        mistake="Waiting with 23 or 78. The 1 or the 9 completes the hand but loses the yaku.",
        never_with=("yakuhai", "ittsu", "chanta", "honitsu"),
    ),
    Yaku(
        id="iipeikou",
        name="Iipeikou",
        kanji="一盃口",
        english="Pure Double Sequence",
        aliases="イーペーコー, iipeiko, ipeiko, iipeekoo, pure double chow, twin sequences",
        closed=1,
        needs=(has.FOUR_SETS, *has.same_run(2), has.CLOSED),
        near_misses=(has.CLOSED,),
        rule="The same run twice, in the same suit.",
        example="223344m567p1179s +8s",
        mistake="Calling any tile. It is lost even if both runs stay in your hand.",
        never_with=("chiitoitsu", "toitoi"),
    ),
    replace(_YAKUHAI, parts=_VALUE_TILES),
    Yaku(
        id="chiitoitsu",
        name="Chiitoitsu",
        kanji="七対子",
        english="Seven Pairs",
        aliases="チートイツ, チートイ, chiitoi, chitoi, chitoitsu, niconico",
        closed=2,
        needs=(has.CLOSED, has.SEVEN_PAIRS),
        rule="Seven different pairs, in place of four sets and a pair. It is always 25 fu.",
        example="1155m2288p4477s3z +3z",
        mistake="Using four of a kind as two of the pairs. All seven must differ.",
        never_with=("iipeikou", "ryanpeikou", "pinfu"),
    ),
    Yaku(
        id="sanshoku",
        name="Sanshoku",
        kanji="三色同順",
        english="Three Colored Runs",
        aliases="サンショク, サンショクドウジュン, 三色, sanshoku doujun, sanshiki, "
        "mixed triple sequence, "
        "mixed triple chow, mixed sequences",
        closed=2,
        open=1,
        needs=(
            has.FOUR_SETS,
            has.pattern("run", ([s + n for s in SUITS] for n in range(7)), "run"),
        ),
        rule="The same three numbers as a run in each of the three suits.",
        example="345789m345p1135s +4s",
        mistake="Winning on the wrong side of the wait, so that one run is off by one.",
        never_with=("ittsu", "honitsu"),
    ),
    Yaku(
        id="ittsu",
        name="Ittsu",
        kanji="一気通貫",
        english="Pure Straight",
        aliases="イッツー, イッキツウカン, 一通, ittsuu, itsu, ikkitsuukan, ikki tsuukan, "
        "full straight",
        closed=2,
        open=1,
        needs=(
            has.FOUR_SETS,
            has.pattern("run", ((s, s + 3, s + 6) for s in SUITS), "run of 123, 456 or 789"),
        ),
        rule="The runs 123, 456 and 789, all in one suit.",
        example="99m123456789p35s +4s",
        mistake="Holding 1 to 9 in other groups. It must be exactly these three runs.",
        never_with=("tanyao", "sanshoku", "chanta"),
    ),
    Yaku(
        id="chanta",
        name="Chanta",
        kanji="混全帯么九",
        english="Mixed Outside Hand",
        aliases="チャンタ, 混全帯幺九, 全帯么, chantaiyao, honchantaiyaochuu, half outside hand, "
        "outside hand, common ends",
        closed=2,
        open=1,
        needs=(has.FOUR_SETS, has.ALL_OUTSIDE, has.A_RUN, has.AN_HONOR),
        rule="Every set and the pair holds a terminal (1 or 9) or an honor. "
        "At least one set is a run, and at least one group is of honors.",
        example="123m789p11179s33z +8s",
        mistake="Waiting with 23 or 78. The 4 or the 6 completes the hand but loses the yaku.",
        never_with=("tanyao", "ittsu"),
    ),
    Yaku(
        id="toitoi",
        name="Toitoi",
        kanji="対々和",
        english="All Triplets",
        aliases="トイトイ, トイトイホー, 対々, 対対和, toitoihou, all pungs, all pons",
        closed=2,
        open=2,
        needs=(has.FOUR_SETS, has.NO_RUNS),
        rule="Four triplets or kans, and a pair.",
        example="222m55p99s +9s (777p) (444s)",
        mistake="Mixing it up with chiitoitsu, which is seven pairs.",
        never_with=("pinfu", "iipeikou", "chiitoitsu"),
    ),
    Yaku(
        id="sanankou",
        name="Sanankou",
        kanji="三暗刻",
        english="Three Concealed Triplets",
        aliases="サンアンコー, サンアンコウ, sananko, san ankou, three concealed pungs",
        closed=2,
        open=2,
        needs=(has.FOUR_SETS, has.triplets(3), has.uncalled_triplets(3), _THREE_CONCEALED),
        near_misses=(_THREE_CONCEALED,),
        rule="Three triplets that you drew yourself. Closed kans count, and the fourth set may "
        "be called.",
        example="222m777p44499s35m +4m",
        mistake="Finishing the third triplet by ron, which makes it an open one.",
        never_with=("pinfu", "iipeikou"),
    ),
    Yaku(
        id="sanshoku_doukou",
        name="Sanshoku doukou",
        kanji="三色同刻",
        english="Three Color Triplets",
        aliases="サンショクドウコウ, サンショクドーコー, sanshoku douko, sandoukou, "
        "triple triplets, "
        "triple triplet, triple pung, mixed triplets",
        closed=2,
        open=2,
        needs=(
            has.FOUR_SETS,
            has.triplets(3),
            has.pattern(
                "triplet", ([s + n for s in SUITS] for n in range(9)), "triplet of numbers"
            ),
        ),
        rule="The same number as a triplet or kan in each of the three suits.",
        example="333m1179s +8s (333p) (333s)",
        mistake="Counting the pair as one of the three.",
        never_with=("sanshoku", "honitsu"),
    ),
    Yaku(
        id="sankantsu",
        name="Sankantsu",
        kanji="三槓子",
        english="Three Kans",
        aliases="サンカンツ, three quads, three kongs",
        closed=2,
        open=2,
        needs=(has.kans(3),),
        rule="Three kans, open or closed.",
        example="1179s +8s (2222m) (7777p) [4444s]",
        mistake="Counting four of a kind that was never declared. It is no kan until you say so.",
        never_with=("pinfu", "chiitoitsu"),
    ),
    Yaku(
        id="honroutou",
        name="Honroutou",
        kanji="混老頭",
        english="All Terminals and Honors",
        aliases="ホンロウトウ, ホンロー, honroto, honrou, all terminals and honours, "
        "common terminals",
        closed=2,
        open=2,
        needs=(has.only(ORPHANS, "terminals and honors"), has.NO_RUNS, has.AN_HONOR),
        rule="Only terminals (1 and 9) and honors. It always comes with toitoi or chiitoitsu.",
        example="111m99p33z +3z (999s) (444z)",
        mistake="Adding chanta, which needs a run.",
        replaces=("chanta",),
        never_with=("tanyao",),
    ),
    Yaku(
        id="shousangen",
        name="Shousangen",
        kanji="小三元",
        english="Little Three Dragons",
        aliases="ショウサンゲン, shosangen, small three dragons, little dragons",
        closed=2,
        open=2,
        needs=(has.dragon_triplets(2), has.pair_among(DRAGONS, "dragon")),
        rule="Triplets of two dragons and a pair of the third.",
        example="123m79s77z +8s (555z) (666z)",
        mistake="Forgetting the two dragon triplets, which still score: 4 han at the least.",
        never_with=("tanyao", "pinfu"),
    ),
    Yaku(
        id="honitsu",
        name="Honitsu",
        kanji="混一色",
        english="Half Flush",
        aliases="ホンイツ, ホンイーソー, 混一, honiisou, hon itsu, common flush",
        closed=3,
        open=2,
        needs=(has.ONE_SUIT, has.AN_HONOR),
        rule="Tiles of one suit, together with honors.",
        example="12334579p33344z +8p",
        mistake="Counting 3 han after a call. Open, it is 2.",
        never_with=("tanyao", "sanshoku"),
    ),
    Yaku(
        id="junchan",
        name="Junchan",
        kanji="純全帯么九",
        english="Pure Outside Hand",
        aliases="ジュンチャン, 純全帯幺九, 純チャン, junchan taiyao, junchantaiyaochuu, junchanta, "
        "fully outside hand, full outside hand, terminals in all sets, perfect ends",
        closed=3,
        open=2,
        needs=(has.FOUR_SETS, has.ALL_OUTSIDE, has.A_RUN, has.NO_HONORS),
        rule="Every set and the pair holds a 1 or a 9. At least one set is a run, and there are "
        "no honors.",
        example="12399m789p11179s +8s",
        mistake="Using honors for the pair, which makes it chanta.",
        replaces=("chanta",),
        never_with=("tanyao", "ittsu", "yakuhai"),
    ),
    Yaku(
        id="ryanpeikou",
        name="Ryanpeikou",
        kanji="二盃口",
        english="Twice Pure Double Sequence",
        aliases="リャンペーコー, ryanpeiko, ryanpeekoo, twice pure double chow, "
        "double twin sequences",
        closed=3,
        needs=(has.FOUR_SETS, has.ALL_RUNS, *has.TWO_TWIN_RUNS, has.CLOSED),
        near_misses=(has.CLOSED,),
        rule="Two iipeikou: one run twice, and another run twice. The same run four times counts.",
        example="223344m667788p1s +1s",
        mistake="Adding chiitoitsu. The tiles are read as runs or as pairs, never as both.",
        replaces=("iipeikou",),
        never_with=("chiitoitsu",),
    ),
    Yaku(
        id="chinitsu",
        name="Chinitsu",
        kanji="清一色",
        english="Full Flush",
        aliases="チンイツ, チンイーソー, 清一, chiniisou, chin itsu, perfect flush",
        closed=6,
        open=5,
        needs=(has.ONE_SUIT, has.NO_HONORS),
        rule="Tiles of one suit, and nothing else.",
        example="1233455677999s +8s",
        mistake="Overlooking one of its many waits, and so ending up furiten.",
        replaces=("honitsu",),
        never_with=("yakuhai", "sanshoku"),
    ),
)
