var e=[`# Four small boards. Gems fall from the upper two into the lower two.
name = "Ice Floes"
colors = "RETA"
specials = true
moves = 24
board = """
? ? ? ? ? # ? ? ?
? ? ? ? ? # ? ? ?
? ? ? ? ? # ? ? ?
? ? ? ? ? # ? ? ?
# # # # # # ? ? ?
? ? ? # # # # # #
? ? ? # ? ? ? ? ?
? ? ? # ? ? ? ? ?
? ? ? # ? ? ? ? ?
"""
ice = """
. 1 1 1 . # . . .
1 2 2 2 1 # 1 2 1
1 2 2 2 1 # 2 2 2
. 1 1 1 . # 1 2 1
# # # # # # . . .
. 1 . # # # # # #
1 1 1 # . 1 1 1 .
. 1 . # . 1 2 1 .
. . . # . . . . .
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1600, 3900, 4800]

[meta]
chapter = "The Frozen Lake"
tip = "Gems fall across the gaps, and blasts reach over them."
target = "casual 77%"
`,`# A ring of the thickest ice, with a hole in the middle that keeps groups apart.
name = "Fishing Hole"
mode = "tap"
colors = "RET"
specials = true
moves = 20
board = """
# # ? ? ? ? ? # #
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? # # # ? ? ?
? ? ? # # # ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
"""
ice = """
# # . . . . . # #
# . 1 1 1 1 1 . #
. 1 3 3 3 3 3 1 .
. 1 3 # # # 3 1 .
. 1 3 # # # 3 1 .
. 1 3 3 3 3 3 1 .
# . 1 1 1 1 1 . #
# # . . . . . # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1100, 2800, 3600]

[meta]
chapter = "The Frozen Lake"
tip = "The thickest ice takes three hits. Big groups make it quick."
target = "casual 83%"
`,`# A little ice above the water line and much below, thickest at the heart.
name = "Iceberg"
specials = true
moves = 22
board = """
# # # # ? # # # #
# # # ? ? ? # # #
# # ? ? ? ? ? # #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
"""
ice = """
# # # # . # # # #
# # # 1 1 1 # # #
# # 1 1 1 1 1 # #
. 1 1 1 1 1 1 1 .
1 2 3 3 3 3 3 2 1
1 2 3 3 3 3 3 2 1
# 1 3 3 3 3 3 1 #
# 1 2 3 3 3 2 1 #
# # 1 2 2 2 1 # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1700, 3800, 4600]

[meta]
chapter = "The Frozen Lake"
tip = "Most of an iceberg is under water. Start at the bottom."
target = "casual 59%"
`,`# The first crates, in the hull of a barge, where they hold nothing up.
name = "Cargo"
specials = true
moves = 22
board = """
# # ? ? ? ? ? # #
# # ? ? ? ? ? # #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
X ? ? ? ? ? ? ? X
X X X X ? X X X X
# X X X X X X X #
# # X X X X X # #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [1300, 3900, 4600]

[meta]
chapter = "The Harbour"
tip = "Match next to a crate to break it."
teaches = "crates"
target = "casual 89%"
`,`# Crates in tap mode, some of two layers, stacked so that one long group touches many.
name = "Warehouse"
mode = "tap"
colors = 4
specials = true
moves = 23
board = """
#  #  #  ?  ?  ?  #  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  X  ?  ?  ?  X  ?  ?
?  ?  X2 ?  X  ?  X2 ?  ?
?  ?  X2 ?  X2 ?  X2 ?  ?
?  ?  X2 ?  X2 ?  X2 ?  ?
?  ?  X  ?  X  ?  X  ?  ?
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [810, 3600, 4200]

[meta]
chapter = "The Harbour"
tip = "Stout crates take two hits. A long group hits many at once."
target = "casual 97%"
`,`# The water under the pier starts empty, so the first move shows gems sliding in.
name = "The Pier"
specials = true
moves = 16
board = """
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
X2 X2 X2 ?  X2 ?  X2 X2 X2
.  .  .  ?  .  ?  .  .  .
X2 .  .  ?  ?  ?  .  .  X2
X  ?  ?  ?  ?  ?  ?  ?  X
#  ?  X2 X2 ?  X2 X2 ?  #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [1400, 3100, 3900]

[meta]
chapter = "The Harbour"
tip = "Gems slide round a crate to fill the space under it."
target = "casual 69%"
`,`# Two bombs are the lamp, and their combo reaches the rocks at the foot.
name = "Lighthouse"
specials = true
moves = 22
board = """
#  #  #  ?  ?  ?  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?  ?  *  ?  ?  #  #
#  #  ?  ?  *  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
X  X2 ?  ?  ?  ?  ?  X2 X
X  X2 X2 X2 ?  X2 X2 X2 X
#  X  X2 X2 X2 X2 X2 X  #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [1700, 3600, 4500]

[meta]
chapter = "The Harbour"
tip = "Swap two bombs with each other for a far bigger blast."
target = "casual 54%"
`,`# A few crates of three layers, on the stock and along the arms.
name = "Anchor"
specials = true
moves = 16
board = """
#  #  #  ?  ?  ?  #  #  #
#  ?  X3 ?  ?  ?  X3 ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
#  #  #  ?  ?  ?  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
?  #  ?  ?  ?  ?  ?  #  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  X3 ?  ?  ?  X3 ?  #
#  #  ?  X3 X3 X3 ?  #  #
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [850, 2200, 2900]

[meta]
chapter = "The Harbour"
tip = "The strongest crates take three hits."
target = "casual 44%"
`,`# A wall holds the gems back from a dry basin. One gap floods it.
name = "Sluice Gate"
specials = true
moves = 25
board = """
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
#  #  X2 X2 X2 X2 X2 #  #
#  .  .  .  .  .  .  .  #
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
#  .  .  .  .  .  .  .  #
"""
ice = """
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
#  #  .  .  .  .  .  #  #
#  1  1  1  1  1  1  1  #
1  1  2  2  2  2  2  1  1
1  1  2  2  2  2  2  1  1
#  1  1  1  1  1  1  1  #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [2200, 5000, 5900]

[meta]
chapter = "The Harbour"
tip = "Break the gate, and the gems pour in to the ice below."
target = "casual 82%"
`,`# Pearls are not in the palette: those on the board are all that there will be.
name = "Oyster"
mode = "tap"
colors = "SEA"
specials = true
moves = 26
board = """
#  ?  #  ?  ?  ?  #  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  P  ?  ?  ?  P  ?  ?
?  P  ?  ?  P  ?  ?  P  ?
?  ?  ?  P  ?  P  ?  ?  ?
#  P  ?  ?  P  ?  ?  P  #
#  #  P  ?  X2 ?  P  #  #
#  #  #  P  ?  P  #  #  #
#  #  X  X  X  X  X  #  #
"""

[goal]
collect = { P = 13 }

[score]
move_left = 250
stars = [1800, 4300, 5200]

[meta]
chapter = "The Harbour"
tip = "No new pearls will fall. Join them up, or blast them."
target = "casual 96%"
`];export{e as default};