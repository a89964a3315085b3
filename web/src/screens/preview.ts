import { boardPicture } from "../art";
import { builtinLevel, levelOf, positionOf, type Session, startSession } from "../engine";

/** A picture of a game's board, which fills a square that the styles may make up to `size` pixels wide. */
export function preview(session: Session, size: number): HTMLCanvasElement {
  const picture = boardPicture(positionOf(levelOf(session), session.snapshot()), size);
  picture.className = "preview";
  picture.removeAttribute("style");
  return picture;
}

export function previewOf(name: string, size: number): HTMLCanvasElement {
  return preview(startSession(builtinLevel(name).text), size);
}
