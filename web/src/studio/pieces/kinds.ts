import type { Kind, Setup } from "../../engine";
import { inspectKit } from "../engine";

/** The kind that a token of a level's own is of: `vase` for `vase2`. A base cell has none. */
export function nameOf(token: string | null): string | undefined {
  return /^[a-z_]{2,}/.exec(token ?? "")?.[0];
}

export function kindOf(token: string | null, kinds: readonly Kind[]): Kind | undefined {
  const name = nameOf(token);
  return kinds.find((kind) => kind.name === name);
}

/** The token that paints a kind as it is defined. */
export function tokenOf({ name, blast }: Kind): string {
  return blast === "line" ? `${name}-` : name;
}

/** A kind with a level file's defaults. */
export function blankKind(role: Kind["role"], name: string): Kind {
  return {
    name,
    role,
    label: null,
    look: null,
    layers: 1,
    endless: false,
    fuse: null,
    counts: "layers",
    loose: role === "special",
    colored: false,
    hit_by: null,
    exits: false,
    stops: false,
    size: [1, 1],
    blast: null,
    seeks: 0,
    again: false,
    becomes: [],
    spreads: [],
    every: 1,
    count: 1,
    matches: false,
    opened_by: null,
  };
}

let standard: Kind[] | undefined;

export function standardKinds(): Kind[] {
  standard ??= inspectKit('include = "kit/standard"').kinds;
  return standard;
}

/** The names in a setup's board, goals and rules. */
export function namesUsed(setup: Setup): string[] {
  return [
    ...setup.board,
    ...setup.covers,
    ...setup.makes.map(([, made]) => made),
    ...setup.spawn.map((rule) => rule.piece),
    ...setup.goal_collect_kinds.map(([name]) => name),
    ...setup.goal_remove_kinds,
  ].flatMap((token) => nameOf(token) ?? []);
}

/** `kinds`, and from `store` those with these `names` and all that any of them leads to. */
export function gathered(kinds: readonly Kind[], names: readonly string[], store: readonly Kind[]): Kind[] {
  const found = new Map(kinds.map((kind) => [kind.name, kind]));
  const take = (token: string | null) => {
    const kind = kindOf(token, store);
    if (kind && !found.has(kind.name)) found.set(kind.name, kind);
  };
  names.forEach(take);
  for (const kind of found.values()) [...kind.becomes, ...kind.spreads, kind.opened_by].forEach(take);
  return [...found.values()];
}

/** The kinds, with `kind` in the place of the one that has its name. */
export function withKind(kinds: readonly Kind[], kind: Kind): Kind[] {
  return [...new Map([...kinds, kind].map((each) => [each.name, each])).values()];
}

/** The settings that take a kind, and every mention of it, out of a level. */
export function withoutKind(setup: Setup, name: string, blank: string): Partial<Setup> {
  const isOther = (token: string | null) => nameOf(token) !== name;
  const forgetting = (kind: Kind) => ({
    ...kind,
    becomes: kind.becomes.filter(isOther),
    spreads: kind.spreads.filter(isOther),
    opened_by: isOther(kind.opened_by) ? kind.opened_by : null,
  });
  return {
    kinds: setup.kinds.filter((kind) => kind.name !== name).map(forgetting),
    board: setup.board.map((token) => (isOther(token) ? token : blank)),
    covers: setup.covers.map((token) => (isOther(token) ? token : null)),
    makes: setup.makes.filter(([, made]) => made !== name),
    spawn: setup.spawn.filter((rule) => isOther(rule.piece)),
    goal_collect_kinds: setup.goal_collect_kinds.filter(([each]) => each !== name),
    goal_remove_kinds: setup.goal_remove_kinds.filter(isOther),
  };
}
