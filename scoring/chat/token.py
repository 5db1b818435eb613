"""The unit that a message is cut into, and the kinds of word that the languages' tables use."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scoring.tiles import Tiles

Kind: TypeAlias = Literal[
    # Tiles, and what they are said with.
    "tiles",
    "honor",  # A wind or a dragon by name, which may be a seat, a yaku or part of another word.
    "meld",  # In brackets; its meaning is its notation.
    "number",
    "suit",
    "times",  # `pair`, `x3`
    "each",  # `pairs of`
    "counter",  # `枚`, which makes a number a `times`
    "through",
    "red",
    "bracket",
    "garbled",  # Too much like tiles to skip.
    # The situation.
    "call",
    "exposure",
    "how",  # `ron`, `tsumo`
    "win",
    "plus",
    "drew",
    "declared",
    "claim",
    "dealer",  # Meaning `dealer` or `non-dealer`.
    "place",  # `seat`, `round`
    "seat",  # `東家`
    "round",  # `東場`
    "bonus",
    "indicator",
    "count",
    "limit",
    "platform",
    "sanma",
    "house",
    "liable",
    "hint",  # Suggests a fact without stating it; its meaning is the doubt that it raises.
    # What players do.
    "threw",
    "came",  # Another player's discard, with nobody named.
    "dealt_in",
    "pond",
    "passed",
    "pays",
    # Who.
    "me",
    "other",
    "the_dealer",
    "from",  # The person beside it is not the one who acts.
    "is",
    # How it is meant. Each follows its word if its meaning is `after`.
    "not",
    "cannot",
    "wish",
    "cancelled",  # As ippatsu is by a call.
    "if",
    "may",
    "or",
    "blocked",  # The win was refused.
    "why",
    "earlier",
    "correction",
    "waits",
    # The rest.
    "stop",
    "join",
    "filler",
    "unknown",
]


@dataclass(slots=True, eq=False)
class Token:
    kind: Kind
    text: str = ""  # As typed, for quoting.
    meaning: str = ""
    tiles: Tiles = ()
    number: int = 0
    spaced: bool = True  # A space comes before it.
    gap: int = 0  # How many fillers were dropped before it.
    verb_last: bool = False  # Its language puts a verb after its object.
    used: bool = False  # Another word has taken it.

    @property
    def single(self) -> bool:
        return self.kind in ("tiles", "honor") and len(self.tiles) == 1 and not self.used


EDGE = Token("stop")  # Before the first token and after the last.
PERSONS = ("me", "other", "the_dealer")
TILES = ("tiles", "honor")
ACTS = ("threw", "came", "dealt_in", "pond", "pays", "liable")


class Tokens(list[Token]):
    def at(self, place: int) -> Token:
        """The edge, for a place outside the message."""
        return self[place] if 0 <= place < len(self) else EDGE

    def beside(self, place: int, step: int, skipping: tuple[str, ...] = ("is",)) -> int:
        """The next place in that direction, past a few tokens of the kinds to skip."""
        for _ in range(4):
            place += step
            if self.at(place).kind not in skipping:
                break
        return place

    def touch(self, one: int, other: int) -> bool:
        """Whether no space parts them, as in Japanese and Chinese."""
        places = range(min(one, other) + 1, max(one, other) + 1)
        return not any(self.at(place).spaced for place in places)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self)
