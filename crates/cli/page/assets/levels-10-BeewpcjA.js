var e=[`name = "Prospector"
colors = 7
moves = 5
refill = { queue = "OSAETAAEOSAERTASPTOSPERPRPSA" }
board = """
R R T R A S
E O P S P T
P R R S E E
O R O R T O
A E T T P E
A S O P P O
"""

[goal]
clear = 28

[meta]
par = 5
difficulty = "15.8"
command = "gemfall generate --size 6x6 --colors 7 --moves 5 --mode swap --goal clear --seed 233 --generator 1"
`,`name = "Rose Window"
moves = 6
refill = "none"
board = """
A A T . . .
A T E E . E
R E R S . A
T S S R A S
A E E S E A
R S S E S S
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "15.9"
command = "gemfall generate --size 6x6 --colors 5 --moves 6 --mode swap --goal empty --seed 47 --generator 1"
`,`name = "Dragon's Hoard"
mode = "tap"
colors = 6
moves = 5
refill = { queue = "RRRRPASPAREEESPEASREES" }
board = """
R A T E S P
T T E R A S
E A P E P P
S R T T A P
P P E T E A
S P E R T T
"""

[goal]
clear = 22

[meta]
par = 5
difficulty = "16.1"
command = "gemfall generate --size 6x6 --colors 6 --moves 5 --mode tap --goal clear --seed 44 --generator 1"
`,`name = "Labyrinth"
colors = 6
moves = 5
refill = "none"
board = """
. P T T . A .
. T E T . A .
T T R P E E .
T R T E E A .
R E E R S A A
P E T E A S S
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "16.4"
command = "gemfall generate --size 7x6 --colors 6 --moves 5 --mode swap --goal empty --seed 20 --generator 1"
`,`name = "Deep Seam"
colors = 7
moves = 6
refill = { queue = "AARTESPTTATSTEESTRAOPOOSAAESAP" }
board = """
P S P E P A
T O A S T R
R R O R A E
R T E T E T
S P R R T R
E E R S O A
"""

[goal]
clear = 30

[meta]
par = 6
difficulty = "16.5"
command = "gemfall generate --size 6x6 --colors 7 --moves 6 --mode swap --goal clear --seed 58 --generator 1"
`,`name = "Tumblers"
colors = 4
moves = 6
refill = "none"
board = """
R . T E . .
S . E T . .
T . R R E S
S T S R S S
R R T T S T
S R R S T S
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "17.4"
command = "gemfall generate --size 6x6 --colors 4 --moves 6 --mode swap --goal empty --seed 7 --generator 1"
`,`name = "Gordian Knot"
mode = "tap"
moves = 5
refill = { queue = "AEETESARSTRRETERRTSSEES" }
board = """
R R A T S S
T R T A S E
E R R T A S
A S T A E S
A A R E T T
E R A R R S
"""

[goal]
clear = 23

[meta]
par = 5
difficulty = "17.8"
command = "gemfall generate --size 6x6 --colors 5 --moves 5 --mode tap --goal clear --seed 122 --generator 1"
`,`name = "Avalanche"
moves = 6
refill = "none"
board = """
. . R A E S .
. . R E R R .
. . A E S S T
. A S T T S T
R R T R R T R
A E R S R R T
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "18.0"
command = "gemfall generate --size 7x6 --colors 5 --moves 6 --mode swap --goal empty --seed 25 --generator 1"
`,`name = "Kaleidoscope"
colors = 6
moves = 6
refill = "none"
board = """
. . S R . . .
. S T R R . .
R R S S T P E
S E S R T P T
T E A R E E T
E T S E A S S
T E R A S P T
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "18.5"
command = "gemfall generate --size 7x7 --colors 6 --moves 6 --mode swap --goal empty --seed 11 --generator 1"
`,`name = "Eye of the Needle"
moves = 7
refill = "none"
board = """
S . . T E . A
E . . A E E S
E . R E A A S
S S T S T A E
E S S R R E S
E T T E T A R
"""

[goal]
remove = ["gems"]

[meta]
par = 7
difficulty = "19.2"
command = "gemfall generate --size 7x6 --colors 5 --moves 7 --mode swap --goal empty --seed 7 --generator 1"
`];export{e as default};