/** Scenes that no event asks for. */

import { GEM_LETTERS } from "../../art/gems";
import type { Point } from "../../art/pen";
import { hump, overshoot } from "../easing";
import type { Context } from "./context";
import { drop } from "./settle";

/** A new board's loose pieces pour in from above. */
export function pour(context: Context): void {
  const { stage, timeline } = context;
  for (const sprite of stage.sprites) {
    if (!sprite || /X|!/.test(sprite.name)) continue;
    const { x, y } = sprite;
    sprite.y = y - stage.height;
    const start = (160 * x) / stage.width + (160 * (stage.height - y)) / stage.height;
    timeline.at(drop(context, sprite, sprite.y, y, start), () => stage.land(sprite));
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
