"""Finding the hands in an ordinary message."""

from itertools import pairwise

from scoring.hand import HandError
from scoring.notation.cleanup import MAX_LENGTH, clean
from scoring.notation.joining import joined
from scoring.notation.token import END
from scoring.notation.tokenizer import tokenize

_ENOUGH_TO_ASK = 3  # Fewer is chat: "back in 10m".
_ENOUGH_FOR_A_HAND = 10


def hands_in(message: str) -> list[str]:
    """The message, cut at each line that starts another hand. Empty if it holds no tiles."""
    if len(message) > MAX_LENGTH:
        return [message] if hands_in(message[:MAX_LENGTH]) else []
    hands: list[list[str]] = [[]]
    certain, has_hand = 0, False
    for line in message.splitlines():
        plainly, perhaps = _tiles_in(line)
        certain += plainly
        if plainly + perhaps >= _ENOUGH_FOR_A_HAND:
            if has_hand:
                # A line that ends in a colon introduces the next hand.
                labelled = len(hands[-1]) > 1 and hands[-1][-1].rstrip().endswith(":")
                hands.append([hands[-1].pop()] if labelled else [])
            has_hand = True
        hands[-1].append(line)
    return ["\n".join(hand) for hand in hands] if certain >= _ENOUGH_TO_ASK else []


def _tiles_in(line: str) -> tuple[int, int]:
    """Roughly: the tiles that can be nothing else, and those that words may stand for."""
    try:
        tokens = joined(tokenize(clean(line)[0]), [])
    except HandError:
        return _ENOUGH_FOR_A_HAND, 0  # Only an attempt at tiles fails this early.
    plainly = perhaps = 0
    discards = False
    for before, token in pairwise([END, *tokens]):
        # As in the reader: the group after the word, and then single tiles.
        if before.kind == "discards" or (discards and len(token.tiles) == 1):
            discards = bool(token.tiles)
            continue
        discards = False
        if token.kind == "tiles":
            plainly += len(token.tiles)
        elif token.kind == "garbled" and any(map(str.isalpha, token.text)):
            plainly += sum(map(str.isdigit, token.text))
        else:
            perhaps += 3 if token.meld else 2 if token.kind == "call" else len(token.tiles)
    return plainly, perhaps
