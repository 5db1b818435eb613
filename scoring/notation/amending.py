"""A hand with a few words of notation said over it: `dealer`, `no riichi`, `dora 2`, `(345p)`."""

from scoring.hand import HandError, Meld, Win
from scoring.impossible import KINDS_OF_RIICHI
from scoring.notation.assembly import assemble
from scoring.notation.printing import write
from scoring.notation.reading import statement_of
from scoring.notation.statement import Statement
from scoring.phrases import _
from scoring.tiles import EAST, RED_OF, Tile, in_order, plain, spell


def amended(win: Win, words: str, players: int = 4) -> Win:
    """What the words state replaces what the hand stated. Raises `HandError`."""
    if not words:
        return win
    new = statement_of(words)
    if new.groups or new.numbers:
        raise HandError(_("To change the tiles, send the whole hand again."))
    changed = win
    for mark in new.marks:
        changed = _won_on(changed, mark.tile.tiles[0])
    for meld in new.melds:
        changed = _with_meld(changed, meld)
    old = statement_of(write(changed))
    old.remarks += win.remarks
    _drop_what_is_replaced(old, new)
    for mine, theirs in ((old.facts, new.facts), (old.declared, new.declared)):
        mine.update(theirs)
    old.house.update(new.house)
    old.names.update(new.names)
    old.wording.update(new.wording)
    old.claims += new.claims
    for key, tiles in new.tiles.items():
        old.tiles.setdefault(key, []).extend(tiles)
    return assemble(old, players)


def _drop_what_is_replaced(old: Statement, new: Statement) -> None:
    if "seat" in new.facts:
        old.facts.pop("dealer", None)
    if "dealer" in new.facts and new.facts["dealer"] != (old.facts.get("seat") == EAST):
        old.facts.pop("seat", None)
    if new.declared.get("riichi") is False:
        for yaku in (*KINDS_OF_RIICHI, "ippatsu"):
            old.declared.pop(yaku, None)
    if new.declared.get("chankan") is False:
        old.facts.pop("robbed closed kan", None)
    # Said of one hand, `no ippatsu` and `no ura` take them away, and are no house rules.
    if new.house.pop("ippatsu", True) is False:
        old.declared.pop("ippatsu", None)
    if new.house.pop("ura_dora", True) is False:
        new.facts["ura"] = 0
    for word in ("dora", "ura"):
        keys = word, word + " indicators"
        if word in new.facts or any(key in new.tiles for key in keys):
            old.facts.pop(word, None)
            for key in keys:
                old.tiles.pop(key, None)
    if "han" in new.facts:
        old.names.pop("limit", None)
    if "limit" in new.names:
        for key in ("han", "fu"):
            old.facts.pop(key, None)


def _won_on(win: Win, tile: Tile) -> Win:
    """Of 14 tiles with none marked it names one. Otherwise it is the 14th."""
    concealed = list(win.concealed)
    if "winning tile" in win.assumed and tile in win.loose:
        concealed = list(win.loose)
        concealed.remove(tile)
    stated = win.assumed - {"winning tile"}
    return win._replace(concealed=in_order(concealed), winning=tile, assumed=stated)


def _with_meld(win: Win, meld: Meld) -> Win:
    kinds = list(map(plain, meld.tiles))
    for at, old in enumerate(win.melds):
        if len(kinds) == 4 and list(map(plain, old.tiles)) == kinds:
            melds = (*win.melds[:at], meld._replace(tiles=old.tiles), *win.melds[at + 1 :])
            return win._replace(melds=melds)
    unmarked = "winning tile" in win.assumed
    loose = list(win.loose if unmarked else win.concealed)
    if (called := taken_out(loose, meld.tiles)) is None:
        raise HandError(_("The hand has no concealed {set} to call.", set=spell(meld.tiles)))
    winning = loose.pop() if unmarked else win.winning
    melds = (*win.melds, meld._replace(tiles=in_order(called)))
    return win._replace(concealed=in_order(loose), winning=winning, melds=melds)


def taken_out(loose: list[Tile], wanted: tuple[Tile, ...]) -> list[Tile] | None:
    """Removes and returns those tiles, a red five standing in for a plain one, if all are there."""
    left, taken = list(loose), []
    for tile in wanted:
        found = next((t for t in (tile, RED_OF.get(tile)) if t is not None and t in left), None)
        if found is None:
            return None
        left.remove(found)
        taken.append(found)
    loose[:] = left
    return taken
