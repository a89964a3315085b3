var e=[`name = "Crown Jewels"
colors = 6
moves = 7
refill = "none"
board = """
. . P S E T .
. . R P S T .
P . S P S R .
S S P S P A .
P E E A A E .
P S S E S S .
E E P E R T R
"""

[goal]
remove = ["gems"]

[meta]
par = 7
difficulty = "21.0"
command = "gemfall generate --size 7x7 --colors 6 --moves 7 --mode swap --goal empty --seed 3 --generator 1"
`,`name = "SameGame"
mode = "tap"
size = "15x15"
refill = "none"
collapse = true

[goal]
remove = ["gems"]

[score]
gem = 1
curve = "square"
win = 1000

[meta]
tip = "Nothing refills. A group of n scores (n − 2)², and an empty board 1,000 more."
`,`# Eggs lie in a nest, and crack from any match beside them.
name = "The Nest"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket" }
moves = 23
board = """
#   #   ?   ?   ?   ?   #   #
#   ?   ?   ?   ?   ?   ?   #
?   ?   ?   ?   ?   ?   ?   ?
?   ?   ?   ?   ?   ?   ?   ?
egg ?   ?   ?   ?   ?   ?   egg
egg egg ?   egg egg ?   egg egg
#   egg egg egg egg egg egg #
#   #   egg egg egg egg #   #
"""

[goal]
remove = ["egg"]

[score]
move_left = 250
stars = [1250, 3750, 4600]

[meta]
chapter = "The Orchard"
tip = "Match beside an egg to crack it."
target = "casual 95%"
teaches = "egg"
`,`# The eggs on the boughs lie out of reach of any match, and propellers fetch them.
name = "Sycamore Seeds"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 21
board = """
#   # ? ? ?         ? ? # #
egg # ? ? ?         ? ? # egg
#   # ? ? ?         ? ? # #
egg # ? ? propeller ? ? # egg
#   # ? ? ?         ? ? # #
#   ? ? ? ?         ? ? ? #
#   ? ? ? ?         ? ? ? #
#   # ? ? ?         ? ? # #
"""

[goal]
remove = ["egg"]
collect = { propeller = 6 }

[score]
move_left = 250
stars = [1150, 3200, 3850]

[meta]
chapter = "The Orchard"
tip = "Match four in a square to make a propeller."
target = "casual 89%"
teaches = "propeller"
`,`# A tart with a crust of icing, thicker at the bottom.
name = "Apple Tart"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 21
board = """
#      #      #      ?      ?      ?      #      #      #
#      ?      ?      ?      ?      ?      ?      ?      #
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
icing  ?      ?      ?      ?      ?      ?      ?      icing
icing2 icing  icing  icing  icing  icing  icing  icing  icing2
#      icing2 icing2 icing2 icing2 icing2 icing2 icing2 #
"""

[goal]
remove = ["icing"]

[score]
move_left = 250
stars = [1100, 3300, 4100]

[meta]
chapter = "The Orchard"
tip = "Icing stays put. Each match beside it takes a layer."
target = "casual 86%"
teaches = "icing"
`,`# Vases are stacked under a roof, and tumble as the gems between them go.
name = "The Potting Shed"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 24
board = """
# #    #    #    ?    #    #    #    #
# #    #    ?    ?    ?    #    #    #
# #    ?    ?    ?    ?    ?    #    #
# ?    ?    ?    ?    ?    ?    ?    #
? ?    ?    ?    ?    ?    ?    ?    ?
# ?    ?    ?    ?    ?    ?    ?    #
# vase ?    vase ?    vase ?    vase #
# vase vase vase ?    vase vase vase #
# vase vase vase vase vase vase vase #
"""

[goal]
remove = ["vase"]

[score]
move_left = 250
stars = [1050, 3150, 4000]

[meta]
chapter = "The Orchard"
tip = "A vase takes two hits, and falls like a gem."
target = "casual 76%"
teaches = "vase"
`,`# Eggs keep dropping into a basket while its wicker of icing takes up the room.
name = "Egg Basket"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 21
board = """
#      #      ?      ?      ?      ?      ?      #      #
#      ?      ?      ?      egg    ?      ?      ?      #
?      ?      egg    ?      ?      ?      egg    ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
icing2 ?      ?      ?      ?      ?      ?      ?      icing2
icing2 icing2 ?      ?      ?      ?      ?      icing2 icing2
#      icing2 icing2 icing  icing  icing  icing2 icing2 #
#      #      icing2 icing2 icing2 icing2 icing2 #      #
"""
spawn = [{ piece = "egg", chance = 25, max = 8 }]

[goal]
remove = ["icing"]
collect = { egg = 30 }

[score]
move_left = 250
stars = [1150, 2750, 3450]

[meta]
chapter = "The Orchard"
tip = "Break the wicker early, to make room for the eggs."
target = "casual 42%"
peak = "yes"
`,`# A lane of mailboxes that never run out: a rest, played by tapping.
name = "Country Post"
include = "kit/standard"
mode = "tap"
colors = 4
makes = { 5 = "rocket", 7 = "bomb", 9 = "prism" }
moves = 29
board = """
#       ?       ? ?       ? ?       ? ?       #
?       ?       ? ?       ? ?       ? ?       ?
?       ?       ? ?       ? ?       ? ?       ?
?       ?       ? ?       ? ?       ? ?       ?
?       ?       ? ?       ? ?       ? ?       ?
mailbox ?       ? ?       ? ?       ? ?       mailbox
#       mailbox ? mailbox ? mailbox ? mailbox #
"""

[goal]
collect = { mailbox = 26 }

[score]
move_left = 250
stars = [950, 3950, 4850]

[meta]
chapter = "The Orchard"
tip = "Tap a group beside a mailbox. Each tap posts a letter."
target = "casual 91%"
teaches = "mailbox"
`,`# Three shelves of jars. A match along a side takes two jars at once.
name = "Jam Cupboard"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 18
board = """
#     ?     ? ?     ?     ? ?     #
?     ?     ? ?     ?     ? ?     ?
?     ?     ? ?     ?     ? ?     ?
?     ?     ? ?     ?     ? ?     ?
?     ?     ? ?     ?     ? ?     ?
?     ?     ? ?     ?     ? ?     ?
shelf shelf ? ?     ?     ? shelf shelf
shelf shelf ? shelf shelf ? shelf shelf
#     #     ? shelf shelf ? #     #
"""

[goal]
remove = ["shelf"]

[score]
move_left = 250
stars = [1100, 2850, 3550]

[meta]
chapter = "The Orchard"
tip = "A shelf loses a jar for each of its cells that you hit."
target = "casual 75%"
teaches = "shelf"
`,`# Barrels are bedded in icing, and each clears its own corner of it.
name = "Cider Cellar"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 24
board = """
#      #      ?      ?      ?      ?      ?      #      #
#      ?      ?      ?      ?      ?      ?      ?      #
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      ?      ?      ?      ?      ?      ?      ?
?      ?      barrel ?      ?      ?      barrel ?      ?
icing2 icing2 icing2 icing2 barrel icing2 icing2 icing2 icing2
icing2 barrel icing2 icing2 icing2 icing2 icing2 barrel icing2
icing2 icing2 icing2 icing3 barrel icing3 icing2 icing2 icing2
"""

[goal]
remove = ["barrel", "icing"]

[score]
move_left = 250
stars = [1550, 3550, 4400]

[meta]
chapter = "The Orchard"
tip = "Hit a barrel twice, and it blows up all round it."
target = "casual 68%"
teaches = "barrel"
`];export{e as default};