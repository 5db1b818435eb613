"""Sentences → facts and doubts, in English, Japanese and Chinese.

    message → tokens → tiles → facts → whose and how meant → a hand in notation, and doubts

Knowing a word turns a question into an answer. It is never what keeps an answer from being wrong:
a fact with an unknown word beside it is a doubt. Adding a word is adding it to a language's table.
"""

from scoring.chat.doubts import Doubt
from scoring.chat.glancing import hands_in
from scoring.chat.hands import HandAsked, parse, read_amendment, read_hand
from scoring.chat.routing import Request, route

__all__ = [
    "Doubt",
    "HandAsked",
    "Request",
    "hands_in",
    "parse",
    "read_amendment",
    "read_hand",
    "route",
]
