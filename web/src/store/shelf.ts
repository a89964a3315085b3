import * as v from "valibot";
import { Topic } from "../app/topic";
import { allKeys, move, readText, writeText } from "./storage";

export const VERSION = 1;
export const ASIDE = "aside:";

export type Unreadable = "damaged" | "newer";
export const keptAside = new Topic<Unreadable>();

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function isNewer(data: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Records of one kind. Each has a key of its own and is merged with what is stored at the moment of
 * writing, so two tabs cannot undo each other's progress.
 */
export class Shelf<Value extends object> {
  constructor(
    readonly kind: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly merge: (stored: Value, given: Value) => Value,
    /** For a record from a file, which knew nothing of the stored one. */
    private readonly mergeImported = merge,
  ) {}

  key(id: string): string {
    return `${this.kind}:${id}`;
  }

  ids(): string[] {
    const start = this.key("");
    return allKeys()
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  get(id: string): Value | undefined {
    const text = readText(this.key(id));
    if (text === null) return undefined;
    const data = parseJson(text);
    const value = this.read(data);
    if (!value) this.setAside(id, isNewer(data) ? "newer" : "damaged");
    return value;
  }

  /** Merges `value` with what is stored. */
  put(id: string, value: Value, isImported = false): void {
    const merge = isImported ? this.mergeImported : this.merge;
    const stored = this.get(id);
    const text = JSON.stringify({ ...(stored ? merge(stored, value) : value), version: VERSION });
    writeText(this.key(id), text);
  }

  /** The value in stored or imported data, if it is one. */
  read(data: unknown): Value | undefined {
    const parsed = v.safeParse(this.schema, data);
    return parsed.success && v.is(v.object({ version: v.literal(VERSION) }), data)
      ? parsed.output
      : undefined;
  }

  /** Moves a record out of the way. */
  setAside(id: string, why: Unreadable): void {
    const key = this.key(id);
    move(key, `${ASIDE}${Date.now()}:${key}`);
    keptAside.tell(why);
  }
}
