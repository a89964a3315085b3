var e=[`# A mixer in the middle of a ring keeps making icing and locks.
name = "Toadstool Ring"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped" }
slide = true
moves = 17
board = """
# # ?     ? ?     ? ?     # #
# ? ?     ? ?     ? ?     ? #
? ? ?     ? ?     ? ?     ? ?
? ? ?     ? ?     ? ?     ? ?
? ? ?     ? mixer ? ?     ? ?
? ? ?     ? ?     ? ?     ? ?
? ? ?     ? ?     ? ?     ? ?
# ? mixer ? ?     ? mixer ? #
# # ?     ? ?     ? ?     # #
"""
covers = """
#     #     .     .     .     .     .     #     #
#     .     .     .     .     .     .     .     #
.     .     .     .     .     .     .     .     .
.     .     .     .     .     .     .     .     .
.     .     .     .     .     .     .     .     .
.     .     .     .     .     .     .     .     .
honey .     .     .     .     .     .     .     honey
#     honey .     .     .     .     .     honey #
#     #     honey honey honey honey honey #     #
"""

[goal]
remove = ["mixer", "honey"]
collect = { E = 40 }

[score]
move_left = 250
stars = [1200, 3250, 3950]

[meta]
chapter = "The Wildwood"
tip = "Hit the mixer often, or it clutters the board."
target = "casual 56%"
teaches = "mixer"
`,`# Moss, honey and stones lie in layers over the ice at the heart.
name = "Heart of the Wood"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
moves = 18
board = """
#    ?    ?     ? # ? ?     ?    #
?    ?    ?     ? ? ? ?     ?    ?
?    ?    ?     ? ? ? ?     ?    ?
?    ?    ?     ? ? ? ?     ?    ?
?    ?    ?     ? ? ? ?     ?    ?
moss moss ?     ? ? ? ?     moss moss
#    moss moss  ? ? ? moss  moss #
#    #    stone ? ? ? stone #    #
#    #    #     ? ? ? #     #    #
"""
covers = """
# . . .      #      .      . . #
. . . .      .      .      . . .
. . . .      .      .      . . .
. . . .      .      .      . . .
. . . .      .      .      . . .
. . . .      .      .      . . .
# . . honey  honey  honey  . . #
# # . honey2 honey2 honey2 . # #
# # # honey2 honey2 honey2 # # #
"""
ice = """
# . . . # . . . #
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
# . . . . . . . #
# # . 2 2 2 . # #
# # # 2 2 2 # # #
"""

[goal]
remove = ["ice", "moss", "stone"]

[score]
move_left = 250
stars = [1400, 3350, 4050]

[meta]
chapter = "The Wildwood"
tip = "Keep the moss down while you dig for the heart."
target = "casual 22%"
peak = "yes"
`,`# Everything falls upward, towards the ice in the plume.
name = "The Geyser"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 21
board = """
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
# # ? ? ? ? ? # #
# # ? ? ? ? ? # #
"""
ice = """
# 2 2 2 2 2 2 2 #
1 2 2 2 2 2 2 2 1
1 1 1 2 2 2 1 1 1
. . 1 1 1 1 1 . .
# . . . . . . . #
# # . . . . . # #
# # . . . . . # #
# # . . . . . # #
"""

[flow]
gravity = "up"

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1250, 3600, 4450]

[meta]
chapter = "The Waterfalls"
tip = "Here the gems fall up. Follow the arrows."
target = "casual 91%"
teaches = "gravity"
`,`# Birds ride down a narrowing stream to its three exits.
name = "Ducklings"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 22
board = """
? ? ? bird ? bird ? ? ?
? ? ? ?    ? ?    ? ? ?
? ? ? ?    ? ?    ? ? ?
? ? ? ?    ? ?    ? ? ?
# ? ? ?    ? ?    ? ? #
# ? ? ?    ? ?    ? ? #
# # ? ?    ? ?    ? # #
# # ? ?    ? ?    ? # #
"""
spawn = [{ piece = "bird", at = [3, 4, 5], total = 2, max = 2 }]

[flow]
exits = [27, 35, 46, 52, 65, 66, 67, 68, 69]

[goal]
collect = { bird = 4 }

[score]
move_left = 250
stars = [1300, 3800, 4700]

[meta]
chapter = "The Waterfalls"
tip = "Clear the way under each bird, down to an exit."
target = "casual 81%"
teaches = "bird exits"
`,`# What leaves the left pool comes in at the top of the right one.
name = "Twin Pools"
include = "kit/standard"
colors = 4
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 16
board = """
? bird bird ? # # # # #
? ?    ?    ? # # # # #
? ?    ?    ? # ? ? ? ?
? ?    ?    ? # ? ? ? ?
? ?    ?    ? # ? ? ? ?
? ?    ?    ? # ? ? ? ?
? ?    ?    ? # ? ? ? ?
# #    #    # # ? ? ? ?
# #    #    # # ? ? ? ?
"""
spawn = [{ piece = "bird", at = [1, 2], total = 2, max = 2 }]

[flow]
portals = [[54, 23], [55, 24], [56, 25], [57, 26]]
entries = [0, 1, 2, 3]
exits = [77, 78, 79, 80]

[goal]
collect = { bird = 4 }

[score]
move_left = 250
stars = [1400, 3400, 4050]

[meta]
chapter = "The Waterfalls"
tip = "Gems that fall into a portal come out of its twin."
target = "casual 73%"
teaches = "portals"
`,`# Two dams of walls hold the gems back until they are broken.
name = "Beaver Dam"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "bomb", four = "rocket", square = "propeller" }
moves = 15
board = """
# ? ? ? ? ? ? ? #
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
? ? ? ? ? ? ? ? ?
# ? ? ? ? ? ? ? #
# # ? ? ? ? ? # #
"""

[flow]
walls = [
  "27-36:2", "28-37:2", "29-38:2", "30-39:2", "31-40:2", "32-41:2", "33-42:2", "34-43:2",
  "35-44:2", "55-64:2", "56-65:2", "57-66:2", "58-67:2", "59-68:2", "60-69:2", "61-70:2",
]

[goal]
remove = ["walls"]

[score]
move_left = 250
stars = [1000, 2750, 3500]

[meta]
chapter = "The Waterfalls"
tip = "Match next to a cracked wall to break it down."
target = "casual 70%"
teaches = "walls"
`,`# A river turns a corner, and carries eggs to a bank of icing.
name = "Round the Bend"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 21
board = """
? ? ? ? # # #      #      #
? ? ? ? # # #      #      #
? ? ? ? # # #      #      #
? ? ? ? # # #      #      #
? ? ? ? # # #      #      #
? ? ? ? ? ? ?      icing2 icing2
? ? ? ? ? ? icing2 icing2 icing3
? ? ? ? ? ? icing2 icing2 icing3
? ? ? ? ? ? ?      icing2 icing2
"""
spawn = [{ piece = "egg", chance = 20, max = 6 }]

[flow]
gravity = """
v v v v # # # # #
v v v v # # # # #
v v v v # # # # #
v v v v # # # # #
v v v v # # # # #
v v v > > > > > >
v v > > > > > > >
v > > > > > > > >
> > > > > > > > >
"""

[goal]
remove = ["icing"]
collect = { egg = 20 }

[score]
move_left = 250
stars = [1100, 2650, 3450]

[meta]
chapter = "The Waterfalls"
tip = "The river turns right. Work where it ends."
target = "casual 30%"
peak = "yes"
`,`# Swirls drift in sideways and swallow rockets: a rest, played by tapping.
name = "Whirlpools"
include = "kit/standard"
mode = "tap"
colors = 4
makes = { 5 = "rocket", 7 = "bomb", 9 = "prism" }
moves = 21
board = """
# # ?     ? ?     ? ?     ?     #
# ? ?     ? swirl ? ?     ?     ?
? ? ?     ? ?     ? swirl ?     ?
? ? swirl ? ?     ? ?     swirl ?
? ? ?     ? ?     ? swirl ?     ?
# ? ?     ? swirl ? ?     ?     ?
# # ?     ? ?     ? ?     ?     #
"""
spawn = [{ piece = "swirl", chance = 20, max = 9 }]

[flow]
gravity = "right"

[goal]
collect = { swirl = 22 }

[score]
move_left = 250
stars = [550, 2200, 3000]

[meta]
chapter = "The Waterfalls"
tip = "A swirl stops a rocket. Tap a group beside it instead."
target = "casual 87%"
teaches = "swirl"
`,`# Shells on the bed open to blasts alone, and each gives a prism.
name = "Pearl Diving"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "tnt", four = "rocket", square = "propeller" }
moves = 21
board = """
?     #      #      ?      ?      ?      #      #      ?
?     ?      ?      ?      ?      ?      ?      ?      ?
?     ?      ?      ?      ?      ?      ?      ?      ?
?     ?      ?      ?      ?      ?      ?      ?      ?
?     ?      ?      ?      ?      ?      ?      ?      ?
?     ?      ?      ?      ?      ?      ?      ?      ?
shell ?      ?      ?      ?      ?      ?      ?      shell
#     icing2 shell3 ?      shell3 ?      shell3 icing2 #
#     #      icing2 shell3 icing2 shell3 icing2 #      #
"""

[goal]
remove = ["shell"]

[score]
move_left = 250
stars = [1800, 4800, 5500]

[meta]
chapter = "The Waterfalls"
tip = "Only blasts open a shell. There is a prism inside."
target = "casual 70%"
teaches = "shell"
`,`# The gems part at a ridge in the middle and run to the ice on both shores.
name = "The Watershed"
include = "kit/standard"
colors = 5
makes = { five = "prism", cross = "wrapped", four = "striped", square = "propeller" }
moves = 19
board = """
# #     # ? ? ? # #     #
# ?     ? ? ? ? ? ?     #
? ?     ? ? ? ? ? ?     ?
? icing ? ? ? ? ? icing ?
? icing ? ? ? ? ? icing ?
? ?     ? ? ? ? ? ?     ?
# ?     ? ? ? ? ? ?     #
# #     # ? ? ? # #     #
"""
ice = """
# # # . . . # # #
# 1 . . . . . 1 #
2 1 . . . . . 1 2
2 . . . . . . . 2
2 . . . . . . . 2
2 1 . . . . . 1 2
# 1 . . . . . 1 #
# # # . . . # # #
"""

[flow]
gravity = """
# # # < v > # # #
# < < < v > > > #
< < < < v > > > >
< < < < v > > > >
< < < < v > > > >
< < < < v > > > >
# < < < v > > > #
# # # < v > # # #
"""
entries = [3, 4, 5, 12, 14, 21, 23, 30, 32, 39, 41, 48, 50, 57, 59, 66, 68]

[goal]
remove = ["ice", "icing"]

[score]
move_left = 250
stars = [1000, 3000, 3700]

[meta]
chapter = "The Waterfalls"
tip = "The gems run out from the middle, to both shores."
target = "casual 63%"
`];export{e as default};