"""The reply to /rules: one platform, two side by side, or one topic across them."""

import re
from collections.abc import Sequence

from bot.replies import errors, method, wording
from bot.replies.reply import Reply, Section
from scoring.glossary import SANMA, TERMS
from scoring.lookup import PLATFORMS, TOPICS, fold
from scoring.options import LOCAL_OPTIONS, OPTIONS, TABLE_OPTIONS, Option, Rules
from scoring.phrases import capitalized, listed, quoted
from scoring.rules import COMPARED, RULESETS, for_three_players

_JOINING_WORDS = ("vs", "versus", "and", "on", "in", "rules")
_MOST_WORDS = 12
_LONGEST_NAME = 3


def rules_page(query: str, home: Rules) -> Reply:
    named, topic = _split(query)
    if fold(topic) in map(fold, SANMA.names):
        named, topic = [for_three_players(rules) for rules in named or [home]], ""
    if fold(topic) == fold(method.TOPIC):
        return method.steps(named[0] if named else home)
    if topic:
        return _topic(topic, named, home)
    return _differences(named) if len(named) > 1 else _platform(named[0] if named else home)


def _split(query: str) -> tuple[list[Rules], str]:
    """The platforms that a query names, and the rest of it."""
    words = [word for word in re.split(r"[\s,]+", query, maxsplit=_MOST_WORDS) if word]
    named: list[Rules] = []
    rest = []
    while words:
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
            if (found := PLATFORMS.find(" ".join(words[:length]))).exact:
                named.append(found.matches[0])
                del words[:length]
                break
        else:
            rest.append(words.pop(0))
    topic = " ".join(word for word in rest if word.lower() not in _JOINING_WORDS)
    return list(dict.fromkeys(named)), topic


def _platform(rules: Rules) -> Reply:
    arising = [option for option in TABLE_OPTIONS.values() if rules.arises(option)]
    scoring = [rules.says(option) for option in arising if option.scores]
    local = [option.title.lower() for id, option in LOCAL_OPTIONS.items() if rules.setting(id)]
    scoring.append(f"local yaku: {listed(local)}" if local else "no renhou or other local yaku")
    at_the_table = [rules.says(option) for option in arising if not option.scores]
    return Reply(
        wording.rules_name(rules),
        [_book(rules), rules.source],
        [
            Section("House rules", wording.changes(rules.house)),
            Section("Three players", [SANMA.meaning] if rules.players == 3 else []),
            Section("Scoring", wording.bullets(scoring)),
            Section("At the table", wording.bullets(at_the_table)),
        ],
    )


def _differences(some: Sequence[Rules]) -> Reply:
    differing = [option for option in OPTIONS.values() if len(wording.by_setting(option, some)) > 1]
    sections = [Section(option.title, wording.settings(option, some)) for option in differing]
    if len({rules.players for rules in some}) > 1:
        sections.insert(0, Section("Three players", [SANMA.meaning]))
    title = listed(rules.name for rules in some)
    return Reply(title, ["Only the rules on which they differ."], [*sections, _books(some)])


def _topic(topic: str, named: Sequence[Rules], home: Rules) -> Reply:
    found = TOPICS.find(topic)
    options = found.matches[: found.exact or len(LOCAL_OPTIONS)]
    if not options:
        return _no_such_topic(topic)
    some = named or COMPARED[4]
    sections = [
        Section(
            option.title, wording.settings(option, some) + ([] if named else _others(option, home))
        )
        for option in options
    ]
    lead = [f"I took {quoted(topic)} for this."] if found.guessed else []
    lead += [term.meaning for term in TERMS if term.topics and fold(topic) in map(fold, term.names)]
    if len(options) == 1:
        return Reply(options[0].title, [*lead, *sections[0].lines], [_books(some)])
    # Several match only through one of our own names, so the user's words stay out of the title.
    names = [name for option in options for name in option.topics.split(", ")]
    title = next((name for name in names if fold(name) == fold(topic)), "rules")
    return Reply(capitalized(title), lead, [*sections, _books(some)])


def _others(option: Option, home: Rules) -> list[str]:
    """The rulesets outside the five, where they depart from the one that they build on."""
    lines = [f"**Here**: {home.says(option)}"] if option.id in dict(home.house) else []
    for rules in RULESETS.values():
        parent = next(five for five in COMPARED[4] if five.rulebook == rules.rulebook)
        if rules.says(option) != parent.says(option):
            lines.append(f"{rules.name}: {rules.says(option)}")
    return lines


def _no_such_topic(topic: str) -> Reply:
    nearest = [rules.name for rules in PLATFORMS.find(topic).matches]
    nearest += [option.title.lower() for option in TOPICS.nearest(topic)]
    hint = f"The nearest: {', '.join(nearest)}. " if nearest else ""
    lead = f"I don't know {quoted(topic)}. {hint}Try a platform, `kiriage`, `pao` or `scoring`."
    return errors.problem("No such topic", lead)


def _book(rules: Rules) -> str:
    return f"[{rules.name}, {rules.edition}]({rules.rulebook})"


def _books(some: Sequence[Rules]) -> Section:
    return Section("Rulebooks", [" · ".join(map(_book, some))])
