"""The yaku reference: a card for each yaku and term, and the list by value."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bot.replies import errors, layout, wording
from bot.replies.reply import Reply, Section
from scoring import parse
from scoring.glossary import COUNTED_YAKUMAN, Term
from scoring.lookup import CARDS
from scoring.notation import write
from scoring.options import OPTIONS, Rules
from scoring.phrases import listed, quoted
from scoring.rules import COMPARED
from scoring.yaku import ENTRIES, YAKU
from scoring.yaku.entry import Yaku

FILTERS: dict[str, tuple[str, Callable[[Yaku], bool]]] = {
    "all": ("All yaku", lambda yaku: not yaku.local),
    "open": ("Yaku for open hands", lambda yaku: not yaku.local and yaku.open is not None),
    "closed": ("Yaku for closed hands only", lambda yaku: not yaku.local and yaku.open is None),
    "yakuman": ("Yakuman", lambda yaku: not yaku.local and yaku.yakuman),
    "local": ("Local yaku", lambda yaku: yaku.local),
}
_MOST_POINTERS = 4


def card_named(name: str, home: Rules) -> Reply:
    found = CARDS.find(name)
    if not found.matches:
        return no_such_name(name)
    entry, *others = found.matches
    reply = card(entry, home)
    guess = [guessed(name, entry)] if found.guessed else []
    pointers = Section("See also", [" · ".join(other.name for other in others[:_MOST_POINTERS])])
    sections = [*reply.sections, pointers] if others else reply.sections
    return replace(reply, lead=[*guess, *reply.lead], sections=sections)


def guessed(typed: str, entry: Yaku | Term) -> str:
    return f"I took {quoted(typed)} for {entry.name.lower()}."


def no_such_name(name: str) -> Reply:
    nearest = [entry.name for entry in CARDS.nearest(name)]
    hint = f"The nearest: {', '.join(nearest)}." if nearest else "`/yaku` alone lists them all."
    return errors.problem("No such yaku", f"I don't know {quoted(name)}. {hint}")


def card(entry: Yaku | Term, home: Rules) -> Reply:
    if isinstance(entry, Term):
        standing = "A limit, not a yaku." if entry is COUNTED_YAKUMAN else "Not a yaku."
        lead, kin, topics = [f"**{standing}** {entry.meaning}"], [], entry.topics
    else:
        lead, kin, topics = [_value(entry), entry.rule], list(_kin(entry)), _topics(entry)
    names = dict.fromkeys(
        [entry.name, entry.kanji, entry.english.replace(entry.name.title(), entry.name)]
    )
    example = parse(entry.example) if entry.example else None
    return Reply(
        " · ".join(names),
        lead,
        [
            Section("Example", [f"`{write(example)}`"] if example else []),
            Section("With other yaku", kin),
            Section("The usual mistake", [entry.mistake] if entry.mistake else []),
            Section("Platforms", _platforms(entry, topics, home)),
        ],
        layout.hand(example) if example else None,
    )


def _worth(yaku: Yaku, han: int) -> str:
    return "Yakuman" if yaku.yakuman else "Mangan" if yaku.stands_alone else f"{han} han"


def _value(yaku: Yaku) -> str:
    closed = f"**{_worth(yaku, yaku.closed)}**"
    if yaku.open is None:
        line = f"{closed}, closed hands only."
    elif yaku.open == yaku.closed:
        line = f"{closed}, open or closed."
    else:
        line = f"{closed} closed, **{yaku.open} han** open."
    return f"{line} A local yaku: it counts only where it is agreed." if yaku.local else line


def _kin(yaku: Yaku) -> Iterator[str]:
    relations = {
        "Replaces": yaku.replaces,
        "Replaced by": [y.id for y in ENTRIES if yaku.id in y.replaces and y.local <= yaku.local],
        "Never with": yaku.never_with,
    }
    for relation, ids in relations.items():
        if ids:
            names = (YAKU[id].name.lower() for id in ids)
            yield f"{relation} {listed(names, 'and' if relation == 'Replaces' else 'or')}."
    if yaku.yakuman:
        yield "Ordinary yaku and dora are not added to a yakuman."
    elif yaku.stands_alone:
        yield "No other yaku or dora is added to it."


def _topics(yaku: Yaku) -> tuple[str, ...]:
    return (
        *filter(None, (yaku.switch, yaku.open_switch, yaku.liable_switch)),
        *(["double_yakuman"] if yaku.double else []),
        *(["yakuman_stack"] if yaku.yakuman and not yaku.local else []),
        *yaku.topics,
    )


def _platforms(entry: Yaku | Term, topics: Sequence[str], home: Rules) -> list[str]:
    lines = [line for topic in topics for line in wording.settings(OPTIONS[topic], COMPARED[4])]
    lines += [f"**Here**: {home.says(OPTIONS[id])}" for id, _ in home.house if id in topics]
    if isinstance(entry, Term):
        return lines
    if entry.double:
        lines.insert(0, f"It is in its double form {entry.double.when}.")
    if entry.liable_count and not entry.liable_switch:
        lines.append("On all five, feeding its last set makes you liable: see `/rules pao`.")
    return lines or ["The same on all five."]


def yaku_list(which: str) -> Reply:
    title, belongs = FILTERS[which]
    by_value: dict[tuple[int, str], list[str]] = {}
    for yaku in filter(belongs, ENTRIES):
        han = yaku.open if which == "open" and yaku.open else yaku.closed
        english = "" if yaku.english.lower() == yaku.name.lower() else f" · {yaku.english}"
        line = f"**{yaku.name}**{english}{_when_open(yaku, which)}"
        by_value.setdefault((han, _worth(yaku, han)), []).append(line)
    sections = [Section(worth, lines) for (_, worth), lines in sorted(by_value.items())]
    lead = ["A hand needs at least one to win. `/yaku` with a name gives its card."]
    if which == "local":
        lead = ["These count only where they are agreed. Add `local` to a hand to count them all."]
    if which in ("all", "yakuman"):
        sections.append(Section(COUNTED_YAKUMAN.name, [COUNTED_YAKUMAN.meaning]))
    return Reply(title, lead, sections)


def _when_open(yaku: Yaku, which: str) -> str:
    if which in ("open", "closed") or yaku.open == yaku.closed:
        return ""
    return " (closed only)" if yaku.open is None else f" ({yaku.open} if open)"
