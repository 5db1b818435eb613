"""/settings: a server's platform and house rules."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot import embeds
from bot.commands import options
from bot.replies import settings as replies
from bot.sending import send
from bot.store import Settings, Store, StoreError
from scoring.options import LOCAL_OPTIONS, OPTIONS, TABLE_OPTIONS, Option, Setting, word_for

_PLATFORMS_OWN, _EVERY = "default", "all"
_SCORING = [option for option in TABLE_OPTIONS.values() if option.scores]
_WORDS = [*dict.fromkeys(word_for(value) for option in _SCORING for value in option.says)]


def _choices(some: list[Option]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=option.title, value=option.id) for option in some]


def _values(words: list[str]) -> list[app_commands.Choice[str]]:
    own = app_commands.Choice(name="as the platform has it", value=_PLATFORMS_OWN)
    return [*(app_commands.Choice(name=word, value=word) for word in words), own]


def _overriding(ids: list[str], value: Setting | None) -> Callable[[Settings], Settings]:
    def change(settings: Settings) -> Settings:
        kept = [(id, old) for id, old in settings.overrides if id not in ids]
        added = [] if value is None else [(id, value) for id in ids]
        return settings._replace(overrides=(*kept, *added))

    return change


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_guild=True)
class SettingsGroup(app_commands.Group, name="settings", description="This server's rules"):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    @app_commands.command(description="Choose the platform that rulings here lead with")
    @app_commands.describe(rules="The platform", private=options.PRIVATE_BY_DEFAULT)
    @app_commands.choices(rules=options.RULES_CHOICES)
    async def platform(
        self, interaction: discord.Interaction, rules: str, private: bool = True
    ) -> None:
        await self._answer(interaction, private, lambda old: old._replace(platform=rules))

    @app_commands.command(description="Change one scoring rule for this server")
    @app_commands.describe(
        option="The rule", value="What it should be", private=options.PRIVATE_BY_DEFAULT
    )
    @app_commands.choices(option=_choices(_SCORING), value=_values(_WORDS))
    async def rule(
        self, interaction: discord.Interaction, option: str, value: str, private: bool = True
    ) -> None:
        allowed = {word_for(setting): setting for setting in OPTIONS[option].says}
        if value in (*allowed, _PLATFORMS_OWN):
            await self._answer(interaction, private, _overriding([option], allowed.get(value)))
        else:
            await send(interaction, replies.unsuited(OPTIONS[option]))

    @app_commands.command(description="Turn a local yaku on or off for this server")
    @app_commands.describe(
        yaku="The local yaku", value="Whether it is played", private=options.PRIVATE_BY_DEFAULT
    )
    @app_commands.choices(
        yaku=[*_choices([*LOCAL_OPTIONS.values()]), app_commands.Choice(name="All", value=_EVERY)],
        value=_values(["on", "off"]),
    )
    async def local(
        self, interaction: discord.Interaction, yaku: str, value: str, private: bool = True
    ) -> None:
        ids = [*LOCAL_OPTIONS] if yaku == _EVERY else [yaku]
        played = None if value == _PLATFORMS_OWN else value == "on"
        await self._answer(interaction, private, _overriding(ids, played))

    @app_commands.command(description="Show this server's platform and house rules")
    @app_commands.describe(private=options.PRIVATE_BY_DEFAULT)
    async def show(self, interaction: discord.Interaction, private: bool = True) -> None:
        await self._answer(interaction, private, None)

    @app_commands.command(description="Forget this server's platform and house rules")
    @app_commands.describe(private=options.PRIVATE_BY_DEFAULT)
    async def reset(self, interaction: discord.Interaction, private: bool = True) -> None:
        await self._answer(interaction, private, lambda _: Settings())

    async def _answer(
        self,
        interaction: discord.Interaction,
        private: bool,
        change: Callable[[Settings], Settings] | None,
    ) -> None:
        # A server's admins can override Discord's default permission, so it is checked here too.
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            await send(interaction, replies.NOT_A_MANAGER)
            return
        await interaction.response.defer(ephemeral=private)  # The disk may be slow.
        guild, store = interaction.guild_id, self._store
        try:
            settings = await (store.update(guild, change) if change else store.get(guild))
            reply = replies.summary(settings.rules, settings.overrides, saved=bool(change))
        except StoreError as error:
            reply = replies.unavailable(str(error))
        await interaction.edit_original_response(embeds=embeds.embeds(reply))
