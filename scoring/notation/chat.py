"""Finding the hands in an ordinary message."""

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
    lines = [(line, _tiles_in(line)) for line in message.splitlines()]
    if sum(tiles for _, tiles in lines) < _ENOUGH_TO_ASK:
        return []
    hands: list[list[str]] = [[]]
    has_hand = False
    for line, tiles in lines:
        if tiles >= _ENOUGH_FOR_A_HAND:
            hands += [[]] if has_hand else []
            has_hand = True
        hands[-1].append(line)
    return ["\n".join(hand) for hand in hands]


def _tiles_in(line: str) -> int:
    try:
        tokens = joined(tokenize(clean(line)[0]), [])
    except HandError:
        return _ENOUGH_FOR_A_HAND  # Only an attempt at tiles fails this early.
    count = 0
    for before, token in zip([END, *tokens], tokens, strict=False):
        if token.kind == "tiles" and before.kind != "discards":
            count += len(token.tiles)
        elif token.kind == "garbled" and any(map(str.isalpha, token.text)):
            count += sum(map(str.isdigit, token.text))
    return count
