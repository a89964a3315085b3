var e=[`# The frozen panels are too narrow for most matches. Rockets from the body clear them.
name = "Satellite"
colors = "RETA"
specials = true
moves = 21
board = """
# # # ? ? ? # # #
? ? # ? ? ? # ? ?
? ? # ? ? ? # ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? # ? ? ? # ? ?
? ? # ? ? ? # ? ?
# # # # ? # # # #
"""
ice = """
# # # . . . # # #
1 2 # . . . # 2 1
1 2 # . . . # 2 1
3 3 . . . . . 3 3
3 3 . . . . . 3 3
3 3 . . . . . 3 3
1 2 # . . . # 2 1
1 2 # . . . # 2 1
# # # # . # # # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [2000, 4200, 5200]

[meta]
chapter = "The Night Sky"
tip = "Four upright make a rocket that flies across the panels."
target = "casual 62%"
`,`# The coins start in the dome, and go down through the chained rim and the frozen beam.
name = "Flying Saucer"
mode = "tap"
colors = "SEA"
specials = true
moves = 20
board = """
#  #  #  C  C  C  #  #  #
#  #  C  ?  ?  ?  C  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?! ?  ?! ?  ?! ?  ?! #
#  #  #  ?  ?  ?  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
"""
ice = """
#  #  #  .  .  .  #  #  #
#  #  .  .  .  .  .  #  #
#  .  .  .  .  .  .  .  #
.  2  2  2  2  2  2  2  .
#  1  2  1  2  1  2  1  #
#  #  #  3  3  3  #  #  #
#  #  3  3  3  3  3  #  #
#  #  3  3  3  3  3  #  #
#  2  3  3  3  3  3  2  #
"""

[goal]
remove = ["ice", "chains", "coins"]

[score]
move_left = 250
stars = [1400, 2700, 3400]

[meta]
chapter = "The Night Sky"
tip = "Beam the coins down through the rim."
target = "casual 66%"
`,`# Everything at once, in one cut stone.
name = "Gemfall"
colors = "RSEAO"
specials = true
moves = 21
board = """
#  #  ?  C  ?  C  ?  #  #
#  ?  ?  ?  C  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?! ?  ?! ?  ?! ?  ?! ?
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  X3 ?  ?  ?  X3 ?  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  #  ?  X3 ?  #  #  #
#  #  #  #  ?  #  #  #  #
"""
ice = """
#  #  .  .  .  .  .  #  #
#  .  .  .  .  .  .  .  #
.  .  .  .  .  .  .  .  .
.  1  1  1  1  1  1  1  .
1  2  2  2  2  2  2  2  1
#  1  2  3  3  3  2  1  #
#  #  1  2  3  2  1  #  #
#  #  #  1  2  1  #  #  #
#  #  #  #  .  #  #  #  #
"""

[goal]
remove = ["ice", "crates", "chains", "coins"]

[score]
move_left = 250
stars = [1400, 2900, 3900]

[meta]
chapter = "The Night Sky"
tip = "Everything you have learned, in one stone. Good luck!"
target = "casual 20%"
`,`name = "Warm-up"
colors = 3
moves = 2
refill = "none"
board = """
. R E .
R E R .
E S S E
S E E R
"""

[goal]
remove = ["gems"]

[meta]
tip = "No new gems fall here. Remove every one in two swaps; undo is free."
par = 2
difficulty = "3.0"
command = "gemfall generate --size 4x4 --colors 3 --moves 2 --mode swap --goal empty --seed 35 --generator 1"
`,`name = "Pebbles"
mode = "tap"
colors = 3
moves = 3
refill = "none"
board = """
S . E .
S S E .
R R S E
R R S E
"""

[goal]
remove = ["gems"]

[meta]
tip = "Tap a group of two or more. Leave no gem behind."
par = 3
difficulty = "3.9"
command = "gemfall generate --size 4x4 --colors 3 --moves 3 --mode tap --goal empty --seed 1 --generator 1"
`,`name = "Pocket Money"
colors = 4
moves = 2
refill = { queue = "RTEETTERSRTS" }
board = """
E S R S
R S S T
E T E S
T T E S
"""

[goal]
clear = 12

[meta]
tip = "Only one pair of swaps clears enough. The queue shows what falls next."
par = 2
difficulty = "4.0"
command = "gemfall generate --size 4x4 --colors 4 --moves 2 --mode swap --goal clear --seed 12 --generator 1"
`,`name = "Clean Sweep"
colors = 3
moves = 2
refill = "none"
board = """
. . E R R
R R S R R
S S R S S
E E R E E
"""

[goal]
remove = ["gems"]

[meta]
par = 2
difficulty = "4.4"
command = "gemfall generate --size 5x4 --colors 3 --moves 2 --mode swap --goal empty --seed 10 --generator 1"
`,`name = "Two Handfuls"
mode = "tap"
colors = 4
moves = 2
refill = { queue = "RRSTSTRTSR" }
board = """
E R T S
E R S S
S R R R
T S E E
"""

[goal]
clear = 10

[meta]
tip = "The largest group is not always the best first tap."
par = 2
difficulty = "4.6"
command = "gemfall generate --size 4x4 --colors 4 --moves 2 --mode tap --goal clear --seed 8 --generator 1"
`,`name = "Stepping Stones"
mode = "tap"
colors = 3
moves = 4
refill = "none"
board = """
E R . .
E R S S
R S E E
E S E E
"""

[goal]
remove = ["gems"]

[meta]
tip = "Count each colour: a gem that is left alone can never go."
par = 4
difficulty = "4.9"
command = "gemfall generate --size 4x4 --colors 3 --moves 4 --mode tap --goal empty --seed 1 --generator 1"
`,`name = "Loose Change"
colors = 3
moves = 3
refill = "none"
board = """
R . R E .
S S E S S
R E S S R
R S S R E
"""

[goal]
remove = ["gems"]

[meta]
tip = "Work backwards: what could the last swap be?"
par = 3
difficulty = "5.3"
command = "gemfall generate --size 5x4 --colors 3 --moves 3 --mode swap --goal empty --seed 21 --generator 1"
`];export{e as default};