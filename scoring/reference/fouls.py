"""What each foul costs at a real table, by rulebook. Online, the game prevents them all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scoring.options import Rules
from scoring.phrases import _, pgettext


class Penalty(NamedTuple):
    text: str
    kind: Literal["chombo", "dead", "other"]  # The worst that it can come to.
    section: str = ""
    sure: bool = True

    def at(self, section: str) -> "Penalty":
        return self._replace(section=section)

    def unsure(self, section: str = "") -> "Penalty":
        return self._replace(section=section, sure=False)


@dataclass(frozen=True, eq=False)
class Foul:
    id: str
    name: str
    aliases: str  # Separated by commas.
    what: str
    books: Mapping[str, Penalty]  # By `Rules.foul_book`. No source was found for one left out.
    topics: tuple[str, ...] = ()  # Rule options that bear on it.

    @property
    def names(self) -> list[str]:
        return [str(self.name), *self.aliases.split(", ")]

    def penalty(self, rules: Rules) -> Penalty | None:
        return self.books.get(rules.foul_book)


_CHOMBO = Penalty(_("chombo"), "chombo")
_DEAD = Penalty(_("dead hand"), "dead")
_AT_A_DRAW = Penalty(_("chombo if the hand ends in a draw"), "chombo")
_AT_DRAW_OR_WIN = Penalty(_("chombo at a draw, or at the player's own win"), "chombo")
_FALSE_WIN = Penalty(_("a false win: chombo once the hand is shown"), "chombo")
_STANDS = Penalty(_("the riichi stands, with a warning"), "other", "12.3.5")
_VOID = Penalty(_("the riichi is void, and the hand is dead"), "dead")
_PAY_IT = Penalty(_("the riichi stands, and the stick is paid"), "other")
_STICK_BACK = Penalty(_("dead hand, and the stick is returned"), "dead")
_FIX_THE_SET = Penalty(
    _("it may be fixed before the discard or the replacement draw; after that, dead hand"), "dead"
)
_TWO_DISCARDS = Penalty(_("dead hand after two more discards"), "dead")
_QUICK_FIX = Penalty(
    _(
        "a quick correction is allowed, but a false ron or tsumo cannot be taken back: dead hand, "
        "or chombo if the whole hand was shown"
    ),
    "other",
)
_EXPOSED = Penalty(_("a few tiles are put back; if play cannot go on, chombo"), "chombo")
_MIXED_IN = Penalty(_("the tile is put back; chombo if it was mixed into the hand"), "chombo")
_WRONG_PLACE = Penalty(
    _(
        "the tile is put back if it is caught in time, and otherwise stands; from the dead wall, "
        "past mending, chombo"
    ),
    "chombo",
)
_LATE_CALL = Penalty(
    _(
        "a pon is open until the next draw, and a ron until the next discard, kan or tsumo; "
        "longer if the next player rushed"
    ),
    "other",
)
_RECOUNT = Penalty(
    _("it is corrected until the tiles are turned down, or later if agreed"), "other"
)
_LATE = Penalty(
    _("1,000 points for each minute begun; past ten minutes, a substitute plays and it is −30,000"),
    "other",
)

FOULS = (
    Foul(
        "false_win",
        pgettext("foul", "False win"),
        "false ron, wrong ron, false tsumo, wrong tsumo, invalid win, 誤ロン, 誤ツモ, 错和",
        _("Calling ron or tsumo and showing a hand that is not complete, or has no yaku."),
        {
            "wrc": _CHOMBO.at("12.3.3"),
            "ema": _CHOMBO.at("6.8"),
            "ema2016": _CHOMBO.at("3.4.6"),
            "mleague": _CHOMBO,
        },
    ),
    Foul(
        "false_call",
        pgettext("foul", "False win, not shown"),
        "false win not shown, 誤発声",
        _("Calling ron or tsumo by mistake, without showing the hand."),
        {
            "wrc": _CHOMBO.unsure("12.3.3"),
            "ema": _DEAD.at("6.5.2"),
            "ema2016": _DEAD.at("5.1.2"),
            "mleague": _DEAD,
        },
    ),
    Foul(
        "furiten_ron",
        pgettext("foul", "Furiten ron"),
        "ron in furiten, ron while furiten, フリテンロン, 振听荣和",
        _("Calling ron while furiten."),
        {
            "wrc": _FALSE_WIN.at("8.11.2"),
            "ema": _FALSE_WIN.at("6.8"),
            "ema2016": _FALSE_WIN,
            "mleague": _FALSE_WIN.unsure(),
        },
    ),
    Foul(
        "noten_riichi",
        pgettext("foul", "Noten riichi"),
        "fake riichi, false riichi, ノーテンリーチ, ノーテン立直, 诈立, 未听立直",
        _("Declaring riichi without being tenpai. If another player wins, it costs nothing more."),
        {
            "wrc": _AT_DRAW_OR_WIN.at("12.3.5"),
            "ema": _AT_A_DRAW.at("6.6.2"),
            "ema2016": _AT_A_DRAW.at("3.4.6"),
            "mleague": _AT_A_DRAW,
        },
    ),
    Foul(
        "tile_count",
        pgettext("foul", "Too many or too few tiles"),
        "too many tiles, too few tiles, long hand, short hand, extra tile, missing tile, "
        "wrong number of tiles, 多牌, 少牌, 相公",
        _("Holding the wrong number of tiles."),
        {
            "wrc": _CHOMBO.unsure("12.3.1"),
            "ema": _DEAD.at("6.3"),
            "ema2016": _DEAD.at("3.4.7"),
            "mleague": Penalty(
                _("with too few, dead hand; for too many I found no source"), "dead"
            ),
        },
    ),
    Foul(
        "kuikae",
        pgettext("foul", "Swap calling"),
        "kuikae, swap call, 喰い替え, 食い替え, 食替, クイカエ",
        _(
            "Calling chi or pon, and at once discarding the called tile's twin, or the tile at the "
            "run's other end. It is not allowed."
        ),
        {
            "wrc": _DEAD.at("12.3.4"),
            "ema": _DEAD.at("6.5.6"),
            "ema2016": _DEAD.at("3.3.2"),
            "mleague": Penalty(_("it is banned, but I found no source for the penalty"), "other"),
        },
    ),
    Foul(
        "empty_call",
        pgettext("foul", "Empty call"),
        "empty pon, empty chi, empty kan, take back, 空ポン, 空チー, 空カン",
        _("Saying chi, pon or kan, and then not making the set."),
        {
            "wrc": _DEAD.at("12.3.3"),
            "ema": Penalty(_("no penalty until tiles are shown"), "other", "6.5.2"),
            "ema2016": Penalty(_("no penalty"), "other", "5.1.2"),
            "mleague": _DEAD.unsure(),
        },
    ),
    Foul(
        "changed_call",
        pgettext("foul", "Changed call"),
        "pon no ron, misspoke, change a call, wrong call, 言い間違い, 言い直し, 喊错",
        _("Saying one call, and then another."),
        {
            "wrc": Penalty(_("a warning, and the first call binds"), "other", "12.3.3"),
            "ema": _QUICK_FIX.at("6.5.4"),
            "ema2016": _QUICK_FIX.at("5.1.3"),
        },
    ),
    Foul(
        "invalid_meld",
        pgettext("foul", "Invalid meld"),
        "wrong chi, wrong pon, wrong meld, false set, invalid set, invalid chi, 誤ポン, 誤チー, "
        "吃错, 碰错",
        _("Laying down tiles that make no set."),
        {
            "wrc": Penalty(
                _("it may be fixed before the discard; after that, dead hand; for a kan, chombo"),
                "chombo",
                "12.3.4",
            ),
            "ema": _FIX_THE_SET.at("6.5.5"),
            "ema2016": _FIX_THE_SET.at("5.1.4"),
            "mleague": _DEAD.unsure(),
        },
    ),
    Foul(
        "tile_not_taken",
        pgettext("foul", "Called tile not taken"),
        "forgot to pick up, forgot to take, 取り忘れ",
        _("Calling a discard and leaving it in the pond."),
        {
            "wrc": Penalty(_("chombo at the player's own next draw"), "chombo", "12.3.1"),
            "ema": _TWO_DISCARDS.at("6.5.1"),
            "ema2016": _TWO_DISCARDS.at("5.1.1"),
        },
    ),
    Foul(
        "riichi_kan",
        pgettext("foul", "Invalid kan after riichi"),
        "kan after riichi, ankan after riichi, illegal kan, okurikan, 送り槓, 送りカン",
        _(
            "In riichi, a closed kan is allowed only with the tile just drawn, and only if the "
            "waits do not change. To check one, add `riichi kan 5p` to the hand."
        ),
        {
            "wrc": _AT_DRAW_OR_WIN.at("12.3.5"),
            "ema": _AT_DRAW_OR_WIN.at("6.7.1"),
            "ema2016": _AT_DRAW_OR_WIN.at("3.4.6"),
            "mleague": Penalty(_("chombo when it is found, or at a draw"), "chombo"),
        },
        ("riichi_kan",),
    ),
    Foul(
        "open_hand_riichi",
        pgettext("foul", "Riichi on an open hand"),
        "riichi after pon, riichi after chi, after pon, 副露リーチ, 副露立直",
        _("Riichi needs a closed hand, so it cannot be declared after a chi, pon or open kan."),
        {
            "wrc": Penalty(_("dead hand, and no stick is paid"), "dead", "12.3.5"),
            "ema": _STICK_BACK.at("6.6.1"),
            "ema2016": _STICK_BACK.at("5.3"),
        },
    ),
    Foul(
        "silent_riichi",
        pgettext("foul", "Riichi unspoken or unturned"),
        "silent riichi, forgot to say riichi, sideways, 無発声",
        _("Declaring riichi without saying it, or without turning the discard sideways."),
        {
            "wrc": _STANDS,
            "ema": _VOID.at("6.6"),
            "ema2016": _VOID.unsure("5.3"),
            "mleague": Penalty(_("a yellow card for a silent call"), "other", "7.5"),
        },
    ),
    Foul(
        "no_stick",
        pgettext("foul", "Riichi stick forgotten"),
        "no deposit, forgot the stick, forgot the bet, 出し忘れ",
        _("Declaring riichi without putting down the stick."),
        {"wrc": _STANDS, "ema": _PAY_IT.at("6.6"), "ema2016": _PAY_IT.at("5.3")},
    ),
    Foul(
        "riichi_withdrawn",
        pgettext("foul", "Riichi withdrawn"),
        "cancel riichi, cancel, 取り消し",
        _("Taking a riichi back."),
        {
            "wrc": _DEAD.at("12.3.3"),
            "ema": Penalty(_("dead hand before the discard; after it, impossible"), "dead", "6.6"),
            "mleague": Penalty(_("impossible once it is spoken"), "other", "4.8"),
        },
    ),
    Foul(
        "call_in_riichi",
        pgettext("foul", "Calling after riichi"),
        "pon in riichi, chi in riichi, pon after riichi, chi after riichi",
        _("Calling chi, pon or an open kan while in riichi, which is not allowed."),
        {
            "wrc": _DEAD.at("12.3.5"),
            "ema": Penalty(_("dead hand; chombo once a tile is discarded"), "chombo", "6.7.4"),
        },
    ),
    Foul(
        "riichi_changed",
        pgettext("foul", "Changing a riichi hand"),
        "tedashi, 手出し",
        _("Discarding anything but the tile just drawn while in riichi, which is not allowed."),
        {
            "wrc": Penalty(_("dead hand, and chombo at a draw"), "chombo", "12.3.5"),
            "ema": _CHOMBO.at("6.7.3"),
        },
    ),
    Foul(
        "exposed_tiles",
        pgettext("foul", "Exposed tiles"),
        "knocked wall, knocked over, dropped, 見せ牌, 山崩し, 露牌",
        _("Showing tiles of the wall or of a hand by accident."),
        {
            "wrc": Penalty(
                _(
                    "1 or 2 tiles, a warning (5,000 points if repeated); 3 to 6, dead hand; 7 or "
                    "more, chombo"
                ),
                "chombo",
                "12.3.1",
            ),
            "ema": _EXPOSED.at("6.2"),
            "ema2016": _EXPOSED.at("5.2"),
            "mleague": Penalty(
                _("no penalty for one tile; for more, a yellow card"), "other", "7.5"
            ),
        },
    ),
    Foul(
        "wrong_wall",
        pgettext("foul", "Drawing from the wrong place"),
        "wrong wall, wrong place, wrong end, 摸错",
        _("Taking a tile from the wrong part of the wall."),
        {
            "wrc": _MIXED_IN.at("12.3.1"),
            "ema": _WRONG_PLACE.at("6.4.1"),
            "ema2016": _WRONG_PLACE.unsure("5.2.1"),
            "mleague": Penalty(_("in one ruling it was put back with no penalty"), "other"),
        },
    ),
    Foul(
        "early_draw",
        pgettext("foul", "Drawing out of turn"),
        "out of turn, early draw, 先ヅモ, 先ツモ, 抢摸",
        _("Drawing before it is your turn."),
        {
            "wrc": _MIXED_IN.at("12.3.1"),
            "ema": Penalty(
                _("the tile is put back; dead hand once it is mixed in or acted on"),
                "dead",
                "6.4.3",
            ),
            "mleague": Penalty(_("a yellow card for repeated early looks"), "other", "7.5"),
        },
    ),
    Foul(
        "dead_hand_call",
        pgettext("foul", "Calling with a dead hand"),
        "dead hand ron, ron with a dead hand, win with a dead hand",
        _("Making any call after the hand is dead."),
        {
            "wrc": Penalty(
                _("the call is void and costs 30,000 (a warning if unaware); for a win, chombo"),
                "chombo",
                "12.3.3",
            ),
            "ema": _CHOMBO.at("6.9"),
            "ema2016": _CHOMBO.at("3.4.6"),
        },
    ),
    Foul(
        "winning_tile_mixed",
        pgettext("foul", "Winning tile mixed in"),
        "sorted, which tile, mixed in",
        _("Sorting the winning tile into the hand, so that nobody can tell which it was."),
        {
            "wrc": Penalty(
                _("any fu and yaku in doubt are lost, so 1 han 20 fu can occur"), "other", "11.1"
            ),
            "ema": Penalty(_("the tile that scores least is assumed"), "other", "6.8"),
        },
    ),
    Foul(
        "priority",
        pgettext("foul", "Call priority"),
        "priority, precedence, pon or chi, same time, 発声優先, 優先, 优先",
        _("Two players call the same discard."),
        {
            "wrc": Penalty(_("a win first, then the first spoken; together, pon"), "other", "8.2"),
            "ema": Penalty(_("a win first, then pon unless it is clearly late"), "other", "3.3.1"),
            "ema2016": Penalty(_("a win first, then pon, even late"), "other", "3.3.1"),
            "mleague": Penalty(_("a win first, then the first spoken"), "other", sure=False),
        },
    ),
    Foul(
        "late_call",
        pgettext("foul", "Late call"),
        "too fast, missed ron, called too late, late ron, late pon",
        _("Calling a discard after the next player has moved."),
        {
            "wrc": Penalty(_("the next draw closes it"), "other", "8.1"),
            "ema": _LATE_CALL.at("3.3.1, 6.4.5"),
            "ema2016": _LATE_CALL.unsure(),
        },
    ),
    Foul(
        "wrong_score",
        pgettext("foul", "Wrong score"),
        "overpaid, underpaid, miscounted, misscored, wrong amount, 誤申告, 点数申告, 算错, 报错",
        _("A hand was scored or paid wrongly."),
        {
            "wrc": Penalty(
                _("it is corrected while the hand stands, or later if undisputed"), "other", "11"
            ),
            "ema": _RECOUNT.at("4.1"),
            "ema2016": _RECOUNT.unsure(),
            "mleague": Penalty(_("the referee decides"), "other", "1.8"),
        },
    ),
    Foul(
        "lateness",
        pgettext("foul", "Lateness"),
        "late, no-show, 遅刻, 迟到",
        _("Arriving after the game should have begun."),
        {
            "wrc": Penalty(
                _("1,000 points a minute; past ten minutes, a forfeit and −30,000"),
                "other",
                "12.3.9",
            ),
            "ema": _LATE.at("7.2, 7.3"),
            "ema2016": _LATE.at("5.7, 5.8"),
        },
    ),
)
