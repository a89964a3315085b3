/** Guesses which pieces the next move may bring, so that they are painted in time. A miss costs only time. */

import { readPiece, type Traits, tokenFor } from "../art/kinds";
import type { Position } from "./options";

/** A move seldom takes more layers than this from one piece. */
const LAYERS_AHEAD = 3;

/** The tokens of all that is on the board, or may drop into it. */
export function tokensOn({ cells, covers = [], spawn = [], kinds }: Position): string[] {
  const tokens = new Set([...cells, ...covers, ...spawn.map(({ piece }) => piece)]);
  return [...tokens].flatMap((token) => (token && readPiece(token, kinds) ? token : []));
}

/** What those may turn into, and the specials that may be made. */
export function tokensAhead(position: Position): string[] {
  const { kinds = [], makes = [] } = position;
  const present = tokensOn(position);
  const gems = present.filter((token) => /^[A-Z]$/.test(token) && readPiece(token)?.color);
  const specials = kinds
    .filter(({ name }) => makes.some(([, made]) => made === name))
    .flatMap((kind) => formsOf(kind, gems));
  const offspring = kinds.flatMap(({ becomes = [], spreads = [] }) => [...becomes, ...spreads]);
  return [...present.flatMap(worn), ...specials, ...offspring].filter((token) => readPiece(token, kinds));
}

function worn(token: string): string[] {
  const count = Number(/\d+/.exec(token)?.[0] ?? 0);
  return Array.from({ length: Math.min(count - 1, LAYERS_AHEAD) }, (_, taken) => count - 1 - taken).flatMap(
    (left) => (left === 1 ? ["1", ""] : [String(left)]).map((text) => token.replace(/\d+/, text)),
  );
}

function formsOf({ name, blast, colored }: Traits, gems: readonly string[]): string[] {
  const stem = tokenFor(name).replace(/-$/, "");
  const forms = blast === "line" ? [`${stem}-`, `${stem}|`] : [stem];
  return colored ? forms.flatMap((form) => gems.map((gem) => `${form}:${gem}`)) : forms;
}
