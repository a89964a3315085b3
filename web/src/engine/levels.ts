import own from "catalog:entries";
import textAt from "catalog:texts";
import { siteLevels } from "../site/game";
import { type Entry, entryOf } from "./entry";
import { levelInfo } from "./wasm";

let listed: Map<string, Entry> | undefined;

/** An exported site has its designer's levels in place of Gemfall's, and needs the engine to list them. */
function entries(): Map<string, Entry> {
  const read = () => siteLevels && [...siteLevels].map(([name, { text }]) => entryOf(name, levelInfo(text)));
  listed ??= new Map((read() ?? own).map((entry) => [entry.name, entry]));
  return listed;
}

/** In the order of play. */
export function builtinNames(): string[] {
  return [...entries().keys()];
}

/** Throws if there is none of that name. */
export function builtinEntry(name: string): Entry {
  const entry = entries().get(name);
  if (!entry) throw new Error("this version of Gemfall has no level of that name");
  return entry;
}

export async function builtinText(name: string): Promise<string> {
  const entry = builtinEntry(name);
  return siteLevels?.get(name)?.text ?? textAt(own.indexOf(entry));
}
