"""Words that players look up among the yaku, though they are none."""

from typing import NamedTuple

from scoring.payments import HONBA, LIMITS, STICK, YAKUMAN, honba_total, shares
from scoring.phrases import listed


class Term(NamedTuple):
    name: str
    kanji: str
    english: str
    aliases: str  # Separated by commas.
    meaning: str
    topics: tuple[str, ...] = ()  # Rule options that bear on it.
    example: str = ""
    mistake: str = ""

    @property
    def names(self) -> list[str]:
        return [self.name, self.kanji, self.english, *filter(None, self.aliases.split(", "))]


_LIMITS = listed(
    f"{limit.name} from {limit.han} han ({shares(limit.base, False, False, 4)[1]:,})"
    for limit in LIMITS
)

COUNTED_YAKUMAN = Term(
    "Kazoe yakuman",
    "数え役満",
    "Counted Yakuman",
    "kazoe, カゾエヤクマン, yonbaiman",
    f"Ordinary yaku and dora that add up to {YAKUMAN.han} han or more. The hand may be open or "
    "closed. It never adds to a true yakuman.",
    ("counted_limit",),
    "1122334567899p +9p riichi ippatsu tsumo dora 1p",
    "Expecting double at 26 han. It is paid once, however high the count.",
)
SANMA = Term(
    "Sanma",
    "三麻",
    "Three-Player Mahjong",
    "three players",
    "There are no 2m to 8m, no chi and no North seat, and the dora after 1m is 9m. Each North set "
    "aside (kita) is 1 han. On a tsumo the missing player's share is not paid, and a honba is "
    f"{honba_total(1, 3)}. Add `sanma` or `kita 1` to a hand.",
)
TERMS = (
    COUNTED_YAKUMAN,
    SANMA,
    Term(
        "Dora",
        "ドラ",
        "Bonus Tiles",
        "indicator, dora indicator, kan dora",
        "Each dora in a winning hand adds 1 han, but dora alone cannot win. The dora is the tile "
        "after the indicator on the wall: 9 is followed by 1, the winds go East, South, West, "
        "North, and the dragons go haku (white), hatsu (green), chun (red).",
        ("kan_dora",),
    ),
    Term(
        "Ura dora",
        "裏ドラ",
        "Hidden Dora",
        "ura",
        "After a win with riichi, the tiles under the dora indicators are turned up as further "
        "indicators.",
        ("ura_dora",),
    ),
    Term(
        "Aka dora",
        "赤ドラ",
        "Red Five",
        "aka, red dora, red fives",
        "A five painted red. Each adds 1 han, like a dora. Type it as `0m`, `0p` or `0s`.",
        ("red_fives",),
    ),
    Term(
        "Kita",
        "抜きドラ",
        "North Set Aside",
        "nukidora, nuki, pei, 北抜き",
        "With three players, you may set a North aside and draw a replacement. Each adds 1 han, "
        "like a dora. Type `kita 2`.",
    ),
    Term(
        "Furiten",
        "振聴",
        "Barred from Ron",
        "フリテン, temporary furiten, sacred discard",
        "You may not ron, on any of your waits, if one of them is among your own discards (even "
        "a called one). Letting a winning tile pass does the same until your next discard, or "
        "for the rest of the hand if you are in riichi. Tsumo is always allowed. "
        "To check a hand, give `/waits` its `discards`.",
    ),
    Term(
        "Pao",
        "包",
        "Liability",
        "sekinin barai, パオ, 責任払い",
        "Whoever feeds the last set of certain yakuman, when the other sets are on the table, "
        "pays all of a tsumo and half of a ron. Add `pao` to a hand to see the split.",
        ("pao_suukantsu", "pao_whole_hand", "pao_honba"),
    ),
    Term(
        "Kiriage mangan",
        "切り上げ満貫",
        "Rounded Mangan",
        "kiriage, キリアゲ",
        "Paying a hand that falls just short of mangan as a mangan: 8,000 in place of 7,700.",
        ("kiriage",),
    ),
    Term(
        "Kuisagari",
        "喰い下がり",
        "Open-Hand Reduction",
        "クイサガリ",
        "Some yaku are worth 1 han less once you have called chi, pon or an open kan. "
        "`/yaku` with no name lists both values.",
    ),
    Term(
        "Kuitan",
        "喰いタン",
        "Open Tanyao",
        "クイタン",
        "The rule that lets tanyao count in an open hand. If your table has it off, type "
        "`no kuitan`.",
        ("open_tanyao",),
    ),
    Term(
        "Muyaku",
        "無役",
        "No Yaku",
        "yaku nashi, 役なし, yakuless",
        "A complete hand with no yaku, which may not win, whatever its dora. A closed hand can "
        "still win with riichi or by tsumo. `/score` says what would have won.",
    ),
    Term(
        "Atozuke",
        "後付け",
        "Late Yaku",
        "アトヅケ",
        "Calling first and securing a yaku only later, perhaps with the winning tile. "
        "Rulings here allow it; some houses do not.",
    ),
    Term(
        "Tenpai",
        "聴牌",
        "Ready Hand",
        "テンパイ, noten, ノーテン, shanten, 向聴",
        "One tile from a complete hand. Any other hand is noten, and its shanten is how many "
        "tiles it is from tenpai. `/waits` tells you which you are.",
        ("noten_penalty", "fifth_tile_wait"),
    ),
    Term(
        "Damaten",
        "黙聴",
        "Silent Tenpai",
        "dama, ダマテン",
        "Staying tenpai with a closed hand and not declaring riichi. To ron, you need another "
        "yaku.",
    ),
    Term(
        "Machi",
        "待ち",
        "Waits",
        "wait, ryanmen, kanchan, penchan, tanki, shanpon, nobetan",
        "The shape that the winning tile completes. Two-sided (ryanmen: 45 on 3 or 6) and "
        "two-pair (shanpon) waits add no fu. Closed (kanchan: 46 on 5), edge (penchan: 12 on 3) "
        "and single (tanki: on the pair) waits do.",
    ),
    Term(
        "Ron",
        "栄和",
        "Win on a Discard",
        "ロン",
        "Winning on another player's discard, which they alone pay for. It does not open the hand.",
        ("double_ron",),
    ),
    Term(
        "Naki",
        "鳴き",
        "Calls",
        "chi, chii, pon, kan, ankan, minkan, meld, open hand, closed hand, menzen",
        "Taking a discard for a run (chi), a triplet (pon) or four of a kind (kan) opens the "
        "hand, which loses the closed-only yaku. A kan of four tiles that you drew keeps it "
        "closed.",
    ),
    Term(
        "Han",
        "翻",
        "Doubles",
        "fan, 飜",
        "The measure of a hand's yaku and dora. Each han doubles the points, up to mangan. "
        "`/rules scoring` shows how.",
    ),
    Term(
        "Fu",
        "符",
        "Minipoints",
        "",
        "Small points for triplets, the wait, the pair and the way of winning. They matter only "
        "below mangan. `/fu chart` lists them.",
    ),
    Term(
        "Mangan",
        "満貫",
        "Limit Hands",
        "haneman, baiman, sanbaiman, yakuman, limit, 跳満, 倍満, 三倍満, 役満",
        f"The fixed values of big hands. A non-dealer's are {_LIMITS}. The dealer gets half as "
        "much again. A true yakuman is a rare hand that is paid the top limit outright.",
        ("kiriage", "counted_limit"),
    ),
    Term(
        "Honba",
        "本場",
        "Repeat Counters",
        "counters, renchan, sticks, riichi sticks",
        f"Counters that build up with dealer wins and draws. Each adds {HONBA} for every opponent "
        f"to the next win. The winner also takes each riichi stick, worth {STICK:,}.",
    ),
    Term(
        "Chombo",
        "錯和",
        "Penalty",
        "chonbo, チョンボ",
        "The penalty for a serious slip, such as calling a win that is none. Its size depends on "
        "your table's rules.",
    ),
)
