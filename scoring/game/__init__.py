"""Beyond one hand: how a round is settled, how a game ends, and what a comeback takes.

Seats are numbers here. Within a round the dealer is 0, and turns go upward.
"""
