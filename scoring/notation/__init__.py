"""Text ↔ `Win`: clean up, cut into tokens, bind melds, read the words, assemble, check."""

from scoring.hand import HandError, Win
from scoring.impossible import check
from scoring.notation.assembly import assemble
from scoring.notation.cleanup import clean
from scoring.notation.idioms import own_statements
from scoring.notation.joining import joined
from scoring.notation.melds import with_melds
from scoring.notation.printing import write
from scoring.notation.reader import Reader
from scoring.notation.statement import Statement
from scoring.notation.tokenizer import tokenize

__all__ = ["parse", "write"]


def parse(text: str, *, prose: bool = False) -> Win:
    """Read a hand. With `prose`, as for a chat message, unknown words are skipped.

    Raises `HandError`, and nothing else, for text that is no hand or a hand that cannot happen.
    """
    try:
        return _parse(text, prose)
    except HandError as error:
        error.correction = _correction(error.meant, prose)
        raise


def _parse(text: str, prose: bool) -> Win:
    text, remarks = clean(text)
    said = Statement(text, prose, remarks)
    tokens = with_melds(joined(tokenize(text), remarks), said)
    Reader(own_statements(tokens, remarks) if prose else tokens, said).read()
    win = assemble(said)
    check(win, 3 if win.sanma else 4)
    return win


def _correction(meant: str | Win | None, prose: bool) -> str | None:
    """A guess is offered only if it is itself a hand."""
    if meant is None:
        return None
    try:
        return write(_parse(meant if isinstance(meant, str) else write(meant), prose))
    except HandError:
        return None
