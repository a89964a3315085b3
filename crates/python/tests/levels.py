"""Levels that several tests play."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
ROUTE = ["10-11", "11-15", "5-6"]

SWAP = 'name = "Swap"\nsize = "7x6"\nspecials = true\nmoves = 8\ngoal.collect = { R = 12, S = 12 }\n'
TAP = 'name = "Tap"\nmode = "tap"\nsize = "6x8"\ncolors = 4\nspecials = true\nmoves = 9\ngoal.clear = 50\n'
# The random bot wins 49% of its games.
EVEN = 'size = "6x6"\nmoves = 8\ngoal.clear = 42\n'
BLOCKERS = '''
name = "Blockers"
moves = 12
specials = true
board = """
# ? ?  ?  ? #
? ? C  ?  ? ?
? - |  ?  * @
? X X3 R! ? ?
? ? ?  ?  ? .
"""
ice = """
0 0 0 0 0 0
0 0 0 0 0 0
0 1 1 1 1 0
0 0 0 0 0 0
0 2 3 2 2 0
"""

[goal]
remove = ["ice", "coins", "crates", "chains"]
collect = { R = 10 }
score = 900
'''
# Its one legal move needs more gems than the queue has.
DRY = 'board = "R R S R"\nrefill = { queue = "E" }\ngoal.clear = 3\n'
# No deal gives a legal move.
UNDEALABLE = 'name = "Cramped"\nsize = "2x2"\ngoal.clear = 3\n'
# Neither the solver nor the expert is done with it in hours.
HUGE = 'size = "16x16"\ncolors = 4\nmoves = 100000\ngoal.score = 9000000000000\n'
