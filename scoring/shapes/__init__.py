"""A hand in play: shanten, improving tiles, the value of each wait, and a kan after riichi."""
