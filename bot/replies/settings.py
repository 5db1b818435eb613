"""The replies to /settings and /me."""

from bot.locales import LANGUAGES
from bot.replies import errors, wording
from bot.replies.reply import Reply, Section
from scoring.options import Changes, Option, Rules, word_for
from scoring.phrases import _, either, paragraph, quoted

NOT_A_MANAGER = errors.problem(
    _("Not allowed"), _("Only members with Manage Server can use `/settings`.")
)
NAME_STYLES = {
    "romaji": _("Romaji, such as Tanyao"),
    "english": _("English, such as All Simples"),
    "kanji": _("Kanji, such as 断么九"),
}
_UNCHANGED, _SAVED = _("Nothing was changed"), _("Saved")


def server(
    rules: Rules | None, overrides: Changes, names: str, language: str, *, saved: bool
) -> Reply:
    if rules is None:
        lead = _("This server has chosen no rules, so each player's `/me` applies, or else Tenhou.")
    else:
        lead = _(
            "Rulings here lead with **{rules}**. `/rules` has it all.",
            rules=wording.rules_name(rules),
        )
    return Reply(
        _SAVED if saved else _("This server's rules"),
        [lead],
        [
            Section(_("House rules"), wording.changes(overrides) or [_("None")]),
            *_wording(names, language),
        ],
    )


def personal(rules: Rules | None, names: str, language: str, *, saved: bool) -> Reply:
    lead = _(
        "Your rules apply in DMs, and where a server has set none. `/me forget` deletes all this."
    )
    return Reply(
        _SAVED if saved else _("Your defaults"),
        [
            lead
            if rules or names or language
            else _("I store nothing about you. `/me set` chooses your defaults.")
        ],
        [
            Section(_("Rules"), [rules.name] if rules else []),
            *_wording(names, language),
        ],
    )


def _wording(names: str, language: str) -> list[Section]:
    return [
        Section(_("Yaku names"), [NAME_STYLES[names]] if names else []),
        Section(_("Language"), [LANGUAGES[language]] if language else []),
    ]


def unsuited(option: Option) -> Reply:
    values = either(f"`{word_for(value)}`" for value in option.values)
    if option.reader:
        return errors.problem(
            _UNCHANGED,
            _("“{rule}” takes a value such as {values}.", rule=option.title, values=values),
        )
    return errors.problem(
        _UNCHANGED, _("“{rule}” can be {values}.", rule=option.title, values=values)
    )


def no_such_rule(typed: str) -> Reply:
    return errors.problem(
        _UNCHANGED, _("I don't know the rule {rule}. Choose one from the list.", rule=quoted(typed))
    )


def unavailable(cause: str) -> Reply:
    advice = _("It was left as it is. Whoever hosts the bot can see more in its log.")
    return errors.problem(_UNCHANGED, paragraph([cause, advice]))
