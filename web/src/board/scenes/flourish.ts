/** Scenes that no event asks for. */

import { GEM_LETTERS } from "../../art/gems";
import type { Point } from "../../art/shapes";
import { hump, overshoot } from "../easing";
import type { Context } from "./context";
import { drop, putAlong, straightDown } from "./travel";

/** A new board's loose pieces pour in along their chutes, which shows the way that they fall. */
export function pour(context: Context): void {
  const { stage, timeline } = context;
  const { width, height, setting } = stage;
  const columns = () =>
    Array.from({ length: width }, (_, x) => straightDown(stage, x, x + width * (height - 1)));
  const portals = setting.portals?.map(([from = 0]) => from);
  const chutes = setting.chutes ?? columns();
  for (const [rank, chute] of chutes.entries()) {
    for (const [index, cell] of chute.entries()) {
      const sprite = stage.loose(cell);
      if (!sprite) continue;
      const route = { path: chute.slice(0, index + 1), lead: chute.length - index, portals };
      putAlong(stage, sprite, route, 0);
      const start = 160 * (rank / chutes.length + 1 - index / chute.length);
      timeline.at(drop(context, sprite, route, start), () => stage.land(sprite));
    }
  }
}

/** These cells' pieces grow into place. */
export function appear({ stage, timeline }: Context, cells: readonly number[]): void {
  for (const cell of cells) {
    const sprite = stage.sprites[cell];
    if (!sprite) continue;
    timeline.tween(0, 240, (share) => {
      sprite.scale = overshoot(0.1 + 0.9 * share);
    });
  }
}

/** A wave runs through the pieces, under fireworks. */
export function celebrate({ stage, timeline, effects }: Context): void {
  for (const sprite of stage.sprites) {
    if (!sprite) continue;
    const { x, y } = sprite;
    const start = (480 * (x + y)) / (stage.width + stage.height);
    timeline.tween(start, 280, (share) => {
      sprite.y = y - 0.28 * hump(share);
    });
    timeline.at(start + 280, () => stage.land(sprite));
  }
  for (const [index, gem] of GEM_LETTERS.slice(0, 5).entries()) {
    const place: Point = [
      (stage.width - 1) * ((0.15 + 0.37 * index) % 1),
      (stage.height - 1) * (0.2 + 0.3 * (index % 3)),
    ];
    timeline.at(130 * index, () => {
      effects.shatter(gem, place, 14, 1.5);
      effects.sparkle(place, 8, 1.7);
      effects.shockwave(place, 1.5, 450);
    });
  }
  timeline.hold(850);
}

/** How long a spare move takes to reach the board. */
const SPARE_FLIGHT_MS = 260;

/** Each spare move flies in from `from`, and goes off as a firework with its points. `onLand` counts it. */
export function spend(
  context: Context,
  from: Point,
  points: readonly number[],
  onLand: (index: number) => void,
): void {
  const { stage, timeline, effects } = context;
  const cells = [...stage.holes.keys()].filter((cell) => !stage.holes[cell]);
  const gap = Math.min(170, 1700 / points.length);
  for (const [index, amount] of points.entries()) {
    // Steps of the golden ratio spread evenly, with no pattern that the eye finds.
    const place = stage.place(cells[Math.floor(((0.4 + 0.618 * index) % 1) * cells.length)] ?? 0);
    timeline.at(gap * index, () => effects.send("spare move", from, place, SPARE_FLIGHT_MS, 1));
    timeline.at(gap * index + SPARE_FLIGHT_MS, () => {
      effects.smallBlast(place);
      effects.shatter(GEM_LETTERS[index % 5] ?? "", place, 6, 1.4);
      if (amount > 0) effects.points(amount, place, stage.width);
      stage.sendRipple(place, 3);
      stage.shake(0.04);
      onLand(index);
    });
  }
  timeline.hold(gap * points.length + SPARE_FLIGHT_MS);
}
