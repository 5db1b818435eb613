"""/yaku, /rules and /help."""

from functools import partial

import discord
from discord import app_commands

from bot.answers import about_rules, about_yaku
from bot.commands import options
from bot.commands.responding import respond
from bot.messages.sending import send
from bot.referee import Referee
from bot.replies import cards
from bot.replies.help import HELP
from scoring.chat.glancing import holds_tiles
from scoring.phrases import _
from scoring.reference.lookup import ENTRIES_BY_NAME, title_of
from scoring.reference.terms import Term
from scoring.yaku.entry import Yaku

_FILTERS = options.choices((id, row[0]) for id, row in cards.FILTERS.items())


async def _suggest_yaku(interaction: discord.Interaction, typed: str) -> options.Choices:
    # With no suggestion in the way, a hand is sent as it was typed.
    entries = [] if holds_tiles(typed) else ENTRIES_BY_NAME.suggest(options.unlabelled(typed))
    labels = ((one.name, cards.label(one)) for one in entries if isinstance(one, Yaku | Term))
    return options.suggestions(labels, options.sayer_for(interaction))


async def _suggest_topic(interaction: discord.Interaction, typed: str) -> options.Choices:
    entries = ENTRIES_BY_NAME.suggest(typed)
    titles = [_("Scoring")] * ("scoring".startswith(typed.lower()))
    titles += [title_of(entry) for entry in entries if not isinstance(entry, Yaku)]
    return options.suggestions(
        dict(zip(titles, titles, strict=True)).items(), options.sayer_for(interaction)
    )


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    @tree.command(description=_("Look up a yaku, list them all, or ask whether a hand has one"))
    @app_commands.describe(
        name=_("A yaku or a term, in any language"),
        hand=_("A hand: its yaku, or why it lacks the one named"),
        filter=_("Which yaku to list, with no name"),
        rules=options.RULES,
        private=options.PRIVATE,
    )
    @app_commands.choices(filter=_FILTERS, rules=options.RULES_CHOICES)
    @app_commands.autocomplete(name=_suggest_yaku)
    async def yaku(
        interaction: discord.Interaction,
        name: options.Text = "",
        hand: options.Text = "",
        filter: str | None = None,
        rules: str | None = None,
        private: bool | None = None,
    ) -> None:
        answer = partial(about_yaku, options.unlabelled(name), hand, filter)
        await respond(interaction, referee, answer, rules, private)

    @tree.command(description=_("A platform's rules, how two differ, or one rule or foul on each"))
    @app_commands.describe(
        topic=_("Such as kiriage, double ron, uma, false ron or scoring"),
        rules=_("A platform (default: this server's)"),
        versus=_("Another platform, to see only the differences"),
        private=options.PRIVATE,
    )
    @app_commands.choices(rules=options.RULES_CHOICES, versus=options.RULES_CHOICES)
    @app_commands.autocomplete(topic=_suggest_topic)
    async def rules(
        interaction: discord.Interaction,
        topic: options.Text = "",
        rules: str | None = None,
        versus: str | None = None,
        private: bool | None = None,
    ) -> None:
        answer = partial(about_rules, topic, versus or "")
        await respond(interaction, referee, answer, rules, private)

    @tree.command(description=_("What to send, and the commands"))
    @app_commands.describe(private=options.PRIVATE_BY_DEFAULT)
    async def help(interaction: discord.Interaction, private: bool | None = None) -> None:
        await send(interaction, referee.worded(interaction, HELP), private)
