"""Messages for text that cannot be read, with a guess at what was meant."""

import re
from difflib import get_close_matches

from scoring.hand import HandError
from scoring.notation.token import Token
from scoring.notation.vocabulary import HONOR_LETTERS, SPELLINGS
from scoring.phrases import quoted

TILE_HELP = "Write the digits and then their suit, as in `123m456p789s11z`."

_KNOWN = [word for word, token in SPELLINGS.items() if token.kind != "filler"]
# In a chat only these are worth a remark; the rest are too near to everyday words.
_SCORING_WORDS = [
    word
    for word, token in SPELLINGS.items()
    if token.kind in ("declared", "platform", "bonus", "indicator") or word in ("tsumo", "honba")
    if word.isascii() and word.isalpha() and len(word) > 3 and word not in ("reach", "unbroken")
] + ["dealer"]
_HINTS = {
    "furiten": "To check for furiten, list your own discards, as in `discards 1m9p`.",
    "\ufffd": "The text may not have been saved as UTF-8.",
    "\0": "The text may not have been saved as UTF-8.",
}


def unknown(token: Token, text: str) -> HandError:
    word, place = token.text, quoted(token.text)
    if hint := next((hint for sign, hint in _HINTS.items() if sign in word.lower()), None):
        return HandError(f"I can't use {place}. {hint}")
    if token.kind == "garbled" or word[0].isdigit():
        return HandError(f"I can't read {place} as tiles. {TILE_HELP}")
    if all(letter in HONOR_LETTERS for letter in word.upper()) and len(set(word)) <= 2:
        message = (
            f"I don't know {place}. Honors by letter are in capitals, and a suit needs digits."
        )
        return HandError(message, meant=_swapped(text, word, word.upper()))
    if nearest := get_close_matches(word.lower()[:40], _KNOWN, n=1, cutoff=0.7):
        message = f"I don't know the word {place}. Did you mean `{nearest[0]}`?"
        return HandError(message, meant=_swapped(text, word, nearest[0]))
    return HandError(f"I don't know {place}: it is neither tiles nor a word about the hand.")


def near_word(word: str) -> str | None:
    """A remark on a skipped word that looks like a slip for one that would change the score."""
    similar = [known for known in _SCORING_WORDS if abs(len(known) - len(word)) <= 1]
    if nearest := get_close_matches(word.lower(), similar, n=1, cutoff=0.75):
        return f"I skipped {quoted(word)}. Did you mean `{nearest[0]}`?"
    return None


def no_suit(number: Token) -> HandError:
    return HandError(f"{quoted(number.text)} has no suit. {TILE_HELP}")


def round_or_count(wind: Token, number: Token, word: Token) -> HandError:
    place = quoted(f"{wind.text} {number.text} {word.text}")
    return HandError(
        f"Is the {number.number} in {place} the hand's number or the {word.meaning}? "
        f"Write `round {wind.meaning} {word.meaning} {number.number}`, "
        f"or `{wind.meaning} {number.number} {word.meaning} 1`."
    )


def _swapped(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<![A-Za-z]){re.escape(old)}(?![A-Za-z])", lambda _: new, text)
