"""Shinpan in Discord and at the terminal. Mahjong's rules are all in `scoring`."""
