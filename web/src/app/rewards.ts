/** What the map gives. It is worked out from the stars, so it can be neither lost nor earned twice. */

import { site } from "../site/game";
import { spendNext, spentOf } from "../store/spent";
import type { BoosterName, Stock } from "./boosters";
import { chapters, journey, totalStars, unfinished } from "./catalog";

/** The first gift comes at half of this, and then one for each so many stars. */
const STARS_PER_GIFT = 12;
const STAR_GIFTS: BoosterName[] = ["hit", "moves", "row", "shuffle"];

/** Testers of a designer's game play without, so that their results say how hard its levels are. */
export const HAS_REWARDS = !site;

/** What comes with a chapter's trophy. */
export function chapterGifts(chapter: number): BoosterName[] {
  return ["moves", "hit", chapter % 2 ? "shuffle" : "row"];
}

function starGift(index: number): { stars: number; booster: BoosterName } {
  return { stars: STARS_PER_GIFT * (index + 0.5), booster: STAR_GIFTS[index % STAR_GIFTS.length] ?? "hit" };
}

const starGiftsEarned = () => Math.round(totalStars(journey()) / STARS_PER_GIFT);

/** The next gift for stars, and how many more it takes. */
export function nextStarGift(): { toGo: number; booster: BoosterName } | undefined {
  const { stars, booster } = starGift(starGiftsEarned());
  return stars <= 3 * journey().length ? { toGo: stars - totalStars(journey()), booster } : undefined;
}

export function finishedChapters(): number[] {
  return chapters().flatMap(({ levels }, index) => (unfinished(levels).length === 0 ? index : []));
}

/** Every booster earned so far, spent or not. */
export function earnedBoosters(): BoosterName[] {
  const forStars = Array.from({ length: starGiftsEarned() }, (_, index) => starGift(index).booster);
  return [...forStars, ...finishedChapters().flatMap(chapterGifts)];
}

/** The stock as it stands. Counting what is earned reads every level's record, so it is done only when told to. */
export function openStock(): Stock {
  let earned = earnedBoosters();
  const earnedOf = (name: BoosterName) => earned.filter((each) => each === name).length;
  return {
    recount() {
      earned = earnedBoosters();
    },
    count: (name) => Math.max(0, earnedOf(name) - spentOf(name)),
    spend: (name, use) => spendNext(name, earnedOf(name), use),
  };
}
