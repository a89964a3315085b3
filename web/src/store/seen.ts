import * as v from "valibot";
import { Shelf } from "./shelf";

/** What is shown only once: the offer of sound, and each teaching card. */
export const seen = new Shelf("seen", v.object({}), (stored) => stored);

/** Says whether this is the first time, and remembers that it has come. */
export function isFirstTime(id: string): boolean {
  const isFirst = !seen.get(id);
  if (isFirst) seen.put(id, {});
  return isFirst;
}
