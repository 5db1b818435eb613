"""A `Reply` ↔ a Discord message: embeds, controls, forms, pictures, and the state of a tap."""
