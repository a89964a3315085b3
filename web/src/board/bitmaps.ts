/** Finished pictures, which are cheaper to draw from than a canvas. */

import type { Pen } from "../art/pen";
import { penOf } from "../art/pieces";

/** Finer pixels than this are not seen on a moving gem, and each one costs time. */
const MAX_PIXEL_RATIO = 2;

const halves = new WeakMap<ImageBitmap, ImageBitmap>();
/** A painter may need another picture painted first, which takes a second easel. */
const easels: OffscreenCanvas[] = [];

export function pixelRatio(): number {
  return Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
}

/** Whether the screen is so fine that a moving picture can do with half its resolution. */
export function isDense(): boolean {
  return pixelRatio() === MAX_PIXEL_RATIO;
}

export function bitmap(width: number, height: number, paint: (pen: Pen) => void): ImageBitmap {
  const easel = easels.pop() ?? new OffscreenCanvas(1, 1);
  easel.width = Math.max(1, Math.round(width));
  easel.height = Math.max(1, Math.round(height));
  paint(penOf(easel));
  easels.push(easel);
  return easel.transferToImageBitmap();
}

/** The same picture at half the resolution. It is made once. */
export function halved(picture: ImageBitmap): ImageBitmap {
  let half = halves.get(picture);
  if (!half) {
    const [width, height] = [Math.ceil(picture.width / 2), Math.ceil(picture.height / 2)];
    half = bitmap(width, height, (pen) => pen.drawImage(picture, 0, 0, width, height));
    halves.set(picture, half);
  }
  return half;
}

/** Whether a hasty frame can copy a picture as it is. */
export function isReady(picture: ImageBitmap | undefined): picture is ImageBitmap {
  return picture !== undefined && (halves.has(picture) || !isDense());
}
