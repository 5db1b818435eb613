"""The `shinpan` command."""

import argparse
import io
import json
import signal
import sys
from collections.abc import Sequence

from bot import config
from bot.answers import Asker
from bot.language import spoken
from bot.locales import ENGLISH, LANGUAGES
from bot.replies import cards
from bot.replies.settings import NAME_STYLES
from bot.terminal import files, prompt, records
from bot.terminal.text import as_text
from scoring import RULESETS
from scoring.chat.script import language_of

_SUMMARIES = {
    "ask": "answer anything, as a mention would be",
    "score": "rule on a hand, a value such as `3 han 30 fu`, or `chart`",
    "fu": "count a hand's fu, or show the `chart`",
    "waits": "a hand in play: waits, shanten, discards, or a kan after riichi",
    "final": "a game's result from its scores",
    "comeback": "what the last hand needs",
    "replay": "a recorded game, from files or `#json=` links",
    "read": "the hand in a screenshot",
    "yaku": "a yaku's card, a hand's yaku, or the list",
    "rules": "a platform, two platforms, a rule or a foul",
    "help": "what to send, and the commands",
    "run": "start the bot, or open the prompt if there is no token",
}
_OF_FILES = ("replay", "read")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "shinpan", description="A riichi mahjong referee. With no command, opens a prompt."
    )
    parser.set_defaults(
        words=[], rules="", json=False, hand="", filter="all", names="", language=""
    )
    parser.add_argument("--language", choices=LANGUAGES, help="the language of replies")
    commands = parser.add_subparsers(dest="command")
    for name, summary in _SUMMARIES.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == "run":
            continue
        command.add_argument("--language", choices=LANGUAGES, default=argparse.SUPPRESS)
        if name == "help":
            continue
        if name in _OF_FILES:
            command.add_argument("words", nargs="+", metavar="FILE", help="`-` for standard input")
        else:
            piped = "with none, each line of standard input is answered"
            command.add_argument("words", nargs="*", help=piped if name in prompt.PIPED else None)
        command.add_argument("--rules", choices=RULESETS, type=str.lower)
        command.add_argument("--names", choices=NAME_STYLES, help="the style of yaku names")
        if name == "yaku":
            command.add_argument("--hand", default="", help="ask whether this hand has the yaku")
            command.add_argument("--filter", choices=cards.FILTERS, default="all")
        if name == "read":
            command.add_argument("--hand", default="", help="what the picture does not tell")
        if name == "replay":
            command.add_argument("--rounds", action="store_true", help="open every round too")
        if name in (*prompt.PIPED, *_OF_FILES):
            command.add_argument("--json", action="store_true", help="one JSON object for each")
    return parser


def _arguments(arguments: Sequence[str]) -> argparse.Namespace:
    # To argparse a score such as `-2,800` would be a flag. A minus sign is not.
    scores = [
        "−" + word[1:] if word[:1] == "-" and word[1:2].isdigit() else word for word in arguments
    ]
    parser = _parser()
    args, rest = parser.parse_known_args(
        scores if {"final", "comeback", "ask"} & set(arguments[:1]) else arguments
    )
    if flags := [word for word in rest if word.startswith("--")]:
        parser.error(f"unrecognized arguments: {' '.join(flags)}")
    args.words += rest
    return args


def main(arguments: Sequence[str] | None = None) -> int:
    args = _arguments(sys.argv[1:] if arguments is None else arguments)
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    try:
        if args.command == "run":
            return _run()
        if hasattr(signal, "SIGPIPE"):
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Stop quietly under `| head`.
        if args.command is None:
            prompt.converse(args.language)
            return 0
        asker = Asker(
            option=args.rules or "", names=args.names or "", language=args.language or ENGLISH
        )
        return (files.answer if args.command in _OF_FILES else _answer)(args, asker)
    except KeyboardInterrupt:
        return 130


def _run() -> int:
    try:
        settings = config.load()
    except config.NoToken:
        print(config.HOW_TO_GET_A_TOKEN, flush=True)
        prompt.converse()
        return 0
    except config.ConfigError as error:
        sys.exit(str(error))
    from bot.__main__ import run  # discord.py takes a while to import.

    return run(settings)


def _answer(args: argparse.Namespace, asker: Asker) -> int:
    """1 if what was given as arguments was refused. A bad piped line is only one more answer."""
    piped = args.command in prompt.PIPED and not args.words
    refused = False
    for text in prompt.piped_lines() if piped else [" ".join(args.words)]:
        if args.command == "ask" and not args.language:
            asker = asker._replace(language=language_of(text) or ENGLISH)
        if args.json:
            record = _record(args.command, text, asker)
            refused = record["outcome"] == "error"
            print(json.dumps(record), flush=True)
        else:
            reply = prompt.run_command(
                args.command, text, asker, hand=args.hand, filter=args.filter
            )
            refused = reply.tone == "error"
            print(as_text(spoken(reply, asker)), end="\n\n" if piped else "\n", flush=True)
    return int(refused and not piped)


def _record(command: str, text: str, asker: Asker) -> records.Record:
    if command == "score":
        return records.strictly(text, asker)
    reply = prompt.run_command(command, text, asker)
    record = records.of_reply(reply, asker) | {"unsure": records.unsure_of(reply)}
    return record | {"text": as_text(spoken(reply, asker))} if command == "ask" else record
