"""A quick look at a message for tiles, before it is known what it asks."""

import re

from scoring.chat.sentence import (
    ENOUGH_FOR_A_HAND,
    ENOUGH_TO_ASK,
    read_sentence,
)
from scoring.hand import HAND_SIZE, HandError
from scoring.notation.cleanup import MAX_LENGTH
from scoring.tiles import Tiles


def hands_in(message: str) -> list[str]:
    """The message, cut at each line that starts another hand."""
    lines = message.splitlines()
    if (
        len(lines) < 2
        or len(message) > MAX_LENGTH
        or re.search(r"(?i)(?:double|triple) ron", message)
    ):
        return [message]
    hands: list[list[str]] = [[]]
    has_hand = False
    for line in lines:
        if _tiles_in(line) > ENOUGH_FOR_A_HAND:
            if has_hand:
                # A line that ends in a colon introduces the next hand.
                labelled = len(hands[-1]) > 1 and hands[-1][-1].rstrip().endswith(":")
                hands.append([hands[-1].pop()] if labelled else [])
            has_hand = True
        hands[-1].append(line)
    return ["\n".join(hand) for hand in hands]


def holds_a_hand(line: str) -> bool:
    """One that can be read."""
    try:
        return read_sentence(line).tile_count > ENOUGH_FOR_A_HAND
    except HandError:
        return False


def indicators_in(text: str) -> Tiles:
    """Of a question with no hand, such as `the indicator is 9s, what is the dora?`."""
    try:
        facts = read_sentence(text).facts
    except HandError:
        return ()
    return tuple(tile for fact in facts if fact.what == "indicator" for tile in fact.tiles)


def holds_tiles(text: str) -> bool:
    return _tiles_in(text) >= ENOUGH_TO_ASK


def _tiles_in(text: str) -> int:
    """Text that cannot be read is taken for a hand, whose refusal will then name the cause."""
    try:
        return read_sentence(text).tile_count
    except HandError:
        return HAND_SIZE
