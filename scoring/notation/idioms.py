"""Turns of phrase in a chat that are about another player, or that ask and do not state."""

from scoring.notation.token import END, Token
from scoring.phrases import quoted

_OTHER_PLAYERS = {
    *("he", "she", "they", "his", "her", "their", "someone", "somebody", "else"),
    *("opponent", "opponents", "player", "guy", "friend", "kamicha", "toimen", "shimocha"),
}
_PROSE = Token("unknown", "…")
_BEFORE_THE_DISCARDER = ("off", "from", "against")
_DEALT_IN = ("discarded", "dealt", "deals", "fed", "threw", "dropped", "paid", "pays")


def own_statements(tokens: list[Token], remarks: list[str]) -> list[Token]:
    """The tokens, with what the asker does not say of their own hand turned into prose."""
    tokens = [END, END, *tokens, END, END]
    kept: list[Token] = []
    for at in range(2, len(tokens) - 2):
        earlier, before, token, after, later = tokens[at - 2 : at + 3]
        their_seat = token.meaning == "seat" and before.kind == "wind" and kept[-1] is _PROSE
        if (
            their_seat
            or _names_another_player(before, token, after, later)
            or _why_not(before, token)
        ):
            token = _PROSE
        elif token.kind == "discards" and (
            before.key in _OTHER_PLAYERS or _dealt_in(before, token)
        ):
            token = Token("how", token.text)  # Their discard is the winning tile.
        elif token.kind == "declared" and (
            before.key in _OTHER_PLAYERS or _why_not(earlier, before)
        ):
            remarks.append(f"I did not count {quoted(token.text)}. If you had it, say only that.")
            token = _PROSE
        elif token.meaning == "tsumo" and _why_not(earlier, before):
            token = Token("claim", token.text, "menzen_tsumo")
        elif token.key in ("or", "nor") and earlier.kind == "not":
            token = earlier  # "No riichi or ippatsu."
        kept.append(token)
    return kept


def _names_another_player(before: Token, token: Token, after: Token, later: Token) -> bool:
    """`off the dealer`, `from the east seat`, `the dealer dealt in`."""
    if token.kind == "wind" and after.meaning == "seat":
        after = later
    elif token.kind not in ("dealer", "wind") or after.meaning == "round":
        return False
    return before.key in _BEFORE_THE_DISCARDER or after.key in _DEALT_IN


def _dealt_in(subject: Token, verb: Token) -> bool:
    return verb.key in _DEALT_IN and (
        subject.kind in ("dealer", "wind") or subject.meaning == "seat"
    )


def _why_not(first: Token, second: Token) -> bool:
    return first.key == "why" and second.kind == "not"
