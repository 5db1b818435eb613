"""Links to a game that a platform keeps. They hold an id, and none of the game."""

import re
from typing import Literal, NamedTuple

TENHOU = "https://tenhou.net/0/log/"
_TENHOU_ID = re.compile(r"[0-9]{10}gm-[0-9a-f]{4}-[0-9]{4,5}-(?:x[0-9a-f]{12}|[0-9a-f]{8})\b")
_MAHJONG_SOUL = re.compile(r"[?&]paipu=")
_RIICHI_CITY = re.compile(r"(?i:riichi ?city).{0,80}\b[0-9a-v]{20}\b|^\s*c[0-9a-v]{19}(?:@\d)?\s*$")


class Link(NamedTuple):
    platform: Literal["tenhou", "majsoul", "riichi city"]
    id: str = ""  # Only Tenhou's is of any use without a login.

    @property
    def address(self) -> str:
        """Built from the id alone, so nothing else of a player's link is ever opened."""
        return f"{TENHOU}?{self.id}"


def without_links(text: str) -> str:
    return re.sub(r"https?://\S*|[{<].*", " ", text, flags=re.S)


def link_in(text: str) -> Link | None:
    if found := _TENHOU_ID.search(text):
        return Link("tenhou", found[0])
    if _MAHJONG_SOUL.search(text):
        return Link("majsoul")
    return Link("riichi city") if _RIICHI_CITY.search(text) else None
