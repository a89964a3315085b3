import { builtinLevel, builtinNames } from "../engine";
import { starsOf } from "../store/progress";

/** The puzzle that the others follow. */
export const FIRST_PUZZLE = "jewel-match";

export const FREE_PLAY = [
  { name: "classic", blurb: "Swap for as long as you like." },
  { name: "blast", blurb: "Tap groups, set off rockets." },
  { name: "samegame", blurb: "No refills. Save up big groups." },
] as const;

/** How many unfinished levels of the journey are open at once, so that no single one bars the way. */
const OPEN_AHEAD = 3;

const inFolder = (folder: string) =>
  builtinNames()
    .filter((name) => name.startsWith(`${folder}/`))
    .sort();

export function journey(): string[] {
  return inFolder("journey");
}

export function puzzles(): string[] {
  return [FIRST_PUZZLE, ...inFolder("puzzles")];
}

export interface Chapter {
  title: string;
  levels: string[];
}

export function chapters(): Chapter[] {
  const found: Chapter[] = [];
  for (const name of journey()) {
    const title = builtinLevel(name).info.meta.chapter ?? "";
    const last = found.at(-1);
    if (last?.title === title) last.levels.push(name);
    else found.push({ title, levels: [name] });
  }
  return found;
}

export function unfinished(levels: string[]): string[] {
  return levels.filter((name) => starsOf(name) === 0);
}

export function lockedLevels(): Set<string> {
  return new Set(unfinished(journey()).slice(OPEN_AHEAD));
}

export function totalStars(levels: string[]): number {
  return levels.reduce((sum, name) => sum + starsOf(name), 0);
}

/** Where a built-in level belongs. */
export interface Place {
  /** Such as "Level 12". */
  label: string;
  /** The screen that lists it. */
  list: { label: string; route: string };
  /** Which level follows it, and what to call that. */
  next?: { label: string; name: string };
}

export function placeOf(name: string): Place {
  const series = [
    { levels: journey(), noun: "Level", list: { label: "Journey", route: "/journey" } },
    { levels: puzzles(), noun: "Puzzle", list: { label: "Puzzles", route: "/puzzles" } },
  ].find(({ levels }) => levels.includes(name));
  if (!series) return { label: "Free play", list: { label: "Home", route: "/" } };
  const number = series.levels.indexOf(name) + 1;
  const next = series.levels[number];
  return {
    label: `${series.noun} ${number}`,
    list: series.list,
    next: next === undefined ? undefined : { label: `Next ${series.noun.toLowerCase()}`, name: next },
  };
}
