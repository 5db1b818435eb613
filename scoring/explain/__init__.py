"""Why a hand scores as it does: why no win, why not a yaku, what was assumed, what would have won.

A reply is given an `Explanation`, and asks it for whatever else it shows of the hand.
"""

from scoring.explain.explanation import Explanation

__all__ = ["Explanation"]
