"""A foul's card: the penalty first, its section, and then the other rulebooks."""

from collections.abc import Sequence

from bot.replies import controls, rulebook, ruling, wording
from bot.replies.reply import Reply, Section
from scoring.options import OPTIONS, Rules
from scoring.phrases import _, capitalized
from scoring.reference.fouls import Foul
from scoring.reference.lookup import BY_KEY
from scoring.rules import RULESETS

_CHOMBO = OPTIONS["chombo"]


def foul_card(foul: Foul, named: Sequence[Rules], home: Rules) -> Reply:
    first = named[0] if named else home
    books = {rules.foul_book: rules for rules in RULESETS.values() if rules.foul_book}
    others = [rules for rules in books.values() if rules.foul_book != first.foul_book]
    kinds = {penalty.kind for penalty in foul.books.values()}
    own = foul.penalty(first)
    lead = [_line(foul, first)]
    if own and own.kind == "chombo":
        lead.append(wording.as_sentence(wording.cited(first.says(_CHOMBO), _CHOMBO, [first])))
    terms = [
        BY_KEY[key]
        for kind, key in (("chombo", "term.chombo"), ("dead", "term.dead_hand"))
        if kind in kinds
    ]
    return Reply(
        foul.name,
        [*lead, foul.what] if first.foul_book else [foul.what, *lead],
        [
            Section(
                _("Other rulebooks") if first.foul_book else _("At a real table"),
                [_line(foul, rules) for rules in others],
            ),
            Section(_CHOMBO.title, wording.settings(_CHOMBO, others) if "chombo" in kinds else []),
            Section(
                ruling.PLATFORMS,
                [line for id in foul.topics for line in rulebook.everywhere(OPTIONS[id], home)],
            ),
        ],
        buttons=controls.topics(terms),
    )


def _line(foul: Foul, rules: Rules) -> str:
    penalty = foul.penalty(rules)
    if not rules.foul_book:
        text: str = _("online, the game itself prevents or settles this")
    elif penalty is None:
        text = _("I found no source for this")
    else:
        text = wording.aside(penalty.text, penalty.section) if penalty.section else penalty.text
        text = text if penalty.sure else _("{penalty}, but my source is unsure", penalty=text)
    return wording.labelled(wording.bold(rules.name), capitalized(text))
