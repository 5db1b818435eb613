"""A round for each way of ending, with what the rules say that it pays."""

from tests.support.games import DRAW, FAR, FARTHER, NO_YAKU, READY, RON, Round

HANDS = RON.hands
GO_ROUND = "1z 6z 7z 5z"
TWO_READY = (FAR, READY, "678m2245p234345s", FARTHER)
THREE_READY = ("19m189p19s134567z", READY, "678m2245p234345s", "345678m45p22567s")
DRAGONS = ("2589m1259p15s135z", "123m29p18s556677z", NO_YAKU, "3689m1278p27s344z")
SANMA = ("19m1259p158s1256z", "178p234678s3334z", "19m1378p279s2567z")
FED = "5z pon1:55z/9p 6z pon1:66z/1s 3z 7z pon1:77z/2p 3z 1z"

WINS = {
    "a plain ron": (RON, "pinfu tanyao"),
    "honba and sticks": (RON._replace(honba=2, sticks=1, paid=(-2600, 3600, 0, 0)), "pinfu tanyao"),
    "another dealer": (
        Round(HANDS, "6z 7z 5z 6p", (-2900, 2900, 0, 0), [1], number=5),
        "pinfu tanyao",
    ),
    "ippatsu, and one ura": (
        Round(HANDS, f"{GO_ROUND} 1z 6z/r6z 6p", (0, 9000, -8000, 0), [1], ura="1m"),
        "riichi ippatsu pinfu tanyao",
    ),
    "a call ends ippatsu": (
        Round(HANDS, f"{GO_ROUND} 1z 6z/r6z 7z 2z pon2:22z/1m 6p", (0, 4900, 0, -3900), [1]),
        "riichi pinfu tanyao",
    ),
    "double riichi": (
        Round(HANDS, "1z 6z/r6z 7z 5z 1z 6p!", (-6000, 13000, -3000, -3000), [1]),
        "double_riichi ippatsu menzen_tsumo pinfu tanyao",
    ),
    "a ronned riichi tile costs no stick": (
        Round(HANDS, f"{GO_ROUND} 1z 6z 6p/r6p", (0, 2000, -2000, 0), [1]),
        "pinfu tanyao",
    ),
    "chiihou": (Round(HANDS, "1z 6p!", (-16000, 32000, -8000, -8000), [1]), "chiihou"),
    # 20, 32 for the kan, 8 for 999s and 2 for tsumo: 70 fu.
    "rinshan": (
        Round(HANDS, "1z 6z 1m! ankan:1m 4s!", (-2300, -1200, 4700, -1200), [2], indicators="44z"),
        "menzen_tsumo rinshan",
    ),
    "chankan keeps ippatsu": (
        Round(
            (FAR, READY, NO_YAKU, "3689m1266p27s367z"),
            "6p pon3:66p/3z 1z 6z/r6z 7z 6p! kakan:6p",
            (0, 9000, 0, -8000),
            [1],
        ),
        "riichi ippatsu chankan pinfu tanyao",
    ),
    "a chi": (
        Round(HANDS, "5m chi1:67m/5m 7z 5z 6p", (-1000, 1000, 0, 0), [1]),
        "tanyao",
    ),
    "the last dragon's feeder pays for a tsumo": (
        Round(DRAGONS, f"{FED} 1z 8s!", (0, 32000, 0, -32000), [1]),
        "daisangen",
    ),
    "and half of a ron": (
        Round(DRAGONS, f"{FED} 8s", (-16000, 32000, 0, -16000), [1]),
        "daisangen",
    ),
    # Tsumo, rinshan and a kita at 30 fu: 1,000 and 2,000.
    "a win on the tile after a kita": (
        Round(SANMA, "1z 1p! kita:4z 9p!", (-2000, 3000, -1000), [1], indicators="7z"),
        "menzen_tsumo rinshan",
    ),
}
NOTHING = (0, 0, 0, 0)
OTHER_ENDINGS = {
    "two tenpai": (DRAW, "draw", ()),
    "double ron": (
        Round(TWO_READY, f"{GO_ROUND} 6p", (-4300, 3300, 2000, 0), [2, 1], honba=1, sticks=1),
        "ron",
        (1, 2),
    ),
    "triple ron": (
        Round(THREE_READY, f"{GO_ROUND} 6p", NOTHING, [1, 2, 3], abort=("ron3", "三家和了")),
        "abort",
        (),
    ),
    "nine terminals": (Round(THREE_READY, "2z!", NOTHING, abort=("yao9", "九種九牌")), "abort", ()),
    "four winds": (
        Round(HANDS, "4z 4z 4z 4z", NOTHING, indicators="9p", abort=("kaze4", "四風連打")),
        "abort",
        (),
    ),
}
WENT_BY = [
    ("4s", [(2, "4s", 2, "no_yaku")]),
    ("1z 6z 6p 3p", [(1, "6p", 2, "declined"), (1, "3p", 2, "temporary")]),
    ("6p 6z 3p", [(1, "6p", 2, "declined"), (1, "3p", 2, "declined")]),
    ("1z 3p 6p", [(1, "6p", 2, "discard")]),
    ("1z 6z/r6z 6p 5z 1z 6z 3p", [(1, "6p", 2, "declined"), (1, "3p", 3, "riichi")]),
]
