import { fetchPart } from "../app/offline";
import { go, type Visit } from "../app/router";
import { levelLink, type Move, readLink, startSession } from "../engine";
import { linkId } from "../store/hand";
import type { Action } from "../ui";
import { fetchArt, showGame, showSavedGame } from "./game";

const back = { label: "Home", run: () => go("/") };

/** Opens what a link's fragment holds. */
export async function showLink(visit: Visit, fragment: string): Promise<void> {
  const link = readLink(fragment);
  if (link.kind === "studio") return openStudio(visit, link.level);
  await fetchArt(startSession(link.level, link.seed ?? undefined).description);
  if (visit.signal.aborted) return;
  if (link.kind === "replay") return showReplay(visit, link.level, link.seed, link.moves);
  showSavedGame(visit, {
    id: linkId(link.level, link.seed),
    text: link.level,
    seed: link.seed ?? undefined,
    options: () => ({ back }),
  });
}

function showReplay(visit: Visit, level: string, seed: number, moves: Move[]): void {
  const trial = startSession(level, seed);
  // A replay holds the mistakes too, where the level counts them.
  const possible = trial.level.mistake_limit === null ? ["played"] : ["played", "refused"];
  const wrong = moves.findIndex((move) => !possible.includes(trial.play(move).type));
  if (wrong >= 0) throw new Error(`the link is damaged: its move ${wrong + 1} cannot be played`);
  const tryIt: Action = {
    label: "Play this board",
    icon: "play",
    look: "primary",
    run: () => location.assign(levelLink("play", level, seed)),
  };
  showGame(visit, startSession(level, seed), {
    eyebrow: "Replay",
    replay: moves,
    back,
    ending: () => ({ actions: [tryIt] }),
  });
}

export function showStudio(visit: Visit): Promise<void> {
  return openStudio(visit);
}

export async function showFolder(visit: Visit, place: string): Promise<void> {
  const { mountFolder } = await fetchPart(import("../studio"));
  if (!visit.signal.aborted) await mountFolder(visit, place);
}

async function openStudio(visit: Visit, level?: string): Promise<void> {
  const { mountStudio } = await fetchPart(import("../studio"));
  if (!visit.signal.aborted) await mountStudio(visit, level);
}
