"""How amounts, values and platforms are put, wherever they appear."""

from collections.abc import Callable, Iterable, Sequence

from scoring.differences import Verdict
from scoring.engine import Score
from scoring.misses import Miss
from scoring.options import OPTIONS, Changes, Option, Rules
from scoring.payments import MANGAN
from scoring.phrases import capitalized, listed, named
from scoring.yaku import YAKU

_NO_WIN = {"no_yaku": "no yaku", "not_complete": "not complete", "furiten": "furiten"}
_PAYERS = {"liable": "liable", "discarder": "discarder", "dealer": "dealer", "non_dealer": "others"}
_ALL = {2: "Both platforms", 5: "All five platforms"}


def amount(ruling: Score) -> str:
    """What changes hands, as players say it: `7,700`, `1,300 / 2,600`, `4,000 all`."""
    if ruling.outcome == "waits":
        return f"waiting on {named(ruling.waits)}" if ruling.waits else "not tenpai"
    if ruling.outcome != "win":
        return _NO_WIN[ruling.outcome]
    paid = dict(ruling.payments)
    if "liable" in paid:
        return ", ".join(f"{_PAYERS[who]} {points:,}" for who, points in paid.items())
    if "dealer" in paid:
        return f"{paid['non_dealer']:,} / {paid['dealer']:,}"
    return f"{paid['discarder']:,}" if "discarder" in paid else f"{paid['non_dealer']:,} all"


def total(ruling: Score) -> str:
    """`7,700`, or `5,200 (1,300 / 2,600)`."""
    paid = f"{sum(payment.points for payment in ruling.payments):,}"
    plain_tsumo = len(ruling.payments) > 1 and ruling.payments[0].who != "liable"
    return f"{paid} ({amount(ruling)})" if plain_tsumo else paid


def value(ruling: Score) -> str:
    """`4 han 30 fu`, `haneman, 6 han`, `double yakuman`."""
    if ruling.han is None:
        return ruling.limit
    count = f"{ruling.han} han" + (f" {ruling.fu} fu" if ruling.han < MANGAN.han else "")
    return f"{ruling.limit}, {count}" if ruling.limit else count


def outcome(ruling: Score) -> str:
    """`3,900 (3 han 30 fu)`, or why it is no win."""
    return f"{amount(ruling)} ({value(ruling)})" if ruling.outcome == "win" else amount(ruling)


def yaku_names(ruling: Score) -> str:
    return listed(YAKU[yaku].name.lower() for yaku in ruling.yaku)


def miss(missed: Miss) -> str:
    if missed.replaced:
        return f"{missed.yaku.name} {missed.reason}."
    return f"Not {missed.yaku.name.lower()}: {missed.reason}."


def rules_name(rules: Rules) -> str:
    return f"{rules.name} with house rules" if rules.house else rules.name


def under(rules: Rules) -> str:
    return f"under {rules.name} rules" + (" with house changes" if rules.house else "")


def platforms(some: Iterable[Rules]) -> str:
    return ", ".join(map(rules_name, some))


def everyone(some: Sequence[Rules]) -> str:
    return _ALL.get(len(some)) or platforms(some)


def verdicts(groups: Sequence[Verdict], result: Callable[[Verdict], str]) -> list[str]:
    """A line for each group of platforms, with the rules that set it apart."""
    if len(groups) == 1 and not groups[0].causes:
        return [f"{everyone(groups[0].platforms)} agree."]
    lines = []
    for group in groups:
        causes = "; ".join(
            cause.text
            + ("" if cause.platforms == group.platforms else f" ({platforms(cause.platforms)})")
            for cause in group.causes
        )
        line = f"**{capitalized(result(group))}** · {platforms(group.platforms)}"
        lines.append(f"{line}: {causes}" if causes else line)
    return lines


def by_setting(option: Option, some: Iterable[Rules]) -> dict[str, list[Rules]]:
    groups: dict[str, list[Rules]] = {}
    for rules in some:
        groups.setdefault(rules.says(option), []).append(rules)
    return groups


def settings(option: Option, some: Sequence[Rules]) -> list[str]:
    """What each of the platforms does about one rule."""
    groups = by_setting(option, some)
    who = everyone if len(groups) == 1 else platforms
    return [f"**{who(group)}**: {says}" for says, group in groups.items()]


def bullets(lines: Iterable[str]) -> list[str]:
    return [f"• {capitalized(line)}" for line in lines]


def changes(house: Changes) -> list[str]:
    return bullets(OPTIONS[id].says[value] for id, value in house)


def fu_added(fu: int) -> str:
    return f"**+{fu}**" if fu else "0"


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """A fenced block, with the first column flush left and the rest flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        " ".join(
            cell.rjust(width) if at else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
    return ["\n".join(["```", *lines, "```"])]
