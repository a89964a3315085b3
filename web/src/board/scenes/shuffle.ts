import { easeInOut, hump, mix } from "../easing";
import type { Context, EventOf } from "./context";

/** Time to read why, before anything moves. */
const PAUSE_MS = 450;
const WHIRL_MS = 900;

/** The gems whirl into the middle, and out again to their new cells. */
export function shuffle({ stage, timeline, effects }: Context, { cells, gems }: EventOf<"shuffle">): void {
  const [midX, midY] = [(stage.width - 1) / 2, (stage.height - 1) / 2];
  for (const [index, cell] of cells.entries()) {
    const sprite = stage.sprites[cell];
    if (!sprite) continue;
    const [x, y] = stage.place(cell);
    timeline.tween(PAUSE_MS, WHIRL_MS, (share) => {
      const [angle, near] = [2 * Math.PI * easeInOut(share), Math.sqrt(hump(share))];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const reach = 1 - 0.9 * near;
      // The whirl is an ellipse of the board's shape, so that it stays on a long, thin board.
      const aspect = stage.width / stage.height;
      sprite.x = mix(midX + reach * ((x - midX) * cos - (y - midY) * sin * aspect), x, Math.floor(share));
      sprite.y = mix(midY + reach * (((x - midX) * sin) / aspect + (y - midY) * cos), y, Math.floor(share));
      sprite.scale = 1 - 0.7 * near;
      if (share >= 0.5) sprite.name = gems[index] ?? sprite.name;
    });
  }
  timeline.at(PAUSE_MS + WHIRL_MS / 2, () => effects.sparkle([midX, midY], 14, 2));
}
