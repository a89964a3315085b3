var e=[`name = "Small Fortune"
colors = 4
moves = 3
refill = { queue = "ETESRSETRSERTTER" }
board = """
T R E T
E E S S
S E T S
S T T E
"""

[goal]
clear = 16

[meta]
par = 3
difficulty = "5.6"
command = "gemfall generate --size 4x4 --colors 4 --moves 3 --mode swap --goal clear --seed 51 --generator 1"
`,`name = "Dewdrops"
mode = "tap"
colors = 3
moves = 4
refill = "none"
board = """
. E E S .
. E R S .
R R S R R
R E E R R
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "5.9"
command = "gemfall generate --size 5x4 --colors 3 --moves 4 --mode tap --goal empty --seed 3 --generator 1"
`,`name = "Tidy Up"
colors = 4
moves = 3
refill = "none"
board = """
. T E S .
. T S E R
. S E R R
. E R E E
S T E R R
"""

[goal]
remove = ["gems"]

[meta]
par = 3
difficulty = "6.4"
command = "gemfall generate --size 5x5 --colors 4 --moves 3 --mode swap --goal empty --seed 21 --generator 1"
`,`name = "Berry Picking"
mode = "tap"
colors = 4
moves = 3
refill = { queue = "EETSRRETESRST" }
board = """
S S R T
E T R E
R R T E
R S T T
"""

[goal]
clear = 13

[meta]
par = 3
difficulty = "6.6"
command = "gemfall generate --size 4x4 --colors 4 --moves 3 --mode tap --goal clear --seed 4 --generator 1"
`,`name = "Slow Trickle"
moves = 3
refill = { queue = "ERTATERRAERTTARERS" }
board = """
S R R A R
A S R R A
R E A E E
E E T S E
A R A R A
"""

[goal]
clear = 18

[meta]
par = 3
difficulty = "6.9"
command = "gemfall generate --size 5x5 --colors 5 --moves 3 --mode swap --goal clear --seed 3 --generator 1"
`,`name = "Sandcastle"
mode = "tap"
colors = 3
moves = 5
refill = "none"
board = """
. . R . S
E R E S R
R E S E E
R S E E R
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "7.3"
command = "gemfall generate --size 5x4 --colors 3 --moves 5 --mode tap --goal empty --seed 3 --generator 1"
`,`name = "Low Tide"
colors = 3
moves = 3
refill = "none"
board = """
. R R . .
. E S R .
S R S E .
R S E R E
S S R S S
"""

[goal]
remove = ["gems"]

[meta]
par = 3
difficulty = "7.6"
command = "gemfall generate --size 5x5 --colors 3 --moves 3 --mode swap --goal empty --seed 13 --generator 1"
`,`name = "Waiting List"
moves = 4
refill = { queue = "ASEAEEEETTTRETARATEEART" }
board = """
R A T E S
E T R E A
R R E S R
A R S A E
"""

[goal]
clear = 23

[meta]
par = 4
difficulty = "7.9"
command = "gemfall generate --size 5x4 --colors 5 --moves 4 --mode swap --goal clear --seed 8 --generator 1"
`,`name = "Beadwork"
mode = "tap"
colors = 4
moves = 5
refill = "none"
board = """
R E T . .
T R S . .
T R S . .
T T E S S
R S E T T
"""

[goal]
remove = ["gems"]

[meta]
par = 5
difficulty = "7.9"
command = "gemfall generate --size 5x5 --colors 4 --moves 5 --mode tap --goal empty --seed 5 --generator 1"
`,`name = "Windowsill"
colors = 4
moves = 4
refill = "none"
board = """
. E S . . T
. S T S . T
E T E R T R
S R R T R T
"""

[goal]
remove = ["gems"]

[meta]
par = 4
difficulty = "8.2"
command = "gemfall generate --size 6x4 --colors 4 --moves 4 --mode swap --goal empty --seed 26 --generator 1"
`];export{e as default};