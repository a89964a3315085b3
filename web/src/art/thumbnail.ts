import { paintFittings } from "./fittings";
import { spanOf } from "./kinds";
import { blank, paintPiece, penOf, piecePicture } from "./pieces";
import { coverAt, type Position, piecesOn, placeOf, wallPicture, wallsOf } from "./position";
import type { Point } from "./shapes";
import { paintTray, RIM } from "./tray";

/** A decorative still of a whole board, whose longer side is `size` CSS pixels. */
export function boardPicture(position: Position, size: number): HTMLCanvasElement {
  const { width, height, cells, ice, kinds } = position;
  const side = size / (Math.max(width, height) + 2 * RIM);
  const pixels = side * Math.max(devicePixelRatio, 2);
  const canvas = blank((width + 2 * RIM) * pixels, (height + 2 * RIM) * pixels);
  canvas.style.width = `${(width + 2 * RIM) * side}px`;
  canvas.setAttribute("aria-hidden", "true");
  const pen = penOf(canvas);
  pen.scale(pixels, pixels);
  pen.translate(RIM, RIM);
  paintTray(pen, position);
  const put = (name: string | undefined, [x, y]: Point) => {
    if (!name) return;
    const [columns, rows] = spanOf(name, kinds);
    const extent = Math.max(columns, rows);
    const picture = piecePicture(name, pixels * extent, false, kinds);
    pen.drawImage(picture, x + (columns - extent) / 2, y + (rows - extent) / 2, extent, extent);
  };
  for (const cell of cells.keys()) put(ice?.[cell] ? `ice${ice[cell]}` : undefined, placeOf(cell, width));
  for (const [cell, token] of piecesOn(position)) put(token, placeOf(cell, width));
  for (const cell of cells.keys()) put(coverAt(position, cell), placeOf(cell, width));
  for (const wall of wallsOf(position)) put(...wallPicture(wall, width));
  paintFittings(pen, position, (token) => paintPiece(pen, token, false, kinds));
  return canvas;
}
