var e=[`name = "Blast"
mode = "tap"
size = "9x9"
colors = 4
specials = true
moves = 30

[meta]
tip = "Tap two or more of a colour. Five make a rocket, seven a bomb, nine a prism."
`,`name = "Classic"
size = "8x8"
colors = 6

[meta]
tip = "Swap two neighbours to line up three or more. It never ends."
`,`name = "Jewel Match"
colors = "RSET"
mistakes = 2
refill = { queue = "SRTE", repeat = 16 }
board = """
R S R S
E T R T
E S E R
T T E S
"""

[goal]
clear = 12

[score]
gem = 0
win = 1000

[meta]
source = "The board and queue are those of Lizely's Jewel Match."
`,`# Four colours on a small board, so that any swap counts and cascades come by themselves.
name = "First Light"
colors = 4
moves = 13
board = """
# # ? ? ? # #
# ? ? ? ? ? #
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
# ? ? ? ? ? #
# # ? ? ? # #
"""

[goal]
clear = 60

[score]
move_left = 250
stars = [600, 1800, 2400]

[meta]
chapter = "The Meadow"
tip = "Swap two neighbours to line up three of a colour."
target = "random 98%"
`,`# Only one colour counts, so the player starts to choose between swaps.
name = "Sweetheart"
colors = 4
moves = 18
board = """
# ? ? ? # ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
# # # ? ? ? # # #
# # # # ? # # # #
"""

[goal]
collect = { R = 20 }

[score]
move_left = 250
stars = [850, 2900, 3600]

[meta]
chapter = "The Meadow"
tip = "Only the rubies count here."
target = "random 98%"
`,`# The first rocket: one lies ready, and the sapphires are one swap from making another.
name = "This Way"
colors = 4
specials = ["rocket"]
moves = 20
board = """
# # # # ? # # # #
# # # # ? ? # # #
? ? ? ? ? ? ? # #
? ? ? S ? ? ? ? #
? S S ? S ? ? - ?
? ? ? ? ? ? ? ? #
? ? ? ? ? ? ? # #
# # # # ? ? # # #
# # # # ? # # # #
"""

[goal]
collect = { S = 22, T = 22 }

[score]
move_left = 250
stars = [880, 3000, 3800]

[meta]
chapter = "The Meadow"
tip = "Four in a line make a rocket. Swap it to fire it."
teaches = "rocket"
target = "random 98%"
`,`# The first bomb: one lies ready, and the rubies are one swap from a T.
name = "Toadstool"
colors = "RETP"
specials = ["rocket", "bomb"]
moves = 20
board = """
# # ? ? ? ? ? # #
# ? ? ? R ? ? ? #
? ? ? R ? R ? ? ?
? ? ? ? R ? ? ? ?
? ? ? ? R ? ? ? ?
# # ? ? ? ? ? # #
# # ? ? * ? ? # #
# # ? ? ? ? ? # #
"""

[goal]
collect = { R = 30, P = 30 }

[score]
move_left = 250
stars = [1200, 3600, 4400]

[meta]
chapter = "The Meadow"
tip = "Match in an L or a T to make a bomb."
teaches = "bomb"
target = "random 98%"
`,`# The first level in tap mode, with nothing else to learn.
name = "Windfall"
mode = "tap"
colors = "RET"
moves = 25
board = """
# # # # E E # # #
# ? ? ? E ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? # ? ? # #
"""

[goal]
collect = { R = 20, E = 20 }

[score]
move_left = 250
stars = [970, 3300, 4200]

[meta]
chapter = "The Meadow"
tip = "No swapping here: tap two or more of a colour that touch."
teaches = "tap"
target = "random 98%"
`,`# The first prism: the amethysts of the body are one swap from a line of five.
name = "Butterfly"
specials = true
moves = 23
board = """
? ? ? # # # ? ? ?
? ? ? ? # ? ? ? ?
? ? ? ? A ? ? ? ?
? ? ? ? A ? ? ? ?
# ? ? ? ? A ? ? #
? ? ? ? A ? ? ? ?
? ? ? ? A ? ? ? ?
? ? ? ? # ? ? ? ?
# ? ? # # # ? ? #
"""

[goal]
collect = { T = 28, A = 28 }

[score]
move_left = 250
stars = [1100, 2500, 3600]

[meta]
chapter = "The Meadow"
tip = "Five in a line make a prism. Swap it with a colour you need."
teaches = "prism"
target = "random 60%"
`,`# Specials in tap mode: the petals hold groups of five and seven, and the stem one of nine.
name = "Tulip"
mode = "tap"
colors = "REA"
specials = true
moves = 21
board = """
R R # ? ? ? # A A
R R # ? ? ? # A A
R E ? ? ? ? E A A
E ? ? ? ? ? ? E A
? ? ? ? ? ? ? ? E
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
# # # E E E # # #
# E E E E E E E #
"""

[goal]
collect = { R = 60, A = 60 }

[score]
move_left = 250
stars = [1600, 2600, 3100]

[meta]
chapter = "The Meadow"
tip = "Tap 5 gems for a rocket, 7 for a bomb, 9 for a prism."
target = "random 50%"
`];export{e as default};