/** What follows a move's waves: belts run, fuses burn, and things spread. */

import { beltStep } from "../../art/position";
import type { GameEvent } from "../../engine";
import { easeInOut, hump, mix, overshoot } from "../easing";
import type { Sprite } from "../stage";
import type { Context } from "./context";
import { putAlong } from "./travel";

const BELT_MS = 380;
const SPREAD_MS = 380;

export function aftermath(context: Context, events: readonly GameEvent[]): void {
  const { stage, effects } = context;
  for (const event of events) {
    if (event.type === "convey") convey(context, event.cells);
    else if (event.type === "tick") tick(context, event.cell, event.piece);
    else if (event.type === "cover")
      creep(context, stage.add(event.cell, event.cover, stage.covers), event.from);
    else if (event.type === "place") {
      const old = stage.sprites[event.cell];
      if (old) effects.gather(old.name, stage.place(event.cell), stage.place(event.cell), SPREAD_MS / 2);
      creep(context, stage.add(event.cell, event.piece), event.from ?? event.cell);
    } else if (event.type === "end" && event.status === "exploded") explode(context);
  }
}

function convey({ stage, timeline }: Context, belt: readonly number[]): void {
  const stepAt = (cell: number) => beltStep(belt, belt.indexOf(cell), stage.width);
  for (const layer of [stage.sprites, stage.covers]) {
    const riders = belt.map((cell) => layer[cell]);
    for (const [index, from] of belt.entries()) {
      const [sprite, to] = [riders[index], belt[(index + 1) % belt.length] ?? from];
      layer[to] = sprite;
      if (!sprite) continue;
      timeline.tween(0, BELT_MS, (share) =>
        putAlong(stage, sprite, { path: [from, to], stepAt }, easeInOut(share)),
      );
    }
  }
}

function tick({ stage, timeline, effects }: Context, cell: number, piece: string): void {
  const sprite = stage.sprites[cell];
  if (!sprite) return;
  sprite.name = piece;
  const isUrgent = (stage.read(piece)?.count ?? 0) <= 3;
  if (isUrgent) effects.shockwave(stage.place(cell), 1.2, 420, "#ff5470");
  timeline.tween(0, isUrgent ? 320 : 160, (share) => {
    sprite.scale = 1 + (isUrgent ? 0.4 : 0.16) * hump(share);
  });
}

/** A new piece or cover grows out of a cell. */
function creep({ stage, timeline, effects }: Context, sprite: Sprite, from: number): void {
  const [{ x, y }, [fromX, fromY]] = [sprite, stage.place(from)];
  effects.shatter(sprite.name, [x, y], 3, 0.5);
  timeline.tween(0, SPREAD_MS, (share) => {
    sprite.x = mix(fromX, x, easeInOut(share));
    sprite.y = mix(fromY, y, easeInOut(share));
    sprite.scale = overshoot(0.1 + 0.9 * share);
  });
}

/** The fuses that ran out go off, and stay to be seen. */
function explode({ stage, timeline, effects }: Context): void {
  for (const [cell, sprite] of stage.sprites.entries()) {
    const piece = stage.read(sprite?.name);
    if (!piece?.kind.fuse || piece.count > 0) continue;
    effects.blast(stage.place(cell));
    effects.shockwave(stage.place(cell), 6, 700, "#ff5470");
    stage.sendRipple(stage.place(cell), 9);
  }
  stage.shake(0.22);
  timeline.hold(800);
}
