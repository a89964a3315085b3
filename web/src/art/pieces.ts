import { paintChain, paintCrate, paintIce, paintLooseChain, paintUndealt, paintVacancy } from "./blockers";
import { BOOSTER_ART } from "./boosters";
import { paintBelt, paintEntry, paintExit, paintGravity, paintPortal, paintWall } from "./fittings";
import { paintGem, paintHandful } from "./gems";
import { type Kinds, readPiece, tokenFor } from "./kinds";
import { paintCount, paintOwn, wardrobe } from "./looks";
import { fill, type Painter, type Pen, placed, stroke } from "./pen";
import { solid } from "./relief";
import { box, starOf } from "./shapes";
import { paintBomb, paintCoin, paintPrism, paintRocket } from "./specials";
import { GOLD } from "./tones";

/** Mirrors in the diagonal, so that the light still comes from the top left. */
function upright(pen: Pen): void {
  pen.transform(0, 1, 1, 0, 0, 0);
}

/** A fitting on a cell of its own. */
function onTile(paint: Painter): Painter {
  return (pen) => {
    fill(pen, box(-46, -46, 92, 92, 14), "#4535a0");
    paint(pen);
  };
}

const PAINTERS: Record<string, Painter> = {
  "-": paintRocket,
  "|": (pen) => {
    upright(pen);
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
  "spare move": (pen) => solid(pen, starOf(5, 46, 24), GOLD),
  ...Object.fromEntries(Object.entries(BOOSTER_ART).map(([name, paint]) => [`booster ${name}`, paint])),
  portal: onTile((pen) => paintPortal(pen, 200)),
  entry: onTile(paintEntry),
  exit: onTile(paintExit),
  gravity: onTile((pen) => placed(pen, [0, 0], 2.4, () => paintGravity(pen), -0.25)),
  belt: (pen) => {
    placed(pen, [0, 0], 0.9, () => paintBelt(pen), -0.25);
    placed(pen, [0, 0], 2, () => paintGravity(pen), -0.25);
  },
};

/** Paints a piece or a cover by its token, or one of `PAINTERS`, "ice1" to "ice3", or a wall such as "wall|2". */
export function paintPiece(pen: Pen, name: string, lettered: boolean, kinds?: Kinds): void {
  const piece = readPiece(name, kinds);
  const wall = /^wall([-|]?)(\d?)$/.exec(name);
  if (piece && !piece.isBase) paintOwn(pen, piece, lettered);
  else if (Object.hasOwn(PAINTERS, name)) PAINTERS[name]?.(pen);
  else if (wall) {
    if (wall[1] === "|") upright(pen);
    if (wall[1]) paintWall(pen, Number(wall[2]));
    else onTile(() => paintWall(pen, Number(wall[2])))(pen);
  } else if (name.startsWith("X")) paintCrate(pen, piece?.count ?? 1);
  else if (piece?.kind.name === "ice") paintIce(pen, piece.count);
  else if (name.endsWith("!")) {
    paintPiece(pen, name.slice(0, -1), lettered);
    paintChain(pen);
  } else if (piece) paintGem(pen, name, lettered);
  else paintUndealt(pen);
}

/** What opens a cover, and how many more it takes. A cover that hits open has no tag. */
export function paintTag(pen: Pen, cover: string, kinds?: Kinds): void {
  const { kind, count } = readPiece(cover, kinds) ?? {};
  const opener = kind?.opened_by;
  if (!opener) return;
  const plate = box(-46, -23, 92, 46, 23);
  fill(pen, plate, "#2a1560");
  stroke(pen, plate, "#ffe29a", 3.5);
  placed(pen, [-23, 0], 0.42, () => paintPiece(pen, tokenFor(opener), false, kinds));
  placed(pen, [20, 0], 1, () => paintCount(pen, String(count)));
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

/** Runs a painter in the middle of a fresh pen's canvas, with its square as high as the canvas. */
export function paintCentred(pen: Pen, paint: Painter): void {
  const { width, height } = pen.canvas;
  pen.translate(width / 2, height / 2);
  pen.scale(height / 100, height / 100);
  paint(pen);
}

export function rasterise(pixels: number, paint: Painter): HTMLCanvasElement {
  const canvas = blank(pixels, pixels);
  paintCentred(penOf(canvas), paint);
  return canvas;
}

const pictures = new Map<string, HTMLCanvasElement>();

/** A shared picture of a piece, at least `pixels` wide and less than twice that, to be drawn smaller. */
export function piecePicture(
  name: string,
  pixels: number,
  lettered = false,
  kinds?: Kinds,
): HTMLCanvasElement {
  const side = 2 ** Math.ceil(Math.log2(Math.max(pixels, 16)));
  const key = JSON.stringify([name, side, lettered, wardrobe.version, readPiece(name, kinds)?.kind]);
  const picture = pictures.get(key) ?? rasterise(side, (pen) => paintPiece(pen, name, lettered, kinds));
  pictures.set(key, picture);
  return picture;
}

/** A decorative picture of a piece, `size` CSS pixels wide. */
export function pieceIcon(name: string, size: number, lettered = false, kinds?: Kinds): HTMLCanvasElement {
  const pixels = size * Math.max(devicePixelRatio, 2);
  const canvas = rasterise(pixels, (pen) =>
    pen.drawImage(piecePicture(name, pixels, lettered, kinds), -50, -50, 100, 100),
  );
  canvas.className = "piece";
  canvas.style.width = canvas.style.height = `${size}px`;
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}
