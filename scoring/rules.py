"""The platforms, each as its differences from another, and house changes on top of them."""

from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from scoring.hand import Win
from scoring.options import LOCAL_OPTIONS, Changes, Rules

TENHOU = Rules(
    id="tenhou",
    name="Tenhou",
    edition="ranked play",
    aliases="天鳳",
    rulebook="https://tenhou.net/man/",
    source="From quoted clauses of its rules, and borne out by recorded games.",
    three_player_id="tenhou3",
)
MAHJONG_SOUL = replace(
    TENHOU,
    id="majsoul",
    name="Mahjong Soul",
    aliases="mjs, mahjongsoul, jantama, 雀魂",
    rulebook="https://mahjongsoul.com/",
    source="From players' references and recorded games. Least certain: honba under liability "
    "and with several winners.",
    three_player_id="majsoul3",
    double_yakuman=True,
    pao_whole_hand=False,
    triple_ron="all",
    kokushi_robs_closed_kan=True,
)
M_LEAGUE = Rules(
    id="mleague",
    name="M-League",
    edition="league rules",
    aliases="Mリーグ",
    rulebook="https://m-league.jp/about/",
    source="From quoted clauses of its rules. Least certain: that it has no renhou and no nagashi "
    "mangan, which its yaku list merely omits.",
    kiriage=True,
    double_wind_fu=2,
    counted_limit="sanbaiman",
    nagashi_mangan=False,
    pao_suukantsu=True,
    pao_whole_hand=False,
    fifth_tile_wait=False,
    double_ron=False,
    triple_ron="first",
    abortive_draws=False,
    riichi_wall_tiles="1",
)
WRC = replace(
    M_LEAGUE,
    id="wrc",
    name="WRC",
    edition="2025 rules",
    aliases="wrc 2025",
    rulebook="https://worldriichi.org/wrc-rules",
    source="From the 2025 rulebook.",
    red_fives=False,
    counted_limit="yonbaiman",
    local_yaku=frozenset({"renhou"}),
    pao_honba="discarder",
    riichi_wall_tiles="0 or 1",
)
EMA = replace(
    WRC,
    id="ema",
    name="EMA",
    aliases="ema 2025",
    rulebook="https://mahjong-europe.org/",
    source="From the 2025 rulebook. Least certain: honba on a tsumo under liability, on which the "
    "book is silent.",
    counted_limit="sanbaiman",
    yakuman_stack=False,
    pao_suukantsu=False,
    double_ron=True,
    triple_ron="all",
    honba_to="all",
    sticks_to="own",
    kokushi_robs_closed_kan=True,
    riichi_wall_tiles="1",
)
EMA_2016 = replace(
    EMA,
    id="ema2016",
    name="EMA 2016",
    edition="the earlier rules, which many clubs keep",
    aliases="",
    source="The 2025 rules with the three known changes undone.",
    kiriage=False,
    double_wind_fu=4,
    riichi_wall_tiles="4",
)


def _for_three(rules: Rules, **changes: Any) -> Rules:
    return replace(
        rules,
        id=rules.three_player_id,
        name=f"{rules.name} sanma",
        edition="ranked play for three",
        aliases="",
        players=3,
        triple_ron="never",
        noten_penalty=2000,
        **changes,
    )


TENHOU_SANMA = _for_three(
    TENHOU,
    source="As Tenhou, and borne out by recorded games. The wall tiles for riichi are inferred.",
    riichi_wall_tiles="3",
)
MAHJONG_SOUL_SANMA = _for_three(
    MAHJONG_SOUL, source="As Mahjong Soul, with only a few recorded games to check it against."
)

DEFAULT = TENHOU
# Those that a ruling compares, by the number of players.
COMPARED = {4: (TENHOU, MAHJONG_SOUL, M_LEAGUE, WRC, EMA), 3: (TENHOU_SANMA, MAHJONG_SOUL_SANMA)}
RULESETS = MappingProxyType({rules.id: rules for rules in (*COMPARED[4], EMA_2016, *COMPARED[3])})

ALL_LOCAL = "local"  # In a list of changes, stands for every local yaku.


@lru_cache(maxsize=1024)
def changed(rules: Rules, changes: Changes) -> Rules:
    """The same rules with house changes. Those that change nothing are left out."""
    asked = dict(changes)
    if ALL_LOCAL in asked:
        asked = dict.fromkeys(LOCAL_OPTIONS, asked.pop(ALL_LOCAL)) | asked
    new = {option: value for option, value in asked.items() if rules.setting(option) != value}
    if not new:
        return rules
    local = frozenset(yaku for yaku in LOCAL_OPTIONS if new.get(yaku, rules.setting(yaku)))
    others: dict[str, Any] = {key: value for key, value in new.items() if key not in LOCAL_OPTIONS}
    return replace(
        rules, house=tuple((dict(rules.house) | new).items()), local_yaku=local, **others
    )


def for_three_players(rules: Rules) -> Rules:
    return changed(RULESETS[rules.three_player_id or DEFAULT.three_player_id], rules.house)


def rules_for(win: Win, rules: Rules | None) -> Rules:
    """The given rules, or else those that the hand names, as the hand's own words change them."""
    rules = rules or RULESETS[win.platform or DEFAULT.id]
    if win.sanma and rules.players != 3:
        rules = for_three_players(rules)
    return changed(rules, win.house) if win.house else rules
