var e=[`# No match can touch the keep. Only specials reach across the moat.
name = "The Moat"
colors = 4
specials = true
moves = 18
board = """
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  #  #  #  ?  ?  ?
?  ?  #  X  X  X  #  ?  ?
?  ?  #  X  X2 X  #  ?  ?
?  ?  #  X  X  X  #  ?  ?
?  ?  ?  #  #  #  ?  ?  ?
#  ?  ?  ?  ?  ?  ?  ?  #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [1100, 3100, 3800]

[meta]
chapter = "The Castle"
tip = "Only rockets and bombs can reach across the moat."
target = "casual 65%"
`,`# Specials are shut in behind crates, and set each other off once one is reached.
name = "The Armoury"
mode = "tap"
colors = 4
specials = true
moves = 18
board = """
#  ?  ?  ?  ?  ?  ?  ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  X3 ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  X3 X3 ?  ?  ?  X3 X3 ?
X  *  X3 ?  ?  ?  X3 *  X
X  X2 X3 X3 X3 X3 X3 X2 X
#  -  X  #  *  #  X  -  #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [530, 1700, 2500]

[meta]
chapter = "The Castle"
tip = "A blast sets off every special that it hits."
target = "casual 47%"
`,`# Chained jewels in a frozen band: free each one, then clear the cell that it stood in.
# The diamond has no match in the palette, so only a special frees it.
name = "The Crown"
specials = true
moves = 20
board = """
?  #  #  #  ?  #  #  #  ?
?  ?  #  ?  ?  ?  #  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  D! ?  ?  ?  ?
#  R! ?  S! ?  S! ?  R! #
#  ?  ?  ?  ?  ?  ?  ?  #
"""
ice = """
.  #  #  #  .  #  #  #  .
.  .  #  .  .  .  #  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  1  2  2  3  2  2  1  .
1  2  3  3  3  3  3  2  1
#  2  3  3  3  3  3  2  #
#  1  1  1  1  1  1  1  #
"""

[goal]
remove = ["ice", "chains"]

[score]
move_left = 250
stars = [1300, 3000, 3800]

[meta]
chapter = "The Castle"
tip = "The chain breaks first, and then the ice under it."
target = "casual 35%"
`,`# The first coins, a few rows above the floor of a short well.
name = "Wishing Well"
colors = "RSEA"
specials = true
moves = 17
board = """
# # # ? ? ? # # #
# ? C ? C ? C ? #
? C ? C ? C ? C ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1400, 3600, 4300]

[meta]
chapter = "The Mine"
tip = "Clear the gems under a coin to bring it to the bottom."
teaches = "coins"
target = "casual 87%"
`,`# Coins in tap mode, heaped on top. Those over the wheels have further to go.
name = "Mine Cart"
mode = "tap"
colors = "RSO"
specials = true
moves = 20
board = """
# # # C C C # # #
? ? C ? ? ? C ? ?
? C ? C ? C ? C ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# # ? ? # ? ? # #
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1100, 3000, 3800]

[meta]
chapter = "The Mine"
tip = "An upright rocket takes a coin all the way down."
target = "casual 97%"
`,`# Each column has its own floor, so a coin that steps to the left has less far to fall.
name = "Terraces"
colors = "RSEAP"
specials = true
moves = 21
board = """
? ? C ? C ? C ? ?
? ? ? C ? C ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? ?
# # ? ? ? ? ? ? ?
# # # ? ? ? ? ? ?
# # # # ? ? ? ? ?
# # # # # ? ? ? ?
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1500, 3500, 4300]

[meta]
chapter = "The Mine"
tip = "A coin can be swapped too. Steer it to a higher floor."
target = "casual 71%"
`,`# The first board with no refill: every tap spends gems that cannot be had again.
name = "Last Seam"
mode = "tap"
colors = "RSTO"
refill = "none"
stuck = "shuffle"
moves = 15
board = """
? ? ? # # # # # #
? ? ? ? ? # # ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# # ? ? ? ? ? # #
"""

[goal]
clear = 50

[score]
move_left = 250
stars = [500, 1000, 1500]

[meta]
chapter = "The Mine"
tip = "No new gems fall here. Look for the biggest groups."
target = "casual 90%"
`,`# Coins rest on shelves of crates, with bombs between them to start the work.
name = "Dynamite"
colors = "RSEAP"
specials = true
moves = 18
board = """
?  C  ?  #  ?  C  ?
?  ?  ?  #  ?  ?  ?
?  ?  ?  C  ?  ?  ?
?  X3 ?  *  ?  X3 ?
?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?
?  ?  X3 X3 X3 ?  ?
?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?
"""

[goal]
remove = ["coins"]

[score]
move_left = 250
stars = [1200, 2700, 3500]

[meta]
chapter = "The Mine"
tip = "Coins rest on crates. Blast the shelves away."
target = "casual 44%"
`,`# The middle column is one group. Tapping it brings the two heaps together.
name = "Cave-in"
mode = "tap"
colors = "STAO"
refill = "none"
stuck = "shuffle"
collapse = true
moves = 15
board = """
? ? . . . . . ? ?
? ? ? . . . ? ? ?
? ? ? ? . ? ? ? ?
? ? ? ? . ? ? ? ?
? ? ? ? O ? ? ? ?
? ? ? ? O ? ? ? ?
? ? ? ? O ? ? ? ?
? ? ? ? O ? ? ? ?
? ? ? ? O ? ? ? ?
"""

[goal]
clear = 54

[score]
move_left = 250
stars = [540, 1000, 1500]

[meta]
chapter = "The Mine"
tip = "When a column is empty, the rest close up to the left."
target = "casual 94%"
`,`# Nothing slides, so the caves stay empty, and each has a gem one push from a match.
name = "Loose Rubble"
colors = "RSETO"
specials = true
slide = false
swap_empty = true
moves = 17
board = """
#  #  #  ?  ?  ?  #  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
X3 X3 X3 ?  ?  ?  X3 X3 X3
.  .  .  ?  ?  ?  .  .  .
S  S  .  S  ?  T  .  T  T
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  ?  ?  ?  ?  ?  ?  #
"""
ice = """
#  #  #  .  .  .  #  #  #
#  .  .  .  .  .  .  .  #
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  1  1  1  1  1  1  1  .
.  1  1  2  2  2  1  1  .
#  .  1  1  1  1  1  .  #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1000, 2700, 3500]

[meta]
chapter = "The Mine"
tip = "Here a gem can move into an empty cell, if that makes a match."
target = "casual 59%"
`];export{e as default};