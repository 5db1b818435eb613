"""Which of the tiles in a message are the hand, and which were only mentioned."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from scoring.chat.fact import Fact
from scoring.chat.token import TILES, Token, Tokens
from scoring.hand import HAND_SIZE
from scoring.notation.amending import taken_out
from scoring.tiles import RED_OF, Tile, in_order, spell

_MOST_MELDS = 5


class Told(NamedTuple):
    loose: list[Tile]  # In the order typed.
    melds: list[Fact]
    optional: list[Fact]  # Melds that the tiles listed already hold, and that may not be meant.
    strays: list[Token]
    misfits: list[Fact]  # Calls for which the hand has no room.

    @property
    def size(self) -> int:
        return len(self.loose) + 3 * len(self.melds)


def meld_words(meld: Fact) -> str:
    layout = {"kan": "kan {}", "closed_kan": "[{}]"}.get(meld.words, "({})")
    return layout.format(spell(in_order(meld.tiles)))


def told(tokens: Tokens, melds: list[Fact], winning: Tile | None) -> Told:
    """The first way to take the tiles that makes 13 or 14, or else all that surely are tiles."""
    every = [token for token in tokens if token.kind in TILES and not token.used]
    listed = [
        token
        for at, token in enumerate(tokens)
        if token.kind in TILES and not token.used and _is_listed(tokens, at)
    ]
    certain = [token for token in listed if token.kind == "tiles"]
    whole = [listed, certain, _longest_run(tokens, listed), _longest_run(tokens, certain)]
    whole.append(_longest_run(tokens, certain, unbroken=True))
    # A tile among other words is taken into the hand only to bring it up to 13.
    short = (
        [[token for token in every if token.kind == "tiles" or token in listed], every]
        if len(every) < 30
        else []
    )
    melds = melds[:_MOST_MELDS]
    sure = [meld for meld in melds if meld.sure]
    for called in (melds, sure, [meld for meld in sure if not meld.passive]):
        for groups in (*whole, *short):
            loose = _in_telling_order(tokens, groups)
            for again, rest in _without_melds(loose, called):
                size = len(rest) + 3 * len(called)
                if size == HAND_SIZE - 1 or (
                    size == HAND_SIZE and groups in whole and _holds(rest, winning)
                ):
                    optional = [meld for meld in again if not meld.sure and len(meld.tiles) == 3]
                    for meld in (meld for meld in again if meld not in optional):
                        meld.tiles = tuple(taken_out(loose, meld.tiles) or ())
                    taken = set(groups)
                    return Told(
                        loose,
                        [meld for meld in called if meld not in optional],
                        optional,
                        [token for token in every if token not in taken],
                        [meld for meld in melds if meld not in called],
                    )
    return Told([tile for token in listed for tile in token.tiles], melds, [], [], [])


def _without_melds(
    loose: list[Tile], melds: list[Fact]
) -> Iterator[tuple[tuple[Fact, ...], list[Tile]]]:
    """Each choice of melds named again after the whole hand, and the tiles without them."""
    for count in range(len(melds) + 1) if len(loose) < 2 * HAND_SIZE else ():
        for again in combinations(melds, count):
            rest = list(loose)
            if all(taken_out(rest, meld.tiles) for meld in again):
                yield again, rest


def _in_telling_order(tokens: Tokens, groups: list[Token]) -> list[Tile]:
    """A single tile that stands apart from the rest goes last, as the one that won."""
    apart = [
        token
        for at, token in enumerate(tokens)
        if token.single and not any(tokens.at(at + step).kind in TILES for step in (-1, 1))
    ]
    if len(apart) == 1 and apart[0] in groups:
        groups = [*(token for token in groups if token is not apart[0]), *apart]
    return [tile for token in groups for tile in token.tiles]


def _holds(tiles: list[Tile], winning: Tile | None) -> bool:
    return winning is None or winning in tiles or RED_OF.get(winning) in tiles


def _is_listed(tokens: Tokens, at: int) -> bool:
    """Whether tiles stand as part of a list of them, and not alone among other words."""
    token, beside = tokens[at], (tokens.at(at - 1), tokens.at(at + 1))
    if token.kind == "tiles" and (len(token.tiles) > 1 or token.meaning == "counted"):
        return True
    if beside[1].meaning == "after" and not beside[1].spaced:  # `5sじゃなくて`
        return False
    if any(one.kind == "meld" or (one.kind in TILES and not one.used) for one in beside):
        return True
    return token.kind == "tiles" and all(
        one.kind in ("stop", "join") or one.kind in ("how", "declared") for one in beside
    )


def _longest_run(tokens: Tokens, groups: list[Token], *, unbroken: bool = False) -> list[Token]:
    runs: list[list[Token]] = [[]]
    wanted = set(groups)
    for token in tokens:
        if token in wanted:
            runs[-1].append(token)
        elif not token.tiles and (
            unbroken or (token.kind not in ("call", "join") and token.text != ",")
        ):
            runs.append([])
    return max(runs, key=lambda run: sum(len(token.tiles) for token in run))
