const NAMES: Record<string, string> = {
  R: "Ruby",
  S: "Sapphire",
  E: "Emerald",
  T: "Topaz",
  A: "Amethyst",
  P: "Pearl",
  O: "Onyx",
  D: "Diamond",
  "-": "Row rocket",
  "|": "Column rocket",
  "*": "Bomb",
  "@": "Prism",
  C: "Coin",
  X: "Crate",
  X1: "Crate",
  X2: "Crate, 2 layers",
  X3: "Crate, 3 layers",
  ".": "Empty cell",
  "#": "Hole",
  "?": "Random gem",
  ice1: "Ice",
  ice2: "Ice, 2 layers",
  ice3: "Ice, 3 layers",
  chain: "Chain",
};

/** What people call a cell's content: "Ruby" for `R`, "Chained ruby" for `R!`. */
export function pieceName(name: string): string {
  if (name.endsWith("!")) return `Chained ${pieceName(name.slice(0, -1)).toLowerCase()}`;
  return NAMES[name] ?? name;
}
