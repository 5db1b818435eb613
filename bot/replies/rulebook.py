"""The reply to /rules: one platform, two side by side, or one rule across them."""

from collections.abc import Sequence

from bot.replies import wording
from bot.replies.reply import Reply, Section
from scoring.options import LOCAL_OPTIONS, OPTIONS, TABLE_OPTIONS, Option, Rules, Scope
from scoring.phrases import _, listed
from scoring.reference.terms import SANMA
from scoring.rules import COMPARED, RULESETS

_THREE_PLAYERS = _("Three players")
_SCOPES: dict[Scope, str] = {
    "hand": _("Scoring"),
    "round": _("At the table"),
    "game": _("The game"),
}


def platform(rules: Rules) -> Reply:
    lines: dict[Scope, list[str]] = {scope: [] for scope in _SCOPES}
    for option in filter(rules.arises, TABLE_OPTIONS.values()):
        lines[option.scope].append(rules.says(option))
    if local := [option.title for id, option in LOCAL_OPTIONS.items() if rules.setting(id)]:
        lines["hand"].append(_("local yaku: {yaku}", yaku=listed(local)))
    else:
        lines["hand"].append(_("no renhou or other local yaku"))
    house = tuple(change for change in rules.house if change[0] in TABLE_OPTIONS)
    return Reply(
        wording.rules_name(rules),
        [_book(rules), rules.source],
        [
            Section(_("House rules"), wording.changes(house)),
            Section(_THREE_PLAYERS, [SANMA.meaning] if rules.players == 3 else []),
            *(
                Section(heading, wording.bullets(lines[scope]))
                for scope, heading in _SCOPES.items()
            ),
        ],
    )


def differences(one: Rules, other: Rules) -> Reply:
    both = one, other
    differing = [option for option in OPTIONS.values() if len(wording.by_setting(option, both)) > 1]
    sections = [
        Section(
            rules.name,
            wording.bullets(rules.says(option) for option in differing if rules.arises(option))
            + ([SANMA.meaning] if rules.players < max(one.players, other.players) else []),
        )
        for rules in both
    ]
    title = listed(rules.name for rules in both)
    return Reply(title, [_("Only the rules on which they differ.")], [*sections, _books(both)])


def rule_card(options: Sequence[Option], named: Sequence[Rules], home: Rules) -> Reply:
    """The first of the options, and any others that go by the same word."""
    first, *others = options
    lead = [line for option in options for line in wording.settings(option, named)]
    sections = [
        Section(option.title, everywhere(option, home)) for option in (options if named else others)
    ]
    return Reply(
        first.title, lead or everywhere(first, home), [*sections, _books(named or COMPARED[4])]
    )


def everywhere(option: Option, home: Rules) -> list[str]:
    """On each platform, here, and on any other ruleset that departs from its rulebook's."""
    lines = wording.settings(option, COMPARED[4])
    if option.id in dict(home.house):
        lines.insert(0, wording.labelled(wording.bold(_("Here")), home.says(option)))
    by_book = {rules.rulebook: rules for rules in reversed(COMPARED[4])}
    departing = [
        rules
        for rules in RULESETS.values()
        if rules not in COMPARED[4]
        and len(wording.by_setting(option, [rules, by_book.get(rules.rulebook, rules)]))
        > (rules.rulebook in by_book)
    ]
    return lines + wording.settings(option, departing)


def _book(rules: Rules) -> str:
    return _(
        "[{platform}, {edition}]({url})",
        platform=rules.name,
        edition=rules.edition,
        url=rules.rulebook,
    )


def _books(some: Sequence[Rules]) -> Section:
    return Section(_("Rulebooks"), [wording.dotted(map(_book, some))])
