import { paintChain, paintCrate, paintIce, paintLooseChain, paintUndealt, paintVacancy } from "./blockers";
import { paintGem, paintHandful } from "./gems";
import type { Painter, Pen } from "./pen";
import { paintBomb, paintCoin, paintPrism, paintRocket } from "./specials";

const PAINTERS: Record<string, Painter> = {
  "-": paintRocket,
  "|": (pen) => {
    // Mirrored in the diagonal, so that the light still comes from the top left.
    pen.transform(0, 1, 1, 0, 0, 0);
    paintRocket(pen);
  },
  "*": paintBomb,
  "@": paintPrism,
  C: paintCoin,
  "?": paintUndealt,
  ".": (pen) => paintVacancy(pen, false),
  "#": (pen) => paintVacancy(pen, true),
  chain: paintLooseChain,
  gems: paintHandful,
};

/** Paints a cell by its name in a level file, or "ice1" to "ice3", "chain" or "gems". */
export function paintPiece(pen: Pen, name: string, lettered: boolean): void {
  const painter = PAINTERS[name];
  if (painter) painter(pen);
  else if (name.startsWith("X")) paintCrate(pen, Number(name.slice(1) || 1));
  else if (name.startsWith("ice")) paintIce(pen, Number(name.slice(3)));
  else if (name.endsWith("!")) {
    paintPiece(pen, name.slice(0, -1), lettered);
    paintChain(pen);
  } else paintGem(pen, name, lettered);
}

export function penOf(canvas: { getContext(kind: "2d"): Pen | null }): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function blank(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

/** Runs a painter on a new canvas, with its square as high as the canvas. */
export function paintCentred(canvas: HTMLCanvasElement | OffscreenCanvas, paint: Painter): void {
  const pen = penOf(canvas);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(canvas.height / 100, canvas.height / 100);
  paint(pen);
}

function rasterise(pixels: number, paint: Painter): HTMLCanvasElement {
  const canvas = blank(pixels, pixels);
  paintCentred(canvas, paint);
  return canvas;
}

const pictures = new Map<string, HTMLCanvasElement>();

/** A shared picture of a piece, at least `pixels` wide and less than twice that, to be drawn smaller. */
export function piecePicture(name: string, pixels: number, lettered = false): HTMLCanvasElement {
  const side = 2 ** Math.ceil(Math.log2(Math.max(pixels, 16)));
  const key = `${name} ${side} ${lettered}`;
  const picture = pictures.get(key) ?? rasterise(side, (pen) => paintPiece(pen, name, lettered));
  pictures.set(key, picture);
  return picture;
}

/** A decorative picture of a piece, `size` CSS pixels wide. */
export function pieceIcon(name: string, size: number, lettered = false): HTMLCanvasElement {
  const pixels = size * Math.max(devicePixelRatio, 2);
  const canvas = rasterise(pixels, (pen) =>
    pen.drawImage(piecePicture(name, pixels, lettered), -50, -50, 100, 100),
  );
  canvas.className = "piece";
  canvas.style.width = canvas.style.height = `${size}px`;
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}
