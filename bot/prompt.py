"""Slash commands typed at a terminal, or piped into it."""

import contextlib
import re
import sys
from collections.abc import Iterator

from bot.replies import ask, cards, errors
from bot.replies.help import EXAMPLES, HELP
from bot.replies.reply import Reply
from bot.terminal import as_text
from scoring import RULESETS
from scoring.notation.cleanup import MAX_LENGTH
from scoring.phrases import quoted

HAND_COMMANDS = ("score", "fu", "waits")
COMMANDS = (*HAND_COMMANDS, "yaku", "rules", "help")
_OPTION = re.compile(r"(?:^|\s)(hand|name|filter|rules|versus|topic|private):\s*")
_LONGEST_LINE = 2 * MAX_LENGTH  # Room for a command around the longest hand.


def run_command(command: str, text: str, table: ask.Table, **options: str) -> Reply:
    """`text` is what came with no option's name."""
    hand, name = options.get("hand", ""), options.get("name", "")
    if command in HAND_COMMANDS:
        return ask.about_text(command, f"{text} {hand}".strip(), table)
    if command == "yaku":
        return ask.about_yaku(f"{text} {name}".strip(), hand, options.get("filter"), table)
    if command == "rules":
        return ask.about_rules(f"{text} {options.get('topic', '')}", options.get("versus"), table)
    return HELP


def answer_line(line: str) -> Reply:
    """A line with no command is a hand to score."""
    first, *rest = line.split(maxsplit=1)
    command = first.lower().removeprefix("/")
    if command not in COMMANDS:
        if first.startswith("/"):
            known = ", ".join(f"/{known}" for known in COMMANDS)
            return errors.problem("No such command", f"{quoted(first)} is not one of {known}.")
        command, rest = "score", [line]
    text, *pairs = _OPTION.split("".join(rest))
    options = dict(zip(pairs[::2], map(str.strip, pairs[1::2]), strict=True))
    # A choice is one word, so what follows it belongs to the text.
    for option, choices in (("rules", RULESETS), ("filter", cards.FILTERS), ("private", None)):
        if option in options:
            value, _, more = options[option].partition(" ")
            options[option], text = value.lower(), f"{text} {more}"
            if choices and options[option] not in choices:
                return errors.problem(
                    "No such choice", f"`{option}` is one of {', '.join(choices)}."
                )
    return run_command(command, text, ask.Table(option=options.pop("rules", None)), **options)


def piped_lines() -> Iterator[str]:
    """Each line of standard input that is not blank. Of an overlong one, only enough to refuse."""
    while line := sys.stdin.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        if rest is not line:
            yield line.strip().ljust(_LONGEST_LINE, ".")
        elif line.strip():
            yield line.strip()


def _typed_lines() -> Iterator[str]:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (gives `input` history and editing; not on Windows)
    print(f"Try /score {EXAMPLES[0]}, or /help. Ctrl-D leaves.")
    with contextlib.suppress(EOFError):
        while (line := input("shinpan> ").strip()).lower().lstrip("/") not in ("quit", "exit"):
            if line:
                yield line


def converse() -> None:
    for line in _typed_lines() if sys.stdin.isatty() else piped_lines():
        print(as_text(answer_line(line)), end="\n\n", flush=True)
