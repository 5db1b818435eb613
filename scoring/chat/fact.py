"""One thing that a message says: what, whose, and how it is meant."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scoring.chat.token import Token
from scoring.tiles import Tiles

Whose: TypeAlias = Literal["unsaid", "mine", "theirs", "unknown"]
Stance: TypeAlias = Literal["stated", "denied", "wished"]

WINS = ("ron", "tsumo", "win", "plus", "drew")
VALUES = ("han", "fu", "limit")


@dataclass(slots=True, eq=False)
class Fact:
    what: str  # Such as `riichi`, `dora` or `threw`.
    at: int  # The place of its word among the tokens.
    words: str = ""  # In the notation, as it would be said of the winner.
    tiles: Tiles = ()
    number: int = 0  # Of a winning tile that is given no suit.
    quote: str = ""
    passive: bool = False  # Its tile came before its verb: `4s was discarded`.
    whose: Whose = "unsaid"
    subject: Token | None = None
    stance: Stance = "stated"
    unclear: bool = False  # There is a word near it that was not understood.
    contested: bool = False  # That word is a denial or a correction.
    refused: bool = False  # Of a win: `couldn't ron`.

    @property
    def meant(self) -> bool:
        """Said to have happened, and not of another player."""
        return self.stance == "stated" and self.whose != "theirs"

    @property
    def sure(self) -> bool:
        return self.meant and not self.unclear and self.whose != "unknown"
