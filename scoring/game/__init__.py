"""Beyond one hand: how a round is settled, how a game ends, what a comeback takes, and
the replay of a record (`logs/` → `table.py` → `played.py` → `replay.py`).

Seats are numbers here, and turns go upward. 0 is the dealer of a round, or the first of a record.
"""
