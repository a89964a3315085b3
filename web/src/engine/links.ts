import { playFragment, replayFragment, type Session, studioFragment } from "./wasm";

export { readLink } from "./wasm";

const address = (fragment: string) => new URL(`#${fragment}`, location.href).href;

/** An address that holds a level's text. Throws if the level is too large for a link. */
export function levelLink(kind: "play" | "studio", level: string, seed?: number): string {
  return address(kind === "play" ? playFragment(level, seed) : studioFragment(level));
}

/** An address that replays a game. Throws if the game is too long for a link. */
export function replayLink(session: Session): string {
  return address(replayFragment(session));
}
