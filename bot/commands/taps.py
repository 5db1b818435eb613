"""A button, a menu or a form on a reply, however old the message."""

from functools import partial
from typing import Any

import discord

from bot.answers import after_form, after_tap, replay
from bot.answers.taps import TABLE_PAGES, shown_hand
from bot.language import sayer
from bot.messages import controls, forms, state, stowed
from bot.messages.sending import edit, finish, send
from bot.messages.state import State
from bot.referee import Referee
from bot.replies import errors, game
from bot.replies.controls import EDIT, TOPIC
from bot.replies.reply import Reply


async def answer(interaction: discord.Interaction, referee: Referee) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    custom_id, message = str(data.get("custom_id")), interaction.message
    if not (action := controls.action_of(custom_id)):
        return
    asker = referee.asker(interaction)[0]
    if message:
        before = controls.state_of(message, asker.home)
    elif before := state.unpack([custom_id]):
        before = before._replace(memo=before.memo._replace(home=asker.home))
    if before is None:
        await send(interaction, referee.worded(interaction, errors.TOO_OLD))
        return
    if interaction.user.id != before.asker:
        before = before._replace(language="")  # An onlooker's copy is in their own.
    memo, value = before.memo, stowed.choice_of("".join(data.get("values", ())))
    if memo.page == game.PAGE:
        await _on_a_replay(interaction, referee, before, action, value)
        return
    if action == EDIT.action:
        say = sayer(referee.asker(interaction, earlier=before.language)[0])
        form = forms.form(shown_hand(memo), before, say, scores=memo.page in TABLE_PAGES)
        await interaction.response.send_modal(form)
        return
    if action == forms.SUBMIT:
        question = partial(after_form, memo, *forms.submitted(data))
    else:
        question = partial(after_tap, memo, action, value)
    reply = await referee.answer(interaction, question, earlier=before.language)
    await _deliver(interaction, reply, before, action)


async def _on_a_replay(
    interaction: discord.Interaction, referee: Referee, before: State, action: str, value: str
) -> None:
    """A round opens in private, so that the game stays in view for everyone."""
    if not before.memo.game:
        await send(interaction, referee.worded(interaction, errors.TOO_OLD))
        return
    message = interaction.message
    in_place = action == game.RULES and interaction.user.id == before.asker
    in_place &= bool(message and message.embeds)
    await interaction.response.defer(ephemeral=not in_place, thinking=not in_place)
    question = partial(replay.after_tap, before.memo, action, value)
    reply = await referee.answer_in_a_thread(interaction, question, earlier=before.language)
    await finish(interaction, reply, not in_place)


async def _deliver(
    interaction: discord.Interaction, reply: Reply, before: State, action: str
) -> None:
    message = interaction.message
    if interaction.user.id != before.asker or before.hidden or action.startswith(TOPIC):
        await send(interaction, reply, private=True)
    elif message is None or before.memo.refused:
        # The corrected hand is a new ruling, as private as the first would have been.
        await send(interaction, reply, True if "||" in before.memo.hand else before.private)
    elif reply.tone == "error" or (
        reply.private and action == forms.SUBMIT and not message.flags.ephemeral
    ):
        await send(interaction, reply, message.flags.ephemeral or None)
    else:
        await edit(interaction, reply, before)
