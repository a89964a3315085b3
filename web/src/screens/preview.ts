import { boardPicture } from "../art";
import { builtinLevel, type Session, startSession } from "../engine";

/** A picture of a game's board, which fills a square that the styles may make up to `size` pixels wide. */
export function preview(session: Session, size: number): HTMLCanvasElement {
  const { width, height } = session.level;
  const { cells, ice } = session.snapshot();
  const picture = boardPicture({ width, height, cells, ice }, size);
  picture.className = "preview";
  picture.removeAttribute("style");
  return picture;
}

export function previewOf(name: string, size: number): HTMLCanvasElement {
  return preview(startSession(builtinLevel(name).text), size);
}
