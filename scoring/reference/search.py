"""What a question in a whole sentence is about."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from scoring.options import Rules
from scoring.reference.cues import CUES, EVERYDAY, THANKS
from scoring.reference.lookup import ENTRIES_BY_NAME, PLATFORMS, TYPO, Entry, Index, key_of, units

_T = TypeVar("_T")
_LONGEST_NAME = 10  # In words or characters.
_SHORT_MESSAGE, _SHORT_WORD = 4, 5  # A typo is looked for only between these.
_CUE = 100
_JOINING = frozenset(units("vs versus and on in rules"))


class Subject(NamedTuple):
    keys: list[str]  # Of entries and pages, the likeliest first.
    platforms: list[Rules]  # In the order named.
    described: bool  # The first was found by a cue, and not only by a name.
    whole: bool = False  # The message is its name, and nothing else.
    guessed: bool = False  # It was found through a typo.
    left_over: bool = False  # With no keys: it holds more than the names of platforms.


def _spaced(words: list[str]) -> str:
    """English words begin after a space. Other scripts match anywhere."""
    return "".join(f" {word} " if word.isascii() else word for word in words).replace("  ", " ")


def _alternatives(group: str) -> list[str]:
    return [
        _spaced(units(w)) if w.endswith(".") else _spaced(units(w)).rstrip()
        for w in group.split("|")
    ]


_CUES = [
    (key, [_alternatives(group.strip()) for group in cue.split("+")])
    for key, cues in CUES.items()
    for cue in cues
]
_THANKS = _alternatives(THANKS)


def subject_of(message: str) -> Subject:
    words = units(message)
    platforms = list(_named(words, PLATFORMS))
    taken = {at for span, found in platforms for at in span}
    rest = [word for at, word in enumerate(words) if at not in taken]
    weights: dict[str, float] = {}
    for span, entries in _named(rest, ENTRIES_BY_NAME):
        size = sum(len(word) if word.isascii() else 3 for word in rest[span.start : span.stop])
        # The whole message as a name beats any cue.
        size += 2 * _CUE * (len(span) == len(rest))
        for key in map(key_of, entries):
            weight = size / 10 if key_of(entries[0]) in EVERYDAY and size < _CUE else size
            weights[key] = max(weights.get(key, 0), weight)
    text, described = _spaced(rest), set()
    for key, groups in _CUES:
        if all(any(word in text for word in group) for group in groups):
            weights[key] = max(weights.get(key, 0), _CUE + len(groups))
            described.add(key)
    keys = sorted(weights, key=lambda key: -weights[key])
    named = list(dict.fromkeys(found[0] for span, found in platforms))
    if not (keys or named) and len(rest) <= _LONGEST_NAME and any(w in text for w in _THANKS):
        return Subject(["page.thanks"], [], False)
    if keys or len(rest) > _SHORT_MESSAGE:
        whole = max(weights.values(), default=0) > 2 * _CUE
        return Subject(keys, named, bool(keys) and keys[0] in described and not whole, whole)
    for name in (" ".join(rest), *rest):
        if len(name) > _SHORT_WORD and (near := ENTRIES_BY_NAME.nearest(name, TYPO)):
            return Subject([key_of(near[0])], named, False, guessed=True)
    return Subject([], named, False, left_over=not _JOINING.issuperset(rest))


def nearest_to(message: str) -> list[Entry]:
    """For a message that names nothing: the entries most like its longest words."""
    words = sorted(units(message), key=len, reverse=True)[:2]
    names = [message, *words] if len(message) < 40 else words
    found = [entry for name in names for entry in ENTRIES_BY_NAME.nearest(name)[:2]]
    return list({key_of(entry): entry for entry in found}.values())[:3]


def _named(words: list[str], index: Index[_T]) -> Iterator[tuple[range, list[_T]]]:
    """From the left, the longest name at each place. A plural is the name too."""
    at = 0
    while at < len(words):
        best, name = None, ""
        for end in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1):
            word = words[end - 1]
            name += word[1:] if word.isalpha() and word.isascii() and name[-1:] == word[0] else word
            if found := index.named.get(name) or index.named.get(name.removesuffix("s")):
                best = range(at, end), found
        if best:
            yield best
        at = best[0].stop if best else at + 1
