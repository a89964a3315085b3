import { Topic } from "../app/topic";
import { site } from "../site/game";

/** An exported site has saves of its own, even beside other games on one host. */
const PREFIX = site ? `gemfall.site ${new URL(".", location.href).pathname} ` : "gemfall.save.";

/** What the browser would not store. It lasts as long as the tab, and is offered again at each write. */
const unsaved = new Map<string, string>();
/** Keys whose stored text has been moved, but only into `unsaved`, and where to. Nothing is written over them. */
const moved = new Map<string, string>();

/** Told when the browser begins to refuse writes, with `true`, and when it takes them again. */
export const storageFailing = new Topic<boolean>();
/** Told the key that another tab changed, or `null` if any may have changed. */
export const changedElsewhere = new Topic<string | null>();

export function readText(key: string): string | null {
  return (
    unsaved.get(key) ?? (moved.has(key) ? null : attempt(() => localStorage.getItem(PREFIX + key))) ?? null
  );
}

export function writeText(key: string, text: string): void {
  const wasFailing = unsaved.size > 0;
  unsaved.set(key, text);
  for (const [waiting, value] of unsaved) {
    if (moved.has(waiting) || !store(waiting, value)) continue;
    unsaved.delete(waiting);
    finishMoves(waiting);
  }
  const isFailing = unsaved.size > 0;
  if (isFailing !== wasFailing) storageFailing.tell(isFailing);
}

/** Gives a text another key. With no room for the copy, the browser keeps the original as it is. */
export function move(from: string, to: string): void {
  const text = readText(from) ?? "";
  unsaved.delete(from);
  moved.set(from, to);
  writeText(to, text);
}

function finishMoves(arrived: string): void {
  for (const [from, to] of moved) {
    if (to !== arrived) continue;
    moved.delete(from);
    attempt(() => localStorage.removeItem(PREFIX + from));
  }
}

/** Writes to the browser's storage or not at all, and says which. */
function store(key: string, text: string): boolean {
  const written = attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    return true;
  });
  return written ?? false;
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function allKeys(): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])].sort();
}

export function watchOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    if (key === null) changedElsewhere.tell(null);
    else if (key.startsWith(PREFIX)) changedElsewhere.tell(key.slice(PREFIX.length));
  });
  // A tab that slept, or sat in the history, was told nothing meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || changedElsewhere.tell(null));
}

/** Asks the browser not to erase the saves when it runs short of room. It may ask the player in turn. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** With storage blocked, even naming `localStorage` throws. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
