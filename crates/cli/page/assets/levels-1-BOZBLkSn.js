var e=[`# Each wave scores more than the last, and a tall board rewards matching at the bottom.
name = "Waterfall"
specials = true
moves = 22
board = """
? ? ? ? ? # # #
? ? ? ? ? # # #
? ? ? ? ? ? # #
# ? ? ? ? ? # #
# ? ? ? ? ? ? #
# ? ? ? ? ? ? #
# ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
"""

[goal]
score = 3500

[score]
cascade = true
move_left = 500
stars = [3500, 8100, 10000]

[meta]
chapter = "The Meadow"
tip = "Match low down: each wave of a cascade scores more."
target = "casual 86%"
`,`# The first combo: two rockets lie side by side where the leaves meet.
name = "Lucky Clover"
specials = true
moves = 21
board = """
# ? ? ? # ? ? ? #
? ? ? ? # ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# # ? - | ? ? # #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? # ? ? ? ?
# ? ? ? # ? ? ? #
"""

[goal]
collect = { E = 40 }

[score]
move_left = 250
stars = [1400, 3700, 4600]

[meta]
chapter = "The Meadow"
tip = "Two rockets make a cross. Swap them leftwards for the taller one."
teaches = "combo"
target = "casual 91%"
`,`# A sixth colour makes matches scarce, so specials must do the work.
name = "Old Oak"
colors = 6
specials = true
moves = 22
board = """
# # ? ? ? ? ? # #
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # # ? ? ? # # #
# # # ? ? ? # # #
# # ? ? ? ? ? # #
"""

[goal]
collect = { R = 20, E = 20, T = 20 }

[score]
move_left = 250
stars = [1200, 2800, 3900]

[meta]
chapter = "The Meadow"
tip = "Six colours make matches scarce. Make specials when you can."
target = "casual 74%"
`,`# The first ice, in the middle of a pond, where most matches pass.
name = "First Frost"
specials = true
moves = 16
board = """
# # ? ? ? ? ? # #
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
"""
ice = """
# # . . . . . # #
# . . 1 1 1 . . #
. . 1 1 1 1 1 . .
. 1 1 1 1 1 1 1 .
. 1 1 1 1 1 1 1 .
. . 1 1 1 1 1 . .
# . . 1 1 1 . . #
# # . . . . . # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1000, 3100, 3700]

[meta]
chapter = "The Frozen Lake"
tip = "Match gems on the ice to break it."
teaches = "ice"
target = "casual 95%"
`,`# Ice in tap mode: the body is frozen, and the head is where groups gather.
name = "Snowman"
mode = "tap"
colors = "RSTP"
specials = true
moves = 25
board = """
# # ? ? ? # #
# ? ? ? ? ? #
# ? ? ? ? ? #
# # ? ? ? # #
# ? ? ? ? ? #
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
# ? ? ? ? ? #
"""
ice = """
# # . . . # #
# . . . . . #
# . . . . . #
# # . . . # #
# . 1 1 1 . #
. 1 1 1 1 1 .
. 1 1 1 1 1 .
. 1 1 1 1 1 .
# . 1 1 1 . #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1000, 4200, 5100]

[meta]
chapter = "The Frozen Lake"
tip = "A group breaks the ice under every one of its gems."
target = "casual 99%"
`,`# The ice lies along the lines that rockets fly.
name = "Snowflake"
specials = true
moves = 23
board = """
# # # ? ? ? # # #
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? - ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
# # # ? ? ? # # #
"""
ice = """
# # # 1 1 1 # # #
# 1 . . 1 . . 1 #
# . 1 . 1 . 1 . #
1 . . 1 1 1 . . 1
1 1 1 1 1 1 1 1 1
1 . . 1 1 1 . . 1
# . 1 . 1 . 1 . #
# 1 . . 1 . . 1 #
# # # 1 1 1 # # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1600, 4300, 5300]

[meta]
chapter = "The Frozen Lake"
tip = "A rocket breaks the ice all along its path."
target = "casual 86%"
`,`# Ice of two layers, in an arch over the door.
name = "Igloo"
specials = true
moves = 17
board = """
# # # ? ? ? # # #
# # ? ? ? ? ? # #
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? # # # ? ? ?
"""
ice = """
# # # . . . # # #
# # . . . . . # #
# . . 2 2 2 . . #
. . 2 2 2 2 2 . .
. 2 2 2 . 2 2 2 .
. 2 2 . . . 2 2 .
. . . # # # . . .
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [930, 2500, 3200]

[meta]
chapter = "The Frozen Lake"
tip = "Thick ice takes two hits."
target = "casual 68%"
`,`# The icicles are one cell wide, so upright rockets are the way into them.
name = "Icicles"
colors = "RETA"
specials = ["rocket"]
moves = 17
board = """
? ? ? ? ? ? ? ? ?
? ? ? | ? | ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? # ? # ? # ? #
# # # ? # ? # # #
# # # ? # ? # # #
"""
ice = """
. . . . . . . . .
. . . . . . . . .
. 1 1 1 1 1 1 1 .
. 2 2 2 2 2 2 2 .
1 2 2 2 2 2 2 2 1
. 2 2 2 2 2 2 2 .
# 1 # 2 # 2 # 1 #
# # # 1 # 1 # # #
# # # 1 # 1 # # #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1600, 3500, 4000]

[meta]
chapter = "The Frozen Lake"
tip = "Four across make a rocket that fires down its column."
target = "casual 77%"
`,`# A rocket and a bomb lie together, and their combo sweeps three rows of the rink.
name = "Skating Rink"
specials = true
moves = 17
board = """
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? * - ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
"""
ice = """
# . 1 1 1 1 1 . #
. 1 1 1 1 1 1 1 .
1 1 1 2 2 2 1 1 1
1 1 2 2 2 2 2 1 1
1 1 1 2 2 2 1 1 1
. 1 1 1 1 1 1 1 .
# . 1 1 1 1 1 . #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1600, 3500, 4200]

[meta]
chapter = "The Frozen Lake"
tip = "Swap a rocket with a bomb to sweep three rows and columns."
target = "casual 90%"
`,`# Combos in tap mode: a pair lies ready, and the frozen palm wants another.
name = "Mitten"
mode = "tap"
colors = "RSET"
specials = true
moves = 17
board = """
# # # ? ? ? ? #
# # ? ? ? ? ? ?
# # ? ? ? ? ? ?
? # ? - * ? ? ?
? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ?
# # ? ? ? ? ? #
# # ? ? ? ? ? #
"""
ice = """
# # # . . . . #
# # . . . . . .
# # . 1 1 1 1 .
. # . 1 2 2 1 .
. . 1 2 2 2 2 1
. . 1 2 2 2 2 1
# . . 1 1 1 1 .
# # . 1 1 1 . #
# # . . . . . #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [830, 2800, 3400]

[meta]
chapter = "The Frozen Lake"
tip = "Tap a special that touches another, and they fire as one."
target = "casual 94%"
`];export{e as default};