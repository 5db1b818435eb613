"""How a hand is scored, step by step, with one hand worked through by the engine."""

from bot.replies import layout, wording, working
from bot.replies.reply import Reply, Section
from scoring import parse, payments, score
from scoring.options import OPTIONS, Rules
from scoring.phrases import capitalized

TOPIC = "scoring"
_EXAMPLE = "234567p11179s99m +8s riichi ron dora 2p honba 1"  # Possible with three players, too.


def steps(rules: Rules) -> Reply:
    win = parse(_EXAMPLE)
    result = score(win, rules)
    [(_, ron)], [(_, dealer_ron)] = (payments.multipliers(d, False, 4) for d in (False, True))
    tsumo = dict(payments.multipliers(False, True, 4))
    limits = ", ".join(
        f"{one.name} {one.base:,} from {one.han} han" for one in payments.LIMITS[:-1]
    )
    explained = {
        "Yaku": (
            "Read the tiles as four sets and a pair, in the way that pays most. It needs a yaku.",
            wording.yaku_names(result),
        ),
        "Han": (
            "Add up the yaku, and then the dora.",
            f"{working.yaku(win, result)[0]} = {result.han}",
        ),
        "Fu": ("Count them as `/fu chart` shows, and round up to 10.", working.fu(result)[0]),
        "Base": ("Fu × 2 to the power of (2 + han).", working.base(result)),
        "Limits": (
            f"The base stops at {payments.MANGAN.base:,}; then only han count: {limits}. A yakuman "
            f"is {payments.YAKUMAN.base:,}. {capitalized(rules.says(OPTIONS['counted_limit']))}, "
            f"and {rules.says(OPTIONS['kiriage'])}.",
            result.limit or "no limit is reached",
        ),
        "Multiplier": (
            f"By ron the discarder pays {ron} × the base, or {dealer_ron} × to the dealer. "
            f"By tsumo the dealer pays {tsumo['dealer']} × and the others {tsumo['non_dealer']} ×; "
            f"if the dealer wins, all pay {tsumo['dealer']} ×.",
            f"{result.base:,} × {ron} = {result.base * ron:,}",
        ),
        "Rounding": ("Round each payment up to 100.", f"{result.points:,}"),
        "Honba and sticks": (
            f"A honba adds {payments.HONBA} for each opponent, and the winner takes each riichi "
            f"stick ({payments.STICK:,}).",
            f"{result.points:,} + {result.gain - result.points} = {result.gain:,}",
        ),
    }
    return Reply(
        "How a hand is scored",
        [f"{capitalized(wording.under(rules))}, with this hand as the example:", f"`{_EXAMPLE}`"],
        [
            Section(f"{number}. {name}", [rule, f"**{capitalized(worked)}**"])
            for number, (name, (rule, worked)) in enumerate(explained.items(), 1)
        ],
        layout.hand(win),
    )
