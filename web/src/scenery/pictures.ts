import type { Painter } from "../art/pen";
import { blank, penOf, rasterise } from "../art/pieces";
import { h } from "../ui";

const addresses = new Map<Painter, Map<number, Promise<string>>>();
let queue: Promise<unknown> = Promise.resolve();

/** A browser that guards against fingerprinting gives noise for a canvas's pixels, even a clear one's. */
const canReadCanvas = penOf(blank(4, 4))
  .getImageData(0, 0, 4, 4)
  .data.every((value) => value < 8);

/** Each is painted in a task of its own, so that a whole land does not hold up the page. */
function addressOf(paint: Painter, pixels: number): Promise<string> {
  const sizes = addresses.get(paint) ?? new Map<number, Promise<string>>();
  let address = sizes.get(pixels);
  if (!address) {
    const turn = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
    address = turn.then(() => rasterise(pixels, paint).toDataURL());
    queue = turn;
    addresses.set(paint, sizes.set(pixels, address));
  }
  return address;
}

/** An image is painted once with all around it, where a canvas would be blended into every frame. */
export function imageOf(paint: Painter, pixels: number, className: string, style: string): HTMLElement {
  const picture = canReadCanvas ? h("img", { alt: "" }) : rasterise(pixels, paint);
  picture.className = `scenic ${className}`;
  picture.style.cssText = style;
  if (canReadCanvas) addressOf(paint, pixels).then((address) => picture.setAttribute("src", address));
  return picture;
}
