/** Reads a cell's token. What a piece does is in its kind, which the engine gives. */

/** A kind's traits. An editor's unchecked kinds may lack any but the name and the role. */
export interface Traits {
  name: string;
  role: string;
  label?: string | null;
  look?: string | null;
  layers?: number;
  endless?: boolean;
  fuse?: number | null;
  counts?: string;
  loose?: boolean;
  colored?: boolean;
  hit_by?: { beside: string; blast: boolean } | null;
  exits?: boolean;
  stops?: boolean;
  size?: readonly number[];
  blast?: string | null;
  seeks?: number;
  again?: boolean;
  becomes?: readonly string[];
  spreads?: readonly string[];
  every?: number;
  matches?: boolean;
  opened_by?: string | null;
}

export type Kinds = readonly Traits[];

export interface Piece {
  kind: Traits;
  /** Its layers, or the moves left on its fuse. */
  count: number;
  /** A gem's letter. */
  color: string | undefined;
  /** `-` or `|`. */
  direction: string | undefined;
  /** A base piece has a sign, where a level's own has a name. */
  isBase: boolean;
}

/** The base kinds: how the cells of each are spelt, and a picture that stands for the kind. */
const BASE: Record<string, [spelling: RegExp, sign: string, role: string]> = {
  rocket: [/^[-|]$/, "-", "special"],
  bomb: [/^\*$/, "*", "special"],
  prism: [/^@$/, "@", "special"],
  coins: [/^C$/, "C", "piece"],
  crates: [/^X\d?$/, "X", "piece"],
  chains: [/^.!$/, "chain", "piece"],
  gems: [/^[A-Z?]$/, "gems", "piece"],
  ice: [/^ice\d$/, "ice3", "ground"],
  walls: [/^$/, "wall2", "edge"],
};

const TOKEN = /^([a-z_]+)([-|])?(\d+)?(?::([A-Z]))?$/;

export function isBaseKind({ name }: Traits): boolean {
  return Object.hasOwn(BASE, name);
}

export function findKind(name: string, kinds: Kinds = []): Traits | undefined {
  return kinds.find((kind) => kind.name === name);
}

/** The token that stands for a kind, or for a gem's letter. */
export function tokenFor(name: string): string {
  return Object.hasOwn(BASE, name) ? (BASE[name]?.[1] ?? name) : name;
}

const NO_KINDS: Kinds = [];
/** A move reads the same few tokens hundreds of times. */
const known = new WeakMap<Kinds, Map<string, Piece | undefined>>();

/** An empty cell, a hole and a name that no kind has are no pieces. */
export function readPiece(token: string, kinds = NO_KINDS): Readonly<Piece> | undefined {
  const pieces = known.get(kinds) ?? new Map<string, Piece | undefined>();
  if (!pieces.has(token)) known.set(kinds, pieces.set(token, parse(token, kinds)));
  return pieces.get(token);
}

function parse(token: string, kinds: Kinds): Piece | undefined {
  const base = Object.entries(BASE).find(([, [spelling]]) => token && spelling.test(token));
  if (base) {
    const [name, [, , role]] = base;
    return {
      kind: findKind(name, kinds) ?? { name, role },
      count: Number(/\d/.exec(token)?.[0] ?? 1),
      color: /^[RSETAPOD]/.exec(token)?.[0],
      direction: name === "rocket" ? token : undefined,
      isBase: true,
    };
  }
  const [, name = "", direction, count, color] = TOKEN.exec(token) ?? [];
  const kind = findKind(name, kinds);
  if (!kind || isBaseKind(kind)) return undefined;
  return { kind, count: Number(count ?? kind.fuse ?? kind.layers ?? 1), color, direction, isBase: false };
}

/** The columns and rows that a piece takes up. */
export function spanOf(token: string, kinds?: Kinds): [number, number] {
  const [columns = 1, rows = 1] = readPiece(token, kinds)?.kind.size ?? [];
  return [columns, rows];
}
