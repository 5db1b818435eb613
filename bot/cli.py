"""The `shinpan` command."""

import argparse
import io
import json
import signal
import sys
from collections.abc import Sequence

from bot import config, prompt, terminal
from bot.replies import ask, cards
from scoring import RULESETS

_SUMMARIES = {
    "score": "rule on a hand, a value such as `3 han 30 fu`, or `chart`",
    "fu": "count a hand's fu, or show the `chart`",
    "waits": "the waits of 13 tiles",
    "yaku": "a yaku's card, a hand's yaku, or the list",
    "rules": "a platform, two platforms, or a topic",
    "help": "the commands, and hands to try",
    "run": "start the bot, or open the prompt if there is no token",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "shinpan", description="A riichi mahjong referee. With no command, opens a prompt."
    )
    parser.set_defaults(words=[], rules=None, json=False, hand="", filter="all")
    commands = parser.add_subparsers(dest="command")
    for name, summary in _SUMMARIES.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in ("help", "run"):
            continue
        piped = "with none, a hand is read from each line of standard input"
        command.add_argument(
            "words", nargs="*", help=piped if name in prompt.HAND_COMMANDS else None
        )
        command.add_argument("--rules", choices=RULESETS, type=str.lower)
        if name == "yaku":
            command.add_argument("--hand", default="", help="ask whether this hand has the yaku")
            command.add_argument("--filter", choices=cards.FILTERS, default="all")
        elif name == "score":
            command.add_argument(
                "--json", action="store_true", help="one JSON object for each hand"
            )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    try:
        if args.command == "run":
            return _run()
        if hasattr(signal, "SIGPIPE"):
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Stop quietly under `| head`.
        if args.command is None:
            prompt.converse()
            return 0
        return _answer(args)
    except KeyboardInterrupt:
        return 130


def _run() -> int:
    try:
        config.load()
    except config.NoToken:
        print(config.HOW_TO_GET_A_TOKEN, flush=True)
        prompt.converse()
        return 0
    except config.ConfigError as error:
        sys.exit(str(error))
    from bot.__main__ import main as start_bot  # discord.py takes a while to import.

    return start_bot()


def _answer(args: argparse.Namespace) -> int:
    """1 if a hand given as arguments was refused. A bad piped line is only one more answer."""
    table = ask.Table(option=args.rules)
    piped = args.command in prompt.HAND_COMMANDS and not args.words
    refused = False
    for text in prompt.piped_lines() if piped else [" ".join(args.words)]:
        if args.json:
            answer = terminal.as_json(text, table)
            refused = answer["outcome"] == "error"
            print(json.dumps(answer), flush=True)
        else:
            reply = prompt.run_command(
                args.command, text, table, hand=args.hand, filter=args.filter
            )
            refused = reply.tone == "error"
            print(terminal.as_text(reply), end="\n\n" if piped else "\n", flush=True)
    return int(refused and not piped)
