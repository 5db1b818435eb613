"""The peer for `replies`: a bot whose /score does no work."""

import os

import discord

bot = discord.AutoShardedClient(intents=discord.Intents.none())
commands = discord.app_commands.CommandTree(bot)


@commands.command(name="score")
async def fixed_answer(interaction: discord.Interaction, hand: str) -> None:
    await interaction.response.send_message(embed=discord.Embed(title="Nothing"))


if __name__ == "__main__":
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
