import { chapterOf, journey, placeOf } from "../app/catalog";
import { fetchPart } from "../app/offline";
import { earnedBoosters, finishedChapters, HAS_REWARDS, openStock } from "../app/rewards";
import { go, type Visit } from "../app/router";
import { builtinEntry, builtinText, freshSeed, levelOf, positionOf, startSession } from "../engine";
import type { Ending } from "../play/options";
import { trophyName } from "../scenery";
import { bests, starsOf } from "../store/progress";
import { seen } from "../store/seen";
import { askToPersist } from "../store/storage";
import { type Child, h } from "../ui";
import { fetchArt, showSavedGame } from "./game";
import { boosterRow, plinth } from "./prizes";

/** Records a win, and returns what it newly earned, for the result to show. */
function recordWin(name: string, best: { stars: number; score: number }): Child {
  const [boosters, chapters] = [earnedBoosters(), finishedChapters()];
  if (bests.ids().every((id) => starsOf(id) === 0)) askToPersist();
  bests.put(name, best);
  const gifts = earnedBoosters();
  for (const old of boosters) gifts.splice(gifts.indexOf(old), 1);
  if (!HAS_REWARDS || gifts.length === 0) return undefined;
  const finished = finishedChapters().find((chapter) => !chapters.includes(chapter));
  const words =
    finished === undefined
      ? "Your stars earned"
      : [plinth(finished, true), `${trophyName(finished)} is yours!`];
  return h("div", { class: "prize" }, words, boosterRow(gifts, 34));
}

/** Plays a built-in level, and records what it earns. */
export async function showLevel(visit: Visit, name: string): Promise<void> {
  const text = await fetchPart(builtinText(builtinEntry(name).name));
  const trial = startSession(text);
  const level = levelOf(trial);
  await fetchArt(level);
  if (visit.signal.aborted) return;
  const { label, list, next, isFreePlay } = placeOf(name);
  const chapter = chapterOf(name);
  const nextSeed = level.is_fixed ? undefined : () => freshSeed(text);
  const bestScore = () => bests.get(name)?.score ?? 0;
  let scoreToBeat = bestScore();
  let prize: Child;

  function ending(won: boolean, score: number): Ending {
    const isBest = scoreToBeat > 0 && score > scoreToBeat && (won || isFreePlay);
    const standing = isFreePlay && bestScore() > 0 && `Your best is ${bestScore().toLocaleString("en")}.`;
    const note = isBest ? "A new best score!" : standing;
    if (!won || isFreePlay) return { note };
    const onward = next
      ? { label: next.label, run: () => go(`/level/${next.name}`) }
      : { label: `Back to ${list.label}`, run: () => go(list.route) };
    return { note: prize ?? note, actions: [{ ...onward, icon: "play", look: "primary" }] };
  }

  showSavedGame(visit, {
    id: name,
    text,
    seed: nextSeed?.(),
    takeNews({ session }) {
      const isNews = isFreePlay && bestScore() > Math.max(scoreToBeat, session.snapshot().score);
      if (isNews) scoreToBeat = bestScore();
      return isNews;
    },
    options: ({ session, record }) => ({
      eyebrow: label,
      chapter,
      stock: HAS_REWARDS && chapter >= 0 ? openStock() : undefined,
      isFirstGame: name === journey()[0] && starsOf(name) === 0 && record.attempts === "",
      back: { label: list.label, run: () => go(list.route) },
      best: isFreePlay ? scoreToBeat : undefined,
      nextSeed,
      ending: ({ won, score }) => ending(won, score),
      onChange() {
        const { status, stars, score, moves } = session.snapshot();
        if (moves === 0) scoreToBeat = bestScore();
        if (status === "won") prize = recordWin(name, { stars, score });
        else if (isFreePlay) bests.put(name, { stars: 0, score });
      },
    }),
  });

  const lessons = (level.meta.teaches?.split(" ") ?? []).filter((id) => !seen.get(id) && starsOf(name) === 0);
  if (lessons.length === 0) return;
  // A card that cannot be fetched must not take the game with it.
  const cards = await import("../lessons").catch(() => undefined);
  cards?.teach(visit, level, positionOf(level, trial.snapshot()), lessons);
}
