"""Text that is meant as a hand, or that changes one → the hand and its doubts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scoring.chat.doubts import Doubt, callable_sets, sifted
from scoring.chat.fact import VALUES
from scoring.chat.sentence import (
    ENOUGH_FOR_A_HAND,
    ENOUGH_TO_ASK,
    OPENING,
    Notated,
    Sentence,
    as_hand,
    as_value,
    as_words,
    read_sentence,
)
from scoring.hand import HandError, Win
from scoring.notation import amended, read_question, read_win
from scoring.notation.statement import MOST_REMARKS
from scoring.notation.unreadable import UnknownWord
from scoring.options import Rules
from scoring.phrases import _, quoted
from scoring.questions import Question
from scoring.reference.search import subject_of
from scoring.rules import DEFAULT, rules_at
from scoring.tiles import spell
from scoring.waits import winning_tiles
from scoring.yaku import YAKU

# With one of these, text that the notation would accept may still mean something else.
_NARRATIVE = re.compile(
    r"\b(?:discard|discarded|the dealer|liable|by|for|to|is|was|were|can['’]?t|couldn['’]?t|"
    r"won['’]?t|"
    r"no ron|nobody|no one|forgot|last discard|after a|reach the)\b"
    r"|(?<=[^\s,、])(?:ポン|チー|カン|槓|ツモ|ロン)",  # In Japanese these follow their tiles.
    re.I,
)
_SETTLES = {"ron": "tsumo", "seat": "dealer", "meld": "called", "threw": "discards"}


class HandAsked(NamedTuple):
    question: Question
    doubts: tuple[Doubt, ...] = ()
    page: str = "score"  # Or `waits` or `fu`, if the message asks for those.


def parse(text: str, *, prose: bool = False) -> Win:
    """Read a hand. With `prose` it may be a sentence, of which only what is sure is counted.

    Each doubt that would change the ruling is then among the hand's `remarks`. Raises `HandError`,
    and nothing else, for text that is no hand or a hand that cannot happen.
    """
    if not prose:
        return read_win(text)
    win, doubts = read_hand(text, DEFAULT)[:2]
    if not isinstance(win, Win):
        return read_win(text)
    return _remarking(win, doubts)


def _remarking(win: Win, doubts: Sequence[Doubt]) -> Win:
    """For doubts that cannot be asked about."""
    remarks = [
        _("I was not sure of {words}, and did not count it.", words=quoted(doubt.quote))
        for doubt in doubts[:MOST_REMARKS]
        if doubt.quote
    ]
    return win._replace(remarks=(*win.remarks, *remarks)) if remarks else win


def read_hand(
    text: str, home: Rules, *, parts: bool = False, sentence: Sentence | None = None
) -> HandAsked:
    """For text that is meant as a hand or a value, in notation or not. Raises `HandError`.

    `sentence` is the text, if it has been read as one already.
    """
    try:
        strict = HandAsked(read_question(text, home.players, parts=parts))
        if not _NARRATIVE.search(text):
            return strict
        refusal = None
    except HandError as error:
        refusal = error
    sentence = sentence or read_sentence(text)
    suitless = sentence.lacks_suits
    # `whats it worth` is no misspelt `hatsu`: whatever is wrong, it is not that word.
    understood = isinstance(refusal, UnknownWord) and (
        suitless or not sentence.tokens.has("unknown")
    )
    try:
        if suitless or sentence.tile_count >= (1 if parts else ENOUGH_TO_ASK):
            return _asked(as_hand(sentence), sentence, home, parts=parts)
        if is_yaku_list(sentence) and not sentence.states("han", "limit"):
            return _asked(as_words(sentence, listing=True), sentence, home)
        if sentence.states(*VALUES):
            return _asked(as_value(sentence), sentence, home)
        if understood:
            return _asked(as_hand(sentence), sentence, home, parts=parts)
    except HandError as error:
        if understood:
            raise
        # Text with no word but the notation's is best explained by the notation.
        if refusal and (
            refusal.correction or not sentence.tokens.has("unknown", "me", "other", "suit", "stop")
        ):
            raise refusal from None
        if refusal:
            raise error from None
    if refusal:
        raise refusal
    return strict


def _asked(notated: Notated, sentence: Sentence, home: Rules, *, parts: bool = False) -> HandAsked:
    question = read_question(notated.text, home.players, parts=parts)
    if not isinstance(question, Win):
        return HandAsked(question._replace(win=_remarking(question.win, notated.doubts)))
    if sentence.remarks:
        question = question._replace(remarks=(*question.remarks, *sentence.remarks))
    return _with_doubts(question, notated, home)


def _with_doubts(win: Win, notated: Notated, home: Rules) -> HandAsked:
    doubts = list(notated.doubts)
    if call := notated.vague_call:
        doubts.insert(0, Doubt("called", ("", *callable_sets(win, call.words)), call.quote))
    if (notated.vague_win or notated.others_tiles) and win.kind == "waiting":
        every = winning_tiles(win, rules_at(win, home))
        waits = [tile for tile in every if notated.vague_win or tile in notated.others_tiles]
        doubts.insert(0, Doubt("winning", (*(f"+{spell([tile])}" for tile in waits), "")))
    return HandAsked(*sifted(win, doubts, home))


def read_amendment(
    text: str, win: Win, home: Rules, open_: tuple[Doubt, ...] = ()
) -> HandAsked | None:
    """A reply to a ruling, said over its hand. None if it is a question of its own.

    `open_` are the doubts that the ruling still had. Those that the reply leaves alone stay.
    """
    sentence = read_sentence(text, supposing=True)
    if sentence.tile_count >= ENOUGH_FOR_A_HAND:
        return None
    notated, subject = as_words(sentence), subject_of(text)
    if not (notated.text or notated.doubts or notated.vague_call) or asks_meaning(text):
        return None
    if subject.described and subject.keys[0] != "page.no_ron":
        return None
    if win.kind == "value" or not sentence.states(*VALUES):
        changed = amended(win, notated.text, rules_at(win, home).players)
        told = {_SETTLES.get(fact.what, fact.what) for fact in sentence.facts}
        left = [doubt for doubt in open_ if doubt.about not in told]
        return _with_doubts(changed, notated._replace(doubts=notated.doubts + left), home)
    return None


def filled_in(asked: HandAsked, fields: Sequence[str], home: Rules) -> HandAsked:
    """A hand with a form's boxes said over it. What a box holds must be wholly understood."""
    win = asked.question
    if not isinstance(win, Win):
        raise HandError(_("The other boxes need a whole hand in the first."))
    stated = []
    for field in fields:
        sentence = read_sentence(field)
        words = as_words(sentence)
        unread = any(
            not token.used and token.kind not in ("stop", "join") for token in sentence.tokens
        )
        if words.doubts or unread:
            raise HandError(
                _("I can't read {words}. Give a number, or tiles as in `3m`.", words=quoted(field))
            )
        stated.append(words.text)
    win = amended(win, ", ".join(stated), rules_at(win, home).players)
    return HandAsked(*sifted(win, asked.doubts, home))


def asks_meaning(text: str) -> bool:
    return bool(
        re.search(
            r"(?i)\bwhat(?:['’]?s| is| are| does)\b(?! (?:it|that|this)\b)|\bexplain|って何|"
            r"ってなに|とは|是什么|什么是|是啥",
            text,
        )
    )


def is_yaku_list(sentence: Sentence) -> bool:
    yaku = [f for f in sentence.facts if f.what in YAKU or f.what == "claim"]
    others = [
        f
        for f in sentence.facts
        if f.what in ("tsumo", "ron", "dealer", "dora", "ura", "aka", "fu")
    ]
    clear = all(
        fact.stance != "wished" and not fact.unclear and fact.whose in ("unsaid", "mine")
        for fact in sentence.facts
    )
    odd = sentence.tokens.has("may", "from", "blocked", "or", "cannot", "if") or any(
        f.what == "hint" and f.stance != "denied" and f.words not in OPENING for f in sentence.facts
    )
    return bool(yaku) and len(yaku) + len(others) > 1 and clear and not odd
