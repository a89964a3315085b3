var e=[`# The rock holds no topaz. It all comes from a written queue, so digging brings it in.
name = "Gold Rush"
colors = "SEAO"
specials = true
refill = { queue = "TSOETATOSTEAOTSEATOESAT", repeat = 200 }
stuck = "shuffle"
moves = 22
board = """
? ? ? # # # ? ? ?
? ? ? ? # ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
# # ? ? ? ? ? # #
"""

[goal]
collect = { T = 70 }

[score]
move_left = 250
stars = [2500, 3900, 4700]

[meta]
chapter = "The Mine"
tip = "The topaz is all still to fall. Dig deep to bring it in."
target = "casual 37%"
`,`# Pairs and threes no longer clear, so they have to be grown before they are spent.
name = "Lantern"
mode = "tap"
colors = "REO"
specials = true
min_group = 4
moves = 17
board = """
# # # C ? C # # #
# # C ? C ? C # #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
# ? ? ? ? ? ? ? #
"""
ice = """
# # # . . . # # #
# # . . . . . # #
# 1 2 3 3 3 2 1 #
# 2 3 3 3 3 3 2 #
# 2 3 3 3 3 3 2 #
# 1 2 3 3 3 2 1 #
# # 1 2 2 2 1 # #
# . . . . . . . #
"""

[goal]
remove = ["ice", "coins"]

[score]
move_left = 250
stars = [1500, 2500, 3000]

[meta]
chapter = "The Mine"
tip = "Small groups will not do here: a group needs four gems."
target = "casual 72%"
`,`# The coins must go down through a seam of chains and a seam of crates.
name = "Mother Lode"
colors = "RSEAO"
specials = true
moves = 21
board = """
#  ?  C  ?  C  ?  C  ?  #
#  ?  ?  C  ?  C  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?! ?! ?! ?! ?! ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  X2 X2 X2 X2 X2 ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
#  #  #  ?  ?  ?  #  #  #
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1000, 3000, 3800]

[meta]
chapter = "The Mine"
tip = "Open one deep shaft, and steer the coins into it."
target = "casual 29%"
`,`# A bent board: gems fall from the upper horn, across the gap, into the lower one.
name = "Crescent"
colors = "RETA"
specials = true
moves = 21
board = """
# # # ? ? ? ? ? #
# ? ? ? ? ? ? ? ?
# ? ? ? ? ? # # #
? ? ? ? ? # # # #
? ? ? ? ? # # # #
? ? ? ? ? # # # #
# ? ? ? ? ? # # #
# ? ? ? ? ? ? ? ?
# # # ? ? ? ? ? #
"""
ice = """
# # # 1 2 2 1 . #
# 1 2 3 3 2 1 1 .
# 2 3 3 2 . # # #
2 3 3 3 1 # # # #
2 3 3 3 1 # # # #
2 3 3 3 1 # # # #
# 2 3 3 2 . # # #
# 1 2 3 3 2 1 1 .
# # # 1 2 2 1 . #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [2400, 4700, 5400]

[meta]
chapter = "The Night Sky"
tip = "What you clear in the lower horn moves the upper one too."
target = "casual 90%"
`,`# Two prisms, with a crate between them. Together they hit every cell.
name = "Twin Stars"
specials = true
moves = 19
board = """
#  #  ?  #  #  #  #  #  #
#  ?  ?  ?  ?  #  #  #  #
?  ?  ?  ?  ?  ?  #  #  #
#  ?  ?  ?  @  ?  ?  ?  #
#  ?  ?  ?  X3 ?  ?  ?  #
#  ?  ?  ?  @  ?  ?  ?  #
#  #  #  ?  ?  ?  ?  ?  ?
#  #  #  #  ?  ?  ?  ?  #
#  #  #  #  #  #  ?  #  #
"""
ice = """
#  #  .  #  #  #  #  #  #
#  1  2  2  1  #  #  #  #
.  2  3  3  3  1  #  #  #
#  1  3  3  2  1  1  .  #
#  .  2  2  3  2  2  .  #
#  .  1  1  2  3  3  1  #
#  #  #  1  3  3  3  2  .
#  #  #  #  1  2  2  1  #
#  #  #  #  #  #  .  #  #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1300, 3000, 3800]

[meta]
chapter = "The Night Sky"
tip = "Bring two prisms together, and they hit the whole board."
target = "casual 74%"
`,`# A tilted ring of chains, round a frozen planet whose ice is thickest in its shadow.
name = "Ringed Planet"
mode = "tap"
colors = "RTA"
specials = true
moves = 18
board = """
#  #  #  ?  ?  ?  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?! ?!
#  ?  ?  ?  ?  ?! ?! ?! #
#  ?  ?  ?! ?! ?! ?  ?  #
#  ?! ?! ?! ?  ?  ?  ?  #
?! ?! ?  ?  ?  ?  ?  ?  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  #  ?  ?  ?  #  #  #
"""
ice = """
#  #  #  .  .  .  #  #  #
#  #  1  1  1  1  1  #  #
#  1  2  2  2  2  1  .  .
#  2  2  2  2  1  1  1  #
#  1  1  1  1  1  3  2  #
#  1  1  1  3  3  3  2  #
.  .  3  3  3  3  3  2  #
#  #  3  3  3  3  3  #  #
#  #  #  2  2  2  #  #  #
"""

[goal]
remove = ["ice", "chains"]

[score]
move_left = 250
stars = [1500, 2900, 3400]

[meta]
chapter = "The Night Sky"
tip = "Break the ring, and gems fall freely to the ice."
target = "casual 81%"
`,`# The crew ride in the nose. The engines, shut in by crates, fire straight up under them.
name = "Lift-off"
colors = "RSEAP"
specials = true
moves = 22
board = """
#  #  #  #  C  #  #  #  #
#  #  #  C  ?  C  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  X3 X3 X3 ?  ?  ?
?  ?  #  |  |  |  #  ?  ?
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1200, 3200, 4200]

[meta]
chapter = "The Night Sky"
tip = "Reach the engines: each one clears the way for a coin."
target = "casual 66%"
`,`# Four colours on a ragged board, with the eyes as crates: big groups have to be built.
name = "Invader"
mode = "tap"
colors = "RSEA"
specials = true
moves = 23
board = """
#  ?  #  #  #  #  #  ?  #
#  #  ?  #  #  #  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  X3 ?  ?  ?  X3 ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  #  ?  ?  ?  ?  ?  #  ?
#  #  X  X  #  X  X  #  #
"""

[goal]
remove = ["crates"]
collect = { E = 30 }

[score]
move_left = 250
stars = [760, 2000, 2800]

[meta]
chapter = "The Night Sky"
tip = "Clear small groups to join up big ones."
target = "casual 76%"
`,`# A group scores by the square of its size, so patience beats tapping fast.
name = "Comet"
mode = "tap"
colors = "STP"
moves = 27
board = """
# # # # # ? # ? ?
# # # # ? ? ? ? ?
# # # ? ? ? ? ? #
# ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? # #
? ? ? ? ? ? # # #
? ? ? ? ? ? # # #
# ? ? ? ? # # # #
"""

[goal]
score = 10000

[score]
curve = "square"
move_left = 1000
stars = [10000, 18000, 24000]

[meta]
chapter = "The Night Sky"
tip = "One huge group scores far more than many small ones."
target = "casual 87%"
`,`# A prism and a bomb in the core, and a shell of crates for their combo to blow away.
name = "Supernova"
specials = true
moves = 18
board = """
?  #  #  ?  X2 ?  #  #  ?
#  ?  ?  ?  ?  ?  ?  ?  #
#  ?  X3 ?  ?  ?  X3 ?  #
X3 ?  ?  ?  ?  ?  ?  ?  X3
X3 ?  ?  ?  @  *  ?  ?  X3
X3 ?  ?  ?  ?  ?  ?  ?  X3
#  ?  X3 ?  ?  ?  X3 ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  #  #  X3 X3 X3 #  #  ?
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [1600, 3400, 4100]

[meta]
chapter = "The Night Sky"
tip = "Swap a prism with a bomb, and a whole colour explodes."
target = "casual 54%"
`];export{e as default};