import { chapterOf, placeOf } from "../app/catalog";
import { go, type Visit } from "../app/router";
import { builtinLevel, freshSeed } from "../engine";
import type { Ending } from "../play/options";
import { bests, starsOf } from "../store/progress";
import { askToPersist } from "../store/storage";
import { showSavedGame } from "./game";

/** Plays a built-in level, and records what it earns. */
export function showLevel(visit: Visit, name: string): void {
  const { text, info } = builtinLevel(name);
  const { label, list, next, isFreePlay } = placeOf(name);
  const nextSeed = info.is_fixed ? undefined : () => freshSeed(text);
  const bestScore = () => bests.get(name)?.score ?? 0;
  let scoreToBeat = bestScore();

  function ending(won: boolean, score: number): Ending {
    const isBest = scoreToBeat > 0 && score > scoreToBeat && (won || isFreePlay);
    const standing = isFreePlay && bestScore() > 0 && `Your best is ${bestScore().toLocaleString("en")}.`;
    const note = isBest ? "A new best score!" : standing;
    if (!won || isFreePlay) return { note };
    const onward = next
      ? { label: next.label, run: () => go(`/level/${next.name}`) }
      : { label: `Back to ${list.label}`, run: () => go(list.route) };
    return { note, actions: [{ ...onward, icon: "play", look: "primary" }] };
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
    options: ({ session }) => ({
      eyebrow: label,
      chapter: chapterOf(name),
      back: { label: list.label, run: () => go(list.route) },
      best: isFreePlay ? scoreToBeat : undefined,
      nextSeed,
      ending: ({ won, score }) => ending(won, score),
      onChange() {
        const { status, stars, score, moves } = session.snapshot();
        if (moves === 0) scoreToBeat = bestScore();
        if (status === "won" && bests.ids().every((id) => starsOf(id) === 0)) askToPersist();
        if (status === "won") bests.put(name, { stars, score });
        else if (isFreePlay) bests.put(name, { stars: 0, score });
      },
    }),
  });
}
