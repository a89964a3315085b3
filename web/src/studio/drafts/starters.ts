export interface Starter {
  title: string;
  summary: string;
  text: string;
}

export const SWAP_LEVEL: Starter = {
  title: "Swap level",
  summary: "8 × 8, ready to play",
  text: `# Paint on the board, or type here.
name = "New level"
colors = 5
specials = true
moves = 20
size = "8x8"

[goal]
collect = { R = 35 }
`,
};

const TAP_LEVEL: Starter = {
  title: "Tap level",
  summary: "Blast groups of a colour",
  text: `# Paint on the board, or type here.
name = "New tap level"
mode = "tap"
colors = 4
specials = true
moves = 20
size = "8x8"

[goal]
collect = { R = 35 }
`,
};

const EMPTY_PUZZLE: Starter = {
  title: "Empty puzzle",
  summary: "Paint one in, then Solve",
  text: `# Paint the puzzle, then press Solve.
name = "New puzzle"
refill = "none"
swap_empty = true
board = """
${". . . . . .\n".repeat(6)}"""

[goal]
remove = ["gems"]
`,
};

export const STARTERS = [SWAP_LEVEL, TAP_LEVEL, EMPTY_PUZZLE];
