var e=[`name = "Loose Thread"
mode = "tap"
moves = 6
refill = "none"
board = """
T R . R . .
E E . S R .
S S S T A .
T T R A A .
A A E E A .
A A T T A R
"""

[goal]
remove = ["gems"]

[meta]
par = 6
difficulty = "11.8"
command = "gemfall generate --size 6x6 --colors 5 --moves 6 --mode tap --goal empty --seed 7 --generator 1"
`,`name = "Vanishing Act"
moves = 4
refill = "none"
board = """
. . S . . .
R R S . . A
T S R R . A
T S S T R T
E T E E T A
T E S E E A
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "12.0"
command = "gemfall generate --size 6x6 --colors 5 --moves 4 --mode swap --goal empty --seed 48 --generator 1"
`,`name = "Harvest Moon"
mode = "tap"
colors = 6
moves = 4
refill = { queue = "SAPTERTPSEPTTSERR" }
board = """
E S E R P A
P S R E T T
S E T R E P
E T T R A P
A R R P S T
S P S R P P
"""

[goal]
clear = 17

[meta]
par = 4
difficulty = "12.3"
command = "gemfall generate --size 6x6 --colors 6 --moves 4 --mode tap --goal clear --seed 36 --generator 1"
`,`name = "Undertow"
colors = 4
moves = 5
refill = "none"
board = """
. . E T E
. . T R T
T E S S R
S T E E R
T S S R S
T R R E E
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "12.4"
command = "gemfall generate --size 5x6 --colors 4 --moves 5 --mode swap --goal empty --seed 50 --generator 1"
`,`name = "Long Division"
colors = 6
moves = 5
refill = { queue = "EASASPPTSSEERREATSPSARASTPR" }
board = """
R A T R S
A A E E T
E R T T A
E A S S E
P R A P R
"""

[goal]
clear = 27

[meta]
par = 5
difficulty = "12.7"
command = "gemfall generate --size 5x5 --colors 6 --moves 5 --mode swap --goal clear --seed 132 --generator 1"
`,`name = "Mosaic"
mode = "tap"
moves = 7
refill = "none"
board = """
. E . T . R
. A . E S R
R R E E T R
E E A A A S
E E R R R T
A A E S S R
"""

[goal]
remove = ["gems"]

[meta]
par = 7
difficulty = "12.9"
command = "gemfall generate --size 6x6 --colors 5 --moves 7 --mode tap --goal empty --seed 2 --generator 1"
`,`name = "Clockwork"
moves = 5
refill = "none"
board = """
. S S T . S
. T A S R S
A R T A S R
E E T E R S
T T E T T S
R A R R T T
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "13.5"
command = "gemfall generate --size 6x6 --colors 5 --moves 5 --mode swap --goal empty --seed 82 --generator 1"
`,`name = "Jackdaw"
mode = "tap"
moves = 5
refill = { queue = "ASSRSARTATESRRTEERRT" }
board = """
R R R T R
S T S E T
A T A A A
T E T E A
T R R E T
"""

[goal]
clear = 20

[meta]
par = 5
difficulty = "14.1"
command = "gemfall generate --size 5x5 --colors 5 --moves 5 --mode tap --goal clear --seed 44 --generator 1"
`,`name = "Landslide"
colors = 4
moves = 5
refill = "none"
board = """
. T S . S .
. T S T S .
R E T E T .
R T S T S T
T E T E S S
R E E S E E
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "14.5"
command = "gemfall generate --size 6x6 --colors 4 --moves 5 --mode swap --goal empty --seed 50 --generator 1"
`,`name = "Cat's Cradle"
mode = "tap"
colors = 4
moves = 7
refill = "none"
board = """
. T R R S .
. T E T E .
R R T S R S
E R S S E S
E E T T E E
R R T T E E
"""

[goal]
remove = ["gems"]

[meta]
par = 7
difficulty = "15.1"
command = "gemfall generate --size 6x6 --colors 4 --moves 7 --mode tap --goal empty --seed 4 --generator 1"
`];export{e as default};