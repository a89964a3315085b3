import { builtinEntry, builtinNames } from "../engine";
import { starsOf } from "../store/progress";

/** How many unfinished levels of the journey are open at once, so that no single one bars the way. */
const OPEN_AHEAD = 3;
/** The most levels that one chapter's map has room for. */
const CHAPTER_LEVELS = 10;

const inFolder = (folder: string) => builtinNames().filter((name) => name.startsWith(`${folder}/`));

const inNoFolder = () => builtinNames().filter((name) => !name.includes("/"));

/** The puzzles that have a place on the home screen: those in no folder. */
export function featured(): string[] {
  return inNoFolder().filter((name) => builtinEntry(name).isFixed);
}

/** The other levels in no folder, from the smallest. They are played for their score. */
export function freePlay(): string[] {
  const dealt = inNoFolder().filter((name) => !builtinEntry(name).isFixed);
  return dealt.sort((a, b) => (builtinEntry(a).size ?? 0) - (builtinEntry(b).size ?? 0));
}

/** The levels of the map: the journey, and the voyage that goes on from it. */
export function journey(): string[] {
  return [...inFolder("journey"), ...inFolder("voyage")];
}

export function puzzles(): string[] {
  return [...featured(), ...inFolder("puzzles")];
}

export interface Chapter {
  title: string;
  levels: string[];
}

export function chapters(): Chapter[] {
  const found: Chapter[] = [];
  for (const name of journey()) {
    const title = builtinEntry(name).chapter ?? "";
    const last = found.at(-1);
    if (last?.title === title && last.levels.length < CHAPTER_LEVELS) last.levels.push(name);
    else found.push({ title, levels: [name] });
  }
  return found;
}

/** Counted from 0; -1 for a level outside the journey. */
export function chapterOf(name: string): number {
  return chapters().findIndex(({ levels }) => levels.includes(name));
}

export function unfinished(levels: string[]): string[] {
  return levels.filter((name) => starsOf(name) === 0);
}

export function lockedLevels(): Set<string> {
  return new Set(unfinished(journey()).slice(OPEN_AHEAD));
}

/** How many more wins open a locked level. */
export function winsToOpen(name: string): number {
  return unfinished(journey()).indexOf(name) + 1 - OPEN_AHEAD;
}

export function totalStars(levels: string[]): number {
  return levels.reduce((sum, name) => sum + starsOf(name), 0);
}

/** Where a built-in level belongs. */
export interface Place {
  /** Such as "Level 12". */
  label: string;
  isFreePlay: boolean;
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
  if (!series) return { label: "Free play", isFreePlay: true, list: { label: "Home", route: "/" } };
  const number = series.levels.indexOf(name) + 1;
  const next = series.levels[number];
  return {
    label: `${series.noun} ${number}`,
    isFreePlay: false,
    list: series.list,
    next: next === undefined ? undefined : { label: `Next ${series.noun.toLowerCase()}`, name: next },
  };
}
