import { kindName, pieceName, readPiece, tokenFor } from "../../art";
import type { BotKind, Inspection, Setup } from "../../engine";
import { gathered, namesUsed, tokenOf } from "../pieces/kinds";
import type { Measure } from "./measures";

/** A spike is won at least this much less often than the levels round it. */
const SPIKE = 0.2;
const NEIGHBOURS = 2;

/** A level in the overview, with all that is known of it so far. */
export interface Entry {
  path: string;
  found?: Inspection;
  measure?: Measure | Error;
  /** The number of an earlier level with the same rules. */
  twin?: number;
  /** What no earlier level has. */
  firsts: Thing[];
}

export interface Thing {
  name: string;
  token: string;
}

/** The pieces and the sorts of flow that a player meets in a level. */
function thingsIn(setup: Setup): Thing[] {
  const { flow } = setup;
  const made = [
    setup.rocket && "rocket",
    setup.bomb && "bomb",
    setup.prism && "prism",
    ...setup.makes.map(([, name]) => name),
  ];
  const laid = [...new Set([...setup.board, ...setup.spawn.map((rule) => rule.piece)])].map(
    (token) => readPiece(token)?.kind.name,
  );
  const base = [...laid, ...made].flatMap((name) =>
    name && name !== "gems" && tokenFor(name) !== name ? tokenFor(name) : [],
  );
  const ways: [unknown, string, string][] = [
    [setup.ice.some(Boolean), "Ice", "ice2"],
    [flow.portals.length, "Portal", "portal"],
    [flow.belts.length, "Belt", "belt"],
    [flow.walls.length, "Wall", "wall"],
    [flow.gravity.some((way) => way !== "down"), "Gravity", "gravity"],
  ];
  return [
    ...base.map((token) => ({ name: token === "-" ? "Rocket" : pieceName(token), token })),
    ...ways.filter(([isThere]) => isThere).map(([, name, token]) => ({ name, token })),
    ...gathered([], namesUsed(setup), setup.kinds).map((kind) => ({
      name: kindName(kind),
      token: tokenOf(kind),
    })),
  ];
}

/** Notes what is new in each level and which are twins. It must be given the levels in their order. */
export function historian(): (entry: Entry, number: number) => void {
  const [met, rules] = [new Set<string>(), new Map<string, number>()];
  return (entry, number) => {
    const { setup, rules_key } = entry.found ?? {};
    entry.firsts = (setup ? thingsIn(setup) : []).filter(({ token }) => !met.has(token) && met.add(token));
    entry.twin = rules_key ? rules.get(rules_key) : undefined;
    if (rules_key && !entry.twin) rules.set(rules_key, number);
  };
}

export function measureOf(entry: Entry | undefined): Measure | undefined {
  return entry?.measure instanceof Error ? undefined : entry?.measure;
}

/** The win rates that a level should have, unless they are meant for another bot. */
export function bandOf({ found }: Entry, bot: BotKind): readonly [number, number] | undefined {
  return found?.target && (found.target.bot ?? bot) === bot ? found.target.band : undefined;
}

/** The bot that most of the levels' targets are meant for. */
export function aimedAt(entries: readonly Entry[]): BotKind | undefined {
  const counts = new Map<BotKind, number>();
  for (const bot of entries.flatMap(({ found }) => found?.target?.bot ?? []))
    counts.set(bot, (counts.get(bot) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

/** How a level misses its band, if by more than chance can explain. */
export function missOf(entry: Entry, bot: BotKind): string | undefined {
  const [measure, band] = [measureOf(entry), bandOf(entry, bot)];
  if (!measure || !band) return undefined;
  return measure[2] < band[0] ? "Too hard" : measure[1] > band[1] ? "Too easy" : undefined;
}

/** Whether even the top of a level's interval lies well under the median of its neighbours. */
export function isSpike(entries: readonly Entry[], index: number): boolean {
  const around = [
    ...entries.slice(Math.max(index - NEIGHBOURS, 0), index),
    ...entries.slice(index + 1, index + 1 + NEIGHBOURS),
  ];
  const rates = around.flatMap((entry) => measureOf(entry)?.[0] ?? []).sort((one, other) => one - other);
  const median = rates.length < 2 ? 0 : (rates[Math.floor((rates.length - 1) / 2)] ?? 0);
  return (measureOf(entries[index])?.[2] ?? 1) <= median - SPIKE;
}
