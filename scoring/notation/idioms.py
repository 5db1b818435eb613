"""Turns of phrase in a chat that are about another player, or that ask and do not state."""

from scoring.notation.token import END, Token
from scoring.phrases import quoted

_PROSE = Token("unknown", "…")
_SOMEONE_ELSE = Token("unknown", "…", key="someone")
_OTHER_PLAYERS = {
    *("he", "she", "they", "his", "her", "their", "someone", "somebody", "else"),
    *("opponent", "opponents", "player", "guy", "friend", "kamicha", "toimen", "shimocha"),
}
_THE_ASKER = ("i", "im", "am", "me", "being")
_BEFORE_THE_DISCARDER = ("off", "from", "against")
_DEALT_IN = ("discarded", "dealt", "deals", "fed", "threw", "dropped", "paid", "pays")


def own_statements(tokens: list[Token], remarks: list[str]) -> list[Token]:
    """The tokens, with what the asker does not say of their own hand turned into prose."""
    padded, kept = [END, END, *tokens, END, END], [END]
    for at in range(2, len(padded) - 2):
        earlier, before, token, after, later = padded[at - 2 : at + 3]
        theirs, asked = kept[-1].key in _OTHER_PLAYERS, _why_not(earlier, before)
        if _is_another_player(before, token, after, later, theirs):
            if token.kind == "dealer":
                remarks.append("I took the dealer to be another player. If you are, say `oya`.")
            token = _SOMEONE_ELSE
        elif _why_not(before, token):
            token = _PROSE
        elif token.kind == "discards" and theirs:
            token = Token("how", token.text)  # Their discard is the winning tile.
        elif token.kind == "declared" and (theirs or asked):
            remarks.append(f"I did not count {quoted(token.text)}. If you had it, say only that.")
            token = _PROSE
        elif token.meaning == "tsumo" and asked:
            token = Token("claim", token.text, "menzen_tsumo")
        elif token.key in ("or", "nor") and earlier.kind == "not":
            token = earlier  # "No riichi or ippatsu."
        kept.append(token)
    return kept[1:]


def _is_another_player(
    before: Token, token: Token, after: Token, later: Token, theirs: bool
) -> bool:
    """`off the dealer`, `from the east seat`, `he was dealer`, `west dealt in`."""
    if token.meaning == "seat":
        return theirs and before.kind == "wind"
    if token.kind not in ("dealer", "wind") or after.meaning == "round":
        return False
    if token.key == "thedealer" and before.key not in _THE_ASKER and before.kind != "not":
        return True
    verb = later if after.meaning == "seat" else after
    return theirs or before.key in _BEFORE_THE_DISCARDER or verb.key in _DEALT_IN


def _why_not(first: Token, second: Token) -> bool:
    return first.key == "why" and second.kind == "not"
