var e=[`# Birds rise up a ladder whose rungs are walls.
name = "Salmon Ladder"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped" }
moves = 18
board = """
# ? ?    ? ?    ? #
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
? ? ?    ? ?    ? ?
# ? bird ? bird ? #
"""
spawn = [{ piece = "bird", at = [58, 59, 60], total = 1, max = 2 }]

[flow]
gravity = "up"
walls = [
  "8-15:2", "9-16:2", "10-17:2", "11-18:2", "12-19:2", "29-36:1", "30-37:1", "31-38:1",
  "32-39:1", "33-40:1",
]

[goal]
collect = { bird = 3 }

[score]
move_left = 250
stars = [1100, 3150, 3850]

[meta]
chapter = "The Waterfalls"
tip = "The birds go up. Break each rung above them."
target = "casual 55%"
`,`# Birds go down one fall, through portals, and up the other to a roof of icing.
name = "The Great Falls"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 26
board = """
? bird ? bird # icing3 icing3 icing3 icing3
? ?    ? ?    # icing2 icing2 icing2 icing2
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
? ?    ? ?    # ?      ?      ?      ?
"""
spawn = [{ piece = "bird", at = [1, 2], total = 2, max = 2 }]

[flow]
gravity = """
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
v v v v # ^ ^ ^ ^
"""
portals = [[81, 89], [82, 88], [83, 87], [84, 86]]
entries = [0, 1, 2, 3]
exits = [5, 6, 7, 8]

[goal]
collect = { bird = 4 }
remove = ["icing"]

[score]
move_left = 250
stars = [2450, 4700, 5500]

[meta]
chapter = "The Waterfalls"
tip = "Down the left, up the right. Open the roof in time."
target = "casual 20%"
peak = "yes"
`,`# A belt carries stout vases past the gems, one cell a move.
name = "The Conveyor"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 22
board = """
#     #     ?     ?     ?     ?     ?     #     #
#     ?     ?     ?     ?     ?     ?     ?     #
?     ?     ?     ?     ?     ?     ?     ?     ?
?     ?     ?     ?     ?     ?     ?     ?     ?
?     ?     ?     ?     ?     ?     ?     ?     ?
?     ?     ?     ?     ?     ?     ?     ?     ?
#     ?     ?     ?     ?     ?     ?     ?     #
vase3 vase3 vase3 vase3 vase3 vase3 vase3 vase3 vase3
"""

[flow]
belts = [[63, 64, 65, 66, 67, 68, 69, 70, 71]]

[goal]
remove = ["vase"]

[score]
move_left = 250
stars = [1300, 3650, 4450]

[meta]
chapter = "The Clockworks"
tip = "After each move, the belt moves its pieces along."
target = "casual 87%"
teaches = "belts"
`,`# Timers come in one after another, with fuses long enough to learn on.
name = "Alarm Clock"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 17
board = """
# ? ? #       # #       ? ? #
# ? ? ?       ? ?       ? ? #
? ? ? timer15 ? timer15 ? ? ?
? ? ? ?       ? ?       ? ? ?
? ? ? ?       ? ?       ? ? ?
? ? ? ?       ? ?       ? ? ?
# ? ? ?       ? ?       ? ? #
# # ? ?       ? ?       ? # #
# ? ? #       # #       ? ? #
"""
spawn = [{ piece = "timer15", max = 3 }]

[goal]
collect = { timer = 18 }

[score]
move_left = 250
stars = [900, 2600, 3250]

[meta]
chapter = "The Clockworks"
tip = "Match each timer before it counts down to zero."
target = "casual 79%"
teaches = "timer"
`,`# Keys open two rows of chests, with ice under them.
name = "The Locksmith"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 17
board = """
# # # ?   ?   ?   # # #
# ? ? key ?   key ? ? #
? ? ? ?   ?   ?   ? ? ?
? ? ? ?   key ?   ? ? ?
? ? ? ?   ?   ?   ? ? ?
? ? ? ?   ?   ?   ? ? ?
? ? ? ?   ?   ?   ? ? ?
? ? ? ?   ?   ?   ? ? ?
"""
covers = """
#       #       #       . . . #       #       #
#       .       .       . . . .       .       #
.       .       .       . . . .       .       .
.       .       .       . . . .       .       .
.       .       .       . . . .       .       .
.       .       .       . . . .       .       .
chest6  chest6  chest6  . . . chest6  chest6  chest6
chest12 chest12 chest12 . . . chest12 chest12 chest12
"""
ice = """
# # # . . . # # #
# . . . . . . . #
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
1 1 1 . . . 1 1 1
1 1 1 . . . 1 1 1
"""
spawn = [{ piece = "key", max = 3 }]

[goal]
remove = ["chest", "ice"]

[score]
move_left = 250
stars = [1050, 2750, 3450]

[meta]
chapter = "The Clockworks"
tip = "Each key that you match loosens every chest."
target = "casual 71%"
teaches = "key chest"
`,`# A ring of belt turns honey round the hub of a cog.
name = "Cogwheel"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped" }
slide = true
moves = 14
board = """
# ? ? # ? # ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? # ? # ? ? #
"""
covers = """
# . .      #     .      #     .      . #
. . .      .     .      .     .      . .
. . honey2 honey honey2 honey honey2 . .
# . honey  .     .      .     honey  . #
. . honey2 .     .      .     honey2 . .
# . honey  .     .      .     honey  . #
. . honey2 honey honey2 honey honey2 . .
. . .      .     .      .     .      . .
# . .      #     .      #     .      . #
"""

[flow]
belts = [[20, 21, 22, 23, 24, 33, 42, 51, 60, 59, 58, 57, 56, 47, 38, 29]]

[goal]
remove = ["honey"]
collect = { T = 55 }

[score]
move_left = 250
stars = [1600, 3200, 3750]

[meta]
chapter = "The Clockworks"
tip = "The cog turns. Aim where the honey will be."
target = "casual 58%"
`,`# Timers run through the neck of an hourglass, towards the ice in its foot.
name = "The Hourglass"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
moves = 15
board = """
? ? ?     ? ? ? ?     ? ?
? ? timer ? ? ? timer ? ?
# ? ?     ? ? ? ?     ? #
# # ?     ? ? ? ?     # #
# # ?     ? ? ? ?     # #
# # ?     ? ? ? ?     # #
# ? ?     ? ? ? ?     ? #
? ? ?     ? ? ? ?     ? ?
? ? ?     ? ? ? ?     ? ?
"""
ice = """
. . . . . . . . .
. . . . . . . . .
# . . . . . . . #
# # . . . . . # #
# # . . . . . # #
# # 1 1 1 1 1 # #
# 2 2 2 2 2 2 2 #
2 2 2 2 2 2 2 2 2
2 2 2 2 2 2 2 2 2
"""
spawn = [{ piece = "timer", at = [3, 4, 5], every = 3, max = 3 }]

[goal]
remove = ["ice"]
collect = { timer = 5 }

[score]
move_left = 250
stars = [1250, 3250, 3900]

[meta]
chapter = "The Clockworks"
tip = "Catch each timer before it slips through the neck."
target = "casual 28%"
peak = "yes"
`,`# Sapphires raise a curtain on a stage of barrels and eggs: a rest, with four colours.
name = "Puppet Theatre"
include = "kit/standard"
colors = 4
makes = { five = "prism", cross = "wrapped", four = "striped" }
moves = 20
board = """
#   #   #      ?   ?      ?   #      #   #
?   ?   ?      ?   ?      ?   ?      ?   ?
?   ?   ?      ?   ?      ?   ?      ?   ?
?   ?   ?      ?   ?      ?   ?      ?   ?
?   ?   ?      ?   ?      ?   ?      ?   ?
?   ?   ?      ?   ?      ?   ?      ?   ?
egg egg barrel egg egg    egg barrel egg egg
egg egg egg    egg barrel egg egg    egg egg
"""
covers = """
#         #         #         .         .         .         #         #         #
.         .         .         .         .         .         .         .         .
.         .         .         .         .         .         .         .         .
.         .         .         .         .         .         .         .         .
.         .         .         .         .         .         .         .         .
.         .         .         .         .         .         .         .         .
curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60
curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60 curtain60
"""

[goal]
remove = ["curtain", "egg"]

[score]
move_left = 250
stars = [2550, 5500, 6500]

[meta]
chapter = "The Clockworks"
tip = "Collect sapphires to raise the curtain."
target = "casual 83%"
teaches = "curtain"
`,`# Two belts run opposite ways and bring eggs past the mailboxes.
name = "Assembly Line"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 16
board = """
#   ?       ?   ?       ?   ?       ?   ?       #
?   ?       ?   ?       ?   ?       ?   ?       ?
egg ?       egg ?       egg ?       egg ?       egg
?   ?       ?   ?       ?   ?       ?   ?       ?
?   ?       ?   ?       ?   ?       ?   ?       ?
?   egg     ?   egg     ?   egg     ?   egg     ?
?   ?       ?   ?       ?   ?       ?   ?       ?
#   mailbox #   mailbox ?   mailbox #   mailbox #
"""
spawn = [{ piece = "egg", chance = 15, max = 8 }]

[flow]
belts = [[18, 19, 20, 21, 22, 23, 24, 25, 26], [53, 52, 51, 50, 49, 48, 47, 46, 45]]

[goal]
collect = { egg = 30, mailbox = 22 }

[score]
move_left = 250
stars = [1550, 3250, 3850]

[meta]
chapter = "The Clockworks"
tip = "Two belts, two ways. Let them line up your matches."
target = "casual 63%"
`,`# Birds drop from the door, and a belt shifts them sideways on their way down.
name = "Cuckoo Clock"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
moves = 16
board = """
# # #      ?      ?      ?      #      # #
# # #      bird   ?      bird   #      # #
# ? ?      ?      ?      ?      ?      ? #
? ? ?      ?      ?      ?      ?      ? ?
? ? ?      ?      ?      ?      ?      ? ?
? ? ?      ?      ?      ?      ?      ? ?
? ? ?      ?      ?      ?      ?      ? ?
# ? icing  icing  icing  icing  icing  ? #
# # icing2 icing2 icing2 icing2 icing2 # #
"""
spawn = [{ piece = "bird", at = [3, 4, 5], total = 1, max = 2 }]

[flow]
belts = [[36, 37, 38, 39, 40, 41, 42, 43, 44]]
exits = [54, 62, 64, 70, 74, 75, 76, 77, 78]

[goal]
collect = { bird = 3 }

[score]
move_left = 250
stars = [1200, 3200, 3950]

[meta]
chapter = "The Clockworks"
tip = "The belt moves each bird on. Drop it where the way is open."
target = "casual 56%"
`];export{e as default};