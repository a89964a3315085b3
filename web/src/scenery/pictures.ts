import type { Painter } from "../art/pen";
import { rasterise } from "../art/pieces";
import { h } from "../ui";

const addresses = new Map<Painter, Map<number, Promise<string>>>();
let queue: Promise<unknown> = Promise.resolve();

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
  const image = h("img", { class: className, alt: "", style });
  addressOf(paint, pixels).then((address) => image.setAttribute("src", address));
  return image;
}
