"""A question → a plain `Reply`. All of the bot's wording, and no call to Discord."""
