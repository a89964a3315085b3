var e=[`# Two cakes on a stand, with vases that their blasts crack all at once.
name = "Harvest Cake"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 18
board = """
?    ?      #      ?    ?    ?    #      ?      ?
?    ?      ?      ?    ?    ?    ?      ?      ?
?    ?      ?      ?    ?    ?    ?      ?      ?
?    ?      ?      ?    ?    ?    ?      ?      ?
?    ?      ?      ?    ?    ?    ?      ?      ?
vase ?      ?      ?    ?    ?    ?      ?      vase
vase cake12 cake12 ?    ?    ?    cake12 cake12 vase
vase cake12 cake12 vase ?    vase cake12 cake12 vase
#    vase   vase   vase vase vase vase   vase   #
"""

[goal]
remove = ["cake", "vase"]

[score]
move_left = 250
stars = [1900, 3750, 4550]

[meta]
chapter = "The Orchard"
tip = "Finish a cake, and it hits the whole board."
target = "casual 61%"
teaches = "cake"
`,`# Everything in the orchard, in one tree, with dynamite to dig out its roots.
name = "The Old Apple Tree"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 22
board = """
#      #     ?      ?      ?      ?      ?      #     #
#      ?     ?      ?      ?      ?      ?      ?     #
?      ?     ?      ?      tnt    ?      ?      ?     ?
?      ?     ?      ?      ?      ?      ?      ?     ?
egg    ?     ?      ?      ?      ?      ?      ?     egg
#      vase  ?      ?      ?      ?      ?      vase  #
#      #     icing2 ?      ?      ?      icing2 #     #
#      shelf shelf  icing2 icing2 icing2 shelf  shelf #
icing3 shelf shelf  icing3 barrel icing3 shelf  shelf icing3
"""

[goal]
remove = ["shelf", "icing", "vase"]
collect = { tnt = 2 }

[score]
move_left = 250
stars = [1750, 3850, 4650]

[meta]
chapter = "The Orchard"
tip = "An L or a T now makes dynamite. Set it off low down."
target = "casual 27%"
teaches = "tnt"
peak = "yes"
`,`# A comb of honey hides the gems under it.
name = "Honeycomb"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 22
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
covers = """
#     #     .     .      .      .      .     #     #
#     .     .     .      .      .      .     .     #
.     .     .     .      .      .      .     .     .
.     .     .     .      .      .      .     .     .
honey .     honey .      honey  .      honey .     honey
honey honey honey honey  honey  honey  honey honey honey
#     honey honey honey2 honey2 honey2 honey honey #
#     #     honey honey  honey  honey  honey #     #
"""

[goal]
remove = ["honey"]

[score]
move_left = 250
stars = [1150, 3350, 4150]

[meta]
chapter = "The Wildwood"
tip = "Match beside honey to free the gem under it."
target = "casual 92%"
teaches = "honey"
`,`# An order for striped gems, on a board with room to make them.
name = "Badger Stripes"
include = "kit/standard"
colors = 4
makes = { five = "prism", cross = "bomb", four = "striped" }
moves = 19
board = """
? ? # # #        # # ? ?
? ? ? # #        # ? ? ?
? ? ? ? ?        ? ? ? ?
? ? ? ? striped- ? ? ? ?
? ? ? ? ?        ? ? ? ?
? ? ? ? ?        ? ? ? ?
# ? ? ? ?        ? ? ? #
# # ? ? ?        ? ? # #
# # # ? ?        ? # # #
"""

[goal]
collect = { striped = 14 }

[score]
move_left = 250
stars = [2350, 4900, 5750]

[meta]
chapter = "The Wildwood"
tip = "Four in a line makes a striped gem. Match it to fire it."
target = "casual 82%"
teaches = "striped"
`,`# Bars of locks, which only a match of the locked gem opens.
name = "The Gamekeeper's Gate"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "striped" }
slide = true
moves = 20
board = """
? # ? # ? # ? # ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
"""
covers = """
.    #    .    #    .    #    .    #    .
.    .    .    .    .    .    .    .    .
.    .    .    .    .    .    .    .    .
.    .    .    .    .    .    .    .    .
.    lock .    lock .    lock .    lock .
.    .    .    .    .    .    .    .    .
lock .    lock .    lock .    lock .    lock
.    lock .    lock .    lock .    lock .
#    .    lock .    lock .    lock .    #
"""

[goal]
remove = ["lock"]

[score]
move_left = 250
stars = [1200, 3600, 4500]

[meta]
chapter = "The Wildwood"
tip = "A locked gem cannot move, but it still matches."
target = "casual 78%"
teaches = "lock"
`,`# Moss on a log grows back on every move that leaves it alone.
name = "Mossy Log"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "striped" }
moves = 21
board = """
#    ?    ?    ?    ?    ?    ?    ?    #
?    ?    ?    ?    ?    ?    ?    ?    ?
?    ?    ?    ?    ?    ?    ?    ?    ?
?    ?    ?    ?    ?    ?    ?    ?    ?
?    ?    ?    ?    ?    ?    ?    ?    ?
moss moss ?    ?    ?    ?    ?    moss moss
moss moss moss moss moss moss moss moss moss
#    moss moss moss moss moss moss moss #
"""

[goal]
remove = ["moss"]

[score]
move_left = 250
stars = [1100, 3700, 4550]

[meta]
chapter = "The Wildwood"
tip = "Moss spreads after any move that breaks none of it."
target = "casual 69%"
teaches = "moss"
`,`# A ring of stones that only blasts break, so wrapped gems earn their keep.
name = "Standing Stones"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped" }
moves = 18
board = """
#     ?     ?     ?     ?       ?     ?     ?     #
?     ?     ?     ?     ?       ?     ?     ?     ?
?     ?     ?     ?     ?       ?     ?     ?     ?
?     ?     ?     ?     wrapped ?     ?     ?     ?
?     ?     ?     ?     ?       ?     ?     ?     ?
?     ?     ?     ?     ?       ?     ?     ?     ?
stone ?     ?     ?     ?       ?     ?     ?     stone
stone stone ?     stone ?       stone ?     stone stone
#     stone stone stone stone   stone stone stone #
"""

[goal]
remove = ["stone"]
collect = { wrapped = 2 }

[score]
move_left = 250
stars = [1900, 4300, 5200]

[meta]
chapter = "The Wildwood"
tip = "Only blasts break stones. An L or a T blasts twice."
target = "casual 36%"
teaches = "stone wrapped"
peak = "yes"
`,`# Potions round a cauldron answer to rubies alone: a rest, with four colours.
name = "The Witch's Kitchen"
include = "kit/standard"
colors = 4
makes = { five = "prism", cross = "wrapped", four = "striped" }
slide = true
moves = 22
board = """
? # #      # #      # #      # ?
? ? ?      ? ?      ? ?      ? ?
? ? ?      ? ?      ? ?      ? ?
? ? ?      ? ?      ? ?      ? ?
? ? ?      ? ?      ? ?      ? ?
# ? potion ? ?      ? potion ? #
# ? ?      ? ?      ? ?      ? #
# # ?      ? potion ? ?      # #
"""

[goal]
remove = ["potion"]

[score]
move_left = 250
stars = [2350, 5500, 6350]

[meta]
chapter = "The Wildwood"
tip = "Only rubies matched beside a potion will empty it."
target = "casual 87%"
teaches = "potion"
`,`# Vines climb two trunks, and grow unless they are cut.
name = "Creepers"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
slide = true
moves = 18
board = """
? ? ? # # # ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# ? ? ? ? ? ? ? #
"""
covers = """
. .    .    #    #    #    .    .    .
. .    .    .    .    .    .    .    .
. .    .    .    .    .    .    .    .
. .    .    .    .    .    .    .    .
. .    .    .    .    .    .    .    .
. vine .    .    .    .    .    vine .
. vine .    .    vine .    .    vine .
# vine vine .    vine .    vine vine #
# .    .    vine vine vine .    .    #
"""

[goal]
remove = ["vine"]

[score]
move_left = 250
stars = [1450, 3550, 4350]

[meta]
chapter = "The Wildwood"
tip = "Match the gem in a vine to cut it, or the vine grows."
target = "casual 71%"
teaches = "vine"
`,`# Two springs keep laying moss over the ice of a pool.
name = "The Hidden Spring"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped" }
moves = 18
board = """
#      #    ?    ? ? ? ?    #    #
#      ?    ?    ? ? ? ?    ?    #
?      ?    ?    ? ? ? ?    ?    ?
?      ?    ?    ? ? ? ?    ?    ?
?      ?    ?    ? ? ? ?    ?    ?
moss   ?    ?    ? ? ? ?    ?    moss
moss   moss ?    ? ? ? ?    moss moss
spring moss moss ? ? ? moss moss spring
"""
ice = """
# # . . . . . # #
# . . . . . . . #
. . . . . . . . .
. . . . . . . . .
. . 1 1 1 1 1 . .
. 1 1 2 2 2 1 1 .
. . 2 2 2 2 2 . .
. . . 2 2 2 . . .
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1100, 3200, 4000]

[meta]
chapter = "The Wildwood"
tip = "A spring cannot be broken. Melt the ice before moss returns."
target = "casual 66%"
teaches = "spring"
`];export{e as default};