"""Seeded random text: hands with words thrown in, and then damaged."""

from collections.abc import Iterator
from random import Random

from scoring.notation.vocabulary import SPELLINGS
from tests.support.hands import deals

_SCRAPS = [
    *"()[]+-_'*`|:=/.,@<>#\n\0\ud800\u0301rRESWN0123459mpsz赤東中發五①🀄萬",
    "r5",
    "0990m",
    "+6p",
]
_WORDS = [*SPELLINGS, *(["dora", "ura", "no", "1", "2", "3m", "east", "seat", "discards"] * 12)]


def texts(seed: int, count: int) -> Iterator[str]:
    random = Random(seed)
    for deal in deals(seed, count):
        words = deal.text.split()
        words = random.choice((words, words[:2] + deal.meld_text.split(), words[:1], []))
        for _ in range(random.randrange(4)):
            words.insert(random.randint(0, len(words)), random.choice(_WORDS))
        letters = list(" ".join(words))
        for _ in range(random.choice((0, 0, 1, 3))):
            at = random.randint(0, len(letters))
            letters[at : at + random.randrange(2)] = [random.choice(_SCRAPS)]
        yield "".join(letters)
