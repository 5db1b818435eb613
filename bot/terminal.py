"""A reply as plain text, and a ruling as JSON."""

import re
from typing import Any

from bot.replies import ask
from bot.replies.reply import Reply
from scoring import HandError, score
from scoring.caveats import caveats
from scoring.notation import write
from scoring.tiles import spell

_LABEL_WIDTH = 11
_MARKUP = re.compile(r"(`[^`\n]+`)|\*\*|```\n|\n```|\[([^\]]+)\]\((https:[^)]+)\)")


def as_text(reply: Reply) -> str:
    lines = [reply.title, *map(_unmarked, reply.lead)]
    if reply.shown_sections:
        lines.append("")
    for name, body in reply.shown_sections:
        rows = [row for line in body for row in _unmarked(line).splitlines()]
        if len(name) >= _LABEL_WIDTH:
            lines.append(name)
        for at, row in enumerate(rows):
            label = name if at == 0 and len(name) < _LABEL_WIDTH else ""
            lines.append(f"{label:{_LABEL_WIDTH}}{row}")
    if reply.echo and reply.tone != "error":
        lines += ["", reply.echo + (f" · assumed: {reply.assumed}" if reply.assumed else "")]
    return "\n".join(lines)


def _unmarked(line: str) -> str:
    return _MARKUP.sub(lambda m: m[1] or (f"{m[2]} <{m[3]}>" if m[2] else ""), line)


def as_json(text: str, table: ask.Table) -> dict[str, Any]:
    try:
        win = ask.read_hand(text, table)
        ruling = score(win, ask.rules_of(win, table.home))
    except HandError as error:
        refusal = {"error": str(error), "correction": error.correction}
        return {"outcome": "error", "rules": table.rules.id, **refusal}
    return {
        "outcome": ruling.outcome,
        "rules": ruling.rules.id,
        "yaku": dict(ruling.yaku),
        **ruling.bonus._asdict(),
        "han": ruling.han,
        "fu": ruling.fu,
        "yakuman": ruling.yakuman,
        "limit": ruling.limit or None,
        "points": ruling.points,
        "gain": ruling.gain,
        "payments": [payment._asdict() for payment in ruling.payments],
        **({"waits": [spell([t]) for t in ruling.waits]} if ruling.outcome == "waits" else {}),
        "hand": write(win),
        "assumed": sorted(win.assumed),
        "notes": [*win.remarks, *caveats(win, ruling)],
    }
