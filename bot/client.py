"""The Discord client: what it asks for, and where each event goes."""

import contextlib
import logging
from pathlib import Path

import discord
from discord import app_commands

from bot.commands import hands, messages, reference, settings, taps
from bot.referee import Referee
from bot.sending import apologize
from bot.store import Settings, Store, StoreError

log = logging.getLogger(__name__)

# Slash commands need none of these; they are for answering mentions.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Shinpan(discord.AutoShardedClient):
    def __init__(self, database: Path, test_guild: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._store = Store(database)
        self._referee = Referee(self._store)
        self._test_guild = test_guild
        self._listener = messages.Listener(self._referee)
        self.tree: app_commands.CommandTree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.tree.error(apologize)
        for feature in (hands, reference, messages):
            feature.register(self.tree, self._referee)
        self.tree.add_command(settings.SettingsGroup(self._store))

    async def setup_hook(self) -> None:
        with contextlib.suppress(StoreError):  # It is logged, and rulings say so.
            await self._store.load()
        assert self.application_id is not None
        invite = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)
        await self._sync(None)
        if self._test_guild:
            guild = discord.Object(self._test_guild)
            self.tree.copy_global_to(guild=guild)
            await self._sync(guild)

    async def _sync(self, guild: discord.Object | None) -> None:
        """Discord keeps the commands of the last run, so a failure need not stop the bot."""
        try:
            await self.tree.sync(guild=guild)
        except discord.HTTPException:
            hint = "invite the bot to DISCORD_TEST_GUILD" if guild else "turn on User Install"
            log.exception("Could not register the commands: %s, then restart", hint)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            try:
                await taps.answer(interaction, self._referee)
            except Exception as error:
                await apologize(interaction, error)

    async def on_message(self, message: discord.Message) -> None:
        assert self.user is not None
        await self._listener.hear(message, self.user.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        try:
            await self._store.update(guild.id, lambda _: Settings())
        except StoreError:
            log.error("Left server %d, but could not delete its settings", guild.id)
