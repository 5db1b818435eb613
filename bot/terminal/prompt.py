"""Slash commands typed at a terminal, or piped into it."""

import contextlib
import re
import sys
from collections.abc import Iterator
from dataclasses import replace

from bot import answers
from bot.answers import Asker
from bot.language import spoken
from bot.locales import ENGLISH
from bot.replies import cards, errors
from bot.replies.help import EXAMPLES, HELP
from bot.replies.reply import Reply
from bot.terminal.text import as_text
from scoring import RULESETS
from scoring.chat.script import language_of
from scoring.notation.cleanup import MAX_LENGTH
from scoring.phrases import _, quoted

_WHOLE_TEXT = {
    "ask": answers.about_message,
    "final": answers.about_final,
    "comeback": answers.about_comeback,
}
PIPED = (*_WHOLE_TEXT, "score", "fu", "waits")
COMMANDS = (*PIPED, "yaku", "rules", "help")
_OPTION = re.compile(r"(?:^|\s)(hand|question|scores|name|filter|rules|versus|topic|private):\s*")
_LONGEST_LINE = 2 * MAX_LENGTH  # Room for a command around the longest hand.


def run_command(command: str, text: str, asker: Asker, **options: str) -> Reply:
    """`text` is what came with no option's name."""

    def given(*names: str) -> str:
        return " ".join([text, *(options.get(name, "") for name in names)]).strip()

    if command in _WHOLE_TEXT:
        return _WHOLE_TEXT[command](given("question", "scores"), asker)
    if command in PIPED:
        return answers.about_text(command, given("hand"), asker)
    if command == "yaku":
        return answers.about_yaku(
            given("name"), options.get("hand", ""), options.get("filter"), asker
        )
    if command == "rules":
        return answers.about_rules(given("topic"), options.get("versus", ""), asker)
    return HELP


def answer_line(line: str, language: str = "") -> Reply:
    """A line with no command is answered as a mention would be."""
    mention = line.split()[0].lower().removeprefix("/") not in COMMANDS[1:]
    asker = Asker(language=language or (mention and language_of(line)) or ENGLISH)
    return spoken(_answer(line, asker), asker)


def _answer(line: str, asker: Asker) -> Reply:
    first, *rest = line.split(maxsplit=1)
    command = first.lower().removeprefix("/")
    if command not in COMMANDS:
        if first.startswith("/"):
            known = ", ".join(f"/{known}" for known in COMMANDS)
            problem = _("{word} is not one of {choices}.", word=quoted(first), choices=known)
            return errors.problem(_("No such command"), problem)
        command, rest = "ask", [line]
    text, *pairs = (
        _OPTION.split("".join(rest)) if command != "ask" or first[0] == "/" else rest or [""]
    )
    options = dict(zip(pairs[::2], map(str.strip, pairs[1::2]), strict=True))
    # A choice is one word, so what follows it belongs to the text.
    for option, choices in (("rules", RULESETS), ("filter", cards.FILTERS), ("private", None)):
        if option in options:
            value, more = options[option].partition(" ")[::2]
            options[option], text = value.lower(), f"{text} {more}"
            if choices and options[option] not in choices:
                problem = _(
                    "{word} is not one of {choices}.",
                    word=quoted(value),
                    choices=", ".join(choices),
                )
                return errors.problem(_("No such choice"), problem)
    asker = asker._replace(option=options.pop("rules", ""))
    reply = run_command(command, text, asker, **options)
    return replace(reply, rules=reply.rules or asker.rules)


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


def converse(language: str = "") -> None:
    for line in _typed_lines() if sys.stdin.isatty() else piped_lines():
        print(as_text(answer_line(line, language)), end="\n\n", flush=True)
