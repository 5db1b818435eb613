"""Which tiles a picture shows, in what arrangement, and the words that stand in for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.hand import Meld, Win
from scoring.phrases import _, ngettext, series
from scoring.readings import Group
from scoring.tiles import (
    NORTH,
    RED_FIVES,
    RED_OF,
    Tile,
    Tiles,
    all_named,
    name,
    plain,
    spell,
    suit_of,
)

BACK = RED_FIVES[-1] + 1
LONGEST_BLOCK = 9


class Block(NamedTuple):
    """Tiles that touch."""

    faces: Tiles
    called: bool = False  # The first is turned on its side.
    marked: Sequence[int] = ()  # The places of winning tiles.


class Picture(NamedTuple):
    lines: Sequence[Sequence[Block]]
    alt: str


class Chart(NamedTuple):
    scores: Sequence[Sequence[int]]  # By seat: at the start, and after each round.
    rounds: Sequence[tuple[Tile, int]]  # The wind and the number of each.
    alt: str


def hand(win: Win, waits: Tiles = ()) -> Picture | None:
    """The concealed tiles, the winning tile set apart, then melds and kita; waits go below."""
    if not win.concealed:
        return (
            Picture([_discards(win)], _("Discards {tiles}", tiles=spell(win.discards)))
            if win.discards
            else None
        )
    blocks = list(map(Block, _fitted(win.concealed)))
    alt: list[str] = [_("Mahjong hand: {tiles}", tiles=spell(win.concealed))]
    if win.winning is not None:
        blocks.append(Block((win.winning,), marked=[0]))
        alt.append(_("winning tile {tile}", tile=name(win.winning)))
    below = [Block(part, marked=range(len(part))) for part in _fitted(waits)]
    alt += _table_alt(win) + ([_("waiting on {tiles}", tiles=all_named(waits))] if waits else [])
    return Picture([blocks + _on_table(win), below], series(alt))


def grouped(win: Win, groups: Sequence[Group], finished: Group | None, rest: Tiles = ()) -> Picture:
    """The concealed tiles split into groups, with any that are left over at the end."""
    reds = [tile for tile in (*win.concealed, win.winning) if tile in RED_FIVES]
    if win.winning in reds and finished:
        reds.remove(win.winning)
    blocks = []
    for at, group in enumerate(groups):
        winning = win.winning if finished in groups and at == groups.index(finished) else None
        blocks.append(_block(group.tiles, winning, reds))
    alt = [
        _("Mahjong hand in groups: {groups}", groups=" ".join(map(str, groups))),
        *_table_alt(win),
    ]
    if rest:
        alt.append(_("left over {tiles}", tiles=spell(rest)))
    return Picture(
        [blocks + _on_table(win), [_block(part, None, reds) for part in _fitted(rest)]], series(alt)
    )


def _fitted(tiles: Tiles) -> list[Tiles]:
    """Too many for one row are cut in two, between suits if that fits."""
    if len(tiles) <= LONGEST_BLOCK:
        return [tiles] if tiles else []
    cuts = range(max(len(tiles) - LONGEST_BLOCK + 1, 1), LONGEST_BLOCK + 1)
    between = [at for at in cuts if suit_of(tiles[at - 1]) != suit_of(tiles[at])]
    middle = len(tiles) // 2 + 1
    cut = min(between, key=lambda at: abs(at - middle), default=middle)
    return [tiles[:cut], tiles[cut:]]


def _block(kinds: Iterable[Tile], winning: Tile | None, reds: list[Tile]) -> Block:
    """Groups know only kinds, so hand the red fives back, using up `reds`."""
    faces, marked = list(kinds), []
    if winning is not None:
        marked = [len(faces) - 1 - faces[::-1].index(plain(winning))]
        faces[marked[0]] = winning
    for at, face in enumerate(faces):
        if at not in marked and RED_OF.get(face) in reds:
            faces[at] = reds.pop(reds.index(RED_OF[face]))
    return Block(tuple(faces), marked=marked)


def _on_table(win: Win) -> list[Block]:
    return [*map(_meld, win.melds), *([Block((NORTH,) * win.kita)] if win.kita else [])]


def _meld(meld: Meld) -> Block:
    if meld.call == "closed kan":
        return Block((BACK, *meld.tiles[:2], BACK))  # A red five sorts first, so it shows.
    return Block(meld.tiles, called=True)


def _discards(win: Win) -> list[Block]:
    return [
        Block(win.discards[at : at + LONGEST_BLOCK])
        for at in range(0, len(win.discards), LONGEST_BLOCK)
    ]


def _table_alt(win: Win) -> list[str]:
    melds: list[str] = [
        _("closed kan {set}", set=spell(meld.tiles))
        if meld.call == "closed kan"
        else _("called {set}", set=spell(meld.tiles))
        for meld in win.melds
    ]
    kita = ngettext("{number} North set aside", "{number} Norths set aside", win.kita)
    return [*melds, kita] if win.kita else melds
