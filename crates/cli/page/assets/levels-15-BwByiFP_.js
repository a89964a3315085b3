var e=[`# Chests guard two shelves, and timers keep the time.
name = "The Strongroom"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 17
board = """
#     ?     ? ? key     ? ? ?     #
?     key   ? ? ?       ? ? key   ?
?     ?     ? ? ?       ? ? ?     ?
?     ?     ? ? timer15 ? ? ?     ?
?     ?     ? ? ?       ? ? ?     ?
?     ?     ? ? ?       ? ? ?     ?
?     ?     ? ? ?       ? ? ?     ?
shelf shelf ? ? ?       ? ? shelf shelf
shelf shelf ? ? ?       ? ? shelf shelf
"""
covers = """
#      .      . .      .      .      . .      #
.      .      . .      .      .      . .      .
.      .      . .      .      .      . .      .
.      .      . .      .      .      . .      .
.      .      . .      .      .      . .      .
.      .      . .      .      .      . .      .
chest3 chest3 . .      .      .      . chest3 chest3
chest7 chest7 . chest5 chest5 chest5 . chest7 chest7
chest7 chest7 . chest5 chest5 chest5 . chest7 chest7
"""
spawn = [
  { piece = "key", max = 3 },
  { piece = "timer15", at = [3, 4, 5], every = 5, max = 2 },
]

[goal]
remove = ["shelf", "chest"]

[score]
move_left = 250
stars = [1500, 3400, 4100]

[meta]
chapter = "The Clockworks"
tip = "Fetch the keys, but keep an eye on the timers."
target = "casual 49%"
`,`# The great clock: a turning dial, timers, and cakes locked in chests at its foot.
name = "Midnight"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
moves = 19
board = """
#      #      ?      ?      ?      ?      ?      #      #
#      ?      ?      key    ?      key    ?      ?      #
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      timer  ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
cake12 cake12 ?      ?      ?      ?      ?      cake12 cake12
cake12 cake12 icing2 icing2 icing2 icing2 icing2 cake12 cake12
#      #      icing3 icing3 icing3 icing3 icing3 #      #
"""
covers = """
#       #       . . . . . #       #
#       .       . . . . . .       #
.       .       . . . . . .       .
.       .       . . . . . .       .
.       .       . . . . . .       .
.       .       . . . . . .       .
.       .       . . . . . .       .
chest18 chest18 . . . . . chest18 chest18
chest18 chest18 . . . . . chest18 chest18
#       #       . . . . . #       #
"""
ice = """
# # . . . . . # #
# . . . . . . . #
. . 2 2 2 2 2 . .
. . 2 . . . 2 . .
. . 2 . . . 2 . .
. . 2 . . . 2 . .
. . 2 2 2 2 2 . .
. . . . . . . . .
. . . . . . . . .
# # . . . . . # #
"""
spawn = [
  { piece = "key", max = 2 },
  { piece = "timer", at = [3, 4, 5], every = 4, max = 2 },
]

[flow]
belts = [[20, 21, 22, 23, 24, 33, 42, 51, 60, 59, 58, 57, 56, 47, 38, 29]]

[goal]
remove = ["cake", "ice", "icing"]
collect = { timer = 3 }

[score]
move_left = 250
stars = [4400, 7750, 8850]

[meta]
chapter = "The Clockworks"
tip = "Keys free the cakes, and the cakes clear the dial."
target = "casual 14%"
peak = "yes"
`];export{e as default};