/** Says what a kind does, from its traits alone. */

import { count, plural } from "../app/words";
import { kindName, pieceName, readPiece, tokenFor } from "../art";
import { fittingsOf } from "../art/fittings";
import { findKind, isBaseKind } from "../art/kinds";
import type { Position } from "../art/position";
import type { Kind, Level } from "../engine";

/** Something on a board that a player may need to have explained. */
export interface Topic {
  /** A kind's name, or a part of the flow: `portals`, `belts`, `gravity` or `exits`. */
  id: string;
  /** The token of its picture. */
  picture: string;
  name: string;
  text: string;
}

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const SHAPES: Record<string, string> = {
  five: "five in a line",
  cross: "an L or a T",
  four: "four in a line",
  square: "a square of four",
};

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** "ruby" for `R`, "icing" for `icing` or `icing2`. */
export function nounOf(name: string, { kinds }: Level): string {
  const kind = /^[A-Z]$/.test(name) ? undefined : (findKind(name, kinds) ?? readPiece(name, kinds)?.kind);
  return (kind ? kindName(kind) : pieceName(name)).toLowerCase();
}

function blastOf({ blast, seeks, again }: Kind): string {
  const named: Record<string, string> = {
    line: "its row or column",
    cross: "its row and its column",
    all: "the whole board",
    color: "every gem of one colour",
  };
  const marks = blast?.match(/x/g)?.length ?? 0;
  const area =
    blast &&
    (named[blast] ??
      (/^\d/.test(blast)
        ? `${blast.replace("x", " × ")} cells`
        : `the ${marks - Number(marks % 2 === 1)} cells around it`));
  const flight = seeks === 1 ? "flies to something that you need" : `sends out ${seeks} seekers`;
  return [area && `clears ${area}${again ? ", twice" : ""}`, seeks > 0 && flight]
    .filter(Boolean)
    .join(", then ");
}

/** How to get rid of it. */
export function remedy(kind: Kind, level: Level): string {
  const { hit_by, colored, matches, opened_by, exits, role, endless } = kind;
  if (opened_by) return `Each ${nounOf(opened_by, level)} that you collect brings it nearer to opening.`;
  if (exits) return "Bring it to an exit: clear the way ahead of it.";
  if (role === "ground") return "Match on top of it, or blast it.";
  if (role === "edge")
    return "Nothing is swapped or falls across it. A brick one breaks when you match beside it.";
  const beside = [...(hit_by?.beside ?? "")];
  const colours =
    beside.length < 8 ? `${either.format(beside.map((gem) => plural(nounOf(gem, level))))} ` : "";
  const ways = [
    (colored || matches) && (matches ? "match the gem in it" : "match it with its colour"),
    beside.length > 0 && `match ${colours}beside it`,
    hit_by?.blast && "blast it",
  ].filter((way) => typeof way === "string");
  if (ways.length === 0) return "Nothing breaks it.";
  if (ways.length === 1 && hit_by?.blast)
    return endless ? "Blast it again and again." : "Only a blast breaks it.";
  return `${ways.join(", or ").replace(/^./, (first) => first.toUpperCase())}${endless ? ", again and again" : ""}.`;
}

function explainSpecial(kind: Kind, { makes, mode }: Level): string {
  const made = makes
    .filter(([, name]) => name === kind.name)
    .map(([match]) => SHAPES[match] ?? `a group of ${match}`);
  const firing = kind.colored ? "Match it" : mode === "tap" ? "Tap it" : "Swap it";
  return sentences(
    made.length > 0 && `Made by ${either.format(made)}.`,
    `${firing}, and it ${blastOf(kind) || "goes off"}.`,
  );
}

export function explain(kind: Kind, level: Level): string {
  if (kind.role === "special") return explainSpecial(kind, level);
  const {
    fuse,
    layers,
    endless,
    opened_by,
    stops,
    becomes,
    spreads,
    every,
    blast,
    seeks,
    colored,
    loose,
    name,
  } = kind;
  const nouns = (tokens: string[]) => either.format(new Set(tokens.map((token) => nounOf(token, level))));
  const opens = level.kinds.filter((other) => other.opened_by === name).map((other) => other.name);
  const spread = spreads.every((token) => readPiece(token, level.kinds)?.kind === kind)
    ? ""
    : ` ${nouns(spreads)}`;
  return sentences(
    colored && !loose && "It cannot move.",
    remedy(kind, level),
    fuse !== null && "If its count reaches 0 first, you lose.",
    layers > 1 && !endless && !opened_by && `It takes ${layers} hits.`,
    opens.length > 0 && `It opens the ${nouns(opens)}.`,
    stops && "It stops rockets.",
    (blast || seeks > 0) && `${endless ? "When hit" : "When it breaks"}, it ${blastOf(kind)}.`,
    becomes.length > 0 && !isBaseKind(kind) && `Inside: ${nouns(becomes)}.`,
    spreads.length > 0 &&
      `It spreads${spread} after ${every === 1 ? "each move that leaves" : `${count(every, "move")} that leave`} it unhurt.`,
  );
}

const FLOW = {
  portals: ["portal", "Portal", "What falls into one comes out of the other of its colour."],
  belts: ["belt", "Belt", "After each move it carries its pieces one cell on."],
  gravity: ["gravity", "Current", "Pieces fall the way that the arrows point."],
  exits: ["exit", "Exit", "Pieces that must be brought out leave here."],
} as const;

/** What is on a board or can come to be, and nothing else. */
export function topicsOf(level: Level, position: Position): Topic[] {
  const { kinds, makes, spawn } = level;
  const { cells, covers = [], ice = [], walls = [] } = position;
  const tokens = new Set([
    ...makes.map(([, name]) => tokenFor(name)),
    ...cells,
    ...covers,
    ...spawn.map(({ piece }) => piece),
    ...(ice.some(Boolean) ? ["ice1"] : []),
  ]);
  const pictures = new Map<string, string>(walls.length > 0 ? [["walls", "wall2"]] : []);
  // A set's loop also meets what is added on the way.
  for (const token of tokens) {
    const piece = readPiece(token ?? "", kinds);
    if (!token || !piece) continue;
    const { kind, color, isBase } = piece;
    const tint = kind.colored && !color ? `:${level.colors[0]}` : "";
    if (!pictures.has(kind.name)) pictures.set(kind.name, isBase ? tokenFor(kind.name) : token + tint);
    for (const other of [...(kind.becomes ?? []), ...(kind.spreads ?? [])]) tokens.add(other);
  }
  pictures.delete("gems");
  const { portals, belts, pulled, exits } = fittingsOf(position);
  const present = { portals, belts, gravity: pulled, exits };
  return [
    ...kinds.flatMap((kind) => {
      const picture = pictures.get(kind.name);
      return picture ? { id: kind.name, picture, name: kindName(kind), text: explain(kind, level) } : [];
    }),
    ...Object.entries(FLOW).flatMap(([id, [picture, name, text]]) =>
      present[id as keyof typeof FLOW].length > 0 ? { id, picture, name, text } : [],
    ),
  ];
}
