import { outlineOf } from "../art/outline";
import { disc, fill, isolated, type Pen, stroke } from "../art/pen";
import { penOf } from "../art/pieces";
import { paintTray, RIM } from "../art/tray";
import { h } from "../ui";
import { hump } from "./easing";
import type { Effects } from "./effects";
import type { Marks } from "./options";
import { LANDING_MS, type Sprite, type Stage } from "./stage";

/** Finer pixels than this are not seen on a moving gem, and each one costs time. */
const MAX_PIXEL_RATIO = 2;
/** The most room that effects get beyond the cells, in cells. */
const MAX_MARGIN = 0.6;

/** Draws the stage on two canvases: the tray, which rarely changes, and over it all that moves. */
export class Renderer {
  readonly tray = h("canvas", { class: "board-tray", "aria-hidden": true });
  readonly canvas = h("canvas", { class: "board-pieces", "aria-hidden": true });
  /** A cell's side, in the canvases' pixels. */
  side = 0;
  private readonly pen = penOf(this.canvas);
  private margin = { x: 0, y: 0 };
  private painted = "";
  private canCoarsen = false;

  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
  ) {}

  /** Fits the board into a box, and returns a cell's side. All three are in CSS pixels. */
  fit(room: { width: number; height: number }, maxCell: number): number {
    const { width, height, holes } = this.stage;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const fitting = Math.min(room.width / (width + 2 * RIM), room.height / (height + 2 * RIM), maxCell);
    const side = Math.max(4, Math.floor(fitting * ratio));
    const margin = (pixels: number, cells: number) =>
      Math.floor(Math.max(0, Math.min(MAX_MARGIN * side, (pixels * ratio - cells * side) / 2)));
    this.side = side;
    this.canCoarsen = ratio === MAX_PIXEL_RATIO;
    this.margin = { x: margin(room.width, width), y: margin(room.height, height) };

    const look = JSON.stringify([ratio, side, this.margin, width, holes]);
    if (look === this.painted) return side / ratio;
    this.painted = look;
    for (const canvas of [this.tray, this.canvas]) {
      canvas.width = width * side + 2 * this.margin.x;
      canvas.height = height * side + 2 * this.margin.y;
      canvas.style.width = `${canvas.width / ratio}px`;
      canvas.style.height = `${canvas.height / ratio}px`;
      canvas.style.left = `${-this.margin.x / ratio}px`;
      canvas.style.top = `${-this.margin.y / ratio}px`;
    }
    const pen = penOf(this.tray);
    pen.setTransform(side, 0, 0, side, this.margin.x, this.margin.y);
    paintTray(
      pen,
      width,
      holes.map((isHole) => (isHole ? "#" : ".")),
    );
    return side / ratio;
  }

  /**
   * `selected` and `group` are left out while they would point at pieces that have yet to arrive.
   * A hasty frame on a dense screen has a quarter of the pixels.
   */
  draw({ selected, group }: Partial<Marks>, isHasty: boolean): void {
    const { pen, stage, side, canvas, tray } = this;
    if (side === 0) return;
    const fineness = isHasty && this.canCoarsen ? 0.5 : 1;
    const [width, height] = [Math.ceil(tray.width * fineness), Math.ceil(tray.height * fineness)];
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, height];
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(fineness, fineness);
    pen.imageSmoothingEnabled = fineness === 1;
    pen.translate(this.margin.x, this.margin.y);
    for (const [cell, layers] of stage.ice.entries()) {
      if (layers === 0) continue;
      const [x, y] = stage.place(cell);
      pen.drawImage(this.effects.atlas.piece(`ice${layers}`), x * side, y * side);
    }
    if (group) this.drawGroup(pen, group.cells);

    const chosen = stage.sprites[selected ?? -1];
    const lifted = chosen ?? stage.lifted;
    const tremor = Math.round(stage.tremor * side);
    pen.translate(tremor, 0);
    for (const sprite of stage.sprites)
      if (sprite && sprite !== lifted) this.drawSprite(sprite, sprite.scale);
    if (lifted) this.drawSprite(lifted, chosen ? 1.1 : lifted.scale);
    pen.translate(-tremor, 0);

    if (group?.makes) this.drawBadge(pen, group.cell, group.makes);
    this.effects.particles.draw(pen, side);
  }

  private drawSprite({ name, x, y, landed }: Sprite, scale: number): void {
    const { pen, stage, side } = this;
    const { atlas } = this.effects;
    if (scale !== 1) {
      const inset = (1 - scale) / 2;
      pen.drawImage(atlas.piece(name), (x + inset) * side, (y + inset) * side, side * scale, side * scale);
      return;
    }
    // A landing is a squash, then a small hop.
    const landing = (stage.clock - landed) / LANDING_MS;
    const picture = landing < 0.45 ? atlas.squashed(name).at(hump(landing / 0.45) * 0.8) : atlas.piece(name);
    const hop = landing >= 0.45 && landing < 1 ? 0.045 * hump((landing - 0.45) / 0.55) : 0;
    const [left, top] = [Math.round(x * side), Math.round((y - hop) * side)];

    // A falling piece passes behind the frame: only its parts over a cell are drawn.
    const row = Math.floor(y);
    const isFalling = Number.isInteger(x) && y !== row;
    const upper = stage.exists(x, row) || !Number.isInteger(x);
    const lower = isFalling ? stage.exists(x, row + 1) : upper;
    const cut = (row + 1) * side - top;
    if (upper && lower) pen.drawImage(picture, left, top);
    else if (upper) pen.drawImage(picture, 0, 0, side, cut, left, top, side, cut);
    else if (lower) pen.drawImage(picture, 0, cut, side, side - cut, left, top + cut, side, side - cut);
  }

  private drawGroup(pen: Pen, cells: readonly number[]): void {
    isolated(pen, () => {
      pen.scale(this.side, this.side);
      const edge = outlineOf(cells, this.stage.width, 0.2);
      fill(pen, edge, "#ffffff40");
      stroke(pen, edge, "#fff3c9", 0.055);
    });
  }

  /** The special that a tap would make, on the corner of its cell. */
  private drawBadge(pen: Pen, cell: number, special: string): void {
    const [x, y] = this.stage.place(cell);
    isolated(pen, () => {
      pen.scale(this.side, this.side);
      pen.translate(Math.min(x + 0.85, this.stage.width - 0.35), Math.max(y + 0.15, 0.35));
      fill(pen, disc(0, 0, 0.42), "#1b1145");
      stroke(pen, disc(0, 0, 0.42), "#ffd257", 0.055);
      pen.drawImage(this.effects.atlas.piece(special), -0.38, -0.38, 0.76, 0.76);
    });
  }
}
