var e=[`name = "Gleaning"
mode = "tap"
moves = 3
refill = { queue = "ESSTATEARATERR" }
board = """
T T S R T
S T E S A
A E S S A
S E R S T
R E T R T
"""

[goal]
clear = 14

[meta]
par = 3
difficulty = "8.6"
command = "gemfall generate --size 5x5 --colors 5 --moves 3 --mode tap --goal clear --seed 22 --generator 1"
`,`name = "Patchwork"
mode = "tap"
colors = 3
moves = 5
refill = "none"
board = """
R E S S .
E R E E .
S E R R .
S R S S .
S S R R R
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "8.8"
command = "gemfall generate --size 5x5 --colors 3 --moves 5 --mode tap --goal empty --seed 1 --generator 1"
`,`name = "Domino Run"
colors = 4
moves = 4
refill = "none"
board = """
E R R . .
S E E . .
E E S S T
E S T E S
R S E S T
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "9.2"
command = "gemfall generate --size 5x5 --colors 4 --moves 4 --mode swap --goal empty --seed 86 --generator 1"
`,`name = "Rainy Day"
colors = 6
moves = 4
refill = { queue = "APESPTTSAPRPEAARPAETSEPT" }
board = """
A T S T P
P T S S P
E S E P R
S P A P E
T R R A E
"""

[goal]
clear = 24

[meta]
par = 4
difficulty = "9.5"
command = "gemfall generate --size 5x5 --colors 6 --moves 4 --mode swap --goal clear --seed 90 --generator 1"
`,`name = "Dry Stone Wall"
mode = "tap"
colors = 4
moves = 6
refill = "none"
board = """
. R E T R
. R E R R
. S E S S
S E T S S
S R T R R
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "9.7"
command = "gemfall generate --size 5x5 --colors 4 --moves 6 --mode tap --goal empty --seed 16 --generator 1"
`,`name = "Chimney Sweep"
moves = 4
refill = "none"
board = """
. . . A A
R E . T T
S E . T A
E S T E A
S R E T T
S E R R E
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "10.2"
command = "gemfall generate --size 5x6 --colors 5 --moves 4 --mode swap --goal empty --seed 33 --generator 1"
`,`name = "Magpie"
mode = "tap"
moves = 4
refill = { queue = "ATSASARRASAAEASRATR" }
board = """
S E E A A
R E T A S
R E S A T
A R S T E
S A A R S
"""

[goal]
clear = 19

[meta]
par = 4
difficulty = "10.3"
command = "gemfall generate --size 5x5 --colors 5 --moves 4 --mode tap --goal clear --seed 5 --generator 1"
`,`name = "House of Cards"
mode = "tap"
colors = 4
moves = 6
refill = "none"
board = """
R S S . R .
E T E S R .
E R E S S .
E R T E R .
E R T T E E
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "10.7"
command = "gemfall generate --size 6x5 --colors 4 --moves 6 --mode tap --goal empty --seed 4 --generator 1"
`,`name = "Keystone"
colors = 4
moves = 4
refill = "none"
board = """
. . T . S R
. R E . S R
R T E . R S
T R T E R R
T T E R T T
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "11.0"
command = "gemfall generate --size 6x5 --colors 4 --moves 4 --mode swap --goal empty --seed 16 --generator 1"
`,`name = "Pan and Sieve"
colors = 6
moves = 4
refill = { queue = "AEPSPATREERPSRESARSESTRE" }
board = """
T T R R S P
P A A E T R
P S E P A T
T R P S A E
E P S P T E
E P S P E P
"""

[goal]
clear = 24

[meta]
par = 4
difficulty = "11.0"
command = "gemfall generate --size 6x6 --colors 6 --moves 4 --mode swap --goal clear --seed 93 --generator 1"
`];export{e as default};