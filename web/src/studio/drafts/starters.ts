export interface Starter {
  title: string;
  summary: string;
  text: string;
}

function grid(cell: string, side: number): string {
  const row = Array(side).fill(cell).join(" ");
  return `"""\n${`${row}\n`.repeat(side)}"""`;
}

export const SWAP_LEVEL: Starter = {
  title: "Swap level",
  summary: "8 × 8, ready to play",
  text: `# Paint on the board, or type here.
name = "New level"
colors = 5
specials = true
moves = 20
board = ${grid("?", 8)}

[goal]
collect = { R = 60 }

[score]
move_left = 500
`,
};

const TAP_LEVEL: Starter = {
  title: "Tap level",
  summary: "Tap groups of gems",
  text: `# Paint on the board, or type here.
name = "New tap level"
mode = "tap"
colors = 4
specials = true
moves = 20
board = ${grid("?", 8)}

[goal]
collect = { R = 45 }

[score]
move_left = 500
`,
};

const EMPTY_PUZZLE: Starter = {
  title: "Empty puzzle",
  summary: "Paint it, then Solve",
  text: `# Paint the puzzle, then press Solve.
name = "New puzzle"
refill = "none"
swap_empty = true
board = ${grid(".", 6)}

[goal]
remove = ["gems"]
`,
};

export const STARTERS = [SWAP_LEVEL, TAP_LEVEL, EMPTY_PUZZLE];
