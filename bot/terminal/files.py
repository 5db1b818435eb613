"""The commands that take files."""

import argparse
import json
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from bot.answers import Asker, replay
from bot.language import spoken
from bot.replies import errors
from bot.replies.reply import Reply
from bot.terminal import games
from bot.terminal.text import as_text
from scoring.game.logs import MOST_BYTES
from scoring.game.replay import Replay
from scoring.phrases import _, quoted


def answer(args: argparse.Namespace, asker: Asker) -> int:
    """1 if any was refused, in whole or in part."""
    refused = False
    for given in args.words:
        reply = _reply(given, asker)
        record = games.of_reply(reply)
        refused |= "error" in record
        if args.json:
            print(json.dumps({"file": given, **record}), flush=True)
            continue
        if args.rounds and isinstance(reply.subject, Replay):
            reply = replace(reply, more=replay.every_round(reply.subject))
        print(as_text(spoken(reply, asker)), end="\n\n" if args.words[1:] else "\n", flush=True)
    return int(refused)


def _reply(given: str, asker: Asker) -> Reply:
    if given.startswith(("https://", "http://")):
        return replay.about_link(given, asker)
    try:
        with nullcontext(sys.stdin.buffer) if given == "-" else Path(given).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        cause = _("I can't open {file}: {cause}.", file=quoted(given), cause=error.strerror)
        return replace(errors.problem(_("No such file"), cause), subject=cause)
    return replay.about_log(data, "", asker)
