"""Finding a yaku, a term, a platform or a rule by whatever a player calls it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Generic, NamedTuple, TypeVar

from scoring.glossary import TERMS, Term
from scoring.options import OPTIONS, Option, Rules
from scoring.rules import RULESETS
from scoring.yaku import ENTRIES, YAKU
from scoring.yaku.entry import Yaku

_T = TypeVar("_T")

_LONGEST_NAME = 60
_TYPO, _FAR_OFF = 0.78, 0.45
_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def fold(name: str) -> str:
    """A name without what varies between its spellings: case, spaces and long vowels."""
    letters = unicodedata.normalize("NFKD", name[:_LONGEST_NAME]).lower()
    bare = "".join(c for c in letters.translate(_HIRAGANA_TO_KATAKANA) if c.isalnum() and c != "ー")
    return re.sub(r"([a-z])\1+", r"\1", bare.replace("ou", "o"))


class Found(NamedTuple, Generic[_T]):
    matches: list[_T]  # The best first.
    exact: int  # How many of them have exactly that name.
    guessed: bool = False  # Only through a typo.


class Index(Generic[_T]):
    def __init__(self, entries: Iterable[tuple[_T, Iterable[str]]]) -> None:
        self._named: dict[str, list[_T]] = {}
        for entry, names in entries:
            for key in dict.fromkeys(map(fold, names)):
                self._named.setdefault(key, []).append(entry)

    def find(self, name: str) -> Found[_T]:
        """By the whole name, then by part of it, then through a typo."""
        if not (key := fold(name)):
            return Found([], 0)
        exact = self._named.get(key, [])
        if exact or len(key) > 2 or not key.isascii():
            partial = self._containing(key) if len(key) > 3 or not exact else []
            if matches := _distinct([*exact, *partial]):
                return Found(matches, len(exact))
        return Found(self.nearest(name, _TYPO), 0, guessed=True)

    def suggest(self, typed: str) -> list[_T]:
        key = fold(typed)
        return _distinct([*self._named.get(key, []), *self._containing(key)]) or self.nearest(typed)

    def nearest(self, name: str, cutoff: float = _FAR_OFF) -> list[_T]:
        keys = get_close_matches(fold(name), self._named, n=6, cutoff=cutoff)
        return _distinct([entry for key in keys for entry in self._named[key]])[:3]

    def _containing(self, part: str) -> list[_T]:
        keys = sorted((key for key in self._named if part in key), key=lambda k: k.find(part) > 0)
        return [entry for key in keys for entry in self._named[key]]


def _distinct(entries: list[_T]) -> list[_T]:
    return list({id(entry): entry for entry in entries}.values())


_CARDS: list[tuple[Yaku | Term, list[str]]] = [
    *((yaku, [name for one in (yaku, *yaku.parts) for name in one.names]) for yaku in ENTRIES),
    *((term, term.names) for term in TERMS),
]
CARDS = Index(_CARDS)
EVERY_YAKU: Index[Yaku] = Index((yaku, yaku.names) for yaku in YAKU.values())
PLATFORMS: Index[Rules] = Index((rules, rules.names) for rules in RULESETS.values())
TOPICS: Index[Option] = Index(
    (option, [option.id, option.title, *option.topics.split(", ")]) for option in OPTIONS.values()
)
