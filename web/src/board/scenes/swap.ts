import { easeInOut, hump, mix } from "../easing";
import type { Context } from "./context";

const SWAP_MS = 150;

/** Two pieces change places, the first passing over the second. */
export function swap({ stage, timeline }: Context, from: number, to: number): void {
  stage.lifted = stage.sprites[from];
  stage.exchange(from, to);
  for (const cell of [from, to]) {
    const sprite = stage.sprites[cell];
    if (!sprite) continue;
    // From where it is, which a drag may have moved.
    const { x, y } = sprite;
    const [endX, endY] = stage.place(cell);
    const swell = cell === to ? 0.18 : -0.14;
    timeline.tween(0, SWAP_MS, (share) => {
      sprite.x = mix(x, endX, easeInOut(share));
      sprite.y = mix(y, endY, easeInOut(share));
      sprite.scale = 1 + swell * hump(share);
    });
  }
}

/** Queues a swap that matches nothing, and so goes back. */
export function queueSwapBack(context: Context, from: number, to: number): void {
  context.timeline.queue(() => {
    swap(context, from, to);
    context.timeline.hold(SWAP_MS + 70);
  });
  context.timeline.queue(() => swap(context, to, from));
}

/** The pieces shake their heads. */
export function wobble({ stage, timeline }: Context, cells: readonly number[]): void {
  for (const cell of cells) {
    const sprite = stage.sprites[cell];
    if (!sprite) continue;
    const [x, y] = stage.place(cell);
    timeline.tween(0, 300, (share) => {
      sprite.x = x + 0.11 * (1 - share) * Math.sin(share * 16);
      sprite.y = y;
    });
  }
}

/** The pieces of a suggested swap lean towards each other twice; that of a tap swells twice. */
export function beckon({ stage, timeline }: Context, cells: readonly number[]): void {
  for (const [index, cell] of cells.entries()) {
    const sprite = stage.sprites[cell];
    if (!sprite) continue;
    const [x, y] = stage.place(cell);
    const [otherX, otherY] = stage.place(cells[1 - index] ?? cell);
    timeline.tween(0, 900, (share) => {
      const lean = easeInOut(hump((2 * share) % 1));
      sprite.x = mix(x, otherX, 0.16 * lean);
      sprite.y = mix(y, otherY, 0.16 * lean);
      if (cells.length === 1) sprite.scale = 1 + 0.18 * lean;
    });
  }
}
