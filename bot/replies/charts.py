"""The payment chart and the fu table, worked out by the code that scores."""

from bot.replies import wording
from bot.replies.reply import Reply, Section
from scoring import fu, payments
from scoring.hand import Worth
from scoring.impossible import why_never
from scoring.options import OPTIONS, Rules
from scoring.phrases import capitalized
from scoring.readings import Group, Shape
from scoring.rules import COMPARED
from scoring.tiles import SIMPLES, TERMINALS

_FU_STEPS = (20, 25, *range(30, 120, 10))


def payment_chart(rules: Rules) -> Reply:
    sections = [_han_section(han, rules) for han in range(1, payments.MANGAN.han)]
    sections += _limit_sections(rules)
    lead = [
        f"{capitalized(wording.under(rules))}. A non-dealer's ron and tsumo come first, then the "
        "dealer's ron and what all pay for their tsumo. A dash cannot occur.",
        f"Each honba adds {payments.honba_total(1, rules.players)} in all.",
    ]
    return Reply("Payment chart", lead, sections)


def _limit_sections(rules: Rules) -> list[Section]:
    rows = [[limit.name, *_cells(Worth(), limit.base, rules)] for limit in payments.LIMITS]
    reached = [f"{limit.name} from {limit.han} han" for limit in payments.LIMITS[:-1]]
    counted = rules.says(OPTIONS["counted_limit"])
    return [
        Section("Limits", [f"{capitalized(', '.join(reached))}; {counted}."]),
        Section("Non-dealer", wording.table([["", "ron", "tsumo"], *(row[:3] for row in rows)])),
        Section("Dealer", wording.table([["", "ron", "all"], *([r[0], *r[3:]] for r in rows)])),
    ]


def _han_section(han: int, rules: Rules) -> Section:
    rows, name = [["fu", "ron", "tsumo", "ron", "all"]], f"{han} han"
    for step in _FU_STEPS:
        base, limit = payments.base_of(han, step, 0, rules)
        if limit:
            name += f" ({limit} from {step} fu)"
            break
        if set(cells := _cells(Worth(han, step), base, rules)) != {"-"}:
            rows.append([str(step), *cells])
    return Section(name, wording.table(rows))


def _cells(worth: Worth, base: int, rules: Rules) -> list[str]:
    def cell(dealer: bool, tsumo: bool) -> str:
        paid, _ = payments.shares(base, dealer, tsumo, rules.players)
        amounts = sorted({payment.points for payment in paid})
        return "-" if why_never(worth, tsumo) else "/".join(map(str, amounts))

    return [cell(dealer, tsumo) for dealer in (False, True) for tsumo in (False, True)]


def fu_chart(rules: Rules) -> Reply:
    shapes: tuple[Shape, ...] = ("triplet", "kan")
    sets = [
        [
            f"{'Open' if is_open else 'Concealed'} {shape}",
            *(str(fu.SETS[Group(tile, shape, is_open)].fu) for tile in (SIMPLES[0], TERMINALS[0])),
        ]
        for shape in shapes
        for is_open in (True, False)
    ]
    double_wind = wording.settings(OPTIONS["double_wind_fu"], COMPARED[rules.players])
    return Reply(
        "Fu chart",
        [f"Start from **{fu.BASE.fu}**, add what applies, and round up to the next 10."],
        [
            Section("The win", _parts(fu.CLOSED_RON, fu.TSUMO, fu.OPEN_RON, fu.PINFU_TSUMO)),
            Section(
                "Each set",
                [
                    *wording.table([["", "2-8", "others"], *sets]),
                    "A run is 0. A triplet finished by ron is open.",
                ],
            ),
            Section("The wait", _parts(*sorted(fu.WAITS.values(), key=lambda part: -part.fu))),
            Section(
                "The pair",
                [
                    f"Dragons, your seat wind or the round wind **+{fu.VALUE_PAIR_FU}**",
                    *double_wind,
                ],
            ),
            Section(
                "Exceptions",
                [f"Seven pairs is always **{fu.SEVEN_PAIRS.fu}**", *_parts(fu.OPEN_MINIMUM)],
            ),
        ],
    )


def _parts(*parts: fu.FuPart) -> list[str]:
    return [f"{capitalized(part.reason)} {wording.fu_added(part.fu)}" for part in parts]
