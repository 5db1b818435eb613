"""What a message asks for: a ruling, a payment, a table's result, or a page of the reference."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from scoring.chat.doubts import Doubt, callable_sets, sifted
from scoring.chat.endings import Ending, read_ending
from scoring.chat.fact import VALUES, WINS
from scoring.chat.scores import (
    COMEBACK_WORDS,
    GAP_WORDS,
    Remainder,
    Scores,
    amounts_in,
    read_chase,
    read_scores,
)
from scoring.chat.sentence import (
    OPENING,
    Notated,
    Sentence,
    as_hand,
    as_value,
    as_words,
    read_sentence,
)
from scoring.game.comeback import Chase, Gap
from scoring.hand import HandError, Win
from scoring.notation import amended, read_question, read_win
from scoring.notation.cleanup import MAX_LENGTH
from scoring.options import Rules
from scoring.phrases import _, quoted
from scoring.questions import Question
from scoring.reference.cues import EVERYDAY
from scoring.reference.search import Subject, subject_of
from scoring.rules import DEFAULT, for_three_players, rules_at
from scoring.tiles import Tiles, spell
from scoring.waits import winning_tiles
from scoring.yaku import YAKU

_ENOUGH_TO_ASK = 5  # Fewer tiles are chat, or part of a question on the rules.
_ENOUGH_FOR_A_HAND = 9
# With one of these, text that the notation would accept may still mean something else.
_NARRATIVE = re.compile(
    r"\b(?:discard|discarded|the dealer|liable|by|for|to|is|was|were|can['’]?t|couldn['’]?t|"
    r"won['’]?t|"
    r"no ron|nobody|no one|forgot|last discard|after a|reach the)\b"
    r"|(?<=[^\s,、])(?:ポン|チー|カン|槓|ツモ|ロン)",  # In Japanese these follow their tiles.
    re.I,
)
_WONDERING = ("why", "makes", "でも", "なぜ", "也", "为什么")
_BESIDE_A_PAYMENT = EVERYDAY | {"page.fu_chart", "term.honba"}
_SETTLES = {"ron": "tsumo", "seat": "dealer", "meld": "called", "threw": "discards"}
_PAYMENT = re.compile(
    r"(?<![\d,])(\d{1,2},?\d00|\d00)(?: ?[/-] ?(\d{1,2},?\d00|\d00)| ?(all\b|オール|∀|"
    r"each\b))?(?![\d,]\d)",
    re.I,
)


class HandAsked(NamedTuple):
    question: Question
    doubts: tuple[Doubt, ...] = ()
    page: str = "score"  # Or `waits` or `fu`, if the message asks for those.


class PointsAsked(NamedTuple):
    """Which han and fu pay this?"""

    amounts: tuple[int, ...]
    each: bool
    rules: Rules
    honba: int = 0


class ComebackAsked(NamedTuple):
    chase: Chase | Gap
    rules: Rules


Request: TypeAlias = HandAsked | PointsAsked | ComebackAsked | Scores | Ending | Subject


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
    remarks = [
        _("I was not sure of {words}, and did not count it.", words=quoted(doubt.quote))
        for doubt in doubts
        if doubt.quote
    ]
    return win._replace(remarks=(*win.remarks, *remarks)) if remarks else win


def read_hand(text: str, home: Rules, *, parts: bool = False) -> HandAsked:
    """For text that is meant as a hand or a value, in notation or not. Raises `HandError`."""
    try:
        strict = HandAsked(read_question(text, home.players, parts=parts))
        if not _NARRATIVE.search(text):
            return strict
        refusal = None
    except HandError as error:
        refusal = error
    sentence = read_sentence(text)
    try:
        if sentence.tile_count >= (1 if parts else _ENOUGH_TO_ASK):
            return _asked(as_hand(sentence), sentence, home, parts=parts)
        if _is_yaku_list(sentence) and not sentence.states("han", "limit"):
            return _asked(as_words(sentence, listing=True), sentence, home)
        if sentence.states(*VALUES):
            return _asked(as_value(sentence), sentence, home)
    except HandError as error:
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
        return HandAsked(question)
    if sentence.remarks:
        question = question._replace(remarks=(*question.remarks, *sentence.remarks))
    return _with_doubts(question, notated, home)


def _with_doubts(win: Win, notated: Notated, home: Rules) -> HandAsked:
    doubts = list(notated.doubts)
    if call := notated.vague_call:
        sets = [
            one
            for one in callable_sets(win)
            if call.words not in ("chi", "pon") or (one[1] == one[2]) == (call.words == "pon")
        ]
        doubts.insert(0, Doubt("called", ("", *sets), call.quote))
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
    if sentence.tile_count >= _ENOUGH_FOR_A_HAND:
        return None
    notated, subject = as_words(sentence), subject_of(text)
    if not (notated.text or notated.doubts or notated.vague_call) or _asks_meaning(text):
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
        win = amended(win, words.text, rules_at(win, home).players)
    return HandAsked(*sifted(win, asked.doubts, home))


def indicators_in(text: str) -> Tiles:
    """Of a question with no hand, such as `the indicator is 9s, what is the dora?`."""
    try:
        facts = read_sentence(text).facts
    except HandError:
        return ()
    return tuple(tile for fact in facts if fact.what == "indicator" for tile in fact.tiles)


def holds_tiles(text: str) -> bool:
    try:
        return read_sentence(text).tile_count >= _ENOUGH_TO_ASK
    except HandError:
        return True  # Only an attempt at tiles fails this early.


def _asks_meaning(text: str) -> bool:
    return bool(
        re.search(
            r"(?i)\bwhat(?:['’]?s| is| are| does)\b(?! (?:it|that|this)\b)|\bexplain|って何|"
            r"ってなに|とは|是什么|什么是|是啥",
            text,
        )
    )


def route(message: str, home: Rules) -> Request:
    """Raises `HandError` for what is meant as a hand or as scores, and cannot be read."""
    if ending := read_ending(message, home):
        return ending
    sentence = read_sentence(message)
    subject = None if sentence.tile_count >= _ENOUGH_FOR_A_HAND else subject_of(message)
    if subject is None or (sentence.tile_count >= _ENOUGH_TO_ASK and not subject.described):
        few = sentence.tile_count < _ENOUGH_FOR_A_HAND or sentence.tokens.has("waits")
        few &= not sentence.states(*WINS)
        asked = read_hand(message, home, parts=few)
        if any(token.meaning == "fu" for token in sentence.tokens) and not sentence.states("fu"):
            return asked._replace(page="fu")
        in_play = sentence.tokens.has("waits") and not sentence.states(*WINS)
        return asked._replace(page="waits") if in_play else asked
    if about_points := _about_points(message, sentence, subject, home):
        return about_points
    if _is_value(message, sentence, subject) or (
        _is_yaku_list(sentence) and not _is_one_name(sentence, subject)
    ):
        try:
            return read_hand(message, home)
        except HandError:
            if not sentence.tokens.has("why") or EVERYDAY.issuperset(subject.keys):
                raise
    return subject


def _is_one_name(sentence: Sentence, subject: Subject) -> bool:
    wonders = any(token.text.lower() in _WONDERING for token in sentence.tokens)
    return subject.whole or ((subject.described or wonders) and len(sentence.facts) < 4)


def _about_points(
    message: str, sentence: Sentence, subject: Subject, home: Rules
) -> Request | None:
    amounts, lower = amounts_in(message), message.lower()
    chasing = COMEBACK_WORDS.search(lower)
    if len(amounts) >= 3 and not sentence.tile_count and _could_be_scores(amounts):
        if chasing or re.search(r"\bseat\b", lower):
            return ComebackAsked(*read_chase(message, home))
        return read_scores(message, home)
    if (len(amounts) == 1 and GAP_WORDS.search(lower)) or (len(amounts) == 2 and chasing):
        return ComebackAsked(*read_chase(message, home))
    paid = _PAYMENT.search(unicodedata.normalize("NFKC", message))
    if not paid or sentence.states(*VALUES) or not _BESIDE_A_PAYMENT.issuperset(subject.keys):
        return None
    rules = subject.platforms[0] if subject.platforms else home
    numbers = tuple(int(number.replace(",", "")) for number in paid.groups()[:2] if number)
    rules = for_three_players(rules) if sentence.tokens.has("sanma") else rules
    return PointsAsked(numbers, bool(paid[3]), rules, Remainder(message).counters()[0])


def _could_be_scores(amounts: list[int]) -> bool:
    """In points, or in hundreds. `123 456 789` is more likely tiles with no suit."""
    return max(amounts) >= 10_000 or 950 <= sum(amounts) <= 1200


def _is_value(message: str, sentence: Sentence, subject: Subject) -> bool:
    if re.fullmatch(r"\s*\d{1,2}[ /]+\d{2,3}\b.{0,40}", message) or re.match(
        r"\s*nagashi\b.*\b(?:dealer|discards \d|seat)", message
    ):
        return True
    if not sentence.states(*VALUES):
        return False
    situated = sentence.states("ron", "tsumo", "dealer", "seat", "honba", "dealt_in")
    if sentence.states("han") and (sentence.states("fu") or situated):
        return situated or not subject.described
    if not sentence.states("han", "limit") or (
        subject.described and not sentence.states("ron", "tsumo")
    ):
        return False
    named = [key for key in subject.keys if key not in EVERYDAY and key != "term.honba"]
    if sentence.states("han"):
        return not named
    return (situated and not sentence.tokens.has("may")) or (
        not named and not _asks_meaning(message)
    )


def _is_yaku_list(sentence: Sentence) -> bool:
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
        if holds_a_hand(line):
            if has_hand:
                # A line that ends in a colon introduces the next hand.
                labelled = len(hands[-1]) > 1 and hands[-1][-1].rstrip().endswith(":")
                hands.append([hands[-1].pop()] if labelled else [])
            has_hand = True
        hands[-1].append(line)
    return ["\n".join(hand) for hand in hands]


def holds_a_hand(line: str) -> bool:
    try:
        return len(line) > 5 and read_sentence(line).tile_count > _ENOUGH_FOR_A_HAND
    except HandError:
        return True  # Only an attempt at tiles fails this early.
