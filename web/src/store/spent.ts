import * as v from "valibot";
import { Shelf, whole } from "./shelf";

/** How many boosters of each name have been used. It only grows, so no old export gives one back. */
export const spent = new Shelf("spent", v.object({ count: whole }), (a, b) => ({
  count: Math.max(a.count, b.count),
}));

/** Longer than one tab takes to see what another has stored. */
const HOLD_MS = 5000;

export function spentOf(name: string): number {
  return spent.get(name)?.count ?? 0;
}

/**
 * Spends the next booster of a name if `use` says so, and says whether it was there to be spent.
 * Each one has a lock of its own, so of two tabs that reach for it at once, one gets it.
 */
export function spendNext(name: string, earned: number, use: () => boolean): Promise<boolean> {
  const number = spentOf(name) + 1;
  return new Promise((resolve) => {
    const spend = async (lock: unknown) => {
      const isThere = lock !== null && number <= earned && spentOf(name) < number;
      const isUsed = isThere && use();
      if (isUsed) spent.put(name, { count: number });
      resolve(isThere);
      if (isUsed) await new Promise((done) => setTimeout(done, HOLD_MS));
    };
    // A page that is served without HTTPS, or whose storage is blocked, has no locks.
    if (!navigator.locks) spend(true);
    else
      navigator.locks
        .request(`gemfall ${name} ${number}`, { ifAvailable: true }, spend)
        .catch(() => spend(true));
  });
}
