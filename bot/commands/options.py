"""Options that several commands share."""

from discord import app_commands

from scoring import RULESETS

MOST_SUGGESTIONS = 25
RULES_CHOICES = [app_commands.Choice(name=rules.name, value=id) for id, rules in RULESETS.items()]
RULES = "The rules to lead with (default: this server's, or Tenhou)"
PRIVATE = "Show the reply only to you"
PRIVATE_BY_DEFAULT = f"{PRIVATE} (default: yes)"
