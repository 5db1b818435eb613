"""What a message asks for: a ruling, a payment, a table's result, or a page of the reference."""

import re
import unicodedata
from typing import NamedTuple, TypeAlias

from scoring.chat.endings import Ending, read_ending
from scoring.chat.fact import VALUES, WINS
from scoring.chat.hands import HandAsked, asks_meaning, is_yaku_list, read_hand
from scoring.chat.scores import (
    COMEBACK_WORDS,
    GAP_WORDS,
    ComebackAsked,
    Remainder,
    Scores,
    amounts_in,
    read_chase,
    read_scores,
)
from scoring.chat.sentence import (
    ENOUGH_FOR_A_HAND,
    ENOUGH_TO_ASK,
    Sentence,
    read_sentence,
)
from scoring.hand import HandError
from scoring.options import Rules
from scoring.reference.cues import EVERYDAY
from scoring.reference.search import Subject, subject_of
from scoring.rules import for_three_players

_WONDERING = ("why", "makes", "でも", "なぜ", "也", "为什么")
_BESIDE_A_PAYMENT = EVERYDAY | {"page.fu_chart", "term.honba"}
_PAYMENT = re.compile(
    r"(?<![\d,])(\d{1,2},?\d00|\d00)(?: ?[/-] ?(\d{1,2},?\d00|\d00)| ?(all\b|オール|∀|"
    r"each\b))?(?![\d,]\d)",
    re.I,
)


class PointsAsked(NamedTuple):
    """Which han and fu pay this?"""

    amounts: tuple[int, ...]
    each: bool
    rules: Rules
    honba: int = 0


Request: TypeAlias = HandAsked | PointsAsked | ComebackAsked | Scores | Ending | Subject


def route(message: str, home: Rules) -> Request:
    """Raises `HandError` for what is meant as a hand or as scores, and cannot be read."""
    if ending := read_ending(message, home):
        return ending
    sentence = read_sentence(message)
    subject = None if sentence.tile_count >= ENOUGH_FOR_A_HAND else subject_of(message)
    if subject is None or (sentence.tile_count >= ENOUGH_TO_ASK and not subject.described):
        few = sentence.tile_count < ENOUGH_FOR_A_HAND or sentence.tokens.has("waits")
        few &= not sentence.states(*WINS)
        asked = read_hand(message, home, parts=few, sentence=sentence)
        if any(token.meaning == "fu" for token in sentence.tokens) and not sentence.states("fu"):
            return asked._replace(page="fu")
        in_play = sentence.tokens.has("waits") and not sentence.states(*WINS)
        return asked._replace(page="waits") if in_play else asked
    suitless = sentence.lacks_suits
    played = suitless and sentence.states("ron", "tsumo", "riichi")
    if not played and (about_points := _about_points(message, sentence, subject, home)):
        return about_points
    if played or (suitless and not subject.described):
        return read_hand(message, home, sentence=sentence)  # Its refusal asks for the suits.
    if _is_value(message, sentence, subject) or (
        is_yaku_list(sentence) and not _is_one_name(sentence, subject)
    ):
        try:
            return read_hand(message, home, sentence=sentence)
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
            return read_chase(message, home)
        return read_scores(message, home)
    if (len(amounts) == 1 and GAP_WORDS.search(lower)) or (len(amounts) == 2 and chasing):
        return read_chase(message, home)
    paid = _PAYMENT.search(unicodedata.normalize("NFKC", message))
    if not paid or sentence.states(*VALUES) or not _BESIDE_A_PAYMENT.issuperset(subject.keys):
        return None
    numbers = tuple(int(number.replace(",", "")) for number in paid.groups()[:2] if number)
    if not {*numbers}.issuperset(amounts):
        return None  # With a second amount, it is some other question.
    rules = subject.platforms[0] if subject.platforms else home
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
        return situated or not subject.described or subject.keys[0] in _BESIDE_A_PAYMENT
    if not sentence.states("han", "limit") or (
        subject.described and not sentence.states("ron", "tsumo")
    ):
        return False
    named = [key for key in subject.keys if key not in EVERYDAY and key != "term.honba"]
    if sentence.states("han"):
        return not named
    return (situated and not sentence.tokens.has("may")) or (
        not named and not asks_meaning(message)
    )
