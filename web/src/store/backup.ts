import * as v from "valibot";
import { draftShelf } from "./drafts";
import { bests, days, games } from "./progress";
import { seen } from "./seen";
import { settingsChanged, settingsShelf } from "./settings";
import { ASIDE, isNewer, parseJson, type Shelf, VERSION } from "./shelf";
import { spent } from "./spent";
import { allKeys, changedElsewhere, readText, writeText } from "./storage";

const MAX_BYTES = 10_000_000;
const SHELVES = [settingsShelf, bests, days, games, spent, seen, draftShelf] as unknown as Shelf<object>[];

const BackupSchema = v.object({
  format: v.literal("gemfall-save"),
  version: v.literal(VERSION),
  records: v.record(v.string(), v.unknown()),
  aside: v.record(v.pipe(v.string(), v.startsWith(ASIDE)), v.string()),
});

/** Reads every record, so that any unreadable one is kept aside and reported now. */
export function readAll(): Record<string, unknown> {
  const entries = SHELVES.flatMap((shelf) =>
    shelf.ids().flatMap((id) => {
      const value = shelf.get(id);
      return value ? [[shelf.key(id), { version: VERSION, ...value }]] : [];
    }),
  );
  return Object.fromEntries(entries);
}

export function asideKeys(): string[] {
  return allKeys().filter((key) => key.startsWith(ASIDE));
}

export function exportBackup(): string {
  const records = readAll();
  const aside = Object.fromEntries(asideKeys().map((key) => [key, readText(key)]));
  return JSON.stringify({ format: "gemfall-save", version: VERSION, records, aside }, null, 2);
}

/** Merges a file into what is stored. If any of it cannot be read, throws and changes nothing. */
export async function importBackup(file: Blob): Promise<void> {
  if (file.size > MAX_BYTES) throw new Error("it is over 10 MB, which no Gemfall save is");
  const data = parseJson(await file.text());
  if (!v.is(v.pick(BackupSchema, ["format"]), data))
    throw new Error("it is not a Gemfall save, or is cut short");
  if (isNewer(data)) throw new Error("it comes from a newer Gemfall");
  if (!v.is(BackupSchema, data)) throw new Error("it is damaged");

  const writes = Object.entries(data.records).map(([key, record]) => {
    const shelf = SHELVES.find((each) => key.startsWith(each.key("")));
    const value = shelf?.read(record);
    if (shelf && value) return () => shelf.put(key.slice(shelf.key("").length), value, true);
    const why = !shelf || isNewer(record) ? "comes from a newer Gemfall" : "is damaged";
    throw new Error(`its record “${key.slice(0, 60)}” ${why}`);
  });
  for (const write of writes) write();
  for (const [key, text] of Object.entries(data.aside)) writeText(key, text);
  settingsChanged.tell();
  changedElsewhere.tell(null);
}
