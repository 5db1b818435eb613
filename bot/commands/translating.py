"""The names and descriptions of commands, options and choices, in each language."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.language import catalogue_of
from bot.locales import ENGLISH, LANGUAGES
from scoring.phrases import Phrase, pgettext, translated

# Translators: Discord allows these no space and no capital letter.
_NAMES = (
    pgettext("name", "ask"),
    pgettext("name", "score"),
    pgettext("name", "fu"),
    pgettext("name", "waits"),
    pgettext("name", "yaku"),
    pgettext("name", "rules"),
    pgettext("name", "final"),
    pgettext("name", "comeback"),
    pgettext("name", "replay"),
    pgettext("name", "help"),
    pgettext("name", "me"),
    pgettext("name", "settings"),
    pgettext("name", "set"),
    pgettext("name", "show"),
    pgettext("name", "forget"),
    pgettext("name", "platform"),
    pgettext("name", "rule"),
    pgettext("name", "local"),
    pgettext("name", "names"),
    pgettext("name", "language"),
    pgettext("name", "reset"),
    pgettext("name", "question"),
    pgettext("name", "hand"),
    pgettext("name", "image"),
    pgettext("name", "private"),
    pgettext("name", "name"),
    pgettext("name", "filter"),
    pgettext("name", "topic"),
    pgettext("name", "versus"),
    pgettext("name", "scores"),
    pgettext("name", "file"),
    pgettext("name", "link"),
    pgettext("name", "option"),
    pgettext("name", "value"),
    pgettext("name", "style"),
)
_NAMED = {name: name for name in _NAMES}
_PLACES_OF_NAMES = (Place.command_name, Place.group_name, Place.parameter_name)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale.value not in LANGUAGES.keys() - {ENGLISH}:
            return None
        text, catalogue = string.message, catalogue_of(locale.value)
        if context.location in _PLACES_OF_NAMES:
            text = _NAMED.get(text, text)
        # discord.py turns an option's description into a plain string.
        return translated(text, catalogue) if isinstance(text, Phrase) else catalogue.gettext(text)
