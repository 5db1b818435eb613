"""Options that several commands share."""

from collections.abc import Iterable
from typing import TypeAlias

from discord import app_commands

from bot.replies.settings import NAME_STYLES
from scoring import RULESETS
from scoring.notation.cleanup import MAX_LENGTH
from scoring.phrases import _

Choices: TypeAlias = list[app_commands.Choice[str]]
Text = app_commands.Range[str, 1, MAX_LENGTH]
Name = app_commands.Range[str, 1, 100]

MOST_SUGGESTIONS = 25
_LABEL_LENGTH = 100
SEPARATOR = " · "
RULES = _("The rules to lead with (default: this server's, your own, or Tenhou)")
PRIVATE = _("Show the reply only to you")
PRIVATE_BY_DEFAULT = _("Show the reply only to you (default: yes)")
UNSET = "default"


def choices(labels: Iterable[tuple[str, str]]) -> Choices:
    """From values and their labels."""
    return [app_commands.Choice(name=label, value=value) for value, label in labels]


def suggestions(labels: Iterable[tuple[str, str]]) -> Choices:
    return choices((value, label[:_LABEL_LENGTH]) for value, label in labels)[:MOST_SUGGESTIONS]


def unlabelled(typed: str) -> str:
    """A phone often sends a suggestion's label as typed text. Each begins with a name for it."""
    return typed.partition(SEPARATOR.rstrip())[0].strip()


RULES_CHOICES = choices((id, rules.name) for id, rules in RULESETS.items())
NAMES = _("How yaku are named")
NAMES_CHOICES = choices([*NAME_STYLES.items(), (UNSET, _("As the platform's players see them"))])
