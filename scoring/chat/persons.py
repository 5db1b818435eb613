"""Telling `east` the player from the tile, and `dealer` the player from the seat."""

from scoring.chat.token import ACTS, Kind, Token, Tokens
from scoring.tiles import EAST, WINDS

_TAKES_A_TILE = ("call", "how", "win", "drew", "threw", "came", "plus", "passed")
_OF_A_WIN = ("how", "win", "limit", "number", "claim")
_AM = ("im", "i'm", "i’m", "am", "is", "was", "he's", "she's")


def is_wind(token: Token) -> bool:
    return token.single and token.tiles[0] in WINDS and token.meaning != "counted"


def join_places(tokens: Tokens) -> None:
    """`south round` and `sitting west` become one token each."""
    at = 0
    while at < len(tokens):
        word, later = tokens[at], tokens.beside(at, 1)
        before, after = tokens.at(at - 1), tokens.at(later)
        if word.kind == "place":
            # In `west seat south round` each takes the wind before; not in `pon west seat south`.
            in_hand = (
                tokens.at(at - 2).kind in ("tiles", "call") and tokens.at(later + 1).kind != "place"
            )
            if before.kind == "honor" and is_wind(before) and not (in_hand and is_wind(after)):
                at, later, after = at - 1, at, before
            if is_wind(after) or after.kind == word.meaning:
                text = " ".join(token.text for token in tokens[at : later + 1])
                kind: Kind = "seat" if word.meaning == "seat" else "round"
                tokens[at : later + 1] = [
                    Token(kind, text, tiles=after.tiles, spaced=tokens[at].spaced)
                ]
        at += 1


def mark_player(tokens: Tokens, at: int) -> None:
    """A wind or the dealer that does something, or that something is done to, is a player."""
    word, before = tokens[at], tokens.at(at - 1)
    named = word.kind == "honor" and is_wind(word)
    is_dealer = (word.kind, word.meaning) == ("dealer", "dealer")
    if word.kind == "the_dealer" and before.kind == "is" and not word.meaning:
        word.kind, word.meaning = "dealer", "dealer"  # `I happened to be the dealer`
    elif named and before.text.lower() in _AM and _has_subject(tokens, at):
        word.kind = "seat"
    elif named and before.kind in _TAKES_A_TILE:
        return
    elif (named or is_dealer or word.kind == "seat") and _is_player(tokens, at):
        word.tiles = word.tiles or (EAST,)
        word.kind, word.meaning = "the_dealer" if word.tiles == (EAST,) else "other", ""


def _has_subject(tokens: Tokens, at: int) -> bool:
    return tokens.at(tokens.beside(at, -1)).kind in ("me", "other")


def _is_player(tokens: Tokens, at: int) -> bool:
    word, before = tokens[at], tokens.at(at - 1)
    later = tokens.beside(at, 1)
    verb, linked = tokens.at(later), later > at + 1
    if (
        tokens.at(tokens.beside(at, -1)).kind == "me"
        and before.kind != "dealt_in"
        and verb.kind not in ACTS
    ):
        return verb.kind == "from" and bool(verb.meaning)
    if before.kind == "pays" and word.kind == "dealer" and verb.kind in _OF_A_WIN and not linked:
        return False  # `pay on a dealer tsumo`
    if _is_object(before, verb) or word.text.endswith(("'s", "’s")):
        return True
    if verb.kind == "declared" and verb.text.endswith(("ed", "'d", "’d")) and not linked:
        return before.kind in ("stop", "join")  # `dealer riichi'd`
    if verb.kind in ACTS:
        passive = word.kind == "honor" and linked and verb.kind in ("threw", "came", "pond")
        return not passive and verb.text.lower() != "discards"  # That is the notation's own word.
    if verb.kind == "from":  # `庄家给我点炮`
        return not verb.text.isascii() and tokens.at(later + 1).kind == "me"
    if word.kind == "honor":  # `east won`
        begins = before.kind in ("stop", "count", "limit") and word.text.isascii()
        return begins and verb.kind in ("how", "win") and not tokens.at(later + 1).single
    return (
        linked
        and before.kind in ("stop", "join")
        and verb.kind in ("declared", "call", "number", "unknown")
    )


def _is_object(before: Token, after: Token) -> bool:
    if before.kind in ("dealt_in", "liable", "pays") or before.text.lower() in ("ronned", "ron'd"):
        return not before.verb_last
    return (before.kind == "from" and not before.meaning) or (
        after.kind == "from" and bool(after.meaning)
    )


def is_object(tokens: Tokens, at: int) -> bool:
    """Whether the person there has something done to them, and does not do it."""
    owner = tokens[at].meaning == "owns" and tokens.at(at - 1).kind == "pays"  # `pay for his win`
    return not owner and _is_object(tokens.at(at - 1), tokens.at(at + 1))
