"""An explanation → a plain `Reply`. All of the bot's wording; no Discord, and no mahjong rule."""
