"""What players look up: terms, fouls, and finding any of them, a yaku or a rule by name."""
