import { fittingsOf, hasSigns, paintFittings } from "../art/fittings";
import { wardrobe } from "../art/looks";
import type { Pen } from "../art/pen";
import { paintPiece } from "../art/pieces";
import { type Heading, headingAt, type Position } from "../art/position";
import type { Point } from "../art/shapes";
import { paintTray, RIM } from "../art/tray";
import { h, setAttribute } from "../ui";
import { bitmap, halved, isDense, pixelRatio } from "./bitmaps";
import { Sheet, type Stroke } from "./sheet";

/** The most room that effects get beyond the cells, in cells. */
const MAX_MARGIN = 0.6;
const SIGN_RIM = 0.37;

/** The side of the largest cell with which a board fits into a box, its rim and signs included. */
function cellFor(setting: Position, room: { width: number; height: number }): number {
  const { portals, entries, exits } = fittingsOf(setting);
  // Signs stand on the edges that pieces cross.
  const rimFor = (...headings: Heading[]) =>
    [...entries, ...exits, ...portals.flat()].some((cell) => headings.includes(headingAt(setting, cell)))
      ? SIGN_RIM
      : RIM;
  return Math.min(
    room.width / (setting.width + 2 * rimFor("left", "right")),
    room.height / (setting.height + 2 * rimFor("up", "down")),
  );
}

/**
 * The board's picture, with its tray and signs. Places are in cells from the board's top left corner.
 * One canvas shows at a time, since the browser blends each into every frame.
 */
export class Surface {
  private readonly sharp = new Sheet("board-picture");
  /** Half as fine. It is kept, since a canvas takes several frames' time to change its size. */
  private readonly coarse = new Sheet("board-draft");
  readonly element = h("div", { class: "board-pictures" }, this.coarse.canvas, this.sharp.canvas);
  /** A cell's side, in the pixels of a sharp frame. */
  side = 0;
  private margin: Point = [0, 0];
  private look = "";
  private canCoarsen = false;
  private tray: ImageBitmap | undefined;
  private signs: ImageBitmap | undefined;
  private strokes: Stroke[] = [];
  private opacity = 1;
  /** The present frame's pixels for each of a sharp frame's, and where its board begins. */
  private fineness = 1;
  private left = 0;
  private top = 0;

  /** Fits the board into a box, and returns a cell's side. All three are in CSS pixels. */
  fit(setting: Position, room: { width: number; height: number }, maxCell: number): number {
    const { width, height, cells, gravity } = setting;
    const ratio = pixelRatio();
    const side = Math.max(4, Math.floor(Math.min(cellFor(setting, room), maxCell) * ratio));
    const margin = (pixels: number, count: number) =>
      Math.floor(Math.max(0, Math.min(MAX_MARGIN * side, (pixels * ratio - count * side) / 2)));
    this.side = side;
    this.margin = [margin(room.width, width), margin(room.height, height)];

    const fittings = fittingsOf(setting);
    const holes = cells.map((name) => name === "#");
    const flow = [fittings, [...fittings.sources], gravity];
    const look = JSON.stringify([ratio, side, this.margin, width, holes, flow, wardrobe.version]);
    if (look !== this.look) this.furnish(setting, ratio);
    this.look = look;
    return side / ratio;
  }

  /** Starts a frame with the bare tray. On a dense screen a hasty frame has a quarter of the pixels. */
  begin(isHasty: boolean, [shiftX, shiftY]: Point): void {
    const { tray, side, margin } = this;
    this.fineness = isHasty && this.canCoarsen ? 0.5 : 1;
    this.strokes = [];
    this.left = (margin[0] + shiftX * side) * this.fineness;
    this.top = (margin[1] + shiftY * side) * this.fineness;
    if (tray) this.cover(tray);
  }

  /** Shows the frame. */
  end(): void {
    const isCoarse = this.fineness < 1;
    (isCoarse ? this.coarse : this.sharp).show(this.strokes);
    setAttribute(this.element, "data-coarse", isCoarse);
  }

  /** Draws the signs of the flow, if the board has any. */
  putSigns(): void {
    if (this.signs) this.cover(this.signs);
  }

  /** How opaque the next pictures are. */
  fade(opacity: number): void {
    this.opacity = opacity;
  }

  /** Copies a picture, centred on a place. */
  put(sharp: ImageBitmap, x: number, y: number): void {
    const picture = this.graded(sharp);
    const { width, height } = picture;
    const side = this.side * this.fineness;
    const left = Math.round(this.left + x * side - width / 2);
    this.add(picture, left, Math.round(this.top + y * side - height / 2), width, height);
  }

  /** Draws a square picture larger or smaller, which costs far more than a copy. */
  stretch(sharp: ImageBitmap, x: number, y: number, scale: number): void {
    const picture = this.graded(sharp);
    const [side, size] = [this.side * this.fineness, picture.width * scale];
    this.add(picture, this.left + x * side - size / 2, this.top + y * side - size / 2, size, size);
  }

  /** Copies the part of a picture that is over a cell, when it is `ahead` steps from that cell. */
  putWithin(sharp: ImageBitmap, [x, y]: Point, [dx, dy]: Point, ahead: number): void {
    const picture = this.graded(sharp);
    const side = this.side * this.fineness;
    const [size, bleed] = [Math.round(side), (picture.width - side) / 2];
    const [fromX, fromY] = [Math.round(bleed - dx * ahead * side), Math.round(bleed - dy * ahead * side)];
    const [toX, toY] = [Math.round(this.left + x * side), Math.round(this.top + y * side)];
    const draw = (pen: Pen) => pen.drawImage(picture, fromX, fromY, size, size, toX, toY, size, size);
    this.add(draw, toX, toY, size, size);
  }

  /** Draws freehand, anywhere, with a pen whose unit is one cell. */
  sketch(draw: (pen: Pen) => void): void {
    const { left, top } = this;
    const side = this.side * this.fineness;
    const inCells = (pen: Pen) => {
      pen.setTransform(side, 0, 0, side, left, top);
      draw(pen);
    };
    this.add(inCells, 0, 0, this.sharp.canvas.width, this.sharp.canvas.height);
  }

  private add(what: Stroke["what"], left: number, top: number, width: number, height: number): void {
    this.strokes.push({ what, left, top, width, height, opacity: this.opacity });
  }

  private graded(sharp: ImageBitmap): ImageBitmap {
    return this.fineness === 1 ? sharp : halved(sharp);
  }

  /** Copies a picture of the whole canvas, shaken as the board is. */
  private cover(sharp: ImageBitmap): void {
    const { fineness, margin } = this;
    const [x, y] = [this.left - margin[0] * fineness, this.top - margin[1] * fineness];
    const picture = this.graded(sharp);
    this.add(picture, Math.round(x), Math.round(y), picture.width, picture.height);
  }

  /** Sizes the canvas, and paints what no move changes. */
  private furnish(setting: Position, ratio: number): void {
    const { side, margin } = this;
    // Even, so that a hasty frame's pixels are whole ones.
    const span = (count: number, room: number) => 2 * Math.ceil((count * side) / 2 + room);
    const [width, height] = [span(setting.width, margin[0]), span(setting.height, margin[1])];
    const painted = (paint: (pen: Pen) => void) =>
      bitmap(width, height, (pen) => {
        pen.setTransform(side, 0, 0, side, ...margin);
        paint(pen);
      });
    this.tray = painted((pen) => paintTray(pen, setting));
    this.signs = hasSigns(setting)
      ? painted((pen) => paintFittings(pen, setting, (token) => paintPiece(pen, token, false, setting.kinds)))
      : undefined;
    this.sharp.resize(width, height);
    this.canCoarsen = isDense();
    if (this.canCoarsen) this.coarse.resize(width / 2, height / 2);
    const box = { left: -margin[0], top: -margin[1], width, height };
    for (const [name, pixels] of Object.entries(box))
      this.element.style.setProperty(name, `${pixels / ratio}px`);
  }

  /** The pictures that every frame needs. */
  get furniture(): ImageBitmap[] {
    return [this.tray, this.signs].filter((picture) => picture !== undefined);
  }
}
