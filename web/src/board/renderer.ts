import { outlineOf } from "../art/outline";
import { fill, stroke } from "../art/pen";
import { patchCentres, wallPicture } from "../art/position";
import { disc } from "../art/shapes";
import { hump } from "./easing";
import type { Effects } from "./effects";
import type { Marks } from "./options";
import { LANDING_MS, type Sprite, type Stage } from "./stage";
import type { Surface } from "./surface";

/** Draws the stage and its effects, one frame at a time. */
export class Renderer {
  private tags = { covers: "", cells: [] as number[] };

  constructor(
    private readonly surface: Surface,
    private readonly stage: Stage,
    private readonly effects: Effects,
  ) {}

  /**
   * `selected` and `group` are left out while they would point at pieces that have yet to arrive.
   * A hasty frame is coarser, and has no spotlight.
   */
  draw({ selected, group }: Partial<Marks>, isHasty: boolean): void {
    const { surface, stage } = this;
    const { atlas, particles } = this.effects;
    if (surface.side === 0) return;
    surface.begin(isHasty, stage.tremor);
    stage.ice.forEach((layers, cell) => {
      if (layers === 0) return;
      const [x, y] = stage.place(cell);
      surface.put(atlas.piece(`ice${layers}`), x + 0.5, y + 0.5);
    });
    if (group) this.drawGroup(group.cells);

    const chosen = stage.sprites[selected ?? -1];
    const lifted = chosen ?? stage.lifted;
    this.drawPieces(lifted, isHasty ? 0 : stage.glare);
    const isLiftedCovered = lifted && stage.covers[stage.sprites.indexOf(lifted)];
    if (isLiftedCovered) this.drawSprite(lifted);
    this.drawCovers();
    for (const wall of stage.walls) {
      const [name, [x, y]] = wallPicture(wall, stage.width);
      surface.put(atlas.piece(name), x + 0.5, y + 0.5);
    }
    if (lifted && !isLiftedCovered) this.drawSprite(lifted, chosen ? 1.1 : lifted.scale);
    surface.putSigns();

    if (group?.makes) this.drawBadge(group.cell, group.makes);
    particles.draw(surface);
    surface.end();
  }

  /** All but the lifted one. Specials reach over their neighbours, so they are drawn after them. */
  private drawPieces(lifted: Sprite | undefined, glare: number): void {
    const { surface, stage } = this;
    const { atlas } = this.effects;
    const spotlight = glare > 0 ? stage.spotlight : undefined;
    const later: Sprite[] = [];
    surface.fade(1 - 0.62 * glare);
    for (const sprite of stage.sprites) {
      if (!sprite || sprite === lifted) continue;
      if (atlas.figure(sprite.name).isLarge || spotlight?.lit.has(sprite)) later.push(sprite);
      else this.drawSprite(sprite);
    }
    if (spotlight) {
      const [x, y] = spotlight.centre;
      surface.fade(glare);
      surface.put(atlas.rays().at((stage.clock / 330) % 1), x + 0.5, y + 0.5);
    }
    surface.fade(1);
    for (const sprite of later) this.drawSprite(sprite);
  }

  private drawCovers(): void {
    const { stage } = this;
    if (!stage.covers.some(Boolean)) return;
    for (const cover of stage.covers) if (cover) this.drawSprite(cover);
    const names = stage.covers.map((cover) => cover?.name);
    if (this.tags.covers !== String(names)) {
      const cells = patchCentres(names, stage.width).filter(
        (cell) => stage.read(names[cell])?.kind.opened_by,
      );
      this.tags = { covers: String(names), cells };
    }
    for (const cell of this.tags.cells) {
      const cover = stage.covers[cell];
      if (cover) this.surface.put(this.effects.atlas.tag(cover.name), cover.x + 0.5, cover.y + 0.5);
    }
  }

  private drawSprite(sprite: Sprite, scale = sprite.scale): void {
    if (scale === 0) return;
    const { surface, stage } = this;
    const { atlas } = this.effects;
    const { name, landed, passage } = sprite;
    const { picture, columns, rows } = atlas.figure(name);
    if (passage) {
      const { from, to, share } = passage;
      if (from) surface.putWithin(picture, from.place, from.step, share);
      surface.putWithin(picture, to.place, to.step, share - 1);
      return;
    }
    const push = stage.pushOf(sprite);
    const x = sprite.x + columns / 2 + push[0];
    const y = sprite.y + rows / 2 + push[1];
    // A landing is a squash, then a small hop.
    const landing = (stage.clock - landed) / LANDING_MS;
    if (scale !== 1) surface.stretch(picture, x, y, scale);
    else if (landing < 0.45) {
      const [strip, age] = [atlas.squashed(name), hump(landing / 0.45) * 0.8];
      surface.put(this.effects.particles.isSparing ? (strip.readyAt(age) ?? picture) : strip.at(age), x, y);
    } else surface.put(picture, x, landing < 1 ? y - 0.045 * hump((landing - 0.45) / 0.55) : y);
  }

  private drawGroup(cells: readonly number[]): void {
    const edge = outlineOf(cells, this.stage.width, 0.2);
    this.surface.sketch((pen) => {
      fill(pen, edge, "#ffffff40");
      stroke(pen, edge, "#fff3c9", 0.055);
    });
  }

  /** The special that a tap would make, on the corner of its cell. */
  private drawBadge(cell: number, special: string): void {
    const [x, y] = this.stage.place(cell);
    this.surface.sketch((pen) => {
      pen.translate(Math.min(x + 0.85, this.stage.width - 0.35), Math.max(y + 0.15, 0.35));
      fill(pen, disc(0, 0, 0.42), "#1b1145");
      stroke(pen, disc(0, 0, 0.42), "#ffd257", 0.055);
      pen.drawImage(this.effects.atlas.piece(special), -0.38, -0.38, 0.76, 0.76);
    });
  }
}
