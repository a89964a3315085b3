import { type Kinds, readPiece, type Traits } from "./kinds";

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
  wall: "Wall",
  portal: "Portal",
  belt: "Belt",
  entry: "Entry",
  exit: "Exit",
  gravity: "Gravity",
};

function capital(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** A name such as "striped" needs a noun. */
export function kindName({ label, name, colored }: Traits): string {
  return capital(label?.trim() || name.replaceAll("_", " ") + (colored && name.endsWith("ed") ? " gem" : ""));
}

/** What people call a cell's content: "Ruby" for `R`, "Chained ruby" for `R!`, "Vase, 2 layers" for `vase2`. */
export function pieceName(name: string, kinds?: Kinds): string {
  if (name.endsWith("!")) return `Chained ${pieceName(name.slice(0, -1)).toLowerCase()}`;
  const piece = readPiece(name, kinds);
  if (!piece || piece.isBase) return Object.hasOwn(NAMES, name) ? (NAMES[name] ?? name) : name;
  const { kind, count, color, direction } = piece;
  const noun = color ? `${NAMES[color]} ${kindName(kind).toLowerCase()}` : kindName(kind);
  if (direction) return `${noun} for its ${direction === "-" ? "row" : "column"}`;
  if (kind.fuse) return `${noun}, ${count} ${count === 1 ? "move" : "moves"} left`;
  if (kind.opened_by) return `${noun}, ${count} to open`;
  return count > 1 && !kind.endless ? `${noun}, ${count} layers` : noun;
}
