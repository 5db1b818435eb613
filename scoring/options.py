"""Every way in which one ruleset can differ from another. The defaults are Tenhou's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple, TypeAlias, TypeVar

from scoring.yaku.entry import Yaku
from scoring.yaku.local import LOCAL

Setting: TypeAlias = bool | int | str
Changes: TypeAlias = tuple[tuple[str, Setting], ...]
_T = TypeVar("_T", bound=Setting)


class Option(NamedTuple):
    id: str
    title: str
    topics: str  # What `/rules` finds it by, separated by commas.
    says: Mapping[Setting, str]  # Each value, as a clause.
    scores: bool = True  # False if only the table, and no ruling, is affected.
    moot_without: str = ""  # Another option, without which this one never arises.


def word_for(setting: Setting) -> str:
    return ("on" if setting else "off") if isinstance(setting, bool) else str(setting)


def _option(
    default: _T,
    title: str,
    topics: str,
    says: Mapping[_T, str],
    *,
    scores: bool = True,
    moot_without: str = "",
) -> _T:
    return field(default=default, metadata={"option": (title, topics, says, scores, moot_without)})


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Rules:
    """A platform's rules, or a platform's with house changes."""

    id: str
    name: str
    edition: str
    aliases: str = ""  # Separated by commas.
    rulebook: str
    source: str  # How sure this column is.
    players: int = 4
    three_player_id: str = ""
    house: Changes = ()
    local_yaku: frozenset[str] = frozenset()

    red_fives: bool = _option(
        True,
        "Red fives",
        "aka, akadora, red dora, 赤ドラ",
        {True: "each suit has one red five, worth a han", False: "there are no red fives"},
    )
    kiriage: bool = _option(
        False,
        "Kiriage mangan",
        "kiriage, rounded mangan, 切り上げ満貫",
        {
            True: "4 han 30 fu and 3 han 60 fu are rounded up to mangan",
            False: "4 han 30 fu and 3 han 60 fu are not rounded up to mangan",
        },
    )
    double_wind_fu: int = _option(
        4,
        "Fu for a double wind pair",
        "double wind, renfonpai, 連風牌",
        {fu: f"a pair of a wind that is both seat and round is {fu} fu" for fu in (4, 2)},
    )
    counted_limit: str = _option(
        "yakuman",
        "13 han or more",
        "counted yakuman, kazoe, kazoe yakuman, yonbaiman, 数え役満",
        {
            "yakuman": "13 han or more is a counted yakuman",
            "yonbaiman": "13 han or more is a yonbaiman: a yakuman's points, but no yakuman",
            "sanbaiman": "13 han or more is only a sanbaiman",
        },
    )
    double_yakuman: bool = _option(
        False,
        "Double yakuman forms",
        "double yakuman, ダブル役満",
        {
            True: "a yakuman in its double form is paid twice",
            False: "a yakuman in its double form is paid only once",
        },
    )
    yakuman_stack: bool = _option(
        True,
        "Different yakuman add up",
        "double yakuman, stacking, multiple yakuman",
        {True: "different yakuman add up", False: "different yakuman do not add up"},
    )
    nagashi_mangan: bool = _option(
        True,
        "Nagashi mangan",
        "nagashi, 流し満貫",
        {True: "nagashi mangan is played", False: "nagashi mangan is not played"},
    )
    pao_suukantsu: bool = _option(
        False,
        "Liability for suukantsu",
        "pao, liability, sekinin barai, 包",
        {
            True: "liability covers daisangen, daisuushii and suukantsu",
            False: "liability covers only daisangen and daisuushii",
        },
    )
    pao_honba: str = _option(
        "liable",
        "Who pays honba under liability",
        "pao, liability, sekinin barai, 包, honba",
        {
            "liable": "the liable player pays all the honba",
            "discarder": "under liability, honba stay with the discarder (by tsumo, all who pay)",
        },
    )
    pao_whole_hand: bool = _option(
        True,
        "Liability covers a second yakuman",
        "pao, liability, sekinin barai, 包",
        {
            True: "the liable player answers for the whole hand",
            False: "the liable player answers only for the yakuman that they fed",
        },
        moot_without="yakuman_stack",
    )
    open_tanyao: bool = _option(
        True,
        "Open tanyao",
        "kuitan, 喰いタン",
        {True: "tanyao counts in an open hand", False: "tanyao does not count in an open hand"},
    )
    ippatsu: bool = _option(
        True, "Ippatsu", "一発", {True: "ippatsu is played", False: "ippatsu is not played"}
    )
    ura_dora: bool = _option(
        True,
        "Ura dora",
        "ura, dora, 裏ドラ",
        {True: "ura dora count after riichi", False: "there are no ura dora"},
    )
    fifth_tile_wait: bool = _option(
        True,
        "Tenpai on a tile used up by your melds",
        "tenpai, karaten, fifth tile",
        {
            True: "you are tenpai unless all four of your only wait are among your concealed tiles",
            False: "you are not tenpai if you hold all four of your only wait, melds included",
        },
    )
    kan_dora: bool = _option(
        True, "Kan dora", "dora", {True: "each kan turns up another dora indicator"}, scores=False
    )
    double_ron: bool = _option(
        True,
        "Double ron",
        "atamahane, head bump, multiple ron, ダブロン",
        {
            True: "if two players ron, both win",
            False: "if two players ron, only the first in turn wins",
        },
        scores=False,
    )
    triple_ron: str = _option(
        "draw",
        "Triple ron",
        "atamahane, head bump, multiple ron, sanchahou",
        {
            "draw": "if three players ron, the hand is an abortive draw",
            "all": "if three players ron, all win",
            "first": "if three players ron, only the first in turn wins",
            "never": "three players can never ron at once",
        },
        scores=False,
    )
    honba_to: str = _option(
        "first",
        "Honba with several winners",
        "double ron, triple ron, multiple ron, honba",
        {
            "first": "of several winners, the first in turn gets the honba",
            "all": "of several winners, every one gets the honba",
        },
        scores=False,
        moot_without="double_ron",
    )
    sticks_to: str = _option(
        "first",
        "Riichi sticks with several winners",
        "double ron, triple ron, multiple ron, sticks, riichi sticks",
        {
            "first": "of several winners, the first in turn gets the riichi sticks",
            "own": "each winner takes back their own riichi stick, and the first in turn the rest",
        },
        scores=False,
        moot_without="double_ron",
    )
    abortive_draws: bool = _option(
        True,
        "Abortive draws",
        "nine terminals, kyuushu kyuuhai, four winds, four riichi, four kans, 途中流局",
        {
            True: "nine terminals, four kans and (with four players) four winds or four riichi "
            "end the hand in a draw",
            False: "there are no abortive draws",
        },
        scores=False,
    )
    kokushi_robs_closed_kan: bool = _option(
        False,
        "Kokushi may rob a closed kan",
        "kokushi, chankan, robbing a kan",
        {True: "kokushi may rob a closed kan", False: "nothing may rob a closed kan"},
        scores=False,
    )
    riichi_wall_tiles: str = _option(
        "4",
        "Wall tiles needed for riichi",
        "riichi, last riichi",
        {
            "4": "riichi needs 4 tiles left in the wall",
            "3": "riichi needs 3 tiles left in the wall",
            "1": "riichi needs 1 tile left in the wall",
            "0 or 1": "riichi needs 0 or 1 tiles left in the wall (sections 8.4 and 8.9 disagree)",
        },
        scores=False,
    )
    noten_penalty: int = _option(
        3000,
        "Noten payments",
        "noten, tenpai, exhaustive draw, ryuukyoku, ノーテン",
        {
            points: f"at an exhaustive draw, noten players share a payment of {points:,} to those "
            "who are tenpai"
            for points in (3000, 2000)
        },
        scores=False,
    )

    def __repr__(self) -> str:
        return f"<Rules {self.id}{''.join(f' {option}={value}' for option, value in self.house)}>"

    @property
    def names(self) -> list[str]:
        return [self.id, self.name, *filter(None, self.aliases.split(", "))]

    def setting(self, option_id: str) -> Setting:
        if option_id in LOCAL_OPTIONS:
            return option_id in self.local_yaku
        value: Setting = getattr(self, option_id)
        return value

    def arises(self, option: Option) -> bool:
        return not option.moot_without or bool(self.setting(option.moot_without))

    def says(self, option: Option) -> str:
        return option.says[self.setting(option.id)] if self.arises(option) else "it does not arise"

    def switched_off(self, yaku: Yaku, closed: bool) -> Option | None:
        """The option that keeps this yaku from counting, if one does."""
        for switch in (yaku.switch, "" if closed else yaku.open_switch):
            if switch and not self.setting(switch):
                return OPTIONS[switch]
        return None


def _local_option(yaku: Yaku) -> Option:
    name = yaku.name.lower()
    says: dict[Setting, str] = {True: f"{name} is played", False: f"{name} is not played"}
    return Option(yaku.id, yaku.name, f"local yaku, {yaku.kanji}, {yaku.english}", says)


TABLE_OPTIONS = {
    entry.name: Option(entry.name, *entry.metadata["option"])
    for entry in fields(Rules)
    if entry.metadata
}
LOCAL_OPTIONS = {yaku.id: _local_option(yaku) for yaku in LOCAL}
OPTIONS = TABLE_OPTIONS | LOCAL_OPTIONS
