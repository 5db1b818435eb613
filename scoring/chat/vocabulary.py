"""The languages' tables and the notation's words, as one dictionary."""

import re
from collections.abc import Iterator
from typing import TypeAlias, cast, get_args

from scoring.characters import unified
from scoring.chat import chinese, english, japanese
from scoring.chat.token import Kind, Token
from scoring.notation import vocabulary as notation
from scoring.notation.tokenizer import tokenize
from scoring.tiles import WINDS, spell

# What a word stands for: the kind and meaning of each token, and whether its verbs come last.
Sense: TypeAlias = tuple[tuple[tuple[Kind, str], ...], bool]

WORD = r"[a-zà-öø-ɏ]+(?:['’][a-z]{1,2}(?![a-z]))?"
_SHARED_KINDS = (
    "call",
    "declared",
    "claim",
    "place",
    "count",
    "platform",
    "sanma",
    "house",
    "limit",
)


def word_key(word: str) -> str:
    """`pon'd` must not become `pond`."""
    return re.sub("['’]", "", re.sub("['’]d$", "ed", word))


def _key(spelled: str) -> str:
    spelled = unified(spelled.lower())
    if not spelled.isascii():
        return spelled
    return " ".join(map(word_key, re.findall(f"{WORD}|[0-9]+|[&~]", spelled)))


def _sense(row: str, verb_last: bool) -> Sense:
    parts = [part.partition("=")[::2] for part in row.split()]
    assert all(kind in get_args(Kind) for kind, meaning in parts), row
    return tuple((cast(Kind, kind), meaning) for kind, meaning in parts), verb_last


def _entries() -> Iterator[tuple[str, Sense]]:
    """Of two that clash, the later wins."""
    for spelled, token in notation.SPELLINGS.items():
        if token.kind in _SHARED_KINDS:
            meaning = token.meaning.replace(" ", "_")
            yield spelled, _sense(f"{token.kind}={meaning}", not spelled.isascii())
    for kanji, wind in zip("東南西北", WINDS, strict=True):
        for suffix, kind in (("家", "seat"), ("場", "round"), ("風場", "round"), ("風圈", "round")):
            yield kanji + suffix, _sense(f"{kind}={spell([wind])}", True)
    for table, separator, verb_last in (
        (chinese.WORDS, " ", False),
        (japanese.WORDS, " ", True),
        (english.WORDS, ", ", False),
    ):
        for row, words in table.items():
            yield from ((word, _sense(row, verb_last)) for word in words.split(separator))


SENSES = {_key(spelled): sense for spelled, sense in _entries()}
# Every beginning of an entry, in words or characters: when to look further.
BEGINNINGS = frozenset(
    key[:end]
    for key in SENSES
    for end in range(1, len(key))
    if not key.isascii() or key[end] == " "
)
# A near miss of one of these is worth a question.
_SCORING = "riichi, ippatsu, tsumo, haitei, houtei, rinshan, chankan, dealer, honba"
SCORING_WORDS = {word: SENSES[word] for word in _SCORING.split(", ")}


def tokens_of(sense: Sense, text: str) -> list[Token]:
    tokens = []
    for kind, meaning in sense[0]:
        token = Token(kind, text, meaning, spaced=False, verb_last=sense[1])
        if kind in ("tiles", "honor", "seat", "round"):
            token.tiles = tokenize(meaning)[0].tiles
        elif kind in ("number", "times", "each"):
            token.number = int(meaning)
        tokens.append(token)
    return tokens
