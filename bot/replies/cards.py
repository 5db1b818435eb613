"""The reference: a card for each yaku and term, and the list of yaku by value."""

from collections.abc import Callable, Iterator, Sequence

from bot.replies import layout, rulebook, ruling, wording
from bot.replies.reply import Reply, Section
from scoring.hand import Worth
from scoring.notation import read_win, write
from scoring.options import OPTIONS, Rules
from scoring.payments import MANGAN, YAKUMAN
from scoring.phrases import (
    _,
    capitalized,
    distinct,
    either,
    listed,
    paragraph,
    pgettext,
)
from scoring.reference.terms import COUNTED_YAKUMAN, Term
from scoring.yaku import ENTRIES, YAKU
from scoring.yaku.entry import Yaku

FILTERS: dict[str, tuple[str, Callable[[Yaku], bool]]] = {
    "all": (_("All yaku"), lambda yaku: not yaku.local),
    "open": (_("Yaku for open hands"), lambda yaku: not yaku.local and yaku.open is not None),
    "closed": (_("Yaku for closed hands only"), lambda yaku: not yaku.local and yaku.open is None),
    "yakuman": (_("Yakuman"), lambda yaku: not yaku.local and yaku.yakuman),
    "local": (_("Local yaku"), lambda yaku: yaku.local),
}


def card(entry: Yaku | Term, named: Sequence[Rules], home: Rules) -> Reply:
    """It leads with what the `named` platforms do, if the question named any."""
    if isinstance(entry, Term):
        lead, kin, topics = [entry.meaning], [], entry.topics
    else:
        lead, kin, topics = [_value(entry), entry.rule], list(_kin(entry)), _topics(entry)
    arising = [OPTIONS[id] for id in topics if any(one.arises(OPTIONS[id]) for one in named)]
    example = read_win(entry.example) if entry.example else None
    return Reply(
        _every_name(entry),
        [*(line for option in arising for line in wording.settings(option, named)), *lead],
        [
            Section(_("Example"), [f"`{write(example)}`"] if example else []),
            Section(_("With other yaku"), kin),
            Section(_("The usual mistake"), [entry.mistake] if entry.mistake else []),
            Section(ruling.PLATFORMS, _platforms(entry, topics, home)),
        ],
        layout.hand(example) if example else None,
    )


def in_brief(entry: Yaku | Term) -> Section:
    """For a question that names it beside another."""
    lines = [entry.meaning] if isinstance(entry, Term) else [_value(entry), entry.rule]
    return Section(entry.name, lines)


def _every_name(entry: Yaku | Term) -> str:
    in_game = entry.in_game if isinstance(entry, Yaku) else ""
    others = str(entry.name), entry.kanji, entry.english, in_game
    return distinct([entry.name, *map(_gloss, others)])


def label(entry: Yaku | Term) -> str:
    return distinct([entry.name, _gloss(entry.english)])


def _gloss(name: str) -> str:
    # Translators: its name in another language. `{name!s:.0}` leaves it out.
    return pgettext("gloss", "{name!s}", name=name)


def _worth(yaku: Yaku, han: int) -> str:
    limit = YAKUMAN if yaku.yakuman else MANGAN if yaku.stands_alone else None
    return capitalized(limit.name) if limit else wording.worth(Worth(han))


def _value(yaku: Yaku) -> str:
    closed = _worth(yaku, yaku.closed)
    if yaku.open is None:
        line = _("**{value}**, closed hands only.", value=closed)
    elif yaku.open == yaku.closed:
        line = _("**{value}**, open or closed.", value=closed)
    else:
        line = _("**{value}** closed, **{open}** open.", value=closed, open=_worth(yaku, yaku.open))
    local = (
        [_("A local yaku: it counts only where it is agreed."), yaku.source] if yaku.local else []
    )
    return paragraph(filter(None, [line, *local]))


def _kin(yaku: Yaku) -> Iterator[str]:
    if yaku.replaces:
        yield _("Replaces {yaku}.", yaku=listed(YAKU[id].name for id in yaku.replaces))
    if greater := [y.name for y in ENTRIES if yaku.id in y.replaces and y.local <= yaku.local]:
        yield _("Replaced by {yaku}.", yaku=either(greater))
    if yaku.never_with:
        yield _("Never with {yaku}.", yaku=either(YAKU[id].name for id in yaku.never_with))
    if yaku.yakuman:
        yield _("Ordinary yaku and dora are not added to a yakuman.")
    elif yaku.stands_alone:
        yield _("No other yaku or dora is added to it.")


def _topics(yaku: Yaku) -> tuple[str, ...]:
    return (
        *filter(None, (yaku.switch, yaku.open_switch, yaku.liable_switch)),
        *(["double_yakuman"] if yaku.double else []),
        *(["yakuman_stack"] if yaku.yakuman and not yaku.local else []),
        *yaku.topics,
    )


def _platforms(entry: Yaku | Term, topics: Sequence[str], home: Rules) -> list[str]:
    lines = [line for topic in topics for line in rulebook.everywhere(OPTIONS[topic], home)]
    if isinstance(entry, Term):
        return lines
    if entry.double:
        lines.insert(0, wording.double_form(entry.double))
    if entry.liable_count and not entry.liable_switch:
        lines.append(_("Everywhere, feeding its last set makes you liable: see `/rules pao`."))
    return lines or [_("The same on every platform.")]


def yaku_list(which: str) -> Reply:
    title, belongs = FILTERS[which]
    by_value: dict[tuple[int, bool], list[Yaku]] = {}
    for yaku in filter(belongs, ENTRIES):
        han = yaku.open if which == "open" and yaku.open else yaku.closed
        by_value.setdefault((han, yaku.stands_alone), []).append(yaku)
    sections = [
        Section(_worth(some[0], key[0]), [_listed(yaku, which) for yaku in some])
        for key, some in sorted(by_value.items())
    ]
    lead = [_("A hand needs at least one to win. `/yaku` with a name gives its card.")]
    if which == "local":
        lead = [
            _("These count only where they are agreed. Add `local` to a hand to count them all.")
        ]
    if which in ("all", "yakuman"):
        sections.append(Section(COUNTED_YAKUMAN.name, [COUNTED_YAKUMAN.meaning]))
    return Reply(title, lead, sections)


def _listed(yaku: Yaku, which: str) -> str:
    line = distinct([wording.bold(yaku.name), _gloss(yaku.in_game or yaku.english)])
    if which in ("open", "closed") or yaku.open == yaku.closed:
        return line
    return wording.aside(line, _("{han} if open", han=yaku.open) if yaku.open else _("closed only"))
