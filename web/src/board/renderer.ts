import { fittingsOf, paintFittings } from "../art/fittings";
import { wardrobe } from "../art/looks";
import { outlineOf } from "../art/outline";
import { fill, isolated, type Pen, stroke } from "../art/pen";
import { paintPiece, penOf } from "../art/pieces";
import { type Heading, headingAt, patchCentres, wallPicture } from "../art/position";
import { disc, type Point } from "../art/shapes";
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
const SIGN_RIM = 0.37;

/** Draws all that moves on one canvas, between two that rarely change: the tray, and any signs of the flow. */
export class Renderer {
  readonly tray = h("canvas", { class: "board-tray", "aria-hidden": true });
  readonly canvas = h("canvas", { class: "board-pieces", "aria-hidden": true });
  readonly signs = h("canvas", { class: "board-signs", "aria-hidden": true });
  /** A cell's side, in the canvases' pixels. */
  side = 0;
  private readonly pen = penOf(this.canvas);
  private margin = { x: 0, y: 0 };
  private painted = "";
  private canCoarsen = false;
  private tags = { covers: "", cells: [] as number[] };

  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
  ) {}

  /** Fits the board into a box, and returns a cell's side. All three are in CSS pixels. */
  fit(room: { width: number; height: number }, maxCell: number): number {
    const { width, height, holes, setting } = this.stage;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const fittings = fittingsOf(setting);
    const { portals, entries, exits } = fittings;
    // Signs stand on the edges that pieces cross.
    const rimFor = (...headings: Heading[]) =>
      [...entries, ...exits, ...portals.flat()].some((cell) => headings.includes(headingAt(setting, cell)))
        ? SIGN_RIM
        : RIM;
    const fitting = Math.min(
      room.width / (width + 2 * rimFor("left", "right")),
      room.height / (height + 2 * rimFor("up", "down")),
      maxCell,
    );
    const side = Math.max(4, Math.floor(fitting * ratio));
    const margin = (pixels: number, cells: number) =>
      Math.floor(Math.max(0, Math.min(MAX_MARGIN * side, (pixels * ratio - cells * side) / 2)));
    this.side = side;
    this.canCoarsen = ratio === MAX_PIXEL_RATIO;
    this.margin = { x: margin(room.width, width), y: margin(room.height, height) };

    const look = JSON.stringify([
      ratio,
      side,
      this.margin,
      width,
      holes,
      fittings,
      [...fittings.sources],
      setting.gravity,
      wardrobe.version,
    ]);
    if (look === this.painted) return side / ratio;
    this.painted = look;
    for (const canvas of [this.tray, this.canvas, this.signs]) {
      canvas.width = width * side + 2 * this.margin.x;
      canvas.height = height * side + 2 * this.margin.y;
      canvas.style.width = `${canvas.width / ratio}px`;
      canvas.style.height = `${canvas.height / ratio}px`;
      canvas.style.left = `${-this.margin.x / ratio}px`;
      canvas.style.top = `${-this.margin.y / ratio}px`;
    }
    const [below, above] = [penOf(this.tray), penOf(this.signs)];
    for (const pen of [below, above]) pen.setTransform(side, 0, 0, side, this.margin.x, this.margin.y);
    paintTray(below, setting);
    this.signs.hidden = !paintFittings(above, setting, (token) =>
      paintPiece(above, token, false, setting.kinds),
    );
    return side / ratio;
  }

  /**
   * `selected` and `group` are left out while they would point at pieces that have yet to arrive.
   * A hasty frame has no spotlight, and on a dense screen a quarter of the pixels.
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
    const { atlas } = this.effects;
    // Specials reach over their neighbours, so they are drawn after them.
    const later: Sprite[] = [];
    const { spotlight } = stage;
    const glare = isHasty ? 0 : stage.glare;
    pen.globalAlpha = 1 - 0.62 * glare;
    for (const sprite of stage.sprites) {
      if (!sprite || sprite === lifted) continue;
      if (atlas.piece(sprite.name).width > side || (glare > 0 && spotlight?.lit.has(sprite)))
        later.push(sprite);
      else this.drawSprite(sprite, sprite.scale);
    }
    if (spotlight && glare > 0) {
      pen.globalAlpha = glare;
      this.put(
        atlas.rays().at((stage.clock / 330) % 1),
        spotlight.centre[0] + 0.5,
        spotlight.centre[1] + 0.5,
      );
    }
    pen.globalAlpha = 1;
    for (const sprite of later) this.drawSprite(sprite, sprite.scale);
    const isLiftedCovered = lifted && stage.covers[stage.sprites.indexOf(lifted)];
    if (isLiftedCovered) this.drawSprite(lifted, lifted.scale);
    this.drawCovers();
    for (const wall of stage.walls) {
      const [name, [x, y]] = wallPicture(wall, stage.width);
      this.put(atlas.piece(name), x + 0.5, y + 0.5);
    }
    if (lifted && !isLiftedCovered) this.drawSprite(lifted, chosen ? 1.1 : lifted.scale);

    if (group?.makes) this.drawBadge(pen, group.cell, group.makes);
    this.effects.particles.draw(pen, side);
  }

  private drawCovers(): void {
    const { stage } = this;
    if (!stage.covers.some(Boolean)) return;
    for (const cover of stage.covers) if (cover) this.drawSprite(cover, cover.scale);
    const names = stage.covers.map((cover) => cover?.name);
    if (this.tags.covers !== String(names)) {
      const cells = patchCentres(names, stage.width).filter(
        (cell) => stage.read(names[cell])?.kind.opened_by,
      );
      this.tags = { covers: String(names), cells };
    }
    for (const cell of this.tags.cells) {
      const cover = stage.covers[cell];
      if (cover) this.put(this.effects.atlas.tag(cover.name), cover.x + 0.5, cover.y + 0.5);
    }
  }

  private drawSprite(sprite: Sprite, scale: number): void {
    if (scale === 0) return;
    const { pen, stage, side } = this;
    const { atlas } = this.effects;
    const { name, landed, passage } = sprite;
    if (passage) {
      const { from, to, share } = passage;
      if (from) this.putWithin(atlas.piece(name), from.place, from.step, share);
      this.putWithin(atlas.piece(name), to.place, to.step, share - 1);
      return;
    }
    const [[columns, rows], [pushX, pushY]] = [atlas.span(name), stage.pushOf(sprite)];
    const [x, y] = [sprite.x + columns / 2 + pushX, sprite.y + rows / 2 + pushY];
    if (scale !== 1) {
      const size = atlas.piece(name).width * scale;
      pen.drawImage(atlas.piece(name), x * side - size / 2, y * side - size / 2, size, size);
      return;
    }
    // A landing is a squash, then a small hop.
    const landing = (stage.clock - landed) / LANDING_MS;
    const picture = landing < 0.45 ? atlas.squashed(name).at(hump(landing / 0.45) * 0.8) : atlas.piece(name);
    const hop = landing >= 0.45 && landing < 1 ? 0.045 * hump((landing - 0.45) / 0.55) : 0;
    this.put(picture, x, y - hop);
  }

  /** Copies a picture, centred on a point in cells. */
  private put(picture: ImageBitmap, x: number, y: number): void {
    const [left, top] = [x * this.side - picture.width / 2, y * this.side - picture.height / 2];
    this.pen.drawImage(picture, Math.round(left), Math.round(top));
  }

  /** Copies the part of a picture that is over a cell, when it is `ahead` steps from that cell. */
  private putWithin(picture: ImageBitmap, [x, y]: Point, [dx, dy]: Point, ahead: number): void {
    const { side } = this;
    const bleed = (picture.width - side) / 2;
    const [left, top] = [Math.round(bleed - dx * ahead * side), Math.round(bleed - dy * ahead * side)];
    this.pen.drawImage(picture, left, top, side, side, x * side, y * side, side, side);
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
