"""Strict text ↔ `Win`: clean up, cut into tokens, bind melds, read the words, assemble.

An unknown word is refused here, and never skipped. Sentences are the business of `scoring.chat`.
"""

from scoring.notation.amending import amended
from scoring.notation.printing import write
from scoring.notation.reading import read_question, read_win

__all__ = ["amended", "read_question", "read_win", "write"]
