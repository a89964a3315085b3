import { boardPicture, type Position } from "../art";

/** A picture of a board, which fills a square that the styles may make up to `size` pixels wide. */
export function preview(position: Position, size: number): HTMLCanvasElement {
  const picture = boardPicture(position, size);
  picture.className = "preview";
  picture.removeAttribute("style");
  return picture;
}

/** Like {@link preview}, of rows of cells with spaces between. */
export function previewOf(rows: readonly string[], size: number): HTMLCanvasElement {
  const cells = rows.flatMap((row) => row.split(" "));
  return preview({ width: cells.length / rows.length, height: rows.length, cells }, size);
}
