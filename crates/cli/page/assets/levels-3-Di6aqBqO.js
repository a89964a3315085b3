var e=[`# Two blockers in one cell: the ice can be reached only when its crate is gone.
name = "Catch of the Day"
specials = true
moves = 17
board = """
#  #  #  ?  ?  ?  ?  #  #
?  #  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  X2 ?  ?  ?  ?
?  ?  ?  X2 ?  X2 ?  ?  ?
?  ?  X2 ?  X2 ?  X2 ?  ?
?  ?  ?  X2 ?  X2 ?  ?  ?
?  ?  ?  ?  X2 ?  ?  ?  ?
?  #  ?  ?  ?  ?  ?  ?  #
#  #  #  ?  ?  ?  ?  #  #
"""
ice = """
#  #  #  .  .  .  .  #  #
.  #  .  .  1  1  .  .  #
.  .  .  1  2  2  1  .  .
.  .  1  2  2  2  2  1  .
1  1  2  2  2  2  2  2  .
.  .  1  2  2  2  2  1  .
.  .  .  1  2  2  1  .  .
.  #  .  .  1  1  .  .  #
#  #  #  .  .  .  .  #  #
"""

[goal]
remove = ["ice"]

[score]
move_left = 250
stars = [1200, 2800, 3500]

[meta]
chapter = "The Harbour"
tip = "There is ice under these crates."
target = "casual 51%"
`,`# Each claw is a shelf of crates that starves the side below it until it breaks.
name = "Crab"
mode = "tap"
colors = "RSTP"
specials = true
moves = 21
board = """
?  #  ?  #  #  #  ?  #  ?
?  X2 ?  #  #  #  ?  X2 ?
X2 ?  X2 #  ?  #  X2 ?  X2
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  X2 ?  ?  ?  X2 ?  ?
?  ?  ?  X3 X3 X3 ?  ?  ?
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  #  ?  #  #  #  ?  #  ?
"""

[goal]
remove = ["crates"]

[score]
move_left = 250
stars = [530, 2100, 2800]

[meta]
chapter = "The Harbour"
tip = "A wide group makes an upright rocket. Aim it at a claw."
target = "casual 61%"
`,`# The sails are the only room to play in, until the deck gives way to the hold.
name = "Galleon"
specials = true
moves = 19
board = """
#  #  #  ?  ?  ?  #  #  #
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
X3 X2 X2 X2 ?  X2 X2 X2 X3
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  X3 ?  X3 ?  X3 ?  #
#  #  ?  ?  ?  ?  ?  #  #
"""
ice = """
#  #  #  .  .  .  #  #  #
#  #  .  .  .  .  .  #  #
#  .  .  .  .  .  .  .  #
#  .  .  .  .  .  .  .  #
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
1  2  2  2  2  2  2  2  1
#  1  2  2  2  2  2  1  #
#  #  1  1  1  1  1  #  #
"""

[goal]
remove = ["ice", "crates"]

[score]
move_left = 250
stars = [1500, 3000, 3800]

[meta]
chapter = "The Harbour"
tip = "Break through the deck, then work down the hold."
target = "casual 29%"
`,`# The first chains, in an arch, each with free gems on either side to match it with.
name = "Gatehouse"
specials = true
moves = 21
board = """
?  ?  #  ?  ?  ?  #  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?! ?! ?! ?! ?! ?  ?
?  ?! ?! ?  ?  ?  ?! ?! ?
?  ?! ?  ?  ?  ?  ?  ?! ?
?  ?! ?  ?  ?  ?  ?  ?! ?
?  ?  ?  #  #  #  ?  ?  ?
"""

[goal]
remove = ["chains"]

[score]
move_left = 250
stars = [1400, 3600, 4300]

[meta]
chapter = "The Castle"
tip = "A chained gem cannot move. Match it to set it free."
teaches = "chains"
target = "casual 89%"
`,`# Chains in tap mode, in a cross that quarters the shield.
name = "Coat of Arms"
mode = "tap"
colors = "RSTP"
specials = true
moves = 23
board = """
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?! ?  ?  ?  ?
?  ?  ?  ?  ?! ?  ?  ?  ?
?  ?! ?! ?! ?! ?! ?! ?! ?
?  ?  ?  ?  ?! ?  ?  ?  ?
#  ?  ?  ?  ?! ?  ?  ?  #
#  ?  ?  ?  ?! ?  ?  ?  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  #  ?  ?  ?  #  #  #
"""

[goal]
remove = ["chains"]

[score]
move_left = 250
stars = [730, 3600, 4400]

[meta]
chapter = "The Castle"
tip = "A chained gem counts in a group. Tap a free one beside it."
target = "casual 99%"
`,`# Every chain is on an amethyst, so one prism frees them all.
name = "Royal Banner"
specials = true
moves = 22
board = """
?  ?  ?  ?  ?  ?  ?
?  ?  A  ?  ?  ?  ?
A  A  ?  A  A  ?  ?
?  A! ?  ?  ?  A! ?
?  ?  ?  A! ?  ?  ?
?  A! ?  ?  ?  A! ?
?  ?  ?  A! ?  ?  ?
?  A! ?  #  ?  A! ?
?  ?  #  #  #  ?  ?
"""

[goal]
remove = ["chains"]
collect = { A = 55 }

[score]
move_left = 250
stars = [1700, 3700, 4600]

[meta]
chapter = "The Castle"
tip = "A prism frees every chained gem of its colour."
target = "casual 74%"
`,`# A row of chains cuts the board in two. Below it, nothing refills until one is broken.
name = "Portcullis"
specials = true
moves = 16
board = """
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  ?  ?  ?  ?  #
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?! ?! ?! ?! ?! ?! ?! ?! ?!
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?! ?  ?  ?! ?  ?  ?! ?
?  ?  ?  ?  ?  ?  ?  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
"""
ice = """
#  #  .  .  .  .  .  #  #
#  .  .  .  .  .  .  .  #
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
.  1  1  1  1  1  1  1  .
.  1  2  2  2  2  2  1  .
.  1  2  2  2  2  2  1  .
.  .  .  .  .  .  .  .  .
"""

[goal]
remove = ["ice", "chains"]

[score]
move_left = 250
stars = [960, 2800, 3700]

[meta]
chapter = "The Castle"
tip = "Nothing falls past a chain. Open the gate before you go below."
target = "casual 54%"
`,`# Chains on every other square leave few gems free to swap at the bottom.
name = "The Rook"
specials = true
moves = 19
board = """
?  ?  #  ?  ?  ?  #  ?  ?
?  ?  ?  ?  ?  ?  ?  ?  ?
#  ?  ?  ?  ?  ?  ?  ?  #
#  #  ?  ?  ?  ?  ?  #  #
#  #  ?! ?  ?! ?  ?! #  #
#  #  ?  ?! ?  ?! ?  #  #
#  ?  ?! ?  ?! ?  ?! ?  #
?  ?! ?  ?! ?  ?! ?  ?! ?
?  ?  ?! ?  ?! ?  ?! ?  ?
"""

[goal]
remove = ["chains"]

[score]
move_left = 250
stars = [1000, 2800, 3700]

[meta]
chapter = "The Castle"
tip = "Free the top chains first, and the rest have room to move."
target = "casual 51%"
`,`# A prism and a rocket lie together: one swap turns a whole colour into rockets.
name = "Sceptre"
specials = true
moves = 21
board = """
#  #  ?  ?  ?  ?  ?  #  #
#  ?  ?  ?  @  ?  ?  ?  #
#  ?  ?  ?  |  ?  ?  ?  #
#  ?  ?  ?  ?  ?  ?  ?  #
#  ?! ?  ?  ?  ?  ?  ?! #
#  #  ?! ?! ?! ?! ?! #  #
#  #  #  X2 X2 X2 #  #  #
#  #  #  X2 X2 X2 #  #  #
#  #  X  X2 X2 X2 X  #  #
"""

[goal]
remove = ["crates", "chains"]

[score]
move_left = 250
stars = [1400, 3900, 4600]

[meta]
chapter = "The Castle"
tip = "Swap a prism with a rocket, and a whole colour fires like it."
target = "casual 75%"
`,`# Each turret is a board of its own, joined only by the wall, along which rockets fly.
name = "Two Turrets"
mode = "tap"
colors = "RST"
specials = true
moves = 21
board = """
?  #  ?  #  #  #  ?  #  ?
?  ?  ?  #  #  #  ?  ?  ?
?  ?  ?  #  #  #  ?  ?  ?
?  ?! ?  #  #  #  ?  ?! ?
?  ?  ?  #  X  #  ?  ?  ?
?  ?  ?  X2 X2 X2 ?  ?  ?
?  ?! ?  X3 X3 X3 ?  ?! ?
?  ?  ?  X2 X2 X2 ?  ?  ?
?  ?  ?  X  #  X  ?  ?  ?
"""

[goal]
remove = ["crates", "chains"]

[score]
move_left = 250
stars = [850, 2700, 3500]

[meta]
chapter = "The Castle"
tip = "A tall group makes a rocket that flies across to the other side."
target = "casual 80%"
`];export{e as default};