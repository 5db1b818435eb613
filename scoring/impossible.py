"""What cannot happen at a table, each with its cause."""

from itertools import permutations
from operator import eq

from scoring.hand import HandError, Win, Worth
from scoring.phrases import counted, listed, named
from scoring.tiles import (
    COPIES,
    FIVES,
    NORTH,
    NOT_IN_SANMA,
    RED_FIVES,
    Tile,
    name,
    plain,
    spell,
)

# Declared yaku that tell how the hand was won, and whether by the dealer.
IMPLIES_TSUMO = {
    "haitei": True,
    "rinshan": True,
    "tenhou": True,
    "chiihou": True,
    "shiisanpuutaa": True,
    "nagashi_mangan": True,
    "houtei": False,
    "chankan": False,
    "renhou": False,
}
IMPLIES_DEALER = {"tenhou": True, "paarenchan": True, "chiihou": False, "renhou": False}
KINDS_OF_RIICHI = frozenset({"double_riichi", "open_riichi"})

_FIRST_TURN = ("tenhou", "chiihou", "renhou", "shiisanpuutaa")
_LAST_TILE = {"haitei": "houtei", "houtei": "haitei"}
_EXCLUSIVE = {
    ("rinshan", "haitei"): "a replacement tile is never the wall's last tile",
    ("rinshan", "ippatsu"): "the kan ends ippatsu",
    ("chankan", "houtei"): "a robbed tile is not a discard",
    ("double_riichi", "open_riichi"): "houses do not agree on a value for both at once",
    ("shiisanpuutaa", "tenhou"): "one is a complete hand, and the other is not",
    ("shiisanpuutaa", "chiihou"): "one is a complete hand, and the other is not",
    **{
        (first, later): "one is a win on the first turn, and the other takes longer"
        for first in _FIRST_TURN
        for later in ("riichi", "haitei", "houtei", "chankan", "rinshan", "nagashi_mangan")
    },
    **{
        ("nagashi_mangan", win): "nagashi mangan is paid at a draw, when nobody has won"
        for win in ("ippatsu", "haitei", "rinshan", "paarenchan")
    },
}
_WORDS = {"tenhou": "heavenly hand", "nagashi_mangan": "nagashi"}


def word_of(yaku_id: str) -> str:
    """How a declared yaku is typed."""
    return _WORDS.get(yaku_id) or yaku_id.replace("_", " ")


def check(win: Win, players: int) -> None:
    """Raise `HandError` if the hand cannot happen."""
    if players == 3:
        _check_sanma(win)
    _check_copies(win, players)
    if win.declared:
        _check_declared(win)
    if win.aka or win.dora.han or win.ura.han:
        _check_counts(win, players)
    if win.liable and win.liable.seat == win.seat:
        raise HandError(f"The winner sits {name(win.seat)}, and cannot be the liable player too.")
    if win.worth and (cause := why_never(win.worth, win.tsumo)):
        raise HandError(f"{win.worth.han} han {win.worth.fu} fu cannot occur: {cause}.")


def seen(win: Win, players: int) -> list[Tile]:
    """The kind of every tile that the hand's text accounts for."""
    on_wall = win.dora.on_wall(players) + win.ura.on_wall(players)
    return list(map(plain, win.tiles + on_wall + win.discards + (NORTH,) * win.kita))


def why_never(worth: Worth, tsumo: bool) -> str | None:
    """Why no hand has this many han and fu, if none does."""
    han, fu, _ = worth
    if fu is None:
        return None
    if fu == 20 and han == 1:
        return "20 fu is pinfu by tsumo, which is 2 han at the least"
    if fu == 20 and not tsumo:
        return "20 fu is pinfu by tsumo, and every ron has 25 fu or more"
    if fu == 25 and han == 1:
        return "25 fu is seven pairs, which is 2 han at the least"
    if fu == 25 and han == 2 and tsumo:
        return "25 fu is seven pairs, which by tsumo is 3 han at the least"
    if fu == 110 and han == 1 and tsumo:
        return "the sets that make 110 fu by tsumo are a 2-han yaku in themselves"
    if fu > 110 and han < 4:
        return "the sets that make more than 110 fu are worth 4 han in themselves"
    return None


def _check_sanma(win: Win) -> None:
    typed = [*win.tiles, *win.discards, *win.dora[0], *win.dora[1], *win.ura[0], *win.ura[1]]
    hint = "For a four-player hand, name its rules, such as `tenhou`."
    if missing := sorted({plain(tile) for tile in typed}.intersection(NOT_IN_SANMA)):
        raise HandError(
            f"Three-player games have no 2m to 8m, so no {named(missing, 'or')}. {hint}"
        )
    if chi := [meld for meld in win.melds if meld.call == "chi"]:
        raise HandError(f"Three-player games have no chi, so no `({spell(chi[0].tiles)})`. {hint}")
    if NORTH in (win.seat, win.liable and win.liable.seat):
        raise HandError(f"Three-player games have no North seat. {hint}")


def _check_copies(win: Win, players: int) -> None:
    kinds = sorted(seen(win, players))
    if any(map(eq, kinds, kinds[COPIES:])):
        kind = max(kinds, key=kinds.count)
        raise HandError(
            f"That makes {kinds.count(kind)} copies of `{spell([kind])}` "
            f"({_whereabouts(win, kind, players)}), and a set has only four."
        )
    if "chankan" in win.declared and win.winning is not None:
        # The winner's own discard may be what the robbed pon was called on.
        robbed = plain(win.winning)
        if kinds.count(robbed) - list(map(plain, win.discards)).count(robbed) > 1:
            raise HandError(
                f"`chankan` robs the fourth copy of {name(robbed)} from a pon of the other three, "
                "so the hand and the indicators cannot hold another."
            )


def _whereabouts(win: Win, kind: Tile, players: int) -> str:
    places = {
        "in the hand": win.tiles,
        "as a dora indicator": win.dora.on_wall(players),
        "as an ura indicator": win.ura.on_wall(players),
        "discarded": win.discards,
        "as kita": [NORTH] * win.kita,
    }
    counts = {place: list(map(plain, tiles)).count(kind) for place, tiles in places.items()}
    return listed(f"{number} {place}" for place, number in counts.items() if number)


def _check_declared(win: Win) -> None:
    declared = win.declared
    for yaku in sorted(declared):
        _check_implied(win, yaku)
    for one, other in permutations(sorted(declared), 2):
        if cause := _EXCLUSIVE.get((one, other)):
            raise HandError(f"`{word_of(one)}` cannot go with `{word_of(other)}`: {cause}.")
    if "riichi" in declared and not win.closed:
        meld = next(meld for meld in win.melds if meld.call != "closed kan")
        tiles = spell(meld.tiles)
        hint = f" A closed kan is written `[{tiles}]`." if meld.call == "open kan" else ""
        raise HandError(f"`riichi` needs a closed hand, but `({tiles})` is an open meld.{hint}")
    if "ippatsu" in declared:
        _check_ippatsu(win)
    if "rinshan" in declared and not win.kita and all(len(m.tiles) < 4 for m in win.melds):
        raise HandError(
            "`rinshan` is a win after a kan (or a kita), but the hand has none. "
            "Write a kan as `(1111m)`, or as `[1111m]` if it is closed."
        )


def _check_implied(win: Win, yaku: str) -> None:
    if IMPLIES_TSUMO.get(yaku, win.tsumo) != win.tsumo:
        needed, given = ("ron", "tsumo") if win.tsumo else ("tsumo", "ron")
        message = f"`{word_of(yaku)}` goes with {needed}, not with `{given}`."
        if other := _LAST_TILE.get(yaku):
            meant = win._replace(declared=win.declared - {yaku} | {other})
            raise HandError(f"{message} The last tile by {given} is `{other}`.", meant=meant)
        raise HandError(message)
    if IMPLIES_DEALER.get(yaku, win.dealer) != win.dealer:
        whose = "is never the dealer's" if win.dealer else "is only for the dealer, who sits East"
        raise HandError(f"`{word_of(yaku)}` {whose}.")
    if yaku in _FIRST_TURN and (win.melds or win.kita or win.discards):
        raise HandError(
            f"`{word_of(yaku)}` is a win before any call, kan, kita or discard of your own."
        )


def _check_ippatsu(win: Win) -> None:
    if "riichi" not in win.declared:
        meant = win._replace(declared=win.declared | {"riichi"})
        raise HandError("`ippatsu` is a win right after riichi, so it needs `riichi`.", meant=meant)
    if "double_riichi" not in win.declared:
        return
    both = "`double riichi` with `ippatsu` is a win within the first two turns"
    if win.declared & _LAST_TILE.keys():
        raise HandError(f"{both}, so it cannot be on the last tile (haitei or houtei).")
    if win.melds:
        raise HandError(f"{both} with no kan: an earlier one spoils the first, a later the second.")


def _check_counts(win: Win, players: int) -> None:
    kinds = list(map(plain, win.tiles))
    fives, reds = sum(map(kinds.count, FIVES)), sum(map(win.tiles.count, RED_FIVES))
    if win.aka and reds and win.aka != reds:
        raise HandError(f"`aka {win.aka}` disagrees with the {counted(reds, 'red five')} typed.")
    if win.aka > fives and win.winning is not None:
        raise HandError(
            f"`aka {win.aka}` counts red fives, but the hand has {counted(fives, 'five')}."
        )
    for word, dora in (("dora", win.dora), ("ura", win.ura)):
        held = dora.held_in(win.tiles + (NORTH,) * win.kita, players)
        if dora.han and (dora.tiles or dora.indicators) and dora.han != held:
            raise HandError(
                f"`{word} {dora.han}` is a count, but the {word} given as tiles make {held}. "
                "Give the tiles or the count."
            )
