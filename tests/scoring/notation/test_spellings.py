"""Each way to type a hand, beside the bot's own spelling of the same."""

import pytest

from scoring import parse
from scoring.notation import write

H = "345m11789p23478s +9s"
WAITING = "345m11789p23478s"
SHORT = "345m11p23478s +9s"

SAME = {
    H: [
        "345M 11P 789P 234S 78S +9S",
        "3m4m5m, 1p1p, 7p8p9p / 2s3s4s. 7s8s + 9s",
        "345 man 11789 pin 23478sou win 9s",
        "345m11789p234789s winning tile 9s",
        "`345m11789p23478s` ||+9s||",
        "**345m11789p23478s** (+9s)",
        "３４５ｍ１１７８９ｐ２３４７８ｓ　＋９ｓ",
        "三四五萬①①⑦⑧⑨23478索+九索",
        "🀉🀊🀋🀙🀙🀟🀠🀡🀑🀒🀓🀖🀗+🀘",
        "\ufeff345m11789p23478s\u00a0+9s\u200b",
        "hand:345m:1p::1p:789p23478s+<:9s:42>",
    ],
    "345m11789p23478s 9s": ["https://tenhou.net/2/?q=345m11789p23478s9s", "345m11789p234789s"],
    "340m11789p23478s +9s": [
        f"{red} 11789p23478s +9s"
        for red in (
            "34r5m",
            "34m5mr",
            "345rm",
            "34m red 5m",
            "34m赤5m",
            "34R5M",
            "三四赤五萬",
            "34m:0m:",
        )
    ],
    "345m78s11166677z +9s": [
        f"345m78s {honors} +9s"
        for honors in (
            "EEE GGG RR",
            "EEEFFFCC",
            "東東東発发發中中",
            "🀀🀀🀀🀅🀅🀅🀄️🀄️",
            "11166677h",
            "east east east hatsu hatsu hatsu red red",
        )
    ],
    f"{SHORT} (789p)": [
        f"{SHORT} {meld}"
        for meld in ("[789p]", "chi 789p", "chii 7p 8p 9p", "(987p chi)", "チー789p", "789p chi")
    ],
    f"{SHORT} (555z)": [
        f"{SHORT} {meld}"
        for meld in (
            "pon haku",
            "pon white",
            "pon 5z",
            "(WhWhWh)",
            "pon (PPP)",
            "pon haku haku haku",
        )
    ],
    f"{SHORT} (9999m)": [
        f"{SHORT} {m}" for m in ("minkan 9999m", "open kan [9999m]", "(kan 9999m)")
    ],
    f"{SHORT} [9999m]": [
        f"{SHORT} {meld}"
        for meld in ("ankan 9m", "closed kan (9999m)", "(9999m closed kan)", "0990m", "暗槓9999m")
    ],
    f"{SHORT} kan 9999m": [f"{SHORT} Kan 9m"],
    f"{H} tsumo": ["345m11789p23478s self-draw 9s", "ツモ9s 345m11789p23478s", f"{H} (tsumo)"],
    f"{H} ron riichi": [f"{H} REACH, ron", f"{H} 立直ロン", "riichi 345m11789p234789s ron on 9s"],
    f"{H} double riichi ippatsu": [f"{H} riichi double_riichi 一発"],
    f"{H} tsumo heavenly hand dealer": [f"{H} 天和"],
    f"{H} seat west round south": [
        f"{H} {winds}"
        for winds in (
            "west seat south round",
            "seat:west round=south",
            "south 3 seat W",
            "S3 west seat",
            "南場 西家",
            "round wind south, seat wind west",
            "round south 2 west seat",
        )
    ],
    f"{H} dealer": [f"{H} oya", f"{H} east seat", f"{H} 親"],
    f"{H} tsumo non-dealer": [f"{H} riichi: no tsumo: yes dealer=no", f"{H} リーチなし ツモ 子"],
    "999m11789p23478s +9s kita 1": ["999m11789p23478s +9s pei 1"],
    f"{H} non-dealer": [f"{H} not dealer", f"{H} Non-Dealer no riichi"],
    f"{H} dora 3m7z": [f"{H} dora 3m, 7z", f"dora 3m dora chun {H}", f"dora:3m7z {H}"],
    f"{H} round east dora 3m": [f"{H} dora 3m east round", f"{H} east 2 dora 3m"],
    f"{H} seat south dora 3m4z": [f"{H} dora 3m north seat south"],
    f"{H} indicator 2m": [f"{H} dora indicator 2m", f"{H} ドラ表示牌2m"],
    f"{H} dora 2": [f"{H} dora2", f"{H} 2 dora", f"{H} ドラ2", f"{H} two dora", f"{H} dora x2"],
    f"{H} riichi ura indicator 1z": [f"{H} riichi ura dora indicator east"],
    f"{H} riichi dora 2 ura 1": [f"{H} riichi 1 ura dora 2 dora", f"{H} riichi 1 ura dora 2"],
    f"{H} aka 1": [f"{H} 1 aka dora", f"{H} aka dora 1", f"{H} 赤1", f"{H} 1 red five"],
    f"{H} honba 2 sticks 1": [
        f"{H} 2 honba 1 stick",
        f"{H} 2honba sticks=1",
        f"{H} 2本場 1 riichi stick",
    ],
    f"{H} round east honba 1": [f"{H} east 2 honba 1", f"{H} round east 1 honba"],
    f"{H} majsoul": [f"{H} Mahjong Soul", f"{H} MJS", f"rules:majsoul {H}"],
    f"{H} mleague": [f"{H} M-League"],
    f"{H} wrc": [f"{H} WRC", f"{H} wrc 2025"],
    f"{H} ema2016": [f"{H} EMA 2016"],
    f"{H} no ura no aka": [f"{H} no ura dora, no red fives"],
    f"{H} no kuitan": [f"{H} no open tanyao"],
    f"{SHORT} (777z) chun triplet ron": [f"{SHORT} pon chun ron chun"],
    "345m11789p23478s 1z seat wind triplet": ["seat wind 345m11789p23478s1z"],
    f"{H} pinfu ittsu": [f"{H} all sequences, pure straight", f"{H} 平和一気通貫"],
    f"{H} passed 6s": [f"{H} 見逃し6s"],
    f"{H} non-dealer pao east": [f"{H} pao dealer", f"{H} pao east"],
    f"{H} ron chankan ankan": [f"{H} chankan closed kan"],
    f"{SHORT} [9999m] ron chankan": [f"{SHORT} chankan ankan 9m"],
    f"{H} dora 1p": [f"{H} dora 1p dora 2"],
    "3 han 30 fu": ["3 30", "3/30", "30fu 3han", "han 3 fu 30", "3翻30符", "3 han 30"],
    "3 han 30 fu honba 2": ["3 30 2 honba", "3 30 honba 2"],
    "haneman tsumo dealer": ["dealer 跳満 tsumo"],
}


@pytest.mark.parametrize(
    ("typed", "own"),
    [(typed, own) for own, spellings in SAME.items() for typed in (own, *spellings)],
)
def test_spellings(typed, own):
    assert write(parse(typed)) == own


@pytest.mark.parametrize(
    ("typed", "remark"),
    [
        (f"{H} dora 3m chun", "as part of the `dora`"),
        ("34m R5m 11789p23478s +9s", "as a red five"),
        (f"{H} dora 3m (indicator 2m)", "told twice"),
        ("345m11789p234s555z ron haku", "as the winning tile"),
        ("3 han 32 fu", "rounded up to 40"),
        (f"{H} mangan", "did not use the value"),
    ],
)
def test_a_choice_between_readings_is_told(typed, remark):
    assert remark in " ".join(parse(typed).remarks)
