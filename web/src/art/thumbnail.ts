import type { Position } from "../board/options";
import { blank, penOf, piecePicture } from "./pieces";
import { paintTray, RIM } from "./tray";

/** A decorative still of a whole board, whose longer side is `size` CSS pixels. */
export function boardPicture({ width, height, cells, ice }: Position, size: number): HTMLCanvasElement {
  const side = size / (Math.max(width, height) + 2 * RIM);
  const pixels = side * Math.max(devicePixelRatio, 2);
  const canvas = blank((width + 2 * RIM) * pixels, (height + 2 * RIM) * pixels);
  canvas.style.width = `${(width + 2 * RIM) * side}px`;
  canvas.setAttribute("aria-hidden", "true");
  const pen = penOf(canvas);
  pen.scale(pixels, pixels);
  pen.translate(RIM, RIM);
  paintTray(pen, width, cells);
  for (const [cell, content] of cells.entries()) {
    const put = (name: string) =>
      pen.drawImage(piecePicture(name, pixels), cell % width, Math.floor(cell / width), 1, 1);
    if (ice?.[cell]) put(`ice${ice[cell]}`);
    if (content !== "#" && content !== ".") put(content);
  }
  return canvas;
}
