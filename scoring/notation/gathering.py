"""Which of a statement's tiles are the hand, and which of them won it."""

from collections import Counter
from typing import NamedTuple

from scoring.hand import HAND_SIZE, HandError, Meld
from scoring.notation import slips
from scoring.notation.statement import Mark, Statement
from scoring.notation.token import Token
from scoring.phrases import counted, listed, quoted
from scoring.tiles import COPIES, RED_OF, Tile, Tiles, in_order, name, plain, spell

_WAITING = HAND_SIZE - 1


class Gathered(NamedTuple):
    concealed: Tiles
    winning: Tile | None
    assumed: bool  # Nothing marked the winning tile.


class Miscount(HandError):
    """The wrong number of tiles. With loose fours, `as_kans` is the hand if those are kans."""

    as_kans: tuple[Gathered, list[Meld]] | None = None


def gather(said: Statement) -> Gathered:
    added = "plus" in [mark.word.kind for mark in said.marks]
    room = HAND_SIZE - 3 * len(said.melds) - added
    tiles = [tile for token in _hand_groups(said, room) for tile in token.tiles]
    mark = _one_mark(said, tiles, len(tiles) == room)
    if said.numbers:
        _account_for_numbers(said, len(tiles) + bool(mark and not added), room)
    gathered = _split_off_winning(tiles, mark, HAND_SIZE - 3 * len(said.melds))
    if gathered is None:
        raise _miscount(said, tiles, mark)
    return gathered


def _split_off_winning(tiles: list[Tile], mark: Mark | None, size: int) -> Gathered | None:
    if size < 2:
        return None
    if len(tiles) == size - 1:
        return Gathered(in_order(tiles), mark.tile.tiles[0] if mark else None, False)
    if len(tiles) != size or (mark and mark.word.kind == "plus"):
        return None
    if mark is None:
        return Gathered(in_order(tiles[:-1]), tiles[-1], True)
    [winning] = mark.tile.tiles
    if winning not in tiles and RED_OF.get(winning) in tiles:
        winning = RED_OF[winning]
    if winning not in tiles:
        place = quoted(f"{mark.word.text} {mark.tile.text}")
        raise HandError(
            f"{place} names the winning tile, but the hand already has 14 tiles, "
            f"and no concealed one is {name(winning)}."
        )
    rest = list(tiles)
    rest.remove(winning)
    return Gathered(in_order(rest), winning, False)


def _hand_groups(said: Statement, room: int) -> list[Token]:
    """The loose groups that are tiles of the hand, and not words that look like tiles."""
    groups = [token for token, _ in said.groups]
    if {token.kind for token in groups} == {"tiles"} and not said.prose:
        return groups
    # In a chat, `GG` is more likely a greeting than two green dragons.
    for kind in ("wind", "dragon", "letters") if said.prose else ("wind", "dragon"):
        others = [token for token in groups if token.kind != kind]
        # Whether a lone wind is a tile, the seat or the round is never guessed.
        if _size(others) >= room - (kind == "wind") or not _size(others):
            for token in groups:
                if token.kind == kind:
                    _not_a_tile(said, token)
            groups = others
    if said.prose and _size(groups) > room - bool(said.marks):
        return _main_run(said, groups, room)
    return groups


def _size(groups: list[Token]) -> int:
    return sum(len(token.tiles) for token in groups)


def _not_a_tile(said: Statement, word: Token) -> None:
    if word.kind == "wind":
        if word.tiles[0] in (said.facts.get("seat"), said.facts.get("round")) and said.prose:
            return
        ask = f"Is {quoted(word.text)} your seat or the round?"
        how = f"Write `seat {word.meaning}` or `round {word.meaning}`"
        if not said.prose:
            raise HandError(f"{ask} {how}; the tile is `{spell(word.tiles)}`.")
        said.remarks.append(f"{ask} I skipped it. {how}.")
    elif word.kind == "dragon" and word.text.lower() not in ("white", "green", "red"):
        said.claims.append(word.meaning)
    elif not said.prose:
        raise HandError(
            f"{quoted(word.text)} is a dragon, and the hand has no room for it. "
            "A red five is `0m`, or `aka 1`."
        )


def _main_run(said: Statement, groups: list[Token], room: int) -> list[Token]:
    """In a chat, a full hand in one piece, without the tiles that the prose merely mentions."""
    runs: dict[int, list[Token]] = {}
    for token, words_before in said.groups:
        if any(token is group for group in groups):
            runs.setdefault(words_before, []).append(token)
    main = max(runs.values(), key=_size, default=[])
    if _size(main) not in (room, room - 1) or len(runs) < 2:
        return groups
    aside = [token.text for run in runs.values() if run is not main for token in run]
    said.remarks.append(f"I left {quoted(' '.join(aside))} out, as the hand was full.")
    return main


def _one_mark(said: Statement, tiles: list[Tile], full: bool) -> Mark | None:
    if len(said.marks) == 1 and said.marks[0].tile.kind != "dragon":
        return said.marks[0]
    marks = []
    for mark in said.marks:
        # In `... +6s tsumo chun`, or with no such tile to name, the dragon is the yaku.
        spare = len(said.marks) > 1 or (full and mark.tile.tiles[0] not in tiles)
        if mark.tile.kind == "dragon" and mark.word.kind != "plus" and spare and full:
            said.claims.append(mark.tile.meaning)
        else:
            marks.append(mark)
            if mark.tile.kind == "dragon" and mark.word.kind != "plus" and full:
                said.remarks.append(f"I read {quoted(mark.tile.text)} as the winning tile.")
    marks.sort(key=lambda mark: mark.word.kind != "plus")
    for other in marks[1:]:
        if plain(other.tile.tiles[0]) != plain(marks[0].tile.tiles[0]) or other.word.kind == "plus":
            both = listed(quoted(f"{m.word.text} {m.tile.text}") for m in (marks[0], other))
            raise HandError(f"{both} both give a winning tile, and there is only one.")
    return marks[0] if marks else None


def _account_for_numbers(said: Statement, size: int, room: int) -> None:
    if not said.prose or size < room - 1:
        raise slips.no_suit(said.numbers[0])
    if size < room and (digits := [token for token in said.numbers if len(token.text) == 1]):
        said.remarks.append(f"I skipped {quoted(digits[0].text)}, which has no suit.")


def _miscount(said: Statement, tiles: list[Tile], mark: Mark | None) -> Miscount:
    added = bool(mark and (mark.word.kind == "plus" or mark.tile.tiles[0] not in tiles))
    size = len(tiles) + 3 * len(said.melds) + added
    if len(said.melds) > 4:
        return Miscount(f"That is {len(said.melds)} melds, and a hand has room for four.")
    message = f"I count {counted(size, 'tile')}"
    if any(len(meld.tiles) == COPIES for meld in said.melds):
        message += ", with each kan as three"
    if mark and size <= _WAITING:
        return Miscount(f"{message}, the winning tile included. A winning hand has 14.")
    message += ". A winning hand has 14, and a waiting hand 13."
    if size < _WAITING:
        taken = [key for key, listed_tiles in said.tiles.items() if len(listed_tiles) > 1]
        for key in taken[:1]:
            message += f" I took `{spell(said.tiles[key][:HAND_SIZE])}` as the {key}."
        return Miscount(message)
    fours = [kind for kind, copies in Counter(map(plain, tiles)).items() if copies == COPIES]
    if fours and size - len(fours) in (_WAITING, HAND_SIZE):
        kan = spell([fours[0]] * COPIES)
        error = Miscount(f"{message} If {kan} is a kan, write `({kan})`, or `[{kan}]` if closed.")
        kans = [Meld("closed kan", in_order(t for t in tiles if plain(t) == k)) for k in fours]
        rest = [tile for tile in tiles if plain(tile) not in fours]
        melds = said.melds + kans
        named = mark and mark.tile.tiles[0] in fours
        if not named and (gathered := _split_off_winning(rest, mark, HAND_SIZE - 3 * len(melds))):
            error.as_kans = gathered, melds
        return error
    if mark and mark.word.kind == "plus" and size == HAND_SIZE + 1 and mark.tile.tiles[0] in tiles:
        meant = said.text.replace("+", " win ", 1)
        return Miscount(f"{message} `+` adds a tile; `win` names one of the 14.", meant=meant)
    if "discards" in said.tiles:
        message += " Write the discards without spaces, as in `discards 19m23p`."
    return Miscount(message)
