"""/yaku, /rules and /help."""

from functools import partial

import discord
from discord import app_commands

from bot.commands import options
from bot.referee import Referee
from bot.replies import ask, cards, method
from bot.replies.help import HELP
from bot.sending import send
from scoring.lookup import CARDS, TOPICS, fold
from scoring.notation.chat import hands_in

_FILTERS = [app_commands.Choice(name=title, value=id) for id, (title, _) in cards.FILTERS.items()]


async def _suggest_yaku(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    # With no suggestion in the way, a hand is sent as it was typed.
    entries = [] if hands_in(typed) else CARDS.suggest(typed)[: options.MOST_SUGGESTIONS]
    return [app_commands.Choice(name=f"{e.name} · {e.english}", value=e.name) for e in entries]


async def _suggest_topic(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    titles = [method.TOPIC.capitalize()] if fold(typed) in method.TOPIC else []
    titles += [option.title for option in TOPICS.suggest(typed)]
    return [app_commands.Choice(name=t, value=t) for t in titles[: options.MOST_SUGGESTIONS]]


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    @tree.command(description="Look up a yaku, list them all, or ask whether a hand has one")
    @app_commands.describe(
        name="A yaku or a term, in romaji, Japanese or English",
        hand="A hand: its yaku, or why it lacks the one named",
        filter="Which yaku to list, with no name",
        rules=options.RULES,
        private=options.PRIVATE,
    )
    @app_commands.choices(filter=_FILTERS, rules=options.RULES_CHOICES)
    @app_commands.autocomplete(name=_suggest_yaku)
    async def yaku(
        interaction: discord.Interaction,
        name: str = "",
        hand: str = "",
        filter: str | None = None,
        rules: str | None = None,
        private: bool | None = None,
    ) -> None:
        answer = partial(ask.about_yaku, name.strip(), hand, filter)
        await send(interaction, await referee.answer(interaction.guild_id, answer, rules), private)

    @tree.command(description="A platform's rules, how two differ, or one topic across all five")
    @app_commands.describe(
        topic="Such as kiriage, double ron, pao or scoring",
        rules="A platform (default: this server's)",
        versus="Another platform, to see only the differences",
        private=options.PRIVATE,
    )
    @app_commands.choices(rules=options.RULES_CHOICES, versus=options.RULES_CHOICES)
    @app_commands.autocomplete(topic=_suggest_topic)
    async def rules(
        interaction: discord.Interaction,
        topic: str = "",
        rules: str | None = None,
        versus: str | None = None,
        private: bool | None = None,
    ) -> None:
        answer = partial(ask.about_rules, topic, versus)
        await send(interaction, await referee.answer(interaction.guild_id, answer, rules), private)

    @tree.command(description="The commands, and hands to try")
    @app_commands.describe(private=options.PRIVATE_BY_DEFAULT)
    async def help(interaction: discord.Interaction, private: bool | None = None) -> None:
        await send(interaction, HELP, private)
